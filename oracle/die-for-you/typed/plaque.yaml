plaque-proofs:
  going: ["I hunt for evidence that I did {{ words.deed }}", "find proof", "“That was my work, and I'm going to show it.”", "I go back to where I did it all and look for my notes", "I want the credit that I'm owed", "I set about proving who really did the work"]
  like:
    plaque-mistake: ["I examine the finished thing for a detail only I could explain", "“There's a flaw in it that nobody else knows about.”", "inspect my work", "I look for my own fingerprints on the project", "I check whether my old mistake is still in there", "I go through it for something {{ rival }} couldn't account for"]
    plaque-why-quiet: ["“You saw me here every night. Why didn't you say anything?”", "“How come nobody spoke up for me?”", "ask why they kept quiet", "I ask {{ mentor }} how they could let this happen", "“You knew it was me, didn't you?”", "I ask why no one has corrected the story"]
    plaque-thank-friend: ["“{{ friend }}, I never thanked you for all that carrying.”", "“I couldn't have done it without you.”", "thank {{ friend }}", "I tell {{ friend }} that they deserve credit too", "I hug {{ friend }} and say I noticed all their help", "“You were here all those nights as well. Thank you.”"]
    plaque-witness: ["“Would you write a statement saying it was me?”", "“You're my only witness. Will you vouch for me?”", "get it in writing", "I hand {{ mentor }} a pen and ask for a signed letter", "I beg {{ mentor }} to tell {{ boss }} the truth", "“Before you go, please back me up.”"]
    plaque-proof: ["I dig through the recycling for my drafts", "search the boxes", "“Stop that trolley! My notes are in there.”", "I tip out the waste paper and look for my handwriting", "I rummage for my dated early versions", "“Help me find my old sketches before they're collected.”"]
  unlisted:
    plaque-how-rival:
      label: "Ask how {{ rival }} came to get the credit"
      target: mentor
      like: ["“How did {{ rival }} end up on the plaque?”", "“Did {{ rival }} lie about it?”", "“Whose idea was this?”", "ask why {{ boss }} thinks it was {{ rival }}"]
      success: "“{{ boss }} looked in on the last day,” says {{ mentor }}, “and {{ rival }} was standing next to it, holding a plate. You had gone to wash your hands.”"
    plaque-too-late:
      label: "Ask whether the plaque can still be changed"
      target: mentor
      like: ["“Is it too late to change it?”", "“When is the unveiling?”", "“Can't I just tell {{ boss }}?”", "ask who to complain to"]
      success: "“It's been engraved,” says {{ mentor }}. “{{ boss }} won't unsay a thing in brass for anybody's word. For a piece of paper, possibly. Or in front of a crowd.”"
    plaque-petty:
      label: "Ask whether it is petty to mind"
      target: mentor
      like: ["“Am I being petty?”", "“Does it even matter whose name is on it?”", "“It's so unfair.”", "I rant about {{ rival }} and the biscuits"]
      success: "“People who say that credit doesn't matter have generally had some,” says {{ mentor }}. “They weren't even good biscuits.”"
    plaque-alter:
      label: "Correct the wording"
      like: ["I cross out {{ rival }}'s name and write mine", "tear up the wording", "forge a new version for the engraver", "I change the name on the sheet"]
      success: "It is satisfying, but this is only a copy. A stamp in the corner says that the original went to the engraver on Monday."
    plaque-records:
      label: "Look for some record of your hours"
      like: ["check the sign-in book", "is there any security footage?", "I look for timestamps on my files", "I search my emails for proof"]
      success: "Officially nobody was here: that was the arrangement. The files were all saved afresh on the last day. What is left is paper, and the person who had the keys."
    plaque-friend-swear:
      label: "Ask {{ friend }} to be your witness"
      target: friend
      like: ["“{{ friend }}, you can tell them it was me.”", "“You were there, {{ friend }}. Back me up.”", "get {{ friend }} to testify", "ask {{ friend }} to sign a statement"]
      success: "“I'd swear to anything for you,” says {{ friend }}, “and everybody knows it. That's the trouble. You want somebody with a pension, or something with a date on.”"
    plaque-ring-rival:
      label: "Try to have it out with {{ rival }} now"
      like: ["ring {{ rival }}", "I text {{ rival }} and demand the truth", "“I'm going to confront {{ rival }}.”", "I message {{ rival }} to say they stole my work"]
      success: "Your message is read at once. Three dots appear, and go, and appear, and go. They keep it up for several minutes, and nothing comes of them."
  otherwise:
    mentor:
      - "{{ mentor }} sorts through a bunch of keys, looking for none of them. “Eleven weeks I sat over there. It's surprising what a person sees, and is never asked about.”"
      - "{{ mentor }} appears to be thinking of something else. “The paper goes in the morning, you know. All last year's. I merely mention it.”"
    friend:
      - "{{ friend }} is still reading the wording. “‘Tireless’. I bet {{ rival }} couldn't even say how it works. There must be a bit that only you understand.”"
      - tried plaque-thank-friend: "{{ friend }} is eyeing the recycling. “Sorry, I was counting boxes. I expect that I'll be carrying those.”"
        else: "{{ friend }} rubs the small of {{ friend.their }} back, absently. “Sorry, I was thinking about those stairs. It's funny what people don't get thanked for.”"
  swaying:
    mentor:
      success: "It goes home. {{ mentor }} stops jingling the keys, and looks for some time at the place where you used to sit. Something might be asked of {{ mentor.them }} now."
      failure: "It does not take. “I only lock up,” says {{ mentor }}, unhappily, and goes to try a window that is already shut."
  doing:
    success: "It works: after eleven weeks you know this place better than your own bedroom. “{{ rival }} couldn't have done that,” says {{ friend }}. It is still not proof."
    failure: "It comes to nothing, apart from some dust. {{ mentor }} looks at the clock, out of old habit."

