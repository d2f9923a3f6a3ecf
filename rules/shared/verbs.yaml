# What typed verbs mean. Any form of a word matches, the longest cue wins, and "them" stands for any person.
# risk: `free` is answered from the state, `some` is rolled if the reader says so, and `high` always offers a roll.
# `signs` change a line of speech into this deed, wherever they stand. `rolled_as` is the deed when it is rolled after all.
deeds:
  look:
    {reading: "a look", goal: learn, risk: free, rank: 2, rolled_as: search,
     cues: "look, examine, inspect, check, check out, read, see, view, peer, peek, glance, x, watch, observe, eye, survey, scan, smell, sniff, touch, feel, admire, stare, describe, take a look, take a close look, take a good look, take another look, flip through, flick through, leaf, skim, crane, squint, have a look, get a look, take a closer look, steal a glance, take in, get my bearings"}
  search:
    {reading: "a search", goal: learn, risk: free, rank: 3, rolled_as: search,
     cues: "search, rummage, investigate, explore, look for, look around for, look under, look behind, look inside, look in, look through, look into, go through, hunt, comb, dig, rifle, snoop, poke around, nose around, check for, check under, check behind, check inside, turn over, scour, find"}
  listen: {reading: "listening in", goal: learn, risk: free, rank: 2, rolled_as: search, cues: "listen, eavesdrop, overhear"}
  recall: {reading: "thinking it through", goal: learn, risk: free, rank: 2, rolled_as: study, cues: "think, remember, recall, consider, ponder, wonder, review, go over the clues, take stock"}
  inventory: {reading: "", goal: learn, risk: free, rank: 3, cues: "inventory, inv, check my pockets, check my bag, check my pack, check my things, check my inventory, check my gear, look in my bag, look in my pack, look in my pockets, empty my pockets, search my pockets, search my bag"}
  ask: {reading: "a question", goal: learn, risk: free, rank: 3, rolled_as: press, social: true, cues: "ask, question, enquire, inquire, quiz, interview, check with"}
  talk:
    {reading: "talk", goal: sway, risk: free, rank: 2, social: true,
     cues: "talk, speak, chat, greet, say, tell, promise, hello, hi, hey, yo, introduce, explain, reply, answer, mention, remind, whisper, murmur, mutter, shout, yell, bellow, cry, announce, take them aside, pull them aside, call out, wave, make small talk, strike up"}
  show: {reading: "showing something", goal: sway, risk: free, rank: 3, rolled_as: persuade, social: true, cues: "show, hold up, hold out"}
  give: {reading: "a gift", goal: mend, risk: free, rank: 3, rolled_as: bargain, social: true, stance: kind, opposes: [take, steal], cues: "give, hand, lend, pass, return, share, donate"}
  drop: {reading: "", goal: mend, risk: free, rank: 3, opposes: [take, steal], cues: "drop, put down, discard, throw away, get rid of"}
  take: {reading: "taking something", goal: get, risk: free, rank: 3, rolled_as: take, cues: "take, get, grab, lunge for, dive for, reach for, pick up, pick, collect, fetch, snatch, seize, retrieve, buy, wrest"}
  use: {reading: "trying something", goal: reach, risk: free, rank: 2, cues: "use, open, close, shut, ring, knock, pull, turn, switch, lift, light, unlock, move the, try the, press the, push the"}
  go:
    {reading: "going somewhere", goal: reach, risk: free, rank: 1,
     cues: "go, walk, head, travel, visit, enter, approach, come, move, step, drive, ride, cycle, wander, stroll, return to, get to, get back to, get closer, make my way, set off, set out, meet, seek out, go and find, go find, run to, run over, run home, sprint to, dash to, hurry, take the road, take the path, take the stairs, take the bus, take the shortcut, take the short cut"}
  leave:
    {reading: "leaving", goal: escape, risk: free, rank: 2, rolled_as: flee, opposes: [chase, steady],
     cues: "leave, walk away, walk out, walk off, go away, move on, get going, get moving, be off, depart, hit the road, head out, head off, call it a day, say goodbye, bye, goodbye, give up"}
  phone: {reading: "a call", goal: learn, risk: free, rank: 3, social: true, cues: "phone, text, message, call them, ring them, dm, facetime, write to, send word, shoot them a text"}
  wait: {reading: "waiting", goal: protect, risk: free, rank: 1, rolled_as: steady, cues: "wait, pause, linger, do nothing, say nothing, stay, hang back, hang around, kill time, bide, keep quiet, keep watch, see what happens, z"}
  idle: {reading: "", goal: learn, risk: free, rank: 0, cues: "sit, stand, kneel, crouch down, crouch beside, lean, nod, shrug, sigh, yawn, eat, drink, sip, stretch, laugh, hum, whistle, doodle, order, hit send, hit play, take a seat, take off my, take a sip, take a bite, check my phone, put on, get up, look away, tie my"}
  rest: {reading: "a rest", goal: mend, risk: some, rank: 3, cues: "rest, sleep, nap, lie down, recover, take a break, take a rest, take a nap, catch my breath, make camp, hit the hay, hit the sack, stop and rest"}
  thank: {reading: "thanks", goal: mend, risk: some, social: true, stance: kind, rank: 3, signs: "thank you, thanks", cues: "thank, thanks, applaud, clap, congratulate, cheer for, high five"}
  press: {reading: "pressing for answers", goal: learn, risk: high, social: true, cues: "interrogate, grill, press them, pump them, probe, demand to know, demand answers, get the truth"}
  sense:
    {reading: "reading someone", goal: learn, risk: high,
     cues: "sense, gauge, size up, size them up, read them, study them, read the room, read the mood, tell if, tell whether, understand, empathise, empathize, watch them face, study them face"}
  prod: {reading: "putting someone to the test", goal: learn, risk: high, cues: "prod them, poke them, pull them, tug them, yank them, pull on them, tug at them"}
  study: {reading: "working it out", goal: learn, risk: some, cues: "study, research, decipher, decode, translate, analyse, analyze, work out, figure out, puzzle, solve, calculate, revise, hack, google, look up, hit the books"}
  divine:
    {reading: "asking the unseen", goal: learn, risk: high,
     cues: "gaze into, scry, commune, meditate, divine, summon, pray, reach out with my mind, open my mind, ask the dark, ask the darkness, ask the abyss, ask the spirits, stare into the dark, hold a seance, read the tarot"}
  ward: {reading: "working magic", goal: protect, risk: high, cues: "cast, banish, exorcise, ward, chant, hex, curse, dispel, enchant, use my power, use magic, draw a circle"}
  persuade:
    {reading: "persuasion", goal: sway, risk: some, social: true, signs: "please, you have to, you need to, you must, you should, help me, help us",
     cues: "persuade, convince, urge, beg, plead, coax, reason, argue, insist, demand, order them, appeal, rally, inspire, suggest, propose, invite, recruit, warn, talk them into, talk them out, talk them down, ask them to, ask them for, ask them not to, ask for help, tell them to, tell them not to, whisper to them to, shout to them to, shout at them to, yell at them to, call to them to, signal them to, signal to them to, tell everyone to, tell everybody to, ask everyone to, ask everybody to, get them to, make them, make a speech, give a speech, win them over, call on, shame"}
  bargain: {reading: "an offer", goal: sway, risk: some, social: true, signs: "in exchange, in return, i'll pay", cues: "bargain, bribe, offer, trade, haggle, barter, negotiate, pay, make a deal, cut a deal, strike a deal"}
  lie: {reading: "a lie", goal: sway, risk: high, social: true, opposes: [confess], cues: "lie, bluff, pretend, fib, trick, fool, deceive, con, claim, deny, fake, pose as, laugh it off, play it off, pass it off, play dumb, act normal, act natural, look like, disguise, impersonate, dress up as, make up, tell them a lie"}
  distract: {reading: "a distraction", goal: sway, risk: high, cues: "distract, divert, stall, lure, create a distraction, create a diversion, make a scene, cause a scene, pull the fire alarm, set off the fire alarm, set off the alarm, keep them talking, keep them busy"}
  charm:
    {reading: "charm", goal: sway, risk: some, social: true, stance: kind,
     cues: "charm, flatter, compliment, praise, flirt, wink, smile, grin, impress, dazzle, captivate, befriend, butter, sweet talk, ask them out, catch them eye"}
  perform: {reading: "a performance", goal: sway, risk: some, cues: "sing, dance, perform, juggle, recite, joke, show off, entertain, play a tune, play a song, tell a story, tell a joke, tell a tale, tell them a story, tell them a joke, crack a joke"}
  threaten:
    {reading: "a threat", goal: sway, risk: high, social: true, stance: hostile, signs: "unless, or else, or i'll, or i will, you'll regret, last chance",
     cues: "threaten, blackmail, intimidate, menace, bully, scare, frighten, lean on them, loom"}
  accuse:
    {reading: "an accusation", goal: sway, risk: high, social: true, stance: firm, signs: "you're lying, you did, it was you, i know what you, admit it, liar",
     cues: "accuse, confront, challenge, blame, denounce, expose, call them out, stand up to, stare them down"}
  insult:
    {reading: "a put-down", goal: harm, risk: high, social: true, stance: hostile, signs: "pathetic, loser, idiot, stupid, ugly, worthless, shut up, hate you, freak, coward, nobody likes",
     cues: "insult, mock, humiliate, taunt, sneer, ridicule, belittle, embarrass, tease, roast, snub, scoff, glare, laugh at, laugh in, make fun, put them down, shut them down, shout at, yell at, scream at, swear at, roll my eyes, tell them off"}
  attack:
    {reading: "an attack", goal: harm, risk: high, stance: hostile, on_things: break,
     cues: "attack, hit, punch, kick, slap, shove, push them, stab, bite, claw, strike, smack, fight, tackle, headbutt, elbow, trip, swing, slash, shoot, kill, hurt, beat, deck, thump, charge, lunge, choke, hurl, lob, fling, throw, lash out, knock them, go for them, slam"}
  restrain: {reading: "holding someone back", goal: protect, risk: high, stance: firm, rank: 3, cues: "restrain, pin, wrestle, grab them, seize them, throw myself on, throw myself onto, hold them down, hold them back, tie them up, block, stop, trap, corner, disarm"}
  break:
    {reading: "breaking something", goal: harm, risk: high, stance: hostile, on_people: attack, opposes: [fix],
     cues: "break, smash, destroy, burn, tear, rip, cut, chop, wreck, shatter, sabotage, force, bash, pry, set fire, kick down, kick in, kick open"}
  comfort:
    {reading: "comfort", goal: mend, risk: some, social: true, stance: kind, signs: "i promise, it's okay, it's ok, it's all right, not your fault, not alone, don't worry, i'm here, be okay, be all right",
     cues: "comfort, console, reassure, soothe, calm, hug, embrace, encourage, forgive, cheer them up, cheer up, sit with, hold them hand, take them hand, give them a hug, put my arm, make peace"}
  apologise: {reading: "an apology", goal: mend, risk: some, social: true, stance: kind, signs: "sorry, forgive me, my fault, i was wrong", cues: "apologise, apologize, sorry, say sorry, make amends, make up with"}
  confess: {reading: "the truth", goal: mend, risk: some, social: true, stance: kind, signs: "the truth, my secret, how i feel, i love, i like you", cues: "confess, admit, confide, own up, open up, come clean, tell them everything, pour out"}
  help: {reading: "lending a hand", goal: mend, risk: some, stance: kind, cues: "help, assist, support, aid, carry, lend a hand, give them a hand, buy them, bring them, fetch them, pour them, feed, back them up"}
  heal: {reading: "first aid", goal: mend, risk: some, stance: kind, cues: "heal, bandage, nurse, treat, tend, patch them up, patch myself, give first aid, splint"}
  fix: {reading: "handiwork", goal: mend, risk: high, cues: "fix, mend, repair, patch, build, rig, craft, sew, tinker, rewire, assemble, improvise, tie"}
  protect:
    {reading: "protecting someone", goal: protect, risk: high, stance: kind,
     cues: "protect, shield, defend, guard, save, rescue, cover, barricade, stand up for, stick up for, stand between, step between, get between, put myself between, step in front, stand in front, jump in front, throw myself in front, throw myself between, catch them before, pull them off, pull them clear, pull them out, pull them back, pull them away, drag them, push them out of, take the blame, take the blow"}
  steady:
    {reading: "keeping your nerve", goal: protect, risk: some, opposes: [flee, leave],
     cues: "steady, endure, resist, brace, breathe, grit, steel, persevere, concentrate, focus, refuse, ignore, hold on, hang on, hold still, hold steady, hold my nerve, hold my ground, stand my ground, stand firm, sit still, stay still, keep still, stay calm, keep calm, calm down, calm myself, keep my cool, keep going, push on, press on, take a deep breath, take a breath, pull myself together"}
  hide: {reading: "hiding", goal: protect, risk: high, cues: "hide, duck, crouch, conceal, dodge, take cover, lie low, keep out of sight"}
  sneak: {reading: "stealth", goal: reach, risk: high, cues: "sneak, creep, tiptoe, crawl, slip, spy, infiltrate, break in, break into, pick the lock, squeeze"}
  steal: {reading: "theft", goal: get, risk: high, stance: firm, cues: "steal, pickpocket, swipe, nick, pinch, palm, pocket, rob, pilfer, swap, pick them pocket"}
  climb: {reading: "a climb", goal: reach, risk: high, cues: "climb, scale, clamber, scramble, jump, leap, vault, balance, shin, haul myself"}
  swim: {reading: "a swim", goal: reach, risk: high, cues: "swim, dive, wade, paddle"}
  chase: {reading: "a pursuit", goal: reach, risk: some, opposes: [flee, leave], cues: "chase, pursue, follow, track, tail, catch, race, rush, run after, sprint after, go after, run at, run towards"}
  flee:
    {reading: "getting away", goal: escape, risk: high,
     cues: "flee, run, escape, bolt, retreat, sprint, leg it, get out, get away, back away, slip away, slip out, sneak away, sneak out, break free, make a run, make a break, make a run for it, make a break for it, run for it, storm out, storm off"}

