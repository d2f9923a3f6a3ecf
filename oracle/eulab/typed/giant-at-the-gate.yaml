shut-in:
  like:
    watch-throw:
      - "I study how she throws and what she is aiming at"
      - "follow the next rock with my eyes"
      - "I stand back and see whether she is really trying to hit anyone"
      - "observe her swing"
      - "I keep my eye on the stone in her hand until it comes down"
      - "“Wait. Let's see where this one goes.”"
    free-gatekeeper:
      - "I wriggle through the gap to the lodge"
      - "help the gatekeeper"
      - "“Hold on in there, I'm coming to get you!”"
      - "I breathe in and push between her knee and the arch"
      - "I go and pull out whoever is trapped by the gate"
      - "get the old man out of the gatehouse"
    read-captain:
      - "“Captain, can we talk in private for a moment?”"
      - "“You look scared. Are you all right?”"
      - "calm the captain down"
      - "I draw {{ captain }} away from the others and ask how they are bearing up"
      - "“Have you ever done anything like this before, {{ captain }}?”"
      - "I put a hand on the captain's shoulder and say that it is fine to be nervous"
    delay-charge:
      - "“You can't attack without the proper paperwork!”"
      - "I invent a regulation to hold up the charge"
      - "bluff for time"
      - "“Has anybody formally declared war? There's a form, you know.”"
      - "I tell {{ captain }} that the rules require a written warning first"
      - "I make up an official excuse for the watch to wait"
    guard-knee:
      - "I jump between the watch and the giant with my arms out"
      - "“Stop! She hasn't hurt a single person!”"
      - "block the charge"
      - "“Put those pitchforks down. You'll have to go through me.”"
      - "I plead with the crowd not to attack her"
      - "“Don't do it, Captain. We don't even know that she's an enemy.”"
  unlisted:
    gate-hail-giant:
      label: "Call up to the giant"
      target: giant
      like: ["“Hello up there! What do you want?”", "I shout to {{ giant }} and ask her to move", "wave at the giant", "“Why are you throwing rocks at us?”", "I try talking to her"]
      success: "You might be a gnat, for all the sign that she gives. The roar goes on without a pause for breath. A jackdaw looks out of her ear, and goes back in."
    gate-ask-hill:
      label: "Ask {{ pedlar }} about {{ giant }}"
      target: pedlar
      like: ["“You thought she was a hill?”", "“What do you know about {{ giant }}?”", "ask the pedlar whether she has ever moved before", "“Are there any old stories about her?”", "“Can I see that map?”"]
      success: "“Two miles off, she was, with sheep on her. I've had my lunch on that knee.” {{ pedlar }} frowns at the map. “Never stirred in my time, nor my gran's. It'd take a lot to get her up.”"
    gate-ask-hurt:
      label: "Ask what damage has been done"
      target: captain
      like: ["“Has anyone been injured?”", "“What has she actually broken so far?”", "ask the captain about casualties", "I look for anybody who needs first aid"]
      success: "{{ captain }} consults a notebook. “One sprained wrist, from handing out pitchforks. Some milk has turned.” A page is flipped, and flipped back. “It is early days.”"
    gate-ask-why:
      label: "Ask what could have brought her here"
      like: ["“Did the town do something to upset her?”", "“What happened just before she came?”", "ask the captain what the giant is after", "“Why would she come here now?”"]
      success: "“We have done nothing to anybody,” says {{ captain }}. “We make cheese, and we are getting a statue. She came on Monday and sat down, and that is an act of war.”"
    gate-other-way:
      label: "Ask whether there is another way out"
      like: ["“Is there a back gate?”", "“Can't we just climb over the wall?”", "look for another way out of town", "“Why not get everyone out instead?”"]
      success: "“One gate,” says {{ captain }}, “and a hill at our backs. You might get over the wall. The grandmothers won't, and I am not leaving anybody.”"
    gate-ask-plan:
      label: "Ask what pitchforks can do against stone"
      target: captain
      like: ["“What good are pitchforks against a stone giant?”", "“What's your plan, Captain?”", "ask {{ captain }} what happens if she fights back", "“Do you really think that will work?”"]
      success: "“We prod the knee, and she withdraws it.” {{ captain }} looks up, and further up, and swallows. “They all keep looking at me. One has to do something, unless there's a rule against it.”"
    gate-listen-roar:
      label: "Listen to the roar"
      like: ["I listen carefully to the noise she is making", "does she sound angry or in pain?", "“Is she trying to say something?”", "I hum along with her note"]
      success: "It is like standing inside an organ pipe. You cannot hear any temper in it, or anything else, though it does not seem to be quite the note that it was on Monday."
    gate-touch-knee:
      label: "Lay a hand on the giant's knee"
      target: giant
      like: ["I pat her knee", "touch the giant", "I knock politely on her leg", "I try to push the knee out of the gate", "tickle her"]
      success: "The stone is warm, and hums with the roar. It gives no more than a mountain would. If she has felt you, the news has a long way to travel."
    gate-hide-forks:
      label: "Make off with some of the pitchforks"
      goal: get
      roll: cunning
      tags: [sneak]
      stake: "physical Rapped by a handle"
      like: ["I hide the pitchforks", "I offer to hand out the pitchforks and lose as many as I can", "steal their weapons", "I take a pitchfork and quietly drop it behind a barrel", "I snatch the forks out of their hands"]
      success: "An armful goes behind the rain barrel, and nobody is the wiser. The rest of the watch is still armed, but those with empty hands look distinctly relieved."
      do: [edge: "a few of the watch who would rather not charge"]
      failure: "You tread on the tines of one, and the handle gets up to meet you."
      after:
        failure: {move: offend-someone, why: "The pitchforks had been counted.", text: "“Those are town property,” says {{ captain }}, taking them back one by one. “Whose side are you on?”", do: [regard captain -1: "you tried to disarm the watch"]}
    gate-take-fork:
      label: "Take a pitchfork with the rest"
      goal: get
      target: captain
      like: ["“Give me a pitchfork.”", "I join the watch", "I attack the giant", "“How can I help, Captain?”"]
      success: "You are issued with a toasting fork. You hold it up against the knee, for scale. If the whole watch charged, the most that they could do is make her notice, and then she might stand up."
    gate-shes-waving:
      label: "Suggest that the giant may not be attacking"
      target: captain
      like: ["“Maybe she isn't attacking.”", "“I think she's trying to tell us something.”", "“What if she needs help?”", "“Perhaps she is only waving.”"]
      success: "“Fist,” says {{ captain }}, pointing. “Roar. Boulders.” But it comes out like a question. “Bring me proof. Or find some way to stop this lot, for I can't.”"
    gate-take-cover:
      label: "Get out of the way of the boulders"
      goal: protect
      like: ["I take cover", "duck behind the rain barrel", "“Everybody get down!”", "I dodge the boulder"]
      success: "You have time to choose a doorway, try it, and choose a better one. It is an odd sort of bombardment that waits for you like that."
  otherwise:
    captain:
      - "“Not now, civilian.” {{ captain }} hands somebody a pitchfork, wrong end first. “This must all be done by the rules. If only one knew what they were.”"
      - "{{ captain }} nods briskly, having heard none of it over the roar. Under the big helmet is the face of someone who could do with a quiet word."
    giant:
      - "Your words get about as high as her shin. Far above, the roar goes on, and the throwing arm is creeping through the air."
      - "Nothing in that great grey face has time to change. Her knee fills the arch, with just a crack beside it, where the gatekeeper's lodge is."
    pedlar:
      - "{{ pedlar }} cups an ear, and gives up. “Days of it, and I've not once seen where one of those rocks comes down. I always shut my eyes.”"
      - "{{ pedlar }} is busy crossing out “hill” on a stack of maps. “Somebody ought to stop that lot, before she notices them.”"
    friend:
      - "{{ friend }} has to shout. “If they prod her and she stands up, we're all underneath. Can you slow them down?”"
      - "{{ friend }} is squinting at the sky. “All those boulders, and I haven't seen one broken roof. Watch the next one with me.”"
  swaying:
    captain:
      success: "It gets in under the helmet. {{ captain }} stops with a pitchfork half handed out. “There's sense in that. But they're all looking at me. Give me a reason to wait that they can all see.”"
      failure: "{{ captain }} is too rattled to be moved. “Civilians to the rear!” The helmet slips down over both eyes, and ends the discussion."
    giant:
      success: "Something may have reached her. The roar goes on, but far overhead one grey eyelid has begun, very slightly, to lift. It will be days before you know more."
      failure: "It is all much too quick for her. The roar goes on without a wobble, and a jackdaw looks down at you from her ear."
    pedlar:
      success: "{{ pedlar }} comes round to it, and folds up the map. “I'm with you. I never knew a hill to do anybody harm. It's that lot with the pitchforks who need telling.”"
      failure: "{{ pedlar }} cups an ear against the roar, gets about one word in three, and tries to sell you more bootlaces."
  doing:
    success: "It works, and the nearest of the watch lower their pitchforks to stare. That is a moment in which nobody is charging anything, and {{ captain }} looks grateful for it."
    failure: "It comes to nothing. The roar shakes it all out of true, the grey knee fills the gate exactly as before, and the pitchforks go on being handed out."

