proof-day:
  like:
    read-your-own: ["I flip to my own picture", "what does mine say?", "read my caption", "I hunt through the pages for my name", "check what they have put under my photo", "“Hang on, what am I most likely to do?”"]
    steady-sprinter: ["“Look at me, {{ sprinter }}. Keep talking. Where are you going next year?”", "I hold {{ sprinter }}'s hands and keep them calm", "help {{ sprinter }}", "“Wiggle your fingers. Don't stop moving.”", "I kneel by {{ sprinter }} and try to slow the bark down", "“Breathe. You're a runner, not a tree.”"]
    ask-editor: ["“{{ editor }}, who approved these?”", "ask the editor what is going on", "“Who wrote these captions?”", "I round on {{ editor }} and demand an explanation", "“It's your yearbook. Can it still be changed?”", "question {{ editor }} about the proofs"]
    bar-the-door: ["block the door", "I plant myself in the photographer's way", "“You're not leaving until you fix this.”", "I run to stop Miss Lachesis from getting out", "“Hey! Stop right there!”", "slam the door and stand against it"]
    snatch-strip: ["I slip a hand into her bag", "steal the proofs", "pick the photographer's pocket", "I try to swipe her keys as she passes", "rummage in the camera bag while she is busy", "grab the film from her"]
  unlisted:
    proof-ask-undo:
      label: "Ask Miss Lachesis what she has done"
      target: lachesis
      like: ["“What have you done to {{ sprinter }}?”", "“Turn them back!”", "ask the photographer why this is happening", "“Did your camera do this?”"]
      success: "“It's a very good likeness,” says Miss Lachesis, glancing at the bark. “People never care for their own. I don't do retakes, dear.”"
    proof-ask-who:
      label: "Ask the photographer who she is"
      target: lachesis
      like: ["“Who are you, really?”", "“You're no school photographer.”", "ask what she is", "“Why aren't you surprised by any of this?”"]
      success: "“Lachesis and Sisters, portraits. Established before the alphabet.” She had the card out before you spoke. “You asked that very much as I expected.”"
    proof-ask-hurt:
      label: "Ask whether it hurts"
      target: sprinter
      like: ["“Does it hurt?”", "“Can you feel your legs?”", "ask {{ sprinter }} what it feels like", "“Are you okay?”"]
      success: "“No. That's what I don't like,” says {{ sprinter }}. “I can taste the water main. I've got regionals on Saturday.”"
    proof-reassure:
      label: "Tell {{ friend }} that a caption is not a life"
      target: friend
      goal: mend
      like: ["“You're a lot more than somebody's friend.”", "reassure {{ friend }}", "“That is not your whole life, I promise.”", "I tell {{ friend }} to ignore the caption"]
      success: "“Thanks. I'm always here for you,” says {{ friend }}, and then looks appalled. “I didn't mean to say that. It just came out.”"
    proof-cross-out:
      label: "Try changing a caption"
      like: ["cross out {{ sprinter }}'s caption", "I scribble a new line under the photo", "tear up the page", "I rewrite my caption with a biro", "rip the proof in half"]
      success: "The page shrugs it off, and lies there as smooth and clear as before. In the margin, in tiny type, it now says NOT YOURS TO CORRECT."
    proof-get-help:
      label: "Call for help"
      like: ["call an ambulance", "I shout for a teacher", "send somebody for the nurse", "ring emergency services"]
      success: "Word comes back that it sounds like a matter for Grounds Maintenance, who can come later in the week. Meanwhile you are to try a wet paper towel."
    proof-look-class:
      label: "See whether anyone else is changing"
      like: ["is it happening to anybody else?", "look around at the rest of the class", "I check the others for symptoms", "“Nobody read theirs out loud!”"]
      success: "Nothing so leafy, yet. But Best Smile is screaming with a lovely smile on, and Most Helpful is handing the photographer her pages."
    proof-look-her:
      label: "Take a good look at the photographer"
      target: lachesis
      like: ["study Miss Lachesis", "what does the photographer look like?", "I watch what she is doing", "look at her bag and camera"]
      success: "Driving gloves, a tape measure, and a bag whose side pocket gapes. She moves her foot a moment before a chair falls where it was."
    proof-pull-roots:
      label: "Try to pull {{ sprinter }} out of the floor"
      target: sprinter
      goal: protect
      roll: real-life
      tags: [athletics]
      like: ["I grab {{ sprinter }} round the middle and heave", "pull up the roots", "hack at the roots with scissors", "I peel the bark off", "drag {{ sprinter }} free"]
      success: "One root comes up with a pop. The rest hold, but {{ sprinter }} can tap a heel now, and does, gratefully, at racing pace."
      do: [regard sprinter +1: "you got one of {{ sprinter.their }} roots out of the floor"]
      failure: "“Ow. Ow! That's me,” says {{ sprinter }}. “It's all me.”"
      after:
        failure: {move: weird-mark, why: "The tree is new, and full of sap.", text: "Your hands come away covered in sap, which sets like toffee.", do: [snag: "fingers gummed together with sap"]}
    proof-read-friend:
      label: "Look up what the others have been given"
      like: ["read {{ friend }}'s caption", "“What does yours say, {{ friend }}?”", "I look up {{ rival }}'s caption", "read the other captions"]
      success: "{{ friend }} has Most Likely To Be Somebody's Friend. {{ rival }} has Most Likely To Succeed, naturally. You read them without moving your lips, but the ink wriggles as if it had heard."
    proof-accuse-editor:
      label: "Accuse {{ editor }} of doing this"
      target: editor
      like: ["“You did this, {{ editor }}!”", "“You wrote that about {{ sprinter }} on purpose.”", "accuse the editor", "I grab {{ editor }} by the collar"]
      success: "“I never wanted anybody to be a tree,” says {{ editor }}, and that much is plainly true. “I do the layout. I do the little borders.” The screaming makes it hard to go into."
    proof-hide-page:
      label: "Try to keep a page back"
      goal: get
      like: ["I hide one of the proofs under my jumper", "refuse to hand my page in", "pocket {{ sprinter }}'s page", "I sit on the proofs so that she can't collect them"]
      success: "A window blows open, somebody sneezes, and the page is on top of Miss Lachesis's pile. “Thank you,” she says. She is taking far less care of the side pocket of her bag."
  otherwise:
    sprinter:
      - "{{ sprinter }} is trying to jog on the spot, and misses most of it. “Keep talking to me. It goes slower when I think about leaving.”"
      - "{{ sprinter }} creaks. “Sorry, I've got sap in my ears. I only read it out. Has everybody got one of these?”"
    editor:
      - "{{ editor }} raises the camera out of habit, and lowers it again. “It was only supposed to be a check of the spelling.”"
      - "{{ editor }} is staring at the split lino. “It was going to be such a nice book. You should see how yours came out.”"
    lachesis:
      - "Miss Lachesis mouths the last few words along with you. “Pages to the front, please. I shall be through that door in a minute, and nobody stops me.”"
      - "“Chin down,” says Miss Lachesis, rummaging in her bag. “I have two hundred lives to get to the printer.”"
    friend:
      - "{{ friend }} has hold of your arm. “Everybody's panicking but the photographer. Why is she just leaving?”"
      - "{{ friend }} steps over a root. “Somebody ought to stay with {{ sprinter }}. And somebody ought to find out what yours says.”"
  swaying:
    sprinter:
      success: "It gets through. {{ sprinter }} stops staring at the bark, and looks at you instead. “All right. Yes. I'm listening,” {{ sprinter.they }} say{{ sprinter.s }}. “Don't stop. It goes slower when somebody's talking.”"
      failure: "{{ sprinter }} cannot take it in. “My legs,” {{ sprinter.they }} keep{{ sprinter.s }} saying. “I've only just got them how I like them.”"
    editor:
      success: "It reaches {{ editor }}, who lowers the camera and looks at the roots without it. “I'll help. Of course I'll help,” {{ editor.they }} say{{ editor.s }}. “Come and find me at the yearbook desk. Not now, with everybody here.”"
      failure: "It does not reach {{ editor }}, who has got behind the camera and is staying there."
    lachesis:
      success: "It catches Miss Lachesis very slightly off guard. “I had you down as saying something else,” she says, and checks a card. She is still leaving, but she has lost the place in her bag."
      failure: "Miss Lachesis has been nodding a word ahead of you. “Yes, that's what you say,” she agrees, and picks up another page."
  doing:
    success: "It works, and a chair that was due to fall over stays up. Miss Lachesis frowns at it, and then at you. For a moment she has forgotten about the door."
    failure: "It comes to nothing. A root has come up just where you put your foot, and Miss Lachesis had already moved her bag out of your way."

