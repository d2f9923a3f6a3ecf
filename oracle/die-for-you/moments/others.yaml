# Things to do with anyone else who is here.
other-apologise:
  label: "Try to put things right with {{ who }}"
  like: [apologise, say sorry]
  cast: {who: [present, npc, human, grudge, not ally, not same friend]}
  when: [not mood danger, not same who rival or not tagged you want-revenge]
  weight: 3
  goal: mend
  target: who
  roll: feels
  tags: [personal]
  success:
    adult who: "You tell {{ who }} that you are sorry that {{ who.grudge }}. {{ who.they }} {{ who.do }} not get many apologies, and look{{ who.s }} this one over carefully before accepting it."
    manner who blunt or manner who sly: "You tell {{ who }} that you are sorry that {{ who.grudge }}. {{ who.they }} look{{ who.s }} for the catch, find{{ who.s }} none, and nod{{ who.s }}: it is all right, then."
    else: "You tell {{ who }} that you are sorry that {{ who.grudge }}. {{ who.they }} had been braced for excuses, and {{ who.are }} disarmed by not getting any."
  do: ["regard who +2: you came back and apologised", tag who apologised]
  failure:
    adult who: "{{ who }} is not pleased that {{ who.grudge }}. You say that you are sorry if that was a problem. {{ who }} does not miss the “if”."
    else: "{{ who }} is still sore that {{ who.grudge }}. You say that you are sorry if {{ who.they }} {{ who.were }} upset. {{ who }} does not miss the “if”."
  after:
    failure:
      move: strain-friendship
      why: "It was not really an apology."
      text:
        - "{{ who }} might have let it go, and now has the apology to be angry about as well."
        - "You try again without the “if”, but it is the first version that counts."
      do: ["regard who -1: you said sorry with an “if” in it"]
    cost:
      move: owe-a-favour
      why: "{{ who }} wants it made good."
      text:
        - "To prove that you mean it, {{ who }} suggests, you could clear out a cupboard for {{ who.them }}. You can hardly refuse."
        - "To show that you mean it, you are to spend an evening clearing out {{ who }}'s cupboard."
      do: ["snag: a cupboard to clear for {{ who }}"]
other-want:
  label: "Ask what {{ who }} is hoping for"
  like: [ask what they want]
  cast: {who: [present, npc, human, not dislikes, not same friend]}
  when: [mood quiet, improvised or personal]
  target: who
  roll: feels
  tags: [personal]
  success: "{{ who }} checks that you are not selling anything. It turns out that {{ who.they }} want{{ who.s }} {{ who.want }}, and had not expected to get to the end of the sentence."
  do: ["regard who +1: you asked, and waited for the answer"]
  failure: "“An early night,” says {{ who }}, looking at you."
  after:
    failure:
      move: misunderstanding
      why: "{{ who }} thinks that you are after something."
      text: "Nobody asks that for nothing. {{ who }} starts trying to work out what you are after."
      do: ["regard who -1: you asked nosy questions"]
    cost:
      move: lose-time
      why: "{{ who }} has never been asked before."
      text: "Having got to the end of one sentence, {{ who }} finds a great many more behind it. It is some time before you can decently move."
      do: [tension]
other-small-job:
  label: "Make yourself useful to {{ who }}"
  like: [help them, lend a hand]
  cast: {who: [present, npc, human, not ally, not same friend]}
  when: [mood quiet, improvised or personal]
  goal: mend
  target: who
  roll: real-life
  tags: [personal, craft]
  success: "{{ who }} has a zip that has been stuck since the autumn. You do it with a pencil, in four seconds, and are looked at like a surgeon."
  do: ["regard who +1: you fixed the zip"]
  failure: "{{ who }} has a stuck zip. When you have finished, {{ who.they }} {{ who.have }} a stuck zip and, separately, the little handle."
  after:
    failure:
      move: strain-friendship
      why: "It was a favourite."
      text: "It was a favourite, and it was being worn. {{ who }} will have to be cut out of it."
      do: ["regard who -1: you broke the zip"]
    cost:
      move: draw-attention
      why: "Word gets round."
      text: "{{ who }} tells people. By tomorrow you will not be able to cross a room without being shown something broken."
      do: ["snag: a name for mending things"]
other-odd-lately:
  label: "Ask whether {{ who }} has noticed anything odd"
  like: [ask about the trouble, ask what they have seen]
  cast: {who: [present, npc, human, not same friend]}
  when: [menace, clue-left, not mood danger, improvised or personal]
  weight: 1.5
  target: who
  roll: feels
  tags: [personal]
  prepared: {likes who: "you are liked"}
  success: "“No,” says {{ who }}. “Well. Apart from the obvious.” It is not obvious, and you get {{ who.them }} to say it again slowly."
  do: [insight]
  failure: "“Yes,” says {{ who }}. “You.”"
  after:
    failure:
      move: misunderstanding
      why: "{{ who }} has been watching you."
      text: "{{ who }} has examples, too, with dates, and has been wondering whether to mention them to somebody."
      do: ["regard who -1: you went about asking odd questions"]
    cost:
      move: endanger-someone
      why: "{{ who }} had not thought it odd until now."
      text: "{{ who }} had not been worried about it until you made {{ who.them }} say it slowly, and is now not going to sleep."
      do: ["regard who -1: you made an ordinary week frightening"]