roar-at-the-inn:
  going:
    - "go to the inn"
    - "“Somebody is writing the roar down? I have to see that.”"
    - "I head for {{ inn }} to look at those notes"
    - "I want to work out whether the noise means anything"
    - "“Maybe she's talking. Let's find whoever has been listening.”"
    - "find the person who is taking down the giant's sound"
  like:
    hear-boulder-count:
      - "“What else have you noticed, {{ youngster }}?”"
      - "I look at the drawings in the margin"
      - "“Have you kept track of the boulders too?”"
      - "turn the wallpaper over"
      - "“What are these blots here?”"
      - "I ask the kid to show me the rest of their notes"
    try-horn:
      - "I lift the horn off the wall and blow"
      - "play the big horn"
      - "I try to answer her on the festival horn"
      - "“May I borrow that?” I sound the same low note as the giant"
      - "I toot back at the roar"
      - "grab the instrument above the fireplace and copy her pitch"
    soothe-guests:
      - "“Take my room. It's the quietest in the house.”"
      - "I help the tired family get their children to sleep"
      - "offer my bed"
      - "“You all look worn out. Let me do something for the little ones.”"
      - "I try to settle the cross guests and find them somewhere peaceful"
      - "I carry the twins up to my own room"
    run-the-roll:
      - "I unroll it across the floor and sprint along, reading aloud"
      - "sing it quickly"
      - "“What if it's words, only very slow? Let me say it faster.”"
      - "I gabble the whole thing in one breath"
      - "“Pull it past me as fast as you can and I'll sing what I see.”"
      - "I perform the roar at top speed for the room"
    fold-the-roll:
      - "I pleat the paper so that only one of each letter shows"
      - "decipher the writing"
      - "I cross out the repeated letters and see what it spells"
      - "“Let's squash it down. There may be a word in there.”"
      - "I pore over the vowels looking for a message"
      - "I shorten each long sound and translate it"
  unlisted:
    inn-ask-change:
      label: "Ask {{ youngster }} how the roar changes"
      target: youngster
      like: ["“How does the sound change?”", "“What made you start writing it down?”", "ask the child what they think the roar is", "“Do you think it means something?”"]
      success: "“It was E all Monday morning, and then there was a sort of click, and then it hissed.” {{ youngster }} sucks the pencil. “Wind doesn't do that. But it's too long to read.”"
    inn-ask-mentor:
      label: "Ask what {{ mentor }} makes of it"
      target: mentor
      like: ["“What do you think, {{ mentor }}?”", "ask {{ mentor }} what they know about giants", "“Have you ever heard anything like this?”", "“Any advice?”"]
      success: "“I know that big things are seldom in a hurry,” says {{ mentor }}. “And I know that from this end I cannot see the other. I wish that it were shorter, or that we were quicker.”"
    inn-praise-child:
      label: "Praise {{ youngster }}'s work"
      goal: mend
      target: youngster
      like: ["“This is brilliant. Well done.”", "I tell the child how clever they are", "“You're the only one in town who has listened.”", "offer to help with the writing"]
      success: "{{ youngster }} glows, and nearly misses a vowel. “I've used up the spare bedroom. If she goes on much longer I'll have to start on the landing.”"
    inn-ask-guests:
      label: "Ask the guests how they are managing"
      like: ["“What's the matter, sir?”", "talk to the man in the nightcap", "“How long since any of you slept?”", "I ask the guests what they make of the noise"]
      success: "“WHAT?” says a man in a nightcap, and lifts his pillow. “Not a wink since Monday. None of us. There's one quiet room in this house, and it's a family with twins that needs it most.”"
    inn-ask-horn:
      label: "Ask about the horn over the hearth"
      like: ["“What's that horn for?”", "ask the landlord about the horn", "“Does that thing still play?”", "“Whose is the big horn?”"]
      success: "“Festivals,” says the landlord. “It only has the one note, and that curdles the beer.” He listens to the window rattling. “About that note, come to think of it.”"
    inn-guard-paper:
      label: "Keep the wallpaper from the stove"
      goal: protect
      roll: will
      tags: [protect]
      stake: "physical Scorched elbow"
      like: ["I stand in front of the stove", "“Don't you dare burn that!”", "stop the man in the nightcap", "I snatch the roll out of his reach", "“Give us five more minutes, please.”"]
      success: "The man in the nightcap looks at you, and at the stove, and finds that he is too tired to go round. “Five minutes,” he says. “Then it had better be good.”"
      do: [edge: "five minutes' grace from the guests"]
      failure: "The man in the nightcap has not slept for days, and is past arguing with. He tears off the last yard."
      after:
        failure: {move: offend-someone, why: "That yard took hours.", text: "It goes up the chimney with a small roar of its own. “That was all of teatime,” says {{ youngster }}, hugging the rest. “He only did it because you argued.”", do: [regard youngster -1: "you got a yard of the wallpaper burnt"]}
    inn-read-plain:
      label: "Read the wallpaper as it stands"
      like: ["I read the wallpaper", "“What does it say so far?”", "read the roar aloud slowly", "I walk along the roll, reading"]
      success: "“Eeeeeeee,” you read, for four feet, and by the next letter you have forgotten the first. At this pace it is only noise. It needs to be a great deal quicker, or a great deal shorter."
    inn-more-paper:
      label: "Offer to take a turn with the pencil"
      goal: mend
      target: youngster
      like: ["“Let me write for a while.”", "I take over the pencil", "“You should get some sleep, {{ youngster }}.”", "hold the end of the wallpaper"]
      success: "You are allowed one foot of U, under supervision. “You've made it too pointy,” says {{ youngster }}, and takes the pencil back. “Why don't you work out what it says?”"
    inn-other-word:
      label: "Guess at what she is saying"
      like: ["“Maybe she's saying help.”", "“Is she calling somebody's name?”", "“It could be a warning.”", "“Perhaps she's singing.”"]
      success: "“It might be anything,” says {{ mentor }}. “We have been guessing since Monday, and the watch has guessed war. It is all written down here, if we could only read it.”"
  otherwise:
    youngster:
      - "“Hang on, she's changing.” {{ youngster }} writes another foot of the same letter. “It would make sense if it wasn't so spread out. I know it would.”"
      - "{{ youngster }} is concentrating, with tongue out. “It's not only the roar, you know. I've put other things on here too.”"
    mentor:
      - "{{ mentor }} takes a plug of candle wax out of one ear, too late. “Thirty feet, and I am told that this is only Monday. There must be some way to shorten it.”"
      - "{{ mentor }} yawns enormously, and begs your pardon. “I keep looking at that horn. It is the only thing in town that is her size.”"
    friend:
      - "{{ friend }} is pacing out the wallpaper. “I wonder how it would sound if you went along it really fast.”"
      - "{{ friend }} glances at the guests. “They'd be kinder if they'd slept. It's hardest on the ones with children.”"
  swaying:
    youngster:
      success: "{{ youngster }} is won over, and moves along to make room at the wallpaper. “You can help, then. It's all there, I know it is. It's just too long.”"
      failure: "“Shh, you've made me miss a bit,” says {{ youngster }}, and goes back to a very long O."
    mentor:
      success: "{{ mentor }} gives it some thought, and nods. “Very well, have it your way. I shall hold my end, whatever you mean to do with the other.”"
      failure: "{{ mentor }} has had too little sleep to be talked into anything. “Ask me on a quieter day,” comes the answer, through a yawn."
  doing:
    success: "It works, and the wallpaper comes through without a tear. Here and there a guest lifts one side of a pillow, to see what you will try next."
    failure: "It goes wrong, loudly, in a room full of people who have not slept since Monday. All the pillows turn towards you."

