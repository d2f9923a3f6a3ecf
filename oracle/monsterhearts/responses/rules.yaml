# A companion has moved against the lead, and missed. `mover` is that companion.
companion-miss:
  - id: mover-shows-a-hand
    move: take-a-string
    cast: {mover: [companion]}
    weight: 2
    why: "{{ mover }} showed how much it mattered."
    text:
      - "All that {{ mover }} has done is show you how much {{ mover.they }} care{{ mover.s }} what you think. That is a useful thing to know about a friend."
      - "{{ mover }} tries to pass it off as a joke, with scarlet ears. You could bring this up at any time, and you both know it."
    do: [string you mover]
  - id: mover-overheard
    move: expose-secret
    cast: {mover: [companion], witness: [present, npc, human]}
    when: [has-secret mover, not afterwards]
    why: "{{ mover }} was careless, and {{ witness }} was near."
    text: "Rattled, {{ mover }} keeps talking, and says one sentence too many. A few feet away, {{ witness }} has gone very still."
    do: [expose mover witness, string witness mover]
  - id: mover-judged
    move: worst-conclusion
    cast: {mover: [companion], witness: [present, npc, human]}
    when: [not afterwards]
    why: "{{ witness }} saw only the end of it."
    text: "{{ witness }} has caught just enough of that to get it wrong, and looks at {{ mover }} as people look at a dog that has been left in a car."
    do: [condition mover: unstable]
  - id: mover-storms-off
    move: separate-them
    cast: {mover: [companion]}
    when: [spare mover, not afterwards]
    why: "{{ mover }} cannot stay after that."
    text: "“Forget it,” says {{ mover }}, scarlet. “Do this by yourself.” {{ mover.They }} walk{{ mover.s }} off."
    do: [leave mover]
  - id: mover-walks-home
    move: worst-conclusion
    cast: {mover: [companion]}
    when: [afterwards]
    why: "{{ mover }} is embarrassed, and blames you."
    text: "“Forget it,” says {{ mover }}, scarlet, and will not look at you for an hour. It is easier to be cross with you than embarrassed."
    do: [regard mover -1: "you left {{ mover.them }} feeling foolish"]
  - id: mover-goes-dark
    move: darkest-self
    cast: {mover: [companion]}
    when: [not in-darkest-self mover, has-condition mover or dislikes mover, scene 3+]
    favour: [has-condition mover, dislikes mover]
    weight: 0.5
    why: "{{ mover }} is afraid of {{ mover.fear }}, and this came too near."
    text: "The humiliation is one too many. {{ mover }} goes very quiet, and stops holding the monster in."
    do: [darkest-self mover]
  - id: quarrel-is-heard
    move: herald-the-abyss
    weight: 0.3
    why: "Two monsters at odds draw attention."
    text: "In the awkward silence every light nearby dips, and comes back. An embarrassed monster is hard on the wiring."
    do: [tension]

# Run Away, on a 7-9.
something-worse:
  - id: run-into-a-grudge
    move: put-them-together
    cast: {foe: [away, npc, dislikes]}
    weight: 2
    why: "{{ foe }} is the last person you would want to meet like this."
    text: "You take a corner blind and hit {{ foe }} full in the chest. {{ foe.They }} hold{{ foe.s }} you off by the shoulders and {{ foe.have }} a good long look at the state of you."
    do: [string foe you, condition you: caught out]
  - id: run-into-an-adult
    move: worst-conclusion
    cast: {foe: [away, npc, adult]}
    why: "Nobody innocent runs like that."
    text: "Headlights, a squeal, a bonnet under your palms. {{ foe }} gets out slowly, looks at you, looks back the way you came, and makes up {{ foe.their }} mind."
    do: [regard foe -1: "you were running from something you did", condition you: up to something]
  - id: run-into-the-menace
    move: herald-the-abyss
    when: [menace]
    why: "You ran without looking, and something was waiting."
    text: "When you stop, you do not know the street. The birds have quit. It comes to you that every turning you took was the only one open, and that you have been herded."
    do: [clock +1, condition you: terrified]
  - id: run-into-wire
    move: inflict-harm
    tags: [blood]
    why: "You ran without looking."
    text: "The short cut has a fence across it that was not there in the summer. You find the top strand with your forearm, and the ditch with the rest."
    do: [harm you 1]
  - id: run-into-the-dark
    move: future-badness
    weight: 0.5
    why: "You ran without looking."
    text: "You pull up at last with a stitch. Behind you a second set of footsteps goes on for two more paces, and stops as well."
    do: [snag: "whatever followed you"]

