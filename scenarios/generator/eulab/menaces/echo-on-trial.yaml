title: The Town Against the Echo
system: eulab
pitch: "An echo is on trial for saying things that nobody said, and you are the defence."
tags: [bullying]

truths:
  late:
    text: "The echo is returning, thirty years late, what the magistrate shouted at it as a lonely child. The insults were aimed at the shouter, and the rockfall that trapped them has just been cleared."
    cast: {culprit: magistrate}
  prompted:
    text: "The court usher, whom everyone interrupts, goes to the back of the hollow by night to finish sentences in private. A newly opened crack carries the words round to the front, a day later and in pieces."
    cast: {culprit: usher}

menace:
  name: "the rude echo"
  question: "Whose words is the echo saying?"
  stakes: "If it is found guilty, its hollow will be stuffed with wool for ever, and whoever is hurting will go unheard."
  nature: "The echo is friendly and cannot invent a syllable. It speaks only in the ends of what others have said, so ask it questions that end well."
  steps:
    - "The echo tells a wedding party, “Nobody wants you here.” Each family blames the other."
    - "Carts of wool are drawn up outside the hollow. The carters have been told that the echo is sure to be found guilty."
    - "People in {{ words.town }} have stopped saying anything that they would not like repeated. You can hear the town clock from everywhere."
    - "To save time, the carters have begun heaping wool round the cave. The echo's voice is getting small and furry."
  omens:
    - "Your footsteps arrive a moment before you do."
    - "You say good morning to a well, and it takes a breath."
    - "You dream of a letter that has been in the post so long that it has grown a beard."

people:
  echo:
    name: Echo
    pronouns: it
    age: ageless
    role: "the accused"
    look: "A slight wobble in the air, about where you would expect a face."
    manner: nervous
    want: "to give back everything that it was given"
    fear: "silence"
    secret: "always wished that it could speak first"
    at: hollow
    talk:
      - says: "You ask if it is all right, or feeling low. “Low,” it says."
      - {about: [words, insults, guilty, who], says: "You ask whether the words are its own or borrowed. “Borrowed,” it says, eagerly. “Borrowed, borrowed.”", do: [clue only-borrowed]}
    epilogue:
      knows echo-keeps-yours: "Years later, in a well a hundred miles off, you hear the best thing that anyone ever said to you. The echo has been passing it on."
      wins 2+: "Wherever you go afterwards, caves and stairwells give you back your voice a little warmer than you sent it."
      else: "For months you catch yourself leaving a gap after you speak, for an echo that does not come."
  magistrate:
    age: adult
    title: Justice
    role: "the magistrate"
    look: "Very upright, very exact, with a way of pausing before any word that begins with S."
    manner: formal
    want: "to have this case over quickly"
    fear: "being pitied"
    secret: {truth late: "went to the hollow every day as a child, to shout what the other children said", else: "never once let the usher finish a sentence"}
    at: court
    talk:
      - says: "“The bench does not chat,” says {{ magistrate }}. “It is, however, a fine day.”"
      - about: [hollow, echo, childhood]
        says: {truth late: "“I have never been to the place. It is damp, and the third step is loose.”", else: "“I was taken as a child. I said ‘order’, and it agreed.”"}
    epilogue:
      truth late, won call-magistrate: "{{ magistrate }} visits the hollow on Sundays, and shouts kind things into it, in case they come back in thirty years."
      truth late: "{{ magistrate }} writes up the case, and never tells the town about the lonely child who shouted those words."
      truth prompted, won call-usher: "{{ magistrate }} is learning to count to five after the usher stops speaking, in case there is more."
      else: "{{ magistrate }} writes up the case in four lines, and goes on talking over the usher."
  usher:
    age: young-adult
    role: "the court usher"
    look: "Easy to mistake for a coat on a hook. The mouth is always just opening."
    manner: nervous
    want: "to get to the end of a sentence"
    fear: "having hurt somebody"
    secret: {truth prompted: "crept out every night to say things in a cave", else: "hid a file to spare the magistrate"}
    at: court
    talk:
      - says: "“I was only going to say,” says {{ usher }}, and waits to be interrupted, and is too surprised to go on."
      - about: [night, hollow, cave, boots]
        says: {truth prompted: "“I'm in bed by eight. The clay is from, it's just a clay I have.”", else: "“There was something in the old school file, but it's been, I've mislaid, no.”"}
    epilogue:
      truth prompted, won call-usher: "{{ usher }} is made town crier. The announcements run long, and nobody dreams of cutting in."
      dislikes usher: "{{ usher }} starts to say something as you leave, and decides that you would not wait for the end."
      else: "{{ usher }} starts to say goodbye to you, is interrupted, and waves instead."
  baker:
    age: adult
    role: "the baker who brought the charge"
    look: "Floury, and furious in the way of someone who has been crying."
    manner: blunt
    want: "to hear somebody say sorry"
    fear: "the echo being right"
    secret: "believed every word of it"
    at: market
    talk:
      - says: "“Twenty years I've said good morning to that hole,” says {{ baker }}."
      - {about: [echo, insult, charge], says: "“‘Nobody wants you here.’ To my face! It didn't upset me in the least. I have shut the shop for other reasons.”"}
    epilogue:
      knows note-doubted, not likes baker: "{{ baker }} keeps the note that you were said to have forged, and is still comparing it with the customers' handwriting."
      likes baker: "{{ baker }} reopens, and finds a queue. A new bun, hollow in the middle, is named after you."
      truth late, won call-magistrate: "{{ baker }} opens the shop again, and says a stiff good morning to the echo."
      truth prompted, won call-usher: "{{ baker }} opens the shop again, and says a stiff good morning to the echo."
      else: "{{ baker }} takes the long way to work, so as not to pass the echo."

places:
  hollow:
    name: "the Answering Hollow"
    look: "A bowl of rock with a cave at the back, and steps worn by people coming to shout hello. The court has been set up in it, as the accused cannot be moved."
    tags: [outdoors, public]
    features: {"cave, rubble": "Road menders cleared an old rockfall from the cave last month, for the stone.", "dock, rope": "A square of rope on four posts, with nothing visible inside.", wool: "One sample bale, labelled Exhibit C."}
  court:
    name: "the courthouse attic"
    look: "Every paper the town ever wrote is up here, in bundles, under a skylight full of dead leaves."
    tags: [indoors, private]
    features: {"bundles, papers, shelves": "They are filed by how annoying they were.", ladder: "It runs on a rail, and has been lately greased."}
  gallery:
    name: "the back of the cave"
    look: "The passage winds in like the inside of an ear. Old sounds hang from the roof in drips, and fall when they are ready."
    tags: [indoors, dark]
    features: {"drips, roof": "One lands on your wrist and says “cooee”.", "passage, clay": "The floor is blue clay, which takes a good print."}

things:
  transcript: {name: "the list of insults", look: "“Nobody wants you here.” “You can't even say it.” “Why don't you just be quiet.” With dates.", at: baker}
  drip_jar: {name: "the jar of echo", look: "A spoonful of cave water with a voice in it. It will play once.", at: gallery}

revelations:
  innocent:
    question: "Can the echo have made it up?"
    text:
      knows sob-after: "The echo invents nothing. The cruel words were somebody's own, spoken alone, and were never meant for those who heard them."
      knows same-for-all: "The echo invents nothing, and aims at nobody. It is only repeating words that somebody else said first."
      else: "The echo invents nothing. Somebody else must have said the cruel words first."
    vision: "A mirror in the dock, blamed for a frown."
  speaker:
    question: "Who said it first?"
    text:
      truth late, knows the-file: "{{ magistrate }} said it all thirty years ago, as an unhappy child, about nobody but {{ magistrate.themself }}."
      truth late, knows night-watch or knows the-prints: "It must have been {{ magistrate }}, long ago. The cave has kept the words ever since."
      truth late: "It was a child of long ago, now grown up. And {{ magistrate }} still pauses before every S."
      knows night-watch: "It must be {{ usher }}, the usher, who goes to the back of the cave by night."
      knows the-prints: "Somebody from the court says it at the back of the cave. That points to {{ usher }}, who can never finish a sentence anywhere else."
      else: "It must be {{ usher }}, the usher, whom nobody ever lets finish a sentence."
    vision: {truth late: "A long robe, with a small pair of boots standing inside it.", else: "A coat gets down from its hook and goes out after dark."}
clues:
  only-borrowed: {reveals: innocent, about: [echo, hollow], text: "Under test, the echo cannot say any word that it has not been given."}
  same-for-all: {reveals: innocent, about: [baker, market], text: "The echo said the very same cruel things to the baker, a bishop and an empty wheelbarrow."}
  sob-after: {reveals: innocent, about: [gallery, echo], text: "Heard whole, each insult ends in a sob, and in the speaker saying, “That's me.”"}
  the-voice:
    reveals: speaker
    about: [baker, echo]
    text: {truth late: "The insults come in a child's voice that sticks on the letter S, and no child in town talks so.", else: "The insults come in a soft grown voice that nobody knows, as if its owner seldom gets a word in."}
  the-prints:
    reveals: speaker
    about: [gallery]
    text: {truth late: "The magistrate had a den in the cave as a child, thirty years ago.", else: "Fresh prints of court-issue boots lead into the cave by a back way, through blue clay."}
  the-file:
    reveals: speaker
    about: [court, usher, magistrate]
    text: {truth late: "An old school report says that the magistrate was teased for a stammer, and ran off to the hollow daily.", else: "The court's notes show that each insult was heard the day after the usher was cut short in court."}
  night-watch:
    reveals: speaker
    about: [hollow, magistrate, usher]
    text: {truth late: "The magistrate comes to the hollow by night, and mouths each insult before the echo says it.", else: "At midnight a lantern goes from the usher's door of the courthouse to the back of the hollow."}

