# Fills the gaps in a scenario, and gives the player's own villain a plot. The villain may be anyone or anything,
# singular or plural, so no present-tense verb follows the name. The author's own people and places take the
# roles under `doubles`, whose usual holders are given here.
title: "The Road to {{ villain }}"
system: eulab
doubles: {the_witness: pedlar, the_pawn: rival, the_haunt: market, the_lair: wilds, the_guest: mentor, the_spot: camp}
words: {drawn: ""}
truths:
  stock-slighted:
    text: "Long ago {{ words.town }} promised {{ villain }} a place at {{ words.festival }}, and then forgot. All the rest grew out of that, and an honest invitation would undo it."
  stock-lantern:
    text: "A wishing lantern took one passing wish of {{ villain }}'s and fed it until there was room for nothing else. It only needs putting out."
menace:
  name: "{{ villain }}"
  question: "Can you turn {{ menace }} aside before {{ words.festival }}?"
  stakes: "{{ villain.they }} want{{ villain.s }} {{ villain.want }}, and will hold all {{ words.land }} still until it is so."
  nature: "Enormous in will, and lonely with it. Keeps every bargain to the letter, and cannot remember being any other way."
  steps:
    - "Overnight, every signpost in {{ words.land }} has swung round to point at {{ villain }}. A carter who ignored them has arrived there three times."
    - "The mills stop, with the wind still blowing. A notice on each says that they may go round again when {{ villain }} can have what {{ villain.they }} want{{ villain.s }}: {{ villain.want }}."
    - "You meet the first families leaving {{ words.town }}, with the hens on top of the bedding. {{ youngster }} is walking backwards, so as to keep it in sight."
    - "The sun comes up as far as the rooftops and waits there, like everybody else, to hear what {{ villain }} will allow."
  omens:
    - "A long table in a field, laid for hundreds, and one chair lying in the nettles."
    - "Moths, by the thousand, all walking the same way."
    - "Your own shadow tugs at your heels, wanting to go and see {{ villain }}."
people:
  villain:
    title: formal
    age: ageless
    role: "the talk of all {{ words.land }}"
    look: "The grass leans away on every side, and the birds have gone to sing somewhere else."
    manner: formal
    want: "to have the first and best of everything"
    fear: "being left out"
    regard: -1
    talk:
      - {says: "“I want {{ villain.want }}. I have said so very clearly. Why does everyone keep bringing me other things?”"}
    epilogue:
      losses 0: "A parcel from {{ villain }} catches up with you, three valleys on. It is a pair of socks, very badly made, and plainly a first attempt at giving."
      else: "Travellers still go the long way round {{ villain }}, and have worn quite a good road doing it."
revelations:
  stock-weakness:
    question: "What made {{ villain }} like this?"
    text:
      truth stock-slighted: "{{ words.town }} promised {{ villain.them }} a place at {{ words.festival }}, and forgot."
      else: "A wishing lantern is feeding the wish, and will until it is put out."
    vision:
      truth stock-slighted: "Someone waits by a gate, all ready, while music starts up a long way off."
      else: "A small green flame, eating and eating."
clues:
  stock-glance:
    reveals: stock-weakness
    about: [villain]
    text:
      truth stock-slighted: "Of everything in {{ words.town }}, the bunting was all that {{ villain }} could not bear to look at."
      else: "Each time {{ villain }} said “want”, a green lantern burned higher."
  stock-old-days:
    reveals: stock-weakness
    about: [the_witness]
    text:
      truth stock-slighted: "{{ the_witness }} has heard that {{ villain }} once saved {{ words.festival }}, and was promised a seat for ever."
      else: "{{ the_witness }} remembers {{ villain }} as quite content, until a green lantern was dug up."
  stock-errand:
    reveals: stock-weakness
    about: [the_pawn]
    text:
      truth stock-slighted: "Every morning {{ the_pawn }} is sent to see whether any letter has come for {{ villain }}."
      else: "Most of what {{ the_pawn }} hauls to {{ villain }} is lamp oil."
  stock-hoard:
    reveals: stock-weakness
    about: [the_lair]
    text:
      truth stock-slighted: "Hidden at {{ the_lair }} is a present for {{ words.town }}, wrapped many years ago."
      else: "Scratched on a stone at {{ the_lair }}, by {{ villain }}: “Do not let me light it again.”"
