it-falls:
  like:
    hear-it-land: ["I lean over the rim and peer after the star", "look into the well", "“Hush, everyone.” I listen for it landing", "I put my ear to the shaft", "Can I see or hear it down there?", "I run to the well and watch the light go down"]
    not-your-fault: ["“Hey, what's wrong? You can tell me.”", "I kneel and put an arm round {{ waiter }}", "reassure the kid", "“Don't cry. Your mum will be all right.”", "“None of this is your fault, you know.”", "I gently ask the child what is so frightening"]
    sound-the-well: ["I toss a stone in and count", "drop a pebble", "How deep is it? I test it with a coin", "I time how long a rock takes to hit the bottom", "I let something fall and wait for the splash", "work out how far down it goes"]
    grab-windlass: ["I leap for the crank and hang on", "catch the rope", "I jam the windlass before the bucket drops", "I haul {{ waiter }} back up", "“Hold tight!” I throw my weight on the handle", "save the child in the bucket"]
    swear-to-go: ["“I'll go down and get it. You stay here.”", "“I promise I will bring the star back for your mum.”", "offer to go down", "“Climb out, {{ waiter }}. This is a job for a Wanderer.”", "I tell everyone that I will fetch the star myself", "“Lower me instead.” I give the child my word"]
  unlisted:
    well-ask-roof:
      label: "Ask {{ wellkeeper }} about the new roof"
      target: wellkeeper
      like: ["“When did you put that roof on?”", "“What's the hatch for?”", "ask why the well is covered over", "“Who wanted a tin lid on a well?”"]
      success: "“This summer. People were looking at the star's reflection for nothing.” {{ wellkeeper }} pats a post. “Now I open the hatch at night, for ticket holders. Best tin. Not a chink anywhere.”"
    well-ask-wishes:
      label: "Ask {{ wellkeeper }} about selling wishes"
      target: wellkeeper
      like: ["“You sell wishes? How does that work?”", "“How many have you sold?”", "“Do the wishes come true?”", "ask what a wish costs"]
      success: "“You see the star in the water, you wish, you pay a penny. Results in due course.” {{ wellkeeper }} stands on one foot to stop the apron clinking. “I've sold a few. I don't count.”"
    well-accuse:
      label: "Ask {{ wellkeeper }} what made it fall"
      target: wellkeeper
      like: ["“Why did the star fall?”", "“What did you do?”", "“This is your fault, isn't it?”", "I ask the keeper what just happened"]
      success: "“Nothing to do with me! They come loose, I expect. It's very old.” {{ wellkeeper }} looks at the gap in the sky, and then at the well, and one hand creeps over the apron pocket."
    well-who-below:
      label: "Ask what is down the well"
      target: wellkeeper
      like: ["“What's at the bottom?”", "“Does anyone live down there?”", "“Who has complained? Somebody small?”", "“Is there another way down?”"]
      success: "“Water, and pennies. It comes out in a stream somewhere.” {{ wellkeeper }} scuffs at a molehill. “And moles, I suppose. One doesn't have dealings with moles.”"
    well-ask-caravan:
      label: "Ask {{ waiter }} about the caravan"
      target: waiter
      like: ["“Where is your mum now?”", "“When is the caravan due?”", "“How many people are out there?”", "ask the child which road they are coming by"]
      success: "“There's forty, and Mum goes in front. They come over the part with no road, at night, because it's cooler.” {{ waiter }} holds the scarf tighter. “She lent me this until she's back.”"
    well-call-down:
      label: "Call down to the star"
      like: ["“Hello down there! Are you hurt?”", "shout to the star", "“Little star, can you come back up?”", "I call into the well that help is coming"]
      success: "The well takes your voice down and down. After a long time, a very small one comes back. “So sorry,” it says. “Please don't anybody go to any trouble.”"
    well-make-wish:
      label: "Ask for a wish, to put the star back"
      target: wellkeeper
      like: ["I wish the star back into the sky", "buy a wish", "I throw in a penny and make a wish", "“Can't we just wish it back up?”"]
      success: "{{ wellkeeper }} has caught your wrist before you can begin, and looks surprised at having done it. “We're closed. Anyway, it's the star that you wish on. There's nothing left to send it to.”"
    well-other-light:
      label: "Ask whether the caravan could steer by something else"
      target: wellkeeper
      like: ["“Can't they use a compass?”", "“Could we light a big fire to guide them?”", "“What about the other stars?”", "suggest sending out a search party"]
      success: "“The other stars move about, and the compasses all go by that one. A bonfire might buy them a night, if somebody carried the wood.” {{ wellkeeper }} swallows. “It won't bring them home.”"
    well-hold-crowd:
      label: "Get the crowd to stand back and be quiet"
      goal: sway
      roll: will
      stake: "mental Shouted down"
      like: ["“Everybody stand back from the well!”", "calm the crowd", "“Stop arguing, all of you!”", "I take charge and clear a space"]
      success: "They shuffle back, still arguing, but in whispers. Now you have room to move, and a clear run to the well."
      do: [edge: "a clear space round the well"]
      failure: "They all turn round to argue with you instead."
      after:
        failure: {move: offend-someone, why: "The crowd has surged the wrong way.", text: "You are pushed backwards into the keeper's new sign, which comes down on top of you. {{ wellkeeper }} picks up the pieces.", do: [regard wellkeeper -1: "you broke the new sign"]}
    well-answer-child:
      label: "Admit that you do not know how Mum will get home"
      target: waiter
      like: ["“I don't know.”", "“I don't know yet, but we'll think of something.”", "“She'll find another way.”", "I tell the child honestly that I am not sure"]
      success: "{{ waiter }} nods slowly, having had enough of people who are sure. “Then it's got to go back up,” comes the answer, with a long look at the bucket."
    well-check-catch:
      label: "Look over the bucket and its handle"
      like: ["I check the rope and the handle", "“Is that bucket safe?”", "inspect the winch", "“Will the rope reach the bottom?”"]
      success: "The bucket is sound, but the rope would not reach halfway, and the catch on the handle is worn as smooth as a sweet. All the money has gone on the roof."
    well-roof-early:
      label: "Suggest taking the roof off at once"
      goal: sway
      target: wellkeeper
      like: ["“Take the roof off so it can fly out.”", "I try to pull the roof off", "“Open the hatch wider!”", "“Maybe the roof is in its way.”"]
      success: "“It came in through the hatch, so it can go out by it,” says {{ wellkeeper }}, hugging a post. “That's best tin, and bolted. You'd need a far better reason than that.”"
  otherwise:
    wellkeeper:
      - "{{ wellkeeper }} is still gaping at the sky. “No refunds,” {{ wellkeeper.they }} say{{ wellkeeper.s }} faintly. “Somebody will have to go down. Somebody used to travelling.”"
      - "{{ wellkeeper }} flaps a hand at you. “One at a time! And keep people off that bucket. I've been meaning to see to the catch.”"
    waiter:
      - "{{ waiter }} does not seem to hear, and is whispering into the scarf. “I didn't mean to. I didn't mean to.”"
      - "{{ waiter }} looks at you with a wobbling chin. “Grown-ups only talk. Nobody's said that they'll go and get it.”"
    friend:
      - "{{ friend }} is watching {{ waiter }}. “That child has more than one thing on {{ waiter.their }} mind. And I don't like the look of that bucket.”"
      - "{{ friend }} holds up a finger. “I never heard it land. I think that it's saying something.”"
  swaying:
    wellkeeper:
      success: "It gets through, and {{ wellkeeper }} stops gaping at the sky. “Yes. All right. Whatever you need, no charge.” It seems to hurt. “Only somebody will have to go down.”"
      failure: "{{ wellkeeper }} retreats behind the turnstile. “Complaints in writing,” comes the answer, “and no refunds.”"
    waiter:
      success: "It reaches {{ waiter }}, who comes out of the scarf as far as the nose. “You talk as if you meant it. But somebody's still got to go and get it.”"
      failure: "{{ waiter }} is not comforted. “That's only talking,” comes a voice from inside the scarf. “Talking doesn't get it back.”"
  doing:
    success: "It works, and the crowd falls back to give you room. Lit from below by the star, you look like somebody who knows what to do about wells."
    failure: "It comes to nothing, between the turnstile and the crowd. The bucket swings on its rope, and the light in the well sinks a little lower."

