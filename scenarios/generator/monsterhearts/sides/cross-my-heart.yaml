title: Cross My Heart
system: monsterhearts
tags: [mind-control]
people:
  sworn:
    age: teen
    anyone: false
    role: "your old next-door neighbour"
    look: "Stands slightly turned towards you wherever you are, like a compass. A white nick on one thumb."
    manner: nervous
    want: "to find out what saying no feels like"
    fear: "your figures of speech"
    at: hallway
    talk:
      - {says: "“Could you put things as questions? It's just easier.”"}
      - {about: [oath, promise, thumb], says: "“Anything you say, for ever, or hope to die. I thought of the last part. I was so pleased.”"}
threads:
  oath-held:
    question: "Will you let {{ sworn }} go?"
    answer:
      won oath-unswear: "Yes. The oath is undone, and {{ sworn }} refuses you something every day, for the exercise."
      won oath-defy: "{{ sworn }} broke the oath by disobeying you, and owes you no thanks. You call out to {{ sworn.them }} once, in the street, and {{ sworn.they }} keep{{ sworn.s }} walking."
      tried oath-keep: "No. {{ sworn }} never asks to be free again, since you said not to. You are careful to say please, which makes no difference."
      tried oath-use: "No. {{ sworn }} goes on listening at doors for you. You are careful to say please, which makes no difference."
      lost oath-defy: "The oath still holds. {{ sworn }} has not forgotten the vile order that you gave in the woods, and flinches whenever you open your mouth."
      won oath-careful: "The oath still holds, but you never give {{ sworn }} another order. It has made you a strange, roundabout talker, and people think you gentle."
      knows oath-dry: "The oath still holds. You told {{ sworn }} not to cry, and {{ sworn.they }} get{{ sworn.s }} through a grandmother's funeral quite dry-eyed."
      knows oath-hand: "The oath still holds. Near you, {{ sworn }} wears headphones so as not to hear orders, and sits on both hands in case they copy yours."
      else: "The oath still holds. Near you, {{ sworn }} wears headphones, turned right up, so as not to hear any orders."
