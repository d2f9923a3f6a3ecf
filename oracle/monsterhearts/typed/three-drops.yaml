drops-supper:
  going: ["I go home for dinner", "head home early", "“I'm starving. Time for supper.”", "I get back to the house before I'm expected", "eat with {{ parent }}", "I call it a day and go home to my family"]
  like:
    drops-sniff: ["I sniff my dinner", "gaze into the abyss", "I lift the fork and try to sense what has been added", "I let the monster smell it", "I work out what the drops are by their scent", "I close my eyes over the plate and ask the darkness"]
    drops-small-talk: ["“What was I like as a kid?”", "ask about when I was small", "“Was I a difficult baby?”", "“Was there always something wrong with me?”", "I get {{ parent }} talking about the old days", "“Did I ever do anything strange, growing up?”"]
    drops-swap: ["“Let's trade plates.”", "swap dinners", "“Yours looks bigger. Can I have that one?”", "“You taste it first.”", "I slide my supper across to {{ parent }}", "I offer {{ parent }} a bite of mine"]
    drops-stop: ["I fetch the bottle from behind the flour and put it down between us", "“You've been drugging me. It stops now.”", "push the plate away", "“I'm not eating that. Not ever again.”", "I confront {{ parent }} with the bottle", "“How could you? I won't take another drop.”"]
    drops-swallow: ["“I saw the drops. It's okay.” I pick up my fork", "eat", "I clear my plate, looking at {{ parent }}", "“I trust you.” I take a big bite", "I finish my supper, knowing what is in it", "“If you think I need it, I'll have it.”"]
  unlisted:
    drops-ask-bottle:
      label: "Ask what went on your plate"
      target: parent
      like: ["“What's in the bottle?”", "“What did you just put in my food?”", "ask about the drops", "“What's that behind the flour?”", "“Is it medicine?”"]
      success: "“Seasoning,” says {{ parent }}, and moves to stand in front of the flour. “You've always had it. You'd miss it if it wasn't there.”"
    drops-ask-skip:
      label: "Ask what happens if you go without"
      target: parent
      like: ["“What happens if I don't eat?”", "“What do you mean, restless?”", "“I'm not hungry.”", "“I already ate at a friend's.”"]
      success: "“You missed supper once, when you had mumps,” says {{ parent }}. “That's when we got the new back door.” The plate is moved an inch nearer."
    drops-ask-know:
      label: "Ask what {{ parent }} knows about you"
      target: parent
      like: ["“Do you know what I am?”", "“Are you afraid of me?”", "“Is there something you want to tell me?”", "ask how long {{ parent }} has known"]
      success: "“You're mine, and you're thin,” says {{ parent }}. “That's all that I've ever needed to know.” It has the sound of something kept ready for years."
    drops-pretend:
      label: "Only pretend to eat"
      goal: protect
      roll: hold-steady
      like: ["I pretend to eat", "hide the food in my napkin", "I push it round the plate", "I fake a bite and spit it out"]
      success: "Two forkfuls go into your sleeve, and {{ parent }}'s shoulders come down a little. There is a great deal left, but you are no longer being watched so hard."
      do: [edge: "{{ parent }}'s lowered guard"]
      failure: "A potato drops out of your cuff, and rolls to the middle of the table."
      after:
        failure: {move: take-a-string, why: "You have been fed by an expert all your life.", text: "{{ parent }} puts it back on your plate. “You tried that when you were four,” {{ parent.they }} say{{ parent.s }}, and move{{ parent.s }} {{ parent.their }} chair round next to yours.", do: [string parent you: "the potato"]}
    drops-watch:
      label: "Watch {{ parent }}"
      target: parent
      like: ["I study {{ parent }}'s face", "does {{ parent }} look guilty?", "“Are you all right? You look tired.”", "I look at the other plate"]
      success: "{{ parent }} looks as if {{ parent.they }} had not slept properly for a week, and has not started on {{ parent.their }} own plate. It is not a poisoner's face. It is the one from when you had fevers."
    drops-sit-down:
      label: "Sit down as if you had seen nothing"
      goal: protect
      like: ["I sit down and act normal", "“Smells good. How was your day?”", "pretend I saw nothing", "“Hi. I got out early.”"]
      success: "“You might shout, when you come in,” says {{ parent }}, wiping flour off one cuff. “How long were you in the hall?” The supper steams between you."
    drops-ask-scar:
      label: "Ask about the scar"
      target: parent
      when: [knows drops-scar]
      like: ["“Did I do that?”", "“Did I bite you?”", "“I'm sorry about your arm.”", "ask to see the scar"]
      success: "“You were three, and it was past your bedtime.” {{ parent }} buttons the cuff. “You cried much more than I did. After that I found something that helped.”"
    drops-take-bottle:
      label: "Look behind the flour"
      like: ["I look behind the flour", "sneak the bottle into my pocket", "I go to the cupboard", "pour the drops down the sink"]
      success: "{{ parent }} is there first, wanting something from the same shelf. You get one look: brown glass, no label, very little left. If you want it out, it will have to be done openly."
    drops-cook-own:
      label: "Offer to get your own supper"
      target: parent
      like: ["“I'll make myself a sandwich.”", "“Can we order pizza?”", "“Can I eat in my room?”", "I get some cereal instead"]
      success: "“Have what you like afterwards,” says {{ parent }}. “That first, at the table, where I can see you.”"
  otherwise:
    parent:
      - "{{ parent }} runs the tap over most of that. “Tell me afterwards. It doesn't do for it to get cold.”"
      - "{{ parent }} is straightening your knife and fork. “It's been your favourite since you were tiny. You were such a handful, before.”"
  swaying:
    parent: {success: "It gets through. {{ parent }} sits down, all at once, with the tea towel in {{ parent.their }} lap. “I've only ever wanted you to be all right,” {{ parent.they }} say{{ parent.s }}. The plate is still in front of you.", failure: "{{ parent }} has been not answering things since before you could talk. “That's enough, now. It's getting cold.”"}
  doing: {success: "It works, while {{ parent }}'s back is turned at the stove. You have a moment to yourself with the plate and the smell of pennies. Then {{ parent }} turns round, and is watching your fork again.", failure: "It is no good. {{ parent }} knows every sound that this kitchen makes, and says your name without turning round."}

