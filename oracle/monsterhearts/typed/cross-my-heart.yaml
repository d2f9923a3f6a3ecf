oath-corridor:
  going: ["I go to my locker and talk to {{ sworn }}", "check on {{ sworn }}", "“Why is {{ sworn }} still standing there?”", "I find out what my old neighbour is waiting for", "head to the lockers", "“Has {{ sworn }} really been there all night?”"]
  like:
    oath-list: ["“What else have I made you do?”", "ask about my other orders", "“How many times has this happened?”", "I ask {{ sworn }} which commands are still in force", "“You've done everything I said, all these years?”", "“Is there a list?”"]
    oath-thread: ["I put my scar against {{ sworn }}'s and close my eyes", "gaze into the abyss", "I try to sense the magic that binds us", "I take {{ sworn }}'s hand and look for how to break it", "I reach back to the day with the tin lid", "I ask the dark what made the promise real"]
    oath-test: ["“Stand on one leg.”", "try it out", "“Hop.” I watch what happens", "I give a silly command to see if it is real", "“Prove it. Lift your foot.”", "I check whether {{ sworn }} really has to obey"]
    oath-careful: ["“I take it all back. Everything I ever told you.”", "cancel my orders", "“I'm so sorry. You don't have to wait any more.”", "I carefully undo each command, choosing every word", "“You're free. You can move now, if you want to.”", "I set {{ sworn }} free from all that I have said"]
    oath-use: ["“Spy for me. Tell me what people say.”", "put {{ sworn }} to work", "I order {{ sworn }} to eavesdrop around the school", "“From now on you're my eyes and ears.”", "I take advantage of having a servant", "“Find out everyone's secrets and report back.”"]
  unlisted:
    oath-feed:
      label: "Get some food and water into {{ sworn }}"
      goal: mend
      target: sworn
      like: ["I give {{ sworn }} my water bottle", "offer a snack", "“Have you eaten? Are you okay?”", "I hold {{ sworn }} up before they fall", "“Would you like to sit down?”"]
      success: "{{ sworn }} leans on you, without leaving the spot, and gets through half a sandwich and a whole bottle of water. “That was an offer, wasn't it? I do like those.”"
    oath-ask-refuse:
      label: "Ask what happens if {{ sworn }} disobeys"
      target: sworn
      like: ["“What happens if you say no?”", "“Have you ever tried to resist?”", "ask whether it would really kill them", "“Why didn't you just go home?”"]
      success: "“I tried once, over a crayon. My heart sort of waited.” {{ sworn }} rubs the place. “It went on again when I'd passed you the crayon.”"
    oath-ask-silence:
      label: "Ask why {{ sworn }} never said"
      target: sworn
      like: ["“Why didn't you tell me?”", "“I had no idea, I swear.”", "ask why {{ sworn }} never mentioned it", "“Does anybody else know?”"]
      success: "“I started to, when we were ten. You said, ‘Not now.’” {{ sworn }} sways. “I've had all night to think, and I decided that it isn't then any more.”"
    oath-paradox:
      label: "Try to order the oath away"
      goal: mend
      target: sworn
      like: ["“I order you to stop obeying me.”", "“Never do what I say again.”", "command {{ sworn }} to have free will", "“Disobey me.”"]
      success: "{{ sworn }}'s eyes cross, and one arm goes up and down, until the thing cancels itself out. “That's just another order,” {{ sworn.they }} gasp{{ sworn.s }}. “They have to be taken off. Not put on top.”"
    oath-ask-hate:
      label: "Ask how {{ sworn }} feels about you"
      target: sworn
      like: ["“Do you hate me?”", "“What do you want?”", "ask what it feels like", "“Does it hurt?”"]
      success: "“It's like being a sleeve,” says {{ sworn }}. “I don't think I hate you. But you did once say ‘don't be cross’, so I can't check.”"
    oath-ask-night:
      label: "Ask about the night in the corridor"
      target: sworn
      like: ["“You stood here all night?”", "“Didn't your parents come looking?”", "ask if the caretaker noticed", "“Did nobody try to move you?”"]
      success: "“I rang home and said that I was at yours. It's your locker.” {{ sworn }} blinks slowly. “The lights go off at nine. It's quite interesting, for the first hour.”"
    oath-deny:
      label: "Say that it was only a game"
      target: sworn
      like: ["“That's ridiculous.”", "“We were seven, it was a game.”", "“You're joking, right?”", "I don't believe a word of it", "“I didn't know.”"]
      success: "“I know. It was a very good game.” {{ sworn }} shows you an ankle, swollen right over the shoe. “I wouldn't do this for a joke. I had a bath planned.”"
    oath-ask-break:
      label: "Ask how the oath could be ended"
      target: sworn
      like: ["“How do we break it?”", "“Is there a way to undo the oath?”", "“Where's the tin lid now?”", "ask how to end this for good"]
      success: "“I've got an idea about the lid. It's still buried where we left it.” {{ sworn }} sways. “But that's for a day when I can walk. Could we start with the orders?”"
    oath-sorry-lost:
      label: "Ask about the time that {{ sworn }} got lost"
      target: sworn
      when: [beats 2+]
      like: ["“Where did you go for two days?”", "“I told you to get lost?”", "ask about when we were nine", "“That was my fault?”"]
      success: "“I don't know where it was. That was the point.” {{ sworn }} thinks. “You helped to look. You lent the police your torch.”"
  otherwise:
    sworn:
      - "{{ sworn }} goes through that word by word, for orders, and sags with relief. “I do try to keep track of them. There are rather a lot.”"
      - "{{ sworn }} has dozed off upright, and wakes with a jerk. “Sorry. The ‘wait there’ is still on, when you have a moment.”"
    friend:
      - "{{ friend }} winces. “Careful how you put things. What else have you said, over the years?”"
      - "{{ friend }} is looking at {{ sworn }}'s ankles. “Never mind that. Can't you take it back?”"
  swaying:
    sworn: {success: "It gets through, and {{ sworn }} spends a moment making sure that it was not an order. “I think I agree. I think that's really me.” {{ sworn.their }} feet stay just where you left them.", failure: "{{ sworn }} is too tired to be talked round. “You could just tell me to think so,” {{ sworn.they }} say{{ sworn.s }}. “It would save time.”"}
  doing: {success: "It works, and {{ sworn }} gets to take some weight off {{ sworn.their }} legs at last, with a long sigh. But the oath was made with words, and “wait there” still stands.", failure: "It is no good. {{ sworn }} tips like a skittle and swings upright again, with both shoes still on the one unmopped patch of floor."}

