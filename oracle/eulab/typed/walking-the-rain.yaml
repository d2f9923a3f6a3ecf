the-fold:
  like:
    meet-mizzle: ["“Will you introduce us, {{ youngster }}?”", "pat the cloud", "“Hello, Mizzle. I'm going to be walking with you.”", "I hold out my hand for Mizzle to sniff", "I ask the boy how to make friends with it", "I reach up and give the cloud a gentle stroke"]
    tie-hitch: ["I fasten the string round my wrist with the drover's knot", "tie it on properly", "“Watch, {{ mentor }}. I haven't forgotten how.”", "I secure the lead the way that she taught me", "“Round the wrist and under the thumb, wasn't it?”", "I take the string and make a good hitch in it"]
    ease-tibor: ["“You haven't touched your tea, {{ clerk }}.”", "reassure the clerk", "“You look worried. Is something the matter?”", "I urge {{ clerk }} to drink up before we go", "“Don't fret, we'll get it to Tinder.”", "I take the water clerk aside and ask how he is bearing up"]
    run-the-roof: ["I scramble up the barn and leap for the string", "grab the string", "I sprint after Mizzle and haul it away from the spike", "“I've got it!” I climb to the weathercock to head it off", "I jump from the wall to the roof and snatch at the trailing end", "I chase the cloud before it gets punctured"]
    stand-calm: ["“Easy, Mizzle. It's only thunder. Come back.”", "soothe the cloud", "I keep perfectly still and take slow, deep breaths", "I think peaceful thoughts and hold out my hand", "“Nobody move. If we're calm, it will be too.”", "I hum softly and wait for it to settle"]
  unlisted:
    fold-how-much:
      label: "Ask {{ clerk }} how much Mizzle has lost"
      target: clerk
      like: ["“How much bigger was it on Monday?”", "“What does the tape measure say?”", "I ask to see the clerk's figures", "“Will there be enough left by the time we arrive?”"]
      success: "“It has lost eleven feet round the middle since Monday.” Tibor lets the tape run back into its case. “There is enough for Tinder as it stands. I would ask it to go on standing.”"
    fold-normal:
      label: "Ask {{ mentor }} whether it should be shrinking"
      target: mentor
      like: ["“Is it normal for a cloud to shrink?”", "“Is Mizzle ill?”", "I ask if she has ever seen one get smaller like this", "“Shouldn't a young cloud be growing?”"]
      success: "“A yearling ought to be putting on a bathful a day.” Gudrun raps the ground with her crook. “It'll not get fatter by being discussed. Sooner we're walking, the better.”"
    fold-who-tends:
      label: "Ask who has been looking after Mizzle"
      target: youngster
      like: ["“Who has been near it since Monday?”", "“Does anyone guard it at night?”", "I ask who else can get at the cloud", "“Could a stranger have got into the fold?”"]
      success: "“Only us three,” says Pim. “It hides from strangers.” Gudrun says that she looks in last thing, and Tibor that he measures first thing. Then they all find something to do."
    fold-route:
      label: "Ask {{ mentor }} about the road"
      target: mentor
      like: ["“How far is it to Tinder?”", "“Which way do we go?”", "I ask what dangers lie on the road", "“How long will the journey take?”"]
      success: "“Five days up and one down. Market, wood or inn to start with, then the gorge, then the pass.” Gudrun sniffs the wind. “It's the same mountain whichever you pick.”"
    fold-how-lead:
      label: "Ask how a cloud is led"
      target: mentor
      like: ["“Remind me how to lead a cloud.”", "“Any tips before we start?”", "I give the string a little tug to see what happens", "“What if it pulls?”"]
      success: "Mizzle bobs, like a boat at a step. “Lead it, don't tow it,” says Gudrun. “Keep it off fires and spikes. And if it takes fright, don't you. One of you is plenty.”"
    fold-why-me:
      label: "Ask why {{ mentor }} wants you on the string"
      target: mentor
      like: ["“Why aren't you leading it yourself?”", "“Why did you send for me?”", "I greet my old teacher", "“It's good to see you, {{ mentor }}.”"]
      success: "“You've grown. It doesn't suit you,” says Gudrun, and grips your arm hard. “This is my hundredth cloud. I'll do the knowing, and you can do the being pulled about.”"
    fold-pim-coming:
      label: "Ask {{ youngster }} whether he is coming too"
      target: youngster
      like: ["“Are you coming with us, {{ youngster }}?”", "“Aren't you a bit young for the mountains?”", "I ask if his parents know that he is going", "“I'll take good care of it, I promise.”"]
      success: "“I'm coming. It won't go without me, and Mum's said.” Pim shows you a pack nearly his own size. “I've brought its brush, and two socks each.”"
    fold-feed:
      label: "Ask what Mizzle eats"
      target: youngster
      like: ["“What does a cloud eat?”", "“Can't we top it up with water?”", "I try to feed Mizzle", "“Has it been off its food?”"]
      success: "“Dew, mostly, and kettle steam for a treat,” says Pim. “You can't pour water in, it just falls out. It's had all its breakfast. It always does.”"
    fold-trunk:
      label: "Offer to see to {{ clerk }}'s trunk"
      target: clerk
      like: ["I try to open the trunk", "“Shall I help you with that luggage?”", "I check the straps on the mule's load", "I give the trunk a shake"]
      success: "It clinks. Tibor arrives between you and the padlock with surprising speed. “Municipal property,” he says, “and rather fragile. But thank you.”"
    fold-accept:
      label: "Say that you will get Mizzle to Tinder"
      when: [beats 1-]
      like: ["“I'll do it. Let's get going.”", "I take the string", "“You can count on me.”", "I accept the job", "set off"]
      success: "The string is cold and wet, and tugs like a fish. “Not so fast,” says Gudrun. “Nobody leaves my fold until the cloud's got used to them, and I've seen a proper knot.”"
    fold-theory:
      label: "Suggest that somebody is stealing from Mizzle"
      like: ["“Somebody must be stealing bits of it.”", "“Is one of you doing this?”", "“I think it has a leak.”", "“Maybe it's just evaporating.”", "I say that this looks like sabotage"]
      success: "“The sun accounts for a bucket a day,” says Tibor. “The rest goes at night.” There is a pause, in which three people look at three different parts of the sky."
    fold-inspect:
      label: "Look Mizzle over for damage"
      when: [beats 1-]
      like: ["I check the cloud for holes", "I walk round Mizzle looking for a leak", "I look underneath it for damage", "I measure the cloud myself"]
      success: "You walk all the way round, and Mizzle turns as you go, so that you only ever see its best side. It would have to be held much lower, and much stiller."
  otherwise:
    mentor:
      - "Gudrun has her face to the wind, and lets that blow by. “Talk's for downhill. Fifty years, and it still all comes down to minding the string.”"
      - "Gudrun grunts, which may be about her knees. “It's a nervy one, this. Whatever you feel, feel it slowly.”"
    youngster:
      - "Pim is looking straight up, and has missed it. “It's not naughty,” he says. “It just doesn't know you yet.”"
      - "Pim wrings out his cuff instead of answering. “It doesn't like bangs,” he says. “Or pointy things. But it always goes towards them.”"
    clerk:
      - "Tibor makes a note of that, and looks at it helplessly. “Forgive me. All this water, simply lying about. I find it hard to attend.”"
      - "A drip from the barn has caught Tibor's eye, and he follows it to the ground. “We have paid for the whole cloud,” he says. “I do hope that it can be kept off that weathercock.”"
    friend:
      - "{{ friend }} is wiping cloud off one ear. “Six days with that on a string. We had better get it to like us.”"
      - "{{ friend }} speaks low. “Smaller since Monday, and we haven't even started. And none of those three looks as if they'd slept.”"
  swaying:
    mentor: {success: "It gets through to Gudrun, who grunts twice, her highest mark. “You've learned to speak up, anyhow. Now show me you can still handle a cloud.”", failure: "Gudrun is not moved. “That didn't work on me when you were twelve,” she says, and raps the ground with her crook."}
    youngster: {success: "Pim comes round a little. He looks at you properly for the first time, and a corner of Mizzle does the same. “It might like you,” he says. “If you go slowly.”", failure: "It is no good. Pim pulls his damp sleeves down over his hands, and will only talk to the cloud."}
    clerk: {success: "Tibor is impressed, and lowers his tape measure. “I shall put down that we are in capable hands,” he says. “In pencil, for the present.”", failure: "Tibor does not give an inch. “That is not provided for in the order,” he says, and shows you the order: ONE CLOUD, FULL."}
  doing: {success: "It works, and Mizzle stops to watch. For a moment the whole barn-sized bulk of it hangs quiet over the fold, with its string swinging gently.", failure: "It comes to nothing. Everything in a cloud fold is wet, and slips. The mule stops chewing to look at you."}

by-the-market:
  going: ["We go by the market", "take the ladders", "“Let's ask around among the stalls.”", "I lead Mizzle up through the ladder market", "I want to do some shopping and hear the gossip", "Somebody at the market might know why it is shrinking"]
  like:
    ask-kites: ["“What happened to all the kite strings?”", "ask about the kite stall", "“Who burnt those strings, {{ pedlar }}?”", "I point at the stringless kites and ask the pedlar about them", "“Has the storm been through here?”", "I ask what the lightning hit last night"]
    cry-wares: ["“Umbrellas! Lovely umbrellas! Rain on the way!”", "help him sell", "I drum up customers for {{ pedlar }}", "“Let me earn that big green one. Roll up, roll up!”", "I use Mizzle as an advertisement for his stall", "I twirl an umbrella and put on a show for the shoppers"]
    find-pim: ["“What are you looking at, {{ youngster }}?”", "check on the boy", "I follow {{ youngster }}'s gaze to the stall", "“You've gone very quiet. Seen something that you like?”", "I crouch beside him and ask what it reminds him of", "I go and cheer {{ youngster }} up"]
    haul-past-fires: ["I heave on the string and drag Mizzle clear of the heat", "pull it past the fires", "“Come on, Mizzle, quickly!” I climb as fast as I can", "I reel the cloud in and rush it up the ladder", "I brace myself and swing it wide of the braziers", "I get Mizzle up to the next level by main force"]
    lids-on: ["“Fire inspector! Cover those braziers!”", "bluff the sellers", "I pretend that {{ clerk }} is an official come to check their stoves", "“Put those fires out, or there'll be fines!”", "I talk the chestnut men into putting their lids on", "I spread a rumour that open flames are banned today"]
  unlisted:
    market-wink:
      label: "Ask {{ pedlar }} whom he winked at"
      target: pedlar
      like: ["“Who were you winking at?”", "“I saw that wink.”", "I ask the pedlar which of my friends he knows", "“What's the secret, {{ pedlar }}?”"]
      success: "“Grit,” says Bartolo, and winks at you, a ladder and a passing hen, to show how it is. “Terrible for grit, level four. It sometimes clears up when I'm done a good turn.”"
    market-errands:
      label: "Ask the three where they went"
      like: ["“Where have you all been?”", "I ask each of them what their errand was", "“What did you three buy?”", "“Why did you all slip off like that?”"]
      success: "“Liniment,” says Gudrun. “Just looking,” says Pim. “Stamps,” says Tibor. You see no liniment and no stamps, and Pim has gone red."
    market-bribe:
      label: "Offer {{ pedlar }} money to talk"
      goal: sway
      target: pedlar
      like: ["I offer him a coin for the name", "bribe the pedlar", "“What would it cost to jog your memory?”", "“I'll pay you to tell me.”"]
      success: "Bartolo closes your fingers over it, with real pain. “Sell a customer, and I'd never have another. Now, if I were overcome by gratitude, or laughter, things might slip out.”"
    market-washing:
      label: "Take the washing off Mizzle"
      goal: mend
      like: ["I pick the laundry off the cloud", "give the washing back", "“Mizzle, take that off, it isn't yours.”", "I keep Mizzle away from the cheese stall"]
      success: "You recover three vests and a petticoat, all wetter than when they were hung out. Mizzle keeps one sock, somewhere inside, and looks innocent."
    market-browse:
      label: "Look round the stalls"
      like: ["I do some shopping", "browse the stalls", "“What's for sale here?”", "I buy some chestnuts and supplies for the road"]
      success: "Everything is sold from hooks, to people holding on with one hand: cheese, teapots, toffee apples, left boots. The right boots are on level seven. The kite stall is doing no trade at all."
    market-drawer:
      label: "Sneak a look in {{ pedlar }}'s drawer"
      target: pedlar
      roll: cunning
      tags: [sneak]
      stake: "physical Pinched fingers"
      like: ["I rummage in his drawer while he isn't looking", "peek at his sales book", "I search the stall for a record of what he sold", "I slide the oddments drawer open on the sly"]
      success: "He keeps no book, and the drawer is only a jumble. But at the back is a pot of ladder-man's resin, marked FREE, PLEASE, SOMEBODY. It makes your hands stick like a fly's."
      do: [edge: "hands sticky with ladder resin"]
      failure: "Bartolo shuts the drawer with his hip, without looking round."
      after:
        failure: {move: offend-someone, why: "A pedlar's drawer is private.", text: "“Browsing is from the front,” he says, and counts his oddments in a marked manner.", do: [regard pedlar -1: "you went through his drawer"]}
    market-deal:
      label: "Agree to save the cloud in return for what {{ pedlar }} knows"
      target: pedlar
      when: [beats 2+]
      like: ["“It's a deal.”", "“All right, but then you tell me everything.”", "“Tell me first, and then I'll save it.”", "I shake hands on it"]
      success: "“Cloud first, gossip after,” says Bartolo, and points up the ladder. “Nine fires. You can get it past them, or you can get them covered, but I'd be quick.”"
    market-what-bought:
      label: "Ask {{ pedlar }} what he has sold to your party"
      target: pedlar
      when: [not likes pedlar]
      like: ["“What did they buy from you?”", "“Which of them was your customer?”", "“It was {{ clerk }}, wasn't it?”", "I ask what he sold to my companions"]
      success: "“I never name a customer, and I never say hot or cold.” Bartolo straightens an umbrella. “It was a funny thing to want, though. I might be that grateful, to somebody who got this cloud to the top.”"
    market-douse:
      label: "Look for water to put out the fires"
      when: [beats 2+]
      like: ["I throw water on the fires", "douse the braziers", "“Mizzle, rain on them!”", "I look for a bucket"]
      success: "The only water on level four is Mizzle, and Tibor says “No” before you have finished looking at it. But every fire has an iron lid hanging beside it, if the sellers could be got to use them."
    market-search-bags:
      label: "Ask to see what is in everybody's pockets"
      like: ["I search their bags", "“Turn out your pockets, all three of you.”", "I look to see who is carrying a parcel", "I peek in their packs for the shopping"]
      success: "“On a ladder?” says Gudrun. All three are holding on with both hands, and all three have a bulge somewhere. Bartolo is the only one who knows which bulge is his."
  otherwise:
    pedlar:
      - tried cry-wares: "Bartolo has spotted a bare head going by, and follows it with his eyes. “Take care of that cloud. It's my whole future.”"
        else: "Bartolo has spotted a bare head going by, and follows it with his eyes. “A real cloud, right behind my stall. If only I had somebody to shout about it.”"
      - "“Quite so, and would you like it in green?” says Bartolo, who hears everything as an order. “It's all hot food on level five, you know. I'd think about that.”"
    mentor:
      - "Gudrun is saving her breath for the rungs. “Markets,” she says. “All elbows and chimneys. Get it through quick.”"
      - "Gudrun sniffs the air instead. “Charcoal. Never let a cloud sit over charcoal.”"
    youngster:
      - "Pim does not seem to hear. He keeps turning back to one of the crockery stalls."
      - "Pim is squeezed out of earshot by a woman with a cheese. “It doesn't like being poked,” he tells the crowd. “Please don't poke it.”"
    clerk:
      - "Tibor is counting his change, and loses his place. “Not one of those braziers has a permit displayed. In Tinder somebody would come round.”"
      - "Tibor begs your pardon; he was looking at a man washing a step. “With water,” he says faintly."
    friend:
      - "{{ friend }} answers from three rungs below. “That pedlar knows something. And he wants this cloud to arrive as much as we do.”"
      - "{{ friend }} is watching the level above. “Chestnut sellers. We'll need to be quick past those, or clever.”"
  swaying:
    pedlar: {success: "Bartolo warms to you at once. “You should be in umbrellas,” he says. He names no customer, but he has begun to look as if he would enjoy it.", failure: "It slides off Bartolo like rain off his stock. “I've been worked on by experts,” he says, and tries to sell you a small brown one."}
    mentor: {success: "Gudrun gives way, by about a rung. “I'm listening. But my errands are my own, and that cloud wants getting to the top.”", failure: "Gudrun will have none of it. “Not on a ladder,” she says, and her boots go on up past your face."}
    youngster: {success: "It reaches Pim, who moves round to your side of the ladder. He stays close after that, though he keeps looking back at the crockery stall.", failure: "Pim only goes red. He lets a woman with a basket get between you, and takes care to keep her there."}
    clerk: {success: "Tibor unbends so far as to take one hand off the ladder. “You put it very fairly. I should like to be of use, if it needs only standing about looking official.”", failure: "It gets you nowhere. “I am not able to discuss it during shopping hours,” says Tibor, and counts his change again."}
  doing: {success: "It works. Shoppers swing aside on their ladders, somebody cheers, and Mizzle has a little more room. Bartolo leans out from his stall to see who managed that.", failure: "It does not come off. There is no room for it on a ladder, and eleven shoppers below you want to know what the hold-up is."}

