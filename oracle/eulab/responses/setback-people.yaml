# Setbacks that come of dealing with someone. After a Success they leave what was won alone.
setback:
  - id: sb-one-promise
    move: owe-a-favour
    weight: 2
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, goal sway or goal get, succeeded, likes target]
    why: "{{ target }} gave way, and hopes for something back."
    text: "“And you'll put my side of it in writing, for the others?” says {{ target }}, and has thanked you before you can answer."
    debt:
      title: "{{ target }} is counting on you for a letter"
      text: "Word reaches you that {{ target }} has been telling everyone about the letter you are writing, and has now stopped."
      do: [regard target -1: "you never wrote the letter"]
      avert:
        label: "Write the letter that {{ target }} is counting on"
        like: ["write the letter"]
        goal: mend
        roll: empathy
        when: [not mood danger]
        success: "You put down what {{ target }} meant, which is shorter than what {{ target.they }} said, and send it off."
        do: [regard target +1: "you put it into words"]
        failure: "Three drafts make {{ target }} sound cross, pitiful and like a tax collector."
  - id: sb-long-version
    move: lose-time
    weight: 2
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, goal learn or goal sway, succeeded, menace, not personal, not scene-over or settled]
    why: "Nobody has listened to {{ target }} for some time."
    text:
      - "Your interest has pulled a cork out of {{ target }}. You get the whole history, with cousins, and there is no gap in it wide enough to leave by."
      - "{{ target }} wants to be sure that you have the right idea, and explains everything from further back. You were needed elsewhere some time ago."
    do: [clock +1]
  - id: sb-said-too-much
    move: offend-someone
    weight: 2
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, goal learn, succeeded]
    why: "{{ target }} let out more than {{ target.they }} meant to."
    text: "It dawns on {{ target }} how much {{ target.they }} {{ target.have }} just given away. “You don't miss much,” {{ target.they }} say{{ target.s }}, as a complaint."
    do: [regard target -1: "you found out more than you were meant to"]
  - id: sb-who-sent-you
    move: misunderstanding
    weight: 2
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, goal learn, not succeeded, not likes target]
    why: "Strangers who ask questions have usually been sent."
    text: "“Who sent you?” says {{ target }}. “And don't say you're a Wanderer. That's just what an inspector would say.”"
    do: [regard target -1: "you asked questions like an inspector"]
  - id: sb-taken-for-pity
    move: offend-someone
    weight: 2
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, move passion or attempt comfort, not succeeded]
    why: "Kindness can sound like pity."
    text: "“I'm not one of your good deeds,” says {{ target }}, standing very straight. “Go and find a cat up a tree.”"
    do: [regard target -1: "you made a good deed of somebody"]
  - id: sb-touched-fear
    move: offend-someone
    weight: 2
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, goal sway, not succeeded]
    why: "{{ target }} is afraid of {{ target.fear }}."
    text: "Without knowing it, you have come close to {{ target }}'s dread of {{ target.fear }}. You can almost hear the bolts going across."
    do: [regard target -1: "you trod on a sore place"]
  - id: sb-blunt-no
    move: block-the-way
    weight: 3
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, manner target blunt, not succeeded, goal sway or goal learn, not scene-over]
    why: "{{ target }} does not say things twice."
    text: "“I'll save you some breath,” says {{ target }}. “Whatever you were going to say next in that voice: also no.”"
    do: [snag: "{{ target }}'s flat refusal"]
  - id: sb-nervous-fluster
    move: someone-needs-help
    weight: 3
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, manner target nervous, menace, not scene-over or settled]
    why: "{{ target }} is easily overset."
    text: "It has all been too much for {{ target }}, who gets hiccups. Nothing further can be done until every known cure has been tried."
    do: [clock +1]
  - id: sb-formal-procedure
    move: lose-time
    weight: 3
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, manner target formal, menace, goal sway or goal get, not scene-over or settled]
    why: "{{ target }} likes things done properly."
    text: "{{ target }} feels that there should be a record of this, and takes it down in a beautiful, slow hand. You are asked to spell things."
    do: [clock +1]
  - id: sb-sly-souvenir
    move: lose-gear
    weight: 3
    cast: {kit: [thing, loose]}
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, manner target sly, succeeded, goal sway or goal learn or goal get]
    why: "{{ target }} never gives without getting."
    text: "{{ target }} admires {{ kit }}, and goes on admiring, with one hand out, until it dawns on you that this is the bill."
    do: [give kit target]
  - id: sb-dreamy-thread
    move: misunderstanding
    weight: 3
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, manner target dreamy, goal sway or goal learn]
    why: "{{ target }} was attending to about half of it."
    text: "{{ target }} has come away with the idea that you promised to stay on here for good, and is already thinking where to put you."
    do: [snag: "a promise that only {{ target }} remembers"]
  - id: sb-warm-fuss
    move: lose-time
    weight: 3
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, manner target warm, adult target, hurting you, menace, not scene-over or settled]
    why: "{{ target }} cannot see a hurt without fussing."
    text: "{{ target }} gets a proper look at you, and that is the end of business. You are sat down and asked at length about your meals."
    do: [clock +1]
  - id: sb-old-grudge
    move: offend-someone
    weight: 3
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, old-grudge target, not succeeded]
    why: "{{ target }} remembers that {{ target.grudge }}."
    text: "While on the subject, {{ target }} would like it remembered that {{ target.grudge }}. It is going to come up whenever you open your mouth."
    do: [snag: "{{ target }}'s long memory"]
  - id: sb-thought-better
    move: offend-someone
    weight: 2
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, old-kindness target, not succeeded, goal sway or goal learn or goal get]
    why: "{{ target }} now doubts your earlier kindness."
    text: "{{ target }} had been touched that {{ target.kindness }}, and now looks at you sideways. “Was that just so you could ask me this?”"
    do: [regard target -1: "you seemed to be kind only to get something"]
  - id: sb-hopes-pinned
    move: raise-stakes
    weight: 2
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, succeeded, menace, ally target, tagged here public, not manner target blunt, not manner target sly]
    why: "{{ target }} now thinks that you can do anything."
    text: "“You'll sort all of it out, I know you will,” says {{ target }}. “I'm going to tell everybody it'll be easy.”"
    debt:
      title: "{{ target }} is telling people that it will be easy"
      text: "{{ target }}'s good opinion of you has got about. Several people who were going to do something about {{ menace }} have put their feet up."
      do: [clock +1]
      avert:
        label: "Send {{ target }} an honest note about your chances"
        like: ["tell the truth about my chances"]
        goal: mend
        roll: passion
        when: [not mood danger]
        success: "You write that you may well fail, and could do with help. It is a harder note than a boast, and it goes off at once."
        failure: "Every way of putting it sounds like modesty, which will only make things worse."
  - id: sb-taking-sides
    move: misunderstanding
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, succeeded, goal sway or attempt comfort]
    why: "{{ other }} saw you getting on with {{ target }}."
    text: "{{ other }} has been watching you and {{ target }}, and has drawn a conclusion. “I see. So that's whose side you're on.”"
    do: [regard other -1: "you took {{ target }}'s side"]
  - id: sb-nobody-asked
    move: offend-someone
    cast: {other: [present, npc, human, not same friend, not same target, adult, not ally]}
    when: [not mood quiet or move ardour or attempt climb or attempt craft, not mood danger, not finale, succeeded, not goal sway, not goal learn, not attempt comfort, not present target]
    why: "{{ other }} was standing right there."
    text: "“I was just about to do that,” says {{ other }}, to nobody in particular, and then again to you."
    do: [regard other -1: "you took over without asking"]
  - id: sb-child-copies
    move: someone-needs-help
    weight: 2
    when: [not goal sway, not goal learn, not attempt comfort, not present target, not mood danger, not finale, move ardour or attempt climb, present youngster, not same target youngster, menace, not scene-over or settled]
    why: "{{ youngster }} was watching closely."
    text: "{{ youngster }} has studied exactly how you did that, and has a go. The disentangling takes a good while."
    do: [clock +1]
  - id: sb-rival-notes
    move: draw-attention
    weight: 2
    when: [not personal, not mood danger, not finale, present rival, not same target rival, not succeeded, not likes rival]
    why: "{{ rival }} saw the whole thing."
    text: "{{ rival }} saw all of that, and is moving {{ rival.their }} lips, getting it by heart for later."
    debt:
      title: "{{ rival }} has a funny story about you"
      text: "{{ rival }}'s account of your blunder has reached you by way of three other people. It now has a goat in it."
      do: [snag: "a name for bungling"]
      avert:
        label: "Turn your blunder into a joke before {{ rival }} can"
        like: ["tell the story first"]
        goal: sway
        roll: cunning
        tags: [perform]
        when: [not mood danger]
        success: "You work it up with actions and voices. Once your version is about, nobody will want {{ rival }}'s."
        failure: "You leave out the funny part, and are left with a confession."
  - id: sb-mentor-silent
    move: raise-stakes
    weight: 3
    when: [not mood danger, not finale, present mentor, not same target mentor, not succeeded, not scene-over]
    why: "{{ mentor }} taught you, and is watching."
    text: "{{ mentor }} says nothing at all. It is the same nothing as in your first week of lessons, and it will be following you about."
    do: [snag: "{{ mentor }} watching every move"]
  - id: sb-trick-noticed
    move: misunderstanding
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target, not ally]}
    when: [not same target friend, not mood danger, not finale, move cunning, succeeded, not goal learn, not attempt sneak]
    why: "Cleverness makes people wonder."
    text: "“That was neat,” says {{ other }} slowly, and starts going back over everything else that you have said."
    do: [regard other -1: "you were a bit too clever"]
  - id: sb-too-loud
    move: offend-someone
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [not goal sway, not goal learn, not attempt comfort, not present target, not mood danger, not finale, move ardour]
    why: "{{ other }} was standing too close."
    text: "Somewhere in the middle of that, you stood on {{ other }}'s foot. {{ other }} waits for you to notice, and you are too slow."
    do: [regard other -1: "you did not look where you were going"]
  - id: sb-stubborn-name
    move: misunderstanding
    weight: 2
    when: [not mood danger, not finale, move will, present target, human target, not same target friend, npc target, not succeeded]
    why: "From outside, patience looks like pig-headedness."
    text: "“I've known a {{ words.beast }} like you,” says {{ target }}. “We had to build the shed round it.”"
    do: [regard target -1: "you would not take a hint"]
  - id: sb-creature-wary
    move: misunderstanding
    weight: 3
    when: [not finale, present target, not human target, not succeeded]
    why: "{{ target }} does not read people as people do."
    text: "Whatever you meant by it, {{ target }} has understood something else, and something ruder. You will have further to go next time."
    do: [regard target -1: "you came on too suddenly"]
  - id: sb-creature-pace
    move: lose-time
    weight: 2
    when: [not mood danger, not finale, present target, not human target, succeeded, menace, not scene-over or settled]
    why: "{{ target }} cannot be hurried."
    text: "Dealings with {{ target }} go at {{ target }}'s pace and nobody else's. When you next think about the time, a lot of it has gone."
    do: [clock +1]
