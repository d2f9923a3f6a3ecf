# A companion, `me`, moves against the lead: how it starts, how it lands, and how it misses.
mh-afterwards:
  - {when: [shown me, not at home], text: "{{ me }} walks back from {{ here }} with you, working up to something."}
  - {when: [shown me, not at home], text: "After you leave {{ here }}, {{ me }} hangs back, so as to get you alone."}
  - {when: [shown me, not at home], text: "When you are clear of {{ here }}, {{ me }} finds a wall to sit on, and pats the place alongside."}
  - {when: [shown me], text: "{{ me }} hangs about afterwards, with something to say."}
  - {when: [shown me], text: "Later, {{ me }} gets you on your own."}
  - {when: [not shown me, skin me drowned], text: "{{ me }} stood behind you through all of that, dripping quietly, and now gets you alone."}
  - {when: [not shown me, skin me moth], text: "{{ me }}, who follows you everywhere, saw all of that from the shadows, and now flutters closer."}
  - {when: [not shown me, skin me magpie], text: "{{ me }} was eavesdropping on all of that, as usual, and now drops down beside you."}
  - {when: [not shown me, skin me tinderbox], text: "{{ me }} watched all of that from a safe distance, smouldering, and now comes over."}
  - {when: [not shown me, skin me knell], text: "{{ me }}, who can hear through walls, followed every word of that, and is waiting for you afterwards."}
  - {when: [not shown me, skin me effigy], text: "{{ me }} stood by through all of that, as still as a scarecrow, and now creaks into life."}
  - {when: [not shown me], text: "{{ me }} had tagged along, and kept out of it. Now {{ me.they }} get{{ me.s }} you on your own."}
  - {when: [not shown me], text: "{{ me }}, who was a few steps behind you the whole time, has been saving something up."}
  - {when: [not shown me], text: "{{ me }} saw all of that from the sidelines, and waits until you are alone to speak."}
mh-scheme-shut-down:
  - {when: [grudge me], text: "{{ me }} has not forgotten that {{ me.grudge }}. “I used to think that was a phase. It's just what you're like.”"}
  - {when: [afterwards, not settled], text: "“You know that went wrong because of you,” says {{ me }}. “Back there. I just want to be sure that you know.”"}
  - {when: [afterwards, not settled], text: "{{ me }} has been going over how badly that went. “I used to tell people that you knew what you were doing. I'm trying to remember why.”"}
  - {when: [skin me drowned], text: "{{ me }} has been watching you with those flat, wet eyes. “You make such a lot of fuss,” {{ me.they }} say{{ me.s }}, “for somebody who has never even drowned.”"}
  - {when: [skin me moth], text: "“I used to think you were so bright,” says {{ me }}, wonderingly. “I'd go home and think about it. Isn't that funny?”"}
  - {when: [skin me magpie], text: "{{ me }} repeats something that you said earlier, in your own stolen voice, so that you can hear how needy it sounded. Then {{ me.they }} do{{ me.es }} it again."}
  - {when: [skin me tinderbox], text: "“So that was all about you again.” {{ me }} is smiling, and the air smells of hot dust. “Is it ever not?”"}
  - {when: [skin me knell], text: "“I've heard how our friendship ends,” {{ me }} says in that small voice. “There isn't even a fight. You get bored of people, and you'll get bored of me.”"}
  - {when: [skin me effigy], text: "“When this goes wrong, you'll say it was me,” says {{ me }}. “It's all right. I've seen you picking out the words.”"}
  - "“You're enjoying all this,” {{ me }} says, just to you. “Everyone else is having the worst week of their lives, and you've got colour in your cheeks.”"
  - "“Do you ever wonder why it's always me who comes with you?” says {{ me }}. “I asked around. Everyone else said no.”"
mh-scheme-shut-down-lands:
  - "It hurts. Only a friend would have known where to aim."
  - "{{ me }} knows you well enough to make that hurt, and it does."
  - "There is just enough truth in it to stick, and {{ me }} watches it stick."
mh-scheme-shut-down-miss:
  - "It was meant to hurt, but {{ me }}'s voice cracks on the last word."
  - "It was meant to hurt, but it has so plainly been rehearsed that it falls flat."
