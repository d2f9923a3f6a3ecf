title: Second in Command
system: monsterhearts
people:
  deputy:
    age: teen
    anyone: false
    role: "the friend who has carried {{ popular }}'s bag every day for years"
    look: "Last year's version of {{ popular }}'s haircut, and one shoulder lower than the other."
    manner: sly
    want: "to walk through a door first"
    fear: "having no opinions left"
    at: cafeteria
    talk:
      - {says: "“We think you're interesting. I mean, I do. I think I do.”"}
      - {about: [popular, bag], says: "“We're best friends. It's been eleven years, with no time off.”"}
threads:
  coup-plot:
    question: "Will {{ deputy }} bring {{ popular }} down?"
    answer:
      won coup-strike: "Yes. {{ deputy }} reigns for the rest of the year, and is worse. {{ popular }} carries the bag, and is surprisingly good at it."
      won coup-walk: "No: {{ deputy }} simply left. {{ deputy.they }} eat{{ deputy.s }} lunch alone by choice, trying out opinions of {{ deputy.their }} own. So far, {{ deputy.they }} dislike{{ deputy.s }} tuna."
      tried coup-betray: "No: you gave the plot away. {{ popular }} forgives {{ deputy }} in public, at length, and the bag has got heavier since."
      knows coup-blamed: "{{ popular }} survives the recording, and everybody knows that you made it. {{ deputy }} is particularly cold to you, and once, in passing, says sorry."
      lost coup-strike: "No. {{ popular }} survives the recording, and is rather admired for it. {{ deputy }} still carries the bag."
      played coup-night: "The recording is never played. {{ deputy }} listens to it alone, on the bus, one seat behind {{ popular }}."
      tried coup-join: "{{ deputy }} is still waiting for the right moment, and winks at you in corridors."
      won coup-own: "No. You know about the plot, so {{ deputy }} has two bags to carry now, and one of them is yours."
      knows coup-eating: "Not this year. {{ deputy }} still carries the bag, and {{ popular }} still does the impression of you eating."
      else: "Not this year. {{ deputy }} still carries the bag, with the recording at the bottom of it."