main-street:
  going: ["chase the van", "we pile into the station wagon and go after her", "head for Main Street", "“Follow that van!”", "I try to catch Miss Lachesis before she leaves town", "drive after the proofs"]
  like:
    catch-page: ["grab the page", "I lean out of the window for the flapping paper", "“Get closer, I can nearly reach that sheet!”", "snatch the proof from the van's doors", "I stretch out over the bonnet for the loose page", "pluck the paper out of the gap"]
    wrong-turn: ["take a short cut", "“Turn here! Anywhere she won't expect!”", "do something totally random", "we swerve down a side street", "I yank the wheel the way I never would", "cut through the car wash"]
    save-glass: ["“Left a bit. Steady. You can make that gap.”", "I guide {{ friend }} round the obstacles", "dodge the glass", "“Mind the ladder! Easy, you've got this.”", "I calmly call out directions through the melons", "navigate between the two men and the ladder"]
    pull-alongside: ["pull up next to the van", "I wind down the window and yell at her", "“Pull over! Those captions are rubbish!”", "overtake and make her talk", "“Miss Lachesis! Why are you doing this?”", "get level with her at the lights and start an argument"]
    jump-across: ["jump on to the van", "I climb out and leap for the back doors", "board it", "“Hold her steady, I'm going across!”", "I throw myself from the bonnet at the van", "get into the back while it is moving"]
  unlisted:
    street-horn:
      label: "Sound the horn"
      like: ["honk", "I lean on the horn", "flash the headlights at her", "beep to make her stop"]
      success: "A driving glove came out of the van's window two seconds beforehand, and has already waved you a polite acknowledgement."
    street-brake:
      label: "Try the instructor's brake"
      like: ["“Brake! Slow down!”", "stamp on the dual controls", "“Stop before the crossing!”", "I tell {{ friend }} to ease off"]
      success: "The instructor's pedal slows you to twenty, and a flowerpot smashes on the road just ahead. She had allowed for caution. The van is no further away."
    street-faster:
      label: "Urge {{ friend }} on"
      target: friend
      like: ["“Faster!”", "floor it", "“We can beat the train!”", "ram the van"]
      success: "The needle says forty-five. The van is doing thirty, and stays exactly as far ahead. “It isn't speed,” says {{ friend }}. “She knows what we're going to do.”"
    street-licence:
      label: "Ask whether {{ friend }} can drive"
      target: friend
      like: ["“Have you even got a licence?”", "“Do you know how to drive this thing?”", "offer to take the wheel", "I put my seat belt on and ask how many lessons they have had"]
      success: "“I've done Moving Off,” says {{ friend }}, welded to the wheel. “Stopping is next week. You just tell me where the gaps are.”"
    street-pattern:
      label: "Watch how the accidents are done"
      like: ["look for a pattern in the accidents", "how is she doing this?", "I watch where the melons are coming from", "study what happens behind the van"]
      success: "Each one is set going before you steer, and lands just where a person like you would steer next. The side streets, which you would never take, are perfectly clear."
    street-melon:
      label: "Throw a melon at the van"
      goal: harm
      roll: real-life
      tags: [athletics]
      like: ["throw a melon at her", "I chuck something at the van", "lob my shoe at her windscreen", "scoop up some fruit and hurl it back"]
      success: "You miss so badly that she has not allowed for it. It comes off a lamp post and takes her wing mirror with it, and the van wobbles."
      do: [edge: "a van with a blind side"]
      failure: "It bounces off an awning that has just been let down for the purpose."
      after:
        failure: {move: big-bad-meddles, why: "She knew where it would land.", text: "It comes back through your own window, at head height.", do: [snag: "a ringing head"]}
    street-answer-melons:
      label: "Offer a theory about the melons"
      like: ["“I don't know where she's getting them!”", "“She's Fate, she can get melons anywhere.”", "“Never mind the melons, drive!”", "“She must have ordered them years ago.”"]
      success: "A crate goes past the window. It is stamped for delivery to this spot, at this minute, and was ordered before you were born. “That's just showing off,” says {{ friend }}."
    street-police:
      label: "Ring the police about the van"
      like: ["call the police", "I take down her number plate", "report the van for dangerous driving", "phone ahead to have the road closed"]
      success: "Her number plate is FATE 2. The police would love to help, but by an odd chance both of their cars have been parked in by a brass band."
    street-warn:
      label: "Shout to the people in the road"
      goal: protect
      when: [not tried save-glass]
      like: ["“Get out of the way!”", "warn the men with the glass", "I yell at the pedestrians to move", "“Put the glass down and run!”"]
      success: "“We can't!” calls the man in pyjamas. “We don't know why we've got it!” They step back, and then forward. It leaves a gap by the ladder about as wide as a station wagon."
  otherwise:
    friend:
      - "“Can't talk, steering,” says {{ friend }}. “There's a page hanging out of her back doors, if you've got a hand free.”"
      - "{{ friend }} checks the mirror, signals, and screams a little. “She's ready for everything we'd do. What wouldn't we do?”"
  doing:
    success: "It works, and the next melon goes by on the wrong side, looking foolish. The station wagon gains two lengths. You can read the small print on the van's back doors."
    failure: "She has allowed for it. An awning comes down, a dog runs out, and the van is exactly as far ahead as it was."

