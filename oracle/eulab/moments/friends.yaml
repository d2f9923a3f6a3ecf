# Things to do with whoever walks beside you.
mo-ask-why:
  label: "Ask {{ friend }} how the journey is measuring up"
  like: ["ask my friend why they came"]
  goal: learn
  target: friend
  roll: empathy
  when: [not mood danger, not tried mo-ask-why, not cross friend]
  stake: "mental Awkward"
  success: "“I set out {{ friend.want }},” says {{ friend }}. “So far it's mostly been blisters. But I'd have had nobody to show them to, at home.”"
  do: [regard friend +1: "you asked how it was going"]
  failure: "“Fine,” says {{ friend }}. “Why? What have I done?”"
mo-ask-fear:
  label: "Ask what kept {{ friend }} awake last night"
  like: ["ask what is wrong"]
  goal: learn
  target: friend
  roll: empathy
  tags: [comfort]
  when: [mood quiet, not tried mo-ask-fear]
  stake: "mental Shut out"
  success: "It takes three tries. {{ friend }} is afraid of {{ friend.fear }}, and had thought that it did not show. You say that it hardly does, and shift your pack so that you can walk closer."
  do: [regard friend +1: "you did not laugh at a fear", recover friend]
  failure: "“An owl,” says {{ friend }}, and describes the owl until you give up."
mo-friend-secret:
  label: "Let {{ friend }} get to the end of that sentence"
  like: ["listen to my friend"]
  goal: learn
  target: friend
  roll: will
  tags: [comfort]
  when: [mood quiet, has-secret friend, likes friend, scene 2+]
  stake: "mental Impatient"
  success: "{{ friend }} has started it four times this week. You count stitches in your cuff and do not help. At last it comes: {{ friend.they }} {{ friend.secret }}."
  do: [expose friend you, regard friend +1: "you waited for the whole sentence"]
  failure: "You supply what you think is the missing word. “Yes,” says {{ friend }}, relieved. “Turnips. That was it.”"
mo-sorry-friend:
  label: "Tell {{ friend }} that you are sorry"
  like: ["apologise to my friend"]
  goal: mend
  target: friend
  roll: passion
  weight: 3
  when: [not mood danger, grudge friend, not cross friend, not tried mo-sorry-friend]
  stake: "mental Ashamed"
  success: "You say that you know {{ friend.grudge }}, and you do not explain why. {{ friend }} had a speech ready, and generously lets you off with the last line."
  do: [regard friend +1: "you said sorry and meant it"]
  failure: "Halfway through, it turns into an account of why you were right."
mo-thank-friend:
  label: "Thank {{ friend }} for something in particular"
  like: ["thank my friend"]
  goal: mend
  target: friend
  when: [not mood danger, scene 2+, not tried mo-thank-friend]
  success: "You pick the way that {{ friend }} always takes the windy side of the path. {{ friend.they }} had not known that you knew, and {{ friend.have }} to look at a bootlace for a while."
  do: [regard friend +1: "you noticed a small kindness"]
mo-tend-friend:
  label: "Make {{ friend }} sit down and be looked after"
  like: ["look after my friend"]
  goal: mend
  target: friend
  roll: passion
  weight: 3
  tags: [heal]
  when: [not mood danger, hurting friend, not tried mo-tend-friend]
  stake: "mental Feeling useless"
  success: "{{ friend }} gets your coat to sit on, your water and the soft end of your loaf. There are protests, with the mouth full."
  do: [recover friend, regard friend +1: "you gave up the soft end of the loaf"]
  failure: "You fuss so much that {{ friend }} ends up looking after you."
mo-admit-hurt:
  label: "Admit to {{ friend }} that you are not all right"
  like: ["ask my friend for help"]
  goal: mend
  target: friend
  roll: passion
  weight: 2
  when: [not mood danger, hurting you, not cross friend, not tried mo-admit-hurt]
  stake: "mental Bottled up"
  success: "“I know,” says {{ friend }}. “I've been waiting for you to find out.” Half of your load has moved to the other pack before you have finished."
  do: [recover you, regard friend +1: "you asked for help"]
  failure: "It comes out as “Bit of a day,” and {{ friend }} agrees that it is."
