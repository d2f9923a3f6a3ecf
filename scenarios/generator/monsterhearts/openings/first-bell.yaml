title: First Bell
system: monsterhearts
threads:
  bell-note:
    question: "What will come of the note with your name in it?"
    answer:
      won bell-claim: "You told the whole class that the note was true. People still quote it at you in the corridor, but no longer as a joke."
      won bell-gut: "You keep it, and the class never hears that {{ crush }} signed it. {{ rival }} does not read aloud again, even when a teacher asks."
      won bell-deal: "You have the note still. {{ popular }} got it back for you, and smiles whenever you pass, so that you will not forget."
      knows bell-voice: "The note is forgotten by half-term. {{ rival }}'s impression of you is not, and is handed down to next year's intake."
      knows bell-author: "The note goes round until the signature wears off at the fold. {{ crush }}, who wrote it, has never risked another."
      else: "The note goes round until it falls apart at the folds. By then everybody has it by heart."
scenes:
  bell-homeroom:
    kind: opening
    title: "Homeroom, before the bell"
    question: "Who walks out of here with the note?"
    place: homeroom
    people: [rival, crush, popular, outcast]
    mood: tense
    text: "{{ teacher }} is late, and somebody's love note has been found on the floor. It is about you. {{ rival }}, {{ rival.role }}, is standing on a chair, unfolding it one corner at a time. {{ popular }}, {{ popular.role }}, has turned round to watch. Only {{ crush }}, {{ crush.role }}, is looking hard at the floor."
    do: [open bell-note]
    features:
      note: "Squared paper, folded small, soft from a pocket. Whoever wrote it carried it for days."
      chair: "One leg is short. {{ rival }} has not noticed yet."
    pressure: "“‘I know there's something wrong with {{ you }},’” {{ rival }} reads, in a breathy voice, “‘and I keep wanting to sit closer.’ Oh, and it's signed. Shall I?” Somebody starts drumming on a desk."
    close:
      settled: "The bell goes. {{ teacher }} walks in on twenty people sitting perfectly still, and looks straight at you."
      else: "The bell goes. The note leaves in {{ rival }}'s back pocket, with one corner showing."
    twists:
      - id: bell-outcast-blamed
        move: worst-conclusion
        when: [present outcast]
        tags: [bullying]
        why: "The room wants an author, and {{ outcast }} is the cheapest."
        text: "“I bet {{ outcast }} wrote it,” someone says, and the whole room swings round, delighted. The kissing noises start. {{ outcast }} looks at you as if it were your doing."
        do: [regard outcast -1: "the class pinned your love note on {{ outcast.them }}"]
    actions:
      bell-watch:
        label: "Look round for whoever is not laughing"
        like: ["who wrote the note", "watch their faces"]
        goal: learn
        success: "Two people. {{ outcast }}, {{ outcast.role }}, never laughs at these, being usually the subject. And {{ crush }} has one arm laid across a pad of squared paper, just like the note's."
        do: [fact bell-author: "{{ crush }} wrote the note about you."]
      bell-hold:
        label: "Sit still and give {{ rival }} nothing"
        like: ["stay calm", "ignore it"]
        goal: protect
        roll: hold-steady
        success: "You take the cap off a pen. You put it back on. {{ rival }} keeps glancing down for the flinch, loses the place, and has to shuffle round on the chair with everybody waiting."
        do: [regard popular +1: "you did not flinch in homeroom"]
        failure: "The pen snaps in your fist. Ink runs down to your elbow, and {{ rival }} stops to let everyone enjoy it."
        fail: [string rival you]
        after:
          failure:
            move: herald-the-abyss
            why: "Something in you wants to answer for you."
            text: "The ink reaches the desk, and keeps going, uphill, in a thin line towards {{ rival }}'s chair. You wipe it away, but not before the next row has seen."
            do: [condition you: "creepy"]
      bell-catch-eye:
        label: "Make {{ crush }} look at you"
        like: ["catch their eye", "smile at my crush"]
        goal: sway
        target: crush
        roll: captivate
        tags: [romance]
        success: "You hook the empty chair beside you with one foot and draw it out six inches. It shrieks on the floor. {{ crush }} looks at the chair, then at you, and goes slowly red from the collar up."
        do: [regard crush +1: "you offered the chair next to yours, in front of everyone"]
        failure: "You look for too long, and heads begin to turn. {{ crush }} puts up a hood and pulls the cords tight."
        fail: [regard crush -1: "you stared while the note was being read out"]
        after:
          failure:
            move: take-a-string
            why: "{{ popular }} followed your eyes first."
            text: "{{ popular }} looks at the hood, and back at you, and mouths, “Really?” Now {{ popular.they }} know{{ popular.s }} who matters to you."
            do: [string popular you: "who you looked at in homeroom"]
      bell-gut:
        label: "Ask {{ rival }} when anyone last wrote a love note about {{ rival.them }}"
        like: ["insult my rival", "humiliate them"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "unwanted"
        settles: true
        success: "You ask it kindly, and wait. The whole room tries to think of a time, and cannot. {{ rival }} climbs down, slowly, and leaves the note on your desk without reading out the signature."
        do: [regard rival -2: "you mocked {{ rival.them }} for never getting a love note"]
        failure: "“Is that your best?” says {{ rival }}, and repeats your question in your own voice. It gets a bigger laugh than the note did."
        after:
          failure:
            move: turn-it-back
            why: "The room likes the impression."
            text: "Two other people try your voice, and one has the walk as well. By lunch there will be first-years doing you who have never seen the original."
            do: [condition you: "a joke", fact bell-voice: "The whole school can do your voice."]
      bell-deal:
        label: "Get {{ popular }} to call it off"
        like: ["ask for help", "persuade them to stop it"]
        goal: sway
        target: popular
        roll: manipulate
        settles: true
        success: "You murmur that the next stray note could be anybody's. {{ popular }} considers that, and yawns. “This is boring.” At once it is. The note comes back to you hand over hand, like a bucket at a fire."
        do: [regard popular +1: "you came to {{ popular.them }} for help with the love note", string popular you]
        failure: "“But I want to know how it ends,” says {{ popular }}, loud enough to let the room know that you begged."
        after:
          failure:
            move: worst-conclusion
            why: "Only somebody who cared would beg."
            text: "“So it's true, then,” says a girl by the window. “There is something wrong.” The desks on either side of yours shift an inch further off."
            do: [condition you: "desperate"]
          price:
            move: make-them-pay
            why: "{{ popular }} wants to see who signed the note before you get it."
            text: "On the way it stops at {{ popular }}'s desk, for as long as it takes to read one name. Across the room, {{ crush }} has gone white."
            do: [regard crush -1: "you let the note be read to save yourself"]
      bell-claim:
        label: "Stand up and tell {{ rival }} that every word is true"
        like: ["own it", "admit something is wrong with me"]
        goal: sway
        target: rival
        roll: captivate
        when: [won bell-hold or tried bell-watch]
        settles: true
        success: "You walk up the aisle until your face is level with the note, and agree that there is something wrong with you. The drumming stops. {{ rival }} hands the note down without being asked, the signature still unread. {{ crush }} breathes out."
        do: [regard crush +1: "you kept the signature from being read"]
        failure: "It comes out smaller than it was in your mouth. “We know,” says {{ rival }}, and pats you on the head with the note."
        after:
          failure:
            move: separate-them
            why: "{{ crush }} needed you to get the note back."
            text: "You look round for {{ crush }}, who has moved to a desk by the door, and is laughing along with the rest, slightly late."
            do: [regard crush -1: "you stood up in homeroom and made it worse"]
