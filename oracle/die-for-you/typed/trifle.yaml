trifle-trial:
  going: ["I reply to {{ pal }} and go round", "answer the message", "“Talk about what? I'm on my way.”", "I go and see what {{ pal }} wants to talk about", "that text sounds serious, so I find {{ pal }}", "I face the music with {{ pal }}"]
  like:
    trifle-examine: ["I pick up the pot and look it over for clues", "“Let me see the evidence.”", "inspect the pot", "I sniff the container and check for fingerprints", "I play detective with the empty tub", "“Hand it here. The thief must have left a trace.”"]
    trifle-counter: ["“You're one to talk. What about my headphones?”", "“As if you've never wrecked anything of mine!”", "turn the tables", "I remind {{ pal }} of what they broke", "I go on the attack and drag up an old grievance", "“I never put you on trial over the headphones.”"]
    trifle-week: ["“This isn't really about a trifle, is it?”", "“Are you okay? Has it been a bad week?”", "ask what's really the matter", "I gently ask why the pudding meant so much", "“What's going on with you?”", "I ask {{ pal }} how they have been coping lately"]
    trifle-defend: ["“I didn't eat your trifle!”", "“It wasn't me, I swear. You know me.”", "plead not guilty", "I stand up and address the jury in my own defence", "I give my alibi and argue that I couldn't have done it", "“If I'd had it, I would have told you.”"]
    trifle-replace: ["“It wasn't me, but I do take you for granted, and I'm sorry.”", "“You're allowed to mind. Go on, tell me all of it.”", "say sorry for the rest", "I apologise for all the times I assumed they wouldn't care", "“I've been a rubbish friend, just not about this.”", "I promise to treat {{ pal }} better"]
  unlisted:
    trifle-why-me:
      label: "Ask why you are the suspect"
      target: pal
      like: ["“Why do you think it was me?”", "“What proof have you got?”", "“Did anybody see me?”", "ask what the case against me is"]
      success: "“You knew that it was there. You own a spoon.” {{ pal }} consults a note. “And on Tuesday you looked at it and said ‘ooh’.”"
    trifle-who-else:
      label: "Ask who else uses the fridge"
      target: pal
      like: ["“Who else can get at that fridge?”", "“Have you got any other suspects?”", "“Maybe {{ rival }} ate it.”", "“When did you last see it?”"]
      success: "“It was there at six, when nearly everybody had gone, and by morning it wasn't,” says {{ pal }}. “I did draw up a list. It seemed quicker to start with you.”"
    trifle-buy:
      label: "Offer to buy another"
      goal: mend
      target: pal
      like: ["“I'll buy you a new one.”", "“How much was it?”", "I get out my wallet", "offer to replace the trifle"]
      success: "“An interesting offer,” says {{ pal }}, “from an innocent person.” It is written down. “I can buy a trifle. What I want is for somebody to be sorry.”"
    trifle-lamp-off:
      label: "Object to the lamp"
      like: ["“Can you get that light out of my face?”", "I turn the lamp away", "“Is this an interrogation?”", "“I want a lawyer.”"]
      success: "“It's just a chat,” says {{ pal }}, adjusting the lamp so that the ducks face you. “You may speak in your own defence at the end.”"
    trifle-false-confession:
      label: "Confess, for the sake of peace"
      target: pal
      like: ["“Fine, I ate it.”", "I take the blame even though it wasn't me", "“Yes, and it was delicious.”", "make a false confession"]
      success: "“Which layer did you start with?” You hesitate. “Don't humour me,” says {{ pal }}. “I want a proper confession or none.”"
    trifle-laugh:
      label: "Try to get {{ pal }} to see the funny side"
      goal: sway
      target: pal
      roll: feels
      tags: [personal, side]
      like: ["I burst out laughing", "“I'm not to be trifled with.”", "“Am I being taken into custardy?”", "make a joke of it"]
      success: "{{ pal }} holds out for three seconds, and then has to look at the ceiling. “The court did not laugh,” {{ pal.they }} say{{ pal.s }}. “The court had a crumb.”"
      do: ["edge: a judge who nearly laughed"]
      failure: "{{ pal }} waits until you have quite finished."
      after:
        failure: {move: strain-friendship, why: "{{ pal }} wanted to be taken seriously.", text: "“No remorse,” {{ pal.they }} say{{ pal.s }}, writing it, and the pen goes through the paper.", do: ["regard pal -1: you thought that the trifle was funny"]}
    trifle-catch:
      label: "Offer to find the real thief"
      target: pal
      like: ["“I'll find out who really did it.”", "“Let's set a trap.”", "“We could stake out the fridge.”", "offer to catch the thief", "“Help me investigate.”"]
      success: "“The real thief,” says {{ pal }}. “They always say that.” But the word “trap” is written down, and underlined. “One thing at a time. I haven't finished with you.”"
    trifle-search-me:
      label: "Invite {{ pal }} to search you"
      target: pal
      like: ["“Smell my breath.”", "“Search me.”", "I turn out my pockets", "“Do you see any custard on me?”", "I hold out my hands for inspection"]
      success: "{{ pal }} goes over your cuffs under the lamp, and finds toothpaste, ink and what may be soup. “No custard,” {{ pal.they }} admit{{ pal.s }}. “But you've had time to change.”"
  otherwise:
    pal:
      - "{{ pal }} writes that down without comment, and slides the pot an inch towards you. “Look at it. Take as long as you like.”"
      - tried trifle-week: "“I'll ask the questions,” says {{ pal }}, and then cannot think of one. “Have you anything to say before I sum up?”"
        else: "“I'll ask the questions,” says {{ pal }}, and then cannot think of one, and rubs both eyes. “You have no idea what sort of week I've had.”"
  swaying:
    pal:
      success: "It shakes the prosecution. {{ pal }} looks at the pot, and at you, and tips the lamp down a little. “The court will hear the rest,” {{ pal.they }} say{{ pal.s }}."
      failure: "It does not wash. “That is just what somebody full of trifle would say,” says {{ pal }}, and writes it down."
  doing:
    success: "It works, and {{ pal }} is interested in spite of {{ pal.themself }}. For a moment you are two people with a mystery, until {{ pal.they }} remember{{ pal.s }} the lamp."
    failure: "It goes wrong, and the empty pot rolls off the table. {{ pal }} asks you not to tamper with the exhibit."

