not-a-care:
  like:
    see-the-fret: ["I examine the little grey animal", "study the fret", "I lean in to see what came out of her ear", "“May I see that creature?”", "I take a good look at the worry that the merchant is holding", "I peer at its fur as it wriggles"]
    take-receipt: ["“What would you give me for one of mine?”", "I pretend that I want to sell a worry", "swipe a receipt", "I queue at the wagon and palm some of the paperwork", "“I might be interested. What are your terms?”", "I act like a seller to get a look at the contract"]
    put-out-pie: ["I throw water on the burning stall", "fight the fire", "I smother the flames with my cloak", "“Fire! Fetch a bucket!” I run to the pies", "I pull the awning down over the blaze", "I stamp out the pie stall before it spreads"]
    catch-pram: ["I sprint after the pram and grab the handle", "stop the pram", "I leap over the stalls to reach the baby", "“I've got it!” I dive for the pram", "I throw myself in front of the wheels before the steps", "I chase down the runaway baby carriage"]
    wake-mother: ["“Madam, your baby! What is her name?”", "“That's your child rolling away! Don't you care?”", "snap her out of it", "I take the mother by the shoulders and remind her who is in the pram", "“Think! Who did you sing to sleep last night?”", "I plead with the woman to go after her baby"]
  unlisted:
    square-give-back:
      label: "Tell {{ merchant }} to give the worry back"
      goal: sway
      target: merchant
      like: ["“Give that back to her!”", "“Put it back in her ear, now.”", "I demand that the merchant return the fret", "“Here's a penny. I'll buy it back.”"]
      success: "“Fairly bought, and not for you to ask for.” {{ merchant }} turns to the mother. “Any complaints, madam?” She has none whatever. “You see? I have never had one.”"
    square-what-for:
      label: "Ask what {{ merchant }} does with the worries"
      target: merchant
      like: ["“What do you want them for?”", "“What do you do with all those animals?”", "“Who are you, and what are you doing to these people?”", "ask the merchant about the business"]
      success: "“I buy them, I house them and I feed them. Nobody is made to sell.” {{ merchant }} waves at the smiling square. “Did you ever see a happier town? I can always use a hand with the feeding.”"
    square-blame:
      label: "Show {{ merchant }} the harm that is being done"
      goal: sway
      target: merchant
      like: ["“Look what you've done! Somebody will get hurt.”", "“{{ merchant }}, help me!”", "“Doesn't this bother you?”", "I point out the danger to the merchant"]
      success: "{{ merchant }} looks, with polite interest, and not a line appears in that smooth face. “I expect that it would bother most people. I never touch the stock myself.”"
    square-ask-warden:
      label: "Ask {{ warden }} what is wrong with everybody"
      target: warden
      like: ["“What's wrong with everyone?”", "“Why is nobody doing anything?”", "I call up the ladder to ask what is going on", "“Why are you the only one not smiling?”"]
      success: "“They've sold up! A penny a worry, and I'm the only one who wouldn't!” {{ warden }} tries to point at everything at once. “Explanations after! Oh, mind that, and that, and oh, the baby!”"
    square-warden-down:
      label: "Call to {{ warden }} to come and help"
      goal: sway
      target: warden
      like: ["“Come down and give me a hand!”", "“What are you doing up that ladder?”", "I ask the warden for help", "“You on the ladder, do something!”"]
      success: "“I'm holding up a shutter! If I let go, it lands on the infants' outing!” {{ warden }} has a nail in his teeth and tears in his eyes. “It'll have to be you!”"
    square-ask-pieman:
      when: [not won put-out-pie]
      label: "Tell the pie seller about the fire"
      like: ["“Your stall is on fire!”", "talk to the pie seller", "“Aren't you going to put that out?”", "warn the stall's owner"]
      success: "“They've never been so hot,” says the pie seller, with pride. “I used to lie awake about that stall, you know. Twenty years. I can't think why.”"
    square-rouse-crowd:
      label: "Appeal to the crowd"
      goal: sway
      like: ["“Somebody help! Anybody!”", "I shout at the bystanders to do something", "“Why are you all smiling?”", "ask a passer-by how it feels to have no worries"]
      success: "Several people wave. “It'll sort itself out,” says a man whose bootlaces are tied together. “Or it won't. You should see the merchant, you look dreadful.”"
    square-refuse:
      label: "Tell {{ merchant }} that your worries are not for sale"
      target: merchant
      like: ["“Keep away from my ears.”", "“Mine aren't for sale.”", "cover my ears", "I back away from the merchant"]
      success: "“They all say so on the first day,” says {{ merchant }}, looking at the side of your head as a farmer looks at a prize marrow. “The offer stays open.”"
    square-grab-fret:
      label: "Snatch the fret from {{ merchant }}"
      goal: get
      target: merchant
      roll: cunning
      stake: "physical Nibbled fingers"
      like: ["I grab the grey animal out of the merchant's hand", "steal the fret", "I snatch the worry to put it back in her ear", "I knock the creature free"]
      success: "You have it for a moment, and all its fright about the baby goes up your arm and into your legs. Then {{ merchant }} plucks it back. “Paid for, I'm afraid.”"
      do: [edge: "a jolt of a mother's fright"]
      failure: "It slips through your fingers like wet soap, and into one of the merchant's pockets."
      after:
        failure: {move: offend-someone, why: "The merchant is strict about property.", text: "“I have never cheated anyone,” says {{ merchant }}, buttoning the pocket, “and I like the same in return.”", do: [regard merchant -1: "you tried to steal a fret"]}
    square-sell-mine:
      label: "Offer to sell a real worry of your own"
      target: merchant
      like: ["“Take mine. I'd be glad to be rid of them.”", "I sell my worries for real", "“Yes please, take them all.”", "I let the merchant take one from my ear"]
      success: "“Gladly, when I have finished with this lady.” {{ merchant }} nods you towards the queue. From there you have a very good view of the pram, and of what a person is like afterwards."
    square-call-law:
      label: "Ask who is in charge here"
      like: ["“Who's in charge here?”", "“Call the watch!”", "I look for a constable", "“Arrest that merchant!”"]
      success: "The constable is pointed out to you. He is lying in the fountain with his boots on, and got elevenpence. There is nobody in charge but the man up the ladder."
    square-ask-hat:
      label: "Ask about the white creature on the warden's hat"
      target: warden
      like: ["“What's that on your hat?”", "“Is that a worry on your head?”", "I ask the warden about the white fret", "“Why is yours white?”"]
      success: "“It's always been there!” {{ warden }} shouts down. “Come and ask me some time when nothing's on fire!”"
  otherwise:
    merchant:
      - "{{ merchant }} is listening to something behind your ear instead. “Beautiful. Do step up to the counter. Everybody gets a receipt.”"
      - "“One customer at a time,” says {{ merchant }}, holding the wriggling fret up to the light. “Look at the coat on this one.”"
    warden:
      - "{{ warden }} cannot hear you for his own heartbeat. “The pram! Has nobody got the pram?”"
      - "“Not now, oh, not now,” moans {{ warden }}. “She doted on that baby. She'd have run through a wall, if you only said its name.”"
    friend:
      - "{{ friend }} has gone pale. “Nobody else is going to move, are they? That pram is getting faster.”"
      - "{{ friend }} stares at the mother. “She must still be in there somewhere. Could we get through to her?”"
  swaying:
    merchant: {success: "It interests {{ merchant }}, who looks at your face for once, instead of your ear. “You argue well. A sale is a sale, but call at the wagon, and we might talk.”", failure: "It leaves no line on that smooth face. “All fairly bought,” says {{ merchant }}, and beckons the next customer."}
    warden: {success: "It gets through to {{ warden }}, who takes his first whole breath of the day. “Yes. All right. I'll trust you. Only watch that pram!”", failure: "{{ warden }} is past hearing it. He is trying to watch the whole market at once, and the ladder is rattling with the effort."}
  doing: {success: "It works, and there is one thing less to go wrong in the market. Nobody notices but {{ warden }}, who gives a sob of thanks. The pram is still rolling.", failure: "It goes wrong, and not one person moves to help. “Never mind,” they tell you warmly. The pram rolls on."}

