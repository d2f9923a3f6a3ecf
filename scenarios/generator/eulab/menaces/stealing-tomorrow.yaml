title: How to Steal Saturday
system: eulab
pitch: "It has been Friday for over a week, and somebody will have to break in and fetch tomorrow."

truths:
  parting:
    text: "The Keeper of Days has locked Saturday away, because on Saturday the Keeper's only child leaves home. The Keeper cannot bear to say goodbye."
    cast: {culprit: keeper}
  cracked:
    text: "The apprentice dropped Saturday and cracked it, and has been putting Friday out again while trying to make it perfect. The Keeper has guessed, and is covering up. Saturday would work perfectly well, crack and all."
    cast: {culprit: apprentice}

menace:
  name: "the endless Friday"
  question: "Who is holding back tomorrow?"
  stakes: "Friday was made to be used once. When it wears through, there will be no day in the town at all."
  nature: "People remember, but the day repeats: the same weather and the same accidents, to the minute. That makes it a burglar's dream."
  steps:
    - "Friday again. The colour has started to come off the afternoon, and the three o'clock blackbird is missing some notes."
    - "Friday again. The day is wearing out like an old shirt, and there is a bald patch in the sky."
    - "Friday again, but twenty past two has worn right through. Everyone has to step over it."
    - "The sun comes up with a noise of tearing cloth. This Friday is nearly worn through."
  omens:
    - "You find your own footprints ahead of you, nine deep."
    - "A rosebud strains and strains, and does not open."
    - "You dream of an egg with a brass band inside it, waiting for the beat."

people:
  keeper:
    age: adult
    title: Keeper
    role: "the Keeper of Days"
    look: "Grey, punctual and hung about with keys. The waistcoat is buttoned one hole out, for the first time in memory."
    manner: formal
    want: "to keep everyone under one roof"
    fear: "a quiet house"
    secret: {truth parting: "locked up Saturday on purpose", else: "lied to the whole town to shield an apprentice"}
    at: dayhouse
    talk:
      - says: "“A pleasant Friday to you,” says {{ keeper }}. “As usual.”"
      - {about: [saturday, tomorrow, vault, delay], says: "“Saturday has been held up at the makers'. It is nobody's fault, and I will not have anyone say that it is.”"}
      - about: [leaver, child, leaving]
        says: {truth parting: "“Leaving? Is that this week? I had hardly thought of it.”", else: "“I shall howl like a dog, and then have the room for my stamps.”"}
    epilogue:
      knows came-right, truth parting: "{{ keeper }} has begun putting out Wednesdays a few minutes early. Wednesday is when {{ leaver }}'s letters come."
      knows in-the-book: "A card reaches you every birthday, wherever you are, dead on time. {{ keeper }} still has the date in that small black book."
      knows door-song: "{{ keeper }} has asked the vault door, several times, to stop singing your song."
      else: "{{ keeper }} puts what is left of the old Friday in a drawer, in tissue paper, and apologises to it."
  apprentice:
    age: teen
    role: "the Keeper's apprentice"
    look: "All wrists, in felt slippers and cotton gloves. Walks as though the floor might go off."
    manner: nervous
    want: "to get through one week without a mistake"
    fear: "being sent home"
    secret: {truth cracked: "dropped Saturday on the vault steps", else: "saw who locked the vault, and promised not to tell"}
    at: dayhouse
    talk:
      - says: "“I only dust,” says {{ apprentice }}. “I don't carry. I mean, I do carry. Carefully.”"
      - about: [saturday, tomorrow, vault, gloves]
        says: {truth cracked: "“It's fine! I expect. Wherever it is. It'll be as good as new. It is new.”", else: "“I promised. Please ask me something that I didn't promise.”"}
    epilogue:
      knows came-right, truth cracked: "{{ apprentice }} drops a Tuesday in the spring, says so at once, and is given a biscuit."
      knows tail-feather: "{{ apprentice }} makes the cockerel a new tail feather out of a spoon, to replace the one that you pulled out."
      else: "{{ apprentice }} is so worn out by all those Fridays that {{ apprentice.they }} sleep{{ apprentice.s }} until Tuesday."
  leaver:
    age: young-adult
    role: "the Keeper's only child"
    look: "Dressed for a journey, with a luggage label tied to one button. The label has gone soft."
    manner: warm
    want: "to catch Saturday's coach"
    fear: "not being missed"
    secret: "unpacked and repacked every night, out of sheer fright"
    at: inn
    talk:
      - says: "“Have some farewell cake,” says {{ leaver }}. “Please. It comes back.”"
      - {about: [coach, leaving, journey], says: "“I've a place with the star-chart makers, nine hundred miles off. I'm not a bit nervous. I've had time to get over it several times.”"}
    epilogue:
      knows came-right, knows have-address: "{{ leaver }} catches the coach. Your letter gets to the new address first, and is waiting on the pillow."
      knows came-right: "{{ leaver }} catches the coach, and waves until the bend, and a good way round it."
      else: "{{ leaver }} never does catch Saturday's coach, and leaves home in the end on foot."
  burglar:
    age: adult
    role: "a retired burglar"
    look: "Tiny, ancient and silent on gravel. Knits, with what are plainly lockpicks."
    manner: sly
    want: "to turn ninety, which happens on Saturday"
    fear: "being no more use"
    secret: "got as far as the vault door once, and was beaten by it"
    at: camp
    talk:
      - says: "“I'm reformed,” says {{ burglar }}, and gives you back your handkerchief."
      - {about: [vault, door, lock], when: [not likes burglar], says: "“Never went near it. Didn't care for the knocker.”"}
      - {about: [vault, door, lock], when: [likes burglar], says: "“I tried every trick I'd ever used, and it yawned at me.”", do: [clue old-tricks]}
    epilogue:
      knows signed-card, knows came-right: "{{ burglar }} turns ninety at last. The card with your name in it stands on the shelf, and is the one thing there that was not stolen."
      likes burglar, knows came-right: "{{ burglar }} turns ninety at last. A mile out of town you find a slice of the cake in your locked pack."
      knows came-right: "{{ burglar }} turns ninety at last, and celebrates by stealing a cake."
      else: "{{ burglar }} never gets a proper ninetieth birthday, and claims the presents anyway."

places:
  dayhouse:
    name: "the Day House"
    look: "A round tower with seven windows and no handle on the door. Each dawn a day is carried up from the vault and let off the roof."
    tags: [outdoors, public]
    features: {"cockerel, weathercock": "Brass, and alive. It sees all round, and crows at burglars.", "tower, windows, door": "Saturday's window has its blind down.", notice: "SATURDAY IS DELAYED. WE APOLOGISE FOR ANY FRIDAY."}
  dayheap:
    name: "the heap of yesterdays"
    look: "Used days are tipped behind the tower: big glass globes, gone dim. In each, very small, something is still going on."
    tags: [outdoors, private]
    features: {"globes, days, heap": "The good ones are smeared with fingerprints. People come and borrow them.", "chute, bins": "The tower's rubbish comes down here too."}
  vault:
    name: "the vault of days"
    look: "Next week stands along a shelf, humming, in nests of straw. The light comes from inside them."
    tags: [indoors, private]
    features: {"shelf, week": "Monday looks wet.", "door, lock": "It has no keyhole, only a brass face with a bored expression."}

things:
  timetable: {name: "the timetable of Friday", look: "Every sneeze, gust and dropped tray, to the minute.", at: market}
  old_sunset: {name: "the secondhand sunset", look: "A shard of some fine evening, still glowing. Any bird would think it bedtime.", at: dayheap}

revelations:
  door:
    question: "What opens the vault?"
    text: "The vault opens for anyone who does something in front of it that they have never done before."
    vision: "A door with its eyes shut, and one eyebrow going up."
  holder:
    question: "Why has Saturday not been let out?"
    text:
      truth parting: "{{ keeper }} must have locked Saturday up, because it is the day that {{ leaver }} leaves home."
      knows rubbish or knows sixth-window: "{{ apprentice }} must have broken Saturday, and is hiding it while trying to glue it together."
      knows first-night: "{{ apprentice }} cracked Saturday, and must be afraid to let anyone see it."
      else: "It is not the Keeper's doing. {{ apprentice }} must have had some accident with Saturday, and be hiding it."
    vision: {truth parting: "Two cups on a shelf, and a hand that will not take one down.", else: "A white glove, stuck to a rainbow."}
clues:
  old-tricks: {reveals: door, about: [burglar, vault], text: "The vault door yawned at every trick that the burglar had ever used, and stirred only when the burglar did something new."}
  odd-lessons: {reveals: door, about: [keeper, leaver], text: "To get into the vault each morning, the Keeper has had to yodel, juggle and eat a lemon, and never the same thing twice."}
  motto: {reveals: door, about: [dayhouse], text: "The builder carved a hint on the Day House: TO OPEN TOMORROW, DO SOMETHING NEW."}
  rubbish:
    reveals: holder
    about: [dayheap]
    text: {truth parting: "The tower's bins are full of farewell speeches in the Keeper's writing, all given up after one line.", else: "The tower's bins are full of empty glue pots, and one splinter of unused morning."}
  sixth-window:
    reveals: holder
    about: [dayhouse, apprentice]
    text: {truth parting: "The Keeper sits up sadly every night, holding {{ leaver }}'s baby shoes.", else: "The apprentice creeps down to the vault every night with a glue brush, while the Keeper pretends to snore."}
  at-the-party:
    reveals: holder
    about: [inn, leaver, keeper]
    text: {truth parting: "The Keeper is the only guest who enjoys the farewell party more each time.", else: "The Keeper wants Saturday as much as anyone, and seems anxious about the apprentice."}
  first-night:
    reveals: holder
    about: [burglar, youngster]
    text: {truth parting: "On the first Friday night, someone jingling the Keeper's keys carried Saturday halfway up the tower, and back down.", else: "On the first Friday night, someone in the apprentice's slippers ran up the tower with Saturday, and it went “crack”."}

