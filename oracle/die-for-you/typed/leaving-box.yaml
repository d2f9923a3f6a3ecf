surplus-packing:
  going: ["I go and see what {{ mentor }} wants with all those boxes", "check on {{ mentor }}", "“Is {{ mentor }} leaving? I have to know.”", "I ask {{ mentor }} about the cardboard", "why is {{ mentor }} packing? I drop by", "I pay {{ mentor }} a visit"]
  like:
    surplus-drawer: ["I kneel down and clear out the bottom drawer", "“Let me give you a hand with the desk.”", "help pack", "I go through the drawers and see what's in them", "“What's in this one?” I pull it open", "I grab a box and start filling it"]
    surplus-read: ["“Let me see that report.”", "I comb through the figures for an error", "study the report", "I check whether the savings really add up", "“There must be a loophole in here somewhere.”", "I read every page, including the small print"]
    surplus-after: ["“What will you do now?”", "“But where will you go? This place is your life.”", "ask about retirement", "I ask {{ mentor }} how they will fill their time", "“Have you got anything lined up?”", "I ask what comes next for them, and wait for a real answer"]
    surplus-fight: ["“You told me never to be a doormat. Take your own advice.”", "“You can't just give up. Fight this!”", "give a pep talk", "I quote {{ mentor }}'s own words back at them", "“Put the mug down. We need you here.”", "I urge {{ mentor }} to stand up for themselves"]
    surplus-appeal: ["I fill out an appeal form and slip it in among the papers", "“Just sign here, it's a receipt.”", "file an appeal", "I trick {{ mentor }} into signing an objection", "I write a formal complaint on their behalf", "“If you won't contest it, I'll do the forms for you.”"]
  unlisted:
    surplus-who:
      label: "Ask who is behind it"
      target: mentor
      like: ["“Who decided this?”", "“Are they firing you? Why?”", "“They can't do that!”", "ask who wrote the report"]
      success: "“A young man came for two days with a stopwatch, and {{ boss }} signed it.” {{ mentor }} tucks in a corner of newspaper. “He was homesick. We had a long talk. He put it down as idle time.”"
    surplus-final:
      label: "Ask whether it is final"
      target: mentor
      like: ["“Is it definite?”", "“Is there anything we can do?”", "“Can't you appeal?”", "ask if the decision can be changed"]
      success: "“There's one more meeting, and I believe that there's a form,” says {{ mentor }}. “I shan't be filling it in. I've never cared for making a fuss on my own account.”"
    surplus-punch:
      label: "See about the hole punch"
      target: mentor
      like: ["“I don't want your hole punch.”", "“Yes, I'd love the hole punch.”", "I pick up the hole punch", "“Keep it, you're going to need it.”"]
      success: "“I'll put it on one side for you,” says {{ mentor }}, and empties out the little paper circles first. They are not thrown away. They go into an envelope."
    surplus-feel:
      label: "Ask how {{ mentor }} is taking it"
      target: mentor
      like: ["“Are you all right?”", "“Do you actually want to leave?”", "“You don't look relieved.”", "ask {{ mentor }} how they feel about it"]
      success: "“Perfectly philosophical,” says {{ mentor }}. The mug now has so many layers on that it could be dropped from an aeroplane."
    surplus-miss:
      label: "Tell {{ mentor }} that {{ mentor.they }} would be missed"
      goal: mend
      target: mentor
      like: ["“I'll miss you.”", "“Thank you for everything you've done for me.”", "I hug {{ mentor }}", "“I'm so sorry. You deserve better.”"]
      success: "“Don't be kind, I've glassware to do,” says {{ mentor }}, and has to read a bit of the newspaper for a while. It is upside down."
    surplus-unpack:
      label: "Unpack things as fast as {{ mentor }} packs them"
      goal: sway
      target: mentor
      roll: feels
      tags: [personal, side]
      like: ["I start taking things back out of the box", "hide the tape", "I put everything back on the shelves", "I sit on the box and refuse to move"]
      success: "After five minutes the packing is no further on, and {{ mentor }} has noticed why. “That is extremely childish,” {{ mentor.they }} say{{ mentor.s }}, with the first spark that you have seen today."
      do: ["regard mentor +1: you got in the way of the packing"]
      failure: "“Please don't,” says {{ mentor }}. “It took me all morning to be able to start.”"
      after:
        failure: {move: misunderstanding, why: "It was hard enough to do once.", text: "{{ mentor }} does that part over again, more slowly, and turned away from you.", do: ["regard mentor -1: you made the packing harder"]}
    surplus-march:
      label: "Propose going straight to {{ boss }}"
      target: mentor
      like: ["“I'm going to talk to {{ boss }}.”", "“Let's start a petition.”", "“We'll organise a protest.”", "I threaten to march into {{ boss }}'s office", "ring {{ boss }} and complain"]
      success: "“{{ boss }} has gone home, and isn't a monster, only tired,” says {{ mentor }}. “Shouting won't go on a form. Besides, you can hardly fight for somebody who is helping to carry the boxes out.”"
    surplus-what-do:
      label: "Ask what it is that never goes on a form"
      target: mentor
      like: ["“What do you do that isn't on the forms?”", "“What did the report leave out?”", "“How long have you worked here?”", "ask {{ mentor }} to list everything they do"]
      success: "“Nothing, really. People come and stand in that doorway, and I move things off the chair.” {{ mentor }} glances at the bottom drawer. “Some of them write, afterwards.”"
  otherwise:
    mentor:
      - tried surplus-drawer: "{{ mentor }} tears off a sheet of newspaper, loudly, at just that moment. “I shall have all sorts of time, you know. Whole days of it.”"
        else: "{{ mentor }} tears off a sheet of newspaper, loudly, at just that moment. “If you want to be useful, there's the bottom drawer. I haven't been able to face it.”"
      - "“You mustn't worry about me,” says {{ mentor }}, whatever you said. “It's all explained in the report. I'm told that it's very thorough. I don't suppose that anybody has checked.”"
    friend:
      - "{{ friend }} is too indignant to follow. “If it were one of us giving up, we'd get the talk. Somebody should give {{ mentor }} the talk.”"
      - "{{ friend }} is weighing the report in one hand. “Nobody uses this many pages when they're right.”"
  swaying:
    mentor:
      success: "It tells. {{ mentor }} stands holding a sheet of newspaper, with nothing in it, for quite some time. “You always were difficult,” {{ mentor.they }} say{{ mentor.s }}, with a trace of hope."
      failure: "It is no use. {{ mentor }} agrees with you kindly, as one might with a child about the moon, and wraps a stapler."
  doing:
    success: "It works, and the packing stops while {{ mentor }} watches. “Who taught you that?” {{ mentor.they }} ask{{ mentor.s }}, and then remember{{ mentor.s }}, and go{{ mentor.es }} rather quiet."
    failure: "It does not work, and a stack of newspaper slides to the floor. “Leave it,” says {{ mentor }}. “It's somebody else's floor, soon.”"

