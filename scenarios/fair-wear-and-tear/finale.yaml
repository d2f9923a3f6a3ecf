scenes:
  vacant-possession:
    kind: finale
    lead: "Be in the kitchen for the final inspection"
    title: "Vacant possession"
    question: "What will make Number Nine sit down?"
    place: gathering
    people: [yaga, wilf, noor]
    mood: danger
    text: "Friday, ten to twelve. The kitchen is as white as a tooth, except for one pancake. So many evenings have gone that you are all nearly strangers: Wilf has cooked a last dinner, and has to get your names off the washing-up rota. {% if truth == 'egg' %}Dust is sifting from the loft. {% else %}The loft hatch rattles. {% endif %}Mrs Yaga stands by the spare chair and says, “Home,” and the house begins to run."
    stages:
      - text:
          knows gladys-aboard: "Pullet Street goes by, then the ring road. Gladys, the hen that you chased, rides on the toaster with her eyes shut. You will be in the forest in minutes."
          knows stock-lost: "Pullet Street goes by, then the ring road. The gravy, made from a cube since the stock went overboard, climbs out of its jug. You will be in the forest in minutes."
          else: "Pullet Street goes by, then the ring road. You will be in the forest in minutes."
        actions:
          call-it-in:
            label: "Lean out of the window, and call the house like a hen"
            like: [call the house, say coop coop, rattle something]
            when: [knows hen-call or knows house-knows-you]
            goal: sway
            roll: weird
            prepared: {knows house-knows-you: "it came to you on the common", knows hen-call: "Mr Okoro showed you how"}
            success: "You rattle the cutlery drawer and say “Coop-coop”, as if you had all day. The house slows, and starts going round in a circle, trying to look in at its own window."
            failure: "It knows the call, and gives a miserable cluck down all its pipes. But it has known hers longer."
            after:
              failure:
                move: threat-advances
                why: "Two people are calling it, and she is louder."
                text: "“Who is calling my house?” says Mrs Yaga, and raps the floor with her pestle. It leaps forward, and the sash comes down on your fingers."
                do: [snag: "fingers caught in the sash"]
              cost:
                move: endanger-someone
                why: "The kitchen is now a roundabout."
                text: "Going in circles throws everything to the outside wall. Noor ends up under the draining board, with all of Wilf's sprouts."
                do: [regard noor -1: "you spun the house and buried her in sprouts"]
              benefit:
                - move: gain-edge
                  when: [knows has-corn]
                  why: "You still have Mr Okoro's corn."
                  text: "You throw it Mr Okoro's corn. It stops to peck up every grain with its porch, and the kitchen is level for the first time since Pullet Street."
                  do: [edge: "a level floor"]
                - move: gain-ally
                  why: "Wilf has always talked to the house."
                  text: "Wilf leans out beside you, and joins in. “It knows us,” he says. “It knows us, and I don't. Are we friends?”"
                  do: [regard wilf +1: "you showed him that the house still knew you all"]
          call-the-cat:
            label: "Ring Mr Bayun, and mention sardines"
            like: [phone the letting agent, ask the cat for help]
            when: [won feed-bayun]
            goal: sway
            roll: feels
            prepared: {won feed-bayun: "you once gave him fish for nothing"}
            success: "For the first time in history, a letting agent picks up. A minute later there is a cat the size of a wardrobe sitting in the road, washing. The house drops to a tiptoe."
            failure: "You are fourth in the queue. The hold music is purring, and sounds ashamed."
            after:
              failure:
                move: big-bad-meddles
                why: "It is her firm, and her switchboard."
                text: "Mrs Yaga takes the phone out of your hand. “Bayun,” she says into it, “I know about the fish.” The purring stops."
                do: [regard bayun -1: "you got him into trouble with Mrs Yaga"]
              cost:
                move: owe-a-favour
                why: "He has done that in front of his employer."
                text: "Mrs Yaga looks out at her letting agent, and he looks back with one leg in the air. “You have turned my staff,” she tells you. “With a sardine.”"
                do: [regard yaga -1: "you turned her own cat against her"]
              benefit:
                move: gain-edge
                why: "He has brought some paperwork."
                text: "As you creep by, he posts something through the window: her own copy of the inventory, with all her mistakes ringed in claw."
                do: [edge: "a list of Mrs Yaga's mistakes"]
          draw-curtains:
            label: "Send everyone to a window, and draw every curtain at once"
            like: [close the curtains, make it dark, put it to sleep]
            goal: protect
            roll: real-life
            tags: [athletics]
            prepared: {knows curtain-trick: "it worked on the common", knows dentist-tip: "it worked in 1981", holding peg_doll: "the doll can do upstairs"}
            success: "Nobody remembers whose room is whose, but their feet do. Dark falls on Number Nine in four seconds. It yawns, with the front door, and slows to a sleepwalk."
            failure: "The bathroom has only ever had a towel and two drawing pins. The house runs on, with one eye open."
            after:
              failure:
                move: endanger-someone
                why: "A house with one eye open cannot judge distance."
                text: "With one eye it cannot judge distances, and it clips a footbridge. Wilf, whom you sent to the bathroom, comes downstairs wearing the cabinet."
                do: [regard wilf -1: "you sent him upstairs just before the house hit a bridge"]
              cost:
                move: raise-stakes
                why: "It is dark for you as well."
                text: "It is pitch black for you too. On the way back to the kitchen you find every one of Noor's boxes, with the same shin."
                do: [snag: "a badly barked shin"]
              benefit:
                move: gain-ally
                why: "It is very like the night of the power cut."
                text: "In the dark, somebody lights a candle and stands it in an egg cup. “Have we done this before?” says Noor, and moves nearer to you."
                do: [regard noor +1: "you brought back a little of the night of the power cut"]
          brake-with-door:
            label: "Hang out of the back door and grab a lamp post, before {{ friend }} tries it"
            like: [grab a lamp post, hold the house back, be the brake]
            goal: protect
            roll: weird
            tags: [sacrifice, help, fight]
            stake: "one arm that will always be longer than the other"
            success: "You have the lamp post, {{ friend }} has you, and Wilf has {{ friend }} and the cooker. The house goes twice round like a dog on a lead, and sets off again much more slowly, being sick from a gutter."
            failure: "You get the lamp post, and keep it. It comes along."
            after:
              failure:
                move: endanger-someone
                why: "You have brought a lamp post indoors."
                text: "{{ friend }} hauls you in, and the lamp post follows, through the dresser. Wilf's serving dishes go out of the back door one at a time."
                do: [regard wilf -1: "you put a lamp post through his serving dishes"]
              cost:
                - move: raise-stakes
                  why: "You were the lead."
                  text: "You are reeled in with both hands still curled to the shape of the lamp post. Noor tries to straighten them, and says to give it an hour."
                  do: [snag: "hands that will not open"]
                - move: strain-friendship
                  when: [tried shield-pancake, tagged friend stood-on]
                  why: "You stood on your friend at the first inspection."
                  text: "“I don't know you,” says {{ friend }}, reeling you in, “but my neck says that you once stood on it to reach a pancake. Is it always like this?”"
                  do: [regard friend -1: "you used {{ friend.them }} as a ladder, and then as a tow rope"]
              benefit:
                - move: gain-ally
                  why: "Holding on to you felt familiar."
                  text: "{{ friend }} has not let go of your belt. “I don't know who you are,” {{ friend.they }} say{{ friend.s }}, “but my arms seem very sure.”"
                  do: [trust friend you]
                - move: gain-ally
                  when: [won catch-wilf]
                  why: "You once caught Wilf at this same door."
                  text: "Wilf hauls you all in, hand over hand. “Somebody caught me by the apron, at this door,” he says. “I've a feeling that I owed you that.”"
                  do: [regard wilf +1: "you trusted him to hold on to you at the back door"]
      - text:
          won call-it-in or won call-the-cat or won draw-curtains or won brake-with-door: "You have won five minutes, and Mrs Yaga spends one finding her place. “Last item. Pancake.” She lifts the pencil. “After this you are people who shared a toaster.”"
          else: "Branches are already squealing along the windows. “Last item,” says Mrs Yaga. “Pancake.” She lifts the pencil. “After this you are people who shared a toaster.”"
        actions:
          noor-speaks:
            label: "Ask Noor to tell the others who sat with her on the stairs"
            like: [ask noor to speak, remind them of february]
            when: [won keep-stair]
            goal: sway
            target: noor
            roll: feels
            tags: [grief]
            prepared: {knows three-notes: "you can say her name as her father did", knows wound-watch: "she let you wind the watch", won keep-stair: "you made her keep that night"}
            success: "She gives you a look that will leave a mark of its own. Then she points. “You made toast. You rang my aunt. You held my feet. I know exactly who you all are, and it's horrible.” The pencil will not go down."
            failure: "“No,” says Noor. “You made me keep it. You don't get to spend it too.” The pancake begins to peel."
            after:
              failure:
                move: strain-friendship
                why: "You have told the room what she wanted to forget."
                text: "“Is she all right?” says Wilf, with his head on one side, just as people did in February. Noor shuts her eyes."
                do: [regard noor -1: "you tried to use her worst night in front of everyone"]
              cost:
                move: strain-friendship
                why: "She has had to go through it again to tell it."
                text: "Noor is shaking so hard that her father's watch rattles. “That's the last thing you ever ask me for,” she says."
                do: [regard noor -1: "you made her relive her worst night to save a pancake"]
              benefit:
                move: gain-ally
                why: "The others believe her."
                text: "Wilf has no memory of it, but he has already put two slices under the grill. Noor takes one, and breaks it, and gives you half."
                do: [regard noor +1: "you were right that the night on the stairs was worth keeping"]
          read-diary-out:
            label: "Open the noise diary, and read the year out loud"
            like: [read the diary, use the diary]
            when: [holding noise_diary]
            goal: protect
            roll: feels
            tags: [perform]
            prepared: {knows pages-marked: "Mr Okoro marked the best pages", holding noise_diary: "Mr Okoro wrote it all down"}
            success: "“Ninth of October. Power cut. Silence, then a slap, then cheering. They seem to have made friends.” Wilf says, “I did the batter.” Mrs Yaga ticks, and ticks again, but it is on record elsewhere, and it stays."
            failure: "The house jumps a ditch, and you lose the place. You give them, with great feeling, a page about the bins. The pancake begins to peel."
            after:
              failure:
                - move: lose-gear
                  when: [knows may-eaten]
                  why: "The hens have had part of this diary."
                  text: "You hunt on for something better, and come to the ragged place where the hens ate May. “Incomplete,” says Mrs Yaga. “Not admissible.”"
                  do: [regard yaga -1: "you offered her a half-eaten diary as evidence"]
                - move: misunderstanding
                  why: "The page about the bins names names."
                  text: "It names Noor as the one who never took them out. She has just met you, as far as she knows, and this is the first thing that you have said."
                  do: [regard noor -1: "you read out her record on the bins"]
              cost:
                move: expose-secret
                why: "Mr Okoro wrote down everything."
                text: "You read one line too far. “‘Later. The one who cooks, alone, practising saying good morning.’” Wilf goes the colour of beetroot."
                do: [regard wilf -1: "you read out how he used to practise saying good morning"]
              benefit:
                move: gain-ally
                why: "They want to hear what happens next."
                text: "“Go on,” says Noor. You give them Hallowe'en and the night of the wardrobe, and by the second page they are shouting out corrections."
                do: [regard noor +1: "you read her the year that she had lost"]
          wear-and-tear:
            label: "Argue that a year of people is fair wear and tear"
            like: [argue with her, quote clause nine, dispute the inventory]
            goal: sway
            target: yaga
            roll: real-life
            tags: [study]
            prepared: {holding tenancy: "you have clause nine in writing", won ask-her-nothing: "she owes you a question", knows new-mark: "her inventory has missed one", knows lost-in-1702: "she lost on this point in 1702"}
            success: "You say that a house is for living in, and this is what it looks like when somebody has. Mrs Yaga chews it, with sparks. “One item,” she says. “Without prejudice.” The pancake stays."
            failure: "“Wear is floor,” says Mrs Yaga. “Tear is curtain. Nobody wears a ceiling.” The pancake begins to peel."
            after:
              failure:
                - move: big-bad-meddles
                  when: [knows signed-spotless]
                  why: "She has your signature."
                  text: "She produces the form that you signed in your sleep at the agency. “Spotless, you said.” Noor reads it, and asks what sort of person signs things."
                  do: [regard noor -1: "you signed away the whole house's case in your sleep"]
                - move: big-bad-meddles
                  why: "She charges for appeals."
                  text: "“And for losing appeal, costs.” She ticks something small, and you forget how you take your tea, and what you were going to say next."
                  do: [snag: "a head full of gaps"]
                - move: big-bad-meddles
                  when: [tried claim-pancake]
                  why: "You swore to her that the pancake was not yours."
                  text: "“Also, you swore it was here when you came. So is not your wear.” Noor, who is a stranger now, asks what sort of fool says that."
                  do: [regard noor -1: "your lie about the pancake lost the whole house its case"]
              cost:
                move: big-bad-meddles
                why: "She will have something in exchange."
                text: "To balance her books she takes the rota instead. Wilf watches thirty-four Sundays fade off the paper, and with them his list of your names."
                do: [regard wilf -1: "you bargained away his rota"]
              benefit:
                move: gain-ally
                why: "She has not had a good argument in centuries."
                text: "“Three hundred years since somebody argued properly,” she says, and there is some colour in her cheeks. She rounds the time down by a minute."
                do: [regard yaga +1: "you gave her a fair fight over the inventory"]
          give-pancake:
            label: "Offer her your own share of the year, if the others can keep theirs"
            like: [give up my memory, trade the pancake, sacrifice my evening]
            goal: protect
            roll: feels
            tags: [sacrifice, help]
            stake: "a cold place where your first friends used to be"
            success: "“Nobody offers,” says Mrs Yaga, and draws it out of your ear like a bootlace, pancake first. The others gasp, and turn to each other with their faces coming back on. You wonder why there is food on the ceiling."
            do: [tag you offered-self]
            failure: "“No,” says {{ friend }}, who cannot remember why not, and gets in the way. While you are both being noble, the pancake begins to peel."
            after:
              failure:
                move: strain-friendship
                why: "You offered to forget your friend."
                text: "“You were going to forget me on purpose,” says {{ friend }}. “I don't even know you, and I'm livid.”"
                do: [regard friend -1: "you offered to forget {{ friend.them }}, without asking"]
              cost:
                move: strain-friendship
                why: "They remember you now, and know what you did."
                text: "Somebody with a label maker has got you by the collar. “You idiot,” she says. “We'd have thought of something.” She seems to know you very well."
                do: [regard noor -1: "you gave away your year without asking anyone"]
              benefit:
                move: gain-ally
                why: "Even Mrs Yaga is impressed."
                text: "Mrs Yaga weighs it in her hand. “Is too much,” she mutters, and snips off the end, and gives you back the feeling of being liked."
                do: [edge: "the feeling of being liked"]
          hold-ceiling:
            label: "Get up on the table, and hold the pancake on"
            like: [hold the pancake, climb on the table]
            goal: protect
            roll: weird
            tags: [athletics]
            prepared: {knows held-it-once: "you have held it before"}
            success: "You get one hand to it. Then Wilf and Noor, who hardly know you now, climb up beside you, and you all stand there like a war memorial until Mrs Yaga turns the page."
            failure: "It goes on peeling round your fingers, a candle and a laugh at a time."
            after:
              failure:
                - move: raise-stakes
                  when: [knows pancake-torn]
                  why: "It is going from the place where you tore it."
                  text: "It is going from the edge that you tore on the first day. “Somebody's been picking at that,” says Wilf, and looks at your hand."
                  do: [regard wilf -1: "you tore the pancake and then could not hold it"]
                - move: endanger-someone
                  why: "You are standing in the last dinner."
                  text: "The house swerves, and you step back into the roast potatoes. Wilf does not know who you are, but he knows how long they took."
                  do: [regard wilf -1: "you trod in the last dinner"]
                - move: endanger-someone
                  when: [lost shield-pancake]
                  why: "You fell in the sink the last time that you tried this."
                  text: "Your legs remember the first inspection, even if you do not, and take you straight into the sink again. Half of the last dinner comes with you."
                  do: [regard wilf -1: "you dragged the last dinner into the sink"]
              cost:
                move: weird-mark
                why: "She ticked while your hand was in the way."
                text: "Her pencil caught your hand as she ticked. It has gone as clean and blank as a new glove, and has forgotten how to do everything."
                do: [snag: "a hand that has forgotten everything"]
              benefit:
                move: gain-ally
                why: "They are touching that night too."
                text: "With their hands on it, they get the night too. “You had a terrible haircut,” says Noor, slowly, and grins."
                do: [regard noor +1: "you held the pancake up until she remembered"]
      - text: "One minute to twelve, and snow is blowing in. “Keys,” says Mrs Yaga. Wilf has his hands behind his back. Something bumps in the loft. The dinner is going cold, and Mrs Yaga has not taken her eyes off it. There is time to do one thing."
        actions:
          ask-for-key:
            do: [regard wilf +1: "you spent the tenancy's last minute on him"]
            fail: [regard wilf +1: "you spent the tenancy's last minute on him"]
            label: "Tell Wilf that he will not lose you, and ask for his key"
            like: [ask wilf for the key, talk to wilf, tell wilf it is all right]
            goal: mend
            target: wilf
            roll: feels
            prepared: {"truth key, knows who-stood-it or knows what-would-settle": "you know who cannot bear to leave"}
            success:
              truth key: "“I failed my exams,” says Wilf. “You'll all be back, and I won't. So I asked the house not to let it end.” You tell him that nobody ever came to dinner for his results. It takes both of you to get his fingers open."
              else: "“Oh, sorry, here,” says Wilf, and hands it over; he was only hiding the pudding. It is a lovely moment, and the house does not so much as break step."
            failure:
              truth key: "“I only asked it for a bit longer,” says Wilf, and backs into the corner with his fist shut, crying."
              else: "Wilf stares at you, baffled. You have spent your minute on somebody who was only hiding the pudding."
            after:
              failure:
                move: misunderstanding
                why: "You asked in front of everybody."
                text:
                  truth key: "Noor gets between you. “You could have asked him quietly,” she says, and passes him a tea towel for his face."
                  else: "“Why would I lose you?” he says. “Was that going to happen?” Noor, who is watching the clock, says a short medical word."
                do: [regard noor -1: "you cornered Wilf in front of everyone"]
              cost:
                move: strain-friendship
                why: "Noor has been listening."
                text:
                  truth key: "“I saw his results days ago, and all I did was pack,” says Noor. “And you just went and talked to him.” She will need a while to forgive you for that."
                  else: "“That was our last minute,” says Noor, “and we have got a trifle.” She takes it from him, and stands there holding it."
                do: [regard noor -1: "you had it out with Wilf and left her standing by"]
              benefit:
                move: gain-ally
                why: "Everybody heard what you told him."
                text:
                  truth key: "“What results?” says {{ friend }}. “I came for the gravy.” Wilf laughs, wetly, and blows his nose on the examiners' letter."
                  else: "“Does that go for me too?” asks {{ friend }}. “The not losing?” It is written on a hand, quickly, while there is time."
                do: [regard friend +1: "you said that nobody was going to be lost"]
          go-to-loft:
            label: "Take everyone up to the loft, to look after whatever is bumping"
            like: [go to the loft, hatch the egg, help the house]
            goal: mend
            roll: weird
            prepared: {"truth egg, knows who-stood-it or knows what-would-settle": "you know that the house is broody"}
            success:
              truth egg: "The egg is the size of a small car, speckled, and nearly cold. You all get your arms round it, and since your old evenings have not warmed it, Wilf tries a new joke. It is dreadful. Everybody howls. Something knocks."
              else: "You get the hatch up, and everybody through it. There is a water tank, and somebody's skis. The bump was the skis."
            failure:
              truth egg: "You glimpse something huge and speckled. Then the house, frantic, slams the hatch on your fingers, and leaves you all strung out down the ladder."
              else: "The ladder comes off in your hands. Through the hatch you can see all that there is up there, which is skis."
            after:
              failure:
                move: endanger-someone
                why: "Everybody was on the ladder behind you."
                text:
                  truth egg: "Wilf is at the bottom, with everybody's feet on him. “Was that an egg?” he says. “Did you bring us up here to frighten an egg?”"
                  else: "Everybody lands on Wilf. He lies on the landing and asks, politely, whether the skis were important."
                do: [regard wilf -1: "you brought the whole household down the ladder on top of him"]
              cost:
                move: endanger-someone
                why: "It is no loft for a crowd."
                text:
                  truth egg: "The knock lands exactly where Noor has laid her ear. She sits down in the nest, and says that she will be deaf until August."
                  else: "Noor has put a leg through the ceiling, following you. “Our last minute,” she says, “and I am spending it dangling over a landing.”"
                do: [regard noor -1: "you got her hurt in the loft"]
              benefit:
                move: gain-ally
                why: "Wilf has everybody in one place."
                text:
                  truth egg: "Nobody has ever laughed at one of Wilf's jokes before. He looks at you over the top of the egg, and starts another."
                  else: "Still, it is warm, and you are all squashed together. “This is nice,” says Wilf. “We should have come up here more often.”"
                do: [regard wilf +1: "you got everybody together one last time"]
          lay-a-place:
            do: [regard yaga +1: "you asked her to stay for dinner"]
            fail: [regard yaga +1: "you asked her to stay for dinner"]
            label: "Take the coats off the spare chair, and ask Mrs Yaga to stay for dinner"
            like: [invite her to dinner, lay a place for her, ask her to sit]
            goal: sway
            target: yaga
            roll: feels
            prepared: {"truth supper, knows who-stood-it or knows what-would-settle": "you know that she envies you your evenings"}
            success:
              truth supper: "Questions age her, so you do not make it one. “There's a place for you,” you say, and Noor finds the last fork. Mrs Yaga stands there, a thousand years old, with her bag in front of her. Then she sits, and so does the house."
              else: "“Is kind,” says Mrs Yaga, surprised, and takes a potato. “But is not me who stood house up, little fool. I only do the paperwork.” The house runs on."
            failure:
              truth supper: "It comes out as “Would you like to?”, and every question ages her a year. “Pity,” she spits. “From a tenant.” But she has hold of the back of the chair."
              else: "“I do not eat at work,” says Mrs Yaga. “And is not me you want.” She looks, almost sorry, at {% if truth == 'egg' %}the loft hatch{% else %}Wilf's hidden hands{% endif %}."
            after:
              failure:
                move: misunderstanding
                why: "The others were not asked."
                text:
                  truth supper: "“You've insulted her,” whispers Noor. “She was nearly there, and you made it sound like charity.” Wilf, saying nothing, begins to fill a plate."
                  else: "Noor picks her coat up off the floor, where you dropped it. “One minute,” she says, “and you spent it on the seating.”"
                do: [regard noor -1: "you fumbled the last minute over a chair"]
              cost:
                move: strain-friendship
                why: "Another mouth means smaller helpings."
                text:
                  truth supper: "She takes the crispy end of everything, which has been {{ friend }}'s by right since October. {{ friend }} watches it go, and looks at you."
                  else: "It was the crispy potato, which has been {{ friend }}'s by right since October. {{ friend }} watches it go between the iron teeth, and then looks at you."
                do: [regard friend -1: "you gave {{ friend.their }} share of the last dinner to the landlady"]
              benefit:
                move: gain-ally
                why: "Wilf has always cooked too much."
                text:
                  truth supper: "Wilf already has a plate warming. He has cooked for one extra all year, he says, and never knew who it was."
                  else: "Wilf wraps her two more in a napkin, for the journey. “That was well thought of,” he tells you. “Nobody should watch other people eat.”"
                do: [regard wilf +1: "you made room at his table for one more"]
    close: "A long way behind you, the university clock begins to strike."
