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
      knows honors-patient: "On Saturday Honor wheels you into the gym in Teddy's pyjamas, and six hundred people in lilac stand up without scraping their chairs. The blanket goes on for yards behind you, carried by infants. Mrs Keough has the book open, and a fat envelope beside it."
      else: "On Saturday Honor wheels you into the gym, and six hundred people in lilac stand up without scraping their chairs. The blanket goes on for yards behind you, carried by infants. Mrs Keough has the book open, and a fat envelope beside it."
    stages:
      - text:
          knows dutch-forgiven: "First come the tributes. They are all in the past tense, and each is like another pillow. Dutch is fourth, in his ribbon, and reads that you were a worthy opponent. Your eyes have begun to close."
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
            failure: "He fills his lungs, and four of the rota put a gym mat over him."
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
          list-your-sins:
            label: "Stay awake by going over every rotten thing that you have done"
            like: ["stay awake", "resist", "hold on"]
            goal: protect
            roll: hold-steady
            prepared: {knows tried-ingratitude: "there is what you said about Teddy", knows made-a-scene: "you have not gone quietly so far"}
            success: "There is plenty, and it is all yours. For each thing that they say you were, you put down one that you did, and at the end of the speeches you are still in there, ahead on points."
            do: [flag wide-awake]
            failure: "You cannot think of any. Perhaps you really were like that. You miss the second choir altogether."
          ask-the-cases:
            label: "Sink into the blanket, and wake the others who are in it"
            like: ["gaze into the abyss", "call on Teddy", "ask the dead"]
            roll: gaze
            success: "A hundred years of bad backs and glandular fever turn over in the wool. Not one of them ever made a fuss, and they have had time to regret it. They pinch you, all together."
            do: [flag wide-awake]
            failure: "They are so glad to see you. They have kept you a place, in the middle, where it is warmest."
      - text:
          knows lou-promised, knows mother-promised: "Mrs Keough lays the envelope in your lap. What you pass on now, the Club can never call back. Your mother is in the front row, and Lou is by the radiator, and each of them is trying not to look as if you had promised."
          knows lou-ill: "Mrs Keough lays the envelope in your lap. What you pass on now, the Club can never call back. It is the rent that your mother owes, or it is a surgeon for Lou, who is coughing by the radiator. It is not both."
          else: "Mrs Keough lays the envelope in your lap, and starts drawing the blanket up. What you pass on now, the Club can never call back. In the front row your mother, who is months behind with the rent, is trying not to look at it."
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
            failure: "Lou gets halfway, hears somebody say “Who's that?”, and turns round. Mrs Keough takes the envelope back, to put towards the stone."
          envelope-to-mother:
            label: "Make your mother take the envelope"
            like: ["give the money to my mother", "pay the rent"]
            goal: sway
            target: parent
            roll: manipulate
            prepared: {knows mother-promised: "you promised it to her"}
            success:
              knows lou-promised: "She holds it as if it were hot, but she holds it. By the radiator Lou gets out the homework diary, and tears off the last few pages."
              else: "She holds it as if it were hot, but she holds it. That is the roof, whatever happens to you under it. Somewhere at the back a cough goes on and on."
            do: [regard parent +1: "you put the house in her hands", regard outcast -1: "you chose the rent"]
            failure: "She has felt how cold your fingers are, and she backs away from it, shaking her head. Mrs Keough takes it, to put towards the stone."
          throw-it-back:
            label: "Let nobody be paid for this: throw it in Mrs Keough's face"
            like: ["refuse the money", "tear up the envelope", "attack Mrs Keough"]
            goal: harm
            target: secretary
            roll: lash-out
            success: "It bursts on her hat. Small notes come down all over the gym, and people who are very sorry for you begin, discreetly, to put their feet on them. The blanket slips to your waist."
            do: [regard parent -1: "you threw away the rent", regard outcast -1: "you threw away a surgeon"]
            failure: "It travels about four inches. “Too weak to hold it,” Honor tells the microphone, and it is put towards the stone."
      - text:
          knows has-the-floor: "You have your five minutes, as agreed, and the pianist's hands are in her lap. Mrs Keough has uncapped her pen. Honor holds the microphone to your lips, and Noemi and your mother stand on either side, all three of them loving you as hard as they can."
          knows wide-awake: "“The case will now say thank you,” says Mrs Keough, and uncaps her pen. You have breath for a good deal more than that. Honor holds the microphone, and Noemi and your mother stand on either side, all three of them loving you as hard as they can."
          else: "“The case will now say thank you,” says Mrs Keough, from a long way off. You have about one breath left. Honor holds the microphone, and Noemi and your mother stand on either side, all three of them loving you as hard as they can."
        actions:
          pass-the-book:
            label: "Invoke rule twelve, and name Lou in your place"
            like: ["name Lou", "swap with Lou", "give Lou the blanket"]
            when: [knows lou-willing, not won envelope-to-lou]
            goal: get
            target: outcast
            success: "Mrs Keough changes one word. The blanket slides off you and across the floor, and six hundred heads tilt the other way. Lou, being tucked in, looks round at all those kind faces, and says, “Oh, it is warm.”"
            do: [regard outcast +1: "you named them"]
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
              else: "You start with the lasagnes, by name, and work up to Honor, and leave her in ruins. There is a hush. “That's the illness talking,” says Mrs Keough. “It wasn't your character that was sworn to, dear.”"
            do: [regard popular -3: "you said it into the microphone"]
            failure: "Honor has her thumb on the switch. The town watches your lips move, and she tells them what you said, and it is lovely."
          mother-owns-up:
            label: "Turn the microphone to your mother, and ask which doctor it was"
            like: ["make my mother confess", "it was my mother", "ask about the letter"]
            goal: sway
            target: parent
            roll: manipulate
            prepared: {"truth arrears, knows way-off": "the letter is forged", "truth arrears, knows whose-need": "you know that she proposed you", "truth arrears, knows mother-frightened": "she has seen your arm"}
            success:
              truth arrears: "She looks at the town, and the house goes across her face, room by room. Then she looks at you. “There wasn't one,” she says. “I wrote it on my break. I thought that it was only money.” The blanket drops to bits."
              else: "“There wasn't one,” she says, bewildered. “I never said that there was. Did you think that I'd do this to you?” It goes out over the loudspeakers. “No doctor was mentioned, dear,” says Mrs Keough."
            do: [regard parent -1: "you asked her in front of everyone"]
            failure: "She cannot hear you for crying. She kisses the top of your head, and the pianist takes it for a signal."
          show-them:
            label: "Look at Noemi, and give them all the eleven seconds again"
            like: ["show what I am", "transform", "it was Noemi"]
            goal: sway
            target: crush
            roll: hold-steady
            prepared: {"truth tender, knows way-off": "the plea is that you are only ill", "truth tender, knows whose-need": "you know that Noemi proposed you", "truth tender, knows showed-noemi": "three seconds nearly did it"}
            success:
              truth tender: "You do it slowly, with the lights on, and go on to twelve, and twenty. “Is that ill?” you ask her, with what you have for a mouth. “No,” says Noemi. “That's you.” The wool goes up like cobweb in a flame."
              else: "You do it slowly, with the lights on. Noemi nods: she knew. The front rows scream, and then somebody says, “Oh, the poor thing, it's spread.” “We never said what you were, dear,” says Mrs Keough."
            do: [expose you crush, regard crush +1: "you did it with the lights on"]
            failure: "It gets as far as your eyes, and has not the strength. Somebody puts a coat over you."
          say-thank-you:
            label: "Say thank you, and beg Mrs Keough to let it take years"
            like: ["say thank you", "give in", "ask for more time"]
            when: [not knows lou-willing or won envelope-to-lou]
            goal: sway
            target: secretary
            roll: manipulate
            success: "You say it so nicely that a groan goes up. Then you point out, behind your hand, how much the town is enjoying this, and what a pity it would be to rush. Mrs Keough's pen stops above the date."
            failure: "You get out the thank you. The applause covers the rest."
