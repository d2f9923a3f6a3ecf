# The book's d6 tables, a row for each face.
settings: [high-school, high-school, college, college, first-job, first-job]

wants:
  liked: {text: "to be liked back by {{ about }}", about: crush, tie: "has a crush on", exclusive: true,
          cues: [crush], tags: [romance]}
  chosen: {text: "to be chosen as {{ words.honour }}", exclusive: true, cues: [campaign, vote, audition, candidate]}
  recognised: {text: "to get the credit for {{ words.deed }}", exclusive: true, cues: [credit, recognition, award]}
  revenge: {text: "to get even with {{ about }}", about: rival, tie: "has a score to settle with", cues: [revenge, payback]}
  free: {text: "to get out from under {{ about }}'s thumb", about: kin, companion_about: boss, tie: "is under the thumb of",
         cues: [independence]}
  reunited: {text: "to be close to {{ about }} again", about: old_friend, tie: "misses", cues: [reunite, reconcile]}

# The roles of the setting's places.
locations: [meeting, party, late_night, diner, gathering, road]

# The prose of each is under `event-ID` in the phrases.
events:
  disappearance: {name: "someone disappears", needs: missable, do: [vanish who, tension]}
  attack: {name: "a monster attacks", do: [danger], tags: [violence]}
  darkness: {name: "an unnatural darkness", do: ["snag: a darkness that torches do not dent", tension]}
  weather: {name: "dangerous weather", do: [danger]}
  stranger: {name: "a stranger confronts you", needs: stranger, do: [arrive who, tension]}
  object: {name: "a frightening object", do: ["item: the parcel with your name on it", tension]}

strangers:
  - {age: adult, role: "a stranger in a wet coat", manner: blunt, regard: -1, look: "The coat drips steadily. It has not rained for a week.",
     want: "to stop you making the same mistake", fear: "being too late twice", secret: "ran away the last time this happened"}
  - {age: adult, role: "a stranger with a clipboard", manner: formal, regard: -1, look: "The lanyard is blank on both sides.",
     want: "a full list of who knows", fear: "the people who get the list", secret: "left several names off it"}
  - {role: "a stranger in last decade's clothes", manner: nervous, look: "Holds a bus ticket for a route that was scrapped.",
     want: "to be told what the date is", fear: "the answer", secret: "stepped out for five minutes, eleven years ago"}

# What a sacrifice risks, by Trait, when the action does not say.
stakes:
  feels: ["a name that nobody here will ever say kindly again", "a voice that never rises above a whisper", "a flinch that never goes away"]
  weird: ["a shadow that never comes back", "a hand that stays cold for life", "the loss of one whole summer's memories"]
  real-life: ["a knee that will never run again", "a black mark on every record, for good", "a hand that never closes properly"]

# Words that are looked for in what the player types.
cues:
  help: "help, save, rescue, protect, shield, defend, cover, comfort, support, reassure, console, hug, heal, bandage, encourage,
    assist, cheer, calm, apologise, apologize, thank, forgive, carry, pull out, pull clear, stand up, back up"
  seeking-help: "ask help, beg help, need help, get help, demand help, make help, persuade help, convince help, refuse help"
  # With a companion as its target, these make a line a conflict, and those keep it from being one.
  hostile: "punch, hit, slap, kick, shove, push, attack, fight, tackle, wrestle, bite, trip, steal, snatch, restrain, stop, block, argue,
    accuse, threaten, insult, trick, force, race, use trust"
  friendly: "trust, confide, confess, applaud, praise, compliment, congratulate, agree, joke"
  sacrifice: "sacrifice, throw myself, put myself, offer myself, take blow, take hit, take instead, risk life, give life, die,
    step front, jump front, shield"
  # Too ordinary to show that a line is about a Want.
  common: "get, got, make, find, back, out, up, under, again, even, close, like, new, go, take, have, keep, stop, want, one, all,
    from, who, what, more, not, be, school, night, paper, room, behind, lead, team, student, campus"
  before-names: "want, get, find, with, from, make, impress, beat, ask, tell, save, protect, help, forgive, friend, sister, brother,
    roommate, cousin, stop, convince, show, date, and, rescue, outdo"
  missing: [missing, lost, vanished, disappeared, find]
  high-school: [teen, teenager]
  college: [university, uni, campus, student]
  first-job: [work, office]