mo-talk-through:
  label: "Tell {{ friend }} all that you know about {{ menace }}, in order"
  like: ["compare notes", "think it through"]
  goal: learn
  target: friend
  roll: cunning
  weight: 2
  tags: [lore]
  when: [not mood danger, menace, clue-left, clues 1+, not tried mo-talk-through]
  stake: "mental Muddled"
  success: "You lay out what you know in crusts and buttons. {{ friend }} moves one button, and asks why nobody has mentioned that. Somebody did, you realise, in passing."
  do: [insight]
  failure: "You get it all laid out in crusts, and {{ friend }} absently eats the chief suspect."
mo-rehearse:
  label: "Have {{ friend }} play the other side while you practise"
  like: ["rehearse", "practise"]
  goal: sway
  target: friend
  roll: cunning
  tags: [perform]
  when: [not mood danger, menace, not tried mo-rehearse]
  stake: "mental Out-argued"
  success: "{{ friend }} puts on a voice and is impossible for ten minutes. By the end you have an answer to everything, including one or two things that nobody would say."
  do: [edge: "answers rehearsed with {{ friend }}"]
  failure: "{{ friend }} is so good at it that you lose."
mo-race:
  label: "Challenge {{ friend }} to a race, there and back"
  like: ["race my friend"]
  goal: reach
  target: friend
  roll: ardour
  when: [mood quiet, tagged here outdoors, not tried mo-race]
  stake: "physical Grazed chin"
  success: "Nobody has said where “there” is, so you both win. You lie and wheeze at the sky, and everything seems more possible than it did."
  do: [refresh-skill you, regard friend +1: "you raced for no reason"]
  failure: "You are well ahead when you look round to say so."
mo-swap-packs:
  label: "Swap packs with {{ friend }} for a while"
  like: ["carry my friend's pack"]
  goal: protect
  target: friend
  roll: will
  tags: [endure]
  when: [not mood danger, not tried mo-swap-packs]
  stake: "physical Ricked back"
  success: "It is half as heavy again as yours. {{ friend }} has been carrying the party's frying pan since the first day and has never said. You keep the pan."
  do: [regard friend +1: "you took a turn with the frying pan"]
  failure: "You get it on, and it sits you down."
mo-teach-me:
  label: "Ask {{ friend }} to teach you something"
  like: ["learn from my friend"]
  goal: learn
  target: friend
  roll: will
  when: [not mood danger, not cross friend, not tried mo-teach-me]
  stake: "physical Purple thumb"
  success: "It is a knot, with a rabbit in the explanation. On the nineteenth go the rabbit comes out of the right hole, and {{ friend }} is prouder than you are."
  do: [edge: "the knot that {{ friend }} taught you", regard friend +1: "you were willing to be taught"]
  failure: "The rabbit goes round the tree, and takes your thumb with it."
mo-share-kit:
  label: "Make {{ friend }} a present of {{ kit }}"
  like: ["give my friend a present"]
  goal: mend
  target: friend
  cast: {kit: [thing, loose]}
  when: [mood quiet, not tried mo-share-kit]
  success: "“But you love that,” says {{ friend }}. You agree that you do. {{ friend }} finds room in the safest pocket, and keeps checking."
  do: [give kit friend, regard friend +2: "you gave away something that you loved"]
mo-steady-friend:
  label: "Steady {{ friend }}, who has gone very still"
  like: ["calm my friend"]
  goal: protect
  target: friend
  roll: empathy
  weight: 2
  tags: [comfort]
  when: [mood danger, not tried mo-steady-friend]
  stake: "mental Rattled"
  success: "You count for both of you. Somewhere about six, {{ friend }}'s eyes come back from wherever they were. “Right,” {{ friend.they }} say{{ friend.s }}. “Where do you want me?”"
  do: [edge: "{{ friend }}, steady again"]
  failure: "“I am breathing!” says {{ friend }}. “I'm doing far too much of it!”"
mo-back-to-back:
  label: "Link arms with {{ friend }} and dig in your heels"
  like: ["hold on to my friend"]
  goal: protect
  target: friend
  roll: will
  tags: [protect]
  when: [mood danger, not tried mo-back-to-back]
  stake: "physical Wrenched elbow"
  success: "Four legs turn out to be a great deal more than twice two. Whatever comes next will have to move you both."
  do: [edge: "a firm hold on {{ friend }}"]
  failure: "You each brace in a different direction."
