# What a String's offer of experience asks for. `me` spends the String; `other` may take the offer.
of-you:
  snub:
    label: "cut {{ third }} dead"
    cast: {third: [peer, not dislikes]}
    favour: [likes third]
    when: [peer me, not afterwards]
    weight: 2
    asks: "{{ me }} leans in, close enough to be smelled. “Next time {{ third }} talks to you, don't answer. That's all. I just want to see if you can.”"
    done: "{{ third }} says your name, and then says it again. You study the middle distance until it stops."
    do: [regard third -1: "you looked straight through {{ third.them }}", regard me +1]
  hand-over:
    label: "hand over {{ prize }}"
    cast: {prize: [thing, loose]}
    when: [human me]
    asks: "“That would suit me.” {{ me }} is looking at {{ prize }}, and holding out a hand, quite low, where nobody else will see. “After everything, I think you'd want me to have it.”"
    done: "It is still warm from you when it goes into {{ me }}'s pocket."
    do: [give prize me]
  tell-me:
    label: "tell {{ me }} your secret"
    when: [not knows-secret me other, human me]
    asks: "“There's a thing you nearly say,” {{ me }} murmurs. “I've watched you nearly say it all year. Go on. It's only me.”"
    done: "You say it. {{ me }} nods slowly, like someone finding a shelf for it."
    do: [confide other me]
  alibi:
    label: "lie about where {{ me }} was"
    when: [peer me]
    asks: "{{ me }} catches your sleeve. “If anybody asks, I was with you on Tuesday night. All of it. You don't need to know why.”"
    done: "You rehearse it together: what was on, what you ate. It is a nicer Tuesday than the one you had."
    do: [condition other: liar, regard me +1: "you agreed to the alibi"]
  drop-it:
    label: "stop asking questions for a day"
    when: [menace, human me]
    asks: "“Leave it alone until tomorrow,” says {{ me }}, not looking at you. “One day. I've never asked you for anything, and you know what I could ask.”"
    done: "You give your word. Somewhere in {{ words.town }}, something makes good use of the time."
    do: [clock +1, regard me +1: "you backed off when asked"]
  admit-it:
    label: "admit out loud that you need {{ me }}"
    when: [human me]
    weight: 0.5
    asks: "{{ me }} has stopped, and is waiting to be noticed. “Say you couldn't do this without me. Out loud, please. I'd like to hear how it sounds.”"
    done: "It sounds smaller than you meant, and it carries further."
    do: [condition other: needy, regard me +1: "you said it out loud"]
  let-it-in:
    label: "let {{ me }} a little way in"
    when: [not human me]
    asks: "Something of {{ me }} leans on the inside of your forehead, politely, like a caller who knows that you are home. It would only need a corner."
    done: "It wipes its feet. You can feel it in there, looking at your things."
    do: [condition other: tenanted, expose other me]
by-you:
  back-me:
    label: "back you up"
    asks: "You remind {{ other }} of what you have on {{ other.them }}, lightly, and say that you would like someone at your shoulder for the next bit."
    done: "{{ other }} sighs through {{ other.their }} nose, and comes and stands there."
    do: [forward me: "{{ other }} at your shoulder"]
  let-go:
    label: "let go of a String on you"
    when: [holds-string other me]
    asks: "You suggest to {{ other }} that you could both forget something, and that you have already started."
    done: "“Forget what?” says {{ other }}. It visibly costs {{ other.them }}."
    do: [lose-string other me]
  spill:
    label: "tell you {{ other.their }} secret"
    when: [not knows-secret me other]
    asks: "You tell {{ other }} that you know there is something, and that it would be better coming from {{ other.them }}."
    done: "{{ other }} tells it fast and flat, like someone pulling off a plaster."
    do: [confide other me]
  stand-up:
    label: "stand up for you"
    when: [has-condition me]
    asks: "You ask whether {{ other }} has heard what people are calling you, and whether {{ other.they }} said anything back."
    done: "{{ other }} says something back now, loudly, with names in it."
    do: [pass-condition me other]
