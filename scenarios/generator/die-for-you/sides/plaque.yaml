title: The Plaque
system: die-for-you
when: [tagged you want-recognised, not tagged you plaque-begun]
threads:
  want:
    question: "Will you get the credit for {{ words.deed }}?"
    answer:
      won plaque-stand-up, knows plaque-promise: "The plaque has been redone. Your name is on a strip of newer brass, and is the only part that catches the light. Under it, as promised, is a very small line about who carried things."
      won plaque-stand-up, knows plaque-tray: "The plaque has been redone. Your name is on a strip of newer brass, and is the only part that catches the light. You have your tea off the old one."
      won plaque-stand-up: "The plaque has been redone. Your name is on a strip of newer brass, and is the only part that catches the light."
      won plaque-let-them: "{{ rival }} said your name into a microphone, and has never referred to it since. The plaque is still wrong. Everybody who passes it tells somebody the real story."
      played plaque-unveiling, knows plaque-well-wisher: "The plaque still says {{ rival }}. Somebody keeps adding your name in marker, and somebody keeps being slow to clean it off. An inquiry is promised. The newsletter has you down as a well-wisher."
      played plaque-unveiling: "The plaque still says {{ rival }}. Somebody keeps adding your name in marker, and somebody keeps being slow to clean it off. An inquiry is promised."
      want-steps you 3: "It has got round, without any announcement. People have begun bringing you their impossible jobs, which is what credit turns out to be."
      won plaque-witness or won plaque-proof, knows plaque-monday: "Not yet, but you know where to get proof. The unveiling was put off, because of everything, and you have had time to rehearse. {{ mentor }} will not say how Monday's talk with {{ boss }} went."
      won plaque-witness or won plaque-proof: "Not yet, but you know where to get proof. The unveiling was put off, because of everything, and you have had time to rehearse."
      want-steps you 1+: "Not officially: people think that it was {{ rival }}. But somebody has asked {{ rival }} how exactly it was done, and the answer took a very long time to start."
      else: "Not yet: people think that it was {{ rival }}. You know the truth, and so do your friends, and for the moment that is the entire readership."
