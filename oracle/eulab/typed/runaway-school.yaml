school-stands-up:
  like:
    watch-feet: ["I stand back and see how it moves", "observe its steps", "Is it trying to hurt anyone? I watch how it treads", "I keep my eyes on those six feet to see if it is being careful", "I study the way the building walks before I do anything", "see whether it seems angry or gentle"]
    snatch-child: ["I run under the school and scoop {{ youngster }} up", "rescue the kid underneath", "“Look out!” I tackle {{ youngster }} out of the way", "I dart between the legs and drag the child to safety", "I throw myself at {{ youngster }} before a foot comes down", "“{{ youngster }}, take my hand!” and I yank the child out from under it"]
    catch-bell: ["I lunge for the bell before it hits the ground", "get the handbell", "I hold out my hat to catch the falling bell", "I snatch the playtime bell off the porch", "pick up the school bell and ring it", "I try to save that brass bell"]
    clear-gate: ["“Come on, little ones, everybody follow me!”", "I herd the infants away from the gate", "get the kids to safety", "I sing a marching song and lead the small children off in a line", "“Who wants to play a game? Do what I do!”", "I pull funny faces to distract the infants and draw them out of its path"]
    hold-gate: ["I haul the gates wide so that it can get through", "open the gate", "It just wants to leave, so I make it a way out", "I put my shoulder to the rusty gate and shove", "“Let it through!” I heave the gates apart", "I hold the gate open for the schoolhouse"]
  unlisted:
    yard-ask-joiner:
      label: "Ask {{ joiner }} why {{ joiner.they }} {{ joiner.are }} not surprised"
      target: joiner
      like: ["“You don't look surprised, {{ joiner }}.”", "“You knew this would happen, didn't you?”", "I ask the joiner what they know about this", "“Has it ever stood up before?”"]
      success: "“I am surprised! This is how I look.” {{ joiner }} raises both eyebrows, rather late, and then winces as a knee creaks. “Oh, gently, gently,” {{ joiner.they }} whisper{{ joiner.s }}, not to you."
    yard-how-to-stop:
      label: "Ask {{ joiner }} how to make it sit down"
      target: joiner
      like: ["“How do we stop it?”", "“Can you make it sit back down?”", "ask the joiner if it has a brake", "“{{ joiner }}, what should I do?”"]
      success: "“You can't, not once it's up. I should imagine.” {{ joiner }} points with a pencil. “It wants to get out, and those infants are in the gateway. Shift them, or shift the gates.”"
    yard-hush-whistle:
      label: "Tell {{ bailiff }} to stop whistling"
      goal: sway
      target: bailiff
      like: ["“Stop blowing that thing, you're scaring it!”", "I ask the truant officer to be quiet", "“Put the whistle down!”", "tell {{ bailiff }} that the noise is making it worse"]
      success: "“One blast means stop,” says {{ bailiff }}, round the whistle. “Two means stop at once. It has been a school for sixty years, and it knows that perfectly well.”"
    yard-call-inside:
      label: "Call up to the two at the window"
      like: ["“Are you all right in there?”", "I shout to the teacher to jump", "“Hold on, we'll get you down!”", "I wave to the people inside", "call to {{ teacher }} and {{ monitor }} to climb out"]
      success: "A window opens an inch. “We are unhurt, and nobody is jumping anywhere,” calls {{ teacher }}. “Kindly see to the infants.” The window shuts by itself, quite gently."
    yard-speak-to-school:
      label: "Speak to the schoolhouse"
      goal: sway
      like: ["“Whoa there, school. Easy now.”", "I try to calm the building down", "“Where do you think you're going?”", "talk to the schoolhouse", "“Sit! Stay!”"]
      success: "The chimney tilts towards you, like an ear. For a moment the school seems to be truly sorry. Then it shuffles its feet and peers at the road again, like someone who has promised to be somewhere."
    yard-ask-child:
      label: "Ask {{ youngster }} what happened"
      target: youngster
      like: ["“{{ youngster }}, what are you looking at?”", "“Aren't you frightened?”", "I ask the child how it started", "“What were you doing under there?”"]
      success: "“I was only playing hopscotch, and it got up,” says {{ youngster }}, shining with joy. “It's got moss on its knees! Does this mean there's no sums?”"
    yard-climb-aboard:
      label: "Look for a way up to the door"
      goal: reach
      like: ["I climb one of the legs", "jump onto the porch", "I try to get inside the school", "I grab hold and try to scramble aboard"]
      success: "The nearest leg steps politely out of your reach, and so does the next. The door is higher than a hayloft. Boarding will have to wait until it kneels, and there are children down here."
    yard-ask-why:
      label: "Ask {{ bailiff }} what set it off"
      target: bailiff
      like: ["“Why is the school walking?”", "“What on earth is going on?”", "ask the officer whether this is normal here", "“Did somebody upset it?”"]
      success: "“It was present yesterday, and gave no trouble,” says {{ bailiff }}. “Now it is leaving the premises, and it is the premises. Why is not my department.”"
    yard-snatch-whistle:
      label: "Snatch the whistle from {{ bailiff }}"
      goal: get
      target: bailiff
      roll: cunning
      stake: "physical Ringing ears"
      like: ["I grab the whistle out of the officer's mouth", "take the whistle", "I knock that whistle away", "I clap my hand over the whistle"]
      success: "You have it for three whole seconds, before {{ bailiff }} reels it back in by the string. In the quiet, all six knees stop trembling. {{ joiner }} gives you a grateful nod."
      do: [regard joiner +1: "you gave the school a moment's quiet"]
      failure: "The whistle is on a string. It springs out of your fingers, and goes off in your ear."
      after:
        failure: {move: offend-someone, why: "That is an official whistle.", text: "“Interfering with a whistle,” says {{ bailiff }}, wiping it. “I shall remember that face.”", do: [regard bailiff -1: "you grabbed at the official whistle"]}
    yard-agree-chase:
      label: "Promise to bring the school back"
      goal: sway
      target: bailiff
      like: ["“Don't worry, I'll bring it back.”", "“I'm a Wanderer. Leave this to me.”", "I offer to go after the school", "“How can I help?”"]
      success: "“It has not gone yet,” says {{ bailiff }}, “and when it does, it will go through that gateway. Kindly begin with the nineteen infants who are standing in it.”"
    yard-tie-legs:
      label: "See whether the legs could be tied or tripped"
      goal: protect
      like: ["I tie its legs together", "trip the school", "I rope the school to the pump", "I grab a leg and hold on"]
      success: "“Don't!” cries {{ joiner }}. “There's two people in there, and a lit stove!” The nearest leg is thicker than you are. It would be easier to clear its way than to stop it."
    yard-friend-infants:
      label: "Send {{ friend }} to the infants"
      goal: protect
      like: ["“{{ friend }}, see to the children!”", "I tell {{ friend }} to help at the gate", "“{{ friend }}, get those kids back!”", "send {{ friend }} to keep the infants calm"]
      success: "{{ friend }} wades in, and is at once climbed by three infants who want a better view. “They won't be pushed,” {{ friend }} calls. “They might follow somebody.”"
  otherwise:
    joiner:
      - "{{ joiner }} is counting legs under {{ joiner.their }} breath, and misses that. “It wouldn't hurt a fly, you know. Only those gates are rusted nearly shut, and it's very wide.”"
      - "A beam groans over your words. “Mind your gutters, my dear,” {{ joiner }} murmurs to the building, and then, to you, “Can't somebody move those infants?”"
    bailiff:
      - "{{ bailiff }} holds up a palm. “Statements afterwards. I have nineteen infants blocking a gateway, and a building out of bounds.”"
      - "The whistle drowns you out. “Five to nine!” says {{ bailiff }}, purple. “It might at least have waited for the register!”"
    youngster:
      - "{{ youngster }} is much too happy to listen. “Look at its feet! It's doing tiptoes!”"
      - "{{ youngster }} goes on staring upwards. “The little ones at the gate are going to cry in a minute. They only stop for games.”"
    friend:
      - "{{ friend }} has not looked away from the school. “If it makes for the road, it goes through those infants. We move them, or we make more room.”"
      - "{{ friend }} ducks a shower of moss. “It's being very particular about where it treads. Have you noticed?”"
  swaying:
    joiner:
      success: "It gets through to {{ joiner }}, who leaves off wringing both hands. “All right, I'm with you. It doesn't mean any harm, I'll swear to that. It only wants the gateway clear.”"
      failure: "{{ joiner }} takes fright. “It's nothing to do with me! I only do the gutters!” Overhead, a great oak knee creaks."
    bailiff:
      success: "It goes home, and the whistle drops on its string for a whole breath. “You may assist,” says {{ bailiff }}. “Get those infants out of the gateway, or get the gates open.”"
      failure: "{{ bailiff }} answers with the whistle, at a range of one foot. All six of the school's knees tremble."
    youngster:
      success: "{{ youngster }} actually listens, and even looks at you. “All right,” comes the answer. “But you've got to look at its feet. It's doing tiptoes.”"
      failure: "It is no use. Nothing that you can offer compares with the underside of a school, and {{ youngster }} does not even look round."
  doing:
    success: "It works, and the school stops with one foot in the air, to be sure of not treading on you. That is a moment gained. The infants are still in the gateway."
    failure: "It comes to nothing. A leg like an oak tree steps over the whole attempt, and showers you with moss."

