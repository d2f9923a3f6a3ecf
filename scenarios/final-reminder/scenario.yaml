title: Final Reminder
system: die-for-you
pitch: "Sixty years ago your town did not pay the piper. He is back, he is in the car park, and he has your class list."
minutes: 25
settings: [high-school]
tags: [mind-control]
sides: 1
words: {town: Hamling, institution: Hamling High}
truths:
  credit:
    text: "Mayor Guilder did, without meaning to, by putting up a statue that gave her father the credit for the rats. Mr Bunting never cared about the money. He did the best work of his life in Hamling, and nobody clapped."
    cast: {culprit: mayor}
  kerb:
    text: "Mrs Lamb did. She wanted the hill opened once more before she retired, and did not know that it takes a procession. Class Four had been just inside the door all along, waiting for a grown-up to see them across the road."
    cast: {culprit: lamb}
  ticket:
    text: "Juno did. She could not leave Pip and her father by choice, so she arranged to be taken, and Mr Bunting only does groups. She could cancel as soon as she believed that she was allowed to go by bus."
    cast: {culprit: juno}
menace:
  name: "the tune"
  question: "Who brought the piper back, and what would settle his bill?"
  stakes: "On Saturday, at the Founders' Day parade, your whole year follows him into Copple Hill, and the door shuts."
  nature: "Mr Bunting is a freelance: vain, wounded and scrupulous about paperwork. In his tune everyone hears the place where they already have what they want. He cannot move anyone who wants nothing, or refuse a request."
  steps:
    - "The school bell has learned the tune, and so have the ice-cream van and the Skillet's dishwasher. In the corridors your whole year has begun to walk in step."
    - "A second reminder comes, to every house, in red. {{ kin }} reads it, says nothing at all, and that night you hear a chair being put against the outside of your door."
    - "All the shoes in your year are found at dawn on their doorsteps, side by side, laces loosened, pointing at the hill."
    - "The school has ordered no lunches for next week. The older people of Hamling have started being terribly nice to you, and not using your name."
  omens:
    - "Thirty small coats on thirty pegs, and one of them is swinging."
    - "A hill, with a line of light under it like a bedroom door."
    - "A long stave of music, and every note has a face that you know from registration."
things:
  invoice: {name: "the invoice", look: "“To: one year group. Terms: Saturday.” At the bottom, in a more hopeful ink: “Requests taken. Also available for weddings.”", at: bunting}
  lollipop: {name: "Mrs Lamb's spare sign", look: "STOP, it says, and CHILDREN. It has been meant so hard, for so long, that it hums.", at: lamb}
  audition_letter: {name: "Juno's letter", look: "The conservatory would be delighted to hear her on the twentieth. It has been kept in a wellington.", at: pip}
revelations:
  who-booked:
    question: "Who brought Mr Bunting back?"
    text:
      truth credit: "Mayor Guilder did, with a statue that gives her father the credit for the rats."
      truth kerb: "Mrs Lamb wrote to him. She wants the hill opened one more time."
      else: "Juno booked him, so that she could leave without its being her fault."
    vision:
      truth credit: "A bronze man takes a bow, in somebody else's coat."
      truth kerb: "Sixty envelopes go up a hill, one behind another, limping."
      else: "A clarinet case stands at a bus stop, letting every bus go by."
  what-settles:
    question: "What would settle the bill?"
    text:
      truth credit, knows who-booked: "He does not want money. The Mayor must say in public who really got rid of the rats, and Hamling must clap."
      truth credit: "He does not want money. He wants to be thanked in public for the rats, and Hamling must clap."
      truth kerb: "The lost class is just inside the hill, waiting to be seen across the road. Mrs Lamb has to get to the door in time."
      else: "Only the piper's client can cancel, and first she has to believe that she is allowed to leave town by herself."
    vision:
      truth credit: "A whole town with its hands in its pockets, and the pockets sewn up."
      truth kerb: "Thirty pairs of sandals, with their toes on a white line."
      else: "A girl holds up a house, and nobody has told her about the walls."