plaque-unveiling:
  going: ["I turn up at the plaque ceremony", "go to the unveiling", "“{{ rival }} is not getting away with my work.”", "I go and set the record straight in front of everyone", "time to claim the credit", "I take my evidence to the presentation"]
  like:
    plaque-corner: ["I sidle up to {{ rival }}. “How did this happen?”", "“Why did you let them think it was you?”", "have a quiet word with {{ rival }}", "I take {{ rival }} aside and ask for their side of it", "“We both know who did it. What's going on?”", "I ask under my breath why they took the credit"]
    plaque-question: ["“Could you tell us what happened in week three?”", "“Question for {{ rival }}: how exactly does it work?”", "quiz {{ rival }}", "I raise my hand and ask something only the real author would know", "I put {{ rival }} on the spot about the details", "“What was the hardest part, would you say?”"]
    plaque-listen: ["I drift through the crowd and listen", "mingle", "I hang about by the crisps, overhearing things", "“So what do you think of the project?” I ask a guest", "what are people saying about it?", "I find out whether anybody actually liked the work"]
    plaque-stand-up: ["“That was my work. All eleven weeks of it.”", "I grab the mic and tell everyone the truth", "claim the credit", "“Stop! You've got the wrong name on that plaque.”", "I march up and show {{ boss }} my evidence", "I hold up my drafts and announce who really did it"]
    plaque-let-them: ["“Is there something you'd like to tell everyone, {{ rival }}?”", "I catch {{ rival }}'s eye and wait", "let {{ rival }} confess", "“You can still put this right. It should come from you.”", "I nod towards the microphone and leave it to their conscience", "“Tell them, or I will.”"]
  unlisted:
    plaque-slept:
      label: "Ask whether {{ rival }} is all right"
      target: rival
      like: ["“You look terrible.”", "“Not sleeping well?”", "“Are you okay, {{ rival }}?”", "I study {{ rival }} for signs of guilt"]
      success: "“It's the excitement,” says {{ rival }}, in the voice of a hostage. The end of the cord has been picked into a tassel."
    plaque-congratulate:
      label: "Congratulate {{ rival }}"
      target: rival
      like: ["“Congratulations. You must have worked so hard.”", "I slow clap", "“Lovely biscuits, by the way.”", "I shake {{ rival }}'s hand with a big smile"]
      success: "{{ rival }} flinches as if you had thrown it. “Don't,” {{ rival.they }} say{{ rival.s }}, very low. “Be horrible or something. I've been counting on it.”"
    plaque-word-boss:
      label: "Try for a private word with {{ boss }}"
      target: boss
      like: ["“{{ boss }}, can I have a word before you start?”", "I try to get {{ boss }} on their own", "“Who told you that {{ rival }} did it?”", "ask {{ boss }} to postpone"]
      success: "“It's all been gone into. Afterwards, afterwards,” says {{ boss }}, and taps the microphone. It is plain that nothing will be heard today unless it comes out of that."
    plaque-peek:
      label: "Peek behind the curtain"
      like: ["I lift a corner of the curtain", "read what the plaque says", "is my name on it anywhere?", "I sneak a look at the inscription"]
      success: "FOR VISION AND TIRELESS EFFORT, and {{ rival }}'s name. It is held on by four ordinary screws."
    plaque-find-mentor:
      label: "Look round for {{ mentor }}"
      like: ["is {{ mentor }} here?", "I search the crowd for {{ mentor }}", "is anybody here on my side?", "I look for someone to back me up"]
      success: "There is no sign of {{ mentor }}. Of all these people, the ones who know are you, {{ friend }} and the person holding the cord."
    plaque-unplug:
      label: "Hold up the ceremony"
      goal: get
      roll: real-life
      tags: [personal, side, sneak]
      like: ["unplug the microphone", "I tread on the lead", "I jam the curtain so it won't open", "cause a distraction to delay things"]
      success: "There is a technical hitch, and nobody connects it with you. By the time that it has been put right, you have worked your way to the very front."
      do: ["edge: a place at the very front"]
      failure: "You catch your foot in the microphone lead, and the speaker lets out a shriek. Forty people look round."
      after:
        failure: {move: misunderstanding, why: "It looked like spite.", text: "“Some of us,” says {{ boss }}, when it has died away, “find it hard to be pleased for others.”", do: ["regard boss -1: you tried to spoil the unveiling"]}
    plaque-pull-down:
      label: "Think about taking the plaque off the wall"
      like: ["steal the plaque", "I rip the plaque off the wall", "I scratch out {{ rival }}'s name", "write my name on it in marker", "I unscrew it"]
      success: "It is four screws, in front of forty people, and you have no screwdriver. “They'd only order another,” murmurs {{ friend }}. “It's what's in their heads that wants changing.”"
    plaque-tell-guest:
      label: "Tell the nearest guest that it was your work"
      like: ["I tell the person next to me that I did it", "spread the word quietly", "I whisper the truth round the crowd", "start a rumour that {{ rival }} is a fraud"]
      success: "“Did you help? How nice,” says a man with a plate. At this rate, one at a time, you would have the room convinced by about Thursday. The microphone would be quicker."
  otherwise:
    boss:
      - "“One two,” says {{ boss }}, over you. “One two. There will be an opportunity for questions, if anybody has a short one.”"
      - "{{ boss }} beams at a point above your head. “So good of the helpers to come. Do mind the lead, it reaches everywhere.”"
    rival:
      - "{{ rival }} does not seem to take it in. “Forty people,” {{ rival.they }} say{{ rival.s }}. “What if one of them asks me something?”"
      - "{{ rival }} starts to answer, and looks at the microphone, and stops. “I never actually said that it was me, you know. Not in words.”"
    friend:
      - "{{ friend }} is eating crisps in a fury. “Don't waste it on me. There's a microphone just there.”"
      - "{{ friend }} is watching {{ rival }}. “Look at that face. One good stare, and I think it would all come out by itself.”"
  swaying:
    boss:
      success: "It registers. {{ boss }} loses the place in the speech, and glances from you to {{ rival }} with the beginnings of a doubt."
      failure: "It does not register. “Splendid, splendid,” says {{ boss }}, who has a speech to get through and thinks that you are here about the coats."
    rival:
      success: "It hits home. {{ rival }} looks at the microphone, and at you, and swallows. With a little more room, something might come out."
      failure: "It only makes {{ rival }} hold the cord tighter. “Thanks for coming,” {{ rival.they }} say{{ rival.s }}, through a smile like a shut gate."
  doing:
    success: "It works, and when the crowd has settled again you are a good deal nearer to the microphone. The little curtain is still shut."
    failure: "It does not work. A few of the forty look round, fail to place you, and go back to the crisps."
