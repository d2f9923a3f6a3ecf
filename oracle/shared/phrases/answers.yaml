# Answers to typed lines that need no roll. `who` is someone here, `what` a thing, and `topic` the player's own
# words for something, which may be plural: never make it a verb's subject.
look-undescribed:
  - "You give {{ topic }} a proper look: ordinary, a little worn, and just what you would expect at {{ here }}."
  - "Up close there is nothing odd about {{ topic }}. Whatever is going on here, it is going on somewhere else."
  - "You find no mark or message on {{ topic }}, and no sign of meddling."
  - "A careful look at {{ topic }} rules out one thing, at least. There is no more there than you first saw."
  - "Nobody has gone to any trouble over {{ topic }}, either to hide something or to show it."
  - "You could describe {{ topic }} from memory now, and it would help nobody."
look-absent:
  - "You look about for {{ topic }}, but there is nothing of the kind at {{ here }}."
  - "There is no sign of {{ topic }} from where you stand."
  - "If you want {{ topic }}, it will have to be somewhere other than {{ here }}."
  - "You cast around, and do not find {{ topic }}."
look-closer:
  - "You cannot make out more of {{ topic }} without {{ who }} noticing."
  - "{{ who }} shifts, and that is all the view of {{ topic }} that you get."
search-finds:
  - "You try the places that a quick look would miss, and in one of them is {{ what }}."
  - "Pushed well out of sight, you come on {{ what }}."
search-nothing:
  - "You are thorough about {{ topic }}, and come up empty."
  - "You work your way round {{ here }}, and turn up nothing that has been left lying."
  - "You go through {{ here }} from one end to the other. If there is more, it will take some risk to get at."
  - "You look high, and then low, and find what everybody else has already found."
  - "Nothing turns up that was not in plain view."
listen:
  - {when: [mood danger], text: "It is hard to hear anything over your own blood, and what you can hear is getting nearer."}
  - {when: [mood quiet], text: "You pick the sounds of {{ here }} apart, one by one. Each has an innocent owner."}
  - "You catch {{ who }} breathing a little faster than standing still requires."
  - "You get the ends of a few words, and none of the beginnings. You would have to be closer."
  - "Nothing is being said that you were not meant to hear."
take-done:
  - "Nobody objects, so you help yourself to {{ topic }}."
  - "You find room for {{ topic }} among your things."
  - "You pick up {{ topic }}, in case."
take-enough:
  - "You weigh up {{ topic }}, but you have had all that you can decently carry off from {{ here }}."
  - "Your pockets have done well enough out of {{ here }}, and there is no room for {{ topic }}."
take-fixed:
  - "You get a hand on {{ topic }}, and see that there is no carrying that about with you."
  - "There is no good way to make off with {{ topic }}. You will know where to come back to."
  - "You try the weight of {{ topic }}, and leave things as they were."
  - "Taking {{ topic }} would be a day's work, and hard to explain."
take-already:
  - "You check, and you have {{ what }} already."
  - "Your hand goes to {{ what }}: still there."
drop-done:
  - "You leave {{ what }} where you will be able to find it again."
  - "You set {{ what }} down, and are that much lighter."
give-done:
  - {when: [dislikes who], text: "{{ who }} takes {{ what }} by one corner, and looks it over for the catch."}
  - {when: [likes who], text: "“Are you sure?” says {{ who }}, already holding {{ what }} in both hands."}
  - "{{ who }} accepts {{ what }}, and takes some care over where to put it."
  - "{{ who }} turns {{ what }} over once, and nods."
give-everyday:
  - {when: [dislikes who], text: "{{ who }} looks at {{ topic }}, and then at you, trying to work out the trick."}
  - "{{ who }} was not expecting to be offered {{ topic }}, and takes a moment to say thank you."
  - "{{ who }} makes a show of not needing {{ topic }}, and then accepts."
give-lacking:
  - "You go through your things for {{ topic }}, with {{ who }} waiting, and have no such thing to give."
  - "You would need to have {{ topic }} first."
use-done:
  - "You try {{ topic }}, and get no more than you would on any other day."
  - "Nothing about {{ topic }} resists you, and nothing comes of it."
  - "{{ who }} glances over to see what you want with {{ topic }}. So far, nothing has happened."
  - "You have a go at {{ topic }}. If there is a trick to it, that was not the trick."
