raisin-or-plain:
  like:
    see-stumps:
      - "I inspect the old axe marks"
      - "“Has nobody tried chopping it down?”"
      - "check the stumps"
      - "I take a close look at how the hedge has grown back"
      - "I go over the branches for signs of pruning"
      - "“Why don't you just cut it?” I look for where they have"
    free-carrier:
      - "“Hold still, I'll get you off that thorn.”"
      - "I carefully untangle the go-between's coat"
      - "help {{ carrier }}"
      - "I pick the satchel strap out of the hedge"
      - "“You're stuck! Let me give you a hand.”"
      - "I go to the poor letter carrier and work the thorns loose"
    watch-windows:
      - "I look at the two women when they aren't shouting"
      - "do the sisters really hate each other?"
      - "observe the windows"
      - "I ignore the words and read their expressions"
      - "I keep an eye on {{ elder }} and {{ younger }} to see if they mean it"
      - "I try to tell how each one feels about the other"
    clear-stand:
      - "“Free pudding in the square! First come, first served!”"
      - "I lure the audience away with a fib about food"
      - "distract the crowd"
      - "“Quick, they're giving away pudding down the road!”"
      - "I announce that something better is happening in the square"
      - "I make up a reason for everyone to leave their seats"
    haul-them-off:
      - "I leap up the benches and start lifting people off"
      - "“Everybody off, the hedge is coming through!” I grab the nearest"
      - "evacuate the stand"
      - "I drag the back row away from the thorns"
      - "I pass the children and old folk down to the ground"
      - "“This isn't part of the show! Give me your hand!”"
  unlisted:
    noon-warn-mayor:
      label: "Point out the shoots to {{ mayor }}"
      target: mayor
      like: ["“Mayor, the hedge is growing through the seats!”", "I warn {{ mayor }} that the stand isn't safe", "“You have to stop the show.”", "show the mayor what is under my seat"]
      success: "{{ mayor }} looks, and loses count. “Oh dear. It's never come this far. But they won't move for being told, you know. They'd have to be carried, or hear of something better.”"
    noon-ask-hedge:
      label: "Ask where the hedge came from"
      target: mayor
      like: ["“Who planted this hedge?”", "“How did it get so big?”", "ask the mayor what makes it grow", "“How long has that thing been here?”"]
      success: "“It came up the morning after they fell out. Knee high, and rather pretty.” {{ mayor }} has to lean back to see the top. “It's four miles round now. We lost the bandstand in spring.”"
    noon-ask-money:
      label: "Ask {{ mayor }} about the takings"
      target: mayor
      like: ["“You sell tickets to a family row?”", "“Where does all that money go?”", "I ask for my money back", "“Aren't you ashamed to profit from this?”"]
      success: "“Every penny goes to the town. Drains, mostly.” {{ mayor }} shuts the cash box with a sigh. “They'd shout anyway, and people would stand. We only put in the seats.”"
    noon-ask-pudding:
      label: "Ask how the quarrel began"
      like: ["“All this over a pudding?”", "“Didn't their mother leave a recipe?”", "I ask the person next to me how it started", "“Doesn't anybody else remember whether it had raisins?”"]
      success: "“It was after the mother died,” says the man beside you. “They went to make her pudding, and one of them got out the raisins. There was a spoon thrown.” He wishes that he had seen it."
    noon-pick-side:
      label: "Join in the shouting"
      goal: sway
      like: ["“Raisins!”", "“Plain!”", "I cheer along with the crowd", "I pick a side and yell", "boo"]
      success: "Half the seats take you to their hearts, and the other half hiss. Neither sister so much as glances down. A plank creaks under your foot."
    noon-call-sisters:
      label: "Call up to the sisters to make peace"
      goal: sway
      like: ["“Why not make two puddings?”", "“Ladies, please stop fighting!”", "I suggest raisins in half of it", "“Your mother wouldn't want this.”", "ask the sisters to make up"]
      success: "“We do not take suggestions at noon,” says {{ elder }}. “I am at home to callers at four.” “And I'm in the garden,” bawls {{ younger }}, “if you can be bothered to walk round.”"
    noon-ask-letters:
      label: "Ask {{ carrier }} about the letters"
      target: carrier
      like: ["“Who are all those letters for?”", "“Do the sisters write to each other?”", "ask the go-between what is in the satchel", "“What does a go-between do?”"]
      success: "“One each way, every week, for twenty years.” {{ carrier }} puts a protective arm over the satchel. “They live ten feet apart, and it's four miles by me. They couldn't manage otherwise.”"
    noon-touch-shoot:
      label: "Meddle with the shoot under your seat"
      like: ["I stamp on the shoot", "pull up the sprout under my seat", "I touch the hedge", "I move my feet and poke at the thorn"]
      success: "It is as tough as wire, and turns its one thorn to face you. Through the gap in the planks you can see hundreds more, coming up under every seat."
    noon-grab-cashbox:
      label: "Make {{ mayor }} leave the money and help"
      goal: sway
      target: mayor
      roll: ardour
      stake: "physical Fingers shut in a cash box"
      like: ["I slam the cash box shut", "grab the mayor's money", "I take {{ mayor }} by the arm and drag them to see the danger", "“Stop counting and do something!”"]
      success: "{{ mayor }} blinks, takes a proper look at the seats, and turns pale. “Yes. Quite right.” The side gate is unchained, though nobody in the audience stirs towards it."
      do: [edge: "an open gate beside the seats"]
      failure: "{{ mayor }} clutches at the cash box, and it bursts. Pennies go bouncing down through the planks."
      after:
        failure: {move: misunderstanding, why: "It looked very like a robbery.", text: "“In broad daylight!” says {{ mayor }}, on hands and knees. The audience thinks that it is the best quarrel in years, and settles in.", do: [regard mayor -1: "you scattered the day's takings"]}
    noon-cut:
      label: "Try cutting the shoots back"
      goal: harm
      like: ["I hack at the hedge with my knife", "chop it down", "I grab an axe", "I set fire to the hedge", "snap the shoot off"]
      success: "“Don't!” says the man beside you, and grabs your wrist. “It only encourages it. We've tried blades and we've tried bonfires. Go and look where we started chopping.”"
    noon-neither:
      label: "Say that you are on neither side"
      target: mayor
      like: ["“Neither, thank you.”", "“I like both.”", "“I'm not taking sides.”", "“I don't care about raisins.”"]
      success: "“Neither?” {{ mayor }} looks through the whole box of rosettes, and there is not one for that. “We've never had one of those. Don't go away, you might be useful.”"
    noon-save-self:
      label: "Get up off your own seat"
      goal: escape
      like: ["I jump off my seat", "I get out of the stand", "I back away from the hedge", "I stand up and move"]
      success: "You get up just in time, for a thorn comes through where you were sitting. “Down in front!” calls somebody. Two hundred people are still in their seats, and not one has looked under them."
  otherwise:
    elder:
      - "{{ elder }} does not converse with the seats. “Raisins,” she repeats, and then leans out a little further than she needs to, trying to see round the leaves."
      - "“One is in the middle of something,” says {{ elder }}. “Kindly address yourself to the people behind you, who appear to be sitting in a bush.”"
    younger:
      - "“Can't hear you!” bawls {{ younger }}. “Twenty years of this has done my ears in! Is somebody going to shift those people?”"
      - "{{ younger }} is getting her breath back for the next round. Just for a moment, between shouts, her face is worth watching."
    mayor:
      - "“Splendid, splendid,” says {{ mayor }}, still counting. “Full house again. Nothing on earth would get them out of those seats, short of pudding.”"
      - "{{ mayor }} turns one rosette towards you, and then, unsure, the other. “Do keep your feet up. We have tried axes. You can see where.”"
    carrier:
      - "{{ carrier }} looks round to see who is being spoken to. “Me? I'm only the go-between. Do mind the thorns. They're coming up under the back row.”"
      - "{{ carrier }} is anxiously checking the satchel's buckles. “Don't trouble about me. I get caught most days. It's all those people I don't like the look of.”"
    friend:
      - "{{ friend }} has both feet up on the seat. “Later. This whole stand is about to be a hedge, and we're the only ones who have noticed.”"
      - "{{ friend }} shouts in your ear. “They won't move for danger. What would they move for?”"
  swaying:
    elder: {success: "It reaches {{ elder }}, who looks down her nose at you with something like interest. “You may call at four,” she says. “Raisins!” she adds, to the hedge.", failure: "{{ elder }} is not to be reached from the seats. She waits for you to finish, as she would for a passing cart, and says, “Raisins.”"}
    younger: {success: "{{ younger }} likes that, and misses her turn to say so. “You've got a nerve! Come round to the garden some time!” Then she fills her lungs again.", failure: "It is wasted on {{ younger }}. “Wait your turn!” she bawls, and gets a round of applause."}
    mayor: {success: "It tells on {{ mayor }}, who stops counting. “Yes, I see. You have my full support. But somebody will have to shift that audience, and they never listen to me.”", failure: "It slides off {{ mayor }}. “A very fair point, and so is the opposite.” The coins go on clinking into the box."}
    carrier: {success: "It works on {{ carrier }}, who is not used to being spoken to, and goes pink. “That's very civil. I'll remember it.” One arm stays firmly over the satchel.", failure: "{{ carrier }} only shrinks. “I just carry them,” {{ carrier.they }} say{{ carrier.s }}, and wrap{{ carrier.s }} both arms round the satchel."}
  doing: {success: "It works, and the shoots under the nearest benches are checked for a moment. A few people clap, thinking that you are part of the show. None of them gets up.", failure: "It comes to nothing. The hedge simply grows round the difficulty, and the row behind asks you to sit down."}

