appointed:
  like:
    test-client:
      - "“Echo, can you say anything that I haven't said first?”"
      - "I ask my client to make up a word, any word"
      - "question the echo"
      - "“Hello, Echo. Tell me something in your own words.”"
      - "I call into the cave to find out whether it can do more than repeat"
      - "“Can you speak for yourself at all? Name me something.”"
    hear-charge:
      - "“What did it say to you, {{ baker }}?”"
      - "I turn to the baker and gently ask what happened"
      - "“You look upset. Tell me about it from the beginning.”"
      - "comfort {{ baker }}"
      - "I let the accuser tell the whole tale, and show some sympathy"
      - "“Why did you bring the charge? I'd like to hear your side.”"
    borrow-lawbook:
      - "I leaf through the statutes looking for a loophole"
      - "check the rules"
      - "“May I see the law book? There must be something in it for us.”"
      - "I hunt for a technicality that helps the defence"
      - "I look up what rights the accused has in this town"
      - "borrow the legal code and study it quickly"
    object:
      - "“Objection!”"
      - "I jump to my feet and shout that this trial is a farce"
      - "“This is outrageous! That jury is biased and I only just got here!”"
      - "I bang on the bench and demand an adjournment"
      - "make a huge fuss before the gavel falls"
      - "“Stop! You can't rush to a verdict like this, it isn't fair!”"
    stand-surety:
      - "“Give me a few days, Your Honour. I will answer for its good behaviour.”"
      - "I give my word that there will be no more insults"
      - "plead for more time"
      - "“It has been this town's friend for years. It deserves a proper defence.”"
      - "I speak from the heart for my client and beg the court to postpone"
      - "“Please let me investigate first. I take full responsibility for it.”"
  unlisted:
    court-let-usher-speak:
      label: "Ask what {{ usher }} wants to say"
      target: usher
      like: ["“You were about to say something, {{ usher }}?”", "“Let the usher finish!”", "I ask the usher to go on", "“If you might just what?”", "I lean over and ask {{ usher }} what they think of the case"]
      success: "{{ usher }} looks behind, to see who you mean. “Oh! Only that the town records are in the attic, and if the defence ever wanted, I could…” A juror starts talking about lunch, and the mouth closes."
    court-ask-charge:
      label: "Ask the court what the echo is supposed to have said"
      target: magistrate
      like: ["“What exactly is my client accused of?”", "“What are the insults, Your Honour?”", "ask for the charges to be read out", "“What evidence does the court have?”"]
      success: "“Insult, on forty counts.” {{ magistrate }} holds the paper well away. “‘Nobody wants you here’, and more in that vein. The victims gather at {{ market }}. I do not propose to read out the rest.”"
    court-ask-when:
      label: "Ask when the insults began"
      like: ["“When did all this start?”", "“Has it always been rude, or did something change?”", "ask how long the echo has been insulting people", "“Did anything happen here before the first insult?”"]
      success: "“Not a month ago,” says {{ baker }}. “Never a cross word before that. We'd only just had the road menders up here, too, tidying its cave for it. There's gratitude.”"
    court-ask-why-me:
      label: "Ask why it has to be you"
      target: magistrate
      like: ["“Why me? I'm not a lawyer.”", "“I'm only passing through. Can't somebody else defend it?”", "I try to refuse the job", "“What am I supposed to do as the defence?”"]
      success: "“It has insulted both our lawyers,” says {{ magistrate }}. “You need only give the court a reason to wait. If you decline, we go directly to the wool.” “Wool,” says your client, more faintly."
    court-ask-wool:
      label: "Ask what the wool would do to the echo"
      like: ["“What happens to it if you stuff the cave?”", "“Would the wool kill it?”", "“Why wool? Isn't that a bit harsh?”", "ask about the punishment"]
      success: "“It would not be hurt,” says {{ magistrate }}. “It would merely never be heard again.” “Again,” says your client, and then once more, while it can."
    court-watch-magistrate:
      label: "Watch {{ magistrate }} closely"
      target: magistrate
      like: ["“Why did you flinch, Your Honour?”", "I study the magistrate's face", "“Are you all right? Do those words mean something to you?”", "“Has it insulted you too, {{ magistrate }}?”", "“Why are you in such a hurry?”"]
      success: "{{ magistrate }} catches you looking, and squares a pile of papers that was square already. “The bench is perfectly well. Nobody enjoys being spoken to by a cliff, and I want it over.”"
    court-reassure-echo:
      label: "Reassure your client"
      goal: mend
      target: echo
      like: ["“Don't worry, Echo, I'll get you out of this.”", "I tell the echo that I am on its side", "comfort the echo", "“Don't be scared. I believe you.”"]
      success: "The wobble in the air drifts to your side of the dock. It takes the kindest word that you used, and goes on saying it very quietly, like someone holding a hand."
    court-ask-guilty:
      label: "Ask your client whether it did it"
      target: echo
      like: ["“Echo, did you do it?”", "“Why are you being rude to people?”", "I ask the echo who it heard that from", "“Who told you to say that?”", "ask my client if it is guilty"]
      success: "Your client hands you back the end of your own question, so anxiously that a juror writes it down. It badly wants to help, but has added nothing of its own."
    court-sing-to-echo:
      label: "Get the echo to say something nice to the jury"
      goal: sway
      target: echo
      roll: cunning
      tags: [perform]
      stake: "mental Flustered"
      like: ["I shout a compliment into the cave so that it repeats it to everyone", "“What a handsome jury!”", "make the echo flatter the court", "I call out something lovely for the echo to say back", "I get the echo to apologise by saying sorry first"]
      success: "Back it comes from every side, as warm as toast. It is the first pleasant thing that the jury has had from that cave in weeks, and one of them smiles before she can help it."
      do: [edge: "a juror who smiled at the echo"]
      failure: "A juror sneezes over the best part, and your client sends back only the sneeze."
      after:
        failure: {move: offend-someone, why: "It sounded like mockery.", text: "“Now it's doing impressions of us,” says {{ baker }}, “and the lawyer's egging it on.”", do: [regard baker -1: "you set the echo mimicking the jury"]}
  otherwise:
    magistrate:
      - "{{ magistrate }} makes a very small note. “The court has a verdict to reach before lunch. If the defence wants longer, it must object, or answer for the prisoner.”"
      - "“Remarks are not evidence,” says {{ magistrate }}, moving the book of laws an inch. “Everything that you may do is in here.”"
    baker:
      - "{{ baker }} is glaring at the cave too hard to attend. “It's all very well for the law. I'm the one it was said to. Not that I felt anything.”"
      - "“Don't you lawyer me,” says {{ baker }}, and wipes one eye with a floury wrist. “I only said good morning to it.”"
    usher:
      - "“Well, as to that, I,” says {{ usher }}, and a juror coughs. {{ usher }} gives up, and nudges the book of laws towards you."
      - "{{ usher }} is too startled at being spoken to. “You're allowed to object,” comes a whisper at last. “People do. I've often wanted…”"
    echo:
      - "Your client gives you back your last word, carefully, as if it might break. It seems to have none of its own to add."
      - "The end of your remark goes round the rocks and comes home trembling. The wobble in the dock seems to be looking at the wool."
    friend:
      - "{{ friend }} is counting scowls on the jury. “We can't win this today. Get us some time, even if you have to shout for it.”"
      - "{{ friend }} nods towards {{ baker }}. “That one's been crying. There's more hurt than temper there.”"

