# Monsterhearts' own wordings for attempts that nobody wrote. A move's choices follow, so a success leaves them open.
deed-persuade-success:
  - {when: [adult target], text: "You make your eyes wide and your voice small. {{ target }} wants very much to be someone who helps."}
  - {when: [peer target], text: "You stand a little too close, and make it sound like something that {{ target }} thought of first."}
  - {when: [typed], text: "You can smell the moment when {{ target }} starts wanting to say yes."}
deed-persuade-failure:
  - {when: [adult target], text: "{{ target }} has been lied to by better kids than you, and looks tired of all of them."}
  - {when: [peer target], text: "“God, you really need this,” says {{ target }}, delighted."}
deed-threaten-success:
  - {when: [typed], text: "You let a little of what you are come up behind your face. {{ target }} sees it, and swallows."}
deed-insult-success:
  - {when: [peer target], text: "You say it in a bored voice. The red starts at {{ target }}'s collar, and climbs."}
  - {when: [typed], text: "You have always known where {{ target }} is soft. You press there, and keep pressing."}
deed-insult-failure:
  - {when: [peer target], text: "{{ target }} repeats it in your voice, and gets the laugh that you were going for."}
deed-charm-success:
  - {when: [peer target], text: "You hold the look one second longer than is normal. {{ target }} loses the end of a sentence."}
  - {when: [typed], text: "For a moment you are the only lit thing at {{ here }}, and {{ target }} turns like a plant."}
  - {when: [not human target], text: "{{ target }} has seen a great many people, and has just started seeing you."}
deed-charm-failure:
  - {when: [peer target], text: "{{ target }} looks at you, then at whoever is behind you, and it is them that {{ target.they }} smile{{ target.s }} at."}
  - {when: [typed], text: "You show a few more teeth than you meant to. {{ target }} counts them."}
deed-attack-success:
  - {when: [typed], text: "Your body has been asking for this all day. {{ target }} makes a sound that you will remember.", tags: [violence]}
  - {when: [typed], text: "There is a gap, and on the other side of it {{ target }} is down on one knee and your hand is ringing.", tags: [violence]}
deed-attack-failure:
  - {when: [typed], text: "You come at {{ target }} all elbows and heat, and everybody gets to see it not work.", tags: [violence]}
deed-divine-success:
  - {when: [typed], text: "You let your eyes go slack. The edges of {{ here }} soften like wet paper, and something leans through."}
  - {when: [typed], text: "You think of {{ target }}, and drop the thought down the hole in yourself. It is a long time landing."}
  - {when: [typed], text: "The dark has been waiting just behind your teeth. You stop holding it shut."}
deed-divine-failure:
  - {when: [typed], text: "You go down looking for an answer, and something down there gets a good look at you."}
  - {when: [typed], text: "When you come back, your mouth tastes of pennies and you have been saying something aloud."}
deed-steady-success:
  - {when: [typed], text: "You press a thumbnail into your palm, and live in that one small pain until the rest has gone by."}
  - {when: [typed], text: "The thing inside you throws itself at the door. You lean on the door and look bored."}
deed-steady-failure:
  - {when: [typed], text: "A noise gets out of you. It is not a big one, but it is not quite a person's."}
deed-hide-success:
  - {when: [typed], text: "You stop breathing, and find that you can go on not breathing for a worryingly long time."}
deed-sneak-success:
  - {when: [typed], text: "You have had years of practice at not being looked at. You put it on like a coat."}
deed-steal-success:
  - {when: [typed], text: "Your heart is going like a dryer full of shoes, and your hand is perfectly calm."}
deed-comfort-success:
  - {when: [typed], text: "You make yourself gentle, which takes concentration. {{ target }} leans on it."}
escape-success:
  - {when: [move run-away], text: "You run with your whole skin. Behind you, {{ here }} gets small enough to bear."}
  - {when: [move run-away], text: "Your shoulder hits something, and then there is air, and your legs take it from there."}
escape-failure:
  - {when: [move run-away], text: "You bolt, and find that you have run to the one corner of {{ here }} with no other side."}
  - {when: [move run-away], text: "Your legs are dream legs. Everyone has plenty of time to watch."}
harm-person-success:
  - {when: [move shut-down], text: "You go cold all over, and let {{ target }} stand in the draught."}
harm-person-failure:
  - {when: [move shut-down], text: "You meant it to cut, and {{ target }} can see how much you meant it."}
no-roll:
  - "You do it like a normal person. You have been practising."
  - "{{ friend }} watches your hands the whole time."
wait:
  - "You keep still, as things do that hunt. Nothing comes close enough."
