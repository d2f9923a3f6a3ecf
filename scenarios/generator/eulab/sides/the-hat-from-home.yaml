title: "The Hat from Home"
system: eulab
not_with: [giant-at-the-gate]

threads:
  hat-thread:
    question: "What will you write home to {{ left_behind }}, who knitted the hat?"
    answer:
      won hat-write-true or won hat-send-back, knows hat-stretched: "A long, honest letter, which shows that {{ left_behind }} is still needed. The answer is four pages long, and says that mittens have been begun. You mention the stretched spout, and are told to wear it as a scarf."
      won hat-write-true or won hat-send-back: "A long, honest letter, which shows that {{ left_behind }} is still needed. The answer is four pages long, and says that mittens have been begun."
      played hat-unpicked, knows hat-postscript: "That the hat is very warm. It is not all that there was to say, but {{ left_behind }} reads it out to the neighbours. The kind line that your friend added is read out twice."
      played hat-unpicked: "That the hat is very warm. It is not all that there was to say, but {{ left_behind }} reads it out to the neighbours."
      won hat-wear-it or won hat-tell-who, knows hat-named: "That the hat has been much noticed. All over {{ words.land }}, people who have forgotten your name ask after it. They call it the Mauve Kettle, with respect."
      won hat-wear-it or won hat-tell-who: "That the hat has been much noticed. All over {{ words.land }}, people who have forgotten your name ask after it."
      else: "Nothing yet. The hat is at the bottom of your pack, and so bright that it shows through."

