failure:
  - id: pain-opens-it
    move: darkest-self
    weight: 1.5
    when: [harmed you, mood danger, not in-darkest-self you]
    why: "You are hurt and in danger, and part of you does not put up with that."
    text: "The pain beats once, hard, like a fist on a door. The monster in you has been listening to you lose, and it lifts the latch."
    do: [darkest-self you]
  - id: called-it-once-too-often
    move: darkest-self
    when: [move shut-down, human target, scene 3+, not in-darkest-self you, condition-is you freak or condition-is you loser or condition-is you a-joke or condition-is you liar or condition-is you thief or condition-is you cheat or condition-is you bully or condition-is you cruel or condition-is you creepy or condition-is you unstable or condition-is you dangerous or condition-is you heartless or condition-is you stuck-up or condition-is you two-faced]
    why: "You already go about as “{{ you.condition }}”, and {{ target }} has beaten you again."
    text: "You were “{{ you.condition }}” already, and now {{ target }} has beaten you too. Very well, says the monster in you, getting to its feet. Let them see what else you are."
    do: [darkest-self you]
  - id: fight-wakes-it
    move: darkest-self
    weight: 1.5
    when: [move lash-out, scene 2+, not in-darkest-self you]
    why: "You called on the worst of yourself and gave it nothing to eat."
    text: "You fetched all that up from the bottom of yourself, and it has hit nothing. It will not go back down. It looks about for somewhere else to be, and there is only you."
    do: [darkest-self you]
  - id: came-back-wrong
    move: darkest-self
    weight: 1.5
    when: [move gaze, scene 3+, not in-darkest-self you]
    why: "You went down into the dark, and it matters which of you came back."
    text: "There is somebody down there after all, waiting patiently, with your face. It is the worst of you, and it gets back to your body first."
    do: [darkest-self you]
  - id: cornered-animal
    move: darkest-self
    weight: 1.5
    when: [move run-away, mood danger, not in-darkest-self you]
    why: "You tried to leave, and were not let."
    text: "So there is no way out. It is almost restful. The part of you that wanted to go home sits down, and the other part has the floor."
    do: [darkest-self you]
  - id: nothing-left-to-save
    move: darkest-self
    when: [finale, wins 0, beats 1+, not in-darkest-self you]
    why: "It is the end, and being good has got you nowhere."
    text: "You have tried it as a person, more than once now. It has not worked, and the monster in you takes its turn."
    do: [darkest-self you]
  - id: rising-in-you
    move: darkest-self
    weight: 0.5
    when: [move hold-steady or move shut-down or move captivate, has-condition you, scene 2+, not in-darkest-self you, not mood danger, not condition-is you drained, not condition-is you terrified, not condition-is you sleepless, not condition-is you hoarse, not condition-is you watched]
    why: "You are already “{{ you.condition }}”, and that was one humiliation more."
    text: "The monster in you has had enough of things going wrong, and comes up nearer the skin than it has been all term. Your back teeth have begun to ache."
    debt:
      title: "the thing in you is near the surface"
      avert:
        label: "Count backwards until your teeth stop aching"
        goal: protect
        roll: hold-steady
        success: "It takes until sixty-one. The thing sinks a little at a time, keeping its eyes on you."
        failure: "Around eighty, another voice takes over the counting."
      text: "The ache in your teeth stops, all at once, and the monster that you have been holding down comes up."
      do: [darkest-self you]
  - id: friend-goes-under
    move: darkest-self
    when: [companion friend, not in-darkest-self friend, mood danger, not same friend target]
    why: "{{ friend }} is a monster too, and has just watched you get the worst of it."
    text: "{{ friend }} saw that happen to you. “No,” {{ friend.they }} say{{ friend.s }}, quite softly, and it is the last word for a while that comes out in {{ friend.their }} own voice."
    do: [darkest-self friend]
  - id: deeper-still
    move: darkest-self
    weight: 3
    cast: {witness: [present, shown, human]}
    when: [in-darkest-self you]
    favour: [likes witness]
    why: "The worst of you is in charge, and does not take failure well."
    text:
      - "The monster in you wants somebody to blame for that, and swings your head round to {{ witness }}. {{ witness.they }} say{{ witness.s }} your name. It takes you a moment to think whose it is."
      - "Failing only feeds the monster. {{ witness }} puts out a hand to you, and the noise that you make has {{ witness.them }} snatching it back."
      - "The monster in you takes that badly. For a few seconds you look at {{ witness }} and see only something warm that moves, and {{ witness.they }} can tell."
    do: [darkest-self you, regard witness -1: "you turned on {{ witness.them }} like an animal"]
