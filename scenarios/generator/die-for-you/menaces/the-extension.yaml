title: The Extension
system: die-for-you
pitch: "There is an office on campus that will give you as much time as you need, and nobody has read the back of the form."
settings: [college]
truths:
  perfectionist:
    text: "{{ swot }} opened the account, to go on polishing one essay, and the days are drawn from everybody's best days to come. The simplest way to close it was always to hand that essay in, as it is."
    cast: {culprit: swot}
  overdue:
    text: "Dr Morrow is a student himself, with a thesis due in 1349, and skims a day from every loan to put off being marked. All that he has ever needed is for somebody to read the thesis and pass him."
    cast: {culprit: morrow}
menace:
  name: "the extension"
  question: "Where are the extra days coming from, and who can close the account?"
  stakes: "The whole year will spend its future on one term, and it will be the night before the deadline for ever."
  nature: "Dr Morrow is sympathetic, unhurried and always has a window. He lends days, folded between 11.59 and midnight, and takes repayment in red-letter ones. He cannot refuse a deal, or finish a sentence about himself."
  steps:
    - "The queue for Extenuating Circumstances reaches the bicycle sheds. People who join it at ten come out at five past, needing a haircut."
    - "Next Monday is cancelled. A notice regrets that it has already been used, and thanks you for your understanding."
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
      knows loan-stands: "Dr Morrow has been moved to a smaller office, and may now lend only afternoons. Around exam time you take the other stairs."
      knows morrow-passed: "A postcard comes from Dr Morrow, who is seeing the sea. He underlines the Dr. It has taken him only four days to write."
      knows midnight-came, knows dog-receipt: "Dr Morrow's office is a broom cupboard now. You gave the rower his receipt, and he went to the park and met his dog, a sort of lurcher."
      knows midnight-came: "Dr Morrow has gone, and his office is a broom cupboard. Around exam time it smells faintly of tissues."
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
      knows midnight-came, knows saw-typo: "{{ swot }} got a sixty-seven, with a ring round the first word. You are asked whether you noticed anything, and you say that it was dark."
      knows midnight-came, knows told-of-bath: "{{ swot }} got a sixty-seven, lay on the floor for an hour, and then, consulting a note, had a bath."
      knows midnight-came, knows mug-kept: "{{ swot }} got a sixty-seven, and is in the kitchen most evenings now, holding the mug, and taking sides about the milk."
      knows midnight-came: "{{ swot }} got a sixty-seven, lay on the floor for an hour, and then asked what people do in the evenings. The white streak is much copied."
      else: "{{ swot }} has gone back behind the shelf. The essay's first sentence is said to be extraordinary."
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
      knows midnight-came, knows in-the-log: "{{ porter }} retires to a narrowboat on the first of June, and leaves you the porters' log, with a ribbon at your page."
      knows midnight-came: "{{ porter }} winds the college clock one last time, and retires to a narrowboat, at three miles an hour, wearing no watch at all."
      else: "{{ porter }} was to retire to a narrowboat on the first of June, but the calendar now goes straight to the second. The boat is for sale."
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
      else: "Every extension hangs from the first one. Dr Morrow granted it to himself, as a student, in 1349."
    vision: "{% if truth == 'perfectionist' %}A whole year of students dangles from one white hair.{% else %}A boy in a hood asks for one more week, and a rat runs over his foot.{% endif %}"
  what-is-due:
    question: "What would close the account?"
    text:
      truth perfectionist: "{{ swot }}'s essay has long been finished. It only needs to go in the box."
      else: "Dr Morrow has a thesis of his own, long finished, but his examiners died of plague. Somebody must pass it."
    vision: "{% if truth == 'perfectionist' %}A pebble is polished until there is no pebble.{% else %}A book waits outside a door, and the door rots off its hinges.{% endif %}"
clues:
  form-number:
    reveals: first-account
    about: [swot]
    text:
      truth perfectionist: "{{ swot }}'s extension form is number 1. Everyone else's is marked “further to the above”."
      else: "{{ swot }} was the first to borrow this term, yet the form is number 2, and Dr Morrow has marked it “further to my own”."
  deepest-wad:
    reveals: first-account
    about: [clock_room]
    text:
      truth perfectionist: "The paper at the very heart of the jammed clock is the first page of {{ swot }}'s essay."
      else: "The wad at the very heart of the jammed clock is sheepskin, dated 1349. On it, a student called Morrow begs for one more week."
  where-days-go:
    reveals: first-account
    about: [morrow, circumstances]
    text:
      truth perfectionist: "Dr Morrow keeps none of the days that he collects. They all go by tube to {{ swot }}'s desk."
      else: "Dr Morrow swallows one day from every repayment, and charges it to account number 1, opened in 1349."
  porter-log:
    reveals: first-account
    about: [porter]
    text:
      truth perfectionist: "The clock kept perfect time for centuries, until the night when {{ swot }} first asked for more time."
      else: "The porters' log shows that the clock has been losing a day here and there since 1349, the year of the Black Death."
  first-draft:
    reveals: what-is-due
    about: [swot, late_night]
    text:
      truth perfectionist: "{{ swot }}'s nine-hundredth draft is word for word the same as the first, and it is good."
      else: "{{ swot }} once tried handing the essay in, but the loan did not end. It came back marked “awaiting earlier thesis (Morrow)”."
  morrow-flinch:
    reveals: what-is-due
    about: [morrow]
    text:
      truth perfectionist: "Dr Morrow will bargain over anything except the essay box, which he has had moved three times."
      else: "Dr Morrow sits on his own thesis, finished but never marked. Both examiners are crossed out, with the note “plague”."
  old-statute:
    reveals: what-is-due
    about: [mentor]
    text:
      truth perfectionist: "By statute, all extensions lapse when the first borrower submits, “be the work never so middling”."
      else: "By statute, if a candidate's examiners have died of plague, any two members of the university may pass him."