the-injured:
  going:
    - "I go to {{ market }} to interview the victims"
    - "“Let's hear from the people it insulted.”"
    - "find the baker"
    - "I want to know exactly what it said, and to whom"
    - "head into town and gather witness statements"
    - "I pay {{ baker }} a visit at the bread stall"
  like:
    compare-insults:
      - "“One at a time, please. What did it say to each of you?”"
      - "I write down everybody's insult and look for a pattern"
      - "interview the victims"
      - "“Did it say the same thing to all of you?”"
      - "I go along the row asking for the exact words"
      - "“Who else has been insulted, and what were they called?”"
    deliver-note:
      - "I pick up the note from under the shutter and hand it to {{ baker }}"
      - "“Look, somebody misses your bread. Listen to this.”"
      - "cheer the baker up"
      - "“People do want you here. Your customers are asking when you'll be back.”"
      - "I read the customer's message aloud"
      - "I sit by {{ baker }} and say that the town needs its baker"
    hear-them-all:
      - "I sit down and let them all get it off their chests"
      - "“I'm not here to argue. I'll listen for as long as it takes.”"
      - "hear everyone out"
      - "“Tell me how it made you feel, every one of you.”"
      - "I stand my ground patiently and let the crowd grumble"
      - "I calm the society down by taking each grievance seriously"
    do-the-voice:
      - "“Whose voice was it, {{ baker }}?”"
      - "“Was it a man, a woman or a child speaking?”"
      - "ask about the voice"
      - "I ask the baker to think back to how it sounded"
      - "“Did you recognise who it was? Any accent?”"
      - "“Close your eyes and describe the way it spoke.”"
    mimic-contest:
      - "“A penny for whoever does the best impression!”"
      - "I make a game of copying the echo's voice"
      - "start a competition"
      - "“Can any of you say it just the way the echo did?”"
      - "I hold up a coin and have the crowd act out the insults"
      - "I get all forty of them to mimic it"
  unlisted:
    stall-see-list:
      label: "Look at {{ baker }}'s list"
      target: baker
      like: ["“May I see that list?”", "I read the list of insults over the baker's shoulder", "“What are you writing down?”", "ask for a copy of the list"]
      success: "{{ baker }} tilts it an inch your way. You make out “Nobody wants you here”, heavily underlined, and a column of dates. “That's only the words. It's how it said them.”"
    stall-ask-shut:
      label: "Ask why the stall is shut"
      target: baker
      like: ["“Why is your stall closed?”", "“Aren't you baking any more?”", "I try to buy a loaf", "“When will you open again?”"]
      success: "“There's no bread today. I'm not going to stand there pushing buns at people who might only be being polite.” {{ baker }} straightens the list, which was straight."
    stall-ask-badges:
      label: "Ask {{ pedlar }} about the badges"
      target: pedlar
      like: ["“How much for a badge?”", "“You're doing well out of this, aren't you?”", "I try to buy a badge from the pedlar", "ask {{ pedlar }} how business is"]
      success: "“Twopence, to the insulted. Best month I've ever had.” {{ pedlar }} drops to a whisper. “I've a box of FREE THE ECHO ready too, in case you're any good.”"
    stall-ask-pedlar-heard:
      label: "Ask what the echo said to {{ pedlar }}"
      target: pedlar
      like: ["“Did it insult you too, {{ pedlar }}?”", "ask the pedlar what they have heard", "“You get about. Any gossip about who is behind this?”", "“What do you make of it all, {{ pedlar }}?”"]
      success: "“Told me to be quiet. Me, in my trade!” {{ pedlar }} rattles the tray. “I've no notion what's got into it. Try this lot. They love going over it, and they'll do anything for a penny.”"
    stall-ask-wants:
      label: "Ask what would put things right"
      target: baker
      like: ["“What would it take for you to drop the charge?”", "“Do you really want it stuffed with wool?”", "ask the baker to withdraw the complaint", "“What does the society actually want?”"]
      success: "“I want somebody to say sorry, and mean it,” says {{ baker }}. “It'll say sorry all day if you say it first. I've tried. That's just me, apologising.”"
    stall-catch-cabbage:
      label: "Win the crowd over with a bit of clowning"
      goal: sway
      roll: cunning
      tags: [perform]
      stake: "physical Cabbage to the nose"
      like: ["I juggle some vegetables to make them laugh", "catch the cabbage", "I wear a cabbage leaf as a lawyer's wig", "I crack a joke about lawyers to break the ice", "“Go on then, throw it!”"]
      success: "A cabbage comes over. You catch it, peel off a leaf, and put it on as a lawyer's wig. Several of the insulted laugh, and have to be spoken to by the others."
      do: [edge: "a few victims who have laughed with you"]
      failure: "A cabbage comes over, and you are not quite ready. It gets a bigger laugh than you would have."
      after:
        failure: {move: offend-someone, why: "They came here to be taken seriously.", text: "“So it's all a joke to you,” says {{ baker }}, and starts a fresh page.", do: [regard baker -1: "you played the fool in front of the victims"]}
  otherwise:
    baker:
      - "{{ baker }} goes on ruling lines. “I can still hear it, you know. It's not the words so much. It's the voice.”"
      - "“Take it up with the society,” says {{ baker }}, with a back turned firmly on the shutter. “There's forty of us, and every one has plenty to say.”"
    pedlar:
      - "{{ pedlar }} is busy making change. “Free advice, since you're not buying. This crowd would do anything for a penny.”"
      - "{{ pedlar }} breathes on a badge and polishes it. “Forty sold, and every one came with a story. I've not had time to compare them.”"
    friend:
      - "{{ friend }} is keeping an eye on the vegetables. “They all talk about what it said. Has anyone asked how it sounded?”"
      - "“They're more hurt than angry,” {{ friend }} murmurs. “The baker most of all.”"

