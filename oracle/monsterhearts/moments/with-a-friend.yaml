# Things to do with whoever came with you.
friend-how-bad:
  label: "Ask {{ friend }} what people are saying about you"
  like: ["ask about the gossip"]
  when: [mood quiet, private]
  success:
    has-condition you: "“Mostly ‘{{ you.condition }}’,” says {{ friend }}. “I tell them that they don't know you. Then they ask if I do.” {{ friend.they }} give{{ friend.s }} you the names, at least."
    else: "“Nothing,” says {{ friend }}. “They lower their voices and then say nothing. It's how they talk about the weather before a flood.” {{ friend.they }} tell{{ friend.s }} you who goes quiet first."
  do: [forward you: "you know who is talking"]
friend-want:
  label: "Ask {{ friend }} what {{ friend.they }} would want, if it could be anything"
  when: [mood quiet, private]
  success: "{{ friend }} gives two joke answers, and you wait them out. It is {{ friend.want }}. “Now forget it,” {{ friend.they }} say{{ friend.s }}, knowing that you will keep it somewhere handy."
  do: [string you friend]
friend-old-game:
  label: "Start the stupid game that only you and {{ friend }} know"
  like: ["joke with my friend"]
  goal: sway
  target: friend
  roll: captivate
  when: [mood quiet, private]
  success: "You say the first half, deadpan. {{ friend }} holds out for nearly five seconds before supplying the noise. For a moment neither of you is anything but an idiot."
  do: [regard friend +1: "you still knew your old game"]
  failure: "You say the first half. “We were kids,” says {{ friend }}, and leaves it hanging there."
  after:
    failure:
      move: take-a-string
      why: "You wanted it back, and {{ friend }} saw."
      text: "{{ friend }} has seen how much you wanted the other half, and will keep it back for a day when it can buy something."
      do: ["string friend you: the other half of the game"]
friend-fear:
  label: "Get {{ friend }} to say what has been keeping {{ friend.them }} awake"
  target: friend
  roll: captivate
  when: [mood quiet, private]
  success: "You say nothing, attentively, until it works. {{ friend }} is afraid of {{ friend.fear }}, and has been lying there doing it in detail."
  do: [regard friend +1: "you asked what kept {{ friend.them }} awake"]
  failure: "“You,” says {{ friend }}. “Asking me things in that voice.”"
  after:
    failure:
      move: turn-it-back
      why: "{{ friend }} asks the same of you."
      text: "“What keeps you up, then?” {{ friend }} adds, and you have answered before you can stop: {{ you.fear }}."
      do: ["string friend you: what keeps you awake"]
friend-check-face:
  label: "Have {{ friend }} check that you look human"
  goal: protect
  when: [not mood danger]
  success: "{{ friend }} turns your chin to one side and the other, and does something to your collar. “Blink more,” {{ friend.they }} say{{ friend.s }}. “Less than that. There.”"
  do: [forward you: "you have been checked over", string friend you]
friend-home-truth:
  label: "Tell {{ friend }} the thing about {{ friend.them }} that everybody else is too kind to"
  goal: harm
  target: friend
  roll: shut-down
  stake: "clingy"
  weight: 0.5
  when: [mood quiet, private, scene 3+]
  success: "You count up, aloud, the days since {{ friend }} last went anywhere that you were not going. {{ friend.they }} check{{ friend.s }} your figure, and it is right."
  do: [regard friend -1: "you called {{ friend.them }} clingy"]
  failure: "“Everybody else isn't too kind,” says {{ friend }}. “Everybody else isn't there. I am.”"
  after:
    failure:
      move: turn-it-back
      why: "{{ friend }} has a home truth too."
      text: "Then {{ friend }} names the people who have stopped sitting with you, in order. It is a longer list than you had, and there is a word for it."
      do: ["condition you: friendless"]
friend-sorry:
  label: "Apologise to {{ friend }}, with no “but” in it"
  goal: mend
  roll: hold-steady
  weight: 3
  when: [grudge friend, mood quiet, private]
  success: "You say that {{ friend.grudge }}, and that there was no good reason. The “but” comes up, and you swallow it. {{ friend }} watches it go down."
  do: [regard friend +1: "you said sorry and stopped there"]
  failure: "It starts as an apology. By the end it seems to be about how hard things have been for you."
  after:
    failure:
      move: worst-conclusion
      why: "It was not an apology."
      text: "{{ friend }} hears you out, and even pats your arm. “So it'll happen again,” {{ friend.they }} say{{ friend.s }}. “Good to know.”"
      do: ["regard friend -1: you turned an apology into a complaint"]
