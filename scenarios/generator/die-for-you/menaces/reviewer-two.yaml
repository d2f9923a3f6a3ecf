title: Reviewer Two
system: die-for-you
pitch: "The university has been sent out for peer review, and anything that cannot be backed up is being cut."
settings: [college]
truths:
  uncredited:
    text: "{{ technician }} made the discovery on which the university's name rests, was left off the paper, and finally complained. The Reviewer's one real objection was that missing name."
    cast: {culprit: technician}
  unread:
    text: "{{ publicist }}, {{ publicist.role }}, sent in the prospectus, hoping for a ranking, and the Reviewer read nothing else. It cut whatever did not match, and dreaded one question about the real place."
    cast: {culprit: publicist}
menace:
  name: "the review"
  question: "Can you prove that the university ought to exist?"
  stakes: "If the verdict is Reject, the university will never have been here, and none of you will have met."
  nature: "Reviewer Two is a sphinx, anonymous behind a very small mask. It is withering, touchy and never rude without numbering the point. What it queries in red fades unless somebody supports it. It must answer any question properly put."
  steps:
    - "The Department of Media Studies is marked “Is this necessary?” By teatime it is a lawn, with some puzzled people standing on it."
    - "The Reviewer finds Wednesdays repetitive, and the east staircase hard to follow, and cuts both. People on the upper floors are being lowered in sheets."
    - "The Reviewer has written “Adds little” beside {{ old_friend }}, who is going faint, and can now be heard only in brackets."
    - "The Reviewer has begun crossing out the whole campus. The first red stroke runs from the main gate to the boathouse."
  omens:
    - "A field of cows, where the library is, and one cow looking as though it has forgotten something."
    - "You pass your best friend on a station platform, and you both say “Sorry,” and walk on."
    - "A paw the size of a door turns over one page, and then all the rest together."
people:
  reviewer:
    name: Reviewer Two
    pronouns: it
    age: ageless
    role: "the external examiner"
    look: "A lion's body, an eagle's wings, and a strip of black card across the eyes, for anonymity. One claw is red to the knuckle."
    manner: formal
    want: "to find one thing that stands up"
    fear: "being asked a question back"
    secret: "had its only riddle solved first go by a man with a limp"
    at: senate
    talk:
      - {says: "“One: the greeting is not original. Two: see one.”"}
      - {about: [review, verdict, prospectus], says: "“I have considered the submission with great care,” it says, and its tail knocks something under a chair."}
      - {about: [riddle, reviewer one], says: "“Reviewer One thought that you were all charming. Reviewer One was delicious.”"}
    epilogue:
      knows review-passed, likes reviewer: "Reviewer Two sends you a new riddle, in draft, and asks you to be honest. You begin with what you liked about it. It has never heard of such a thing."
      knows review-passed: "Reviewer Two has moved on to Belgium, about which it has a number of concerns."
      else: "You still find red ink on things now and then. Last week it was a sunset: “Derivative.”"
  technician:
    role: "the senior lab technician"
    age: adult
    look: "A brown coat, forty years of small burns, and a mug that says VISITOR."
    manner: blunt
    want: "to see one name spelled right, in print"
    fear: "a retirement clock"
    secret: "wrote a letter of complaint every year and kept them in the fume cupboard"
    at: prep_room
    talk:
      - {says: "“Goggles. I don't care if you've only come to talk.”"}
      - {about: [discovery, effect, laureate], says: "“I just wash the bottles,” says {{ technician }}, correcting an equation on the wall without looking at it."}
    epilogue:
      truth uncredited, knows review-passed: "The great discovery is called the {{ technician }} Effect now. {{ technician }} says that it makes no odds, and has been seen going the long way round, past the plaque."
      knows review-passed: "{{ technician }} has grumbled about the parking for forty years, and is given the Reviewer's space, which is enormous."
      wins 1-: "{{ technician }} walks a dog across the field most mornings, and steps round the place where the laboratory was."
      else: "{{ technician }} retires in the summer. Within a week nothing in the science block works, and nobody can think why."
  laureate:
    role: "the university's one famous scientist"
    title: Professor
    age: adult
    look: "A mane of white hair, kept up for the documentaries. Holds a test tube as if it might be a microphone."
    manner: sly
    want: "to get to the obituary without incident"
    fear: "being asked to do it again"
    secret: "never learned how to light a Bunsen burner"
    at: diner
    talk:
      - {says: "“You'll want a photograph. This is my side.”"}
      - {about: [discovery, effect, technician], says: "“It came to me in the bath,” says {{ laureate }}, who told the radio that it was on a bus."}
    epilogue:
      truth uncredited, knows review-passed: "{{ laureate }} has enrolled in first-year practicals, and is said to be trying hard."
      knows biographer, wins 2+: "{{ laureate }} still introduces you as “my biographer”, and sends round a box of baby photographs every month."
      knows singed-laureate, wins 2+ or knows review-passed: "{{ laureate }} has a new series in the autumn, filmed entirely from the side that you did not set fire to."
      else: "{{ laureate }} has a new series in the autumn, walking towards the camera in various deserts."
  publicist:
    role: "the junior in the marketing office"
    age: young-adult
    look: "Graduated last year, and has got as far as the other side of the quad. Smiles like someone carrying a full bowl."
    manner: nervous
    want: "to be kept on after July"
    fear: "the word “actually”"
    secret: "added the sunshine to every picture in the prospectus"
    at: meeting
    talk:
      - {says: "“Hi! Are you having a vibrant day? Could you have it a bit to the left?”"}
      - {about: [prospectus, review, ranking], says: "“We're really excited to be being abolished,” says {{ publicist }}, and a muscle goes in one cheek."}
    epilogue:
      knows review-passed, knows real-photo: "{{ publicist }} digs out that rejected photograph of your kitchen, and puts it on the cover of the next prospectus. Applications go up."
      knows review-passed, likes publicist: "{{ publicist }}'s next prospectus has rain in it, and a picture of your kitchen. Applications go up."
      else: "{{ publicist }} now writes the backs of crisp packets, and sleeps better."
places:
  senate:
    name: "the Senate House"
    look: "Oak, echo and a horseshoe of seats. The Chancellor's throne has been pushed aside, and something has been sharpening its claws on the mace."
    tags: [indoors, public]
    features:
      "bundle, papers": "The submission lies between two dents in the floor, made by elbows."
      "dock, mace, seats": "The dock is a lectern, turned round."
  prep_room:
    name: "the prep room"
    look: "A slot behind the famous laboratory, lined with jars. The famous laboratory has a rope across it; this is where things are done."
    tags: [indoors, private]
    features:
      "jars, bench": "Every label is in the same small, square hand."
      "fume cupboard, cupboard": "It has a notice saying DANGER OF DEATH, and a biscuit tin."
  cuts:
    name: "the margin"
    look: "A white strip, a mile long, down the side of the campus. Everything that has been cut is lying here with a line through it."
    tags: [outdoors]
    features:
      "comments, ink": "They hang overhead in red balloons, each on its own dotted string."
      "bench, bicycle shed": "The ugly bench is here, where everyone has their bad news. It had not occurred to you that you would miss it."
things:
  chip_receipts: {name: "a year of receipts for tea with friends", look: "Two teas. Two teas. One chips, two forks. Together they make a kind of novel."}
  stet_pencil: {name: "the blue pencil", look: "Reviewer One's, slightly chewed, by someone else. It writes only the word STET."}
revelations:
  complainant:
    question: "Who sent the university for review?"
    text:
      truth uncredited, knows biscuit-tin: "{{ technician }} did, with a complaint forty years in the writing."
      truth uncredited: "{{ technician }} did, with a letter of complaint from the prep room."
      else: "The marketing office did. {{ publicist }} must have posted off the prospectus."
    vision: "{% if truth == 'uncredited' %}A brown sleeve hesitates at a postbox for forty winters.{% else %}Something glossy slides into a postbox, grinning with all its teeth.{% endif %}"
  weak-point:
    question: "On what does the case turn?"
    text:
      truth uncredited: "The Reviewer is right: the university's one great discovery was really {{ technician }}'s work. Adding that name to the paper would mend it."
      else: "The Reviewer has read only the prospectus. Any question about the real place would expose it."
    vision: "{% if truth == 'uncredited' %}A whole tower stands on one small square footnote, which is blank.{% else %}A lion lies asleep on a mountain of books, all with their pages uncut.{% endif %}"
clues:
  cover-letter:
    reveals: complainant
    about: [senate]
    text:
      truth uncredited: "The letter that began the review has an acid burn, and is on notepaper from the prep room, where {{ technician }} works."
      else: "The letter that began the review is on marketing-office paper, and says “vibrant” four times."
  biscuit-tin:
    reveals: complainant
    about: [technician, prep_room]
    text:
      truth uncredited: "{{ technician }} has written forty yearly complaints. Thirty-nine are still in the tin: this year's was posted."
      else: "{{ technician }} has written forty yearly complaints, about the parking, and never posted one."
  post-out:
    reveals: complainant
    about: [publicist]
    text:
      truth uncredited: "{{ publicist }} sent the Reviewer nothing. The only post for it came from the science block."
      else: "{{ publicist }} posted the prospectus off for a ranking, care of a sphinx in Thebes."
  spared-things:
    reveals: complainant
    about: [cuts]
    text:
      truth uncredited: "The cuts spread outwards from the famous laboratory, and have carefully gone round the prep room, where {{ technician }} works."
      else: "Everything that has been cut was left out of the prospectus, which {{ publicist }} sends out."
  lab-book:
    reveals: weak-point
    about: [technician, laureate]
    text:
      truth uncredited: "The notebook for the night of the great discovery is in {{ technician }}'s writing. {{ laureate }} was in Corfu."
      else: "The great discovery really was {{ laureate }}'s, by accident. The Reviewer's report on it copies a misprint from the prospectus."
  reviewer-slip:
    reveals: weak-point
    about: [reviewer]
    text:
      truth uncredited: "The Reviewer can quote every page that the university ever produced, including your shopping lists."
      else: "The Reviewer believes that students spend their days laughing under a tree, as they do in the prospectus."
  first-report:
    reveals: weak-point
    about: [cuts]
    text:
      truth uncredited: "Reviewer One's last note says: “Two is right: the technician's name is missing from the famous paper. Add it and the rest stands.”"
      else: "Reviewer One's last note says: “I don't believe Two has opened the boxes. Shall raise it at lunch.”"
  laureate-night:
    reveals: weak-point
    about: [laureate]
    text:
      truth uncredited: "{{ laureate }} cannot explain the famous effect without asking the technician. The Reviewer's only comment on it is “Whose?”"
      else: "{{ laureate }} met the Reviewer, and it did not recognise the real face without the retouching."
