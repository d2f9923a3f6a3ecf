title: A Race with the West Wind
system: eulab
pitch: "The wind has downed tools until somebody gives it a proper race, and the town has picked you."

truths:
  rematch:
    text: "The Wind raced the same runner every year for fifty years. This year she did not come, being lame and too proud to say so, and it thinks that it has been dropped. It wants her on the course, at any speed."
    cast: {culprit: champion}
  heir:
    text: "The Wind is old and has run out of puff. By the law of winds it can retire only when beaten, and its successor, a timid little draught, keeps losing on purpose for fear that the old one will vanish."
    cast: {culprit: breeze}

menace:
  name: "the great calm"
  question: "What does the West Wind really want from this race?"
  stakes: "No mill turns, no sail fills and no rain comes. If the race goes wrong, the Wind will leave for good."
  nature: "A vain, blustering old show-off, who would rather parch a country than admit to a feeling. It cannot be outrun, and winning is not the point."
  steps:
    - "The last of the flour is gone. People are taking turns to run round with the mill sails, and have ground enough for one scone."
    - "All the smoke and smells of the past fortnight are still exactly where they were left. You have to push through last week's kippers."
    - "The rain cloud that was due has been stuck on the horizon so long that it has rained itself out on a bare rock. The gardens are turning to paper."
    - "The birds have started walking. Word comes that the Wind has packed its leaves, and will leave after the race, whoever wins."
  omens:
    - "A dandelion clock lets go of its seeds, and they stay there."
    - "Every weathercock in sight has turned to look at the ground."
    - "You dream of running your hardest, and hearing the footsteps beside you stop."

people:
  wind:
    name: Old Westerly
    pronouns: it
    age: ageless
    role: "the West Wind"
    look: "A big, sprawling shape made of leaves, straw and other people's hats."
    manner: blunt
    want: "to be given a proper race"
    fear: "being felt sorry for"
    secret: {truth rematch: "waited at the starting post for three days", else: "had to sit down halfway across the sea"}
    at: heath
    talk:
      - says: "“I have had the roof off a cathedral,” says {{ wind }}. “What have you had the roof off?”"
      - {about: [race, calm, why, work], says: "“I am not sulking and I am not tired. I am waiting for some competition.”"}
      - about: [champion, runner, breeze]
        says: {truth rematch: "“Who? Oh, her. Is she still about? Did she say anything?”", else: "“The old girl sent a very civil note. It's the young that won't try.”"}
    epilogue:
      knows wind-content: "For the rest of your travels, whichever way you turn, the weather is somehow at your back."
      else: "Now and then a gust takes your hat, looks at it, and puts it back without interest."
  champion:
    pronouns: she
    age: adult
    role: "the old champion"
    look: "Seventy, and all string. She is always found sitting, with a rug over her knees."
    manner: blunt
    want: "to be remembered running"
    fear: "being seen with a stick"
    secret: {truth rematch: "hid behind the curtains on race day", else: "slowed down in the last three races, to keep the Wind company"}
    at: cottage
    talk:
      - says: "“You stand like a clothes horse,” says {{ champion }}. “Who taught you legs?”"
      - about: [race, wind, knee, rug]
        says: {truth rematch: "“I got bored of it, that's all. I could go out there now. I'm just comfortable.”", else: "“My knee went, and I wrote and told it so. It's not me that it's fretting over.”"}
    epilogue:
      knows wind-content, truth rematch: "{{ champion }} has a sail fitted to her wheelbarrow, and is becoming a danger to the public."
      else: "{{ champion }} leaves you her racing shoes, with a note about your elbows."
  breeze:
    name: Whiffle
    pronouns: it
    age: child
    role: "a very young draught"
    look: "About enough air to turn a page. It carries one feather, so that people can tell where it is."
    manner: nervous
    want: "to keep things just as they are"
    fear: "being big"
    secret: {truth heir: "lost six races on purpose", else: "was sent to peep through an old woman's keyhole every day"}
    at: windmill
    talk:
      - says: "“I do candles,” says {{ breeze }}. “And the backs of necks.”"
      - about: [race, wind, fast]
        says: {truth heir: "“Me? I'm ever so slow. That wasn't me, with the haystack.”", else: "“I'm not to say who I'm not to say anything about.”"}
    epilogue:
      knows wind-content, truth heir: "{{ breeze }} brings the autumn gales in on time, and still carries the feather."
      else: "{{ breeze }} follows you as far as the county boundary, keeping your porridge cool."
  miller:
    age: adult
    role: "the miller"
    look: "Unnaturally clean, after two weeks without flour. Keeps licking a finger and holding it up."
    manner: sly
    want: "to get the sails round by any means"
    fear: "the town going hungry"
    secret: "ordered a sack big enough to keep a wind in"
    at: windmill
    talk:
      - says: "“Was that a gust?” says {{ miller }}. “No. You sighed.”"
      - {about: [sack, plan, sewing], says: "“That? It's a tent. For a friend. It has a drawstring because he's shy.”"}
    epilogue:
      knows wind-content: "{{ miller }} cuts up the great sack for kites, and says good morning to the weather now."
      else: "{{ miller }} buys a donkey and a long pole, and means never to depend on the weather again."