oath-undoing:
  going: ["I meet {{ sworn }} in the woods", "go and break the oath", "“It's time I let {{ sworn }} go.”", "I head out to where we cut our thumbs", "I go to the trees to see about the tin lid", "find {{ sworn }} and undo the promise"]
  like:
    oath-after: ["“What's the first thing you'll do when you're free?”", "ask about afterwards", "“What do you want, for yourself?”", "I ask {{ sworn }} about their plans once it is over", "“If you could do anything, what would it be?”", "I ask what {{ sworn }} has been longing to do"]
    oath-price: ["I call to whatever is in the woods and ask its price", "gaze into the abyss", "“Whatever heard us that day: what do you want?”", "I listen to the darkness for a way out", "I try to sense what breaking it will cost", "I bargain with the thing that bound us"]
    oath-unswear: ["I recite the promise in reverse", "“I release you. If anyone has to die, let it be me.”", "unswear it", "I cut my thumb on the lid and take the curse on myself", "I press our thumbs together and give back the vow", "“You owe me nothing. I'll pay the forfeit.”"]
    oath-defy: ["I order something so awful that {{ sworn }} must refuse", "“Go home and burn your house down.”", "force a no", "I give an unforgivable command to snap the bond", "“Hurt the person you love most. Go on.”", "I push {{ sworn }} until they rebel"]
    oath-keep: ["“Stop wanting to be free.”", "pocket the lid", "I order {{ sworn }} to forget about all this", "“No. You're mine, and you're happy about it.”", "I refuse to give up my power", "“It's too dangerous. I command you to leave it as it is.”"]
  unlisted:
    oath-ask-sure:
      label: "Ask whether {{ sworn }} is sure"
      target: sworn
      like: ["“Are you sure about this?”", "“You could die.”", "ask if {{ sworn }} is frightened", "“Is it worth the risk?”"]
      success:
        won oath-careful: "“I'm terrified,” says {{ sworn }}. “And nobody told me to be. It's all mine.”"
        else: "{{ sworn }} reads it off your face. “I'M TERRIFIED. NOBODY TOLD ME TO BE. IT'S LOVELY.”"
    oath-ask-plan:
      label: "Ask how it is meant to work"
      target: sworn
      like: ["“How do we do this?”", "“What do you need me to do?”", "ask what the plan is", "“What were the exact words?”"]
      success: "{{ sworn }} shows you the notebook. Page one has the oath: “Anything you say, for ever, or hope to die.” The last page says: “Backwards? Or something I just CAN'T do?”"
    oath-hug:
      label: "Comfort {{ sworn }}"
      goal: mend
      target: sworn
      like: ["I hug {{ sworn }}", "hold their hand", "“I'm sorry for all of it.”", "“I won't let you die.”"]
      success: "{{ sworn }} holds still, checking whether anything is required. Nothing is. After a while {{ sworn.they }} pat{{ sworn.s }} your arm, twice, as an experiment."
    oath-cut-thread:
      label: "Try the red thread"
      when: [beats 2+]
      like: ["I cut the thread", "snap the red string", "I saw at it with the lid", "I touch the line between our thumbs"]
      success: "It gives like elastic, and {{ sworn }}'s heart misses a beat; you feel it in your thumb. This was tied with words, and no edge will go through it."
    oath-break-lid:
      label: "Try to destroy the lid"
      like: ["I stamp on the lid", "bend the tin in half", "I try to burn it", "smash the lid with a rock"]
      success: "It buckles, and with a small pop goes flat again. It is only what you did it with. The oath is in the two of you."
    oath-wax:
      label: "Ask {{ sworn }} to unstop {{ sworn.their }} ears"
      target: sworn
      when: [not won oath-careful]
      like: ["“Take the wax out.”", "I point at my ears", "“Can you hear me?”", "I mime that I won't give any orders"]
      success: "{{ sworn }} shuts {{ sworn.their }} eyes until your mouth has stopped. “IT STAYS IN. I CAN STILL READ LIPS, WORSE LUCK, SO MIND WHAT YOU SAY.”"
    oath-recall:
      label: "Remember the day that you swore"
      like: ["I try to remember being seven", "look round at the place", "why did we make the oath?", "is this the same spot?"]
      success: "You were a pirate, and needed a crew. There was a den here, which turns out to have been a bush. You remember that the birds all stopped, and that you thought it polite of them."
    oath-will-help:
      label: "Say that you will help"
      goal: mend
      target: sworn
      like: ["“I'll help.”", "“Of course I'll help you.”", "I nod and give a thumbs up", "“I want you to be free too.”"]
      success: "{{ sworn }} lets out a long breath, and hands you a plaster, for afterwards. Then {{ sworn.they }} hold{{ sworn.s }} up the lid between you, and wait{{ sworn.s }} to see how you mean to do it."
    oath-put-off:
      label: "Ask {{ sworn }} to wait for a safer way"
      goal: protect
      target: sworn
      like: ["“Can't we wait and find a safer way?”", "“Please don't do this.”", "“Let me do some research first.”", "“What if I just never give you another order?”"]
      success: "{{ sworn }} turns the notebook round to show you how many pages are full, and how few are left. It is going to be tonight, unless you forbid it."
  otherwise:
    sworn:
      - "{{ sworn }} takes care not to catch that, in case it was an order, and holds out the lid to you, sharp side down."
      - "{{ sworn }} is busy reading something written on one hand, over and over, for courage. It looks like a plan for afterwards."
  swaying:
    sworn: {success: "It gets across, and not as an order. {{ sworn }} lowers the tin lid and nods, having decided to. The oath is still there between you, waiting for one of you to start.", failure: "{{ sworn }} shakes {{ sworn.their }} head, and looks astonished to have managed it. Both hands tighten on the tin lid."}
  doing: {success: "It works, and something among the trees shifts its attention from {{ sworn }} to you. The nick on your thumb throbs. The oath has felt that, though it will take words to end it.", failure: "It does nothing but shake down some leaves. The old cut tugs in your thumb, and {{ sworn }}'s hand jerks with it."}
