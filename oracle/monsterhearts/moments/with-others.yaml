# Things to do with somebody else who is in the scene.
other-sorry:
  label: "Tell {{ other }} that you are sorry"
  cast: {other: [present, human, grudge, not fond, not same friend]}
  goal: mend
  target: other
  roll: manipulate
  weight: 3
  when: [not mood danger]
  success: "You admit that {{ other.grudge }}, and say sorry. {{ other }} had a speech ready for when you denied it, and is left with nowhere to put it."
  do: [regard other +1: "you said sorry without being asked"]
  failure: "You admit that {{ other.grudge }}. “And?” says {{ other }}, and waits, until you have owned up to something else as well."
  after:
    failure:
      move: take-a-string
      why: "You have confessed to something new."
      text: "{{ other }} had not heard about that one, and has you go over it slowly, with dates. Now {{ other.they }} {{ other.have }} two things against you."
      do: ["string other you: what you let slip"]
    price:
      move: take-a-string
      why: "{{ other }} wants to hear you say that you owe {{ other.them }}."
      text: "You also say that you owe {{ other.them }} a favour, of any size. {{ other }} makes you repeat the last three words."
      do: ["string other you: a debt of any size"]
other-want:
  label: "Ask {{ other }} what {{ other.they }} {{ other.are }} really after"
  cast: {other: [present, human, npc, not same friend, not same parent]}
  target: other
  roll: captivate
  when: [mood quiet]
  success: "You ask as if there were all day. {{ other }} wants {{ other.want }}, and looks startled to have said so."
  do: [regard other +1: "you asked what {{ other.they }} wanted, and listened"]
  failure: "“From you?” says {{ other }}. “About another three feet.”"
  after:
    failure:
      move: worst-conclusion
      why: "{{ other }} thinks that you are fishing."
      text: "Nobody like you asks that for nothing. {{ other }} decides that you are collecting things to use, and starts warning people."
      do: ["condition you: nosy"]
other-secret:
  label: "Let {{ other }} think that you already know {{ other.their }} secret"
  like: ["bluff"]
  cast: {other: [present, has-secret, same rival or same popular or same outcast or same crush or same teacher]}
  target: other
  roll: manipulate
  when: [mood quiet, scene 2+]
  success: "You say only that you have not told anyone. “Who told you?” says {{ other }}, and in explaining why it was not {{ other.their }} fault, supplies the whole thing."
  do: [expose other you]
  failure: "“Know what?” says {{ other }}. You try looking meaningful. It goes on for too long."
  after:
    failure:
      move: turn-it-back
      why: "{{ other }} has seen the bluff."
      text: "“You haven't got anything,” says {{ other }} slowly. “But you think that everybody's hiding something. What does that say about you?”"
      do: ["string other you: the failed bluff"]
    price:
      - move: expose-secret
        when: [not knows-secret other you]
        why: "{{ other }} wants a secret of yours in exchange."
        text: "“Now yours,” says {{ other }}, “or I'll say that you made it up.” Nothing less than the real one will do."
        do: [expose you other]
      - move: take-a-string
        why: "{{ other }} wants you to swear to keep it."
        text: "{{ other }} makes you swear on something that matters, and remembers what you picked."
        do: ["string other you: your oath"]
other-keep-it:
  label: "Promise {{ other }} that the secret is safe with you"
  cast: {other: [present, human, npc]}
  goal: mend
  weight: 2
  when: [knows-secret you other, not mood danger]
  success: "You say it under your breath, and ask for nothing. {{ other }} keeps waiting for the rest. When it does not come, {{ other.their }} shoulders drop a full inch."
  do: [regard other +2: "you kept {{ other.their }} secret, and asked for nothing", lose-string you other]
other-squeeze:
  label: "Remind {{ other }} that you know {{ other.their }} secret"
  cast: {other: [present, peer, npc]}
  goal: harm
  target: other
  roll: shut-down
  stake: "cornered"
  weight: 2
  when: [knows-secret you other, not mood danger]
  success: "You work one word of the secret into an ordinary sentence. Nobody else would notice. {{ other }} goes the colour of candle wax."
  do: [regard other -1: "you held {{ other.their }} secret over {{ other.them }}"]
  failure: "“Tell them, then,” says {{ other }}. “See what it makes you.”"
  after:
    failure:
      move: worst-conclusion
      why: "{{ other }} gets the story out first."
      text: "{{ other }} does not wait to see whether you will. By the end of the day the story is that you go round threatening people."
      do: ["condition you: blackmailer"]