among-the-cages:
  going: ["I ask the merchant for a job", "get inside the wagon", "“Let's see where all those worries are kept.”", "I go undercover as {{ merchant }}'s helper", "work for the merchant", "I want a closer look at the black wagon and its owner"]
  like:
    read-receipt: ["I squint at the bottom of a receipt", "check the terms", "I tear a slip off the pad and look for a loophole", "What does the fine print say?", "I study the paperwork that customers get", "“May I see one of your receipts?”"]
    groom-fret: ["I lift out the saddest one and stroke it", "pet a fret", "“There, there. Do you miss somebody?”", "I comb the dust out of a fret's fur", "I cuddle one of the poor creatures", "I soothe the one that is crying loudest"]
    learn-labels: ["I go along the cages reading every tag", "memorise the labels", "I make a list of whose worry is whose", "I repeat each name to myself as I feed them", "I note which fret belongs to which person", "I commit all the cages to memory"]
    upside-down: ["I sweep near the desk and peek at the account book", "read the ledger", "I pretend to clean while I spy on the page", "I wait for the elbow to move and glance at the entries", "I distract {{ merchant }} and look in the big book", "I edge over with the mop to see what is written"]
    ask-merchant: ["“Don't you have any worries of your own?”", "“What do you get out of all this?”", "ask why the merchant collects them", "“Who listens to your troubles, {{ merchant }}?”", "I ask kindly how {{ merchant }} came to take up this trade", "“What is it that you really want?”"]
  unlisted:
    wagon-feed:
      when: [not tried groom-fret]
      label: "Feed the frets"
      goal: mend
      like: ["I start feeding them", "do the job", "I ladle sleepless nights into the cages", "“Dinner time, little ones.”"]
      success: "Each takes a bit of three in the morning in both paws, and turns it over and over without swallowing. One, right at the end, will not eat at all. Its fur is badly matted."
    wagon-ask-ledger:
      label: "Ask about the ledger"
      target: merchant
      like: ["“What's in the big book?”", "“Can I see your accounts?”", "“What are you writing?”", "ask to look at the ledger"]
      success: "“Business,” says {{ merchant }}, and the elbow settles more firmly. “People always ask about the book, and never about the bookkeeper. The floor could do with a mop.”"
    wagon-free-them:
      label: "See whether the cages can be opened"
      like: ["open all the cages", "set the frets free", "I look for a way to release them", "“Why not let them go home?”"]
      success: "“One at a time, for brushing. The rest are on a lever, and the lever answers to me.” {{ merchant }} does not look up. “It would do no good. Somebody has to want them back.”"
    wagon-storm:
      label: "Ask whether {{ merchant }} knows about the storm"
      target: merchant
      like: ["“You know there's a storm coming?”", "“The town will be flattened without these.”", "“When are you leaving?”", "ask why the frets are wailing about the weather"]
      success: "“I have sixty about the storm, on the top shelf. They speak of nothing else.” {{ merchant }} blots a line. “I shall leave just ahead of it. Until then, I am open to offers.”"
    wagon-listen:
      label: "Listen to a fret"
      like: ["talk to a fret", "I put my ear to a cage", "“What's the matter, little one?”", "What are they whispering?"]
      success: "“Did he take his scarf,” it whispers. “Did he take his scarf, did he take his scarf.” Like all the others, it sits at the side of its cage that is nearest to home."
    wagon-taste:
      label: "Try a bit of sleepless night"
      like: ["taste the feed", "I sniff what is in the bucket", "I dip a finger in the sleepless nights", "“Where do you get this stuff?” I try a little"]
      success: "It is like a warm pillow and a ticking clock, and you suddenly remember something that you said six years ago. “Not for staff,” says {{ merchant }}."
    wagon-offer:
      label: "Ask what {{ merchant }} would take for the whole stock"
      goal: sway
      target: merchant
      like: ["“What would you take for all of them?”", "“What do you want for them all?”", "“I'll buy the lot.”", "“Please give them back to the town.”", "I offer all my money for the frets"]
      success: "“Not money. I take offers on the day that I leave, and one to a customer.” {{ merchant }} dips the pen. “I should find out what I want, first, if I were you. It saves time.”"
    wagon-pocket:
      label: "Try to slip a fret into your pocket"
      like: ["I steal a fret", "I smuggle one out under my coat", "I pocket the one about the storm", "I take a cage when the merchant isn't looking"]
      success: "“Four hundred and eleven,” says {{ merchant }}, without looking up, and waits. You put it back. “Four hundred and twelve. Thank you. Do go on with the feeding.”"
    wagon-cruel:
      label: "Say that it is cruel to cage them"
      target: merchant
      like: ["“This is cruel.”", "“They're miserable in here.”", "“You're a thief.”", "“Don't you feel sorry for them?”"]
      success: "“Clean straw, three meals a night, and every one paid for.” {{ merchant }} looks along the cages. “They do pine. I have often thought that it would trouble me, if things did.”"
  otherwise:
    merchant:
      - "{{ merchant }} finishes adding a column. “I don't pay for conversation. Though it's odd: all day I ask after people's worries, and it never goes the other way.”"
      - "The rustling covers your voice. “Do them in order,” says {{ merchant }}. “They are all labelled. And everything is above board, as it says on the receipts.”"
    friend:
      - "{{ friend }} murmurs, between cages. “That elbow never leaves the ledger. But the floor by the desk is very dirty.”"
      - "{{ friend }} has a finger through the bars. “They aren't nasty at all, close to. This one only wants a brush.”"
  swaying:
    merchant: {success: "It tells on {{ merchant }}, who lays down the pen. “You are wasted on a bucket. You may ask me something, if you like. People so seldom do.”", failure: "{{ merchant }} weighs it, and finds it light. “No sale. The top shelf has not been fed.” The elbow stays on the ledger."}
  doing: {success: "It works, and the rustling dies down along the shelves. Hundreds of big eyes follow you. {{ merchant }} nods, and goes back to the ledger.", failure: "There is no room for it among the cages. One swings into the next, all the way up into the dark, and {{ merchant }} says, “Gently with the stock.”"}

