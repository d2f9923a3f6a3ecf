the-challenge:
  like:
    ask-losers:
      - "“What happened out there, {{ rival }}?”"
      - "“How did you end up in that tree?”"
      - "question the last challenger"
      - "I ask {{ rival }} what it was like to run against it"
      - "“Any tips? Did you notice a weakness?”"
      - "“How fast is it really, {{ rival }}?”"
    read-post:
      - "I look over the names cut into the post"
      - "check the past results"
      - "I crouch by the marker and see who raced before"
      - "I study the carvings to learn how close the champion came"
      - "“Let's see what is written here.” I go to the starting post"
      - "work out the old winning margins"
    fan-the-faint:
      - "I flap my coat at the people who are fainting"
      - "cool the crowd down"
      - "“You all look boiled. Sit down and I'll make you a breeze.”"
      - "I look after the spectators who are suffering in the sun"
      - "I wave my hat to give the old folk some air"
      - "tend to anyone with heatstroke"
    boast:
      - "“I'll race you, you old windbag, and you'll eat my dust!”"
      - "“Call yourself a wind? I've met faster porridge.”"
      - "taunt the Wind"
      - "I swagger up and dare it to take me on"
      - "“What's the matter, scared of losing to me?”"
      - "I tease {{ wind }} about being slow"
    ask-for-them:
      - "“I can't beat you, but these people are hungry. I'll race.”"
      - "I step forward and humbly agree to run for the town's sake"
      - "volunteer"
      - "“Please don't go. They need the rain and the mill. I'll give you your race.”"
      - "“All right, I'll do it. Name the day.”"
      - "I beg it to think of the children with no bread, and promise to do my best"
  unlisted:
    post-ask-champion:
      label: "Ask the Wind about the old champion"
      target: wind
      like: ["“Why didn't your champion come this year?”", "“Do you miss her?”", "ask the Wind who it usually races", "“Tell me about your old runner.”"]
      success: "“{{ champion }}? Legs like a heron, and never stopped talking.” Several hats slide off the heap. “Her arrangements are her own affair. I came here to race, not to be interviewed.”"
    post-ask-proper:
      label: "Ask what counts as a proper race"
      target: wind
      like: ["“What do you mean by a proper race?”", "“What are the rules?”", "“Do I have to win?”", "ask where the course goes", "“Can I have a head start?”"]
      success: "“Down the hill, over {{ crossing }}, through {{ wilds }} and home. No head starts.” The Wind picks at a leaf. “And I shall know a proper one when I've had it.”"
    post-ask-wrong:
      label: "Ask the Wind what is the matter"
      target: wind
      like: ["“Are you all right? You seem sad.”", "“What's really bothering you?”", "I sit down by the Wind and ask why it is sulking", "“That's a nasty rattle. Are you ill?”", "comfort the Wind"]
      success: "“Are you being sorry for me?” Every leaf bristles. “I have sunk navies. I would rather be insulted than patted, so if you've nothing rude to say, you can race or go home.”"
    post-ask-miller:
      label: "Ask {{ miller }} how bad things are"
      target: miller
      like: ["“How much food is left?”", "“How long can the town last without wind?”", "ask the miller about the mill", "“Is there no other way to grind flour?”"]
      success: "“I'm sweeping the corners for flour, and the wells are going down.” {{ miller }} licks a finger and holds it up, from habit. “If nobody can race it, I may have to think of something else.”"
    post-find-champion:
      label: "Ask {{ miller }} where the old champion is"
      target: miller
      like: ["“Where does the old champion live, {{ miller }}?”", "“Has anybody been to check on her?”", "ask the miller what became of the champion", "“Can't somebody fetch her?”"]
      success: "“{{ champion }}? In her cottage, by the last stretch. We sent a deputation, and she threw peas at it.” {{ miller }} rubs one ear. “She might talk to a runner.”"
    post-why-me:
      label: "Ask why it should be you"
      target: miller
      like: ["“Why me? I'm no runner.”", "“Stop pushing!”", "I try to back away into the crowd", "“Why don't you race it yourself, {{ miller }}?”"]
      success: "“Everybody else with legs has been up that tree,” says {{ miller }}. “And you walked here, so yours work. You needn't win. Just keep it in the country.”"
    post-help-tree:
      label: "Lend a hand at the tree"
      goal: mend
      target: rival
      like: ["I help {{ rival }} down", "“Are you hurt, {{ rival }}?”", "I brush the twigs off my rival", "help get the challengers out of the tree"]
      success: "“I was coming down anyway,” says {{ rival }}, leaning on you heavily. Higher up, three earlier challengers call that they will stay where they are, thank you, as it is shady."
    post-ask-hats:
      label: "Ask the Wind about its hats"
      target: wind
      like: ["“Where did you get all those hats?”", "I admire the Wind's collection", "“Shouldn't you give those back?”", "“That's a fine bonnet you have there.”"]
      success: "“Won, every one, in fair fight.” The Wind brings a bishop's mitre to the top, so that you can see it. “This is only what I travel with. You should see the house.”"
    post-flatter:
      label: "Flatter the Wind into showing off"
      goal: sway
      target: wind
      roll: cunning
      stake: "mental Seen through"
      like: ["“O mighty Wind, they say you are the greatest of all four.”", "I butter it up", "“Show us just one little gust, to prove how strong you are.”", "I bow low and praise its famous storms", "trick it into blowing"]
      success: "“Well, that's true,” says the Wind, and puffs out its leaves. One cool breath goes over the hill before it remembers itself. “That doesn't count. I still want my race.”"
      do: [regard wind +1: "you admired it in front of everybody"]
      failure: "The Wind lets you get right to the end, and yawns."
      after:
        failure: {move: offend-someone, why: "It has been flattered by admirals.", text: "“That's how people talk to a grandfather who won't eat his dinner,” it says. “Don't you manage me.”", do: [regard wind -1: "you tried to coax it like an invalid"]}
    post-refuse:
      label: "Say that you will not race"
      target: wind
      like: ["“No, I won't race you.”", "“Nobody can outrun the wind.”", "I refuse", "“Find somebody else.”"]
      success: "“Then that's everybody,” says the Wind, and starts counting its hats for the journey. Behind you, two hundred hungry people say nothing at all. It is not too late to change your mind."
    post-scold:
      label: "Tell the Wind to get back to work"
      goal: sway
      target: wind
      like: ["“Get up and do your job!”", "“You're being selfish.”", "“Stop sulking and blow!”", "I scold the Wind"]
      success: "“Ten thousand years without a day off,” says the Wind, “and I ask for one race.” But it has perked up a little at being shouted at. “Is that the rudest you can do?”"
    post-other-contest:
      label: "Suggest some other kind of contest"
      goal: sway
      target: wind
      like: ["“How about a riddle contest instead?”", "“Could we play cards for it?”", "“Can I ride a horse?”", "I propose a different competition"]
      success: "“A race,” says the Wind. “On legs, from that post. I tried cards once, and nobody could find them afterwards.”"
  otherwise:
    wind:
      - "“Talk, talk,” says the Wind, though it rolled over to catch every word. “Is there nobody here with the cheek to challenge me?”"
      - "The heap heaves a sigh that does not stir one blade of grass. “Fifty years of sport, cut on that post. And now look.”"
    miller:
      - "{{ miller }} is watching a thread, in case it moves. “Say anything you like to it, only say you'll run. There are children down there with no bread.”"
      - "“Later,” says {{ miller }}, as somebody in the crowd folds up in the heat. “That's the fifth today. What they need is a bit of air.”"
    rival:
      - "{{ rival }} is removing a twig from one ear, and misses it. “I very nearly had it, you know. My tactics were most interesting.”"
      - "“By all means have a go,” says {{ rival }}, who has not been listening. “I recommend the left fork of the tree. It has a sort of seat.”"
    friend:
      - "{{ friend }} is too hot to think about that. “It can't be beaten. But if nobody offers, it'll leave, and then what will they eat?”"
      - "{{ friend }} nods at the white post. “Somebody raced that thing year after year. I'd like to know how she got on.”"
  swaying:
    wind: {success: "It gets through. The heap rolls over, and several hats turn your way. “You've more to say than the last lot,” says the Wind. “But do you run?”", failure: "The Wind is not moved, and nor is anything else. It pulls a bonnet down over the place where its eyes would be."}
    miller: {success: "{{ miller }} comes round, and stops pushing. “Whatever you say. I'll back you all the way, only don't let it leave the country.”", failure: "It makes no mark on {{ miller }}, who has licked a finger and is holding it up. “Was that a gust? No. It was you, talking.”"}
    rival: {success: "It works on {{ rival }}, who stops picking out twigs. “Very well, you may have the next go. I could even tell you where I went wrong, if I had.”", failure: "{{ rival }} takes it badly. “I don't see any leaves in your hair,” {{ rival.they }} say{{ rival.s }}. “Talk to me when you've been up the tree.”"}
  doing: {success: "It works, and a limp cheer goes up from the onlookers. The Wind lifts one hat to see. “Handy,” it says. “It isn't a race, though.”", failure: "The heat defeats it. Everything is twice as heavy in this dead air, and the Wind does not even roll over to watch."}

