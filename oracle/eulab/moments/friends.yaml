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
  after:
    failure:
      move: misunderstanding
      why: "{{ friend }} thinks that you want rid of {{ friend.them }}."
      text: "{{ friend }} concludes that you are leading up to going on alone, and starts being anxiously useful."
      do: ["snag: {{ friend }} trying too hard"]
    setback:
      move: raise-stakes
      why: "It has set {{ friend }} thinking of home."
      text: "It has set {{ friend }} thinking about home, and {{ friend.they }} {{ friend.are }} slow and quiet for a good while after."
      do: ["snag: {{ friend }}'s homesickness"]
    opportunity:
      move: notice-feeling
      why: "You heard what was left out."
      text: "You notice what {{ friend }} leaves out. {{ friend.they }} {{ friend.are }} afraid of {{ friend.fear }}."
      do: ["edge: understanding {{ friend }} better"]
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
  do: [regard friend +1: "you did not laugh at {{ friend.their }} fear", recover friend]
  failure: "“An owl,” says {{ friend }}, and describes the owl until you give up."
  after:
    failure:
      move: offend-someone
      why: "{{ friend }} did not know that it showed."
      text: "{{ friend }} had thought that nobody noticed, and will be pretending to sleep more convincingly from now on."
      do: ["regard friend -1: you pried"]
    setback:
      move: raise-stakes
      why: "Fears are catching."
      text: "You had never thought of being afraid of that. You think of it now, on and off, all day."
      do: ["snag: {{ friend }}'s fear, caught second-hand"]
    opportunity:
      move: gain-ally
      why: "It helps to have been asked."
      text: "“Nobody's ever asked,” says {{ friend }}, some time later, and takes the heavier pack."
      do: ["edge: a lighter pack"]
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
  after:
    failure:
      move: offend-someone
      why: "You interrupted."
      text: "It had taken {{ friend }} a week to get that far, and it will be a long while before {{ friend.they }} get{{ friend.s }} there again."
      do: ["regard friend -1: you finished the sentence wrongly"]
    setback:
      move: raise-stakes
      why: "{{ friend }} is shy about it now."
      text: "{{ friend }} cannot look at you afterwards, which makes it hard to do anything together."
      do: ["snag: {{ friend }}'s embarrassment"]
    opportunity:
      move: gain-ally
      why: "{{ friend }} saw you trying."
      text:
        succeeded: "{{ friend }} is so much lighter for it as to be humming."
        else: "All the same, {{ friend }} saw you waiting, and gives your sleeve a small tug."
      do: ["edge: {{ friend }} in good heart"]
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
  failure: "You start to say sorry that {{ friend.grudge }}. Halfway through, it turns into an account of why you were right."
  after:
    failure:
      move: offend-someone
      why: "It was not an apology."
      text: "{{ friend }} hears it to the end, and thanks you for explaining. It is much worse than shouting."
      do: ["regard friend -1: you turned an apology into a speech"]
    setback:
      move: owe-a-favour
      why: "There is a forfeit."
      text: "There is a forfeit, though. You are carrying the frying pan until further notice."
      do: ["snag: the frying pan to carry"]
    opportunity:
      move: notice-feeling
      why: "You see why it stung."
      text: "You see now why it stung so much. {{ friend }} is afraid of {{ friend.fear }}."
      do: ["edge: understanding {{ friend }} better"]
mo-thank-friend:
  label: "Thank {{ friend }} for something in particular"
  like: ["thank my friend"]
  goal: mend
  target: friend
  when: [not mood danger, scene 2+, not tried mo-thank-friend]
  success: "You pick the way that {{ friend }} always takes the windy side of the path. {{ friend.they }} had not known that you knew, and {{ friend.have }} to look at a bootlace for a while."
  do: [regard friend +1: "you thanked {{ friend.them }} for taking the windy side of the path"]
mo-tend-friend:
  label: "Make {{ friend }} sit down and be looked after"
  like: ["look after my friend"]
  goal: mend
  target: friend
  roll: passion
  weight: 3
  tags: [heal]
  when: [not mood danger, not personal, hurting friend, not tried mo-tend-friend]
  stake: "mental Feeling useless"
  success: "{{ friend }} gets your coat to sit on, your water and the soft end of your loaf. There are protests, with the mouth full."
  do: [recover friend, regard friend +1: "you looked after {{ friend.them }} at {{ here }}"]
  failure: "You fuss so much that {{ friend }} ends up looking after you."
  after:
    failure:
      move: lose-time
      why: "Now there are two patients."
      text: "It is {{ friend }} who fetches the water and finds the bandage, limping, and it all takes twice as long."
      do: [tension]
    setback:
      move: lose-gear
      why: "That was your own dinner."
      text: "That was your dinner, and your coat is now damp."
      do: ["snag: an empty stomach"]
    opportunity:
      move: gain-ally
      why: "It is the thought that counts."
      text: "Nobody has made a fuss of {{ friend }} since home, and {{ friend.they }} {{ friend.are }} quietly delighted."
      do: ["regard friend +1: you made a fuss of {{ friend.them }} after a bad day"]
