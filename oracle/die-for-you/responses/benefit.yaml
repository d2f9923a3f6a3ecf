# Three successes or more: it works, and something else goes right.
benefit:
  - id: won-right-over
    move: gain-ally
    weight: 2
    when: [move feels, npc target, human target, not ally target]
    why: "You did better with {{ target }} than you needed to."
    text:
      - "{{ target }} looks at you as if you had just come into focus. “If you need anything else,” {{ target.they }} say{{ target.s }}, and, unusually for that sentence, mean{{ target.s }} it."
      - "Somewhere in there {{ target }} has stopped saying “you” and started saying “we”."
    do: ["regard target +2: you took the trouble to understand"]
  - id: grudge-dropped
    move: gain-ally
    weight: 4
    when: [move feels, old-grudge target, human target, not tagged target apologised]
    why: "{{ target }} had a grudge, and you have outweighed it."
    text: "{{ target }} had a whole speech ready about how {{ target.grudge }}. “I was looking forward to it. Now I shan't be able to use it.”"
    do: ["regard target +2: you made up for it"]
  - id: one-more-thing
    move: gain-clue
    weight: 2
    when: [npc target, human target, goal learn or goal sway, menace, clue-left, not finale, not attempt want, not attempt personal]
    why: "{{ target }} is talking freely now."
    text:
      - "“There's another thing,” says {{ target }}. “I wasn't going to say, because it sounds mad.” It does, and it fits."
    do: [insight]
  - id: told-in-confidence
    move: gain-ally
    when: [move feels, npc target, human target, has-secret target, extra target or same target crush or same target old_friend, not mood danger, not finale]
    why: "{{ target }} trusts you enough to tell."
    text: "{{ target }} checks who is near, and tells you something that has never been said aloud. It comes out creased, from being kept so long."
    do: [expose target you, "regard target +1: you could be trusted with a secret"]
  - id: monster-is-impressed
    move: buy-time
    weight: 3
    when: [npc target, not human target, menace, clock 1+, not finale]
    why: "{{ target }} did not expect that from a mortal."
    text: "{{ target }} has not been handled like that in a very long time, and will need to go over it. Until then, nothing else is getting done."
    do: [clock -1]
  - id: friend-is-proud
    move: gain-ally
    when: [not same target friend, not trusts friend you, companion friend]
    why: "{{ friend }} saw you at your best."
    text:
      - "{{ friend }} had a remark ready for when it went wrong, and puts it away. “Huh,” {{ friend.they }} say{{ friend.s }}. “You can actually do things.”"
    do: [trust friend you, "regard friend +1: you turned out to know what you were doing"]
  - id: friend-forgives
    move: gain-ally
    weight: 2
    when: [old-grudge friend, not ally friend, not tagged friend apologised]
    why: "{{ friend }} was cross with you, and cannot keep it up."
    text: "{{ friend }} has been carefully staying cross because {{ friend.grudge }}, and now a grin gets out. “That doesn't count,” {{ friend.they }} say{{ friend.s }}. It counts."
    do: ["regard friend +1: you were too good to stay cross with"]
  - id: help-goes-deep
    move: gain-ally
    weight: 4
    when: [attempt help, human target]
    why: "You helped {{ target }} more than you knew."
    text: "That has meant a lot to {{ target }}, who says nothing for a moment, and then punches you on the arm, very softly, like someone stamping a passport."
    do: ["regard target +1: you were more help than you knew", trust target you]
  - id: witness-converted
    move: gain-ally
    cast: {witness: [present, npc, human, not same friend, not same target]}
    why: "{{ witness }} saw it done well."
    text: "{{ witness }} saw that, and is visibly having to revise {{ witness.their }} opinion of you."
    do: ["regard witness +1: you were rather impressive"]
  - id: saw-the-join
    move: gain-clue
    weight: 2
    when: [move weird, menace, clue-left, not finale]
    why: "You got a longer look at the weird than it meant to allow."
    text:
      - "You have done so well that for a second you see how {{ menace }} really works."
      - "The thing that you were after comes away with something else stuck to it, which you were certainly not meant to have."
    do: [insight]
  - id: it-flinches
    move: buy-time
    weight: 1.5
    when: [move weird, menace, clock 1+]
    why: "You hurt {{ menace }}."
    text:
      - "All over {{ words.town }}, dogs stop barking at nothing. {{ menace }} has pulled in its edges to think about what you just did."
      - "{{ menace }} loses its place. You feel it go back to the top of the page."
    do: [clock -1]
  - id: got-the-knack
    move: gain-edge
    when: [move weird, menace]
    why: "You have the feel of {{ menace }} now."
    text: "There is a rhythm to {{ menace }}, it turns out, with a gap in it like a missing stair. Now that you have heard it you cannot stop counting."
    do: ["edge: the gap in its rhythm"]
  - id: rite-leaves-a-charm
    move: gain-gear
    weight: 3
    when: [attempt occult]
    why: "The rite worked so well that some was left over."
    text: "There is some left over. It has run into a coin in your pocket, which now hums, and always lands on the side that you need."
    do: ["item: the humming coin", "edge: a coin that is on your side"]
  - id: footnote
    move: gain-clue
    weight: 4
    when: [attempt study or attempt tech, menace, clue-left, not finale, not attempt want, not attempt personal]
    why: "Good research finds what it was not looking for."
    text: "You are about to stop when you notice the next item down, which nobody has had any reason to look at. It is much more interesting."
    do: [insight]
  - id: stayed-logged-in
    move: gain-edge
    weight: 3
    when: [attempt tech, not attempt personal]
    why: "You got further in than you needed to."
    text: "On the way out it asks whether it should remember you. You say yes."
    do: ["edge: still being logged in"]
  - id: never-there
    move: buy-time
    weight: 3
    when: [attempt sneak, menace, clock 1+, not finale, not attempt personal]
    why: "Nobody knows that you did it."
    text: "You leave no trace at all, and even straighten something. {{ menace }} will be making its plans on the basis that you know nothing."
    do: [clock -1]
  - id: key-on-a-string
    move: gain-gear
    weight: 2
    when: [attempt sneak, tagged here indoors, not finale, not attempt personal, goal learn or goal get or goal reach]
    why: "You had time to look round."
    text: "There is even time to notice a key, on a nail, with a label reading SPARE (ALL). It would be irresponsible to leave it where anyone could take it."
    do: ["item: the spare key", "edge: a key to nearly everything"]
  - id: second-wind
    move: gain-edge
    weight: 3
    when: [attempt athletics or attempt fight]
    why: "Your body has surprised you."
    text: "Your body, which has never volunteered for anything, would like to know if there is any more of that."
    do: ["edge: a second wind"]
  - id: parts-left-over
    move: gain-gear
    weight: 3
    when: [attempt craft]
    why: "You did it with parts to spare."
    text: "There are enough bits left over for a second thing. You are not sure what it does, but it has a handle and a business end."
    do: ["item: the thing with a handle", "edge: a home-made contraption"]
  - id: word-of-mouth
    move: gain-ally
    weight: 3
    when: [attempt perform, away mentor, not finale, not mood danger, not goal learn, not attempt personal]
    why: "A performance like that gets talked about."
    text: "It is the kind of thing that gets described to people who were not there. One of them will be {{ mentor }}, who has always said that you had it in you, to general disbelief."
    do: ["regard mentor +1: you proved the doubters wrong"]
  - id: short-cut
    move: buy-time
    weight: 2
    when: [attempt drive or goal reach, move real-life, menace, clock 1+, not finale, not attempt personal]
    why: "You were quicker than anyone allowed for."
    text: "You have done it in half the time that anyone would have allowed, {{ menace }} included. For the first time this week, you are early."
    do: [clock -1]
  - id: ordeal-clicks
    move: gain-edge
    when: [move real-life, not mood danger, not finale, not tagged you ordeal-in-hand]
    why: "Competence is catching."
    text: "In the afterglow, and for no reason, you suddenly understand the hard part of {{ words.ordeal }}. It appears that you are a capable person, and could be one again."
    do: ["edge: feeling like a capable person"]
  - id: boss-hears-good
    move: gain-ally
    when: [move real-life, away boss, not mood danger, not finale, not attempt sneak, tagged here public]
    favour: [grudge boss]
    why: "For once, the thing that gets back to {{ boss }} is good."
    text: "This will get back to {{ boss }}, as everything does. It will have to be repeated, because {{ boss.they }} will assume that {{ boss.they }} misheard the name."
    do: ["regard boss +1: there was a good report of you, for once"]
  - id: room-to-breathe
    move: buy-time
    weight: 3
    when: [mood danger, not finale, menace, clock 1+]
    why: "You did more than survive."
    text: "{{ menace }} had not planned on losing that one, and has nothing ready. You can hear it rummaging."
    do: [clock -1]
  - id: everyone-in-step
    move: gain-edge
    weight: 2
    when: [mood danger or finale, not same target friend]
    why: "You and {{ friend }} have found your rhythm."
    text: "{{ friend }} was moving before you asked, and is already where you will need {{ friend.them }} next. Years of sharing chips have been leading up to this."
    do: ["edge: {{ friend }} reading your mind"]
  - id: finale-it-is-afraid
    move: gain-edge
    weight: 3
    when: [finale, menace]
    why: "{{ menace }} has begun to think that it might lose."
    text:
      - "{{ menace }} does something that it has not done all week. It hesitates."
      - "You have seen that look on people who have turned over the exam paper. {{ menace }} did not revise for you."
    do: ["edge: an enemy with doubts"]
  - id: finale-ally-stands
    move: gain-ally
    weight: 2
    cast: {backer: [present, npc, human, not same friend, not dislikes]}
    when: [finale]
    why: "{{ backer }} has seen that it can be done."
    text: "{{ backer }} had been keeping well back. Now {{ backer.they }} come{{ backer.s }} and stand{{ backer.s }} next to you, with no idea what to do, and that helps."
    do: ["regard backer +1: you showed that it could be done", "edge: {{ backer }} at your side"]
  - id: crush-looks-twice
    move: want-closer
    weight: 3
    when: [tagged you want-liked, present crush, not attempt want, not same target crush, not tagged you want-won]
    tags: [romance]
    why: "{{ crush }} saw you being good at something."
    text: "For once you had forgotten that {{ crush }} was there, and so were not doing anything with your face. {{ crush.they }} {{ crush.are }} still looking."
    do: [nearer you, "regard crush +1: you were wonderful when you were not trying"]
  - id: looks-like-a-leader
    move: want-closer
    when: [tagged you want-chosen, tagged here public, not attempt want, not attempt sneak, not finale, not tagged you want-won]
    why: "That is how people get chosen."
    text: "It is just the sort of thing that people like to think {{ words.honour }} would do. {{ friend }} is already typing it up, with a few improvements."
    do: [nearer you]
  - id: recognisable-style
    move: want-closer
    when: [tagged you want-recognised, not attempt want, not finale, not mood danger, move real-life, not tagged you want-won]
    why: "Your work has a signature."
    text: "{{ friend }} takes a picture. “That's exactly how you did {{ words.deed }},” {{ friend.they }} say{{ friend.s }}. “Anyone who saw the two together would know.”"
    do: [nearer you]
  - id: rival-will-hate-it
    move: want-closer
    when: [tagged you want-revenge, not attempt want, not finale, not mood danger, not attempt sneak, not tagged you want-won]
    why: "Doing well is a kind of getting even."
    text: "{{ friend }} sends {{ rival }} a short account of what you have just done. The reply is “Good for them”, and took six minutes to type."
    do: [nearer you]
  - id: did-it-unsupervised
    move: want-closer
    when: [tagged you want-free, away kin, not attempt want, not finale, not tagged you want-won]
    why: "You managed it without {{ kin }}."
    text: "You managed that by yourself, and without once stopping to ask what {{ kin }} would say. It is good practice."
    do: [nearer you]
  - id: worth-telling-them
    move: want-closer
    when: [tagged you want-reunited, away old_friend, not attempt want, not finale, not mood danger, not tagged you want-won]
    why: "There is one person who would really appreciate that."
    text: "“{{ old_friend }} would love that,” says {{ friend }}, and has sent it before you can object. The answer comes at once: your old word for “brilliant”, spelled the old way."
    do: [nearer you, "regard old_friend +1: you had not changed a bit"]
  - id: door-opens-a-crack
    move: want-closer
    when: [tagged you want-own, not attempt want, not finale, not mood danger, not tagged you want-won]
    why: "One thing leads to another."
    text: "“You realise,” says {{ friend }}, “that someone who can do that could manage the other thing.” You want {{ you.want }}, and for a moment you can see the first three steps."
    do: [nearer you]
  - id: want-has-a-tailwind
    move: gain-edge
    weight: 3
    when: [attempt want, not finale]
    why: "You went after what you want, and it went well."
    text: "You went after what you want, and nothing terrible happened. It could become a habit."
    do: ["edge: the nerve to ask"]
