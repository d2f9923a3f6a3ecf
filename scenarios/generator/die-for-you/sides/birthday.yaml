title: Many Happy Returns
system: die-for-you
threads:
  birthday-forgotten:
    question: "Can you make up for the birthday that you forgot?"
    answer:
      won birthday-toast: "The birthday has been officially moved to the day that you remembered it. There are now two a year, and you are expected to produce a cake for both."
      won birthday-present: "The present is carried everywhere, and explained to nobody. The date is written inside your wardrobe door, your shoe and your eyelids."
      played birthday-party: "The party is spoken of as a nice thought. You have been forgiven, in the sense that it only comes up about once a week."
      won birthday-own-up: "You said sorry, and it was accepted. A party is still owed, and is gathering interest."
      won birthday-bluff: "You got away with it. A surprise is still expected, and the longer it takes, the more magnificent it is assumed to be."
      else: "There never was a party. On your own birthday you get a card on exactly the right day, by the first post, like a slap."
scenes:
  birthday-realise:
    kind: personal
    lead: "Find out why {{ pal }} is being so polite"
    cast: {pal: [companion or same friend]}
    title: "No reason"
    question: "What have you done to {{ pal }}?"
    place: diner
    people: [pal]
    mood: quiet
    text: "{{ pal }} is wearing a new jumper with the fold marks still in it, and has bought {{ pal.themself }} a small cake. “No reason,” {{ pal.they }} say{{ pal.s }}. Sticking out of {{ pal.their }} bag is a card from a dentist, with balloons on. It is dated yesterday."
    do: [open birthday-forgotten, tag pal birthday-missed]
    features:
      "cake, jumper": "There is a small round hole in the icing, where something has been taken out again."
      "card, bag": "“From all of us at the surgery.” It is the only one."
    pressure: "{{ pal }} cuts the cake into one piece. “Did you do anything nice yesterday?” {{ pal.they }} ask{{ pal.s }}. “I stayed in. Near the phone, as it happens.”"
    close:
      settled: "{{ pal }} leaves you the cherry. You have a party to organise, and no time at all."
      else: "{{ pal }} pays, separately, and holds the door for you like a stranger. It is going to take a party."
    twists:
      - id: birthday-rival-remembered
        move: strain-friendship
        when: [attempt side, not settled, away rival]
        why: "{{ rival }} keeps a list of everybody's birthdays."
        text: "{{ pal }}'s phone lights up, face upward. “Hope yesterday was special! Glad you liked the jumper.” It is from {{ rival }}."
        do: ["regard pal -1: even {{ rival }} remembered, and you did not"]
      - id: birthday-last-year
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ pal }} has a good memory for dates."
        text: "“It's funny,” says {{ pal }}. “For yours I learned to ice.” {{ pal.they }} did. It had your face on it, and took two days, and you said that you were off sugar."
        do: ["regard pal -1: you were off sugar that time"]
    actions:
      birthday-check:
        label: "Check under the table what you sent {{ pal }} yesterday"
        like: [look at my messages]
        success: "One message, at ten past nine: “can you bring my charger”. The reply says “Of course!” It was brought. You are using it."
        do: [flag birthday-knows-worst]
      birthday-fish:
        label: "Find out what {{ pal }} had been hoping for"
        like: [ask what they wanted, fish for hints]
        target: pal
        roll: feels
        tags: [personal, side]
        success: "It comes out sideways. There is a strip of photographs of the two of you, from a machine, that went through the wash. {{ pal }} has kept the lump."
        do: ["fact birthday-photos: {{ pal }} misses a strip of photographs that went through the wash."]
        failure: "“Me? I never hope for things,” says {{ pal }}. “It's very freeing.”"
      birthday-candle:
        label: "Improvise a candle"
        like: [find a candle, decorate the cake]
        goal: mend
        roll: real-life
        tags: [personal, side, craft]
        success: "A drinking straw, with a flame torn out of a mustard sachet. {{ pal }} regards it coldly for as long as possible, and then blows."
        do: ["regard pal +1: you made a candle out of mustard"]
        failure: "You stand a breadstick in it. The cake splits down the middle."
      birthday-own-up:
        label: "Say that you forgot, with no excuses"
        like: [apologise, say sorry]
        goal: mend
        target: pal
        roll: feels
        tags: [personal, side, help]
        prepared: {knows birthday-knows-worst: "you know just how bad it was"}
        settles: true
        success: "You include the charger. {{ pal }} lets out a breath that has been in since yesterday. “I sat there in a hat,” {{ pal.they }} say{{ pal.s }}, and shove{{ pal.s }} the plate into the middle."
        do: ["regard pal +1: you made no excuses", trust pal you]
        failure: "You get as far as “I forgot” and then, like a sneeze, “but it has been a mad week”. {{ pal }} agrees that it has, having been there for all of it."
      birthday-bluff:
        label: "Hint that it is all part of a surprise"
        like: [pretend I planned it, bluff]
        goal: sway
        target: pal
        roll: real-life
        tags: [personal, side, charm]
        settles: true
        success: "You tap your nose. {{ pal }}'s whole face comes on, like a fridge. “I knew you wouldn't just forget,” {{ pal.they }} say{{ pal.s }}, and you feel it go in."
        do: [flag birthday-lied]
        failure: "“A surprise for what?” says {{ pal }}. “Go on. Say how old I am.”"
  birthday-party:
    kind: personal
    lead: "Throw {{ pal }} a late birthday party"
    when: [played birthday-realise]
    cast: {pal: [tagged birthday-missed]}
    title: "Belated"
    question: "Will {{ pal }} believe that it matters to you?"
    place: gathering
    people: [pal, old_friend]
    mood: quiet
    text: "You invited twenty people to {{ here }} at two hours' notice, and have got {{ old_friend }}, who thought that it was something else. The only banner left in the shop says IT'S A BOY. {{ pal }} is early, and is standing in the doorway, counting."
    do: [untag pal birthday-missed]
    features:
      banner: "You have added OR WHATEVER in biro."
      "food, crisps": "Enough for twenty. It makes the room look emptier."
    pressure:
      knows birthday-lied: "“So this is what you were planning all along,” says {{ pal }}, who has found the receipt, and is looking at the time on it."
      else: "“This was sweet,” says {{ pal }}, in the past tense, and looks round for {{ pal.their }} coat."
    close:
      settled: "It goes on until two. {{ pal }} wears the banner home."
      else: "You and {{ pal }} clear up together, which takes four minutes. There will be crisps until the summer."
    twists:
      - id: birthday-wrong-cake
        move: misunderstanding
        when: [attempt side, not settled]
        why: "The cake was reduced for a reason."
        text: "{{ old_friend }} takes the lid off the cake. You had not looked. It says SORRY YOU'RE LEAVING, and {{ pal }} asks whether there is something that {{ pal.they }} should know."
        do: ["regard pal -1: you bought somebody else's cake"]
      - id: birthday-gift-fund
        move: lose-gear
        cast: {gear: [thing, loose]}
        when: [attempt side, not settled]
        why: "A guest is expected to bring something."
        text: "{{ old_friend }}, mortified to have come with nothing, has quietly wrapped {{ gear }} in a napkin. {{ pal }} loves it. You cannot possibly say."
        do: [give gear pal]
    actions:
      birthday-ring-round:
        label: "Ring round for more guests"
        like: [invite people, get a crowd]
        goal: get
        roll: real-life
        tags: [personal, side, charm]
        success: "You raise two neighbours, a man delivering something and the dentist. The dentist turns out to be a tremendous dancer."
        do: ["regard pal +1: you got the dentist to come"]
        failure: "Everyone is so sorry. One of them is so sorry from what is clearly a better party."
      birthday-ask-old:
        label: "Ask {{ old_friend }} how to rescue it"
        like: [ask for advice]
        success: "“You forgot mine twice,” says {{ old_friend }}. “I never wanted a party. I wanted you to say one thing that showed you'd been paying attention the rest of the year.”"
        do: [flag birthday-advice, "regard old_friend +1: you asked, and took the answer"]
      birthday-game:
        label: "Start a party game meant for twenty"
        like: [play a game, liven it up]
        goal: mend
        roll: feels
        tags: [personal, side, perform]
        success: "Murder in the Dark is quite different with so few suspects. {{ pal }} is killed four times, and gets the hiccups."
        do: ["edge: a good night, against the odds"]
        failure: "Pass the Parcel takes forty seconds, and you win."
      birthday-toast:
        label: "Stand on a chair and say what {{ pal }} is for"
        like: [make a toast, give a speech]
        goal: mend
        target: pal
        roll: feels
        tags: [personal, side, help]
        prepared: {knows birthday-advice: "you know what is wanted"}
        settles: true
        success: "You say that {{ pal }} always walks on the traffic side, and pretends to be full when there is one left. You have nine more. {{ pal }} had not known that any of it was visible."
        do: ["regard pal +2: you had noticed everything but the date", trust pal you]
        failure: "You say that {{ pal }} is always there. It is meant as the highest praise, and makes {{ pal.them }} sound like a radiator."
      birthday-present:
        label: "Make a present, here and now, out of what there is"
        like: [give a present, take a photograph]
        goal: mend
        target: pal
        roll: real-life
        tags: [personal, side, help, craft]
        prepared: {knows birthday-photos: "you know about the photographs"}
        settles: true
        success: "With a towel for a curtain and {{ old_friend }} as the machine, you take four photographs, and pull the same four faces as last time. {{ pal }} is blurred in the last one, from sniffing."
        do: ["regard pal +2: you did the four faces again", trust pal you]
        failure: "{{ pal }} unwraps it, and turns it over. “It's my charger,” {{ pal.they }} say{{ pal.s }}."
