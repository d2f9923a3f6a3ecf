title: Long May They Reign
system: monsterhearts
pitch: "You have been nominated for the crown at the dance, and nobody who wins it is ever any good for anything again."
truths:
  patron: {text: "{{ patron }} won the first crown, and has lived ever since on the futures of those who wear it. Set back on that head, it pays everything out again."}
  town: {text: "The whole town lives on the winner's future, a little for each vote, and {{ patron }} only steers it to whoever can best spare one. The crown cannot feed on a tie."}
menace:
  name: "the crown"
  question: "What does the crown take, and who gets it?"
  stakes: "One of three nominees will have the best night of their life, in the strictest sense."
  nature: "A tin circlet that spends a whole future in one evening. It makes its favourite irresistible, so that trying to lose is harder than trying to win."
  steps:
    - "Your face is on every locker, in a photograph that you never sat for. You look about forty, and wonderful."
    - "Shopkeepers have stopped taking your money. One holds on to your hand, with the change in it, and breathes in."
    - "The careers office returns your form. Where it says ‘In five years I see myself’, your answer has faded off the paper."
    - "A red line has come up round your forehead, with small regular dents. It is exactly your size."
  omens:
    - "A mirror ball turns in a cellar, and each square shows the same day."
    - "Wasps go in and out of a corsage."
    - "You are waving from the back of a slow car. The street is a loop."
people:
  patron:
    age: adult
    title: formal
    role: "the patron of the dance"
    look: "Beautiful teeth and a tape measure. Could be thirty-five, in some lights, and is never seen in the others."
    manner: sly
    want: "to have a clear winner"
    fear: "a recount"
    secret: "chose the nominees before the nominations"
    at: gym
    talk:
      - {says: "“Chin up. No, dear, literally. I need the jaw.”"}
      - {about: [crown, winners], says: "“They've all stayed local. It's so nice when young people do.”"}
      - {about: [withdraw, ballot, vote], says: "“It's entirely up to the students.” The ballots were printed in August."}
    epilogue:
      truth patron, won crown-the-patron: "{{ patron }} has a room at the county home, and tells the nurses about a dance."
      truth town, won force-a-tie: "{{ patron }} resigns, and sleeps for most of a month, and sends you the tape measure cut in pieces."
      else: "{{ patron }} has been seen at the middle school's sports day, making a short list."
  old_monarch:
    age: young-adult
    role: "the winner of three years ago"
    look: "Had a place to study medicine. Wipes the same yard of counter, with a dent still showing under the fringe."
    manner: dreamy
    want: "to remember what the plan was"
    fear: "the song that was playing"
    secret: "was warned, and wanted it anyway"
    at: hangout
    talk:
      - {says: "“I'm only here until I hear back.” From whom is not clear."}
      - {about: [crown, dance, night], says: "“Best night of my life. I wouldn't change a thing.” The cloth has worn through to the hand."}
      - {about: [future, medicine, plan], when: [likes old_monarch], says: "“I see bits of it about, sometimes. On other people.”", do: [clue where-it-went]}
    epilogue:
      truth patron, won crown-the-patron: "{{ old_monarch }} stops in the middle of an order, says “Anatomy,” and is on the morning bus."
      truth town, won force-a-tie: "{{ old_monarch }} gets nothing back, but has started on a different yard of counter."
      else: "{{ old_monarch }} still works the late shift, and keeps a spare apron ironed."
  popular:
    talk: [{about: [crown, vote, winners], when: [menace], says: "“I know what happens to them. I've got eyes. It's just that I've never been able to picture being thirty anyway.”"}]
    epilogue:
      won let-popular-win: "{{ popular }} keeps the sash behind the till, and is only there until something turns up."
      ally popular: "{{ popular }} rings you at odd hours with things that a person could be. This week it is a vet."
      else: "{{ popular }} has a copy of the count, and will be going over it for years."
  outcast:
    talk: [{about: [crown, vote, nomination], when: [menace], says: "“They'd all have to clap. Even if it was a joke, their hands would have to actually touch.”"}]
  teacher:
    talk: [{about: [crown, winners, patron], when: [menace], says: "“I wrote nine of them references. I still have the carbons. I was not exaggerating.”"}]
things:
  spare_ballots: {name: "the box of blank ballots", look: "Three hundred, on card that feels slightly like skin.", at: gym}
  old_sash: {name: "the old sash", look: "Satin, gone the colour of tea. The crown still knows it, and goes quiet near it.", at: old_monarch}
