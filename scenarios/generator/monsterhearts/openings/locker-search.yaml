title: Locker Search
system: monsterhearts
threads:
  search-box:
    question: "What becomes of the shoebox in your locker?"
    answer:
      won search-plant: "{{ outcast }} got a week's suspension for your shoebox, and has never said a word. {{ outcast.they }} kept the box, and every month there is one tooth from it in your desk."
      won search-pass: "{{ crush }} still has the shoebox, and swears that the lid has never been off. The tape is a different colour."
      won search-talk: "The shoebox is still in your locker. {{ teacher }} walks past it every day with {{ teacher.their }} eyes front."
      won search-open: "The shoebox is still in your locker. {{ rival }} is the only one who has seen inside, and now goes to class the long way round."
      knows search-heard: "The shoebox is in the office safe. {{ rival }} finds a reason to go in most days, and stands near it, listening."
      else: "The shoebox is in the office safe, with a label on it. The secretary has asked to have her desk moved."
scenes:
  search-corridor:
    kind: opening
    title: "First thing, by the lockers"
    question: "Does anyone see inside the shoebox?"
    place: hallway
    people: [teacher, rival, crush, outcast]
    mood: tense
    text: "There has been a tip-off. Everybody is to stand by their locker while {{ teacher }}, {{ teacher.role }}, works down the row with a master key. Yours is ninth. On its top shelf is the shoebox where you keep what turns up in your pockets after the nights that you cannot remember. Mostly it is teeth."
    do: [open search-box]
    features:
      "shoebox, box": "Taped shut. Teeth, few of them human; a collar tag; a stranger's house key. It is always slightly warm."
      "key, row": "{{ teacher }} is taking about a minute a locker, and hating it."
    pressure:
      won search-hush: "Seventh locker. Eighth. The shoebox is lying low, but it is still the first thing that anybody will see. {{ rival }} has come to stand where the view will be best."
      else: "Seventh locker. Eighth. Inside yours, quite distinctly, the shoebox scrapes an inch along its shelf. {{ rival }} has come to stand where the view will be best."
    close:
      settled: "The master key moves on to the tenth locker, which has a dead sandwich in it. The corridor breathes."
      else: "{{ teacher }} carries the shoebox off to the office at arm's length, rattling. By break, everyone has a guess at what is in it."
    actions:
      search-who:
        label: "Look along the row for whoever is enjoying this"
        like: ["who tipped them off", "watch their faces"]
        success: "Everyone has something in a locker, and everyone looks ill. All but {{ rival }}, who cleaned {{ rival.theirs }} out last night, and so knew that this was coming. {{ rival.they }} keep{{ rival.s }} glancing at yours."
        do: [fact search-tip: "{{ rival }} called in the search, and meant it for you.", string you rival]
      search-hush:
        label: "Lean on the door and will the box to keep quiet"
        like: ["stay calm", "look innocent"]
        goal: protect
        roll: hold-steady
        success: "You put your spine against the vents and think of cold, flat things. Behind you the small noises slow down, and settle, like a dog in a basket."
        do: [forward you: "the box is keeping quiet"]
        failure: "The box knows that you are there, and is pleased. It starts bumping against the door."
        after:
          failure:
            move: future-badness
            why: "{{ rival }} has good ears."
            text: "You cough to cover it, and have to keep coughing. {{ rival }} listens to the gaps between the coughs. “Is that alive?” {{ rival.they }} ask{{ rival.s }}, delighted."
            do: [string rival you: "the noise in your locker", flag search-heard]
      search-crush:
        label: "Signal to {{ crush }} to come and help you"
        like: ["talk to my crush", "ask for cover"]
        goal: sway
        target: crush
        roll: captivate
        success: "You tip your head an inch. {{ crush }}, {{ crush.role }}, has been searched already, and comes over with an empty sports bag hanging open. “You look awful,” {{ crush.they }} say{{ crush.s }}. “Is it interesting?”"
        do: [regard crush +1: "you turned to {{ crush.them }} for help in the locker search"]
        failure: "You jerk your head at the locker. {{ crush }} mouths “What?” You do it again. “WHAT?” {{ teacher }} looks up."
        after:
          failure:
            move: worst-conclusion
            why: "You were signalling during a search."
            text: "“No passing things,” calls {{ teacher }}, and has {{ crush }} turn out both pockets in front of the whole corridor. Out comes a dental retainer, furred with lint. Everybody sees."
            do: [regard crush -1: "you caused a second search in front of everybody"]
      search-pass:
        label: "Beg {{ crush }} to walk off with the box and never open it"
        like: ["give the box to my crush", "hide the box"]
        goal: sway
        target: crush
        roll: manipulate
        when: [won search-crush]
        prepared: {won search-crush: "the bag is right there"}
        settles: true
        success: "It goes from shelf to bag behind your two backs. {{ crush }} feels the warmth through the canvas, looks at you once, and carries it away down the corridor like a full bowl."
        do: [string crush you: "the shoebox"]
        failure: "{{ crush }} has both hands on it when it purrs. It hits the floor at {{ teacher }}'s feet."
        after:
          failure:
            move: expose-secret
            why: "The tape has given at one corner."
            text: "One tooth rolls out, a long one, and spins on the tiles. {{ teacher }} picks up the box. {{ crush }} is wiping both palms down {{ crush.their }} jeans, over and over."
            do: [regard crush -1: "you handed over a box that purred"]
          price:
            move: consequences-and-ask
            why: "{{ crush }} will not open it, but wants one honest answer: is anybody hurt?"
            text: "You had to say that you do not know whether anybody is hurt. At the corner {{ crush }} shifts the bag to the hand that is further from {{ crush.their }} body."
            do: [condition you: "not to be trusted"]
      search-talk:
        label: "Tell {{ teacher }}, quietly, that the box is private"
        like: ["persuade the teacher", "ask them to skip mine"]
        goal: sway
        target: teacher
        roll: manipulate
        prepared: {knows search-tip: "you can say who is behind this"}
        settles: true
        success: "You say that it is things from a funeral. {{ teacher }} lays a palm on the lid, feels something stir, and shuts your locker. “Gym kit,” {{ teacher.they }} announce{{ teacher.s }}, hoarsely."
        do: [string teacher you]
        failure: "“They're all private,” says {{ teacher }}, and reaches over your head."
        after:
          failure:
            move: make-them-pay
            why: "You pointed out which box mattered."
            text: "{{ teacher }} ignores everything else in the locker. “I wouldn't have looked up there if you hadn't asked,” {{ teacher.they }} say{{ teacher.s }}, and write{{ teacher.s }} your name on the lid."
            do: [regard teacher -1: "you asked for special treatment during the search"]
          price:
            move: put-them-together
            why: "{{ teacher }} wants you to see the school counsellor, every week."
            text: "A green appointment card is slipped through the vents of your locker. Green is the counsellor's colour, and the whole row knows it."
            do: [condition you: "troubled"]
      search-plant:
        label: "Have {{ outcast }} say that the box is {{ outcast.theirs }}"
        like: ["blame the outcast", "get someone to take the fall"]
        goal: sway
        target: outcast
        roll: manipulate
        tags: [bullying]
        settles: true
        success: "You point out to {{ outcast }} that people think the worst of {{ outcast.them }} anyway. {{ outcast.they }} cannot fault that. “It's mine,” {{ outcast.they }} say{{ outcast.s }}, and {{ outcast.are }} sent to the office, box and all."
        do: [regard outcast -1: "you picked somebody friendless to take the blame for your shoebox", string outcast you]
        failure: "“No,” says {{ outcast }}, in the loudest voice that anyone has heard from {{ outcast.them }}. “That's {{ you }}'s.”"
        after:
          failure:
            move: turn-it-back
            why: "The whole corridor heard what you tried."
            text: "“And I've just been asked to say it's mine,” {{ outcast.they }} add{{ outcast.s }}. People who have tormented {{ outcast }} for years are looking at you with real disgust. {{ teacher }} takes down the box."
            do: [regard outcast -2: "you tried to pass the blame for your shoebox"]
          price:
            move: make-them-pay
            why: "{{ outcast }} wants to be sat with at lunch, in public, for a month."
            text: "“Middle table,” {{ outcast }} reminds you, on the way to the office. “Where they can see.” Two people near you have already heard, and moved."
            do: [condition you: "{{ outcast }}'s friend"]
      search-open:
        label: "Take the lid off yourself, under {{ rival }}'s nose"
        like: ["open the box", "show them"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "squeamish"
        when: [knows search-tip]
        settles: true
        success: "“You wanted to see.” You hold it where only {{ rival }} can, for a slow count of five. When {{ teacher }} asks what is in there, {{ rival }} says, “Nothing. Shoes. I made a mistake.”"
        do: [regard rival -1: "you showed what was in the shoebox"]
        failure: "{{ rival }} looks, turns green, and still manages to call {{ teacher }} over."
        after:
          failure:
            move: herald-the-abyss
            why: "The box does not like being shown."
            text: "As {{ teacher }} comes, everything in the box turns over at once. You jam the lid on, and something bites through the cardboard into your thumb."
            do: [harm you 1]
