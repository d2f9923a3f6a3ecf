# Tests that a companion, `mate`, takes unasked with their best Approach.
run-ahead:
  start: "“Back in a moment,” says {{ mate }}, already some way off. “I want to see what's round there.”"
  on_the_way: "As you leave {{ here }}, {{ mate }} offers to run ahead and find the quickest way. “Back in a moment!”"
  action:
    label: "Run ahead to scout"
    when: [tagged here outdoors, not tagged here dark, not tagged here water, not tagged here vehicle, not tagged here private]
    goal: reach
    roll: ardour
    stake: "physical Winded"
    success: "{{ mate }} returns from the opposite direction, scarlet, and able to tell you where every turning leads."
    do: [edge: "the lie of the land, as scouted by {{ mate }}"]
    failure: "There is a distant crash, and a more distant apology. {{ mate }} comes back at a walk, having seen mostly the ground."
    after:
      venture-trouble:
        move: lose-time
        why: "{{ mate }} went further than {{ mate.they }} meant to."
        text: "“A moment” has been most of half an hour, and you could not very well get on without knowing where {{ mate }} had got to."
        do: [clock +1]
      venture-opportunity:
        - move: buy-time
          when: [clock 1+]
          why: "{{ mate }} got about."
          text:
            succeeded: "{{ mate }} has also found a short cut, which will save you a long walk."
            else: "The fence that {{ mate }} fell through turns out to have a path behind it, which will save you a long walk."
          do: [clock -1]
        - move: gain-gear
          why: "{{ mate }} picked something up on the way."
          text: "{{ mate }} has brought back a hatful of blackberries, only slightly sat on."
          do: ["edge: a hatful of blackberries"]
climb-for-a-view:
  start: "{{ mate }} has been eyeing the highest thing in sight. A pack lands in your arms. “Hold that.”"
  on_the_way: "On the way from {{ here }} you pass a tall tree. {{ mate }} thinks that a view from above may help with {{ menace }}, hands you a pack, and starts to climb."
  action:
    label: "Climb for a view"
    when: [tagged here outdoors, not tagged here dark, not tagged here water, not tagged here vehicle]
    goal: reach
    roll: ardour
    tags: [climb]
    success: "From the top {{ mate }} calls down everything worth knowing: who is where, which ways are open, and how small you look."
    do: [edge: "what {{ mate }} saw from above"]
    failure: "{{ mate }} gets two thirds of the way up, and does the return journey a good deal faster."
    after:
      venture-trouble:
        move: lose-gear
        why: "{{ mate }}'s pockets were open."
        text: "Everything in {{ mate }}'s pockets has come down separately, including the party's only box of matches, which has found a puddle."
        do: ["snag: no dry matches"]
      venture-opportunity:
        move: gain-gear
        why: "Somebody had left something up there."
        text: "{{ mate }} has come down with a long kite string that was caught up there, and winds it neatly on a stick."
        do: ["edge: a long kite string"]
listen-in:
  start: "{{ mate }} yawns, stretches, and mentions a stroll. The stroll sets off towards the nearest voices, on the sides of its feet."
  on_the_way: "On the way from {{ here }} you pass two carters talking about {{ menace }} in low voices. {{ mate }} slips behind their wagon to listen."
  action:
    label: "Listen in"
    when: [tagged here public]
    goal: learn
    roll: cunning
    tags: [sneak]
    success: "{{ mate }} comes back having heard who round here is likely to help you, and who only says so."
    do: [edge: "what {{ mate }} overheard"]
    failure: "A sneeze gives {{ mate }} away almost at once. The talk stops, and {{ mate }} comes back rather quickly."
    after:
      venture-trouble:
        move: draw-attention
        why: "{{ mate }} was seen."
        text: "Somebody noticed where {{ mate }} was standing. Conversations now stop when any of your party comes near."
        do: ["snag: a name for eavesdropping"]
      venture-opportunity:
        - move: gain-clue
          when: [clue-left]
          why: "The talk was of {{ menace }}."
          text: "One scrap of the talk that {{ mate }} did catch was about {{ menace }}, and {{ mate.they }} repeat{{ mate.s }} it word for word."
          do: [insight]
        - move: gain-edge
          why: "{{ mate }} has an ear for names."
          text: "{{ mate }} has at least picked up what everybody is called, and who cannot stand whom."
          do: ["edge: knowing who is who"]