scenes:
  eleven-fifty-nine:
    kind: opening
    title: "One minute to the deadline"
    question: "Will you get to midnight without signing anything?"
    place: late_night
    people: [swot, morrow]
    text: "The essay is due at midnight, and you and {{ friend }} are in the library, sharing a stapler and a conclusion. At 11.59 {{ swot }}, {{ swot.role }}, steps behind a shelf and comes straight out with longer hair and a white streak, then faints on your keyboard, nose down, typing four pages of j's. The clock says 11.60. Dr Morrow, {{ morrow.role }}, is going from desk to desk with a box of tissues, lending time to anybody who will sign a form."
    features:
      clock: "11.61. The second hand is running on the spot."
      "forms, form": "The front says HOW LONG WOULD YOU LIKE? The back is grey, until you look closely and see that it is print."
      "essay, stapler": "Your last four pages now consist of the letter j."
    pressure: "“A fortnight?” murmurs Dr Morrow, and uncaps a pen for {{ friend }}, who takes it. “I'm only holding it,” {{ friend.they }} tell{{ friend.s }} you. “I just like to hold a pen.”"
    close:
      settled: "The tower strikes eleven times, and stops with its mouth open. Morning comes anyway, in a makeshift sort of way. Half your year has borrowed a month, and is paying for it in days that were going to be their best."
      else: "Dr Morrow tucks his card into your pocket, and leaves with a thick sheaf of signed forms. Midnight never strikes. At breakfast a girl is crying: she borrowed a week, and he has taken her wedding day in payment."
    twists:
      - id: friend-initials
        move: owe-a-favour
        when: [not settled, lost take-the-pen or lost hand-in-jays]
        why: "{{ friend }} was holding the pen."
        text: "When you next look, {{ friend }} has signed, and is in different clothes, and has plainly had a long sleep. “I only borrowed a Tuesday. I did your footnotes too. Don't look like that.”"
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
        do: [regard swot +1: "you brought {{ swot.them }} round from a faint with your own flapjack"]
        failure: "You prop {{ swot }} up, and {{ swot.they }} resume{{ swot.s }} typing without regaining consciousness."
        after:
          failure:
            move: real-life-intrudes
            why: "It is your keyboard."
            text: "It is your essay that is being typed. By the time you get the hands off, your argument has been demolished, with references, and the file has saved itself."
            do: [snag: "an essay that disagrees with you"]
          cost:
            move: weird-mark
            why: "Some of the time has rubbed off."
            text: "The dust on {{ swot }}'s shoulders is months deep, and you have breathed in a good deal of it. You are suddenly as tired as if you had done the work."
            do: [snag: "somebody else's months of tiredness"]
          benefit:
            move: gain-ally
            why: "{{ swot }} cannot look at a page without improving it."
            text: "By way of thanks, {{ swot }} glances at your screen and moves one paragraph. It is like seeing a shoulder put back in. The whole essay suddenly means something."
            do: [fact essay-mended: "{{ swot }} has moved one paragraph of your essay, and it is now good."]
      turn-form-over:
        label: "Turn a form over and read the back"
        like: [read the small print, take a form]
        goal: get
        success: "Nobody has ever done this. Repayment is “in days of equal or greater value”, such as a first sight of the sea. Clause twelve says that the lender must hear any offer. You fold it into your sock."
        do: [gain loan_terms]
      hear-pitch:
        label: "Ask Dr Morrow what a person could get done with a spare month"
        like: [listen to the offer, talk to the man in the gown]
        target: morrow
        roll: weird
        tags: [want]
        success: "He shows you, in the lid of his watch: you, getting what you want, step by step. You hand the watch back unsigned. He has forgotten that you can simply remember the steps."
        do: [edge: "a glimpse of how it could be done"]
        failure: "In the lid of his watch he shows you yourself, about to get what you want, and shuts it just before the good part."
        after:
          failure:
            move: want-obstacle
            why: "The first look is free."
            text: "“Borrow the month, and you can see the rest,” he says. From now on any small click makes you look round, in case it is the watch opening."
            do: [snag: "an itch to see the good part"]
          cost:
            - move: owe-a-favour
              why: "Looking counts as a free trial."
              text: "“That was your free trial,” he says. “It becomes a subscription unless you cancel. There's a number.” He writes it on your cuff, very small."
              debt:
                title: "your free trial with Dr Morrow is running out"
                move: big-bad-meddles
                text: "A note from Dr Morrow welcomes you to the full service. The first payment was this afternoon, which explains why it is suddenly so late."
                do: [clock +1]
                avert:
                  label: "Ring up and cancel Dr Morrow's free trial"
                  goal: escape
                  roll: real-life
                  when: [not mood danger]
                  tags: [personal]
                  success: "You are asked four times if you are sure, and offered a free Wednesday. You keep saying “cancel” until the line sighs and goes dead."
                  failure: "Your call is important to him. The hold music is one note, and has not finished."
            - move: big-bad-meddles
              why: "The watch was looking back."
              text: "He wipes the lid and has a look for himself. “So that's what you'd like,” he says. “I'll put it by for you.”"
              do: [fact want-put-by: "Dr Morrow knows what you want, and has put it by."]
          benefit:
            move: buy-time
            why: "People saw you hand it back."
            text: "The next three desks saw you hand it back, and had not known that you could. One after another, they put down his pens."
            do: [clock -1]
          complication:
            move: strain-friendship
            why: "{{ friend }} could see the lid too."
            text: "{{ friend }} was watching over your shoulder. “It's a nice month,” {{ friend.they }} say{{ friend.s }}. “I didn't see me in it. I expect I was parking.”"
            do: [regard friend -1: "you pictured your perfect month with no friends in it"]
      hand-in-jays:
        label: "Print the essay, j's and all, and run to hand it in"
        like: [hand it in, submit my essay]
        goal: reach
        roll: real-life
        tags: [athletics, study]
        settles: true
        success: "It goes through the slot still warm. Dr Morrow winces as if you had shut his finger in it. “But it could have been so much better,” he says, and has to sit down."
        do: [fact hates-handing-in: "Finished work hurts Dr Morrow."]
        failure: "The corridor is as long as it needs to be. You run until 11.74, and the essay box gets no nearer."
        after:
          failure:
            move: threat-advances
            why: "The whole library was watching to see if it could be done."
            text: "You are still running when Dr Morrow strolls past, and asks if you would like a hand with anything. Everybody who was thinking of trying the box sits down again."
            do: [clock +1]
          cost:
            move: real-life-intrudes
            why: "Somebody is going to read those j's."
            text: "It goes to {{ mentor }}, who is doing the marking. Within the hour you have a message, asking whether the last four pages are a cry for help or a position."
            do: [regard mentor -1: "you handed in four pages of the letter j"]
          benefit:
            move: gain-ally
            why: "You have made it look possible."
            text: "{{ friend }} watches you come back with empty hands, like somebody home from the moon, and then prints a title and one paragraph and runs."
            do: [regard friend +1: "you handed in the worst essay of the year, on time"]
      take-the-pen:
        label: "Talk {{ friend }}, who is badly tempted, out of signing"
        like: [stop my friend signing, take the pen]
        goal: protect
        roll: feels
        tags: [help]
        settles: true
        success: "You offer to fail together, and to get chips afterwards. {{ friend }} thinks about it for an insultingly long time, and then pushes the form away."
        do: [trust friend you]
        failure: "“Easy for you,” says {{ friend }}. “You've got a second paragraph.”"
        after:
          failure:
            move: strain-friendship
            why: "{{ friend }} still has the pen."
            text: "Dr Morrow passes a tissue, and says how hard it must be, having a friend to whom it all comes so easily. {{ friend }} takes the tissue."
            do: [regard friend -1: "you lectured {{ friend.them }} about deadlines, with your own essay further on"]
          cost:
            move: real-life-intrudes
            why: "You did offer to fail together."
            text: "{{ friend }} holds you to it, and closes your laptop as well. An automatic message from {{ boss }} notes that nothing has been received from you."
            do: [regard boss -1: "you let a deadline go by on purpose"]
          benefit:
            move: gain-gear
            why: "Dr Morrow is too polite to ask for his pen."
            text: "Dr Morrow is too polite to ask for the pen back. It is seven hundred years old, and whatever you write with it looks as if it was handed in yesterday."
            do: [edge: "a pen that backdates things"]
  office-hours:
    lead: "Keep an appointment with Dr Morrow, and pretend to be a customer"
    title: "Office hours"
    question: "Can you get more out of Dr Morrow than he gets out of you?"
    place: circumstances
    people: [morrow]
    text: "“Worried about {{ words.ordeal }}? Poor you.” Dr Morrow waves you to the armchairs. He is perched oddly high behind his desk, beside a brass message tube. A cabinet covers one wall, with a drawer for every student's best days to come."
    features:
      "tube, desk": "The tube is warm. On the desk are a carafe, a glass and an empty out-tray with a wren nesting in it."
    pressure:
      won buy-back-day: "Your armchair is getting deeper, and your feet have left the floor. Dr Morrow, trying to mend his scales, remarks that there is really no hurry at all."
      else: "{{ friend }} has sunk into an armchair up to the ears. “He says I could take a year out between now and lunch,” says a muffled voice. “I could learn the bassoon.”"
    close:
      settled: "“Do come back when you're desperate,” he says, a little hoarsely. The pigeon that was landing as you went in is still landing."
      else: "He regrets that he cannot get up to see you out. You were in there for ten minutes, and the milk in your bag has turned."
    twists:
      - id: consultation-fee
        move: big-bad-meddles
        when: [not settled, tagged you want-liked, tried haggle-terms or tried set-off-timer]
        why: "Dr Morrow charges for his time, in kind."
        text: "“There's just the consultation.” He picks something bright off your sleeve with tweezers. It was going to be next Thursday, when you would have run into {{ crush }} with nowhere to be."
        do: [regard crush -1: "you were somehow never around"]
    actions:
      open-own-drawer:
        label: "Find the drawer with your name on it"
        like: [look in the cabinet, see my future]
        tags: [want]
        success:
          monster friend: "Your eleven best days lie pinned like butterflies, all still to come. One is just a kitchen, years off, and somebody laughing so hard that they have to hold on to the fridge. It is {{ friend }}, still around."
          else: "Your eleven best days lie pinned like butterflies, all still to come. One is just a kitchen, years off, and somebody laughing so hard that they have to hold on to the fridge. It is {{ friend }}, gone grey."
        do: [edge: "a day in a kitchen, worth keeping"]
      watch-repayment:
        label: "Hide behind the gowns while the next client pays"
        like: [spy on him, hide and watch]
        roll: real-life
        tags: [sneak]
        success: "A rower hands over the day he would have met his dog. Dr Morrow thanks him, and waits for the door to close. You see what he does with it."
        do: [clue where-days-go]
        failure: "“Take as long as you like back there,” says Dr Morrow, not looking up."
        after:
          failure:
            - move: draw-attention
              when: [tried take-the-pen]
              why: "He knows you as the one who comes between him and a signature."
              text: "“This is the student who tells friends not to sign,” he explains to the client, parting the gowns. “It comes of never having been behind with anything.” The whole queue is told."
              do: [snag: "a name for being smug about deadlines"]
            - move: lose-time
              why: "When he says that, it happens."
              text: "You do. It is so restful among the gowns that when {{ friend }} parts them and finds you, a moth has brought up a family in your sleeve."
              do: [clock +1]
          cost:
            move: weird-mark
            why: "Some of the day got spilled."
            text: "A little of the rower's day has splashed on your shoe. You now miss a dog called Biscuit, badly, and look up whenever a gate clicks."
            do: [snag: "missing somebody else's dog"]
          benefit:
            move: gain-edge
            why: "The receipt fell on your side of the gowns."
            text: "The rower's receipt has drifted under the gowns. It gives the day, the park and the bench, so that a person could still turn up. You pocket it for him."
            do: [fact dog-receipt: "You know where and when the rower was going to meet his dog."]
      buy-back-day:
        label: "Offer him a day of your own to leave {{ friend }}'s drawer alone"
        like: [trade my day, pay for my friend]
        goal: protect
        roll: weird
        tags: [sacrifice, help]
        stake: "the loss of one of the best days of your life"
        success: "He weighs days on a pair of brass scales. They have never had a gift put on them, and they throw a spring. Dr Morrow strikes {{ friend }} off his books with a shaking hand. “You absolute idiot,” says {{ friend }}, thickly."
        do: [trust friend you, clock -1]
        failure: "He holds your day up to the light. “Lovely. But I expect to get it anyway.”"
        after:
          failure:
            move: big-bad-meddles
            why: "He has had a good look at it now."
            text: "He hands it back with a thumbprint on it, and writes a figure in his book. “Do take care of it for me.”"
            do: [fact want-put-by: "Dr Morrow has valued your best day, and has put it by."]
          cost:
            move: weird-mark
            why: "The spring had to go somewhere."
            text: "The spring goes through your diary. The rest of your week is all still there, but in a different order, and you seem to have had Thursday's breakfast."
            do: [snag: "a week in the wrong order"]
          benefit:
            move: gain-edge
            why: "The scales were his only pair."
            text: "Without the scales he has to guess what a day is worth, and he has always been too soft. You hear him let the next client off with a wet Sunday."
            do: [edge: "Dr Morrow's broken scales"]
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
          truth perfectionist: "He offers a month, a summer, your twenties over again. You ask idly what has become of the box where essays are handed in, and he knocks over the carafe."
          else: "He offers a month, a summer, your twenties over again. You say that you will shake on it if he stands up, and he gets just far enough for you to see what he is sitting on."
        do: [clue morrow-flinch]
        failure: "He agrees with everything you say, so warmly that you find you have been arguing his side."
        after:
          failure:
            - move: big-bad-meddles
              when: [tried hear-pitch]
              why: "You let him show you what you want, in the library."
              text: "He has only to lay his watch on the desk, with the lid that you looked into in the library. You raise his price for him, twice, and he makes a note."
              do: [fact want-put-by: "Dr Morrow knows what you want, and has put it by."]
            - move: owe-a-favour
              why: "You have talked yourself into a sample."
              text: "You end by insisting that he lend you one evening, as a matter of principle. He gives in. It is due back shortly, with interest."
              debt:
                title: "you owe Dr Morrow one evening"
                move: big-bad-meddles
                text: "Dr Morrow has collected his evening. It was the one on which you and {{ friend }} were going to sit on a roof. {{ friend }} feels it go, and knows whose account it was."
                do: [regard friend -1: "your debt to Dr Morrow cost you both an evening together"]
                avert:
                  label: "Post Dr Morrow's evening back to him, unused"
                  goal: escape
                  roll: weird
                  when: [not mood danger]
                  tags: [personal]
                  success: "You have been careful not to enjoy it. It goes into an envelope with the sunset still sealed, and the receipt that comes back is rather hurt."
                  failure: "You find that you have used ten minutes of it, looking at your phone."
            - move: strain-friendship
              why: "You were very persuasive."
              text: "Your speech on why everybody deserves more time is the best that you have ever made. {{ friend }} is completely won over, and has to be parted from a form."
              do: [regard friend -1: "you argued for Dr Morrow's loans, and then told {{ friend.them }} not to sign"]
          cost:
            move: big-bad-meddles
            why: "He was watching your face as well."
            text: "He was watching you too, and saw which offer made you blink. It was the summer. From now on there is a smell of sun cream wherever you try to work."
            do: [snag: "a summer on offer"]
          benefit:
            move: gain-ally
            why: "Nobody has haggled with him since the wool trade."
            text: "He has not had such a good haggle since the wool trade, and tells you so. You are given a biscuit from the tin that he keeps for professors."
            do: [regard morrow +1: "you haggled like a wool merchant"]
      set-off-timer:
        label: "Set an alarm ringing and call “Pens down!”"
        like: [startle him, set off an alarm]
        goal: learn
        target: morrow
        roll: weird
        tags: [tech, perform]
        settles: true
        success:
          truth perfectionist: "He goes up like a pheasant, and throws his gown over a box in the corner. It is the one where essays are handed in. “Ask for anything,” he says, “but not that.”"
          else: "He goes up like a pheasant. In the second before he comes down again, you see what he has been sitting on."
        do: [clue morrow-flinch, regard morrow -1: "you called “Pens down!” in his office"]
        failure: "Your phone snoozes itself, with a small contented sigh."
        after:
          failure:
            - move: big-bad-meddles
              when: [tried hand-in-jays]
              why: "He has padded the room since you ran for the essay box."
              text: "“After you ran for the essay box like that, I thought that we had better have no more hurrying.” He nods at your legs, and they settle down for nine more minutes."
              do: [snag: "legs on snooze"]
            - move: big-bad-meddles
              why: "The phone has had an extension."
              text: "It has been given nine more minutes, and then nine more. So has every alarm that you own. You will not be on time for anything for a while."
              do: [snag: "alarms that never go off"]
          cost:
            move: real-life-intrudes
            why: "There was an exam on the floor below."
            text: "On the floor below, ninety people who had an hour to go put down their pens. {{ boss }}, who was invigilating, comes up to see whose voice that was."
            do: [regard boss -1: "you ended an exam an hour early"]
          benefit:
            move: buy-time
            why: "The queue outside heard you."
            text: "The words have carried to the queue outside, where everybody was filling in forms. Forty pens go down, from habit, and forty people file out in silence."
            do: [clock -1]
  inside-the-minute:
    lead: "Follow {{ swot }} behind the shelf at 11.59"
    title: "Inside the minute"
    question: "What has {{ swot }} been doing all this time?"
    place: late_night
    people: [swot]
    mood: quiet
    text: "Behind the shelf is where the borrowed time is spent. It is still 11.59 on the night of the deadline, and has been for years. A dropped coffee hangs in the air, with washing pegged to it. {{ swot }} has built a hut out of drafts, with a garden of cress, and comes to the door holding a red pen like a bread knife."
    features:
      "hut, drafts": "The walls are the early work. The porch is mostly introductions."
      "coffee, washing": "It has fallen an inch since {{ swot }} moved in."
      "cress, garden": "Cress is growing in a row of dictionaries."
    pressure: "“Your nails are growing,” {{ friend }} remarks. “How long have we been here? I've started to have opinions about cress.”"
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
        label: "Tell {{ swot }} the news from your shared kitchen"
        like: [gossip, cheer them up]
        goal: mend
        target: swot
        roll: feels
        tags: [help]
        success: "It is only a few days' worth, mostly about some missing milk. {{ swot }} listens as if to news of a lost homeland, and asks to hear the part about the fire alarm again."
        do: [regard swot +2: "you brought {{ swot.them }} the news from your shared kitchen"]
        failure: "“Could you put that in writing?” says {{ swot }}. “I've rather lost the knack of voices.”"
        after:
          failure:
            - move: misunderstanding
              when: [tried revive-swot]
              why: "You brought {{ swot }} round in the library, and were seen to."
              text: "You mention the night when {{ swot.they }} fainted on your keyboard. “With people there?” Nobody had said. {{ swot }} goes and stands behind the hut for a while."
              do: [regard swot -1: "you told {{ swot.them }} that the whole library had seen {{ swot.them }} faint"]
            - move: lose-time
              why: "{{ swot }} has some notes on your draft."
              text: "You write it down. It comes back covered in red, and so does the second version. You have done five drafts of who took the milk before {{ friend }} confiscates the pen."
              do: [clock +1]
          cost:
            - move: owe-a-favour
              why: "{{ swot }} has to know how it ends."
              text: "“But who took it?” You do not know. {{ swot }} grips your wrist, and makes you swear to find out about the milk and send word."
              debt:
                title: "{{ swot }} is waiting to hear who took the milk"
                move: strain-friendship
                text: "A note reaches you, yellow with age. {{ swot }} has waited three winters for news of the milk, and now sees that it was foolish to take an interest in the outside world."
                do: [regard swot -2: "you never told {{ swot.them }} who took the milk, as you had sworn to"]
                avert:
                  label: "Find out who took the milk, and tell {{ swot }}"
                  goal: learn
                  roll: real-life
                  when: [not mood danger]
                  tags: [personal]
                  success: "You ask the kitchen's group chat, sternly. It was everybody, a little each. {{ swot }} writes back that it is the perfect ending."
                  failure: "You ask the kitchen's group chat. Two people leave it, and one asks who took their pan."
            - move: misunderstanding
              why: "You had to mention the shelf."
              text: "You let slip that {{ swot }}'s shelf in the fridge has been shared out. “After four days,” says {{ swot }}. “Who had the cheese?” You had the cheese."
              do: [regard swot -1: "you ate {{ swot.their }} cheese out of the shared fridge"]
          benefit:
            move: gain-ally
            why: "{{ swot }} had forgotten that there was a kitchen."
            text: "“Is my mug still there?” You say that it is, and that nobody has dared to use it. {{ swot }} puts the cap on the red pen, for nearly a minute."
            do: [fact mug-kept: "{{ swot }} knows that there is a mug waiting in the kitchen."]
      borrow-quiet:
        label: "Use the quiet to revise for {{ words.ordeal }}"
        like: [study, do my own work]
        goal: get
        roll: real-life
        tags: [want-chosen, study]
        success: "Nobody pings, knocks or borrows anything. You understand the whole of week six. It is the best afternoon's work of your life, and shows you exactly how a person ends up with a hut."
        do: [edge: "a perfect grasp of week six"]
        failure: "With all the time in the world, you make a beautiful revision timetable."
        after:
          failure:
            move: want-obstacle
            why: "The timetable could be a little better."
            text: "It would be better in colour, so you do it again. {{ swot }} looks over your shoulder, nods, and shows you a nice level spot for a hut."
            do: [snag: "a timetable that is nearly perfect"]
          cost:
            move: strain-friendship
            why: "{{ friend }} had nothing to revise."
            text: "It flew by for you. {{ friend }}, who had nothing to read, has counted every full stop on the outside of the hut, and is not speaking to you."
            do: [regard friend -1: "you revised all afternoon and never looked up"]
          benefit:
            move: gain-ally
            why: "{{ swot }} has never seen anybody stop."
            text: "You shut the book, because you have finished. {{ swot }} asks to see that again. You open it and shut it several times, slowly."
            do: [regard swot +1: "you showed {{ swot.them }} that a person can stop working"]
          complication:
            move: big-bad-meddles
            why: "That afternoon was on somebody's meter."
            text: "A slip of paper flutters down from the top of the shelf. Dr Morrow is so glad that you have been using the facilities, and has opened a file."
            do: [fact want-put-by: "Dr Morrow has opened a file on what you want."]
      read-the-walls:
        label: "Read the hut, from the foundations up"
        like: [read the drafts, search the hut]
        roll: real-life
        tags: [study]
        settles: true
        success: "You start lying on your side and finish on the roof. The page that explains things has been holding up the chimney."
        do: [clue first-draft]
        failure: "You pull out a load-bearing bibliography, and the porch comes down."
        fail: [regard swot -1: "you demolished the porch of {{ swot.their }} paper hut"]
        after:
          failure:
            move: lose-time
            why: "It has to go back in the right order."
            text: "It cannot just be piled up again: it was alphabetical. {{ swot }} stands over you until every page is back, and by then you need a haircut."
            do: [clock +1]
          cost:
            move: weird-mark
            why: "Nobody can read nine hundred drafts and not catch it."
            text: "Nine hundred drafts have had an effect. You start to tell {{ friend }} what you have found, and stop, and try it with a different opening. Moreover, you cannot stop saying “moreover”."
            do: [snag: "an urge to redraft every sentence"]
          benefit:
            move: gain-ally
            why: "You are the first reader that it has had."
            text: "“You read it,” says {{ swot }}, from the foot of the wall. “All of it. You laughed at the bit by the drainpipe.” It had not occurred to {{ swot.them }} that it might be read."
            do: [regard swot +1: "you read all nine hundred drafts of {{ swot.their }} essay"]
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
        do: [clue first-draft, regard swot +1: "you asked why the essay had to be perfect"]
        failure: "“Quite,” says {{ swot }}, going white. “Who said quite? Have they seen it?”"
        after:
          failure:
            - move: threat-advances
              when: [tried hand-in-jays]
              why: "{{ swot }} heard what you were willing to hand in."
              text: "“You tried to hand in four pages of the letter j. I heard. If that's what quite good leads to—” {{ swot }} pulls a form from the thatch, and signs for another year."
              do: [clock +1]
            - move: threat-advances
              why: "{{ swot }} will have to start again."
              text: "It will all have to be done again. {{ swot }} pulls a fresh form from the thatch and signs for another year, and far off you hear the college clock groan."
              do: [clock +1]
          cost:
            move: want-obstacle
            why: "{{ swot }} asks it back."
            text: "“And you? What if you're only quite good?” You have never been asked. Your answer goes on for longer than you meant, and is still with you afterwards."
            do: [snag: "the thought of being only quite good"]
          benefit:
            move: gain-ally
            why: "{{ friend }} has been quite good for years."
            text: "“I got a fifty-four once,” says {{ friend }}. “Then I had a bath.” {{ swot }} asks what it was like, and writes down “bath”."
            do: [fact told-of-bath: "{{ swot }} has heard that there is life after a fifty-four."]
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
    pressure:
      monster friend: "A spring lets go, and fifty loose years go through the room. For a moment {{ friend }} is standing in the dust of all of them. “Oh,” {{ friend.they }} say{{ friend.s }}, sneezing. “So that's what's coming.”"
      else: "A spring lets go, and fifty loose years go through the room. For a moment {{ friend }} is seventy. “Oh, my knees,” {{ friend.they }} say{{ friend.s }}, young again. “So that's what's coming.”"
    close:
      settled: "The wheel settles, groaning, on the next wad. “She'll strike if she's given a reason,” says {{ porter }}, and pats the bell, whose name is Punctual Margaret."
      else: "{{ porter }} orders you down the stairs. One last rivet sees you off."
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
        success: "It comes down with a clank, and the rivets slacken off. {{ porter }} looks you over and unwraps an hour from a handkerchief, like a boiled sweet. “From when the clocks went back. I was saving it.”"
        do: [gain spare_hour, regard porter +2: "you helped to wind the college clock"]
        failure: "The handle goes up instead, with the pair of you on it."
        after:
          failure:
            move: endanger-someone
            why: "What goes up hits the beam."
            text: "It stops at the roof beam, with {{ porter }} in between. One of the three watches that the porter wears does not survive. It was the one that was right."
            do: [regard porter -1: "you broke {{ porter.their }} best watch"]
          cost:
            move: weird-mark
            why: "The handle is geared to the whole term."
            text: "You have wound a whole week by hand, and your arms have lived through it. They hang by your sides, wanting their weekend."
            do: [snag: "arms a week more tired than you are"]
          benefit:
            move: buy-time
            why: "The clock has had its first good wind of the term."
            text: "The great wheel takes a whole tooth, and shreds a wad of forms. Down in the quad, a dozen people who had been given a fortnight are suddenly running."
            do: [clock -1]
      read-log:
        label: "Search the porters' log for when the trouble began"
        like: [read the log, ask the porter]
        success: "You read it under the table, for shelter. The porters have put a small cross against every day that the clock lost, and you turn back until the crosses stop."
        do: [clue porter-log]
      oil-hammer:
        label: "Free the bell hammer, so that it can strike"
        like: [fix the bell, oil the hammer]
        goal: mend
        roll: real-life
        tags: [craft]
        success: "It has been tied back with a college scarf and padded with tissues. You clear it, and lead the rope down the stairwell to where a person could reach it in a hurry."
        do: [fact hammer-free: "The bell can now be rung from the stairwell."]
        failure: "It has been tied back with a long college scarf. You get half of it off, and round your own neck, out of the way. Then the hammer jerks up."
        after:
          failure:
            move: endanger-someone
            why: "The scarf is holding you up."
            text: "You hang there on tiptoe until {{ porter }} leaves the handle to cut you down. The handle, left alone, spins back through a whole day's winding."
            do: [clock +1]
          cost:
            move: weird-mark
            why: "You were inside the bell when it hummed."
            text: "The hammer just touches the bell while your head is inside it. It is only a hum, but it stays with you, and everything that anybody says now sounds like a quarter past."
            do: [snag: "a head full of bell"]
          benefit:
            move: gain-ally
            why: "{{ porter }} is fond of that bell."
            text: "“Punctual Margaret, her name is,” calls {{ porter }}, and has to clear {{ porter.their }} throat. “Gagged, all term, and you're the first that's thought of her.”"
            do: [regard porter +1: "you freed the hammer of the college bell"]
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
        failure: "The wheel takes your sleeve, winds it back a few years, and returns it as raw wool."
        after:
          failure:
            - move: big-bad-meddles
              when: [holding loan_terms]
              why: "The form that you took in the library wants to join the others."
              text: "The form in your sock wants to join the others, and drags you into the wheels, foot first. {{ porter }} saves the foot. The shoe is wound back too, into a small calf."
              do: [snag: "one shoe"]
            - move: endanger-someone
              why: "{{ porter }} went in after you."
              text: "{{ porter }} drags you clear, and gets a thumb in the works doing it. It comes out as a baby's, pink and perfect, and no use at all for winding."
              do: [regard porter -1: "you had to be dragged out of the clock"]
          cost:
            move: draw-attention
            why: "He can feel it when the paper is touched."
            text: "Far below, an office window opens. Dr Morrow leans out and looks up at the clock face, holding his side as if he had a stitch."
            do: [regard morrow -1: "you meddled with his papers in the college clock"]
          benefit:
            move: gain-ally
            why: "{{ porter }} had been working up to it for weeks."
            text: "{{ porter }} had one sleeve rolled already, and rolls it slowly down. Your name goes into the porters' log, the first student's since 1604 that is not about a goat."
            do: [regard porter +1: "you put your arm into the clock so that {{ porter.they }} need not", flag in-the-log]
      time-the-swing:
        label: "Ride the pendulum and look in from underneath"
        like: [climb the pendulum, look at the jam]
        roll: real-life
        tags: [athletics]
        settles: true
        success: "You get half a second's view at the top of each swing. It takes eleven swings to read the paper at the bottom of the jam, and {{ friend }} holds up marks for the dismount."
        do: [clue deepest-wad]
        failure: "You see floor, bell, floor, bell, and then your lunch."
        after:
          failure:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "Your pockets were upside down too."
              text: "The next swing empties your bag. You watch {{ keepsake }} drop through the hole in the floor, and hear it meet most of the stairs."
              do: [lose keepsake]
            - move: draw-attention
              why: "{{ porter }} was underneath."
              text: "{{ porter }} was underneath, and makes a short entry in the log, and then a longer one."
              do: [regard porter -1: "you were sick on {{ porter.them }} from a swinging pendulum"]
          cost:
            move: weird-mark
            why: "Eleven swings is enough to set a person going."
            text: "You have got off, but you have not stopped. You sway from side to side, exactly once a second, and people who talk to you begin to feel sleepy."
            do: [snag: "a steady tick-tock sway"]
          benefit:
            move: buy-time
            why: "Your weight has slowed the pendulum."
            text: "You have stretched the pendulum by an inch, and the strain goes out of the spring. {{ porter }} listens, and reckons that it will hold a day longer than it would have."
            do: [clock -1]
  borrowers-ball:
    lead: "Go to the party that has been going on since 11.59"
    title: "The longest night out"
    question: "Can you get any sense out of {{ mentor }}?"
    place: party
    people: [mentor, rival]
    text: "Somebody has spent an extension on a party at {{ party }}. It is in its fifth month, and has developed customs. {{ rival }} is king, and passes round a hat, collecting days to pay Dr Morrow. {{ mentor }}, {{ mentor.role }}, came to quote the university statutes on noise, and is now sitting on them, wearing a lampshade."
    features:
      "statutes, lampshade": "The statutes have been used as a tray. The lampshade seems to be a badge of office."
      "dancers, crown": "Nobody has enjoyed it since the second month, but nobody wants to be first to go."
    pressure:
      won last-song: "{{ rival }} is going along the queue for coats with the hat, proposing just one more month. A few people have stopped buttoning. “Quickly,” says {{ friend }}. “They're dimming the lights again.”"
      else: "{{ rival }} proposes another month, and the hat goes round again. People are dropping in their graduations without looking. “This song was on when we came in,” says {{ friend }}. “It's the same verse.”"
    close:
      settled: "Outside it is the same night, and smells wonderfully of bins. {{ mentor }} keeps the lampshade."
      won last-song: "You are swept out with the crowd and the coats. {{ mentor }} is carried past you, still in the lampshade, still on the statutes."
      else: "The conga takes you out through the fire door and goes back in without you."
    twists:
      - id: put-in-the-hat
        move: threat-advances
        when: [not settled, not won last-song]
        why: "The hat is going round, and everybody is watching."
        text: "The hat comes back full. Dr Morrow steps out of the cloakroom to collect it, and tells everyone how much they deserve a break."
        do: [clock +1]
    actions:
      ask-what-paid:
        label: "Ask {{ rival }} what the crown cost"
        like: [talk to my rival, ask the king]
        target: rival
        success: "“One day out of my forties. A hospital, and somebody very small being handed to me.” {{ rival }} straightens the crown. “It didn't look like much. I keep thinking about its socks.”"
        do: [regard rival +1: "you heard what being king of the party had cost, and did not laugh"]
      last-song:
        label: "Seize the speakers and play a last song"
        like: [end the party, change the music]
        goal: sway
        roll: feels
        tags: [perform, tech]
        success: "You put on something slow and turn up the lights. Two hundred people see each other's beards. They begin looking for their coats, and several ask, weeping, how they can ever repay you."
        do: [fact party-over: "Two hundred party-goers owe you a favour.", clock -1]
        failure: "They take it for the start of the slow-dance season, and somebody goes to fetch the ceremonial mop."
        after:
          failure:
            move: lose-time
            why: "Whoever starts the slow season leads it."
            text: "By custom, whoever starts the season must dance with the mop until it is over. It lasts nine days. {{ friend }} brings you sandwiches."
            do: [clock +1]
          cost:
            move: misunderstanding
            why: "A king needs a party."
            text: "{{ rival }} stands on the throne of crates, in the bright light, watching the kingdom look for its shoes. “I was good at this,” {{ rival.they }} say{{ rival.s }}. “It's the only thing I didn't revise for.”"
            do: [regard rival -1: "you ended the party of which {{ rival.they }} had been king"]
          benefit:
            move: gain-edge
            why: "There is five months of lost property."
            text: "One of them presses on you the key to the cloakroom, and everything unclaimed. There is a complete academic gown in your size, in which nobody would question you."
            do: [edge: "a professor's gown"]
      find-crush:
        label: "Go and find {{ crush }} in the crowd"
        like: [look for my crush, dance]
        goal: sway
        roll: feels
        when: [tagged you want-liked]
        tags: [want-liked, romance]
        success: "{{ crush }} is on the stairs, with a coat on, and has not signed anything. “I thought I'd keep my days,” {{ crush.they }} say{{ crush.s }}. “In case some of them have you in.”"
        do: [regard crush +1: "you searched a whole party to find {{ crush.them }}"]
        failure: "You are told that {{ crush }} waited by the door for you until about the third week."
        after:
          failure:
            move: want-obstacle
            why: "Three weeks is a long time to hold two drinks."
            text: "Both drinks are still on the windowsill, with a note under one. It began as a friendly note, and has been added to on several different days."
            do: [regard crush -1: "you were three weeks late for the party"]
          cost:
            move: strain-friendship
            why: "You left {{ friend }} holding your coat."
            text: "You said that you would be one minute, and in here that is a serious matter. When you come down, {{ friend }} has been married and divorced under the customs of the party."
            do: [regard friend -1: "you left {{ friend.them }} holding your coat at a party for weeks"]
          benefit:
            move: want-closer
            why: "{{ crush }} has one picked out."
            text: "“Sunday week, for instance,” says {{ crush }}. “I've got nothing in that one yet.” It is written on your wrist, in eyeliner, so that nobody can borrow it."
            do: [fact sunday-week: "{{ crush }} is keeping Sunday week for you."]
          complication:
            move: want-obstacle
            why: "Nothing happens at this party without the king."
            text: "You were seen. {{ rival }} has it proclaimed, with a saucepan, and the whole party begins composing a ballad about the two of you. It has a chorus."
            do: [snag: "a ballad about you and {{ crush }}"]
      sober-mentor:
        label: "Bring {{ mentor }} round with a badly wrong fact"
        like: [wake my tutor, ask about the statutes]
        goal: sway
        target: mentor
        roll: feels
        tags: [study]
        settles: true
        success: "You remark that the statutes are silent on extensions. The lampshade turns slowly towards you. “Silent?” says {{ mentor }}, and has the page in nine seconds."
        do: [clue old-statute, regard mentor +1: "you came to the rescue at the endless party"]
        failure: "You remark that Dickens wrote Hamlet. “Who's to say?” says {{ mentor }}, happily."
        after:
          failure:
            - move: real-life-intrudes
              when: [won hand-in-jays]
              why: "{{ mentor }} has read your four pages of j's."
              text: "“Your four pages of j's set me free,” {{ mentor }} adds, taking your essay out of the lampshade. It is read to the party, which adopts it as a chant."
              do: [snag: "a crowd that chants “j” at you"]
            - move: endanger-someone
              why: "{{ mentor }} has stopped caring what is true."
              text: "You try a wrong date, and then “less” for “fewer”. {{ mentor }} only beams, and drops a whole sabbatical into the hat as it goes by."
              do: [clock +1]
          cost:
            move: real-life-intrudes
            why: "{{ mentor }} is now awake, and remembers who said it."
            text: "Now fully awake, {{ mentor }} is appalled that any student could have thought so. You are set two thousand words on the statutes, and the importance of checking."
            do: [snag: "two thousand words on the statutes"]
          benefit:
            move: gain-edge
            why: "{{ mentor }} has five months of correcting to catch up on."
            text: "{{ mentor }} goes on to correct the rest of the page, and then writes across a beer mat that you are acting for the Faculty in this matter, and signs it."
            do: [edge: "the Faculty's authority, on a beer mat"]
      swap-seat:
        label: "Slide the statutes out from under {{ mentor }}"
        like: [steal the book, read the statutes]
        goal: get
        roll: real-life
        tags: [sneak]
        settles: true
        success: "You feed in pizza boxes from one side as the book comes out of the other. It falls open at a page that somebody has tried to glue shut with tissue."
        do: [clue old-statute]
        failure: "It turns out that touching the statutes is how one volunteers to be carried round the room."
        after:
          failure:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "The one who is carried must make an offering."
              text: "You go round eleven times, and the bearers take an offering on each lap. The last is {{ keepsake }}, which is laid before {{ rival }}."
              do: [lose keepsake]
            - move: draw-attention
              why: "The one who is carried is painted first."
              text: "You go round eleven times, and are anointed with something blue from the punch bowl. It is a great honour, and will not wash off."
              do: [snag: "a ceremonial blue face"]
          cost:
            move: misunderstanding
            why: "The pizza boxes were not all empty."
            text: "The top box was not empty. {{ mentor }} settles slowly into a five-month-old Hawaiian, and lifts the lampshade just far enough to see who is holding the book."
            do: [regard mentor -1: "you sat {{ mentor.them }} in a five-month-old pizza"]
          benefit:
            move: gain-edge
            why: "The statutes are full of things that nobody has repealed."
            text: "The facing page says that any scholar wearing a sword may demand an immediate hearing, and a pint. A cocktail stick has been held to count. You take one."
            do: [edge: "the right to an immediate hearing"]
  twelfth-stroke:
    kind: finale
    title: "The twelfth stroke"
    question: "What will you offer Dr Morrow?"
    place: circumstances
    people: [morrow, swot]
    mood: danger
    text: "Dr Morrow has one last form on his desk: an extension for the whole university, for ever. {{ swot }} has been fetched as witness, clutching an essay. The box for handing it in is under a pot plant. “I'll just sign,” he says, “unless you have a better offer?”"
    stages:
      - text: "Offers can only be heard while midnight is striking, he adds, and he does not hear it striking. He unscrews his pen."
        actions:
          pull-rope:
            label: "Reach out to the stairwell and haul on the bell rope"
            when: [knows hammer-free]
            goal: reach
            roll: real-life
            prepared: {knows hammer-free: "you freed the hammer"}
            success: "The great bell clears her throat. One, she says, and the tissues jump out of their box. Two."
            failure: "The rope comes down on your head, all of it. One stroke sounds, and the rest follow limping."
            after:
              failure:
                move: endanger-someone
                why: "It was two hundred feet of rope."
                text: "By the time that {{ friend }} has found you in it, six strokes have gone. You face Dr Morrow with a lump coming up, and there appear to be two of him."
                do: [snag: "seeing two of Dr Morrow"]
              cost:
                move: endanger-someone
                why: "A bell rope goes up as well as down."
                text: "On three the rope goes back up, and you with it. You are returned to the office on six, with no skin on your palms."
                do: [snag: "rope-burned hands"]
              benefit:
                move: gain-ally
                why: "{{ porter }} has been waiting all term to hear that."
                text: "From the top of the tower comes a hoarse cheer, and the rope goes light. {{ porter }} has taken over, and is ringing as slowly as a bell can be rung."
                do: [regard porter +1: "you rang the bell for midnight"]
          quote-twelve:
            label: "Take the form out of your sock, and quote clause twelve"
            when: [holding loan_terms]
            goal: sway
            roll: real-life
            tags: [study]
            prepared: {holding loan_terms: "you kept the back of the form"}
            success: "The lender must hear any offer made “before the last stroke”, it says, whether or not the bell has begun. He reads it with an author's pain. Out of fairness, he starts the bell himself."
            failure: "It has been in your sock for some time. He disputes a word, and has half signed when the bell begins by itself."
            after:
              failure:
                move: big-bad-meddles
                why: "Half a signature is half in force."
                text: "Half a signature is half in force. The air thickens like custard, and everything that you do from here on takes two goes."
                do: [snag: "air as thick as custard"]
              cost:
                move: lose-gear
                why: "He will want that for the file."
                text: "He keeps the page, for the file, and you see him strike clause twelve out of the next edition. Nobody will ever be able to do this again."
                do: [lose loan_terms]
              benefit:
                move: gain-ally
                why: "Nobody has ever read his small print."
                text: "“You read it,” he says. “To the end? Did you notice the little joke in clause nine?” You did. He has to take one of his own tissues."
                do: [regard morrow +1: "you read the small print to the end"]
          be-the-bell:
            label: "Throw open the window and start shouting the strokes"
            goal: sway
            roll: feels
            tags: [perform]
            prepared: {knows party-over: "two hundred people owe you a favour"}
            success: "“Bong,” you cry, alone. “Bong,” says {{ swot }}, rustily. By the third, every window in the quad has joined in, and the real bell is shamed into it."
            failure: "Somebody tells you that people are trying to work. By the time the real bell starts, Dr Morrow has signed half his name."
            after:
              failure:
                - move: draw-attention
                  when: [tried take-the-pen or tried hand-in-jays]
                  why: "The library remembers you making a fuss on deadline night."
                  text: "“It's that one from the library, who wouldn't just sign,” calls somebody else, and windows bang shut all round the quad. Dr Morrow passes you a tissue with his free hand."
                  do: [snag: "a whole quad against you"]
                - move: draw-attention
                  why: "It was {{ boss }} who was trying to work."
                  text: "The somebody is {{ boss }}, who has now put on a pair of glasses, and is asking across the quad for your name and your year."
                  do: [regard boss -1: "you shouted bong across the quad at midnight"]
              cost:
                move: raise-stakes
                why: "You gave it everything."
                text: "You gave the first three everything that you had. When you turn back to the desk to make your case, you can only just be heard."
                do: [snag: "a voice worn to a croak"]
              benefit:
                move: gain-ally
                why: "{{ swot }} did not draft that."
                text: "It is the first thing that {{ swot }} has said all term without a draft. “Bong,” {{ swot.they }} say{{ swot.s }} again, out of time, and let{{ swot.s }} it stand."
                do: [regard swot +1: "you got the whole quad shouting bong"]
          push-the-hand:
            label: "Force the hand of his desk clock over the top"
            goal: reach
            roll: weird
            tags: [occult]
            success: "It is an inch long and weighs as much as the term. It goes over with a crack, and overhead the tower answers."
            failure: "It goes over, and springs back under your thumbnail. The tower starts to strike, but much too fast."
            after:
              failure:
                - move: big-bad-meddles
                  when: [tried hand-in-jays or tried take-the-pen]
                  why: "He has had the clock stiffened since you crossed him in the library."
                  text: "“I had a stronger spring put in,” says Dr Morrow, “when you wouldn't sign in the library.” Your thumb now does everything a week late."
                  do: [snag: "a thumb that is a week late"]
                - move: lose-time
                  why: "The clock is making up for lost time."
                  text: "Two, three, four, five and six go by like a stick along railings. Everything that you had meant to say will have to be said in half the time."
                  do: [clock +1]
              cost:
                move: weird-mark
                why: "All that lateness had to go somewhere."
                text: "A whole term of missed midnights goes up your arm, and you are owed the sleep for every one. You have to hold an eyelid open to see the desk."
                do: [snag: "a term's worth of missed sleep"]
              benefit:
                move: gain-edge
                why: "He has not heard a clock tick in years."
                text: "The desk clock begins to tick. Dr Morrow has not been hurried in living memory, and it makes his hand shake so that he blots the form."
                do: [edge: "a ticking clock on Dr Morrow's desk"]
      - text:
          knows want-put-by: "On the eighth stroke he opens your drawer in his cabinet of days. “The day you get what you want. I put it by specially,” he says. “You could have it tomorrow, and again the day after. Only let me sign.”"
          else: "On the eighth stroke he opens your drawer in the cabinet where he keeps everybody's best days. “The day you get what you want,” he says. “You could have it tomorrow, and again the day after. Only let me sign.”"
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
            after:
              failure:
                move: strain-friendship
                why: "It was the last quiet hour that you had."
                text: "“That might have been the last hour there is,” says {{ friend }}, “and you spent it counting my minutes.” The drawer is still open, and looks better than ever."
                do: [regard friend -1: "you wasted your last quiet hour together on a squabble"]
              cost:
                move: strain-friendship
                why: "An hour is long enough to say one thing too many."
                text: "In the fiftieth minute you admitted that you would have taken the drawer, if you had been alone. {{ friend }} was nice about it, and now stands between you and the desk."
                do: [regard friend -1: "you admitted that you would have taken Dr Morrow's bribe"]
              benefit:
                move: gain-edge
                why: "You had time to plan the last stroke."
                text: "You also found ten minutes to rehearse, with {{ friend }} doing Dr Morrow. The real one now draws breath in just the same place."
                do: [edge: "an offer rehearsed on the stairs"]
          shut-drawer:
            label: "Have a good look, then say you will wait for it"
            goal: protect
            roll: feels
            tags: [want]
            success: "It is a very good day. You slide it shut with one finger. Dr Morrow has been refused before, but never by someone who had looked."
            failure: "You go on looking a stroke too long, and have to be pulled back by the belt."
            after:
              failure:
                - move: want-obstacle
                  when: [tried hear-pitch]
                  why: "He showed only a sample in his watch."
                  text: "It is the day from the lid of his watch, but life-size, and with the good part. You cannot stop seeing it."
                  do: [snag: "a perfect day, playing behind your eyes"]
                - move: want-obstacle
                  why: "You have seen how good it is."
                  text: "You had got one arm in. It comes out warm, and smelling of that day, and you keep lifting it to your face when you should be thinking."
                  do: [snag: "a sleeve that smells of the perfect day"]
              cost:
                move: want-obstacle
                why: "It will not be a surprise now."
                text: "“You'll know it when it comes, of course,” he says. “You'll know what everybody is going to say.” That is true, and he has not even charged for it."
                do: [fact day-seen: "You have seen the day when you get what you want, and it will not be a surprise."]
              benefit:
                move: gain-ally
                why: "{{ swot }} was watching."
                text: "{{ swot }} looks at the shut drawer, and then at you. “You can just leave a thing,” {{ swot.they }} say{{ swot.s }}, “when it could be better?”"
                do: [regard swot +1: "you turned down a perfect day from Dr Morrow"]
              complication:
                move: expose-secret
                why: "Everybody could see into the drawer."
                text: "{{ friend }} and {{ swot }} had a clear view of your perfect day, including the part where you cry and make a speech. Both are now studying the ceiling."
                do: [snag: "friends who have seen your perfect day"]
          tip-cabinet:
            label: "Wrench out the top drawer of the cabinet"
            goal: get
            roll: real-life
            tags: [fight]
            success: "A hundred happy days get out. The room is full of brass bands and new babies and dogs running up beaches, all making for the window and their owners."
            do: [clock -1]
            failure: "It has a child lock. He has had students before."
            after:
              failure:
                move: endanger-someone
                why: "The drawer held, and the cabinet did not."
                text: "The drawer holds, but the whole cabinet leans out from the wall. {{ friend }} gets a back under it just in time, and has to heave it upright alone."
                do: [regard friend -1: "you pulled a cabinet over and left {{ friend.them }} to hold it up"]
              cost:
                move: weird-mark
                why: "One of the days went through you on its way out."
                text: "Somebody's wedding goes straight through you on its way out. You are left full of champagne, in floods of tears, and very fond of a man called Graham."
                do: [snag: "the effects of somebody else's wedding"]
              benefit:
                - move: gain-ally
                  when: [won take-the-pen]
                  why: "You kept your friends from signing, so he has no hold there."
                  text: "Dr Morrow calls on all his borrowers to shut the window. But thanks to your stand in the library, none of your friends ever signed, and {{ friend }} opens it wider."
                  do: [regard friend +1: "you kept {{ friend.them }} out of debt to Dr Morrow"]
                - move: gain-ally
                  why: "One of those was {{ swot }}'s."
                  text: "One small day circles the lamp and drops into {{ swot }}'s cardigan. It is only a picnic. {{ swot }} lets go of the essay with one hand, to hold it."
                  do: [regard swot +1: "you won back one of {{ swot.their }} happy days from Dr Morrow"]
      - text: "Eleven. The bell's hammer goes back, and hangs. “Your offer,” says Dr Morrow, shifting on a pile of manuscript. “Something overdue has to be finished tonight, or nothing ever will be.”"
        actions:
          pass-him:
            label: "Ask if Dr Morrow has overdue work of his own, and offer to mark it"
            goal: mend
            target: morrow
            roll: feels
            tags: [study]
            prepared: {"truth overdue, knows first-account or knows what-is-due": "you know whose work is really overdue"}
            success:
              truth overdue: "He climbs down off his thesis, which he has been sitting on since 1349. It is about whether angels can be late. You ask one question, and he answers for the whole length of the stroke, shining. “Pass,” you say. “With minor corrections,” says {{ swot }}, who cannot help it."
              else: "“How thoughtful,” he says, and is really moved. “But I gave up my thesis in 1351. It makes a good cushion.” Behind him {{ swot }} is quietly changing a word."
            failure:
              truth overdue: "“I do have a thesis,” he says, settling more firmly on it, “and it is not ready.” The room gets several centuries colder."
              else: "“I gave up my thesis in 1351, and we do not speak of it,” he says. The room gets several centuries colder."
            after:
              failure:
                move: weird-mark
                why: "You have asked to see what nobody may see."
                text: "Frost runs across the desk and up your sleeve. Ever afterwards, when somebody asks how your work is going, you will see your own breath."
                do: [fact thesis-frost: "Your breath smokes whenever you are asked how your work is going."]
              cost:
                move: owe-a-favour
                why: "Whoever offers to examine goes on the list."
                text: "Somewhere in the Registry a quill adds your name to the list of examiners. There is no way off it. You will be sent other people's theses until you die."
                do: [fact made-examiner: "You are on the university's list of examiners, for life."]
              benefit:
                move: gain-ally
                why: "Nobody had ever asked about his work."
                text: "“In all this time,” he says, “you are the first to ask what it was about.” He writes your name on a slip of vellum, for the acknowledgements."
                do: [regard morrow +2: "you asked about his thesis"]
          post-essay:
            label: "Offer him {{ swot }}'s essay, just as it is"
            goal: sway
            target: swot
            roll: feels
            tags: [help]
            prepared: {"truth perfectionist, knows first-account or knows what-is-due": "you know whose loan came first"}
            success:
              truth perfectionist: "You move the pot plant. You tell {{ swot }} that you will still want to sit together if it gets a fifty. One finger at a time, the essay is let go of, and you all hear it land."
              else: "{{ swot }} posts it with a shrug. It lands on another copy. “Received with thanks,” says Dr Morrow, from his high seat. “But that is not the work that we are waiting for.”"
            failure:
              truth perfectionist: "“There's a semicolon,” says {{ swot }}, backing away. “On page six. I just need a minute.”"
              else: "“I've handed it in once, and it did no good,” says {{ swot }}, backing away. “This copy's mine.”"
            after:
              failure:
                move: strain-friendship
                why: "You offered something that was not yours."
                text: "You have hold of one corner, and it tears. {{ swot }} looks at the piece in your hand as if it were an ear."
                do: [regard swot -1: "you tore the corner off the essay"]
              cost:
                move: real-life-intrudes
                why: "Nobody had checked the front page."
                text: "As it goes in, you see the front page. {{ swot }} has spent all those years on the essay, and has spelled “Introduction” wrong. You will have to carry that alone."
                do: [fact saw-typo: "You saw a spelling mistake on the front of {{ swot }}'s essay."]
              benefit:
                move: gain-ally
                why: "{{ swot }} has two free hands."
                text: "{{ swot }} stands looking at two empty hands, with no idea what they are for. {{ friend }} puts half a packet of crisps in one, and you take the other."
                do: [regard swot +2: "you were there when the essay went in"]
          pay-the-lot:
            label: "Offer to pay everybody's debt with your own best days"
            goal: protect
            roll: weird
            tags: [sacrifice]
            stake: "ten years off the far end of your life"
            success: "You put your hand flat on the form. Then {{ friend }}'s comes down on top of it, and {{ swot }}'s. He has no column for people paying for each other, and the sum runs off the edge of the desk."
            do: [tag you offered-self]
            failure: "“You haven't enough,” he says gently. “Nobody has. That's rather the point of me.”"
            after:
              failure:
                move: weird-mark
                why: "He has counted, to be fair to you."
                text: "To be fair to you, he counts them, aloud, and gets to the end. You now know roughly how many good days you have coming. It is not a bad number."
                do: [fact days-counted: "You know how many good days you have left."]
              cost:
                move: weird-mark
                why: "Your hand was at the bottom of the pile."
                text: "Your hand was at the bottom, and the small print has come off on it. It will never wash out. Palm readers will always advise you to see a solicitor."
                do: [fact printed-palm: "Dr Morrow's small print is on your palm for good."]
              benefit:
                move: gain-ally
                why: "{{ friend }} did not ask how much."
                text: "{{ friend }} did not ask how much it would be. “I wasn't doing anything with my eighties,” {{ friend.they }} say{{ friend.s }}, and the hand stays where it is."
                do: [regard friend +2: "you offered your own days for everybody's"]
    close:
      truth overdue, lost pass-him, wins 2, knows first-account or knows what-is-due:
        "But you have had the better of him twice tonight, and he wavers. “Which part,” he says, “would you have asked about?” You pick a page. He answers for the whole length of the stroke, and you pass him."
      truth perfectionist, lost post-essay, wins 2, knows first-account or knows what-is-due:
        "But you have had the better of Dr Morrow twice tonight, and it has bought that minute. {{ swot }} finds the semicolon, looks at what it has cost everybody, and leaves it in. You all hear the essay land."
      else: "Up in the tower, the hammer starts to fall for the twelfth time."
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
    text: "You make the old joke, the one from the day you met. {{ friend }} waits politely for the rest of it. Dr Morrow has taken that day, towards your year's debts."
    do: [regard friend -1: "you made a private joke that only you understood"]
