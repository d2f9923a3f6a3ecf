# Setbacks that fall on the Wanderers and their baggage.
setback:
  - id: sb-friend-left-out
    move: offend-someone
    weight: 0.7
    when: [not personal, not mood danger, not finale, present friend, not same friend target, succeeded, companion friend, scene 2+]
    why: "{{ friend }} was given nothing to do."
    text: "“Well done,” says {{ friend }}. “I held the bags.” It is said cheerfully, and then said again, less so."
    debt:
      title: "{{ friend }} feels like a porter"
      text: "{{ friend }} hands you your own pack to carry. “I did come along for reasons of my own, you know. You've never asked me to do one thing.”"
      do: [regard friend -1: "you kept all the good jobs"]
      avert:
        label: "Ask {{ friend }} what you should do next, and mean it"
        like: ["ask my friend's advice"]
        goal: mend
        target: friend
        roll: empathy
        when: [not mood danger]
        success: "{{ friend }} looks behind {{ friend.them }} to see who you are asking, and then produces a plan in three parts, one of them good."
        do: [regard friend +1: "you asked for advice"]
        failure: "“Oh, whatever you think,” says {{ friend }}. “You generally do.”"
  - id: sb-friend-overhears
    move: misunderstanding
    weight: 2
    when: [personal, not mood danger, not finale, present friend, not same friend target, present target, succeeded, not grudge friend]
    why: "{{ friend }} has troubles too."
    text: "{{ friend }} has watched you take all this trouble over {{ target }}. “Nobody asks me things like that,” {{ friend.they }} tell{{ friend.s }} a bootlace."
    do: [regard friend -1: "you had time for everyone else"]
  - id: sb-own-sore-spot
    move: raise-stakes
    when: [personal, not mood danger, not finale, move empathy or move passion, succeeded, writes-home you]
    why: "Other people's troubles can be very like your own."
    text: "You last had a talk like this with {{ left_behind }}, {{ left_behind.role }}. Twice in the next hour you call somebody by the wrong name."
    do: [snag: "a mind half at home"]
  - id: sb-small-things-take-time
    move: lose-time
    weight: 2
    when: [personal, not mood danger, not finale, menace, not scene-over or settled]
    why: "Small troubles take as long as large ones."
    text:
      - "This was going to take five minutes. It cannot be hurried and should not be, but nobody is seeing to {{ menace }} meanwhile."
      - "Somebody puts a head in to ask whether the Wanderer is doing anything about {{ menace }}. The head waits, sighs, and is taken out again."
    do: [clock +1]
  - id: sb-friend-blames-self
    move: someone-needs-help
    when: [not gentle, not hurting friend, not mood danger, not finale, present friend, not same friend target, not cross friend, not succeeded]
    why: "{{ friend }} is afraid of {{ friend.fear }}."
    text: "“That was my fault. I put you off,” says {{ friend }}. It was not, but {{ friend.they }} {{ friend.have }} gone very quiet."
    debt:
      title: "{{ friend }} is brooding"
      text: "{{ friend }} has been going over that mistake ever since, and has now worked it up into proof of being no use to anyone."
      do: [mental friend: "Down on everything"]
      avert:
        label: "Tell {{ friend }} whose mistake it really was"
        like: ["reassure my friend"]
        goal: mend
        target: friend
        roll: passion
        tags: [comfort]
        when: [not mood danger]
        success: "You claim the blunder as yours, all of it, and refuse to share. {{ friend }} haggles for a quarter, and cheers up."
        do: [regard friend +1: "you took your own blame"]
        failure: "“You'd say that anyway,” says {{ friend }}, which is hard to answer."
  - id: sb-friend-helps-badly
    move: someone-needs-help
    when: [not move passion, not move empathy, not gentle, not mood quiet or move ardour or attempt climb or attempt craft, not mood danger, not finale, present friend, not same friend target, not cross friend, not goal sway, not goal learn, not attempt comfort, not present target, companion friend, not hurting friend]
    why: "{{ friend }} tried to help."
    text: "{{ friend }} darts in to lend a hand, and puts it in the one place where no hand should be. “Fine,” {{ friend.they }} whisper{{ friend.s }}. “Carry on.”"
    do: [physical friend: "Trapped finger"]
  - id: sb-friend-hides-hurt
    move: someone-needs-help
    weight: 2
    when: [not mood danger, not finale, present friend, not same friend target, hurting friend, menace, not scene-over or settled]
    why: "{{ friend }} is not at {{ friend.their }} best."
    text: "You turn round to find {{ friend }} sitting down. {{ friend.they }} {{ friend.have }} not got over that last mishap, and you will all have to go slower."
    do: [clock +1]
  - id: sb-two-plans
    move: block-the-way
    when: [not mood danger, not finale, present friend, not same friend target, not succeeded, scene 2+, not scene-over]
    why: "{{ friend }} would have done it differently."
    text: "{{ friend }} thinks that it is time you tried things {{ friend.their }} way. {{ friend.their }} way is the exact opposite of yours, and comes with a diagram."
    do: [snag: "two plans and no agreement"]
  - id: sb-friend-scorekeeping
    move: offend-someone
    weight: 2
    when: [not mood danger, not finale, present friend, not same friend target, not succeeded, old-grudge friend]
    why: "{{ friend }} remembers that {{ friend.grudge }}."
    text: "{{ friend }} is still a little sore that {{ friend.grudge }}, and is in no mood to be kind about this. “Well, that went nicely,” {{ friend.they }} say{{ friend.s }}."
    do: [regard friend -1: "you made a mess of things at {{ here }}"]
  - id: sb-mates-bicker
    move: lose-time
    weight: 0.3
    cast: {other: [present, companion, not same friend, not same target]}
    when: [not mood danger, not finale, present friend, not same friend target, menace]
    why: "{{ friend }} and {{ other }} have been on the road together a long time."
    text:
      - "{{ friend }} and {{ other }} disagree about how that should have been done. Within a minute it is about who lost the good spoon."
      - "“Told you,” says {{ other }} to {{ friend }}, who had been about to say the same to {{ other }}. You can hear that this one is going to last."
    debt:
      title: "{{ friend }} and {{ other }} are bickering"
      text: "{{ friend }} and {{ other }} have stopped speaking. Everything now has to be said twice, through you, and takes twice as long."
      do: [clock +1]
      avert:
        label: "Get {{ friend }} and {{ other }} to hear each other out"
        like: ["stop the argument"]
        goal: mend
        roll: empathy
        tags: [comfort]
        when: [not mood danger, present other]
        success: "You make each of them put the other's case. They do it so well that they nearly fall out again, on opposite sides, and have to laugh."
        failure: "They agree on one point, which is that you should keep out of it."
  - id: sb-friend-goes-back
    move: separate-them
    when: [not personal, not mood danger, not finale, present friend, not same friend target, spare friend, beats 1-, scene 2+, not mood quiet, not scene-over]
    why: "The party has left something behind."
    text: "{{ friend }} counts the bags, and counts them again. “The one with the food in. I know just where I put it down. Manage without me.”"
    do: [leave friend]
  - id: sb-friend-stalks-off
    move: separate-them
    weight: 2
    when: [not mood danger, not finale, present friend, not same friend target, spare friend, cross friend, not scene-over]
    why: "{{ friend }} is still cross with you."
    text: "{{ friend }} has had enough of watching you do things your way, and goes off to be cross somewhere with more room."
    do: [leave friend]
  - id: sb-secret-slips
    move: misunderstanding
    when: [not mood danger, not finale, present friend, not same friend target, has-secret you, move passion, goal sway]
    why: "You spoke more freely than usual."
    text: "In the warmth of the moment it slips out that you {{ you.secret }}. {{ friend }} turns round. “You never told me that.”"
    do: [expose you friend, regard friend -1: "you kept something back"]
  - id: sb-friend-answers-for-you
    move: owe-a-favour
    when: [not personal, not mood danger, not finale, present friend, not same friend target, not cross friend, not succeeded, present target, human target, not same target friend, npc target, goal sway or goal get, adult target]
    why: "{{ friend }} tried to smooth things over."
    text: "To make up for it, {{ friend }} promises {{ target }} that the party will darn a few socks. {{ target }} turns out to have some ready."
    debt:
      title: "{{ target }}'s socks are still undarned"
      text: "{{ target }} sends for the socks, and gets them back with all their original holes."
      do: [regard target -1: "the socks came back undarned"]
      avert:
        label: "Get {{ target }}'s darning done"
        like: ["darn the socks"]
        goal: mend
        roll: will
        tags: [craft]
        when: [not mood danger]
        success: "You do the heels in red, that being what there is, and send them back in pairs."
        do: [regard target +1: "you kept a promise about socks"]
        failure: "You darn one sock shut."
  - id: sb-strap-goes
    move: lose-gear
    when: [not mood danger, not finale, not goal sway, not goal learn, not attempt comfort, not present target, move ardour or move will]
    why: "Your pack took the strain too."
    text: "Something in your pack strap goes tick. Three stitches are left, and you can see daylight round two of them."
    debt:
      title: "Your pack strap is about to go"
      text: "Your pack strap parts at last. From now on you have one arm for the pack and one for everything else."
      do: [snag: "a pack with no strap"]
      avert:
        label: "Restitch your pack strap while it lasts"
        like: ["mend the strap"]
        goal: mend
        roll: cunning
        tags: [craft]
        when: [not mood danger]
        success: "You borrow a length of your own hem and sew the strap down twice over."
        failure: "The needle goes in, and declines to come out of the other side."
  - id: sb-kit-in-water
    move: lose-gear
    weight: 2
    cast: {kit: [thing, loose]}
    when: [not finale, not mood quiet or move ardour or attempt climb or attempt craft, tagged here water, not goal sway, not goal learn, not attempt comfort, not present target]
    why: "There is water all round."
    text: "There is a small plop behind you. You go through your things, hoping, and it was {{ kit }}."
    do: [lose kit]
  - id: sb-kit-squashed
    move: lose-gear
    cast: {kit: [thing, loose]}
    when: [not mood danger, not finale, not goal sway, not goal learn, not attempt comfort, not present target, move ardour]
    why: "You threw your whole weight into it."
    text: "You sit down harder than you meant to, on your pack. That is the end of {{ kit }}."
    do: [lose kit]
  - id: sb-kit-used-up
    move: lose-gear
    weight: 3
    cast: {kit: [thing, loose]}
    when: [not goal sway, not goal learn, not attempt comfort, not present target, attempt craft, succeeded]
    why: "The job needed one more part."
    text: "The job wanted one more piece than you had. It comes out beautifully, but you have to part with {{ kit }} to finish it."
    do: [lose kit]
  - id: sb-kit-mislaid
    move: lose-gear
    weight: 0.6
    cast: {kit: [thing, loose]}
    when: [not mood quiet or move ardour or attempt climb or attempt craft, not mood danger, not finale, scene 2+, not goal sway, not goal learn, not attempt comfort, not present target]
    why: "You needed both hands."
    text: "You put down {{ kit }} to have both hands free, somewhere safe. It was so safe that you cannot find the place."
    do: [lose kit]
  - id: sb-hurt-flares
    move: raise-stakes
    when: [move will or move ardour, not mood danger, not mood quiet, not personal, not goal sway, not goal learn, not finale, hurting you, succeeded]
    why: "You are carrying a hurt already."
    text: "Coming on top of your last mishap, that has worn you out. Your hands are shaking, and you cannot remember when you last ate."
    debt:
      title: "You are worn out, and need to eat"
      text: "You never did stop to eat, and now your legs will hardly carry you."
      do: [snag: "legs on strike"]
      avert:
        label: "Make yourself stop and eat something"
        like: ["take a break"]
        goal: mend
        roll: will
        when: [not mood danger]
        success: "You sit, with everything still undone, and get through a whole heel of bread. Your hands stop shaking."
        failure: "You eat it walking up and down, and cannot afterwards remember what it was."
  - id: sb-voice-going
    move: block-the-way
    weight: 2
    when: [not mood danger, not finale, attempt perform, not scene-over]
    why: "You gave it all the breath you had."
    text: "The performance has used up your voice. Your next remark comes out as a creak."
    do: [snag: "a voice like a rusty gate"]
