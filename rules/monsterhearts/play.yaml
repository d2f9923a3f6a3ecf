stats: {manipulate: hot, captivate: hot, shut-down: cold, hold-steady: cold, lash-out: volatile, run-away: volatile, gaze: dark}
# Conditions that the program suggests. Each reads well in quotation marks.
labels:
  insult: [pathetic, fake, desperate, coward, try-hard, has-been, small, liar]
  retort: [cruel, jealous, freak, stuck-up, bitter, heartless]
  rumour: [two-faced, creepy, unstable, snitch, bad luck, thief, attention-seeker]
  claim: [fragile, spoken for, lost cause, soft, charity case]
  spectacle: [hysterical, guilty, runaway, drama magnet]
# A typed line has a cue if it has every word of one of its phrases.
cues:
  gang: [gang, crew, pack, together, everyone help, friends help, whole team]
  weapon: [knife, blade, stab, bat, crowbar, axe, hammer, wrench, brick, broken bottle, hockey stick, shovel, claw, fang]
  threat: [threaten, blackmail, warn, intimidate, else tell, unless]
  leverage: [bribe, pay, offer, promise, exchange, return, because, remind, trade, owe]
  motive: [want, afraid, fear, feel, scared]
  rest: [rest, bandage, patch, tend, nap, sleep, first aid, clean wound, stitch]
  tend-other: [bandage, patch, tend, stitch, clean wound]
  own: [let, ask, myself, get, help]
  confide: [confide, confess, tell secret, share secret, come clean, tell truth, show really]
  disprove: [prove, show not, live down, deny, shake off]
