title: The Plaque
system: die-for-you
when: [tagged you want-recognised, not tagged you plaque-begun]
threads:
  want:
    question: "Will you get the credit for {{ words.deed }}?"
    answer:
      won plaque-stand-up: "The plaque has been redone. Your name is on a strip of newer brass, which catches the light, so that it is the only part that anyone reads."
      won plaque-let-them: "{{ rival }} said your name into a microphone, and has never referred to it since. The plaque is still wrong. Everybody who passes it tells somebody the real story."
      played plaque-unveiling: "The plaque still says {{ rival }}. Somebody keeps adding your name in marker, and somebody keeps being slow to clean it off. An inquiry is promised."
      want-steps you 3: "It has got round, without any announcement. People have begun bringing you their impossible jobs, which is what credit turns out to be."
      won plaque-witness or won plaque-proof: "You can prove it now. The unveiling was put off, because of everything, and the proof is in your bag, getting heavier."
      want-steps you 1+: "Not officially. But somebody has asked {{ rival }} how exactly it was done, and the answer took a very long time to start."
      else: "People still say how clever it was of {{ rival }}. You know, and your friends know, and for the moment that is the entire readership."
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
    text: "There is to be a plaque for {{ words.deed }}. {{ friend }} has found the engraver's proof in the copier, and it thanks {{ rival }}, who came in on the last day with biscuits. You did the other eleven weeks here, after hours, and the only one who ever saw was {{ mentor }}."
    do: [tag you plaque-begun]
    features:
      "proof, plaque": "FOR VISION AND TIRELESS EFFORT. It has been initialled by {{ boss }}."
      "boxes, recycling": "Last term's paper is stacked for collection in the morning. Your drafts are in there somewhere."
    pressure: "A trolley is coming along the corridor for the recycling. {{ mentor }} has begun putting on a coat, one slow sleeve at a time, like someone who could still be asked something."
    close:
      settled: "You turn the lights off behind you, as you did for eleven weeks."
      else: "The recycling goes. The unveiling is still on, and you have been invited, to help with the coats."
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
        do: ["regard mentor -1: your credit came at a risk to somebody else"]
    actions:
      plaque-mistake:
        label: "Go over the finished work for something that only you would know"
        like: [look for my signature, examine the work]
        roll: real-life
        tags: [personal, side, study]
        success: "There it is: the mistake from week three, which you never fixed and had to build everything else round. Nobody who had not made it could explain it."
        do: ["fact plaque-flaw: Only you can explain the mistake from week three."]
        failure: "It has been tidied up for display. It looks like the work of somebody who knew what they were doing, and you hardly recognise it."
      plaque-why-quiet:
        label: "Ask {{ mentor }} why nobody said anything"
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
        do: ["regard friend +1: you said thank you first", trust friend you]
        failure: "“It was Thursdays,” says {{ friend }}. “You've just thanked me for Tuesdays.”"
      plaque-witness:
        label: "Ask {{ mentor }} to put it in writing"
        like: [ask for a statement, get a witness]
        goal: sway
        target: mentor
        roll: feels
        tags: [personal, side, want]
        prepared: {knows plaque-asked: "you know why it was never said"}
        settles: true
        success: "It means contradicting {{ boss }}, with a pension to think of. {{ mentor }} takes the coat off again, and writes two sides, with dates."
        do: ["item: {{ mentor }}'s statement", flag plaque-evidence]
        failure: "“I saw a light on,” says {{ mentor }} unhappily. “If you want it said, I think that you will have to be the one who says it.”"
      plaque-proof:
        label: "Go through the recycling for your drafts"
        like: [search the boxes, find my drafts]
        goal: get
        roll: real-life
        tags: [personal, side, want, sneak]
        settles: true
        success: "Ninth box down: forty pages in your writing, dated, with a ring from your mug on every one. You get them off the trolley while it is moving."
        do: ["item: your forty pages of drafts", flag plaque-evidence]
        failure: "You find them. They have been through the shredder, and would make a very convincing nest."
  plaque-unveiling:
    kind: personal
    lead: "Go to the unveiling of {{ rival }}'s plaque"
    when: [played plaque-proofs, tagged you want-recognised]
    title: "A small curtain"
    question: "Whose name will people go home with?"
    place: party
    people: [boss, rival]
    mood: quiet
    text: "Forty people and some crisps have gathered at {{ here }} round a curtain the size of a tea towel. {{ boss }} is testing the microphone. {{ rival }} is holding the cord, and does not look like someone who has slept."
    features:
      "curtain, cord, plaque": "Red velvet, on a little rail. It cost more than the thing that it commemorates."
      microphone: "It is on a long lead, and would reach you."
    pressure: "“And so, without further ado,” says {{ boss }}, and embarks on some further ado. You have about a page."
    close:
      settled: "Afterwards three people ask you how it was done, and one of them listens to the answer."
      else: "The curtain opens, and there is clapping. {{ rival }} leaves early, without the certificate."
    twists:
      - id: plaque-heckle
        move: draw-attention
        when: [attempt side, not settled]
        why: "{{ friend }} has been angry on your behalf for weeks."
        text: "“Biscuits!” shouts {{ friend }}, who can bear it no longer. Without the background it is hard to follow, and {{ boss }} takes it to have come from you."
        do: ["regard boss -1: somebody on your side shouted “biscuits”"]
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
        success: "“Somebody said well done, and I said thanks. That's all I did. And then there was brass.” {{ rival }} has been asked to do it again next year, and does not know how it works."
        do: ["fact plaque-trapped: {{ rival }} would give a good deal to be out of this."]
        failure: "“It was a team effort,” says {{ rival }}, and gives you {{ rival.their }} coat."
      plaque-question:
        label: "Put up a hand and ask {{ rival }} a technical question"
        like: [ask about week three, catch them out]
        goal: sway
        roll: real-life
        tags: [personal, side, want, study]
        prepared: {knows plaque-flaw: "you know about week three"}
        success: "{{ rival }} says that it is a great question. The pause goes on until you answer it yourself, and heads begin to turn."
        do: ["edge: a room that has begun to wonder"]
        failure: "{{ rival }} says that it was really about people, and gets a round of applause."
      plaque-listen:
        label: "Listen to what people are saying about the work"
        like: [mingle, eavesdrop]
        success: "Somebody by the crisps is saying that it got them through a bad winter. They have no idea who you are. “Whoever did it must have really cared,” they tell you."
        do: ["edge: knowing that it mattered"]
      plaque-stand-up:
        label: "Take the microphone and say that it was you"
        like: [claim the credit, speak up]
        goal: sway
        target: boss
        roll: feels
        tags: [personal, side, want, perform]
        prepared: {knows plaque-evidence: "you have it on paper"}
        settles: true
        success: "“That was me,” you say, and it booms. You add the dates. {{ boss }} looks at {{ rival }}, who nods, and then asks the room whether anyone has a screwdriver."
        do: [nearer you, "regard rival -1: you said it in front of everyone", tag you want-won, close want]
        failure: "The microphone howls on the word “me”. {{ boss }} thanks you for your enthusiasm and says that it will be looked into."
      plaque-let-them:
        label: "Give {{ rival }} the chance to say it"
        like: [let my rival confess]
        goal: sway
        target: rival
        roll: feels
        tags: [personal, parting, want]
        prepared: {knows plaque-trapped: "you know that it is a way out"}
        settles: true
        success: "You catch {{ rival }}'s eye and wait. “I brought the biscuits,” {{ rival.they }} tell{{ rival.s }} the microphone at last, and then your name, and then, unasked, how to spell it."
        do: [nearer you, "regard rival +2: you left room to own up", tag you want-won, close want]
        failure: "{{ rival }} gets as far as “There is one person I must thank”, looks at forty faces, and thanks {{ boss }}."
