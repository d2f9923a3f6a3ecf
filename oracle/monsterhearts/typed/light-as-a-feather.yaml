monday-register:
  like:
    read-the-room: ["I glance round at {{ rival }} and {{ crush }}", "see who seems nervous", "I study the faces of everyone who was there on Saturday", "look around", "I watch how the others react to her name", "I sneak a look at {{ crush }}"]
    nod-to-wick: ["I slide the note across to {{ outcast }}", "“{{ outcast }}, you were there too. You'd better read this.”", "pass it along", "I fold it up and flick it on to {{ outcast }}'s desk", "“Here. They left you off.”", "I make sure that {{ outcast }} gets to sign as well"]
    price-your-initials: ["“Say please, {{ popular }}.”", "“Why should I lie for you? Ask me nicely.”", "let her sweat", "I hold the pen over the note and raise an eyebrow", "I write WHAT'S IN IT FOR ME and slide it back", "I smile at {{ popular }} and take my time about signing"]
    tell-the-film: ["“We were at {{ popular }}'s, miss. We watched a film.”", "I initial the note and back up their story", "lie to the teacher", "“No idea where she is. We had a movie night.”", "I keep a straight face and give the alibi", "“Same as they said. I haven't seen her.”"]
    tell-gosse: ["“There wasn't any film. We were in the net loft.”", "“We played light as a feather, and we ran off and left her.”", "own up", "I put up my hand and say what really happened on Saturday", "I hand {{ popular }}'s note to {{ teacher }} and explain", "“They're lying, miss. It was a game, and it went wrong.”"]
  unlisted:
    register-ask-dinah:
      label: "Ask Dinah why it has to be a film"
      target: popular
      like: ["“Why are we lying, {{ popular }}?”", "“What if she's hurt?” I whisper to {{ popular }}", "ask {{ popular }} where {{ marnie }} is", "“What are you so afraid of?”"]
      success: "“It's Daddy's loft, and it's condemned,” says Dinah, facing the front and hardly moving her mouth. “She'll turn up and say sorry. Until then, why should anybody be in trouble?”"
    register-which-film:
      label: "Ask which film it is meant to have been"
      target: popular
      like: ["“Which film?”", "I write WHAT MOVIE on the note", "ask {{ popular }} for the details of the story", "“What are we supposed to have watched?”"]
      success: "Dinah looks at you as if you were being difficult on purpose. “Just a film,” she breathes. “Nobody ever asks which.”"
    register-ask-petra:
      label: "Ask Petra whether she has heard anything"
      target: rival
      like: ["“{{ rival }}, have you heard from her?”", "“You're her best friend. Where is she?”", "ask {{ rival }} why she is keeping quiet", "I whisper to {{ rival }} that we have to do something"]
      success: "“If I had, you'd be the last to know,” says Petra. Under the desk, one steel toe is going like a sewing machine. “Don't say her name. You haven't earned it.”"
    register-ask-tomas:
      label: "Ask Tomas whether he is all right"
      target: crush
      goal: mend
      like: ["“{{ crush }}, are you okay?”", "“Did you go back for her, {{ crush }}?”", "ask {{ crush }} what we should do", "I lean over and whisper to {{ crush }}"]
      success: "He has the eyes of somebody who has been up since Saturday. “I just signed where she said,” he whispers. “I'm no good at being asked things.” He is looking at the door."
    register-ask-wick:
      label: "Ask Wick what they know"
      target: outcast
      like: ["“{{ outcast }}, do you know where she is?”", "“You had the lamp. What did you see?”", "ask {{ outcast }} if they stayed behind", "“Did you see her leave, {{ outcast }}?”"]
      success: "Wick looks behind them, to see whom you mean. “I'm not supposed to bother anyone,” they whisper at last, and put a hand over a pocket, which sloshes."
    register-ask-gosse:
      label: "Ask whether anybody is looking for Marnie"
      target: teacher
      like: ["“Miss, has anyone called her house?”", "“Is {{ marnie }} missing?”", "ask if the police know", "“Maybe she's just off sick?”"]
      success: "“Nobody has reported anything. It is generally Marnie who reports things.” Ms Gosse looks at you over the register for rather a long time. “What makes you anxious, I wonder?”"
    register-remember:
      label: "Go back over Saturday"
      like: ["I try to remember exactly what happened", "think back to the loft", "what did I see before the lamp went out?", "I replay the game in my head"]
      success: "Tar, lamplight, and four voices getting into step. She came up as easily as an empty box, past your shoulders, past your eyes. Then it was dark, and you were first on the stairs."
    register-text-marnie:
      label: "Send Marnie a message"
      like: ["I text {{ marnie }} under the desk", "call her phone", "I check my messages for anything from her", "I message her to ask where she is"]
      success: "Nothing comes back, and she has never left anybody waiting a minute. Her last message is from Saturday teatime: “Shall I bring anything?” You did not answer it."
    register-hide-note:
      label: "Make Dinah's note disappear"
      goal: get
      roll: hold-steady
      like: ["I pocket the note as evidence", "crumple up the note", "I hide the paper before the teacher sees", "I slip it up my sleeve"]
      success: "By the time that Ms Gosse's eye gets there, the desk is bare. Dinah has just noticed that she put a lie in writing, and who decides where it goes next."
      do: [edge: "Dinah's lie, in her own writing"]
      failure: "It crackles like a bonfire. Ms Gosse looks up, and you have to put it back and lean on it."
      after:
        failure:
          move: take-a-string
          why: "You nearly got the note found, and Dinah had to cover for you."
          text: "Dinah knocks her pencil case off the desk, and takes her time picking it all up. “You're welcome,” she says, from the floor."
          do: [string popular you: "she covered for you in homeroom"]
    register-say-nothing:
      label: "Give Ms Gosse no answer"
      like: ["I say nothing", "shrug", "“I don't know, miss.”", "I keep my head down and stay quiet", "“I don't remember.”"]
      success: "Ms Gosse has been outwaiting pupils for nearly thirty years, and settles her weight. “That is not an answer. Was it a film, or was it something else?” Dinah's neck has gone stiff with listening."
    register-cover-name:
      label: "Answer the register for Marnie"
      goal: protect
      like: ["I answer for {{ marnie }}", "“Here, miss,” I say in her voice", "I pretend that she is present", "“She's just in the toilet, miss.”"]
      success: "“That is very loyal, and I can see the chair,” says Ms Gosse. She makes a small round mark, the first that has ever stood beside Marnie's name."
    register-ask-leave:
      label: "Ask to leave the room"
      target: teacher
      like: ["“May I be excused?”", "“I feel sick, miss. Can I go?”", "I ask to go to the toilet", "I put my hand up and ask to see the nurse"]
      success: "“When I have finished the register,” says Ms Gosse. “And I cannot finish it, you see, until I know what to put for Marnie.”"
    register-ask-fingers:
      label: "Ask Tomas about his fingers"
      target: crush
      like: ["“What happened to your fingers, {{ crush }}?”", "ask {{ crush }} about the tape", "“Does your hand hurt?”", "I point at his bandage and raise my eyebrows"]
      success: "“Winch,” Tomas whispers, and puts the hand under the desk. “It was before Saturday. It's nothing to do with anything.”"
  otherwise:
    teacher:
      - "Ms Gosse waits, as she does for a noise in the corridor to stop. “I am only interested in Saturday,” she says."
      - "Ms Gosse is looking at the empty chair, and may not have heard. “Six years, and never once late. Somebody in this room was with her.”"
    popular:
      - "Dinah smiles straight ahead, like someone being photographed. One fingernail taps the desk, twice. “A film,” she murmurs."
      - "Dinah does not turn round. “I do need all four of us,” she says, to her ruler. It has cost her something, and she could be made to pay more."
    rival:
      - "Petra's lips are busy with something else. She spares you one word, which is “Film.”"
      - "Petra keeps her eyes on Marnie's chair. “If you're going to crack,” she says, “do it quietly.”"
    crush:
      - "Tomas jumps, and has missed it. “Is she looking at me?” he whispers. “I'll go red. I always go red.”"
      - "Tomas has his head down on one arm. “It's only one sentence,” he says, into it. “We just all have to say it.”"
    outcast:
      - "Wick is so surprised to be spoken to that none of it goes in. “I like it when there's a note going round,” they say. “Even just watching.”"
      - "Wick yawns enormously, and begs your pardon. “I've been up a lot of stairs,” they say, and then look as if they wish that they had not."
    friend:
      - "{{ friend }} is looking from you to Dinah and back. “Tell me later. What were you all doing on Saturday? Look at the state of those two.”"
      - "{{ friend }} slides lower in the next seat. “Whatever you're going to tell her, pick it now.”"
  swaying:
    teacher:
      success: "It gets through to Ms Gosse. She takes off her glasses, and looks at you for a moment as one frightened person at another. “I shall still need an answer about Saturday,” she says, more gently."
      failure: "Ms Gosse has heard it before, from better pupils. She waits until you have quite finished, and moves her pen back to Marnie's name."
    popular:
      success: "It tells on Dinah. She goes on facing the front, but you can see her start on the inside of her cheek. “Noted,” she murmurs. “Now, the film. Please remember the film.”"
      failure: "It slides off Dinah. She rules a neat line under the date, and taps the desk twice with one fingernail."
    rival:
      success: "It gets under Petra's guard. The steel toe stops tapping, and she looks at you properly for the first time since Saturday. “Not here,” she says, between mutters."
      failure: "Petra will not have it. She turns a shoulder on you, and goes on muttering at Marnie's empty chair."
    crush:
      success: "It reaches Tomas. He lifts his head off his arm, red to the ears, and nods. Whatever you tell Ms Gosse, he is not going to hate you for it."
      failure: "It is wasted on Tomas, who only hears somebody wanting something. He shrinks down over his deck boots, and watches the door."
    outcast:
      success: "It works on Wick at once: nobody has ever thought them worth persuading. They shuffle their desk two inches nearer to yours, and something in a pocket sloshes."
      failure: "It misses. Wick looks behind them, to see whom you meant, and then goes back to watching the note."
  doing:
    success: "You bring it off while Ms Gosse is frowning at the register. Only Dinah sees, and she looks at you as if you might need more careful handling. Marnie's chair is still empty."
    failure: "It is no good, in a room this quiet. A chair leg shrieks on the floor, and Ms Gosse looks up from Marnie's name, straight at you."