trail-of-lessons:
  going: ["I follow the books that fell out of it", "go along the road after the dropped slates", "“It's leaving a trail. Let's see what it has dropped.”", "track the school by its litter", "We pick up the schoolbooks as we go", "take the trail of books"]
  like:
    ask-pedlar-route: ["“Did a schoolhouse come past here?”", "“Which way did it go, and how was it acting?”", "question {{ pedlar }}", "I ask the trader whether it did anything odd on the way", "“You must have seen it. Did it stop anywhere?”", "I ask {{ pedlar }} what sort of mood the building was in"]
    read-stride: ["I study the tracks to find a quicker way", "find a shortcut", "I measure its stride and calculate where we can head it off", "I borrow a slate and work out its route", "Can we gain on it? I read the prints", "I kneel by the square footprints and do some sums"]
    rescue-drawings: ["“How much for all the slates and shoes?”", "“Those belong to the children. You can't sell them!”", "buy the lot", "I haggle with {{ pedlar }} for the pupils' belongings", "I get out my purse and pay for the plimsolls", "I ask {{ pedlar }} to give the children their things back"]
    coax-goat: ["I offer the goat something tastier than paper", "“Here, goaty. Nice goat. Drop it.”", "feed the goat", "I tempt it down with a handful of grass", "I approach slowly and scratch the goat's head", "I try to trade my lunch for the book"]
    climb-for-book: ["I climb up and wrestle the book off the goat", "take the book", "I leap at the goat and pull the book out of its mouth", "“Give me that!” I go up the rock after it", "I creep up behind the goat and snatch it", "I get that book before it is all eaten"]
  unlisted:
    road-whose-book:
      label: "Ask {{ pedlar }} about the goat's book"
      target: pedlar
      like: ["“What's that book the goat has?”", "“Whose book is that?”", "ask the pedlar if that one matters", "I try to make out the title from here"]
      success: "The title has been eaten. “It came out of a front window,” says {{ pedlar }}, “and somebody's arm came out after it. They didn't do that for any of the others.”"
    road-whose-goat:
      label: "Ask {{ pedlar }} about the goat"
      target: pedlar
      like: ["“Is that your goat?”", "“What does the goat like?”", "ask {{ pedlar }} for help with the animal", "“Does it bite?”"]
      success: "“Nobody's goat, or I'd have sold it. Don't bend over near it.” {{ pedlar }} squints up. “It's been rubbing its head on that rock all morning. I'd say something itches.”"
    road-how-far:
      label: "Ask how far ahead the school is"
      target: pedlar
      like: ["“How long ago did it pass?”", "“How far ahead is it?”", "ask whether we can still catch up", "“How far is it to the Edge?”"]
      success: "“Two hundred price tickets ago. You won't catch it by the road, not on two legs.” {{ pedlar }} nods at the footprints. “But it doesn't go the shortest way. Somebody good at sums might.”"
    road-passengers:
      label: "Ask after the two passengers"
      target: pedlar
      like: ["“Were the people inside all right?”", "“Did you see the teacher and the child?”", "ask if anyone was calling for help", "“Has anybody fallen out?”"]
      success: "“Right as rain. They were doing the rivers, in order of length.” {{ pedlar }} licks a ticket. “Neither one called for help, now I think of it. I would have.”"
    road-wares:
      label: "Ask what else {{ pedlar }} has for sale"
      target: pedlar
      like: ["“What are you selling?”", "browse the pedlar's wares", "“Got anything for catching a building?”", "“Have you any rope?”"]
      success: "“Today it's all educational. Slates, twopence. Plimsolls, a penny, or threepence if they match.” {{ pedlar }} does not quite meet your eye. Some of the plimsolls are very small."
    road-hurry-on:
      label: "Look along the road after the school"
      like: ["I follow the footprints", "keep going after the school", "“Never mind the goat, let's hurry.”", "can I see the school from here?"]
      success: "It is a puff of dust, a long way off, and plain running will not gain on it. You still do not know why it ran. That well-thumbed book may be the only thing here that does."
    road-shoo-goat:
      label: "Try to startle the goat"
      like: ["I shout at the goat", "throw a plimsoll at the goat", "“Shoo! Drop it!”", "I clap my hands to scare it"]
      success: "The goat has just seen a school go by, and nothing will ever startle it again. It rubs its head on the rock, and goes on chewing."
    road-read-slates:
      label: "Look through the slates for a message"
      like: ["I read the slates", "search the dropped things for a note", "“Did they throw out a message?”", "look for a call for help among the books"]
      success: "Sums, spellings, and one good drawing of a horse. Nobody has written HELP on anything, which is odd, with so much chalk to hand."
  otherwise:
    pedlar:
      - "{{ pedlar }} is writing a ticket, and lets that go by. “Talk's free, so I don't stock it. But I had a good view of that school, if you're curious.”"
      - "“Eleven, twelve,” says {{ pedlar }}, counting slates over you. “That goat has the only book here that anybody loved, and I can't get near it.”"
    friend:
      - "{{ friend }} is watching the goat chew. “That book has been thumbed half to death. I'd like to know by whom, while there's some left.”"
      - "{{ friend }} stands in a footprint, with room to spare. “These are very regular. We could work out where it's going, and cut a corner.”"
  swaying:
    pedlar:
      success: "{{ pedlar }} is talked round, and sticks the pencil behind an ear. “You'd have done well in trade. Ask what you like, no charge. I'd see to that goat first, mind.”"
      failure: "{{ pedlar }} has heard better from people buying buttons. “Very nice,” comes the answer, and another plimsoll gets its ticket."
  doing:
    success: "It works, and even the goat stops chewing to watch. For as long as it stares, that is one page of the book not being eaten."
    failure: "It comes to nothing. A slate skids out from under your heel, and the goat looks down at you and swallows part of the index."