mh-scheme-captivate:
  - "“Whatever anybody else says, I'm on your side,” says {{ me }}. “Nobody in this town appreciates you. Only me.”"
  - {when: [grateful me], text: "{{ me }} has not forgotten that {{ me.kindness }}. “Nobody else would have,” {{ me.they }} say{{ me.s }}, and turn{{ me.s }} the whole of {{ me.their }} attention on you."}
  - {when: [skin me drowned, not skin you effigy, not skin you drowned], text: "{{ me }} lays two cold fingers on your wrist, and shuts {{ me.their }} eyes. “Sorry. I miss having a pulse, and yours is the nicest.”"}
  - {when: [skin me moth], text: "{{ me }} has turned to you like a plant to a window. “I couldn't stop watching you,” {{ me.they }} say{{ me.s }}. “Nobody else in this town is even switched on.”"}
  - {when: [skin me magpie], text: "{{ me }} opens one hand, low down, for you alone. It is something that you lost when you were seven, and cried about."}
  - {when: [skin me tinderbox], text: "“Watch,” {{ me }} whispers, and walks a small blue flame across {{ me.their }} knuckles, stopping it just short of your sleeve."}
  - {when: [skin me knell], text: "{{ me }} hums four notes, barely aloud. “That's you,” {{ me.they }} say{{ me.s }}. “That's what you sound like. It's my favourite.”"}
  - {when: [skin me effigy], text: "{{ me }} pulls a long straw out of one cuff, wincing, and ties it round your finger. “If anything's your fault this week, it's mine.”"}
  - "{{ me }} catches your eye, and pulls the face that always made you laugh when you were both eleven."
  - "“One of these days,” {{ me }} murmurs, “you and me should just get on a bus. I've looked up the times.”"
mh-scheme-captivate-lands:
  - "{{ me }} is trying to win you over, and is good at it."
  - "{{ me }} has your whole attention, which was the idea."
  - "It was meant to win you over, and {{ me }} watches it start to work."
mh-scheme-captivate-miss:
  - "It is meant to win you over, but {{ me }} is trying too hard, and knows it."
  - "It is meant to charm you. It comes out wrong, and {{ me }} can tell."
  - "{{ me }} was hoping for a moment between you, and has picked the wrong time."
mh-scheme-lash-out:
  - {when: [in-darkest-self me], text: "The thing wearing {{ me }} has run out of other people. It turns round, and knows your name."}
  - "{{ me }} says “Don't,” though you have not done anything yet, and comes at you with both hands."
  - "You see {{ me }} decide to walk away. {{ me.Their }} arm does not get the message."
mh-scheme-lash-out-lands:
  - "Your teeth click together, and the ground is suddenly at a different angle."
  - "You had forgotten how strong {{ me }} is. {{ me.They }} usually take{{ me.s }} such care."
mh-scheme-lash-out-miss:
  - "You have known {{ me }} too long not to see it coming, and {{ me.they }} hit{{ me.s }} what is behind you."
mh-companion-rests:
  - "{{ me }} sits down abruptly and does something to {{ me.their }} ribs with a roll of tape. “Carry on. I'm listening.”"
  - "{{ me }} drops back for a minute, and returns with a wet paper towel held to the worst of it."
mh-companion-confides:
  - {when: [skin me knell, menace, clue-left], text: "{{ me }} tells you {{ me.their }} secret. For a moment the ringing in {{ me.their }} ears stops, and {{ me.they }} hear{{ me.s }} something about {{ menace }}. “Sorry. Whoever I tell is marked for bad luck.”"}
  - {when: [skin me magpie, not knows-secret me you], text: "{{ me }} whispers a secret to you. But a magpie only ever swaps: while you are leaning in, {{ me.they }} lift{{ me.s }} yours out of your head."}
  - {when: [menace], text: "“In case this business with {{ menace }} goes badly, I want one person to have known,” says {{ me }}, and tells you a secret. It takes three sentences."}
  - {when: [knows-secret me you], text: "“I know your secret, so it's only fair,” says {{ me }}, and tells you {{ me.theirs }}, looking straight ahead."}
  - {when: [grateful me], text: "{{ me }} has been thinking about how {{ me.kindness }}, and has decided to trust you. The secret is typed on a phone, shown to you, and deleted."}
  - "“Don't react,” says {{ me }}, looking straight ahead, and tells you the secret that {{ me.they }} {{ me.have }} been keeping all year."
# A friend whom the scene has not mentioned is about to act, or be acted on.
mh-pointed-out:
  - "{{ me }} has tagged along, and until now has kept out of the way."
  - "{{ me }} came with you, and has been hanging back."
  - "{{ me }} has been a step behind you all this while."
  - "{{ me }}, who followed you here, edges closer."
