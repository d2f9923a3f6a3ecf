title: On Account
system: monsterhearts
pitch: "Every spiteful thing that you have wished this month has come true, and here is the bill."
truths:
  pledged: {text: "{{ crush }} opened the account as a present, and pledged what {{ crush.they }} felt for you as payment. Without that feeling, the firm would have had nothing to collect."}
  swindle: {text: "It was a swindle: {{ errand }} eavesdropped, and faked each wish by hand. The firm can take nothing from a customer who does not pay, sign or act as if in debt."}
menace:
  name: "the account"
  question: "Who has been granting your wishes?"
  stakes: "When the account is settled, {{ crush }} will be driven away in the back of a grey car."
  nature: "A small family firm, very old, which deals in what people mutter. It never threatens or raises its voice, and cannot take anything that has not been put on the table."
  steps:
    - "The dog next door barks until two, and you mutter into your pillow. In the morning its lead is lying on the lawn, still buckled to the collar. Your bill has a new line."
    - "There is a small round sticker on {{ crush }}'s collar, of the kind that they use at auctions."
    - "People have worked out who things happen for. They bring you names on slips of paper, and run when you frown."
    - "The grey car is parked outside {{ crush }}'s house, with a blanket spread over the back seat."
  omens:
    - "A till drawer opens in somebody's chest, with a small polite ring."
    - "You blow out birthday candles, and across town the windows go dark, one for each."
    - "A pen is being held out to you. It has been for years."
people:
  creditor:
    age: ageless
    tags: [passing]
    title: formal
    role: "a collector for an old family firm"
    look: "Driving gloves, a car coat and a bag of mints. Has the patience of damp."
    manner: warm
    want: "to come to some arrangement"
    fear: "being asked for it in writing"
    secret: "began as a customer"
    at: parking_lot
    talk:
      - {says: "“No hurry at all. Mint?”"}
      - {about: [account, bill, debt], says: "“Most people like to put down something small. A button, even. Just to show willing.”"}
      - {about: [who, opened, signature], says: "“An admirer,” says {{ creditor }}, who says that to everyone."}
      - {about: [crush, security], says: "“Lovely condition. One owner.”"}
    epilogue:
      truth pledged, won spoil-security: "{{ creditor }} sends a calendar every New Year, with the firm's compliments."
      truth swindle, won pay-nothing: "The grey car is found in a ditch, with no engine in it, and no sign that there had ever been one."
      else: "{{ creditor }} still drives round town, and always gives you a little wave."
  errand:
    age: teen
    anyone: false
    role: "a pupil working off a debt to the firm"
    look: "Has been in the year above you for as long as you can remember. Carries a clipboard, and never has clean knees."
    manner: sly
    want: "to be replaced"
    fear: "the interest"
    secret: "wished a brother away, and got it"
    at: hallway
    talk:
      - {says: "“Don't mind me. Carry on muttering.”"}
      - {about: [wishes, work, knees], says: "“I just do deliveries. It's all done by magic.” There is a hacksaw in the school bag."}
      - {about: [balance, debt, pay], when: [likes errand], says: "“I'll tell you how I went wrong, if you like.”", do: [clue errands-mistake]}
    epilogue:
      won take-the-job: "{{ errand }}, whose job you took, turns out to have been seventeen for decades, and at last starts getting older."
      truth swindle, won pay-nothing: "{{ errand }} leaves the clipboard in a hedge, and walks out of town, owing nobody anything."
      else: "{{ errand }} is still carrying the firm's clipboard next autumn, and owes more than ever."
  crush:
    talk: [{about: [account, bill, wishes, car], when: [menace], says: {truth pledged: "“Maybe somebody thought that you were due some luck. Does it matter who?”", else: "“Is that what that car is? I thought it was a driving lesson.”"}}]
    epilogue:
      truth pledged, won spoil-security, knows letter-posted: "{{ crush }} has not forgiven you, but has the letter, and is thinking about starting from there."
      truth pledged, won spoil-security: "{{ crush }} changes seats, and is never seen to look at you again. It is a good, long life."
      truth swindle, won pay-nothing, knows letter-posted: "{{ crush }}'s letter comes next morning, and is not needed. It goes up on the fridge."
      truth swindle, won pay-nothing: "{{ crush }} brings it up for years: that you just stood there and watched the car go."
      won take-the-job: "{{ crush }} is careful now never to want anything while you are in the room."
      wins 2+: "Offered any choice now, {{ crush }} says that either is fine."
      else: "Once, on a motorway, you pass a grey car, and somebody in the back has {{ crush }}'s way of sitting."
  rival:
    talk: [{about: [voice, throat, wish, account], when: [menace], says: "{{ rival }} gets as far as “You,” before it cuts out again, and finishes with a gesture."}]
places:
  grey_car:
    name: "the grey car"
    look: "An estate, very clean, with a dog guard and no dog. It is always parked where you were about to walk."
    tags: [vehicle, private]
    features:
      "glovebox, files": "It goes back much further than the bonnet does."
      "back seat, guard, blanket": "The inside handles have been taken off and the holes neatly plugged."
things:
  statement: {name: "the bill", look: "Eleven wishes, dated and timed, each in your own words. The total is a name.", at: creditor}
  carbon_copy: {name: "the firm's carbon copy", look: "Purple and flimsy. It says rather less than the top sheet.", at: grey_car}
revelations:
  who-opened:
    question: "Who opened the account?"
    text: {truth pledged: "{{ crush }} opened the account, so that you would get what you wanted for once.", knows how-done: "Nobody did: it is a swindle. {{ errand }} eavesdrops on you, and fakes each wish by hand.", else: "Nobody did: it is a swindle. The firm eavesdrops on you, and bills you for wishes that nobody ordered."}
    vision: {truth pledged: "{{ crush }} stands at the grey car's window in the rain, signing for your wishes, and asks if they can be gift-wrapped.", else: "There is no magic in the wishes. {{ errand }} hears you mutter, and creeps off to do each one by hand."}
  way-out:
    question: "How can the account be closed?"
    text: {truth pledged: "The firm's only claim is on what {{ crush }} feels for you. Make {{ crush.them }} stop caring, and there is nothing to collect.", else: "You owe nothing until you act as though you do. Offer nothing, sign nothing, and let the car go."}
    vision: {truth pledged: "You say something unforgivable, and {{ crush }} stops caring about you. {{ creditor }} sighs, and drives away with nothing.", else: "You offer nothing and sign nothing. The grey car gets as far as the gate with {{ crush }}, and has to bring {{ crush.them }} back."}
clues:
  which-wishes:
    reveals: who-opened
    about: [statement]
    text: {truth pledged: "The bill lists wishes that you never spoke, all from times when {{ crush }} was watching your face.", else: "The bill lists only wishes that you said aloud, and one is misheard, as if by an eavesdropper."}
  how-done:
    reveals: who-opened
    about: [rival]
    text: {truth pledged: "{{ rival }}'s voice went in mid-word, in a locked room. That was real magic, and somebody must have signed for it.", else: "{{ rival }}'s voice went after a free throat sweet, from somebody with a clipboard like {{ errand }}'s."}
  crush-ring:
    reveals: who-opened
    about: [crush]
    text: {truth pledged: "{{ crush }} has had a purple thumb for a month, from signing on the firm's carbon paper.", else: "{{ crush }} has never dealt with the firm, which has even misspelled {{ crush.their }} name on your bill."}
  errands-mistake:
    reveals: way-out
    about: [errand]
    text: {truth pledged: "{{ errand }} once saw the firm give back a girl whom it had taken as payment, because she had stopped caring for the customer.", else: "The firm could not touch {{ errand }} until the day that {{ errand.they }} paid it a dime, to be polite."}
  firm-terms:
    reveals: way-out
    about: [creditor, grey_car]
    text: {truth pledged: "The firm's copy of your bill claims only “{{ crush }}'s affection, if still sincere on the day”.", else: "The firm's copy of your bill is only a quotation. Nobody has signed it."}
  old-customer:
    reveals: way-out
    about: [parent, home]
    text: {truth pledged: "{{ parent }} once got a sweetheart out of the grey car, by saying something that has never been forgiven.", else: "{{ parent }} once had the same bill, lost it behind the fridge, and never heard another word."}