joiners-fire:
  going: ["I go and find {{ joiner }}", "“That joiner knows something. Let's catch up and ask.”", "follow the one with the oilcan", "Why take an oilcan? I want a word with the carpenter", "visit the joiner", "We hurry after {{ joiner }} and the handcart"]
  like:
    admire-knee: ["“That's a beautiful piece of work. Did you carve it?”", "“What kind of wood is this?”", "compliment the knee", "I run my hand over the joint and say how well made it is", "I ask what timber the school is built from", "I tell {{ joiner }} that I have never seen finer joinery"]
    mend-cart: ["“Let me give you a hand with that wheel.”", "repair the handcart", "I lift the cart so that {{ joiner }} can fit the wheel", "I whittle a new pin for the axle and help put it on", "“You do the wheel, I'll take the weight.”", "I get my back under the cart and heave"]
    share-supper: ["I cook us something over the fire", "have a rest", "“You look worn out. Let's eat first.”", "I share my food with {{ joiner }}", "I sit down by the fire and take my boots off", "“Hungry? I'll put the pan on.”"]
    no-blame: ["“Nobody is blaming you. Just tell me what you know.”", "“It's all right if you knew. You aren't in trouble.”", "comfort {{ joiner }}", "I gently promise to keep whatever {{ joiner }} tells me secret", "“You love that building, don't you? I only want to help it.”", "I sit beside {{ joiner }} and kindly ask for the truth"]
    catch-out: ["“If you never knew, why have you got a spare knee?”", "“You're lying. That was made to measure.”", "call the bluff", "I point at the giant knee and raise an eyebrow", "“Funny thing to carry, for someone who knew nothing about legs.”", "I accuse {{ joiner }} of knowing all along"]
  unlisted:
    camp-why-run:
      label: "Ask why the school ran"
      target: joiner
      like: ["“Why do you think it ran away?”", "“What does it want?”", "ask whether anything happened the night before", "“Did something frighten it?”"]
      success: "“How should I know? I wasn't there. Not underneath, or anywhere.” {{ joiner }} pokes the fire. “People who know things get blamed for them. I'd want to be sure about that first.”"
    camp-bandages:
      label: "Ask about the bandages and the oilcan"
      target: joiner
      like: ["“What are all the bandages for?”", "“Why did you bring an oilcan?”", "ask about the load on the cart", "“What were you going to oil?”"]
      success: "“The oil's for hinges. The bandages are for draughts.” {{ joiner }} tucks one in. It is a yard wide, and has been warmed by the fire. “It isn't used to hard roads, that's all.”"
    camp-danger:
      label: "Ask whether the passengers are safe"
      target: joiner
      like: ["“Will it hurt the people inside?”", "“Is it dangerous?”", "“Will it stop at the Edge?”", "ask if the teacher and the child are safe"]
      success: "“It would lose its roof before it hurt them. But it's short-sighted. All that old glass.” {{ joiner }} swallows. “It would never see a cliff in time.”"
    camp-is-it-hurt:
      label: "Ask whether the school is in pain"
      target: joiner
      when: [beats 2+]
      like: ["“Was that the school creaking? Is it hurt?”", "“How do you know which knee it is?”", "ask about the back left knee", "“How long can it keep running on that?”"]
      success: "“It'll be sore, and it won't stop for that. It never complains.” {{ joiner }} hears what {{ joiner.they }} {{ joiner.are }} saying, and adds wretchedly, “I'm guessing, from the note.”"
    camp-come-along:
      label: "Ask {{ joiner }} to travel with you"
      goal: sway
      target: joiner
      like: ["“Come with us. We'll need you.”", "invite the joiner along", "“Will you help us stop it?”", "“What's your plan when you catch it?”"]
      success: "“I'd only slow you, and I'm not leaving the cart. But I'll be there at the end, if I have to carry it.” {{ joiner }} pats the load. “Somebody should be there that it knows.”"
    camp-believe:
      label: "Let the story about the legs pass"
      goal: sway
      target: joiner
      like: ["“Of course you didn't know.”", "“I believe you.”", "“I never asked about the legs.”", "I pretend not to notice the knee"]
      success: "“Good,” says {{ joiner }}, and looks more miserable than before. Being believed does not seem to be the relief that was hoped for."
    camp-how-stop:
      label: "Ask how the school could be stopped"
      target: joiner
      like: ["“How do we stop it?”", "“Does it have a brake?”", "“What would make it come home?”", "ask how to calm the school down"]
      success: "“Not by shouting, and not by chains.” {{ joiner }} turns a chisel over. “I should think that it'll stop when it's done what it set out to do. If it were that sort of building.”"
    camp-passengers:
      label: "Ask about the two who are aboard"
      target: joiner
      like: ["“Tell me about the teacher.”", "“What is {{ monitor }} like?”", "“Why were those two inside so early?”", "ask whether one of the passengers made it run"]
      success: "“First in and last out, the pair of them. Forty years, the teacher's been there, and the child's top of everything.” {{ joiner }} pokes the fire. “Neither one would ever tell you if something was wrong.”"
  otherwise:
    joiner:
      - "{{ joiner }} jumps, as if you had said something else. “They'll say it's my fault, won't they? Back in town. They'll say that somebody must have known.”"
      - "{{ joiner }} is rubbing a thumbprint off the spare knee, and only half hears. “Three weeks, that took. You won't find timber like it anywhere now.”"
    friend:
      - "{{ friend }} leans close. “Nobody carves a knee overnight. But that's a frightened person, not a wicked one.”"
      - "{{ friend }} is looking over the handcart. “We might do something for {{ joiner }} before we ask for anything.”"
  swaying:
    joiner:
      success: "It gets through, and {{ joiner }}'s shoulders come down an inch. “You're not what I was afraid of. If a person did know something, they'd only want to be sure of not being blamed.”"
      failure: "{{ joiner }} only clams up. “I do gutters and window catches,” comes the answer, from somewhere behind the spare knee."
  doing:
    success: "It works, and {{ joiner }} looks it over as one craftsman with another. “Tidy,” is the verdict, and you are given the better side of the fire."
    failure: "It goes wrong, and the handcart tips a little further. A bandage a yard wide unrolls into the dark, and {{ joiner }} goes after it."