training-day:
  going:
    - "visit the old champion"
    - "“I need a coach. Let's find {{ champion }}.”"
    - "I go to her cottage to ask why she missed the race"
    - "I want lessons from the woman who raced it for fifty years"
    - "get some training"
    - "“Nobody knows the Wind like its old runner. We should talk to her.”"
  like:
    read-cups:
      - "I stop for a breather and read her trophies"
      - "“How did you ever keep up with it?”"
      - "examine the silver cups"
      - "“What's the secret of racing the Wind?”"
      - "I ask her about all those second prizes"
      - "“How close did you come to winning?”"
    thirty-more:
      - "I grit my teeth and go round the barrel again and again"
      - "run more laps"
      - "“Is that all? I can do another thirty.”"
      - "I keep going until she is impressed"
      - "I put my knees up and train as hard as I can"
      - "I ignore the peas and don't stop"
    fetch-barrow:
      - "I repair the old barrow and pad it for her"
      - "“How would you like a ride round the garden?”"
      - "build her a wheelchair"
      - "I put the wheel back on and fetch some pillows"
      - "I rig up something to push her about in"
      - "“I need a weight to train with. Hop in the wheelbarrow.”"
    see-to-kettle:
      - "“Stay there, I'll get it.” I bring her a cup and sit down"
      - "take the kettle off"
      - "“Why didn't you race this year?” I ask gently"
      - "I brew a pot and let her tell me in her own time"
      - "“Something has happened, hasn't it? You can tell me.”"
      - "I go into the kitchen, make tea for two, and listen"
    race-you:
      - "“Last one to the gate is a rotten egg!”"
      - "I dare her to get up and run against me"
      - "challenge her to a sprint"
      - "“Bet you can't catch me, champion!” I dash off"
      - "“If it's so easy, come out and show me.”"
      - "I goad her into leaping out of that chair"
  unlisted:
    train-ask-stand:
      label: "Ask why she stays in her chair"
      target: champion
      like: ["“Why don't you ever stand up?”", "“What's under the rug?”", "“Is something wrong with your legs?”", "ask why she needs a blanket in this heat"]
      success: "“Coaches sit. It's how you tell them from the runners.” She tucks the rug in tighter, and a pea rings off your forehead. “It's your legs we're here about.”"
    train-ask-wind:
      label: "Ask what the Wind is like"
      target: champion
      like: ["“What is the Wind like, when you know it?”", "“Were you two friends?”", "ask whether she is fond of {{ wind }}", "“The Wind is lying on the hill, sulking.”"]
      success: "“Vain, loud, and steals hats.” She rolls a pea between finger and thumb, and for once does not throw it. “Fifty years, and it never once let me win. I call that respect.”"
    train-ask-form:
      label: "Ask what you are doing wrong"
      target: champion
      like: ["“How am I doing?”", "“What's wrong with my running?”", "ask if I have any chance", "“What's the point of going round a barrel?”"]
      success: "“You run like someone carrying a wardrobe downstairs. You'll never be fast, so you'd better be stubborn.” She weighs the bag of peas. “The good ones don't wait to be told to go round again.”"
    train-ask-shoes:
      label: "Ask about her racing shoes"
      target: champion
      like: ["“Are those your racing shoes?”", "“Could I borrow your shoes?”", "ask about the shoes on the shelf", "“What should I wear on my feet?”"]
      success:
        holding shoes: "“Don't steer, and don't get them wet.” She looks at the gap on the shelf, and away again. “They pull a little to the left at {{ crossing }}. Let them.”"
        else: "“Those aren't borrowed, they're earned.” She does not look up at the shelf. “I did sixty laps before breakfast, at your age, and nobody had to ask me.”"
    train-ask-return:
      label: "Ask her to run in your place"
      goal: sway
      target: champion
      like: ["“Won't you race it one more time?”", "“The town needs you, not me.”", "I ask her to come back to the course", "“Will you at least come and watch?”"]
      success: "“I've done my fifty. I can see all I want from this window.” She says it very fast, like something that she has practised. “Did I say stop?”"
    train-catch-pea:
      label: "Take on the peas"
      goal: sway
      target: champion
      roll: cunning
      stake: "physical Pea in the ear"
      like: ["I catch a pea and throw it back", "dodge the peas", "I catch one in my mouth", "“Ow! Two can play at that.”", "I duck behind the barrel when she throws"]
      success: "You see the next one coming, duck, and catch it on the rebound from the barrel. “Hm,” says {{ champion }}. “So there's something awake in there.”"
      do: [regard champion +1: "you got the better of one of her peas"]
      failure: "You duck the first pea beautifully, straight into the second."
      after:
        failure: {move: block-the-way, why: "The path is covered in dried peas.", text: "Hopping about, you scoop a good many of the spent ones into your boot.", do: [snag: "a boot full of dried peas"]}
    train-guess-lame:
      label: "Say that you think she has hurt her leg"
      target: champion
      like: ["“You can't walk, can you?”", "“You're injured. That's why you didn't race.”", "“Is that a walking stick?”", "I pull the rug off her knees"]
      success: "Her hand comes down on the rug like a lid. “I don't discuss my legs through a window,” says {{ champion }}. “Not with a dry throat, and not with somebody who's never raced me.”"
    train-ask-keyhole:
      label: "Ask why the keyhole whistles"
      target: champion
      like: ["“Why is your keyhole whistling?”", "I look through the keyhole", "“Is there a draught in here?”", "I listen at the door"]
      success: "The whistling stops at once, and the tip of a feather is pulled out of sight. “Mice,” says {{ champion }}, who knows perfectly well that it is not."
    train-message:
      label: "Offer to take a message to the Wind"
      goal: sway
      target: champion
      like: ["“Shall I give the Wind a message?”", "“I think the Wind misses you.”", "“It was asking after you.”", "“You should talk to it yourself.”"]
      success: "She opens her mouth, and for a moment no pea comes. “I've sent it one,” she says. “Tell it to keep its chest warm. No, don't. Knees up!”"
  otherwise:
    champion:
      - "A pea gets you on the ear. “If you've breath for that, you've breath for another lap. Or come and read my cups, and learn something.”"
      - "{{ champion }} is looking past you, at her gate. “Eleven seconds, I used to do that in,” she says. “I'm parched. Nobody ever thinks to make the coach a cup of tea.”"
    friend:
      - "{{ friend }} is sheltering behind the barrel. “I haven't seen her on her feet since we came. Do you think she won't, or can't?”"
      - "{{ friend }} points, out of the line of fire. “She keeps looking at that old wheelbarrow. It must be dull, shut indoors all day.”"
  swaying:
    champion: {success: "It gets through. {{ champion }} puts a pea back in the bag, which she has never been known to do. “You've some wind in you, anyhow. I might talk, by and by.”", failure: "It gets you a pea between the eyes. “I've been talked at by a gale for fifty years,” says {{ champion }}. “Knees up.”"}
  doing: {success: "It works, and {{ champion }} leans out of her window to see how. “Not bad hands,” she says. “It's a pity that you can't run on them.”", failure: "It goes wrong among the spent peas, which roll. {{ champion }} watches to the end, without getting up, and gives you two out of ten."}

