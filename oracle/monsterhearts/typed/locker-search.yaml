search-corridor:
  like:
    search-who: ["I scan the corridor for whoever looks smug", "find the snitch", "I try to work out who set me up", "I check who isn't nervous", "look at the other students' reactions", "I study {{ rival }}, who seems too pleased"]
    search-hush: ["I put my back against my locker and act casual", "keep cool", "I whisper through the vents, “Shh. Lie still.”", "I breathe slowly and wait my turn", "I try to soothe the thing in the shoebox", "“Quiet in there. Not now.”"]
    search-crush: ["I catch {{ crush }}'s eye and beckon", "wave {{ crush }} over", "“Psst, {{ crush }}. Come here a second.”", "I mouth “help” at {{ crush }}", "“{{ crush }}, I'm in trouble. I need you.”", "I give {{ crush }} a pleading look"]
    search-pass: ["I slip the shoebox into {{ crush }}'s bag", "“Take this and go. Don't look inside.”", "hand it to {{ crush }}", "“Can you hold on to something for me, no questions?”", "I get {{ crush }} to smuggle the box out", "I sneak it off the shelf and into the sports bag"]
    search-talk: ["“Please, it's personal. Could you leave that one shut?”", "reason with {{ teacher }}", "I tell {{ teacher }} that it holds keepsakes from a funeral", "“It's my dead grandmother's things. Don't open it in front of everyone.”", "I take {{ teacher }} aside and plead for my locker to be passed over", "I lie to {{ teacher }} about what is in the box"]
    search-plant: ["“{{ outcast }}, say it's yours. Please.”", "pin it on {{ outcast }}", "I bribe {{ outcast }} to claim the shoebox", "“That's not mine, I'm keeping it for {{ outcast }}.”", "I make {{ outcast }} the scapegoat", "I push the box on to {{ outcast }}"]
    search-open: ["“You want to see, {{ rival }}? Look.”", "show {{ rival }} the teeth", "I rip off the tape and shove it in {{ rival }}'s face", "I open the shoebox myself", "“Go on, have a good look, since you're so curious.”", "I scare {{ rival }} with what is inside"]
  unlisted:
    search-stall:
      label: "Cause a distraction"
      goal: protect
      roll: hold-steady
      like: ["create a diversion", "I pull the fire alarm", "I pretend to faint", "I drop my books everywhere to stall the search", "I shout that there is a rat"]
      success: "It buys a full minute of uproar. {{ teacher }} gets everybody back in line, and has to search one locker over again, having lost count."
      do: [edge: "a minute gained"]
      failure: "“{{ you }},” says {{ teacher }}, before you have properly begun. “By your locker.”"
      after:
        failure: {move: worst-conclusion, why: "Only one person tried to stop the search.", text: "All down the row, people with cigarettes to hide relax. Whatever this is about, it is plainly you.", do: [condition you: "shifty"]}
    search-ask-what:
      label: "Ask what the search is for"
      target: teacher
      like: ["“What are you looking for?”", "“Who tipped you off?”", "ask {{ teacher }} what this is about", "“Why are we being searched?”"]
      success: "“A typed note, under the office door. It says that I'll know it when I see it.” {{ teacher }} lifts out somebody's sock. “I do hope not.”"
    search-object:
      label: "Object to the search"
      target: teacher
      goal: protect
      like: ["“Don't you need a warrant?”", "“You can't do this. We have rights.”", "I refuse to be searched", "protest loudly", "“My lock is jammed. It won't open.”"]
      success: "“They're the school's lockers, and this opens all of them,” says {{ teacher }} wearily. “Anyone with something delicate to tell me may do it quietly.”"
    search-ask-rival:
      label: "Ask {{ rival }} about the tip-off"
      target: rival
      like: ["“Was this you, {{ rival }}?”", "“What are you staring at?”", "accuse {{ rival }} of snitching", "“Enjoying yourself? Go and stand by your own locker.”"]
      success:
        knows search-tip: "“Somebody was concerned,” says {{ rival }}. “You open that door about two inches, every morning. I'd just like to see the rest.”"
        else: "“Me? I'm being searched like everyone else,” says {{ rival }}. “Why, is there something to find?”"
    search-stash:
      label: "Look for somewhere else to put the box"
      like: ["I stuff the box under my jacket", "put the shoebox in my backpack", "I look for a bin or a window", "I grab the box and run", "is there anywhere to stash it?"]
      success: "It will not go under a jacket, your own bag is due to be searched, and you would be seen running. It could only leave with somebody who has been searched already, as {{ crush }} has."
    search-listen:
      label: "Listen at your locker"
      like: ["I put my ear to the locker door", "listen to the box", "is something alive in there?", "I peer through the vents"]
      success:
        won search-hush: "Nothing but a very slow, contented ticking, like a cooling oven. It is being good."
        else: "A small dry shifting, like somebody sorting buttons. When you hold your breath to hear better, so does it."
    search-recall:
      label: "Think about where the teeth come from"
      like: ["whose teeth are they?", "I try to remember those nights", "where did all that stuff come from?", "why do I keep them?"]
      success: "You have only the mornings: wet cuffs, a full stomach, a rattle in one pocket. You did throw the first lot away. They were back by Thursday."
    search-ask-outcast:
      label: "See how {{ outcast }} is bearing up"
      target: outcast
      like: ["“You okay, {{ outcast }}?”", "ask {{ outcast }} what is in their locker", "“Got anything to hide, {{ outcast }}?”", "I ask {{ outcast }} who told on us"]
      success: "“I've brought my coat, to save coming back for it,” says {{ outcast }}. “Whatever they find, it generally turns out to be mine.”"
    search-science:
      label: "Pass it off as a school project"
      goal: protect
      like: ["“It's a biology project.”", "“They're props for art class.”", "I joke that I am the tooth fairy", "say that I collect fossils"]
      success: "“Oh, lovely,” says {{ rival }}. “Then you won't mind us all seeing.” It will take a story that keeps the lid on, and only {{ teacher }} needs to hear it."
    search-truth:
      label: "Say what is really in the box"
      target: teacher
      like: ["“It's full of teeth.”", "I tell the truth about the box", "“I don't know where they come from, I swear.”", "confess to {{ teacher }}"]
      success: "“Very funny,” says {{ teacher }}, without looking up. “The last one said a bomb.” The truth is no use to you. {{ rival }}, who has heard it too, is not laughing."
    search-empty:
      label: "See whether the box can be emptied"
      like: ["I tip the teeth into my pockets", "empty the box", "I swallow the evidence", "I take out the collar tag and the house key", "swap the contents for my lunch"]
      success: "You taped it yourself, six times round, and it would come off with a noise like a tent ripping. It will have to go whole or stay whole."
    search-bar-door:
      label: "Hold up the master key"
      goal: protect
      roll: hold-steady
      like: ["I jam my lock with gum", "steal the master key", "I snap a pencil off in the keyhole", "sabotage the lock", "I knock the key out of {{ teacher }}'s hand"]
      success: "Nobody sees that it was you. {{ teacher }} loses a good minute putting things right with a bent paper clip, and is now longing for an excuse to skip a locker."
      do: [edge: "{{ teacher }}'s longing to be finished"]
      failure: "{{ teacher }} looks round at just the wrong moment. “Hands where I can see them.”"
      after:
        failure: {move: worst-conclusion, why: "You were caught meddling with the search.", text: "“Nobody else has tried that,” {{ rival }} observes, to the whole row. “And some of them have got fireworks.”", do: [condition you: "caught at it"]}
    search-which:
      label: "See how near the search has got"
      like: ["how long have I got?", "which locker is {{ teacher }} on?", "I count the lockers left", "I watch the search"]
      success:
        beats 2+: "The key is almost at your door. There is time for one thing, if it is quick."
        else: "A few doors yet, at a minute each. Those who have been searched, like {{ crush }}, are free to pick up their bags and go."
  otherwise:
    teacher:
      - "{{ teacher }} has {{ teacher.their }} head in a locker. “I'll get to you. If there's anything I should know first, say it quietly.”"
      - "{{ teacher }} is fighting the key. “I did not train for this. Nobody wants it over more than I do.”"
    rival:
      - "{{ rival }} is counting doors under {{ rival.their }} breath, and does not stop for you. “Ninth, aren't you?”"
      - "{{ rival }} smiles right through that. “You're standing very close to your locker.”"
    crush:
      - "{{ crush }} cannot make it out over the banging of doors. “I've been done already, if that's any use to you.”"
      - "{{ crush }} is looking at your colour. “They only gave my bag one poke. I'm free to go, apparently.”"
    outcast:
      - "{{ outcast }} goes on facing the front. “They'll blame me anyway. I'd just like to get something out of it, for once.”"
      - "{{ outcast }} tilts {{ outcast.their }} head, listening to something else. “Is your locker warm? It's warm from here.”"
    friend:
      - "{{ friend }} cuts you off, through a fixed smile. “Somebody asked for this search. Who doesn't look worried?”"
      - "{{ friend }} is watching the key. “Whatever's in there, talk to {{ teacher }} or get it out. Soon.”"
  swaying:
    teacher: {success: "It tells on {{ teacher }}, who lets the master key hang for a moment. “I'll still have to open yours. But have a quiet word when I get there, and I'll listen.”", failure: "{{ teacher }} has heard it at every locker so far. “Stand by your door, please,” {{ teacher.they }} say{{ teacher.s }}, and the key goes into the next lock."}
    rival: {success: "That shakes {{ rival }}, who takes a step back from your locker and pretends to have meant to. {{ rival.they }} still want{{ rival.s }} to see inside, but no longer from so close.", failure: "{{ rival }} is delighted. “You wouldn't be trying so hard over gym socks.”"}
    crush: {success: "It works on {{ crush }}, who checks where {{ teacher }} has got to, and stays. “I've been searched already,” {{ crush.they }} murmur{{ crush.s }}. “Tell me exactly what you need.”", failure: "{{ crush }} does not follow, and is beginning to look as if {{ crush.they }} would rather not. “Why are you sweating? It's only lockers.”"}
    outcast: {success: "It gets through to {{ outcast }}, who is not used to being worth the trouble. “I might,” {{ outcast.they }} say{{ outcast.s }}. “It depends what you're really asking me to do.”", failure: "{{ outcast }} goes on facing the front. “You've never needed to talk to me before,” {{ outcast.they }} say{{ outcast.s }}. “What's in there?”"}
  doing: {success: "It works, and it buys you a minute: the master key stops while {{ teacher }} looks round, and then has to find the place again. The shoebox is still yours to deal with.", failure: "It is no good. Your elbow catches the locker door, which booms down the whole corridor, and something on the top shelf rattles back."}
