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
  after:
    failure:
      move: offend-someone
      why: "It was too soon to ask."
      text: "It is not a thing that people ask a stranger, round here. {{ who }} is civil afterwards, and no more."
      do: ["regard who -1: you asked too personal a question"]
    setback:
      move: owe-a-favour
      why: "{{ who }} thinks that you can arrange it."
      text: "Since a Wanderer has asked, {{ who }} supposes that a Wanderer means to do something about it, and is looking at you hopefully."
      do: ["snag: {{ who }}'s hopes, pinned on you"]
    opportunity:
      move: notice-feeling
      why: "A wish has a fear behind it."
      text:
        succeeded: "You can hear the other side of it too. {{ who }} is afraid of {{ who.fear }}."
        else: "All the same, you saw the answer start, and what stopped it. {{ who }} is afraid of {{ who.fear }}."
      do: ["edge: knowing what {{ who }} dreads"]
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
  success: "You say it before {{ who }} can: {{ who.grudge }}. You are sorry, and would like to begin again. After a moment {{ who.they }} shake{{ who.s }} your hand."
  do: [regard who +2: "you owned up and asked to start again"]
  failure: "You say that you are sorry that {{ who.grudge }}. {{ who }} says that it is quite forgotten, and then goes through it in detail."
  after:
    failure:
      move: offend-someone
      why: "You have reminded {{ who }} of it."
      text: "Going through it has brought it all back, and {{ who }} is now crosser than before you spoke."
      do: ["regard who -1: you raked it all up again"]
    setback:
      move: owe-a-favour
      why: "{{ who }} wants it said in public."
      text: "{{ who }} would like you to say that again some time, in front of other people."
      do: ["snag: a public apology still to make"]
    opportunity:
      move: gain-ally
      why: "{{ who }} did not expect an apology."
      text:
        succeeded: "{{ who }} had not expected you to say sorry so plainly, and is rather touched."
        else: "Still, you did try to say sorry, and {{ who }} has noticed."
      do: ["regard who +1: you were willing to say sorry"]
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
  after:
    failure:
      move: lose-time
      why: "{{ who }} takes a long time to say nothing."
      text: "There is no polite place to stop {{ who }}, and a good piece of the day goes on things that you knew."
      do: [clock +1]
    setback:
      move: offend-someone
      why: "{{ who }} wishes it unsaid."
      text: "{{ who }} is sorry at once to have spoken, and is short with you from then on."
      do: ["regard who -1: you wheedled out something private"]
    opportunity:
      move: notice-feeling
      why: "You saw why {{ who }} is careful."
      text: "You can see, too, why {{ who }} is so careful: {{ who.they }} {{ who.are }} afraid of {{ who.fear }}."
      do: ["edge: knowing what {{ who }} dreads"]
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
  after:
    failure:
      move: block-the-way
      why: "It was holding something up."
      text: "It was holding up a shelf. {{ who }} says that it does not matter, while picking things up."
      do: ["regard who -1: you brought the shelf down"]
    setback:
      move: owe-a-favour
      why: "{{ who }} has thought of more jobs."
      text: "Now that {{ who }} knows you are handy, {{ who.they }} {{ who.have }} thought of a few other things, and {{ who.are }} writing them down."
      do: ["snag: {{ who }}'s list of jobs"]
    opportunity:
      move: gain-gear
      why: "There was something behind it."
      text: "Behind it is a ball of stout twine, which {{ who }} says you may as well have."
      do: ["edge: a ball of stout twine"]
