# A bare Failure with someone. The rules give the Condition; these rows give what follows.
failure:
  - id: fl-subject-closed
    move: block-the-way
    weight: 2
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, goal learn]
    why: "{{ target }} has had time to put up a guard."
    text:
      - "{{ target }} starts talking about the price of onions, and makes it clear that onions are all you will be getting."
      - "Now {{ target }} knows what you are after, and you can see it being moved to a higher shelf."
    do: [regard target -1: "you pried"]
  - id: fl-dug-in
    move: offend-someone
    weight: 2
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, goal sway]
    why: "People dig in when they are pushed."
    text:
      - "{{ target }} was only fairly sure before. Having had to say it out loud to you, {{ target.they }} {{ target.are }} now certain."
      - "You have given {{ target }} somebody to disagree with, and it has done wonders for {{ target.their }} resolve."
    do: [regard target -1: "you pushed too hard"]
  - id: fl-will-complain
    move: offend-someone
    weight: 2
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, adult target, not likes target, not same target mentor, not present mentor]
    why: "{{ target }} knows that Wanderers answer to somebody."
    text: "{{ target }} asks who it was that sent you out, and how that is spelled."
    debt:
      title: "{{ target }} means to complain to {{ mentor }}"
      text: "A note reaches you from {{ mentor }}. It says, “I have heard from {{ target }},” and then there is a good deal of blank paper."
      do: [regard mentor -1: "there was a complaint about you"]
      avert:
        label: "Write to {{ mentor }} yourself, and own up first"
        like: ["write to my mentor"]
        goal: mend
        roll: passion
        when: [not mood danger, not present mentor]
        success: "You set down what you did, with no trimmings, and send it by a fast pair of legs."
        do: [regard mentor +1: "you owned up before you were told on"]
        failure: "Your note is four parts excuse to one part news, and even you can tell."
  - id: fl-fear-wins
    move: raise-stakes
    weight: 2
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, move empathy or attempt comfort]
    why: "{{ target }} is afraid of {{ target.fear }}."
    text: "You have managed to remind {{ target }} of {{ target.their }} dread of {{ target.fear }}, which {{ target.they }} had been having a few minutes off from."
    do: [regard target -1: "you made a worry worse"]
  - id: fl-seen-through
    move: misunderstanding
    weight: 2
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, move cunning, goal sway or goal get]
    why: "One trick casts doubt on everything else."
    text: "{{ target }} now supposes that everything about you is a trick, and gives even your boots a searching look."
    do: [regard target -1: "you tried to be sly"]
  - id: fl-shouting
    move: offend-someone
    weight: 2
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, move ardour]
    why: "Vigour can look like bullying."
    text: "{{ target }} has taken a step back, and stays there. You are a good deal bigger and louder from the outside."
    do: [regard target -1: "you came on like a runaway cart"]
  - id: fl-heart-on-sleeve
    move: misunderstanding
    weight: 2
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, move passion]
    why: "{{ target }} is not used to being spoken to like that."
    text: "So much feeling has embarrassed {{ target }}, who takes refuge in being extremely polite to you."
    do: [regard target -1: "you made things awkward"]
  - id: fl-told-you-so
    move: offend-someone
    weight: 3
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [not mood danger, not finale, old-grudge other]
    why: "{{ other }} remembers that {{ other.grudge }}."
    text: "“Well, what did we expect?” says {{ other }}, and reminds anyone listening that {{ other.grudge }}."
    do: [regard other -1: "you made another mess of things at {{ here }}"]
  - id: fl-let-down
    move: offend-someone
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target, old-kindness, likes]}
    when: [not mood danger, not finale, not attempt sneak]
    why: "{{ other }} had high hopes of you."
    text: "{{ other }} has had high hopes of you ever since {{ other.kindness }}, and cannot quite hide {{ other.their }} disappointment."
    do: [regard other -1: "you let {{ other.them }} down at {{ here }}"]
  - id: fl-bailed-out
    move: owe-a-favour
    cast: {other: [present, npc, human, not same friend, not same target, adult]}
    when: [not mood quiet or move ardour or attempt climb or attempt craft, not mood danger, not finale, not goal sway, not goal learn, not attempt comfort, not present target]
    why: "{{ other }} had to put things straight."
    text: "{{ other }} sighs and clears up after you. “You can do something for me, then. I've a knife wants sharpening.” It goes into your pack."
    debt:
      title: "You still have {{ other }}'s blunt knife"
      text: "{{ other }} sends to ask for the knife back, sharp or not. It is not."
      do: [regard other -1: "you forgot a simple favour"]
      avert:
        label: "Put an edge on {{ other }}'s knife"
        like: ["sharpen the knife"]
        goal: mend
        roll: will
        tags: [craft]
        when: [not mood danger]
        success: "It takes two hundred strokes a side. You send it back with a hair split down the middle for a receipt."
        do: [regard other +1: "you paid back a favour"]
        failure: "After some time, you find that you have been doing the back."
  - id: fl-child-sees
    move: someone-needs-help
    weight: 3
    when: [not mood danger, not finale, present youngster, not same target youngster]
    why: "{{ youngster }} thought that Wanderers could do anything."
    text: "“But you're a Wanderer,” says {{ youngster }}. The lower lip has started to go. “I told everybody.”"
    do: [regard youngster -1: "you could not do it after all"]
  - id: fl-rival-steps-in
    move: draw-attention
    weight: 3
    when: [not mood danger, not finale, present rival, not same target rival]
    why: "{{ rival }} is keeping score."
    text: "“We're not all like that,” {{ rival }} announces, in case anyone should be getting the wrong idea about Wanderers."
    do: [regard rival -1: "you made Wanderers look silly"]
  - id: fl-mentor-doubts
    move: raise-stakes
    weight: 3
    when: [not mood danger, not finale, present mentor, not same target mentor]
    why: "{{ mentor }} answers for you."
    text: "{{ mentor }} has seen it all, and sighs. “I am sure that I taught you better than that.”"
    do: [regard mentor -1: "you forgot your lessons"]
  - id: fl-creature-shuts
    move: misunderstanding
    weight: 3
    when: [present target, not human target]
    why: "{{ target }} has only your actions to go by."
    text: "So far as {{ target }} can tell, you are just like all the others. Nothing that you have done yet says otherwise."
    do: [regard target -1: "you were one more noisy stranger"]
  - id: fl-friend-snaps
    move: offend-someone
    weight: 2
    when: [not mood danger, not finale, present friend, same target friend]
    why: "It is friends who can hurt each other."
    text: "{{ friend }} picks up the heaviest bag, which is a thing that {{ friend.they }} only {{ friend.do }} when hurt."
    do: [regard friend -1: "you said the wrong thing"]
  - id: fl-friend-embarrassed
    move: offend-someone
    when: [not mood danger, not finale, present friend, not same friend target, present target, human target, not same target friend, npc target]
    why: "{{ friend }} has to be seen with you."
    text: "{{ friend }} has edged away by degrees, and is trying to look to {{ target }} like someone who merely came by the same road."
    do: [regard friend -1: "you were hard to be seen with"]
  - id: fl-homesick-friend
    move: someone-needs-help
    when: [not hurting friend, not mood danger, not finale, present friend, not same friend target, companion friend, scene 3+, not personal]
    why: "{{ friend }} set out {{ friend.want }}."
    text: "{{ friend }} sighs. “I came out here {{ friend.want }}, and things keep going wrong. How many days would it take to walk home?”"
    debt:
      title: "{{ friend }} is thinking of home"
      text: "You come upon {{ friend }} holding a door key from a long way away, and not doing anything with it."
      do: [mental friend: "Homesick"]
      avert:
        label: "Ask {{ friend }} to tell you about home"
        like: ["ask about home"]
        goal: mend
        target: friend
        roll: empathy
        tags: [comfort]
        when: [not mood danger]
        success: "{{ friend }} takes you through it room by room, and by the scullery has remembered the reasons for leaving."
        do: [regard friend +1: "you asked about home"]
        failure: "{{ friend }} gets as far as the dog, and cannot go on."
