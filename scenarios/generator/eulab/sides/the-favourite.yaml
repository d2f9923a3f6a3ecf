title: "The Favourite"
system: eulab

threads:
  fav-thread:
    question: "Which of you does {{ mentor }} think more of?"
    answer:
      won fav-say-it or won fav-stand-there, knows fav-bets: "It is a tie: {{ mentor }} is ridiculously proud of both you and {{ rival }}. You each get one compliment a month, which comes out like a bad tooth. At {{ inn }}, all bets are off."
      won fav-say-it or won fav-stand-there: "It is a tie: {{ mentor }} is ridiculously proud of both you and {{ rival }}. You each get one compliment a month, which comes out like a bad tooth."
      played fav-to-our-faces, knows fav-feet: "{{ mentor }} will not say. So you and {{ rival }} tell each other the praise that is in your notes, which does nearly as well. The notes no longer mention feet."
      played fav-to-our-faces: "{{ mentor }} will not say. So you and {{ rival }} tell each other the praise that is in your notes, which does nearly as well."
      won fav-swap or won fav-admit: "Neither. {{ mentor }} only ever praises you to {{ rival }}, and {{ rival }} to you. You two nod now when you meet, like people who have had the same illness."
      else: "You never find out. {{ mentor }}'s notes go on praising {{ rival }}'s knots, and {{ rival }} goes on scowling at you."