scenes:
  stock-arrival:
    kind: opening
    title: "Until further notice"
    question: "Can you buy a few days for {{ words.town }}?"
    place: the_haunt
    people: [villain, the_witness, the_pawn]
    text: "They are hanging bunting at {{ the_haunt }} when a green lantern comes up the road, and with it {{ villain }}, {{ villain.role }}. {{ villain.look }} “I want {{ villain.want }},” {{ villain.they }} announce{{ villain.s }}. “Until then, nothing else shall happen.” A dropped apple stops in mid-air. {{ the_witness }} is stuck at the top of a ladder."
    features:
      apple: "It is quite firm. You could hang a hat on it."
      "ladder, bunting": "The ladder had just begun to slip, and is thinking about going on."
      lantern: "{{ the_pawn }} is carrying it, and trying not to be recognised."
    pressure: "The stillness spreads to the pump, the pigeons and the left leg of {{ friend }}."
    close:
      settled: "The apple lands. The lantern bobs away towards {{ the_lair }}, and everyone turns to look at the nearest Wanderers, who are you."
      else: "{{ villain.they }} leave{{ villain.s }} for {{ the_lair }}, and things start again, slowly, like a cart in mud. The apple stays where it is, as a reminder."
    actions:
      stock-watch:
        label: "Watch {{ villain }} while everyone else watches the apple"
        like: [study them, look closely]
        target: villain
        roll: empathy
        success: "It is a fine speech, and has been practised alone. You attend to the gaps in it."
        do: [clue stock-glance]
        failure: "You are caught looking, and looked at in return. It is like being leaned on by a barn."
        stake: "mental Cowed"
      stock-ladder:
        label: "Get {{ the_witness }} down before the ladder remembers to fall"
        like: [climb the ladder, help them down]
        goal: protect
        target: the_witness
        roll: ardour
        tags: [climb]
        success: "You go up by the bunting and come down with a passenger. “I could tell you a thing or two about {{ villain }},” gasps {{ the_witness }}, “somewhere lower.”"
        do: [regard the_witness +1: "you came up the ladder"]
        failure: "The ladder remembers."
        stake: "physical Bruised all over"
      stock-bargain:
        label: "Point out that nobody can fetch anything while nothing can happen"
        like: [reason with them, bargain]
        goal: sway
        target: villain
        roll: cunning
        tags: [bargain]
        settles: true
        success: "There is a long, annoyed pause. “Until {{ words.festival }}, then,” {{ villain.they }} say{{ villain.s }}. “Things may happen until then. Small ones.”"
        do: [edge: "{{ villain }}'s word, given in public"]
        failure: "“Then you had better think quickly,” {{ villain.they }} say{{ villain.s }}, “and without moving.”"
      stock-keep-moving:
        label: "Keep walking, straight at {{ villain }}"
        like: [resist, stand up to them]
        goal: reach
        roll: will
        tags: [endure]
        settles: true
        success: "It is like wading through cheese. But one thing is happening, and it is you, and the stillness cracks all round from your boots outward."
        do: [regard villain +1: "you kept walking"]
        failure: "You are left with one foot in the air, and a pigeon settles on it."
  stock-holdout:
    lead: "Catch up with {{ the_witness }}, who knows how {{ villain }} used to be"
    title: "A cart in the way"
    question: "Will {{ the_witness }} stay and help?"
    place: crossing
    people: [the_witness]
    mood: quiet
    text: "{{ the_witness }}, {{ the_witness.role }}, is leaving {{ words.land }} with everything on one handcart, and has got as far as {{ crossing }}. There a wheel has come off. {{ the_witness.they }} {{ the_witness.are }} sitting on it."
    features:
      "cart, wheel, handcart": "Only the pin has gone. It looks rather as if it had been pulled out."
    pressure: "A wagon stops, with room for one and no luggage. {{ the_witness }} stands up."
    close:
      settled: "The cart is much lighter going back, though nothing has been taken off it."
      else: "You leave {{ the_witness }} there, facing neither way."
    actions:
      stock-hear:
        label: "Share your lunch, and ask about {{ villain }}"
        like: [ask what happened, listen]
        target: the_witness
        success: "“People only tell the loud half,” says {{ the_witness }}, with a full mouth, and tells you the other."
        do: [clue stock-old-days]
      stock-mend-wheel:
        label: "Whittle a new pin for the wheel"
        like: [fix the cart, mend the wheel]
        goal: mend
        roll: cunning
        tags: [craft]
        success: "It fits with a click. {{ the_witness }} thanks you gloomily, having now no excuse, and shows you the old pin, in a pocket."
        do: [regard the_witness +1: "you mended the wheel and did not ask"]
        failure: "The cart sighs, and sheds another wheel."
      stock-remind:
        label: "Ask what {{ the_witness }} would be leaving undone"
        like: [persuade them to stay, comfort them]
        goal: sway
        target: the_witness
        roll: empathy
        tags: [comfort]
        settles: true
        success: "“I did want {{ the_witness.want }},” says {{ the_witness }}. “It wouldn't count, somewhere else.” {{ the_witness.they }} take{{ the_witness.s }} hold of the handles, from the other side."
        do: [regard the_witness +2: "you gave a reason to turn round"]
        failure: "It is a long list, and reciting it only makes {{ the_witness }} want a lie-down."
      stock-rouse:
        label: "Climb on the cart, and rally everyone who is leaving"
        like: [make a speech]
        goal: sway
        roll: passion
        tags: [perform]
        settles: true
        success: "You do the smell of the bakery and the sound of the town bell. Eleven carts turn round, and {{ the_witness }} is obliged to, being in front."
        do: [regard the_witness +1: "you turned the carts", clock -1]
        failure: "It is a three-wheeled cart. You had just got to “stand firm”."
  stock-helper:
    lead: "Follow {{ the_pawn }}, who fetches and carries for {{ villain }}"
    title: "Uphill, with parcels"
    question: "Can you get {{ the_pawn }} out of a bad bargain?"
    place: road
    people: [the_pawn]
    text: "A heap of bundles is going along {{ road }} on two legs. Underneath is {{ the_pawn }}, {{ the_pawn.role }}, who promised to serve {{ villain }} “until the job is done”, and did not ask what the job was."
    features:
      "bundles, parcels, heap": "Tribute from {{ words.town }}: hams, clocks, a bolster. None of it is what was asked for."
    pressure: "The road tilts itself a little steeper. It does that, {{ the_pawn }} says, if you stop to chat."
    close:
      settled: "{{ the_pawn }} goes on up the hill, a good two inches taller."
      else: "The heap plods away. A ham rolls back down to you, by way of goodbye."
    actions:
      stock-carry:
        label: "Take half the load, and walk alongside"
        like: [help carry]
        target: the_pawn
        roll: will
        tags: [endure]
        success: "For a mile there is only puffing. Then {{ the_pawn }} begins to complain, thoroughly, job by job, and you listen to every one."
        do: [clue stock-errand]
        failure: "You take the wrong half. It was holding up the other."
        stake: "physical Aching back"
      stock-ask-way:
        label: "Ask how the deliveries get in"
        like: [ask the way]
        success: "“Round the back, behind the thorn tree,” says {{ the_pawn }}. “The front is only for being impressed by.”"
        do: [fact stock-side-way: "There is a back way into {{ the_lair }}, behind a thorn tree."]
      stock-loophole:
        label: "Go through the promise word by word, looking for the gap"
        like: [find a loophole]
        goal: mend
        roll: cunning
        tags: [lore]
        settles: true
        success: "To serve someone, you point out, is to do them good, and nothing says that they have to like it. A slow and dreadful smile appears among the parcels."
        do: [regard the_pawn +2: "you found the gap in the promise", flag stock-turned]
        failure: "You find a clause that {{ the_pawn }} had missed. It is about Sundays."
      stock-offer:
        label: "Ask what {{ the_pawn }} was hoping to be paid"
        like: [ask why]
        goal: sway
        target: the_pawn
        roll: empathy
        settles: true
        success: "“I wanted {{ the_pawn.want }}.” Said aloud on a hill, it is clearly not a thing that {{ villain }} could give. {{ the_pawn }} puts down a clock. “Tell me when,” {{ the_pawn.they }} say{{ the_pawn.s }}."
        do: [regard the_pawn +2: "you asked without laughing", flag stock-turned]
        failure: "“It's a very senior position,” says {{ the_pawn }}, from under the bolster."
  stock-headquarters:
    lead: "Scout {{ the_lair }}, where the stillness is thickest"
    title: "Where nothing happens"
    question: "Can you get to the middle and back?"
    place: the_lair
    mood: danger
    text: "At {{ the_lair }}, last week's rain is still on its way down. You push through it like a bead curtain. A hare hangs over a ditch in mid-leap, and beyond it lies everything that has been sent to {{ villain }}, unopened."
    features:
      hare: "Its eye follows you. It has been looking forward to the other side for some time."
      "pile, tribute, rain": "One small corner has been kept dusted."
    pressure: "“I might just stand here,” says {{ friend }}, “for a…” and the next word does not come."
    close:
      settled: "Outside, a leaf falls off a tree, and you both applaud."
      else: "You get out at last, and find that it is a different day."
    actions:
      stock-rummage:
        label: "Creep over to the corner that has been dusted"
        like: [search the pile, look around]
        roll: cunning
        tags: [sneak]
        success: "You duck from raindrop to raindrop without ringing one. What is kept here was never tribute. It belongs to {{ villain }}."
        do: [clue stock-hoard]
        failure: "You brush one drop, and a whole week's rain comes down on you together."
        stake: "physical Soaked through"
      stock-hare:
        label: "Lift the hare across the ditch"
        like: [help the hare]
        goal: protect
        tags: [animal]
        success: "It is warm, and humming like a top. On the far side it goes off all at once, by a winding path where things can still move, and you mark where."
        do: [edge: "the hare's path through the stillness"]
      stock-sing:
        label: "Strike up a marching song, and march out to it"
        like: [sing, make noise]
        goal: escape
        roll: passion
        tags: [perform]
        settles: true
        success: "A song has to go on to the next line. By the second verse {{ friend }} is moving, and by the chorus it is raining properly for half a mile."
        do: [clock -2]
        failure: "You hold the first note for rather longer than you meant to."
      stock-haul:
        label: "Put your head down, and tow {{ friend }} out"
        like: [run, drag my friend out]
        goal: escape
        roll: ardour
        settles: true
        success: "You come out like two corks. “…minute,” says {{ friend }}."
        do: [regard friend +1: "you would not leave anyone standing"]
        failure: "Your legs go on running for a good while, in the same place."
  stock-festival-eve:
    kind: finale
    title: "The eve of {{ words.festival }}"
    question: "Will tomorrow be allowed to come?"
    place: the_lair
    people: [villain, the_pawn]
    mood: danger
    text: "Time is up, and {{ villain }} can still not be given what {{ villain.they }} want{{ villain.s }}, which is {{ villain.want }}. The stillness is rolling out from {{ the_lair }} towards {{ words.town }}. At the middle of it, {{ the_pawn }} holds up the green lantern with both arms."
    stages:
      - text: "The air ahead has set like glass, with the evening's swallows in it."
        actions:
          stock-by-the-side:
            label: "Go round by the thorn tree"
            when: [knows stock-side-way]
            goal: reach
            roll: cunning
            prepared: {knows stock-side-way: "you know how the deliveries get in"}
            success: "Even the end of all happening has to leave a way in for the groceries. You come out just behind {{ villain }}."
            failure: "The way is there, and so are all the thorns."
          stock-hand-in-hand:
            label: "Call on {{ words.town }} to push with you"
            goal: reach
            roll: passion
            prepared: {ally the_witness: "{{ the_witness }} has brought everyone"}
            success: "Each puts both hands on the back in front, with you as the point. Somebody's grandmother calls the heave, and you are through."
            failure: "They push with a will, but not at the same time. You are squeezed in like a pip."
          stock-shoulder:
            label: "Take it at a run"
            goal: reach
            roll: ardour
            success: "It stars, and splits, and you tumble through in a burst of astonished swallows."
            failure: "You get in as far as the waist, and have to do the rest by wriggling."
      - text: "“You again,” {{ villain.they }} say{{ villain.s }}. “You want {{ you.want }}. Wouldn't you stop the world for it, if you could?”"
        actions:
          stock-refuse:
            label: "Tell {{ villain }} what you would have missed, if you had"
            goal: sway
            target: villain
            roll: empathy
            prepared: {ally friend: "{{ friend }} is the first thing on the list"}
            success: "It is mostly small things, and one is standing next to you. {{ villain.they }} ask{{ villain.s }} you to go back and say the part about breakfast again."
            failure: "You have to admit that some days you would. {{ villain.they }} nod{{ villain.s }}, and your boots take root."
          stock-small-print:
            label: "Ask what {{ villain }} will do on the day after getting it"
            roll: cunning
            prepared: {clues 2+: "you know how this began"}
            success: "{{ villain.they }} begin{{ villain.s }} to answer, twice. Somewhere behind you a single raindrop lands."
            failure: "“Want it more,” {{ villain.they }} say{{ villain.s }}, at once."
      - text: "The stillness has reached the first houses. There is time for one more thing to happen."
        actions:
          stock-take-back:
            label: "Invite {{ villain }} to {{ words.festival }}, on behalf of everyone"
            goal: mend
            target: villain
            roll: empathy
            prepared: {"truth stock-slighted, knows stock-weakness": "you know what was promised"}
            success:
              truth stock-slighted: "You say that it is very late, and that there is no excuse. “Would I have to bring anything?” {{ villain.they }} ask{{ villain.s }}, in quite a different voice."
              else: "“That is kind,” {{ villain.they }} say{{ villain.s }}, and for a moment someone else looks out. Then the lantern flares, though not so high as before."
            failure: "It comes out sounding like a thing that you have been told to say."
          stock-tear-up:
            label: "Get to the lantern, and put it out"
            goal: get
            roll: will
            prepared: {"not truth stock-slighted, knows stock-weakness": "you know what it burns", knows stock-turned: "{{ the_pawn }} will hold it low"}
            success:
              truth stock-slighted: "It goes out like any lantern. But in the dark {{ villain }} can no longer see the town, and the stillness wavers and stops short."
              else: "The flame offers you everything that you have ever wanted, in order. You lick your finger and thumb."
            failure: "You look into it first, only for a moment, and it is so exactly what you would like."
