title: Long May They Reign
system: monsterhearts
pitch: "You have been nominated for the crown at the dance, and nobody who wins it is ever any good for anything again."
truths:
  patron: {text: "{{ patron }} won the first crown, and has lived ever since on the futures of those who wear it. Wearing it again is the one thing that makes {{ patron.them }} give them back."}
  town: {text: "The whole town lives on the winner's future, a little for each vote, and {{ patron }} only steers it to whoever can best spare one. The crown cannot feed on a tie."}
menace:
  name: "the crown"
  question: "What does the crown take, and who gets it?"
  stakes: "One of three nominees will have the best night of their life, in the strictest sense."
  nature: "A tin circlet that spends a whole future in one evening. It makes its favourite irresistible, so that trying to lose is harder than trying to win."
  steps:
    - "Your face is on every locker, in a photograph that you never sat for. You look about forty, and wonderful."
    - "Shopkeepers have stopped taking your money. One holds on to your hand, says that they are all counting on you, and breathes in."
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
      truth town, won force-a-tie: "{{ patron }} resigns, and sleeps for most of a month, and sends you the ballot box, chopped into kindling."
      else: "{{ patron }} has been seen at the middle school's sports day, picking future nominees."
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
      truth town, won force-a-tie: "{{ old_monarch }} gets nothing back, but has thrown out the sash, and sent off for a night-school prospectus."
      knows apron-waiting: "{{ old_monarch }} still works the late shift. The apron with your name on it stays on its hook, ironed."
      else: "{{ old_monarch }} still works the late shift, and is keeping a spare apron for the next winner."
  popular:
    talk: [{about: [crown, vote, winners], when: [menace], says: "“I know what happens to them. I've got eyes. It's just that I've never been able to picture being thirty anyway.”"}]
    epilogue:
      won let-popular-win: "{{ popular }} keeps the winner's sash behind the petrol station's till, and is only there until something turns up."
      ally popular, not lost let-popular-win: "{{ popular }} rings you at odd hours with ideas for a career. This week it is being a vet."
      won warn-popular, not lost let-popular-win: "{{ popular }} has begun to be able to picture next week, and asks you not to tell anybody that it was ever hard."
      lost let-popular-win: "{{ popular }} has a whole future left, and never forgets that you tried to hand it to the crown."
      else: "{{ popular }} has a whole future left, and spends a good deal of it explaining who should have won."
  outcast:
    epilogue:
      likes outcast: "{{ outcast }} keeps the nominee's ribbon. It was a joke, but it is how {{ outcast.they }} came to be standing next to you."
      dislikes outcast: "{{ outcast }} was nominated as a joke, and counts you among the people who made it worse."
      else: "{{ outcast }} was nominated as a joke, and by Monday nobody remembers who the third one was."
    talk: [{about: [crown, vote, nomination], when: [menace], says: "“They'd all have to clap. Even if it was a joke, their hands would have to actually touch.”"}]
  teacher:
    talk: [{about: [crown, winners, patron], when: [menace], says: "“I wrote nine of them references. I still have the carbons. I was not exaggerating.”"}]
things:
  spare_ballots: {name: "the box of blank ballots", look: "Three hundred, on card that feels slightly like skin.", at: gym}
  old_sash: {name: "the old sash", look: "Satin, gone the colour of tea. The crown still knows it, and goes quiet near it.", at: old_monarch}
revelations:
  who-feeds:
    question: "Where do the winners' futures go?"
    text: {truth patron: "{{ patron }} has had every winner's future, and has not aged since the first dance.", else: "{{ words.town }} lives on each winner's future, and shares it out as luck, a slice for every vote."}
    vision: {truth patron: "Sixty winners are crowned, one after another, and go blank. Each time {{ patron }} breathes in, and is young again.", else: "A winner is crowned, and goes blank. Next morning every kitchen in town has a slice of that future on its plate."}
  crown-flaw:
    question: "How can the crown be beaten?"
    text: {truth patron: "The crown drains whoever wears it, even its keeper. Put it on {{ patron }}, and whatever {{ patron.they }} {{ patron.have }} gained by it will run out.", else: "The crown needs one winner. Force a tie, by getting everybody to vote for themselves, and it has nobody to eat."}
    vision: {truth patron: "The crown comes down on {{ patron }}'s own head, and sixty stolen futures pour out of it and go home.", else: "Everybody votes for themselves. The crown goes from head to head, looking for a winner, and starves."}
clues:
  winners-wall:
    reveals: who-feeds
    about: [gym, patron]
    text: {truth patron: "{{ patron }} is in all sixty years of winners' photographs, and never looks a day older.", else: "Each winner's photograph is followed by a good year for the town. In 1977 there was no dance, and the bank failed."}
  where-it-went:
    reveals: who-feeds
    about: [old_monarch]
    text: {truth patron: "{{ old_monarch }} was going to be a doctor, until the crown. A week later {{ patron }} could set a broken wrist.", else: "{{ old_monarch }} was going to be a doctor, until the crown. That week forty people in town got well."}
  parents-vote:
    reveals: who-feeds
    about: [parent, home]
    text: {truth patron: "{{ patron }} measured {{ parent }} for the crown too, all those years ago, and has not changed by a hair.", else: "{{ parent }} has been getting thank-you cards from the neighbours since you were nominated."}
  never-touches:
    reveals: crown-flaw
    about: [patron]
    text: {truth patron: "{{ patron }} carries the crown with tongs, and keeps it well away from {{ patron.their }} own head.", else: "{{ patron }} handles the crown freely, but keeps a spare ballot up one sleeve, for fear of a tie."}
  bad-year:
    reveals: crown-flaw
    about: [teacher, old_monarch]
    text: {truth patron: "The crown will drain any head, elected or not. One year a teacher tried it on for a joke, and never taught again.", else: "One year two nominees tied, and the crown sat dead on its cushion until a last vote was found."}
  inner-band:
    reveals: crown-flaw
    about: [popular, gym]
    text: {truth patron: "Inside the crown, under {{ patron }}'s initials, is engraved WHO WEARS ME GIVES UP ALL.", else: "Inside the crown is engraved ONE WINNER, OR I GO HUNGRY."}
