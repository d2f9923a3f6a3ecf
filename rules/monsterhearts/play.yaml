stats: {manipulate: hot, captivate: hot, shut-down: cold, hold-steady: cold, lash-out: volatile, run-away: volatile, gaze: dark}
# Conditions that the program suggests. Each reads well in quotation marks.
labels:
  insult: [pathetic, fake, desperate, coward, try-hard, useless, small, a letdown]
  retort: [cruel, vicious, spiteful, stuck-up, bitter, heartless]
  rumour: [two-faced, creepy, unstable, dangerous, bad luck, freak, attention-seeker]
  claim: [fragile, delicate, helpless, soft, damaged]
  spectacle: [hysterical, guilty, runaway, drama magnet]
# A typed line has a cue if it holds one of its phrases, with the words in any form.
cues:
  gang: [my gang, the gang, my crew, my pack, my friends, we all, all of us]
  weapon: [knife, blade, stab, a bat, my bat, the bat, crowbar, axe, a hammer, the hammer, wrench, brick, broken bottle,
           hockey stick, shovel, my claws, my fangs]
  threat: [threaten, blackmail, intimidate, or else, "or I'll", or I will, unless]
  leverage: [bribe, pay, offer, promise, in exchange, in return, because, remind, trade, owe]
  motive: [want, afraid, fear, feel, scared]
  rest: [I rest, to rest, and rest, some rest, a rest, rest up, bandage, patch, tend, nap, go to sleep, get some sleep,
         first aid, my wounds, stitch]
  tend-other: [bandage, patch, tend, stitch, first aid]
  own: [let, ask, myself, my, me]
  confide: [my secret, confide in, I confess, I come clean, what I am, what I really am, truth about me, truth about myself]
  withhold: [not, never, "don't", "won't", keep, hide, if, whether, lie, deny]
  disprove: [prove, "I'm not", I am not, live down, shake off, show everyone]