walk-the-course:
  going:
    - "scout the route"
    - "I walk the track down to {{ crossing }}"
    - "“Let's learn the course before race day.”"
    - "I want to see the ground that I'll be running on"
    - "head for the halfway mark"
    - "“There might be a short cut. Let's go over the racecourse.”"
  like:
    kinked-trees:
      - "I examine the kink in the thorn trees"
      - "why are the trees all bent the same way?"
      - "study the avenue"
      - "I measure the bend in the trunks against my own height"
      - "I read the branches to see how the Wind passes through"
      - "I walk between the thorns, looking at their shape"
    find-line:
      - "I scout for a quicker way across"
      - "look for a faster route"
      - "I search off the track for somewhere to cut a corner"
      - "“There must be a better line than this.” I explore to the side"
      - "I try out different footholds at the crossing"
      - "plan where I can save time in the race"
    shade-nap:
      - "I stretch out in the shade"
      - "“Show me how well those fans work.”"
      - "take a nap"
      - "I try out every fan on the tray"
      - "“I'm roasting. Would you wave one of those at me?”"
      - "I lie under a thorn tree and cool off"
    run-behind:
      - "I hide until nightfall and run after whatever goes by"
      - "follow the moving leaves"
      - "I stake out the track after sunset"
      - "“I'll stay and see it for myself.”"
      - "I sprint up the course behind the thing in the dark"
      - "lie in wait and tail it"
    sit-with-pedlar:
      - "“What comes through after dark?”"
      - "“What sort of noise does it make?”"
      - "ask about the night visitor"
      - "I sit with {{ pedlar }} and ask what they have heard"
      - "“Go on, describe it. Did it say anything?”"
      - "“That must be frightening. Tell me everything you noticed.”"
  unlisted:
    course-ask-price:
      label: "Ask about the trade in fans"
      target: pedlar
      like: ["“How much is a fan?”", "“The calm must be good for business.”", "I haggle for a fan", "“What else do you sell?”"]
      success: "“A penny to hold, twopence to wave. I'll be ruined if you do well, and I hope you do.” {{ pedlar }} pats the shady grass. “Demonstrations are free.”"
    course-ask-odds:
      label: "Ask what people think of your chances"
      target: pedlar
      like: ["“What are the odds on me?”", "“Do you think I can win?”", "I place a bet on myself", "“How did you know I was the runner?”"]
      success: "“Everybody knows the runner. I'm keeping a slate.” {{ pedlar }} tilts it away from you, kindly. “There's more money on your landing in a tree. But somebody's put a button on you to finish.”"
    course-ask-old-races:
      label: "Ask about the old races"
      target: pedlar
      like: ["“Did you ever see the champion run?”", "“What was the race like in other years?”", "ask the pedlar about {{ champion }}", "“Do you know why she stopped?”"]
      success: "“Every year, from this spot. I can't tell you her business, but she came down that avenue like a dropped tray.” {{ pedlar }} nods at the thorn trees. “They still show it.”"
    course-read-dust:
      label: "Look for footprints"
      like: ["I search the dust for prints", "what kind of tracks does it leave?", "I kneel and look for signs of the night visitor", "check for paw marks"]
      success: "You find the pedlar's boots, and a beetle, and your own. Down the middle of the track the dust lies in long ripples. Whatever comes here at night has no feet."
    course-ask-why-stay:
      label: "Ask why {{ pedlar }} camps here"
      target: pedlar
      like: ["“Why sell fans out here?”", "“Do you sleep here all alone?”", "ask the pedlar why they don't move on", "offer to share my supper with {{ pedlar }}"]
      success: "“Best pitch on the course, come race day, and you have to hold your place.” {{ pedlar }} glances up the avenue. “You're welcome to stop the night. Very welcome. I'd not charge.”"
    course-trial-run:
      label: "Run this stretch for practice"
      goal: get
      roll: will
      tags: [endure]
      stake: "physical Blistered heel"
      like: ["I jog the avenue a few times", "practise running", "“Time me, {{ pedlar }}.”", "I do a trial run down to the crossing"]
      success: "It is like running through warm flannel, but you learn where to save your breath. {{ pedlar }}, who has been counting, looks almost encouraged."
      do: [edge: "a practice run in your legs"]
      failure: "With no wind to clear it, your own dust hangs in the avenue. You run into it on the way back."
      after:
        failure: {move: offend-someone, why: "The dust has to settle somewhere.", text: "It comes down slowly over the whole stock of fans. {{ pedlar }} picks one up, and blows on it, looking at you.", do: [regard pedlar -1: "you covered the fans in dust"]}
    course-guess-wind:
      label: "Suggest that the night visitor is the Wind"
      target: pedlar
      like: ["“It's the Wind, isn't it?”", "“I think the Wind is practising at night.”", "“Could it be a ghost?”", "“Is it the old champion?”"]
      success: "“Could be. I keep my head under the blanket,” says {{ pedlar }}. “But what's it doing, that's what I'd ask. I can tell you how it sounds, or you can stay up and see.”"
    course-call-out:
      label: "Call up the course"
      like: ["“Who's there?”", "“Show yourself!”", "I call out to whatever is coming", "I shout up the avenue"]
      success: "Your voice goes a few yards in the dead air, and drops. Far up the course, everything keeps very still. Whatever uses this track does not want to be met; it would have to be followed."
    course-trap:
      label: "Think of setting a trap on the course"
      like: ["I set a trap across the track", "I string a tripwire between the trees", "I dig a pit", "I sprinkle flour to catch its footprints"]
      success: "“I tried a string with bells on,” says {{ pedlar }}. “It went through without breaking it, and rang them all night. You can't trip what has no feet.”"
  otherwise:
    pedlar:
      - "{{ pedlar }} is pleating a playbill, and listening up the track. “I've never seen it, you understand. I keep my head under the blanket. But I've heard it.”"
      - "“That's the heat talking,” says {{ pedlar }}, and opens a fan. “Lie down and try one. There's nothing to see here before dark, bar those crooked trees.”"
    friend:
      - "{{ friend }} is standing with head on one side, to match the trees. “Every one of them, at the same height. What does that?”"
      - "{{ friend }} mops {{ friend.their }} neck. “While we're here, we might look for a quicker way over. You'll need every yard.”"
  swaying:
    pedlar: {success: "{{ pedlar }} is won over, and fans you free of charge. “I'll tell you what, I'm glad of the company. Ask me anything, before it gets dark.”", failure: "{{ pedlar }} is unmoved, and opens a fan between you. “That's a lot of hot air, and I've plenty in stock.”"}
  doing: {success: "It works, and you know this stretch of the course a little better for it. {{ pedlar }} looks at the slate of odds, and thinks about rubbing something out.", failure: "It comes to nothing but dust. With no wind to take it away, it hangs there in the exact shape of your mistake."}