mo-admit-hurt:
  label: "Admit to {{ friend }} that you are not all right"
  like: ["ask my friend for help"]
  goal: mend
  target: friend
  roll: passion
  weight: 2
  when: [not mood danger, not personal, hurting you, not cross friend, not tried mo-admit-hurt]
  stake: "mental Bottled up"
  success: "“I know,” says {{ friend }}. “I've been waiting for you to find out.” Half of your load has moved to the other pack before you have finished."
  do: [recover you, regard friend +1: "you trusted {{ friend.them }} enough to ask for help"]
  failure: "All that comes out is “Bit of a day. I'm fine, though,” and {{ friend }} nods."
  after:
    failure:
      move: misunderstanding
      why: "{{ friend }} believes you."
      text: "Taking you at your word, {{ friend }} hands you the water bottles to carry as well."
      do: ["snag: more to carry than you can manage"]
    setback:
      move: block-the-way
      why: "{{ friend }} will not stop fussing."
      text: "From now on {{ friend }} asks whether you are all right about once a minute, and will not let you lift things."
      do: ["snag: {{ friend }}'s fussing"]
    opportunity:
      move: gain-gear
      why: "{{ friend }} has noticed anyway."
      text: "{{ friend }} has been saving a barley sugar for the worst day, and decides that this is it."
      do: ["edge: a barley sugar, saved for you"]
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
  after:
    failure:
      move: lose-time
      why: "You had to start again twice."
      text: "You lay it all out again, and it comes to something different. A good deal of the day has gone."
      do: [clock +1]
    setback:
      move: lose-time
      why: "It takes a long time to tell in order."
      text: "It has taken a long time to tell in order, and {{ menace }} has not been sitting about playing with buttons."
      do: [clock +1]
    opportunity:
      move: gain-edge
      why: "It is straight in your own head now."
      text: "Saying it all aloud has got it straight in your own head."
      do: ["edge: the facts, in order"]
mo-rehearse:
  label: "Practise what to tell people about {{ menace }}, with {{ friend }} arguing back"
  like: ["rehearse", "practise"]
  goal: sway
  target: friend
  roll: cunning
  tags: [perform]
  when: [not mood danger, menace, not tried mo-rehearse]
  stake: "mental Out-argued"
  success: "{{ friend }} puts on a voice and is impossible for ten minutes. By the end you have an answer to everything, including one or two things that nobody would say."
  do: [edge: "answers rehearsed with {{ friend }}"]
  failure: "{{ friend }} argues back so well that you lose."
  after:
    failure:
      move: raise-stakes
      why: "{{ friend }} thought of objections that you had not."
      text: "{{ friend }} has thought of three objections that had never occurred to you, and you have no answer to any of them."
      do: ["snag: three unanswered objections"]
    setback:
      move: misunderstanding
      why: "Somebody overheard."
      text: "Somebody has overheard part of it, and it is going round that the Wanderers have fallen out badly."
      do: ["snag: a rumour that your party has quarrelled"]
    opportunity:
      move: notice-feeling
      why: "Playing a part shows how it feels."
      text: "“It's lonely, being the other side,” says {{ friend }} afterwards, in {{ friend.their }} own voice. You had not thought of that."
      do: ["edge: a feeling for the other side"]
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
  after:
    failure:
      move: lose-time
      why: "You did not see the ditch."
      text: "It is some time before you are out of the ditch, and longer before {{ friend }} can stand up for laughing."
      do: ["snag: boots full of water"]
    setback:
      move: lose-gear
      why: "Things bounce out of packs."
      text: "Half of what was in your pockets is now somewhere between here and there."
      do: ["snag: pockets to refill"]
    opportunity:
      move: gain-edge
      why: "You have seen some country."
      text: "On the way you have had a look at the ground round about, at speed."
      do: ["edge: the lie of the land"]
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
  after:
    failure:
      move: lose-gear
      why: "Something broke when you sat down."
      text: "There is a crunch from underneath. It was {{ friend }}'s mug, from home."
      do: ["regard friend -1: you sat on the mug from home"]
    setback:
      move: block-the-way
      why: "The pan is heavy."
      text: "The pan clanks at every step, and there is no creeping anywhere with it."
      do: ["snag: a clanking frying pan"]
    opportunity:
      move: notice-feeling
      why: "You have felt what {{ friend }} carries."
      text: "You know now what {{ friend }} has been carrying without a word, and {{ friend.they }} know{{ friend.s }} that you know."
      do: ["regard friend +1: you noticed how heavy the pack was"]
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
  after:
    failure:
      move: block-the-way
      why: "The knot has set hard."
      text: "It is an excellent knot, and nobody can undo it. You will be wearing it for some time."
      do: ["snag: a thumb tied up in string"]
    setback:
      move: lose-time
      why: "Nineteen goes take a while."
      text: "{{ friend }} has now found a vocation, and wants to start you on splices at once."
      do: ["snag: {{ friend }}'s lessons"]
    opportunity:
      move: gain-gear
      why: "You get to keep the cord."
      text: "{{ friend }} cuts you a yard of good cord, to practise on."
      do: ["edge: a yard of good cord"]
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
  after:
    failure:
      move: raise-stakes
      why: "You have both lost time."
      text: "Being told to be calm has made {{ friend }} much worse, and you have had your back to the trouble all this while."
      do: ["snag: {{ friend }} in a panic"]
    setback:
      move: raise-stakes
      why: "You had your back to the trouble."
      text: "You have had your back to the trouble for a count of six, and it has made use of them."
      do: [tension]
    opportunity:
      move: gain-edge
      why: "{{ friend }} was staring at something."
      text: "What {{ friend }} was staring at so hard turns out to be worth knowing: it is the safest place to stand."
      do: ["edge: a safe place to stand"]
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
  after:
    failure:
      move: separate-them
      why: "You pulled each other over."
      text: "You go down together, in a knot, and it takes precious seconds to find out whose legs are whose."
      do: [tension]
    setback:
      move: block-the-way
      why: "Neither of you can move quickly now."
      text: "It will be hard for either of you to move quickly, though, and {{ friend }} does not mean to let go."
      do: ["snag: {{ friend }} on your arm"]
    opportunity:
      move: gain-ally
      why: "You reached for {{ friend }} first."
      text: "{{ friend }} has noticed whom you reached for first."
      do: ["regard friend +1: you reached for {{ friend.them }} first at {{ here }}"]
