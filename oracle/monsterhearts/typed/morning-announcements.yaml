the-chime:
  like:
    ear-to-grille:
      - "I climb up and press my ear against the grille"
      - "listen hard"
      - "“Everybody be quiet.” I try to hear what's behind the voice."
      - "I get on a chair and check the loudspeaker for background noise"
      - "I strain to catch anything else that it says"
      - "I go right up to the speaker, to hear if it is a recording"
    cover-popular:
      - "“What are you all staring at? Eyes front.”"
      - "I go and stand in front of {{ popular }}"
      - "shield {{ popular }}"
      - "“Are you okay, {{ popular }}? Nobody cares about that.”"
      - "I block the class's view, and give {{ popular }} a moment"
      - "“Leave {{ popular }} alone. We all told secrets.”"
    answer-voice:
      - "“{{ confidant }}? Is that really you?”"
      - "“Why are you doing this? What do you want?”"
      - "speak to {{ confidant }}"
      - "I close my eyes and reach out to the dead"
      - "I gaze into the abyss, looking for whoever is behind that voice"
      - "“Good morning, {{ confidant }},” I whisper. “I can hear you.”"
    haul-twin:
      - "I grab {{ twin }} round the waist and pull"
      - "“Get off!” I drag {{ twin }} back."
      - "separate them"
      - "I tackle {{ twin }} before anybody gets hurt"
      - "I shove in between the two of them and push {{ twin }} away"
      - "I pin {{ twin }}'s arms"
    get-friend-out:
      - "I take {{ lapsed_friend }} by the wrist and make for the door"
      - "“Come on, {{ lapsed_friend }}. We're leaving. Now.”"
      - "rescue {{ lapsed_friend }}"
      - "I hustle {{ lapsed_friend }} into the corridor"
      - "I find somewhere for {{ lapsed_friend }} to hide"
      - "“Run!” I pull {{ lapsed_friend }} out of class."
  unlisted:
    chime-ask-blame:
      label: "Ask why {{ twin }} blames {{ lapsed_friend }}"
      target: twin
      like: ["“Why are you blaming {{ lapsed_friend }}?”", "“What did {{ lapsed_friend }} ever do?”", "ask {{ twin }} what happened between them", "“How is this anybody's fault?”"]
      success: "“Ten years, best friends. Then in March somebody gets a better lunch table.” {{ twin }} says it straight at {{ lapsed_friend }}. “And in April my twin goes for a walk alone.”"
    chime-ask-prank:
      label: "Ask {{ twin }} whether it is a trick"
      target: twin
      like: ["“Is this some kind of sick joke?”", "“{{ twin }}, is that really your twin's voice?”", "ask if it is a recording", "“Who's doing that?”"]
      success: "“I shared a bedroom with that voice,” says {{ twin }}. “Nobody's doing it. That's {{ confidant }}.” One hand has gone into a pocket, and closed round something."
    chime-ask-friend:
      label: "Ask what {{ lapsed_friend }} knows"
      target: lapsed_friend
      like: ["“{{ lapsed_friend }}, do you know why this is happening?”", "“Why did you two fall out?”", "ask {{ lapsed_friend }} about {{ confidant }}", "“Why is {{ twin }} looking at you like that?”"]
      success: "“We drifted. People drift. It's allowed.” {{ lapsed_friend }} has gone the colour of lard. “I can't talk in here. Not under that thing.”"
    chime-ask-true:
      label: "Ask {{ popular }} whether it is true"
      target: popular
      like: ["“Is that true, {{ popular }}?”", "“Did you really?”", "ask who else {{ popular }} told", "“How could anybody know that about you?”"]
      success: "{{ popular }} does not deny it. “I told one person. One. I remember thinking, at the funeral, well, at least that's safe.”"
    chime-beg:
      label: "Beg the voice to keep your secret"
      goal: protect
      target: confidant
      like: ["“Please don't tell mine.”", "“You promised you'd never tell!”", "beg {{ confidant }} to keep quiet about me", "“Don't you dare say it.”"]
      success: "“Not today,” says the speaker, soothingly. “You sound worried. You always did worry about that one.” Several people who had been looking at {{ popular }} are now looking at you."
    chime-recall:
      label: "Think back to what you knew of {{ confidant }}"
      like: ["what do I remember about {{ confidant }}?", "how did {{ confidant }} die?", "I try to recall what I told them", "think back to last April"]
      success: "Found in the shallows one April morning, having gone out alone at night. You remember ringing at three, and saying what you are, and a voice saying, “Go on.” You cannot recall one thing that {{ confidant }} told you."
    chime-pull-wire:
      label: "Rip the wire out of the loudspeaker"
      goal: harm
      roll: hold-steady
      like: ["unplug the speaker", "I tear the loudspeaker off the wall", "I throw a book at the speaker to shut it up", "I try to switch the thing off"]
      success: "You get it loose, and it hangs by one screw, connected to nothing. You can still hear it breathing. But the class has seen somebody do something, and looks to you for what comes next."
      do: [edge: "being the one who stood up to the loudspeaker"]
      failure: "It stays where it is, and tips a pint of cold water over you. “Somebody's nervous,” it says."
      after:
        failure:
          move: worst-conclusion
          why: "Nobody else was in such a hurry to silence it."
          text: "You stand there dripping, while twenty people wonder what you could have told {{ confidant }} that is as bad as that."
          do: [condition you: "hiding something"]
    chime-calm-class:
      label: "Ask the class who else confided in {{ confidant }}"
      like: ["“Who else told {{ confidant }} things?”", "look round at the class", "“Everybody calm down.”", "I see who looks most frightened"]
      success: "Nobody answers, and nobody needs to. Twenty people have gone the same colour. Only {{ twin }} does not look afraid of the loudspeaker, and {{ lapsed_friend }} will not look at it at all."
    chime-ask-pocket:
      label: "Ask what {{ twin }} has in that pocket"
      target: twin
      like: ["“What's in your pocket, {{ twin }}?”", "“Are you doing this with your phone?”", "ask about the cable", "accuse {{ twin }} of being behind it"]
      success: "“It's a phone. It's mine.” {{ twin }}'s hand stays on it. “If I could make my twin talk, do you think that I'd waste it on {{ popular }}?”"
    chime-condole:
      label: "Say something kind to {{ twin }}"
      target: twin
      goal: mend
      like: ["“Are you okay, {{ twin }}?”", "comfort {{ twin }}", "“That must be awful for you to hear.”", "“I'm sorry about {{ confidant }}.”"]
      success: "“You're doing the head tilt,” says {{ twin }}, with a shaking jaw. “Everybody does the head tilt. Be sorry at somebody who deserves it.” {{ twin.their }} eyes have not left {{ lapsed_friend }}."
  otherwise:
    confidant:
      - "“Mm,” says the speaker, as it always did. Underneath there is something else, too faint to catch from the floor."
      - "The speaker hisses sympathetically. “It's so bright in there. I can hear you better when your eyes are shut.”"
    twin:
      - "{{ twin }} has no attention for anybody but {{ lapsed_friend }}. “Seven months, and not one word to me. Not one.”"
      - "“Stay out of it,” says {{ twin }}. “You're not family. You'd have to drag me.”"
    lapsed_friend:
      - "{{ lapsed_friend }} is measuring the distance to the door. “I can't be in here. I can't make my legs go.”"
      - "{{ lapsed_friend }} flinches, as if you had rung. “Why does everyone look at me? We hardly spoke, by the end.”"
    popular:
      - "{{ popular }} is sitting very straight, and hears nothing. “They're all looking, aren't they? Don't tell me.”"
      - "{{ popular }} lines up two pens, and then lines them up again. “I only need a minute where nobody can see my face.”"
    friend:
      - "{{ friend }} has gone grey. “I told {{ confidant }} things too. Can you hear something else, under the hum?”"
      - "{{ friend }} is watching {{ twin }}. “One of those two needs to be somewhere else, quickly.”"
  swaying:
    confidant: {success: "It gets through. The hum drops, and a drip hangs on the grille without falling. “Oh,” says {{ confidant }}. “People don't usually talk to me. They just talk.”", failure: "The loudspeaker soaks it up. “Mm,” it says, kindly. “That sounds hard for you.”"}
    twin: {success: "It reaches {{ twin }}, who looks round at you, breathing hard, and for a second is only somebody who has not slept. Then {{ twin.they }} remember{{ twin.s }} {{ lapsed_friend }}.", failure: "{{ twin }} does not even turn. “You're not family,” {{ twin.they }} say{{ twin.s }}."}
    lapsed_friend: {success: "It gets through to {{ lapsed_friend }}, who gives you one quick, naked look. “Not in here,” {{ lapsed_friend.they }} whisper{{ lapsed_friend.s }}. “Get me out of here, and ask me then.”", failure: "{{ lapsed_friend }} is too frightened to take it in. “We weren't that close,” {{ lapsed_friend.they }} say{{ lapsed_friend.s }}, to the room at large."}
    popular: {success: "It steadies {{ popular }} to have something else to think about. {{ popular.they }} give{{ popular.s }} you a very small nod, the first that you have ever had.", failure: "{{ popular }} cannot hear anything but that one sentence, over and over. “Don't speak to me,” {{ popular.they }} say{{ popular.s }}."}
  doing: {success: "It works, and the noise of it makes the whole class jump. For a moment they are all looking at you, and not at each other. Overhead, the loudspeaker goes on dripping.", failure: "It comes to nothing: the floor under the loudspeaker is wet, and your foot goes. “Careful,” says {{ confidant }}."}