the-big-sack:
  going:
    - "go to the windmill"
    - "“What is the miller sewing? Let's go and look.”"
    - "I pay {{ miller }} a visit"
    - "I want to know what all that canvas is for"
    - "“The miller is up to something.”"
    - "I walk over to the mill and look inside"
  like:
    ask-jar:
      - "“{{ breeze }}, how would you race your Grandwind?”"
      - "“Does the Wind have any weakness?”"
      - "ask the draught for advice"
      - "I bend down to the jar and ask how to keep up in the race"
      - "“I'm the runner. Is there a way to slow it down?”"
      - "“You know it better than anyone. Any hints for me?”"
    talk-miller-round:
      - "“Who has been asking you for flour?”"
      - "“You're not cruel, you're worried. Who is going hungry?”"
      - "reason with the miller"
      - "“A wind in a bag can't turn your sails.”"
      - "I sit beside {{ miller }} and ask how hard this fortnight has been"
      - "I gently try to talk {{ miller }} out of the trap"
    turn-by-hand:
      - "I climb on the sails and walk them round"
      - "grind some flour myself"
      - "“If it's flour you need, I'll be the wind.”"
      - "I put my weight on a sail to get the millstones moving"
      - "I work the mill by muscle"
      - "push the sails by hand"
    swap-jars:
      - "I switch it for another pickle jar while {{ miller }} is sewing"
      - "pinch the jar"
      - "I slip the jar under my coat and sneak outside to let it out"
      - "I put a hen's feather in an empty jar as a decoy"
      - "I distract the miller and rescue {{ breeze }}"
      - "secretly set the little one loose"
    take-its-place:
      - "“Let it go and use me instead.”"
      - "“It's only a child, {{ miller }}. Take that lid off.”"
      - "beg the miller to release it"
      - "I volunteer to lure the Wind myself"
      - "“Can't you see it's fading? I'll be your bait.”"
      - "I demand that {{ breeze }} goes home, whatever it costs me"
  unlisted:
    mill-ask-plan:
      label: "Ask how the trap is meant to work"
      target: miller
      like: ["“How does the trap work?”", "“What will you do with the Wind once you've caught it?”", "ask what the sack is for", "“Will canvas really hold it?”"]
      success: "“In it goes, I pull the string, and I let out a little every morning, pointed at the sails.” {{ miller }} bites off a thread. “I don't say it's nice. You don't have to answer my door.”"
    mill-ask-caught:
      label: "Ask how {{ breeze }} was caught"
      like: ["“How did you get in there?”", "“How do you catch a draught in a jar?”", "ask how long it has been shut up", "“Where did you find it, {{ miller }}?”"]
      success: "“There was a candle in it,” says the jar, ashamed. “I can never go past a candle.” {{ miller }} sews a little faster, and does not look up."
    mill-comfort:
      label: "Comfort {{ breeze }}"
      goal: mend
      target: breeze
      like: ["“Don't be scared, little one. I'll get you home.”", "“Are you all right in there?”", "I cup my hands round the jar", "“Can you breathe?”"]
      success: "The feather comes over to your side of the glass. “It smells of onions, and there's nowhere to blow to. But I'm being very good. Will it be much longer, please?”"
    mill-ask-grandwind:
      label: "Ask {{ breeze }} about its Grandwind"
      target: breeze
      like: ["“Is the West Wind your grandparent?”", "“Why has your Grandwind stopped blowing?”", "ask {{ breeze }} what the Wind really wants", "“What is your Grandwind like?”"]
      success: "“Grandwind's the biggest there is. It taught me keyholes.” The feather turns towards {{ miller }}, and back. “I can't say private things in a jar. It makes them sound so loud.”"
    mill-ask-blow:
      label: "Ask whether {{ breeze }} could turn the mill"
      target: breeze
      like: ["“Couldn't you blow the sails round?”", "“Why not just break out?”", "ask the draught how strong it is", "“Could the little one work the mill instead?”"]
      success: "“Oh, no. No, I'm much too little for anything like that,” says the jar at once. “I asked,” says {{ miller }}. “It blew the dust off one spoon.”"
    mill-spoil-sack:
      label: "Tangle the miller's sewing"
      goal: protect
      roll: cunning
      tags: [sneak, craft]
      stake: "physical Needle in the thumb"
      like: ["I secretly unpick a seam", "sabotage the sack", "I hide the thread", "I offer to help sew and do it badly", "cut a hole in the canvas"]
      success: "A yard or two of stitching comes quietly undone. {{ miller }} will find it and do it again, but for now has to hunt under the canvas for the thread, with no eye on the table."
      do: [edge: "a miller busy under the canvas"]
      failure: "You choose the very piece that {{ miller }} is about to pull towards the needle."
      after:
        failure: {move: offend-someone, why: "That seam took all night.", text: "“Ninety yards, by candlelight,” says {{ miller }}, taking it out of your hands. “Whose runner are you, ours or the Wind's?”", do: [regard miller -1: "you meddled with the great sack"]}
    mill-warn:
      label: "Warn {{ miller }} that the Wind will be furious"
      goal: sway
      target: miller
      like: ["“The Wind will never forgive you.”", "“It'll tear your mill apart.”", "“I'm going to tell the Wind about this.”", "“This will only make things worse.”"]
      success: "“Furious would do,” says {{ miller }}. “Furious would turn the sails.” But the needle has gone into a thumb. It is hunger doing this sewing, and nobody has asked about that."
    mill-promise:
      label: "Promise {{ miller }} that you will bring the Wind back"
      goal: sway
      target: miller
      like: ["“Give me until the race.”", "“I promise I'll get the wind back.”", "“You won't need the sack. Trust me.”", "I ask the miller to wait until race day"]
      success: "“I hope you do. Then I'll have wasted some canvas,” says {{ miller }}. “But I can't put a promise in a child's cup.” The jar stays where it is."
    mill-help-sew:
      label: "Say that the sack is a good idea"
      target: miller
      like: ["“Good plan. Can I help?”", "“That might actually work.”", "I admire the stitching", "I hold the canvas for the miller"]
      success: "{{ miller }} had been ready for an argument, and looks rather sick at not getting one. “It isn't good. It's only all I've got.” In the jar, the feather has turned its back on you."
  otherwise:
    miller:
      - "{{ miller }} has a mouthful of pins, and takes them out one at a time. “They knock all day, you know. With cups. And those sails won't go round for the asking.”"
      - "The needle does not pause. “A trap has to have bait,” says {{ miller }}, to the canvas. “If anyone has better to offer, I'm listening.”"
    breeze:
      - "“Sorry, it's all booms in here,” says the jar. “Are you the runner? I know a thing about racing Grandwind, if you'd like it.”"
      - "The feather taps politely on the glass. “I don't want to be any trouble. Only it's getting rather hard to keep going round.”"
    friend:
      - "{{ friend }} speaks without moving {{ friend.their }} lips. “There's a whole shelf of those jars. And there are hens in the yard.”"
      - "{{ friend }} is watching the miller's face. “That's no villain. That's somebody who hasn't slept. But the little one can't stay in there.”"
  swaying:
    miller: {success: "It tells on {{ miller }}, and the needle stops for a stitch or two. “I'm not a hard person,” {{ miller.they }} say{{ miller.s }}, not looking at the jar. “Go on. I'm listening.”", failure: "{{ miller }} sews straight through it. “Can it be baked?” {{ miller.they }} ask{{ miller.s }}. “Then I've no use for it.”"}
    breeze: {success: "It works on {{ breeze }}, and the feather comes and leans on your side of the glass. “I like you. I could tell you things, if I was out.”", failure: "The feather backs away to the far side of the jar. “I'm not to talk to strangers,” it says. “Not when I'm pickled.”"}
  doing: {success: "It works, and {{ miller }} is too deep in canvas to interfere. The feather follows you hopefully round the inside of the jar. The lid is still on.", failure: "Ninety yards of canvas get in the way of it. “Mind the hem,” says {{ miller }}, and draws the jar a little nearer."}

