# The arrival, and a call on each of the three who lie awake.
scenes:
  half-a-shave:
    kind: opening
    title: "A town with strings attached"
    question: "Can you stop the barber's shop from leaving?"
    place: green
    people: [mentor, youngster, rival]
    text: "Much Obliged is two hundred rafts, and nothing holds them together but favours: do a good turn here, and a cord grows between your houses. “Only somebody is undoing them,” says Eustace, the Knot-reeve who taught you your knots, “and the spring flood is due.” Wren, the reeve's grandchild and heir, gives you a cool nod. “Barber's leaving,” calls Tib, the pulley post, from overhead. So it is: the whole shop is quietly moving off."
    features: {"barber, shop, customer": "The barber has noticed, but does not like to make a fuss. His customer is lathered on one side."}
    pressure: "The current takes the shop and turns it towards the weir. The barber bows to the neighbours, and remarks that it is a nice day for it. Then his nerve goes. “HELP!” he shouts, and all over the green people drop things."
    close:
      settled: "The shop is made fast, and the shave goes on. “Three people are awake at night in this town,” Tib tells you. “Dorcas bakes, Ilo can't sleep, and Wren minds the Knot. I'd ask them.”"
      else: "The shop runs aground on a mudbank, where it will have very little passing trade. “Three people are awake at night in this town,” Tib tells you. “Dorcas bakes, Ilo can't sleep, and Wren minds the Knot. I'd ask them.”"
    twists:
      - {id: ob-wren-scores, move: offend-someone, when: [not succeeded, present rival], why: "Wren stayed at home while you went wandering.", text: "“Is that how it's done out in the world?” asks Wren. “I've often wondered what I was missing.” It is meant to sting, and seems to sting Wren most.", do: [regard rival -1: "you got to go, and came back no better"]}
    actions:
      see-ends:
        label: "Fish out one of the loose cords and look at its end"
        like: ["examine the cord", "was it cut", "look at the rope"]
        goal: learn
        success:
          truth forgiven: "It comes up limp and a little warm, without a mark on it. “A cord can be repaid, forgiven or unpicked,” says Eustace. “It cannot be cut, whatever people are saying about the scissor-grinder.”"
          truth repaid: "It ends in a tidy little tassel. “A cord can be repaid, forgiven or unpicked,” says Eustace. “It cannot be cut, whatever people are saying about the scissor-grinder.”"
          else: "It writhes in your hand, trying to tie itself to something. “A cord can be repaid, forgiven or unpicked,” says Eustace. “It cannot be cut, whatever people are saying about the scissor-grinder.”"
        do: [clue ends]
      try-pulley:
        label: "Take Tib's dare, and cross the green by pulley"
        like: ["ride the pulley", "talk to Tib", "swing across"]
        when: [beats 1-]
        goal: sway
        target: youngster
        roll: ardour
        tags: [climb]
        stake: "physical Dunked"
        success: "You go over the bandstand with your knees up, and land running. “You screamed less than the doctor,” says Tib, and issues you with her spare."
        do: [gain pulley, regard youngster +1: "you took the dare"]
        failure: "You stop in the middle, where the cord sags, and are lowered into the river by slow degrees in front of everyone."
      greet-wren:
        label: "Notice what Wren is looking at, while pretending not to"
        like: ["talk to Wren", "greet Wren", "watch Wren"]
        goal: learn
        target: rival
        roll: empathy
        stake: "mental Wrong-footed"
        success: "It is the mud on your boots. You say that the red is from the hills and the grey is from the coast. “I didn't ask,” says Wren, and then, “Which is the yellow?”"
        do: [regard rival +1: "you told them about the mud"]
        failure: "You decide that it is your sandwich, and offer half. “We do have bread here,” says Wren."
      wade-after:
        label: "Go in after the shop, and be its anchor"
        like: ["jump in", "grab the raft", "hold the shop"]
        goal: protect
        roll: will
        tags: [swim, endure]
        stake: "physical Chilled to the bone"
        settles: true
        success: "You get the striped pole under one arm and both heels into the mud. Something nudges your hand: a new cord, growing from the barber's door, as thick as your wrist. Eustace has not seen a new one like it in years. He lets you keep the spare end."
        do: [gain cable, clue thick-cord]
        failure: "You get hold of the doormat. It is not attached to the shop."
      ask-for-shave:
        label: "Get the whole green to throw him things that he will have to return"
        like: ["make him owe a favour", "lend him something", "throw him a rope"]
        goal: protect
        roll: cunning
        tags: [bargain]
        stake: "mental Flustered"
        settles: true
        success: "Hats, spoons and a trombone rain on the deck, each trailing a thread. But it is your own cord, the answer to his shout, that stops the shop dead. It is as thick as your wrist, and there are yards to spare."
        do: [gain cable, clue thick-cord]
        failure: "Nobody likes to presume that he wants anything in particular. They are still discussing it when he goes round the bend."

  the-bakehouse:
    lead: "Call on Dorcas at the bakehouse, where half the cords in town end"
    when: [not truth forgiven or not knows caught]
    weight: 2
    title: "Owe it to me"
    question: "Can you get past Dorcas's kindness to what she knows?"
    place: bakehouse
    people: [baker]
    mood: quiet
    text: "Before you are through the door you have been given a bun, a towel and the good stool. Dorcas, the baker whom everybody owes, has three hundred loaves to get out, and is grey with tiredness. “Now, what can I do for you?” she says, as other people raise a drawbridge."
    pressure: "Dorcas swings a tray of forty loaves out of the oven, and stops halfway, with her eyes shut. The tray begins to tip. “I'm quite all right,” she says."
    close:
      settled: "Dorcas sees you out with a bag of buns, and stands frowning at her doorpost. There is a very small cord on it, going the other way."
      else: "You find yourself outside, with a pie. You have been done so many favours that it is hard to walk, and she has told you nothing about her nights."
    twists:
      - {id: ob-smothered, move: lose-time, when: [not succeeded, present baker], why: "Dorcas meets every threat by looking after it.", text: "Dorcas decides that you are sickening for something. It is two hours before you get out of the mustard bath.", do: [clock +1]}
    actions:
      offer-help:
        label: "Tell Dorcas that she need only ask, if she wants a hand"
        like: ["offer to help", "ask what she needs", "talk to Dorcas"]
        goal: learn
        target: baker
        success: "She looks round to see if any children heard. “We don't ask here, dear. Not for thirty years. A good neighbour guesses.” She shifts a sack twice her own weight. “And I make sure there's nothing to guess.”"
        do: [clue bad-manners]
      mind-the-queue:
        label: "Serve at the counter, and listen to the queue"
        like: ["listen to the customers", "gossip", "sell bread"]
        when: [beats 1-]
        goal: learn
        roll: cunning
        tags: [bargain]
        stake: "mental Muddled by change"
        success:
          truth forgiven: "Nobody pays; you just say “Owe it her.” Those who have lost cords are oddly sheepish. They all woke up feeling wonderful, as if it were the first day of the holidays."
          truth repaid: "Nobody pays; you just say “Owe it her.” Those who have lost cords are furious. One promised in autumn to paint a neighbour's fence, and now some swine has painted it."
          else: "Nobody pays; you just say “Owe it her.” Those who have lost cords are baffled. They still can't meet the other person's eye, so where has the cord gone?"
        do: [clue morning-after]
        failure: "You accept a penny for a loaf. The shop goes silent, and a mother covers her son's eyes."
      knead-dough:
        label: "Start kneading, and refuse to be stopped"
        like: ["knead the dough", "help with the baking"]
        goal: sway
        target: baker
        roll: will
        tags: [craft, endure]
        stake: "physical Aching wrists"
        success: "She tries tea, cake and a warning about your cuffs. You knead on. At the ninth trough she gives up and, having nothing else to do, leans on something."
        do: [regard baker +1: "you would not be stopped from kneading"]
        failure: "You look down, and the dough has been replaced with a cup of cocoa. You never saw her move."
      catch-tray:
        label: "Take the hot tray from her, with no time to find a cloth"
        like: ["catch the tray", "help her", "save the loaves"]
        when: [beats 2+]
        goal: protect
        target: baker
        roll: passion
        tags: [protect]
        stake: "physical Burnt fingers"
        settles: true
        success:
          truth forgiven: "Not a loaf is lost. She rushes to get cold water for your hands, and without thinking lifts the trapdoor and dips the jug. The river is an inch below the floor. Six worn-out buckets are floating in it."
          truth repaid: "Not a loaf is lost. She butters your hands, too shaken to be discreet. “Someone goes by at three with a ladder. Crawls over every plank, poor soul. I leave a bun out.”"
          else: "Not a loaf is lost. She butters your hands, too shaken to be discreet. “Someone goes by at three, along the cords, like a cat. With a rucksack on. I leave a bun out.”"
        do: [clue at-the-bakehouse, regard baker +1: "you took the hot tray"]
        failure: "She will not let go, and nor will you. Forty loaves roll out of the door and set off down the river."
      sit-her-down:
        label: "Say that you feel awkward sitting, unless she sits too"
        like: ["make her rest", "get her to sit down", "ask if she is all right"]
        when: [beats 2+]
        goal: sway
        target: baker
        roll: empathy
        tags: [comfort]
        stake: "mental Thoroughly mothered"
        settles: true
        success:
          truth forgiven: "As a favour to you, she can. She is asleep at once. In the quiet you hear lapping, and lift the trapdoor: the cellar is full to the joists, and there is a bucket with a handle worn bright."
          truth repaid: "As a favour to you, she can. “I do see someone, at three,” she says drowsily. “Great big shape with a ladder, going over the planks on all fours.”"
          else: "As a favour to you, she can. “I do see someone, at three,” she says drowsily. “Tripping along the cords with a rucksack, and never a foot on a plank.”"
        do: [clue at-the-bakehouse, regard baker +1: "you got her to sit down"]
        failure: "“Awkward? It's that stool.” She puts down the tray and fetches you an armchair, from upstairs."

  the-guest:
    lead: "Visit Ilo, the guest who cannot sleep"
    when: [not truth repaid or not knows caught]
    weight: 2
    title: "The best chair in town"
    question: "What do Ilo's nights look like?"
    place: guestraft
    people: [guest, youngster]
    mood: quiet
    text: "Ilo, the shepherd who washed up last spring, has been the town's guest for a year. He starts to rise when you come in, and a passing neighbour reaches through the window and tucks him in again. Tib has come to deliver today's casseroles. “I am very comfortable,” he tells you, hollowly."
    pressure: "The eleventh casserole is one too many. The stack leans, and the whole raft leans with it, and the river comes in over the carpet. Ilo grips the arms of the chair, waiting to be told not to trouble himself."
    close:
      settled: "When you leave, Ilo is standing up. He turns out to be about six and a half feet tall."
      else: "Six neighbours arrive and put everything right, carrying Ilo out and in again in his chair. He does not seem to want to talk after that."
    twists:
      - {id: ob-tiring-him, move: draw-attention, when: [not succeeded, present guest], why: "The town guards its guest closely.", text: "A face appears at each window. It is felt that you are tiring him. Ilo is given a hot-water bottle, and looks at you as a man looks at a ship going by.", do: [regard guest -1: "you got him a hot-water bottle"]}
    actions:
      ask-casseroles:
        label: "Ask Ilo what he does with all the casseroles"
        like: ["look at the casseroles", "talk to Ilo", "ask about the cords"]
        goal: learn
        target: guest
        success: "“I say thank you. I never asked for one, and so, look.” He points to the cords, which are like cobweb. A duck is swimming through them, and they part on its chest. “Still, they are debts. At home I could not lift my head.”"
        do: [clue casserole]
      sling-match:
        label: "Tip the flowers out of his sling, and challenge him"
        like: ["try the sling", "have a contest", "throw stones"]
        when: [beats 1-]
        goal: sway
        target: guest
        roll: ardour
        stake: "physical Dumpling in the eye"
        success: "You hit the far bank with a dumpling. Ilo, from the chair, with a sprout, rings the bell of a church that you had not noticed. A little colour comes into his face."
        do: [regard guest +1: "you gave him back his sling", flag seen-sling]
        failure: "You let go of the wrong string. Ilo says sadly that it is a difficult art, and puts the flowers back."
      tibs-round:
        label: "Work out from Tib's round what the untied houses have in common"
        like: ["ask Tib what she has seen", "question Tib"]
        goal: learn
        target: youngster
        roll: cunning
        tags: [track]
        stake: "mental In a tangle"
        success:
          truth forgiven: "You lay out the town in spoons. “They were all whistling,” says Tib. “The morning after. Like when you think it's a spelling test and it isn't.”"
          truth repaid: "You lay out the town in spoons. “That one's gate stopped squeaking,” says Tib. “That one got her ladder back. That one's chimney was swept.” Ilo has a fit of coughing."
          else: "You lay out the town in spoons. “Nothing's different, that's what's funny,” says Tib. “They still send the same grovelly birthday cards. They just haven't got the cord.”"
        do: [clue morning-after]
        failure: "You have nearly got a pattern when the raft rocks, and the spoons rearrange themselves as fast as the town does."
      other-end:
        label: "Shout to Ilo to get up and take the other end"
        like: ["ask Ilo for help", "catch the casseroles", "lift together"]
        when: [beats 2+]
        goal: sway
        target: guest
        roll: passion
        tags: [protect]
        stake: "physical Scalded by gravy"
        settles: true
        success:
          truth forgiven: "The rug hits the ceiling. He holds up the whole stack, beaming, and tells you everything he knows. “Each night someone goes to every door, slowly, with a wet skirt. There is a smell of cinnamon.”"
          truth repaid: "The rug hits the ceiling. He holds up the whole stack, beaming, with his hands a few inches from your nose. They are covered in new blisters, and paint from five different fences."
          else: "The rug hits the ceiling. He holds up the whole stack, beaming, and tells you everything he knows. “Each night someone comes to the last plank, puts on new boots, looks at the hills, and takes them off.”"
        do: [clue at-the-guest-raft, regard guest +1: "you gave him the other end"]
        failure: "“Oh, he mustn't,” calls a neighbour, and Ilo, who was halfway up, sinks back. You receive the casseroles alone."
      sit-up-with-him:
        label: "Let the casseroles go, and ask him about his hills"
        like: ["ask about his home", "listen to Ilo", "keep him company"]
        when: [beats 2+]
        goal: sway
        target: guest
        roll: empathy
        tags: [comfort]
        stake: "mental Low-spirited"
        settles: true
        success:
          truth forgiven: "They slide into the river, and you both feel better. He names every sheep that he lost. Then he says, “There is another here who is sad at night. Slow feet, a wet hem, and cinnamon.”"
          truth repaid: "They slide into the river, and you both feel better. He shows you how big his ram was, and forgets to put his hands away. Those blisters are a day old, and that is paint."
          else: "They slide into the river, and you both feel better. He names every sheep that he lost. Then he says, “There is another here who looks at my hills. At night, on the last plank, in boots with clean soles.”"
        do: [clue at-the-guest-raft, regard guest +1: "you asked about his sheep"]
        failure: "“They are high,” says Ilo. “Thank you for your interest.” He has been asked kindly by a great many people."

  the-great-knot:
    lead: "Go to the Knot House, where Wren keeps the night watch"
    when: [not truth picked or not knows caught]
    weight: 2
    title: "Three storeys of string"
    question: "What can the Great Knot tell you?"
    place: knothouse
    people: [rival, mentor]
    text: "Every cord in town meets here, in a knot the size of a windmill. Wren, the reeve's grandchild and heir, is hanging upside down from it with an oil can. “One day all this will be Wren's,” says Eustace proudly. “Every day,” says Wren, “for ever.”"
    pressure: "Somewhere in the town another cord lets go. The Great Knot groans, turns over in its sleep, and closes on Wren's leg up to the thigh. “It does this,” says Wren, rather high."
    close:
      settled: "Eustace feels Wren all over for breakages, and then talks about string. Over his head, Wren gives you a look that asks you to say nothing, about any of it."
      else: "It takes Eustace an hour with the goose grease to get Wren out. The Knot has clenched so tight that there is no more to be learned from it today."
    twists:
      - id: ob-wrong-loop
        move: raise-stakes
        why: "Everything in this room is attached to somebody's house."
        text: "Your heel has been in a loop for some time. Far across town there is a faint cry, and the sound of a dresser going slowly along a wall."
        debt:
          title: "You have pulled the doctor's house out of line"
          move: threat-advances
          text: "The doctor's house, which has been swinging wider ever since you trod in its loop, sweeps through Pudding Lane and carries away a dozen cords."
          do: [clock +1]
          avert: {label: "Find the doctor's cord, and haul the house back into line", like: ["pull the house back", "fix the loop"], goal: mend, roll: will, tags: [craft, endure], stake: "physical Skinned palms",
                  success: "You take it in a foot at a time, until a distant dresser slides back to where it started.",
                  failure: "You haul for ten minutes, and a stranger's privy arrives."}
    actions:
      read-book:
        label: "Look up the lost cords in the Book of Favours"
        like: ["read the book", "check the ledger"]
        goal: learn
        target: knothouse
        success:
          truth forgiven: "Each lost entry has been signed over, at some time, to the same person. The name has faded with the rest. If you tilt the page, you can just see two words in its place."
          truth repaid: "Each lost entry has a rubber stamp on it, though the Book owns no stamp. Dig a ditch, shift a piano, tar a roof. Nobody has touched Owes a Nice Letter."
          else: "The lost entries are as black as ever. You run a finger down the column for colour, and it says red, red, red, red."
        do: [clue the-book]
      tell-of-road:
        label: "Tell Wren about the best morning that you have had on the road"
        like: ["talk to Wren", "tell a travel story"]
        when: [beats 1-]
        goal: sway
        target: rival
        roll: passion
        tags: [perform]
        stake: "mental Feeling a show-off"
        success: "You leave in the wet socks. The oil can drips, forgotten, for the whole of it. “And you just went round the corner,” says Wren, “without knowing what was there?” Eustace has begun to hum."
        do: [regard rival +1: "you told them about the road"]
        failure: "It comes out like boasting. “We had a very interesting bit of fraying here in March,” says Wren."
      why-so-thin:
        label: "Ask Eustace why the old cords are so much thicker than the new"
        like: ["compare the cords", "ask Eustace about the knot"]
        goal: learn
        target: mentor
        roll: cunning
        tags: [lore]
        stake: "mental Lectured"
        success: "You count inwards, as with a tree, and the change comes thirty years back. “That is when manners improved,” says Eustace. “Before then, people used simply to ask each other for things.”"
        do: [clue bad-manners]
        failure: "Eustace is delighted that you have asked, and begins with the invention of hemp."
      burrow-in:
        label: "Dive into the Knot and push Wren's leg out from inside"
        like: ["climb into the knot", "free Wren", "crawl inside"]
        when: [beats 2+]
        goal: protect
        target: rival
        roll: ardour
        tags: [climb, protect]
        stake: "physical Squeezed"
        settles: true
        success:
          truth forgiven: "It is like being swallowed by a cardigan. You free the leg, and from the middle you can feel which way the whole town is pulling. It is downwards, and towards the smell of bread."
          truth repaid: "It is like being swallowed by a cardigan. You free the leg, and tumble out against the lectern. The Book falls open at a marker: a twist of coarse, oily wool, from no sheep of the lowlands."
          else: "It is easier than it should be, because somebody has made a tunnel. You free the leg, and put your hand on a candle end and a road map. “Mice,” says Wren, from outside, at once."
        do: [clue at-the-knot, regard rival +1: "you went into the Knot for them"]
        failure: "The Knot accepts you as far as the waist. Now there are two of you."
      ease-knot:
        label: "Find the one strand that is holding, and ease it as Eustace taught you"
        like: ["loosen the knot", "untie Wren", "work the knot"]
        when: [beats 2+]
        goal: mend
        target: rival
        roll: will
        tags: [craft]
        stake: "physical Broken nails"
        settles: true
        success:
          truth forgiven: "It takes forty minutes. Wren drops out, and the oil can rolls away across a floor that ought to be level. “It always goes that way now,” says Wren. “Towards the bakehouse. An inch more every week.”"
          truth repaid: "It takes forty minutes. Wren drops out, and confesses to dozing on watch. “Someone comes in and reads the Book. They left this in it.” It is a twist of hill wool."
          else: "It takes forty minutes. As Wren drops out, a flap of cords falls open on a beautifully made burrow. There is a candle end in it, and a road map. Wren shuts it with one foot before Eustace turns round."
        do: [clue at-the-knot, regard mentor +1: "you had not forgotten your knots"]
        failure: "You ease the wrong one, and the Knot takes the other leg."