clues:
  rat-saw:
    reveals: who-booked
    about: [caesar, culvert]
    text:
      truth credit: "Caesar says that nobody went near the hill. It woke by itself, with a snort, on the day that a statue was delivered to the town hall."
      truth kerb: "Caesar saw someone post a letter into the hill. The tracks show a limp, and the dot of a long pole."
      else: "Caesar saw someone knock on the hill at two in the morning. They smelled of fish fingers, ironing and clarinet reeds."
  pip-read:
    reveals: who-booked
    about: [pip]
    text:
      truth credit: "Pip read Mr Bunting's lips through the window of the Mayor's car. He was saying, “You've given that statue my hat, and my credit.”"
      truth kerb: "Pip read Mr Bunting's lips at Mrs Lamb's crossing. He was saying, “I got all sixty of your letters. I didn't know how to answer.”"
      else: "Pip read Mr Bunting's lips at Juno's back gate. He was saying, “You did tick ‘group booking’, dear.”"
  order-book:
    reveals: who-booked
    about: [bunting, van]
    text:
      truth credit: "Mr Bunting's order book has no client for this job. There is only a cutting about the Mayor's new statue, with “He rid us of the rats” underlined until it tore."
      truth kerb: "The order in Mr Bunting's book is in the round handwriting that they taught sixty years ago. It says, “Please open it once more. I retire in June.”"
      else: "The order in Mr Bunting's book is on music paper, on the back of a shopping list. It says, “Please make it so I have to leave.”"
  who-wasnt-surprised:
    reveals: who-booked
    about: [mentor, band_room]
    text:
      truth credit: "Mr Szeto says that the Mayor cancelled all music at the parade a week before the piper came, and looked as if she had been reading old files."
      truth kerb: "Mr Szeto has seen Mrs Lamb on the hill road every dawn for a month, with a stopwatch, trying to walk faster."
      else: "Mr Szeto says that Juno was practising the tune a week before anybody heard it, and has labelled everything in her freezer."
  lamb-remembers:
    reveals: what-settles
    about: [lamb, crossing]
    text:
      truth credit: "Mrs Lamb remembers that when the rats had gone the piper bowed, and stayed bowed. The old mayor said that clapping would be admitting liability."
      truth kerb: "Mrs Lamb remembers that the door is on the far side of the quarry road, and that Class Four had been told never, ever to cross it alone."
      else: "Mrs Lamb says that the piper plays for whoever most wants to leave town. Last time that was her brother: nobody had told him that he could simply go."
  town-ledger:
    reveals: what-settles
    about: [mayor, town_hall]
    text:
      truth credit: "The town's ledger shows that the piper has been sent three cheques. Each came back marked “Not the point”."
      truth kerb: "The town's ledger shows the piper paid in full, a year late. His receipt says, “Have told them they may go. They will not budge from the step.”"
      else: "The town's ledger shows the old bill closed. This one is a private booking, which “the client may cancel, in person, if she means it”."
  last-bars:
    reveals: what-settles
    about: [gathering]
    text:
      truth credit: "Heard to the end, the tune finishes with a flourish and then eight bars of nothing, about the length of a round of applause."
      truth kerb: "Heard to the end, the tune slows to a limp and goes round and round, like someone holding a door. Behind it, children are looking right, and left, and right again."
      else: "Heard to the end, the tune is half of a duet. The gaps are for a clarinet, and whoever played them could take it anywhere, or stop it."
  piper-admits:
    reveals: what-settles
    about: [bunting]
    text:
      truth credit: "Mr Bunting says that a million rats in the key of D is still the record, and that he would have done it for one “well played”."
      truth kerb: "Mr Bunting says that he has had thirty ten-year-olds just inside the hill for sixty years, and they will not take his word that the road is clear."
      else: "Mr Bunting says that he would drop the job tomorrow if his client had any other way out of town that she could forgive herself for."
