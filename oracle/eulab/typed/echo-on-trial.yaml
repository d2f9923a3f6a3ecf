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
    court-accept:
      label: "Agree to speak for the echo"
      goal: sway
      target: magistrate
      like: ["“Very well, I'll defend it.”", "I accept the case", "“The defence is ready, Your Honour.”", "I introduce myself to the court"]
      success: "“So noted. The defence has until lunch,” says {{ magistrate }}, “unless it can give the court a reason to wait longer.” “Longer,” says your client, hopefully."
    court-only-repeats:
      label: "Point out that an echo can only repeat things"
      target: magistrate
      like: ["“An echo only repeats what it hears!”", "“Somebody else must have said those things first.”", "I plead not guilty", "“My client is innocent.”"]
      success: "“It said them when nobody had spoken,” says {{ magistrate }}. “If somebody else said them first, the defence may produce that person. I suppose that it would need time for that.”"
    court-enter-cave:
      label: "Ask to look inside the cave"
      goal: reach
      like: ["I go into the cave", "“May I inspect the scene?”", "I check whether somebody is hiding in the cave", "search the cave for a prankster"]
      success: "“The defence will keep its stool while the court is sitting,” says {{ magistrate }}. The cave goes back a long way, and will still be there afterwards, if you can keep the wool out of it."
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
  swaying:
    magistrate:
      success: "It tells on {{ magistrate }}, who moves the gavel an inch further off. “The bench takes the point. If the defence wants time, let it object in form, or answer for the prisoner.”"
      failure: "“Overruled,” says {{ magistrate }}, without looking up. “Ruled,” says your client, sadly, from several directions."
    baker:
      success: "It gets past the scowl. {{ baker }} sniffs, and unfolds one arm. “I'm not saying you're wrong. I'm only saying that it was me it got said to.”"
      failure: "{{ baker }} only digs in. “That's lawyer's talk,” comes the answer, with a puff of flour, and the jury mutters that it is."
    usher:
      success: "It works almost too well: {{ usher }} is not used to being thought worth persuading. “Oh! Yes. Anything I can, that is…” The book of laws is nudged a little nearer to you."
      failure: "It only flusters {{ usher }}, who gets as far as “Well, I,” and is drowned by a juror's cough."
    echo:
      success: "Your client understands. The wobble in the dock stands up straighter, and gives you back your last word as firmly as a handshake."
      failure: "It is too frightened to take it in. Your last word comes back in pieces, and the wobble shrinks to the corner furthest from the wool."
  doing:
    success: "It works, and your client repeats the sound of it all round the rocks, so that it seems to work six times. The jury sits up. For a moment, the court is waiting for you."
    failure: "It goes wrong, and your client faithfully repeats the noise of its going wrong. {{ magistrate }} waits for the last of it to die away."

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
    stall-apologise:
      label: "Say sorry on your client's behalf"
      goal: mend
      target: baker
      like: ["“I'm sorry for what the echo said to you.”", "apologise to the victims", "“On behalf of my client, I apologise.”", "“Nobody deserves to be spoken to like that.”"]
      success: "“That's handsome,” says {{ baker }}, “but you never said it, did you? I want it from whoever did.” All the same, a few of the badges look less fierce."
    stall-not-its-words:
      label: "Tell the society that the words were not the echo's own"
      like: ["“The echo was only repeating somebody.”", "“It didn't mean you.”", "I tell the crowd that my client is innocent", "“Somebody in this town said it first.”"]
      success: "“Who, then?” say forty people, and each looks sideways at the other thirty-nine. They all heard the voice, and not one has yet been asked to describe it."
    stall-enemies:
      label: "Ask whether anybody has a grudge against {{ baker }}"
      target: baker
      like: ["“Do you have any enemies?”", "“Who would want to hurt you?”", "ask if somebody is playing a trick on the baker", "“Has anyone ever said that to you before?”"]
      success: "“Nobody's ever said a hard word to me. That's how I knew that they were all thinking it.” {{ baker }} sits with a back to the shutter, where a corner of paper is sticking out."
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
  swaying:
    baker:
      success: "It gets through, and {{ baker }} puts down the pencil. “You're not as bad as I'd hoped. Ask what you came to ask, then. It's the voice that I can't get rid of.”"
      failure: "{{ baker }} is not having any. “I've been talked at by a cliff,” comes the answer, “so you needn't think that you'll manage it.” Forty badges nod."
    pedlar:
      success: "{{ pedlar }} knows a good pitch on hearing one, and winks. “I'm for whoever's winning, and it might be you. This lot love going over it. Get them started.”"
      failure: "{{ pedlar }} is not buying. “I've forty customers here, and you're not one of them.” The tray of badges is turned the other way."
  doing:
    success: "It works, and the society is so surprised that it forgets to glare. Forty people in badges are looking at you, and for the moment they would answer a question."
    failure: "It comes to nothing, in front of forty people who were hoping that it would. {{ baker }} licks the pencil and makes a note."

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
    attic-guess-shield:
      label: "Ask whom {{ usher }} is protecting"
      target: usher
      like: ["“Who are you protecting?”", "“Is that bundle about the magistrate?”", "“Is that file about you?”", "I tell the usher that they know who said it"]
      success: "“It's not about, I never said it was about anybody.” The candle drips on {{ usher }}'s thumb, unnoticed. “If I had your word, that it wouldn't be used to make a person…”"
    attic-own-day:
      label: "Ask what it is like to be interrupted"
      target: usher
      like: ["“Why does everybody talk over you?”", "“Doesn't it upset you, being interrupted?”", "ask {{ usher }} whether they like the job", "“Are you happy here?”"]
      success: "“Oh, one gets used to, it saves thinking of endings.” {{ usher }} smiles at the candle. “I do have them, though. The endings. If anybody had a few minutes.”"
    attic-friend-watch:
      label: "Have {{ friend }} watch the stairs"
      goal: protect
      like: ["“{{ friend }}, keep a lookout.”", "I send {{ friend }} to guard the door", "“Stall whoever is coming, {{ friend }}.”", "post a lookout on the landing"]
      success: "{{ friend }} puts an eye to the crack of the door, and waves you on with one hand. You will get a warning, but not a long one."
  otherwise:
    usher:
      - "{{ usher }} begins three different answers, and leaves a gap after each for you to interrupt. “It takes me a while,” comes out at last. “If a person could wait…”"
      - "{{ usher }} is listening to the stairs. “Old cases are on the left. Recent bills along the top. And there's nothing at all just…”"
    friend:
      - "{{ friend }} stifles a sneeze, and whispers. “It's that bundle we want. The usher looks more frightened than sly, to me.”"
      - "{{ friend }} is reading labels. “They've kept everything. I wonder whether our client has a past.”"
  swaying:
    usher:
      success: "It gets through. {{ usher }} stops trying to be wider, though without leaving the bundle. “I do want to help. If I could only be sure that nobody would be shamed by…”"
      failure: "It only makes {{ usher }} shrink. “I'm sure you're right, it's just, no,” comes the answer, and both hands go behind, on to the bundle."
  doing:
    success: "It works, with no more noise than a page turning. {{ usher }} watches over the candle, deeply impressed, and still standing in front of that one bundle."
    failure: "It raises nothing but dust, a century of it. The candle gutters, and {{ usher }} whispers, “Oh, please do be…”"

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
    cave-ask-who:
      label: "Ask the echo who gave it the insults"
      target: echo
      like: ["“Who said those things to you, Echo?”", "“Was it the magistrate?”", "“Was it the usher?”", "ask the echo to name whoever taught it the insults"]
      success: "It gives you back the end of your question, as it would with any name that you tried. Then it does your footsteps, going round the pool. It cannot tell you, but it might show you."
    cave-drop-shout:
      label: "Think about knocking the big shout down"
      like: ["I poke the big shout", "throw a stone at the shout", "I shout as loud as I can", "pop the big drip"]
      success: "Your client gets in first, with every “Don't!” that it has ever been given, all in a whisper. If that shout comes down, you will leave the cave a good deal faster than you came in."
    cave-look-rockfall:
      label: "Look at where the rocks used to be"
      like: ["examine the rockfall", "“How long was this cave blocked?”", "I look at the marks where the stones were cleared", "“Did the insults start when the rocks were moved?”"]
      success: "The walls are scarred with fresh pick marks. The road menders took out a great deal of stone, and opened up more than they knew. Whatever they disturbed is further in, beyond the pool."
  otherwise:
    echo:
      - "Your client catches your words before they can reach the roof, and returns them in a whisper. Then it patters off along the ledge, and waits."
      - "Your remark turns into a small bright drip, and your client hangs it up with the rest. Near it hangs a darker one, muttering, low enough to put an ear to."
    friend:
      - "{{ friend }} puts a finger to {{ friend.their }} lips and points at the shout. Then comes a mime of swimming, a mime of tiptoeing, and a shrug."
      - "“Softly,” breathes {{ friend }}. “If every word is kept in here, then so are the rude ones. The jury ought to hear one whole.”"
  swaying:
    echo:
      success: "Your client takes your meaning, and gives your last word back in the smallest of whispers. Then it patters a little way along the ledge in your footsteps, and waits."
      failure: "Your client is too anxious about the roof to attend. It catches your words, hangs them up with the rest, and hurries back to the big shout."
  doing:
    success: "It works, and what little noise you make your client catches and hangs up before it can spread. The big shout holds. The far side of the pool is still waiting."
    failure: "It does not work, and the cave says so, forty times over. Rings spread across the pool, and the big shout sags another inch."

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
    night-peer:
      label: "Try to make out who has the lantern"
      like: ["I peer at the lantern", "try to see their face", "can I tell who it is?", "I look at how the visitor walks"]
      success: "It is kept so low and so well covered that it lights only a yard of path. You will have to let it come much nearer, or else go after it."
    night-guess:
      label: "Tell {{ youngster }} whom you suspect"
      target: youngster
      like: ["“I bet it's the magistrate.”", "“I think that's the usher.”", "“That must be whoever says the insults.”", "I whisper my guess to the child"]
      success: "“You can't just think it,” whispers {{ youngster }}. “You've got to see them, or it doesn't count in court. Even I know that.”"
    night-move-wool:
      label: "Try to get rid of the wool"
      like: ["I hide the wool", "roll the bale away", "“Let's steal the wool so they can't use it.”", "I drag the bale down the steps"]
      success: "“I thought of that,” whispers {{ youngster }}. “They've ordered two hundred more. And it's the only thing here to hide behind.”"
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
  swaying:
    echo:
      success: "It steadies your client, which gives you your last word back no louder than a moth. Then the whole hollow goes quiet, on purpose, to help."
      failure: "Your client is too jumpy tonight. It repeats you much too loudly, and then repeats that, trying to take it back."
    youngster:
      success: "{{ youngster }} thinks it over, and spits on a palm to seal it. “All right. But I'm still in charge of the churn.”"
      failure: "“You're not the boss of this rescue,” whispers {{ youngster }}. “I was here first.” The blanket goes up over both ears."
  doing:
    success: "It works, and your client nobly keeps from repeating a sound of it. {{ youngster }} looks at you with new respect. The lantern is still coming, and has noticed nothing."
    failure: "In the dark it comes to nothing, and your elbow finds the milk churn. It hums for a long time. Out in the night, the lantern pauses."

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
      - "“{{ baker }}, why did you believe it?”"
      - "I call the baker to say how it felt"
      - "let {{ baker }} tell the town what really hurt"
    read-the-list:
      - "I read the insults aloud as if they were about myself"
      - "“Nobody wants me here. Why don't I just be quiet.”"
      - "read the list"
      - "I take out the baker's list and swap every you for me"
      - "“Listen to these again, and imagine somebody saying them to a mirror.”"
      - "I recite the three insults slowly and sadly"
      - "I show from the transcript that the speaker meant themself"
      - "“These aren't insults. They are what an unhappy person thinks of themself.”"
      - "I read the insults out with I instead of you"
      - "“Whoever said these was talking about themself. Listen.”"
      - "show the jury the list of insults"
    remember-hello:
      - "“Hands up, who never shouted hello here when they were small?”"
      - "I remind the town how they loved the echo as children"
      - "appeal to their memories"
      - "“It answered every one of you. Have you forgotten?”"
      - "I make a heartfelt speech about their old friend"
      - "“Foreman, you once asked it to be your friend.”"
      - "I invite the jury to call cooee as they used to"
      - "“Ladies and gentlemen, you all grew up with this echo.”"
      - "“Didn't you all play here as children?”"
      - "remind them that the echo was always their friend"
      - "I ask the jury to think of all the times that it answered them"
    outlast-boos:
      - "I fold my arms and wait for silence"
      - "say nothing"
      - "I let them boo until they get tired"
      - "“I can wait all day.”"
      - "I stand calmly and stare the crowd down"
      - "I let the echo throw their jeers back at them"
      - "ignore the heckling and hold my ground"
      - "“Go on, get it all out. I'll begin when you have finished.”"
      - "wait until they stop booing"
      - "I stand quietly until the crowd settles"
      - "“Boo all you like. I'm staying here.”"
    open-jar:
      - "I unscrew the lid and let them hear it"
      - "play the jar"
      - "“Listen to how it ends.” I uncork the drip"
      - "I present the bottled insult as evidence"
      - "I pour out the drop that I caught in the cave"
      - "“Quiet, please. There is a sob in this jar.”"
      - "I hold the jar up to the jury and open it"
      - "show them my sample from the cave"
      - "let the jury hear the crying"
      - "“Exhibit A!” I take the lid off the jar"
      - "I release the drip so that they hear the whole insult"
    examine-echo:
      - "I call the echo to the stand"
      - "“Echo, are you guilty or innocent?”"
      - "examine my client"
      - "“Were those words yours, or borrowed?”"
      - "I ask it questions that end in the truth"
      - "I have the echo testify the way we rehearsed"
      - "“Was the one who said it cruel, or unhappy?”"
      - "I let the accused give its own evidence"
      - "“Echo, did you invent it or hear it?”"
      - "I question the echo so that its last word is the answer"
      - "put the echo in the witness box"
    dare-the-court:
      - "“Go on, any of you, make it say something you didn't say first!”"
      - "I challenge the foreman to get one original word from it"
      - "prove it only repeats"
      - "“I bet my boots that it can't invent a thing.”"
      - "I invite the whole town to test the echo"
      - "“An echo can't make things up. Try it yourselves!”"
      - "I demonstrate by having the jury shout questions at the cave"
      - "“Ask it to name a vegetable. I dare you.”"
      - "“It can only repeat. Let me show you.”"
      - "I ask the jury to try making it say something new"
      - "demonstrate that it has no words of its own"
    block-the-wool:
      - "I plant myself between the pitchforks and the cave"
      - "block the entrance"
      - "“You'll have to stuff me in too. I am going to finish.”"
      - "I spread my arms across the opening and lay out the facts"
      - "“Not one bale goes in until I have been heard!”"
      - "I shield my client from the wool"
      - "stop the carters"
      - "“It is a citizen, and it has the right to a hearing.” I bar the way"
      - "“Put down those pitchforks and listen!”"
      - "I stand in front of the cave"
      - "keep the men away from the cave until I have finished"
    call-magistrate:
      - "“I call {{ magistrate }}.”"
      - "“They were your words, weren't they, Your Honour?”"
      - "name the judge"
      - "I softly ask the magistrate about the child who came here"
      - "“Will the bench step down and take the stand?”"
      - "“Who was it that had a stammer, thirty years ago?”"
      - "I turn to {{ magistrate }} and say that it is safe to tell them"
      - "my witness is the magistrate"
      - "“The words are the magistrate's, from thirty years ago.”"
      - "I call the judge as my witness"
      - "“Your Honour, you were that child, weren't you?”"
    call-usher:
      - "“I call {{ usher }}, and nobody is to butt in.”"
      - "“Quiet, all of you! The usher has something to say.”"
      - "name the usher"
      - "I put {{ usher }} on the stand and wait for the whole sentence"
      - "“It was you, wasn't it, {{ usher }}? Take as long as you need.”"
      - "I hush everyone so that the usher can finish at last"
      - "“Tell us where you go at night, {{ usher }}.”"
      - "my witness is the usher"
      - "“The words are the usher's. Let {{ usher }} speak!”"
      - "I call the usher as my witness"
      - "“{{ usher }}, finish your sentence. We're all listening.”"
    plead-mercy:
      - "“I won't say who. They have suffered enough.”"
      - "I beg the jury to spare the echo"
      - "call no witness"
      - "“It doesn't matter whose words they were. Be kind.”"
      - "I refuse to point the finger and appeal to their compassion"
      - "“I promised to shame nobody, and I ask you to forgive.”"
      - "I keep the secret and make my closing plea"
      - "“Somebody here is hurting, and wool won't help them. The defence rests.”"
      - "“Please, let the echo go. I won't name anyone.”"
      - "ask the jury for leniency"
      - "I decline to call anybody and ask them to be merciful"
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
    trial-ask-time:
      label: "Ask for more time"
      target: magistrate
      like: ["“I need more time, Your Honour.”", "ask for an adjournment", "“May we have a short recess?”", "I ask to postpone the trial again"]
      success: "“The defence has had its time,” says {{ magistrate }}, “and the carters are paid by the hour.” “Hour,” says your client. It will have to be now."
    trial-ask-rules:
      label: "Ask whom the defence may call"
      target: usher
      like: ["“Who am I allowed to call as a witness?”", "“Can I call anyone at all?”", "ask the usher how the trial works", "“What do I have to prove?”"]
      success: "“Win the jury's ear, then evidence, then one witness,” whispers {{ usher }}. “It can be anybody. Even somebody who belongs to the…” The foreman blows his nose over the rest."
  stages:
    - success: "It works. The booing thins to one man, who hears himself come back off the rocks and stops. Along the jury's row, arms begin to unfold."
      failure: "It is lost in the booing, and then in the echo of the booing. The jury's arms stay folded, and {{ magistrate }} has to hammer for quiet."
    - success: "It goes home. The jurors look at the wobble in the dock, and then at each other, and you can see them begin to doubt that it ever made up a word."
      failure: "It proves nothing to the jury. The foreman writes down one short word and underlines it, and the men by the wool take a step forward."
    - success: "It makes its mark, and the jury argues in whispers for some time. But nobody has stood up to own the words, and the verdict must be reached without that."
      failure: "It does not answer the foreman's question. Nobody stands up to own the words, and the jurors put their heads together."
