title: The Hedge Between
system: eulab
pitch: "Two sisters fell out over a pudding, and the hedge between their houses is now eating the town."
tags: [family]

truths:
  letters:
    text: "Both sisters have been apologising for years. Their go-between, who has no other company than their two kitchens, rewrites every letter as an insult, and the hedge feeds on the undelivered apologies buried under it."
    cast: {culprit: carrier}
  show:
    text: "The sisters made it up long ago, and meet in secret. They keep up the feud because the town lives on its visitors and loves its sides, and the hedge feeds on the town's relish."
    cast: {culprit: mayor}

menace:
  name: "the hedge"
  question: "What is the hedge feeding on?"
  stakes: "It will shut every house in town off from every other, with the people inside."
  nature: "Grudgethorn grows wherever people are kept apart. Cutting doubles it. It flowers, and softens, at an honest kind word."
  steps:
    - "The hedge has gone through the school, between the sevens and the eights. Both halves have been told that the other started it."
    - "Side shoots are coming up between neighbours who had only ever differed about a cat."
    - "It has got indoors. A couple married for fifty years wake up with a foot of thorn down the middle of the bed."
    - "The hedge closes over the top of {{ words.town }}. Lamps are lit at noon, one to a person."
  omens:
    - "Your two bootlaces have tied themselves in separate knots, as far apart as they can get."
    - "A wishbone lies in the road, pulled by nobody, slowly bending."
    - "You dream of a table laid for two, a mile long."

people:
  elder:
    pronouns: she
    age: adult
    role: "the elder sister"
    look: "Long and straight, like a rolled umbrella. She wears half of a pair of earrings."
    manner: formal
    want: "to have her sister to tea"
    fear: "making a fool of herself"
    secret: {truth letters: "wrote to say sorry every week for twenty years", else: "made it up with her sister nineteen years ago"}
    at: east_house
    talk:
      - says: "“You will have come about That Woman,” says {{ elder }}. “Wipe your feet.”"
      - {about: [pudding, quarrel, raisins], says: "“Mother's pudding had raisins. I have nothing to add, and neither should anybody.”"}
      - about: [sister, younger, letters]
        says: {truth letters: "“I have said all that a person can. You should see what I get back.”", else: "“I have not set eyes on her in twenty years, and that new haircut is a mistake.”"}
    epilogue:
      knows hedge-down: "{{ elder }} is seen in public wearing both earrings. Her sister has them on Thursdays."
      else: "{{ elder }} goes on laying two cups, and putting one away."
  younger:
    pronouns: she
    age: adult
    role: "the younger sister"
    look: "Round, loud and covered in bits of garden. She wears the other earring."
    manner: blunt
    want: "to stop shouting"
    fear: "leaving it too late"
    secret: "lost their mother's recipe, and never knew whether it had raisins"
    at: west_house
    talk:
      - says: "“If she sent you, there's the gate,” says {{ younger }}. “If she didn't, why not?”"
      - {about: [pudding, quarrel, raisins], says: "“No raisins. I remember it as if it were written down in front of me, which it is, somewhere safe.”"}
    epilogue:
      knows hedge-down: "{{ younger }} makes the pudding with raisins in one half. It turns out that their mother used figs."
      else: "{{ younger }} throws a pear over the hedge every autumn. It is hard to say whether it is a gift."
  carrier:
    age: adult
    role: "the sisters' go-between"
    look: "Thin, scratched and neatly darned, with a satchel and two different kinds of crumb on the lapels."
    manner: nervous
    want: "to be expected somewhere"
    fear: "not being needed"
    secret: {truth letters: "rewrote every letter that the sisters ever sent", else: "carried blank paper to and fro for nineteen years"}
    at: hedge
    talk:
      - says: "“Lunch on the east, supper on the west,” says {{ carrier }}. “It's a full life.”"
      - {about: [letters, satchel, post], says: "“I only carry them. I never look. It's a sacred trust, and they're sealed, mostly.”"}
    epilogue:
      knows hedge-down, truth letters: "{{ carrier }} is not spoken to for a month, and is then told that supper is getting cold."
      else: "{{ carrier }} still walks the old round every day, for the exercise."
  mayor:
    age: adult
    title: Mayor
    role: "the mayor"
    look: "Wears a rosette on each side, and turns the proper one towards you."
    manner: warm
    want: "to keep the town in work"
    fear: "the town being nowhere special"
    secret: {truth show: "begged the sisters to go on quarrelling, for the sake of trade", else: "sent for an army of woodcutters without asking the council"}
    at: inn
    talk:
      - says: "“Raisin or Plain?” asks {{ mayor }}. “No, don't tell me. Both excellent.”"
      - about: [hedge, visitors, trade, sisters]
        says: {truth show: "“A tragedy. We all pray for an end to it. Not before the season's over, naturally.”", else: "“I'd give every tea towel in town to see it down. I've had those two to mediation six times, by post.”"}
    epilogue:
      knows hedge-down: "{{ mayor }} has the signposts altered to HOME OF THE FAMOUS APOLOGY. It draws a quieter sort of visitor, who stays longer."
      else: "{{ mayor }} governs by shouting, from whichever compartment is nearest."