by-the-wood:
  going: ["We take the old drove road", "go through Snatchwood", "“The quickest way. Tinder can't wait.”", "I lead Mizzle into the wood", "Let's take the short cut through the trees", "I pick the forest path"]
  like:
    ask-if-melting: ["“Between us, how is the ice holding up?”", "ask about the glacier", "“It's melting, isn't it, {{ rival }}?”", "I lower my voice and ask if her plan is really working", "“How big was that when you started?”", "I take {{ rival }} aside and ask whether she is all right"]
    free-sledge: ["I get behind the sledge and shove", "help her push", "“Let me give you a hand with that. One, two, heave!”", "I lever the runners out of the roots with a branch", "I take hold of the harness and pull with {{ rival }}", "“It's had enough rest.” I shift the ice off the road"]
    coat-on-thorns: ["I throw my cloak over the sharpest branches", "pad the thorns", "“Here, use my blanket, so that it doesn't snag.”", "I take off my jacket to shield Mizzle from the spikes", "I drape my bedding along the hedge to make a safe way", "I put myself and my coat between the cloud and the brambles"]
    soothe-and-look: ["“There, there, Mizzle. Show me where it's sore.”", "examine its belly", "I stroke the cloud until it relaxes, and then take a look", "“I'm going to look anyway.” I gently inspect the underside", "I calm it down and check it for injuries", "I coax Mizzle to let me see what is wrong"]
    unpick-thorns: ["I wriggle underneath and pull the thorns out one at a time", "untangle Mizzle", "“Hold still, I'll get you off these.”", "I patiently work the cloud free of the branches", "I lie on my back and snip away the twigs that hold it", "I lift it off each spike with my fingertips"]
  unlisted:
    wood-why-not-look:
      label: "Ask why nobody wants you to look"
      when: [beats 2+]
      like: ["“Why don't you want me to look?”", "“What are you three hiding?”", "I ask why they all said that at once", "“No need? Why ever not?”"]
      success: "“It's shy,” says Pim. “It's late,” says Gudrun. “It may affect the guarantee,” says Tibor. Each of them looks surprised at the other two."
    wood-join-us:
      label: "Invite {{ rival }} to travel with you"
      goal: sway
      target: rival
      like: ["“Why not come along with us?”", "“We're going to Tinder too. Let's team up.”", "I suggest that we join forces", "“It isn't a race, {{ rival }}.”"]
      success: "“And arrive as part of your procession? No, thank you.” Calla tightens her harness. “If we happen to be on the same road, at the same speed, that's the road's business.”"
    wood-where-ice:
      label: "Ask {{ rival }} where she got a glacier"
      target: rival
      like: ["“Where did you get that?”", "“How far have you dragged it?”", "I ask what gave her the idea", "“Whose glacier is it?”"]
      success: "“North. I sawed it off the end, where it wasn't being used.” Calla slaps it like a horse. “Nobody sent for me. I heard about Tinder, and I had a saw.”"
    wood-know-gudrun:
      label: "Ask {{ mentor }} whether she knows {{ rival }}"
      target: mentor
      like: ["“Do you two know each other?”", "“{{ mentor }}, what do you think of her plan?”", "I ask my teacher about {{ rival }}", "“Would ice really work, {{ mentor }}?”"]
      success: "“We've met. Good legs, no patience,” says Gudrun. “Ice is only rain that's sulking.” Calla pretends not to have heard, and stands up straighter."
    wood-way-round:
      label: "Look for a way round"
      goal: reach
      like: ["I look for another path", "go round the sledge", "“Can't we fly it above the trees?”", "I let out the string to lift Mizzle over the wood"]
      success:
        won free-sledge: "The blackthorn is knitted tight on both sides and overhead. The only way is straight on, with Mizzle held low and the thorns reaching for it."
        else: "The blackthorn is knitted tight on both sides and overhead. There is just room to edge by, a step at a time, with Mizzle held low and the thorns reaching for it."
    wood-hack:
      label: "Cut back the thorns"
      goal: protect
      roll: ardour
      stake: "physical Scratched all over"
      like: ["I hack a wider path through the thorns", "chop the branches", "I beat the hedge back with a stick", "I clear the road ahead with my knife"]
      success: "You cannot clear a wood, but you clear a few yards of it, and come away with a long forked stick. It is just the thing for holding branches aside."
      do: [edge: "a long forked stick"]
      failure: "The branch bends a long way, thinks better of it, and comes back."
      after:
        failure: {move: lose-gear, why: "Snatchwood keeps a little of everyone.", text: "It takes the whole back out of your shirt, and passes it up to a higher branch, out of reach.", do: [snag: "a shirt with no back"]}
    wood-give-up-look:
      label: "Agree that there is no need to look"
      when: [beats 2+]
      like: ["“All right, I won't look.”", "“If you say so.”", "I turn my back on the cloud", "I take their word for it"]
      success: "Three people breathe out. Mizzle is still stuck on a hundred thorns, though, and whoever gets it off them can hardly help seeing its underside."
    wood-accuse-calla:
      label: "Ask {{ rival }} whether she has been at the cloud"
      target: rival
      like: ["“Have you been stealing from our cloud?”", "I accuse {{ rival }} of sabotage", "“Are you blocking the road on purpose?”", "“You want us to fail, don't you?”"]
      success: "“With this on my back? I can't creep up on a tree.” Calla rattles her harness. “I mean to beat you fairly. If somebody's at your cloud, try somebody it doesn't hide from.”"
    wood-stuck:
      label: "Point out that the sledge is stuck"
      target: rival
      when: [not won free-sledge]
      like: ["“You look stuck to me.”", "“Resting? It's jammed in the roots.”", "“Could you move? You're in our way.”", "I tease her about the resting glacier"]
      success: "“It's resting between two roots,” says Calla. She leans into the harness until her face is purple, and the sledge goes on resting. She does not ask for a push, very loudly."
  otherwise:
    rival:
      - tried ask-if-melting: "Calla is tucking straw round the glacier, and talks over you. “What I said just now, I didn't. Mind your cloud on those thorns.”"
        else: "Calla is tucking straw round the glacier, and talks over you. “It's going extremely well.” She glances at Gudrun. “Ask me when there's less of an audience.”"
      - won free-sledge: "Calla wipes a drip off her nose. “I'd have got it out myself,” she says. “Look to your own load. It's walking as if it hurt.”"
        else: "Calla wipes a drip off her nose. “I don't need help,” she says. “I'm only saying that it's a two-person sort of root.”"
    mentor:
      - "Gudrun is busy getting twelve feet of crook round a bend. “This was a clear road once. Keep it low, and mind its sides.”"
      - "A twig has got Gudrun's hat, and has all her attention. “Don't yank, if it snags,” she says. “They tear like wet bread.”"
    youngster:
      - "Pim is walking backwards, watching every thorn. “It's going to get prickled,” he says. “It always goes towards the sharp ones.”"
      - "Pim sucks a scratched thumb, and says round it, “It goes soft if you talk nicely. It goes stiff if you pull.”"
    clerk:
      - "Tibor is watching the glacier drip, and moving his lips. “That is a cupful a minute,” he says. “On to a road.”"
      - "Tibor is being detained by a bramble. “Every tuft is somebody's turnip,” he calls. “Do go carefully.”"
    friend:
      - "{{ friend }} stoops under a branch. “We'll never have Mizzle this low again. It's a chance for a proper look.”"
      - "{{ friend }} is unhooking a sleeve. “That cloud is hiding its underneath from us. I'd like to know what's there.”"
  swaying:
    rival: {success: "It gets past Calla's guard. She wipes her forehead with a handful of straw. “You're less annoying than I'd planned on,” she says.", failure: "Calla digs her heels in, which she has had practice at. “I didn't drag this all the way here to be told things,” she says."}
    mentor: {success: "Gudrun takes the point, and stops fighting the twig that has her hat. “It's your string,” she says. “Only be gentle with it, in here.”", failure: "Gudrun will not be budged. “Less talk and more ducking,” she says, and a branch that she has let go of comes back at you."}
    youngster: {success: "Pim takes his scratched thumb out of his mouth, and nods. “All right. But talk nicely to it. It goes soft if you talk nicely.”", failure: "Pim shakes his head hard. He backs up against Mizzle with his arms spread, as if you were one more thorn."}
    clerk: {success: "Tibor is persuaded, and stands as far aside as the brambles allow. “I withdraw any objection. Only do remember that every tuft is paid for.”", failure: "Tibor does not yield. “I must ask you to put that in writing,” he says, from inside a bramble."}
  doing: {success: "It works, and Snatchwood gives up a yard of room. Mizzle eases a little, though it is still trying to hide its underside from you.", failure: "Snatchwood gets the better of it. One thorn takes your sleeve and another your collar, and you end exactly where you began."}

