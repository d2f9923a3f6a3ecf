# Things to do with anyone else who is here.
other-apologise:
  label: "Try to put things right with {{ who }}"
  like: [apologise, say sorry]
  cast: {who: [present, npc, human, grudge, not ally, not same friend]}
  when: [not mood danger]
  weight: 3
  goal: mend
  target: who
  roll: feels
  tags: [personal]
  success: "You bring it up yourself: {{ who.grudge }}, and it was not all right. {{ who }} had been braced for an explanation, and is disarmed by not getting one."
  do: ["regard who +2: you came back and apologised"]
  failure: "You say that you are sorry if {{ who }} was upset. “If,” says {{ who }}."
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
other-favour:
  label: "Ask {{ who }} to cover for you for a few hours"
  like: [ask a favour]
  cast: {who: [present, npc, human, grateful, likes, not same friend]}
  when: [menace, clock 2+, not mood danger, improvised or personal]
  goal: sway
  target: who
  roll: feels
  tags: [personal]
  success: "{{ who }} has not forgotten that {{ who.kindness }}. If anybody asks, you are at the dentist, and it is going badly."
  do: [clock -1]
  failure: "{{ who }} would love to, but goes red when lying, and demonstrates."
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
kin-ask-nothing:
  label: "Sit with {{ kin }} for a bit, without wanting anything"
  like: [spend time with family]
  when: [present kin, mood quiet]
  goal: mend
  target: kin
  tags: [family]
  success: "{{ kin }} waits for the request. When none has come after five minutes, {{ kin.they }} pick{{ kin.s }} a thread off your shoulder, and keep{{ kin.s }} it."
  do: ["regard kin +1: you stayed for no reason"]