places:
  hedge:
    name: "the hedge"
    look: "It starts between two cottages and runs out through the town both ways, three storeys high. The thorns are as long as knitting needles, and they turn to follow you."
    tags: [outdoors, public]
    features: {"thorns, leaves": "The leaves grow in pairs, back to back.", "cottages, houses": "Once they were one house.", "stand, seats": "Tiered seating, for the noon quarrel."}
  east_house:
    name: "the east cottage"
    look: "Half a parlour, very tidy. The hedge forms the fourth wall, and has had a picture hung on it."
    tags: [indoors, private]
    features: {"picture, portrait": "Their mother, holding a pudding. Her thumb is over the important part.", "bureau, desk": "Well supplied with lavender notepaper."}
  west_house:
    name: "the west garden"
    look: "Marrows, hens and a pear tree, all in the hedge's shadow and all going yellow."
    tags: [outdoors, private]
    features: {"tree, pear, swing": "A swing for two hangs from it, with one seat swallowed.", "hens, marrows": "The hens have split into factions."}
  heart:
    name: "the heart of the hedge"
    look: "A green dusk, full of creaking. Things that it has swallowed hang overhead: a gate, a bandstand, half a game of cricket."
    tags: [outdoors, dark, wild]
    features: {"gate, bandstand, cricket": "The ball is still on its way to the bat.", "trunk, root, roots": "The first stem, thick as a tower, with a plant label on it."}

things:
  blossom: {name: "the sprig of thorn blossom", look: "White, and smelling of clean sheets. The hedge draws back from it, embarrassed.", at: hedge}
  spoon: {name: "their mother's pudding spoon", look: "Worn flat on one side, with two sets of small tooth marks.", at: heart}

revelations:
  thorn:
    question: "What stops grudgethorn?"
    text: "Cutting only doubles the hedge. It gives way to a kind thing, truly meant, said straight to the person."
    vision: "An axe sprouts leaves. A whisper goes through a wall."
  feeder:
    question: "Who is keeping the quarrel alive?"
    text: {truth letters: "Both sisters are sorry. {{ carrier }} turns their apologies into insults, for fear of losing two kitchens to sit in.", else: "The sisters are friends. They act the feud for {{ mayor }} and the town, which cannot bear to give it up."}
    vision: {truth letters: "A dove flies into a satchel, and a wasp flies out.", else: "Two puppets hold hands below the edge of the stage."}
clues:
  two-for-one: {reveals: thorn, about: [hedge], text: "Wherever the hedge has been cut, two stems have grown."}
  in-flower: {reveals: thorn, about: [hedge, youngster], text: "The hedge has flowered and gone soft at one spot, where two children say goodnight through it."}
  plant-label: {reveals: thorn, about: [heart], text: "The hedge's label reads: “Grudgethorn. Do not prune. To remove, say it to their face, and mean it.”"}
  east-side:
    reveals: feeder
    about: [elder, east_house]
    text: {truth letters: "The elder sister's blotter shows the words “so very sorry”, though only insults ever arrive.", else: "The elder sister has a warm pear tart in her cupboard, and the only pear tree is on the other side."}
  west-side:
    reveals: feeder
    about: [younger, west_house]
    text: {truth letters: "The rude letters that both sisters receive misspell “trout” in the same way.", else: "The younger sister learns her insults from a script, with a council stamp on it."}
  at-the-root:
    reveals: feeder
    about: [heart]
    text: {truth letters: "Two thousand opened letters are buried at the hedge's root, in holes dug by someone with a satchel.", else: "In the middle of the hedge are two armchairs and a card game, nineteen years long."}
  when-it-grows:
    reveals: feeder
    about: [inn, mayor, carrier]
    text: {truth letters: "The hedge grows at night, just after the go-between's lamp goes out.", else: "The hedge does not grow when the sisters shout. It grows when the crowd cheers."}

threads:
  cut-off-friends:
    question: "Will {{ youngster }} get back to the friend on the other side?"
    answer:
      knows hedge-down: "{{ youngster }} and the friend from the other side meet at last with nothing in between, and are shy for nearly a minute."
      won widen-gap: "{{ youngster }} still uses the gap that you made. It is the only road across, and you have to be under ten."
      else: "{{ youngster }} has learned to throw a note over three storeys of thorn, wrapped round a potato."