# Words that come before the verb and change nothing.
lead_ins: >-
  i, i'm, i'll, i'd, we, we'll, we're, let's, let, me, us, ok, okay, well, um, uh, fine, alright, right, so, then, now,
  first, next, also, still, just, maybe, yeah, try, attempt, want, wanna, gonna, like, to, and, but, will, would, can, could,
  may, shall, am, is, are, start, begin, decide, manage, need, have, going, instead, please, he, she, they, successfully,
  time, guess, gotta, better, it's
# Other words for the heads of roles.
synonyms: {mum: mother, mom: mother, mam: mother, mummy: mother, mommy: mother, dad: father, daddy: father, gran: grandmother,
           grandma: grandmother, grandpa: grandfather, janitor: caretaker, peddler: pedlar, merchant: pedlar, bestie: friend,
           companion: friend, buddy: friend, mate: friend, kid: child, prof: professor, doppelganger: double, lookalike: double,
           clone: double, substitute: double, understudy: double, impostor: double}
# What any place may have, though no passage has named it.
fixtures: door, window, switch, curtain, bench, bin, floor, ground, ceiling, wall, sky, light, corner, table, chair, desk, path, roof, stair, shadow, crowd, shelf, tree, lock
# Words for the whole scene.
surroundings: room, area, place, around, round, here, surroundings, scene, everything, anything, something, clue, evidence, about, everyone, everybody
# What can be picked up and carried.
portable: >-
  note, letter, paper, page, key, coin, pen, pencil, stick, stone, rock, pebble, rope, string, torch, flashlight, lantern,
  candle, book, notebook, photo, photograph, map, bottle, cup, mug, jar, apple, bread, flower, feather, shell, ticket, card,
  bag, hat, scarf, glove, spoon, knife, broom, mop, branch, chalk, ribbon, leaflet, poster, flyer, phone, bat, umbrella