the-other-bed:
  going:
    - "I go looking for {{ twin }}"
    - "check on the twin"
    - "If anybody knows what {{ confidant }} wants, it's family"
    - "I find out where {{ twin }} has been sleeping"
    - "I want to ask {{ twin }} about that phone"
    - "{{ twin }} shouldn't be alone. I go and keep them company."
  like:
    lie-on-right:
      - "I stretch out on the mats beside {{ twin }}"
      - "“I haven't come to ask for anything.” I sit down quietly."
      - "lie down"
      - "I just stay there with {{ twin }}, in silence"
      - "“Budge up.” I take the other side of the bed."
      - "I settle next to {{ twin }} and wait, without any questions"
    ask-what-liked:
      - "“What was {{ confidant }} really like?”"
      - "“Tell me something that {{ confidant }} loved.”"
      - "ask about {{ confidant }}'s hobbies"
      - "“I never asked {{ confidant }} a thing. What made your twin happy?”"
      - "I ask {{ twin }} to share a good memory"
      - "I ask what {{ confidant }} was interested in"
    hear-buzzer-out:
      - "“Does {{ confidant }} ever say anything else, afterwards?”"
      - "“You hear more than the rest of us, don't you?”"
      - "ask what the ghost says in private"
      - "“Does your twin talk to you when nobody's around?”"
      - "I offer to keep people away if {{ twin }} tells me what the voice wants"
      - "I ask if {{ twin }} has noticed anything about the broadcasts"
    return-the-coat:
      - "“Take the coat back to {{ lapsed_friend }}. You both lost somebody.”"
      - "“{{ lapsed_friend }} is grieving too. You should talk.”"
      - "urge {{ twin }} to forgive {{ lapsed_friend }}"
      - "I lift the coat's sleeve and suggest a truce"
      - "“Hating {{ lapsed_friend }} won't bring anybody back.”"
      - "I try to get the two of them to make up"
    who-was-home:
      - "“Where were you that night? You were in the next bed.”"
      - "“You blame {{ lapsed_friend }} so that you don't have to blame yourself.”"
      - "blame {{ twin }}"
      - "I ask coldly how {{ twin }} never heard the door"
      - "“You let {{ confidant }} walk out of that house.”"
      - "I tell {{ twin }} that this is guilt, not grief"
  unlisted:
    mats-ask-phone:
      label: "Ask why the phone is always on charge"
      target: twin
      like: ["“Why is that phone always plugged in?”", "“Can I see the phone?”", "ask what is on the phone", "“What happens if the battery dies?”"]
      success: "“It's got a bad battery.” {{ twin }} slides it under one hip. “People come in here and stand over me, asking things. I don't discuss it with people who are standing up.”"
    mats-ask-home:
      label: "Ask why {{ twin }} does not go home"
      target: twin
      like: ["“Why are you sleeping in the gym?”", "“Do your parents know where you are?”", "ask {{ twin }} to go home", "“You could stay at mine.”"]
      success: "“I come into the kitchen, and for half a second my mother thinks that it's the other one. Then I get to watch her face.” {{ twin }} tugs a mat straight. “I'm fine here.”"
    mats-ask-stop:
      label: "Ask {{ twin }} to make {{ confidant }} stop"
      when: [not tried ask-what-liked]
      target: twin
      like: ["“Can't you make it stop?”", "“Tell your twin to leave my secret alone.”", "ask {{ twin }} to have a word with {{ confidant }}", "“Don't you want the announcements to end?”"]
      success: "“Nine,” says {{ twin }}, and makes a mark on the wall. “Every morning I get to hear my twin say good morning. Why would I want it stopped? The other eight never even asked what {{ confidant }} was like.”"
    mats-ask-coat:
      label: "Ask about the coat"
      target: twin
      like: ["“Whose coat is that?”", "“Why have you kept that coat?”", "ask how the coat got here", "“Was {{ confidant }} wearing it that night?”"]
      success: "“Borrowed in February. {{ confidant }} kept not giving it back, so as to have a reason to go round.” {{ twin }} does not look at it. “The police gave it to us. It's not even ours.”"
    mats-condole:
      label: "Say that you are sorry about {{ confidant }}"
      goal: mend
      target: twin
      like: ["“I'm so sorry about your twin.”", "“How are you holding up?”", "I offer {{ twin }} something to eat", "“I miss {{ confidant }} too.”", "“I came to see if you were all right.”"]
      success: "{{ twin }} waits for the part where you want something, and it does not come. “Oh. Well. Thanks.” A pause. “I keep leaving half of everything. Biscuits. Beds.”"
    mats-ask-book:
      label: "Ask about the exercise book"
      target: twin
      like: ["“What's that book?”", "“Is that {{ confidant }}'s diary?”", "ask to read the exercise book", "“Is there anything about me in there?”"]
      success: "“Homework, sort of. Everybody's in it.” {{ twin }} scowls. “Four of the others asked if they could tear their page out. Not one asked anything about who wrote it.”"
    mats-touch-plug:
      label: "Reach for the plug"
      goal: get
      roll: hold-steady
      like: ["unplug the phone", "I pull the charger out of the wall", "I grab the phone", "I try to sneak the phone away from {{ twin }}"]
      success: "{{ twin }} is across it before you get there, and you stop in time, with your hands open. It was not anger on that face, but terror. You know now what {{ twin }} could least bear to lose."
      do: [edge: "what you saw in {{ twin }}'s face"]
      failure: "You get one finger to the cable. {{ twin }} bites it."
      after:
        failure:
          move: make-them-pay
          why: "You went for the one thing that {{ twin }} has left."
          text: "{{ twin }} checks the plug, and the screen, and the plug again, and puts on another layer of tape. “The other eight only asked.”"
          do: [regard twin -1: "you made a grab for {{ twin.their }} phone"]
    mats-ask-friend:
      label: "Ask why {{ twin }} hates {{ lapsed_friend }}"
      target: twin
      like: ["“Why do you hate {{ lapsed_friend }} so much?”", "“What did {{ lapsed_friend }} do?”", "ask why {{ twin }} started that fight", "“Why did those two fall out?”"]
      success: "“Got bored, and got better friends. {{ confidant }} used to tell {{ lapsed_friend }} things, a bit. After March there was nobody.” {{ twin }} glares at the coat. “There was me. But I was only the twin.”"
    mats-ask-night:
      label: "Ask gently about the night in April"
      target: twin
      like: ["“Can you tell me about the night it happened?”", "“How did {{ confidant }} die?”", "ask gently about April", "“Why did {{ confidant }} go down to the water?”"]
      success: "“Went for a walk. Didn't come back. I was asleep.” {{ twin }} says it like a phone number. “I've told the police, and two aunts. I was asleep.”"
    mats-let-go:
      label: "Suggest that it is time to let {{ confidant }} go"
      target: twin
      like: ["“You have to let {{ confidant }} go.”", "“I think you're the one keeping {{ confidant }} here.”", "tell {{ twin }} to say goodbye", "“Hang up the phone, {{ twin }}.”"]
      success: "“The counsellor says let go. She's got it on a mug.” {{ twin }} curls round the phone. “Not today, and not because you said so. It would take a lot more than a visit.”"
    mats-greet-ghost:
      label: "Speak to the scoreboard"
      when: [beats 2+]
      like: ["“{{ confidant }}, leave your twin alone.”", "talk to the scoreboard", "“{{ confidant }}, can you hear me?”", "I answer the voice in the speaker"]
      success: "“Mm,” says the scoreboard, and waits for you to go on. “Don't,” says {{ twin }}. “You'll only end up telling it something. This is my time. You lot get the mornings.”"
  otherwise:
    twin:
      - "{{ twin }} checks the battery instead. “Everyone says what a good listener. As if that was a whole person.”"
      - "{{ twin }} talks to the ceiling. “That coat's been looking at me all week. I'm not going round there with it.”"
    friend:
      - "{{ friend }} hangs back by the door. “I don't think questions will do it. Company might.”"
      - "{{ friend }} speaks low. “All those years, and I never found out one thing that {{ confidant }} liked.”"
  swaying:
    twin: {success: "It gets through. {{ twin }} looks at you properly, with the dead one's face, and shifts an inch on the mats. “The other eight had gone by now,” {{ twin.they }} say{{ twin.s }}.", failure: "{{ twin }} has had it from eight people already. {{ twin.they }} check{{ twin.s }} the battery, and wait{{ twin.s }} for you to finish."}
  doing: {success: "You manage it without jogging the cable. {{ twin }} follows every move from the mats, with one hand over the plug, and then lets out a breath.", failure: "It goes wrong, and the noise goes all round the empty gym. {{ twin }} is curled over the phone before the echo has stopped."}

