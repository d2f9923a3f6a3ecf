title: Reviewer Two
system: die-for-you
pitch: "The university has been sent out for peer review, and anything that cannot be backed up is being cut."
settings: [college]
truths:
  uncredited:
    text: "{{ technician }} made the discovery on which the university's name rests, was left off the paper, and has lodged a complaint. The Reviewer's one real objection is a missing citation."
    cast: {culprit: technician}
  unread:
    text: "{{ publicist }}, {{ publicist.role }}, sent in the prospectus, hoping for a ranking, and the Reviewer has read nothing else. It is cutting whatever does not match, and must withdraw if it is shown not to have done the reading."
    cast: {culprit: publicist}
menace:
  name: "the review"
  question: "Can you prove that the university ought to exist?"
  stakes: "If the verdict is Reject, the university will never have been here, and none of you will have met."
  nature: "Reviewer Two is a sphinx, anonymous behind a very small mask. It is withering, touchy and never rude without numbering the point. What it queries in red fades unless somebody supports it. It must answer any question properly put."
  steps:
    - "The Department of Media Studies is marked “Is this necessary?” By teatime it is a lawn, with some puzzled people standing on it."
    - "The Reviewer finds Wednesdays repetitive, and the east staircase hard to follow. People on the upper floors are being lowered in sheets."
    - "“This character adds little,” says the air beside {{ old_friend }}, who has been trying to laugh it off, and can now be heard only in brackets."
    - "A red line has been ruled from the main gate to the boathouse, corner to corner. The second stroke of the cross has been started."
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
      truth uncredited, knows review-passed: "It is called the {{ technician }} Effect now. {{ technician }} says that it makes no odds, and has been seen going the long way round, past the plaque."
      knows review-passed: "{{ technician }} has finally posted a letter about the parking, and has been given the Reviewer's space, which is enormous."
      wins 1-: "{{ technician }} walks a dog across the field most mornings, and steps round the place where the benches were."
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
  chip_receipts: {name: "a year of receipts for two", look: "Two teas. Two teas. One chips, two forks. Together they make a kind of novel."}
  stet_pencil: {name: "the blue pencil", look: "Reviewer One's, slightly chewed, by someone else. It writes only the word STET."}
revelations:
  complainant:
    question: "Who sent the university for review?"
    text:
      truth uncredited: "{{ technician }} did, with a complaint forty years in the writing."
      else: "{{ publicist }} did, by posting off the prospectus to win a ranking."
    vision: "{% if truth == 'uncredited' %}A brown sleeve hesitates at a postbox for forty winters.{% else %}Something glossy slides into a postbox, grinning with all its teeth.{% endif %}"
  weak-point:
    question: "On what does the case turn?"
    text:
      truth uncredited: "The Reviewer has read everything, and is right: the great discovery is {{ technician }}'s. One citation would mend it."
      else: "The Reviewer has read only the prospectus. Any question about the real place would expose it."
    vision: "{% if truth == 'uncredited' %}A whole tower stands on one small square footnote, which is blank.{% else %}A lion lies asleep on a mountain of books, all with their pages uncut.{% endif %}"
