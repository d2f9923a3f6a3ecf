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
    text: "A wishing lantern took one passing wish from {{ villain }} and fed it until there was room for nothing else. It only needs putting out."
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
      losses 0, knows stock-named: "A parcel from {{ villain }} catches up with you, three valleys on, with your name spelled perfectly. It is a pair of socks, very badly made, and plainly a first attempt at giving."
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
    text: "The people of {{ words.town }} are hanging bunting at {{ the_haunt }} when a green lantern comes up the road, and with it {{ villain }}, {{ villain.role }}. {{ villain.look }} “I want {{ villain.want }},” {{ villain.they }} announce{{ villain.s }}. “Until then, nothing else shall happen.” A dropped apple stops in mid-air. {{ the_witness }} is stuck at the top of a ladder."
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
        after:
          failure:
            move: draw-attention
            why: "Everybody else had the sense to look at the apple."
            text: "“That one,” {{ villain.they }} say{{ villain.s }}, “is staring.” Your name is asked for, and half the crowd helpfully supplies it. It is repeated once, slowly, to keep."
            do: [fact stock-named: "Your name is known to {{ villain }}."]
          setback:
            move: block-the-way
            why: "You kept very still, and stillness is catching."
            text: "You have stood so still to watch that your neck has joined in with the apple. To look at anything else, you have to turn your whole body."
            do: [snag: "a neck that will not turn"]
          opportunity:
            move: notice-feeling
            why: "Nobody else has paid real attention."
            text:
              succeeded: "At the end, {{ villain.they }} glance{{ villain.s }} round to see how it went. Yours is the only face turned that way. It is noticed."
              else: "But you do not look away. It seems to be a long time since anybody met that look, and for a moment it wavers."
            do: [regard villain +1: "you were the only one who really listened"]
      stock-ladder:
        label: "Get {{ the_witness }} down before the ladder remembers to fall"
        like: [climb the ladder, help them down]
        goal: protect
        target: the_witness
        roll: ardour
        tags: [climb]
        success: "You go up by the bunting and come down with a passenger. “I could tell you a thing or two about {{ villain }},” gasps {{ the_witness }}, “somewhere lower.”"
        do: [regard the_witness +1: "you came up the ladder"]
        failure: "You are nearly at the top when the ladder remembers."
        stake: "physical Bruised all over"
        after:
          failure:
            move: offend-someone
            why: "There were two of you on it by then."
            text: "It takes both of you down, and all the bunting. “I was perfectly safe,” says {{ the_witness }}, from underneath, “until I was rescued.”"
            do: [regard the_witness -1: "you brought the ladder down with both of you on it"]
          setback:
            - move: owe-a-favour
              why: "Bunting is not made for climbing."
              text: "Behind you the bunting parts, and comes down in the mud, all sixty yards. “The infants sewed that,” says {{ the_witness }}. “It took them since the winter.”"
              debt:
                title: "You pulled down the infants' bunting"
                move: offend-someone
                text: "You hear that the infants have been shown their bunting, and that {{ the_witness }} had to do the explaining."
                do: [regard the_witness -1: "you left the infants' bunting in the mud"]
                avert:
                  label: "Wash and mend the bunting that you pulled down"
                  goal: mend
                  roll: will
                  when: [not mood danger, scene 2+]
                  stake: "physical Pricked fingers"
                  success: "You have been carrying it about in a bundle. Flag by flag, you get it clean and whole, and send it back with a passing carter."
                  failure: "The colours run. It is now sixty yards of brown."
            - move: draw-attention
              why: "You happened, just after being told not to."
              text: "“I said that nothing was to happen,” {{ villain.they }} remark{{ villain.s }}, “and that was very nearly an event.”"
              do: [regard villain -1: "you climbed a ladder when nothing was allowed to happen"]
          opportunity:
            move: gain-edge
            why: "You have been up where the stillness is thin."
            text:
              succeeded: "You noticed something up there. The stillness lies low, like mist, and above the height of a door your arms moved quite freely."
              else: "But the ladder did fall, and you saw why. The stillness lies low, like mist. Above the height of a door, things can still happen."
            do: [fact stock-lies-low: "The stillness is thinner above the height of a door."]
      stock-bargain:
        label: "Point out that nobody can fetch anything while nothing can happen"
        like: [reason with them, bargain]
        goal: sway
        target: villain
        roll: cunning
        tags: [bargain]
        settles: true
        success: "There is a long, annoyed pause. “Until {{ words.festival }}, then,” {{ villain.they }} say{{ villain.s }}. “Things may happen until then. Small ones.”"
        do: [edge: "a promise from {{ villain }}, given in public"]
        failure: "“Then you had better think quickly,” {{ villain.they }} say{{ villain.s }}, “and without moving.”"
        after:
          failure:
            move: raise-stakes
            why: "You have been taken as a volunteer."
            text: "To help you think, your tongue is stopped in the middle of a word. It comes back by degrees, and for now you can speak only very slowly."
            do: [snag: "a tongue that is slow to start"]
          setback:
            move: raise-stakes
            why: "A bargain has two sides."
            text: "“And since you are so clever, you shall be the one to fetch it.” {{ villain.they }} wait{{ villain.s }} until the whole town has had a good look at you."
            do: [fact stock-answerable: "You are the one who must answer to {{ villain }} when the time is up."]
          opportunity:
            move: gain-ally
            why: "Nobody else had thought of answering back."
            text:
              succeeded: "Somebody sneezes, to see if it counts as small. It is allowed. “I'd never have dared argue,” {{ the_witness }} calls to you."
              else: "“It was a fair point, though,” says {{ the_witness }}, out of the side of {{ the_witness.their }} mouth. “I didn't know that one could argue.”"
            do: [regard the_witness +1: "you argued with {{ villain }} in front of the whole town"]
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
        after:
          failure:
            move: lose-time
            why: "The stillness is thickest close to."
            text: "A second pigeon joins it. You are the last thing at {{ here }} to get going again, and by then they have begun bringing twigs."
            do: [clock +1]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "Not everything that you carry has kept up."
              text: "You have come through, but {{ bit }} has not. It hangs in the air behind you, as firm as the apple, and no amount of tugging will shift it."
              do: [lose bit]
            - move: block-the-way
              why: "It was very stiff going."
              text: "Some of the stillness has stuck to your legs, like clay. Each step now has to be asked for twice."
              do: [snag: "stillness stuck to your legs"]
          opportunity:
            move: gain-ally
            why: "The whole town saw you try."
            text:
              succeeded: "Behind you, a small girl takes one step in your tracks, and then a baker does. They look at their own feet with great respect."
              else: "But you got four steps, and nobody else got one. Afterwards somebody will draw round your footprints in chalk, to show that it can be done."
            do: [fact stock-first-steps: "The town has seen that the stillness can be walked into."]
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
      settled: "The handcart goes back towards {{ words.town }} a good deal faster than it came."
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
        success: "It fits with a click. {{ the_witness }} thanks you gloomily, having now no excuse, and shows you the old pin, which was in a pocket all along."
        do: [regard the_witness +1: "you mended the wheel and did not ask"]
        failure: "You give the pin one last tap. The cart sighs, and sheds its other wheel."
        after:
          failure:
            move: lose-time
            why: "The second wheel was on the downhill side."
            text: "That one rolls away, and keeps going. By the time that you have found it and bowled it back, a good part of the day has gone after it."
            do: [clock +1]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "You needed something to knock it in with."
              text: "You knocked the pin home with {{ bit }}, which was not made for it. The wheel will last for years, but that is past mending."
              do: [lose bit]
            - move: someone-needs-help
              why: "Every cart on the road has something loose."
              text: "Other people who are leaving have seen you at it. A queue forms, with a pram, two barrows and a bed on castors."
              do: [snag: "a queue of people with things to mend"]
          opportunity:
            move: notice-feeling
            why: "You have had a good look at the load."
            text:
              succeeded: "While under the cart, you saw what is packed in it: a doormat, a door knocker and a cutting from a rose. {{ the_witness }} sees that you saw. “I'm not good at leaving.”"
              else: "The load slides off, and you help to pick it up: a doormat, a door knocker, a cutting from a rose. “I'm not good at leaving,” says {{ the_witness }}."
            do: [fact stock-rose: "{{ the_witness }} could not leave home without a cutting from the rose."]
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
        after:
          failure:
            move: offend-someone
            why: "The list was longer than anybody thought."
            text: "“I had managed to forget half of those,” says {{ the_witness }}, with a hat over {{ the_witness.their }} face. “Now I shall have to take them with me.”"
            do: [regard the_witness -1: "you made {{ the_witness.them }} list everything left undone"]
          setback:
            move: someone-needs-help
            why: "Somebody has to push."
            text: "“You can take the heavy end, since it was your idea.” {{ the_witness }} turns out to own an anvil, and is in a hurry to get it home."
            do: [snag: "a back stiff from pushing the cart"]
          opportunity:
            move: gain-gear
            why: "Some of the load was only packed for leaving."
            text:
              succeeded: "“I shan't need this, then,” says {{ the_witness }}, and pulls a coil of good rope from the load. “You look like somebody who ends up down things.”"
              else: "“One of them was to give this to somebody who'd use it,” says {{ the_witness }}, and pulls a coil of good rope from the load. “There. That's one done.”"
            do: [edge: "a coil of good rope"]
      stock-rouse:
        label: "Climb on the cart, and rally everyone who is leaving"
        like: [make a speech]
        goal: sway
        roll: passion
        tags: [perform]
        settles: true
        success: "You do the smell of the bakery and the sound of the town bell. Eleven carts turn round, and {{ the_witness }} is obliged to, being in front."
        do: [regard the_witness +1: "you turned the carts", clock -1]
        failure: "The cart tips up, and slides you into the ditch. You had just got to “stand firm”."
        after:
          failure:
            move: draw-attention
            why: "It was a very public fall."
            text: "The people on the road take it for a sign, and whip up their animals. Two families who had only come to wave go home to pack."
            do: [clock +1]
          setback:
            move: raise-stakes
            why: "You got carried away near the end."
            text: "Somewhere in the last part you promised that {{ words.festival }} would be held on the proper day. A small boy has written it down, and wants you to sign."
            do: [fact stock-promised: "You have promised the town that {{ words.festival }} will be held on the proper day."]
          opportunity:
            move: gain-ally
            why: "Somebody's grandmother was listening."
            text:
              succeeded: "An old woman on top of the last cart pokes you with her umbrella. “When it comes to pushing,” she says, “send for me. I did forty years of tug-of-war.”"
              else: "One old woman has climbed down from her family's cart. “I heard ‘stand firm’,” she says, “and I'm standing. When it comes to pushing, send for me.”"
            do: [fact stock-grandmother: "An old woman has promised to be there when it comes to pushing."]
  stock-helper:
    lead: "Follow {{ the_pawn }}, who fetches and carries for {{ villain }}"
    title: "Uphill, with parcels"
    question: "Can you get {{ the_pawn }} out of a bad bargain?"
    place: road
    people: [the_pawn]
    text: "A heap of the town's presents is going along {{ road }} on two legs. Under the hams, clocks and bolsters is {{ the_pawn }}, {{ the_pawn.role }}, who promised to serve {{ villain }} “until the job is done”, and did not ask what the job was."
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
        after:
          failure:
            move: offend-someone
            why: "Everything on a hill rolls."
            text: "A cheese and two clocks set off for the bottom of the hill. “They're all counted, you know,” says {{ the_pawn }}. “It'll be me that's asked.”"
            do: [regard the_pawn -1: "you sent half the parcels down the hill"]
          setback:
            move: misunderstanding
            why: "You were seen carrying the tribute."
            text: "A shepherd watches you go by under the hams, and hurries off. By evening all {{ words.town }} will have heard that you are working for {{ villain }}."
            do: [snag: "a name for working for {{ villain }}"]
          opportunity:
            move: gain-edge
            why: "Porters are let through without questions."
            text:
              succeeded: "“You'd better have the spare,” says {{ the_pawn }}, and pins a badge on you. It says DELIVERY. “Things let you past, if you've got that on.”"
              else: "“At least you offered,” says {{ the_pawn }}, and pins a spare badge on you. It says DELIVERY. “Things let you past, if you've got that on.”"
            do: [edge: "a badge that says DELIVERY"]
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
        failure: "You find a clause that {{ the_pawn }} had missed. It says that the job includes Sundays."
        after:
          failure:
            - move: owe-a-favour
              why: "Until now, Sundays were a day off."
              text: "“I used to have Sundays off,” says {{ the_pawn }}. “I was going to write home. You found it, so you can do the letter.”"
              debt:
                title: "You owe {{ the_pawn }} a letter home"
                move: offend-someone
                text: "Word comes that the family of {{ the_pawn }}, having had no letter, has let the bedroom."
                do: [regard the_pawn -1: "you never wrote the letter home"]
                avert:
                  label: "Write home for {{ the_pawn }}, and make the job sound well"
                  goal: mend
                  roll: empathy
                  when: [not mood danger]
                  stake: "mental Lost for words"
                  success: "You say that the work is out of doors, with a good deal of responsibility for hams. It goes by the next carrier."
                  failure: "Every true thing sounds alarming, and every other thing sounds untrue. You run out of paper."
            - move: offend-someone
              why: "Until now, Sundays were a day off."
              text: "“I used to have Sundays off,” says {{ the_pawn }}. “I was perfectly happy not knowing. Please don't read any more.”"
              do: [regard the_pawn -1: "you lost {{ the_pawn.them }} Sundays off"]
          setback:
            move: lose-time
            why: "It was a long promise."
            text: "The gap was in the last line but one, and you began at the beginning. The sun has moved a long way while you stood there, muttering."
            do: [clock +1]
          opportunity:
            move: gain-edge
            why: "A promise binds both sides."
            text:
              succeeded: "You have also learned how {{ villain }} must be spoken to. Every word is taken exactly as said, so that one had better choose them."
              else: "But you now know the thing by heart, and how it was put together. With {{ villain }}, every word is taken exactly as said."
            do: [edge: "a feel for how {{ villain }} will read a bargain"]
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
        after:
          failure:
            move: offend-someone
            why: "Nobody likes to be asked about wages."
            text: "“There are prospects,” adds the bolster. “Which is more than can be said for walking about.” It speeds up, so far as it can."
            do: [regard the_pawn -1: "you asked about wages in a pitying voice"]
          setback:
            move: draw-attention
            why: "The clock was put down on a slope."
            text: "The clock topples over, and strikes thirty. The sound carries all the way up the hill, where the deliveries are listened for. “That'll have been heard,” says {{ the_pawn }}."
            do: [regard villain -1: "you held up the deliveries"]
          opportunity:
            move: gain-gear
            why: "Nobody ever opens the parcels."
            text:
              succeeded: "“And have this,” says {{ the_pawn }}, working loose a small alarm clock. “It's the only one that goes on ticking up there. I think it's too cross to stop.”"
              else: "But a hand comes out, with a small alarm clock. “For asking. It's the only one that goes on ticking up there. I think it's too cross to stop.”"
            do: [fact stock-alarm: "You have an alarm clock that even the stillness cannot stop."]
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
        after:
          failure:
            move: draw-attention
            why: "It is the first noise here for a week."
            text: "The splash is the only sound for a mile, and leaves a dry hole in the rain, exactly where you stood. There will be no doubt that somebody called."
            do: [regard villain -1: "you came prying, and brought the rain down"]
          setback:
            move: raise-stakes
            why: "The corner is dusted every day."
            text: "Only afterwards do you see your handprint, perfectly clear, on the one polished thing in the place. Nothing fades here. It will be waiting there for {{ villain }}."
            do: [fact stock-handprint: "You left a handprint on the one thing that is precious to {{ villain }}."]
          opportunity:
            move: gain-gear
            why: "None of the tribute has been opened."
            text:
              succeeded: "On the way back you pass a basket of buns, sent a week ago and still hot. Nobody is ever going to open it."
              else: "The flood washes a basket out of the pile, and leaves it at your feet. It is full of buns, sent a week ago and still hot."
            do: [item: "a bun that is still hot"]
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
        after:
          failure:
            move: draw-attention
            why: "The note has stuck."
            text: "When you get your mouth shut at last, the note goes on without you. It follows you about, a little behind your left ear, and slightly flat."
            do: [snag: "one long note that follows you about"]
          setback:
            move: draw-attention
            why: "A marching song carries."
            text: "Somewhere behind you, a voice says, “Who said that there could be singing?” It belongs to {{ villain }}, and has plainly recognised yours."
            do: [regard villain -1: "you sang in the middle of the stillness"]
          opportunity:
            move: gain-edge
            why: "The stillness does not like a tune."
            text:
              succeeded: "The tune has worn a path, and the stillness does not close over it. You have only to hum, and the air ahead of you loosens."
              else: "But round that one note, the raindrops shiver and slide. It seems that the stillness can be loosened by humming at it."
            do: [fact stock-hum: "Humming loosens the stillness."]
      stock-haul:
        label: "Put your head down, and tow {{ friend }} out"
        like: [run, drag my friend out]
        goal: escape
        roll: ardour
        settles: true
        success: "You come out like two corks. “…minute,” says {{ friend }}, finishing a sentence begun some time ago."
        do: [regard friend +1: "you would not leave anyone standing"]
        failure: "Your legs go on running for a good while, in the same place."
        after:
          failure:
            move: offend-someone
            why: "You had hold of a sleeve, and not the arm."
            text: "All that you have moved is the sleeve of {{ friend }}, which comes off in your hand. You have a long time to watch {{ friend.their }} face begin to notice."
            do: [regard friend -1: "you tore off {{ friend.their }} sleeve in the stillness"]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "Corks leave things behind."
              text: "Looking back, you can see {{ bit }} hanging among the raindrops, just where it left your pack. It is much too far in to go back for."
              do: [lose bit]
            - move: weather-turns
              why: "You ran through a week of rain."
              text: "You have also collected every raindrop that hung between there and here. They all remember at once that they are wet."
              do: [snag: "clothes full of last week's rain"]
          opportunity:
            move: gain-edge
            why: "Someone who stands still has time to look."
            text:
              succeeded: "“I was facing the middle all that time,” adds {{ friend }}. “It comes in waves. There's a slack one after every seventh.”"
              else: "When {{ friend }} can speak again, it is to say, “It comes in waves. I had time to count. There's a slack one after every seventh.”"
            do: [edge: "the slack after the seventh wave"]
  stock-festival-eve:
    kind: finale
    title: "The eve of {{ words.festival }}"
    question: "Will tomorrow be allowed to come?"
    place: the_lair
    people: [villain, the_pawn]
    mood: danger
    text: "Time is up, and nobody has brought {{ villain }} what {{ villain.they }} want{{ villain.s }}, which is {{ villain.want }}. The stillness is rolling out from {{ the_lair }} towards {{ words.town }}. At the middle of it, {{ the_pawn }} holds up the green lantern with both arms."
    stages:
      - text:
          knows stock-grandmother: "The air ahead has set like glass, with the evening's swallows in it. The old woman from the carts has come, as she promised, and is spitting on her hands."
          knows stock-hum: "The air ahead has set like glass, with the evening's swallows in it. Humming makes it shiver, as it did before, but it will take more than that."
          knows stock-lies-low: "The air ahead has set like glass. It used to stop at the height of a door. Tonight it has the evening's swallows in it."
          knows stock-first-steps: "The air ahead has set like glass, with the evening's swallows in it. Half the town has followed you here, having once seen you walk into it."
          else: "The air ahead has set like glass, with the evening's swallows in it."
        actions:
          stock-by-the-side:
            label: "Go round by the thorn tree"
            when: [knows stock-side-way]
            goal: reach
            roll: cunning
            prepared: {knows stock-side-way: "you know how the deliveries get in"}
            success: "Even the end of all happening has to leave a way in for the groceries. You come out just behind {{ villain }}."
            failure: "The way is there, and so are all the thorns."
            after:
              failure:
                move: lose-gear
                why: "Thorns that cannot move cannot bend."
                text: "Not one of them will bend, so it is you that has to. You get through in the end, but most of your coat stays in the tree."
                do: [snag: "a coat in ribbons"]
              setback:
                move: offend-someone
                why: "The back is not meant to be seen."
                text: "From here you can see the props, the string, and the notes for the speech. “Visitors,” {{ villain.they }} say{{ villain.s }}, without turning round, “use the front.”"
                do: [regard villain -1: "you came in by the back, and saw the string"]
              opportunity:
                move: gain-edge
                why: "Nobody keeps up appearances at the back."
                text:
                  succeeded: "For a moment you see {{ villain }} from behind, with nobody to impress. It is a very tired back view, and you know better now what you are talking to."
                  else: "While you hang there, you see {{ villain }} from behind, with nobody to impress. It is a very tired back view, and you know better now what you are talking to."
                do: [edge: "a glimpse of {{ villain }} off guard"]
          stock-hand-in-hand:
            label: "Call on {{ words.town }} to push with you"
            goal: reach
            roll: passion
            prepared: {ally the_witness: "{{ the_witness }} has brought everyone"}
            success: "Each puts both hands on the back in front, with you as the point. Somebody's grandmother calls the heave, and you are through."
            failure: "They push with a will, but not at the same time. You are squeezed in like a pip."
            after:
              failure:
                move: separate-them
                why: "It closed up behind you."
                text: "The gap shuts at your heels. The town is left outside with its noses flattened against the air, mouthing advice that you cannot hear."
                do: [snag: "a town shut out behind you"]
              setback:
                move: raise-stakes
                why: "They were all leaning when it gave."
                text: "The front rank tumbles in after you, and sticks fast in mid-fall. If this goes badly, the baker will spend for ever with his legs in the air."
                do: [snag: "neighbours stuck in mid-fall"]
              opportunity:
                move: gain-ally
                why: "They have not stopped pushing."
                text:
                  succeeded: "They stay there, shoulder to shoulder, holding the gap open. A thread of evening air comes in behind you, smelling of supper."
                  else: "Behind you they sort out whose fault it was, and begin again, in time. You can feel each heave through the soles of your boots."
                do: [edge: "the whole town at your back"]
          stock-shoulder:
            label: "Take it at a run"
            goal: reach
            roll: ardour
            success: "It stars, and splits, and you tumble through in a burst of astonished swallows."
            failure: "You get in as far as the waist, and have to do the rest by wriggling."
            after:
              failure:
                - move: lose-gear
                  cast: {bit: [thing, loose]}
                  why: "Your pockets were on the wrong side."
                  text: "The wriggling empties your pockets. You leave {{ bit }} set in the air behind you, like a cherry in a jelly."
                  do: [lose bit]
                - move: draw-attention
                  why: "It is not much of an entrance."
                  text: "It takes some minutes, and {{ villain.they }} watch{{ villain.es }} all of them. It will be hard to be taken seriously after that."
                  do: [snag: "an entrance made on your stomach"]
              setback:
                move: block-the-way
                why: "It was as hard as it looked."
                text: "The shoulder that you hit it with has stopped happening. The arm hangs where it was at the time, stuck out like a signpost."
                do: [snag: "one arm stuck out stiff"]
              opportunity:
                move: gain-ally
                why: "The swallows are loose."
                text:
                  succeeded: "The swallows stay with you. They go round and round your head, very fast, and keep the air there stirred."
                  else: "Your kicking has shaken one swallow loose. It goes round and round your head, very fast, and keeps the air there stirred."
                do: [edge: "air kept moving by swallows"]
      - text:
          knows stock-handprint: "You stand before {{ villain }}. “I know that hand. It has been on my things,” {{ villain.they }} say{{ villain.s }}. “You want {{ you.want }}. Wouldn't you stop the world for it, if you could?”"
          knows stock-answerable: "You stand before {{ villain }}. “You were to fetch it, and you have not,” {{ villain.they }} say{{ villain.s }}. “You want {{ you.want }}. Wouldn't you stop the world for it, if you could?”"
          else: "You stand before {{ villain }}. “I know about you,” {{ villain.they }} say{{ villain.s }}. “You want {{ you.want }}. Wouldn't you stop the world for it, if you could?”"
        actions:
          stock-refuse:
            label: "Tell {{ villain }} what you would have missed, if the world had stopped"
            goal: sway
            target: villain
            roll: empathy
            prepared: {ally friend: "{{ friend }} is the first thing on the list"}
            success: "It is mostly small things, and one is standing next to you. {{ villain.they }} ask{{ villain.s }} you to go back and say the part about breakfast again."
            failure: "You have to admit that some days you would. {{ villain.they }} nod{{ villain.s }}, and your boots take root."
            after:
              failure:
                move: misunderstanding
                why: "You have been taken for a friend of the idea."
                text: "“Then we are just alike,” {{ villain.they }} say{{ villain.s }}, pleased, “and you may stay and watch.” The roots go down another inch."
                do: [snag: "boots that have taken root"]
              setback:
                move: lose-time
                why: "You are asked for all of it again."
                text: "Then it has to be the part about the rain, and the part about the dog. While you talk, the stillness crosses two more fields."
                do: [clock +1]
              opportunity:
                move: notice-feeling
                why: "It is a long time since anyone answered honestly."
                text:
                  succeeded: "“I used to like breakfast,” {{ villain.they }} say{{ villain.s }}, not quite to you. “I had forgotten that it comes round again.”"
                  else: "“Everybody else says no,” {{ villain.they }} say{{ villain.s }}. “You are the first who has told me the truth.”"
                do: [regard villain +1: "you gave an honest answer about stopping the world"]
          stock-small-print:
            label: "Ask what {{ villain }} will do on the day after getting it"
            roll: cunning
            prepared: {clues 2+: "you know how this began"}
            success: "{{ villain.they }} begin{{ villain.s }} to answer, twice. Somewhere behind you a single raindrop lands."
            failure: "“Want it more,” {{ villain.they }} say{{ villain.s }}, at once."
            after:
              failure:
                move: raise-stakes
                why: "Your question has put an idea where there was none."
                text: "It had not occurred to {{ villain }} before that one could. The green lantern flares up, and the stillness puts on speed."
                do: [clock +1]
              setback:
                move: offend-someone
                why: "It is not nice to find that there is no answer."
                text: "“That was an unkind question,” {{ villain.they }} say{{ villain.s }} at last. “I was quite all right until you asked it.”"
                do: [regard villain -1: "you asked what came after getting it"]
              opportunity:
                move: gain-edge
                why: "The question will not go away."
                text:
                  succeeded: "A second drop lands, and a third. It seems that {{ villain }} cannot wonder about tomorrow and hold today still at the same time."
                  else: "But it came too quickly. A moment later you hear it being tried over, very low: “The day after…” Near your foot, a blade of grass stirs."
                do: [edge: "a question that {{ villain }} cannot put down"]
      - text:
          knows stock-alarm: "The stillness has reached the first houses, and the only sound left is the alarm clock in your pocket. There is time for one more thing to happen."
          knows stock-promised: "The stillness has reached the first houses, and the people who turned back on your promise. There is time for one more thing to happen."
          else: "The stillness has reached the first houses. There is time for one more thing to happen."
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
            after:
              failure:
                move: offend-someone
                why: "An invitation can be worse than none."
                text: "“On behalf of everyone,” {{ villain.they }} repeat{{ villain.s }}. “I notice that it is not on behalf of anyone in particular.”"
                do: [regard villain -1: "you gave an invitation that sounded like a duty"]
              setback:
                move: raise-stakes
                why: "You spoke for everyone without asking them."
                text: "It strikes you that you have not asked everyone, or indeed anyone. Whatever comes of it, {{ words.town }} will know who did the inviting."
                do: [fact stock-spoke-for-all: "You invited {{ villain }} in the town's name, without asking the town."]
              opportunity:
                move: notice-feeling
                why: "It is the first invitation in a very long time."
                text:
                  succeeded: "You have written it down as well, on the back of a label. {{ villain.they }} read{{ villain.s }} it twice, and ask{{ villain.s }} whether it may be kept."
                  else: "“What time would it have started?” {{ villain.they }} ask{{ villain.s }}, all the same. You say, and hear it being repeated, very quietly."
                do: [regard villain +1: "you asked {{ villain.them }} to {{ words.festival }}"]
          stock-tear-up:
            label: "Get to the lantern, and put it out"
            goal: get
            roll: will
            prepared: {"not truth stock-slighted, knows stock-weakness": "you know what it burns", knows stock-turned: "{{ the_pawn }} will hold it low"}
            success:
              truth stock-slighted: "It goes out like any lantern. But in the dark {{ villain }} can no longer see the town, and the stillness wavers and stops short."
              else: "The flame offers you everything that you have ever wanted, in order. You lick your finger and thumb."
            failure: "You look into it first, only for a moment, and it is so exactly what you would like."
            after:
              failure:
                move: raise-stakes
                why: "The lantern has had a look at you too."
                text: "You pull your eyes away, but too late, and the moment has gone. When you shut them, there is still a small green flame there."
                do: [fact stock-green-spot: "When you shut your eyes, you can still see the lantern's flame."]
              setback:
                move: raise-stakes
                why: "It was a wishing flame, and it did not want to go."
                text: "It bites as it goes out. The tips of your finger and thumb are left bright green, and no soap will ever shift it."
                do: [fact stock-green-thumb: "The lantern has dyed your finger and thumb green for good."]
              opportunity:
                move: gain-ally
                why: "Somebody knows what it cost to go near it."
                text:
                  succeeded: "“What did it show you?” whispers {{ friend }}, in the dark. “No, don't say. I saw mine from here, and I couldn't have done it.”"
                  else: "A hand comes over your eyes, and pulls you back. It is {{ friend }}'s. “I saw mine from over there,” {{ friend.they }} say{{ friend.s }}. “I couldn't have gone a step.”"
                do: [regard friend +1: "you walked right up to the wishing lantern"]