tea-on-the-east:
  going:
    - "visit {{ elder }}"
    - "I call at the east cottage"
    - "“Let's hear the older one's side first.”"
    - "I knock on the door of the raisin sister"
    - "“I'd like a cup of tea and a quiet word with {{ elder }}.”"
    - "I go to see the big sister in private"
  like:
    drink-tea:
      - "“Thank you, I'd love a cup.”"
      - "I sip my tea and put my feet up"
      - "have a sandwich"
      - "I let her see to my scratches"
      - "I sit back and enjoy being looked after"
      - "“Milk, please. It's been a long day.”"
    play-duet:
      - "“Shall we play this together? I'll take the other part.”"
      - "I go to the keys and start the piece on the stand"
      - "try the duet"
      - "I pick out the tune and nod for her to join in"
      - "“That music needs two people. May I?”"
      - "I play something for her on the piano"
    ask-carrier-home:
      - "“What would you do if they made up, {{ carrier }}?”"
      - "“You'd be out of a job without this feud, wouldn't you?”"
      - "question the go-between"
      - "I ask {{ carrier }} whether they want the quarrel to end"
      - "“Have you anywhere else to go, when there are no letters?”"
      - "I turn to the letter carrier and ask kindly about their own life"
    fetch-sugar:
      - "“Don't get up, I'll find the sugar.” I have a look round"
      - "I sneak a look in the cupboard"
      - "poke about the room"
      - "I wander past the desk and try to read the blotter"
      - "I make an excuse to get up and nose through her things"
      - "while she pours, I peek at what she is hiding"
    outsit-her:
      - "“Another cup, please. I'm in no hurry.”"
      - "“Do you miss your sister?” I give her all the time she needs"
      - "wait for her to open up"
      - "I stay put and keep drinking until she tells me the truth"
      - "“There's no audience now. How do you really feel about her?”"
      - "I sit patiently and let the silence do the work"
  unlisted:
    tea-mention-hedge:
      label: "Mention the hedge in the room"
      target: elder
      like: ["“There's a hedge in your parlour.”", "“Aren't you worried that it will take the house?”", "I point at the branches by the piano", "ask {{ elder }} why she doesn't move out"]
      success: "“We have had a little greenery this year.” {{ elder }} moves the milk jug out of its reach. “I shall not leave. This is as near as the house goes to… to the other side.”"
    tea-ask-letter:
      label: "Ask what this week's letter says"
      target: elder
      like: ["“What did you write to her?”", "“May I read that letter?”", "ask what is in the envelope", "“What do you two find to write about?”"]
      success: "“One does not discuss one's correspondence. It is much the same as last week's.” {{ carrier }} has become very interested in the inside of the sandwich."
    tea-offer-carry:
      label: "Offer to carry the letter yourself"
      goal: sway
      like: ["“I could deliver that for you.”", "I offer to take the letter round to {{ younger }}", "“Why not just throw it over the hedge?”", "“Shall I take her a message?”"]
      success: "“Oh, no,” says {{ carrier }}, through a mouthful. “No, there's a way that it's done.” {{ elder }} inclines her head. “{{ carrier }} has always taken them. I should not like to give offence.”"
    tea-ask-mother:
      label: "Ask about their mother"
      target: elder
      like: ["“What was your mother like?”", "“Is that your mother in the picture?”", "ask her about their childhood", "“What would your mother say about all this?”"]
      success: "“Small, and never wrong. She called us in by banging a spoon on a pail, and we came.” {{ elder }} glances at the portrait. “She would have had this settled by bedtime.”"
    tea-ask-earring:
      label: "Ask about her single earring"
      target: elder
      like: ["“Why do you wear only one earring?”", "“Where is the other earring?”", "I admire her earring", "ask about her jewellery"]
      success: "Her hand goes up to it. “They were Mother's. It was one each. I have been told that it makes me look lopsided, and I dare say that I am.”"
    tea-ask-cupboard:
      label: "Ask about the cupboard behind her chair"
      target: elder
      like: ["“What's in the cupboard?”", "“Why is your chair in front of that door?”", "ask what she keeps in there", "“Are you hiding something?”"]
      success: "“Cupboard things. I sit here because of the draught.” {{ elder }} lifts the lid of the sugar bowl, frowns into it, and refills your cup without being asked."
    tea-push-tendril:
      label: "Coax the hedge away from the piano"
      goal: protect
      roll: cunning
      tags: [craft]
      stake: "physical Pricked thumb"
      like: ["I unwind the tendril from the piano", "push the branches back", "I close the piano lid before the hedge gets in", "I tie the creeper out of the way", "rescue the piano"]
      success: "You give the leading tendril a hatstand to climb instead, and it goes for that. {{ elder }} does not mention it, but you are passed the good biscuits."
      do: [regard elder +1: "you kept the hedge off her piano"]
      failure: "A twig snaps in your fingers. The hedge leans on the keys with all its weight."
      after:
        failure: {move: offend-someone, why: "Now it cannot be ignored.", text: "The chord takes a long time to die. “We had been managing,” says {{ elder }}, “by not noticing.”", do: [regard elder -1: "you drew attention to the hedge in her parlour"]}
    tea-urge-peace:
      label: "Urge {{ elder }} to say sorry"
      goal: sway
      target: elder
      like: ["“Why don't you just apologise?”", "“It's only a pudding.”", "“Your sister misses you.”", "I ask her to make up with her sister", "“Go and talk to her yourself.”"]
      success: "“You are very young,” says {{ elder }}, “and suppose that nobody has thought of things.” Her cup rattles a little in its saucer. She is nearer to talking than she was."
    tea-accuse-carrier:
      label: "Suggest that {{ carrier }} meddles with the letters"
      target: carrier
      like: ["“Are you tampering with the letters, {{ carrier }}?”", "I accuse the go-between", "“Do you really deliver what she writes?”", "I ask to look in the satchel"]
      success: "“The satchel's private,” says {{ carrier }}, very faintly. {{ elder }} puts down the pot. “Nobody is accused of anything at my table, without a great deal of proof.”"
    tea-no-more:
      label: "Say that you have had enough tea"
      target: elder
      like: ["“No more for me, thank you.”", "I put my hand over my cup", "“I don't like tea.”", "refuse the tea"]
      success: "“Nonsense,” says {{ elder }}, and pours round your fingers. “I never say anything of importance to a person with an empty cup.”"
    tea-open-letter:
      label: "Reach for this week's letter"
      like: ["I take the letter", "I steam the envelope open", "I pocket the letter when nobody is looking", "I open the letter and read it"]
      success: "Two pairs of eyes follow your hand, and it has to settle for a sandwich. The letter is sealed, and watched. Nobody is watching the rest of the room."
  otherwise:
    elder:
      - "“I dare say,” says {{ elder }}, who was listening to something beyond the leaves. “One cannot talk properly on the first cup. I seldom do before the eighth.”"
      - "{{ elder }} passes over that, as she would a crumb on the cloth. Her eye has strayed to the piano. “It is a piece for four hands, you know, and most days I have only the two.”"
    carrier:
      - "{{ carrier }} points apologetically to a full mouth, and swallows. “Twenty years I've sat in this chair. I sometimes wonder what I'd do without it.”"
      - "{{ carrier }} looks to {{ elder }} before daring to have an opinion. “She's better after a few cups. Is there any sugar, did you see?”"
    friend:
      - "{{ friend }} murmurs into a teacup. “She wants to tell somebody. I think that we just have to outlast the pot.”"
      - "{{ friend }}'s eyes go to the desk, to the cupboard, and then, meaningly, to the sugar bowl."
  swaying:
    elder: {success: "It goes home. {{ elder }} sits back until she very nearly touches her chair. “You are not altogether a fool,” she says, and reaches for the pot. “You had better stay for another.”", failure: "{{ elder }} freezes it with a look. “I think that we shall have rain,” she says, and moves the biscuits out of your reach."}
    carrier: {success: "It gets through to {{ carrier }}, who puts the sandwich down. “Nobody talks to me, as a rule,” {{ carrier.they }} whisper{{ carrier.s }}. “You could ask me something, if it wasn't about letters.”", failure: "It only frightens {{ carrier }}, who takes a very large bite so as to be unable to answer."}
  doing: {success: "It works, and not a cup rattles. The hedge draws in a twig or two, and {{ elder }} goes so far as not to notice you with approval.", failure: "Half a parlour is too small for it. Your elbow finds the piano, and {{ elder }} waits for the note to die away."}

