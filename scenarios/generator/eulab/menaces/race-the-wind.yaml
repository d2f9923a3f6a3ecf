title: A Race with the West Wind
system: eulab
pitch: "The wind has downed tools until somebody gives it a proper race, and the town has picked you."

truths:
  rematch:
    text: "The Wind raced the same runner every year for fifty years. This year she did not come, being lame and too proud to say so, and it thinks that she no longer likes it. It wants her on the course, at any speed."
    cast: {culprit: champion}
  heir:
    text: "The Wind is old and has run out of puff. By the law of winds it can retire only when another wind beats it, and the timid little draught who should take over keeps losing on purpose for fear that the old one will vanish."
    cast: {culprit: breeze}

menace:
  name: "the great calm"
  question: "What does the West Wind really want from this race?"
  stakes: "No mill turns, no sail fills and no rain comes. If the race goes wrong, the Wind will leave for good."
  nature: "A vain, blustering old show-off, who would rather parch a country than admit to a feeling. It cannot be outrun, and winning is not the point."
  steps:
    - "The last of the flour is gone. People are taking turns to run round with the mill sails, and have ground enough for one scone."
    - "All the smoke and smells of the past fortnight are still exactly where they were left. You have to push through the smell of last week's kippers."
    - "The rain cloud that was due has been stuck on the horizon so long that it has rained itself out on a bare rock. The gardens are drying up."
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
      knows wind-gone: "Years later, in another country, a gust stops to look you over. It remembers the race, and blows on."
      knows said-soup, writes-home you: "Now and then, when you stop to eat, a gust comes from a long way off and blows on your soup. The Wind has not forgotten being told that soup runs faster."
      else: "Now and then a gust stops to look you over, remembers the race, and blows on."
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
      holding shoes: "{{ champion }} sends word that you may keep the racing shoes, since you have stretched them."
      played training-day: "{{ champion }} sends you a bag of dried peas, to throw at yourself when you slow down."
      else: "{{ champion }} sends you a postcard. It says that you run like a duck, but a game one."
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
      knows wind-content, knows broke-sail: "{{ miller }} patches the sail that you fell through with a piece of the great sack, and says good morning to the weather now."
      knows wind-content: "{{ miller }} cuts up what is left of the great sack for kites, and says good morning to the weather now."
      else: "{{ miller }} buys a donkey to turn the mill, and means never to depend on the weather again."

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
    text:
      knows close-seconds or knows side-by-side: "Nobody outruns the Wind. But it likes company, and will drop back to run beside anyone who talks to it."
      else: "Nobody outruns the Wind. But it will always drop back to hear what a runner has to say."
    vision: "A hare, running backwards so as not to miss the end of a story."
  longing:
    question: "Whom does the Wind want at the finish?"
    text:
      truth rematch, knows her-side: "The Wind wants {{ champion }}, its old racing partner. It must miss her, and it does not know why she stayed away."
      truth rematch: "The Wind wants {{ champion }}, its old racing partner. It misses her."
      knows little-one, knows her-side or knows its-bed: "The Wind is worn out, and wants {{ breeze }} to beat it so that it can rest. The little one is afraid to."
      knows little-one or knows on-the-course: "The Wind wants to be beaten by {{ breeze }}, a very young draught. But the little one is afraid to win."
      knows its-bed: "The Wind is worn out. It wants {{ breeze }}, the little draught, to win the race and take over."
      else: "The Wind is worn out, and must be hoping for a younger wind to beat it and take over."
    vision: {truth rematch: "One set of footprints, and beside it, all the way, flattened grass.", else: "A great coat, held out to someone who will not put their arms in."}