every-rope-in-town:
  going: ["I go to {{ market }} for rope", "“We'll need a much longer rope first.”", "ask around town about the well", "I want another word with {{ wellkeeper }}", "go to the market", "I find out what has been changed at the well lately"]
  like:
    ask-last-time: ["“Has a star ever fallen before?”", "“{{ mentor }}, how do you get a star back up?”", "ask {{ mentor }} for advice", "I ask my old teacher if there are any tales about this", "“What did they do last time?”", "I take {{ mentor }} aside and ask what is known about fallen stars"]
    splice-line: ["I knot all the ropes together", "help with the rope", "“Pass me those ends. I'm good at knots.”", "I splice the string and reins into a long line", "I sort the pile and test each join", "make a rope long enough for the well"]
    light-beacon: ["I build a big fire on the hilltop", "make a signal fire", "“Bring wood! We'll give the caravan something to aim for.”", "I set up a light to guide the traders home", "I carry firewood up the hill and set it blazing", "We make a false star for the travellers"]
    jostle-apron: ["“Here, hold these.” I glance into the apron", "pickpocket the keeper", "I bump into {{ wellkeeper }} and slip the paper out", "I distract the keeper and see what is in that pocket", "I sneak a look at what {{ wellkeeper }} is hiding", "I get both of the keeper's hands busy, and peek"]
    own-mistake: ["“I once made a terrible mistake too. It helps to own up.”", "“Everybody gets things wrong. Tell me what happened, and I won't judge.”", "coax the truth out", "I take {{ wellkeeper }} aside and confess something of my own", "I appeal to the keeper's conscience", "“Forty lives depend on this. Please be honest with me.”"]
  unlisted:
    rope-ask-pocket:
      label: "Ask what is in the pocket"
      target: wellkeeper
      like: ["“What's in your pocket?”", "“What are you hiding there?”", "“Show me that paper.”", "ask why the keeper is clutching the apron"]
      success: "“A stitch. I get it from giving orders.” The stitch rustles. “It's all very well for you,” says {{ wellkeeper }}. “I don't suppose that you ever did a thing wrong in your life.”"
    rope-what-changed:
      label: "Ask what has changed at the well"
      target: wellkeeper
      like: ["“What's different about the well this year?”", "“When did you start charging?”", "ask about the improvements", "“Why did you build the roof?”"]
      success: "“The roof, the turnstile and the signs, all in the one week. I hauled buckets for twenty years, you know, and never had two pairs of boots.” {{ wellkeeper }} smooths the waistcoat. “Is that so wicked?”"
    rope-blacksmith:
      label: "Object to the blacksmith's hook"
      goal: sway
      when: [beats 2+]
      like: ["“You can't put a hook in it! It's alive!”", "talk the blacksmith out of it", "“Give me some time before you try the oxen.”", "I tell the crowd that dragging it will never work"]
      success: "“I've nothing against it,” says the blacksmith. “But what's down comes up, if you've enough oxen. You try your way first. I shan't wait for ever.”"
    rope-mentor-keeper:
      label: "Ask what {{ mentor }} makes of {{ wellkeeper }}"
      target: mentor
      like: ["“Do you trust the well-keeper?”", "“{{ mentor }}, what is the keeper hiding?”", "ask my mentor how to get {{ wellkeeper }} talking", "“Does {{ wellkeeper }} look guilty to you?”"]
      success: "“Ashamed, I should say, and that shuts people tighter than wickedness does.” {{ mentor }} coils a rope. “Nobody likes to be the only one who has been a fool. You might go first.”"
    rope-greet-mentor:
      label: "Greet {{ mentor }}"
      goal: mend
      target: mentor
      like: ["“{{ mentor }}! What are you doing here?”", "hug my mentor", "“I'm so glad to see you.”", "I thank {{ mentor }} for coming"]
      success: "“I saw it drop, and thought that you would be somewhere underneath.” {{ mentor }} looks you over, and seems satisfied. “It puts me in mind of an old story.”"
    rope-ask-town:
      label: "Ask the townspeople what they have noticed"
      like: ["I ask the crowd if anything odd has happened lately", "listen to the gossip", "“Did any of you buy a wish?”", "I chat with the people bringing string"]
      success: "Nearly everyone has bought a wish, and nobody has had one yet. A gardener says that the moles have been very restless. They all agree that {{ wellkeeper }} used to whistle, and has stopped."
    rope-give-own:
      label: "Add something of your own to the heap"
      goal: mend
      like: ["I donate my own rope", "add my belt to the pile", "“Here, take my bootlaces.”", "I go round collecting more rope"]
      success: "It goes on the heap, between a bell rope and the sausages. There is length enough here now, if somebody would only tie it all together properly."
    rope-accuse:
      label: "Tell {{ wellkeeper }} that the well's improvements are to blame"
      target: wellkeeper
      like: ["“This is because of the wishes you sold.”", "“Your roof caused this.”", "“You know why the star fell.”", "I accuse the well-keeper in front of everyone"]
      success: "“Prove it!” says {{ wellkeeper }}, and goes as red as the waistcoat. The pocket rustles. Being blamed only makes that hand grip harder."
    rope-ask-plan:
      label: "Ask what the rope is meant to do"
      target: wellkeeper
      like: ["“What's the plan with all this rope?”", "“Are you going to haul the star up?”", "“How deep is the well?”", "ask how much rope is needed"]
      success: "“Six hundred feet, to reach the bottom. Then somebody ties it round the star, and we all pull.” {{ wellkeeper }} does not sound sure. {{ mentor }} coughs, in a meaning way."
  otherwise:
    wellkeeper:
      - "“More string!” shouts {{ wellkeeper }}, over your head. “I'm far too busy to chat. I've only the one hand free.”"
      - "{{ wellkeeper }} starts guiltily. “Everybody keeps looking at me. As if none of them had ever made a mistake.”"
    mentor:
      - "{{ mentor }} puts that by to think about. “All this rope. They always start with pulling.”"
      - "{{ mentor }} is gazing at the hill above the town. “It will be very dark out there for the caravan. Even a poor light would be something.”"
    friend:
      - "{{ friend }} murmurs behind a coil of rope. “That hand hasn't left that pocket once. What if it had something else to hold?”"
      - "{{ friend }} steps over a washing line. “The keeper looks ready to burst with something. It might only need a bit of fellow feeling.”"
  swaying:
    wellkeeper:
      success: "It tells on {{ wellkeeper }}, who forgets to give the next order. The hand stays on the pocket. “It's easy for you. I don't suppose that you ever made a really bad mistake.”"
      failure: "{{ wellkeeper }} slides out of it. “More string, over here!” comes the shout, and the hand clamps tighter on the apron pocket."
    mentor:
      success: "{{ mentor }} hears you out, and nods. “Very well, I am with you. But I should find out what is wrong before I pulled on anything.”"
      failure: "{{ mentor }} is not persuaded. “I taught you that trick,” comes the answer, “and I did it better.” Another rope is coiled."
  doing:
    success: "It works, and people with armfuls of string stop to approve. {{ wellkeeper }} very nearly claps, and remembers the pocket just in time."
    failure: "It ends in a tangle. There is a great deal of string in this market, and most of it is now round your ankles."