twists:
  - id: stock-small-stop
    move: lose-time
    why: "{{ villain }} noticed things happening."
    text: "Far away, {{ villain }} must have frowned. You blink, and the blink takes until the middle of the afternoon."
    do: [clock +1]
  - id: stock-catching
    move: misunderstanding
    why: "Wanting is catching."
    text: "“When is it going to be about what I want?” says {{ friend }} suddenly, with a green glint in each eye. It passes, but it cannot all be blamed on {{ villain }}."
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
    text: "The voice of {{ villain }} comes out of the dark. “Did I say {{ villain.want }}?” {{ villain.they }} ask{{ villain.s }}. “I only thought it might be nice.” It takes all night to carry the town's presents back. {{ words.festival }} starts an hour late, and {{ the_pawn }} sleeps through it, under a table, with nothing to hold."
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
      after:
        failure:
          move: block-the-way
          why: "You have walked over everything twice."
          text: "By then you have been round twice, and trodden on everything. Whatever marks there were at {{ here }} are now underneath yours."
          do: [snag: "your own footprints over everything"]
        setback:
          - move: lose-gear
            cast: {bit: [thing, loose]}
            why: "You were crouching, and your pocket was open."
            text: "It is only when you straighten up that you miss {{ bit }}. It slid out somewhere on the way round, and a second circuit does not find it."
            do: [lose bit]
          - move: block-the-way
            why: "It was in an awkward corner."
            text: "You stay crouched over it for so long that one leg goes to sleep. It is still asleep when you need it."
            do: [snag: "a leg that has gone to sleep"]
        opportunity:
          move: gain-edge
          why: "You have now seen the place from every side."
          text: "You have been all the way round {{ here }} now, and have marked the quickest way out of it."
          do: [edge: "the quickest way out of {{ here }}"]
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
      after:
        failure:
          move: block-the-way
          why: "You went on long after it was any use."
          text: "You keep at it until your hands are shaking, and have to leave it half done. They are still shaking when you pick up your pack."
          do: [snag: "hands shaky from overwork"]
        setback:
          move: offend-someone
          why: "Patience takes a long time to watch."
          text: "It has also taken supper time. {{ friend }}, who was told “five more minutes” three hours ago, has eaten a raw turnip and wants you to know it."
          do: [regard friend -1: "you kept saying five more minutes"]
        opportunity:
          move: gain-ally
          why: "Somebody saw how long you kept at it."
          text:
            succeeded: "{{ friend }} has held the light for the last hour, without being asked. “I'd have given up at teatime,” {{ friend.they }} say{{ friend.s }}."
            else: "{{ friend }} takes the other end without being asked, and it is too big for two as well. “Still, you didn't give up first,” {{ friend.they }} say{{ friend.s }}."
          do: [regard friend +1: "you stuck at a long job at {{ here }}"]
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
        after:
          failure:
            move: block-the-way
            why: "It is comfortable there."
            text: "It settles in. When {{ the_guest }} has tempted it off at last with a crust, your boot is a good deal wider and flatter than the other."
            do: [snag: "a flattened boot"]
          setback:
            move: offend-someone
            why: "You said it aloud."
            text: "“I'd rather hoped that it looked like the {{ words.beast }},” says {{ the_guest }}, and takes the rope back with very pink ears."
            do: [regard the_guest -1: "you said which end of the rope was frightened"]
          opportunity:
            move: gain-edge
            why: "The animal has made up its mind about you."
            text:
              succeeded: "The {{ words.beast }} gives you a long look, as one sensible creature to another, and shows you just where it likes to be scratched."
              else: "“It only sits on people that it likes,” says {{ the_guest }}, and shows you where to scratch, behind the ear, to make it get off."
            do: [edge: "the place where an animal likes to be scratched"]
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
        after:
          failure:
            move: misunderstanding
            why: "You mentioned the hills."
            text: "“I hadn't even thought about the hills,” says {{ the_guest }} faintly. “Or the wolves. You think it's a mad idea, don't you? You might have just said.”"
            do: [regard the_guest -1: "you made the journey sound impossible"]
          setback:
            move: someone-needs-help
            why: "Nobody had agreed how long a mile is."
            text: "{{ the_guest }} keeps saying that this cannot be a whole mile yet. It is nearer five when you are allowed to stop, and you have them all to walk back."
            do: [snag: "sore feet from a very long mile"]
          opportunity:
            move: gain-gear
            why: "The load was packed by somebody nervous."
            text:
              succeeded: "At the milestone, {{ the_guest }} unties one of three spare blankets, and gives it to you. “I think I may have packed for being more frightened than this.”"
              else: "“It was kindly meant,” says {{ the_guest }}, and unties one of three spare blankets. “Have this. I seem to have packed for the end of the world.”"
            do: [item: "a spare blanket"]
      stock-carrot:
        label: "Rig a carrot on a stick"
        goal: mend
        roll: cunning
        tags: [craft]
        settles: true
        success: "The {{ words.beast }} sees through it, but is glad of the excuse. {{ the_guest }} is towed away, calling out thanks."
        do: [regard the_guest +1: "you thought of the carrot"]
        failure: "The {{ words.beast }} eats the stick."
        after:
          failure:
            move: offend-someone
            why: "It was not just any stick."
            text: "“That was my walking stick,” says {{ the_guest }}. “I cut it specially, for setting out.” The {{ words.beast }} starts on the string."
            do: [regard the_guest -1: "you fed {{ the_guest.their }} walking stick to the {{ words.beast }}"]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The carrot needed a counterweight."
              text: "It is only then that you remember what you tied on the other end, to balance the carrot. There goes {{ bit }}, swinging merrily."
              do: [lose bit]
            - move: block-the-way
              why: "The carrot had to come from somewhere."
              text: "It was your own carrot, and it was going to be most of your supper. Your stomach has already worked this out."
              do: [snag: "an empty stomach"]
          opportunity:
            move: gain-ally
            why: "It is hard to stay frightened near a carrot on a stick."
            text:
              succeeded: "You can hear {{ the_guest }} laughing for a long way down the road. It does not sound like somebody who is going to turn back."
              else: "It leaves the carrot. {{ the_guest }} looks at that, and laughs until {{ the_guest.they }} {{ the_guest.have }} to hold on to you. “Oh, I needed that.”"
            do: [regard the_guest +1: "you made {{ the_guest.them }} laugh on a frightening day"]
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
        failure: "You come back with a hatful of something. {{ the_guest }} takes one look, and asks you to go and wash your hands."
        after:
          failure:
            move: misunderstanding
            why: "It was obvious why you went."
            text: "“And there was no need,” {{ the_guest.they }} add{{ the_guest.s }}, burying them. “If there wasn't enough in your bowl, you had only to say.”"
            do: [regard the_guest -1: "you went looking for more food in the middle of supper"]
          setback:
            move: block-the-way
            why: "The best ones grew among nettles."
            text: "The best ones were in the middle of the nettles. You keep your hands under the bowl all through supper, and they come up like raspberries."
            do: [snag: "nettled hands"]
          opportunity:
            move: gain-edge
            why: "Your host knows a great deal about mushrooms."
            text:
              succeeded: "Being asked goes to {{ the_guest }}'s head. By the second helping, you know nine things that can be eaten in {{ words.land }}, and where each one grows."
              else: "Then you are sat down, and taught which are which. {{ the_guest }} has not had a pupil for years, and quite forgets to be hungry."
            do: [edge: "knowing what can be eaten in {{ words.land }}"]
      stock-halves:
        label: "Say that where you come from, host and guest share a bowl"
        goal: sway
        target: the_guest
        roll: empathy
        settles: true
        success: "{{ the_guest }} knows perfectly well that they do not, and fetches a second spoon."
        do: [regard the_guest +2: "you invented a custom"]
        failure: "“You're not there now,” says {{ the_guest }}, and watches you eat every bit."
        after:
          failure:
            move: offend-someone
            why: "You have let it be seen that you saw the pot."
            text: "It is very good, and every spoonful is followed to your mouth. “I am not so badly off,” says {{ the_guest }}, “that I need to be fed by visitors.”"
            do: [regard the_guest -1: "you let on that you had seen the empty pot"]
          setback:
            move: misunderstanding
            why: "A custom has to be kept up."
            text: "{{ the_guest }} asks, with a straight face, what else they do where you come from. You are soon committed to eating with your hat on backwards, whenever you meet."
            do: [fact stock-custom: "Where you come from, it is now said, people eat with their hats on backwards."]
          opportunity:
            move: notice-feeling
            why: "It is a long time since there was company."
            text:
              succeeded: "The two spoons keep leaving each other the last dumpling. “It isn't the food that I've been short of,” says {{ the_guest }}, and cuts it in half."
              else: "But you are asked to stay until the fire is out. “It isn't the food that I miss,” says {{ the_guest }}. “It's somebody to say that it wants salt.”"
            do: [regard the_guest +1: "you stayed and kept {{ the_guest.them }} company"]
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
      after:
        failure:
          - move: lose-gear
            cast: {bit: [thing, loose]}
            why: "You put it down for a moment, inside."
            text: "Something rattles when you shake it. You had put {{ bit }} down in there, just while you worked. Well, you have left something for the next traveller."
            do: [lose bit]
          - move: lose-gear
            why: "Your sleeve was over the edge at the time."
            text: "It has also shut on your cuff. You get away in the end by leaving the cuff behind, sticking out like a bookmark."
            do: [snag: "a sleeve with no cuff"]
        setback:
          move: block-the-way
          why: "A boot needs its tongue."
          text: "You find out what the tongue of a boot is for as soon as you start walking. It is for keeping out the gravel."
          do: [snag: "a boot that lets in gravel"]
        opportunity:
          move: gain-gear
          why: "Things get left under boxes as well as in them."
          text: "Moving the box has uncovered a flat tin, left by some Wanderer years ago. Inside are six toffees and a note: “For whoever bothers with the lid.”"
          do: [item: "a tin of old toffees"]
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
