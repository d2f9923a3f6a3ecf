# Between scenes: people act on what they want and what they remember. `here`, `settled` and `personal` are of the scene
# just over. A row that mends or strains a friendship asks for an old memory, so that it never undoes what that scene did.
meanwhile:
  - id: grudge-goes-round
    move: strain-friendship
    weight: 2
    cast: {sore: [away, npc, human, met, grudge, dislikes, not tagged made-up], hearer: [away, npc, human, met, likes]}
    why: "{{ sore }} has not forgotten that {{ sore.grudge }}."
    text: "{{ sore }} has run into {{ hearer }}, and mentioned that {{ sore.grudge }}. {{ hearer }} said that it did not sound like you, and then, after thinking, that it did a bit."
    do: [regard hearer -1]
  - id: kindness-goes-round
    move: gain-ally
    weight: 2
    cast: {fan: [npc, human, met, grateful, likes], hearer: [away, npc, human, met, not likes]}
    why: "{{ fan }} remembers that {{ fan.kindness }}."
    text:
      - "{{ fan }} remembers that {{ fan.kindness }}, and puts in a good word for you, without saying why. {{ hearer }}, who had doubts about you, is half persuaded."
      - "Ever since {{ fan.kindness }}, {{ fan }} has been speaking well of you. It reaches {{ hearer }}, who is surprised, and a little impressed."
    do: [regard hearer +1]
  - id: thank-you-parcel
    move: gain-edge
    weight: 2
    cast: {fan: [away, npc, human, met, extra, grateful, likes]}
    why: "{{ fan }} remembers that {{ fan.kindness }}."
    text: "{{ fan }} has not forgotten that {{ fan.kindness }}, and has left you a tin of flapjack by way of thanks. It is dense enough to get two people through a bad night."
    do: ["edge: {{ fan }}'s flapjack"]
  - id: ally-asks-around
    move: gain-clue
    weight: 2
    cast: {helper: [away, same crush or same old_friend or same mentor, ally]}
    when: [menace, clue-left]
    why: "{{ helper }} is on your side, and has not been idle."
    text: "{{ helper }} is on your side, and has been asking around about {{ menace }} for you. The one useful answer reaches you on the back of a receipt."
    do: [insight]
  - id: grudge-cools
    move: gain-ally
    cast: {sore: [away, npc, human, met, old-grudge, not dislikes, not tagged made-up, not tagged apologised]}
    why: "{{ sore }} likes you more than {{ sore.they }} mind{{ sore.s }}."
    text:
      - "{{ sore }} has been cross that {{ sore.grudge }}, and has got tired of it. The peace offering is a picture of a dog in a hat."
      - "{{ sore }} has stopped minding that {{ sore.grudge }}, and sends a short note to say that no more need be said."
    do: [regard sore +1, tag sore apologised]
  - id: secret-travels
    move: expose-secret
    weight: 3
    cast: {teller: [npc, human, knows-secret you, not likes], hearer: [away, npc, human, met, not knows-secret you]}
    why: "{{ teller }} knows your secret, and has no reason to keep it."
    text: "{{ teller }} has kept your secret for as long as anyone could expect, and has now told only {{ hearer }}."
    do: [expose you hearer]
  - id: secret-kept
    move: gain-ally
    weight: 3
    cast: {keeper: [human, knows-secret you, likes]}
    when: [away rival, not same keeper rival]
    why: "{{ keeper }} knows your secret, and likes you."
    text: "{{ rival }} has bought {{ keeper }} a large hot chocolate and asked what you are hiding. {{ keeper }} drank it all, said “nothing”, and asked if there were marshmallows."
    do: ["regard keeper +1: you let {{ keeper.them }} in on your secret"]
  - id: friend-writes-late
    move: gain-ally
    weight: 2
    when: [old-grudge friend, not ally friend, not tagged friend apologised, trusts friend you or npc friend, settled]
    why: "{{ friend }} does not like being on bad terms."
    text:
      - "Things have gone well enough today for {{ friend }} to thaw. It still rankles that {{ friend.grudge }}, but you are offered half a sandwich."
      - "Later, {{ friend }} announces that {{ friend.they }} {{ friend.have }} stopped sulking about the time that {{ friend.grudge }}. It was taking up the whole day."
    do: [regard friend +1, tag friend apologised]
  - id: friend-makes-a-chart
    move: gain-edge
    when: [menace, clues 2+, likes friend, not personal, not grudge friend or old-grudge friend]
    why: "{{ friend }} has been thinking about it too."
    text: "Afterwards, {{ friend }} draws everything that you know about {{ menace }} on the lid of a pizza box, with arrows. One clue turns out to be a piece of onion, but the rest is surprisingly clear."
    do: ["edge: the chart on the pizza box"]
  - id: friend-tries-alone
    move: want-closer
    when: [companion friend, scene 2+, personal, settled, not grudge friend or old-grudge friend, not tagged friend want-chosen or not tagged you shortlist-begun, not tagged friend want-liked or not tagged you lanterns-begun, not tagged friend want-recognised or not tagged you plaque-begun]
    why: "{{ friend }} has a Want too."
    text: "Seeing something go right for once has given {{ friend }} courage. {{ friend.they }} want{{ friend.s }} {{ friend.want }}, and {{ friend.they }} go{{ friend.es }} off to make a phone call about it, and come{{ friend.s }} back pink and pleased."
    do: [nearer friend]
  - id: friend-cannot-sleep
    move: strain-friendship
    when: [menace, clock 3+, not trusts friend you, not settled, not personal, not ally friend, not grateful friend or old-kindness friend]
    why: "{{ friend }} is frightened, and has not said so."
    text: "What happened at {{ here }} has frightened {{ friend }} more than you noticed. {{ friend.they }} {{ friend.have }} looked up the coaches out of {{ words.town }}, and left the page open where you will see it."
    do: ["regard friend -1: you never asked whether this was too much"]
  - id: friend-keeps-the-kindness
    move: gain-ally
    weight: 2
    when: [old-kindness friend, likes friend, companion friend, not trusts friend you, not grudge friend]
    why: "{{ friend }} remembers that {{ friend.kindness }}."
    text: "{{ friend }} has been thinking about how {{ friend.kindness }}, and asks how you spell your surname. It is for a form, in the box marked In Case of Emergency."
    do: [trust friend you]
  - id: rival-gets-on
    move: want-obstacle
    when: [away rival, met rival, dislikes rival, not tagged rival made-up, away boss, not personal, scene 2+]
    why: "{{ rival }} wants {{ rival.want }}."
    text: "All this time, {{ boss }} has been looking for you. {{ rival }} was on hand to help instead, and to wonder aloud where you could have got to."
    do: ["regard boss -1: you were nowhere to be found"]
  - id: rival-is-rattled
    move: gain-clue
    when: [away rival, met rival, menace, clue-left, clock 3+]
    why: "Even {{ rival }} has noticed, and has nobody else to tell."
    text: "Even {{ rival }} is rattled by {{ menace }}, and has been snooping. You get the result from a withheld number. “This isn't a favour. I just want it to be your problem.”"
    do: [insight]
  - id: rival-borrows
    move: lose-gear
    cast: {gear: [thing, loose]}
    when: [away rival, grudge rival, not tagged rival made-up, not tagged rival apologised]
    why: "{{ rival }} has not forgotten that {{ rival.grudge }}."
    text: "{{ rival }} has not forgotten that {{ rival.grudge }}. When you put {{ gear }} down for a moment, {{ rival.they }} report{{ rival.s }} it as a suspicious package, and it is taken away."
    do: [lose gear]
  - id: crush-asks-after-you
    move: gain-ally
    when: [away crush, met crush, likes crush]
    favour: [tagged you want-liked]
    why: "{{ crush }} likes you, and has noticed that you are not about."
    text: "While you were at {{ here }}, {{ crush }} asked two separate people where you had got to, and told each of them that it was not important."
    do: [regard crush +1]
  - id: crush-gives-up-waiting
    move: want-obstacle
    when: [tagged you want-liked, away crush, not likes crush, scene 2+, not tagged you want-declared]
    tags: [romance]
    why: "{{ crush }} has a life, which goes on while you are busy."
    text: "While you were at {{ here }}, {{ crush }} had a spare cinema ticket, and looked round for somebody to give it to. It went to {{ rival }}."
    do: ["tie crush rival: shared a spare ticket"]
  - id: old-friend-almost-rings
    move: gain-ally
    when: [away old_friend, not dislikes old_friend, grateful old_friend, not grudge old_friend]
    favour: [tagged you want-reunited]
    why: "{{ old_friend }} remembers that {{ old_friend.kindness }}."
    text: "{{ old_friend }} has been thinking about how {{ old_friend.kindness }}, and rings you up. {{ old_friend.they }} claim{{ old_friend.s }} to have dialled by accident, and stay{{ old_friend.s }} on for half an hour."
    do: [regard old_friend +1]
  - id: old-friend-clears-out
    move: gain-gear
    when: [away old_friend, tagged you want-reunited, not likes old_friend, not tagged you episode-begun]
    why: "{{ old_friend }} is trying to stop missing you."
    text: "You want to be close to {{ old_friend }} again, but {{ old_friend.they }} {{ old_friend.have }} left a bag of your old things on your step. On top is the torch that you used to share. Somebody has put new batteries in it."
    do: ["item: the torch that you used to share"]
  - id: mentor-covers
    move: buy-time
    when: [away mentor, likes mentor, menace, clock 2+]
    why: "{{ mentor }} has noticed that you have something on."
    text: "{{ mentor }} can see that something is badly wrong, and buys you time to deal with {{ menace }} by telling everyone that you are on a special project. “Don't tell me what it really is,” {{ mentor.they }} say{{ mentor.s }}."
    do: [clock -1]
  - id: mentor-leaves-a-book
    move: gain-edge
    weight: 0.25
    when: [away mentor, likes mentor, menace]
    why: "{{ mentor }} has seen a week like this before."
    text: "{{ mentor }} once faced something rather like {{ menace }}, long ago, and took notes. You are lent the notebook, with the useful page marked."
    do: ["edge: {{ mentor }}'s old notebook"]
  - id: mentor-is-hurt
    move: strain-friendship
    weight: 2
    when: [away mentor, grudge mentor, not tagged mentor apologised, not tagged mentor reference-shelved]
    why: "{{ mentor }} has not forgotten that {{ mentor.grudge }}."
    text: "{{ mentor }} was going to write you a glowing reference, but keeps remembering that {{ mentor.grudge }}. The reference has been moved to the tray for things that need thinking about."
    do: [regard mentor -1, tag mentor reference-shelved]
  - id: boss-wants-a-word
    move: real-life-intrudes
    weight: 2
    when: [away boss, dislikes boss, grudge boss]
    why: "{{ boss }} has not forgotten that {{ boss.grudge }}."
    text: "{{ boss }} has been brooding on the fact that {{ boss.grudge }}, and would like your written reflections, on the attached form, today."
    debt:
      title: "{{ boss }}'s form"
      text: "{{ boss }} has filled in your reflections for you. It seems that you feel you have let everybody down, and would welcome extra duties."
      do: ["regard boss -1: you ignored the form", clock +1]
      avert:
        label: "Fill in {{ boss }}'s form"
        when: [not mood danger]
        goal: mend
        roll: real-life
        tags: [personal, study]
        success: "You put that it has been a learning journey. {{ boss }} is so pleased to see the phrase used that the matter is closed."
        do: ["regard boss +1: you filled in the form nicely"]
        failure: "Under What Would You Do Differently you put “run sooner”, and have to start again."
  - id: boss-denies-everything
    move: threat-advances
    when: [away boss, menace, clock 2+, clock 5-]
    why: "{{ boss }} is afraid of {{ boss.fear }}."
    text: "{{ boss }} has sent round a notice to say that nothing unusual is happening at {{ words.institution }}. People stop keeping a lookout, which suits {{ menace }} very well."
    do: [clock +1]
  - id: kin-goes-through-your-things
    move: expose-secret
    weight: 0.6
    when: [away kin, has-secret you, scene 2+]
    favour: [tagged you want-free, grudge kin]
    tags: [family]
    why: "{{ kin }} is worried, and has a key."
    text: "{{ kin }} thinks that you have not been yourself this week, and has searched your room for the reason. Your diary is left open at your worst secret."
    do: [expose you kin]
  - id: kin-sends-food
    move: gain-edge
    weight: 0.3
    when: [away kin, not dislikes kin, not grudge kin, not tagged kin has-your-double, menace, not settled, not personal]
    tags: [family]
    why: "{{ kin }} cannot help with {{ menace }}, and can make soup."
    text: "{{ kin }} rings just after you leave {{ here }}, and can tell from your hello that it went badly. Within the hour a flask of soup arrives, with a note that says “be careful”."
    do: ["edge: a flask of {{ kin }}'s soup"]
  - id: kin-waits-up
    move: real-life-intrudes
    weight: 2
    when: [away kin, grudge kin, not tagged kin made-up, not tagged kin apologised, not tagged kin rang-round]
    tags: [family]
    why: "{{ kin }} has not forgotten that {{ kin.grudge }}."
    text: "{{ kin }} has rung round the family to say that {{ kin.grudge }}. You hear from a cousin in another time zone, who thinks that you should apologise."
    do: [regard kin -1, tag kin rang-round]
  - id: someone-follows-their-want
    move: gain-clue
    cast: {seeker: [away, same crush or same old_friend or same mentor, met, not dislikes]}
    when: [menace, clue-left, clock 2+]
    why: "{{ seeker }} has reasons of {{ seeker.their }} own to be poking about."
    text: "{{ seeker }} has heard that you are asking about {{ menace }}, and has done some snooping for you. “Is this the kind of thing you're collecting?” says the message."
    do: [insight]
  - id: menace-finds-the-sore
    move: big-bad-meddles
    weight: 1.5
    cast: {sore: [away, npc, human, met, extra, grudge, dislikes, not tagged made-up]}
    when: [menace, clock 5-]
    why: "{{ sore }} has a grudge, and {{ menace }} profits by it."
    text:
      - "{{ sore }} is still angry that {{ sore.grudge }}, and is telling everyone not to believe a word you say about {{ menace }}. People who might have helped stay at home."
      - "{{ sore }} has not got over the fact that {{ sore.grudge }}, and makes a formal complaint. Answering it takes hours that you needed for dealing with {{ menace }}."
    do: [clock +1]
  - id: menace-leans-on-a-friend
    move: big-bad-meddles
    cast: {dear: [away, same crush or same old_friend or same mentor, met, likes]}
    when: [menace, clock 3+]
    why: "{{ dear }} likes you, and {{ menace }} has noticed."
    text: "{{ dear }} is afraid of {{ dear.fear }}, and has been reminded of it all day by small, well-aimed coincidences. {{ menace }} is going through your address book."
    debt:
      title: "{{ menace }} is working on {{ dear }}"
      text: "{{ dear }} has worked out that the bad luck began with knowing you, and sends a very nice message about needing some space."
      do: ["regard dear -2: knowing you was bad luck"]
      avert:
        label: "Ring {{ dear }} and explain the coincidences"
        when: [not mood danger, away dear]
        goal: protect
        roll: feels
        tags: [personal]
        success: "“So it's only a supernatural vendetta,” says {{ dear }}. “Oh, thank goodness. I thought it was me.”"
        do: ["regard dear +1: you rang to explain"]
        failure: "You explain. There is a silence, and {{ dear }} asks if there is someone with you."
  - id: friend-packs-a-bag
    move: gain-edge
    when: [menace, scene 2-, not grudge friend, not personal]
    why: "{{ friend }} has decided to take {{ menace }} seriously."
    text:
      - "That evening, {{ friend }} packs an emergency bag for dealing with {{ menace }}. It holds a whistle, a fork, a book on knots and a cheese sandwich each."
      - "{{ friend }} does not mean to be caught unprepared by {{ menace }} again, and turns up with a rucksack that clanks. “I didn't know what we'd need, so I brought the kitchen drawer.”"
    do: ["edge: whatever is in {{ friend }}'s bag"]
  - id: friend-checks-you-saw-it
    move: gain-ally
    when: [menace, scene 1, not grudge friend]
    why: "{{ friend }} has nobody else to ask."
    text:
      - "It is some hours before {{ friend }} can ask. “What happened back there. You saw it as well?” You did. {{ friend.they }} let{{ friend.s }} out a long breath. “Oh, good. I mean, oh no.”"
      - "{{ friend }} has tried telling somebody at home about {{ menace }}, and been advised to drink more water. “So it's just us,” {{ friend.they }} say{{ friend.s }}, and shift{{ friend.s }} a little nearer."
    do: ["regard friend +1: you believed {{ friend.them }} about {{ menace }}"]
  - id: friend-starts-a-chat
    move: gain-edge
    when: [menace, scene 2-, companion friend, not grudge friend, not personal]
    why: "{{ friend }} copes by organising."
    text: "{{ friend }} starts a group chat about what has just happened, and calls it Book Club in case anyone looks. The first forty messages are about the name. The next is a plan, and not a bad one."
    do: ["edge: {{ friend }}'s plan from the group chat"]
  - id: ordeal-does-not-care
    move: real-life-intrudes
    weight: 0.6
    when: [menace, scene 3-, not tagged you ordeal-in-hand]
    why: "Nobody has told {{ words.ordeal }} about {{ menace }}."
    text: "On top of everything, you still have {{ words.ordeal }} to prepare for, and the supernatural is not accepted as an excuse. You are up until three."
    do: ["snag: three hours' sleep"]
  - id: friend-repays-at-once
    move: gain-edge
    weight: 2
    when: [grateful friend, not old-kindness friend, likes friend, trusts friend you or npc friend, not grudge friend or old-grudge friend]
    why: "{{ friend }} remembers that {{ friend.kindness }}."
    text:
      - "It meant a lot to {{ friend }} that {{ friend.kindness }}. Being bad at saying so, {{ friend.they }} buy{{ friend.s }} you an enormous toasted sandwich."
      - "Later, {{ friend }} insists on buying you chips. Asked why, {{ friend.they }} go{{ friend.es }} red, and say{{ friend.s }} that it is because {{ friend.kindness }}."
    do: ["edge: a hot meal from {{ friend }}"]
  - id: friend-walks-ahead
    move: strain-friendship
    weight: 1.5
    when: [grudge friend, not old-grudge friend, not likes friend, not grateful friend or old-kindness friend]
    why: "{{ friend }} has not forgotten that {{ friend.grudge }}."
    text:
      - "For the next hour, wherever you go, {{ friend }} stays three paces ahead of you. {{ friend.they }} {{ friend.are }} still cross that {{ friend.grudge }}."
      - "{{ friend }} is still smarting because {{ friend.grudge }}. For the rest of the day your messages are answered with “ok”."
    do: ["snag: {{ friend }}'s sulk"]
  - id: friend-goes-over-it
    move: gain-edge
    when: [menace, not settled, not personal, scene 2+, likes friend, not grudge friend or old-grudge friend]
    why: "{{ friend }} does not mean to fail the same way twice."
    text: "{{ friend }} makes a list of everything that went wrong at {{ here }}. It runs to both sides, and is headed NEXT TIME, NOT THIS."
    do: ["edge: {{ friend }}'s list of what not to do"]