attic-files:
  going:
    - "I ask {{ usher }} to show me the archives"
    - "“There may be something in the old court papers.”"
    - "go to the courthouse"
    - "I want to dig through the files in the attic"
    - "“The usher kept trying to tell us something. Let's go and find out what.”"
    - "look the echo up in the town's records"
  like:
    old-case:
      - "I go through the shelves for earlier cases about the echo"
      - "“Has it ever been on trial before?”"
      - "look under E for echo"
      - "I read the old complaints filed under Nuisances"
      - "“Is there any history of this happening?”"
      - "I hunt through the archives for a ruling that would help"
    wait-for-usher:
      - "“Take your time. I won't interrupt.”"
      - "I sit down, keep my mouth shut and let {{ usher }} get to the end"
      - "hear the usher out"
      - "“You started to say something on the stairs. Go on, I'm listening.”"
      - "I wait patiently through every pause"
      - "“Nobody ever lets you finish, do they? I will.”"
    ride-ladder:
      - "I jump on the ladder and kick off along the rail"
      - "search the top shelf"
      - "I go up the ladder and grab whatever papers I can reach"
      - "I whizz down the shelves snatching files"
      - "“Give me a push!” I hop on the rolling ladder"
      - "slide along the rail on the ladder"
    swap-bundle:
      - "“Could you fetch me that box down there?” Then I grab the bundle"
      - "I create a diversion and swipe the papers behind {{ usher }}"
      - "take the bundle"
      - "I sneak a read of the hidden file while the usher looks away"
      - "I reach round {{ usher }} and pinch it"
      - "trick the usher into moving and open the bundle"
    promise-care:
      - "“Whatever is in there, I won't use it to hurt anyone. You have my word.”"
      - "“Please let me see that bundle. It could save the echo.”"
      - "ask nicely for the file"
      - "I swear to be discreet if {{ usher }} will step aside"
      - "“You're protecting somebody, aren't you? You can trust me with it.”"
      - "I gently tell {{ usher }} that nobody will get into trouble, and hold out my hand"
  unlisted:
    attic-ask-hiding:
      label: "Ask what {{ usher }} is standing in front of"
      target: usher
      like: ["“What's that behind you?”", "“What are you hiding?”", "ask what is in the bundle", "“Why are you standing there?”"]
      success: "“Behind me? It's only, it's mostly string.” {{ usher }} tries to be wider. “It's just that a person could be made very ashamed, in court, if somebody wasn't careful…”"
    attic-ask-magistrate:
      label: "Ask what {{ magistrate }} is like"
      target: usher
      like: ["“What's the magistrate like to work for?”", "ask the usher about {{ magistrate }}", "“Why does the judge want this over so fast?”", "“Is the magistrate fair?”"]
      success: "“Oh, very fair. Very exact. Not a great one for waiting while a person…” {{ usher }} trims the candle. “I shouldn't like anybody to be hurt by all this.”"
    attic-ask-opinion:
      label: "Ask whether {{ usher }} thinks the echo is guilty"
      target: usher
      like: ["“Do you think the echo did it?”", "“Who do you think said those things?”", "ask {{ usher }} who is behind the insults", "“Was it you?”"]
      success: "“It's not an usher's place to, I only carry the…” The candle shakes a little. “I don't want it to have the wool. It's the only one in town who lets you get to the end.”"
    attic-listen-stairs:
      label: "Listen at the stairs"
      like: ["“Who's that coming?”", "I peek down the stairwell", "listen at the door", "“Are we allowed to be up here?”"]
      success:
        beats 2+: "The steps are slow, and rest at every landing. “The caretaker,” breathes {{ usher }}. “You're not strictly meant to, there's a back way, but we've only a minute or…”"
        else: "Far below, somebody is sweeping. “The caretaker,” whispers {{ usher }}. “Does the attic last. You're not strictly meant to be, so if we could be quickish…”"
    attic-hide:
      label: "Get out of sight of the door"
      goal: protect
      like: ["I hide behind the shelves", "shade the candle", "I shut the door and keep quiet", "I duck down among the papers"]
      success: "{{ usher }} cups a hand round the candle and stands against the wall, looking just like a coat. It might fool a glance from the door, but not for long."
    attic-thank-usher:
      label: "Thank {{ usher }} for helping"
      goal: mend
      target: usher
      like: ["“Thank you for bringing us up here.”", "I compliment the usher on the filing", "“Did you sort all this yourself? It's wonderful.”", "offer to hold the candle"]
      success: "{{ usher }} turns pink by candlelight. “Nobody's ever, I did all the labels myself. It goes from Tiresome, by the door, right round to…” The rest seems to need more time than people usually give it."
  otherwise:
    usher:
      - "{{ usher }} begins three different answers, and leaves a gap after each for you to interrupt. “It takes me a while,” comes out at last. “If a person could wait…”"
      - "{{ usher }} is listening to the stairs. “Old cases are on the left. Recent bills along the top. And there's nothing at all just…”"
    friend:
      - "{{ friend }} stifles a sneeze, and whispers. “It's that bundle we want. The usher looks more frightened than sly, to me.”"
      - "{{ friend }} is reading labels. “They've kept everything. I wonder whether our client has a past.”"