yearbook-room:
  going: ["go and talk to {{ editor }}", "I check the yearbook office", "back to the library", "“The editor must know where those captions came from.”", "search the desk where the yearbook was made", "I want to see the original list of captions"]
  like:
    compare-lists: ["look for a pattern in the captions", "I compare the two lists on the wall", "what do the captions have in common?", "cross-check who got what against their plans", "I read every caption in order", "work out why each person got theirs"]
    take-their-picture: ["I take a photo of {{ editor }}", "“You're not in any of these. Give me the camera.”", "“Say cheese, {{ editor }}.”", "get a picture of us all together", "I borrow the camera and turn it round on its owner", "take a selfie with the editor"]
    find-crush-shot: ["“Got any of me with {{ crush }}?”", "look for photos of my crush", "I sift the offcuts for {{ crush }}", "“Just out of interest, is {{ crush }} in my envelope?”", "I casually ask for pictures of the two of us", "find a shot of {{ crush }} and me"]
    ask-autumn: ["“What aren't you telling us?”", "“What are you doing after graduation, {{ editor }}?”", "I gently press {{ editor }} for the truth", "confront the editor", "“You know something about this. Please.”", "ask what has been bothering {{ editor }}"]
    open-drawer: ["pick the lock", "I force the drawer while {{ editor }} isn't looking", "peel off the tape and open the desk", "I send {{ editor }} to the photocopier and search the drawer", "break into the desk", "have {{ friend }} distract them while I get at the locked drawer"]
  unlisted:
    cutting-promise:
      label: "Tell {{ friend }} that you will keep in touch"
      target: friend
      goal: mend
      like: ["“Of course we'll keep in touch.”", "hug {{ friend }}", "“You're not getting rid of me that easily.”", "I promise to call every week"]
      success: "“Good. Obviously. I was only checking,” says {{ friend }}. Across the table, {{ editor }} has stopped sorting to listen."
    cutting-ask-envelopes:
      label: "Ask what the envelopes are for"
      target: editor
      like: ["“What are all the envelopes for?”", "“Why is mine so fat?”", "ask why {{ editor }} is still here", "I offer to help with the sorting"]
      success: "“They're to take with you. You were in the background a lot.” {{ editor }} squares off a pile. “I'm going slowly. When these are done, it's finished.”"
    cutting-ask-drawer:
      label: "Ask about the locked drawer"
      target: editor
      like: ["“What's in the drawer?”", "“Why is that taped shut?”", "ask for the key to the desk", "“Would you open that for me?”"]
      success: "“Glue sticks,” says {{ editor }}, moving a knee in front of it. “People take them. That reminds me, I've some photocopying to do in a minute.”"
    cutting-ask-own:
      label: "Ask what {{ editor }}'s own caption is"
      target: editor
      like: ["“What does your caption say?”", "“What are you most likely to do?”", "look for {{ editor }}'s own entry", "I ask whether the editor got one too"]
      success: "“Not Pictured,” says {{ editor }}. “Somebody had to hold the lamp. It's fine. I know what I look like.” The camera is lying on the table between you."
    cutting-ask-cancel:
      label: "Ask {{ editor }} to call off the printing"
      target: editor
      goal: sway
      like: ["“Can't you just cancel the order?”", "ask {{ editor }} to ring the printer", "“Where is it being printed?”", "“Is there another copy that we can change?”"]
      success: "“She's got the only proofs. It's a brick shed out by the county line, on Friday, and they've no phone.” {{ editor }} does not quite look at you. “We've paid the deposit.”"
    cutting-ask-sprinter:
      label: "Bring up what has happened to {{ sprinter }}"
      target: editor
      like: ["“{{ sprinter }} is turning into a tree. Doesn't that bother you?”", "ask how {{ editor }} feels about {{ sprinter }}", "“People are getting hurt.”", "I remind the editor about the roots"]
      success: "“I know. I was there.” {{ editor }} finds a picture of {{ sprinter }} at a finishing line, all blur. “I never could get one in focus. I could now, and I can't bear to.”"
    cutting-unsure:
      label: "Admit that you may not keep in touch"
      when: [beats 2+]
      like: ["“I don't know. People drift.”", "“Probably not, if I'm honest.”", "“I hope so, but I can't promise.”", "tell {{ friend }} that things will change"]
      success: "“No. Well. That's honest,” says {{ friend }}, and puts the picture in a pocket rather than an envelope. “We'll have to do it on purpose, then.” {{ editor }} has stopped sorting."
    cutting-open-own:
      label: "Go through your own envelope"
      like: ["open my envelope", "I look through the pictures of me", "“Can I see mine?”", "tip out my photos"]
      success: "There you are asleep on a coach, and losing at something, and holding a door for nobody. Each is dated on the back. {{ editor }} was within ten feet of you on nearly every good day that you have had."
    cutting-blame-fate:
      label: "Suggest that it is all Miss Lachesis's doing"
      target: editor
      like: ["“It's not your fault. It's the photographer.”", "“She wrote them herself, didn't she?”", "“I think that she's copying them from somewhere.”", "tell {{ editor }} that nobody blames them"]
      success: "“That's nice of you,” says {{ editor }}, which is not a yes or a no. “She's not as bad as she drives.” {{ editor.they }} look{{ editor.s }} at the lists on the wall, and then at the drawer, and lick{{ editor.s }} an envelope."
  otherwise:
    editor:
      - "{{ editor }} holds an offcut up to the lamp instead. “Look, the day the boiler burst. Everybody's in that one. Well, nearly everybody.”"
      - "{{ editor }} smiles, and puts the same photograph into an envelope twice. “It's been a funny week. You don't have to rush off, do you?”"
    friend:
      - "{{ friend }} is reading the wall, and only grunts. “Two hundred captions. They can't be random. Nothing else about her is.”"
      - "{{ friend }} lowers a photograph, and whispers. “Who locks a drawer and then tapes it?”"
  swaying:
    editor:
      success: "It gets through. {{ editor }} puts down the envelope, and for once does not pick up another. “You always were the one who noticed things,” {{ editor.they }} say{{ editor.s }}. “Go on, then. Ask me properly.”"
      failure: "It slides past {{ editor }}, who smiles, and holds up a picture of you on a coach. “Look how young you were in October.”"
  doing:
    success: "It works, and not one pile of offcuts slips. {{ editor }} has reached for the camera, from habit. “That would have made a nice one,” {{ editor.they }} say{{ editor.s }}, and seem{{ editor.s }} easier for it."
    failure: "It does not come off, and the draught sends a term's worth of photographs to the floor. {{ editor }} picks them up, in order."

