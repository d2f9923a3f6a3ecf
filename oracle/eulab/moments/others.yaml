# Things to do with the people whom you meet, and on your own.
mo-ask-hope:
  label: "Ask {{ who }} what {{ who.they }} would wish for"
  like: ["ask what they want"]
  goal: learn
  target: who
  roll: empathy
  weight: 2
  cast: {who: [present, npc, human, not same friend]}
  when: [not mood danger, not tried mo-ask-hope]
  stake: "mental Snubbed"
  success: "{{ who }} gives a joke answer, and you wait for the other one. {{ who.they }} want{{ who.s }} {{ who.want }}. It sounds a little rusty, as if it had not been out lately."
  do: [regard who +1: "you waited for the real answer", edge: "knowing what {{ who }} hopes for"]
  failure: "“Fewer questions,” says {{ who }}."
mo-sorry-other:
  label: "Own up to {{ who }}, and ask to start again"
  like: ["apologise", "say sorry"]
  goal: mend
  target: who
  roll: passion
  weight: 4
  cast: {who: [present, npc, human, grudge, not same friend]}
  when: [not mood danger, not tried mo-sorry-other]
  stake: "mental Squirming"
  success: "You say it before {{ who }} can: {{ who.grudge }}. Then you go a few steps off, come back, and introduce yourself. After a moment {{ who.they }} shake{{ who.s }} the hand."
  do: [regard who +2: "you asked to start again"]
  failure: "{{ who }} says that it is quite forgotten, and goes through it in detail to show how thoroughly."
mo-press:
  label: "Ask {{ who }} what nobody is saying about {{ menace }}"
  like: ["ask about the trouble"]
  goal: learn
  target: who
  roll: empathy
  weight: 2
  cast: {who: [present, npc, human, not dislikes, not same friend]}
  when: [not mood danger, menace, clue-left, not tried mo-press]
  stake: "mental None the wiser"
  success: "{{ who }} checks over both shoulders. “You didn't have this from me. I'm not even sure that I had it from anyone.”"
  do: [insight]
  failure: "{{ who }} tells you what everybody is saying, at length."
mo-lend-hand:
  label: "Ask {{ who }} for a job that needs doing"
  like: ["offer to help"]
  goal: mend
  target: who
  roll: will
  weight: 2
  tags: [endure]
  cast: {who: [present, npc, adult]}
  when: [mood quiet, not tried mo-lend-hand]
  stake: "physical Strained back"
  success: "There is a thing that {{ who }} has been meaning to shift since spring. It is heavier than it looks, and you shift it, and then shift it back a bit."
  do: [regard who +1: "you shifted what needed shifting"]
  failure: "It turns out that there was a reason why it had not been shifted."
mo-call-in:
  label: "Ask {{ who }} to stand by you when it counts"
  like: ["ask for help"]
  goal: sway
  target: who
  roll: passion
  weight: 3
  cast: {who: [present, npc, human, grateful, likes, not same friend]}
  when: [not mood danger, menace, not tried mo-call-in]
  stake: "mental Embarrassed"
  success: "{{ who }} points out that {{ who.kindness }}, and that there was no need to ask. “But it's nice that you did.”"
  do: [edge: "{{ who }}'s promise to stand by you", regard who +1: "you asked, and did not assume"]
  failure: "It sounds so much like a bill that {{ who }} asks how much it comes to."
mo-hear-secret:
  label: "Sit with {{ who }} and say nothing for a while"
  like: ["keep them company"]
  goal: learn
  target: who
  roll: will
  weight: 2
  tags: [comfort]
  cast: {who: [present, npc, human, ally, has-secret, extra]}
  when: [mood quiet, not tried mo-hear-secret]
  stake: "mental Sheepish"
  success: "The quiet goes on until it is comfortable. Then {{ who }} remarks, to the middle distance, that {{ who.they }} {{ who.secret }}. You nod at the same piece of distance."
  do: [expose who you, regard who +1: "you could keep quiet"]
  failure: "Your stomach fills the silence."
