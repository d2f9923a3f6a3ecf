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
    text: "The town has rowed ashore to the inn, to be angry on solid ground. Sabine, a pedlar who grinds scissors, has been given a chair by herself. She owes nobody anything, and she owns forty blades. It is proposed, with regret, that she might be happier elsewhere."
    do: [open blame]
    pressure: "Eustace calls for a show of hands, and they start to go up. Dorcas is studying her apron, Ilo his knees and Wren the ceiling. Sabine has already put on her hat."
    close:
      won name-them: "The meeting breaks up without a sound. Everyone is extremely nice to {{ culprit }} on the way out, which is the worst thing that they know how to do."
      settled: "The hands come down, and turn into people scratching their ears. Sabine takes her hat off again. “Well,” she says. “I'd have missed my beans.”"
      else: "The motion is carried. Sabine is to be gone once the flood has passed, and is given a casserole for the journey. That night the cords go on coming undone."
    twists:
      - {id: ob-you-too, move: misunderstanding, when: [not succeeded], why: "You are from elsewhere too.", text: "Somebody observes that the trouble has got worse since you came, and that you also own a knife. A second chair is put out beside Sabine's.", do: [snag: "the town's polite suspicion"]}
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
          else: "You do not say anything, which she appreciates. After a while she speaks out of the side of her mouth. “Someone left me a reeve's spike to grind. With a note, asking about mountains.”"
        do: [clue odd-job, regard pedlar +1: "you moved your chair"]
        failure: "“I don't need a friend,” says Sabine, “I need a witness.” The floor slopes, and your chair takes you slowly back."
      stir-room:
        label: "Jump on a table and ask who has never had a free edge from her"
        like: ["make a speech", "shame the crowd", "object"]
        goal: sway
        roll: ardour
        tags: [perform]
        stake: "mental Ruled out of order"
        success: "It comes out that she charges for the scissors, but has been doing the bread knives on the sly and denying it. Sabine goes scarlet. A good many people start looking at their own hands."
        do: [edge: "the business of the bread knives"]
        failure: "The table has two short legs. You deliver most of the question from the corner where everything ends up."
      name-them:
        label: "Clear Sabine by naming {{ culprit }}, in front of everyone"
        like: ["tell them who did it", "accuse the culprit", "tell the truth"]
        when: [knows who]
        goal: protect
        target: pedlar
        settles: true
        success: "It takes one sentence, and nobody doubts it, because of the look on {{ culprit }}'s face. Sabine is cleared. The night work will stop, but the town has begun to fray by itself, and whatever lay behind it is still there."
        do: [flag caught, clock -2, regard pedlar +1: "you cleared her name", regard culprit -3: "you said it in front of everyone"]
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
        do: [regard pedlar +1: "you proved it with an egg"]
        failure: "By bad luck it is the cord for an unwanted cardigan, and it falls apart as he picks it up. There is a gasp."
      stand-surety:
        label: "Pledge your pack and your good name that it was not her"
        like: ["vouch for Sabine", "stand up for her", "give my word"]
        goal: protect
        target: pedlar
        roll: passion
        tags: [protect]
        stake: "mental Not believed"
        settles: true
        success: "You put everything that you own on the table. A cord starts out of your pack strap and noses across the floor to Sabine, who lifts her feet. Nobody here can vote against a thing like that."
        do: [regard pedlar +2: "you staked your name on her"]
        failure: "The meeting thanks you for your contribution, looks over your belongings, and has a collection for you."

  the-letters:
    lead: "Ask at the Thank-You House whether anybody has put it in writing"
    when: [scene 2+, not played one-line or won save-letters, knows at-the-bakehouse or knows at-the-guest-raft or knows at-the-knot or knows bad-manners]
    weight: 2
    title: "Three hundred years of thanks"
    question: "What is Lovat sitting on?"
    place: letters
    people: [keeper]
    mood: quiet
    text: "Every thank-you letter ever written in the town is kept on this raft, and they give off a faint warmth, like hens. Lovat, the keeper of the Thank-You House, stays in his seat to greet you. When he shifts, he crackles. “Nothing unusual has come in,” he says."
    pressure: "The raft swings on its last few cords, and a window bangs open. Shelf after shelf takes off, until the room is a snowstorm of gratitude, all making for the river. Lovat cannot chase it without getting up."
    close:
      settled: "Lovat puts the unsigned letter in a folder of its own. “People only write like that,” he says, “when they have given up on saying it.”"
      else: "Lovat thanks you for calling, several times, until you are outside. Through the window you see him read something, and take off his spectacles."
    twists:
      - {id: ob-misfiled, move: offend-someone, when: [not succeeded, present keeper], why: "Everything here has its place.", text: "In putting things straight you file a bundle of Rescues under Socks. Lovat says that it does not matter at all, in a whisper.", do: [regard keeper -1: "you filed Rescues under Socks"]}
    actions:
      read-flood-year:
        label: "Take down the bundle for the year of the Great Flood"
        like: ["read about the flood", "read old letters", "look at the shelves"]
        goal: learn
        target: letters
        success: "The ink has run, and the spelling is hearty. Not one raft was lost. You read nine letters before you notice that they all begin in the same way, and that no modern one does."
        do: [clue old-flood]
      thank-lovat:
        label: "Borrow a pen, and write a letter to Lovat himself"
        like: ["thank Lovat", "write a letter"]
        goal: sway
        target: keeper
        roll: passion
        tags: [comfort]
        stake: "mental Stuck for words"
        success: "You thank him for keeping them all dry. He starts to ask whom it should be filed under, reads the name, and reads it again. “There isn't a shelf,” he says. “There has never been any call.”"
        do: [regard keeper +2: "you wrote him his first letter"]
        failure: "With three hundred years of the best examples looking on, you get as far as “Dear”, and blot it."
      read-complaints:
        label: "Go through this week's letters for anything odd"
        like: ["search the new letters", "look in the box"]
        goal: learn
        roll: will
        tags: [lore]
        stake: "physical Paper cuts"
        success:
          truth forgiven: "There are six hundred. Forty are from people who have lost cords, and do not know whom to thank for feeling so much lighter."
          truth repaid: "There are six hundred. Forty are icy notes from people who have lost cords, thanking a neighbour for finally doing that gutter, and at such an hour."
          else: "There are six hundred. Forty are from people who have lost cords, assuring a neighbour that they are every bit as indebted as they were."
        do: [clue morning-after]
        failure: "By the two hundredth “so thoughtful”, the words have turned into a sort of porridge."
      slam-window:
        label: "Ride the ladder across the room and slam the window"
        like: ["shut the window", "catch the letters", "save the letters"]
        when: [beats 2+]
        goal: protect
        target: keeper
        roll: ardour
        tags: [climb, protect]
        stake: "physical Trapped thumb"
        settles: true
        success:
          truth forgiven: "Not a page gets out. Lovat has leapt up to cheer, and sees you see the chair. He hands it over: one sheet, unsigned, with a thumbprint in something white. It reads like a goodbye."
          truth repaid: "Not a page gets out. Lovat has leapt up to cheer, and sees you see the chair. He hands it over: one sheet, unsigned, in big careful capitals, by someone new to the language."
          else: "Not a page gets out. Lovat has leapt up to cheer, and sees you see the chair. He hands it over: one sheet, unsigned, folded into a knot that takes you both five minutes."
        do: [clue unsent, regard keeper +1: "you saved the letters from the wind"]
        failure: "The ladder has no brake. You shut the window from the outside, and the year of the mumps goes with you."
      share-worry:
        label: "Tell Lovat that he need not be the only one worried about it"
        like: ["ask what he is hiding", "reassure Lovat", "ask to see the letter"]
        goal: sway
        target: keeper
        roll: empathy
        tags: [comfort]
        stake: "mental Ashamed of prying"
        settles: true
        success: "He sags, and draws it out from under him, and goes to shut the window. “It came through the slot at four in the morning. It is the only thank-you that I ever read that made me want to run for a doctor.”"
        do: [clue unsent, regard keeper +1: "you shared the worry"]
        failure: "“A letter is a confidence,” says Lovat, and sits tighter, with his life's work blowing round his ears."

  night-watch:
    lead: "Lie in wait tonight, now that you know what to listen for"
    when: [scene 2+, knows how, not won name-them]
    weight: 2.5
    title: "Three in the morning, by cordlight"
    question: "Can you catch the untier in the act?"
    place: underside
    people: [youngster]
    text:
      knows who: "You know whom you are waiting for, but it is another thing to see it. The cords glow after dark, and the town hangs in them like a lit net. Tib has turned up in her nightgown with sandwiches. Three rafts away, one of the lights goes out."
      else: "The cords glow after dark, and the town hangs in them like a lit net, with the river sliding black underneath. Tib has turned up in her nightgown with sandwiches, and says that she is sleepwalking. Three rafts away, one of the lights goes out."
    features: {"sandwiches": "Eel and jam. She made them herself.", "shape, figure": "Only a patch where the glow is not."}
    pressure: "Tib sneezes. A shape straightens up against the glow, and makes off through the washing, towards the place where the rafts have drifted furthest apart."
    close:
      settled: "You walk {{ culprit }} home. Nothing more is undone that night. But the thing that would mend it has to be said in daylight, to other people, and that is as far off as ever."
      else: "The sky goes grey, and the cords fade to string. There are nineteen fewer. Tib has fallen asleep on your foot."
    twists:
      - {id: ob-plank-goes, move: block-the-way, why: "The rafts move further apart every night.", text: "The plank behind you slides off its raft and floats away, with the sandwiches on it.", do: [snag: "ten feet of open river"]}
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
        success: "“You can't just say it,” she breathes, thrilled, and takes hold. The cord that springs between you lights up the whole street. Beside it, the ones for casseroles are hardly there at all."
        do: [clue thick-cord, regard youngster +1: "you asked right out"]
        failure: "“Language,” says Tib, and a bedroom window opens to see who said it."
      tie-back:
        label: "Hold two drifting houses together until their owners wake"
        like: ["hold the rafts", "stop them drifting"]
        goal: protect
        roll: will
        tags: [endure]
        stake: "physical Stretched"
        success: "You stand with a doorknob in each hand until someone gets up for a glass of water, sees you, and lends the other house a candle. It is enough to be going on with."
        do: [clock -1]
        failure: "Your arms turn out to be about a yard too short, by degrees."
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
          truth forgiven: "You land in front of it, wearing a pillowcase. It is Dorcas, soaked to the waist. “It'll go down by midsummer, oven and all,” she says. “I'm only making sure it goes by itself. Have a bun, and don't fuss.”"
          truth repaid: "You land in front of it, wearing a pillowcase. It is Ilo, with a ladder. “Forty more and they are all free!” he whispers. You tell him what holds the town together, and he sits down on the ladder."
          else: "You land in front of it, wearing a pillowcase. It is Wren, with a rucksack and a fistful of red ends. “One of them's mine,” says Wren. “I only want the one. I can't ask him. You've seen how he looks at me.”"
        do: [reveal who, flag caught, arrive culprit, expose culprit you]
        failure: "You bring down your quarry with a flying tackle. It is a pair of combinations."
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
          truth forgiven: "The lost lights make a ring, and you sit in the middle of it, on the bakehouse step. Dorcas stops dead. “She's sinking,” she says at last. “I'll not have them all tied to her when she goes. And I'll not be helped.”"
          truth repaid: "The paint drips lead one way, and you are in the armchair when Ilo crawls in. “It is my present to them,” he says shyly. You explain what the cords are for. He puts the rug over his head."
          else: "Every red cord leads one way, and you are sitting on the Knot when Wren drops through the skylight. “I only want my own,” says Wren. “If it just came off, he wouldn't have to know I'd wanted it to.”"
        do: [reveal who, flag caught, arrive culprit, expose culprit you]
        failure: "You reason it out beautifully, and spend the rest of the night on the dentist's porch."

  one-line:
    lead: "Run: two rafts have broken loose, and they are heading for the weir"
    when: [scene 3+]
    weight: 3
    title: "One line, two rafts"
    question: "Which will you save?"
    place: reach
    people: [keeper, pedlar]
    mood: danger
    text: "The first surge of the flood has plucked off two rafts. One is the Thank-You House, with every letter that the town's dead ever wrote. The other is the boat of Sabine, {{ pedlar.role }}, and it is all that she has. She is still aboard, and so is old Lovat, who keeps the letters. On the bank there is one post, and one rope."
    do: [open one-line]
    features: {"post, rope, line": "Good for one raft. With two on it, the post would come out like a carrot.", "boat, beans, wheel": "A grindstone, a bunk, and a window box of beans just coming into flower.", "house, letters": "It is listing, and you can see the bundles through the door."}
    pressure: "Lovat and Sabine are both on the bank now, dripping, and the empty rafts are side by side at the edge of the mist. Neither of them asks. “It's only paper,” says Lovat. “It's only a boat,” says Sabine. The rope is in your hands."
    close:
      won save-letters: "The weir gulps once. A little later, a bean flower comes up in the pool below. Sabine asks if anyone has a use for a key."
      won save-boat: "The weir gulps once, and the air below it fills with paper, going up like gulls. Lovat takes off his slippers and stands holding them."
      else: "The weir gulps twice. The rope is still coiled, and Lovat and Sabine sit down on the bank together, a little way from you."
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
        success: "You come back with the nearest bundle in your teeth. It is the year of the Great Flood, and the top letter is staring you in the face all the way to the bank."
        do: [clue old-flood, regard keeper +1: "you swam for an armful of letters"]
        failure: "You come back with an armful, and it is the doormat and a mop."
      hook-toolbag:
        label: "Fish for Sabine's tool roll with a boathook"
        like: ["save her tools", "use the boathook"]
        goal: get
        target: pedlar
        roll: cunning
        tags: [craft]
        stake: "physical Wrenched elbow"
        success:
          truth forgiven: "You land it, along with a job that was waiting on her deck: a bucket, worn through with bailing. “Left in the night,” says Sabine. “With six buns in it.”"
          truth repaid: "You land it, along with a job that was waiting on her deck: a saw with no teeth left. “Left in the night,” says Sabine. “With a little wooden sheep, for payment.”"
          else: "You land it, along with a job that was waiting on her deck: a reeve's spike. “Left in the night,” says Sabine. “With a note asking what mountains are like.”"
        do: [clue odd-job, regard pedlar +1: "you saved her tools"]
        failure: "You hook the boat itself, and it takes the boathook away from you like a parent."
      save-letters:
        label: "Throw the rope to the Thank-You House, and let Sabine's home go"
        like: ["save the letters", "save the Thank-You House"]
        goal: protect
        target: keeper
        settles: true
        success: "The loop drops over the chimney, the post groans, and three hundred years swing in to the bank. “That's sense,” says Sabine. “There's hundreds of them and one of me.” She watches her boat the whole way."
        do: [regard keeper +2: "you saved the letters", regard pedlar -1: "you let her boat go"]
      save-boat:
        label: "Throw the rope to Sabine's boat, and let the letters go"
        like: ["save the boat", "save Sabine's home"]
        goal: protect
        target: pedlar
        settles: true
        success: "The loop drops over the grindstone, and the little boat comes in with its beans nodding. “Quite right,” says Lovat. “Nobody lives in a letter.” His mother's are on the second shelf, by the door."
        do: [regard pedlar +2: "you chose her boat", regard keeper -1: "you let the letters go"]
