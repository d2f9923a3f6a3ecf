scenes:
  the-benefit:
    kind: finale
    lead: "Be wheeled to your benefit"
    title: "Saturday, in the gym"
    question: "Will you go quietly?"
    place: gym
    people: [secretary, popular, parent, crush, rival, outcast]
    mood: danger
    text:
      knows honors-patient: "On Saturday Honor dresses you in Teddy's pyjamas and wheels you into the gym, and six hundred people in lilac stand up without scraping their chairs. The blanket goes on for yards behind you, carried by infants. Mrs Keough has the book open, and a fat envelope beside it."
      knows hand-photo: "On Saturday Honor wheels you into the gym, under a ten-foot print of Monday's photograph: your hand in hers. Six hundred people in lilac stand up. The blanket goes on for yards behind you, carried by infants. Mrs Keough has the book open, and a fat envelope beside it."
      knows tied-to-the-bag: "On Saturday Honor wheels you into the gym, still tied by a strand of wool to Mrs Keough's bag, in case you should wander again. Six hundred people in lilac stand up. The blanket goes on for yards behind you. Mrs Keough has the book open, and a fat envelope beside it."
      else: "On Saturday Honor wheels you into the gym, and six hundred people in lilac stand up without scraping their chairs. The blanket goes on for yards behind you, carried by infants. Mrs Keough has the book open, and a fat envelope beside it."
    stages:
      - text:
          knows dutch-forgiven: "First come the tributes. They are all in the past tense, and each is like another pillow. Dutch is fourth, in his ribbon, and reads that you were a worthy opponent. Your eyes have begun to close."
          knows own-square: "First come the tributes, all in the past tense, and each like another pillow. The square that you knitted on the bus has been put right over your heart. Your eyes have begun to close."
          knows hymn-chosen: "First come the tributes, all in the past tense, while the choir hums the hymn that you chose. Each speech is like another pillow. Your eyes have begun to close."
          else: "First come the tributes. They are all in the past tense, and they are about somebody so sweet that it seems a shame to contradict. Each is like another pillow. Your eyes have begun to close."
        actions:
          cue-dutch:
            label: "Find Dutch at the back, and stick out your tongue"
            like: ["signal Dutch", "get Dutch to heckle"]
            when: [knows dutch-heckles or likes rival, not knows dutch-forgiven]
            goal: sway
            target: rival
            roll: captivate
            prepared: {knows dutch-heckles: "he promised to be at the back", likes rival: "you never went soft on him"}
            success: "“RUBBISH,” says Dutch. He gives them the real you, year by year, from the top of the wall bars, while men jump for his ankles. It is like being sluiced with cold water. You are wide awake."
            do: [flag wide-awake, regard rival +1: "you gave him his cue"]
            failure: "Dutch fills his lungs to heckle, and four of your helpers put a gym mat over him."
            after:
              failure:
                move: worst-conclusion
                why: "Six hundred people saw you put your tongue out."
                text: "Two of them sit on it. Meanwhile Honor has seen your tongue, and explains to the microphone that you have lost control of it. She puts it back for you, with a tissue."
                do: [condition you: "far gone"]
          spend-the-breath:
            label: "Live on the air that you saved from beyond the bridge"
            like: ["remember the night out", "breathe"]
            when: [knows had-a-night]
            goal: protect
            roll: hold-steady
            prepared: {knows had-a-night: "you have been well once this week"}
            success: "It is still there, at the bottom of your lungs, tasting of ditch. You take it a sip at a time, through the mayor and both choirs."
            do: [flag wide-awake]
            failure: "You let it out by mistake, in a sigh. “Aah,” say six hundred people."
            after:
              failure:
                move: inflict-harm
                why: "That was the only breath you had that did not come from the town."
                text: "The next breath has to come from the gym, and it is all lilies and floor polish. It goes in about an inch. Your fingernails have turned the colour of the ribbons."
                do: [harm you 1]
          list-your-sins:
            label: "Stay awake by going over every rotten thing that you have done"
            like: ["stay awake", "resist", "hold on"]
            goal: protect
            roll: hold-steady
            prepared: {knows tried-ingratitude: "there is what you said about Teddy", knows made-a-scene: "you have not gone quietly so far"}
            success: "There is plenty, and it is all yours. For each thing that they say you were, you put down one that you did, and at the end of the speeches you are still in there, ahead on points."
            do: [flag wide-awake]
            failure: "You cannot think of any. Perhaps you really were like that. You miss the second choir altogether."
            after:
              failure:
                - move: turn-it-back
                  when: [knows hymn-chosen]
                  why: "They are singing the hymn that you picked."
                  text: "What wakes you is your own voice. They have reached the hymn that you chose for Mrs Keough, and you are singing along, faintly, in tune. There is not a dry eye in the gym."
                  do: [condition you: "an angel"]
                - move: take-a-string
                  why: "You slept, and Honor spoke for you."
                  text: "While you were under, Honor has read out your last wishes, which she has written for you. You wake to applause. It seems that you are leaving her your diary."
                  do: [string popular you: "the last wishes that she wrote for you"]
                - move: take-a-string
                  when: [won play-along]
                  why: "You gave the town its best line yourself, in homeroom."
                  text: "You wake to Honor quoting you, from Monday: “I hadn't wanted anyone to know.” It is going on the gravestone. You did say it."
                  do: [string popular you: "your own words, on the gravestone"]
          ask-the-cases:
            label: "Sink into the blanket, and wake the Club's dead"
            like: ["gaze into the abyss", "call on Teddy", "ask the dead"]
            roll: gaze
            success: "A hundred years of old cases turn over in the wool. Most had only a bad back. Not one of them made a fuss, and they have had time to regret it. They pinch you awake, all together."
            do: [flag wide-awake]
            failure: "They are so glad to see you. They have kept you a place, in the middle, where it is warmest."
            after:
              failure:
                - move: herald-the-abyss
                  when: [knows teddys-voice]
                  why: "Teddy has had the use of your throat before."
                  text: "Teddy moves up for you, and while you are down there he tries your mouth again. “Thank you all for coming,” he says, to the gym. His mother has to be helped outside."
                  do: [condition you: "just like Teddy"]
                - move: herald-the-abyss
                  why: "You went down among the dead in the middle of your own send-off."
                  text: "You lie down in it, only for a moment. Up in the gym you go quite still for eleven seconds, and it is your mother, screaming your name, who fetches you back."
                  do: [harm you 1]
      - text:
          knows lou-promised, knows mother-promised: "Mrs Keough lays the envelope in your lap. Whoever you hand it to may keep it, come what may. Your mother is in the front row, and Lou is by the radiator, and each of them is trying not to look as if you had promised."
          knows lou-ill: "Mrs Keough lays the envelope in your lap. Whoever you hand it to may keep it, come what may. It is the rent that your mother owes, or it is a surgeon for Lou, by the radiator, who really is dying. It is not both."
          else: "Mrs Keough lays the envelope in your lap, and starts drawing the blanket up. Whoever you hand it to may keep it, come what may. In the front row your mother, who is months behind with the rent, is trying not to look at it."
        actions:
          envelope-to-lou:
            label: "Have Lou come up and take the envelope"
            like: ["give the money to Lou", "pay for the surgeon"]
            when: [knows lou-ill]
            goal: sway
            target: outcast
            roll: captivate
            prepared: {knows lou-promised: "Lou has been making plans", likes outcast: "Lou knows that it is not pity"}
            success: "It is a long walk, with two stops to cough, and the town has to watch all of it. Lou counts the money in front of them, and does not say thank you. Your mother looks at her hands, and nods."
            do: [regard outcast +2: "you handed over the envelope", regard parent -1: "you gave away the rent"]
            failure: "Lou gets halfway, hears somebody say “Who's that?”, and turns round. Mrs Keough takes the envelope back, to put towards your gravestone."
            after:
              failure:
                - move: worst-conclusion
                  when: [knows lou-called-thief]
                  why: "The town has heard about Lou and your jar."
                  text: "“It's the one who was at the jar,” says the launderette attendant, and a hiss goes along the rows. Lou has to walk all the way back to the radiator through it."
                  do: [regard outcast -2: "you called them up to be hissed by the whole town"]
                - move: make-them-pay
                  why: "You made Lou stand up in front of the town, for nothing."
                  text: "Lou's place by the radiator has been taken. They stand at the back in the draught, coughing, until somebody asks them to keep it down, out of respect for you."
                  do: [regard outcast -1: "you made them walk up the gym for nothing"]
          envelope-to-mother:
            label: "Make your mother take the envelope"
            like: ["give the money to my mother", "pay the rent"]
            goal: sway
            target: parent
            roll: manipulate
            prepared: {knows mother-promised: "you promised it to her"}
            success:
              knows lou-promised: "She holds it as if it were hot, but she holds it. By the radiator Lou, who was promised it, tears the summer out of the homework diary."
              else: "She holds it as if it were hot, but she holds it. That is the roof, whatever happens to you under it. Somewhere at the back a cough goes on and on."
            do: [regard parent +1: "you put the house in her hands", regard outcast -1: "you spent the Club's money on rent, when others needed it"]
            failure: "She has felt how cold your fingers are, and she backs away from it, shaking her head. Mrs Keough takes it, to put towards your gravestone."
            after:
              failure:
                move: make-them-pay
                why: "You offered your mother the price of you, in front of everyone."
                text: "“I don't want it, I want you,” your mother is saying, too late, to anyone. The landlord, three rows back, has watched the envelope go into the knitting bag, and is putting on his cap."
                do: [regard parent -1: "you tried to pay her for losing you"]
              price:
                move: take-a-string
                why: "Your mother will take it only if you tell her, out loud, that you are not in any pain."
                text: "You have said it, so she believes it. “Not in any pain,” she tells the woman next to her, and it is passed back, row by row, to the doors."
                do: [string parent you: "you told her that it did not hurt"]
          throw-it-back:
            label: "Let nobody be paid for this: throw it in Mrs Keough's face"
            like: ["refuse the money", "tear up the envelope", "attack Mrs Keough"]
            goal: harm
            target: secretary
            roll: lash-out
            success: "It bursts on her hat. Small notes come down all over the gym, and people who are very sorry for you begin, discreetly, to put their feet on them. The blanket slips to your waist."
            do: [regard parent -1: "you threw away the rent", regard outcast -1: "you threw away the Club's money, when others needed it"]
            failure: "It travels about four inches. “Too weak to hold it,” Honor tells the microphone, and the money is put towards your gravestone."
            after:
              failure:
                - move: take-a-string
                  why: "Mrs Keough knows perfectly well what you meant to do."
                  text: "Mrs Keough bends to pick it up, and speaks on the way past your ear. “Temper, dear. That will run to marble.” She draws the blanket up over your throwing arm, and pins it."
                  do: [string secretary you: "your arm, pinned under the blanket"]
                - move: turn-it-back
                  when: [tried say-im-fine]
                  why: "Honor has been ready for your temper since homeroom."
                  text: "“There was an outburst on Monday, too,” Honor tells the gym, “so we came prepared.” Two helpers pin the blanket down over your throwing arm."
                  do: [string popular you: "your arm, pinned under the blanket"]
      - text:
          knows has-the-floor: "You have your five minutes, as agreed, and the pianist's hands are in her lap. Mrs Keough has uncapped her pen. Honor holds the microphone to your lips, and Noemi and your mother stand on either side, all three of them loving you as hard as they can."
          knows pianist-warned: "“The case will now say thank you,” says Mrs Keough. She has not forgotten the bus: the pianist's hands are already in the air, to drown anything else. Honor holds the microphone, and Noemi and your mother stand on either side, all three of them loving you as hard as they can."
          knows wide-awake: "“The case will now say thank you,” says Mrs Keough, and uncaps her pen. You have breath for a good deal more than that. Honor holds the microphone, and Noemi and your mother stand on either side, all three of them loving you as hard as they can."
          else: "“The case will now say thank you,” says Mrs Keough, from a long way off. You have about one breath left. Honor holds the microphone, and Noemi and your mother stand on either side, all three of them loving you as hard as they can."
        actions:
          pass-the-book:
            label: "Use rule twelve, and let Lou die in your place"
            like: ["name Lou", "swap with Lou", "give Lou the blanket"]
            when: [knows lou-willing, not won envelope-to-lou]
            goal: get
            target: outcast
            success: "Mrs Keough changes one word. The blanket slides off you and across the floor, and six hundred heads tilt the other way. Lou, being tucked in, looks round at all those kind faces, and says, “Oh, it is warm.”"
            do: [regard outcast +1: "you gave them your place on the Club"]
          be-vile:
            label: "Tell Honor, and all of them, what you think of their kindness"
            like: ["be ungrateful", "insult everyone", "it was Honor"]
            goal: harm
            target: popular
            roll: shut-down
            stake: "ghoul"
            prepared: {"truth saint, knows way-off": "the plea is that you are deserving", "truth saint, knows whose-need": "you know that Honor proposed you", "truth saint, knows tried-ingratitude": "it put the blood back in your legs before"}
            success:
              truth saint: "You start with the lasagnes, by name, and work up to Honor. Somewhere in the middle you notice that you are standing. “Well, really,” says a voice, and the first square comes undone. Mrs Keough rules a line through you."
              else: "You start with the lasagnes, by name, and work up to Honor, and leave her in ruins. There is a hush. “That's the illness talking,” says Mrs Keough. “Nobody swore that you were nice, dear, so it changes nothing.”"
            do: [regard popular -3: "you tore her to pieces in front of the whole town"]
            failure: "Honor has her thumb on the switch. The town watches your lips move, and she tells them what you said, and it is lovely."
            after:
              failure:
                move: turn-it-back
                why: "Honor has the microphone, and so she has your last words."
                text: "It seems that you called her the sister you never had. The man from the Courier asks her to repeat it, slowly, and the man who cuts gravestones counts the letters."
                do: [string popular you: "she chose your last words"]
          mother-owns-up:
            label: "Turn the microphone to your mother, and ask if she lied to the Club for the rent"
            like: ["make my mother confess", "it was my mother", "ask about the letter"]
            goal: sway
            target: parent
            roll: manipulate
            prepared: {"truth arrears, knows way-off": "the letter is forged", "truth arrears, knows whose-need": "you know that she proposed you", "truth arrears, knows mother-frightened": "she has seen your arm"}
            success:
              truth arrears: "She looks at the town, and you watch her give up the house, room by room. Then she looks at you. “There was no doctor,” she says. “I wrote his letter myself, on my break. I thought that it was only money.” The blanket drops to bits."
              else: "“I only signed where I was shown,” she says, bewildered. “Did you think that I'd sell you?” It goes out over the loudspeakers. “She was not your proposer, dear,” says Mrs Keough."
            do: [regard parent -1: "you accused her in front of the whole town"]
            failure: "She cannot hear you for crying. She kisses the top of your head, and the pianist takes it for a signal."
            after:
              failure:
                - move: turn-it-back
                  when: [knows no-blame]
                  why: "You promised at supper that you would never blame her."
                  text: "But she did hear. “You promised,” she says into your hair, under the music. “No blame. At the table, you promised.”"
                  do: [regard parent -2: "you broke your promise not to blame her"]
                - move: worst-conclusion
                  why: "The town heard only that you were asking about the rent."
                  text: "All that the loudspeakers caught was the word “rent”. A moan goes round the gym: thinking of others to the last, poor lamb. Somebody starts the hymn."
                  do: [condition you: "poor lamb"]
              price:
                move: take-a-string
                why: "Your mother will answer only if you swear to stay with her, whatever the town does afterwards."
                text: "She has not let go of the hand that you swore with. It is the grip that she used to have on you at kerbs."
                do: [string parent you: "you swore to stay with her"]
          show-them:
            label: "Show Noemi, and the whole town, what you really are"
            like: ["show what I am", "transform", "it was Noemi"]
            goal: sway
            target: crush
            roll: hold-steady
            prepared: {"truth tender, knows way-off": "the plea is that you are only ill", "truth tender, knows whose-need": "you know that Noemi proposed you", "truth tender, knows showed-noemi": "three seconds nearly did it"}
            success:
              truth tender: "You do it slowly, with the lights on, for much longer than eleven seconds. “Is that ill?” you ask her, with what you have for a mouth. “No,” says Noemi. “That's you.” The wool goes up like cobweb in a flame."
              else: "You do it slowly, with the lights on. Noemi nods: she knew. The front rows scream, and then somebody says, “Oh, the poor thing, it's spread.” “Monsters can be ill too, dear,” says Mrs Keough."
            do: [expose you crush, regard crush +1: "you let her see all of you, with the lights on"]
            failure: "It gets as far as your eyes, and has not the strength. Somebody puts a coat over you."
            after:
              failure:
                - move: make-them-pay
                  why: "Noemi was near enough to see what you were trying to do to her."
                  text: "It is Noemi's coat, this time. She saw your eyes, and she holds it down round the edges with both hands. “Not in front of everyone,” she says, through the lining. “How could you?”"
                  do: [regard crush -1: "you tried to make her look, in front of the whole town"]
                - move: make-them-pay
                  when: [won pull-it-in]
                  why: "You got too good at putting it away, under Honor's coat."
                  text: "You packed it down so well on Monday, under Honor's coat, that it will not come when called. Noemi saw it try, and has shut her eyes."
                  do: [regard crush -1: "you tried to make her look, in front of the whole town"]
          say-thank-you:
            label: "Say thank you, and beg Mrs Keough to let it take years"
            like: ["say thank you", "give in", "ask for more time"]
            when: [not knows lou-willing or won envelope-to-lou]
            goal: sway
            target: secretary
            roll: manipulate
            success: "You say it so nicely that a groan goes up. Then you point out, behind your hand, how much the town is enjoying this, and what a pity it would be to rush. Mrs Keough's pen stops above the date."
            failure: "You get out the thank you. The applause covers the rest."
            after:
              failure:
                move: take-a-string
                why: "Thank you was all that the Club needed from you."
                text: "Mrs Keough can read lips, and has had the rest perfectly well. She gives you a small, regretful shake of the hat, and enters only the first two words."
                do: [string secretary you: "she heard you beg"]
              price:
                move: make-them-pay
                why: "Mrs Keough wants your word that you will never again set foot out of doors."
                text: "She asks for your shoes, and Honor kneels and unlaces them. They go into the knitting bag, on top of the peppermints."
                do: [condition you: "housebound"]