scenes:
  the-bill:
    kind: hook
    title: "After the last bell"
    question: "What does the caller want from you?"
    place: parking_lot
    people: [creditor, errand, rival]
    text: "Yesterday you wished that {{ rival }} would shut up. Today {{ rival }} is at the bus stop with no voice and a notepad. A grey car winds down its window. “It's about your account,” says {{ creditor }}, {{ creditor.role }}, sucking a mint. {{ errand }}, {{ errand.role }}, unclips a bill from a clipboard: eleven spiteful wishes, all granted, down to a boy's broken ankle. The price is a person who is fond of you: {{ crush }}, {{ crush.role }}."
    do: [gain statement, condition rival: "voiceless", reserve rival]
    features:
      "bill, total": "The cancelled test. The rain on the picnic. That boy's ankle. You did enjoy them."
      notepad: "{{ rival }} has written WAS IT YOU, and is holding it up."
    pressure: "{{ crush }} comes out of school, sees you, and starts to smile. {{ creditor }} takes out a folding rule and, from forty feet away, measures {{ crush.them }} for the back of the car."
    close:
      won get-crush-away: "On the back of the bill it says PAYABLE AT THE END OF THE MONTH. By evening you hear that {{ rival }} has managed half a word. That voice will come and go all month."
      settled: "“End of the month, then.” The car moves off at walking pace, and {{ errand }} trots after it. At the bus stop {{ rival }} gets out half a word. That voice will come and go all month."
      else: "“End of the month, then,” says {{ creditor }}, and the window goes up. At the bus stop {{ rival }} gets out half a word. That voice will come and go all month."
    twists:
      - id: wished-again
        move: turn-it-back
        when: [present rival]
        why: "The account is still open, and you are upset."
        text: "You only mutter something about being stared at. A moment later a bin lid comes bowling across the lot and catches {{ rival }} on the shins. {{ errand }} licks a pencil and adds it to the bill."
        do: [clock +1, regard rival -1: "you wished away {{ rival.their }} voice, and then wished for more"]
    actions:
      check-items:
        label: "Go down the bill line by line"
        like: ["read the bill", "check the statement"]
        target: statement
        success: "It is a month of things that you wished on people, in order. Each has a time and a place beside it, and a note of who was near."
        do: [clue which-wishes]
      face-rival:
        label: "Walk over to {{ rival }} and own up"
        like: ["talk to my rival", "admit it"]
        goal: mend
        target: rival
        roll: hold-steady
        success: "WAS IT YOU, says the notepad, and you nod. {{ rival }} hits you once with the pad, turns to a fresh page, and writes down how it happened, pressing very hard."
        do: [clue how-done, regard rival +1: "you owned up to wishing {{ rival.their }} voice away"]
        failure: "Close to, you can hear the little click where {{ rival }}'s words should be. A snort gets out of you before the apology does."
        fail: [regard rival -1: "you wished {{ rival.their }} voice away, and then laughed"]
        after:
          failure:
            move: expose-secret
            why: "{{ rival }} can still write."
            text: "{{ rival }} turns to a fresh page, prints your name and DID THIS TO ME, and holds it up to the school bus as it pulls in. Forty faces turn from the page to you."
            do: [condition you: "jinx"]
      smell-car:
        label: "Lean in at the window, and see what {{ creditor }} really is"
        like: ["gaze", "look at the driver"]
        target: creditor
        roll: gaze
        success: "Behind {{ creditor }}'s face you see centuries of other cars, carriages and carts, and beside each one somebody your age is saying that they never meant it."
        failure: "Something behind {{ creditor }}'s face looks back, and finds the wish that you have never even put into words. “We could do that,” it says."
        fail: [string creditor you]
        after:
          failure:
            move: herald-the-abyss
            why: "The firm has seen what you really want."
            text: "{{ creditor }} writes it on the back of a card, and passes it to {{ errand }} to be priced. {{ errand }} reads it, and looks at you with new respect. “Blimey. And you seem so quiet.”"
            do: [string errand you: "knowing the wish that you have never spoken"]
      demand-copy:
        label: "Ask {{ creditor }} to show you what was signed"
        like: ["ask for proof", "dispute the bill"]
        goal: get
        target: creditor
        roll: manipulate
        settles: true
        success: "You raise your voice on the word ‘ombudsman’. The mint stops moving in {{ creditor }}'s cheek. The firm's purple carbon copy is held against the glass for as long as the law requires."
        do: [clue firm-terms]
        failure: "“So you do take an interest in the account,” says {{ creditor }}, and {{ errand }} notes the time."
        after:
          failure:
            move: make-them-pay
            why: "The firm counts a query as custom."
            text: "“There is a small fee for queries,” {{ creditor }} adds, “but don't trouble yourself. We'll take it out of {{ crush }}.” Across the lot, {{ crush }} stops and rubs one arm, as if it had been pinched."
            do: [fact enquiry-logged: "The firm has it in writing that you asked about the account.", clock +1]
          price:
            move: take-a-string
            why: "{{ creditor }} wants you to accept a mint, just to be sociable."
            text: "The sheet is whisked away. You still have the mint in your cheek, and it is not getting any smaller. “There,” says {{ creditor }}. “Now we've given you something.”"
            do: [string creditor you: "you accepted one of the firm's mints"]
      get-crush-away:
        label: "Get to {{ crush }} first, and keep going"
        like: ["run", "take my crush away"]
        goal: protect
        roll: run-away
        settles: true
        success:
          truth pledged: "You take {{ crush }} by the hand without slowing down, and do not stop until the railway bridge. You still have the hand, and under the lamp you get a good look at it."
          else: "You take {{ crush }} by the hand without slowing down, and do not stop until the railway bridge. “Who were they?” {{ crush }} pants, and takes the bill from you, and frowns at it."
        do: [clue crush-ring]
        failure: "You tow {{ crush }} round three corners, and somehow come out beside the grey car, which has not moved."
        after:
          failure:
            move: put-them-together
            why: "You have brought the goods right up to the window."
            text: "“How thoughtful,” says {{ creditor }}, and has the folding rule out. Height, shoulders, wrist. {{ crush }} stands for it, out of breath, and asks you what on earth you think you are doing."
            do: [fact crush-measured: "The firm has {{ crush }}'s exact measurements.", regard crush -1: "you dragged {{ crush.them }} round three corners, and never said why"]
          worse-to-come:
            move: put-them-together
            why: "The firm knows all the short cuts."
            text: "{{ errand }} is sitting on the parapet, not at all out of breath, writing. “Held hands, four hundred yards. That'll put the valuation up.”"
            do: [clock +1]
  sick-visit:
    lead: "Visit the people on your bill"
    title: "The injured parties"
    question: "What will they do with you, now that they know?"
    place: gym
    people: [rival, popular]
    text: "The victims of your wishes share a bench in the gym: a broken ankle, a rash, a ruined haircut, and {{ rival }} with a whiteboard. {{ popular }}, {{ popular.role }}, is handing round grapes, and stops to whisper. “Could you do a wish for me? Only a small one. There's a girl I know who could lose a finger.”"
    features:
      whiteboard: "A timeline, in three colours. You are the red."
      "bench, club": "The ankle is only thirteen. All that he did was whistle."
    pressure: "The boy with the ankle puts up his hand. “Are you going to do any more?” he asks. “Only I need the other one.” The whole bench has stopped chewing."
    close:
      settled: "As you leave, the whiteboard squeaks. It says THIS ISN'T FORGIVENESS, and then, smaller, BUT IT'S A START."
      else: "A crutch is put across the doorway, and taken away again, just to show that it could be."
    twists:
      - id: bench-rises
        move: inflict-harm
        why: "They have had all week to sit and think about it."
        text: "The girl with the ruined haircut has been holding a hockey ball since you came in. It gets you over the eye. Nobody on the bench saw who threw it."
        do: [harm you 1]
    actions:
      read-timeline:
        label: "Ask {{ rival }} to take you through the whiteboard"
        like: ["read the board", "ask what happened"]
        target: rival
        success: "It is done with a pointer, and a rap on your skull whenever you look away. {{ rival }} has been thorough about {{ rival.their }} own case above all."
        do: [clue how-done]
      read-them-bill:
        label: "Read each of them their line from the bill"
        like: ["apologise", "confess"]
        goal: mend
        roll: hold-steady
        success: "You read each wish just as you made it. The boy with the ankle cries. The girl with the rash says, “Hang on, read mine again,” and you all bend over the dates together."
        do: [clue which-wishes, flag bench-heard]
        failure: "You get to the third victim, and hear yourself explaining what she had done to deserve it."
        fail: [condition you: "spiteful"]
        after:
          failure:
            - move: future-badness
              why: "You have given one of them an idea."
              text: "The girl with the haircut hears you out. “And you just mutter it?” she says. “And a grey car comes?” She starts, very quietly, to mutter."
              debt:
                title: "the girl with the haircut is wishing things on you"
                move: inflict-harm
                text: "A step that you have used all your life turns out to be loose, and you go down the whole flight. At the bottom lies a card: with the compliments of the girl with the haircut."
                do: [harm you 1]
                avert:
                  label: "Send the girl with the haircut a real apology"
                  when: [not at gym, not mood danger]
                  goal: protect
                  roll: hold-steady
                  success: "You delete every sentence that starts with “but”, which leaves one. She answers: “Fine. I hadn't finished the wish anyway.”"
                  failure: "It runs to four screens, and three are about what she did first. She answers with a picture of a grey car."
            - move: worst-conclusion
              why: "You came to apologise, and did it again."
              text: "She starts to cry, and the boy with the ankle puts an arm round her. {{ rival }} writes STILL MEANS IT on the whiteboard, and gets no argument from anybody."
              do: [regard rival -1: "you turned an apology into a list of excuses"]
            - move: worst-conclusion
              when: [lost face-rival]
              why: "{{ rival }} heard you laugh at the bus stop."
              text: "{{ rival }} writes LAUGHED AT ME AT THE BUS STOP on the whiteboard, and passes it along. Nobody on the bench wants to hear their own line now."
              do: [regard rival -1: "you laughed at one victim of your wishes, and blamed another"]
      dangle-wish:
        label: "Let {{ popular }} believe that you might grant that wish"
        like: ["string them along", "offer a wish"]
        goal: sway
        target: popular
        roll: captivate
        success: "You ask which finger. {{ popular }} tells you, and whose, and why, and only then sees that you have promised nothing and now know all that."
        do: [string you popular]
        failure: "You are too good at it. {{ popular }} backs away to the bench, and sits down with the others."
        after:
          failure:
            move: worst-conclusion
            why: "You were too convincing."
            text: "“{{ you }} just offered to take a girl's finger off for me,” {{ popular }} tells them, leaving out who asked. The bench shuffles up to make room, and closes ranks."
            do: [condition you: "for hire"]
      make-popular-pay:
        label: "Use your hold on {{ popular }} to have the firm looked into"
        like: ["call in a favour", "pull a string"]
        goal: get
        target: popular
        when: [holds-string you popular]
        settles: true
        success: "{{ popular }} has an uncle who has an office. It takes one call, made with a look of pure poison, and the answer comes back before the grapes are finished."
        do: [lose-string you popular, clue firm-terms]
      refuse-popular:
        label: "Repeat what {{ popular }} whispered, so that the bench can hear"
        like: ["refuse", "expose them"]
        goal: harm
        target: popular
        roll: shut-down
        stake: "worse than you"
        settles: true
        success: "The grapes are handed back, one by one. You never knew that your wishes would come true, and {{ popular }} has no such excuse. {{ rival }} moves up four inches, to let you sit."
        do: [regard popular -1: "you repeated {{ popular.their }} wish for a girl to lose a finger", flag bench-heard]
        failure: "“That was a test,” {{ popular }} tells the bench, without a blink. “I wanted to see if we'd get a yes. And we very nearly did.”"
        after:
          failure:
            - move: turn-it-back
              why: "The bench would rather believe the one with the grapes."
              text: "They all believe it. The boy with the ankle moves his good leg out of your sight. On the way past, {{ popular }} murmurs, “The offer's still open, and now you need a friend.”"
              do: [string popular you: "your victims believe {{ popular }}, and not you"]
            - move: turn-it-back
              when: [won dangle-wish]
              why: "You did ask which finger."
              text: "“Ask who wanted to know which finger,” {{ popular }} adds. You did ask that, and were overheard. Everybody on the bench sits on their hands."
              do: [condition you: "for hire"]
      enlist-rival:
        label: "Promise to get {{ rival }}'s voice back, in return for help with the bill"
        like: ["make a deal", "ask my rival for help"]
        goal: sway
        target: rival
        roll: manipulate
        settles: true
        success: "Nobody alive is better at finding fault. {{ rival }} has already been through the firm's bins, and slaps a purple carbon copy on your chest."
        do: [clue firm-terms, flag rival-auditing]
        failure: "{{ rival }} writes PROMISES on the whiteboard, considers it, and adds FROM YOU? HA."
        after:
          failure:
            - move: future-badness
              why: "{{ rival }} has thought of somebody who ought to see the timeline."
              text: "Then {{ rival }} photographs the timeline, with every wish on it, and writes one more line: DOES {{ crush | upper }} KNOW WHAT YOU'RE LIKE?"
              debt:
                title: "{{ rival }} means to show {{ crush }} the whiteboard"
                move: expose-secret
                text: "{{ rival }} has sent {{ crush }} the whiteboard: every wish, in three colours, with photographs of the injuries. {{ crush }} forwards it to you, with a question mark."
                do: [regard crush -1: "you wished injuries on people, and they came true"]
                avert:
                  label: "Ring {{ crush }}, and go through the worst of the wishes yourself"
                  when: [away crush, not mood danger]
                  goal: protect
                  roll: hold-steady
                  success: "You leave nothing out, not even the whistling. “That's horrible,” says {{ crush }}. “I'm glad that it was you who told me.”"
                  failure: "You get as far as the weather, and stay there until {{ crush }} has to go."
            - move: turn-it-back
              why: "You have admitted that the voice is yours to give."
              text: "Underneath goes: SO YOU COULD HAVE GIVEN IT BACK ALL WEEK. The board is turned to face the bench, and held there until the slowest has finished reading."
              do: [regard rival -1: "you used {{ rival.their }} own voice as a bargaining chip"]
            - move: make-them-pay
              when: [lost face-rival]
              why: "{{ rival }} remembers the bus stop."
              text: "Then, smaller: YOU LAUGHED. {{ rival }} does the snort that you gave at the bus stop, without any sound, over and over, until the whole bench is doing it too."
              do: [condition you: "heartless"]
            - move: turn-it-back
              when: [tried get-crush-away]
              why: "{{ rival }} watched you run off with {{ crush }}, that first day."
              text: "Underneath goes: I WAS AT THE BUS STOP WITH NO VOICE, AND YOU RAN STRAIGHT TO {{ crush | upper }}. The board is held up until the whole bench has read it."
              do: [regard rival -1: "you ran to save {{ crush }}, and left your own victim at the bus stop"]
          price:
            move: take-a-string
            why: "{{ rival }} wants you to go a whole school day without speaking, to see how you like it."
            text: "{{ rival }} hands you the spare marker, and writes TOMORROW, BELL TO BELL. I WILL BE CHECKING. It is the happiest that the whiteboard has looked all week."
            do: [string rival you: "your promise to go a day without speaking"]
  doing-the-rounds:
    lead: "Follow {{ errand }} on the night round"
    title: "The night round"
    question: "What does {{ errand }} do for the firm?"
    place: grey_car
    people: [errand]
    text: "You trail {{ errand }} until two in the morning, and end up at the grey car, parked behind the bottle bank. {{ creditor }} has gone in somewhere to sit with a customer. {{ errand }} puts down the clipboard and starts hoovering the back seat, without looking round. “You can't be here. Lift your feet.”"
    features:
      "hoover, bag": "It rattles: hair slides, a retainer, a fingernail with a flower on it."
      "clipboard, list": "Tomorrow's jobs, under a rubber band."
    pressure: "{{ errand }} switches off the hoover. “There's a way that {{ crush }} doesn't get taken. You do my job, and I go home. It's not so bad. You never get any older.”"
    close:
      won rob-glovebox: "You stop running at your own gate. The purple carbon has come off on your fingers, and they smell of mint until morning."
      settled: "A front door closes softly up the street. You are behind the bottle bank before {{ creditor }} gets back."
      else: "“Can I drop you anywhere?” says {{ creditor }}, at your shoulder. You walk."
    twists:
      - id: errand-bills-you
        move: take-a-string
        when: [present errand]
        why: "Everything that {{ errand }} brings in comes off the balance."
        text: "“I wish you'd just,” you begin, and stop. {{ errand }} has the pencil ready. “No, go on. I get a day off my total for each.”"
        do: [string errand you]
    actions:
      read-jobs:
        label: "Read the list of jobs on the clipboard"
        like: ["read the list", "look at the jobs"]
        success:
          truth pledged: "{{ errand }} only cleans and delivers. The wishes are done by head office, whose report on {{ rival }} is still faintly hot."
          else: "It is a list of chores. Buy itching powder. Loosen step. Borrow dog. You turn back to last week, and find {{ rival }}'s name beside a sweet wrapper."
        do: [clue how-done]
      ask-how-long:
        label: "Take the hoover, and ask how long {{ errand }} has been doing this"
        like: ["help clean", "befriend them"]
        goal: sway
        target: errand
        roll: captivate
        success: "{{ errand }} stands with empty hands, flexing them. “Since before your parents were born.” You do the footwells, and hear how customers get caught, and how they get off."
        do: [clue errands-mistake, regard errand +2: "you helped to hoover the firm's car"]
        failure: "{{ errand }} hangs on to the hoover. “Don't be nice. The last one was nice, and I had to put her in the back.”"
        after:
          failure:
            - move: take-a-string
              why: "{{ errand }} has to report anybody who is kind."
              text: "“Now I've got to write that down. Customer attempted to befriend staff.” {{ errand }} fills in the form against the car roof. “I could lose it. I'll see how I feel.”"
              do: [string errand you: "an unsent report that you tried to befriend the staff"]
            - move: take-a-string
              when: [tried demand-copy]
              why: "Your query in the car park made extra work for {{ errand }}."
              text: "“Besides, you asked to see what was signed. Who do you think had to write that up? In triplicate?” {{ errand }} starts a fresh form about tonight. “I might lose this one. Might.”"
              do: [string errand you: "an unsent report that you were snooping round the car"]
      sit-in-back:
        label: "Climb into the back of the car, to feel what its passengers felt"
        like: ["sit in the car", "gaze"]
        roll: gaze
        success: "The seat is worn into a small dip. You see what everybody taken in this car saw last: a customer on the kerb, who had just said the wrong thing."
        failure: "The door clicks shut, and has no handle on the inside. {{ errand }} thinks about it for a full minute before letting you out."
        fail: [condition you: "priced"]
        after:
          failure:
            - move: consequences-and-ask
              why: "{{ errand }} has seen that you would fit."
              text: "“You're about the same size as {{ crush }},” {{ errand }} says, tucking the blanket straight. “They'd take a swap, you know. I'd have to mention that you'd tried it out.”"
              do: [string errand you: "you tried the grey car's back seat for size"]
            - move: herald-the-abyss
              when: [lost smell-car]
              why: "{{ creditor }} has already looked inside you once."
              text: "There is a luggage label on the blanket, in {{ creditor }}'s writing. It has your name on it, and the unspoken wish that {{ creditor }} saw in you that first day, and a date left blank."
              do: [string creditor you: "a luggage label made out in your name"]
      rob-glovebox:
        label: "Reach deep into the glovebox for your file, and run"
        like: ["steal the file", "search the glovebox"]
        goal: get
        roll: run-away
        settles: true
        success: "Something in there licks your wrist, and hands it to you. You read it at a sprint, by one street lamp after another."
        do: [gain carbon_copy, clue firm-terms]
        failure: "The lid shuts on your arm and the horn starts. You leave some sleeve behind."
        after:
          failure:
            - move: inflict-harm
              tags: [blood]
              why: "The glovebox has teeth."
              text:
                skin you drowned: "It has bitten your arm too, and drawn only water. {{ errand }} picks the piece of sleeve out of the hinge, and files it. “They'll find a use for that,” {{ errand.they }} shout{{ errand.s }}, over the horn."
                else: "You leave some skin as well. {{ errand }} picks the piece of sleeve out of the hinge, and files it. “They'll find a use for that,” {{ errand.they }} shout{{ errand.s }}, over the horn."
              do: [harm you 1, flag sleeve-kept]
            - move: make-them-pay
              tags: [blood]
              when: [tried demand-copy]
              why: "You asked to see the paperwork, so the firm expected you."
              text:
                skin you drowned: "“That trap's new,” {{ errand }} shouts over the horn. “It went in the day you asked to see what was signed.” Your piece of sleeve is filed. The bite on your arm leaks cold water."
                else: "“That trap's new,” {{ errand }} shouts over the horn. “It went in the day you asked to see what was signed.” Your piece of sleeve is filed. Your arm is bleeding."
              do: [harm you 1, flag sleeve-kept]
          worse-to-come:
            move: make-them-pay
            why: "Somebody will be charged for the missing file."
            text: "Behind you, {{ errand }} has not even given chase. “That's five years on my total,” {{ errand.they }} call{{ errand.s }} down the street. “Five years! I hope it's a good read.”"
            do: [regard errand -1: "you stole a file, and added five years to {{ errand.their }} debt"]
      shake-errand:
        label: "Slam {{ errand }} against the car, and demand the whole story"
        like: ["threaten them", "hit them"]
        goal: harm
        target: errand
        roll: lash-out
        tags: [violence]
        settles: true
        success: "There is hardly anything inside the blazer. “Mind the paintwork,” gasps {{ errand }}, “it goes on my total,” and talks."
        do: [clue errands-mistake, regard errand -1: "you got rough, and dented the firm's car"]
        failure: "{{ errand }} has been hit by generations of customers, and knows just when to duck. Your fist takes off the wing mirror."
        after:
          failure:
            move: make-them-pay
            why: "You have damaged the firm's property."
            text: "{{ errand }} picks the mirror out of the gutter and writes a ticket. “Breakages go on the bill. They don't make these any more, so I'd expect it to be a lot.”"
            do: [fact mirror-billed: "A wing mirror has been added to your bill.", regard errand -1: "you swung at {{ errand.them }}, and broke the firm's wing mirror"]
  the-security:
    lead: "Find out what {{ crush }} knows about the bill"
    title: "Goods held"
    question: "What does {{ crush }} know about the account?"
    place: hangout
    people: [crush]
    alone: true
    mood: quiet
    text:
      tried get-crush-away: "{{ crush }} has kept you a seat at {{ here }}, and sits with both hands hidden in {{ crush.their }} sleeves. “Are we running anywhere today, or can I finish my drink?” {{ errand }} is at the next table with a pencil. Across the road, the grey car has its sidelights on."
      else: "{{ crush }} has kept you a seat at {{ here }}, and sits with both hands hidden in {{ crush.their }} sleeves. “You've had a good month. You've been walking differently. I like it.” {{ errand }} is at the next table with a pencil. Across the road, the grey car has its sidelights on."
    features:
      "sleeves, hands": "It is not cold in here."
      "car, window": "{{ creditor }} is doing a crossword, and looks up whenever {{ crush }} laughs."
    pressure: "“What would you wish for now?” says {{ crush }}. “If you could have anything. Go on.” At the next table, {{ errand }} leans back to listen."
    close:
      settled: "You walk {{ crush }} home on the inside of the pavement. The car keeps pace, one house behind."
      else: "{{ crush }} leaves alone, and on the way past the car says good evening to it, having been well brought up."
    twists:
      - id: value-rises
        move: future-badness
        when: [present crush, not move manipulate]
        why: "The more that {{ crush }} cares, the more there is to collect."
        text: "Then {{ crush }} sees how wretched you look, and softens, and likes you more than before. Across the road {{ creditor }} rubs out a figure and writes a larger one."
        do: [regard crush +1: "you looked so wretched about the grey car", clock +1]
    actions:
      show-the-bill:
        label: "Lay the bill on the table, and draw those hands out of the sleeves"
        like: ["show the bill", "look at their hands"]
        target: crush
        success:
          truth pledged: "{{ crush }} does not look at the total, and does not need to. One fist has to be opened a finger at a time, and is stained."
          else: "Bitten nails, and nothing else. {{ crush }} goes slowly through the bill, and borrows a pen to correct something."
        do: [clue crush-ring]
      wish-nothing:
        label: "Sit through an hour with {{ crush }} without wishing for anything"
        like: ["stay calm", "say nothing"]
        goal: protect
        roll: hold-steady
        success: "You talk about bus routes, very carefully. {{ errand }}'s pencil has nothing to write down. So it is possible to give the firm nothing."
        do: [flag practised-nothing, clock -1]
        failure:
          truth swindle: "You only mutter that you wish it were not so late. When you next look, the clock over the counter has gone back an hour, and there is a footprint on the chair beneath it."
          else: "You only wish, without a word, that it were not so late. The clock over the counter jerks back an hour."
        after:
          failure:
            move: make-them-pay
            why: "That was a wish, and the firm has delivered."
            text: "{{ errand }} leans over and lays a slip on your table: ONE HOUR, WITH COMPANY. {{ crush }} reads it upside down and goes pink. Across the road, {{ creditor }} tips a hat."
            do: [fact hour-billed: "An extra hour with {{ crush }} has been added to your bill.", clock +1]
      go-over-dates:
        label: "Ask {{ crush }} to help you remember each wish"
        like: ["go through the list", "ask about the dates"]
        goal: sway
        target: crush
        roll: manipulate
        success:
          truth swindle: "You make a game of it, with sugar lumps for who stood where. {{ crush }} has a good memory for your exact words, and checks each against the bill."
          else: "You make a game of it, with sugar lumps for who stood where. By the eighth wish, the lump that stands for {{ crush }} has been next to yours every time."
        do: [clue which-wishes]
        failure: "{{ crush }} gets as far as the boy's ankle. “You wanted that?”"
        fail: [regard crush -1: "you wished a boy's ankle broken"]
        after:
          failure:
            - move: worst-conclusion
              why: "{{ crush }} has started wondering about other bad luck."
              text: "{{ crush }} goes quiet, and is plainly counting back. “I had that cold, after I didn't ring you. Was that you?” You say no. “But you'd say that.”"
              do: [condition you: "spiteful"]
            - move: worst-conclusion
              when: [won face-rival]
              why: "{{ crush }} has heard that you owned up to {{ rival }}."
              text: "“I heard that you owned up to {{ rival }} at the bus stop. I thought it was only the one.” {{ crush }} counts the lines on the bill, twice, and moves a little further off."
              do: [condition you: "spiteful"]
          price:
            move: take-a-string
            tags: [romance]
            why: "{{ crush }} wants to know, truthfully, whether you have ever wished anything about {{ crush.them }}."
            text: "{{ crush }} has not said a word about your answer, but has gone red, and has put one of the sugar lumps in a pocket to keep."
            do: [string crush you: "what you once wished about {{ crush.them }}"]
      ask-soft-place:
        label: "Offer to trade worst secrets with {{ crush }}, starting with {{ crush.theirs }}"
        like: ["ask their secret", "get close"]
        goal: sway
        target: crush
        roll: captivate
        settles: true
        success: "You trade fairly, one each. {{ crush }} says {{ crush.theirs }} into your shoulder, and afterwards looks lighter. You now know exactly what to say, if you ever need {{ crush }} to hate you."
        do: [expose crush you, flag has-the-knife, regard crush +1: "you traded worst secrets, fairly"]
        failure: "“Why do you look as if you've got a use for it?” says {{ crush }}."
        after:
          failure:
            - move: separate-them
              why: "{{ crush }} can tell that you want it for something."
              text: "The hands go further up the sleeves. “People ask that when they like you. You asked as if you were going to need it.” {{ crush }} starts looking round for a coat."
              do: [regard crush -1: "you went fishing for a secret to use against {{ crush.them }}"]
            - move: worst-conclusion
              when: [lost go-over-dates]
              why: "{{ crush }} has just heard what you wished on that boy."
              text: "“You broke a boy's ankle for whistling, and now you want to know where I'd break?” {{ crush }} says it loudly enough for {{ errand }} to take down."
              do: [regard crush -1: "you asked for the secret that would hurt {{ crush.them }} most"]
            - move: separate-them
              when: [tried smell-car]
              why: "{{ crush }} saw you lean into the grey car."
              text: "“I saw you after school, with your head in that car's window. What did you tell them that you'd get?” {{ crush }} starts looking round for a coat."
              do: [regard crush -1: "you leaned into the grey car, and then came fishing for secrets"]
      warn-crush:
        label: "Warn {{ crush }} to believe nothing that is said when the firm comes to collect"
        like: ["warn them", "make a plan"]
        goal: protect
        target: crush
        roll: manipulate
        settles: true
        success: "Not from the driver, you say, and not even from you. {{ crush }} writes “Whatever you were told, it wasn't true” on a napkin, and posts it to {{ crush.themself }}, to arrive the day after the firm does."
        do: [flag letter-posted]
        failure: "“I always believe you,” says {{ crush }}. “It's sort of the problem.”"
        after:
          failure:
            - move: off-screen-badness
              why: "The firm can hear how much you are trusted."
              text: "At the next table {{ errand }} takes that down word for word, and holds the page up to the window. Across the road, {{ creditor }} flashes the headlights in appreciation."
              do: [clock +1]
            - move: off-screen-badness
              when: [lost get-crush-away]
              why: "{{ crush }} has followed you blindly once already."
              text: "“You dragged me round three corners and back to that car, and I came, didn't I? I never even got a reason.” {{ errand }} takes it down as evidence of devotion."
              do: [clock +1]
          price:
            move: take-a-string
            why: "{{ crush }} wants you to say one true thing now, to be going on with."
            text: "Your one true thing has gone in the envelope as well. “If I can't believe you that day,” says {{ crush }}, “I'll have this instead. And I'll hold you to it.”"
            do: [string crush you: "the one true thing that you put in a letter"]
  final-demand:
    lead: "Get home before {{ parent }} opens the firm's final demand"
    title: "Red ink"
    question: "Why does {{ parent }} know that car?"
    place: home
    people: [parent, creditor]
    alone: true
    text: "You are too late. {{ creditor }} is in the good chair in your front room, with a cup of tea. {{ parent }}, {{ parent.role }}, stands against the far wall, clutching the jar of emergency money. “Another old customer,” says {{ creditor }}, nodding at {{ parent.them }}. “Wishing runs in families.”"
    features:
      "envelope, demand": "FINAL, it says, and then, in smaller type, Thinking of you."
      "tea, cup": "It is going down, though the cup has not been lifted."
    pressure: "{{ parent }} has begun to unscrew the jar. {{ creditor }} carefully does not look."
    close:
      settled: "When the car has gone, {{ parent }} carries the good chair out into the yard and leaves it in the rain."
      else: "{{ creditor }} leaves a mint on the arm of the chair. It is still there at bedtime."
    twists:
      - id: reads-item-seven
        move: worst-conclusion
        when: [present parent]
        tags: [family]
        why: "One of the wishes was about home."
        text: "“There was one that we haven't got to yet,” says {{ creditor }}, and reads out what you said on the stairs, the night of the row: that you wished you had a different family. {{ parent }} nods several times."
        do: [regard parent -1: "you wished for a different family"]
    actions:
      kitchen-word:
        label: "Take {{ parent }} into the kitchen for a private word"
        like: ["ask my parent", "talk in private"]
        target: parent
        success: "“I had an account too, at your age. I wished a maths teacher down the stairs.” {{ parent }} runs the tap, and tells you under the noise how it ended."
        do: [clue old-customer]
      read-leaves:
        label: "Clear away {{ creditor }}'s cup, and read the tea leaves"
        like: ["read the tea leaves", "gaze"]
        roll: gaze
        success: "The leaves have settled into columns of figures. They are the firm's own books, which no customer has ever been shown."
        failure: "The leaves spell THANK YOU FOR YOUR ENQUIRY, and there is a charge for it."
        fail: [clock +1]
        after:
          failure:
            move: make-them-pay
            tags: [family]
            why: "You have used one of the firm's services."
            text: "The charge is taken on the spot, out of the room: the photograph of you aged six is now a photograph of a swing. {{ parent }} sees it go, and sees who was holding the cup."
            do: [regard parent -1: "you read the firm's tea leaves, and it cost the best photograph of you"]
      ask-after-crush:
        label: "Ask, as if idly, how the firm came by {{ crush }}'s name"
        like: ["question the visitor", "ask who signed"]
        goal: sway
        target: creditor
        roll: manipulate
        success:
          truth pledged: "You suggest that they may have the wrong person. Professional pride is stung. {{ creditor }} produces a snapshot of {{ crush }}, taken yesterday, and taps one hand in it. “Our carbon. It never comes off.”"
          else: "You suggest that they may have the wrong person. {{ creditor }} produces a snapshot of {{ crush }}, taken from behind a hedge, and admits that they have never met. You compare the name on the back with your bill."
        do: [clue crush-ring]
        failure: "“Why, would you rather that we took somebody else?” {{ creditor }} turns, and looks {{ parent }} up and down."
        after:
          failure:
            - move: worst-conclusion
              tags: [family]
              why: "{{ parent }} heard the question, and your silence after it."
              text: "You take one second too long to say no. “It's all right,” says {{ parent }}, who has gone grey. “I'd have wondered too, at your age.” {{ creditor }} makes a small note."
              do: [regard parent -1: "you hesitated, when the firm offered to take {{ parent.them }} instead of {{ crush }}"]
            - move: take-a-string
              when: [lost smell-car]
              tags: [family]
              why: "{{ creditor }} knows what you want most."
              text: "“Or there's that other wish,” {{ creditor }} goes on, “the one that I saw when you leaned in at my window. Shall I tell {{ parent }} what it was? No? Then we understand each other.”"
              do: [string creditor you: "not telling {{ parent }} your worst wish"]
          price:
            move: take-a-string
            why: "{{ creditor }} would like you to pour another cup, and to call {{ creditor.them }} a guest."
            text: "The snapshot goes back in its wallet. {{ creditor }} sips the tea that you poured. “A guest,” {{ creditor.they }} say{{ creditor.s }}. “That's nice. A guest can always call again.”"
            do: [string creditor you: "a standing invitation to your house"]
      stop-the-jar:
        label: "Stop {{ parent }} from paying, and sit out the silence"
        like: ["stop them paying", "take the jar"]
        goal: protect
        roll: hold-steady
        settles: true
        success: "You keep a hand on the jar, and the clock ticks for six minutes. Nobody has outlasted one of {{ creditor }}'s silences before. At last {{ creditor }} picks up a hat, and leaves with nothing."
        do: [flag practised-nothing, regard parent +1: "you would not let the firm have the emergency money"]
        failure: "It is unbearable. You say, “We'll see what we can do,” just to make it stop."
        fail: [string creditor you]
        after:
          failure:
            - move: turn-it-back
              why: "The firm has only been waiting for somebody to speak."
              text: "“That's all we ever ask,” says {{ creditor }}, and writes it down, with the time. {{ parent }} stares at you. “I was only going to give money. You've given them hope.”"
              do: [condition you: "debtor"]
            - move: separate-them
              when: [tried kitchen-word]
              tags: [family]
              why: "{{ parent }} told you how this is done."
              text: "{{ parent }} pulls the jar out of your reach, and will not look at you. “I stood in that kitchen and told you what they're like. I have never told anyone. And you lasted under a minute.”"
              do: [regard parent -1: "you were warned about the firm, and still gave way"]
            - move: turn-it-back
              when: [tried demand-copy]
              why: "The firm logged your query in the car park."
              text: "“First an enquiry in the car park, and now an undertaking,” says {{ creditor }}, writing both down. “That's what we call a relationship.” {{ parent }} sits down on the floor."
              do: [condition you: "debtor"]
      show-the-door:
        label: "Call {{ creditor }} a parasite, living off children's tempers"
        like: ["throw them out", "insult the visitor"]
        goal: harm
        target: creditor
        roll: shut-down
        stake: "shabby"
        settles: true
        success: "And a shabby parasite, you add, in darned gloves. {{ creditor }} hides the darn, and rises. “Your family was always a bad risk.” {{ creditor }} tells you, bitterly, how {{ parent }} got out of paying."
        do: [clue old-customer]
        failure: "“They were your tempers, though,” says {{ creditor }}, and holds out the cup for more."
        after:
          failure:
            - move: expose-secret
              tags: [family]
              why: "{{ creditor }} has the list, and {{ parent }} has not heard it."
              text: "While the tea is poured, {{ creditor }} reads a few aloud, in your voice: the rash, the picnic, the boy's ankle. {{ parent }} goes on pouring after the cup is full."
              do: [regard parent -1: "you wished injuries on other people's children"]
            - move: expose-secret
              tags: [family]
              when: [lost face-rival]
              why: "{{ creditor }} watched you laugh at {{ rival }}'s lost voice."
              text: "{{ creditor }} tells {{ parent }} how you wished {{ rival }} silent, and then does the snort that you gave at the bus stop. It is exact. {{ parent }} goes on pouring after the cup is full."
              do: [regard parent -1: "you took away a classmate's voice, and laughed"]
  settling-day:
    kind: finale
    title: "Settling day"
    question: "What does the grey car leave with?"
    place: parking_lot
    people: [creditor, errand, crush, rival]
    mood: danger
    text: "It is the last evening of the month, and the firm has come to collect. The grey car waits in the school lot. {{ crush }} is sitting on the tailgate with a luggage label through one buttonhole, too polite to get down. {{ creditor }} has set up a card table. {{ errand }} holds the door, and {{ rival }} has come to watch, in silence."
    stages:
      - text:
          knows mirror-billed: "“We'll just run through the items,” says {{ creditor }}. “Plus one wing mirror.” Each wish comes back in your own voice, sounding pleased, and with each you sink another inch into the tarmac."
          knows hour-billed: "“We'll just run through the items,” says {{ creditor }}. “Plus one extra hour, with company.” Each wish comes back in your own voice, sounding pleased, and with each you sink another inch into the tarmac."
          knows enquiry-logged: "“We'll just run through the items,” says {{ creditor }}, “since you took such an interest.” Each wish comes back in your own voice, sounding pleased, and with each you sink another inch into the tarmac."
          else: "“We'll just run through the items,” says {{ creditor }}. Each wish comes back in your own voice, sounding pleased, and with each you sink another inch into the tarmac."
        actions:
          already-owned:
            label: "Say each one before {{ creditor }} can"
            when: [knows bench-heard]
            goal: protect
            roll: hold-steady
            prepared: {knows bench-heard: "you have faced the people on the list"}
            success: "You have already faced the people whom you hurt, so there is no shame left for the firm to use. You step up out of two neat holes."
            failure: "There is a twelfth wish that you had not heard about, and it was somebody's grandmother."
            after:
              failure:
                move: worst-conclusion
                why: "{{ crush }} is hearing the list too."
                text: "You had only wished that the queue would move. {{ creditor }} reads out the name of the ward. On the tailgate, {{ crush }} has stopped trying to catch your eye."
                do: [regard crush -1: "you put somebody's grandmother in hospital"]
          query-items:
            label: "Have {{ rival }} audit the bill"
            when: [knows rival-auditing or holding carbon_copy]
            goal: sway
            target: creditor
            roll: manipulate
            prepared: {knows rival-auditing: "{{ rival }} has been through the books", holding carbon_copy: "you have the firm's own copy"}
            success: "{{ rival }} goes down the bill with a red pen, in terrible silence. By the fifth mistake {{ creditor }} has lost the place, and the ground has lost its grip."
            failure: "{{ rival }} finds one error, and cannot resist it. You had been undercharged."
            after:
              failure:
                move: turn-it-back
                why: "An audit can go either way."
                text: "{{ creditor }} thanks {{ rival }} warmly, and corrects the total. The tarmac takes you in to the knee. {{ rival }} writes SORRY, and then, underneath, BUT IT WAS WRONG."
                do: [string creditor you: "a bigger bill"]
              price:
                move: take-a-string
                why: "{{ creditor }} wants to be thanked, aloud, for the firm's patience."
                text: "{{ creditor }} has lost the place, but has your thanks, and writes those down instead. “A satisfied customer,” {{ creditor.they }} say{{ creditor.s }}. “Before witnesses.”"
                do: [string creditor you: "you thanked the firm before witnesses"]
          meant-them:
            label: "Tell {{ creditor }} that you meant every one, and the service was poor"
            goal: harm
            target: creditor
            roll: shut-down
            stake: "second-rate"
            success: "You had wanted that boy to break both ankles, you say. The firm has no procedure for a customer who is not sorry, and the reading trails off."
            failure: "It would have worked, if {{ crush }} had not been there to hear it. You catch sight of that face, and dry up."
            after:
              failure:
                - move: separate-them
                  why: "{{ rival }} heard it too."
                  text: "“Meant every one,” says {{ creditor }}, writing. “That's very helpful.” {{ rival }} has put a hand to {{ rival.their }} own throat, and is looking at you as if you had only just done it."
                  do: [regard rival -2: "you said that you had meant to take {{ rival.their }} voice"]
                - move: turn-it-back
                  when: [won face-rival]
                  why: "You told {{ rival }} something different at the bus stop."
                  text: "{{ rival }} still has the notepad from the day when you came and owned up. The page is torn out, shown to you, and dropped on the tarmac, where it sinks."
                  do: [regard rival -2: "you apologised for taking {{ rival.their }} voice, and then boasted of it"]
                - move: turn-it-back
                  when: [tried smell-car]
                  why: "{{ creditor }} saw inside you, when you leaned in at the car window."
                  text: "“You forget that we had a good look at each other, through my window,” says {{ creditor }}. “You're sorry for every one. It's your best feature.” The tarmac takes another inch."
                  do: [string creditor you: "knowing how sorry you really are"]
          wrench-free:
            label: "Leave your shoes in the tarmac and get to the car"
            goal: reach
            roll: run-away
            success: "You come out of your shoes like a cork, and go over the card table in the middle of the sixth wish."
            failure: "You fall full length, and hear the rest with one cheek slowly sinking."
            after:
              failure:
                - move: inflict-harm
                  why: "Your feet stayed where they were."
                  text:
                    skin you drowned: "Your drowned ankle bends the wrong way. {{ creditor }} pauses over the item about the boy whose ankle you wished broken, and observes that the firm does like a thing to balance."
                    else: "Something has gone in your ankle. {{ creditor }} pauses over the item about the boy whose ankle you wished broken, and observes that the firm does like a thing to balance."
                  do: [harm you 1]
                - move: inflict-harm
                  when: [tried get-crush-away]
                  why: "You ran from the firm once before."
                  text:
                    skin you drowned: "“We had you down as a runner, after that first day with {{ crush }},” says {{ creditor }}. “We laid it extra deep.” Your drowned ankle bends the wrong way."
                    else: "“We had you down as a runner, after that first day with {{ crush }},” says {{ creditor }}. “We laid it extra deep.” Something has gone in your ankle."
                  do: [harm you 1]
              worse-to-come:
                move: inflict-harm
                tags: [blood]
                why: "You are crossing a school car park in your socks."
                text:
                  skin you drowned: "The card table goes over, and the firm's spike, with all its receipts, lands point upwards. You find it with your left foot, and your drowned flesh hardly feels it."
                  else: "The card table goes over, and the firm's spike, with all its receipts, lands point upwards. You find it with your left foot."
                do: [harm you 1]
      - text:
          knows crush-measured: "The bill is put away, and the tarmac is solid again. {{ errand }} swings {{ crush }}'s legs inside and starts to lower the tailgate. The space is an exact fit, thanks to the day when you brought {{ crush }} up to the window to be measured."
          knows sleeve-kept: "The bill is put away, and the tarmac is solid again. {{ errand }} swings {{ crush }}'s legs inside, and starts to lower the tailgate. The piece of sleeve that you left in the glovebox has been used to tie {{ crush }}'s wrists."
          else: "The bill is put away, and the tarmac is solid again. {{ errand }} swings {{ crush }}'s legs inside and starts to lower the tailgate. The engine is running, without any sound."
        actions:
          errand-fumbles:
            label: "Ask {{ errand }} to be bad at the job for one minute"
            when: [likes errand]
            goal: sway
            target: errand
            roll: captivate
            prepared: {likes errand: "{{ errand }} likes you"}
            success: "After all those years without a mistake, {{ errand }} drops the keys, and kicks them, and says, “Oh dear.”"
            failure: "“That's another ten years for me,” says {{ errand }}. “Sorry.” It shuts."
            after:
              failure:
                move: separate-them
                why: "{{ errand }} has been working off that balance too long to risk it."
                text:
                  tried shake-errand: "{{ errand }} tries the handle twice, to be sure. “You were nice to me, and then you went for me,” {{ errand.they }} say{{ errand.s }}. “I have to tell them that you asked.”"
                  else: "{{ errand }} tries the handle twice, to be sure. “I did like it, when you were nice to me,” {{ errand.they }} say{{ errand.s }}. “But I have to tell them that you asked.”"
                do: [string creditor you: "you tried to corrupt the staff"]
          outbid-errand:
            label: "Make {{ errand }} stall, by threatening a complaint to {{ creditor }}"
            when: [holds-string you errand or grudge errand]
            goal: harm
            target: errand
            roll: shut-down
            stake: "in arrears"
            prepared: {holds-string you errand or grudge errand: "you can make trouble for {{ errand }}"}
            success: "You say it too low for {{ creditor }} to hear. {{ errand }} discovers that the catch is stiff, and will need a minute."
            failure: "“I've reported you first,” says {{ errand }}. “That's a week off my debt.”"
            after:
              failure:
                move: expose-secret
                why: "{{ errand }} got to {{ creditor }} first."
                text: "{{ creditor }} holds up the report, which has your every move in it. “Threatening the staff,” {{ creditor.they }} say{{ creditor.s }}, and add{{ creditor.s }} a line."
                do: [condition you: "bad payer"]
          arm-in-gap:
            label: "Tear {{ errand }} off the tailgate"
            goal: harm
            target: errand
            roll: lash-out
            tags: [violence]
            success: "{{ errand }} goes one way and the clipboard another. You get your shoulder under the door, with {{ crush }}'s face a few inches from yours."
            failure: "The tailgate comes down on your fingers. You will have to do the rest through the glass."
            fail: [harm you 1]
            after:
              failure:
                move: make-them-pay
                tags: [blood]
                why: "{{ crush }} was very close to that door."
                text: "It caught {{ crush }} too, on the way down, because you were pulling at it. There is a cut over one eye. {{ creditor }} tuts, and asks who is going to pay for the damage."
                do: [harm crush 1]
          see-the-string:
            label: "Look for what is really holding {{ crush }} in there"
            roll: gaze
            success:
              truth pledged: "A cord as thick as a wrist runs from under {{ crush }}'s ribs to yours. The firm has simply put a hook through it."
              else: "Nothing. No cord, no mark, no spell. {{ crush }} is in that car because an adult said to get in."
            failure: "You see debts, everyone's, all over town, like wet washing. You cannot find yours among them."
            after:
              failure:
                - move: herald-the-abyss
                  why: "You have seen what everybody else once wished for."
                  text: "One of them has {{ rival }}'s name on it, and the wish was about you, years ago. {{ rival }} can tell from your face which one you have found, and looks away."
                  do: [regard rival -1: "you went through other people's debts"]
                - move: take-a-string
                  when: [tried smell-car]
                  why: "You have looked behind the firm's face once already."
                  text: "“Looking again?” says {{ creditor }}. “The first time, at my window, was complimentary.” {{ errand }} adds a line to the bill, one-handed, and goes on lowering the tailgate."
                  do: [string creditor you: "an unpaid look at the firm's books"]
      - text:
          won errand-fumbles or won outbid-errand or won arm-in-gap: "It buys you a minute beside {{ crush }}. Then {{ creditor }} shuts the tailgate personally, lays a pen on the bonnet and gets behind the wheel. “So fond of you, this one. That's the valuable part. Any offers?” The car begins, very slowly, to roll."
          else: "{{ crush }} is shut in the back. {{ creditor }} lays a pen on the bonnet and gets behind the wheel. “So fond of you, this one. That's the valuable part. Any offers?” The car begins, very slowly, to roll."
        actions:
          spoil-security:
            label: "Make {{ crush }} worthless to the firm, by saying something unforgivable"
            goal: harm
            target: crush
            roll: shut-down
            stake: "cured of you"
            prepared: {"truth pledged, knows way-out": "the feeling is all that the firm holds", "truth pledged, knows who-opened": "you know whose present it was", "truth pledged, knows has-the-knife": "you were told where it would hurt"}
            success:
              truth pledged: "Walking beside the window, you say the worst thing that you know, and that you have laughed about it with other people. You watch {{ crush }} stop caring, like a pilot light going out. The car stops. “This is worthless,” says {{ creditor }}."
              else: "You say the cruellest thing that you can, and it works. “Spoiling the goods to cheat us,” says {{ creditor }} happily. “So you admit the debt.” Until now the firm had no claim. The locks go down, and the car drives off."
            failure:
              truth swindle: "You say it, but you are crying, and {{ crush }} smiles through the glass. “Trying to cheat us admits the debt,” says {{ creditor }}, who had no claim until now."
              else: "You say it, but you are crying, and {{ crush }} smiles at you through the glass."
            after:
              failure:
                move: turn-it-back
                why: "{{ crush }} can see why you said it."
                text: "“Nice try,” {{ crush }} mouths, and has never cared about you more. {{ creditor }} glances in the mirror, revises the valuation upwards, and changes into second gear."
                do: [string crush you: "you cried while trying to be cruel"]
          pay-nothing:
            label: "Call the firm's bluff: offer nothing, and let the car drive away"
            goal: protect
            roll: hold-steady
            prepared: {"truth swindle, knows way-out": "there is no debt until you act on it", "truth swindle, knows who-opened": "you know that the wishes were faked", "truth swindle, knows practised-nothing": "you have sat it out before"}
            success:
              truth swindle: "It reaches the gate. It indicates. It goes on indicating, at an empty road, for four minutes, while you bite through your cheek. You offer nothing, so it can take nothing. It reverses, and the tailgate opens."
              else: "It reaches the gate, and indicates, and you offer nothing. It turns left. The debt was real. You are still waiting for it to stop when the sound of the car has gone."
            failure: "{{ crush }} puts one hand flat on the back window, and you are running, shouting that you will pay anything. “Accepted,” says {{ creditor }}, and does not slow down."
            after:
              failure:
                - move: make-them-pay
                  why: "You said “anything”, before witnesses."
                  text: "You run until the car is two red dots. When you get back, {{ errand }} is waiting by the card table with a receipt for the word “anything”, and the grace not to say a thing."
                  do: [string creditor you: "you offered anything for {{ crush }}"]
                - move: make-them-pay
                  when: [tried get-crush-away]
                  why: "The firm has known since the first day that you would run after {{ crush }}."
                  text: "{{ errand }} hands you a receipt for the word “anything”. It was made out in advance, on the day that you ran across this car park to get to {{ crush }} first."
                  do: [string creditor you: "you offered anything for {{ crush }}"]
          take-the-job:
            label: "Pick up the pen, and offer to work off the debt in {{ errand }}'s place"
            goal: sway
            target: creditor
            roll: manipulate
            success: "You list what you can do after dark. The brake lights come on. {{ creditor }} reads your signature twice, blots it, and lets {{ crush }} out on the pavement side."
            failure: "“We've no vacancies for your type,” says {{ creditor }}, “but I'll take that as an admission.”"
            after:
              failure:
                move: take-a-string
                why: "You picked up the pen."
                text: "The pen has leaked, and your thumb has left a purple print on the bill. {{ errand }}, who had already put down the clipboard, picks it slowly up again. The car turns out of the gate."
                do: [string creditor you: "your thumbprint on the bill"]
              price:
                move: make-them-pay
                why: "{{ creditor }} wants your birthdays as a deposit. Staff do not get any older."
                text: "“We'll keep the birthdays in the safe,” says {{ creditor }}. “You can have them all back when you leave.” {{ errand }}, who is holding out the clipboard, does not meet your eye."
                do: [condition you: "staff"]