drops-night:
  going: ["I rush home to check on {{ parent }}", "go home", "“Why isn't anybody picking up? Something's wrong.”", "I run back to the house", "find {{ parent }}", "I stop ringing and go and see for myself"]
  like:
    drops-sit: ["I open the door and go in anyway", "sit by the tub", "“I'm coming in.”", "I step inside slowly and perch on the rim", "“I'm not afraid of you.” I go to the bath", "I make myself look at what is in there"]
    drops-ask: ["“Why didn't you tell me?”", "ask about the secret", "“You're like me? All this time?”", "“You let me think I was the only one.”", "I ask why {{ parent }} hid it", "“Why the lies, all these years?”"]
    drops-together: ["“Breathe with me. We'll get through it without them.”", "coach {{ parent }} through it", "I stay until morning, talking softly", "“Don't fight it. I'll show you how I do it.”", "I help {{ parent }} to control the monster", "“Listen to my voice. Count with me.”"]
    drops-refill: ["I bring the bottle and a spoon", "“Take them. You need them more than I do.”", "hand over the drops", "I give {{ parent }} the last dose", "“Drink it. We'll split the next one.”", "I tip the medicine into {{ parent }}'s mouth"]
    drops-hard-way: ["“I will never be like you.”", "roll the bottle in and turn away", "“Take your drops. I'm not spending my life hiding in a bath.”", "I kick the bottle across the floor in disgust", "“Look at you. That won't be me.”", "I tell {{ parent }} that they are a coward"]
  unlisted:
    drops-ask-more:
      label: "Ask where to get more"
      target: parent
      like: ["“Where do I get more?”", "“Is there another bottle?”", "ask who makes the drops", "I search the cabinet for a spare"]
      success: "“A woman posts them. She's been ill.” The lower voice finishes after the other. “It'll be Monday. I thought I could last until Monday.”"
    drops-ask-long:
      label: "Ask how long {{ parent }} has gone without"
      target: parent
      like: ["“How long have you been going without?”", "“You saved them for me?”", "“When was your last dose?”", "ask why {{ parent }} didn't take them"]
      success: "“Nine days, near enough. You had school.” Something that is not quite an elbow squeaks on the enamel. “It's no different from giving you the last chop.”"
    drops-ask-hurt:
      label: "Ask whether it hurts"
      target: parent
      like: ["“Does it hurt?”", "“Are you all right?”", "“Are you going to hurt me?”", "ask what it feels like"]
      success: "“It's like taking off a shoe,” says {{ parent }}. “That's the trouble.” The two voices breathe. “It knows who you are. We're both very fond of you.”"
    drops-light:
      label: "Try the light"
      like: ["I turn on the light", "shine my phone into the bathroom", "flick the switch", "I look for a torch"]
      success: "It flickers, thinks better of it, and goes out. “Leave it,” says {{ parent }}. “I'm not fit to be seen.”"
    drops-doctor:
      label: "Offer to call somebody"
      target: parent
      like: ["“I'm calling an ambulance.”", "“Is there anyone I can ring?”", "phone a doctor", "I go to get the neighbours"]
      success: "“You will not,” say both voices, in complete agreement for the first time. “Not with the house in this state.”"
    drops-love:
      label: "Tell {{ parent }} that you love {{ parent.them }}"
      goal: mend
      target: parent
      like: ["“I love you.”", "“I'm not going anywhere.”", "“You're still my family.”", "“It's only me. It's okay.”"]
      success: "The pipes stop knocking. “Don't be soft,” says the voice that you know. The other one makes a noise like a very large cat, and is told to be quiet."
    drops-ask-what:
      label: "Ask what {{ parent }} is"
      target: parent
      like: ["“What are you?”", "“What are we?”", "“Does it run in the family?”", "“Is this what I'll turn into?”"]
      success: "“Your gran called it the chest,” says {{ parent }}. “As in, it's gone to his chest. We weren't a family for names.” The lower voice knows one, and is not allowed to say it."
    drops-stay-out:
      label: "Stay on the landing"
      goal: protect
      when: [not won drops-sit]
      like: ["I wait outside the door", "“Okay, I won't come in.”", "I sit down on the landing", "I talk through the door"]
      success: "You sit with your back against the wall. After a time something settles against the other side of it, at the same height and then a good deal higher. “Have you eaten?” it asks."
    drops-take-own:
      label: "Think of taking the last drops yourself"
      like: ["I drink the drops myself", "take the last three drops", "I keep the bottle for me", "I smash the bottle"]
      success: "At the squeak of the cork, everything in the bathroom goes quiet with wanting. “That's right,” says {{ parent }}, in only one of the voices. The other one whimpers. The drops are still in the bottle."
  otherwise:
    parent:
      - "The two voices both start to answer, and get in each other's way. “Those last drops are yours,” one manages. “Don't you go wasting them on me.”"
      - "A tile cracks, and {{ parent }} waits for the pieces to stop falling. “I don't know how you stand it. How do you get to morning?”"
  swaying:
    parent: {success: "It gets through to both of them. The two voices draw closer together, and the pipes ease. “All right,” says {{ parent }}. “You know more about this than I do. What now?”", failure: "It is the wrong one that is listening. A growl comes up through the plughole, and then {{ parent }} says, “Go to your room,” with difficulty."}
  doing: {success: "It works, and for the moment nothing else in the bathroom breaks. {{ parent }} lets go of the side of the bath, leaving dents. There is a lot of night left, and three drops.", failure: "It is no use. The whole bathroom flexes, like a held breath, and the toothmug walks off its shelf."}