revelations:
  who-feeds:
    question: "Where do the winners' futures go?"
    text: {truth patron: "{{ patron }} has had every winner's future, and has not aged since the first dance.", else: "{{ words.town }} shares out each winner's future like a cake, a slice for every vote."}
    vision: {truth patron: "Sixty candles, and one mouth going along the row.", else: "Every kitchen in town, the morning after, and the same thing on every plate."}
  crown-flaw:
    question: "How can the crown be beaten?"
    text: {truth patron: "The crown pours from the richer head to the poorer. Put it on {{ patron }}, and it will run backwards.", else: "The crown needs one winner. If everybody votes for themselves, it has nobody to eat."}
    vision: {truth patron: "An hourglass in a tin collar, being turned over.", else: "A pike in a cloud of minnows, starving."}
clues:
  winners-wall:
    reveals: who-feeds
    about: [gym, patron]
    text: {truth patron: "{{ patron }} is in all sixty winners' photographs, and looks freshest just after the cleverest.", else: "Each winner's photograph is followed by a good year for the town. In 1977 there was no dance, and the bank failed."}
  where-it-went:
    reveals: who-feeds
    about: [old_monarch]
    text: {truth patron: "The week after {{ old_monarch }} was crowned, {{ patron }} could suddenly set a broken wrist.", else: "The week after {{ old_monarch }} was crowned, forty people got well, and everybody knew a little Latin."}
  parents-vote:
    reveals: who-feeds
    about: [parent, home]
    text: {truth patron: "{{ patron }} measured {{ parent }} for the crown too, a generation ago, and has not changed by a hair.", else: "{{ parent }} has been getting thank-you cards from the neighbours since you were nominated."}
  never-touches:
    reveals: crown-flaw
    about: [patron]
    text: {truth patron: "{{ patron }} carries the crown with tongs, and never lifts it above the chin.", else: "{{ patron }} handles the crown freely, but counts the ballots three times, and keeps a spare up one sleeve."}
  bad-year:
    reveals: crown-flaw
    about: [teacher, old_monarch]
    text: {truth patron: "One winner put the crown on a toddler for a joke. It ran the other way, and the winner went off to be an astronomer.", else: "One year two nominees tied, and the crown sat dead on its cushion until a last vote was found."}
  inner-band:
    reveals: crown-flaw
    about: [popular, gym]
    text: {truth patron: "Inside the crown is engraved FROM WHO HATH MOST, and the initials of {{ patron }}.", else: "Inside the crown is engraved ONE ABOVE THE REST, OR NONE."}