twists:
  - id: stock-small-stop
    move: lose-time
    why: "{{ villain }} noticed things happening."
    text: "Far away, {{ villain }} must have frowned. You blink, and the blink takes until the middle of the afternoon."
    do: [clock +1]
  - id: stock-catching
    move: misunderstanding
    why: "Wanting is catching."
    text: "“When is it going to be about what I want?” says {{ friend }} suddenly, with a green glint in each eye. It passes, but it was not all {{ villain }}'s doing."
    do: [regard friend -1: "you never asked whose turn it was"]
endings:
  - id: stock-seated
    title: "One More Chair"
    grade: good
    when: [truth stock-slighted, won stock-take-back]
    text: "Everything that was waiting happens at once, including the rain, and nobody minds. A place is found for {{ villain }} between {{ the_witness }} and the pickles. {{ villain.they }} still want{{ villain.s }} {{ villain.want }}, and mention{{ villain.s }} it, but it turns out that it can wait until after pudding."
    do: [regard villain +3: "you brought the invitation"]
    loose_end: "{{ words.town }} has looked through its old promises, and found two more."
  - id: stock-snuffed
    title: "A Thread of Smoke"
    grade: good
    when: [not truth stock-slighted, won stock-tear-up]
    text: "“Did I say {{ villain.want }}?” {{ villain.they }} ask{{ villain.s }} in the dark. “I only thought it might be nice.” It takes all night to carry the hams back. {{ words.festival }} starts an hour late, and {{ the_pawn }} sleeps through it, under a table, with nothing to hold."
    do: [regard villain +3: "you put the lantern out"]
    loose_end: "The lantern has a maker's mark, and the words “one of a pair”."
  - id: stock-turned-aside
    title: "The Road Open"
    grade: good
    when: [losses 0]
    text: "Met at every step by someone who would neither run nor hate, {{ menace }} gave way at last. {{ words.festival }} is held on the proper day. You are made to judge the cakes, and {{ friend }} says that it is the first time you have looked afraid."
    loose_end: "Word of how you dealt with {{ menace }} has gone ahead of you, and grown."
  - id: stock-halfway
    title: "Good Enough to Be Going On With"
    grade: mixed
    when: [losses 1, wins 1+]
    text: "{{ words.town }} is saved, all but one end, which will have to be left to {{ menace }} for now. The neighbours move up to make room. {{ words.festival }} is smaller this year and the dancing more determined."
    loose_end: "One end of {{ words.town }} still belongs to {{ menace }}."
  - id: stock-waiting
    title: "The Long Way Round"
    grade: bad
    text: "There is no {{ words.town }} to go back to this year, for {{ menace }} would not be turned. But you get the people out, to the last hen, and that night they hold a sort of feast in a field. {{ friend }} is already asking the old ones what else might be tried."
    loose_end: "The people of {{ words.town }} are camped in a field, waiting to go home."