under-the-sheet:
  going:
    - "visit the sculptor"
    - "“Why has the hammering stopped? Let's go and ask.”"
    - "I walk over to the stone yard in the middle of town"
    - "I want a look at that big block for the statue"
    - "“Somebody who works with stone might understand a stone giant.”"
    - "I knock at {{ sculptor }}'s studio"
  like:
    flick-sketches:
      - "I flip through the drawings in order"
      - "“May I see your pictures of her?”"
      - "compare the sketches"
      - "I lay the dated pages side by side to see what has changed"
      - "I riffle the sketchbook with my thumb"
      - "“You've been drawing the giant. Has she moved at all?”"
    praise-nose:
      - "“This one is lovely. You really do have a gift.”"
      - "I hunt through the noses for one that I truly like"
      - "compliment the work"
      - "I tell {{ sculptor }} which carving is my favourite, and why"
      - "“You haven't lost your touch. Look at this nose.”"
      - "I try to give the sculptor some confidence back"
    spare-the-block:
      - "I draw a fake crack on the stone"
      - "“You don't want this one. It's flawed, it would fall to bits.”"
      - "keep the block from the watch"
      - "I grab the chalk and write that it is broken"
      - "I make the block look useless as ammunition"
      - "I trick the watchmen into looking elsewhere for a missile"
    sit-up:
      - "“I'll stay with you tonight, and we'll see it together.”"
      - "I settle down against the block and wait until morning"
      - "keep vigil"
      - "I sit beside {{ sculptor }} and watch the string for as long as it takes"
      - "“You shouldn't be alone with this. Show me what happens after dark.”"
      - "I camp in the yard and stay awake"
    take-up-chisel:
      - "I pick up a hammer and chisel and make as if to strike"
      - "“If you won't begin, I will.”"
      - "swing at the stone"
      - "I pretend that I am about to carve it, and watch the sculptor's face"
      - "“Tell me what's wrong, or I knock a corner off.”"
      - "I call {{ sculptor }}'s bluff with the mallet"
  unlisted:
    yard-ask-why:
      label: "Ask why the statue is not begun"
      target: sculptor
      like: ["“Why haven't you started?”", "“What's keeping you awake?”", "ask the sculptor what is wrong", "“Why did you stop hammering?”", "“You look exhausted. What are you afraid of?”"]
      success: "“I'm waiting for the right light.” {{ sculptor }} rubs two red eyes. “You'd think me cracked if I told you. You would have to be here all night, and see it for yourself.”"
    yard-ask-string:
      label: "Ask about the weight on the string"
      target: sculptor
      like: ["“What's the string for?”", "“Why are you staring at that weight?”", "ask about the chalk marks", "“What are you measuring?”"]
      success: "“It's for seeing whether things have moved.” {{ sculptor }} stills it with a finger, and it begins to swing again. “Things that oughtn't to. It's only a hobby.”"
    yard-lift-sheet:
      label: "Look under the sheet"
      like: ["I lift the sheet", "uncover the block", "I put my hand on the stone", "I press my ear to the block", "“Can I see it?”"]
      success: "You get a glimpse of fine grey stone, and then {{ sculptor }} has the sheet down again and is tucking in the corner. “Not before it's begun, please. It's bad luck.”"
    yard-ask-link:
      label: "Ask whether the block has to do with the giant"
      target: sculptor
      like: ["“The block came the day before she did. Is that a coincidence?”", "“Could the giant want this stone back?”", "“Did you take it from her?”", "“Is it her baby?”"]
      success: "“Lots of things came that day. The fish came.” {{ sculptor }} will not look away from the string. “I don't know what she wants. I only know that I can't sleep.”"
    yard-ask-noses:
      label: "Ask about the Founder, and all the noses"
      target: sculptor
      like: ["“Why so many noses?”", "“Who was the Founder?”", "ask what the statue is meant to look like", "“When is the statue due?”"]
      success: "“The Founder left no picture, only a letter complaining of a cold. So I know that there was a nose.” {{ sculptor }} looks round at the heaps. “I don't suppose that any of them is any good.”"
    yard-offer-rest:
      label: "Urge {{ sculptor }} to rest"
      goal: mend
      target: sculptor
      like: ["“Go and get some sleep.”", "I make the sculptor a cup of tea", "offer {{ sculptor }} something to eat", "I put a blanket round their shoulders"]
      success: "“That's kind. In a minute.” {{ sculptor }}'s eyelids sink, the ground gives a twitch, and they fly open again. “You see? It's the nights that are worst, with nobody to tell.”"
    yard-ask-tremor:
      label: "Ask about the tremors"
      target: sculptor
      like: ["“Do you feel the ground shaking here?”", "“What's causing the tremors?”", "“Is something wrong with the hill?”", "ask whether the shaking has to do with the string"]
      success: "“What shaking?” says {{ sculptor }}, holding a heap of noses steady with one foot. “I haven't been noticing it. I've been not noticing it all week, day and night.”"
    yard-ask-stone-giant:
      label: "Ask what a sculptor makes of a stone giant"
      target: sculptor
      like: ["“You know stone. What is the giant made of?”", "“What do you think of the giant?”", "“Can stone really be alive?”", "ask the sculptor why they keep drawing her"]
      success: "“She's the best thing that I ever saw in stone, and nobody carved her.” {{ sculptor }} nods at the sketches. “I do one every hour. I've never had the heart to look through them.”"
    yard-move-block:
      label: "Try your shoulder against the block"
      like: ["I try to push the block", "“Let's take this block to the giant.”", "roll the stone out of the yard", "“Can we move it?”"]
      success: "It is nine tons, and stays where it is. “It took rollers and half the town to get it in,” says {{ sculptor }}. “You'd need a very good reason, to get them to shift it again.”"
  otherwise:
    sculptor:
      - "{{ sculptor }}'s eyes go to and fro with the weight. “Sorry. I haven't slept. I draw the giant, to keep my hands busy. There's a whole pile.”"
      - "{{ sculptor }} jumps, and looks to see that the mallet is still in its place. “I wish that somebody else were here at night. Just once.”"
    friend:
      - "{{ friend }} speaks behind a hand. “That's no ordinary case of being stuck. I wonder what would come out if somebody else picked up the mallet.”"
      - "{{ friend }} is turning over a stone nose. “Some of these are good, you know. It's the small ones that I like.”"
  swaying:
    sculptor:
      success: "It gets through, and {{ sculptor }} looks away from the string at last. “I'd like to tell somebody. I would. But you'd have to see it for yourself, and it's worst at night.”"
      failure: "{{ sculptor }} is too tired to be reached. “It's nearly begun,” comes the answer, to some other question, and the red eyes go on following the weight."
  doing:
    success: "It works, and not one stone nose falls off its heap. {{ sculptor }} watches your hands with a flicker of professional interest, but stays sitting against the block."
    failure: "It comes to nothing. The ground gives a twitch at the wrong moment, a stone nose rolls over your foot, and the weight swings on."