inside-the-ear:
  going:
    - "explore the cave"
    - "I want to see what is at the back of the hollow"
    - "“Echo, show me where you keep the words.”"
    - "I light a lamp and go in where the rockfall was cleared"
    - "“The voice comes from inside. Let's look there.”"
    - "I visit my client at home, underground"
  like:
    taste-drip:
      - "I put my ear close to one of the drops"
      - "listen to a drip"
      - "I let a drop fall on me to hear what it says"
      - "I look for the insults among the drips and hear one right through"
      - "I touch one of the hanging sounds"
      - "“Echo, let me hear one of the rude ones up close.”"
    fill-jar:
      - "I hold a bottle under the drip to take it to court"
      - "get a sample"
      - "I collect one of the insults in my flask"
      - "“The jury needs to hear this.” I trap a drop"
      - "I scoop up some of the nasty words and stopper them"
      - "save a drip as proof"
    give-kind-word:
      - "“You are a good echo, and you are loved. Keep that one.”"
      - "I whisper my happiest memory for it to store"
      - "comfort the echo"
      - "“Here's something nicer to hang on your roof.”"
      - "I tell it the loveliest thing that I was ever told"
      - "I give my client some friendly words as a present"
    swim-hellos:
      - "I jump in and swim"
      - "cross the pool"
      - "I take a deep breath and plunge into the hellos"
      - "I wade into the black water and strike out for the back of the cave"
      - "dive under before the shout drops"
      - "I kick off my boots and splash across as fast as I can"
    creep-ledge:
      - "I tiptoe round the edge of the pool"
      - "use the ledge"
      - "I hold my breath and shuffle along with my back to the wall"
      - "I sneak past beneath the big shout"
      - "I edge carefully towards the back of the cave, hugging the rock"
      - "climb round the side in total silence"
  unlisted:
    cave-say-hello:
      label: "Say hello to the pool"
      like: ["“Hello?”", "I whisper hello to the water", "greet the pool", "I dip a finger in the pool", "toss a pebble in the pool"]
      success: "One ring spreads across the black water, and a hundred small voices say hello as it passes. Overhead, the big shout stretches a little lower, and growls “COME H…”"
    cave-ask-back:
      label: "Ask the echo what lies beyond the pool"
      target: echo
      like: ["“What's on the other side, Echo?”", "“Where are you taking me?”", "ask the echo where the insults come from", "“Is there something back there you want me to see?”"]
      success: "Your client has no words for it. Instead it does your footsteps, very softly, along the ledge and away into the dark. They stop on the far side, and tap one foot."
    cave-peer-across:
      label: "Peer across the pool"
      like: ["I hold up a light and look at the far side", "look into the dark", "I search this side for footprints", "“Is anybody back there?”"]
      success: "There is a low shelf of rock beyond the water, and the passage bends away behind it. Nothing stirs there. Whatever it has to tell cannot be made out from this side."
    cave-ask-shout:
      label: "Ask the echo about the big shout"
      target: echo
      like: ["“What happens if that thing falls?”", "“Can you hold that shout up, Echo?”", "“Is it safe in here?”", "ask the echo to keep the noise down"]
      success: "Your client flutters up to the big shout, and comes down again in a hurry. Then it finds somebody's old “shh” on the roof, and drops it on your head."
    cave-keep-still:
      label: "Keep still and let the roof settle"
      goal: protect
      like: ["I clap a hand over my mouth", "freeze", "I cover my ears and wait", "I signal everyone to hush"]
      success: "The cave quietens, drip by drip. The big shout goes on swelling, however, and its neck is now as thin as a bootlace. Waiting will not keep it up there."
    cave-muffle-shout:
      label: "Try to muffle the big shout"
      goal: protect
      roll: cunning
      tags: [craft]
      stake: "physical Ringing ears"
      like: ["I wrap my coat round the shout", "prop up the shout so it can't fall", "I sling a blanket under the big drip", "I try to soothe the angry shout", "pack clay round the shout"]
      success: "With a little clay and a great deal of care, you get it to settle into a grumble. It will not hold for ever, but it has stopped quivering when you breathe."
      do: [edge: "a big shout, quietened for now"]
      failure: "The shout holds, but a corner of it breaks off and bursts beside your head: “DAFT!”"
      after:
        failure: {move: offend-someone, why: "The echo has kept that shout whole for years.", text: "Your client hunts about on the floor for the pieces. It has never had to deliver anything chipped before.", do: [regard echo -1: "you chipped its biggest shout"]}
  otherwise:
    echo:
      - "Your client catches your words before they can reach the roof, and returns them in a whisper. Then it patters off along the ledge, and waits."
      - "Your remark turns into a small bright drip, and your client hangs it up with the rest. Near it hangs a darker one, muttering, low enough to put an ear to."
    friend:
      - "{{ friend }} puts a finger to {{ friend.their }} lips and points at the shout. Then comes a mime of swimming, a mime of tiptoeing, and a shrug."
      - "“Softly,” breathes {{ friend }}. “If every word is kept in here, then so are the rude ones. The jury ought to hear one whole.”"