tomas-at-lunch:
  going: ["I go after {{ crush }}", "I slip out of school to see where he has gone", "find {{ crush }}", "{{ crush }} looked awful. I want to check on him.", "I catch up with the skipper's son outside", "I need to talk to {{ crush }} alone about Saturday"]
  like:
    do-his-tape: ["“Here, let me do that.”", "I sit down and wrap his fingers for him", "fix the bandage", "“Give me your hand. You're making a mess of it.”", "I take the roll out of his teeth and gently strap him up", "I cradle his sore hand in mine"]
    ask-the-berth: ["“Who's going on the boat instead of you?”", "“So you're not sailing on Saturday?”", "ask about the winter trip", "“How will your dad manage a hand short?”", "I ask why {{ marnie }} was going to crew for him", "I bring up his father's boat"]
    ask-the-hatch: ["“That was no accident, was it?”", "“You did that to yourself, to get off the boat.”", "call his bluff", "I point at the bruise and say that he is lying", "“How did you really break them, {{ crush }}?”", "I press him until he admits what happened to his fingers"]
    trade-fears: ["“I'm not human, {{ crush }}. Now you tell me yours.”", "“A secret for a secret. I'll go first.”", "confide in him", "I show him what I really am, so that he will trust me", "I admit that I am a monster, and wait for his turn", "“We're both hiding something. Here's mine.”"]
  unlisted:
    wall-ask-walked-out:
      label: "Ask why he walked out"
      target: crush
      like: ["“Why did you leave school?”", "“Are you all right?”", "ask what is wrong", "“You look terrible, {{ crush }}.”"]
      success: "“Somebody in maths asked who'd got the spare calculator, and everybody waited.” He spits out a thread of tape. “It's always her that's got it. I couldn't sit there.”"
    wall-ask-where:
      label: "Ask where he thinks Marnie is"
      target: crush
      like: ["“Where do you think she is?”", "“Do you think we killed her?”", "“Should we go back to the loft?”", "ask if he has looked for {{ marnie }}"]
      success: "“Not in the water,” he says at once. “I've been along it every morning.” He pulls his knees up. “I can't go in that loft. Not on my own.”"
    wall-ask-sea:
      label: "Ask why he has his back to the sea"
      target: crush
      like: ["“Don't you like the view?”", "“Are you afraid of the sea?”", "ask why he is facing the wrong way", "“Didn't you want to go fishing?”"]
      success: "“I know what it looks like.” He shifts, so that more of the wall is behind him. “Five generations, and we've only had to buy two graves. Dad tells people that as a good thing.”"
    wall-ask-horn:
      label: "Ask about the horn"
      target: crush
      when: [beats 2+]
      like: ["“It's only a horn. Why did you jump?”", "“Was that your dad's boat?”", "ask what scared him", "I put a hand on his shoulder until the noise stops"]
      success: "“That's ours. Two long ones means get aboard.” He unsticks himself from the wall. “He used to do it for my bedtime, for a joke.”"
    wall-share-lunch:
      label: "Sit down and share your lunch"
      target: crush
      goal: mend
      like: ["I sit next to him and say nothing", "offer him half my sandwich", "“Mind if I join you?”", "I keep him company"]
      success: "The wall is out of the wind, and there is just enough of it for two. After a while his shoulder comes to rest against yours, and you both take care not to have noticed."
    wall-say-like-him:
      label: "Let him know that you like him"
      target: crush
      goal: sway
      roll: captivate
      tags: [romance]
      like: ["“I like you, {{ crush }}. You know that, right?”", "flirt with him", "I brush the salt off his eyebrow", "I look him in the eyes and smile"]
      success: "He goes red from the collar up, like a thermometer. “You've picked a week for it,” he says. But he does not look away."
      do: [regard crush +1: "you let him see that you liked him"]
      failure: "A gull screams over the best part. “What?” says Tomas, and it cannot be done twice."
      after:
        failure:
          move: take-a-string
          why: "He missed the moment, but he saw your face."
          text: "You watch him work it out, about ten seconds late. “Oh,” he says, kindly, and studies his boots."
          do: [string crush you: "he knows how you look at him"]
    wall-ask-saturday:
      label: "Ask what he remembers of Saturday"
      target: crush
      like: ["“What did you see on Saturday?”", "“Did you hear her land?”", "ask what happened when the lamp went out", "“Did you drop her?”"]
      success: "“I had her heels. Then it was dark, and everybody was on the stairs, so I was too.” He winds tape round the wrong finger. “I keep listening for the bump. There should have been a bump.”"
    wall-not-your-fault:
      label: "Tell him that it is not his fault"
      target: crush
      goal: mend
      like: ["“It's not your fault, {{ crush }}.”", "“We all ran. Don't blame yourself.”", "reassure him", "“She'll turn up. It's going to be all right.”"]
      success: "“You don't know what's my fault,” says Tomas. But he breathes out, and it sounds like the first time today. “Say it again, though. You've got a convincing voice.”"
    wall-tell-someone:
      label: "Suggest telling somebody"
      target: crush
      like: ["“We should go to the police.”", "“Shouldn't we tell your dad?”", "suggest that we own up together", "“Come back to school with me.”"]
      success: "“Then they'd all start asking me things.” He covers the taped fingers with his other hand. “Dad would be in the room. Give me till the bell, at least.”"
  otherwise:
    crush:
      - "Tomas is frowning at his two fingers, and lets that go by. “It was an accident, this,” he says. “Anybody will tell you.”"
      - "Tomas is listening to the quay, and comes back late. “Sorry. They're loading her. Four bunks, and they found somebody for mine in a day.”"
  swaying:
    crush:
      success: "It gets through. Tomas takes the tape out of his teeth and looks at you, instead of listening to the quay. “You're hard to lie to,” he says, and leaves the bad hand lying where you can see it."
      failure: "It only frightens him. Tomas pulls his knees up, tucks the taped fingers into his armpit, and studies his boots."
  doing:
    success: "It works, and Tomas watches you do it with his mouth a little open. For a whole minute he has forgotten that the sea is behind him."
    failure: "It comes to nothing. The wind comes over the wall and bowls the roll of tape away, and Tomas has to stop it with a boot."

marnies-locker:
  going: ["I go and see what {{ rival }} wants", "Better to face {{ rival }} now than be hunted down", "find {{ rival }}", "I look for {{ marnie }}'s best friend in the corridor", "I want it out with {{ rival }}", "I head for the lockers, where she is waiting"]
  like:
    see-the-locker: ["I peer over her shoulder into the locker", "go through {{ marnie }}'s things", "“What's in there? Let me see.”", "I check the shelf for a clue to where she went", "“What have you got in your hand?”", "I lean round {{ rival }} for a look inside"]
    take-her-anger: ["I say nothing and let her rage", "“You're right. I ran. Go on, get it all out.”", "hear her out", "I keep my temper and take the blame", "“I deserve that.”", "I hold her stare without answering back"]
    name-the-leash: ["“You never let her have any other friends, did you?”", "“You weren't her friend. You were her owner.”", "call her clingy", "I tell the corridor how she smothered {{ marnie }}", "“Maybe she ran away from you.”", "I go for her jealousy, where it will hurt"]
    offer-a-truce: ["“Let's look for her together.”", "“I'm sorry. Let me help you find her.”", "call a truce", "I hold out my hand and suggest that we team up", "“Fighting won't bring her back. I can search places that you can't.”", "I promise to do whatever it takes to find {{ marnie }}"]
  unlisted:
    locker-name-one:
      label: "Try to name one thing about Marnie"
      target: rival
      like: ["“She's kind. She always helps everyone.”", "“She has a plait, and a little brother.”", "I try to think of something that I know about {{ marnie }}", "“Her favourite colour is blue.”", "“I can't. I don't know anything about her.”"]
      success: "Whatever you can come up with, anybody could have got from across the street. “Eleven years she's sat in the same room as you,” says Petra. She does not, you notice, offer one herself."
    locker-ask-searched:
      label: "Ask where she has looked"
      target: rival
      like: ["“Have you been to her house?”", "“Where do you think she is?”", "ask if she went back to the loft", "“Has she called you?”"]
      success: "“Where I've been is my business. She'll come back when she's ready, and it'll be me that she comes to.” Petra straightens a box of plasters on the shelf. “It always is.”"
    locker-ask-combination:
      label: "Ask what she is doing in Marnie's locker"
      target: rival
      like: ["“Why are you in her locker?”", "“How do you know her combination?”", "ask what she is looking for", "“That's not yours to open.”"]
      success: "“The combination is my birthday,” says Petra. “I set it for her.” She spreads her elbows. “Somebody's got to stop people helping themselves.”"
    locker-ask-film:
      label: "Ask why she went along with the film"
      target: rival
      like: ["“If you care so much, why did you lie to {{ teacher }}?”", "“You signed {{ popular }}'s note.”", "ask why she hasn't told the police", "“Why say it was a film?”"]
      success: "“Because the minute that it's official, the county comes for her brother. She'd never forgive that.” Petra looks you up and down. “You didn't even think of him, did you?”"
    locker-french-book:
      label: "Ask for your French book"
      target: rival
      goal: get
      like: ["“Can I have my French book back?”", "I reach for my homework", "“I never asked her to do my French.”", "“She offered! She liked doing it.”"]
      success: "Petra's arm comes down across the shelf like a level crossing. “She's done you up to the end of term,” she says. “She put mistakes in, so that it'd look like you.”"
    locker-say-she-ran:
      label: "Point out that she ran too"
      target: rival
      goal: harm
      roll: shut-down
      stake: "hypocrite"
      like: ["“You ran too, {{ rival }}.”", "“You had her head. You dropped her as well.”", "call her a hypocrite", "“I didn't see you going back for her.”"]
      success: "It goes in. For a moment Petra has no answer, though her lips go on without her. “Second,” she says at last. “I ran second.” She has given you a foot of floor."
      do: [edge: "Petra's own guilt"]
      failure: "“I was chasing you,” says Petra, loudly, and several people believe it."
      after:
        failure:
          move: worst-conclusion
          why: "You argued about who ran, in a corridor."
          text: "By the water fountain it has become a story in which you did something to Marnie, and Petra tried to catch you."
          do: [condition you: "suspect"]
    locker-ask-muttering:
      label: "Ask why her lips keep moving"
      target: rival
      like: ["“What are you muttering?”", "“Why are your lips moving?”", "ask what she is whispering", "“Are you talking to yourself?”"]
      success: "“I'm counting. It's a treble jig, and the regionals are in nine days.” It starts up again the moment that she has finished, too low to catch. “Stop looking at my mouth.”"
    locker-deny-first:
      label: "Deny that you ran first"
      target: rival
      like: ["“I didn't run first.”", "“That's not how it happened.”", "deny it", "“It was dark. I panicked, all right?”", "“It wasn't my fault.”"]
      success: "“There's a bit of your sleeve on the stair rail,” says Petra. “I know, because I went past it. Behind you.” She draws a long breath. She has a good deal more prepared."
    locker-comfort:
      label: "Tell her that you can see she is frightened"
      target: rival
      goal: mend
      like: ["“Are you okay, {{ rival }}?”", "“I know you're scared for her.”", "I put a hand on her arm", "“You must miss her.”"]
      success: "“Don't you dare be nice.” Her chin goes, and she gets it back under control. “I had to carry my own bag this morning. I didn't know which shoulder it went on.”"
  otherwise:
    rival:
      - "Petra rides straight over that. “I haven't finished. I've got a list, and you're going to stand there.”"
      - "Petra mutters through the whole of it, and shifts to block more of the locker. “Words,” she says. “What are you going to do about her?”"
    friend:
      - "{{ friend }} is keeping well clear of the shoes, and speaks low. “She's frightened stiff. Let her shout, or offer her something.”"
      - "{{ friend }} is craning past Petra, and misses it. “What's she standing in front of?”"
  swaying:
    rival:
      success: "It lands. Petra's elbows come in an inch, and one steel heel stops grinding the floor. “I'm still not finished with you,” she says, but she has lowered her voice, so that the corridor cannot have it."
      failure: "Petra mutters straight through it. She spreads herself wider across Marnie's locker, and waits for her turn to talk."
  doing:
    success: "It works, and Petra has to give a step, with a screech of steel on lino. She is back in front of the locker at once, but she has stopped treating you as furniture."
    failure: "It gets you nowhere. Petra is quicker on her feet than anybody in the county, and is still between you and the locker."

