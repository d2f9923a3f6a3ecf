title: The Extension
system: die-for-you
pitch: "There is an office on campus that will give you as much time as you need, and nobody has read the back of the form."
settings: [college]
truths:
  perfectionist:
    text: "{{ swot }} opened the account, to go on polishing one essay, and the days are drawn from everybody's best days to come. The whole loan ends when that essay is handed in, as it is."
    cast: {culprit: swot}
  overdue:
    text: "Dr Morrow is a student himself, with a thesis due in 1349, and skims a day from every loan to put off being marked. It ends when somebody with the authority passes him."
    cast: {culprit: morrow}
menace:
  name: "the extension"
  question: "Where are the extra days coming from, and who can close the account?"
  stakes: "The whole year will spend its future on one term, and it will be the night before the deadline for ever."
  nature: "Dr Morrow is sympathetic, unhurried and always has a window. He lends days, folded between 11.59 and midnight, and takes repayment in red-letter ones. He cannot refuse a deal, or finish a sentence about himself."
  steps:
    - "The queue for Extenuating Circumstances reaches the bicycle sheds. People who join it at ten come out at five past, needing a haircut."
    - "Saturday is cancelled. A notice regrets that it has already been used, and thanks you for your understanding."
    - "{{ kin }} rings to say that the calendar has gone funny: all your birthdays have little holes punched through them, as far ahead as it goes."
    - "The sun gets as far as the chapel roof and asks for another week. It is now 11.59 at most times of day."
  omens:
    - "A wedding cake on a library trolley, with one slice stamped OVERDUE."
    - "Sand is running upwards in a thin rope, and somebody at the top is knitting with it."
    - "A minute hand bends like a diving board under a very old pair of shoes."
people:
  morrow:
    name: Dr Morrow
    pronouns: he
    age: ageless
    role: "the Sub-Dean for Extenuating Circumstances"
    look: "He has a soft grey voice, a box of tissues, and a gown of a cut that you have seen on tombs."
    manner: warm
    want: "to see that nobody ever has to be finished"
    fear: "the words “pens down”"
    secret: "never actually got the doctorate"
    at: circumstances
    talk:
      - {says: "“You look as though you've had a lot on. Sit. There's no hurry. I've seen to that.”"}
      - {about: [days, loan, price], says: "“Only days you aren't using yet. You'll hardly know which.”"}
      - {about: [thesis, doctor, himself], says: "“My own work is essentially complete. It wants a little— but we were talking about you.”"}
    epilogue:
      truth overdue, won pass-him: "A postcard comes from Dr Morrow, who is seeing the sea. He underlines the Dr. It has taken him only four days to write."
      knows midnight-came: "Extenuating Circumstances is a broom cupboard again. Around exam time it smells faintly of tissues, and you take the other stairs."
      else: "Dr Morrow has been given a larger office and a second box of tissues."
  swot:
    role: "the best student in your year"
    age: young-adult
    look: "Nineteen, with reading glasses, a bad hip and a white streak that was not there at lunch."
    manner: nervous
    want: "to get the first sentence right"
    fear: "a mark of sixty-eight"
    secret: "had a finished essay on the very first night"
    at: late_night
    talk:
      - {says: "“Is ‘moreover’ arrogant? Don't answer. I've been in and out of it since what I think of as spring.”"}
      - {about: [extension, morrow, days], says: "“I've only had the one weekend,” says {{ swot }}, putting a hand over the white streak."}
      - {about: [essay, home, marks], when: [likes swot], says: "“My whole street clubbed together for the laptop. You can't hand in something quite good to a street.”"}
    epilogue:
      truth perfectionist, not knows essay-in, knows midnight-came: "{{ swot }} has still not handed it in, and carries it everywhere in a plastic sleeve. The white streak is much copied."
      knows midnight-came: "{{ swot }} got a sixty-seven, lay on the floor for an hour, and then asked what people do in the evenings. The white streak is much copied."
      else: "{{ swot }} is believed to be on the sixth floor still. The first sentence is said to be extraordinary."
  porter:
    role: "the porter who winds the college clock"
    title: formal
    age: adult
    look: "One arm is a good deal thicker than the other. Wears three watches, and trusts the middle one."
    manner: blunt
    want: "to retire to a narrowboat on the first of June"
    fear: "a quiet pendulum"
    secret: "borrowed one afternoon from Dr Morrow, to sit longer at a bedside"
    at: clock_room
    talk:
      - {says: "“Two hundred and six steps. If it's about a parcel I shall be short with you.”"}
      - {about: [morrow, loan, afternoon], says: "“Never had dealings.” The middle watch is consulted. “It was a good afternoon, mind. It cost me the first of June.”"}
      - {about: [clock, midnight], says: "“All debts fall in on the twelfth stroke. Trick is getting her to strike it.”"}
    epilogue:
      knows midnight-came: "The first of June arrives, a bit creased. {{ porter }} goes by under the town bridge at three miles an hour, wearing no watch at all."
      else: "{{ porter }}'s calendar goes from the thirty-first of May to the second of June. The narrowboat is for sale."