by-the-inn:
  going: ["We stop at the Hanging Kettle", "go to the inn", "“I want to see what happens to it at night.”", "I climb to the inn and sit up to guard Mizzle", "Let's get a bed and some supper, and keep one eye open", "I keep watch overnight"]
  like:
    drovers-tale: ["“Tell us about one of your old droves, {{ mentor }}.”", "ask for a story", "“What's the hardest cloud that you ever delivered?”", "I fill her mug and get her reminiscing", "“How do you get a cloud to rain, at the other end?”", "I ask my teacher for a tale over supper"]
    play-dominoes: ["“Fancy a real opponent? I'll play you for the green one.”", "play dominoes", "I sit down opposite {{ pedlar }} and pick up some tiles", "“Deal me in.”", "I challenge the pedlar to a game, with an umbrella as the prize", "I join his game and watch for a tell"]
    warm-shelf: ["“You take my place by the stove, {{ youngster }}.”", "tuck the boy in", "I swap beds so that he has the warm one", "“You're shivering. Up you go, on the shelf.”", "I wrap {{ youngster }} in my blanket and sit with him a while", "I make sure that the lad is snug for the night"]
    listen-at-pipe: ["I creep to the stove and listen at the flue", "eavesdrop through the pipe", "I stay indoors and try to overhear what is said outside", "I pretend to sleep, with my ear by the chimney", "I keep still and listen for a voice at the mooring", "I use the stovepipe as a speaking tube"]
    under-the-plank: ["I slip out of bed and tiptoe after them", "follow the footsteps", "I swing myself beneath the plank and edge along it", "I sneak outside to catch whoever it is in the act", "I hide out by the mooring ring and spy on the visitor", "I go out of the door behind them, keeping low"]
  unlisted:
    inn-why-door:
      label: "Ask why they all want the bed by the door"
      like: ["“Why does everyone want to sleep by the door?”", "“Planning on going somewhere tonight?”", "I ask what is so special about that bed", "“I'll take the bed by the door myself.”"]
      success:
        beats 2+: "The only answer is snoring, from somewhere near the door. It is very regular, and you cannot tell how many people are doing it."
        else: "“Knees,” says Gudrun. “Draughts are good for me,” says Pim. “Fire regulations,” says Tibor. None of them will give way, so there are now three beds by the door."
    inn-count-beds:
      label: "Try to tell whose bed is empty"
      when: [beats 2+]
      like: ["I check which bed is empty", "light a candle", "I feel along the beds to see who is missing", "“Who's that? Who's up?”"]
      success: "The matches have been in a cloud all day, and will not strike. By touch, each bed has a lump in it, and any lump might be a bolster. You will learn more by listening."
    inn-goodnight:
      label: "Look in on Mizzle through the window"
      goal: mend
      like: ["I say good night to Mizzle", "check on the cloud", "I make sure that the mooring is tight", "I wave to Mizzle through the glass"]
      success: "The knot on the ring is sound. Mizzle squashes itself against the pane, and leaves a wet patch there the shape of a nose. It does not seem at all afraid of the night."
    inn-soup:
      label: "Have some of the soup"
      goal: mend
      like: ["I eat my supper", "order soup", "“What's on the menu?”", "I get myself something hot from the stove"]
      success: "It is barley, from a pot that has hung on the stove for ninety years. Standing by it, you can hear the mooring ring creak outside, as plain as anything, down the stovepipe."
    inn-ask-pedlar:
      label: "Ask {{ pedlar }} to help you keep watch"
      goal: sway
      target: pedlar
      like: ["“Will you keep an eye out tonight, {{ pedlar }}?”", "I ask the pedlar to take a turn on guard", "“Are you a light sleeper?”", "“Let me know if you see anybody go outside.”"]
      success: "“I sleep like a furled umbrella,” Bartolo murmurs. “But I'll tell you this for nothing. Never say anything private on that plank. The stovepipe's a terrible gossip.”"
    inn-flour:
      label: "Set a trap at the door"
      goal: get
      roll: cunning
      tags: [craft]
      stake: "physical Stubbed toe"
      when: [beats 1-]
      like: ["I rig a tripwire across the doorway", "hang a bell on the door", "I tie a thread from the latch to my toe", "I set an alarm to wake me if anyone goes out"]
      success: "You run a thread from the latch to your big toe, without anybody noticing. It will not tell you who goes out, but you will be wide awake when they do."
      do: [edge: "a thread from the latch to your toe"]
      failure: "It works perfectly, on the landlady, who is carrying the soup plates."
      after:
        failure: {move: draw-attention, why: "Everybody now knows that you are on the watch.", text: "Gudrun unwinds the thread from the landlady's ankle. “Setting snares for your own party,” she says. “I never taught you that.”", do: [regard mentor -1: "you set a snare for your own party"]}
    inn-stay-up:
      label: "Settle down to keep watch"
      when: [beats 1-]
      like: ["I stay awake and keep watch", "I pretend to go to sleep", "I wait for everyone to go to bed", "“I'll sit up with it tonight.”"]
      success: "You pick a spot with the stovepipe at one elbow and the door in view. Three people tell you that there is no need, and that you look dreadfully tired."
    inn-bring-in:
      label: "Try to bring Mizzle indoors, or to sleep out beside it"
      when: [beats 1-]
      like: ["“Can't Mizzle come inside?”", "I sleep outside next to the cloud", "I take my blanket out on the plank", "I open the window to let it in"]
      success: "The landlady will not hear of it. No weather indoors, she says, and no sleeping on the plank: it is a foot wide, and she has lost guests that way."
    inn-wake-all:
      label: "Try to rouse the others"
      when: [beats 2+]
      like: ["“Wake up, everybody!”", "raise the alarm", "I shake the nearest sleeper", "I lock the door so that they can't get back in"]
      success: "At the first small sound that you make, the footsteps stop. Any more, and whoever it is will do nothing tonight but say that they went to look at the mule. You keep still, and the footsteps go on."
  otherwise:
    mentor:
      - {beats 2+: "From the direction of the beds comes a snore, which might be Gudrun's or anybody's. The stovepipe ticks.", else: "Gudrun is blowing on her soup. “I've moored forty clouds at that ring,” she says. “There's a story to every one.”"}
      - {beats 2+: "Nobody answers in the dark. Outside, the plank gives a long, slow creak.", else: "Gudrun yawns enormously, right through what you are saying. “Shan't stir till morning. No call for you to, either.”"}
    youngster:
      - {beats 2+: "If Pim is there, he is keeping very quiet. Cold air is coming under the door.", else: "Pim is drawing on the wet window, and Mizzle is following his finger. “It's never slept outside a strange house,” he says."}
      - {beats 2+: "Your whisper goes nowhere. Something is murmuring, very small, inside the stovepipe.", else: "Pim sneezes, and loses the thread. “I'm not cold,” he says. “I'm just always a bit wet.”"}
    clerk:
      - {beats 2+: "There is no reply, not even a polite one. The door is not quite shut.", else: "Tibor is dividing his glass of water into tonight's and tomorrow's. “I am a very heavy sleeper,” he remarks. “It is well known.”"}
      - {beats 2+: "A blanket rustles, and you cannot tell whose. Whoever went out is still out there.", else: "Tibor is checking the bill, and holds up a finger. “They have charged for mooring by the yard. I fear that it will be less tomorrow.”"}
    pedlar:
      - {beats 2+: "Bartolo is asleep among his dominoes. “Also in green,” he mumbles.", else: "Bartolo lays a domino, and groans at his own cunning. “I can't beat this fellow. He knows all my tricks.”"}
      - {beats 2+: "Bartolo turns over, with a rattle of ribs. “Stovepipe,” he says, in his sleep.", else: "Bartolo is gazing past you at the window. “Look at it. Every drop a customer. I'd not leave it out there alone.”"}
    friend:
      - "{{ friend }} breathes in your ear. “Whoever it is, they'll have to use that plank. Is there room to hang underneath?”"
      - "{{ friend }} nudges you towards the stove. “That pipe goes right past Mizzle. I wonder what it carries.”"
  swaying:
    mentor: {success: {"beats 2+": "Your whisper is not wasted. One of the snores stops to listen, though you cannot tell whose, and nobody gives you away.", "else": "Gudrun mellows, and pushes the bread your way. “Sit up if you must. There's worse company than me, if you like hearing about old droves.”"}, failure: {"beats 2+": "It gets no answer in the dark. There is only snoring, which might be Gudrun's or anybody's.", "else": "Gudrun is proof against it. “I'm eating,” she says, and goes on until you can see the pattern on the bowl."}}
    youngster: {success: {"beats 2+": "Somebody has heard, and taken it kindly: there is a long sigh from among the beds. It is too dark to say whether it was Pim's.", "else": "Pim softens, and slides along the bench towards you. He is shivering a little, and keeps looking at the warm shelf over the stove."}, failure: {"beats 2+": "Nothing comes of it. If Pim is in his bed, he is being very thoroughly asleep.", "else": "It does not work. Pim yawns a huge, made-up yawn, and turns back to the window."}}
    clerk: {success: {"beats 2+": "It seems to have been heard, for a blanket is drawn in out of your way. Whose, you cannot tell. The floor is clear as far as the stove.", "else": "Tibor is won over, and offers you tomorrow's half of his water. “It is a relief that somebody is being vigilant. Within reason, of course.”"}, failure: {"beats 2+": "It is wasted on the dark. Any of those three lumps might be Tibor, or a bolster.", "else": "Tibor is politely unmoved. “I never decide anything after supper,” he says, and goes back to the bill."}}
    pedlar: {success: "Bartolo is with you. He taps his nose with a domino, and points it at the stovepipe. “Best seat in the house,” he murmurs.", failure: "Bartolo is not buying. “Shop's shut,” he murmurs, and pulls his hat down over his eyes."}
  doing: {success: "It works, and not a board creaks. You are well placed now, with the stovepipe on one side and the door to the plank on the other.", failure: "It goes wrong. The whole inn sways on its bolts, and every hanging kettle in the place knocks against the next."}