scenes:
  raisin-or-plain:
    kind: opening
    title: "Raisin or Plain?"
    question: "Can you get the seats cleared before the hedge takes them?"
    place: hedge
    people: [elder, younger, mayor, carrier]
    text: "You are sold a ticket as you enter {{ words.town }}. At noon two windows open, one each side of a monstrous hedge. “Raisins!” cries {{ elder }}, {{ elder.role }}. “Never!” bawls {{ younger }}, {{ younger.role }}. The crowd roars, and the mayor beams: {{ mayor }} has sold every seat. Nobody notices {{ carrier }}, {{ carrier.role }}, caught on a thorn. Under your seat, a green shoot is feeling its way up through the planks."
    features: {"ticket, programme": "TWENTIETH YEAR. The dispute concerns their late mother's pudding.", shoot: "It has grown an inch while you looked.", "stumps, axes": "Several axes are stuck high in the hedge, where it has carried them."}
    pressure: "The stand lurches. Thorns burst up through row F, and the spectators, who think that it is part of the show, stay where they are and clap."
    close:
      settled: "The empty stand goes up into the leaves. “It used to do a foot a year,” says {{ mayor }}, {{ mayor.role }}. “It did that since breakfast. You're not on either side, are you? Would you have a word with them?”"
      else: "Row F has to be fetched down with ladders. “It's never been so quick,” says {{ mayor }}, {{ mayor.role }}, picking out thorns. “We need someone who isn't on either side.” You are the only one with no rosette."
    twists:
      - {id: rosetted, move: misunderstanding, why: "Everybody here must be one thing or the other.", text: "In the crush someone pins a brown rosette on your back. Half the town now knows you for a Raisin, and you cannot reach it.", do: [regard younger -1: "you wore a Raisin rosette"]}
    actions:
      see-stumps:
        label: "Look at where people have tried to cut it"
        like: ["examine the hedge"]
        success: "Each old cut has put out two stems, and each of those, cut again, two more. The thickest part of the whole hedge has a plaque: HERE THE GREAT CLEARANCE WAS BEGUN."
        do: [clue two-for-one]
      free-carrier:
        label: "Unhook {{ carrier }} and the satchel from the thorns"
        like: ["help the postman", "free the go-between"]
        goal: protect
        target: carrier
        roll: cunning
        stake: "physical Pricked all over"
        success: "You undo one thorn at a time. {{ carrier }} takes the sisters' weekly letters the four miles round. “Did you want something delivered? No? You just stopped?”"
        do: [regard carrier +2: "you stopped for no reason"]
        failure: "You get {{ carrier }}, {{ carrier.role }}, off the hedge by taking {{ carrier.their }} place on it."
      watch-windows:
        label: "Watch the sisters' faces between shouts"
        like: ["study the sisters"]
        roll: empathy
        stake: "mental Caught in the crossfire"
        success: "Each leans a long way out after her turn, trying to see round the leaves. When the younger coughs, the elder's hand goes to her own throat. Whatever this is, it is not hatred."
        do: [fact still-fond: "The sisters are still fond of each other."]
        failure: "They both notice you staring, and for once are able to agree about somebody."
      clear-stand:
        label: "Shout that there is free pudding in the square"
        like: ["clear the seats", "trick the crowd"]
        goal: protect
        roll: cunning
        stake: "mental Unpopular"
        settles: true
        success: "“Which kind?” they cry. You say that they had better go and make sure. The stand empties in eight seconds."
        failure: "“Which kind?” they cry, and you pick one. Exactly half of them leave."
      haul-them-off:
        label: "Climb the stand and hand people down, like it or not"
        like: ["rescue the spectators"]
        goal: protect
        roll: ardour
        tags: [protect, climb]
        stake: "physical Thorn in the leg"
        settles: true
        success: "You pass down two aunts, a coach party and a man still eating. The last plank leaves from under your heel."
        do: [regard mayor +1: "you cleared the stand"]
        failure: "The first aunt has paid for her seat, and has an umbrella."

  tea-on-the-east:
    lead: "Take tea with the elder sister"
    title: "Half a parlour"
    question: "What does {{ elder }} say when there is no audience?"
    place: east_house
    people: [elder, carrier]
    mood: quiet
    text: "{{ elder }} pours. {{ carrier }} is in what is clearly {{ carrier.their }} usual chair, waiting for this week's letter and making a sandwich last. The hedge has advanced as far as the piano, and nobody refers to it."
    features: {piano: "A duet is open on the stand.", cupboard: "She has moved her chair in front of it.", "blotter, letter": "The letter is sealed. The blotter has been used once.", chair: "It has worn to the go-between's shape."}
    pressure: "A tendril lifts the lid of the piano and starts on the low notes. “More tea?” says {{ elder }}, a little louder."
    close:
      settled: "She gives you two fingers to shake, and then, at the door, the whole hand."
      else: "“So kind of you to have been,” says {{ elder }}, and you find that you are in the lane, holding a saucer."
    twists:
      - {id: said-plain, move: offend-someone, when: [not succeeded, present elder], why: "There is one word that is not used in this house.", text: "The biscuit in your saucer turns out to be a plain one. The clock stops. A thorn comes up through the rug between your chair and hers.", do: [regard elder -1: "you said “plain” in her house"]}
    actions:
      drink-tea:
        label: "Drink your tea, and let her fuss over your scratches"
        like: ["rest", "have tea"]
        goal: mend
        success: "She does it briskly and very well. “I had a great deal of practice. She was always falling out of that pear tree.” The bandage is finished off with a bow, from habit."
        do: [recover you]
      play-duet:
        label: "Sit down at the piano and attempt the other half of the duet"
        like: ["play the piano"]
        goal: sway
        target: elder
        roll: passion
        tags: [perform]
        stake: "mental All thumbs"
        success: "You play it badly, and too fast. After four bars the top half joins in beside you. “That is exactly how she gets it wrong,” says {{ elder }}, with shining eyes."
        do: [regard elder +2: "you played the other half"]
        failure: "The tendril is better at it than you are."
      ask-carrier-home:
        label: "Ask {{ carrier }} what {{ carrier.they }} would do if the quarrel ended"
        like: ["talk to the go-between"]
        target: carrier
        roll: empathy
        stake: "mental Uneasy"
        success:
          truth letters: "The sandwich stops. “I've a room. I'm only in it at night, writing. Just writing.” {{ carrier }} glances at the hedge. “It always shoots up so, just after I put out my lamp.”"
          else: "“Put my feet up,” says {{ carrier }} promptly. “It's not these two that do it, you know. I've had my back against it at noon. It never stirs until the clapping.”"
        do: [clue when-it-grows]
        failure: "“Ended?” says {{ carrier }}, and a crumb goes down the wrong way, and the subject is lost in the thumping."
      fetch-sugar:
        label: "Offer to fetch the sugar, and take the long way round the room"
        like: ["snoop", "search the parlour"]
        roll: cunning
        tags: [sneak]
        stake: "mental Withered by a look"
        settles: true
        success:
          truth letters: "You pass the blotter, and the looking glass beyond it. There, the right way round, is this week's letter: “so very sorry, as I said last week, and do wish you would not call me a trout.”"
          else: "You try the cupboard. There is no sugar, but there is a pear tart, still warm, with a pastry kiss on it. You have seen only one pear tree in this town."
        do: [clue east-side]
        failure: "“The sugar,” says {{ elder }}, “is in your other hand.”"
      outsit-her:
        label: "Accept cup after cup until {{ carrier }} leaves and she unbends"
        like: ["wait", "ask her about her sister"]
        target: elder
        roll: will
        tags: [endure]
        stake: "physical Awash with tea"
        settles: true
        success:
          truth letters: "At the ninth cup she shows you the blotter. “A thousand times I have written ‘so very sorry’. And every week she answers as if I had spat.”"
          else: "At the ninth cup she is too hungry to wait, and gets a warm pear tart out of the cupboard. “From a shop,” she says. It has TO MY BIG SIS on it, in pastry."
        do: [clue east-side]
        failure: "She has been doing this for sixty years. At the seventh cup you have to ask to be excused."

  digging-on-the-west:
    lead: "Go the four miles round to the younger sister"
    title: "The shady side"
    question: "Where do the insults come from?"
    place: west_house
    people: [younger, youngster]
    text: "{{ younger }} is trying to drag her henhouse out of the hedge's mouth, and swearing in vegetables. A wad of paper sticks out of her apron. Farther along, {{ youngster }}, {{ youngster.role }}, is lying with one cheek against the thorns, apparently unhurt."
    do: [open cut-off-friends]
    features: {henhouse: "Half in. The hens have all moved to one end.", "paper, apron, wad": "Much folded, and much read."}
    pressure: "With a crack, the hedge gets a branch round the pear tree. {{ younger }} lets go of everything and just stands there. “We planted that,” she says."
    close:
      settled: "She loads you with marrows and tells you not to go thinking that she is soft."
      else: "She stumps indoors. A moment later a hen is put out, as if it had said something."
    twists:
      - {id: way-back-shut, move: lose-time, why: "The hedge is longer than it was this morning.", text: "A boy calls over the gate that the hedge has reached the mill. It was four miles round when you came, and it will be seven going back.", do: [clock +1]}
    actions:
      ask-youngster:
        label: "Ask {{ youngster }} why the thorns do not prick"
        like: ["talk to the child"]
        target: youngster
        success: "“They don't, here. My best friend's on the other side, and this is where we say goodnight.” For a yard around, the hedge is white with flowers and as soft as a flannel."
        do: [clue in-flower]
      widen-gap:
        label: "Try a true, kind word on the soft place"
        like: ["talk to the hedge", "make a gap"]
        goal: mend
        roll: passion
        when: [tried ask-youngster]
        stake: "mental Feeling a fraud"
        success: "You tell {{ youngster }} what you honestly think of someone who has come here every night for a year. The stems sigh apart, just child-wide, and drop a sprig in your hand."
        do: [gain blossom, regard youngster +1: "you opened a gap"]
        failure: "You tell the hedge that it is a lovely hedge. It knows flattery when it hears it."
      save-henhouse:
        label: "Take the other end of the henhouse and heave"
        like: ["help her pull"]
        goal: protect
        roll: ardour
        tags: [animal]
        stake: "physical Pecked"
        success: "It comes out like a tooth, and you both sit down in the marrows. She laughs until she has to wipe her eyes. “I lost the recipe, you know. I've no idea about the raisins.”"
        do: [regard younger +2: "you saved the hens", expose younger you]
        failure: "The roof comes off in your hands, and you learn how many hens that was."
      proofread:
        label: "Offer to help her think of a really good comeback"
        like: ["read the letters", "look at the paper"]
        target: younger
        roll: cunning
        stake: "mental Out-insulted"
        settles: true
        success:
          truth letters: "She hands you the latest: “You old trowt.” You ask whether her sister, a spelling champion, has been ill. “Funny. She threw one of mine back once, and that said ‘trowt’ too. I never wrote that.”"
          else: "“No, I have to stick to what's down,” she says, and claps a hand to her mouth. The paper is headed WEEK 988, and has pauses marked for applause. It is stamped by the council."
        do: [clue west-side]
        failure: "She needs no help. She demonstrates on you."
      the-swing:
        label: "Ask who used to have the other seat on the swing"
        like: ["ask about her sister"]
        target: younger
        roll: empathy
        tags: [comfort]
        stake: "mental Sad"
        settles: true
        success:
          truth letters: "She shows you a letter, calling her a “trowt”. “And she sent back one of mine in disgust, and it had ‘trowt’ in, in my writing, nearly. I'd asked her to tea. Am I going daft?”"
          else: "“She's got a bad hip now,” says {{ younger }} fondly, “so I hear. So I'd guess.” She mops her face with the paper, and you read on the back: NOON SCRIPT, PROPERTY OF THE COUNCIL."
        do: [clue west-side]
        failure: "“Nobody. I liked a choice,” she says, and starts digging."

  both-bars:
    lead: "Hear what the town has to say at {{ inn }}"
    title: "A line down the middle"
    question: "When, exactly, does the hedge grow?"
    place: inn
    people: [mayor, pedlar, rival]
    text: "A chalk line divides {{ here }}, with Raisins to the left and Plains to the right. {{ pedlar }}, {{ pedlar.role }}, sells tea towels to both. {{ mayor }} is astride the line, being shown a very large saw by {{ rival }}, {{ rival.role }}."
    features: {"line, chalk": "Small green points are coming up along it.", saw: "It takes six people, and has a name.", "towels, tea towels": "I'VE BEEN CUT DEAD IN {{ words.town | upper }}.", "chart, doorpost": "The landlord notches the hedge's height on the doorpost, with the times."}
    pressure: "Somebody on the left says “currant”, meaningly. Benches scrape back on both sides, and the first bun is thrown."
    close:
      settled: "You leave with the figures in your head. Behind you someone has stepped over the line by accident, and is being given a drink."
      else: "By closing time there is a knee-high hedge down the middle of the room, with buns stuck on it."
    twists:
      - {id: trial-cut, move: threat-advances, when: [not won talk-down-saw, present rival], why: "Somebody has a saw and an audience.", text: "{{ rival }} nips out to give a small demonstration. There is a rasp, a rustle, and all the windows on one side go dark.", do: [clock +1]}
    actions:
      ask-woodcutter:
        label: "Ask the old woodcutter in the corner about the saw"
        like: ["talk to the locals"]
        success: "“I cut it once, when it was one stem,” he says. “Then I cut the two. Then the four.” He looks into his mug. “I was always a hard worker.”"
        do: [clue two-for-one]
      talk-down-saw:
        label: "Give {{ rival }} a better way to be the hero"
        like: ["stop the saw", "persuade my rival"]
        goal: sway
        target: rival
        roll: empathy
        stake: "mental Needled"
        success: "You observe that anyone can cut a thing, but only a rare person could guard that saw from these hotheads. {{ rival }} sits down on it, nobly."
        do: [regard rival +1: "you found a nobler job", fact saw-guarded: "{{ rival }} will keep the great saw out of use."]
        failure: "“You want it for yourself,” says {{ rival }}, and orders a second saw."
      stand-on-line:
        label: "Stand on the line and order both puddings, in one bowl"
        like: ["make peace", "eat both"]
        goal: sway
        roll: will
        stake: "physical Overfull"
        success: "You eat it to the end, in a horrified hush. Nothing happens to you. “I've always wondered what theirs was like,” a Plain whispers, and a spoon creeps over the chalk."
        do: [clock -1, regard mayor +1: "you ate both puddings"]
        failure: "Each side, determined to win, sends a bigger helping."
      read-doorpost:
        label: "Check the notches on the doorpost against the town's day"
        like: ["study the chart"]
        roll: cunning
        tags: [lore]
        stake: "mental Headache"
        settles: true
        success:
          truth letters: "The noon quarrel does nothing at all. The leaps come at ten past midnight, twice a week. Nobody is up then, says the landlord, but the go-between, whose lamp goes out at twelve."
          else: "One wet day the sisters shouted to empty seats, and it did not grow a hair. One day they both had colds, and the crowd cheered anyway, and it put on a yard."
        do: [clue when-it-grows]
        failure: "You arrive at a startling pattern, and are told that those are the landlord's children."
      ride-the-hedge:
        label: "Go and sit in the hedge, and feel for yourself when it moves"
        like: ["watch the hedge grow"]
        goal: reach
        roll: ardour
        tags: [climb]
        stake: "physical Punctured"
        settles: true
        success:
          truth letters: "It sleeps through the brawl at the inn. At midnight the last lamp goes out, over at the go-between's lodging, and a door clicks. Ten minutes later you are flung up six feet."
          else: "Somebody indoors does the sisters' voices, and it never stirs. Then both sides give a great, happy cheer, and you are flung up six feet."
        do: [clue when-it-grows]
        failure: "You sit down with great decision, and get up with more."

  into-the-thorns:
    tags: [confinement]
    lead: "Crawl into the hedge and find its root"
    title: "The first stem"
    question: "What lies at the bottom of it all?"
    place: heart
    mood: danger
    text: "A badger's run takes you in. The daylight goes green, then brown. All round you the branches mutter as they rub together, and it is always “well, she started it”. Ahead stands the first stem, behind a fence of thorns as close as a comb."
    features: {"run, path": "Somebody much bigger than a badger uses it regularly.", "spoon, branch": "A wooden spoon is held in a fork, high up, where it was thrown."}
    pressure: "The muttering has found out about you. It has started on something that a friend once said, and never took back, and the way behind is knitting shut."
    close:
      settled: "You back out the way that you came, with your hair full of twigs. The branches are still arguing about who let you in."
      else: "The hedge passes you from branch to branch and puts you out on top, where you have to wait for a ladder."
    twists:
      - {id: own-thorn, move: raise-stakes, why: "Everybody has a grudge to root in.", text: "A seed drops down your collar. Before you can reach it, it has sprouted, and so has a very clear memory of who got the credit that time.",
         debt: {title: "A grudge of your own has taken root", move: raise-stakes, do: [mental you: "Prickly"],
           text: "The seedling in your collar has been growing on the quiet. It puts a thorn in your neck now whenever anybody else is thanked.",
           avert: {label: "Own up, aloud, to your share of that old business", goal: mend, roll: passion, stake: "mental Sore about it",
             success: "It was about a third your fault. The seedling wilts, and comes out with the root on.",
             failure: "Going over it, you remember two more things that they did."}}}
    actions:
      read-label:
        label: "Reach through and turn the plant label over"
        like: ["read the label"]
        success: "It is the ordinary kind, from a nursery. “Grudgethorn. Any soil. Do not prune. To remove, say it to their face, and mean it.”"
        do: [clue plant-label]
      fetch-spoon:
        label: "Climb for the wooden spoon"
        like: ["get the spoon"]
        goal: get
        roll: ardour
        tags: [climb]
        stake: "physical Torn to ribbons"
        success: "You go up by way of the gate and the bandstand, and wrench it free. This is what was thrown, twenty years ago. Both sisters cut their teeth on it."
        do: [gain spoon]
        failure: "The branch waits until you are nearly there, and holds it higher."
      let-one-go:
        label: "Forgive somebody, out loud"
        like: ["let go of a grudge"]
        goal: mend
        roll: passion
        stake: "mental Resentful"
        success: "It is harder than the crawling. When you have got to the end of the name, the nearest branch stops muttering and, rather stiffly, flowers."
        do: [gain blossom]
        failure: "You are doing well until you get to “even though”, and that part goes on for some time."
      through-the-comb:
        label: "Press on through the thorns, an inch at a time"
        like: ["push through"]
        goal: reach
        roll: will
        tags: [endure]
        stake: "physical Scratched raw"
        settles: true
        success:
          truth letters: "The ground at the root is all little graves. You open one, and find a letter: “Dearest, forgive me.” There must be two thousand. Beside the newest is the print of a satchel, set down."
          else: "You fall through on to a rug. There are two armchairs here, a kettle and a cribbage board. The score is kept on the trunk, and goes back nineteen years; the elder is four games up."
        do: [clue at-the-root]
        failure: "The thorns all point inwards, until you turn round."
      follow-threads:
        label: "Find the way that the regular visitor takes"
        like: ["follow the tracks"]
        goal: reach
        roll: cunning
        tags: [track]
        stake: "mental Turned around"
        settles: true
        success:
          truth letters: "Wisps of darning wool mark a hidden gap. Beyond it are a trowel and a satchel strap, and the roots are drinking from heaps of opened letters. Every one that you turn over says sorry."
          else: "There are two ways, one marked by lavender wool and one by hen feathers. They meet at a snug little den, with two armchairs, where somebody has left a hand of cards and a note: “Your go, dear.”"
        do: [clue at-the-root]
        failure: "You track the visitor with great skill to a hole, where it turns out to be the badger after all."

  pudding-day:
    kind: finale
    title: "Twenty years to the day"
    question: "Can anything be said before the hedge closes?"
    place: hedge
    people: [mayor]
    mood: danger
    text: "On the anniversary the hedge goes mad. It has both cottages by the chimneys and is wringing them like cloths, with a sister at each upstairs window. Raisins and Plains are blaming each other through the leaves, and six volunteers are running up with an enormous saw."
    stages:
      - text: "The teeth are a foot from the main stem. One cut there would double the whole thing."
        actions:
          rival-guards:
            label: "Call on {{ rival }} to do as {{ rival.they }} promised"
            when: [knows saw-guarded]
            prepared: {knows saw-guarded: "your rival swore to guard it"}
            goal: protect
            roll: empathy
            stake: "mental Let down"
            success: "You call it loudly, so that there will be witnesses. {{ rival }} steps in front of the saw with folded arms, and is, to be fair, magnificent."
            failure: "{{ rival }} is so long choosing a spot with good light that they get three strokes in."
          show-doubling:
            label: "Snap one twig under their noses, and make them count"
            when: [knows thorn or knows two-for-one]
            prepared: {knows two-for-one: "you know what cutting does", knows thorn: "you know what cutting does"}
            goal: sway
            roll: cunning
            stake: "physical Whipped by a branch"
            success: "Two twigs. You snap those: four. You invite them to look at the trunk and carry on the sum. The saw is laid down as if it were asleep."
            failure: "The two new twigs take you by the nose, and the lesson is lost in the laughter. The saw bites."
          tackle-saw:
            label: "Jump on the middle of the saw"
            goal: protect
            roll: ardour
            stake: "physical Twanged"
            success: "It bends, sings a long wobbling note, and fires all six volunteers into the marrows."
            failure: "It bends, and fires you. From the air you see the hedge become two hedges."
          hug-trunk:
            label: "Wrap yourself round the stem, thorns and all"
            goal: protect
            roll: will
            tags: [protect]
            stake: "physical Full of thorns"
            success: "They ask you to move, and you ask them to think. It is prickly work, but you can keep it up for longer than they can hold a saw."
            failure: "They simply start higher up."
      - text: "The cottages are cracking. The sisters are ten feet apart, with ten feet of thorn between, and neither will be rescued first."
        people: [elder, younger]
        actions:
          blossom-door:
            label: "Walk into the hedge with the blossom held out"
            when: [holding blossom]
            prepared: {holding blossom: "the hedge gives way to it"}
            goal: reach
            roll: will
            stake: "physical Grazed"
            success: "The thorns shrink back into an arch. You fetch out one sister on each arm, exactly level."
            failure: "The petals last for nine feet of the ten. You all get out through the last one the hard way."
          raise-spoon:
            label: "Hold up their mother's spoon, and call them in to tea"
            when: [holding spoon]
            prepared: {holding spoon: "neither has ever disobeyed that spoon"}
            goal: sway
            roll: passion
            stake: "mental Foolish"
            success: "You bang it on a pail. Two elderly women come down two drainpipes, and stand before you showing their hands."
            failure: "“That's mine,” they both say. The walls have fallen in before they can be got down."
          each-for-other:
            label: "Tell each that the other is in danger and needs her"
            prepared: {knows still-fond: "you saw how they look for each other", likes elder or likes younger: "one of them trusts you"}
            goal: sway
            roll: empathy
            stake: "mental Shouted at from both sides"
            success: "It is perfectly true. Both windows empty. They meet at the bottom, each with a poker, each having come through a wall to save the other."
            failure: "Each orders you to see to the other, and will not stir until you have. In the end the floors decide it."
          plank-across:
            label: "Run a ladder through from window to window"
            goal: reach
            roll: cunning
            tags: [craft]
            stake: "physical Fell through a hedge"
            success: "If both get on together, you point out, nobody is first. They shuffle to the middle, and you lower it like a tray."
            failure: "The hedge takes the ladder and keeps it. The sisters come down later, with the thatch."
      - text: "The sisters stand face to face in the last patch of sky. {{ carrier }} is edging away with the satchel, and {{ mayor }} is signalling to the crowd. The thorns lean in to hear."
        people: [elder, younger, carrier, mayor]
        actions:
          empty-satchel:
            label: "Promise {{ carrier }} a place at the table, and ask for the real letters"
            like: ["talk to the go-between", "deliver the letters"]
            prepared: {"truth letters, knows feeder": "you know what became of the apologies"}
            goal: mend
            target: carrier
            roll: empathy
            tags: [comfort]
            stake: "mental Disheartened"
            success:
              truth letters: "You say that people can be wanted without being needed. {{ carrier }} takes out this week's two, unaltered, and delivers them, a yard each way. The sisters read them aloud together. They are the same letter."
              else: "{{ carrier }} willingly turns out the satchel. The letters are blank. The sisters look guiltily at the mayor, and someone in the crowd yells, “Go on, say raisins!”"
            failure: "“They'd have each other,” says {{ carrier }}, and bolts down the badger's run."
          end-the-show:
            label: "Turn to the crowd, and ask the town to let the sisters stop"
            like: ["talk to the mayor", "end the feud"]
            prepared: {"truth show, knows feeder": "you know whose quarrel it really is"}
            goal: sway
            target: mayor
            roll: passion
            stake: "mental Jeered"
            success:
              truth show: "You say that two old women have given up nineteen years of walking down the street together, as a present to this town. {{ mayor }} unpins both rosettes. “I asked them to. I'm sorry.” Rosettes begin to fall like leaves."
              else: "The town agrees at once, and throws down its rosettes. But the sisters are still glaring. “A trout,” says one. “You called me one,” says the other, and a satchel slips out of sight."
            failure: "“But what would we be?” someone calls, and the old chant starts up, for comfort."
          lead-out:
            label: "Give up on the quarrel, and get everyone out by the badger's run"
            goal: escape
            roll: will
            stake: "physical Worn to the knees"
            success: "You hold the gap open with your back while the whole town crawls through, in two separate queues."
            failure: "Nobody will go behind anybody from the other side. It takes until dark, and costs every hat in town."