the-chain:
  going: ["I hurry to {{ crossing }} to stop the trap", "“That officer is going to hurt it. Come on!”", "go after {{ bailiff }}", "I want to see what the truant officer is planning", "head for the ambush", "We get ahead of the school and find {{ bailiff }} first"]
  like:
    read-log: ["“May I see your notes?”", "“What have you found out about it so far?”", "look in the notebook", "I read the log over the officer's shoulder", "I ask {{ bailiff }} what makes it speed up or slow down", "“How has the chase been going, officer?”"]
    officers-past: ["“Did you ever run away from school yourself?”", "“You seem to know a lot about runaways.”", "ask about the officer's childhood", "I ask {{ bailiff }} why this matters so much", "“Were you happy at that school?”", "I ask kindly how it feels to be chased and caught"]
    climb-lookout: ["I climb the signpost for a better view", "get up high", "I find a lookout and see what route it is taking", "I scramble up the post to spot the school coming", "scout its path from above", "I want to see from the top which way it turns, and why"]
    pull-peg: ["I quietly pull the peg from the winch", "knock out the peg", "I distract {{ rival }} and release the winch", "While nobody is looking I let the chain go slack", "cut the chain down", "I sidle over and disarm the trap"]
    stand-in-way: ["“Lower that chain! There are people inside!”", "“If it trips, the teacher and the child will be killed.”", "block the road", "I plant myself before the chain with my arms out", "I argue with {{ bailiff }} until the trap is called off", "“You'll have to flatten me first. Take it down.”"]
  unlisted:
    chain-ask-rival:
      label: "Ask {{ rival }} what {{ rival.they }} {{ rival.are }} doing here"
      target: rival
      like: ["“{{ rival }}, what are you doing here?”", "“Why are you helping with this?”", "greet my rival", "“What's in it for you, {{ rival }}?”"]
      success: "“Catching a school. Before you do.” {{ rival }} leans on the winch. “There'll be a picture in the newspaper, and I've been working on my pose. Do ask, if you'd like to see it.”"
    chain-sway-rival:
      label: "Ask {{ rival }} to let go of the winch"
      goal: sway
      target: rival
      like: ["“{{ rival }}, you know this is wrong. Let it go.”", "I ask my rival to side with me", "“Step away from the winch, {{ rival }}.”", "persuade {{ rival }} to help me instead"]
      success: "{{ rival }} looks at the chain, and is less sure than before. “I've been sworn in. I drop it when the officer says drop it. Go and stand in the officer's way, not mine.”"
    chain-and-then:
      label: "Ask {{ bailiff }} what happens after it trips"
      target: bailiff
      like: ["“What's the plan, exactly?”", "“And what will you do once you've caught it?”", "ask how the trap works", "“Do you really think that chain will hold?”"]
      success: "“Suspect meets chain. Suspect lies down. I put the net over the chimney, and march it home.” {{ bailiff }} pats the notebook. “It is all worked out from my observations.”"
    chain-how-long:
      label: "Ask how soon the school will be here"
      target: bailiff
      like: ["“How long have we got?”", "“Which way is it coming from?”", "“Why did it double back?”", "ask when the school is due"]
      success: "“Over that rise, any moment. It ought to have been here an hour ago, but it will not keep to the road.” {{ bailiff }} jerks a thumb. “You'd see from the signpost, if climbing were allowed.”"
    chain-pad-it:
      label: "Look for a way to soften the fall"
      goal: protect
      like: ["I pile up hay where it will land", "pad the chain with blankets", "“Couldn't we use something softer?”", "I look for something to cushion it"]
      success: "Everything soft within reach would make one small mattress, and the school weighs forty tons. There is no gentle way to trip it. The chain has to come down."
    chain-warn-school:
      label: "Signal a warning to the school"
      goal: protect
      roll: passion
      stake: "mental Flustered"
      like: ["I wave my coat to warn the school off", "“Look out, school! It's a trap!”", "run up the road and flag it down", "I signal to the people inside to hold on"]
      success: "Your signals are seen. Far off, a chalky handkerchief waves back, and two small figures get under a desk. The school is too short-sighted to notice, and the chain is still up."
      do: [regard teacher +1: "you warned them of the chain"]
      failure: "The school is too short-sighted to see you. {{ bailiff }} sees you perfectly."
      after:
        failure: {move: offend-someone, why: "It was meant to be an ambush.", text: "“Signalling to the suspect,” says {{ bailiff }}, towing you back by the collar. “Whose side are you on?”", do: [regard bailiff -1: "you tried to warn the suspect"]}
    chain-saw-pattern:
      label: "Tell {{ bailiff }} that shouting makes it worse"
      target: bailiff
      when: [knows shouting]
      like: ["“It speeds up when you shout!”", "“Don't you see the pattern?”", "“Try making it laugh instead.”", "I tell the officer to stop blowing the whistle"]
      success: "{{ bailiff }} reads the page again, with a finger. “Then I have been chasing it away,” comes a rather small voice. It recovers. “All the more reason for a chain.”"
    chain-offer-help:
      label: "Offer to help with the trap"
      goal: sway
      target: bailiff
      like: ["“Can I help with the chain?”", "I help set the trap", "“Good plan, officer.”", "I take hold of the winch with {{ rival }}"]
      success: "You are put in charge of a corner of the net. From here you can see just where forty tons of school will land on its front windows, with two people behind them."
    chain-other-way:
      label: "Ask for a chance to stop it gently"
      goal: sway
      target: bailiff
      like: ["“Let me try talking to it first.”", "“There must be a kinder way.”", "“Maybe it has a reason for running.”", "ask the officer to give me more time"]
      success: "“They never run from nothing,” says {{ bailiff }}, with odd feeling. “But reasons are another department. Mine is chains.”"
  otherwise:
    bailiff:
      - "{{ bailiff }} notes the time at which you spoke, but not what you said. “I know how a runaway thinks. Nobody knows better.”"
      - "“Civilians behind the chain,” says {{ bailiff }}, watching the road. “It stays up until I am given a reason, and I have not been given one.”"
    rival:
      - "{{ rival }} is trying out expressions for the newspaper. “Don't distract me. One little peg is holding all this, and I'm in charge of it.”"
      - "{{ rival }} yawns at you, not very convincingly. “It is rather a big chain, isn't it? I expect that the officer has thought of everything.”"
    friend:
      - "{{ friend }} is measuring the chain by eye. “There's a lit stove in that school, and a child. Somebody has to say so, loudly.”"
      - "{{ friend }} speaks without moving a lip. “One peg. And {{ rival }} never could resist showing off.”"
  swaying:
    bailiff:
      success: "It goes home, and {{ bailiff }} looks at the chain for longer than before. “Noted. But a trap once set stays set, unless there's somebody in the way of it.”"
      failure: "{{ bailiff }} writes it down under Excuses. “I have heard them all,” comes the answer, “and most of them from better truants than you.”"
    rival:
      success: "It gets through to {{ rival }}, who glances at the peg and lowers a voice meant for crowds. “I can't be seen to let go. But I can't be looking everywhere, can I?”"
      failure: "“You only want to catch it yourself,” says {{ rival }}, and takes a more heroic grip on the winch."
  doing:
    success: "It works, and {{ bailiff }} is too busy with the road to object. The chain is still up, humming, but you are well placed now, and not far from the peg."
    failure: "It comes to nothing. The chain was made for holding ships, and does not so much as clink. {{ bailiff }} notes the time."

