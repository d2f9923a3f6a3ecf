title: The Away Day
system: die-for-you
pitch: "The team-building day was last Thursday, and nobody has been able to make it stop."
settings: [first-job]
truths:
  headcount:
    text: "{{ strategist }} booked the fairies to lose one post without paying redundancy, and their fee is {{ intern }}. The claim fails if somebody catches the one who is dropped, and does not let go."
    cast: {culprit: strategist}
  five-stars:
    text: "{{ intern }}, who had never had such a nice day, wrote on the feedback form that it should never end, and Robin is bound by feedback. One honest bad review would let everybody go, Robin included."
    cast: {culprit: intern}
menace:
  name: "the away day"
  question: "How do you get home from an away day that will not end?"
  stakes: "When the Hunt rides at the closing session, the department goes under the hill for a hundred years of icebreakers."
  nature: "Robin Goodfellow is a freelance facilitator: radiant, tireless and as old as the woods. Any game that Robin proposes becomes real, and every road leads back to the circle of chairs. Robin cannot abide iron, or tell an outright lie."
  steps:
    - "There is bracken in the stairwell. Your bus home goes through its usual streets, in its usual order, and lets you off at the flip chart."
    - "Everybody who said which animal they would be has started to. {{ boss }} chose an otter, and is taking calls in the sink."
    - "A letter comes from {{ kin }}, yellow with age, asking if you will be back for Christmas. It was posted this morning."
    - "Horns are blowing in the car park. Forty white horses have been left across the disabled bays, and the hounds have visitor badges."
  omens:
    - "A ring of stacking chairs on a hilltop, with the grass worn away inside it."
    - "Somebody is falling backwards with folded arms, and has been for a long time."
    - "A row of five yellow faces, and the one on the end is begging."
people:
  robin:
    name: Robin
    pronouns: they
    age: ageless
    role: "the facilitator"
    look: "Barefoot, in a headset microphone that is not connected to anything. The fleece is actual fleece, and still growing."
    manner: sly
    want: "to hear from somebody we haven't heard from yet"
    fear: "a room with no energy"
    secret: "lost the taste for games in about 1600"
    at: greenwood
    talk:
      - {says: "“Love that. Let's park it. Let's park it in a bog, at night, following a little light.”"}
      - {about: [end, home, leave], says: "“We'll finish when we've got what we came for!” It is said through a great many teeth."}
      - {about: [fee, contract, feedback], says: "“What do you think the answer is?” says Robin, who cannot lie, and has found a way round it."}
    epilogue:
      truth five-stars, knows day-closed: "Robin has a job in a toll booth, and speaks to no one. You get a leaf through the post, which says “bliss”."
      knows day-closed: "Robin would like to add you to their professional network. The request cannot be declined, but it can be left."
      else: "Robin has been rebooked for next year, by popular demand."
  intern:
    role: "the intern"
    age: young-adult
    look: "Eleven months into a six-week placement, in a suit bought for a funeral. The name sticker says INTERN."
    manner: nervous
    want: "to be put on the tea rota"
    fear: "the end of the placement"
    secret: "slept in the office more often than not"
    at: late_night
    talk:
      - {says: "“Can I get anybody anything? I'm going anyway. I can be going.”"}
      - {about: [thursday, form, raft], says: "“I don't really remember what I put,” says {{ intern }}, who remembers everybody's milk."}
      - {about: [home, placement], when: [likes intern], says: "“On the raft, somebody shouted ‘Well done, you.’ I think it was me they meant.”"}
    epilogue:
      knows day-closed: "{{ intern }} is given a contract, after sixty people ask about it on the same morning. The name is on the tea rota, in pen."
      wins 1-: "{{ intern }} goes round under the hill with the teapot, and has never looked so settled."
      else: "Sometimes a cup of tea appears on your desk, just as you like it, with an oak leaf in the saucer."
  strategist:
    role: "the head of People and Culture"
    age: adult
    look: "Has a standing desk, a sitting smile and a horseshoe, lately, on a chain."
    manner: formal
    want: "to get the numbers down without a conversation"
    fear: "somebody crying in the small meeting room"
    secret: "chose the facilitator because the quote was so low"
    at: meeting
    talk:
      - {says: "“I've got a hard stop at sundown.”"}
      - {about: [robin, contract, booking], says: "“Procurement handled all that,” says {{ strategist }}. The company has no Procurement."}
    epilogue:
      truth headcount, knows day-closed: "{{ strategist }} has been invited to explore new opportunities, by some people on horses. It was only for a weekend, but it has made a difference."
      not knows day-closed, wins 1-: "{{ strategist }} has been put in charge of the flip chart, for ever."
      else: "{{ strategist }} has proposed that next year everyone just goes to the pub."
  straggler:
    role: "a delegate left over from another firm"
    age: adult
    look: "Wide tie, long beard of moss, and a sticker from a building society that closed in 1987."
    manner: dreamy
    want: "to get back to the car before the ticket runs out"
    fear: "being put into pairs"
    secret: "ate one of the complimentary pastries"
    at: greenwood
    talk:
      - {says: "“Is this the breakout group? I was told to go and find a space.”"}
      - {about: [robin, hunt, escape], says: "“Iron, and your coat inside out. And never say you're happy to go first.”"}
    epilogue:
      knows day-closed, likes straggler: "{{ straggler }} comes out with the rest of you, and finds the car. There is a tree through it, but no ticket."
      knows day-closed: "{{ straggler }} comes out with the rest of you, blinks at the cars, and asks if there will be a certificate."
      wins 1-: "{{ straggler }} has saved you a pastry, and says that the first ten years go quite quickly."
      else: "On still days, by the lifts, you can hear someone asking if we are meant to be back in the main room yet."
