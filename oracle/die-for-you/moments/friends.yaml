# Things to do with whichever friend is here.
friend-how-are-you:
  label: "Ask {{ friend }} how {{ friend.they }} {{ friend.are }}, and then ask again"
  like: [ask how my friend is, check on my friend]
  when: [lull]
  goal: mend
  target: friend
  roll: feels
  tags: [personal, help]
  success: "The first answer is “fine”. The second is that {{ friend }} is afraid of {{ friend.fear }}, and has been lying awake doing sums about it. It looks smaller out in the air."
  do: ["regard friend +1: you asked twice", trust friend you]
  failure: "“Why, what have you heard?” says {{ friend }}."
  after:
    failure:
      move: misunderstanding
      why: "You do not usually ask."
      text: "You so seldom ask that {{ friend }} is now sure that there is bad news, and that you are keeping it back."
      do: [distrust friend you]
    cost:
      move: raise-stakes
      why: "Fear is catching."
      text: "Unfortunately the sums are right. You had not thought of being afraid of that, and will be doing them yourself tonight."
      do: ["snag: {{ friend }}'s worry, now yours too"]
friend-want-talk:
  label: "Get {{ friend }} talking about what {{ friend.they }} want{{ friend.s }}"
  like: [ask what my friend wants]
  when: [lull]
  target: friend
  success: "{{ friend }} wants {{ friend.want }}, and has a plan with eleven stages. You hear them all. Stage nine is just “somehow”, and you let it pass."
  do: ["regard friend +1: you sat through all eleven stages"]
friend-confide:
  label: "Tell {{ friend }} the thing that you have never told anyone"
  like: [confide in my friend, tell my secret]
  when: [lull, scene 2+, not knows-secret friend you, has-secret you]
  goal: mend
  target: friend
  roll: feels
  tags: [personal]
  success: "You say, to your shoes, that you {{ you.secret }}. {{ friend }} thinks it over. “I'd assumed it was something worse,” {{ friend.they }} say{{ friend.s }}, a little let down, and move{{ friend.s }} closer."
  do: [expose you friend, "regard friend +1: you told the truth about yourself", trust friend you]
  failure: "You lead up to it so gradually that {{ friend }} thinks you are asking to borrow money."
  after:
    failure:
      move: misunderstanding
      why: "{{ friend }} thinks that it was about money."
      text: "{{ friend }} lends you some. There is no way to give it back without explaining, and {{ friend.they }} could not really spare it."
      do: ["regard friend -1: you borrowed money and looked odd about it"]
    cost:
      move: raise-stakes
      why: "{{ friend }} has no gift for secrets."
      text: "{{ friend }} swears never to tell, and then asks if it shows. It does: {{ friend.they }} look{{ friend.s }} exactly like somebody with a secret."
      do: ["snag: {{ friend }}'s guilty face"]
friend-apologise:
  label: "Apologise to {{ friend }}"
  like: [say sorry to my friend, make it up]
  when: [grudge friend, not ally friend, not mood danger, scene 2+]
  weight: 3
  goal: mend
  target: friend
  roll: feels
  tags: [personal]
  success:
    manner friend blunt: "You say that you are sorry that {{ friend.grudge }}. “Good,” says {{ friend }}. “You should be.” And that, apparently, is the end of it."
    manner friend warm: "You say that you are sorry that {{ friend.grudge }}. {{ friend }} is hugging you before you reach the end of the sentence."
    manner friend nervous: "You say that you are sorry that {{ friend.grudge }}. {{ friend }} is so relieved that {{ friend.they }} apologise{{ friend.s }} back, twice."
    manner friend formal: "You say that you are sorry that {{ friend.grudge }}. {{ friend }} finds the apology to be in order, and shakes your hand for rather a long time."
    else: "You say that you are sorry that {{ friend.grudge }}. {{ friend }} waits for the “but”, leaning slightly forward, and nearly falls over when there is none."
  do: ["regard friend +2: you said sorry, and made no excuses", trust friend you, tag friend apologised]
  failure: "“Sorry for what, exactly?” says {{ friend }}, who is thinking of how {{ friend.grudge }}. You guess wrong, and own up to losing {{ friend.their }} headphones."
  after:
    failure:
      move: strain-friendship
      why: "Now there are two things."
      text: "{{ friend }} had not known about the headphones, and would like to hear how much more there is to come."
      do: ["regard friend -1: you owned up to the wrong thing"]
    cost:
      move: owe-a-favour
      why: "{{ friend }} has terms."
      text:
        - "{{ friend }} has one condition: {{ friend.they }} get{{ friend.s }} to veto your next bad idea."
        - "“But next time you ask me first,” {{ friend }} adds, “and I'm allowed to say no.”"
      do: ["snag: {{ friend }}'s right of veto"]