digging-on-the-west:
  going:
    - "visit {{ younger }}"
    - "I walk all the way round the hedge to the west cottage"
    - "“Now for the other sister's story.”"
    - "I go and see the one who shouts Plain"
    - "“Let's find the little sister in her garden.”"
    - "take the long road to the far side"
  like:
    ask-youngster:
      - "“Doesn't that hurt, leaning on the thorns?”"
      - "“Who are you whispering to, {{ youngster }}?”"
      - "go over to the kid"
      - "I ask the child why the hedge is gentle just there"
      - "“How come you aren't getting scratched?”"
      - "I crouch by {{ youngster }} and look at that part of the hedge"
    widen-gap:
      - "“You're a wonderful friend, {{ youngster }}, and I mean it.”"
      - "I try saying something nice where it is in bloom"
      - "speak kindly to the hedge"
      - "I pay an honest compliment and see if the branches open"
      - "“Let's get you through to your friend.” I say the kindest true thing I can"
      - "I whisper warm words into the white flowers"
    save-henhouse:
      - "“Let me help. On three, pull!”"
      - "I grab the coop and tug"
      - "save the chickens"
      - "I dig my heels in beside {{ younger }} and haul"
      - "I lend her a hand getting the hens out of the thorns"
      - "put my back into dragging the henhouse free"
    proofread:
      - "“Want some help with tomorrow's insult? Show me what you've got.”"
      - "I offer to write her a cracking reply"
      - "get her to show me the paper"
      - "“I'm good at comebacks. What did she call you last?”"
      - "I pretend to take her side so that she will let me read what is in her apron"
      - "“Let me see her letter, and we'll think of an answer together.”"
    the-swing:
      - "“Who used to swing with you?”"
      - "“You miss her, don't you?”"
      - "ask about the swing"
      - "I gently ask what they were like as girls"
      - "“You planted that tree together. Tell me about her.”"
      - "I stand by her and ask what she truly feels about {{ elder }}"
  unlisted:
    west-ask-paper:
      label: "Ask about the paper in her apron"
      target: younger
      like: ["“What's that in your apron?”", "“Is that from your sister?”", "ask what the wad of paper is", "“Something is falling out of your pocket.”"]
      success: "“Ammunition.” {{ younger }} rams it further down. “I've to be rude again at noon tomorrow, and it doesn't come as easy as people think.”"
    west-ask-friend:
      label: "Ask about the friend on the other side"
      target: youngster
      like: ["“How did you two get separated?”", "“Can't you walk round to see your friend?”", "I say hello to the child beyond the hedge", "“When did you last see each other?”"]
      success: "“We were next door, and then it came up in the night. We're not allowed to walk round.” A small voice in the leaves adds, “I've grown since then, and it's all been wasted.”"
    west-urge-peace:
      label: "Urge {{ younger }} to make it up"
      goal: sway
      target: younger
      like: ["“Why don't you just say sorry?”", "“It's only a pudding.”", "tell her to make peace with her sister", "“Your sister would love to see you.”"]
      success: "“Oh, is that all? Twenty years, and I never thought of it.” {{ younger }} wipes her nose on her wrist. “It's not as simple as it looks from the seats.”"
    west-ask-carrier:
      label: "Ask about the go-between"
      target: younger
      like: ["“Do you trust {{ carrier }}?”", "“Who brings your letters?”", "ask her about the go-between", "“How often does the post come round?”"]
      success: "“{{ carrier }}? Has supper here, regular, and eats like somebody who's nothing in at home. Never missed a delivery. I don't know what we'd do without the poor scrap.”"
    west-ask-garden:
      label: "Ask about the garden"
      target: younger
      like: ["“Those are fine marrows.”", "“How fast is the hedge coming?”", "ask how much of her garden she has lost", "I admire her hens"]
      success: "“You should have seen it with the sun on it. I've lost the beans, the shed and a wheelbarrow since spring.” {{ younger }} glares upwards. “It can have the lot, if it leaves that tree.”"
    west-save-tree:
      label: "Fend the hedge off the pear tree"
      goal: protect
      roll: will
      tags: [protect]
      stake: "physical Thorny forearms"
      like: ["I pull the branch off the pear tree", "save the tree", "I put myself between the hedge and the trunk", "I prise the thorns away from the pear tree", "“It's not having your tree!”"]
      success: "You bend the thickest branch back, without breaking it, and wedge it with a rake. It will hold for today. {{ younger }} opens her mouth to shout something, and has nothing to shout."
      do: [regard younger +1: "you fought the hedge for her pear tree"]
      failure: "The branch gives, and gives, and springs back. Every pear on that side comes down at once."
      after:
        failure: {move: offend-someone, why: "They were not ripe.", text: "{{ younger }} picks one up, small and green. “Another fortnight, that needed,” she says. “I know you meant well. Go and mean it somewhere else.”", do: [regard younger -1: "you knocked down her pears"]}
    west-cut:
      label: "Offer to cut the hedge back"
      goal: harm
      like: ["I chop at the branch", "I hack the henhouse free", "“Have you got a saw?”", "I take the shears to the hedge"]
      success: "“Put that down!” bawls {{ younger }}. “That's how I lost the shed. You can pull, or you can push, but nobody cuts anything in my garden.”"
    west-ask-recipe:
      label: "Ask to see their mother's recipe"
      target: younger
      like: ["“Where is the recipe?”", "“Did it have raisins or not?”", "“Can't you just look it up?”", "I ask her to prove that the pudding was plain"]
      success:
        won save-henhouse: "“I told you, I lost it. And if you tell her, I'll set the hens on you.” {{ younger }} sighs. “It stopped being about raisins in the first week.”"
        else: "“It's somewhere safe,” says {{ younger }}, very quickly. “So safe that I needn't look. Are you going to stand there, or are you going to be some use?”"
    west-snatch-paper:
      label: "Reach for the paper in her apron"
      target: younger
      like: ["I snatch the paper", "I pick her apron pocket", "I grab the wad and read it", "steal the paper"]
      success: "She slaps your hand without even turning round. “I've kept hens for forty years,” says {{ younger }}. “If you want to see it, think of a reason why I'd want to show you.”"
    west-pick-flowers:
      label: "Try to pick some of the white flowers"
      when: [not holding blossom]
      like: ["I pick a sprig of blossom", "I take some of the flowers", "I lean on the hedge beside the child", "I touch the soft part of the hedge"]
      success: "The flowers shut at your touch, and a thorn comes out from behind them. “You can't just take,” says {{ youngster }}. “It has to hear you be nice first.”"
  otherwise:
    younger:
      - "“Talk's cheap,” says {{ younger }}, spitting out a feather. “I've hens to think of, and an insult to get ready for tomorrow.”"
      - "{{ younger }} is not attending. She is looking at the swing. “Two seats,” she says. “Daft thing for one person to have.”"
    youngster:
      - "“Hang on, a grown-up's talking,” {{ youngster }} tells the hedge, and looks up at you from a pillow of thorns, without a scratch."
      - "{{ youngster }} passes your remark through the leaves, and there is a giggle. “We're here every night. It's the only nice bit of the whole hedge.”"
    friend:
      - "{{ friend }} steps over a hen. “She's all bark. I'd ask her about that swing, and stand well back.”"
      - "{{ friend }} nods towards {{ youngster }}. “Those thorns went through my boot. That child is using them as a cushion.”"
  swaying:
    younger: {success: "It gets through to {{ younger }}, who stops shouting and has a proper look at you. “Well, you're not a sightseer,” she says. “Stay a bit, if you don't mind hens.”", failure: "It bounces off {{ younger }}. “I get worse than that every noon,” she says, “and from an expert.”"}
    youngster: {success: "{{ youngster }} consults the hedge in whispers, and the verdict is good. “We both think you're all right. You can come and look at our bit, if you want.”", failure: "{{ youngster }} is not convinced, and whispers something into the leaves. Somebody on the other side giggles."}
  doing: {success: "It works, and the hedge gives back a foot of the garden. It will have it again by morning, but {{ younger }} says “Ha!” and the hens cheer up.", failure: "It comes to nothing. There is a hen wherever you need to put your foot, and the hedge goes on creeping through the marrows."}