ration-day:
  going:
    - "go to the cheese cellars"
    - "I volunteer to hand out food"
    - "“People are hungry. Let's lend the cheesemaker a hand.”"
    - "I join the ration queue at the hill"
    - "I want to find out where these tremors come from"
    - "“I could do with some cheese.”"
  like:
    eat-wedge:
      - "I take my ration and have a bite"
      - "eat some cheese"
      - "“Thank you, I'm starving.”"
      - "I find a seat on the step and enjoy my lunch"
      - "“Could I try a piece?”"
      - "I take a breather and nibble my share"
    carry-rations:
      - "“I'll take some round to the people who can't come.”"
      - "I load a basket and go door to door"
      - "do the deliveries"
      - "I bring food to the old folk, and note where the rocks have landed"
      - "“How can I help? Give me something to carry.”"
      - "I walk the line of boulders with a sack of wedges"
    rally-queue:
      - "“If we all put in a little, there's plenty. Here's my apple.”"
      - "I get everybody to pool their food"
      - "cheer up the crowd"
      - "“No pushing, friends! Who has something to trade?”"
      - "I turn the line into a picnic"
      - "I share out what is in my pack and ask the others to do the same"
    behind-curtain:
      - "I duck through the curtain while {{ cheesemaker }} is serving"
      - "look behind the curtain"
      - "I creep to the far end of the cellar"
      - "I follow the draught deeper into the hill"
      - "I use the commotion to snoop round the back"
      - "peek at what is hidden past the racks"
    ask-about-shakes:
      - "“Something's worrying you. You can tell me.”"
      - "“Where is all this shaking coming from?”"
      - "ask the cheesemaker what's wrong"
      - "“Why do you raise your voice whenever the ground moves?”"
      - "I take {{ cheesemaker }} to one side and kindly ask for the truth"
      - "“Are you all right? You've been looking after everyone but yourself.”"
  unlisted:
    cheese-ask-curtain:
      label: "Ask what is behind the curtain"
      target: cheesemaker
      like: ["“What's behind that curtain?”", "“How far back does this place go?”", "ask to be shown the rest of the cellar", "“What do you keep back there?”"]
      success: "“A broom! Nothing you could eat.” {{ cheesemaker }} steers you round by the elbow until you are facing a nice cheddar. The smile is wide, and very tired."
    cheese-ask-stock:
      label: "Ask how long the cheese will last"
      target: cheesemaker
      like: ["“Is there enough for everyone?”", "“How long can you keep feeding the town?”", "“Why are you giving it away free?”", "ask how much cheese there is"]
      success: "“Nobody goes hungry while I'm standing, and nobody pays.” {{ cheesemaker }} counts the nearest rack, and counts it again. “There's plenty. I think there's plenty. It's the ones who can't get here that I fret about.”"
    cheese-ask-rival:
      label: "Ask {{ rival }} about the queue"
      target: rival
      like: ["“What are you doing to this queue, {{ rival }}?”", "“Who put you in charge?”", "I offer to help {{ rival }} with the line", "ask {{ rival }} why it is taking so long"]
      success: "“There is a system,” says {{ rival }}. “You queue here for a ticket, which entitles you to queue there. They're grumbling far more evenly now. I'd like to see you do better.”"
    cheese-ask-queue:
      label: "Ask the queue what it has heard"
      like: ["I chat to the people in line", "listen to the gossip", "“What do you all think the giant wants?”", "I ask the townsfolk when the shaking began"]
      success: "She eats bakers, they tell you, or else brides. One woman says that the shakes are the giant drumming her fingers, but her neighbour has been watching, and those fingers have not drummed once."
    cheese-feel-tremor:
      label: "Wait for a tremor, and feel it"
      like: ["I put my hand on the floor to feel the shaking", "listen to the ground", "I check the walls and ceiling for cracks", "try to tell which way the tremor comes from"]
      success: "One comes, and the racks creak. With the whole queue shuffling and {{ cheesemaker }} suddenly praising the weather, you cannot tell where it starts. It would be quieter at the back."
    cheese-stop-wheel:
      label: "Grapple with a runaway cheese"
      goal: protect
      roll: ardour
      tags: [protect]
      stake: "physical Run over by a cheese"
      like: ["I dive on the rolling cheese", "stop the big cheese before it hits someone", "I throw my shoulder against the rack", "I catch the falling cheeses", "“Look out!” I jump in front of the wheel"]
      success:
        beats 2+: "The runaway cheese carries you two yards, wobbles, and lies down at a small boy's feet. The queue leaves off pushing to applaud."
        else: "A tremor is just tipping a great cheese off its rack. You get a shoulder under it and heave it back, and the queue applauds."
      do: [regard cheesemaker +1: "you saved the biggest cheese"]
      failure: "The cheese is heavier than you are, and has made up its mind. It leaves by the door."
      after:
        failure: {move: offend-someone, why: "It went the whole length of the queue.", text: "People leap aside all down the street, and come back in the wrong order. “That took me all morning,” says {{ rival }}. “You steered it.”", do: [regard rival -1: "you bowled a cheese through the queue"]}
    cheese-accuse:
      label: "Suggest that the trouble is in the hill"
      target: cheesemaker
      like: ["“Have you been digging into the hill?”", "“Is this hill safe?”", "“You're hiding something.”", "I accuse the cheesemaker of causing the tremors"]
      success: "“Safe as cheeses!” cries {{ cheesemaker }}, for the whole queue to hear. Whatever is the matter, it will not be said at that volume. A gentler question might do it."
    cheese-serve:
      label: "Lend a hand at the cutting board"
      goal: mend
      target: cheesemaker
      like: ["I help hand out the cheese", "cut some wedges", "“I'm here to help with the rations.”", "I serve the queue"]
      success: "You cut thirty wedges. {{ cheesemaker }} follows behind, adding a bit to each, and nods at a basket by the door. “It's those that I can't get to. They're for the housebound.”"
    cheese-get-out:
      label: "Urge everyone to leave the cellars"
      goal: protect
      like: ["“Everybody out, it isn't safe!”", "evacuate the cellar", "I tell the queue to stand back from the hill", "“Get away from the racks!”"]
      success: "“And lose our places?” says the queue. Nobody will stir for a tremor unless you can tell them where it is coming from."
  otherwise:
    cheesemaker:
      - "“That's hunger talking,” says {{ cheesemaker }}, and cuts another wedge. The knife is not quite steady. “Sit down on the step and get outside that.”"
      - "The floor shivers, and {{ cheesemaker }} booms over whatever you were saying. “Forty houses a day to deliver to! And me with only the two legs!”"
    rival:
      - "“Remarks go to the back,” says {{ rival }}, ticking something. “Half of them came with food in their pockets, you know. I notice these things.”"
      - "{{ rival }} holds up a hand until a count is finished. “And no wandering. Nobody goes past that curtain. Even I haven't been allowed.”"
    friend:
      - "{{ friend }} answers with a full mouth, and tries again. “Nobody is that cheerful in a siege. Somebody should ask, kindly.”"
      - "{{ friend }} is watching the back of the cellar. “I could stand just here, and you'd hardly be seen going through that curtain.”"
  swaying:
    cheesemaker:
      success: "It gets through, and the wide smile slips for a moment. “You're a noticing sort, aren't you?” says {{ cheesemaker }}, quite quietly. “Ask me kindly, when I've a hand free.”"
      failure: "It bounces off. “You'll feel better with something inside you!” booms {{ cheesemaker }}, and you are holding a wedge of cheddar."
    rival:
      success: "{{ rival }} gives way, and makes it look like policy. “I was about to suggest that myself. You may have a ticket for being anywhere.” It is a pink one."
      failure: "“That will have to go through the system,” says {{ rival }}, and points out the end of the queue, which is now round a corner."
  doing:
    success: "It works, and hardly a drop is slopped from the milk pans. The queue stops grumbling to watch, and for a moment nobody has an eye on the curtain at the back."
    failure: "The floor shivers at just the wrong moment, and it comes to nothing. A small cheese drops off a rack and rolls in a circle round your feet."