scenes:
  ninth-friday:
    kind: opening
    title: "Friday, for the ninth time"
    question: "Can you make anything go differently today?"
    place: market
    people: [leaver, pedlar, keeper]
    text: "Everyone at {{ here }} ducks, and a moment later a hat blows by. {{ pedlar }}, {{ pedlar.role }}, catches it without looking, and hands it back to {{ keeper }}, {{ keeper.role }}. “That happens every morning,” says {{ leaver }}, {{ leaver.role }}, sitting on a packed trunk. “The Keeper lets out a new day each dawn, but we've had the same Friday nine times. I'm meant to leave home on Saturday's coach. You're stuck too: the road just brings you back.”"
    features: {"hat, trunk": "The hat and the trunk are worn out from nine Fridays.", "sky, sun": "Rubbed shiny at the edges.", "cart, melons": "Parked at the top of a slope. People keep glancing at it and at the clock."}
    pressure: "“Melons,” says somebody wearily, and the crowd steps back, for a melon cart runs away at this time every Friday. But the day is wearing out, and this time the cart swerves towards {{ keeper }}, who is pinning up a notice."
    close:
      settled: "“Saturday's locked in the vault at the Day House, where the days are kept,” {{ leaver }} murmurs, among the melons. “I've seen the glow. You're the first to change anything. Could you steal it for us?”"
      else: "{{ leaver }} helps you up and picks off the pips. “It'll get worse. Saturday's locked in the vault at the Day House, where the days are kept. Somebody ought to steal it.” There is a hopeful pause."
    twists:
      - {id: in-the-loop, move: raise-stakes, when: [not succeeded, not lost eye-keeper], why: "Friday is picking up whatever happens in it.", text: "“Oh, bad luck,” says a stallholder. “That's in the day now.” Every morning at this time, wherever you are, you are going to flinch and trip over nothing.", do: [physical you: "A daily stumble"]}
    do: [tag you out-of-the-weather]
    actions:
      ask-about-days:
        label: "Ask {{ leaver }} how the Keeper gets each new day out"
        like: ["ask about the day house", "what is going on"]
        target: leaver
        success: "“From a vault, but no key will open it. I used to listen on the stairs. One morning the Keeper yodelled at the door. One morning it was juggling. Once it was eating a whole lemon. Never the same thing twice.”"
        do: [clue odd-lessons]
      note-times:
        label: "Get the stallholders to tell you everything that is about to happen"
        like: ["make a timetable", "learn the day"]
        goal: get
        roll: cunning
        stake: "mental Muddled about when"
        success: "They chant it like a skipping rhyme, and {{ pedlar }}, {{ pedlar.role }}, lends you a pencil. You soon have every gust and sneeze until midnight."
        do: [gain timetable]
        failure: "They all tell you at once. The only item that you catch is “bucket”, just as one is emptied over you."
        after:
          failure:
            move: block-the-way
            why: "The bucket is emptied at the same minute every Friday."
            text: "It was full of fish water, and everyone else knew where not to stand. Two cats stroll over, and decide to go wherever you go."
            do: [snag: "a strong smell of fish"]
          setback:
            move: offend-someone
            why: "You wrote down everything that they told you."
            text: "You read it back to check, including “Noon: {{ pedlar }} sits in a pie.” The market roars. “You might have left that one out,” says {{ pedlar }}."
            do: [regard pedlar -1: "you told the whole market about the pie"]
          opportunity:
            move: gain-edge
            why: "The stallholders know every minute of the day."
            text:
              succeeded: "“And put this down,” says the egg woman. “Last thing at night, a pig gets out and runs right past the Day House. You could hide a wardrobe behind that pig.”"
              else: "The egg woman lends you a towel, and one tip, slowly. “Last thing at night, a pig gets out and runs past the Day House. You could hide a wardrobe behind that pig.”"
            do: [fact night-pig: "A large pig runs past the Day House every night, just before midnight."]
      eye-keeper:
        label: "Watch how {{ keeper }} answers the complaints"
        like: ["watch the keeper"]
        target: keeper
        roll: empathy
        stake: "mental Frozen by a look"
        success: "{{ keeper }} tells everyone that Saturday has not come from the makers yet, and blushes every time. It is a lie, and it seems to be told for love of somebody."
        do: [fact loving-lie: "The Keeper's story about the makers is a lie, told out of love."]
        failure: "{{ keeper }} catches you staring, and coldly asks your date of birth."
        after:
          failure:
            move: draw-attention
            why: "The Keeper is not used to being stared at."
            text: "The date goes into a small black book, with a note of your height. “I like to know who is taking an interest,” says {{ keeper }}."
            do: [fact in-the-book: "The Keeper has written you down in a small black book."]
          setback:
            move: misunderstanding
            why: "You stood beside the Keeper for too long, looking thoughtful."
            text: "The queue decides that you must be from the firm that makes the days. A bride who has been getting married tomorrow for nine days takes a firm hold of your sleeve."
            do: [snag: "a bride who blames you for the delay"]
          opportunity:
            move: notice-feeling
            why: "Nobody else has looked at the Keeper except to complain."
            text:
              succeeded: "{{ leaver }} has followed your eyes. “You've seen it too? The Keeper's waistcoat has been buttoned wrong for nine days. Everyone else just shouts.”"
              else: "But {{ leaver }} saw what you were trying to do. “You've noticed too? The Keeper's waistcoat has been buttoned wrong for nine days. I thought it was only me who worried.”"
            do: [regard leaver +1: "you noticed that the Keeper was not all right"]
      stop-melons:
        label: "Throw yourself on the melon cart's brake"
        like: ["stop the cart", "save the keeper"]
        goal: protect
        roll: ardour
        tags: [protect]
        stake: "physical Meloned"
        settles: true
        success: "You ride it down with sparks flying, and stop an inch from {{ keeper }}. It is the first new thing in nine days, and gets a round of applause."
        do: [regard keeper +1: "you stopped the melons"]
        failure: "The worn-out brake comes off in your hand. You push the Keeper clear, and the melons hit you instead."
        after:
          failure:
            - move: owe-a-favour
              why: "The brake belonged to somebody."
              text: "The melon seller looks at the brake in your hand. “Melons come back every morning,” she says. “But I don't think the brake will.”"
              debt:
                title: "You owe the melon seller a brake"
                move: lose-time
                text: "The melon seller tracks you down. Her cart now runs away six times a day, and you spend most of one Friday being its brake."
                do: [clock +1]
                avert:
                  label: "Whittle a new brake, and send it to the melon seller"
                  goal: mend
                  roll: cunning
                  when: [not mood danger, scene 2+]
                  stake: "physical Splinters"
                  success: "You cut it from a bit of old fence, and a boy runs it over to the market. He comes back with a slice of melon."
                  failure: "The wood is as worn as the day, and crumbles like biscuit."
            - move: block-the-way
              tags: [insects]
              why: "There were a great many melons."
              text: "You are pulp from head to foot, and the wasps of {{ words.town }}, who have had the same jam for nine days, are delighted to meet you."
              do: [snag: "an escort of wasps"]
            - move: offend-someone
              why: "The Keeper's notice was in the way too."
              text: "The notice that {{ keeper }} was pinning up has gone down the street with the melons. “That was my only copy,” {{ keeper.they }} say{{ keeper.s }}, looking down at you."
              do: [regard keeper -1: "you broke the brake off the melon cart"]
          setback:
            move: draw-attention
            why: "You did the first new thing in nine days."
            text: "The applause will not stop. A dozen people who have had nothing to look at all week settle down to see what you will do next."
            do: [snag: "a following of bored townspeople"]
          opportunity:
            move: gain-ally
            why: "You put yourself between the cart and the Keeper."
            text:
              succeeded: "{{ leaver }} has run the length of the market, and stands gripping the Keeper's sleeve. “I've only got the one parent,” {{ leaver.they }} tell{{ leaver.s }} you. “Thank you.”"
              else: "{{ leaver }} has run the length of the market, and finds the Keeper without a mark. “I've only got the one parent,” {{ leaver.they }} tell{{ leaver.s }} you. “Thank you.”"
            do: [regard leaver +1: "you threw yourself at a runaway cart to save the Keeper"]
      human-chain:
        label: "Shout at the crowd to help you stop the cart"
        like: ["rally the crowd", "get help"]
        goal: sway
        roll: passion
        stake: "mental Ignored"
        settles: true
        success: "You shout that knowing what will happen is no reason to let it. A fishwife blinks, and sticks out a broom. Then there are a dozen hands on the cart."
        do: [regard leaver +1: "you woke the market up"]
        failure: "“It happens every Friday,” they explain, and nobody moves. The melons just miss the Keeper, and flatten you."
        after:
          failure:
            move: offend-someone
            why: "Nobody likes being told off by a newcomer."
            text: "“Nine days we've had of this,” says {{ pedlar }}, stepping over you. “You've had ten minutes. Come and tell us how to behave when you've had a week.”"
            do: [regard pedlar -1: "you scolded the market on your first morning"]
          setback:
            move: misunderstanding
            why: "Your speech went further than you aimed it."
            text: "“Quite right! Why do we put up with it?” cries the fishwife, and shakes her broom at {{ keeper }}, who has to leave by way of a hedge."
            do: [regard keeper -1: "you turned the market against {{ keeper.them }}"]
          opportunity:
            move: gain-ally
            why: "Somebody was listening."
            text:
              succeeded: "The fishwife looks at her broom as if it had spoken. “That felt lovely,” she says. “If you want anything else stopped, you send for me.”"
              else: "One fishwife has gone red, and stays red. “You were right, and I just stood there,” she says. “Next time you shout, I'll come, and I'll bring my broom.”"
            do: [fact fishwife-coming: "A fishwife with a broom has promised to turn out when you need her."]

  casing-the-tower:
    lead: "Spend a Friday spying on the Day House"
    title: "Loitering with intent"
    question: "What goes on behind Saturday's window?"
    place: dayhouse
    people: [apprentice]
    text: "The Day House is a round tower with seven windows, one for each day, and Saturday's has its blind down. You watch from a bench. On the roof a live brass cockerel turns, glaring, once a minute. {{ apprentice }}, {{ apprentice.role }}, is scrubbing the step and falling asleep between strokes."
    features: {"ivy, lintel": "There is carving under the leaves.", drainpipe: "It passes close to Saturday's window, and is held on mostly by paint.", newspaper: "It was left on the bench. The crossword has been done in nine colours."}
    pressure: "Another Friday dusk comes, threadbare. A lamp is lit behind the blind, and the cockerel stops turning with its beak towards you."
    close:
      settled: "You stroll away, whistling, before the cockerel can raise the alarm."
      else: "“THIEVES-A-DOODLE-DO!” crows the brass cockerel. You are three streets away before it has finished."
    twists:
      - {id: cockerel-knows, move: draw-attention, why: "The cockerel has nothing to do but remember faces.", text: "The cockerel cocks one riveted eye and looks you slowly up and down. It has seen you somewhere, and it has all day to think where.",
         debt: {title: "The brass cockerel is trying to remember your face", move: threat-advances, do: [clock +1, regard keeper -1: "the cockerel named you"],
           text: "A brazen voice rings across the roofs, giving your height and a cruel account of your walk. The hunt for you takes up the rest of that Friday.",
           avert: {label: "Change your hat, your parting and your walk", goal: escape, roll: cunning, stake: "physical A limp that will not stop",
             success: "You go past the tower as somebody with a bad hip. The cockerel wishes you good day.",
             failure: "Now it has two descriptions."}}}
    actions:
      part-ivy:
        label: "Read the carving under the ivy by the door"
        like: ["read the carving", "look at the lintel"]
        success: "The builder left a motto: TO OPEN TOMORROW, DO SOMETHING NEW. Underneath, smaller, is an arrow pointing down to the vault, and the words THIS IS A HINT."
        do: [clue motto]
      take-brush:
        label: "Take over the scrubbing so that {{ apprentice }} can nap"
        like: ["help the apprentice"]
        goal: sway
        target: apprentice
        roll: passion
        stake: "mental Misunderstood"
        success: "You do the step, the scraper and the railings. {{ apprentice }} wakes in terror, sees it all shining, and blurts out that the coal door never latches. “I don't know why I said that.”"
        do: [regard apprentice +2: "you scrubbed the step"]
        failure: "{{ apprentice }} clings to the brush. “Did I miss a bit? Who told you I missed a bit?”"
        after:
          failure:
            - move: misunderstanding
              why: "The apprentice expects to be found fault with."
              text: "{{ apprentice }} decides that you have been sent to inspect the work, and starts the whole step again from the left, sniffing."
              do: [regard apprentice -1: "you came to find fault with the scrubbing"]
            - move: misunderstanding
              when: [tried eye-keeper]
              why: "You were seen staring at the Keeper."
              text: "“You're the one who was staring at the Keeper, in the market,” {{ apprentice }} gasps. “You're an inspector!” The step is scrubbed all over again, in tears."
              do: [regard apprentice -1: "you came spying, like an inspector"]
          setback:
            move: draw-attention
            why: "The step has never been so clean."
            text: "{{ keeper }} looks out, sees the shine, and says that this is how it is to be done from now on. The door shuts. “Every day?” whispers {{ apprentice }}."
            do: [regard apprentice -1: "you set a standard for the step that nobody could keep up"]
          opportunity:
            move: gain-edge
            why: "The apprentice is not used to offers of help."
            text:
              succeeded: "“Oh, and take these,” says {{ apprentice }}, and pulls out a spare pair of felt slippers. “We all wear them indoors. They make no noise at all.”"
              else: "“If you must stand on it, wear these,” says {{ apprentice }}, and throws you a spare pair of felt slippers. They make no noise at all."
            do: [edge: "a pair of silent felt slippers"]
      time-cockerel:
        label: "Count the cockerel's turns, however long it takes"
        like: ["watch the guard", "time the cockerel"]
        roll: will
        stake: "physical Cricked neck"
        success: "Seven hundred turns, and you miss none. At four minutes to midnight a moth lands on its beak, and it goes cross-eyed for a count of twenty."
        do: [fact moth-gap: "The cockerel is blind for twenty seconds, at four minutes to midnight."]
        failure: "Round and round it goes, and round, and you topple gently off the bench."
        after:
          failure:
            move: block-the-way
            why: "You watched it go round for too long."
            text: "When you get up, the square is still turning. You set off for the bench, which is a yard away, and arrive at the horse trough."
            do: [snag: "a head that is still going round"]
          setback:
            move: lose-time
            why: "The count took a whole Friday."
            text: "You have sat through one entire Friday to learn it, and are now well into the next. The sky is thinner than when you sat down."
            do: [clock +1]
          opportunity:
            move: gain-edge
            why: "You have had a long look at the bird."
            text:
              succeeded: "You have also learned its squeak. It gives one just before it faces your way, so that you can tell where it is looking with your eyes shut."
              else: "Lying there with your eyes shut, you notice that it squeaks. It does so just before it faces your way, every time."
            do: [edge: "the cockerel's warning squeak"]
      up-the-pipe:
        label: "Go up the drainpipe and peep round the blind"
        like: ["climb to the window"]
        goal: reach
        roll: ardour
        tags: [climb]
        stake: "physical Wrenched knee"
        settles: true
        success:
          truth parting: "{{ keeper }} sits at the table with wet eyes, holding a tiny pair of shoes. They were {{ leaver }}'s first."
          else: "{{ keeper }} lies in bed, snoring carefully, with both eyes open. Past the door tiptoes {{ apprentice }} with a glue brush, heading for the vault. The snores get louder, to cover the creak of the stairs."
        do: [clue sixth-window]
        failure: "The pipe comes away from the wall. It swings you out across the square and sets you down, ringing, in full view of the cockerel."
        after:
          failure:
            - move: owe-a-favour
              why: "The pipe was the only one that the tower had."
              text: "{{ apprentice }} stares at the pipe, which is now sticking straight out across the square. “They'll think that I did that,” {{ apprentice.they }} whisper{{ apprentice.s }}."
              debt:
                title: "The apprentice will be blamed for the drainpipe"
                move: offend-someone
                text: "You hear that {{ apprentice }} has lost a month's pudding over the drainpipe, and never said a word about you."
                do: [regard apprentice -2: "you let {{ apprentice.them }} take the blame for the drainpipe"]
                avert:
                  label: "Write to the Keeper, and own up to the drainpipe"
                  goal: mend
                  roll: passion
                  when: [not mood danger, not present keeper]
                  stake: "mental Guilty"
                  success: "You say that you broke it, and that the apprentice tried to stop you. You leave out where you were climbing to. It goes by the next post."
                  failure: "Every way that you put it, it reads like a burglar apologising. You tear it up."
            - move: block-the-way
              why: "The pipe was full."
              text: "Nine days of the same shower have been standing in that pipe, and it all comes out over you. You leave a puddle wherever you stop."
              do: [snag: "clothes that drip"]
            - move: raise-stakes
              when: [lost stop-melons or lost human-chain]
              why: "You are still slippery from the melons."
              text: "You turn to run, but your boots are still slippery from the melons in the market. You skid across the cobbles and sit down in the horse trough."
              do: [snag: "boots that squelch"]
          setback:
            move: draw-attention
            why: "The pipe was mostly paint."
            text: "The pipe's green paint has come off on you, from chin to knees, and there is a bare stripe up the pipe, just your width, ending at the window."
            do: [fact green-stripe: "You left a bare stripe up the Day House drainpipe, and are wearing the paint."]
          opportunity:
            move: gain-edge
            why: "You had a good view from up there."
            text:
              succeeded: "On the way down you pass the staircase window, and take a good look. You could now find your way from roof to cellar in the dark."
              else: "But the swing took you past every window on the staircase, slowly. You could now find your way from roof to cellar in the dark."
            do: [edge: "the plan of the Day House stairs"]
      window-cleaner:
        label: "Borrow a bucket and pass as the evening window cleaner"
        like: ["disguise myself", "bluff my way up"]
        goal: reach
        roll: cunning
        tags: [sneak]
        stake: "mental Unmasked"
        settles: true
        success:
          truth parting: "Nobody looks at a ladder with a bucket on it. Through a clean corner you see {{ keeper }} settle down for the night, wide awake, gazing sadly at {{ leaver }}'s baby shoes."
          else: "Nobody looks at a ladder with a bucket on it. Through a clean corner you see {{ apprentice }} steal down towards the vault with a glue brush. {{ keeper }} sees it too, and pretends to be asleep."
        do: [clue sixth-window]
        failure: "It would work on any other day. But the whole town knows that no window cleaner comes on Friday."
        after:
          failure:
            - move: draw-attention
              why: "You are the only new thing in the square."
              text: "People come out of their houses to look at you. One of them calls up to the tower, helpfully, that there is somebody here in disguise."
              do: [regard keeper -1: "you came to the Day House disguised as a window cleaner"]
            - move: draw-attention
              when: [tried stop-melons or tried human-chain]
              why: "The whole town saw you with the melon cart."
              text: "The whole town knows your face, too, since the runaway cart. “It's the melon person!” calls a neighbour. “Why are you up a ladder?” The blind is pulled tight."
              do: [snag: "a face that the whole town knows"]
          setback:
            move: lose-time
            why: "The disguise was too good."
            text: "At the foot of the ladder, six neighbours are waiting with their own windows in mind. A real window cleaner would not refuse, so you are at it until dawn."
            do: [clock +1]
          opportunity:
            move: gain-gear
            why: "Nobody has had a window cleaned in nine days."
            text:
              succeeded: "Nobody comes for the ladder afterwards. You lay it along the gutter behind the bakery, where it looks as if it had always been."
              else: "The baker, who lent you the bucket, has not laughed so much in nine days. “Keep the ladder,” she says. “Do come as something else tomorrow.”"
            do: [edge: "a ladder waiting behind the bakery"]

  one-last-job:
    lead: "Recruit the retired burglar who lives out at {{ camp }}"
    title: "One last job"
    question: "Will {{ burglar }} come out of retirement?"
    place: camp
    people: [burglar]
    mood: quiet
    text: "You think that nobody is at {{ here }}, until someone coughs right beside you. {{ burglar }}, {{ burglar.role }}, will be ninety on Saturday, and is tired of waiting. “I don't work with amateurs,” {{ burglar.they }} say{{ burglar.s }}, knitting a rope ladder. A bell is sewn to the end of it, as a test."
    features: {"knitting, bell": "A very long, dark scarf, with rungs.", "card, cards": "One birthday card, bought by its owner, waiting face down."}
    pressure: "{{ burglar }} starts rolling up the wool. “Nearly my nap. I was the best there was, you know, and now people help me across roads.”"
    close:
      settled: "“Send for me on the night,” says {{ burglar }}, and is suddenly not there. Your bootlaces have been tied in a much better bow."
      else: "You blink, and you are talking to an empty stool. {{ burglar }} will not be joining you."
    twists:
      - {id: pockets-picked, move: lose-gear, cast: {bit: [thing, loose]}, why: "The burglar keeps in practice.", text: "“Lesson one,” says {{ burglar }}, holding up {{ bit }}. “You can have it back when you can take it back.”", do: [give bit burglar]}
    actions:
      ask-the-door:
        label: "Ask whether {{ burglar }} ever tried the vault of days"
        like: ["ask about the vault"]
        target: burglar
        success: "“That door. I tried every trick I knew on it, and it yawned. Then I sat on my own lantern and said a word that I'd never said before, and I'll swear it opened a crack.”"
        do: [clue old-tricks]
      lift-bell:
        label: "Try to take the bell off the knitting without ringing it"
        like: ["pass the test", "steal the bell"]
        goal: get
        roll: cunning
        tags: [sneak]
        stake: "physical Rapped knuckles"
        success: "You wait for the two o'clock thunderclap, which everyone has stopped hearing. {{ burglar }} looks at the bare wool with deep pleasure, and casts off. “Have the ladder. It'll take your weight.”"
        do: [edge: "a knitted rope ladder"]
        failure: "Ting. The needle is across your knuckles before the note has finished."
        after:
          failure:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The burglar's other hand was free."
              text: "“And while you were watching the bell,” says {{ burglar }}, and holds up {{ bit }}. It vanishes into the knitting bag. “That's the fee for the lesson.”"
              do: [give bit burglar]
            - move: offend-someone
              why: "You pulled the needle out of a row."
              text: "Worse, you have made {{ burglar }} drop a stitch. It runs all the way down the ladder, and takes three rungs with it."
              do: [regard burglar -1: "you unravelled three rungs of the knitted ladder"]
          setback:
            move: block-the-way
            why: "The burglar likes to have the last word."
            text: "A moment later you shift your feet, and tinkle. The bell is no longer in your hand. It has been sewn somewhere inside your clothes, and you cannot find where."
            do: [snag: "a bell sewn somewhere in your clothes"]
          opportunity:
            - move: gain-edge
              why: "The burglar cannot resist teaching."
              text:
                succeeded: "“Elbows in, next time,” says {{ burglar }}, “and walk on the sides of your feet.” You try it, on gravel, and cannot hear yourself."
                else: "“It wasn't your hand, it was your feet,” says {{ burglar }}. “Walk on the sides of them.” You try it, on gravel, and cannot hear yourself."
              do: [fact burglars-walk: "The burglar has taught you to walk silently, on the sides of your feet."]
            - move: gain-ally
              when: [tried note-times]
              why: "You asked the market for its timetable."
              text: "“I hear that you asked the stallholders for the time of every sneeze,” says {{ burglar }}. “That's how I'd have started. There may be hope for you.”"
              do: [regard burglar +1: "you began by studying the timetable, like a professional"]
      hold-wool:
        label: "Hold the wool and let the old stories come"
        like: ["rest", "listen to stories"]
        goal: mend
        success: "You hear how the Duchess's bath was stolen with the Duchess in it, and put back. It lasts to the end of the wool, and is as good as a rest."
        do: [recover you]
      need-you:
        label: "Say plainly that you cannot do this without an expert"
        like: ["ask for help", "recruit the burglar"]
        goal: sway
        target: burglar
        roll: empathy
        stake: "mental Patronised"
        settles: true
        success:
          truth parting: "The needles stop. “Say that again.” You do. “Well, here's something for nothing. That first night I heard somebody carry Saturday halfway up the tower, jingling the Keeper's keys. Then they took it back down.”"
          else: "The needles stop. “Say that again.” You do. “Well, here's something for nothing. That first night I heard the apprentice's slippers running up the tower with Saturday. Then something went ‘crack’.”"
        do: [clue first-night, regard burglar +2: "you needed an expert"]
        failure: "You say it a little too loudly and clearly. “I'm old, not deaf,” says {{ burglar }}. “Good afternoon.”"
        after:
          failure:
            - move: offend-someone
              why: "You spoke as people do to the very old."
              text: "“It'll be ‘dear’ next,” {{ burglar.they }} tell{{ burglar.s }} the wool. “And then somebody will cut up my dinner.”"
              do: [regard burglar -1: "you spoke to {{ burglar.them }} slowly and loudly"]
            - move: offend-someone
              when: [tried stop-melons or tried human-chain]
              why: "A burglar does not care for people who make scenes."
              text: "“Besides, I saw you in the market, making all that fuss over a melon cart. A burglar is never noticed.” The needles start again."
              do: [regard burglar -1: "you were much too noisy for a burglar"]
          setback:
            move: lose-time
            why: "An expert has standards."
            text: "Being needed goes to {{ burglar }}'s head. You are made to practise opening a gate, silently, until the stars come out. There is no fence on either side of it."
            do: [clock +1]
          opportunity:
            move: gain-gear
            why: "The burglar has kept the old tools."
            text:
              succeeded: "{{ burglar }} digs to the bottom of the knitting bag, and hands you a small dark lantern with a dent in it. “I've kept it filled. Just in case anyone asked.”"
              else: "All the same, something has been slipped into your pocket: a small dark lantern, freshly filled. The label says, “Since you will do it anyway, and badly.”"
            do: [edge: "the burglar's dark lantern"]
      birthday-promise:
        label: "Swear to be at the birthday party, with a cake, whatever it takes"
        like: ["promise a birthday"]
        goal: sway
        target: burglar
        roll: passion
        stake: "mental Abashed"
        settles: true
        success:
          truth parting: "“Nobody else is coming,” says {{ burglar }} gruffly. “I sat up for Saturday, you know, under the Day House tower. Somebody with the Keeper's keys carried it halfway up, sighed, and took it down again. Ginger cake, I like.”"
          else: "“Nobody else is coming,” says {{ burglar }} gruffly. “I sat up for Saturday, you know, under the Day House tower. Somebody in the apprentice's slippers ran upstairs with it, and it went ‘crack’. Ginger cake, I like.”"
        do: [clue first-night, regard burglar +2: "you promised a ginger cake"]
        failure: "“I've been promised cake by professionals,” says {{ burglar }}."
        after:
          failure:
            move: offend-someone
            why: "The burglar has been let down over birthdays before."
            text: "“Eleven people promised to come to my eightieth. I'd laid out plates.” The knitting bag snaps shut. “Nobody came.”"
            do: [regard burglar -1: "you made a promise too easily about the birthday"]
          setback:
            - move: owe-a-favour
              why: "You did say “whatever it takes”."
              text: "“With ninety candles,” says {{ burglar }}. “I shall count.” The candle shop is only open on Saturdays."
              debt:
                title: "You have promised the burglar ninety candles"
                move: offend-someone
                text: "A note turns up inside your sock, while you are wearing it. “No candles yet, I see. Never mind. I am used to it.”"
                do: [regard burglar -1: "you forgot about the ninety candles"]
                avert:
                  label: "Beg candle ends from everyone you meet, until you have ninety"
                  goal: get
                  roll: passion
                  when: [not mood danger]
                  stake: "mental Sick of asking"
                  success: "Once people hear whom they are for, the stubs come out of every pocket. Several ask what time the party is."
                  failure: "You get eleven, and one of those is a parsnip."
            - move: draw-attention
              why: "The burglar is too pleased to keep it quiet."
              text: "{{ burglar }} at once writes to the Day House, ordering fine weather for the party, and mentions that you are seeing to the delivery of Saturday."
              do: [regard keeper -1: "you promised to deliver Saturday to a burglar"]
          opportunity:
            move: notice-feeling
            why: "Nobody else has mentioned the birthday."
            text:
              succeeded: "{{ burglar }} holds out a blank birthday card, with a pencil, looking elsewhere. Yours is the first name in it."
              else: "But a blank birthday card has somehow got into your hand, open, with a pencil. You sign it. It is gone again before you have crossed the last letter."
            do: [fact signed-card: "Yours is the only name in the burglar's birthday card."]

  farewell-again:
    tags: [family]
    lead: "Get into the farewell party at {{ inn }}, where the Keeper will be off guard"
    title: "Goodbye, again"
    question: "What does the Keeper really feel about tomorrow?"
    place: inn
    people: [leaver, keeper, apprentice]
    text: "{{ leaver }} leaves home on Saturday. The farewell party was booked for Friday, so it has to be held every night. The guests are sick of the song. {{ keeper }} is waiting to make the speech, which a waiter always spoils by dropping a tray. {{ apprentice }}, {{ apprentice.role }}, is handing round the same cake."
    features: {"cake, banner": "The cake and the banner say GOOD LUCK. Someone has added ALREADY to the banner.", guests: "They have run out of nice things to say, and are starting on true ones."}
    pressure: "A spoon rings on a glass. The Keeper unfolds the speech, and the waiter gets into position with his tray."
    close:
      settled: "The guests go home to have Friday again. The chairs are left where they stand, ready for the next farewell."
      else: "Crash goes the tray, and that is the end of the speech. “Another time,” says {{ keeper }}, and everybody gets their coats."
    twists:
      - {id: plot-overheard, move: draw-attention, when: [present keeper, not scene-over, not attempt comfort], why: "The song always stops at the same moment.", text: "The song ends, as it always does, sooner than you expect. You were muttering over your plans, and the words “into the vault” have the room to themselves. {{ keeper }} sends out for another bolt.", do: [regard keeper -1: "you were overheard plotting", clock +1]}
    actions:
      party-piece:
        label: "Ask about the list that sticks out of the Keeper's hat"
        like: ["look at the hat"]
        target: leaver
        success: "“That's for work,” says {{ leaver }}. It runs to thousands, in tiny writing: Yodel, Juggle, Eat lemon. Each has been crossed out after one use, and at the top it says WAYS TO OPEN THE VAULT."
        do: [clue odd-lessons]
      back-stairs:
        label: "Follow {{ leaver }} out to the stairs, and ask how it really is"
        like: ["comfort the leaver", "talk to the child"]
        goal: sway
        target: leaver
        roll: empathy
        tags: [comfort]
        stake: "mental Missing home"
        success: "“Nine goodbyes, and all I've had is advice about vests.” {{ leaver }} picks at a luggage label. “I'm scared stiff. But I do want to go. Please get Saturday out.”"
        do: [regard leaver +2: "you asked how it really was"]
        failure: "“Marvellous!” says {{ leaver }}, and asks who cried when you left. You find that you have a lot to say about that."
        after:
          failure:
            - move: misunderstanding
              why: "You ended up doing all the talking."
              text: "Your answer takes some time, and {{ leaver }} goes paler all through it. “Is that what leaving is like? Nobody said that it was like that.”"
              do: [regard leaver -1: "you made leaving home sound dreadful"]
            - move: misunderstanding
              when: [tried ask-about-days]
              why: "All that you asked about in the market was the vault."
              text: "“It's nice to talk,” says {{ leaver }} at last. “In the market you only asked about the vault. I did think that this time it might be about me.”"
              do: [regard leaver -1: "you asked how it really was, and then talked about yourself"]
          setback:
            move: draw-attention
            why: "The guest of honour was missed."
            text: "{{ keeper }} is at the stair door with two plates of cake, too late to hear, but in time to see the whispering stop. “This is meant to be a party,” {{ keeper.they }} say{{ keeper.s }}."
            do: [regard keeper -1: "you took {{ leaver }} away from the farewell party"]
          opportunity:
            move: notice-feeling
            why: "You asked what nobody else had."
            text:
              succeeded: "{{ leaver }} unties the luggage label, writes the new address on it, and gives it to you. “So that one person will write about something other than vests.”"
              else: "{{ leaver }} sees your face, and stops being marvellous. “You too? Here.” It is the luggage label, with the new address on. “We could write to each other about it.”"
            do: [fact have-address: "{{ leaver }} has given you the new address, and hopes for a letter."]
      new-dance:
        label: "Start a dance that nobody here has done yet"
        like: ["dance", "liven up the party"]
        goal: mend
        roll: ardour
        tags: [perform]
        stake: "physical Trodden on"
        success: "You make it up as you go, and it involves the furniture. Everyone joins in, overjoyed to do something new. It gives the worn-out Friday an hour's rest."
        do: [clock -1]
        failure: "You fling out a leg just where, as everybody else knows, the dog comes through."
        after:
          failure:
            - move: someone-needs-help
              why: "The dog changed course."
              text: "The dog, deflected for the first time in nine nights, goes through {{ apprentice }} instead. The cake lands icing down. “I'd been so careful,” {{ apprentice.they }} whisper{{ apprentice.s }}."
              do: [regard apprentice -1: "you made {{ apprentice.them }} drop the farewell cake"]
            - move: draw-attention
              when: [lost note-times, writes-home you]
              why: "You never got the timetable, so you did not know about the dog."
              text: "“We did tell you about the dog,” says a stallholder. “In the market, just before the bucket.” The dog keeps hold of your trouser leg."
              do: [snag: "a torn trouser leg"]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The dance has a part where you turn upside down."
              text: "During the part under the table, {{ bit }} leaves your pocket. Forty people then dance over the spot, and you do not see it again."
              do: [lose bit]
            - move: block-the-way
              why: "They want to do it again."
              text: "They make you lead it five times more, over the same benches. By the end, your legs are doing the steps without being asked."
              do: [snag: "legs like wet string"]
          opportunity:
            move: gain-ally
            why: "The guests are starved of anything new."
            text:
              succeeded: "They name it after you. Even {{ keeper }} is seen going over a bench, keys flying, hand in hand with {{ leaver }}."
              else: "The guests think that falling over the dog is the dance. They all try it, delighted, and name it after you. The dog has never had such a night."
            do: [fact your-dance: "The town has a new dance, named after you."]
      catch-tray:
        label: "Be in the right place to catch the waiter's tray"
        like: ["catch the tray", "let the speech happen"]
        goal: protect
        roll: cunning
        prepared: {holding timetable: "you know the very second"}
        stake: "physical Scalded"
        settles: true
        success:
          truth parting: "Not a spoon falls, and {{ keeper }} has to speak. “I should just like to say that I could do this every night.” Of all the faces in the room, only that one is shining."
          else: "Not a spoon falls, and {{ keeper }} has to speak. “Go, my dear, and soon, I hope. And may I say that anyone can have an accident.” That last part is aimed, hard, at {{ apprentice }}."
        do: [clue at-the-party]
        failure: "You are in exactly the right place, but you miss the tray and catch only the soup."
        after:
          failure:
            move: block-the-way
            why: "It was pea soup, and there was a lot of it."
            text: "It fills both your boots. “That generally goes on the floor,” says the waiter, put out, and lets go of the tray as usual."
            do: [snag: "boots full of pea soup"]
          setback:
            move: offend-someone
            why: "The Keeper had been relying on that tray."
            text: "{{ keeper }} sits down, scarlet, having said more than {{ keeper.they }} meant to. “How very deft,” {{ keeper.they }} tell{{ keeper.s }} you. “Nobody asked you to be.”"
            do: [regard keeper -1: "you caught the tray and forced a speech out of {{ keeper.them }}"]
          opportunity:
            move: gain-ally
            why: "The waiter has dropped that tray for nine nights."
            text:
              succeeded: "The waiter gazes at his unbroken bowls, close to tears. “Nine nights I've had that stopped from my wages. If you ever want a crash made anywhere, just say when.”"
              else: "“Nobody's ever even tried,” says the waiter, as the tray starts to slide from his other hand. “If you ever want a crash made anywhere, just say when.”"
            do: [edge: "a waiter who will drop a tray when you say"]
      sit-it-out:
        label: "Sit by {{ keeper }} through the whole farewell song, and watch"
        like: ["watch the keeper"]
        target: keeper
        roll: will
        stake: "mental That song on the brain"
        settles: true
        success:
          truth parting: "The rest are grey with boredom. {{ keeper }} sings every verse, gazing at {{ leaver }}, and at the end says happily, “I think that was the best one yet.”"
          else: "{{ keeper }} is as sick of it as anyone, and keeps fingering a coach ticket bought as a present. But every worried glance goes past {{ leaver }}, to {{ apprentice }}."
        do: [clue at-the-party]
        failure: "Verse ten is the one with the actions. When you get your arms untangled, {{ keeper }} has moved to another chair."
        after:
          failure:
            - move: misunderstanding
              why: "One of the actions is a sweep of the arm."
              text: "You are told afterwards that in the bit about the windmill you hit {{ keeper }} twice on the ear. Everyone thinks that you did it on purpose."
              do: [regard keeper -1: "you hit {{ keeper.them }} on the ear during the farewell song"]
            - move: offend-someone
              when: [tried eye-keeper]
              why: "The Keeper saw you staring in the market."
              text: "“You watched me all through the market, and now you watch me eat,” says {{ keeper }}, from the new chair. A large vase is placed between you."
              do: [regard keeper -1: "you would not stop staring"]
          setback:
            move: block-the-way
            why: "Fourteen verses will get into anybody."
            text: "The tune has got into you. You do not know that you are humming it until people wince, and it is loudest when you are trying to be quiet."
            do: [snag: "a tune that you cannot stop humming"]
          opportunity:
            move: gain-ally
            why: "Nobody else will sit by the Keeper now."
            text:
              succeeded: "“You stayed for all of it,” says {{ keeper }}. “People have taken to leaving that chair empty.” You are given the corner of the cake with the icing rose."
              else: "On the empty chair is a slice of cake, with a note in beautiful writing. “For the only person to sit by me since the third Friday.”"
            do: [regard keeper +1: "you sat beside {{ keeper.them }} when nobody else would"]

  the-yesterdays:
    lead: "Go through the Day House's rubbish"
    title: "A hill of used days"
    question: "What has the tower been throwing away?"
    place: dayheap
    people: [youngster]
    mood: danger
    text: "Used days are tipped behind the tower of the Day House: big glass globes, each with something still going on inside. The bins are at the top of the heap. {{ youngster }}, {{ youngster.role }}, plays here and is not allowed to. “Don't tread on the wet Mondays,” {{ youngster.they }} warn{{ youngster.s }} you. “And don't look in any that you were in.”"
    features: {"mondays, monday": "Slippery, and there seem to be more than their share.", evening: "One broken midsummer is still glowing, down a crevice."}
    pressure: "Far below, a globe shifts. The whole heap begins to slither."
    close:
      settled: "You slide down with your evidence, just ahead of a landslide of old days."
      else: "The heap rearranges itself with a noise like all the washing-up in the world. The bins are now somewhere under last winter."
    twists:
      - {id: worst-day, move: lose-time, why: "Your own days are in here too.", text: "A globe rolls against your foot, and you are in it: six years old, in the wrong clothes, at that party. It is dark before {{ youngster }} can get you to look up.", do: [clock +1]}
    actions:
      building-day:
        label: "Find the oldest day, at the very bottom"
        like: ["look in the globes"]
        success: "It is the day that the tower was finished. A tiny mason is cutting words above the door and chuckling: TO OPEN TOMORROW, DO SOMETHING NEW."
        do: [clue motto]
      reach-sunset:
        label: "Reach down a gap for a glowing piece of old sunset"
        like: ["take the sunset"]
        goal: get
        roll: will
        stake: "physical Cut finger"
        success: "With your cheek against a cold February, you stretch until two fingers close on it. It is ten minutes of golden evening. A passing sparrow sees it, and nods off."
        do: [gain old_sunset]
        failure: "It slips a little farther each time that you touch it."
        after:
          failure:
            move: block-the-way
            why: "You followed it in up to the shoulder."
            text: "Then the globes settle, and you have to be pulled out by the belt. Your arm has been lying against a January, and has no feeling in it."
            do: [snag: "an arm numb with January"]
          setback:
            move: draw-attention
            why: "A sunset is hard to hide."
            text: "It shines through your pocket, your coat and your hand. Wherever you stand, you are now beautifully lit, and birds come to roost on you."
            do: [snag: "a pocket that glows"]
          opportunity:
            move: gain-edge
            why: "There was more than one day down there."
            text:
              succeeded: "A pebble of thick November comes up with it, stuck to your cuff. When you rub it, you cannot see your own feet for fog."
              else: "What you bring up instead is a pebble of thick November. When you rub it, you cannot see your own feet for fog."
            do: [edge: "a pebble of November fog"]
      find-best-day:
        label: "Help {{ youngster }} hunt for the day when the family got a puppy"
        like: ["help the child"]
        goal: mend
        target: youngster
        roll: passion
        stake: "mental Wistful"
        success:
          truth parting: "You find it, still barking. In return you get a secret: on the first Friday night, somebody with the Keeper's keys carried Saturday halfway up the tower, and turned round."
          else: "You find it, still barking. In return you get a secret: on the first Friday night, somebody in the apprentice's slippers ran up the tower with Saturday, and it went “crack”."
        do: [clue first-night, regard youngster +1: "you found the day the puppy came"]
        failure: "You turn over three hundred, and find only the day that the child's puppy ate the best hat."
        after:
          failure:
            move: someone-needs-help
            why: "It was the wrong day to be shown."
            text: "“That's the day I got shouted at,” says {{ youngster }}, whose chin has begun to go. “I didn't want to see that one again.”"
            do: [regard youngster -1: "you dug up the day when the puppy ate the hat"]
          setback:
            - move: owe-a-favour
              why: "The child cannot carry it home alone."
              text: "The globe is too big to smuggle past anybody's mother. “You bring it round later,” says {{ youngster }}, and pushes it into your pack. It barks."
              debt:
                title: "You are carrying the day that the puppy came"
                move: offend-someone
                text: "There is a small crunch from your pack, and the barking stops. The day that the puppy came has run out all over your socks."
                do: [regard youngster -2: "you broke the day that the puppy came"]
                avert:
                  label: "Wrap the puppy's day in your spare shirt, and get it safely home"
                  goal: protect
                  roll: cunning
                  when: [not mood danger]
                  stake: "mental Flustered"
                  success: "You label it TURNIP, and send it round with the baker's boy. Word comes back that it is under the bed, and being looked at nightly."
                  failure: "It barks at the first person whom you ask to carry it, and at all the others."
            - move: lose-time
              why: "It is a very good day."
              text: "You have to watch it right through, and then the bit with the basket again. When you look up, a good deal of your own Friday has gone."
              do: [clock +1]
          opportunity:
            move: gain-edge
            why: "The child knows the heap better than anyone."
            text:
              succeeded: "With the globe hugged in both arms, {{ youngster }} shows you how to get about here: knees bent, feet sideways, and never trust a bank holiday."
              else: "“You did look, though,” says {{ youngster }}, and shows you how to get about here: knees bent, feet sideways, and never trust a bank holiday."
            do: [edge: "the knack of walking on slippery things"]
      rush-the-bins:
        label: "Run up the heap faster than it can slide"
        like: ["climb to the bins"]
        goal: reach
        roll: ardour
        tags: [climb]
        stake: "physical Rolled on"
        settles: true
        success:
          truth parting: "You hook an arm over a bin. It is full of crumpled paper, in the Keeper's beautiful writing. “My dear, now that you are going,” says one. So do all the others, and no more."
          else: "You hook an arm over a bin, and stick to it. It is full of glue pots. Among them winks a chip of brand-new morning, broken off a day that has never been used."
        do: [clue rubbish]
        failure: "You run very fast for some time in the same place, and then a whole August rolls down on you."
        after:
          failure:
            move: lose-time
            why: "There are thirty-one days in August."
            text: "All thirty-one days of it land on you, and they are the long, hot kind. {{ youngster }} has to lift them off one at a time, and stops to look in each."
            do: [clock +1]
          setback:
            move: draw-attention
            why: "Everything that you ran up has gone down."
            text: "Behind you, most of last spring rolls across the yard and bursts against the tower door. Out of the noise of lambs, {{ keeper }} looks up and sees you."
            do: [regard keeper -1: "you smashed last spring against the Day House door"]
          opportunity:
            move: gain-ally
            why: "The child has always wondered if it could be done."
            text:
              succeeded: "“Nobody's ever run right to the top!” {{ youngster }} is jumping up and down on a Wednesday. “I'm going to tell everyone. No, I'm going to tell no one.”"
              else: "“That's the highest anybody's ever got,” says {{ youngster }}, with awe, and marks the place with a stick."
            do: [regard youngster +1: "you ran higher up the heap of days than anyone ever had"]
      pick-a-path:
        label: "Climb to the bins on the dull days, which are the steadiest"
        like: ["climb carefully"]
        goal: reach
        roll: cunning
        tags: [track]
        stake: "physical Turned ankle"
        settles: true
        success:
          truth parting: "A staircase of Tuesdays takes you to the top. The bins hold heaps of the Keeper's best paper, every sheet headed “Farewell Speech”, and blotted with tears."
          else: "A staircase of Tuesdays takes you to the top. The bins hold thirty scraped-out glue pots, and one of the apprentice's gloves, with a chip of brand-new sunshine stuck to it."
        do: [clue rubbish]
        failure: "One of them only looked dull. Somebody fell in love that day, and it shoots from under you."
        after:
          failure:
            move: someone-needs-help
            why: "The day that shot away hit somebody."
            text: "It bowls {{ youngster }} over, and breaks. The child sits in a puddle of violins and rose petals, thoroughly disgusted, with a grazed elbow."
            do: [regard youngster -1: "you knocked {{ youngster.them }} over with a soppy day"]
          setback:
            move: block-the-way
            why: "Dull days rub off."
            text: "So much dullness has soaked up through your boots. You yawn until your jaw clicks, and find yourself wondering whether it might turn out cloudy later."
            do: [snag: "a fit of yawning"]
          opportunity:
            move: buy-time
            why: "Some dull days have hardly been used."
            text:
              succeeded: "One of the Tuesdays has an afternoon in it that nobody used. You tip it out, and it spreads over the thinnest part of Friday like a patch."
              else: "You land on a Tuesday with an afternoon in it that nobody used. It leaks out, and spreads over the thinnest part of Friday like a patch."
            do: [clock -1]

  the-job:
    kind: finale
    title: "Ten to midnight"
    question: "Can you get Saturday out before Friday gives way?"
    place: dayhouse
    mood: danger
    text: "The night has worn so thin that you can see the pins that hold it up. Friday will not last another day, so you must steal Saturday tonight. You crouch across the square from the Day House and watch the lamps go out, until the only light left is a golden line under the cellar door."
    stages:
      - text:
          knows fishwife-coming: "There are thirty yards of open cobbles to cross. On the roof a live brass cockerel turns, watching for burglars. The fishwife has come, as promised, and is keeping a lookout with her broom."
          knows night-pig: "There are thirty yards of open cobbles to cross. On the roof a live brass cockerel turns, watching for burglars. Up the lane, the egg woman's pig should be getting out about now."
          knows green-stripe: "There are thirty yards of open cobbles to cross. On the roof a live brass cockerel turns, watching for burglars. The drainpipe that you climbed has been wrapped in holly."
          else: "There are thirty yards of open cobbles to cross. On the roof a live brass cockerel turns, watching for burglars."
        actions:
          false-dusk:
            label: "Flash the secondhand sunset in the cockerel's eye"
            when: [holding old_sunset]
            prepared: {holding old_sunset: "no cockerel can stay up past sunset"}
            goal: reach
            roll: cunning
            tags: [animal]
            stake: "mental Dazzled"
            success: "Gold light slides up the tower. The cockerel fights it, nods, and puts its head under its wing with a clank. You walk in."
            failure: "You hold it upside down, which makes it a dawn. You get inside under the loudest crow of the bird's career."
            after:
              failure:
                move: draw-attention
                why: "Every cockerel in town believes this one."
                text: "They all join in. Shutters bang open round the square, and people in nightcaps come out cheering for Saturday, and then see that it is not."
                do: [fact false-dawn: "You woke the whole town with a false dawn."]
              setback:
                move: lose-gear
                why: "It was only ever ten minutes long."
                text: "The shard goes from gold to red to grey in your hand. You are left in a pitch-dark passage, holding a piece of ordinary glass."
                do: [lose old_sunset, snag: "no light to see by"]
              opportunity:
                move: gain-edge
                why: "The light went in at the windows too."
                text:
                  succeeded: "The glow has got in at the bedroom windows as well. From upstairs come two long yawns. Anyone who chases you tonight will do it half asleep."
                  else: "But the household thinks that it has overslept, and rushes up to the roof to see about the day. You have the stairs down to yourself, for now."
                do: [edge: "a good start on the household"]
          inside-help:
            label: {likes apprentice: "Hoot like an owl, and trust {{ apprentice }} to open a door", else: "Hoot like an owl, and trust {{ burglar }} to open a door"}
            when: [likes burglar or likes apprentice]
            prepared: {likes burglar: "you have an expert", likes apprentice: "you have a friend inside"}
            goal: reach
            roll: empathy
            tags: [sneak]
            stake: "physical Coal in both eyes"
            success: "You hoot twice, and make yourself wait. The coal door drifts ajar without a sound, and somebody has even put down a mat."
            failure: "You hoot, and go a moment too soon. The coal door gives way, and you and half a ton of coal go crashing down inside."
            after:
              failure:
                move: draw-attention
                why: "Half a ton of coal makes a lot of dust."
                text: "You get up black from head to foot, and leave a perfect set of prints down the white passage. There will be no need to guess which way you went."
                do: [snag: "a trail of coal-black footprints"]
              setback:
                move: draw-attention
                why: "It was a very good hoot."
                text: "A real owl has answered it, and follows you in through the coal door. It goes down the passage just behind you, hooting hopefully."
                do: [snag: "an owl that has taken to you"]
              opportunity:
                move: gain-edge
                why: "Your crew has thought of everything."
                text:
                  succeeded: "On the mat are a lit candle and a sandwich. Chalk arrows lead away down the passage, with a cross on every board that creaks."
                  else: "But the coal has blocked the passage behind you to the ceiling. The household will have to go round by the kitchen."
                do: [edge: "a clear run to the vault"]
          walk-the-day:
            label: "Sneak across, hiding behind whatever goes by every Friday night"
            prepared: {holding timetable: "you have Friday by heart", knows moth-gap: "you know about the moth"}
            goal: reach
            roll: cunning
            tags: [sneak]
            stake: "mental Nerves in rags"
            success: "You take six steps behind a runaway pig, wait under a blown sheet, and do nine more beside a sleepwalker. The cockerel is distracted by a moth, and you are in at the scullery window."
            failure: "You count on hiding behind the pig that runs by every night, but tonight it is late. You are left tiptoeing behind nothing in the middle of the square, and have to dive for the scullery with the alarm going."
            after:
              failure:
                - move: lose-gear
                  cast: {bit: [thing, loose]}
                  why: "The scullery window is a small one."
                  text: "You fit through the scullery window, but not with everything that you had on you. Behind you, {{ bit }} drops into the square and rolls away."
                  do: [lose bit]
                - move: block-the-way
                  why: "The sink is under the scullery window."
                  text: "You land in the sink, among nine days of saucepans. One of them goes on to your foot, and will not come off."
                  do: [snag: "a saucepan stuck on your foot"]
                - move: raise-stakes
                  when: [tried stop-melons or tried human-chain]
                  why: "You meddled with the melon cart, and that changed the pig's Friday."
                  text: "The pig had stopped to eat a melon. No melon ever rolled that way until the cart swerved on your first morning. Upstairs, a lamp is lit."
                  do: [snag: "a household that is waking up"]
              setback:
                move: someone-needs-help
                why: "The sleepwalker has changed course."
                text: "The sleepwalker, who has never had company before, turns and climbs in after you. He follows you down the passage with his arms out, murmuring about cheese."
                do: [snag: "a sleepwalker at your heels"]
              opportunity:
                move: gain-edge
                why: "Friday has one or two accidents left."
                text:
                  succeeded: "Right on time, the scullery cat knocks over the mops. They fall across the passage behind you, where anybody in a hurry will find them."
                  else: "The pig turns up after all, late and very faint, and wedges itself in the front door. The household runs to deal with that first."
                do: [edge: "a head start on the household"]
          over-roofs:
            label: "Jump for it from the bakery roof"
            goal: reach
            roll: ardour
            tags: [climb]
            stake: "physical Sprained wrist"
            success: "You pass under the cockerel's tail with your arms going round, and through the Thursday window."
            failure: "You catch hold of the cockerel itself. It takes you round three times, screaming, and throws you down the stairwell."
            after:
              failure:
                - move: block-the-way
                  why: "Three times round is a lot."
                  text: "You reach the bottom well ahead of your stomach. The floor is still revolving, and there is a brass tail feather in your fist."
                  do: [snag: "a spinning head", flag tail-feather]
                - move: draw-attention
                  when: [tried eye-keeper]
                  why: "The Keeper noticed you in the market, and has warned the cockerel."
                  text: "The Keeper noticed you staring in the market, and has described you to the cockerel. It is now screaming the description to the whole house."
                  do: [snag: "a cockerel that knows who you are"]
              setback:
                move: offend-someone
                why: "The Thursday window was shut."
                text: "You have brought most of the window in with you. It was the stained-glass one, which {{ keeper }}'s grandmother made, and Thursdays will be draughty from now on."
                do: [regard keeper -1: "you jumped through the Thursday window"]
              opportunity:
                move: gain-edge
                why: "The tower has a very long banister."
                text:
                  succeeded: "You land astride the banister, which is polished daily. It takes you down six floors without a sound, and you arrive with all your breath."
                  else: "It is, at least, the quickest way down. You land in a heap of the straw that days are packed in, six floors ahead of everybody."
                do: [edge: "a long start down the stairs"]
      - text:
          knows burglars-walk: "You go down to the vault on the sides of your feet, as the burglar taught you. The brass face in its door opens one eye. “Go on, then, surprise me,” it says. Somebody is on the stairs."
          else: "At the bottom of the stairs is the vault. The brass face in its door opens one eye. “Go on, then, surprise me,” it says. Feet are coming down behind you."
        actions:
          something-new:
            label: "Sing the door a song about itself, standing on your head"
            when: [knows door]
            prepared: {knows door: "you have certainly never done this before"}
            goal: reach
            roll: ardour
            tags: [perform]
            stake: "physical Lump on the head"
            success: "You rhyme “hinge” with “orange”. The other eye opens. “Well, that's new,” says the door, and swings wide."
            failure: "You fall over before the chorus, and falling over is nothing new. The door stays shut, until its worn-out hinges snap by themselves."
            after:
              failure:
                - move: lose-time
                  why: "The door had not made up its mind."
                  text: "It falls flat with a boom. “I was going to say yes,” it says into the floor. If iron is wearing through, Friday has only minutes left."
                  do: [clock +1]
                - move: raise-stakes
                  when: [lost stop-melons or lost human-chain]
                  why: "You are still slippery from the melons."
                  text: "“Standing on your head might have worked,” says the fallen door, “if it had not been so slippery.” Your hair is still full of melon from the market, and now of dust too."
                  do: [snag: "a head covered in melon and dust"]
              setback:
                - move: lose-gear
                  cast: {bit: [thing, loose]}
                  why: "Pockets do not work upside down."
                  text: "In the second verse {{ bit }} slid out of your pocket, and went down a grating. You hear it still falling as you get to your feet."
                  do: [lose bit]
                - move: block-the-way
                  why: "All your blood has gone to your head."
                  text: "You get up too fast, purple in the face, and go into the vault sideways, with lights popping in front of your eyes."
                  do: [snag: "spots before your eyes"]
              opportunity:
                move: gain-ally
                why: "Nobody has ever written the door a song."
                text:
                  succeeded: "“Was that really about me?” says the door, as you go by. “Nobody ever wrote me a song.” It has begun trying over the tune."
                  else: "“I liked the first verse,” says the door, as you climb past it. “Nobody ever made one up about me.” It has begun trying over the tune."
                do: [fact door-song: "The vault door is learning the song that you made for it."]
          never-told:
            label: "Tell the door something that you have never told anyone"
            prepared: {knows door: "it opens for a first time"}
            goal: reach
            roll: passion
            stake: "mental Raw"
            success: "You put your mouth to the brass ear. It does not take long. “That's new,” says the door, quite kindly, and its bolts slide back."
            failure: "At the last moment you tell it an old story instead, and it yawns. Then {{ apprentice }} comes round the corner, sees you, and says a rude word for the first time ever. That is new, so the door opens."
            after:
              failure:
                move: offend-someone
                why: "The apprentice had never meant to say such a word."
                text: "{{ apprentice }} claps both gloves over {{ apprentice.their }} mouth. “You made me say that,” {{ apprentice.they }} whisper{{ apprentice.s }}, “and now it's open.”"
                do: [regard apprentice -1: "you startled {{ apprentice.them }} into swearing"]
              setback:
                move: draw-attention
                why: "The brass ear is joined to a speaking tube."
                text: "A moment later you hear your own whisper come out, much enlarged, at the top of the stairs. The running feet pause, politely, and then come on."
                do: [fact secret-out: "The whole Day House heard what you told the door."]
              opportunity:
                - move: gain-edge
                  why: "The door has heard a great many people try."
                  text:
                    succeeded: "“That's safe with me,” it adds. “Go gently in there. Nobody who comes down these stairs at night is wicked. They're only frightened.”"
                    else: "“You nearly did,” murmurs the door, as you pass. “Remember how hard it was. There's somebody in this house who can't get it said either.”"
                  do: [edge: "the door's advice to go gently"]
                - move: gain-edge
                  when: [won human-chain or won stop-melons]
                  why: "The door has heard about the melon cart."
                  text: "“I heard how you stopped that melon cart,” the door murmurs as you pass. “First new thing in nine days. Go on, you'll think of something.”"
                  do: [edge: "the door's good opinion"]
          lever-door:
            label: "Set a poker in the crack and keep heaving"
            goal: reach
            roll: will
            tags: [endure]
            stake: "physical Pulled muscle"
            success: "You reach the point at which you have always given up, and go on. “Ah, that's new,” says the door, and lets you fall in."
            failure: "“Seen it,” says the door. Minutes go by. Then {{ keeper }} finds you, and lets out a shriek never heard before. That is new, so the door opens."
            after:
              failure:
                move: misunderstanding
                why: "You were found at the vault with a poker."
                text: "“With my own poker,” says {{ keeper }}, when {{ keeper.they }} can speak. It is bent like a hairpin, and there is no good way to be holding it."
                do: [regard keeper -1: "you attacked the vault with {{ keeper.their }} own poker"]
              setback:
                - move: raise-stakes
                  why: "You went in head first."
                  text: "You slide the length of the vault and hit the shelf. Next week rocks in its straw, and Wednesday rolls over twice. It will now begin with the evening."
                  do: [fact backward-wednesday: "You jolted next Wednesday, and it is going to run backwards."]
                - move: raise-stakes
                  when: [tried stop-melons]
                  why: "You strained your arms on the melon cart's brake."
                  text: "Your arms had not got over hauling on the melon cart's brake, and this has finished them. They hang at your sides like two wet socks."
                  do: [snag: "arms too tired to lift"]
              opportunity:
                move: gain-ally
                why: "Somebody saw how hard you tried."
                text:
                  succeeded: "{{ leaver }}, hurrying down the stairs, has seen the last heave. “You did that for my coach?” {{ leaver.they }} call{{ leaver.s }}. “And you don't even live here!”"
                  else: "{{ leaver }} has come down too, and looks at your blistered hands. “All that, for our Saturday,” {{ leaver.they }} say{{ leaver.s }}. “And you don't even live here.”"
                do: [regard leaver +1: "you heaved at the vault door until your hands blistered"]
      - text:
          knows holder: "Saturday is a big glass globe under a cloth, with birdsong leaking out. {{ keeper }} and {{ apprentice }}, {{ apprentice.role }}, both rush to stand in front of it, in their nightshirts. {{ leaver }}, who is to leave home on that day, has followed the noise. Overhead, the sky starts to rip. There is time to try just one thing."
          else: "Saturday is a big glass globe under a cloth, with birdsong leaking out. {{ keeper }} and {{ apprentice }}, {{ apprentice.role }}, both rush to stand in front of it, in their nightshirts. {{ leaver }}, who is to leave home on that day, has followed the noise. Overhead, the sky starts to rip. Who is holding Saturday back?"
        people: [keeper, apprentice, leaver]
        actions:
          make-them-talk:
            label: "Tell {{ keeper }} that it is time to say goodbye, and let {{ leaver }} go"
            like: ["talk to the keeper", "let your child go"]
            prepared: {"truth parting, knows holder": "you know which day the Keeper dreads"}
            goal: sway
            target: keeper
            roll: passion
            tags: [comfort]
            stake: "mental Choked up"
            success:
              truth parting: "You say that there will be letters next week and visits next year, but only if Saturday comes first. “I locked it up because I shall miss you so,” {{ keeper }} tells {{ leaver }}. They hug, hard."
              else: "“But I want {{ leaver }} to go. I bought the ticket,” says {{ keeper }}, and hugs {{ leaver.them }}. So it was not the Keeper. Behind them {{ apprentice }} is backing into a corner with the cloth held tight."
            failure:
              truth parting: "“One more Friday,” says {{ keeper }}, to nobody. “It isn't much to ask.”"
              else: "“You know nothing whatever about it,” says {{ keeper }}, and moves a little further in front of the cloth."
            after:
              failure:
                move: offend-someone
                why: "It was said in front of the one person who should not have heard."
                text: "{{ leaver }} has heard, and looks at the floor. “That was for me to bring up,” {{ leaver.they }} tell{{ leaver.s }} you, “and not in front of everybody.”"
                do: [regard leaver -1: "you brought up the goodbye in front of everybody"]
              setback:
                move: offend-someone
                why: "The Keeper has never cried before company."
                text: "{{ keeper }} has begun to cry, and has no handkerchief in that nightshirt. “You might at least look away,” {{ keeper.they }} tell{{ keeper.s }} you."
                do: [regard keeper -1: "you saw {{ keeper.them }} cry in a nightshirt"]
              opportunity:
                move: notice-feeling
                why: "The one who is leaving needed to hear it too."
                text:
                  succeeded: "Over the Keeper's shoulder, {{ leaver }} looks at you and mouths, “Thank you.” One hand is keeping a tight hold on the back of the nightshirt."
                  else: "But {{ leaver }} has heard what you said, and quietly takes the Keeper's hand. It is not pulled away."
                do: [regard leaver +1: "you asked the Keeper to say goodbye"]
          praise-the-crack:
            label: "Ask {{ apprentice }} if Saturday has had an accident, and say that it is still worth having"
            like: ["talk to the apprentice", "it does not matter that it is cracked"]
            prepared: {"truth cracked, knows holder": "you know what is under the cloth"}
            goal: sway
            target: apprentice
            roll: empathy
            tags: [comfort]
            stake: "mental At a loss"
            success:
              truth cracked: "You say that you have never had a day without a crack in it, and would not give one back. The cloth slides off. “I dropped it,” says {{ apprentice }}. “I know,” says {{ keeper }}. “I once dropped a whole midsummer.”"
              else: "“But it isn't damaged,” says {{ apprentice }}, and lifts the cloth to show you a flawless morning with a coach in it. {{ keeper }} makes a small noise and covers it up again. So it was not the apprentice."
            failure:
              truth cracked: "“It has to be perfect,” says {{ apprentice }}, taking a tighter hold on the cloth. “It's everybody's.”"
              else: "“Damaged? I never touched it!” wails {{ apprentice }}, and looks helplessly at the Keeper."
            after:
              failure:
                move: offend-someone
                why: "The Keeper will not have the apprentice pressed."
                text: "{{ keeper }} puts an arm in front of {{ apprentice }}. “You will kindly not badger my staff,” {{ keeper.they }} say{{ keeper.s }}. “Anything that is wrong in this house is my doing.”"
                do: [regard keeper -1: "you badgered the apprentice in the vault"]
              setback:
                move: misunderstanding
                why: "The apprentice is not used to being looked at."
                text: "With everyone looking, {{ apprentice }} has gone red to the wrists. “You could have said it quietly,” {{ apprentice.they }} mutter{{ apprentice.s }}."
                do: [regard apprentice -1: "you made everyone in the vault stare at {{ apprentice.them }}"]
              opportunity:
                move: notice-feeling
                why: "Nobody has ever told the apprentice such a thing."
                text:
                  succeeded: "“Does that go for people?” {{ apprentice }} asks you, very low. “Being worth having, even with a crack?”"
                  else: "But you see {{ apprentice }}'s lips moving, trying your words over. “Worth having.” It is plainly the first time that anyone has suggested it."
                do: [regard apprentice +1: "you said that a thing need not be perfect"]
          grab-a-day:
            label: "Snatch Sunday from the shelf instead, and run for the roof"
            goal: get
            roll: ardour
            stake: "physical Bursting lungs"
            success: "Nobody is guarding Sunday. You take two hundred stairs with it under your arm, and throw it into the sky just as Friday tears in two."
            failure: "Sunday is heavier than it looks; it has a big lunch in it. You are still on the stairs when the light goes out."
            after:
              failure:
                move: offend-someone
                why: "Sunday is not meant to be jolted."
                text: "In the dark you hear gravy slopping about inside it. {{ keeper }} comes up behind you, and takes the other side. “Forty years,” {{ keeper.they }} pant{{ keeper.s }}, “and never a day out of order.”"
                do: [regard keeper -1: "you ran off with Sunday"]
              setback:
                move: raise-stakes
                why: "There is no coach on Sundays."
                text: "{{ leaver }} reaches the roof behind you, and listens to the church bells starting. “The coach doesn't run on Sundays,” {{ leaver.they }} say{{ leaver.s }}."
                do: [regard leaver -1: "you chose a day with no coach in it"]
              opportunity:
                move: gain-ally
                why: "The apprentice knows how a day should be carried."
                text:
                  succeeded: "{{ apprentice }} has run up after you, and is staring. “You just threw it,” {{ apprentice.they }} say{{ apprentice.s }}. “Without being careful. And it was all right.”"
                  else: "Sunday starts to slip, and two hands come out of the dark and catch it. “I didn't drop it,” says {{ apprentice }}, amazed. “Did you see? I didn't drop it.”"
                do: [regard apprentice +1: "you carried a day with your bare hands"]

