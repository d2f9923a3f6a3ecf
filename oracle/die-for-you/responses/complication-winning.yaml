# Complications for those who want to be liked, chosen, recognised or even.
complication:
  - id: crush-thinks-its-friend
    move: misunderstanding
    weight: 2
    when: [tagged you want-liked, present crush, not mood danger, not finale, not tagged you want-won, not tagged you want-declared, not length short]
    tags: [romance]
    why: "You want {{ crush }} to like you, and {{ friend }} is always there too."
    text: "{{ crush }} has noticed that something is going on, and draws you aside. “It's {{ friend }}, isn't it? You're asking for {{ friend }}. That's so loyal.”"
    debt:
      title: "{{ crush }} thinks that you are matchmaking for {{ friend }}"
      tags: [romance]
      text: "{{ crush }} has let {{ friend }} down very gently, over twenty minutes. {{ friend }} had only asked the time, and would like a word with you."
      do: ["regard friend -1: you got someone turned down who had not even asked"]
      avert:
        label: "Tell {{ crush }} that it is not about {{ friend }}"
        when: [not mood danger]
        goal: mend
        roll: feels
        tags: [personal, want]
        success: "“Oh,” says {{ crush }}. And then, having done the subtraction, “Oh.”"
        failure: "“Of course it isn't,” says {{ crush }}, and winks."
  - id: rival-likes-them-too
    move: want-obstacle
    when: [tagged you want-liked, away rival, not mood danger, not finale, not tagged you want-won, not tagged you want-declared]
    tags: [romance]
    why: "You want {{ crush }} to like you, and {{ rival }} wants whatever you do."
    text: "A message from {{ rival }}, who never writes: “You know {{ crush }} a bit. Favourite flower? Asking for me.”"
    do: ["tie rival crush: a new interest in each other", "regard rival -1: you were in the way"]
  - id: crush-name-slips
    move: expose-secret
    cast: {witness: [present, npc, human, not same crush, not same friend]}
    when: [tagged you want-liked, not finale, not tagged you want-won]
    tags: [romance]
    why: "{{ crush }} is on your mind, and {{ witness }} has ears."
    text: "In the middle of it you call {{ witness }} “{{ crush }}”. There is a pause, in which {{ witness }} works out everything."
    do: ["regard witness -1: you were thinking of {{ crush }} the whole time"]
  - id: menace-notices-crush
    move: big-bad-meddles
    weight: 1.5
    when: [tagged you want-liked, menace, not missing crush, not finale, not tagged you want-won, not length short]
    why: "{{ menace }} has seen whom you care about."
    text: "You have been thinking about {{ crush }} very loudly. There is a cold, attentive feeling at your shoulder, as of {{ menace }} writing down a name."
    debt:
      title: "{{ menace }} has noticed {{ crush }}"
      move: endanger-someone
      text: "{{ crush }} has been having a dream in which something explains, patiently, that knowing you is bad for the health. {{ crush.they }} {{ crush.have }} had it three times, once while awake."
      do: ["regard crush -1: the nightmares started with you"]
      avert:
        label: "Think hard about anything but {{ crush }}"
        goal: protect
        roll: weird
        success: "You fill your head with the nine times table and a jingle for carpets. The cold attention hangs about, and then goes off in disgust."
        failure: "It turns out that everything, including carpets, reminds you of {{ crush }}."
  - id: crush-saw-your-search
    move: misunderstanding
    when: [tagged you want-liked, away crush, not mood danger, not finale, not tagged you want-won]
    tags: [romance]
    why: "You want {{ crush }} to like you, and have a thumb."
    text: "Meanwhile your pocket, acting alone, has liked a photograph of {{ crush }}. It is four years old, and could only have been reached by scrolling."
    do: ["regard crush -1: you went four years back through the photographs"]
  - id: crush-wrong-impression
    move: misunderstanding
    weight: 1.5
    when: [tagged you want-liked, present crush, not mood danger, not finale, not tagged you want-won, not length short]
    tags: [romance]
    why: "You were trying to impress {{ crush }}."
    text: "Somewhere in that you gave {{ crush }} the idea that you speak Portuguese. “That's brilliant,” {{ crush.they }} say{{ crush.s }}. “I've got a letter I need read. I'll send it.”"
    debt:
      title: "{{ crush }} thinks that you speak Portuguese"
      text: "{{ crush }} has waited in vain for your translation, and missed a cousin's wedding. It has come out that you have no Portuguese."
      do: ["regard crush -1: you let {{ crush.them }} think that you spoke Portuguese"]
      avert:
        label: "Admit to {{ crush }} that you have no Portuguese"
        when: [not mood danger]
        goal: mend
        roll: feels
        tags: [personal]
        success: "“Why would you say you did?” asks {{ crush }}. You say that you were nervous. {{ crush.they }} think{{ crush.s }} about why that would be, and let{{ crush.s }} you off."
        failure: "You get as far as “about my Portuguese”, lose your nerve, and say that it is more Brazilian."

  - id: promised-it-twice
    move: owe-a-favour
    weight: 1.5
    when: [tagged you want-chosen, not mood danger, not finale, not same target friend, not tagged you want-won, not length short]
    why: "You want to be {{ words.honour }}, and have been making promises."
    text: "“When you're {{ words.honour }}, I'm still your deputy, yes?” says {{ friend }}. You have now promised that to three people, and one of them has had cards printed."
    debt:
      title: "you have three deputies"
      move: strain-friendship
      text: "Your three deputies have met, by accident, and compared notes. {{ friend }} was the only one who had not asked for it in writing."
      do: ["regard friend -1: you promised the same job to three people", distrust friend you]
      avert:
        label: "Tell {{ friend }} about the other deputies"
        when: [not mood danger]
        goal: mend
        target: friend
        roll: feels
        tags: [personal]
        success: "{{ friend }} takes it in silence, and then asks to be Senior Deputy. You agree so fast that you bite your tongue."
        failure: "You raise the idea of a team of deputies. “Good one,” says {{ friend }}."
  - id: rival-stands-too
    move: want-obstacle
    when: [tagged you want-chosen, not finale, not mood danger, not tagged you want-won]
    why: "You want to be {{ words.honour }}, and so does {{ rival }}."
    text: "Word of this reaches {{ rival }}, who had expected to be {{ words.honour }} without a fight. You have just become worth beating."
    do: ["regard rival -1: you made it a contest"]
  - id: candidates-are-watched
    move: draw-attention
    when: [tagged you want-chosen, menace, away boss, not finale, not tagged you want-won, not length short]
    why: "Anyone who wants to be {{ words.honour }} gets looked into."
    text: "Word comes that {{ boss }} is looking into how the candidates spend their free time. You have been spending yours on {{ menace }}."
    debt:
      title: "{{ boss }} is checking up on the candidates"
      text: "{{ boss }} has finished looking into you. The report uses the word “lurking” four times, and is being kept with your application."
      do: ["regard boss -1: your week did not bear looking into"]
      avert:
        label: "Write up your week for {{ boss }} as community work"
        when: [not mood danger, away boss]
        goal: sway
        roll: real-life
        tags: [personal, study]
        success: "“Outreach to hard-to-reach residents” covers nearly all of it. {{ boss }} asks if it could go in the newsletter."
        failure: "However you word Tuesday, it still has screaming in it."
  - id: endorsed-by-the-enemy
    move: big-bad-meddles
    weight: 1.5
    when: [tagged you want-chosen, menace, not finale, clock 6-, not tagged you want-won]
    why: "{{ menace }} would like to have a friend in high places."
    text: "Forty people have just declared for you as {{ words.honour }}, in the same words, in the same second. It seems that you are the preferred candidate of {{ menace }}."
    do: [clock +1]
  - id: mentor-dislikes-the-candidate
    move: strain-friendship
    when: [tagged you want-chosen or tagged you want-recognised, goal sway, move feels, not missing mentor, not mood danger, not finale, not tagged you want-won]
    why: "{{ mentor }} liked you before you were ambitious."
    text: "You have used one of {{ mentor }}'s own sayings, as if it were yours. It is the sort of thing that gets back, and {{ mentor }} has only about five."
    do: ["regard mentor -1: you passed off a favourite saying as your own"]

  - id: credit-comes-with-blame
    move: want-obstacle
    weight: 1.5
    when: [tagged you want-recognised, not missing boss, not mood danger, not finale, not tagged you want-won, not length short]
    why: "You want the credit for {{ words.deed }}, and there is a bill attached."
    text: "It emerges that {{ boss }} is also keen to learn who was behind {{ words.deed }}. It went four hundred over budget, and nobody signed."
    debt:
      title: "whoever did it owes four hundred"
      move: real-life-intrudes
      text: "The first official document ever to connect you with {{ words.deed }} has arrived. It is an invoice."
      do: ["regard boss -1: you went over budget"]
      avert:
        label: "Find the receipts for {{ words.deed }}"
        when: [not mood danger]
        goal: learn
        roll: real-life
        tags: [personal, study]
        success: "You photographed every one, it turns out, in a fit of virtue. They show that you are in fact owed six."
        failure: "You find one receipt. It is for doughnuts."
  - id: friend-was-there-too
    move: strain-friendship
    weight: 1.5
    when: [tagged you want-recognised, not mood danger, not finale, not tagged you want-won]
    why: "You want the credit, and {{ friend }} did some of the work."
    text: "“It's funny,” says {{ friend }}. “When you tell it now, you're on your own. I remember carrying things.”"
    do: ["regard friend -1: you told it as if you had done it alone"]
  - id: credit-for-the-wrong-thing
    move: misunderstanding
    when: [tagged you want-recognised, menace, not missing boss, not finale, not tagged you want-won]
    why: "You have been asking to be noticed, in a bad week for it."
    text: "Word reaches {{ boss }} that you want the credit for something, but not what for. {{ boss.they }} conclude{{ boss.s }} that you are behind this week's trouble with {{ menace }}."
    do: ["regard boss -1: you seemed to be boasting of causing trouble"]
  - id: rival-improves-the-story
    move: want-obstacle
    when: [tagged you want-recognised, not missing rival, not mood danger, not finale, not tagged you want-won]
    why: "{{ rival }} has heard your version, and can use it."
    text: "You have let out a detail that only the real author of {{ words.deed }} could know. By tomorrow {{ rival }} will be telling it, with a better ending."
    do: ["regard rival -1: you kept on about who really did it"]

  - id: revenge-hits-a-bystander
    move: endanger-someone
    weight: 1.5
    when: [tagged you want-revenge, away old_friend, not mood danger, not finale, not tagged you want-won, not length short]
    why: "You are out to get {{ rival }}, and {{ old_friend }} is standing too close."
    text: "{{ rival }} can tell that somebody is up to something, and has picked a suspect. It is {{ old_friend }}, who has done nothing and has the face for it."
    debt:
      title: "{{ old_friend }} is getting the blame for you"
      text: "{{ rival }} has dealt with {{ old_friend }}, thoroughly and in public. {{ old_friend }} knew all along that it was you, and did not say."
      do: ["regard old_friend -2: you let someone else pay for your feud"]
      avert:
        label: "Let {{ rival }} know that {{ old_friend }} had no part in it"
        when: [not mood danger]
        goal: protect
        roll: feels
        tags: [personal]
        success: "“I did think it was a bit spirited for {{ old_friend }},” says {{ rival }}, and turns the guns back round to you."
        do: ["regard old_friend +1: you owned up"]
        failure: "{{ rival }} finds it touching that you would cover for {{ old_friend }}, and takes it as proof."
  - id: rival-is-a-person
    move: expose-secret
    weight: 1.5
    when: [tagged you want-revenge, has-secret rival, not finale, not mood danger, not tagged you want-won]
    why: "You have been studying {{ rival }} closely, and learned too much."
    text: "The trouble with studying an enemy is that you learn things. Several odd details line up, and you realise that {{ rival }} {{ rival.secret }}. It was easier not knowing."
    do: [expose rival you]
  - id: rival-strikes-first
    move: lose-gear
    cast: {gear: [thing, loose]}
    when: [tagged you want-revenge, not missing rival, not mood danger, not finale, not tagged you want-won, present rival]
    why: "{{ rival }} has seen you coming."
    text: "You reach for {{ gear }} and find a compliments slip. “Holding this until you calm down,” it says, in {{ rival }}'s beautiful handwriting."
    do: [give gear rival]
  - id: friend-dislikes-the-feud
    move: strain-friendship
    when: [tagged you want-revenge, not mood danger, not same target friend, not tagged you want-won]
    why: "{{ friend }} has watched the feud change you."
    text: "“You did {{ rival }}'s smile just then,” says {{ friend }}. “The one with the bottom teeth. I didn't know it was catching.”"
    do: ["regard friend -1: you were turning into {{ rival }}", distrust friend you]
  - id: menace-offers-revenge
    move: big-bad-meddles
    weight: 1.5
    when: [tagged you want-revenge, menace, not missing rival, not finale, not tagged you want-won, not length short]
    why: "{{ menace }} has overheard what you wish on {{ rival }}."
    text: "You wish something on {{ rival }}, as you do most days. This time there is a small, obliging click. {{ menace }} has taken it as an order."
    debt:
      title: "{{ menace }} is going to grant your wish about {{ rival }}"
      move: endanger-someone
      text: "{{ rival }} has woken up unable to say anything but the truth, in a silly voice. It lasted until noon. It was just what you asked for, and {{ menace }} regards you as a customer."
      do: ["regard rival -1: you got the blame for that prank", clock +1]
      avert:
        label: "Take back what you wished on {{ rival }}"
        goal: protect
        roll: weird
        success: "It has to be sincere, so it takes three goes. You get there by thinking of {{ rival }} aged six, with a lunchbox."
        failure: "You say that you did not mean it. Nothing in the universe is convinced."