over-the-bridge:
  going: ["We cross by the grass bridge", "head for the gorge", "“Over the bridge, quickly, before the storm gets here.”", "I press on to the crossing", "I lead everyone across the rope bridge", "Let's keep ahead of the Dowager"]
  like:
    watch-bolts: ["I turn round and study what the lightning hits", "watch the storm", "“What is she aiming at?”", "I look for a pattern in the strikes", "I keep my eye on the Dowager to see what she is after", "I note where each bolt lands"]
    save-sledge: ["I inch out along the bridge and get under the sledge", "help {{ rival }}", "“Hold on, {{ rival }}, I'll lift it with you!”", "I heave the runner out of the hole", "I stop the glacier from falling through", "“You pull, I'll push.” I go out to the ice"]
    talk-tibor-over: ["“Eyes on me, {{ clerk }}. One foot, then the other.”", "coax the clerk across", "I take {{ clerk }} by the hand and lead him over", "“Don't look down. You're doing well.”", "I give him something to count, to keep his mind off the drop", "I calm the frightened clerk and walk beside him"]
    dive-for-pim: ["I throw myself flat and grab {{ youngster }}", "catch the boy", "“{{ youngster }}! I've got you!”", "I lunge for his legs before he goes over", "I seize the lad by the belt and haul him back", "Never mind the cloud, I leap to save {{ youngster }}"]
    anchor-string: ["I tie the string round my middle and march for the far side", "hold the string tight", "“Get behind me!” I lean into the wind and keep going", "I make myself an anchor and drag Mizzle across", "I haul the cloud back from the wild ones, step by step", "I wrap the line round me and plod over the bridge"]
  unlisted:
    bridge-safe:
      label: "Ask whether the bridge will hold"
      target: mentor
      like: ["“Is this bridge safe?”", "I test the grass ropes", "“Will it take all of us and the mule?”", "“Should we go one at a time?”"]
      success: "“They plait it new every spring, and the goats don't eat much,” says Gudrun. “It'll hold. It's the staying on it that's up to you.”"
    bridge-wild:
      label: "Ask about the wild clouds"
      target: mentor
      like: ["“What do those wild clouds want?”", "“Would Mizzle really go off with them?”", "I look down at the clouds in the gorge", "“Are the wild ones dangerous?”"]
      success: "They are rolling about down there like puppies in a basket. “No harm in them, and no work either,” says Gudrun. “Let it go with that lot, and it'll rain on the sea.”"
    bridge-call-mizzle:
      label: "Tell Mizzle to take no notice"
      goal: sway
      like: ["“Don't listen to them, Mizzle.”", "“Stay with us, there's a good cloud.”", "I distract Mizzle from the wild clouds", "shoo the wild clouds away"]
      success: "Mizzle looks at you, as far as it can be said to, and then back at the gorge. One of the wild clouds turns a somersault. Words will not hold it; the string will have to."
    bridge-leave-ice:
      label: "Tell {{ rival }} to let the ice go"
      goal: sway
      target: rival
      like: ["“Cut the sledge loose, {{ rival }}!”", "“Leave the ice, it isn't worth your life!”", "I tell her to unbuckle her harness", "“Get that thing out of the way!”"]
      success: "“Eighty miles!” Calla shouts back. “Where it goes, I go!” She glances between her feet. “I'd like that to be across.”"
    bridge-other-way:
      label: "Ask whether there is another way over"
      target: mentor
      like: ["“Is there no other way across?”", "“Can't we wait for the storm to pass?”", "I look for somewhere to shelter instead", "“Let's turn back.”"]
      success: "“With her behind us?” Gudrun jerks a thumb at the black sky. “She doesn't pass, she arrives. It's this or nothing now.”"
    bridge-rope-up:
      label: "Rig a safety line along the bridge"
      goal: protect
      roll: cunning
      tags: [craft]
      stake: "physical Grass cuts"
      like: ["I tie myself to the handrail", "rig a safety line", "I reinforce the bridge with spare rope", "I lash the mule's halter to the bridge as a handhold"]
      success: "The mule's spare halter makes one good loop, which slides along the handrail. It will hold one person, for one bad moment."
      do: [edge: "a loop of halter on the handrail"]
      failure: "You pull your knot tight, and a yard of the handrail comes away in it, like hay."
      after:
        failure: {move: offend-someone, why: "Tibor was relying on that handrail.", text: "Tibor looks at the gap. “I had been planning to hold that part,” he says.", do: [regard clerk -1: "you pulled a piece out of the handrail"]}
    bridge-just-cross:
      label: "Start across the bridge"
      when: [beats 1-]
      like: ["I step on to the bridge", "“Follow me, everyone.”", "I go first", "I start across carefully"]
      success: "It is like walking along a hammock. Twenty steps out you have to stop: Calla's sledge fills the way ahead, and behind you Tibor has taken root at the first post."
    bridge-let-go:
      label: "Tell {{ youngster }} to let go of the string"
      target: youngster
      when: [beats 2+]
      like: ["“Let go, {{ youngster }}!”", "“Drop the string!”", "I yell at the boy to save himself", "“Hang on, {{ youngster }}!”"]
      success: "“I'm not letting go!” Pim's heels are ploughing two furrows in the grass floor. Somebody will have to get hold of him, or of the string."
    bridge-fly:
      label: "Ask whether Mizzle could carry you over"
      target: mentor
      when: [beats 1-]
      like: ["“Can't we ride the cloud across?”", "I use Mizzle as a balloon", "“Could Mizzle lift the sledge?”", "we fly over the gorge"]
      success: "“At this time of day? You'd go through it like a spoon through soup,” says Gudrun. “It's fog, with opinions. We walk.”"
  otherwise:
    rival:
      - "The wind takes your words past Calla. “I'm perfectly all right!” she shouts. “It's the bridge that's wrong!”"
      - won save-sledge: "Calla has a strap in her teeth. “Never mind me now,” she says round it. “Look to the boy!”"
        else: "Calla has a strap in her teeth. “Been behind you for days,” she says round it. “The things I could tell you, if I had a hand free.”"
    mentor:
      - "“Later!” says Gudrun. “Whatever happens, somebody keeps hold of that string, and somebody keeps hold of that boy.”"
      - "Gudrun is counting between the thunderclaps. “She's particular what she hits, that one. Always was.”"
    youngster:
      - "Pim has both fists on the string, and no attention to spare. “It's never met wild ones,” he pants. “It doesn't know they're rough.”"
      - "Pim's answer is blown away, all but the end. “...and I'm not letting go!”"
    clerk:
      - "Tibor's eyes are shut, and it seems to affect his hearing. “Tinder is very flat,” he says. “I never valued that.”"
      - "Tibor swallows. “It is grass,” he says. “I keep coming back to the fact that it is grass.”"
    friend:
      - "{{ friend }} shouts into your ear. “Pim weighs about as much as a hen! Watch him!”"
      - "{{ friend }} has an arm through the handrail. “That string wants somebody heavier on it!”"
  swaying:
    rival: {success: "Calla hears you, even in this wind. “All right!” she shouts. “Say I did listen to you! Just don't tell anybody!”", failure: "Calla will not have it. “I'm a bit busy!” she shouts, and the bridge creaks under her glacier."}
    mentor: {success: "Gudrun takes your word for it, and hooks her crook through the handrail. “I'm with you. Now mind that string, and mind that boy.”", failure: "Gudrun is not to be argued with over a gorge. “Tell me on the other side!” she bawls."}
    youngster: {success: "It gets through to Pim. He nods, and tries to dig his heels into the grass. But nothing will get his fists off that string.", failure: "Pim does not even turn his head. All of him is taken up with Mizzle, and all of Mizzle with the wild clouds."}
    clerk: {success: "It reaches Tibor, who opens one eye. “I believe you,” he says. “It is only my legs that remain to be convinced.”", failure: "It is lost on Tibor. He has shut his eyes, and is holding the grass rope as if it owed him money."}
  doing: {success: "It works, and for a few breaths the bridge hangs nearly steady. Everybody gets a better grip. The far side is still a long way off, and Mizzle is still pulling.", failure: "The bridge will not have it. It bucks at just the wrong moment, and you are left with two fistfuls of grass and a good view of the gorge."}

under-the-gorge:
  going: ["We take the tunnel", "find the third juniper", "“Skip the bridge. There's a way underneath.”", "I look behind the bushes for the drovers' passage", "I lead Mizzle under the gorge, where the storm can't follow", "Let's try the secret way that we were told about"]
  like:
    read-carving: ["I study the writing on the tunnel wall", "read the inscription", "“What does that big carving say?”", "I run my fingers over the old drovers' names", "I hold a glow-worm up to the letters in the rock", "I search the walls for a message"]
    hang-back: ["I let the others get ahead and keep my ears open", "listen to the echoes", "I dawdle at the rear to overhear them", "I pretend to tie my boot, and eavesdrop", "I stand still in the fog and listen for whispers", "I fall back quietly to spy on the three of them"]
    sing-through: ["I strike up a marching tune", "sing", "“Come on, everyone, you all know this one!”", "I hum something cheerful to keep their spirits up", "“Who'll give us a song? I'll start.”", "I whistle and get the others to join in the chorus"]
    plug-crack: ["I scramble up and jam myself into the hole", "block the crack", "“Keep going, I'll stop it up!”", "I wedge my pack and shoulders against the gap in the roof", "I cover the opening with my body until Mizzle is past", "I climb the wall and seal the leak"]
    feel-the-breath: ["I count the mountain's breaths and wait for the lull", "time the draught", "“Wait for it to breathe out, then run!”", "I wet a finger and learn the pattern of the wind", "I shut my eyes, feel the air turn, and lead everyone on", "“When I say now, everybody go.”"]
  unlisted:
    throat-how-far:
      label: "Ask {{ mentor }} how long the tunnel is"
      target: mentor
      like: ["“How far does this go?”", "“Have you been through here before?”", "I ask if she knows the way", "“Why don't drovers use this any more?”"]
      success: "“Three miles. I came through once as a girl, with a fog.” Gudrun's crook taps on ahead. “It was called the Throat then, too. I remember thinking that I should have asked why.”"
    throat-light:
      label: "Try for more light"
      like: ["I light my lantern", "strike a match", "I collect some glow-worms to see by", "“Has anybody got a light?”"]
      success: "Nothing will burn inside a cloud, and a glow-worm goes out if it is picked. You will do better here with your ears and your skin."
    throat-roll-call:
      label: "Make sure that everyone is there"
      goal: protect
      like: ["“Is everybody still here?”", "I call the roll", "“Hold hands and stay close.”", "I count heads in the fog"]
      success: "“Here,” says Pim. “Present,” says Tibor. “Where else?” says Gudrun. The tunnel makes all three voices exactly alike, and then adds a mule."
    throat-comfort:
      label: "Reassure Mizzle"
      goal: mend
      like: ["“Good cloud. Nearly through.”", "I pat the inside of Mizzle", "“Is it frightened of the dark, {{ youngster }}?”", "comfort the cloud"]
      success: "A shiver goes away up the tunnel, and comes back some time later from the front end. “It says it's all right,” says Pim. “It isn't, but it's saying so.”"
    throat-echo:
      label: "Try the echo"
      like: ["“Hello!”", "I shout to hear the echo", "“Is anybody there?”", "I clap my hands and listen"]
      success: "The sound goes off along the roof, and is handed back to you in perfect condition. A whisper would travel just as well. The air moves in, and out, like something asleep."
    throat-run:
      label: "Hurry everyone along"
      goal: reach
      roll: ardour
      stake: "physical Barked shins"
      like: ["I hurry on ahead to scout the passage", "pick up the pace", "“Faster, everyone, I don't like this place.”", "I push forward to look for the exit"]
      success: "There is no hurrying two hundred yards of cloud. But you get far enough ahead to learn the floor, and where the wall has footholds, before it catches up."
      do: [edge: "the tunnel's footholds, learned by touch"]
      failure: "You stride out boldly into the fog, and into the back of the mule."
      after:
        failure: {move: offend-someone, why: "The mule is carrying the trunk.", text: "The trunk gives a crash like a dropped dresser. “Please,” says Tibor's voice, very high. “Please walk.”", do: [regard clerk -1: "you ran into his trunk in the dark"]}
    throat-pull:
      label: "Try to pull Mizzle back out of the crack"
      when: [beats 2+]
      like: ["I pull Mizzle out of the crack", "I haul on the string", "I grab the cloud and hold on", "“Everybody pull!”"]
      success: "Mizzle only stretches, like toffee, and the mountain takes the slack. It is no use pulling while it breathes in. The crack must be stopped up, or the breath waited out."
    throat-what-breathes:
      label: "Ask why the mountain breathes"
      target: mentor
      like: ["“What's that draught?”", "“Is the mountain alive?”", "“Is something living down here?”", "I ask what is making that breathing noise"]
      success: "“Nothing lives here. It's only the mountain, and it's only asleep,” says Gudrun. “In, and then out, regular as a cow. It's the in that you want to watch.”"
    throat-walk-on:
      label: "Lead on down the tunnel"
      when: [beats 1-]
      like: ["I keep walking", "I lead the way through the tunnel", "I feel my way along the wall", "follow the glow-worms"]
      success: "You go on through the green fog with one hand on the wall. Your fingers run over letters, cut deep. Up ahead, three sets of footsteps have drawn a little apart from each other."
  otherwise:
    mentor:
      - "The echo scrambles that. “Mind the draught,” comes Gudrun's voice. “It goes in and out, regular. Worth knowing.”"
      - "Gudrun taps on without turning. “Every drover who came through here left a word on the wall. Some of them had sense.”"
    youngster:
      - "Pim's voice comes from somewhere near your elbow. “I've never been in this much of it at once. Somebody make a noise.”"
      - "Pim is too busy patting the fog to reply. “It's gone ever so thin,” he says. “It'd go through a keyhole, like this.”"
    clerk:
      - "Tibor is pacing out the distance, and dares not stop. “Nine hundred and six. There is a leak in this roof somewhere. I can always tell.”"
      - "“I beg your pardon, I thought that you were the mule,” says Tibor. He goes back to humming, very low and rather well."
    friend:
      - "{{ friend }} is only a voice in the fog. “Every sound carries in here. Even the ones that aren't meant to.”"
      - "{{ friend }} bumps into you. “There's a crack up there, about as wide as a back. I don't like the way it sucks.”"
  swaying:
    mentor: {success: "It goes home. The tapping of Gudrun's crook stops for a moment. “There's sense in that,” says her voice. “Give the word, and I'll follow it.”", failure: "Gudrun is not persuaded. The tunnel hands you her snort three times over."}
    youngster: {success: "It works on Pim. A small wet hand comes out of the fog, and takes hold of the back of your coat.", failure: "Pim does not answer. You hear his boots go a little further off into the fog."}
    clerk: {success: "Tibor comes round. “In the dark, that sounds entirely reasonable,” says his voice, and it is steadier than it was.", failure: "It misses. “I am afraid that you have been addressing the mule,” says Tibor, from some way behind."}
  doing: {success: "It works, even by feel, and Mizzle slides a few yards further along the tunnel. The air still moves in and out, slow and regular enough to count.", failure: "It comes to nothing. Inside a cloud, inside a mountain, nothing is where you left it, and your hands meet only wet rock."}