clues:
  cover-letter:
    reveals: complainant
    about: [senate]
    text:
      truth uncredited: "The letter that began the review is in a small, square hand, and has an acid burn."
      else: "The letter that began the review uses the word “vibrant” four times."
  biscuit-tin:
    reveals: complainant
    about: [technician, prep_room]
    text:
      truth uncredited: "{{ technician }} has written forty yearly complaints. Thirty-nine are still in the tin."
      else: "{{ technician }} has written forty yearly complaints, about the parking, and never posted one."
  post-out:
    reveals: complainant
    about: [publicist]
    text:
      truth uncredited: "{{ publicist }} has sent nothing out this year. The prospectuses are all still under the desk."
      else: "{{ publicist }} entered the university for a ranking, at an address in Thebes."
  spared-things:
    reveals: complainant
    about: [cuts]
    text:
      truth uncredited: "The cuts spread outwards from the famous laboratory, and have carefully gone round the prep room."
      else: "Everything that has been cut is something that was left out of the prospectus."
  lab-book:
    reveals: weak-point
    about: [technician, laureate]
    text:
      truth uncredited: "The notebook for the night of the great discovery is in {{ technician }}'s writing. {{ laureate }} was in Corfu."
      else: "The great discovery really was {{ laureate }}'s, by accident. The Reviewer's report gets its name wrong, just as the prospectus does."
  reviewer-slip:
    reveals: weak-point
    about: [reviewer]
    text:
      truth uncredited: "The Reviewer can quote every page that the university ever produced, including your shopping lists."
      else: "The Reviewer believes that students spend their days laughing under a tree, in groups of four."
  first-report:
    reveals: weak-point
    about: [cuts]
    text:
      truth uncredited: "Reviewer One's last note says: “Two is right about the missing name. Add it and the rest stands.”"
      else: "Reviewer One's last note says: “I don't believe Two has opened the boxes. Shall raise it at lunch.”"
  laureate-night:
    reveals: weak-point
    about: [laureate]
    text:
      truth uncredited: "{{ laureate }} cannot explain the famous effect, and has been sent one comment only: “Whose?”"
      else: "{{ laureate }} met the Reviewer, and it did not recognise the real face without the retouching."
