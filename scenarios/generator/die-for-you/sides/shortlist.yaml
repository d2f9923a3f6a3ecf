title: The Shortlist
system: die-for-you
when: [tagged you want-chosen, not tagged you shortlist-begun]
threads:
  want:
    question: "Will you be chosen as {{ words.honour }}?"
    answer:
      won shortlist-truth, knows shortlist-pigeon: "You are {{ words.honour }}, by two votes to one. It is mostly emails. Now and then, in the middle of one, you stop and grin like a fool. People still ask what you are doing about the pigeon."
      won shortlist-truth: "You are {{ words.honour }}, by two votes to one. It is mostly emails. Now and then, in the middle of one, you stop and grin like a fool."
      won shortlist-speech, knows shortlist-nine: "You are {{ words.honour }}, and are being held to every word of the speech. {{ rival }} has a copy, and ticks things off. You have never mentioned the rule against muffins."
      won shortlist-speech: "You are {{ words.honour }}, and are being held to every word of the speech. {{ rival }} has a copy, and ticks things off."
      played shortlist-panel, knows shortlist-milkman: "The panel could not agree, and will see you and {{ rival }} again next month. You have started on a new speech. It is shorter. The man with the milk says that you still have his vote."
      played shortlist-panel: "The panel could not agree, and will see you and {{ rival }} again next month. You have started on a new speech. It is shorter."
      want-steps you 3: "By the time that it is decided, so many people assume that you are {{ words.honour }} that it seems simplest to agree."
      won shortlist-tenth or won shortlist-slide: "Your name is on the shortlist, spelled nearly right. The interviews were put off, owing to the week, and you have had the jacket cleaned."
      played shortlist-names: "The panel will not choose from a list of one, so {{ rival }} is still waiting, and the door is still open. You have nine signatures and a new pen."
      want-steps you 1+: "Nothing is decided. But your name has started to come up, in rooms that you are not in, and {{ rival }} has asked somebody how it is spelled."
      else: "Your application is still in your bag, going soft at the corners. The closing date has been put back a fortnight, which you are trying not to take as a sign."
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
    text:
      same-want friend you: "To be {{ words.honour }} you need ten signatures by five o'clock. You have four. {{ friend }} wants it too, but has none at all, and is nobly helping you. {{ rival }}, {{ rival.role }}, has sixty, and is buying more at {{ here }} for one muffin each."
      else: "To be {{ words.honour }} you need ten signatures by five o'clock. You have four, and one of those is {{ friend }} left-handed. {{ rival }}, {{ rival.role }}, has sixty, and has taken the best table at {{ here }} to collect more, at one muffin each."
    do: [tag you shortlist-begun, tag you prize-chased]
    features:
      "form, signatures": "Ten boxes, and a paragraph of small print that has been photocopied until it looks like moss."
      "table, muffins": "{{ rival }} has brought muffins, each with a small flag."
    pressure: "Ten to five. You are up to nine, by various means, and there is nobody left who has not been asked, except {{ rival }}."
    close:
      settled: "The shortlist goes up that evening. Your name is on it, and you go past it several times on the way to other things."
      else: "The list closes with you one signature short. An hour later {{ mentor }} sends word that the panel cannot interview a list of one, and will see you anyway, if you dare."
    twists:
      - id: shortlist-muffin
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ rival }} canvasses everybody."
        text: "You catch sight of {{ rival }}'s form. Number thirty-one is {{ friend }}. “It was before I knew you were standing,” {{ friend.they }} say{{ friend.s }}. “It was blueberry.”"
        do: [distrust you friend, "regard friend -1: you minded {{ friend.them }} signing for {{ rival }}"]
      - id: shortlist-poster
        move: want-obstacle
        when: [attempt side, not settled]
        why: "{{ rival }} has a printer."
        text: "A poster has gone up behind you while you were busy. It says {{ rival | upper }}: THE ONE YOU'VE HEARD OF. A copy has been sent to {{ boss }}, who likes a slogan."
        do: ["regard boss -1: you did not trouble to make a poster"]
    actions:
      shortlist-canvass:
        label: "Go from table to table, asking what people want changed"
        like: [canvass, collect signatures]
        goal: sway
        roll: feels
        tags: [personal, side, want, charm]
        success: "Nobody has ever asked. You come away with some goodwill and a list of grievances, of which eleven are about the same door."
        do: ["fact shortlist-door: Everybody wants something done about the door that sticks."]
        failure: "People see the clipboard and remember phone calls. One man signs, and turns out to be delivering the milk."
        after:
          failure:
            move: want-obstacle
            why: "A wrong signature has to be crossed out."
            text: "He has to be crossed out, which uses up a box. {{ rival }} sends a muffin over to your table, with sympathy, and its flag at half mast."
            do: [snag: "a form with a crossing-out", flag shortlist-milkman]
          cost:
            move: owe-a-favour
            why: "Each signature came with a promise."
            text: "You also seem to have promised longer lunches, shorter Mondays and something about a pigeon. People are already coming up to ask when."
            do: [snag: "three promises that you cannot keep", flag shortlist-pigeon]
          benefit:
            move: gain-gear
            why: "Somebody has been keeping records."
            text: "One of them has been keeping a diary of that door for two years, with injuries, and has been waiting for somebody to give it to."
            do: [item: "two years' diary of the door", flag shortlist-diary]
          complication:
            move: draw-attention
            why: "You have been working {{ rival }}'s tables."
            text: "{{ rival }} has noticed you working the room, and stops regarding you as a joke. It is a compliment, and the price of a signature goes up to two muffins."
            do: [regard rival -1: "you poached {{ rival.their }} voters"]
      shortlist-small-print:
        label: "Read the small print on the form"
        like: [check the rules, look for a loophole]
        roll: real-life
        tags: [personal, side, study]
        success: "Paragraph six says that a candidate may sign for another candidate. Paragraph seven says that “five o'clock” means ten past, when the office has finished its tea."
        do: ["fact shortlist-loophole: The list really closes at ten past five."]
        failure: "It refers you to Appendix B, which refers you to the form."
        after:
          failure:
            move: endanger-someone
            why: "It is very small print."
            text: "You go round twice more, with your nose on the paper. When you look up, you cannot focus on anything further off than a fork, and you ask a coat on a hook to sign."
            do: [snag: "eyes crossed by small print"]
          cost:
            move: lose-gear
            why: "Paragraph eight is about handwriting."
            text: "Paragraph eight says that nobody may sign twice. {{ friend }} has, left-handed, and you make {{ friend.them }} cross it out. {{ friend.they }} had given that person a whole life."
            do: [regard friend -1: "you struck out a signature that was forged for your sake"]
          benefit:
            move: gain-edge
            why: "{{ rival }} has not read paragraph nine."
            text: "Paragraph nine forbids candidates to give out food. You look across at the muffins. You need never use it, but it is warm to hold."
            do: [edge: "paragraph nine, about muffins", flag shortlist-nine]
          complication:
            move: real-life-intrudes
            why: "The small print lists the duties."
            text: "On the back you find the duties. One is a meeting at half past seven every morning, and candidates are expected to start coming now, to show willing."
            do: [snag: "a meeting at half past seven every morning"]
      shortlist-why-you:
        label: "Ask {{ friend }}, honestly, why anyone should pick you"
        like: [ask my friend]
        success: "{{ friend }} thinks for an insultingly long time. “You notice when people have gone quiet,” {{ friend.they }} say{{ friend.s }}. “And you come back for them. I don't know how you'd put it on a muffin.”"
        do: [flag shortlist-reason, "regard friend +1: you asked why anyone should pick you, and listened"]
      shortlist-tenth:
        label: "Ask {{ rival }}, of all people, for the last signature"
        like: [ask my rival to sign]
        goal: sway
        target: rival
        roll: feels
        tags: [personal, side, want]
        prepared: {knows shortlist-loophole: "you know that it is allowed"}
        settles: true
        success: "You point out that nobody is impressed by the winner of a race for one. {{ rival }} uncaps a fountain pen. “I shall enjoy this,” {{ rival.they }} say{{ rival.s }}, and may even mean it nicely."
        do: ["regard rival +1: you had the nerve to ask your rival for a signature"]
        failure: "{{ rival }} would love to, and reads the form through with great care, over and over, until it is too late."
        after:
          failure:
            move: strain-friendship
            why: "{{ friend }} could see what was happening."
            text: "{{ friend }} could see the clock, and had a hand out to snatch the form back. You stopped {{ friend.them }}, so as not to seem rude. This is gone into afterwards."
            do: [regard friend -1: "you were too polite to snatch the form back"]
          cost:
            move: owe-a-favour
            why: "{{ rival }} would like something in return."
            text: "There is one condition. Until the interviews you are to wear one of the little flags from the muffins, in your lapel. It says that {{ rival }} is the future."
            do: [snag: "{{ rival }}'s flag in your lapel", flag shortlist-flag]
          benefit:
            move: gain-edge
            why: "{{ rival }} wants a proper contest."
            text: "Blotting it, {{ rival }} tells you that {{ boss }} cannot stand the word “passionate”. “I want to beat you at your best.” It was in your first sentence."
            do: [edge: "a tip about the panel"]
          complication:
            move: misunderstanding
            why: "People saw you go to {{ rival }}'s table."
            text: "Half of the room saw you go up to {{ rival }} with a form and your head bowed. By evening it is generally understood that you have withdrawn."
            do: [snag: "a rumour that you have withdrawn"]
      shortlist-slide:
        label: "Run for the office, and find the rest on the way"
        like: [hand in the form, run for it]
        goal: reach
        roll: real-life
        tags: [personal, parting, want, athletics]
        prepared: {knows shortlist-loophole: "you have ten minutes more than it says"}
        settles: true
        success: "The tenth is a window cleaner, who signs on the sill. You post the form under the office hatch as it comes down, and lose only a little skin."
        failure: "One name short, you meet nobody at all. The place has never been so empty."
        after:
          failure:
            move: lose-time
            why: "You kept looking."
            text: "You try every floor, and a shed. It is long past five when you learn that they were all in one room, having cake for somebody's birthday, and you have lost the evening as well."
            do: [clock +1]
          cost:
            move: endanger-someone
            why: "It was more than a little skin."
            text: "You have also lost a cuff, which is on the other side of the hatch until the office opens. For some minutes, so is your hand."
            do: [snag: "a hand squashed by a hatch"]
          benefit:
            move: gain-ally
            why: "The office has seen a good many entries."
            text: "The hatch goes up again an inch. “Best finish we've had in years,” says a voice, and a biscuit comes out. Your form has been put on top."
            do: [edge: "the office on your side"]
          complication:
            move: draw-attention
            why: "You took a corner too fast."
            text: "On the way you took a corner at speed, and so did {{ boss }}, with soup. You did not stop, but you did shout your name, out of habit from the canvassing."
            do: [regard boss -1: "you sent {{ boss.their }} soup flying", flag shortlist-soup]
  shortlist-panel:
    kind: personal
    lead: "Tell the panel why you should be {{ words.honour }}"
    when: [played shortlist-names, tagged you want-chosen]
    title: "Three chairs and a jug"
    question: "Will they pick you?"
    place: meeting
    people: [boss, mentor, rival]
    mood: quiet
    text:
      knows shortlist-soup: "The panel is {{ boss }}, {{ mentor }} and somebody from Finance who has come to the wrong room and is too shy to say. {{ rival }} has just finished, with slides, and stays to watch. {{ friend }} is holding the cards for your speech, and using them as a fan. {{ boss }} still smells faintly of soup."
      knows shortlist-flag: "The panel is {{ boss }}, {{ mentor }} and somebody from Finance who has come to the wrong room and is too shy to say. {{ rival }} has just finished, with slides, and stays to watch. {{ friend }} is holding the cards for your speech, and using them as a fan. You are wearing {{ rival }}'s muffin flag, as agreed."
      else: "The panel is {{ boss }}, {{ mentor }} and somebody from Finance who has come to the wrong room and is too shy to say. {{ rival }} has just finished, with slides, and stays to watch. {{ friend }} is holding the cards for your speech, and using them as a fan."
    features:
      "jug, water": "It is there so that candidates can be watched pouring."
      "notes, cards": "Twelve cards. The last one says only BIG FINISH."
    pressure: "{{ boss }} caps a pen. “One last thing. You have seemed distracted this week. Why should we give this to someone who so clearly has other things on?”"
    close:
      settled: "In the corridor {{ rival }} shakes your hand, for exactly as long as is correct, and then goes and stands in a cupboard."
      else: "You and {{ rival }} get one vote each, and the person from Finance, asked to decide, begins to cry. The panel will meet again next month."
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
        success:
          knows shortlist-diary: "You say that you would get the door fixed, and lay two years' diary of it on the table. {{ boss }} rubs a shoulder, finds the entry, and writes for some time."
          else: "You say that you would fix the main door, which has stuck for years. There is a hush. {{ boss }} rubs a shoulder, and writes for some time."
        do: ["regard boss +1: you promised to fix the door that sticks", flag shortlist-impressed]
        failure: "You say that you would listen. Asked what you would do after that, you say that you would listen again."
        after:
          failure:
            move: want-obstacle
            why: "{{ rival }} had a slide about this."
            text: "{{ rival }} asks if it would help to go back to slide twelve, which is a plan for the first hundred days, with costings. It is left up behind you."
            do: [snag: "{{ rival }}'s slide twelve, glowing behind you"]
          cost:
            move: owe-a-favour
            why: "{{ boss }} would like to see it done."
            text: "“No need to wait for the vote,” says {{ boss }}, and gives you the number of the man who does doors. He has been promising to come since last spring."
            do: [snag: "a door to get fixed"]
          benefit:
            move: gain-ally
            why: "Everybody has a story about that door."
            text: "{{ mentor }} rolls up a sleeve to show a bruise. The person from Finance says that the door is why they came in here at all: it was the only one that would open."
            do: [regard mentor +1: "you promised to fix the door"]
          complication:
            move: raise-stakes
            why: "{{ rival }} is taking notes."
            text: "{{ rival }} has written down what you said, improved the wording, and sent it to the printer. You protest, but it will be on {{ rival.their }} posters by tonight."
            do: [regard rival -1: "you objected to being quoted on a poster"]
      shortlist-finance:
        label: "Pour the person from Finance a glass of water"
        like: [be kind to the third judge, pour water]
        success: "It is the first time that anyone has noticed them. They whisper that they seem to have been given a vote, and ask how you spell your name."
        do: [flag shortlist-third-vote]
      shortlist-generous:
        label: "When they ask what you think of {{ rival }}, be generous"
        like: [praise my rival]
        goal: sway
        target: rival
        roll: feels
        tags: [personal, side, charm]
        success: "You say that {{ rival }} would do it very well, and would never once go home. {{ rival }} had a rebuttal ready, and is left holding it."
        do: ["regard rival +1: you were fair in front of the panel"]
        failure: "You say that {{ rival }} is very thorough, and everyone hears the rest of the sentence."
        after:
          failure:
            move: misunderstanding
            why: "{{ rival }} heard it too."
            text: "{{ rival }} asks for that to be minuted, with the pause. “And I had been going to call you refreshing,” {{ rival.they }} say{{ rival.s }}."
            do: [regard rival -1: "you made “thorough” sound like an insult, in front of the panel"]
          cost:
            move: want-obstacle
            why: "You were very persuasive."
            text: "It was perhaps too good. {{ boss }} says that it is the best case for {{ rival }} that they have heard all day, and asks you to go a bit slower, so that it can be taken down."
            do: [snag: "having made {{ rival }}'s case"]
          benefit:
            move: gain-ally
            why: "{{ rival }} will not be outdone, even at this."
            text: "Not to be beaten at generosity, {{ rival }} tells the panel that people seem to like you, and that {{ rival.they }} {{ rival.have }} tried to find out how it is done."
            do: [edge: "a reference from your rival"]
          complication:
            move: strain-friendship
            why: "{{ friend }} has been hating {{ rival }} on your behalf."
            text: "{{ friend }} has spent all week being rude about {{ rival }}, on your instructions, and had brought some of it along on a card. The card is put away, with a snap."
            do: [regard friend -1: "you went soft on {{ rival }} without warning"]
      shortlist-truth:
        label: "Put down the cards, and say why you want it"
        like: [speak from the heart, be honest]
        goal: sway
        target: boss
        roll: feels
        tags: [personal, side, want]
        prepared: {knows shortlist-reason: "a friend has told you what you are good for", knows shortlist-third-vote: "one of the three is yours"}
        settles: true
        success: "You say that you keep getting sidetracked by people who need things, and would like to make it official. {{ mentor }}'s hand goes up. So, trembling, does Finance's."
        do: [nearer you, "regard mentor +1: you told the panel the truth, without notes", tag you want-won, close want]
        failure: "Without the cards you say that you just really, really want it. It is true, and it lies on the table like a fish."
        after:
          failure:
            - move: expose-secret
              why: "You kept going."
              text: "To fill the silence you add that you have practised the signature, and have a thing that you say to the mirror. {{ boss }} asks to hear it. You are that far gone."
              do: [snag: "having done the mirror speech in public"]
            - move: raise-stakes
              when: [lost shortlist-tenth or lost shortlist-slide]
              why: "You never got your tenth signature."
              text: "“Not enough to find ten signatures,” observes {{ rival }}. {{ boss }} turns up your form, and counts the nine aloud, with a finger."
              do: [snag: "being known as Nine Signatures"]
          cost:
            move: draw-attention
            why: "One hand stayed down."
            text: "{{ boss }}'s hand stays on the table. “Carried,” {{ boss.they }} say{{ boss.s }}, and adds that the two of you will be working very closely together."
            do: [regard boss -1: "you were voted in over the chair's head"]
          benefit:
            - move: gain-ally
              why: "{{ friend }} knows who was meant."
              text: "{{ friend }} has stopped fanning. “Was I people?” {{ friend.they }} whisper{{ friend.s }}. You say that {{ friend.they }} {{ friend.were }} most of them."
              do: [regard friend +1: "you told the panel that your friends came first"]
            - move: gain-ally
              when: [tried shortlist-why-you]
              why: "You asked a friend why anyone should pick you."
              text: "You add what you were told over the signatures: that you notice when people go quiet. The person from Finance, who has been quiet for an hour, nods violently."
              do: [edge: "a friend in Finance"]
          complication:
            move: strain-friendship
            why: "{{ friend }} wrote those cards."
            text: "{{ friend }} gathers up the cards that you put down. {{ friend.they }} had sat up until three copying them out, with the jokes in green, and had been looking forward to number seven."
            do: [regard friend -1: "you never used the cards that took all night"]
      shortlist-speech:
        label: "Give the speech, big finish and all"
        like: [give my speech]
        goal: sway
        target: boss
        roll: real-life
        tags: [personal, side, want, perform]
        prepared: {knows shortlist-impressed: "they liked your plan", knows shortlist-third-vote: "one of the three is yours"}
        settles: true
        success: "The cards are in order, the joke gets a noise, and the big finish comes to you just as you reach it. “Well,” says {{ boss }}, looking along the table, “I think that we have our winner.”"
        do: [nearer you, "regard boss +1: you gave the panel a rousing speech", tag you want-won, close want]
        failure: "The cards have been shuffled by the fanning. You thank them for their time, and then introduce yourself."
        after:
          failure:
            - move: strain-friendship
              why: "You said whose fault it was."
              text: "You explain that your friend has mixed up the cards. It is true, and the panel turns to look at {{ friend }}, and it is the only thing that you say today that gets written down."
              do: [regard friend -1: "you blamed {{ friend.them }} in front of the panel"]
            - move: draw-attention
              when: [tried shortlist-canvass]
              why: "Your list from going round the tables has got in among the cards."
              text: "Next comes a card from when you went round the tables for signatures. You have read out “Table four: hopeless, try flattery” before you can stop. Table four was {{ boss }}'s niece."
              do: [regard boss -1: "you read out your canvassing notes to the panel"]
          cost:
            move: owe-a-favour
            why: "The big finish had a promise in it."
            text: "Your big finish was a promise to be on call for everybody, day or night. Somebody has already texted, about a radiator."
            do: [snag: "being on call day and night"]
          benefit:
            move: gain-gear
            why: "There is a badge."
            text: "{{ boss }} hunts in a drawer and finds the badge, and a key to a very small room with a kettle in it. {{ mentor }} pins the one on you, and tells you to guard the other."
            do: [item: "the key to a very small office"]
          complication:
            move: misunderstanding
            why: "{{ mentor }} recognised the middle part."
            text: "{{ mentor }} mentions, drily, having enjoyed your line about being a lighthouse, both today and when {{ mentor.they }} first said it. You had honestly thought that it was yours."
            do: [regard mentor -1: "you borrowed the best part of your speech"]