on-the-scree:
  going: ["I go after Mizzle", "find the cloud", "“We have to get it back. Come on!”", "I climb the slopes in search of our runaway", "We follow the way that Mizzle went", "I track the lost cloud up the mountain"]
  like:
    note-quiet: ["“When did the thunder stop?”", "ask about the silence", "“Why has the Dowager gone so quiet?”", "I ask {{ clerk }} if he noted the last rumble", "“Has anyone heard the storm lately?”", "I wonder aloud why she has stopped following"]
    look-back: ["I scramble up a rock to survey our route", "climb for a view", "I get up high and look down the road behind us", "I study our old tracks and camps from above", "“I'm going up that crag to see what I can see.”", "I find a lookout and scan the mountainside"]
    whistle-in: ["I put the whistle to my lips and blow", "whistle for it", "I try the whistle that {{ mentor }} gave me", "“Let's see if this thing works.” I give a long blast", "I call Mizzle in with the hailstone whistle", "I pipe the signal to come home"]
    pick-it-out: ["“{{ youngster }}, what makes Mizzle laugh?”", "spot our cloud", "I get the boy to say something funny, and watch the herd", "“Tell it your favourite joke.”", "I look for the one that reacts to {{ youngster }}", "I clown about to see which of them giggles"]
    call-it-home: ["“Mizzle, there are children in Tinder who have never seen rain!”", "appeal to the herd", "I make a speech to the clouds about the drought", "“Please come back. Four hundred people need you.”", "I call out to Mizzle from the heart", "I beg the wild clouds to give ours back, for the town's sake"]
  unlisted:
    scree-comfort-pim:
      label: "Comfort {{ youngster }}"
      goal: mend
      target: youngster
      like: ["“It wasn't your fault, {{ youngster }}.”", "I put my arm round the boy", "“We'll get it back, I promise.”", "give him a drink for his throat"]
      success: "“What if it likes them better?” Pim croaks. He wipes his nose on his wrist. “I bet they don't know any jokes.”"
    scree-take-other:
      label: "Ask whether another cloud would do"
      target: mentor
      like: ["“Can't we just take a different one?”", "“Why not bring the whole herd?”", "I suggest catching a wild cloud instead", "“Would any of these do for Tinder?”"]
      success: "“Takes a year to get one used to a string,” says Gudrun. “Lead a wild one to Tinder, and it'd hail on the school and leave. It's ours or none.”"
    scree-advice:
      label: "Ask {{ mentor }} how a stray is caught"
      target: mentor
      like: ["“How do we get it back?”", "“Which one is it, {{ mentor }}?”", "I ask what a drover does about a stray", "“Have you ever lost one before?”"]
      success: "“You don't pick a cloud out. You get it to give itself away,” says Gudrun. “It's ashamed, and it's having a lovely time. Work on one or the other.”"
    scree-string:
      label: "Look for the one with a string"
      like: ["I look for a trailing string", "which one has a lead on", "“Ours should still have its string.”", "I search under the herd for the end of the line"]
      success: "Mizzle has thought of that. Wherever the string is, it has been tucked well up inside, and sixty grey undersides look blandly back at you."
    scree-wait:
      label: "Ask how long the herd will stay"
      target: mentor
      like: ["“How long before they move on?”", "“Where will they go?”", "“Can't we wait for it to come back by itself?”", "I ask whether the herd stays here overnight"]
      success: "“Till the evening wind, and then it's the sea,” says Gudrun. “It might turn back by itself. But it'd run half its weight off first.”"
    scree-stalk:
      label: "Creep in among the herd"
      goal: reach
      roll: cunning
      tags: [sneak, animal]
      stake: "physical Grazed knees"
      like: ["I sneak up on the clouds", "walk into the herd", "I crawl up the slope from downwind", "I approach slowly so as not to spook them"]
      success: "They take you for a rock, and graze round you. You still cannot tell which is Mizzle, but from here every one of them will hear you."
      do: [edge: "a place in the middle of the herd"]
      failure: "A stone turns under your knee, and sixty clouds look up."
      after:
        failure: {move: weather-turns, why: "A startled cloud sleets.", text: "The nearest is a big old bull, and it sleets on you until you go back down.", do: [snag: "a neckful of sleet"]}
    scree-that-one:
      label: "Point out the cloud that is trying too hard"
      like: ["“It's that one at the back!”", "I point at the one that is trying to look wild", "I go straight for the cloud near the back", "I grab the nearest cloud"]
      success: "The moment you point, it shuffles in behind two others, and all three come out looking alike. You cannot fetch Mizzle out of that. It will have to give itself away."
    scree-sorry:
      label: "Say sorry for losing Mizzle"
      goal: mend
      target: mentor
      like: ["“I'm sorry. I should have held on.”", "“This is my fault.”", "I apologise for losing the cloud", "“I've let you all down.”"]
      success: "“Every drover loses one,” says Gudrun. “The good ones are them that go and get it. Be sorry later, it's nearly evening.”"
    scree-bait:
      label: "Try to tempt Mizzle with a treat"
      like: ["I boil a kettle to lure it with steam", "I hold out a treat", "“Mizzle, dinner time!”", "I set out some bait"]
      success: "Sixty clouds look round, for they all like a treat, and sixty clouds go back to the snow. It needs to be something that would matter only to Mizzle."
  otherwise:
    mentor:
      - "Gudrun flaps a hand for quiet. “Don't chase. Nobody ever caught a cloud by being faster than it.”"
      - tried note-quiet: "Gudrun has her head on one side. “Not a mutter out of her,” she says. “Get on, while it lasts.”"
        else: "Gudrun has her head on one side. “Something's missing,” she says. “I can hear myself think.”"
    youngster:
      - "Pim opens his mouth, and only a creak comes out. He points at the herd, and then at his own chest."
      - "Pim's eyes never leave the slope. “It can't keep a straight face,” he croaks. “It never could.”"
    clerk:
      - "Tibor is counting the herd again. “Sixty. And I have promised the children one.” He turns a page. “If only it knew about them.”"
      - "Tibor looks up from his notebook, not having heard. “I record everything, you know. Distances, thunder. It is a comfort.”"
    friend:
      - "{{ friend }} squints up the slope. “They all look alike to me. But only one of them knows Pim.”"
      - tried note-quiet: "{{ friend }} has turned to look behind. “The storm's waiting, but that herd won't. Try talking to them.”"
        else: "{{ friend }} has turned to look behind. “Is it me, or is it very quiet?”"
  swaying:
    mentor: {success: "Gudrun comes round to it, and lowers her crook so as not to scare the herd. “Your way, then. Only make it come to you.”", failure: "Gudrun is not having it. “Wrong audience,” she says, and jerks her chin at the slope."}
    youngster: {success: "It gets through to Pim. He scrubs his face with his cuff, and stands up. “I've got a bit of voice left,” he croaks. “If you can think what to use it on.”", failure: "Pim is past listening. He goes on looking from one grey cloud to the next."}
    clerk: {success: "Tibor takes heart, and shuts his notebook. “Quite right. I did not come all this way to tell the children that we had mislaid it.”", failure: "It does no good. “Sixty,” says Tibor, who has been counting while you spoke. “And not one of them labelled.”"}
  doing: {success: "It works, and the herd does not take fright. Several clouds drift nearer to see. One at the back starts forward too, and then remembers that it is wild.", failure: "The loose stones spoil it. They go rattling away down the slope, and sixty clouds turn their backs, all exactly alike."}

seven-pears:
  going: ["We go to the cottage", "see who is waving", "“Somebody up there wants us. Let's stop.”", "I head for the woman with the apron", "I lead Mizzle on to the dry shelf", "I wave back and walk over to the house"]
  like:
    hear-names: ["“Tell me about your trees.”", "ask about the pears", "“Why seven? Do they have names?”", "I ask her to show me round the orchard", "“They mean a lot to you, don't they?”", "I walk from tree to tree with {{ grower }} and listen"]
    carry-water: ["I shoulder the yoke and go down to the spring", "fetch water", "“Give me the buckets. I'll water them by hand.”", "I haul pails up the hill so that we needn't use the cloud", "“You rest, {{ grower }}. I'll do today's carrying.”", "I make some trips to the spring for her"]
    odas-eye: ["“What do you make of my three companions?”", "ask her about the others", "“Has any of them said anything odd to you?”", "I quietly ask {{ grower }} which of them seems troubled", "“You've raised children. Which of those three is hiding something?”", "I get her opinion of {{ mentor }}, {{ youngster }} and {{ clerk }}"]
    water-pears: ["“Yes. You can have your tenth.”", "rain on the trees", "I lead Mizzle over the orchard and squeeze out a shower", "“We can't let them die. Show me where to press, {{ mentor }}.”", "I agree to share the cloud with her", "“Tinder will have to spare a little.”"]
    keep-rain:
      - "“I'm sorry, {{ grower }}. It isn't mine to give.”"
      - "tell her no"
      - "I look her in the eye and refuse"
      - "“Four hundred people need every drop.”"
      - "I gently explain that the whole cloud must go to Tinder"
      - "“Nine families come before seven trees.”"
      - "“No.”"
      - "“No, sorry.”"
  unlisted:
    pears-less:
      label: "Ask whether less than a tenth would do"
      target: grower
      like: ["“Would a smaller amount help?”", "“Could we save just one tree?”", "I offer a compromise, a light sprinkle", "“What about half of that?”"]
      success: "“Less would only lay the dust. It has to get down to the roots.” Oda smooths her apron. “I did the sum all ways, before I waved. I'd not have asked for a spoonful over.”"
    pears-later:
      label: "Offer to bring another cloud later"
      goal: sway
      target: grower
      like: ["“We'll come back with another cloud.”", "“Can they last until next year?”", "I promise to send help afterwards", "“{{ mentor }}, could you bring her one of her own?”"]
      success: "“There's none fit to lead before next spring,” says Gudrun. Oda snaps a twig, and shows you how little green is left in it. “It's a kind thought,” she says."
    pears-move:
      label: "Ask why {{ grower }} does not move away"
      target: grower
      like: ["“Why not move somewhere wetter?”", "“Could we dig the trees up and replant them?”", "I invite her to come with us", "“Couldn't your children take you in?”"]
      success: "“They've all offered. But the roots go down as far as the tops go up, and I'd not leave them.” Oda looks at the gate. “Somebody has to be where the letters come.”"
    pears-ask-tibor:
      label: "Ask {{ clerk }} what Tinder can spare"
      target: clerk
      like: ["“{{ clerk }}, can Tinder spare a tenth?”", "“What would it cost the town?”", "I ask the clerk what he would do", "“It's your cloud, {{ clerk }}. You decide.”"]
      success: "“A tenth is the top field, and nine families.” Tibor looks at the trees, and quickly back at his book. “I am obliged to say no. I am thankful that I am not holding the string.”"
    pears-ask-gudrun:
      label: "Ask {{ mentor }} what she would do"
      target: mentor
      like: ["“What would you do, {{ mentor }}?”", "“Has this happened on other droves?”", "I ask my teacher for advice", "“Would it harm Mizzle to give a little?”"]
      success: "“There's a gate like this on every drove. The cloud won't mind, it'll just be less.” Gudrun leans on her crook. “I've said yes and I've said no, and I remember both.”"
    pears-flask:
      label: "Offer {{ grower }} your own water"
      goal: mend
      target: grower
      like: ["I give her my water bottle", "“Here, have a drink of mine.”", "I empty my flask on the smallest tree", "share our drinking water"]
      success: "Oda sees to it that every drop goes to the smallest tree. It leaves a dark spot the size of a saucer, and then it does not. “That was good of you,” she says."
    pears-tea:
      label: "Accept the offer of tea"
      goal: mend
      target: grower
      like: ["“Tea would be lovely.”", "“Let's have the tea first, and think.”", "I sit down at her table", "have a cup of tea"]
      success: "“After,” says Oda. “Whichever it is, there'll be tea after. I'd not want you to think that it was a bribe.” She has put out the good cups."
    pears-think:
      label: "Say that you need a moment to decide"
      target: grower
      like: ["“I don't know.”", "“Let me think about it.”", "“That's a hard thing to ask.”", "“I can't decide.”"]
      success: "“I'd think less of you if it came easy,” says Oda. She opens the gate. “Come and meet them, while you think. It needn't count as a promise.”"
    pears-dig:
      label: "Look for other water on the shelf"
      like: ["I dig a well", "“Could we bring the spring up here with a channel?”", "I search for water nearby", "“Is there no other water?”"]
      success: "Oda shows you four dry holes, each deeper than herself. “There's the spring, two miles down, and it won't run uphill. It comes by bucket or it comes by cloud.”"
    pears-ice:
      label: "Suggest using {{ rival }}'s ice"
      when: [met rival]
      like: ["“What about {{ rival }}'s glacier?”", "“There's a girl with some ice on this road.”", "I suggest melting the ice for the trees", "“Could {{ rival }} water them?”"]
      success: "Tibor does the sum. “By now, about one tree for one day,” he says. “And I do not think that she would unharness.” Oda thanks you for thinking of it."
    pears-ask-pim:
      label: "Ask {{ youngster }} what Mizzle would want"
      target: youngster
      like: ["“What do you think, {{ youngster }}?”", "“What does Mizzle want to do?”", "I let the cloud decide", "I ask the boy's opinion"]
      success: "“It wants to help everybody,” says Pim. “It can't do sums.” Mizzle has moved over to shade the smallest tree, and is pretending that it just happened to stop there."
  otherwise:
    grower:
      - "Oda nods, but she is listening to the leaves. “I've said my piece, and I'll not say it twice. They're good trees. They've each got a name.”"
      - "Oda moves the bucket with her foot, so that you will not trip. “Don't hurry on my account. They've waited since June.”"
    mentor:
      - "Gudrun has laid a palm on the nearest trunk, and keeps it there. “It's whoever holds the string that says. That's the rule, and I'm glad of it today.”"
      - "Gudrun is giving nothing away. “Yes is an answer, and so's no,” she says. “Sloping off isn't.”"
    youngster:
      - "Pim is measuring himself against the notches on a trunk. “This one was as big as me once,” he says. “The person, I mean.”"
      - "Pim has picked up a fallen leaf, and it has gone to crumbs. “Mizzle likes the little one,” he says, to nobody."
    clerk:
      - "Tibor is adding up a column that he has already added. “I wish that I had not seen them,” he says. “It was quite simple until I saw them.”"
      - "Tibor has taken off his hat, and seems not to hear. “Two miles, with buckets,” he says. “We know that path, in Tinder.”"
    friend:
      - "{{ friend }} looks from the trees to the cloud, and back. “Somebody goes short either way. She should at least be told to her face.”"
      - "{{ friend }} scuffs at the dust. “She has been watching our three very sharply. I don't think that she misses much.”"
  swaying:
    grower: {success: "It reaches Oda, and her hands go still on her apron. “You've a kind way of putting things. I'll still need a yes or a no, when you have one.”", failure: "Oda is not to be got round. “I've raised seven,” she says mildly, “and they all tried that.”"}
    mentor: {success: "Gudrun allows it, with a slow nod. “Whichever you say, I'll stand behind it. But it's you that has to say.”", failure: "Gudrun will not be drawn. “You'll not hand this one to me,” she says, and leans on the gate."}
    youngster: {success: "Pim takes it in, and lets the dead leaf fall. “I know it can't be both,” he says. “I just wish it was.”", failure: "Pim will not hear it. He goes and stands by the smallest tree, with his back to you."}
    clerk: {success: "It tells on Tibor. He looks at the seven trees properly, one at a time. “I cannot make the sum come out differently,” he says. “But I do see them.”", failure: "Tibor holds firm, wretchedly. “Nine families,” he says, and he says it to his hat."}
  doing: {success: "It works, and the orchard is a little the better for it. “That's handy,” says Oda. But the leaves still rattle like paper, and only water will stop that.", failure: "It comes to nothing. The ground is as hard as a plate, and all that you raise is dust. “I tried that in June,” says Oda."}