dinahs-table:
  going: ["I sit with {{ popular }} at lunch", "I take the saved seat and see what she is after", "go to the cafeteria", "I join the popular table", "I want a word with {{ popular }} about that note", "If {{ popular }} is being nice, I'd like to know why"]
  like:
    read-the-card: ["I slip the card out of her bag", "pinch the recipe card", "I drop my fork and go through her bag under the table", "While she is talking I sneak a look at the chant", "I palm the card and turn it over", "I help myself to the thing with the words on"]
    ask-why-marnie: ["“Why did you choose {{ marnie }}?”", "“Why was she the one lying down?”", "ask why it had to be her", "I lean in and quietly ask how she picked who to lift", "“It could have been any of us. Why her?”", "I murmur a question about {{ marnie }} and the game"]
    shift-up: ["“Yes, {{ outcast }}'s with me. Move up.”", "“Give {{ outcast }} a chair, or I tell the police about Saturday.”", "make space for {{ outcast }}", "I pull out a seat and wave {{ outcast }} into it", "“Sit down, {{ outcast }}. {{ popular }} doesn't mind, do you?”", "I tell {{ popular }} that it is both of us or neither"]
    send-wick-off: ["“No. Never seen them before.”", "“Go away, {{ outcast }}. You can't sit here.”", "disown {{ outcast }}", "I turn my back on {{ outcast }} and laugh with the table", "“That? Nothing to do with me.”", "I keep my place with {{ popular }}, and let {{ outcast }} go hang"]
  unlisted:
    lunch-ask-why-seat:
      label: "Ask why you have been given a seat"
      target: popular
      like: ["“Why are you being nice to me?”", "“What do you want, {{ popular }}?”", "ask what the catch is", "“Is this to keep me quiet?”"]
      success: "“I've always meant to know you better,” says Dinah. “And it's so much easier to remember things the same way if one eats together.” She moves the water jug nearer to you."
    lunch-ask-worried:
      label: "Ask whether she is worried about Marnie"
      target: popular
      like: ["“Aren't you worried about her?”", "“What if {{ marnie }} doesn't come back?”", "ask {{ popular }} where she thinks {{ marnie }} went", "“Shouldn't we be out looking?”"]
      success: "“Dreadfully. I expect that she's helping somebody, somewhere.” Dinah has cut her fish into very small squares, and eaten none. There is a little blood on her napkin, from her cheek."
    lunch-ask-flasks:
      label: "Ask Wick about the second helpings"
      target: outcast
      like: ["“Who's the extra food for, {{ outcast }}?”", "“Why are you filling a flask?”", "ask {{ outcast }} about the two lunches", "“That's a lot of soup.”"]
      success: "“I get hungry later,” says Wick. “In a way that has to go through a straw.” They glance at Dinah, and screw the lid down. “I could tell you more if I was sitting down.”"
    lunch-greet-wick:
      label: "Say hello to Wick"
      target: outcast
      goal: mend
      like: ["“Hi, {{ outcast }}.”", "I smile at {{ outcast }}", "“Did you want something, {{ outcast }}?”", "ask {{ outcast }} how they are"]
      success: "“Hello,” says Wick, glowing. “I'm all right here. I can hear nearly everything.” They shift the tray to rest one arm, and look at the eight inches between two chairs."
    lunch-eat:
      label: "Make the most of the good end"
      like: ["I eat my pudding", "sit down and tuck in", "I make small talk with the rich kids", "I listen to the gossip at the table"]
      success: "The food is hotter at this end, and the talk is all of outboard motors. Somebody wonders who will do the coats at the Fleet Dance, if that girl is still off."
    lunch-needle-film:
      label: "Ask Dinah, in front of her table, about the film"
      target: popular
      goal: harm
      roll: shut-down
      stake: "rattled"
      like: ["“Tell everyone about the film, {{ popular }}. How did it end?”", "I drop a loud hint about the net loft", "tease her about the alibi", "I start humming the chant at her"]
      success: "Dinah's glass goes over. “It was very sad, and I don't want to talk about it,” she says. Her friends have never seen her spill anything, and they look at you with new interest."
      do: [edge: "a table that saw Dinah flinch"]
      failure: "Dinah gives the table the whole film, with gestures. She is very good."
      after:
        failure:
          move: turn-it-back
          why: "You gave her an audience, and she has put you in the story."
          text: "“And guess who cried at the end,” she says, laying a hand on your arm. You cannot deny it without saying where you were."
          do: [condition you: "crybaby"]
    lunch-ask-card:
      label: "Ask Dinah about the recipe card"
      target: popular
      like: ["“Where did you get that card?”", "“Where did the chant come from, {{ popular }}?”", "ask about the recipe card", "“What's that sticking out of your bag?”"]
      success: "“Scones,” says Dinah, for the table. Then, behind her glass: “It's only some old thing from home. There's nothing on the back.” You had not asked about the back."
    lunch-dodge:
      label: "Try not to take a side"
      when: [beats 2+]
      like: ["“It's a free country.”", "I shrug and don't answer", "“I don't know. Ask {{ outcast }}.”", "I pretend not to have heard the question"]
      success: "“That isn't really a yes or a no,” says Dinah pleasantly. Nobody at the table picks up a fork. Wick's two puddings have begun to walk towards the edge of the tray."
    lunch-wick-later:
      label: "Tell Wick that you will talk later"
      target: outcast
      like: ["“I'll find you after school, {{ outcast }}.”", "I mouth “later” at {{ outcast }}", "“Not now, {{ outcast }}. In a bit.”", "I signal to {{ outcast }} to wait"]
      success: "“Later's good. I'm free for all of later,” says Wick, and goes on standing there, so as to be ready. Dinah has seen, and is waiting to learn what it meant."
  otherwise:
    popular:
      - "Dinah laughs as though you had said something delightful, for the benefit of the table. Her foot pushes her bag a little further under her chair."
      - "“Mm,” says Dinah, who is looking at the end of the table. “Your friend with the tray is in my light. Somebody ought to decide about that.”"
    outcast:
      - "Wick cannot hear from there, and nods eagerly anyway. “Is that one taken?” they ask. “With the coat on?”"
      - "Wick is concentrating on keeping the tray level. “I don't need a whole chair,” they mention."
    friend:
      - "{{ friend }} has not been offered a chair, and bends to your ear. “Never mind that. Are you going to leave Wick standing there?”"
      - "{{ friend }} answers with a look, aimed at the card that is sticking out of Dinah's bag."
  swaying:
    popular:
      success: "It works on Dinah, though only you can tell. She laughs for the table, and under cover of it gives you a small, sober nod. Then her eyes slide back to Wick, who is still standing there."
      failure: "Dinah turns it into a joke, and hands it down the table. The boat-owners' children laugh one after another, in order of tonnage."
    outcast:
      success: "Wick takes it entirely to heart, and nods so hard that the flasks clink. They would do anything for you. They still have nowhere to put the tray."
      failure: "It does not carry over the noise of lunch. “Yes, it is, isn't it?” says Wick hopefully, and stays exactly where they are."
  doing:
    success: "It comes off neatly, and the good end of the table goes quiet to look at you. Dinah moves her bag an inch nearer to her foot. Wick would clap, but for the tray."
    failure: "It goes wrong, with a clatter of cutlery. Nine boat-owners' children watch you until it is over, and then look to Dinah to see what they think."

the-rafters:
  like:
    climb-to-her: ["I go up the nets hand over hand", "“Hang on, I'm coming up.”", "climb to her", "I get hold of her belt and haul with all my weight", "I scramble to the rafters and try to drag her down", "I take the ladder as far as it goes, and reach for her"]
    ask-wick-since: ["“{{ outcast }}, you've known since Saturday? Why didn't you say?”", "“Why didn't you get help?”", "ask {{ outcast }} how long they have known", "“How did you find her, {{ outcast }}?”", "I round on {{ outcast }} for keeping it secret", "“Shouldn't we call the fire brigade?”"]
    kneel-in-the-chalk: ["I get down by the outline, where I was on Saturday", "put my fingers on the chalk", "I close my eyes and feel for whatever is holding her", "I take my place in the circle and whisper the chant", "I reach into the dark for the game", "I try for a vision of what went wrong"]
    see-the-picture: ["“Show me the photo, {{ outcast }}.”", "“You took a picture that night. Can I see it?”", "get the snapshot", "I take {{ outcast }} aside and coax the photograph out of them", "“What did the camera catch when the lamp went out?”", "I hold out my hand for Saturday's picture"]
    make-her-say: ["“Stop apologising, {{ marnie }}, and tell us who's holding you.”", "“Can you feel anybody's fingers?”", "make her tell me", "“What's keeping you up there? Don't be polite.”", "I yell up at her to quit protecting people", "I demand to know exactly what she can feel"]
    run-again: ["I bolt for the stairs", "get out of here", "“I can't deal with this.” I run", "I back away and flee the loft", "I panic and leave them all to it", "I make for the door and don't look up"]
  unlisted:
    rafters-ask-okay:
      label: "Ask Marnie how she is"
      target: marnie
      goal: mend
      like: ["“{{ marnie }}! Are you okay?”", "“Does it hurt?”", "ask if she needs anything", "“Are you cold up there? How have you been sleeping?”"]
      success: "“Oh, I'm fine. It's dry, mostly, and you get used to the nails.” She thinks. “If anybody's passing our house, Alby's on his own. But only if you're passing.”"
    rafters-say-sorry:
      label: "Tell Marnie that you are sorry, and will get her down"
      target: marnie
      goal: mend
      like: ["“I'm so sorry we ran.”", "“We'll get you down, I promise.”", "apologise to {{ marnie }}", "“I should never have left you.”"]
      success: "“Don't be silly. It was dark, anybody would have.” Her voice comes down quite cheerful. “And don't go to any trouble. I know that it's a busy week.”"
    rafters-ask-rules:
      label: "Ask Dinah how the game is meant to end"
      target: popular
      like: ["“How do we end the game, {{ popular }}?”", "“What else do the rules say?”", "“Can't we say the words backwards?”", "ask {{ popular }} how to undo it"]
      success: "“It ends when everybody stops. That's all that it says. There isn't a part for this.” Dinah has not looked up since she came in. “It was supposed to be about four inches.”"
    rafters-who-lifts:
      label: "Ask which of them is still lifting"
      like: ["“Which of you is doing this?”", "“Is it you, {{ rival }}?”", "“{{ crush }}, are you still lifting her?”", "I make everyone show their hands", "“Then let's all get weighed.”"]
      success: "“Not me,” say three people, not quite together, and nobody will be tested first. “You had a side,” Petra points out. “Why don't we start with you?” Overhead, Marnie hopes that nobody will fall out."
    rafters-throw-rope:
      label: "Try to get a line on her from the floor"
      target: marnie
      goal: protect
      like: ["I throw her a rope", "tie her to a beam", "I try to hook her down with the boathook", "“Could we send up something heavy?”"]
      success: "“I've tried that,” says Wick. “Everything in here's rotten, and it just snaps. And she's had all my pennies.” “They're a great help,” Marnie calls."
    rafters-ask-gale:
      label: "Ask whether the roof might hold"
      like: ["“Will the roof really go?”", "“How bad is the storm going to be?”", "ask {{ crush }} about the forecast", "“Can't we nail the roof down?”"]
      success: "“Force ten, Thursday night,” says Tomas. “Dad's doubling his lines.” He looks at the sky showing between the slates. “There's nothing left up there to put a nail in.”"
    rafters-send-soup:
      label: "Pass something up on the boathook"
      target: marnie
      goal: mend
      roll: hold-steady
      like: ["I take a turn with the soup", "send up my coat", "I lift the flask to her on the boathook", "I pass her something to eat"]
      success: "From the top of the ladder, at full stretch, the hook just reaches. “Oh, you shouldn't have,” says Marnie. She holds on to the end of the pole a little longer than she needs to."
      do: [regard marnie +1: "you went up the ladder with the boathook for her"]
      failure: "The boathook is twelve feet long, and has ideas of its own. It goes in between two slates."
      after:
        failure:
          move: worst-conclusion
          why: "You put an iron hook through the roof, a foot from her face."
          text: "“Missed,” Marnie calls, encouragingly. Petra takes the pole away from you, and gives it back to Wick."
          do: [regard rival -1: "you nearly put Marnie's eye out"]
    rafters-ask-how:
      label: "Ask Marnie how she got up there"
      target: marnie
      like: ["“How did you get up there?”", "“What happened after we ran, {{ marnie }}?”", "ask her why she is floating", "“Can't you just come down?”"]
      success: "“I just sort of carried on,” Marnie calls. “You all went down the stairs, and I went the other way. I've tried thinking heavy thoughts. I've tried breathing out.”"
    rafters-play-again:
      label: "Have everybody try to end the game"
      like: ["“Everyone back in the circle. We'll finish it properly.”", "we say the chant backwards", "“Heavy as a stone!”", "I get them all to say that the game is over", "“Everybody let go, on three.”"]
      success: "There is some shuffling round the chalk, and four voices say that they have stopped. Everybody looks up. The plait hangs just where it did. “I thought that I felt something,” Marnie calls, to be kind."
    rafters-not-me:
      label: "Say that you are not the one lifting"
      when: [beats 2+]
      like: ["“It isn't me.”", "“I'm not lifting her, I swear.”", "I hold up my hands to show that it's not me", "“Well, I don't weigh double.”"]
      success: "“That's what I said, so it's been used,” says Dinah. Everybody is looking at everybody else's feet, but the boards are so rotten that they sag under all of you."
    rafters-ask-hand:
      label: "Ask Tomas what he is hiding in his pocket"
      target: crush
      like: ["“Show me your hand, {{ crush }}.”", "“Why are you hiding your fingers?”", "ask {{ crush }} about the tape", "“What's in your pocket, {{ crush }}?”"]
      success: "“They're broken. They were broken before Saturday, ask anybody.” The hand stays where it is. “Ask Petra what she keeps saying, if you're asking people things.”"
  otherwise:
    marnie:
      - "“Sorry, it all echoes up here,” Marnie calls. She shifts, as if something were digging into her. “It's nothing. I wouldn't like to say.”"
      - "Marnie is counting heads, and misses it. “You've none of you got coats on,” she says. “And don't anybody try those nets on my account.”"
    outcast:
      - "Wick is busy showing people where to stand, like the owner of a cave. “Mind the chalk,” they say. “It's still cold.”"
      - "Wick nods, and winds the camera's bootlace round a finger. “I've been here the whole time,” they say. “I've seen all sorts.”"
    rival:
      - "Petra has her head tipped right back, and does not lower it for you. “Two days,” she says, between mutters, “and it's Wick who gets to bring the soup.”"
      - "“Talk, talk,” says Petra. “You're the one who's good at climbing.”"
    crush:
      - "Tomas is looking at Marnie's socks, and nothing else reaches him. “She'd never say, you know,” he says. “If it hurt. You'd have to make her.”"
      - "Tomas swallows. He has got himself near the door. “Thursday,” he says. “That's three days.”"
    popular:
      - "Dinah is working something out, and holds up a finger. “Who else knows?” she says. “Did anybody take any pictures?”"
      - "“I'm not really here,” says Dinah, keeping her trainers out of the tar. “I think that we should all remember that.”"
    friend:
      - "{{ friend }} is still staring at the plait. “Sorry, what? She knows more than she's saying. She's just too polite.”"
      - "{{ friend }} only points at the camera round Wick's neck. “Did they have that on Saturday?”"
  swaying:
    marnie:
      success: "It reaches her, thirty feet up. Marnie stops smiling for a moment, and looks very tired. “You're right, I expect,” she calls. It would not take much more to get a straight answer out of her."
      failure: "Marnie agrees with every word, warmly, and nothing changes. “You're very good to take an interest,” she calls down."
    outcast:
      success: "It works: Wick glows like the lamp, and comes to stand at your elbow, a little too close. One hand keeps straying to the camera. They are longing to be asked for something."
      failure: "It goes past Wick, who has been in charge here for two days and is not ready to stop. They turn away to see to the boathook."
    rival:
      success: "It gets through to Petra. She brings her chin down at last, and her eyes are streaming, perhaps from the angle. “Then do something,” she says, and goes back to her muttering."
      failure: "Petra does not even lower her head. She goes on muttering at the roof, and flaps you off like a wasp."
    crush:
      success: "It steadies Tomas. He comes a step away from the door, and makes himself look up at Marnie's socks. “I'm not going anywhere,” he says, as if it surprised him."
      failure: "It only sends Tomas further into himself. He pushes the taped hand deeper into his pocket, and says that he doesn't know anything."
    popular:
      success: "It tells. Dinah glances up at Marnie for the first time, and down again very fast. “I do see that it's serious,” she says, with no polish on it at all."
      failure: "Dinah is not having it. “I'm not really here,” she reminds you, and checks the sole of one white trainer for tar."
  doing:
    success: "It works, as far as anything does in this rotten place. Dust sifts down through the lamplight, and the others look at you with some hope. Marnie is no lower. “That was clever,” she calls."
    failure: "It comes to nothing: everything in this loft is rotten, and comes away in your hand. “Never mind,” Marnie calls. “It was a lovely idea.”"