places:
  heath:
    name: "the starting post"
    look: "A white post stands on a bare hill, with the whole course laid out below. Not one blade of grass is moving."
    tags: [outdoors, public]
    features: {"post, names": "Fifty years of results are cut in it. They all say WIND, and then the same name, second.", "grass, course": "It runs downhill, over the crossing, through the wilds and home."}
  cottage:
    name: "the champion's cottage"
    look: "Fifty silver cups, all for coming second, hold the door open and the geraniums up."
    tags: [indoors, private]
    features: {"cups, geraniums": "Each is engraved with how much she lost by.", "rug, chair": "Something long and wooden has been pushed underneath."}
  windmill:
    name: "the windmill"
    look: "The sails have stopped at ten to two. A spider has joined one of them to a tree."
    tags: [indoors, private]
    features: {"sails, spider": "It is an ambitious web, and looks like paying off.", "loft, ladder": "Something is turning over the chaff up there, very softly."}

things:
  shoes: {name: "the champion's racing shoes", look: "Thin as leaves. They know the course by themselves.", at: cottage}
  kite: {name: "the red kite", look: "Red, and patched, with a pocket in the tail.", at: wilds}

revelations:
  rules:
    question: "How can anyone race the wind?"
    text: "Nobody outruns the Wind. But it cannot bear to run alone, and will always drop back to anyone who talks to it."
    vision: "A hare, running backwards so as not to miss the end of a story."
  longing:
    question: "Whom does the Wind want at the finish?"
    text: {truth rematch: "The Wind wants {{ champion }}, who is hiding a lame leg and never told it why she stayed away.", else: "The Wind is worn out, and wants {{ breeze }} to beat it so that it can rest. The little one is afraid to."}
    vision: {truth rematch: "One set of footprints, and beside it, all the way, flattened grass.", else: "A great coat, held out to someone who will not put their arms in."}
clues:
  close-seconds: {reveals: rules, about: [champion, cottage], text: "The Wind can cross the country in a minute, yet it only ever beat the champion by a yard, and they talked all the way."}
  side-by-side: {reveals: rules, about: [crossing], text: "All along the course, the trees have grown bent at the height of someone keeping pace with a runner."}
  came-back: {reveals: rules, about: [wind, heath], text: "In mid-race, the Wind will turn round and come back to hear the end of a remark."}
  her-side:
    reveals: longing
    about: [champion, cottage]
    text: {truth rematch: "The champion walks with a stick now, and has let the Wind think that she was bored.", else: "The champion says that the Wind has been wheezing for three years, and talking about who comes next."}
  little-one:
    reveals: longing
    about: [breeze, windmill]
    text: {truth rematch: "The Wind sends the little draught to the champion's keyhole daily, to ask if she has mentioned it.", else: "The little draught can throw a haystack over a mill, and believes that a beaten wind dies."}
  its-bed:
    reveals: longing
    about: [wilds, wind]
    text: {truth rematch: "The Wind has kept all fifty of the champion's hats, and made a place for a fifty-first.", else: "The Wind has made itself a snug place to retire to, with a child-sized crown of leaves waiting by the door."}
  on-the-course:
    reveals: longing
    about: [crossing, pedlar]
    text: {truth rematch: "The Wind has been clearing every stone from the course, and slows at the champion's gate.", else: "The Wind has raced the little draught six times by night, and each time the draught stopped short of the line."}

