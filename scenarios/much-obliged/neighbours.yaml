# The arrival, and a call on each of the three who lie awake.
scenes:
  half-a-shave:
    kind: opening
    title: "A town with strings attached"
    question: "Can you stop the barber's shop from leaving?"
    place: green
    people: [mentor, youngster, rival]
    text: "Much Obliged is a town of two hundred rafts, held together by favours: do a good turn here, and a cord grows between your houses. “But somebody is untying them,” says Eustace, the Knotmaster who taught you your knots. “We call it the unravelling, and the spring flood is due.” Wren, the Knotmaster's grandchild and heir, gives you a cool nod. Tib, the post girl, slides by overhead on a pulley. “Barber's leaving!” she calls. His whole shop is drifting away."
    features: {"barber, shop, customer": "The barber knows that he is adrift, but does not like to make a fuss. His customer is lathered on one side."}
    pressure: "The current takes the shop and turns it towards Gulping Weir, where the river drops twenty feet. The barber bows to the neighbours, and remarks that it is a nice day for it. Then his nerve goes. “HELP!” he shouts, and everyone gasps. Nobody here ever asks for help."
    close:
      settled: "The shop is tied up again, and the shave goes on. The cords go at night, Tib says, when only three people are awake: Dorcas, the baker whom everybody owes; Ilo, the shepherd who washed up last spring; and Wren."
      else: "The shop runs aground on a mudbank, just short of the weir. The cords go at night, Tib says, when only three people are awake: Dorcas, the baker whom everybody owes; Ilo, the shepherd who washed up last spring; and Wren."
    twists:
      - {id: ob-wren-scores, move: offend-someone, when: [not succeeded, present rival], why: "Wren stayed at home while you went wandering.", text: "“Is that how it's done out in the world?” asks Wren. “I've often wondered what I was missing.” It is meant to sting, and seems to sting Wren most.", do: [regard rival -1: "you came back from the wide world and bungled it"]}
    actions:
      see-ends:
        label: "Fish out one of the loose cords and look at its end"
        like: ["examine the cord", "was it cut", "look at the rope"]
        goal: learn
        success:
          truth forgiven: "It comes up limp and a little warm, without a mark on it. “A cord goes if the favour is paid back or forgiven, or if the knot is unpicked,” says Eustace. “No blade can cut one.”"
          truth repaid: "It ends in a tidy little tassel. “A cord goes if the favour is paid back or forgiven, or if the knot is unpicked,” says Eustace. “No blade can cut one.”"
          else: "It writhes in your hand, trying to tie itself to something. “A cord goes if the favour is paid back or forgiven, or if the knot is unpicked,” says Eustace. “No blade can cut one.”"
        do: [clue ends]
      try-pulley:
        label: "Ask Tib for a ride across the green on her pulley"
        like: ["ride the pulley", "talk to Tib", "swing across"]
        when: [beats 1-]
        goal: sway
        target: youngster
        roll: ardour
        tags: [climb]
        stake: "physical Dunked"
        success: "You go over the bandstand with your knees up, and land running. “You screamed less than the doctor,” says Tib, and gives you her spare pulley."
        do: [gain pulley, regard youngster +1: "you dared to ride her pulley"]
        failure: "You stop in the middle, where the cord sags, and are lowered into the river by slow degrees in front of everyone."
        after:
          failure:
            - move: owe-a-favour
              why: "The post bag was hanging on the same pulley."
              text: "Tib's post bag was hanging on the same hook, and goes under with you. She fishes it out and pours off the water. “Sixty letters,” she says. “You're drying those.”"
              debt:
                title: "You have sixty of Tib's letters to dry"
                move: offend-someone
                text: "The letters that you dunked have set into one grey brick in your pack. Tib comes for them, and has to go round sixty houses saying from memory what was in each."
                do: [regard youngster -2: "you let sixty of her letters turn to pulp"]
                avert: {label: "Peel Tib's wet letters apart, and peg them out to dry", like: ["dry the letters", "dry the post"], when: [not mood danger, not at underside, not at letters], goal: mend, roll: will, tags: [craft], stake: "physical Inky to the elbows", success: "They come apart one at a time, like pancakes, and dry crinkled but readable. You send them back to Tib in order of street.", failure: "The first three come apart as six. You put the rest away again, still damp."}
            - move: draw-attention
              why: "The whole green was watching."
              text: "The whole green has seen, and is too polite to have noticed. Eustace, who has been telling everyone for a week about his clever pupil, studies the sky."
              do: [regard mentor -1: "you fell in the river as soon as he had boasted of you"]
          setback:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "You crossed the green with your pockets upside down."
              text: "Your knees were higher than your pockets for most of the way. Over the bandstand, you dropped {{ kit }} into the tuba, and the tuba player is too polite to mention it."
              do: [lose kit]
            - move: threat-advances
              why: "The cord that you rode was a thin one."
              text: "The cord that you rode was only for the loan of a teaspoon. It parts behind you, and the houses at its two ends begin to drift."
              do: [clock +1]
          opportunity:
            move: gain-edge
            when: [not knows school-eddy]
            why: "Tib knows the river from above."
            text: "Tib points down at a curl of smooth water. “That's the eddy. Anything that falls in here ends up at the school. I go that way when I'm late.”"
            do: [fact school-eddy: "An eddy carries swimmers straight to the school raft"]
      greet-wren:
        label: "Work out why Wren keeps glancing at you"
        when: [beats 1-]
        like: ["talk to Wren", "greet Wren", "watch Wren"]
        goal: learn
        target: rival
        roll: empathy
        stake: "mental Wrong-footed"
        success: "Wren has never travelled, and is staring at the mud on your boots. You say that the red is from the hills and the grey is from the coast. “I didn't ask,” says Wren, and then, “Which is the yellow?”"
        do: [regard rival +1: "you told them about the places that you had been"]
        failure: "You decide that Wren wants your sandwich, and offer half. “We do have bread here,” says Wren."
        after:
          failure:
            move: misunderstanding
            why: "Wren hears pity in it."
            text: "Wren thinks that you are showing off, and tells Eustace that travelling has made you very grand. You are left holding half a sandwich."
            do: [regard rival -1: "you offered them half a sandwich, as if they were poor"]
          setback:
            move: offend-someone
            why: "Eustace does not like Wren to hear about the road."
            text: "Eustace has heard. He steps between Wren and your boots, and says that there is a scraper by the bandstand, which visitors generally like to use."
            do: [regard mentor -1: "you dangled the wide world in front of Wren"]
          opportunity:
            move: notice-feeling
            when: [not knows wren-mud]
            why: "Wren cannot leave your boots alone."
            text: "As you turn away, Wren picks up a flake of mud from your boots, and folds it into a handkerchief. It has come from places that Wren has never seen."
            do: [fact wren-mud: "Wren has kept a flake of mud from your boots"]
      wade-after:
        label: "Go in after the shop, and be its anchor"
        like: ["jump in", "grab the raft", "hold the shop"]
        goal: protect
        roll: will
        tags: [swim, endure]
        stake: "physical Chilled to the bone"
        settles: true
        success: "“Help me!” cries the barber. You grab his striped pole and dig both heels into the mud. A new cord grows between you, as thick as your wrist. Eustace has not seen one like it in years. He lets you keep the spare end."
        do: [gain cable, clue thick-cord]
        failure: "You get hold of the doormat. It is not attached to the shop."
        after:
          failure:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "You went in with your pack on."
              text: "You go under with the mat in your arms. By the time that you have come up and read WELCOME, the river has taken {{ kit }} out of your pack."
              do: [lose kit]
            - move: someone-needs-help
              why: "Somebody has to get you out."
              text: "Eustace has to lie on his front and pull you out by the collar. His beard, which he wears in a handsome knot, comes undone in front of everyone."
              do: [regard mentor -1: "you had to be fished out by your old teacher"]
          setback:
            move: lose-gear
            why: "The river mud does not give things back."
            text: "The mud that held your heels goes on holding them. You are pulled out in the end, and your left boot stays where it is."
            do: [snag: "only one boot"]
          opportunity:
            move: gain-edge
            when: [not knows door-rudder]
            why: "You see how a raft answers to the current."
            text: "The barber's door has swung out into the water, and you notice the whole shop turn to follow it. A door, held at a slant, will steer a house."
            do: [fact door-rudder: "A door held in the current will steer a raft"]
      ask-for-shave:
        label: "Get everyone to throw the barber something to borrow, so that new cords grow"
        like: ["make him owe a favour", "lend him something", "throw him a rope"]
        goal: protect
        roll: cunning
        tags: [bargain]
        stake: "mental Flustered"
        settles: true
        success: "Hats, spoons and a trombone rain on his deck, each trailing a thin thread. “Help me!” he yells, and you throw your own scarf. Because he asked, your cord grows as thick as a wrist, and stops the shop dead."
        do: [gain cable, clue thick-cord]
        failure: "Nobody can decide what it would be polite to throw. They are still discussing it as he floats past the last house."
        after:
          failure:
            move: misunderstanding
            when: [not knows thought-rude]
            why: "You have been telling people what to do, out loud."
            text: "What they do agree on is that you shouted orders on the green. A lady asks Eustace, behind her hand, whether you were brought up on land."
            do: [fact thought-rude: "The town thinks that you have no manners"]
          setback:
            move: threat-advances
            why: "Everything that was thrown had been borrowed."
            text: "Unluckily, most of what was thrown had been borrowed from somebody else. Several old cords slacken as the owners recognise their spoons."
            do: [clock +1]
          opportunity:
            move: gain-edge
            when: [not knows who-needs-what]
            why: "You see who reaches for what."
            text: "In the commotion you have had a good look at the neighbours: who ran for a blanket, who cannot swim, who went straight to whose side. You could draw a map of it."
            do: [fact who-needs-what: "You have begun to learn what each house in town needs"]

  the-bakehouse:
    lead: "Call on Dorcas at the bakehouse, where half the cords in town end"
    when: [not truth forgiven or not knows caught]
    weight: 2
    title: "Owe it to me"
    question: "Can you get past Dorcas's kindness to what she knows?"
    place: bakehouse
    people: [baker]
    mood: quiet
    text: "Before you are through the door you have been given a bun, a towel and the good stool. Dorcas, the baker whom everybody owes, has three hundred loaves to get out, and is grey with tiredness. “Now, what can I do for you?” she says, before you can ask her anything."
    pressure: "Dorcas swings a tray of forty loaves out of the oven, and stops halfway, with her eyes shut. The tray begins to tip. “I'm quite all right,” she says."
    close:
      settled: "Dorcas sees you out with a bag of buns, and stands frowning at her doorpost. There is a very small new cord on it. For once, she owes somebody a favour."
      else: "You find yourself outside, with a pie. You have been done so many favours that it is hard to walk, and she has told you nothing about her nights."
    twists:
      - {id: ob-smothered, move: lose-time, when: [not succeeded, present baker], why: "Dorcas meets every threat by looking after it.", text: "Dorcas decides that you are sickening for something. It is two hours before you get out of the mustard bath.", do: [clock +1]}
    actions:
      offer-help:
        label: "Tell Dorcas that she need only ask, if she wants a hand"
        when: [beats 1-]
        like: ["offer to help", "ask what she needs", "talk to Dorcas"]
        goal: learn
        target: baker
        success: "She looks round to see if any children heard. “We don't ask here, dear. Not for thirty years. A good neighbour guesses.” She shifts a sack twice her own weight. “And I make sure that nobody guesses about me.”"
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
          truth forgiven: "Nobody pays for bread here: they just owe Dorcas another favour. Those who have lost cords are oddly sheepish. They all woke up feeling wonderful, as if it were the first day of the holidays."
          truth repaid: "Nobody pays for bread here: they just owe Dorcas another favour. Those who have lost cords are cross. One owed a neighbour a painted fence, and somebody has painted it in the night."
          else: "Nobody pays for bread here: they just owe Dorcas another favour. Those who have lost cords are baffled. They still owe the favour, so where has the cord gone?"
        do: [clue morning-after]
        failure: "You accept a penny for a loaf. The shop goes silent. Nobody pays here, because a favour that is paid for grows no cord."
        after:
          failure:
            - move: owe-a-favour
              why: "The penny cannot stay with you."
              text: "The customer, a Mrs Gudgeon, has gone out in tears with her loaf paid for, and her cord to the bakehouse is already fraying. You are still holding the penny."
              debt:
                title: "You still have Mrs Gudgeon's penny"
                move: threat-advances
                text: "Mrs Gudgeon has told her whole street that you took her penny, and that bread is now for sale. They all go and settle up, and the street floats off in one piece."
                do: [clock +1]
                avert: {label: "Send Mrs Gudgeon her penny back, with an apology", like: ["return the penny", "apologise to Mrs Gudgeon"], when: [not mood danger, not at underside], goal: mend, roll: empathy, tags: [comfort], stake: "mental Mortified", success: "You write that you are a foreigner, and had mistaken it for a button. Word comes back that she quite understands, and is happy to owe for the loaf.", failure: "You put it too plainly. The penny comes back by return, with another for the postage."}
            - move: offend-someone
              why: "Nobody has paid Dorcas in forty years."
              text: "Dorcas takes the penny out of your hand with the oven tongs, and drops it in the river. “Forty years,” she says, “and never a coin in this shop.”"
              do: [regard baker -1: "you took money in her shop"]
            - move: misunderstanding
              when: [tried ask-for-shave]
              why: "They saw you shouting orders on the green."
              text: "“That's the one who told us all to throw things at the barber,” somebody whispers. “And now taking money!” The whole queue shuffles away from you."
              do: [snag: "a queue that will not talk to you"]
          setback:
            move: lose-time
            why: "Everyone in the queue has a grievance to go through."
            text: "Word gets round that somebody is listening. The queue doubles, and every customer takes you through a lost cord from the original favour onwards. It is noon before you can leave the counter."
            do: [clock +1]
          opportunity:
            move: gain-edge
            when: [not knows who-needs-what]
            why: "People show a good deal at a counter."
            text: "An hour at the counter has taught you who buys for a sick mother, who lives alone and who is frightened of the water. None of them said so."
            do: [fact who-needs-what: "You have begun to learn what each house in town needs"]
      knead-dough:
        label: "Start kneading, and refuse to be stopped"
        when: [beats 1-]
        like: ["knead the dough", "help with the baking"]
        goal: sway
        target: baker
        roll: will
        tags: [craft, endure]
        stake: "physical Aching wrists"
        success: "She tries tea, cake and a warning about your cuffs. You knead on. At the ninth bowl of dough she gives up, and actually rests for a minute."
        do: [regard baker +1: "you would not be stopped from kneading"]
        failure: "You look down, and the dough has been replaced with a cup of cocoa. You never saw her move."
        after:
          failure:
            - move: owe-a-favour
              why: "Dorcas has done you another turn."
              text: "She has also darned your elbow and washed your neck. Three new cords now run from your belt to her door, and they catch on everything."
              do: [snag: "three of Dorcas's cords on your belt"]
            - move: lose-time
              when: [tried wade-after]
              why: "You are still wet from going in after the barber."
              text: "“You went in the river after that barber, didn't you? You're still damp.” She wraps you in a blanket by the oven, and it is two hours before you escape."
              do: [clock +1]
          setback:
            move: raise-stakes
            why: "Dorcas's dough does not let go."
            text: "Nine bowls is a great deal of dough. It has climbed inside both your sleeves, where it is warm, and is starting to rise."
            do: [snag: "sleeves full of rising dough"]
          opportunity:
            move: notice-feeling
            when: [not knows ninth-of-may]
            why: "The calendar hangs over the kneading trough."
            text: "The calendar over the trough has every birthday in town on it but one. “Ninth of May,” says Dorcas, when you point. “But who'd make the cake? I'm the baker.”"
            do: [fact ninth-of-may: "Dorcas's birthday is the ninth of May, and nobody bakes for it"]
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
          truth repaid: "Not a loaf is lost. She bandages your hands, and is so shaken that she tells you what she sees at night. “Someone goes by at three with a ladder. Crawls over every plank, poor soul. I leave a bun out.”"
          else: "Not a loaf is lost. She bandages your hands, and is so shaken that she tells you what she sees at night. “Someone goes by at three, along the cords, like a cat. With a rucksack on. I leave a bun out.”"
        do: [clue at-the-bakehouse, regard baker +1: "you took the hot tray"]
        failure: "She will not let go, and nor will you. Forty loaves roll out of the door and set off down the river."
        after:
          failure:
            move: threat-advances
            why: "Forty houses were going to owe her for those."
            text: "Those were for Pudding Lane, which will have to eat its own biscuits and be obliged to nobody. You can see the cords to it going slack already."
            do: [clock +1]
          setback:
            move: offend-someone
            why: "People saw her being helped."
            text: "Two customers have seen it through the door, and hurry off to tell everybody that Dorcas had to be helped. She watches them go, red to the neck."
            do: [regard baker -1: "you helped her where the customers could see"]
          opportunity:
            move: gain-gear
            why: "Dorcas cannot see a burn without dressing it."
            text: "Dorcas does up your fingers in goose grease, and pulls her own oven gloves on over the top. “Keep them, dear. They'd hold a red-hot anchor.”"
            do: [edge: "Dorcas's oven gloves"]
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
          truth forgiven: "She will sit if it is a favour to you. She is asleep at once. In the quiet you hear lapping, and lift the trapdoor: the cellar is full to the joists, and there is a bucket with a handle worn bright."
          truth repaid: "She will sit if it is a favour to you. “I do see someone, at three,” she says drowsily. “Great big shape with a ladder, going over the planks on all fours.”"
          else: "She will sit if it is a favour to you. “I do see someone, at three,” she says drowsily. “Tripping along the cords with a rucksack, and never a foot on a plank.”"
        do: [clue at-the-bakehouse, regard baker +1: "you got her to sit down"]
        failure: "“Awkward? It's that stool.” She puts down the tray and fetches you an armchair, from upstairs."
        after:
          failure:
            move: someone-needs-help
            why: "An armchair is heavy, and the stairs are steep."
            text: "She brings it down on her back, and has to stop on the bottom step with a hand pressed to her side. It is a full minute before she can smile again."
            do: [regard baker -1: "you had her carry an armchair downstairs"]
          setback:
            move: lose-time
            why: "Nobody is watching the oven."
            text: "Nobody has been watching the oven. The next hundred loaves come out like coal, and a hundred houses will owe Dorcas nothing today."
            do: [clock +1]
          opportunity:
            - move: gain-ally
              when: [won knead-dough]
              why: "She remembers the kneading."
              text: "“You're the one who wouldn't stop kneading,” Dorcas murmurs. “I don't know what to do with you at all.” She pats your sleeve, and leaves her hand there."
              do: [regard baker +1: "you kept on trying to look after her"]
            - move: notice-feeling
              when: [not knows ninth-of-may]
              why: "Tired people let things slip."
              text:
                succeeded: "“Last time I sat down was my birthday,” Dorcas murmurs. “Ninth of May. I'd made the cake, so I thought I might.”"
                else: "“I do sit,” she says, plumping the cushion. “Every birthday, ninth of May, once I've made the cake.”"
              do: [fact ninth-of-may: "Dorcas's birthday is the ninth of May, and nobody bakes for it"]

  the-guest:
    lead: "Visit Ilo, the guest who cannot sleep"
    when: [not truth repaid or not knows caught]
    weight: 2
    title: "The best chair in town"
    question: "What does Ilo do when he cannot sleep?"
    place: guestraft
    people: [guest, youngster]
    mood: quiet
    text: "Ilo, the shepherd who washed up last spring, has been the town's guest for a year, and is never allowed to lift a finger. He starts to rise when you come in, and a passing neighbour reaches through the window and tucks him in again. Tib has come to deliver today's casseroles. “I am very comfortable,” he tells you, miserably."
    pressure: "The eleventh casserole is one too many. The stack leans, and the whole raft leans with it, and the river comes in over the carpet. Ilo grips the arms of his chair, longing to help."
    close:
      settled: "When you leave, Ilo is standing up. He turns out to be about six and a half feet tall."
      else: "Six neighbours arrive and put everything right, carrying Ilo out and in again in his chair. He does not seem to want to talk after that."
    twists:
      - {id: ob-tiring-him, move: draw-attention, when: [not succeeded, present guest], why: "The town guards its guest closely.", text: "A face appears at each window. It is felt that you are tiring him. Ilo is given a hot-water bottle, and gazes at you sadly over the top of it.", do: [regard guest -1: "you got him tucked in tighter than ever"]}
    actions:
      ask-casseroles:
        label: "Ask Ilo what he does with all the casseroles"
        like: ["look at the casseroles", "talk to Ilo", "ask about the cords"]
        goal: learn
        target: guest
        success: "“I say thank you. I never asked for one, and so, look.” He points to the cords, which are like cobweb. A duck is swimming through them, and they part on its chest. “Still, I owe for them. In my hills, it is shameful to owe.”"
        do: [clue casserole]
      sling-match:
        label: "Take down his old shepherd's sling, and challenge him to a contest"
        like: ["try the sling", "have a contest", "throw stones"]
        when: [beats 1-]
        goal: sway
        target: guest
        roll: ardour
        stake: "physical Dumpling in the eye"
        success: "You hit the far bank with a dumpling. Ilo, without leaving his chair, slings a sprout and rings a far-off church bell. A little colour comes into his face."
        do: [regard guest +1: "you gave him back his sling", flag seen-sling]
        failure: "You load the sling with a dumpling, and hit yourself in the eye. Ilo sadly hangs it up again."
        after:
          failure:
            - move: draw-attention
              when: [not knows thought-rude]
              why: "The dumpling has to come down somewhere."
              text: "The dumpling bounces off you and goes out through the window, into a neighbour's hat. By the time that it is returned, on a plate, all the street knows that you throw food."
              do: [fact thought-rude: "The town thinks that you have no manners"]
            - move: draw-attention
              when: [tried try-pulley]
              why: "Tib saw you on her pulley, too."
              text: "“You're as wobbly with that as you were on my pulley,” says Tib. She takes the story round with the afternoon post, and soon everybody knows that you throw food."
              do: [snag: "a name for throwing dumplings"]
          setback:
            move: draw-attention
            why: "The town has heard that bell before."
            text: "That bell is only rung for floods. All over town people drop the ladders and jam pans that they were about to lend, and run home to bolt their doors."
            do: [clock +1]
          opportunity:
            move: gain-gear
            why: "Ilo is a born teacher."
            text: "Ilo cannot bear your grip. He moves your thumb, and then your feet, and has you throw sprouts at a post until three in a row hit it."
            do: [edge: "a shepherd's lesson in throwing"]
      tibs-round:
        label: "Work out with Tib what the untied houses have in common"
        when: [beats 1-]
        like: ["ask Tib what she has seen", "question Tib"]
        goal: learn
        target: youngster
        roll: cunning
        tags: [track]
        stake: "mental In a tangle"
        success:
          truth forgiven: "You make a map of the town out of spoons. “They were all whistling,” says Tib. “The morning after. Like when you think it's a spelling test and it isn't.”"
          truth repaid: "You make a map of the town out of spoons. “That one's gate stopped squeaking,” says Tib. “That one got her ladder back. That one's chimney was swept.” Ilo has a fit of coughing."
          else: "You make a map of the town out of spoons. “Nothing's different, that's what's funny,” says Tib. “They still send the same grovelly birthday cards. They just haven't got the cord.”"
        do: [clue morning-after]
        failure: "You make a map of the town out of spoons. You have nearly found a pattern when the raft rocks, and muddles them all up."
        after:
          failure:
            move: lose-time
            why: "Tib has a round to finish."
            text: "Tib makes you start again twice, and misses the noon post. Forty thank-you letters arrive late, and forty neighbours take it personally."
            do: [clock +1]
          setback:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "You ran out of spoons."
              text: "You had run out of spoons, and used {{ kit }} for the dentist's. The raft rocks, and the dentist's goes out under the door and into the river."
              do: [lose kit]
            - move: offend-someone
              why: "You have been talking across Ilo in his own room."
              text: "Ilo had started to hold out a spoon, to help. Nobody took it, and he has put it back under the rug."
              do: [regard guest -1: "you left him holding out a spoon"]
          opportunity:
            move: gain-edge
            when: [not knows who-needs-what]
            why: "Tib knows what goes on behind every door."
            text: "Tib cannot put down a spoon without telling you about it. That one is scared of the dark; that one can't get her mother up the stairs. Neither has told next door."
            do: [fact who-needs-what: "You have begun to learn what each house in town needs"]
      other-end:
        label: "Shout to Ilo to get up and help you with the casseroles"
        like: ["ask Ilo for help", "catch the casseroles", "lift together"]
        when: [beats 2+]
        goal: sway
        target: guest
        roll: passion
        tags: [protect]
        stake: "physical Scalded by gravy"
        settles: true
        success:
          truth forgiven: "Ilo leaps up, and his rug hits the ceiling. He holds up the whole stack, beaming, and tells you everything he knows. “Each night someone goes to every door, slowly, with a wet skirt. There is a smell of cinnamon.”"
          truth repaid: "Ilo leaps up, and his rug hits the ceiling. He holds up the whole stack, beaming, with his hands a few inches from your nose. They are covered in new blisters, and paint from five different fences."
          else: "Ilo leaps up, and his rug hits the ceiling. He holds up the whole stack, beaming, and tells you everything he knows. “Each night someone comes to the last plank, puts on new boots, looks at the hills, and takes them off.”"
        do: [clue at-the-guest-raft, regard guest +1: "you asked him to help"]
        failure: "“Oh, he mustn't,” calls a neighbour, and Ilo, who was halfway up, sinks back. The whole stack falls on you."
        after:
          failure:
            move: draw-attention
            why: "Eleven casseroles have landed on one person."
            text: "They are mostly eel. The gravy gets into your hair, your pack and both boots, and every cat in the town sets out towards you."
            do: [snag: "a coating of eel gravy"]
          setback:
            move: draw-attention
            when: [not knows thought-rude]
            why: "The neighbours have seen their guest working."
            text: "Three neighbours have seen it through the window. You shouted at the town's guest, and made him carry things, and they go off at once to say so."
            do: [fact thought-rude: "The town thinks that you have no manners"]
          opportunity:
            - move: notice-feeling
              when: [won sling-match]
              why: "Ilo remembers the sling."
              text: "“First the sling, and now this,” says Ilo. “You keep forgetting that I am delicate.” He looks as though he hopes that you will go on forgetting."
              do: [regard guest +2: "you never once treated him as an invalid"]
            - move: gain-ally
              why: "Tib has never seen him out of the chair."
              text: "Tib has her mouth open. “I didn't know he had legs,” she whispers. “I thought that's why they did it.” She looks at you as if you had invented them."
              do: [regard youngster +1: "you tried to get Ilo out of his chair"]
            - move: gain-ally
              when: [tried wade-after]
              why: "Ilo watched you go in after the barber."
              text: "“I saw you jump in the river after the barber,” Ilo says. “Nobody told you to sit down and rest. I thought: there is somebody who will understand.”"
              do: [regard guest +1: "you jumped in the river to help the barber"]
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
          truth repaid: "They slide into the river, and you both feel better. He shows you how big his ram was, and forgets to put his hands away. They are covered in fresh blisters and paint."
          else: "They slide into the river, and you both feel better. He names every sheep that he lost. Then he says, “There is another here who looks at my hills. At night, on the last plank, in boots with clean soles.”"
        do: [clue at-the-guest-raft, regard guest +1: "you asked about his sheep"]
        failure: "“They are high,” says Ilo. “Thank you for your interest.” He has been asked kindly by a great many people."
        after:
          failure:
            move: misunderstanding
            why: "You sounded like everybody else."
            text: "He folds his hands and gives you the rest of the speech that he keeps for visitors, ending with how lucky he is. Tib mouths the words along with him."
            do: [regard guest -1: "you were one more kind visitor"]
          setback:
            move: threat-advances
            why: "Those dishes belonged to eleven neighbours."
            text: "Eleven dishes go bobbing off through the town, full, past the windows of the people who cooked them. You hear the cords go, one after another."
            do: [clock +1]
          opportunity:
            move: gain-edge
            when: [not knows door-rudder]
            why: "Ilo has been watching the river for a year."
            text: "Ilo nods at the window. “My hut came down that river. When its door fell open in the water, the whole hut turned. A door will steer a house. I have told nobody, for nobody asks.”"
            do: [fact door-rudder: "A door held in the current will steer a raft"]

  the-great-knot:
    lead: "Go to the Knot House, where Wren guards the cords at night"
    when: [not truth picked or not knows caught]
    weight: 2
    title: "Three storeys of string"
    question: "What can the Great Knot tell you?"
    place: knothouse
    people: [rival, mentor]
    text: "Every cord in town meets here, in a knot the size of a windmill. Wren, the Knotmaster's grandchild and heir, is hanging upside down from it with an oil can. “One day all this will be Wren's,” says Eustace proudly. “Yes,” says Wren gloomily. “For ever.”"
    pressure: "Somewhere in the town another cord lets go. The Great Knot groans, turns over in its sleep, and closes on Wren's leg up to the thigh. “It does this,” says Wren, rather high."
    close:
      settled: "Eustace feels Wren all over for breakages, and then talks about string. Over his head, Wren is gazing out of the window at the road."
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
                  failure: "You haul for ten minutes, and a stranger's shed arrives."}
    actions:
      read-book:
        label: "Look up the lost cords in the Book of Favours"
        like: ["read the book", "check the ledger"]
        goal: learn
        target: knothouse
        success:
          truth forgiven: "The Book lists every favour in town. All the lost ones were owed to the same person, but the name has faded. In its place are the words NEVER MIND."
          truth repaid: "The Book lists every favour in town. All the lost ones are stamped PAID, and all were heavy jobs: dig a ditch, shift a piano, tar a roof."
          else: "The Book lists every favour in town. All the lost ones are still owed. You check what colour their cords were: red, red, red, red."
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
        success: "You tell it all, even the wet socks. The oil can drips, forgotten. “And you just went round the corner,” says Wren, “without knowing what was there?” Eustace has begun to hum, nervously."
        do: [regard rival +1: "you told them about the road"]
        failure: "It comes out like boasting. “We had a very interesting bit of fraying here in March,” says Wren."
        after:
          failure:
            - move: offend-someone
              why: "Wren could have had that morning too."
              text: "Wren goes back to oiling, and it is odd how much of the oil now falls where you are standing. “I passed the Wanderers' test too, you know,” they say. “With better marks.”"
              do: [regard rival -1: "you boasted about the road to someone who cannot leave"]
            - move: offend-someone
              when: [lost greet-wren]
              why: "You offered Wren half a sandwich."
              text: "“First you offer me half a sandwich, and now you tell me what I'm missing,” says Wren. A good deal of oil drips on the place where you are standing."
              do: [regard rival -1: "you seemed to pity them for staying at home"]
          setback:
            move: offend-someone
            why: "Eustace hums when he is frightened."
            text: "The humming gets louder. Eustace takes you aside and says that he would be obliged if you kept to subjects that Wren can have some use for."
            do: [regard mentor -1: "you filled Wren's head with the road"]
          opportunity:
            - move: notice-feeling
              when: [won greet-wren]
              why: "Wren has not forgotten your boots."
              text: "“The yellow mud,” says Wren, a little later. “Was that from there?” They have a crumb of it, scraped off the green, in a pillbox with a label."
              do: [fact wren-mud: "Wren has kept a flake of mud from your boots"]
            - move: gain-edge
              when: [not knows school-eddy]
              why: "Wren pays for a story with a fact."
              text: "Wren will not be outdone, and tells you something that you do not know. Anyone who falls in by the green is carried straight to the school. Wren used to do it for fun."
              do: [fact school-eddy: "An eddy carries swimmers straight to the school raft"]
      why-so-thin:
        label: "Ask Eustace why the old cords are so much thicker than the new"
        when: [beats 1-]
        like: ["compare the cords", "ask Eustace about the knot"]
        goal: learn
        target: mentor
        roll: cunning
        tags: [lore]
        stake: "mental Lectured"
        success: "You count the layers, like the rings of a tree. The cords turned thin thirty years ago. “That is when manners improved,” says Eustace. “Before then, people used simply to ask each other for things.”"
        do: [clue bad-manners]
        failure: "Eustace is delighted that you have asked, and begins with the invention of string."
        after:
          failure:
            move: lose-time
            why: "Eustace has waited years for that question."
            text: "He reaches the discovery of the reef knot after two hours. Behind him, while he talks, you watch nine more cords slip out of the Knot and slither away."
            do: [clock +1]
          setback:
            move: raise-stakes
            when: [not knows school-one-cord]
            why: "One of the thin cords matters more than the rest."
            text: "Eustace holds up the newest cord, for comparison. It is like cotton, and the label says SCHOOL. “There were forty on that raft last week,” he says, and puts it down very gently."
            do: [fact school-one-cord: "The school raft is hanging by a single cord"]
          opportunity:
            move: gain-gear
            why: "Eustace keeps samples."
            text: "Eustace goes to a drawer and cuts you a yard of old dead cord, for study. It was for help with a calving, fifty years ago, and you could tow a barge with it."
            do: [edge: "a yard of fifty-year-old cord"]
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
          truth repaid: "It is like being swallowed by a cardigan. You free the leg, and tumble out against the Book of Favours. Somebody has marked a page with a twist of wool, from a hill sheep."
          else: "It is easier than it should be, because somebody has made a tunnel. You free the leg, and put your hand on a candle end and a road map. “Mice,” says Wren, from outside, at once."
        do: [clue at-the-knot, regard rival +1: "you went into the Knot for them"]
        failure: "The Knot swallows you as far as the waist, and stops. Now it has you as well as Wren."
        after:
          failure:
            move: threat-advances
            when: [not knows school-one-cord]
            why: "Every kick pulls on somebody's house."
            text: "Every kick that you give pulls on somebody's house. Eustace reads the labels as they jerk loose. “That was the school's,” he says. “So was that. It has one left.”"
            do: [fact school-one-cord: "The school raft is hanging by a single cord"]
          setback:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "The Knot keeps what it is given."
              text: "The Knot has been through your pockets on the way. You can just see {{ kit }}, six feet in, being slowly wound out of sight."
              do: [lose kit]
            - move: block-the-way
              why: "You come out wearing some of it."
              text: "You come out with a dozen other people's favours wound round your arms and neck. They tug whenever their owners go upstairs."
              do: [snag: "a tangle of other people's cords"]
          opportunity:
            move: gain-ally
            why: "Eustace saw how fast you went in."
            text: "Eustace has hold of Wren's hand, and does not seem to know it. “You did not stop to take your coat off,” he says to you. “I noticed that.”"
            do: [regard mentor +1: "you dived into the Knot after his grandchild"]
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
          truth forgiven: "It takes forty minutes to loosen. Wren drops out, and the oil can rolls away across a floor that ought to be level. “It always goes that way now,” says Wren. “Towards the bakehouse. An inch more every week.”"
          truth repaid: "It takes forty minutes to loosen. Wren drops out, and confesses to dozing on watch. “Someone comes in and reads the Book. They left this in it.” It is a twist of hill wool."
          else: "It takes forty minutes to loosen. As Wren drops out, a flap of cords falls open on a beautifully made burrow. There is a candle end in it, and a road map. Wren shuts it with one foot before Eustace turns round."
        do: [clue at-the-knot, regard mentor +1: "you had not forgotten your knots"]
        failure: "You ease the wrong one, and the Knot takes the other leg."
        after:
          failure:
            - move: offend-someone
              why: "Wren had told you which strand."
              text: "“The blue one, I said,” says Wren, now hanging by both knees. “Anyone who had stayed here instead of wandering off would know that.”"
              do: [regard rival -1: "you got their other leg caught in the Knot"]
            - move: block-the-way
              when: [tried wade-after]
              why: "The river has numbed your fingers."
              text: "Your fingers have been numb ever since you went into the river after the barber. Now you cannot feel which strand is which, and Eustace has to unpick you too."
              do: [snag: "fingers numb from the river"]
          setback:
            move: threat-advances
            when: [not knows school-one-cord]
            why: "The strand that you eased was holding something else."
            text: "The strand that you eased goes on sliding, and Eustace catches the label as it passes. It was one of the last two that held the school."
            do: [fact school-one-cord: "The school raft is hanging by a single cord"]
          opportunity:
            move: buy-time
            why: "Your fingers are deep in the Knot."
            text: "While your hands are in there, you find six cords on the point of slipping, and tuck them back under. Six houses will still be neighbours in the morning."
            do: [clock -1]
