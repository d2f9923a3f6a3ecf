careers-hour:
  like:
    take-invoice:
      - "“Who are you, and what do you think you're doing?”"
      - "confront the piper"
      - "“Hey, {{ bunting }}! What do you want with us?”"
      - "I go up to the man in the coat and ask why he's here"
      - "“Excuse me, what's this all about?”"
      - "I demand an explanation from the visitor"
    hold-friend:
      - "grab {{ friend }}"
      - "“{{ friend }}, snap out of it! You've got maths homework.”"
      - "I catch {{ friend }} by the hood and hang on"
      - "I shake {{ friend }} and talk about the dullest thing that I can think of"
      - "“Stay with me, {{ friend }}. It isn't real. You still owe me money.”"
      - "I pull my friend back from the door"
    watch-juno:
      - "go after {{ juno }}"
      - "“{{ juno }}, wait! You've left your shopping!”"
      - "I push to the front to see her expression"
      - "I run and catch {{ juno }} by the arm"
      - "“{{ juno }}, where are you going? Wake up!”"
      - "I try to stop the girl at the head of the line"
    fire-alarm:
      - "pull the fire alarm"
      - "I smash the glass on the alarm"
      - "I need something louder than that pipe, so I set off the bell"
      - "“Fire drill!” I hit the red box on the wall"
      - "I drown out the music with the alarm"
      - "I whack the emergency button with my shoe"
    walk-against:
      - "block the door"
      - "I get ahead of the class and spread my arms across the corridor"
      - "“Nobody is going anywhere!” I stand in their way"
      - "I resist the tune and turn round"
      - "I dig in my heels, face the other way and refuse to follow"
      - "I make myself a barricade so they can't get out"
  unlisted:
    careers-plug-ears:
      label: "Put your fingers in your ears"
      goal: protect
      like: ["cover my ears", "I jam my earbuds in and turn up the volume", "I stuff tissue in my ears", "“Don't listen! Block your ears!”", "I hum loudly so I can't hear it"]
      success: "It takes the edge off, and your knees are your own again. But the tune goes on coming up through the floor, and nobody else has any wish to block it. It would take a really horrible noise."
    careers-ask-szeto:
      label: "Appeal to Mr Szeto"
      target: mentor
      like: ["“Sir, do something!”", "“{{ mentor }}, can't you hear that?”", "ask the teacher what is happening", "“Sir, do you know that man?”", "I shout to {{ mentor }} for help"]
      success: "“I can see his fingers going, and I can't get a note of it. It stops at about twenty.” Mr Szeto has gone the colour of chalk. “My mother told me about that coat. Don't let them get to the gate.”"
    careers-listen:
      label: "Listen to the place in the tune"
      like: ["I listen to the tune", "I close my eyes and let myself see the place", "what does the music show me?", "I let the tune carry me for a moment", "I follow along with the others"]
      success: "You have managed {{ you.want }}, and it was not even difficult, and somebody has kept you a seat. It is just up the hill. When you next notice your feet, they have gone four yards without you."
    careers-badge:
      label: "Look at the piper's badge"
      target: bunting
      like: ["read his visitor badge", "“Did you sign in at reception?”", "“Who let you into the school?”", "I take a good look at the piper"]
      success: "It is perfectly in order. He has signed in at the office, with his van's registration, and under Purpose of Visit he has put “Collection”."
    careers-pied:
      label: "Call him the Pied Piper"
      target: bunting
      like: ["“You're the Pied Piper!”", "“Aren't you the one from the story, with the rats?”", "“We're not rats, you know.”", "I make fun of his coat"]
      success: "He winces, and fits his answer into the rests. “‘Pied’,” he says, “was the newspapers. It's two-tone.” The next bar has a certain edge to it."
    careers-shopping:
      label: "Look in Juno's shopping"
      like: ["look in the shopping bag", "I pick up {{ juno }}'s groceries", "what did {{ juno }} leave behind?", "I check the bag under her desk"]
      success: "It is tea for three, with a list in Juno's writing. The list goes on to the chemist's, the gas bill and “Pip, ten past, DON'T BE LATE”. She has never been known to put that bag down."
    careers-ask-class:
      label: "Ask a classmate where they are going"
      like: ["“Where are you all going?”", "“Guys? Hello? Wake up!”", "I wave a hand in front of somebody's face", "ask the nearest kid what they can hear", "I shout at the class to stop"]
      success: "“The stables,” says a girl who has never been near a horse. “My gran's,” says the boy behind her, whose gran is dead. They are both going the same way, and neither misses a step."
    careers-phone:
      label: "Get your phone out"
      like: ["call the police", "I film the piper on my phone", "I ring home for help", "I dial the school office", "record the tune"]
      success: "The phone has heard it too. The screen shows nothing but a map, with a blue line going up Copple Hill, and a voice says that you will arrive at your destination."
    careers-grab-pipe:
      label: "Go for the pipe"
      goal: get
      target: bunting
      roll: real-life
      tags: [fight]
      like: ["snatch the pipe", "I tackle the piper", "I throw a book at him to make him stop playing", "I knock the flute out of his mouth", "I slam the door on him"]
      success: "You spoil a whole bar. He has the pipe back in his mouth at once, and the class has only stumbled, but for one breath the place in the tune was plainly cardboard."
      do: [edge: "having heard the tune go wrong"]
      failure: "He plays a little twiddle, and your arms, which were doing so well, tuck in your shirt."
      after:
        failure: {move: draw-attention, why: "He does not like to be interrupted at work.", text: "He looks you up and down along the length of the pipe, and you can see him working out what to charge for it.", do: [regard bunting -1: "you went for his pipe in the middle of a piece"]}
    careers-fill-form:
      label: "Answer the question on the form"
      like: ["fill in the careers form", "I write down where I see myself in five years", "“Anywhere but Hamling.”", "I put “don't know” on the form", "ignore the music and carry on writing"]
      success: "Your pencil is delighted to be asked. It has written “Up the hi” before you can get it off the paper, and it rolls away towards the door with everybody else."
    careers-sing-over:
      label: "Make a racket of your own"
      goal: protect
      like: ["I sing a different song at the top of my voice", "bang on the desk to break the rhythm", "I scream", "clap out of time", "I drag my nails down the blackboard"]
      success: "The two people nearest to you wince, and lose the step for a moment. It is the right idea, but there is only one of you. The school has something far nastier on the wall, behind glass."
    careers-tell-friend:
      label: "Get {{ friend }} to help you with the class"
      like: ["“{{ friend }}, help me stop them!”", "tell {{ friend }} to shut the door", "“{{ friend }}, run and get the head!”", "“Grab somebody, {{ friend }}, anybody!”"]
      success:
        won hold-friend: "{{ friend }} gets hold of the nearest blazer, and is towed several feet. “It's no good one at a time! There are thirty of them!”"
        else: "“Right,” says {{ friend }}, setting off briskly, and by the third step is in time with everybody else, and smiling. Somebody will have to see to {{ friend.them }} first."
  otherwise:
    mentor:
      - "Mr Szeto is counting heads, and keeps having to start again. “They can't hear me. They never could, but this is different. What does get through to you people? Bells?”"
      - "“One at a time,” says Mr Szeto, from habit, to nobody. “If they reach that gate, I've lost a whole class. There's a form for losing one.”"
    juno:
      - won watch-juno: "Juno is wiping her face on her cuff, and hardly hears. “I nearly left him at the gate,” she says. “Stop the others. I can't, I daren't go near it.”"
        else: "Juno's eyes stay on something a long way off. “There was a thing I had to do at ten past,” she murmurs. “Isn't it funny? I can't think what.”"
      - won watch-juno: "Juno has her hands over her ears. “It's so good,” she says. “That's what's horrible. It would take something really ugly to spoil it.”"
        else: "It does not seem to reach Juno. Her fingers are moving on a clarinet that is not there. “Nobody needs anything,” she says. “Listen. Nobody there needs anything.”"
    bunting:
      - tried take-invoice: "Mr Bunting has his mouth full of pipe. He raises his eyebrows at you, as one who has already put it in writing, and nods the class on towards the corridor."
        else: "Mr Bunting has his mouth full of pipe. He raises his eyebrows at you, and tilts his top pocket your way, as one who has it all in writing."
      - "“With you shortly,” says Mr Bunting, between two notes. “Do keep the corridor clear. It only takes one person standing still.”"
    friend:
      - "{{ friend }} turns towards your voice, a good deal too late. “Sorry. It keeps coming back. Say something dull, quick, if I start smiling.”"
      - "{{ friend }} has to shout over what is in {{ friend.their }} own head. “I can't think with that going! Isn't there anything in this school that's louder?”"
  swaying:
    mentor:
      success: "It gets through to Mr Szeto, who stops counting heads. “Yes. Quite right. Do whatever it takes, and I'll say that it was on the syllabus.”"
      failure: "Mr Szeto does not take it in. He is trying to give a detention to thirty people at once, and asks you to wait your turn."
    juno:
      success: "Some of it reaches Juno. Her eyes come round to you, and she frowns, like somebody who may have left the gas on. The tune is still pulling at her."
      failure: "It is lost on Juno. Beside that tune, yours is just one more voice wanting something from her."
    bunting:
      success: "That goes home. Mr Bunting's eyebrows rise, and he takes the next few bars slower, to have a proper look at you. The class slows with him, but does not stop."
      failure: "Mr Bunting is unmoved. He taps his VISITOR badge with a spare finger, and goes into the chorus."
  doing:
    success: "It works, for about a bar. The class bunches up among the desks, treading on its own heels, and you have a moment to try something that will stop all thirty."
    failure: "It is no good: the tune has got into your elbows. Everything that you do comes out in time with it, and the class steps neatly round you."