# The same, when the story has already told how the flight went and where it ended.
worse-to-come:
  - id: flight-wound
    move: inflict-harm
    tags: [blood]
    why: "You moved too fast to notice what it cost."
    text:
      - "It is only now that you feel the wet in your sock. Something back there had an edge on it."
      - "Then the stitch in your side turns out not to be a stitch. You went into a corner of something, hard, and a rib has moved."
    do: [harm you 1]
  - id: flight-wakes-it
    move: darkest-self
    when: [not in-darkest-self you, mood danger, has-condition you, not climax]
    weight: 0.5
    why: "What you are likes running too much."
    text: "Your body has not been let off the lead like that for a long time, and it does not come back when it is called."
    do: [darkest-self you]
  - id: flight-leaves-a-trail
    move: herald-the-abyss
    when: [menace, not finale]
    why: "Nothing draws attention like running."
    text: "But you have moved as no person moves, in the open, and it was felt. Across {{ words.town }} the dogs start up, one street after another, in a line that points at you."
    do: [clock +1]
  - id: flight-drops-something
    move: make-them-pay
    cast: {keepsake: [thing, loose]}
    why: "You had no hand to spare for {{ keepsake }}."
    text: "You feel for {{ keepsake }}, and then feel again. You know exactly where it must be lying, and who is going to pick it up."
    do: [lose keepsake]
  - id: flight-shows
    move: make-them-pay
    weight: 0.5
    why: "It took more than a person has."
    text: "Your knees bent the wrong way for some of that. They are in no hurry to bend back."
    do: [condition you: inside out]

