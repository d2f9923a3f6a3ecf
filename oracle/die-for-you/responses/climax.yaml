# After the finale's last roll. Only the ending follows, so these open no new trouble.
failure:
  - id: last-friend-stays
    move: endanger-someone
    when: [climax]
    why: "{{ friend }} could have stood clear, and did not."
    text: "{{ friend }} could still step back from you, and has a good long look at the option. Then {{ friend.they }} step{{ friend.s }} the other way."
    do: ["regard friend +1: you tried, right to the end"]
  - id: last-thing-dropped
    move: lose-gear
    cast: {gear: [thing, loose]}
    when: [climax]
    why: "You put everything into that."
    text: "You had been gripping {{ gear }} the whole time, for luck. Your hand opens by itself."
    do: [lose gear]
  - id: last-trust-goes
    move: strain-friendship
    when: [climax, not succeeded, trusts friend you, wins 1-]
    why: "{{ friend }} had been sure that you would manage it."
    text: "{{ friend }} is still watching you, waiting for the clever part. It takes {{ friend.them }} a long time to stop."
    do: ["regard friend -1: you had no plan after all"]
  - id: last-grudge-unsaid
    move: strain-friendship
    when: [climax, old-grudge friend, wins 1-]
    why: "{{ friend }} remembers that {{ friend.grudge }}."
    text: "{{ friend }} has said “I told you so” about many smaller things, and now does not. You would give a good deal to hear it."
    do: [regard friend -1]
  - id: last-witness
    move: draw-attention
    cast: {witness: [present, npc, human, likes, not same friend, not same target]}
    when: [climax]
    why: "{{ witness }} was counting on that."
    text: "{{ witness }} had already begun to smile, and has nowhere to put it."
    do: ["regard witness -1: you lost when it mattered most"]
  - id: last-words-stick
    move: weird-mark
    when: [climax, move feels]
    why: "Those were the words that you had."
    text: "The right thing to say will come to you in about three weeks, in a supermarket."
    do: ["snag: what you should have said"]
  - id: last-effort-spent
    move: weird-mark
    when: [climax, not move feels]
    why: "That was all that you had."
    text: "That was everything that you had, and your hands go on trying for a moment after you have stopped."
    do: ["snag: hands that will not keep still"]
cost:
  - id: last-keepsake
    move: lose-gear
    cast: {gear: [thing, loose]}
    when: [climax]
    why: "Something had to be left behind."
    text:
      - "It will be days before you miss {{ gear }}. By then, the place where you left it will not be the sort that has a lost property box."
      - "Somewhere in that last minute you parted with {{ gear }}. It seems a fair price, and you will still be looking for it at Christmas."
    do: [lose gear]
  - id: last-bruise
    move: endanger-someone
    when: [climax, not same target friend]
    why: "You were holding on to {{ friend }}."
    text: "You find that you have been holding {{ friend }}'s wrist. The marks will last a fortnight, and be shown to everybody."
    do: ["regard friend +1: you held on tight at the end"]
  - id: last-voice
    move: weird-mark
    when: [climax, move feels]
    why: "It took all the voice that you had."
    text: "It has taken all the voice that you had. For the next week you will be a person who points at things."
    do: ["snag: no voice to speak of"]
  - id: last-white-hair
    move: weird-mark
    when: [climax, move weird]
    why: "Nobody handles that much of the weird and stays quite the same."
    text: "A lock of your hair has gone white, over one ear. People will ask where you had it done."
    do: ["snag: a white streak"]
  - id: last-knees
    move: raise-stakes
    when: [climax, move real-life]
    why: "You had been putting off being frightened."
    text: "Your knees, which have been very good all week, hand in their notice."
    do: ["snag: a week's fright, all at once"]
  - id: last-seen-through
    move: expose-secret
    when: [climax, has-secret you]
    why: "You had nothing left over for keeping secrets."
    text: "You had nothing left over for keeping your face shut. {{ friend }}, who has wondered about something for a long time, looks at you and stops wondering."
    do: [expose you friend]
complication:
  - id: last-want-shows
    move: want-obstacle
    when: [climax]
    why: "A 6, with your Want at stake."
    text: "You want {{ you.want }}, and it was in your voice just then. {{ friend }} heard it, and will always wonder a little which you did it for."
    do: ["regard friend -1: you had a selfish reason for helping"]
  - id: last-want-changes-size
    move: want-obstacle
    when: [climax]
    why: "A 6, with your Want at stake."
    text: "On Monday you wanted {{ you.want }}, and it was the biggest thing in the world. It is going to be odd, going back to that."
    do: ["snag: a sense of proportion"]
  - id: last-want-overheard
    move: draw-attention
    cast: {witness: [present, npc, human, not same friend]}
    when: [climax]
    why: "{{ witness }} saw what you stood to gain."
    text: "{{ witness }} has noticed what was in it for you, and will be telling it that way."
    do: ["regard witness -1: there was something in it for you"]
benefit:
  - id: last-friend-saw
    move: gain-ally
    when: [climax]
    why: "{{ friend }} saw you do it."
    text: "{{ friend }} saw the whole thing, and for the rest of your life will tell it better than it happened, which will take some doing."
    do: ["regard friend +2: you were magnificent, once"]
  - id: last-grudge-gone
    move: gain-ally
    weight: 2
    cast: {sore: [present, human, old-grudge]}
    when: [climax]
    why: "{{ sore }} had a grudge, and has seen this."
    text: "{{ sore }} tries to remember why it mattered so much that {{ sore.grudge }}, and cannot get it to catch."
    do: ["regard sore +2: you came through in the end"]
  - id: last-want-nearer
    move: want-closer
    when: [climax, want-steps you 2-, not tagged you want-won]
    why: "After that, your Want looks manageable."
    text: "You want {{ you.want }}, and it has always seemed to need a braver sort of person. There appears to be one available."
    do: [nearer you]
  - id: last-witness-won
    move: gain-ally
    cast: {witness: [present, npc, human, not same friend]}
    when: [climax]
    why: "{{ witness }} saw it done perfectly."
    text: "{{ witness }} lets out a breath, and looks at you as though learning you by heart."
    do: ["regard witness +2: you got it exactly right"]