toes-behind-line:
  going:
    - "talk to {{ lamb }}"
    - "I go down to the crossing to see the lollipop lady"
    - "Somebody was left behind last time. She'll know what happened."
    - "“Let's ask the crossing guard about Class Four.”"
    - "We find the one child who didn't go into the hill"
    - "I want to hear from the survivor"
  like:
    ask-that-day:
      - "“What happened that day, {{ lamb }}?”"
      - "ask about Class Four"
      - "“What did you see when the hill shut?”"
      - "I ask her to tell me everything she remembers about the piper"
      - "“You were there sixty years ago. How did it go?”"
      - "I gently ask how the children were taken"
    take-her-shift:
      - "help with the crossing"
      - "“Sit down, I'll do the infants for you.”"
      - "I take the sign and see the little ones over the road"
      - "“Rest your leg. Let me have a go.”"
      - "I offer to cover her shift"
      - "I step out and stop the traffic for the kids"
    ask-wanting:
      - "“Does it ever wear off?”"
      - "tell her what I heard"
      - "“I heard it too, and I wanted to go. How do you live with it?”"
      - "I describe the place in the tune to her"
      - "“I can't stop thinking about it. Will it always be like this?”"
      - "I confide how much I wanted to follow him"
    ask-lamb-help:
      - "“Will you help us on Saturday?”"
      - "ask her to come to the parade"
      - "“We need you on that road. Everybody stops for you.”"
      - "I beg her to stand with us against the piper"
      - "“Please be there. Don't let it happen again.”"
      - "I try to recruit her and her sign"
    pace-the-road:
      - "walk the route with her"
      - "“Show me the way you went. We'll go at your pace.”"
      - "I start my stopwatch and go up the quarry road beside her"
      - "I offer my arm, and we retrace her steps to the hill"
      - "“How long does it take to get up there? Let's find out.”"
      - "We go with her to look for a quicker way to the door"
  unlisted:
    kerb-ask-alive:
      label: "Ask whether Class Four could still be alive"
      target: lamb
      like: ["“Do you think they're still alive in there?”", "“Could we get your twin back?”", "ask if anyone has ever come out", "“Has nobody tried digging?”"]
      success: "“The council dug for a month, and it was hill all the way through.” She watches a van go by. “I'd know if he was dead. You do, with a twin. What I mostly get is that he wants his tea.”"
    kerb-ask-job:
      label: "Ask why she stayed, and took this job"
      target: lamb
      like: ["“Why did you never leave town?”", "“Why become a crossing guard?”", "ask why she counts the children twice", "“How can you stand to look at that hill every day?”"]
      success: "“Somebody ought to have been counting, that day, and nobody was. So.” She shifts her grip on the pole. “And you get a good view of the hill from here. In case it does anything.”"
    kerb-ask-foot:
      when: [beats 2+]
      label: "Ask if she can still hear the tune"
      target: lamb
      like: ["“You can still hear it, can't you?”", "“Are you all right? Your foot moved.”", "I catch her arm in case she follows it", "ask why the music works on her, at her age"]
      success: "“Grown-ups can't, as a rule. But I was halfway through it when the door shut, and it's never been finished.” She plants the pole. “It's only the one foot that's daft. The bad one's got more sense.”"
    kerb-comfort:
      label: "Tell her that it was not her fault"
      goal: mend
      target: lamb
      like: ["“It wasn't your fault.”", "“I'm so sorry about your brother.”", "I give {{ lamb }} a hug", "“You were only ten.”"]
      success: "“They told me I was the lucky one. I got a doll from the Rotary.” She straightens your collar, rather hard. “That's kindly meant, and you're over the line.”"
    kerb-ask-who:
      label: "Ask who she thinks brought him back"
      target: lamb
      like: ["“Who do you think called him back?”", "“Why has he come now, after sixty years?”", "“Was it you who sent for him?”", "ask if she knows who booked the piper"]
      success: "“I do the road,” says Mrs Lamb. “I don't do who sends for who.” She looks right, and left, and right again, at no traffic. “You'd do better to ask what happened the first time.”"
    kerb-ask-sign:
      label: "Ask why her sign works"
      target: lamb
      like: ["“Can your sign really stop people under the tune?”", "“Is that lollipop magic?”", "ask how she gets everybody to stop", "“What's special about the sign?”"]
      success: "“It's plywood. But I've had every one of you since you were five, twice a day, and he's had you ten minutes.” She turns it a little, and across the road a dog sits down."
    kerb-ask-how-stop:
      label: "Ask how he can be stopped"
      target: lamb
      like: ["“How do we stop him?”", "“What should we do on Saturday?”", "ask her for advice on beating the piper", "“Has he got a weakness?”", "“What would you do, if you were us?”"]
      success: "“If I knew that, I'd have a brother with a bus pass.” She frowns at a moped until it slows. “I only know what I saw, and how long that road is. You're welcome to either.”"
    kerb-ask-photo:
      label: "Ask her to show you Class Four"
      target: lamb
      like: ["“Which one is you, in the photograph?”", "“Have you got a picture of them?”", "ask to see the class photo", "“Can you still remember their names?”"]
      success: "She has no need to fetch the photograph. She gives you all thirty, left to right, with who had nits. “And me, stood behind the bench, to hide the brace. I was cross about that.”"
    kerb-borrow-sign:
      label: "Ask to borrow a sign"
      goal: get
      target: lamb
      like: ["“Can I borrow your sign?”", "“Have you got a spare lollipop?”", "I take the spare sign from her hut", "ask her to lend us a STOP sign"]
      success: "“There's a spare, and it's not a toy.” She moves between you and the hut. “It goes to somebody I'm working with. Nobody's asked me to work with them yet.”"
    kerb-promise:
      label: "Promise to get Class Four back"
      goal: mend
      target: lamb
      like: ["“We'll get your brother back. I promise.”", "“I won't let him take anybody else.”", "I swear that we'll bring them all home", "“It's going to be different this time.”"]
      success: "“Don't promise on a kerb. People step off.” But she looks at you for longer than she looks at most lorries. “He'll want a coat,” she says. “He went without one.”"
  otherwise:
    lamb:
      - "Mrs Lamb holds up a glove until a bus has gone by, and does not go back to it. “Saturday,” she says. “Up that same road. And nobody's so much as asked where I'll be.”"
      - tried take-her-shift: "Her lips are moving; she is counting something. “Half a mile, that road,” she says, at the end of it. “I've never had anybody walk it with me.”"
        else: "Her lips are moving; she is counting something. “Forty years on this leg,” she says, at the end of it, “and that wall's been there the whole time, with nobody sat on it.”"
    friend:
      - "{{ friend }} has both feet behind the line, and speaks low. “She's the only person in town that everybody obeys. I'd want her there on Saturday.”"
      - "{{ friend }} is squinting up the quarry road. “It doesn't look far, does it? I wonder how much she missed it by.”"
  swaying:
    lamb:
      success: "It tells on Mrs Lamb. She takes her eyes off the traffic, which nobody has ever seen her do. “Well, you've a tongue in your head. Go on, then. I'm listening.”"
      failure: "Mrs Lamb is having none of it. She has heard everything that a child can say at a kerb, and she points at your toes, which are over the line."
  doing:
    success: "It comes off, and without your once stepping over the line. Mrs Lamb has watched the whole thing from under her hat. “Sensible,” she says, which is her highest mark."
    failure: "You get no further than the edge of the kerb. Down comes Mrs Lamb's pole, across your chest. “Not on my crossing.”"