other-cut-loose:
  label: "Tell {{ other }} that you are done taking orders"
  cast: {other: [present, human, npc, holds-string you, not same friend]}
  goal: harm
  target: other
  roll: shut-down
  stake: "ignored"
  weight: 2
  when: [not mood danger]
  success: "You name the thing that {{ other }} has on you, in a bored voice, and ask if there was anything else. It seems that there was not."
  do: [regard other -1: "you refused to be ordered about"]
  failure: "{{ other }} lifts one eyebrow, and you hear yourself add, “If that's all right.”"
  after:
    failure:
      move: take-a-string
      why: "You jumped."
      text: "“It's not,” says {{ other }}, and smiles. You have just shown {{ other.them }} that it still works."
      do: ["string other you: it still works"]
other-notice:
  label: "Tell {{ other }} one thing that you have noticed about {{ other.them }}"
  cast: {other: [present, peer, npc, not dislikes, not same friend]}
  favour: [same other crush]
  goal: sway
  target: other
  roll: captivate
  when: [mood quiet]
  success: "It is only the way {{ other.they }} check{{ other.s }} a room before laughing. {{ other }} starts to laugh, checks the room, and is caught with nowhere to look but at you."
  do: [regard other +1: "you had been paying attention"]
  failure: "You mention the thing {{ other.they }} {{ other.do }} while asleep in maths. It is too much to have noticed."
  after:
    failure:
      move: worst-conclusion
      why: "{{ other }} wonders how long you have been watching."
      text: "{{ other }} asks how long you have been watching, and does not like how long you take to work it out."
      do: ["regard other -1: you had been watching {{ other.them }} sleep"]
other-ask-menace:
  label: "Press {{ other }} about {{ menace }}"
  cast: {other: [present, human, npc, not same friend]}
  target: other
  roll: manipulate
  weight: 1.5
  when: [menace, clue-left, not mood danger]
  success: "You say that you are the only person in {{ words.town }} who will believe it. {{ other }} has one piece of it, and has been longing to put it down."
  do: [insight]
  failure: "“I don't know anything about that,” says {{ other }}, before you have finished saying what."
  after:
    failure:
      move: off-screen-badness
      why: "{{ other }} is frightened, and will talk."
      text: "{{ other }} is badly frightened, and will tell the next person who asks that you have been asking. It will get back to {{ menace }}."
      do: [clock +1]
    price:
      move: take-a-string
      why: "{{ other }} wants your promise to keep {{ other.them }} out of it."
      text: "You have had to promise that nothing will happen to {{ other }} because of this. It is not a promise that you can keep, and {{ other.they }} will hold you to it."
      do: ["string other you: your promise"]
other-thanks:
  label: "Ask {{ other }} to stand by you, whatever happens"
  cast: {other: [present, human, npc, not child, old-kindness, fond, likes, not same friend, not tagged preoccupied]}
  goal: sway
  target: other
  weight: 2
  when: [not mood danger, not owing, scene 3+]
  success:
    adult other: "{{ other }} looks at you for a good while. “I'll stand by you,” {{ other.they }} say{{ other.s }}. “But when I ask you for something, you'll do it.”"
    else: "{{ other }} has not forgotten that {{ other.kindness }}. “I'll stand by you,” {{ other.they }} say{{ other.s }}, “and you'll owe me.”"
  do: [forward you: "{{ other }} will stand by you", string other you]
other-lift-label:
  label: "Tell {{ other }} that “{{ other.condition }}” is rubbish"
  cast: {other: [present, peer, has-condition]}
  goal: mend
  weight: 2
  when: [not mood danger]
  success: "You say that whoever started it does not know {{ other }} at all. {{ other.they }} shrug{{ other.s }} as if it had never mattered, and keep{{ other.s }} having to swallow."
  do: [clear-condition other, regard other +1: "you would not believe what people called {{ other.them }}"]
other-truce:
  label: "Offer {{ other }} a truce until the end of the week"
  cast: {other: [present, peer, dislikes]}
  goal: mend
  target: other
  roll: manipulate
  weight: 2
  when: [mood quiet]
  success: "You say that you are too tired to do it properly, and {{ other }} deserves your best. {{ other.they }} look{{ other.s }} for the insult, and reluctantly find{{ other.s }} none."
  do: [regard other +1: "you offered a truce"]
  failure: "“People only want a truce when they're losing,” says {{ other }}, cheering up."
  after:
    failure:
      move: take-a-string
      why: "You have shown that you are tired."
      text: "{{ other }} had not known that you were losing, and now starts looking for where."
      do: ["string other you: you asked for a truce"]
    price:
      move: make-them-pay
      why: "{{ other }} wants it known that you were the one who asked."
      text: "The terms are that {{ other }} gets to tell people who asked first. {{ other.They }} start{{ other.s }} at once."
      do: ["condition you: beaten"]