nurse-asleep:
  going: ["I take the patient to the nurse", "visit the surgery", "“This one needs a doctor.”", "I want to talk to {{ nurse }}", "We help the poor cheerful fool to the nurse's house", "go and get medical help"]
  like:
    borrow-ointment: ["I rub some salve on my own bruises", "sit down and rest", "I find a jar for my aches and take the armchair", "“Mind if I use a little of this on myself?”", "I bandage my own cuts", "I take five minutes to recover"]
    treat-stings: ["“Hold still, {{ rival }}. I'll do it myself.”", "treat the stings", "I dab vinegar on the swellings", "I fetch ointment from the shelf for {{ rival }}", "I pull out the stingers and put on a cold cloth", "“If the nurse won't, I will.” I patch up my rival"]
    wash-cups: ["I roll up my sleeves and tackle the sink", "wash up", "“You rest. I'll see to these.”", "I quietly clean all the dirty crockery", "I tidy the place for {{ nurse }}", "I rinse and dry the visitors' teacups"]
    how-are-you: ["“Never mind us. How are you, Nurse?”", "“You sound worn out. Do you want to talk about it?”", "listen to {{ nurse }}", "I sit by the hammock and ask who looks after the nurse", "“When did anybody last ask about your troubles?”", "I gently ask why the nurse is so tired"]
    tip-hammock: ["“Get up! You have a patient, and I want answers.”", "I turn the nurse out of the hammock", "shake {{ nurse }} awake", "“Show me your records. Now.”", "I give the hammock a shove and ask for the daybook", "I insist on reading the nurse's diary"]
  unlisted:
    surgery-stop-bottle:
      label: "Take the bottle away from {{ rival }}"
      goal: protect
      target: rival
      when: [beats 2+]
      like: ["“Don't drink that!”", "grab the poison", "I put the skull bottle out of reach", "I stop {{ rival }} from tasting it"]
      success: "It goes on the very top shelf. “You do fuss,” says {{ rival }} fondly, and starts looking at the scissors. From the hammock comes a small sigh, of someone very nearly getting up."
    surgery-ask-cups:
      label: "Ask about all the cups"
      target: nurse
      like: ["“Why so many cups?”", "“Who were all these visitors?”", "“Was the whole town ill?”", "ask about the sink"]
      success: "“People drop in. Used to. You have to give them tea, or they can't get started.” The hammock creaks. “I never got a minute to wash one.”"
    surgery-ask-treat:
      label: "Ask {{ nurse }} to see to the patient"
      goal: sway
      target: nurse
      like: ["“Nurse, my friend has been stung all over.”", "“Please, could you take a look?”", "“What should I put on wasp stings?”", "ask the nurse to help {{ rival }}"]
      success: "“Vinegar, second shelf,” says the hammock. “There, that's me working, and I said that I wouldn't. Everyone who comes through that door wants something.”"
    surgery-why-sell:
      label: "Ask {{ rival }} about selling up"
      target: rival
      like: ["“Why did you sell your worries?”", "“What does it feel like, having none?”", "“Don't you want them back?”", "ask my rival what the merchant did"]
      success: "“It tickles, and then it's like taking off tight boots. I got ninepence.” {{ rival }} beams, on the side that still moves. “Six of them were about you. Want them back? Whatever for?”"
    surgery-wasps:
      label: "Ask {{ rival }} about the wasps"
      target: rival
      like: ["“Why on earth did you sit on a wasps' nest?”", "“Does it hurt?”", "“Well, what was it like?”", "tease {{ rival }} about the stings"]
      success: "“It's agony,” says {{ rival }} happily. “I'd always wondered, and something always used to stop me. I thought that I might try the mill wheel next.”"
    surgery-did-you-sell:
      label: "Ask whether {{ nurse }} has sold up too"
      target: nurse
      like: ["“Did you sell your worries too?”", "“Why aren't you working?”", "“Don't you care that people are getting hurt?”", "ask the nurse about the storm"]
      success: "“Sold the lot. It took the merchant both hands, and hardly any of them were mine to start with.” One foot sets the hammock swinging. “I'm having a lie-down. I'm told that people do.”"
    surgery-accuse:
      label: "Suggest that {{ nurse }} sent for the merchant"
      target: nurse
      like: ["“You sent for the merchant, didn't you?”", "“This is your doing.”", "I accuse the nurse", "“Are you working with the merchant?”"]
      success: "The hammock stops swinging, and then starts again. “Everybody who comes here wants something out of me,” says {{ nurse }}. “It's never just to see how I am.”"
    surgery-let-sleep:
      label: "Let {{ nurse }} rest"
      goal: mend
      target: nurse
      like: ["“Sorry to disturb you. You rest.”", "I tuck a blanket over the nurse", "I rock the hammock gently", "“You've earned a day off.”"]
      success: "One eye opens, and studies you with deep suspicion. “And then what do you want?” asks {{ nurse }}. When nothing follows, the eye stays open, puzzled."
    surgery-sit-rival:
      label: "Tell {{ rival }} to sit down and touch nothing"
      goal: protect
      target: rival
      like: ["“Sit down and don't touch anything.”", "I put {{ rival }} in the armchair", "“Keep an eye on the patient for me.”", "I hold on to {{ rival }}"]
      success: "“Anything you say,” says {{ rival }}, who used to argue about everything, and sits down on the stings. “Ooh. That's worse. How interesting.”"
  otherwise:
    nurse:
      - "“Mm. And how long have you had that?” murmurs {{ nurse }}, from habit. “It's always me that asks, you know. Funny.”"
      - "{{ nurse }} pulls a blanket over one ear. “Surgery's closed. Anything that I know is in my diary, and I'm not getting up for it.”"
    rival:
      - "{{ rival }} laughs, at nothing that you said. “My whole leg has gone tight. Isn't that interesting?”"
      - "{{ rival }} is busy prodding a swelling. “I've counted forty. Do you think that's a record?”"
    friend:
      - "{{ friend }} looks at the worn doorstep. “All those people came here to talk. I wonder if one of them asked how the nurse was.”"
      - "{{ friend }} steers {{ rival }} away from a shelf. “Whatever needs doing in this house, it will be us that does it.”"
  swaying:
    nurse: {success: "It gets through. {{ nurse }} opens both eyes, and turns over to face you. “You're not like the usual ones. Pull up the stool, if you want.”", failure: "It does not get into the hammock. “Take two of something,” murmurs {{ nurse }}, “and come back never.”"}
    rival: {success: "{{ rival }} agrees at once, beaming, and even keeps both hands still for a while. “You were always so sensible. I used to hate it.”", failure: "It slides straight off. “I expect you're right,” says {{ rival }} happily, and goes on exactly as before."}
  doing: {success: "It works, quietly, and the room is a little more like a surgery. The hammock slows. Somebody in it is listening to another person doing the work.", failure: "It goes wrong, and the stack of cups shivers from bottom to top. “Not working today,” says the hammock."}