with-finance:
  going:
    - "go to the town hall"
    - "“Why doesn't the town just pay him? Let's ask the Mayor.”"
    - "I want a word with {{ mayor }}"
    - "We take the bill to the council"
    - "Somebody in charge needs to settle this debt"
    - "I go and look up the town's records"
  like:
    youth-project:
      - "“It's for a school project. Could we see the old accounts?”"
      - "ask to see the ledger"
      - "“Why hasn't anybody just paid him?”"
      - "I pretend that we're doing local history, to get into Finance"
      - "I ask for the records of what the town owed the piper"
      - "“Can we have a look at the books behind that door?”"
    under-sheet:
      - "look under the sheet"
      - "I sneak a peek at the statue"
      - "While she's rehearsing I lift a corner and read the plinth"
      - "“Psst, {{ friend }}, let's see what she's covering up.”"
      - "I duck beneath the cloth and go round the back of her father"
      - "I creep over and inspect the monument"
    speak-for-youth:
      - "grab the microphone"
      - "“We have plans, you know. Every one of us. Listen.”"
      - "I make a speech about what my classmates want to be"
      - "I take the mic and tell her about the futures she's throwing away"
      - "“We're not a gap in your parade. We're people, with lives ahead of us.”"
      - "I get up at the lectern and say what I'm going to do with my life"
    ask-about-father:
      - "“Where were you, the day the children went?”"
      - "ask what she remembers"
      - "“Why weren't you taken? Did your father know?”"
      - "I sit down beside her and ask gently about that day"
      - "“You were a little girl then. What was it like?”"
      - "I drop the politics, and ask what her dad really did"
    file-objection:
      - "file a formal complaint"
      - "“I wish to object officially to the parade route.”"
      - "I ask for the proper form and fill it in"
      - "I use health and safety rules to keep the parade off the quarry road"
      - "“Change the route. I'll put it in writing if I have to.”"
      - "I start a petition to have the procession diverted"
  unlisted:
    hall-insist:
      label: "Insist that there is a piper"
      goal: sway
      target: mayor
      like: ["“There is a piper. He was in our classroom.”", "“Stop lying. He's going to take us on Saturday.”", "I tell her what happened in Careers", "“You can't just pretend this isn't happening!”", "I slap the final reminder down in front of her"]
      success: "“I am aware of an enrichment activity.” Her smile stays exactly where it is, while the speech rattles in her hand. “Nothing has come to me on the proper form. If it did, I should be obliged to notice it.”"
    hall-ask-dialogue:
      label: "Ask how the dialogue is going"
      target: mayor
      like: ["“What do you mean, in dialogue?”", "“Have you actually spoken to him?”", "ask what she is doing about it", "“What's your plan for Saturday?”"]
      success: "“We have had a full and frank exchange. I offered him the use of the leisure centre.” She moves a comma. “He played something, and the car park barrier followed him down the road. Talks continue.”"
    hall-ask-cabinet:
      when: [not tried youth-project]
      label: "Ask why Finance is barricaded"
      target: mayor
      like: ["“Why is there a cabinet across that door?”", "“What are you hiding in Finance?”", "I knock on the Finance door", "“Is anybody in there?”"]
      success: "“Finance has been streamlined.” Behind the door, a telephone rings twice and gives up. “The records are closed to the public,” says the Mayor, “except, tiresomely, for educational purposes.”"
    hall-call-out:
      label: "Ask if she heard what she just said"
      target: mayor
      when: [beats 2+]
      like: ["“A gap? That's us you're talking about.”", "“Did you really just say that?”", "“You've already given up on us.”", "I stare at her until she takes it back", "“Are you all right, {{ mayor }}?”"]
      success: "“That was Daddy's voice,” says the Mayor. “It comes up, like a radish.” She turns the chain round on her neck. “He was very good at seating plans. He always knew just where everybody would be.”"
    hall-police:
      label: "Ask her to have him arrested, or to send you all away"
      goal: sway
      target: mayor
      like: ["“Can't you have him arrested?”", "“Evacuate us. Put the whole year on a coach.”", "ask her to call the police", "“Just lock us all indoors on Saturday.”"]
      success: "“The sergeant did call on him, and found that he has a busker's permit. And the coach firm won't quote.” She lowers her voice. “Its drivers keep finding that all the roads go up the hill.”"
    hall-flag-man:
      label: "Have a word with the man doing the flags"
      like: ["talk to the man with the flags", "ask the staff what they think", "“You up the ladder, do you believe her?”", "I hold the ladder for the workman"]
      success: "“I've a lad in your year,” he says, through a mouthful of pins. “She's had me order these in black as well. She's not wicked, you know. She's never once been asked a thing nicely.”"
    hall-accuse:
      label: "Accuse the Mayor of bringing him back"
      target: mayor
      like: ["“You brought him back, didn't you?”", "“This is all your family's fault.”", "accuse the Mayor of booking the piper", "“Your father cheated him, and we're paying for it.”", "“Did you hire him?”"]
      success: "“This council has not booked any music whatever,” says the Mayor. “And my father acted on the best advice available, which was his own.” She tucks the sheet in round his feet, and does not meet your eye."
    hall-whip-round:
      label: "Offer to raise the money yourselves"
      target: mayor
      like: ["“We'll raise the money ourselves.”", "“Sell the statue and pay him with that.”", "suggest a whip-round for the piper", "I empty my pockets on the table", "“We could hold a cake sale.”"]
      success: "“How enterprising. I only wish that it were a matter of cake.” Her eyes slide to the door marked FINANCE, and are fetched back. “It is all in the ledger, which I could only show to a school project.”"
    hall-cancel-parade:
      label: "Tell her to call off the parade"
      goal: sway
      target: mayor
      like: ["“Cancel the parade.”", "“Can't you just postpone Founders' Day?”", "tell her to call Saturday off", "“No parade, no piper. It's simple.”"]
      success: "“Cancel? We've had the tea towels printed.” She holds one up, like a shield. “One cannot stop a parade. At most, if somebody lodged a formal objection, one could dig up the road.”"
  otherwise:
    mayor:
      - "“Thank you for that contribution,” says the Mayor, to a spot above your head. “The council welcomes the views of young people, in triplicate.”"
      - "The Mayor has gone back to her speech. “‘Those of us who remember that summer,’” she reads, and stops, and crosses it out. “One was so very small,” she tells the sheet."
    friend:
      - "{{ friend }} talks from behind a tea towel. “She's not going to hear anything that we shout. It's either paperwork, or somebody's nice to her.”"
      - "{{ friend }} is watching the Mayor's hands. “She keeps looking at that statue as if it might tell her off. What did he do, her dad?”"
  swaying:
    mayor:
      success: "It gets under the chain. The Mayor opens her mouth to thank you for your contribution, and nothing comes. For a moment she looks like somebody who could be asked a real question."
      failure: "It slides off the Mayor like rain off a bandstand. “I hear what you say,” she tells you, and goes back to page two."
  doing:
    success: "It works, and the Mayor, who is practising a wave, sees none of it. The man doing the flags sees all of it, and turns tactfully to the wall."
    failure: "It comes to nothing, and loudly: the town hall is all marble. The Mayor waits for the echo to finish, with a finger on her place in the speech."

last-rat:
  going:
    - "follow the tiny footprints"
    - "Something small has been at the piper's van. I track it."
    - "“Are those rat tracks? I thought there weren't any left.”"
    - "We see where the little paw prints lead"
    - "I pick up the trail in the car park"
    - "go and find the rat"
  like:
    ask-who-came:
      - "“Have you seen anybody up at the hill lately?”"
      - "ask the rat what he saw"
      - "“Do you know who brought the piper back?”"
      - "I question {{ caesar }} about recent visitors"
      - "“You live right under it. What woke it up?”"
      - "I ask whether anything odd happened before the piper came"
    hear-memoirs:
      - "“I'd love to hear your memoirs.”"
      - "listen to his story"
      - "“How does the book end? Read me the last bit.”"
      - "I sit down on a brick and let him read to me"
      - "I ask him for the chapter about the day the others left"
      - "“Was it really a cold? Tell me how it happened.”"
    eye-to-crack:
      - "look into the light"
      - "I wade to the far end and peer through the crack"
      - "I want to see inside the hill"
      - "“Just one peek.” I put my face to the gap"
      - "I go and investigate the glow"
      - "I spy through the rock for Class Four"
    recruit-caesar:
      - "“Come with us on Saturday. You can ride in my pocket.”"
      - "ask him to help us"
      - "“How would you like to get your own back on the piper?”"
      - "I hold my pocket open and invite him along"
      - "“You needn't be left behind this time. Join us.”"
      - "I recruit the rat for the parade"
    plug-the-pipe:
      - "block the tunnel"
      - "I wedge my body across the culvert to stop the sound"
      - "“Get behind me, both of you!” I take the noise myself"
      - "I throw myself between {{ friend }} and the light"
      - "I plug the drain with my back"
      - "I shield {{ friend }} and {{ caesar }} from the music"
  unlisted:
    drain-talking-rat:
      label: "Remark that he can talk"
      target: caesar
      like: ["“You can talk?”", "“How is a rat sixty years old?”", "ask how he has lived so long", "“Hello. I've never met a talking rat.”"]
      success: "“One has had a good deal of time, and nobody to squeak to.” He tucks in the sock. “As for dying, I keep meaning to. But it seems rude to go before one has finished the book.”"
    drain-ask-tyres:
      label: "Ask about the tyres"
      target: caesar
      like: ["“Was it you who bit his tyres?”", "“Nice work on the van.”", "ask why he's been sabotaging the piper", "“Do you hate him?”"]
      success: "“A small gesture. I go while he's asleep.” He picks a shred of rubber from his teeth. “I had meant it to be the man himself. But one gets as far as the wheel, and one is on one's own.”"
    drain-ask-light:
      label: "Ask what the light is"
      target: caesar
      like: ["“What's that light down there?”", "“Can we get into the hill that way?”", "ask him where the crack goes", "“Is it safe to look?”"]
      success: "“That's the inside. It's too narrow even for me; I have tried butter.” He keeps his back to it. “You can look, if you like. I allow myself Christmas.”"
    drain-ask-nests:
      label: "Ask about the other rats"
      target: caesar
      like: ["“Who are all these beds for?”", "“Do you miss the others?”", "ask what became of the rest of the rats", "“It must be lonely down here.”"]
      success: "“They went off towards the river, and I expect that they're being kept.” He smooths a very small blanket. “I do a row a day. By the time that I get to the end, the first want airing again.”"
    drain-feed:
      label: "Offer him something to eat"
      goal: mend
      target: caesar
      like: ["give the rat some cheese", "I share my sandwich with {{ caesar }}", "“Are you hungry? I've got crisps.”", "I offer him a snack"]
      success: "He takes a corner in both hands, and then looks over his shoulder, down the empty tunnel. “Nobody's going anywhere, are they?” he says. “Not just for the moment?” He eats it very fast."
    drain-call-friend:
      label: "Call {{ friend }} back from the light"
      goal: protect
      roll: feels
      when: [beats 2+]
      tags: [help]
      like: ["“{{ friend }}, come away from there!”", "I grab {{ friend }}'s sleeve", "I remind {{ friend }} that we're standing in a sewer", "“Don't go towards the light, {{ friend }}.”"]
      success: "{{ friend }} stops, and looks down at what {{ friend.they }} {{ friend.are }} standing in. “Thanks. Keep hold of me. It'll have me again in a minute, if he goes on.”"
      do: [regard friend +1: "you fetched {{ friend.them }} back from the light in the culvert"]
      failure: "{{ friend }} shakes you off, smiling, and is stopped only by a low pipe, at forehead height."
      after:
        failure: {move: raise-stakes, why: "You were shaken off on wet brick.", text: "You have gone down on one elbow, on the only sharp thing in the culvert.", do: [snag: "a dead arm"]}
    drain-bless-you:
      label: "Ask about that cold"
      target: caesar
      like: ["“A cold? Is that all it took?”", "“So would a cold save us?”", "“Lucky you.”", "ask how having a cold protected him", "“Could we all catch one by Saturday?”"]
      success: "“I shouldn't rely on it, medically.” He coughs, a little late, and rearranges the sock. “It was a very particular cold. I go into it in the last chapter, which nobody has ever asked to hear.”"
    drain-shout-crack:
      label: "Call into the hill"
      like: ["“Hello? Class Four? Can you hear me?”", "I shout through the crack", "knock on the rock", "push a note through the gap for the children"]
      success: "Nothing answers but a breath of warm air, smelling of toast. “I did that for the first twenty years,” says Caesar. “It's the back of the hill, you know. It's like calling at the coal hole.”"
    drain-dig:
      label: "Try to widen the crack"
      goal: reach
      roll: real-life
      tags: [craft]
      like: ["I dig at the crack with a brick", "try to break into the hill", "lever the gap wider", "I squeeze through the crack", "chip away at the rock"]
      success: "The crack stays exactly as wide as it was, but a flake comes off, still glowing. So the hill can be chipped. “I never got beyond a scratch,” says Caesar, with respect."
      do: [edge: "a glowing chip of Copple Hill"]
      failure: "The council dug at this hill for a month, with machines, and it is not impressed by you."
      after:
        failure: {move: endanger-someone, why: "The brickwork is softer than the rock.", text: "All that gives is a bit of the roof, which lands on volume four. “That was my twenties,” says Caesar.", do: [regard caesar -1: "you brought the roof down on his memoirs"]}
  otherwise:
    caesar:
      - tried hear-memoirs: "Caesar has drifted off after an adjective. “Forgive me. I was thinking that the book wants one more chapter, in which I do something.”"
        else: "Caesar has drifted off after an adjective. “Forgive me. One loses the knack of other people. Nine volumes, you know, and I've never heard how they sound with somebody there.”"
      - "“I shall put that in,” says Caesar, not having listened. “Saturday, isn't it? I suppose you'll all be going together. It must be nice, to be asked along to things.”"
    friend:
      - "{{ friend }} is breathing through a sleeve. “He's been under this hill for sixty years. If anybody's come near it, he's had a view of their ankles.”"
      - "{{ friend }} takes a moment to look away from the far end. “Sorry. That light. Do you think he'd come with us? I'd like somebody on our side who bites.”"
  swaying:
    caesar:
      success: "Caesar is rather struck. He lays down his page, and combs his whiskers with both hands. “Nobody has troubled to talk me round since my mother. Do go on.”"
      failure: "It does not take. Caesar draws the sock up over his ears, and says that he must not be excited, with his chest."
  doing:
    success: "You manage it, bent double and ankle deep, without treading on a single memoir. Caesar looks you over, and makes a note. “Resourceful,” he says. “Is that one L?”"
    failure: "The culvert was built for people four inches high. You find the roof with your head, and get nothing done at all."