mud-at-low-water:
  going: ["I go to look at the footprints under the loft", "Whoever weighs double must have left deep tracks", "check the old slip", "I hurry down to the mud before the tide comes in", "I want to see where we all ran on Saturday", "I search the shore below the stairs"]
  like:
    read-the-mud: ["I crouch and compare how deep the prints are", "“Stop raking. I need to see those.”", "study the tracks", "I step in front of the rake and check whose feet sank furthest", "I match each footprint to a shoe", "I look for the marks of somebody too heavy"]
    ask-who-sent-him: ["“Why does {{ popular }} want these gone?”", "“What's {{ popular }} planning?”", "ask who put him up to it", "“Why are you destroying the evidence, {{ crush }}?”", "I ask what else she has told him to do", "“What are you doing with that rake?”"]
    taste-the-tide: ["I kneel and dip my head in the sea", "listen to the water", "“Where has her weight gone?” I ask the tide", "I taste the salt water and open my mind", "I plunge my face under and look for a vision", "I let the sea show me what it knows about {{ marnie }}"]
    walk-him-out: ["“Look at me, not the water. I've got you.”", "I take his hand and lead him back to the bank", "get him ashore", "“One step at a time, {{ crush }}. We'll go together.”", "I put an arm round him and wade us both to dry land", "I talk him gently through the panic"]
    keep-him-there: ["“You're not going anywhere until you talk.”", "I stand between him and the shore", "force it out of him", "“Tide's coming, {{ crush }}. What are you hiding?”", "I let the water rise until he confesses", "“It's you holding her up, isn't it? Tell me, or stay here.”"]
  unlisted:
    slip-ask-which-his:
      label: "Ask whether he has looked at the prints"
      target: crush
      like: ["“Which ones are yours?”", "“Have you already raked out your own?”", "ask if he noticed anything odd in the mud", "“Did you look at them first?”"]
      success: "“I haven't looked. I started at the end with nothing on it.” He has, too: the yard that he has done is all gull. “I thought that if I went slowly, somebody would come.”"
    slip-ask-stones:
      label: "Ask why he keeps to the stones"
      target: crush
      like: ["“Why won't you step on the mud?”", "“Come down here and let's see how far you sink.”", "ask him to make a fresh footprint", "“Get off the stones, {{ crush }}.”"]
      success: "“That's sea bed,” says Tomas. “It's only pretending not to be.” He does not shift an inch. “I'd not been on it since I was six, until Saturday, and it was dark then.”"
    slip-ask-tide:
      label: "Ask how the tide stands"
      target: crush
      like: ["“How long have we got before the tide?”", "“How deep does it get here?”", "“Can you swim?”", "ask if he is scared of the water"]
      success: "“Eleven feet, tonight, where you're standing.” He knows it as some people know their blood pressure. “None of us swims. Dad says that it only makes it take longer.”"
    slip-call-up:
      label: "Call up to Marnie"
      like: ["I shout up to the loft", "“{{ marnie }}, can you hear me?”", "look up at the net loft", "I listen for {{ marnie }} through the wall"]
      success: "A small voice comes down through the planks, hoping that you have both got wellingtons on. Tomas shuts his eyes until it has finished."
    slip-own-prints:
      label: "Try your own weight in the mud"
      like: ["I step in the mud to see how far I sink", "could it be me?", "I make a new print of my own", "test my own weight"]
      success: "You go in about as far as you always have. Whatever else is the matter with you, you are not carrying a whole extra girl."
    slip-take-rake:
      label: "Get the rake away from him"
      target: crush
      goal: get
      roll: captivate
      like: ["“Give me the rake, {{ crush }}.”", "I take the rake out of his hand", "grab the rake", "“You don't have to do what {{ popular }} says. Put it down.”"]
      success: "He lets go as if he had been waiting all afternoon to be asked. Then he has to have it back, in case Dinah is watching, but he keeps it well away from the prints."
      do: [regard crush +1: "you got him out of Dinah's errand"]
      failure: "He holds on, out of plain fright, and the handle swings round between you."
      after:
        failure:
          move: make-them-pay
          why: "He has only one good hand, and the rake found the other."
          text: "It catches him across the tape. He makes no noise at all, for quite a long time."
          do: [regard crush -1: "you knocked his bad fingers with the rake"]
    slip-photo-prints:
      label: "Photograph the footprints"
      like: ["I take a picture of the footprints", "photograph the mud", "I get the tracks on my phone before the tide comes", "I record the evidence"]
      success: "On the screen it is all one flat grey. A picture will not tell you how deep anything goes: for that, somebody has to get down and put a finger in."
    slip-warn-tide:
      label: "Tell Tomas that the tide is coming"
      target: crush
      when: [beats 2+]
      like: ["“The tide's in. We have to go.”", "“Run, {{ crush }}!”", "warn him about the water", "“Come on, move!”"]
      success: "“I know,” says Tomas. “I'm going.” His boots stay exactly where they are, and the rake has begun to shake. He is not going to get ashore by being told to."
    slip-ask-suspect:
      label: "Ask whom he suspects"
      target: crush
      like: ["“Who do you think is lifting her?”", "“Do you think it's {{ rival }}?”", "ask for his theory", "“Could it be {{ popular }}?”"]
      success: "“I don't like to think that it's anybody.” He scrapes at a stone. “Petra's been odd. But so have I, and you always are. It'll be in the mud, won't it? That's why I've got a rake.”"
  otherwise:
    crush:
      - "Tomas is watching the edge of the water, and says “What?” without wanting it repeated. “It wasn't my idea, this. She's got all sorts of ideas.”"
      - "Tomas rubs his eyes with his wrist. “Sorry. I've not been sleeping,” he says. “I'd tell you about it, anywhere but here.”"
    friend:
      - "{{ friend }} is keeping an eye on the sea. “Be quick, whatever it is. This will all be under water soon.”"
      - "{{ friend }} tips a head towards Tomas. “Look at the colour of him. He won't get back up that bank by himself.”"
  swaying:
    crush:
      success: "It gets through. Tomas grounds the rake and leans on it, grey with lack of sleep. “I want her safe as much as you do,” he says. Then his eyes go back to the water."
      failure: "It is lost on Tomas, who is listening to the sea. He grips the rake, and shuffles to the exact middle of his stone."
  doing:
    success: "It works, though the mud has you to the ankles for it. You have won a minute from the tide, and Tomas watches from the stones as if you had walked on the water."
    failure: "The mud will not have it. It takes hold of you with a long, wet gulp, and by the time that you are loose the sea is a yard nearer."