scenes:
  red-ink:
    kind: opening
    title: "Any questions?"
    question: "Can you support the claim that {{ friend }} is your friend?"
    place: meeting
    people: [reviewer, mentor]
    text: "{{ mentor }}, {{ mentor.role }}, is giving this week's lecture when red handwriting appears beside the projector, saying “Adds nothing”, and the projector ceases to exist. Along the back row lies a sphinx: {{ reviewer }}, {{ reviewer.role }}. It sees you and {{ friend }} sharing a packet of mints, and writes in the air between you: “Friends? Evidence?”"
    features:
      "handwriting, ink, writing": "It is still wet, and slopes backwards with contempt."
      "sphinx, mints": "It has a visitor's sticker on its chest. The name has been left blank."
    pressure: "Your friendship is being cut, and the arm rest between you is getting wider. “Sorry, is this your bag?” says {{ friend }}, as if to a stranger. “No, wait, I know you. Oh, help.”"
    close:
      settled: "“The whole institution is under review,” says the sphinx. “The hearing is on Friday, and I expect to recommend rejection. As you are so argumentative, you may appear for the defence.”"
      else: "The red query about you and {{ friend }} fades to pink, pending. The sphinx announces that the whole university goes on trial on Friday, and needs somebody to defend it. Everybody else has had the sense to get under the seats, so that is you."
    twists:
      - id: name-queried
        move: weird-mark
        when: [not settled]
        why: "The Reviewer annotates whatever annoys it."
        text: "A small red “[sic]” appears just after you, at shoulder height. It follows you when you move."
        do: [snag: "a red [sic] at your shoulder"]
    actions:
      ask-standing:
        label: "Put your hand up and ask what it is doing"
        like: [talk to the sphinx, ask a question]
        target: reviewer
        success: "All its fur goes the wrong way. “Cutting whatever cannot be backed up,” it says, as if the words were being pulled out on a hook. “I am obliged to answer questions. I should prefer comments.”"
        do: [fact must-answer: "The Reviewer has to answer any question that is properly put."]
      back-mentor:
        label: "Speak up for {{ mentor }}, whose legs have been marked “Padding”"
        like: [defend the lecturer, help my tutor]
        goal: protect
        target: mentor
        roll: real-life
        tags: [help, study]
        success: "You read out your notes, to show that something went in. They are mostly a drawing of a duck, but the duck is making the main point. {{ mentor }}'s legs fade back in."
        do: [regard mentor +2: "your lecture notes saved {{ mentor.their }} legs from being deleted"]
        failure: "Your notes for today consist of the date, which is wrong."
        after:
          failure:
            move: misunderstanding
            why: "You have just proved the Reviewer's point."
            text: "“The student confirms it,” says the sphinx, and marks the elbows as well. {{ mentor }} gets everything back in the end, by going through the entire lecture again at double speed, looking at you."
            do: [regard mentor -1: "you had not taken a single note in {{ mentor.their }} lecture"]
          cost:
            move: big-bad-meddles
            why: "Your notes are evidence now."
            text: "The sphinx calls in your notes, and returns them marked. The duck gets sixty-eight. You get “See me”, in red, across the back of your hand, where it will not rub off."
            do: [snag: "“See me” in red on your hand"]
          benefit:
            move: gain-edge
            why: "A lecturer with legs is a grateful one."
            text: "{{ mentor }} stamps each foot, and leans over to you. “If it ever tells you that you know nothing, agree. It's called philosophy. They can't touch you for it.”"
            do: [fact agree-with-it: "If the Reviewer says that you know nothing, the best defence is to agree."]
      turn-out-pockets:
        label: "Turn out your pockets for proof that you have friends"
        like: [look for evidence, search my bag]
        goal: get
        success: "No photographs: you are always holding the coats. But the lining of your bag is full of café receipts, and not one is for a single tea."
        do: [gain chip_receipts]
      cite-night:
        label: "Cite the night that {{ friend }} rescued you from a bus station"
        like: [tell a story, prove we are friends]
        goal: protect
        roll: feels
        settles: true
        success: "You give the date, the hour, and the pyjamas under {{ friend }}'s coat. You have never mentioned it since, either of you. “Anecdotal,” says the sphinx, but the arm rest shrinks, and {{ friend }} takes a mint with a shaking hand."
        do: [trust friend you, tag friend cited-in-lecture]
        failure: "“That was somebody else,” says {{ friend }}. “I came the other time.” The sphinx underlines its question."
        fail: [tag friend cited-in-lecture]
        after:
          failure:
            move: strain-friendship
            why: "You mixed up the night that mattered."
            text: "“The other time was the one with the snow,” says {{ friend }}. “I walked four miles. I did think that you'd remember which.” The mints are moved to the far side."
            do: [regard friend -1: "you forgot the night that {{ friend.they }} walked four miles in the snow for you", flag wrong-night]
          cost:
            - move: expose-secret
              when: [has-secret you]
              why: "A citation has to be given in full."
              text: "The sphinx requires the full reference, including what you confessed on the way home. You have to say that you {{ you.secret }}, in a hall built to carry the voice. {{ mentor }} hears every word."
              do: [expose you mentor]
            - move: draw-attention
              why: "The pyjamas were private."
              text: "Two hundred students now know about the pyjamas. “Were they the ones with the otters?” calls somebody from the back, and {{ friend }} slides slowly down the seat."
              do: [regard friend -1: "you told a full lecture hall about {{ friend.their }} pyjamas"]
          benefit:
            move: gain-ally
            why: "You had never said thank you until now."
            text: "“I didn't know that you'd kept the date,” says {{ friend }}, and writes it on the mint packet, with both your names, in case anybody else asks for evidence."
            do: [regard friend +1: "you never forgot the night that {{ friend.they }} fetched you from the bus station", flag mint-packet]
      rub-it-out:
        label: "Go at the red ink with your sleeve"
        like: [erase the writing, attack the ink]
        goal: protect
        roll: weird
        tags: [occult]
        settles: true
        success: "It comes off like a scab, and stings the air. “The author has declined the suggestion,” says the sphinx slowly. It had forgotten that this was allowed."
        do: [regard reviewer +1: "you dared to rub out one of its comments"]
        failure: "It only smears. {{ friend }} looks at you through it, politely, like somebody met once at a party."
        after:
          failure:
            move: weird-mark
            why: "The ink is still wet, and it spreads."
            text: "The ink has run up your sleeve and over your hand, and it is still working. Everything that you touch is left with a small red question mark on it."
            do: [snag: "a hand that queries whatever it touches", flag red-handed]
          cost:
            move: weird-mark
            why: "The ink had to go somewhere."
            text: "The ink has soaked through your sleeve, and your arm is red to the elbow. “That is permanent until Friday,” says the sphinx. “I shall know you by it.”"
            do: [flag red-handed, snag: "an arm dyed examiner's red"]
          benefit:
            move: buy-time
            why: "The whole hall saw that it can be done."
            text: "All over the hall, people pull their cuffs over their hands and start rubbing. The projector comes back. The sphinx is going to have to do this room again."
            do: [clock -1]
  disclosure:
    lead: "Attend the preliminary hearing, and demand to see the case against you"
    title: "Preliminary matters"
    question: "What has the Reviewer actually got?"
    place: senate
    people: [reviewer, rival]
    text: "Nine hundred boxes of evidence line the Senate House, and {{ reviewer }} lies in front of them with its paws crossed. {{ rival }}, {{ rival.role }}, has volunteered to assist the prosecution, for the experience. {{ friend }} has come as your junior, in a barrister's wig made from a mop."
    features:
      boxes: "Everything the university has ever written down. From here you cannot see whether the tape has been cut."
      "wig, mop": "It is still slightly in use."
    pressure: "“While we are waiting,” says the Reviewer, and deletes the ceiling. It begins to rain on the defence."
    close:
      settled: "“Adjourned,” says the Reviewer, and washes one paw for longer than it needs."
      else: "The Reviewer rules that it has heard enough, and cuts the rest of the session. You find yourself outside on the steps, in the middle of a sentence."
    twists:
      - id: rival-exhibits
        move: expose-secret
        when: [not settled, present rival, not won turn-rival]
        why: "{{ rival }} has been through the boxes for your name."
        text: "{{ rival }} enters into evidence the personal statement with which you applied. It is read aloud, including the part about having been passionate since the age of four."
        do: [snag: "your personal statement, on the record"]
    actions:
      ask-letter:
        label: "Apply to see the letter that started all this"
        like: [ask who complained, look at the bundle]
        roll: real-life
        tags: [study]
        success: "You cite a rule that you have just made up, with a number. The letter is produced, with the signature bitten off for anonymity. You read what is left."
        do: [clue cover-letter]
        failure: "The Reviewer sighs. You apply again, and are referred to its earlier sigh."
        after:
          failure:
            - move: big-bad-meddles
              when: [tried rub-it-out]
              why: "You took your sleeve to its ink in the lecture hall."
              text: "“Counsel took a sleeve to my remarks in the lecture hall, and is not to be trusted with documents.” An usher pulls a pair of oven gloves on to you, and tapes them."
              do: [snag: "court-ordered oven gloves"]
            - move: real-life-intrudes
              why: "You applied without the proper form."
              text: "Applications, it adds, must be made in writing. It drops a forty-page form on your foot. If that is not back by tomorrow, the defence will be taken to have no objection to anything."
              debt:
                title: "the Reviewer's forty-page form"
                move: threat-advances
                text: "You never returned the Reviewer's form, so the defence is recorded as having no objection. The swimming pool is cut that afternoon, with a gala in it."
                do: [clock +1]
                avert:
                  label: "Fill in the Reviewer's forty-page form"
                  when: [not mood danger]
                  goal: mend
                  roll: real-life
                  tags: [personal, study]
                  success: "You write “I object” in all six hundred boxes, including Date of Birth. The form sighs, and files itself."
                  failure: "You are on page thirty-nine when you see that it has to be in black ink."
            - move: draw-attention
              why: "You have shown that you do not know the procedure."
              text: "The Reviewer asks under which rule you are applying, and waits, while the whole Senate House listens to you not knowing. “Counsel is unprepared,” it dictates, and the words settle on your lapel."
              do: [snag: "“Unprepared” written on your lapel"]
          cost:
            - move: big-bad-meddles
              cast: {keepsake: [thing, loose]}
              why: "The Reviewer can make up rules too."
              text: "“And under the next rule,” says the Reviewer, who can also make things up, “the defence leaves a deposit.” It hooks {{ keepsake }} out of your bag and lies down on it."
              do: [lose keepsake]
            - move: threat-advances
              why: "It knows that there is no such rule."
              text: "The Reviewer looks your rule up while you are reading, and finds a regulation about geese. It says nothing, but reaches out of the window and deletes the Law library."
              do: [clock +1]
          benefit:
            move: gain-edge
            why: "The clerk believed in your rule."
            text: "The clerk, ashamed never to have heard of your rule, copies it into the statutes. It now officially says that the defence may object to anything at all."
            do: [fact own-rule: "A rule that you made up is in the statutes, and lets you object to anything."]
      turn-rival:
        label: "Point out to {{ rival }} that no university means no degree"
        like: [talk to my rival, win them over]
        goal: sway
        target: rival
        roll: feels
        tags: [want-revenge]
        success: "You watch it go in. “And I'd never have beaten you at anything,” says {{ rival }}, appalled, and crosses the floor with a box of coloured tabs."
        do: [fact rival-junior: "{{ rival }} has joined the defence.", regard rival +1: "you asked {{ rival.them }} to join the university's defence"]
        failure: "“I've been promised a reference,” says {{ rival }}."
        after:
          failure:
            - move: draw-attention
              when: [tried cite-night]
              why: "{{ rival }} has the record of what you said in the lecture hall."
              text: "“Besides, I've read your evidence from the lecture hall. Who has to be fetched from a bus station, at your age?” {{ rival }} has it tabbed, and reads it to the gallery in your voice."
              do: [snag: "your worst night, on the record"]
            - move: raise-stakes
              why: "You have made it a contest."
              text: "“And it'll be a better one if I win.” {{ rival }} sends for a trolley, and starts going through the boxes for everything that you have ever handed in."
              do: [flag rival-digging, regard rival -1: "you talked down to {{ rival.them }} in open court"]
          cost:
            move: strain-friendship
            why: "The defence already had a junior."
            text: "“I'll need that,” says {{ rival }}, and lifts the mop off {{ friend }}'s head. You let it happen. {{ friend }} goes to sit in the public gallery, in the front row, with wet hair."
            do: [regard friend -1: "you let {{ rival }} take {{ friend.their }} place as your junior"]
          benefit:
            move: buy-time
            why: "The prosecution's filing has changed sides too."
            text: "{{ rival }} has also brought across the only index to the nine hundred boxes. The Reviewer looks round for its list of what to cut next, and has to start a new one."
            do: [clock -1]
          complication:
            move: want-obstacle
            why: "You enjoyed that too visibly."
            text:
              succeeded: "You allow yourself one small smirk, and {{ rival }} sees it. “I'm doing this for the degree. You, I'll deal with afterwards.”"
              else: "You add something about {{ rival }}'s last essay that you have been saving for months. It is taken down, and read back."
            do: [regard rival -1: "you tried to score a point in open court"]
      hear-riddle:
        label: "Ask whether it has any work of its own"
        like: [ask about the riddle, be nice to the sphinx]
        goal: mend
        target: reviewer
        success: "“One riddle. Four legs, two legs, three legs.” It looks at the wall. “It took me three hundred years, and a man got it without putting down his bag.” You say that it is still taught. “Is it?” it says, too quickly."
        do: [regard reviewer +2: "you said that its one riddle is still taught"]
      test-knowledge:
        label: "Get it chatting about student life, and listen hard"
        like: [question the sphinx, test it]
        target: reviewer
        roll: feels
        tags: [charm]
        settles: true
        success:
          truth uncredited: "You say, humbly, that it can hardly know what an ordinary day here is like. It cannot let that pass, and recites your own last Tuesday, with page references, down to the shopping list."
          else: "You say, humbly, that it can hardly know what an ordinary day here is like. It cannot let that pass, and describes one at length. There is a lot of laughing under a tree."
        do: [clue reviewer-slip]
        failure: "You remark that it must know the place well. “Is that a question,” it says, “or more of a comment?”"
        after:
          failure:
            - move: big-bad-meddles
              when: [tried ask-standing]
              why: "You made it answer you in the lecture hall, and it has taken steps."
              text: "“You had an answer out of me in the lecture hall, and I have since taken steps.” It strikes out all your question marks. Whatever you ask now comes out as a flat remark."
              do: [snag: "a voice with no question marks"]
            - move: misunderstanding
              when: [tried hear-riddle]
              why: "It thinks that your kindness was a tactic."
              text: "“So that was why you asked about my riddle,” it says. “To soften me up.” It turns round three times, and lies down with its back to the defence."
              do: [regard reviewer -1: "you were only kind in order to get information"]
            - move: big-bad-meddles
              why: "It has no patience with comments."
              text: "“Then I shall help you to be brief.” It runs a claw across your throat, an inch away. From now on you run out of voice after about nine words."
              do: [snag: "a strict word limit"]
          cost:
            - move: expose-secret
              when: [has-secret you, present rival]
              why: "It expects a contribution in return."
              text: "“Now you,” it says. “One true thing that is not in the boxes.” Under that stare, you hear yourself say that you {{ you.secret }}. {{ rival }} writes it on a coloured tab."
              do: [expose you rival]
            - move: draw-attention
              why: "It has noticed how hard you were listening."
              text: "At the end it sees that you have been taking notes under the desk. “That was a test,” it says. “I set the tests.” Its tail takes a chip out of the dock."
              do: [regard reviewer -1: "you set it a test on the sly"]
          benefit:
            move: buy-time
            why: "Nobody has ever let it finish."
            text: "You say “Go on,” and it does, through the whole of the slot that it had set aside for abolishing Geography. It is slightly hoarse by the end, and not displeased."
            do: [clock -1, regard reviewer +1: "you let it talk for as long as it liked"]
      riddle-for-it:
        label: "Bet your arm that you can answer a riddle, for one look at its notes"
        like: [answer a riddle, make a bet]
        goal: get
        target: reviewer
        roll: weird
        tags: [sacrifice, violence]
        stake: "two fingers, neatly edited out"
        settles: true
        success: "“What is always due and never paid, grows when it is put off, and is finished by being abandoned?” “An essay,” you say, with your arm already in its mouth. It lets go, and shows you its notes on student life."
        do: [clue reviewer-slip]
        failure: "“What is always due and never paid, and grows when it is put off?” The answer is an essay. You say “A towel?” and it is too disgusted to take the arm."
        after:
          failure:
            move: draw-attention
            why: "Your answer is on the record."
            text: "It reads your answer back to the court, twice, and has it printed on a card for you to wear. The card says COUNSEL FOR THE DEFENCE (A TOWEL)."
            do: [snag: "a badge that says A TOWEL", flag said-towel]
          cost:
            move: misunderstanding
            why: "It hates to be solved."
            text: "“First go,” it says. “Again. Eleven years I spent on that one.” It tears the riddle out of the notebook and eats it, looking at you the whole time."
            do: [regard reviewer -1: "you solved its new riddle first go"]
          benefit:
            move: gain-edge
            why: "You have seen how its riddles are built."
            text: "On the facing page are its rules for riddles. Rule one is that a sphinx who is asked one must answer on the spot, with no looking anything up."
            do: [fact riddle-rule: "If the Reviewer is asked a riddle, it must answer at once, from memory."]
  star-witness:
    lead: "Prepare your star witness, {{ laureate }}, over lunch"
    title: "The star witness"
    question: "Will {{ laureate }} stand up to questioning?"
    place: diner
    people: [laureate, publicist]
    mood: quiet
    text: "If this place has a reason to exist, it is {{ laureate }}, {{ laureate.role }}, whose great discovery of forty years ago is now in every fridge. You find your witness in the dining hall, all television hair, being photographed with some soup. {{ publicist }}, {{ publicist.role }}, is holding the reflector, and has bitten through a lanyard."
    features:
      "soup, reflector": "The soup is a prop. It has been varnished."
      "prospectus, tote bag": "On the cover, four people laugh under a tree that is not on this campus."
    pressure: "A red query settles over the waffle station, and the queue shuffles forward into nothing. “Not the waffles,” says {{ friend }}. “Take the Law Faculty.”"
    close:
      settled: "{{ laureate }} leaves by the kitchens, for once in a direction where there are no cameras."
      else: "{{ laureate }} signs your notes, with best wishes, and is taken away to open something."
    twists:
      - id: put-on-poster
        move: draw-attention
        when: [not settled]
        why: "{{ publicist }} needs a face for the campaign."
        text: "{{ publicist }} has been taking pictures of you, for a Save Our University campaign. You come up on every screen in the hall, mid-blink, over the words I'M PROBABLY WORTH KEEPING. Red ink is already correcting them."
        do: [regard reviewer -1: "you campaigned against it with a slogan"]
    actions:
      hold-reflector:
        label: "Take the reflector, and let {{ publicist }} sit down"
        like: [help the publicist, ask about the prospectus]
        goal: mend
        target: publicist
        roll: feels
        tags: [help]
        success: "The smile comes off like a tight shoe. “I loved it here,” says {{ publicist }}. “It was damp and everyone was ill. They won't let me put that.” Then you ask who wrote to the Reviewer."
        do: [clue post-out, regard publicist +2: "you took over at the photo shoot so that {{ publicist.they }} could sit down"]
        failure: "You catch the sun in it, and {{ laureate }}'s hair begins to smoke."
        after:
          failure:
            move: endanger-someone
            why: "Somebody junior has to take the blame."
            text: "{{ friend }} puts it out with a glass of milk. {{ laureate }} demands to know whose job the reflector was, and {{ publicist }}, whose contract ends in July, puts up a hand."
            do: [regard publicist -1: "you let {{ publicist.them }} take the blame for setting fire to {{ laureate }}'s hair", flag singed-laureate]
          cost:
            move: lose-time
            why: "Whoever has the reflector cannot put it down."
            text: "The photographer will not let you lower your arms until the soup has been done from every side. It takes an hour, and through the window you watch the Music block being cut."
            do: [clock +1]
          benefit:
            move: gain-gear
            why: "Somebody has kept the pictures that were not allowed."
            text: "{{ publicist }} slips you the photograph that the office turned down: your own kitchen at two in the morning, with everybody in it looking dreadful and happy."
            do: [item: "the rejected photograph of your kitchen", flag real-photo]
      gather-statements:
        label: "Go round the tables, asking people why the university should be kept"
        like: [collect witnesses, ask the students]
        goal: get
        success: "Nobody mentions the teaching. A boy says that it is the first place where he was called by the right name. A dinner lady met her wife at that till. You run out of paper and go on to napkins."
        do: [fact has-napkins: "You have sixty witness statements, mostly on napkins."]
      get-mentioned:
        label: "Get {{ laureate }} to take an interest in you"
        like: [network, impress the professor]
        goal: sway
        target: laureate
        roll: real-life
        tags: [want-chosen, want-recognised, charm]
        success: "You tell your life story, and put it all down to {{ laureate }}'s second documentary. You are given a card with a real telephone number on it."
        do: [edge: "a famous name to drop"]
        failure: "You are given a coat to hold."
        after:
          failure:
            move: want-obstacle
            why: "You have been taken for staff."
            text: "It is followed by a scarf and an umbrella. {{ mentor }}, going by with a tray, stops to hear you introduced as “my cloakroom”, and looks away in pain."
            do: [regard mentor -1: "you let yourself be used as a coat stand"]
          cost:
            move: strain-friendship
            why: "You left somebody out of the story."
            text: "To keep the story short you have left {{ friend }} out of it. “And who is this?” asks {{ laureate }}. “Nobody, apparently,” says {{ friend }}."
            do: [regard friend -1: "you left {{ friend.them }} out of your life story to impress a celebrity"]
          benefit:
            move: want-closer
            why: "You have praised the one that nobody watched."
            text: "Nobody has ever mentioned the second documentary before. {{ laureate }} pulls you into the photograph, and tells {{ publicist }} to caption you as “a colleague”."
            do: [regard laureate +1: "you admired {{ laureate.their }} forgotten second documentary"]
          complication:
            move: draw-attention
            why: "You were trying too hard, near a camera."
            text: "The photographer has caught you gazing up at {{ laureate }} like a spaniel at a sausage. It is on the university's front page before you have sat down."
            do: [snag: "a much-shared photograph of you fawning"]
      mock-cross:
        label: "Give {{ laureate }} a practice cross-examination"
        like: [question the professor, cross-examine]
        target: laureate
        roll: real-life
        tags: [study]
        settles: true
        success:
          truth uncredited: "You begin with an easy one: how does it work? {{ laureate }} does a gesture that goes down well on television. You ask again. The hair goes down like a tent, and you are shown the Reviewer's only comment, which is one word long."
          else: "The science holds up, to everybody's surprise. It is when you ask about meeting the Reviewer that {{ laureate }} goes purple. “It didn't know me! It had my picture from the prospectus in its paw, and it asked me where I was.”"
        do: [clue laureate-night]
        failure: "Every answer is an anecdote, and every anecdote has a king in it."
        after:
          failure:
            - move: draw-attention
              when: [lost back-mentor]
              why: "The staff have all heard about your lecture notes."
              text: "“But why am I being examined by you?” says {{ laureate }}. “{{ mentor }} tells me that your notes for a whole lecture were the date.” The nearest tables stop eating to enjoy this."
              do: [snag: "a name for taking no notes"]
            - move: raise-stakes
              why: "You have shown the witness what is coming."
              text: "The only question that sinks in is whether there will be more like these on Friday. {{ laureate }} borrows {{ publicist }}'s phone, and engages a lawyer."
              do: [flag lawyer-warned, regard laureate -1: "you badgered your own witness"]
          cost:
            move: raise-stakes
            why: "Your witness has had a fright."
            text: "“I had understood that you were on my side,” says {{ laureate }}, and writes on a napkin the name of a very good lawyer, for {{ publicist }} to ring before Friday."
            do: [flag lawyer-warned, regard laureate -1: "you humiliated your own witness over lunch"]
          benefit:
            - move: gain-clue
              when: [not knows lab-book]
              why: "A shaken witness shows you more than was asked for."
              text:
                truth uncredited: "“Ask {{ technician }}, it's all in {{ technician.their }} notebook,” {{ laureate }} mutters, of the great night. “I was in Corfu.” {{ technician }} is {{ technician.role }}."
                else: "{{ laureate }} slaps down the Reviewer's report. “I leaned on that switch myself, and it can't even get the name of my effect right! It's the same misprint as in the prospectus!”"
              do: [clue lab-book]
            - move: gain-edge
              why: "You turn out to be good at this."
              text: "The next table has stopped eating to listen. A Law student comes over to ask where you learned that pause, and lends you a proper gown for Friday."
              do: [edge: "a barrister's gown and a good pause"]
      flatter-out:
        label: "Ask what the Reviewer could possibly have found to say to a genius"
        like: [flatter the professor, ask about the reviewer]
        target: laureate
        roll: feels
        tags: [charm]
        settles: true
        success:
          truth uncredited: "{{ laureate }} has been longing for sympathy. “One word, about my discovery,” comes a hoarse whisper. “‘Whose?’ And next it will ask me how the thing works, and how should I know?”"
          else: "{{ laureate }} has been longing for sympathy. “It didn't recognise me,” comes a hoarse whisper, behind the soup. “It said that the one in the prospectus had no wrinkles.”"
        do: [clue laureate-night]
        failure: "You lay it on so thickly that {{ laureate }} asks you to write the authorised life."
        after:
          failure:
            - move: owe-a-favour
              why: "You were taken at your word."
              text: "Your hand has been shaken on it before you can speak. {{ laureate }} would like chapter one, “A Remarkable Baby”, by tomorrow, and will give evidence on Friday if it is any good."
              do: [flag biographer]
              debt:
                title: "chapter one of {{ laureate }}'s life"
                move: real-life-intrudes
                text: "{{ laureate }} has not had chapter one of the authorised life, and leaves you a message about it, eleven minutes long. It ends with the name of a lawyer."
                do: [regard laureate -2: "you never delivered chapter one of {{ laureate.their }} biography", flag lawyer-warned]
                avert:
                  label: "Dash off chapter one of {{ laureate }}'s life"
                  when: [not mood danger]
                  goal: mend
                  roll: real-life
                  tags: [personal, study]
                  success: "You take the childhood of Mozart and change the piano to a chemistry set. {{ laureate }} replies that it brings it all back."
                  failure: "You get as far as “was born”, and cannot make it sound enough of an achievement."
            - move: misunderstanding
              why: "You sounded as if you meant it."
              text: "You are dictated to until the soup is cleared, and get as far as the christening. {{ friend }} listens to you saying “Marvellous”, with the face of someone learning something about you."
              do: [flag biographer, regard friend -1: "you grovelled to a celebrity for an hour"]
          cost:
            move: strain-friendship
            why: "Your friend has heard that voice before."
            text: "“That's your sincere voice,” says {{ friend }} in your ear. “You can just do it, can you? That's the one that you used about my haircut.”"
            do: [regard friend -1: "you flattered {{ laureate }} in the voice that you use for your friends"]
          benefit:
            move: gain-ally
            why: "Nobody else has been sympathetic."
            text: "Having told somebody, {{ laureate }} looks ten years older and a good deal nicer. “If it goes badly on Friday, do what you must. I shan't make a fuss. Not a long one.”"
            do: [regard laureate +1: "you heard how the Reviewer had snubbed {{ laureate.them }}, and did not laugh", flag laureate-willing]
  below-stairs:
    lead: "Look for evidence behind the famous laboratory, where {{ technician }} works"
    title: "Behind the rope"
    question: "What really happened on the night of the discovery?"
    place: prep_room
    people: [technician]
    text: "Half the science block has been cut, and {{ technician }}, {{ technician.role }}, is keeping the rest running with clamps. “If you're the defence, hold this,” {{ technician.they }} say{{ technician.s }}, and you are holding something that ticks. There is a biscuit tin in the fume cupboard. On the top shelf, the notebooks go back forty years, to the university's one great discovery."
    features:
      "notebooks, shelf": "One spine is much more handled than the others."
      "pipes, clamps": "Gas is crossing a four-foot gap, out of habit."
    pressure: "The thing that you were given to hold has stopped ticking. “Is that good?” asks {{ friend }}. {{ technician }} takes it, walks to the window, and drops it into the pond, which lights up."
    close:
      settled: "{{ technician }} puts the notebook back on its shelf. “Friday, is it? I might look in. I've got a tap to see to there.”"
      else: "“Out,” says {{ technician }}. “I've a department to hold up.” {{ technician.they }} set{{ technician.s }} a shoulder to the wall."
    twists:
      - id: floor-queried
        move: endanger-someone
        when: [not settled]
        why: "The Reviewer has reached this corridor."
        text: "“Unsupported” appears in red on the floor under {{ friend }}, and it gives way. You are busy, so it is {{ technician }} who hauls {{ friend }} out of the hole by the belt."
        do: [regard friend -1: "you did not look round when the floor gave way"]
    actions:
      ask-biscuit:
        label: "Ask whether there is really a biscuit in that tin"
        like: [open the tin, look in the fume cupboard]
        target: technician
        success: "There is one custard cream, on top of a stack of envelopes, filed by year. “Everyone needs a hobby,” says {{ technician }}, and lets you count them."
        do: [clue biscuit-tin]
      rig-pipes:
        label: "Get under the bench and be a second pair of hands"
        like: [help with the pipes, fix it]
        goal: mend
        target: technician
        roll: real-life
        tags: [help, craft]
        success: "You pass the right spanner before it is asked for. Afterwards you ask how {{ technician }} spells {{ technician.their }} name, and write it down. Nobody has ever asked, including Payroll."
        do: [regard technician +2: "you asked how to spell {{ technician.their }} name"]
        failure: "You connect the helium to the heating. The lecture upstairs takes a turn."
        after:
          failure:
            move: draw-attention
            why: "The heating runs through the whole university."
            text: "Through the ceiling comes the voice of the Professor of Tragedy, very high. “That's in every radiator on campus now,” says {{ technician }}. “That'll take me till Friday.”"
            do: [flag helium-heating, regard technician -1: "you put helium in the heating"]
          cost:
            - move: owe-a-favour
              why: "You have been trusted with a job."
              text: "{{ technician }} hangs a valve key round your neck. It fits any gas main on campus, and the pressure has to be let off. “Quarter turn, every few hours. Don't forget.”"
              debt:
                title: "a quarter turn of {{ technician }}'s valve key"
                move: endanger-someone
                text: "The valve key round your neck has not had its quarter turn. There is a soft thump from the science block, and {{ technician }} is later seen without eyebrows."
                do: [regard technician -2: "you forgot the gas valve, and cost {{ technician.them }} both eyebrows"]
                avert:
                  label: "Find the nearest gas main, and give it {{ technician }}'s quarter turn"
                  when: [not mood danger]
                  goal: protect
                  roll: real-life
                  tags: [personal, craft]
                  success: "There is a hatch a few yards off. You fit the key and lean, and a distant whistling that you had stopped noticing dies away."
                  failure: "You find a hatch and give something a quarter turn. Far away, a fountain starts."
            - move: weird-mark
              why: "The pipes end in mid-air, and so did your sleeve."
              text: "You have had your arm past the place where the building stops. It comes back working perfectly, but in outline, like something waiting to be coloured in."
              do: [snag: "one arm in outline only"]
          benefit:
            move: gain-gear
            why: "A good assistant gets kitted out."
            text: "{{ technician }} looks at the spelling for some time, and then unhooks the spare brown coat. “Wear that, and nobody'll stop you going anywhere. Nobody'll see you at all.”"
            do: [item: "a technician's brown coat", flag name-spelled]
      redo-practical:
        label: "Ask to be shown the experiment that you never understood"
        like: [ask for help with my work, study]
        goal: get
        roll: real-life
        tags: [want-chosen, study]
        success: "It takes two beakers and ninety seconds. Three lecturers have failed to put it into your head, and it goes in like a letter into a box. {{ words.ordeal }} looks suddenly survivable."
        do: [edge: "ninety seconds of real teaching"]
        failure: "You nod too early, and the explanation goes on without you."
        after:
          failure:
            move: want-obstacle
            why: "You said that you understood."
            text: "“Got it? Good. Then you do it.” You do it. The beaker goes off like a cork, and you are dyed yellow from the collar up, with a strong smell of eggs."
            do: [snag: "a yellow face and a smell of eggs"]
          cost:
            move: threat-advances
            why: "Nobody was minding the clamps."
            text: "For those ninety seconds {{ technician }} has had no hand on the clamps. There is a long slither outside, and when you look, the rest of the second floor has gone."
            do: [clock +1]
          benefit:
            move: gain-ally
            why: "Nobody ever comes to ask."
            text: "You do it back, unaided, and it works. “Forty years,” says {{ technician }}, “and you're the first that's asked me instead of them.” You are given tea, in the good beaker."
            do: [regard technician +1: "you came to the prep room to be taught"]
          complication:
            move: want-obstacle
            why: "You were thinking only of your marks."
            text: "You ask whether this will come up in {{ words.ordeal }}. “The building's half gone,” says {{ technician }}, “and that's the question.”"
            do: [regard technician -1: "you fretted about your marks while the building fell down"]
      take-notebook:
        label: "Climb up for the well-thumbed notebook"
        like: [read the notebook, search the shelf]
        goal: get
        roll: real-life
        tags: [athletics, sneak]
        settles: true
        success: "The ladder has been cut, so you go up the shelves. The book falls open at the night of the great discovery, with the Reviewer's comments clipped to the page."
        do: [clue lab-book]
        failure: "You bring down a jar instead, and everything that you say for the next minute is purple."
        after:
          failure:
            move: misunderstanding
            why: "The jar was older than you are."
            text: "{{ technician }} fetches a dustpan, and reads the label off a piece of the jar. “First thing I ever made here. You could have asked for the book.”"
            do: [regard technician -1: "you broke a forty-year-old jar while snooping"]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "You needed both hands to get down."
              text: "On the way down, {{ keepsake }} slides out of your bag and into an open jar. There is a brief fizz. “Don't put your hand in,” says {{ technician }}. “There's no point.”"
              do: [lose keepsake]
            - move: misunderstanding
              why: "That shelf is private."
              text: "When you look up, {{ technician }} is holding out a hand for it. “People generally ask. Then I say no. It's a system.”"
              do: [regard technician -1: "you took down a private notebook without asking"]
          benefit:
            move: gain-edge
            why: "The book has been used to keep things flat."
            text: "Pressed inside the cover is the journal's own slip for correcting a published paper. It has never been filled in, and it is still valid."
            do: [fact erratum-slip: "You have the official slip for amending the famous paper."]
      ask-that-night:
        label: "Ask {{ technician }} what the great discovery looked like, on the night"
        like: [ask about the discovery, who discovered it]
        target: technician
        roll: feels
        prepared: {likes technician: "you have made yourself useful"}
        settles: true
        success:
          truth uncredited: "“Blue,” says {{ technician }}, before thinking. “Ten past three. Frost on the inside of the glass, like ferns, and nobody to tell.” The notebook is fetched down and put in your hands."
          else: "“Couldn't say. I was at the dentist, and that fool {{ laureate }} leaned on a switch.” {{ technician }} fetches the notebook to prove it, and snorts at the Reviewer's comments in it."
        do: [clue lab-book]
        failure: "“There's a plaque in the lobby about all that,” says {{ technician }}, and turns on a very loud pump."
        after:
          failure:
            - move: misunderstanding
              when: [tried flatter-out or tried get-mentioned]
              why: "Word has got round that you buttered up {{ laureate }}."
              text: "“Ask your friend {{ laureate }},” {{ technician }} shouts over it. “I heard all about that lunch. They say that you could have greased a bearing with it.”"
              do: [regard technician -1: "you fawned on {{ laureate }} over lunch"]
            - move: misunderstanding
              when: [won rig-pipes]
              why: "Your kindness now looks like a method."
              text: "Over the noise, {{ technician }} takes the spanner back out of your pocket. “So that's what the helping was for. I did wonder. Nobody gets under a bench for nothing.”"
              do: [regard technician -1: "you helped only in order to ask questions"]
            - move: threat-advances
              why: "The pump can be heard all over the campus."
              text: "You shout the question again, over the pump, and a red note appears on the window: “Noisy. Is this wing needed?” The greenhouse goes while you watch."
              do: [clock +1]
          cost:
            - move: owe-a-favour
              cast: {keepsake: [thing, loose]}
              why: "Nothing leaves this room for free."
              text: "“That's worth something, that is,” says {{ technician }}, and holds out a hand. You are to leave {{ keepsake }} as a deposit on the information. It goes in a jar."
              do: [give keepsake technician]
            - move: draw-attention
              why: "The Reviewer reads whatever is opened."
              text: "A red note comes up in the margin while you are reading: “The defence will kindly not conduct its own research.” It has been underlined twice."
              do: [regard reviewer -1: "you went digging behind its back"]
          benefit:
            move: gain-ally
            why: "Nobody has asked that in forty years."
            text: "{{ technician }} goes on talking for ten minutes, about the smell of the place and who was kind. At the end you are given a custard cream from a reserve that nobody knows about."
            do: [regard technician +2: "you asked about the night of the great discovery, and listened"]
  into-the-margin:
    lead: "Go where the cut things go, and look for the other examiner, Reviewer One"
    title: "Marginalia"
    question: "Can you find what is left of Reviewer One?"
    place: cuts
    mood: danger
    text: "Behind the sports hall the grass stops at a ruled line. You step over it into whiteness, and a drift of deleted things. Somewhere here is the satchel of Reviewer One, the kind one, who has not been seen since a lunch with Reviewer Two. Red strokes patrol overhead, like hawks, looking for anything that has not been crossed out."
    features:
      "strokes, hawks": "They make a noise like a ruler being drawn along a desk."
      "satchel, feathers": "A long way out lie a satchel and some soft grey feathers."
    pressure: "A red stroke swoops, and starts cutting the ends off {{ friend }}'s sentences. “I think we ought to,” says {{ friend }}. “Oh, that's really. I hate.”"
    close:
      settled: "You roll back over the line on to wet, unnecessary, badly organised grass, and lie there approving of it."
      else: "The red strokes move you to an appendix, on the far side of the ring road, and you have to walk back."
    twists:
      - id: tightened-up
        move: want-obstacle
        when: [not settled]
        why: "The strokes go for anything that seems to be going nowhere."
        text: "A red stroke dives, and goes through your chest without hurting. “Subplot,” it says. “Does not develop.” It has crossed out the thing that you want most, and left it barely legible."
        do: [snag: "a line through your hopes"]
    actions:
      survey-cuts:
        label: "Climb on the bicycle shed and see what has been cut, and what has not"
        like: [look around, find the pattern]
        success: "From the roof you can see the campus and its offcuts side by side, like a jigsaw and its box. {{ friend }} sees the pattern first, and traces it for you with a finger."
        do: [clue spared-things]
      drag-bench:
        label: "Rescue the ugly bench, where everybody goes with bad news"
        like: [rescue the bench, save something]
        goal: protect
        roll: feels
        tags: [athletics]
        success: "It will not move without reasons to exist, so you give it some: who sat there with you, and after which phone call. It bumps back over the line. A first-year is crying on it within the minute."
        do: [clock -1]
        failure: "It will not move until you say what it is for, and all that you can think of is sitting."
        after:
          failure:
            - move: strain-friendship
              when: [won cite-night, tagged friend cited-in-lecture]
              why: "You could find the words in the lecture hall."
              text: "“You told a whole lecture hall about the bus station,” says {{ friend }}. “This bench is where I told you that I nearly dropped out. Do you only remember the ones about you?”"
              do: [regard friend -1: "you remembered your own worst night and forgot {{ friend.their }} worst day"]
            - move: strain-friendship
              why: "Somebody else had a better reason."
              text: "“Sitting?” says {{ friend }}. “That's where I told you that I nearly dropped out. It took me three goes.” The bench settles a little deeper into the white."
              do: [regard friend -1: "you forgot what had been said on the ugly bench"]
          cost:
            - move: expose-secret
              when: [has-secret you]
              why: "The bench wanted every reason."
              text: "The last yard took one more reason than you meant to give: that you came and sat here after you {{ you.secret }}. {{ friend }} had the other end, and heard."
              do: [expose you friend]
            - move: weird-mark
              why: "The line that was through the bench had to go somewhere."
              text: "The red line that was ruled through the bench has come off on you, right across the chest. Anyone who glances at you now tends to skip to the next person."
              do: [snag: "a red line through your chest"]
          benefit:
            move: gain-ally
            why: "Word gets round that something has been saved."
            text: "The first-year blows her nose and asks who brought it back. She says that she knows forty people who have cried here, and they will all be at the hearing, on your side."
            do: [fact bench-people: "Everyone who has ever cried on the ugly bench is coming to support you."]
      find-pencil:
        label: "Follow Reviewer One's trail of encouraging remarks"
        like: [search for the other reviewer, follow the feathers]
        goal: get
        roll: weird
        tags: [occult]
        success: "“Nice!” says the ground, in blue, and further on, “Love this.” They get further apart, and then there is one that just says “Oh, hello, Tw”. Reviewer One's blue pencil is lying beside it."
        do: [gain stet_pencil]
        failure: "They lead in a circle. Reviewer One liked everything."
        after:
          failure:
            move: lose-time
            why: "Every remark was worth stopping for."
            text: "You pass “Great pace!” three times before {{ friend }} recognises it. By then the margin is a good deal wider, and the tennis courts have landed in it."
            do: [clock +1]
          cost:
            move: draw-attention
            why: "Reviewer Two has been looking for that pencil."
            text: "One of Reviewer Two's red comments drifts down to your shoulder. “That is a colleague's property,” it says, “and I have not finished digesting the colleague.” It goes off to report you."
            do: [regard reviewer -1: "you took the pencil of a colleague whom it had eaten"]
          benefit:
            move: gain-edge
            why: "There was one kind remark left in the pencil."
            text: "As you pick it up, the blue writing starts again round your feet. “Promising!” it says. “Would like to see more of this character.” It follows you, like a puppy."
            do: [edge: "a kind word from Reviewer One"]
      crawl-struck:
        label: "Draw a line through yourselves, and stroll out to the satchel"
        like: [disguise ourselves, sneak to the satchel]
        goal: reach
        roll: weird
        tags: [sneak, craft]
        settles: true
        success: "A stripe of ketchup each, and you pass for deleted. You walk slowly, looking superfluous. In the satchel are a flask, a sheet of gold stars and an unfinished report."
        do: [clue first-report]
        failure: "You use ketchup, which slides down and becomes an underlining. Every stroke in the sky takes an interest."
        after:
          failure:
            - move: draw-attention
              when: [knows red-handed]
              why: "The strokes know their own ink."
              text: "They go for the arm that you got red in the lecture hall, as if it had been marked for them. You are corrected from head to foot, in small stinging ticks and crosses."
              do: [snag: "red corrections from head to foot"]
            - move: endanger-someone
              why: "You have made yourselves look important."
              text: "They dive on the best-underlined of you, which is {{ friend }}, who is shaken, shortened by two inches and dropped. “Stroll, you said.”"
              do: [regard friend -1: "your ketchup disguise got {{ friend.them }} shortened by two inches"]
          cost:
            move: weird-mark
            why: "You were a little too convincing."
            text: "The ketchup wipes off, but you have been superfluous for a quarter of an hour, and it has taken. Twice, {{ friend }} starts counting heads and leaves you out."
            do: [snag: "a tendency to be overlooked"]
          benefit:
            move: gain-gear
            why: "Reviewer One never got to give these out."
            text: "The gold stars are still sticky. You put one on {{ friend }}, as a joke, and a diving stroke pulls up short and goes round. You pocket the sheet."
            do: [item: "Reviewer One's sheet of gold stars", edge: "a gold star that red ink will not touch"]
      be-the-error:
        label: "Draw off the red strokes with bad grammar, while {{ friend }} runs for the satchel"
        like: [distract them, draw them off]
        goal: protect
        roll: feels
        tags: [sacrifice, help]
        stake: "a word that you loved, cut from your head for good"
        settles: true
        success: "“Less people,” you shout, “could of went!” The sky turns red and falls on you. When you can see again, {{ friend }} is dragging you by the hood, with the satchel over one shoulder and Reviewer One's report in {{ friend.their }} teeth."
        do: [clue first-report, trust friend you]
        failure: "You split an infinitive, but it turns out that this is allowed now. They go for {{ friend }}."
        after:
          failure:
            move: endanger-someone
            why: "Your friend ran because you said to."
            text: "{{ friend }} is caught in the open, and comes back without the satchel, and without a middle name. “It was my gran's. It began with, it began with.”"
            do: [regard friend -1: "you bungled a diversion, and cost {{ friend.them }} a middle name"]
          cost:
            move: weird-mark
            why: "Every correction has been applied."
            text: "Every one of the corrections has gone in. You try to say “Thanks, I'm okay,” and what comes out is “One is obliged to those by whom one was dragged.”"
            do: [snag: "painfully correct grammar"]
          benefit:
            move: buy-time
            why: "You have used up a great deal of red ink."
            text: "Behind you the strokes are lying about on the ground, pink and exhausted. There is not enough ink left in the sky to cross out a bus stop, and will not be until tomorrow."
            do: [clock -1]
  the-hearing:
    kind: finale
    title: "The hearing"
    question: "Accept, revise or reject?"
    place: senate
    people: [reviewer, technician, laureate]
    mood: tense
    text: "What is left of the university fits into the Senate House, and the rest is a field, with cows. {{ laureate }}, {{ laureate.role }}, sits in front, autographing the paper on the great discovery of forty years ago. {{ technician }}, {{ technician.role }}, who shared the laboratory but is not named in the paper, is at the back mending a radiator. “I have four thousand and six points,” says {{ reviewer }}, with one paw on the prospectus. “The defence may answer the first two.”"
    stages:
      - text:
          knows rival-digging: "“One: the institution claims to be a place of learning, but nobody here appears to know anything.” {{ rival }} has been busy since you last met, and wheels in the proof: everything that you have ever handed in. “Respond.”"
          knows helium-heating: "Your helium is still in the radiators, and the usher calls for silence in a squeak. The Reviewer is unaffected. “One: the institution claims to be a place of learning, but nobody here appears to know anything. Respond.”"
          else: "“One: the institution claims to be a place of learning, but nobody here appears to know anything. Respond.”"
        actions:
          read-napkins:
            label: "Read out the statements on the napkins"
            when: [knows has-napkins]
            goal: sway
            roll: feels
            prepared: {knows has-napkins: "you took statements"}
            success: "As you read each one, somebody in the gallery stands up. By the last there is nobody sitting. “The sample is self-selected,” says the Reviewer, but it has to clear its throat."
            failure: "They have been in your pocket, in the rain. You read out what seems to be a recipe."
            after:
              failure:
                move: misunderstanding
                why: "People told you those things in confidence."
                text: "In the gallery, the boy who told you about his name sits waiting for you to get to it, and then puts his coat on his knee. “Needs salt,” the Reviewer notes."
                do: [snag: "a gallery that has given up on you"]
              cost:
                move: strain-friendship
                why: "You read out every one."
                text: "The last napkin turns out to be from {{ friend }}, and is about you, and was marked NOT TO BE READ OUT. You see that part afterwards."
                do: [regard friend -1: "you read out {{ friend.their }} private statement in open court"]
              benefit:
                - move: gain-ally
                  when: [knows real-photo]
                  why: "The gallery has more to say."
                  text: "You finish by holding up the photograph that {{ publicist }} gave you. “That is not a flattering picture,” says the Reviewer, and goes on looking at it, and asks if it may keep it."
                  do: [regard reviewer +1: "you showed it the place as it really is"]
                - move: gain-ally
                  why: "The gallery has more to say."
                  text: "Then {{ technician }} puts down the radiator key, tears a strip off a paper towel, writes one line on it and has it passed forward. It says, “I'd miss it.”"
                  do: [regard technician +1: "you spoke for the people who are never asked"]
          let-rival:
            label: "Turn {{ rival }}, your new junior, loose on it"
            when: [knows rival-junior]
            goal: sway
            roll: real-life
            prepared: {knows rival-junior: "you have the best pedant in the year"}
            success: "You have only ever been on the receiving end of {{ rival }}. From this side it is like watching a combine harvester. Points two to nine hundred are withdrawn."
            failure: "{{ rival }} is so thorough as to find eleven points that the Reviewer missed."
            after:
              failure:
                move: raise-stakes
                why: "Your junior cannot resist being right."
                text: "The Reviewer thanks the defence, and adds them to the list. “Well, they were there,” {{ rival }} hisses. “You should have told me to stop.” The chapel goes, under point four thousand and nine."
                do: [clock +1]
              cost:
                move: want-obstacle
                why: "Your junior has taken the credit."
                text: "{{ rival }} takes a bow, and describes you to the court as “my assistant”. The clerk alters the record, and somebody moves your chair back a row."
                do: [snag: "a demotion to assistant"]
              benefit:
                move: gain-ally
                why: "You have never been on the same side before."
                text: "{{ rival }} sits down, breathing hard, and without looking at you slides across the notes for the next point. They are tabbed. One tab says “You'll be good at this bit.”"
                do: [regard rival +1: "you stood back and let a pedant shine", edge: "{{ rival }}'s tabbed notes"]
          concede-ignorance:
            label: "Agree, and say that finding that out was an education"
            goal: sway
            roll: real-life
            tags: [study]
            prepared: {knows agree-with-it: "you were told to agree with it"}
            success: "You arrived knowing everything, you say, and after a year's hard work you are sure of almost nothing. “Socrates tried that on me,” says the Reviewer. “It is, regrettably, sound.”"
            failure: "You get as far as agreeing. “So noted,” says the Reviewer, and the library goes."
            after:
              failure:
                - move: threat-advances
                  when: [tried back-mentor]
                  why: "It has your lecture notes on file."
                  text: "“That is borne out by the notes that you offered in {{ mentor }}'s defence,” it adds, and has them projected, twelve feet high. The Faculty of Education goes as well."
                  do: [clock +1]
                - move: draw-attention
                  when: [knows said-towel]
                  why: "It has an earlier answer of yours on file."
                  text: "“I can corroborate that,” it adds. “This is the student who answered my riddle with ‘A towel’.” It has the card passed along the gallery, and even the front row laughs."
                  do: [snag: "a gallery that is laughing at you"]
                - move: threat-advances
                  why: "You agreed, and did not get to the second half."
                  text: "It did not wait for the second half of your sentence. A cow walks through the place where Returns was. “My notes were in there,” says {{ friend }}. “All of them. Why did you start with ‘I agree’?”"
                  do: [regard friend -1: "you lost the library, with a year's notes in it"]
              cost:
                move: real-life-intrudes
                why: "You said it on oath, in front of the staff."
                text: "In the third row, {{ boss }} is writing down that you admit to knowing nothing, with your student number. If the university survives, there is going to be a meeting."
                do: [regard boss -1: "you swore in public that you had learned nothing"]
              benefit:
                move: gain-ally
                why: "It was fond of the man in Athens."
                text: "“He also talked too much,” it adds, “and I was sorry about how that ended.” For a moment the red claw lies flat on the desk."
                do: [regard reviewer +1: "you argued like its old friend Socrates"]
          object-wildly:
            label: "Object to everything, in Latin if possible"
            goal: protect
            roll: weird
            tags: [perform, occult]
            prepared: {knows own-rule: "your own rule is in the statutes"}
            success: "You use the college motto, which is stamped on the dining hall's waffles. It turns out to be a binding of some power, and the red claw is stuck to the desk for ten minutes."
            failure: "The Reviewer hears you out, and corrects your Latin."
            after:
              failure:
                - move: big-bad-meddles
                  when: [tried rub-it-out]
                  why: "It has changed its ink since you rubbed at it."
                  text: "The corrections go on your shirt front, and you go at them with your cuff. “Indelible,” it says. “I changed brands after you took your sleeve to me in the lecture hall.”"
                  do: [snag: "a shirt front covered in corrections"]
                - move: weird-mark
                  why: "Bad Latin still does something."
                  text: "Once corrected, what you have said is “May my tongue be as a sock.” It is a perfectly good curse, and takes effect at once."
                  do: [snag: "a tongue like a sock"]
              cost:
                move: weird-mark
                why: "The motto binds whoever says it, too."
                text: "The binding works in both directions. Your own hand is stuck to the lectern, with a smell of hot batter and the college crest coming up on the back of it."
                do: [snag: "a hand stuck to the lectern"]
              benefit:
                move: buy-time
                why: "It cannot cut anything without the claw."
                text: "While it tugs, {{ technician }} opens a window, and the nearest students haul the east staircase back in from among the cows, hand over hand."
                do: [clock -1]
      - text:
          knows red-handed: "“Two: counsel for the defence, who still has my ink up one arm,” says the Reviewer. “This character wants something, and has not got it. I propose to cut the character.” Your feet vanish."
          else: "“Two: counsel for the defence,” says the Reviewer, turning to you. “This character wants something, and has not got it. I propose to cut the character.” Your feet vanish."
        actions:
          write-stet:
            label: "Write STET on your own forehead"
            when: [holding stet_pencil]
            goal: protect
            roll: weird
            prepared: {holding stet_pencil: "you have Reviewer One's pencil"}
            success: "It is the proofreader's word for “let it stand”. You come back with a row of little dots underneath you, and a distinct feeling of having been given a gold star."
            failure: "You do it without a mirror, and it is ruled that TETS has no meaning."
            after:
              failure:
                move: lose-gear
                why: "The Reviewer knows that pencil."
                text: "“And that is my late colleague's,” says the Reviewer. It plucks the pencil out of your fingers and eats it, like the last of a meal."
                do: [lose stet_pencil]
              cost:
                move: lose-gear
                why: "There was only one word left in it."
                text: "The last T uses up the last of the lead. The pencil says “Lovely work,” very faintly, and crumbles into blue dust down your nose."
                do: [lose stet_pencil]
              benefit:
                move: gain-ally
                why: "There is enough lead for one more."
                text: "You lean over and do {{ friend }} too, who had been going faint at the edges and not mentioning it. The little dots run along under both of you, in one line."
                do: [regard friend +1: "you stopped to save {{ friend.them }} from being deleted too"]
          submit-receipts:
            label: "Have {{ friend }} take the court through your café receipts"
            when: [holding chip_receipts]
            goal: protect
            roll: feels
            prepared: {holding chip_receipts: "it is all documented"}
            success: "{{ friend }} stands up, and goes through them in order, saying what had gone wrong each day, and how you helped. “I refer to this person throughout,” {{ friend }} finishes. “Cut that, and I don't make sense.”"
            do: [trust friend you]
            failure: "{{ friend }} gets as far as the second tea, and notices that it was always {{ friend.their }} card that paid."
            after:
              failure:
                - move: strain-friendship
                  when: [knows wrong-night, tagged friend cited-in-lecture]
                  why: "It is all documented."
                  text: "“Two hundred and six pounds,” says {{ friend }}, who has turned to the last one. “And you couldn't even remember who came out in the snow.” The Reviewer enters both figures."
                  do: [regard friend -1: "you never once paid for the tea"]
                - move: strain-friendship
                  why: "It is all documented."
                  text: "The court waits while {{ friend }} adds it up. It comes to two hundred and six pounds. “The character appears to be a dependant,” says the Reviewer, and rubs you out as far as the knee."
                  do: [regard friend -1: "you never once paid for the tea"]
              cost:
                move: expose-secret
                why: "Your friend leaves nothing out."
                text: "{{ friend }} has been thorough, and that includes the chips of the ninth of March, and whom you were crying about. The gallery turns round to look for the person. Your feet come back blushing."
                do: [snag: "the ninth of March, on the record"]
              benefit:
                - move: gain-edge
                  when: [knows mint-packet, tagged friend cited-in-lecture]
                  why: "There is one more exhibit."
                  text: "Last of all {{ friend }} puts down the mint packet from the lecture hall, with the date and both your names on it. “Primary source,” the Reviewer admits, and returns your feet."
                  do: [edge: "a friendship accepted in evidence"]
                - move: gain-edge
                  why: "It is the first properly sourced thing that it has heard."
                  text: "The Reviewer checks three of the receipts at random, and they are all correct. “That,” it tells the professors, “is how one supports a claim.” Your feet are returned, polished."
                  do: [regard reviewer +1: "you kept proper records"]
          work-in-progress:
            label: "Say what you want, and that you are a work in progress"
            goal: protect
            roll: feels
            tags: [want]
            prepared: {knows bench-people: "the people from the ugly bench are behind you"}
            success: "You say it in front of everybody, including those concerned. It is bad form to review a draft, and the Reviewer knows it. Your feet come back, in the wrong shoes."
            failure: "You say that you sort of want it, you suppose. “Vague,” says the Reviewer. From the ribs down, you are now in pencil."
            after:
              failure:
                - move: strain-friendship
                  when: [lost cite-night, tagged friend cited-in-lecture]
                  why: "You got your one piece of evidence wrong in the lecture hall."
                  text: "“This is the witness who forgot which night a friend came out,” it tells the court. {{ friend }} had half risen to speak for you, and is reminded, and sits down."
                  do: [regard friend -1: "you forgot which night {{ friend.they }} came out to fetch you"]
                - move: weird-mark
                  why: "You hedged, and it cuts whatever is hedged."
                  text: "It is a soft pencil, and it smudges. {{ friend }} grabs your arm to steady you, and stares at the grey on {{ friend.their }} fingers, and does not dare to touch you again."
                  do: [snag: "a body in soft pencil"]
              cost:
                move: draw-attention
                why: "It has all been taken down."
                text: "The clerk asks you to repeat the main part, slowly, for the minutes. They are circulated to all staff and students, and {{ kin }} is on the list for the newsletter."
                do: [regard kin -1: "you told six hundred people your dearest wish before you told your family"]
              benefit:
                - move: gain-ally
                  when: [won back-mentor]
                  why: "You saved {{ mentor }}'s legs in the lecture hall."
                  text: "{{ mentor }} stands up, on the legs that you saved in the lecture hall. “I am supervising this draft, and it is coming along.” The Reviewer has to minute that."
                  do: [edge: "{{ mentor }}'s word that you are coming along"]
                - move: want-closer
                  why: "You are not the only draft in the room."
                  text: "“So am I,” calls somebody in the gallery, and then a dozen more, and then a professor of eighty. {{ friend }} says it last, and takes hold of your sleeve."
                  do: [regard friend +1: "you stood up and said what you wanted"]
              complication:
                move: want-obstacle
                why: "It cannot hear a hope without marking it."
                text: "“As to what you want,” the Reviewer adds, “I give it one chance in nine.” It writes the figure over your head, where everyone can see."
                do: [snag: "your odds, in red, over your head"]
          offer-cut:
            label: "Offer to be cut, if the rest can stay"
            goal: protect
            roll: weird
            tags: [sacrifice]
            stake: "your whole first year, struck from everyone's memory"
            success: "The claw comes down, and catches. It pulls, and forty people who rely on you lurch in their seats. “You are load-bearing,” says the Reviewer, returning your feet. “That was not clear from the text.”"
            failure: "“I was going to have both,” it says."
            after:
              failure:
                move: strain-friendship
                why: "You offered without asking anybody."
                text: "It rubs you out from the waist down, as a deposit. “You were just going to go?” says {{ friend }}, to the half that is left. “You weren't even going to check with me?”"
                do: [regard friend -1: "you offered to be erased without a word of goodbye"]
              cost:
                move: strain-friendship
                why: "One of the forty felt it most."
                text: "{{ friend }} was pulled clean off the bench, and gets up with a split lip. “That's what it would be like. That, for good. Don't you ever offer that again.”"
                do: [regard friend -1: "you offered yourself up as if nobody would be hurt"]
              benefit:
                move: gain-ally
                why: "Now everyone can see who is attached to you."
                text: "The forty look round at each other. One is {{ technician }}, who has been dragged a yard from the radiator. “Well, I'd got used to you,” {{ technician.they }} say{{ technician.s }}."
                do: [regard technician +1: "you offered to be cut so that the rest could stay"]
      - text:
          lost write-stet or lost submit-receipts or lost work-in-progress or lost offer-cut: "The Reviewer leaves enough of you to hear the verdict, and gets out its rubber stamp. “The defence is allowed one question, or one amendment. Then I should like to catch my train.”"
          else: "The Reviewer gets out its rubber stamp, keeping a paw over the word on it. “The defence is allowed one question, or one amendment. Then I should like to catch my train.”"
        actions:
          add-citation:
            label: "Amend the paper on the university's great discovery, adding {{ technician }}'s missing name"
            goal: mend
            target: technician
            roll: real-life
            tags: [study]
            prepared: {"truth uncredited, knows complainant or knows weak-point": "you know who has the grievance", "truth uncredited, knows erratum-slip": "you have the official slip", "truth uncredited, knows laureate-willing": "your witness has promised not to fuss"}
            success:
              truth uncredited: "You write it at the top of the paper, first, and spell it aloud. The tapping at the radiator stops. {{ laureate }} stands, looks for a camera, and says, “Yes. It was {{ technician }}'s discovery. I was in Corfu that night.”"
              else: "It is handsomely done, and there is applause. “That's kind,” calls {{ technician }}, “but I discovered nothing. I was at the dentist.” The Reviewer looks relieved, and slides the prospectus further under its paw."
            failure: "You have the form of words, but {{ laureate }} has a lawyer, who rises like a heron."
            after:
              failure:
                - move: raise-stakes
                  when: [knows lawyer-warned]
                  why: "The lawyer was engaged on your account."
                  text: "The lawyer was hired after your lunch with {{ laureate }}, is well prepared, and objects to every letter of the name in turn. At the back, {{ technician }} has stopped work to listen."
                  do: [regard laureate -1: "you went after the famous paper in open court"]
                - move: draw-attention
                  why: "You have named somebody who did not ask to be named."
                  text: "The lawyer asks whether the court is to take the word of a person who washes bottles. Six hundred heads turn to the radiator, and {{ technician }} goes slowly red."
                  do: [regard technician -1: "you let a lawyer sneer at {{ technician.them }} in open court"]
              cost:
                move: misunderstanding
                why: "There is only so much room at the top of a paper."
                text: "To make room, you have had to write over most of {{ laureate }}'s name. The photographers get a very clear picture of that, and {{ laureate }} sees them get it."
                do: [regard laureate -1: "you wrote over a famous name in front of the cameras"]
              benefit:
                - move: gain-ally
                  when: [knows name-spelled]
                  why: "You asked how it was spelled."
                  text: "You have spelled it exactly as you took it down under the bench. {{ technician }} comes forward to check, with a finger under each letter, and can find nothing to correct."
                  do: [regard technician +2: "you spelled {{ technician.their }} name right, in print"]
                - move: gain-ally
                  why: "It has never been in print before."
                  text: "The clerk reads the name into the record. {{ technician }} asks to hear it once more, on the grounds that the radiator was knocking."
                  do: [regard technician +2: "you put a forgotten name in print"]
          set-riddle:
            label: "Test its reading with a riddle from real life: what is soaking in your kitchen sink?"
            goal: sway
            target: reviewer
            roll: weird
            prepared: {"truth unread, knows complainant or knows weak-point": "you know that it all began with the prospectus", "truth unread, knows riddle-rule": "it must answer from memory"}
            success:
              truth unread: "The answer, a pan, is on page one of the evidence. The Reviewer's tail goes still. “A diverse,” it says, quoting the prospectus, “and vibrant,” and stops. Six hundred students know that look: it has not done the reading."
              else: "“A pan. Since the first week. The angry notes about it run to ninety pages, and are the best thing here.” It really has read everything. It is looking past you, at {{ technician }}."
            failure: "“That assumes a sink, and the defence has not proved that there is one.” You are ruled out of order."
            after:
              failure:
                - move: big-bad-meddles
                  when: [knows must-answer]
                  why: "It has been ready for a question since you asked your first."
                  text: "“I must answer what is properly put, as I told you in the lecture hall,” it says. “I have spent the week since then finding out how much can be called improper.”"
                  do: [regard reviewer -1: "you tried twice to corner it with a question"]
                - move: draw-attention
                  why: "It does not care to be riddled at."
                  text: "“And I do the riddles,” it adds. “That was barely a riddle at all. It did not even have legs.” It marks the question out of ten, on your forehead."
                  do: [regard reviewer -1: "you insulted it with a riddle about a sink"]
              cost:
                move: strain-friendship
                why: "The sink is a sore subject."
                text: "“You had one question,” whispers {{ friend }}, scarlet, “and you told the entire university about my pan.” It is the first time that anybody has admitted to it."
                do: [regard friend -1: "you brought up {{ friend.their }} unwashed pan in open court"]
              benefit:
                move: gain-ally
                why: "Nobody has ever asked it a riddle."
                text: "“It is well made,” the Reviewer says, after a silence. “Short. Domestic. One does not see it coming.” It is the first favourable comment of its career, and seems to hurt."
                do: [regard reviewer +1: "you set it a good riddle"]
    close:
      truth uncredited, lost add-citation, wins 2, knows complainant or knows weak-point:
        "But you answered both its points, and are owed a right of reply. You give it to {{ technician }}, who holds up a notebook with the date in it. The lawyer sits down. The name goes in."
      truth unread, lost set-riddle, wins 2, knows complainant or knows weak-point:
        "But you answered both its points, and are owed a second question. You ask what is on page one of the evidence. The Reviewer opens its mouth, and six hundred students see that it has not done the reading."
      else: "The Reviewer breathes on its stamp, and considers."