caught-out:
  going: ["I wait up and confront {{ culprit }}", "have it out tonight", "“It's time that {{ culprit }} and I had a talk.”", "I hide by the hut to catch {{ culprit }} in the act", "We stop at the next hut, and I stay awake", "I want a word with {{ culprit }} alone"]
  like:
    ask-why: ["“Why are you doing this?”", "ask what happened", "“Come and sit down. Tell me from the beginning.”", "I shift along the logs and listen", "“I'm not angry. I just want to understand.”", "I quietly ask {{ culprit }} how it all started"]
    own-up-first: ["“I hid something terrible once, too.”", "confess my own mistake", "I share a secret that I have never told anybody", "“Let me tell you about the worst thing I ever did.”", "I admit to a blunder of my own that I covered up", "I own up to something first, to make it easier"]
    mend-mizzle: ["“Let's put some of it back. Fetch the pot.”", "patch up the cloud", "I melt some snow and waft the steam into Mizzle", "“Help me mend it. Take the other end of this blanket.”", "We repair the damage together", "I show {{ culprit }} a way to plump the cloud up again"]
    keep-counsel: ["“I won't tell. That's for you to do, when you're ready.”", "keep the secret", "“Your secret is safe, and I'll stand by you.”", "I give my word not to say anything to the others", "“You don't have to face this alone.”", "I reassure {{ culprit }} that I will wait, and help when the time comes"]
    make-it-stop: ["“This ends tonight. Tinder is depending on us.”", "put a stop to it", "“Leave that cloud alone, and never do this again.”", "I firmly remind {{ culprit }} of the four hundred people waiting", "“A whole town will have to leave if you keep on.”", "I step between {{ culprit }} and Mizzle and demand a promise to stop"]
  unlisted:
    hut-does-it-hurt:
      label: "Ask whether it hurts Mizzle"
      target: culprit
      like: ["“Doesn't it hurt Mizzle?”", "“Why does it let you?”", "I check that the cloud is all right", "“Look what it's doing to the poor thing.”"]
      success:
        truth love: "“It doesn't say so. It comes down by itself now, when it sees me.” Pim's face crumples. “That's the worst bit.”"
        truth sight: "“It never makes a sound. Just brings me the torn side, and waits.” Gudrun smooths it with her thumb. “I'd sooner it bit.”"
        else: "“It lines itself up with the bottle,” says Tibor wretchedly. “It thinks that this is part of being delivered.”"
    hut-who-knows:
      label: "Ask whether anybody else knows"
      target: culprit
      like: ["“Do the others know?”", "“Have you told anyone?”", "I ask who else is in on it", "“Have you been carrying this all by yourself?”"]
      success:
        truth love: "“Only Mizzle,” says Pim. “And the mule saw, once.”"
        truth sight: "“Not a soul. I've told the mule, but it's no help,” says Gudrun."
        else: "“Nobody. I have written it down several times,” says Tibor, “and eaten it.”"
    hut-tell-them:
      label: "Urge {{ culprit }} to tell the others"
      goal: sway
      target: culprit
      like: ["“You should tell them yourself.”", "“They'd understand, you know.”", "I say that we ought to wake the others", "“Own up in the morning.”"]
      success:
        truth love: "“Not yet. Tibor would do his disappointed face.” Pim looks at the hut door. “Please not yet.”"
        truth sight: "“And be led the rest of the way like a cow?” says Gudrun. “Not here. Not tonight.”"
        else: "“I shall. I have every intention.” Tibor's mouth opens and shuts. “You see, that is what happens. Not tonight, I beg you.”"
    hut-plan:
      label: "Ask what {{ culprit }} meant to do at Tinder"
      target: culprit
      like: ["“What did you think would happen when we got there?”", "“What was your plan?”", "“What are you so afraid of?”", "I ask how this was supposed to end"]
      success:
        truth love: "“I thought they'd say, that's no good, take it home.” Pim twists the umbrella. “I didn't think about them being thirsty. I did, but I stopped.”"
        truth sight: "“Get it there, get it down, and go home before anybody noticed.” Gudrun sniffs. “They give you a chair, you know. By the stove. And they speak up.”"
        else: "“I had not got beyond the next bottle,” says Tibor. “When I try to, there are four hundred faces in it.”"
    hut-blanket:
      label: "Put something warm round {{ culprit }}"
      goal: mend
      target: culprit
      like: ["I put my coat round {{ culprit }}'s shoulders", "give a hug", "“You must be frozen.”", "I offer my handkerchief"]
      success: "Close to, you can feel the shivering. “Don't be nice,” whispers {{ culprit }}. “I was all ready for shouting.” Overhead, one corner of Mizzle uncurls a little."
    hut-how-knew:
      label: "Say that you had already guessed"
      target: culprit
      like: ["“I knew that it was you.”", "“So it's you.”", "I step out from behind the woodpile", "“Caught you.”"]
      success: "For a while there is only the sound of Mizzle dripping. “Every night I've thought that somebody would be there,” says {{ culprit }} at last. “It's almost a rest.”"
    hut-will-tell:
      label: "Say that the others will have to be told"
      target: culprit
      like: ["“Yes, I'm going to tell them.”", "“I can't keep this from the others.”", "I threaten to wake the hut", "“If you don't tell them, I will.”"]
      success: "“You could,” whispers {{ culprit }}. “But then it would be you that said it, and I'd still be holding it in.” Overhead, Mizzle creaks tighter. Nobody in the hut has woken yet."
    hut-dont-know:
      label: "Say that you have not decided what to do"
      target: culprit
      like: ["“I don't know yet.”", "“That depends on you.”", "“Should I tell them?”", "“Give me a reason not to.”"]
      success: "“That's fair,” says {{ culprit }}, and sits down on the chopping block to wait. It is very cold. You could promise to keep quiet, or you could simply say that it has to stop."
    hut-forgive:
      label: "Say that anybody might have done it"
      goal: mend
      target: culprit
      like: ["“I forgive you.”", "“You're not a bad person.”", "“Everybody makes mistakes.”", "“It's all right to be scared.”"]
      success: "“You don't,” says {{ culprit }}. “You never do anything like this.” There is a sniff, and a sideways look. “Do you?”"
    hut-take-it:
      label: "Hold out your hand for the evidence"
      target: culprit
      like: ["“Give me that.”", "I take it away from {{ culprit }}", "I confiscate the evidence", "“Hand it over.”"]
      success:
        truth love: "Pim holds the little umbrella tighter. “It's only to keep me dry,” he whispers. “I do it with my hands, and you can't take those.”"
        truth sight: "Gudrun closes her fist on the needle. “Take this, and it still gets torn,” she says. “It just doesn't get mended.”"
        else: "Tibor holds the funnel against his chest. “I should only use my hat,” he says miserably. “It is not the funnel that is the trouble.”"
  otherwise:
    culprit:
      - truth love: "Pim is crying too quietly to take that in. “I didn't mean it to be so much,” he says. “It was only going to be once.”"
        truth sight: "Gudrun turns the needle over and over. “Fifty years,” she says, “and I never marked a cloud. Well, say what you mean to do.”"
        else: "Tibor does not seem to hear. “I have always been considered reliable,” he says. “I should like to know what you intend.”"
      - "A log settles, and {{ culprit }} jumps and looks at the hut. “Keep your voice down. I don't suppose that you've ever done anything you couldn't tell.”"
  swaying:
    culprit: {success: "It gets through. For the first time tonight {{ culprit }} turns to face you, and Mizzle loosens by a wrinkle. “Go on, then. What happens now?”", failure: "It is too much, or too soon. “You don't know what it's like,” whispers {{ culprit }}, and Mizzle draws in tighter overhead."}
  doing: {success: "It works, and nobody in the hut wakes. Mizzle sinks a little lower to see, and {{ culprit }} edges a step nearer to the woodpile.", failure: "It goes wrong in the cold and the dark. A log rolls off the pile, and you and {{ culprit }} both keep still until the snoring starts again."}