scenes:
  fav-knots:
    kind: personal
    lead: "Share a table with {{ rival }}, who seems to be avoiding you"
    title: "The perfect pupil"
    question: "What has {{ rival }} got against you?"
    place: inn
    people: [rival]
    mood: quiet
    do: [open fav-thread]
    text: "Every note that you get from {{ mentor }}, {{ mentor.role }}, praises another pupil's knots. That pupil is {{ rival }}, {{ rival.role }}, and the only free seat at {{ here }} is at {{ rival.their }} table. {{ rival }} is scowling at a note in the same handwriting. “Oh good,” {{ rival.they }} say{{ rival.s }}. “It's the favourite.”"
    features:
      "note, handwriting": "Through the paper you can make out your own name, twice."
      "pack, bag": "{{ rival }}'s pack has been done and undone so often that the straps are furry."
    pressure: "{{ rival }} is gathering up {{ rival.their }} things. “Do have the table. I expect you sit at it better.”"
    close:
      settled: "You and {{ rival }} shake hands across the table, and agree that {{ mentor }} is going to have to be spoken to."
      else: "{{ rival }} goes, still scowling, and leaves a napkin tied in a perfect knot."
    twists:
      - id: fav-both-boast
        move: misunderstanding
        when: [beats 1- or not succeeded, present rival]
        why: "You are both listening for insults."
        text: "You mention that you are no great hand at anything. “And so modest,” says {{ rival }} bitterly. “That was in last month's note.”"
        do: [regard rival -1: "you were modest at the wrong moment"]
    actions:
      fav-ask-knot:
        label: "Ask to be shown the famous knot"
        like: ["ask about knots"]
        goal: learn
        target: rival
        success: "{{ rival }} ties it, suspiciously. It really is lovely. “Who told you about that?” {{ rival.they }} ask{{ rival.s }}. “Nobody's ever said it was any good.”"
        do: [flag fav-untold, edge: "{{ rival }}'s famous knot"]
      fav-peek:
        label: "Read {{ rival }}'s note by its reflection in the teapot"
        like: ["peek at the note"]
        goal: learn
        roll: cunning
        tags: [sneak]
        stake: "mental Caught out"
        success: "Backwards and bulging, it says that {{ rival }} should learn to pack as well as you do, and that you are a born Wanderer. {{ mentor }} has never told you so."
        do: [flag fav-read]
        failure: "You lean until your ear is in the butter."
        after:
          failure:
            move: offend-someone
            why: "It is plain what you were doing."
            text: "{{ rival }} turns the teapot round, and hands you a napkin. “Reading other people's letters,” {{ rival.they }} say{{ rival.s }}. “I expect you're marvellous at that, too.”"
            do: [regard rival -1: "you tried to read a private note in a teapot"]
          setback:
            move: misunderstanding
            why: "It showed on your face."
            text: "Your eyebrows have gone up, and {{ rival }} can see them in the teapot too. “Do smirk,” {{ rival.they }} say{{ rival.s }}. “You've every reason to, I'm told.”"
            do: [regard rival -1: "you smirked at a teapot"]
          opportunity:
            move: gain-edge
            why: "The teapot shows the whole room."
            text: "You also discover that a teapot shows the entire room behind you, door included. So, when you try it, does a spoon."
            do: [edge: "the trick of watching in a spoon"]
      fav-sit-it-out:
        label: "Stay put, and pass the salt as if nothing were wrong"
        like: ["be polite"]
        goal: protect
        roll: will
        tags: [endure]
        stake: "mental Nettled"
        success: "You take three barbed remarks and hand back the mustard. {{ rival }} runs out of them, and sits looking more tired than cross."
        do: [regard rival +1: "you did not hit back"]
        failure: "You sit through two rude remarks. The third is about how you walk, and you answer back."
        after:
          failure:
            move: draw-attention
            why: "You answered back, loudly."
            text: "What you say about knots is heard by the whole of {{ here }}. The landlord chalks up two names behind the bar, and begins taking bets."
            do: [fact fav-bets: "The inn is betting on which of you is the better Wanderer."]
          setback:
            move: raise-stakes
            why: "You have passed the salt a great many times."
            text: "You have kept your hands busy by salting your dinner, once for each remark. Having made such a point of being calm, you have to eat it."
            do: [snag: "a raging thirst"]
          opportunity:
            move: notice-feeling
            why: "The insults are oddly well informed."
            text: "Something strikes you about those remarks. To be so rude about how you walk, pack and whistle, {{ rival }} must have been studying you for months."
            do: [fact fav-studied: "{{ rival }} has been studying everything that you do."]
      fav-swap:
        label: "Lay your own notes from {{ mentor }} on the table"
        like: ["show my letters"]
        goal: sway
        target: rival
        roll: empathy
        stake: "mental Rebuffed"
        settles: true
        success: "{{ rival }} reads all that praise, amazed. Then {{ rival.they }} push{{ rival.es }} over {{ rival.their }} own notes, which all praise you. “A whole year,” {{ rival.they }} say{{ rival.s }}, “I've been hating how you fold a blanket.”"
        do: [regard rival +2: "you shared your notes from {{ mentor }}", refresh-skill you]
        failure: "“I know what's in yours, thank you,” says {{ rival }}, and will not look."
        prepared: {knows fav-read or knows fav-untold: "you can guess what has been going on"}
        after:
          failure:
            move: misunderstanding
            why: "It looked like showing off."
            text: "{{ rival }} sees only how thick your bundle is. “And you carry them about with you, to show people. How nice.”"
            do: [regard rival -1: "you showed off your bundle of notes"]
          setback:
            move: lose-time
            when: [menace]
            why: "There is a year of them to get through."
            text: "Neither of you can stop. You go through both bundles, reading out the worst bits in turn, while the candle goes down by two inches."
            do: [clock +1]
          opportunity:
            move: gain-edge
            why: "There is a postscript that you missed."
            text: "One of your notes has landed face down, and there is a postscript that you never saw. It is three lines on crossing bad ground, and very sound."
            do: [edge: "{{ mentor }}'s postscript on bad ground"]
      fav-admit:
        label: "Tell {{ rival }} what it is like to hear about those knots"
        like: ["say I am jealous"]
        goal: sway
        target: rival
        roll: passion
        stake: "mental Sore"
        settles: true
        success: "{{ rival }} stares. “But my notes are all about how wonderful you are!” It takes a moment, and then you both say “{{ mentor }}!” in the same voice."
        do: [regard rival +2: "you admitted to being jealous first", refresh-skill you]
        failure: "It comes out as a complaint about knots in general, and {{ rival }} defends them."
        after:
          failure:
            move: block-the-way
            why: "The defence comes with a demonstration."
            text: "The defence includes a demonstration, on the straps of your pack. It is a beautiful knot. You cannot find either end of it."
            do: [snag: "a pack tied shut with a perfect knot"]
          setback:
            move: draw-attention
            why: "You said the name rather loudly."
            text: "That name rang round the room. A neighbour of {{ mentor }}'s gets up from the next table and hurries off with the news."
            do: [fact fav-warned: "{{ mentor }} has been warned that you two have compared notes."]
          opportunity:
            move: gain-gear
            why: "{{ rival }} never could resist a pupil."
            text: "A length of good cord is pushed across the table at you. “You'd be all right at them,” says {{ rival }} gruffly, “if you had decent string.”"
            do: [item: "a length of {{ rival }}'s best cord"]

  fav-to-our-faces:
    kind: personal
    lead: "Follow {{ rival }}, who means to have it out with {{ mentor }}"
    when: [played fav-knots]
    title: "To our faces"
    question: "Can {{ mentor }} be got to praise you to your faces?"
    place: shrine
    people: [mentor, rival]
    mood: quiet
    text:
      won fav-swap or won fav-admit: "You and {{ rival }} find {{ mentor }} at {{ here }}, and stand side by side with your bundles of notes. {{ mentor }} looks from one to the other. “Ah,” {{ mentor.they }} say{{ mentor.s }}. “You've been comparing.”"
      else: "{{ rival }} has got to {{ here }} first, and is shouting. “If {{ you }} is so wonderful, why write to me at all?” {{ mentor }} looks honestly bewildered. “But I'm always praising you, in my notes to {{ you }}. I just never say it to people's faces.”"
    features:
      "notes, bundles": "Laid end to end, they would make two people very happy, if swapped."
    pressure:
      knows fav-warned: "{{ mentor }} was warned that you two had been comparing notes, and has come prepared with an urgent appointment. {{ mentor.they }} begin{{ mentor.s }} edging towards the way out."
      else: "{{ mentor }} has started to talk about the weather, and to edge towards the way out."
    close:
      settled, knows fav-studied: "{{ mentor }} has to go and sit down. You and {{ rival }} walk back together, both trying not to grin. You notice that {{ rival }} has picked up your walk."
      settled: "{{ mentor }} has to go and sit down. You and {{ rival }} walk back together, both trying not to grin."
      else: "{{ mentor }} says that you have both turned out much as expected, and escapes. “That might have been a compliment,” says {{ rival }}, doubtfully."
    twists:
      - id: fav-compares
        move: offend-someone
        when: [beats 1- or not succeeded, present rival, present mentor]
        why: "{{ mentor }} cannot help it."
        text: "“Now, you see how calmly {{ you }} took that,” {{ mentor }} tells {{ rival }}. It could hardly have been worse timed."
        do: [regard rival -1: "you were held up as an example again"]
    actions:
      fav-praise-rival:
        label: "Show how it is done: tell {{ rival }} one thing that you admire"
        like: ["praise my rival"]
        goal: sway
        target: rival
        success: "You say that {{ rival }} never gives up on anybody. It takes four seconds and nobody is struck by lightning. {{ mentor }} watches like someone at the edge of a cold pond."
        do: [flag fav-shown, regard rival +1: "you praised {{ rival.them }} to {{ rival.their }} face"]
      fav-ask-teacher:
        label: "Ask what {{ mentor }}'s own teacher used to say"
        like: ["ask about the past"]
        goal: learn
        target: mentor
        roll: empathy
        tags: [grief]
        stake: "mental Snubbed"
        success: "“She said that praise swells the head. I only heard at her funeral that I'd been her best pupil.” {{ mentor }} rubs at a mark on one cuff. “I'd have liked to know.”"
        do: [flag fav-history, regard mentor +1: "you asked about an old teacher"]
        failure: "“‘Don't ask personal questions,’” says {{ mentor }}."
        after:
          failure:
            move: offend-someone
            why: "It is a sore place."
            text: "{{ mentor }} has turned a little away from you, and is doing up a button that was done up already. You have trodden on something that still hurts."
            do: [regard mentor -1: "you pried about an old teacher"]
          setback:
            move: someone-needs-help
            why: "It has all come back."
            text: "It has been a long time since {{ mentor }} thought about that funeral. Your handkerchief is borrowed, and {{ rival }} asks in a whisper what you did that for."
            do: [regard rival -1: "you made your old teacher cry"]
          opportunity:
            move: gain-ally
            why: "{{ rival }} would never have dared."
            text: "“I've wanted to ask that for years,” mutters {{ rival }}, and moves a step closer, so that you are now plainly on the same side."
            do: [regard rival +1: "you dared to ask {{ mentor }} a personal question"]
      fav-read-out:
        label: "Read the praise in {{ mentor }}'s notes aloud to each other"
        like: ["read the notes"]
        goal: sway
        roll: cunning
        tags: [perform]
        stake: "mental Red to the ears"
        success: "You and {{ rival }} take turns. {{ mentor }} cannot deny a word, having signed it all, and slowly turns the colour of a plum."
        do: [edge: "a written opinion that you are a born Wanderer"]
        failure: "You lose your place in the notes, and read out a paragraph about {{ mentor }}'s sore feet."
        after:
          failure:
            - move: draw-attention
              why: "There are other people here."
              text: "It is a long paragraph, and {{ here }} carries sound beautifully. A stranger comes over to recommend an ointment."
              do: [regard mentor -1: "you read out the part about the feet", flag fav-feet]
            - move: offend-someone
              when: [lost fav-peek]
              why: "You were caught peeping at a note at the inn."
              text: "“And that one tried to read my note in a teapot,” {{ rival }} adds. {{ mentor }} gives you a long talk on other people's letters."
              do: [regard mentor -1: "you spied on a private note"]
          setback:
            move: misunderstanding
            why: "Passers-by heard only your half."
            text: "Some visitors have come in partway, and think that you are reading out a list of your own good points. They go off to tell people."
            do: [snag: "a name for blowing your own trumpet"]
          opportunity:
            move: gain-ally
            why: "{{ rival }} has never heard it in a voice."
            text: "Before you stop, you get to a line about {{ rival }}'s good heart. It is one thing to be told that it exists, and another to hear it read out."
            do: [regard rival +1: "you read out the line about {{ rival.their }} good heart"]
      fav-say-it:
        label: "Tell {{ mentor }} that you both need to hear some praise"
        like: ["ask for praise"]
        goal: sway
        target: mentor
        roll: passion
        stake: "mental Unheard"
        settles: true
        success: "{{ mentor }} addresses a spot between you. “I am proud of you. Each. It keeps me awake.” There is a pause. “That will have to last you.” It will."
        do: [regard mentor +1: "you asked to be praised to your face", regard rival +1: "you asked {{ mentor }} to praise you both", recover you, refresh-skill you]
        failure: "“Need!” says {{ mentor }}. “You need dry socks.”"
        prepared: {knows fav-history: "you know what it was like not to be told"}
        after:
          failure:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "Your kit is inspected instead."
            text: "To change the subject, {{ mentor }} inspects your pack for socks, and takes away {{ bit }} as unnecessary weight. {{ rival }} gets the same treatment."
            do: [lose bit]
          setback:
            move: raise-stakes
            why: "Now you have something to live up to."
            text: "“And now that you know,” says {{ mentor }}, “I shall expect you to deserve it.” It is surprisingly hard to do anything while being somebody's pride."
            do: [snag: "a great deal to live up to"]
          opportunity:
            - move: gain-gear
              why: "{{ mentor }} says it best in wool."
              text: "{{ mentor }} digs in a bag, and thrusts a pair of thick socks at each of you. They are home-made, and exactly the right sizes."
              do: [item: "socks knitted by {{ mentor }}"]
            - move: gain-ally
              when: [tried fav-ask-knot]
              why: "You asked to see the famous knot."
              text: "“{{ you }} asked to see my knot, at the inn, and liked it,” {{ rival }} tells {{ mentor }}. “To my face. It's quite easy, you know.”"
              do: [regard rival +1: "you were the first to admire that knot to {{ rival.their }} face"]
      fav-stand-there:
        label: "Stand in the way, with {{ rival }}, until you have both been praised"
        like: ["wait for it"]
        goal: protect
        roll: will
        tags: [endure]
        stake: "physical Pins and needles"
        settles: true
        success: "It takes eleven minutes. “You are both,” says {{ mentor }}, “extremely,” and gives up, and hugs you both. You and {{ rival }} agree that this counts."
        do: [regard rival +1: "you stood shoulder to shoulder", edge: "{{ mentor }}'s good opinion, at first hand", refresh-skill you]
        failure: "{{ mentor }} taught you both how to wait, and is still much better at it."
        prepared: {knows fav-shown: "you have shown that it can be done"}
        after:
          failure:
            - move: lose-time
              when: [menace]
              why: "{{ mentor }} can keep this up all day."
              text: "{{ mentor }} takes out a sandwich. A long time later there is a second sandwich. You and {{ rival }} have brought nothing, and it is your legs that give in."
              do: [clock +1]
            - move: offend-someone
              when: [lost fav-swap or lost fav-admit]
              why: "You and {{ rival }} never made it up at the inn."
              text: "You and {{ rival }} are still sore from the inn, and begin to bicker about knots. {{ mentor }} need only stand and watch."
              do: [regard rival -1: "you started on the knots again, in front of {{ mentor }}"]
          setback:
            move: block-the-way
            why: "You have been standing in everybody's way."
            text: "You have been blocking the only way out for all that time, and a queue has built up behind {{ mentor }}. Each person in it takes a good look at you."
            do: [snag: "a name for blocking doorways"]
          opportunity:
            move: gain-edge
            why: "You have learned to wait as a pair."
            text: "Somewhere in the waiting, you and {{ rival }} have worked out a code of eyebrows. It already has signs for “hold on”, “your turn” and “run”."
            do: [edge: "a code of eyebrows shared with {{ rival }}"]
