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
friend-apologise:
  label: "Apologise to {{ friend }}"
  like: [say sorry to my friend, make it up]
  when: [grudge friend, not ally friend, not mood danger, scene 2+]
  weight: 3
  goal: mend
  target: friend
  roll: feels
  tags: [personal]
  success: "You say that you know {{ friend.grudge }}, and you do not say “but”. {{ friend }} waits for it, leaning slightly forward, and nearly falls over."
  do: ["regard friend +2: you said sorry, with no “but”", trust friend you]
  failure: "“Sorry for what, exactly?” says {{ friend }}. You pick the wrong thing, which {{ friend.they }} had not known about."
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