trifle-stakeout:
  going: ["I stake out the fridge with {{ pal }}", "catch the trifle thief", "“Let's set a trap and see who comes.”", "we leave a trifle as bait and hide", "I clear my name by finding the real culprit", "I keep watch on the fridge tonight"]
  like:
    trifle-photo: ["I quietly get my phone out and snap {{ boss }}", "take a photo", "I film the whole thing as evidence", "“Nobody will believe this without a picture.”", "I catch them on camera, spoon in hand", "I record a video from under the table"]
    trifle-listen: ["I stay hidden and see what {{ boss }} does", "keep quiet", "I hold my breath and eavesdrop", "“Wait. Let's hear what they're saying.”", "I don't move a muscle", "I strain to catch what {{ boss }} is muttering"]
    trifle-restrain: ["I grab {{ pal }} before they can leap out", "“Easy. Breathe. Don't do anything stupid.”", "hold {{ pal }} back", "I put a hand over {{ pal }}'s mouth", "“Shh! Stay down.”", "I rub {{ pal }}'s cramp and keep them calm"]
    trifle-confront: ["“Aha! Caught you red-handed!”", "I crawl out and tell {{ boss }} to pay for both trifles", "confront {{ boss }}", "“That has {{ pal }}'s name on it. You owe us.”", "I jump up, switch on the light and accuse them", "“We'll keep quiet about this, on certain conditions.”"]
    trifle-share: ["I fetch two spoons and sit down on the floor beside {{ boss }}", "“Room for two more?”", "share the trifle", "“Long day? Mind if we join you?”", "I come out gently and keep {{ boss }} company", "I forgive them and suggest that we all eat it together"]
  unlisted:
    trifle-told-you:
      label: "Point out to {{ pal }} that it was not you"
      target: pal
      like: ["“Told you it wasn't me.”", "I give {{ pal }} a smug look", "“Do you believe me now?”", "I nudge {{ pal }} and point to myself, innocently"]
      success: "“You are helping with inquiries,” whispers {{ pal }}, not taking {{ pal.their }} eyes off the spoon. “Your position will be reviewed.”"
    trifle-what-now:
      label: "Ask what {{ pal }} wants to do"
      target: pal
      like: ["“What do we do now?”", "“It's your trifle. Your call.”", "“Is that really {{ boss }}?”", "I whisper to {{ pal }} for a plan"]
      success: "“I had a speech,” whispers {{ pal }}, “but it was for somebody who couldn't get us thrown out. I want justice. Or some of the trifle. You pick.”"
    trifle-look-thief:
      label: "Take a good look at {{ boss }}"
      target: boss
      like: ["does {{ boss }} look sad?", "I study their face in the fridge light", "is anything strange about {{ boss }}?", "check whether they are possessed or sleepwalking"]
      success: "There is nothing uncanny about it. {{ boss }} is wide awake, very tired and about two sizes smaller than in the daytime, and eats with both eyes shut."
    trifle-way-out:
      label: "Look for a way to creep off"
      like: ["can we sneak away unseen?", "I look for the exit", "“Let's just go.”", "I start to crawl towards the door"]
      success: "The way to the door lies over {{ boss }}'s legs. Whenever you come out from under this table, it is going to be a social occasion."
    trifle-ghost:
      label: "Give {{ boss }} a fright, without being seen"
      goal: sway
      target: boss
      roll: real-life
      tags: [personal, side, perform]
      like: ["I make a ghost noise", "“Puuut it baaack,” I moan", "I knock on the underside of the table", "spook {{ boss }} from hiding"]
      success: "The spoon stops. “I know,” {{ boss }} tells the darkness, humbly. “I know. I'm going to replace it.” After a decent interval the spoon goes on."
      do: ["edge: {{ boss }}'s guilty conscience"]
      failure: "You fill your lungs, rise slightly to do it justice, and meet the underside of the table."
      after:
        failure: {move: endanger-someone, why: "It is a low table.", text: "{{ boss }} puts it down to the pipes. You are left to have the pain in silence.", do: ["snag: a lump on top of your head"]}
    trifle-snatch:
      label: "See whether you could snatch the trifle back"
      like: ["grab the trifle", "I snatch the pot out of {{ boss }}'s hands", "I reach out and steal it back", "rescue the trifle", "I swipe the spoon"]
      success: "You stretch out an arm along the floor. It is about a foot too short, and {{ boss }} is holding the pot like a hot-water bottle. Anybody who wants some will have to come out."
    trifle-shop:
      label: "Suggest telling everybody"
      target: pal
      like: ["“We should report this.”", "“Wait until everyone hears about this.”", "call security", "I text the group chat that it's {{ boss }}", "“Who do we tell?”"]
      success: "“Who to?” whispers {{ pal }}. “Complaints about the fridge go to {{ boss }}. There's a notice.” You both think about that, while the spoon goes round."
  otherwise:
    pal:
      - "{{ pal }} is past hearing. “That's the custard,” {{ pal.they }} breathe{{ pal.s }}. “That's my custard going. Hold on to me, or I won't be responsible.”"
      - tried trifle-photo: "{{ pal }} flaps a hand at you to be quiet. “We can't stay under here all night. One of us has to come out and say something.”"
        else: "{{ pal }} flaps a hand at you to be quiet. “Nobody is ever going to believe this. Have you got your phone?”"
    boss:
      - "The fridge starts to hum, and {{ boss }} takes you for part of it. “Just the top layer,” {{ boss.they }} tell{{ boss.s }} the trifle. “You wouldn't believe the day I've had.”"
      - "{{ boss }} lifts {{ boss.their }} head, decides that it was the pipes, and sighs. “They make these too big for one, really.”"
  swaying:
    pal:
      success: "It gets through, in a whisper. {{ pal }} takes {{ pal.their }} eyes off the spoon for a whole second, and nods. Whatever happens next is up to you."
      failure: "{{ pal }} does not hear a word. {{ pal.they }} {{ pal.are }} following the spoon, down and up, like a dog at a picnic."
    boss:
      success: "It goes home, although {{ boss }} seems to take it for the voice of conscience. “I know,” {{ boss.they }} tell{{ boss.s }} the fridge, and the spoon slows down."
      failure: "The fridge shudders into life just then, and drowns you out. {{ boss }} takes another spoonful."
  doing:
    success: "You manage it without a sound, in a space meant for legs. {{ boss }} goes on eating, and {{ pal }} gives your arm a professional squeeze."
    failure: "It goes wrong, and the table jumps. The spoon stops in the air for a long moment before it carries on."