# An NPC in the scene spends a String on a hard move. `foe` is that NPC.
out-of-nowhere:
  - id: foe-tells-it
    move: expose-secret
    cast: {foe: [npc], witness: [present, human, shown]}
    when: [not knows-secret witness you, human foe, dislikes foe, not soft foe, not same foe outcast]
    favour: [knows-secret foe you]
    why: "{{ foe }} spent a String, with {{ witness }} there to hear."
    text:
      knows-secret foe you: "{{ foe }} knows your secret, and picks this moment to use it. “Does {{ witness }} know?” Before you can get between them, {{ witness }} does."
      else: "{{ foe }} has worked out your secret, and picks this moment to use it. “Does {{ witness }} know?” Before you can get between them, {{ witness }} does."
    do: [expose you foe, expose you witness]
  - id: foe-takes-it
    move: make-them-pay
    cast: {foe: [npc], prize: [thing, loose]}
    when: [not same foe crush, not likes foe]
    why: "{{ foe }} spent a String, and knows that you will not make a fuss."
    text: "{{ foe }} helps {{ foe.themself }} to {{ prize }}, without hurrying, watching you the whole time. You both know what {{ foe.they }} could say if you objected."
    do: [give prize foe]
  - id: foe-peels-off-a-friend
    move: separate-them
    cast: {foe: [npc]}
    when: [spare friend, human foe, not likes foe, not child foe, not same foe friend]
    why: "{{ foe }} spent a String to get you on your own."
    text: "{{ foe }} has something on you, and whispers it to {{ friend }}, who came here with you. {{ friend }} stares, makes an excuse, and goes."
    do: [regard friend -1, leave friend]
  - id: foe-finds-the-nerve
    move: darkest-self
    cast: {foe: [npc]}
    when: [not in-darkest-self you, dislikes foe, condition-is you freak or condition-is you loser or condition-is you a-joke or condition-is you liar or condition-is you thief or condition-is you cheat or condition-is you bully or condition-is you cruel or condition-is you creepy or condition-is you unstable or condition-is you dangerous or condition-is you heartless or condition-is you stuck-up or condition-is you two-faced]
    why: "{{ foe }} spent a String on the one thing that you cannot hear."
    text: "{{ foe }} has been waiting to get back at you. “{{ you.condition | capitalize }},” {{ foe.they }} say{{ foe.s }} softly, and add{{ foe.s }} the one detail that makes it true. The monster in you hears."
    do: [darkest-self you]
  - id: foe-strikes-first
    move: inflict-harm
    cast: {foe: [npc]}
    when: [dislikes foe or not human foe, mood danger, not adult foe]
    favour: [holds-string foe you]
    tags: [violence]
    why: "{{ foe }} spent a String, and knows which side you never guard."
    text: "You have stopped watching {{ foe }}, and {{ foe.they }} {{ foe.have }} been counting on it. The blow comes low and from behind, on the side that you never guard."
    do: [harm you 1 foe]
  - id: foe-has-a-word
    move: make-them-pay
    cast: {foe: [npc]}
    when: [adult foe, human foe]
    why: "{{ foe }} spent a String, and knows what will rattle you."
    text: "Then {{ foe }} brings up, quietly, something that you had hoped was forgotten. It is only one sentence, but you cannot stop hearing it."
    do: [snag: "what {{ foe }} said about you"]
  - id: foe-wants-reassuring
    move: make-them-pay
    cast: {foe: [npc]}
    when: [likes foe, human foe, not adult foe]
    why: "{{ foe }} spent a String to find out whether you care."
    text: "{{ foe }} catches your sleeve. “Do you even like me, or am I just useful?” There is no time to answer properly, and {{ foe.they }} know{{ foe.s }} that it will nag at you."
    do: [snag: "the question that {{ foe }} asked"]
  - id: someone-has-been-busy
    move: future-badness
    weight: 0.3
    why: "A String was spent, and the bill is on its way."
    text: "Your phone buzzes, and goes on buzzing. Somebody with a hold on you has sent a message about you to the whole school."
    do: [snag: "the message that everyone got"]