spare_people:
  - {role: "a fellow traveller", look: "Boots mended with three different leathers, and a hat with the remains of a feather.", want: "to see the far end of one road", fear: "being thanked in public", secret: "moved a boundary stone to save a pear tree"}
  - {role: "a well-known face in {{ words.town }}", look: "Sleeves rolled for a job that has not turned up yet.", want: "to be asked for advice", fear: "being no use", secret: "bought the prize marrow from a stranger"}
  - {role: "a friend from further up the road", look: "Pockets that clink, and a burr or two from every hedge in {{ words.land }}.", want: "to finish something that a grandparent began", fear: "going home with nothing", secret: "never learned to read the maps"}
  - {role: "somebody's cousin", look: "Hums while listening, and stops when it matters.", want: "to make up an old quarrel", fear: "having left it too late", secret: "kept a letter that was meant for someone else"}
spare_places:
  - {look: "The path widens here, as paths do where people have always stopped. Someone has left a cup upside down on a stick."}
  - {look: "Swallows have the upper part and nettles the lower. The middle is kept swept, by nobody knows whom."}
  - {look: "You can see a good deal of {{ words.land }} from here, and smell somebody's dinner."}
spare_scene:
  text: "{{ here.look }} {{ friend }} puts down a pack, and waits for your opinion."
  actions:
    stock-nose-about:
      label: "Walk once round {{ here }}, slowly"
      like: [search, look around]
      roll: cunning
      tags: [track]
      success: "The second half of the circle explains the first. You crouch, and there it is."
      do: [insight, edge: "the lie of the land at {{ here }}"]
      failure: "You find some very promising footprints, and follow them round to your own heels."
    stock-compare-notes:
      label: "Ask what {{ friend }} would do"
      goal: mend
      success: "{{ friend }} draws it in the dust with a stick. It is not a bad plan, apart from the goat."
      do: [regard friend +1: "you asked for a second opinion"]
    stock-see-it-through:
      label: "Do what you came to {{ here }} to do"
      goal: get
      roll: will
      settles: true
      success: "It wants patience more than cleverness. You run out of daylight and difficulty at about the same time."
      failure: "It is a bigger job than it looked from the road."
