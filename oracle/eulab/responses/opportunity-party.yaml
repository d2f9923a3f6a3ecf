# Opportunities that come from your companions and your own pack.
opportunity:
  - id: op-friend-adds-up
    move: gain-clue
    when: [not personal, not mood danger, not finale, present friend, not same friend target, not cross friend, menace, clue-left, clues 1+]
    why: "{{ friend }} has been thinking while you were busy."
    text:
      - "{{ friend }} has been counting something off on {{ friend.their }} fingers. “That goes with a thing I heard earlier. I thought it was just a thing.”"
      - "“Say that again,” says {{ friend }}, who has been asking questions on {{ friend.their }} own account and has just seen what one of the answers meant."
    do: [insight]
  - id: op-friend-saw-why
    move: gain-edge
    when: [not mood danger, not finale, present friend, not same friend target, not cross friend, not succeeded, not personal]
    why: "{{ friend }} had a better view than you."
    text:
      - "“I saw where it went wrong,” says {{ friend }}. “It was quite near the beginning.” {{ friend.they }} show{{ friend.s }} you, and it is easily put right."
      - "{{ friend }} acts it back to you, playing all the parts. From outside, the mistake is as plain as a hat."
    do: [edge: "what {{ friend }} saw from the side"]
  - id: op-friend-nudges
    move: notice-feeling
    weight: 2
    when: [personal, not mood danger, not finale, present friend, not same friend target, not cross friend, not succeeded, present target, not scene-over]
    why: "{{ friend }} can see {{ target }}'s face better than you can."
    text: "{{ friend }} leans in. “That went in further than it looked,” {{ friend.they }} murmur{{ friend.s }}. “Give it time. Look at the ears.”"
    do: [edge: "{{ friend }}'s reading of {{ target }}"]
  - id: op-good-for-you
    move: gain-edge
    weight: 2
    when: [personal, not mood danger, not finale, succeeded, hurting you]
    why: "Small troubles are a rest from large ones."
    text: "Seeing to somebody else's trouble has taken your mind off your own, and you feel better for it."
    do: [recover you]
  - id: op-lesson-carries
    move: gain-edge
    weight: 2
    when: [personal, not mood danger, not finale, succeeded, menace, move empathy or move passion or move will]
    why: "People are much alike, in small troubles and great."
    text: "It strikes you that somebody at the bottom of {{ menace }} may be feeling very much like this, only louder."
    do: [edge: "a thought about who else might feel that way"]
  - id: op-sees-you-try
    move: gain-ally
    weight: 2
    when: [personal, not mood danger, not finale, not succeeded, present target, human target]
    why: "{{ target }} can tell what you were trying to do."
    text: "It has not worked, but {{ target }} can see what it was meant to be, as one can with a child's drawing of a horse."
    do: [regard target +1: "you meant it kindly"]
  - id: op-friend-closer
    move: notice-feeling
    weight: 2
    when: [not mood danger, not finale, present friend, same target friend, succeeded]
    why: "You and {{ friend }} know each other a little better."
    text:
      - "Afterwards you find that you and {{ friend }} need about half as many words for things."
      - "{{ friend }} starts to say something, sees that you have already got it, and grins instead."
    do: [edge: "an understanding with {{ friend }}"]
  - id: op-friend-proud
    move: gain-ally
    when: [not goal learn, not goal mend, not mood danger, not finale, present friend, not same friend target, not cross friend, succeeded, not ally friend]
    why: "{{ friend }} likes the company {{ friend.they }} keep{{ friend.s }}."
    text:
      - "{{ friend }} is looking round for somebody to tell that the two of you came together."
      - "“I taught {{ you }} that,” {{ friend }} remarks. It is quite untrue, and meant as the highest praise."
    do: [regard friend +1: "you were worth walking with"]
  - id: op-friend-own-story
    move: notice-feeling
    weight: 0.6
    when: [not mood danger, not finale, present friend, not same friend target, not cross friend, not succeeded, has-secret friend, scene 2+, not personal]
    why: "{{ friend }} knows what it is to get things wrong."
    text: "“If it helps,” says {{ friend }}, very low, and tells you that {{ friend.they }} {{ friend.secret }}. “So you're not the only one.”"
    do: [expose friend you, regard friend +1: "you could be told things"]
  - id: op-friend-thaws
    move: gain-ally
    weight: 5
    when: [not finale, present friend, not same friend target, cross friend, not succeeded, not personal]
    why: "{{ friend }} cannot stay cross with someone who is down."
    text: "{{ friend }} sees you fail, and tries to go on sulking. “Oh, come here. I can't be cross with you when you look like that.”"
    do: [make-up friend]
  - id: op-friend-impressed
    move: gain-ally
    weight: 3
    when: [present friend, not same friend target, cross friend, succeeded]
    why: "{{ friend }} has run out of crossness."
    text: "“That was good,” says {{ friend }}, forgetting not to speak to you. {{ friend.they }} remember{{ friend.s }}, and decide{{ friend.s }} that it is too late now."
    do: [make-up friend]
  - id: op-friend-repays
    move: gain-edge
    when: [not mood danger, not finale, present friend, not same friend target, not cross friend, old-kindness friend, not succeeded]
    why: "{{ friend }} remembers that {{ friend.kindness }}."
    text: "{{ friend }} reminds you, rather fiercely, that {{ friend.kindness }}. “One bad try doesn't undo that. Chin up.”"
    do: [edge: "{{ friend }}'s good opinion"]
  - id: op-friend-barley-sugar
    move: gain-gear
    weight: 0.6
    when: [not goal learn, not mood danger, not finale, present friend, not same friend target, not cross friend, hurting you, succeeded]
    why: "{{ friend }} has been keeping something back for you."
    text: "“That was well done, and after the day you've had,” murmurs {{ friend }}, and slips you a peppermint. You feel better at once."
    do: [recover you]
  - id: op-friend-perks-up
    move: notice-feeling
    weight: 2
    when: [not mood danger, not finale, present friend, not same friend target, not cross friend, hurting friend, succeeded]
    why: "It does {{ friend }} good to see something go right."
    text: "Seeing something go right has done {{ friend }} more good than a poultice. {{ friend.they }} {{ friend.are }} standing a full inch taller."
    do: [recover friend]
  - id: op-friend-longing
    move: notice-feeling
    when: [not mood danger, not finale, present friend, not same friend target, not cross friend, move empathy, not present target]
    why: "You were reading faces, and {{ friend }} has one."
    text: "While your eye is in, it falls on {{ friend }}, who wants {{ friend.want }} and has not mentioned it for days. {{ friend.they }} see{{ friend.s }} you seeing it, and nod{{ friend.s }}."
    do: [regard friend +1: "you noticed without being told"]
  - id: op-mates-divide
    move: buy-time
    cast: {other: [present, companion, not same friend, not same target, not cross]}
    when: [not personal, not mood danger, not finale, present friend, not same friend target, not cross friend, menace, clock 2+]
    why: "{{ friend }} and {{ other }} have not been idle."
    text: "While you were at it, {{ friend }} and {{ other }} have shared out the errands between them, and crossed off two that cancelled out."
    do: [clock -1]
  - id: op-signal
    move: gain-edge
    when: [not personal, not mood danger, not finale, present friend, not same friend target, not cross friend, goal sway, present target, human target, not same target friend, npc target, not scene-over]
    why: "You and {{ friend }} are learning to work together."
    text: "You find that {{ friend }} scratches one ear whenever {{ target }} is near to giving way. Between you, that could be made into a system."
    do: [edge: "a private signal with {{ friend }}"]
  - id: op-kit-new-use
    move: gain-edge
    cast: {kit: [thing, loose]}
    when: [not personal, not mood quiet or move ardour or attempt climb or attempt craft, not mood danger, not finale, not goal sway, not goal learn, not attempt comfort, not present target]
    why: "You are carrying more than you knew."
    text: "Halfway through, your hand falls on {{ kit }}, and you see a use that the maker never dreamed of."
    do: [edge: "a new use for {{ kit }}"]
  - id: op-pack-bottom
    move: gain-gear
    weight: 0.6
    when: [not goal sway, not goal learn, not attempt comfort, not present target, not mood danger, not finale, writes-home you, move ardour or attempt climb]
    why: "{{ left_behind }} helped with your packing."
    text: "The jolt shakes something loose from your coat lining: a silver coin, which {{ left_behind }} must have sewn in before you left."
    do: [edge: "a silver coin from {{ left_behind }}"]
  - id: op-knack-returns
    move: gain-edge
    when: [succeeded, not finale, move will]
    why: "Sticking at a thing brings its own strength."
    text:
      - "Somewhere past the point of wanting to stop, you found a pace that you could keep up all day. It stays with you."
      - "You were sure that you had less in you than that. It is worth knowing where the bottom really is."
    do: [edge: "a steady rhythm"]
  - id: op-blood-up
    move: gain-edge
    when: [not mood quiet, not goal learn, succeeded, not finale, move ardour]
    why: "One bold stroke makes the next easier."
    text: "You come out of it still going, with your ears singing and your feet a little ahead of you. It would be a pity to waste that."
    do: [edge: "a good head of steam"]
  - id: op-spare-half
    move: gain-edge
    when: [succeeded, not mood danger, not finale, move cunning]
    why: "You thought of more than you needed."
    text: "It only took the first half of your idea. The second half is still perfectly good, and will keep."
    do: [edge: "the unused half of a good idea"]
