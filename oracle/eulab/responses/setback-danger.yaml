# Setbacks for danger and for the finale, where everyday troubles would be absurd.
setback:
  - id: sb-friend-takes-it
    move: someone-needs-help
    when: [not gentle, move ardour or move cunning, mood danger or finale, present friend, not same friend target, companion friend, not goal sway, not goal learn, not attempt comfort, not present target, not hurting friend]
    why: "{{ friend }} was right behind you."
    text:
      - "{{ friend }} was closer behind you than you knew, and gets your elbow just under the ribs. {{ friend.they }} wave{{ friend.s }} you on, without any air to say it."
      - "{{ friend }} tries to do the same as you, a moment later and without the run-up. There is a sound like a dropped bolster."
    do: [physical friend: "Winded"]
  - id: sb-friend-freezes
    move: someone-needs-help
    when: [mood danger, not finale, present friend, not same friend target, not scene-over]
    why: "{{ friend }} has had one fright too many."
    text:
      - "{{ friend }} has stopped dead, with both fists shut. You will have to do the next part with one hand on {{ friend.their }} sleeve."
      - "“I'm right behind you,” says {{ friend }}, from exactly where {{ friend.they }} {{ friend.were }} before. {{ friend.their }} feet have stopped taking messages."
    do: [snag: "{{ friend }}'s attack of nerves"]
  - id: sb-cut-off
    move: separate-them
    when: [mood danger, not finale, present friend, not same friend target, spare friend, goal reach or goal escape, not scene-over]
    why: "You went one way and {{ friend }} another."
    text: "In the scramble, you went left and {{ friend }} went right. “I'll find a way round!” calls a voice, already some distance off."
    do: [leave friend]
  - id: sb-drop-it
    move: lose-gear
    cast: {kit: [thing, loose]}
    when: [mood danger or finale, not goal sway, not goal learn, not attempt comfort, not present target, move ardour or move will or move cunning]
    why: "There was no hand to spare."
    text:
      - "You feel {{ kit }} slide out of your pack, and there is no hand free and no time to look down."
      - "In the scramble you drop {{ kit }}, and there is no going back for it."
    do: [lose kit]
  - id: sb-no-breath
    move: block-the-way
    when: [mood danger, not finale, move ardour or move will, not goal sway, not goal learn, not attempt comfort, not present target, not scene-over]
    why: "That effort cannot be made twice."
    text: "Your arms hand in their notice. Whatever comes next will have to be done some other way than by strength."
    do: [snag: "arms like wet string"]
  - id: sb-trick-spent
    move: block-the-way
    when: [mood danger, not finale, move cunning, not scene-over]
    why: "Things are moving too fast for plans."
    text: "Everything has moved while you were working it out. The rest of your plan was for a situation that is no longer there."
    do: [snag: "no time to think"]
  - id: sb-cannot-hear
    move: block-the-way
    when: [mood danger, not finale, present target, not same target friend, goal sway or goal learn or goal mend, not scene-over]
    why: "This is no place for a long talk."
    text: "That is all the attention that {{ target }} can spare, with things as they are. Anything more will have to be done without talking it over."
    do: [snag: "no room for a quiet word"]
  - id: sb-looked-away
    move: raise-stakes
    cast: {kit: [thing, loose]}
    when: [mood danger, not finale, goal learn, not present target]
    why: "You cannot attend to everything."
    text: "You had your whole mind on that, and none on your pack, which has been hanging open. There is a gap where you kept {{ kit }}."
    do: [lose kit]
  - id: sb-friend-begs
    move: offend-someone
    when: [mood danger, not finale, present friend, not same friend target, goal learn or goal sway, not scene-over]
    why: "{{ friend }} would like to be somewhere safer."
    text: "“Is this the moment?” says {{ friend }}, through {{ friend.their }} teeth. “Of all the moments that there are, is it this one?”"
    do: [regard friend -1: "you dawdled in a dangerous place"]
  - id: sb-pushed-luck
    move: raise-stakes
    when: [mood danger, not finale, succeeded, not goal sway, not goal learn, not attempt comfort, not present target, not scene-over]
    why: "It was closer than it looked."
    text: "It is only now, when it is done, that your legs find out how close that was."
    do: [snag: "legs like jelly"]
  - id: sb-bystander-fright
    move: offend-someone
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [mood danger, not finale, not goal sway, not goal learn, not attempt comfort, not present target]
    why: "{{ other }} had a bad view of that."
    text: "{{ other }} watched that through {{ other.their }} fingers, and the fright comes out as temper. “Never, ever do that again!”"
    do: [regard other -1: "you gave everyone a dreadful fright"]
  - id: sb-danger-minutes
    move: threat-advances
    when: [not goal sway, not goal learn, not attempt comfort, not present target, mood danger, not finale, menace, not scene-over or settled]
    why: "One emergency has kept you from the other."
    text:
      - "All this is taking time that was meant for {{ menace }}, and you will not be getting any of it back."
      - "You have no attention left for anything beyond the next few feet. The larger trouble is making good use of that."
    do: [clock +1]
  - id: sb-heart-shaken
    move: raise-stakes
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [mood danger, not finale, move empathy or move passion, not scene-over]
    why: "Fear is catching."
    text: "Meanwhile {{ other }} has had time to think, and has begun listing aloud the ways in which this could end. Everyone within earshot goes to pieces a little."
    do: [snag: "{{ other }}'s fright, which is catching"]
  - id: sb-all-on-you
    move: raise-stakes
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target, likes]}
    when: [finale, not climax, succeeded]
    why: "{{ other }} has begun to hope."
    text: "{{ other }} saw that, and is now counting on you to do the rest. It is hard to think while being looked at so hopefully."
    do: [snag: "the weight of {{ other }}'s hopes"]
  - id: sb-doubt-spoken
    move: raise-stakes
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target, not ally]}
    when: [finale, not climax, not succeeded]
    why: "{{ other }} was never sure of you."
    text: "“Is that the plan?” says {{ other }}. “Was that it?” It is asked quite sincerely, which is worse."
    do: [regard other -1: "you faltered when it counted"]
  - id: sb-grudge-at-the-last
    move: offend-someone
    weight: 3
    cast: {other: [present, npc, human, not same friend, not same target, old-grudge, not likes]}
    when: [finale, not climax, typed]
    why: "{{ other }} remembers that {{ other.grudge }}."
    text: "You look to {{ other }} for a hand, and {{ other.they }} hesitate{{ other.s }} just too long. It still rankles that {{ other.grudge }}."
    do: [snag: "no help from {{ other }}"]
  - id: sb-last-reserves
    move: block-the-way
    when: [not goal sway, not goal learn, not attempt comfort, not present target, finale, not climax, succeeded, move ardour or move will]
    why: "You have spent that kind of strength."
    text: "That took all your strength, and your legs are shaking. Whatever comes next cannot be done by force."
    do: [snag: "nothing left in your legs"]
  - id: sb-words-spent
    move: block-the-way
    when: [finale, not climax, move passion or move empathy, not attempt sneak, goal sway or goal mend]
    why: "It is hard to do that twice running."
    text: "The uproar all round has got into your throat, and your next word comes out as a croak. It will not be easy to make anyone hear another."
    do: [snag: "a frog in your throat"]
  - id: sb-cards-shown
    move: block-the-way
    when: [finale, not climax, move cunning]
    why: "A trick is only new once."
    text: "That was the one trick that you had been saving, and you have no other ready for what comes next."
    do: [snag: "no tricks left"]
  - id: sb-friend-wobbles
    move: someone-needs-help
    when: [not gentle, not hurting friend, finale, not climax, present friend, not same friend target, not succeeded, companion friend]
    why: "{{ friend }} is afraid of {{ friend.fear }}."
    text: "“We are going to manage it, aren't we?” says {{ friend }}. You take a moment too long to answer."
    do: [mental friend: "Losing heart"]
  - id: sb-friend-spent
    move: someone-needs-help
    weight: 2
    when: [not gentle, not hurting friend, climax, present friend, not same friend target, companion friend]
    why: "{{ friend }} has been holding on for your sake."
    text:
      - "{{ friend }} has kept going all this while on your account, and now folds up gently, like a deckchair."
      - "Now that there is nothing more to hold, {{ friend }}'s knees give notice, one after the other."
      - "{{ friend }} has not breathed properly since this began, and looks round for something to sit on. The ground is nearest."
      - "“Is that it?” says {{ friend }}, takes one step, and has to be propped against you like a ladder."
    do: [physical friend: "Wobbly at the knees"]
  - id: sb-last-kit
    move: lose-gear
    cast: {kit: [thing, loose]}
    when: [climax]
    why: "Nobody was watching the baggage."
    text: "It will be a long while before you think of {{ kit }}, and by then there will be no telling where in all this to look."
    do: [lose kit]
  - id: sb-last-left-out
    move: offend-someone
    cast: {other: [present, npc, human, not same friend, not same target, not likes]}
    when: [climax, succeeded]
    why: "{{ other }} had a different ending in mind."
    text:
      - "Only {{ other }} hangs back. {{ other.they }} had {{ other.their }} own idea of how this should end, and nobody asked to hear it."
      - "{{ other }} is not joining in. It has all been settled very fast, by somebody who arrived this week."
    do: [regard other -1: "you settled it over everyone's head"]
