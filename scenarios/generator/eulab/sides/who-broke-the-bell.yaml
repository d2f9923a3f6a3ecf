title: "Who Broke the Bell"
system: eulab

not_with: [runaway-school]
threads:
  chime-thread:
    question: "Will {{ youngster }} own up about the glass bell?"
    answer:
      won chime-go-with or won chime-keeper-first: "{{ youngster }} did, out loud. The bell has been glued together, and says “tunk”, but people have grown fond of it. The {{ words.beast }} gets an apple every day, with an apology."
      played chime-owning-up, knows chime-carrot: "In the end, by a note under the shrine keeper's door. The {{ words.beast }} is let off, and {{ youngster }} is working up to going past {{ shrine }} again. The keeper is delighted to give the carter her penny back."
      played chime-owning-up: "In the end, by a note under the shrine keeper's door. The {{ words.beast }} is let off, and {{ youngster }} is working up to going past {{ shrine }} again."
      won chime-my-window or won chime-beast-side: "To you, which is a start. Soon afterwards {{ youngster }} whispers it to the shrine keeper too, and the {{ words.beast }} is not sold after all."
      else: "No. The {{ words.beast }} is sold to a kind farm a long way off, and {{ youngster }} gets a stomach ache whenever a bell rings."

scenes:
  chime-pieces:
    kind: personal
    lead: "Ask why a {{ words.beast }} is tied up in disgrace at {{ shrine }}"
    title: "The accused"
    question: "What does {{ youngster }} know about the broken bell?"
    place: shrine
    people: [youngster]
    mood: quiet
    do: [open chime-thread]
    text: "The little glass bell at {{ here }} is in pieces, and the shrine keeper's old {{ words.beast }} has been blamed, and is to be sold. {{ youngster }}, {{ youngster.role }}, looks very guilty, and is feeding it a whole packed lunch, cake first. “It didn't mean to,” {{ youngster.they }} say{{ youngster.s }}. “I expect it was only trying to see how high the ball would go.”"
    features:
      "bell, pieces, hook": "The hook is fifteen feet up."
      "animal, prisoner, beast": "It has the look of one who does not know why there is cake, and is not going to ask."
      "ball, pocket": "There is a round bulge in {{ youngster }}'s pocket."
    pressure: "The shrine keeper comes by with a card that says FOR SALE, CLUMSY, and hangs it on the {{ words.beast }}. {{ youngster }} has turned as white as milk."
    close:
      settled: "{{ youngster }} wipes {{ youngster.their }} nose on the {{ words.beast }}. “I'll tell the keeper. Not yet. When you can come too.”"
      else: "{{ youngster }} says that {{ youngster.they }} {{ youngster.have }} a stomach ache, and goes off with a ball-shaped bulge in one pocket."
    twists:
      - id: chime-cornered
        move: offend-someone
        when: [beats 1- or not succeeded, present youngster]
        why: "Frightened people dig in."
        text: "“I wasn't even here,” says {{ youngster }}, “and it was like that when I came.” Being investigated has only made the truth harder to tell."
        do: [regard youngster -1: "you went about it like a constable"]
    actions:
      chime-measure:
        label: "See whether the {{ words.beast }} could have reached the bell"
        like: ["look at the hook"]
        goal: learn
        success: "The bell hung fifteen feet up. Even on tiptoe the {{ words.beast }} could get nowhere near. You say nothing, and {{ youngster }} goes red."
        do: [flag chime-sure]
      chime-gather:
        label: "Gather up every splinter of the bell"
        like: ["collect the pieces"]
        goal: get
        roll: will
        tags: [craft]
        stake: "physical Cut finger"
        success: "There are twenty-three, and you find them all. Laid out on a handkerchief, they look more like a puzzle than a crime."
        do: [flag chime-kept, edge: "a handkerchief of bright glass"]
        failure: "You find twenty-two splinters. The twenty-third is in your finger."
        after:
          failure:
            move: someone-needs-help
            why: "Now somebody has been hurt by it."
            text: "{{ youngster }} stares at your finger. “Now it's hurt somebody,” {{ youngster.they }} whisper{{ youngster.s }}. “That's much worse, isn't it? That's probably prison.”"
            do: [fact chime-prison: "{{ youngster }} thinks that breaking the bell means prison."]
          setback:
            move: misunderstanding
            why: "You are the one holding the pieces."
            text: "Two visitors come by while you are kneeling there with the pieces, and draw their own conclusions. “And letting a poor animal take the blame,” says one."
            do: [snag: "a name for breaking bells"]
          opportunity:
            move: gain-ally
            why: "{{ youngster }} holds the handkerchief."
            text: "{{ youngster }} has crept up, and is pointing out the bits that you missed, and knows just how far each one flew. Neither of you remarks on this."
            do: [regard youngster +1: "you let {{ youngster.them }} help with the pieces, and asked nothing"]
      chime-what-if:
        label: "Ask what the {{ words.beast }} thinks would happen if it confessed"
        like: ["ask what they fear"]
        goal: learn
        target: youngster
        roll: empathy
        tags: [animal]
        stake: "mental Feeling silly"
        success: "“It thinks everybody would stop liking it,” says {{ youngster }}. “For ever. And it would have to live in a wood.” The {{ words.beast }} eats a napkin."
        do: [flag chime-fear, regard youngster +1: "you asked what the {{ words.beast }} was afraid of"]
        failure: "“It's a {{ words.beast }},” says {{ youngster }}. “It doesn't think anything.”"
        after:
          failure:
            move: offend-someone
            why: "You sounded as if you were playing."
            text: "“I'm not a baby,” {{ youngster }} adds, and moves round to the far side of the {{ words.beast }}. The rest of the conversation has to be held underneath it."
            do: [regard youngster -1: "you talked to {{ youngster.them }} like a baby"]
          setback:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "The napkin was only a start."
            text: "While you are both thinking about the wood, it finishes the napkin and starts on your pack. You rescue the pack, but it has swallowed {{ bit }}."
            do: [lose bit]
          opportunity:
            move: gain-edge
            why: "The animal likes being talked about."
            text: "The {{ words.beast }}, hearing itself discussed, lays its head on your shoulder. {{ youngster }} shows you the place behind the ear that works on any animal."
            do: [edge: "the place behind the ear"]
      chime-my-window:
        label: "Tell {{ youngster }} about the worst thing that you ever broke"
        like: ["tell my own story"]
        goal: sway
        target: youngster
        roll: passion
        tags: [comfort]
        stake: "mental Old guilt"
        settles: true
        success: "It was a window, and you leave in the part where you hid. “And did they stop liking you?” For about a day, you say. {{ youngster }} thinks that a day could be borne, and takes out the ball. “It was me.”"
        do: [regard youngster +2: "you had broken something too", refresh-skill you]
        failure: "You tell how you broke a window, and had to pay for it. {{ youngster }} had not even thought of paying, and looks more frightened than ever."
        prepared: {knows chime-fear: "you know what {{ youngster }} is afraid of"}
        after:
          failure:
            move: raise-stakes
            why: "Now there is the cost to think of."
            text: "“How much is a bell?” asks {{ youngster }} faintly. {{ youngster.they }} {{ youngster.have }} fourpence, and you can see the sum being done, in years."
            do: [fact chime-fourpence: "{{ youngster }} has fourpence, and is afraid of having to pay for the bell."]
          setback:
            move: draw-attention
            why: "Stories get repeated."
            text: "You did not say that it was a secret. By evening every child in {{ words.town }} will know what you broke, and people will move their china as you go by."
            do: [snag: "a name for breaking things"]
          opportunity:
            move: notice-feeling
            why: "Nobody grown has ever admitted it."
            text: "“I didn't know that big people did things,” says {{ youngster }}. “I thought you just found out about them.” You are offered the last corner of the cake."
            do: [regard youngster +1: "you admitted that big people break things too"]
      chime-beast-side:
        label: "Wonder aloud how the {{ words.beast }} feels, blamed and unable to speak"
        like: ["speak for the animal"]
        goal: sway
        target: youngster
        roll: empathy
        tags: [animal]
        stake: "mental Stumped"
        settles: true
        success: "{{ youngster }} looks into the long, trusting face, and lasts about five seconds. “It was me! It was me, and it's been so nice about it!”"
        do: [regard youngster +1: "you waited for the truth", edge: "a {{ words.beast }}'s lasting goodwill"]
        failure: "The {{ words.beast }}, full of cake, has never looked happier in its life."
        prepared: {knows chime-sure: "you both know that it is innocent"}
        after:
          failure:
            move: misunderstanding
            why: "It does seem to be enjoying disgrace."
            text: "“It likes being blamed,” says {{ youngster }}, with dawning hope. “It's never had so much cake. It would be unkind to stop it, really.”"
            do: [fact chime-excuse: "{{ youngster }} has decided that the {{ words.beast }} enjoys being blamed."]
          setback:
            move: lose-time
            when: [menace]
            why: "There is a lot of crying to be done."
            text: "Then come the tears, three days' worth. They go into the {{ words.beast }}'s neck, then your sleeve, then your other sleeve, and cannot be hurried."
            do: [clock +1]
          opportunity:
            move: gain-gear
            why: "The prisoner is moulting."
            text: "The {{ words.beast }} leans on you, as its only spokesman, and leaves a great soft wad of its winter coat on yours. It would stuff a cold boot nicely."
            do: [item: "a wad of warm {{ words.beast }} hair"]

  chime-owning-up:
    kind: personal
    lead: "Get to {{ market }} before the {{ words.beast }} is sold"
    when: [played chime-pieces]
    title: "Going, going"
    question: "Can {{ youngster }} say it in time?"
    place: market
    people: [youngster]
    mood: quiet
    text:
      won chime-my-window or won chime-beast-side: "The shrine keeper has brought the {{ words.beast }} to {{ here }} to sell, and a carter is looking at its teeth. {{ youngster }} has come to own up, and has hold of two of your fingers. “My legs have stopped,” {{ youngster.they }} report{{ youngster.s }}."
      else: "The shrine keeper has brought the {{ words.beast }} to {{ here }} to sell, and a carter is looking at its teeth. Something pulls your coat. “It was me,” says {{ youngster }}, barely aloud. “The bell. Make it stop without anybody knowing.”"
    features:
      "keeper": "A stern old man who keeps straightening the animal's forelock."
      "carter": "She has her purse out."
    pressure:
      knows chime-excuse: "The carter holds out her hand to shake on the sale. The keeper is slowly raising his. “It doesn't like being blamed any more,” says {{ youngster }}."
      knows chime-prison: "The carter holds out her hand to shake on the sale. The keeper is slowly raising his. “Will you visit me in prison?” asks {{ youngster }}."
      else: "The carter holds out her hand to shake on the sale. The keeper is slowly raising his."
    close:
      settled, knows chime-fourpence: "The {{ words.beast }} goes home with {{ youngster }} leading it. The only punishment is to sweep the shrine once a week. The keeper will not hear of taking the fourpence."
      settled: "The {{ words.beast }} goes home with {{ youngster }} leading it. The only punishment is to sweep the shrine once a week."
      else: "The carter pays a penny down, and will fetch the {{ words.beast }} next week. {{ youngster }} has vanished among the stalls."
    twists:
      - id: chime-bolts
        move: lose-time
        when: [beats 1- or not succeeded, menace]
        why: "The {{ words.beast }} has been eating cake for days."
        text: "The {{ words.beast }} catches sight of {{ youngster }}, thinks of cake, and comes across {{ here }} dragging the stall that it was tied to. It all has to be picked up."
        do: [clock +1]
    actions:
      chime-first-words:
        label: "Help {{ youngster }} with just the first three words"
        like: ["practise"]
        goal: mend
        target: youngster
        success: "You settle on “It was me”, and leave the rest to follow. {{ youngster }} says it to your elbow until it comes out the right way up."
        do: [flag chime-ready]
      chime-delay:
        label: "Keep the carter busy with questions"
        like: ["stall the sale"]
        goal: sway
        roll: cunning
        tags: [bargain]
        stake: "mental Outfoxed"
        success: "You ask whether she has been told that the {{ words.beast }} sings at night. It takes her a good while to get to the bottom of that, and the sale has to wait."
        do: [edge: "a talent for holding things up"]
        failure: "She thinks that you want to buy the {{ words.beast }} yourself, and offers the keeper more."
        after:
          failure:
            move: raise-stakes
            why: "The price has gone up."
            text: "The keeper had been half hoping that nobody would offer enough. Now somebody has. “You're meant to be helping,” says {{ youngster }}."
            do: [regard youngster -1: "you pushed up the bidding for the {{ words.beast }}"]
          setback:
            move: lose-time
            when: [menace]
            why: "Now she has questions for you."
            text: "Unluckily she now takes you for an expert, and wants your opinion of her other four animals. Each has to be walked up and down."
            do: [clock +1]
          opportunity:
            move: notice-feeling
            why: "The keeper is in no hurry."
            text: "All through this you notice that the keeper has not once tried to hurry things along. He has a carrot in his pocket, cut up small, for the journey."
            do: [fact chime-carrot: "The keeper does not really want to sell the {{ words.beast }}."]
      chime-glue:
        label: "Borrow the bell's pieces, and mend it with fish glue from a stall"
        like: ["mend the bell"]
        goal: mend
        roll: will
        tags: [craft]
        stake: "physical Glued fingers"
        success: "It will never ring as it did, but it is bell-shaped, and it gives {{ youngster }} something to hold out."
        do: [flag chime-mended, regard youngster +1: "you glued the glass bell back together"]
        failure: "You glue the pieces together, but they come out as a sort of jug."
        prepared: {knows chime-kept: "you saved every piece"}
        after:
          failure:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "Fish glue is not particular."
              text: "It also has {{ bit }} stuck to one side, for good. The stallholder offers to take the whole thing off your hands, and then has to do so, with hot water."
              do: [lose bit]
            - move: raise-stakes
              when: [lost chime-gather]
              why: "You cut your finger on these pieces before."
              text: "The finger that you cut at the shrine makes you clumsy. By the time that you give up, it is glued firmly to the one next to it."
              do: [snag: "two fingers glued together"]
          setback:
            move: draw-attention
            why: "It is very fresh glue."
            text: "The glue is extremely fresh. Every cat in {{ here }} has got up and is walking towards you, and they show no sign of having other plans."
            do: [snag: "a following of cats"]
          opportunity:
            move: gain-gear
            why: "The stallholder has been watching."
            text: "The stallholder has never seen anybody try so hard with his glue. He will take no money, and tells you to keep the pot."
            do: [item: "a pot of fish glue"]
      chime-go-with:
        label: "Walk up with {{ youngster }}, and let {{ youngster.them }} do the talking"
        like: ["go with the child"]
        goal: protect
        target: youngster
        roll: will
        stake: "mental Heavy-hearted"
        settles: true
        success: "The silence is dreadful, and you do not fill it. “It was me,” says {{ youngster }}. The keeper shuts his eyes. “Thank goodness,” he says. “I've had that animal nineteen years, and now I needn't sell it.”"
        do: [regard youngster +2: "you came too, when it was time to own up", recover you, edge: "the shrine keeper's thanks"]
        failure: "{{ youngster }} gets there, looks up at the keeper, and only dares to ask what time it is."
        prepared: {knows chime-ready or knows chime-mended: "there is something to begin with"}
        after:
          failure:
            - move: offend-someone
              why: "The keeper thinks that you put the child up to it."
              text: "The keeper tells {{ youngster }} the time. Then he tells you that it is a low trick, bringing a child along to look sad at a sale."
              do: [snag: "the shrine keeper's bad opinion"]
            - move: raise-stakes
              when: [lost chime-my-window]
              why: "Your story about paying for a window has frightened {{ youngster }}."
              text: "“I was going to say it,” {{ youngster }} whispers. “Then I remembered how you had to pay for that window, and my mouth went wrong.”"
              do: [regard youngster -1: "you made owning up sound so expensive"]
          setback:
            move: owe-a-favour
            why: "You came too, so you count too."
            text: "Since you have come too, the keeper supposes that you will want to help. You are given the FOR SALE card, and the job of telling the carter."
            do: [snag: "a carter with a grievance"]
          opportunity:
            move: gain-ally
            why: "You did not let go."
            text: "{{ youngster }} has had hold of your fingers throughout, and gives them back one at a time. “You didn't say it for me. I thought you would.”"
            do: [regard youngster +1: "you did not do the talking for {{ youngster.them }}"]
      chime-keeper-first:
        label: "Ask the keeper to be easy to tell things to, for one minute"
        like: ["talk to the keeper"]
        goal: sway
        roll: empathy
        stake: "mental Rattled"
        settles: true
        success:
          clue-left: "He looks past you, and understands, and sits down on a crate so as to be shorter. {{ youngster }} owns up, all in one breath. The keeper calls off the sale, and thanks you with some news of {{ menace }}."
          else: "He looks past you, and understands, and sits down on a crate so as to be shorter. {{ youngster }} owns up, all in one breath. The keeper calls off the sale at once."
        do: [regard youngster +2: "you made the keeper easy to talk to", insight]
        failure: "“I am always easy to tell things to!” he says, and pigeons go up all over {{ here }}."
        after:
          failure:
            move: offend-someone
            why: "{{ youngster }} was just behind you."
            text: "{{ youngster }} had got to within a yard of him, and is now under a cabbage stall. “You made him cross,” says a voice from among the leaves."
            do: [regard youngster -1: "you made the keeper shout, just at the wrong moment"]
          setback:
            - move: misunderstanding
              why: "You told, in a way."
              text: "It is only later that {{ youngster }} works it out. “He sat down before I'd said anything. You told him, didn't you? With your eyebrows.”"
              do: [regard youngster -1: "you tipped off the keeper"]
            - move: offend-someone
              when: [tried chime-measure]
              why: "You knew at the shrine that the animal could not reach the bell."
              text: "“I saw you measuring at the shrine,” the keeper tells you. “You knew that my {{ words.beast }} couldn't reach that bell, and you let me bring it to market.”"
              do: [snag: "the shrine keeper's bad opinion"]
          opportunity:
            move: gain-edge
            why: "You have seen what height does."
            text: "You have seen now how a tall, stern person looks from three feet up. Next time that somebody is afraid to speak, you will know to sit down first."
            do: [edge: "knowing when to sit down"]
