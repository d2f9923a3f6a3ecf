# No successes, in something small or close to home: an action tagged `personal`, or talk with one of the regular cast.
failure:
  - id: kin-takes-it-to-heart
    move: strain-friendship
    weight: 2
    when: [same target kin, not mood danger, not finale]
    tags: [family]
    why: "{{ kin }} feels more than {{ kin.they }} let{{ kin.s }} on."
    text:
      - "You sigh. It is only a small one, but {{ kin }} has been collecting your sighs since you were four, and knows just where this goes in the set."
      - "You say “never mind” in the voice that you had at thirteen. {{ kin }} answers in the one that {{ kin.they }} had then, and there you both are."
    do: ["regard kin -1: you sighed at the wrong moment"]
  - id: kin-turns-to-friend
    move: expose-secret
    when: [present kin, attempt personal, has-secret friend, not mood danger, same target kin or attempt side, not attempt parting]
    why: "{{ kin }} changes the subject by questioning your friends."
    text: "To change the subject, {{ kin }} turns to {{ friend }} and asks one mild question. Nobody has ever withstood it. Within a minute it has come out that {{ friend }} {{ friend.secret }}."
    do: [expose friend kin, expose friend you]
  - id: crush-gets-polite
    move: misunderstanding
    weight: 2
    when: [same target crush, not mood danger, not finale]
    why: "{{ crush }} cannot tell nerves from boredom."
    text:
      - "To recover, you try looking as though you do not much care. It is the first thing today that you have done convincingly, and {{ crush }} believes it."
      - "You become very busy with your sleeve. {{ crush }}, who had been about to say something else, decides that you would rather {{ crush.they }} did not."
    do: ["regard crush -1: you seemed to want to be somewhere else"]
  - id: old-friend-counts-the-years
    move: strain-friendship
    weight: 2
    when: [same target old_friend, not mood danger, not finale]
    why: "You and {{ old_friend }} are out of practice."
    text:
      - "There is a silence. The two of you used to be good at those, and {{ old_friend }} has noticed that this one needs filling."
      - "You say “same old {{ old_friend }}”, to smooth it over. {{ old_friend.they }} {{ old_friend.have }} worked hard to change, and had hoped that it showed."
    do: ["regard old_friend -1: you were talking to somebody from years ago"]
  - id: mentor-expected-more
    move: strain-friendship
    weight: 2
    when: [same target mentor, not mood danger, not finale]
    why: "{{ mentor }} thinks highly of you, which is a burden."
    text: "{{ mentor }} is not cross, only disappointed. You would much rather have been shouted at."
    do: ["regard mentor -1: you made a long day longer"]
  - id: rival-keeps-it
    move: draw-attention
    weight: 2
    when: [present rival, attempt personal, not mood danger]
    why: "{{ rival }} was there to see it."
    text:
      - "{{ rival }} does not gloat. {{ rival.they }} just close{{ rival.s }} {{ rival.their }} eyes for a second, saving your mistake for later use."
      - "For a moment there {{ rival }} had been in danger of taking you seriously, and you can see the relief."
    do: ["regard rival -1: you made a fool of yourself"]
  - id: boss-makes-a-note
    move: real-life-intrudes
    weight: 2
    when: [present boss, attempt personal, not mood danger, present target or goal sway or goal protect]
    why: "{{ boss }} has a say in {{ words.ordeal }}, and a memory."
    text: "{{ boss }} gives you the look of someone attaching a face to a name, for later. It occurs to you who has the last word on {{ words.ordeal }}."
    do: ["regard boss -1: you caused a disturbance"]
  - id: friend-goes-quiet
    move: strain-friendship
    weight: 1.5
    when: [attempt personal, companion target or same target friend, not mood danger, not attempt parting]
    why: "It is easiest to be clumsy with those whom you know best."
    text:
      - "“It's fine,” says {{ target }}. You have known {{ target.them }} long enough to know eleven kinds of fine, and this is the ninth."
      - "You try a joke, the one that always works. {{ target }} lets it go by like somebody else's bus."
    do: ["regard target -1: you got it wrong, and then made a joke"]
  - id: friend-needs-a-minute
    move: owe-a-favour
    weight: 1.5
    when: [attempt personal, companion target or same target friend, not mood danger, move feels, not attempt parting, not length short]
    why: "{{ target }} has been left with something unsaid."
    text: "“We'll talk about it later,” says {{ target }}. The two of you have never in your lives talked about anything later."
    debt:
      title: "the talk that you and {{ target }} are not having"
      move: strain-friendship
      text: "Later has come and gone. {{ target }} has had the talk without you, doing both parts, and you came out of it badly."
      do: ["regard target -1: you said “later”, and later never came", distrust target you]
      avert:
        label: "Tell {{ target }} that it is later now"
        when: [not mood danger, present target]
        goal: mend
        target: target
        success: "It takes about a minute, and most of that is both of you saying “no, you”. {{ target }} had been dreading it too."
  - id: lies-awake
    move: lose-time
    when: [attempt personal, move feels, menace, clock 6-]
    why: "Your mind is on this now, and not on {{ menace }}."
    text:
      - "That is going to be played back to you all day, with commentary. It will take up the part of your head that had been keeping an eye on {{ menace }}."
      - "You will think of what you should have said, and then of a better one. It is hours of work, and {{ menace }} is glad of them."
    do: [clock +1]
  - id: menace-enjoys-it
    move: big-bad-meddles
    weight: 0.4
    when: [attempt personal, menace, clock 2+, clock 6-]
    why: "{{ menace }} does well out of people's bad days."
    text: "You spend the next hour brooding on it. That is an hour in which nobody does anything about {{ menace }}."
    do: [clock +1]
  - id: small-job-sprawls
    move: lose-time
    weight: 1.5
    when: [attempt personal, move real-life, menace, clock 6-, not present target]
    why: "Small things take longest, and {{ menace }} does not wait."
    text:
      - "It is a small defeat, but it has somehow taken an hour, and {{ menace }} can do a lot with an hour."
      - "It takes three more goes to be sure that it is hopeless. That is three goes' worth of peace and quiet for {{ menace }}."
    do: [clock +1]
  - id: flustered-and-forgetful
    move: lose-gear
    weight: 0.6
    cast: {gear: [thing, loose]}
    when: [attempt personal, not at home, not mood danger]
    why: "You were flustered, and holding {{ gear }}."
    text:
      - "In your fluster you put {{ gear }} down somewhere sensible. That is the last that anyone sees of it."
      - "It is a day for things going wrong in pairs. You have also, at some point, stopped having {{ gear }}."
    do: [lose gear]
  - id: friend-winces
    move: strain-friendship
    when: [attempt personal, not same target friend, move real-life, not mood danger, not attempt want, not attempt parting]
    why: "{{ friend }} was there, and has a face."
    text: "{{ friend }} is carefully not laughing. You ask {{ friend.them }} to stop not laughing, rather sharply, and then it is not funny any more."
    do: ["regard friend -1: you took it out on the nearest person"]
  - id: onlooker-is-embarrassed
    move: draw-attention
    cast: {witness: [present, npc, human, not same friend, not same target, not same rival, not same boss]}
    when: [attempt personal, not mood danger, not attempt parting]
    why: "{{ witness }} could not help noticing."
    text: "{{ witness }} has the decency to look at something else. You had been hoping to make a better impression than that."
    do: ["regard witness -1: you were all thumbs"]
