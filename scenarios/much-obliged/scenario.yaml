title: Much Obliged
system: eulab
pitch: "A floating town is tied together by the favours that its people owe. Somebody is undoing the knots, and the spring flood is on its way."
minutes: 30
settings: [river-country]
sides: 0
words: {land: "the Nine Waters", town: "Much Obliged", festival: "the Candle Float", beast: "donkey"}

truths:
  forgiven:
    text: "Half the town owes Dorcas a favour, and her bakehouse is sinking. She has been forgiving the favours by night, so that it will drag nobody down with it. She needs to ask for help, once."
    cast: {culprit: baker}
  repaid:
    text: "Ilo has been a guest for a year, and has never been allowed to lift a finger. In his hills a debt is a misery, so he has been paying off everybody's by night, as a present. He needs to be asked for something."
    cast: {culprit: guest}
  picked:
    text: "Wren is expected to be the next Knotmaster, and longs to travel. They have been unpicking the Great Knot by night in search of their own cord, and pulling the wrong ones. They need their grandfather to let them go."
    cast: {culprit: rival}

menace:
  name: "the unravelling"
  question: "Who is untying the town?"
  stakes: "The spring flood is days away. If the rafts are not tied together when it comes, they will go over Gulping Weir one at a time."
  nature: "A good turn done in Much Obliged grows a cord between two rafts. No blade will cut one: it must be repaid, forgiven or unpicked. The town has grown too polite to ask anyone for anything, and each lost cord is taken as a snub."
  steps:
    - "Thirty more cords are hanging loose by morning. Pudding Lane is now on the other side of the High Street, and people who have never been neighbours are being stiff with each other."
    - "The river has turned the colour of cocoa and risen two steps. People have begun returning each other's casserole dishes, washed, without a note."
    - "Whole trees are coming down on the current. The town has stretched to twice its length, and the far end has started calling itself Nothing Owing."
    - "You can hear Gulping Weir from every bed in town. The herons have left, and the planks between the rafts no longer reach."
  omens:
    - "Your bootlaces come undone, both at once, with a small sigh."
    - "A cup of sugar floats past, going home by itself."
    - "You dream of a spider taking down its web and winding it into a ball, apologising."

revelations:
  how:
    question: "How are the knots coming undone?"
    text:
      truth forgiven: "The favours are being forgiven. Only the person to whom they are owed could do that, so one person must be owed nearly everything."
      truth repaid: "The favours are being paid back in secret, by someone who works very hard and does not know what the cords are for."
      else: "The favours are still owed. The cords are being unpicked by a trained hand, which is hunting for one in particular."
    vision:
      truth forgiven: "A fist, opening one finger at a time."
      truth repaid: "A pair of scales, coming level with a click."
      else: "One red thread in a haystack of string."
  who:
    question: "Who is doing it, and why?"
    text:
      truth forgiven: "Dorcas's bakehouse is sinking. She is letting everyone off so as not to pull them under, because she cannot bring herself to ask for help."
      truth repaid: "Ilo is paying off the town's debts to thank it, because in a whole year nobody has asked him for a single thing."
      else: "Wren is searching for the cord that binds them to be the next Knotmaster, because they dare not ask Eustace to let them go."
    vision:
      truth forgiven: "A loaf, going down through green water with its chin up."
      truth repaid: "A sheepdog on a cushion, watching other dogs work."
      else: "A pair of new boots, walking on the spot."
  hold:
    question: "What kind of cord will hold in a flood?"
    text: "A favour that was asked for out loud makes a cord ten times as strong. The town has grown too polite to ask."
    vision: "One short word, with a barge hanging from it."