midnight-hollow:
  going:
    - "I stake out the hollow after dark"
    - "“Let's see who comes here at night.”"
    - "stand guard till morning"
    - "I camp by the cave and wait for the culprit"
    - "“Somebody may be feeding it those words. We'll hide and catch them.”"
    - "I spend the night with my client"
  like:
    ask-why-churn:
      - "“Why do you want to save the echo?”"
      - "“What are you doing out here, {{ youngster }}?”"
      - "question the kid"
      - "“You don't think it's guilty, do you? Why not?”"
      - "I whisper to the child, asking what they know about the insults"
      - "“Have you heard it being rude? Who to?”"
    hear-the-tail:
      - "I wait for the next insult and listen right to the end"
      - "listen to the cave"
      - "I shut my eyes and strain my ears for anything after the words"
      - "“Hush. I want to hear all of what it says.”"
      - "I pay attention to the feeling in the voice"
      - "I press my ear to the rock to catch the faint part"
    rehearse:
      - "“Echo, let's practise for the trial. Guilty or not guilty?”"
      - "I teach it what to say in the witness box"
      - "train the echo"
      - "I try out questions that end with the right answer"
      - "“Repeat after me: I am innocent.”"
      - "I run through my client's testimony"
    stay-hidden:
      - "I crouch behind the bale and see who it is"
      - "stay put"
      - "I pull {{ youngster }} down and we wait for the lantern to come closer"
      - "“Not a sound. Let them come.”"
      - "I spy on the stranger from behind the wool"
      - "I lie low and watch where the light goes"
    chase-lantern:
      - "I jump out and sprint towards the light"
      - "catch them"
      - "“Stop! Who's there?” I dash after them"
      - "I tail whoever is carrying the lantern"
      - "I leave the bale and go to confront the visitor"
      - "run down the hill to get a look at their face"
  unlisted:
    night-ask-plan:
      label: "Ask how the milk churn plan works"
      target: youngster
      like: ["“How do you get an echo into a churn?”", "“Where would you take it?”", "ask about the escape plan", "I offer to help smuggle the echo out", "“That will never work.”"]
      success: "“You shout in, and slam the lid, and run.” {{ youngster }} lifts the lid an inch, and a tiny voice says “run”. “I can only get one word at a time. It'll take till spring.”"
    night-send-home:
      label: "Tell {{ youngster }} to go home to bed"
      goal: sway
      target: youngster
      like: ["“You should be in bed.”", "“Does anybody know you're out here?”", "send the child home", "“It isn't safe. Go home.”"]
      success: "“Prisoners are allowed a visitor. And if I go down now, I'll walk straight into that lantern and spoil everything.” {{ youngster }} has clearly had this ready."
    night-ask-lantern:
      label: "Ask {{ youngster }} about the lantern"
      target: youngster
      like: ["“Who's that with the lantern?”", "“Have you seen that light before?”", "ask the child who comes here at night", "“Is somebody looking for you?”"]
      success: "“It's not for me. People looking for you shout.” {{ youngster }} peers round the bale. “It's somebody who doesn't want to be seen. We could keep still. Or we could chase them.”"
    night-stop-sneeze:
      label: "Keep {{ youngster }} from sneezing"
      goal: protect
      target: youngster
      like: ["I pinch the child's nose", "stop the sneeze", "I hand {{ youngster }} a handkerchief", "I put a finger under their nose", "“Don't you dare sneeze.”"]
      success: "{{ youngster }} goes cross-eyed, and makes a noise like a very small cork. “It's the wool,” comes a whisper. “I'm all right now. I think there's another one behind it.”"
    night-share-warmth:
      label: "Make {{ youngster }} comfortable"
      goal: mend
      target: youngster
      like: ["I tuck the blanket round the child", "share my supper with {{ youngster }}", "“Are you cold? Have my coat.”", "“You can keep watch with me.”"]
      success: "{{ youngster }} shuffles up against you, and gives you a corner of the blanket in return. “You can be in the plan. You can carry the heavy end.”"
    night-greet-echo:
      label: "Let the echo know that you are here"
      goal: mend
      target: echo
      like: ["“It's only us, Echo. You're not alone tonight.”", "I ask the echo not to give us away", "say goodnight to the echo", "I hum the echo a lullaby"]
      success: "It comes back no louder than a moth. The wobble in the air creeps to the near corner of its rope dock, as close to your bale as a prisoner is allowed."
  otherwise:
    echo:
      - "Your client whispers your last word back, and sounds proud to have got it right. With the words in a better order, it might make a witness."
      - "Your client barely repeats you. It seems to be bracing itself, as if another insult were on its way down."
    youngster:
      - "“Shh,” says {{ youngster }}, much louder than you were. “I know things about that echo. I've got my reasons for rescuing it.”"
      - "{{ youngster }} is busy plumping the cushion in the churn. “Are we hiding from that lantern or catching it? I need to know.”"
    friend:
      - "{{ friend }} does not look away from the light. “Nobody half covers a lantern for an honest stroll. Do we sit tight, or run for it?”"
      - "“It's so quiet without the crowd,” {{ friend }} whispers. “If it says one of those things now, we'll hear all of it.”"

