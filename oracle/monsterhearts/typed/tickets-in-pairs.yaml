pairs-table:
  like:
    pairs-hand: ["I examine the handwriting", "who put me on there?", "I go up to the wall and study my name", "“Who signed me up?”", "I compare the writing with the poster", "I try to find out who added me, and why"]
    pairs-walk: ["I get up and stroll across to {{ crush }}", "go to {{ crush }}", "I head for {{ crush }}'s table with my chin up", "I try to get there before {{ rival }}", "I ignore the stares and make my way over", "I take a breath and cross the cafeteria"]
    pairs-stall: ["“Hey, {{ rival }}, who was it that said no to you last year?”", "heckle {{ rival }}", "I embarrass {{ rival }} in front of the whole cafeteria", "“Going to get rejected again, {{ rival }}?”", "I call out something cutting to stop {{ rival }}", "“Sit down, {{ rival }}. Nobody wants to go with you.”"]
    pairs-ask: ["“{{ crush }}, will you go to the dance with me?”", "invite {{ crush }}", "I take the pen over and offer it to {{ crush }}", "“There's a blank next to my name. Want it?”", "I want {{ crush }}'s name next to mine", "“Be my date, {{ crush }}?”"]
    pairs-outcast: ["I fill in the blank with {{ outcast }}", "pick {{ outcast }}", "“{{ outcast }}, want to go together?”", "I sign up with {{ outcast }} to spite them all", "“You and me, {{ outcast }}. As friends.”", "I ask {{ outcast }} to be my partner"]
    pairs-tear: ["“{{ popular }} is taking bets on us!”", "rip the list off the wall", "I tell the whole cafeteria about the wagers", "I grab the betting book and read it aloud", "“Tell them what odds you gave your friends, {{ popular }}.”", "I call {{ popular }} out in public for rigging this"]
  unlisted:
    pairs-trip:
      label: "Put something in {{ rival }}'s way"
      goal: protect
      roll: hold-steady
      like: ["I trip {{ rival }}", "spill my drink on {{ rival }}", "I block {{ rival }}'s path", "I shove a chair into the aisle", "throw food at {{ rival }}"]
      success: "It looks just like an accident. {{ rival }} ends up wearing somebody's lunch, and cannot ask anybody anything until it has been sponged off."
      do: [edge: "{{ rival }}'s ruined shirt"]
      failure: "{{ rival }} sidesteps, without even looking, and it is you who ends up wearing the gravy."
      after:
        failure: {move: turn-it-back, why: "Three hundred people saw what you meant to do.", text: "Somebody starts a slow handclap. {{ rival }} passes you one napkin.", do: [condition you: "sore loser"]}
    pairs-ask-rule:
      label: "Ask why it has to be pairs"
      target: popular
      like: ["“Why pairs only?”", "“Can't I buy a single ticket?”", "“I'll go by myself.”", "I tell {{ popular }} that it is a stupid rule"]
      success: "“Singles stand round the edge and spoil the photographs,” says {{ popular }}. “Anyway, it's more exciting like this. For those watching.”"
    pairs-ask-popular:
      label: "Ask {{ popular }} about your name"
      target: popular
      like: ["“{{ popular }}, why is my name already up?”", "“Is this your idea of a joke, {{ popular }}?”", "ask {{ popular }} what the game is", "“What are you up to, {{ popular }}?”"]
      success:
        knows pairs-book: "“It's only a bit of fun,” says {{ popular }}, sliding the cash box over a small notebook. “Could you hold out until Thursday? I'd cut you in.”"
        else: "“Somebody must have been worried that you'd be shy,” says {{ popular }}, putting one inky hand behind {{ popular.their }} back."
    pairs-cross-out:
      label: "Take your name off the list"
      goal: escape
      like: ["I cross my name out", "“I'm not going to the dance.”", "scribble over my name", "“Take me off that list.”"]
      success: "“Withdrawals count as blanks,” calls {{ popular }}. It was done in marker, besides, and would show through anything. People are still waiting to see who will have you."
    pairs-joke-name:
      label: "Put down somebody who does not exist"
      like: ["I write Dracula in the blank", "put a fake name", "I write my own name twice", "I draw a rude picture in the space"]
      success: "It gets a laugh from the nearest table. “Living pupils only, one of each,” says {{ popular }}, who has brought correcting fluid. The blank is now whiter than before."
    pairs-look-crush:
      label: "Look back at {{ crush }}"
      target: crush
      like: ["I smile at {{ crush }}", "I hold {{ crush }}'s gaze", "wave at {{ crush }}", "does {{ crush }} want me to ask?"]
      success: "{{ crush }} swallows the mouthful whole. {{ crush.they }} look{{ crush.s }} at the pen, and at you, and at the three hundred people who would be watching."
    pairs-ask-rival:
      label: "Ask who {{ rival }} is taking"
      target: rival
      like: ["“Who are you going with, {{ rival }}?”", "“Where do you think you're going?”", "ask what {{ rival }} is planning", "“You don't even like {{ crush }}.”"]
      success: "“I hadn't decided,” says {{ rival }}, “until I saw where you were looking.”"
    pairs-wrong-partner:
      label: "Invite the last person that anyone expects"
      goal: sway
      like: ["I ask {{ rival }} to the dance", "I ask {{ popular }} to be my date", "write {{ rival }} next to my name", "“How about you and me, {{ popular }}?”"]
      success: "There is a delighted hush. “Both parties have to be willing,” {{ popular }} rules, “and nobody is that willing.” Across the room, {{ crush }} has put down {{ crush.their }} fork."
    pairs-ask-outcast:
      label: "Ask how {{ outcast }} is taking it"
      target: outcast
      like: ["“They put you up there too, {{ outcast }}?”", "“Are you okay, {{ outcast }}?”", "ask {{ outcast }} what they think of the list", "I look over at {{ outcast }}"]
      success: "“I didn't write mine either,” says {{ outcast }}, cutting a sandwich into very small squares. “It's the first thing that I've ever been put down for.”"
    pairs-write-crush:
      label: "Put {{ crush }} down without asking"
      like: ["I write {{ crush }}'s name in the blank myself", "forge {{ crush }}'s signature", "I sign us both up without asking", "I just put {{ crush }} down"]
      success: "“Ah-ah,” calls {{ popular }}, before the nib has touched. “That one would have to sign in person. I know the writing.” It is a long way from the wall to {{ crush }}, and the string is short."
    pairs-ask-friend:
      label: "Think of going with a friend"
      like: ["I ask my best friend to go as friends", "can I take a friend?", "I ask some random kid to be my partner", "I look for anybody else who is free"]
      success: "All round the room, people are seizing whoever is nearest, like passengers with lifebelts. In a minute the only ones not spoken for are {{ crush }}, {{ rival }} and {{ outcast }}."
    pairs-eat:
      label: "Go on with your lunch"
      goal: protect
      like: ["I keep eating my lunch", "ignore the list", "I pretend not to care", "I wait and see what happens", "“Dances are stupid anyway.”"]
      success: "You get through two forkfuls, with a great many people watching each one go in. {{ crush }} waits a little longer, and then starts slowly chewing again."
    pairs-ask-taken:
      label: "Ask whether {{ crush }} has a partner"
      target: crush
      like: ["“Are you going with anyone, {{ crush }}?”", "“Has anybody asked you yet?”", "“Do you like {{ rival }}?”", "ask if {{ crush }} is planning to go"]
      success: "“Nobody's asked,” says {{ crush }}. “I'd probably say yes to the first person who did, just to have it over.” {{ crush.they }} look{{ crush.s }} at {{ rival }}, and then, for longer, at you."
  otherwise:
    popular:
      - "{{ popular }} is making change from the cash box. “Names in pairs, please. Do take your time, though. Take days.”"
      - "{{ popular }} beams over your head. “The pen's just there. It's only everybody watching.”"
    crush:
      - "It is lost in the noise of trays. {{ crush }} says, to nobody in particular, “I haven't been asked yet. By anyone.”"
      - "{{ crush }} has gone deaf with embarrassment. “Is it only the one pen?” {{ crush.they }} ask{{ crush.s }}."
    rival:
      - "{{ rival }} is checking {{ rival.their }} teeth in a knife. “Later. I've got somebody to ask.”"
      - "{{ rival }} looks past you, at the list. “What a big blank. Was it that size when it went up?”"
    outcast:
      - "{{ outcast }} speaks to the tray. “Careful. If you're seen talking to me, they'll write it down.”"
      - "{{ outcast }} has not stopped looking at the wall. “Yours and mine are in the same writing. Did you notice?”"
    friend:
      - "{{ friend }} talks over you. “{{ crush }} has stopped chewing. People don't stop chewing for nothing. Go.”"
      - "{{ friend }} is squinting at the list. “You didn't write that. I'd want to know who did.”"
  swaying:
    popular: {success: "It gets to {{ popular }}, whose smile stays on while {{ popular.they }} check{{ popular.s }} who else heard. “The list stands. But I'll stop hurrying you.” One foot nudges the cash box further out of sight.", failure: "{{ popular }} has a table to stand on, and simply talks over you. “Pairs only! No exceptions, however sad!”"}
    crush: {success: "It works. {{ crush }} pushes the tray away, and for a moment forgets the three hundred people. “You'd have to ask properly,” {{ crush.they }} say{{ crush.s }}. “With the pen.”", failure: "{{ crush }} can only see all the faces turned this way. “They're looking,” {{ crush.they }} say{{ crush.s }}, and bend{{ crush.s }} over the tray."}
    rival: {success: "It stops {{ rival }} short, with one hand on the back of a chair. {{ rival.they }} {{ rival.have }} not given up on {{ crush }}, but will need a moment to get the smile back on.", failure: "{{ rival }} is only encouraged. “You do sound worried,” {{ rival.they }} say{{ rival.s }}, and look{{ rival.s }} past you at {{ crush }}."}
    outcast: {success: "{{ outcast }} believes you, after checking for a catch. “All right. I'm not expecting anything, you know. I've got used to my blank.”", failure: "{{ outcast }} has been the joke too often to risk it. “Who put you up to this?” {{ outcast.they }} ask{{ outcast.s }}, and look{{ outcast.s }} round for the phone."}
  doing: {success: "It comes off, and the cafeteria bangs its trays for you. For a moment it is your show and not {{ popular }}'s. The pen is still turning on its string, and the blank is still blank.", failure: "It goes wrong, and somebody's tray goes with it. The plate rolls a very long way, in silence, and settles under the list."}