scenes:
  appointed:
    kind: opening
    title: "A stranger is required"
    question: "Can you win time to prepare a defence?"
    place: hollow
    people: [magistrate, baker, usher, echo]
    text: "The echo of {{ words.town }} has started insulting people, and is on trial in its own rocky hollow. Only someone it has not insulted may speak for the accused, and you have just arrived. {{ magistrate }}, {{ magistrate.role }}, seats you between {{ baker }}, {{ baker.role }}, and {{ usher }}, {{ usher.role }}. “The echo is your client. If it is guilty, we stuff its cave with wool.” “Wool,” comes the faint voice of {{ echo }}, {{ echo.role }}."
    features: {jury: "Twelve townspeople, each of whom has been called something.", "stool, bench": "The bench is a plank on two barrels, and still manages to look down on you."}
    pressure: "“If I might just…” begins {{ usher }}, and three people talk over it. Then, with no one prompting, the cave says, “Why don't you just be quiet.” The jury gasps. {{ magistrate }} flinches, and reaches for the gavel."
    close:
      settled: "The trial is put off until {{ words.festival }}. You tell the echo that there is still hope. “Hope,” it says, several times."
      else: "The lunch bell rings before a verdict can be taken. The court will sit again at {{ words.festival }}, and the wool has been ordered already."
    twists:
      - {id: client-joins-in, move: offend-someone, when: [present magistrate, not succeeded], why: "Your client repeats the end of everything.", text: "{{ magistrate }} asks whether the defence finds the court unfair. “Unfair,” booms your client, round and round the rocks. “Unfair. Unfair.”", do: [regard magistrate -1: "you set the echo on the bench"]}
    actions:
      test-client:
        label: "Ask the echo to say a word of its own"
        like: ["talk to the echo", "test the echo"]
        target: echo
        success: "You ask it to name any vegetable. It tries so hard that a pebble rolls down the rock. “Vegetable,” it says at last, ashamed."
        do: [clue only-borrowed]
      hear-charge:
        label: "Listen kindly to {{ baker }}'s side of the story"
        like: ["listen to the baker", "hear the charge"]
        target: baker
        roll: empathy
        stake: "mental Stung"
        success: "“I said good morning,” says {{ baker }}, “and it said, ‘Nobody wants you here.’” The baker sounds angry, but is close to tears. You say that must have hurt, and get a startled nod."
        do: [regard baker +1: "you said that it must have hurt"]
        failure: "{{ baker }} catches your sympathetic look, and spends ten minutes telling you that it is not wanted."
        after:
          failure:
            move: misunderstanding
            why: "The accuser takes your sympathy for a lawyer's trick."
            text: "The jury cheers the best bits. By the end {{ baker }} has decided that you were smirking, and has {{ usher }} put it in the record."
            do: [regard baker -1: "you smirked through the story of the insult"]
          setback:
            move: lose-time
            why: "Kindness has set off the other victims."
            text: "Now the rest of the insulted want a kind word too, and form a line. {{ magistrate }} lets them speak, and takes every minute of it out of the time allowed to the defence."
            do: [clock +1]
          opportunity:
            move: notice-feeling
            why: "You were watching the face, and not the words."
            text:
              succeeded: "The nod turns into a mutter, meant only for you: “I've not lit the oven since.” This is somebody who is far more hurt than angry."
              else: "In all those ten minutes, {{ baker }} never once says that the echo was wrong. You also notice that there is no fresh flour on the apron. The oven has been cold for days."
            do: [fact oven-cold: "The baker has been too hurt to bake since the insult."]
      borrow-lawbook:
        label: "Skim the town's book of laws for anything useful"
        like: ["read the law"]
        roll: cunning
        tags: [lore]
        stake: "mental Baffled by Latin"
        success: "Between the laws on drains and the laws on eels, you find that the defence may call anyone at all as a witness, and that nobody may interrupt them. You fold down the corner of the page."
        do: [fact witness-law: "By town law, anyone may be called as a witness, and may not be interrupted."]
        failure: "You rise and cite section nine with great force. Section nine is about eels."
        after:
          failure:
            move: draw-attention
            why: "You cited it very loudly."
            text: "The foreman of the jury keeps eels, and wants to know what you are accusing him of. By the time that is cleared up, the whole jury is calling you the Eel Lawyer."
            do: [fact eel-lawyer: "The jury knows you as the Eel Lawyer."]
          setback:
            move: offend-someone
            why: "It is the magistrate's own copy."
            text: "The page is four hundred years old, and the corner comes off in your fingers. {{ magistrate }} holds out a hand for it, and lays it in an envelope like a dead moth."
            do: [regard magistrate -1: "you tore the town's book of laws"]
          opportunity:
            move: gain-ally
            why: "The usher knows that book by heart."
            text:
              succeeded: "{{ usher }} leans over and murmurs, “That's my favourite law,” and for once is not interrupted. Nobody has opened that book in years."
              else: "As you sit down, {{ usher }} slides the book back and shyly points out a better page. You are the first lawyer in years to have opened it at all."
            do: [regard usher +1: "you took the trouble to read the town's laws"]
      object:
        label: "Leap up and object to everything"
        like: ["objection", "protest"]
        goal: sway
        target: magistrate
        roll: ardour
        stake: "mental Rebuked"
        settles: true
        success: "You object to the haste, the jury and the stool. Your client objects too, six times, from all sides. It sounds like an angry crowd, and {{ magistrate }} gives way."
        failure: "“To what?” asks {{ magistrate }}. You had hoped that it would come to you on the way up."
        after:
          failure:
            move: offend-someone
            why: "You stopped the court for nothing."
            text: "In the silence your client goes on objecting for you, round and round the rocks. {{ magistrate }} has to wait a full minute for it to die away, and times it."
            do: [regard magistrate -1: "you stopped the court with an empty objection"]
          setback:
            move: offend-someone
            why: "The jury was among the things that you objected to."
            text: "The jury did not care for being objected to. The foreman asks how your name is spelt, and writes it on his cuff."
            do: [fact foreman-cross: "The foreman of the jury has taken against you."]
          opportunity:
            move: gain-ally
            why: "Nobody has leapt up for the echo before."
            text: "Long after the court has settled, a small voice in the rocks is still saying “Object” to itself, with pride. Nobody has ever made a fuss on its behalf before."
            do: [regard echo +1: "you leapt up to defend it"]
      stand-surety:
        label: "Stand up for the echo, and promise that it will behave"
        like: ["vouch for the echo", "ask for time"]
        goal: sway
        target: magistrate
        roll: passion
        stake: "mental Out of your depth"
        settles: true
        success: "You say that it has answered every child in this town who ever called, and now somebody should speak up for it. Two of the jury look at their boots."
        do: [regard echo +2: "you spoke up for it"]
        failure: "You promise that it will never be rude again, and trip over the words. “You can't even say it,” sneers the cave."
        after:
          failure:
            move: raise-stakes
            why: "You promised, and it offended at once."
            text: "{{ magistrate }} rules that your promise has been broken in record time. You are handed a placard reading BLAME ME FOR THE ECHO, to be worn in public."
            do: [snag: "a placard that blames you for the echo"]
          setback:
            - move: owe-a-favour
              why: "The court takes pledges seriously."
              text: "“The court will want that in writing,” says {{ magistrate }}, and passes down a form of eleven pages. It must be filled in and sent back before the trial."
              debt:
                title: "The court is waiting for your form, all eleven pages"
                move: threat-advances
                text: "A notice goes up all over {{ words.town }}: the defence never sent in its form, so the trial will be brought forward."
                do: [clock +1, regard magistrate -1: "you never sent in the form that you promised"]
                avert: {label: "Fill in the court's form, and send it off", goal: mend, roll: will, when: [not finale, not mood danger, scene 2+], stake: "mental Sick of forms",
                  success: "Page nine wants the echo's height and hair colour. You get through it somehow, and the form is ready for the next post.",
                  failure: "You reach page eleven before you see that it should all have been in green ink."}
            - move: raise-stakes
              why: "Your name is now tied to the echo's."
              text: "{{ magistrate }} takes you at your word. From now on, each insult will be entered in the record under your name, and {{ baker }} asks for the old ones to be added."
              do: [fact name-pledged: "The echo's insults now go into the record under your name."]
          opportunity:
            move: notice-feeling
            why: "One juror remembers being a child here."
            text:
              succeeded: "The oldest juror catches your sleeve to whisper that she learned to whistle in this hollow, and that the echo never once laughed."
              else: "The whole jury scowls, except the oldest. She catches your sleeve to whisper that she learned to whistle in this hollow, and that the echo never once laughed."
            do: [fact old-juror: "The oldest juror is secretly fond of the echo."]

  the-injured:
    lead: "Take statements from the insulted at {{ market }}"
    title: "Everyone has been called something"
    question: "What exactly did the echo say, and how?"
    place: market
    people: [baker, pedlar]
    text: "The bread stall is shuttered, and {{ baker }}, {{ baker.role }}, sits in front of it keeping a list of the insults. The echo's forty victims have formed a society, with badges, supplied by {{ pedlar }}, {{ pedlar.role }}. They are not pleased to see the defence."
    features: {"badges, society": "Each says I WAS SPOKEN TO.", "shutter, bread": "Somebody has pushed a note under it: “When are you back? We miss the seedy ones.” It has not been picked up."}
    pressure:
      won hear-them-all: "The members who still have their badges on begin a chant, to stiffen the others. One of them is weighing a cabbage."
      else: "The society has begun a chant. A cabbage leaf lands on your shoulder, and you can see someone weighing the rest of the cabbage."
    close:
      settled: "You leave with the list of insults in your pocket. Behind you, the victims have stopped glaring, and started wondering whose voice it was."
      won hear-them-all: "You leave without learning whose voice it was. Those who still wear their badges vote to come and boo at the trial."
      else: "You leave in a shower of vegetables, and the whole society votes to come and boo at the trial."
    twists:
      - {id: rival-prosecutes, move: raise-stakes, why: "The injured want a champion too.", text: "The society announces that it has engaged {{ rival }}, {{ rival.role }}, to prosecute. There is a hired wig.",
         debt: {title: "{{ rival }} is getting up a case for the prosecution", move: threat-advances, do: [clock +2],
           text: "Posters go up, in which {{ rival }} has drawn the echo with fangs. The wool is ordered to be made ready at once.",
           avert: {label: "Send your notes to the prosecution, holding nothing back", goal: sway, roll: passion, stake: "mental Taken for a fool",
             success: "They come back with a line at the bottom: “I did not know that it was frightened.” The wig is returned to the shop.",
             failure: "They come back with the spelling corrected."}}}
    actions:
      compare-insults:
        label: "Line up the victims and have each repeat their insult"
        like: ["take statements", "compare the stories"]
        success: "There are forty victims and only three insults. The baker's was also said to a visiting bishop, word for word. A gardener even heard it said to his wheelbarrow."
        do: [clue same-for-all]
      deliver-note:
        label: "Read {{ baker }} the note that a customer has left at the stall"
        like: ["comfort the baker", "show the note"]
        goal: mend
        target: baker
        roll: passion
        tags: [comfort]
        stake: "mental Rebuffed"
        success: "It asks when the shop will open, and there are nineteen more behind it. {{ baker }} goes through them all twice. “I always thought that nobody wanted me, see. And then the echo said so.”"
        do: [regard baker +2: "you read out the notes"]
        failure: "“You wrote that,” says {{ baker }}. “That's low, even for a lawyer.”"
        after:
          failure:
            - move: misunderstanding
              when: [lost hear-charge]
              why: "You were rude in court, so this looks like more of the same."
              text: "“First you pity me in front of the whole court, and now this.” {{ baker }} pins the note to the shutter under the word FORGERY, and whoever really wrote it keeps very quiet."
              do: [regard baker -1: "you seemed to be making fun with a forged note", flag note-doubted]
            - move: misunderstanding
              why: "A kind note from the other side looks like a trick."
              text: "The note goes from hand to hand, and the society agrees that the writing is shifty. {{ pedlar }} runs up a badge that says FORGER, and it is pinned where you cannot reach."
              do: [snag: "a badge on your back that says FORGER", flag note-doubted]
          setback:
            - move: draw-attention
              why: "You read them out in front of everybody."
              text: "{{ baker }} begins to cry, in front of the whole society. They did not hear the notes, only the result, and word goes off to the jury that the defence bullies witnesses."
              do: [fact foreman-cross: "The foreman of the jury has taken against you."]
            - move: lose-time
              when: [won hear-charge]
              why: "You listened so kindly in court that there is more."
              text: "“You listened to me in court, too,” says {{ baker }}, and so you are told every unkind thing that anyone has said since school. It takes all afternoon."
              do: [clock +1]
          opportunity:
            - move: gain-gear
              when: [knows oven-cold]
              why: "You noticed in court that the oven was cold."
              text: "You mention the cold oven, which nobody else has noticed. {{ baker }} goes quiet, reaches under the shutter and hands you the last loaf. “It's stale. I might do some more.”"
              do: [item: "a stale seedy loaf", regard baker +1: "you noticed that the oven had gone cold"]
            - move: gain-ally
              why: "Whoever wrote the note is standing in the crowd."
              text:
                succeeded: "A gardener in the crowd turns red and admits to writing the first note. {{ baker }} shakes his hand, and then, after some thought, yours."
                else: "“I wrote it,” says a gardener in the crowd, very red. “I do miss your bread.” {{ baker }} cannot manage an apology, but moves the flour sack so that you can sit."
              do: [regard baker +1: "you found a note from someone who missed the bread"]
      hear-them-all:
        label: "Stay until every last complaint has been heard"
        like: ["listen to everyone"]
        goal: sway
        roll: will
        tags: [endure]
        stake: "mental Talked to a standstill"
        success: "It takes five hours, and by the end the complaints are mostly about the weather. Several badges are quietly taken off. One belongs to the foreman of the jury."
        do: [edge: "a softened foreman of the jury"]
        failure: "Somewhere in the thirty-first complaint you yawn. That becomes the thirty-second."
        after:
          failure:
            - move: offend-someone
              why: "The thirty-first complaint was the foreman's."
              text: "The thirty-first complainant is the foreman of the jury, and he had just got to the sad part. He buttons his coat and says that he will see you in court."
              do: [fact foreman-cross: "The foreman of the jury has taken against you."]
            - move: offend-someone
              when: [tried object]
              why: "You had breath enough for objecting, in court."
              text: "“You were wide awake when you were objecting, in court,” says {{ baker }}, and adds your yawn to the list of insults, in capitals."
              do: [regard baker -1: "you shouted in court, and yawned at the victims"]
          setback:
            move: lose-time
            why: "Word spreads that somebody is listening."
            text: "Word gets round that somebody is listening, and people arrive who were never insulted at all. You hear about a fence, two knees and a nephew before you can stand up."
            do: [clock +1]
          opportunity:
            move: gain-ally
            why: "One of the injured drives a wool cart."
            text:
              succeeded: "The last in line is a carter, hired to bring the wool. He feels so much better that he promises his crew will not hurry with the pitchforks."
              else: "A carter laughs at the yawn, for he is sick of complaints too. He has been hired to bring the wool, and tells you quietly that his crew have no heart for the job."
            do: [fact carters-soft: "The wool carters will hold back if anyone gives them an excuse."]
      do-the-voice:
        label: "Ask {{ baker }} what the voice sounded like"
        like: ["what did it sound like"]
        target: baker
        roll: empathy
        stake: "mental Tangled in gossip"
        settles: true
        success:
          truth late: "{{ baker }} shuts both eyes. “Little. About eight. ‘You can't even s-s-say it.’ Like that.” A frown. “There's no child here talks that way. Not since I was at school.”"
          else: "{{ baker }} shuts both eyes. “Soft. Grown. I keep thinking I know the start of it. Like someone I've only ever heard say two or three words.”"
        do: [clue the-voice, gain transcript]
        failure: "“It sounded like my mother-in-law,” says {{ baker }}. All forty agree that it sounded like theirs."
        after:
          failure:
            move: misunderstanding
            why: "Forty people have just blamed their mothers-in-law."
            text: "Several of the mothers-in-law are out shopping, and hear. They understand that the defence means to accuse them, and they fall in behind you with their baskets."
            do: [snag: "an escort of offended mothers-in-law"]
          setback:
            move: someone-needs-help
            why: "Remembering the voice means hearing it again."
            text: "Remembering it so exactly is like being told all over again. {{ baker }} hands you the list with a shaking hand, and says that you might have warned a person."
            do: [regard baker -1: "you brought the insult back without any warning"]
          opportunity:
            - move: gain-clue
              when: [not knows sob-after]
              why: "The baker is listening properly for the first time."
              text:
                succeeded: "“And there was a bit after,” says {{ baker }} slowly. “A sob. Then it said, ‘That's me.’ I thought that I'd imagined it.”"
                else: "“Except mine never cries,” adds {{ baker }}. “It does, you know, at the end. A sob, and then, ‘That's me.’”"
              do: [clue sob-after]
            - move: notice-feeling
              why: "The baker has never thought about the speaker before."
              text: "“It didn't sound as if it was enjoying itself,” {{ baker }} adds, after a moment. It is the first thing that anyone in the society has said in the echo's favour."
              do: [regard baker +1: "you asked how the voice had sounded, which nobody else did"]
      mimic-contest:
        label: "Offer a penny for the best imitation of the echo"
        like: ["hold a contest", "get them to imitate it"]
        roll: cunning
        tags: [perform]
        stake: "physical Cabbage to the ear"
        settles: true
        success:
          truth late: "They cannot resist. Every one of them goes up high, like a child, and stammers on the S. Then they frown, for no child in town has stammered in thirty years."
          else: "They cannot resist. Every one of them drops to the same mild, apologetic murmur. It is maddeningly familiar, and none of them can think whose it is."
        do: [clue the-voice, gain transcript]
        failure: "Forty people are now shouting the insults at each other, with feeling. It stops being a contest."
        after:
          failure:
            - move: threat-advances
              why: "The insults are now being said on purpose."
              text: "Three friendships end in as many minutes. The society blames the echo for putting the words in their mouths, and sends a runner to ask the court for an earlier trial."
              do: [clock +1]
            - move: misunderstanding
              when: [tried stand-surety]
              why: "You promised the court that the rudeness would stop."
              text: "“You promised the court that there'd be no more insults,” {{ baker }} bawls over the din, “and now you're paying a penny for them!”"
              do: [regard baker -1: "you promised an end to the insults, and then paid for more"]
          setback:
            - move: owe-a-favour
              why: "They were all equally good."
              text: "Since all the imitations were alike, the society declares a forty-way tie. That is a penny each, and {{ pedlar }} writes you out a bill."
              debt:
                title: "You owe the society of the insulted forty pennies"
                move: offend-someone
                text: "A letter finds you, with forty signatures and the baker's at the top. The prize money never came, and the society has told the jury so."
                do: [regard baker -1: "you never paid the prize that you promised", fact foreman-cross: "The foreman of the jury has taken against you."]
                avert: {label: "Turn out your pack for forty pennies to send to the society", goal: get, roll: cunning, when: [not finale, not mood danger], stake: "mental Hard up",
                  success: "There are coins in the lining, the kettle and the toe of a sock. You make it forty exactly, and tie them up for the post.",
                  failure: "You count it three times. It comes to nineteen pennies and a button."}
            - move: offend-someone
              why: "One of the audience did not find it funny."
              text: "{{ baker }} has had to sit through the worst moment of the year forty times over, for a penny. The list is handed to you without a word."
              do: [regard baker -1: "you made a game of the insults"]
          opportunity:
            move: gain-ally
            why: "A contest is good for trade."
            text: "The noise has drawn the biggest crowd of the week, and {{ pedlar }} has sold every badge on the tray. You are slipped the last one, free, with a wink."
            do: [regard pedlar +1: "you drew a crowd that bought every badge", item: "a badge that says I WAS SPOKEN TO"]

  attic-files:
    lead: "Search the town records with the usher"
    title: "Filed under Nuisances"
    question: "Do the records know something that the town does not?"
    place: court
    people: [usher]
    mood: quiet
    text: "{{ usher }}, {{ usher.role }}, takes you up four flights to the courthouse attic with a candle, beginning several remarks on the way. A ladder on a rail runs along the top shelf. As you come in, {{ usher }} moves to stand in front of one bundle of papers, as if to hide it."
    features: {bundle: "Tied with newer string than the others.", boots: {truth prompted: "The usher's are court issue, with blue clay in the welts.", else: "The usher's are court issue, and spotless."}}
    pressure: "Slow footsteps start up the stairs. The defence is not, strictly, allowed up here."
    close:
      won swap-bundle: "You hand the bundle back, and slip away down the back stairs. Above you, {{ usher }} is retying the string."
      settled: "You go down the back stairs with the dust still in your nose. “Please be gentle,” {{ usher }} whispers after you, and for once that is the whole sentence."
      else: "You leave by the back stairs, and the attic is locked behind you. Whatever {{ usher }} was hiding stays hidden."
    twists:
      - {id: you-interrupt, move: offend-someone, when: [lost ride-ladder, not tried wait-for-usher, not tried swap-bundle, present usher], why: "Everybody does it sooner or later.", text: "“The thing is,” says {{ usher }}, “I've been wanting to tell…” and you sneeze. You ask for the rest, but are told that it was nothing.", do: [regard usher -1: "you cut in like everyone else"]}
    actions:
      old-case:
        label: "Look up whether the echo has been in trouble before"
        like: ["search the records", "find a precedent"]
        success: "Once, a century ago, for swearing. The court sat a week trying to make it say a word of its own, and could not. The words turned out to be a shepherd's, who had stubbed his toe."
        do: [clue only-borrowed]
      wait-for-usher:
        label: "Ask {{ usher }} a question, and wait for the whole answer"
        like: ["let the usher finish", "listen"]
        goal: sway
        target: usher
        roll: will
        stake: "mental Bursting with impatience"
        success: "You bite your tongue through four long pauses. The answer turns into a rather good story about a moth, and at the full stop {{ usher }} looks like someone who has climbed a mountain."
        do: [regard usher +2: "you waited for the full stop"]
        failure: "In the third pause you helpfully supply the next word. It was not that word, but {{ usher }} agrees to it."
        after:
          failure:
            - move: offend-someone
              why: "The usher had hoped that you were different."
              text: "{{ usher }} finishes the story your way, although it no longer makes sense. “That's all right,” {{ usher.they }} say{{ usher.s }}. “Everybody does it.” The next few remarks are not even begun."
              do: [regard usher -1: "you cut in like everyone else", flag cut-usher-off]
            - move: offend-someone
              when: [tried object]
              why: "{{ usher }} saw how quick you were in court."
              text: "“I saw how quick you were, in court,” says {{ usher }} sadly. “I didn't really expect you to wait for me.”"
              do: [regard usher -1: "you were as quick to butt in as everyone else"]
          setback:
            move: lose-time
            why: "There is more where that came from."
            text: "Much encouraged, {{ usher }} remembers that there was a second moth. You can hardly stop listening now, and the candle is a stub before you get back to the shelves."
            do: [clock +1]
          opportunity:
            move: notice-feeling
            why: "You have had time to study the pauses."
            text:
              succeeded: "Four pauses have taught you something. {{ usher }} holds up one finger whenever there is more to come, and has been doing it for years without anybody noticing."
              else: "Too late, you see that {{ usher }} has one finger raised. It goes up whenever there is more to come, and has done for years without anybody noticing."
            do: [fact usher-finger: "The usher holds up one finger while a sentence is unfinished."]
      ride-ladder:
        label: "Ride the ladder along the top shelf, grabbing as you go"
        like: ["climb the ladder"]
        goal: get
        roll: ardour
        tags: [climb]
        stake: "physical Buried in by-laws"
        success: "You come off the end with the road menders' bill. They cleared some fallen rocks from the echo's cave on the third of the month, and the first insult was on the fourth."
        do: [edge: "the road menders' dated bill"]
        failure: "The ladder stops at the end of its rail. You fly on, into a shelf marked Drains."
        after:
          failure:
            move: draw-attention
            why: "The whole courthouse heard you land."
            text: "The whole shelf comes down on top of you. Four floors below, plaster drops into the magistrate's tea, and a voice asks who has let the defence upstairs."
            do: [regard magistrate -1: "you wrecked a shelf of the town records"]
          setback:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "The ladder is faster than it looks."
              text: "Somewhere along the rail, {{ keepsake }} flew out of your pack and down behind the shelving. {{ usher }} says that things do turn up, generally when the roof is redone."
              do: [lose keepsake]
            - move: someone-needs-help
              why: "You grabbed a good deal besides."
              text: "Everything else that you grabbed is now on the floor: sixty years of papers, in no order. {{ usher }} filed them all, and kneels down to start again."
              do: [regard usher -1: "you scattered sixty years of filing"]
          opportunity:
            move: gain-ally
            why: "Somebody greased that rail."
            text:
              succeeded: "“I greased it myself,” whispers {{ usher }}, shining. “I've never dared to ride it.”"
              else: "{{ usher }} digs you out, eyes shining. “I've always wanted to do that. Was it…” You can honestly report that it was very fast."
            do: [regard usher +1: "you rode the attic ladder at full speed"]
      swap-bundle:
        label: "Send {{ usher }} to a low shelf, and snatch the guarded bundle"
        like: ["steal the file", "distract the usher"]
        goal: get
        roll: cunning
        tags: [sneak]
        stake: "mental Guilty"
        settles: true
        success:
          truth late: "School reports, thirty years old. “Bright, but mocked for a stammer. Runs off to the hollow every playtime.” The name at the top is the one on the magistrate's door."
          else: "The court's notes for this month. “The usher began to speak, and was interrupted” comes again and again. Each time, the next day's page records an insult from the echo."
        do: [clue the-file]
        failure: "You snatch the wrong bundle, and are on the landing before you find that it is eel licences."
        after:
          failure:
            - move: owe-a-favour
              why: "You have walked off with the wrong papers."
              text: "You cannot put them back without saying how you came by them. Until they are returned, nobody in {{ words.town }} may lawfully catch an eel, and {{ usher }} will get the blame."
              debt:
                title: "You still have the town's eel licences"
                move: someone-needs-help
                text: "News comes from the courthouse that the eel licences are missing. {{ usher }} tried to explain, was interrupted, and has been docked a week's pay."
                do: [regard usher -2: "you let the usher take the blame for the eel licences"]
                avert: {label: "Write a note owning up, to go back with the eel licences", goal: mend, roll: passion, when: [not finale, not mood danger, not at court], stake: "mental Shamefaced",
                  success: "It takes three lines, and leaves the usher out of it entirely. You tie it to the bundle, ready for the courthouse letter box.",
                  failure: "Every draft somehow makes it sound like the usher's fault. The licences stay in your pack."}
            - move: offend-someone
              why: "The usher saw you go."
              text: "{{ usher }} is in the doorway, holding the thing that you asked for from the low shelf. “You didn't really want this,” {{ usher.they }} say{{ usher.s }}, very low."
              do: [regard usher -1: "you tried to steal a file by a trick"]
          setback:
            - move: offend-someone
              when: [won wait-for-usher]
              why: "The usher had begun to trust you."
              text: "{{ usher }} straightens up and sees what you are reading. “I thought that you liked listening to me,” {{ usher.they }} say{{ usher.s }}. It is a whole sentence, and a very quiet one."
              do: [regard usher -2: "you listened so kindly, and then stole the file"]
            - move: offend-someone
              why: "The trick worked because the usher likes to help."
              text: "{{ usher }} comes up from the low shelf, dusty and pleased to have been asked, and sees the bundle open in your hands."
              do: [regard usher -1: "you asked for help only to steal a file"]
          opportunity:
            move: gain-gear
            why: "There really was something on the low shelf."
            text: "The paper that you asked for as a decoy turns out to be worth having. It is the town charter, which lists the echo among the citizens, between the doctor and the farrier."
            do: [fact echo-citizen: "The town charter counts the echo as a citizen.", item: "a copy of the town charter"]
      promise-care:
        label: "Promise that you will not use the bundle to shame anyone"
        like: ["ask for the bundle", "persuade the usher"]
        goal: sway
        target: usher
        roll: passion
        stake: "mental Distrusted"
        settles: true
        success:
          truth late: "{{ usher }} unties it for you. It is the magistrate's own school report: a stammer, a cruel class, every playtime spent alone at the hollow. “I thought it had better be lost.”"
          else: "{{ usher }} hands it over and looks at the skylight. It is the court's notes. Someone has put a tiny cross wherever the usher was cut short, and each is the day before an insult."
        do: [clue the-file]
        failure: "“You'd have to, though,” says {{ usher }} sadly. “To win.” The bundle goes inside the coat."
        after:
          failure:
            - move: block-the-way
              when: [knows cut-usher-off]
              why: "You have already cut the usher off once."
              text: "“And you didn't let me finish, before,” adds {{ usher }}, buttoning the coat to the neck. “So I don't think that you'd let anybody else.”"
              do: [regard usher -1: "you asked for trust after cutting in"]
            - move: block-the-way
              why: "You have shown which bundle you want."
              text: "Now that you have shown an interest, {{ usher }} feels bound to report it. A form is filled in, with apologies, and it will be on the magistrate's desk by teatime."
              do: [regard magistrate -1: "you went prying in the town records"]
          setback:
            move: raise-stakes
            why: "The usher takes promises seriously."
            text: "{{ usher }} writes your promise on a slip, has you sign it, and tucks it into a cuff. “In case you forget, at the trial.”"
            do: [fact promise-signed: "You have signed a promise to shame nobody at the trial."]
          opportunity:
            move: gain-ally
            why: "Nobody has promised the usher anything before."
            text:
              succeeded: "{{ usher }} has something else for you. “The wool order has to be stamped,” {{ usher.they }} say{{ usher.s }}. “I could be slow about finding the…” and the stamp drops behind a shelf."
              else: "“But it was nice of you to offer,” says {{ usher }}, and looks about for some way to make it up. The wool order is waiting to be stamped. The stamp goes quietly behind a shelf."
            do: [clock -1]

  inside-the-ear:
    tags: [confinement]
    lead: "Go into the cave, where the echo keeps things"
    title: "Where the words wait"
    question: "What is at the very back of the cave?"
    place: gallery
    people: [echo]
    mood: danger
    text: "Your client, the echo, leads you into its cave by repeating your footsteps from a little ahead. Rocks blocked it for years, until last month. Every sound that the echo was ever given hangs dripping from the roof. The floor ends at a black pool of old hellos, with a thin ledge round it. Overhead, a bad-tempered shout the size of a pig is about to drop."
    features: {pool: "Made entirely of hellos. It is deeper than it sounds.", shout: "Some drover, long ago, to a dog. It quivers when you breathe.", ledge: "A hand wide, and running with whispers."}
    pressure: "You cough. It comes back doubled, and doubled again, and grit begins to patter from the roof."
    close:
      settled: "You crawl out into daylight with your ears singing. Behind you, your client is putting the drips back in order, one small plink at a time."
      else: "The big shout falls. “COME HERE, YOU DAFT ARTICLE” blows you out of the cave mouth like a cork."
    twists:
      - {id: own-words-back, move: raise-stakes, why: "The cave keeps everything, including yours.", text: "The roof catches your last few grumbles, and a mention of the magistrate, and runs them together into one rude remark. It sets off towards the front of the cave, in your voice.",
         debt: {title: "A rude remark of yours is dripping towards the front of the cave", move: offend-someone, do: [regard magistrate -2: "your opinion was heard all over town"],
           text: "Your own voice rolls out from the hollow, across the whole town, giving its opinion of the magistrate. There is no mistaking it.",
           avert: {label: "Send an apology into the rock, to catch up with your remark", goal: mend, roll: passion, stake: "mental Embarrassed",
             success: "You say it as fast as you can. Far off, the two run together, and come out as a cough.",
             failure: "It goes down the wrong crack, and will be of great comfort to somebody in about a century."}}}
    actions:
      taste-drip:
        label: "Hold your ear under a drip, and listen"
        like: ["listen to the drips"]
        success: "“Nobody wants you here,” it says. But this close there is more of it, too faint to carry outside: a wet sniff, and then, “That's me.” Whoever said it was not talking about anybody else."
        do: [clue sob-after]
      fill-jar:
        label: "Catch a dripping insult in a jar, as evidence"
        like: ["collect evidence", "bottle the echo"]
        goal: get
        roll: cunning
        tags: [craft]
        stake: "mental An insult stuck in your head"
        success: "You line the jar with a sock so that it will not go off. The drip lands softly, with a tiny sob, and you screw down the lid."
        do: [gain drip_jar]
        failure: "It misses the jar and goes down your neck, where it tells you to be quiet for the next hour."
        after:
          failure:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "It is hard to hold things with a voice down your neck."
              text: "You wriggle to get it out, and {{ keepsake }} slips from your pack into the pool. A great many voices say hello to it on the way down."
              do: [lose keepsake]
            - move: draw-attention
              why: "The drip has soaked into your collar."
              text: "It soaks into your collar, and is loud enough for other people to hear. Until it dries, anyone who talks to you will be told to be quiet."
              do: [snag: "a collar that tells people to be quiet"]
          setback:
            move: offend-someone
            why: "The echo gives back everything that it is given."
            text: "Your client searches the roof for the missing drip, over and over. It has never failed to deliver anything, and now one of its words is in your pocket."
            do: [regard echo -1: "you took away words that it had to deliver"]
          opportunity:
            move: gain-gear
            why: "There are better drips than that one."
            text:
              succeeded: "While you have the knack, you catch another in a thimble. It is a baby's laugh, about ninety years old and still perfectly good."
              else: "The jar was not wasted, for something else has fallen in. It is a baby's laugh, about ninety years old and still perfectly good."
            do: [item: "a drop of baby's laughter"]
      give-kind-word:
        label: "Give the echo something good to keep"
        like: ["say something kind"]
        goal: mend
        target: echo
        roll: passion
        tags: [comfort]
        stake: "mental Homesick"
        success: "You tell it the best thing that anyone ever said to you. It carries the words away up into the dry part of the roof, and you hear it going over them."
        do: [regard echo +2: "you gave it something good to keep"]
        failure: "You tell it the best thing that anyone ever said to you. It comes back in that person's own voice, from a long way off, and takes the wind out of you."
        after:
          failure:
            move: someone-needs-help
            why: "The echo meant it as a present."
            text: "Your client sees that it has hurt you, and tries to mend matters the only way that it can, by saying it again. Then it shrinks into a crack, sure that it spoils everything."
            do: [fact echo-shaken: "The echo is now afraid of hurting you when it speaks."]
          setback:
            move: draw-attention
            why: "The echo cannot keep anything to itself."
            text: "It is too pleased to keep quiet. Your private treasure goes booming out of the cave mouth and over {{ words.town }}, and strangers will be quoting it at you all week."
            do: [snag: "strangers quoting your dearest memory at you"]
          opportunity:
            - move: gain-ally
              when: [won stand-surety]
              why: "You spoke up for it in court, and it remembers."
              text: "Your client fetches down something of its own to show you. It is your speech from the courtroom, about speaking up for it, kept in the driest place in the cave."
              do: [regard echo +1: "you spoke up for it, and then came to visit", flag echo-keeps-yours]
            - move: gain-ally
              why: "The echo has a collection of its own."
              text:
                succeeded: "In return it lets fall the best thing that it has: a whole school, long ago, shouting “Thank you, Echo!” It puts your words in the space beside that."
                else: "Your client tries again, softly, in your own voice this time, and that is easier to bear. Then it puts the words away on a dry ledge, with its few other treasures."
              do: [regard echo +1: "you trusted it with your best memory", flag echo-keeps-yours]
      swim-hellos:
        label: "Dive into the pool and swim for the far side"
        like: ["swim across"]
        goal: reach
        roll: ardour
        tags: [swim]
        stake: "physical Deafened"
        settles: true
        success:
          truth late: "You surface, greeted all over, on a shelf that the rocks shut off thirty years ago. A child once had a den here. There is a mouldy cushion, and a toy judge's hammer with the magistrate's name on it."
          else: "You surface, greeted all over, and feel a breeze. There is a back way in. The blue clay is full of one person's prints, coming and going, with the court's stamp on each heel."
        do: [clue the-prints]
        failure: "Three hundred years of people say hello to you at once. You come up on the side where you went in."
        after:
          failure:
            - move: draw-attention
              why: "You are soaked in greetings."
              text: "The hellos have got into your clothes. Every step squeezes out a few more, in the voices of total strangers, and there will be no creeping up on anyone until you dry."
              do: [snag: "boots that say hello at every step"]
            - move: raise-stakes
              when: [lost borrow-lawbook]
              why: "The cave kept your speech about section nine."
              text: "As you climb out, your own speech from the court drips off the roof and into your ear. It is the one about eels, and it will not shake out."
              do: [snag: "a speech about eels, stuck in one ear"]
          setback:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "The pool is deeper than it sounds."
              text: "On the swim back, {{ keepsake }} works loose and sinks. You can hear it being welcomed, a long way down."
              do: [lose keepsake]
            - move: offend-someone
              why: "Those hellos were in order."
              text: "Your dive has slopped a century of hellos over the edge, where they run away down a crack. Your client had been keeping every one."
              do: [regard echo -1: "you spilled a hundred years of its hellos"]
          opportunity:
            move: notice-feeling
            why: "You have had every hello in town in your ears."
            text: "One hello is still lodged in your ear, and you know the voice. It is the foreman of the jury, aged about six, asking if the echo would like to be his friend."
            do: [fact foreman-hello: "As a small boy, the foreman of the jury asked the echo to be his friend."]
      creep-ledge:
        label: "Inch along the ledge without making a sound"
        like: ["take the ledge", "go quietly"]
        goal: reach
        roll: will
        tags: [climb, sneak]
        stake: "physical Cramp"
        settles: true
        success:
          truth late: "It takes four hundred silent breaths. At the end is a nook with thirty years of dust in it, and a child's toy hammer for playing judge. The magistrate's name is on it."
          else: "It takes four hundred silent breaths. At the end is a crack that leads outside, a stone worn clean by sitting, and fresh prints of court-issue boots in the blue clay."
        do: [clue the-prints]
        failure: "You are two steps from the end when your stomach rumbles."
        after:
          failure:
            - move: threat-advances
              why: "The cave passes everything on."
              text: "The cave takes up the rumble and sends it out at the front as a growl. Down in {{ words.town }}, people hear the accused snarling, and send to hurry the wool."
              do: [clock +1]
            - move: draw-attention
              when: [tried object]
              why: "The cave kept all your objections from the court."
              text: "The rumble shakes down every objection that you shouted in court. They land on you one after another, at full strength."
              do: [snag: "ears ringing with your own objections"]
          setback:
            move: lose-time
            why: "Four hundred breaths there is four hundred back."
            text: "The way back is just as narrow, and you have to wait halfway while a very old yodel drips past. It uses up most of a day that the defence could not spare."
            do: [clock +1]
          opportunity:
            - move: gain-clue
              when: [not knows sob-after]
              why: "The ledge runs with whispers, and your ear was against them."
              text: "With your cheek to the rock, you have had the insults trickling past your ear, whole. Each one ends in a sob, too faint to carry outside, and the words “That's me.”"
              do: [clue sob-after]
            - move: gain-ally
              why: "Nobody has ever tried to be quiet for the echo."
              text:
                succeeded: "Your client has been holding in your footsteps the whole way, to help. It lets them all go at once, in a happy patter. Nobody has ever been so careful of its things."
                else: "Your client loyally tries to pass the rumble off as its own. It saw how hard you were trying not to knock anything down."
              do: [regard echo +1: "you went so carefully among its things"]

  midnight-hollow:
    lead: "Keep watch at the hollow overnight"
    title: "A visitor for the prisoner"
    question: "Who comes to the hollow when the town is asleep?"
    place: hollow
    people: [echo, youngster]
    text:
      tagged youngster runaway: "At moonrise you creep into the hollow to keep watch with your client, the echo. You hide behind a bale of wool, and find someone there already. {{ youngster }} has still not gone home, and has a blanket and a plan for the echo to run away too, in a milk churn. Down in the town, one lantern is moving."
      else: "At moonrise you creep into the hollow to keep watch with your client, the echo. You hide behind a bale of wool, and find someone there already. {{ youngster }}, {{ youngster.role }}, has brought a blanket and a plan to smuggle the echo away in a milk churn. Down in the town, one lantern is moving."
    features: {churn: "It has air holes, and a cushion.", lantern: "Whoever has it is keeping it half covered."}
    pressure: "Cloud slides over the moon. The lantern is close now, and {{ youngster }} has begun to draw the long breath that comes before a sneeze."
    close:
      settled: "The visitor is gone. You walk {{ youngster }} back to town, carrying the churn. For once, the hollow behind you has nothing to add."
      lost chase-lantern: "When you get back to the hollow, the lantern is long gone and {{ youngster }} is asleep. Nobody else comes."
      else: "The lantern goes out, and whoever was carrying it hurries away unseen. Your client repeats the footsteps sadly until morning."
    twists:
      - {id: churn-rolls, move: draw-attention, when: [lost stay-hidden or lost chase-lantern], why: "There is a milk churn at the top of some steps.", text: "{{ youngster }} jumps up, and knocks the churn. It tips, and takes all sixty steps, and your client does every one of them again. Lights come on across {{ words.town }}. It will be called an escape attempt.", do: [clock +1]}
    actions:
      ask-why-churn:
        label: "Ask {{ youngster }} why the echo is worth rescuing"
        like: ["talk to the child"]
        target: youngster
        success: "“It's not being nasty at people. It does it when there's no one here. It did it to a wheelbarrow.” The blanket is pulled tighter. “It's the same as it said to the baker, and a bishop.”"
        do: [clue same-for-all]
      hear-the-tail:
        label: "Lie still and listen for what comes after the next insult"
        like: ["listen to the echo"]
        roll: empathy
        stake: "mental Low-spirited"
        success: "By day, people's gasps drown it out. Tonight you hear what comes after: someone crying as quietly as they can, and saying, “That's me.”"
        do: [clue sob-after]
        failure: "“You can't even say it,” says the dark, so close and so bitterly that you flinch, and miss whatever comes after."
        after:
          failure:
            move: someone-needs-help
            why: "You were not the only one listening."
            text: "{{ youngster }} has been listening too, because you were, and has taken it to heart. There is a sniff from under the blanket. “Did it mean me?”"
            do: [regard youngster -1: "you made a child lie in the dark and listen to insults"]
          setback:
            move: someone-needs-help
            why: "A child has heard the crying too."
            text: "{{ youngster }} heard it too, and wants to know who is crying and why you are not fetching them. You cannot say, and the child turns away in disgust."
            do: [regard youngster -1: "you heard somebody crying and did not go to them"]
          opportunity:
            move: notice-feeling
            why: "You were lying still enough to notice."
            text: "Lying so still, you notice something else. Just before each insult, your client gives a small gulp, like someone who has to pass on a letter and knows what is in it."
            do: [fact echo-gulps: "The echo gulps just before each insult, so you can tell when one is coming."]
      rehearse:
        label: "Coach your client in answering questions"
        like: ["rehearse", "prepare the echo"]
        goal: mend
        target: echo
        roll: cunning
        stake: "mental Going in circles"
        success: "It repeats whatever you say last, so you put the true answer last. Guilty or not guilty? Spiteful or sorry? In ten minutes you have a witness who would melt a stone."
        do: [fact echo-coached: "The echo can testify, so long as the true answer comes last."]
        failure: "You ask if it is innocent or guilty, and see your mistake too late. It is so upset that it cannot stop saying “Guilty”."
        after:
          failure:
            - move: draw-attention
              why: "Sound carries at night."
              text: "“Guilty, guilty, guilty” rolls down over the sleeping town. A window goes up at the foreman's house, and stays up long enough for him to write it down."
              do: [fact heard-confess: "The foreman of the jury has heard the echo say that it is guilty."]
            - move: raise-stakes
              when: [tried test-client, writes-home you]
              why: "It has been afraid of questions since you asked for a vegetable."
              text: "It has been nervous of your questions ever since you asked it to name a vegetable, in court. “Guilty,” it sobs. “Vegetable. Guilty.”"
              do: [regard echo -1: "you kept asking questions that it could not answer"]
          setback:
            move: draw-attention
            why: "Rehearsals at the hollow cannot be private."
            text: "Your client practises with such zeal that “Not guilty! Sorry!” carries to every bedroom in {{ words.town }}. The magistrate has views on coaching witnesses."
            do: [regard magistrate -1: "you coached your witness at the top of its voice"]
          opportunity:
            move: gain-ally
            why: "There is an expert under the blanket."
            text:
              succeeded: "{{ youngster }} takes a turn as the prosecution, with the blanket for a wig, and has not enjoyed a night so much in years."
              else: "“You've got to put the good one last,” says {{ youngster }}, and shows you. “Upset or all right?” “All right,” sniffs your client. You have a junior counsel, if you want one."
            do: [regard youngster +1: "you let a child help with the defence", flag junior-counsel]
      stay-hidden:
        label: "Keep perfectly still and let the visitor come"
        like: ["wait", "hide and watch"]
        roll: will
        tags: [sneak]
        stake: "physical Pins and needles"
        settles: true
        success:
          truth late: "It is {{ magistrate }}, in a dressing gown. The cave starts on its insults, and the magistrate's lips shape every word, a moment before it comes."
          else: "The lantern never enters the hollow. It has come from the usher's door of the courthouse, and it goes round by the brambles to the back of the rock. Then, deep inside, a murmur starts."
        do: [clue night-watch]
        failure: "Wool, it turns out, makes you itch. You start scratching just before the lantern is near enough to show a face."
        after:
          failure:
            move: misunderstanding
            why: "You have burst out of the evidence."
            text: "You burst out of hiding, white with fluff from head to foot. It will not brush off, and anyone can see that the defence has been meddling with the court's wool."
            do: [snag: "a coat of tell-tale wool"]
          setback:
            move: someone-needs-help
            why: "It is a long time for a child to keep still."
            text: "{{ youngster }} has kept still too, for an hour, on wet stone, because you said to. The child has caught a streaming cold, and there will be questions at home."
            do: [regard youngster -1: "you kept a child out all night in the cold"]
          opportunity:
            move: gain-ally
            why: "The echo can keep a secret, with an effort."
            text:
              succeeded: "Only now do you notice that your client has not repeated one rustle of yours all this time. It has been holding its breath for you, which it had not known that it could do."
              else: "Your client makes scratching noises from six other places, so that nobody could tell where you were. It has never had a friend to cover for before."
            do: [regard echo +1: "you sat up with it through the night"]
      chase-lantern:
        label: "Break cover and run after the lantern"
        like: ["chase them", "follow the light"]
        goal: reach
        roll: ardour
        tags: [track]
        stake: "physical Bramble scratches"
        settles: true
        success:
          truth late: "You get near enough to see a very straight back, and to hear it whisper, “Nobody wants you here.” A second later, the cave says the same. {{ magistrate }} walks on without turning."
          else: "It bobs out from behind the rock and flees, and you keep it in sight all the way down. It goes in at the courthouse, by the little door that only the usher uses."
        do: [clue night-watch]
        failure: "You chase the footsteps for half a mile before you realise that they are your own, and your client is trying to help."
        after:
          failure:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "The brambles take a toll."
              text: "The half mile was mostly brambles. One of them has kept {{ keepsake }}, and in the dark there is no telling which."
              do: [lose keepsake]
            - move: lose-time
              why: "You have run a long way in the wrong direction."
              text: "You are now in a turnip field, with no moon. It takes until nearly dawn to find the hollow again, and the morning's work is lost in sleep."
              do: [clock +1]
          setback:
            move: offend-someone
            why: "You ran off without a word."
            text: "You come back to find {{ youngster }} sitting bolt upright by the churn, holding the lid like a shield. “You never said that you were going.”"
            do: [regard youngster -1: "you ran off into the dark without a word"]
          opportunity:
            move: gain-ally
            why: "You were not the only one out that night."
            text: "On the way back you meet the wool carters, camped in a lane. They give you cocoa, and admit that they all used to shout in the hollow, and hate this job."
            do: [fact carters-soft: "The wool carters will hold back if anyone gives them an excuse."]

  the-trial:
    kind: finale
    title: "The defence will rise"
    question: "What will the jury say?"
    place: hollow
    people: [magistrate, usher, baker, echo]
    text: "All {{ words.town }} is sitting up the sides of the hollow, and men with pitchforks stand by the wool. {{ baker }}, {{ baker.role }}, has made a long speech, and {{ usher }}, {{ usher.role }}, has not got a word in. “The defence,” says {{ magistrate }}, “will be brief.” “Brief,” pleads your client."
    stages:
      - text:
          knows foreman-cross, won hear-them-all: "First the jury must be got to listen. The foreman is still in two minds about you, and the crowd has started booing."
          knows foreman-cross: "First the jury must be got to listen. The foreman has been telling the other eleven what he thinks of you, and the crowd has started booing."
          knows eel-lawyer, writes-home you: "First the jury must be got to listen. “It's the Eel Lawyer,” says one, and the crowd starts booing."
          knows name-pledged: "First the jury must be got to listen. They have just heard every insult read out under your name, and the crowd has started booing."
          else: "First the jury must be got to listen. Their arms are folded, and the crowd is booing."
        actions:
          baker-withdraws:
            label: "Invite {{ baker }} to say why it hurt so much"
            when: [likes baker]
            prepared: {likes baker: "the baker is ready to be honest"}
            goal: sway
            target: baker
            roll: empathy
            stake: "mental Wrong-footed"
            success: "“Because I'd thought it myself,” says {{ baker }}. “Hadn't you?” There is a long pause, and nobody boos again."
            failure: "{{ baker }} stands, sees all those faces, and says that it was a disgrace, and sits down."
            after:
              failure:
                - move: offend-someone
                  why: "You asked for too much, too publicly."
                  text: "The echo's other victims applaud. {{ baker }} does not join in, but sits staring at a floury cap, and will not look your way again."
                  do: [regard baker -1: "you asked a private question in front of the whole town"]
                - move: offend-someone
                  when: [tried hear-charge]
                  why: "What was said to you at the hearing was not meant for a crowd."
                  text: "“It was hard enough with you being kind at me, that first day in court,” {{ baker }} whispers. “You never said that I'd have to do it before the whole town.”"
                  do: [regard baker -1: "you asked for a private hurt to be told in public"]
              setback:
                move: someone-needs-help
                why: "It cost the baker a good deal to say it."
                text: "Then {{ baker }} realises that the whole town heard, and sits down with the apron over {{ baker.their }} face. The honesty was your idea, and {{ baker }} is the one paying for it."
                do: [regard baker -1: "you had a private hurt told to the whole town"]
              opportunity:
                move: gain-ally
                why: "The town has missed its baker."
                text:
                  succeeded: "“We do want you,” calls somebody, high up the bank. “And your bread.” It spreads along the rows, and your client sends it round again."
                  else: "“We miss you, though,” calls somebody, high up the bank. It is nothing to do with the case, but {{ baker }} turns round to see who said it, and several people wave."
                do: [regard baker +1: "you gave the town a chance to say that it missed its baker"]
          read-the-list:
            label: "Read out the list of insults, changing “you” to “I”"
            when: [holding transcript]
            prepared: {holding transcript: "you have the exact words"}
            goal: sway
            roll: cunning
            stake: "mental Heckled"
            success: "“Nobody wants me here. Why don't I just be quiet.” Read that way, they are not rude but sad. A juror asks, in quite a different voice, whether the poor thing is all right."
            failure: "“Nobody wants me here,” you read, and somebody shouts, “Hear, hear!”"
            after:
              failure:
                move: draw-attention
                why: "You have handed the hecklers a line."
                text: "Your client cannot help itself. “Hear, hear!” it says, and looks as wretched as a wobble in the air can look. The hecklers give it a cheer."
                do: [fact echo-shaken: "The echo is now afraid of hurting you when it speaks."]
              setback:
                move: misunderstanding
                why: "You read it rather too well."
                text: "Half the hollow thinks that you were talking about yourself. A shawl is passed down for you, and {{ magistrate }} warns the defence against playing for pity."
                do: [regard magistrate -1: "you played on the jury's pity"]
              opportunity:
                move: notice-feeling
                why: "The accuser wrote that list, and has never heard it that way."
                text:
                  succeeded: "{{ baker }} is mouthing the new words, and has stopped looking angry. “That's how it goes in my head,” {{ baker.they }} say{{ baker.s }}, to nobody."
                  else: "One person is not laughing. {{ baker }} wrote that list, and is trying it over silently your way, and turns round to tell the heckler to hush."
                do: [regard baker +1: "you showed what the insults really meant"]
          remember-hello:
            label: "Ask who here, as a child, never came to shout hello"
            prepared: {knows foreman-hello: "you heard the foreman's own hello in the pool", knows old-juror: "the oldest juror is fond of the echo"}
            goal: sway
            roll: passion
            stake: "mental Stage fright"
            success: "Not a hand goes up. Then the oldest juror, rather pink, calls “Cooee?” and is answered like a long-lost friend."
            failure: "“We all did,” says the foreman. “That's what makes it worse.”"
            after:
              failure:
                - move: offend-someone
                  when: [knows eel-lawyer, writes-home you]
                  why: "The foreman has a nickname ready for you."
                  text: "“And we'll take no lessons from the Eel Lawyer,” the foreman adds. It gets the laugh of the day, and {{ magistrate }} has to hammer for order."
                  do: [regard magistrate -1: "you turned the court into a laughing stock"]
                - move: raise-stakes
                  why: "You have reminded them how much they trusted it."
                  text: "Now they are all remembering the secrets that they shouted here as children, and wondering which will come out next. Several get up to help with the wool."
                  do: [fact town-afraid: "The town is afraid of what else the echo may repeat."]
                - move: offend-someone
                  when: [tried stand-surety]
                  why: "You gave your word that the echo would behave."
                  text: "“And you promised this court that it would behave,” he adds. “It has been rude every day since.” Eleven heads nod."
                  do: [snag: "a promise that the jury saw broken"]
              setback:
                move: draw-attention
                why: "Now everybody wants a turn."
                text: "Then everybody wants a turn. Four hundred people shout cooee at a cliff, and {{ magistrate }} cannot make the gavel heard for ten minutes."
                do: [regard magistrate -1: "you set the whole court shouting cooee"]
              opportunity:
                move: gain-ally
                why: "The echo has kept every one of them."
                text:
                  succeeded: "Your client is so happy that it brings out the jurors' own hellos, one after another, just as they shouted them at six years old."
                  else: "Your client answers with the foreman's own hello, which it has been keeping since he was six. The foreman blows his nose, and blames the wool."
                do: [regard echo +1: "you reminded the town that they had been friends"]
          outlast-boos:
            label: "Stand there until the booing runs out"
            goal: sway
            roll: will
            tags: [endure]
            stake: "mental Worn thin"
            success: "They have to listen to all of it twice, thanks to your client. It does not sound well. They finish in an embarrassed hush."
            failure: "With your client faithfully returning every boo, the supply is endless."
            after:
              failure:
                - move: someone-needs-help
                  why: "The echo has to repeat every boo."
                  text: "Your client cannot stop, and has now been booing its own lawyer for a quarter of an hour. By the time the gavel ends it, the voice from the cave is shaking."
                  do: [fact echo-shaken: "The echo is now afraid of hurting you when it speaks."]
                - move: draw-attention
                  when: [tried object]
                  why: "The crowd remembers how you objected."
                  text: "The crowd remembers how you leapt up on the first day. Now, whenever you open your mouth, somebody shouts “I object!” and your client repeats it."
                  do: [snag: "a crowd that objects to everything"]
              setback:
                move: lose-time
                why: "The booing came out of your time."
                text: "{{ magistrate }} has had a sand-glass running throughout, and rules that the booing counted as your opening speech. You will have to give your evidence at a gabble."
                do: [snag: "only a few grains left in the sand-glass"]
              opportunity:
                move: gain-ally
                why: "The usher knows what it is to be shouted down."
                text: "{{ usher }}, who knows what it is to stand waiting for a turn to speak, crosses the whole floor of the court to bring you a glass of water."
                do: [regard usher +1: "you stood your ground while everyone shouted you down"]
      - text:
          knows town-afraid: "“Evidence,” says {{ magistrate }}. “If you have any.” The men by the wool now have a dozen anxious volunteers."
          knows echo-shaken: "“Evidence,” says {{ magistrate }}. “If you have any.” Your client, still afraid of hurting you, barely whispers, “Any.”"
          else: "“Evidence,” says {{ magistrate }}. “If you have any.” The men by the wool spit on their hands."
        actions:
          open-jar:
            label: "Open the jar, and play the insult to the jury"
            when: [holding drip_jar]
            prepared: {holding drip_jar: "you caught one whole"}
            goal: sway
            roll: cunning
            stake: "mental Fumbling"
            success: "You wait for perfect quiet. Out comes the insult, and then the sob. Anyone can hear that a real, unhappy person said it first."
            failure: "The lid sticks, then flies off, just as a donkey brays."
            after:
              failure:
                move: misunderstanding
                why: "The jar would play only once."
                text: "The jar is empty now, and all that the jury heard was the donkey. {{ magistrate }} asks whether the defence has really bottled a bray and brought it to court."
                do: [lose drip_jar, regard magistrate -1: "you offered the court a donkey's bray as evidence"]
              setback:
                move: someone-needs-help
                why: "That sob belongs to somebody here."
                text: "The jar is empty, and the crowd has begun craning round to see whose sob it was. Somebody here has just had their worst moment played to the whole town."
                do: [lose drip_jar, fact town-guessing: "The crowd has begun guessing aloud who was crying."]
              opportunity:
                move: gain-ally
                why: "The accuser is sitting nearest to the jar."
                text:
                  succeeded: "{{ baker }} was nearest, and has gone quite soft in the face. “That wants a hot dinner, that does,” {{ baker.they }} say{{ baker.s }}, “not wool.”"
                  else: "Only {{ baker }} was near enough to hear it under the donkey. “Was that crying?” {{ baker.they }} ask{{ baker.s }}, no longer scowling."
                do: [regard baker +1: "you brought the crying to court in a jar"]
          examine-echo:
            label: "Question the echo, putting the true answer last"
            when: [knows innocent or knows echo-coached]
            prepared: {knows echo-coached: "you rehearsed this", knows innocent: "you know that it invents nothing"}
            goal: sway
            target: echo
            roll: empathy
            stake: "mental Tripped by your own words"
            success: "Were the words made or found? “Found.” Was the speaker cruel or unhappy? “Unhappy.” Is that person far away, or here? “Here,” says the echo, very gently."
            failure: "It goes well until you ask whether it is honest or a liar. It can only repeat the last word: “Liar.”"
            after:
              failure:
                - move: misunderstanding
                  when: [knows heard-confess]
                  why: "The foreman has heard it confess before."
                  text: "The foreman gets out his notebook, and reads the court what he heard it shouting the other night: “Guilty, guilty, guilty.”"
                  do: [regard echo -1: "you made it call itself guilty and a liar"]
                - move: misunderstanding
                  why: "It can only repeat your last word."
                  text: "The foreman asks for the confession to be written down. “Down,” says your client miserably."
                  do: [regard echo -1: "you made it call itself a liar in court"]
                - move: misunderstanding
                  when: [tried test-client, writes-home you]
                  why: "You asked it for a vegetable, on the first day."
                  text: "Your client is so flustered that it tries the answer that it gave you on the first day. “Vegetable,” it says. The jury writes that down."
                  do: [snag: "a witness who said “vegetable”"]
              setback:
                move: draw-attention
                why: "“Here” has set everybody looking."
                text: "If the speaker is here, then who is it? Everybody turns to look at their neighbour. Names start going along the rows, most of them unkind and all of them guesses."
                do: [fact town-guessing: "The crowd has begun guessing aloud who was crying."]
              opportunity:
                - move: gain-ally
                  when: [knows junior-counsel]
                  why: "You have a junior counsel in the crowd."
                  text: "“Friend or enemy?” shouts the foreman. “Enemy or friend!” yells {{ youngster }} from the bank, just as you practised. “Friend,” says your client, with all its heart."
                  do: [regard youngster +1: "you let your junior counsel speak in court"]
                - move: gain-ally
                  why: "The usher takes down the record."
                  text:
                    succeeded: "{{ usher }} has taken down every word, and underlines the last. No witness in this court has ever been asked so carefully."
                    else: "“Liar” goes round the rocks, but {{ usher }} somehow fails to get it into the record. You were at least trying to let a witness be heard."
                  do: [regard usher +1: "you tried to let the echo speak for itself"]
          dare-the-court:
            label: "Dare anyone to get a new word out of the echo"
            goal: sway
            roll: ardour
            stake: "physical Shouted hoarse"
            success: "You bet the foreman your boots on it. For ten minutes the town bawls riddles at a cliff, and gets back only what it put in. You keep the boots."
            failure: "You bet the foreman your boots on it. The cave picks that moment to say, unasked, “Why don't you just be quiet.”"
            after:
              failure:
                move: raise-stakes
                why: "You dared them, and it seemed to oblige."
                text: "Nobody had given it those words today, so the town reckons that you have lost your dare. The foreman collects your boots, and you will finish the case in your socks."
                do: [fact in-socks: "You lost your boots to the foreman on a dare."]
              setback:
                move: offend-someone
                why: "The echo had to fail in front of everyone."
                text: "Your client has tried with all its might to say one new word for you, and failed four hundred times in public. It had not understood that failing was the plan."
                do: [regard echo -1: "you made a show of what it cannot do"]
              opportunity:
                - move: gain-edge
                  when: [knows echo-gulps]
                  why: "You learned to hear an insult coming."
                  text: "You hear the little gulp that you noticed in the night, and tell the court that an insult is coming. It comes. Even the foreman wonders why a bully would gulp first."
                  do: [fact jury-wonders: "The jury has seen that the echo dreads the insults too."]
                - move: gain-ally
                  why: "The usher has a word to try."
                  text:
                    succeeded: "{{ usher }} takes a turn, and says one whole sentence to the cliff. It comes back whole, with nobody talking over it, and {{ usher }} gives you a dazzled look."
                    else: "In the uproar only {{ usher }} takes up your dare, and says one whole sentence to the cliff. It comes back whole, and {{ usher }} gives you a dazzled look."
                  do: [regard usher +1: "you gave everyone a turn to speak, even the usher"]
                - move: gain-edge
                  when: [tried test-client, writes-home you]
                  why: "The jury saw you ask it for a vegetable."
                  text: "One juror remembers your asking it for a vegetable, on the first day. “It couldn't even think of turnip,” she says. “How would it think of an insult?”"
                  do: [edge: "a juror who has begun to wonder"]
          block-the-wool:
            label: "Stand in the cave mouth and insist on being heard out"
            prepared: {knows carters-soft: "the carters have no heart for the job", knows echo-citizen: "the charter gives a citizen the right to be heard"}
            goal: protect
            roll: will
            tags: [protect]
            stake: "physical Half smothered"
            success: "The men pack wool round you to the waist, and you go on setting out the facts. It is hard to ignore a person who is being stuffed like a sofa, and the jury listens."
            failure: "The men start packing the wool in anyway. You finish your speech from inside it, and nobody hears a word."
            after:
              failure:
                - move: threat-advances
                  why: "The carters took your stand as a signal to start."
                  text: "By the time that you are pulled out by the ankles, the first row of bales is in. Your client is talking through it, and sounds as if it has a heavy cold."
                  do: [fact wool-started: "The first bales are already in the cave mouth."]
                - move: raise-stakes
                  when: [tried stand-surety]
                  why: "You stood up for the echo on the first day."
                  text: "“You wanted to stand up for it, that first day,” says the foreman, when you have dug yourself out. “Now you know how it will feel.” You cough up fluff."
                  do: [snag: "a throat full of wool"]
              setback:
                - move: lose-gear
                  cast: {keepsake: [thing, loose]}
                  why: "The wool is packed very tight."
                  text: "When they haul you free, {{ keepsake }} stays behind, somewhere in the middle of a bale. Nobody can say which."
                  do: [lose keepsake]
                - move: offend-someone
                  why: "You left your stool without permission."
                  text: "{{ magistrate }} has you hauled out like a cork, and notes that the defence left its stool without leave and obstructed a pitchfork."
                  do: [regard magistrate -1: "you defied the court from the cave mouth"]
              opportunity:
                move: gain-ally
                why: "You are standing closer to the echo than anyone ever has."
                text:
                  succeeded: "Right behind you, too low for the court, your client is repeating your words to keep its courage up. Nobody has ever stood between it and anything."
                  else: "Through the wool you hear your client, passing on every muffled word to the jury as clearly as it can. Nobody has ever stood between it and anything."
                do: [regard echo +1: "you stood between it and the wool"]
      - text:
          knows in-socks: "The foreman sets your boots on the bench beside him. “If these are not the echo's own words, whose are they?” he demands. You may call one witness."
          knows town-guessing: "The guessing in the crowd is getting louder. “Well, who did say it first?” demands the foreman. You may call one witness."
          knows wool-started: "The carters are lifting the second row of bales. “If these are not the echo's own words, whose are they?” demands the foreman. You may call one witness."
          knows jury-wonders: "“If it hates saying these things, then who said them first?” asks the foreman, almost politely. You may call one witness."
          else: "“If these are not the echo's own words, whose are they?” demands the foreman. You may call one witness."
        actions:
          call-magistrate:
            label: "Call {{ magistrate }}, and ask gently whose words these are"
            like: ["call the magistrate", "call the judge"]
            prepared: {"truth late, knows speaker": "you know whose voice it is", "truth late, knows witness-law": "the law lets you call anyone"}
            goal: sway
            target: magistrate
            roll: empathy
            stake: "mental Held in contempt"
            success:
              truth late: "{{ magistrate }} takes off the wig. “The words are mine. I was eight, and teased, and I s-said them about myself.” You ask what that child needed to hear. {{ magistrate }} faces the cave. “You were wanted.”"
              else: "{{ magistrate }} answers frankly, and has no idea. “Actually,” begins {{ usher }}, but the foreman is already talking. You have called the wrong witness."
            failure: "“I am not the one on trial,” says {{ magistrate }}, and the gavel comes down so hard that its head flies off."
            after:
              failure:
                - move: offend-someone
                  when: [knows promise-signed]
                  why: "You promised the usher that nobody would be shamed."
                  text: "{{ usher }} picks up the head of the gavel. Then your signed promise to shame nobody comes out of a cuff, and is torn quietly in two."
                  do: [regard usher -2: "you broke your promise to shame nobody"]
                - move: offend-someone
                  why: "You asked about a childhood in open court."
                  text: "The head of the gavel bounces down the steps, and your client repeats every bounce. {{ magistrate }} waits for the last, and tells you that the defence has now finished."
                  do: [regard magistrate -1: "you questioned the bench in open court"]
              setback:
                move: offend-someone
                why: "The whole town was listening."
                text: "Before going back to the bench, {{ magistrate }} pauses by your stool. “You might have asked me that in private,” {{ magistrate.they }} say{{ magistrate.s }}, and it is true."
                do: [regard magistrate -1: "you asked in public what could have been asked in private"]
              opportunity:
                move: notice-feeling
                why: "You asked it gently."
                text:
                  succeeded: "Afterwards, {{ magistrate }} gives you a very small bow. In twenty years on the bench, nobody has asked {{ magistrate.them }} a question out of kindness."
                  else: "{{ magistrate }} looks at the broken handle for some time. “It was civilly asked,” {{ magistrate.they }} say{{ magistrate.s }} at last, too low for the jury. “I will allow that.”"
                do: [regard magistrate +1: "you asked a hard question kindly"]
          call-usher:
            label: "Call {{ usher }}, and let nobody interrupt"
            like: ["call the usher"]
            prepared: {"truth prompted, knows speaker": "you know whose words they are", "truth prompted, knows witness-law": "the law forbids interruptions", "truth prompted, knows usher-finger": "you can tell when the usher has more to say"}
            goal: sway
            target: usher
            roll: will
            stake: "mental Drowned out"
            success:
              truth prompted: "You glare down five interruptions. “It was me,” says {{ usher }}. “I say those things to myself, in the cave, after work. I didn't know that it came out. I would like to be listened to sometimes. That's the end.”"
              else: "{{ usher }} speaks for six minutes, radiantly, on the filing. You have called the wrong witness. {{ magistrate }} is staring at the cave, and hears none of it."
            failure: "“I,” says {{ usher }}, and the foreman asks if this will take long, and the moment is gone."
            after:
              failure:
                - move: offend-someone
                  when: [knows usher-finger]
                  why: "You of all people knew how long the usher needs."
                  text: "{{ usher }} still has one finger raised, the sign that there is more to come. You are the only person here who knows what it means, and you could not get the quiet."
                  do: [regard usher -1: "you saw the raised finger and let the moment go"]
                - move: someone-needs-help
                  why: "You promised quiet, and could not keep it."
                  text: "{{ usher }} stands a moment longer with the rest of the sentence ready. Then {{ usher.they }} go{{ usher.es }} back to the edge of the court, with an apology to the foreman."
                  do: [regard usher -1: "you called a witness and let the foreman cut in"]
              setback:
                move: offend-someone
                why: "One of the people whom you silenced was the magistrate."
                text: "One of the people whom you shushed along the way was {{ magistrate }}, who has never been shushed in {{ magistrate.their }} own court. It goes into the record, underlined."
                do: [regard magistrate -1: "you shushed the bench in its own court"]
              opportunity:
                move: gain-ally
                why: "Nobody has ever called on the usher before."
                text:
                  succeeded: "{{ usher }} steps down, out of breath and an inch taller, and shakes your hand. “Thank you for waiting,” {{ usher.they }} say{{ usher.s }}, all in one go."
                  else: "“I,” says your client, and says it again, keeping the place. {{ usher }} looks up at the cave, and then at you. That makes two who wanted to hear the rest."
                do: [regard usher +1: "you wanted to hear the end of the sentence"]
          plead-mercy:
            label: "Name nobody, and ask for mercy"
            prepared: {knows promise-signed: "you promised to shame nobody"}
            goal: sway
            roll: passion
            stake: "mental Wrung out"
            success: "You say that whoever said those words is unhappy enough already, and you will not point at them. The jury goes into a huddle behind the wool."
            failure: "“So you don't know,” says the foreman. The jury does not trouble to leave its seats."
            after:
              failure:
                move: offend-someone
                why: "The accuser came for an apology."
                text: "“So nobody's going to say sorry,” says {{ baker }}. “That's all I came for.” Several jurors nod."
                do: [regard baker -1: "you asked for mercy and offered no apology"]
              setback:
                move: offend-someone
                why: "Mercy is for the guilty."
                text: "“Mercy,” says your client, in a small voice. It knows that mercy is what you ask for when somebody has done it, and it had hoped to be called innocent."
                do: [regard echo -1: "you asked for mercy as though it were guilty"]
              opportunity:
                move: gain-ally
                why: "Somebody here is glad not to have been named."
                text: "While everyone is watching the jury, a scrap of court paper finds its way on to your stool. It says “Thank you for not pointing”, and it is not signed."
                do: [item: "an unsigned note of thanks"]