swap-up:
  start: "{{ mate }} holds up one bent nail. “Give me a quarter of an hour,” {{ mate.they }} say{{ mate.s }}, and go{{ mate.es }} off to find someone who needs a nail."
  on_the_way: "On the way from {{ here }}, {{ mate }} decides that you may need a good lantern before you are done with {{ menace }}. There is no money, so {{ mate.they }} go{{ mate.es }} off to see what can be swapped for one bent nail."
  action:
    label: "Swap up from a nail"
    when: [tagged here public, at market or at inn]
    goal: get
    roll: cunning
    tags: [bargain]
    success: "The nail became an egg, the egg a haircut, and the haircut, by steps that {{ mate }} cannot now reconstruct, a good brass lantern."
    do: [edge: "the lantern that {{ mate }} swapped for"]
    failure: "{{ mate }} comes back with a slightly more bent nail, and without a scarf."
    after:
      venture-trouble:
        move: offend-someone
        why: "Somebody has had second thoughts."
        text:
          succeeded: "The lantern's old owner has found out that all this began with a nail, and is telling everyone to watch their pockets."
          else: "Word has gone round that your party tries to pass off bent nails, and people are watching their pockets."
        do: ["snag: a name for sharp dealing"]
      venture-opportunity:
        - move: gain-clue
          when: [clue-left]
          why: "People talk while they haggle."
          text: "People talk while they haggle, and {{ mate }} has been given one piece of news about {{ menace }} for nothing."
          do: [insight]
        - move: gain-gear
          why: "Somebody threw in a pie."
          text: "Somebody felt sorry enough for {{ mate }} along the way to throw in a pie."
          do: ["edge: a cold pie"]
ask-how-they-are:
  start: "{{ mate }} has spotted an old carrier sitting by the way with his load beside him, and goes over to sit down too."
  on_the_way: "On the way from {{ here }} you come upon an old carrier, sitting by his load with a long face. {{ mate }} thinks that he may know something about {{ menace }}, and sits down too."
  action:
    label: "Keep a stranger company"
    when: [at road or at market or at crossing or at shrine]
    goal: learn
    roll: empathy
    tags: [comfort]
    success: "{{ mate }} says about six words in all. The carrier says several hundred, on who round here is not speaking to whom, and goes off looking lighter."
    do: [edge: "the carrier's gossip, gathered by {{ mate }}"]
    failure: "{{ mate }} asks gently what the matter is. Nothing was the matter; it is just his face; and he has been asked before."
    after:
      venture-trouble:
        move: lose-time
        why: "The carrier is hard to get away from."
        text: "The carrier has a good deal more to say about it, and follows {{ mate }} back to say it to you as well."
        do: [clock +1]
      venture-opportunity:
        - move: gain-clue
          when: [clue-left]
          why: "Carriers go everywhere."
          text: "A carrier goes to every door in the district. This one has noticed something about {{ menace }}, and mentions it over his shoulder as he goes."
          do: [insight]
        - move: gain-edge
          why: "The carrier knows the roads."
          text: "Before he goes, the carrier tells you which roads to keep off, and why."
          do: ["edge: the carrier's advice on the roads"]
read-the-ground:
  start: "{{ mate }} has stopped attending and is crouched a little way off, looking at where people have been putting their feet."
  on_the_way: "On the way from {{ here }}, {{ mate }} drops behind and crouches over some muddy footprints, hoping that they will tell something about {{ menace }}."
  action:
    label: "Read the footprints"
    when: [tagged here outdoors, not tagged here dark, not tagged here water, not tagged here vehicle, not tagged here private]
    goal: learn
    roll: empathy
    tags: [track]
    success: "{{ mate }} soon shows you which ways people have been hurrying, and which they have been keeping away from. That will be worth knowing."
    do: [edge: "what {{ mate }} read in the footprints"]
    failure: "{{ mate }} follows one promising set of prints, bent double, in a wide circle. They are {{ mate }}'s."
    after:
      venture-trouble:
        move: draw-attention
        why: "It looks odd, from a distance."
        text: "From a distance it looked as if {{ mate }} were hunting for dropped money. Two small children and a goat are now following you about, in case."
        do: ["snag: a following of treasure hunters"]
      venture-opportunity:
        move: gain-gear
        why: "Things get dropped."
        text: "With {{ mate.their }} nose so near the ground, {{ mate }} has found a good pocket knife, trodden into the mud."
        do: ["edge: a found pocket knife"]