places:
  greenwood:
    name: "the breakout area"
    look: "It used to be two beanbags by the lifts. It is now nine miles of oak forest, with the same carpet."
    tags: [indoors, wild]
    features:
      "oaks, trees, forest": "The leaves are yellow, square and slightly sticky along one edge."
      "beanbags, carpet": "The beanbags have spread, in a ring."
  gorge:
    name: "the gap between Sales and Marketing"
    look: "People have always spoken of it. It is two hundred feet deep, with a river at the bottom and eagles."
    tags: [outdoors, wild]
    features:
      "river, eagles": "The eagles are taking a view."
      "planks, barrels, rope": "Three planks, two barrels and a rope, none of them quite long enough."
things:
  iron_stapler: {name: "the old iron stapler", look: "Made in Sheffield in 1951. The grass leans away from it.", at: straggler}
  blank_form: {name: "a blank feedback form", look: "Five faces, from delighted to merely thrilled. There is a very small box for Other."}
revelations:
  who-keeps-it:
    question: "Who is keeping the day going?"
    text:
      truth headcount: "{{ strategist }} is. The day cannot close until its fee is paid, and the fee is one member of staff."
      else: "{{ intern }} is, without meaning to, by wishing on the feedback form that it would never end."
    vision: "{% if truth == 'headcount' %}A chart of little boxes, and a manicured nail picking one off like a scab.{% else %}Someone in a funeral suit, soaking wet, is laughing on a raft.{% endif %}"
  way-out:
    question: "What would close the day?"
    text:
      truth headcount: "{{ intern }} will be dropped in the last trust fall. Whoever catches, and holds on through everything, cancels the fee."
      else: "Robin is bound by the feedback and longs to stop. One honest bad review would end it."
    vision: "{% if truth == 'headcount' %}Two arms are wrapped round a swan, a snake and a bar of hot iron, and do not open.{% else %}A dancer in red shoes mouths “please” at everyone who claps.{% endif %}"
clues:
  invoice:
    reveals: who-keeps-it
    about: [strategist]
    text:
      truth headcount: "Robin's invoice is for “one (1) head, least missed”, and {{ strategist }} has initialled it."
      else: "Robin's invoice was for one day and a bowl of cream. It was paid in full on Thursday."
  intern-thursday:
    reveals: who-keeps-it
    about: [intern]
    text:
      truth headcount: "{{ strategist }} made sure that {{ intern }} came on Thursday, and asked whether there was any family."
      else: "Thursday was the best day of {{ intern }}'s life, and {{ intern }} said so, in writing, at five to five."
  coach-log:
    reveals: who-keeps-it
    about: [road]
    text:
      truth headcount: "The coach was booked to take sixty out and bring fifty-nine back."
      else: "The coach was nearly home on Thursday. It turned round by itself when the last feedback form was handed forward."
  wall-of-notes:
    reveals: who-keeps-it
    about: [greenwood]
    text:
      truth headcount: "Every game so far has been secretly scored, for who would be least missed. The totals go to {{ strategist }}."
      else: "Nailed to the oldest oak is a form that says “I wish it could go on for ever”, signed with a tea ring."
  last-firm:
    reveals: way-out
    about: [straggler]
    text:
      truth headcount: "The last firm got away by letting {{ straggler }} hit the floor. One pair of arms would have been enough."
      else: "Robin begged the last firm to say what they really thought. They all put “Very useful”."
  robin-aside:
    reveals: way-out
    about: [robin]
    text:
      truth headcount: "Robin has lost a fee only once, to a girl called Janet, who would not let go whatever it turned into."
      else: "Off duty, Robin is grey with tiredness, and says, “I can't stop while they're enjoying it.”"
  running-order:
    reveals: way-out
    about: [robin, gorge]
    text:
      truth headcount: "The last item on Robin's running order is “Trust fall ({{ intern }}). Everyone else to be looking at their phones.”"
      else: "The last item on Robin's running order is “Repeat until anyone complains”, with tear stains."