the-pass:
  going: ["We climb to the top of the pass", "go to the wind shrine", "“Up and over. It's the last climb.”", "I lead Mizzle on to the summit", "I push on for the shrine before the storm catches us", "Let's get over the mountain"]
  like:
    read-ledger: ["“Has anybody ever got a cloud past her?”", "check the ledger", "“What happened to the other drovers who came this way?”", "I ask {{ counter }} to look through the records for one that escaped", "“Does your book say how to get by the Dowager?”", "I leaf through the thunder book for earlier crossings"]
    read-mills: ["“Has one of my party been talking to you?”", "ask who confided", "“What did they say to you just now, {{ counter }}?”", "I fish for what my companions have been asking", "“Had any strange questions today?”", "I sound out the thunder-counter about the other three"]
    hear-thunder: ["I shut my eyes and try to make out words in the thunder", "listen to the Dowager", "“What is she saying?”", "I try to understand what the storm wants", "“Hush. I think that she's calling somebody.”", "I pay attention to the tune of each rumble"]
    shelter-them: ["I pull {{ youngster }} under my coat", "shield the boy", "“Get behind me, {{ youngster }}!”", "I crouch over him and take the hailstones on my back", "I hold my pack above the lad's head", "I keep {{ youngster }} safe from the storm"]
    earth-the-rod: ["I sprint to the chain and drive it into the earth", "fix the lightning rod", "“Stay down, I'll get the chain!”", "I wait for a flash, then run and jump on the spike", "I ground the rod before the next bolt", "I hammer the loose chain back in with a stone"]
    crawl-over: ["“Everybody down! We crawl from here.”", "sneak over the top", "I reel Mizzle in low and we wriggle across", "I disguise the cloud as a snowdrift", "We keep flat and slip by under her nose", "I spread Mizzle over us and creep through the pass"]
  unlisted:
    pass-biscuit:
      label: "Accept a biscuit"
      goal: mend
      target: counter
      like: ["“I'd love a biscuit.”", "take a biscuit", "“Is this really the time for biscuits?”", "I share the biscuits round"]
      success: "The tin gives you a small shock. The biscuits are toasted on one side. “She does them,” says Yun. “I just leave them out.”"
    pass-why-here:
      label: "Ask {{ counter }} why they count thunder"
      target: counter
      like: ["“Why do you live up here?”", "“What does a thunder-counter do?”", "I ask how long they have been counting", "“Don't you get lonely?”"]
      success: "“Somebody is saying something very loudly, and nobody was writing it down,” says Yun. “I came up for a weekend, thirty years ago. Three, four. I don't like to leave in the middle.”"
    pass-shelter:
      label: "Ask whether you can wait it out in the hut"
      target: counter
      like: ["“Can we shelter in your hut?”", "I look for cover", "“Could we wait here until she's gone?”", "I try to get everyone indoors"]
      success: "“Do! It holds one, standing.” Yun considers Mizzle. “But that wouldn't go in, and she can wait for weeks. People generally go over. Low down, the ones that I see again.”"
    pass-windmills:
      label: "Ask what the windmills are for"
      target: counter
      like: ["“What are all the little windmills?”", "I add a windmill to the cairn", "“Is this where people pray?”", "I make a wish at the shrine"]
      success: "“Travellers leave one for each thing that they'd like to stop thinking about,” says Yun. “The wind goes over it for them. There's no charge, but it doesn't always take.”"
    pass-rod:
      label: "Ask {{ counter }} about the lightning rod"
      target: counter
      like: ["“What does that rod do?”", "“What happens if the chain is loose?”", "I ask how to make the shrine safe", "“Will the rod protect us?”"]
      success: "“It takes her remarks down into the mountain, so long as the chain's in the ground,” says Yun. “Otherwise they go into whatever is tallest.” They look at you, and then at Tibor."
    pass-defy:
      label: "Shout at the Dowager"
      goal: sway
      roll: will
      stake: "mental Shouted down"
      like: ["“Leave us alone!”", "I shake my fist at the storm", "“You can't have it, you old bully!”", "I stand up and yell back at the thunder"]
      success: "Nobody has ever interrupted her. She stops with a bolt half out, and it is several seconds before she remembers where she was. She will be a beat behind for a while."
      do: [edge: "a storm put off her stroke"]
      failure: "She hears you out, and then replies. It knocks you on to your back."
      after:
        failure: {move: weather-turns, why: "The Dowager always has the last word.", text: "Yun writes it down, blushing. You can see that the others are speaking, but all that you can hear is a long, thin note.", do: [snag: "ears full of thunder"]}
    pass-loose:
      label: "Ask whether Mizzle should be let off the string here"
      target: mentor
      like: ["I let go of the string", "untie Mizzle", "“What if we just let it off the lead?”", "“She only wants it set free.”"]
      success: "Gudrun clamps her hand over the knot. “Not in this wind! It'd be over three countries by teatime. If you mean to try that, try it down at Tinder.”"
    pass-mother:
      label: "Suggest that the Dowager is Mizzle's mother"
      target: counter
      like: ["“I think she's Mizzle's mother.”", "“Is the storm looking for her baby?”", "“Could they be related?”", "“Why does Mizzle keep looking at her?”"]
      success: "Yun's pencil stops. “Nobody knows where small clouds come from,” they say. “I've only ever counted her. You might try listening, and see if she sounds like one.”"
    pass-run:
      label: "Ask whether you can outrun her"
      target: counter
      like: ["“Can we outrun her?”", "I make a run for it", "“How long have we got?”", "“No time for biscuits. Run!”"]
      success: "“Oh, no. She takes a valley at a stride,” says Yun. “And people who run are so upright. I should get the rod seen to, or go over very flat.”"
  otherwise:
    counter:
      - "“Two, three,” says Yun, who cannot stop in the middle. The thunder comes. “There, that word again. Do listen, and tell me what you think.”"
      - tried read-ledger: "Yun smiles, and writes down what you said in the thunder column by mistake. “Do keep an eye on my chain. It works loose when she's excited.”"
        else: "Yun smiles, and writes down what you said in the thunder column by mistake. “Everything that ever crossed is in this book. Nobody asks to see it.”"
    mentor:
      - "“What?” bawls Gudrun. “Keep low! She can't hit what she can't pick out!”"
      - "Gudrun is holding her hat on with her crook. “This is where she had my eyebrow. Don't stand about.”"
    youngster:
      - "Pim has his hands over his ears. “Mizzle keeps looking at her,” he shouts. “Why does it keep looking at her?”"
      - "A hailstone bounces off Pim's head, and he forgets what you said. “Ow,” he says, very small."
    clerk:
      - "Tibor is trying to be shorter. “I can see Tinder from here,” he says. “It would be such a pity, now.”"
      - "The thunder covers that. Tibor points a shaking pencil at the copper rod. “Is that equipment regularly inspected?”"
    friend:
      - "{{ friend }}'s hair has begun to rise. “I don't trust that chain. If it isn't in the ground, we are the lightning rod.”"
      - "{{ friend }} yells between thunderclaps. “Pulled flat, Mizzle would look a lot like snow!”"
  swaying:
    counter: {success: "Yun is so taken with this that they lose count, for the first time in years. “Do go on. Ask me anything. It's all in the book.”", failure: "It does not go in. “Three, four,” says Yun, smiling at you kindly, and the thunder takes the rest."}
    mentor: {success: "Gudrun hears enough of it to agree. “Right!” she bawls, jamming her hat down. “You lead, and make it low!”", failure: "“What?” bawls Gudrun. You get no further with her than that."}
    youngster: {success: "It gets through to Pim, hands over his ears and all. He nods, and scuttles in close to your legs.", failure: "Pim cannot attend. He is watching Mizzle, and Mizzle is watching the Dowager."}
    clerk: {success: "It steadies Tibor. He puts away his pencil, which has begun to spark. “Tell me where to lie down,” he says, “and I shall do it.”", failure: "Tibor is beyond persuading. He has noticed that he is the tallest thing on the pass, and can think of nothing else."}
  doing: {success: "It works, and wins you the gap between one flash and the next. “Oh, well done,” says Yun, and writes it down. The Dowager is still to be got past.", failure: "The wind undoes it as fast as you can do it. All the little windmills shriek, and the Dowager clears her throat."}

cloud-ride:
  going: ["I get up early for {{ youngster }}", "go with the boy", "“All right, {{ youngster }}, what do you want to show me?”", "I slip out at dawn to see his surprise", "I spend some time with {{ youngster }} and Mizzle", "I wake before the others and follow him outside"]
  like:
    ask-pim-after: ["“What will you do when we've delivered it?”", "ask about afterwards", "“Where will you go after Tinder, {{ youngster }}?”", "I ask how he feels about the journey ending", "“Will you miss Mizzle?”", "I ask the boy what comes next for him"]
    your-own-home: ["“I had to say goodbye to somebody once.”", "talk about my home", "I tell him who I left behind when I took to the road", "“I miss my family too, you know.”", "I share how it felt to leave a friend", "I describe the day that I went away from home"]
    leap-on: ["I take a running jump on to the cloud", "hop on", "“Make room, here I come!”", "I vault up beside {{ youngster }}", "I throw myself on top of Mizzle without thinking twice", "“Now, then!” I spring aboard for a ride"]
    ask-leave: ["“May I come up, Mizzle?”", "climb on carefully", "I stroke the cloud and wait until it is willing", "“Would you mind carrying me too?”", "I take off my boots and ease myself up", "I ask it politely, and put my weight on a little at a time"]
  unlisted:
    dawn-hold-me:
      label: "Ask whether it will take your weight"
      target: youngster
      like: ["“Will it hold me?”", "“Is it safe?”", "“What if I fall through?”", "I ask if I am too heavy"]
      success: "“It held the goat,” says Pim. “You have to either not think about it at all, or ask it nicely. It's the in-between people who go through.”"
    dawn-how-found:
      label: "Ask how {{ youngster }} discovered this"
      target: youngster
      like: ["“How did you find out that you could do that?”", "“How does it work?”", "I ask how often he rides it", "“How are you sitting on a cloud?”"]
      success: "“I fell out of my window, in January, and it was there.” Pim pats the crust. “It's the frost that does it. Mum thinks that I'm very good at getting up.”"
    dawn-touch:
      label: "Feel the frozen cloud"
      like: ["I touch Mizzle", "knock on the crust", "I press it with my hand to test it", "“Good morning, Mizzle.”"]
      success: "It squeaks like new snow, and gives about an inch. Under the crust something rolls over sleepily and leans against your palm."
    dawn-thanks:
      label: "Thank {{ youngster }} for showing you"
      goal: mend
      target: youngster
      like: ["“Thank you for showing me.”", "“I won't tell anyone.”", "“That's wonderful, {{ youngster }}!”", "“Why me?”"]
      success: "Pim goes pink, and drums his heels. “I wanted somebody else to know it could,” he says. “So it's not just me that remembers.”"
    dawn-view:
      label: "Ask what he can see from up there"
      target: youngster
      like: ["“What can you see?”", "“How high does it go?”", "“Could we fly it all the way to Tinder?”", "I ask what it is like on top"]
      success: "“Only the roof, so far. I've never dared go to the end of the string by myself.” Pim looks up. “And it's only ten minutes. But with two, I would.”"
    dawn-get-down:
      label: "Tell {{ youngster }} to be careful"
      goal: protect
      target: youngster
      like: ["“Come down before you fall.”", "“Does {{ mentor }} know about this?”", "I stand underneath, ready to catch him", "“Hold on tight.”"]
      success: "“You don't fall, you just sink,” Pim whispers. “And Gudrun says clouds aren't furniture, so don't wake her. Are you coming or not?”"
    dawn-no:
      label: "Say that you would rather stay on the ground"
      target: youngster
      like: ["“No, thanks. I'll watch from here.”", "“I'm scared of heights.”", "“I'd rather not.”", "I stay on the ground"]
      success: "“I was scared too, the first go,” whispers Pim. He leaves the space beside him all the same. “You've got until the sun's on the roof. You could just ask it.”"
    dawn-shrinking:
      label: "Ask whether riding it makes it smaller"
      target: youngster
      like: ["“Is this why it's shrinking?”", "“Doesn't sitting on it wear it out?”", "“Does it hurt Mizzle?”", "I ask if riding is bad for the cloud"]
      success: "“Sitting doesn't do anything. I sat on it all winter, and it grew.” Pim picks at the frost. “Can we not talk about that, just for the ten minutes?”"
    dawn-pull-up:
      label: "Ask {{ youngster }} how to get up"
      target: youngster
      like: ["“How do I get on?”", "“Where do I put my feet?”", "“Is there room for two?”", "I ask him for a hand up"]
      success: "“You can run and jump, like getting on a haystack,” says Pim. “Or you can ask it, and it kneels. I can't pull you, I'd only come off.”"
  otherwise:
    youngster:
      - "“Shh, you'll wake them,” says Pim, and shuffles over. “There's room. I've warmed a bit for you, but not too much.”"
      - "Pim is watching the peaks, and answers something else. “When you went away from your house,” he says, “how long did it go on being horrible?”"
  swaying:
    youngster: {success: "It works on Pim. He stops drumming his heels, and gives you a whole smile, the first of the journey. Then he pats the frost beside him.", failure: "Pim's face closes. “I only wanted to show you,” he whispers, and looks away at the peaks."}
  doing: {success: "It works, without a sound to wake the hut. Mizzle dips a little, creaking with frost, and Pim moves over to make room.", failure: "The frost defeats it. Everything is too slippery to hold, and Pim says “Shh!” with an eye on the hut door."}

last-lesson:
  going: ["I drop back to walk with {{ mentor }}", "keep my teacher company", "“Go on ahead, I'll stay with {{ mentor }}.”", "I slow down and fall in beside the old drover", "I want a quiet word with {{ mentor }}", "I bring up the rear with her for a while"]
  like:
    why-me: ["“Why did you choose me, all those years ago?”", "ask why me", "“What did you see in me?”", "I ask how she came to take me on as her apprentice", "“Was I really the best that you could get?”", "I sit beside her and talk about when I was her pupil"]
    name-the-view: ["“What's the weather going to do?”", "ask for a forecast", "“What do you see in that sky, {{ mentor }}?”", "I point at the horizon and ask her to read it", "I admire the view with her, and watch how she looks at it", "I test her eyes by asking about the clouds over there"]
    learn-call: ["“Teach me the call.”", "practise the call", "“Go on, then. I'll keep at it until I get it right.”", "I copy the sound that she makes, again and again", "I cup my hands and try it, not caring how foolish I look", "“Show me now, before we go on.”"]
    promise-return: ["“I'd come back anyway, {{ mentor }}.”", "promise to visit", "“You don't need to keep anything back to see me again.”", "I take her hand and say that it is her that I come for", "“I'll always visit, lessons or no lessons.”", "I tell her how much she means to me"]
  unlisted:
    bench-what-call:
      label: "Ask what the call is for"
      target: mentor
      like: ["“What does the call do?”", "“Which call is that?”", "I ask when I would need it", "“I thought that you'd taught me everything.”"]
      success: "“It's for the end of a drove, when everything's gone wrong and the whole town's watching,” says Gudrun. “It sounds ridiculous. That's the other reason I kept it.”"
    bench-why-now:
      label: "Ask why she is offering it now"
      target: mentor
      like: ["“Why tell me now?”", "“Is this your last drove?”", "“Are you thinking of retiring?”", "I ask what she will do after Tinder"]
      success: "“Who said anything about last?” Gudrun's thumb finds the space after the ninety-ninth notch. “A hundred's a tidy number, that's all. And this is a good bench.”"
    bench-all-right:
      label: "Ask {{ mentor }} whether she is all right"
      target: mentor
      like: ["“Are you all right?”", "“Do you need a rest?”", "I offer to carry her pack", "“How are your knees?”"]
      success: "“I'm seventy, and it's uphill. I'm exactly as right as that.” She shoves her pack an inch further from you. “They've put more steps in.”"
    bench-who-taught:
      label: "Ask who taught {{ mentor }}"
      target: mentor
      like: ["“Who taught it to you?”", "“What was your own teacher like?”", "I ask about her first cloud", "“How did you become a drover?”"]
      success: "“Old Hedda. Face like a walnut, and never praised me once.” Gudrun is quiet for a bit. “She gave me the last call, and I never went back. I was always going to.”"
    bench-sit:
      label: "Sit with her a while"
      goal: mend
      target: mentor
      like: ["I sit down on the bench", "rest beside her", "I share my water and bread with her", "I wait quietly for her to go on"]
      success: "She moves her crook to make room. Mist goes by below your boots. “You were always good at shutting up,” says Gudrun. “It's rarer than you'd think.”"
    bench-answer-tibor:
      label: "Call up that you will be along soon"
      when: [beats 2+]
      like: ["“We're fine, {{ clerk }}! Give us a minute!”", "I tell the others to go on", "“Don't get up, they can wait.”", "shout back that all is well"]
      success: "“Noted,” calls Tibor, a long way up. Gudrun lets her weight back on to the bench, but keeps one hand on the crook. “One minute, then. Use it.”"
    bench-not-now:
      label: "Tell {{ mentor }} to keep the call for another day"
      target: mentor
      like: ["“Keep it for next time.”", "“Not now. We should catch up with the others.”", "“I don't need it.”", "“No, thank you.”"]
      success: "“I might,” says Gudrun, and does not get up. “Only I'm seventy, and it's a call that you might want by Saturday.”"
    bench-sorry:
      label: "Say sorry for staying away so long"
      goal: mend
      target: mentor
      like: ["“I'm sorry that I stayed away.”", "“I should have written.”", "I apologise for not coming sooner", "“Have you been lonely?”"]
      success: "“I've had the clouds,” says Gudrun. She rubs at a notch with her thumb. “They don't write either. It's what you do next that I'd be interested in.”"
    bench-notches:
      label: "Ask about the notches on her crook"
      target: mentor
      like: ["“What are the notches for?”", "“Which was your favourite cloud?”", "“Do you remember all ninety-nine?”", "I ask to hold her crook"]
      success: "Her thumb goes down them without a stumble. “Dumpling. Old Misery. The one that ate the flag.” It stops at the space. “You get fond, and then you deliver them. Pupils are the same.”"
  otherwise:
    mentor:
      - "Gudrun lets that go by, like weather. “Nobody else living has that call,” she says. “I'm not pressing you.”"
      - "Gudrun is working a stone out of her boot. “Once a pupil's had everything, there's no reason to climb all that way. I don't blame them.”"
  swaying:
    mentor: {success: "It gets under Gudrun's guard. She takes her time over a stone in her boot. “Well,” she says. “I'm not in such a hurry to get up as I was.”", failure: "Gudrun is not to be managed. “I taught you that voice,” she says. “It's for clouds.”"}
  doing: {success: "It works. Gudrun listens to you at it, with her head on one side. “You always had good hands,” she says, and stays on the bench a little longer.", failure: "It does not come off. Gudrun waits until you have quite finished. “And who taught you that?” she says. “Don't say me.”"}

