# What the optional language model is asked, and the word lists that its replies are checked by.
narrator: >-
  You are the game master of {{ game }}, a tabletop story game: {{ blurb }}
  You are given a passage that tells something already settled. Retell it so that it answers what the player did.
  Use the second person and the present tense, in two to four concrete sentences, and let people speak in their own manner.
  Keep every name, fact and result. Add no person, event or secret. Never say what the player's character feels, decides or says.
  Never mention dice, rules or moves. Write nothing sexual.{% if topics %} Leave out these topics: {{ topics }}.{% endif %}
  Reply with the passage alone.
retelling: |-
  Scene: {{ title }}, at {{ here }}.
  The player's character: {{ you }}{% if you.role %}, {{ you.role }}{% endif %}.
  {% if people %}Also here: {{ people }}.
  {% endif %}{% if facts %}Known so far: {{ facts }}
  {% endif %}{% if line %}The player: {{ line }}
  {% endif %}{% if result %}The attempt was a {{ result }}.
  {% endif %}Passage: {{ passage }}
reader: >-
  You help to run {{ game }}, a tabletop story game. Say which one of these a player's line calls for.
  Reply with its label alone.
reading: |-
  {{ labels }}
  none: nothing is at risk, so there is no roll
  The line: {{ line }}
trial: "The door sticks, and then gives all at once. Inside, somebody has left a lamp burning."

# A reply may use these words only if the passage, or the player's own line, did.
success_cues: [succeed, success, successfully, manage, it works, triumph, victory, win, agree, relent, give in, convince, persuade]
failure_cues: [fail, failure, in vain, unable, no use, useless, refuse, miss, nothing happens]
negations: [not, never, "no", nobody, nothing, none, neither, nor, without, cannot, refuse, fail, hardly]
grave_events: [die, dead, death, kill, murder, corpse, stab, shoot, gun, unconscious, explode, arrest, confess]
strangers: [stranger, man, woman, boy, girl, figure, guard, newcomer, child, officer, police, crowd, ghost, monster]
# After "you": what only the player may say of their character.
players_own: [
  decide, choose, resolve, vow, swear, promise, agree, refuse, confess, admit, apologise, apologize, forgive, want, wish, hope,
  love, hate, believe, think, realise, realize, regret, panic, say, tell, shout, scream, whisper, reply, answer, ask, run, flee,
  leave, attack, punch, grab, nod, smile, laugh, cry, guilty, ashamed, afraid, scared, terrified, angry, furious, happy, sad,
  proud, relieved, relief, jealous, determined, excited, nervous, fear, guilt, shame, anger, joy, dread, sorry]
table_talk: [dice, roll a, game master, player, passage, retell, narrator, language model, as an ai, hard move, modifier]
# Never shown, whoever typed them.
never: [
  sex, sexy, sexual, sexually, naked, nude, undress, arouse, aroused, erotic, seduce, seductive, lust, orgasm, moan, fondle,
  grope, caress, breast, nipple, genital, thigh, lingerie, underwear, make love, make out, kiss, rape, porn, horny, sensual]