where-it-sleeps:
  going:
    - "follow the hats"
    - "I track the dropped bonnets into {{ wilds }}"
    - "“Let's see where the Wind lives.”"
    - "I go looking for its lair while it is out"
    - "“Where do all the things that blow away end up?”"
    - "I want a look round the Wind's home"
  like:
    read-scraps:
      - "I pull a page from the wall and read it"
      - "what do the papers say?"
      - "I look through the tickets and clippings"
      - "I skim the bits of writing stuck in the tower"
      - "search the scraps for anything about the race"
      - "I see what the Wind has been collecting to read"
    scratch-whirlwind:
      - "“Who's a good whirlwind, then?” I hold out my hand"
      - "I stroke it gently and find its favourite spot"
      - "befriend the whirlwind"
      - "I reach into the calm middle and give it a rub"
      - "I treat it like an old dog and let it sniff me"
      - "“Easy, old fellow. Has nobody walked you?”"
    free-kite:
      - "I untangle the kite string"
      - "take the kite"
      - "I ease the red kite out of the wall"
      - "“That could be handy in the race.” I pick the kite free"
      - "I carefully unwind the line from the laundry"
      - "get the red thing down in one piece"
    ride-whirlwind:
      - "I leap into the whirlwind and let it carry me up"
      - "ride it to the top"
      - "I spread my coat and catch the updraught"
      - "“Up, boy! Take me to the door!”"
      - "I use the little tornado as a lift"
      - "I run straight at it and get flung to the doorway"
    climb-washing:
      - "I haul myself up the sheets to the doorway"
      - "scale the tower"
      - "I go up hand over hand, testing each shirt"
      - "I tiptoe past the sleeper and start climbing"
      - "I make my way up the laundry and go inside"
      - "clamber to the top room"
  unlisted:
    lair-call-out:
      label: "Call up to the doorway"
      like: ["“Hello? Anybody home?”", "knock on the tower", "I shout for {{ wind }}", "I listen for anyone inside"]
      success: "Nobody is in. The owner is still lying out by the starting post, and a pair of long drawers hangs limp across the doorway, like the flag when a king is away."
    lair-rummage:
      label: "Rummage among the lost things"
      like: ["I dig through the heap", "look for something I once lost", "I search the umbrellas for anything useful", "try on some hats", "I pull out my sock"]
      success: "You turn up half a love letter, a wig, and a great many single gloves. Down here it is all just dropped anyhow. Whatever the Wind cares about, it keeps upstairs."
    lair-other-door:
      label: "Look for a way in at the bottom"
      like: ["I walk round the tower looking for stairs", "is there a back door?", "search for a ladder", "I look for an easier way up"]
      success: "You wade right round, and find no door, stair or ladder. The owner has never needed one. There are the knotted sheets, and there is the whirlwind."
    lair-read-collar:
      label: "Look at the whirlwind's collar"
      like: ["does the whirlwind have a name tag?", "I see how long the chain is", "look at its bowl", "I check whether it has been fed"]
      success: "The tag goes by once a second, and says EDDY. The chain is easily long enough to reach you. Beside it is a bowl with one dry leaf in it, and a lead that has not been used lately."
    lair-test-tower:
      label: "Test whether the tower is safe"
      like: ["I tug on a sheet to see if it holds", "is the tower stable?", "I give the wall a shake", "check the knots in the washing"]
      success: "The sheets are sound, being mostly good inn linen. The nightshirts are not. A long way up, something slides, and a raffle ticket takes a full minute to reach the ground."
    lair-play-fetch:
      label: "Throw something for the whirlwind"
      goal: sway
      roll: ardour
      tags: [animal]
      stake: "physical Tripped by a chain"
      like: ["I throw an umbrella for it to fetch", "play with the whirlwind", "I toss it a handful of leaves", "“Fetch!”", "distract it with a hat"]
      success: "It is off to the end of its chain like a puppy, and settles down there to worry its prize. For a little while, you have the foot of the tower to yourself."
      do: [edge: "a whirlwind with something to chew"]
      failure: "It fetches beautifully. It also fetches everything else that was lying nearby, and brings it all to you at once."
      after:
        failure: {move: block-the-way, why: "It does not know how to put things down gently.", text: "When the air clears, you are wearing somebody's crinoline, and it has jammed.", do: [snag: "a crinoline that will not come off"]}
    lair-unchain:
      label: "Try to let the whirlwind off its chain"
      like: ["I unchain the whirlwind", "set it free", "I take it for a walk", "I undo its collar"]
      success: "The buckle goes by once a second, much too fast to undo. The whirlwind does not seem to want to leave, anyhow. It only wants somebody to make a fuss of it."
    lair-send-friend:
      label: "Ask {{ friend }} to go up first"
      target: friend
      like: ["“{{ friend }}, you climb up.”", "I send my companion up the tower", "“Give me a leg up.”", "“Keep an eye on that whirlwind for me.”"]
      success: "“I'll stand at the bottom, and be landed on,” says {{ friend }}. “That's as much as I can offer. You're the one in training.”"
    lair-ransom:
      label: "Think of taking something to bargain with"
      like: ["I take a hat to bargain with", "I steal something that the Wind will miss", "I collect the lost things to give back", "I pocket an umbrella"]
      success: "You could fill a cart down here, and the Wind would never notice. The only thing within reach that is worth having is the red kite."
  otherwise:
    friend:
      - "{{ friend }} is peeling a wet handkerchief off one boot. “Whatever it cares about is behind that door. It's the sheets or the whirlwind, and I don't envy you.”"
      - "{{ friend }} keeps an eye on the chain. “It's only an old dog, really, with no dog in it. I wonder if it likes being scratched.”"
  doing: {success: "It works, and the tower of washing sways but stands. The old whirlwind turns over on its chain. The doorway is still a long way up.", failure: "It comes to nothing. Whatever you take hold of here is attached to something else, and a drift of umbrellas slides down over your boots."}