carry-the-load:
  start: "A woman is going by under a bundle twice her size. {{ mate }} is on the other end of it before anyone can mention that you are busy."
  on_the_way: "On the way from {{ here }} you overtake a woman under a bundle twice her size. {{ mate }} says that {{ menace }} can wait five minutes, and takes the other end."
  action:
    label: "Carry a stranger's load"
    when: [at road or at market or at crossing or at shrine]
    goal: protect
    roll: passion
    stake: "physical Strained back"
    success: "It is a long way to her door. {{ mate }} returns with a crooked neck, and the woman's promise to return the favour to any of you."
    do: [edge: "a good turn owed to {{ mate }}"]
    failure: "The bundle is turnips. This becomes clear when the string goes, and {{ mate }} spends some time under most of them."
    after:
      venture-trouble:
        move: lose-time
        why: "It was a long job."
        text: "By the time that the woman and her bundle are both where they should be, you have lost an hour."
        do: [clock +1]
      venture-opportunity:
        - move: gain-clue
          when: [clue-left]
          why: "She talked all the while."
          text: "The woman talked the whole time, and {{ mate }} passes on what she had heard about {{ menace }}."
          do: [insight]
        - move: gain-gear
          why: "She would not take no for an answer."
          text: "The woman has insisted on paying, in turnips."
          do: ["edge: a supper's worth of turnips"]
rally-the-party:
  start: "{{ mate }} looks you over, decides that spirits are low, and begins, under {{ mate.their }} breath, to do something about it."
  on_the_way: "Well on the way from {{ here }}, {{ mate }} decides that you have all thought about {{ menace }} for long enough, and strikes up a marching song."
  action:
    label: "Raise everyone's spirits"
    when: [tagged here public, not cross mate]
    goal: sway
    roll: passion
    tags: [perform]
    success: "It is a song about the journey so far, with a verse each. Yours rhymes badly and gets every detail right."
    do: [edge: "{{ mate }}'s marching song"]
    failure: "{{ mate }} pitches it too high, starts again too low, and turns it into a cough."
    after:
      venture-trouble:
        move: offend-someone
        why: "The tune is known here."
        text: "Passers-by are glaring. Round here, it turns out, that tune has other words, which are rude about the locals."
        do: ["snag: having sung the wrong tune"]
      venture-opportunity:
        move: gain-edge
        why: "Somebody knew the tune."
        text: "A passer-by knows the tune from home, and stops to shake hands with all of you."
        do: ["edge: a friendly face from {{ mate }}'s part of the world"]
overhaul-the-packs:
  start: "{{ mate }} has had enough of the rattle in the baggage, and sits down with a needle to go through every strap that you own."
  on_the_way: "A pack strap gives way as you leave {{ here }}. {{ mate }} will not go a step further with baggage that rattles and comes apart, and sits down with a needle."
  action:
    label: "Overhaul the packs"
    when: [mood quiet, not tagged here private]
    goal: mend
    roll: will
    tags: [craft]
    stake: "physical Pricked thumb"
    success: "Two hundred stitches later nothing rattles, nothing rubs, and everything is where a hand would look for it. {{ mate }} bites off the thread."
    do: [edge: "packs put in order by {{ mate }}"]
    failure: "The leather is too hard. {{ mate }} keeps pushing until the needle snaps, and has to make do with a knot."
    after:
      venture-trouble:
        move: lose-gear
        why: "Everything had to come out first."
        text:
          succeeded: "Unluckily, only {{ mate }} understands the new arrangement. You cannot find a thing in your own pack."
          else: "Everything had to come out of the packs first, and it has been stuffed back anyhow."
        do: ["snag: not knowing where anything is"]
      venture-opportunity:
        - move: gain-gear
          when: [hurting you]
          why: "The rattle was something."
          text: "At the bottom of your pack {{ mate }} finds a tin of toffee from home, which you had given up for lost. One piece does you a world of good."
          do: [recover you]
        - move: gain-gear
          why: "The rattle was something."
          text: "{{ mate }} has also found what was rattling: three coins, in the lining."
          do: ["edge: three forgotten coins"]