twists:
  - {id: thorn-between, move: separate-them, when: [scene 2+, not finale, companion friend], why: "The hedge is quick to find a difference of opinion.", text: "“I did say,” remarks {{ friend }}, and that is all that it needs. Six feet of thorn come up between you, and there is nothing for it but to go round.", do: [leave friend]}
  - {id: pack-swallowed, move: lose-gear, when: [scene 2+, not finale], cast: {bit: [thing, loose]}, why: "The hedge keeps whatever it touches.", text: "A runner has been creeping up behind you. You turn in time to see {{ bit }} going away through the leaves, hand over hand.", do: [lose bit]}
  - {id: coach-party, move: block-the-way, when: [scene 2+, not finale], why: "The hedge has never been so popular.", text: "A party of sightseers is led in, with sandwiches. Their guide announces that you are the Doomed Peacemaker, and that they may follow you about until four.", do: [snag: "a party of sightseers"]}

endings:
  - {id: second-post, title: "The Second Post", grade: good, when: [truth letters, won empty-satchel], do: [flag hedge-down], text: "The hedge flowers from end to end, and comes down in a warm blizzard. The buried letters take all winter to read. There are three chairs at the table where it is done, and the one in the middle is made to do the voices.", loose_end: "Among the buried letters is one from somebody else entirely, twenty years overdue and marked URGENT."}
  - {id: last-performance, title: "Positively the Last Performance", grade: good, when: [truth show, won end-the-show], do: [flag hedge-down], text: "People turn and say things to neighbours whom they have enjoyed hating for years. The hedge sinks, blossoming, to about the height of a knee. The sisters step over it and walk down the high street arm in arm, very slowly, looking in all the shops.", loose_end: "Visitors have been taking cuttings home for years."}
  - {id: a-gate, title: "A Gate in It", grade: mixed, when: [truth show or tried empty-satchel, truth letters or tried end-the-show], text: "The hedge closes, and for a week the town lives in burrows. Then {{ culprit }} goes to the sisters privately, and says about half of it. That is enough for one gate, which sticks, but people are using it.", loose_end: "The other half of the confession has still to be made, and the gate is getting narrower."}
  - {id: two-towns, title: "East and West", grade: mixed, when: [wins 2+ or won lead-out], text: "Nobody is hurt, and the hedge stops at the parish boundary. They build two new villages, one on each side, each with its own pudding. Sometimes, in the evening, two old women can be seen standing close against the leaves.", loose_end: "The two new villages have both laid claim to the same well."}
  - {id: all-hedge, title: "The Maze", grade: bad, text: "By morning {{ words.town }} is a solid block of thorn, with a small green room for every person in it. Meals go in on poles. They all say that they prefer it, and you can hear them listening for each other.", loose_end: "The hedge has sent a runner along the road towards the next town."}
