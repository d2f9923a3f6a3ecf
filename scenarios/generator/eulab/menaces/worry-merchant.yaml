title: Best Prices Paid for Worries
system: eulab
pitch: "A merchant has bought up every worry in town, and the great storm is due."

truths:
  contract:
    text: "The town nurse, worn out by carrying everybody's troubles, sent for the merchant and signed for the whole town. The deal ends if other people take turns at listening."
    cast: {culprit: nurse}
  search:
    text: "The merchant once sold a worry about a little brother, and so forgot to go home for him. Ever since, the merchant has bought worries in the hope of finding that one. It is the white fret on the hat of the storm warden, who is that brother."
    cast: {culprit: merchant}

menace:
  name: "the worry trade"
  question: "What would make the merchant give the worries back?"
  stakes: "The great storm comes every year at this time, and nobody can be bothered to close a shutter."
  nature: "Worries come out as frets: small, grey, nibbling animals. The merchant is honest, keeps every bargain to the letter, and will not take money."
  steps:
    - "The swallows leave, all together. People remark on how nice and quiet it is."
    - "A bruise-coloured cloud stands on the horizon. {{ words.town }} has taken down its storm shutters to make picnic tables."
    - "The first gust removes the roof of the dairy. Everyone agrees that it lets in more light."
    - "The sky turns green. The merchant is harnessing the horse to leave, and the children have gone out to fly kites."
  omens:
    - "You have a feeling that you have left something on, and then, horribly, you do not."
    - "A mother hen strolls past, with no idea where anybody is."
    - "You dream of a knotted handkerchief, untying itself."

people:
  merchant:
    age: adult
    role: "the worry merchant"
    look: "A smooth, unlined face above a coat of many pockets, some of which are moving."
    manner: sly
    want: {truth search: "to find one particular thing, and know it on sight", else: "to fill an order to the letter"}
    fear: "a bargain left unfinished"
    secret: {truth search: "sold a worry at the age of twelve, and forgot what it was for", else: "came to town by invitation"}
    at: wagon
    talk:
      - says: "“That's a fine one behind your left ear,” says {{ merchant }}. “Had it long?”"
      - {about: [price, money, buy, worries], says: "“I never sell for money. I might exchange, for the right thing. No, I couldn't say what.”"}
      - about: [why, home, family, contract]
        says: {truth search: "“No family. None that I ever worried about.” A hand goes to one pocket, which is empty.", else: "“I just happened by. I never discuss a client.”"}
    epilogue:
      knows fair-dealing, truth search: "{{ merchant }} has a worry line now, and shows it proudly to everyone."
      knows month-owed: "{{ merchant }} has your thirty-one days of mopping out of you, to the minute, and then writes you an excellent reference."
      knows fair-dealing: "{{ merchant }} repaints the wagon: WORRIES MINDED, ONE NIGHT ONLY."
      truth search, tried offer-white-fret: "{{ merchant }} is back before winter, without the wagon, and keeps staring at the warden's hat."
      truth search: "{{ merchant }} drives on to the next county, still searching for one worry, sold long ago."
      else: "{{ merchant }} drives on to the next county, having kept every bargain to the letter."
  nurse:
    age: adult
    title: Nurse
    role: "the town nurse"
    look: "Lying down, with the air of someone who is new to it. The shoulders still slope from some great weight."
    manner: warm
    want: "to sleep for one whole night"
    fear: "a knock at the door"
    secret: {truth contract: "wrote to the merchant and signed for the whole town", else: "held out against the merchant longer than anyone"}
    at: surgery
    talk:
      - says: "“I expect it'll drop off by itself,” says {{ nurse }}, without opening an eye. “Whatever it is.”"
      - about: [merchant, letter, contract]
        says: {truth contract: "“Never heard of the person until the wagon came. On the Tuesday. As arranged. I mean, as it happened.”", else: "“Asked if I'd any old ones. Thirty years or more, about a little boy. Odd thing to collect.”"}
    epilogue:
      knows fair-dealing, truth contract: "{{ nurse }} has Thursdays off. On the first one, six people call to ask if there is anything on {{ nurse.their }} mind."
      knows nurses-mug: "{{ nurse }} is as busy as ever after the storm, but stops at four for tea, in the mug that you found."
      knows fair-dealing: "{{ nurse }} has nobody to bandage after the storm, and sleeps until noon."
      else: "{{ nurse }} is up all night after the storm, bandaging people."
  warden:
    pronouns: he
    age: adult
    role: "the storm warden"
    look: "He wears oilskins in bright sun, and has a ladder over one shoulder and no sleep in him."
    manner: nervous
    want: "to get three hundred shutters up by himself"
    fear: "being left to wait"
    secret: {truth search: "waited at a milestone for two days when he was five", else: "told all his fears to the nurse, every night for years"}
    at: shrine
    talk:
      - says: "“Hold this,” says {{ warden }}. “No, I'll hold it. You might get a splinter.”"
      - {about: [storm, shutters, sell], says: "“Sell mine? Somebody has to keep theirs. I'm quite all right. My eye always does that.”"}
    epilogue:
      knows fair-dealing, truth search: "{{ warden }} is told to wear a scarf, by somebody who means it. He has never been so happy to be too hot."
      knows fair-dealing, knows bakers-bun: "{{ warden }} finds a bun on his ladder the next morning. The baker has got that worry back."
      knows deputy: "{{ warden }} paints your name under his own on the shed door, with DEPUTY after it. He writes every month, to ask if you still have the whistle."
      likes warden: "{{ warden }} sends you a letter every month, to ask if you are keeping dry."
      knows fair-dealing: "{{ warden }} climbs down from his ladder at last, and lets somebody else worry for an evening."
      else: "{{ warden }} never says “I told you so” about the storm. It takes all his strength."

places:
  wagon:
    name: "the merchant's wagon"
    look: "It is tall, black and sunk to the axles. Inside, hundreds of little cages go up into the dark, all rustling."
    tags: [indoors, private]
    features: {"cages, frets, labels": "Each holds a grey scrap with big eyes. THE ROOF, say the labels, and MUM'S COUGH, and WHAT DID SHE MEAN BY THAT.", "desk, scales": "The scales are scrupulously true."}
  surgery:
    name: "the nurse's house"
    look: "The doorstep is worn nearly through. A hammock has been slung across the waiting room."
    tags: [indoors, public]
    features: {"doorstep, knocker": "The knocker has a sock tied over it.", "daybook, book": "It lies open on the floor, being used as a tray."}

things:
  stray_fret: {name: "the runaway fret", look: "The size of a bun. Its label says THE CHILDREN, and it will only face one way.", at: wilds}
  receipt: {name: "a blank receipt", look: "There is a line of very small print along the bottom.", at: wagon}

revelations:
  use:
    question: "What did the town lose along with its worries?"
    text:
      knows pink-inside: "A worry is part of loving something and looking after it. In selling their worries, people have stopped caring too."
      knows homing: "A worry shows what needs looking after. In selling their worries, people have stopped caring too."
      else: "They have stopped caring. Anyone could have a worry back by asking, and nobody minds enough to ask."
    vision: "A grey thread is pulled, and a whole red jumper follows it."
  price:
    question: "What is the merchant's real price?"
    text:
      truth contract, knows ledger, knows daybook or knows wardens-tale: "{{ nurse }}, {{ nurse.role }}, was worn out by everyone's troubles, and sent for the merchant. The deal ends if others take turns at listening."
      truth contract, knows ledger: "The deal ends if others take turns at listening. It must have been made by {{ nurse }}, {{ nurse.role }}, who used to hear everybody's troubles."
      truth contract: "{{ nurse }}, {{ nurse.role }}, must have sent for the merchant, worn out by hearing everyone's troubles. The deal might end if others took turns at listening."
      knows wardens-tale: "{{ merchant }} must be hunting for one lost worry, about a child left by the road. That child was {{ warden }}, and the worry is the white fret on his hat."
      else: "{{ merchant }} seems to be hunting for one lost worry. Only {{ warden }} has any left unsold, and the oldest is the white fret on his hat."
    vision: {truth contract: "One coat hook, with every coat in town on it.", else: "A small boy on a milestone, growing a beard."}
clues:
  pink-inside: {reveals: use, about: [wagon], text: "Under its grey fur, every fret is the colour of whatever its owner loves."}
  small-print: {reveals: use, about: [merchant], text: "The merchant's receipts say that anyone may ask for a worry back, until the wagon leaves."}
  homing: {reveals: use, about: [wilds], text: "A loose fret runs straight to whatever needs looking after."}
  ledger:
    reveals: price
    about: [wagon, merchant]
    text: {truth contract: "One person ordered all the town's worries taken away, “until somebody else takes a turn at listening”.", else: "Beside every worry bought in thirty years, the merchant has written, “Not the one.”"}
  daybook:
    reveals: price
    about: [nurse, surgery]
    text: {truth contract: "Worried people woke the nurse two hundred nights running. Then the nurse wrote to the merchant.", else: "The merchant asked the nurse whether anyone in town had been found by the road as a lost child."}
  wardens-tale:
    reveals: price
    about: [warden, shrine]
    text: {truth contract: "The whole town took its troubles to the nurse, and nobody ever listened to the nurse's.", else: "As a small boy, the warden was told to wait at a milestone by someone who never came back. An old white fret found him there."}
  night-round:
    reveals: price
    about: [merchant, wilds]
    text: {truth contract: "The merchant reports every evening at the nurse's back door.", else: "The merchant walks out every evening to look behind milestones, and cannot say why."}