down-the-shaft:
  going: ["I get in the bucket", "“Lower me down.”", "go down the well", "I want to see the inside of the shaft", "We descend on the rope after the star", "“Wind me down slowly. I'll search the walls.”"]
  like:
    read-scorches: ["I examine the burn marks on the stones", "study the star's trail", "What do the scrapes tell me about how it fell?", "I run my fingers along the singed moss", "I trace the path that it took down the wall", "inspect the scorching"]
    shade-newt: ["I shield the newt's eyes from the glare", "shade the newt", "“Poor old thing. Is it too bright for you?”", "I prop a fern over the little creature", "I hold my hat between the newt and the light", "I rig up a parasol for the animal in the crack"]
    plug-leak: ["I stuff the cracks before the water gets through", "stop the leak", "I jam pennies between the dripping stones", "I patch the wall with whatever I have", "I press my scarf into the hole", "shore up the broken stonework"]
    swing-bucket: ["I rock the bucket over to the far wall", "grab the shiny thing", "I kick off from the stones and reach for the glint", "I lean out as far as I can to get whatever is glittering", "I pump my legs like on a swing and snatch at it", "I hook the gleaming object towards me"]
    climb-on-down: ["I get out of the bucket and climb down the wall", "keep going down", "I find handholds in the stones and descend", "I let go of the rope and clamber towards the light", "The bucket is stuck, so I carry on by hand", "I brace against the sides and work my way lower"]
  unlisted:
    shaft-call-up:
      label: "Call up to the people at the top"
      like: ["“Why have we stopped?”", "“More rope! Lower!”", "tug on the rope", "I shout up to the top of the well"]
      success: "The answer comes down in pieces. “That's... all... there is... on the drum!” Anything further will have to be reached by swinging or climbing."
    shaft-call-star:
      label: "Call down to the star"
      like: ["“Star? Can you hear me?”", "“Hold on, I'm coming!”", "call towards the light", "I ask the star if it is all right"]
      success: "The glow flickers. “Oh, you shouldn't have,” says a tiny voice, a very long way below. “Do mind the walls. I'm afraid that I've marked them.”"
    shaft-bail:
      label: "Scoop the water out of the bucket"
      goal: protect
      when: [beats 2+]
      like: ["bail out the bucket", "I scoop the water out with my hat", "I tip the bucket to empty it", "I bail with my hands"]
      success: "It comes in about as fast as it goes out, and what goes out lands far below, with a hiss and a small “ow”. You had better find what you came for."
    shaft-knock:
      when: [not won shade-newt]
      label: "Knock at the little round door"
      like: ["knock on the tiny door", "“Is anybody home?”", "I try the door on the ledge", "I rap on the wall to see who lives here"]
      success: "“We're out,” says a voice behind a round door, a foot high. “Callers to the big molehill.” A bolt slides across."
    shaft-ask-newt:
      label: "Ask the newt what it saw"
      like: ["“Did you see the star go by?”", "talk to the newt", "“Hello, newt. What happened here?”", "I ask the newt what the glinting is"]
      success: "The newt points downwards, and mimes something large, bright and inconsiderate. It has lived here for ninety years on the understanding that it would be dark."
    shaft-look-down:
      label: "Look down at the light"
      like: ["How far is it to the bottom?", "I look over the side of the bucket", "Can I see the star from here?", "peer down the shaft"]
      success: "The shaft goes on for hundreds of feet, and the star has rolled out of sight at the bottom. Its light swells and sinks, like breathing. Small things glint on the wall, all the way down."
    shaft-peer-glint:
      label: "Try to make out the glinting thing"
      like: ["I squint at the glint", "“What is that shining?”", "look closely at the far wall", "hold a light up to the shiny thing"]
      success: "It is small and very bright, and it is not a coin. There is another below it, and another. You would have to swing across, or climb down among them, to know more."
    shaft-pennies:
      label: "Pick some pennies out of the wall"
      goal: get
      like: ["I collect the coins", "pocket some wishing pennies", "take the money from the ledges", "search the ferns for dropped things"]
      success: "You find eleven pennies and four pairs of spectacles. The pennies are worn thin at the edge, like little wedges. There is nothing to buy down here, but there are cracks that they would fit."
    shaft-go-up:
      label: "Think about going back up"
      like: ["“Pull me up!”", "I want to go back to the top", "“Get me out of here!”", "signal to be hauled up"]
      success: "Two tugs would do it. But you would have nothing to tell them yet, and the glinting thing is only a swing away."
  otherwise:
    friend:
      - "{{ friend }}'s voice booms oddly in the shaft. “What is that, shining on the wall? A good swing might reach it.”"
      - "The echo gets to {{ friend }} before your words do. “Look at those marks on the stone. They aren't the same all the way down.”"
  doing:
    success: "It works, though the bucket spins and the rope creaks. When everything is still again you are a little nearer to the far wall, and the glinting thing winks at you."
    failure: "There is no room for it in a bucket. You bang both elbows on wet stone, and the well repeats your remark all the way to the top."