scenes:
  nominations:
    kind: hook
    title: "The nominations"
    question: "Can you get your name off the ballot?"
    place: gym
    people: [patron, popular, outcast]
    do: [reserve patron]
    text: "Three names are read out for the crown of {{ words.dance }}. {{ popular }}, naturally. {{ outcast }}, to a howl of laughter. Then you. {{ patron }}, {{ patron.role }}, lines you up under sixty photographs of past winners. You know them all: they pump the petrol, and sit in the bus shelter without catching the bus."
    features:
      "photographs, winners": "Sixty people who were obviously going to be somebody."
      "crown, cushion": "Tin, with glass stones. It has turned a little on its cushion since you came up."
    pressure: "The tape measure goes round your head, cold as a worm. For an instant you cannot think of anything that you were going to do after Saturday. “Oh, there's lots in this one,” says {{ patron }}."
    close:
      settled: "Your name stays on. On the steps {{ popular }} says, without moving {{ popular.their }} lips, “That crown is mine.” It is the best offer that you have had all day."
      else: "They are chanting for you by the time that you reach the door. People who have never liked you have tears in their eyes."
    twists:
      - id: modesty-polls-well
        move: turn-it-back
        why: "The crown makes whatever its favourite does look charming."
        text: "“So humble,” somebody sighs, and it goes through the bleachers like wind through barley. {{ popular }} watches nine years' work walk over to you."
        do: [regard popular -1: "you stole the room without trying", clock +1]
    actions:
      study-wall:
        label: "Look along the photographs while the clapping lasts"
        like: ["look at the winners", "study the wall"]
        success: "They are hung in order, with a newspaper cutting under each. You go through sixty years in the time that it takes {{ popular }} to finish waving."
        do: [clue winners-wall]
      steady-outcast:
        label: "Stand close to {{ outcast }} and stare the laughers down"
        like: ["defend the outcast", "protect them"]
        goal: protect
        roll: hold-steady
        success: "You pick them off one at a time, and the laugh goes out in patches. “I know it's a joke,” {{ outcast }} mutters. “I still want it. Isn't that disgusting?”"
        do: [regard outcast +1: "you stood close on the platform"]
        failure: "It is very catching. {{ outcast }} glances sideways, just in time to see your mouth twitch."
        fail: [regard outcast -1: "you smirked on the platform"]
      stare-at-crown:
        label: "Look into the biggest glass stone"
        like: ["gaze at the crown", "gaze into the abyss"]
        roll: gaze
        success: "It is crowded in there. Unbuilt bridges, unwritten books, children who were going to have somebody's eyes, all sliding slowly down towards a drain."
        failure: "You see yourself wearing it, and everybody glad that you exist. It is hard to look away, and you are not the one who does."
        fail: [condition you: "tempted"]
      ask-to-withdraw:
        label: "Ask {{ patron }} to let you hold it, before you decide"
        like: ["withdraw", "ask about the crown"]
        goal: sway
        target: patron
        roll: manipulate
        settles: true
        success: "You hint that you might drop out otherwise. {{ patron }} goes to fetch it, and you watch closely how that is done, and what else gets checked on the way."
        do: [clue never-touches]
        failure: "“Saturday, greedy,” says {{ patron }}, into the microphone."
      insult-voters:
        label: "Take the microphone and tell {{ popular }} what winning is worth"
        like: ["make a speech", "insult them"]
        goal: harm
        target: popular
        roll: shut-down
        stake: "desperate"
        settles: true
        success: "You read out what each of the last five winners does now. {{ popular }} snatches up the crown to show that {{ popular.they }} {{ popular.are }} not afraid, and holds it, shaking, with the inside towards you."
        do: [clue inner-band, regard popular -1: "you read out the winners' jobs"]
        failure: "They think that it is a comedy routine. It is the best that they have ever heard."
  late-shift:
    lead: "Ask {{ old_monarch }} what winning was like"
    title: "Royalty, on the late shift"
    question: "What is left of {{ old_monarch }}?"
    place: hangout
    people: [old_monarch, crush]
    mood: quiet
    text: "{{ old_monarch }}, {{ old_monarch.role }}, brings you the wrong order, and stands there. A sash hangs behind the till among the aprons. {{ crush }} has followed you in, wearing a badge with your face on it, and seems puzzled about that."
    features:
      "sash, aprons": "It gets used for lifting hot things."
      badge: "{{ crush }} does not remember buying it."
    pressure: "The radio starts on a slow song. {{ old_monarch }} puts down the coffee pot on nothing, and begins to turn on the spot, waving."
    close:
      settled: "“Come again,” says {{ old_monarch }}. “You will. I'll show you how the till works.”"
      else: "You leave {{ old_monarch }} revolving in the broken glass. The other customers lift their feet, being used to it."
    twists:
      - id: crush-canvasses
        move: put-them-together
        when: [present crush, not won unpin-crush]
        why: "The crown is working on everyone who already liked you."
        text: "“I've got you thirty more votes,” {{ crush }} says, shining. “I stayed up. If you win you'll never leave, will you? I don't know why I said that.”"
        do: [string crush you, clock +1]
    actions:
      ask-the-plan:
        label: "Ask {{ old_monarch }} to name the bones of the hand"
        like: ["ask about medicine", "ask what happened"]
        target: old_monarch
        success: "The mouth opens, confidently, and nothing is there. “I had those. I know I did.” {{ old_monarch }} sits down in your booth, and tells you where they turned up."
        do: [clue where-it-went, regard old_monarch +1: "you knew about the medicine"]
      unpin-crush:
        label: "Unpin the badge, and ask {{ crush }} what {{ crush.they }} liked before"
        like: ["take off the badge", "snap them out of it"]
        goal: mend
        target: crush
        roll: captivate
        success: "You drop it in the coffee. {{ crush }} blinks at you, the ordinary, difficult you, and says, “Your horrible laugh.” It is the first thing in days that has not been a vote."
        do: [regard crush +2: "you took off the badge", flag crush-clear]
        failure: "There is another underneath, pinned through the shirt."
      touch-dent:
        label: "Put your thumb in the dent on that forehead"
        like: ["touch the scar", "gaze"]
        roll: gaze
        success: "It goes in to the first joint. You feel along the empty pipe where fifty years used to be, all the way to where it comes out."
        failure: "It sucks. You pull free, short of a summer that you were going to spend abroad."
        fail: [condition you: "dimmed"]
      beg-sash:
        label: "Ask for the sash, and anything that came with it"
        like: ["take the sash", "ask for advice"]
        goal: get
        target: old_monarch
        roll: manipulate
        settles: true
        success: "You say that it would be like going again. {{ old_monarch }} folds it into a takeaway box. “The winners tell each other one story. It's all we've got, so don't lose it.”"
        do: [gain old_sash, clue bad-year]
        failure: "“It's mine,” says {{ old_monarch }}, awake for the first time, and holding a bread knife."
      cut-in:
        label: "Cut in, and see the dance through to the end"
        like: ["dance with them", "stop them spinning"]
        goal: mend
        roll: hold-steady
        settles: true
        success: "It is like holding a coat. You steer round the glass for three minutes, and at the last chord {{ old_monarch }} says something in your ear, very fast, while it is still there."
        do: [clue bad-year, regard old_monarch +1: "you saw the song out"]
        failure: "Your own hand starts to wave. {{ crush }} has to pull the radio out of the wall."
  campaign-trail:
    lead: "Make yourself unelectable"
    title: "Hustings"
    question: "Can you lose forty votes by the end of lunch?"
    place: cafeteria
    people: [rival, popular, outcast]
    text: "The straw poll has you twelve points up. People have left little offerings round your tray. {{ rival }} sits down opposite with a folder. “I hear that you want to be hated. I have been preparing for this all my life.” Across the room, {{ outcast }} has brushed {{ outcast.their }} hair."
    features:
      folder: "Tabbed by year. There is a section on your walk."
      "poll, chart": "Whatever comes off your column will go on to one of the other two."
    pressure: "A first-year rubs out the chart and redraws it. Your lost votes are going to {{ outcast }}, for a laugh, and a red line is coming up on that forehead."
    close:
      settled: "By the bell it is too close to call. {{ patron }} is at the serving hatch, no longer smiling."
      else: "You finish lunch nineteen points up. Somebody has kept your apple core."
    twists:
      - id: wrong-tab
        move: expose-secret
        when: [present rival, has-secret you]
        why: "{{ rival }} has more in that folder than you agreed to."
        text: "{{ rival }} turns to a red tab that you had not been shown, and passes it to {{ popular }}. “In for a penny.”"
        do: [expose you popular]
    actions:
      read-folder:
        label: "Ask what {{ rival }} has on the election itself"
        like: ["read the folder", "talk to my rival"]
        target: rival
        success: "“Appendix C. I was hoping to show that you'd cheated.” {{ rival }} spent Tuesday on top of the wall bars, watching {{ patron }} rehearse."
        do: [clue never-touches, regard rival +1: "you read the appendix"]
      warn-popular:
        label: "Get {{ popular }} alone, and ask what comes after Saturday"
        like: ["warn them", "talk to the popular one"]
        goal: sway
        target: popular
        roll: captivate
        success: "{{ popular }} starts to answer, and finds only a white space. “I tried it on,” {{ popular.they }} whisper{{ popular.s }}. “Just for a second. There's writing in it.”"
        do: [clue inner-band, regard popular +2: "you asked about after"]
        failure: "“Nice try,” says {{ popular }}, and goes off to tell people that you are running scared."
      eat-the-folder:
        label: "Stand on the table while {{ rival }} reads out the folder"
        like: ["humiliate myself", "let them read it"]
        goal: protect
        roll: hold-steady
        success: "It takes twelve minutes, and includes the swimming lesson. You keep your head up throughout. Badges patter to the floor all over the room."
        do: [clock -1, condition you: "a laughing stock"]
        failure: "You cry a bit, at the part about the birthday. It puts you up six points."
      spend-on-popular:
        label: "Make {{ popular }} tell the table to write in their own names"
        like: ["call in a favour", "pull a string"]
        goal: sway
        target: popular
        when: [holds-string you popular]
        settles: true
        success: "You only have to start the sentence that you have been saving. {{ popular }} stands, white to the lips, and declares that voting for other people is over. It is round the room in a minute."
        do: [lose-string you popular, flag vote-split, regard popular -1: "you used it, in the end"]
      sell-selfishness:
        label: "Ask {{ popular }}'s table why none of them was nominated"
        like: ["split the vote", "stir up envy"]
        goal: sway
        target: popular
        roll: manipulate
        settles: true
        success: "You mention that there is a line for write-ins. You can see it go in, head after head: well, why not me? {{ popular }} sees it too, and lets it."
        do: [flag vote-split]
        failure: "“Because we're not you,” they say, adoringly, more or less together."
      savage-outcast:
        label: "Save {{ outcast }} by making the joke too ugly to be fun"
        like: ["be cruel", "insult the outcast"]
        goal: protect
        target: outcast
        roll: shut-down
        stake: "humiliated"
        tags: [bullying]
        settles: true
        success: "You say aloud what they all meant by it. The room is ashamed of them, and of you, and both columns drop. {{ outcast }} messes up the brushed hair with one hand, and the red line fades."
        do: [clock -1, regard outcast -2: "you explained the joke"]
        failure: "They love it. Now it is a double act."
  decorating:
    lead: "Volunteer for the decorating committee"
    title: "Crêpe paper"
    question: "Can you get at the crown before Saturday?"
    place: gym
    people: [patron, teacher]
    text: "From the top of the ladder you can see into the equipment store: the crown on its cushion, and a box of blank ballots. {{ patron }} is at the far end, criticising a balloon. {{ teacher }} holds the ladder, and says to the rungs, “I could fail you in something. It would disqualify you. Only then it's one of the other two.”"
    features:
      "ladder, beam": "The beam runs right over the store, which has no ceiling."
      "streamers, balloons": "They all lean towards the store, like grass in a stream."
    pressure: "{{ patron }} has finished with the balloon, and is coming down the gym with a mouthful of pins. “While I've got you. A fitting.”"
    close:
      settled: "You are picking glitter out of your gums for the rest of the day. It tastes of pennies."
      else: "The store has a new padlock by three, and you have been moved to napkins."
    twists:
      - id: pinned
        move: take-a-string
        when: [present patron]
        why: "{{ patron }} has dressed sixty unwilling winners."
        text: "“Hold still.” A pin goes through your collar and a little of your neck. When {{ patron }} walks away you feel the thread pay out."
        do: [string patron you: "a pin and a thread"]
    actions:
      ask-teacher-year:
        label: "Ask {{ teacher }} whether it has ever gone wrong"
        like: ["talk to the teacher", "ask about past dances"]
        target: teacher
        goal: sway
        roll: manipulate
        success: "You threaten to come down and ask louder. The ladder trembles. “Once. It's not in the minutes,” says {{ teacher }}, and passes it up to you a sentence at a time, with the tape."
        do: [clue bad-year, regard teacher +1: "you kept your voice down"]
        failure: "“It has always been a lovely evening,” says {{ teacher }}, and lets go of the ladder."
      rehang-photos:
        label: "Take down the winners' photographs, to dust them"
        like: ["look at the photos", "read the backs"]
        success: "Somebody has kept notes on the backs, in pencil, like a gardener. You lay them out on the vaulting horse in order."
        do: [clue winners-wall]
      walk-the-beam:
        label: "Crawl along the beam and hang over the crown"
        like: ["sneak into the store", "examine the crown"]
        goal: reach
        roll: hold-steady
        success: "You hang by your knees with your hair an inch from the tin. It strains up at you like a nestling. From here you can read the inside."
        do: [clue inner-band]
        failure: "It jumps. You get your head out of the way, and land on the hurdles."
        fail: [harm you 1]
      steal-ballots:
        label: "Bundle the ballots in crêpe paper and walk out fast"
        like: ["steal the ballots", "take the box"]
        goal: get
        roll: run-away
        settles: true
        success: "“More pink,” you call, going by. You are over the fence before the box starts to whine."
        do: [gain spare_ballots]
        failure: "The bottom drops out at the halfway line. Three hundred cards slide across the floor, and back to {{ patron }}'s feet."
      guess-age:
        label: "Submit to the fitting, and guess {{ patron }}'s age"
        like: ["insult the patron", "confront them"]
        goal: harm
        target: patron
        roll: shut-down
        stake: "tired"
        settles: true
        success:
          truth patron: "You go up in tens. At seventy a pin drops. {{ patron }} hisses that some people make better use of a talent than its owner would have, and names one."
          else: "“Fifty-one, and I look it by Sunday.” {{ patron }} sits down on a crate. “Do you think that I get any? Ask your neighbours how they have been keeping.”"
        do: [clue where-it-went]
        failure: "“How sweet,” says {{ patron }}, and takes in the collar until you see spots."
  something-to-wear:
    lead: "Find out why {{ parent }} has gone so quiet about the dance"
    title: "Something to wear"
    question: "Whose side is {{ parent }} on?"
    place: home
    people: [parent]
    alone: true
    mood: quiet
    text: "An outfit is hanging on your door, in a dry cleaner's bag older than you are. {{ parent }} wore it to come second, by four votes. “Try it on,” {{ parent.they }} say{{ parent.s }}, from the stairs, with a shoebox on {{ parent.their }} knees. “I want to see what I'd have looked like.”"
    features:
      "outfit, bag": "It fits as if it had been waiting."
      "shoebox, box": "Old programmes at the bottom, and this week's post on top."
    pressure: "“It wouldn't be the worst thing,” says {{ parent }}. “You'd be near. You'd be safe, and you'd never want anything.”"
    close:
      settled: "Late that night you hear the sewing machine. In the morning the seams have been let out, enough to run in."
      else: "{{ parent }} takes a photograph of you on the stairs, and has already bought the frame."
    twists:
      - id: poster-in-window
        move: future-badness
        tags: [family]
        why: "{{ parent }} would rather keep you than lose you."
        text: "Over {{ parent }}'s shoulder you notice the back of a poster in your own front window. The tape is yellow. It has been up since before the nominations."
        do: [string parent you]
    actions:
      open-shoebox:
        label: "Sit on the stair below and go through the shoebox"
        like: ["look in the box", "ask about the old dance"]
        target: parent
        success: "{{ parent }} lets you, handing things down one by one and holding on to each a little too long."
        do: [clue parents-vote]
      wear-the-night:
        label: "Put it on, and look in the mirror with the light off"
        like: ["try on the outfit", "gaze"]
        roll: gaze
        success: "The cloth remembers. You stand on that platform, four votes short, close enough to feel the draught as somebody's whole life goes past, and you turn to see where."
        failure: "All that it remembers is wanting to win. You take that off with the jacket, most of it."
        fail: [condition you: "envious"]
      tell-your-plan:
        label: "Tell {{ parent }} what you have never told anyone you want to be"
        like: ["confide", "talk about my future"]
        goal: mend
        target: parent
        tags: [confide]
        success: "It sounds stupid out loud, and is a long way from here. {{ parent }} asks two practical questions. Now somebody else knows what would be missing."
        do: [flag future-spoken, regard parent +1: "you said what you wanted to be"]
      get-chaperone:
        label: "Ask {{ parent }} to chaperone, and to stand by the fuse box"
        like: ["ask for help", "recruit my parent"]
        goal: sway
        target: parent
        roll: manipulate
        settles: true
        success: "You ask who it was that won, that year. {{ parent }} says the name, and that they were best friends, and what {{ parent.they }} saw from the platform. “Which fuse?”"
        do: [flag lights-ready, clue never-touches]
        failure: "“I'll be in the front row,” says {{ parent }}, “like everybody else.”"
      four-votes:
        label: "Ask what {{ parent }} did with the future that was spared"
        like: ["be cruel", "argue"]
        goal: harm
        target: parent
        roll: shut-down
        stake: "small"
        settles: true
        success: "“I had you,” says {{ parent }}, and hears it, and puts the lid on the box. Then, in a flat voice, you are told what the runners-up all know."
        do: [clue bad-year, regard parent -1: "you asked what it had all been for"]
        failure: "“Kept you fed,” says {{ parent }}, and waits for you to think of an answer."
  coronation:
    kind: finale
    title: "{{ words.dance }}"
    question: "Whose head does it go on?"
    place: gym
    people: [patron, popular, outcast, crush]
    mood: danger
    text: "The gym has never looked so lovely, and half the town is pressed against the windows. {{ popular }} and {{ outcast }} stand on their chalk marks, each with a red line round the brow. {{ patron }} shows you to yours. The crown is humming along with the band."
    stages:
      - text: "The nominees' dance begins, and the spotlight finds you. It is like being lowered into a bath. Everybody loves you, and it would be no trouble at all to stay."
        actions:
          wear-old-sash:
            label: "Pull the old sash over your head"
            when: [holding old_sash]
            goal: protect
            roll: hold-steady
            prepared: {holding old_sash: "the crown thinks that it has had you"}
            success: "It smells of chip fat. The light sniffs at you, takes you for leftovers, and wanders off across the floor."
            failure: "The satin turns white and new against your chest. It has only given the thing ideas."
          dance-with-crush:
            label: "Find {{ crush }}, and dance badly"
            when: [knows crush-clear or ally crush]
            goal: sway
            target: crush
            roll: captivate
            prepared: {knows crush-clear or ally crush: "{{ crush }} likes the real one"}
            success: "You tread on each other. {{ crush }} says “Ow,” and means you personally, and beside that the love of three hundred people is thin stuff."
            failure: "You cannot put a foot wrong. You try, and they applaud."
          recite-future:
            label: "Say over to yourself what you mean to do next year"
            goal: protect
            roll: hold-steady
            prepared: {knows future-spoken: "you have said it aloud once"}
            success: "Next year, and the year after, and a room in a city with your own kettle. You keep hold of the kettle until the music stops."
            failure: "Next year. There was something. You notice that you are waving."
          count-the-enemies:
            label: "Look for {{ rival }}, the one face that is not adoring you"
            when: [grudge rival or dislikes rival]
            goal: protect
            roll: hold-steady
            prepared: {grudge rival or dislikes rival: "{{ rival }} will never vote for you"}
            success: "There, by the fire bucket, with folded arms, loathing you as steadily as a lighthouse. You fix your eyes on that and come through the song dry."
            failure: "You find {{ rival }} at last, clapping, and appalled at it."
          dodge-the-light:
            label: "Keep ahead of the spotlight"
            goal: escape
            roll: run-away
            success: "Under the buffet, behind the band, through a conga. It catches a supply teacher instead, who bursts into tears."
            failure: "Wherever you dive, it looks like choreography."
      - text: "The ballot box goes round for the last time. {{ patron }} follows it with an envelope, already sealed, and two large fathers."
        actions:
          kill-lights:
            label: "Give {{ parent }} the signal"
            when: [knows lights-ready]
            goal: reach
            roll: run-away
            prepared: {knows lights-ready: "{{ parent }} is at the fuse box"}
            success: "Blackness, and one whoop from the direction of the boiler room. When the lights come back you are on the platform, and have eaten the envelope."
            failure: "It is the wrong fuse. The band dies, so that everyone hears you fall up the steps."
          rain-ballots:
            label: "Throw the stolen ballots over the crowd and call for a fresh vote"
            when: [holding spare_ballots]
            goal: sway
            target: patron
            roll: manipulate
            prepared: {holding spare_ballots: "you have three hundred blanks"}
            success: "They come down like snow, and everyone has caught one. With the windows watching, {{ patron }} has to put the envelope away."
            failure: "They flutter down with your name already on them."
          close-ranks:
            label: "Hold out a hand each to {{ popular }} and {{ outcast }}"
            goal: sway
            target: popular
            roll: captivate
            prepared: {ally popular: "{{ popular }} has seen the white space", likes outcast: "{{ outcast }} will go first"}
            success: "One hand is wet and one is icy. You walk up the steps three abreast, and the fathers cannot tell which to grab."
            failure: "Each of them thinks that it is a trick to win. You go up alone, with an arm behind your back."
          through-fathers:
            label: "Go through the fathers to get at {{ patron }}"
            goal: harm
            target: patron
            roll: lash-out
            tags: [violence]
            success: "One goes into the punch. You arrive with your shoulder, and the envelope skates away under the drums."
            failure: "They were both on {{ words.team }} once. You are carried to the platform like a rolled carpet."
      - text: "A drum roll. The crown rises off its cushion, with {{ patron }} just behind it, and the microphone is live, and {{ popular }} is leaning forward with closed eyes."
        actions:
          crown-the-patron:
            label: "Seize the crown and jam it on {{ patron }}'s head"
            goal: harm
            target: patron
            roll: lash-out
            prepared: {"truth patron, knows who-feeds": "you know who is fullest", "truth patron, knows crown-flaw": "it can run backwards"}
            success:
              truth patron: "It takes the skin off your fingers, and goes on like a lid on a jar. {{ patron }} says, “Not me, I've been,” and then sixty lifetimes leave by the top of the head."
              else: "It sits there, a tin hat on a tired person. “I didn't get any votes, dear,” says {{ patron }}. It hops off, and goes to the one who did."
            failure: "{{ patron }} has been dodging that for longer than you have been alive. The crown sails on, and settles."
          force-a-tie:
            label: "Take the microphone and get everybody to vote for themselves"
            goal: sway
            target: popular
            roll: manipulate
            prepared: {"truth town, knows crown-flaw": "it cannot eat a tie", "truth town, knows who-feeds": "you know that the votes are the teeth", "truth town, knows vote-split": "you have sown the idea"}
            success:
              truth town: "You ask who here has never once thought that it should be them. {{ popular }} opens both eyes, and hands out pencils. The count is one each. The crown turns round and round in the air, and drops."
              else: "It works: one vote each, three hundred ways. “Then the chair decides,” says {{ patron }}, who has never needed the votes, and reaches for the nearest head."
            failure: "They cheer every word, and vote for you."
          let-popular-win:
            label: "Step back, and let {{ popular }} have it"
            goal: escape
            roll: run-away
            success: "It is only one step. The crown comes down through the place where you were, and {{ popular }} is there, and has never looked so happy."
            failure: "You step back on to somebody's foot, and are helped kindly forward again."
