# One success, in dealing with someone: it works, and there is a price.
cost:
  - id: favour-in-return
    move: owe-a-favour
    weight: 2
    when: [goal sway or goal get or goal learn, npc target, peer target, not same target friend, not attempt help, not mood danger, not attempt personal, not same target crush, not same target old_friend, not length short]
    why: "{{ target }} gave you something, and keeps accounts."
    text:
      - "“You owe me, though,” says {{ target }}, and has a figure in mind: two pages on anything sensible, with {{ target.their }} name at the top, by tomorrow."
    debt:
      title: "the two pages that you owe {{ target }}"
      text: "{{ target }} has had to hand in a blank sheet with a name on it, and has told several people whose fault that was."
      do: ["regard target -2: you never wrote the two pages"]
      avert:
        label: "Knock out the two pages for {{ target }}"
        when: [not mood danger]
        goal: mend
        roll: real-life
        tags: [personal, study]
        success: "With wide margins and the word “moreover”, it comes to two pages exactly. Annoyingly, it is better than your own."
        do: ["regard target +1: you paid up"]
        failure: "You produce a title, and underline it."
  - id: volunteered
    move: owe-a-favour
    weight: 2
    when: [goal sway or goal get or goal learn, npc target, adult target, human target, not same target kin, not attempt help, not mood danger, not attempt personal, extra target or same target boss or same target mentor, not length short]
    why: "{{ target }} has done you a turn, and has jobs that need doing."
    text: "“And since you're so keen,” adds {{ target }}, and you find that you have volunteered. It involves Saturday, a rota and two hundred chairs."
    debt:
      title: "{{ target }}'s two hundred chairs"
      move: real-life-intrudes
      text: "{{ target }} has moved the two hundred chairs alone, and sends word that {{ target.their }} back will probably be all right."
      do: ["regard target -1: you never came about the chairs"]
      avert:
        label: "Ring round for someone to do {{ target }}'s chairs"
        when: [not mood danger]
        goal: sway
        roll: real-life
        tags: [personal, charm]
        success: "You describe it to four people as a leadership opportunity. Three of them ask if there is a certificate."
        failure: "It is remarkable how many of your acquaintances have a funeral on Saturday."
  - id: pushed-too-hard
    move: strain-friendship
    weight: 2
    when: [goal sway or goal learn, npc target, human target, not attempt help, not attempt want, not finale, not attempt personal]
    why: "{{ target }} gave way, and did not enjoy it."
    text:
      - "A moment later {{ target }} seems to hear how much {{ target.they }} {{ target.have }} given away, and to count back to who got it out of {{ target.them }}."
      - "“You're good at this,” says {{ target }}. It is not a compliment; it is more of a note for next time."
    do: ["regard target -1: you knew just where to push"]
  - id: secret-for-secret
    move: expose-secret
    weight: 2.5
    when: [move feels, has-secret you, npc target, human target, not mood danger, not finale, not attempt personal]
    why: "{{ target }} opened up, and wanted something back."
    text:
      - "“Now you,” says {{ target }}. “Fair's fair.” Nothing small will do, and so {{ target }} becomes the first person to hear that you {{ you.secret }}."
      - "It took a little honesty to get there, and you misjudged the dose. Somewhere in the middle you let slip that you {{ you.secret }}."
    do: [expose you target]
  - id: friend-feels-replaced
    move: strain-friendship
    weight: 1.5
    when: [move feels, peer target, not same target friend, not mood danger, not finale, npc target]
    why: "{{ friend }} watched you get on well with {{ target }}."
    text:
      - "{{ friend }} has been holding your things throughout. “You never use that voice on me,” {{ friend.they }} remark{{ friend.s }}, handing them back one at a time."
      - "“You and {{ target }} get on,” says {{ friend }} lightly. “That's nice. I counted the ceiling.”"
    do: ["regard friend -1: you had so much time for {{ target }}"]
  - id: friend-sees-the-technique
    move: strain-friendship
    weight: 3
    when: [attempt charm, trusts friend you, not same target friend, not attempt help, not attempt personal]
    why: "{{ friend }} trusts you, and has just seen how you do it."
    text: "{{ friend }} has been watching your face. “That's the one you did when you borrowed my bike,” {{ friend.they }} murmur{{ friend.s }}. “I thought that was just for me.”"
    do: [distrust friend you]
  - id: spent-friends-story
    move: strain-friendship
    weight: 1.5
    when: [goal sway, npc target, human target, not same target friend, not mood danger, not finale, not attempt personal]
    why: "You needed something to offer {{ target }}, and {{ friend }} was to hand."
    text: "Along the way you promised {{ target }} that {{ friend }} would be glad to help with anything, any time. This is the first that {{ friend }} has heard of being glad."
    do: ["regard friend -1: you gave away {{ friend.their }} weekend"]
  - id: leaves-a-deposit
    move: lose-gear
    weight: 1.5
    cast: {gear: [thing, loose]}
    when: [goal sway or goal get, npc target, not same target friend, not attempt help, not mood danger, not finale, not attempt personal, not same target crush, not same target old_friend, not same target kin, not same target mentor]
    why: "{{ target }} wanted security, and you had {{ gear }}."
    text:
      - "{{ target }} would like something to hold on to, as a sign of good faith, and has already chosen {{ gear }}."
      - "There is the matter of a deposit. {{ target }} looks you up and down like a bailiff, and settles on {{ gear }}."
    do: [give gear target]
  - id: whole-life-story
    move: lose-time
    weight: 2
    when: [move feels, npc target, human target, menace, clock 6-, not mood danger, not finale, not attempt personal, not attempt buys-time]
    why: "Once {{ target }} had started, there was no polite way out."
    text:
      - "Having started, {{ target }} goes on. It emerges that {{ target.they }} want{{ target.s }} {{ target.want }}, and {{ target.have }} reasons, in order. It is most of an hour before there is a gap."
      - "It cannot be hurried, and you do not hurry it. But all the time that you are giving {{ target }}, you are also giving {{ menace }}."
    do: [clock +1]
  - id: grudge-has-a-price
    move: owe-a-favour
    weight: 4
    when: [old-grudge target, not likes target, not tagged target apologised, not grateful target or old-kindness target, human target, move feels, not goal protect, not attempt sacrifice, not mood danger, not attempt personal, not length short]
    why: "{{ target }} has not forgotten that {{ target.grudge }}."
    text: "All the same, {{ target }} has not forgotten that {{ target.grudge }}. “I want an apology for that. In writing, with reasons.”"
    debt:
      title: "the written apology that {{ target }} expects"
      move: strain-friendship
      text: "{{ target }} has stopped checking for your apology, and has begun composing it for you. That version is much harsher."
      do: ["regard target -1: the apology never came"]
      avert:
        label: "Write {{ target }} that apology"
        when: [not mood danger]
        goal: mend
        roll: feels
        tags: [personal]
        success: "The third draft is the first without the word “if” in it. {{ target }} corrects one spelling and accepts the rest."
        do: ["regard target +1: you put it in writing"]
        failure: "Read back, it is mainly an account of your own difficult week. You do not send it."
  - id: kindness-used-up
    move: owe-a-favour
    weight: 2.5
    when: [old-kindness target, npc target, goal sway or goal get or goal learn, not attempt help, not attempt want, ally target, not attempt personal, not same target friend]
    why: "{{ target }} owed you, and now does not."
    text: "{{ target }} has given way further than {{ target.they }} meant to, out of fondness, and has noticed. “Don't make a habit of it.” It seems that there was a balance, and you have just drawn on it."
    do: ["regard target -1: you leaned on a soft spot"]
  - id: keep-my-name-out
    move: endanger-someone
    weight: 2
    when: [goal learn or goal sway, npc target, human target, menace, not attempt want, not same target friend, not mood quiet, not attempt personal, not same target crush, not same target old_friend, not same target kin, not length short]
    why: "{{ target }} helped you, and {{ menace }} may notice."
    text: "“You didn't get that from me,” says {{ target }}, looking over one shoulder. It is a little late. You both have the cold feeling that something was listening."
    debt:
      title: "{{ menace }} knows that {{ target }} helped you"
      text: "{{ target }} has not slept. Something stood at the end of the bed until six, not doing anything, and {{ target.they }} know{{ target.s }} whose fault that is."
      do: ["regard target -2: helping you brought something to the house"]
      avert:
        label: "Draw the attention away from {{ target }}"
        goal: protect
        roll: weird
        tags: [occult]
        success: "You announce, to nobody, three times, that you worked it all out by yourself. There is a sense of a name being crossed out and yours written in."
        failure: "You declare loudly that {{ target }} had nothing to do with it, which supplies the spelling."
  - id: monster-wants-a-memory
    move: weird-mark
    weight: 3
    when: [npc target, not human target, goal sway or goal get or goal learn, not likes target]
    why: "{{ target }} is not human, and does not deal in money."
    text: "{{ target }} takes a small fee, and you cannot think what. Then {{ friend }} mentions the day that the two of you met, and you ask what happened."
    do: ["regard friend -1: you forgot how the two of you met"]
  - id: monster-takes-to-you
    move: big-bad-meddles
    weight: 3
    when: [npc target, not human target, menace, clock 6-, not finale, not likes target, not attempt buys-time]
    why: "{{ target }} has learned something from dealing with you."
    text: "{{ target }} has found this most instructive. Nobody has tried that before, and it is plain that nobody will be able to try it again."
    do: [clock +1]
  - id: help-takes-your-share
    move: lose-gear
    weight: 3
    cast: {gear: [thing, loose]}
    when: [attempt help, human target, not mood danger, not attempt personal, goal protect or goal mend]
    why: "{{ target }} needed it more than you did."
    text: "Somewhere in this {{ target }} has ended up holding {{ gear }}, and is holding it like a rail on a boat. There is no decent way to ask for it back."
    do: [give gear target]
  - id: help-becomes-a-promise
    move: owe-a-favour
    weight: 3
    when: [attempt help, human target, not mood danger, not attempt personal, goal protect or goal mend, peer target, not length short]
    why: "{{ target }} has started to rely on you."
    text: "“You'll check on me later?” says {{ target }}. “You don't have to. But you will?” It has the sound of something that will be stayed up for."
    debt:
      title: "{{ target }} is counting on you to check in"
      move: strain-friendship
      text: "A message from {{ target }}: “Don't worry about checking in, I can see you're busy.” It has been edited twice."
      do: ["regard target -1: you never checked in"]
      avert:
        label: "Check on {{ target }}, as you promised"
        when: [not mood danger]
        goal: mend
        success: "It takes ninety seconds. {{ target }} is fine, and says so, and is audibly finer for having been asked."
  - id: overheard-by-bystander
    move: misunderstanding
    cast: {witness: [present, npc, human, not same friend, not same target]}
    when: [move feels, not mood danger, not finale, not attempt personal, present target, not attempt sneak]
    why: "{{ witness }} caught half of it."
    text: "{{ witness }} caught about one word in three of that, and has assembled them into something much worse."
    do: ["regard witness -1: you were overheard plotting"]
  - id: seen-together
    move: misunderstanding
    when: [move feels, peer target, npc target, away old_friend, tagged here public, not same target friend, not mood danger, not finale]
    favour: [tagged you want-reunited]
    why: "This is a public place, and {{ old_friend }} still notices whom you talk to."
    text: "Over {{ target }}'s shoulder you see {{ old_friend }}, who had been coming over with something to say. {{ old_friend.they }} see{{ old_friend.s }} how well it is going, and turn{{ old_friend.s }} it into a walk to somewhere else."
    do: ["regard old_friend -1: you were busy with {{ target }}"]
  - id: friend-owed-an-evening
    move: owe-a-favour
    weight: 0.15
    when: [companion friend, not same target friend, not mood danger, not attempt help, not same-want you friend, not length short]
    favour: [attempt want]
    why: "{{ friend }} backed you up, and has a Want too."
    text: "“That's another one I've stood through,” says {{ friend }}. “Next, we do mine.” {{ friend.they }} want{{ friend.s }} {{ friend.want }}, and {{ friend.have }} been very patient."
    debt:
      title: "it is {{ friend }}'s turn"
      move: strain-friendship
      text: "{{ friend }} has stopped bringing up whose turn it is. {{ friend.they }} went and did the difficult part alone, and will not say how it went."
      do: ["regard friend -1: you never gave anyone else a turn", distrust friend you]
      avert:
        label: "Give {{ friend }}'s problem ten proper minutes"
        when: [not mood danger]
        goal: mend
        target: friend
        roll: feels
        tags: [personal, help]
        success: "You listen to the end without mentioning yourself once. Somewhere in minute eight {{ friend }} hears {{ friend.themself }} say what to do next."
        do: [nearer friend]
        failure: "You say that it reminds you of your own situation, and are four minutes into that before you notice."