other-warn:
  label: "Tell {{ who }} the truth about {{ menace }}"
  like: [warn them, explain everything]
  cast: {who: [present, same crush or same rival or same old_friend or same mentor or same boss or same kin, not ally]}
  when: [menace, not mood danger, clues 1+]
  goal: sway
  target: who
  roll: feels
  tags: [personal]
  prepared: {clues 3+: "you have evidence"}
  success: "It sounds worse aloud. {{ who }} hears you out, and says, “That would explain Tuesday,” and asks what you need."
  do: ["regard who +2: you told the truth, mad as it was"]
  failure: "{{ who }} listens closely, and says that you should write it down and send it to a magazine."
  after:
    failure:
      move: misunderstanding
      why: "{{ who }} thinks that you are not well."
      text: "Then {{ who }} asks, gently, how you have been sleeping. Anything that you say for a while is going to be taken as a symptom."
      do: ["regard who -1: you told that wild story about {{ menace }}"]
    cost:
      move: endanger-someone
      why: "{{ who }} knows now."
      text: "{{ who }} at once starts asking other people about it, loudly, by name. {{ menace }} is bound to hear."
      do: [clock +1]
other-secret:
  label: "Ask {{ who }} what is really the matter"
  like: [ask what is wrong]
  cast: {who: [present, likes, has-secret, same crush or same rival or same old_friend or same mentor or same boss or same kin]}
  when: [mood quiet]
  target: who
  roll: feels
  tags: [personal]
  prepared: {ally who: "you have earned it"}
  success: "{{ who }} starts on one answer, abandons it, and gives you the other. It is told very fast, to a point beside your ear."
  do: [expose who you]
  failure: "“Hay fever,” says {{ who }}, and shuts like a shop."
  after:
    failure:
      move: strain-friendship
      why: "{{ who }} thought that it did not show."
      text: "{{ who }} had believed that it did not show, and is not grateful to learn that it does."
      do: ["regard who -1: you pried"]
    cost:
      move: strain-friendship
      why: "{{ who }} wishes it unsaid."
      text: "A moment later {{ who }} would give anything to have it back, and cannot quite look at you."
      do: ["regard who -1: you heard more than was meant"]
other-favour:
  label: "Ask {{ who }} to make your excuses while you deal with {{ menace }}"
  like: [ask a favour]
  cast: {who: [present, npc, human, grateful, likes, not same friend]}
  when: [menace, clock 2+, not mood danger, improvised]
  goal: sway
  target: who
  roll: feels
  tags: [personal]
  success: "{{ who }} has not forgotten that {{ who.kindness }}. If anybody asks, you are at the dentist, and it is going badly."
  do: [clock -1]
  failure: "{{ who }} would love to, but goes red when lying, and demonstrates."
  after:
    failure:
      move: strain-friendship
      why: "You asked {{ who }} to lie."
      text: "Even being asked has upset {{ who }}, who had thought better of you."
      do: ["regard who -1: you asked for a lie"]
    cost:
      move: misunderstanding
      why: "{{ who }} overdoes it."
      text: "{{ who }} throws {{ who.themself }} into it. By the evening there is a card going round for you, and you will have to remember which side the tooth was."
      do: ["snag: an imaginary tooth to keep up"]
other-give:
  label: "Give {{ who }} {{ gear }}"
  like: [give a present]
  cast: {who: [present, npc, human, dislikes], gear: [thing, loose]}
  when: [mood quiet]
  weight: 0.5
  goal: mend
  target: who
  success: "{{ who }} turns it over, looking for the catch. There is none, and you can see that being filed as a new kind of catch. But it is not handed back."
  do: [give gear who, "regard who +1: you gave up {{ gear }}"]
