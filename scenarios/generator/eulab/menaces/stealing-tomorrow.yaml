title: How to Steal Saturday
system: eulab
pitch: "It has been Friday for over a week, and somebody will have to break in and fetch tomorrow."

truths:
  parting:
    text: "The Keeper of Days has locked Saturday away, because on Saturday the Keeper's only child leaves home. Neither has managed to say a true word about it."
    cast: {culprit: keeper}
  cracked:
    text: "The apprentice dropped Saturday and cracked it, and has been putting Friday out again while trying to make it perfect. The Keeper has guessed, and is covering up. It will run perfectly well as it is."
    cast: {culprit: apprentice}

menace:
  name: "the endless Friday"
  question: "Who is holding back tomorrow?"
  stakes: "Friday was made to be used once. When it wears through, there will be no day in the town at all."
  nature: "People remember, but the day repeats: the same weather and the same accidents, to the minute. That makes it a burglar's dream."
  steps:
    - "Friday again. The colour has started to come off the afternoon, and the three o'clock blackbird is missing some notes."
    - "Friday again. There is a bald patch in the sky over the tannery, with the weave showing."
    - "Friday again, but twenty past two has worn right through. Everyone has to step over it."
    - "The sun comes up with a noise of tearing cloth. This Friday will not stand another wash."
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
      knows came-right, truth parting: "{{ keeper }} has begun putting out Wednesdays a few minutes early. Wednesday is when the post comes."
      else: "{{ keeper }} retires the old Friday to a drawer, in tissue paper, and apologises to it."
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
      else: "{{ apprentice }} sleeps for the whole of the next day that there is."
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
      knows came-right: "{{ leaver }} catches the coach, and waves until the bend, and a good way round it."
      else: "{{ leaver }} gets away in the end, on foot, and forgets to take off the label."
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
      likes burglar, knows came-right: "{{ burglar }} turns ninety at last. A mile out of town you find a slice of the cake in your locked pack."
      else: "{{ burglar }} claims to be ninety and a fortnight, and to be owed the presents."

places:
  dayhouse:
    name: "the Day House"
    look: "A round tower with seven windows and no handle on the door. Each dawn a day is carried up from the vault and let off the roof."
    tags: [outdoors, public]
    features: {"cockerel, weathercock": "Brass, and alive. It sees all round, and crows at burglars.", "tower, windows, door": "The sixth window has its blind down.", notice: "SATURDAY IS DELAYED. WE APOLOGISE FOR ANY FRIDAY."}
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
    text: {truth parting: "{{ keeper }} has locked Saturday up, because it is the day that {{ leaver }} leaves home.", else: "{{ apprentice }} cracked Saturday, and is hiding it until it can be made perfect."}
    vision: {truth parting: "Two cups on a shelf, and a hand that will not take one down.", else: "A white glove, stuck to a rainbow."}
clues:
  old-tricks: {reveals: door, about: [burglar, vault], text: "The vault door yawned at every trick that the burglar had ever used, and twitched only at an accident."}
  odd-lessons: {reveals: door, about: [keeper, leaver], text: "To get into the vault each morning, the Keeper has had to yodel, juggle and eat a lemon, and never the same thing twice."}
  motto: {reveals: door, about: [dayhouse], text: "The builder's motto on the Day House reads: TOMORROW IS NOT HAD BY DOING AS YESTERDAY."}
  rubbish:
    reveals: holder
    about: [dayheap]
    text: {truth parting: "The tower's bins are full of farewell speeches in the Keeper's writing, none past the first line.", else: "The tower's bins are full of empty glue pots, and one splinter of unused morning."}
  sixth-window:
    reveals: holder
    about: [dayhouse, apprentice]
    text: {truth parting: "The Keeper sits up every night with a child's first pair of shoes, while the apprentice sleeps.", else: "The apprentice creeps down to the vault every night with a brush, while the Keeper pretends to snore."}
  at-the-party:
    reveals: holder
    about: [inn, leaver, keeper]
    text: {truth parting: "The Keeper is the only guest who enjoys the farewell party more each time.", else: "The Keeper wants Saturday as much as anyone, and keeps glancing anxiously at the apprentice."}
  first-night:
    reveals: holder
    about: [burglar, youngster]
    text: {truth parting: "On the first Friday night, a slow, jingling tread carried Saturday halfway up the tower, and back down.", else: "On the first Friday night, slippered feet ran up the tower stairs, and something went “tink”."}