the-wellington:
  going:
    - "meet {{ pip }}"
    - "I buy a pie and go to see what the kid knows"
    - "“{{ juno }}'s little brother says he knows things. Let's hear them.”"
    - "answer the note"
    - "We take some pie to our informant"
    - "I go to the Skillet to find {{ juno }}'s brother"
  like:
    buy-pie:
      - "give him the pie"
      - "“What have you seen the piper say?”"
      - "I slide the plate over. “All right, what do you know?”"
      - "I ask if he has read {{ bunting }}'s lips"
      - "“Is there anything in that notebook about the man in the coat?”"
      - "I pay him in pie for his information"
    learn-signs:
      - "“Will you teach us to sign?”"
      - "learn sign language"
      - "“Then {{ juno }} won't be the only one. Show me how.”"
      - "I ask him for the signs for stop and friend"
      - "I try signing to him, and let him correct me"
      - "I write in his notebook that {{ friend }} and I want lessons"
    ask-pip-fear:
      - "“What's it like at home when she isn't there?”"
      - "ask about his dad"
      - "“Are you scared of being left on your own?”"
      - "I ask who looks after him when {{ juno }} is out"
      - "“Why did you hide it, {{ pip }}? What are you afraid of?”"
      - "I gently ask how things are in his house"
    deliver-letter:
      - "give {{ juno }} the letter"
      - "“I'm sorry, {{ pip }}. She has to know.”"
      - "I take the envelope and run out to his sister"
      - "“{{ juno }}! They wrote back. You've got an audition!”"
      - "I break my promise and tell her everything"
      - "I wave {{ juno }} in and hand it over"
    keep-letter:
      - "keep his secret"
      - "“I won't tell. But you have to, {{ pip }}.”"
      - "I push the letter back across the table to him"
      - "“It should come from you. Give it to her before the twentieth.”"
      - "I say nothing to {{ juno }}, as I promised"
      - "I urge him to own up to her himself"
  unlisted:
    pie-read-letter:
      label: "Read the letter"
      like: ["read the letter", "“Can I see what it says?”", "I unfold it and check the date of the audition", "I look at what the college wrote"]
      success: "They have heard her recording, and would be delighted. There is a scholarship, and a room. Pip keeps one finger on the corner throughout, and the word “residential” has been gone over with a rubber."
    pie-ask-others:
      label: "Ask why nobody else at home can sign"
      target: pip
      like: ["“Why hasn't your father learned to sign?”", "“Is there really nobody else who can sign?”", "ask how {{ juno }} learned", "“Don't they sign at your school?”"]
      success: "DAD GOT UP TO F, he writes. JUNO DID IT OUT OF A LIBRARY BOOK WHEN SHE WAS 11. He thinks, and adds, IT IS NOT EVEN HARD. PEOPLE JUST DONT."
    pie-reassure:
      label: "Tell Pip that Juno would still be his sister"
      goal: mend
      target: pip
      like: ["“She'd still love you, even from the city.”", "“You could video call her every night.”", "I tell him he isn't a bad person", "“You wouldn't be alone. We'd come round.”", "I give {{ pip }} a hug"]
      success: "He watches your mouth to the very end, in case there is more. PEOPLE SAY THAT, he writes. MUM SAID THAT. But he leaves the page open, where he can see it."
    pie-scold:
      label: "Tell Pip that it is not fair on Juno"
      goal: sway
      target: pip
      like: ["“That's a rotten thing to do to your sister.”", "“Do you know how much this means to her?”", "I tell him off for stealing her post", "“That isn't fair, {{ pip }}.”"]
      success: "He turns back through the notebook, and shows you a page dated five weeks ago. It says I AM A PIG. There is one for every day since."
    pie-see-notebook:
      label: "Ask to see the rest of the notebook"
      target: pip
      like: ["“What else is in the notebook?”", "“Have you got anything on me?”", "ask for the gossip about the teachers", "“How do you read lips so well?”"]
      success: "EVERYBODY WHISPERS WITH THEIR FACE ON, he writes. He allows you one line from TEACHERS, covering the rest with his arm, and you will never be able to look at the head of Geography again."
    pie-ask-saturday:
      label: "Ask if he knows about Saturday"
      target: pip
      like: ["“You know the piper's going to take {{ juno }} too?”", "“Will you help us on Saturday?”", "“The tune can't get you, can it?”", "ask if he's worried about the parade"]
      success: "IT DOESNT WORK ON ME, he writes. SO I WILL BE THE ONE LEFT. LIKE MRS LAMB. He looks at that, and colours in the O of ONE."
    pie-swear:
      label: "Swear to it"
      goal: mend
      target: pip
      like: ["“I swear.”", "cross my heart", "I hold out my little finger to {{ pip }}", "“You can trust me, {{ pip }}.”", "spit and shake on it"]
      success: "He has you do it again, facing the light, and takes it down with the time. Then he looks at the letter, which has not got any smaller. What happens to it is still up to you."
    pie-dont-know:
      label: "Admit that you do not know what to do"
      target: pip
      like: ["“I don't know what to do.”", "“What do you want me to do about it?”", "“Why are you telling me?”", "ask {{ pip }} why he showed us the letter"]
      success: "I THOUGHT IF SOMEBODY ELSE KNEW IT WOULD BE LESS HEAVY, he writes. He waits a bit, to see. IT ISNT."
    pie-ask-booked:
      label: "Ask whether Juno sent for the piper"
      target: pip
      like: ["“Did {{ juno }} book the piper?”", "“Was it you who brought him back?”", "ask if his sister is behind all this", "“Is this letter why the piper came?”"]
      success: "I DONT DO GUESSING, he writes. I ONLY DO WHAT PEOPLE SAID. He lays a hand on the notebook, where there is a page about the piper, and looks steadily at the pie."
    pie-go-too:
      label: "Suggest that he could go with her"
      target: pip
      like: ["“Couldn't you go to the city with her?”", "“Maybe the whole family could move.”", "“Your dad could learn, if we helped.”", "suggest that {{ pip }} goes to live with {{ juno }}"]
      success: "ITS ONE ROOM AND DAD DOESNT GET UP, he writes. He turns back a page, to a diagram of himself in a clarinet case, crossed out. I HAVE BEEN INTO IT."
  otherwise:
    pip:
      - tried learn-signs: "Pip was looking at the pie cabinet, and missed it. ARE YOU GOING TO TELL HER, he writes, and does not let go of the pencil."
        else: "Pip was looking at the pie cabinet, and missed it. He writes, THIS WOULD BE QUICKER IF MORE PEOPLE COULD SIGN, and looks at your hands."
      - "Pip gets about half of that, and files it. YOU SWORE, he writes, and turns the notebook so that {{ friend }} can see it too."
    friend:
      - "{{ friend }} answers from behind a napkin. “He's eight, and he's terrified. And she thinks she wasn't good enough. I hate both answers.”"
      - "{{ friend }} is reading the letter upside down. “The twentieth. That's hardly any time. Somebody's got to tell her, and I notice that it isn't me.”"
  swaying:
    pip:
      success: "It gets through. Pip watches your mouth to the very end, chews his pencil, and writes FAIR POINT, very small. One hand stays flat on the letter."
      failure: "Pip sees where that is going, and shuts his eyes. There is no arguing with him until he opens them."
  doing:
    success: "It comes off neatly, and nobody in the other booths looks up. Pip, who misses nothing, starts a new page for you, headed USEFUL."
    failure: "It goes wrong, and takes the sugar bowl with it. Pip lifts the letter and the pie clear, in that order, and writes SMOOTH."