twists:
  - id: adoring-stranger
    move: put-them-together
    when: [menace, not finale]
    why: "The campaign goes on without you."
    text: "A woman whom you have never met walks straight in, snips off a piece of your hair, and says that they are all counting on you."
    do: [clock +1]
  - id: popular-digs
    move: take-a-string
    when: [menace, away popular, not ally popular, not finale]
    why: "{{ popular }} still means to win."
    text: "A phone is lowered, and its owner runs. Within a minute {{ popular }} sends you the picture, with no message but a small crown."
    do: [string popular you]
  - id: tomorrow-missing
    move: herald-the-abyss
    when: [menace, not finale]
    why: "The crown has started tasting."
    text: "You go to think about next week, and it is like leaning on a door that someone has just opened. There is a smell of hot tin."
    do: [condition you: "short of tomorrows"]
  - id: spite-vote
    move: turn-it-back
    when: [menace, not finale]
    cast: {sore: [npc, peer, grudge]}
    why: "{{ sore }} has worked out what winning means."
    text: "You learn who has been paying for your posters. {{ sore }} has not forgotten that {{ sore.grudge }}, has had a good look at the past winners, and is campaigning for you day and night."
    do: [clock +1]
endings:
  - id: paid-out
    title: "Abdication"
    grade: good
    when: [truth patron, won crown-the-patron]
    text: "All over {{ words.town }}, people put down mops. A man of seventy walks out of the bus shelter with a symphony. On the platform somebody very old is sitting in a heap of good clothes, and {{ outcast }} asks whether anybody is going to finish the buffet."
    loose_end: "Sixty people have their ambitions back, and one of them was going to be something terrible."
  - id: dead-heat
    title: "Dead Heat"
    grade: good
    when: [truth town, won force-a-tie]
    text: "The crown rolls under the bleachers, and rusts while you watch. The faces leave the windows one by one. It will be a hard year, with ordinary luck, and they know whose fault that is. The band plays on, and all three of you have somewhere to be in ten years."
    loose_end: "The town has gone without for the first time in decades, and is looking for another way to eat."
  - id: runner-up
    title: "Runner-Up"
    grade: mixed
    when: [won let-popular-win]
    text: "It is the best night of {{ popular }}'s life. You keep every one of your own tomorrows. On a good many of them you buy petrol from {{ popular }}, who is always pleased to see you, and cannot think why you look away."
    loose_end: "{{ popular }} wore the crown in your place, and somebody saw you step back."
  - id: crooked-crown
    title: "Askew"
    grade: mixed
    when: [wins 2+]
    text: "It lands on you, but after such a night it lands crooked, and {{ crush }} knocks it off with a tray. It had four seconds. You still have a future, with a hole in it about the size of your twenties."
    loose_end: "Ten years of yours are loose in {{ words.town }}, and somebody is living them."
  - id: crowned
    title: "The Best Night of Your Life"
    grade: bad
    text: "It is on your head, and oh, it is wonderful. It lasts until ten to one. On Monday there is a card in a shop window, asking for somebody reliable, and you stand and read it for most of the morning."
    loose_end: "You wore the crown, and what you were going to be is somewhere in town."