scenes:
  ninth-friday:
    kind: opening
    title: "Friday, for the ninth time"
    question: "Can you turn a day that repeats to your advantage?"
    place: market
    people: [leaver, pedlar, keeper]
    text: "Everyone at {{ here }} ducks, and a moment later a hat blows by. {{ pedlar }}, {{ pedlar.role }}, catches it without looking, and hands it back to {{ keeper }}, {{ keeper.role }}. “Ten past nine,” says {{ leaver }}, {{ leaver.role }}, who is sitting on a trunk. “It's been Friday for nine days. You won't be able to leave, either; the road just brings you back to breakfast.”"
    features: {"hat, trunk": "Both are showing a lot of wear.", "sky, sun": "Rubbed shiny at the edges.", "cart, melons": "Parked at the top of a slope. People keep glancing at it and at the clock."}
    pressure: "“Melons,” says somebody wearily, and the crowd steps back. But the day has stretched with use. The cart starts early and on a new line, towards {{ keeper }}, {{ keeper.role }}, who is pinning up a notice."
    close:
      settled: "“Saturday's in the vault at the Day House,” {{ leaver }} murmurs, among the melons. “I've seen the glow. You're quick, and nobody knows your face. Have you ever stolen anything?”"
      else: "{{ leaver }} helps you up and picks off the pips. “It'll get worse. Saturday's in the vault at the Day House; I've seen the glow. Somebody ought to steal it.” There is a hopeful pause."
    twists:
      - {id: in-the-loop, move: raise-stakes, when: [not succeeded], why: "Friday is picking up whatever happens in it.", text: "“Oh, bad luck,” says a stallholder. “That's in the day now.” Every morning at this time, wherever you are, you are going to trip over nothing.", do: [physical you: "A daily stumble"]}
    do: [tag you out-of-the-weather]
    actions:
      ask-about-days:
        label: "Ask {{ leaver }} how a day is usually got out"
        like: ["ask about the day house", "what is going on"]
        target: leaver
        success: "“From the vault, at dawn. There's no key. I used to listen on the stairs: one morning it was yodelling, one morning juggling. Once, a whole lemon. Never the same thing twice.”"
        do: [clue odd-lessons]
      note-times:
        label: "Get the stallholders to tell you everything that is about to happen"
        like: ["make a timetable", "learn the day"]
        goal: get
        roll: cunning
        stake: "mental Muddled about when"
        success: "They chant it like a skipping rhyme, and {{ pedlar }}, {{ pedlar.role }}, lends you a pencil. You soon have every gust and sneeze until midnight."
        do: [gain timetable]
        failure: "They all tell you at once, in the past and future tenses. The only item that you catch is “bucket”, just too late."
      eye-keeper:
        label: "Watch how {{ keeper }} answers the complaints"
        like: ["watch the keeper"]
        target: keeper
        roll: empathy
        stake: "mental Frozen by a look"
        success: "{{ keeper }} tells all comers that Saturday is held up at the makers', in the same words each time. It is how people lie when they hate lying, and are doing it for love of somebody."
        do: [fact loving-lie: "The Keeper's story about the makers is a lie, told out of love."]
        failure: "{{ keeper }} studies you back, and asks the date of your birth as though it could be cancelled."
      stop-melons:
        label: "Throw yourself on the melon cart's brake"
        like: ["stop the cart", "save the keeper"]
        goal: protect
        roll: ardour
        tags: [protect]
        stake: "physical Meloned"
        settles: true
        success: "You ride it down with sparks flying, and stop with a shaft on each side of {{ keeper }}. It is the first new thing in nine days, and gets a round of applause."
        do: [regard keeper +1: "you stopped the melons"]
        failure: "The brake, having been through this nine times, comes off. You get the Keeper clear by being hit first."
      human-chain:
        label: "Shame the crowd out of just standing back"
        like: ["rally the crowd", "get help"]
        goal: sway
        roll: passion
        stake: "mental Ignored"
        settles: true
        success: "You shout that knowing what will happen is no reason to let it. A fishwife blinks, and sticks out a broom. Then there are a dozen hands on the cart."
        do: [regard leaver +1: "you woke the market up"]
        failure: "“It'll all be back tomorrow,” they explain, kindly, as the melons go by on either side of the Keeper and over you."

  casing-the-tower:
    lead: "Spend a Friday casing the Day House"
    title: "Loitering with intent"
    question: "What goes on behind the sixth window?"
    place: dayhouse
    people: [apprentice]
    text: "You take up a position behind a newspaper that everybody has read. On the roof a brass cockerel turns, glaring, once a minute. {{ apprentice }}, {{ apprentice.role }}, is scrubbing the step and falling asleep between strokes."
    features: {"ivy, lintel": "There is carving under the leaves.", drainpipe: "It passes close to the sixth window, and is held on mostly by paint.", newspaper: "The crossword has been done in nine colours."}
    pressure: "Dusk comes, a bit threadbare. A lamp is lit behind the blind, and the cockerel stops turning with its beak towards you."
    close:
      settled: "You stroll away, whistling, with the inside of the tower in your head."
      else: "“THIEVES-A-DOODLE-DO!” You are three streets away before it has finished."
    twists:
      - {id: cockerel-knows, move: draw-attention, why: "The cockerel has nothing to do but remember faces.", text: "The cockerel cocks one riveted eye and looks you slowly up and down. It has seen you somewhere, and it has all day to think where.",
         debt: {title: "The brass cockerel is trying to remember your face", move: threat-advances, do: [clock +1, regard keeper -1: "the cockerel named you"],
           text: "A brazen voice rings across the roofs, giving your height and a cruel account of your walk. The hunt for you takes up the rest of that Friday.",
           avert: {label: "Change your hat, your parting and your walk", goal: escape, roll: cunning, stake: "physical A limp that will not stop",
             success: "You go past the tower as somebody with a bad hip. The cockerel wishes you good day.",
             failure: "Now it has two descriptions."}}}
    actions:
      part-ivy:
        label: "Lean on the doorway and casually part the ivy"
        like: ["read the carving", "look at the lintel"]
        success: "The builder left a motto: TOMORROW IS NOT HAD BY DOING AS YESTERDAY. Underneath, smaller, is an arrow pointing down to the vault, and the words THIS IS A HINT."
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
      time-cockerel:
        label: "Count the cockerel's turns, however long it takes"
        like: ["watch the guard", "time the cockerel"]
        roll: will
        stake: "physical Cricked neck"
        success: "Seven hundred turns, and you miss none. At four minutes to midnight a moth lands on its beak, and it goes cross-eyed for a count of twenty."
        do: [fact moth-gap: "The cockerel is blind for twenty seconds, at four minutes to midnight."]
        failure: "Round and round it goes, and round, and you topple gently off the bench."
      up-the-pipe:
        label: "Go up the drainpipe and peep round the blind"
        like: ["climb to the window"]
        goal: reach
        roll: ardour
        tags: [climb]
        stake: "physical Wrenched knee"
        settles: true
        success:
          truth parting: "The apprentice is snoring in a cupboard. At the table sits {{ keeper }}, hour after hour, walking a very small pair of shoes to and fro with two fingers."
          else: "{{ keeper }} lies in bed, snoring carefully, with both eyes open. Past the door tiptoes {{ apprentice }} with a little brush, heading down. The snores get louder, to cover the creak of the stairs."
        do: [clue sixth-window]
        failure: "The paint lets go. The pipe swings you out across the square and sets you down, ringing, in front of the bird."
      window-cleaner:
        label: "Borrow a bucket and pass as the evening window cleaner"
        like: ["disguise myself", "bluff my way up"]
        goal: reach
        roll: cunning
        tags: [sneak]
        stake: "mental Unmasked"
        settles: true
        success:
          truth parting: "Nobody looks at a ladder with a bucket on it. Through a clean corner you see {{ keeper }} settle down for the night, wide awake, with a baby's first shoes. The apprentice sleeps like a log."
          else: "Nobody looks at a ladder with a bucket on it. Through a clean corner you see {{ apprentice }} steal down towards the vault with a brush, and {{ keeper }}, who has seen, quickly start to snore."
        do: [clue sixth-window]
        failure: "It would work on any other day. But the whole town knows that no window cleaner comes on Friday."

  one-last-job:
    lead: "Recruit the retired burglar who lives out at {{ camp }}"
    title: "One last job"
    question: "Will {{ burglar }} come out of retirement?"
    place: camp
    people: [burglar]
    mood: quiet
    text: "There is nobody at {{ here }}, and then there is, and has been for some time. {{ burglar }}, {{ burglar.role }}, has been eighty-nine and three hundred and sixty-four days for longer than is reasonable. “I don't work with amateurs,” {{ burglar.they }} say{{ burglar.s }}, counting stitches. A bell is sewn to the end of the knitting."
    features: {"knitting, bell": "A very long, dark scarf, with rungs.", "card, cards": "One birthday card, bought by its owner, waiting face down."}
    pressure: "{{ burglar }} starts rolling up the wool. “Nearly my nap. I was the best there was, you know, and now people help me across roads.”"
    close:
      settled: "“Midnight, then,” says a voice from where {{ burglar }} was. Your bootlaces have been tied in a much better bow."
      else: "You look round, and you are talking to a stool. It does not seem to be coming either."
    twists:
      - {id: pockets-picked, move: lose-gear, cast: {bit: [thing, loose]}, why: "The burglar keeps in practice.", text: "“Lesson one,” says {{ burglar }}, holding up {{ bit }}. “You can have it back when you can take it back.”", do: [give bit burglar]}
    actions:
      ask-the-door:
        label: "Ask about the one that got away"
        like: ["ask about the vault"]
        target: burglar
        success: "“That door. I gave it a lifetime of craft, and it yawned. Then I sat on my own lantern and said a word that I'd never said before, and I'll swear it opened a crack.”"
        do: [clue old-tricks]
      lift-bell:
        label: "Try to take the bell off the knitting without ringing it"
        like: ["pass the test", "steal the bell"]
        goal: get
        roll: cunning
        tags: [sneak]
        stake: "physical Rapped knuckles"
        success: "You wait for the two o'clock thunderclap, which everyone has stopped hearing. {{ burglar }} looks at the bare wool with deep pleasure, and casts off. “Have the scarf. It'll take your weight.”"
        do: [edge: "a knitted rope ladder"]
        failure: "Ting. The needle is across your knuckles before the note has finished."
      hold-wool:
        label: "Hold the wool and let the old stories come"
        like: ["rest", "listen to stories"]
        goal: mend
        success: "You hear how the Duchess's bath was stolen with the Duchess in it, and put back. The sun is warm, if secondhand. By the end of the skein your shoulders have come down from round your ears."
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
          truth parting: "The needles stop. “Say that again.” You do. “Well, here's something for nothing. That first night I heard Saturday go halfway up the tower, slow, with keys. It stood a good while. Then it went back down.”"
          else: "The needles stop. “Say that again.” You do. “Well, here's something for nothing. That first night I heard slippers on the tower stairs, running late. Then ‘tink’. Then the quietest quiet I ever heard.”"
        do: [clue first-night, regard burglar +2: "you needed an expert"]
        failure: "You say it a little too loudly and clearly. “I can hear a moth change its mind,” says {{ burglar }}. “Good afternoon.”"
      birthday-promise:
        label: "Swear to be at the party, with a cake, whatever it takes"
        like: ["promise a birthday"]
        goal: sway
        target: burglar
        roll: passion
        stake: "mental Abashed"
        settles: true
        success:
          truth parting: "“Nobody else is coming,” says {{ burglar }} gruffly. “I sat up for it, you know, under the tower. Somebody jingled halfway up with it, sighed, and took it down again. Ginger, I like.”"
          else: "“Nobody else is coming,” says {{ burglar }} gruffly. “I sat up for it, you know, under the tower. Somebody ran upstairs with it in slippers, and it went ‘tink’. Ginger, I like.”"
        do: [clue first-night, regard burglar +2: "you promised a ginger cake"]
        failure: "“I've been promised cake by professionals,” says {{ burglar }}."

  farewell-again:
    tags: [family]
    lead: "Get into the farewell party at {{ inn }}, where the Keeper will be off guard"
    title: "Goodbye, again"
    question: "What does the Keeper really feel about tomorrow?"
    place: inn
    people: [leaver, keeper, apprentice]
    text: "The party for {{ leaver }} was booked for Friday, so it has to be held every night. The guests sing the farewell song through their teeth. {{ keeper }} presides, and {{ apprentice }}, {{ apprentice.role }}, is handing round the same cake."
    features: {"cake, banner": "Both say GOOD LUCK. Someone has added ALREADY to the banner.", guests: "They have run out of nice things to say, and are starting on true ones."}
    pressure: "A spoon rings on a glass. It is time for the parent's speech, which on eight nights has been prevented by a waiter dropping a tray. The waiter is getting into position."
    close:
      settled: "The guests go home to have Friday again. The chairs are left where they stand, ready for the next farewell."
      else: "Crash goes the tray. “Another time,” says {{ keeper }}, and everybody gets their coats."
    twists:
      - {id: plot-overheard, move: draw-attention, when: [present keeper], why: "The song always stops at the same moment.", text: "The song ends, as it always does, sooner than you expect. Your next words, which are “into the vault”, have the room to themselves. {{ keeper }} sends out for another bolt.", do: [regard keeper -1: "you were overheard plotting", clock +1]}
    actions:
      party-piece:
        label: "Ask why there is a list of party tricks in the Keeper's hat"
        like: ["look at the hat"]
        target: leaver
        success: "“That's for work,” says {{ leaver }}. It runs to thousands, in tiny writing: Yodel, Juggle, Eat lemon. Each has been crossed out after one use, and dated, and marked “Vault”."
        do: [clue odd-lessons]
      back-stairs:
        label: "Follow {{ leaver }} out to the stairs, and ask how it really is"
        like: ["comfort the leaver", "talk to the child"]
        goal: sway
        target: leaver
        roll: empathy
        tags: [comfort]
        stake: "mental Missing home"
        success: "“Nine goodbyes, and all I've had is advice about vests.” {{ leaver }} picks at the label. “I'm scared stiff. If you're going in there, I'm coming. I know which stairs creak.”"
        do: [regard leaver +2: "you asked how it really was"]
        failure: "“Marvellous!” says {{ leaver }}, and asks who cried when you left. It is an unlucky question."
      new-dance:
        label: "Start a dance that nobody here has done yet"
        like: ["dance", "liven up the party"]
        goal: mend
        roll: ardour
        tags: [perform]
        stake: "physical Trodden on"
        success: "You make it up as you go, and it involves the furniture. People fall on it like the starving. For an hour Friday gets no wear at all in the usual places."
        do: [clock -1]
        failure: "You fling out a leg just where, as everybody else knows, the dog comes through."
      catch-tray:
        label: "Be in the right place to catch the waiter's tray"
        like: ["catch the tray", "let the speech happen"]
        goal: protect
        roll: cunning
        prepared: {holding timetable: "you know the very second"}
        stake: "physical Scalded"
        settles: true
        success:
          truth parting: "Not a spoon falls, and {{ keeper }} has to speak. “I should just like to say that I could do this every night.” Of all the faces in the room, only that one is rested and shining."
          else: "Not a spoon falls, and {{ keeper }} has to speak. “Go, my dear, and soon, I hope. And may I say that anyone can have an accident.” That last part is aimed, hard, over the cake."
        do: [clue at-the-party]
        failure: "You are in exactly the right place, and so you get the soup."
      sit-it-out:
        label: "Sit by {{ keeper }} through all fourteen verses, and watch"
        like: ["watch the keeper"]
        target: keeper
        roll: will
        stake: "mental That song on the brain"
        settles: true
        success:
          truth parting: "The rest are grey with boredom. {{ keeper }} sings every verse, gazing at {{ leaver }}, and at the end says happily, “I think that was the best one yet.”"
          else: "{{ keeper }} is as sick of it as anyone, and keeps fingering a coach ticket bought as a present. But every worried glance goes past {{ leaver }}, to {{ apprentice }}."
        do: [clue at-the-party]
        failure: "Verse ten is the one with the actions. When you get your arms untangled, the next chair is empty."

  the-yesterdays:
    lead: "Go through the Day House's rubbish"
    title: "A hill of used days"
    question: "What has the tower been throwing away?"
    place: dayheap
    people: [youngster]
    mood: danger
    text: "The bins are at the top of the heap, under the chute, and the heap is made of glass balls. {{ youngster }}, {{ youngster.role }}, plays here and is not allowed to. “Don't tread on the wet Mondays,” is the advice. “And don't look in any that you were in.”"
    features: {"mondays, monday": "Slippery, and there seem to be more than their share.", evening: "One broken midsummer is still glowing, down a crevice."}
    pressure: "Far below, a leap year shifts. The whole slope begins to tick and slither."
    close:
      settled: "You slide down with your evidence, smelling of other people's afternoons."
      else: "The heap rearranges itself with a noise like all the washing-up in the world. The bins are now somewhere under last winter."
    twists:
      - {id: worst-day, move: lose-time, why: "Your own days are in here too.", text: "A globe rolls against your foot, and you are in it: six years old, in the wrong clothes, at that party. It is dark before {{ youngster }} can get you to look up.", do: [clock +1]}
    actions:
      building-day:
        label: "Find the oldest day, at the very bottom"
        like: ["look in the globes"]
        success: "It is the day that the tower was finished. A tiny mason is cutting words above the door and chuckling: TOMORROW IS NOT HAD BY DOING AS YESTERDAY."
        do: [clue motto]
      reach-sunset:
        label: "Reach down the crevice for the glowing shard"
        like: ["take the sunset"]
        goal: get
        roll: will
        stake: "physical Cut finger"
        success: "With your cheek against a cold February, you stretch until two fingers close on it. It is ten minutes of golden evening. A passing sparrow sees it, and nods off."
        do: [gain old_sunset]
        failure: "It slips a little farther each time that you touch it, as evenings do."
      find-best-day:
        label: "Help {{ youngster }} hunt for a particular day"
        like: ["help the child"]
        goal: mend
        target: youngster
        roll: passion
        stake: "mental Wistful"
        success:
          truth parting: "It is the one when the puppy came. In return you get a secret: on the first Friday night, somebody with a lot of keys carried a light halfway up the tower, and turned round."
          else: "It is the one when the puppy came. In return you get a secret: on the first Friday night, somebody in slippers ran up the tower with a light, and it went “tink”."
        do: [clue first-night, regard youngster +1: "you found the day the puppy came"]
        failure: "You turn over three hundred, and find only the day that the puppy ate the hat."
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
          else: "You hook an arm over a bin, and stick to it. It is full of glue pots. Among them winks a splinter of a morning that you have never seen, with bunting."
        do: [clue rubbish]
        failure: "You run very fast for some time in the same place, and then August arrives from above."
      pick-a-path:
        label: "Step only on the dull days, which have never been moved"
        like: ["climb carefully"]
        goal: reach
        roll: cunning
        tags: [track]
        stake: "physical Turned ankle"
        settles: true
        success:
          truth parting: "A staircase of Tuesdays takes you to the top. The bins hold a ream of the Keeper's best paper, every sheet headed “Farewell Speech”, and blistered with drips."
          else: "A staircase of Tuesdays takes you to the top. The bins hold thirty scraped-out glue pots, and a ruined cotton glove with a chip of brand-new sunshine stuck to it."
        do: [clue rubbish]
        failure: "One of them only looked dull. Somebody fell in love on it, and it shoots from under you."

  the-job:
    kind: finale
    title: "Ten to midnight"
    question: "Can you get Saturday out before Friday gives way?"
    place: dayhouse
    mood: danger
    text: "The night is so thin that you can see the pins. There will not be another Friday in it. You crouch across the square from the Day House and watch the lamps go out, until the only light left is a golden line under the cellar door."
    stages:
      - text: "Thirty yards of open cobbles, and the brass cockerel turning above them."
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
          inside-help:
            label: "Give the signal, and trust your crew to have a door open"
            when: [likes burglar or likes apprentice]
            prepared: {likes burglar: "you have an expert", likes apprentice: "you have a friend inside"}
            goal: reach
            roll: empathy
            tags: [sneak]
            stake: "physical Coal in both eyes"
            success: "You hoot twice, and make yourself wait. The coal door drifts ajar without a sound, and somebody has even put down a mat."
            failure: "You go a moment before they are ready. The coal door opens, and you and half a ton of coal are announced to the household."
          walk-the-day:
            label: "Cross behind the things that always happen"
            prepared: {holding timetable: "you have Friday by heart", knows moth-gap: "you know about the moth"}
            goal: reach
            roll: cunning
            tags: [sneak]
            stake: "mental Nerves in rags"
            success: "Six steps behind the runaway pig. Wait under the blown sheet. Nine more with the sleepwalker, and in at the scullery window as the moth lands."
            failure: "The pig has worn out. You are left tiptoeing behind nothing in the middle of the square, and have to dive for the scullery with the alarm going."
          over-roofs:
            label: "Jump for it from the bakery roof"
            goal: reach
            roll: ardour
            tags: [climb]
            stake: "physical Sprained wrist"
            success: "You pass under the cockerel's tail with your arms going round, and through the Thursday window, which has not been needed lately."
            failure: "You catch hold of the cockerel itself. It takes you round three times, screaming, and throws you down the stairwell."
      - text: "At the bottom of the stairs is the vault. The brass face in its door opens one eye. “Go on, then,” it says. Feet are coming down behind you."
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
            failure: "You fall over before the chorus, which you have done before. The door is still thinking about it when the hinge pins wear through by themselves."
          never-told:
            label: "Tell the door something that you have never told anyone"
            prepared: {knows door: "it opens for a first time"}
            goal: reach
            roll: passion
            stake: "mental Raw"
            success: "You put your mouth to the brass ear. It does not take long. “There,” says the door, quite kindly, and its bolts slide back."
            failure: "At the last moment you tell it the version that you usually tell. It is {{ apprentice }}, arriving behind you and swearing for the first time ever, who opens it."
          lever-door:
            label: "Set a poker in the crack and keep heaving"
            goal: reach
            roll: will
            tags: [endure]
            stake: "physical Pulled muscle"
            success: "You reach the point at which you have always given up, and go on. “Ah,” says the door, noticing, and lets you fall in."
            failure: "“Seen it,” says the door. Precious minutes go by before {{ keeper }}, in a nightshirt, shrieks at the sight of you in a wholly new way, and it opens."
      - text: "Saturday sits under a cloth, leaking birdsong. {{ keeper }} and {{ apprentice }}, {{ apprentice.role }}, both rush to stand in front of it, and {{ leaver }} has followed the noise. Overhead, the sky starts to rip."
        people: [keeper, apprentice, leaver]
        actions:
          make-them-talk:
            label: "Tell {{ keeper }} that the goodbye can be said now, and survived"
            like: ["talk to the keeper", "let your child go"]
            prepared: {"truth parting, knows holder": "you know which day the Keeper dreads"}
            goal: sway
            target: keeper
            roll: passion
            tags: [comfort]
            stake: "mental Choked up"
            success:
              truth parting: "You say that there are letters in next week, and visits in next year, and no other way to get to them. “I shall miss you so,” says {{ keeper }}. “Oh, thank goodness,” says {{ leaver }}."
              else: "“I have said it, and bought the ticket,” says {{ keeper }}. They hug anyway. Behind them {{ apprentice }} is backing into a corner with the cloth held tight."
            failure: "“One more Friday,” says {{ keeper }}, to nobody. “It isn't much to ask.”"
          praise-the-crack:
            label: "Tell {{ apprentice }} that a day need not be perfect to be used"
            like: ["talk to the apprentice", "it does not matter that it is cracked"]
            prepared: {"truth cracked, knows holder": "you know what is under the cloth"}
            goal: sway
            target: apprentice
            roll: empathy
            tags: [comfort]
            stake: "mental At a loss"
            success:
              truth cracked: "You say that you have never had a day without a crack in it, and would not give one back. The cloth slides off. “I dropped it,” says {{ apprentice }}. “I know,” says {{ keeper }}. “I dropped a whole midsummer.”"
              else: "“But it is perfect,” says {{ apprentice }}, and lifts the cloth to show you a flawless morning with a coach in it. {{ keeper }} makes a small noise and covers it up again."
            failure: "“It has to be,” says {{ apprentice }}. “It's everybody's.” The gloves take a tighter hold."
          grab-a-day:
            label: "Snatch Sunday from the shelf instead, and run for the roof"
            goal: get
            roll: ardour
            stake: "physical Bursting lungs"
            success: "Nobody is guarding Sunday. You take two hundred stairs with it under your arm, and bowl it off the top as the last thread goes."
            failure: "Sunday is heavier than it looks; it has a big lunch in it. You are still on the stairs when the light goes out."