# Words for something that is not human, whatever its name is.
creatures: >-
  creature, monster, beast, fiend, demon, devil, ghost, spirit, spectre, phantom, apparition, wraith, entity, doppelganger,
  sphinx, dragon, troll, ogre, goblin, fairy, faerie, vampire, witch, angel, god, goddess
# Words for someone who goes unnamed, by pronoun.
persons: {he: "man, guy, boy, bloke, lad, gentleman, fellow", she: "woman, lady, girl, lass"}
# Whole answers to a choice, without apostrophes. An option that declines opens with one of `declining_labels`.
replies:
  accepting: >-
    yes, y, yeah, yep, yup, ok, okay, sure, fine, alright, all right, do it, go, go on, go ahead, go for it, lets go, lets do it, next,
    continue, carry on, onward, ready, im ready, roll, roll it, r, spend, spend it, spend them, use it, pay, pay it, accept, deal, why not
  declining: >-
    no, n, nope, nah, no way, keep, keep it, save it, leave it, let it stand, let it be, let it go, pass, skip, skip it, dont,
    dont spend, dont spend it, refuse, decline, cancel, never mind, nevermind, forget it, not now, not yet, stay, neither, none
  declining_labels: "no, not, keep, let it stand, refuse, stay here, do something else, give way"
  ordinals: first, second, third, fourth, fifth, sixth
  polite: please, thanks, the, one, i, ill, just, then, option