aboard:
  going: ["I cut across country and climb onto the school", "get aboard", "“Let's head it off and jump on.”", "I want to talk to the two inside", "take the short way over {{ wilds }}", "We catch the schoolhouse itself and check on {{ teacher }} and {{ monitor }}"]
  like:
    take-a-desk: ["I squeeze into a desk and pay attention", "sit down", "“Please carry on. Don't mind me.” I take a seat", "I keep quiet and watch the pair of them", "I listen to {{ monitor }} reading", "I play along and act like a pupil"]
    tell-joke: ["I clown about to make them laugh", "crack a joke", "“Why did the school cross the road?”", "I do an impression of the truant officer", "“You both look as if you need a laugh. Watch this.”", "I lighten the mood with a silly story"]
    steady-stove: ["I brace the stove with some heavy books", "fix the stove", "“That stove's coming loose!” I jam it in place", "I make sure that the fire cannot spill", "I tie down the stove before it sets light to anything", "I put my weight against the sliding stove"]
    ask-the-walls: ["I lay my cheek on the timbers and listen", "“School, why are you running? You can tell me.”", "speak to the building", "I stroke the wall and ask it softly what is wrong", "I try to hear what the creaking is saying", "I whisper to the beams and wait for an answer"]
    search-desks: ["I rummage through the desks for clues", "search the classroom", "“Shall I give out the books?” I peek in each one", "I lift the lid of the teacher's desk while nobody is watching", "I look under the register and the ink tray", "I go through {{ monitor }}'s things on the sly"]
  unlisted:
    class-sorry-late:
      label: "Apologise for being late"
      goal: mend
      target: teacher
      like: ["“Sorry I'm late.”", "“I was held up. The school kept moving.”", "apologise to the teacher", "“Good morning, {{ teacher }}.” I introduce myself"]
      success: "“The school was here on time,” says {{ teacher }}, “wherever this is.” You are entered in pencil. “There is a desk free at the back. Catch it as it goes by.”"
    class-rescue:
      label: "Offer to get them both off"
      goal: sway
      target: teacher
      like: ["“I've come to rescue you. Out of the window, quick!”", "“We have to get off before it reaches the Edge.”", "get them out of the school", "“Are you both all right? Come with me.”"]
      success: "“We are quite well, and we have tried.” {{ teacher }} takes one step towards the window, and a shutter closes like a careful hand. “It lets anyone out but us. We may as well get on.”"
    class-ask-why:
      label: "Ask {{ teacher }} why the school ran"
      target: teacher
      like: ["“Why has the school run away?”", "“Did either of you say anything to it?”", "“Which of you is hiding something?”", "ask the teacher what started this", "“Can't you tell it to stop?”"]
      success: "“I have told it to stop, and it is the first time that I have been disobeyed. I can think of no reason.” {{ teacher }} straightens the chalk. {{ monitor }} straightens the badge. Neither looks at you."
    class-ask-child:
      label: "Ask {{ monitor }} how {{ monitor.they }} {{ monitor.are }} bearing up"
      goal: mend
      target: monitor
      like: ["“Are you scared, {{ monitor }}?”", "comfort the child", "“Is something worrying you?”", "“Do you want to go home?”"]
      success: "“I'm very well, thank you. I've not been sick once.” {{ monitor }} looks for a nail to bite, and there are none left. “The walls mutter at night. You can hear if you lean on them.”"
    class-retire:
      label: "Ask {{ teacher }} about retiring"
      target: teacher
      like: ["“How long have you taught here?”", "“When do you retire?”", "ask what the teacher will do afterwards", "“Have you never taken a holiday?”"]
      success: "“Forty years, and this term is my last. I shall have a clock, I understand.” {{ teacher }} looks along the empty desks. “I had meant to finish it properly.”"
    class-catch-globe:
      label: "Catch the rolling globe"
      goal: get
      like: ["I stop the globe", "pick up the globe", "I put the globe back on its stand", "I find where we are on the globe"]
      success: "The paint has been fingered away at one spot, which is the Edge. “Every child wants to touch it,” says {{ teacher }}. At the next stride the globe gets away again."
    class-which-book:
      label: "Ask {{ monitor }} about the book"
      target: monitor
      like: ["“What are you reading?”", "“You read very well. What's the story?”", "ask to borrow the child's book", "“Would you read a bit to me?”"]
      success: "“The Fourth Reader. It's the one about the fox.” {{ monitor }} holds it closer. “I can't skip about, or lend it. We go in order. You can listen from a desk, like everyone else.”"
    class-guess-teacher:
      label: "Ask whether {{ teacher }} wanted this journey"
      target: teacher
      like: ["“Did you wish to see the Edge?”", "“It's running for you, isn't it, {{ teacher }}?”", "“You wanted to get away, didn't you?”", "I accuse the teacher of making the school run"]
      success: "“Teachers do not have wishes. They have timetables.” {{ teacher }} rubs out something that was not on the blackboard. You will need more than a guess, to get an answer in this room."
    class-guess-child:
      label: "Ask whether {{ monitor }} wanted to get away"
      target: monitor
      like: ["“Did you wish for the school to run, {{ monitor }}?”", "“Can you really read that?”", "“Are you afraid of the festival?”", "I ask the child if it is running for them"]
      success: "“I'm top of the class,” says {{ monitor }}, very fast. “I've never wished for anything. Please, I'm in the middle of a sentence.” You will need more than a guess."
    class-find-controls:
      label: "Look for a way to steer the school"
      like: ["I look for a brake", "try to steer the school", "“How do you drive this thing?”", "search for reins or a lever"]
      success: "There is a window pole, and a damper on the stove. Nobody is driving. The school is going where it thinks best, and muttering about it in its timbers."
  otherwise:
    teacher:
      - "{{ teacher }} raises a hand for quiet. “We put our hands up in this school, at any speed. Sit down, or be useful: the books have not been given out.”"
      - "“Afterwards,” says {{ teacher }}, catching the chalk as it flies past. “I have a lesson to finish, and the walls keep muttering.”"
    monitor:
      - "{{ monitor }} glances at {{ teacher }}, and whispers. “We're not allowed to talk. It's been ever so serious in here since we left.”"
      - "{{ monitor }} hangs on to the book with both hands. “Please don't make me lose my place. I'd have to start from the beginning.”"
    friend:
      - "{{ friend }} slides by, holding on to a desk. “They're both being very calm. I'd like to sit and watch them for a bit.”"
      - "{{ friend }} nods at the creaking wall. “Everybody has been talking about the school. Has anybody tried listening to it?”"
  swaying:
    teacher:
      success: "It is well received. {{ teacher }} lowers the hand that was raised for quiet. “That was sensibly put. You may move about the classroom, so long as the lesson goes on.”"
      failure: "{{ teacher }} waits, with one eyebrow up, until you have run down. “When you have quite finished,” comes the answer, and the lesson goes on."
    monitor:
      success: "It gets through, and {{ monitor }} looks at you over the top of the book. “You won't go away yet, will you?” comes a whisper. “It's nicer with three.”"
      failure: "{{ monitor }} only grips the book harder, and goes on with the reading a little louder than before."
  doing:
    success: "It works, in between one stride and the next. “Thank you,” says {{ teacher }}, without turning from the blackboard. Beside you, the wall creaks as though it had something to add."
    failure: "The floor heaves at just the wrong moment. You go down the aisle with the globe, and come back with the desks."

