pressure-rises:
  - "Your skin has started to feel like something that you borrowed."
  - "You can hear every heart within twenty feet, and they are all speeding up."
  - "The patience has gone out of {{ here }}. You felt it leave."
  - {when: [tagged here indoors], text: "There is less air in {{ here }} than there was, and you seem to be using most of it."}
  - {when: [tagged here outdoors], text: "The wind drops, as if to hear better."}
  - {when: [mood danger], text: "Whatever margin you had, that was it."}
scene-closes:
  - {when: [settled], text: "You leave {{ here }} with more than you brought, and somebody will have noticed."}
  - {when: [not settled, not mood danger], text: "Nobody says that it is over. It has just got late, and there is the walk back."}
  - {when: [mood danger], text: "You are three streets from {{ here }} before your hands will open."}
  - {when: [has-condition you], text: "You go, and “{{ you.condition }}” goes with you, like a tin tied to a tail."}
  - {when: [grudge friend], text: "{{ friend }} walks back with you, half a step further off than usual."}
  - {when: [grateful friend], text: "{{ friend }} walks back with you, bumping your arm now and then to check that it is there."}
  - {when: [tagged here outdoors], text: "The cold has got into your shoes. You turn back towards the lights of {{ words.town }}."}
open-question:
  - {when: [holds-string who you], text: "What will {{ who }} do with the hold {{ who.they }} {{ who.have }} on you?"}
  - {when: [holds-string you who], text: "How hard will you pull on {{ who }}?"}
  - {when: [grudge who], text: "Is {{ who }} going to make you pay?"}
  - {when: [knows-secret who you], text: "Can {{ who }} live with knowing?"}
  - "Which of you needs the other more, you or {{ who }}?"
  - "How much more will {{ friend }} put up with?"
  - "What is {{ friend }} not saying?"
open-scene:
  - {when: [grudge friend], text: "{{ friend }} has come, but keeps {{ friend.their }} coat on, and has not forgotten that {{ friend.grudge }}."}
  - {when: [grateful friend], text: "{{ friend }} has saved you half of something to eat. It is {{ friend.their }} way of mentioning that {{ friend.kindness }}."}
  - {when: [harmed you], text: "{{ friend }} watches how you lower yourself, and counts the places where it hurts."}
  - {when: [menace], text: "You and {{ friend }} have agreed not to talk about {{ menace }} for ten minutes. So far that has meant not talking."}
  - "{{ friend }} is picking a thread out of {{ friend.their }} cuff, a long one, and has not looked at you yet."
  - "Nobody knows that you and {{ friend }} are here. It makes you both talk more quietly."
open-scene-with:
  - {when: [grudge who, dislikes who], text: "{{ who }} watches you the whole way over. {{ who.They }} {{ who.have }} not forgotten that {{ who.grudge }}."}
  - {when: [fond who, likes who], text: "{{ who }} sees you and does something hasty to {{ who.their }} hair. It has been like this since {{ who.kindness }}."}
  - {when: [holds-string who you], text: "{{ who }} does not look up. {{ who.they }} knew that you would come, and want{{ who.s }} you to see that {{ who.they }} knew."}
  - {when: [holds-string you who], text: "{{ who }} sees you and checks, quickly, who else is about. “What do you want me to do?”"}
  - {when: [knows-secret who you], text: "{{ who }} looks at your hands first, and then your face. That is the order now."}
  - "You have caught {{ who }} between faces. There is a short delay while one is found for you."