tied-to-the-sofa:
  going:
    - "go to the sleepover"
    - "I join the others in the basement tonight"
    - "“Somebody has to hear how that tune ends.”"
    - "We sit up all night to stop people sleepwalking"
    - "I grab my sleeping bag and head for Alder Street"
    - "I want to listen to the whole tune, somewhere safe"
  like:
    ask-around:
      - "ask around"
      - "“Has anybody noticed anything strange this week?”"
      - "I go from sleeping bag to sleeping bag collecting gossip"
      - "I pass a note asking who might have called the piper"
      - "“Does anyone know who brought him back?”"
      - "I quiz my classmates about what they've seen"
    sit-on-stairs:
      - "guard the stairs"
      - "“{{ old_friend }}, stay here. Remember when we were little?”"
      - "I plant myself on the bottom step and talk {{ old_friend }} down"
      - "I stop {{ old_friend }} from leaving"
      - "“Don't go up there, {{ old_friend }}. Sit with me.”"
      - "I bore my old friend awake with things we used to do"
    check-knots:
      - "tie everyone together"
      - "I run the washing line round all their ankles"
      - "“Feet out, everybody. You're getting roped to your neighbour.”"
      - "I lash the sleeping bags to one another"
      - "I tether the sleepwalkers so that nobody can wander off"
      - "I make a chain of the whole year with the spare rope"
    be-tied:
      - "“Tie me to the sofa. I'll listen.”"
      - "I volunteer"
      - "I take the cheese out of my ears and hear it to the end"
      - "“Whatever I say, {{ friend }}, don't untie me.”"
      - "I let {{ friend }} strap me down, like Odysseus"
      - "I lie on the couch and hold out my wrists for the line"
    hold-the-knot:
      - "hold the rope"
      - "“You listen, {{ friend }}. I won't let go.”"
      - "I tie {{ friend }} to the sofa and hang on to the end"
      - "I keep my ears plugged and anchor {{ friend }} through the whole tune"
      - "“I've got you. However much you beg.”"
      - "I grip the knot while my friend hears how it finishes"
  unlisted:
    sofa-more-cheese:
      label: "See to the earplugs"
      goal: protect
      like: ["I push the cheese further into my ears", "hand out more cheese", "“Why cheese, of all things?”", "I go round checking everybody's earplugs"]
      success: "Cotton wool let it through, and the chemist has sold out of everything else. There is enough left to top up the worst cases. It will not last the night in a warm room, and one boy has been snacking."
    sofa-ask-walkers:
      label: "Ask the sleepwalkers what it was like"
      like: ["talk to the six who sleepwalked", "“Where did you wake up last night?”", "ask what the sleepwalking felt like", "“How far did they get?”"]
      success: "One of them writes it on a pizza box. They woke on the quarry road, in a line, in order of height. “It was the best night's sleep I ever had,” she has put, and then, “I cried when Dad found me.”"
    sofa-test-knot:
      label: "Ask {{ friend }} if the line will hold"
      like: ["“Are you sure that knot will hold?”", "I give the washing line a tug", "“Have you done this before, {{ friend }}?”", "test the rope"]
      success: "“It's had a wet duvet on it,” says {{ friend }}, at the volume of somebody full of cheese. “The line's all right. It's whoever's holding the end. They'll be asked very nicely to let go.”"
    sofa-telly:
      label: "Try to drown it out"
      goal: protect
      like: ["turn the TV up full", "I put loud music on", "I get everybody singing to cover the tune", "bang some pans"]
      success: "It works for about a bar. Then the noise finds the key, and the beat, and you have given the tune an accompaniment. You stop."
    sofa-find-source:
      label: "Look for where the tune is coming from"
      like: ["“Where is it coming from?”", "I look out of the basement window for the piper", "is he outside?", "I check the street for the van"]
      success: "The little window shows a strip of empty street. He is right across town, in his van, and not even playing loudly. It is coming in along the water pipes, like the heating."
    sofa-barricade:
      label: "Barricade the door"
      goal: protect
      roll: real-life
      tags: [craft]
      like: ["lock the basement door", "I pile furniture at the top of the stairs", "barricade the exit", "I wedge a chair under the handle"]
      success: "You get a clothes horse and an exercise bicycle across the top of the stairs. It would not stop anybody who was really trying, but you will hear them try."
      do: [edge: "a barricade that rattles"]
      failure: "You build a very solid heap against the door, which opens outwards."
      after:
        failure: {move: raise-stakes, why: "What goes up the stairs can come down them.", text: "The heap thinks it over, and comes back downstairs, with you in it.", do: [snag: "a crop of fresh bruises"]}
    sofa-record:
      label: "Leave a phone to do the listening"
      like: ["record the tune on my phone", "“Why not just tape it, and play the end back?”", "I set my phone to record", "use an app to catch the ending"]
      success: "The phone gets as far as the second verse. Then it buzzes itself off the arm of the sofa, and sets out across the carpet for the stairs. It will have to be a person."
    sofa-fetch-adult:
      label: "Get a grown-up to listen instead"
      like: ["wake the parents upstairs", "“Couldn't an adult listen for us?”", "I shout upstairs for help", "ring {{ mentor }} and ask him to listen"]
      success: "Somebody's mother is already on the landing, with a rolling pin, listening as hard as she can. All that she gets is the boiler. Nobody over twenty can hear a note."
    sofa-tie-cushion:
      label: "Ask whether somebody else could do it"
      like: ["“Any volunteers?”", "tie {{ rival }} to the sofa instead", "“Does it have to be one of us?”", "I look round for somebody else to do the listening"]
      success: "Forty people who cannot hear you understand at once, and slide down into their sleeping bags. That leaves you and {{ friend }}, and two ends of a washing line."
  otherwise:
    friend:
      - "“WHAT?” says {{ friend }}, pointing to the cheese, and holds up the washing line. “ONE OF US LISTENS AND ONE OF US HOLDS. I DON'T MIND WHICH. I DO MIND, BUT PICK.”"
      - "{{ friend }} watches your mouth, gives up, and writes on a hand: NOBODY HAS EVER HEARD THE END. Then, on the other: MIGHT BE IMPORTANT."
  doing:
    success: "It works, and for a few bars the basement lies still, breathing cheese. It will not last the night, but it leaves you time to see to the sofa and the washing line."
    failure: "It comes to nothing. The floor is solid sleeping bags, and you tread on three people, who cannot hear you say sorry. The tune goes round again."