mo-mentor-advice:
  label: "Ask {{ mentor }} what {{ mentor.they }} would do"
  like: ["ask for advice"]
  goal: learn
  target: mentor
  weight: 4
  when: [present mentor, not mood danger, not tried mo-mentor-advice]
  success: "“At your age? The wrong thing, quickly,” says {{ mentor }}. “What were you thinking of?” You explain, and in explaining it find the hole, and mend it."
  do: [edge: "a plan tried out on {{ mentor }}"]
mo-rival-wager:
  label: "Take on {{ rival }} at standing on one leg"
  like: ["challenge my rival"]
  goal: sway
  target: rival
  roll: will
  weight: 4
  tags: [endure]
  when: [present rival, mood quiet, not tried mo-rival-wager]
  stake: "physical Bruised hip"
  success: "It goes on far beyond sense. In the end you agree to come down together on three, and, to the surprise of you both, you both do."
  do: [regard rival +1: "you came down on three"]
  failure: "{{ rival }} is still up, and chatting, when the ground comes for you."
mo-pedlar-swap:
  label: "See what {{ pedlar }} will give you for {{ kit }}"
  like: ["trade with the pedlar"]
  goal: get
  target: pedlar
  roll: cunning
  weight: 4
  tags: [bargain]
  cast: {kit: [thing, loose]}
  when: [present pedlar, not mood danger, not tried mo-pedlar-swap]
  stake: "mental Outfoxed"
  success: "You each walk away twice. You end with a tin marked FOR WHEN IT COMES TO IT, and something else slipped in for being good sport."
  do: [give kit pedlar, edge: "{{ pedlar }}'s unopened tin", recover you]
  failure: "{{ pedlar }} looks your property over with such sorrow that you apologise for it."
mo-child-job:
  label: "Give {{ youngster }} a real job to do"
  like: ["ask the child to help"]
  goal: sway
  target: youngster
  roll: empathy
  weight: 4
  when: [present youngster, not mood danger, not tried mo-child-job]
  stake: "mental Seen through"
  success: "You need someone to notice things and tell nobody but you. {{ youngster }} examines this for signs of being got out of the way, finds none, and salutes."
  do: [regard youngster +1: "you handed over a real job", edge: "{{ youngster }} on the lookout"]
  failure: "“That's a pretend job,” says {{ youngster }}. “I've had that one before.”"
mo-ask-about:
  label: "Ask whoever goes by about {{ menace }}"
  like: ["ask around"]
  goal: learn
  roll: will
  when: [tagged here public, not mood danger, menace, clue-left, not tried mo-ask-about]
  stake: "physical Hoarse"
  success: "Eleven people tell you that it is a shocking thing. The twelfth puts down her basket."
  do: [insight]
  failure: "You collect nine opinions, a recipe and a cold stare."
mo-look-over:
  label: "Pace out {{ here }}, corner to corner"
  like: ["look around", "get my bearings"]
  goal: learn
  roll: cunning
  tags: [track]
  when: [not mood danger, not tried mo-look-over]
  stake: "physical Bumped nose"
  success: "You find where the sound carries, where the light falls, and where a person would go who did not want to be asked things. Most places are built on the same plan."
  do: [edge: "an eye for how places are laid out"]
  failure: "You count your steps so carefully that you walk into the end of them."
mo-sort-pack:
  label: "Turn out your pack and see what you have"
  like: ["check my things"]
  goal: get
  when: [mood quiet, not has-edge, not tried mo-sort-pack]
  success: "Under the things that you need are the things that you thought you would need, and under those a stub of chalk and a yard of wire."
  do: [edge: "chalk and a yard of wire"]
mo-boots-off:
  label: "Take your boots off for five minutes"
  like: ["sit down", "take a breather"]
  goal: mend
  weight: 2
  when: [mood quiet, hurting you, not tried mo-boots-off]
  success: "Your feet come out looking like something from the back of a cupboard. You wave them about until they forgive you."
  do: [recover you]
mo-take-stock:
  label: "Stand still for one breath and look for the safe way"
  like: ["look for a way out"]
  goal: learn
  roll: will
  when: [mood danger, not tried mo-take-stock]
  stake: "physical Knocked sideways"
  success: "Everything in you votes for running about. You overrule it, and see one place where nothing is happening, and how to get there."
  do: [edge: "a safe spot, marked"]
  failure: "You pick a bad place to stand still in."