approach:
  - {when: [dislikes who], text: "{{ who }} watches you come, and does not make room."}
  - {when: [likes who], text: "{{ who }} shifts over to make a place for you."}
  - "You are close enough now to talk to {{ who }} without raising your voice."
  - "{{ who }} looks up, and waits to hear what you want."
noticed:
  - {when: [likes who], text: "{{ who }} takes it in good part, and seems glad of the company."}
  - {when: [dislikes who], text: "{{ who }} watches you do it, and gives nothing back."}
  - "{{ who }} notices, and waits to see what you mean by it."
  - "That gets you the attention of {{ who }}, for as long as you care to use it."
go-within:
  - "You move across {{ here }}, and nobody stops you."
  - "A few steps take you there. It is still {{ here }}, from another side."
  - "{{ friend }} trails after you, and looks round for what you came to see."
wait:
  - {when: [mood danger], text: "You hold off, and the trouble at {{ here }} uses the time better than you do."}
  - {when: [mood quiet], text: "You let a few minutes go by. They are quite pleasant ones."}
  - {when: [manner who nervous], text: "You outlast {{ who }} easily. {{ who.They }} fidget{{ who.s }}, and nearly speak{{ who.s }}."}
  - "You leave the next move to somebody else. {{ who }} seems to have had the same idea."
  - "Time passes at {{ here }}, and none of it is on your side."
  - "{{ friend }} looks at you, then away, then at you again."
  - "You give it a minute. The minute is not returned."
refrain:
  - "You let the moment go by. What you do instead is still open."
  - "You hold back, and nobody knows how near it was."
  - "That stays undone, then."

talk-small:
  - {when: [grudge who], text: "{{ who }} answers in as few words as will do. It is still between you that {{ who.grudge }}."}
  - {when: [grateful who], text: "{{ who }} is glad to talk, and brings up again that {{ who.kindness }}."}
  - {when: [mood danger], text: "“Now?” says {{ who }}. “You want to talk now?”"}
  - {when: [manner who blunt], text: "“If you've got a question, ask it,” says {{ who }}."}
  - {when: [manner who nervous], text: "{{ who }} says hello, and then, after some thought, says it again."}
  - {when: [manner who warm], text: "{{ who }} asks how you have been, and actually waits to hear."}
  - {when: [manner who sly], text: "{{ who }} chats very pleasantly, and comes out of it knowing more than you do."}
  - {when: [manner who formal], text: "{{ who }} returns the courtesy, to the ounce."}
  - {when: [manner who dreamy], text: "{{ who }} replies to something that you said a while ago, or might have."}
  - "You and {{ who }} pass a few words back and forth, without either putting weight on them."
  - "{{ who }} is willing enough to talk, if you have something to ask about."
talk-heard:
  - {when: [manner who blunt], text: "“Right,” says {{ who }}. “And what do you want me to do about it?”"}
  - {when: [manner who nervous], text: "“Oh,” says {{ who }}. “Should you be telling me that?”"}
  - {when: [manner who warm], text: "{{ who }} listens with {{ who.their }} whole face. “I'm glad you said.”"}
  - {when: [manner who sly], text: "“Is that so,” says {{ who }}, and puts it away somewhere for later."}
  - {when: [manner who formal], text: "“Thank you for informing me,” says {{ who }}."}
  - {when: [manner who dreamy], text: "{{ who }} repeats your last few words, trying them for sound."}
  - "{{ who }} takes that in, and does not say yet what {{ who.they }} make{{ who.s }} of it."
  - "{{ who }} hears you. Getting {{ who.them }} to act on it would be another matter."
  - "That gets a long look from {{ who }}, and half a nod."
# Nothing was written on the subject. They may well know the answer, so none of these says that they do not.
talk-unknown:
  - {when: [manner who blunt], text: "{{ who }} gives you that in about six words, none of them a surprise. “Was that it?”"}
  - {when: [manner who nervous], text: "{{ who }} answers at length, apologises, and answers again. It gets you no further."}
  - {when: [manner who warm], text: "{{ who }} is glad to be asked, and tells you all that there is. It is no help, but it is kindly meant."}
  - {when: [manner who sly], text: "{{ who }} makes the answer sound like a great confidence. Going over it afterwards, you find nothing in it."}
  - {when: [manner who formal], text: "{{ who }} gives a complete and correct reply, which leaves you exactly where you were."}
  - {when: [manner who dreamy], text: "{{ who }} sets out to answer, and arrives somewhere else. You gather that it is not important."}
  - "{{ who }} has nothing to add about {{ topic }} that you could not have guessed."
  - "{{ who }} answers readily enough. If there is a thread to pull here, that was not the end of it."
  - "You get what {{ who }} has on that, and it is soon told."
  - "{{ who }} tells you a little, and wonders why you ask."
  - "What {{ who }} says about {{ topic }} is what anybody would."