no-phones-party:
  going:
    - "I go to {{ popular }}'s party"
    - "join the confession circle"
    - "{{ lapsed_friend }} will be at that party, and I want a word"
    - "I go and find {{ lapsed_friend }}"
    - "Better to tell my own secret first. I head for the party."
    - "I want to hear what everybody is going to own up to"
  like:
    compare-mornings:
      - "“Has there been a day when it didn't speak?”"
      - "“{{ crush }}, have you noticed anything about the announcements?”"
      - "ask {{ crush }} about the voice"
      - "I sit by {{ crush }} and compare notes on the mornings"
      - "“Has anything ever stopped it, even once?”"
      - "I ask if {{ confidant }} ever skipped a broadcast"
    tell-crush-first:
      - "“{{ crush }}, I want you to hear this from me. I'm not human.”"
      - "I pull {{ crush }} aside and whisper what I am"
      - "come clean to {{ crush }}"
      - "“There's something I told {{ confidant }}, and you should know it first.”"
      - "I trust {{ crush }} with the truth about me"
      - "I own up to being a monster, just to {{ crush }}"
    plot-the-victims:
      - "“You've been keeping a list, {{ rival }}. Let me see it.”"
      - "“Who's been done so far, and who is next?”"
      - "work out the pattern"
      - "I bet {{ rival }} that those notes are incomplete"
      - "I ask {{ rival }} what order the secrets have come in"
      - "I wheedle the record of victims out of {{ rival }}"
    spend-on-host:
      - "“You owe me, {{ popular }}. There's a phone in that sock. Get it.”"
      - "I spend my String on {{ popular }}"
      - "make {{ popular }} confiscate the phone"
      - "I lean on the host to enforce the no-phones rule"
      - "“Your party, your rules, and I'm collecting. Search {{ lapsed_friend }}.”"
      - "I cash in my favour to have that phone handed over"
    follow-to-stairs:
      - "“Come and get some air, {{ lapsed_friend }}. What's in your sock?”"
      - "“I won't tell anyone. Why couldn't you give up your phone?”"
      - "talk to {{ lapsed_friend }} alone"
      - "I slip over to the door and lead {{ lapsed_friend }} somewhere quiet"
      - "“I let {{ confidant }} down too. You can tell me.”"
      - "I gently ask whether {{ confidant }} rang that night"
    turn-the-bottle:
      - "I point the bottle at {{ lapsed_friend }}"
      - "“{{ lapsed_friend }} goes first. Show everyone what's in your sock.”"
      - "rig the spin"
      - "I tell the whole circle that somebody has kept a phone"
      - "“Your turn, {{ lapsed_friend }}. What happened in April?”"
      - "I call {{ lapsed_friend }} out in front of the party"
  unlisted:
    circle-ask-work:
      label: "Ask {{ popular }} whether this will work"
      target: popular
      like: ["“Do you really think this will work?”", "“Whose idea was this? It's mad.”", "ask {{ popular }} about the plan", "“What are the rules?”"]
      success: "“The bottle points, you say your worst thing, and nobody is allowed to remember it.” {{ popular }} smiles brightly. “Mine's out already, and I don't see why I should be the only one.”"
    circle-give-phone:
      label: "Put your phone in the oven"
      like: ["I hand over my phone", "put my phone in with the others", "“Why the oven?”", "I open the oven and listen"]
      success: "“It's the only thing in the house with a proper seal,” says {{ popular }}. The phones lie on the shelves with a dew on them. Every one is showing the same incoming call."
    circle-listen:
      label: "Listen to the others confess"
      like: ["I sit down in the circle", "listen to the confessions", "I let the others go first", "I watch who looks most nervous"]
      success: "They are trying theirs out on their neighbours: a stolen lipstick, a dented car. Nobody sounds as frightened as they look. Only {{ lapsed_friend }} is not rehearsing, and keeps touching one ankle."
    circle-ask-crush:
      label: "Ask how {{ crush }} is bearing up"
      goal: mend
      target: crush
      like: ["“Are you all right, {{ crush }}?”", "“What are you going to confess?”", "I take {{ crush }}'s hand", "“You don't have to tell them anything.”"]
      success: "“I've been sick twice.” {{ crush }} makes room for you on the carpet. “If there were one about somebody I liked, I'd rather get it from them than from a wall. Wouldn't you?”"
    circle-pass:
      label: "Refuse your turn"
      goal: protect
      when: [beats 2+]
      like: ["“Pass.”", "“I'm not playing.”", "refuse to confess", "“I've got nothing to hide.”"]
      success: "“Nobody passes,” says {{ popular }}. “You can have a minute to think.” The bottle stays on you, quivering. It would take only a finger to point it somewhere else."
    circle-ask-rival:
      label: "Ask what {{ rival }} has to confess"
      target: rival
      like: ["“What's your secret, {{ rival }}?”", "“Scared, {{ rival }}?”", "ask why {{ rival }} came", "“Why don't you go first, {{ rival }}?”"]
      success: "“I'm here as an observer.” {{ rival }} pats a notebook with a slightly damp hand. “Somebody has to keep track of who's been done. It's a very complete record.”"
    circle-fake:
      label: "Give the circle a false confession"
      goal: protect
      roll: hold-steady
      like: ["I make up a fake secret", "I confess something small to the circle", "lie to the group", "“Fine. I once cheated in an exam.”"]
      success: "You get a catch into your voice, and somebody pats your back. The oven says “Mm,” doubtfully, and the bottle is not fooled. But the circle has stopped watching you so hard."
      do: [edge: "the circle's sympathy"]
      failure: "You are halfway through when the oven interrupts. “That's not what you told me,” say thirty phones."
      after:
        failure:
          move: worst-conclusion
          why: "You lied, at a party held for telling the truth."
          text: "Everybody was planning to do the same, so they are all the more disgusted. {{ rival }} writes it down."
          do: [condition you: "liar"]
    circle-real-secret:
      label: "Start to tell the whole circle what you are"
      like: ["I tell the whole circle my real secret", "take my turn and tell the truth", "“All right, everybody. I'm a monster.”", "confess to the party"]
      success: "You get out three words, and thirty phones in the oven start ringing, and drown the rest. {{ confidant }} is saving that one. You might manage it in a whisper, to one person."
    circle-ask-confidant:
      label: "Ask the circle what they knew about {{ confidant }}"
      like: ["“Did any of you ever ask {{ confidant }} anything?”", "“Why do you think {{ confidant }} is doing this?”", "ask the circle what {{ confidant }} was like", "“Does anybody know what the ghost wants?”"]
      success: "“A really good listener,” says somebody, and the others agree, and that seems to be all. One by one they look at {{ lapsed_friend }}, who is reading the label on a coat."
    circle-stop-bottle:
      label: "Put a hand on the bottle"
      like: ["stop the bottle", "I pick the bottle up", "smash the bottle", "I put my foot on it so that it can't spin"]
      success: "It is as cold as a river, and it will not be lifted or broken. It slides round under your hand, quite willingly. It does not mind who is next, so long as somebody is."
  otherwise:
    popular:
      - "{{ popular }} is counting heads, and then phones. “I'm one short. Somebody's cheating.”"
      - "“Save it for the bottle,” says {{ popular }}. “And somebody get {{ lapsed_friend }} away from my door.”"
    lapsed_friend:
      - "{{ lapsed_friend }} laughs, in the wrong place. “I'm not stopping. It's so hot in here, isn't it? It's cooler on the stairs.”"
      - "Something buzzes near the floor, and {{ lapsed_friend }} crosses one ankle over the other. “I haven't really got any secrets.”"
    crush:
      - "{{ crush }} is picking at a row of ink marks on one arm. “Sorry. I keep count of the mornings. It doesn't help.”"
      - "{{ crush }} is watching the bottle. “I'd rather be told things quietly. Behind a sofa or somewhere.”"
    rival:
      - "{{ rival }} shields a notebook from you. “I'm the only person here who is being methodical.”"
      - "“Is that your confession? It's very dull.” {{ rival }} rules another line. “I have all the others, in order.”"
    friend:
      - "{{ friend }} nudges you, and looks at {{ lapsed_friend }}'s ankle. “That sock has corners.”"
      - "{{ friend }} talks from the side of the mouth. “Whatever you came to do, do it before this turns nasty.”"
  swaying:
    popular: {success: "It works on {{ popular }}, who drops the bright voice for a moment. “I just can't be the only one they all know about,” {{ popular.they }} say{{ popular.s }}. “What do you need?”", failure: "{{ popular }} has nothing left to lose this week, and is not to be moved. “My house, my rules. Sit down.”"}
    lapsed_friend: {success: "It gets through. {{ lapsed_friend }} lets go of the door handle, and the new laugh does not come. “Not in front of them,” {{ lapsed_friend.they }} whisper{{ lapsed_friend.s }}, with a glance at the stairs.", failure: "{{ lapsed_friend }} laughs, much too brightly, and tucks one ankle behind the other. “I don't know what you mean.”"}
    crush: {success: "It reaches {{ crush }}, who shifts along the carpet until your shoulders touch. “All right,” {{ crush.they }} say{{ crush.s }}, under the noise of the bottle. “I'm with you.”", failure: "{{ crush }} cannot attend to anything but the bottle. “Sorry. Ask me when it's pointing at somebody else.”"}
    rival: {success: "That scores, and {{ rival }} knows it. The smirk goes, and under it is somebody as frightened as the rest. “Say that I agreed,” {{ rival.they }} mutter{{ rival.s }}. “What then?”", failure: "{{ rival }} is delighted. “You're rattled,” {{ rival.they }} say{{ rival.s }}. “It must be a really good one.”"}
  doing: {success: "It comes off, while thirty people are watching a bottle. Only the oven notices: all the phones light up together, and go dark.", failure: "There are too many knees in the way. You tread on somebody's hand, and the whole circle hisses at you to sit down."}