moles-town:
  going: ["I follow the shining molehills", "visit the moles", "“Those molehills are lit from underneath. Let's look.”", "I look for a tunnel that leads underground", "I want to ask the moles what they know", "We go down through the biggest molehill"]
  like:
    buy-goggles: ["“I'll take a pair of those glasses, please.”", "buy sunglasses", "I go to the stall and trade for dark spectacles", "“How much for the shades?”", "I get something to protect my eyes", "I play along and shop for goggles like everyone else"]
    be-a-prop: ["I hold up the sagging ceiling", "brace the roof", "“That prop is about to go. Let me help.”", "I wedge my shoulders under the beam while they repair it", "I offer to help mend the high street", "“Fetch a new post. I'll take the weight.”"]
    tried-lifting: ["“What happened to your arm?”", "question the hurt mole", "I ask the one with the bandage how he did it", "“That looks painful. Been lifting something heavy?”", "I chat to a passing mole about his sling", "I sympathise with the wounded mole"]
    wrong-turning: ["“My mistake. Good day!” I slip off down a side tunnel", "snoop around", "I act as if I am going, then double back", "I creep through the back streets looking for another way in", "I get lost on purpose and try every passage", "I give {{ forewoman }} the slip and search the tunnels"]
    speak-of-caravan: ["“There's a child up there whose mother is lost without that star.”", "“Please. Forty people can't find their way home.”", "plead with {{ forewoman }}", "I explain about the caravan and ask for her help", "I tell her about {{ waiter }} watching the road", "“I'm not here to make trouble. I only want to get those travellers back safe.”"]
  unlisted:
    moles-that-light:
      label: "Ask about the light behind the door"
      target: forewoman
      like: ["“Then what's that light behind you?”", "“I can see it shining round the door.”", "“I never said anything about a star.”", "point at the glowing door"]
      success: "“Glow-worm,” says {{ forewoman }}. Her shadow stretches the whole length of the street. “Big one. It's poorly, and it's not having visitors.”"
    moles-sunburn:
      label: "Ask about the spectacles and the sunburn"
      target: forewoman
      like: ["“Why is everyone wearing dark glasses?”", "“How does a mole get sunburnt?”", "ask about their red noses", "“Bit bright down here, isn't it?”"]
      success: "“Fashion,” says {{ forewoman }}. “And the noses are a cold that's going round.” A mole behind her quietly stops peeling."
    moles-grievance:
      label: "Ask what the moles have against people"
      target: forewoman
      like: ["“Have the people upstairs done something to you?”", "“Why do you want me gone?”", "“What are you afraid of?”", "“Is there anything that you moles need?”"]
      success: "“You lot only come down here when you want something, and then it's with a spade.” {{ forewoman }} folds her shovels. “I've yet to hear who's the worse for any of this. Anybody small?”"
    moles-manners:
      label: "Introduce yourself politely"
      goal: mend
      target: forewoman
      like: ["“Good evening, madam. May I come in?”", "I wipe my feet and bow", "introduce myself", "“What a lovely town you have.”"]
      success: "“Manners. That's new, from upstairs.” {{ forewoman }} does not move from the door. “You may use the high street, as far as the spectacle stall. Don't lean on anything.”"
    moles-floor:
      label: "Tell the diggers that you have noticed them"
      when: [beats 2+]
      like: ["“Are you digging under me?”", "I step off the wobbly bit of floor", "“Stop that digging!”", "I grab a root and hold on"]
      success: "The scratching stops, and starts again directly beneath you, more softly. “Routine maintenance,” says {{ forewoman }}. “If you've anything to say, I'd say it soon.”"
    moles-push-past:
      label: "Try to get past her to the shining door"
      goal: reach
      roll: ardour
      stake: "physical Bumped head"
      like: ["I push past her and open the door", "barge through", "I squeeze round {{ forewoman }} and look through the keyhole", "I make a dive for the glowing door"]
      success: "The door is barred, but you get one eye to the crack before twenty moles tow you back by the boots. Beyond it a tunnel slopes down to the light, and several side turnings join it."
      do: [edge: "a glimpse of how the tunnels run"]
      failure: "You forget the ceiling. It does not forget you."
      after:
        failure: {move: offend-someone, why: "It is just what she expects of large people.", text: "“And there it is,” says {{ forewoman }}, as the earth trickles down your neck. “Two minutes, and they start shoving.”", do: [regard forewoman -1: "you tried to shove past her"]}
    moles-see-star:
      label: "Ask to visit the star"
      goal: sway
      target: forewoman
      like: ["“May I see the star?”", "“I only want to talk to it.”", "“I know the star is here.”", "“Is the star all right?”"]
      success: "“If there was one, it'd be as well as can be expected, and not to be bothered.” {{ forewoman }} spreads herself across a little more of the door. “Which there isn't.”"
    moles-accuse:
      label: "Accuse the moles of taking the star"
      target: forewoman
      like: ["“You stole the star!”", "“Did you pull it down?”", "“Are you keeping it prisoner?”", "I accuse the moles of hiding it"]
      success: "“Nobody's in this town that doesn't choose to be,” says {{ forewoman }}, “except you, and that can be seen to.” It sounds like the truth, as far as it goes."
    moles-offer-trade:
      label: "Offer the moles something for the star"
      goal: sway
      target: forewoman
      like: ["“What do you want in exchange?”", "I offer to pay for the star", "bribe the mole", "“I'll bring you all the worms you can eat.”"]
      success: "“We've all the pennies that we can use. They come through the ceiling.” {{ forewoman }} sniffs. “Some things aren't shopping. If you've a better reason, let's have it.”"
  otherwise:
    forewoman:
      - "{{ forewoman }} lets that go in at one ear, wherever her ears are. “I've a high street in ruins and a mole in a sling. Was there anything else?”"
      - "“I dare say,” says {{ forewoman }}, who was not listening. “We look after our own down here, the little ones first. I don't know what you do upstairs.”"
    friend:
      - "{{ friend }} whispers, chin on the floor. “She's protecting somebody. She might understand about {{ waiter }}.”"
      - "{{ friend }} squints down the street. “There are a lot of side turnings. A person could easily take the wrong one, on the way out.”"
  swaying:
    forewoman:
      success: "It goes down better than she meant it to. {{ forewoman }} lowers one shovel. “You're not the worst that we've had from upstairs. Tell me who's the worse for all this, and I might listen.”"
      failure: "{{ forewoman }} is unmoved. “No stars today,” she says again, “and no speeches.” The light goes on blazing round the door behind her."
  doing:
    success: "It works, even on your elbows, and nothing falls in. All down the street, dark spectacles turn your way. “Hm,” says {{ forewoman }}, who had been ready to complain."
    failure: "There is no room for it. You hit the ceiling, a carrot drops on your neck, and somebody overhead bangs on the floor."