friend-promise-me:
  label: "Make {{ friend }} promise to stop you, if it comes to that"
  goal: protect
  when: [scene 3+, mood quiet, private, not in-darkest-self you]
  success: "“Stop you how?” says {{ friend }}. You tell {{ friend.them }} how. {{ friend.they }} {{ friend.are }} quiet for a bit, and then ask{{ friend.s }} you to go over the second part again."
  do: [string friend you: "the way to stop you", regard friend +1: "you handed over the way to stop you"]
friend-theory:
  label: "Go over {{ menace }} with {{ friend }}, from the beginning"
  roll: hold-steady
  when: [menace, clue-left, not mood danger]
  success: "You make yourself include the parts that you have been stepping round. “Wait,” says {{ friend }}. “Go back.” {{ friend.they }} heard something the other day, and it has only now got anything to stick to."
  do: [insight]
  failure: "Said aloud and in order, it is much worse. Your voice gives out before you reach the present day."
  after:
    failure:
      move: take-a-string
      why: "{{ friend }} has never seen you frightened."
      text: "{{ friend }} had been relying on you not to be frightened. Now {{ friend.they }} know{{ friend.s }} better, and will have to be asked nicely to stay."
      do: ["string friend you: how frightened you are"]
friend-hand:
  label: "Find {{ friend }}'s hand and hold on"
  goal: protect
  weight: 2
  when: [mood danger]
  success: "It is as wet as yours. {{ friend }} squeezes twice, which has always meant either “I'm here” or “this is your fault”."
  do: [forward you: "{{ friend }} has hold of you", string friend you]
friend-behind-me:
  label: "Put {{ friend }} behind you"
  goal: protect
  roll: hold-steady
  weight: 2
  when: [mood danger]
  success: "You reach back and move {{ friend.them }} like a piece of furniture. Quick breath lands between your shoulder blades. Whatever comes will have to be rude to you first."
  do: [regard friend +1: "you stood between {{ friend.them }} and the danger"]
  failure: "You mean to step forward. When you look, it is {{ friend }} who is in front."
  after:
    failure:
      move: take-a-string
      why: "{{ friend }} did what you could not."
      text: "{{ friend }} glances back, and sees where you are standing. Neither of you will mention it, and neither will forget."
      do: ["string friend you: who stood in front"]
friend-owed:
  label: "Ask {{ friend }} what it would take to be even"
  goal: mend
  target: friend
  weight: 2
  when: [holds-string friend you, mood quiet, private]
  success: "“I don't want to be even,” says {{ friend }}. “Even people can leave.” But {{ friend.they }} let{{ friend.s }} you off one, a small one, to show that it can be done."
  do: [lose-string friend you]
friend-second-opinion:
  label: "Ask {{ friend }}, sideways, how bad this is"
  when: [mood tense]
  success: "“Out of ten?” says {{ friend }}, not moving {{ friend.their }} lips. “Seven. Nine if you do the thing with your neck.” You stop doing the thing with your neck."
  do: [forward you: "you have stopped doing the thing"]
friend-back-me:
  label: "Give {{ friend }} the look that means back me up"
  goal: sway
  target: friend
  roll: captivate
  when: [not mood quiet]
  success: "{{ friend }} shuts {{ friend.their }} eyes briefly, as one does before a cold swim, and moves up until your sleeves are touching."
  do: [regard friend +1: "you looked to {{ friend.them }} for help"]
  failure: "{{ friend }} sees the look perfectly well, and finds something to read on {{ friend.their }} own hand."
  after:
    failure:
      move: separate-them
      why: "Everyone can see that you are on your own."
      text: "You have already left the pause for {{ friend }} to fill. It goes by empty, and anyone watching can see that you have nobody behind you."
      do: ["condition you: on your own"]
friend-way-out:
  label: "Tell {{ friend }} that {{ friend.they }} need not stay for this"
  goal: protect
  when: [not mood quiet]
  success: "“I know,” says {{ friend }}, offended, and stays. It is going to be mentioned, you can tell, at some later date."
  do: [regard friend +1: "you offered a way out", string friend you]
friend-pulse:
  label: "Listen for {{ friend }}'s heartbeat, and keep time with it"
  goal: protect
  roll: hold-steady
  when: [not mood quiet]
  success: "You pick it out from everything else, like your own coat on a rack. It has a little skip in it that {{ friend }} does not know about. You ride along until your hands are your own."
  failure: "You find it, and it is going like a rabbit's. Now so is yours."
  after:
    failure:
      move: herald-the-abyss
      why: "You listened too closely."
      text: "Worse, the other thing in you has heard it too, and thinks that it sounds like prey. {{ friend }} catches you looking at {{ friend.their }} throat."
      do: ["regard friend -1: you looked at {{ friend.them }} like food"]