visits:
  - lead: "Lend {{ the_guest }} a hand at {{ the_spot }}"
    title: "A {{ words.beast }} with opinions"
    question: "Can you get {{ the_guest }} on the road again?"
    place: the_spot
    people: [the_guest]
    mood: quiet
    text:
      dislikes the_guest: "{{ the_spot.look }} At {{ the_spot }} a {{ words.beast }} has sat down, and on the other end of its rope is {{ the_guest }}, {{ the_guest.role }}. “Oh, good,” {{ the_guest.they }} say{{ the_guest.s }} bitterly. “It would be you.”"
      else: "{{ the_spot.look }} At {{ the_spot }} a {{ words.beast }} has sat down, and on the other end of its rope is {{ the_guest }}, {{ the_guest.role }}. “We were going along beautifully,” {{ the_guest.they }} say{{ the_guest.s }}, “until I mentioned where to.”"
    features: {"beast, rope, load": "It is in perfect health, and keeps looking at {{ the_guest }}."}
    pressure: "“Perhaps it's a sign,” says {{ the_guest }}, and starts undoing the load, a little too readily."
    close:
      settled: "You watch them out of sight. It is hard to say which is leading."
      else: "When you look back, they are both sitting down."
    actions:
      stock-ask-where:
        label: "Ask {{ the_guest }} where they are both going"
        target: the_guest
        success: "“To see somebody about something.” The {{ words.beast }} snorts. “Oh, all right. I want {{ the_guest.want }}, and today was the day I was going to start.”"
        do: [fact stock-setting-out: "{{ the_guest }} wants {{ the_guest.want }}, and has only just set out."]
      stock-feel-rope:
        label: "Take the rope, and feel which end is holding back"
        roll: empathy
        tags: [animal]
        success: "It is not the {{ words.beast }}. {{ the_guest }} is afraid of {{ the_guest.fear }}, and the animal is only being loyal."
        do: [regard the_guest +1: "you understood about the rope"]
        failure: "The {{ words.beast }} takes this chance to sit on your foot."
      stock-first-mile:
        label: "Offer to walk the first mile with {{ the_guest }}"
        goal: sway
        target: the_guest
        roll: passion
        tags: [comfort]
        settles: true
        success: "“Just the one, then,” says {{ the_guest }}, and the {{ words.beast }} is up before the end of the sentence."
        do: [regard the_guest +2: "you walked the first mile"]
        failure: "You make it sound such a great undertaking that {{ the_guest }} has to sit down too."
      stock-carrot:
        label: "Rig a carrot on a stick"
        goal: mend
        roll: cunning
        tags: [craft]
        settles: true
        success: "The {{ words.beast }} sees through it, but is glad of the excuse. {{ the_guest }} is towed away, calling out thanks."
        do: [regard the_guest +1: "you thought of the carrot"]
        failure: "It eats the stick."
  - lead: "Stop for supper with {{ the_guest }}"
    title: "Supper for one more"
    question: "Can you be a good guest to {{ the_guest }}?"
    place: the_spot
    people: [the_guest]
    mood: quiet
    text: "{{ the_guest }}, {{ the_guest.role }}, has a pot on at {{ the_spot }}, and will not hear of your going past. {{ the_guest.look }} Your bowl is filled to the brim. You happen to see that this leaves nothing in the pot."
    features: {"pot, bowl": "Scraped. {{ the_guest }} claims to have eaten earlier."}
    pressure: "Somebody's stomach growls, and {{ the_guest }} blames a frog."
    close:
      settled: "You wash up together, which takes no time at all."
      else: "{{ the_guest }} waves you off, very upright."
    actions:
      stock-ask-news:
        label: "Ask {{ the_guest }} how things have been"
        target: the_guest
        success: "“Splendid,” says {{ the_guest }}, and later, “Mixed.” It has been an expensive year for anyone who wants {{ the_guest.want }}."
        do: [regard the_guest +1: "you asked twice"]
      stock-forage:
        label: "Slip off, and happen upon some mushrooms"
        goal: get
        roll: cunning
        tags: [lore]
        settles: true
        success: "You come back with a hatful, and beg to be shown how they are cooked. Nobody's pride is so much as grazed."
        do: [regard the_guest +2: "you happened upon mushrooms"]
        failure: "{{ the_guest }} looks in the hat, and asks you to go and wash your hands."
      stock-halves:
        label: "Say that where you come from, host and guest share a bowl"
        goal: sway
        target: the_guest
        roll: empathy
        settles: true
        success: "{{ the_guest }} knows perfectly well that they do not, and fetches a second spoon."
        do: [regard the_guest +2: "you invented a custom"]
        failure: "“You're not there now,” says {{ the_guest }}, and watches you eat every bit."