scenes:
  monday-circle:
    kind: opening
    title: "Monday, in theory"
    question: "Can you get out of the circle?"
    place: meeting
    people: [robin, intern, boss]
    text: "The away day was on Thursday, and you have nearly got the mud out. But when you come in for the Monday catch-up the chairs are in a circle, and Robin, the facilitator, is still here. “Welcome back from the break! Two truths and a lie.” A man from Payroll says, for his lie, that he is a hedge. He is."
    features:
      "hedge, payroll": "Privet. It still has its glasses on."
      "circle, beanbag": "Toadstools have come up between the chair legs. A beanbag is being passed round."
    pressure: "The beanbag is two places away. “I've only got one interesting fact,” breathes {{ friend }}, “and I used it on Thursday. What if I panic and say I'm dead?”"
    close:
      settled: "“Great energy! Closing session's on Friday, with some very special guests.” You make it to your desk. There is a deer at it."
      else: "It goes round four more times. When you are let out for a comfort break, the corridor has a stream in it, and the sign for the exit points at the room that you have just left."
    twists:
      - id: given-adjective
        move: weird-mark
        when: [not settled]
        why: "Everyone has to have an adjective."
        text: "Robin slaps a sticker on your chest, with a word in front of your name. The word is Damp. It takes effect at once."
        do: [snag: "the adjective Damp"]
    actions:
      check-date:
        label: "Ask when this session is due to finish"
        like: [ask robin, what day is it]
        target: robin
        success: "“Five o'clock on Thursday!” You say that it is Monday. “That's a really interesting perspective,” says Robin, stepping wide round the iron leg of the flip chart."
        do: [fact fears-iron: "The away day never closed, and Robin keeps clear of iron."]
      useful-lie:
        label: "Take the beanbag, and choose your lie with care"
        like: [play the game, tell a lie]
        goal: get
        roll: weird
        tags: [want]
        success: "Two truths; and then you say that you are the kind of person who goes after what they want. It goes through you like a hot drink. Robin gives you a sharp look, as one professional to another."
        do: [edge: "a lie that is coming true"]
        failure: "You fluster, and tell three truths. The third is one that you had been keeping from {{ boss }}."
      water-hedge:
        label: "Help {{ intern }} see to the hedge"
        like: [help the intern, water the hedge]
        goal: mend
        target: intern
        tags: [help]
        success: "{{ intern }}, the intern, is already there with the jug, and knows that he takes it tepid. You hold back the twigs. “Thanks, {{ intern }},” you say, and get the look of somebody hearing their name in a foreign city."
        do: [regard intern +1: "you knew the name"]
      hard-stop:
        label: "Announce that you and {{ friend }} have a clash"
        like: [make an excuse, leave the meeting]
        goal: escape
        roll: real-life
        tags: [help, charm]
        settles: true
        success: "You hold up a calendar with a coloured block in it. It is a magic younger than Robin's, but very strong indoors. The toadstools part."
        do: [trust friend you]
        failure: "“Bring them in!” says Robin, and the people from your imaginary meeting file in and sit down."
      fumble-beanbag:
        label: "Throw the beanbag out of the window"
        like: [get rid of the beanbag, break the circle]
        goal: escape
        roll: weird
        tags: [athletics]
        settles: true
        success: "Nobody can speak without it, not even Robin. In the lovely silence people find their shoes. You help yourself to a form from the pile by the door."
        do: [gain blank_form]
        failure: "It comes back with a friend."
  first-attempt:
    lead: "Make a break for it in the pool car"
    title: "Over the wall"
    question: "How far can you get?"
    place: road
    people: [robin]
    mood: danger
    text: "You have passed {{ road }} five times, and it is getting mossier. On the sixth you pull in. Thursday's coach is parked there with ivy through its wheels, and Robin is sitting on the roof, with their back to you and their headset off. Something white with red ears is sniffing along the line of cars."
    features:
      "coach, ivy": "The driver is asleep, and his beard has been through the ticket machine."
      "hound, dog, ears": "It is the size of a pony. Its collar says I'M IN TRAINING, PLEASE DON'T PET ME."
    pressure:
      won turn-coats: "The hound cannot find you, but the pool car is still the right way out, and it lifts its head to call the others. “I'd like it minuted,” whispers {{ friend }}, “that I wanted to ring in sick.”"
      else: "The hound has found the pool car, and lifts its head to call the others. “I'd like it minuted,” says {{ friend }}, “that I wanted to ring in sick.”"
    close:
      settled: "The slip road delivers you to the fourth floor, between the desks. You have not escaped, but you have been outside the fence, and seen how it is built."
      else: "You are brought back at a trot, in front of everyone, and Robin thanks you both for modelling what not to do."
    twists:
      - id: seven-years-parking
        move: lose-time
        when: [not settled]
        why: "Time is different at the edges."
        text: "You nip in to use the toilets, and when you come out the trees have turned and there is a different song in the charts. Your parking fine has been passed to its descendants."
        do: [clock +1]
    actions:
      board-coach:
        label: "Climb into the coach and read the driver's sheet"
        like: [search the coach, wake the driver]
        success: "It smells of Thursday: crisps and wet cagoule. The driver has kept his paperwork up, even asleep, and you ease the clipboard out from under a wren."
        do: [clue coach-log]
      turn-coats:
        label: "Get {{ friend }} to turn everything inside out, and do the same"
        like: [turn my coat, hide from the hound]
        goal: protect
        roll: weird
        tags: [help, occult]
        success: "You change behind the air pump, labels outward. The hound looks straight at you, reads “40 degrees, do not tumble”, and moves on."
        do: [fact coats-turned: "The Hunt cannot see anyone whose coat is inside out."]
        failure: "{{ friend }}'s jacket is reversible, and it does not count."
        after:
          failure:
            move: draw-attention
            why: "You did all that in plain view of the hound."
            text: "The hound watches {{ friend }} try it both ways. Then it pads over, takes a long, professional sniff of your sleeve, and goes off to pass it on."
            do: [snag: "your scent, known to the hounds", flag hounds-have-scent]
          cost:
            move: lose-gear
            cast: {keepsake: [thing, loose]}
            why: "Your pockets are on the outside now."
            text: "Your pockets are now on the outside, and empty themselves across the forecourt. You get back everything but {{ keepsake }}, which the ivy has already taken under the coach."
            do: [lose keepsake]
          benefit:
            move: gain-ally
            why: "Robin has a good view from the roof."
            text: "“Oh, somebody's had a granny,” says Robin from the roof of the coach, without turning round. It is the first thing that they have said all week with no exclamation mark."
            do: [regard robin +1: "you knew the old trick with the coats"]
      one-bar:
        label: "Use the one bar of signal for the call that you keep putting off"
        like: [make a call, phone someone]
        goal: sway
        roll: feels
        tags: [want]
        success: "It is easier with a hundred years hanging over you. You say it in three sentences, from behind a bin. There is a pause, and then, before the line turns into birdsong, something that is not a no."
        do: [edge: "an answer that was not a no"]
        failure: "It rings twice, and Robin answers, and asks if you would like to share that with the group."
      climb-coach:
        label: "Climb up and sit with Robin, off the record"
        like: [talk to robin, eavesdrop]
        target: robin
        roll: feels
        settles: true
        success:
          truth headcount: "Robin is whittling, and in a mood to talk shop. You ask if a client has ever got the better of them. The knife slips. “Scotland,” says Robin. “I don't do Scotland now.”"
          else: "Robin has not heard you coming, and has not got the face on. You would not have known them. They are eating a service-station pasty as if it were a sedative."
        do: [clue robin-aside, regard robin +1: "you sat on the coach and did not want a game"]
        failure: "The headset is back on before your head clears the roof. “There you are! Find a partner!”"
      lead-hound:
        label: "Lead the hound off, so that {{ friend }} can creep up and listen"
        like: [distract the hound, run]
        goal: protect
        roll: real-life
        tags: [sacrifice, athletics, violence]
        stake: "a bite that opens again every Midsummer"
        settles: true
        success: "You do two laps of the lorry park and one of the ball pit. When you get back, short of a trouser leg, {{ friend }} is under the coach, having heard Robin's whole side of a phone call."
        do: [clue robin-aside, trust friend you]
        failure: "It lets you get a sporting distance, and then is sitting in front of you."
  escape-committee:
    lead: "Go deep into the breakout area, and find the one who has been here longest"
    title: "The oldest inhabitant"
    question: "What became of the last firm that Robin ran a day for?"
    place: greenwood
    people: [straggler]
    mood: quiet
    text: "Four miles past the water cooler there is a den made of flip-chart paper. {{ straggler }}, {{ straggler.role }}, has been tunnelling out of it with a teaspoon since 1986. A table of pastries stands in the glade, perfectly fresh. Neither of you has had lunch."
    features:
      "tunnel, teaspoon, den": "It goes down eleven feet and comes up in the same den."
      "pastries, table": "The little ones, with apricot. A card says COMPLIMENTARY, and as you look it says something nice about your hair."
      "oak, oldest oak": "One tree is far bigger than the rest, and has papers nailed to it, high up."
    pressure:
      lost stop-snack: "“A lick doesn't count,” says {{ friend }}, on whose left shoe a little moss has started. The table has put out more apricot ones."
      won stop-snack: "The table, having failed with the pastries, has moved six feet nearer and begun on bacon rolls."
      else: "“They're only mini,” says {{ friend }}, who has drifted over to the table. “It can't be a whole hundred years for a mini one.”"
    close:
      settled: "{{ straggler }} walks you back as far as the photocopier, and will not come into the light. “Remember me to the building society.”"
      else: "Somewhere a whistle blows for everyone to swap partners, and {{ straggler }} bolts down the tunnel."
    twists:
      - id: ate-a-flake
        move: owe-a-favour
        when: [not settled]
        why: "Nobody may eat here for nothing."
        text: "It is only a flake, off your own sleeve, and you have swallowed it before you think. All through the wood, small voices say, “Ooh.” You now owe them an afternoon."
        do: [snag: "an afternoon owed to the fairies"]
    actions:
      share-lunch:
        label: "Give {{ straggler }} the squashed cereal bar from your bag"
        like: [share food, be kind]
        goal: mend
        target: straggler
        success: "It is the first thing in decades that has tasted of nothing much, and {{ straggler }} weeps. In return you are given something heavy, wrapped in a tie. “It's all that's kept them off me. I shan't need it, if you're any good.”"
        do: [gain iron_stapler, regard straggler +2: "you gave up your cereal bar"]
      climb-oak:
        label: "Climb the oldest oak, to see what is nailed to it"
        like: [climb the tree, read the papers]
        roll: real-life
        tags: [athletics]
        success: "You go up through layers of old brainstorms, past Synergy and Total Quality, to where the paper is still white. The whole wood is growing out of this one nail."
        do: [clue wall-of-notes]
        failure: "A branch asks where you see yourself in five years, and while you are thinking, lets go."
      stop-snack:
        label: "Get between {{ friend }} and the apricot ones"
        like: [stop my friend eating, argue]
        goal: protect
        target: friend
        roll: feels
        tags: [conflict]
        success: "It comes out that {{ friend }} would not much mind a hundred years, the rent being what it is. You say that you would mind. The pastry goes back on the plate, with a thumb mark."
        do: [trust friend you]
        failure: "“You're not my line manager,” says {{ friend }}, and licks one, looking at you."
      ask-1986:
        label: "Ask {{ straggler }} how the closing session went, last time"
        like: [ask about the last firm, ask how to escape]
        target: straggler
        roll: feels
        prepared: {likes straggler: "you shared your lunch"}
        settles: true
        success:
          truth headcount: "“I had my eyes shut and my arms crossed. I could hear them all behind me, Pam and Derek and everyone.” {{ straggler }} rubs the back of {{ straggler.their }} head. “And then I heard the coach start.”"
          else: "“It went down on its knees, that creature. It had a stack of forms. And we'd all had a ghastly time, but it had gone to such trouble, and you don't like to say, do you?”"
        do: [clue last-firm]
        failure: "“I'm happy to let someone else feed back,” says {{ straggler }}, and pulls the moss over {{ straggler.their }} face."
      read-den:
        label: "Piece together the flip charts that the den is made of"
        like: [read the flip charts, search the den]
        roll: weird
        tags: [study]
        settles: true
        success: "They are the minutes of 1986, in fat green pen, and they get wilder towards the roof. The last sheet is headed LEARNINGS."
        do: [clue last-firm]
        failure: "It is all arrows. You follow them, and are outside, facing a tree."
  paper-trail:
    lead: "Get into {{ strategist }}'s office and find out what was booked"
    title: "People and Culture"
    question: "What did the company agree to?"
    place: meeting
    people: [strategist, intern]
    text: "{{ strategist }}, {{ strategist.role }}, has moved into {{ meeting }} and poured a line of paperclips across the door. It is the last room with no moss. {{ intern }} is on the wrong side of the line, passing in coffees. “This isn't a good time,” says {{ strategist }}, sitting on a folder."
    features:
      "paperclips, line": "Steel. A row of very small footprints goes up to them, and away again, stamping."
      folder: "Green, and putting out shoots."
    pressure: "Little hands have begun drawing the paperclips away, one by one, with a magnet on a thread. “They've done a course,” says {{ friend }}."
    close:
      settled: "As you leave, the moss goes in past your ankles, like a cat that has been waiting."
      else: "{{ strategist }} thanks you for reaching out, and lowers the blinds, one of which is now a fern."
    twists:
      - id: development-plan
        move: real-life-intrudes
        when: [not settled]
        why: "You have come to the attention of People and Culture."
        text: "Since you are here, {{ strategist }} brings forward {{ words.ordeal }}. It is noted that you have twigs in your hair and have not been joining in."
        do: [snag: "a note on your file about joining in"]
    actions:
      ask-intern:
        label: "Ask {{ intern }} about Thursday"
        like: [talk to the intern, what happened on thursday]
        target: intern
        success:
          truth headcount: "“I wasn't going to be asked, and then I was asked specially.” {{ intern }} glows. “There was even a little interview. It's nice when they take an interest.”"
          else: "“We built a raft,” says {{ intern }}, “and I was allowed on it.” The tray has begun to rattle. “I didn't think that anybody read those forms.”"
        do: [clue intern-thursday]
      bring-inside:
        label: "Move the paperclips so that {{ intern }} is on the inside"
        like: [protect the intern, let them in]
        goal: protect
        target: intern
        roll: real-life
        tags: [help]
        success: "{{ strategist }} says that the line is for permanent staff. You ask to have that in an email. The line acquires a bulge, and {{ intern }} stands in it, hardly daring to breathe."
        do: [regard intern +2: "you moved the line"]
        failure: "“Interns aren't insured to be protected,” says {{ strategist }}, and toes them back."
      take-spare-form:
        label: "Help yourself from the box of feedback forms"
        like: [take a form, search the room]
        goal: get
        roll: real-life
        tags: [sneak]
        success: "Thursday's are on top, and you riffle through them. Everyone has ticked the happiest face, including people whom you saw being sick. You take a clean one from underneath."
        do: [gain blank_form]
        failure: "The box giggles, and tells."
      offer-to-listen:
        label: "Ask {{ strategist }} how {{ strategist.they }} {{ strategist.are }} feeling, and leave a silence"
        like: [confront them, ask about the contract]
        goal: sway
        target: strategist
        roll: feels
        settles: true
        success: "It is {{ strategist }}'s own technique, and there is no known defence. You tilt your head. You nudge the tissues an inch. The folder is handed over just to make it stop."
        do: [clue invoice]
        failure: "{{ strategist }} leaves a longer one, and you hear yourself resigning from the social committee."
      pull-from-system:
        label: "Look up the purchase order on the finance system"
        like: [hack the computer, find the invoice]
        roll: real-life
        tags: [tech]
        settles: true
        success: "Even the fairies could not get paid without a purchase order. It is under Training, Other, and has been scanned in from a dock leaf."
        do: [clue invoice]
        failure: "Your password has expired. The new one must contain a capital, a number and your first-born."
  bridge-building:
    lead: "Join in with Robin's next exercise, to get near the clipboard"
    title: "Bridging the gap"
    question: "Can you get your team across, and see what Robin has planned?"
    place: gorge
    people: [robin, rival, intern]
    mood: danger
    text: "“Imagine that the carpet is a bottomless gorge,” says Robin, and a filing cabinet topples into it, getting smaller. Your team is {{ friend }}, {{ rival }} and {{ intern }}, and you have twenty minutes. Robin has left the clipboard on the far side, on a rock, as an incentive."
    features:
      "clipboard, rock": "Its pages lift in the updraught. There are a great many."
      "cabinet, filing cabinet": "You have still not heard it land."
    pressure: "“Five minutes! And now imagine that your side is crumbling!” {{ friend }} asks everyone please to stop imagining things, and is told that there are no bad ideas."
    close:
      settled: "“And relax,” says Robin, and it is carpet. You all lie on it, holding on. It is horrible to admit, but you do feel closer."
      else: "Robin calls time, and has the eagles bring you in. There follow forty minutes on what you could have done differently."
    twists:
      - id: rival-takes-credit
        move: want-obstacle
        when: [not settled, present rival]
        why: "Somebody has to present back to the group."
        text: "{{ rival }} has got hold of the marker pen. By the time that you have your breath back, the good parts were {{ rival.their }} idea, and you are down as a learning."
        do: [snag: "a reputation as a learning"]
    actions:
      hear-intern:
        label: "Make everyone stop and listen to {{ intern }}'s idea"
        like: [ask the intern, listen]
        goal: mend
        target: intern
        tags: [help]
        success: "{{ intern }} has been saying it for some time, and has a degree in bridges. It involves the barrels. Nobody had ever asked what the degree was in."
        do: [fact team-listens: "{{ intern }} knows how to bridge the gap.", regard intern +1: "you asked what the degree was in"]
      lead-team:
        label: "Take the lead, before {{ rival }} does"
        like: [take charge, organise the team]
        goal: sway
        roll: feels
        tags: [want-chosen, want-recognised, want-revenge]
        success: "You say who holds what, and it is so obviously sensible that {{ rival }} is holding it before thinking of an objection. From a crag, somebody senior is watching through binoculars."
        do: [edge: "a team that does as you say"]
        failure: "You and {{ rival }} each build half a bridge, from the same side."
      ask-scoring:
        label: "Look over the shoulder of the pixie who is taking notes"
        like: [spy on the pixie, read the notes]
        roll: weird
        tags: [sneak]
        success: "It has a very small shoulder. It is copying from something, for the records, and is too proud of its handwriting to cover up."
        do: [clue wall-of-notes]
        failure: "It writes down that you looked, and what kind of person that makes you. You are a Plant."
      cross-planks:
        label: "Lash the planks together and walk across"
        like: [build the bridge, cross the gorge]
        goal: reach
        roll: real-life
        tags: [craft]
        prepared: {knows team-listens: "the intern has a degree in bridges"}
        settles: true
        success: "It bends like a smile, and holds. You crawl off the far end, and have the clipboard to yourself for as long as it takes Robin to say “Wow, okay!”"
        do: [clue running-order]
        failure: "It is four inches short. It is always four inches short; that is the exercise."
      be-the-plank:
        label: "Be the last four inches of the bridge yourself"
        like: [hold the bridge, let them walk over me]
        goal: protect
        roll: real-life
        tags: [sacrifice, help]
        stake: "a back that will never be right"
        settles: true
        success: "Toes on the plank, fingers on the rock. Three colleagues walk over you, one apologising. {{ friend }} reads you the last page of the clipboard while working out how to get you up."
        do: [clue running-order, regard intern +1: "you lay down over a gorge"]
        failure: "You make up three of the four inches. An eagle returns you, with a look."
  closing-session:
    kind: finale
    title: "The closing session"
    question: "Can you get everybody home?"
    place: greenwood
    people: [robin, intern]
    mood: danger
    text: "The moon comes up over the photocopier. “Last push, everyone!” cries Robin. “It's a fun run!” Behind you the horns begin, and the Wild Hunt comes out of the goods lift, with antlers on its cycle helmets. Far ahead through the trees, small and green, a little man is running through a door."
    stages:
      - text: "Sixty office workers are crashing through a wood in unsuitable shoes, and the hounds are gaining on Accounts."
        actions:
          all-inside-out:
            label: "Pass the word: coats inside out"
            when: [knows coats-turned]
            goal: escape
            roll: weird
            prepared: {knows coats-turned: "it worked on one hound"}
            success: "It goes down the line faster than any memo. The Hunt thunders through the middle of you, and pulls up, baffled, among sixty linings."
            failure: "By the time that it reaches the front, the message is “goats”, and some arrive."
          use-tunnel:
            label: "Follow {{ straggler }}, who knows every tree"
            when: [ally straggler]
            goal: escape
            roll: real-life
            prepared: {ally straggler: "you have a guide"}
            success: "A wide tie flickers ahead of you like a deer's scut. Left at the bog, under the org chart, and the horns are suddenly a long way off."
            failure: "{{ straggler }} leads you all unerringly to the pastries."
          fire-drill:
            label: "Put on the yellow tabard and make it a fire drill"
            goal: protect
            roll: real-life
            success: "At once everybody slows to a bored stroll, in twos. The Hunt cannot chase what will not flee. It mills about, and some of it lines up to be counted."
            failure: "As in every fire drill, they all go back for their coats."
          be-the-stag:
            label: "Take the antlers off the coat stand, and run the other way"
            goal: protect
            roll: weird
            tags: [sacrifice, athletics]
            stake: "a small pair of antlers, for life"
            success: "They cannot help themselves. You take the whole host of Faerie twice round Legal, and rejoin the others through a hatch, with leaves in your teeth."
            failure: "The Hunt splits into two smaller groups, to cover more."
      - text: "The fire door is in sight, and the Queen of the Hunt has got there first. She leans down from her horse. “You have potential,” she says. “Stay. No rent, no Mondays, and you would be very good at it.”"
        actions:
          staple-her:
            label: "Staple her cloak to the door frame"
            when: [holding iron_stapler]
            goal: harm
            roll: weird
            tags: [fight]
            prepared: {holding iron_stapler: "it is cold iron"}
            success: "Sheffield speaks, twice. The horse walks on, and the Queen of Air and Darkness stays where she is, four feet up, like a notice."
            failure: "It has been out of staples since 1986. You hit her on the boot with it, and she is displeased."
          ask-package:
            label: "Ask about the pension"
            goal: sway
            roll: real-life
            tags: [study]
            success: "She says that it is paid in gold. You ask whether the gold turns into leaves. There is muttering among the riders, who had not thought to ask, and she has to go and deal with it."
            failure: "It is final salary. You waver, visibly, and the hounds close up."
          rather-mondays:
            label: "Tell her what you have got on next week"
            goal: sway
            roll: feels
            tags: [want]
            success: "It is not much: one thing that you are hoping for, and a friend's birthday. She has lived for ever and has never had anything coming up. She backs her horse away from you, as from a fire."
            failure: "Said aloud, it is mostly laundry."
      - text: "The door will not open. “Just two quick things before we go!” says Robin. {{ intern }} has been stood on a filing cabinet, arms crossed, facing away. A pixie is going round with the feedback forms. Everyone's phone buzzes at once."
        actions:
          catch-intern:
            label: "Drop everything and get behind {{ intern }}"
            goal: protect
            target: intern
            roll: feels
            tags: [help]
            prepared: {"truth headcount, knows who-keeps-it or knows way-out": "you know who the fee is"}
            success:
              truth headcount: "You catch an intern, and are holding a swan. Then a pike, a bramble, a jammed printer, hot. You keep saying the name. Other arms come round yours, and then it is somebody thin in a funeral suit, saying, “Sorry, am I heavy?”"
              else: "It is a lovely catch. “That's the best thing that's ever happened to me,” says {{ intern }}, and the forest puts on another mile. Robin makes a small noise, like a trodden toy."
            failure: "You glance at your phone. It is only for a second."
          honest-feedback:
            label: "Take a form, and say what you really thought of the day"
            goal: sway
            target: robin
            roll: real-life
            prepared: {"truth five-stars, knows who-keeps-it or knows way-out": "you know what Robin is waiting to hear"}
            success:
              truth five-stars, holding blank_form: "You have had your form filled in for days, and have continued on a separate sheet. You read it out. The only good part, you finish, was {{ intern }}, who can be had on any weekday. Robin has sunk to the grass. “Oh, go on. Do the lunch.”"
              truth five-stars: "You draw a sixth face. It was too long, you say, and nobody learned anything, and the only good part was {{ intern }}, who can be had on any weekday. Robin has sunk to the grass. “Oh, go on. Do the lunch.”"
              else: "It is blistering, and gets a cheer. “Thanks so much, I'll take that on board,” says Robin, who is paid either way, and is watching the top of the filing cabinet."
            failure: "Robin looks at you so hopefully. Your hand, brought up to be polite, ticks “Very useful”."
    close:
      truth headcount, lost catch-intern, wins 2, knows who-keeps-it or knows way-out:
        "But the others have been following your lead all afternoon, and they saw where you were standing. When {{ intern }} falls, it is into most of Accounts, who hold on through the swan, the pike and the bramble."
      truth five-stars, lost honest-feedback, wins 2, knows who-keeps-it or knows way-out:
        "But you have been right twice today, and it has got into your hand. It crosses that out. Under Any Other Comments it puts the truth, pressing hard, and Robin reads it and sinks gratefully to the grass."
      else: "Robin consults the moon, and takes off the headset."
