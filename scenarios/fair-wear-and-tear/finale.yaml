scenes:
  vacant-possession:
    kind: finale
    lead: "Be in the kitchen for the final inspection"
    title: "Vacant possession"
    question: "What will make Number Nine sit down?"
    place: gathering
    people: [yaga, wilf, noor]
    mood: danger
    text: "Friday, ten to twelve. The kitchen is as white as a tooth, except for one pancake. Wilf has cooked the last dinner anyway, for people whose names he is checking on the rota. {% if truth == 'egg' %}Dust is sifting from the loft. {% else %}The loft hatch rattles. {% endif %}Mrs Yaga stands by the spare chair and says, “Home,” and the house begins to run."
    stages:
      - text: "Pullet Street goes by, then the ring road. At this rate you will be in the forest before she has turned the page."
        actions:
          call-it-in:
            label: "Lean out of the window, and call it like a hen"
            like: [call the house, say coop coop, rattle something]
            when: [knows hen-call or knows house-knows-you]
            goal: sway
            roll: weird
            prepared: {knows house-knows-you: "it came to you on the common", knows hen-call: "Mr Okoro showed you how"}
            success: "You rattle the cutlery drawer and say “Coop-coop”, as if you had all day. The house slows, and starts going round in a circle, trying to look in at its own window."
            failure: "It knows the call, and gives a miserable cluck down all its pipes. But it has known hers longer."
          call-the-cat:
            label: "Ring Mr Bayun, and mention sardines"
            like: [phone the letting agent, ask the cat for help]
            when: [won feed-bayun]
            goal: sway
            roll: feels
            prepared: {won feed-bayun: "you once gave him fish for nothing"}
            success: "For the first time in history, a letting agent picks up. A minute later there is a cat the size of a wardrobe sitting in the road, washing. The house drops to a tiptoe."
            failure: "You are fourth in the queue. The hold music is purring, and sounds ashamed."
          draw-curtains:
            label: "Send everyone to a window, and draw every curtain at once"
            like: [close the curtains, make it dark, put it to sleep]
            goal: protect
            roll: real-life
            tags: [athletics]
            prepared: {knows curtain-trick: "it worked on the common", holding peg_doll: "the doll can do upstairs"}
            success: "Nobody remembers whose room is whose, but their feet do. Dark falls on Number Nine in four seconds. It yawns, with the front door, and slows to a sleepwalk."
            failure: "The bathroom has only ever had a towel and two drawing pins. The house runs on, with one eye open."
          brake-with-door:
            label: "Hang out of the back door and grab a lamp post, so that {{ friend }} need not"
            like: [grab a lamp post, hold the house back, be the brake]
            goal: protect
            roll: weird
            tags: [sacrifice, help, fight]
            stake: "one arm that will always be longer than the other"
            success: "You have the lamp post, {{ friend }} has you, and Wilf has {{ friend }} and the cooker. The house goes twice round like a dog on a lead, and sets off again much more slowly, being sick from a gutter."
            failure: "You get the lamp post, and keep it. It comes along."
      - text:
          won call-it-in or won call-the-cat or won draw-curtains or won brake-with-door: "You have won five minutes, and Mrs Yaga spends one finding her place. “Two hundred and twelve. Pancake.” She lifts the pencil. “After this you are people who shared a toaster.”"
          else: "Branches are already squealing along the windows. “Two hundred and twelve,” says Mrs Yaga. “Pancake.” She lifts the pencil. “After this you are people who shared a toaster.”"
        actions:
          noor-speaks:
            label: "Ask Noor to tell the others who sat with her on the stairs"
            like: [ask noor to speak, remind them of february]
            when: [won keep-stair]
            goal: sway
            target: noor
            roll: feels
            tags: [grief]
            prepared: {won keep-stair: "you made her keep that night"}
            success: "She gives you a look that will leave a mark of its own. Then she points. “You made toast. You rang my aunt. You held my feet. I know exactly who you all are, and it's horrible.” The pencil will not go down."
            failure: "“No,” says Noor. “You made me keep it. You don't get to spend it too.” The pancake begins to peel."
          read-diary-out:
            label: "Open the noise diary, and read the year out loud"
            like: [read the diary, use the diary]
            when: [holding noise_diary]
            goal: protect
            roll: feels
            tags: [perform]
            prepared: {holding noise_diary: "Mr Okoro wrote it all down"}
            success: "“Ninth of October. Power cut. Silence, then a slap, then cheering. They seem to have made friends.” Wilf says, “I did the batter.” Mrs Yaga ticks, and ticks again, but it is on record elsewhere, and it stays."
            failure: "The house jumps a ditch, and you lose the place. You give them, with great feeling, a page about the bins. The pancake begins to peel."
          wear-and-tear:
            label: "Argue that a year of people is fair wear and tear"
            like: [argue with her, quote clause nine, dispute the inventory]
            goal: sway
            target: yaga
            roll: real-life
            tags: [study]
            prepared: {holding tenancy: "you have clause nine in writing", won ask-her-nothing: "she owes you a question", knows new-mark: "her inventory has missed one"}
            success: "You say that a house is for living in, and this is what it looks like when somebody has. Mrs Yaga chews it, with sparks. “One item,” she says. “Without prejudice.” The pancake stays."
            failure: "“Wear is floor,” says Mrs Yaga. “Tear is curtain. Nobody wears a ceiling.” The pancake begins to peel."
          give-pancake:
            label: "Offer her your own share of the year, if the others can keep theirs"
            like: [give up my memory, trade the pancake, sacrifice my evening]
            goal: protect
            roll: feels
            tags: [sacrifice, help]
            stake: "a cold place where your first friends used to be"
            success: "“Nobody offers,” says Mrs Yaga, and draws it out of your ear like a bootlace, pancake first. The others gasp, and turn to each other with their faces coming back on. You wonder why there is food on the ceiling."
            failure: "“No,” says {{ friend }}, who cannot remember why not, and gets in the way. While you are both being noble, the pancake begins to peel."
          hold-ceiling:
            label: "Get up on the table, and hold the pancake on"
            like: [hold the pancake, climb on the table]
            goal: protect
            roll: weird
            tags: [athletics]
            prepared: {knows held-it-once: "you have held it before"}
            success: "You get one hand to it. Then a stranger in an apron climbs up beside you, and a stranger with a big watch, and you all stand there like a war memorial until she turns the page."
            failure: "It goes on peeling round your fingers, a candle and a laugh at a time."
      - text: "One minute to twelve, and snow is blowing in. “Keys,” says Mrs Yaga. Wilf has his hands behind his back. Overhead, something shifts its weight in the loft. The dinner is going cold, and she has not taken her eyes off it. There is time to do one thing."
        actions:
          ask-for-key:
            do: [regard wilf +1: "you spent the last minute on him"]
            fail: [regard wilf +1: "you spent the last minute on him"]
            label: "Tell Wilf that he will not lose you, and ask for his key"
            like: [ask wilf for the key, talk to wilf, tell wilf it is all right]
            goal: mend
            target: wilf
            roll: feels
            prepared: {"truth key, knows who-stood-it or knows what-would-settle": "you know who cannot bear to leave"}
            success:
              truth key: "“I failed,” says Wilf. “All of it. You'll all be here, and I'll be a thing that happened.” You tell him that nobody ever came to dinner because of his marks. It takes both of you to get his fingers open."
              else: "“Oh, sorry, here,” says Wilf, and hands it over; he was only hiding the pudding. It is a lovely moment, and the house does not so much as break step."
            failure:
              truth key: "“I only asked it for a bit longer,” says Wilf, and backs into the corner with his fist shut, crying."
              else: "Wilf stares at you, baffled. You have spent your minute on somebody who was only hiding the pudding."
          go-to-loft:
            label: "Take everyone up to the loft, and give the house your warmth"
            like: [go to the loft, hatch the egg, help the house]
            goal: mend
            roll: weird
            prepared: {"truth egg, knows who-stood-it or knows what-would-settle": "you know what is in the nest"}
            success:
              truth egg: "The egg is the size of a small car, speckled, and nearly cold. You all get your arms round it, and since old jokes have not worked, Wilf tries a new one. It is dreadful. Everybody howls. Something knocks."
              else: "You get the hatch up, and everybody through it. There is a water tank, and somebody's skis. The rattle was the skis."
            failure:
              truth egg: "You glimpse something huge and speckled. Then the house, frantic, slams the hatch on your fingers, and leaves you all strung out down the ladder."
              else: "The ladder comes off in your hands. Through the hatch you can see all that there is up there, which is skis."
          lay-a-place:
            do: [regard yaga +1: "you moved the coats"]
            fail: [regard yaga +1: "you moved the coats"]
            label: "Take the coats off the spare chair, and ask Mrs Yaga to stay for dinner"
            like: [invite her to dinner, lay a place for her, ask her to sit]
            goal: sway
            target: yaga
            roll: feels
            prepared: {"truth supper, knows who-stood-it or knows what-would-settle": "you know who has been listening from the street"}
            success:
              truth supper: "You are careful not to make it a question. “There's a place for you,” you say, and Noor finds the last fork. Mrs Yaga stands there, a thousand years old, with her bag in front of her. Then she sits, and so does the house."
              else: "“Is kind,” says Mrs Yaga, surprised, and takes a potato. “But is not me, little fool. I only do the paperwork.” The house runs on."
            failure:
              truth supper: "It comes out as “Would you like to?”, and the question hits her like a brick. “Pity,” she spits, a year older. “From a tenant.” But she has hold of the back of the chair."
              else: "“I do not eat at work,” says Mrs Yaga, and looks at her watch, and then, almost sorry, at where you should have gone."
    close: "A long way behind you, the university clock begins to strike."