tinder:
  going: ["We go down to Tinder", "deliver the cloud", "“Come on, Mizzle. Time to rain.”", "I lead everyone down the dry side to the town", "Let's finish the drove", "I head straight for Tinder's fields"]
  like:
    drop-string:
      - "I undo the knot and let the string fall"
      - "let Mizzle go"
      - "“Look, it's no prisoner! It comes because it wants to.”"
      - "I set the cloud free and keep walking"
      - "“You choose, Mizzle.” I open my hand"
      - "I take off its lead to show the Dowager"
      - "“{{ youngster }}, let go of the string. Trust me.”"
      - "I release it, and don't look back"
      - "I cut the string"
      - "“She thinks it's a prisoner. Untie it!”"
      - "I show the storm that Mizzle is free to go"
    raise-umbrella:
      - "I open the big green umbrella over us"
      - "use the umbrella"
      - "“Everybody under here, quick!”"
      - "I hide the string beneath the umbrella"
      - "I unfurl the pedlar's umbrella against the lightning"
      - "We walk in under cover of the brolly"
      - "I shelter the whole party so that she can't see us"
      - "“No metal in it. She'll never find us.” I put it up"
      - "I put the umbrella up so that she can't see the string"
      - "get out Bartolo's umbrella"
      - "“The green umbrella! Lightning can't find it!”"
    greet-thunder:
      - "“Good evening!” I boom, in thunder"
      - "greet the storm"
      - "I rumble the words that {{ counter }} taught me"
      - "I speak to the Dowager in her own language"
      - "I bow to her and say hello politely"
      - "I fill my chest and thunder a greeting"
      - "I bang a tin bath to talk to her"
      - "“Good evening, madam.” I try my one phrase of thunder"
      - "I say good evening to the Dowager"
      - "I try talking thunder to her"
      - "I use the greeting that I learned on the pass"
    draw-her-off:
      - "I run for the ridge with a decoy string"
      - "lure her away"
      - "“Over here! Chase me, you old windbag!”"
      - "I tie a pillowcase to a line and make a false cloud"
      - "I distract the Dowager while the others get Mizzle clear"
      - "I sprint away from the town to take her bolts"
      - "I fly a spare string like a kite as bait"
      - "“Take Mizzle. I'll lead her off!”"
      - "I throw her the spare string to chase"
      - "I make myself a decoy for the lightning"
      - "I run the other way, waving a length of string"
    hold-ground:
      - "I dig in my heels and hang on to the string"
      - "stand firm"
      - "“You're not having it!” I brace against the wind"
      - "I wrap the line round me and ride out the storm"
      - "I haul Mizzle down low and hold on"
      - "I count her gusts and take in string between them"
      - "“Everybody grab hold of me!”"
      - "I refuse to budge until she tires"
      - "I hang on and wait for the ninth gust"
      - "I hold Mizzle tight until the storm has passed"
      - "I anchor the cloud with all my weight"
    call-settle:
      - "I give the long falling call"
      - "call settle"
      - "“Settle, Mizzle!” I moo it just as she taught me"
      - "I use {{ mentor }}'s last lesson"
      - "I cup my hands and sing the note that makes mist lie down"
      - "I make the drover's secret call"
      - "I take a breath and let out the descending moo"
      - "I try the call that I learned on the bench"
      - "I moo at the cloud"
      - "I call it down the way that {{ mentor }} showed me"
      - "I make the sound that means settle"
    ice-the-air:
      - "“{{ rival }}! Smash the ice, now!”"
      - "use the glacier"
      - "“We need your ice after all, {{ rival }}!”"
      - "I ask her to break the block on the stones to cool the air"
      - "I wave the sledge on to the fields"
      - "I get {{ rival }} to chill the ground under Mizzle"
      - "“Tip it out on the terraces!”"
      - "I call for the ice, to bring the cloud down"
      - "I cool the fields with {{ rival }}'s ice"
      - "“{{ rival }}, we need cold air!”"
      - "I get the glacier under the cloud"
    blow-whistle:
      - "I blow the drover's whistle"
      - "whistle it back"
      - "I pipe the signals for left and down"
      - "I steer Mizzle over the barley with the whistle"
      - "I herd it like a sheep, with short blasts"
      - "I pull out the hailstone whistle and blow hard"
      - "“Come by, Mizzle!” I whistle it round"
      - "I use the whistle that {{ mentor }} gave me"
      - "I whistle Mizzle down over the fields"
      - "I signal it back with the whistle"
      - "two short blasts and a long one"
    rally-town:
      - "“Everybody, call its name! Mizzle!”"
      - "rally the townsfolk"
      - "“Hold hands, and tell it that you want it!”"
      - "I get the children to shout for the cloud"
      - "I ask the crowd to welcome it back"
      - "I lead all four hundred in a chant"
      - "“Mizzle, come back! They need you! All together now!”"
      - "I turn to the people and beg them to help me call"
      - "I tell the children to call Mizzle's name"
      - "“Everyone, help me call it back!”"
      - "I get the whole town to shout for it"
    climb-tower:
      - "I dash up the belfry and leap for the cloud"
      - "jump for it"
      - "I climb the highest roof and grab its tail"
      - "I chase after Mizzle and catch the dangling end"
      - "“I'll fetch it down!” I take the tower stairs three at a time"
      - "I throw myself off the steeple to weigh it down"
      - "I rattle the teapot lid and spring from the tower"
      - "I get above it and pounce"
      - "I get up on a roof and catch the string"
      - "I run after it and jump for the string"
      - "I climb something tall and pull it down"
    tell-pim:
      - "“It isn't goodbye, {{ youngster }}. Rain comes back as cloud.”"
      - "comfort the boy"
      - "I crouch down and explain about the river and the lake"
      - "“Remember the little clouds getting up at dawn?”"
      - "“You can let it go. It won't be gone for ever.”"
      - "I hug {{ youngster }} and tell him that raining isn't dying"
      - "“{{ youngster }}, tell them what you did. Mizzle will be all right.”"
      - "I help the lad to say farewell"
      - "I explain the water cycle to {{ youngster }}"
      - "“{{ youngster }}, raining won't kill it.”"
      - "“It was you, {{ youngster }}. Own up, and Mizzle can let go.”"
    be-her-eyes:
      - "“Let me be your eyes, {{ mentor }}.”"
      - "guide {{ mentor }}"
      - "I quietly describe the fields to her"
      - "“You do the droving. I'll tell you where things are.”"
      - "“It's all right to say that you can't see.”"
      - "I give my teacher my arm and call out the walls"
      - "“{{ mentor }}, tell them about your sight. I'm right here.”"
      - "I offer, with respect, to look for her"
      - "“{{ mentor }}, admit that you're going blind. I'll help.”"
      - "I tell {{ mentor }} where the fields are"
      - "I ask {{ mentor }} to tell everyone her secret"
    stand-by-tibor:
      - "“Open the tank, {{ clerk }}. I'll stand with you.”"
      - "unlock the cistern"
      - "“It's time to tell them the truth, {{ clerk }}.”"
      - "I walk the clerk to the tank and stay at his shoulder"
      - "“Use the key. You won't face them alone.”"
      - "I encourage {{ clerk }} to confess about the tap"
      - "I help him lift the lid in front of the town"
      - "“Ladies and gentlemen, your water clerk has something to say.”"
      - "“{{ clerk }}, tell them that the tank is empty.”"
      - "I ask {{ clerk }} to own up about the bottles"
      - "“Show them what's in the tank, {{ clerk }}.”"
    wring-it:
      - "I grab Mizzle and twist"
      - "squeeze it"
      - "“Farmers, take the other end and pull!”"
      - "I force the rain out with my bare hands"
      - "I wring the cloud like a wet sheet"
      - "“Sorry, Mizzle, there's no time.” I crush the water out"
      - "I press on it as hard as I can until it pours"
      - "I make it rain whether it likes it or not"
      - "I squeeze the water out myself"
      - "I twist Mizzle like a dishcloth"
      - "I get the farmers to help me wring it"
  unlisted:
    tinder-ask-gudrun:
      label: "Ask {{ mentor }} what to do"
      target: mentor
      like: ["“{{ mentor }}, what now?”", "“Any advice?”", "I ask my teacher how a drove is finished", "“How do we make it rain?”"]
      success: "“Get it safe, get it over the fields, and then it's up to the cloud,” says Gudrun. “You can wring one, but it's poor stuff. Good rain has to be let go.”"
    tinder-greet:
      label: "Greet the people of Tinder"
      goal: sway
      like: ["“People of Tinder, here is your cloud!”", "I wave to the crowd", "say hello to the townspeople", "“Sorry we're late.”"]
      success: "Four hundred people nod, not wanting to waste the breath. A very small girl in front is holding a cup in both hands, perfectly level, ready."
    tinder-three:
      label: "Look at {{ youngster }}, {{ mentor }} and {{ clerk }}"
      like: ["I study my three companions", "“Is there anything that one of you wants to say?”", "see who looks guilty", "“Are you three all right?”"]
      success: "They have crossed a mountain to get here, and each looks ready to cross it again rather than arrive. Nobody speaks. It would have to be one of them at a time, and gently."
    tinder-please-rain:
      label: "Ask Mizzle to rain"
      like: ["“Please rain, Mizzle.”", "“Go on, Mizzle, you can do it!”", "I tell the cloud that it is time to rain", "I do a rain dance"]
      success:
        knows letting-go: "Mizzle strains until it creaks, and not a drop comes. It wants to. But it cannot let go while one of its people is holding something in."
        else: "Mizzle strains until it creaks, and not a drop comes. It wants to. It keeps turning towards Pim, Gudrun and Tibor, as if it were waiting for one of them."
    tinder-take-cover:
      label: "Tell the people of Tinder to take cover"
      goal: protect
      like: ["“Everybody get indoors!”", "I tell the crowd to stand back", "I get the children to safety", "“Take cover!”"]
      success: "The smallest children are moved behind the largest adults, and that is as far as anybody will go. They have waited three years, and they mean to see it."
  stages:
    - {success: "It works. The Dowager's next bolt goes wide, and the one after is only a flicker. She draws off to the ridge, grumbling, and leaves Mizzle whole.", failure: "The Dowager takes no notice. She blows until she is tired, through the banner and the bowls on the roofs, and only then draws off to the ridge."}
    - {success: "It works. Mizzle slows, wavers at the edge of the desert, and comes sliding back, until its shadow lies square on Tinder's fields.", failure: "It is not enough. Mizzle stops only when it notices how far it is from Pim, and creeps back to hang over the road instead of the fields."}
    - {success: "It helps, as far as it can: Mizzle stops trembling, and spreads a little shade over the crowd. But it is still waiting for somebody to speak, and nobody does.", failure: "It makes no difference. Mizzle stays shut as tight as a fist, and four hundred people go on looking up."}