places:
  circumstances:
    name: "the Office of Extenuating Circumstances"
    look: "It is between the second and third floors. The armchairs are very deep, and the light is that of four o'clock on a Sunday with nothing due."
    tags: [indoors, private]
    features:
      "armchairs, tissues": "Everything is arranged so that you could cry without moving your elbows."
      "cabinet, drawers": "Shallow drawers, as for butterflies. Music and the smell of cut grass leak round the edges."
  clock_room:
    name: "the clock tower"
    look: "You are behind the face, among wheels as tall as you are. The whole machine is straining like someone trying not to sneeze."
    tags: [indoors, dark]
    features:
      "wheels, works, pendulum": "Paper has been stuffed between the teeth, wad upon wad."
      "bell, face": "The bell is called Punctual Margaret. She has been cut off at eleven strokes since the start of term."
things:
  spare_hour: {name: "a spare hour", look: "It looks like a boiled sweet. It is left over from when the clocks went back, and is honestly come by.", at: porter}
  loan_terms: {name: "the back of the form", look: "Clause twelve: the lender must hear any offer made before the last stroke."}
revelations:
  first-account:
    question: "Whose loan is holding midnight open?"
    text:
      truth perfectionist: "Every extension hangs from the first one, and that is {{ swot }}'s."
      else: "Every extension hangs from the first one, which Dr Morrow granted to himself."
    vision: "{% if truth == 'perfectionist' %}A whole year of students dangles from one white hair.{% else %}A boy in a hood asks for one more week, and a rat runs over his foot.{% endif %}"
  what-is-due:
    question: "What would close the account?"
    text:
      truth perfectionist: "{{ swot }}'s essay has long been finished. It only needs to go in the box."
      else: "Dr Morrow's thesis is finished, but his examiners are dead. It needs somebody to read it and pass it."
    vision: "{% if truth == 'perfectionist' %}A pebble is polished until there is no pebble.{% else %}A book waits outside a door, and the door rots off its hinges.{% endif %}"
clues:
  form-number:
    reveals: first-account
    about: [swot]
    text:
      truth perfectionist: "{{ swot }}'s extension form is number 1. Everyone else's is marked “further to the above”."
      else: "{{ swot }} was the first to borrow this term, yet the form is number 2, and marked “further to the above”."
  deepest-wad:
    reveals: first-account
    about: [clock_room]
    text:
      truth perfectionist: "The paper at the very heart of the jammed clock is laser-printed, and says “Moreover”."
      else: "The wad at the very heart of the jammed clock is sheepskin, and begs in Latin for one more week."
  where-days-go:
    reveals: first-account
    about: [morrow, circumstances]
    text:
      truth perfectionist: "Dr Morrow keeps none of the days that he collects. They all go by tube to one desk in the library."
      else: "Dr Morrow takes one day from every repayment, and swallows it with a glass of water."
  porter-log:
    reveals: first-account
    about: [porter]
    text:
      truth perfectionist: "The clock kept perfect time for centuries, until the night when the first essay of this term was due."
      else: "The porters' log shows that the clock has been losing a day here and there since the Black Death."
  first-draft:
    reveals: what-is-due
    about: [swot, late_night]
    text:
      truth perfectionist: "{{ swot }}'s nine-hundredth draft is word for word the same as the first, and it is good."
      else: "{{ swot }} handed the essay in weeks ago, and the loan did not end. The receipt says “awaiting earlier candidate”."
  morrow-flinch:
    reveals: what-is-due
    about: [morrow]
    text:
      truth perfectionist: "Dr Morrow will bargain over anything except the essay box, which he has had moved three times."
      else: "Dr Morrow sits on a huge bound manuscript. It ends FINIS, and the examiners' page is blank."
  old-statute:
    reveals: what-is-due
    about: [mentor]
    text:
      truth perfectionist: "By statute, all extensions lapse when the first borrower submits, “be the work never so middling”."
      else: "By statute, if a candidate's examiners have died of plague, any two members of the university may pass him."