scenes:
  not-a-care:
    kind: opening
    title: "The happiest town on the road"
    question: "Will anyone do anything about the pram?"
    place: market
    people: [merchant, warden]
    text: "A pie stall is on fire in {{ words.town }}, and everyone is smiling except {{ warden }}, {{ warden.role }}, who is up a ladder. At a black wagon {{ merchant }}, {{ merchant.role }}, pulls a worry out of a mother's ear. It is a small grey animal, called a fret. The mother lets go of her pram to take a penny for it. The pram begins, gently, to roll."
    features: {pram: "Occupied. The passenger is enjoying it.", "wagon, sign": "BEST PRICES PAID. WHY KEEP THEM?", "animal, fret": "It is called a fret. It stretches both paws back towards the pram."}
    pressure: "“Pram!” screams {{ warden }} from the top rung. “Somebody stop that PRAM!” It has reached the top of a long flight of steps. “They bounce at that age,” says the mother."
    close:
      settled: "{{ warden }} slides down the ladder, with an old white fret clinging to his hat. “You cared! Everyone else has sold their worries. The great storm is days away, and they won't put up one shutter. Please get the worries back.”"
      else: "The pram ends up in a load of washing, by pure luck. “We won't be lucky in the great storm,” says {{ warden }}, who has an old white fret on his hat. “They've all sold their worries, and won't put up one shutter. Somebody has got to get the worries back.”"
    twists:
      - {id: free-sample, move: raise-stakes, when: [present merchant, not scene-over], why: "You are visibly well stocked.", text: "“Allow me,” says {{ merchant }}, and something is tweaked from behind your ear. A penny is in your hand. You cannot think why you ever used to look where you were going.",
         debt: {title: "The merchant has taken your habit of looking where you are going", move: raise-stakes, do: [physical you: "Cheerfully bruised"],
           text: "There is a cellar flap open behind you, and no small grey voice to mention it. It is quite a long way down.",
           avert: {label: "Grow a new caution, by thinking hard about holes", goal: mend, roll: will, stake: "mental Light-headed",
             success: "Wells, you think. Cellars. Rakes. Something very small and grey stirs behind your ear, and tells you to mind the step.",
             failure: "Holes seem such friendly things."}}}
    actions:
      see-the-fret:
        label: "Look closely at the creature in the merchant's hand"
        like: ["look at the fret"]
        success: "It wriggles, and the grey fur parts. Underneath, it is the exact yellow of the baby's bonnet. The mother's smile has not changed, but she looks at her baby as if it were a stranger's."
        do: [clue pink-inside]
      take-receipt:
        label: "Pose as a customer and pocket a receipt"
        like: ["get a receipt", "talk to the merchant"]
        goal: get
        target: merchant
        roll: cunning
        tags: [bargain]
        stake: "mental Seen through"
        success: "You ask what the merchant would pay for a fear of geese, and lean on the counter. A receipt comes away, stuck to your elbow."
        do: [gain receipt]
        failure: "You offer to sell a fear of geese. “That's not your real worry,” says {{ merchant }}, and tells the whole market what is."
        after:
          failure:
            move: draw-attention
            why: "The merchant has a carrying voice."
            text: "The crowd is charmed. They have not seen a real worry for days, and several of them follow you about, asking you to do your worried face."
            do: [snag: "sightseers who want to watch you worry"]
          setback:
            move: misunderstanding
            why: "The warden saw you at the counter."
            text: "From the top of his ladder, {{ warden }} has seen you asking prices. “Not you as well,” he calls. “You've only just got here!”"
            do: [regard warden -1: "you went straight to the merchant to ask prices"]
          opportunity:
            move: notice-feeling
            why: "You saw the merchant at work from close to."
            text:
              succeeded: "{{ merchant }} has seen it go, and does not stop you. “Do read it,” {{ merchant.they }} say{{ merchant.s }}, almost wistfully. “I took such trouble over it, and nobody ever does.”"
              else: "{{ merchant }} offers you twopence for it, and you shake your head. “The first refusal this week,” {{ merchant.they }} say{{ merchant.s }}, and look{{ merchant.s }} at you with real interest."
            do: [regard merchant +1: "you were the one customer who kept your wits"]
      put-out-pie:
        label: "Put out the fire at the pie stall"
        like: ["put out the fire"]
        goal: protect
        roll: will
        stake: "physical Singed eyebrows"
        success: "You smother it with the stall's canvas awning, while the owner watches with interest. From the ladder, {{ warden }} gives you a look of wild gratitude."
        do: [regard warden +1: "you put out the pie stall"]
        failure: "You beat at it with a coat, until the owner mentions comfortably that the coat is full of matches."
        after:
          failure:
            move: raise-stakes
            tags: [fire]
            why: "They were good matches."
            text: "The coat goes off like a firework, and lands on a stack of storm shutters. Six are burnt through before you can stamp it out."
            do: [fact burnt-shutters: "Six of the town's storm shutters are burnt through."]
          setback:
            - move: owe-a-favour
              why: "The awning was on the warden's list."
              text: "The look fades when he sees the holes in the awning. “That was going over the school roof,” he calls. “For the storm. It was the only one big enough.”"
              debt:
                title: "The awning that you burnt was meant for the school roof"
                move: weather-turns
                text: "A shower blows through, ahead of the storm, and goes straight in at the school roof. {{ warden }} loses half a day to buckets."
                do: [clock +1]
                avert:
                  label: "Sew some sacks into a cover for the school roof"
                  goal: mend
                  roll: will
                  when: [not mood danger, scene 2+]
                  stake: "physical Pricked fingers"
                  success: "It takes eleven sacks and all your thread. You send it off to the school, which will say BEST TURNIPS from above, but will be dry."
                  failure: "You sew for an hour, and find that you have made a very large sack."
            - move: block-the-way
              why: "The smoke had to go somewhere."
              text: "All the smoke from under the awning comes out at your end. You can see very little, and it is all swimming."
              do: [snag: "eyes streaming from the smoke"]
          opportunity:
            move: gain-gear
            why: "The owner is not worried about the stock."
            text:
              succeeded: "“Have a pie,” says the owner. “Have the lot. I expect I'll manage.” You take one, which is only black on top, and leave the money anyway."
              else: "The bang, at least, blows the fire out. “Have a pie,” says the owner, picking one out of the gutter. It is only black on top."
            do: [item: "a slightly burnt pie"]
      catch-pram:
        label: "Vault the stalls and catch the pram"
        like: ["save the baby", "run after the pram"]
        goal: protect
        roll: ardour
        tags: [protect]
        stake: "physical Skinned knees"
        settles: true
        success: "You get one finger round the handle just as the front wheels tip over the top step. The baby looks at you and says, “Again.”"
        do: [regard warden +1: "you caught the pram"]
        failure: "You clear the eggs and the crockery. Then you trip on a string of onions."
        after:
          failure:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "You went through the onion stall at full speed."
              text: "You go one way, and {{ bit }} goes another, into a barrel. The stallholder thinks it was one of those barrels, or possibly not. He isn't worried."
              do: [lose bit]
            - move: block-the-way
              why: "You came down among the onions."
              text: "You burst a good many of them in landing. Your eyes pour, and kind people gather to tell you that whatever it is, you could get a penny for it."
              do: [snag: "eyes full of onion"]
          setback:
            move: someone-needs-help
            why: "The mother does not mind who has the pram."
            text: "“Oh, do keep it for a bit,” says the mother, and wanders off to spend her penny. It takes you an hour to find a grandmother to give it to."
            do: [clock +1]
          opportunity:
            move: gain-ally
            why: "Somebody else was watching the pram."
            text:
              succeeded: "The grey creature in the merchant's hand has gone limp with relief. “It was fond of that baby,” says {{ merchant }}, stroking it. “Thank you. I dislike breakages.”"
              else: "{{ merchant }} unwinds the onions from your neck. “You ran,” {{ merchant.they }} say{{ merchant.s }}, “and it wasn't even yours. I don't often see that.”"
            do: [regard merchant +1: "you ran after a stranger's pram"]
      wake-mother:
        label: "Ask the mother, urgently, what the baby's name is"
        like: ["make her care", "shout at the mother"]
        goal: sway
        roll: empathy
        stake: "mental Chilled by a smile"
        settles: true
        success: "“Posy,” she says, and before she knows why, she has run and caught the pram. In the wagon, one cage is rattling like mad."
        failure: "“Do you know, it'll come to me,” she says."
        after:
          failure:
            move: misunderstanding
            why: "From a ladder, it looks like chatting."
            text: "She tries a few names aloud, and the neighbours suggest others. “Don't stand there chatting!” howls {{ warden }}, as the pram takes the first step."
            do: [regard warden -1: "you stood chatting while the pram rolled"]
          setback:
            move: offend-someone
            why: "You upset the merchant's stock."
            text: "The cage rattles itself off its hook, and takes a row of others with it. “Kindly do not excite the goods,” says {{ merchant }}, from under them."
            do: [regard merchant -1: "you brought down a row of cages with one question"]
          opportunity:
            move: notice-feeling
            why: "Something of the worry is left in her."
            text:
              succeeded: "She goes on holding the handle, though she cannot think why. Her knuckles are white. “Isn't that funny?” she says. “They won't let go.”"
              else: "But while she smiles, her hand is rocking a pram that is not there. She looks down at it. “Now why is it doing that?”"
            do: [fact hands-remember: "The baby's mother has sold her worry, but her hands have not forgotten it."]

  among-the-cages:
    lead: "Take a job for a day in the merchant's wagon"
    title: "Feeding time"
    question: "What does {{ merchant }} get out of it?"
    place: wagon
    people: [merchant]
    text: "{{ merchant }} needs someone to feed the caged frets, and hands you a bucket of sleepless nights, which is what worries eat. The frets are well kept, but they miss their owners. The ledger, a big account book, lies under the merchant's elbow."
    features: {bucket: "It is full of sleepless nights, mostly the part around three in the morning.", ledger: "The latest of a long shelf of them.", "receipts, pad": "A pad of them hangs on a nail."}
    pressure: "The frets have smelled the weather. One starts to wail, then all of them, and the wagon rocks on its springs."
    close:
      settled: "{{ merchant }} pays your wages exactly. “You'll be back to make an offer,” {{ merchant.they }} say{{ merchant.s }}. “Bring something that I want.”"
      else: "You are sent away early, and the ledger is locked in the desk."
    twists:
      - {id: fret-up-sleeve, move: raise-stakes, why: "The frets want anybody at all.", text: "A latch gives, and something shoots up your sleeve. It settles behind your ear and starts telling you about a Mr Oakum's guttering.", do: [mental you: "Anxious about guttering"]}
    actions:
      read-receipt:
        label: "Read the tiny print on one of the merchant's receipts"
        like: ["read the small print"]
        success: "Through a glass of water, it is just big enough. “Sellers may ask for their worries back, until the wagon leaves.” But nobody who has sold one cares enough to ask."
        do: [clue small-print, gain receipt]
      groom-fret:
        label: "Take out the most miserable fret and brush it"
        like: ["comfort the frets", "stroke one"]
        goal: mend
        roll: passion
        tags: [animal]
        stake: "physical Nibbled"
        success: "It is labelled GRANDAD ON THE STAIRS. The grey comes off like dust, and beneath it is the green of Grandad's cardigan. “I've never had one purr,” says {{ merchant }}."
        do: [clue pink-inside, regard merchant +1: "you made a fret purr"]
        failure: "It gnaws. That is all that they know how to do, and it does it right down your thumb."
        after:
          failure:
            - move: offend-someone
              why: "You let go when it bit."
              text: "You drop it, and it gets under the floorboards. {{ merchant }} has to lie full length in that good coat and coax it out with a bit of bad news."
              do: [regard merchant -1: "you dropped a fret down the floorboards"]
            - move: raise-stakes
              when: [tried put-out-pie]
              why: "You smell of smoke from the pie stall."
              text: "You still smell of smoke from the pie stall, and frets are terrified of fire. Every cage starts shrieking, and {{ merchant }} has to go round soothing them."
              do: [regard merchant -1: "you frightened every fret in the wagon"]
          setback:
            - move: owe-a-favour
              why: "You have read its label now."
              text: "Back in its cage, it holds your finger and stares at you. Somewhere in town there is a grandad, and a staircase, and nobody is thinking about them but you."
              debt:
                title: "Nobody is minding Grandad on the stairs"
                move: someone-needs-help
                text: "Word comes that an old man in a green cardigan has come down his stairs on a tea tray. He is in one piece, but {{ warden }} loses half a day digging him out of the dresser."
                do: [clock +1]
                avert:
                  label: "Get word to the grandad's family, to move his bed downstairs"
                  goal: protect
                  roll: empathy
                  when: [not mood danger]
                  stake: "mental Anxious about stairs"
                  success: "You know better than to say that it would be safer. Your note says that it would be nearer the biscuits, and the bed is moved within the hour."
                  failure: "Your note explains the danger clearly. They think it very nicely written, and put it on the stairs."
            - move: block-the-way
              why: "All the others saw."
              text: "Now every fret in the wagon wants a turn. They reach through the bars as you pass, and you come away thick with grey fluff, which makes you sneeze."
              do: [snag: "a coat full of fret fluff"]
          opportunity:
            move: gain-edge
            why: "You have found out how frets like to be handled."
            text:
              succeeded: "The trick, you find, is to say “I know, I know,” and never “There, there.” You try it on the next cage, and that one goes quiet too."
              else: "“I know, I know,” you tell it, through your teeth, and it stops at once. It seems that they only gnaw until somebody agrees with them."
            do: [fact i-know: "Saying “I know, I know” makes a fret go quiet."]
      learn-labels:
        label: "Learn the label on every cage by heart"
        like: ["memorise the names"]
        roll: will
        tags: [lore]
        stake: "mental Fretful"
        success: "There are four hundred and twelve worries, and you learn whose each is. You set them to a marching tune. The butcher's is very embarrassing."
        do: [fact every-name: "You know every worry in town by name."]
        failure: "By the third shelf you have stopped learning the worries, and started having them."
        after:
          failure:
            move: lose-time
            why: "They are very catching."
            text: "{{ merchant }} finds you sitting on the bucket, going over whether you locked a door that belongs to a Mrs Tansy. It takes until noon to talk you out of it."
            do: [clock +1]
          setback:
            move: draw-attention
            why: "It is a very catchy tune."
            text: "You have been singing it aloud, with the door open. “Those are confidential,” says {{ merchant }}. Outside, a small boy has already picked up the verse about the butcher."
            do: [regard merchant -1: "you sang the customers' private worries out of the door"]
          opportunity:
            move: notice-feeling
            why: "One label stays with you."
            text:
              succeeded: "One tiny cage at the back is labelled WHO LOOKS AFTER THE WARDEN. It was sold by the baker, who used to leave a bun on his ladder."
              else: "Only one label stays with you: WHO LOOKS AFTER THE WARDEN. It was sold by the baker, who used to leave a bun on his ladder."
            do: [fact bakers-bun: "The baker used to worry about the storm warden, and leave him buns."]
      upside-down:
        label: "Read the ledger upside down while you mop"
        like: ["sneak a look at the ledger"]
        roll: cunning
        tags: [sneak]
        stake: "mental Caught out"
        settles: true
        success:
          truth contract: "You mop one spot until it shines. One person sent for the merchant, with this order: “Take all the town's worries, until somebody else takes a turn at listening.” A thumb hides the name."
          else: "You mop one spot until it shines. The merchant is searching for something. Beside every worry ever bought are the same words: “Not the one.”"
        do: [clue ledger]
        failure: "{{ merchant }} sees you looking, and snaps the ledger shut."
        after:
          failure:
            - move: offend-someone
              why: "The merchant is honest, and expects it of the staff."
              text: "“I have never cheated anybody,” {{ merchant.they }} add{{ merchant.s }}, “and I had not thought to check whether you would.” You have also been mopping {{ merchant.their }} foot."
              do: [regard merchant -1: "you spied on the ledger while you were being paid to mop"]
            - move: offend-someone
              when: [tried take-receipt]
              why: "You were nosing round the counter in the market."
              text: "“First you come to my counter with a made-up fear of geese, and now this,” says {{ merchant }}. From now on you are watched in a little mirror."
              do: [regard merchant -1: "you came snooping twice"]
          setback:
            move: raise-stakes
            why: "You mopped one spot for too long."
            text: "The water has run through the boards and softened the mud round the wheels. “Why, that's freed the wagon,” says {{ merchant }}. “I can be off the moment that I like.”"
            do: [fact wheels-free: "Your mopping has loosened the wagon's wheels from the mud."]
          opportunity:
            move: gain-edge
            why: "Mopping takes you into the corners."
            text:
              succeeded: "The mop has also found an iron lever under the desk. A rod runs from it to the latch of every cage in the wagon."
              else: "Backing away, you catch the mop on an iron lever under the desk. “Not that,” says {{ merchant }}. “That opens every cage at once.”"
            do: [fact cage-lever: "One lever, under the merchant's desk, opens every cage."]
      ask-merchant:
        label: "Ask who looks after the merchant's own worries"
        like: ["ask the merchant why"]
        target: merchant
        roll: empathy
        stake: "mental Outhaggled"
        settles: true
        success:
          truth contract: "“Nobody asks that. Nobody asked the person who sent for me, either.” {{ merchant }} shows you one line of the order: take all the town's worries, “until somebody else takes a turn at listening”. “I thought that it would be a day or two.”"
          else: "“I had one, and sold it for a penny. I've been looking for it ever since.” {{ merchant }} shows you the ledger. Beside every worry ever bought, it says, “Not the one.”"
        do: [clue ledger]
        failure: "“Questions are a penny, answers a pound,” says {{ merchant }}, and somehow you end up owing a pound."
        after:
          failure:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The merchant collects what is owed."
              text: "You have no pound, so {{ merchant }} takes {{ bit }} as security, and writes you a perfectly correct ticket for it."
              do: [give bit merchant]
            - move: lose-time
              why: "The merchant collects what is owed."
              text: "You work off the pound by polishing four hundred little water dishes. It is all quite fair; you go through the sum twice."
              do: [clock +1]
          setback:
            move: offend-someone
            why: "The merchant did not mean to say so much."
            text: "{{ merchant }} stops, and frowns at you. “I have just given that away for nothing,” {{ merchant.they }} say{{ merchant.s }}. “I never do that. Please don't ask me things.”"
            do: [regard merchant -1: "you got an answer without paying for it"]
          opportunity:
            - move: notice-feeling
              why: "Nobody asks after the merchant."
              text:
                succeeded: "For a moment there is a crease in that smooth forehead. {{ merchant }} feels it with one finger, wonderingly, and pours you tea in the only cup."
                else: "But later you catch {{ merchant }} at the mirror, looking behind first one ear and then the other. “It was a civil question,” {{ merchant.they }} admit{{ merchant.s }}."
              do: [regard merchant +1: "you asked who looked after {{ merchant.them }}"]
            - move: gain-ally
              when: [tried see-the-fret]
              why: "You looked properly at a fret, in the market."
              text: "“You looked properly at that mother's fret, in the market,” {{ merchant }} adds. “Most people only look at the penny.” You are given the good stool."
              do: [regard merchant +1: "you looked at the fret, and not at the penny"]

  nurse-asleep:
    tags: [insects]
    lead: "Take a strangely cheerful patient to the town nurse"
    title: "The surgery is closed"
    question: "What does {{ nurse }} know about the merchant?"
    place: surgery
    people: [nurse, rival]
    mood: quiet
    text: "{{ rival }}, {{ rival.role }}, has sold every worry like the rest, and then sat on a wasps' nest to see what it was like. You steer the patient to the house of {{ nurse }}, {{ nurse.role }}. A voice from a hammock says that the nurse is not working today. The sink is piled with visitors' cups."
    features: {hammock: "New. The price ticket is still on it.", "shelves, jars, ointment": "The ointments are running low, and the tea caddy is worn thin with use.", "sink, dishes": "Months of cups, each left by a visitor."}
    pressure: "{{ rival }} reports cheerfully that one eye has closed, and wonders what the bottle with the skull on it tastes like."
    close:
      settled: "You lead {{ rival }} out, and shut the door softly. Behind you, the nurse is already asleep again."
      else: "The hammock has begun to snore. You lead {{ rival }} away, bumping into things and laughing."
    twists:
      - {id: queue-forms, move: someone-needs-help, when: [not scene-over], why: "Someone was seen being useful in the surgery.", text: "Word goes round that the surgery is open. When you look round there are nine patients on the bench, and they have all cheerfully decided that you are the nurse.", do: [clock +1]}
    actions:
      borrow-ointment:
        label: "Help yourself to the ointment and a sit-down"
        like: ["patch myself up", "rest"]
        goal: mend
        success: "The jar marked EVERYTHING has a scrape left. You rub it on, and rest in the visitors' armchair. The nurse's own seat is only a hard stool."
        do: [recover you]
      treat-stings:
        label: "See to the stings yourself"
        like: ["treat the rival", "first aid"]
        goal: mend
        target: rival
        roll: cunning
        tags: [heal]
        stake: "physical Stung"
        success: "You dab every sting with vinegar. “I used to lie awake about you being better than me,” {{ rival }} remarks. “I practised things. I don't seem to do anything now.”"
        do: [regard rival +2: "you saw to the wasp stings"]
        failure: "You reach for the first sting, and find that the wasps have come along too."
        after:
          failure:
            move: block-the-way
            why: "The wasps were in the patient's collar."
            text: "They come out of the patient's collar in single file. You get them to the window, but your right hand is soon the size and shape of a loaf."
            do: [snag: "a hand too swollen to close"]
          setback:
            move: offend-someone
            why: "That was the last of the vinegar."
            text: "“Was that the big bottle?” says {{ nurse }}. “That was to last the winter. Oh, well.” It is a cooler “oh, well” than you have heard in this town so far."
            do: [regard nurse -1: "you used up the winter's vinegar on one patient"]
          opportunity:
            move: gain-edge
            why: "The nurse cannot listen to it being done wrong."
            text:
              succeeded: "“Tighter,” says a voice from the hammock, as you start on the bandage. “Under, not over.” Without opening an eye, {{ nurse }} talks you through the best knot that you have ever tied."
              else: "“Onion,” says a voice from the hammock. “Cut side down. Then bandage, under, not over.” Without opening an eye, {{ nurse }} talks you through the best knot that you have ever tied."
            do: [edge: "the nurse's knot, which never slips"]
      wash-cups:
        label: "Wash up all the cups without being asked"
        like: ["do the dishes", "help the nurse"]
        goal: sway
        target: nurse
        roll: will
        stake: "physical Chapped hands"
        success: "There are a hundred and six. Near the end you notice that the hammock has stopped swinging. “What do you need?” asks {{ nurse }}. You say, nothing. It has to be explained twice."
        do: [regard nurse +2: "you washed the cups and wanted nothing"]
        failure: "You take a cup from the bottom of the stack, and all the rest come down."
        after:
          failure:
            - move: offend-someone
              why: "It was the first sleep that the nurse had had in months."
              text: "The crash goes on for some time. {{ nurse }} is out of the hammock with a bandage in each hand before waking up, and climbs back in without a word."
              do: [regard nurse -1: "you smashed the cups and woke {{ nurse.them }} up"]
            - move: offend-someone
              when: [lost catch-pram or lost put-out-pie]
              why: "The nurse has heard of your accident in the market."
              text: "“You'll be the one who had that accident in the market,” says the voice from the hammock. “I might have known that you would make work.”"
              do: [regard nurse -1: "you brought your accidents indoors"]
          setback:
            move: lose-time
            why: "A hundred and six cups also have to be dried."
            text: "Then they have to be dried, and there is one tea towel. By the time that the last is on its hook, the sun has crossed the floor and gone."
            do: [clock +1]
          opportunity:
            move: notice-feeling
            why: "There was one cup at the very bottom."
            text:
              succeeded: "Behind them all is one clean, dusty mug marked NURSE. You fill it with tea, and carry it to the hammock. It is held for a long time before it is drunk."
              else: "One mug survives. It is marked NURSE, and has a cobweb in it. You rinse it, make some tea, and leave it by the hammock. A hand comes down."
            do: [fact nurses-mug: "You made the nurse tea, in a mug that had never been used."]
      how-are-you:
        label: "Pull up the stool and ask {{ nurse }}, “And how are you?”"
        like: ["ask the nurse", "listen to the nurse"]
        target: nurse
        roll: empathy
        tags: [comfort]
        stake: "mental Drained"
        settles: true
        success:
          truth contract: "A tear runs sideways into the hammock. “Two hundred nights running, somebody knocked. Never ill. Just worried. I was so tired. So I wrote to the merchant.”"
          else: "“Nobody asks me that. Even the merchant only came to ask if anyone in town had been found by the road as a lost child.”"
        do: [clue daybook]
        failure: "“Mustn't grumble,” says {{ nurse }}, and from sheer habit asks how you are. You have talked about your own troubles for half an hour before you notice."
        after:
          failure:
            move: raise-stakes
            why: "You have done what everybody does."
            text: "{{ nurse }} has gone grey, and there is something small and new stirring behind one ear. It is about you. “And I'd only just got clear,” {{ nurse.they }} say{{ nurse.s }}."
            do: [regard nurse -1: "you gave {{ nurse.them }} a new worry to carry"]
          setback:
            move: someone-needs-help
            why: "Nobody was watching the patient."
            text: "While you listened, {{ rival }} has been tasting the nurse's bottles. One with a skull on it was only for warts, but {{ rival.their }} tongue has gone blue and will not go back in."
            do: [regard rival -1: "you left {{ rival.them }} alone with the medicine bottles"]
          opportunity:
            move: gain-ally
            why: "It is a long time since anybody asked."
            text:
              succeeded: "{{ nurse }} blows {{ nurse.their }} nose. “So that's what it's like, on that side,” {{ nurse.they }} say{{ nurse.s }}. “No wonder they all kept coming.”"
              else: "“You did ask, though,” says {{ nurse }}, as you get up. “I noticed that. Try me again some time. I might have thought of the answer.”"
            do: [regard nurse +1: "you asked how {{ nurse.they }} {{ nurse.were }}"]
      tip-hammock:
        label: "Tip the hammock, and demand to see the nurse's diary"
        like: ["wake the nurse", "read the daybook"]
        goal: sway
        roll: ardour
        stake: "mental Ashamed"
        settles: true
        success:
          truth contract: "{{ nurse }} lands sitting, and points to the book. Worried people have knocked on two hundred nights running. The last entry is, “Cannot go on. Wrote to the merchant.”"
          else: "{{ nurse }} lands sitting, and points to the book. The last entry reads, “Merchant called. Not ill. Asked if anyone here was found by the road as a lost child. Cried, and did not know why.”"
        do: [clue daybook]
        failure: "The hammock goes right round with the nurse still in it. A face comes up so tired that you apologise to it."
        after:
          failure:
            move: block-the-way
            why: "A hammock that goes round takes things with it."
            text: "Your sleeve has gone round too. You have to leave it there, wound in with the nurse, and go about with one bare arm in a rising wind."
            do: [snag: "a coat with one sleeve"]
          setback:
            move: offend-someone
            why: "The hammock was new."
            text: "One hook has come out of the wall, with a good deal of plaster. {{ nurse }} lies down again on the floor. “It's the only thing I ever bought for myself.”"
            do: [regard nurse -1: "you tipped {{ nurse.them }} out and broke the hammock"]
          opportunity:
            move: gain-ally
            why: "The patient enjoyed that."
            text:
              succeeded: "{{ rival }} has been watching with the eye that still opens. “I wouldn't have thought of that,” {{ rival.they }} say{{ rival.s }}, and frown{{ rival.s }}. “Oh! That nearly bothered me. Do it again.”"
              else: "“I could have done that better,” says {{ rival }}, and stops, surprised. “Oh! I nearly minded about something. Thank you. It was quite like old times.”"
            do: [regard rival +1: "you nearly made {{ rival.them }} care again"]

  three-hundred-shutters:
    lead: "Help the storm warden on the roof at {{ shrine }}"
    title: "The last worried man"
    question: "Why has {{ warden }} kept his worries?"
    place: shrine
    people: [warden]
    mood: danger
    text: "{{ warden }} is roping down everything at {{ here }}, from the top of a ladder that nobody is holding. He has been at it for three days. Frets peer from his collar and cuffs, and a very old one, quite white, rides on his hat."
    features: {ladder: "One foot stands on a flowerpot.", "frets, hat": {truth search: "His own all have his nose. The white one has somebody else's.", else: "They all have his nose. The white one is about the weather."}, "list, rope": "The list of jobs is longer than the rope."}
    pressure: "The storm's first gust comes out of nowhere. The ladder sways out from the wall, with {{ warden }} on top."
    close:
      settled: "Safe on the ground, {{ warden }} falls asleep at last, with the white fret keeping watch."
      else: "{{ warden }} picks up his ladder and trots off to the next job, staggering with tiredness."
    twists:
      - {id: tarpaulin-sails, move: weather-turns, when: [not scene-over], why: "The storm is sending its scouts.", text: "The wind gets under the big tarpaulin and takes it away over {{ words.land }}, with a day's knots still in it.", do: [clock +1]}
    actions:
      follow-his-frets:
        label: "Watch where his frets go when they jump off"
        like: ["watch the frets"]
        success: "One runs along the ground and sits, squeaking, on a peg. You try the peg, and it is loose. Another has found a frayed rope. They are never wrong; there are simply too many for one man."
        do: [clue homing]
      take-half:
        label: "Offer to mind half his worries for the afternoon"
        like: ["share his worries", "take some frets"]
        goal: mend
        target: warden
        roll: passion
        tags: [comfort]
        stake: "mental Jumpy"
        success: "Half of his frets climb on to you, and your stomach drops. But shared between two, each shrinks to the size of a walnut. {{ warden }} stares. “Do they always do that?”"
        do: [regard warden +2: "you took half of his worries", fact halved: "A worry shrinks when it is shared."]
        failure: "All of his frets jump on to you at once. You have to lie down, worrying about everything in the world."
        after:
          failure:
            - move: someone-needs-help
              why: "For a minute he had none at all."
              text: "Above you, with no worries at all, {{ warden }} stands on one leg on the top rung to admire the view. You get them back to him just in time. He is sick with fright."
              do: [regard warden -1: "you left him on a ladder with nothing to make him hold on"]
            - move: raise-stakes
              when: [tried catch-pram or tried wake-mother]
              why: "You were worried about the pram already."
              text: "The biggest fret finds your memory of that runaway pram, and settles down on top of it. Even when the rest go home, you keep hearing little wheels."
              do: [snag: "a worry about prams"]
          setback:
            move: block-the-way
            why: "His worries are very thorough."
            text: "One of your half is about ladders, one is about doorsteps, and one is about the ground in general. You find yourself testing each step before you take it."
            do: [snag: "the warden's worry about where you tread"]
          opportunity:
            move: gain-ally
            why: "He has not had a free hand for three days."
            text:
              succeeded: "With the room that this makes in his head, {{ warden }} remembers that he has a sandwich. He eats it sitting down, and gives you the half with the pickle."
              else: "{{ warden }} picks them off you, one by one. “That's what it's like,” he says shyly. “Nobody's ever known before.” He puts his folded coat under your head."
            do: [regard warden +1: "you found out what his worries weigh"]
      hang-shutters:
        label: "Take half his list of shutters, and race him to put them up"
        like: ["put up shutters", "help with the work"]
        goal: protect
        roll: ardour
        tags: [craft]
        stake: "physical Blackened thumbnail"
        success: "You hammer your way down one street and up the next. When you meet, the school and the almshouse are tight as drums."
        do: [clock -1]
        failure: "You put up twelve in record time. Their owners, wanting the view, follow along behind and take them down."
        after:
          failure:
            - move: lose-time
              why: "The owners are very obliging."
              text: "They have carried the shutters off to sit on, and cannot remember where. You and {{ warden }} spend the afternoon getting them back from under picnics."
              do: [clock +1]
            - move: offend-someone
              when: [tried put-out-pie]
              why: "You raised his hopes at the pie stall."
              text: "“When you went for that fire at the pie stall, I thought that I had help at last,” says {{ warden }}. He writes the twelve back on his list."
              do: [regard warden -1: "you raised his hopes, and left him twelve shutters to do again"]
          setback:
            - move: owe-a-favour
              why: "You were generous with the nails."
              text: "{{ warden }} looks into the nail bag, and then turns it inside out. “Eight to a shutter?” he says faintly. “I was allowing two. There's the whole of Mill Street still to do.”"
              debt:
                title: "You have used up the warden's nails"
                move: offend-someone
                text: "You hear that {{ warden }} has been up all night, pulling nails out of his own floor to finish Mill Street."
                do: [regard warden -1: "you used all his nails and never replaced them"]
                avert:
                  label: "Gather old nails, and knock them straight for the warden"
                  goal: get
                  roll: cunning
                  when: [not mood danger]
                  stake: "physical Flattened thumb"
                  success: "Nobody here minds if their fence falls down. You soon have a hatful, and send them to the warden with a child."
                  failure: "You straighten forty, and each one bends somewhere else."
            - move: misunderstanding
              why: "You did not look inside first."
              text: "There is a polite knocking from behind the last shutter. You have nailed the schoolmistress in. She does not mind, but {{ warden }} will now have to check every one of yours."
              do: [regard warden -1: "you nailed the schoolmistress into the school"]
          opportunity:
            move: gain-edge
            why: "You have been all over the town with a hammer."
            text:
              succeeded: "On the way you have found out which cellars are dry, and which will hold more than a family. You chalk a cross on each."
              else: "Chasing after them, you do at least see inside every house. You find out which cellars are deep and dry, and chalk a cross on each."
            do: [fact dry-cellars: "You have chalked a cross on every cellar that is safe in a storm."]
      hold-ladder:
        label: "Take hold of the ladder, and say that you are not going anywhere"
        like: ["steady the ladder"]
        goal: protect
        target: warden
        roll: will
        tags: [protect]
        stake: "physical Wrenched arms"
        settles: true
        success:
          truth search: "An hour later you are still there, and he looks down in wonder. “People say that. I was five. Somebody in my family said, ‘Wait at the milestone, I'm just going to that wagon.’ They never came back. Then this white fret came and sat with me.”"
          else: "An hour later you are still there, and he talks. “I used to tell my worries to Nurse. We all did, any hour.” You ask who listened to the nurse's. “Nobody,” he says slowly."
        do: [clue wardens-tale]
        failure: "You hold the bottom perfectly. But it is a ladder in two parts, and they come apart."
        after:
          failure:
            move: someone-needs-help
            why: "The top part had the warden on it."
            text: "The top part goes off sideways, and leaves {{ warden }} hanging from the gutter by his oilskins. “You said that you'd got it,” he says, when you have fetched him down."
            do: [regard warden -1: "you held the wrong half of his ladder"]
          setback:
            move: weather-turns
            why: "You promised not to move."
            text: "A shower comes over, and the roof empties itself exactly where you are standing. You said that you were not going anywhere, and so it all goes down your neck."
            do: [snag: "clothes wet to the skin"]
          opportunity:
            - move: gain-gear
              why: "He notices when people stay."
              text:
                succeeded: "When he comes down, he takes the spare whistle from his neck and hangs it round yours. “That makes you deputy,” he says. “There's never been one.”"
                else: "He lands in a bush, and sees you still gripping the bottom half. “You didn't let go,” he says, and hangs his spare whistle round your neck. “That makes you deputy.”"
              do: [fact deputy: "You are deputy storm warden, and have the whistle to prove it."]
            - move: gain-ally
              when: [tried put-out-pie]
              why: "He saw you go for the fire."
              text: "“You were the only one who ran towards that burning pie stall,” says {{ warden }} afterwards. “I saw, from my ladder.” One small fret climbs off him, and goes to sleep."
              do: [regard warden +1: "you were the only other person who cared about the fire"]
      ask-white-fret:
        label: "Guess what worry the old white fret is"
        like: ["ask about the white fret"]
        target: warden
        roll: empathy
        stake: "mental Put your foot in it"
        settles: true
        success:
          truth search: "You say that it looks like somebody else's worry, about him. He comes down. “It found me at a milestone, when I was five. Someone told me to wait there, and never came back. Its label says IS HE WARM ENOUGH.”"
          else: "You guess the weather, and he nods. “I used to tell Nurse about it. The whole town took its troubles there, every night.” He frowns. “I don't think we ever asked how Nurse was.”"
        do: [clue wardens-tale]
        failure: "You guess that it is about going bald. He had not thought of that, and a new fret climbs out of his ear."
        after:
          failure:
            move: raise-stakes
            why: "He had no room for another."
            text: "It is one too many. {{ warden }} lifts his hat to feel his hair, and the list of jobs, which he keeps under it, blows away over the rooftops."
            do: [clock +1]
          setback:
            move: raise-stakes
            why: "It does not like being talked about."
            text: "The white fret has understood that it is being discussed. It glares at you, and works its claws a little deeper into the hat."
            do: [fact white-wary: "The old white fret does not trust you."]
          opportunity:
            move: notice-feeling
            why: "The white fret has been listening."
            text:
              succeeded: "The white fret walks to the brim of the hat, and looks you over. Then it reaches down, and turns up your collar against the wind."
              else: "The white fret cuffs the new one, and sits on it. Then it reaches down from the hat, with a sigh, and turns up your collar against the wind."
            do: [fact white-friend: "The old white fret has taken to you."]

  the-one-that-got-away:
    tags: [drowning]
    lead: "Track an escaped fret into {{ wilds }}"
    title: "Small, grey and in a hurry"
    question: "Where is the runaway fret going?"
    place: wilds
    people: [youngster]
    mood: danger
    text: "One fret squeezed out of the wagon at dusk and went by you like a blown sock. Its tracks run dead straight into {{ here }}. {{ youngster }}, {{ youngster.role }}, is singing there, knee-deep in a bog, for nobody worries enough to call the children home now. Behind you, somebody with a lantern leaves the wagon."
    features: {"tracks, prints": "Tiny, and pacing even as they run.", "road, milestone, lantern": "Back on the road, a tall figure with a lantern has left the wagon."}
    pressure:
      won teach-care: "{{ youngster }} is keeping still, but is stuck fast in the bog, and it is getting dark. The fret begins to scream like a kettle."
      else: "“This is a bit deep,” says {{ youngster }}, conversationally. The mud is waist-high now. The fret begins to scream like a kettle."
    close:
      settled: "You carry {{ youngster }} home on your back. The fret keeps peeping out of your pocket, to check on the child."
      else: "{{ youngster }} gets out in the end, minus both boots, and you get out some time afterwards. The fret has been netted by the merchant."
    twists:
      - {id: more-children, move: someone-needs-help, why: "No child in town has a bedtime now.", text: "Three more infants come out of the dusk, with a saw. They are looking for a bear, they say, and they will need walking home.", do: [snag: "three fearless infants"]}
    actions:
      trust-the-fret:
        label: "Stop chasing it and see where it leads"
        like: ["follow the fret"]
        success: "It runs back, tugs your bootlace, and runs on. Its label says THE CHILDREN. It has come all this way to fetch help for {{ youngster }}, who is slowly sinking."
        do: [clue homing]
      watch-lantern:
        label: "Get up on a rock and see where the lantern goes"
        like: ["watch the merchant", "follow the lantern"]
        roll: cunning
        tags: [track]
        stake: "physical Eye full of grit"
        success:
          truth contract: "It is {{ merchant }}, and not hunting the runaway at all. The light goes round to the back door of the nurse's house. A paper is handed in, and signed."
          else: "It is {{ merchant }}, and not hunting the runaway at all. The light stops at a milestone, and looks behind it, low down. It stands a moment. Then it goes on to the next."
        do: [clue night-round]
        failure: "You follow it keenly for some minutes before it turns out to be a firefly, much closer."
        after:
          failure:
            move: lose-time
            why: "You followed it off the rock."
            text: "By then you have followed it off the rock and a good way into the bushes. The real lantern has gone, and it is some time before you find the tracks again."
            do: [clock +1]
          setback:
            move: draw-attention
            why: "You were standing against the sky."
            text: "The lantern swings round, and is lifted high. You are the only thing on a rock for half a mile. The merchant bows to you, very coldly."
            do: [regard merchant -1: "you spied on {{ merchant.their }} evening walk"]
          opportunity:
            move: gain-edge
            why: "You can see the ground from up here."
            text:
              succeeded: "From up here you can also see which ground shines and which does not. A line of dry tussocks runs right through the wet part."
              else: "The firefly, at least, knows the way. It keeps to a line of dry tussocks, which runs right through the wet part."
            do: [edge: "a line of firm tussocks"]
      teach-care:
        label: "Get {{ youngster }} just frightened enough to keep still"
        when: [tried trust-the-fret or beats 2+]
        like: ["calm the child", "warn the child"]
        goal: protect
        target: youngster
        roll: empathy
        tags: [comfort]
        stake: "mental Frantic"
        success: "You explain that the cold feeling in the tummy is a worry, and that it is trying to help. It wants to play statues. The wriggling stops. So does the sinking."
        do: [regard youngster +1: "you explained the cold feeling"]
        failure: "“Look, I sink faster if I jump,” says {{ youngster }}."
        after:
          failure:
            move: raise-stakes
            why: "Jumping does make it faster."
            text: "The child proves it twice more, and is now in to the armpits. Each jump also sends a wave of soft mud over the only firm place to kneel."
            do: [snag: "nowhere firm to kneel"]
          setback:
            move: someone-needs-help
            why: "It is a long time since the child was frightened."
            text: "Then all the fright of the past week arrives at once. {{ youngster }} begins to howl, and gets both arms round your head, so that you cannot see."
            do: [snag: "a frightened child round your head"]
          opportunity:
            move: gain-edge
            why: "The child will do anything that is a game."
            text:
              succeeded: "“I'm good at statues,” says {{ youngster }}, through stiff lips, and holds both arms straight up, where they will be easy to get hold of."
              else: "But the jumping has brought a long skipping rope up out of the mud. One end is still tied round the child's middle."
            do: [edge: "something to pull the child out by"]
      lie-flat:
        label: "Lie flat and pull {{ youngster }} out of the bog, however long it takes"
        like: ["pull the child out"]
        goal: protect
        target: youngster
        roll: will
        tags: [endure]
        stake: "physical Strained shoulders"
        settles: true
        success: "The ground gives up an inch at a time, and then all at once, with a rude noise. The fret counts the child's fingers and faints into your pocket."
        do: [gain stray_fret]
        failure: "You pull, and it is you that moves. Now you are both in the bog."
        after:
          failure:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The mud goes through your pockets."
              text: "Something slides out of your pocket, and you feel {{ bit }} go down past your knee. “It does that,” says {{ youngster }}. “It's had my hat.”"
              do: [lose bit]
            - move: block-the-way
              why: "You went in face first."
              text: "You have gone in face first, and both ears are full. {{ youngster }} is saying something, and seems to be enjoying the company."
              do: [snag: "ears full of mud"]
            - move: raise-stakes
              when: [tried catch-pram]
              why: "You strained your shoulder going after the pram."
              text: "It is the shoulder that you wrenched going after the pram, in the market. It gave way just when you needed it, and now it will hardly lift."
              do: [snag: "a wrenched shoulder"]
          setback:
            move: offend-someone
            why: "The mud kept something."
            text: "The child has come out, but the child's new boots have not. “They were red,” says {{ youngster }}. “You pulled too hard. I was going to get them next.”"
            do: [regard youngster -1: "you left the new red boots in the mud"]
          opportunity:
            move: gain-ally
            why: "You never let go."
            text:
              succeeded: "{{ youngster }} looks at the hole closing up, and then at the marks of your fingers. “That was nearly bad, wasn't it?” A small cold hand gets into yours."
              else: "But you still have the child's wrists, and with two of you spread out, nobody is sinking. “You came in too,” says {{ youngster }}. “Nobody else even came to look.”"
            do: [regard youngster +1: "you lay down in the mud and would not let go"]
      wade-in:
        label: "Wade into the bog, so that {{ youngster }} can climb out over you"
        like: ["jump in", "save the child"]
        goal: protect
        target: youngster
        roll: passion
        tags: [protect, swim]
        stake: "physical Caked and frozen"
        settles: true
        success: "{{ youngster }} climbs out by way of your belt and your ear, then holds a branch for you with both hands. The fret climbs into your pocket, to look after you too."
        do: [gain stray_fret]
        failure: "It is deeper than you thought. Now you are both stuck."
        after:
          failure:
            move: draw-attention
            why: "It takes a good deal of shouting."
            text: "Your shouts bring some people out from town. They sit along the edge with a picnic, and say that you will probably be fine. It is midnight before one passes you a branch."
            do: [clock +1]
          setback:
            move: block-the-way
            why: "A stepping stone gets pushed down."
            text: "Being stood on has driven you in like a peg. You come out at last with a long gulp, and your left boot stays behind."
            do: [snag: "one boot missing"]
          opportunity:
            move: gain-ally
            why: "The child has started to mind about somebody."
            text:
              succeeded: "“I thought you'd go under,” says {{ youngster }}, “and my tummy went all cold.” Behind one muddy ear, something grey and very new is blinking."
              else: "“Are you all right?” says {{ youngster }}, holding on to your ears. “You look cold.” Nobody in town has asked such a thing for a week."
            do: [fact child-worries: "{{ youngster }} has grown a brand-new worry, and it is about you."]

  closing-time:
    kind: finale
    title: "Before the wheels turn"
    question: "Can you get the worries back before the storm strikes?"
    place: market
    people: [merchant, warden]
    mood: danger
    text: "The storm stands over {{ words.town }} like a raised boot, and the whole town has come out to admire it. {{ merchant }} is on the wagon, ready to drive off with all the worries. “I will listen to any offer,” {{ merchant.they }} call{{ merchant.s }}, “but only until I leave.”"
    stages:
      - text:
          knows wheels-free: "The horse leans into its collar, and the wheels that your mopping loosened are ready to turn. Before you can bargain, you need the wagon to stay."
          knows dry-cellars: "The cellars that you chalked stand open and empty. The horse leans into its collar. Before you can bargain, you need the wagon to stay."
          knows burnt-shutters: "Six windows on the square are bare, for want of the shutters that burned. The horse leans into its collar. Before you can bargain, you need the wagon to stay."
          else: "The horse leans into its collar. Before you can bargain, you need the wagon to stay."
        actions:
          cite-print:
            label: "Wave the receipt and demand that people may see their worries"
            when: [holding receipt]
            prepared: {holding receipt: "it is in the merchant's own small print"}
            goal: sway
            target: merchant
            roll: cunning
            tags: [bargain]
            stake: "mental Tied in clauses"
            success: "The small print says that people may ask for their worries back, so they must be allowed to see them. {{ merchant }} gives you a look of professional respect, and lets down the side of the wagon."
            failure: "The rain gets to the small print first. {{ merchant }} allows you until the horse has finished its nosebag, and it is a quick eater."
            after:
              failure:
                move: lose-gear
                why: "It was thin paper."
                text: "The receipt comes apart in your fingers, and blows away in grey crumbs. “I am afraid that I cannot discuss a document that I cannot see,” says {{ merchant }}."
                do: [lose receipt]
              setback:
                move: weather-turns
                why: "The side of the wagon was keeping the weather off."
                text: "The wind gets in among the cages, and four hundred frets see the sky. They all begin to scream, and you will have to do your bargaining over that."
                do: [snag: "four hundred screaming frets"]
              opportunity:
                move: gain-ally
                why: "Nobody has ever quoted the small print before."
                text:
                  succeeded: "“Thirty years I have been printing that,” says {{ merchant }}, “and you are the first to read it. Did you notice the semicolon?”"
                  else: "“But you did read it,” says {{ merchant }}. “Thirty years, and you are the first.” {{ merchant.they }} tip{{ merchant.s }} another scoop of oats into the nosebag."
                do: [regard merchant +1: "you were the first ever to read the small print"]
          wardens-knots:
            label: "Tell {{ warden }} that the wagon looks as though it might blow away"
            when: [likes warden]
            prepared: {likes warden: "the warden would tie down anything for you"}
            goal: protect
            roll: empathy
            stake: "physical Rope burn"
            success: "He has it lashed to the pump, the trough and two trees in under a minute. “For its own safety,” he pants."
            failure: "He has used up all the rope. He holds on to a spoke himself, which will not answer for long."
            after:
              failure:
                move: someone-needs-help
                why: "The wheel has begun to lift him."
                text: "The wheel gives a quarter turn, and his feet leave the ground. “I'm all right,” he calls. You will have to keep one hand on his belt from now on."
                do: [snag: "one hand needed for the warden"]
              setback:
                move: raise-stakes
                why: "The rope had to come from somewhere."
                text: "It is only then that he remembers where he got the rope. Across the square, the roof of the almshouse lifts at one corner, like a lid."
                do: [clock +1]
              opportunity:
                move: gain-edge
                why: "People will stop to watch a man tie knots."
                text:
                  succeeded: "He has also, from habit, roped in about forty of the townspeople. They do not mind, and they will have to stay and hear you."
                  else: "People drift over to see why the warden is hugging a wheel. Soon most of the town is standing close enough to hear you."
                do: [edge: "a crowd gathered close enough to hear"]
          be-the-chock:
            label: "Sit down against the front wheel"
            goal: protect
            roll: will
            stake: "physical Hail-battered"
            success: "Hail bounces off your head. {{ merchant }} has never damaged a customer, and after a long look puts on the brake."
            failure: "The horse, which has sold its worries too, simply starts. You have to do your bargaining walking backwards."
            after:
              failure:
                - move: block-the-way
                  why: "You cannot see where you are going."
                  text: "Walking backwards, you find the horse trough with the backs of your knees. You climb out and catch up, with your teeth chattering too hard for long words."
                  do: [snag: "chattering teeth"]
                - move: raise-stakes
                  when: [tried catch-pram]
                  why: "You hurt your knee going after the pram."
                  text: "You banged your knee vaulting the stalls after that pram, and walking backwards is just what it did not want. You are soon hopping."
                  do: [snag: "a knee that will not bend"]
              setback:
                move: block-the-way
                why: "The wheel rolled an inch before the brake bit."
                text: "The wheel has come to rest on the tail of your coat. Whatever you have to say next, you will be saying it from down here until you can wriggle out."
                do: [snag: "a coat pinned under the wheel"]
              opportunity:
                move: gain-ally
                why: "The warden has never had anyone else try."
                text:
                  succeeded: "{{ warden }} sits down in the wet beside you, and holds half of his oilskin over your head. “I've never had anyone to be rained on with,” he says."
                  else: "{{ warden }} falls in beside you, also walking backwards, and calls out the puddles. “I've never had anyone to do this sort of thing with,” he says."
                do: [regard warden +1: "you put yourself in front of the wagon"]
          stake-your-own:
            label: "Offer your own dearest worry, if the merchant will wait"
            goal: sway
            target: merchant
            roll: passion
            tags: [bargain]
            stake: "mental Hollow"
            success: "You draw it out yourself, and it looks like somebody at home. {{ merchant }} weighs it, and whistles. “For that, I'll wait. You may hold it while we talk.”"
            failure: "“I have six like it,” says {{ merchant }}. “But you may have one minute.”"
            after:
              failure:
                - move: raise-stakes
                  why: "It has never been out before."
                  text: "Your worry does not care for being handled. It scrambles back in at your ear, twice the size, and starts telling you everything that could go wrong in one minute."
                  do: [snag: "your own worry, talking in your ear"]
                - move: offend-someone
                  when: [tried take-receipt]
                  why: "You offered the merchant a made-up worry before."
                  text: "“And last time, you tried to sell me a fear of geese that you had made up,” {{ merchant }} adds. “So I shall be counting the seconds.”"
                  do: [regard merchant -1: "you once offered a made-up worry for sale"]
              setback:
                move: block-the-way
                why: "It is out in the open now."
                text: "Out in the air, it is a good deal heavier than it felt. It winds both paws into your collar, and trembles at every flash, and you have no hand free."
                do: [snag: "your own worry to hold"]
              opportunity:
                move: gain-edge
                why: "The town has seen you hold it."
                text:
                  succeeded: "The nearest people have stopped looking at the sky. They are watching how you cradle it. One woman's arms have made the same shape, by themselves."
                  else: "But the nearest people saw how gently you tucked it back behind your ear. One woman has put a hand up to her own, and is frowning."
                do: [edge: "a crowd that has seen a worry loved"]
      - text:
          knows child-worries: "“Suppose I would sell,” says {{ merchant }}. “Show me one customer who wants a worry back.” The town beams at the lightning. Only {{ youngster }} is frowning, at your wet feet."
          knows hands-remember: "“Suppose I would sell,” says {{ merchant }}. “Show me one customer who wants a worry back.” The town beams at the lightning. So does the mother with the pram, but her hands have put its hood up."
          else: "“Suppose I would sell,” says {{ merchant }}. “Show me one customer who wants a worry back.” The town beams at the lightning."
        actions:
          loose-the-stray:
            label: "Let the runaway fret out of your pocket"
            when: [holding stray_fret]
            prepared: {holding stray_fret: "it knows whose it is"}
            goal: sway
            roll: ardour
            tags: [animal]
            stake: "physical Scratched"
            success: "It runs up the schoolmistress and in at her ear. “The CHILDREN,” she says, in a voice that carries to where they are flying kites, and the parents turn to look as if woken. Hands start going up."
            failure: "A gust bowls it the length of the street, and you after it."
            after:
              failure:
                move: lose-time
                why: "It weighs no more than a sock."
                text: "You catch it at the far end, in a hedge. By the time that you have fought your way back against the wind, the storm is a whole street nearer."
                do: [clock +1]
              setback:
                move: raise-stakes
                why: "She has a week of worrying to catch up on."
                text: "The schoolmistress starts counting heads at the top of her voice, gets a different answer each time, and seizes you to help. You are counted twice."
                do: [lose stray_fret, snag: "a schoolmistress who wants you to stand in line"]
              opportunity:
                move: buy-time
                why: "The children come when that voice calls."
                text:
                  succeeded: "Thirty children let go of thirty kite strings, and are marched down a cellar in pairs. Whatever happens now, it will not happen to them."
                  else: "The children think that it is a race, and drop their kites to chase it. It leads every one of them down a cellar, and sits on the top step."
                do: [lose stray_fret, fact children-safe: "The children are all safe down a cellar."]
          call-the-roll:
            label: "Call out each worry, and say whom its owner loves"
            when: [knows use or knows every-name]
            prepared: {knows every-name: "you have every label by heart", knows use: "you know what they are made of"}
            goal: sway
            roll: empathy
            stake: "mental Overwrought"
            success: "“Grandad on the stairs,” you call, “who taught you to whistle.” A big man's smile wavers. “That's mine,” he says slowly. “I'd like that back.” Other hands are going up."
            failure: "The thunder drowns the loving half of each, so that you seem to be just shouting bad news."
            after:
              failure:
                move: misunderstanding
                why: "They heard only the gloomy halves."
                text: "“What a gloomy person,” they tell each other, and move off a little. “Please stop,” says {{ warden }}. “I hadn't thought of some of those.”"
                do: [regard warden -1: "you shouted out a list of new things to worry about"]
              setback:
                move: offend-someone
                why: "Some of them were private."
                text: "You have got as far as WHETHER ANYONE KNOWS ABOUT THE WIG before you can stop yourself. “My customers,” says {{ merchant }} icily, “were promised discretion.”"
                do: [regard merchant -1: "you called out the customers' secrets in the square"]
              opportunity:
                move: gain-ally
                why: "One of them has gone home."
                text:
                  succeeded: "The big man comes and stands behind you, with his arms folded and tears running down. “Whatever this one's offering,” he tells the wagon, “I'm for it.”"
                  else: "But one big man was near enough to hear both halves. “That's my grandad,” he says slowly, and he comes and stands behind you."
                do: [edge: "a big man who wants his worry back"]
          sell-it-back:
            label: "Jump on a barrel and auction worries as the coming fashion"
            goal: sway
            roll: cunning
            tags: [perform, bargain]
            stake: "mental Booed"
            success: "You cry that all the best people have worries this year. You refuse the first bid. After that, everybody wants one."
            failure: "“But we've just got rid of them,” somebody points out, and it is hard to answer."
            after:
              failure:
                - move: block-the-way
                  why: "It was not a strong barrel."
                  text: "While you are thinking of an answer, the lid gives way. It is a herring barrel, and you have to carry on from inside it."
                  do: [snag: "a barrel of herrings, up to your waist"]
                - move: draw-attention
                  when: [tried put-out-pie]
                  why: "They remember the fuss that you made about the fire."
                  text: "“That's the one who made such a fuss about a little fire,” says the owner of the pie stall. “Who wants to end up like that?” Everyone agrees."
                  do: [snag: "a name for making a fuss"]
              setback:
                move: raise-stakes
                why: "You have shown the merchant what they are worth."
                text: "“Dear me,” says {{ merchant }}, listening to the bids. “I had no idea that they were in such demand. I shall have to bear that in mind when we come to the price.”"
                do: [snag: "a price that you drove up yourself"]
              opportunity:
                move: gain-ally
                why: "The merchant knows good patter."
                text:
                  succeeded: "“Refusing the first bid,” murmurs {{ merchant }}. “Oh, that was pretty. If you ever want a place on a wagon, I could use you.”"
                  else: "“It was a good pitch,” murmurs {{ merchant }}, as one trader to another. “It would have sold them on a dry day.”"
                do: [regard merchant +1: "you cried your wares like a professional"]
          worry-aloud:
            label: "Tell them, one by one, that you are frightened for them"
            goal: sway
            roll: passion
            stake: "mental Alone in a crowd"
            success: "You go along the row with rain running off your chin. “All that worrying looks heavy,” says an old woman at last. “Perhaps I should take mine back.”"
            failure: "They are so sorry to hear it. Several give you the merchant's card."
            after:
              failure:
                - move: draw-attention
                  why: "They want to help."
                  text: "Two of the kindest take you by the elbows, and start steering you to the wagon to have it seen to. It won't hurt a bit, they say."
                  do: [snag: "two kind people holding your elbows"]
                - move: misunderstanding
                  when: [tried take-receipt]
                  why: "They saw you at the merchant's counter yourself."
                  text: "“But we saw you at the wagon yourself, trying to sell a fear of geese,” says one. “Do sell, dear. You'll feel so much better.”"
                  do: [snag: "a crowd that thinks you are a customer"]
              setback:
                move: weather-turns
                why: "It is a long row."
                text: "It has taken a long time, one by one. Behind you the bakery's sign goes by, at head height, followed by some of the bakery."
                do: [clock +1]
              opportunity:
                - move: gain-ally
                  why: "The warden has been saying it alone for days."
                  text:
                    succeeded: "{{ warden }} has followed you down the row, with his mouth open. “I only ever told them about the shutters,” he says. “I never thought of telling them why.”"
                    else: "“So am I,” says a hoarse voice at your shoulder. It is {{ warden }}. “Frightened for them. I never thought of just saying so.”"
                  do: [regard warden +1: "you told the town that you were frightened for it"]
                - move: gain-ally
                  when: [tried wake-mother or tried catch-pram]
                  why: "The mother remembers that you cared about her pram."
                  text: "The mother with the pram is staring at you. “You were frightened for my baby, in the market,” she says slowly. “Shouldn't that have been me?”"
                  do: [edge: "a mother who is starting to remember"]
      - text:
          knows white-friend: "The first chimney comes down. {{ nurse }}, {{ nurse.role }}, who used to hear everybody's troubles, has turned out in a blanket. From the warden's hat, the old white fret is checking your collar. “Now, what will you give me for them all?” says {{ merchant }}. “One offer, and not money.”"
          knows white-wary: "The first chimney comes down. {{ nurse }}, {{ nurse.role }}, who used to hear everybody's troubles, has turned out in a blanket. From the warden's hat, the old white fret eyes you with suspicion. “Now, what will you give me for them all?” says {{ merchant }}. “One offer, and not money.”"
          else: "The first chimney comes down. {{ nurse }}, {{ nurse.role }}, who used to hear everybody's troubles, has turned out in a blanket, and {{ warden }} is holding on to his hat and the old white fret that lives on it. “Now, what will you give me for them all?” says {{ merchant }}. “One offer, and not money.”"
        people: [merchant, nurse, warden]
        actions:
          offer-rota:
            label: "Offer a rota: everybody takes a turn at hearing troubles, to give {{ nurse }} a rest"
            like: ["share the load", "free the nurse"]
            prepared: {"truth contract, knows price": "you know who sent for the merchant"}
            goal: sway
            target: merchant
            roll: passion
            tags: [bargain]
            stake: "mental Overburdened"
            success:
              truth contract: "You put your own name down for tonight. {{ warden }} takes Monday, and the pencil travels off into the crowd. “{{ nurse }} hired me until somebody else took a turn,” says {{ merchant }}, and tears up the order."
              else: "It is a good rota, and {{ nurse }} is touched. “But that is not what I am looking for,” says {{ merchant }}, staring for some reason at the warden's hat."
            failure: "The paper turns to pulp in your hand with only your own name on it. “No sale,” says {{ merchant }}."
            after:
              failure:
                move: offend-someone
                why: "The nurse had begun to hope."
                text: "{{ nurse }} had leaned forward to see the list. {{ nurse.they }} look{{ nurse.s }} at the one name running down your wrist, and pull{{ nurse.s }} the blanket tighter. “One name. It always used to be mine.”"
                do: [regard nurse -1: "you promised a rota, and nobody signed"]
              setback:
                move: raise-stakes
                why: "Your own name is at the top."
                text: "“You're down for tonight, then,” says the butcher, and takes hold of your sleeve. “It's about my feet. It goes back some years.”"
                do: [fact butchers-feet: "You have promised to hear all about the butcher's feet."]
              opportunity:
                move: notice-feeling
                why: "Nobody has ever put the nurse last."
                text:
                  succeeded: "{{ nurse }} finds {{ nurse.their }} own name at the very bottom, and counts the nights above it. {{ nurse.they }} count{{ nurse.s }} them again, just for the pleasure."
                  else: "{{ nurse }} picks the wet lump out of your hand, and keeps it. “Nobody ever tried to give me a night off before,” {{ nurse.they }} say{{ nurse.s }}."
                do: [regard nurse +1: "you tried to get {{ nurse.them }} a rest"]
          offer-white-fret:
            label: "Offer the old white fret from the warden's hat"
            like: ["give the white fret", "he is your brother"]
            prepared: {"truth search, knows price": "you know what the merchant is hunting for"}
            goal: sway
            target: merchant
            roll: empathy
            tags: [bargain]
            stake: "mental Heartsore"
            success:
              truth search: "You coax it on to your palm and hold it up. It sniffs the merchant's ear, and goes in. The merchant's face crumples. “That's the worry I sold! My little brother! I left him waiting by the road. Oh, is he warm enough?” “Not very,” says {{ warden }}, who was that little brother."
              else: "{{ merchant }} looks it over politely. “A worry about the weather. No use to me. Somebody here hired me, and that is who needs your help.” At the back, {{ nurse }} is studying the ground."
            failure: "It has not left that hat in thirty years, and it digs in every claw. “No sale,” says {{ merchant }}, without having seen its face."
            after:
              failure:
                move: offend-someone
                why: "You did not ask the warden."
                text: "{{ warden }} has clapped both hands over it. “You might have asked,” he says. “It's the oldest friend I've got.”"
                do: [regard warden -1: "you tried to sell the white fret off his hat"]
              setback:
                move: weather-turns
                why: "The fret was all that held the hat on."
                text: "With nothing sitting on it, the warden's hat lifts off and sails over the rooftops. He has worn it every day since he was given the job."
                do: [fact hat-gone: "The storm has taken the warden's hat."]
              opportunity:
                move: notice-feeling
                why: "The warden trusted you with it."
                text:
                  succeeded: "{{ warden }} bent his head to let you take it, and did not once tell you to be careful. It is the first thing that he has ever let anyone else hold."
                  else: "{{ warden }} had bent his head to let you try. “I'd have let it go, for the town,” he says. “Thank you for thinking it was worth so much.”"
                do: [regard warden +1: "you handled the white fret gently"]
          hire-for-night:
            label: "Offer a month's work, to borrow all the worries for one night"
            goal: get
            target: merchant
            roll: will
            tags: [bargain]
            stake: "physical Dog-tired"
            success: "{{ merchant }} says a year. You go on saying a month until a weathercock lands between you. “Back by breakfast,” says {{ merchant }}, and pulls the lever that opens the cages."
            failure: "You are still arguing about whether you get Sundays off when the wheels begin to turn."
            after:
              failure:
                move: offend-someone
                why: "It was very nearly a bargain."
                text: "“You could have given up the Sundays,” says {{ warden }}, watching the wheels. “I'd have done the Sundays.”"
                do: [regard warden -1: "you haggled over Sundays while the wagon rolled"]
              setback:
                move: owe-a-favour
                why: "The merchant keeps every bargain to the letter."
                text: "A paper is held out for you to sign, against the wind. It is the longest month in the calendar, and you are to bring your own mop."
                do: [fact month-owed: "You owe the merchant thirty-one days of mopping."]
              opportunity:
                move: gain-ally
                why: "The warden heard what you offered."
                text:
                  succeeded: "“A month,” says {{ warden }}, “for a town that isn't even yours.” He writes it on his list, and then, for once, ticks something off."
                  else: "“A month,” says {{ warden }}, “for a town that isn't even yours.” He shakes your hand, and goes on shaking it while he looks for a cellar."
                do: [regard warden +1: "you offered a month of your life for his town"]