three-hundred-shutters:
  going: ["I go and help the warden", "head to {{ shrine }}", "“That poor man can't do it all alone.”", "I want to know why {{ warden }} never sold his worries", "We lend a hand with the storm shutters", "find the man with the ladder"]
  like:
    follow-his-frets: ["I follow one of the little creatures when it hops down", "observe his frets", "Where are they running to? I watch", "I see what the grey animals are pointing at", "I track a fret across the ground", "I pay attention to what his worries do"]
    take-half: ["“Let me carry some of those for you.”", "“Tell me your worries. We'll split them.”", "share the load", "I hold out my arms for a few of his frets", "“You don't have to worry alone. Give me half.”", "I let some of them climb on to my shoulders"]
    hang-shutters: ["“Give me a hammer. Which street is next?”", "board up windows", "I tear his list in two and get to work", "“Race you! I'll do the left side.”", "I start nailing up shutters", "I help him to get the town ready for the storm"]
    hold-ladder: ["“I've got the ladder. I won't leave you.”", "hold the ladder", "I grab the bottom and put my weight on it", "I run to catch the ladder before he falls", "“You're safe. I'm staying right here.”", "I brace the foot of it for as long as he needs"]
    ask-white-fret: ["“What's the white one on your hat about?”", "“That old fret is different. Is it even yours?”", "guess the white fret", "I ask how long he has had the pale one", "“Let me guess. That one is from when you were small.”", "I try to work out what his oldest worry is"]
  unlisted:
    roof-rest:
      when: [not won take-half]
      label: "Tell {{ warden }} to rest"
      goal: mend
      target: warden
      like: ["“Come down and get some sleep.”", "“When did you last eat?”", "offer him food and water", "“You'll kill yourself. Take a break.”"]
      success: "“I had a blink on Tuesday,” says {{ warden }}. “I can't stop. If I put these down, nobody has them.” His frets all nod. “If there were only two of me.”"
    roof-storm:
      label: "Ask how bad the storm will be"
      target: warden
      like: ["“How bad will it be?”", "“How long until it hits?”", "“What happens if the shutters aren't up?”", "“How many are left to do?”"]
      success: "“Last year it put a cow on this roof, and that was with every shutter shut. There's three hundred, and it takes the whole town a day.” He shows you the list. It unrolls to the ground."
    roof-merchant:
      label: "Ask {{ warden }} about the merchant"
      target: warden
      like: ["“What do you know about the merchant?”", "“When did the wagon come?”", "“Has {{ merchant }} tried to buy yours?”", "ask who invited the merchant"]
      success: "“Came on a Tuesday, and had the whole town by the Friday. I've not been near. I go up a ladder when I see that wagon.” He shivers. “I've never liked wagons.”"
    roof-family:
      label: "Ask whether {{ warden }} has anyone to help him"
      target: warden
      like: ["“Haven't you any family?”", "“Does nobody help you?”", "“Did you grow up here?”", "ask who he talks to"]
      success: "“People say that they'll be back in a minute, and then they aren't. It's quicker not to count on it.” He pulls a knot tight. “I don't even ask them to hold the ladder.”"
    roof-flowerpot:
      label: "Point out the flowerpot"
      goal: protect
      target: warden
      like: ["“Your ladder is standing on a flowerpot!”", "“Be careful up there!”", "warn him that the ladder is unsafe", "I try to swap the flowerpot for a brick"]
      success: "“Don't touch it! It's all that's keeping me level!” He points to a small fret in his cuff. “That one's about the flowerpot. It's number two hundred and six. I'll get to it.”"
    roof-praise:
      label: "Tell {{ warden }} that he is doing well"
      goal: mend
      target: warden
      like: ["“You're doing a wonderful job.”", "“You were right not to sell.”", "thank the warden", "“You're the bravest man in this town.”"]
      success: "{{ warden }} goes pink, and misses a nail. “Do you think so? Oh dear. Now I shall have to keep it up.” The white fret pats his hat straight."
    roof-why-keep:
      label: "Ask why he has not sold his worries"
      target: warden
      like: ["“Why didn't you sell yours?”", "“Wouldn't you be happier without them?”", "“Why keep them?”", "I suggest that he sells a few"]
      success: "“Somebody has to keep theirs,” says {{ warden }}. “Besides, the wagon would want the white one, and we've never been parted.” It pats his forehead. He does not say what it is a worry about."
    roof-jump:
      label: "Shout to {{ warden }} to come off the ladder"
      goal: protect
      target: warden
      when: [beats 2+]
      like: ["“Jump! I'll catch you!”", "“Grab the gutter!”", "“Hang on!”", "“Get down from there!”"]
      success: "“I can't! I've got a slate in each hand!” The ladder swings back, and out again, and the flowerpot cracks. What it needs is somebody at the bottom."
    roof-take-white:
      label: "Ask to borrow the white fret"
      goal: get
      target: warden
      like: ["“May I borrow the white one?”", "I reach for the white fret", "“I think the merchant is looking for that one.”", "“Can I hold it?”"]
      success: "The white fret digs in all its claws, and {{ warden }} puts a hand over it. “Not unless it was to save the whole town,” he says. “And you don't even know what it's about.”"
  otherwise:
    warden:
      - "{{ warden }} has a mouthful of nails, and takes them out only to say, “Did that ladder move? It felt as if it moved.”"
      - "“Sorry, they all talk at once,” says {{ warden }}, as the frets squeak in both his ears. “There are so many for one person. The white one's the only quiet one.”"
    friend:
      - "{{ friend }} winces at the ladder. “Three days, and nobody has so much as held it for him.”"
      - "{{ friend }} is looking at the warden's hat. “That white one is years older than the rest. What do you suppose it's about?”"
  swaying:
    warden: {success: "It reaches him. {{ warden }} stops hammering, and two of his smaller frets lie down. “You mean that, don't you? Would you stay a bit? You needn't.”", failure: "It only gives {{ warden }} something new to worry about. He says “Yes, yes,” through a mouthful of nails, and climbs a rung higher."}
  doing: {success: "It works, and holds against the wind. A fret that was squeaking about it falls quiet, and {{ warden }} crosses one line off his very long list.", failure: "The wind undoes it. Three frets run over to look at the result, and squeak for {{ warden }}."}