friend-thank:
  label: "Thank {{ friend }} for sticking around"
  like: [thank my friend]
  when: [not mood danger, scene 3+]
  target: friend
  goal: mend
  success: "{{ friend }} asks if you are dying. On being told no, {{ friend.they }} say{{ friend.s }} “well, then”, and {{ friend.are }} useless with pleasure for several minutes."
  do: ["regard friend +1: you said thank you, for no reason"]
friend-bicker:
  label: "Reopen the old argument with {{ friend }} about whether soup is a drink"
  like: [bicker, argue about nothing]
  when: [lull]
  goal: sway
  target: friend
  success: "You both know your lines. {{ friend }} brings up mugs, you bring up croutons, and by the time that it reaches gazpacho the week has shrunk to a size that you can lift."
  do: ["edge: a good pointless argument"]
friend-share-food:
  label: "Pool what you and {{ friend }} have to eat"
  like: [share a snack, eat something]
  when: [lull, not has-edge]
  goal: mend
  success: "It comes to half a cereal bar and four mints of different ages. {{ friend }} divides it with a bus ticket, and gives you the mint with least fluff on."
  do: ["edge: something in your stomach"]
friend-signal:
  label: "Agree a secret signal with {{ friend }}"
  like: [make a plan, agree a code word]
  when: [not mood danger, not has-edge, scene 2+]
  goal: protect
  roll: real-life
  tags: [personal]
  success: "After some false starts you settle on “Is that the time?” for run, and running for everything else."
  do: ["edge: a signal agreed with {{ friend }}"]
  failure: "You settle on scratching an ear. {{ friend }} then has an itch, and you are some way off before it is cleared up."
  after:
    failure:
      move: misunderstanding
      why: "The signal is still live."
      text: "Nobody remembers to cancel it. For the rest of the day you cannot see {{ friend }} touch {{ friend.their }} face without starting for the door."
      do: ["snag: a signal that goes off by itself"]
    cost:
      move: draw-attention
      why: "You practised."
      text: "You practise it a few times, at full speed. Anyone who was watching now knows the signal too."
      do: [tension]