crush-compliment:
  label: "Pay {{ crush }} a compliment"
  like: [flirt, say something nice]
  when: [present crush, tagged you want-liked, not mood danger]
  weight: 3
  goal: sway
  target: crush
  roll: feels
  tags: [personal, want, charm, romance]
  success: "You pick something that {{ crush }} does on purpose and thinks that nobody sees. {{ crush.they }} lose{{ crush.s }} the thread of what {{ crush.they }} {{ crush.were }} saying, and {{ crush.do }} not go back for it."
  do: ["regard crush +1: you noticed"]
  failure: "You tell {{ crush }} that {{ crush.they }} {{ crush.have }} a very even number of ears."
  after:
    failure:
      move: want-obstacle
      why: "There is no answer to that."
      text: "{{ crush }} puts a hand up to one of them, and spends the rest of the conversation side-on."
      do: ["regard crush -1: you made that remark about ears"]
    cost:
      move: want-obstacle
      why: "Now {{ crush }} knows that you watch."
      text: "Now that {{ crush }} knows you have been looking, it is impossible to look, and you address the next few remarks to a wall."
      do: ["snag: not knowing where to look"]
    complication:
      move: draw-attention
      why: "Other people have ears too."
      text: "It was said in one of those lulls when everybody hears."
      do: ["snag: everybody knowing whom you like"]
rival-needle:
  label: "Get the last word with {{ rival }}"
  like: [insult my rival, score a point]
  when: [present rival, not likes rival, not mood danger]
  favour: [tagged you want-revenge]
  goal: sway
  target: rival
  roll: feels
  tags: [personal]
  success: "For once the perfect answer arrives now, and not in the bath. {{ rival }} opens {{ rival.their }} mouth, and has to pretend that it was a yawn."
  do: ["edge: having had the last word", "regard rival -1: you had the last word"]
  failure: "“So are you,” you say. It does not fit what {{ rival }} said."
  after:
    failure:
      move: want-obstacle
      why: "{{ rival }} knows a gift when {{ rival.they }} see{{ rival.s }} one."
      text: "{{ rival }} repeats it slowly, to be sure of having it right. It will be all round {{ words.institution }} by tonight."
      do: ["snag: “So are you”, as a catchphrase"]
    cost:
      move: draw-attention
      why: "{{ rival }} will want a return match."
      text: "{{ rival }} is already working on the reply, and will be waiting for the worst possible moment to deliver it."
      do: ["snag: {{ rival }}'s reply, on its way"]
old-friend-remember:
  label: "Ask if {{ old_friend }} remembers the business with the shopping trolley"
  like: [talk about old times]
  when: [present old_friend, not mood danger]
  favour: [tagged you want-reunited]
  goal: mend
  target: old_friend
  roll: feels
  tags: [personal]
  success: "{{ old_friend }} rolls up a sleeve and shows you the mark. You have the other half of it. Side by side, they still line up."
  do: ["regard old_friend +1: you still had the other half of the scar"]
  failure: "“I remember that you jumped off first,” says {{ old_friend }}."
  after:
    failure:
      move: strain-friendship
      why: "You remember it differently."
      text: "You had always told it as a funny story. It turns out that {{ old_friend }} has been telling it as the day that you let go."
      do: ["regard old_friend -1: you jumped off the trolley first"]
    cost:
      move: strain-friendship
      why: "Old times lead to what came after."
      text: "It leads, as old times do, to why you stopped having them. Neither of you is ready for that, and the sleeve comes down again."
      do: [tension]
mentor-advice:
  label: "Put a hypothetical case to {{ mentor }}"
  like: [ask for advice]
  when: [present mentor, menace, not mood danger]
  weight: 2
  target: mentor
  success: "“Your hypothetical friend,” says {{ mentor }}, “should find out what it wants. Everything wants something. And should have a proper breakfast, because your hypothetical friend looks dreadful.”"
  do: ["edge: {{ mentor }}'s advice"]
boss-extension:
  label: "Ask {{ boss }} for more time on {{ words.ordeal }}"
  like: [ask for an extension]
  when: [present boss, mood quiet, not tagged you ordeal-in-hand, menace, clock 1+]
  goal: sway
  target: boss
  roll: real-life
  tags: [personal]
  success: "You cite personal circumstances, and look as if you might describe them. {{ boss }} gives you until Monday, quickly."
  do: [clock -1]
  failure: "{{ boss }} says that we all have the same twenty-four hours. This week you are not even sure of that."
  after:
    failure:
      move: real-life-intrudes
      why: "{{ boss }} now knows that you are behind."
      text: "Until you asked, {{ boss }} had assumed that you were on top of it, and now makes a note to check."
      do: ["regard boss -1: you asked for special treatment"]
    cost:
      move: real-life-intrudes
      why: "It goes on your record."
      text: "It goes on your record, though, and {{ boss }} will expect something remarkable for the extra days."
      do: ["regard boss -1: you needed an extension"]
kin-ask-nothing:
  label: "Sit with {{ kin }} for a bit, without wanting anything"
  like: [spend time with family]
  when: [present kin, mood quiet]
  goal: mend
  target: kin
  tags: [family]
  success: "{{ kin }} waits for the request. When none has come after five minutes, {{ kin.they }} pick{{ kin.s }} a thread off your shoulder, and keep{{ kin.s }} it."
  do: ["regard kin +1: you stayed for no reason"]
