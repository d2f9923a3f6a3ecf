failure:
  - id: caught-instead
    move: turn-it-back
    weight: 3
    when: [not dislikes target, move captivate, peer target, not mood danger, not finale]
    tags: [romance]
    why: "You tried to hold {{ target }}'s attention, and it works both ways."
    text:
      - "Then {{ target }} pushes the hair off {{ target.their }} forehead, not even for your benefit, and you lose the next several seconds. Something has been said to you twice."
      - "It is {{ target }} who looks up next, straight at you, without trying at all. You put your elbow on something that is not there."
    do: [condition you: "smitten"]
  - id: cut-back
    move: turn-it-back
    weight: 5
    when: [move shut-down, peer target, not soft target]
    why: "You went for {{ target }}, who has one ready for you."
    text:
      - "“People are only nice to you because they're waiting to see what you'll do,” says {{ target }}. “You know that, don't you? Nobody's ever just been glad you came.”"
      - "“My turn,” says {{ target }}. “Name one person who'd pick you first.” {{ target.they }} give{{ target.s }} you plenty of time."
    do: [condition you: "second choice"]
  - id: cut-back-grown
    move: turn-it-back
    weight: 3
    when: [move shut-down or move manipulate, adult target, not mood danger]
    why: "{{ target }} has had years more practice at this."
    text:
      - "{{ target }} looks at you with real sympathy. “I used to talk like that,” {{ target.they }} say{{ target.s }}. “You'll be so embarrassed, one day.” Your voice, when you find it, has gone up an octave."
      - "“How old are you now?” asks {{ target }}, and waits until you have actually said the number. It sounds very small."
    do: [condition you: "just a kid"]
  - id: talked-round
    move: turn-it-back
    when: [move manipulate, peer target, not knows-secret target you, not mood danger, not soft target]
    why: "You opened a negotiation, and {{ target }} is better at them."
    text: "“Now I'll ask you one,” says {{ target }}, and wants to know where you go at night. Not this minute: in writing, by tomorrow, or {{ target.they }} will start asking other people."
    debt:
      title: "{{ target }} wants to know where you go at night"
      avert:
        label:
          present target: "Give {{ target }} a dull, false account of your nights"
          else: "Ring {{ target }} with a dull, false account of your nights"
        when: [not mood danger]
        goal: sway
        roll: manipulate
        target: target
        success: "You confess to a paper round and bad skin. {{ target }} is so disappointed that {{ target.they }} believe{{ target.s }} it."
        failure: "You put in one detail too many. {{ target }} repeats it, tasting it."
      move: expose-secret
      text: "You never answered {{ target }}, so {{ target.they }} asked around, and laid the answers end to end. The message is three words long: “So that's why.”"
      do: [expose you target]
  - id: own-weight
    move: turn-it-back
    weight: 5
    when: [move lash-out, human target, not child target]
    tags: [violence]
    why: "You started it, and {{ target }} used your own weight."
    text: "{{ target }} only has to help you on your way. The ground hits you in the chin, and your teeth meet through the edge of your tongue."
    do: [harm you 1]
  - id: gazed-into
    move: turn-it-back
    weight: 7.5
    when: [move gaze]
    why: "You went in with a question, and the dark had some of its own."
    text:
      - "Then it is the dark's turn to ask. It goes through you like a hand through a drawer, holding things up, dropping them back in the wrong order. You cannot afterwards find your eighth birthday."
      - "A question comes back up the line, in your own voice, and you have answered before you hear what it was. Whatever you told it, it is delighted."
    do: [condition you: "hollowed out"]
  - id: ran-in-a-ring
    move: turn-it-back
    weight: 7.5
    when: [move run-away]
    why: "You ran, so now you are something to be chased."
    text:
      - "Until you bolted, you might have been anything. Now you are a thing that runs, and it is coming off your skin in waves. Anything with a nose could follow it."
      - "All that you have done is show which way you will go next time. Your legs know it. They have started to tremble in that direction."
    do: [condition you: "prey"]
  - id: questioned-back
    move: turn-it-back
    weight: 2
    when: [goal learn, human target, not move gaze, not finale]
    why: "Your prying told {{ target }} more than it told you."
    text: "“Why do you want to know?” says {{ target }}. You give a reason. “No,” {{ target.they }} say{{ target.s }}, “the real one,” and your eyes go to exactly the wrong place."
    do: [string target you]
  - id: held-too-hard
    move: turn-it-back
    weight: 5
    when: [move hold-steady]
    why: "You pushed the fear down, and it came up somewhere else."
    text:
      - "Everything that you were holding down comes up at once, as a laugh. It is a horrible one, high and wet, and it goes on for some time after you have run out of breath."
      - "You clamp down so hard that your fingers lock. You have to open one hand with the other, a finger at a time, and there are four red half-moons in the palm."
    do: [condition you: "rattled"]
  - id: it-talks-back
    move: turn-it-back
    weight: 3
    when: [goal sway, present target, not human target]
    tags: [mind-control]
    why: "You reached out to move {{ target }}, and were moved."
    text: "For a moment you see it {{ target }}'s way. It is all so reasonable, and has been lonely for so long. You have taken two steps closer before you notice your feet."
    do: [condition you: "spellbound"]
  - id: string-runs-both-ways
    move: turn-it-back
    weight: 3
    when: [holds-string you target, human target, goal sway or goal harm, not child target]
    why: "You had a hold on {{ target }}, and leaned on it too plainly."
    text: "“You think you've got something on me,” says {{ target }}. “Go on, then. I'm tired of waiting for it.” Said out loud, it is not very much, and {{ target.they }} stand{{ target.s }} straighter without it."
    do: [lose-string you target]