trial-lesson:
  going:
    - "book a lesson with {{ bunting }}"
    - "I knock on the piper's van"
    - "“Let's go and talk to the man himself.”"
    - "I pretend that I want to learn the recorder"
    - "We go to the car park and find out what he really wants"
    - "visit the piper"
  like:
    read-order-book:
      - "read the order book"
      - "I play horribly on purpose and peek at the dashboard"
      - "While he's wincing I flip through to see who hired him"
      - "I distract him with a shriek on the recorder and check his bookings"
      - "“Like this?” I blow as hard as I can, and sneak a look at the book"
      - "I try to find his client's name in the paperwork"
    strike-off-friend:
      - "“Take {{ friend }} off the list.”"
      - "bargain for {{ friend }}"
      - "“If it's only one name, make it {{ friend }}'s. Put me first instead.”"
      - "I say {{ friend }}'s name before {{ friend }} can say mine"
      - "I beg him to spare my friend, whatever happens to me"
      - "“Rub out {{ friend }}. You can keep me.”"
    steal-fingering:
      - "copy his fingering"
      - "“Teach me the tune. The part that's mine.”"
      - "I watch his hands closely and memorise the notes"
      - "I take the lesson seriously and try to follow along"
      - "“Show me how you do that bit, slowly.”"
      - "I work out on the recorder the phrase that pulls at me"
    play-for-him:
      - "“What do you hear when you play it?”"
      - "play the tune for him"
      - "“Has anybody ever played it to you? Let me try.”"
      - "I lift the recorder and give him his own tune back"
      - "“What do you really want, {{ bunting }}? Where's your place?”"
      - "I ask what he longs for, and try to put it into music"
    query-invoice:
      - "dispute the bill"
      - "“Can you break this invoice down for me? What are we paying for?”"
      - "I go over every item and challenge the figures"
      - "“A whole year group, for some rats? These sums don't add up.”"
      - "I haggle over the charges"
      - "I ask for an itemised account, and pick holes in it"
  unlisted:
    van-give-crisps:
      label: "Offer him a crisp"
      goal: mend
      target: bunting
      like: ["give him the crisps", "“When did you last eat?”", "“{{ friend }}, let him have some.”", "I offer him something to eat", "“Are you hungry?”"]
      success: "“I couldn't. Not from the goods.” He takes one, the size of a saucer, and makes it last nine bites. “I've a very big job on Saturday,” he says. “It's just that it doesn't pay in anything you can spend.”"
    van-ask-why-us:
      label: "Ask why it has to be your year"
      target: bunting
      like: ["“Why us? We weren't even born.”", "“It's not fair to take children for a debt.”", "“What do you even do with them?”", "ask him to leave our year alone", "“Please just call it off.”"]
      success: "“I don't want you. Have you any idea what you're like to store?” He picks at a darn. “But there's a job in the book, and if I let one go, it's all round the trade. Do read the terms. Nobody reads the terms.”"
    van-ask-home:
      label: "Ask whether he lives in the van"
      target: bunting
      like: ["“Do you live in here?”", "“Is business bad?”", "ask why he doesn't live in the hill himself", "“Don't you get lonely?”"]
      success: "“I'm between premises.” He moves a sock off the gear stick. “There's the hill, of course, but it's everybody's heart's desire in there. When I go in, it's just a rather damp hill.”"
    van-my-name:
      when: [beats 2+, not tried strike-off-friend]
      label: "Ask him to lose your own name"
      goal: sway
      target: bunting
      like: ["“Take my name off.”", "“Could you lose me instead?”", "I try to cross myself off the list", "“Lose all the names. A big clerical error.”"]
      success: "“Ah, no. It has to be asked for by somebody else, and for one only, or it's fraud.” He smooths the list back over the mirror. “You'd be surprised how seldom that comes up.”"
    van-ask-lessons:
      label: "Ask what has followed his pupils home"
      target: bunting
      like: ["“Do you make things follow people home?”", "“Have you ever had a pupil before?”", "ask who taught him to play", "“Where did you get the pipe?”"]
      success: "“I'm self-taught, on a pipe that I cut myself. I had one pupil, in 1911, and there was one goose.” He breathes through his nose. “One. But people talk. Left hand at the top, please.”"
    van-grab-pipe:
      label: "Make a grab for the real pipe"
      goal: get
      target: bunting
      roll: real-life
      tags: [sneak]
      like: ["steal his pipe", "I try to snap the pipe in half", "I swap my recorder for the real one", "I push a crisp down his pipe when he isn't looking"]
      success: "You have it for three seconds, and it is only a stick. “It isn't the pipe,” says Mr Bunting, taking it back. “I could do it on a bicycle pump. It's you.” That is worth knowing."
      do: [edge: "knowing that the pipe is only a stick"]
      failure: "He whistles two notes through his teeth, and your hand goes and sits in your lap."
      after:
        failure: {move: draw-attention, why: "It is the only thing that he owns outright.", text: "“My first pupil in years,” he says, “and it's after the fittings.” He puts the pipe on his far side.", do: [regard bunting -1: "you came for a lesson and went for his pipe"]}
    van-offer-money:
      label: "Offer to pay him"
      target: bunting
      like: ["“How much? I'll pay you myself.”", "I offer him all my savings", "“Would you take it in instalments?”", "hand him the money in my pocket", "“What if we all chipped in?”"]
      success: "He looks at it as he looked at the crisps, and then sits on his hands. “I can't take it. It's not that kind of bill. You'd see that, if anybody ever went through it.”"
    van-name-client:
      label: "Put a name to his client"
      target: bunting
      like: ["“It was the Mayor who brought you back, wasn't it?”", "“{{ lamb }} sent for you.”", "“{{ juno }} booked you, didn't she?”", "I tell him that I know who hired him"]
      success: "“I never confirm a name, and I never deny one. It's all that separates me from a plumber.” He straightens the order book on the dashboard. “Now play. If it's very bad I may have to shut my eyes.”"
    van-praise:
      label: "Say something nice about his playing"
      goal: mend
      target: bunting
      like: ["“You're really very good, you know.”", "“Thank you for getting rid of the rats.”", "compliment his playing", "“I'm sorry that the town never paid you.”", "I give him a clap"]
      success: "“Oh, well. One tries.” His ears have gone red, and he has to look for something in the glove box. “It doesn't come off the bill. Not from one pupil, in a van.”"
    van-tear-list:
      label: "Tear down the class list"
      goal: get
      like: ["I rip the list off the mirror", "tear up the class list", "pocket the list of names", "I scribble all over his list"]
      success: "It comes away easily. There is another underneath, and the corner of a third. “Carbons,” says Mr Bunting. “It only counts if I rub it out myself.”"
  otherwise:
    bunting:
      - "“Less chat, more puff,” says Mr Bunting. “It's funny. Everybody tells me what they hear in it. It never crosses their minds that there's somebody on the other end.”"
      - "Mr Bunting is totting something up on his cuff. “Any queries should relate to the bill,” he says. “It's all perfectly straightforward, as long as nobody goes into Sundries.”"
    friend:
      - "{{ friend }} rustles the crisps, to cover a whisper. “He's not a monster, he's just miserable. That's worse. Get him talking.”"
      - "{{ friend }} has found both your names on the list, and is not attending. “He's spelled me right,” {{ friend.they }} say{{ friend.s }}. “Nobody spells me right. I bet his bill's just as fussy.”"
  swaying:
    bunting:
      success: "That finds a soft place. Mr Bunting takes the reed out of his mouth. “I'm not saying yes,” he says. “I'm saying that it's a long time since anybody made me an argument.”"
      failure: "Mr Bunting has had that from burgomasters. “Noted,” he says, and moves your left hand back to the top of the recorder."
  doing:
    success: "You manage it, in a space the size of a wardrobe, without upsetting the saucepan. Mr Bunting, who was gazing at the crisps, says only that you have good hands for woodwind."
    failure: "There is no room in the van for that. Your elbow finds the horn, which plays the first four notes of the tune, and Mr Bunting waits for you to finish."

worse-tune:
  going:
    - "go to the band room"
    - "I ask {{ mentor }} if we can fight music with music"
    - "“What if the school band drowned him out?”"
    - "We turn up at band practice"
    - "I go and see the music teacher about a counter-tune"
    - "We need a really awful noise for Saturday. Get the band."
  like:
    ask-szeto:
      - "“Sir, did anybody seem to know that he was coming?”"
      - "ask {{ mentor }} what he has noticed"
      - "“Who do you think booked the piper?”"
      - "I take the teacher aside and ask if anyone's been acting strangely"
      - "“You suspect somebody, don't you, sir?”"
      - "I ask who wasn't surprised when the tune started"
    take-an-errand:
      - "help {{ juno }} with her errands"
      - "“Give me that list, {{ juno }}. We'll split it between us.”"
      - "I get the band to take one chore each"
      - "“Who lives near the chemist's? Who can do her shopping?”"
      - "I offer to do her jobs so that she can have an evening off"
      - "“You don't have to do it all yourself, you know.”"
    ask-came-back:
      - "“Sir, was it any good, getting what you wanted?”"
      - "ask why he came back"
      - "“You played in a real orchestra. Was it worth leaving for?”"
      - "I ask his advice about chasing my own dream"
      - "“Were you happy, when you'd made it?”"
      - "I ask {{ mentor }} if I should go after what I heard in the tune"
    conduct-badly:
      - "conduct the band"
      - "I grab the baton and wave it about in no time at all"
      - "“From the top, everybody, and make it dreadful!”"
      - "I lead them through the school song as badly as I can"
      - "I clown about in front until {{ juno }} cracks up"
      - "“Follow me. Worse! Worse than that!”"
    swap-instruments:
      - "swap instruments"
      - "“Everybody pass what you're holding to the left.”"
      - "I take {{ juno }} off the clarinet and give her something she can't play"
      - "I shuffle the band so that nobody has their own"
      - "“Trombones on flutes, flutes on drums. Go.”"
      - "I sabotage them by handing out all the wrong instruments"
  unlisted:
    band-read-song:
      label: "Read the words of the school song"
      like: ["read the lyrics", "“How does the school song go?”", "I sing a verse of Hamling, Thy Drains", "“Who wrote this thing?”"]
      success: "“Hamling, thy drains, how regular they run, / Inspected yearly, each and every one.” It is by a former Borough Surveyor. By the end of the line you have briefly lost interest in your own future."
    band-ask-why-worse:
      label: "Ask how a worse tune would help"
      target: mentor
      like: ["“How does playing badly help?”", "“Will this really work, sir?”", "ask why a worse tune beats his", "“How bad do we have to be?”"]
      success: "“His runs on longing. Nobody can long and wince at the same time; it's the same muscle.” He taps the stand. “It won't settle anything. But it might buy three minutes, if we are truly unforgivable.”"
    band-ask-juno-bad:
      label: "Ask Juno to play a wrong note"
      goal: sway
      target: juno
      like: ["“{{ juno }}, can't you just play it badly?”", "tell {{ juno }} to hit some wrong notes", "“Try being terrible, for once.”", "I ask {{ juno }} to sit this one out"]
      success: "She tries a wrong note, and it turns out to be a more interesting right one. “Sorry. I can't leave it, and I can't not be here,” she says. “If I get things wrong, people don't have any tea.”"
    band-praise-juno:
      label: "Tell Juno how good she is"
      goal: mend
      target: juno
      like: ["“{{ juno }}, that was beautiful.”", "“You should be playing professionally.”", "I compliment her playing", "“How did you get so good?”"]
      success: "“I practise in the launderette. You get thirty-five minutes, with a hot wash.” She has gone pink, and looks at the clock to make it stop. “It's only a thing I do between things.”"
    band-join-in:
      label: "Pick something up, and join in"
      like: ["I grab the triangle and play along", "join the band", "I make the worst noise I can on a spare instrument", "I sing along off key"]
      success: "You produce a sound like a gate being told bad news. Mr Szeto closes his eyes. “That's the standard,” he tells the others. “But one person can't carry it. It has to be everybody.”"
    band-wake-juno:
      label: "Bring Juno back to earth"
      goal: protect
      target: juno
      roll: feels
      when: [beats 2+]
      like: ["“{{ juno }}, open your eyes!”", "I shake {{ juno }} by the shoulder", "“Stop, {{ juno }}, you're making it lovely!”", "I remind her about the fish fingers"]
      success: "Her eyes open, and the school song goes back to being about drains. “Was I doing it again?” she says. “Thanks. You'll have to think of something, though. It creeps up.”"
      do: [regard juno +1: "you fetched her back when the tune got into band practice"]
      failure: "She works you into the phrase, as a sort of grace note."
      after:
        failure: {move: weird-mark, why: "You were very close to that clarinet.", text: "At that range it goes right in. You are now deeply moved by drains, and cannot pass one without a lump in your throat.", do: [snag: "a lump in your throat"]}
    band-mention-letter:
      label: "Ask Juno about music college"
      target: juno
      like: ["“Did you ever hear from the music college?”", "“Don't you want to get out of Hamling, {{ juno }}?”", "ask {{ juno }} about her audition", "“What did you hear in the tune, {{ juno }}?”"]
      success:
        knows juno-has-letter: "“The twentieth. A room with one bed in it, and nobody calling up the stairs.” She straightens the list on her stand. “I haven't said that I'm going. Who'd do all this?”"
        else: "“A practice room, with a door that shuts. That's all I ever think about.” She straightens the list on her stand. “But the college never wrote. Which is handy, because of the bins.”"
    band-accuse-juno:
      label: "Ask Juno if she sent for him"
      target: juno
      like: ["“It was you, wasn't it, {{ juno }}?”", "“Did you book the piper?”", "accuse {{ juno }} of bringing him back", "“Why were you first out of the door?”"]
      success: "“When would I have the time?” says Juno. The reed squeaks, for the first time in her life, and half the band turns round. “Can we not do this here? I've only got till five.”"
    band-ask-trumpet:
      label: "Ask Mr Szeto to play against him"
      target: mentor
      like: ["“Couldn't you outplay him, sir?”", "“What if {{ juno }} played a better tune?”", "suggest a musical duel with the piper", "“Get your trumpet out, sir.”"]
      success: "“Anything good only helps him. It makes people want things.” Mr Szeto squares up the copies of the school song. “No. We must play to our strengths.”"
  otherwise:
    mentor:
      - "Mr Szeto is rapping the stand at the flutes, and misses it. “No, no, that was nearly together. It's my fault; I can't help keeping time. It needs somebody with no training at all.”"
      - "“Hold that thought,” says Mr Szeto, listening with a pained face. “The trouble is that they've each been practising the one instrument for years. It was bound to tell.”"
    juno:
      - won take-an-errand: "Juno nods without taking the reed out. “I've nowhere to be,” she says, round it. “I feel quite odd. I might be able to go wrong, if somebody started me off.”"
        else: "Juno nods without taking the reed out, and checks the clock. “Will this go on past five?” she says, round it. “Only there's always something at five.”"
      - "Juno is counting a rest, and holds up a finger. “Nineteen, twenty. Sorry. I know I'm spoiling it. As long as I've got a clarinet in my hands, it just comes out nice.”"
    friend:
      - "{{ friend }} cannot hear you for trombones, and shouts back regardless. “They're bad, but they're not bad enough! Somebody needs to take charge who has no idea!”"
      - "{{ friend }} is watching Juno. “She's holding the whole band up by herself. She does that with everything, doesn't she?”"
  swaying:
    mentor:
      success: "Mr Szeto comes round. He takes the cotton wool out of one ear, to give you his full attention. “Have it your way. The band's yours, if you can think what to do to it.”"
      failure: "Mr Szeto will not have it. He raps the stand, says, “From the top, and with less feeling,” and the trombones close over the subject."
    juno:
      success: "It reaches Juno. She lowers the clarinet, and for a whole bar does not look at her list. “Maybe,” she says. “I'm not used to maybe. Give me a minute.”"
      failure: "Juno agrees with every word, in the voice that she uses for the gas board, and has plainly not heard one. She adds something to her list."
  doing:
    success: "It works, and something falls over in the percussion. For two bars the band is really quite nasty. “Promising,” says Mr Szeto. “But it has to be all of them, all the way through.”"
    failure: "It does no good. What noise you make lands exactly on the beat, and Juno, without thinking, harmonises with it."

