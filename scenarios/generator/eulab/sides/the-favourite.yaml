title: "The Favourite"
system: eulab

threads:
  fav-thread:
    question: "Which of you does {{ mentor }} think more of?"
    answer:
      won fav-say-it or won fav-stand-there: "Neither, it turns out, and both to a ridiculous degree. {{ mentor }} now pays one compliment a month, directly, looking as if it were a tooth coming out."
      played fav-to-our-faces: "{{ mentor }} will not be drawn. You and {{ rival }} have taken to passing on what is said behind each other's backs, which does nearly as well."
      won fav-swap or won fav-admit: "Each of you, according to the other. You and {{ rival }} nod now when you meet, like people who have had the same illness."
      else: "You never find out. {{ rival }} goes on hearing how well you pack a bag, and you go on hearing about {{ rival }}'s knots."

scenes:
  fav-knots:
    kind: personal
    lead: "Share a table with {{ rival }}, who seems to be avoiding you"
    title: "Why can't you be more like"
    question: "What has {{ rival }} got against you?"
    place: inn
    people: [rival]
    mood: quiet
    do: [open fav-thread]
    text: "Every note that you get from {{ mentor }}, {{ mentor.role }}, mentions how well {{ rival }} ties knots. Now the only free seat at {{ here }} is next to {{ rival }}, {{ rival.role }}, who is reading a note in the same handwriting, and turns it over. “Oh good,” {{ rival.they }} say{{ rival.s }}. “It's the marvel.”"
    features:
      "note, handwriting": "Through the paper you can make out your own name, twice."
      "pack, bag": "{{ rival }}'s pack has been done and undone so often that the straps are furry."
    pressure: "{{ rival }} is gathering up {{ rival.their }} things. “Do have the table. I expect you sit at it better.”"
    close:
      settled: "You and {{ rival }} split a pudding, with great exactness, and agree that somebody is going to have to be spoken to."
      else: "{{ rival }} goes, leaving a napkin tied in a perfect bowline. It may not have been meant as a remark."
    twists:
      - id: fav-both-boast
        move: misunderstanding
        when: [beats 1- or not succeeded, present rival]
        why: "You are both listening for insults."
        text: "You mention that you are no great hand at anything. “And so modest,” says {{ rival }} bitterly. “That was in March's.”"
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
        label: "Read {{ rival }}'s note in the side of the teapot"
        like: ["peek at the note"]
        goal: learn
        roll: cunning
        tags: [sneak]
        stake: "mental Caught out"
        success: "Backwards and bulging, it says that {{ rival }} might take a leaf out of your book as regards packing. It says that you are a born Wanderer. You have never been told so."
        do: [flag fav-read]
        failure: "You lean until your ear is in the butter."
      fav-sit-it-out:
        label: "Stay put, and pass the salt as if nothing were wrong"
        like: ["be polite"]
        goal: protect
        roll: will
        tags: [endure]
        stake: "mental Nettled"
        success: "You take three barbed remarks and hand back the mustard. {{ rival }} runs out, and sits looking more tired than cross."
        do: [regard rival +1: "you did not hit back"]
        failure: "You last until the one about your walk."
      fav-swap:
        label: "Lay your own notes from {{ mentor }} on the table"
        like: ["show my letters"]
        goal: sway
        target: rival
        roll: empathy
        stake: "mental Rebuffed"
        settles: true
        success: "{{ rival }} reads about the knots, all seven times. Then {{ rival.they }} push{{ rival.es }} over a bundle about you. “A whole year,” {{ rival.they }} say{{ rival.s }}, “I've been hating how you fold a blanket.”"
        do: [regard rival +2: "you shared the notes", refresh-skill you]
        failure: "“I know what's in yours, thank you,” says {{ rival }}, and will not look."
        prepared: {knows fav-read or knows fav-untold: "you can guess what has been going on"}
      fav-admit:
        label: "Tell {{ rival }} what it is like to hear about those knots"
        like: ["say I am jealous"]
        goal: sway
        target: rival
        roll: passion
        stake: "mental Sore"
        settles: true
        success: "{{ rival }} stares. “You? But you're the favourite. I get it every week.” It takes you both a moment, and then you say the same name in the same voice."
        do: [regard rival +2: "you said it first", refresh-skill you]
        failure: "It comes out as a complaint about knots in general, and {{ rival }} defends them."

  fav-to-our-faces:
    kind: personal
    lead: "Go with {{ rival }} to have it out with {{ mentor }}"
    when: [played fav-knots]
    title: "To our faces"
    question: "Can {{ mentor }} be got to say it directly?"
    place: shrine
    people: [mentor, rival]
    mood: quiet
    text:
      won fav-swap or won fav-admit: "You and {{ rival }} find {{ mentor }} at {{ here }}, and stand side by side with your bundles of notes. {{ mentor }} looks from one to the other. “Ah,” {{ mentor.they }} say{{ mentor.s }}. “You've met.”"
      else: "{{ rival }} has got to {{ here }} first, and is shouting. “If {{ you }} is so wonderful, why write to me at all?” {{ mentor }} looks honestly bewildered. “But I'm always praising you. Ask {{ you }}.”"
    features:
      "notes, bundles": "Laid end to end, they would make two people very happy, if swapped."
    pressure: "{{ mentor }} has started to talk about the weather, and to edge towards the way out."
    close:
      settled: "{{ mentor }} has to go and sit down. You and {{ rival }} walk back together, each pretending not to be saying it over."
      else: "{{ mentor }} says that you have both turned out much as expected, and escapes. “That might have been one,” says {{ rival }}, doubtfully."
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
        do: [flag fav-shown, regard rival +1: "you said something good, directly"]
      fav-ask-teacher:
        label: "Ask what {{ mentor }}'s own teacher used to say"
        like: ["ask about the past"]
        goal: learn
        target: mentor
        roll: empathy
        tags: [grief]
        stake: "mental Snubbed"
        success: "“That praise makes the head swell. I heard at the funeral that I'd been the best she ever had.” {{ mentor }} rubs at a mark on one cuff. “I'd have liked to know.”"
        do: [flag fav-history, regard mentor +1: "you asked about an old teacher"]
        failure: "“‘Don't ask personal questions,’” says {{ mentor }}."
      fav-read-out:
        label: "Read the best bits aloud, with the names swapped back"
        like: ["read the notes"]
        goal: sway
        roll: cunning
        tags: [perform]
        stake: "mental Red to the ears"
        success: "You and {{ rival }} take turns. {{ mentor }} cannot deny a word, having signed it all, and slowly turns the colour of a plum."
        do: [edge: "a written opinion that you are a born Wanderer"]
        failure: "You lose your place, and read out a paragraph about {{ mentor }}'s feet."
      fav-say-it:
        label: "Tell {{ mentor }} that you both need to hear it"
        like: ["ask for praise"]
        goal: sway
        target: mentor
        roll: passion
        stake: "mental Unheard"
        settles: true
        success: "{{ mentor }} addresses a spot between you. “I am proud of you. Each. It keeps me awake.” There is a pause. “That will have to last you.” It will."
        do: [regard mentor +1: "you asked to be told", regard rival +1: "you asked for both of you", recover you, refresh-skill you]
        failure: "“Need!” says {{ mentor }}. “You need dry socks.”"
        prepared: {knows fav-history: "you know what it was like not to be told"}
      fav-stand-there:
        label: "Stand in the way, with {{ rival }}, until it has been said"
        like: ["wait for it"]
        goal: protect
        roll: will
        tags: [endure]
        stake: "physical Pins and needles"
        settles: true
        success: "It takes eleven minutes. “You are both,” says {{ mentor }}, “extremely,” and makes a shape with both hands. You and {{ rival }} agree to accept the shape."
        do: [regard rival +1: "you stood shoulder to shoulder", edge: "{{ mentor }}'s good opinion, at first hand", refresh-skill you]
        failure: "{{ mentor }} taught you both how to wait, and kept some back."
        prepared: {knows fav-shown: "you have shown that it can be done"}