keep-watch:
  start: "“Someone should be counting who comes and goes,” says {{ mate }}, and picks a draughty corner to do it from."
  on_the_way: "On the way from {{ here }}, {{ mate }} stops where two ways meet. It may help with {{ menace }} to know who comes and goes, so {{ mate.they }} settle{{ mate.s }} down to count."
  action:
    label: "Keep watch"
    when: [tagged here public]
    goal: learn
    roll: will
    tags: [endure]
    stake: "physical Pins and needles"
    success: "{{ mate }} does not stir, even for a wasp. By the end {{ mate.they }} can tell you who goes where, and when the way is clear."
    do: [edge: "{{ mate }}'s tally of comings and goings"]
    failure: "{{ mate }} holds still for so long that both legs go dead, and loses count while falling over."
    after:
      venture-trouble:
        move: misunderstanding
        why: "People do not like being counted."
        text: "People have noticed that they are being counted, and have decided that you are from the tax."
        do: ["snag: being taken for tax collectors"]
      venture-opportunity:
        - move: gain-clue
          when: [clue-left]
          why: "Nobody notices somebody who keeps still."
          text: "People forgot that {{ mate }} was there, and one of them let slip something about {{ menace }}."
          do: [insight]
        - move: gain-edge
          why: "{{ mate }} had a rest, at least."
          text: "It is the longest that {{ mate }} has sat down all week, and {{ mate.they }} {{ mate.are }} the better for it."
          do: ["edge: {{ mate }}, well rested"]
read-the-room:
  start: "{{ mate }} has gone quiet, and is looking at everybody in turn while they are looking at something else."
  action:
    label: "Read the faces"
    when: [tagged here indoors, tagged here public]
    goal: learn
    roll: empathy
    success: "{{ mate }} drifts back to your elbow and murmurs who here is frightened, who is only tired, and who would help if asked."
    do: [edge: "{{ mate }}'s reading of the room"]
    failure: "{{ mate }} is caught in the middle of a long, understanding look, and is asked what {{ mate.they }} think{{ mate.s }} {{ mate.theyre }} staring at."
    after:
      venture-trouble:
        move: offend-someone
        why: "Nobody likes being read."
        text: "Nobody likes being understood by a stranger. The faces at {{ here }} are a good deal blanker than they were."
        do: ["snag: people being on their guard"]
      venture-opportunity:
        - move: gain-clue
          when: [clue-left]
          why: "Somebody wanted to be noticed."
          text: "One person had been longing for somebody to look at them like that, and comes over to say something quietly."
          do: [insight]
        - move: gain-edge
          why: "Somebody smiled back."
          text: "One person has smiled back, and might be asked a favour."
          do: ["edge: one friendly face"]
lend-a-shoulder:
  start: "Somebody is trying to get a dresser through a door. {{ mate }} bears this for as long as possible, and then takes a run at it."
  action:
    label: "Shift a stuck dresser"
    when: [at inn]
    goal: protect
    roll: ardour
    stake: "physical Bruised shoulder"
    success: "It goes through like a cork. Its owner, from the far side, says that {{ mate }} may ask for anything in the house."
    do: [edge: "the run of {{ here }}, thanks to {{ mate }}"]
    failure: "It turns out that they were trying to get it in, and {{ mate }} has got it nearly all the way out again."
    after:
      venture-trouble:
        move: owe-a-favour
        why: "The door frame came too."
        text: "Some of the door frame has gone with it. The landlord says that there is no hurry about paying, and writes it down."
        do: ["snag: a door frame to pay for"]
      venture-opportunity:
        move: gain-gear
        why: "A drawer flew open."
        text: "A stuck drawer has flown open for the first time in years. The owner is so pleased that {{ mate }} is given the candles out of it."
        do: ["edge: a bundle of candles"]