# What a question or a remark can be about.
subjects:
  refusing: "no, nope, never, i can't, i cant, i won't, i wont, no way, absolutely not, not a chance"
  agreeing: "yes, yeah, sure, deal, all right, i will, i'll do it, of course, agreed"
  arguing: "persuade, convince, urge, beg, plead, coax, reason, argue, insist, demand, appeal, talk them into, talk them out, talk them down, win them over, you have to, you must, you need to"
  vague: "remember, going on, happening, happened, what's up, news, anything, advice, should do, should we, should i, to do, think, plan, know, hello, hi, hey, morning, evening, matter, wrong"
  self: "himself, herself, themself, themselves, itself, yourself, who are you, who he is, who she is, who they are, how are you, how he is, how she is, how they are, okay, ok, all right, alright, doing here, feeling"
  want: "want, wish, dream, hope, need, after"
  fear: "afraid, fear, scared, frightened, worried, worry"
  secret: "secret, hiding"
  me: "about me, of me, with me, at me, like me, trust me, hate me, about us"
  everyone: "everyone, everybody, crowd, anyone, anybody, people, all of them, whole room, whole class"
  where: "where"
  seeking: "go, find, visit, head, look for, track down, seek"
  come: "come, meet, join, get over here"
  carried: "do i have, have i got, am i carrying, am i holding, my pockets, my bag, do we have"
  known: "do i know, do we know, have i learned, have we learned, have we found, have i found, so far, clues"
  lost: "can i do, should i do, can we do, should we do, do i do, now what, what now, options"
  finale: "go to the finale, time for the showdown, let's finish this, end it once and for all, the final confrontation, I am ready to face it, get it over with"
  stuck: "not sure, dunno, idk, no idea, i'm stuck, im stuck"
  here: "am i, are we, is here, is there, is around, do i see, can i see, do we see, going on, happening, is in the room, else is here"