twists:
  - {id: bull-loose, move: block-the-way, when: [scene 2+, not finale], why: "Nobody has troubled to shut a gate.", text: "A bull has wandered up and is standing exactly where you need to go. Its owner calls over that it is probably fine, and that it has only done it twice.", do: [snag: "an unattended bull"]}
  - {id: party-invitation, move: lose-time, when: [scene 2+, not finale], why: "The town has nothing to do but celebrate.", text: "A conga line comes through, and a grip like a blacksmith's closes on your waist. It is the blacksmith's. It is two hours before the line brings you back to where you were.", do: [clock +1]}
  - {id: borrowed-kit, move: lose-gear, when: [scene 2+, not finale], cast: {bit: [thing, loose]}, why: "No one is anxious about whose things are whose.", text: "A smiling stranger borrows {{ bit }} in passing, and promises to put it down somewhere.", do: [lose bit]}

endings:
  - {id: a-turn-each, title: "A Trouble Shared", grade: good, when: [truth contract, won offer-rota], do: [flag fair-dealing], text: "The cages fly open, and the town gasps and runs for its hammers. Every shutter is up in a quarter of an hour. You all sit out the storm in the cellars, passing frets from lap to lap, and {{ nurse }} sleeps right through it.", loose_end: "One cage was left unclaimed, and its label says WHAT IS UNDER THE TOWN."}
  - {id: warm-enough, title: "Warm Enough", grade: good, when: [truth search, won offer-white-fret], do: [flag fair-dealing], text: "“Take them, take them all,” says {{ merchant }}, who is busy buttoning {{ warden }} into a coat. The frets pour home, and the town has never worked so fast. The storm finds every shutter shut, and goes off in a temper.", loose_end: "Somewhere there is still the wagon that paid a twelve-year-old a penny."}
  - {id: left-on-the-road, title: "Returned with Thanks", grade: mixed, when: [truth search or tried offer-rota, truth contract or tried offer-white-fret], text: {truth contract: "The storm takes half the roofs, while you and the warden herd people into cellars. But your offer was the right one. {{ nurse }}, who sent for the merchant, thinks it over and calls off the deal. Two days later the cages are found by the road, unlatched.", else: "The storm takes half the roofs, while you and the warden herd people into cellars. But your offer was the right one. {{ merchant }} cannot forget that white fret, and loses all heart for the trade. Two days later the cages are found by the road, unlatched."}, loose_end: "In the scramble, a good many people got back the wrong worry."}
  - {id: on-loan, title: "Back by Breakfast", grade: mixed, when: [wins 2+ or won hire-for-night], text: {won hire-for-night: "The merchant lets the worries go home for one night, and that is enough to get the shutters up. In the morning most of them are in the wagon again, and people picnic among the fallen slates. {{ warden }} starts on next year's list, alone.", tried hire-for-night: "The wagon gets as far as the end of the street. Then the merchant relents, and lends the worries back for one night, free. That is enough to get the shutters up. In the morning most of them are in the wagon again, and people picnic among the fallen slates. {{ warden }} starts on next year's list, alone.", else: "Your offer is refused, but the merchant relents enough to lend the worries back for one night. That is enough to get the shutters up. In the morning most of them are in the wagon again, and people picnic among the fallen slates. {{ warden }} starts on next year's list, alone."}, loose_end: "The town is still carefree, and winter stores have not crossed anybody's mind."}
  - {id: never-mind, title: "Never Mind", grade: bad, text: "The wagon drives off with the worries. You and the warden get everyone down a cellar by calling it a game. When you come up, {{ words.town }} has been blown over three fields. “Oh, well,” people say, and drift off in different directions, without asking each other where they will go.", loose_end: "The black wagon is on the road to your own home town."}
