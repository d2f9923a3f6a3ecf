# Complications for those who want to be free, or reunited.
complication:
  - id: kin-recruits-friend
    move: strain-friendship
    weight: 1.5
    when: [tagged you want-free, away kin, not mood danger, not finale, not tagged you want-won]
    tags: [family]
    why: "{{ kin }} feels you pulling away, and has found a source."
    text: "{{ friend }}'s phone lights up, and is turned over a moment too late. It is {{ kin }}, asking for today's report. “It's only been since Easter,” says {{ friend }}. “There was cake.”"
    do: [distrust you friend, "tie friend kin: reports, in return for cake"]
  - id: kin-cuts-the-money
    move: real-life-intrudes
    when: [tagged you want-free, away kin, not mood danger, not finale, not tagged you want-won, not length short]
    tags: [family]
    why: "You want to be free of {{ kin }}, who pays for things."
    text: "{{ kin }} can sense independence at a distance of miles. A message arrives: since you are so grown up now, you will want to be paying for your own phone, from Friday."
    debt:
      title: "the phone bill is yours from Friday"
      text: "You have had to ask {{ kin }} for the phone money after all. It was handed over at once, with a tender smile that you will be paying off for years."
      do: ["regard kin -1: you came back for money inside a week"]
      avert:
        label: "Sell something, and pay your own phone bill"
        when: [not mood danger]
        goal: get
        roll: real-life
        tags: [personal]
        success: "A stranger online gives you forty for the exercise bicycle that {{ kin }} bought you as a hint. It is the best bill that you have ever paid."
        do: [nearer you]
        failure: "The only offer for anything that you own is from {{ kin }}, under a false name."
  - id: kin-is-frail
    move: want-obstacle
    when: [tagged you want-free, not missing kin, not mood danger, not finale, not tagged you want-won]
    tags: [family]
    why: "It would be easier to leave someone who was only a tyrant."
    text: "It comes to you, at the least useful moment, why {{ kin }} tries to run your life. {{ kin }} is afraid of {{ kin.fear }}. You had been counting on a simple tyrant."
    do: ["fact kin-is-afraid: {{ kin }} is afraid of {{ kin.fear }}."]
  - id: you-sound-like-kin
    move: strain-friendship
    when: [tagged you want-free, not same target friend, not tagged you want-won]
    tags: [family]
    why: "You were brought up by an expert."
    text: "You tell {{ friend }} to stand up straight and let you handle things. It comes out in {{ kin }}'s exact voice, with the little sigh."
    do: ["regard friend -1: you sounded just like {{ kin }}"]
  - id: menace-befriends-kin
    move: big-bad-meddles
    when: [tagged you want-free, menace, away kin, not finale, clock 6-, not tagged you want-won]
    tags: [family]
    why: "{{ menace }} and {{ kin }} both want you kept at home."
    text: "{{ kin }} writes to say that you should stay in more, and has arranged it. The hours that you lose suit {{ menace }} very well."
    do: [clock +1]

  - id: friend-is-the-understudy
    move: strain-friendship
    weight: 1.5
    when: [tagged you want-reunited, not mood danger, not finale, not tagged you want-won]
    why: "You want {{ old_friend }} back, and {{ friend }} can count."
    text: "“When you've got {{ old_friend }} back,” says {{ friend }}, to {{ friend.their }} shoes, “do I hand in a badge, or how does it work?”"
    do: ["regard friend -1: you were so keen to have {{ old_friend }} back"]
  - id: old-joke-misfires
    move: misunderstanding
    weight: 1.5
    when: [tagged you want-reunited, present old_friend, not mood danger, not finale, not tagged you want-won]
    why: "You and {{ old_friend }} remember things differently."
    text: "You throw in the old nickname, for luck. “I always hated that,” says {{ old_friend }}. “Did you really never know?”"
    do: ["regard old_friend -1: you used the nickname"]
  - id: old-friend-double-booked
    move: real-life-intrudes
    when: [tagged you want-reunited, away old_friend, not mood danger, not finale, not tagged you want-won, not length short]
    why: "{{ old_friend }} has picked this week of all weeks."
    text: "After all this time, {{ old_friend }} writes: “Free in an hour if you are. No worries if not.” You are not, and there would be worries."
    debt:
      title: "{{ old_friend }} is waiting for an answer"
      text: "“Ignore that, wrong person!” writes {{ old_friend }}. The first message had your name in it."
      do: ["regard old_friend -1: you never answered"]
      avert:
        label: "Answer {{ old_friend }} with a no that sounds like a yes"
        when: [not mood danger, away old_friend]
        goal: mend
        roll: feels
        tags: [personal]
        success: "You send three other times, all of them this week. {{ old_friend }} picks two."
        do: ["regard old_friend +1: you offered three other times"]
        failure: "You write “We must!”, see how it looks, and delete it. The three dots will have shown."
  - id: menace-wears-the-past
    move: big-bad-meddles
    when: [tagged you want-reunited, menace, not finale, clock 6-, not tagged you want-won, away old_friend]
    why: "{{ menace }} has found out whom you miss."
    text: "Just behind you, {{ old_friend }} laughs, the way {{ old_friend.they }} used to, years ago. You have turned round before you can stop. Now {{ menace }} knows what makes you turn round."
    do: [clock +1]
  - id: rival-has-adopted-them
    move: want-obstacle
    when: [tagged you want-reunited, away rival, not mood danger, not finale, not tagged you want-won]
    why: "{{ old_friend }} has not been sitting alone all this time."
    text: "It turns out that the gap you left in {{ old_friend }}'s week has been filled. {{ rival }} has Thursdays, and has been hearing all about you."
    do: ["tie old_friend rival: a lot of confiding", "regard rival -1: you came back for {{ old_friend }}"]
