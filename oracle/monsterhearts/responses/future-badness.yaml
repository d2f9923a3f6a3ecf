failure:
  - id: not-here-not-now
    move: future-badness
    when: [move shut-down or move lash-out, peer target, npc target, not likes target, not mood danger]
    tags: [violence]
    why: "You went for {{ target }}, who has friends and can wait."
    text: "“Not now,” says {{ target }}, getting calmer and calmer. “I know which way you walk home.” {{ target.they }} name{{ target.s }} the streets, in order."
    debt:
      title: "{{ target }} knows which way you walk home"
      tags: [violence]
      avert:
        label: "Make {{ target }} afraid to meet you after dark"
        when: [present target, not mood danger]
        goal: harm
        roll: shut-down
        stake: "spooked"
        target: target
        success: "You say that you would love the company, and mention which stretch has no lights. {{ target }} remembers a dentist's appointment."
        failure: "“I'll bring a torch,” says {{ target }}."
      move: inflict-harm
      text: "Your ribs have come up in colours. {{ target }} kept that appointment on your way home, with two cousins, and it hurts more now than it did at the time."
      do: [harm you 1]
  - id: will-be-ringing-home
    move: future-badness
    when: [adult target, not same parent target, goal sway or goal harm or goal get or goal learn, not mood danger]
    tags: [family]
    why: "{{ target }} is an adult, and adults ring each other up."
    text: "“How do you spell your surname?” {{ target }} writes it on the back of one hand. “And is {{ parent }} at home in the evenings?”"
    debt:
      title: "{{ target }} is going to ring your house"
      avert:
        label: "Be so sorry that {{ target }} will not need to ring"
        when: [present target, not mood danger]
        goal: mend
        roll: manipulate
        target: target
        success: "You let your chin wobble. {{ target }} sighs, licks a thumb and rubs your name out."
        failure: "“Very good,” says {{ target }}. “I'll mention that too.”"
      move: make-them-pay
      text: "{{ target }} has rung the house. The message from {{ parent }} is all in whole words, with a full stop, and gives the time by which you will be indoors from now on."
      do: [condition you: "grounded", regard parent -1: "you had people ringing the house"]
  - id: dining-out-on-it
    move: future-badness
    when: [move captivate, peer target, not likes target, not same crush target, not same outcast target, not mood danger]
    tags: [bullying]
    why: "You gave {{ target }} a story, and you are the funny part."
    text: "{{ target }}'s lips are moving slightly. {{ target.they }} {{ target.are }} getting it by heart, what you did and how you stood, to do for other people later."
    debt:
      title: "{{ target }} is working up an impression of you"
      avert:
        label: "Do the impression of yourself first, and better"
        when: [present target, not mood danger]
        goal: sway
        roll: captivate
        target: target
        success: "You do the stance, the eyes, all of it. {{ target }} laughs against {{ target.their }} will. It is no use to anyone second-hand now."
        failure: "“Thanks,” says {{ target }}. “I'd forgotten the hands.”"
      move: worst-conclusion
      text: "{{ target }}'s impression of you has got out. There is a recording, and people who have never spoken to you are sending you their own versions."
      do: [condition you: "desperate"]
  - id: rival-is-digging
    move: future-badness
    weight: 0.5
    when: [present rival, not likes rival, not knows-secret rival you, move gaze or move hold-steady or move lash-out, not mood danger]
    why: "{{ rival }} saw something that does not add up."
    text: "{{ rival }} does not laugh, which is new. {{ rival.they }} check{{ rival.s }} the time and write{{ rival.s }} it down, underneath a column of other times."
    debt:
      title: "{{ rival }} is close to working you out"
      avert:
        label: "Ask {{ rival }} what people would call someone who keeps a list like that"
        when: [present rival, not mood danger]
        goal: harm
        roll: shut-down
        stake: "obsessed"
        target: rival
        success: "You count the entries aloud, with wonder. {{ rival }} tears out the page and eats the humiliation."
        failure: "“Thorough,” says {{ rival }}, and adds this."
      move: expose-secret
      text: "{{ rival }} has finished the list. You are sent a photograph of the last line, which is correct, and underlined twice."
      do: [expose you rival]
  - id: friend-has-a-limit
    move: future-badness
    weight: 0.5
    when: [goal harm or goal escape or goal sway, scene 3+, not same friend target, not mood danger]
    favour: [grudge friend]
    why: "{{ friend }} has stood by through a good deal of this."
    text: "“We need to talk,” says {{ friend }}, low, not looking at you. “Not about this. About how it's always something like this.”"
    debt:
      title: "{{ friend }} has something to say to you"
      avert:
        label: "Stop, and let {{ friend }} say all of it"
        when: [not mood danger]
        goal: mend
        roll: hold-steady
        success: "It takes a while and most of it is true. You do not defend any of it. {{ friend }} runs out at last, and bumps your shoulder."
        failure: "You last three sentences before you say “but”."
      move: make-them-pay
      text: "You never had that talk, so {{ friend }} has put it in writing. It is two sides long, and signed with {{ friend.their }} full name."
      do: [regard friend -2: "you could not spare five minutes"]
  - id: dream-of-the-next
    move: future-badness
    weight: 1.5
    cast: {dear: [away, likes, same crush or same outcast or same popular or same parent]}
    when: [move gaze, menace]
    why: "You asked about one thing and were shown who is next."
    text: "You are shown one thing, and you did not ask for it: {{ dear }}, from behind, from quite close, through the eyes of whatever is behind {{ menace }}."
    debt:
      title: "something is following {{ dear }}"
      avert:
        label: "Ring {{ dear }} and say not to go anywhere alone"
        when: [away dear, not mood danger]
        goal: protect
        success: "{{ dear }} asks how you could possibly know that, and you have no answer. But you hear a bolt go across, and a new wariness in the goodbye."
        do: [string dear you]
      move: off-screen-badness
      text: "Word reaches you that {{ dear }} was found sitting on a kerb with no shoes, unable to say what happened. You had seen it coming, from behind."
      do: [condition dear: "shaken", clock +1]
  - id: it-will-call
    move: future-badness
    weight: 1.5
    when: [present target, not human target]
    why: "You got {{ target }}'s attention, and monsters are patient."
    text: "{{ target }} could do something about you now, and you feel {{ target.them }} decide to keep you for later. The certainty arrives whole, like a date in a diary: it will be when you are asleep."
    debt:
      title: "{{ target }} will visit your sleep"
      text: "You shut your eyes for a second too long, and {{ target }} keeps the appointment. It lasts all night in there. When you open them, no time has passed and you have had no rest for a week."
      move: herald-the-abyss
      do: [condition you: "drained"]
  - id: after-this
    move: future-badness
    weight: 5
    cast: {witness: [present, shown, human, npc, not same target]}
    when: [finale]
    why: "However this ends, {{ witness }} will have seen it."
    text: "{{ witness }} is watching you, and not the thing that {{ witness.they }} ought to be watching. However this comes out, there will be a Monday, and {{ witness.they }} will be there, knowing how you looked just now."
    do: [string witness you]
  - id: gathering-itself
    move: future-badness
    weight: 2
    when: [mood danger, npc target, goal harm or goal escape]
    why: "You gave {{ target }} time to get ready."
    text: "{{ target }} has stopped hurrying. {{ target.they }} {{ target.have }} seen which side you favour, and {{ target.are }} moving round, a little at a time, to the other."
    do: [forward target: "knows which side you favour"]