across-the-lake:
  going: ["I look for the stream that runs out of the well", "follow the water in", "“Let's go and talk to the star itself.”", "I wade up the outflow to reach it", "go to the star", "The water must come out somewhere, so we go in that way"]
  like:
    warm-through: ["I sit on the shore and warm myself", "dry off", "“I don't want anything. I'll just keep you company.”", "I wring out my socks and bask in the glow", "“Nobody needs anything from you just now. Have a rest.”", "I take off my wet boots and relax beside it"]
    hats-from-above: ["I tell the star a joke", "“Want to see what we look like from up there?”", "do something silly", "I put on a little show with my hat", "“Cheer up! Watch this.” I do a funny dance", "I try to get a giggle out of it"]
    try-to-lift: ["I try to pick it up", "carry the star", "“Up you come.” I get my arms round it and heave", "I bundle it in my cloak and pull", "I prise it out of the rock", "I test how heavy it is"]
    listen-under: ["“What's troubling you? Take your time. I'm listening.”", "I keep perfectly still and wait", "just listen", "I say nothing, and let it speak when it is ready", "I hide behind a rock and eavesdrop", "“You can tell me what's really the matter.” Then I stay silent"]
    swim-round: ["I swim out to the far side of the island", "swim across", "I paddle round to see its face", "What is it hiding? I circle behind it", "I dive into the lake and come up in front of it", "I wade round to look at what it is turned towards"]
  unlisted:
    lake-who-lost:
      label: "Tell the star about the caravan"
      target: star
      like: ["“Yes. A whole caravan is lost without you.”", "“Forty people need you back in the sky.”", "tell it about {{ waiter }} and Mum", "“Please come back up.”"]
      success: "“I know. I'd been watching them for weeks. The one in front sings.” The rock creaks, and {{ star }} settles a little deeper. “I would if I could. I seem to have got so heavy.”"
    lake-hurt:
      label: "Ask whether the star is hurt"
      target: star
      like: ["“Are you hurt?”", "“Are you all right, little one?”", "“Did the landing hurt?”", "I ask how it is feeling"]
      success: "“Me?” It seems never to have had the question before. “I don't think so. I'm afraid that I've hurt the island. Is it anybody's?”"
    lake-no-sorry:
      label: "Tell the star not to be sorry"
      goal: mend
      target: star
      like: ["“You don't need to apologise.”", "“It isn't your fault.”", "“Nobody is cross with you.”", "“I'm not lost. I came to find you.”"]
      success: "“Oh. Sorry,” says {{ star }}. “I mean, thank you.” The light warms a shade. “I'm not used to company. When it's quiet I forget, and talk to myself.”"
    lake-turn-round:
      label: "Ask the star to turn round"
      target: star
      like: ["“Why have you got your back to me?”", "“Won't you turn round?”", "“What have you got there?”", "ask it to look at me"]
      success: "“This is my best side,” says {{ star }}, not moving. “There's nothing on the other. And the water's very cold, so I shouldn't come round.”"
    lake-sleepy:
      label: "Tell the star to stay awake"
      goal: protect
      target: star
      when: [beats 2+]
      like: ["“Don't go to sleep!”", "“No, that isn't normal. Stay with me.”", "“Are you going out?”", "“How long can you last down here?”"]
      success: "“I'll try. I've never been off before, so I don't know what it's like.” It brightens, with an effort. “I think that I could manage one more night. Perhaps a short one.”"
    lake-toffee:
      label: "Offer the star the child's toffee"
      goal: mend
      target: star
      when: [won not-your-fault, not tried hats-from-above]
      like: ["give it the toffee", "“{{ waiter }} sent you a sweet.”", "I hold out the child's present", "“This is for you, from a friend.”"]
      success: "“For me? And I don't have to do anything?” {{ star }} shines on the thought for some time. “Would you look after it? I'd only melt it, and I'd like to go on having it.”"
    lake-how-help:
      label: "Ask what would get the star home"
      target: star
      like: ["“How do we get you back in the sky?”", "“What can I do to help?”", "“Can't you fly?”", "ask it how it stayed up before"]
      success: "“I never did anything to stay up. I just hadn't anything on my mind.” {{ star }} sighs, and the lake ripples. “Not that I have now.”"
    lake-introduce:
      label: "Tell the star who you are"
      goal: mend
      target: star
      like: ["“Hello. I'm a Wanderer.”", "introduce myself to the star", "“I've steered by you for years.”", "“Thank you for always showing the way.”"]
      success: "“I know you. You went the wrong way round a marsh once, and I shone as hard as I could.” {{ star }} glows at the memory. “You're taller than your hat.”"
    lake-guess-wishes:
      label: "Ask whether the wishes are troubling it"
      target: star
      like: ["“Is it all the wishes?”", "“Are the wishes too heavy for you?”", "“You don't have to grant wishes, you know.”", "ask if people want too much from it"]
      success: "“People have to want things. I'd never say a word against it,” says {{ star }}, which is not a yes or a no. It might say more if it thought that nobody was listening."
    lake-guess-moles:
      label: "Ask whether the moles are keeping it here"
      target: star
      like: ["“Did the moles catch you?”", "“Are you staying for the moles?”", "“Is somebody keeping you here?”", "ask the star about the moles"]
      success: "“The moles have been very good to me. Please don't be cross with them.” {{ star }} shifts, so as to keep its back squarely towards you."
  otherwise:
    star:
      - "{{ star }} is murmuring something to itself, and breaks off. “I'm so sorry, I was miles away. I usually am.”"
      - "The star thinks about that for so long that it loses the thread. “I do miss watching the hats go about. They used to make me laugh.”"
    friend:
      - "{{ friend }} shades both eyes. “It's taking care to keep its back to us. I wonder how deep that lake is.”"
      - "{{ friend }} speaks very low. “It was talking before we came in. If we kept quiet, it might start again.”"
  swaying:
    star:
      success: "It gets through, and the whole cave brightens a shade. “You are kind,” says {{ star }}, without turning round. “I'd tell you, if I were telling anybody. Sometimes it slips out when it's quiet.”"
      failure: "It only makes {{ star }} sorrier. “Yes, of course. I'm so sorry,” it says, and sinks a little further into the rock."
  doing:
    success: "It works, and rainbows shiver in all the drips. “Oh, well done,” says {{ star }}, over its shoulder. “I never get to see how things are done, from home.”"
    failure: "It is too bright to see what you are doing, and it comes to nothing. “Was that my fault?” asks {{ star }}. “I expect it was.”"