up-the-giant:
  going:
    - "climb the giant"
    - "I wait for dark and slip over the wall"
    - "“I want to see her up close.”"
    - "I scale {{ giant }} to find out what she is looking at"
    - "“Let's go up to her face and meet her properly.”"
    - "sneak out to the giant tonight"
  like:
    old-cart:
      - "I examine the thing on her ankle"
      - "check her feet"
      - "“Bring the light down here. What is she wearing?”"
      - "I take a closer look at her anklet"
      - "I peer down her leg at that round ornament"
      - "inspect the wheel by her heel"
    reach-fist:
      - "I crawl out along her arm to the hand"
      - "see what's in her fist"
      - "I clamber up past the elbow to look at her fingers"
      - "I head for the raised hand"
      - "I shin up her wrist to find out why she holds it like that"
      - "go up the arm"
    bring-captain:
      - "“Come on, Captain. Take my hand and feel how warm she is.”"
      - "I encourage {{ captain }} to step over with me"
      - "invite the captain along"
      - "“You should meet her before you shoot at her.”"
      - "I reach back and help the captain across the gap"
      - "“It's one step. I won't let you fall.”"
    follow-gaze:
      - "I climb to her shoulder and see what she sees"
      - "what is she staring at?"
      - "I go up beside her face and line my eyes up with hers"
      - "I perch by her neck and try to understand why she is sad"
      - "climb to the top and look out"
      - "“Show me what you're watching.” I sit with her and look"
    ride-the-tear:
      - "I grab the ivy and swing"
      - "leap for her lap"
      - "I swing out of the way of the tear"
      - "I launch myself across to her far side on a creeper"
      - "I drop down into that dark valley to see what is there"
      - "use the vines as a rope to get round her"
  unlisted:
    climb-speak:
      label: "Speak to the giant"
      target: giant
      like: ["“Don't be afraid, I only want to help.”", "I shout towards her ear", "“Why are you crying?”", "“Sorry for climbing on you, {{ giant }}.”", "I pat her and say something comforting"]
      success: "Your whole speech fits into one throb of the roar. If she has heard, it will be a long while before she can show it. Her eyes stay fixed on something, over the wall."
    climb-ask-captain:
      label: "Ask why {{ captain }} is helping"
      target: captain
      like: ["“Why aren't you arresting me?”", "“What are you doing up here at night, Captain?”", "thank {{ captain }} for holding the lantern", "“Do you really want to fire that catapult?”"]
      success: "“This is a reconnaissance. I have just ordered it.” The lantern wobbles. “I come up here most nights, and look at her. It makes a change to have company.”"
    climb-see-face:
      label: "Look up at her face"
      target: giant
      like: ["I look at her expression", "“Shine the lantern on her face.”", "does she look angry?", "look at the tear"]
      success:
        beats 2+: "The tear has reached her chin, and hangs there with the moon in it. That is no scowl above it. It is the face of someone who has been worried sick for days."
        else: "From the street it looked like a scowl. From here the brows go up in the middle, and one eye is brimming like a pond after rain."
    climb-heartbeat:
      label: "Listen to the stone"
      target: giant
      like: ["I put my ear against her", "listen for a heartbeat", "I feel whether she is breathing", "I press my palm to the stone"]
      success: "Under the roar there is nothing for a long time. Then comes one thud, deep down, like a door closing in a cellar. For a giant, that is probably racing."
    climb-find-holds:
      label: "Pick out a safe way up"
      like: ["I look for the best route", "tie a rope round my waist", "test the handholds", "“Hold the light steady while I find a path.”"]
      success: "A sheep track zigzags up to her shoulder. From there you could go out along the raised arm, or trust the ivy, which hangs across her like a shawl. None of it has a handrail."
    climb-calm-jackdaws:
      label: "Make friends with the jackdaws"
      goal: sway
      roll: empathy
      tags: [animal]
      stake: "physical Pecked"
      like: ["I offer the jackdaws some crumbs", "feed the birds", "I cluck softly to the jackdaws so they won't raise the alarm", "ask the birds to show me the way"]
      success: "One old jackdaw comes down to look you over, and decides that you are a kind of sheep. It hops ahead from ledge to ledge, and waits on the sound ones."
      do: [edge: "a jackdaw who knows the ledges"]
      failure: "One jackdaw comes down to look you over, and does not care for what it sees."
      after:
        failure: {move: block-the-way, why: "You are on its doorstep.", text: "It settles on your head, and pecks whichever hand you reach up with.", do: [snag: "a cross jackdaw on your head"]}
    climb-shelter:
      label: "Get under an overhang"
      goal: protect
      when: [beats 2+]
      like: ["I dodge the tear", "hold on tight", "I shelter in a crack in the stone", "“Look out, {{ captain }}, it's going to fall!”"]
      success: "You press into a fold of stone, and see from the smooth, wet channel that this is just where the last one went. Nowhere on this side will stay dry. You must go up, or across."
    climb-ear:
      label: "See whether you could reach her ear"
      target: giant
      like: ["climb to her ear", "I try to get inside her ear to talk", "“If I get close enough, she'll hear me.”", "head for the jackdaws' nests"]
      success: "It is full of jackdaws, and in any case she is not deaf, only slow. But the shoulder just below it would make a good seat, and faces the way that she does."
    climb-take-chip:
      label: "Pick up a flake of her stone"
      goal: get
      like: ["I take a piece of the giant", "chip off a sample", "pocket some moss", "I collect a bit of lichen as proof"]
      success: "A loose flake comes away, as warm as an egg. It goes cold in your hand, and is a pebble like any other. What you see up here is all that you will be able to take down."
  otherwise:
    giant:
      - "The roar shakes the words out of your mouth. High above, she goes on gazing over the wall at something that you cannot see from here."
      - "It is all much too quick for her. The night wind stirs the ivy on her shoulder, and something round creaks at her ankle."
    captain:
      - "“Can't hear you!” {{ captain }} is gazing up at her. “She's not so fierce from here, is she? I only ask for the report.”"
      - "{{ captain }} is trying not to look down. “It's that fist that has been on my mind. All week, up in the air like that.”"
    friend:
      - "{{ friend }} is holding on with both hands. “Tell me on the ground. She's been staring at one thing for days, and we'd see it from her shoulder.”"
      - "{{ friend }} gives the ivy a tug, and it holds. “That's the quick way. I don't say that it's the good one.”"
  swaying:
    giant:
      success: "Something gets through, perhaps only that you are there. The stone under your hands grows a shade warmer. Her eyes do not leave whatever she is watching, over the wall."
      failure: "It is over before she could know that it had begun. The roar goes on through your boots, and she goes on gazing over the wall."
    captain:
      success: "{{ captain }} is persuaded, and holds the lantern out at full stretch. “Carry on, then. That's an order. And tell me what she's looking at, if you get so high.”"
      failure: "“Certainly not,” says {{ captain }}, with one arm round the top of the wall. “I am holding a lantern. It is as much as I can be responsible for.”"
  doing:
    success: "It works. The lichen holds, the jackdaws sleep on, and you find yourself on a good broad ledge, with her shoulder above you and the ivy in reach."
    failure: "The roar shakes your grip loose, and it comes to nothing. You slither back to her shin in a shower of moss."