race-day:
  going:
    - "“I'm ready. Let's race.”"
    - "go to the starting post"
    - "I lace up my shoes and line up against the Wind"
    - "“Time to give {{ wind }} its proper race.”"
    - "start the race"
    - "I know what it wants now, so I head for the big day"
  like:
    never-guess:
      - "“Hey, Wind! Have you heard the news about the mayor?”"
      - "I start a juicy story and leave it unfinished"
      - "shout some gossip"
      - "“Do you know what?”"
      - "I keep it talking so that it stays beside me"
      - "“Wait, I've got a secret to tell you!”"
      - "I call out the first half of a joke"
      - "I chat to it as the old champion did"
      - "I tell the Wind a story and stop before the end"
      - "“Guess what!”"
      - "I strike up a conversation with it as we run"
    fly-kite:
      - "I launch the red kite and let it drag me"
      - "use the kite"
      - "I hitch a tow from the Wind"
      - "I wrap the string round my wrist and toss the kite up"
      - "I catch its slipstream with the kite"
      - "skim down the hill behind the kite"
      - "I let out the line and hang on tight"
      - "I make the Wind pull me along on a string"
      - "I fly the kite so that the Wind tows me"
      - "I hold the kite up and get pulled along"
      - "I get out the red kite"
    run-flat-out:
      - "I sprint down the hill with everything I have"
      - "run!"
      - "I take the short cut at full tilt"
      - "I trust the champion's shoes and go like mad"
      - "I tear after it as fast as my legs will carry me"
      - "I spread my coat and hurl myself down the slope"
      - "chase the Wind"
      - "I tuck in my elbows and pelt for the crossing"
      - "I run as fast as I can"
      - "I go left at the crossing, by the short cut"
      - "I put on the racing shoes and sprint"
    own-pace:
      - "I jog along calmly, smiling"
      - "pace myself"
      - "I take short steps and breathe out on the left foot"
      - "I save my strength and let it go ahead"
      - "I whistle and trot as though I had all day"
      - "“No hurry.” I keep an even rhythm"
      - "slow and steady"
      - "I act as if I know something that it doesn't"
      - "I jog at my own speed"
      - "I don't even try to keep up"
      - "I run slowly and steadily"
    miller-cord:
      - "“{{ miller }}, open the sack! Now!”"
      - "I yell to the miller to let it out"
      - "call the miller"
      - "“You sewed it, you can undo it. Pull the thread!”"
      - "I plead with {{ miller }} to do the right thing"
      - "“This isn't the way, {{ miller }}. People will be hurt!”"
      - "I tell the miller to cut the stitches"
      - "“Call off your trap!”"
      - "“{{ miller }}, let it go!”"
      - "I ask the miller to release the Wind"
      - "“Stop this, {{ miller }}! Open it up!”"
    whistle-up:
      - "I put two fingers in my mouth and whistle"
      - "summon the whirlwind"
      - "“Here, boy! Get the sack!”"
      - "I call the Wind's old pet to the rescue"
      - "I set the whirlwind on the canvas"
      - "“Your master needs you! Come!”"
      - "I give the whistle that it knows"
      - "have the little tornado rip the bag"
      - "I whistle for Eddy"
      - "I call the whirlwind to tear the sack open"
      - "I get its pet to help"
    give-up-lead:
      - "I stop running and untie the drawstring"
      - "free the Wind"
      - "I pull the loop of red thread"
      - "“Hold on, I'll get you out!” I turn back"
      - "“I won't win like this.” I go for the knot"
      - "I open the neck of the bag"
      - "I cut the cord and let it loose"
      - "never mind the race, I help it out of the sack"
      - "I let the Wind out of the sack"
      - "I tug the red thread to undo the knot"
      - "I go back and rip the sack open"
    head-it-off:
      - "I throw myself between the bag and the spectators"
      - "stop the sack rolling"
      - "I brace my shoulder against the canvas"
      - "“Get back, everyone!” I hold it off"
      - "protect the crowd"
      - "I plant my feet and push against it"
      - "I block its path before it flattens the children"
      - "I grab a rope and lean back to halt it"
      - "I stand in the way of the sack"
      - "I push the bag away from the people"
      - "I try to stop it before it hits the crowd"
    fetch-champion:
      - "I run up her path and knock on the door"
      - "“{{ champion }}, it's you it wants. Come and finish with us.”"
      - "get the old champion"
      - "I wheel her on to the course in the barrow"
      - "“It doesn't care how slow you are. It misses you.”"
      - "I give her a piggyback to the line"
      - "I leave the track to bring out its old partner"
      - "“Wait here, Wind. There's somebody you should see.”"
      - "I push {{ champion }} over the line in the wheelbarrow"
      - "I bring {{ champion }} out to race the Wind"
      - "“{{ champion }}, come out! It doesn't mind about your leg!”"
    cheer-breeze:
      - "“Go on, {{ breeze }}! Your Grandwind won't die if you win.”"
      - "I slow down and run beside the little draught, urging it on"
      - "cheer for {{ breeze }}"
      - "“It only wants to retire. It will be so proud of you.”"
      - "I tell the young one not to hold back any more"
      - "“Don't be afraid to be big. This race is yours.”"
      - "I step aside so that the draught can come first"
      - "“Beaten winds just get a rest. Blow!”"
      - "“{{ breeze }}, winning won't hurt your Grandwind.”"
      - "I encourage {{ breeze }} to overtake"
      - "I explain to the little one that the old Wind wants to retire"
    take-the-tape:
      - "I dash past it for the finish line"
      - "win the race"
      - "I give one last burst and break the tape"
      - "I overtake while it is dawdling"
      - "“See you at the finish!”"
      - "I lunge for the line"
      - "go for first place"
      - "I don't look back, and finish as hard as I can"
      - "I sprint for the finish"
      - "I cross the line first"
      - "I beat the Wind"
  unlisted:
    race-watch-wind:
      label: "Look at how the Wind is doing"
      target: wind
      like: ["I watch the Wind closely", "does it look tired?", "what is the Wind looking at?", "I try to tell whether it is enjoying itself"]
      success: "You can tell more by ear than by eye. It is making a tremendous noise, but none of it is laughter. It does not sound like somebody who came here to win."
    race-find-breeze:
      label: "Look round for {{ breeze }}"
      target: breeze
      like: ["where is the little draught?", "I glance back at {{ breeze }}", "“Are you all right back there?”", "look for the feather"]
      success: "The feather is bobbing along at the very back, keeping out of everybody's way. “Don't mind me,” it pipes. “I'm only the numbers.”"
    race-see-crowd:
      label: "Look at the crowd"
      like: ["I wave to the spectators", "look at the people along the course", "is anybody cheering?", "I search the faces beside the track"]
      success: "They are dusty and thin, and some have brought their washing, just in case. A small boy holds up a paper windmill at you, and turns it with his finger."
    race-ask-wind:
      label: "Ask the Wind what it really wants"
      target: wind
      like: ["“What do you really want?”", "“Who are you waiting for?”", "“Do you even want to win?”", "I ask the Wind what would make it stay"]
      success: "“A proper race!” comes the roar. “With the proper people in it, trying properly!” It would sooner burst than say any more than that."
    race-let-win:
      label: "Offer to let the Wind win"
      goal: sway
      target: wind
      like: ["“You can win, I don't mind.”", "I lose on purpose", "“Let's call it a draw.”", "I give up the race"]
      success: "“Don't you dare!” bellows the Wind. “I will not be let!” Whatever it came for, it was not to be handed a win by you."
  stages:
    - {success: "It works. The Wind looks back, and is too curious to go on alone. It dawdles until you catch up, and you go over {{ crossing }} together.", failure: "It does not close the gap. You reach {{ crossing }} long after the Wind, which has stopped there only to complain, and it is off again as you arrive."}
    - {success: "It works. The sack stops short of the crowd, and sags open. The Wind pours out, wheezing and counting its hats, and the race is on again.", failure: "The sack rolls on regardless. The crowd scatters, the canvas bursts against a tree, and the Wind comes out in a temper and storms on down the course."}
    - {success: "It works, after a fashion: the Wind rouses itself, and you reach the line side by side. But it is still looking over its shoulder for somebody else.", failure: "It makes no difference. The Wind is not attending to you at all, and it drifts over the line alone, looking backwards."}
