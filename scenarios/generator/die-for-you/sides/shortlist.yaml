title: The Shortlist
system: die-for-you
when: [tagged you want-chosen, not tagged you shortlist-begun]
threads:
  want:
    question: "Will you be chosen as {{ words.honour }}?"
    answer:
      won shortlist-truth: "You are {{ words.honour }}, by two votes to one. It is mostly emails. Now and then, in the middle of one, you stop and grin like a fool."
      won shortlist-speech: "You are {{ words.honour }}, and are being held to every word of the speech. {{ rival }} has a copy, and ticks things off."
      played shortlist-panel: "The panel could not agree, and will see you and {{ rival }} again next month. You have started on a new speech. It is shorter."
      want-steps you 3: "By the time the panel meets, so many people assume that you are {{ words.honour }} that it seems simplest to agree."
      won shortlist-tenth or won shortlist-slide: "Your name is on the shortlist, spelled nearly right. The interviews were put off, owing to the week, and you have had the jacket cleaned."
      played shortlist-names: "The panel will not choose from a list of one, so {{ rival }} is still waiting, and the door is still open. You have nine signatures and a new pen."
      want-steps you 1+: "Nothing is decided. But your name has started to come up, in rooms that you are not in, and {{ rival }} has asked somebody how it is spelled."
      else: "The form is still in your bag, going soft at the corners. The closing date has been put back a fortnight, which you are trying not to take as a sign."