last-gas:
  going: ["go to the filling station", "we cut her off at the reservoir", "“She'll have to stop for petrol.”", "drive ahead to the gas station and wait", "I ambush the van at the pumps", "take the reservoir road"]
  like:
    pull-out-annual: ["“Is that your yearbook under the stool?”", "read the old yearbook", "“Can I see your year's captions?”", "I pull the book out from under the stool leg", "ask to borrow the old annual", "I look up my parents in the attendant's yearbook"]
    ask-where-going: ["“Where were you headed, before you stopped here?”", "“What did you want to do with your life?”", "ask the attendant about their dreams", "I ask {{ alumnus }} where they would go if they could leave", "“You never meant to stay, did you?”", "ask what the plan was after school"]
    argue-caption: ["I march into the shop and tell her who I am going to be", "“You don't get to decide my future.”", "confront Miss Lachesis", "“My caption's wrong, and I'll tell you why.”", "I go inside and argue with Fate", "tell her what I really want from life"]
    search-van: ["break into the van", "I jimmy the back doors while she is in the shop", "steal the proofs off the seat", "pick the van's lock with a bit of wire", "I sneak over and go through her boxes", "search the van while {{ friend }} keeps watch"]
    swap-signs: ["turn the signpost round", "I send her the wrong way", "switch the road signs", "set up a fake diversion", "I point the arrow down the reservoir road to delay her", "tamper with the sign so that she gets lost"]
  unlisted:
    gas-ask-year:
      label: "Ask what stopped {{ alumnus }}'s year"
      target: alumnus
      like: ["“What happened when you chased her?”", "“Why did you only get this far?”", "ask what went wrong for their class", "“What became of the others?”"]
      success: "“We were right behind her, and I said, does anybody want crisps?” {{ alumnus }} wrings out the cloth. “And there was a card in the window. Help wanted, just for the summer.”"
    gas-ask-caption:
      label: "Ask what {{ alumnus }}'s caption was"
      target: alumnus
      like: ["“What was your caption?”", "“What were you most likely to do?”", "ask what she wrote about the attendant", "“Did yours come true?”"]
      success: "“I don't look at it. Something about getting round to things.” {{ alumnus }} nods towards the stool. “It's under there, with everyone's. It's just the right thickness.”"
    gas-badge:
      label: "Talk {{ friend }} out of staying"
      target: friend
      goal: protect
      like: ["rip the name badge off {{ friend }}", "“You are not getting a job here.”", "“Snap out of it! That's how it starts.”", "I steer {{ friend }} back to the car"]
      success: "{{ friend }} blinks, and brushes at the place where a badge would go. “It's the smell of the petrol. It's so settled. Don't let me near the squeegee.”"
    gas-watch:
      label: "Watch Miss Lachesis through the window"
      like: ["spy on her through the shop window", "why is she taking so long?", "I watch her choose", "keep an eye on Miss Lachesis"]
      success: "She shuts her eyes, shuffles the two sandwiches behind her back, and looks. Her face falls: she knew. She starts again. You have a few minutes."
    gas-invite:
      label: "Ask {{ alumnus }} to come along"
      target: alumnus
      goal: sway
      like: ["“Come with us.”", "ask the attendant to help us stop her", "“You could still leave, you know.”", "“Could you stall her for us?”"]
      success: "“I'd love to. After the weekend, maybe.” {{ alumnus }} looks down the road. “She never reads a map, if that's any use. Goes entirely by that signpost.”"
    gas-tyres:
      label: "Sabotage the van"
      goal: harm
      roll: real-life
      tags: [sneak]
      like: ["let her tyres down", "I slash a tyre", "put sugar in the van's tank", "pull a wire out of her engine"]
      success: "She has brought a spare of the very part. But the van is left with a squeak that she did not order, and you will hear it coming for a mile."
      do: [edge: "a van that squeaks"]
      failure: "A label is tied to the spot, with your name on it. It says NOT THIS EITHER."
      after:
        failure: {move: big-bad-meddles, why: "She parked with you in mind.", text: "She has also parked so that you would kneel in the only puddle of oil.", do: [snag: "shoes slick with oil"]}
    gas-pick-sandwich:
      label: "Give Miss Lachesis some advice about the sandwiches"
      target: lachesis
      like: ["“Have the cheese.”", "“Just take the egg.”", "I buy both sandwiches before she can", "offer her something that isn't egg or cheese", "swap the labels on the sandwiches"]
      success: "“It's going to be the egg. It has been the egg since the Bronze Age, whatever anybody does,” says Miss Lachesis. “But that was kindly meant.” She goes on hovering."
    gas-block-van:
      label: "Try to box the van in"
      goal: protect
      like: ["park the station wagon in front of the van", "block her in", "I move our car across the exit", "stand in front of the van so that she can't leave"]
      success: "However you block it, there turns out to be a van's width left over, to the inch. “We tried that,” says {{ alumnus }}. “You can't stop her. You might send her the wrong way.”"
    gas-buy-snack:
      label: "See what there is to eat"
      like: ["buy some crisps", "I get a snack from the shop", "“Does anybody want anything?”", "fill up the tank and grab a drink"]
      success: "{{ alumnus }} catches your sleeve. “That's how it starts. First it's crisps, and then you know where the mop's kept.” There is a card in the shop window, HELP WANTED, and the ink is wet."
  otherwise:
    alumnus:
      - "{{ alumnus }} thinks about that for a whole wing mirror. “I had a ticket somewhere, once. I'd learned some of the language.”"
      - "{{ alumnus }} drifts off, and comes back. “You've got a look of somebody in my year. They're all in the book, under the stool.”"
    lachesis:
      - "Miss Lachesis raises one gloved finger, without turning from the sandwiches. “I know what you're going to be, dear. I doubt that you could tell me different.”"
      - "“I heard that last Tuesday,” says Miss Lachesis, by the chiller. “Egg, or cheese. Let me have this.”"
    friend:
      - "{{ friend }} yawns, and has to shake it off. “We shouldn't stay here long. And that van's all on its own.”"
      - "{{ friend }} is looking at {{ alumnus }}'s jacket. “Thirty years. Do you think anybody's ever asked what the plan was?”"
  swaying:
    alumnus:
      success: "It gets through, slowly, like rain through a coat. {{ alumnus }} stops wiping. “We never thought of that, my year,” {{ alumnus.they }} say{{ alumnus.s }}. “Do what you need to. I'll be looking at pump one.”"
      failure: "{{ alumnus }} agrees with every word. “I'll definitely think about that,” {{ alumnus.they }} say{{ alumnus.s }}, “after the summer.”"
    lachesis:
      success: "It makes Miss Lachesis look up from the sandwiches. “That's not quite what I had down,” she says, with something like appetite. It changes no captions, but she has to start choosing all over again."
      failure: "Miss Lachesis has her answer ready, on the back of an old receipt. It says “No, dear,” and is dated last March."
  doing:
    success: "It works, and no coincidence turns up to spoil it. Behind the shop window Miss Lachesis has picked up the cheese again. The van is still standing by itself at pump two."
    failure: "It comes to nothing. The air hose has been left just there, years ago, for you to fall over."