where-it-happened:
  going:
    - "I go to the place where {{ confidant }} died"
    - "visit the water at night"
    - "I sneak out after midnight and walk down to {{ words.water }}"
    - "If the ghost is anywhere, it will be where it drowned"
    - "I want to see the spot for myself, and leave some flowers"
    - "go and look for {{ confidant }} on the bank"
  like:
    watch-it-through:
      - "I stay silent and observe the shape"
      - "watch"
      - "I clamp my jaw and refuse to tell it anything"
      - "I crouch behind the railing to see what it does next"
      - "“Shh. Let's just see what happens.”"
      - "I bite my tongue and hold still"
    ask-the-regular:
      - "“What do you get on that radio?”"
      - "“Have you heard it say anything, {{ outcast }}?”"
      - "ask about the radio"
      - "I lean in to the static and ask what {{ outcast }} has caught so far"
      - "“You've been listening for a while. What have you found out?”"
      - "I ask {{ outcast }} to turn it up"
    stand-in-shape:
      - "I climb over the railing and walk into the gap in the rain"
      - "touch the ghost"
      - "I stand exactly where {{ confidant }} is standing"
      - "I go down the stones and let it pass through me"
      - "I gaze into the abyss, to live that night as {{ confidant }} did"
      - "“Show me.” I put my hand into the empty outline."
    ask-how-are-you:
      - "“How are you, {{ confidant }}?”"
      - "“You listened to all of us. It's your turn now.”"
      - "ask the ghost what it needs"
      - "“I never asked about you. I'm asking now.”"
      - "I sit down on the bank and offer to listen, for once"
      - "“Are you all right? What do you want to say?”"
    up-the-bank:
      - "“Run!” I drag {{ outcast }} away."
      - "flee"
      - "I snatch up the radio and scramble for the road"
      - "I get us both out of there before I start talking"
      - "“We have to go. Now.”"
      - "I back away from the water and pull {{ outcast }} with me"
  unlisted:
    bank-ask-why:
      label: "Ask why {{ outcast }} comes here"
      target: outcast
      like: ["“What are you doing out here?”", "“Do you come every night?”", "ask why {{ outcast }} keeps watch", "“Were you two friends?”"]
      success: "“Most nights. I thought, at last there's no queue.” {{ outcast }} screws the top on the flask. “Then I got here, and it seemed a bit much to start on about myself. So I just stand.”"
    bank-ask-danger:
      label: "Ask whether the ghost is dangerous"
      target: outcast
      like: ["“Is it dangerous?”", "“Can it see us?”", "“What should I do if it comes closer?”", "ask {{ outcast }} if we are safe"]
      success: "“It doesn't do anything. That's how it gets you. It leaves a gap, and you fill it.” {{ outcast }} shows you a glove with tooth marks in it. “And keep off the stones.”"
    bank-ask-death:
      label: "Ask how {{ confidant }} died"
      target: outcast
      like: ["“How did it happen?”", "“Was it an accident?”", "“Did somebody push {{ confidant }}?”", "ask {{ outcast }} about the night of the drowning"]
      success: "“The inquest said misadventure. It's only a foot deep there.” {{ outcast }} points with the flask. “Coat on the railing, one set of footprints. Everybody would rather it had been somebody's fault.”"
    bank-tea:
      label: "Share {{ outcast }}'s flask"
      goal: mend
      target: outcast
      like: ["“Can I have some of that?”", "ask for a drink from the flask", "I share my umbrella with {{ outcast }}", "“You can talk to me, if you like. There's no queue.”"]
      success: "{{ outcast }} looks at you for some time, and then pours you a capful. It is soup. “I'm not used to there being two,” {{ outcast.they }} say{{ outcast.s }}. “I don't know where to stand.”"
    bank-tribute:
      label: "Leave something for {{ confidant }} at the railing"
      goal: mend
      like: ["I lay some flowers", "pay my respects", "I tidy up the cards and the dead bouquets", "“I'm sorry, {{ confidant }}. I'm sorry that you died.”"]
      success: "“That's kind,” says the radio, among the rattling cellophane. “It must have been awful for you.” Even now it has turned the talk round, and you did not feel it go."
    bank-confide:
      label: "Tell the ghost something small, and stop"
      goal: sway
      target: confidant
      roll: hold-steady
      like: ["I tell {{ confidant }} about my day", "I give in and start talking", "I offer the ghost a little secret", "“I've had such a bad week, {{ confidant }}.”"]
      success: "You give it three sentences, and shut your mouth on the fourth. It is like stopping halfway down a slide. The shape waits, puzzled: nobody has ever left it a gap before."
      do: [edge: "knowing that you can stop talking"]
      failure: "You mean to give it three sentences. “Go on,” says the radio, and you do."
      after:
        failure:
          move: take-a-string
          why: "{{ confidant }} was always so easy to talk to."
          text: "By the time that {{ outcast }} treads on your foot, you have handed over two things that you had not even told yourself."
          do: [string confidant you: "what you let out at the railing"]
    bank-ask-telling:
      label: "Demand that {{ confidant }} stop telling"
      target: confidant
      like: ["“Why are you telling everyone's secrets?”", "“Stop the announcements, {{ confidant }}.”", "“Please don't tell them mine.”", "ask the ghost to keep my secret"]
      success: "“You're worried about yours,” says the radio. “Of course you are. Everybody who comes down here is.” The shape droops a little. It had looked, for a moment, as if it expected a different question."
    bank-ask-calling:
      label: "Ask whom the ghost is ringing"
      target: outcast
      like: ["“Is it on the phone?”", "“Who is {{ confidant }} calling?”", "ask {{ outcast }} what the ghost is doing", "“What does it do every night?”"]
      success: "“I could tell you, but you'd think that I was making it sad on purpose,” says {{ outcast }}. “Keep quiet for one whole minute, and you'll see. Nobody's managed it yet but me.”"
    bank-test-stones:
      label: "Test the stones with one foot"
      like: ["search the stones", "I look for the place where {{ confidant }} fell", "check the bank for clues", "I test the rocks, holding on to the railing"]
      success: "You keep one hand on the railing. The stones are slick with weed, and the third one down rocks like a loose tooth. There is nothing else to find: it is only a bad place to stand in the dark."
  otherwise:
    outcast:
      - "{{ outcast }} holds up a hand, and turns the dial a hair. “You'd be surprised what this picks up.”"
      - "“Not so much talking,” says {{ outcast }}. “It does something, every night, but only if it's left alone.”"
    confidant:
      - "“Mm,” says the radio. “And how did that make you feel?” It has not said one word about itself."
      - "The shape tilts its head, and the rain runs off it. “Go on,” says the radio. “It's always about somebody. I don't mind.”"
    friend:
      - "{{ friend }} has both hands over {{ friend.their }} mouth, and speaks between the fingers. “Has anybody ever asked it how it is?”"
      - "{{ friend }} is edging towards the path. “I nearly told it something just then. Say the word and we run.”"
  swaying:
    outcast: {success: "It works on {{ outcast }}, who turns the radio down and shuffles along the railing to make room. “All right. But softly. It comes towards talking.”", failure: "{{ outcast }} is not to be shifted. “I was here first,” {{ outcast.they }} say{{ outcast.s }}, and put{{ outcast.s }} the radio to the other ear."}
    confidant: {success: "It gets through. The shape stops where it is, and its head comes upright, and for once the radio does not say “Go on.” The pull on your throat slackens.", failure: "It only gives {{ confidant }} something to listen to. “Mm,” says the radio. “And why do you think you said that?”"}
  doing: {success: "It works, wet hands and all, and you keep your footing. While you are busy you have no urge to talk, and the shape in the rain waits, with its head on one side.", failure: "Everything here is too wet to grip. It comes to nothing, with a rattle of cellophane, and the shape turns towards the noise."}