scenes:
  red-ink:
    kind: opening
    title: "Any questions?"
    question: "Can you support the claim that {{ friend }} is your friend?"
    place: meeting
    people: [reviewer, mentor]
    text: "{{ mentor }} is ten minutes from the end of a lecture when red handwriting appears beside the projector: “Adds nothing.” The projector ceases to exist. A sphinx is lying along the back row. It looks down at you and {{ friend }}, sharing a packet of mints, and writes in the air between you: “Evidence?”"
    features:
      "handwriting, ink, writing": "It is still wet, and slopes backwards with contempt."
      "sphinx, mints": "It has a visitor's sticker on its chest. The name has been left blank."
    pressure: "The arm rest between you is getting wider. “Sorry,” says {{ friend }}, moving a bag, in the voice for strangers, “is somebody sitting— no. No, I know you. You're the one with the, oh, help.”"
    close:
      settled: "“The whole institution is under review,” says the sphinx. “The hearing is on Friday, and I expect to recommend rejection. As you are so argumentative, you may appear for the defence.”"
      else: "The query fades to pink, pending. The sphinx announces that the whole university will be heard on Friday, and asks who will defend it. Everybody else has had the sense to get under the seats."
    twists:
      - id: name-queried
        move: weird-mark
        when: [not settled]
        why: "The Reviewer annotates whatever annoys it."
        text: "A small red “[sic]” appears just after you, at shoulder height. It follows you when you move."
        do: [snag: "a red [sic] at your shoulder"]
    actions:
      ask-standing:
        label: "Put your hand up and ask who it is"
        like: [talk to the sphinx, ask a question]
        target: reviewer
        success: "All its fur goes the wrong way. “Reviewer Two,” it says, as if the words were being pulled out on a hook. “I am obliged to answer questions. I should prefer comments.”"
        do: [fact must-answer: "The Reviewer has to answer any question that is properly put."]
      back-mentor:
        label: "Speak up for {{ mentor }}, whose legs have been marked “Padding”"
        like: [defend the lecturer, help my tutor]
        goal: protect
        target: mentor
        roll: real-life
        tags: [help, study]
        success: "You read out your notes, to show that something went in. They are mostly a drawing of a duck, but the duck is making the main point. {{ mentor }} comes back down to the shoes."
        do: [regard mentor +2: "you had been listening after all"]
        failure: "Your notes for today consist of the date, which is wrong."
      turn-out-pockets:
        label: "Turn out your pockets for anything with both of you on it"
        like: [look for evidence, search my bag]
        goal: get
        success: "No photographs: you are always the two holding the coats. But the lining of your bag is full of receipts, and every one is for two of something."
        do: [gain chip_receipts]
      cite-night:
        label: "Cite the night that {{ friend }} came to get you"
        like: [tell a story, prove we are friends]
        goal: protect
        roll: feels
        settles: true
        success: "You give the date, the bus station, and the pyjamas under the coat. You have never mentioned it since, either of you. “Anecdotal,” says the sphinx, but the arm rest shrinks, and {{ friend }} takes a mint with a shaking hand."
        do: [trust friend you]
        failure: "“That was somebody else,” says {{ friend }}. “I came the other time.” The sphinx underlines its question."
      rub-it-out:
        label: "Go at the red ink with your sleeve"
        like: [erase the writing, attack the ink]
        goal: protect
        roll: weird
        tags: [occult]
        settles: true
        success: "It comes off like a scab, and stings the air. “The author has declined the suggestion,” says the sphinx slowly. It had forgotten that they could."
        do: [regard reviewer +1: "you declined a suggestion"]
        failure: "It smears. For the rest of the day you and {{ friend }} are acquaintances."
  disclosure:
    lead: "Attend the preliminary hearing, and demand to see the case against you"
    title: "Preliminary matters"
    question: "What has the Reviewer actually got?"
    place: senate
    people: [reviewer, rival]
    text: "Nine hundred boxes of evidence line the Senate House, and the Reviewer lies in front of them with its paws crossed. {{ rival }} has volunteered to assist the prosecution, for the experience. {{ friend }} has come as your junior, in a wig made from a mop."
    features:
      boxes: "Everything the university has ever written down. From here you cannot see whether the tape has been cut."
      "wig, mop": "It is still slightly in use."
    pressure: "“While we are waiting,” says the Reviewer, and deletes the ceiling. It begins to rain on the defence."
    close:
      settled: "“Adjourned,” says the Reviewer, and washes one paw for longer than it needs."
      else: "The Reviewer finds the morning unconvincing, and you are outside, at nine o'clock, with it all to do again and no appointment."
    twists:
      - id: rival-exhibits
        move: expose-secret
        when: [not settled, present rival]
        why: "{{ rival }} has been through the boxes for your name."
        text: "{{ rival }} enters into evidence the personal statement with which you applied. It is read aloud, including the part about having been passionate since the age of four."
        do: [snag: "your personal statement, on the record"]
    actions:
      ask-letter:
        label: "Apply to see the letter that started all this"
        like: [ask who complained, look at the bundle]
        roll: real-life
        tags: [study]
        success: "You cite a rule that you have just made up, with a number. The letter is produced, with the signature bitten off for anonymity. That leaves the rest of it."
        do: [clue cover-letter]
        failure: "“The defence is referred to my earlier sigh.”"
      turn-rival:
        label: "Point out to {{ rival }} that no university means no degree"
        like: [talk to my rival, win them over]
        goal: sway
        target: rival
        roll: feels
        tags: [want-revenge]
        success: "You watch it go in. “And I'd never have beaten you at anything,” says {{ rival }}, appalled, and crosses the floor with a box of coloured tabs."
        do: [fact rival-junior: "{{ rival }} has joined the defence.", regard rival +1: "you needed a better junior"]
        failure: "“I've been promised a reference,” says {{ rival }}."
      hear-riddle:
        label: "Ask whether it has any work of its own"
        like: [ask about the riddle, be nice to the sphinx]
        goal: mend
        target: reviewer
        success: "“One early piece. Four legs, two legs.” It looks at the wall. “I spent three hundred years on it, and he did not even put down his bag.” You say that it is still taught. “Is it?” it says, too quickly."
        do: [regard reviewer +2: "you said that the riddle is still taught"]
      test-knowledge:
        label: "Get it chatting about student life, and listen hard"
        like: [question the sphinx, test it]
        target: reviewer
        roll: feels
        tags: [charm]
        settles: true
        success: "You say, humbly, that it can hardly be expected to know what an ordinary day here is like. It cannot let that pass, and tells you, for a quarter of an hour."
        do: [clue reviewer-slip]
        failure: "“Is that a question, or more of a comment?” You have to admit that it was more of a comment."
      riddle-for-it:
        label: "Offer to answer a riddle, on the old terms, for one look at its notes"
        like: [answer a riddle, make a bet]
        goal: get
        target: reviewer
        roll: weird
        tags: [sacrifice, violence]
        stake: "two fingers, neatly edited out"
        settles: true
        success: "What is always due and never paid, grows when it is put off, and is finished by being abandoned? “An essay,” you say, inside its mouth. It lets you out, and turns its notebook round."
        do: [clue reviewer-slip]
        failure: "You say “A towel?” It does not even eat you. It just writes it down."
  star-witness:
    lead: "Prepare your star witness, {{ laureate }}, over lunch"
    title: "The star witness"
    question: "Will {{ laureate }} stand up to questioning?"
    place: diner
    people: [laureate, publicist]
    mood: quiet
    text: "If the university has a reason to exist, it is the effect that {{ laureate }} discovered forty years ago, which is in every fridge in the world. The great head is being photographed with some soup. {{ publicist }}, {{ publicist.role }}, is holding the reflector, and has bitten through a lanyard."
    features:
      "soup, reflector": "The soup is a prop. It has been varnished."
      "prospectus, tote bag": "On the cover, four people laugh under a tree that is not on this campus."
    pressure: "A red query settles over the waffle station, and the queue shuffles forward into nothing. “Not the waffles,” says {{ friend }}. “Take Law.”"
    close:
      settled: "{{ laureate }} leaves by the kitchens, for once in a direction where there are no cameras."
      else: "{{ laureate }} signs your notes, with best wishes, and is taken away to open something."
    twists:
      - id: put-on-poster
        move: draw-attention
        when: [not settled]
        why: "{{ publicist }} needs a face for the campaign."
        text: "By two o'clock you are on every lamp post, mid-blink, over the words I'M PROBABLY WORTH KEEPING. The Reviewer has already been round and marked them."
        do: [regard reviewer -1: "you put up those posters"]
    actions:
      hold-reflector:
        label: "Take the reflector, and let {{ publicist }} sit down"
        like: [help the publicist, ask about the prospectus]
        goal: mend
        target: publicist
        roll: feels
        tags: [help]
        success: "The smile comes off like a tight shoe. “I loved it here,” says {{ publicist }}. “It was damp and everyone was ill. They won't let me put that.” After that you have only to ask what has gone out in the post."
        do: [clue post-out, regard publicist +2: "you held the reflector"]
        failure: "You catch the sun in it, and {{ laureate }}'s hair begins to smoke."
      gather-statements:
        label: "Go round the tables, asking people why they would want it kept"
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
        success: "You mention {{ words.deed }}, and imply that it was inspired by the second documentary. You are given a card with a real telephone number on it."
        do: [edge: "a famous name to drop"]
        failure: "You are given a coat to hold."
      mock-cross:
        label: "Give {{ laureate }} a practice cross-examination"
        like: [question the professor, cross-examine]
        target: laureate
        roll: real-life
        tags: [study]
        settles: true
        success:
          truth uncredited: "You begin with an easy one: how does it work? {{ laureate }} does the gesture from the title sequence. You ask again. The hair seems to go down slightly, like a tent."
          else: "The science holds up, to everybody's surprise. It is when you ask about meeting the Reviewer that {{ laureate }} goes purple. “It asked me where I was. To my face. It had my picture in its paw.”"
        do: [clue laureate-night]
        failure: "Every answer is an anecdote, and every anecdote has a king in it."
      flatter-out:
        label: "Ask what the Reviewer could possibly have found to say to a genius"
        like: [flatter the professor, ask about the reviewer]
        target: laureate
        roll: feels
        tags: [charm]
        settles: true
        success: "{{ laureate }} has been longing to be sympathised with, and sends the photographer for a spoon. It comes out in a hoarse whisper, behind the soup."
        do: [clue laureate-night]
        failure: "You lay it on so thickly that {{ laureate }} asks you to write the authorised life."
  below-stairs:
    lead: "Look for evidence behind the famous laboratory, where {{ technician }} works"
    title: "Behind the rope"
    question: "What really happened on the night of the discovery?"
    place: prep_room
    people: [technician]
    text: "Half the science block has been cut, and pipes stop in mid-air. {{ technician }}, {{ technician.role }}, is keeping the rest running with clamps. “If you're the defence, hold this,” {{ technician.they }} say{{ technician.s }}, and you are holding something that ticks. Forty years of notebooks fill the top shelf."
    features:
      "notebooks, shelf": "One spine is much more handled than the others."
      "pipes, clamps": "Gas is crossing a four-foot gap, out of habit."
    pressure: "The thing has stopped ticking. “Is that good?” asks {{ friend }}. {{ technician }} takes it, walks to the window, and drops it into the pond, which lights up."
    close:
      settled: "{{ technician }} takes back your goggles and rinses them. “Friday, is it? I might look in. I've got a tap to see to there.”"
      else: "“Out,” says {{ technician }}. “I've a department to hold up.” It is not a figure of speech."
    twists:
      - id: floor-queried
        move: endanger-someone
        when: [not settled]
        why: "The Reviewer has reached this corridor."
        text: "“Unsupported,” says the floor under {{ friend }}, in red, and so it proves. The shout from the basement says that nothing is broken, and asks who chose to come here."
        do: [regard friend -1: "you were not watching the floor"]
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
        success: "You pass the right spanner before it is asked for. Afterwards you ask how {{ technician }} spells {{ technician.their }} name, and write it down. Nobody has, it turns out, including Payroll."
        do: [regard technician +2: "you asked how it was spelled"]
        failure: "You connect the helium to the heating. The lecture upstairs takes a turn."
      redo-practical:
        label: "Ask to be shown the thing that you never understood"
        like: [ask for help with my work, study]
        goal: get
        roll: real-life
        tags: [want-chosen, study]
        success: "It takes two beakers and ninety seconds. Three lecturers have failed to put it into your head, and it goes in like a letter into a box. {{ words.ordeal }} looks suddenly survivable."
        do: [edge: "ninety seconds of real teaching"]
        failure: "You nod too early, and the explanation goes on without you."
      take-notebook:
        label: "Climb up for the well-thumbed notebook"
        like: [read the notebook, search the shelf]
        goal: get
        roll: real-life
        tags: [athletics, sneak]
        settles: true
        success: "The ladder has been cut, so you use where it was. The book opens at a night in August, and you lay it beside the Reviewer's report."
        do: [clue lab-book]
        failure: "You bring down a jar instead, and everything that you say for the next minute is purple."
      ask-that-night:
        label: "Ask {{ technician }} what it looked like, the first time it worked"
        like: [ask about the discovery, who discovered it]
        target: technician
        roll: feels
        prepared: {likes technician: "you have made yourself useful"}
        settles: true
        success:
          truth uncredited: "“Blue,” says {{ technician }}, before thinking. “Ten past three. Frost on the inside of the glass, like ferns, and nobody to tell.” The notebook is fetched down and put in your hands."
          else: "“Couldn't say. I was at the dentist, and that great fool leaned on a switch.” {{ technician }} fetches the notebook to prove it, and snorts at your copy of the report."
        do: [clue lab-book]
        failure: "“It's on the plaque,” says {{ technician }}, and turns on a very loud pump."
  into-the-margin:
    lead: "Go over the edge of the campus, after a witness who has been cut"
    title: "Marginalia"
    question: "Can you find what is left of Reviewer One?"
    place: cuts
    mood: danger
    text: "Behind the sports hall the grass stops at a ruled line. You step over it into whiteness, and a drift of deleted things. Somewhere here are the effects of the other reviewer, the kind one. Red strokes patrol overhead, like hawks, looking for anything that has not been crossed out."
    features:
      "strokes, hawks": "They make a noise like a ruler being drawn along a desk."
      "satchel, feathers": "A long way out lie a satchel and some soft grey feathers."
    pressure: "A stroke comes down and takes the end off {{ friend }}'s sentence. “I think we ought to,” says {{ friend }}. “Oh, that's really. I hate.”"
    close:
      settled: "You roll back over the line on to wet, unnecessary, badly organised grass, and lie there approving of it."
      else: "You are moved to an appendix, and have to walk back from the far side of the ring road."
    twists:
      - id: tightened-up
        move: want-obstacle
        when: [not settled]
        why: "The strokes go for anything that seems to be going nowhere."
        text: "One goes through your chest without hurting. “Subplot,” it says. “Does not develop.” It takes you a frightening moment to remember what you had been hoping for."
        do: [snag: "a line through your hopes"]
    actions:
      survey-cuts:
        label: "Climb on the bicycle shed and see what has been cut, and what has not"
        like: [look around, find the pattern]
        success: "From the roof you can see the campus and its offcuts side by side, like a jigsaw and its box. {{ friend }} sees it first, and has to tell you in mime."
        do: [clue spared-things]
      drag-bench:
        label: "Drag the ugly bench back over the line"
        like: [rescue the bench, save something]
        goal: protect
        roll: feels
        tags: [athletics]
        success: "It will only move for reasons, so you give it some: who sat there with you, and after which phone call. It comes over with a bump. A first-year is crying on it within the minute."
        do: [clock -1]
        failure: "It wants to know what it is for, and all that you can think of is sitting."
      find-pencil:
        label: "Follow the trail of encouraging remarks"
        like: [search for the other reviewer, follow the feathers]
        goal: get
        roll: weird
        tags: [occult]
        success: "“Nice!” says the ground, in blue, and further on, “Love this.” They get further apart, and then there is one that just says “Oh, hello, T”. The pencil is lying beside it."
        do: [gain stet_pencil]
        failure: "They lead in a circle. Reviewer One liked everything."
      crawl-struck:
        label: "Draw a line through yourselves, and stroll out to the satchel"
        like: [disguise ourselves, sneak to the satchel]
        goal: reach
        roll: weird
        tags: [sneak, craft]
        settles: true
        success: "Ketchup does it. You walk slowly, looking superfluous. In the satchel are a flask, a sheet of gold stars and an unfinished report."
        do: [clue first-report]
        failure: "It starts to drip, and turns into an underlining. Every stroke in the sky takes an interest."
      be-the-error:
        label: "Stand up and make a glaring error, while {{ friend }} runs for it"
        like: [distract them, draw them off]
        goal: protect
        roll: feels
        tags: [sacrifice, help]
        stake: "a word that you loved, cut from your head for good"
        settles: true
        success: "“Less people,” you shout, “could of went!” The sky turns red and falls on you. When you can see again, {{ friend }} is dragging you by the hood, with a satchel strap between {{ friend.their }} teeth."
        do: [clue first-report, trust friend you]
        failure: "You split an infinitive, but it turns out that this is allowed now. They go for {{ friend }}."
  the-hearing:
    kind: finale
    title: "The hearing"
    question: "Accept, revise or reject?"
    place: senate
    people: [reviewer, technician, laureate]
    mood: tense
    text: "What is left of the university fits into the Senate House. Outside the windows there are already cows. {{ laureate }} is in the front row, and {{ technician }} is at the back, doing something to a radiator. “I have four thousand and six points,” says the Reviewer, “but the defence may go first, as it will be shorter.”"
    stages:
      - text: "“One. The institution claims to be a place of learning. Nobody here appears to know anything. Respond.”"
        actions:
          read-napkins:
            label: "Read out the napkins"
            when: [knows has-napkins]
            goal: sway
            roll: feels
            prepared: {knows has-napkins: "you took statements"}
            success: "As you read each one, somebody in the gallery stands up. By the last there is nobody sitting. “The sample is self-selected,” says the Reviewer, but it has to clear its throat."
            failure: "They have been in your pocket, in the rain. You read out what seems to be a recipe."
          let-rival:
            label: "Let {{ rival }} off the lead"
            when: [knows rival-junior]
            goal: sway
            roll: real-life
            prepared: {knows rival-junior: "you have the best pedant in the year"}
            success: "You have only ever been on the receiving end of {{ rival }}. From this side it is like watching a combine harvester. Points two to nine hundred are withdrawn."
            failure: "{{ rival }} is so thorough as to find eleven points that the Reviewer missed."
          concede-ignorance:
            label: "Agree, and say that you did not know it before you came"
            goal: sway
            roll: real-life
            tags: [study]
            success: "You arrived knowing everything, you say, and after a year's hard work you are sure of almost nothing. “I knew a man in Athens who tried that,” says the Reviewer. “It is, regrettably, sound.”"
            failure: "“So noted,” says the Reviewer, and the library goes."
          object-wildly:
            label: "Object to everything, in Latin if possible"
            goal: protect
            roll: weird
            tags: [perform, occult]
            success: "You use the motto from the waffles. It turns out to be a binding of some power, and the red claw is stuck to the desk for ten minutes."
            failure: "It corrects your endings."
      - text: "“Two. Counsel for the defence.” The mask turns to you. “I cannot see what this character is for. It wants something, and has not got it. I propose to cut it.” Your feet have gone."
        actions:
          write-stet:
            label: "Write STET on your own forehead"
            when: [holding stet_pencil]
            goal: protect
            roll: weird
            prepared: {holding stet_pencil: "you have Reviewer One's pencil"}
            success: "Let it stand. You come back with a row of little dots underneath you, and a distinct feeling of having been given a gold star."
            failure: "You do it without a mirror, and it is ruled that TETS has no meaning."
          submit-receipts:
            label: "Hand {{ friend }} the receipts, and sit down"
            when: [holding chip_receipts]
            goal: protect
            roll: feels
            prepared: {holding chip_receipts: "it is all documented"}
            success: "{{ friend }} stands up, and goes through them in order, saying what was wrong on each date and what you said. “I refer to this person throughout,” {{ friend }} finishes. “Cut that, and I don't make sense.”"
            do: [trust friend you]
            failure: "{{ friend }} gets as far as the second tea, and notices that it has always been {{ friend.their }} card."
          work-in-progress:
            label: "Say what you want, and that you are a work in progress"
            goal: protect
            roll: feels
            tags: [want]
            success: "You say it in front of everybody, including those concerned. It is bad form to review a draft, and the Reviewer knows it. Your feet come back, in the wrong shoes."
            failure: "“‘Sort of’,” it repeats. “‘I suppose’.” From the ribs down, you are now in pencil."
          offer-cut:
            label: "Offer to be cut, if the rest can stay"
            goal: protect
            roll: weird
            tags: [sacrifice]
            stake: "your whole first year, struck from everyone's memory"
            success: "The claw comes down, and catches. It pulls, and forty other people lurch in their seats. “You are load-bearing,” says the Reviewer, with distaste. “That was not clear from the text.”"
            failure: "“I was going to have both,” it says."
      - text: "The Reviewer gets out a stamp, with six letters on it. “The defence is allowed one question, or one amendment. Then I should like to catch my train.”"
        actions:
          add-citation:
            label: "Amend the great discovery, to add {{ technician }}'s name"
            goal: mend
            target: technician
            roll: real-life
            tags: [study]
            prepared: {"truth uncredited, knows complainant or knows weak-point": "you know whose work it was"}
            success:
              truth uncredited: "You write it at the top of the paper, first, and spell it aloud. The tapping at the radiator stops. Everyone turns to {{ laureate }}, who stands, looks for a camera, and says, “Yes. I was in Corfu.”"
              else: "It is handsomely done, and there is applause. “That's kind,” calls {{ technician }}, “but I was at the dentist.” The Reviewer looks relieved, and slides something glossy further under its paw."
            failure: "You have the form of words, but {{ laureate }} has a lawyer, who rises like a heron."
          set-riddle:
            label: "Ask it one riddle: what is soaking in the third-floor sink?"
            goal: sway
            target: reviewer
            roll: weird
            prepared: {"truth unread, knows complainant or knows weak-point": "you know what it has not read"}
            success:
              truth unread: "It is in box one, on page one, and in nine hundred complaints. The Reviewer's tail goes still. “A diverse,” it says, “and vibrant,” and stops. Six hundred students, who know that look from the inside, breathe out."
              else: "“A pan. Since the first week. The notes about it run to ninety pages, and are the best thing here.” It really has read everything. It is looking past you, at the radiator."
            failure: "“That is two questions, if one counts the assumption that it is a sink.” You are ruled out of order."
    close:
      truth uncredited, lost add-citation, wins 2, knows complainant or knows weak-point:
        "But you have answered two points out of three, and are owed a right of reply. You give it to {{ technician }}, who holds up a notebook with the date in it. The lawyer sits down. The name goes in."
      truth unread, lost set-riddle, wins 2, knows complainant or knows weak-point:
        "But you have answered two points out of three, and are owed a supplementary. You ask what is on page one, any part of it. The Reviewer opens its mouth, and six hundred students recognise the look."
      else: "The Reviewer breathes on its stamp, and considers."