twists:
  - id: idle-thought
    move: turn-it-back
    when: [menace, not finale]
    why: "The account is open, and things have just gone badly."
    text: "You say something under your breath about the whole lot of them. Not far off there is a crash, and a child starts wailing, and a slip of paper is tucked into your hand."
    do: [clock +1]
  - id: courtesy-call
    move: future-badness
    when: [menace, away parent, not finale]
    why: "The firm likes to involve the family."
    text: "A card is stuck to your shoe. The firm was sorry to miss you, and will be having a word with {{ parent }}."
    debt:
      title: "The firm means to call on {{ parent }}"
      move: make-them-pay
      text: "The firm has had its word with {{ parent }}, while your back was turned. It comes out in pieces, smelling of mint: {{ parent.they }} may have promised more than {{ parent.they }} meant to."
      do: [string creditor you, clock +1]
      avert: {label: "Insist that the firm deals with you, and not with {{ parent }}", goal: protect, target: creditor, roll: manipulate, success: "You say that all correspondence must go to you. A pause, and the sound of a mint. “As the customer wishes.”", failure: "You are referred to the number on the card. Your call is important to them. The music is your own voice, humming."}
  - id: free-sample
    move: take-a-string
    when: [menace, not finale]
    why: "The firm is never more helpful than when you are struggling."
    text: "There is a mint in your pocket, and you have eaten it before you think. It is exactly what you needed. Printed inside the wrapper is: With our compliments, this time."
    do: [string creditor you]
  - id: counter-wish
    move: inflict-harm
    when: [menace, not finale]
    cast: {sore: [away, peer, grudge, not same errand, not same crush]}
    why: "The firm has other customers, and {{ sore }} has been muttering."
    text: "Something that has never come loose before comes loose, and lands on you. There is a gift tag on it. It is from {{ sore }}, because {{ sore.grudge }}."
    do: [harm you 1]