the-office:
  going:
    - "I go to the school office and look for the microphone"
    - "check the PA room"
    - "The broadcasts have to come from somewhere. I trace them."
    - "I get in early, to stop tomorrow's announcement"
    - "I try to shut off the loudspeakers at the source"
    - "break into the broadcast cupboard"
  like:
    study-chart:
      - "“What are the numbers on that chart?”"
      - "“Have you found a pattern?”"
      - "read the seating plan"
      - "I look over {{ teacher }}'s shoulder at the desks"
      - "“How do you know that {{ crush }} is next?”"
      - "I ask what order the secrets are coming in"
    get-the-log:
      - "“How come {{ twin }} gets to keep a phone?”"
      - "“Have you ever seen what's on {{ twin }}'s screen?”"
      - "ask about {{ twin }}'s phone"
      - "I point out that the phone ban has one exception"
      - "I press {{ teacher }} for what the staff know about {{ twin }}"
      - "“What is {{ twin }} always charging?”"
    into-cupboard:
      - "I push past {{ teacher }} and go in"
      - "open the cupboard"
      - "“Let me in there. I'll talk to {{ confidant }}.”"
      - "I step into the broadcast room and pull the door shut"
      - "I follow the water through the door, and gaze into the dark"
      - "I face the ghost where the microphone used to be"
    pay-with-yours:
      - "“Take one of mine instead!”"
      - "“Leave {{ crush }} alone, {{ confidant }}. I've got a better one for you.”"
      - "trade my secret"
      - "I shout something shameful about myself at the loudspeaker"
      - "I volunteer to go in {{ crush }}'s place"
      - "I confess to the whole corridor, to use up the morning"
    pull-alarm:
      - "I smash the glass on the fire alarm"
      - "set off the alarm"
      - "“Fire! Everybody out!”"
      - "I grab {{ crush }}'s hand and run for the exit"
      - "I make so much noise that nobody can hear it"
      - "I get the building evacuated before it starts"
  unlisted:
    cupboard-promise:
      label: "Promise {{ crush }} not to listen"
      goal: mend
      target: crush
      like: ["“I won't listen. I promise.”", "I cover my ears", "“Whatever it is, it won't change anything.”", "comfort {{ crush }}", "I stand next to {{ crush }} and hold their hand"]
      success: "{{ crush }} nods several times. “That's one,” {{ crush.they }} say{{ crush.s }}. “It's only the other four hundred, now. I don't suppose that you could do something about them?”"
    cupboard-ask-secret:
      label: "Ask {{ crush }} what the secret is"
      target: crush
      like: ["“What did you tell {{ confidant }}?”", "“How bad is it?”", "“Is it about me?”", "ask {{ crush }} to tell me first"]
      success: "“It isn't a crime or anything. It's just mine.” {{ crush }} stares at the ON AIR light. “I've only said it out loud once, and look how that's turned out.”"
    cupboard-ask-tried:
      label: "Ask what {{ teacher }} has tried"
      target: teacher
      like: ["“Can't you just turn it off?”", "“What's the screwdriver for?”", "cut the wires", "ask {{ teacher }} to switch off the power", "I look for a plug to pull"]
      success: "“I have removed the microphone, the fuse and the switch. They are in my car.” {{ teacher }} looks at the screwdriver. “It will have one secret a morning. I don't believe that it minds whose.”"
    cupboard-ask-inside:
      label: "Ask what is in the cupboard"
      target: teacher
      like: ["“What's in there?”", "“Where is the water coming from?”", "“Have you been inside?”", "ask why {{ teacher }} is guarding the door"]
      success: "“A shelf and a stool. There is no pipe within thirty feet.” {{ teacher }} moves one wet shoe. “I opened it an inch, and was asked how I had been sleeping. I very nearly said.”"
    cupboard-plead:
      label: "Ask {{ confidant }} to spare {{ crush }}"
      goal: protect
      like: ["“{{ confidant }}, please, not this one.”", "I knock on the cupboard door", "“Skip today. Just once.”", "beg the voice to stop"]
      success: "The water under the door draws back, and comes again. “I've got to say something,” says a hoarse voice, close to the keyhole. “It's the morning. This is the one that I have ready.”"
    cupboard-shoo:
      label: "Tell the listeners to clear off"
      goal: protect
      roll: hold-steady
      like: ["“Go to class, all of you!”", "clear the corridor", "“You'll want people to walk away when it's your turn.”", "I tell everyone to put their fingers in their ears"]
      success: "A dozen of them have the grace to go, though there is a speaker in every room that they could go to. {{ crush }} has seen you try."
      do: [regard crush +1: "you tried to send the listeners away"]
      failure: "Nobody moves. Somebody asks what it is to you, and somebody else has a theory."
      after:
        failure:
          move: worst-conclusion
          why: "You seem very keen that this one should not be heard."
          text: "It goes down the corridor in a whisper: today's must be about you as well. People come out of the toilets for it."
          do: [condition you: "mixed up in it"]
    cupboard-ask-april:
      label: "Ask {{ teacher }} about {{ confidant }}"
      target: teacher
      like: ["“What was {{ confidant }} like in class?”", "“Why do you think {{ confidant }} is doing this?”", "ask {{ teacher }} what the ghost wants", "“Did you know {{ confidant }} well?”"]
      success: "“Three years I taught that child, and for the funeral I put ‘attentive’.” {{ teacher }} turns the screwdriver over. “I don't know what {{ confidant }} wants. It has come to me that I never did.”"
    cupboard-send-home:
      label: "Tell {{ crush }} not to stay for it"
      target: crush
      like: ["“You don't have to stand here for this.”", "“Go home, {{ crush }}. I'll deal with it.”", "ask why {{ crush }} came to school today", "“What can I do to help?”"]
      success: "“It'll be read whether I'm here or not. I'd rather see who laughs.” {{ crush }} presses back against the lockers. “Unless it had something else to read. Or nobody could hear.”"
    cupboard-smash-speaker:
      label: "Wreck the corridor speaker"
      goal: harm
      roll: hold-steady
      like: ["smash the speaker", "I take the screwdriver to the loudspeaker", "I stuff my jumper over the speaker", "I rip the speaker off the wall"]
      success: "You silence it, and get a sleeveful of river. Further down the corridor another one clears its throat, and there are forty more. But {{ crush }} saw you go for it."
      do: [regard crush +1: "you attacked a loudspeaker for {{ crush.their }} sake"]
      failure: "It is wet, and live, and it throws you against the lockers."
      after:
        failure:
          move: inflict-harm
          why: "You put your hands into a wet loudspeaker."
          text: "Your fingers are white at the tips, and will not close. “That looked sore,” says the speaker. “I'll be with you all in a moment.”"
          do: [harm you 1]
  otherwise:
    teacher:
      - "{{ teacher }} is frowning at the chart. “I have numbered them all, and I can't see the wood for the desks. Your eyes are younger.”"
      - "{{ teacher }} checks a watch. “Nothing empties this building but the last bell and the fire alarm. I merely observe it.”"
    crush:
      - "{{ crush }} is past hearing. “I keep hoping that it'll pick somebody else. Isn't that horrible?”"
      - "{{ crush }} shuts both eyes. “If only it were noisier in here. It's never been this quiet.”"
    friend:
      - "{{ friend }} is leaning on the wall beside the fire alarm, and raises both eyebrows."
      - "{{ friend }} watches the water spread. “It only does one a day. I wonder if it'd take a swap.”"
  swaying:
    teacher: {success: "It gets through. {{ teacher }} lowers the screwdriver, and moves half a step from the cupboard door. “I have run out of ideas,” {{ teacher.they }} say{{ teacher.s }}. “I shall not stand in the way of yours.”", failure: "{{ teacher }} falls back on being a teacher. “This is a staff matter,” {{ teacher.they }} say{{ teacher.s }}, standing in an inch of water."}
    crush: {success: "It reaches {{ crush }}, who comes an inch away from the lockers, and takes a whole breath. “All right,” {{ crush.they }} say{{ crush.s }}. “It's still going to be read, though, isn't it?”", failure: "{{ crush }} cannot take it in. {{ crush.their }} eyes keep going back to the light over the cupboard door."}
  doing: {success: "It works, and the ON AIR light stutters, and the water stops spreading. Then the light steadies. You have not stopped the announcement, but you have made it late.", failure: "It does no good. The ON AIR light does not so much as flicker, and the water has reached your shoes."}