scenes:
  the-challenge:
    kind: opening
    title: "Not a breath"
    question: "On what terms will the Wind race you?"
    place: heath
    people: [wind, miller, rival]
    text: "Nothing has blown in {{ words.land }} for two weeks. The reason is lying on a hill outside {{ words.town }} with its hands behind its head. “Not a puff,” says {{ wind }}, {{ wind.role }}, “until I get a proper race.” {{ rival }}, {{ rival.role }}, has just tried, and is being helped out of a tree by {{ miller }}, {{ miller.role }}."
    features: {tree: "It contains three earlier challengers.", "hats, leaves": "They rise and fall as it breathes, with a slight rattle."}
    pressure: "“Is that everyone?” The leaves begin to gather themselves up. “Then I'll try some other country.” {{ miller }}, {{ miller.role }}, looks round wildly, and pushes you in the small of the back."
    close:
      settled: "“At {{ words.festival }}, then, over the old course,” says the Wind. “Bring whom you like.” It says that last part twice, carelessly."
      else: "“One race, at {{ words.festival }}, and then I'm off,” says the Wind. It takes your hat as a deposit."
    twists:
      - {id: blown-to-tree, move: lose-time, when: [not succeeded], why: "The Wind has a place for people who annoy it.", text: "The Wind snorts. You have a brief, clear view of the whole district, and join the others in the tree. The ladder is not expected until evening.", do: [clock +1]}
    do: [tag you out-of-the-weather]
    actions:
      ask-losers:
        label: "Ask {{ rival }} how the race went"
        like: ["talk to my rival"]
        target: rival
        success: "“It was out of sight before I'd lifted a foot. So I said, ‘Well, of all the,’ and it came all the way back and said, ‘Of all the what?’ I should have thought of something.”"
        do: [clue came-back]
      read-post:
        label: "Work out the story from the names on the post"
        like: ["read the post"]
        roll: cunning
        tags: [lore]
        stake: "mental Puzzled"
        success: "One woman, {{ champion }}, came second for fifty years running. The margin is always one yard, in her prime and in her sixties alike, and each entry ends STILL TALKING. This year's line is blank."
        do: [clue close-seconds]
        failure: "You get so close to the carving that the Wind takes it for a crouch, and shouts, “Go!”"
      fan-the-faint:
        label: "Fan the onlookers who are wilting in the heat"
        like: ["help the crowd"]
        goal: mend
        roll: will
        tags: [heal]
        stake: "physical Heatstruck"
        success: "You work along the row with your coat until everyone has had a turn. The Wind watches sidelong. “More wrist,” it cannot help saying."
        do: [regard miller +1: "you fanned the whole row"]
        failure: "You revive three, and take the place of the fourth."
      boast:
        label: "Tell the Wind that you have met faster soup"
        like: ["challenge the wind", "boast"]
        goal: sway
        target: wind
        roll: ardour
        stake: "physical Bowled over"
        settles: true
        success: "There is a terrible pause. Then all the hats go up at once, and it laughs until it coughs. Nobody has been properly rude to it since last year."
        do: [regard wind +1: "you mentioned soup"]
        failure: "It shows you, briefly, how fast it is."
      ask-for-them:
        label: "Say that you will surely lose, but these people need bread, so you will run"
        like: ["accept the race", "plead"]
        goal: sway
        target: wind
        roll: passion
        stake: "mental Belittled"
        settles: true
        success: "The Wind rolls over and looks at you for the first time. “She said something like that,” it mutters, and lets one small gust go down to the mill, on account."
        do: [clock -1]
        failure: "“Bread,” says the Wind. “Nobody ever comes up here just to see me.”"

  training-day:
    lead: "Ask the old champion to train you"
    title: "Knees up"
    question: "Why did {{ champion }} not run this year?"
    place: cottage
    people: [champion]
    text: "{{ champion }}, {{ champion.role }}, coaches from a chair, through the open window, with a bag of dried peas for emphasis. She has had you round the water butt thirty times. The curtains on the side towards the hill are pinned shut."
    features: {"peas, bag": "She does not miss.", "curtains, keyhole": "The keyhole whistles faintly, in a dead calm.", shelf: "Her shoes are on the top one, where she need not see them."}
    pressure: "The kettle starts to scream in the back kitchen. She looks at it, and at you, and does not get up."
    close:
      settled: "“Same time tomorrow,” she says, and then, with her face turned away, “You might do.”"
      else: "The window comes down. One last pea arrives by way of the letter box."
    twists:
      - {id: overtrained, move: raise-stakes, why: "She trains you as she trained herself.", text: "“Again,” she says, “with the anvil.” You will be walking like a pair of compasses for days.", do: [physical you: "Stiff as a post"]}
    actions:
      read-cups:
        label: "Get your breath back among the cups"
        like: ["look at the cups", "ask how she did it"]
        success: "Every one says BY A YARD. “It can do the coast and back in a minute,” she says. “But I'd start telling it about my sister's lodger, and it had to stay and hear.”"
        do: [clue close-seconds]
      thirty-more:
        label: "Do thirty more laps without being told"
        like: ["train", "keep running"]
        goal: get
        roll: will
        tags: [endure]
        stake: "physical Shin splints"
        success: "Somewhere in the twenties the peas stop. When you come in, she has hooked the shoes off the shelf with the window pole. “They pull to the left at the crossing. Let them.”"
        do: [gain shoes, regard champion +1: "you did the extra laps"]
        failure: "You get so dizzy that the last few laps are of the inside of the water butt."
      fetch-barrow:
        label: "Mend her garden barrow, and line it with cushions"
        like: ["fix the wheelbarrow"]
        goal: mend
        roll: cunning
        tags: [craft]
        stake: "physical Pinched thumb"
        success: "You say that it is for carrying weights, and ask if she would mind being the weight. You do two laps. She says nothing, but she leans into the corners."
        do: [regard champion +2: "you asked her to be the weight"]
        failure: "“And who is that for?” she asks, in a voice that takes the wheel off again."
      see-to-kettle:
        label: "Make the tea as if you had noticed nothing, and wait"
        like: ["ask why she stopped", "get the kettle"]
        target: champion
        roll: empathy
        tags: [comfort]
        stake: "mental Sent packing"
        settles: true
        success:
          truth rematch: "Halfway down the cup she kicks a stick out from under the rug. “Since spring. I sent word that I was bored. It's only ever seen me fly, you see.”"
          else: "“The knee's no secret,” she says. “But I'll tell you one. I've been slowing down for it, three years. It whistles on the hills. And it will keep on about who's to have the round next.”"
        do: [clue her-side]
        failure: "You put the cup down very gently within her reach, and she sees the gentleness. “Out,” she says."
      race-you:
        label: "Shout “Race you to the gate!” and go"
        like: ["challenge her"]
        target: champion
        goal: sway
        roll: ardour
        stake: "mental Sorry that you did"
        settles: true
        success:
          truth rematch: "She is up before she can think, and you turn just in time to catch her. A stick clatters down. “Don't you tell it,” she gasps. “I said I was bored. Let it think so.”"
          else: "She beats you there, on a stick, by hooking your ankle. “And I could do that to the Wind, now. It's been wheezing three years. All it talks of is who'll come after.”"
        do: [clue her-side]
        failure: "You reach the gate alone. When you look back, she is gazing at her rug."

  walk-the-course:
    lead: "Walk the course as far as {{ crossing }}"
    title: "The halfway mark"
    question: "Who has been using the course at night?"
    place: crossing
    people: [pedlar]
    mood: quiet
    text: "The old course comes down to {{ here }} through an avenue of thorn trees. {{ pedlar }}, {{ pedlar.role }}, has been becalmed here for days and is doing well in fans. “You'll be the new legs,” {{ pedlar.they }} say{{ pedlar.s }}. “Something comes through here after dark, you know.”"
    features: {"avenue, thorn trees": "They all have the same kink.", "dust, track": "With no wind to smooth it, it has kept every mark.", fans: "Old playbills, pleated. Air is extra."}
    pressure: "The sun goes down like a hot coin. Far up the course, one leaf turns over, and then the next."
    close:
      settled: "You walk back under the stars, going over it. It has not been behaving like somebody who wants to win."
      else: "By morning, whatever it was has swept the track behind it, and you have a crick and a fan."
    twists:
      - {id: long-odds, move: draw-attention, when: [not succeeded, present pedlar], why: "The pedlar passes on what the pedlar sees.", text: "{{ pedlar }} watches you pick yourself up, and quietly changes a number on a slate. By nightfall the whole town knows that you are at a thousand to one.", do: [regard miller -1: "you were at a thousand to one"]}
    actions:
      kinked-trees:
        label: "Stand in the avenue and see where the trees bend"
        like: ["look at the trees"]
        success: "The kink is level with your ear, on one side only, for a mile. Fifty years of something have gone by here, at a jog, with its head bent down to listen."
        do: [clue side-by-side]
      find-line:
        label: "Hunt for the quickest way over"
        like: ["find a short cut"]
        roll: cunning
        tags: [track]
        stake: "physical Stubbed toe"
        success: "Well to the left of where anyone would think, there is a line of footholds, worn by one pair of feet. It would save a hundred yards."
        do: [fact left-line: "There is a quick way over the crossing, well to the left."]
        failure: "You find a way that is much quicker for the first half."
      shade-nap:
        label: "Lie in the shade and let {{ pedlar }} demonstrate a fan"
        like: ["rest"]
        goal: mend
        success: "You are a difficult customer, and need to try them all. It is the first moving air that you have felt in days, and it is like being forgiven."
        do: [recover you]
      run-behind:
        label: "Wait for dark, and chase whatever comes"
        like: ["follow it", "run after it"]
        goal: reach
        roll: ardour
        stake: "physical Winded"
        settles: true
        success:
          truth rematch: "It is the Wind, bent double, blowing every pebble off the track in case anyone should be coming. At one cottage gate it stops, and lifts the latch, and lets it down again."
          else: "It is the Wind, labouring, and a feather far out in front. An inch from the line the feather stops dead. “Oh dear, a stitch,” it pipes. “That's six times,” groans the Wind."
        do: [clue on-the-course]
        failure: "You chase a leaf for a mile, and it turns out to have a beetle under it."
      sit-with-pedlar:
        label: "Ask what it sounds like, the thing that comes at night"
        like: ["ask the pedlar"]
        target: pedlar
        roll: empathy
        stake: "mental Spooked"
        settles: true
        success:
          truth rematch: "“Like someone tidying for a visitor,” says {{ pedlar }}, having thought. “It picks every stone off the track. Then it goes and hangs about by the old champion's gate.”"
          else: "“Like teaching a child to ride,” says {{ pedlar }}, having thought. “A big wheeze, saying ‘Go on, go on.’ And a little one, that gets nearly to the line and stops. Six nights now.”"
        do: [clue on-the-course]
        failure: "{{ pedlar }} does the noise, with a blanket and a lantern under the chin. You learn nothing and sleep badly."

  the-big-sack:
    lead: "Find out what is being sewn at the windmill"
    title: "Ninety yards of canvas"
    question: "What does the little draught know?"
    place: windmill
    people: [miller, breeze]
    text: "{{ miller }} is sitting on an enormous sack, trying to look as if it were smaller. On the table is a pickle jar, with a feather going round and round inside. “Bait,” admits the miller. The jar says that it is {{ breeze }}, {{ breeze.role }}, and would like to go home."
    features: {"sack, canvas": "Double-stitched, with a drawstring like a ship's cable.", "jar, feather": {truth heir: "The glass is bulging, though the prisoner is trying hard not to lean on it.", else: "It can barely mist the glass."}, haystack: {truth heir: "There is one on the roof.", else: "Out in the yard, going nowhere."}}
    pressure: "The feather is going round more slowly. A draught that is kept still for long enough is only air."
    close:
      settled: "Something cool winds once round your neck, like a cat, and is gone under the door."
      else: "The jar rolls off the table and breaks by itself. The feather shoots away without a word, and {{ miller }} goes back to sewing."
    twists:
      - {id: in-the-sack, move: block-the-way, when: [not succeeded], why: "The trap has a hair trigger.", text: "You step back on to a cord. It is a very well-made sack, and you are able to admire the stitching from inside for some time. You never do get all the drawstring off.", do: [snag: "ten feet of knotted drawstring"]}
    actions:
      ask-jar:
        label: "Ask the jar for any tips on racing"
        like: ["talk to the draught"]
        target: breeze
        success: "“Start a story and don't finish it,” says the jar. “It can't stand that. It came back from the middle of the sea once, because a man said, ‘You'll never guess what.’”"
        do: [clue came-back]
      talk-miller-round:
        label: "Ask {{ miller }} who has been coming to the door for flour"
        like: ["persuade the miller", "talk about the sack"]
        goal: sway
        target: miller
        roll: empathy
        stake: "mental Argued into a corner"
        success: "“The Dobbs twins. They bring their own cup.” The needle stops. You ask how much grinding a wind would do, that had been kept in a bag. “I know,” says {{ miller }}. “I had to be doing something.”"
        do: [regard miller +2: "you asked about the twins"]
        failure: "“Have you a better plan?” You say that you are going to run quite fast. The sewing speeds up."
      turn-by-hand:
        label: "Tread the sails round yourself, for one bag of flour"
        like: ["turn the mill"]
        goal: mend
        roll: will
        tags: [climb, endure]
        stake: "physical Jelly legs"
        success: "You climb the same sail for three hours, like a mouse in a wheel. There is bread that night for everyone under twelve."
        do: [clock -1]
        failure: "It goes well until you stop at the top for a rest, and the sail does not."
      swap-jars:
        label: "Swap the jar for one with an ordinary feather in it"
        like: ["free the draught", "steal the jar"]
        goal: protect
        target: breeze
        roll: cunning
        tags: [sneak]
        stake: "physical Cut on a pickle jar"
        settles: true
        success:
          truth rematch: "Behind the mill you unscrew the lid. “I'm late for the keyhole!” it squeaks. “I have to go every day and hear if the running lady's said anything about Grandwind. She never has. I have to say it nicely.”"
          else: "Behind the mill you unscrew the lid, and its sigh of relief puts a cart in the pond. “You didn't see that. If I'm fast I'll win, and when a wind's beaten it stops. It stops, doesn't it? For ever?”"
        do: [clue little-one, regard breeze +2: "you opened the jar"]
        failure: "You make the swap so smoothly that you do it twice."
      take-its-place:
        label: "Offer to be the bait yourself, if the little one goes free"
        like: ["plead for the draught", "open the jar"]
        goal: protect
        target: miller
        roll: passion
        stake: "mental Refused"
        settles: true
        success:
          truth rematch: "{{ miller }} goes red, and opens the jar. “It wouldn't have come for me anyway,” the draught confides. “It only wants the running lady. I'm sent to her keyhole every day, to hear if she's mentioned it.”"
          else: "{{ miller }} goes red, and opens the jar. The draught's thank-you blows the door off. “Don't tell Grandwind I can do that. I'd have to win, and beaten winds die. Nobody's said so. I worked it out.”"
        do: [clue little-one, regard breeze +2: "you offered to take its place"]
        failure: "“You wouldn't fit,” says {{ miller }}, who has considered it."

  where-it-sleeps:
    lead: "Follow the trail of lost hats into {{ wilds }}"
    title: "Where things blow to"
    question: "What does the Wind keep at home?"
    place: wilds
    mood: danger
    text: "Everything that ever blew away has ended up in one corner of {{ here }}. You wade through umbrellas to a tower of washing, tickets and thatch, as tall as a church. There is a doorway near the top. The owner's old whirlwind is asleep at the foot, on a chain."
    features: {"whirlwind, chain": "Grey round the muzzle. It turns round and round, even lying down.", "tower, washing, umbrellas": "You recognise a sock.", "kite, string": "A red kite is caught halfway up."}
    pressure:
      knows whirlwind-friend: "The whirlwind has begun to wag. The whole tower sways in time, and will not be fit to climb for much longer."
      else: "The whirlwind lifts its head and sniffs. Small objects begin to circle your ankles."
    close:
      settled: "You put everything back as it was. The Wind would not like to know that anyone had seen."
      knows whirlwind-friend: "The door stays out of reach. The whirlwind follows you to the end of its chain, and drops an umbrella at your feet to be thrown."
      else: "The whirlwind sees you off the premises, and a good way into the next parish."
    twists:
      - {id: added-to-hoard, move: lose-gear, cast: {bit: [thing, loose]}, why: "Anything loose here counts as blown away.", text: "An eddy goes through your pack like a customs officer. When you next see {{ bit }}, it is sixty feet up and part of the wall.", do: [lose bit]}
    actions:
      read-scraps:
        label: "Read the scraps of paper that the walls are made of"
        like: ["look at the papers"]
        success: "They are last pages, hundreds of them, torn from books left out on lawns. Pinned among them is a race report: “The Wind, leading by nine miles, returned to ask what the bishop said next.”"
        do: [clue came-back]
      scratch-whirlwind:
        label: "Find the place where a whirlwind likes to be scratched"
        like: ["calm the whirlwind", "pet it"]
        goal: sway
        roll: empathy
        tags: [animal]
        stake: "physical Spun"
        success: "It is in the eye, where it is calm. The poor thing has not been walked for a fortnight. It rolls over, scattering leaves, and will know your whistle again."
        do: [fact whirlwind-friend: "The Wind's old whirlwind will come to your whistle."]
        failure: "It is not there. You go round about two hundred times while it explains this."
      free-kite:
        label: "Work the red kite loose without tearing it"
        like: ["get the kite"]
        goal: get
        roll: cunning
        tags: [craft]
        stake: "physical String burn"
        success: "You follow the string through a dozen shirts. It is a big, strong kite, and would pull a person along nicely behind anything that happened to be blowing."
        do: [gain kite]
        failure: "You pull the wrong string, and are buried in a century of other people's smalls."
      ride-whirlwind:
        label: "Step into the whirlwind and let it throw you at the door"
        like: ["jump in", "fly up"]
        goal: reach
        roll: ardour
        stake: "physical Sick and giddy"
        settles: true
        success:
          truth rematch: "You land in a room swept bare, but for a row of pegs. Fifty running caps hang there, one snatched each year, each with its date. A fifty-first peg has been put up, and dusted."
          else: "You land in a hammock. There are slippers, and a seed catalogue, and a sign saying DUNBLOWIN. By the door, wrapped up ready, is a crown of leaves in a very small size."
        do: [clue its-bed]
        failure: "Its aim is not what it was."
      climb-washing:
        label: "Climb the washing, sheet by sheet"
        like: ["climb the tower"]
        goal: reach
        roll: will
        tags: [climb]
        stake: "physical Wrung out"
        settles: true
        success:
          truth rematch: "All the rest is a jumble, but the top room is a museum. Fifty of the champion's caps are set out in order. At the end is a cushion, with nothing on it but this year's date."
          else: "The top room is all packed up. A note says, “Retire to small valley. Ruffle pond. Have the child to visit.” On it, as a paperweight, sits a tiny crown of leaves."
        do: [clue its-bed]
        failure: "You trust a nightshirt."

  race-day:
    kind: finale
    title: "Under starter's orders"
    question: "How will the race end?"
    place: heath
    people: [wind, breeze]
    mood: danger
    text: "The whole parched country lines the course. {{ wind }} crouches at the post with all its hats on, and {{ breeze }}, {{ breeze.role }}, has been entered to make up the numbers. {{ miller }} drops a handkerchief. It falls straight down, and you are off."
    stages:
      - text: "The first leg is downhill to {{ crossing }}. The Wind is there already, and dwindling. If it finishes alone, it will just keep going."
        actions:
          never-guess:
            label: "Call after it, “You'll never guess what I heard!”"
            when: [knows rules or knows came-back]
            prepared: {knows rules: "it cannot resist a story", knows came-back: "it came back for less"}
            goal: sway
            target: wind
            roll: cunning
            stake: "physical No breath left"
            success: "The dot stops. A moment later there is a large presence at your ear, jogging. “What?” it says. You begin a long way back, with the lodger's aunt."
            failure: "It comes back, and you are too puffed to think what you heard. It circles you in disgust while you flounder on."
          fly-kite:
            label: "Throw the kite into its wake, and hold on"
            when: [holding kite]
            prepared: {holding kite: "it will tow you itself"}
            goal: reach
            tags: [endure]
            roll: ardour
            stake: "physical Dragged"
            success: "The string cracks taut. You take the hill in strides of forty feet, and the crossing in none."
            failure: "You go the first mile very fast, on your front."
          run-flat-out:
            label: "Run as you have never run"
            prepared: {holding shoes: "the shoes know the way", knows left-line: "you know the quick way over"}
            goal: reach
            roll: ardour
            stake: "physical Stitch"
            success: "Your legs go by themselves, bearing left, and you are over before you have thought how. The Wind glances back, and eases off, interested."
            failure: "You run so well that you miss the turn. The Wind has to be asked to wait."
          own-pace:
            label: "Settle to a steady trot, and refuse to look worried"
            goal: reach
            roll: will
            tags: [endure]
            stake: "mental Left behind"
            success: "It cannot bear not knowing what you are so calm about. By the crossing it has come back twice to look at you."
            failure: "It is a lonely way to travel. Some of the spectators walk along with you, and then on ahead."
      - text: "In {{ wilds }}, ninety yards of canvas spring up across the track. Some hungry townsfolk have set a trap. The Wind goes in with a boom, and the bag starts to roll towards the crowd."
        people: [wind, breeze, miller]
        actions:
          miller-cord:
            label: "Shout to {{ miller }} to pull the seam"
            when: [likes miller]
            prepared: {likes miller: "the miller is ashamed of that sack"}
            goal: protect
            target: miller
            roll: empathy
            stake: "physical Flattened"
            success: "{{ miller }} looks at the plunging sack, and at you, and pulls one thread. The sack falls open from end to end."
            failure: "{{ miller }} dithers for a second too long, and it bursts by itself, taking the tea tent with it."
          whistle-up:
            label: "Whistle for the old whirlwind"
            when: [knows whirlwind-friend]
            prepared: {knows whirlwind-friend: "it knows your whistle"}
            goal: protect
            roll: cunning
            tags: [animal]
            stake: "physical Knocked spinning"
            success: "It comes bounding over the skyline, trailing its chain, and shakes the sack to rags like a slipper."
            failure: "It is overjoyed to see you, and only you. The Wind has to chew its own way out."
          give-up-lead:
            label: "Give up your lead, and go back to undo the knot"
            goal: protect
            roll: passion
            tags: [protect]
            stake: "physical Broken nails"
            success: "The finish is in plain sight, and you turn your back on it. The Wind pours out, wheezing. “You'd have won,” it says, and does not understand, and stays beside you."
            failure: "The knot was tied by frightened people. It bursts before you can loosen it, and the Wind comes out thinking that you tied it."
          head-it-off:
            label: "Get in front of the sack and dig in your heels"
            goal: protect
            roll: will
            stake: "physical Rolled flat"
            success: "It is like stopping a fat cloud. It comes to rest against the front row's knees, and the drawstring pops."
            failure: "It goes over you, softly and for a long time, and splits on a gatepost."
      - text: "The last furlong passes the gate of {{ champion }}, who ran this race for fifty years. The Wind has slowed almost to nothing, and the little draught is hanging back behind you both. The tape is there for the taking."
        people: [wind, breeze, champion]
        actions:
          fetch-champion:
            label: "Turn in at the gate, and bring {{ champion }} to the finish in a barrow"
            like: ["fetch the champion", "carry her"]
            prepared: {"truth rematch, knows longing": "you know whom it is waiting for"}
            goal: mend
            target: champion
            roll: passion
            stake: "mental Crestfallen"
            success:
              truth rematch: "You tell her that it never came for the running. She comes out with the stick across her knees, chin up. “I've gone slow,” she says. “I can do slow,” says the Wind. “What happened about the lodger?”"
              else: "She comes gladly, and the Wind tips her all its hats. But it is looking over its shoulder, at a feather. “Wrong runner, you noodle,” says {{ champion }}."
            failure: "You knock, and plead, and knock. The curtain moves a little, and is pinned again."
          cheer-breeze:
            label: "Drop back, and tell {{ breeze }} that it is safe to win"
            like: ["encourage the draught", "let whiffle win"]
            prepared: {"truth heir, knows longing": "you know what the little one fears"}
            goal: sway
            target: breeze
            roll: empathy
            tags: [comfort]
            stake: "mental Deflated"
            success:
              truth heir: "You say that beaten winds only go and live in valleys, and get visited. “Is that true?” “Of course it's true!” gasps the Wind. “Is that what all this was?” The feather quivers, and there is a bang."
              else: "It tries its very hardest, and overtakes a snail. The Wind has not noticed. It has stopped at the cottage gate, with one leaf on the latch."
            failure: "“You don't know that,” whispers {{ breeze }}, and hides in your sleeve."
          take-the-tape:
            label: "Put your head down and win"
            goal: reach
            roll: ardour
            stake: "physical Pulled hamstring"
            success: "The tape breaks across your chest. You have beaten the West Wind, which was looking the other way."
            failure: "Your legs, which have been very good about everything, stop. The Wind drifts over the line without noticing."