twists:
  - {id: hole-in-the-day, move: lose-time, when: [scene 2+, not finale], why: "Friday is wearing out.", text: "You put your foot through a thin place in the afternoon, and come out at ten past six with no idea what you missed.", do: [clock +1]}
  - {id: daily-downpour, move: weather-turns, when: [scene 2+, not finale], why: "Everybody else knows about the shower.", text: "All over town, umbrellas go up under a clear sky. You are still wondering why when the four-minute cloudburst arrives, as it does every Friday.", do: [snag: "boots that squelch at every step"]}
  - {id: friday-lovers, move: block-the-way, when: [scene 2+, not finale], why: "Some people are happy as they are.", text: "A man with rent due on Saturday has guessed what you are up to. He and some friends with dentists' appointments have decided to follow you about, coughing.", do: [snag: "the Friends of Friday"]}

endings:
  - {id: coach-at-nine, title: "The Nine O'Clock Coach", grade: good, when: [truth parting, won make-them-talk], do: [untag you out-of-the-weather, flag came-right], text: "Parent and child carry Saturday up the stairs between them. It opens over {{ words.town }} smelling of wet grass, and nobody knows what will happen next. A hat blows off, and for once nobody has ducked. The whole market cheers.", loose_end: "The town is now more than a week behind the rest of the world, and somebody must fetch the missing days."}
  - {id: cracked-saturday, title: "The Day with a Crack in It", grade: good, when: [truth cracked, won praise-the-crack], do: [untag you out-of-the-weather, flag came-right], text: "The apprentice carries Saturday up to the roof and lets it go, crack and all. It is a lovely day, apart from seven minutes after lunch, when it snows upwards and everyone can speak to cats. People ask if they can have that every year.", loose_end: "One chip of Saturday was never found, and somebody is living in it."}
  - {id: late-saturday, title: "Better Late", grade: mixed, when: [truth cracked or tried make-them-talk, truth parting or tried praise-the-crack], do: [untag you out-of-the-weather], text: "Friday tears, and the town sits in the dark. There, where no one can see, {{ culprit }} thinks over what you said, and owns up. Saturday goes up at last at about teatime, with most of it already gone.", loose_end: "Something got in through the tear, during the hours when there was no day."}
  - {id: straight-to-sunday, title: "The Six-Day Week", grade: mixed, when: [wins 2+ or won grab-a-day], do: [untag you out-of-the-weather], text: {won grab-a-day: "So Sunday follows Friday, and the town is thankful to have any new day at all. But Saturday stays under its cloth, and {{ culprit }} goes down every night to sit with it. Every week in {{ words.town }} has had six days since.", tried grab-a-day: "Just as Friday tears, Sunday bursts open by itself, halfway up the stairs. The town is thankful to have any new day at all. But Saturday stays under its cloth, and {{ culprit }} goes down every night to sit with it. Every week in {{ words.town }} has had six days since.", else: "Just as Friday tears, Sunday rolls off its shelf and bursts open by itself. The town is thankful to have any new day at all. But Saturday stays under its cloth, and {{ culprit }} goes down every night to sit with it. Every week in {{ words.town }} has had six days since."}, loose_end: "The unused Saturdays are piling up in the vault, and getting restless."}
  - {id: no-day, title: "Closed for Repairs", grade: bad, do: [untag you out-of-the-weather], text: "Friday goes with a long rip, and behind it there is only grey. You lead the townspeople out through the tear, all holding one string, to the next town, where it is Monday. The last to come is {{ culprit }}, still hiding Saturday under its cloth.", loose_end: "There is a grey place on the map where no day comes, and it is a little wider each month."}
