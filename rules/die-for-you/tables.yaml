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
      - - "Not yet. {{ about }} has said “excuse me” to {{ pc }}, who is still going over it for meaning."
        - "Not yet. {{ pc }} knows where {{ about }} will be at every hour of the week, and is too shy to be there."
        - "Not yet. {{ pc }} has decided to say something to {{ about }} by summer, and has not said which summer."
      - - "It might. {{ about }} has sent {{ pc }} a picture of a dog, unprovoked, and you have been asked what it means."
        - "It looks hopeful. {{ about }} now starts about one conversation in three, and {{ pc }} has the figures."
      - - "{{ pc }} is very nearly sure that Saturday with {{ about }} was a date. There were two straws."
  chosen:
    text: "to be chosen as {{ words.honour }}"
    exclusive: true
    cues: [campaign, vote, audition, candidate]
    answers:
      - - "Not this time. {{ pc }} has the acceptance speech by heart, and is saving it for next year."
        - "Not this time. {{ pc }} claims never to have wanted it much, and has already sent for next year's form."
        - "Not this time. {{ pc }} had already bought a cake to celebrate, and you help to dispose of it."
      - - "Next time, perhaps. Somebody who has a say in it has described {{ pc }} as “a name that came up”."
        - "It could, next year. {{ pc }} has been urged to apply early, and has bought serious shoes."
      - - "{{ pc }} has been told to keep next year free, and not to tell anyone, and has told you twice."
  recognised:
    text: "to get the credit for {{ words.deed }}"
    exclusive: true
    cues: [credit, recognition, award]
    answers:
      - - "Not really. {{ pc }} has been thanked at last, but only as part of “everyone else who helped”."
        - "No. {{ pc }} says that the work was its own reward, and says it through {{ pc.their }} teeth."
        - "Not this time. {{ pc }} now signs everything that {{ pc.they }} work{{ pc.s }} on, front and back."
      - - "Partly. The newsletter has printed a very small correction with {{ pc }}'s name in it, and {{ pc.they }} {{ pc.have }} had it laminated."
        - "Word is getting round. A stranger has asked {{ pc }}, “Wasn't that your work?”, and been kept for forty minutes."
      - - "It is generally known now that it was {{ pc }}, who has found that modesty is much more fun with an audience."
  revenge:
    text: "to get even with {{ about }}"
    about: rival
    tie: "has a score to settle with"
    cues: [revenge, payback]
    answers:
      - - "Not so far. {{ pc }} has stopped speaking to {{ about }}, who has not noticed."
        - "Not yet. {{ pc }} says that revenge is best served cold, and has still to think what it will be."
        - "Probably not. {{ pc }} had the chance to let a door swing shut on {{ about }}, and from habit held it open."
      - - "It is a start. {{ pc }} has made {{ about }} look silly once, and relives it most evenings."
        - "Partly. {{ about }} now checks whether {{ pc }} is listening before saying anything smug."
      - - "{{ pc }} and {{ about }} are level. Neither knows what to do with the afternoons."
  free:
    text: "to get out from under {{ about }}'s thumb"
    about: kin
    companion_about: boss
    tie: "is under the thumb of"
    cues: [independence]
    answers:
      - - "Not yet. {{ pc }} has practised saying no to {{ about }}, and the mirror took it very well."
        - "Not yet. {{ pc }} went in to have it out with {{ about }}, and came away with three more jobs."
        - "Slowly. {{ pc }} now lets {{ about }} ring three times before answering. It used to be once."
      - - "It is beginning to. {{ about }} has been heard to ask whether {{ pc }} is free, and to wait for the answer."
        - "A little. {{ pc }} has had a whole Sunday without a call from {{ about }}, and spent it watching the phone."
      - - "{{ about }} has found somebody else for the small jobs. {{ pc }} is furious for an hour, and then goes swimming."
  reunited:
    text: "to be close to {{ about }} again"
    about: old_friend
    tie: "misses"
    cues: [reunite, reconcile]
    answers:
      - - "Not yet. {{ pc }} and {{ about }} have agreed that they must get together some time, and neither has said when."
        - "Not yet. {{ pc }} still has a jumper of {{ about }}'s, and is saving it as an excuse to call."
        - "Not yet. {{ pc }} has bought {{ about }} a birthday card, and it is in the drawer with last year's."
      - - "It looks like it. {{ pc }} and {{ about }} met for a coffee, were awkward for ten minutes, and then talked until closing time."
        - "It might. {{ about }} has used {{ pc }}'s old nickname, by accident, and did not take it back."
      - - "Yes. {{ pc }} and {{ about }} have private jokes again, and are very bad at explaining them."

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