a-foot-of-barrier:
  going:
    - "paint the crash barrier"
    - "“Let's put our year on the barrier while we still can.”"
    - "I go out to the reservoir turn-off with {{ friend }} and a tin of paint"
    - "We keep up the leavers' tradition"
    - "I want an evening with {{ friend }} before Saturday"
    - "fetch a brush and leave our mark"
  like:
    compare-places:
      - "“What did you hear in it?”"
      - "ask about {{ friend }}'s place"
      - "“Where were you going, when you didn't look round?”"
      - "I ask {{ friend }} to describe what the tune promised"
      - "“Tell me what it was like, yours.”"
      - "I listen to what my friend wants so badly"
    own-up-too:
      - "“I didn't look round for you either.”"
      - "confess"
      - "“Honestly? I'd have gone too.”"
      - "I admit that I forgot all about {{ friend }} when the music started"
      - "“Don't feel bad. You weren't in mine, for a second.”"
      - "I tell the truth about how much I wanted to follow him"
    paint-both:
      - "paint our names"
      - "I take {{ friend }} by the belt so that we can do the far side"
      - "“Lean over, I've got you. Put both of us.”"
      - "I pick up the brush and we write ourselves on the barrier"
      - "We put our initials where they'll be seen from the road"
      - "“Let's get this painted, then.”"
    promise-to-fetch:
      - "“If you go, I'll come and get you. Wherever it is.”"
      - "make a pact"
      - "I swear that we'll always come looking for each other"
      - "“You don't have to look round. I'll come and knock.”"
      - "I promise to stay friends even if we end up in different places"
      - "“Neither of us gets left behind. Deal?”"
  unlisted:
    barrier-forgive:
      label: "Tell {{ friend }} that it is all right"
      goal: mend
      like: ["“It's okay. It was the tune, not you.”", "“I forgive you.”", "I put an arm round {{ friend }}", "“You're here now, that's what counts.”"]
      success: "“But it was me. That's how it works, he only does the notes.” {{ friend }} leans on you for a moment, all the same. “It's the next time that I'm worried about.”"
    barrier-hurt:
      label: "Say that it stings"
      like: ["“That hurts, you know.”", "“Not even once?”", "“Wow. Thanks a lot.”", "I ask why {{ friend }} is telling me this"]
      success: "“I know. I thought you'd better have it from me.” The stick goes round the tin. “I keep thinking, if I can do that in a corridor, what'll I be like with a train ticket?”"
    barrier-read-years:
      label: "Read along the years"
      like: ["read the other years on the barrier", "I look for my parents' class", "I look at where Class Four should be", "I run my hand over the old paint"]
      success: "They go back to before the road was tarred, in gloss, emulsion and nail varnish. The classes on each side of the bare patch have painted small, to leave it room. Somebody keeps it free of moss."
    barrier-bus:
      label: "Talk about getting on the bus"
      like: ["“We could just get on the bus and go.”", "“Do you want to leave Hamling?”", "“Where do you think that bus goes?”", "I suggest that we run away before Saturday"]
      success: "“I do want to. One day, with a suitcase, and people waving.” {{ friend }} looks down the road. “Not this week. We'd get to the city, and read about everybody in the paper.”"
    barrier-flick:
      label: "Flick some paint at {{ friend }}"
      goal: mend
      like: ["flick paint at {{ friend }}", "I dab green on {{ friend }}'s nose", "“That's a horrible colour.”", "start a paint fight"]
      success: "{{ friend }} considers you, loads the stirring stick, and does your ear. “It's called Whisper of Avocado,” {{ friend.they }} say{{ friend.s }}, “and I was trying to have a serious conversation.” But it is easier now."
    barrier-scared:
      label: "Ask if {{ friend }} is frightened of Saturday"
      like: ["“Are you scared about Saturday?”", "“Do you think we'll make it?”", "“What if we can't stop him?”", "I say that I'm frightened of the parade"]
      success: "“I'm not scared that it'll be horrible,” says {{ friend }}. “I'm scared that it'll be lovely, and you'll be ten feet away in a different lovely, and neither of us will ever wonder.”"
    barrier-paint-four:
      label: "Suggest painting in Class Four"
      like: ["“We should paint Class Four's year too.”", "fill in the bare patch", "I go to paint the gap for the lost class", "“Somebody ought to do theirs.”"]
      success: "{{ friend }} tilts the tin, and measures with the stick. “Ours first. If there's any over, they can have it.” Then, after a bit more stirring, “I'll do ours thin.”"
    barrier-i-looked:
      label: "Say that you did look round"
      like: ["“I looked round for you.”", "“Well, I'd never have left you.”", "“You were in mine.”", "I tell {{ friend }} that I wouldn't have gone alone"]
      success: "“Oh, don't. That makes it worse.” {{ friend }} pokes the skin on the paint. “Really? Not for one second? Because it would help a lot if there was a second.”"
    barrier-five-years:
      label: "Ask about five years from now"
      like: ["“Where do you really see yourself in five years?”", "“Will we still be friends after school?”", "“Do you think we'll drift apart?”", "I talk about the future"]
      success: "“Taller,” says {{ friend }}, and points the stick along the barrier. “That lot all thought they'd stay friends. I'd like it better if we had something in writing.”"
  otherwise:
    friend:
      - "{{ friend }} goes on stirring paint that was ready some time ago. “People say they'll keep in touch,” {{ friend.they }} say{{ friend.s }}. “Nobody ever says who's going to do the knocking.”"
      - "A lorry goes by and takes most of that with it. {{ friend }} peers over the barrier. “Nobody's ever done the other side, you know. You'd need somebody to hold your belt.”"
  doing:
    success: "It comes off, between one lorry and the next. {{ friend }} has stopped stirring to watch, and very nearly smiles. The barrier is still waiting for its paint."
    failure: "A lorry goes by at just the wrong moment, and its wind undoes the whole thing. {{ friend }} picks the grit out of the paint."

