# No successes, in dealing with someone.
failure:
  - id: taken-for-a-threat
    move: misunderstanding
    weight: 2
    when: [goal sway, npc target, human target, not mood danger, not finale, not attempt help, not attempt want, not attempt personal, not same target crush, not same target old_friend, not same target kin, not likes target]
    why: "You pushed {{ target }}, and it could be heard two ways."
    text:
      - "{{ target }} goes back over what you said, finds a way of hearing it that involves kneecaps, and moves a step further off."
      - "“Is that a threat?” asks {{ target }}. You say no, and then, fatally, “not as such”."
    do: ["regard target -1: you made what sounded like a threat"]
  - id: taken-for-a-joke
    move: misunderstanding
    weight: 2
    when: [move feels, npc target, peer target, not finale, not mood danger, not same target friend, not attempt personal]
    why: "{{ target }} is your own age, and expects to be laughed at."
    text: "{{ friend }} picks this moment to swallow a cough. {{ target }} looks from one of you to the other, and concludes that the whole conversation was a dare."
    do: ["regard target -1: you seemed to be doing it for a laugh"]
  - id: old-grudge-aired
    move: strain-friendship
    weight: 4
    when: [move feels, not goal mend, old-grudge target, human target, not ally target, not tagged target apologised, not grateful target or old-kindness target]
    why: "{{ target }} has not forgotten that {{ target.grudge }}."
    text:
      - "It does not help that {{ target }} is still cross that {{ target.grudge }}, and now brings that up as well."
      - "{{ target }} is in no mood to meet you halfway, and has not forgotten that {{ target.grudge }}."
    do: ["regard target -1"]
  - id: kindness-recounted
    move: misunderstanding
    weight: 3
    when: [goal sway or goal get or goal learn, old-kindness target, npc target, human target, not attempt help, not finale, typed]
    why: "{{ target }} was grateful to you, and now wonders what it was for."
    text: "{{ target }} had thought it nice that {{ target.kindness }}. “I didn't realise I'd be asked to pay it back.”"
    do: ["regard target -1: your kindness turned out to have a bill attached"]
  - id: trod-on-the-fear
    move: misunderstanding
    weight: 2
    when: [move feels, npc target, human target, has-secret target, not same target friend, not attempt parting]
    why: "{{ target }} has a sore spot, and you did not know where."
    text: "Too late, you see what you have trodden on. {{ target }} is afraid of {{ target.fear }}, and thinks that you knew it and aimed."
    do: ["regard target -1: you went straight for the sore spot"]
  - id: overshared
    move: expose-secret
    weight: 1.2
    when: [move feels, has-secret you, npc target, human target, not mood danger, not finale, not same target friend, not attempt parting]
    why: "You kept talking, and you have something to hide."
    text:
      - "To fill the silence you keep talking, and the silence turns out to be longer than your supply of harmless things. {{ target }}'s eyebrows go up."
      - "You offer {{ target }} a small confidence, to get things moving. The big one is attached to it, and comes out too."
    do: [expose you target]
  - id: friend-vouches-badly
    move: expose-secret
    weight: 1.5
    when: [goal sway, has-secret friend, npc target, human target, not same target friend, not mood danger, not finale, not attempt personal]
    why: "{{ friend }} tried to rescue you, and has a secret."
    text: "“Look, nobody's perfect,” says {{ friend }}, coming to your rescue, and gives {{ target }} an example. It is a much bigger example than the occasion called for."
    do: [expose friend target, expose friend you, "regard friend -1: it took a secret to get you out of trouble"]
  - id: going-to-the-boss
    move: draw-attention
    weight: 1.5
    when: [goal sway or goal learn or goal get, npc target, human target, not likes target, away boss, not same target rival, not same target kin, not tagged here private, not mood danger, not attempt personal, not same target crush, not same target old_friend, not length short]
    why: "{{ target }} owes you nothing, and knows who is in charge."
    text: "{{ target }} asks how you spell your name, and whether it is {{ boss }} who is responsible for you. Neither question sounds like the start of a friendship."
    debt:
      title: "{{ target }} means to complain to {{ boss }}"
      move: real-life-intrudes
      text: "{{ target }}'s complaint has reached {{ boss }}, and improved on the journey. There is now a folder with your name on it, and it is not the thin kind."
      do: ["regard boss -2: you were the subject of a complaint"]
      avert:
        label: "Get your side of it to {{ boss }} before {{ target }} does"
        when: [not mood danger, away boss]
        goal: sway
        roll: real-life
        tags: [personal, charm]
        success: "You send {{ boss }} an account so long and so dull that nobody could face hearing it a second time."
        failure: "“What incident?” replies {{ boss }}, who had not heard, and will now be listening out for it."
  - id: story-will-travel
    move: draw-attention
    weight: 1.5
    when: [move feels, npc target, peer target, not likes target, not same target crush, not same target old_friend, away crush, not mood danger, not attempt personal, not length short]
    why: "{{ target }} now has a good story, and you are in it."
    text: "{{ target }} repeats your last sentence under {{ target.their }} breath, getting the voice right. That is a person learning something by heart for later."
    debt:
      title: "{{ target }} is working up an impression of you"
      text: "{{ target }}'s impression of you has gone on tour. {{ crush }} caught an early performance, and now cannot look at you with a straight face."
      do: ["regard crush -1: you were the joke of the week"]
      avert:
        label: "Tell the story against yourself before {{ target }} can"
        when: [not mood danger]
        goal: sway
        roll: feels
        tags: [personal, perform]
        success: "You send your own version to everyone you know, with the worst part first. Anything that {{ target }} does now will be a cover."
        failure: "Your version gets two replies. Both ask whether {{ target }} has one."
  - id: asked-too-much
    move: threat-advances
    weight: 2
    when: [goal learn, npc target, menace, clock 6-, not finale, not attempt want, not same target friend, not mood quiet, not attempt personal]
    why: "Your questions told {{ target }} more than the answers told you."
    text:
      - "Going back over it, you count who learned what. You got nothing, and {{ target }} got a full list of everything that you do not yet know about {{ menace }}."
      - "“Who else have you been asking?” says {{ target }}, and you have answered before you notice that it is not your turn."
    do: [clock +1]
  - id: adult-is-concerned
    move: real-life-intrudes
    weight: 2
    when: [adult target, npc target, human target, away kin, not mood danger, not dislikes target, not attempt want, move feels, not attempt personal, not attempt charm, not length short]
    why: "{{ target }} is a responsible adult, which is the trouble."
    text: "{{ target }} tilts {{ target.their }} head and asks if you have been sleeping. It is the kind of concern that rings your family."
    debt:
      title: "{{ target }} is going to have a word with {{ kin }}"
      tags: [family]
      text: "{{ kin }} has had a call from {{ target }}, and has read an article. You are now to report your whereabouts on the hour, with a photograph of a vegetable."
      do: ["regard kin -1: it took an outsider to say that something was wrong"]
      avert:
        label: "Ring {{ kin }} first, and sound well rested"
        when: [not mood danger, away kin]
        goal: sway
        roll: feels
        tags: [personal, charm]
        success: "You mention an early night and a salad. {{ kin }} is so pleased that any later caller will be taken for a crank."
        failure: "“You never ring,” says {{ kin }}. “What's happened?”"
  - id: friend-takes-their-side
    move: strain-friendship
    weight: 1.5
    when: [goal sway, human target, not same target friend, not mood danger, not finale, npc target, not attempt parting]
    why: "{{ friend }} heard both sides."
    text:
      - "“To be fair,” says {{ friend }}, and is then fair, for some time, entirely in {{ target }}'s direction."
      - "{{ friend }} is embarrassed for you, and apologises to {{ target }} on your behalf. It sounds well practised."
    do: ["regard friend -1: you were embarrassing in front of {{ target }}"]
  - id: help-stings
    move: strain-friendship
    weight: 4
    when: [attempt help, human target, not mood danger, not finale, not attempt personal, peer target]
    why: "You tried to help {{ target }}, and it felt like pity."
    text:
      - "“I'm not a project,” says {{ target }}. It is said quietly, which {{ target }} keeps for things that are meant."
      - "{{ target }} thanks you for trying, in the voice that people use for a knitted present."
    do: ["regard target -1: your help felt like pity"]
  - id: friend-stops-leaning
    move: strain-friendship
    weight: 3
    when: [attempt help, trusts friend you, same target friend or not present target, not attempt personal, goal protect or goal mend]
    why: "{{ friend }} was relying on you."
    text:
      - "{{ friend }} had not made a second plan, because there was you. You watch {{ friend.them }} decide always to have one from now on."
      - "“No, you tried,” says {{ friend }}, kindly. It is the voice that {{ friend.they }} use{{ friend.s }} for people who are not going to be asked again."
      - "{{ friend }} has always stood just behind your shoulder when things go wrong, and now goes and stands somewhere with its own exit."
    do: [distrust friend you]
  - id: monster-takes-interest
    move: big-bad-meddles
    weight: 3
    when: [npc target, not human target, menace, not finale, clock 6-]
    why: "{{ target }} is not human, and has now noticed you properly."
    text:
      - "Until now {{ target }} had you down as part of the furniture. You are given a long, thorough going-over, and moved to a different list."
      - "{{ target }} says your name, trying the weight of it, and then the middle one, which you have never told anybody."
    do: [clock +1, "regard target -1: you got in the way"]
  - id: monster-keeps-a-token
    move: lose-gear
    weight: 2
    cast: {gear: [thing, loose]}
    when: [npc target, not human target, goal sway or goal get or goal learn]
    why: "{{ target }} does not give audiences for nothing."
    text: "There is, it appears, a charge for wasting {{ target }}'s time. You do not see it collected. You only notice that you are lighter by {{ gear }}."
    do: [lose gear]
  - id: lie-needs-feeding
    move: owe-a-favour
    weight: 2
    when: [attempt charm or attempt perform, npc target, human target, away mentor, not mood danger, not attempt help, not attempt want, not attempt personal, not length short]
    why: "Charm failed, so you reached for a name."
    text: "Floundering, you say that {{ mentor }} sent you. “Really?” says {{ target }}. “I'll mention it.”"
    debt:
      title: "{{ target }} will check your story with {{ mentor }}"
      move: strain-friendship
      text: "A note comes from {{ mentor }}. “I gather that I sent you to {{ target }}. Do let me know if I do anything else.”"
      do: ["regard mentor -2: you borrowed a good name without asking"]
      avert:
        label: "Ring {{ mentor }} and own up to using the name"
        when: [not mood danger, away mentor]
        goal: mend
        roll: feels
        tags: [personal]
        success: "There is a long sigh down the line. “Then I suppose I sent you,” says {{ mentor }}. “Was I at least polite?”"
        failure: "You get the answering machine, and it cuts you off just after “I've told a lie about you”."
  - id: bystander-judges
    move: draw-attention
    weight: 0.5
    cast: {witness: [present, npc, human, not same friend, not same target]}
    when: [not mood danger, not finale, not attempt personal, not attempt help]
    favour: [grudge witness]
    why: "{{ witness }} had a clear view."
    text:
      - "{{ witness }} saw all of that, and has the look of someone moving you from one mental drawer to a lower one."
      - "“Was that the plan?” asks {{ witness }}. It is a sincere question, which is what makes it so bad."
    do: ["regard witness -1: you made a hash of it in plain view"]
  - id: rival-saw-it
    move: draw-attention
    when: [away rival, tagged here public, not mood danger, not finale, move feels or move real-life, not attempt personal, not goal escape, not goal protect, not attempt sneak]
    favour: [grudge rival, tagged you want-revenge]
    why: "This is a public place, and {{ rival }} never misses your bad days."
    text: "“Don't stop on my account,” says {{ rival }}, who has never once been passing when you did something well."
    do: [arrive rival, "regard rival -1: you put on quite a show"]
  - id: friend-has-had-enough
    move: separate-them
    weight: 1
    when: [old-grudge friend, not ally friend, not tagged friend apologised, spare friend, beats 2+, not mood danger, not finale, not same target friend, typed or improvised]
    why: "{{ friend }} was already sore that {{ friend.grudge }}."
    text: "It was bad enough that {{ friend.grudge }}. “I'm going to go and stand somewhere you aren't,” says {{ friend }}. It is not far, but it is far enough."
    do: [leave friend]
  - id: snapped-at-friend
    move: strain-friendship
    when: [not mood danger, not finale, not same target friend, move real-life or move weird, not attempt personal]
    why: "{{ friend }} was there, with advice."
    text:
      - "{{ friend }} explains what you should have done. You ask where this expert was a minute ago, and it comes out about twice as loud as it needed to."
      - "“I did say,” says {{ friend }}, who did not. The argument about whether {{ friend.they }} said is short, stupid and leaves a mark."
    do: ["regard friend -1: you got snappish when it went wrong"]
  - id: secret-used-against-you
    move: owe-a-favour
    weight: 4
    when: [knows-secret target you, npc target, not likes target, not finale, not mood danger, not attempt personal, not same target crush, not same target old_friend, not same target kin, not length short]
    why: "{{ target }} knows your secret, and you have just been a nuisance."
    text: "“It's a lot of noise,” says {{ target }}, “from someone who {{ you.secret }}. Does {{ boss }} know about that?”"
    debt:
      title: "{{ target }} may tell {{ boss }} your secret"
      move: expose-secret
      text: "{{ boss }} has taken to pausing after your name. So {{ target }} has talked."
      do: [expose you boss, "regard boss -1: you had something to hide"]
      avert:
        label: "Write and ask {{ target }}, nicely, to keep it quiet"
        when: [not mood danger, away target]
        goal: sway
        roll: feels
        tags: [personal]
        success: "The reply is some time coming. “I wasn't really going to,” it says. “Nobody's ever said please before.”"
        failure: "{{ target }} reads it at once, and leaves you to look at the word Read."