scenes:
  nominations:
    kind: hook
    title: "The nominations"
    question: "What have you been nominated for?"
    place: gym
    people: [patron, popular, outcast]
    do: [reserve patron]
    text: "In assembly, a tin crown is carried in. The school will vote on which of three nominees wears it at {{ words.dance }} on Saturday. First, naturally, comes {{ popular }}, {{ popular.role }}. Next, to a howl of laughter, {{ outcast }}, {{ outcast.role }}. Then you. {{ patron }}, {{ patron.role }}, lines you up under sixty photographs of past winners. Every one had a future, until the crown went on. Now they pump petrol, or sit all day in the bus shelter."
    features:
      "photographs, winners": "Sixty people who were obviously going to be somebody."
      "crown, cushion": "Tin, with glass stones. It has turned a little on its cushion since you came up."
    pressure: "{{ patron }}'s tape measure goes round your head, cold as a worm. For an instant you cannot think of anything that you were going to do after Saturday. “Oh, there's lots in this one,” says {{ patron }}."
    close:
      settled: "The assembly files out. On the steps {{ popular }} says, without moving {{ popular.their }} lips, “That crown is mine. Stay out of my way.”"
      else: "They are chanting for you by the time that you reach the door. People who have never liked you have tears in their eyes."
    twists:
      - id: modesty-polls-well
        move: turn-it-back
        why: "The crown makes whatever its favourite does look charming."
        text: "Whatever you meant by that, the bleachers find it adorable. “So natural,” somebody sighs. {{ popular }} has spent nine years winning those people over, and watches them go."
        do: [regard popular -1: "you stole the room at the nominations", clock +1]
    actions:
      study-wall:
        label: "Look along the photographs while the clapping lasts"
        like: ["look at the winners", "study the wall"]
        success: "The photographs hang in order, with a newspaper cutting under each. You go through sixty years in the time that it takes {{ popular }} to finish waving."
        do: [clue winners-wall]
      steady-outcast:
        label: "Stand close to {{ outcast }} and stare the laughers down"
        like: ["defend the outcast", "protect them"]
        goal: protect
        roll: hold-steady
        success: "You pick them off one at a time, and the laugh goes out in patches. “I know it's a joke,” {{ outcast }} mutters. “I still want it. How stupid is that?”"
        do: [regard outcast +1: "you stared down the people who laughed at the nominations"]
        failure: "The laughter is very catching. {{ outcast }} glances sideways, just in time to see your mouth twitch."
        fail: [regard outcast -1: "you smirked along with everybody else at the nominations"]
        after:
          failure:
            move: turn-it-back
            tags: [bullying]
            why: "The crowd takes its cue from the favourite."
            text: "The bleachers see it too, and take it as permission. Somebody starts barking at {{ outcast }}, and soon they all are. Afterwards, everybody agrees that you started it."
            do: [condition you: "ringleader"]
      stare-at-crown:
        label: "Look into the biggest glass stone in the crown"
        like: ["gaze at the crown", "gaze into the abyss"]
        roll: gaze
        success: "It is crowded in there. Unbuilt bridges, unwritten books, children never had: the winners' futures, all sliding slowly down a drain."
        failure: "You see yourself wearing it, and everybody glad that you exist. You are still staring when {{ patron }} drops a cloth over it."
        fail: [condition you: "tempted"]
        after:
          failure:
            move: herald-the-abyss
            why: "The crown was looking at you too."
            text: "“Naughty,” {{ patron }} tells the crown. “No tasting before Saturday.” Under the cloth it has crept to the edge of its cushion, on your side."
            do: [fact crown-tasted: "The crown has had a taste of your future, and likes it."]
      ask-to-withdraw:
        label: "Ask {{ patron }} for a closer look at the crown"
        like: ["withdraw", "ask about the crown"]
        goal: sway
        target: patron
        roll: manipulate
        settles: true
        success: "You hint that you might drop out otherwise. {{ patron }} sighs and holds it out. You may not touch, but you can watch how it is handled."
        do: [clue never-touches]
        failure: "“Wait until Saturday, you greedy thing,” says {{ patron }}, into the microphone."
        after:
          failure:
            move: worst-conclusion
            why: "The whole school heard that you could not wait."
            text: "The gym roars with affection. Only {{ popular }} is not laughing. “Nobody has even voted yet,” {{ popular.they }} whisper{{ popular.s }}, “and you can't keep your hands off it.”"
            do: [regard popular -1: "you asked for the crown before anybody had voted"]
          price:
            move: make-them-pay
            why: "{{ patron }} wants a lock of your hair first, to match the ribbon."
            text: "The lock of your hair is already wound round the band of the crown. As it is carried away, you feel a small, steady tug at your scalp."
            do: [string patron you: "a lock of your hair"]
      insult-voters:
        label: "Take the microphone and tell {{ popular }} how winners end up"
        like: ["make a speech", "insult them"]
        goal: harm
        target: popular
        roll: shut-down
        stake: "desperate"
        settles: true
        success: "You point out what each of the last five winners does now. {{ popular }} snatches up the crown to show that {{ popular.they }} {{ popular.are }} not afraid, and holds it, shaking, with the inside towards you."
        do: [clue inner-band, regard popular -1: "you sneered at the crown in front of the whole school"]
        failure: "You tell them how the winners end up. They take it for a comedy routine, the best that they have ever heard."
        after:
          failure:
            - move: future-badness
              why: "You have humiliated {{ popular }}, and gained votes by it."
              text: "{{ popular }} has to stand there and smile through the applause. “Everybody's got something,” {{ popular.they }} say{{ popular.s }}, through the smile. “I'll have yours on a poster by Saturday.”"
              debt:
                title: "{{ popular }} is digging for dirt on you"
                move: expose-secret
                text: "{{ popular }} has been through your bins and bought your old friends lunch. A message arrives with your secret in it, spelled out, and the words “see you Saturday”."
                do: [expose you popular, string popular you: "your secret, dug out of your bins"]
                avert:
                  label: "Ring {{ popular }}, and swear that you do not want to win"
                  when: [away popular, not mood danger]
                  goal: protect
                  roll: hold-steady
                  success: "You let {{ popular }} shout until it runs out, and then say it again. There is a pause. “Then lose properly,” says {{ popular }}, and calls off the digging."
                  failure: "It comes out warm and modest and electable. {{ popular }} hangs up."
            - move: turn-it-back
              why: "Everything that the favourite does wins votes."
              text: "By the time that you sit down, your best line is being chanted back at you. {{ popular }} has to stand beside you and clap, scarlet to the ears."
              do: [regard popular -1: "you got a laugh at {{ popular.their }} expense, at the nominations"]
  late-shift:
    lead: "Ask {{ old_monarch }}, {{ old_monarch.role }}, what it was like"
    title: "Royalty, on the late shift"
    question: "What is left of {{ old_monarch }}?"
    place: hangout
    people: [old_monarch, crush]
    mood: quiet
    do: [tag old_monarch preoccupied, tag crush preoccupied]
    text: "{{ old_monarch }}, {{ old_monarch.role }}, was going to be a doctor. Now {{ old_monarch.they }} serve{{ old_monarch.s }} coffee at {{ here }}, with the crown's dent in {{ old_monarch.their }} forehead, and the winner's sash behind the till. {{ crush }}, {{ crush.role }}, has followed you in, wearing a badge with your face on it, and seems puzzled about that."
    features:
      "sash, aprons": "It gets used for lifting hot things."
      badge: "{{ crush }} does not remember buying it."
    pressure: "The radio starts on the slow song from that year's dance. {{ old_monarch }} lets the coffee pot smash on the floor, and begins to turn on the spot, waving to a crowd that is not there."
    close:
      settled: "“Come again,” says {{ old_monarch }}. “You will. I'll show you how the till works.”"
      lost beg-sash: "You back out through the door. By the time that you pass the window, {{ old_monarch }} has put down the knife and is waving again."
      lost cut-in: "In the silence {{ old_monarch }} fetches a dustpan, and asks what you would like, as if you had just come in."
      else: "You leave {{ old_monarch }} humming, and waving a little at nobody. The other customers are used to it."
    twists:
      - id: crush-canvasses
        move: put-them-together
        when: [present crush, not won unpin-crush]
        why: "The crown is working on everyone who already liked you."
        text: "“I've got you thirty more votes,” {{ crush }} says, shining. “I stayed up. If you win you'll never leave, will you? I don't know why I said that.”"
        do: [string crush you, clock +1]
    actions:
      ask-the-plan:
        label: "Test what is left: ask {{ old_monarch }} to name the bones of the hand"
        like: ["ask about medicine", "ask what happened"]
        target: old_monarch
        success: "The mouth opens, confidently, and nothing is there. “I had those. I know I did.” {{ old_monarch }} sits down beside you. “It all went somewhere. I've seen where.”"
        do: [clue where-it-went, regard old_monarch +1: "you treated {{ old_monarch.them }} as the doctor that {{ old_monarch.they }} should have been"]
      unpin-crush:
        label: "Unpin the badge, and ask {{ crush }} what {{ crush.they }} used to like about you"
        like: ["take off the badge", "snap them out of it"]
        goal: mend
        target: crush
        roll: captivate
        success: "You drop it in the coffee. {{ crush }} blinks at you, the ordinary, difficult you, and says, “Your horrible laugh.” It is the first praise in days that the crown has had no hand in."
        do: [regard crush +2: "you wanted to be liked for yourself, and not for the crown", flag crush-clear]
        failure: "There is another badge underneath, pinned through the shirt. “Everything!” says {{ crush }}, beaming."
        after:
          failure:
            - move: put-them-together
              tags: [romance]
              why: "The crown is working on everyone who liked you already."
              text: "{{ crush }} takes the first badge back and pins it on you, through a little skin. “I'd do anything for you. I've told everybody that we're going together. You don't mind.”"
              do: [string crush you: "a date that you never agreed to"]
            - move: turn-it-back
              when: [grudge crush]
              why: "The crown has papered over a real grievance."
              text: "“I used to be cross that {{ crush.grudge }},” says {{ crush }}. “Isn't that silly? I can't feel it at all now.” Tears are running down into the smile, and people are staring."
              do: [condition you: "heartbreaker"]
            - move: put-them-together
              when: [won steady-outcast]
              why: "Standing up for {{ outcast }} has made you even easier to love."
              text: "“The way you stared them down for {{ outcast }}, at the nominations! I've told everybody.” {{ crush }} opens a bag. It holds two hundred more badges, and is nearly sold out."
              do: [clock +1]
      touch-dent:
        label: "Put your thumb in the dent on {{ old_monarch }}'s forehead"
        like: ["touch the scar", "gaze"]
        roll: gaze
        success: "It goes in to the first joint. You feel along the empty pipe where fifty years used to be, all the way to where it comes out."
        failure: "The dent sucks at your thumb like a plughole. By the time that you pull free, it has had a summer that you were going to spend in Lisbon."
        fail: [condition you: "dimmed"]
        after:
          failure:
            - move: future-badness
              why: "{{ old_monarch }} has had a mouthful of your future."
              text: "“Lisbon,” says {{ old_monarch }}, with colour in both cheeks. “Oh, that's lovely. Have you got any more?” And then, wiping the counter: “I finish at six. I know where you live.”"
              debt:
                title: "{{ old_monarch }} wants another taste of your future"
                move: make-them-pay
                text: "You wake from a doze to find {{ old_monarch }} bending over you, with that dented forehead pressed to yours. “Only a little one,” {{ old_monarch.they }} whisper{{ old_monarch.s }}, and leave{{ old_monarch.s }} with the first flat that you were ever going to rent."
                do: [condition you: "going nowhere"]
                avert:
                  label: "Ring {{ old_monarch }}, and talk about Lisbon until it wears off"
                  when: [away old_monarch, not mood danger]
                  goal: protect
                  roll: hold-steady
                  success: "You describe trams and custard tarts, none of which you will now see. “That'll do me,” says {{ old_monarch }} at last. “I won't come round.”"
                  failure: "Your voice cracks on the trams. “There's more where that came from, isn't there?” says {{ old_monarch }}."
            - move: herald-the-abyss
              when: [lost stare-at-crown]
              why: "The crown has tasted you before."
              text: "It knows your flavour from the day that you stared into the glass stone, and it pulls hard. Your thumb comes out white and wrinkled, like an old person's."
              do: [clock +1]
            - move: take-a-string
              why: "{{ old_monarch }} got what you lost."
              text: "“Lisbon,” says {{ old_monarch }}, with colour in both cheeks for a moment. “You were going to meet somebody there. I could tell you the name, if you're good to me.”"
              do: [string old_monarch you: "a summer taken out of your future"]
      beg-sash:
        label: "Ask for the sash, and anything that came with it"
        like: ["take the sash", "ask for advice"]
        goal: get
        target: old_monarch
        roll: manipulate
        settles: true
        success: "You say that it would be like going to the dance again. {{ old_monarch }} folds the sash into a takeaway box, and tells you the one story that the winners pass down: the year when the crowning went wrong."
        do: [gain old_sash, clue bad-year]
        failure: "“It's mine,” says {{ old_monarch }}, awake for the first time, and holding a bread knife."
        after:
          failure:
            - move: future-badness
              why: "{{ old_monarch }} knows exactly where you are headed."
              text: "“You'll have your own on Saturday. And then you'll need this.” With the free hand {{ old_monarch }} unhooks an apron, and holds it up. Your name is already stitched on the pocket."
              do: [fact apron-waiting: "There is an apron waiting for you at {{ here }}.", regard old_monarch -1: "you tried to take away the winner's sash"]
            - move: worst-conclusion
              when: [tried ask-to-withdraw]
              why: "{{ old_monarch }} has heard that you asked for the crown in assembly."
              text: "“They say you asked to get at the crown, the minute you were nominated. Now you want my sash too.” The other customers have put down their cups to look at you."
              do: [condition you: "greedy"]
          price:
            - move: make-them-pay
              cast: {keepsake: [thing, loose]}
              why: "{{ old_monarch }} wants {{ keepsake }} in exchange: something from a person who is still going somewhere."
              text: "{{ old_monarch }} puts {{ keepsake }} behind the till, where the sash used to hang, and holds out both hands to the place as if to a fire."
              do: [give keepsake old_monarch]
            - move: take-a-string
              why: "{{ old_monarch }} wants your promise to come back and describe the whole evening."
              text: "“Every song,” says {{ old_monarch }}, writing your promise on the order pad and spiking it. “Even if you win. Especially if you win. You'll have the time.”"
              do: [string old_monarch you: "your promise to come back and describe the dance"]
      cut-in:
        label: "Dance with {{ old_monarch }} to the song on the radio"
        like: ["dance with them", "stop them spinning"]
        goal: mend
        roll: hold-steady
        settles: true
        success: "It is like holding a coat. You steer round the glass for three minutes, and at the last chord {{ old_monarch }} wakes up enough to whisper about the one year when the crowning went wrong."
        do: [clue bad-year, regard old_monarch +1: "you stayed and danced until the song was over"]
        failure: "Your own hand starts to wave, like a winner's. {{ crush }} has to pull the radio out of the wall."
        after:
          failure:
            - move: herald-the-abyss
              why: "For half a verse, you were a winner too."
              text: "Your hand goes on waving after the music stops, and you have to sit on it. “You've got it already,” says {{ old_monarch }}, admiringly. “It took me until the Sunday.”"
              do: [condition you: "born to win", clock +1]
            - move: take-a-string
              when: [tried insult-voters]
              why: "You mocked the past winners at the nominations, and it got back."
              text: "“You told the whole school how we winners end up,” says {{ old_monarch }}, watching your hand wave. “Into a microphone. I shan't tell them about this. Not yet.”"
              do: [string old_monarch you: "you were seen waving like a winner"]
  campaign-trail:
    lead: "Make yourself unelectable"
    title: "Hustings"
    question: "Can you lose your lead by the end of lunch?"
    place: cafeteria
    people: [rival, popular, outcast]
    text: "The straw poll has you twelve points up. In the cafeteria {{ rival }}, {{ rival.role }}, sits down opposite you with a folder of your faults. “I hear that you want to be hated. I have been preparing all my life.” {{ popular }} is glaring from the good table. {{ outcast }}, who has begun to hope, has brushed {{ outcast.their }} hair."
    features:
      folder: "Tabbed by year. There is a section on your walk."
      "poll, chart": "Whatever comes off your column will go on to one of the other two."
    pressure:
      won eat-the-folder: "A first-year redraws the poll. The votes that you have lost are going to {{ outcast }}, as a joke, and a red line is coming up round {{ outcast.their }} forehead, just where a crown would sit."
      else: "A first-year redraws the poll. You still lead, but people are switching to {{ outcast }}, as a joke, and a red line is coming up round {{ outcast.their }} forehead, just where a crown would sit."
    close:
      settled: "By the bell it is too close to call. {{ patron }}, who wants a clear winner, reads the poll twice."
      won eat-the-folder: "By the bell they have forgiven you everything in the folder, and you are further ahead than ever."
      else: "You finish lunch nineteen points up. An admirer has kept your apple core."
    twists:
      - id: wrong-tab
        move: expose-secret
        when: [present rival, has-secret you]
        why: "{{ rival }} has more in that folder than you agreed to."
        text: "{{ rival }} tears out a page that you had not been shown, walks it over to {{ popular }}, and comes back. It had your secret on it. “You did want to be hated.”"
        do: [expose you popular]
    actions:
      read-folder:
        label: "Ask what {{ rival }} has on the election itself"
        like: ["read the folder", "talk to my rival"]
        target: rival
        success: "“Appendix C. I was hoping to show that you'd cheated.” {{ rival }} spent Tuesday hidden in the gym, watching {{ patron }} rehearse the crowning."
        do: [clue never-touches, regard rival +1: "you took the folder of your faults seriously"]
      warn-popular:
        label: "Get {{ popular }} alone, and ask what comes after Saturday"
        like: ["warn them", "talk to the popular one"]
        goal: sway
        target: popular
        roll: captivate
        success: "{{ popular }} starts to answer, and cannot picture a single day. “I sneaked in to try the crown on,” {{ popular.they }} whisper{{ popular.s }}. “Then I saw the writing inside, and didn't dare.”"
        do: [clue inner-band, regard popular +2: "you cared what would become of {{ popular.them }} after the dance"]
        failure: "“After Saturday I'll have won,” says {{ popular }}. “Nice try.”"
        after:
          failure:
            - move: worst-conclusion
              why: "To {{ popular }}, a warning is only a tactic."
              text: "Back at the good table, {{ popular }} reports that you have been trying to frighten the other nominees into dropping out. It is round the room before you have sat down, and loses you nothing."
              do: [condition you: "cheat"]
            - move: take-a-string
              when: [tried insult-voters]
              why: "{{ popular }} has not forgotten the nominations."
              text: "“You stood at that microphone and made a joke of me, and now you're worried?” {{ popular }} has had a phone recording in one pocket. “I'll keep this. You sound so scared.”"
              do: [string popular you: "a recording of you, scared"]
            - move: worst-conclusion
              when: [tried ask-to-withdraw]
              why: "{{ popular }} watched you ask for the crown at the nominations."
              text: "“You asked to see the crown before anybody had voted, and now it's dangerous?” {{ popular }} tells the good table that you are trying to scare off the competition."
              do: [condition you: "cheat"]
      eat-the-folder:
        label: "Stand on the table while {{ rival }} reads out the folder"
        like: ["humiliate myself", "let them read it"]
        goal: protect
        roll: hold-steady
        success: "It takes twelve minutes, and includes the swimming lesson. You keep your head up throughout. All over the room, people unpin their badges of your face."
        do: [clock -1, condition you: "a laughing stock"]
        failure: "Your eyes run at the part about the birthday party that nobody came to. It puts you up six points."
        after:
          failure:
            - move: turn-it-back
              why: "Nothing polls better than tears."
              text: "Somebody has got a photograph of it, and the art club is already scaling it up. {{ rival }} shuts the folder. “Years of work, and you've made them like you with it.”"
              do: [fact tearful-poster: "A picture of you crying has become your campaign poster.", regard rival -1: "you turned a folder of your faults into votes"]
            - move: turn-it-back
              when: [lost insult-voters]
              why: "Your speech at the nominations taught them that you are a comedian."
              text: "Ever since your turn at the microphone, they think that everything you do is an act. They call for an encore. {{ rival }} shuts the folder on years of wasted work."
              do: [regard rival -1: "you turned a folder of your faults into votes"]
      spend-on-popular:
        label: "Use your hold on {{ popular }} to split the vote"
        like: ["call in a favour", "pull a string"]
        goal: sway
        target: popular
        when: [holds-string you popular]
        settles: true
        success: "You murmur what you could tell people. {{ popular }} stands, white to the lips, and declares that this year the fashion is to vote for yourself. It is round the room in a minute."
        do: [lose-string you popular, flag vote-split, regard popular -1: "you used your hold to wreck the vote"]
      sell-selfishness:
        label: "Ask {{ popular }}'s table why none of them was nominated"
        like: ["split the vote", "stir up envy"]
        goal: sway
        target: popular
        roll: manipulate
        settles: true
        success: "You mention that any name can be written on a ballot. You can see it go in, head after head: why not vote for myself? {{ popular }} sees it too, and lets it."
        do: [flag vote-split]
        failure: "“Because we're not you,” they say, adoringly, more or less together."
        after:
          failure:
            move: make-them-pay
            why: "You tried to turn {{ popular }}'s own table."
            text: "Then they pick up their trays and come to sit with you, every one. {{ popular }} is left alone at the good table with seven empty chairs, in front of the entire school."
            do: [regard popular -2: "you stole all {{ popular.their }} friends in one lunchtime"]
          price:
            move: take-a-string
            why: "{{ popular }} wants you to carry {{ popular.their }} tray back, where everybody can see."
            text: "You carry the tray the whole length of the cafeteria, two steps behind. “That's so that they remember who'd have won,” says {{ popular }}, “if anybody had been going to.”"
            do: [string popular you: "you carried {{ popular.their }} lunch tray like a servant"]
      savage-outcast:
        label: "Save {{ outcast }} by shaming those who are voting for {{ outcast.them }} as a joke"
        like: ["be cruel", "insult the outcast"]
        goal: protect
        target: outcast
        roll: shut-down
        stake: "humiliated"
        tags: [bullying]
        settles: true
        success: "You say aloud, in the ugliest words, why they all find it so funny to vote for {{ outcast }}. The room is ashamed of itself, and of you, and you both lose votes. {{ outcast }} messes up the brushed hair with one hand."
        do: [clock -1, regard outcast -2: "you told the whole cafeteria why {{ outcast.their }} nomination was a joke"]
        failure: "You spell out, brutally, why they find {{ outcast }} so funny. They love it. They take you for a double act, and you both gain votes."
        after:
          failure:
            - move: make-them-pay
              tags: [bullying]
              why: "{{ outcast }} did not know that it was meant as a rescue."
              text: "{{ outcast }} is made to stand and take a bow with you. “I brushed my hair,” {{ outcast.they }} say{{ outcast.s }}, under the cheering. “I thought that you, at least, wouldn't.”"
              do: [regard outcast -2: "you mocked {{ outcast.their }} nomination, and got a laugh"]
            - move: separate-them
              when: [won steady-outcast]
              tags: [bullying]
              why: "You were on {{ outcast }}'s side at the nominations."
              text: "“You stood next to me on that platform,” says {{ outcast }}, under the cheering. “Was that just the set-up for this?” The hairbrush goes in the bin with the leftovers."
              do: [regard outcast -2: "you stood by {{ outcast.them }} at the nominations, and then joined the mockers"]
            - move: separate-them
              tags: [bullying]
              when: [lost steady-outcast]
              why: "You smirked at {{ outcast }} at the nominations."
              text: "“I saw you smirk at the nominations,” says {{ outcast }}, under the cheering. “I'd decided that it was a twitch.” The hairbrush goes in the bin with the leftovers."
              do: [regard outcast -2: "you joined in the laughing twice, and the second time you led it"]
  decorating:
    lead: "Volunteer for the decorating committee"
    title: "Crêpe paper"
    question: "Can you get at the crown before Saturday?"
    place: gym
    people: [patron, teacher]
    text: "From a ladder in the gym you can see into the equipment store: the crown on its cushion, and a box of blank ballots. {{ patron }} is at the far end, criticising a balloon. {{ teacher }}, {{ teacher.role }}, holds the ladder, and says to the rungs, “I could fail you in something. It would disqualify you. But then the crown would get {{ popular }} or {{ outcast }}.”"
    features:
      "ladder, beam": "The beam runs right over the store, which has no ceiling."
      "streamers, balloons": "They all lean towards the store, like grass in a stream."
    pressure: "{{ patron }} has finished with the balloon, and is coming down the gym with a mouthful of pins. “While I've got you. A fitting.”"
    close:
      won steal-ballots: "You hide the box under your bed. On Saturday you can hand out a fresh vote to everybody."
      settled: "{{ patron }} locks the crown away and goes home early, leaving the pins in your collar."
      else: "The store has a new padlock by three, and you have been moved to folding napkins."
    twists:
      - id: pinned
        move: take-a-string
        when: [present patron]
        why: "{{ patron }} has dressed a great many unwilling winners."
        text: "{{ patron }} is suddenly at your elbow. “Hold still.” A pin goes through your collar and a little of your neck. There is a thread on it, and {{ patron }} keeps the other end."
        do: [string patron you: "a thread pinned to your neck"]
    actions:
      ask-teacher-year:
        label: "Ask {{ teacher }} whether the crowning has ever gone wrong"
        like: ["talk to the teacher", "ask about past dances"]
        target: teacher
        goal: sway
        roll: manipulate
        success: "{{ teacher }} pretends not to hear, so you offer to ask louder. “Once. It's not in the minutes.” The story is muttered up to you a sentence at a time, with the bits of tape."
        do: [clue bad-year, regard teacher +1: "you asked about the crown without letting {{ patron }} hear"]
        failure: "“It has always been a lovely evening,” says {{ teacher }}, loudly enough for {{ patron }} to hear."
        after:
          failure:
            move: off-screen-badness
            why: "{{ patron }} does not like the staff to be asked questions."
            text: "{{ patron }} looks round, and makes a note. {{ teacher }} has gone grey. “That will be my pension,” {{ teacher.they }} whisper{{ teacher.s }}. “I was trying to help you. Why couldn't you just hang streamers?”"
            do: [regard teacher -1: "you asked dangerous questions within earshot of {{ patron }}"]
          price:
            move: take-a-string
            why: "{{ teacher }} wants you to hand in your college essay, tonight, in case you cannot write it next week."
            text: "“Tonight, mind,” says {{ teacher }}. “I keep them. I have nine in a drawer, from winners, and I read them when I am tempted to think that it does no harm.”"
            do: [string teacher you: "the college essay that you promised"]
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
        failure: "The crown jumps at you. You get your head out of the way, and land on the hurdles."
        fail: [harm you 1]
        after:
          failure:
            - move: take-a-string
              why: "{{ patron }} heard the hurdles go."
              text: "{{ patron }} unlocks the store, looks down at you, and looks up at the beam. “Couldn't keep away? They never can. We'll say that you fell off the ladder, and it will be our secret.”"
              do: [string patron you: "you were caught sneaking up on the crown"]
            - move: herald-the-abyss
              when: [lost stare-at-crown]
              why: "The crown remembers you from the nominations."
              text: "You stared into it once, and it has been waiting. It rolls across the floor and nuzzles your ear until you can crawl out. Everything that you had planned for next month has gone vague."
              do: [clock +1]
      steal-ballots:
        label: "Bundle the ballots in crêpe paper and walk out fast"
        like: ["steal the ballots", "take the box"]
        goal: get
        roll: run-away
        settles: true
        success: "“More pink,” you call, going by. You are over the fence before anybody looks in the store."
        do: [gain spare_ballots]
        failure: "The bottom drops out at the halfway line. Three hundred cards slide across the floor, and back to {{ patron }}'s feet."
        after:
          failure:
            - move: make-them-pay
              why: "You were seen with the box."
              text: "“So keen to vote!” says {{ patron }}, and sends the caretaker for a chain. {{ teacher }}, who was supposed to be watching you, is made to pick up all three hundred."
              do: [fact ballots-guarded: "The ballot box will be chained and guarded at the dance.", regard teacher -1: "you tried to steal the ballots, and left others to pick them up"]
            - move: make-them-pay
              when: [tried ask-to-withdraw]
              why: "{{ patron }} has watched you since you asked to see the crown."
              text: "“I've had my eye on you since you asked to see the crown,” says {{ patron }}, who has a chain for the ballot box ready in one pocket."
              do: [fact ballots-guarded: "The ballot box will be chained and guarded at the dance."]
          worse-to-come:
            move: herald-the-abyss
            why: "The ballots know whom they are for."
            text: "On the far side of the fence you lift the lid. The top card is filling in your name by itself, and the ink is coming out of a cut on your finger. You slam it shut."
            do: [clock +1]
      guess-age:
        label: "Let {{ patron }} pin your collar for the dance, and guess {{ patron.their }} age"
        like: ["insult the patron", "confront them"]
        goal: harm
        target: patron
        roll: shut-down
        stake: "tired"
        settles: true
        success:
          truth patron: "You guess upwards, in tens. At seventy a pin drops. {{ patron }} hisses that some people make better use of a talent than its owner would have. Take {{ old_monarch }}, {{ old_monarch.role }}."
          else: "“Fifty-one, and I feel every year.” {{ patron }} sits down on a crate. “You think I take something from the winners? Ask your neighbours why they all got well, the week we crowned {{ old_monarch }}.”"
        do: [clue where-it-went]
        failure: "“How sweet,” says {{ patron }}, and takes in the collar until you see spots."
        after:
          failure:
            move: take-a-string
            why: "You are being rude to somebody with a needle at your neck."
            text: "Before letting it out again, {{ patron }} sews three stitches of red thread into the back, and through a little of you. “So that I can find you on the night.”"
            do: [string patron you: "a red thread sewn into your neck", fact collar-sewn: "{{ patron }} has sewn a thread into your collar."]
  something-to-wear:
    lead: "Find out why {{ parent }} has gone so quiet about the dance"
    title: "Something to wear"
    question: "Whose side is {{ parent }} on?"
    place: home
    people: [parent]
    alone: true
    mood: quiet
    text: "An outfit is hanging on your door, in a dry cleaner's bag older than you are. {{ parent }}, {{ parent.role }}, wore it to this dance as a teenager, and missed the crown by four votes. “Try it on,” {{ parent.they }} say{{ parent.s }}, from the stairs, with a hatbox on {{ parent.their }} knees. “I want to see what I'd have looked like.”"
    features:
      "outfit, bag": "It fits as if it had been waiting."
      "hatbox, box": "Old programmes at the bottom, and this week's post on top."
    pressure: "“It wouldn't be the worst thing, if you won,” says {{ parent }}. “You'd be near. You'd be safe, and you'd never want anything.”"
    close:
      won four-votes: "{{ parent }} takes the hatbox upstairs and shuts the door. The outfit stays where it is, and supper is left on a plate."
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
        label: "Sit on the stair below and go through the hatbox"
        like: ["look in the box", "ask about the old dance"]
        target: parent
        success:
          truth patron: "{{ parent }} hands things down one by one. Near the bottom is a photograph of the fitting, with somebody very familiar holding the tape measure."
          else: "{{ parent }} hands the old programmes down one by one, and tries to keep a thumb on this week's post. It is all little cards."
        do: [clue parents-vote]
      wear-the-night:
        label: "Put the outfit on, and look in the mirror with the light off"
        like: ["try on the outfit", "gaze"]
        roll: gaze
        success: "The cloth remembers. You stand on that platform, four votes short, and feel the draught as the winner's future is sucked out. You turn to see where it goes."
        failure: "The cloth remembers that night, but only the wanting to win. When you take the outfit off, the wanting stays on."
        fail: [condition you: "envious"]
        after:
          failure:
            - move: worst-conclusion
              tags: [family]
              why: "{{ parent }} was watching you in the mirror."
              text: "{{ parent }} puts the light on, and has seen your face. “There. You do want it. I knew you did.” It is the happiest that you have seen {{ parent.them }} in years."
              do: [string parent you: "you were seen wanting the crown"]
            - move: herald-the-abyss
              when: [tried stare-at-crown]
              why: "You looked into the crown at the nominations, and it can find you in any glass."
              text: "You stared into the crown's glass stone at the nominations, and it has followed you home. Your reflection is wearing it, and goes on waving after you have turned away."
              do: [clock +1]
      tell-your-plan:
        label: "Tell {{ parent }} your secret, and what you hope to do with your life"
        like: ["confide", "talk about my future"]
        goal: mend
        target: parent
        tags: [confide]
        success: "The secret is easier to say than the plan. {{ parent }} asks two practical questions. Now somebody else knows what the crown would take."
        do: [flag future-spoken, regard parent +1: "you confided what you want to do with your life"]
      get-chaperone:
        label: "Ask {{ parent }} to come to the dance, and cut the lights on your signal"
        like: ["ask for help", "recruit my parent"]
        goal: sway
        target: parent
        roll: manipulate
        settles: true
        success: "You ask who won, that year. “My best friend. Never the same again.” {{ parent }} goes quiet, and then tells you something that {{ parent.they }} noticed about {{ patron }} on that platform. “All right. Which fuse do I pull?”"
        do: [flag lights-ready, clue never-touches]
        failure: "“I'll be in the front row,” says {{ parent }}, “like everybody else.”"
        after:
          failure:
            - move: future-badness
              tags: [family]
              why: "You have reminded {{ parent }} how far away you could go."
              text: "“You'd only leave, you know, if you lost.” {{ parent }} takes an old address book out of the hatbox. “I know a lot of people with children at that school.”"
              debt:
                title: "{{ parent }} means to canvass for you"
                move: off-screen-badness
                text: "{{ parent }} has rung everybody in the address book. Strangers stop you in the street to say that their children will be voting the right way."
                do: [clock +1, flag parent-canvassed]
                avert:
                  label: "Ring {{ parent }}, and promise to visit wherever you end up"
                  when: [away parent, not mood danger]
                  goal: protect
                  roll: hold-steady
                  success: "You say every other weekend, and Christmas, and keep your voice level. After a while you hear the address book go back in its box."
                  failure: "“That's what I told mine,” says {{ parent }}, and has to go, as there is somebody on the other line."
            - move: consequences-and-ask
              tags: [family]
              why: "{{ parent }} would rather keep you than lose you."
              text: "“I've never asked you for anything,” {{ parent }} adds, smoothing the dry cleaner's bag. “I'm only asking you to stand still for one evening, and let people be nice to you.”"
              do: [string parent you: "a plea to let yourself be crowned"]
            - move: take-a-string
              tags: [family]
              when: [tried insult-voters]
              why: "{{ parent }} has heard about your speech at the nominations."
              text: "“I heard what you said about the winners, into that microphone. My best friend was one.” {{ parent }} shuts the hatbox. “You owe me one evening of behaving.”"
              do: [string parent you: "your public sneer at the past winners"]
          price:
            move: take-a-string
            why: "{{ parent }} wants your word that you will come home every Christmas, however far you get."
            text: "{{ parent }} writes your promise on the back of the old programme, has you sign it, and puts it in the hatbox with everything else that has been kept."
            do: [string parent you: "your promise to come home every Christmas"]
      four-votes:
        label: "Point out that {{ parent }} kept a future by losing, and did nothing with it"
        like: ["be cruel", "argue"]
        goal: harm
        target: parent
        roll: shut-down
        stake: "small"
        settles: true
        success: "“I got stuck with you,” says {{ parent }}, and hears how that sounds, and puts the lid on the box. Then {{ parent.they }} tell{{ parent.s }} you, flatly, about the year when the crowning went wrong."
        do: [clue bad-year, regard parent -1: "you called {{ parent.their }} whole life wasted"]
        failure: "“I kept you fed,” says {{ parent }}, and waits for you to think of an answer."
        after:
          failure:
            - move: make-them-pay
              tags: [family]
              why: "{{ parent }} has been keeping count too."
              text: "Then you get the list: the shoes, the dentist, the job in the city that was turned down the year you were ill. It takes the whole flight of stairs, and none of it is exaggerated."
              do: [condition you: "ungrateful"]
            - move: take-a-string
              when: [tried tell-your-plan]
              tags: [family]
              why: "You have just told {{ parent }} your own plan."
              text: "“And that plan that you just told me about. Who did you think would be paying the fare?” {{ parent }} puts the lid on the hatbox. “I'd be politer, if I were you.”"
              do: [string parent you: "you cannot leave town without the fare"]
  coronation:
    kind: finale
    title: "{{ words.dance }}"
    question: "Whose head does it go on?"
    place: gym
    people: [patron, popular, outcast, crush]
    mood: danger
    text: "The gym has never looked so lovely, and half the town is pressed against the windows. {{ popular }} and {{ outcast }} stand on their chalk marks, each with a crown-sized welt rising round the forehead. {{ patron }} shows you to your mark. {{ crush }} is watching from the buffet. The crown is humming along with the band."
    stages:
      - text:
          knows crown-tasted: "The nominees' dance begins, and the spotlight comes straight to you: the crown has had a taste already, and knows the way. It is like being lowered into a bath. It would be no trouble at all to give in and win."
          knows tearful-poster: "The nominees' dance begins under a twelve-foot banner of you crying in the cafeteria. The spotlight finds you, warm as a bath. Everybody loves you, and it would be no trouble at all to give in and win."
          knows collar-sewn: "The nominees' dance begins, and the thread that {{ patron }} sewed into your collar tugs you into the spotlight. It is like being lowered into a bath. It would be no trouble at all to give in and win."
          else: "The nominees' dance begins, and the spotlight finds you. It is as warm as a bath. Everybody loves you, and it would be no trouble at all to give in and win."
        actions:
          wear-old-sash:
            label: "Put on the old sash, and pass for a past winner"
            when: [holding old_sash]
            goal: protect
            roll: hold-steady
            prepared: {holding old_sash: "the crown thinks that it has had you"}
            success: "It smells of chip fat. The light sniffs at you, decides that you have been eaten already, and wanders off across the floor."
            failure: "The satin turns white and new against your chest. The crown is perfectly happy to have the same thing twice."
            after:
              failure:
                move: make-them-pay
                why: "The sash has changed owners."
                text: "The name on it unpicks itself, and yours is stitched in its place. People gasp, and start to clap. As far as this room is concerned, you have already won."
                do: [condition you: "as good as crowned"]
          dance-with-crush:
            label: "Break the spell: find {{ crush }}, and dance badly"
            when: [knows crush-clear or ally crush]
            goal: sway
            target: crush
            roll: captivate
            prepared: {knows crush-clear or ally crush: "{{ crush }} likes the real you"}
            success: "You tread on each other. {{ crush }} says “Ow,” and means you personally, and beside that the love of three hundred people is thin stuff."
            failure: "You cannot put a foot wrong. You try, and they applaud."
            after:
              failure:
                move: separate-them
                why: "The spotlight has caught {{ crush }} as well."
                text: "When you look down, {{ crush }} is wearing the same shining smile as all the others. “You're perfect,” {{ crush.they }} say{{ crush.s }}, and let{{ crush.s }} go of you in order to clap."
                do: [condition you: "perfect"]
          recite-future:
            label: "Say over to yourself what you mean to do next year"
            goal: protect
            roll: hold-steady
            prepared: {knows future-spoken: "you have said it aloud once"}
            success: "Next year, and the year after, and a room in a city with your own kettle. You keep your mind on that kettle until the music stops."
            failure: "Next year. There was something. You notice that you are waving."
            after:
              failure:
                - move: herald-the-abyss
                  why: "The crown takes whatever is held out to it."
                  text: "The crown was listening, and has taken each plan as you reached for it. It hums a little louder. When you try again, you cannot get any further than Monday."
                  do: [condition you: "going nowhere"]
                - move: herald-the-abyss
                  when: [lost touch-dent]
                  why: "The crown already has a piece of you."
                  text: "The crown has had one summer off you already, through the dent in {{ old_monarch }}'s forehead. Now it finds that hole and pulls, and the year on either side comes away too."
                  do: [condition you: "going nowhere"]
          count-the-enemies:
            label: "Look for {{ rival }}, the one face that is not adoring you"
            when: [grudge rival or dislikes rival, not likes rival, not grateful rival]
            goal: protect
            roll: hold-steady
            prepared: {grudge rival or dislikes rival: "{{ rival }} will never vote for you"}
            success: "There, by the fire bucket, with folded arms, loathing you as steadily as a lighthouse. You fix your eyes on that until the song is over."
            failure: "You find {{ rival }} at last, clapping, and appalled at it."
            after:
              failure:
                move: take-a-string
                why: "The crown has got to your last enemy."
                text: "“Make it stop,” {{ rival }} mouths, with both hands going like a toy monkey's. “I think you're wonderful. I will never forgive you for this.”"
                do: [regard rival -1: "you made your worst enemy applaud you"]
          dodge-the-light:
            label: "Keep ahead of the spotlight"
            goal: escape
            roll: run-away
            success: "Under the buffet, behind the band, through a conga. It catches a supply teacher instead, who bursts into tears."
            failure: "Wherever you dive, it looks like choreography."
            after:
              failure:
                - move: inflict-harm
                  tags: [blood]
                  why: "You are running flat out in dance shoes."
                  text: "You finish with a skid on your knees, through the wreck of a punch bowl, and the light is there waiting. You are kneeling in broken glass. They give you a standing ovation."
                  do: [harm you 1]
                - move: herald-the-abyss
                  when: [tried stare-at-crown]
                  why: "The crown has known you since you stared into it."
                  text: "The crown got a good look at you when you stared into its glass stone, and it knows which way you will jump. The light is always there first. You give up, panting, to applause."
                  do: [condition you: "born to win"]
              worse-to-come:
                move: make-them-pay
                why: "The light has to land on somebody."
                text: "Then it leaves the teacher and settles on {{ outcast }}, who has never been loved by a whole room before. When it moves on, {{ outcast }} looks round for whoever ducked."
                do: [regard outcast -1: "you ducked, and let the spotlight have somebody else"]
      - text:
          knows ballots-guarded: "The ballot box goes round for the last time, on a chain since you tried to steal the blanks. {{ patron }} has already sealed a result in an envelope. Two large fathers, acting as stewards, come to march you to the platform."
          knows parent-canvassed: "The ballot box goes round for the last time, heavy with the votes that {{ parent }} got you. {{ patron }} has already sealed a result in an envelope. Two large fathers, acting as stewards, come to march you to the platform."
          else: "The ballot box goes round for the last time, but {{ patron }} has already sealed a result in an envelope. Two large fathers, acting as stewards, come to march you to the platform."
        actions:
          kill-lights:
            label: "Signal {{ parent }} to kill the lights"
            when: [knows lights-ready]
            goal: reach
            roll: run-away
            prepared: {knows lights-ready: "{{ parent }} is at the fuse box"}
            success: "Blackness, and one whoop from the direction of the boiler room. When the lights come back you are on the platform, and have eaten the envelope."
            failure: "It is the wrong fuse. The band dies, so that everyone hears you fall up the steps."
            after:
              failure:
                move: make-them-pay
                tags: [family]
                why: "{{ parent }} has been caught at the fuse box."
                text: "You reach the platform on your chin. Through the doors you can see {{ parent }} being walked out of the building by the caretaker, past all the neighbours at the windows."
                do: [regard parent -1: "you got {{ parent.them }} thrown out of the dance"]
              worse-to-come:
                move: inflict-harm
                tags: [blood]
                why: "You crossed a crowded gym in the dark."
                text: "You also met the corner of the drum riser on the way, at full speed. Now that there is light to see by, one side of your outfit is ripped to the hip."
                do: [harm you 1]
          rain-ballots:
            label: "Throw the stolen ballots over the crowd and call for a fresh vote"
            when: [holding spare_ballots]
            goal: sway
            target: patron
            roll: manipulate
            prepared: {holding spare_ballots: "you have three hundred blanks"}
            success: "They come down like snow, and everyone has caught one. With the windows watching, {{ patron }} has to put the envelope away."
            failure: "They flutter down with your name already on them."
            after:
              failure:
                move: turn-it-back
                why: "You have handed out three hundred votes for yourself."
                text: "“How thoughtful,” says {{ patron }}, and has them swept into the box. {{ popular }} has caught one, and reads it, and looks at you as if you had planned it."
                do: [regard popular -1: "you stuffed the ballot in front of everybody"]
              price:
                move: take-a-string
                why: "{{ patron }} wants you standing on the front mark, nearest the crown, while they vote again."
                text: "“Fair's fair,” says {{ patron }}, and walks you up to the front mark by the elbow. It is close enough to the crown to make your fillings ache."
                do: [string patron you: "you agreed to stand nearest the crown"]
          close-ranks:
            label: "Hold out a hand each to {{ popular }} and {{ outcast }}, to go up together"
            goal: sway
            target: popular
            roll: captivate
            prepared: {ally popular: "{{ popular }} is afraid of what comes after", likes outcast: "{{ outcast }} will go first"}
            success: "One hand is wet and one is icy. You walk up the steps three abreast, and the fathers, who were sent for one winner, stand aside."
            failure: "Each of them thinks that it is a trick to win. One of the fathers marches you up the steps alone."
            after:
              failure:
                - move: separate-them
                  why: "Only one of the three can win."
                  text: "The other two follow, well apart. “You nearly had me,” {{ outcast }} mutters, going by. “I thought for a second that somebody wanted to hold my hand.”"
                  do: [regard outcast -1: "you held out a hand only when there were votes in it"]
                - move: separate-them
                  when: [tried savage-outcast]
                  why: "{{ outcast }} remembers the cafeteria."
                  text: "“After what you said about me in the cafeteria?” {{ outcast }} says, loudly enough for the front rows. The other two climb the steps together, leaving you to the fathers."
                  do: [condition you: "two-faced"]
                - move: separate-them
                  when: [tried insult-voters]
                  why: "{{ popular }} has not forgiven your speech at the nominations."
                  text: "“You took a microphone and told the school that I was a fool to want this,” says {{ popular }}, climbing up behind you. “Now you want to hold hands?” The front rows hear."
                  do: [condition you: "two-faced"]
          through-fathers:
            label: "Fight past the two stewards to get at {{ patron }}"
            goal: harm
            target: patron
            roll: lash-out
            tags: [violence]
            success: "One father goes into the punch bowl. You hit {{ patron }} with your shoulder, and the envelope skates away under the drums."
            failure: "They both played for {{ words.team }} once. You are carried to the platform like a rolled carpet."
            after:
              failure:
                move: inflict-harm
                tags: [violence]
                why: "You started it, and they are twice your weight."
                text: "They set you down on the boards much harder than they need to, shoulder first. “Nerves,” {{ patron }} tells the microphone, and the whole gym says, “Aah.”"
                do: [harm you 1]
      - text: "All three nominees are on the platform for the drum roll. The crown rises off its cushion and drifts towards you, with {{ patron }} just behind it. The microphone is live. At your shoulder, {{ popular }} leans forward with closed eyes, helpless with longing."
        actions:
          crown-the-patron:
            label: "Seize the crown and jam it on {{ patron }}'s head"
            goal: harm
            target: patron
            roll: lash-out
            prepared: {"truth patron, knows who-feeds": "you know who has the stolen futures", "truth patron, knows crown-flaw": "it drains whoever wears it"}
            success:
              truth patron: "It takes the skin off your fingers, and goes on like a lid on a jar. {{ patron }} says, “Not me, I've had my turn,” and then sixty stolen futures pour out."
              else: "It sits there, a tin hat on a tired person. “It only takes the winner, dear, and I got no votes,” says {{ patron }}. It hops off again, and comes for you."
            failure: "{{ patron }} steps aside, as neatly as a dancer. You are left holding the crown over nothing, and it twists in your hands."
            after:
              failure:
                move: turn-it-back
                why: "You have picked the crown up yourself."
                text: "Your fingers will not open. It drags your own arms up, over your own head, and the cameras all go off: the first winner ever to do the crowning personally."
                do: [condition you: "self-crowned"]
          force-a-tie:
            label: "Force a tie: call a fresh vote, and get everybody to vote for themselves"
            goal: sway
            target: popular
            roll: manipulate
            prepared: {"truth town, knows crown-flaw": "it cannot eat a tie", "truth town, knows who-feeds": "you know that the town feeds by voting", "truth town, knows vote-split": "you have sown the idea"}
            success:
              truth town: "You take the microphone, and ask who here has never once thought that it should be them. {{ popular }} opens both eyes, and hands out pencils. The count is one vote each: a tie. The crown turns round and round in the air, and drops."
              else: "It works: one vote each, three hundred ways. “Then the chair decides,” says {{ patron }}, who has never needed the votes, and gives the crown a little push in your direction."
            failure: "They cheer every word, and vote for you."
            after:
              failure:
                - move: turn-it-back
                  why: "It was the best speech that they ever heard."
                  text: "{{ patron }} reads out the count: it is unanimous. {{ popular }} has voted for you too, and is staring at the pencil in horror. The crown starts to come down."
                  do: [regard popular -1: "you took every vote in the room"]
                - move: turn-it-back
                  when: [lost insult-voters]
                  why: "They loved you the last time that you took a microphone."
                  text: "They have been hoping for another speech ever since the one at the nominations. Some of them are mouthing your old lines. The count is unanimous, and the crown starts to come down."
                  do: [condition you: "everybody's favourite"]
              price:
                move: take-a-string
                why: "{{ popular }} wants you to tell the microphone that {{ popular.they }} would have won a fair vote."
                text: "Whatever else is remembered about tonight, three hundred people heard you say that it should have been {{ popular }}. {{ popular }} will see to it that they go on remembering."
                do: [string popular you: "you said that {{ popular }} deserved the crown"]
          let-popular-win:
            label: "Step back, and let {{ popular }} have it"
            goal: escape
            roll: run-away
            success: "It is only one step. The crown comes down through the place where you were, and {{ popular }} is there, and has never looked so happy."
            failure: "You step back on to somebody's foot, and are helped kindly forward again."
            after:
              failure:
                move: worst-conclusion
                why: "{{ popular }} opened an eye at the wrong moment."
                text: "{{ popular }} saw the step, and has worked out who would have been left standing underneath. “You knew what it does,” {{ popular.they }} say{{ popular.s }}, as the crown's shadow slides back over your face."
                do: [regard popular -2: "you tried to put somebody else under the crown"]
              worse-to-come:
                move: worst-conclusion
                why: "{{ outcast }} was watching your feet."
                text: "Everybody else is looking at the winner. {{ outcast }} is looking at your chalk mark, and at the twelve inches between it and your shoes."
                do: [regard outcast -1: "you stepped back, and let the crown have somebody else"]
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
    text: "Somebody at the window lowers a phone, and runs. Within a minute {{ popular }} sends you the picture, with no message but a small crown."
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
    text: "All over {{ words.town }}, past winners get their futures back. A man of seventy walks out of the bus shelter with a symphony. On the platform {{ patron }} sits, very old, in a heap of good clothes, and {{ outcast }} asks whether anybody is going to finish the buffet."
    loose_end: "Sixty people have their ambitions back, and one of them was going to be something terrible."
  - id: dead-heat
    title: "Dead Heat"
    grade: good
    when: [truth town, won force-a-tie]
    text: "The crown rolls under the bleachers, and rusts while you watch. The faces leave the windows one by one. With no winner's future to share out, the town will have a hard year, and knows whom to blame. The band plays on, and all three nominees have somewhere to be in ten years."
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
    text: "The crown lands on you, but you have fought it all night and it lands crooked, and {{ crush }} knocks it off with a buffet tray. It had four seconds to feed. You still have a future, with a hole in it about the size of your twenties."
    loose_end: "Ten years of yours are loose in {{ words.town }}, and somebody is living them."
  - id: crowned
    title: "The Best Night of Your Life"
    grade: bad
    text: "The crown is on your head, and oh, it is wonderful. By midnight it has spent your whole future. On Monday there is a card in the petrol station window, asking for somebody reliable, and you stand and read it for most of the morning."
    loose_end: "You wore the crown, and what you were going to be is somewhere in town."