friend-what-is-hidden:
  label: "Ask what {{ friend }} keeps nearly saying"
  like: [ask my friend's secret]
  when: [has-secret friend, likes friend, lull]
  target: friend
  roll: feels
  tags: [personal]
  prepared: {knows-secret friend you: "you went first"}
  success: "{{ friend }} makes you promise not to do the face. Then it comes: {{ friend.they }} {{ friend.secret }}. You hold the face perfectly still, at some cost."
  do: [expose friend you, "regard friend +1: you did not do the face"]
  failure: "“That you've got something in your teeth,” says {{ friend }}. You have, but that was not it."
  after:
    failure:
      move: strain-friendship
      why: "{{ friend }} was not ready."
      text: "{{ friend }} had been working up to it in {{ friend.their }} own time, and will now have to start again from the bottom."
      do: ["regard friend -1: you pried"]
    cost:
      - move: expose-secret
        when: [not knows-secret friend you, has-secret you]
        why: "It is your turn."
        text: "“Now you,” says {{ friend }}, and will not accept anything smaller than the real one."
        do: [expose you friend]
      - move: raise-stakes
        why: "The face comes later."
        text: "You do the face ten minutes later, when you think that {{ friend }} is not looking."
        do: [distrust friend you]
friend-trust-them:
  label: "Tell {{ friend }} that you would trust {{ friend.them }} with anything"
  like: [trust my friend]
  when: [companion friend, not trusts you friend, not mood danger, scene 2+, lull or personal]
  target: friend
  goal: mend
  success: "“That's a terrible idea,” says {{ friend }}. “I lose things.” But {{ friend.they }} stand{{ friend.s }} differently afterwards, like someone carrying a full bowl."
  do: [trust you friend, "regard friend +1: you handed over your trust"]
friend-monster-life:
  label: "Ask {{ friend }} what it is actually like, being what {{ friend.they }} {{ friend.are }}"
  like: [ask about being a monster]
  when: [monster friend, lull]
  weight: 2
  target: friend
  success: "“Mostly admin,” says {{ friend }}. And then, since you are the first to ask without wanting a demonstration: “A bit like being left-handed. Everything's fine, it's just all for somebody else.”"
  do: ["regard friend +1: you asked what it was like"]
friend-scar:
  label: "Ask {{ friend }} if it still hurts"
  like: [tend to my friend]
  when: [scarred friend, lull]
  weight: 3
  goal: mend
  target: friend
  roll: feels
  tags: [personal, help]
  success: "“Only when people are tactful,” says {{ friend }}. {{ friend.they }} would do it again, and would like that to be the last time that either of you says so."
  do: ["regard friend +1: you did not look away", trust friend you]
  failure: "You ask it in a hushed voice, with your head on one side. {{ friend }} does the head back at you."
  after:
    failure:
      move: strain-friendship
      why: "{{ friend }} cannot stand pity."
      text: "“I didn't do it to be looked at like a lame horse,” {{ friend }} says, and keeps that side turned away from you afterwards."
      do: ["regard friend -1: you put on the pitying voice"]
    cost:
      move: raise-stakes
      why: "Now you know what it costs."
      text: "From now on you notice every time that {{ friend }} winces, and it keeps taking your eye off other things."
      do: ["snag: keeping an eye on {{ friend }}"]
friend-own-want:
  label: "Make {{ friend }} help you to take one small step towards what you want"
  like: [work on my want]
  when: [lull, scene 2+, want-steps you 1-, not tagged you want-won]
  goal: reach
  roll: real-life
  tags: [personal, want]
  success: "You want {{ you.want }}, and there is a message that you have been drafting for a month. {{ friend }} cuts the first four paragraphs and the apology, and jogs your thumb."
  do: ["regard friend +1: you let it be sent"]
  failure: "Between you, you get the message down to “Hi”, and then feel that it is a bit much."
  after:
    failure:
      move: want-obstacle
      why: "It is still not sent."
      text: "You delete it. A month's drafting goes with it, and {{ friend }}, who had liked the second paragraph, gives up on you for the day."
      do: ["regard friend -1: you deleted the message"]
    cost:
      move: raise-stakes
      why: "Now there will be an answer."
      text: "It has been delivered. Until there is an answer, you are going to be looking at your phone when you should be looking where you are going."
      do: ["snag: waiting for a reply"]
    complication:
      move: want-obstacle
      why: "{{ friend }} has read the drafts."
      text: "{{ friend }} has now read every draft, and has started quoting the worst one."
      do: ["snag: the worst draft, as a catchphrase"]
friend-after-this:
  label: "Plan with {{ friend }} what you will do when this is over"
  like: [talk about the future]
  when: [menace, clock 3+, lull]
  goal: mend
  success: "It involves a sofa, and a film in which nothing is at stake. {{ friend }} writes it on your hand, with a time, so that you will both have to be alive for it."
  do: ["edge: an appointment with a sofa"]
friend-get-behind:
  label: "Get {{ friend }} behind you"
  like: [protect my friend, shield them]
  when: [mood danger, improvised]
  weight: 2
  goal: protect
  target: friend
  roll: real-life
  tags: [help, athletics]
  success: "{{ friend }} has had the same idea, and for a moment you revolve. You win. It is not much of a wall, but {{ friend.they }} can see that it is all you have."
  do: ["regard friend +1: you stood in front", trust friend you]
  failure: "You fling out an arm, and {{ friend }} runs into it."
  after:
    failure:
      move: endanger-someone
      why: "Your arm was at nose height."
      text: "It was at the height of {{ friend }}'s nose. {{ friend.they }} can now see very little, and {{ friend.are }} still in front."
      do: ["regard friend -1: you hit {{ friend.them }} on the nose"]
    cost:
      move: raise-stakes
      why: "You are the one in front."
      text: "Being in front means that whatever is coming gets to you first, and it does, in the ribs."
      do: ["snag: bruised ribs"]
friend-talk-down:
  label: "Get {{ friend }} to look at you and breathe"
  like: [calm my friend]
  when: [mood danger]
  goal: mend
  target: friend
  roll: feels
  tags: [help]
  success: "You ask for five kinds of biscuit. {{ friend }} gets to four, disputes whether the fifth is a cake, and is back."
  do: ["edge: {{ friend }}, thinking again"]
  failure: "You say that there is nothing to worry about. {{ friend }} points at it."
  after:
    failure:
      move: raise-stakes
      why: "You looked where {{ friend }} was pointing."
      text: "You look, and it is a fair point. Now neither of you is breathing properly."
      do: ["snag: a fright, caught from {{ friend }}"]
    cost:
      move: raise-stakes
      why: "You had your back to the trouble."
      text: "You have had your back to the trouble for all five biscuits, and it has not been waiting."
      do: [tension]
