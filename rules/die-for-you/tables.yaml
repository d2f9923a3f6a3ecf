# The book's d6 tables, a row for each face.
settings: [high-school, high-school, college, college, first-job, first-job]

wants:
  liked:
    text: "to be liked back by {{ about }}"
    about: crush
    tie: "has a crush on"
    exclusive: true
    cues: [crush]
    tags: [romance]
    answers:
      - - "{{ about }} has said “excuse me” to {{ pc }}, who is still going over it for meaning."
        - "{{ pc }} has worked out where {{ about }} will be at every hour of the week, and is using this to be elsewhere."
        - "{{ pc }} has decided to say something to {{ about }} by summer, and has not said which summer."
      - - "{{ about }} sent {{ pc }} a picture of a dog, unprovoked. You have been asked for a second opinion on it."
        - "{{ about }} now starts about one conversation in three. {{ pc }} has the figures."
      - - "{{ pc }} is very nearly sure that Saturday with {{ about }} was a date. There were two straws."
  chosen:
    text: "to be chosen as {{ words.honour }}"
    exclusive: true
    cues: [campaign, vote, audition, candidate]
    answers:
      - - "{{ pc }} has the acceptance speech by heart, and lacks only the votes."
        - "Not this time. {{ pc }} says that it would have meant giving up Tuesdays anyway, and keeps the form."
        - "{{ pc }} has had two hundred badges made. You are wearing four."
      - - "{{ pc }} has been described, by someone who counts, as “a name that came up”."
        - "{{ pc }} is being taken seriously, and has had to buy shoes."
      - - "{{ pc }} has been told to keep next year free, and not to tell anyone, and has told you twice."
  recognised:
    text: "to get the credit for {{ words.deed }}"
    exclusive: true
    cues: [credit, recognition, award]
    answers:
      - - "{{ pc }} has been thanked at last, as part of “everyone else who helped”."
        - "{{ pc }} says that the work is its own reward, through {{ pc.their }} teeth."
        - "The credit is still going to other people. {{ pc }} has begun signing things on the back."
      - - "A correction has appeared, very small, with {{ pc }}'s name in it. It has been laminated."
        - "A stranger has asked {{ pc }}, “Wasn't that you?”, and been kept for forty minutes."
      - - "It is generally known now that it was {{ pc }}, who has found that modesty is much more fun with an audience."
  revenge:
    text: "to get even with {{ about }}"
    about: rival
    tie: "has a score to settle with"
    cues: [revenge, payback]
    answers:
      - - "{{ pc }} has stopped speaking to {{ about }}, who has not noticed."
        - "{{ pc }} is serving it cold. At this rate {{ about }} will get it frozen."
        - "{{ pc }} had a clear chance at {{ about }} last week, and from habit held the door."
      - - "{{ pc }} has scored one point off {{ about }}, and takes it out in the evenings to look at."
        - "{{ about }} has started checking whether {{ pc }} is in the room before saying things."
      - - "{{ pc }} and {{ about }} are level. Neither knows what to do with the afternoons."
  free:
    text: "to get out from under {{ about }}'s thumb"
    about: kin
    companion_about: boss
    tie: "is under the thumb of"
    cues: [independence]
    answers:
      - - "{{ pc }} has practised saying no to {{ about }}, and the mirror took it very well."
        - "{{ pc }} went in to have it out with {{ about }}, and came away with a set of keys and a rota."
        - "{{ pc }} now lets {{ about }} ring three times before answering. It used to be one."
      - - "{{ about }} has been heard to ask whether {{ pc }} is free, and to wait for the answer."
        - "{{ pc }} has had a whole Sunday without {{ about }}, and spent it sitting upright, listening."
      - - "{{ about }} has found somebody else for the small jobs. {{ pc }} is furious for an hour, and then goes swimming."
  reunited:
    text: "to be close to {{ about }} again"
    about: old_friend
    tie: "misses"
    cues: [reunite, reconcile]
    answers:
      - - "{{ pc }} and {{ about }} have agreed that they must get together some time, which is how it is kept from happening."
        - "{{ pc }} still has a jumper of {{ about }}'s, and is saving it for an excuse."
        - "{{ pc }} has bought {{ about }} a birthday card. It is in the drawer with last year's."
      - - "{{ pc }} and {{ about }} have had a coffee. It was awful for ten minutes, and then it was closing time."
        - "{{ about }} has used {{ pc }}'s old nickname, by accident, and did not take it back."
      - - "{{ pc }} and {{ about }} have a joke that you are not in. You had not expected to mind."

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