twists:
  - {id: mob-of-parrots, move: misunderstanding, when: [at market], why: "The town's children have a new game.", text: "Some children have taken to following the defence about, repeating the last word of all it says. Nobody can give you a serious answer with that going on.", do: [snag: "a tail of echoing children"]}
  - {id: date-moved, move: threat-advances, when: [at market], why: "The magistrate wants it over.", text: "A runner finds you with a paper under the magistrate's seal. The hearing has been brought forward, for no reason given, and the pen has gone through the page.", do: [clock +1]}
  - {id: other-echoes, move: weather-turns, when: [at market or at court], why: "Echoes stick together.", text: "Just then, every other echo in {{ words.land }} goes on strike in sympathy with your client. All voices turn flat and small, and yours will hardly carry across a room.", do: [snag: "an echoes' strike"]}

endings:
  - {id: wanted, title: "Thirty Years in the Post", grade: good, when: [truth late, won call-magistrate], text: "“Wanted,” says the echo, in the voice of the child who shouted at it thirty years ago. There are no insults left in the cave. The jury finds the echo not guilty, and several people who once teased the magistrate stay behind to say sorry.", loose_end: "Deeper in the cave, something shouted three hundred years ago is nearly ready to drop."}
  - {id: full-stop, title: "Full Stop", grade: good, when: [truth prompted, won call-usher], text: "The echo is found not guilty, and the wool is knitted into one enormous scarf. At town meetings now, whoever is wearing it gets to finish, and the usher wears it first. The insults stop that very week.", loose_end: "Now that the usher is listened to, it turns out that the usher knows where the town's money went."}
  - {id: note-at-night, title: "Case Withdrawn", grade: mixed, when: [truth prompted or tried call-magistrate, truth late or tried call-usher], text: "The echo is found guilty, and the wool goes in. A week later {{ culprit }} is found pulling it out again by hand, and admits to you, very low, “They were my words.” The echo is hoarse for a year.", loose_end: "The town still does not know whose words they were, and has begun to guess."}
  - {id: bound-over, title: "Visiting Hours", grade: mixed, when: [wins 2+ or won plead-mercy], text: "The jury has heard just enough to spare the echo the wool, but has a door put on its cave, to be opened on market days. Nobody has owned up to the insults, so they go on behind it. {{ culprit }}, who said them first, always hurries past with a bowed head.", loose_end: "Somebody has been unlocking the echo's door at night."}
  - {id: wool, title: "Wool", grade: bad, text: "The echo is found guilty, and its cave is stuffed with two hundred bales. You call goodbye before the last goes in, and get back “bye”. Next morning a child shouts hello at the rock and stands waiting, and {{ culprit }}, who first said the insults, weeps to see it.", loose_end: "Words are building up behind the wool, and the rock has started to bulge."}