# The same, between scenes.
behind-your-back:
  - id: foe-visits-home
    move: off-screen-badness
    cast: {foe: [npc]}
    weight: 0.5
    when: [not same foe parent, human foe, grudge foe, dislikes foe, not fond parent, not knows-secret parent you, not dead parent, not missing parent]
    tags: [family]
    why: "{{ foe }} spent a String while you were busy."
    text: "{{ foe }} is still sore that {{ foe.grudge }}, and has called at your house to tell tales. {{ parent }} will not repeat what was said."
    do: [regard parent -1: "you hid things, and left {{ foe }} to bring the news home"]
  - id: foe-passes-it-on
    move: expose-secret
    cast: {foe: [npc], hearer: [npc, peer, met, away, not reserved]}
    when: [not knows-secret hearer you, human foe, peer foe, not likes foe, grudge foe or knows-secret foe you, scene 3+ or knows-secret foe you]
    favour: [knows-secret foe you, dislikes hearer]
    why: "{{ foe }} spent a String, and {{ hearer }} was glad to listen."
    text:
      grudge foe, knows-secret foe you: "{{ foe }} is still sore that {{ foe.grudge }}, and knows your secret. By way of revenge, {{ foe.they }} tell{{ foe.s }} {{ hearer }}."
      grudge foe: "{{ foe }} is still sore that {{ foe.grudge }}, and has been digging. {{ foe.They }} find{{ foe.s }} your secret, and take{{ foe.s }} it straight to {{ hearer }}."
      else: "{{ foe }} knows your secret, and cannot carry it alone any longer. You can tell who has been told, because {{ hearer }} has started staring."
    do: [expose you foe, expose you hearer]
  - id: foe-sells-the-hold
    move: take-a-string
    cast: {foe: [npc], buyer: [npc, peer, not likes]}
    when: [human foe, grudge foe, not likes foe, not same foe parent]
    why: "{{ foe }} spent a String, and {{ buyer }} got the good of it."
    text: "{{ foe }} has not forgiven the fact that {{ foe.grudge }}, and has been talking. A message comes from {{ buyer }}, with a smiling face: “{{ foe }} told me everything.”"
    do: [string buyer you]
  - id: foe-calls-in-a-favour
    move: make-them-pay
    cast: {foe: [npc]}
    when: [human foe, peer foe, not dislikes foe]
    why: "{{ foe }} spent a String on a favour."
    text:
      - "{{ foe }} has a hold on you, and calls it in: {{ foe.they }} {{ foe.have }} lost a house key, somewhere on the playing field. You find it at four in the morning."
      - "{{ foe }} has a hold on you, and an essay overdue. You are up all night writing it, in {{ foe.their }} handwriting."
      - "{{ foe }} cannot sleep, and has enough of a hold on you to ring at two in the morning. You are kept talking until it gets light."
      - "{{ foe }} has had a row at home, and has enough of a hold on you to ask for your floor for the night. It turns out that {{ foe.they }} snore{{ foe.s }}."
    do: [snag: "a night without sleep"]
  - id: foe-rings-home
    move: off-screen-badness
    cast: {foe: [npc]}
    when: [human foe, not same foe parent, not dislikes foe, same foe teacher or knows-secret foe you, not dead parent, not missing parent]
    tags: [family]
    why: "{{ foe }} spent a String, for your own good."
    text: "{{ foe }} knows enough about you to be worried, and has rung your house to say so. Now {{ parent }} rings you every hour, about nothing."
    do: [snag: "the hourly calls from home"]
  - id: parent-searches-your-room
    move: make-them-pay
    cast: {foe: [npc]}
    when: [same foe parent]
    tags: [family]
    why: "{{ foe }} spent a String, and it is {{ foe.their }} house."
    text: "{{ foe }} is worried about you, and has been through your room. Everything has been put back much too neatly, and the door no longer locks."
    do: [snag: "being watched at home"]
  - id: door-is-marked
    move: future-badness
    weight: 0.05
    why: "A String was spent while you were busy."
    text:
      human foe: "{{ foe }} has let slip something about you, and whoever heard it has scratched I KNOW WHAT YOU ARE into your locker. Everybody who passes reads it."
      else: "Somebody with a hold on you has scratched I KNOW WHAT YOU ARE into your locker. Everybody who passes reads it, and then looks at you."
    do: [snag: "the words scratched on your locker"]

# For a scene that the player drifts into: a fight, a disappearance or a dance.
stall:
  - id: stall-fight
    move: put-them-together
    cast: {foe: [npc, peer, dislikes]}
    when: [tagged here public]
    weight: 2
    tags: [violence]
    why: "Nothing was happening, and {{ foe }} has been wanting this."
    text:
      - "Then {{ foe }} is coming straight at you, taking off a watch and handing it to somebody. People are already making a ring."
      - "A bag hits the ground behind you. “Now's good,” says {{ foe }}. “Now's good for me. Is it good for you?”"
    do: [arrive foe, danger]
  - id: stall-disappearance
    move: off-screen-badness
    cast: {lost: [npc, away, extra, tagged classmate]}
    why: "Nothing was happening, and nobody was watching {{ lost }}."
    text: "Somebody asks whether you have seen {{ lost }}, {{ lost.role }}. The bike is still in the rack, with the lamp on, and {{ lost.their }} mother has started ringing round."
    do: [vanish lost]
  - id: stall-dance
    move: future-badness
    why: "Nothing was happening, so there is a dance to dread."
    text:
      - "Your phone buzzes with the poster for {{ words.dance }}. Under COUPLES ONLY somebody has drawn you, quite well, with a question mark."
      - "Somebody from the committee for {{ words.dance }} rings to ask who you are bringing. You can hear the pause being written down."
    do: [condition you: unasked]