scenes:
  eleven-fifty-nine:
    kind: opening
    title: "Six minutes to the deadline"
    question: "Will you get to midnight without signing anything?"
    place: late_night
    people: [swot, morrow]
    text: "The essay is due at midnight, and you and {{ friend }} are sharing a stapler and a conclusion. At 11.59 {{ swot }}, {{ swot.role }}, steps behind a shelf and comes out with eight inches more hair, then faints across your keyboard. The clock says 11.60. A man in a gown is going from desk to desk with forms."
    features:
      clock: "11.61. The second hand is running on the spot."
      "forms, form": "The front says HOW LONG WOULD YOU LIKE? The back is grey, until you look closely and see that it is print."
      "essay, stapler": "Your last four pages now consist of the letter j."
    pressure: "“Dr Morrow, Extenuating Circumstances,” murmurs the man, uncapping a pen for {{ friend }}. “A fortnight?” “I'm only holding it,” says {{ friend }}. “I just like to hold a pen.”"
    close:
      settled: "The tower strikes eleven times, and stops with its mouth open. Morning comes anyway, in a makeshift sort of way. Half your year turns up to breakfast with a tan."
      else: "Dr Morrow leaves with a thick sheaf, and his card in your top pocket. Nobody hears midnight. At breakfast a girl is crying, and says that it feels as if something lovely has been called off."
    twists:
      - id: friend-initials
        move: owe-a-favour
        when: [not settled]
        why: "{{ friend }} was holding the pen."
        text: "“It was only a Tuesday,” says {{ friend }}, who is in different clothes, and has plainly had a long sleep. “I did your footnotes too. Don't look like that.”"
        do: [snag: "the Tuesday that {{ friend }} borrowed for you"]
    actions:
      revive-swot:
        label: "Get {{ swot }} off the keyboard and breathing"
        like: [first aid, help them up]
        goal: mend
        target: swot
        roll: real-life
        tags: [help]
        success: "Half a flapjack does it. “Who's prime minister?” whispers {{ swot }}. “Still? Oh, good.” The student card round {{ swot.their }} neck has worn quite smooth."
        do: [regard swot +1: "you gave up half a flapjack"]
        failure: "You prop {{ swot }} up, and {{ swot.they }} resume{{ swot.s }} typing without regaining consciousness."
      turn-form-over:
        label: "Turn a form over and read the back"
        like: [read the small print, take a form]
        goal: get
        success: "Nobody has ever done this, and the paper resists. Repayment is “in days of equal or greater value”. Examples are given: a first sight of the sea, a last good talk with a parent. You fold it into your sock."
        do: [gain loan_terms]
      hear-pitch:
        label: "Ask what a person could get done with a spare month"
        like: [listen to the offer, talk to the man in the gown]
        target: morrow
        roll: weird
        tags: [want]
        success: "He shows you, in the lid of his watch: you, getting what you want, step by step. You hand the watch back unsigned. He has forgotten that you can simply remember the steps."
        do: [edge: "a glimpse of how it could be done"]
        failure: "He shows you, in the lid of his watch, and shuts it just before the good part."
      hand-in-jays:
        label: "Print the essay, j's and all, and run for the box"
        like: [hand it in, submit my essay]
        goal: reach
        roll: real-life
        tags: [athletics, study]
        settles: true
        success: "It goes through the slot still warm. Dr Morrow winces as if you had shut his finger in it. “But it could have been so much better,” he says, and has to sit down."
        do: [fact hates-handing-in: "Finished work hurts Dr Morrow."]
        failure: "The corridor is as long as it needs to be. You run until 11.74, and the box gets no nearer."
      take-the-pen:
        label: "Talk the pen out of {{ friend }}'s hand"
        like: [stop my friend signing, take the pen]
        goal: protect
        roll: feels
        tags: [help]
        settles: true
        success: "You offer to fail together, and to get chips afterwards. {{ friend }} thinks about it for an insultingly long time, and then puts the cap back on."
        do: [trust friend you]
        failure: "“Easy for you,” says {{ friend }}. “You've got a second paragraph.”"
  office-hours:
    lead: "Keep an appointment with Dr Morrow, and pretend to be a customer"
    title: "Office hours"
    question: "Can you get more out of Dr Morrow than he gets out of you?"
    place: circumstances
    people: [morrow]
    text: "“{{ words.ordeal }}, isn't it?” says Dr Morrow. “And trouble at home. Poor you.” He is perched oddly high behind his desk. A cabinet of shallow drawers covers one wall, and a brass message tube runs up another."
    features:
      "tube, desk": "The tube is warm. On the desk are a carafe, a glass and an empty out-tray with a wren nesting in it."
    pressure:
      won buy-back-day: "The armchair has given up on {{ friend }}, and has started on you. Dr Morrow, hunting for the spring under his desk, remarks that there is really no hurry at all."
      else: "{{ friend }} has sunk into the armchair up to the ears. “He says I could take a year out between now and lunch,” says a muffled voice. “I could learn the bassoon.”"
    close:
      settled: "“Do come back when you're desperate,” he says, a little hoarsely. Outside, the same pigeon is still landing."
      else: "He sees you out with a hand under your elbow. You were in there for ten minutes, and the milk in your bag has turned."
    twists:
      - id: consultation-fee
        move: big-bad-meddles
        when: [not settled]
        why: "Dr Morrow charges for his time, in kind."
        text: "“There's just the consultation.” He picks something bright off your sleeve with tweezers. It was going to be next Thursday, when you would have run into {{ crush }} with nowhere to be."
        do: [regard crush -1: "you were somehow never around"]
    actions:
      open-own-drawer:
        label: "Find the drawer with your name on it"
        like: [look in the cabinet, see my future]
        tags: [want]
        success: "Eleven days lie on pins, none of them spent yet. One is just a kitchen, years off, and somebody laughing so hard that they have to hold on to the fridge. It is {{ friend }}, gone grey."
        do: [edge: "a day in a kitchen, worth keeping"]
      watch-repayment:
        label: "Hide behind the gowns while the next client pays"
        like: [spy on him, hide and watch]
        roll: real-life
        tags: [sneak]
        success: "A rower hands over the day he would have met his dog. Dr Morrow thanks him, waits for the door to close, and does not put it in the cabinet."
        do: [clue where-days-go]
        failure: "“Take as long as you like back there,” says Dr Morrow, not looking up."
      buy-back-day:
        label: "Offer a day of your own for the ones he has marked as {{ friend }}'s"
        like: [trade my day, pay for my friend]
        goal: protect
        roll: weird
        tags: [sacrifice, help]
        stake: "the loss of one of the best days of your life"
        success: "The scales have never had a gift put on them, and they throw a spring. Dr Morrow strikes {{ friend }} off his books with a shaking hand. “You absolute idiot,” says {{ friend }}, thickly."
        do: [trust friend you, clock -1]
        failure: "He holds your day up to the light. “Lovely. But I expect to get it anyway.”"
      haggle-terms:
        label: "Haggle, and see what he will not put on the table"
        like: [bargain with him, negotiate]
        goal: sway
        target: morrow
        roll: feels
        tags: [charm]
        prepared: {holding loan_terms: "you have read the back of the form"}
        settles: true
        success:
          truth perfectionist: "He offers a month, a summer, your twenties over again. You ask idly where the essay box has got to, and he knocks over the carafe."
          else: "He offers a month, a summer, your twenties over again. You say that you will shake on it if he stands up, and he gets just far enough for you to see the cushion."
        do: [clue morrow-flinch]
        failure: "He agrees with everything you say, so warmly that you find you have been arguing his side."
      set-off-timer:
        label: "Set an alarm ringing and call “Pens down!”"
        like: [startle him, set off an alarm]
        goal: learn
        target: morrow
        roll: weird
        tags: [tech, perform]
        settles: true
        success: "He goes up like a pheasant. In the second before he recovers, he looks straight at the thing that he is most afraid of, and so do you."
        do: [clue morrow-flinch, regard morrow -1: "you said those words in his office"]
        failure: "Your phone snoozes itself, with a small contented sigh."
  inside-the-minute:
    lead: "Follow {{ swot }} behind the shelf at 11.59"
    title: "Inside the minute"
    question: "What has {{ swot }} been doing all this time?"
    place: late_night
    people: [swot]
    mood: quiet
    text: "Behind the shelf it is still last Tuesday, and has been for years. A dropped coffee hangs in the air, with washing pegged to it. {{ swot }} has built a hut out of drafts, and comes to the door holding a red pen like a bread knife."
    features:
      "hut, drafts": "The walls are the early work. The porch is mostly introductions."
      "coffee, washing": "It has fallen an inch since {{ swot }} moved in."
      "cress, garden": "Cress is growing in a row of dictionaries."
    pressure: "“Your nails are growing,” {{ friend }} remarks. “I can hear them. How long have we been here? I've started to have opinions about cress.”"
    close:
      settled: "{{ swot }} walks you to the edge of the minute, and stands there with one slipper almost over the line."
      else: "“I must get on,” says {{ swot }}. The door of the hut closes, and you hear a comma being taken out."
    twists:
      - id: stayed-for-tea
        move: real-life-intrudes
        when: [not settled]
        why: "It is easy to stay too long where there is no clock."
        text: "You lean on the edge of the minute and one arm goes through into next week, where your phone gets a signal. You have missed a meeting with {{ boss }}, and then the meeting about missing it."
        do: [regard boss -1: "you missed two meetings"]
    actions:
      see-paperwork:
        label: "Ask to see the form that {{ swot }} signed"
        like: [ask about the loan, look at the form]
        target: swot
        success: "It is framed over the bed, like a shop's first banknote. “He was so nice about it,” says {{ swot }}. There is a number in the corner."
        do: [clue form-number]
      tell-the-news:
        label: "Tell {{ swot }} what has been going on in the kitchen"
        like: [gossip, cheer them up]
        goal: mend
        target: swot
        roll: feels
        tags: [help]
        success: "It is only four days' worth, mostly about milk. {{ swot }} listens as if to news of a lost homeland, and asks to hear the part about the fire alarm again."
        do: [regard swot +2: "you brought news of the milk"]
        failure: "“Could you put that in writing?” says {{ swot }}. “I've rather lost the knack of voices.”"
      borrow-quiet:
        label: "Use the quiet to revise for {{ words.ordeal }}"
        like: [study, do my own work]
        goal: get
        roll: real-life
        tags: [want-chosen, study]
        success: "Nobody pings, knocks or borrows anything. You understand the whole of week six. It is the best afternoon's work of your life, and shows you exactly how a person ends up with a hut."
        do: [edge: "a perfect grasp of week six"]
        failure: "With all the time in the world, you make a beautiful revision timetable."
      read-the-walls:
        label: "Read the hut, from the foundations up"
        like: [read the drafts, search the hut]
        roll: real-life
        tags: [study]
        settles: true
        success: "You start lying on your side and finish on the roof. What you need turns out to have been holding up the chimney."
        do: [clue first-draft]
        failure: "You pull out a load-bearing bibliography, and the porch comes down."
        fail: [regard swot -1: "you demolished the porch"]
      ask-why-not-done:
        label: "Ask {{ swot }} what would happen if it were only quite good"
        like: [ask about the essay, why not hand it in]
        goal: sway
        target: swot
        roll: feels
        settles: true
        success:
          truth perfectionist: "“Then that's what I am,” says {{ swot }}, so quietly that the cress hardly stirs, and lets you see the first page and the latest, side by side."
          else: "“I got over that in the second winter,” says {{ swot }}. “I'm only rewriting it for something to do. It won't let me out.” A slip of paper is produced."
        do: [clue first-draft, regard swot +1: "you asked the real question"]
        failure: "“Quite,” says {{ swot }}, going white. “Who said quite? Have they seen it?”"
  punctual-margaret:
    lead: "Climb the tower and find out why midnight will not strike"
    title: "Behind the clock face"
    question: "What is jamming the clock?"
    place: clock_room
    people: [porter]
    mood: danger
    text: "Two hundred and six steps up, {{ porter }}, {{ porter.role }}, is hanging from the winding handle with both feet off the floor. The great wheel is packed with paper. Every few seconds it gains a hair's breadth, and a rivet crosses the room like a wasp."
    features:
      "log, book": "Every porter since the foundation has written in it, mostly about the stairs."
      "handle, rivet, rivets": "The handle has been bent into a question mark."
    pressure: "A spring lets go, and a loose afternoon goes through the room. For a moment {{ friend }} is seventy. “Oh, my knees,” says {{ friend }}, afterwards. “Nobody tell me anything else.”"
    close:
      settled: "The wheel settles, groaning, on the next wad. “She'll strike if she's given a reason,” says {{ porter }}, and pats the bell."
      else: "{{ porter }} orders you down the stairs, and follows with a rivet through the hat."
    twists:
      - id: caught-by-the-hand
        move: weird-mark
        when: [not settled]
        why: "There is raw time flying about."
        text: "The minute hand's shadow passes through you. From now on you arrive everywhere about two seconds after your own voice."
        do: [snag: "a two-second delay"]
    actions:
      share-handle:
        label: "Add your weight to the handle"
        like: [help the porter, wind the clock]
        goal: protect
        target: porter
        roll: real-life
        tags: [help, athletics]
        success: "It comes down with a clank, and the rivets stop. {{ porter }} looks you over and unwraps something from a handkerchief. “From when the clocks went back. I was saving it.”"
        do: [gain spare_hour, regard porter +2: "you hung on the handle"]
        failure: "The handle goes up instead, with the pair of you on it."
      read-log:
        label: "Look up when the trouble began"
        like: [read the log, ask the porter]
        success: "You read it under the table, for shelter. The porters have put a small cross against every day that went astray, and you turn back until the crosses stop."
        do: [clue porter-log]
      oil-hammer:
        label: "Free the bell hammer, ready for later"
        like: [fix the bell, oil the hammer]
        goal: mend
        roll: real-life
        tags: [craft]
        success: "It has been tied back with a college scarf and padded with tissues. You clear it, and lead the rope down the stairwell to where a person could reach it in a hurry."
        do: [fact hammer-free: "The bell can now be rung from the stairwell."]
        failure: "You get the scarf off and the hammer drops, an inch, on to the rest of the scarf, which you are wearing."
      reach-into-works:
        label: "Put your arm into the wheels, before {{ porter }} tries it"
        like: [pull out the paper, reach in]
        goal: get
        roll: weird
        tags: [sacrifice]
        stake: "a right hand forty years older than the left"
        settles: true
        success: "In to the shoulder, through this week's forms and last week's, to the one that all the others are wrapped round. It will not come out, but a corner tears off in your fingers."
        do: [clue deepest-wad]
        failure: "The wheel takes your sleeve, and returns it as a handful of raw wool."
      time-the-swing:
        label: "Ride the pendulum and look in from underneath"
        like: [climb the pendulum, look at the jam]
        roll: real-life
        tags: [athletics]
        settles: true
        success: "You get half a second's view at the top of each swing. It takes eleven swings to read it, and {{ friend }} holds up marks for the dismount."
        do: [clue deepest-wad]
        failure: "You see floor, bell, floor, bell, and then your lunch."
  borrowers-ball:
    lead: "Go to the party that has been going on since 11.59"
    title: "The longest night out"
    question: "Can you get any sense out of {{ mentor }}?"
    place: party
    people: [mentor, rival]
    text: "Somebody thought of spending an extension on a party, and it is in its fifth month. {{ party }} has developed customs. {{ rival }} is king. In the corner {{ mentor }}, {{ mentor.role }}, who came to complain about the noise, is wearing a lampshade and sitting on the university statutes."
    features:
      "statutes, lampshade": "The statutes have been used as a tray. The lampshade seems to be a badge of office."
      "dancers, crown": "Nobody has enjoyed it since the second month, but nobody wants to be first to go."
    pressure: "{{ rival }} proposes another month, and a hat goes round for days. People are dropping in their graduations without looking. “I know this song,” says {{ friend }}. “It was on when we came in. It's the same verse.”"
    close:
      settled: "Outside it is the same night, and smells wonderfully of bins. {{ mentor }} keeps the lampshade."
      else: "The conga takes you out through the fire door and goes back in without you."
    twists:
      - id: put-in-the-hat
        move: threat-advances
        when: [not settled]
        why: "The hat is going round, and everybody is watching."
        text: "The hat comes back full. Dr Morrow steps out of the cloakroom to collect it, and tells everyone how much they deserve a break."
        do: [clock +1]
    actions:
      ask-what-paid:
        label: "Ask {{ rival }} what the crown cost"
        like: [talk to my rival, ask the king]
        target: rival
        success: "“Some day in my forties. A hospital, and somebody very small.” {{ rival }} straightens the crown. “It didn't look like much. I keep thinking about its hat.”"
        do: [regard rival +1: "you did not laugh about the small hat"]
      last-song:
        label: "Seize the speakers and play a last song"
        like: [end the party, change the music]
        goal: sway
        roll: feels
        tags: [perform, tech]
        success: "You put on something slow and turn up the lights. Two hundred people see each other's beards. They begin looking for their coats, and several ask, weeping, how they can ever repay you."
        do: [fact party-over: "Two hundred party-goers owe you a favour.", clock -1]
        failure: "They take it for the start of the slow season, and somebody goes to fetch the ceremonial mop."
      find-crush:
        label: "Go and find {{ crush }} in the crowd"
        like: [look for my crush, dance]
        goal: sway
        roll: feels
        tags: [want-liked, romance]
        success: "{{ crush }} is on the stairs, with a coat on, and has not signed anything. “I thought I'd keep mine,” {{ crush.they }} say{{ crush.s }}. “In case some of them have you in.”"
        do: [regard crush +1: "you came looking on the stairs"]
        failure: "You are told that {{ crush }} waited by the door for you until about the third week."
      sober-mentor:
        label: "Bring {{ mentor }} round with a badly wrong fact"
        like: [wake my tutor, ask about the statutes]
        goal: sway
        target: mentor
        roll: feels
        tags: [study]
        settles: true
        success: "You remark that the statutes are silent on extensions. The lampshade turns slowly towards you. “Silent?” says {{ mentor }}, and has the page in nine seconds."
        do: [clue old-statute, regard mentor +1: "you came in and fetched a grown adult home"]
        failure: "“Who's to say?” says {{ mentor }}, happily. It is worse than you thought."
      swap-seat:
        label: "Slide the statutes out from under {{ mentor }}"
        like: [steal the book, read the statutes]
        goal: get
        roll: real-life
        tags: [sneak]
        settles: true
        success: "You feed in pizza boxes from one side as the book comes out of the other. It falls open at a page that somebody has tried to glue shut with tissue."
        do: [clue old-statute]
        failure: "It turns out that touching the Seat is how one volunteers to be carried round the room."
  twelfth-stroke:
    kind: finale
    title: "The twelfth stroke"
    question: "What will you offer Dr Morrow?"
    place: circumstances
    people: [morrow, swot]
    mood: danger
    text: "Dr Morrow is consolidating. He has one form on his desk, for the whole university, and under HOW LONG he has written “ongoing”. {{ swot }} has been fetched as witness, clutching an essay. The essay box is holding up a pot plant. “Unless,” he says, “you have a proposal?”"
    stages:
      - text: "He need not listen unless the hour is actually striking, and he knows it. He unscrews his pen."
        actions:
          pull-rope:
            label: "Reach out to the stairwell and haul on the bell rope"
            when: [knows hammer-free]
            goal: reach
            roll: real-life
            prepared: {knows hammer-free: "you freed the hammer"}
            success: "Punctual Margaret clears her throat. One, she says, and the tissues jump out of their box. Two."
            failure: "The rope comes down on your head, all of it. One stroke sounds, and the rest follow limping."
          quote-twelve:
            label: "Take clause twelve out of your sock"
            when: [holding loan_terms]
            goal: sway
            roll: real-life
            tags: [study]
            prepared: {holding loan_terms: "you kept the back of the form"}
            success: "“Before the last stroke”, it says, and nothing about after the first. He reads it with an author's pain. Out of fairness, he starts the bell himself."
            failure: "It has been in your sock for some time. He disputes a word, and has half signed when the bell begins by itself."
          be-the-bell:
            label: "Throw open the window and start shouting the strokes"
            goal: sway
            roll: feels
            tags: [perform]
            prepared: {knows party-over: "two hundred people owe you a favour"}
            success: "“Bong,” you cry, alone. “Bong,” says {{ swot }}, rustily. By the third, every window in the quad has joined in, and the real bell is shamed into it."
            failure: "Somebody tells you that people are trying to work. When the tower does begin, he is already on his surname."
          push-the-hand:
            label: "Force the hand of his desk clock over the top"
            goal: reach
            roll: weird
            tags: [occult]
            success: "It is an inch long and weighs as much as the term. It goes over with a crack, and across the roofs the tower answers."
            failure: "It goes over, and springs back under your thumbnail. The tower starts to strike, but much too fast."
      - text: "Seven. Eight. He pulls out a drawer and turns it towards you. “The day you get what you want,” he says. “You could have it tomorrow, and again the day after. You need only be late for this.”"
        actions:
          eat-the-hour:
            label: "Share the spare hour with {{ friend }}, and think it over"
            when: [holding spare_hour]
            goal: protect
            roll: feels
            prepared: {holding spare_hour: "you have an hour that is not his"}
            success: "You bite it in half, and sit on the stairs between two strokes, talking about nothing much. When you come back in, the drawer looks like a drawer."
            do: [lose spare_hour]
            failure: "You spend the hour arguing about who got the bigger half, and come back no wiser."
            fail: [lose spare_hour]
          shut-drawer:
            label: "Have a good look, then say you will wait for it"
            goal: protect
            roll: feels
            tags: [want]
            success: "It is a very good day. You slide it shut with one finger. Dr Morrow has been refused before, but never by someone who had looked."
            failure: "You look for one stroke too many, and have to be pulled back by the belt."
          tip-cabinet:
            label: "Wrench out the top drawer of the cabinet"
            goal: get
            roll: real-life
            tags: [fight]
            success: "A hundred happy days get out. The room is full of brass bands and new babies and dogs running up beaches, all making for the window and their owners."
            do: [clock -1]
            failure: "It has a child lock. He has had students before."
      - text: "Eleven. The hammer goes back, and hangs. “Your offer,” says Dr Morrow. “Something has to be finished tonight, or nothing ever will be.”"
        actions:
          pass-him:
            label: "Offer to examine Dr Morrow's own thesis, here and now"
            goal: mend
            target: morrow
            roll: feels
            tags: [study]
            prepared: {"truth overdue, knows first-account or knows what-is-due": "you know whose work is really overdue"}
            success:
              truth overdue: "He climbs down off it. It is about whether angels can be late. You ask one question, and he answers for the whole length of the stroke, shining. “Pass,” you say. “With minor corrections,” says {{ swot }}, who cannot help it."
              else: "“How thoughtful,” he says, and is really moved. “But I withdrew in 1351, and went into administration.” Behind him {{ swot }} is quietly changing a word."
            failure: "“It isn't ready to be looked at,” he says, and the room gets several centuries colder."
          post-essay:
            label: "Offer him {{ swot }}'s essay, just as it is"
            goal: sway
            target: swot
            roll: feels
            tags: [help]
            prepared: {"truth perfectionist, knows first-account or knows what-is-due": "you know whose loan came first"}
            success:
              truth perfectionist: "You move the pot plant. You tell {{ swot }} that you will still want to sit together if it gets a fifty. One finger at a time, the essay is let go of, and you all hear it land."
              else: "{{ swot }} posts it with a shrug. It lands on another copy. “Received with thanks,” says Dr Morrow, settling himself more firmly on his high seat."
            failure: "“There's a semicolon,” says {{ swot }}, backing away. “On page six. I just need a minute.”"
          pay-the-lot:
            label: "Offer to cover everybody's debt from your own drawer"
            goal: protect
            roll: weird
            tags: [sacrifice]
            stake: "ten years off the far end of your life"
            success: "You put your hand flat on the form. Then {{ friend }}'s comes down on top of it, and {{ swot }}'s. He has no column for people paying for each other, and the sum runs off the edge of the desk."
            failure: "“You haven't enough,” he says gently. “Nobody has. That's rather the point of me.”"
    close:
      truth overdue, lost pass-him, wins 2, knows first-account or knows what-is-due:
        "But you have made him listen twice already, and he cannot stop now. “Which part,” he says, “would you have asked about?” You pick a page. He answers for the whole length of the stroke, and you pass him."
      truth perfectionist, lost post-essay, wins 2, knows first-account or knows what-is-due:
        "But you have kept the hammer up there for just that minute. {{ swot }} finds the semicolon, looks at what it has cost everybody, and leaves it in. You all hear the essay land."
      else: "The hammer falls."