clues:
  close-seconds: {reveals: rules, about: [champion, cottage], text: "The Wind can cross the country in a minute, yet it only ever beat the champion by a yard, and they talked all the way."}
  side-by-side: {reveals: rules, about: [crossing], text: "The bent trees along the course show that the Wind always jogged beside its runner, listening."}
  came-back: {reveals: rules, about: [wind, heath], text: "In mid-race, the Wind will turn round and come back to hear the end of a remark."}
  her-side:
    reveals: longing
    about: [champion, cottage]
    text: {truth rematch: "The champion walks with a stick now, and has let the Wind think that she was bored of racing.", else: "The champion says that the Wind has been wheezing for three years, and talking about who comes next."}
  little-one:
    reveals: longing
    about: [breeze, windmill]
    text: {truth rematch: "The Wind sends the little draught to the champion's keyhole daily, to hear whether she ever talks about the Wind.", else: "The little draught is far stronger than it lets on, and believes that a beaten wind dies."}
  its-bed:
    reveals: longing
    about: [wilds, wind]
    text: {truth rematch: "The Wind has kept all fifty of the champion's running caps, and made a place for a fifty-first.", else: "The Wind is all ready to retire, and has a tiny crown waiting at home for the little draught who will take over."}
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
    text: "No wind has blown in {{ words.land }} for two weeks, so no rain comes and no mill turns. {{ wind }}, {{ wind.role }}, lies sulking outside {{ words.town }}, looking like a great heap of leaves and stolen hats. The old champion, who races it every year, has not come. “Not a puff,” says the Wind, “until I get a proper race.” {{ rival }}, {{ rival.role }}, has just tried, and is being helped out of a tree by {{ miller }}, {{ miller.role }}."
    features: {tree: "It contains three earlier challengers.", "hats, leaves": "They rise and fall as it breathes, with a slight rattle."}
    pressure: "“Will nobody else race me?” The Wind starts to get up. “Then I'll try some other country.” {{ miller }}, {{ miller.role }}, looks round wildly, and pushes you forward."
    close:
      settled: "“We race at {{ words.festival }}, then,” says the Wind. “Bring anyone you like. Anyone at all.” It seems to be hoping for somebody."
      else: "“One race, at {{ words.festival }}, and then I'm off,” says the Wind. It takes your hat, to make sure that you come."
    twists:
      - {id: blown-to-tree, move: lose-time, when: [not succeeded], why: "The Wind has a place for people who annoy it.", text: "The Wind snorts at this performance. You have a brief, clear view of the whole district, and land at the top of the tree. It takes an hour to climb down.", do: [clock +1]}
    do: [tag you out-of-the-weather]
    actions:
      ask-losers:
        label: "Ask {{ rival }} how the race went"
        like: ["talk to my rival"]
        target: rival
        success: "“It was out of sight before I'd lifted a foot. So I said, ‘Do you know what?’ And it came all the way back, just to ask, ‘What?’ It can't bear to miss anything.”"
        do: [clue came-back]
      read-post:
        label: "Read the old race results carved on the starting post"
        like: ["read the post"]
        roll: cunning
        tags: [lore]
        stake: "mental Puzzled"
        success: "{{ champion }}, {{ champion.role }}, came second for fifty years running. The Wind could have won by miles, but always won by one yard, and each entry ends STILL TALKING. This year's line is blank."
        do: [clue close-seconds]
        failure: "You crouch down to read. The Wind thinks that you are ready to race, and shouts, “Go!”"
        after:
          failure:
            move: misunderstanding
            why: "The Wind thought that the race had begun."
            text: "It is over the horizon and back before it sees that you have not moved. “False start,” it says. “On the day, you'll begin ten yards back.”"
            do: [fact false-start: "You must start the race ten yards behind the Wind."]
          setback:
            move: offend-someone
            why: "You read it aloud, with the Wind lying there."
            text: "You have been reading aloud. At “blank”, every leaf on the Wind goes stiff. “That's private,” it snaps."
            do: [regard wind -1: "you read out the blank line in front of everyone"]
          opportunity:
            move: gain-edge
            why: "Somebody has left advice on the post."
            text:
              succeeded: "Lower down, the champion has scratched some advice for whoever comes after her: SHORT STEPS. BREATHE OUT ON THE LEFT FOOT."
              else: "Jumping at the shout, you land behind the post, where an old runner has scratched some advice: SHORT STEPS. BREATHE OUT ON THE LEFT FOOT."
            do: [fact short-steps: "The way to last the course is short steps, breathing out on the left foot."]
      fan-the-faint:
        label: "Fan the onlookers who are wilting in the heat"
        like: ["help the crowd"]
        goal: mend
        roll: will
        tags: [heal]
        stake: "physical Heatstruck"
        success: "You flap your coat at them until everyone has had a turn. The Wind watches sidelong. “More wrist,” it cannot help saying."
        do: [regard miller +1: "you fanned the fainting onlookers"]
        failure: "You revive three of them, and then the heat gets to you too, and you faint across the fourth."
        after:
          failure:
            - move: owe-a-favour
              why: "It takes a lot of water to bring you round."
              text: "{{ miller }} brings you round with the onlookers' only bucket of water. They watch it soak into the hill. “Somebody will have to fetch another,” says {{ miller }}."
              debt:
                title: "You owe the town a bucket of water"
                move: offend-someone
                text: "The onlookers never got back the water that was poured over you. It has had to come out of {{ miller }}'s own barrel, and everyone has been told so."
                do: [regard miller -1: "you never replaced the bucket of water"]
                avert:
                  label: "Fill a bucket, and send it up to the people on the hill"
                  goal: mend
                  roll: will
                  when: [not mood danger, not at heath]
                  stake: "physical Aching arms"
                  success: "You find a pump with something left in it, and work the handle until the bucket is full. A passing carter takes it up, with your name on."
                  failure: "The only pump that you can find coughs up a cupful of rust."
            - move: lose-time
              why: "Now you are the one who needs looking after."
              text: "The three whom you revived have to fan you, and they faint again doing it. It is an hour before everybody is upright at once."
              do: [clock +1]
          setback:
            move: misunderstanding
            why: "It is the first breeze that they have felt in a fortnight."
            text: "“Who needs the Wind?” says a grateful old man, much too loudly. The Wind hears him, and it is you that it glares at."
            do: [regard wind -1: "you set up as a rival wind"]
          opportunity:
            move: gain-ally
            why: "The crowd will not forget who thought of them."
            text:
              succeeded: "The onlookers ask how to spell your name. They are going to paint it on a bedsheet, and hold it up on race day."
              else: "You come round in the shade of six aprons. Nobody else had even tried to help them, the onlookers say, and on race day they will be shouting for you."
            do: [fact crowd-backs-you: "The onlookers will be cheering for you on race day."]
      boast:
        label: "Challenge the Wind: say that you have seen soup run faster"
        like: ["challenge the wind", "boast"]
        goal: sway
        target: wind
        roll: ardour
        stake: "physical Bowled over"
        settles: true
        success: "There is a terrible pause. Then the Wind throws up all its hats, and laughs until it coughs. Only the old champion ever dared to cheek it."
        do: [regard wind +1: "you made it laugh by being rude to it"]
        failure: "The Wind does not laugh. It goes once round the hill to show you how fast it is, and knocks you head over heels in passing."
        after:
          failure:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "It went through your pockets on the way past."
              text: "When you have stopped rolling, {{ bit }} is a speck in the sky, heading for the coast. “Can soup do that?” asks the Wind."
              do: [lose bit, flag said-soup]
            - move: draw-attention
              why: "The whole hill was in the way."
              text: "The blast also puts {{ rival }} back up the tree. “Thank you so much,” says {{ rival }}, from a higher branch than before."
              do: [regard rival -1: "you got {{ rival.them }} blown back up the tree", flag said-soup]
          setback:
            move: raise-stakes
            why: "A laughing wind is not a careful one."
            text: "The laugh takes the lids off the onlookers' baskets, and the last loaf in {{ words.town }} goes bowling down the hill. {{ miller }} had been making it last."
            do: [regard miller -1: "you lost the town its last loaf with a joke", flag said-soup]
          opportunity:
            move: gain-ally
            why: "Nobody else has dared to cheek it."
            text:
              succeeded: "“Soup,” says {{ rival }}, with respect. “I wish I'd said that.” {{ rival.they }} pick{{ rival.s }} a twig out of {{ rival.their }} collar, and shake{{ rival.s }} your hand."
              else: "{{ rival }} helps you out of a gorse bush. “You went further than I did,” {{ rival.they }} say{{ rival.s }}, “and you got a whole insult out first.”"
            do: [regard rival +1: "you stood up to the Wind", flag said-soup]
      ask-for-them:
        label: "Say that you will surely lose, but these people need their bread, so you will run"
        like: ["accept the race", "plead"]
        goal: sway
        target: wind
        roll: passion
        stake: "mental Belittled"
        settles: true
        success: "The Wind rolls over and looks at you for the first time. “My old runner said something like that,” it mutters, and lets one small gust go down to the mill, to be going on with."
        do: [clock -1]
        failure: "“Bread,” says the Wind. “Nobody ever comes up here just to see me.”"
        after:
          failure:
            move: offend-someone
            why: "You spoke of everyone's troubles but the Wind's."
            text: "It turns its back, which takes some time. “Mills and sails and washing,” it tells the hillside. “That's all I am to this one, too.”"
            do: [regard wind -1: "you only came about the bread"]
          setback:
            move: raise-stakes
            why: "Everyone heard you say that you would lose."
            text: "The words “surely lose” have been passed back through the crowd, and a child has started to cry. “You might have left that part out,” says {{ miller }}."
            do: [regard miller -1: "you told a hungry town that you would lose"]
          opportunity:
            move: gain-ally
            why: "The miller knows who needs that bread."
            text:
              succeeded: "{{ miller }} sees the sails go round once, far below, and has to borrow a handkerchief. “I only pushed you. You didn't have to mean it.”"
              else: "It was wasted on the Wind, but {{ miller }} heard every word. “That's the first challenger who's mentioned us,” {{ miller.they }} tell{{ miller.s }} the crowd."
            do: [regard miller +1: "you spoke up for the hungry"]

  training-day:
    lead: "Ask the old champion to train you"
    title: "Knees up"
    question: "Why did {{ champion }} not run this year?"
    place: cottage
    people: [champion]
    text: "{{ champion }}, {{ champion.role }}, raced the Wind for fifty years. She coaches you through her window, from a chair, and throws dried peas when you slow down. You have run round her water barrel thirty times. She has not once stood up."
    features: {"peas, bag": "She does not miss.", "curtains, keyhole": "The keyhole whistles faintly, in a dead calm.", shelf: "Her shoes are on the top one, where she need not see them."}
    pressure: "The kettle starts to scream in the back kitchen. She looks at it, and at you, and does not get up."
    close:
      settled: "“Same time tomorrow,” she says, and then, with her face turned away, “You're not bad.”"
      else: "The window comes down. One last pea arrives by way of the letter box."
    twists:
      - {id: overtrained, move: raise-stakes, when: [attempt endure, succeeded, not gentle], why: "She trains you as she trained herself.", text: "“Again,” she says, “with the anvil.” You will be walking like a scarecrow for days.", do: [physical you: "Stiff as a post"]}
    actions:
      read-cups:
        label: "Get your breath back among her silver cups"
        like: ["look at the cups", "ask how she did it"]
        success: "Every one says SECOND, BY A YARD. “The Wind can do the coast and back in a minute,” she says. “But I'd start telling it about my sister's lodger, and it had to stay beside me to hear the end.”"
        do: [clue close-seconds]
      thirty-more:
        label: "Do thirty more laps without being told"
        like: ["train", "keep running"]
        goal: get
        roll: will
        tags: [endure]
        stake: "physical Shin splints"
        success: "After twenty laps, the peas stop. When you come in, she has hooked her old racing shoes off the shelf. “Take them. They know the course by themselves.”"
        do: [gain shoes, regard champion +1: "you did the extra laps"]
        failure: "You get so dizzy that you fall into the water barrel."
        after:
          failure:
            - move: raise-stakes
              why: "There has been no rain to fill that butt."
              text: "The barrel goes over with you in it, and takes the last of her rainwater down the path. {{ champion }} looks at her geraniums, and then at you."
              do: [regard champion -1: "you spilt the last of her rainwater"]
            - move: offend-someone
              when: [tried boast]
              why: "She has heard what you said about soup."
              text: "“And you're the one who told the Wind that soup runs faster,” says {{ champion }}, as you drip. “Soup would have gone round the barrel.”"
              do: [regard champion -1: "you boasted to the Wind, and then fell in a barrel"]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "Sixty laps will shake anything loose."
              text: "All that jolting has shaken {{ bit }} out of your pack and on to the track, to be trampled for twenty laps."
              do: [lose bit]
            - move: block-the-way
              why: "All sixty laps went the same way round."
              text: "Sixty laps, all clockwise, have left their mark. When you try to carry the shoes across the room, you curve gently into the dresser."
              do: [snag: "legs that will only go in circles"]
          opportunity:
            move: gain-edge
            why: "She cannot watch bad running in silence."
            text:
              succeeded: "Then she spends ten minutes on your elbows. With them tucked in, you can do a lap and recite a recipe without once gasping."
              else: "“Look at one thing, far off, and tuck your elbows in,” she calls, as you climb out. You try a lap that way, and have breath left to talk."
            do: [fact elbows-in: "With your elbows tucked in, you can run and talk at once."]
      fetch-barrow:
        label: "Mend her wheelbarrow and put cushions in it, so that she can come outside"
        like: ["fix the wheelbarrow"]
        goal: mend
        roll: cunning
        tags: [craft]
        stake: "physical Pinched thumb"
        success: "You ask if she would mind being a training weight. She leans into the corners for two laps, all the way back to her chair."
        do: [regard champion +2: "you took her for a run in the barrow"]
        failure: "You are plumping the last cushion when she sees it. “And who is that for?” she asks, so sharply that you knock the wheel off again."
        after:
          failure:
            move: offend-someone
            why: "She can see very well whom the cushions are for."
            text: "“I have never been wheeled anywhere,” says {{ champion }}. She has you bring back every cushion, and pelts you with peas while you do it."
            do: [regard champion -1: "you tried to put her in a barrow"]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The wheel needed one more part."
              text: "The wheel stays on only because you have jammed {{ bit }} in beside the axle. By the time that she is back in her chair, it is ground in for good."
              do: [lose bit, flag barrow-ready]
            - move: lose-time
              why: "She has views on barrows."
              text: "Back in her chair, she wants the wheel greased, the handles shortened and the cushions changed for faster ones. It takes you most of the day."
              do: [clock +1, flag barrow-ready]
          opportunity:
            move: notice-feeling
            why: "She is more interested than she lets on."
            text:
              succeeded: "Back at her window, she tells you not to put the barrow in the shed. “Leave it by the gate,” she says. “Pointing outwards.”"
              else: "Later you catch her measuring the barrow with her eye. “That wheel wants a washer,” she says. “Put one on, and leave the thing by the gate.”"
            do: [fact barrow-ready: "The cushioned barrow is waiting by the champion's gate."]
      see-to-kettle:
        label: "Make her some tea, and wait for her to talk"
        like: ["ask why she stopped", "get the kettle"]
        target: champion
        roll: empathy
        tags: [comfort]
        stake: "mental Sent packing"
        settles: true
        success:
          truth rematch: "Halfway down the cup she pulls a walking stick out from under the rug. “Lame since spring. I sent word to the Wind that I was bored. I couldn't bear it to see me limp.”"
          else: "“My bad knee's no secret,” she says. “But I'll tell you one. I've been slowing down for the Wind, three years. It wheezes on the hills. And it will keep on about who's to have its job next.”"
        do: [clue her-side]
        failure: "You put the cup down very gently within her reach, and she sees that you are sorry for her. “Out,” she says."
        after:
          failure:
            - move: offend-someone
              when: [lost fetch-barrow]
              why: "She has already caught you being kind once."
              text: "“First a barrow, and now tea,” she calls after you. “You'll be cutting up my dinner next. I'm your trainer, not your granny!”"
              do: [regard champion -1: "you treated her like an invalid twice over"]
            - move: offend-someone
              why: "She would rather be thirsty than pitied."
              text: "You are hardly over the step when the tea follows you, through the window, into the geraniums. “I can fetch my own,” says {{ champion }}, and stays where she is."
              do: [regard champion -1: "you felt sorry for her"]
            - move: offend-someone
              when: [tried read-post]
              why: "You have been reading about her on the starting post."
              text: "“You've been poking round my starting post, too, I hear,” she calls after you. “I am not an old ruin, for visitors to look at!”"
              do: [regard champion -1: "you treated her like a piece of history"]
          setback:
            move: lose-time
            why: "She has had nobody to tell for months."
            text: "Once started, she goes on to all fifty races, in order, with the weather. You make four more pots, and do no more training that day."
            do: [clock +1]
          opportunity:
            move: gain-gear
            why: "She looks after her runners, in her way."
            text:
              succeeded: "She has you reach down a brown bottle from behind the cups. “Liniment, for sore legs. It's no more use to my knee, and somebody's legs should have it.”"
              else: "A brown bottle comes flying out after you, and lands softly in the hedge. The label says LINIMENT. She is a good enough shot to have hit you, had she wanted."
            do: [item: "a bottle of the champion's liniment", flag has-liniment]
      race-you:
        label: "Shout “Race you to the gate!” and go"
        like: ["challenge her"]
        target: champion
        goal: sway
        roll: ardour
        stake: "mental Sorry that you did"
        settles: true
        success:
          truth rematch: "She is up before she can think, and you turn just in time to catch her. A walking stick clatters down. “Don't tell the Wind I'm lame,” she gasps. “I said I was bored. Let it think so.”"
          else: "She beats you there, on a stick, by hooking your ankle. “And I could do that to the Wind, now. It's been wheezing three years. All it talks of is who'll have its job next.”"
        do: [clue her-side]
        failure: "You reach the gate alone. When you look back, she is gazing at her rug."
        after:
          failure:
            move: draw-attention
            why: "You shouted it for the whole lane to hear."
            text: "Two neighbours have come to their fences, hoping to see the champion run again. They see her sit there, and she sees them see it."
            do: [regard champion -1: "you showed her up in front of the neighbours"]
          setback:
            move: someone-needs-help
            why: "Her knee was not ready for that."
            text: "Her bad knee swells up like a loaf. You help her back to the chair and go to and fro with wet cloths, and it is evening before she can be left."
            do: [clock +1]
          opportunity:
            - move: notice-feeling
              why: "Nobody has challenged her to anything since spring."
              text:
                succeeded: "There is colour in her cheeks. “Everyone else asks if I'm warm enough,” she says. “You're the first who's asked me for a race.”"
                else: "But under the rug, one foot has slid back into the starting position. “You went early,” she mutters. “I'd have had you, else.”"
              do: [regard champion +1: "you still treated her as a runner"]
            - move: gain-ally
              when: [tried boast]
              why: "She has heard what you said about soup."
              text: "“I heard what you told the Wind about soup,” she says afterwards, and her mouth twitches. “I called it a damp sneeze, my first year.”"
              do: [regard champion +1: "you cheeked the Wind, just as she used to"]

  walk-the-course:
    lead: "Walk the course as far as {{ crossing }}"
    title: "The halfway mark"
    question: "Who has been using the course at night?"
    place: crossing
    people: [pedlar]
    mood: quiet
    text: "The old course comes down to {{ here }} through an avenue of thorn trees. {{ pedlar }}, {{ pedlar.role }}, is here, selling fans. “You'll be the new runner,” {{ pedlar.they }} say{{ pedlar.s }}. “Something comes through here after dark, you know.”"
    features: {"avenue, thorn trees": "They all have the same kink.", "dust, track": "With no wind to smooth it, it has kept every mark.", fans: "Old playbills, pleated. Air is extra."}
    pressure: "The sun goes down like a hot coin. Far up the course, one leaf turns over, and then the next."
    close:
      settled: "You walk back under the stars, going over it. The Wind has not been behaving like somebody who wants to win."
      else: "By morning, whatever it was has swept the track behind it, and you have nothing but a stiff neck."
    twists:
      - {id: long-odds, move: draw-attention, when: [not succeeded, present pedlar, not move empathy], why: "The pedlar passes on what the pedlar sees.", text: "{{ pedlar }} watches you pick yourself up, and quietly changes a number on a slate. By nightfall the whole town knows that you are at a thousand to one.", do: [regard miller -1: "you made a poor showing on the course"]}
    actions:
      kinked-trees:
        label: "Stand in the avenue and see where the trees bend"
        like: ["look at the trees"]
        success: "Every tree is bent at the height of your ear, for a mile. For fifty years the Wind has gone by here at a jog, beside a runner, with its head bent down to listen."
        do: [clue side-by-side]
      find-line:
        label: "Hunt for a short cut for race day"
        like: ["find a short cut"]
        roll: cunning
        tags: [track]
        stake: "physical Stubbed toe"
        success: "Well to the left of the usual crossing, there is a line of footholds, worn by one pair of feet. It would save a hundred yards."
        do: [fact left-line: "There is a quick way over the crossing, well to the left."]
        failure: "You find a way that is much quicker for the first half, and get stuck in the second."
        after:
          failure:
            - move: owe-a-favour
              why: "You cannot get back by yourself."
              text: "The second half is a sheer drop. {{ pedlar }} hauls you back with a length of new cord, which is ruined, and writes its price on a fan for you."
              debt:
                title: "You owe {{ pedlar }} for a length of cord"
                move: offend-someone
                text: "Your bill for one length of cord has been pleated into a fan and sold. {{ pedlar }} has made forty copies, and the whole district is cooling itself with your debt."
                do: [regard pedlar -1: "you never paid for the cord"]
                avert:
                  label: "Plait a new cord for {{ pedlar }} out of dry grass"
                  goal: mend
                  roll: cunning
                  when: [not mood danger]
                  stake: "physical Grass cuts"
                  success: "There is no shortage of dry grass. You plait twelve good feet of it, and send it to {{ pedlar }} by the first child who will take it."
                  failure: "It looks very like cord until you pull it."
            - move: lose-time
              why: "The quick way has no quick way back."
              text: "The second half is not there. You have to come back the way that you went, feeling behind you for each foothold, and it takes hours."
              do: [clock +1]
            - move: raise-stakes
              when: [tried fan-the-faint]
              why: "You wore yourself out fanning the crowd."
              text: "The second half is a bramble patch, in full sun. You were hot already from fanning the crowd at the starting post, and now you come out cooked."
              do: [snag: "a touch of the sun"]
          setback:
            - move: draw-attention
              cast: {bit: [thing, loose]}
              why: "The pedlar was watching, and will sell anything."
              text: "{{ pedlar }} watched where you went, and is already drawing it on fans, as a souvenir map. You have to buy up the lot, and the price is {{ bit }}."
              do: [lose bit]
            - move: block-the-way
              why: "Nobody has pruned that path since last year."
              text: "The footholds come out in the middle of a thorn tree. You get through, but a good part of the tree comes with you."
              do: [snag: "a coat full of thorns"]
          opportunity:
            move: gain-gear
            why: "The old champion kept supplies on the course."
            text:
              succeeded: "Tucked beside the last foothold is a tin, marked HALFWAY. The old champion has left it full of barley sugar."
              else: "While you are stuck, you notice a tin wedged in a crack, marked HALFWAY. It is full of the old champion's barley sugar, and you bring it back in your teeth."
            do: [item: "a tin of the champion's barley sugar", flag has-sugar]
      shade-nap:
        label: "Lie down under the trees and let {{ pedlar }} demonstrate a fan"
        like: ["rest"]
        goal: mend
        success: "You are a difficult customer, and need to try them all. It is the first moving air that you have felt in days, and it is wonderful."
        do: [recover you]
      run-behind:
        label: "Wait for dark, and chase whatever comes"
        like: ["follow it", "run after it"]
        goal: reach
        roll: ardour
        stake: "physical Winded"
        settles: true
        success:
          truth rematch: "It is the Wind, bent double, blowing every pebble off the track in case anyone should be coming. At the old champion's gate it stops, and lifts the latch, and lets it down again."
          else: "It is the Wind, out of breath, racing a little draught that carries a feather. An inch from the line the little one stops dead. “Oh dear, a stitch,” it pipes. “That's six times,” groans the Wind."
        do: [clue on-the-course]
        failure: "You chase a leaf for a mile, and it turns out to have a beetle under it."
        after:
          failure:
            move: lose-time
            why: "The real thing went by while you were busy."
            text: "Far behind you, something large goes sighing down the avenue. By the time that you have limped back it is gone, and so is most of the night."
            do: [clock +1]
          setback:
            move: draw-attention
            why: "The Wind thought that it was alone."
            text: "Then you tread on a twig. The Wind whirls round, and draws itself up to twice its height. “I was just passing,” it roars, and storms off."
            do: [regard wind -1: "you spied on it in the night"]
          opportunity:
            move: gain-edge
            why: "You have run part of the course in the dark."
            text:
              succeeded: "Keeping up has taught you every dip and root of this stretch. After running it blind, you could hardly put a foot wrong by day."
              else: "Still, the beetle kept to the smoothest ground the whole way. You now know one mile of the course better than anyone with fewer than six legs."
            do: [fact ran-by-night: "You have run the first leg of the course in the dark, and know its footing."]
      sit-with-pedlar:
        label: "Ask what it sounds like, the thing that comes at night"
        like: ["ask the pedlar"]
        target: pedlar
        roll: empathy
        stake: "mental Spooked"
        settles: true
        success:
          truth rematch: "“Like someone tidying for a visitor,” says {{ pedlar }}, having thought. “It picks every stone off the track. Then it goes and hangs about by the old champion's gate.”"
          else: "“Like teaching a child to ride,” says {{ pedlar }}, having thought. “A big wheezy wind, saying ‘Go on, go on.’ And a little draught that gets nearly to the line and stops. Six nights now.”"
        do: [clue on-the-course]
        failure: "{{ pedlar }} puts on a blanket, and does the noise like a ghost. You learn nothing and sleep badly."
        after:
          failure:
            move: offend-someone
            why: "The performance was too good."
            text: "At midnight the blanket slips off a branch on to your face. You lash out, and put your foot through a whole box of {{ pedlar }}'s fans."
            do: [regard pedlar -1: "you trampled a box of fans in the night"]
          setback:
            - move: owe-a-favour
              cast: {bit: [thing, loose]}
              why: "A pedlar gives nothing away."
              text: "“That's news, and I don't give news away,” says {{ pedlar }}. After a look through your pack, {{ pedlar.they }} settle{{ pedlar.s }} on {{ bit }} as a fair price."
              do: [lose bit]
            - move: lose-time
              why: "The pedlar has had no company for days."
              text: "Having found a listener, {{ pedlar }} goes on to every other noise that {{ pedlar.they }} {{ pedlar.have }} ever heard at night. The moon is well up before you can get away."
              do: [clock +1]
          opportunity:
            move: gain-ally
            why: "The pedlar has been alone here with that noise."
            text:
              succeeded: "“It's less alarming, said out loud,” {{ pedlar }} admits. “I'll be here on race day. Come past on my side, and I'll fan you.”"
              else: "“I overdid it,” {{ pedlar }} admits, in the small hours. “I've been scared stiff here by myself. Come past on my side on race day, and I'll fan you.”"
            do: [regard pedlar +1: "you kept {{ pedlar.them }} company in the dark", flag pedlar-fans]

  the-big-sack:
    lead: "Find out what is being sewn at the windmill"
    title: "Ninety yards of canvas"
    question: "What does the little draught know?"
    place: windmill
    people: [miller, breeze]
    text: "{{ miller }}, {{ miller.role }}, is sewing a sack big enough to catch the Wind in. On the table is a pickle jar, with a feather going round and round inside. “Bait, to lure the Wind in,” admits the miller. A voice in the jar says that it is {{ breeze }}, {{ breeze.role }}, and would like to go home to its Grandwind."
    features: {"sack, canvas": "Double-stitched, with a drawstring like a ship's cable.", "jar, feather": {truth heir: "The glass is bulging, though the prisoner is trying hard not to lean on it.", else: "It can barely mist the glass."}, haystack: {truth heir: "There is one on the roof.", else: "Out in the yard, going nowhere."}}
    pressure: "The feather is going round more slowly. If the little draught is shut up much longer, it will fade away."
    close:
      settled: "The little draught winds once round your neck, like a cat, and its feather bobs away over the fields."
      won talk-miller-round: "The jar rolls off the table and breaks, and the feather shoots away before you can ask it anything. {{ miller }} lets it go, and sits looking at the sack."
      else: "The jar rolls off the table and breaks. The feather shoots away before you can ask it anything, and {{ miller }} goes back to sewing."
    twists:
      - {id: in-the-sack, move: block-the-way, when: [not succeeded, not attempt climb], why: "The trap has a hair trigger.", text: "You step back on to a cord. It is a very well-made sack, and you are able to admire the stitching from inside for some time. You never do get all the drawstring off.", do: [snag: "ten feet of knotted drawstring"]}
    actions:
      ask-jar:
        label: "Ask {{ breeze }} for any tips on racing"
        like: ["talk to the draught"]
        target: breeze
        success: "“Start a story and don't finish it,” says the jar. “Grandwind can't stand that. It came back from the middle of the sea once, because a man said, ‘You'll never guess what.’”"
        do: [clue came-back]
      talk-miller-round:
        label: "Ask {{ miller }} who has been coming to the door for flour"
        like: ["persuade the miller", "talk about the sack"]
        goal: sway
        target: miller
        roll: empathy
        stake: "mental Argued into a corner"
        success: "“The Dobbs twins. They bring their own cup.” The needle stops. You point out that a wind shut in a bag cannot turn a mill. “I know,” says {{ miller }}. “I had to be doing something.”"
        do: [regard miller +2: "you asked who was going hungry"]
        failure: "“Everyone,” snaps {{ miller }}. “Have you a better plan than my sack?” You say that you are going to run quite fast. The sewing speeds up."
        after:
          failure:
            - move: threat-advances
              when: [lost fan-the-faint]
              why: "The miller has heard about your chances."
              text: "“And this from the one who fainted on the hill,” says {{ miller }}, and calls across the yard for two neighbours to come and help with the hem."
              do: [clock +1]
            - move: raise-stakes
              why: "You have convinced the miller that the sack is needed."
              text: "“Quite fast,” {{ miller }} repeats, and goes back over the seams with a second row of stitches. Whatever gets into that sack will not easily get out."
              do: [fact sack-stronger: "The miller has sewn the great sack twice as strong."]
            - move: offend-someone
              when: [tried boast]
              why: "{{ miller }} heard you insult the Wind."
              text: "“I heard your last plan,” adds {{ miller }}. “We needed bread, and you stood on that hill and made jokes about soup.”"
              do: [regard miller -1: "you joked with the Wind while people went hungry"]
          setback:
            - move: owe-a-favour
              why: "Somebody must still answer the door."
              text: "“Then you find the twins some breakfast,” says {{ miller }}, “for I can't tell them no again.” A small tin cup is put into your hand."
              debt:
                title: "The Dobbs twins' cup needs filling"
                move: someone-needs-help
                text: "You hear that the Dobbs twins waited all morning at the mill for their cup to come back full. {{ miller }} gave them {{ miller.their }} own dinner."
                do: [regard miller -1: "you left the twins waiting for their breakfast"]
                avert:
                  label: "Grind some wild grass seed, to fill the twins' cup"
                  goal: mend
                  roll: will
                  when: [not mood danger, not at windmill]
                  stake: "physical Skinned knuckles"
                  success: "It takes two stones and a great deal of grass. You send the cup back level full, and it is reported to have made a small, green pancake."
                  failure: "You get about a thimbleful, and then you sneeze."
            - move: lose-time
              why: "The miller has a fortnight of worry to get through."
              text: "Then out comes the list of everyone else who has knocked, with what each of them said. There are two hundred names, and {{ miller }} needs you to hear them all."
              do: [clock +1]
          opportunity:
            move: gain-clue
            why: "You are sitting close enough to see the sewing."
            text:
              succeeded: "{{ miller }} shows you a loop of red thread under the drawstring. “One tug there and the knot falls apart. I felt bad about trapping it.”"
              else: "You watch the needle, and notice a loop of red thread under the drawstring. One tug there would undo the whole knot. {{ miller }} is less sure than {{ miller.they }} sound{{ miller.s }}."
            do: [fact red-loop: "A loop of red thread undoes the great sack's knot."]
      turn-by-hand:
        label: "Tread the sails round yourself, for one bag of flour"
        like: ["turn the mill"]
        goal: mend
        roll: will
        tags: [climb, endure]
        stake: "physical Jelly legs"
        success: "You climb the same sail for three hours, like a mouse in a wheel. There is bread that night for everyone under twelve."
        do: [clock -1]
        failure: "It goes well until you stop at the top for a rest. The sail carries on round, and tips you off."
        after:
          failure:
            move: raise-stakes
            why: "Sails are not made to be fallen through."
            text: "You come down through the sail, slat by slat. “Now if the Wind does come back,” says {{ miller }}, “it'll blow straight through that.”"
            do: [regard miller -1: "you fell through a sail of the mill", flag broke-sail]
          setback:
            move: block-the-way
            why: "The flour chute is just under where you climb down."
            text: "A puff of flour comes down the chute as you walk under it. You are white to the knees and up the nose, and cannot stop sneezing."
            do: [snag: "a fit of floury sneezes"]
          opportunity:
            move: gain-ally
            why: "The miller has missed the sound of the stones."
            text:
              succeeded: "{{ miller }} has stood the whole time with one hand on the millstone, feeling it turn. The first crust is saved for you."
              else: "Your fall does swing the sails half a turn, and a spoonful of flour trickles out. {{ miller }} carries it to the shelf in both hands."
            do: [regard miller +1: "you got the millstones turning"]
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
          truth rematch: "Behind the mill you unscrew the lid. “I'm late!” it squeaks. “I have to listen at the old champion's keyhole every day, in case she's said anything about Grandwind. She never has.”"
          else: "Behind the mill you unscrew the lid, and the little draught's sigh of relief blows a cart into the pond. “You didn't see that. If I'm fast I'll win, and then Grandwind will be beaten. And beaten winds die, don't they?”"
        do: [clue little-one, regard breeze +2: "you opened the jar"]
        failure: "You make the swap so smoothly that you do it twice, and tiptoe off with the ordinary feather."
        after:
          failure:
            move: draw-attention
            why: "The miller can count jars."
            text: "{{ miller }} meets you at the door, and takes the jar out from under your coat. “Wrong one,” {{ miller.they }} say{{ miller.s }}. “But I know which you meant to steal.”"
            do: [regard miller -1: "you tried to steal the jar"]
          setback:
            move: draw-attention
            why: "An ordinary feather does not go round."
            text: "From indoors comes the sound of a jar being tapped, then shaken, then opened. “This is off a hen!” shouts {{ miller }}."
            do: [regard miller -1: "you tricked {{ miller.them }} with a hen's feather"]
          opportunity:
            move: gain-ally
            why: "The little draught knows who tried to help it."
            text:
              succeeded: "When it has calmed down, it remembers to thank you. “I'm in the race too,” it says. “I'll go just behind you, and blow on your neck when you're hot.”"
              else: "“That was a nice try,” the real jar calls softly from the table. “If I get out, I'll keep your neck cool in the race.”"
            do: [fact cool-neck: "The little draught has promised to keep you cool in the race."]
      take-its-place:
        label: "Offer to be the bait yourself, if the little one goes free"
        like: ["plead for the draught", "open the jar"]
        goal: protect
        target: miller
        roll: passion
        stake: "mental Refused"
        settles: true
        success:
          truth rematch: "{{ miller }} goes red, and opens the jar. “Grandwind wouldn't have come for me anyway,” the draught confides. “It only wants the old champion. I'm sent to her keyhole every day, to hear if she's mentioned it.”"
          else: "{{ miller }} goes red, and opens the jar. The draught's thank-you blows the door off. “Don't tell Grandwind I can do that. I'd have to win, and beaten winds die. Nobody's said so. I worked it out.”"
        do: [clue little-one, regard breeze +2: "you offered to take its place"]
        failure: "“You wouldn't fit in the jar,” says {{ miller }}, who has considered it."
        after:
          failure:
            move: raise-stakes
            why: "You have set the miller thinking about bait."
            text: "“But you will be running just in front of the Wind,” {{ miller }} says slowly, “so we'd know where to put the sack.” You have improved the plan."
            do: [fact sack-placed: "The sack will be set across the course, wherever you lead the Wind."]
          setback:
            move: offend-someone
            why: "You made the miller feel like a jailer."
            text: "“I gave it air holes,” says {{ miller }}, not looking at you. “There was no call to make me out an ogre, in my own mill.”"
            do: [regard miller -1: "you shamed {{ miller.them }} in {{ miller.their }} own mill"]
          opportunity:
            - move: notice-feeling
              why: "The miller never liked this part of the plan."
              text:
                succeeded: "{{ miller }} washes out the jar, and puts it right at the back of a cupboard. “I'm glad you came. It kept saying please.”"
                else: "But {{ miller }} cannot look at the jar after that, and nudges it towards the edge of the table. “You'd really have got in?” {{ miller.they }} ask{{ miller.s }}."
              do: [regard miller +1: "you offered yourself in place of the little draught"]
            - move: gain-ally
              when: [tried ask-for-them]
              why: "{{ miller }} heard you speak up about the bread."
              text: "“You spoke up for our bread, on the hill, and now you speak up for this,” says {{ miller }}. “Do you never ask for anything for yourself?”"
              do: [regard miller +1: "you spoke up for everyone but yourself"]

  where-it-sleeps:
    lead: "Follow the trail of lost hats into {{ wilds }}"
    title: "Where things blow to"
    question: "What does the Wind keep at home?"
    place: wilds
    mood: danger
    text: "Everything that ever blew away has ended up in one corner of {{ here }}. You wade through umbrellas to a tower of washing, tickets and thatch, as tall as a church. There is a doorway near the top. This is the Wind's house, with a red kite tangled in the wall. An old pet whirlwind is asleep at the foot, on a chain."
    features: {"whirlwind, chain": "Grey round the muzzle. It turns round and round, even lying down.", "tower, washing, umbrellas": "You recognise a sock.", "kite, string": {holding kite: "Red, patched, and yours now.", else: "A red kite is caught halfway up."}}
    pressure:
      knows whirlwind-friend: "The whirlwind has begun to wag. The whole tower sways in time, and will not be fit to climb for much longer."
      else: "The whirlwind lifts its head and sniffs. Small objects begin to circle your ankles."
    close:
      settled: "You leave the top room just as you found it. The Wind meant nobody to see that."
      knows whirlwind-friend: "The door stays out of reach. The whirlwind follows you to the end of its chain, and drops an umbrella at your feet to be thrown."
      else: "The whirlwind sees you off the premises, and a good way into the next parish."
    twists:
      - {id: added-to-hoard, move: lose-gear, cast: {bit: [thing, loose]}, why: "Anything loose here counts as blown away.", text: "A gust goes through your pack, and whisks {{ bit }} sixty feet up into the wall.", do: [lose bit]}
    actions:
      read-scraps:
        label: "Read the scraps of paper that the walls are made of"
        like: ["look at the papers"]
        success: "They are the last pages of hundreds of books, for the Wind must know how every story ends. Pinned among them is a race report: “The Wind, leading by nine miles, returned to ask what the bishop said next.”"
        do: [clue came-back]
      scratch-whirlwind:
        label: "Find the place where a whirlwind likes to be scratched"
        like: ["calm the whirlwind", "pet it"]
        goal: sway
        roll: empathy
        tags: [animal]
        stake: "physical Spun"
        success: "It is right in the middle, where the air is calm. The poor thing has not been walked for a fortnight. It rolls over, scattering leaves, and will know your whistle again."
        do: [fact whirlwind-friend: "The Wind's old whirlwind will come to your whistle."]
        failure: "You scratch the wrong place. It snatches you up, and whirls you round about two hundred times."
        after:
          failure:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "Everything flies outwards at that speed."
              text: "On about the ninetieth turn, {{ bit }} flies out of your pack. The whirlwind catches it, shakes it, and buries it under a ton of umbrellas."
              do: [lose bit]
            - move: block-the-way
              why: "It spun you through the washing."
              text: "It lets you go at last, wound from neck to knees in somebody's washing line, with the pegs still on."
              do: [snag: "a tight winding of washing line"]
          setback:
            move: block-the-way
            why: "A happy whirlwind sheds."
            text: "It leans on you lovingly, and leaves a fortnight's dust in your hair, your ears and both eyes."
            do: [snag: "two eyes full of grit"]
          opportunity:
            move: gain-gear
            why: "Its bed is made of things that blew away."
            text:
              succeeded: "It digs in its bed and brings you a present: a good straw hat, hardly chewed, and just your size."
              else: "When it drops you, you are wearing a good straw hat that you did not have before. It fits, and in this heat it is worth the trip."
            do: [item: "a shady straw hat", flag has-sunhat]
      free-kite:
        label: "Work the red kite loose without tearing it"
        like: ["get the kite"]
        goal: get
        roll: cunning
        tags: [craft]
        stake: "physical String burn"
        success: "You follow the string through a dozen shirts. It is a big, strong kite, and would pull a person along nicely behind anything that happened to be blowing."
        do: [gain kite]
        failure: "You pull the wrong string, and are buried in a century of other people's socks."
        after:
          failure:
            move: draw-attention
            why: "The Wind had those in order."
            text: "They had been sorted by year. You stuff them back anyhow, but the Wind misses nothing that happens in its own air, and there is a distant, outraged howl."
            do: [regard wind -1: "you pulled down its collection of washing", flag spoilt-hoard]
          setback:
            move: raise-stakes
            why: "The kite was holding something up."
            text: "The kite turns out to have been holding up the porch. It sags, and slides off, and from the far hill comes the Wind's angry howl."
            do: [regard wind -1: "you brought down its porch", flag spoilt-hoard]
          opportunity:
            - move: gain-clue
              when: [not knows close-seconds]
              why: "There is a great deal to read in this heap."
              text:
                succeeded: "In the kite's tail pocket is a page that blew out of the old champion's diary. “Beaten by a yard again. It can cross the country in a minute, but we do get talking.”"
                else: "You dig yourself out with a page of the old champion's diary stuck to your cheek. “Beaten by a yard again. It can cross the country in a minute, but we do get talking.”"
              do: [clue close-seconds]
            - move: gain-gear
              why: "A century of string has collected here."
              text:
                succeeded: "You wind in the spare string as you go, and end up with a ball as big as a cabbage, all best quality."
                else: "You come out still holding the wrong string. It is forty feet of excellent washing line, and nobody is coming back for it."
              do: [edge: "a good length of strong line"]
      ride-whirlwind:
        label: "Step into the whirlwind and let it throw you at the door"
        like: ["jump in", "fly up"]
        goal: reach
        roll: ardour
        stake: "physical Sick and giddy"
        settles: true
        success:
          truth rematch: "You land in a room swept bare, but for a row of pegs. Fifty of the old champion's caps hang there, one snatched in each race. A fifty-first peg has been put up, and dusted."
          else: "You land in a hammock. There are slippers, and a book called HOW TO ENJOY RETIRING. By the door, wrapped up ready, is a crown of leaves labelled FOR LITTLE {{ breeze | upper }}."
        do: [clue its-bed]
        failure: "Its aim is not what it was. It throws you hard, and misses the door by ten feet."
        after:
          failure:
            - move: block-the-way
              when: [lost scratch-whirlwind]
              why: "It is still cross about being scratched."
              text: "It has not forgiven you for the scratching, and has a second throw. This one lands you in the umbrellas, and one of them opens inside your coat."
              do: [snag: "an umbrella stuck open in your coat"]
            - move: draw-attention
              why: "You have left a mark on the Wind's house."
              text: "You go through the wall and out at the back, leaving a hole of exactly your shape. The Wind will have no trouble telling who called."
              do: [regard wind -1: "you knocked a hole through its house", flag spoilt-hoard]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "Not everything that went up with you came in."
              text: "You arrived by the door, but {{ bit }} did not. It is somewhere in the outside wall, among ten thousand other lost things."
              do: [lose bit]
            - move: lose-time
              why: "The whirlwind only does the upward journey."
              text: "There are no stairs, since the owner has never needed any. You spend the rest of the day knotting pillowcases into a rope."
              do: [clock +1]
          opportunity:
            move: gain-edge
            why: "You have learned how to lean on moving air."
            text:
              succeeded: "On the way up you found the knack of it: knees bent, coat held wide, and let the air do the work. It should serve behind any wind."
              else: "Still, for a second, with your knees bent and your coat held wide, you were steering. That should serve behind any wind."
            do: [fact rides-air: "With your coat held wide, you can ride in a wind's wake."]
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
        failure: "Halfway up, you trust your weight to a nightshirt. It tears, and down you come."
        after:
          failure:
            - move: someone-needs-help
              why: "Somebody was standing underneath."
              text: "{{ friend }} runs to catch you, and succeeds, and is driven into the umbrellas like a tent peg. It takes some pulling to get {{ friend.them }} out."
              do: [regard friend -1: "you landed on {{ friend.them }} from a height"]
            - move: raise-stakes
              when: [tried fan-the-faint]
              why: "Your arms are tired from fanning the crowd."
              text: "You grab at a sheet, but your arms are still tired from fanning the crowd at the starting post. You land in the umbrellas, on the handles."
              do: [snag: "a back bruised by umbrellas"]
          setback:
            move: lose-time
            why: "The sheets came loose as you climbed them."
            text: "Each sheet that you trod on has pulled out behind you. They must all be tucked in again on the way down, and there are three hundred."
            do: [clock +1]
          opportunity:
            move: buy-time
            why: "Some of this washing is badly missed."
            text:
              succeeded: "One of the sheets is a spare mill sail, so fine that a sigh would fill it. You drop it clear, to be sent to {{ miller }}. It should be good for a few loaves."
              else: "What broke your fall is a spare mill sail, so fine that a sigh would fill it. Sent to {{ miller }}, it should be good for a few loaves."
            do: [clock -1]

  race-day:
    kind: finale
    title: "Under starter's orders"
    question: "How will the race end?"
    place: heath
    people: [wind, breeze, miller]
    mood: danger
    text: "It is {{ words.festival }}, and the whole hungry country lines the course. {{ wind }} crouches at the post, and {{ breeze }}, {{ breeze.role }}, has been entered to make up the numbers. {{ miller }} drops a handkerchief. It falls straight down, and you are off."
    stages:
      - text:
          knows false-start: "You begin ten yards back, for your false start at the post. The first leg is downhill to {{ crossing }}, and the Wind is there already. If it finishes alone, it will keep going and never come back."
          knows crowd-backs-you: "The onlookers whom you fanned are roaring your name. The first leg is downhill to {{ crossing }}, and the Wind is there already. If it finishes alone, it will keep going and never come back."
          else: "The first leg is downhill to {{ crossing }}. The Wind is already a dot in the distance. If it finishes alone, it will keep going and never come back."
        actions:
          never-guess:
            label: "Call after it, “You'll never guess what I heard!”"
            when: [knows rules or knows came-back]
            prepared: {knows rules: "it cannot resist a story", knows came-back: "it came back for less", knows elbows-in: "you can run and talk at once"}
            goal: sway
            target: wind
            roll: cunning
            stake: "physical No breath left"
            success: "A moment later the Wind is back, jogging at your ear. “What?” it says. You start on the longest piece of gossip that you know."
            failure: "It comes back, and you are too puffed to think what you heard. It circles you in disgust while you flounder on."
            after:
              failure:
                - move: lose-time
                  why: "It came a long way back for that."
                  text: "“Nine miles I came back,” it says, on each circuit. “Nine miles, for ‘er’.” It blows your hair into your eyes all the way to the bottom."
                  do: [regard wind -1: "you called it back and had nothing to tell"]
                - move: offend-someone
                  when: [tried ask-losers]
                  why: "{{ rival }} has already tried that trick."
                  text: "“You got that trick from {{ rival }},” it says. “I saw you two whispering at the post. Neither of you had anything to tell.” It blows grit at you."
                  do: [snag: "eyes full of grit"]
              setback:
                move: block-the-way
                why: "Now you have to keep talking."
                text: "Each time that you stop for breath it says, “And then?” and starts to pull ahead. By {{ crossing }} you have invented three cousins, and are down to a croak."
                do: [snag: "a voice worn to a croak"]
              opportunity:
                move: notice-feeling
                why: "The Wind has missed having someone to listen to."
                text:
                  succeeded: "“No!” it says. “She never!” It has moved round to your sunny side, so that you can do the next part in the shade."
                  else: "All the same, it does not leave. “Was it about anyone I know?” it asks, and later, “Take your time.”"
                do: [regard wind +1: "you saved some gossip for it"]
          fly-kite:
            label: "Throw the kite into its wake, and hold on"
            when: [holding kite]
            prepared: {holding kite: "it will tow you itself"}
            goal: reach
            tags: [endure]
            roll: ardour
            stake: "physical Dragged"
            success: "The string cracks taut. You take the hill in strides of forty feet, and fly clean over {{ crossing }}."
            failure: "You go the first mile very fast, on your front."
            after:
              failure:
                move: lose-gear
                why: "The course is harder than the kite."
                text: "The string parts on a milestone. The red kite sails on after the Wind, and you get up and follow the pair of them on foot."
                do: [lose kite]
              setback:
                move: offend-someone
                why: "The Wind knows its own things."
                text: "“That's my kite,” says the Wind, looking back along the string. “That was in my wall. Have you been to my house?”"
                do: [regard wind -1: "you took the kite from its house"]
              opportunity:
                move: gain-ally
                why: "The Wind has always liked a kite."
                text:
                  succeeded: "The Wind feels the tug, and cannot resist making the kite loop the loop. It slows down to do it again."
                  else: "The Wind feels the drag, and turns to see what it has caught. “You're meant to go up,” it says, and comes back to set you on your feet."
                do: [regard wind +1: "you flew a kite with it"]
          run-flat-out:
            label: "Run as you have never run"
            prepared: {holding shoes: "the shoes know the way", knows left-line: "you know the quick way over", knows ran-by-night: "you ran this leg in the dark", knows rides-air: "you can ride in its wake", knows elbows-in: "the champion fixed your elbows"}
            goal: reach
            roll: ardour
            stake: "physical Stitch"
            success: "You fly down the hill, and are over {{ crossing }} before you know it. The Wind glances back, and eases off, interested."
            failure: "You run so well that you miss the turn. The Wind has to be asked to wait."
            after:
              failure:
                - move: draw-attention
                  when: [lost find-line]
                  why: "The pedlar told everyone where to watch you."
                  text: "The crowd has heard from {{ pedlar }} about your short cuts, and has gathered just where you go wrong. {{ miller }} watches you being pointed the right way by a toddler."
                  do: [regard miller -1: "you got lost with the town depending on you"]
                - move: lose-time
                  why: "The Wind has never had to wait before."
                  text: "It waits, drumming its leaves on a gate, while you come back out of a turnip field. “I asked for a proper race,” it says."
                  do: [regard wind -1: "you kept it waiting in the middle of a race"]
                - move: draw-attention
                  when: [tried boast]
                  why: "You said that soup runs faster."
                  text: "“What was that you said at the post, about soup?” it asks, loudly. All down the course, people take up the chant: “Soup! Soup!”"
                  do: [snag: "a crowd chanting “Soup!”"]
              setback:
                - move: lose-gear
                  cast: {bit: [thing, loose]}
                  why: "At that speed, something has to give."
                  text: "A strap bursts at the bottom of the hill, and {{ bit }} goes bouncing away into the crowd. Stopping for it would lose you all that you have gained."
                  do: [lose bit]
                - move: raise-stakes
                  why: "You have spent your legs early."
                  text: "But you have spent a whole race's running on one hill. Your knees have begun to wobble, and most of the course is still ahead."
                  do: [snag: "wobbling knees"]
              opportunity:
                - move: gain-edge
                  when: [knows has-liniment]
                  why: "You brought the champion's liniment."
                  text:
                    succeeded: "On the far side you slap on the champion's liniment, without stopping. It burns like mustard, and your legs feel new."
                    else: "While you find the way, you slap on the champion's liniment. It burns like mustard, and your legs feel new."
                  do: [edge: "legs tingling with liniment"]
                - move: gain-ally
                  why: "The Wind likes to see someone really try."
                  text:
                    succeeded: "“That's more like it!” it bellows, and throws up a hat. Nobody has made it look behind for a long while."
                    else: "It waits quite willingly. “Wrong way,” it says, “but my word, you meant it. The others only scuttled.”"
                  do: [regard wind +1: "you ran your very hardest against it"]
          own-pace:
            label: "Settle to a steady trot, and refuse to look worried"
            prepared: {knows short-steps: "you read the advice on the post", knows cool-neck: "the little draught is keeping you cool", knows has-sugar: "you have the champion's barley sugar", knows has-sunhat: "the straw hat keeps the sun off"}
            goal: reach
            roll: will
            tags: [endure]
            stake: "mental Left behind"
            success: "The Wind cannot bear not knowing what you are so calm about. By the crossing it has come back twice to look at you."
            failure: "It is a lonely way to travel. Some of the spectators walk along with you, and then on ahead."
            after:
              failure:
                - move: misunderstanding
                  why: "From outside, calm looks like not trying."
                  text: "{{ miller }} walks beside you for a while, backwards. “There are children with no bread,” {{ miller.they }} say{{ miller.s }}. “Could you at least look as if you were hurrying?”"
                  do: [regard miller -1: "you dawdled in the great race"]
                - move: offend-someone
                  when: [tried ask-for-them]
                  why: "You said at the post that you would surely lose."
                  text: "“You did tell us that you would surely lose,” says {{ miller }}, strolling past. “I thought that you were being modest.”"
                  do: [regard miller -1: "you did not even seem to be trying"]
              setback:
                move: misunderstanding
                why: "The Wind thinks that you know something."
                text: "On its third visit it has decided. “You've got a trick planned,” it says. “There's something up ahead, isn't there?” It will not believe that there isn't."
                do: [regard wind -1: "you looked as if you were plotting something", flag suspected]
              opportunity:
                - move: gain-edge
                  when: [knows pedlar-fans]
                  why: "The pedlar has kept a promise."
                  text: "At {{ crossing }}, {{ pedlar }} is waiting as promised, with a fan in each hand. You go through a yard of cool air, and come out fresh."
                  do: [edge: "a good fanning from {{ pedlar }}"]
                - move: gain-edge
                  why: "A steady pace leaves something in hand."
                  text:
                    succeeded: "You reach the far side without having once been out of breath. Whatever comes next, you have your legs under you."
                    else: "But one by one the walkers tire and sit down, and you trot past them all. You are a long way behind, and perfectly fresh."
                  do: [edge: "plenty of breath in hand"]
      - text:
          knows suspected: "In {{ wilds }}, hungry townsfolk haul an enormous sack up across the track. “I knew it!” cries the Wind, and goes in with a boom. The bag starts to roll towards the crowd."
          knows sack-placed: "In {{ wilds }}, the great sack springs up across the track, for {{ miller }} knew that you would lead the Wind this way. The Wind goes in with a boom, and the bag starts to roll towards the crowd."
          played the-big-sack: "In {{ wilds }}, the great sack from the mill springs up across the track, with hungry townsfolk on the ropes. The Wind goes in with a boom, and the bag starts to roll towards the crowd."
          else: "In {{ wilds }}, an enormous sack springs up across the track. {{ miller }} sewed it, and hungry townsfolk are on the ropes. The Wind goes in with a boom, and the bag starts to roll towards the crowd."
        people: [wind, breeze, miller]
        actions:
          miller-cord:
            label: "Shout to {{ miller }} to unpick the sack"
            when: [likes miller]
            prepared: {likes miller: "the miller thinks well of you"}
            goal: protect
            target: miller
            roll: empathy
            stake: "physical Flattened"
            success: "{{ miller }} looks at the plunging sack, and at you, and pulls one thread. The sack falls open from end to end."
            failure: "{{ miller }} dithers for a second too long, and the sack bursts by itself, taking the tea tent with it."
            after:
              failure:
                move: draw-attention
                why: "You shouted it in front of the whole town."
                text: "Everyone heard whom you shouted to, so everyone knows who sewed it. {{ miller }} stands among the broken teacups, being looked at."
                do: [regard miller -1: "you named {{ miller.them }} as the maker of the sack"]
              setback:
                move: draw-attention
                why: "The trappers were the miller's neighbours."
                text: "The people who set the trap turn on {{ miller }}, shouting about their dinners. You have to run on, and leave {{ miller.them }} to face them alone."
                do: [regard miller -1: "you left {{ miller.them }} to face the angry trappers"]
              opportunity:
                move: gain-ally
                why: "The Wind heard you through the canvas."
                text:
                  succeeded: "“I heard that, in there,” says the Wind, shaking out its hats. “You could have left me in and strolled home.”"
                  else: "The Wind comes up out of the wreck, wearing a tablecloth. “I heard who shouted to let me out,” it says. “Only one did.”"
                do: [regard wind +1: "you called for it to be let out of the sack"]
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
            after:
              failure:
                move: misunderstanding
                why: "It is the Wind's own whirlwind."
                text: "“Forty years I've had that animal,” says the Wind, spitting out canvas, “and it runs straight past me to you.” It will not look at either of you."
                do: [regard wind -1: "you turned its own whirlwind's head"]
              setback:
                move: block-the-way
                why: "It wants to be thanked."
                text: "Then it bounds over to be praised, and goes round you six times. You set off again with its chain wound about one ankle."
                do: [snag: "a length of chain round your ankle"]
              opportunity:
                move: notice-feeling
                why: "The Wind had forgotten who was waiting at home."
                text:
                  succeeded: "The Wind rubs its old whirlwind behind the eddies. “Somebody's been making a fuss of you,” it says. “I should have. I've had things on my mind.”"
                  else: "Once out, the Wind watches the whirlwind fawn on you. “Somebody's been making a fuss of it,” it says. “I should have. I've had things on my mind.”"
                do: [regard wind +1: "you were kind to its old whirlwind"]
          give-up-lead:
            label: "Pass up your chance to get ahead, and undo the knot"
            prepared: {knows red-loop: "you know about the loop of red thread"}
            goal: protect
            roll: passion
            tags: [protect]
            stake: "physical Broken nails"
            success: "The course ahead is empty, and you turn your back on it and pick the knot apart. The Wind pours out, wheezing. “You'd have won,” it says, amazed, and runs on beside you."
            failure: "The knot was tied by frightened people. It bursts before you can loosen it, and the Wind comes out thinking that you tied it."
            after:
              failure:
                - move: misunderstanding
                  when: [knows spoilt-hoard]
                  why: "The Wind already has reason to doubt you."
                  text: "“First you wreck my house,” it roars, “and now you put me in a bag!” It sweeps on down the course without waiting for an answer."
                  do: [regard wind -1: "you seemed to be behind the trap"]
                - move: misunderstanding
                  why: "You were the one holding the rope."
                  text: "You are standing there with the drawstring in your hands. “I thought you were a runner,” it says, quite quietly, and goes on ahead."
                  do: [regard wind -1: "you were holding the rope of the trap"]
                - move: misunderstanding
                  when: [tried ask-for-them]
                  why: "You told the Wind that you were running for the town's bread."
                  text: "“You said yourself that you only came about the bread!” it howls. “You were on their side all along!” It sweeps off down the course."
                  do: [regard wind -1: "you seemed to care only about the bread"]
              setback:
                move: offend-someone
                why: "The town had its wind in the bag."
                text: "A groan goes up from the hungry people behind you. “We had it,” says {{ miller }}. “Whatever you think of the way, we had it, and you let it go.”"
                do: [regard miller -1: "you let the captured Wind go"]
              opportunity:
                move: gain-ally
                why: "The miller saw you go back."
                text:
                  succeeded: "{{ miller }} has come out of the crowd to hold the neck of the sack open, and now stands on it, so that nobody can try again."
                  else: "“It wasn't the runner!” {{ miller }} shouts after it. “The runner was undoing it! I sewed the thing!” The Wind seems not to hear, but everyone else does."
                do: [regard miller +1: "you went back to free the Wind"]
          head-it-off:
            label: "Get in front of the sack and dig in your heels"
            goal: protect
            roll: will
            stake: "physical Rolled flat"
            success: "It is like stopping a fat cloud. It comes to rest against the front row's knees, and the drawstring pops, letting the Wind out."
            failure: "It goes over you, softly and for a long time, and splits open on a gatepost."
            after:
              failure:
                - move: raise-stakes
                  when: [knows sack-stronger]
                  why: "The miller sewed it twice as strong because of you."
                  text: "Thanks to the extra stitching, it takes three gateposts and a cowshed to split it properly. The Wind crawls out badly crumpled, and you are no better."
                  do: [regard wind -1: "you let it be rolled through a cowshed"]
                - move: someone-needs-help
                  why: "Somebody followed you in front of the sack."
                  text: "The crowd gets clear, but {{ friend }} had run out to push beside you, and has to be peeled off the track like a stamp."
                  do: [regard friend -1: "you led {{ friend.them }} under the rolling sack"]
              setback:
                - move: lose-gear
                  cast: {bit: [thing, loose]}
                  why: "Your pack took the weight."
                  text: "You braced with your back to it, and your pack took the whole weight of the West Wind. All that is left of {{ bit }} is a flat place."
                  do: [lose bit]
                - move: block-the-way
                  why: "You dug in very deep."
                  text: "Your heels have ploughed two furrows and gone in to the shin. You pull your feet out, but one boot stays there."
                  do: [snag: "one boot missing"]
              opportunity:
                - move: gain-ally
                  why: "There were children in the front row."
                  text:
                    succeeded: "The front row is mostly infants, who want to do it again. {{ miller }} counts them twice, and then grips your arm, unable to speak."
                    else: "But you slowed it just long enough for {{ miller }} to snatch two infants out of the front row. {{ miller.they }} bring{{ miller.s }} them over to see who saved them."
                  do: [regard miller +1: "you stood between the sack and the children"]
                - move: gain-ally
                  when: [tried fan-the-faint]
                  why: "The people whom you fanned remember it."
                  text: "The people whom you fanned at the starting post run out of the crowd. They set you straight, and all fan you at once with their hats."
                  do: [edge: "a cool breath from grateful onlookers"]
      - text:
          knows longing, knows barrow-ready: "The last stretch passes {{ champion }}'s gate, where the barrow that you worked on stands ready. The Wind has slowed to a crawl, and little {{ breeze }} hangs back behind it. You could win, or you could give the Wind what it really wants."
          knows barrow-ready: "The last stretch passes {{ champion }}'s gate, where the barrow that you worked on stands ready. The Wind has slowed to a crawl, and little {{ breeze }} hangs back behind it. You could win, but is that what the Wind wants?"
          knows longing: "The last stretch passes the cottage where {{ champion }}, {{ champion.role }}, lives. The Wind has slowed to a crawl, and little {{ breeze }} hangs back behind it. You could win, or you could give the Wind what it really wants."
          else: "The last stretch passes the cottage where {{ champion }}, {{ champion.role }}, lives. The Wind has slowed to a crawl, and little {{ breeze }} hangs back behind it. You could win, but is that what the Wind wants?"
        people: [wind, breeze, champion]
        actions:
          fetch-champion:
            label: "Turn in at the gate, and fetch {{ champion }} to finish the race"
            like: ["fetch the champion", "carry her"]
            prepared: {"truth rematch, knows longing": "you know whom it is waiting for"}
            goal: mend
            target: champion
            roll: passion
            stake: "mental Crestfallen"
            success:
              truth rematch: "She is lame, and ashamed, but you say that the Wind misses her, not her speed. You bring her out in her wheelbarrow. “I've gone slow,” she says. “I can do slow,” says the Wind. “Now, tell me all your news.”"
              else: "You bring her out in her wheelbarrow, and the Wind tips her all its hats. But it is looking over its shoulder, at little {{ breeze }}. “Wrong runner, you noodle,” says {{ champion }}."
            failure: "You knock, and plead, and knock. The curtain moves a little, and is pinned again."
            after:
              failure:
                move: draw-attention
                why: "She does not care to be called on in front of a crowd."
                text: "Half the country has watched you hammer on her door. “Go away!” she hisses through the letter box."
                do: [regard champion -1: "you hammered on her door with everyone watching"]
              setback:
                move: offend-someone
                why: "It is not a smooth road for a barrow."
                text: "You find every rut between the gate and the track. “Fifty years I ran this without a bruise,” says {{ champion }}, “and now I've been driven.”"
                do: [regard champion -1: "you wheeled her through every rut in the lane"]
              opportunity:
                move: notice-feeling
                why: "She had been listening for the race all morning."
                text:
                  succeeded: "As her shawl slips, you see that she has her old racing number pinned on underneath. She must have been wearing it since breakfast."
                  else: "But the curtain has caught on something, and you can see one sleeve. It is her old racing jersey. “Thank you for asking,” says the keyhole, very low."
                do: [regard champion +1: "you came to fetch her for the finish"]
          cheer-breeze:
            label: "Drop back, and tell {{ breeze }} that it is safe to win"
            like: ["encourage the draught", "let whiffle win"]
            prepared: {"truth heir, knows longing": "you know that the Wind wants to be beaten"}
            goal: sway
            target: breeze
            roll: empathy
            tags: [comfort]
            stake: "mental Deflated"
            success:
              truth heir: "“But beaten winds die,” it whispers. You say that they only retire, and get visited. “Of course we do!” gasps the Wind. “Is that why you kept losing?” {{ breeze }} takes a breath, and goes down the course with a bang."
              else: "The little draught tries its very hardest, but the Wind is not even watching. It has stopped at {{ champion }}'s gate, hoping that she will come out."
            failure: "“You don't know that,” whispers {{ breeze }}, and hides in your sleeve."
            after:
              failure:
                move: draw-attention
                why: "You asked it in front of everybody."
                text: "You can feel it trembling against your elbow. “Everyone was looking,” it says. “You said it so loud, and everyone looked.”"
                do: [regard breeze -1: "you made the whole crowd stare at it"]
              setback:
                move: offend-someone
                why: "The little draught cannot steer when it tries hard."
                text: "In its hurry, the little draught has blown every petal off the geraniums by the cottage gate. {{ champion }} saw who put it up to that."
                do: [regard champion -1: "you cost her every geranium that she had"]
              opportunity:
                move: notice-feeling
                why: "Nobody else has ever slowed down for it."
                text:
                  succeeded: "Something tickles your ear. It is {{ breeze }}, who has brought you a wisp of thistledown to keep."
                  else: "“But you came back for me,” says your sleeve, after a while. “When you could have won. Can I stay here until it's over?”"
                do: [regard breeze +1: "you dropped back to run with it"]
          take-the-tape:
            label: "Put your head down and win"
            goal: reach
            roll: ardour
            stake: "physical Pulled hamstring"
            success: "The tape breaks across your chest. You have beaten the West Wind, which was looking back over its shoulder for somebody else."
            failure: "Your legs, which have been very good about everything, stop. The Wind drifts over the line without noticing."
            after:
              failure:
                move: offend-someone
                why: "Your trainer's window looks out on the finish."
                text: "A window goes up. “Three yards short!” shouts {{ champion }}. “I never lost by more than one!”"
                do: [regard champion -1: "you threw the race away three yards from the tape"]
              setback:
                move: offend-someone
                why: "There is not much glory in it."
                text: "The cheering is thin. “Fifty years I could have done that,” {{ champion }} calls from her window, “if I'd cared to do it while its back was turned.”"
                do: [regard champion -1: "you won while the Wind was not looking"]
              opportunity:
                move: gain-ally
                why: "The old champion knows what that course takes."
                text:
                  succeeded: "A silver cup comes rolling down the cottage path, with a geranium still in it. “It says second prize,” calls {{ champion }}. “You can scratch that out.”"
                  else: "A cushion comes sailing out of the cottage window, and lands just where your head is going to. “You ran till you dropped,” calls {{ champion }}. “That's all I ever did.”"
                do: [regard champion +1: "you ran the old course with all that you had"]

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
  - {id: by-a-yard, title: "By a Yard", grade: good, when: [truth rematch, won fetch-champion], do: [untag you out-of-the-weather, flag wind-content], text: "The last stretch takes an hour and a half, with you pushing, and the Wind wins by a yard. Then it goes up with a whoop, and every sail in {{ words.land }} fills at once. That night it rains, and next morning there is bread.", loose_end: "The other three winds have heard about this, and each would like a runner of its own."}
  - {id: new-wind, title: "A Fresh Wind", grade: good, when: [truth heir, won cheer-breeze], do: [untag you out-of-the-weather, flag wind-content], text: "{{ breeze }} wins by a mile, and becomes the new West Wind. It comes back towing the rain, and sets the mill humming. The old one retires happily to a duck pond, where it boasts to the ducks.", loose_end: "The young West Wind has never been told about the North Wind, who is due in a month."}
  - {id: light-airs, title: "Light Airs", grade: mixed, when: [truth heir or tried fetch-champion, truth rematch or tried cheer-breeze], do: [untag you out-of-the-weather], text: {truth rematch: "Nobody crosses the line. But the Wind saw you knock at {{ champion }}'s door, and that gives it hope. It stays, blowing just hard enough to grind a little flour, and waits for her to come out.", else: "Nobody crosses the line. But the Wind heard what you told {{ breeze }}, and that gives it hope. It stays, blowing just hard enough to grind a little flour, and waits for the little one to dare to win."}, loose_end: "The race has never been finished, and you are still entered in it."}
  - {id: fair-and-square, title: "Fair and Square", grade: mixed, when: [wins 2+ or won take-the-tape], do: [untag you out-of-the-weather], text: {truth rematch: "The Wind admits that it has had a race, and goes back to work. The mills turn and the rain comes. But it wanted {{ champion }} running beside it, and at night it sighs in all the chimneys.", else: "The Wind admits that it has had a race, and goes back to work. The mills turn and the rain comes. But it cannot retire until little {{ breeze }} dares to beat it, and at night it wheezes in all the chimneys."}, loose_end: "The West Wind's sighing is wearing a hole in the hill."}
  - {id: gone-west, title: "Gone West", grade: bad, do: [untag you out-of-the-weather, flag wind-gone], text: "The Wind blows on past the finish and over the horizon, and does not come back. Hats rain down for a while. The East Wind takes its job, and the bread comes back, but it is so cold that nobody in {{ words.town }} sits out of doors any more.", loose_end: "Sailors report a patch of ocean where an old wind goes round and round by itself."}