both-bars:
  going:
    - "go to the inn"
    - "“Let's see what the locals think.”"
    - "I head to {{ inn }} for the gossip"
    - "I ask around town about the hedge"
    - "“Somebody in the pub must know when it grows.”"
    - "I want a drink, and a word with the townsfolk"
  like:
    ask-woodcutter:
      - "I sit down with the old woodcutter and ask if the saw will work"
      - "“Has anyone here tried cutting it before?”"
      - "talk to the man in the corner"
      - "“You look as if you know timber. What happens when it's sawn?”"
      - "I buy an old regular a drink and ask about chopping the hedge"
      - "find somebody who has taken an axe to it"
    talk-down-saw:
      - "“Don't use that thing, {{ rival }}. It will only make matters worse.”"
      - "I flatter {{ rival }} into keeping the saw safe instead"
      - "argue against the saw"
      - "“Somebody responsible should guard that, and I can only think of you.”"
      - "I take my rival aside and ask them to hold off"
      - "“Please, no cutting until we understand it.”"
    stand-on-line:
      - "“One raisin and one plain, please, in the same dish.”"
      - "I plant myself on the chalk and eat some of each"
      - "order both puddings"
      - "“I'm on nobody's side. They're both delicious!”"
      - "I mix the two puddings together in front of everybody"
      - "I step between the two camps and show them that you can like both"
    read-doorpost:
      - "I read the notches and compare the times"
      - "check the landlord's measurements"
      - "I look for a pattern in when the hedge shoots up"
      - "“Does anybody keep a record of its growth? Let me see.”"
      - "I work through the marks on the doorpost"
      - "I match the dates of the growth spurts against the quarrels"
    ride-the-hedge:
      - "I go outside and climb into the hedge to wait"
      - "sit in the hedge"
      - "I perch on a branch all evening to feel it grow"
      - "“Only one way to find out.” I go and get in among the thorns"
      - "I keep watch on the hedge from inside it"
      - "I hang on to a stem and see when it lifts me"
  unlisted:
    bar-ask-saw:
      label: "Ask {{ rival }} about the saw"
      target: rival
      like: ["“What's the saw for, {{ rival }}?”", "“Where did you get that monster?”", "ask {{ rival }} what the plan is", "“What is it called?”"]
      success: "“Her name is Reason,” says {{ rival }}, stroking the teeth. “Six people, one cut through the main stem. That is what she was built for, and there's not another like her. Ask any woodcutter.”"
    bar-ask-mayor:
      label: "Ask what {{ mayor }} means to do"
      target: mayor
      like: ["“Are you going to allow that saw, Mayor?”", "“Which side are you really on?”", "ask {{ mayor }} what the council is doing about it", "“Do you want the quarrel to end?”"]
      success: "“I am keeping an open mind, in both directions.” {{ mayor }} has a foot on each side of the chalk. “Something must be done, of course. One only hopes that it needn't upset anybody.”"
    bar-ask-when:
      label: "Ask the room when the hedge grows"
      like: ["“When does the hedge grow?”", "“Has anyone actually seen it move?”", "ask the drinkers what feeds it", "“Does it grow when the sisters shout?”"]
      success: "“When a Plain opens his mouth,” says the left. “When a Raisin does,” says the right. The landlord says nothing, but jerks a thumb at his doorpost, which is covered in notches."
    bar-ask-towels:
      label: "Ask {{ pedlar }} about the tea towels"
      target: pedlar
      like: ["“How much for a tea towel?”", "“You sell to both sides?”", "I browse the pedlar's souvenirs", "ask {{ pedlar }} how trade is"]
      success: "“Same towel, different word.” {{ pedlar }} holds up one of each. “Half this town lives off that quarrel, one way or another. And the other half has lost its shed to it.”"
    bar-ask-sides:
      label: "Ask why people care so much"
      like: ["“Why does any of you care about somebody else's pudding?”", "“How did you choose your side?”", "ask a Raisin what is wrong with the Plains", "“Has anyone here even tasted the original?”"]
      success: "“My father was a Raisin,” says a large man. “You've got to be something.” He nods across the line. “That's my brother-in-law. Lovely chap. We've not spoken since the wedding.”"
    bar-stop-buns:
      label: "Try to keep the two sides from fighting"
      goal: protect
      roll: ardour
      tags: [protect]
      stake: "physical Bun in the eye"
      like: ["I catch the bun", "I jump on a table and shout for order", "“Put those buns down, all of you!”", "break up the fight", "I hold up a tray as a shield between them"]
      success: "A bun comes over, and you pluck it from the air and take a bite. It is hard to start a war when the first shot has been eaten. The benches settle, for now."
      do: [edge: "a moment's peace in the inn"]
      failure: "You have given both sides something that they can agree to aim at."
      after:
        failure: {move: someone-needs-help, why: "The mayor was standing just behind you.", text: "Most of it misses you, and finds {{ mayor }}, who comes up with currants in the chain of office.", do: [regard mayor -1: "you drew a volley of buns"]}
    bar-pick-side:
      label: "Pick a side of the chalk line"
      like: ["I sit with the Raisins", "I join the Plains", "“Raisin, please.”", "“Plain for me.”", "I order a drink and some pudding"]
      success: "Room is made for you at once, and you are told what is wrong with the other lot. It takes ten minutes, and is all about their manners. Nobody mentions the hedge."
    bar-accuse-mayor:
      label: "Suggest that {{ mayor }} does well out of the quarrel"
      target: mayor
      like: ["“You're keeping this feud going for the money.”", "I accuse the mayor", "“This is all your doing, isn't it?”", "“The quarrel is a fake.”"]
      success: "“People do say that, on both sides,” says {{ mayor }} unhappily, “and I always agree that it looks bad.” It is neither yes nor no. You would need to know what makes the hedge grow."
    bar-rub-line:
      label: "Rub out the chalk line"
      like: ["I rub out the chalk line", "I scuff the line with my boot", "I mop the floor", "I step over the line"]
      success: "Your boot makes a small gap in the chalk. A Raisin and a Plain kneel down together and mend it, passing the chalk to and fro. It is the only thing that they ever do as a team."
    bar-ask-carrier:
      label: "Ask the room about the go-between"
      like: ["“What do you know about {{ carrier }}?”", "“Does the go-between drink here?”", "I ask around about the letter carrier", "“Who carries the sisters' letters?”"]
      success: "Both sides have to think who you mean. “Thin,” says a Raisin. “Satchel,” says a Plain. {{ carrier }} has lodged across the road for twenty years, and nobody has ever been in."
  otherwise:
    mayor:
      - "“There is much in that, and much against it,” says {{ mayor }}, beaming to left and right. “I leave figures to the landlord. He puts them on his doorpost.”"
      - "{{ mayor }} is busy keeping exactly on the chalk. “Two puddings, and one town. It takes a brave customer to order both.”"
    pedlar:
      - "{{ pedlar }} is serving a customer with each hand. “If it's facts you want, try the old woodcutter. He's the only one here who never buys anything.”"
      - "{{ pedlar }} folds a towel, and looks at the window. “That had a view on Tuesday. I've never caught it moving. You'd have to sit in it.”"
    rival:
      - "{{ rival }} twangs the saw until you have finished. “Some people talk, and some people are remembered. All that I ask is an important job.”"
      - "“Stand back, you're breathing on the blade,” says {{ rival }}. “A saw like this needs somebody remarkable in charge of it.”"
    friend:
      - "{{ friend }} is trying to stand on neither side. “Everyone here knows why it grows. I'd like to know when. Are those notches on that doorpost?”"
      - "{{ friend }} eyes the saw. “I don't like that thing at all. It's lucky that {{ rival }} will do anything for a compliment.”"
  swaying:
    mayor: {success: "It lands, and for once {{ mayor }} agrees with only one person. “Quite right. Look at anything you like, with my blessing. The landlord has it all on his doorpost.”", failure: "{{ mayor }} agrees warmly, then turns to the other side and agrees warmly with the opposite. You are no further on."}
    pedlar: {success: "{{ pedlar }} takes to you, and lowers a tea towel to talk behind. “I'm on your side, which makes three. Never mind what they tell you. Find out when it grows.”", failure: "{{ pedlar }} is not buying. “Opinions are bad for trade,” {{ pedlar.they }} say{{ pedlar.s }}, and turn{{ pedlar.s }} to a real customer."}
    rival: {success: "It goes in. {{ rival }} stops twanging the saw, and looks at you sideways. “I might be open to suggestions. If they were the sort that did me credit.”", failure: "{{ rival }} twangs the saw, and the note goes on exactly as long as you do."}
  doing: {success: "It works, and both halves of the room go quiet to look. Neither can decide whose side that was on, so for the moment nothing is thrown.", failure: "It goes wrong, right on the chalk line. Both halves of the room jeer, and then glare at each other for joining in."}