scenes:
  coup-approach:
    kind: personal
    lead: "Hear what {{ deputy }} wants, away from {{ popular }}"
    title: "The equipment cupboard"
    question: "Will you join {{ deputy }}'s plot?"
    place: gym
    people: [deputy]
    mood: quiet
    text: "You have never seen {{ deputy }}, {{ deputy.role }}, on {{ deputy.their }} own before. It is like meeting one shoe. “I've got four minutes,” {{ deputy.they }} say{{ deputy.s }}, among the netballs. “I've recorded what {{ popular }} says behind everyone's back, and indexed it. I need somebody scary to play it in public.”"
    do: [open coup-plot, tag deputy preoccupied]
    features:
      "recording, phone": "Three hours and ten minutes, indexed by victim."
      bag: "{{ popular }}'s. {{ deputy }} has brought it along, not knowing how to put it down."
    pressure: "{{ deputy }}'s phone barks: that is {{ popular }}'s ringtone. {{ deputy.their }} whole body starts for the door, and {{ deputy.they }} hold{{ deputy.s }} on to the vaulting horse. “Quickly.”"
    close:
      settled: "{{ deputy }} checks {{ deputy.their }} face in a trophy, puts the smile back, and runs."
      else: "“This never happened,” says {{ deputy }}. “If it did, it was your idea.”"
    twists:
      - id: coup-still-recording
        move: take-a-string
        when: [present deputy]
        why: "{{ deputy }} records everybody."
        text: "You notice a red dot pulsing in {{ deputy }}'s top pocket. “Oh, that's just habit,” {{ deputy.they }} say{{ deputy.s }}, and {{ deputy.do }} not turn it off."
        do: [string deputy you]
    actions:
      coup-yours:
        label: "Listen to the part about you"
        like: ["play the recording"]
        roll: hold-steady
        success: "It is forty seconds, and skilful. At the end, after the others have laughed, {{ popular }}'s voice adds, “At least that one's real.” {{ deputy }} had meant to trim that."
        do: [string you popular: "what is on the recording"]
        failure: "It is {{ popular }}, doing an impression of the way you eat. You will never again do it in public without hearing this."
        after:
          failure:
            move: take-a-string
            why: "{{ deputy }} was watching your face."
            text: "Your hand has gone up over your mouth. “Everybody does that,” says {{ deputy }}, and adds a small star beside your name in the index."
            do: [string deputy you: "what the recording did to you", fact coup-eating: "{{ popular }} does an impression of the way you eat."]
      coup-why-now:
        label: "Ask why {{ deputy }} has turned on {{ popular }} now"
        target: deputy
        success: "“It was my birthday on Sunday. I organised my own party, and {{ popular }} asked who it was for.” {{ deputy }} shifts the bag. “I'd have been fine if {{ popular.they }}'d been joking.”"
        do: [fact coup-birthday: "{{ deputy }} only wants to be noticed by {{ popular }}."]
      coup-dirt:
        label: "Get {{ deputy }} to tell you a real secret of {{ popular }}'s, as proof"
        like: ["ask for a secret"]
        target: deputy
        roll: manipulate
        success: "You say that mere gossip will not do. {{ deputy }} looks at the door, whispers the secret, and then looks as if {{ deputy.they }} might be sick."
        do: [expose popular you]
        failure: "“Not that,” says {{ deputy }}, shocked. “That's private. I'm {{ popular.their }} best friend.”"
        after:
          failure:
            move: worst-conclusion
            why: "You asked for more than the plot needs."
            text: "{{ deputy }} moves {{ popular }}'s bag to the shoulder that is further from you. “I only want to destroy {{ popular.them }}. I don't want {{ popular.them }} hurt.”"
            do: [regard deputy -1: "you dug for {{ popular }}'s real secret"]
          price:
            move: consequences-and-ask
            why: "{{ deputy }} wants you to say something vile about {{ popular }} first, into the phone."
            text: "What you said about {{ popular }} is now the last track. {{ deputy }} saves it in two places, and the colour starts coming back."
            do: [string deputy you: "your own track on the recording"]
      coup-join:
        label: "Say that you are in, and let {{ deputy }} name the day"
        like: ["agree", "join the plot"]
        goal: mend
        settles: true
        success: "{{ deputy }} has never been asked to decide anything, and needs a moment. Then {{ deputy.they }} hug{{ deputy.s }} you, hard, with the bag in between."
        do: [regard deputy +2: "you joined the plot against {{ popular }}", string deputy you: "the plot"]
      coup-own:
        label: "Threaten to tell {{ popular }} about the recording"
        like: ["blackmail them", "refuse"]
        goal: harm
        target: deputy
        roll: shut-down
        stake: "traitor"
        prepared: {knows coup-birthday: "you know that {{ deputy }} could not bear to be dropped"}
        settles: true
        success: "You wonder what {{ popular }} would give to hear about this meeting. {{ deputy }} knows a new boss on sight, and almost relaxes. “What do you need carrying?”"
        do: [string you deputy: "knowing about the plot", regard deputy -1: "you threatened {{ deputy.them }} in the equipment cupboard"]
        failure: "“Who'd believe you?” says {{ deputy }}. “I'm the loyal one.”"
        after:
          failure:
            move: turn-it-back
            why: "{{ deputy }} can tell the story first."
            text: "“But if I said that you'd dragged me in here, and asked for dirt…” {{ deputy }} tries a wobble of the lip. It is very convincing."
            do: [string deputy you: "the other version of the cupboard"]
  coup-night:
    kind: personal
    when: [played coup-approach]
    lead: "Be at {{ hangout }} when {{ deputy }} plugs in the speaker"
    title: "{{ hangout }}, with everyone in"
    question: "Does the recording get played?"
    place: hangout
    people: [deputy, popular]
    mood: tense
    text:
      tried coup-join: "Everyone on the recording is here; {{ deputy }} did the invitations. {{ popular }} is in the middle, being adored. The phone is already plugged into the speaker, and {{ deputy }} passes it to you behind {{ popular }}'s head, along with the ketchup."
      won coup-own: "In spite of your threat, {{ deputy }} has gone ahead. Everyone on the recording is here, with {{ popular }} in the middle, being adored. The phone is plugged into the speaker, but {{ deputy }} sees you, and pushes it over. “You're the boss now. You decide.”"
      else: "{{ deputy }} is going ahead without you. Everyone on the recording is here, with {{ popular }} in the middle, being adored. The phone is plugged into the speaker. {{ deputy }}'s thumb has been over it for ten minutes, and now {{ deputy.they }} push{{ deputy.es }} it at you."
    features:
      "speaker, phone": "Turned up to nine. The first track is about the girl now plaiting {{ popular }}'s hair."
    pressure: "Without looking round, {{ popular }} picks the gherkins out of a burger and passes them to {{ deputy }}, who loves them. It is the first sign in years of being noticed, and {{ deputy }}'s chin has begun to wobble."
    close:
      won coup-strike: "The place empties by ones and twos. The speaker is still going, to nobody, about somebody's ankles."
      lost coup-strike: "Somebody pulls out the lead. {{ deputy }} gathers up {{ popular }}'s coat and holds it out by the shoulders."
      tried coup-betray: "{{ popular }} deletes the tracks one at a time, and has {{ deputy }} hold the phone."
      settled: "Somebody unplugs the phone to put some music on."
      else: "The phone's battery dies. {{ deputy }} gathers up {{ popular }}'s coat and holds it out by the shoulders."
    actions:
      coup-sound-out:
        label: "Ask {{ popular }} what {{ popular.they }} would do without {{ deputy }}"
        target: popular
        roll: captivate
        goal: sway
        success: "You ask it low, as if it were about you. “Die, I should think,” says {{ popular }}. “Don't tell {{ deputy.them }}. {{ deputy.they }}'d leave.”"
        do: [fact coup-needed: "{{ popular }} is terrified of losing {{ deputy }}."]
        failure: "“Without who?” says {{ popular }}, and gets a laugh. {{ deputy }} joins in."
        after:
          failure:
            move: make-them-pay
            why: "{{ deputy }} had to laugh at that."
            text: "It is a good laugh, and stops the moment that {{ popular }} looks away. “Thank you,” {{ deputy }} says in your ear. “Just what I needed, in front of everybody.”"
            do: [regard deputy -1: "you set up a joke at {{ deputy.their }} expense"]
      coup-count:
        label: "Look round at who else it will hurt"
        success: "There are fourteen people here, and the index has fourteen names. A boy with a new brace is laughing with his hand over it. He is track six."
        do: [fact coup-cost: "The recording will hurt everyone on it."]
      coup-strike:
        label: "Press play, and watch {{ popular }} while it runs"
        like: ["play the recording"]
        goal: harm
        target: popular
        roll: shut-down
        stake: "two-faced"
        settles: true
        success: "{{ popular }}'s own voice fills the room, going through {{ popular.their }} friends one by one. {{ popular }} looks round for somebody to make it go away, and holds out a hand, and for the first time ever {{ deputy }} puts nothing into it."
        do: [regard popular -2: "you played the recording to everybody on it", regard deputy +2: "you played the recording"]
        failure: "{{ popular }} listens to {{ popular.their }} own insults, head on one side, and says, “Well, it's true.” One by one, horribly, they agree that it is."
        after:
          failure:
            - move: separate-them
              why: "The room needs somebody else to be angry with."
              text: "Fourteen hurt people look round for whoever pressed play. {{ deputy }} has already slid back along the seat to {{ popular }}'s side, and is looking shocked."
              do: [condition you: "stirrer", fact coup-blamed: "Everybody thinks that the recording was yours."]
            - move: turn-it-back
              when: [tried coup-join]
              why: "You agreed to the plot in the cupboard, where {{ deputy }} records everything."
              text: "The recording runs on into a last track: you, in the cupboard, saying that you are in. {{ deputy }}'s own voice has been cut out. Fourteen heads turn."
              do: [condition you: "stirrer", fact coup-blamed: "Everybody thinks that the recording was yours."]
      coup-walk:
        label: "Get {{ deputy }} to put down the bag and just leave"
        like: ["talk them out of it"]
        goal: sway
        target: deputy
        roll: manipulate
        prepared: {knows coup-needed or knows coup-birthday: "you know what would hurt more"}
        settles: true
        success: "You say that it is nine steps to the door. {{ deputy }} does them lopsided, from habit. {{ popular }} gets halfway through a sentence, waits for {{ deputy }} to finish it, and turns round to an empty seat."
        do: [regard deputy +1: "you talked {{ deputy.them }} into walking out on {{ popular }}", string you popular]
        failure: "{{ deputy }} gets as far as standing up. “Oh, while you're there,” says {{ popular }}, and {{ deputy }} comes back with napkins."
        after:
          failure:
            - move: future-badness
              why: "{{ popular }} noticed who was whispering."
              text: "{{ popular }} takes a napkin, and looks at you over it. “Are you trying to take my things?” It is said pleasantly, with one hand round {{ deputy }}'s wrist."
              do: [regard popular -1: "you tried to take {{ deputy }} away"]
            - move: worst-conclusion
              when: [tried coup-own]
              why: "You threatened {{ deputy }} in the cupboard."
              text: "“You threatened me in that cupboard,” {{ deputy }} whispers, sitting down again. “Why would I leave one of you for the other? At least {{ popular }} has a pool.”"
              do: [regard deputy -1: "you made threats, and then played the friend"]
            - move: turn-it-back
              when: [tried coup-join]
              why: "You said that you were in, and now you are backing out."
              text: "“You said you were in,” {{ deputy }} whispers, dealing out napkins. “I hugged you. You're the first thing I ever picked for myself, and you've lost your nerve.”"
              do: [regard deputy -2: "you joined the plot, and then backed out"]
          price:
            move: put-them-together
            why: "{{ deputy }} wants you to hold the bag, since somebody has to."
            text: "That leaves you, with the strap in your hand. {{ popular }} looks at the door for a long time, and then, without quite seeing who you are, passes you a coat."
            do: [condition you: "bag carrier"]
      coup-betray:
        label: "Hand the phone to {{ popular }}"
        like: ["betray the deputy", "warn them"]
        goal: get
        settles: true
        success: "{{ popular }} reads the index, and sees whose spelling it is. “Thank you,” {{ popular.they }} tell{{ popular.s }} you, and then, tenderly, to {{ deputy }}: “Come and sit by me.”"
        do: [regard popular +2: "you gave away the plot", regard deputy -3: "you gave the recording to {{ popular }}", string you popular]