scenes:
  shortlist-names:
    kind: personal
    lead: "Put in to be {{ words.honour }}, before the list closes"
    when: [tagged you want-chosen]
    title: "Ten signatures"
    question: "Can you get on the shortlist?"
    place: diner
    people: [rival]
    mood: quiet
    text: "Anyone who wants to be {{ words.honour }} needs ten signatures by five o'clock. You have four, and one of those is {{ friend }} left-handed. {{ rival }}, {{ rival.role }}, has sixty, and is at the best table in {{ here }} collecting more, at one muffin each."
    do: [tag you shortlist-begun]
    features:
      "form, signatures": "Ten boxes, and a paragraph of small print that has been photocopied until it looks like moss."
      "table, muffins": "{{ rival }} has brought muffins, each with a small flag."
    pressure: "Ten to five. You are up to nine, by various means, and there is nobody left in {{ here }} who has not been asked, except {{ rival }}."
    close:
      settled: "The shortlist goes up that evening. It has two names on it, and you go past it several times on the way to other things."
      else: "The hatch comes down on nine signatures. An hour later {{ mentor }} sends word that the panel cannot interview a list of one, and will see you anyway, if you dare."
    twists:
      - id: shortlist-muffin
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ rival }} canvasses everybody."
        text: "You catch sight of {{ rival }}'s form. Number thirty-one is {{ friend }}. “It was before I knew you were standing,” {{ friend.they }} say{{ friend.s }}. “It was blueberry.”"
        do: [distrust you friend, "regard friend -1: you made a thing of the muffin"]
      - id: shortlist-poster
        move: want-obstacle
        when: [attempt side, not settled]
        why: "{{ rival }} has a printer."
        text: "A poster has gone up behind you while you were busy. It says {{ rival | upper }}: THE ONE YOU'VE HEARD OF. A copy has been sent to {{ boss }}, who likes a slogan."
        do: ["regard boss -1: you were the other one"]
    actions:
      shortlist-canvass:
        label: "Go from table to table, asking what people want changed"
        like: [canvass, collect signatures]
        goal: sway
        roll: feels
        tags: [personal, side, want, charm]
        success: "Nobody has ever asked. You come away with three signatures and a list of grievances, of which eleven are about the same door."
        do: ["fact shortlist-door: Everybody wants something done about the door that sticks."]
        failure: "People see the clipboard and remember phone calls. One man signs, and turns out to be delivering the milk."
      shortlist-small-print:
        label: "Read the small print on the form"
        like: [check the rules, look for a loophole]
        roll: real-life
        tags: [personal, side, study]
        success: "Paragraph six says that a candidate may sign for another candidate. Paragraph seven says that “five o'clock” means when the office has finished its tea."
        do: ["fact shortlist-loophole: The list really closes at ten past five."]
        failure: "It refers you to Appendix B, which refers you to the form."
      shortlist-why-you:
        label: "Ask {{ friend }}, honestly, why anyone should pick you"
        like: [ask my friend]
        success: "{{ friend }} thinks for an insultingly long time. “You notice when people have gone quiet,” {{ friend.they }} say{{ friend.s }}. “And you come back for them. I don't know how you'd put it on a muffin.”"
        do: [flag shortlist-reason, "regard friend +1: you asked, and listened to the answer"]
      shortlist-tenth:
        label: "Ask {{ rival }} for the last signature"
        like: [ask my rival to sign]
        goal: sway
        target: rival
        roll: feels
        tags: [personal, side, want]
        prepared: {knows shortlist-loophole: "you know that it is allowed"}
        settles: true
        success: "You point out that nobody is impressed by the winner of a race for one. {{ rival }} uncaps a fountain pen. “I shall enjoy this,” {{ rival.they }} say{{ rival.s }}, and may even mean it nicely."
        do: ["regard rival +1: you had the nerve to ask"]
        failure: "{{ rival }} would love to, and reads the form through with great care, twice, until one minute past five."
      shortlist-slide:
        label: "Run for the office, and find a tenth on the way"
        like: [hand in the form, run for it]
        goal: reach
        roll: real-life
        tags: [personal, parting, want, athletics]
        prepared: {knows shortlist-loophole: "you have ten minutes more than it says"}
        settles: true
        success: "A window cleaner signs it against the glass, from outside. You post it under the hatch as the hatch comes down, and lose only a little skin."
        failure: "You meet nobody at all. It is the emptiest that the place has been since it was built."
  shortlist-panel:
    kind: personal
    lead: "Go before the panel that picks {{ words.honour }}"
    when: [played shortlist-names, tagged you want-chosen]
    title: "Three chairs and a jug"
    question: "Will they pick you?"
    place: meeting
    people: [boss, mentor, rival]
    mood: quiet
    text: "The panel is {{ boss }}, {{ mentor }} and somebody from Finance who has come to the wrong room and is too shy to say. {{ rival }} has just finished, with slides. {{ friend }} has been let in to carry your notes, and has been fanning {{ friend.themself }} with them."
    features:
      "jug, water": "It is there so that candidates can be watched pouring."
      "notes, cards": "Twelve cards. The last one says only BIG FINISH."
    pressure: "{{ boss }} caps a pen. “One last thing. You have seemed distracted this week. Why should we give this to someone who so clearly has other things on?”"
    close:
      settled: "In the corridor {{ rival }} shakes your hand, for exactly as long as is correct, and then goes and stands in a cupboard."
      else: "It is one vote each, and the person from Finance has begun to cry. The panel will meet again next month."
    twists:
      - id: shortlist-interest
        move: want-obstacle
        when: [attempt side, not settled]
        why: "{{ rival }} has read the standing orders."
        text: "{{ rival }} wonders aloud whether {{ mentor }} ought to be voting, being known to like you. {{ mentor }} is obliged to ask you something really nasty, to be fair, and hates it."
        do: ["regard mentor -1: you put the panel in an awkward spot"]
      - id: shortlist-week
        move: expose-secret
        when: [attempt side, not settled, has-secret you]
        why: "The panel has taken up references."
        text: "{{ boss }} turns over a sheet. “We ask everyone this. Is there anything that might embarrass us?” {{ friend }} says “only the one thing”, supportively, and then you have to tell them."
        do: [expose you boss]
    actions:
      shortlist-plan:
        label: "Say what you would actually do first"
        like: [present my plan, talk about the door]
        goal: sway
        target: boss
        roll: real-life
        tags: [personal, side, want, study]
        prepared: {knows shortlist-door: "you asked people what they wanted"}
        success: "You say that you would get the door fixed, the one that sticks. There is a hush. {{ boss }} rubs a shoulder, and writes for some time."
        do: ["regard boss +1: you knew about the door", flag shortlist-impressed]
        failure: "You say that you would listen. Asked what you would do after that, you say that you would listen again."
      shortlist-finance:
        label: "Pour the person from Finance a glass of water"
        like: [be kind to the third judge, pour water]
        success: "It is the first time that anyone has acknowledged them. They whisper that they were looking for Payroll, and ask how you spell your name."
        do: [flag shortlist-third-vote]
      shortlist-generous:
        label: "Answer the question about {{ rival }} generously"
        like: [praise my rival]
        goal: sway
        target: rival
        roll: feels
        tags: [personal, side, charm]
        success: "You say that {{ rival }} would do it very well, and would never once go home. {{ rival }} had a rebuttal ready, and is left holding it."
        do: ["regard rival +1: you were fair in front of the panel"]
        failure: "You say that {{ rival }} is very thorough, and everyone hears the rest of the sentence."
      shortlist-truth:
        label: "Put down the cards, and say why you want it"
        like: [speak from the heart, be honest]
        goal: sway
        target: boss
        roll: feels
        tags: [personal, side, want]
        prepared: {knows shortlist-reason: "a friend has told you what you are good for", knows shortlist-third-vote: "one of the three is yours"}
        settles: true
        success: "You say that you have had a lot on because people needed things, and that you gather the job is more of that. {{ mentor }}'s hand goes up. So, trembling, does Finance's."
        do: [nearer you, "regard mentor +1: you put the cards down", tag you want-won, close want]
        failure: "Without the cards you say that you just really, really want it. It is true, and it lies on the table like a fish."
      shortlist-speech:
        label: "Give the speech, big finish and all"
        like: [give my speech]
        goal: sway
        target: boss
        roll: real-life
        tags: [personal, side, want, perform]
        prepared: {knows shortlist-impressed: "they liked your plan", knows shortlist-third-vote: "one of the three is yours"}
        settles: true
        success: "The cards are in order, the joke gets a noise, and the big finish comes to you just as you reach it. “Well,” says {{ boss }}, looking along the table, “I don't think we need to withdraw.”"
        do: [nearer you, "regard boss +1: you gave that speech", tag you want-won, close want]
        failure: "The cards have been shuffled by the fanning. You thank them for their time, and then introduce yourself."