surplus-hearing:
  going: ["I barge into the meeting to save {{ mentor }}'s job", "crash the meeting", "“They're not sacking {{ mentor }} without hearing from me.”", "I go and speak up for {{ mentor }} at the committee", "I take it up with {{ boss }} before the cuts go through", "we turn up uninvited to protest about the report"]
  like:
    surplus-order: ["“Point of order!”", "“Objection! This isn't proper procedure.”", "interrupt the meeting", "I put my hand up and challenge the agenda", "“Wait, you can't vote yet. I have a comment.”", "I hold things up on a technicality"]
    surplus-boss-too: ["“Who looked after you when you were new here?”", "“Hasn't {{ mentor }} ever helped you?”", "jog {{ boss }}'s memory", "I remind {{ boss }} that they were a beginner once", "“Think back to your first week.”", "I ask {{ boss }} who they went to when things were bad"]
    surplus-placard: ["“{{ friend }} has something to say.”", "“Go on, {{ friend }}, tell them.”", "let {{ friend }} talk", "I wave {{ friend }} forward with the placard", "I call {{ friend }} as my first witness", "I step aside so that {{ friend }} can address the committee"]
    surplus-figures: ["“Replacing {{ mentor }} will cost you twice as much.”", "I do the sums for them on the back of the placard", "show the maths", "“Turn to page nineteen. Contractors, and an app.”", "I prove that the cut won't save any money", "“You want a reason for the form? It's cheaper.”"]
    surplus-stories: ["I read the thank-you cards aloud, one after another", "“Listen to what people say about {{ mentor }}.”", "read the testimonials", "I tell the committee about all the lives {{ mentor }} has changed", "“{{ mentor }} is the only reason half of us are still here.”", "I make a heartfelt speech about everyone they have helped"]
  unlisted:
    surplus-why-cut:
      label: "Ask why it has to be {{ mentor }}"
      target: boss
      like: ["“Why {{ mentor }}, of all people?”", "“How can you do this?”", "“Can't you cut something else?”", "ask {{ boss }} to justify the decision"]
      success: "“Everything else had a number beside it,” says {{ boss }}. “The car park has a very good number. Beside {{ mentor }} there was just a space.”"
    surplus-what-counts:
      label: "Ask what would change {{ boss }}'s mind"
      target: boss
      like: ["“What would it take to keep {{ mentor }}?”", "“What sort of reason do you need?”", "“Can I see the form?”", "ask what would count"]
      success: "{{ boss }} holds up the form. The box marked Reason is the size of a stick of gum. “A figure would go in there. Anything longer would have to be attached.”"
    surplus-speak-self:
      label: "Ask {{ mentor }} to say something"
      target: mentor
      like: ["“{{ mentor }}, tell them what you do.”", "“Aren't you going to defend yourself?”", "I look to {{ mentor }} to speak", "“Do you want to stay?”"]
      success: "“I'm mostly just about,” {{ mentor }} tells the committee. “People come in, and after a bit they go out again. I should be sorry to stop.” The person taking notes writes “about”."
    surplus-minutes:
      label: "Point out that the minutes are already typed"
      target: boss
      like: ["“You've already written the minutes!”", "“So this was all decided beforehand?”", "I read what the minutes say about item seven", "“This meeting is a sham.”"]
      success: "Under item seven they say “There were no comments.” {{ boss }} looks at that, and at you, and with a sigh uncaps a pen."
    surplus-committee:
      label: "Size up the committee"
      like: ["who else is at the table?", "I look for a sympathetic face", "read the room", "I see whether anybody looks guilty"]
      success: "They had plenty to say about the car park. Now they are all reading the agenda, which is one page long, and not one has looked at {{ mentor }}."
    surplus-threat:
      label: "Threaten {{ boss }} with a scandal"
      goal: sway
      target: boss
      roll: feels
      tags: [personal, side]
      like: ["“If {{ mentor }} goes, we all walk out.”", "“I'll take this to the papers.”", "threaten a strike", "I bang the table and promise a petition and a sit-in"]
      success: "{{ boss }}, who had been half out of the chair, sits down again. “There's no need for that. You may have five minutes.”"
      do: ["edge: five minutes of {{ boss }}'s attention"]
      failure: "“How many of you are there?” asks {{ boss }}. {{ friend }} puts up a hand."
      after:
        failure: {move: misunderstanding, why: "{{ boss }} wanted a reason, and got a threat.", text: "It is minuted as “a disturbance (two)”. {{ boss }} had been looking almost sorry, and stops.", do: ["regard boss -1: you made threats in a committee meeting"]}
    surplus-car-park:
      label: "Suggest that the money come from somewhere else"
      target: boss
      like: ["“Take it out of the car park budget.”", "“Cut your own salary.”", "“We could raise the money ourselves.”", "“What about part time?”", "I offer to hold a fundraiser"]
      success: "“That would be a different pot,” says {{ boss }}. “I'm not allowed to let the pots touch. I need to be shown that {{ mentor }} is worth it out of this one.”"
    surplus-call-vote:
      label: "Call for a vote"
      like: ["“Let's put it to a vote.”", "“Hands up who wants {{ mentor }} to stay.”", "call a vote", "I ask the committee for a show of hands"]
      success: "{{ friend }}'s hand goes up, with the placard in it. Round the table several others twitch, and are sat on. “We vote when there is a reason to vote on,” says {{ boss }}."
  otherwise:
    boss:
      - "“Noted,” says {{ boss }}, noting nothing. “I have a report with figures in it. If you have other figures, or anything in writing, now is the time.”"
      - "{{ boss }} looks at the clock instead of at {{ mentor }}. “We were all new once, and we were all fond of somebody. It isn't an item.”"
    mentor:
      - "{{ mentor }} studies the table. “Address the chair,” {{ mentor.they }} murmur{{ mentor.s }}. “And stand up straight, if you're going to do this.”"
      - "{{ mentor }} gives a very small shake of the head. “I remember {{ boss }}'s first week, you know. I don't suppose that {{ boss }} does.”"
    friend:
      - tried surplus-placard: "{{ friend }} is having trouble with the placard. “What? I've done mine. There must be hundreds of people with one like it.”"
        else: "{{ friend }} is having trouble with the placard. “What? Listen, I've got something to say too, if you can get me a gap.”"
      - "“Save it for them,” whispers {{ friend }}. “The back of this is blank, if you want to do sums on it.”"
  swaying:
    boss:
      success: "It makes a dent. {{ boss }} settles back into the chair, and turns the form face up. “I am listening. I shall still need something to put in the box.”"
      failure: "It makes no impression. {{ boss }} thanks you for your contribution, and glances ahead to item eight."
    mentor:
      success: "It reaches {{ mentor }}, who sits up, and for the first time today looks at the committee as though it had not done its homework."
      failure: "{{ mentor }} will not be drawn. “Please don't, on my account,” {{ mentor.they }} murmur{{ mentor.s }}, and line{{ mentor.s }} up a pencil with the agenda."
  doing:
    success: "It works, and item seven cannot be hurried through now. All round the table, people who had put away their pens are getting them out again."
    failure: "It falls flat. The committee waits for you to finish, and somebody asks whether that needs to go in the minutes."
