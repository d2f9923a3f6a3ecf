# A companion, `me`, moves against the lead: how it starts, how it lands, and how it misses.
mh-afterwards:
  - "{{ me }} walks back with you, and says nothing until {{ here }} is well behind."
  - "Later there is a wall to sit on, and {{ me }} on it, drumming a heel."
  - "Afterwards {{ me }} walks you the long way round, and it turns out to be on purpose."
  - "On the way home {{ me }} falls in beside you, with something to say."
  - "A little later you are sharing a can with {{ me }}, who has been very quiet."
mh-scheme-shut-down:
  - {when: [grudge me], text: "{{ me }} has not forgotten that {{ me.grudge }}. “As a friend? That's what you're like. I used to think it was a phase.”"}
  - {when: [afterwards, not settled], text: "“You know that went wrong because of you,” says {{ me }}. “Back there. I just want to be sure that you know.”"}
  - {when: [afterwards, not settled], text: "{{ me }} has been going over what happened at {{ here }}. “I used to tell people that you knew what you were doing. I'm trying to remember why.”"}
  - {when: [skin me drowned], text: "{{ me }} has been watching you with those flat, wet eyes. “You make such a lot of noise,” {{ me.they }} say{{ me.s }}, “for someone nothing has ever happened to.”"}
  - {when: [skin me moth], text: "“I used to think you were so bright,” says {{ me }}, wonderingly. “I'd go home and think about it. Isn't that funny?”"}
  - {when: [skin me magpie], text: "{{ me }} repeats something that you said earlier, in your own stolen voice, so that you can hear how needy it sounded. Then {{ me.they }} do{{ me.es }} it again."}
  - {when: [skin me tinderbox], text: "“So that was all about you again.” {{ me }} is smiling, and the air smells of hot dust. “Is it ever not?”"}
  - {when: [skin me knell], text: "“I know how you and I end,” {{ me }} says in that small voice. “It isn't even a fight. You just stop answering.”"}
  - {when: [skin me effigy], text: "“When this goes wrong, you'll say it was me,” says {{ me }}. “It's all right. I've seen you picking out the words.”"}
  - "“You're enjoying all this,” {{ me }} says, just to you. “Everyone else is having the worst week of their lives, and you've got colour in your cheeks.”"
  - "“Do you ever wonder why it's always me who comes with you?” says {{ me }}. “I asked around. Everyone else said no.”"
mh-scheme-shut-down-lands:
  - "It goes in under the ribs, where only a friend would know to aim."
  - "You have an answer to that. It will come to you at about three in the morning."
  - "There is just enough truth in it to stick, and {{ me }} watches it stick."
mh-scheme-shut-down-miss:
  - "But {{ me.their }} voice cracks in the middle, and what was meant as a knife comes out as a plea."
  - "It was rehearsed, and you can hear the bathroom mirror in it."
mh-scheme-captivate:
  - {when: [afterwards, settled], text: "“You were good, back there,” says {{ me }}. “Nobody else is going to tell you, so you'll have to keep coming to me for it.”"}
  - {when: [grateful me], text: "“I haven't forgotten that {{ me.kindness }},” {{ me }} says, out of nowhere, and turns the whole of {{ me.their }} attention on you."}
  - {when: [skin me drowned], text: "{{ me }} lays two cold fingers on your wrist, and shuts {{ me.their }} eyes. “Sorry. I like to hear one going.”"}
  - {when: [skin me moth], text: "{{ me }} has turned to you like a plant to a window. “I couldn't stop watching you,” {{ me.they }} say{{ me.s }}. “Nobody else in this town is even switched on.”"}
  - {when: [skin me magpie], text: "{{ me }} opens one hand, low down, for you alone. It is something that you lost when you were seven, and cried about."}
  - {when: [skin me tinderbox], text: "“Watch,” {{ me }} whispers, and walks a small blue flame across {{ me.their }} knuckles, stopping it just short of your sleeve."}
  - {when: [skin me knell], text: "{{ me }} hums four notes, barely aloud. “That's you,” {{ me.they }} say{{ me.s }}. “That's what you sound like. It's my favourite.”"}
  - {when: [skin me effigy], text: "{{ me }} pulls a long straw out of one cuff, wincing, and ties it round your finger. “If anything's your fault this week, it's mine.”"}
  - "{{ me }} catches your eye and does the face, the one from when you were both eleven. You had thought that it was extinct."
  - "“One of these days,” {{ me }} murmurs, “you and me should just get on a bus. I've looked up the times.”"
mh-scheme-captivate-lands:
  - "You are slow to look away. {{ me }} notices, and puts it by for later."
  - "You forget what you were about to say, and {{ me }} sees you forget it."
  - "It works, and {{ me }} has the grace to look a little ashamed."
mh-scheme-captivate-miss:
  - "But your phone goes just then, and by the time that you look up the moment has gone stale on {{ me.their }} face."
  - "On another day it would have worked. {{ me }} can see that it is not another day."
  - "You yawn. It is only the kind that comes after being frightened, but it is too late to explain."
  - "The timing is terrible, and {{ me }} realises that halfway through."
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
  - "“In case this goes badly, I want one person to have known,” says {{ me }}. It takes three sentences, and {{ me.they }} watch{{ me.es }} your face through all of them."
  - "{{ me }} types something, and tilts the phone so that only you can read it. Then {{ me.they }} hold{{ me.s }} down delete."
  - "“Don't react,” says {{ me }}, looking straight ahead, and tells you the thing that {{ me.they }} {{ me.have }} been walking round all year."