the-beech:
  going: ["go back and check on {{ sprinter }}", "stop the pruning", "we race back to school", "“They're going to cut {{ sprinter }}!”", "I visit the tree in the classroom", "save {{ sprinter }} from the groundsman"]
  like:
    climb-and-ask: ["climb the tree", "“{{ sprinter }}, why do you think you got that caption?”", "I shin up to the face for a chat", "“Have you noticed anything since it started?”", "ask {{ sprinter }} what they remember", "“Tell me how this began.”"]
    read-rings: ["examine the bark", "I look for the caption on the trunk", "read the words in the wood", "study the lettering up close", "I run my fingers over the writing on the tree", "take a rubbing of the caption"]
    rally-year: ["“Everyone! Do the opposite of what yours says!”", "rally the class", "I get on a chair and make a speech in the corridor", "“We don't have to be what that book says!”", "organise the year to defy their captions", "I round up the other students to rebel"]
    preservation-order: ["“That tree is protected. You'll be fined.”", "talk {{ boss }} out of it", "“There are birds nesting in there!”", "I bluff about a preservation order", "threaten {{ boss }} with the local paper", "“Call him off, or the council hears about this.”"]
    hug-trunk: ["I stand in front of the chainsaw", "hug the tree", "“You'll have to cut through me first.”", "shield the branch with my body", "I throw my arms over the chalk line", "chain myself to {{ sprinter }}"]
  unlisted:
    beech-pupil:
      label: "Remind {{ boss }} that the tree is a pupil"
      target: boss
      like: ["“That's a student!”", "“You do know that's {{ sprinter }}'s arm?”", "ask {{ boss }} why it has to be cut", "“How can you mark someone present and then prune them?”"]
      success: "“A pupil who is blocking a fire exit,” says {{ boss }}. “There is no rule against pruning pupils. I have looked. If it were wildlife, my hands would be tied.”"
    beech-man:
      label: "Have a word with the man with the saw"
      like: ["tell the man to stop", "“Oi! Put that saw down!”", "I tap the tree surgeon on the shoulder", "ask the workman to take a tea break"]
      success: "He lifts one ear defender, says “It's on the docket,” and lets it snap back. The docket is signed by {{ boss }}."
    beech-water:
      label: "Give {{ sprinter }} some water"
      target: sprinter
      goal: mend
      like: ["water the tree", "I pour my bottle over the roots", "“Can I get you anything? A drink?”", "offer {{ sprinter }} something to eat"]
      success: "“Just water, round the edges. Oh, that's lovely,” says {{ sprinter }}, and then, “I hate that that's lovely.”"
    beech-promise:
      label: "Promise {{ sprinter }} that this will be undone"
      target: sprinter
      goal: mend
      like: ["“We'll get you out of this.”", "“You're going to run again, I swear.”", "pat the trunk and say that it will be okay", "I tell {{ sprinter }} to hang on until Friday"]
      success: "A shiver goes through the leaves. “Before autumn, if you can,” says {{ sprinter }}. “I don't want people to see me bald.”"
    beech-ask-feel:
      label: "Ask whether {{ sprinter }} can feel the branches"
      target: sprinter
      like: ["“Will it hurt if he cuts it?”", "“Can you move at all?”", "ask if they can feel that branch", "“Can you hear me up there?”"]
      success: "“I can feel the chalk,” {{ sprinter }} calls down. “I've been pulling that arm away since he came in. I should have it clear by June.”"
    beech-petrol:
      label: "Meddle with the chainsaw"
      goal: protect
      roll: real-life
      tags: [sneak]
      like: ["sabotage the chainsaw", "I hide his petrol can", "grab the saw off him", "flick the off switch", "pull out the spark plug"]
      success: "You get a hand to it, and it will not run until he has found out what you did. He is a thorough man, and it will not take him long."
      do: [edge: "a minute's grace from the saw"]
      failure: "He moves it to his other hand without looking round. He has done schools before."
      after:
        failure: {move: draw-attention, why: "You were seen.", text: "{{ boss }} has seen you, and starts on a form about pupils and power tools.", do: [regard boss -1: "you interfered with a chainsaw"]}
    beech-rub-chalk:
      label: "Rub out the dotted line"
      goal: protect
      like: ["rub off the chalk", "I wipe the line away with my sleeve", "draw the dotted line on a chair leg instead", "hide his chalk"]
      success: "The man looks at the branch for some time. Then he takes a fresh chalk from behind his ear, and does it again. “That tickled,” says {{ sprinter }}. “Thanks for trying.”"
    beech-move-tree:
      label: "See whether {{ sprinter }} could be moved"
      goal: protect
      like: ["dig up the tree", "“Could we replant {{ sprinter }} outside?”", "I try to bend the branch out of the way", "tie the branches back from the fire exit"]
      success: "“I go down to the boiler room, and along under the car park,” says {{ sprinter }}. “And nothing bends. I've tried.” Whatever is done will have to be done about the saw."
    beech-ask-home:
      label: "Ask whether {{ sprinter }}'s family know"
      target: sprinter
      when: [not tried climb-and-ask]
      like: ["“Do your parents know?”", "ring {{ sprinter }}'s mum", "“Has anybody been to visit you?”", "“Shall I tell your family?”"]
      success: "“They've sent in a note, and some mulch,” says {{ sprinter }}. “Come up, if you want to talk about visitors and family. I don't like to shout it.”"
  otherwise:
    sprinter:
      - "The leaves rustle over most of that. “You'll have to come up,” calls {{ sprinter }}. “My ears are by the light fitting.”"
      - "“Sorry, the sparrow was talking,” says {{ sprinter }}. “Is he still there? I can't look down. That's my good arm.”"
    boss:
      - "{{ boss }} ticks something on a clipboard. “All I want is to get through the week without a fine or a reporter.”"
      - "“In a moment,” says {{ boss }}, picking a leaf out of the register. “And will somebody move that crowd out of the corridor?”"
    friend:
      - "{{ friend }} is watching the saw. “It's no good appealing to {{ boss }}'s heart. Try paperwork.”"
      - "{{ friend }} jerks a thumb at the door. “Half our year's out there, being their captions. They only want telling.”"
  swaying:
    sprinter:
      success: "It gets through, and the whole tree leans a little your way. “All right. I trust you,” says {{ sprinter }}, from among the ceiling tiles. “Only do something about the man.”"
      failure: "It is lost in the leaves. “Sorry,” calls {{ sprinter }}, “I can't think about anything but that chalk.”"
    boss:
      success: "It gives {{ boss }} pause, and a hand goes up to the man with the saw. “One minute,” {{ boss.they }} say{{ boss.s }}. “But I should need a proper reason, for the form. Something with a fine attached.”"
      failure: "{{ boss }} is not to be moved. “It has been booked,” {{ boss.they }} say{{ boss.s }}, “and we pay whether he cuts or not.”"
  doing:
    success: "It works, and the man has to stop, lift an ear defender, and look at his docket again. It has bought {{ sprinter }} a minute. The dotted line is still there."
    failure: "It makes no difference. The man works round you as he would a wasps' nest, and goes over his dotted line again."