scenes:
  plaque-proofs:
    kind: personal
    lead: "Look for proof that {{ words.deed }} was your work"
    when: [tagged you want-recognised]
    title: "With thanks to"
    question: "Can you prove that it was you?"
    place: late_night
    people: [mentor]
    mood: quiet
    text:
      same-want friend you: "There is to be a plaque for {{ words.deed }}, and it thanks {{ rival }}, who came in on the last day with biscuits. You did the other eleven weeks, here, after hours, while {{ mentor }} waited to lock up. {{ friend }} carried things, and would like some credit too, but will settle for stopping {{ rival }}."
      else: "There is to be a plaque for {{ words.deed }}. {{ friend }} has found the wording in the copier, and it thanks {{ rival }}, who came in on the last day with biscuits. You did the other eleven weeks, here, after hours, while {{ friend }} carried things and {{ mentor }} waited to lock up."
    do: [tag you plaque-begun, tag you prize-chased]
    features:
      "proof, plaque": "FOR VISION AND TIRELESS EFFORT. It has been initialled by {{ boss }}."
      "boxes, recycling": "Last year's paper is stacked for collection in the morning. Your drafts are in there somewhere."
    pressure: "A trolley is coming along the corridor for the recycling. {{ mentor }} has begun putting on a coat, one slow sleeve at a time, like someone who could still be asked something."
    close:
      settled: "You turn the lights off behind you, as you did for eleven weeks."
      else: "You leave with nothing on paper. The unveiling is still on, and you have been invited, to help with the coats."
    twists:
      - id: plaque-own-words
        move: want-obstacle
        when: [attempt side, not settled]
        why: "You were modest at the time, in writing."
        text: "{{ friend }} turns up one more page, and tries to hide it. It is a note from you to {{ boss }}: “Honestly it was nothing, {{ rival }} did as much as me!” You were fishing. It has been filed."
        do: ["regard boss -1: you changed your story about who did the work"]
      - id: plaque-timesheet
        move: endanger-someone
        when: [attempt side, not settled]
        why: "{{ mentor }} let you stay late, against the rules."
        text: "It dawns on {{ mentor }} what proving it would prove: that somebody let you stay here after hours for eleven weeks, uninsured. {{ mentor.they }} say{{ mentor.s }} that it does not matter, and sit{{ mentor.s }} down."
        do: ["regard mentor -1: you wanted the credit, whoever it got into trouble"]
    actions:
      plaque-mistake:
        label: "Go over the finished work for something that only you would know"
        like: [look for my signature, examine the work]
        roll: real-life
        tags: [personal, side, study]
        success: "There it is: the mistake from week three, which you never fixed and had to build everything else round. Nobody who had not made it could explain it."
        do: ["fact plaque-flaw: Only you can explain the mistake from week three."]
        failure: "It has been tidied up for display. All your mistakes have gone, and you hardly recognise it."
        after:
          failure:
            move: want-obstacle
            why: "Somebody has been improving it."
            text: "The tidying is initialled, and the initials are {{ rival }}'s. It is about an hour's work, and the worst of it is that it is an improvement."
            do: [snag: "a doubt about how much of it was you"]
          cost:
            move: expose-secret
            why: "{{ mentor }} had not known about week three."
            text: "You explain it, in triumph, to {{ mentor }}, who signed to say that there were no mistakes. “All this time,” {{ mentor.they }} say{{ mentor.s }} faintly, “it has been resting on that?”"
            do: [regard mentor -1: "you never owned up to the mistake in week three"]
          benefit:
            move: gain-edge
            why: "{{ rival }} has been praising the mistake."
            text: "Better still, {{ friend }} finds an interview in which {{ rival }} calls that very part “the idea that I started from”. You have {{ friend.them }} read it out twice."
            do: [fact plaque-interview: "{{ rival }} has claimed your mistake as a bright idea."]
          complication:
            move: lose-time
            why: "You cannot look at it without fiddling."
            text: "While you are in there you see one small thing that could be better. When {{ friend }} next gets your attention, two hours have gone, and you have improved {{ rival }}'s achievement."
            do: [clock +1]
      plaque-why-quiet:
        label: "Ask {{ mentor }} why nobody has said that it was you"
        like: [talk to my mentor]
        success: "“You asked me not to. You said that it would speak for itself.” {{ mentor }} polishes a pair of glasses. “I said that about something once. It turned out to be very quiet.”"
        do: [flag plaque-asked]
      plaque-thank-friend:
        label: "Thank {{ friend }} for all the nights of carrying things"
        like: [thank my friend]
        goal: mend
        target: friend
        roll: feels
        tags: [personal, side, help]
        success: "“Oh,” says {{ friend }}. “Is that what it feels like? No wonder you want a plaque.”"
        do: ["regard friend +1: you said thank you for all the carrying", trust friend you]
        failure: "“It was Thursdays,” says {{ friend }}. “You've just thanked me for Tuesdays.”"
        after:
          failure:
            move: misunderstanding
            why: "You had somebody else's nights in mind."
            text: "Nobody came on Tuesdays. You have been fondly remembering a coat stand. {{ friend }} says that {{ friend.they }} can see how these mix-ups over credit happen."
            do: [regard friend -1: "you thanked {{ friend.them }} for the wrong nights", flag plaque-tuesdays]
          cost:
            move: owe-a-favour
            why: "{{ friend }} has got a taste for it."
            text: "{{ friend }} would now like to hear it again, with more about the stairs, and wonders whether there might be room on the plaque. You hear yourself promise."
            do: [snag: "a promise to get {{ friend }} on the plaque", flag plaque-promise]
          benefit:
            move: gain-edge
            why: "{{ friend }} kept a record."
            text: "{{ friend }} goes pink, and admits to having taken a picture every Thursday of you asleep on the job. There are eleven, with dates. They were meant for your birthday."
            do: [edge: "eleven dated pictures of you asleep at work"]
          complication:
            move: strain-friendship
            why: "{{ mentor }} is standing right there."
            text: "{{ mentor }}, who stayed until midnight for eleven weeks to lock up after you, waits a moment in case there is any more, and then becomes interested in a drawer."
            do: [regard mentor -1: "you forgot who stayed to lock up"]
      plaque-witness:
        label: "Ask {{ mentor }} to put it in writing"
        like: [ask for a statement, get a witness]
        goal: sway
        target: mentor
        roll: feels
        tags: [personal, side, want]
        prepared: {knows plaque-asked: "you know why it was never said"}
        settles: true
        success: "It means contradicting {{ boss }}, who ordered the plaque, and there is a pension to think of. {{ mentor }} sighs, and writes two sides, with dates."
        do: ["item: {{ mentor }}'s statement", flag plaque-evidence]
        failure: "“All I could swear to is a light being on,” says {{ mentor }} unhappily. “If you want it said, I think that you will have to be the one who says it.”"
        after:
          failure:
            move: strain-friendship
            why: "{{ friend }} has no pension to think of."
            text: "“A light!” says {{ friend }}. “You brought us cocoa!” {{ mentor }} goes a bad colour. You let it be said, and you let it hang there, and {{ mentor }} notices that too."
            do: [regard mentor -1: "you let {{ friend }} shame {{ mentor.them }}"]
          cost:
            move: endanger-someone
            why: "{{ mentor }} has signed it, and sent a copy upstairs."
            text: "Being honest, {{ mentor }} sends a copy to {{ boss }}, and is asked by return to pop in on Monday. “I expect that it's about something else,” {{ mentor.they }} say{{ mentor.s }}."
            do: [regard boss -1: "you got {{ mentor }} to contradict the plaque in writing", flag plaque-monday]
          benefit:
            move: gain-ally
            why: "{{ mentor }} has added a paragraph."
            text: "The last paragraph is not evidence. It says that it was the best piece of work that {{ mentor }} has seen here, and that {{ mentor.they }} should have said so at the time."
            do: [regard mentor +1: "you asked for a statement that was long overdue"]
          complication:
            move: want-obstacle
            why: "The man with the trolley talks."
            text: "The man with the recycling trolley has heard all of this from the doorway, and he does {{ rival }}'s corridor next. By morning {{ rival }} will know that you are collecting witnesses."
            do: [regard rival -1: "you went looking for witnesses"]
      plaque-proof:
        label: "Search the boxes of recycling for your old drafts"
        like: [search the boxes, find my drafts]
        goal: get
        roll: real-life
        tags: [personal, side, want, sneak]
        settles: true
        success: "Ninth box down: forty pages in your writing, dated, with a ring from your mug on every one. You get them off the recycling trolley while it is moving."
        do: ["item: your folder of drafts", flag plaque-evidence]
        failure: "You find them. They have been through the shredder, and would make a very convincing nest."
        after:
          failure:
            move: lose-time
            why: "You tried to put them back together."
            text: "You try anyway, with tape. By three in the morning you have one line, and it says “milk, stamps”."
            do: [clock +1]
          cost:
            move: endanger-someone
            why: "The trolley did not stop."
            text: "The trolley gets your foot in exchange, with both wheels, and the weight of a year's agendas behind it."
            do: [snag: "a foot run over by a trolley"]
          benefit:
            move: gain-edge
            why: "Something of {{ rival }}'s was in the same box."
            text: "Stuck to the last page is a note in {{ rival }}'s writing, dated the final day. It says “This looks great!! What is it?”"
            do: [item: "{{ rival }}'s note asking what it is", flag plaque-note]
          complication:
            move: draw-attention
            why: "The boxes were marked Confidential."
            text: "Three of those boxes were marked CONFIDENTIAL, and there is a camera over them. {{ boss }} will start tomorrow with a film of you, head down in the accounts."
            do: [regard boss -1: "you went through the confidential recycling"]
  plaque-unveiling:
    kind: personal
    lead: "Go to the unveiling of {{ rival }}'s plaque"
    when: [played plaque-proofs, tagged you want-recognised]
    title: "A small curtain"
    question: "Whose name will people go home with?"
    place: party
    people: [boss, rival]
    mood: quiet
    text: "Forty people and some crisps fill {{ here }}, facing a curtain the size of a tea towel. {{ boss }} is testing the microphone. {{ rival }} is holding the cord, and does not look like someone who has slept."
    features:
      "curtain, cord, plaque": "Red velvet, on a little rail. It cost more than the thing that it commemorates."
      microphone: "It is on a long lead, and would reach you."
    pressure: "“And so, without further ado,” says {{ boss }}, and embarks on some further ado. There is about a page of it left."
    close:
      settled: "Afterwards three people ask you how it was done, and one of them listens to the answer."
      else: "The curtain opens, and there is clapping. {{ rival }} leaves early, without looking at the plaque."
    twists:
      - id: plaque-heckle
        move: draw-attention
        when: [attempt side, not settled]
        why: "{{ friend }} has been angry on your behalf for weeks."
        text: "“Biscuits!” shouts {{ friend }}, who can bear it no longer. Without the background it is hard to follow, and {{ boss }} takes it to have come from you."
        do: ["regard boss -1: you seemed to shout “Biscuits!” at the unveiling"]
      - id: plaque-coats
        move: lose-gear
        cast: {gear: [thing, loose]}
        when: [attempt side, not settled]
        why: "You are officially here to help with the coats."
        text: "A latecomer hands you a wet mackintosh and a tip. By the time that you have got out from under it, {{ gear }} has gone home in the wrong pocket."
        do: [lose gear]
    actions:
      plaque-corner:
        label: "Ask {{ rival }}, quietly, how it came to this"
        like: [talk to my rival]
        target: rival
        roll: feels
        tags: [personal, side]
        success: "“Somebody said well done, and I said thanks. That's all I did. And then there was a plaque.” {{ rival }} has been asked to do it again next year, and does not know how it works."
        do: ["fact plaque-trapped: {{ rival }} would give a good deal to be out of this."]
        failure: "“It was a team effort,” says {{ rival }}, and gives you {{ rival.their }} coat."
        after:
          failure:
            move: misunderstanding
            why: "People have seen you take a coat."
            text: "Seeing this, so does everybody else. You are soon holding eleven, and can be identified only by your legs."
            do: [snag: "an armful of other people's coats"]
          cost:
            move: owe-a-favour
            why: "{{ rival }} has a favour to ask."
            text: "“So how does it work?” whispers {{ rival }}. “Just roughly.” It is the first time that anybody has asked, and you are well into the answer before you see {{ rival.them }} writing it on {{ rival.their }} hand."
            do: [snag: "{{ rival }} knowing roughly how it works"]
          benefit:
            move: gain-ally
            why: "{{ rival }} did read it."
            text: "“I did go through it all, afterwards,” {{ rival }} adds. “I stayed up. It's really good.” It is the first review that you have had, and it would have to be from {{ rival.them }}."
            do: [regard rival +1: "you asked quietly, when you could have shouted"]
          complication:
            move: misunderstanding
            why: "There is a photographer."
            text: "A flash goes off. It is for the newsletter, and shows the two of you with your heads together. The caption will be “{{ rival }} with a well-wisher”."
            do: [snag: "being down as a well-wisher", flag plaque-well-wisher]
      plaque-question:
        label: "Put up a hand and ask {{ rival }} a technical question"
        like: [ask about week three, catch them out]
        goal: sway
        roll: real-life
        tags: [personal, side, want, study]
        prepared: {knows plaque-flaw: "you know about week three"}
        success:
          knows plaque-interview: "You ask about “the idea that I started from”. {{ rival }} says that it is a great question. The pause goes on until you answer it yourself, and heads begin to turn."
          else: "{{ rival }} says that it is a great question. The pause goes on until you answer it yourself, and heads begin to turn."
        do: ["edge: a room that has begun to wonder"]
        failure: "{{ rival }} says that it was really about people, and gets a round of applause."
        after:
          failure:
            - move: want-obstacle
              why: "{{ rival }} has made you an example."
              text: "“People like you,” {{ rival }} adds, pointing, “who may not understand it, but who ask.” You get a small round of your own. Somebody pats you."
              do: [snag: "being known as the one who did not understand it"]
            - move: draw-attention
              when: [lost plaque-mistake]
              why: "You could not find anything in the work that only you would know."
              text: "You try a harder one, but the work was tidied for display, and you are asking about a part that has gone. {{ rival }} is able to correct you."
              do: [snag: "having been corrected on your own work"]
          cost:
            move: draw-attention
            why: "It was a long answer."
            text: "You go on a little long, with your hands. {{ boss }}, who has a speech to get through and a car ordered, asks if you could take it offline."
            do: [regard boss -1: "you gave a lecture in the middle of the unveiling"]
          benefit:
            move: gain-ally
            why: "{{ friend }} has a follow-up."
            text: "{{ friend }} puts up a hand, and asks how you come to know so much about it. It is done with such perfect innocence that somebody else says “Yes, how?”"
            do: [regard friend +1: "you set up the best question of the night"]
          complication:
            move: raise-stakes
            why: "{{ rival }} knows now why you have come."
            text: "{{ rival }} has understood that it was not a friendly question, and winds the curtain cord twice round one hand. There will be no catching {{ rival.them }} off guard again."
            do: [regard rival -1: "you set a trap in front of forty people"]
      plaque-listen:
        label: "Listen to what people are saying about the work"
        like: [mingle, eavesdrop]
        success: "Somebody by the crisps is saying what a difference it made to them. They have no idea who you are. “Whoever did it must have really cared,” they tell you."
        do: ["edge: knowing that it mattered"]
      plaque-stand-up:
        label: "Take the microphone and say that it was you"
        like: [claim the credit, speak up]
        goal: sway
        target: boss
        roll: feels
        tags: [personal, side, want, perform]
        prepared: {knows plaque-evidence: "you turned up proof"}
        settles: true
        success: "“That was me,” you say, and it booms. You add the dates. {{ boss }} looks at {{ rival }}, who nods, and then asks the room whether anyone has a screwdriver."
        do: [nearer you, "regard rival -1: you claimed the plaque in front of everyone", tag you want-won, close want]
        failure: "The microphone howls on the word “me”. {{ boss }} thanks you for your enthusiasm and says that it will be looked into."
        after:
          failure:
            - move: misunderstanding
              why: "All that they heard was the howl."
              text: "The room heard “That was”, and then a noise like a stabbed goose. Word goes round that you were complaining about the crisps."
              do: [snag: "a name for making scenes about crisps"]
            - move: draw-attention
              when: [lost plaque-proof]
              why: "Your drafts had been shredded."
              text: "{{ boss }} asks whether you have anything in writing. You have what the shredder left of your drafts, and some of it falls out of your sleeve as you say so."
              do: [snag: "a name for carrying shredded paper about"]
          cost:
            - move: real-life-intrudes
              why: "Whoever did it can do it again."
              text: "While the screwdriver is being found, {{ boss }} says that since it was you, you will not mind doing it again next year, and twice the size. The first meeting is tomorrow at eight."
              do: [snag: "the same job again, twice the size"]
            - move: strain-friendship
              when: [won plaque-witness]
              why: "{{ mentor }} put it in writing for you."
              text: "You have also waved {{ mentor }}'s statement, and {{ boss }} reads as far as the signature. “After hours? For eleven weeks? Who allowed that?” Your witness is to be seen on Monday."
              do: [regard mentor -1: "you waved a private statement at the unveiling"]
          benefit:
            move: gain-gear
            why: "The old plaque has to go somewhere."
            text: "Somebody has a screwdriver. The plaque comes down to applause, and as nobody knows what to do with it, it is handed to you. It will make a very good tray."
            do: [item: "the wrong plaque", flag plaque-tray]
          complication:
            move: strain-friendship
            why: "You did not mention who carried things."
            text: "“‘Me’,” says {{ friend }}, when you have given back the microphone. “No, it's fine. It was mostly you. It's just that you did have friends at the time.”"
            do: [regard friend -1: "you said “me” at the microphone, and not “us”"]
      plaque-let-them:
        label: "Give {{ rival }} the chance to own up"
        like: [let my rival confess]
        goal: sway
        target: rival
        roll: feels
        tags: [personal, parting, want]
        prepared: {knows plaque-trapped: "you know that it is a way out"}
        settles: true
        success:
          knows plaque-note: "You hold up the note that says “What is it?”, and wait. “I brought the biscuits,” {{ rival }} tells the microphone at last, and then your name, and then, unasked, how to spell it."
          else: "You catch {{ rival }}'s eye and wait. “I brought the biscuits,” {{ rival.they }} tell{{ rival.s }} the microphone at last, and then your name, and then, unasked, how to spell it."
        do: [nearer you, "regard rival +2: you left room for an honest confession at the unveiling", tag rival made-up, tag you want-won, close want]
        failure: "{{ rival }} gets as far as “There is one person I must thank”, looks at forty faces, and thanks {{ boss }}."
        after:
          failure:
            - move: want-obstacle
              why: "{{ boss }} is touched."
              text: "{{ boss }} is so moved as to announce, on the spot, that {{ rival }} will be running next year's as well. {{ rival }} looks at you like somebody going under for the second time."
              do: [regard rival -1: "you watched the speech go wrong, and did not help"]
            - move: misunderstanding
              when: [tried plaque-why-quiet]
              why: "You once told {{ mentor }} that the work would speak for itself."
              text: "You have kept quiet and waited, just as you did when you told {{ mentor }} that the work would speak for itself. It has nothing to say this time either."
              do: [snag: "a habit of waiting to be noticed"]
          cost:
            move: misunderstanding
            why: "People do love a confession."
            text: "The room is overcome by {{ rival }}'s honesty. There is a queue to shake {{ rival.their }} hand, and some talk of a second plaque. You are asked to move, as you are in the way of it."
            do: [snag: "being upstaged by {{ rival }}'s honesty"]
          benefit:
            move: gain-gear
            why: "{{ rival }} has brought biscuits again."
            text: "Then {{ rival }} holds out the cord to you. You open your own little curtain on somebody else's name, and get the biggest cheer of the night, and the rest of the biscuits."
            do: [item: "the rest of {{ rival }}'s biscuits"]
          complication:
            move: draw-attention
            why: "{{ boss }} saw the look."
            text: "{{ boss }} has seen the look that passed between you, and does not care to find that something is going on at {{ boss.their }} own unveiling."
            do: [regard boss -1: "you were signalling to {{ rival }} during the speeches"]