endings:
  - id: handed-in-at-last
    title: "Quite Good"
    grade: good
    when: [truth perfectionist, tried post-essay, won post-essay or wins 2, won post-essay or knows first-account or knows what-is-due]
    text: "Twelve. All over campus people sit up, as weddings and birthdays drop back into their futures like coins into a jar. It is Wednesday. Nobody is ready for it. You and {{ friend }} take {{ swot }} for chips, and they are not the best chips in the world, and all of them get eaten."
    do: [flag midnight-came, flag essay-in]
    loose_end: "One happy day was never claimed, and is still flying round the library."
  - id: doctor-at-last
    title: "Minor Corrections"
    grade: good
    when: [truth overdue, tried pass-him, won pass-him or wins 2, won pass-him or knows first-account or knows what-is-due]
    text: "Twelve. “Is that all?” says Dr Morrow. “I was so sure they would hate it.” He unpins every day in the cabinet and lets them out of the window by handfuls. Then he asks what one does next, and you have to tell him that nobody knows. You walk him as far as the gate, in the first real dawn of term."
    do: [flag midnight-came, flag morrow-passed]
    loose_end: "Dr Morrow is thinking about a postdoc."
  - id: joint-account
    title: "Jointly and Severally"
    grade: good
    when: [won pay-the-lot, wins 3, knows first-account or knows what-is-due]
    text:
      not tagged you offered-self: "Twelve. While he is still doing the sum, you tell him whose work is holding up midnight. Paid in full, he has to close the books. Everybody has their best days back, and knows whose days paid for them. Each February you all meet on the stairs, to say so."
      else: "Twelve. While he is still doing the sum, you tell him whose work is holding up midnight. Paid in full, he has to close the books. Spread among everybody who comes up the stairs to put a hand on the pile, the loss is one wet Monday each. You all take it together, in February, and it is rather fun."
    do: [flag midnight-came]
    loose_end: "Whoever Dr Morrow borrowed the days from has not been paid."
  - id: rescheduled
    title: "Easy Instalments"
    grade: mixed
    when: [wins 2+ or won pay-the-lot]
    text: "Twelve. Your offer has not closed the account, but it has kept Dr Morrow from signing in time. The big form is void, and the clocks go on. What was spent is spent. Half your year will be short of a wonderful day. {{ friend }} suggests making up the numbers out of ordinary ones, starting with tomorrow."
    do: [flag midnight-came, flag loan-stands]
    loose_end: "The first extension is still running, and gathering interest."
  - id: ongoing
    sweeps: true
    title: "Ongoing"
    grade: bad
    text: "The hammer lands on a wad of tissues, without a sound, and midnight never comes. Dr Morrow blots his signature. You and {{ friend }} are the last out through the gate as it closes, into a morning that the university will not be having. From the bus you can see the library, every window lit, and in each one somebody who has very nearly finished."
    loose_end: "It is still 11.59 on campus, and the minute is spreading down the hill."
