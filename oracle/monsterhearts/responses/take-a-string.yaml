failure:
  - id: seen-wanting
    move: take-a-string
    weight: 3
    when: [move captivate, peer target, not finale, not soft target]
    why: "You showed {{ target }} how much you wanted to be looked at."
    text:
      - "A moment later {{ target }} glances back, quickly, to check whether you are still looking. You are. You watch {{ target.them }} find out what that is worth."
      - "{{ target }} turns a shoulder to you, as an experiment, and then turns it back. Your face does something both times. {{ target.they }} will be trying that again."
    do: [string target you]
  - id: seen-needing
    move: take-a-string
    weight: 2
    when: [move manipulate, human target, not mood danger, not finale, not soft target]
    why: "By asking, you told {{ target }} what you need."
    text:
      - "“You really need this, don't you?” {{ target }} says it slowly, like someone finding money in an old coat. “I don't think you've ever needed anything from me before.”"
      - "“Ask me again,” says {{ target }}. Your mouth is already open when you see that the answer would be the same, and that {{ target.they }} only wanted to know if you would."
    do: [string target you]
  - id: own-sore-spot
    move: take-a-string
    weight: 5
    when: [move shut-down, human target, not soft target]
    why: "The insult that you chose told {{ target }} which one would work on you."
    text:
      - "“Funny thing to pick,” says {{ target }}. “Is that the one that keeps you up?” You take too long to answer, and {{ target.they }} nod{{ target.s }}."
      - "{{ target }} is studying your neck, where the pulse is going. “You rehearsed that. How long have you been thinking about me?”"
    do: [string target you]
  - id: seen-shaking
    move: take-a-string
    weight: 3
    cast: {witness: [present, npc, peer, not same friend, not same target]}
    when: [move hold-steady, not finale, not soft witness]
    favour: [dislikes witness]
    why: "Your nerve went, and {{ witness }} was close enough to see."
    text:
      - "Your hands will not stop. You put them behind you, which is where {{ witness }} can see them best. “I won't tell,” {{ witness.they }} murmur{{ witness.s }}, “as long as you're nice to me.”"
      - "A small noise got out of you just then. Only {{ witness }} caught it, and {{ witness.they }} make{{ witness.s }} it back at you, very softly, once."
    do: [string witness you]
  - id: it-has-your-scent
    move: take-a-string
    weight: 5
    when: [present target, not human target]
    why: "You came close enough for {{ target }} to learn you."
    text:
      - "All of {{ target }}'s attention comes round and settles on you. It goes over you inch by inch, the way a tongue goes over teeth, and stops at the place that is loose."
      - "You take a breath, and {{ target }} takes the pause after it. You try a quicker one. {{ target.they }} {{ target.have }} your rhythm now, and keep{{ target.s }} it."
    do: [string target you]
  - id: hauled-clear
    move: take-a-string
    weight: 3
    when: [mood danger, not same friend target, move lash-out or move hold-steady or move run-away, not goal sway, not finale]
    why: "It was dangerous, and {{ friend }} had to get you out of it."
    text:
      - "{{ friend }} gets a fistful of your collar and hauls. You land in a heap together, with a seam gone. “That's one,” {{ friend.they }} say{{ friend.s }} into your ear, shaking. “I'm counting them now.”"
      - "You have frozen in the worst possible spot, and it is {{ friend }} who comes and gets you. {{ friend.their }} nails go in deep. You will be shown those broken nails whenever {{ friend.they }} want{{ friend.s }} something."
    do: [string friend you]
  - id: covered-for
    move: take-a-string
    when: [goal sway or goal learn or goal get, human target, not same friend target, not mood danger, not finale]
    why: "You made a mess of it with {{ target }}, and {{ friend }} was there to mop up."
    text: "“Sorry,” {{ friend }} tells {{ target }}. “Hasn't been sleeping.” It is smoothly done, with a hand on your back. The hand stays there, pressing, until you have understood that you owe {{ friend.them }} for it."
    do: [string friend you]
  - id: kindness-recalled
    move: take-a-string
    weight: 2
    when: [old-kindness target, human target, goal sway, not move shut-down, not move lash-out, not finale, not soft target]
    why: "{{ target }} remembers that {{ target.kindness }}, and has worked out why."
    text: "{{ target }} has not forgotten that {{ target.kindness }}. Now here you are again, trying so hard. “You care what I think,” {{ target.they }} say{{ target.s }}. “Oh, that's going to be useful.”"
    do: [string target you]
  - id: could-have-hit-back
    move: take-a-string
    weight: 3
    when: [move lash-out, human target, not soft target]
    tags: [violence]
    why: "You left yourself open, and {{ target }} chose not to use it."
    text: "For a whole second your throat is there for the taking. {{ target }} lays two fingers on it, lightly, and takes them away again. You both know what did not happen."
    do: [string target you]
  - id: last-stand-read
    move: take-a-string
    weight: 2
    when: [finale, npc target, goal sway or goal harm, not child target]
    why: "That was your best, and now {{ target }} has seen it."
    text: "So that was what you had been saving. {{ target }} waits a moment, in case there is more, and learns from the silence exactly how much you have left."
    do: [string target you]
  - id: talked-in-trance
    move: take-a-string
    weight: 5
    when: [move gaze]
    why: "You were somewhere else, and {{ friend }} was listening."
    text: "When you surface, {{ friend }} is holding your sleeve and looking at you in a new way. “You were talking,” {{ friend.they }} say{{ friend.s }}. “No, I won't tell you what you said. I might need it.”"
    do: [string friend you]
  - id: sorry-for-you
    move: take-a-string
    weight: 2
    when: [soft target, human target, not child target, goal sway or goal harm, not mood danger, not finale]
    why: "{{ target }} has seen how badly you needed that, and is kind about it."
    text:
      - "“Are you all right?” says {{ target }}, and means it. Your chin goes before you can stop it. {{ target.they }} look{{ target.s }} tactfully at the floor, and you will never be able to refuse {{ target.them }} anything."
      - "{{ target }} starts apologising, as if the fault were {{ target.theirs }}, and you let it go on too long. That will be a hard thing to have let somebody do."
    do: [string target you]
  - id: child-sees
    move: take-a-string
    weight: 3
    when: [child target, present target]
    why: "{{ target }} is too young to pretend not to have noticed."
    text: "“Why has your face gone like that?” {{ target }} really wants to know, and is going to go on asking, in front of other people, until somebody explains."
    do: [string target you]