epilogue-person:
  - {when: [grudge who, grateful who, not likes who, not dislikes who], text: "{{ who }} never quite decides about you. It is true that {{ who.grudge }}. But then, {{ who.kindness }}."}
  - {when: [grudge who, grateful who, dislikes who, human who], text: "{{ who }} still holds it against you that {{ who.grudge }}, even though {{ who.kindness }}."}
  - {when: [grudge who, grateful who, dislikes who, human who], text: "{{ who }} has not forgiven you: {{ who.grudge }}. It would be simpler if {{ who.they }} could forget that {{ who.kindness }}."}
  - {when: [grudge who, grateful who, dislikes who, human who], text: "{{ who }} knows that {{ who.kindness }}. It does not make up for the fact that {{ who.grudge }}."}
  - {when: [grudge who, fond who, likes who, human who], text: "{{ who }} has not forgotten that {{ who.grudge }}. But {{ who.they }} also remember{{ who.s }} that {{ who.kindness }}."}
  - {when: [grudge who, dislikes who, holds-string who you], text: "{{ who }} never forgets that {{ who.grudge }}, and still has something on you. It is being saved for a day when you are happy."}
  - {when: [grudge who, dislikes who, peer who], text: "{{ who }} will not sign your yearbook. Asked why, {{ who.they }} say{{ who.s }} that {{ who.grudge }}."}
  - {when: [grudge who, dislikes who, adult who], text: "{{ who }} is polite to you from now on, and no more. {{ who.They }} {{ who.have }} not forgotten that {{ who.grudge }}."}
  - {when: [fond who, likes who, knows-secret who you], text: "{{ who }} knows your secret, and likes you anyway. {{ who.They }} {{ who.have }} not forgotten that {{ who.kindness }}."}
  - {when: [grudge who, dislikes who], text: "When your name comes up, {{ who }} tells people that {{ who.grudge }}, and lets them draw their own conclusions."}
  - {when: [fond who, ally who, not child who], text: "{{ who }} remembers that {{ who.kindness }}, and would lie to the police for you."}
  - {when: [fond who, likes who], text: "{{ who }} remembers that {{ who.kindness }}, and thinks the better of you for it."}
  - {when: [fond who, likes who], text: "{{ who }} has a soft spot for you, and has not forgotten that {{ who.kindness }}."}
  - {when: [grudge who, likes who], text: "{{ who }} is still fond of you, but has not forgotten that {{ who.grudge }}, and brings it up in every quarrel."}
  - {when: [grateful who, not likes who, not peer who], text: "{{ who }} is careful with you now, but has not forgotten that {{ who.kindness }}."}
  - {when: [grateful who, not likes who], text: "{{ who }} would find you much easier to hate, if {{ who.they }} could forget that {{ who.kindness }}."}
  - {when: [grudge who, not likes who], text: "{{ who }} remembers that {{ who.grudge }}, and is a little cooler with you for it."}
epilogue-dead:
  - {when: [peer who], text: "{{ who }}'s locker fills up with flowers from people who never spoke to {{ who.them }}."}
  - {when: [peer who], text: "The yearbook gives {{ who }} a whole page, and uses the picture that {{ who.they }} hated."}
  - {when: [grudge who], text: "{{ who }} died remembering that {{ who.grudge }}. There is nobody to take that up with now."}
  - {when: [grateful who], text: "You are the only one left who knows that {{ who.kindness }}, and what {{ who }} looked like at the time."}
  - {when: [human who], text: "{{ words.town }} agrees on an accident for {{ who }}, and soon has the details."}
  - "When you look into the dark these days, {{ who }} is sometimes at the back, not waving."
epilogue-gone:
  - {when: [peer who], text: "{{ who }}'s name is read out at the register for another week, by mistake."}
  - {when: [grudge who], text: "{{ who }} leaves {{ words.town }} without a goodbye, still sore that {{ who.grudge }}."}
  - {when: [likes who], text: "{{ who }} rings once, from somewhere with traffic, and listens to you say hello."}
  - {when: [holds-string who you], text: "Wherever {{ who }} is, you still feel the odd tug."}
  - {when: [human who], text: "People say that {{ who }} got out, in the tone that they use for a death."}
  - "You keep seeing the back of {{ who }} on other people."
thread-open:
  - "Nobody has brought it up. In {{ words.town }}, that is how you can tell that it is not over."
  - "It is still there, like a tooth that you chew on the other side of."
  - "You meant to deal with that. It has noticed that you did not."
  - "That one goes under the bed with the others, and breathes."
  - "There is always next term."
  - "It has been left to heal by itself, and is setting crooked."
thread-closed:
  - "That is finished, as far as anything is at {{ words.school }}."
  - "It has closed over. You can still find the place with your thumb."
  - "People have moved on to somebody else."
  - "It comes up at parties now, as a funny story, with the middle left out."
  - "That debt is paid, and you rather miss being asked for it."
  - "You got your answer, and have had to keep it."