# `fact` is a whole sentence that the player already knows.
talk-known:
  - "{{ who }} does not deny it, and adds nothing to what you know. {{ fact }}"
  - "{{ who }} can see that you know already. {{ fact }}"
  - "You get no further with {{ who }} than you had got by yourself. {{ fact }}"
talk-points:
  - "“See for yourself,” says {{ who }}. {{ look }}"
  - "{{ who }} looks where you are looking. {{ look }}"
  - "By way of an answer, {{ who }} moves aside to give you a better view. {{ look }}"
talk-nothing-new:
  - "“You've seen what I've seen,” says {{ who }}."
  - "{{ who }} spreads {{ who.their }} hands at {{ here }} in general."
  - "{{ who }} goes over it for you, and it is the same as you had it."
  - "“I was hoping you'd tell me,” says {{ who }}."
talk-refusing:
  - "{{ who }} hears the no, and does not look like someone who has finished asking."
  - "That is not what {{ who }} was hoping for. It will take more than the word to close the matter."
talk-agreeing:
  - "{{ who }} brightens, and waits to see you do something about it."
  - "Your word is good enough for {{ who }} to be going on with. The doing is still ahead."
talk-willing:
  - {when: [dislikes who], text: "{{ who }} is in no mood to be given jobs by you. It would take some persuading."}
  - {when: [mood danger], text: "“Right behind you,” says {{ who }}, “but you're going first.” Whatever you try, {{ who.they }} will be there to help."}
  - "{{ who }} is willing, and will play {{ who.their }} part as soon as you make your move."
  - "“Leave that to me,” says {{ who }}. “What will you be doing?”"
  - "{{ who }} nods, and moves to where {{ who.they }} will be most use. The next step is yours."
talk-again:
  - {when: [manner who blunt], text: "“I told you once,” says {{ who }}. “It hasn't changed.”"}
  - {when: [manner who nervous], text: "“Did I say it wrong before?” says {{ who }}. “That's all there was.”"}
  - "{{ who }} goes over the same ground, more briefly, and adds nothing."
  - "You have had all that {{ who }} will say about that for the asking."
  - "{{ who }} sticks to what {{ who.they }} said the first time."
talk-guarded:
  - {when: [dislikes who], text: "“Why would I tell you?” says {{ who }}. There is something to tell, then, for someone {{ who.they }} liked better."}
  - "{{ who }} starts to answer, and thinks again. {{ who.They }} would have to know you better first."
  - "There is an answer, and {{ who }} is keeping it for a friend."
  - "{{ who }} looks at you as if judging what weight you would bear. Not yet."
talk-secret:
  - "“Everybody's got something,” says {{ who }}, and does not say what."
  - "{{ who }} laughs, or nearly. Nobody gives up that sort of thing for being asked."
talk-knows-more:
  - "{{ who }} says that there is nothing to tell, a little too promptly. It would take more than a plain question."
  - "{{ who }} gives you the version that everyone gets. There is another, if you can win it or prise it loose."
  - "{{ who }} answers a slightly different question, and hopes that you will not notice."
  - "There is a gap in what {{ who }} tells you, and {{ who.they }} step{{ who.s }} round it with care."
lets-slip:
  - "Before it is over, something comes out that {{ who }} had not meant you to have."
  - "With {{ who.their }} guard down, {{ who }} gives away more than {{ who.they }} know{{ who.s }}."
  - "It gets you one thing more from {{ who }}, almost by the way."
  - "There is something else, and now {{ who }} lets you have it."
talk-advice:
  - {when: [mood danger], text: "“I think we do something, quickly,” says {{ who }}, “and discuss it afterwards.”"}
  - {when: [clues 0], text: "“We don't know anything yet,” says {{ who }}. “Somebody here does. Or something does, if we look at it.”"}
  - {when: [clues 1+], text: "{{ who }} counts off what you have found so far. “It points somewhere. I just want one more piece.”"}
  - {when: [owing], text: "“There's still that business hanging over us,” says {{ who }}. “I'd deal with it before it deals with us.”"}
  - "“Your guess first,” says {{ who }}. “I'll back it.”"
  - "{{ who }} has been wondering the same, and has got no further."