capstan-lane:
  going: ["I go round to {{ marnie }}'s house", "Somebody has to check on her little brother", "visit {{ brother }}", "I want to search her bedroom for clues", "I knock at her door in Capstan Lane", "That kid has been alone since Saturday. I go and see him."]
  like:
    open-the-tin: ["I slip upstairs and search her bedroom", "check under the bed", "“I'm just going to look in her room, {{ brother }}.”", "I go through her private things", "I hunt for letters or a diary", "I find her tin and lift the lid"]
    cook-for-alby: ["“When did you last have a proper meal?” I get out a pan", "make him some eggs", "I see what is in the fridge and fix him supper", "“Sit down, I'm making you dinner.”", "I take over the kitchen and feed the poor kid", "“Are you hungry? No more toast.”"]
    promise-friday: ["“Friday. She'll be home on Friday, I promise.”", "“I'll bring her back. Has anyone been round here?”", "give him a day", "I take the pen and mark the calendar", "I swear that she is coming home, and ask what he has noticed", "“She'll be back soon. Tell me what's been going on.”"]
    tell-alby: ["“She's stuck on the ceiling of the net loft, {{ brother }}.”", "“I don't know when. I don't know how to get her down.”", "level with him", "I kneel down and explain about the game", "“She isn't in the bath. She's floating, and it's our fault.”", "I give him the truth, as gently as I can"]
  unlisted:
    lane-stop-alarm:
      label: "See to the smoke alarm"
      goal: mend
      like: ["I reach up and press the button", "turn off the alarm", "I open a window and unplug the toaster", "“What's burning?”"]
      success: "The smoke is from toast. One press stops the noise, and in the quiet Alby goes on shouting for a sentence or two, and then asks for his sock back."
    lane-ask-bath:
      label: "Ask about the bath"
      target: brother
      like: ["“She's been in the bath a long time, hasn't she?”", "I look in the bathroom", "“Why do you tell people that she's in the bath?”", "I knock on the bathroom door"]
      success: "Upstairs a tap is running, and a radio has been left on for realism. “People go away if it's the bath,” says Alby. “If it's anything else, they ring the county.”"
    lane-ask-coping:
      label: "Ask how he has been managing"
      target: brother
      goal: mend
      like: ["“Are you okay here on your own?”", "“Who's looking after you?”", "ask if he is scared at night", "“Have you been going to school?”"]
      success: "“I go to bed at eight. I tell myself twice.” He pulls his cuff straight, where the iron has been. “I leave the landing light on, but that's for her.”"
    lane-ask-mending:
      label: "Ask about all the mending"
      target: brother
      like: ["“Whose are all these clothes?”", "“Does she get paid for the sewing?”", "ask what {{ marnie }} does for fun", "“What's she like at home?”"]
      success: "“She does people's things. After my things.” Alby considers. “Sometimes she sits on the stairs for a bit with nothing in her hands. I don't know what that's for.”"
    lane-offer-adult:
      label: "Suggest that he should not stay here alone"
      target: brother
      goal: protect
      like: ["“Come and stay at my house.”", "“Is there a grown-up I can call?”", "offer to fetch a neighbour", "“You can't stay here by yourself.”"]
      success: "“No.” He gets between you and the telephone. “If there's nobody in, she'll think that I've been taken. And if you tell a grown-up, I will be.”"
    lane-hug:
      label: "Try to comfort him"
      target: brother
      goal: mend
      roll: captivate
      like: ["I give {{ brother }} a hug", "“It's not your fault, you know.”", "ruffle his hair", "“You've done really well. She'd be proud of you.”"]
      success: "He stands it like an injection. Then his forehead comes down against your arm, and stays for a count of five. “That's enough,” he says. “You can do it again later.”"
      do: [regard brother +1: "you were kind to him without making him cry"]
      failure: "He backs into the coats. “Why are you being like that?” he says. “That's how they were about Mum.”"
      after:
        failure:
          move: worst-conclusion
          why: "The last time that people were gentle with him, somebody had died."
          text: "He goes and shouts up the stairs to the bathroom that there is somebody here, and that she is to hurry up."
          do: [regard brother -1: "you were nice to him as if Marnie were dead"]
    lane-other-day:
      label: "Avoid giving him a day"
      target: brother
      when: [beats 2+]
      like: ["“Soon.”", "“I can't say yet, {{ brother }}.”", "dodge the question", "“Leave it blank for now.”", "“Maybe next week.”"]
      success: "“There isn't a square for that,” says Alby, and shows you. He has the cap off the pen. “You can say a day, or you can say why not.”"
    lane-ask-strange:
      label: "Ask how Marnie seemed last week"
      target: brother
      like: ["“Was she acting strangely before Saturday?”", "“Was {{ marnie }} sad about anything?”", "ask when he last saw her", "“What did she say before she went out?”"]
      success: "“She was the same. She's always the same.” Alby scrapes at a burnt crust for longer than it needs. “I'm only allowed to tell family things to family. Or people who know what day.”"
    lane-tidy:
      label: "Do the washing-up"
      goal: mend
      like: ["I wash the plates", "tidy the kitchen", "I iron his shirt for him", "I clean up the house a bit"]
      success: "You do what you can, with Alby at your elbow, telling you how Marnie does it. It takes twenty minutes, and it is about a tenth of one of her evenings."
    lane-ask-dad:
      label: "Ask where his father is"
      target: brother
      like: ["“Where's your dad?”", "“Can we ring your father?”", "ask about his parents", "“Does your dad know she's gone?”"]
      success: "“On the Banks till Sunday. You can only radio if somebody's dead.” Alby looks at you sideways. “So I haven't radioed.”"
  otherwise:
    brother:
      - "Alby gives that the look that he keeps for people selling things. “Everybody talks,” he says. “Nobody says a day.”"
      - "Alby is scraping a black slice into the sink, and cannot hear over it. “You're not to go in her room,” he says. “Specially not under the bed.”"
    friend:
      - "{{ friend }} is counting the dirty plates. “Not now. That child needs looking after, and then a straight answer.”"
      - "{{ friend }} glances at Alby, and then at the stairs. “I can keep him talking, if you want five minutes in her room.”"
  swaying:
    brother:
      success: "It passes inspection. Alby thinks it over with his arms folded, and moves a pile of mending so that you can sit on the stairs. “You're not as bad as you look,” he says."
      failure: "Alby has had a lot of people at the door this week, and has heard it. “She's in the bath,” he says, and puts more bread in the toaster."
  doing:
    success: "It works, in a house where nothing has since Saturday. Alby watches closely, so as to be able to do it himself next time. “Marnie's quicker,” he says."
    failure: "It goes wrong, and a stack of other people's mending slides down the stairs. Alby sighs like a man of fifty, and starts matching the names to the clothes."

dinahs-terms:
  going: ["I go to the cannery to hear {{ popular }}'s offer", "{{ popular }} says that she can help, so I'll find out how", "see {{ popular }}", "I want a look at the cannery's weight log", "I climb up to her father's office", "I need to know what {{ popular }} is typing"]
  like:
    ask-what-happens: ["“What happens to {{ outcast }} if I sign?”", "“Would they be arrested?”", "ask about the consequences", "I read the page through and ask where {{ outcast }} would be sent", "“You'd really do that to {{ outcast }}?”", "“And then what becomes of them?”"]
    read-upside-down: ["I get her chatting while I squint at the log", "sneak a look at the weights", "“This must be so hard on you,” I say, reading the page by her elbow", "I flatter her and scan the figures for somebody too heavy", "I lean on the desk and steal a glance at the printout", "I stall, with one eye on the scale's record"]
    sign-for-wick: ["“Fine. Give me the pen.”", "I put my name by the cross", "sign it", "“{{ outcast }} did it. Now hand over the key.”", "I accept her terms, for {{ marnie }}'s sake", "I let {{ outcast }} take the fall"]
    sign-for-yourself: ["“Put my name instead.”", "“If you need somebody to blame, blame me.”", "take the fall myself", "I scratch out {{ outcast }} and write that I did it", "“Leave {{ outcast }} alone. I'll say that I locked her in.”", "I alter the statement into my own confession"]
    sell-tomas: ["“{{ crush }} broke his own fingers to get off the boat.”", "“I've got a better story, about the skipper's son.”", "sell out {{ crush }}", "I trade her the secret of the fish hatch", "I offer {{ crush }}'s hand as gossip, in return for the winch", "“Ask me how {{ crush }} really got hurt.”"]
    tear-it-up: ["I rip the statement in half", "“No. It was your game, your loft and your fault.”", "turn her down", "“Keep your winch. I'm not framing anybody.”", "“How about your name, {{ popular }}?”", "I threaten to tell her father who started it"]
  unlisted:
    office-ask-why-wick:
      label: "Ask why it has to be Wick"
      target: popular
      like: ["“Why {{ outcast }}?”", "“{{ outcast }} only held the lamp.”", "“But that isn't true.”", "ask what she has against {{ outcast }}"]
      success: "“I've nothing against Wick. I went through everybody, and worked out who had the least to lose.” She shows you the back of an envelope. You came second."
    office-ask-father:
      label: "Ask what her father would do"
      target: popular
      like: ["“Why are you so scared of your dad?”", "“Does your father know?”", "ask why anybody has to be blamed", "“What would he do to you?”"]
      success: "“Nothing. He never does anything. He says, ‘I see,’ very quietly.” Dinah's feet do not quite reach the floor from that chair. “He said it to my brother, and now he lives in Winnipeg.”"
    office-just-help:
      label: "Ask her to help for nothing"
      target: popular
      goal: sway
      like: ["“Just lend me the winch. She could die.”", "“Don't you care about {{ marnie }} at all?”", "beg her to do the right thing", "offer her money for the key"]
      success: "“Of course I care. I've been sick twice.” She puts a finger on the key. “But if the winch goes out, Daddy asks why, and then I must have something to hand him.”"
    office-ask-winch:
      label: "Ask what good the winch would be"
      target: popular
      like: ["“Would the winch pull her down?”", "“How does a winch help?”", "ask whether it is strong enough", "“What do I get, exactly?”"]
      success: "“It won't make her heavy. But when the roof goes she'll be on a wire, and not on her way to the moon.” Dinah touches the log. “And this says who's been walking about too heavy, if anyone has.”"
    office-look-down:
      label: "Look down at the gutting floor"
      like: ["I look through the glass at the workers", "look around the office", "I check whether anybody can hear us", "I watch the factory floor"]
      success: "Sixty women in hairnets, and sixty knives. Nobody down there can hear a word, but they can all see who has been sent for, and how long you stay."
    office-press-key:
      label: "Try to palm the winch key"
      goal: get
      roll: hold-steady
      like: ["I snatch the key off the desk", "steal the key", "I slide my hand towards the key while she talks", "I try to take the winch without signing"]
      success: "You have it in your fist before you feel the chain, which goes to the desk. You put it back without a clink. Dinah saw only a blur, and has moved her chair further off."
      do: [edge: "Dinah's fright at how fast you are"]
      failure: "It is on a chain, and the chain brings the inkstand with it."
      after:
        failure:
          move: take-a-string
          why: "You tried to rob the cannery, in a glass box."
          text: "“That's theft of plant,” says Dinah, setting everything straight. “Sixty people saw. I shall tell them that we were playing.”"
          do: [string popular you: "you tried to steal the winch key"]
    office-name-other:
      label: "Offer her somebody else's name"
      target: popular
      like: ["“Put {{ rival }}'s name on it.”", "“Blame {{ rival }}, not {{ outcast }}.”", "“Say that it was a stranger.”", "“Can't we say that it was an accident?”", "suggest blaming nobody"]
      success: "“I've tried that one. It doesn't hold.” Dinah shows you a wastepaper basket full of drafts. “It has to be a thing that the town is longing to believe. That's Wick, or a really good scandal. Or you.”"
    office-ask-log:
      label: "Ask to see the log"
      target: popular
      like: ["“Let me see the log.”", "“Who's too heavy, {{ popular }}?”", "ask what the scale says", "“Just tell me whose weight is wrong.”"]
      success: "“That's the goods,” says Dinah, and lays her forearm across it. “One doesn't give away the goods.” She has left it open, though, and she does love to be asked about herself."
    office-stall:
      label: "Ask for time to think"
      target: popular
      like: ["“I need to think about it.”", "“Can I tell you tomorrow?”", "stall for time", "“Give me until Thursday.”"]
      success: "“Daddy's back at six, and he'll want his chair.” Dinah looks at the clock over the gutting floor. “Do think, though. I'll wait. I'm told that it's horrid, being waited at.”"
  otherwise:
    popular:
      - "Dinah waits for it to be over, as she has seen her father do. Then she turns the pen round, so that the blunt end is towards you."
      - "“I'm sure,” says Dinah, biting her cheek. She has left the log open. “Nobody thinks what it's like, being the one who has to arrange things.”"
  swaying:
    popular:
      success: "It gets through. For a moment Dinah is only a girl in a chair too big for her. “I don't like it either,” she says. But her finger stays on the key. “I still need something to give Daddy.”"
      failure: "Dinah hears you out as her father would, with her fingertips together. “I see,” she says, very quietly, and straightens the statement."
  doing:
    success: "It works, and down on the gutting floor a few knives pause. Dinah gathers the log and the key a little closer. She had not thought of you as somebody who might do things."
    failure: "It is no use in a glass box. Sixty women look up from the fish, and Dinah waits, with one hand near the telephone, until you have stopped."

