desk-register:
  like:
    desk-lid: ["I lift the lid behind me and peek inside", "rummage in the empty desk", "I check whether {{ runaway }} left anything behind", "While nobody is watching I slip a hand under the lid", "look for a note or a clue among the books", "I go through {{ runaway }}'s things"]
    desk-gaze: ["I close my eyes and reach out for {{ runaway }}", "gaze into the abyss", "I touch the empty chair and try for a vision", "I ask the dark whether {{ runaway }} is safe", "use my powers to feel where they went", "I let my mind drift after that bus"]
    desk-crush: ["“{{ crush }}, if anyone asks, I was with you on Friday.”", "I pass {{ crush }} a note asking for cover", "get an alibi", "I whisper to {{ crush }}, “Back me up, please.”", "“I was at {{ crush }}'s all night. Wasn't I?”", "I beg {{ crush }} to vouch for me"]
    desk-lie: ["“I think {{ runaway }} went off with a cousin, in a van.”", "make something up", "I tell {{ teacher }} a false story to buy {{ runaway }} time", "“I saw them heading the other way, towards the highway.”", "I look {{ teacher }} in the eye and lie to protect {{ runaway }}", "“{{ runaway }} said something about staying with an aunt up north.”"]
    desk-tell: ["“I saw {{ runaway }} at the bus stop on Friday night.”", "come clean", "I put my hand up and tell {{ teacher }} everything", "“They caught the bus, with a pillowcase full of clothes.”", "I quietly admit that I watched {{ runaway }} leave", "“All right, I do know something. {{ runaway }} ran away.”"]
    desk-bolt: ["“I'm going to throw up.” I run for the door", "bolt", "I fake being ill and rush out", "“I need the nurse, right now.”", "I grab my bag and flee before I can be questioned", "I clutch my stomach and dash to the bathroom"]
  unlisted:
    desk-say-nothing:
      label: "Give {{ teacher }} nothing"
      goal: protect
      like: ["I keep my mouth shut", "stay silent and stare at my desk", "“I don't know anything.”", "I shrug and keep my head down", "“No idea. We hardly spoke.”"]
      success: "{{ teacher }} lets the silence run until somebody's stomach fills it. “Not even a direction?” {{ teacher.they }} ask{{ teacher.s }}. “I'd settle for a direction.”"
    desk-ask-fate:
      label: "Ask what happens if {{ runaway }} is found"
      target: teacher
      like: ["“What happens if you find them?”", "“Is {{ runaway }} in trouble?”", "ask whether {{ runaway }} would be sent back", "“What if somebody doesn't want to be found?”"]
      success: "“Nobody is in trouble. {{ runaway }} would be taken straight home.” {{ teacher }} says it as though that were the comforting part."
    desk-ask-police:
      label: "Ask who is searching"
      target: teacher
      like: ["“Have the police been called?”", "ask what the school knows so far", "“Is anybody out looking?”", "“When was {{ runaway }} last seen?”"]
      success: "“In this room, on Friday. There are two officers and one car, and they don't know which road to take.” {{ teacher }} rubs {{ teacher.their }} eyes. “They'll go wherever they're pointed.”"
    desk-ask-home:
      label: "Ask about {{ runaway }}'s family"
      target: teacher
      like: ["“Has anyone talked to the parents?”", "“Was everything okay at home?”", "ask why {{ runaway }} would run away", "“Maybe they had a good reason to go.”"]
      success: "“The family say that there was nothing wrong at all.” {{ teacher }} frowns. “They said it before I'd asked. Nobody has had the heart to clear the desk.”"
    desk-ask-rival:
      label: "Ask what {{ rival }} thinks {{ rival.they }} know{{ rival.s }}"
      target: rival
      like: ["“How would you know where I go at night?”", "“Have you been following me, {{ rival }}?”", "ask {{ rival }} what that is supposed to mean", "“If you saw something, {{ rival }}, say it.”"]
      success: "“I didn't see a thing,” says {{ rival }}, with real regret. “But everybody else has turned round to look at that desk, and you looked at the window.”"
    desk-excuse-walks:
      label: "Explain your nights"
      goal: protect
      like: ["“I just go for walks. I can't sleep.”", "“Walking at night isn't a crime.”", "“I was home in bed on Friday.”", "deny that I wander about", "“Why is everyone looking at me?”"]
      success: "“Nobody is accusing you,” says {{ teacher }}. {{ rival }} makes a small noise, as of somebody willing to. “Is there anyone who can say where you were on Friday?”"
    desk-look-crush:
      label: "See how {{ crush }} is taking it"
      target: crush
      like: ["I glance over at {{ crush }}", "what is {{ crush }} doing?", "I look round the class to see who is worried", "watch their faces"]
      success: "Most of the class are trying to remember what {{ runaway }} looks like. {{ crush }} is watching you instead, from one aisle away, near enough to pass something to."
    desk-recall-friday:
      label: "Think back to the bus stop"
      like: ["I think back to Friday night", "what exactly did I see?", "I look out of the window at the bus stop", "what do I know about {{ runaway }}?"]
      success: "The stop is just across the road. The pillowcase had rockets on it. In a year of sitting behind you, {{ runaway }} had borrowed one ruler, and you had never before seen {{ runaway.them }} stand up straight."
    desk-turn-on-rival:
      label: "Turn the questions on {{ rival }}"
      goal: harm
      target: rival
      roll: shut-down
      stake: "ghoul"
      like: ["“Shut up, {{ rival }}. Somebody is missing and you're enjoying it.”", "“And where were you on Friday, {{ rival }}?”", "I glare at {{ rival }}", "tell {{ rival }} to mind their own business", "I accuse {{ rival }} instead"]
      success: "The class turns to {{ rival }}, and catches {{ rival.them }} smiling about a missing child. It is put away too late. {{ teacher }} notes that, and comes back to you."
      do: [regard rival -1: "you made {{ rival.them }} look heartless in homeroom"]
      failure: "“Goodness,” says {{ rival }}. “What a lot of feeling.”"
      after:
        failure: {move: worst-conclusion, why: "Nobody else in the room is angry.", text: "Everybody else is merely sorry about {{ runaway }}. You are the only one who is cross, and you can hear the back row wondering why.", do: [condition you: "touchy"]}
    desk-promised:
      label: "Say that it is not your secret to tell"
      goal: protect
      target: teacher
      like: ["“I promised not to tell.”", "“I can't say. I'm sorry.”", "“It's not my secret.”", "I refuse to betray {{ runaway }}", "“Even if I knew, I wouldn't tell you.”"]
      success: "The room goes very still. “Then there's something to tell,” says {{ teacher }}. “You can break a promise, and be forgiven. Which way did {{ runaway }} go?”"
    desk-say-safe:
      label: "Say that {{ runaway }} is all right"
      goal: mend
      target: teacher
      like: ["“I'm sure {{ runaway }} is fine.”", "“They're safe, that's all I can say.”", "reassure {{ teacher }}", "“Just give it a week.”", "“Don't worry, they'll come back.”"]
      success: "{{ teacher }} wants so badly to believe it that it is hard to watch. “That's kind. But I can't ring the police and tell them that you have a feeling.”"
    desk-ask-private:
      label: "Ask to talk somewhere quieter"
      target: teacher
      like: ["“Can we talk in private?”", "“Could I speak to you privately?”", "“Not in front of everyone.”", "ask to speak to {{ teacher }} after class", "“Could we step outside?”"]
      success: "“After the bell is another hour gone.” {{ teacher }} turns {{ teacher.their }} back on the class, and offers you one ear. “Whisper it, if you like.”"
    desk-hide-things:
      label: "Keep the desk from being searched"
      goal: protect
      when: [tried desk-lid]
      like: ["I pocket the note", "hide the calendar in my bag", "I eat the note", "I push the lid shut", "destroy the evidence"]
      success: "The note goes up your sleeve, and the calendar slides down behind the books. The lid closes with a click that only {{ crush }} seems to hear."
  otherwise:
    teacher:
      - "{{ teacher }} listens to the end, in case {{ runaway }} comes into it. “It was below freezing on Saturday. If you saw anything on Friday, anything at all.”"
      - "{{ teacher }} is looking past you at the empty chair. “A year, and I don't believe I ever asked that child a question. You sat nearest.”"
    rival:
      - "{{ rival }} writes that down, with the time. “Do go on. You haven't got to Friday yet.”"
      - "{{ rival }} gives you a look of deep concern, angled so that {{ teacher }} can see it. “You've gone a funny colour. Are you going to be sick?”"
    crush:
      - "{{ crush }} keeps facing the front, and speaks out of one corner. “I did nothing on Friday. Nobody saw me all night. I'm only mentioning it.”"
      - "{{ crush }} is distracted by something behind you. “That lid's not shut. {{ runaway }} always shut it.”"
    friend:
      - "{{ friend }} coughs over that, and mutters, “If you know something, pick a story now. {{ teacher }} isn't going to stop.”"
      - "{{ friend }} is staring at the desk behind you. “Whatever {{ runaway }} left, it'll be under that lid.”"
  swaying:
    teacher: {success: "It gets through. {{ teacher }} stops tapping the register, and for a moment looks less like a teacher than somebody who has not slept. “I'm listening. Whatever you tell me next, I'll want to believe.”", failure: "{{ teacher }} is not moved. “There is a child missing,” {{ teacher.they }} say{{ teacher.s }}, very low, “and you want to discuss that?”"}
    rival: {success: "That lands. {{ rival }} shuts {{ rival.their }} mouth and finds something to straighten in a pencil case. It leaves only {{ teacher }}, still waiting to hear about Friday.", failure: "It slides off {{ rival }}, who looks from you to the empty desk and back, slowly, so that the class can follow."}
    crush: {success: "It works: {{ crush }} edges a chair an inch nearer the aisle, eyes front. “All right,” comes the whisper. “If there's something you need me to say, ask.”", failure: "{{ crush }} is not having it, and leans away. “Not now. Somebody's missing.”"}
  doing: {success: "It comes off, and for a few seconds nobody is looking at you or at the empty desk. Then {{ teacher }} picks up the pen again. “Friday night. Anybody.”", failure: "It goes wrong, and in a room this quiet it goes wrong loudly. Your chair knocks against {{ runaway }}'s desk, and the lid claps."}