scenes:
  hat-arrives:
    kind: personal
    lead: "Collect a parcel from home that is waiting at {{ inn }}"
    title: "It has ear flaps"
    question: "Will you be seen in the hat?"
    place: inn
    people: [rival]
    mood: quiet
    do: [open hat-thread]
    text: "The parcel at {{ here }} is from home, where somebody has taken up knitting. Inside are a note and a hat. The hat is orange and mauve, with ear flaps and a sort of spout, like a teapot's. The room has gone quiet, and {{ rival }}, {{ rival.role }}, has turned round to enjoy it."
    features:
      "hat, flaps, spout": "The stitches start out like a ploughed field, and get steadily better towards the top."
      "note, parcel": "“I did not know your size now, so I guessed bigger.”"
    pressure:
      knows hat-drover: "“Do put it on,” says {{ rival }}. “Or is it for a teapot?” People are turning their chairs round. Only the old drover, loyally, goes on with his dinner."
      else: "“Do put it on,” says {{ rival }}. “Or is it for a teapot?” People are turning their chairs round."
    close:
      settled: "As you go, the landlord asks in a low voice whether the pattern is to be had."
      else: "The hat leaves {{ here }} inside your coat. Somebody behind you whistles like a kettle."
    twists:
      - id: hat-passed-round
        move: draw-attention
        when: [beats 1- or not succeeded, present rival]
        why: "It is not a hat that can be overlooked."
        text: "{{ rival }} has got hold of it and is doing a voice. You take it back rather harder than you meant to, and the laughing stops."
        do: [regard rival -1: "you could not take a joke about a hat"]
    actions:
      hat-read-note:
        label: "Read the note that came with it"
        like: ["read the note"]
        goal: learn
        success: "It is from {{ left_behind }}, {{ left_behind.role }}, who hopes that the hat fits. On the back it says, “This is the fourth one. The others were not good enough to send.”"
        do: [flag hat-fourth]
      hat-watch-rival:
        label: "Watch {{ rival }}'s face while {{ rival.they }} laugh{{ rival.s }}"
        like: ["read my rival"]
        goal: learn
        target: rival
        roll: empathy
        stake: "mental Stung"
        success: "{{ rival }} is laughing at the hat, but looking at the brown paper, and the address. Nobody ever sends {{ rival.them }} a parcel."
        do: [flag hat-envy, edge: "knowing why {{ rival }} mocks"]
        failure: "It is just a face, laughing at your hat."
        after:
          failure:
            move: misunderstanding
            why: "Your stare was taken for a challenge."
            text: "You have stared so long that {{ rival }} takes it for a challenge, and rises to it. By the end of a minute the hat has a name: the Mauve Kettle."
            do: [fact hat-named: "Your hat is known as the Mauve Kettle."]
          setback:
            move: offend-someone
            why: "{{ rival }} saw you understand."
            text: "{{ rival }} catches you looking, and knows exactly what you have seen. “I get heaps of parcels,” {{ rival.they }} say{{ rival.s }}. “They keep missing me, that's all.”"
            do: [regard rival -1: "you noticed that nobody sends {{ rival.them }} parcels"]
          opportunity:
            move: gain-ally
            why: "Somebody else is not laughing."
            text: "Past {{ rival }}'s shoulder, an old drover is not laughing at all. He opens his coat an inch, to show you a terrible knitted waistcoat, and nods."
            do: [fact hat-drover: "An old drover in a terrible waistcoat is on your side."]
      hat-find-use:
        label: "Work out what the spout is for"
        like: ["examine the hat"]
        goal: learn
        roll: cunning
        tags: [craft]
        stake: "mental Laughed at"
        success: "It is a pocket. Far down it is a toffee, and below that a coin for emergencies."
        do: [recover you, edge: "a coin from the spout"]
        failure: "You put your arm in to the elbow, and need help."
        after:
          failure:
            move: raise-stakes
            why: "Knitting stretches."
            text: "It takes the landlord and two customers to pull you out. The spout, which was six inches long, is now a yard long."
            do: [fact hat-stretched: "The spout of your hat has been stretched to a yard long."]
          setback:
            move: block-the-way
            why: "The toffee has come a long way."
            text: "The toffee has been a month in the post, and has picked up a good deal of wool. It gets hold of your back teeth and does not let go."
            do: [snag: "teeth stuck together with toffee"]
          opportunity:
            move: gain-gear
            why: "There is something in the ear flap, too."
            text: "In all this handling, something drops out of an ear flap. It is a darning needle, ready threaded with orange, in case of accidents."
            do: [item: "a darning needle from home"]
      hat-wear-it:
        label: "Put it on, tie the flaps, and finish your meal"
        like: ["wear the hat"]
        goal: protect
        roll: will
        tags: [endure]
        stake: "mental Red to the ears"
        settles: true
        success: "Everyone laughs. You go on eating, and the laughter runs out. It is the first time that your ears have been warm since you left home."
        do: [edge: "very warm ears"]
        failure: "You manage four mouthfuls. Then the spout droops slowly into the soup."
        prepared: {knows hat-fourth: "you know how many tries it took"}
        after:
          failure:
            move: draw-attention
            why: "Wool soaks up soup."
            text: "The spout drinks the whole bowl, and gets a round of applause. You wring it out, but for some time dogs are going to follow you."
            do: [snag: "a smell of soup that dogs follow"]
          setback:
            move: block-the-way
            why: "The flaps are very thick."
            text: "The flaps are an inch thick, and you have tied them with a knot that will take some undoing. People's mouths are moving, but that is all that you can tell."
            do: [snag: "ear flaps that you cannot hear through"]
          opportunity:
            move: gain-ally
            why: "It took nerve to put it on."
            text: "“I wouldn't have dared put it on,” says {{ rival }}, when nobody else is listening. “Not for a bet.” It does not seem to be meant as an insult."
            do: [regard rival +1: "you put that hat on in front of everyone"]
      hat-tell-who:
        label: "Tell the room who made it, and offer {{ rival }} first try"
        like: ["share the hat"]
        goal: sway
        target: rival
        roll: passion
        stake: "mental Homesick"
        settles: true
        success: "By the end, people are talking about things that their own families have sent. {{ rival }} puts it on for a joke, and is slow to take it off. “Somebody counted all these stitches,” {{ rival.they }} say{{ rival.s }}."
        do: [regard rival +2: "you lent the hat", refresh-skill you]
        failure: "Your voice wobbles on the name, and that is thought funnier than the hat."
        prepared: {knows hat-envy: "you know who gets no parcels"}
        after:
          failure:
            move: offend-someone
            why: "It went further than {{ rival }} meant."
            text: "{{ rival }} had not meant it to go so far, and is ashamed, and takes it out on you. “Well, if you're going to get upset over a hat.”"
            do: [regard rival -1: "you made a joke about a hat look cruel"]
          setback:
            move: lose-time
            when: [menace]
            why: "Everybody has something to show you."
            text: "Then they fetch the things, to show you. You have to admire nine scarves and a knitted picture of a horse before you can decently leave."
            do: [clock +1]
          opportunity:
            move: gain-ally
            why: "A knitter was listening."
            text: "A woman by the fire has been counting the stitches from there. “That's months of evenings,” she says. “Anyone who's thought of that much can knock at my door.”"
            do: [edge: "a welcome among knitters"]

  hat-unpicked:
    kind: personal
    lead: "Stop at {{ camp }} to write your thanks for the hat"
    when: [played hat-arrives]
    title: "Something in the lining"
    question: "What will you write to {{ left_behind }}?"
    place: camp
    mood: quiet
    text: "At {{ here }} you have got as far as “Thank you for the” when {{ friend }}, who has been trying on the hat, says that it crackles. Hidden in the lining is a letter from home. It begins, “I shall never dare post this, but I do not think that you need me any more.”"
    features:
      "page, lining, hidden letter": "It has been folded small and unfolded many times."
      "letter, paper": "Your own letters home have all been much alike: weather, food, doing splendidly."
    pressure: "A carrier is going by who will take a letter, if it is ready by the time that his {{ words.beast }} has had a drink."
    close:
      settled: "The carrier weighs the letter in his hand and says that it is a heavy one for its size."
      else: "The carrier takes four lines about the weather. The hidden letter goes back in the hat, and crackles whenever you turn your head."
    twists:
      - id: hat-ink
        move: lose-time
        when: [beats 1- or not succeeded, menace]
        why: "Ink and knees do not go together."
        text: "The ink goes over, across everything that you had managed so far. More has to be made, out of soot and tea."
        do: [clock +1]
    actions:
      hat-read-page:
        label: "Read the hidden letter"
        like: ["read the letter"]
        goal: learn
        success: "“It is very quiet here,” writes {{ left_behind }}, {{ left_behind.role }}. “I am not saying come back. But your letters are so cheerful that there is nothing left for me to help with. So I have taken up knitting.”"
        do: [flag hat-quiet]
      hat-ask-friend:
        label: "Ask {{ friend }} what {{ friend.they }} put{{ friend.s }} in letters home"
        like: ["ask my friend"]
        goal: learn
        target: friend
        roll: empathy
        stake: "mental Put out"
        success: "“That it's all going splendidly,” says {{ friend }}. “Don't you?” You look at each other. You are both muddy, patched and tired."
        do: [flag hat-splendid, regard friend +1: "you compared letters home"]
        failure: "“Mostly I complain about you,” says {{ friend }}, and then, “Affectionately.”"
        after:
          failure:
            move: offend-someone
            why: "You asked what the complaints were."
            text: "It comes out that there is a regular paragraph about you, and that the family looks forward to it. {{ friend }} is cross at having let that slip."
            do: [regard friend -1: "you found out about the complaints in {{ friend.their }} letters"]
          setback:
            move: someone-needs-help
            why: "Now {{ friend }} is thinking of home."
            text: "{{ friend }} has gone quiet, and then asks if you can spare some paper. There was only just enough. Your own letter will have to be written very small."
            do: [snag: "a hand cramped from tiny writing"]
          opportunity:
            move: gain-ally
            why: "{{ friend }} would like to add a line."
            text: "{{ friend }} asks to put a line at the bottom of yours, and covers it with one hand. It says that you are being looked after."
            do: [fact hat-postscript: "{{ friend }} has added a kind line to your letter home."]
      hat-draw:
        label: "Draw yourself in the hat, to go with the letter"
        like: ["draw a picture"]
        goal: mend
        roll: cunning
        tags: [craft]
        stake: "mental Discouraged"
        success: "You get the spout exactly. You also, without meaning to, get the patched knee and the tired eyes, and decide to leave them in."
        do: [regard left_behind +1: "you sent a true likeness"]
        failure: "It looks like a mushroom that has had bad news."
        after:
          failure:
            - move: lose-time
              when: [menace]
              why: "You keep trying to put it right."
              text: "You give it legs, to make matters clear, and then a label. Four sheets later you have a whole family of sad mushrooms, and the light has moved."
              do: [clock +1]
            - move: draw-attention
              when: [lost hat-wear-it]
              why: "The hat is still full of soup from the inn."
              text: "You hang the hat on a stick, to copy it better. It still smells of the soup that it fell in at the inn, and three dogs arrive."
              do: [snag: "three dogs who love your hat"]
          setback:
            move: misunderstanding
            why: "You put {{ friend }} in the background."
            text: "You have also put {{ friend }} in the background, just as truthfully. “Is that my nose?” says {{ friend }}. “Is that what you see, all day?”"
            do: [regard friend -1: "you drew {{ friend.their }} nose truthfully"]
          opportunity:
            move: gain-edge
            why: "Drawing makes you look."
            text: "Whatever the picture is like, you have just spent ten minutes really looking at things. It does not wear off at once: every leaf and buckle stands out."
            do: [edge: "an eye sharpened by drawing"]
      hat-write-true:
        label: "Write what the road is really like, and what you miss"
        like: ["write the truth"]
        goal: mend
        roll: passion
        stake: "mental Homesick"
        settles: true
        success: "You put in the blisters, the wet nights, and the particular noise of the door at home. You say that you do still need somebody to tell."
        do: [regard left_behind +2: "you wrote the truth at last", recover you, refresh-skill you]
        failure: "You write it all, read it over, and cannot bear to worry anyone. You fold it up and put it away, unsent."
        prepared: {knows hat-splendid: "you know what cheerful letters leave out"}
        after:
          failure:
            - move: raise-stakes
              why: "It has been written, and not sent."
              text: "Having been written down, none of it will go back where it was. It goes round in your head all night, in your own handwriting."
              do: [snag: "a bad night's sleep"]
            - move: raise-stakes
              when: [tried hat-read-note]
              why: "The note said that it took four tries to knit the hat."
              text: "The note said that it took four tries to knit that hat. So you give your letter four tries too, and only end up with an aching hand."
              do: [snag: "a hand that aches from writing"]
          setback:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "Postage goes by weight."
            text: "It comes to nine pages, and the carrier charges by the page. You have not the money, so he takes {{ bit }} instead."
            do: [lose bit]
          opportunity:
            move: notice-feeling
            why: "{{ friend }} saw your face as you wrote."
            text: "{{ friend }} has not read a word, but was watching you write it. A mug of something hot is put down at your elbow, with the last of the sugar in it."
            do: [edge: "a hot, sweet drink inside you"]
      hat-send-back:
        label: "Write and ask for advice, because you need it"
        like: ["ask for advice"]
        goal: mend
        roll: empathy
        stake: "mental Tongue-tied"
        settles: true
        success:
          clue-left: "You set out the whole of the trouble here, simply, for someone who was not there, and ask what to do. Writing it down brings back a scrap of local talk that you had paid no heed to."
          else: "You ask how to dry boots without cracking them, and what to say to people who will not be thanked. By the foot of the page there are nine questions, and you have left room under each."
        do: [regard left_behind +2: "you still needed advice", insight]
        failure: "You try five questions. Each sounds as if you had made it up just to be kind, and you cross them all out."
        prepared: {knows hat-quiet: "you know what is being missed"}
        after:
          failure:
            move: misunderstanding
            why: "You asked {{ friend }} for suggestions."
            text: "You ask {{ friend }} what you are bad at. The answer is meant helpfully, and is so long that you begin to doubt whether you can even lace a boot."
            do: [snag: "a long list of your own faults"]
          setback:
            move: owe-a-favour
            why: "An answer has to be paid for."
            text: "A letter that wants an answer costs double, since the carrier must come and find you. {{ friend }} pays, out of money that was being saved for new boots."
            do: [regard friend -1: "your postage used up {{ friend.their }} boot money"]
          opportunity:
            - move: gain-edge
              why: "You know what the answer would be."
              text: "While you chew the pen, you find that you can hear just what {{ left_behind }} would say: eat something, and then do the nearest thing first."
              do: [edge: "advice from home, known by heart"]
            - move: gain-ally
              when: [won hat-wear-it or won hat-tell-who]
              why: "You stood up for the hat at the inn."
              text: "“Put in how you stood up for that hat at the inn,” says {{ friend }}. “I'd have hidden it. I was proud to know you.”"
              do: [regard friend +1: "you stood up for the hat from home"]
