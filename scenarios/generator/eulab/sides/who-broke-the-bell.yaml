title: "Who Broke the Bell"
system: eulab

not_with: [runaway-school]
threads:
  chime-thread:
    question: "Will {{ youngster }} own up about the glass bell?"
    answer:
      won chime-go-with or won chime-keeper-first: "{{ youngster }} did, out loud. The mended bell says “tunk”, and people have grown fond of it. The {{ words.beast }} gets an apple every day, with an apology."
      played chime-owning-up: "In the end, by a note under the door. The {{ words.beast }} is let off, and {{ youngster }} is working up to going past {{ shrine }} again."
      won chime-my-window or won chime-beast-side: "To you, which is a start. The {{ words.beast }}'s good name is restored soon afterwards, by somebody very small, in a whisper."
      else: "No. The {{ words.beast }} is sold to a kind farm a long way off, and {{ youngster }} has stomach aches that the nurse cannot account for."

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
    text: "The little glass bell at {{ here }} is in pieces, and the keeper's old {{ words.beast }} is to be sold for it. {{ youngster }}, {{ youngster.role }}, is feeding the prisoner an entire packed lunch. “It didn't mean to,” {{ youngster.they }} say{{ youngster.s }}. “I expect it was only trying to see how high the ball would go.”"
    features:
      "bell, pieces, hook": "The hook is nine feet up."
      "animal, prisoner, beast": "It has the look of one who does not know why there is cake, and is not going to ask."
      "ball, pocket": "There is a round bulge in {{ youngster }}'s pocket."
    pressure: "The keeper comes by with a card that says FOR SALE, CLUMSY, and hangs it on the {{ words.beast }}. {{ youngster }} has turned the colour of lard."
    close:
      settled: "{{ youngster }} wipes {{ youngster.their }} nose on the {{ words.beast }}. “I'll tell the keeper. Not yet. When you can come too.”"
      else: "{{ youngster }} says that {{ youngster.they }} {{ youngster.have }} a stomach ache, and goes off holding the pocket."
    twists:
      - id: chime-cornered
        move: offend-someone
        when: [beats 1- or not succeeded, present youngster]
        why: "Frightened people dig in."
        text: "“I wasn't even here,” says {{ youngster }}, “and it was like that when I came.” Now there are two fibs to climb down from."
        do: [regard youngster -1: "you sounded like a grown-up"]
    actions:
      chime-measure:
        label: "Measure the {{ words.beast }} against the hook"
        like: ["look at the hook"]
        goal: learn
        success: "Even on tiptoe it would be four feet short. You say nothing about this. {{ youngster }} watches you say it."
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
        failure: "The twenty-third finds you."
      chime-what-if:
        label: "Ask what the {{ words.beast }} thinks would happen if it confessed"
        like: ["ask what they fear"]
        goal: learn
        target: youngster
        roll: empathy
        tags: [animal]
        stake: "mental Feeling silly"
        success: "“It thinks everybody would stop liking it,” says {{ youngster }}. “For ever. And it would have to live in a wood.” The {{ words.beast }} eats a napkin."
        do: [flag chime-fear, regard youngster +1: "you asked by way of the {{ words.beast }}"]
        failure: "“It's a {{ words.beast }},” says {{ youngster }}. “It doesn't think anything.”"
      chime-my-window:
        label: "Tell {{ youngster }} about the worst thing that you ever broke"
        like: ["tell my own story"]
        goal: sway
        target: youngster
        roll: passion
        tags: [comfort]
        stake: "mental Old guilt"
        settles: true
        success: "You leave in the part where you hid. “And did they stop liking you?” For about a day, you say. {{ youngster }} weighs a day against a wood, and takes out the ball."
        do: [regard youngster +2: "you had broken something too", refresh-skill you]
        failure: "You tell it too well. {{ youngster }} had not even thought of being made to pay for it."
        prepared: {knows chime-fear: "you know about the wood"}
      chime-beast-side:
        label: "Wonder aloud how it feels to be blamed, and unable to say"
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
      won chime-my-window or won chime-beast-side: "The keeper has brought the {{ words.beast }} to {{ here }}, and a carter is looking at its teeth. {{ youngster }} has the words all ready, and has hold of two of your fingers. “My legs have stopped,” {{ youngster.they }} report{{ youngster.s }}."
      else: "The keeper has brought the {{ words.beast }} to {{ here }}, and a carter is looking at its teeth. Something pulls your coat. “It was me,” says {{ youngster }}, barely aloud. “The bell. Make it stop without anybody knowing.”"
    features:
      "keeper": "A stern old man who keeps straightening the animal's forelock."
      "carter": "She has her purse out."
    pressure: "The carter spits on her palm and holds it out. The keeper is slowly raising his."
    close:
      settled: "The {{ words.beast }} goes home with {{ youngster }} leading it. There will be sweeping to do every Saturday, and {{ youngster }} looks a stone lighter."
      else: "The carter pays a penny down, and will collect on quarter day. {{ youngster }} has vanished among the stalls."
    twists:
      - id: chime-bolts
        move: lose-time
        when: [beats 1- or not succeeded, menace]
        why: "The {{ words.beast }} has been eating cake for days."
        text: "The {{ words.beast }} catches sight of {{ youngster }}, thinks of cake, and comes across {{ here }} with the stall that it was tied to."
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
        success: "You ask whether she has been told about its singing. By the time she has got to the bottom of that, her purse has gone back in."
        do: [edge: "a talent for holding things up"]
        failure: "She takes you for a rival bidder, and offers more."
      chime-glue:
        label: "Piece the bell together with fish glue from a stall"
        like: ["mend the bell"]
        goal: mend
        roll: will
        tags: [craft]
        stake: "physical Glued fingers"
        success: "It will never ring as it did, but it is bell-shaped, and it gives {{ youngster }} something to hold out."
        do: [flag chime-mended, regard youngster +1: "you glued twenty-three pieces"]
        failure: "You make something, but it has a spout."
        prepared: {knows chime-kept: "you saved every piece"}
      chime-go-with:
        label: "Walk up with {{ youngster }}, and let {{ youngster.them }} do the talking"
        like: ["go with the child"]
        goal: protect
        target: youngster
        roll: will
        stake: "mental Heavy-hearted"
        settles: true
        success: "The silence is dreadful, and you do not fill it. “It was me,” says {{ youngster }}. The keeper shuts his eyes. “Thank goodness,” he says. “I've had that animal nineteen years.”"
        do: [regard youngster +2: "you came too", recover you, edge: "the shrine keeper's thanks"]
        failure: "{{ youngster }} gets there, looks up, and asks what time it is."
        prepared: {knows chime-ready or knows chime-mended: "there is something to begin with"}
      chime-keeper-first:
        label: "Ask the keeper to be easy to tell things to, for one minute"
        like: ["talk to the keeper"]
        goal: sway
        roll: empathy
        stake: "mental Rattled"
        settles: true
        success:
          clue-left: "He looks past you, and understands, and sits down on a crate so as to be shorter. It is all said in one breath. Afterwards he tells you something that he has noticed, too."
          else: "He looks past you, and understands, and sits down on a crate so as to be shorter. It is all said in one breath. Afterwards he needs a hand up off the crate, and gets two."
        do: [regard youngster +2: "you made the keeper shorter", insight]
        failure: "“I am always easy to tell things to!” he says, and pigeons go up all over {{ here }}."
