# Between scenes: people act on what they want and what they remember.
meanwhile:
  - id: grudge-goes-round
    move: strain-friendship
    weight: 2
    cast: {sore: [away, npc, human, met, grudge, dislikes], hearer: [away, npc, human, met, likes]}
    why: "{{ sore }} has not forgotten that {{ sore.grudge }}."
    text: "{{ sore }} has run into {{ hearer }}, and mentioned that {{ sore.grudge }}. {{ hearer }} said that it did not sound like you, and then, after thinking, that it did a bit."
    do: [regard hearer -1]
  - id: kindness-goes-round
    move: gain-ally
    weight: 2
    cast: {fan: [npc, human, met, grateful, likes], hearer: [away, npc, human, met, not likes]}
    why: "{{ fan }} remembers that {{ fan.kindness }}."
    text: "{{ hearer }} starts running you down in a queue, and has the bad luck to be next to {{ fan }}. The queue is told, twice, that {{ fan.kindness }}."
    do: [regard hearer +1]
  - id: thank-you-parcel
    move: gain-gear
    weight: 2
    cast: {fan: [away, npc, human, met, grateful, likes]}
    why: "{{ fan }} remembers that {{ fan.kindness }}."
    text: "{{ fan }} has left you a tin of flapjack, because {{ fan.kindness }}. It is dense enough to stop a door, or to get two people through a bad night."
    do: ["item: {{ fan }}'s flapjack", "edge: a tin of flapjack"]
  - id: ally-asks-around
    move: gain-clue
    weight: 2
    cast: {helper: [away, same crush or same old_friend or same mentor, ally]}
    when: [menace, clue-left]
    why: "{{ helper }} is on your side, and has not been idle."
    text: "{{ helper }} has been making enquiries, unasked, in what {{ helper.they }} believe{{ helper.s }} to be a casual manner. The result reaches you on the back of a receipt."
    do: [insight]
  - id: grudge-cools
    move: gain-ally
    cast: {sore: [away, npc, human, met, grudge, not dislikes]}
    why: "{{ sore }} likes you more than {{ sore.they }} mind{{ sore.s }}."
    text: "{{ sore }} sends you a picture of a dog in a hat, with no comment. It is not forgotten that {{ sore.grudge }}, but this is how treaties begin."
    do: [regard sore +1]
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
    do: ["regard keeper +1: you trusted somebody with your secret"]
  - id: friend-writes-late
    move: gain-ally
    weight: 2
    when: [grudge friend, not ally friend]
    why: "{{ friend }} does not like being on bad terms."
    text: "{{ friend }} writes, from four feet away, to confirm that it still rankles that {{ friend.grudge }}. A minute later: “Do you want half this sandwich.”"
    do: [regard friend +1]
  - id: friend-makes-a-chart
    move: gain-edge
    when: [menace, clues 2+, likes friend]
    why: "{{ friend }} has been thinking about it too."
    text: "{{ friend }} has put everything that you know about {{ menace }} on the lid of a pizza box, with arrows. One of the clues is a piece of onion, but the rest is surprisingly clear."
    do: ["edge: the chart on the pizza box"]
  - id: friend-tries-alone
    move: want-closer
    when: [companion friend, scene 2+]
    why: "{{ friend }} has a Want too."
    text: "{{ friend }} vanishes for twenty minutes and comes back pink. {{ friend.they }} want{{ friend.s }} {{ friend.want }}, and {{ friend.have }} just done something about it without consulting you at all."
    do: [nearer friend]
  - id: friend-cannot-sleep
    move: strain-friendship
    when: [menace, clock 3+, not trusts friend you]
    why: "{{ friend }} is frightened, and has not said so."
    text: "{{ friend }} has looked up the coach times out of {{ words.town }}, and left the page open where you would see it. There is one at six every morning."
    do: ["regard friend -1: you never asked whether this was too much"]
  - id: friend-keeps-the-kindness
    move: gain-ally
    weight: 2
    when: [grateful friend, companion friend, not trusts friend you]
    why: "{{ friend }} remembers that {{ friend.kindness }}."
    text: "{{ friend }} has had a form to fill in, and asks how you spell your surname. It is for the box marked In Case of Emergency."
    do: [trust friend you]
  - id: rival-gets-on
    move: want-obstacle
    when: [away rival, met rival, dislikes rival, away boss]
    why: "{{ rival }} wants {{ rival.want }}."
    text: "{{ rival }}, who wants {{ rival.want }}, has spent the time that you were busy in being helpful to {{ boss }}. Your absence was mentioned only once, sadly."
    do: ["regard boss -1: you were nowhere to be found"]
  - id: rival-is-rattled
    move: gain-clue
    when: [away rival, met rival, menace, clue-left, clock 3+]
    why: "Even {{ rival }} has noticed, and has nobody else to tell."
    text: "{{ rival }} rings from a withheld number. “This isn't a conversation. But you're the sort of person that odd things are the fault of, so you'd better have this.”"
    do: [insight]
  - id: rival-borrows
    move: lose-gear
    cast: {gear: [thing, loose]}
    when: [away rival, grudge rival]
    why: "{{ rival }} has not forgotten that {{ rival.grudge }}."
    text: "You put {{ gear }} down for a moment, and {{ rival }} hands it in as a suspicious package. It is {{ rival.their }} way of saying that {{ rival.they }} {{ rival.have }} not forgotten how {{ rival.grudge }}."
    do: [lose gear]
  - id: crush-asks-after-you
    move: gain-ally
    when: [away crush, met crush, likes crush]
    favour: [tagged you want-liked]
    why: "{{ crush }} likes you, and has noticed that you are not about."
    text: "{{ crush }} has asked two separate people where you have got to, and told each of them that it was not important."
    do: [regard crush +1]
  - id: crush-gives-up-waiting
    move: want-obstacle
    when: [tagged you want-liked, away crush, not likes crush, scene 2+, not tagged you want-declared]
    tags: [romance]
    why: "{{ crush }} has a life, which goes on while you are busy."
    text: "{{ crush }}, {{ crush.role }}, had a spare ticket for something, and looked round for somebody to give it to. You were elsewhere. {{ rival }} was not."
    do: ["tie crush rival: shared a spare ticket"]
  - id: old-friend-almost-rings
    move: gain-ally
    when: [away old_friend, not dislikes old_friend, met old_friend]
    favour: [tagged you want-reunited]
    why: "{{ old_friend }} wants {{ old_friend.want }}."
    text: "You have a missed call from {{ old_friend }}, one ring long, and a message to say that it was a pocket. The pocket would have had to look up your new number."
    do: [regard old_friend +1]
  - id: old-friend-clears-out
    move: gain-gear
    when: [away old_friend, tagged you want-reunited, not likes old_friend]
    why: "{{ old_friend }} is trying to stop missing you."
    text: "{{ old_friend }} has been having a clear-out, and has left a carrier bag of your things on the step. The torch that you once shared is on top. It has new batteries in it."
    do: ["item: the torch that you used to share"]
  - id: mentor-covers
    move: buy-time
    when: [away mentor, likes mentor, menace, clock 2+]
    why: "{{ mentor }} has noticed that you have something on."
    text: "{{ mentor }}, {{ mentor.role }}, has told everyone that you are working on a special project, and got you the afternoon. “Don't tell me what it is,” says the note. “Is it going well?”"
    do: [clock -1]
  - id: mentor-leaves-a-book
    move: gain-edge
    weight: 0.25
    when: [away mentor, likes mentor, menace]
    why: "{{ mentor }} has seen a week like this before."
    text: "{{ mentor }}, {{ mentor.role }}, has left you an old notebook with a bus ticket marking one page. It describes a week very like this one, in much younger handwriting."
    do: ["edge: {{ mentor }}'s old notebook"]
  - id: mentor-is-hurt
    move: strain-friendship
    weight: 2
    when: [away mentor, grudge mentor]
    why: "{{ mentor }} has not forgotten that {{ mentor.grudge }}."
    text: "{{ mentor }} has been asked for a reference for you, and has put it in the tray for things that need thinking about. Before {{ mentor.grudge }}, it would have gone by return."
    do: [regard mentor -1]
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
    text: "{{ boss }} has sent round a notice to say that nothing unusual is happening at {{ words.institution }}, and that anyone who sees it should not. {{ menace }} could not have put it better."
    do: [clock +1]
  - id: kin-goes-through-your-things
    move: expose-secret
    when: [away kin, has-secret you, scene 2+]
    favour: [tagged you want-free, grudge kin]
    tags: [family]
    why: "{{ kin }} is worried, and has a key."
    text: "{{ kin }} has been tidying your things, as deep as the second layer. Nothing is said. But one item has been left on top, squared to the corner of the table."
    do: [expose you kin]
  - id: kin-sends-food
    move: gain-edge
    weight: 0.3
    when: [away kin, not dislikes kin, menace]
    tags: [family]
    why: "{{ kin }} cannot help with {{ menace }}, and can make soup."
    text: "{{ kin }} does not know what is going on, and has responded with soup. It comes in a flask, with a note about your posture and, under that, crossed out, “be careful”."
    do: ["edge: a flask of {{ kin }}'s soup"]
  - id: kin-waits-up
    move: real-life-intrudes
    weight: 2
    when: [away kin, grudge kin]
    tags: [family]
    why: "{{ kin }} has not forgotten that {{ kin.grudge }}."
    text: "{{ kin }} has rung round the family to say that {{ kin.grudge }}. You hear from a cousin in another time zone, who thinks that you should apologise."
    do: [regard kin -1]
  - id: someone-follows-their-want
    move: gain-clue
    cast: {seeker: [away, same crush or same old_friend or same mentor, met, not dislikes]}
    when: [menace, clue-left, clock 2+]
    why: "{{ seeker }} has reasons of {{ seeker.their }} own to be poking about."
    text: "{{ seeker }} wants {{ seeker.want }}, and was thinking of nothing else when {{ seeker.they }} tripped over something of yours. “Is this the kind of thing you're collecting?” says the message."
    do: [insight]
  - id: menace-finds-the-sore
    move: big-bad-meddles
    weight: 1.5
    cast: {sore: [away, npc, human, met, grudge, dislikes]}
    when: [menace, clock 5-]
    why: "{{ sore }} has a grudge, and {{ menace }} is a good listener."
    text: "{{ sore }} has been lying awake over how {{ sore.grudge }}, and has lately had the feeling that something in the room agrees. It asks such good questions."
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
    when: [menace, scene 2-, not grudge friend]
    why: "{{ friend }} has decided to take {{ menace }} seriously."
    text:
      - "{{ friend }} has packed a bag against {{ menace }}. It holds a whistle, a fork, a book on knots and a cheese sandwich each, and it is hard to say which of them you will not need."
      - "{{ friend }} turns up with a rucksack that clanks. “I didn't know what you take to {{ menace }},” {{ friend.they }} say{{ friend.s }}, “so I did the kitchen drawer.”"
    do: ["edge: whatever is in {{ friend }}'s bag"]
  - id: friend-checks-you-saw-it
    move: gain-ally
    when: [menace, scene 1]
    why: "{{ friend }} has nobody else to ask."
    text:
      - "It is some hours before {{ friend }} can ask. “That did happen? You saw it as well?” You did. {{ friend.they }} let{{ friend.s }} out a long breath. “Oh, good. I mean, oh no.”"
      - "{{ friend }} has tried telling somebody at home about {{ menace }}, and been advised to drink more water. “So it's just us,” {{ friend.they }} say{{ friend.s }}, and shift{{ friend.s }} a little nearer."
    do: ["regard friend +1: you saw it too, and said so"]
  - id: friend-starts-a-chat
    move: gain-edge
    when: [menace, scene 2-, companion friend]
    why: "{{ friend }} copes by organising."
    text: "{{ friend }} has started a group chat about {{ menace }}, and called it Book Club in case anyone looks. The first forty messages are about the name. The forty-first is a plan, and not a bad one."
    do: ["edge: message forty-one"]
  - id: ordeal-does-not-care
    move: real-life-intrudes
    weight: 0.6
    when: [menace, scene 3-, not tagged you ordeal-in-hand]
    why: "Nobody has told {{ words.ordeal }} about {{ menace }}."
    text: "It turns out that {{ menace }} is not grounds for putting off {{ words.ordeal }}. You ask. You are up until three with both, and by morning cannot always tell which notes are which."
    do: ["snag: three hours' sleep"]