questions:
  # Each pair is a word and its opposite.
  opposites: {unlocked: locked, closed: open, shut: open, dead: alive, absent: present, unsafe: safe, dangerous: safe,
              asleep: awake, empty: full, dry: wet, cold: warm, unfriendly: friendly, unarmed: armed, false: "true", unhappy: happy,
              sleeping: awake, unguarded: guarded, unhurt: hurt, unharmed: hurt, broken: working, shallow: deep, noisy: quiet, loud: quiet}
  alike: {anybody: anyone, somebody: anyone, someone: anyone, nobody: anyone, noone: anyone, something: anything,
          nothing: anything, observe: watch, spy: watch, tail: follow, nearby: here, around: here, near: here, own: have, got: have,
          bolted: locked, barred: locked, padlocked: locked, latched: locked, ajar: open, pouring: raining, drizzling: raining,
          sentry: guard, watchman: guard, guarded: guard, hound: dog, flashlight: torch, telephone: phone, mobile: phone, large: big,
          huge: big, little: small, tiny: small, afraid: scared, frightened: scared, terrified: scared, mad: angry, furious: angry,
          injured: hurt, wounded: hurt, ill: sick, unwell: sick, crowded: busy, packed: busy, silent: quiet,
          notice: see, spot: see, blade: knife, vehicle: car, cops: police, cop: police, misty: foggy, mist: fog}
  idle: really, actually, still, any, some, currently, now, right, even, ever, maybe, perhaps, already, all, exist, one, can, could, would
  # A question with one of these asks for what must be found out in play.
  prying: >-
    culprit, guilty, innocent, responsible, to blame, behind this, behind it, behind all, behind the whole, involved, secret, lie, liar,
    truth, truthful, honest, hiding something, hiding anything, do it, did it, done it, villain, killer, murderer, traitor, thief,
    in on it, in on this, monster, human, possessed, survive, will i win, will we win, working for, working with, suspect, motive, cause, trustworthy, can i trust, can we trust, know more, know something, know anything,
    to do with, the one, bad guy, mastermind, evil, betray, fault, clue