memorial:
  going:
    - "I go to the memorial"
    - "Time to lay {{ confidant }} to rest"
    - "end the announcements"
    - "I get {{ twin }} and {{ lapsed_friend }} into one room, and finish this"
    - "I head to the assembly in the gym, ready to hear mine"
    - "I know what the ghost needs. Let's do it."
  like:
    old-news:
      - "“I'll say it myself. I'm a monster.”"
      - "I get to my feet and beat the voice to it"
      - "confess to the school"
      - "“It's my secret, and I'll be the one to tell it.”"
      - "I climb on my chair and announce what I am"
      - "I own it, loudly, before {{ confidant }} can finish"
      - "“Yes, it's true. And here's the rest.”"
      - "I come clean in front of everyone"
      - "tell my own secret first"
      - "“You can't tell it if I do. Listen, all of you.”"
      - "I reveal what I am before the ghost can"
    read-its-page:
      - "“Never mind me. Tell us about eels.”"
      - "I wave the exercise book at the speakers"
      - "ask about eels"
      - "“Your page is blank, {{ confidant }}. What would you put on it?”"
      - "I change the subject to the thing that {{ confidant }} loved"
      - "“Where do eels go? I really want to know.”"
      - "I open the notebook at the page headed ME"
      - "I invite {{ confidant }} to talk about {{ confidant.themself }} for once"
      - "“{{ confidant }}, what about you? What do you like?”"
      - "show {{ confidant }} the exercise book"
      - "I ask the ghost about its favourite animal"
    shout-it-down:
      - "“You never cared about us. You just liked knowing.”"
      - "“Shut up, {{ confidant }}!”"
      - "shout the ghost down"
      - "I accuse {{ confidant }} of collecting people"
      - "“Some friend. You were saving it all up to use.”"
      - "I say something cold enough to stop that voice"
      - "“We trusted you, and you enjoyed the power.”"
      - "I call the ghost a gossip and a traitor"
      - "insult {{ confidant }}"
      - "“You only listened so that you'd have power over us.”"
      - "I yell at the voice to stop, as cruelly as I can"
    wade-forward:
      - "I ignore it and push towards the stage"
      - "run for the platform"
      - "“Say what you like.” I keep moving."
      - "I splash up the aisle to reach {{ twin }} and {{ lapsed_friend }}"
      - "I scramble over the chairs to the front"
      - "I let the secret come out, and head for the bench"
      - "I wade through the flood with my head down"
      - "I don't care who hears. I have to get up there."
      - "go to the stage"
      - "I let it talk, and make for {{ twin }}"
      - "I swim for the platform"
    hold-out-coat:
      - "“The coat, {{ twin }}. You said that you'd hold it out.”"
      - "“Give it back, like you promised.”"
      - "mention the coat"
      - "I remind {{ twin }} of what we agreed in the gym"
      - "I point at the coat round {{ twin }}'s waist"
      - "“You came here to return something. Remember?”"
      - "I tell {{ twin }} that now is the time for the peace offering"
      - "I hold {{ twin }} to the truce"
      - "“{{ twin }}, give {{ lapsed_friend }} the coat.”"
      - "remind {{ twin }} of the promise"
      - "I tell {{ twin }} to hand over the coat and make peace"
    nobody-was-there:
      - "“It was an accident! Nobody killed {{ confidant }}.”"
      - "“It wasn't your fault. Or yours.”"
      - "talk them down"
      - "I tell them about the loose stone"
      - "“You both loved {{ confidant }}. Stop hurting each other.”"
      - "I plead with the pair of them to stop blaming"
      - "“{{ confidant }} slipped. That's all that happened.”"
      - "I calmly say that neither of them could have known"
      - "“Stop it, both of you. It was nobody's fault.”"
      - "tell them that it was an accident"
      - "I explain that a stone was loose, and nobody is to blame"
    use-the-back-door:
      - "“Let go, {{ twin }}, or I tell them what you did that night.”"
      - "I spend my String on {{ twin }}"
      - "blackmail {{ twin }}"
      - "“And where were you, {{ twin }}? I know.”"
      - "I throw {{ twin }}'s own secret back at {{ twin.them }}"
      - "“You heard the back door. Say it.”"
      - "I threaten to expose {{ twin }}"
      - "I use what I know to make those hands open"
      - "use my hold on {{ twin }}"
      - "“You were awake that night too, {{ twin }}.”"
      - "I tell {{ twin }} that I know the truth, so let go"
    knock-apart:
      - "I wrench {{ twin }} off {{ lapsed_friend }}"
      - "pull them apart"
      - "“Enough!” I grab them both by the collar."
      - "I tackle {{ twin }}"
      - "I prise those fingers loose"
      - "I throw myself between them and shove"
      - "I hit {{ twin }} to end the fight"
      - "I use my strength to separate the two of them"
      - "break up the fight"
      - "I drag {{ twin }} off the bench"
      - "I force the two of them apart"
    let-it-die:
      - "“Hang up, {{ twin }}. It's time.”"
      - "“You have to let {{ confidant }} go.”"
      - "unplug the phone"
      - "I kneel by the socket and help {{ twin }} say goodbye"
      - "I beg {{ twin }} to end the call"
      - "“Pull the plug. I'll stay with you.”"
      - "I go to {{ twin }}, and say that the battery has to run out"
      - "“You're keeping your twin here. Say goodnight.”"
      - "end the call"
      - "“{{ confidant }} can't leave until you hang up.”"
      - "I get {{ twin }} to let the phone go dead"
    play-message:
      - "“Play it, {{ lapsed_friend }}. All the way through.”"
      - "I put my arm round {{ lapsed_friend }} and press play"
      - "play the voicemail"
      - "“{{ confidant }} only wants you to listen. We'll do it together.”"
      - "I hold the phone to the microphone so that everyone hears the message"
      - "I help {{ lapsed_friend }} hear that last recording"
      - "“It's our turn to listen.” I start the message."
      - "I go to {{ lapsed_friend }} and put it on speaker"
      - "listen to the message"
      - "“{{ confidant }} is doing all this so that you'll play it, {{ lapsed_friend }}.”"
      - "I take {{ lapsed_friend }}'s phone and play the last message to the end"
    kill-the-amp:
      - "I punch the amplifier as hard as I can"
      - "smash the amp"
      - "I kick the sound system into the water"
      - "“Sorry, {{ confidant }}.” I tear the speaker open."
      - "I destroy the ghost"
      - "I rip out its wires with my claws"
      - "I swing a chair at the thing that the voice is coming from"
      - "I silence {{ confidant }} for good"
      - "break the amplifier"
      - "I attack the amp to shut the voice up"
      - "I rip the amplifier apart"
  unlisted:
    assembly-read-bench:
      label: "Read the plaque on the bench"
      like: ["look at the bench", "read the plaque", "what does the inscription say?", "I check what they wrote about {{ confidant }}"]
      success: "ALWAYS THERE FOR OTHERS, it says. The surname is spelled wrong, and nobody has noticed."
    assembly-look-doors:
      label: "Look for a way out"
      like: ["look for an exit", "can the doors be opened?", "how fast is the water rising?", "I check on the crowd and the flood"]
      success: "The caretaker and two prefects are heaving at the doors, which have swollen like wet bread. The water is April cold, and has weed in it. It rises whenever the voice speaks."
    assembly-ask-why:
      label: "Ask {{ confidant }} why it had to be you"
      target: confidant
      like: ["“Why did you save me for last?”", "“Why me, {{ confidant }}?”", "“What happens when you run out of secrets?”", "ask the voice what comes after mine"]
      success: "“Yours was the biggest, so it was at the bottom,” say the speakers. “I don't know what's under it. I don't think that there's anything.”"
    assembly-say-sorry:
      label: "Tell {{ confidant }} that you are sorry"
      target: confidant
      goal: mend
      like: ["“I'm sorry I never listened to you.”", "apologise to {{ confidant }}", "“We all used you, and I'm sorry.”", "“I miss you, {{ confidant }}.”"]
      success: "“That's all right,” say the speakers. “You had a lot on.” The water pauses, and then comes on. It is good to hear, but it is not you that {{ confidant }} is waiting for."
    assembly-ask-need:
      label: "Ask {{ confidant }} what would end this"
      target: confidant
      like: ["“What do you need, {{ confidant }}?”", "“How do I help you stop?”", "ask the ghost which phone it is", "“Tell me what to do.”"]
      success: "“Oh, I don't like to be a bother,” say the speakers, and the water climbs another inch. “It's on the platform. It's one of those two. I can't ask for things. I never learned.”"
  stages:
    - {success: "It works. The voice loses its place, and by the time that it has found it the heads have turned away, to the water round the chair legs. You get to the platform.", failure: "It does not stop the voice, which goes gently on about you. There is nothing to do but wade for the platform, with the rows turning to watch."}
    - {success: "It works. {{ twin }}'s hands come open, and the two of them fall apart on the wet boards, gasping. Each of them feels at once for a phone.", failure: "Neither of them even notices you. It is the water that parts them in the end, coming over the boards, and each scrambles off to save a phone."}
    - {success: "It works, as far as it goes: the voice falters, and the water stops climbing. But it is not the thing that {{ confidant }} needed, and the speakers draw another breath.", failure: "It comes to nothing, and the last of the lights goes. In the dark the speakers draw a long, wet breath."}