the-lift:
  going: ["Time to get the star back in the sky", "raise the star", "“I know what's holding it down. Let's go.”", "I hurry down to the cave before it goes out", "We go and rescue it now, before the blacksmith tries his hook", "“It can't wait any longer. Let's send it home.”"]
  like:
    mole-drain:
      - "“{{ forewoman }}, get your moles digging!”"
      - "dig a drain"
      - "I ask the moles to tunnel the water away"
      - "“We need a channel, there, as fast as you can!”"
      - "I call on the forewoman for help"
      - "I have the diggers cut a trench round the island"
      - "get the moles to help"
      - "“Never mind sandbags. Dig!”"
      - "“Moles, dig a channel for the water!”"
      - "I ask {{ forewoman }} to drain the cave"
      - "have the moles tunnel the flood away"
    find-the-crack:
      - "I put on the dark glasses and look for where the water comes in"
      - "use the spectacles"
      - "I search through the steam for a way to divert the stream"
      - "With the goggles on I find a rock to shift"
      - "I turn the torrent down another hole"
      - "redirect the flood"
      - "I peer through the mole glasses for the weak spot"
      - "I kick a slab over to send the water elsewhere"
      - "I wear the dark spectacles and look for the leak"
      - "divert the stream away from the star"
      - "find where the water is coming from"
    be-the-dam:
      - "I shield the star with my body"
      - "block the water"
      - "I throw myself down in the path of the flood"
      - "“I've got you.” I curl round the star"
      - "I make myself into a dam"
      - "I put my back to the wave and hold firm"
      - "“Get behind me!”"
      - "I lie across the gap like a sandbag, to keep it dry"
      - "I protect the star from the water"
      - "get between the flood and the star"
      - "“I won't let it reach you.” I lie in the water's way"
    bail:
      - "I grab the bucket and start bailing"
      - "bail"
      - "I scoop the water away as fast as I can"
      - "“Everyone, form a bucket chain!”"
      - "I fling water off the island with my hat"
      - "I get the moles passing pails"
      - "“Grab anything that holds water!”"
      - "I slosh the flood back into the lake"
      - "bail out the water"
      - "I use the bucket to keep the star dry"
      - "“Everybody bail!”"
    up-the-line:
      - "I climb the long rope that we made"
      - "use the long line"
      - "I tie the line to a bat and send it up"
      - "I get our knotted rope to the top and swarm up it"
      - "“Little bat, take this end up for me.”"
      - "I haul myself up the town's line, hand over hand"
      - "throw the rope up and climb"
      - "I uncoil the spliced line and go up that"
      - "I use the town's rope to get up the well"
      - "get a bat to carry the rope up"
      - "climb the long line to the top"
    ride-a-laugh:
      - "I make the star laugh and ride it upwards"
      - "tickle the star"
      - "“Have you heard the one about the blacksmith?”"
      - "I tell it a joke and hang on"
      - "It floats when it is happy, so I stand on it and clown"
      - "I get it giggling, to bounce me up the shaft"
      - "“Give me a lift. Think of something funny!”"
      - "I do my hat routine and jump as it bobs up"
      - "I cheer the star up so that it lifts me"
      - "make it laugh so that it floats"
      - "“Look, my hat's blown off!” I ride the star's bounce"
    chimney-up:
      - "I climb the shaft with my bare hands"
      - "climb up"
      - "I wedge myself between the walls and inch upwards"
      - "I scale the stones to the top"
      - "I brace my back and boots and chimney up"
      - "No rope, so I go up the hard way"
      - "“Wait here. I'll fetch them.” I start climbing"
      - "I scramble out of the well to reach the town"
      - "I climb up the well"
      - "use the footholds to get to the top"
      - "I work my way up the shaft without a rope"
    shout-up:
      - "“Quiet up there! Send down a ladder!”"
      - "shout for help"
      - "I cup my hands and bellow up the well"
      - "“Stop arguing and listen to me!”"
      - "I use the echo to make the town hear"
      - "I yell to the people at the top to get me out"
      - "“Help! We need you down here!”"
      - "call up the shaft"
      - "I shout up the well for a ladder"
      - "“Hey! Up there! Get me out!”"
      - "yell to the town to stop arguing"
    unwish:
      - "“Everybody, take your wishes back!”"
      - "unwish"
      - "“It's your wishes that are crushing it. Let them go.”"
      - "I lean over and withdraw my own wish first"
      - "I ask the town to release the star from what they asked"
      - "“Star, you don't have to grant any of them.”"
      - "I make {{ wellkeeper }} cancel every wish that was sold"
      - "“{{ waiter }}, tell it that you don't need your hundred wishes.”"
      - "“Stop wishing! Take them all back!”"
      - "I tell everyone to cancel their wishes"
      - "“I take back my wish, star. Now the rest of you!”"
    off-with-roof:
      - "I rip the tin roof off"
      - "take the roof down"
      - "“This roof has to go. The moles need their sunlight!”"
      - "I unbolt the cover with the spanner"
      - "“Help me lift this, {{ wellkeeper }}, and never put it back.”"
      - "I open up the well so that the sun can reach the nursery"
      - "“Star, the babies will have their sunbeam again!” I heave at the tin"
      - "I get the town to pull down the lid"
      - "remove the well's roof"
      - "“The baby moles are cold. Get that roof off!”"
      - "I tell {{ wellkeeper }} to take down the roof for good"
    send-lanterns:
      - "“Fetch every lantern! We'll find the caravan ourselves.”"
      - "lead a search party"
      - "I string the townspeople out across the wilds with lights"
      - "We make a road of lamps for the traders"
      - "“Let the star rest. Follow me!”"
      - "I go out with torches to bring {{ waiter }}'s mum home"
      - "forget the star and guide the caravan in"
      - "I organise a chain of lantern bearers"
      - "we go and find the caravan with lanterns"
      - "“Bring lights! We'll guide them home ourselves.”"
      - "I lead the town out to look for the traders"
  unlisted:
    lift-how-bright:
      label: "See how much light the star has left"
      like: ["How is the star doing?", "I check its glow", "How long have we got?", "Is it still alight?"]
      success: "The light comes and goes, like a candle at the end of its wick. Each time, it is a little longer coming back. It will not last until morning."
    lift-stop-smith:
      label: "See whether the blacksmith will try again"
      like: ["What is the blacksmith doing?", "stop the oxen", "“No more hooks!”", "I look for the grappling hook"]
      success: "The hook is stuck fast in the rock, and bent straight. To judge by the lowing, all eight oxen have sat down. There will be no more hauling tonight."
    lift-hold-on:
      label: "Tell the star to hold on"
      goal: mend
      like: ["“Hold on, little star!”", "“Don't you dare go out.”", "encourage the star", "“Just a bit longer. Stay awake.”"]
      success: "“I am trying,” says a voice as thin as a thread. “It's only that I keep thinking about them all.”"
    lift-ask-burden:
      label: "Call to the star to say what is holding it"
      like: ["“Star, what's keeping you down?”", "“Tell me what you need!”", "ask the star why it can't rise", "“What's weighing on you?”"]
      success: "“I don't like to say,” comes a voice as thin as a thread. “Somebody would get into trouble. And it was all such a nice well, before the improvements.”"
    lift-haul:
      label: "See whether the star could simply be carried"
      like: ["I pick up the star", "carry the star to safety", "“Let's all pull it up together!”", "haul the star out with a rope"]
      success: "Eight oxen could not have done it, and it is heavier now. Nothing will lift that star until it has less on its mind."
  stages:
    - success: "It works. The water swirls, finds somewhere lower to go, and slides back down the island. The star lies steaming on wet rock, still alight."
      failure: "It is not enough. The flood is halfway up the star before it drains away by itself, and the light that is left would hardly do for a candle."
    - success: "It works. Wet stone goes by, the coin of sky grows to a plate, and you come out over the rim so suddenly that the arguing stops."
      failure: "It gets you only part of the way. You are stuck in the shaft, losing precious time, until somebody looks down and fishes you out with a rake."
    - success: "It works, in its way: the town falls quiet, and the speck flickers as if it had heard. But what weighs on the star is weighing on it still, and it does not rise."
      failure: "It comes to nothing. People shuffle and look at one another, and far below, the speck of light stays where it is."