mo-call-in:
  label: "Ask {{ who }} for help with {{ menace }}"
  like: ["ask for help"]
  goal: sway
  target: who
  roll: passion
  weight: 3
  cast: {who: [present, npc, human, old-kindness, likes, not same friend]}
  when: [not mood danger, not personal, menace, not tried mo-call-in]
  stake: "mental Embarrassed"
  success: "{{ who }} has not forgotten that {{ who.kindness }}, and promises any help that {{ who.they }} can give with {{ menace }}. “You needn't have asked. But it's nice that you did.”"
  do: [edge: "{{ who }}'s promise to stand by you", regard who +1]
  failure: "You begin by reminding {{ who }} what you have done for {{ who.them }}. It comes out sounding like a bill."
  after:
    failure:
      move: misunderstanding
      why: "{{ who }} thinks that your kindness had a price."
      text: "{{ who }} had thought that you helped for nothing, and is sorry to learn otherwise."
      do: ["regard who -1: you asked to be paid back for a kindness"]
    setback:
      move: draw-attention
      why: "{{ who }} is proud of being asked."
      text: "{{ who }} is proud to have been asked, and cannot keep it quiet. Word soon gets round, and everybody starts expecting trouble."
      do: ["snag: everybody expecting trouble"]
    opportunity:
      move: gain-edge
      why: "{{ who }} would rather give than be asked."
      text:
        succeeded: "As a first instalment of help, {{ who }} lends you a stout walking stick."
        else: "{{ who }} would rather not be in anybody's debt, and settles up on the spot, with a stout stick."
      do: ["edge: a stout stick from {{ who }}"]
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
  after:
    failure:
      move: lose-time
      why: "The moment has gone."
      text: "{{ who }} had just drawn breath to speak, and offers you a biscuit instead. The moment does not come again, though you wait a good while."
      do: [tension]
    setback:
      move: raise-stakes
      why: "It is a heavy thing to know."
      text: "Now you have to keep it, and every other question that anybody asks you seems to lead there."
      do: ["snag: {{ who }}'s secret to keep"]
    opportunity:
      move: gain-edge
      why: "Sitting still has done you good."
      text: "Whatever it did for {{ who }}, the sitting still has done you good."
      do: [refresh-skill you]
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
  after:
    failure:
      move: draw-attention
      why: "{{ rival }} will tell people."
      text: "{{ rival }} stays up for another minute, to be on the safe side, and means to tell everybody the exact time."
      do: ["snag: {{ rival }}'s crowing"]
    setback:
      move: lose-time
      why: "It went on a long time."
      text: "It has taken far longer than either of you will admit, and one leg has gone to sleep for the afternoon."
      do: ["snag: a dead leg"]
    opportunity:
      move: notice-feeling
      why: "{{ rival }} chatters when balancing."
      text: "{{ rival }} talks to keep steady, and has let slip what {{ rival.they }} really want{{ rival.s }}: {{ rival.want }}."
      do: ["edge: knowing what {{ rival }} hopes for"]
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
  after:
    failure:
      move: owe-a-favour
      why: "You ended up buying."
      text: "Somehow you come away having bought something, on credit. You think that it is for getting stones out of hooves."
      do: ["snag: money owing to {{ pedlar }}"]
    setback:
      move: offend-someone
      why: "{{ pedlar }} does not like being beaten."
      text: "{{ pedlar }} does the sum again afterwards, and does not like the answer."
      do: ["regard pedlar -1: you drove too hard a bargain"]
    opportunity:
      - move: gain-clue
        when: [menace, clue-left]
        why: "Pedlars throw in the news for nothing."
        text: "The news comes free with any dealing, and one piece of it is about {{ menace }}."
        do: [insight]
      - move: gain-ally
        why: "{{ pedlar }} loves a haggle."
        text: "{{ pedlar }} has not enjoyed a haggle so much for months."
        do: ["regard pedlar +1: you haggled properly"]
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
  after:
    failure:
      move: offend-someone
      why: "{{ youngster }} hates being humoured."
      text: "{{ youngster }} had thought that you were different from other grown-ups, and is sorry to have been wrong."
      do: ["regard youngster -1: you offered a pretend job"]
    setback:
      move: draw-attention
      why: "{{ youngster }} is keen."
      text: "{{ youngster }} begins at once, by following people about with a notebook and saying that it is for you."
      do: ["snag: a spy whom everybody has noticed"]
    opportunity:
      move: gain-clue
      when: [menace, clue-left]
      why: "{{ youngster }} has been noticing things already."
      text:
        succeeded: "{{ youngster }} has a first report ready, having started some days ago."
        else: "To show what a real job would have got you, {{ youngster }} tells you one thing for nothing."
      do: [insight]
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
  after:
    failure:
      move: lose-time
      why: "It took a long time to learn nothing."
      text: "It has taken most of an hour, and people have begun crossing over when they see you coming."
      do: [clock +1]
    setback:
      move: draw-attention
      why: "Twelve people now know that you are asking."
      text: "The other eleven have gone off to tell everyone that a Wanderer is asking questions, so it must be worse than they thought."
      do: ["snag: the alarm that you have spread"]
    opportunity:
      move: gain-gear
      why: "Somebody thought that you looked hungry."
      text: "One of them decides that anyone who asks so many questions cannot be eating properly, and gives you a pasty."
      do: ["edge: a stranger's pasty"]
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
  failure: "You count your steps so carefully, with your head down, that you walk into a post."
  after:
    failure:
      move: draw-attention
      why: "You were seen measuring."
      text: "Anyone who saw you pacing and muttering now supposes that you mean to buy the place, or rob it."
      do: ["snag: a name for sizing places up"]
    setback:
      move: draw-attention
      why: "You were seen measuring."
      text: "It is not a thing that can be done without being noticed, and people would like to know what you were measuring for."
      do: ["snag: a name for sizing places up"]
    opportunity:
      move: gain-gear
      why: "Corners are where things get left."
      text: "In the last corner somebody has left a stub of chalk, which you pocket."
      do: ["edge: a stub of chalk"]
mo-sort-pack:
  label: "Turn out your pack and see what you have"
  like: ["check my things"]
  goal: get
  when: [mood quiet, not has-edge, not tried mo-sort-pack]
  success: "Under the things that you need are the things that you thought you would need, and under those a stub of chalk and a yard of wire."
  do: [edge: "chalk and a yard of wire"]
mo-boots-off:
  label: "Sit down for five minutes, and get over your knocks"
  like: ["sit down", "take a breather"]
  goal: mend
  weight: 2
  when: [mood quiet, not personal, hurting you, not tried mo-boots-off]
  success: "You sit down, take your boots off, and do nothing at all. When you lace them up again you feel more like yourself."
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
  after:
    failure:
      move: raise-stakes
      why: "You stood still for too long."
      text: "By the time that you have got yourself out of it, there is a good deal less time for everything else."
      do: [tension]
    setback:
      move: lose-time
      why: "Even one breath was a lot."
      text: "It was only one breath, but the trouble has not spent it standing still."
      do: [tension]
    opportunity:
      move: gain-edge
      why: "You saw something else while you looked."
      text: "In that one breath you have seen that the danger comes in a rhythm, with gaps."
      do: ["edge: an eye for the right moment"]