gosses-bench:
  going: ["I climb the headland to find {{ teacher }}", "{{ teacher }} has played this game before. I want to know what happened.", "ask the teacher", "I go up to the weather station", "I need to ask {{ teacher }} about her initials on the card", "She asked whether {{ marnie }} landed, so she knows something"]
  like:
    ask-about-colin: ["“What went wrong with Colin?”", "“How do we get her down?”", "ask what they tried last time", "“What would you do differently?”", "I sit beside her and ask for the whole story", "“Tell me what happened when you played.”"]
    borrow-binoculars: ["“May I look?” I put the binoculars to my eyes", "search the sky", "I lie back and try to spot Colin", "I borrow the glasses and stare straight up", "I open myself to whatever is up there", "“Is he there now? Let me see.”"]
    bring-her-down: ["“It's not too late for {{ marnie }}. Come on Thursday.”", "“We need you, miss. Please help us.”", "recruit her", "I ask her to bring her rope to the loft for the gale", "“You couldn't save Colin, but you can save her.”", "“Could I borrow that rope? And would you come too?”"]
    take-her-rope: ["“Thirty-four years on a bench, and what good has it done him?”", "I grab the bag of rope", "help myself to the line", "“If you won't use it, I will.”", "I call her a coward and pick up the bag", "“Staring at the sky isn't an apology.”"]
  unlisted:
    bench-say-height:
      label: "Tell her how high Marnie is"
      target: teacher
      like: ["“About thirty feet. She's against the roof.”", "“She's in the rafters of the net loft.”", "I tell her where {{ marnie }} is", "“As high as the ceiling, so far.”"]
      success: "“Indoors, then. Good. And still talking?” The binoculars tremble, and steady. “Colin talked until the Wednesday. You have more time than you deserve, and less than you think.”"
    bench-ask-alive:
      label: "Ask whether Colin is still alive"
      target: teacher
      like: ["“Is he still alive?”", "“He passes over? After all these years?”", "ask if Colin can see her", "“Could he ever come down?”"]
      success: "“I do not think that it is either one thing or the other, at that height.” She adjusts the focus. “I have held up the football results, on a sheet. He used to follow them.”"
    bench-ask-others:
      label: "Ask who else played"
      target: teacher
      like: ["“Who else was there?”", "“What happened to the others who lifted him?”", "ask whether anybody ever found out", "“Didn't his parents look for him?”"]
      success: "“One drinks, one is in Alberta, and one is Dinah's mother. We nod.” She breathes on a lens. “His mother thought that he had gone to sea. She watched the wrong direction for twenty years.”"
    bench-no-brigade:
      label: "Beg her not to ring the fire brigade"
      target: teacher
      goal: sway
      when: [beats 2+]
      like: ["“Don't call them. Please.”", "“If they open the roof she'll be gone.”", "ask her not to report it", "“What happened when they took the roof off?”"]
      success: "“He went up between two firemen, like a cork. One of them was left holding a shoe.” Her hand has not gone to her telephone. “I said that I ought to. Give me something else to do.”"
    bench-ask-rope:
      label: "Ask what the rope is for"
      target: teacher
      like: ["“What's the rope for?”", "“What's in the bag, miss?”", "ask why she carries a line about", "“Have you ever tried to catch him?”"]
      success: "“In case he should come low.” Her foot finds the bag, and checks it. “It is twenty fathoms. The nearest that he has been is about two miles.”"
    bench-console:
      label: "Tell her that it was not her fault"
      target: teacher
      goal: mend
      like: ["“It wasn't your fault. You were sixteen.”", "“I'm sorry about Colin.”", "comfort her", "I sit quietly with her for a while"]
      success: "“That is kindly meant, and I shall not mark it.” But she moves her feet, so that there is more bench. The other end has moss on it."
    bench-ask-why-quiet:
      label: "Ask why she never warned anybody"
      target: teacher
      like: ["“Why didn't you warn us?”", "“Why did you never tell anyone?”", "ask why she lied about the film", "“You knew on Monday, didn't you?”"]
      success: "“If I told a class never to play a certain game, what would they do that Saturday?” The binoculars do not move. “I thought that the card had been burned. I was told that it had.”"
    bench-ask-who:
      label: "Ask who she thinks is lifting Marnie"
      target: teacher
      like: ["“Who do you think is lifting her?”", "“Is it {{ rival }}?”", "“Could it be {{ crush }}?”", "ask her how to find the lifter"]
      success: "“I only take their register. Weight has to go somewhere, so look for where it went: mud, floorboards, a scale.” She sniffs. “And be sure. We were sure three times, of three different people.”"
    bench-ask-game:
      label: "Ask what the game is"
      target: teacher
      like: ["“What is the game, really?”", "“Where did the words come from?”", "ask why it worked this time", "“Is it a curse?”"]
      success: "“It is a children's game. Nearly always, somebody giggles.” She follows a cloud. “About once in a generation, one of the players means it. Then it goes on for as long as they do.”"
  otherwise:
    teacher:
      - "Ms Gosse follows something across the sky, until it turns out to be a gull. “We made a mistake, you know. I have it written down, if anybody should ask.”"
      - "“Speak up, or do not speak,” says Ms Gosse, from habit, and then forgets to wait. “Thursday, the glass says. I do not suppose that I should be any use.”"
    friend:
      - "{{ friend }} has been trying not to look up, and has just failed. “Ask her what they did wrong. Then let's get under something.”"
      - "{{ friend }} nudges you, and points a foot at the bag. “That's a lot of good rope.”"
  swaying:
    teacher:
      success: "It reaches her. The binoculars dip an inch, and one red-rimmed eye comes round the side of them. “That was well put,” says Ms Gosse. “Go on. Ask me what you came to ask.”"
      failure: "Ms Gosse has said worse and better to herself, on this bench, for thirty-four years. She adjusts the focus, and does not reply."
  doing:
    success: "It works, in spite of the wind. Ms Gosse notices without looking, as teachers do. “Resourceful,” she says. “We had nobody like that.” Her foot checks that the bag of rope is still there."
    failure: "The wind on the headland undoes it at once. The gauge whirls on the hut, and Ms Gosse says, to the sky, “Do stop fidgeting.”"

petra-rehearses:
  going: ["I go to the gym to catch {{ rival }} at practice", "I want to hear what {{ rival }} keeps muttering", "confront {{ rival }}", "I watch her dance rehearsal after school", "{{ rival }} is hiding something, and I'll get it out of her", "I track down {{ marnie }}'s best friend while she is alone"]
  like:
    watch-the-boards: ["I put my cheek to the floor and see if it bends", "check the floorboards", "I watch her feet to judge how heavy she lands", "I look for dents where she has been dancing", "does she weigh double?", "I hang back and study the way she moves"]
    match-her-step: ["I fall into step beside her, near enough to hear", "listen to what she is saying", "I join in the dance and watch her mouth", "“What are you muttering, {{ rival }}?” I move in close", "I edge nearer to catch the words", "I try to lip-read"]
    lift-petra: ["I grab her round the waist and heave", "knock her down", "I rugby-tackle her on to the camp beds", "“Let's see how heavy you are.” I hoist her", "I sweep her legs out from under her", "I stop her dancing by force"]
    corner-petra: ["“What would you do if {{ marnie }} left you?”", "“You knew that she was going away, didn't you?”", "accuse her of keeping {{ marnie }} up", "“It's you. You'd rather have her on a ceiling than on a bus.”", "I throw the inland school in her face", "“She's going to leave you behind, {{ rival }}.”"]
    hold-her-cardigan: ["I pick the cardigan off the floor and wait", "“You can stop now. I miss her too.”", "be gentle with her", "I stand where {{ marnie }} would, holding her things", "“I'm not here to fight. Help me save her.”", "I hold out her cardigan for when she is done"]
  unlisted:
    dance-ask-foot:
      label: "Tell her that her foot is bleeding"
      target: rival
      goal: mend
      like: ["“Your foot's bleeding.”", "“Doesn't that hurt?”", "offer her a plaster", "I point at the blood on her shoe"]
      success: "“It does that.” She turns, and leaves a small red comma on the boards. “Marnie does my plasters. I'm not having anybody else's.”"
    dance-ask-why:
      label: "Ask how she can dance at a time like this"
      target: rival
      like: ["“How can you practise while she's up there?”", "“Why don't you ever stop?”", "ask how long she has been dancing", "“Is the competition that important?”"]
      success: "“If I sit down, I think.” Eight bars go by. “She does the counting, usually. From that bench. I keep getting to the end and looking at the bench.”"
    dance-ask-visited:
      label: "Ask whether she has been to see Marnie"
      target: rival
      like: ["“Have you been to see her?”", "“What do you two talk about, in the loft?”", "ask if {{ marnie }} has said anything to her", "“Why aren't you with her?”"]
      success: "“Every day. I stand underneath, and she asks if I'm eating.” A heel comes down like a hammer. “What else we say is ours.”"
    dance-ask-suspect:
      label: "Ask whom she suspects"
      target: rival
      like: ["“Who do you think is lifting her?”", "“Could it be {{ crush }}?”", "ask for her theory", "“Do you think it's {{ popular }}?”"]
      success: "“Dinah's never carried anything in her life. Tomas has two fingers that he won't show anybody. And you're whatever you are.” She spins. “I'm spoilt for choice.”"
    dance-camp-beds:
      label: "Look round the gym"
      like: ["I look at the camp beds", "look around", "I sit on one of the beds", "I check whether we are alone"]
      success: "Eighty camp beds, for the people from the low streets, each with a folded blanket. The volunteers' list is on the door. Marnie's name is at the top, from before."
    dance-break-rhythm:
      label: "Try to put her off her beat"
      target: rival
      goal: harm
      roll: hold-steady
      like: ["I clap out of time", "shout random numbers at her", "I put on loud music to throw her off", "I stamp a different rhythm"]
      success: "Her feet fall over each other, and she has to go back to the start of the reel. That has not happened since she was six. She mutters straight through it, but she is rattled."
      do: [edge: "Petra, put off her stroke"]
      failure: "She has danced through fire alarms. Within four bars you find that you are keeping her time."
      after:
        failure:
          move: turn-it-back
          why: "You tried to trip her at the one thing that she is good at."
          text: "“Thanks,” says Petra. “Marnie generally does that.” She makes you keep it up until your arms ache."
          do: [string rival you: "she had you beating time for her"]
    dance-tell-stop:
      label: "Tell her to stop"
      target: rival
      like: ["“Stop dancing.”", "“{{ rival }}, stop. Just for a minute.”", "tell her to stand still", "“Stop muttering and talk to me.”"]
      success: "“No,” says Petra, and puts in an extra beat to go with it. Neither her feet nor her lips have slowed. It will take more than telling."
    dance-ask-weigh:
      label: "Ask her to get on the scales"
      target: rival
      like: ["“How much do you weigh?”", "“Get on the scales, then, if it isn't you.”", "ask her to prove that she is not too heavy", "“Have you put on weight this week?”"]
      success: "“You don't ask a dancer that,” says Petra, going by. “You want to know, come and pick me up. See how many teeth you've got after.”"
    dance-say-sorry:
      label: "Say sorry for running"
      target: rival
      goal: mend
      like: ["“I'm sorry I ran on Saturday.”", "apologise to {{ rival }}", "“I'm sorry for what I said.”", "“You were right about me.”"]
      success: "“Tell her, not me.” But Petra does the next eight bars a little further off, where she is less likely to break your foot."
  otherwise:
    rival:
      - "Petra's shoes drown it. “Can't hear you,” she says, between mutters. “You'd have to come closer, and you daren't.”"
      - "Petra does a turn, so as to have her back to that. “You're standing by my cardigan,” she says. “Somebody generally holds it.”"
    friend:
      - "{{ friend }} has to shout over the steel. “Never mind talking. If she weighs double, the floor will know.”"
      - "{{ friend }} is watching Petra's mouth, and frowning. “I can't get it from here. Somebody would have to go in close.”"
  swaying:
    rival:
      success: "It gets in between the beats. Petra does not stop, but she drops to a slower step, and stays near enough to be talked to. Her lips keep their own time."
      failure: "The shoes drown it. Petra does a turn, so as to give you her back, and hammers away down the row of camp beds."
  doing:
    success: "It works, and the noise goes round the empty gym. Petra has to dance a wide loop to allow for you. She keeps her muttering going, but she is watching you now, and not the wall."
    failure: "It comes to nothing, and a camp bed folds up on your shin. Petra dances round the wreck without looking down."