stop-the-press:
  going: ["drive to the print works", "stop the presses", "“It's Friday. We end this before she prints.”", "I go for the final showdown with Miss Lachesis", "race the van to the printer's", "time to get those captions undone for good"]
  like:
    toss-for-it:
      - "flip the coin"
      - "I toss for every turning"
      - "steer at random"
      - "“Heads we go left, tails we go right.”"
      - "shut my eyes and pick a direction"
      - "we drive in a way that she can't predict"
      - "let luck choose the route"
      - "I swerve off the road on a whim"
      - "she can't foresee luck, so I use the coin"
      - "take random turnings"
      - "“Go any way that we never would!”"
    call-convoy:
      - "call in the whole year"
      - "I message the group chat for backup"
      - "“Everybody, now! Get out to the print works!”"
      - "phone our classmates"
      - "summon the convoy"
      - "I ring the others to come and clear the road"
      - "send the signal to everyone I rallied"
      - "get the class to draw off the geese"
      - "text everybody to come now"
      - "“Keep your phones on, I said. This is it!”"
      - "I get our year to swamp the road"
    floor-it:
      - "floor it"
      - "“Faster! Straight through!”"
      - "I stamp on the accelerator"
      - "plough through the roadworks"
      - "we barrel through the wedding with the horn going"
      - "full speed ahead"
      - "“Don't stop for anything, {{ friend }}!”"
      - "gun the engine and catch the van"
      - "drive straight through it all"
      - "accelerate"
      - "“Top gear, {{ friend }}! Now!”"
    ditch-and-run:
      - "abandon the car"
      - "we get out and run"
      - "cut across the weir"
      - "“Everybody out! We'll go on foot.”"
      - "I leave the station wagon as a decoy"
      - "sprint cross-country to the works"
      - "bail out and wade the river"
      - "let the car take the hits while we leg it"
      - "ditch the car and take a short cut on foot"
      - "she's aiming at the car, so we leave it"
      - "we jump out and run over the fields"
    feed-negative:
      - "put my negative in the press"
      - "I jam the rollers with the film"
      - "use the negative"
      - "throw my own picture into the machine"
      - "I slide the stolen strip between the plates"
      - "“Print this!” I shove the negative in"
      - "feed it the photo that I took from her bag"
      - "clog the loom with my negative"
      - "I drop my negative into the works"
      - "jam the machine with my negative"
      - "let the press print my opposite"
    act-unlikely:
      - "do something unexpected"
      - "I phone my crush and confess"
      - "ring home and say what I really want"
      - "I do the very thing that my caption says I won't"
      - "make the call that I have been putting off"
      - "“It's me. There's something I've always meant to tell you.”"
      - "act completely out of character"
      - "I prove my caption wrong, right now"
      - "I do something that she could never predict"
      - "break my own caption"
      - "I ring them up and finally say it"
    grab-threads:
      - "grab the threads"
      - "I seize {{ friend }}'s thread and pull"
      - "hold the thread back from the rollers"
      - "“You're not having {{ friend }}!”"
      - "I haul our lives out of the loom"
      - "wind it round my hand and dig my heels in"
      - "tug of war with the press"
      - "I catch the strands before they go in"
      - "pull my thread out of the machine"
      - "I hang on to the threads so that they can't go in"
      - "save {{ friend }}'s thread"
    strike-out:
      - "“Cross them out, {{ editor }}. We'll come back, I promise.”"
      - "ask {{ editor }} to use the red pencil"
      - "“You wrote them. You can undo them.”"
      - "I tell {{ editor }} that nobody is going to forget them"
      - "“You have to let us go. I'll be home at Christmas.”"
      - "persuade the editor to delete the captions"
      - "I swear to visit and keep in touch"
      - "“Leaving town isn't leaving you.”"
      - "“You did it to keep us here, {{ editor }}. We won't forget you.”"
      - "tell {{ editor }} to cross them all out"
      - "“You can come and stay with me. Just strike them out.”"
    offer-new:
      - "“You've run out of ideas, haven't you? Have some of ours.”"
      - "pitch new captions"
      - "“Most Likely To Surprise You.”"
      - "I offer her fresh futures"
      - "“Those were our parents' lives. Here's something new.”"
      - "make up fates that she has never heard"
      - "“How about Most Likely To Decide For Themselves?”"
      - "I suggest some original lines to Miss Lachesis"
      - "“You've been recycling old captions. Let us write new ones.”"
      - "I give her some futures that she hasn't used"
      - "“Most Likely To Be Something Nobody's Thought Of.”"
  unlisted:
    press-ask-editor:
      label: "Ask how {{ editor }} is bearing up"
      target: editor
      like: ["“Are you all right, {{ editor }}?”", "“Why did you want to come?”", "check on the editor", "pass {{ editor }} a tissue"]
      success: "“I've seen it through from the first page,” says {{ editor }}, who is pale green. “I ought to be there at the end. I'm just not good at ends.”"
    press-ask-plan:
      label: "Ask {{ friend }} for ideas"
      target: friend
      like: ["“Any ideas, {{ friend }}?”", "“What's the plan?”", "ask {{ friend }} how we beat Fate", "“How do you stop someone who knows everything?”"]
      success: "“Surprise her, and keep on surprising her,” says {{ friend }}. “And when it comes to the captions, go to whoever they really came from.”"
    press-look-her:
      label: "Try to read Miss Lachesis"
      like: ["does she look worried?", "watch Miss Lachesis", "I try to see her expression", "is she expecting us?"]
      success: "From what you can see of her, she is exactly on time, and has never been so bored. She keeps glancing your way, almost hopefully."
    press-ask-rules:
      label: "Ask {{ editor }} how a caption can be undone"
      target: editor
      like: ["“{{ editor }}, can they still be changed?”", "“How do we stop it printing?”", "“Who's allowed to correct the proofs?”", "ask the editor what happens at the printer's"]
      success: "“She has to ask for corrections before she pulls the lever. It's the custom of the trade,” says {{ editor }}. “You only get the one go. It's no use unless you know where they came from.”"
    press-cheer-friend:
      label: "Tell {{ friend }} that there is more to come than one caption"
      goal: mend
      like: ["“You're more than somebody's friend.”", "“Whatever happens, {{ friend }}, thank you.”", "I squeeze {{ friend }}'s arm", "“We can do this, {{ friend }}.”"]
      success: "“I'm always here for you,” says {{ friend }}, and then, with an effort that brings out a vein: “And I've got other interests. Come on.”"
  stages:
    - success: "It works. The geese, the roadworks and the wedding all arrive in the place where you should have been, and have to sort it out among themselves. You reach the print works just behind the van."
      failure: "She has allowed for it. You meet the geese, the roadworks and the wedding, in that order, and reach the print works late, covered in confetti."
    - success: "It works. The press coughs, the threads go slack, and the rollers drop to a crawl. Miss Lachesis has to come round and see to it herself."
      failure: "The press takes it in its stride. The threads run on into the rollers, and yours tugs under your ribs."
    - success: "It surprises her. Miss Lachesis blinks, for the first time this century, and her glove slips on the lever. “That's new,” she says. “But it isn't a correction.”"
      failure: "Miss Lachesis has heard it before. “Corinth,” she says. “It didn't work then.” She takes a fresh grip on the lever."
