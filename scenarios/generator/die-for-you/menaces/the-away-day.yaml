title: The Away Day
system: die-for-you
pitch: "The team-building day was last Thursday, and nobody has been able to make it stop."
settings: [first-job]
truths:
  headcount:
    text: "{{ strategist }}, {{ strategist.role }}, booked the fairies to lose one post without paying redundancy, and their fee was {{ intern }}. All that it needed was for somebody to catch {{ intern.them }} in the trust fall, and not let go."
    cast: {culprit: strategist}
  five-stars:
    text: "{{ intern }}, who had never had such a nice day, wrote on the feedback form that it should never end, and Robin was bound by feedback. All that it needed was one honest bad review."
    cast: {culprit: intern}
menace:
  name: "the away day"
  question: "How do you get home from an away day that will not end?"
  stakes: "When the Hunt rides at the closing session, the department goes under the hill for a hundred years of icebreakers."
  nature: "Robin Goodfellow is a freelance facilitator: radiant, tireless and as old as the woods. Any game that Robin proposes becomes real, and every road leads back to the circle of chairs. Robin cannot abide iron, or tell an outright lie."
  steps:
    - "There is bracken in the stairwell. Robin lets people out for comfort breaks, even overnight, but whichever bus you catch afterwards drops you at the flip chart."
    - "Everybody who told Robin which animal they would be is turning into it. {{ boss }} chose an otter, and so far has the whiskers."
    - "Time is slipping. A letter that {{ kin }} posted this morning arrives yellow with age, asking if you will be back for Christmas."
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
      knows day-closed, knows hunt-ballot: "Robin has no bookings, since the Wild Hunt is out on strike. There is a brazier by the goods lift, and they wave when you pass."
      knows day-closed, knows queen-offended: "Robin sends a leaf to say that the Queen still speaks of you, and that you should stay out of woods for a century or so."
      knows day-closed: "Robin would like to add you to their professional network. The request cannot be declined, but it can be left."
      wins 1-: "Robin has a hundred years of icebreakers planned, and expects to overrun."
      else: "Robin runs the two afternoons a week, and has begun repeating the games."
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
      knows day-closed, knows bridge-credit: "{{ intern }} has an interview with a firm that builds bridges. The reference is from you, and mentions a gorge."
      knows day-closed, knows asked-for-intern: "{{ intern }} is given a contract, and still takes the minutes of the meeting that you made up. It is weekly now, and there is cake."
      knows day-closed: "{{ intern }} is given a contract, after sixty people ask about it on the same morning. The name is on the tea rota, in pen."
      wins 1-: "{{ intern }} goes round under the hill with the teapot, and has never looked so settled."
      else: "Sometimes a cup of tea from {{ intern }} appears on your desk, just as you like it, with an oak leaf in the saucer."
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
      knows strategist-cried: "{{ strategist }} has put a weekly half-hour in your diary, with no agenda. You are expected to ask how {{ strategist.they }} {{ strategist.are }} feeling, and to bring the tissues."
      knows left-committee: "{{ strategist }} has held you to your resignation from the social committee. Its first decision without you is that next year everyone just goes to the pub."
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
      knows day-closed, knows straggler-led: "{{ straggler }} comes out at the head of the department, and is offered a job by Sales before reaching the car. It is thought to be the tie."
      knows day-closed, likes straggler: "{{ straggler }} comes out with the rest of you, and finds the car, parked since 1986. There is a tree through it, but no ticket."
      knows day-closed: "{{ straggler }} comes out with the rest of you, blinks at the cars, and asks if there will be a certificate."
      wins 1-: "{{ straggler }} has saved you a pastry, and says that the first ten years go quite quickly."
      else: "On still days, by the lifts, you can hear {{ straggler }} asking if we are meant to be back in the main room yet."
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
      else: "{{ intern }} is, without meaning to. The day is obeying something that {{ intern.they }} wrote on the feedback form."
    vision: "{% if truth == 'headcount' %}A chart of little boxes, and a manicured nail picking one off like a scab.{% else %}Someone in a funeral suit, soaking wet, is laughing on a raft.{% endif %}"
  way-out:
    question: "What would close the day?"
    text:
      truth headcount: "Robin takes the most junior person as a fee, so {{ intern }} is to be dropped in a last trust fall. Somebody has to make the catch, and hold on."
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
      else: "The coach was nearly home on Thursday. It turned round by itself when {{ intern }}'s feedback form was handed forward."
  wall-of-notes:
    reveals: who-keeps-it
    about: [greenwood]
    text:
      truth headcount: "Every game so far has been secretly scored, for who would be least missed. The totals go to {{ strategist }}."
      else: "The whole wood has grown from one feedback form, which says “I wish it could go on for ever”, in {{ intern }}'s writing."
  last-firm:
    reveals: way-out
    about: [straggler]
    text:
      truth headcount: "The last firm got away by letting its most junior member, {{ straggler }}, hit the floor in a trust fall. One pair of arms would have been enough."
      else: "Robin begged the last firm to say what they really thought. They all put “Very useful”."
  robin-aside:
    reveals: way-out
    about: [robin]
    text:
      truth headcount: "Robin has lost a fee only once: a girl called Janet caught the victim, and held on whatever he turned into."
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
    text: "The away day was on Thursday, but when you come in for the Monday catch-up the chairs are in a circle. {{ boss }}, {{ boss.role }}, is sitting next to {{ intern }}, the intern. Robin, the facilitator, is still here, and is plainly a fairy. “Welcome back from the break, and pass the beanbag: two truths and a lie!” A man from Payroll says, for his lie, that he is a hedge, and at once he is one."
    features:
      "hedge, payroll": "Privet. It still has its glasses on."
      "circle, beanbag": "Toadstools have come up between the chair legs. A beanbag is being passed round."
    pressure: "The beanbag, which says whose turn it is, has nearly reached {{ friend }}. “I've only got one interesting fact,” breathes {{ friend }}, “and I used it on Thursday. What if I panic and say I'm dead?”"
    close:
      settled: "“Our Queen joins us on Friday with her Wild Hunt,” Robin calls after you, “and then it's under the fairy hill for a hundred years of icebreakers!” You make it to your desk. There is a deer at it."
      else: "The game goes round four more times. “Our Queen joins us on Friday with her Wild Hunt,” says Robin, “and then it's under the fairy hill for a hundred years of this!” Outside, the corridor has a stream in it."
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
        success: "Lies come true here, so after two truths you say that you are the kind of person who goes after what they want. It goes through you like a hot drink. Robin gives you a sharp look, as one professional to another."
        do: [edge: "a lie that is coming true"]
        failure: "You fluster, and tell three truths. The third is one that you had been keeping from {{ boss }}."
        after:
          failure:
            - move: real-life-intrudes
              why: "You said it in front of {{ boss }}."
              text: "It concerns what you really do on Friday afternoons. {{ boss }} writes it down, and says that you should find ten minutes to go through your timesheets."
              debt:
                title: "{{ boss }} wants to go through your timesheets"
                text: "{{ boss }} has gone through your timesheets without you. They come back by email with every Friday afternoon highlighted, and no message."
                do: [regard boss -1: "you never accounted for your Friday afternoons"]
                avert:
                  label: "Send {{ boss }} an honest set of timesheets"
                  when: [not mood danger]
                  goal: mend
                  roll: real-life
                  tags: [personal]
                  success: "You do them on your phone, and put Fridays down as Reflection. {{ boss }} replies with a thumb."
                  failure: "The form will not take any date later than Thursday."
            - move: expose-secret
              why: "You said it in front of {{ boss }}."
              text: "It is that you do an impression of {{ boss }}. “Ooh, show us!” says Robin, and your body gets up and does the walk."
              do: [regard boss -1: "you did an impression of {{ boss.them }} in front of the whole department"]
          cost:
            move: weird-mark
            why: "The rules say only one lie each."
            text: "One of your truths, that you run every morning, was an exaggeration, so the game makes that come true as well. Your legs get the whole backlog at once."
            do: [snag: "legs stiff from years of running"]
          benefit:
            move: gain-ally
            why: "Now everybody can see how the game is played."
            text: "{{ friend }} sees what you did, and passes it along the circle in a whisper. Three people get ready to say that they have paid off their loans."
            do: [regard friend +1: "you worked out how to cheat at Robin's game"]
          complication:
            move: big-bad-meddles
            why: "Robin heard how much you want something."
            text: "“I'm hearing a lot of ambition from this chair!” Robin writes your name on an oak leaf and posts it out of the window. “I know a lady who's always recruiting.”"
            do: [fact queen-told: "Robin has recommended you to the fairy Queen."]
      water-hedge:
        label: "Help {{ intern }} see to the hedge"
        like: [help the intern, water the hedge]
        goal: mend
        target: intern
        tags: [help]
        success: "{{ intern }} is already there with the jug, and knows that the man likes his water tepid. You hold back the twigs. “Thanks, {{ intern }},” you say, and get an astonished look. Nobody here has used the name before."
        do: [regard intern +1: "you called {{ intern.them }} by name, which nobody does"]
      hard-stop:
        label: "Announce that you and {{ friend }} have another meeting"
        like: [make an excuse, leave the meeting]
        goal: escape
        roll: real-life
        tags: [help, charm]
        settles: true
        success: "You hold up a calendar with a coloured block in it. It is a magic younger than Robin's, but very strong indoors. The circle of chairs parts."
        do: [trust friend you]
        failure: "“Bring them in!” says Robin, and the people from your imaginary meeting file in and sit down."
        after:
          failure:
            move: lose-time
            why: "Every newcomer gets a turn."
            text: "There are nine of them, and each needs a chair, a sticker and a turn. One has brought slides. Outside the window, the sun goes across quite fast."
            do: [clock +1]
          cost:
            move: real-life-intrudes
            why: "{{ boss }} can see your calendar too."
            text: "{{ boss }} knows perfectly well that the coloured block is your lunch, and mouths, “Take me with you.” You have already said that it is a small meeting."
            do: [regard boss -1: "you escaped from Robin's game and left {{ boss.them }} in it"]
          benefit:
            move: gain-ally
            why: "A meeting needs somebody to take the minutes."
            text: "You add that you will need {{ intern }} to take the minutes. {{ intern }} is out of the circle in one bound, and has never been needed before."
            do: [regard intern +1: "you got {{ intern.them }} out of Robin's game by asking for {{ intern.them }} by name", flag asked-for-intern]
      fumble-beanbag:
        label: "Throw the beanbag out of the window"
        like: [get rid of the beanbag, break the circle]
        goal: escape
        roll: weird
        tags: [athletics]
        settles: true
        success: "For a whole minute nobody can speak without it, not even Robin. In the lovely silence people find their shoes. You take a feedback form from the pile by the door."
        do: [gain blank_form]
        failure: "It flies straight back in, and it has brought a second beanbag."
        after:
          failure:
            move: weird-mark
            why: "The beanbag has taken it personally."
            text: "The second one settles on your shoulder and cannot be shaken off. Whoever has a beanbag has to share, so you are now saying most of your thoughts aloud."
            do: [snag: "a beanbag that makes you think aloud"]
          cost:
            move: endanger-someone
            why: "The hedge was between you and the window."
            text: "Your throw has taken the top off the man from Payroll. {{ intern }} gathers up the twigs, finds his glasses among them, and gives you a wounded look."
            do: [regard intern -1: "you knocked the top off a colleague who had become a hedge"]
          benefit:
            move: gain-edge
            why: "Robin has only brought the one beanbag."
            text: "It lands on a lorry bound for the coast. Robin has to send an owl after it, and the rest of the morning's programme is dropped."
            do: [edge: "a morning free of games"]
  first-attempt:
    lead: "Make a break for it in the pool car"
    title: "Over the wall"
    question: "How far can you get?"
    place: road
    people: [robin]
    mood: danger
    text: "Whichever road you take out of town, you come back to {{ road }}. The sixth time, you pull in. Thursday's coach is parked there with ivy through its wheels, and Robin is sitting on the roof, with their back to you and their headset off. A huge white hound with red ears is sniffing along the line of cars."
    features:
      "coach, ivy": "The driver is asleep, and his beard has been through the ticket machine."
      "hound, dog, ears": "It is the size of a pony. Its collar says I'M IN TRAINING, PLEASE DON'T PET ME."
    pressure:
      won turn-coats: "The hound cannot find you, but it has found the pool car, and lifts its head to call the others. “I'd like it minuted,” whispers {{ friend }}, “that I wanted to ring in sick.”"
      else: "The hound has found the pool car, and lifts its head to call the others. “I'd like it minuted,” says {{ friend }}, “that I wanted to ring in sick.”"
    close:
      settled: "You get back in the pool car and take the slip road, which delivers you to the fourth floor, between the desks. You have not escaped, but you know more about Robin than you did."
      else: "The hound sniffs you out and herds you back to the office, and Robin thanks you, in front of everyone, for modelling what not to do."
    twists:
      - id: seven-years-parking
        move: lose-time
        when: [not settled]
        why: "Time is different at the edges."
        text: "Time runs fast this near the edge. While you have been busy the trees have turned, and the pool car has collected eleven parking tickets and a nest."
        do: [clock +1]
    actions:
      board-coach:
        label: "Climb into the coach and read the driver's sheet"
        like: [search the coach, wake the driver]
        success: "It smells of Thursday: crisps and wet cagoule. The driver has kept his paperwork up, even asleep, and you ease the clipboard out from under a wren."
        do: [clue coach-log]
      turn-coats:
        label: "Try an old charm against fairies with {{ friend }}: clothes inside out"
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
            text: "The hound watches {{ friend }} try it both ways. Then it pads over, takes a long, professional sniff of your sleeve, and goes back to work knowing exactly who you are."
            do: [snag: "your scent, known to the hounds", flag hounds-have-scent]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "Your pockets are on the outside now."
              text: "Your pockets are now on the outside, and your bag too, and they empty across the forecourt. You get back everything but {{ keepsake }}, which the ivy has taken under the coach."
              do: [lose keepsake]
            - move: strain-friendship
              why: "It was your idea to change outdoors."
              text: "A minibus pulls in for air while {{ friend }} is between trousers. It is full of people that {{ friend }} was at school with."
              do: [regard friend -1: "you had {{ friend.them }} change trousers on a garage forecourt"]
          benefit:
            move: gain-ally
            why: "Robin has a good view from the roof."
            text: "“Oh, somebody's granny knew about us,” says Robin from the roof of the coach, without turning round. It is the first thing that they have said all week with no exclamation mark."
            do: [regard robin +1: "you knew to turn your coat inside out against fairies"]
      one-bar:
        label: "Use the one bar of signal to ring up and ask for what you want most"
        like: [make a call, phone someone]
        goal: sway
        roll: feels
        tags: [want]
        success: "It is easier with a hundred years hanging over you. You ask for what you want in three sentences, from behind a bin. There is a pause, and then, before the line turns into birdsong, something that is not a no."
        do: [edge: "an answer that was not a no"]
        failure: "It rings twice, and Robin answers, and asks if you would like to share that with the group."
        after:
          failure:
            - move: expose-secret
              when: [tried useful-lie]
              why: "You played the beanbag game, and it is still your turn."
              text: "“You took the beanbag on Monday, so it's still your turn!” Your mouth obliges with two truths about what you are hoping for, over the forecourt speakers."
              do: [fact want-overheard: "Robin knows what you are hoping for, and will pass it on."]
            - move: expose-secret
              why: "You had already started talking."
              text: "You had got your whole first sentence out by then. It is played back over the forecourt speakers, and Robin says that it will be very useful for the closing session."
              do: [fact want-overheard: "Robin knows what you are hoping for, and will pass it on."]
          cost:
            move: strain-friendship
            why: "There was only one call's worth of signal."
            text: "The bar flickers and goes out for good. {{ friend }} has been waiting behind you, phone in hand, to tell somebody at home not to worry."
            do: [regard friend -1: "you used up the only bar of signal"]
          benefit:
            move: want-closer
            why: "The call got through to the real world."
            text: "A text squeezes in behind the call, suggesting next Tuesday. It is the first proof that anybody has had of there being a next Tuesday."
            do: [fact next-tuesday: "You have something in the diary for next week."]
          complication:
            move: lose-time
            why: "Calls from Faerie are charged in time."
            text: "A recorded voice, like small bells, explains that calls from outside the mortal world are charged by the hour. The sun drops a hand's breadth as it takes the payment."
            do: [clock +1]
      climb-coach:
        label: "Climb up and sit with Robin, off the record"
        like: [talk to robin, eavesdrop]
        target: robin
        roll: feels
        settles: true
        success:
          truth headcount: "Robin is whittling, and in a mood to talk shop. You ask if a client has ever got the better of them. The knife slips. “Once. Janet, in Scotland. She just wouldn't let go. I don't do Scotland now.”"
          else: "Robin has not heard you coming, and has not got the face on. They are eating a service-station pasty as if it were a sedative. You ask why they do not simply stop, and they tell you."
        do: [clue robin-aside, regard robin +1: "you sat with them off duty, and did not want a game"]
        failure: "The headset is back on before your head clears the roof. “There you are! Find a partner!”"
        after:
          failure:
            - move: big-bad-meddles
              when: [tried hard-stop]
              why: "You told Robin that you had another meeting."
              text: "“And here's that other meeting that you were so keen to get to on Monday!” Nine people climb on to the coach roof with an agenda. You are chairing, and it overruns."
              do: [clock +1]
            - move: big-bad-meddles
              when: [tried fumble-beanbag]
              why: "You showed Robin what you can do with a beanbag."
              text: "“It's our beanbag thrower!” Robin has not forgotten. You are partnered with the hound, and have to throw things for it until your arm gives out."
              do: [snag: "a dead throwing arm"]
            - move: misunderstanding
              why: "Robin does not like being crept up on."
              text: "Under the smile, Robin is furious. That was their first break since Thursday, and you have seen the bare feet in a washing-up bowl. They pull the ladder up with your hands still on it."
              do: [regard robin -1: "you interrupted their only break of the week"]
          cost:
            - move: owe-a-favour
              cast: {keepsake: [thing, loose]}
              why: "A fairy gives nothing away."
              text: "“Now you've had something true from me, I'll have something from you,” says Robin, and picks {{ keepsake }} out of your things without looking."
              do: [lose keepsake]
            - move: lose-time
              why: "Time runs oddly next to Robin."
              text: "It felt like five minutes. When you look down, the ivy has reached the coach windows, and {{ friend }} has finished a book of puzzles from the shop."
              do: [clock +1]
          benefit:
            move: gain-edge
            why: "Off duty, Robin is indiscreet."
            text: "Robin nods at the hound. “If its owner ever offers you a job, ask what the gold does in the morning.” You write that on your hand."
            do: [fact gold-tip: "The Hunt is paid in fairy gold, which does not last the night."]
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
        failure: "You whistle, and run. The hound lets you get a sporting distance, and then is sitting in front of you."
        after:
          failure:
            move: draw-attention
            why: "The hound has caught you fairly."
            text: "It takes you by the collar, quite gently, and lays you at the foot of the coach. Then it breathes you in from head to foot, so as to describe you to the pack."
            do: [fact hounds-have-scent: "The hounds know your scent."]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "You had to throw it something."
              text: "The hound is lying on the far side of the forecourt with your trouser leg and {{ keepsake }}, which you threw to gain a yard. It is burying both."
              do: [lose keepsake]
            - move: draw-attention
              why: "The hound has kept the trouser leg."
              text: "The hound trots off with the trouser leg held high. From beyond the lorries comes the sound of forty more, all being given a sniff."
              do: [fact hounds-have-scent: "The hounds know your scent."]
          benefit:
            move: gain-ally
            why: "Nobody has ever played with it before."
            text: "The hound has had the best afternoon of its training. It drops a plastic ball at your feet, and beats its tail against a petrol pump."
            do: [fact hound-friend: "One of the Hunt's hounds thinks that you are wonderful."]
  escape-committee:
    lead: "Go deep into the breakout area, and find the one who has been here longest"
    title: "The oldest inhabitant"
    question: "What became of the last firm that Robin ran a day for?"
    place: greenwood
    people: [straggler]
    mood: quiet
    text: "Four miles past the water cooler there is a den made of flip-chart paper. {{ straggler }}, {{ straggler.role }}, has been tunnelling out of it with a teaspoon since 1986. In the glade is a table of fairy pastries, any one of which would keep you here a hundred years. {{ friend }} has had no lunch, and keeps glancing that way."
    features:
      "tunnel, teaspoon, den": "It goes down eleven feet and comes up in the same den."
      "pastries, table": "The little ones, with apricot. A card says COMPLIMENTARY, and as you look it says something nice about your hair."
      "oak, oldest oak": "One tree is far bigger than the rest, and has papers nailed to it, high up."
    pressure:
      lost stop-snack: "“A lick doesn't count,” says {{ friend }}, on whose left shoe a little moss has started. The table has put out more apricot ones."
      won stop-snack: "The table, having failed with the pastries, has moved six feet nearer and begun on bacon rolls."
      else: "“They're only mini,” says {{ friend }}, who has drifted over to the table. “It can't be a whole hundred years for a mini one.”"
    close:
      settled: "{{ straggler }} walks you back as far as the photocopier, and will not come into the light. “Do tell my firm that I'm nearly done.”"
      else: "Somewhere a whistle blows for everyone to swap partners, and {{ straggler }} bolts down the tunnel. It is four miles back to the water cooler."
    twists:
      - id: ate-a-flake
        move: owe-a-favour
        when: [not settled]
        why: "Nobody may eat here for nothing."
        text: "A flake of pastry blows off the table while your mouth is open, and you have swallowed it. All through the wood, small voices say, “Ooh.” You now owe them an afternoon."
        do: [snag: "an afternoon owed to the fairies"]
    actions:
      share-lunch:
        label: "Give {{ straggler }} the squashed cereal bar from your bag"
        like: [share food, be kind]
        goal: mend
        target: straggler
        success: "It is the first thing in decades that has tasted of nothing much, and {{ straggler }} weeps. In return you are given an iron stapler, wrapped in a tie. “It's all that's kept the fairies off me. I shan't need it, if you're any good.”"
        do: [gain iron_stapler, regard straggler +2: "you gave up your cereal bar"]
      climb-oak:
        label: "Climb the oldest oak, to see what is nailed to it"
        like: [climb the tree, read the papers]
        roll: real-life
        tags: [athletics]
        success: "You go up through layers of old brainstorms, past Synergy and Total Quality, to where the paper is still white. The newest sheet is at the top."
        do: [clue wall-of-notes]
        failure: "A branch asks where you see yourself in five years, and while you are thinking, drops you."
        after:
          failure:
            - move: owe-a-favour
              why: "The tree is still waiting for its answer."
              text: "You land in the bracken. An acorn drops on your chest with a reminder tied to it: the oak would like your five-year plan in writing, or it will make one for you."
              debt:
                title: "the oak wants your five-year plan"
                text: "An oak leaf blows in with your five-year plan on it, as drawn up by the tree. It is to stay in one place and thicken. Your feet have begun on it already."
                do: [snag: "feet that keep taking root"]
                avert:
                  label: "Write a five-year plan, and give it to the wind"
                  when: [not mood danger]
                  goal: mend
                  roll: feels
                  tags: [personal]
                  success: "You put “Somewhere else, with a window.” The wind takes it out of your hand, and far off something creaks its approval."
                  failure: "You get as far as “Year One”, and underline it twice."
            - move: endanger-someone
              why: "The den is directly underneath."
              text: "You come down through the porch of the den, which took most of the nineties to build. {{ straggler }} says that it does not matter, and holds up two pieces of it."
              do: [regard straggler -1: "you fell out of a tree and through {{ straggler.their }} porch"]
          cost:
            move: threat-advances
            why: "You disturbed the nail."
            text: "You leaned on the nail to read, and it has gone in further. The oak shudders with pleasure, and you watch new treetops come up all the way to Reception."
            do: [clock +1]
          benefit:
            move: gain-gear
            why: "Things have been lost up here for years."
            text: "In a fork near the top hangs the fire marshal's whistle, carried up there as the tree grew. Nobody in the department has ever disobeyed it. You bring it down with you."
            do: [fact has-whistle: "You have the fire marshal's whistle."]
      stop-snack:
        label: "Get between {{ friend }} and the apricot pastries"
        like: [stop my friend eating, argue]
        goal: protect
        target: friend
        roll: feels
        tags: [conflict]
        success: "It comes out that {{ friend }} would not much mind a hundred years, the rent being what it is. You say that you would mind. The pastry goes back on the plate, with a thumb mark."
        do: [trust friend you]
        failure: "“You're not my line manager,” says {{ friend }}, and licks one, looking at you."
        after:
          failure:
            move: strain-friendship
            why: "It was a mistake to make it an order."
            text: "You make a grab, and knock it into the ferns. {{ friend }}, who has had nothing all day but mints, looks at the ferns, and then at you."
            do: [regard friend -1: "you slapped a pastry out of {{ friend.their }} hand"]
      ask-1986:
        label: "Ask {{ straggler }} how the closing session went, last time"
        like: [ask about the last firm, ask how to escape]
        target: straggler
        roll: feels
        prepared: {likes straggler: "you shared your lunch"}
        settles: true
        success:
          truth headcount: "“It was a trust fall. I had my eyes shut. I could hear them all behind me, Pam and Derek and everyone.” {{ straggler }} rubs the back of {{ straggler.their }} head. “And then I heard the coach start.”"
          else: "“Robin knelt to us, with a stack of feedback forms. We'd all had a ghastly time, but they had gone to such trouble, and you don't like to say, do you?”"
        do: [clue last-firm]
        failure: "“I'm happy to let someone else feed back,” says {{ straggler }}, and pulls a blanket of moss over {{ straggler.their }} face."
        after:
          failure:
            - move: misunderstanding
              when: [tried share-lunch]
              why: "{{ straggler }} thought that the cereal bar was a present."
              text: "“I thought that the cereal bar was just a cereal bar,” says the moss. “I didn't know it was an icebreaker.” The wrapper is pushed back out at you."
              do: [regard straggler -1: "you only shared your food to get {{ straggler.them }} talking"]
            - move: misunderstanding
              why: "You sounded just like a facilitator."
              text: "You try “And how did that feel?”, which is a mistake. {{ straggler }} has concluded that you are Robin's trainee, and is hiding the teaspoon from you."
              do: [regard straggler -1: "you asked questions like a facilitator"]
          cost:
            - move: owe-a-favour
              why: "{{ straggler }} has told you something, and wants something back."
              text: "In return, {{ straggler }} presses a 1986 fifty-pence piece on you. The car is on a meter, and it has been a great worry. Would you see to it?"
              debt:
                title: "you promised to see to {{ straggler }}'s parking"
                text: "A paper aeroplane finds you, folded from a flip chart. “Did you manage the meter?” asks {{ straggler }}, in green pen. The fifty pence is still in your pocket."
                do: [regard straggler -1: "you took {{ straggler.their }} fifty pence and never fed the parking meter"]
                avert:
                  label: "Ring the council about {{ straggler }}'s parking"
                  when: [not mood danger, away straggler]
                  goal: mend
                  roll: real-life
                  tags: [personal]
                  success: "The meter was taken out in 1994, says the council, and there is nothing to pay. You get that in writing."
                  failure: "You are ninth in the queue, and then tenth."
            - move: lose-time
              why: "{{ straggler }} has not had a listener since 1986."
              text: "Once started, {{ straggler }} cannot be stopped. You also get the coach journey, the seating plan and what Derek said about the soup, while the light goes out of the glade."
              do: [clock +1]
          benefit:
            move: gain-ally
            why: "It has done {{ straggler }} good to say it."
            text: "{{ straggler }} has never been asked before, and sits up straighter, shedding woodlice. “I know every path in this wood, you know. If it ever comes to running, look for the tie.”"
            do: [regard straggler +2: "you listened to the whole story of 1986"]
      read-den:
        label: "Piece together the flip charts that the den is made of"
        like: [read the flip charts, search the den]
        roll: weird
        tags: [study]
        settles: true
        success: "They are the minutes of 1986, in fat green pen, and they get wilder towards the roof. The last sheet is headed LEARNINGS, and sets out just how their closing session went wrong."
        do: [clue last-firm]
        failure: "It is all arrows. You follow them from sheet to sheet, and find yourself outside the den, facing a tree."
        after:
          failure:
            - move: weird-mark
              when: [won fumble-beanbag]
              why: "The beanbag that you threw has been following you."
              text: "Something drops out of it on to your shoulder. It is the beanbag that you threw out of the window on Monday, and while it sits there you have to say every thought aloud."
              do: [snag: "a beanbag that makes you think aloud"]
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "The arrows led through a bramble patch."
              text: "The arrows also took you twice through a bramble patch, marked THINK OUTSIDE THE BOX. Somewhere in the middle of it you have left {{ keepsake }}."
              do: [lose keepsake]
            - move: weird-mark
              why: "Old diagrams are catching."
              text: "The green pen has come off on you. The arrows are now going up your arms, and whichever way you mean to walk, they have another suggestion."
              do: [snag: "green arrows that steer you"]
          cost:
            move: endanger-someone
            why: "The last sheet was holding the roof up."
            text: "You had to pull that sheet down to read it, and it was the roof. It begins to drizzle on {{ straggler }}'s bed."
            do: [regard straggler -1: "you pulled the roof off {{ straggler.their }} den"]
          benefit:
            move: gain-edge
            why: "The building society checked everybody's figures."
            text: "In one corner, somebody from Mortgages has tested a coin dropped by the Hunt. The result is taped alongside, and is a beech leaf."
            do: [fact gold-tip: "The Hunt is paid in fairy gold, which does not last the night."]
  paper-trail:
    lead: "Find out from {{ strategist }} exactly what was booked"
    title: "People and Culture"
    question: "What did the company agree to?"
    place: meeting
    people: [strategist, intern]
    text: "{{ strategist }}, {{ strategist.role }}, has taken back {{ meeting }}, hoovered it, and poured a line of steel paperclips across the door, to keep the fairies out. It is the only room not yet covered in moss. {{ intern }}, the intern, is on the wrong side of the line, passing in coffees. “This isn't a good time,” says {{ strategist }}, sitting on a folder."
    features:
      "paperclips, line": "Steel. A row of very small footprints goes up to them, and away again, stamping."
      folder: "Green, and putting out shoots."
    pressure: "Little hands have begun drawing the paperclips away, one by one, with a magnet on a thread. “They've done a course,” says {{ friend }}."
    close:
      settled: "The last paperclip goes as you leave, and the moss slips in past your ankles, like a cat that has been waiting."
      else: "{{ strategist }} thanks you for reaching out, and lowers the blinds, one of which is now a fern."
    twists:
      - id: development-plan
        move: real-life-intrudes
        when: [not settled]
        why: "You have come to the attention of People and Culture."
        text: "Since you are here, {{ strategist }} fits in a quick appraisal. It is noted that you have twigs in your hair and have not been joining in."
        do: [snag: "a note on your file about joining in"]
    actions:
      ask-intern:
        label: "Ask {{ intern }} about Thursday"
        like: [talk to the intern, what happened on thursday]
        target: intern
        success:
          truth headcount: "“I wasn't going to be asked, and then I was asked specially.” {{ intern }} glows. “There was even a little interview. It's nice when they take an interest.”"
          else: "“We built a raft,” says {{ intern }}, “and I was allowed on it. I put on the feedback form that I wished it would never end.” The tray has begun to rattle. “I didn't think that anybody read them.”"
        do: [clue intern-thursday]
      bring-inside:
        label: "Move the paperclips so that {{ intern }} is on the inside"
        like: [protect the intern, let them in]
        goal: protect
        target: intern
        roll: real-life
        tags: [help]
        success: "{{ strategist }} says that the line is for permanent staff. You ask to have that in an email. The line acquires a bulge, and {{ intern }} stands in it, hardly daring to breathe."
        do: [regard intern +2: "you got {{ intern.them }} inside the paperclips, safe from the fairies"]
        failure: "“Interns aren't insured to be protected,” says {{ strategist }}, and toes them back."
        after:
          failure:
            - move: real-life-intrudes
              when: [knows asked-for-intern]
              why: "{{ strategist }} has heard about your imaginary meeting."
              text: "“And I gather that you had the intern minute a meeting on Monday. I can't find a room booking.” {{ intern }}, who typed up four pages of it, goes slowly red."
              do: [regard intern -1: "you had the intern minute a made-up meeting"]
            - move: endanger-someone
              why: "{{ intern }} had already stepped forward."
              text: "{{ intern }} had got one foot over, and has to take it back in front of everybody. “I'd rather you hadn't asked,” {{ intern }} whispers. “I hadn't known it was a rule.”"
              do: [regard intern -1: "you got {{ intern.them }} told in public that interns are not protected"]
          cost:
            - move: real-life-intrudes
              why: "You asked for it in writing."
              text: "The email arrives while you are still standing there. It confirms that {{ intern }} may stay inside the line, and that your own conduct will be reviewed."
              debt:
                title: "People and Culture is reviewing your conduct"
                text: "The review of your conduct is complete, writes {{ strategist }}. You are to do nine online modules on boundaries, and they have started playing on your phone."
                do: [snag: "nine modules on boundaries, playing aloud"]
                avert:
                  label: "Answer the conduct email, quoting the staff handbook"
                  when: [not mood danger, away strategist]
                  goal: protect
                  roll: real-life
                  tags: [personal]
                  success: "You cite the duty of care, and copy in the whole building. The original message is recalled."
                  failure: "You get an automatic reply, which has been written specially for you."
            - move: endanger-someone
              why: "There are only so many paperclips."
              text: "The bulge has left the line thin at one end. A bramble comes through the gap and takes {{ strategist }}'s good coat off its hook."
              do: [regard strategist -1: "you let the brambles get {{ strategist.their }} good coat"]
          benefit:
            move: gain-gear
            why: "{{ intern }} knows where the stationery is."
            text: "{{ intern }} slips you something from under the coffee tray: a chain of steel paperclips, made over many lunch hours. “They don't like it round a wrist.”"
            do: [item: "a paperclip bracelet", flag paperclip-bracelet]
      take-spare-form:
        label: "Help yourself from the box of feedback forms"
        like: [take a form, search the room]
        goal: get
        roll: real-life
        tags: [sneak]
        success: "Thursday's are on top, and you riffle through them. Everyone has ticked the happiest face, including people whom you saw being sick. You take a clean one from underneath."
        do: [gain blank_form]
        failure: "The box giggles as your hand goes in, and calls out your name."
        after:
          failure:
            move: draw-attention
            why: "You have been caught with your hand in the box."
            text: "“Those are confidential,” says {{ strategist }}, and takes a photograph of you with your arm in the box up to the elbow."
            do: [regard strategist -1: "you were caught in the confidential feedback"]
          cost:
            move: weird-mark
            why: "The forms are not quite dry."
            text: "One of the happy faces has come off on your thumb, and it spreads upwards. You are now smiling broadly, and cannot stop."
            do: [snag: "a delighted smile that will not come off"]
          benefit:
            - move: buy-time
              when: [clock 1+]
              why: "There is small print on the back."
              text: "The back of the form says that all games are suspended while a delegate is filling it in. You try it, pen in the air, and the moss in the corridor stops growing."
              do: [clock -1]
            - move: gain-gear
              why: "The box has a pen on a string."
              text: "The box's own pen comes away too, on its string. It is an ordinary biro from a bank, and the only thing on this floor that has never been enchanted."
              do: [item: "a biro on a string"]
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
        after:
          failure:
            - move: real-life-intrudes
              when: [tried hard-stop]
              why: "The meeting that you made up has reached People and Culture."
              text: "You go on to confess that there was no other meeting on Monday, when you tried to leave the circle. {{ strategist }} nods slowly, and opens a file."
              do: [snag: "a made-up meeting on your file", flag left-committee]
            - move: real-life-intrudes
              when: [tried bring-inside]
              why: "{{ strategist }} has not forgotten the paperclips."
              text: "The silence goes on. You apologise for moving the paperclips, and agree that it was a boundary issue. {{ strategist }} has you sign something to that effect."
              do: [snag: "a signed apology on your file", flag left-committee]
            - move: strain-friendship
              why: "You would have said anything to fill the silence."
              text: "The silence goes on, so you offer {{ friend }} as your replacement. {{ strategist }} writes that down. It means organising the Christmas party."
              do: [regard friend -1: "you volunteered {{ friend.them }} for the social committee", flag left-committee]
          cost:
            move: misunderstanding
            why: "You made {{ strategist }} cry at work."
            text: "Then {{ strategist }} takes a tissue, and then all of them. It can be seen through the glass by the whole floor, and you will not be forgiven for that."
            do: [regard strategist -1: "you made {{ strategist.them }} cry in front of the whole floor", flag strategist-cried]
          benefit:
            move: gain-ally
            why: "Nobody ever asks People and Culture."
            text: "“Tired,” says {{ strategist }}, a good while later. “I'm feeling tired.” Nobody has asked in eleven years. You are given one of the good biscuits, from the locked drawer."
            do: [regard strategist +1: "you asked how {{ strategist.they }} felt, and waited for the answer", flag strategist-cried]
      pull-from-system:
        label: "Look up the purchase order on the finance system"
        like: [hack the computer, find the invoice]
        roll: real-life
        tags: [tech]
        settles: true
        success: "Even the fairies could not get paid without a purchase order. It is under Training, Other, and has been scanned in from a dock leaf."
        do: [clue invoice]
        failure: "Your password has expired. The new one must contain a capital, a number and your first-born."
        after:
          failure:
            move: draw-attention
            why: "The system reports failed attempts."
            text: "You try three others, and are locked out. An alert goes to the system's new administrator, whose picture is a crown of antlers, and who opens your staff record at once."
            do: [fact queen-told: "Somebody in a crown has been reading your staff record."]
          cost:
            move: strain-friendship
            why: "Your own login does not reach that far."
            text: "You had to borrow {{ friend }}'s login to open it. {{ strategist }}'s screen pings, and {{ strategist }} looks up and spells {{ friend }}'s surname aloud, writing it down."
            do: [regard friend -1: "you got {{ friend.them }} into trouble by borrowing {{ friend.their }} login"]
          benefit:
            - move: gain-edge
              when: [tried water-hedge]
              why: "You helped to water the man from Payroll."
              text: "A message pops up from the man in Payroll, typed with a twig. He has not forgotten who helped to water him on Monday, and here is his password, which opens everything."
              do: [edge: "the Payroll password"]
            - move: buy-time
              when: [clock 1+]
              why: "The same screen lets you query a payment."
              text: "There is also a claim for stabling forty horses, awaiting approval. You send it back for a missing receipt. Far away, a horn stops in the middle of a note."
              do: [clock -1]
            - move: gain-edge
              why: "The Hunt's accounts are attached."
              text: "The Hunt's own payroll is attached by mistake. It is all in gold, and is written off every morning under Leaves."
              do: [fact gold-tip: "The Hunt is paid in fairy gold, which does not last the night."]
  bridge-building:
    lead: "Join in with Robin's next exercise, to get a look at the running order"
    title: "Bridging the gap"
    question: "Can you get your team across, and see what Robin has planned?"
    place: gorge
    people: [robin, rival, intern]
    mood: danger
    text: "“Imagine that the carpet is a bottomless gorge, with eagles,” says Robin, and a filing cabinet topples into it, getting smaller. Your team includes {{ friend }}, {{ intern }} and {{ rival }}, {{ rival.role }}. You have planks, barrels, a rope and twenty minutes, and a pixie is taking notes. Robin's clipboard, with the running order, lies on the far side."
    features:
      "clipboard, rock": "Its pages lift in the updraught. There are a great many."
      "cabinet, filing cabinet": "You have still not heard it land."
      "pixie, notes": "Four inches tall, with a lanyard that trails behind it like a train."
    pressure: "“Five minutes! And now imagine that your side is crumbling!” {{ friend }} asks everyone please to stop imagining things, and is told that there are no bad ideas."
    close:
      settled: "“And relax,” says Robin, and it is carpet. You all lie on it, holding on. It is horrible to admit, but you do feel closer."
      else: "Robin calls time, and has the eagles bring you in. There follow forty minutes on what you could have done differently."
    twists:
      - id: rival-takes-credit
        move: want-obstacle
        when: [not settled, present rival]
        why: "Somebody has to present back to the group."
        text: "{{ rival }} has got hold of the marker pen. On the team's flip chart, every good idea so far is now {{ rival.theirs }}, and what you just did is listed under Learnings."
        do: [snag: "a reputation as a cautionary tale"]
    actions:
      hear-intern:
        label: "Make everyone stop and listen to {{ intern }}'s idea"
        like: [ask the intern, listen]
        goal: mend
        target: intern
        tags: [help]
        success: "{{ intern }} has been saying it for some time, and has a degree in bridges. Nobody had ever asked what the degree was in. The barrels go underneath."
        do: [fact team-listens: "{{ intern }} knows how to bridge the gap.", regard intern +1: "you made the team listen to {{ intern.their }} idea for a bridge"]
      lead-team:
        label: "Take the lead, before {{ rival }} does"
        like: [take charge, organise the team]
        goal: sway
        roll: feels
        tags: [want-chosen, want-recognised, want-revenge]
        success: "You say who holds what, and it is so obviously sensible that {{ rival }} is holding it before thinking of an objection. From a crag, somebody senior is watching through binoculars."
        do: [edge: "a team that does as you say"]
        failure: "You and {{ rival }} each build half a bridge, from the same side."
        after:
          failure:
            - move: want-obstacle
              when: [won hard-stop]
              why: "You walked out of the circle and left the others in it."
              text: "You call for volunteers. “Haven't you got another meeting?” says {{ rival }}, who has heard how you got out of Monday's circle. The team picks up its planks and goes over to {{ rival.them }}."
              do: [snag: "a name for leaving colleagues behind"]
            - move: endanger-someone
              why: "{{ intern }} tried to obey you both."
              text: "{{ intern }}, taking orders from both of you, ends up with a foot on each half as they drift apart, and has to be hauled back in by the jacket."
              do: [regard intern -1: "you argued with {{ rival }} while {{ intern.they }} hung over a gorge"]
          cost:
            move: strain-friendship
            why: "Somebody had to get the worst job."
            text: "Somebody has to dangle over the edge and measure, and you have said {{ friend }}'s name before remembering about {{ friend }} and heights."
            do: [regard friend -1: "you picked {{ friend.them }} to dangle over a gorge"]
          benefit:
            move: gain-ally
            why: "Even {{ rival }} can see that it is working."
            text: "“That's actually not stupid,” says {{ rival }}, through a mouthful of rope, and shows you a better knot without telling anybody whose it is."
            do: [regard rival +1: "you ran the bridge team well"]
          complication:
            move: want-obstacle
            why: "{{ rival }} can see how much you want this."
            text: "{{ rival }} has noticed how badly you want to be seen in charge, and has begun calling you “Captain”, in a voice that carries to the eagles."
            do: [regard rival -1: "you made a team exercise all about yourself"]
      ask-scoring:
        label: "Look over the shoulder of the pixie who is taking notes"
        like: [spy on the pixie, read the notes]
        roll: weird
        tags: [sneak]
        success: "It has a very small shoulder. It is writing up the records of the whole event, back to Thursday, and is too proud of its handwriting to cover them up."
        do: [clue wall-of-notes]
        failure: "It writes down that you looked, and that this makes your personality type Pot Plant."
        after:
          failure:
            - move: draw-attention
              when: [holding iron_stapler]
              why: "You are carrying iron."
              text: "Then it smells {{ straggler }}'s iron stapler in your bag, and screams like a kettle. Robin comes no nearer than ten feet, and asks who has brought that into a safe space."
              do: [regard robin -1: "you frightened a pixie with cold iron"]
            - move: weird-mark
              tags: [body-horror]
              why: "What the pixie writes down is so."
              text: "Whatever it writes is binding. Two small leaves open behind your ear, and you find yourself leaning towards the light."
              do: [snag: "a tendency to lean towards the light"]
            - move: big-bad-meddles
              why: "The pixie reports to Robin."
              text: "It runs the page straight over to Robin, who reads it, looks at you sadly, and takes five minutes off your team's time for cheating."
              do: [regard robin -1: "you tried to copy from the pixie"]
          cost:
            - move: owe-a-favour
              cast: {keepsake: [thing, loose]}
              why: "The pixie charges for a look."
              text: "When you have finished, it holds out a hand the size of a lentil. Reading is extra. It chooses {{ keepsake }}, and drags it away behind a stone."
              do: [lose keepsake]
            - move: strain-friendship
              why: "The pixie has notes on everybody."
              text: "You also see its note on {{ friend }}, which is “Makes up the numbers”, and you laugh. {{ friend }} asks what is funny, and the pixie shows {{ friend.them }}."
              do: [regard friend -1: "you laughed when a pixie wrote that {{ friend.they }} only made up the numbers"]
          benefit:
            move: gain-edge
            why: "Nobody has ever admired the handwriting."
            text: "You say that it does a lovely g. The pixie goes pink, turns to your own page, and changes “Adequate” to “Lucky”. You feel it take."
            do: [edge: "the word Lucky on your record"]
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
        failure: "The bridge is four inches short. It is always four inches short; that is the exercise."
        after:
          failure:
            - move: big-bad-meddles
              when: [tried fumble-beanbag or tried hard-stop]
              why: "You tried to leave the circle, so Robin gave you the short planks."
              text: "“Six inches short, for people who try to leave my circle!” calls Robin, who has not forgotten Monday. You step off the end, and are hauled back by one ankle."
              do: [snag: "an ankle stretched by the rope"]
            - move: endanger-someone
              when: [knows team-listens]
              why: "You did not build it as {{ intern }} drew it."
              text: "{{ intern }} did say that the barrels went underneath. You all watch them fall, turning over, along with the only design of {{ intern }}'s that anybody has ever tried to build."
              do: [regard intern -1: "you asked for {{ intern.their }} bridge design and then built it wrong"]
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "You found out at the far end."
              text: "You find this out at the far end, and finish up hanging from the rope by one knee. You have a good view of {{ keepsake }} going down after the filing cabinet."
              do: [lose keepsake]
            - move: strain-friendship
              why: "{{ friend }} was the counterweight."
              text: "You find this out at the far end. The plank tips, and {{ friend }}, who was sitting on the other end as ballast, is fired into a gorse bush."
              do: [regard friend -1: "you catapulted {{ friend.them }} into a gorse bush"]
          cost:
            move: strain-friendship
            why: "The bridge was good for one crossing."
            text: "Behind you the lashings part, and the planks go down to join the filing cabinet. The rest of your team is still on the other side, and is marked down for it."
            do: [regard rival -1: "you crossed the bridge alone and left the team to be marked down"]
          benefit:
            - move: gain-ally
              when: [knows team-listens]
              why: "The bridge was {{ intern }}'s design."
              text: "You shout back that it is {{ intern }}'s bridge, and the gorge repeats it nine times. {{ intern }} listens to every one."
              do: [regard intern +1: "you gave {{ intern.them }} the credit for the bridge", flag bridge-credit]
            - move: buy-time
              why: "The running order is in pencil."
              text: "There is a pencil on a string, and just time to write COMFORT BREAK above the last item. Robin, who is bound by the running order, winces."
              do: [clock -1]
      be-the-plank:
        label: "The planks are four inches short: lie down across the gap"
        like: [hold the bridge, let them walk over me]
        goal: protect
        roll: real-life
        tags: [sacrifice, help]
        stake: "a back that will never be right"
        settles: true
        success: "Toes on the plank, fingers on the rock. Your colleagues walk over you, one apologising. {{ friend }} reads you the last page of the clipboard while working out how to get you up."
        do: [clue running-order, regard intern +1: "you lay down over a gorge so that the team could cross"]
        failure: "You are an inch short yourself, and drop. An eagle returns you, with a look."
        after:
          failure:
            move: endanger-someone
            why: "{{ rival }} had already started across."
            text: "{{ rival }} had already started walking over you, and is returned by a second eagle, upside down, in front of the whole department."
            do: [regard rival -1: "you dropped {{ rival.them }} into a gorge"]
          cost:
            move: weird-mark
            why: "Robin's games make things real."
            text: "You were a bridge in one of Robin's games, and it has partly taken. You cannot bend in the middle, and something small has moved in under you and is asking riddles."
            do: [snag: "a back as stiff as a plank"]
          benefit:
            move: gain-ally
            why: "{{ rival }} has just walked over you, and knows it."
            text: "It is {{ rival }} who gets you by the belt, and who brushes the footprints off your back afterwards, taking particular trouble over {{ rival.their }} own."
            do: [regard rival +1: "you lay down over a gorge so that the team could cross"]
  closing-session:
    kind: finale
    title: "The closing session"
    question: "Can you get everybody home?"
    place: greenwood
    people: [robin, intern]
    mood: danger
    text: "The moon comes up over the photocopier. “Last push, everyone, it's a fun run!” cries Robin. Behind you the horns begin, and the Wild Hunt comes out of the goods lift, with antlers on its cycle helmets. Far ahead through the trees glows the green sign of a fire exit."
    stages:
      - text:
          knows hounds-have-scent: "Sixty office workers are crashing through a wood in unsuitable shoes. The hounds got your scent at the services, and are running straight past Accounts to get to you."
          knows hound-friend: "Sixty office workers are crashing through a wood in unsuitable shoes, and the hounds are gaining on Accounts. The one from the services has a plastic ball in its mouth, and is looking for you."
          else: "Sixty office workers are crashing through a wood in unsuitable shoes, and the hounds are gaining on Accounts."
        actions:
          all-inside-out:
            label: "Pass the word: coats inside out"
            when: [knows coats-turned]
            goal: escape
            roll: weird
            prepared: {knows coats-turned: "it worked on one hound"}
            success: "It goes down the line faster than any memo. The Hunt thunders through the middle of you, and pulls up, baffled, among sixty linings."
            failure: "By the time that it reaches the front, the message is “goats”, and some arrive."
            after:
              failure:
                - move: draw-attention
                  when: [knows hounds-have-scent]
                  why: "The hounds already have your scent."
                  text: "It would not have saved you anyway: the hounds learned your smell at the services. They go through the goats without a glance, and one gets your sleeve, and keeps it."
                  do: [snag: "a hound hanging from your sleeve"]
                - move: endanger-someone
                  why: "The goats are hungry."
                  text: "The goats make straight for the man from Payroll, who is still a hedge and is being carried. {{ intern }} has to beat them off with a tea tray."
                  do: [regard intern -1: "you set goats on the man from Payroll"]
              cost:
                move: separate-them
                why: "The trick works on everybody."
                text: "The trouble is that you cannot see one another very well either. {{ friend }} calls your name twice from a ditch, and you run straight past."
                do: [regard friend -1: "you ran straight past when {{ friend.they }} fell in a ditch"]
              benefit:
                move: gain-edge
                why: "The riders cannot see who is standing next to them."
                text: "Two riders stop beside you, seeing nobody, and grumble about their pay. It is in gold, and by breakfast it is always leaves."
                do: [fact gold-tip: "The Hunt is paid in fairy gold, which does not last the night."]
          use-tunnel:
            label: "Follow {{ straggler }}, who knows every tree"
            when: [ally straggler]
            goal: escape
            roll: real-life
            prepared: {ally straggler: "you have a guide"}
            success: "A wide tie flickers ahead of you like a deer's tail. Left at the bog, under the org chart, and the horns are suddenly a long way off."
            failure: "{{ straggler }} leads you all unerringly to the pastries."
            after:
              failure:
                move: endanger-someone
                why: "Nobody has had lunch."
                text: "Half of Marketing has a pastry in each hand before you can shout. You blame {{ straggler }}, loudly, and then have to get them moving again with moss on their shoes."
                do: [regard straggler -1: "you shouted at your guide in front of everyone"]
              cost:
                - move: lose-gear
                  cast: {keepsake: [thing, loose]}
                  why: "The short cut is very narrow."
                  text: "The last stretch is a badger's run, and nothing wider than a person will go through. You have to leave {{ keepsake }} at the entrance."
                  do: [lose keepsake]
                - move: weird-mark
                  why: "The short cut goes through the bog."
                  text: "It was not quite left enough at the bog. You go in to the waist, and come out with one shoe."
                  do: [snag: "one shoe, full of bog"]
              benefit:
                move: gain-ally
                why: "{{ straggler }} has never been followed before."
                text: "At the far side {{ straggler }} counts all sixty through, like a proper team leader, and somebody from Sales says, “Who is that? They're good.”"
                do: [regard straggler +1: "you trusted the whole department to your guide", flag straggler-led]
          fire-drill:
            label: "Put on a yellow tabard and make it a fire drill"
            goal: protect
            roll: real-life
            prepared: {knows has-whistle: "you found the marshal's whistle in the oak"}
            success: "At once everybody slows to a bored stroll, in twos. The Hunt cannot chase what will not flee. It mills about, and some of it lines up to be counted."
            failure: "As in every fire drill, they all go back for their coats."
            after:
              failure:
                - move: draw-attention
                  when: [tried hard-stop]
                  why: "Everybody heard you invent a meeting on Monday."
                  text: "You shout that it is a real fire. “Like your meeting on Monday?” says somebody from Accounts, doing up a toggle. You have to push them on one at a time, with the hounds arriving."
                  do: [snag: "a department that does not believe you"]
                - move: strain-friendship
                  why: "Somebody has to fetch them."
                  text: "The coats are behind the hounds. {{ friend }} has to go after Accounts and turn them round by hand, and comes back with a bite out of one sleeve."
                  do: [regard friend -1: "you sent sixty people back towards the hounds"]
              cost:
                move: draw-attention
                why: "A tabard shows who is in charge."
                text: "It is a very bright tabard. At the head of the Hunt a tall rider in a crown asks who that is, and is told your name."
                do: [fact queen-told: "The leader of the Hunt has picked you out."]
              benefit:
                move: gain-ally
                why: "A drill has a roll call."
                text: "You call the register as you walk, and add {{ intern }}, who has never been on it. “Here,” says {{ intern }}, and then again, to hear how it sounds."
                do: [regard intern +1: "you put the intern on the register"]
          be-the-stag:
            label: "Put on the antlers from the coat stand, and lead the Hunt away"
            goal: protect
            roll: weird
            tags: [sacrifice, athletics]
            stake: "a small pair of antlers, for life"
            success: "The Hunt cannot resist a stag. You take the whole host of Faerie twice round Legal, and rejoin the others through a hatch, with leaves in your teeth."
            failure: "The Hunt splits into two smaller groups, to cover more."
            after:
              failure:
                - move: big-bad-meddles
                  when: [won fumble-beanbag]
                  why: "Robin has kept the beanbag that you threw."
                  text: "Something soft hits you behind the ear, and you go headlong into a holly bush. It is the beanbag that you threw out of the window on Monday. “Your turn!” calls Robin."
                  do: [snag: "a skin full of holly"]
                - move: endanger-someone
                  why: "Only half of the Hunt followed you."
                  text: "One group chases you into a holly bush. The other goes on after the department, where {{ friend }} has been left to bring up the rear alone."
                  do: [regard friend -1: "you ran off and left {{ friend.them }} to face the Hunt"]
              cost:
                move: weird-mark
                why: "You were a very convincing stag."
                text: "You were a stag for slightly too long. Your ears swivel at every noise, and when anybody looks straight at you, you freeze."
                do: [snag: "a deer's nerves"]
              benefit:
                - move: gain-ally
                  when: [knows hound-friend]
                  why: "One of the hounds is on your side."
                  text: "The trainee hound from the services knows this game, and remembers who taught it. It leads the whole pack off the wrong way, into Facilities, looking back for your approval."
                  do: [edge: "a pack of hounds lost in Facilities"]
                - move: gain-ally
                  why: "Everybody saw what you did."
                  text: "The department has had time to get its breath and its shoes. {{ friend }} picks the leaves off you, and says, unsteadily, that it was the stupidest thing that {{ friend.they }} ever saw."
                  do: [regard friend +1: "you drew off the whole Wild Hunt"]
      - text:
          knows queen-told: "The fire door is in sight, and the Queen of the Hunt has got there first. She has been hearing about you, and greets you by name. “Stay, and ride with me. No rent, and no Mondays.”"
          knows paperclip-bracelet: "The fire door is in sight, and the Queen of the Hunt has got there first. She reaches for your wrist, sees {{ intern }}'s paperclips, and tries charm instead. “Stay, and ride with me. No rent, and no Mondays.”"
          else: "The fire door is in sight, and the Queen of the Hunt has got there first. “You have potential,” she says, leaning down from her horse. “Stay, and ride with me. No rent, and no Mondays.”"
        actions:
          staple-her:
            label: "Staple her cloak to the door frame"
            when: [holding iron_stapler]
            goal: harm
            roll: weird
            tags: [fight]
            prepared: {holding iron_stapler: "it is cold iron"}
            success: "Two iron staples go home. The horse walks on, and the Queen stays where she is, four feet up, like a notice."
            failure: "It has been out of staples since 1986. You hit her on the boot with it, and she is displeased."
            after:
              failure:
                move: lose-gear
                why: "She has people to deal with iron."
                text: "She has a groom take it from you with tongs, and drop it down the lift shaft. {{ friend }} drags you under her horse and on towards the door."
                do: [lose iron_stapler]
              cost:
                move: lose-gear
                why: "The stapler is all that is holding her."
                text: "The second staple jams, and the stapler will not let go of the cloak. You have to leave it there, and she has a good long look at your name sticker."
                do: [lose iron_stapler, flag queen-offended]
              benefit:
                move: gain-ally
                why: "Her riders have never seen her stopped."
                text: "The riders look at their Queen, and then at what you are holding, and back their horses into the ferns. {{ friend }} gets the whole department past her in single file."
                do: [regard friend +1: "you stapled the Queen of the Hunt to a door"]
          ask-package:
            label: "Ask about the pension"
            goal: sway
            roll: real-life
            tags: [study]
            prepared: {knows gold-tip: "you know what happens to fairy gold"}
            success: "She says that it is paid in gold. You ask whether that is the kind that turns into leaves. There is muttering among the riders, who had not thought to ask, and she has to go and deal with it."
            failure: "It is an extremely good pension. You waver, visibly, and the hounds close up."
            after:
              failure:
                move: strain-friendship
                why: "{{ friend }} saw you think about it."
                text: "{{ friend }} has to take you by the lanyard and tow you past her. “You were going to,” says {{ friend }}. “You were going to leave me with the Monday catch-up.”"
                do: [regard friend -1: "you nearly took the Queen's job"]
              cost:
                move: draw-attention
                why: "She does not like questions from candidates."
                text: "She looks back once, over the heads of her staff. “We shall keep your details on file,” she says, and frost forms on your name sticker."
                do: [fact queen-offended: "The Queen has your details on file."]
              benefit:
                move: gain-ally
                why: "The riders would like some advice."
                text: "One rider hangs back to ask how you would go about starting a union. {{ friend }} has a leaflet. The hounds are called to heel, pending a ballot."
                do: [fact hunt-ballot: "The Wild Hunt is balloting for a strike."]
          rather-mondays:
            label: "Turn her down, and tell her what you have got on next week"
            goal: sway
            roll: feels
            tags: [want]
            prepared: {knows next-tuesday: "you have something on next Tuesday"}
            success: "It is not much: one thing that you are hoping for, and a curry with {{ friend }}. She has lived for ever and has never had anything coming up. She backs her horse away from you, as from a fire."
            failure: "Said aloud, your week is mostly laundry."
            after:
              failure:
                - move: want-obstacle
                  when: [won useful-lie]
                  why: "The lie that you told in the circle has worn off."
                  text: "“And this is the one who goes after what they want?” She has had your lie from Monday's circle minuted. She lets you by out of pity, and you feel the last of it wear off."
                  do: [snag: "a lie that has worn off"]
                - move: want-obstacle
                  when: [knows want-overheard]
                  why: "She has been briefed on what you want."
                  text: "“And what you rang up for, from the services?” Robin has told her all about it. She recites your hopes, in your voice, and the riders laugh until you have squeezed past."
                  do: [snag: "the whole Hunt laughing at you"]
                - move: strain-friendship
                  why: "You left something out."
                  text: "The Queen lets you by, out of pity. “You left out our curry,” says {{ friend }}. “On Wednesday. I've been looking forward to it for a month, and it lost to socks.”"
                  do: [regard friend -1: "you forgot your plans for a curry together"]
              cost:
                move: expose-secret
                why: "Nobody can tell the Queen half of anything."
                text: "Under those eyes you have told her everything, including the excuse that you had ready for getting out of the curry. {{ friend }} is standing right beside you."
                do: [regard friend -1: "you had an excuse ready for missing your curry together"]
              benefit:
                move: gain-ally
                why: "Everybody has something on next week."
                text: "Behind you, somebody says, “Dentist.” Somebody says, “Five-a-side.” It spreads through the whole department, and {{ friend }} says, “Poppadoms,” and takes your arm."
                do: [regard friend +1: "you turned down the Queen for the sake of a curry"]
              complication:
                move: want-obstacle
                why: "You have said what you want in front of the whole office."
                text: "You did name the thing that you are hoping for, in a carrying voice. Sixty colleagues heard it, and several have already begun to give you advice."
                do: [snag: "sixty colleagues who know what you want"]
      - text: "You are past her, but the fire door will not open. “Just two quick things before we go!” says Robin. {{ intern }} has been stood on a filing cabinet for a trust fall, arms crossed, facing away. Everyone's phone buzzes, and they all look down. A pixie is going round with the feedback forms."
        actions:
          catch-intern:
            label: "Drop everything and catch {{ intern }}"
            goal: protect
            target: intern
            roll: feels
            tags: [help]
            prepared: {"truth headcount, knows who-keeps-it or knows way-out": "you know that the fee is a person"}
            success:
              truth headcount: "You catch {{ intern }}. To make you let go, Robin turns {{ intern.them }} into a swan, a pike, a bramble, a red-hot printer. Other arms come round yours, and then it is {{ intern }} again, saying, “Sorry, am I heavy?”"
              else: "It is a lovely catch. “That's the best thing that's ever happened to me,” says {{ intern }}, and the forest puts on another mile. Robin makes a small noise, like a trodden toy."
            failure: "You glance at your phone. It is only for a second."
            after:
              failure:
                - move: endanger-someone
                  when: [tried water-hedge]
                  why: "{{ intern }} has counted on you since you helped with the hedge."
                  text: "{{ intern }} has peeped round, at you and nobody else, because you were the one who helped with the hedge on Monday. What {{ intern.they }} see{{ intern.s }} is the top of your head."
                  do: [regard intern -1: "you looked at your phone during the trust fall"]
                - move: endanger-someone
                  why: "{{ intern }} looked round at that moment."
                  text: "It says that your session is about to time out. When you look up, {{ intern }} has peeped over one shoulder, to see who is there, and has seen the top of your head."
                  do: [regard intern -1: "you looked at your phone during the trust fall"]
              cost:
                - move: lose-gear
                  cast: {keepsake: [thing, loose]}
                  why: "You did drop everything."
                  text: "You really did drop everything. By the time that you think to look for {{ keepsake }}, a small oak is growing through the place where it fell."
                  do: [lose keepsake]
                - move: strain-friendship
                  why: "{{ friend }} was in the way."
                  text: "You went through {{ friend }} to get there, elbow first. {{ friend }} is being very good about it, through a handful of tissues."
                  do: [regard friend -1: "you elbowed {{ friend.them }} in the nose at the trust fall"]
              benefit:
                move: gain-ally
                why: "{{ intern }} had not expected anybody to be there."
                text: "“I wasn't expecting anybody,” says {{ intern }}, still holding your sleeve. “I'd worked out how to land.” You are asked, shyly, how you take your tea, although {{ intern }} knows."
                do: [regard intern +2: "you caught {{ intern.them }} in the trust fall"]
          honest-feedback:
            label: "Take a form, and say what you really thought of the day"
            goal: sway
            target: robin
            roll: real-life
            prepared: {"truth five-stars, knows who-keeps-it or knows way-out": "you know that the feedback matters"}
            success:
              truth five-stars, holding blank_form: "You get out the form that you took, and continue on a separate sheet. It was dreadful, you read out, apart from {{ intern }}, and you can get that at the office. Robin sinks blissfully to the grass. “Don't stop. What about the lunch?”"
              truth five-stars: "It was too long, you write, and nobody learned anything, and the only good part was {{ intern }}, and you can get that at the office. Robin reads it, and sinks blissfully to the grass. “Don't stop. What about the lunch?”"
              else: "It is blistering, and gets a cheer. “Thanks so much, I'll take that on board,” says Robin, who is paid either way, and is watching the top of the filing cabinet."
            failure: "Robin looks at you so hopefully. Your hand, brought up to be polite, ticks “Very useful”."
            after:
              failure:
                move: strain-friendship
                why: "{{ friend }} was reading over your shoulder."
                text: "{{ friend }} has been reading over your shoulder. “Very useful,” says {{ friend }}. “We have been hunted. With dogs.”"
                do: [regard friend -1: "you rated the away day Very Useful"]
              cost:
                move: real-life-intrudes
                why: "The forms are not anonymous."
                text: "The form has a carbon, and the carbon goes to People and Culture. You had a good deal to say about whoever booked the day. {{ strategist }}, who did, has stopped at the word “clown”."
                do: [regard strategist -1: "you said in writing who was to blame for the away day"]
              benefit:
                move: gain-ally
                why: "You have said what everybody was thinking."
                text: "{{ friend }} takes the pen out of your hand and signs underneath, pressing so hard that it comes through on the clipboard."
                do: [regard friend +1: "you said what everybody thought of the away day"]
    close:
      truth headcount, lost catch-intern, wins 2, knows who-keeps-it or knows way-out:
        "But the others have been following your lead all afternoon, and they saw where you were standing. When {{ intern }} falls, it is into most of Accounts, who hold on while {{ intern }} turns into a swan, a pike, a bramble and back."
      truth five-stars, lost honest-feedback, wins 2, knows who-keeps-it or knows way-out:
        "But you have not come this far to be polite. The tick gets crossed out. Under Any Other Comments goes the truth, pressed hard, and Robin reads it and sinks gratefully to the grass."
      truth five-stars, won honest-feedback: "Robin takes off the headset, and lays it in the bracken."
      truth headcount, not won catch-intern: "{{ intern }} falls, and lands in the bracken with a small apology. “And that's all we have time for!” says Robin."
      truth headcount: "Robin stares at the pair of you, and slowly takes off the headset."
      lost catch-intern: "{{ intern }} lands in the bracken, and says that it was still a lovely day. Robin's smile wobbles. “And that's all we have time for!”"
      else: "Robin looks up at the moon, and the smile wobbles. “And that's all we have time for!”"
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
    text: "One of Robin's talking sticks has turned up in your pocket. It makes you turn round and give {{ friend }} one thing to stop, one thing to start and one thing to continue. The first two are very specific."
    do: [regard friend -1: "you listed {{ friend.their }} faults out loud"]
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
    text: "“My fee was whoever would be least missed,” says Robin, looking at the knot of people on the floor. “And look at you all. There's been a clerical error.” The bar of the fire door goes down. It is five o'clock on Thursday, in a car park, in the rain. On the coach you count heads yourself, twice. It is sixty both times, and somebody has saved {{ intern }} a seat."
    do: [flag day-closed]
    loose_end: "The Queen is owed one head, and has kept your name."
  - id: one-star
    title: "Would Not Recommend"
    grade: good
    when: [truth five-stars, tried honest-feedback, won honest-feedback or wins 2, won honest-feedback or knows who-keeps-it or knows way-out]
    text: "Then everybody complains. The oaks come down like bunting, and Robin goes to sleep under the flip chart, smiling, with somebody's coat over them. {{ intern }} looks at the bare carpet, trying to be glad. “We're going for a drink,” {{ friend }} tells {{ intern.them }}. “It won't be magical, but we go every week. Get your coat.”"
    do: [flag day-closed]
    loose_end: "With Robin asleep, there is nobody to keep the Hunt entertained."
  - id: hybrid-working
    title: "Hybrid Working"
    grade: mixed
    when: [wins 2+]
    text: "Sixty shoulders get the door open a foot, and you post each other through it. The day is not closed, only adjourned: you all owe the wood two afternoons a week, and {{ intern }} has to stay behind to mind the chairs. You take in sandwiches. On your way out, each time, you say {{ intern }}'s name, loudly, so that the wood knows that {{ intern.they }} would be missed."
    loose_end: "{{ intern }} is still in the breakout area, and the hundred years have started."
  - id: under-the-hill
    sweeps: true
    title: "Going Round the Room"
    grade: bad
    text: "{% if truth == 'headcount' %}Robin has {{ intern }} for a fee, but the Hunt has caught up, and wants the rest of you. {% endif %}The fairy hill closes over the department with a sound like a marker pen being capped. It is not so bad; there are pastries. You and {{ friend }} have got chairs together, near the back, and have started a tunnel with a teaspoon. “Let's start,” says Robin, “by going round and saying a little bit about ourselves.”"
    loose_end: "The tunnel is four feet long so far."