into-the-thorns:
  going:
    - "crawl into the hedge"
    - "“Let's get to the root of this.”"
    - "I look for a way in among the thorns"
    - "I want to see what it is growing from"
    - "I burrow to the middle to find the first stem"
    - "go inside and see what is feeding it"
  like:
    read-label:
      - "I stretch an arm through the thorns and turn the tag over"
      - "what does the label say?"
      - "I wipe the plant marker clean and read it"
      - "check the tag on the trunk"
      - "I find out what kind of plant this is"
      - "I squint at the writing on the first stem"
    fetch-spoon:
      - "I scramble up and pull the spoon free"
      - "grab the spoon"
      - "I go up the branches after that wooden thing"
      - "“That must be their mother's.” I climb for it"
      - "I try to get the spoon down from the fork"
      - "I swing up by the bandstand to reach the spoon"
    let-one-go:
      - "“I forgive you. It doesn't matter any more.”"
      - "I think of someone who wronged me and let it go"
      - "forgive an old enemy"
      - "I answer the whispers by saying that I hold no grudge"
      - "“It doesn't matter who started it. I'm not angry with them now.”"
      - "I say something kind about a person who once hurt me"
    through-the-comb:
      - "I grit my teeth and squeeze between the thorns"
      - "keep going to the root"
      - "I ignore the whispers and worm my way forward"
      - "I go in backwards, slowly, towards the trunk"
      - "I cover my face and force my way to the stem"
      - "crawl on through the fence of spikes"
    follow-threads:
      - "I search the ground for footprints"
      - "who else uses this tunnel?"
      - "I look for scraps of cloth caught on the thorns"
      - "I trace the path that somebody bigger than a badger has worn"
      - "hunt for a hidden way round"
      - "I follow the trail to see where it leads"
  unlisted:
    root-listen:
      label: "Listen to the muttering"
      like: ["I listen to what the branches are saying", "whose voices are those?", "I hold still and try to make out the whispers", "put my ear to a branch"]
      success: "“I'm not one to bear a grudge, but.” “After all I did.” “It's the principle.” The voices are nobody's in particular. One branch has been about to let something go since before you came in."
    root-ask-hedge:
      label: "Ask the hedge what it wants"
      like: ["“What do you want?”", "“Who started it, then?”", "I ask the hedge why it keeps growing", "“Who is feeding you?”", "“Please let me through.”"]
      success: "“If you don't know,” creaks a branch, “I'm certainly not going to tell you.” The others rustle in agreement, and turn their leaves the other way."
    root-cut:
      label: "Try cutting a way through"
      goal: harm
      like: ["I hack at the thorns with my knife", "chop through", "I snap the branches in my way", "I try to cut the stem"]
      success: "The nearest branch leans towards you and holds itself out, just where it would be easiest to cut. So do all its neighbours. Nothing so eager to be chopped can be worth chopping."
    root-shout-back:
      label: "Tell the branches to be quiet"
      goal: sway
      like: ["“Oh, shut up!”", "“That's not true!”", "I argue with the whispers", "I sing to drown out the muttering", "cover my ears"]
      success: "“Well! There's no need to be like that,” says the whole hedge, delighted. It has a new grievance now, and the muttering goes on twice as happily."
    root-look-up:
      label: "Look at what the hedge has swallowed"
      like: ["I look up at the things stuck overhead", "what else is caught in here?", "light a candle and look around", "I check whether anybody is trapped in the branches"]
      success: "There is nobody in here, only what they fell out over: a borrowed ladder, a boundary stone, somebody's turn to wash up. Twenty years of it goes up into the dark."
    root-prop-tunnel:
      label: "Keep the way out open"
      goal: protect
      roll: cunning
      tags: [craft]
      stake: "physical Pinched by a branch"
      like: ["I wedge the tunnel open behind me", "prop up the exit", "I tie a string so that I can find my way back", "I jam a stick across the passage before it closes"]
      success: "With a swallowed cricket bat for a prop, the tunnel behind you stays badger-sized. The branches call it interfering, but you can give your mind to what is ahead."
      do: [edge: "a way out, propped open"]
      failure: "The hedge waits politely until you have finished, and then squeezes. Your work pops out like a pip."
      after:
        failure: {move: block-the-way, why: "It noticed you planning to leave.", text: "“Going already?” says a bramble, and takes a firm hold of your belt.", do: [snag: "a bramble through your belt"]}
    root-dig:
      label: "Try digging under the thorns"
      like: ["I dig at the root", "I tunnel under the fence of thorns", "I try to uproot the stem", "I look for anything buried"]
      success: "Out here the ground is all roots, knotted like a fist. It looks softer on the far side of the thorns, by the first stem. You must get through them, or find a way round."
    root-burn:
      label: "Think about setting fire to it"
      goal: harm
      like: ["I set fire to the hedge", "burn the root", "I hold a flame to the thorns", "I poison the stem"]
      success: "The wood is green and wet, and you are in the middle of it, with a town on either side. Besides, the nearest branches look hopeful. They have not had a really good grievance for weeks."
    root-compliment:
      label: "Pay the hedge a compliment"
      goal: sway
      like: ["“What a lovely hedge you are.”", "I say something nice to the stem", "“You have beautiful leaves.”", "I hug the trunk"]
      success: "“What's that supposed to mean?” creaks a branch. A kind word does nothing here unless it is about a person, and costs you something to say. Forgiving somebody might do it."
  otherwise:
    friend:
      - "“Careful what you say in here,” whispers {{ friend }}. “It's taking sides. Is that a label, on the stem?”"
      - "{{ friend }} is picking a thorn out of one knee. “No badger wore this path so smooth. Somebody knows an easier way in.”"
  doing: {success: "It works. The nearest branches lose their grip, and fall to blaming each other for it. You have a little room, though the thorns round the first stem are as close as ever.", failure: "The hedge is too strong for that. It gives an inch and takes back two, and a branch by your ear says that it told you so."}