outing:
  lead: "Turn aside to see {{ the_spot }}"
  title: "{{ the_spot }}"
  question: "What will you leave at {{ the_spot }} for the next traveller?"
  place: the_spot
  mood: quiet
  text: "{{ the_spot.look }} Wanderers keep a box at {{ the_spot }}: you take what you need, and leave what you can. The wind has had the lid off, and the notes are all over the hedge."
  features: {"box, notes, hedge": "Forty years of advice, some of it about this hedge."}
  close: {settled: "You put a good big stone on the lid.", else: "A note blows after you down the road. It says “Shut the box”."}
  actions:
    stock-read-notes:
      label: "Read the notes as you gather them"
      success: "Most are about feet. One, quite fresh, describes the road ahead and what to say when you get there."
      do: [edge: "another Wanderer's advice"]
    stock-mend-box:
      label: "Make the box a hinge that will last"
      goal: mend
      roll: cunning
      tags: [craft]
      settles: true
      success: "It costs you the tongue of a boot. {{ friend }} writes the date inside the lid, and both your names."
      do: [regard friend +1: "you mended the Wanderers' box together"]
      failure: "It now shuts beautifully, and does not open."
stirrings:
  - id: stock-calling-card
    move: block-the-way
    text: "At the next fork a new sign has been nailed over the old. It says that {{ villain }} would like {{ villain.want }}, and that Wanderers who disagree may go round. Round is a long way."
    do: [snag: "the long way round {{ villain }}"]
  - id: stock-bought-up
    move: offend-someone
    text: "{{ pedlar }} has had a visit from {{ villain }}, who asked a great many questions about you and left without paying."
    do: [regard pedlar -1: "you brought {{ villain }} down on honest people"]
  - id: stock-head-start
    move: threat-advances
    text: "The helpers whom {{ words.town }} was counting on have been met on the road by {{ villain }}, and have gone home to bolt their own doors."
    do: [clock +1]
drawn:
  id: stock-drawn
  move: raise-stakes
  why: "It comes from your own table of complications."
  text: "The road has one more thing in its pocket. {{ words.drawn }}"
  do: [tension]
