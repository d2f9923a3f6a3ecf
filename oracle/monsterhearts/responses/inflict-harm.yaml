# Only where danger is established: the scene is dangerous, or you have started a fight.
failure:
  - id: hit-back
    move: inflict-harm
    weight: 6.5
    when: [move lash-out, peer target]
    tags: [violence, blood]
    why: "You made it a fight, and {{ target }} has hands too."
    text:
      - "{{ target }} hits you back, badly, with the thumb inside the fist. It is enough. Your nose fills up hot, and you both stare at what drips off your chin."
      - "{{ target }} gets a handful of your hair and uses it. There is a white flash, a taste of coins, and a ringing that stays."
    do: [harm you 1]
  - id: it-hits-back
    move: inflict-harm
    weight: 4
    when: [move lash-out, present target, not human target]
    tags: [violence]
    why: "You came within reach of {{ target }}, meaning harm."
    text:
      - "You never see what {{ target }} does. You are simply somewhere else, on your side, trying to remember how breathing starts. Something in your ribs clicks when it does."
      - "{{ target }} answers once. The cold of it goes in at your shoulder and out at your hip, and the whole of that side stops reporting."
    do: [harm you 2]
  - id: arm-up-your-back
    move: inflict-harm
    weight: 6.5
    when: [not likes target, move lash-out, adult target]
    tags: [violence]
    why: "You went for someone who is bigger than you."
    text: "{{ target }} has your wrist, and turns it further than {{ target.they }} need{{ target.s }} to. You hear the small wet pop together. {{ target.they }} {{ target.do }} not let go straight away."
    do: [harm you 1]
  - id: down-at-a-run
    move: inflict-harm
    weight: 5
    when: [mood danger, move run-away]
    why: "You were running from real danger, and not looking down."
    text:
      - "Your foot lands on its own edge, with all of you on top. The ankle makes a sound like celery. It will take your weight, but it wants you to know about it."
      - "You look back at the wrong moment, and go full length. When you turn your hands over, most of the skin has stayed on the ground."
    do: [harm you 1]
  - id: too-near-it
    move: inflict-harm
    weight: 5
    when: [mood danger, present target, not human target, not move lash-out]
    why: "{{ target }} is dangerous, and you were standing very close."
    text: "{{ target }} barely brushes you. It does not hurt until you look: a long stripe up the forearm, white as lard, and then it opens."
    tags: [blood]
    do: [harm you 2 target]
  - id: friend-takes-it
    move: inflict-harm
    weight: 2
    when: [mood danger, goal protect or goal harm or goal escape, not same friend target]
    why: "It was dangerous, and {{ friend }} was right behind you."
    text: "You reel backwards into {{ friend }}, who goes down under you with one arm in the way. “It's fine,” {{ friend.they }} say{{ friend.s }}, grey in the face, holding it like somebody else's baby."
    do: [harm friend 1, regard friend -1: "you were the reason for the bad arm"]
  - id: old-wound-opens
    move: inflict-harm
    weight: 6
    when: [mood danger, harmed you, move run-away or move lash-out]
    tags: [blood]
    why: "You came into this already hurt."
    text: "You are already hurt, and slower for it. You land badly, and something tears. Warmth runs down inside your clothes and collects in one sock."
    do: [harm you 1]
  - id: flinch-into-it
    move: inflict-harm
    weight: 2
    when: [mood danger, move hold-steady, tagged here indoors]
    why: "You flinched in a place where there was no room to."
    text: "Your body goes backwards without consulting you, and finds a corner with the base of your skull. For a while there are two of everything, and both are bad."
    do: [harm you 1]
  - id: dark-bites
    move: inflict-harm
    weight: 3
    when: [mood danger, move gaze]
    tags: [blood]
    why: "You left your body standing about in a dangerous place."
    text: "You come back to a body that has been left unattended. It is on its knees, it has bitten through its lip, and one ear is bleeding."
    do: [harm you 1]
  - id: knuckles-give
    move: inflict-harm
    weight: 3
    when: [move lash-out, not present target]
    why: "You hit something harder than you are."
    text: "The shock goes back up your arm to the teeth. Two knuckles have moved house, and the hand is swelling as you watch."
    do: [harm you 1]
  - id: ground-gives
    move: inflict-harm
    when: [mood danger, tagged here outdoors, goal reach or goal get or goal protect or goal escape]
    why: "It is dangerous here, and you were watching everything but your feet."
    text: "You step back on to ground that is a foot lower than you left it. Your knee takes the difference, sideways."
    do: [harm you 1]
  - id: knows-where
    move: inflict-harm
    weight: 14
    favour: [harmed you]
    cast: {bully: [present, npc, peer, holds-string you, not soft, not likes, not same friend]}
    when: [mood danger or dislikes bully or same rival bully, not mood quiet, not move gaze, not move captivate, not at woods, scene 2+]
    tags: [violence]
    why: "{{ bully }} has a hold on you, no love for you, and an opening."
    text:
      - "{{ bully }} has been waiting a long time for you to be off balance. It is one short jab, under the ribs, where nobody will see the mark."
      - "{{ bully }} comes through where you are standing, shoulder first, and you meet something hard with the side of your head. It could be called an accident. It will be."
    do: [harm you 1 bully]
  - id: it-has-had-enough
    move: inflict-harm
    weight: 12
    cast: {monster: [present, npc, not human]}
    favour: [holds-string monster you, harmed you]
    when: [mood danger, not move lash-out, scene 3+]
    tags: [violence]
    why: "{{ monster }} is dangerous, and you have just failed within reach."
    text:
      - "{{ monster }} has had enough of you. It takes no more effort than shutting a drawer, and your collarbone is what was in the way."
      - "You had stopped watching {{ monster }}, for about a second. Something closes on your wrist, with no fuss at all, and when it opens the hand is facing a new way."
    do: [harm you 2 monster]
  - id: body-cannot-hold-it
    move: inflict-harm
    weight: 8
    when: [mood danger, scene 3+, move hold-steady or move gaze or move run-away or move lash-out]
    favour: [finale, harmed you]
    tags: [blood]
    why: "You have asked a monster's effort of a teenager's body."
    text:
      - "The other thing in you throws its whole weight into that, too late, and the body is not built for it. Something tears, low down on the left. You cough, and wipe your hand on your jeans without looking."
      - "The monster in you feels it going wrong, and lunges to take over. You hold it in, and two ribs go, from the inside."
    do: [harm you 2]