clues:
  ends:
    reveals: how
    about: [green]
    text:
      truth forgiven: "The loose cords are unmarked. Their ends have simply gone soft and opened, like a hand."
      truth repaid: "The loose cords end in neat, finished tassels, as a cord does when it has nothing left to do."
      else: "The loose cords are still kinked and straining, and each has a tiny dent from a steel spike."
  morning-after:
    reveals: how
    about: [youngster, inn]
    text:
      truth forgiven: "Everyone who lost a cord woke up feeling let off, though they had done nothing to earn it."
      truth repaid: "Wherever a cord has gone, some long-promised job has been done in the night: a gutter cleared, a ladder taken back."
      else: "Everyone who lost a cord still owes the favour, just as before."
  the-book:
    reveals: how
    about: [mentor, knothouse]
    text:
      truth forgiven: "In the Book of Favours, every lost cord was owed to the same person. The entries have faded to the words NEVER MIND."
      truth repaid: "In the Book of Favours, the lost cords have marked themselves PAID. The heaviest jobs went first."
      else: "In the Book of Favours, the lost cords are all still owing. Every one was red, and ran through the middle of the Great Knot."
  night-noise:
    reveals: how
    about: [pedlar, underside]
    text:
      truth forgiven: "Just before a cord goes, somebody stops outside the door and murmurs, “That's all right, dear.”"
      truth repaid: "Just before a cord goes, there is a sound like a hammer with a sock over it."
      else: "Just before a cord goes, it twitches from the far end, and somebody a long way off says, “Bother. Not that one.”"
  at-the-bakehouse:
    reveals: who
    about: [bakehouse]
    text:
      truth forgiven: "The bakehouse cellar is full of river. Somebody has been bailing it alone for months."
      truth repaid: "At three each morning somebody passes the bakehouse with a ladder, crossing the planks on hands and knees."
      else: "At three each morning somebody passes the bakehouse in a full rucksack, walking on the cords as easily as on a road."
  at-the-guest-raft:
    reveals: who
    about: [guestraft]
    text:
      truth forgiven: "Each night somebody goes from door to door with a slow tread and a wet hem, smelling of cinnamon."
      truth repaid: "Ilo is said to do nothing all day, but he has fresh blisters, and five colours of paint under his nails."
      else: "Each night somebody sits on the last raft, lacing up a pair of boots that have never touched ground."
  at-the-knot:
    reveals: who
    about: [knothouse]
    text:
      truth forgiven: "The whole town is tilting, by an inch a week, towards the bakehouse."
      truth repaid: "Someone has been studying the Book of Favours by night, and marked the place with a twist of hill sheep's wool."
      else: "There is a burrow in the Great Knot, made by an expert, with a candle end and a road map at the bottom."
  odd-job:
    reveals: who
    about: [pedlar]
    text:
      truth forgiven: "Somebody left Sabine a bucket to mend, worn through with bailing, and paid in buns."
      truth repaid: "Somebody left Sabine a worn-out saw to sharpen, and paid with a little sheep carved from driftwood."
      else: "Somebody left Sabine a Knotmaster's spike to be ground as fine as a needle, and a note asking what mountains are like."
  unsent:
    reveals: who
    about: [keeper, letters]
    text:
      truth forgiven: "An unsigned letter says: “Thank you for forty years. The recipe is behind the clock. Nobody is to fuss.”"
      truth repaid: "An unsigned letter says: “Thank you for one thousand dinners. Soon you will all be free. Please may I wash up.”"
      else: "An unsigned letter says: “Thank you for teaching me every knot. I am sorry that I wanted something else.”"
  thick-cord: {reveals: hold, about: [youngster, green], text: "A cord that answers a shout for help grows as thick as a wrist. Most cords in town are as thin as wool."}
  bad-manners: {reveals: hold, about: [mentor, baker], text: "Nobody in Much Obliged has asked for anything in thirty years. Good neighbours are supposed to guess."}
  casserole: {reveals: hold, about: [guest], text: "The cord from a present that nobody wanted can be snapped by a duck."}
  old-flood: {reveals: hold, about: [keeper, letters], text: "The town came whole through the Great Flood. Every letter from that year says, “Thank you for coming when I called.”"}

threads:
  blame:
    question: "Will Sabine be made to carry the blame?"
    answer:
      won name-them: "No. You named {{ culprit }}, and Sabine was cleared on the spot. She is grateful, and has never quite liked you for it: she saw how much it hurt."
      won stand-surety or won try-the-shears: "No. The motion is struck from the minutes, and the town sends her so many casseroles that she has to ask them to stop."
      knows came-out: "Only until the flood, when the truth is shouted across the water for all to hear. The apology is moved, seconded and delivered by a choir."
      else: "Yes. Nobody ever proves anything, and all down the river people put their string away when they hear her wheel."
  one-line:
    question: "What will come of having only one rope?"
    answer:
      won save-letters: "The letters stay tied to your post, and ride out the flood there. Sabine grinds scissors on a borrowed wheel now, and says that it pulls to the left."
      won save-boat: "Sabine has her home, and the letters are gone. All summer, strangers downstream pick scraps out of the reeds that say “so very kind”, and feel better without knowing why."
      else: "Nothing; it is still a very good rope. Letters and scissors go on turning up for years, a long way downstream."

twists:
  - id: ob-street-swaps
    move: block-the-way
    when: [scene 2+, not at inn, not at reach]
    why: "The rafts are loose, and the current is rearranging them."
    text: "There is a twang, somewhere under your feet. The way that you came in by slides off to the left, and is replaced by the back wall of the dentist's."
    do: [snag: "a street that has moved"]
  - id: ob-casserole-owed
    move: owe-a-favour
    when: [scene 2+, not mood danger, not succeeded, not at underside]
    why: "Nobody in this town can see a stranger struggle without cooking something."
    text: "A neighbour has noticed you having a difficult day, and left an eel casserole at your elbow. A thin beige cord is already growing round your ankle."
    debt:
      title: "A casserole dish must go back, and not empty"
      move: lose-time
      text: "The beige cord on your ankle comes to its end in mid-stride. You have to follow it back across the whole town with the dish, and stay to be shown the grandchildren."
      do: [clock +1]
      avert: {label: "Send the casserole dish back with something in it", like: ["return the dish", "pay back the neighbour"], goal: mend, roll: cunning, tags: [bargain], stake: "physical Full of eel",
              success: "You fill it with watercress, judged to be worth very slightly more than the eel. The cord lets go of your ankle, and is now the neighbour's problem.",
              failure: "It comes back within ten minutes, with a second casserole in it."}
  - id: ob-all-square
    move: threat-advances
    when: [scene 2+, not succeeded, not at underside, not at inn, not alone]
    why: "Every lost cord is taken as a snub."
    text: "Across the water two old friends have stopped to watch, and fall to arguing. One of them counts out fourpence that she has owed since school. Their rafts part like a yawn."
    do: [clock +1]