twists:
  - {id: stale-air, move: weather-turns, when: [scene 2+, not finale], why: "Nothing has been aired for a fortnight.", text: "You walk into a patch of air that has been breathed by everybody already, including some goats. It comes along with you.", do: [snag: "a cloud of used air"]}
  - {id: east-wind-offers, move: threat-advances, when: [scene 2+, not finale], why: "There is a vacancy.", text: "A thin, cold draught slides by, taking measurements. The East Wind has heard that the position may be coming free, and the puddles freeze where it has been.",
     debt: {title: "The East Wind is after the job", move: weather-turns, do: [clock +2],
       text: "The East Wind comes for a trial afternoon. It blackens the beans, finds the gap in your collar, and tells the West Wind that nobody has missed it.",
       avert: {label: "Tell the cold draught, firmly, that the position is filled", goal: sway, roll: will, stake: "physical Chilblains",
         success: "You keep your teeth from chattering to the end of the sentence. It rolls up its tape measure and goes to try somewhere with fewer opinions.",
         failure: "You get as far as “f-f-f”."}}}
  - {id: grounded-geese, move: someone-needs-help, when: [scene 2+, not finale], why: "Nothing can fly far in this.", text: "A flock of wild geese comes trudging up, footsore, on its way south. They have decided that you look like someone who knows the road.", do: [snag: "a following of footsore geese"]}