twists:
  - id: messages-marked
    move: big-bad-meddles
    when: [not finale]
    tags: [romance]
    why: "The Reviewer reads over shoulders."
    text: "Your last message to {{ crush }} has been delivered with comments. Beside “no worries if not!” it says, in red, “The author has many worries if not.”"
    do: [snag: "an annotated message to {{ crush }}"]
  - id: room-cut
    move: real-life-intrudes
    when: [not finale]
    why: "It is working its way along your corridor."
    text: "The accommodation office writes that {{ home }} has been found to repeat the room next door, and has been merged with it. The rent is unchanged."
    do: [snag: "half a room"]
  - id: meeting-queried
    move: strain-friendship
    when: [not finale]
    why: "The day you met has been marked “Implausible”."
    text: "“How did we meet, again?” says {{ friend }}. You both had a version. Now there is only a neat gap, and two people being rather familiar."
    do: [regard friend -1: "you could not say how you met"]
endings:
  - id: et-al
    title: "First Author"
    grade: good
    when: [truth uncredited, tried add-citation, won add-citation or wins 2, won add-citation or knows complainant or knows weak-point]
    text: "“That was all,” says the Reviewer. “It was point four thousand and six. Nobody ever reads to the end.” Outside, the buildings come back, in no particular order. {{ technician }} is handed up to the front, still holding the radiator key, and is asked to say a few words. “It was blue,” says {{ technician }}, and at last there is somebody to tell."
    do: [flag review-passed]
    loose_end: "The Reviewer left a list of eleven other discoveries, and of who was washing the bottles."
  - id: did-not-read
    title: "The Reading"
    grade: good
    when: [truth unread, tried set-riddle, won set-riddle or wins 2, won set-riddle or knows complainant or knows weak-point]
    text: "“There was so much of it,” says the Reviewer, “and I left it until the night before.” By tradition it should now throw itself off something. Instead {{ friend }} says that it has happened to everyone here, and you take it back to the kitchen and show it the pan. It stays until four, on the counter, doing the reading. “Accept,” it says. “With all faults.”"
    do: [flag review-passed]
    loose_end: "Somewhere there is a Reviewer Three, who has not yet replied."
  - id: major-revisions
    title: "Revise and Resubmit"
    grade: mixed
    when: [wins 2+]
    text: "You have missed the point, it says, but with some promise. The university may continue at two-thirds of the length. There is no east staircase, and no Wednesday. You and {{ friend }} survive as a footnote, and find that it is quite cosy down there, and that it is where the best things usually are."
    loose_end: "The revised university is due back with the Reviewer in a year."
  - id: rejected
    sweeps: true
    title: "We Regret"
    grade: bad
    text: "It is a nice field. You have a job in your home town, and have never been anywhere else. One day in a station café a stranger, who looks just like {{ friend }}, orders two teas by mistake, and stands there holding them, close to tears. There is a free seat at your table."
    loose_end: "Six hundred strangers keep turning up in the same field, and cannot say why."
