title: Many Happy Returns
system: die-for-you
threads:
  birthday-forgotten:
    question: "Can you make up for the birthday that you forgot?"
    answer:
      won birthday-toast: "Yes. There are now two birthdays a year, the real one and the day that you remembered, and you are to produce a cake for both."
      won birthday-present: "Yes. The four photographs are carried everywhere, and explained to nobody. The date is now written inside your wardrobe door, your shoe and your eyelids."
      played birthday-party: "The party is spoken of as a nice thought. You have been forgiven, in the sense that it only comes up about once a week."
      won birthday-own-up: "You said sorry, and it was accepted. A party is still owed, and is gathering interest."
      won birthday-bluff: "You got away with it. The surprise that you hinted at is still expected, and the longer it takes, the more magnificent it is assumed to be."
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
    text: "{{ pal }} is wearing a new jumper with the fold marks still in it, and has bought {{ pal.themself }} a small cake. “No reason,” {{ pal.they }} say{{ pal.s }}. Sticking out of {{ pal.their }} bag is a birthday card from a dentist. It is dated yesterday."
    do: [open birthday-forgotten, tag pal birthday-missed]
    features:
      "cake, jumper": "There is a small round hole in the icing, where a candle has been taken out again."
      "card, bag": "“From all of us at the surgery.” It is the only one."
    pressure: "{{ pal }} picks at the cake. “Did you do anything nice yesterday?” {{ pal.they }} ask{{ pal.s }}. “I stayed in. Near the phone, as it happens.”"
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
        text: "“It's funny,” says {{ pal }}. “For yours I made a cake.” It had your face on it, and took two days, and you said that you were off sugar."
        do: ["regard pal -1: you would not eat the cake with your face on it"]
    actions:
      birthday-check:
        label: "Check under the table what you sent {{ pal }} yesterday"
        like: [look at my messages]
        success: "One message, at ten past nine: “can i borrow your charger”. The reply says “Of course!” You are using it now."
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
        after:
          failure:
            move: strain-friendship
            why: "You had to ask."
            text: "{{ pal }} adds that some people just know what a person would like, from listening. Then {{ pal.they }} take{{ pal.s }} out the dentist's card and stand{{ pal.s }} it up between you."
            do: [regard pal -1: "you had to ask what {{ pal.they }} would like for {{ pal.their }} birthday"]
          cost:
            move: expose-secret
            why: "There was a reason that it went through the wash."
            text: "It also comes out whose wash it was. You had borrowed the jacket, and returned it clean, and been rather pleased with yourself."
            do: [regard pal -1: "you put the photographs through the wash"]
          benefit:
            move: gain-edge
            why: "{{ pal }} has the lump to hand."
            text: "{{ pal }} gets it out to show you. It is like a grey sweet, with one eye on it, yours. You are allowed to hold it, and then to look after it."
            do: [item: "a lump that used to be four photographs"]
      birthday-candle:
        label: "Improvise a candle"
        like: [find a candle, decorate the cake]
        goal: mend
        roll: real-life
        tags: [personal, side, craft]
        success: "A drinking straw, with a flame torn out of a mustard sachet. {{ pal }} regards it coldly for as long as possible, and then blows it out."
        do: ["regard pal +1: you made a candle out of mustard"]
        failure: "You stand a breadstick in it. The cake splits down the middle."
        after:
          failure:
            move: owe-a-favour
            why: "It was a very small cake."
            text: "Half of it slides off the plate and down the new jumper. “It's only hand-wash,” says {{ pal }}, dabbing. “It's only been worn once.”"
            do: [regard pal -1: "you got cake down the birthday jumper", flag birthday-stain]
          cost:
            move: endanger-someone
            why: "The sachet was not empty."
            text: "There was still mustard in the sachet. {{ pal }} has a good strong blow, and you were leaning in to see."
            do: [snag: "mustard in one eye"]
          benefit:
            move: gain-ally
            why: "A candle is a signal."
            text: "The next table sees a candle and starts singing, and it spreads. Nobody knows the name, so there is a mumble in the third line, and you fill it in, alone and loudly."
            do: [edge: "a roomful of people who sang"]
      birthday-own-up:
        label: "Say that you forgot, with no excuses"
        like: [apologise, say sorry]
        goal: mend
        target: pal
        roll: feels
        tags: [personal, side, help]
        prepared: {knows birthday-knows-worst: "you know just how bad it was"}
        settles: true
        success: "You leave nothing out. {{ pal }} lets out a breath that has been in since yesterday. “I sat there in a hat,” {{ pal.they }} say{{ pal.s }}, and shove{{ pal.s }} the plate into the middle."
        do: ["regard pal +1: you owned up to forgetting the birthday", trust pal you]
        failure: "You get as far as “I forgot” and then, like a sneeze, “but it has been a mad week”. {{ pal }} agrees that it has, having been there for all of it."
        after:
          failure:
            move: strain-friendship
            why: "{{ pal }} had the same week as you."
            text: "“And I still remembered to lend you my charger,” {{ pal.they }} add{{ pal.s }}. {{ pal.they }} would like it back now, please."
            do: [regard pal -1: "your apology for the birthday had a “but” in it"]
          cost:
            move: owe-a-favour
            why: "Forgiveness has terms."
            text: "The hat is still in the bag. It is purple, with elastic, and {{ pal }} feels that it is now your turn to wear it, until further notice."
            do: [snag: "a purple party hat, worn as a penance", flag birthday-hat]
          benefit:
            move: gain-edge
            why: "{{ pal }} has had a day to think about it."
            text: "With {{ pal.their }} mouth full, {{ pal }} admits to having kept quiet on purpose, to see if you would remember. It is agreed that in future you will be given a week's warning."
            do: [edge: "the air cleared with {{ pal }}"]
      birthday-bluff:
        label: "Hint that it is all part of a surprise"
        like: [pretend I planned it, bluff]
        goal: sway
        target: pal
        roll: real-life
        tags: [personal, side, charm]
        settles: true
        success: "You tap your nose. {{ pal }}'s whole face comes on, like a fridge. “I knew you wouldn't just forget,” {{ pal.they }} say{{ pal.s }}, and give{{ pal.s }} your arm a squeeze."
        do: [flag birthday-lied]
        failure: "“A surprise for what?” says {{ pal }}. “Go on. Say how old I am.”"
        after:
          failure:
            move: misunderstanding
            why: "You had to guess."
            text: "You guess, and are a year over. {{ pal }} looks at {{ pal.their }} reflection in the back of a spoon for some time."
            do: [regard pal -1: "you added a year to {{ pal.their }} age"]
          cost:
            move: raise-stakes
            why: "{{ pal }} has started guessing."
            text: "“Is it a boat? Don't tell me.” {{ pal }} is already texting people that there may be a boat. They begin texting you, to ask what to wear."
            do: [snag: "a rumour that you have hired a boat", flag birthday-boat]
          benefit:
            move: gain-edge
            why: "{{ pal }} cannot resist helping with a surprise."
            text: "Purely in case it is of interest, {{ pal }} mentions a favourite crisp, two free evenings and a horror of being sung at by waiters. You take it down under the table."
            do: [edge: "a list of what {{ pal }} likes"]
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
    text:
      knows birthday-stain: "You invited twenty people to {{ here }} at two hours' notice, and have got {{ old_friend }}, who thought that it was something else. The only banner left in the shop says IT'S A BOY. {{ pal }} is in the doorway, counting heads. There is still cake on the jumper."
      knows birthday-hat: "You invited twenty people to {{ here }} at two hours' notice, and have got {{ old_friend }}, who thought that it was something else. The only banner left in the shop says IT'S A BOY. {{ pal }} is in the doorway, counting heads. You have the purple hat on, as ordered."
      else: "You invited twenty people to {{ here }} at two hours' notice, and have got {{ old_friend }}, who thought that it was something else. The only banner left in the shop says IT'S A BOY. {{ pal }} is in the doorway, counting heads."
    do: [untag pal birthday-missed]
    features:
      banner: "You have added OR WHATEVER in biro."
      "food, crisps": "Enough for twenty. It makes the room look emptier."
    pressure:
      knows birthday-lied, knows birthday-boat: "“So there's no boat,” says {{ pal }}, who has come in deck shoes. “And no plan.” {{ pal.they }} {{ pal.have }} found the receipt for the crisps, dated two hours ago."
      knows birthday-lied: "“So this is what you were planning all along,” says {{ pal }}, who has found the receipt for the crisps, dated two hours ago."
      else: "“This was sweet,” says {{ pal }}, in the past tense, and looks round for {{ pal.their }} coat."
    close:
      settled, knows birthday-flowers: "It goes on until two. {{ pal }} wears the banner home, and carries the flowers like a baby."
      settled: "It goes on until two. {{ pal }} wears the banner home."
      else: "You and {{ pal }} clear up together, which takes four minutes. There will be crisps until the summer."
    twists:
      - id: birthday-wrong-cake
        move: misunderstanding
        when: [attempt side, not settled]
        why: "The cake was reduced for a reason."
        text: "{{ old_friend }} takes the lid off the cake. You had not looked. It says SORRY YOU'RE LEAVING, and {{ pal }} asks whether there is something that {{ pal.they }} should know."
        do: ["regard pal -1: you bought a leaving cake for a birthday"]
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
        after:
          failure:
            move: expose-secret
            why: "You made the calls in front of {{ pal }}."
            text: "You had been saying “I know, but I'm desperate” to each of them. The room is very quiet, and {{ pal }} has heard it eleven times."
            do: [regard pal -1: "you told eleven people that you were desperate for guests"]
          cost:
            move: owe-a-favour
            why: "The neighbours named a price."
            text: "The neighbours have come on the understanding that you will feed their cat for a fortnight. They have brought the key, and the tablets, and the gauntlets."
            do: [snag: "a neighbour's cat to be given its tablets"]
          benefit:
            move: gain-gear
            why: "The delivery was flowers."
            text: "The man was delivering flowers to somebody who has moved. He looks at the address, and at {{ pal }}, and asks {{ pal.them }} to sign."
            do: [edge: "a birthday with flowers in it", flag birthday-flowers]
      birthday-ask-old:
        label: "Ask {{ old_friend }} how to rescue it"
        like: [ask for advice]
        success: "“You forgot mine twice,” says {{ old_friend }}. “I never wanted a party. I wanted you to say one thing that showed you'd been paying attention the rest of the year.”"
        do: [flag birthday-advice, "regard old_friend +1: you asked for advice about the party"]
      birthday-game:
        label: "Start a party game meant for twenty"
        like: [play a game, liven it up]
        goal: mend
        roll: feels
        tags: [personal, side, perform]
        success: "Murder in the Dark is quite different with so few suspects. {{ pal }} is killed four times, and gets the hiccups."
        do: ["edge: a good night, against the odds"]
        failure: "Pass the Parcel takes forty seconds, and you win."
        after:
          failure:
            - move: misunderstanding
              why: "The parcel was meant for {{ pal }}."
              text: "You had meant the music to stop on {{ pal }}, and had put the only real present in the middle. “No, you keep it,” says {{ pal }}. “You won.”"
              do: [regard pal -1: "you won the only present at {{ pal.their }} party"]
            - move: strain-friendship
              when: [lost birthday-own-up]
              why: "Your apology blamed a mad week."
              text: "“Well done,” says {{ pal }}. “You deserve something, after your mad week.” It is the excuse from your apology, and {{ old_friend }} is now told all about it."
              do: [regard old_friend -1: "you blamed a forgotten birthday on a mad week"]
          cost:
            move: endanger-someone
            why: "It is played in the dark."
            text: "In the fifth round {{ old_friend }}, creeping up on you, finds the edge of the table with a shin. The lights go on for the language."
            do: [regard old_friend -1: "your party game cost {{ old_friend.them }} a shin"]
          benefit:
            move: gain-ally
            why: "{{ old_friend }} was the murderer every time."
            text: "{{ old_friend }} did it all four times, and has not enjoyed an evening so much in years. “I'd forgotten that you were like this,” {{ old_friend.they }} say{{ old_friend.s }}."
            do: [regard old_friend +1: "you got up a game of Murder in the Dark"]
      birthday-toast:
        label: "Stand on a chair and say what {{ pal }} means to you"
        like: [make a toast, give a speech]
        goal: mend
        target: pal
        roll: feels
        tags: [personal, side, help]
        prepared: {knows birthday-advice: "you know what is wanted"}
        settles: true
        success: "You say that {{ pal }} always walks on the traffic side, and pretends to be full when there is one chip left. You have nine more. {{ pal }} had not known that any of it was visible."
        do: ["regard pal +2: you stood on a chair and made a birthday speech", trust pal you]
        failure: "You say that {{ pal }} is always there. It is meant as the highest praise, and makes {{ pal.them }} sound like a radiator."
        after:
          failure:
            - move: endanger-someone
              why: "It is a folding chair."
              text: "You try to put it better, with a gesture, and the chair folds. {{ pal }}, who is always there, catches you."
              do: [snag: "an ankle bitten by a folding chair"]
            - move: strain-friendship
              when: [tried birthday-check]
              why: "All that you sent on the day was a message about a charger."
              text: "“Always there with a charger,” says {{ pal }}, and reads out to {{ old_friend }} the only message that you sent on the day. It does not take long."
              do: [regard pal -1: "your only birthday message was about a charger"]
          cost:
            move: misunderstanding
            why: "{{ old_friend }} was listening too."
            text: "{{ old_friend }} claps, and then observes to the crisps that some people knew you for years and never got a chair stood on."
            do: [regard old_friend -1: "you never made a speech like that for an older friend"]
          benefit:
            move: gain-edge
            why: "{{ pal }} has a list too."
            text: "{{ pal }} climbs up on the other chair and does you. There are only four things, but you had not known about any of them, and one is that you are brave."
            do: [edge: "having been called brave, from a chair"]
      birthday-present:
        label: "Make a present, here and now, out of what there is"
        like: [give a present, take a photograph]
        goal: mend
        target: pal
        roll: real-life
        tags: [personal, side, help, craft]
        prepared: {knows birthday-photos: "you know about the photographs"}
        settles: true
        success: "With a towel for a curtain and {{ old_friend }} as the machine, you do a photo booth, and pull the same four faces as you once did in a real one. {{ pal }} is blurred in the last one, from sniffing."
        do: ["regard pal +2: you made a photo booth out of a towel", trust pal you]
        failure: "You wrap the best thing in your bag. {{ pal }} unwraps it, and turns it over. “It's my charger,” {{ pal.they }} say{{ pal.s }}."
        after:
          failure:
            - move: lose-gear
              why: "It really is {{ pal }}'s."
              text: "So it is: you borrowed it on the birthday itself. {{ pal }} winds up the lead, thanks you, and puts it away. Your phone is on six per cent."
              do: [snag: "a phone on six per cent"]
            - move: expose-secret
              when: [tried birthday-bluff]
              why: "You hinted that there was a surprise coming."
              text: "“So this is the surprise that you were hinting about.” {{ pal }} looks under the wrapping, in case there is more, and then under the table."
              do: [regard pal -1: "you promised a surprise, and it was a charger"]
          cost:
            move: lose-time
            why: "A photo booth has to be done properly."
            text: "{{ pal }} insists on having them printed, tonight, in a strip. The only machine is across town, and you run there and back while the party waits."
            do: [clock +1]
          benefit:
            move: gain-gear
            why: "The machine has been moved to tears as well."
            text: "{{ old_friend }} stays in character, hums for a minute, and delivers the phone through a gap in the towel. You are each to have a copy. {{ pal }}'s is going to be laminated."
            do: [item: "four new photographs of you and {{ pal }}"]