twists:
  - {id: hole-in-the-day, move: lose-time, when: [scene 2+, not finale], why: "Friday is wearing out.", text: "You put your foot through a thin place in the afternoon, and come out at ten past six with no idea what you missed.", do: [clock +1]}
  - {id: daily-downpour, move: weather-turns, when: [scene 2+, not finale], why: "Everybody else knows about the shower.", text: "All over town, umbrellas go up under a clear sky. You are still wondering why when the four-minute cloudburst arrives, as it does every Friday.", do: [snag: "boots that squelch at every step"]}
  - {id: friday-lovers, move: block-the-way, when: [scene 2+, not finale], why: "Some people are happy as they are.", text: "A man with rent due on Saturday has guessed what you are up to. He and some friends with dentists' appointments have decided to follow you about, coughing.", do: [snag: "the Friends of Friday"]}

endings:
  - {id: coach-at-nine, title: "The Nine O'Clock Coach", grade: good, when: [truth parting, won make-them-talk], do: [untag you out-of-the-weather, flag came-right], text: "Parent and child carry Saturday up the stairs between them. It opens over {{ words.town }} smelling of wet grass, and nobody knows what will happen next. A hat blows off, and hits someone, and the whole market cheers.", loose_end: "The town is now more than a week behind the rest of the world, and somebody must fetch the missing days."}
  - {id: cracked-saturday, title: "The Day with a Crack in It", grade: good, when: [truth cracked, won praise-the-crack], do: [untag you out-of-the-weather, flag came-right], text: "The apprentice lets it off the roof with bare hands. It is a lovely day, apart from seven minutes after lunch, when it snows upwards and everyone can speak to cats. People ask if they can have that every year.", loose_end: "One chip of Saturday was never found, and somebody is living in it."}
  - {id: late-saturday, title: "Better Late", grade: mixed, when: [truth cracked or tried make-them-talk, truth parting or tried praise-the-crack], do: [untag you out-of-the-weather], text: "Friday tears, and the town sits in the dark. It is there, where no one can see, that {{ culprit }} thinks over what you said. Saturday goes up at last at about teatime, with most of it already gone.", loose_end: "Something got in through the tear, during the hours when there was no day."}
  - {id: straight-to-sunday, title: "The Six-Day Week", grade: mixed, when: [wins 2+ or won grab-a-day], do: [untag you out-of-the-weather], text: "The town goes straight on to Sunday, and is thankful. But Saturday stays under its cloth, and {{ culprit }} goes down every night to sit with it. There has not been a half-holiday in {{ words.town }} since.", loose_end: "The unused Saturdays are piling up in the vault, and getting restless."}
  - {id: no-day, title: "Closed for Repairs", grade: bad, do: [untag you out-of-the-weather], text: "Friday goes with a long rip, and behind it there is only grey. You lead the town out by hand, on a string, to a neighbouring parish where it is Monday. The last to come is {{ culprit }}, carrying something under a cloth.", loose_end: "There is a grey place on the map where no day comes, and it is a little wider each month."}