the-one-that-got-away:
  going: ["I go after the fret that escaped", "follow the runaway", "“One got loose. Let's see where it's going.”", "We search {{ wilds }} for the little grey thing", "I pick up its tracks and head out of town", "chase the stray worry"]
  like:
    trust-the-fret: ["I let the fret show me the way", "go where it goes", "“What is it, little one? Show me.”", "I hang back and see what it wants", "I walk behind it along its tracks", "I crouch and read its label when it comes back"]
    watch-lantern: ["I climb a rock to see who has the light", "spy on the lantern", "Who is that behind us? I turn and watch", "I hide and see where the merchant is heading", "I keep my eye on the figure from the wagon", "I get up high and track the lamp"]
    teach-care: ["“Stop wriggling! You'll sink if you move.”", "“Stay very still, like a statue.”", "tell the child to freeze", "I explain to {{ youngster }} that the bog is dangerous", "“Feel that cold in your tummy? Listen to it.”", "I scare the kid a little, for safety's sake"]
    lie-flat: ["I crawl out on my belly and take the child's hands", "pull {{ youngster }} out", "“Grab hold, and don't let go!” I haul", "I stretch out flat with a branch and drag the kid in", "I throw a rope and heave steadily", "I spread my weight on the mud and tug"]
    wade-in: ["I plunge into the bog and lift the child up", "wade in", "“Climb on my back!” I go in after {{ youngster }}", "I stride into the mud and hoist the kid on my shoulders", "I jump in, never mind my boots", "I let the child use me as a stepping stone"]
  unlisted:
    bog-ask-child:
      label: "Ask what {{ youngster }} is doing here"
      target: youngster
      like: ["“What are you doing out here?”", "“Where are your parents?”", "“Shouldn't you be in bed?”", "I say hello to the child"]
      success: "“Seeing how far down it goes. I told them at home, and they said have a nice time.” {{ youngster }} thinks. “They used to shout for me at six. I quite liked it.”"
    bog-come-out:
      label: "Tell {{ youngster }} to come out"
      goal: sway
      target: youngster
      like: ["“Come out of there at once.”", "“Can you move your legs?”", "“Are you stuck?”", "call the child over to dry ground"]
      success: "{{ youngster }} gives one leg a thoughtful pull. The bog pulls back. “It doesn't want me to. You'll have to come and get me.”"
    bog-call-lantern:
      label: "Shout to the lantern for help"
      goal: sway
      like: ["“You with the lantern! Help!”", "shout for help", "“Over here! There's a child in the bog!”", "I wave to whoever is behind us"]
      success: "The lantern is too far off, and goes on about some business of its own. From the town, somebody calls back pleasantly that it will probably be fine."
    bog-catch-fret:
      label: "Try to pick up the fret"
      goal: get
      like: ["catch the fret", "I scoop up the little grey animal", "“Come here, I won't hurt you.”", "I try to calm the fret down"]
      success: "It pours out of your hands and runs back to the brink of the bog, where it hops from foot to foot. It will not be caught or comforted while {{ youngster }} is in there."
    bog-song:
      label: "Ask about the song"
      target: youngster
      like: ["“What's that you're singing?”", "sing along", "I keep the child chatting", "“That's a nice song.”"]
      success: "“It's the one for when you're scared of the dark. I'm not, now. I just know the words.” {{ youngster }} frowns. “It's not as good when you don't need it.”"
    bog-test-ground:
      label: "Feel for firm ground"
      roll: cunning
      tags: [track]
      stake: "physical Soaked to the hip"
      like: ["I test the mud with a stick", "look for a safe path", "I search for a plank or branch", "How deep is the bog? I probe it"]
      success: "A line of tussocks will bear you to within an arm's length of {{ youngster }}, and a stout branch lies handy."
      do: [edge: "a line of firm tussocks"]
      failure: "The firmest-looking spot is only duckweed, and takes your whole leg."
      after:
        failure: {move: block-the-way, why: "The bog keeps a little of whatever it is given.", text: "You get the leg back with a boot full of cold mud, as heavy as a flatiron. {{ youngster }} applauds.", do: [snag: "a boot full of bog"]}
    bog-fetch-parents:
      label: "Think of running back for the child's family"
      like: ["I run to town for help", "I fetch the child's parents", "“Go and get help, quick!”", "I go back for a rope"]
      success: "Town is half a mile off, and they would only say that it will probably be fine. The bog will not wait so long. There is nobody to do this but you."
    bog-ask-fret:
      label: "Tell the fret that you will help"
      goal: mend
      like: ["“Don't worry, I'll get the child out.”", "“I know, I know.”", "I reassure the fret", "“Good fret. You did well.”"]
      success: "The fret stops wringing its paws, looks you up and down, and takes hold of your bootlace. Then it leans with its whole weight towards {{ youngster }}."
    bog-deeper:
      label: "Ask whether {{ youngster }} is frightened"
      target: youngster
      like: ["“Aren't you scared?”", "“Are you all right?”", "“Don't be frightened.”", "“Do you know that you're sinking?”"]
      success: "“No. Nobody is, now.” {{ youngster }} looks down at the mud. “My tummy's gone cold, though. I don't know what it's for.”"
  otherwise:
    youngster:
      - "{{ youngster }} finishes the verse first. “That grey thing keeps squeaking at me. I think it wants you for something.”"
      - "{{ youngster }} is watching a bubble come up. “I can't feel my boots any more. Have you got long arms?”"
    friend:
      - "{{ friend }} is already rolling up both sleeves. “That child isn't paddling. One of us has to reach out, or go in.”"
      - "{{ friend }} looks back over one shoulder. “That lantern isn't following the fret at all. Where is it off to?”"
  swaying:
    youngster: {success: "It gets through. {{ youngster }} stops singing, and looks at the mud properly for the first time. “All right. I'll do what you say. Is it a game?”", failure: "It makes no impression. “You do sound funny,” says {{ youngster }}, and starts another verse, an inch lower down."}
  doing: {success: "It works, and gains you a yard of footing at the edge of the bog. {{ youngster }} is nearly within reach now. The fret runs to and fro, urging you on.", failure: "The bog swallows the attempt, with a slow bubble. {{ youngster }} laughs, and the fret covers its eyes."}