pudding-day:
  going:
    - "“It's time to bring those two together.”"
    - "end the quarrel"
    - "I go back to the cottages for the anniversary"
    - "“I know who is feeding it. Let's finish this.”"
    - "I gather the town at the hedge and tell them the truth"
    - "face the hedge before it closes over everyone"
  like:
    rival-guards:
      - "“{{ rival }}! You swore to guard that saw!”"
      - "I remind my rival of the promise"
      - "shout for {{ rival }}"
      - "“This is your moment, {{ rival }}. Stop them!”"
      - "I tell the whole crowd that {{ rival }} will hold them back"
      - "“We need a hero, and you gave your word.”"
      - "I wave {{ rival }} over to stand in front of the blade"
      - "get my rival to take the saw away from them"
      - "I get {{ rival }} to stop the volunteers"
      - "“{{ rival }}, keep your promise!”"
      - "“Don't let them cut it, {{ rival }}!”"
    show-doubling:
      - "I break off a twig and show them two growing back"
      - "“Watch this. One, two, four. Now think about the trunk.”"
      - "demonstrate the doubling"
      - "“Stop! Cutting only makes it grow twice as big!”"
      - "I explain what the saw will do, with a sprig as proof"
      - "I nip one shoot and ask the volunteers to count"
      - "“Every cut makes two. Look!”"
      - "I prove to them that sawing makes it worse"
      - "“Don't cut it, it doubles!”"
      - "I warn them that every cut grows two stems"
      - "I break a twig to show what happens"
    tackle-saw:
      - "I leap on to the blade"
      - "grab the saw"
      - "I throw my whole weight on it"
      - "I charge the volunteers and knock the saw out of their hands"
      - "I kick the pegs out of the handles"
      - "stamp on the saw"
      - "I wrestle it away from them"
      - "I take a run and land on it with both feet"
      - "I tackle the people with the saw"
      - "I pull the loose pegs so that the saw falls apart"
      - "I dive on the saw and pin it down"
    hug-trunk:
      - "I throw my arms round the trunk"
      - "“You'll have to saw through me first.”"
      - "hug the hedge"
      - "I put my body between the teeth and the stem"
      - "I stand in front of the saw and refuse to move"
      - "I pull on the gloves and cling to the main stem"
      - "shield the trunk"
      - "I hang on through the prickles until they give up"
      - "I block the saw with my body"
      - "I get between the saw and the hedge"
      - "I hold on to the trunk so that they can't cut"
    blossom-door:
      - "I hold the white sprig in front of me and step into the thorns"
      - "use the blossom"
      - "I wave the flowers at the hedge to open a path"
      - "I touch the branches with the sprig and go in for the sisters"
      - "I carry the bloom like a torch"
      - "“Make way.” I show the hedge its own flower"
      - "I part the thorns with the blossom and lead them both out"
      - "walk through with the flowering twig"
      - "I use the flower to get through to the sisters"
      - "I hold up the sprig so that the thorns back off"
      - "I open a way with the white blossom"
    raise-spoon:
      - "“Girls! Tea time! Come down this minute!”"
      - "I bang their mother's spoon on a bucket"
      - "show them the spoon"
      - "I wave the old wooden spoon where both can see it"
      - "“Look what I found. What would your mother say?”"
      - "I call them in the way their mother did"
      - "I brandish the pudding spoon and order them out"
      - "“Wash your hands, both of you, and come to the table!”"
      - "I show the sisters their mother's spoon"
      - "I bang the spoon on a pail"
      - "“This was your mother's. Come down, both of you!”"
    each-for-other:
      - "“{{ elder }}, your sister's roof is falling! She needs you!”"
      - "“{{ younger }}, she's trapped, and only you can reach her!”"
      - "tell them to save each other"
      - "I shout to each window that the other one is about to be crushed"
      - "I appeal to their love for one another"
      - "“Never mind who's first. Your sister could die!”"
      - "I hum their duet and call that she is in trouble"
      - "“She's calling for you. Go to her!”"
      - "“Your sister is in danger!”"
      - "I tell {{ elder }} that {{ younger }} needs her help"
      - "I remind them that they love each other"
    plank-across:
      - "I push a ladder through the hedge between the two windows"
      - "build a bridge"
      - "“Both of you step on together, on the count of three!”"
      - "I lay a plank along the bough"
      - "I rig something to bring them down at exactly the same moment"
      - "fetch a ladder"
      - "I sling a rope across so that they can meet in the middle"
      - "“Nobody has to be first. Climb out at the same time.”"
      - "I rescue them both at once"
      - "I put a ladder up to the windows"
      - "“One, two, three, both together!”"
    empty-satchel:
      - "“{{ carrier }}, you'll still be welcome at tea. Show them the real letters.”"
      - "I stop the go-between and gently ask to see inside the bag"
      - "open the satchel"
      - "“You won't be alone if they make up. Tell them what you did.”"
      - "“It was you who changed the letters, wasn't it? They'll still want you.”"
      - "I promise {{ carrier }} friendship in return for the truth"
      - "I ask the carrier to deliver what the sisters really wrote"
      - "“Wait, {{ carrier }}. What are you carrying?”"
      - "I tell the sisters that {{ carrier }} has been swapping their letters"
      - "I grab the satchel and hand over the real letters"
      - "“{{ carrier }}, you don't need a quarrel to have friends.”"
    end-the-show:
      - "“Stop cheering! Let these two be sisters again.”"
      - "“Mayor, tell everyone that it's an act.”"
      - "appeal to the town"
      - "I beg the crowd to take off their rosettes"
      - "“They have done this for your sake long enough.”"
      - "I confront {{ mayor }} about keeping the feud going for money"
      - "“This town doesn't need a quarrel to be special.”"
      - "I tell the audience that their applause is what feeds the hedge"
      - "I tell everyone that the feud is only a show"
      - "“The sisters made up years ago. Let them stop!”"
      - "I ask the crowd to be quiet and stop taking sides"
    lead-out:
      - "“Forget the pudding. Everybody follow me!”"
      - "evacuate"
      - "I lead the townsfolk down the badger's tunnel"
      - "I look for a gap and hold it open while they escape"
      - "“Last side out is the loser! Run!”"
      - "I get everyone clear before the hedge shuts"
      - "we crawl out under the thorns"
      - "I abandon the argument and save the people"
      - "I get everybody out through the badger's road"
      - "“Everyone out, this way!”"
      - "I find an escape route for the town"
  unlisted:
    day-see-sisters:
      label: "Look at the sisters"
      like: ["are the sisters hurt?", "I check on {{ elder }} and {{ younger }}", "“Are you two all right?”", "I watch their faces"]
      success: "Both are white with plaster, and neither is hurt yet. Each has one hand up to her single earring, and each is pretending not to look for the other."
    day-see-hedge:
      label: "Look at what the hedge is doing"
      like: ["I look up at the hedge", "how long have we got?", "I search the thorns for a weak spot", "see how fast it is growing"]
      success: "It is curling over the town like a wave, and the sky is down to a strip. You have minutes. Nothing with a blade is going to get through that."
    day-see-crowd:
      label: "Listen to the crowd"
      like: ["what are the townsfolk doing?", "I listen to what people are shouting", "I look round at the Raisins and Plains", "read the mood of the town"]
      success: "They are still in two halves, and still shouting. But the voices have gone high, and many of them are hunting the other side for one particular face."
    day-say-kind:
      label: "Beg the sisters to say something kind"
      goal: sway
      like: ["“Say something kind to each other!”", "“Just say sorry, both of you!”", "I tell the sisters that kind words will stop the hedge", "“Tell her that you love her!”"]
      success: "Both sisters open their mouths, and both shut them again. If it were as easy as that, they would have done it years ago. Somebody else is standing in the way."
    day-be-kind:
      label: "Try a kind word of your own on the hedge"
      goal: mend
      like: ["I say something kind to the hedge", "I pay somebody a compliment", "“You are all good people!”", "I speak gently to the thorns"]
      success: "One twig flowers, just by your ear. There are four miles of hedge behind it. This is not your quarrel, and it will take more than your kind word to end it."
  stages:
    - {success: "It works. The saw stops with its teeth just touching the bark, and the six volunteers let it sink to the ground. The main stem is uncut.", failure: "It does not stop them. The saw bites once, and the main stem becomes two. The volunteers drop their handles and run."}
    - {success: "It works, and neither is first. Both sisters reach the ground in the same instant, white with plaster, just before the two chimneys fall in.", failure: "It fails, for neither will budge before the other. In the end the cottages decide it, and both sisters come sliding down with the thatch, unhurt and furious."}
    - {success: "It works, for as long as it takes to draw a breath: the thorns hang still overhead. But nobody uses the moment to own up, and they begin to close again.", failure: "It is lost in the noise. “Raisins!” roars one half of the town, and “Plain!” the other, and the last strip of sky goes out."}