at-the-edge:
  going: ["I race to the Edge to stop it", "go to the cliff", "“We know enough. Let's catch it before it goes over.”", "Time to stop the school once and for all", "We make for the end of the land as fast as we can", "“No more detours. It's nearly at the drop.”"]
  like:
    ring-playtime:
      - "I clang the handbell as hard as I can"
      - "ring the bell"
      - "“Playtime!” I swing the bell over my head"
      - "I pull out the bell from the schoolyard"
      - "use the handbell"
      - "I run after it, ringing for break"
      - "It always stops for the bell, so I sound it"
      - "“Lessons are over!” Ding, ding, ding"
      - "I ring the school bell to make it stop"
      - "“Break time, school!” I shake the bell"
      - "sound the playtime bell"
    officer-boost:
      - "“{{ bailiff }}, how did you get in and out as a child?”"
      - "ask the officer for a leg up"
      - "“Give me a boost!”"
      - "I get the truant officer to throw me aboard"
      - "“You know the secret ways in. Show me one.”"
      - "I follow {{ bailiff }} to the coal hatch"
      - "get help from {{ bailiff }}"
      - "I let the officer lift me in at a run"
      - "“{{ bailiff }}, get me inside!”"
      - "I ask the truant officer for a way in"
      - "have the officer boost me up"
    sprint-for-step:
      - "I run flat out and jump for the back step"
      - "jump aboard"
      - "I chase it down the slope and grab the porch"
      - "I wait for the step to dip, and spring"
      - "I catch hold of the iron rungs and climb"
      - "“Hang on, I'm coming!” I hurl myself at the door"
      - "I dash underneath and go up through the trapdoor"
      - "run after it and climb on"
      - "I run and jump on to the school"
      - "leap for the door"
      - "I race after it and grab the step"
    ride-the-cart:
      - "I jump in the handcart and roll down the hill"
      - "take the cart"
      - "“{{ joiner }}, I need your cart!”"
      - "I ride the barrow like a sledge and steer alongside"
      - "I use the cart's brake to swerve in front of it"
      - "“Give me a push!” I hop on the handcart"
      - "We coast down on wheels to overtake it"
      - "I borrow the joiner's cart to catch up with a window"
      - "I ride the cart down the slope"
      - "use the handcart to catch up"
      - "“Lend me that cart!” I roll after the school"
    oil-knees:
      - "I lean out and squirt oil on its joints"
      - "oil the legs"
      - "use the oilcan"
      - "I reach down and press the catch behind each knee"
      - "“There now, this will help.” I oil behind its knees"
      - "“Hold my ankles!” I dangle out with the can"
      - "I grease the hinges so that the legs can fold"
      - "I ease its sore knees so that it can kneel down"
      - "I oil its knees"
      - "pour oil on the joints so that it can stop"
      - "“Let me see to those poor legs.” I get out the oilcan"
    whisper-to-wall:
      - "“Easy now. You've done so well. You can slow down.”"
      - "soothe the school"
      - "I hum the morning song to it"
      - "I put my lips to the wood and ask it gently to stop"
      - "“We're here to help. You don't have to do this alone.”"
      - "I stroke the beams and murmur to it"
      - "I speak softly to the building, from the heart"
      - "whisper to the walls"
      - "I whisper to the school to slow down"
      - "“Please stop, school. We'll help them now.”"
      - "talk gently to the building"
    rope-the-thorn:
      - "I lasso the tree"
      - "rope the thorn"
      - "I sling the bell rope over the thorn tree and brace my feet"
      - "I anchor the school to that tree"
      - "“Everybody pull!” I hurl a line at the trunk"
      - "I tie one end to a beam and throw the other round the tree"
      - "I use the skipping rope to snag the thorn"
      - "I cast a loop out of the window and hold tight"
      - "throw a rope round the tree"
      - "I tie the school to the thorn tree"
      - "“Catch that tree!” I fling a line"
    all-to-the-back:
      - "“Everything to the back of the room, now!”"
      - "shift the weight"
      - "I shove the desks to the rear to make it sit"
      - "We stack the furniture against the back wall"
      - "“Help me move these desks!”"
      - "I weigh down its tail end"
      - "I get {{ teacher }} and {{ monitor }} to run to the back with me"
      - "drag everything heavy away from the front"
      - "move everything to the back"
      - "I push the desks to the back wall"
      - "“Everyone to the back, to make it sit down!”"
    ask-teacher:
      - "“{{ teacher }}, it's doing this for you. Tell it what you wished.”"
      - "“You always longed to see the Edge, didn't you?”"
      - "ask the teacher"
      - "I tell {{ teacher }} that it is not selfish to want something"
      - "“Look out of the window. You're here. Say thank you, and it will stop.”"
      - "I urge the old teacher to admit the wish"
      - "It is the teacher's wish, and I say so"
      - "“After forty years, what do you want for yourself?”"
      - "“{{ teacher }}, tell the school that you have seen the Edge now.”"
      - "I tell the teacher to admit that they wished for this"
      - "“Your wish has come true, {{ teacher }}. Say so!”"
    sit-with-monitor:
      - "“You don't have to read at the festival, {{ monitor }}.”"
      - "“It's all right if you can't read. We'll help you learn.”"
      - "comfort the child"
      - "I sit down next to {{ monitor }} and say that nobody will be angry"
      - "“It ran away for you, didn't it? Put the book down.”"
      - "I offer to do the reading in the child's place"
      - "It is the pupil's wish, so I promise there will be no reading aloud"
      - "“Learning it all by heart is nothing to be ashamed of.”"
      - "“{{ monitor }}, nobody will make you read.”"
      - "I tell the child that it is fine not to be able to read"
      - "“Tell {{ teacher }} the truth, {{ monitor }}. You can learn.”"
    abandon-school:
      - "I grab them both and jump out"
      - "abandon ship"
      - "“Forget the school! Out of the back, now!”"
      - "I carry {{ monitor }} to the door and drag {{ teacher }} along"
      - "get everyone out"
      - "I bundle the two of them on to the grass before it falls"
      - "“Take my hands and run!”"
      - "I save the people and leave the building"
      - "I get them both out before it falls"
      - "“Jump! Out of the back door!”"
      - "evacuate the school"
  unlisted:
    edge-look-over:
      label: "Look at the drop"
      like: ["How far down is it?", "I look over the Edge", "what is below the cliff", "I check how much ground is left"]
      success: "There is cloud, and under that a gap, and then some smaller cloud. A tile that the school shed a while ago is still going down."
    edge-can-it-stop:
      label: "See whether the school knows its danger"
      like: ["Can it see the cliff?", "Is it going to jump?", "I look at how the school is doing", "Does it know how to stop?"]
      success: "Its windows are screwed up with effort, and all its attention is on the two inside. It does not mean to go over. It has simply never thought any further than helping."
    edge-passengers:
      label: "See how the passengers are doing"
      like: ["Are the two of them hurt?", "I check on {{ teacher }} and {{ monitor }}", "“Is everyone all right?”", "I look at their faces"]
      success: "Neither is hurt. {{ teacher }} has {{ monitor }} firmly by the back of the jersey. Each keeps glancing at the other, and starting to say something, and not saying it."
    edge-shout-stop:
      label: "Shout at the school to stop"
      goal: sway
      like: ["“Stop!”", "I yell at the school", "“Whoa! There's a cliff!”", "“Turn round, you'll fall!”"]
      success: "Every shutter flinches, and the legs only work harder. It has been shouted at all the way from town, and it has never once helped."
    edge-whose-wish:
      label: "Call out to ask whose wish it was"
      like: ["“Which of you made a wish?”", "“Whose wish is it?”", "ask them both what they wished for", "“One of you must know why it's running!”"]
      success: "Both of them open their mouths, see the other looking, and shut them again. Whoever it is will have to be gone to, and spoken to kindly."
  stages:
    - success: "It works. The school's back step comes within reach, the door bangs open, and you tumble in among the coats with a good stretch of slope still to go."
      failure: "It goes wrong, and you are left clinging to the boot scraper. By the time that {{ monitor }} has hauled you in, half the slope is gone."
    - success: "It works, and the whole building feels it. Six oak heels dig in, turf flies up past the windows, and the gallop breaks into a long, shuddering slide."
      failure: "It makes no difference to the legs. They gallop on, and only when the grass runs out do they all try to stop at once."
    - success: "It works, for a breath: the floor comes nearly level, and you get both passengers to the back. But the wish is still not granted, and the school is still straining."
      failure: "It does no good. The wish is still not granted, and the floor tilts further, until the front windows hold nothing but cloud."