loft-by-night:
  going: ["I sit up with {{ marnie }} tonight", "I go back to the loft alone, after dark", "take the night watch", "I want to talk to {{ marnie }} with nobody else there", "She shouldn't be by herself up there. I'll keep her company.", "I give {{ outcast }} a night off"]
  like:
    ask-what-she-wants: ["“What do you want, {{ marnie }}? For yourself?”", "“If you could do anything, what would it be?”", "ask about her dreams", "“Tell me something about you that isn't a favour.”", "I ask what she would like to be when she leaves school", "“What do you actually like?”"]
    pass-on-message: ["“{{ brother }} says that he can't really do his own lunches.”", "“I went to your house. Your brother needs you.”", "deliver the message", "I tell her what {{ brother }} asked me to say", "“{{ brother }} misses you.”", "I give her the news from home"]
    feel-behind-her: ["I run my hand under her, feeling for fingers", "“Tell me where you can feel them pushing.”", "check beneath her", "“Is somebody still touching you? Show me where.”", "I reach out from the beam and search the air that she is lying on", "I feel about for whatever is holding her up"]
    watch-her-sleep: ["I match my breathing to hers and let my mind drift", "trace her weight", "I shut my eyes and sense where her heaviness has gone", "I sink into the dark to find who is carrying her", "I try for a vision", "I slip into a trance beside her"]
    teach-her-no: ["“Say no to me, {{ marnie }}. Just once.”", "“Can I have your blanket? And your socks? And your hair?”", "make her refuse something", "I pile on ridiculous demands until she snaps", "“You're allowed to be angry. Stand up for yourself.”", "I needle her until she loses her temper"]
    tie-her-on: ["I knot a cord from her wrist to mine", "“I'm not going anywhere. I'll be here all night.”", "hold her hand till dawn", "“You're not going higher. I've got you.”", "I tether us together and fight off sleep", "I settle on the beam and keep her company until it is light"]
  unlisted:
    night-say-sorry:
      label: "Say sorry for how you have treated her"
      target: marnie
      goal: mend
      like: ["“I'm sorry that I never talked to you.”", "“I'm sorry I ran.”", "apologise for using her", "“I should have been a better friend.”"]
      success: "“That's all right,” she says, before you have finished. Then, after a while: “I always say that, don't I? It pops up by itself, like toast.”"
    night-ask-scared:
      label: "Ask whether she is frightened"
      target: marnie
      like: ["“Are you scared?”", "“How are you really doing?”", "ask what it is like up there", "“Do you want to come down?”"]
      success: "“It's like lying on a floor, only the floor's the roof, and under it there's all that sky.” She listens to the wind. “I try not to think about it. I do people's birthdays, in order.”"
    night-answer-cold:
      label: "Answer her about the cold"
      target: marnie
      when: [beats 2+]
      like: ["“Yes. I think it will be very cold.”", "“I don't know.”", "“You're not going to find out.”", "tell her not to think about the sky"]
      success: "“I only wondered about a hat,” says Marnie. The roof settles. You can hear her teeth, and she is trying to do it quietly."
    night-warm-her:
      label: "Try to warm her"
      target: marnie
      goal: mend
      like: ["I tuck my coat round her", "brush the frost from her eyebrows", "I rub her hands to warm them", "give her my scarf"]
      success: "She is as cold as a gatepost, and it takes a while to get through. “Now you'll be perished,” she says. She does not tell you to stop, which for Marnie is positively greedy."
    night-ask-why-lay:
      label: "Ask why she agreed to lie down"
      target: marnie
      like: ["“Why did you agree to play?”", "“Why did you let us lift you?”", "ask what it felt like to go up", "“Did you know that this would happen?”"]
      success: "“Somebody had to, and the floor was dirty.” She thinks. “It was nice, the first bit. Everybody was being so careful. I'd never been the thing that was carried.”"
    night-ask-wick:
      label: "Talk about Wick"
      target: marnie
      like: ["“How has {{ outcast }} been?”", "“{{ outcast }} will be back in the morning.”", "“It's nothing. {{ outcast }} just couldn't come tonight.”", "ask what she and {{ outcast }} talk about"]
      success:
        knows wick-named: "“I hope that nobody's being unkind. Wick's never done a thing to anyone.” She looks at you, from a foot away, with complete trust. “You'd stick up for them, wouldn't you?”"
        else: "“Wick reads me the backs of the soup packets. We do voices.” She smiles at the dark. “I'd sat next to them for three years, and only ever lent them things.”"
    night-ask-who:
      label: "Ask whom she suspects"
      target: marnie
      like: ["“Who do you think is doing this?”", "“Is it {{ rival }}?”", "“Is it {{ crush }}?”", "“Are you doing this yourself, {{ marnie }}?”"]
      success: "“Oh, I wouldn't like to think that anybody meant any harm.” She picks at a slate. “Everybody's got such a lot on. Can't we talk about something nice?”"
    night-small-secret:
      label: "Tell her something about yourself"
      target: marnie
      goal: mend
      like: ["I tell her a secret", "“Can I tell you something about me?”", "confide in {{ marnie }}", "I talk about my own life for a while"]
      success: "You get as far as the edge of it, and a gust drops a slate between you, and the moment goes with it. “Save it,” says Marnie. “I'd like to hear it properly. People mostly only tell me their sizes.”"
    night-promise:
      label: "Promise to get her down"
      target: marnie
      goal: mend
      like: ["“I'll get you down, I promise.”", "“We're not giving up on you.”", "reassure her", "“You'll be home by Friday.”"]
      success: "“That's kind. Only don't promise, because then you'll feel bad.” She looks at you for a while, from a foot away. “You could say that you'll try. I'd like that.”"
    night-pull:
      label: "Try to draw her down to the beam"
      target: marnie
      like: ["I pull her down towards me", "I tug on her plait", "“Push off the roof, and I'll catch you.”", "try to drag her on to the beam"]
      success: "It is like pulling at the roof itself. Marnie helps, with her elbows, until you are both out of breath. “It's not that sort of stuck,” she says."
  otherwise:
    marnie:
      - "A gust takes that away along the roof. “You're very good to come,” says Marnie. “Is there anything that you need? I can still do French.”"
      - "Marnie is quiet for so long that you look to see if she is asleep. “I slide about, in the night,” she says. “It's nothing. Only I wake up somewhere else.”"
  swaying:
    marnie:
      success: "It gets past the manners. Marnie does not say that it's all right. She lies against the slates and thinks about it, with the frost melting in her eyebrows. “Nobody's ever put it to me like that.”"
      failure: "“Of course,” says Marnie at once. “Whatever you think best.” She has agreed so fast that none of it has touched her."
  doing:
    success: "It works, even one-handed on a beam, thirty feet up. The draught through the slates seems less, or you mind it less. “You've gone to trouble,” says Marnie, and for once does not apologise."
    failure: "It cannot be done from a beam in the dark. Something small drops, and you both listen to it fall for thirty feet. “Sorry,” says Marnie."

wicks-offer:
  going: ["I go and hear {{ outcast }}'s idea", "{{ outcast }} has a plan, and I want to know what it is", "meet {{ outcast }}", "I message {{ outcast }} back and say that I'm coming", "I owe {{ outcast }} a hearing", "I find out what way {{ outcast }} has thought of"]
  like:
    ask-for-the-picture: ["“First show me the photo from Saturday.”", "“Have you still got that picture?”", "see the snapshot", "I ask what the camera caught", "“Before anything else, let me look at the photograph.”", "I hold out my hand for the print in the mitten"]
    ask-about-the-lamp: ["“Why did the lamp go out, {{ outcast }}?”", "“You blew it out, didn't you?”", "bring up the lamp", "“Hurricane lamps don't just go out.”", "I ask what really made it go dark on Saturday", "I say that I don't believe in the draught"]
    ask-what-wick-saw: ["“You notice everything. What have you seen?”", "“Tell me all you know about the others.”", "hear what {{ outcast }} has noticed", "I lean in and give {{ outcast }} my full attention", "“Who do you think is holding her up?”", "I ask what goes on in the loft when nobody is looking"]
    accept-wick: ["“All right. If there's no other way.”", "“We'll keep it as a last resort.”", "agree to the plan", "I nod and say that it might work", "“Okay, {{ outcast }}. We'll lift you.”", "I take {{ outcast }} up on it"]
    refuse-wick: ["“No. I'd miss you.”", "I take the list and write my name in {{ outcast }}'s column", "turn it down", "“Absolutely not. You matter just as much as she does.”", "“We're not trading you for anyone. We'll find another way.”", "I tell {{ outcast }} that they are my friend, and are staying on the ground"]
  unlisted:
    booth-ask-woodlice:
      label: "Ask about the woodlice"
      target: outcast
      like: ["“You tried it with woodlice?”", "“Does it really work?”", "ask how the experiment went", "“How do you know it only holds one?”"]
      success: "“Eleven times. You use matchsticks for the fingers, and do all the voices. Up goes the new one, and down comes the old.” Wick frowns. “The last one's always the difficulty.”"
    booth-ask-down:
      label: "Ask how Wick would get down"
      target: outcast
      like: ["“And how would you get down?”", "“What happens to you afterwards?”", "“You'd die, {{ outcast }}.”", "ask if they understand that there will be no roof"]
      success: "“That's not really on the diagram.” Wick turns the bag over, in case. “I'd take the camera, and both flasks. I've always wondered what it all looks like from further off.”"
    booth-ask-marnie-knows:
      label: "Ask whether Marnie knows"
      target: outcast
      like: ["“Does {{ marnie }} know about this?”", "“She'd never let you.”", "ask who else they have told", "“What would your family say?”"]
      success: "“I've only told you. Anybody else would either make a fuss or not make one.” Wick licks sugar off a mitten. “I didn't want to find out which.”"
    booth-eat:
      label: "Take the doughnut"
      goal: mend
      target: outcast
      like: ["I pick up my doughnut", "“Thanks for the doughnut.”", "have a doughnut", "I sit down in the booth"]
      success: "Wick has given you the one with more jam, and watches to see that you have noticed. “This is what people do, isn't it?” they say. “In booths.”"
    booth-statement:
      label: "Say sorry for the statement"
      target: outcast
      goal: mend
      when: [knows wick-named]
      like: ["“I'm sorry I signed it.”", "“I only did it to get the winch.”", "apologise for blaming {{ outcast }}", "“Aren't you angry with me?”"]
      success: "“It's a good winch. I went and looked.” Wick lines the bag up with the edge of the table. “It said that I lured her. I've never been thought able to lure.”"
    booth-offer-self:
      label: "Say that it could be you instead"
      target: outcast
      goal: protect
      like: ["“Why not lift me instead?”", "“If anybody goes up, it should be me.”", "offer to go in their place", "“Couldn't we use a dog, or a sack of potatoes?”"]
      success: "“It has to be somebody who lies down on purpose. You'd do, I suppose, if it could lift you.” Wick puts a protective hand over the diagram. “But I thought of it.”"
    booth-see-list:
      label: "Ask to see the list"
      target: outcast
      when: [beats 2+]
      like: ["“Show me the list.”", "read the list", "“Who's on your side of it?”", "I look at the two columns"]
      success: "Marnie's column goes over the page. Wick's has a heading, underlined with a ruler. “I nearly put the library,” they say, “but that's only because I've got a book out.”"
    booth-ask-why:
      label: "Ask why Wick would do it"
      target: outcast
      like: ["“Why would you do that?”", "“Why does it have to be you?”", "“Do you want to disappear, {{ outcast }}?”", "ask if they are all right"]
      success: "“Everybody would be touching me at once, and being careful.” Wick says it as if it were obvious. “And afterwards, whenever it was a nice clear day, you'd all think of me.”"
    booth-other-way:
      label: "Say that there must be another way"
      target: outcast
      like: ["“There has to be another way.”", "“What if we just find whoever is lifting her?”", "ask if they have any other ideas", "“Let me think about it.”"]
      success: "“There is, if you find out why she's up there, and say the right thing. But you might say the wrong thing.” Wick taps the diagram. “Mine works even if you're stupid. I don't mean that you are.”"
    booth-tear-diagram:
      label: "Take the diagram away"
      target: outcast
      like: ["I tear up the diagram", "screw up the paper bag", "I take the drawing off them", "I scribble out the stick person"]
      success: "Wick lets you, and takes out another bag, with the same diagram on it. “I did a few,” they say. “It isn't the bag that you've got to answer, really. It's me.”"
  otherwise:
    outcast:
      - "Wick is adding eyelashes to the diagram, and drifts past that. “You can ask me things, you know. I've been noticing all week, and it'll go to waste.”"
      - "Wick listens with their head on one side, mainly to the sound of being talked to. “You don't have to say now,” they say. “Only it would have to be by Thursday.”"
    friend:
      - "{{ friend }} has stopped eating, and speaks without looking at you. “Wick means it. You'd better answer properly.”"
      - "{{ friend }} is looking at the smile on the diagram. “I think that somebody is hoping to be argued with.”"
  swaying:
    outcast:
      success: "It goes right in. Wick stops with a doughnut halfway up, and sugar sifts on to the diagram. “You've thought about me,” they say. “In advance.” They are still waiting for a yes or a no."
      failure: "Wick nods all the way through, enjoying the sound, and has not shifted at all. “Yes,” they say. “But the woodlice.”"
  doing:
    success: "It works, and Wick looks round the arcade, hoping that somebody has seen whom they are sitting with. The diagram is still on the table between you."
    failure: "There is no room for it in a booth. The table tips, a doughnut rolls away, and Wick saves the matchbox with both hands."