threads:
  five-years:
    question: "Where do you see yourself in five years?"
    answer:
      won go-in-front, not tagged you offered-self: "You hand the form in late. Under the question you have put, “Somewhere with a view of the hill.”"
      won go-in-front: "You hand the form in late. Under the question you have put, “Not in a hill. My friends have been very clear about that.”"
      knows year-safe, won paint-both or won promise-to-fetch: "You put an address that does not exist yet, and under it, “Back most Christmases.” The crash barrier says, in green paint, who will be meeting the bus."
      knows year-safe, knows heard-it-all: "You have seen exactly where, and walked away from it. You put, “Somewhere like that, but the long way round.” Mr Szeto gives it a tick, though it is not that kind of form."
      knows year-safe: "You put “Don't know”. It looks different now that there are going to be five years."
      else: "The form is still on your desk in Room 114. You have put “Here”, in pencil, and never handed it in."
twists:
  - id: crush-hums
    move: endanger-someone
    when: [not finale, not personal, scene 2+, not present crush]
    why: "The tune works fastest on those who want something badly."
    text: "A voice message comes from {{ crush }}: forty seconds of humming, and footsteps on gravel. Then, “Oh. Sorry. I don't know how I got up here. It's lovely, though.”"
    do: [clock +1]
  - id: itemised
    move: big-bad-meddles
    when: [not finale, not personal, scene 2+]
    why: "Mr Bunting bills for every interruption."
    text: "There is a slip of paper in your shoe. “To: being interfered with. One evening's revision for {{ words.ordeal }}.” You try to recall any of it, and get eight bars of the tune."
    do: [snag: "a head full of the tune"]
  - id: not-in-it
    move: strain-friendship
    when: [not finale, not personal, scene 2+]
    why: "The tune shows everyone a place, and people compare notes."
    text: "In the pause, you catch yourself humming the piper's tune. {{ friend }} asks whether {{ friend.they }} {{ friend.were }} in the place that it showed you. You take a second too long to check."
    do: [regard friend -1: "you had to check whether {{ friend.they }} {{ friend.were }} in your dream"]