twists:
  - id: messages-marked
    move: big-bad-meddles
    when: [not finale, tagged you want-liked]
    tags: [romance]
    why: "The Reviewer reads over shoulders."
    text: "Your last message to {{ crush }} has been delivered with comments. Beside “no worries if not!” it says, in red, “The author has many worries if not.”"
    do: [snag: "an annotated message to {{ crush }}"]
  - id: room-cut
    move: real-life-intrudes
    when: [not finale, not mood danger]
    why: "It is working its way along your corridor."
    text: "The accommodation office writes that {{ home }} has been found to repeat the room next door, and has been merged with it. The rent is unchanged."
    do: [snag: "half a room"]
  - id: meeting-queried
    move: strain-friendship
    when: [not finale]
    why: "The day you met has been marked “Implausible”."
    text: "A red line flickers between you and {{ friend }}: the day that you met has been cut. “How do I know you, again?” says {{ friend }}, and you open your mouth and find a neat gap."
    do: [regard friend -1: "you could not say how the two of you met"]
endings:
  - id: et-al
    title: "First Author"
    grade: good
    when: [truth uncredited, tried add-citation, won add-citation or wins 2, won add-citation or knows complainant or knows weak-point]
    text: "“That name was all I wanted,” says the Reviewer. “It was point four thousand and six. Nobody ever reads to the end.” Outside, the buildings come back, in no particular order. {{ technician }} is handed up to the front, still holding the radiator key, and is asked to say a few words. “It glowed blue, when it first worked,” says {{ technician }}, who has waited forty years to say so in public."
    do: [flag review-passed]
    loose_end: "The Reviewer left a list of eleven other discoveries, and of who was washing the bottles."
  - id: did-not-read
    title: "The Reading"
    grade: good
    when: [truth unread, tried set-riddle, won set-riddle or wins 2, won set-riddle or knows complainant or knows weak-point]
    text: "“There was so much of it,” says the Reviewer, “and I left it until the night before.” By tradition a beaten sphinx throws itself off something. Instead {{ friend }} says that it has happened to everyone here, and you take it back to the kitchen and show it the sink. It stays until four, on the counter, doing the reading. “Accept,” it says. “With all faults.”"
    do: [flag review-passed]
    loose_end: "Somewhere there is a Reviewer Three, who has not yet replied."
  - id: major-revisions
    title: "Revise and Resubmit"
    grade: mixed
    when: [wins 2+]
    text: "Its main point stands, it says, but you show promise. The university may continue at two-thirds of the length. There is no east staircase, and no Wednesday. You and {{ friend }} survive as a footnote, and find that it is quite cosy down there, and that it is where the best things usually are."
    loose_end: "The revised university is due back with the Reviewer in a year."
  - id: rejected
    sweeps: true
    title: "We Regret"
    grade: bad
    text: "The stamp says REJECT, and there has never been a university here. It is a nice field. You have a job in your home town, and have never been anywhere else. One day in a station café {{ friend }}, whom you have now never met, orders two teas by mistake, and stands there holding them, close to tears. There is a free seat at your table."
    loose_end: "Six hundred strangers keep turning up in the same field, and cannot say why."