twists:
  - id: paired-off
    move: big-bad-meddles
    when: [not finale]
    why: "Robin likes to mix people up."
    text: "“Find somebody you don't usually work with!” calls a voice from the ceiling. From now until further notice, whatever {{ rival }} eats, you taste."
    do: [snag: "a buddy system with {{ rival }}"]
  - id: honesty-round
    move: strain-friendship
    when: [not finale]
    why: "There is a talking stick in your pocket, and you did not put it there."
    text: "You open your mouth to say something else, and give {{ friend }} one thing to stop, one thing to start and one thing to continue. The first two are very specific."
    do: [regard friend -1: "you gave that feedback"]
  - id: wood-spreads
    move: threat-advances
    when: [not finale]
    why: "The wood has no reason to stop at the office."
    text: "A neighbour sends a picture of the door of {{ home }}. There is a hawthorn growing through it, with a sign: SYNDICATE ROOM 4."
    do: [clock +1]
endings:
  - id: held-fast
    title: "Headcount"
    grade: good
    when: [truth headcount, tried catch-intern, won catch-intern or wins 2, won catch-intern or knows who-keeps-it or knows way-out]
    text: "“Least missed,” says Robin, looking at the knot of people on the floor, “seems to have been a clerical error.” The bar of the fire door goes down. It is five o'clock on Thursday, in a car park, in the rain. On the coach you count heads yourself, twice. Somebody has saved {{ intern }} the seat over the wheel, and it is sixty both times."
    do: [flag day-closed]
    loose_end: "The Queen is owed one head, and has kept your name."
  - id: one-star
    title: "Would Not Recommend"
    grade: good
    when: [truth five-stars, tried honest-feedback, won honest-feedback or wins 2, won honest-feedback or knows who-keeps-it or knows way-out]
    text: "Then everybody has a go. The oaks come down like bunting, and Robin goes to sleep under the flip chart, smiling, with somebody's coat over them. {{ intern }} is standing where the river was, trying to be glad. “We're going for a drink,” says {{ friend }}. “It won't be magical. It's every Thursday. Get your coat.”"
    do: [flag day-closed]
    loose_end: "With Robin asleep, there is nobody to keep the Hunt entertained."
  - id: hybrid-working
    title: "Hybrid Working"
    grade: mixed
    when: [wins 2+]
    text: "Sixty shoulders get the door open a foot, and you post each other through it. The day is not closed, only adjourned: you all owe the wood two afternoons a week, and {{ intern }} has to stay behind to mind the chairs. You take in sandwiches. On your way out, each time, you say the name, loudly, so that the trees know someone is counting."
    loose_end: "{{ intern }} is still in the breakout area, and the hundred years have started."
  - id: under-the-hill
    sweeps: true
    title: "Going Round the Room"
    grade: bad
    text: "The hill closes over the department with a sound like a marker pen being capped. It is not so bad; there are pastries. You and {{ friend }} have got chairs together, near the back, and a teaspoon. “Let's start,” says Robin, “by going round and saying a little bit about ourselves.”"
    loose_end: "The tunnel is four feet long so far."