the-gale:
  going: ["I go to the loft to get her down before the roof goes", "Time to end the game", "face the storm", "I know who is holding her up, and I'm going to stop it", "I run through the gale to {{ marnie }}", "It's Thursday. I gather everybody at the net loft."]
  like:
    hook-the-winch:
      - "I climb up with the cable and clip it to her belt"
      - "winch her"
      - "I bite on the wire and go up the nets"
      - "“Grab the hook, {{ marnie }}!”"
      - "I get the steel cable on her before she lets go"
      - "I anchor her with {{ popular }}'s winch"
      - "I run the wire up to the rafter"
      - "I fasten the hook to her and start the drum"
      - "I get the wire on her so that she can't blow away"
      - "“Start the winch! I'll take the hook up.”"
      - "clip the cable to {{ marnie }}"
    throw-the-line:
      - "I swing {{ teacher }}'s rope and let fly"
      - "toss the line"
      - "“Catch, {{ marnie }}!”"
      - "I lob the noose at her foot"
      - "I cast the lead line up, underarm"
      - "I try to lasso her ankle"
      - "I pull the coil out of the shopping bag and hurl it"
      - "I fling the weighted end through the roof"
      - "I throw her the teacher's rope"
      - "get a rope round her before she goes"
      - "I aim the noose at her leg and let go"
    tell-her-to-fight:
      - "“Hold on, {{ marnie }}! Don't you dare let go!”"
      - "“Fight, for once in your life!”"
      - "yell at her to hang on"
      - "“Stop being nice and save yourself!”"
      - "I scream at her to grab a net"
      - "“Say no to it, {{ marnie }}!”"
      - "“Think of {{ brother }}! Tie yourself on!”"
      - "I bellow over the wind that she has to want to live"
      - "“Grab something, {{ marnie }}! Be selfish!”"
      - "“You're not a nuisance! Hang on!”"
      - "I shout at her to fight for herself"
    go-up-the-wall:
      - "I let the monster out and swarm up the wall"
      - "go up after her"
      - "I snatch a rope and leap for the rafter"
      - "I stop pretending to be human, and climb"
      - "I fly up and tie her on"
      - "I dig my claws into the planks and race to the top"
      - "“I'm coming!” I scale the wall to catch her"
      - "I use my powers to reach her before she slips"
      - "I climb to the roof and catch her hand"
      - "I transform and jump for her"
      - "get up there and tie a rope on her"
    unsay-it:
      - "“I take it back! {{ outcast }} did nothing!”"
      - "“Pull, {{ popular }}, or I tell the constable that it was you.”"
      - "withdraw my statement"
      - "I shout that what I signed was a lie"
      - "“Tear up that statement and get on this rope.”"
      - "I clear {{ outcast }} and threaten to name {{ popular }}"
      - "“I lied about you, {{ outcast }}, and I'll say so in court.”"
      - "I blackmail her with the false statement"
      - "“{{ outcast }} is innocent. I lied, and {{ popular }} typed it.”"
      - "I recant in front of everybody"
      - "“Help, {{ popular }}, or your name goes on that statement.”"
    call-in-friends:
      - "“{{ rival }}! {{ crush }}! Get on the rope!”"
      - "“Everybody, help me pull!”"
      - "rally the others"
      - "I call each of them by name"
      - "“I need you. All of you, together!”"
      - "I beg my friends to grab the line"
      - "“{{ outcast }}, keep that lamp up! The rest of you, to me!”"
      - "I remind them that they promised to help"
      - "“All of you, grab hold!”"
      - "I get everyone on the line"
      - "“{{ crush }}, {{ rival }}, I can't hold her alone!”"
    stop-dinah:
      - "“Run now, {{ popular }}, and you'll be running all your life.”"
      - "“Don't you dare leave, you coward.”"
      - "call out {{ popular }}"
      - "I shame her back from the stairs"
      - "“You started this. Get back here and pull.”"
      - "I tell her that she will end up watching the sky for ever"
      - "“Everyone will know that you left her twice.”"
      - "I stop {{ popular }} from sneaking off"
      - "“Where do you think you're going, {{ popular }}?”"
      - "I block the stairs and call her a coward"
      - "“Leave now and you'll end up like {{ teacher }}.”"
    take-the-strain:
      - "I wind the rope round my arm and dig in my heels"
      - "heave"
      - "I haul her in by myself"
      - "“I've got you!” I throw my weight on the line"
      - "I hang on, however much it hurts"
      - "I brace against a post and pull with all my strength"
      - "I make myself the anchor"
      - "I reel her down hand over hand"
      - "I tie the line round my waist and lean back"
      - "I don't let go"
      - "I use all my monstrous strength to hold her"
    lift-wick:
      - "“Lie down, {{ outcast }}. It's time.”"
      - "We kneel round {{ outcast }} and start the chant"
      - "send {{ outcast }} up"
      - "I trade {{ outcast }} for {{ marnie }}"
      - "“We'll do it your way, {{ outcast }}.”"
      - "I put two fingers under {{ outcast }} and lift"
      - "I fall back on the woodlouse plan"
      - "“Everyone round the chalk. {{ outcast }} goes in the middle.”"
      - "I take {{ outcast }} up on the offer"
      - "“It can only hold one. Lift {{ outcast }}.”"
      - "we play again with {{ outcast }} in the middle"
    break-petra:
      - "“It's you, {{ rival }}. Stop saying the words.”"
      - "“She's leaving you, and this is why.”"
      - "shut {{ rival }} up"
      - "I tell everyone that {{ rival }} has been chanting since Saturday"
      - "“You'd kill her sooner than let her go to that school.”"
      - "I humiliate {{ rival }} until her lips stop"
      - "“Some best friend. You're punishing her.”"
      - "I turn on {{ rival }} and say the cruellest true thing"
      - "“Stop chanting, {{ rival }}! Let her leave town.”"
      - "I expose {{ rival }} in front of {{ marnie }}"
      - "“You read her letter, and you're doing this out of spite.”"
    ease-tomas:
      - "“{{ crush }}, you can let go now. She's not going on the boat.”"
      - "I gently unwrap his taped fingers"
      - "talk {{ crush }} down"
      - "“She won't drown, I promise. Put her down.”"
      - "I hold his hurt hand and tell him that it is all right"
      - "“I know you're only keeping her safe, {{ crush }}.”"
      - "I softly fold his two fingers closed"
      - "“It's you, {{ crush }}, and nobody's angry. Bring her in.”"
      - "“She doesn't have to sail, {{ crush }}. You can stop holding her.”"
      - "I tell {{ crush }} kindly that it was only a dream"
      - "“You've carried her long enough. Lower your hand.”"
    weigh-her-down:
      - "“{{ marnie }}, I'm a monster, and I've never told anyone the worst of it.”"
      - "I shout my darkest secret up to her"
      - "confess to {{ marnie }}"
      - "“I need you to keep something for me. It's heavy.”"
      - "I trust her with the thing that I am most ashamed of"
      - "“Nobody's lifting you. Here's something to hold you down.”"
      - "I tell her what I really am"
      - "I give her a secret, and ask nothing back"
      - "“I trust you, {{ marnie }}. Here's what I've never told anyone.”"
      - "give her something heavy to carry"
      - "I tell {{ marnie }} the worst thing that I ever did"
    take-her-place:
      - "“Lift me. Let it have me instead.”"
      - "I lie down in the chalk outline"
      - "swap with her"
      - "I offer myself to the game"
      - "“Put your fingers under me and say the words.”"
      - "I go up so that she can come down"
      - "“Take me, and let her go!”"
      - "I give myself in exchange for {{ marnie }}"
      - "“Play it again, with me in the middle.”"
      - "I volunteer to float instead of her"
      - "“If it wants somebody, it can have me.”"
  unlisted:
    gale-look-suspects:
      label: "Look hard at Petra and Tomas"
      like: ["I look from {{ rival }} to {{ crush }}", "who is still lifting?", "I watch the others for a sign of guilt", "I check who is sinking into the floor"]
      success: "The whole floor is jumping, and tells you nothing. Petra's lips are going, and Tomas has his taped hand against his chest. Both look as if it were their fault. You will have to go by what you already know."
    gale-look-up:
      label: "Look up at Marnie"
      target: marnie
      like: ["I look for {{ marnie }} in the sky", "how high is she?", "“{{ marnie }}, can you hear me?”", "I check that she is still there"]
      success: "The lamp just finds her: two clean socks, and a plait streaming sideways. Her face is turned down towards you. Behind her the clouds go by, and there is nothing behind them."
    gale-ask-wick:
      label: "Ask Wick what to do"
      target: outcast
      like: ["“{{ outcast }}, what do I do?”", "“Any ideas, {{ outcast }}?”", "ask {{ outcast }} how long we have", "“How do we stop this?”"]
      success: "“Keep hold of her first,” Wick shouts. “That only buys time, though. Then somebody's got to say the right thing to the right person, and I don't think you get two goes.”"
    gale-ask-all:
      label: "Ask whoever is lifting to stop"
      like: ["“Whoever is doing this, stop!”", "“One of you, let her go!”", "I beg them all to put her down", "“Own up! Which of you is it?”"]
      success: "Said to everybody, it reaches nobody. Each of them looks at the next, with the rain running off their chins. It will have to be one person, by name, and the right words."
    gale-say-sorry:
      label: "Shout to Marnie that you are sorry"
      target: marnie
      goal: mend
      like: ["“I'm sorry, {{ marnie }}!”", "“I'm sorry we ran!”", "apologise to {{ marnie }}", "“We should never have left you!”"]
      success: "“That's all right!” comes down on the wind, in pieces. It is what she always says, and it weighs nothing at all."
  stages:
    - success: "It works, just. As the rafter tears loose, a length of old net wraps round Marnie's ankle, and the other end is in your hands. She goes up, but she does not go away."
      failure: "The wind is quicker than you. The rafter goes, and Marnie with it, and only a rag of old net that has snagged her ankle keeps her over the town."
    - success: "It works. The net stops parting, and there are more hands on it than yours: even Dinah has come back from the stairs. Marnie is still a long way up, but she has stopped getting smaller."
      failure: "It is not enough. Another ten yards go out through the roof, burning every palm that they touch, and what is left would hardly tie a parcel."
    - success: "It reaches her. High up, Marnie takes a turn of the line round her wrist, and hangs on for her own sake. But she is no heavier, and when the wind comes back everything depends on the line."
      failure: "It is not what was needed. Marnie is no lower, and no heavier, and you can hear the wind coming back across the harbour."
