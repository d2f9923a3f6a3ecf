title: Surplus to Requirements
system: die-for-you
threads:
  surplus-mentor:
    question: "Will {{ mentor }} be got rid of?"
    answer:
      won surplus-figures: "{{ mentor }} stays, having turned out to be cheaper than the alternative. The cardboard box is kept under the desk, and has a plant in it."
      won surplus-stories, knows surplus-card: "{{ mentor }} stays, and has not forgiven you for reading out all those compliments. They are kept in a drawer that is opened about once a day. Your thank-you card is on your wall."
      won surplus-stories: "{{ mentor }} stays, and has not forgiven you for reading out all those compliments. They are kept in a drawer that is opened about once a day."
      played surplus-hearing, knows surplus-heating: "{{ mentor }} has been cut to two days a week, and comes in for five. The decision is to be reviewed in the spring, and you have kept the placard. The heating is still off."
      played surplus-hearing: "{{ mentor }} has been cut to two days a week, and comes in for five. The decision is to be reviewed in the spring, and you have kept the placard."
      won surplus-fight or won surplus-appeal, knows surplus-stapler: "{{ mentor }} has lodged an appeal, and cannot be touched until it is heard. At the usual speed of these things, that is about six years. You have had to lend the hole punch back."
      won surplus-fight or won surplus-appeal: "{{ mentor }} has lodged an appeal, and cannot be touched until it is heard. At the usual speed of these things, that is about six years."
      else: "{{ mentor }} goes at the end of the month, without a fuss. You have been asked to tea, any day after four."