closing-time:
  going: ["Time to bargain with the merchant", "get the worries back", "“I know what to offer. Come on, before the wagon goes.”", "I go to the square and face {{ merchant }}", "We stop the wagon leaving", "“The storm is nearly here. Let's finish this.”"]
  like:
    cite-print:
      - "“It says here that they can ask for them back!”"
      - "show the receipt"
      - "I read the small print aloud"
      - "“By your own terms, you must let them see their worries.”"
      - "I hold the merchant to the contract"
      - "I brandish the slip and quote the last line"
      - "“You keep your bargains, don't you? Read this.”"
      - "use the loophole"
      - "I point out that the receipt lets people ask for their worries back"
      - "“Your own small print says that they can have them back.”"
      - "I quote the receipt at the merchant"
    wardens-knots:
      - "“{{ warden }}, that wagon doesn't look safe in this wind!”"
      - "get the warden to tie it down"
      - "“Quick, rope the wagon!”"
      - "I hint to {{ warden }} that the wheels are not secured"
      - "I give the warden one more thing to worry about"
      - "“Shouldn't that be lashed to something?”"
      - "I ask {{ warden }} to tether it to the pump"
      - "have him use his ropes"
      - "“{{ warden }}, tie that wagon down!”"
      - "I get the warden to rope the wheels"
      - "I tell the warden that the wagon is a storm hazard"
    be-the-chock:
      - "I plant myself in front of the wagon"
      - "block the wheel"
      - "“You'll have to drive over me.”"
      - "I sit in the road and fold my arms"
      - "I wedge my back against the wheel"
      - "I stand in the horse's way and will not move"
      - "“You're not going anywhere.” I hang on to the spokes"
      - "lie down in its path"
      - "I stand in front of the horse"
      - "I jam the wheel with my body"
      - "I block the road so that the wagon can't leave"
    stake-your-own:
      - "“Take my biggest worry. Only wait a little.”"
      - "offer my own fret"
      - "I pull a worry out of my own ear"
      - "“I'll give you the one about my family, if you stay.”"
      - "I trade my dearest fear for a few minutes"
      - "“You admired mine. It's yours if you hear me out.”"
      - "I put up one of my worries as a pledge"
      - "sell mine to buy time"
      - "“Wait, and you can have my worry.”"
      - "I offer one of my own worries to make the merchant stay"
      - "I give up my worry about home"
    loose-the-stray:
      - "I release the fret from the bog"
      - "let it go"
      - "“Go on, little one. Find your owner.”"
      - "I take the stray out and set it on the cobbles"
      - "use the runaway fret"
      - "I open my pocket and let it run home"
      - "I return THE CHILDREN to whoever it belongs to"
      - "“Here's one that wants to go back.” I put it down"
      - "I let the escaped fret run to its owner"
      - "I take out the fret that I rescued"
      - "I set THE CHILDREN loose in the crowd"
    call-the-roll:
      - "I recite the labels, and who each is about"
      - "name their worries"
      - "“Grandad on the stairs! Whose grandad is that?”"
      - "“You worried because you loved them. Remember?”"
      - "I remind each person whom they used to care for"
      - "I sing out the list from the cages"
      - "“Who had Mum's cough? Who had the roof?”"
      - "I tell the crowd that every fret is somebody they love"
      - "I tell them that worrying is part of loving"
      - "I read out the labels from memory"
      - "“Who does Grandad on the stairs belong to?”"
    sell-it-back:
      - "“Roll up, roll up! Finest worries, while stocks last!”"
      - "hold an auction"
      - "I climb on a barrel and do a sales pitch"
      - "“All the best people are wearing them this year.”"
      - "I make worries sound rare and desirable"
      - "“Who'll start the bidding?”"
      - "I tell them that they can't have any, so they want one"
      - "I trick the crowd into competing for them"
      - "I tell everyone that worries are in fashion"
      - "I advertise the frets to the crowd"
      - "“Lovely worries! Only a few left!”"
    worry-aloud:
      - "“I'm scared for you. Every one of you.”"
      - "plead with the town"
      - "I go from person to person saying what I fear will happen"
      - "“Please. I can't bear to see you hurt.”"
      - "I take their hands and tell them how worried I am"
      - "“That storm could kill you, and I care, even if you don't.”"
      - "I let them see me cry for them"
      - "I speak to the crowd from the heart"
      - "“I'm worried about you all!”"
      - "I beg them to take their worries back"
      - "I tell the townsfolk how frightened I am for them"
    offer-rota:
      - "“We'll all take turns at listening. I'll go first.”"
      - "offer a rota"
      - "“{{ nurse }} won't carry it alone any more.”"
      - "I volunteer to hear the town's troubles tonight"
      - "I pass round a list for people to share the nurse's work"
      - "“Your order says until somebody else listens. I will.”"
      - "I promise that the neighbours will look after each other"
      - "“Who will take a night, so that Nurse can sleep?”"
      - "“I'll take a turn at listening.”"
      - "I offer to share the nurse's burden"
      - "“Everybody will listen to each other from now on.”"
    offer-white-fret:
      - "“The one you're looking for is on his hat.”"
      - "offer the white one"
      - "“{{ warden }} is the boy you left at the milestone.”"
      - "I lift the old fret down and hold it out to {{ merchant }}"
      - "“This is yours, isn't it? You sold it long ago.”"
      - "I trade the warden's oldest worry for all the rest"
      - "“Meet your little brother.”"
      - "“{{ warden }}, lend me the white fret.” I show it to the merchant"
      - "I give the merchant the fret from the warden's hat"
      - "“{{ warden }} is your brother!”"
      - "“That white fret is the worry that you sold.”"
    hire-for-night:
      - "“Lend them for one night, and I'll work for you for a month.”"
      - "borrow the worries"
      - "I offer my labour in exchange"
      - "“Just until the storm has passed. You'll have them back.”"
      - "I ask to rent the frets until morning"
      - "“I'll feed them and clean the cages for nothing.”"
      - "I haggle for a loan instead of a sale"
      - "“Take me on as your servant.”"
      - "“Can we just borrow them until morning?”"
      - "I offer to work for the merchant in return"
      - "“Lend them to us for the storm.”"
  unlisted:
    last-what-want:
      label: "Ask what {{ merchant }} would accept"
      target: merchant
      like: ["“What do you want for them?”", "“Name your price.”", "offer money", "“Give me a hint.”"]
      success: "“Not money. And it is the buyer who makes the offer, I am strict about that.” {{ merchant }} turns up a collar. “But I shall know the right one when I hear it.”"
    last-how-long:
      label: "Ask {{ warden }} how long there is"
      target: warden
      like: ["“How long have we got?”", "look at the storm", "“Is there still time for the shutters?”", "I ask the warden how close it is"]
      success: "{{ warden }} counts between a flash and a bang, and does not get far. “If everybody ran, and everybody minded, we could just do it. But they have to mind!”"
    last-take-cover:
      label: "Tell the crowd to take shelter"
      goal: protect
      like: ["“Everybody get indoors!”", "“Get to the cellars!”", "send the people home", "“Close your shutters!”"]
      success: "“And miss this?” says somebody, as a hen goes by at head height. Nobody will run from anything while the worries are in the wagon."
    last-pull-lever:
      label: "Think of opening the cages yourself"
      like: ["I pull the lever", "I open all the cages", "I break into the wagon and free the frets", "I steal the wagon"]
      success: "{{ merchant }} has the wagon locked, and the key in one of many pockets. It would do no good in any case. A fret cannot go home to somebody who does not want it."
    last-own-ask:
      label: "Say that you want the worries back yourself"
      target: merchant
      like: ["“I want them back!”", "“I'm a customer. Give them to me.”", "“Give the town its worries back!”", "“The warden wants them.”"]
      success: "“You did not sell them, and nor did he,” says {{ merchant }}. “It must be their owners who want them. And then there is my price.”"
  stages:
    - {success: "It works. The horse stops with one hoof in the air, and {{ merchant }} puts on the brake. “Very well. You have my attention.”", failure: "It does not stop the wagon. It rolls on across the square at a walk, and {{ merchant }} leans down. “You may talk as far as the corner.”"}
    - {success: "It works. Somewhere in the crowd a smile wavers, and a hand goes slowly up. “I think I'd like mine back,” says somebody, and then somebody else.", failure: "Not one hand goes up. The town goes on beaming at the lightning. “No demand,” says {{ merchant }}. “Still, I said that I would hear an offer.”"}
    - {success: "It makes {{ merchant }} pause, reins in hand, and think for longer than you have ever seen. “That is handsome. But it is not the thing that I am waiting for.”", failure: "{{ merchant }} does not even need the scales. “No sale,” {{ merchant.they }} say{{ merchant.s }}, and gather{{ merchant.s }} up the reins."}
