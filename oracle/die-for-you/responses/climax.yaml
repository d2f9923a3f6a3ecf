# After the finale's last roll. Only the ending follows, so these open no new trouble.
failure:
  - id: last-friend-stays
    move: endanger-someone
    when: [climax]
    why: "{{ friend }} could have stood clear, and did not."
    text: "{{ friend }} can see that you have failed, and could still get clear. {{ friend.they }} come{{ friend.s }} and stand{{ friend.s }} next to you instead."
    do: ["regard friend +1: you tried, right to the end"]
  - id: last-thing-dropped
    move: lose-gear
    cast: {gear: [thing, loose]}
    when: [climax]
    why: "You put everything into that."
    text: "In the confusion you drop {{ gear }}, and there is no going back for it."
    do: [lose gear]
  - id: last-trust-goes
    move: strain-friendship
    when: [climax, not succeeded, trusts friend you, wins 1-]
    why: "{{ friend }} had been sure that you would manage it."
    text: "{{ friend }} trusted you to have a plan, and is still waiting for the clever part. It takes {{ friend.them }} a long time to see that there is none."
    do: ["regard friend -1: you had no plan after all"]
  - id: last-grudge-unsaid
    move: strain-friendship
    when: [climax, old-grudge friend, not tagged friend apologised, wins 1-]
    why: "{{ friend }} remembers that {{ friend.grudge }}."
    text: "{{ friend }} has had doubts about you ever since {{ friend.grudge }}, and is too miserable now even to say “I told you so”."
    do: [regard friend -1]
  - id: last-witness
    move: draw-attention
    cast: {witness: [present, npc, human, likes, not same friend, not same target]}
    when: [climax]
    why: "{{ witness }} was counting on that."
    text: "{{ witness }} had been counting on you to manage that, and cannot look at you."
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
      - "In the effort you have dropped {{ gear }}. It will be days before you notice, and by then it will be gone for good."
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
    text: "Now that it is done, a whole week's fright catches up with you, and your knees give way."
    do: ["snag: a week's fright, all at once"]
  - id: last-seen-through
    move: expose-secret
    when: [climax, has-secret you]
    why: "You had nothing left over for keeping secrets."
    text: "Shaking with relief, you babble, and {{ friend }} hears the one thing that you had never meant to tell anybody."
    do: [expose you friend]
complication:
  - id: last-want-shows
    move: want-obstacle
    when: [climax]
    why: "A 6, with your Want at stake."
    text: "You want {{ you.want }}, and it showed just then. {{ friend }} will always wonder whether that was your real reason for all this."
    do: ["regard friend -1: you had a selfish reason for helping"]
  - id: last-want-changes-size
    move: want-obstacle
    when: [climax]
    why: "A 6, with your Want at stake."
    text: "All week you have wanted {{ you.want }}. Next to what has just happened, it looks worryingly small."
    do: ["snag: a sense of proportion"]
  - id: last-want-overheard
    move: draw-attention
    cast: {witness: [present, npc, human, not same friend]}
    when: [climax, not same witness target]
    why: "{{ witness }} saw what you stood to gain."
    text: "{{ witness }} knows that you want {{ you.want }}, and suspects that this is why you stepped forward."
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
    text: "{{ sore }} had been cross that {{ sore.grudge }}. After seeing that, {{ sore.they }} cannot keep it up."
    do: ["regard sore +2: you came through in the end"]
  - id: last-want-nearer
    move: want-closer
    when: [climax, want-steps you 2-, not tagged you want-won]
    why: "After that, your Want looks manageable."
    text: "You want {{ you.want }}, and it has always seemed to need a braver person. After that, you may be brave enough."
    do: [nearer you]
  - id: last-witness-won
    move: gain-ally
    cast: {witness: [present, npc, human, not same friend]}
    when: [climax]
    why: "{{ witness }} saw it done perfectly."
    text: "{{ witness }} saw exactly what you did, and is never going to forget it."
    do: ["regard witness +2: you got it exactly right"]
