# Tests that a companion, `mate`, takes unasked with their best Approach.
run-ahead:
  start: "“Back in a moment,” says {{ mate }}, already some way off. “I want to see what's round there.”"
  action:
    label: "Run ahead to scout"
    when: [tagged here outdoors, not tagged here dark, not tagged here water, not tagged here vehicle, not tagged here private]
    goal: reach
    roll: ardour
    stake: "physical Winded"
    success: "{{ mate }} returns from the opposite direction, scarlet, with a burr in one ear and the whole lie of the land to report."
    do: [edge: "the lie of the land, as scouted by {{ mate }}"]
    failure: "There is a distant crash, and a more distant apology. {{ mate }} comes back at a walk, having seen mostly the ground."
climb-for-a-view:
  start: "{{ mate }} has been eyeing the highest thing in sight. A pack lands in your arms. “Hold that.”"
  action:
    label: "Climb for a view"
    when: [tagged here outdoors, not tagged here dark, not tagged here water, not tagged here vehicle]
    goal: reach
    roll: ardour
    tags: [climb]
    success: "From the top {{ mate }} calls down everything worth knowing: who is where, which ways are open, and that your hair is thinning in one place from the pack strap."
    do: [edge: "what {{ mate }} saw from above"]
    failure: "{{ mate }} gets two thirds of the way up, and does the return journey a good deal faster."
listen-in:
  start: "{{ mate }} yawns, stretches, and mentions a stroll. The stroll sets off towards the nearest voices, on the sides of its feet."
  action:
    label: "Listen in"
    when: [tagged here public]
    goal: learn
    roll: cunning
    tags: [sneak]
    success: "{{ mate }} is suddenly at your elbow again, eating an apple. “Two things,” {{ mate.they }} say{{ mate.s }} through it, and both are worth having."
    do: [edge: "what {{ mate }} overheard"]
    failure: "A sneeze carries a long way in these parts. {{ mate }} is back very soon, and would rather not discuss it."
swap-up:
  start: "{{ mate }} holds up one bent nail. “Give me a quarter of an hour,” {{ mate.they }} say{{ mate.s }}, and go{{ mate.es }} off to find someone who needs a nail."
  action:
    label: "Swap up from a nail"
    when: [tagged here public, at market or at inn]
    goal: get
    roll: cunning
    tags: [bargain]
    success: "The nail became an egg, the egg a haircut, and the haircut, by steps that {{ mate }} cannot now reconstruct, thirty feet of good rope."
    do: [edge: "the rope that {{ mate }} swapped for"]
    failure: "{{ mate }} comes back with a slightly more bent nail, and without a scarf."
ask-how-they-are:
  start: "{{ mate }} has spotted an old carrier sitting by the way with his load beside him, and goes over to sit down too."
  action:
    label: "Keep a stranger company"
    when: [at road or at market or at crossing or at shrine]
    goal: learn
    roll: empathy
    tags: [comfort]
    success: "{{ mate }} says about six words in all. The carrier says several hundred, on who round here is not speaking to whom, and goes off looking lighter."
    do: [edge: "the carrier's gossip, gathered by {{ mate }}"]
    failure: "{{ mate }} asks gently what the matter is. Nothing was the matter; it is just his face; and he has been asked before."
read-the-ground:
  start: "{{ mate }} has stopped attending and is crouched a little way off, looking at where people have been putting their feet."
  action:
    label: "Read the footprints"
    when: [tagged here outdoors, not tagged here dark, not tagged here water, not tagged here vehicle, not tagged here private]
    goal: learn
    roll: empathy
    tags: [track]
    success: "“Hurrying here, dawdling there, and nobody at all goes that way.” {{ mate }} dusts off both knees. “You can tell what a place is worried about.”"
    do: [edge: "what {{ mate }} read in the footprints"]
    failure: "{{ mate }} follows one promising set of prints, bent double, in a wide circle. They are {{ mate }}'s."
carry-the-load:
  start: "A woman is going by under a bundle twice her size. {{ mate }} is on the other end of it before anyone can mention that you are busy."
  action:
    label: "Carry a stranger's load"
    when: [at road or at market or at crossing or at shrine]
    goal: protect
    roll: passion
    stake: "physical Strained back"
    success: "It is a long way to her door. {{ mate }} returns with a crooked neck, and her promise that any friend of {{ mate.theirs }} has only to ask."
    do: [edge: "a good turn owed to {{ mate }}"]
    failure: "The bundle is turnips. This becomes clear when the string goes, and {{ mate }} spends some time under most of them."
rally-the-party:
  start: "{{ mate }} looks you over, decides that spirits are low, and begins, under {{ mate.their }} breath, to do something about it."
  action:
    label: "Raise everyone's spirits"
    when: [tagged here public, not cross mate]
    goal: sway
    roll: passion
    tags: [perform]
    success: "It is a song about the journey so far, with a verse each. Yours rhymes badly and gets every detail right."
    do: [edge: "{{ mate }}'s marching song"]
    failure: "{{ mate }} pitches it too high, starts again too low, and turns it into a cough."
overhaul-the-packs:
  start: "{{ mate }} has had enough of the rattle in the baggage, and sits down with a needle to go through every strap that you own."
  action:
    label: "Overhaul the packs"
    when: [mood quiet, not tagged here private]
    goal: mend
    roll: will
    tags: [craft]
    success: "Two hundred stitches later nothing rattles, nothing rubs, and everything is where a hand would look for it. {{ mate }} bites off the thread."
    do: [edge: "packs put in order by {{ mate }}"]
    failure: "The leather is harder than the needle. {{ mate }} will not admit this until the needle has."
keep-watch:
  start: "“Someone should be counting who comes and goes,” says {{ mate }}, and picks a draughty corner to do it from."
  action:
    label: "Keep watch"
    when: [tagged here public]
    goal: learn
    roll: will
    tags: [endure]
    stake: "physical Pins and needles"
    success: "{{ mate }} does not stir, even for a wasp. The tally, in knots on a string, shows just when nobody is looking."
    do: [edge: "{{ mate }}'s tally of comings and goings"]
    failure: "{{ mate }} holds still for so long that both legs go dead, and loses count while falling over."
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