scenes:
  oath-corridor:
    kind: personal
    lead: "Ask why {{ sworn }} has been standing by your locker since yesterday"
    title: "Your locker, where you left {{ sworn.them }}"
    question: "What do you do with someone who cannot refuse you?"
    place: hallway
    people: [sworn]
    mood: quiet
    tags: [mind-control]
    text: "Yesterday you said “wait there” to {{ sworn }}, {{ sworn.role }}, and forgot about it. {{ sworn.they }} {{ sworn.are }} still there, grey and swaying. “When we were seven, we cut our thumbs on a tin lid, and I swore to obey you,” {{ sworn.they }} say{{ sworn.s }}. “Anything you say, for ever, or hope to die. It's never worn off. I thought you knew.”"
    do: [open oath-held, tag sworn preoccupied, string you sworn: "the oath"]
    features:
      "thumb, scar": "You have the matching nick. Yours is warm."
      floor: "The cleaner has mopped round two feet."
    pressure: "“You told me to get lost once,” says {{ sworn }}. “When we were nine. It took the police two days.” {{ sworn.their }} knees are starting to go."
    close:
      settled: "Free to move at last, {{ sworn }} goes off stiffly in search of a toilet."
      else: "A caretaker asks you to move your friend. “Go home” is all that it takes: {{ sworn }} sets off in a dead straight line."
    twists:
      - id: oath-figure-of-speech
        move: turn-it-back
        when: [present sworn]
        why: "Everything that you say to {{ sworn }} counts."
        text: "“Oh, shut up,” you mutter, at yourself. {{ sworn }}'s jaw closes with a clack, on some tongue. It takes you a horribly long time to think of the words to undo it."
        do: [regard sworn -1: "you said “shut up” without thinking"]
    actions:
      oath-list:
        label: "Ask what else you have told {{ sworn.them }} to do"
        target: sworn
        success: "There is a notebook. Your “cheer up”, from four years ago, is still in force. So is “don't tell anyone”. Beside “be yourself” {{ sworn }} has written only a date and “bad week”."
        do: [fact oath-notebook: "{{ sworn }} is still obeying everything that you ever said."]
      oath-thread:
        label: "Press your thumb to {{ sworn.theirs }} and follow the oath down"
        like: ["gaze", "look at the oath"]
        roll: gaze
        success: "You see two children in the woods, with a tin lid. Something was passing, and made their oath real. It could be undone in the same place, from your end."
        do: [fact oath-knot: "The oath can be undone from your end, among trees."]
        failure: "For a moment you have two bodies, and the spare one needs to sit down. It is alarmingly comfortable."
        after:
          failure:
            move: herald-the-abyss
            why: "The oath runs deeper than orders."
            text: "You scratch your nose, and {{ sworn }}'s hand does it. You both stare at the hand. “That's new,” says {{ sworn }}, in a very small voice."
            do: [regard sworn -1: "you moved {{ sworn.their }} hand as if it were your own", flag oath-hand]
      oath-test:
        label: "Tell {{ sworn }} to stand on one leg, just to see"
        like: ["test it", "give an order"]
        goal: sway
        tags: [mind-control]
        success: "The foot comes up before you have finished. A small sweet click goes through you, like a drawer that fits. {{ sworn }} sees you feel it."
        do: [regard sworn -1: "you gave an order just to see it work", forward you: "being obeyed"]
      oath-careful:
        label: "Take back every order, one by one, without giving a new one"
        like: ["release them", "apologise"]
        goal: mend
        roll: hold-steady
        prepared: {knows oath-notebook: "it is all in the notebook"}
        settles: true
        success: "It is like carrying a full pan across a room. Last of all is a “cheer up” from four years ago. {{ sworn }} slides down the lockers and cries for the first time since, blissfully."
        do: [regard sworn +2: "you took back every order"]
        failure: "You are nearly through when {{ sworn }} starts to cry, and you say, “Don't cry.”"
        after:
          failure:
            move: turn-it-back
            tags: [mind-control]
            why: "It was an order."
            text: "The crying stops like a tap. The tears already on the way stand in {{ sworn }}'s eyes and cannot fall. {{ sworn }} gets out a pencil, and writes it down with the date."
            do: [regard sworn -1: "you gave an order not to cry", flag oath-dry]
      oath-use:
        label: "Tell {{ sworn }} to listen at doors for you"
        like: ["use them", "make them spy"]
        goal: get
        tags: [mind-control]
        settles: true
        success: "You add that {{ sworn.they }} should eat and sleep as usual, which is considerate. “Thank you,” says {{ sworn }}. You check, and you had not told {{ sworn.them }} to say that."
        do: [regard sworn -2: "you knew about the oath, and still gave orders", forward you: "{{ sworn }} listens at doors", string you sworn]
  oath-undoing:
    kind: personal
    when: [played oath-corridor]
    lead: "Meet {{ sworn }} in the woods, with the old tin lid"
    title: "Among trees, with a tin lid"
    question: "Is the oath undone?"
    place: woods
    people: [sworn]
    alone: true
    mood: tense
    tags: [mind-control]
    text:
      won oath-careful: "{{ sworn }} has dug up the tin lid, and brought plasters. “You've been lovely,” {{ sworn.they }} say{{ sworn.s }}. “But I'd like to like you and know that it was me.” The oath ended “or hope to die”, so breaking it may be fatal."
      else: "{{ sworn }} has dug up the tin lid, and stuffed both ears with wax, to keep out orders. “I'M GOING TO BREAK THE OATH,” {{ sworn.they }} say{{ sworn.s }}. “I KNOW IT MIGHT KILL ME. YOU CAN HELP OR NOT.”"
    features:
      "lid, tin": "Peaches. The rust on the edge is two slightly different browns."
    pressure: "The old nick on your thumb opens by itself, and so does {{ sworn }}'s. Between them hangs one red thread, sagging like a washing line."
    close:
      tried oath-keep: "You walk home with the lid in your pocket. {{ sworn }} follows, one pace behind, perfectly content."
      settled: "You bury the lid again, deeper. It is a good deal smaller than either of you remembered."
      else: "The oath holds. {{ sworn }} stands there, waiting to be told to go home."
    actions:
      oath-after:
        label: "Find out what {{ sworn }} would do first, if free"
        target: sworn
        success: "{{ sworn }} has it written on one hand: GET HAIRCUT. Years ago, you told {{ sworn.them }} to wear it long."
        do: [regard sworn +1: "you asked what {{ sworn.they }} would do if free"]
      oath-price:
        label: "Ask the dark between the trees what it would take to cancel the oath"
        like: ["gaze"]
        roll: gaze
        success: "Something answers. It made your oath real, in passing, and had quite forgotten. Somebody must be hurt as a forfeit, it says, for form's sake. It is not fussy about who."
        do: [fact oath-forfeit: "You can take the oath's forfeit on yourself."]
        failure: "The thing that made your oath real is still here. It remembers you fondly, and asks if you would like any more servants like {{ sworn }}."
        after:
          failure:
            move: take-a-string
            why: "You asked aloud, and it answered aloud."
            text: "It asked through your own mouth, and {{ sworn }} was watching. “You didn't say no,” {{ sworn.they }} say{{ sworn.s }}. You go back over it. You did not."
            do: [string sworn you: "the offer that you did not turn down"]
      oath-unswear:
        label: "Say the oath backwards, and risk its “hope to die” yourself"
        like: ["free them", "undo the oath"]
        goal: mend
        roll: hold-steady
        prepared: {knows oath-knot or knows oath-forfeit: "you know how it is tied"}
        settles: true
        success: "Death takes hold of you for as long as it takes to say. When it lets go you ask {{ sworn }} to help you up. “No,” says {{ sworn }}, wonderingly, and then does."
        do: [harm you 1, lose-string you sworn, regard sworn +3: "you risked your own life to undo the oath"]
        failure: "You get halfway, and your mouth will not give up the rest. Something in you likes being obeyed."
        after:
          failure:
            - move: inflict-harm
              tags: [blood]
              why: "Half an unswearing still has a forfeit."
              text: "The oath pulls tight, and bites into the old cut on your thumb. {{ sworn }} has a plaster on it before you can speak, and neither of you knows whose idea that was."
              do: [harm you 1]
            - move: turn-it-back
              when: [tried oath-test]
              why: "You tried the oath out at your locker, and it felt good."
              text: "“You don't want to let me go,” says {{ sworn }}. “I saw your face when you made me stand on one leg.”"
              do: [regard sworn -1: "you liked being obeyed too much to stop"]
            - move: take-a-string
              when: [tried oath-use]
              why: "You ordered {{ sworn }} to listen at doors, and that included yours."
              text: "“You told me to listen at doors,” says {{ sworn }}. “You never said not yours. I know what you say in your sleep. Do please try again, some day.”"
              do: [string sworn you: "what was heard at your door"]
      oath-defy:
        label: "Force {{ sworn }} to break the oath, with an order too vile to obey"
        like: ["make them disobey", "provoke them"]
        goal: harm
        target: sworn
        roll: shut-down
        stake: "furious"
        settles: true
        success: "You give the order loudly, twice. {{ sworn }} takes one step, and stops, shaking, with blood running from {{ sworn.their }} nose. The oath snaps; you both hear it. {{ sworn.they }} will never be sure that this was your plan."
        do: [lose-string you sworn, regard sworn -1: "you gave an order too vile to obey"]
        failure:
          won oath-careful: "{{ sworn }} turns to go and do it. You have to run after {{ sworn.them }} and take it back."
          else: "You shout it through the wax, and {{ sworn }} turns to go and do it. You have to run after {{ sworn.them }} and take it back."
        after:
          failure:
            - move: darkest-self
              when: [not in-darkest-self you]
              why: "You have found out that there is no limit."
              text: "It takes you forty yards to catch up, and you could have done it in ten. Something in you hung back, wanting to see. It is wide awake now."
              do: [darkest-self you]
            - move: worst-conclusion
              when: [in-darkest-self you]
              why: "{{ sworn }} heard what you were able to think of."
              text: "You lead {{ sworn }} back to the tin lid. “You thought of that very quickly,” {{ sworn.they }} say{{ sworn.s }}. “Had you been saving it?”"
              do: [regard sworn -2: "you had a vile order all ready"]
            - move: worst-conclusion
              when: [won oath-careful]
              why: "You had taken back every order, and {{ sworn }} had begun to trust you."
              text: "“You took them all back, at your locker,” says {{ sworn }}, when {{ sworn.they }} can speak. “I thought that was the real you. And then you thought of that.”"
              do: [regard sworn -2: "you took back every order, and then gave the worst one"]
      oath-keep:
        label: "Take the lid away, and tell {{ sworn }} to stop wanting this"
        like: ["keep the oath"]
        goal: get
        tags: [mind-control]
        settles: true
        success: "You only have to mouth it. {{ sworn }}'s forehead smooths out. {{ sworn.they }} look{{ sworn.s }} round at the trees, and ask{{ sworn.s }} if you come here often."
        do: [string you sworn, condition you: "owner"]
