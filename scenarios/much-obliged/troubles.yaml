# What opens up as the town comes apart.
scenes:
  the-meeting:
    lead: "Get to the Stranded Barge, where the town is meeting to blame the scissor-grinder"
    when: [scene 2+, not played one-line or won save-boat]
    weight: 2
    title: "Any other business"
    question: "Will the town turn Sabine out?"
    place: inn
    people: [pedlar, mentor, baker, guest, rival]
    text: "The town has rowed ashore to the inn, to be angry on solid ground. Sabine, a pedlar who grinds scissors, has been given a chair by herself. She is a stranger with forty blades, so people say that she must be cutting the cords. Eustace sadly suggests a vote on sending her away. Dorcas the baker, Ilo the shepherd and Wren are all in the front row."
    do: [open blame]
    pressure: "Eustace calls for a show of hands, and they start to go up. Dorcas is studying her apron, Ilo his knees and Wren the ceiling. Sabine has already put on her hat."
    close:
      won name-them: "The meeting breaks up without a sound. Everyone is extremely nice to {{ culprit }} on the way out, which is the worst thing that they know how to do."
      settled: "The hands come down, and turn into people scratching their ears. Sabine takes her hat off again. “Well,” she says. “I'd have been sorry to go.”"
      else: "The vote goes against Sabine. She is to be gone once the flood has passed, and is given a casserole for the journey. That night the cords go on coming undone."
    twists:
      - {id: ob-you-too, move: misunderstanding, when: [not succeeded, not tried try-the-shears, not tried stand-surety], why: "You are from elsewhere too.", text: "Somebody observes that the trouble has got worse since you came, and that you also own a knife. A second chair is put out beside Sabine's.", do: [snag: "the town's polite suspicion"]}
    actions:
      hear-sabine:
        label: "Ask whether anyone has asked Sabine what she knows"
        like: ["let Sabine speak", "talk to Sabine", "question the pedlar"]
        goal: learn
        target: pedlar
        success:
          truth forgiven: "Nobody has. “I sleep at the waterline, and I hear them go,” she says. “Someone stops at the door first, and says, ‘That's all right, dear.’ Do I look as if I call people dear?”"
          truth repaid: "Nobody has. “I sleep at the waterline, and I hear them go,” she says. “There's hammering first, with a sock on it. When did you ever know me work for nothing?”"
          else: "Nobody has. “I sleep at the waterline, and I hear them go,” she says. “They twitch, and someone a long way off says, ‘Bother, not that one.’ I don't say bother.”"
        do: [clue night-noise]
      sit-beside:
        label: "Carry your chair across the room and sit next to her"
        like: ["sit with Sabine", "support her", "keep her company"]
        goal: sway
        target: pedlar
        roll: empathy
        tags: [comfort]
        stake: "mental Stared at"
        success:
          truth forgiven: "You do not say anything, which she appreciates. After a while she speaks out of the side of her mouth. “Someone left me a bucket to mend. Worn through with bailing. Paid in buns.”"
          truth repaid: "You do not say anything, which she appreciates. After a while she speaks out of the side of her mouth. “Someone left me a saw, worn smooth in a month. Paid with a little carved sheep.”"
          else: "You do not say anything, which she appreciates. After a while she speaks out of the side of her mouth. “Someone left me a Knotmaster's spike to grind. With a note, asking about mountains.”"
        do: [clue odd-job, regard pedlar +1: "you moved your chair"]
        failure: "“I don't need a friend,” says Sabine, “I need a witness.” The floor slopes, and your chair takes you slowly back."
        after:
          failure:
            move: draw-attention
            why: "A sliding chair is hard to ignore."
            text: "You slide the whole length of the room, facing backwards, and crash into Eustace's table. He has to ask the meeting to take no notice of you."
            do: [regard mentor -1: "you slid into the middle of his meeting"]
          setback:
            move: misunderstanding
            why: "People draw conclusions from a chair."
            text: "The room draws its own conclusion. By the time that it reaches the back row, you are Sabine's cousin and carry the spare scissors. People move their bags as you pass."
            do: [snag: "a name as Sabine's accomplice"]
          opportunity:
            move: gain-gear
            why: "Sabine pays for everything on the spot."
            text: "Sabine hates to owe anybody, even for a kind thought. Without looking at you, she puts a folding knife into your hand, so sharp that it hums. “Now we're square.”"
            do: [edge: "Sabine's folding knife"]
      stir-room:
        label: "Jump on a table and ask who has had a knife sharpened by her for nothing"
        like: ["make a speech", "shame the crowd", "object"]
        goal: sway
        roll: ardour
        tags: [perform]
        stake: "mental Ruled out of order"
        success: "It comes out that she charges for the scissors, but has been doing the bread knives on the sly and denying it. Sabine goes scarlet. A good many people start looking at their own hands."
        do: [edge: "the business of the bread knives"]
        failure: "The table has two short legs. It tips you into a corner before you can finish the question."
        after:
          failure:
            - move: draw-attention
              when: [not knows thought-rude]
              why: "Nobody stands on tables here."
              text: "Your boot has gone through Eustace's notes on the way. The meeting votes, very politely, that you should never do that again."
              do: [fact thought-rude: "The town thinks that you have no manners"]
            - move: draw-attention
              when: [tried ask-for-shave]
              why: "You have ordered these people about before."
              text: "“That's the one who shouted at us to throw things at the barber,” says a lady. “And now standing on tables!” The whole room looks away."
              do: [snag: "a name for bossing people about"]
          setback:
            move: offend-someone
            why: "Sabine wanted nobody to know."
            text: "“Two years I've kept that quiet,” Sabine hisses, as you climb down. “Now they'll be grateful at me.” Already a thread is feeling its way towards her boot."
            do: [regard pedlar -1: "you told the whole town about the bread knives"]
          opportunity:
            move: gain-ally
            why: "One person in the room liked the noise."
            text: "“In the hills, all meetings are like this,” says Ilo happily, and bangs his mug on the arm of his chair until somebody takes it away."
            do: [regard guest +1: "you stood on a table and spoke up"]
      name-them:
        label: "Clear Sabine by naming {{ culprit }}, in front of everyone"
        like: ["tell them who did it", "accuse the culprit", "tell the truth"]
        when: [knows who]
        goal: protect
        target: pedlar
        settles: true
        success: "It takes one sentence, and nobody doubts it, because of the look on {{ culprit }}'s face. Sabine is cleared. The untying will stop, but the town is still loose, and {{ culprit }} is as unhappy as ever."
        do: [flag caught, tag culprit keeping-away, clock -2, regard pedlar +1: "you cleared her name", regard culprit -3: "you gave away {{ culprit.their }} secret in front of everyone"]
      try-the-shears:
        label: "Invite the angriest man in the room to cut a cord with her shears"
        like: ["prove cords cannot be cut", "test the scissors", "demonstrate"]
        goal: protect
        target: pedlar
        roll: cunning
        tags: [craft]
        stake: "mental Made a fool of"
        settles: true
        success: "He tries with one hand, then two, then with his brother standing on the handle. The shears go ping. The cord, which is for the loan of an egg, is not even creased."
        do: [regard pedlar +1: "you proved that her shears could not cut a cord"]
        failure: "By bad luck it is the cord for an unwanted cardigan, so feeble that it falls apart just as the blades close. There is a gasp."
        after:
          failure:
            move: misunderstanding
            why: "It looked exactly as if the shears had done it."
            text: "The man holds up the two ends, and the shears, and does not need to say anything. “Thank you,” says Sabine. “Before, they only thought so.”"
            do: [regard pedlar -1: "you made her look guilty before the whole town"]
          setback:
            move: threat-advances
            why: "If it was not Sabine, then it is one of their own."
            text: "Then the room sees what follows: if it was not Sabine, it is one of them. People look sideways at old friends, and several cords go slack on the spot."
            do: [clock +1]
          opportunity:
            move: gain-ally
            why: "Eustace has been saying this for weeks."
            text: "Eustace leans down from the chair. “I have told them for weeks that no blade will do it,” he murmurs. “You are the first who thought of showing them.”"
            do: [regard mentor +1: "you tried to show the town that cords cannot be cut"]
      stand-surety:
        label: "Bet everything that you own that it was not her"
        like: ["vouch for Sabine", "stand up for her", "give my word"]
        goal: protect
        target: pedlar
        roll: passion
        tags: [protect]
        stake: "mental Not believed"
        settles: true
        success: "You put everything that you own on the table. A cord starts out of your pack strap and noses across the floor to Sabine, who lifts her feet. Nobody here can vote against a thing like that."
        do: [regard pedlar +2: "you staked your name on her"]
        failure: "The meeting thanks you for your contribution, looks over your belongings, and is so sorry for you that it has a collection. Nobody's mind is changed."
        after:
          failure:
            move: owe-a-favour
            why: "A collection is a favour, from everybody at once."
            text: "It comes to nine shillings and a scarf. Two hundred hair-thin cords settle on you, one from each giver, like walking through a hedge full of spiders."
            do: [snag: "two hundred threads of charity"]
          setback:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "The meeting takes a deposit."
              text: "Eustace regrets that a pledge requires a deposit. He chooses {{ kit }} from the heap, writes you a receipt, and locks it in the town chest for a year and a day."
              do: [lose kit]
            - move: owe-a-favour
              why: "The meeting keeps your bedding as security."
              text: "Eustace regrets that a pledge requires a deposit. The meeting keeps your blanket and your coat, and it is a raw spring on the river."
              do: [snag: "no coat or blanket"]
          opportunity:
            - move: gain-ally
              when: [won sit-beside]
              why: "Sabine has not forgotten the chair."
              text: "“First the chair, and now your socks,” says Sabine, looking at the heap. She blows her nose on a polishing rag. “It's the grit,” she says."
              do: [regard pedlar +1: "you stuck by her all through the meeting"]
            - move: gain-ally
              why: "Wren has seen how little a Wanderer owns."
              text: "Wren has been looking over your belongings. “That's all of it? And you'd risk it for a stranger?” They help you to pack it again, handling each thing carefully."
              do: [regard rival +1: "you staked all that you own on a stranger"]
            - move: gain-ally
              when: [won wade-after or won ask-for-shave]
              why: "You saved the barber's shop."
              text: "The barber stands up, very pink. “This Wanderer saved my shop,” he says, “and I believe every word.” He comes and stands beside you."
              do: [edge: "the barber on your side"]

  the-letters:
    lead: "Look for clues at the Thank-You House, where the town keeps its letters"
    when: [scene 2+, not played one-line or won save-letters, knows at-the-bakehouse or knows at-the-guest-raft or knows at-the-knot or knows bad-manners]
    weight: 2
    title: "Three hundred years of thanks"
    question: "What is Lovat sitting on?"
    place: letters
    people: [keeper]
    mood: quiet
    text: "Every thank-you letter ever written in the town is kept on this raft, and they give off a faint warmth, like hens. Lovat, the keeper of the Thank-You House, stays in his seat to greet you. When he shifts, paper crackles under him. “Nothing unusual has come in,” he says."
    pressure: "The raft swings on its last few cords, and a window bangs open. Letters blow off every shelf, like a snowstorm, towards the river. Lovat cannot chase them without getting up."
    close:
      settled: "Lovat puts the unsigned letter in a folder of its own. “Whoever wrote this,” he says, “is very unhappy, and cannot say so out loud.”"
      else: "Lovat thanks you for calling, several times, until you are outside. Through the window you see him read something, and take off his spectacles."
    twists:
      - {id: ob-misfiled, move: offend-someone, when: [not succeeded, present keeper], why: "Everything here has its place.", text: "In putting things straight you put some thank-yous for rescues on the shelf for socks. Lovat says that it does not matter at all, in a whisper.", do: [regard keeper -1: "you put his letters on the wrong shelf"]}
    actions:
      read-flood-year:
        label: "Take down the bundle for the year of the Great Flood"
        like: ["read about the flood", "read old letters", "look at the shelves"]
        goal: learn
        target: letters
        success: "Not one raft was lost that year. You read nine letters before you notice that they all begin, “Thank you for coming when I called.” Nobody writes that nowadays."
        do: [clue old-flood]
      thank-lovat:
        label: "Borrow a pen, and write a letter to Lovat himself"
        when: [beats 1-]
        like: ["thank Lovat", "write a letter"]
        goal: sway
        target: keeper
        roll: passion
        tags: [comfort]
        stake: "mental Stuck for words"
        success: "You thank him for keeping them all dry. He reads the name at the top, and reads it again. “It's for me,” he says. “Nobody has ever written one to me.”"
        do: [regard keeper +2: "you wrote him his first letter"]
        failure: "With three hundred years of the best examples looking on, you get as far as “Dear”, and blot it."
        after:
          failure:
            move: raise-stakes
            why: "The ink is near three hundred years of paper."
            text: "Reaching for the blotter, you tip the inkwell over a bundle of the oldest letters. Lovat makes a small noise, and cannot get up to save it."
            do: [regard keeper -1: "you spilled ink over the letters"]
          setback:
            move: lose-time
            why: "A letter must be answered."
            text: "A letter must be answered. Lovat writes to thank you for it, and then waits, with the pen held out, for you to thank him for that. It goes to five rounds."
            do: [clock +1]
          opportunity:
            move: notice-feeling
            why: "Lovat keeps what people spoil, too."
            text: "Lovat asks whether he might keep the blotting paper as well. It has your writing on it backwards, and he smooths it out under the inkwell."
            do: [fact lovat-blotter: "Lovat has kept your blotting paper"]
      read-complaints:
        label: "Go through this week's letters for anything odd"
        when: [beats 1-]
        like: ["search the new letters", "look in the box"]
        goal: learn
        roll: will
        tags: [lore]
        stake: "physical Paper cuts"
        success:
          truth forgiven: "There are six hundred. Forty are from people who have lost cords, and do not know whom to thank for feeling so much lighter."
          truth repaid: "There are six hundred. Forty are from people who have lost cords. Each thanks a neighbour for doing some long-promised job, in the middle of the night."
          else: "There are six hundred. Forty are from people who have lost cords, telling a neighbour that they still owe the favour, cord or no cord."
        do: [clue morning-after]
        failure: "By the two hundredth “so thoughtful”, the words have turned into a sort of porridge."
        after:
          failure:
            move: raise-stakes
            why: "So much politeness is catching."
            text: "It is catching, too. When you try to tell Lovat that you have found nothing, what comes out is, “How very kind of you to have thought of us.”"
            do: [snag: "a head full of polite phrases"]
          setback:
            move: raise-stakes
            when: [not knows school-one-cord]
            why: "One of the letters is from the schoolmistress."
            text: "The last is from the schoolmistress. She thanks everybody for their concern, and says that the infants are managing beautifully on their one remaining cord."
            do: [fact school-one-cord: "The school raft is hanging by a single cord"]
          opportunity:
            move: gain-edge
            when: [not knows who-needs-what]
            why: "People give themselves away in what they are thankful for."
            text: "Other things have stuck in your mind as well. People are thankful for a night light, a strong arm on the stairs, a visit on Tuesdays, and each letter has the address at the top."
            do: [fact who-needs-what: "You have begun to learn what each house in town needs"]
      slam-window:
        label: "Ride the wheeled ladder across the room and slam the window"
        like: ["shut the window", "catch the letters", "save the letters"]
        when: [beats 2+]
        goal: protect
        target: keeper
        roll: ardour
        tags: [climb, protect]
        stake: "physical Trapped thumb"
        settles: true
        success:
          truth forgiven: "Not a page gets out. Lovat has leapt up to cheer, forgetting the letter on his chair. He hands it over: one sheet, unsigned, with a thumbprint in something white. It reads like a goodbye."
          truth repaid: "Not a page gets out. Lovat has leapt up to cheer, forgetting the letter on his chair. He hands it over: one sheet, unsigned, in big careful capitals, by someone new to the language."
          else: "Not a page gets out. Lovat has leapt up to cheer, forgetting the letter on his chair. He hands it over: one sheet, unsigned, folded into a knot that takes you both five minutes."
        do: [clue unsent, regard keeper +1: "you saved the letters from the wind"]
        failure: "The ladder has no brake. You shut the window from the outside, and a whole year's letters, from the winter of the mumps, go out with you."
        after:
          failure:
            move: threat-advances
            why: "The letters blow all over town."
            text: "They come down all over the town. People read them, remember old favours, and rush off to pay them back. More cords drop loose."
            do: [clock +1]
          setback:
            move: offend-someone
            why: "The ladder stops, and you do not."
            text: "The ladder stops at the wall, and the top shelf does not. Ninety years of thank-you letters for socks come down on your head, and Lovat had only just got them into order."
            do: [regard keeper -1: "you brought his top shelf down"]
          opportunity:
            move: gain-edge
            when: [not knows door-rudder]
            why: "One page sticks to your face."
            text: "One old page has plastered itself to your face. It thanks a neighbour for the loan of a door, “which, held slantwise in the flood, steered us home.”"
            do: [fact door-rudder: "A door held in the current will steer a raft"]
      share-worry:
        label: "Tell Lovat that he need not be the only one worried about it"
        when: [beats 2+]
        like: ["ask what he is hiding", "reassure Lovat", "ask to see the letter"]
        goal: sway
        target: keeper
        roll: empathy
        tags: [comfort]
        stake: "mental Ashamed of prying"
        settles: true
        success: "He sags, draws an unsigned letter out from under him, and goes to shut the window. “It came through the slot at four in the morning. Whoever wrote it is in some kind of trouble.”"
        do: [clue unsent, regard keeper +1: "you shared the worry"]
        failure: "“A letter is a confidence,” says Lovat, and sits tighter, with his life's work blowing round his ears."
        after:
          failure:
            - move: misunderstanding
              when: [won thank-lovat]
              why: "Lovat thinks that he sees what your letter was for."
              text: "“So that is why you wrote to me,” he adds. He takes your letter out of his breast pocket, and looks at it as if it had gone off."
              do: [regard keeper -2: "you seemed to have thanked him only to get at a secret"]
            - move: someone-needs-help
              why: "He will not get up, even now."
              text: "He sits and watches a whole shelf of letters go out of the window, sooner than stand up in front of you. His lips move as each one passes."
              do: [regard keeper -1: "you kept him in his chair while the letters blew away"]
          setback:
            move: lose-time
            why: "The window was open all that while."
            text: "The window has been open all this while. You spend the rest of the day in a tub with a shrimping net, fishing thanks out of the river."
            do: [clock +1]
          opportunity:
            move: notice-feeling
            why: "Nobody asks Lovat how he is."
            text: "Lovat looks at you over his spectacles. “People come here to ask after the letters,” he says. “I believe that you are the first who has asked after me.”"
            do: [regard keeper +1: "you noticed that he was worried"]

  night-watch:
    lead: "Lie in wait tonight for whoever is untying the cords"
    when: [scene 2+, knows how, not won name-them]
    weight: 2.5
    title: "Three in the morning, by cordlight"
    question: "Can you catch the untier in the act?"
    place: underside
    people: [youngster]
    text:
      knows who: "You know who it is, but you have yet to catch them at it. The cords glow after dark, and the town hangs in them like a lit net. Tib has turned up in her nightgown with sandwiches. Three rafts away, one of the lights goes out."
      else: "The cords glow after dark, and the town hangs in them like a lit net, with the river sliding black underneath. Tib has turned up in her nightgown with sandwiches, and says that she is sleepwalking. Three rafts away, one of the lights goes out."
    features: {"sandwiches": "Eel and jam. She made them herself.", "shape, figure": "Only a patch where the glow is not."}
    pressure: "Tib sneezes. A shape straightens up against the glow, and makes off through the washing, towards the place where the rafts have drifted furthest apart."
    close:
      settled: "You walk {{ culprit }} home. Nothing more is undone that night. But the town is still loose, and {{ culprit }} is not ready to own up to the neighbours."
      else: "The sky goes grey, and the cords fade to string. There are nineteen fewer. Tib has fallen asleep on your foot."
    twists:
      - {id: ob-plank-goes, move: block-the-way, when: [not tried give-chase, not tried wait-at-home, not tried tie-back], why: "The rafts move further apart every night.", text: "The rafts ease apart, and the plank slides out from under you. You get back aboard soaked to the chest, and squelch at every step.", do: [snag: "loudly squelching clothes"]}
    actions:
      lie-and-listen:
        label: "Lie flat with your ear to the deck"
        like: ["listen", "wait quietly"]
        when: [beats 1-]
        goal: learn
        success:
          truth forgiven: "The river brings it to you: a heavy step, a pause, a few fond words. Another light goes out, as gently as a nursery candle."
          truth repaid: "The river brings it to you: tup, tup, tup, of a muffled hammer, and a grunt of satisfaction. Another light goes out, with a click like a purse."
          else: "The river brings it to you: a scratching, a long slither, and a mutter of disappointment. Another light goes out, struggling."
        do: [clue night-noise]
      test-asking:
        label: "Ask Tib, out loud, to please hold your sleeve so that you do not fall in"
        like: ["ask Tib for help", "hold on to Tib"]
        goal: sway
        target: youngster
        roll: passion
        stake: "mental Feeling silly"
        success: "“You can't just ask!” she breathes, thrilled, and takes hold. The cord that springs between you lights up the whole street. Beside it, the cords for favours that nobody asked for look like cobweb."
        do: [clue thick-cord, regard youngster +1: "you asked right out"]
        failure: "“Shh! Asking's rude!” says Tib. A bedroom window opens, to see who did it."
        after:
          failure:
            move: draw-attention
            when: [not knows thought-rude]
            why: "Half the street is now awake."
            text: "Then another opens, and another. Nightcaps lean out all down the street, to look at the person who said “please” in front of a child."
            do: [fact thought-rude: "The town thinks that you have no manners"]
          setback:
            move: draw-attention
            why: "That much light can be seen a long way off."
            text: "It also shows the whole street exactly where you are hiding. Somewhere ahead, the untier moves off to a darker corner and works twice as fast."
            do: [clock +1]
          opportunity:
            move: gain-edge
            when: [not knows school-eddy]
            why: "Tib takes your safety seriously."
            text: "“If you do fall in, don't fight it,” Tib whispers. “There's an eddy. It takes you straight to the school, and the steps there are nice and shallow.”"
            do: [fact school-eddy: "An eddy carries swimmers straight to the school raft"]
      tie-back:
        label: "Hold two drifting houses together until their owners wake"
        when: [beats 1-]
        like: ["hold the rafts", "stop them drifting"]
        goal: protect
        roll: will
        tags: [endure]
        stake: "physical Stretched"
        success: "You stand with a doorknob in each hand until someone gets up for a glass of water, sees you, and lends the other house a candle. It is enough to be going on with."
        do: [clock -1]
        failure: "You take a doorknob in each hand. The houses go on drifting, and your arms turn out to be about a yard too short."
        after:
          failure:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "You end up between the two houses."
              text: "You go into the river with a doorknob in each hand. Tib hauls you out by the collar, but you have left {{ kit }} down there in the dark."
              do: [lose kit]
            - move: threat-advances
              why: "The two houses take their neighbours with them."
              text: "You go into the river with a doorknob in each hand. The two houses sail off in their sleep, and each tows three more behind it."
              do: [clock +1]
          setback:
            move: raise-stakes
            why: "It was a long time until anyone was thirsty."
            text: "It was two hours before anybody was thirsty. Your arms have set straight out from the shoulder, and you have to go through gaps sideways."
            do: [snag: "arms stiff from holding two houses"]
          opportunity:
            move: gain-edge
            when: [not knows door-rudder]
            why: "You feel how the current takes a house."
            text: "One of the doors had come open and dipped in the river, and you felt the whole house swing to follow it. You could steer a street that way."
            do: [fact door-rudder: "A door held in the current will steer a raft"]
      give-chase:
        label: "Go after the shape, over the roofs and through the washing"
        like: ["chase them", "run after the figure", "catch them"]
        when: [beats 2+]
        prepared: {holding pulley: "you have Tib's spare pulley"}
        goal: reach
        roll: ardour
        tags: [climb, track]
        stake: "physical Clotheslined"
        settles: true
        success:
          truth forgiven: "You land in front of it, wearing a pillowcase. It is Dorcas, soaked to the waist. “My bakehouse is sinking,” she says. “I'm letting everybody off, so it won't drag them down too. Have a bun, and don't fuss.”"
          truth repaid: "You land in front of it, wearing a pillowcase. It is Ilo, with a ladder. “Forty more debts to pay, and they are all free!” he whispers. You tell him that those debts hold the town together, and he sits down on the ladder."
          else: "You land in front of it, wearing a pillowcase. It is Wren, with a rucksack and a fistful of red ends. “One of these cords ties me to this town,” says Wren. “I only want that one. I can't ask Grandad to let me go.”"
        do: [reveal who, flag caught, arrive culprit, expose culprit you]
        failure: "You bring down your quarry with a flying tackle. It is somebody's long underwear, off a washing line."
        after:
          failure:
            - move: threat-advances
              why: "The washing line was a favour too."
              text: "The line that it hung on comes down as well, and that was a cord, lent for the purpose. Two more rafts swing apart while the footsteps fade."
              do: [clock +1]
            - move: offend-someone
              when: [won try-pulley]
              why: "Tib had trusted you with her pulley."
              text: "“I gave you my spare pulley,” says Tib, “and you ran? On your feet?” She untangles you from the washing without another word."
              do: [regard youngster -1: "you forgot to use the pulley that she gave you"]
          setback:
            move: draw-attention
            why: "You have run across eleven roofs."
            text: "Behind you, candles are being lit under each of the eleven roofs that you ran across. “They'll all see me,” whispers {{ culprit }}, and shrinks against the wall."
            do: [regard culprit -1: "you woke the whole street with your chase"]
          opportunity:
            move: gain-ally
            why: "Tib has never had such a night."
            text: "Tib comes in along a cord, with her nightgown over her head. “You did the chapel roof in two steps,” she says. “Nobody's done it in two.”"
            do: [regard youngster +1: "you took the chapel roof in two steps"]
      wait-at-home:
        label: "Think where the shape must go home to, and be sitting there"
        like: ["head them off", "set an ambush", "get there first"]
        prepared: {knows who: "you know whose door it is"}
        goal: reach
        roll: cunning
        tags: [sneak, track]
        stake: "mental Outguessed"
        settles: true
        success:
          truth forgiven: "The lost cords all led to the bakehouse, so you sit on its step. Dorcas comes home, and stops dead. “The bakehouse is sinking,” she says at last. “I'll not have them all tied to it when it goes. And I'll not be helped.”"
          truth repaid: "The paint drips lead one way, and you are sitting in Ilo's armchair when he crawls in. “I am paying their debts, as a present,” he says shyly. You explain what the cords are for. He puts the rug over his head."
          else: "You cut across to the Knot House, and are waiting there when Wren drops through the skylight. “I only want the cord that keeps me here,” says Wren. “If it just came off, Grandad needn't know that I want to leave.”"
        do: [reveal who, flag caught, arrive culprit, expose culprit you]
        failure: "You reason it out beautifully, and spend the rest of the night on the dentist's porch."
        after:
          failure:
            move: raise-stakes
            why: "The dentist is an early riser."
            text: "The dentist finds you there before it is light, and is far too polite to let you go without a look at your back teeth."
            do: [snag: "a jaw full of cotton wool"]
          setback:
            move: offend-someone
            why: "You went off without Tib."
            text: "Tib finds you at last, with the sandwiches. She has been lying in wait by herself for an hour, because you did not tell her that the plan had changed."
            do: [regard youngster -1: "you left her waiting alone in the dark"]
          opportunity:
            move: buy-time
            why: "Sitting still, you notice a loose end."
            text: "While you sat waiting, you shooed a cat off one neighbour's pie and took in another's washing. Two new cords are glowing where there were none."
            do: [clock -1]

  one-line:
    lead: "Run: two rafts have broken loose, and they are heading for the weir"
    when: [scene 3+]
    weight: 3
    title: "One line, two rafts"
    question: "Which will you save?"
    place: reach
    people: [keeper, pedlar]
    mood: danger
    text: "The first surge of the flood has plucked off two rafts. On one is old Lovat, {{ keeper.role }}, with three hundred years of the town's thank-you letters. On the other is Sabine, {{ pedlar.role }}, whose boat is all that she has. On the bank there is one post, and one rope."
    do: [open one-line, tag reach sorrowful]
    features: {"post, rope, line": "Good for one raft. With two on it, the post would come out like a carrot.", "boat, beans, wheel": "A grindstone, a bunk, and a window box of beans just coming into flower.", "house, letters": "It is listing, and you can see the bundles through the door."}
    pressure: "Lovat and Sabine are both on the bank now, dripping, and the empty rafts are nearly at the weir. Neither will ask for the rope. “It's only paper,” says Lovat. “It's only a boat,” says Sabine. You can save one."
    close:
      won save-letters: "Sabine's boat goes over the weir and breaks up. She looks at her door key, and asks if anyone has a use for it."
      won save-boat: "The Thank-You House goes over the weir, and the air fills with paper, going up like gulls. Lovat takes off his slippers and stands holding them."
      else: "Both rafts go over the weir. The rope is still coiled, and Lovat and Sabine sit down on the bank together, a little way from you."
    twists:
      - {id: ob-tree-trunk, move: raise-stakes, when: [not succeeded], why: "The flood is bringing down timber.", text: "A whole elm comes round the bend, roots first, and goes through the town's outskirts like a comb. You hear the cords popping from here.", do: [clock +1]}
    actions:
      talk-them-off:
        label: "Call to them both to jump for the bank, now"
        like: ["tell them to jump", "get them off", "save the people"]
        when: [beats 1-]
        goal: protect
        target: keeper
        success: "Sabine jumps, swears, wades back and fetches Lovat, who has stopped to close his inkwell. He squeaks, “Oh, please!” as he goes, and the cord that grows between them would hold a bull."
        do: [clue thick-cord]
      snatch-armful:
        label: "Leap aboard the Thank-You House for one armful"
        like: ["grab some letters", "save what I can"]
        goal: get
        target: keeper
        roll: ardour
        tags: [swim]
        stake: "physical Half the river swallowed"
        success: "You come back with the nearest bundle in your teeth. It is the year of the Great Flood, and you read the top letter all the way to the bank."
        do: [clue old-flood, regard keeper +1: "you swam for an armful of letters"]
        failure: "You grab blindly, and come back with the doormat and a mop."
        after:
          failure:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "You needed both arms for the mop."
              text: "To get a grip on them you had let go of {{ kit }}. It is sitting on the step of the Thank-You House, well out of reach, until a wave takes it."
              do: [lose kit]
            - move: someone-needs-help
              why: "Lovat had thought that those were letters."
              text: "Lovat has held out both arms. He looks at what you have brought, thanks you for the mop, and goes on holding it as if it might be read."
              do: [regard keeper -1: "you rescued a mop instead of his letters"]
          setback:
            - move: misunderstanding
              why: "Sabine saw which raft you went to."
              text: "Sabine has seen which raft you went to first. “That's decided, then,” she says, and starts working the key of her boat off its ring."
              do: [regard pedlar -1: "you swam to the letters and passed her boat by"]
            - move: block-the-way
              when: [tried wade-after]
              why: "This is your second time in the river."
              text: "You had not dried out from going in after the barber, and this water is colder. You climb out shaking so hard that you can barely hold the rope."
              do: [snag: "a fit of the shivers"]
          opportunity:
            move: gain-edge
            when: [not knows school-eddy]
            why: "You learn the flood by being in it."
            text: "The swim has shown you something. Under the flood runs a strong, steady eddy, and it sets towards the school. It would carry a swimmer there with hardly a stroke."
            do: [fact school-eddy: "An eddy carries swimmers straight to the school raft"]
      hook-toolbag:
        label: "Fish for Sabine's tool roll with a boathook"
        like: ["save her tools", "use the boathook"]
        goal: get
        target: pedlar
        roll: cunning
        tags: [craft]
        stake: "physical Wrenched elbow"
        success:
          truth forgiven: "You land it, along with a job that was waiting on her deck: a bucket, worn through with bailing. “Somebody left that in the night,” calls Sabine. “With six buns in it.”"
          truth repaid: "You land it, along with a job that was waiting on her deck: a saw with no teeth left. “Somebody left that in the night,” calls Sabine. “With a little wooden sheep, for payment.”"
          else: "You land it, along with a job that was waiting on her deck: a Knotmaster's spike. “Somebody left that in the night,” calls Sabine. “With a note asking what mountains are like.”"
        do: [clue odd-job, regard pedlar +1: "you saved her tools"]
        failure: "You hook the boat itself, and it pulls the boathook out of your hands."
        after:
          failure:
            move: raise-stakes
            why: "The hook drags along her deck on the way."
            text: "On its way, the hook drags the window box off Sabine's sill and on to the deck. Half of the beans are snapped. She had been counting the flowers."
            do: [regard pedlar -1: "you broke her beans with a boathook"]
          setback:
            move: lose-gear
            why: "The roll is full of blades, and comes undone."
            text: "The roll has come undone in your lap, all forty blades of it. None of them touches you, but your belt and both pack straps fall in half."
            do: [snag: "a cut belt and pack straps"]
          opportunity:
            - move: gain-ally
              when: [won stand-surety or won try-the-shears]
              why: "She remembers what you did at the meeting."
              text: "“You stood up for me at the Barge, and now you're in the mud for my tools,” says Sabine. “I'm losing count. I hate losing count.”"
              do: [regard pedlar +1: "you went on helping, however she scowled"]
            - move: gain-edge
              when: [not knows door-rudder]
              why: "Your pull shows how a raft can be turned."
              text: "The tug of the hook has swung her cabin door out into the water, and the whole boat turns to follow it. A door makes a very fair rudder."
              do: [fact door-rudder: "A door held in the current will steer a raft"]
      save-letters:
        label: "Throw the rope to the Thank-You House, and let Sabine's home go"
        like: ["save the letters", "save the Thank-You House"]
        goal: protect
        target: keeper
        settles: true
        success: "The loop drops over the chimney, and the letters swing in to the bank. “That's sense,” says Sabine. She watches her boat all the way to the edge."
        do: [regard keeper +2: "you saved the letters", regard pedlar -1: "you let her boat go"]
      save-boat:
        label: "Throw the rope to Sabine's boat, and let the letters go"
        like: ["save the boat", "save Sabine's home"]
        goal: protect
        target: pedlar
        settles: true
        success: "The loop catches, and the little boat comes in. “Quite right,” says Lovat. “Nobody lives in a letter.” But his own mother's letters are on that raft."
        do: [regard pedlar +2: "you chose her boat", regard keeper -1: "you let the letters go"]