she-stands:
  going:
    - "“It's time. Back to the gate, before they fire.”"
    - "stop the catapult"
    - "I go and give the giant her answer"
    - "“I know what she wants. Let's end this siege.”"
    - "I run to tell {{ captain }} what I have found out"
    - "face {{ giant }} and settle it"
  like:
    captain-trust:
      - "“You don't have to fire, Captain. Standing still takes more courage.”"
      - "I look {{ captain }} in the eye and ask them to trust me"
      - "talk the captain down"
      - "“Remember the pig. Just wait.”"
      - "“Let go of the cord. She means us no harm.”"
      - "I put my hand over the captain's and speak quietly"
      - "“Never mind the crowd. You know that this is wrong.”"
      - "I beg {{ captain }} to hold fire a little longer"
      - "“Don't fire, {{ captain }}! Trust me.”"
      - "persuade the captain not to shoot"
      - "“She isn't attacking, Captain. Please wait.”"
    show-wallpaper:
      - "I hold up the roll and shout what it says"
      - "“She said ‘Excuse me’! Look, it's all written here!”"
      - "show them the wallpaper"
      - "I read the giant's words to the townsfolk"
      - "“That roar was talking, and she was being polite!”"
      - "I spread the paper along the wall for everyone to see"
      - "I sing the roar fast so that the crowd can understand it"
      - "prove with the child's notes that she is speaking"
      - "“She's only saying excuse me!”"
      - "I tell the crowd what the roar means"
      - "show everyone the written-down roar"
    sit-in-cup:
      - "I jump into the catapult's bucket"
      - "“If you fire, you fire me too.”"
      - "sit on the boulder"
      - "I put myself in the way of the shot"
      - "I scramble up the arm and refuse to get down"
      - "I stand in front of the catapult and won't budge"
      - "“Go on, then. I'm not moving.”"
      - "I wrap my arms round the missile and hang on"
      - "I climb on to the catapult"
      - "block the catapult with my body"
      - "“You'll have to shoot me first!”"
    swap-rope:
      - "I sneak round the back and release the counterweight"
      - "sabotage the catapult"
      - "I cut the rope while nobody is looking"
      - "I jam the mechanism"
      - "I pull out a pin so that it can't throw"
      - "quietly disable the machine"
      - "I slip the weight off its hook"
      - "I tinker with the works to make it misfire"
      - "break the catapult"
      - "I secretly untie the counterweight"
      - "I wedge something in the catapult's gears"
    answer-horn:
      - "I blow one long, slow word on the horn"
      - "use the horn"
      - "“Waaaaaait,” I boom through the great horn"
      - "I fill my lungs and play her note"
      - "I tell her to stop, at her own speed, down the horn"
      - "I answer her with the festival horn"
      - "I trumpet a warning as low and long as I can"
      - "lift the horn and speak giant"
      - "blow the horn slowly"
      - "I say stop through the horn, very very slowly"
      - "I talk to her with the big horn"
    chorus-reply:
      - "“Everybody sing with me, very slowly, and take turns to breathe!”"
      - "I conduct the crowd in one long word"
      - "sing to her"
      - "I organise the streets into a choir"
      - "we all answer her together, at her pace"
      - "“She can only hear slow words. Hold the note!”"
      - "I get the townsfolk chanting a reply"
      - "I start a drawn-out call and have each group carry it on"
      - "get the whole town to say one word slowly"
      - "“All together, as slowly as you can!”"
      - "I speak to her very slowly, with everybody helping"
    clear-square:
      - "I sprint to the green and chase everyone off it"
      - "“Out of the way! Her foot's coming down!”"
      - "make room for her foot"
      - "I drag people out from under the shadow"
      - "I empty the square so that she has somewhere to stand"
      - "I race through the alleys shouting for folk to move"
      - "“Clear the drying green, now!”"
      - "I haul the washing and the pram out of her path"
      - "get everyone out from under her foot"
      - "“Move! Give her somewhere to step!”"
      - "I run and clear the green"
    guide-foot:
      - "I climb on the wall and signal where to step"
      - "guide her foot"
      - "“This way. Gently. Left a bit.” I beckon very slowly"
      - "I point her towards the duck pond"
      - "I direct her with big, slow gestures"
      - "I catch her eye and show her a safe spot"
      - "wave a flag to steer her"
      - "I move at her pace and lean the way that she should go"
      - "show her where to put her foot"
      - "I slowly wave her towards an empty spot"
      - "“Over here! Step here!” I signal in slow motion"
    finish-wall:
      - "“It's the hill! Everyone, help me plug the gap!”"
      - "I rally the town to finish her wall"
      - "hold back the landslide"
      - "we heave the last boulder into the line"
      - "I wedge the catapult between the rocks at the foot of the slope"
      - "“She's been building a barrier. Push!”"
      - "I run for the hill and shore it up with her stones"
      - "I rope the boulders together before the cellars collapse"
      - "“The hill is going to collapse! Finish the wall!”"
      - "fill the gap in the boulders"
      - "I get everyone to pile rocks at the foot of the hill"
    bring-block:
      - "“That block is her baby! Help me take it to her!”"
      - "I roll the sculptor's stone to the gate"
      - "return her child"
      - "“Fetch your rollers, {{ sculptor }}. It's going home.”"
      - "we haul the block down the high street"
      - "I lever the big stone out of the yard and bring it to {{ giant }}"
      - "reunite mother and baby"
      - "I give her back the statue stone"
      - "give the giant her baby"
      - "“{{ sculptor }}, that stone is her child. Give it back!”"
      - "I get everyone to carry the block to her"
    all-out:
      - "“The gate's open! Everybody out!”"
      - "evacuate the town"
      - "I herd the people under her leg and into the fields"
      - "“Leave everything and follow me!”"
      - "I get the townsfolk to safety outside the walls"
      - "we all run for the gate"
      - "I give up on the houses and save the people"
      - "I shepherd the children and grandmothers through the arch"
      - "get everybody out of town"
      - "“Run! Out through the gate!”"
      - "I lead the people to the fields"
  unlisted:
    last-see-face:
      label: "Look up at her face"
      target: giant
      like: ["I look at the giant's expression", "is she angry?", "I try to read her face", "look into her eyes"]
      success: "It is a very long way up, and jackdaws are wheeling round it. She is biting her lip. You have never seen anyone so large trying so hard to be small."
    last-shout-up:
      label: "Shout up to her"
      target: giant
      like: ["“What do you want?”", "I yell up at the giant", "“Can you hear me up there?”", "“Please be careful!”"]
      success: "At that speed it is a squeak to her, and is over before she could notice it. Only something very slow, or very large, will get through."
    last-ask-captain:
      label: "Ask how {{ captain }} is holding up"
      target: captain
      like: ["“Are you all right, Captain?”", "“What do we do now?”", "ask the captain for orders", "I check on {{ captain }}"]
      success: "“Situation is large,” says {{ captain }}, hoarsely, “and no longer stationary. If you have an idea, I should like it now.”"
    last-ask-crowd:
      label: "Ask the townsfolk what they are afraid of"
      like: ["“Why do you want to shoot her?”", "“What has she ever done to you?”", "I ask the crowd what they think will happen", "“Has she hurt anyone yet?”"]
      success: "“She's big!” shouts somebody, and that seems to be the whole of it. They have been frightened for a week, and would follow anybody who showed them something else to do."
    last-where-room:
      label: "Look for open ground"
      like: ["“Where is there room for her to stand?”", "I look for an empty space in the town", "is there anywhere safe for her foot?", "scan the streets for a clear spot"]
      success: "It is roofs nearly all the way. There is the drying green, which has people on it, and the duck pond, which has ducks."
  stages:
    - success: "It works. The cord goes slack, the shouting falters, and the great stone stays where it is, in the catapult. Everyone is left looking up."
      failure: "It is not enough. The catapult goes off with a noise of forty bedsteads, and the stone sails past her ear, scattering jackdaws."
    - success: "It works. The great foot stops, drifts sideways over the chimneys, and comes to rest on bare ground, as lightly as a leaf. Nobody is under it."
      failure: "It is too late, and too quick for her. The foot comes down on the town wash-house, which is empty, and is now also flat."
    - success: "It works well enough to buy a few minutes, and people use them to make for the gate. But it is not what she came for, and the ground is still jumping."
      failure: "It comes to nothing, and there is no time for anything else. The ground heaves again, and the whole town runs for the gate."