twists:
  - id: morrow-writes
    move: big-bad-meddles
    when: [not finale]
    why: "Dr Morrow makes customers by moving deadlines."
    text: "Your phone buzzes. Owing to circumstances, {{ words.ordeal }} has been brought forward to tomorrow. Should this cause any difficulty, Dr Morrow's door is always open."
    do: [snag: "a deadline that has jumped a month"]
  - id: old-friend-borrows
    move: endanger-someone
    when: [not finale, not present old_friend]
    why: "Anybody who is behind is a prospect."
    text: "A photograph arrives from {{ old_friend }}: “caught up on everything!!” It takes you a moment to see what is wrong. Those are laughter lines, and they were not got by laughing."
    do: [clock +1]
  - id: yesterday-repossessed
    move: strain-friendship
    when: [not finale]
    why: "When the future runs short, he collects from the past."
    text: "You make the old joke, the one from the day you met. {{ friend }} waits politely for the rest of it. That day has been taken in part payment."
    do: [regard friend -1: "you made a joke that meant nothing"]
endings:
  - id: handed-in-at-last
    title: "Quite Good"
    grade: good
    when: [truth perfectionist, tried post-essay, won post-essay or wins 2, won post-essay or knows first-account or knows what-is-due]
    text: "Twelve. All over campus people sit up, as weddings and last-minute winners drop back into their futures like coins into a jar. It is Wednesday. Nobody is ready for it. You and {{ friend }} take {{ swot }} for chips, and they are not the best chips in the world, and all of them get eaten."
    do: [flag midnight-came, flag essay-in]
    loose_end: "One happy day was never claimed, and is still flying round the library."
  - id: doctor-at-last
    title: "Minor Corrections"
    grade: good
    when: [truth overdue, tried pass-him, won pass-him or wins 2, won pass-him or knows first-account or knows what-is-due]
    text: "Twelve. “Is that all?” says Dr Morrow. “I was so sure they would hate it.” He unpins every day in the cabinet and lets them out of the window by handfuls. Then he asks what one does next, and you have to tell him that nobody knows. You walk him as far as the gate, in the first real dawn of term."
    do: [flag midnight-came]
    loose_end: "Dr Morrow is thinking about a postdoc."
  - id: joint-account
    title: "Jointly and Severally"
    grade: good
    when: [won pay-the-lot, wins 3, knows first-account or knows what-is-due]
    text: "Twelve. While he is still carrying the one, you name the first borrower, and he has to close the books. Spread among everybody who comes up the stairs to put a hand on the pile, the loss is one wet Monday each. You all take it together, in February, and it is rather fun."
    do: [flag midnight-came]
    loose_end: "Whoever Dr Morrow borrowed the days from has not been paid."
  - id: rescheduled
    title: "Easy Instalments"
    grade: mixed
    when: [wins 2+ or won pay-the-lot]
    text: "Twelve, just. The big form is void and time goes on, but the first loan stands, and what was spent is spent. Everybody in your year will be short of one wonderful day, and will never know which. {{ friend }} suggests treating them all as suspects, and starts with this one."
    do: [flag midnight-came]
    loose_end: "The first extension is still running, and gathering interest."
  - id: ongoing
    sweeps: true
    title: "Ongoing"
    grade: bad
    text: "It lands on a tissue. Dr Morrow blots his signature. You get out through the gate with {{ friend }} as it closes, into a morning that the university will not be having. From the bus you can see the library, every window lit, and in each one somebody who has very nearly finished."
    loose_end: "It is still 11.59 on campus, and the minute is spreading down the hill."
