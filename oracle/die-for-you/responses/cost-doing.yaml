# One success, against the weird or the everyday: it works, and there is a price.
cost:
  - id: it-felt-that
    move: threat-advances
    weight: 1.5
    when: [move weird, menace, clock 6-, not finale, not attempt buys-time]
    why: "You touched {{ menace }}, and it felt you."
    text:
      - "It is like lifting one strand of a web. Somewhere at the middle, {{ menace }} stops what it is doing, and then starts doing it faster."
      - "Meddling with the uncanny gets you noticed. {{ menace }} had been taking its time, and now it starts to hurry."
    do: [clock +1]
  - id: paid-in-kind
    move: lose-gear
    weight: 1.5
    cast: {gear: [thing, loose]}
    when: [move weird]
    why: "The weird takes payment, and you had {{ gear }}."
    text:
      - "These things have to be paid for. When you next reach for {{ gear }}, you find a little warm sand and a receipt in no known alphabet."
      - "Something had to go the other way, to keep things level. It was {{ gear }}, and perhaps they have a use for it there."
    do: [lose gear]
  - id: something-followed
    move: weird-mark
    weight: 1.5
    when: [move weird, goal learn or goal reach or goal get, not length short]
    why: "You reached into the weird, and something came back on your sleeve."
    text: "You have brought something back with you. It is about the size of a plum, it stays just behind your left ear, and it has started to copy your laugh."
    debt:
      title: "the small thing behind your ear is learning to talk"
      text: "The thing behind your ear has learned enough. It rings {{ boss }} in your voice, says what you say about {{ boss.them }} in private, and evaporates, fulfilled."
      do: ["regard boss -2: you rang up and said all that"]
      avert:
        label: "Coax the small thing out from behind your ear"
        when: [not mood danger]
        goal: mend
        roll: weird
        tags: [occult]
        success: "You recite the terms and conditions of something until it loses the will to be you. It drops off, and rolls away to find a more interesting person."
        failure: "“Come on out,” you say. “Come on out,” it says, rather better."
  - id: friend-saw-your-face
    move: strain-friendship
    weight: 1.5
    when: [move weird, not same target friend, not attempt personal]
    favour: [monster you]
    why: "{{ friend }} saw what you look like when you do that."
    text:
      - "“Your eyes went,” says {{ friend }}. You ask where. “Just went.” {{ friend.they }} {{ friend.are }} perfectly nice about it, from slightly further away."
      - "{{ friend }} is looking at you oddly. It seems that in the middle of that you smiled, and that it was not one of your usual ones."
    do: ["regard friend -1: you looked at home in all that"]
  - id: reflection-quits
    move: weird-mark
    when: [move weird, not finale]
    why: "The weird leaves a mark on those who use it."
    text: "It leaves you smelling strongly of thunderstorms. Small metal objects have begun to lean your way, and any hope of going unnoticed has gone with them."
    do: ["snag: a smell of thunderstorms"]
  - id: two-way-window
    move: expose-secret
    weight: 1.5
    when: [move weird, goal learn, has-secret you]
    why: "You learned something, and something was learned about you."
    text: "It is a swap, it turns out: one hidden thing for another. Yours comes up on the back of your hand, in neat capitals, and {{ friend }} is a fast reader."
    do: [expose you friend]
  - id: forgot-a-birthday
    move: weird-mark
    cast: {dear: [away, same crush or same old_friend or same mentor, likes]}
    when: [move weird, not finale, not mood danger]
    why: "The weird made room for itself, and {{ dear }} was what it moved."
    text: "Your head had to make room for that, and threw something out. You find out what when {{ dear }} messages: “Waited half an hour. Assume you're not coming.”"
    do: ["regard dear -1: you forgot to turn up"]
  - id: rite-uses-friend
    move: endanger-someone
    weight: 3
    when: [attempt occult, not same target friend, not attempt personal]
    why: "A rite draws on whoever is nearest."
    text: "It needed more than you had, and took the rest from the nearest socket. {{ friend }} sits down, grey, with one new white hair. “You could have asked,” {{ friend.they }} say{{ friend.s }}."
    do: ["regard friend -1: you used {{ friend.them }} as a battery"]
  - id: slow-and-sure
    move: lose-time
    weight: 3
    when: [attempt study or attempt craft or attempt tech, menace, clock 6-, not mood danger, not finale, not attempt personal, not attempt occult, not attempt buys-time]
    why: "It was careful work, and careful work is slow."
    text:
      - "You straighten up, and your neck tells you how long that took. {{ menace }} has had the whole of it, undisturbed."
      - "It felt like ten minutes. {{ friend }}, who has had time to eat, nap and go off you slightly, says that it was not."
    do: [clock +1]
  - id: left-a-trace
    move: draw-attention
    weight: 3
    when: [attempt sneak or attempt tech, away boss, not mood danger, not attempt personal, not present target, not at diner, not at party, not at home, not length short]
    why: "You got away with it, but not cleanly."
    text: "It is only afterwards that you think of the camera. There is always a camera, and on Fridays {{ boss }} goes through the week's pictures with a sandwich."
    debt:
      title: "{{ boss }} is going to see the pictures"
      text: "{{ boss }} has got to the pictures early. You are sent one, of yourself looking furtive, under the subject line “Thoughts?”"
      do: ["regard boss -1: you were caught on camera"]
      avert:
        label: "Give {{ boss }} an innocent reason to find you in the pictures"
        when: [not mood danger, away boss]
        goal: sway
        roll: real-life
        tags: [personal, charm]
        success: "You write to report that you have been checking the fire exits in your own time. {{ boss }} replies with a thumb."
        failure: "Your message begins “Whatever it looks like”. There is no reply, but it has been forwarded."
  - id: friend-was-the-diversion
    move: strain-friendship
    weight: 3
    when: [attempt sneak, not same target friend, not attempt personal, not attempt help, goal learn or goal get or goal reach]
    why: "Somebody had to be looked at while you were not."
    text: "It worked because {{ friend }} was more noticeable than you were, in a spot that you had picked out for {{ friend.them }}. {{ friend.they }} {{ friend.have }} just worked out why it was that spot."
    do: ["regard friend -1: you needed a decoy and did not say so"]
  - id: dropped-on-the-way
    move: lose-gear
    weight: 2.5
    cast: {gear: [thing, loose]}
    when: [attempt athletics, not move feels, not attempt personal]
    why: "You needed both hands."
    text:
      - "There was a point at which you needed both hands, and one of them had {{ gear }} in it. You heard it land, eventually."
      - "You have arrived without {{ gear }}. It is back there somewhere, and back there is not a place that you are going."
    do: [lose gear]
  - id: outran-your-friend
    move: separate-them
    weight: 2
    when: [attempt athletics, goal reach or goal escape, spare friend, not finale, not attempt help, not attempt personal]
    why: "You were quicker than {{ friend }}."
    text: "You turn to say something to {{ friend }}, and say it to the air. From a long way back comes a voice telling you to go on, {{ friend.theyll }} catch up, {{ friend.they }} just need{{ friend.s }} to die a bit."
    do: [leave friend]
  - id: ruined-the-good-clothes
    move: real-life-intrudes
    weight: 1.5
    when: [attempt athletics or attempt fight, not finale, away kin, not attempt personal, not length short]
    tags: [family]
    why: "It was rough work, and {{ kin }} notices clothes."
    text: "There was a ripping sound in the middle of that. It was the good jacket, the one that {{ kin }} bought you for {{ words.ordeal }} and asks after by name."
    debt:
      title: "{{ kin }} has not seen the jacket yet"
      text: "{{ kin }} has found out about the jacket, and is not angry. You are sent the receipt, just so that you have it."
      do: ["regard kin -1: you ruined the good jacket"]
      avert:
        label: "Mend the good jacket before {{ kin }} sees it"
        when: [not mood danger, away kin]
        goal: mend
        roll: real-life
        tags: [personal, craft]
        success: "Six staples and some felt pen. It will pass, so long as you never again lift that arm."
        failure: "You pull the loose thread, to tidy it, and the sleeve comes off."
  - id: cannibalised
    move: lose-gear
    weight: 4
    cast: {gear: [thing, loose]}
    when: [attempt craft, not attempt personal]
    why: "The job needed one more part."
    text: "The job was one part short, and {{ gear }} was the right shape, once you had stood on it."
    do: [lose gear]
  - id: a-following
    move: draw-attention
    weight: 3
    when: [attempt perform, away rival, not mood danger, not finale, not attempt personal, not goal learn]
    why: "You were good, and {{ rival }} will hear of it."
    text: "It was good enough to be talked about, which means that {{ rival }} will hear of it by teatime. {{ rival.they }} had you down as no threat, and hate{{ rival.s }} having to refile."
    do: ["regard rival -1: you showed off"]
  - id: passenger-shaken
    move: strain-friendship
    weight: 4
    when: [attempt drive, not attempt personal]
    why: "{{ friend }} was a passenger."
    text: "{{ friend }} lets go of the door handle one finger at a time, and asks, conversationally, whether you saw the bollard."
    do: ["regard friend -1: you drove like that"]
  - id: missed-the-mentor
    move: real-life-intrudes
    weight: 0.8
    when: [move real-life, away mentor, not mood danger, not finale, scene 2+, not goal escape, not goal protect, not tagged you ordeal-in-hand, not attempt personal]
    why: "It took the time that you had promised to {{ mentor }}."
    text: "It has also taken you straight through the half-hour that {{ mentor }} had set aside to help you with {{ words.ordeal }}. {{ mentor.they }} will have got the good biscuits out."
    do: ["regard mentor -1: you did not come, and there were biscuits"]
  - id: ignored-the-calls
    move: real-life-intrudes
    weight: 0.3
    when: [away kin, not at home, not mood danger, not move weird, not attempt personal, not goal escape, not goal protect, not length short]
    favour: [tagged you want-free]
    tags: [family]
    why: "You could not do that and answer {{ kin }} as well."
    text: "You managed it by ignoring a buzzing in your pocket. That was {{ kin }}, five times. At six, {{ kin.they }} start{{ kin.s }} on the hospitals."
    debt:
      title: "{{ kin }} is about to start ringing round"
      text: "{{ kin }} has rung two hospitals and {{ boss }}. Everyone is glad that you are alive, and would like a word."
      do: ["regard kin -1: you did not pick up", "regard boss -1: your family rang at home"]
      avert:
        label: "Ring {{ kin }} back"
        when: [not mood danger, away kin]
        goal: mend
        roll: feels
        tags: [personal]
        success: "It was about whether you still like peas. You say that you do, with such feeling that {{ kin }} rings off quite moved."
        failure: "It is engaged. {{ kin }} has started."
  - id: made-it-look-easy
    move: draw-attention
    cast: {witness: [present, npc, human, not same friend, not same target]}
    when: [not move feels, not mood danger, not finale, not attempt personal, not goal protect]
    why: "{{ witness }} saw how you did it."
    text: "{{ witness }} has been watching, and seems less interested in the result than in where you learned to do that, and why."
    do: ["regard witness -1: you had a suspicious amount of practice"]
  - id: friend-did-the-dull-half
    move: strain-friendship
    when: [move real-life, not same target friend, not mood danger, not finale, not attempt personal]
    why: "{{ friend }} did some of that."
    text:
      - "“I did it,” you say. “We,” says {{ friend }}, who was doing the half that does not show. “It's a short word. You could have fitted it in.”"
    do: ["regard friend -1: you said “I” when it was “we”"]
  - id: eye-off-the-ball
    move: threat-advances
    weight: 1
    when: [attempt want, menace, clock 6-, not finale, not attempt buys-time]
    why: "You spent the time on your Want, and {{ menace }} did not."
    text:
      - "For a quarter of an hour you have had an ordinary life, with ordinary things at stake. {{ menace }} is all in favour, and has been making good use of the peace."
      - "“Not to spoil it,” says {{ friend }}, “but weren't we in the middle of something?” You were. {{ menace }} still is."
    do: [clock +1]