talk-self:
  - {when: [mood danger], text: "“Ask me when this is over,” says {{ who }}."}
  - {when: [dislikes who], text: "“As if you cared,” says {{ who }}, but does not walk off."}
  - {when: [likes who], text: "{{ who }} has been better and has been worse, and is pleased that you asked."}
  - "{{ who }} gives you the short version, and it is mostly true."
  - "“Managing,” says {{ who }}, and asks you the same."
talk-want:
  - "It takes {{ who }} a couple of tries to say it. What {{ who.they }} want{{ who.s }} is {{ who.want }}."
  - "It comes down to the one thing, with {{ who }}: {{ who.want }}."
talk-fear:
  - "{{ who }} makes sure that nobody else can hear. {{ who.Theyre }} afraid of {{ who.fear }}."
  - "You get it in a mutter, and only because it is you. What frightens {{ who }} is {{ who.fear }}."
talk-of-you:
  - {when: [grudge who], text: "{{ who }} does not have to think. What comes to mind is that {{ who.grudge }}."}
  - {when: [grateful who], text: "{{ who }} has not forgotten that {{ who.kindness }}, and says so."}
  - {when: [likes who], text: "“You'll do,” says {{ who }}, and means a good deal more."}
  - {when: [dislikes who], text: "“You don't want me to answer that,” says {{ who }}."}
  - {when: [not likes who, not dislikes who], text: "“I haven't decided about you,” says {{ who }}."}
talk-of-other:
  - {when: [grudge other], text: "“You've some ground to make up there,” says {{ who }}. Word has got round that {{ other }} is sore with you."}
  - {when: [likes other], text: "“{{ other }} thinks a lot of you,” says {{ who }}. “You could just ask.”"}
  - {when: [present other], text: "{{ who }} glances across at {{ other }}. “Right there, you know. With ears.”"}
  - "{{ who }} knows {{ other }} about as well as everybody does, and has no story that you have not heard."
  - "“{{ other }} is {{ other }},” says {{ who }}, as if that covered it."
  - "{{ who }} will not be drawn on {{ other }}, for good or ill."
talk-of-lost:
  - "At the name of {{ other }}, {{ who }} goes quiet, and has nothing that you can use."
  - "{{ who }} cannot tell you what has become of {{ other }}."
talk-where:
  - "“{{ other }}? Try {{ place }},” says {{ who }}."
  - "{{ who }} thinks that {{ other }} is most likely at {{ place }}."
talk-shown:
  - "{{ who }} takes a good look at {{ topic }}, and it rings no bell."
  - "{{ who }} looks from {{ topic }} to you, waiting for the point."
  - "{{ who }} looks, politely, and cannot see what you are getting at."
talk-bystander:
  - "You get a word with {{ topic }}, and a shrug in return. You will have to try someone closer to it."
  - "There is nothing to be had from {{ topic }} but the time of day."
talk-everyone:
  - "You put it to {{ here }} at large. People look at each other, and nobody wants to be the one."
  - "That turns a few heads, and {{ who }} keeps looking longest."
  - "Said to everybody, it is answered by nobody. One person at a time might do better."
no-leaving:
  - "There is nowhere else to be now. It ends at {{ here }}, one way or the other."
  - "If you go now, it will all be over before you are back."
talk-nobody:
  - {when: [alone], text: "Your voice goes out across {{ here }}, and there is nobody to pick it up."}
  - "You look round for someone of that description, and there is nobody."
  - "No answer comes from that quarter."
phone-unanswered:
  - "Nothing comes back from {{ who }}. You check twice that it went."
  - "It rings, and rings, and {{ who }} lets it."
phone-answered:
  - {when: [likes who], text: "{{ who }} answers almost at once: glad to hear from you, but this needs doing face to face."}
  - "{{ who }} gets back to you after a while, with four words and no news. You would do better in person."
  - "You reach {{ who }}, who is in the middle of something and says to come and find {{ who.them }}."
phone-coming:
  - "“Stay there,” says {{ who }}, and turns up sooner than the distance allows for."
  - "{{ who }} does not ask why, and arrives out of breath."
