# A bare Failure at a task, in danger, or in the finale.
failure:
  - id: fl-made-worse
    move: raise-stakes
    weight: 3
    when: [not goal sway, not goal learn, not attempt comfort, not present target, attempt craft, not finale, menace, not scene-over or settled]
    why: "A botched job has to be undone first."
    text: "Before anything else can be tried, what you have just done will have to be undone. That turns out to be the one part that you made really well."
    do: [clock +1]
  - id: fl-pack-bursts
    move: lose-gear
    weight: 3
    cast: {kit: [thing, loose]}
    when: [not goal sway, not goal learn, not attempt comfort, not present target, attempt climb]
    why: "What goes up with you comes down separately."
    text: "Your pack makes its own way down, opening as it goes. You get back everything except {{ kit }}."
    do: [lose kit]
  - id: fl-swept-off
    move: lose-gear
    weight: 3
    cast: {kit: [thing, loose]}
    when: [not goal sway, not goal learn, not attempt comfort, not present target, attempt swim]
    why: "The water takes a toll."
    text: "The water goes through your pockets and keeps {{ kit }}."
    do: [lose kit]
  - id: fl-trampled-trail
    move: lose-time
    weight: 3
    when: [not personal, not goal sway, not present target, attempt track, not finale, menace, not scene-over or settled]
    why: "You have walked over the evidence."
    text: "Whatever marks there were now have your own on top of them, going both ways."
    do: [clock +1]
  - id: fl-caught-creeping
    move: draw-attention
    weight: 3
    when: [attempt sneak, not finale]
    why: "There is no innocent way to be found on tiptoe."
    text: "There is no good explanation for the position that you are in, and several bad ones are soon going about."
    do: [snag: "a name for creeping about"]
  - id: fl-bad-price
    move: lose-gear
    weight: 3
    cast: {kit: [thing, loose]}
    when: [not personal, attempt bargain, present target, human target, not same target friend, npc target]
    why: "{{ target }} is better at this."
    text: "When the talking stops you have nothing that you asked for, and {{ target }} somehow has {{ kit }}."
    do: [give kit target]
  - id: fl-wrong-lore
    move: misunderstanding
    weight: 3
    when: [not personal, not goal sway, not present target, attempt lore, not finale, menace, not scene-over or settled]
    why: "A wrong answer feels just like a right one."
    text: "You have muddled two different things that begin with the same letter, and go a long way on the wrong one before it shows."
    do: [clock +1]
  - id: fl-animal-tells
    move: draw-attention
    weight: 3
    when: [attempt animal, not finale]
    why: "Animals talk, in their way."
    text: "You now smell of flustered human. Every creature with a nose will have the news before you arrive."
    do: [snag: "a smell that animals distrust"]
  - id: fl-dies-on-stage
    move: draw-attention
    weight: 3
    cast: {other: [present, npc, human, not same friend]}
    when: [attempt perform, not mood danger, not finale]
    why: "{{ other }} had to sit through it."
    text: "{{ other }} claps twice, out of kindness, and the kindness is the worst part."
    do: [regard other -1: "you went on after you should have stopped"]
  - id: fl-blank
    move: lose-time
    weight: 2
    when: [not personal, not mood danger, not finale, menace, goal learn, not present target, not scene-over or settled, move cunning or move empathy, not attempt sneak]
    why: "Searching takes as long when you find nothing."
    text:
      - "You go over it all once more to be sure, and then once more. You are now very sure, and very late."
      - "It has taken a long time to learn nothing, and none of it has been spent on {{ menace }}."
    do: [clock +1]
  - id: fl-gets-ahead
    move: threat-advances
    when: [not personal, not mood quiet or move ardour or attempt climb or attempt craft, not mood danger, not finale, menace, clock 3+, not goal sway, not goal learn, not attempt comfort, not present target, not scene-over or settled]
    why: "The trouble does not stop when you do."
    text: "While you pick yourself up, the business of {{ menace }} goes on without you, and it has a long start already."
    do: [clock +1]
  - id: fl-friend-sighs
    move: offend-someone
    when: [not mood danger, not finale, present friend, not same friend target, not cross friend, not present target]
    why: "{{ friend }} had offered to do it."
    text: "“I did offer,” says {{ friend }}. You had not heard, being busy, and that is rather {{ friend.their }} point."
    do: [regard friend -1: "you would not be helped"]
  - id: fl-small-trouble-grows
    move: lose-time
    weight: 2
    when: [personal, not mood danger, not finale, menace, not scene-over or settled]
    why: "A small trouble, mishandled, takes all day."
    text: "Putting that right takes a long while, and it all comes out of the time that you had for {{ menace }}."
    do: [clock +1]
  - id: fl-patience-thins
    move: offend-someone
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [personal, not mood danger, not finale]
    why: "{{ other }} has enough to bear already."
    text: "{{ other }} shuts {{ other.their }} eyes for a moment. “It's kind of you to help,” {{ other.they }} say{{ other.s }}. “Could you do it less?”"
    do: [regard other -1: "you were more hindrance than help"]
  - id: fl-wrong-lesson
    move: block-the-way
    when: [not mood danger, not finale, move cunning or move empathy, goal learn]
    why: "A wrong guess is hard to put down."
    text: "Worse, the wrong answer has moved in and put its feet up. Everything that you look at now seems to agree with it."
    do: [snag: "a wrong idea that will not shift"]
  - id: fl-way-spoiled
    move: block-the-way
    weight: 2
    when: [not finale, goal reach or goal escape]
    why: "That way has been tried now."
    text: "You have also spoiled that way for any second attempt. If there is another, it is not so obvious."
    do: [snag: "a way that will not work twice"]
  - id: fl-out-of-reach
    move: block-the-way
    weight: 2
    when: [not mood danger, not finale, goal get, not present target, menace, not scene-over or settled]
    why: "You have made the job longer."
    text: "All that you have done is to make a five-minute job into one that needs thinking about."
    do: [clock +1]
  - id: fl-soaked
    move: weather-turns
    when: [not mood danger, not finale, tagged here outdoors, not goal sway, not goal learn, not attempt comfort, not present target, not tagged you out-of-the-weather]
    why: "You are out of doors."
    text: "And now it rains: one small, thorough shower, which seems to have been waiting for the right moment."
    do: [snag: "wet clothes and cold fingers"]
  - id: fl-crowd-advises
    move: draw-attention
    when: [not attempt sneak, not goal escape, not mood quiet or move ardour or attempt climb or attempt craft, not mood danger, not finale, tagged here public, not goal sway, not goal learn, not attempt comfort, not present target, menace, not scene-over or settled]
    why: "{{ here }} is a public place."
    text: "Three passers-by stop to tell you how they would have done it. They disagree, and you are kept on as the example."
    do: [clock +1]
  - id: fl-flung-kit
    move: lose-gear
    cast: {kit: [thing, loose]}
    when: [not mood danger, not finale, move ardour, not goal sway, not goal learn, not attempt comfort, not present target]
    why: "You came down on your pack."
    text: "Something broke your fall. You have a look, and it was {{ kit }}."
    do: [lose kit]
  - id: fl-friend-catches
    move: someone-needs-help
    weight: 2
    when: [not move passion, not move empathy, not hurting friend, mood danger or finale, present friend, not same friend target, companion friend, not goal sway, not goal learn, not attempt comfort, not present target]
    why: "{{ friend }} would not stand by."
    text:
      - "{{ friend }} tries to save the situation, and you, and ends up underneath both."
      - "{{ friend }} lunges to help and takes the worst of it. “Meant to,” {{ friend.they }} say{{ friend.s }}, from the ground."
    do: [physical friend: "Flattened"]
  - id: fl-parted
    move: separate-them
    weight: 2
    when: [mood danger, not finale, present friend, not same friend target, spare friend, not goal sway, not goal learn, not attempt comfort, not present target, not scene-over]
    why: "It is hard to keep together in all this."
    text: "“I'll get help!” shouts {{ friend }}, and is gone before you can say that {{ friend.they }} {{ friend.were }} the help."
    do: [leave friend]
  - id: fl-ground-lost
    move: threat-advances
    weight: 2
    when: [mood danger, not finale, menace, not scene-over or settled]
    why: "Danger does not wait for a second try."
    text:
      - "What little ground you had made is gone, and some more with it."
      - "That was the moment for it, and you feel it go by like the last cart home."
    do: [clock +1]
  - id: fl-lost-in-rush
    move: lose-gear
    cast: {kit: [thing, loose]}
    when: [mood danger or finale, not goal sway, not goal learn, not attempt comfort, not present target, move ardour or move will or move cunning]
    why: "There was no holding on to everything."
    text: "In the scramble your pocket has torn, and {{ kit }} has fallen out of it."
    do: [lose kit]
  - id: fl-panic-spreads
    move: raise-stakes
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [mood danger, not finale]
    why: "{{ other }} was counting on you."
    text: "{{ other }} had been keeping calm on the understanding that you knew what you were doing. That arrangement is now over."
    do: [regard other -1: "you did not know what to do either"]
  - id: fl-fear-comes-true
    move: raise-stakes
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [finale, not climax]
    why: "{{ other }} is afraid of {{ other.fear }}."
    text: "{{ other }} was counting on that to work, and now looks ready to give up altogether."
    do: [snag: "{{ other }} close to giving up"]
  - id: fl-all-at-once
    move: block-the-way
    weight: 2
    when: [finale, not climax]
    why: "What was left undone is still in the way."
    text: "There is no time to go back and do that properly, and it will make the next part harder."
    do: [snag: "a job left half done"]
  - id: fl-friend-falters
    move: someone-needs-help
    when: [not hurting friend, finale, not climax, present friend, not same friend target, companion friend]
    why: "{{ friend }} had not thought that you could fail."
    text: "{{ friend }} has been sure all along that you could deal with {{ menace }}. Seeing that go wrong, {{ friend.they }} {{ friend.are }} suddenly not sure at all."
    do: [mental friend: "Badly shaken"]
  - id: fl-last-blame
    move: offend-someone
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [climax]
    why: "{{ other }} had staked a good deal on you."
    text: "{{ other }} starts to say that it does not matter, and is too honest to finish."
    do: [regard other -1: "it slipped away at the very end"]
  - id: fl-last-friend
    move: someone-needs-help
    weight: 2
    when: [not hurting friend, climax, present friend, not same friend target, companion friend]
    why: "{{ friend }} wanted this as much as you did."
    text: "{{ friend }} had a cheer all ready, and now does not know where to put it."
    do: [mental friend: "Crestfallen"]