endings:
  - id: written-off
    title: "Written Off"
    grade: good
    when: [truth pledged, won spoil-security]
    text:
      knows letter-posted: "{{ crush }} climbs out and walks past you as if you were a bollard. The car leaves empty, and {{ rival }} coughs, and swears aloud. Two days later a letter drops on {{ crush }}'s mat, in {{ crush.their }} own writing: “Whatever you were told, it wasn't true.” That night your phone rings, once."
      else: "{{ crush }} climbs out, alive and free, and looks at you with no interest at all. The car leaves empty. {{ rival }} coughs, finds a voice there, and for once does not use it. You have saved a life, and can never explain how."
    loose_end: "{{ crush }} once signed everything away for you, and the carbon has not quite washed off."
  - id: nothing-owing
    title: "Nothing Owing"
    grade: good
    when: [truth swindle, won pay-nothing]
    text: "{{ crush }} gets out, and hits you, and then holds on. The bill in your pocket has turned into a takeaway menu. {{ rival }}'s voice is back within the week, with a lot saved up. You still mutter things, and nothing happens, and you try not to miss it."
    loose_end: "The firm has hundreds of other customers, all of whom paid, and word is getting round."
  - id: junior-partner
    title: "Evenings and Weekends"
    grade: mixed
    when: [won take-the-job]
    text: "{{ crush }} goes home to supper, and {{ rival }} can talk again. You are given a clipboard, still warm, and a list of who has been muttering. The first name on it is in the year below, and has had a rotten week."
    loose_end: "You work for the firm now, and your balance goes up faster than it comes down."
  - id: on-approval
    title: "Part Exchange"
    grade: mixed
    when: [wins 2+]
    text: "The car gets away, but you have been a troublesome customer, and the firm settles for less. After nine days {{ crush }} is left at the bus stop, clean and well, with something deducted. It takes you a while to find what. {{ crush }} no longer wishes for anything, even over birthday candles."
    loose_end: "Part of {{ crush }} is still in the glovebox of the grey car."
  - id: paid-in-full
    title: "Paid in Full"
    grade: bad
    do: [vanish crush]
    text: "A receipt comes by the morning post. At school {{ crush }}'s desk has gone, and the others have been moved up so that there is no gap. You wish it undone, aloud, in every room that you enter, but the account has been closed."
    loose_end: "{{ crush }} is somewhere on the firm's books, and the firm does sell things on."