endings:
  - id: well-played
    title: "Well Played"
    grade: good
    when: [truth credit, tried give-credit, won give-credit or wins 2+]
    text:
      won give-credit: "It lasts a quarter of an hour. Mr Bunting stays bent double, crying on to his shoes, and when he straightens up he writes PAID on his cuff. “I suppose that you'll want the others,” he says. Thirty ten-year-olds come out of the hill, and all over the road old people are kneeling down to hug them."
      else: "The pipe goes back up. But you have kept enough of your year awake, and they know how to start a slow handclap. It gets away from them. It turns into the real thing, with the Mayor joining in last, and loudest. Mr Bunting bows until his hat falls off, and behind him thirty ten-year-olds come out to see what the noise is."
    do: [flag year-safe, flag class-home]
    loose_end: "Mr Bunting has taken the applause as a request for an encore."
  - id: look-both-ways
    title: "Look Both Ways"
    grade: good
    when: [truth kerb, tried bring-lamb, won bring-lamb or wins 2+]
    text:
      won bring-lamb: "They come across in twos, holding hands, and each one says thank you. The last is her twin, still ten, with a scab on his chin. He looks up at the old woman for some time. “Mavis,” he says, “you took ages.” She keeps the sign up until he is on the pavement, and then somebody has to hold it for her."
      else: "She gets up. Your year is awake enough to see who is coming, and it does what it has done for her every morning since it was five. It stops. She walks through you to the middle of the road, in her own time, and Class Four comes across in twos. “Mavis,” says the last one, her twin, “you took ages.”"
    do: [flag year-safe, flag class-home]
    loose_end: "Thirty children need to be told about the last sixty years, starting with the money."
  - id: the-ten-fifteen
    title: "The Ten-Fifteen"
    grade: good
    when: [truth ticket, tried free-juno, won free-juno or wins 2+]
    text:
      won free-juno: "She leads the tune down the hill, and leaves each of you at your own gate. Mr Bunting tears up the order and says that her low notes want work. On the twentieth you all go to see her on to the ten-fifteen bus, for a music college audition. It is late, and smells of crisps, and you have never seen anyone look so carried away."
      not knows juno-has-letter: "But you have bought time for Pip, her deaf little brother. He gives her a letter from a music college, which he has been hiding, and signs so hard that his shoulders go: I CAN DO MY OWN SANDWICHES. Juno cancels the piper. On the twentieth she catches the ten-fifteen bus to the audition, crying, with a packed lunch that is mostly jam."
      else: "But you have bought time for somebody with shorter legs. Pip, her deaf little brother, gets in front of her, and signs it so hard that his shoulders go: I CAN DO MY OWN SANDWICHES. Juno cancels the piper. On the twentieth she catches the ten-fifteen bus to a music college audition, crying, with a packed lunch that is mostly jam."
    do: [flag year-safe, flag juno-free]
    loose_end: "Class Four is still in the hill, and Mr Bunting has mentioned that he is open to offers."
  - id: one-on-account
    title: "Something on Account"
    grade: mixed
    when: [won go-in-front]
    text:
      not tagged you offered-self: "The bill stands, and so does your friend's offer: he takes one, and the door shuts on the rest. The whole year digs until October, in shifts, and finds only chalk. On still evenings there is a second voice in the tune, slightly flat, and you would know it anywhere."
      else: "The bill stands, and so does your offer: he takes you, and the door shuts on the rest. It is everything that the tune said. You have been there about ten minutes when you hear digging. It has taken them until October, in shifts, and the first thing through the wall is {{ friend }}'s arm."
    do: [flag year-safe]
    loose_end: "There is a hole in Copple Hill, and Mr Bunting has sent an estimate."
  - id: part-payment
    title: "Part Payment"
    grade: mixed
    when: [not truth credit or tried give-credit, not truth kerb or tried bring-lamb, not truth ticket or tried free-juno]
    text:
      truth credit: "So you clap, alone, and then with {{ friend }}. It is a very small noise on a hillside. Mr Bunting stops with one foot in the door. “That's two,” he says. “I'll take it as a deposit.” Your year wakes up in the road. He will be back for the balance, and you have until then to teach a town some manners."
      truth kerb: "The door is closing when Mrs Lamb's voice gets there without her: “Stay on the kerb, Class Four! I'm coming!” Your whole year stops dead, out of habit, and the hill shuts on nobody new. Mrs Lamb sits down on the verge. “They heard,” she says. “I'll put in for another year.”"
      else: "Juno does one thing for you: she steps through first and pulls the door shut behind her. Your year wakes up in the road. On still nights you can hear a clarinet in the hill, getting better and better, and you take her little brother up to put his hand on the rock."
    do: [flag year-safe, flag half-settled]
    loose_end: "The door in Copple Hill will open again next Founders' Day."
  - id: stragglers
    title: "The Back of the Line"
    grade: mixed
    when: [wins 2+]
    text: "The bill is not settled, but you have cost him time, and the door keeps its own hours. It shuts on the first eleven, and the rest of you walk smack into the rock. You know all eleven names. On Monday you and {{ friend }} go up after school, and start knocking."
    do: [flag some-taken]
    loose_end: "Eleven of your year are in Copple Hill, having a wonderful time."
  - id: received-with-thanks
    sweeps: true
    title: "Received with Thanks"
    grade: bad
    text: "They go in singing. You would have too, but {{ friend }} has tied your shoelaces to {{ friend.their }} own, and you both come down a yard from the door. It closes without a seam. Mrs Lamb lowers herself on to the grass beside you. “The first ten years are the worst,” she says."
    do: [flag all-taken]
    loose_end: "Hamling High has a very small graduating class, and it means to get the others back."