endings:
  - {id: by-a-yard, title: "By a Yard", grade: good, when: [truth rematch, won fetch-champion], do: [untag you out-of-the-weather, flag wind-content], text: "The last furlong takes an hour and a half, with you pushing, and the Wind wins by a yard. Then it goes up with a whoop, and every sail in {{ words.land }} fills at once. It rains that night, and her cap is found to be missing.", loose_end: "The other three winds have heard about this, and each would like a runner of its own."}
  - {id: new-wind, title: "A Fresh Wind", grade: good, when: [truth heir, won cheer-breeze], do: [untag you out-of-the-weather, flag wind-content], text: "The tape is found later in another county. A brand-new West Wind comes back for its crown, towing the rain, and sets the mill humming. The old one settles over a duck pond near by, where it tells the ducks about the cathedral.", loose_end: "The young West Wind has never been told about the North Wind, who is due in a month."}
  - {id: light-airs, title: "Light Airs", grade: mixed, when: [truth heir or tried fetch-champion, truth rematch or tried cheer-breeze], do: [untag you out-of-the-weather], text: "Nobody crosses the line. But the Wind saw whom you went to, and it stays, blowing just enough for half a loaf. It is waiting for {{ culprit }}, who has lately been seen near the course, thinking.", loose_end: "The race has never been finished, and you are still entered in it."}
  - {id: fair-and-square, title: "Fair and Square", grade: mixed, when: [wins 2+ or won take-the-tape], do: [untag you out-of-the-weather], text: "The Wind admits that it was a race, and goes back to work. The mills turn and the rain comes, on the dot. It never plays with the washing now, or takes a hat, and at night it makes a sound in the chimneys that keeps people awake.", loose_end: "The West Wind's sighing is wearing a hole in the hill."}
  - {id: gone-west, title: "Gone West", grade: bad, do: [untag you out-of-the-weather], text: "The Wind goes over the line, and the hill, and the horizon. Hats rain down for a while. The East Wind takes on the district, and the bread comes back, but nobody in {{ words.town }} sits out of doors any more.", loose_end: "Sailors report a patch of ocean where an old wind goes round and round by itself."}