scenes:
  surplus-packing:
    kind: personal
    lead: "Find out why {{ mentor }} is collecting cardboard boxes"
    title: "Having a clear-out"
    question: "Can you stop {{ mentor }} from going quietly?"
    place: late_night
    people: [mentor]
    mood: quiet
    text: "{{ mentor }}, {{ mentor.role }}, is wrapping a mug in newspaper, and asks if you would like a hole punch. A cost-cutting report says that {{ mentor.they }} can be spared, since the best of what {{ mentor.they }} {{ mentor.do }} never goes on a form. {{ mentor.they }} {{ mentor.are }} to go at the end of the month."
    do: [open surplus-mentor]
    features:
      "box, boxes, mug": "All those years come to a box and a half."
      "report, review, letter": "It is signed by {{ boss }}, and thanks {{ mentor }} for “[insert contribution]”."
    pressure: "{{ mentor }} runs tape across the first box, with a noise like the end of something. “It's really quite a relief,” {{ mentor.they }} say{{ mentor.s }}, and cannot find the end of the tape again."
    close:
      settled: "As you leave, the mug is being unwrapped. “Only because I want some tea,” says {{ mentor }}."
      else: "You are sent home with the hole punch. {{ friend }} points out that there is one more meeting about the report, and that nobody has said you cannot come."
    twists:
      - id: surplus-your-fault
        move: strain-friendship
        when: [attempt side, not settled]
        why: "Some of the time that {{ mentor }} cannot account for was spent on you."
        text: "A page slides off the pile. It is the report's chief example of wasted time: forty hours this year, marked only with your initials. {{ mentor }} never meant you to know, and is mortified."
        do: ["regard mentor -1: you saw what the report said about the hours spent on you", tension]
      - id: surplus-swap
        move: lose-gear
        cast: {gear: [thing, loose]}
        when: [attempt side, not settled]
        why: "Everything in reach is being packed."
        text: "{{ mentor }} has been packing without looking. Somewhere under three layers of tape, wrapped in the sports pages, is {{ gear }}."
        do: [give gear mentor]
    actions:
      surplus-drawer:
        label: "Help to empty the bottom drawer"
        like: [help pack, look in the drawer]
        success: "It is full of thank-you cards, hundreds, some from people who now run things. “Rubbish, mostly,” says {{ mentor }}. They are in date order. {{ friend }} starts quietly copying addresses."
        do: ["fact surplus-cards: Hundreds of people have written to thank {{ mentor }}, and you have their addresses."]
      surplus-read:
        label: "Go through the report line by line"
        like: [read the letter, look for a mistake]
        roll: real-life
        tags: [personal, side, study]
        success: "The saving is on page two. On page nineteen, in grey, are the three contractors and the app that will be needed instead."
        do: ["fact surplus-sums: Replacing {{ mentor }} will cost twice as much as keeping {{ mentor.them }}."]
        failure: "You are doing well until “rightsizing the human estate”, when your eyes slide off the page and will not go back."
        after:
          failure:
            move: misunderstanding
            why: "You were seen to nod off."
            text: "You come to with {{ mentor }} easing the report out from under your chin. “Yes, it is dull, isn't it?” {{ mentor.they }} say{{ mentor.s }}. “And that's my whole life.”"
            do: [regard mentor -1: "you fell asleep over the report"]
          cost:
            move: expose-secret
            why: "{{ mentor }} had not read the appendix."
            text: "You read out one line too many. It is the appendix, where {{ mentor }} is scored out of ten for Impact. {{ mentor.they }} had been careful not to look."
            do: [regard mentor -1: "you read out the score for Impact"]
          benefit:
            move: gain-edge
            why: "The app has reviews of its own."
            text: "{{ friend }} looks up the app. It has one and a half stars, and when told that somebody is having a bad time, it offers a picture of a beach."
            do: [fact surplus-app: "The app that is to replace {{ mentor }} has one and a half stars."]
      surplus-after:
        label: "Ask what {{ mentor }} will do with the days"
        like: [ask about their plans]
        target: mentor
        roll: feels
        tags: [personal, side]
        success: "“Oh, all sorts,” says {{ mentor }}, and then, as you go on waiting, sits down on the box and tells you a secret instead."
        do: [expose mentor you]
        failure: "“Watercolours,” says {{ mentor }}, like someone naming a disease."
        after:
          failure:
            move: misunderstanding
            why: "You said that it sounded nice."
            text: "You say that it sounds nice. {{ mentor }} had been counting on you, at least, not to say that, and gives you the job of wrapping the cactus."
            do: [snag: "a palm full of cactus spines"]
          cost:
            move: endanger-someone
            why: "The box was not meant for sitting on."
            text: "Near the end of it the box gives way. You get {{ mentor }} out by both arms, but the crunch was a clock, given for long service."
            do: [regard mentor -1: "you let {{ mentor.them }} sit on a long-service clock"]
          benefit:
            move: gain-gear
            why: "{{ mentor }} will not be needing the key."
            text: "Afterwards {{ mentor }} works a key off a ring. It is not on any list, and opens more or less everything. “They never asked for it, since they don't know that it exists.”"
            do: [item: "{{ mentor }}'s unofficial key"]
      surplus-fight:
        label: "Give {{ mentor }} the pep talk that {{ mentor.they }} once gave you"
        like: [persuade them to fight, encourage them]
        goal: sway
        target: mentor
        roll: feels
        tags: [personal, side]
        prepared: {knows surplus-cards: "you have seen the drawer"}
        settles: true
        success: "You have it word for word, including the part about not being a doormat. “That was meant for the young,” says {{ mentor }}. But {{ mentor.they }} ask{{ mentor.s }} when the last meeting is."
        do: ["regard mentor +1: you knew the talk about doormats by heart", flag surplus-willing]
        failure: "You tell {{ mentor }} not to be a doormat. “Did I say that?” says {{ mentor }}. “How tiring I must have been.”"
        after:
          failure:
            move: strain-friendship
            why: "{{ friend }} thought that the words were your own."
            text: "{{ friend }} has gone quiet. You gave {{ friend.them }} that same talk last month, as if it were your own, and {{ friend.they }} had it printed on a mug."
            do: [regard friend -1: "you passed off {{ mentor }}'s advice as your own"]
          cost:
            move: owe-a-favour
            why: "{{ mentor }} will fight if you do the carrying."
            text: "“And since it's your idea,” says {{ mentor }}, “you can carry all this back.” The box turns out to be all books, under the newspaper, and they live on the top shelf."
            do: [snag: "a back ruined by a box of books"]
          benefit:
            move: gain-edge
            why: "{{ mentor }} has a second half to the talk."
            text: "“You left off the end,” says {{ mentor }}, and gives it to you. You had not been ready for it the first time. It is about what to do when you are outnumbered."
            do: [edge: "the rest of the talk about doormats", flag surplus-talk]
      surplus-appeal:
        label: "Fill in the appeal yourself, and get it signed among the other papers"
        like: [lodge an appeal, do the paperwork]
        goal: get
        roll: real-life
        tags: [personal, side, sneak]
        prepared: {knows surplus-sums: "you have grounds"}
        settles: true
        success: "You say that it is a receipt for the hole punch. {{ mentor }} reads every word, corrects a comma, signs, and says that it is a great deal of paperwork for a hole punch."
        do: [flag surplus-willing]
        failure: "The appeal form can only be requested by using the appeal form."
        after:
          failure:
            move: lose-time
            why: "There is a helpline."
            text: "There is a helpline, which sends you to a website, which gives you the number of the helpline. You go round three times, in case it is a test, and the evening is gone."
            do: [clock +1]
          cost:
            move: draw-attention
            why: "The form asks who filled it in."
            text: "The last box asks who has assisted the appellant, and a copy goes straight to {{ boss }}. The reply comes within the minute. It says “Noted”."
            do: [regard boss -1: "you were behind {{ mentor }}'s appeal"]
          benefit:
            move: gain-gear
            why: "{{ mentor }} is a stickler."
            text: "Since it has been signed for, {{ mentor }} insists that you take the hole punch. It is the big one, that can do forty sheets, and people have been after it for years."
            do: [item: "{{ mentor }}'s big hole punch", flag surplus-stapler]
  surplus-hearing:
    kind: personal
    lead: "Gatecrash the meeting about {{ mentor }}"
    when: [played surplus-packing]
    title: "Item seven"
    question: "Can you show {{ boss }} what {{ mentor }} is for?"
    place: meeting
    people: [boss, mentor]
    mood: quiet
    text:
      knows surplus-willing: "{{ mentor }}'s job is item seven, after the car park, and {{ mentor.they }} {{ mentor.have }} come in a good jacket to hear it. {{ boss }} asks if there are any comments, in the voice of someone already standing up. {{ friend }} has made a placard, and is stuck in the door with it."
      else: "{{ mentor }}'s job is item seven, after the car park, and {{ mentor.they }} {{ mentor.have }} only come to hand in a key. {{ boss }} asks if there are any comments, and is surprised to find you there, having one. {{ friend }} has brought a placard."
    features:
      placard: "It says HANDS OFF, and then there was no room."
      "agenda, minutes": "The minutes have been typed in advance, to save time."
    pressure: "“I don't like it any more than you do,” says {{ boss }}, and for a second this is visibly true. “But if {{ mentor }} stays, I have to put a reason on the form.”"
    close:
      settled: "In the corridor {{ mentor }} tells you that your argument had two holes in it, and then holds on to your sleeve for a bit."
      else: "A compromise is minuted: two days a week. {{ mentor }} takes you both for a bun, and is so cheerful that you can hardly swallow."
    twists:
      - id: surplus-noted
        move: draw-attention
        when: [attempt side, not settled]
        why: "{{ boss }} does not care to be ambushed."
        text: "{{ boss }} asks for your name to be recorded, and remarks that the next report will be on people with time to attend meetings."
        do: ["regard boss -1: you gatecrashed the meeting about {{ mentor }}"]
      - id: surplus-mortified
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ mentor }} has never in {{ mentor.their }} life been a cause."
        text: "{{ friend }} starts the chant. It rhymes {{ mentor }}'s name with something, nearly. {{ mentor }} shuts {{ mentor.their }} eyes, and can be seen wishing for the quiet sacking."
        do: ["regard mentor -1: you brought a chant to a committee meeting"]
    actions:
      surplus-order:
        label: "Raise a point of order"
        like: [delay the meeting, object]
        goal: protect
        roll: real-life
        tags: [personal, side, study]
        success: "You do not know what one is, but neither does anybody else. By the time that it has been looked up, you have the floor."
        do: ["edge: the floor"]
        failure: "“What point?” says {{ boss }}. You had thought that saying it was the whole thing."
        after:
          failure:
            move: raise-stakes
            why: "There is a procedure for people like you."
            text: "{{ boss }} does know one rule, and it is the one under which you can be made to sit at the back, on the low chair, behind the coats."
            do: [snag: "the low chair at the back"]
          cost:
            move: real-life-intrudes
            why: "Whoever knows the rules gets the job."
            text: "Since you take such an interest in procedure, it is proposed that you do the minutes from now on. This is carried before you can ask what seconding is."
            do: [snag: "the minutes to type up"]
          benefit:
            move: gain-ally
            why: "You were right, by accident."
            text: "It turns out that you had one. The meeting should have been advertised, and was not. {{ mentor }} gives you the look usually kept for somebody who has spelled “necessary”."
            do: [regard mentor +1: "you raised a point of order, and were right"]
      surplus-boss-too:
        label: "Ask {{ boss }} who helped, in {{ boss.their }} own first week"
        like: [appeal to their memory]
        goal: sway
        target: boss
        roll: feels
        tags: [personal, side]
        success: "{{ boss }} starts to say that it is not relevant, and then looks at {{ mentor }}. “There was a sandwich,” {{ boss.they }} say{{ boss.s }}. “I was crying in a cupboard.”"
        do: [flag surplus-sandwich]
        failure: "“Nobody,” says {{ boss }}, “and it made me what I am.”"
        after:
          failure:
            move: misunderstanding
            why: "You agreed too quickly."
            text: "You say yes, that would explain it. It was meant to be sympathetic. Somebody at the end of the table turns a laugh into a sneeze, and {{ boss }} writes down both your names."
            do: [regard boss -1: "you were rude about how {{ boss }} had turned out"]
          cost:
            move: expose-secret
            why: "The committee had not known about the cupboard."
            text: "The rest of the committee had not known about the cupboard, and is enjoying it. {{ boss }} comes back to the present, sees their faces, and knows whom to thank."
            do: [regard boss -1: "you brought up the cupboard in front of the committee"]
          benefit:
            move: gain-edge
            why: "{{ mentor }} remembers the sandwich too."
            text: "“Cheese and pickle,” says {{ mentor }}, to the table. “You left the crusts.” Two other members of the committee have started looking at their hands. It seems to have been a busy cupboard."
            do: [edge: "a committee that once needed sandwiches"]
      surplus-placard:
        label: "Give {{ friend }} the floor"
        like: [let my friend speak]
        success: "{{ friend }} had prepared a chant, but says instead that {{ mentor }} once noticed {{ friend.they }} had not had lunch for a week. It was never referred to. There was just, afterwards, always a spare roll."
        do: ["regard friend +1: you made room for the story about the roll"]
      surplus-figures:
        label: "Take {{ boss }} through the figures"
        like: [argue the cost, show the numbers]
        goal: sway
        target: boss
        roll: real-life
        tags: [personal, side, study]
        prepared: {knows surplus-sums: "you have read page nineteen"}
        settles: true
        success:
          knows surplus-app: "On the back of the placard you show that replacing {{ mentor }} would cost double. {{ boss }} checks it twice, with growing joy: it is a reason, and will fit on a form. You throw in the app's one and a half stars."
          else: "On the back of the placard you show that replacing {{ mentor }} would cost double. {{ boss }} checks it twice, with growing joy: it is a reason, and will fit on a form."
        do: ["regard mentor +2: you saved a job with arithmetic", "regard boss +1: you found a reason to keep {{ mentor }}"]
        failure: "You carry a one that should have been left where it was, and prove that they could also do without the heating."
        after:
          failure:
            - move: endanger-someone
              why: "{{ boss }} is open to savings."
              text: "{{ boss }} thanks you, and makes a note about the heating. It goes off that same afternoon, and the whole building is told whose idea it was."
              do: [snag: "the blame for the heating", flag surplus-heating]
            - move: draw-attention
              when: [lost surplus-read]
              why: "You never got to the end of the report."
              text: "{{ boss }} asks what you made of page nineteen. You gave up at “rightsizing the human estate”, and have to say so, and it is minuted."
              do: [regard boss -1: "you argued with a report that you had not finished"]
          cost:
            move: strain-friendship
            why: "You have spoiled the placard."
            text: "The placard has to be kept, as the working. {{ friend }} was up until two with the glitter, and had not got to wave it once."
            do: [regard friend -1: "you did sums all over the placard"]
          benefit:
            move: gain-ally
            why: "{{ boss }} would like to see more of your sums."
            text: "{{ boss }} asks, low, whether you would glance at item eight as well. You find four hundred pounds in the biscuit budget, and are told that the door is always open."
            do: [edge: "the ear of {{ boss }}"]
      surplus-stories:
        label: "Read out what people have said about {{ mentor }}"
        like: [read the letters, speak up for them]
        goal: sway
        target: boss
        roll: feels
        tags: [personal, side, perform]
        prepared: {knows surplus-cards: "you have seen the thank-you cards", knows surplus-sandwich: "the chair remembers a sandwich"}
        settles: true
        success: "You have got to the ninth when {{ boss }} asks how many more there are, and blows {{ boss.their }} nose. On the form, under Reason, {{ boss.they }} write{{ boss.s }} “See attached”."
        do: ["regard mentor +2: you read out all those thank-yous to the committee"]
        failure: "“That's enough,” says someone, and it is {{ mentor }}, scarlet, who would rather be sacked."
        after:
          failure:
            - move: expose-secret
              why: "One of the stories was private."
              text: "The one that you had reached was about a loan, never repaid, which {{ mentor }} had promised that nobody would ever hear of. The borrower is sitting next to {{ boss }}."
              do: [regard mentor -1: "you read out a kindness that was meant to be secret"]
            - move: strain-friendship
              when: [tried surplus-drawer]
              why: "You found the thank-you cards while helping to pack."
              text: "“Those are out of my bottom drawer. I thought that you were helping me to pack.” {{ mentor }} collects the pages from you, and puts them back in date order."
              do: [regard mentor -1: "you raided the drawer of thank-you cards"]
          cost:
            move: lose-time
            why: "Everything attached has to be copied."
            text: "Everything attached has to be attached in triplicate. You spend the rest of the day at the copier, which jams on anything heartfelt."
            do: [clock +1]
          benefit:
            - move: gain-gear
              why: "{{ mentor }} writes thank-you cards too."
              text: "While the vote is taken, {{ mentor }} writes something, and passes it along the table. It is a thank-you card. It is the first that {{ mentor.they }} {{ mentor.have }} ever had cause to send."
              do: [item: "a thank-you card from {{ mentor }}", flag surplus-card]
            - move: gain-ally
              when: [won surplus-fight]
              why: "You gave {{ mentor }} back the talk about doormats."
              text: "Then {{ mentor }} stands, says “I have been reminded lately about doormats,” and asks for a new chair as well. It goes through on the nod."
              do: [regard mentor +1: "your pep talk was worth a job and a chair"]