other-grown-up:
  label: "Ask {{ other }} what {{ other.they }} {{ other.were }} like at your age"
  cast: {other: [present, adult]}
  when: [mood quiet]
  success: "“Hungry,” says {{ other }}, without thinking, and then, “I mean, much like you.” {{ other.they }} look{{ other.s }} at you for a moment as one looks at an old address."
  do: [regard other +1: "you asked about the old days"]
other-gift:
  label: "Give {{ other }} {{ keepsake }} to look after"
  cast: {other: [present, peer, npc, likes, not same friend], keepsake: [thing, loose]}
  goal: mend
  when: [mood quiet, scene 3+]
  success: "You say that it is only in case. {{ other }} asks in case of what, gets no answer, and takes it in both hands. Now {{ other.they }} will have to think about you every time it is in the way."
  do: [give keepsake other, string you other]
other-what-do-they-know:
  label: "Ask {{ other }} whether you are frightening, now that {{ other.they }} know{{ other.s }}"
  cast: {other: [present, human, knows-secret you]}
  roll: hold-steady
  weight: 2
  when: [not mood danger]
  success: "You keep still for the answer. “Yes,” says {{ other }}. “But you were before. It's nice to know that I wasn't imagining it.”"
  do: [regard other +1: "you asked if you were frightening"]
  failure: "{{ other }} opens {{ other.their }} mouth, and you find that you are talking loudly about something else."
  after:
    failure:
      move: take-a-string
      why: "{{ other }} sees what you are afraid to hear."
      text: "{{ other }} lets you run down. {{ other.They }} had been a little afraid of you, and {{ other.have }} just found out that it goes both ways."
      do: ["string other you: the answer that you would not hear"]
other-steady-them:
  label: "Make {{ other }} look at you and nothing else"
  cast: {other: [present, peer, npc, not dislikes, not same friend]}
  goal: protect
  target: other
  roll: captivate
  when: [mood danger]
  success: "You say {{ other.their }} name until {{ other.their }} eyes come round. For once it is useful to be the strangest thing in sight."
  do: [regard other +1: "you gave {{ other.them }} something else to look at"]
  failure: "{{ other }} looks at you, and it does not help at all."
  after:
    failure:
      move: worst-conclusion
      why: "{{ other }} saw your real face."
      text: "In trying so hard you have let your face slip. {{ other }} now has two things to be terrified of, and you are the nearer."
      do: ["regard other -1: you showed your real face"]
other-face-down:
  label: "Ask {{ other }} if {{ other.they }} {{ other.have }} really thought about what you are"
  cast: {other: [present, peer, npc, dislikes or same rival, not likes]}
  goal: harm
  target: other
  roll: shut-down
  stake: "spooked"
  weight: 5
  when: [mood danger, beats 3-]
  success: "You ask it with your hands in your pockets. {{ other }} looks at the pockets, and you watch {{ other.them }} begin to wonder what is in there, and whether it is still hands."
  do: [falter other]
  failure: "“Every day,” says {{ other }}, and comes a step closer."
  after:
    failure:
      move: turn-it-back
      why: "{{ other }} has called your bluff."
      text: "You give ground before you can help it. It is only half a step, but {{ other }} will be describing it for weeks."
      do: ["condition you: all talk"]
other-swing-first:
  label: "Hit {{ other }} before {{ other.they }} can start"
  cast: {other: [present, peer, npc, dislikes or same rival, not likes]}
  goal: harm
  target: other
  roll: lash-out
  tags: [violence]
  weight: 4
  when: [mood danger]
  success: "{{ other }} was in the middle of a sentence. The rest of it comes out sitting down."
  do: [regard other -1: "you swung first"]
  failure: "{{ other }} has been expecting that since about the age of nine, and leans out of its way."
  after:
    failure:
      move: inflict-harm
      why: "You swung first, and missed."
      text: "The swing leaves your whole side open, and {{ other }} has had years to decide where to put the answer."
      do: [harm you 1 other]