founders-day:
  going:
    - "go to the parade"
    - "It's Saturday. Time to face the piper."
    - "“We know what he's owed. Let's go and settle the bill.”"
    - "I line up with my year for Founders' Day"
    - "We head for Copple Hill to finish this"
    - "I'm ready to stop {{ bunting }}"
  like:
    strike-up:
      - "signal the band"
      - "“Now, {{ mentor }}! Hit it!”"
      - "I wave to the band to start the school song"
      - "“Hamling, Thy Drains, as badly as you can!”"
      - "We drown him out with our terrible music"
      - "I count the trombones in"
      - "I give the cue for the worse tune"
      - "“Play, you lot! Just like we didn't practise!”"
      - "get the band to play something awful"
      - "I fight his tune with the worst noise in town"
      - "“Sir, the school song, now!”"
    mean-it:
      - "hold up the sign"
      - "“STOP! Toes behind the line!”"
      - "I run to the head of the column and raise the lollipop"
      - "I plant {{ lamb }}'s stop sign in the road, and mean it"
      - "I step out in front of them like a crossing guard"
      - "I use the spare sign to halt the parade"
      - "“Children, wait at the kerb!” Up goes the sign"
      - "I face the piper with the STOP held high"
      - "I stop them with the lollipop sign"
      - "do what {{ lamb }} does at the crossing"
      - "“Stop, children!” I stand in the road with her sign"
    loose-caesar:
      - "release the rat"
      - "“Now, {{ caesar }}! Get him!”"
      - "I slip {{ caesar }} out of my pocket by the piper's foot"
      - "I send the rat up his trouser leg"
      - "“This is your moment. Go for the ankle.”"
      - "I let {{ caesar }} bite {{ bunting }}"
      - "I drop my passenger next to the yellow sock"
      - "I set the last rat on him"
      - "get {{ caesar }} to attack the piper"
      - "I put the rat down in the road and point"
      - "“Bite him, {{ caesar }}!”"
    make-request:
      - "request a song"
      - "“Do you take requests? Ninety-nine green bottles!”"
      - "I shout for him to play something else, something very long"
      - "“Play the one that never ends!”"
      - "I remind him that he can't refuse a request"
      - "“{{ bunting }}! Do Bohemian Rhapsody!”"
      - "I stall him by asking for a different tune"
      - "I call out for the green bottles"
      - "the invoice says requests taken, so I make one"
      - "I ask him to play Happy Birthday"
      - "make him change the song"
    trip-the-column:
      - "trip them up"
      - "I pull down a string of flags and stretch it over the road"
      - "“{{ friend }}, take the other end, and keep it low!”"
      - "We rig a tripwire in front of the marchers"
      - "I block the road to slow everybody down"
      - "I tangle their ankles with the parade decorations"
      - "I run ahead and tie a rope across their path"
      - "I bring the front row down in a heap"
      - "I stick something across the road for them to fall over"
      - "tie their shoelaces together"
      - "use the flags as a tripwire"
    read-their-hands:
      - "cover my ears"
      - "I plug my ears and look only at {{ friend }}"
      - "I sign STAY to {{ friend }}"
      - "“One, two, three.” I look round for my friend"
      - "I block out the music and watch {{ friend }}'s hands"
      - "I use the signs that {{ pip }} taught us"
      - "“Look at me, {{ friend }}. Don't listen, just look.”"
      - "I stuff cheese in my ears and find {{ friend }}'s face"
      - "fingers in my ears, eyes on {{ friend }}"
      - "we talk in sign language so that we needn't listen"
      - "I turn round to find {{ friend }}, as we agreed"
    long-way-round:
      - "“No thanks. I'll get there by myself, the slow way.”"
      - "resist the tune"
      - "I turn my back on the door"
      - "“It isn't real. I'd rather earn it.”"
      - "I refuse to go in, however much I want it"
      - "“That place hasn't got my friends in it.”"
      - "I tell him that I choose my own life, mess and all"
      - "I plant my feet and say no"
      - "“I want it, but not like this.”"
      - "“It's fake. I'll do it for real.”"
      - "I walk away from the dream"
    call-register:
      - "call the register"
      - "I climb on the float and shout everybody's names"
      - "“Answer when you hear your name!”"
      - "I take the microphone and do the roll call"
      - "I call out to my classmates one at a time, to wake them"
      - "I take attendance, in alphabetical order"
      - "“Settle down, everybody, it's registration!”"
      - "I remind each of them who they are over the loudspeakers"
      - "I shout their names and tell them boring true things"
      - "wake the class up with the Mayor's microphone"
      - "read out the class list"
    go-in-front:
      - "“Take me instead.”"
      - "sacrifice myself"
      - "I offer to go into the hill alone if he lets the rest go"
      - "“One volunteer, in place of the whole year. That's my offer.”"
      - "I step up to the door in their place"
      - "“Let them go, and I'll come willingly.”"
      - "I tell him that I'll be the payment"
      - "I trade myself for my classmates"
      - "“You can have me. Leave them.”"
      - "I volunteer to settle the bill myself"
      - "swap myself for the whole year"
    give-credit:
      - "clap for the piper"
      - "“{{ mayor }}, tell them who really got rid of the rats!”"
      - "I make the Mayor thank him in public"
      - "“Three cheers for {{ bunting }}! Well played!”"
      - "I start a round of applause and get the town to join in"
      - "“It wasn't your father. Say it into the microphone.”"
      - "I run to the float and demand that she give him the credit"
      - "“All he ever wanted was a thank you. Everybody, clap!”"
      - "I go to the Mayor and tell her to thank him"
      - "“The statue is a lie! {{ bunting }} got rid of the rats!”"
      - "get everybody to applaud him"
    bring-lamb:
      - "fetch {{ lamb }}"
      - "I sprint back down the road and carry her to the door"
      - "“Hold on, {{ lamb }}, you're not going to be late this time!”"
      - "I give the crossing guard a piggyback up the hill"
      - "“{{ friend }}, help me lift her!”"
      - "I get her to the top so that she can see Class Four across"
      - "I go back for the one who was left behind"
      - "“They're waiting for you, {{ lamb }}. Take my arm.”"
      - "I go to {{ lamb }}"
      - "put {{ lamb }} on the float and rush her to the door"
      - "Class Four need her to see them over the road, so I run and get her"
    free-juno:
      - "“{{ juno }}, you're allowed to leave. Just take the bus.”"
      - "talk to {{ juno }}"
      - "“We'll look after {{ pip }}. Go to your audition.”"
      - "I catch {{ juno }} on the step and ask her to cancel the booking"
      - "“You don't need to be taken. You can choose to go.”"
      - "I tell her that her family will manage without her"
      - "I pull {{ juno }} back and promise to mind her brother"
      - "“Call it off, {{ juno }}. Nobody will blame you for wanting a life.”"
      - "I go to {{ juno }}"
      - "“You booked him, so you can cancel. You're free to go.”"
      - "“{{ pip }} will be fine. We'll all take turns.”"
  unlisted:
    parade-watch-piper:
      label: "Watch where the piper is looking"
      target: bunting
      like: ["I watch the piper's face", "who is he looking at?", "I study {{ bunting }} for a hint", "does he look pleased with himself?"]
      success: "He has darned the coat specially. He does not look like a man about to be paid: his eyes keep going over the crowd, as you would look for somebody at a station."
    parade-call-town:
      label: "Call to the town for help"
      goal: sway
      like: ["“Somebody help us!”", "I shout to the parents to do something", "“Don't just stand there!”", "I look for my family in the crowd"]
      success: "They would do anything, and cannot think what. None of them can hear a note. Somewhere among them {{ kin }} is calling your name, all of it, as if you were late for tea."
    parade-ask-owed:
      label: "Ask him what he is really owed"
      target: bunting
      like: ["“What do you actually want?”", "“Please, {{ bunting }}, stop playing!”", "“How do we settle the bill?”", "ask the piper what it would take"]
      success: "“Can't discuss it during a performance,” he says, out of the corner of his mouth. “There's one person here who could settle it, and I'm afraid it isn't you. You might give them a push.”"
    parade-check-friend:
      label: "Ask {{ friend }} what to do"
      like: ["“{{ friend }}, what do we do?”", "“Are you still with me, {{ friend }}?”", "I take {{ friend }}'s hand", "“Any ideas?”"]
      success: "“Slow him down, stay out of the hill, and get to whoever brought him back,” says {{ friend }}, through gritted teeth. “In that order. And pinch me if I start looking happy.”"
    parade-read-statue:
      label: "Ask who brought him back"
      like: ["“Which of you sent for him?”", "“Whoever booked him, own up!”", "I look from the Mayor to {{ juno }} to {{ lamb }}", "who looks guilty?"]
      success: "The Mayor is looking at her statue, Juno at the hill, and Mrs Lamb at the road in front of her feet. Any of them might be about to cry. You will have to go on what you have found out."
  stages:
    - success: "It works. The column bunches and stumbles, people blink, and your feet are your own again. Mr Bunting has to take the rest of the road at a trot, to keep to his time."
      failure: "It makes no difference. The column swings round you without losing the step, and then your own feet fall in, and carry you up the quarry road."
    - success: "It works. The place in the hill goes flat, like a picture on a biscuit tin, and your feet stop. The people behind you stop too, and look about them."
      failure: "It is not enough. The light from the hill is on your face, and your feet keep going. Only the crush at the step holds you back."
    - success: "It works, for eight whole bars: the pipe falters, and the crowd at the step sways back. But it is not what Mr Bunting is owed. He wets his lips, and finds his place."
      failure: "It comes to nothing, and it has used up the last verse. Mr Bunting does not even look round. He takes a breath for the final note."