the-trial:
  going:
    - "“I'm ready. Let's go to court.”"
    - "start the trial"
    - "I go back to the hollow to defend my client"
    - "“Time to face the jury and clear the echo's name.”"
    - "I have enough evidence, so I present my case"
    - "tell {{ magistrate }} that the defence is ready"
  like:
    baker-withdraws:
      - "“{{ baker }}, will you tell them why those words hurt you so?”"
      - "I ask the baker to speak honestly to the crowd"
      - "turn to the baker"
      - "“Tell them what you told me.”"
      - "I gently give the accuser the floor"
      - "“How did you really feel when it said that nobody wanted you?”"
      - "I look to {{ baker }} for help with the jury"
      - "“You weren't angry, were you? You were sad. Say so.”"
    read-the-list:
      - "I read the insults aloud as if they were about myself"
      - "“Nobody wants me here. Why don't I just be quiet.”"
      - "read the list"
      - "I take out the baker's list and swap every you for me"
      - "“Listen to these again, and imagine somebody saying them to a mirror.”"
      - "I recite the three insults slowly and sadly"
      - "I show from the transcript that the speaker meant themself"
      - "“These aren't insults. They are what an unhappy person thinks of themself.”"
    remember-hello:
      - "“Hands up, who never shouted hello here when they were small?”"
      - "I remind the town how they loved the echo as children"
      - "appeal to their memories"
      - "“It answered every one of you. Have you forgotten?”"
      - "I make a heartfelt speech about their old friend"
      - "“Foreman, you once asked it to be your friend.”"
      - "I invite the jury to call cooee as they used to"
      - "“Ladies and gentlemen, you all grew up with this echo.”"
    outlast-boos:
      - "I fold my arms and wait for silence"
      - "say nothing"
      - "I let them boo until they get tired"
      - "“I can wait all day.”"
      - "I stand calmly and stare the crowd down"
      - "I let the echo throw their jeers back at them"
      - "ignore the heckling and hold my ground"
      - "“Go on, get it all out. I'll begin when you have finished.”"
    open-jar:
      - "I unscrew the lid and let them hear it"
      - "play the jar"
      - "“Listen to how it ends.” I uncork the drip"
      - "I present the bottled insult as evidence"
      - "I pour out the drop that I caught in the cave"
      - "“Quiet, please. There is a sob in this jar.”"
      - "I hold the jar up to the jury and open it"
      - "show them my sample from the cave"
    examine-echo:
      - "I call the echo to the stand"
      - "“Echo, are you guilty or innocent?”"
      - "examine my client"
      - "“Were those words yours, or borrowed?”"
      - "I ask it questions that end in the truth"
      - "I have the echo testify the way we rehearsed"
      - "“Was the one who said it cruel, or unhappy?”"
      - "I let the accused give its own evidence"
    dare-the-court:
      - "“Go on, any of you, make it say something you didn't say first!”"
      - "I challenge the foreman to get one original word from it"
      - "prove it only repeats"
      - "“I bet my boots that it can't invent a thing.”"
      - "I invite the whole town to test the echo"
      - "“An echo can't make things up. Try it yourselves!”"
      - "I demonstrate by having the jury shout questions at the cave"
      - "“Ask it to name a vegetable. I dare you.”"
    block-the-wool:
      - "I plant myself between the pitchforks and the cave"
      - "block the entrance"
      - "“You'll have to stuff me in too. I am going to finish.”"
      - "I spread my arms across the opening and lay out the facts"
      - "“Not one bale goes in until I have been heard!”"
      - "I shield my client from the wool"
      - "stop the carters"
      - "“It is a citizen, and it has the right to a hearing.” I bar the way"
    call-magistrate:
      - "“I call {{ magistrate }}.”"
      - "“They were your words, weren't they, Your Honour?”"
      - "name the judge"
      - "I softly ask the magistrate about the child who came here"
      - "“Will the bench step down and take the stand?”"
      - "“Who was it that had a stammer, thirty years ago?”"
      - "I turn to {{ magistrate }} and say that it is safe to tell them"
      - "my witness is the magistrate"
    call-usher:
      - "“I call {{ usher }}, and nobody is to butt in.”"
      - "“Quiet, all of you! The usher has something to say.”"
      - "name the usher"
      - "I put {{ usher }} on the stand and wait for the whole sentence"
      - "“It was you, wasn't it, {{ usher }}? Take as long as you need.”"
      - "I hush everyone so that the usher can finish at last"
      - "“Tell us where you go at night, {{ usher }}.”"
      - "my witness is the usher"
    plead-mercy:
      - "“I won't say who. They have suffered enough.”"
      - "I beg the jury to spare the echo"
      - "call no witness"
      - "“It doesn't matter whose words they were. Be kind.”"
      - "I refuse to point the finger and appeal to their compassion"
      - "“I promised to shame nobody, and I ask you to forgive.”"
      - "I keep the secret and make my closing plea"
      - "“Somebody here is hurting, and wool won't help them. The defence rests.”"
  unlisted:
    trial-study-jury:
      label: "Study the jury"
      like: ["I look at the jurors' faces", "size up the foreman", "how is the jury taking it?", "I try to read the mood of the crowd"]
      success: "All twelve are sitting on steps that they helped to wear down as children. Whenever your client speaks, one or two look up before they remember not to."
    trial-watch-court:
      label: "Look for a guilty face"
      like: ["I watch the magistrate and the usher", "who looks nervous?", "I scan the court for someone who is hiding something", "see how {{ magistrate }} is reacting"]
      success: "{{ magistrate }} is gripping the gavel rather hard. {{ usher }} is holding the record, and keeps nearly speaking. Neither of them looks as if they have slept."
    trial-steady-echo:
      label: "Whisper a word of comfort to your client"
      goal: mend
      target: echo
      like: ["“Don't be afraid, Echo. I'm here.”", "reassure my client", "“Are you ready?”", "I give the echo an encouraging smile"]
      success: "The wobble in the dock steadies a little, and turns away from the wool to face you. Whatever you say next, it will be right behind you."
