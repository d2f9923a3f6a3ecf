half-a-shave:
  like:
    see-ends: ["I pull a dangling cord out of the water and inspect it", "check the loose ends", "“Was this cut, or did it come undone?”", "I kneel where the shop was moored and study what is left of the knot", "I look for knife marks or fraying on the broken line", "“Let me see one of the untied ones, {{ mentor }}.”"]
    try-pulley: ["“{{ youngster }}, can I have a go on that?”", "zip line across", "“Room for one more up there? Give me a lift!”", "I grab the post girl's pulley and push off", "I hitch a ride with {{ youngster }} over the rooftops", "I borrow the pulley and slide along the cord"]
    greet-wren: ["“Hello, {{ rival }}. It's been a long time.”", "say hi to {{ rival }}", "“Why are you looking at me like that?”", "I nod back at {{ rival }} and try to read their face", "I wonder what is behind that cool nod, and follow their eyes", "“You don't seem pleased to see me, {{ rival }}. Something on your mind?”"]
    wade-after: ["I dive into the river and swim after the barber", "grab the shop", "“Hang on, I'm coming!” I plunge in and seize the raft", "I wade out, dig in my heels and drag it back", "I leap for the barber's pole and hang on with all my strength", "I go and help the barber, hauling him in by hand"]
    ask-for-shave: ["“Everybody, lend the barber something, quick!”", "toss him a line", "I do the barber a good turn so that a new cord grows", "“Catch! Borrow my scarf, and you'll owe me one!”", "I get the neighbours to fling hats and spoons on to his deck", "“If favours make cords, somebody do that man a favour!”"]
  unlisted:
    shave-who-suspect:
      label: "Ask {{ mentor }} whom he suspects"
      target: mentor
      like: ["“Who would want to untie the town?”", "“Do you have any suspects, {{ mentor }}?”", "I ask if the town has enemies", "“Any idea who is behind it?”"]
      success: "“Suspect? I know everybody. I was at most of their christenings.” Eustace tightens his beard. “Some are muttering about the scissor-grinder, because she is from away. I should like better evidence than that.”"
    shave-when-began:
      label: "Ask {{ mentor }} when the unravelling began"
      target: mentor
      like: ["“How long has this been going on?”", "“When did the first one come loose?”", "I ask how many cords have been lost so far", "“Has this ever happened before?”"]
      success: "“Some weeks ago, and never before in three hundred years. One cord, then five, then a dozen.” Eustace sighs. “Nobody reported it. Each supposed that the neighbours had gone off them.”"
    shave-flood-due:
      label: "Ask {{ mentor }} how long there is until the flood"
      target: mentor
      like: ["“How much time do we have?”", "“When is the flood due?”", "I ask how many days are left before the water rises", "“Is the flood coming tonight?”"]
      success: "“Days. The snow has gone from the nearer hills.” Eustace looks upstream. “It has never troubled us, because we have always met it in one piece.”"
    shave-plain-rope:
      label: "Ask why the rafts are not tied with ordinary rope"
      target: mentor
      like: ["“Why not just use normal rope?”", "“Couldn't you nail the rafts together?”", "I suggest chains or anchors instead of favours", "“Can't you simply tie them up again?”"]
      success: "“Rope will hold one boat on a calm day,” says Eustace. “It will not hold a street in a flood. Only a favour does that, and a fresh one takes in a moment, if anybody thinks to do it.”"
    shave-hail-barber:
      label: "Call across to the barber"
      like: ["“Ahoy, barber! Are you all right?”", "“Do you know that your shop is floating off?”", "shout to the barber", "“Do you need a hand over there?”"]
      success:
        beats 2+: "“I do beg everyone's pardon for shouting,” calls the barber, with both arms round his pole. “But it does still apply!”"
        else: "“Not at all, not at all! We were thinking of getting out more.” The barber strops his razor very fast. His customer's eyes meet yours over the lather."
    shave-why-standing:
      label: "Ask why none of the neighbours does anything"
      target: youngster
      like: ["“Why is everyone just standing there?”", "“Isn't anybody going to rescue him?”", "I ask {{ youngster }} why the neighbours only watch", "“Why are they all staring instead of doing something?”"]
      success: "“They're working out what he'd like,” says Tib. “It'd be awful to rescue him if he meant to go. Last time it took till Thursday.”"
    shave-greet-eustace:
      label: "Greet your old teacher"
      goal: sway
      target: mentor
      like: ["I give {{ mentor }} a hug", "“It's good to see you again, {{ mentor }}.”", "shake my old teacher's hand", "“Don't worry, I'll get to the bottom of this for you.”"]
      success: "Eustace clears his throat twice, and inspects your bootlaces. “Reef knots. Good. It is a great coincidence that you should come just now, and I am very much obliged to it.”"
    shave-where-drifting:
      label: "Ask {{ youngster }} where the shop will end up"
      target: youngster
      like: ["“Where is it drifting to?”", "“What's downstream? Is he in danger?”", "I ask {{ youngster }} what happens if nobody catches it", "“How far is it to the weir?”"]
      success: "“Gulping Weir. Half a mile, then twenty feet straight down.” Tib revolves on her pulley. “People bob up all right. Shops don't. And I've got a parcel for him.”"
    shave-order-rowers:
      label: "Call for a boat to go after the shop"
      goal: get
      roll: passion
      stake: "mental Politely ignored"
      like: ["“Somebody get me a boat!”", "I commandeer a rowing boat", "find a punt and row after him", "I ask the crowd for a dinghy and oars"]
      success: "Every boat is out on loan, to somebody who has lent it on. But a lady is so stirred that she happens to drop a long boathook beside you, and looks the other way."
      do: [edge: "a lady's long boathook"]
      failure: "Every boat is out on loan, and nobody would dream of mentioning to whom."
      after:
        failure: {move: offend-someone, why: "One does not demand things in Much Obliged.", text: "Several parents have covered their children's ears. “My pupil has been abroad,” Eustace explains to them, very pink.", do: [regard mentor -1: "you demanded a boat in front of the whole green"]}
    shave-suspect-three:
      label: "Ask Eustace whether the untier could be somebody close to him"
      target: mentor
      like: ["“Could it be {{ rival }}?”", "I accuse {{ rival }} of untying the cords", "“Is it you, {{ mentor }}?”", "“It must be somebody who lives here.”"]
      success: "“One does not say such things on the green,” says Eustace, going white. “Not about anybody. Not without a great deal of evidence, and preferably not then.”"
    shave-how-cords:
      label: "Ask how a favour grows a cord"
      target: youngster
      like: ["“How do the cords work?”", "“Does any good turn grow a cord?”", "I ask how favours can tie houses together", "“Is it magic?”"]
      success: "“You do somebody a good turn, and they owe you, and there's a cord,” says Tib. “Lending counts. It's quick as a sneeze. What holds your house on, then?”"
    shave-why-gasp:
      label: "Ask why the barber's shout shocked everyone"
      target: mentor
      when: [beats 2+]
      like: ["“Why did everyone gasp?”", "“What's wrong with shouting for help?”", "I ask why it is so shocking that he called out", "“He only said help!”"]
      success: "“It suggests that we had not noticed,” whispers Eustace. “He has been under a great strain, and we shall all try to forget it. But somebody had better go.”"
  otherwise:
    mentor:
      - "Eustace has one eye on the barber's chimney, and loses the thread. “Forty years I have kept these cords. They never used to come undone. I keep going back to look at the ends.”"
      - "Eustace bows slightly, as he does when he has not been listening. “I would not dream of suggesting it. But that shop could do with being held on to.”"
    youngster:
      - "Tib has shot past, and has to haul herself back. “Missed that. He's got no cords left at all, you know. He'd stop if he owed somebody something.”"
      - "Tib is sorting letters with her teeth. “He's number nine, High Street,” she says, when she can. “If he goes much further I'll have to charge extra.”"
    rival:
      - "Wren's attention has slid down to your boots, and comes back with a jerk. “Well, you're the Wanderer. I expect you rescue shops all the time.”"
      - "Wren ties something complicated with one hand, and lets you wait. “The water's only chest deep here. I mention it in case you were feeling heroic.”"
    friend:
      - "{{ friend }} is watching the gap widen. “If a good turn grows a cord, that barber needs one doing, and soon.”"
      - "{{ friend }} ducks under a cord and points at another, trailing in the river. “That's one of the undone ones. It doesn't look cut to me.”"
  swaying:
    mentor:
      success: "That carries weight with Eustace, who loosens his beard by one hitch. “You were always a persistent child. I am at your disposal, the moment that we have a barber again.”"
      failure: "Eustace is not to be moved. “That is not how we put things here,” he says, and looks past you at the barber's chimney."
    youngster:
      success: "Tib is won over, and brakes with her heel to prove it. “All right, you're not bad,” she says. “That shop would stop if he owed somebody something, you know.”"
      failure: "Tib is not having it. “I get that sort of thing from dogs,” she says, and slides a yard further up her cord."
    rival:
      success: "It gets under Wren's guard, and the cool look slips. “Fair enough,” they say. “The water's only chest deep, if that's any use to you.”"
      failure: "It slides straight off Wren. “You'll have picked that up abroad,” they say, and go back to watching the barber leave."
  doing:
    success: "It works, and the neighbours murmur as they might at a good flower show. The barber's shop bumps the corner of the green and dawdles there a moment, still tied to nothing."
    failure: "It comes to nothing. The green wobbles on its barrels, and the barber's shop slides another yard downstream, with the customer watching you over his lather."

the-bakehouse:
  going: ["I go and see {{ baker }}", "head for the bakery", "“The baker is up all night. She must have seen something.”", "I follow the smell of bread to where all those cords lead", "Let's question the woman whom everybody owes", "I want to buy a loaf and have a word with {{ baker }}"]
  like:
    offer-help: ["“Never mind me. What can I do for you?”", "offer her a hand", "“If you need anything, {{ baker }}, you only have to say.”", "I turn the question round and ask what she needs", "“Would you like some help with all those loaves?”", "“Why don't you ask somebody to help you?”"]
    mind-the-queue: ["I get behind the counter and hand out bread", "eavesdrop on the customers", "“Who's next, please? And have you lost any cords lately?”", "I chat to the people waiting in line", "I mind the shop and keep my ears open for gossip", "I ask the shoppers what happened when their cords went"]
    knead-dough: ["I roll up my sleeves and get stuck into the dough", "help bake", "“Move over, I'm doing this batch, and no arguments.”", "I put on an apron and shape loaves without asking", "I wash my hands and pitch in, whatever she says", "“You can't stop me helping.” I start pounding the dough"]
    catch-tray: ["I lunge and grab the tray before it falls", "catch the bread", "“I've got it, let go!”", "I get my bare hands under the hot metal", "I jump off the stool and steady the loaves", "“Give that here, {{ baker }}!” I take the weight"]
    sit-her-down: ["“Please sit with me. I can't eat while you're standing.”", "make her take a break", "“You are not all right. Come and rest.”", "I steer {{ baker }} gently to the stool", "I give up my seat and coax her into it", "“Do me a favour, and put your feet up for five minutes.”"]
  unlisted:
    bake-eat-bun:
      label: "Eat the bun"
      goal: mend
      like: ["I take a bite of the bun", "“Thank you, this is delicious.”", "eat it", "I sit on the stool and enjoy my bun"]
      success: "It is the best bun that you have ever met. A thread the colour of toast creeps from your button to her doorpost, and there is already another bun in your hand."
    bake-pay:
      label: "Offer to pay for the bun"
      goal: sway
      target: baker
      like: ["“How much for the bun?”", "I get out my purse", "“Let me pay you for this.”", "I try to buy a loaf from {{ baker }}"]
      success: "“Put that away before somebody sees it.” Dorcas drops a tea towel over your hand. “Paid for is finished with, dear. I like to keep people.”"
    bake-why-tired:
      label: "Ask {{ baker }} when she last slept"
      target: baker
      like: ["“You look exhausted.”", "“When did you last get any sleep?”", "I ask why she is so tired", "“What keeps you up all night, {{ baker }}?”"]
      success: "“Bread doesn't rise by itself, dear. Well, it does, but it likes company.” She rubs her eyes with her wrist. “That's only flour, the grey. Are you warm enough?”"
    bake-accuse:
      label: "Ask {{ baker }} whether she is the untier"
      target: baker
      like: ["“Are you the one untying the cords?”", "I accuse the baker", "“Is it you, {{ baker }}?”", "“You're awake when they go. That makes you a suspect.”"]
      success: "“With these fingers? I can hardly undo my apron.” Dorcas turns away to see to the oven. “You've come over fanciful. That's hunger.”"
    bake-flood-plan:
      label: "Ask what she will do when the flood comes"
      target: baker
      like: ["“Are you worried about the flood?”", "“Will the bakehouse be safe when the river rises?”", "I ask if she is ready for the high water", "“What happens to you if the town comes apart?”"]
      success: "“I've four hundred flood buns to do, and towels to air.” She counts something off on her fingers. “So long as everybody else is all right, I shan't have anything to complain of.”"
    bake-lift-trapdoor:
      label: "Try to get at the trapdoor"
      goal: reach
      like: ["I move the sack and open the trapdoor", "go down to the cellar", "I sneak a peek under the floor", "I try lifting the hatch while she is busy"]
      success: "You have not gone two steps when Dorcas is somehow in the way, with a slice of seed cake. “Not down there, dear, you'll get your knees dirty.” Nothing gets past her while she is on her feet."
    bake-need-nothing:
      label: "Tell Dorcas that there is nothing she can do for you"
      goal: sway
      target: baker
      like: ["“Nothing, thank you.”", "“I don't need anything.”", "I refuse the bun", "“No thanks, I'm not hungry.”"]
      success: "“Nothing?” Dorcas looks as if you had pulled a stair from under her. “Well, I'll wrap it for later. Everybody needs something, dear.” She does not seem to be counting herself."
    bake-state-business:
      label: "Tell Dorcas what you have come about"
      target: baker
      like: ["“You can tell me who is untying the cords.”", "“I'm looking into the unravelling.”", "“I just have a few questions.”", "I explain that {{ mentor }} sent for me to investigate"]
      success: "“And on an empty stomach,” says Dorcas. “I never talk while I'm on my feet, dear, it gets in the bread.” She has been on her feet since yesterday. The queue at the counter, however, is talking freely."
    bake-try-others:
      label: "Ask Dorcas which of the other two it might be"
      target: baker
      like: ["“Do you think it's {{ rival }} or {{ guest }}?”", "“Who do you suspect, {{ baker }}?”", "“Could it be the scissor-grinder?”", "I ask her who would do such a thing"]
      success: "“I'll not hear a word against any of them. I've fed them all.” Dorcas thumps a loaf to see whether it is done. “I don't suppose that anybody means any harm, dear. They hardly ever do.”"
  otherwise:
    baker:
      - "Dorcas has her head in the oven, and comes out with an answer to something else. “There's more jam, if that's it. Don't mind the queue, I'll get to them.”"
      - "“Mm, dear,” says Dorcas, counting loaves. She puts a hand to the small of her back, sees you looking, and ties her apron with it. “Just a twinge. It goes off if I keep moving.”"
    friend:
      - "{{ friend }} has been given a bun too, and speaks round it. “She's dead on her feet. I think she'd only sit if it was a favour to somebody.”"
      - "{{ friend }} leans close. “All day she has that counter. And all night she has that window. She must see who goes by.”"
  swaying:
    baker:
      success: "It gets through to Dorcas, who very nearly stands still. “You're a determined one, dear. Nobody's gone to such trouble over me in years.” She looks at the good stool, and away."
      failure: "Dorcas smothers it completely. “That's hunger talking, dear,” she says, and you have a bun in each hand and a view of her back."
  doing:
    success: "You manage it before Dorcas can do it for you, which has not happened in this shop for years. She gives you a long look over the loaves, swaying slightly on her feet."
    failure: "It gets you nowhere. The cords and tea towels are in the way at every turn, and Dorcas has dusted the flour off you before you have quite finished failing."

the-guest:
  going: ["I pay a call on {{ guest }}", "go to the guest raft", "“Let's find out why the shepherd lies awake.”", "I want to meet the man who washed up last spring", "The hill man doesn't sleep, so he may have seen something", "I walk out to the end of town to question the guest"]
  like:
    ask-casseroles: ["“Do you really eat all these?”", "ask about the casseroles", "“That's a lot of dinners, {{ guest }}. Where do they all go?”", "I ask why people keep bringing him food", "I point at the heap of dishes and ask if he wanted them", "“Did you ask for any of this stew?”"]
    sling-match: ["“Is that your sling? I bet I can hit more than you.”", "have a go with the sling", "I lift the sling off its nail and hand it to him", "“Show me how a shepherd shoots.”", "I set up a target and dare {{ guest }} to a match", "I shake out the dried flowers and fling a dumpling at the bank"]
    tibs-round: ["“{{ youngster }}, which houses have lost their cords?”", "look for a pattern", "“You go to every door. What's the same about the ones that came loose?”", "I map out the untied rafts with the post girl", "I ask {{ youngster }} what she has noticed on her round", "I go through the list of victims with her, looking for a link"]
    other-end: ["“{{ guest }}, get up! I need you!”", "steady the stack", "“Help me with these, I can't hold them alone!”", "I throw my arms round the toppling dishes and yell for him to lend a hand", "I pull off his rug and give him a job to do", "“Take the other end, quick!”"]
    sit-up-with-him: ["“Leave them. Tell me about where you come from.”", "ask about his sheep", "“Do you miss the hills, {{ guest }}?”", "I let the dishes fall and sit down beside him to listen", "I ignore the mess and get him talking about his flock", "“You must be homesick. What was it like up there?”"]
  unlisted:
    guest-not-happy:
      label: "Tell {{ guest }} that he does not look comfortable"
      target: guest
      like: ["“You don't look very comfortable.”", "“Are you really happy here?”", "I ask why he seems so miserable", "“What's wrong, {{ guest }}?”"]
      success: "Ilo checks the window. “In autumn I dropped a spoon, and nearly got to it first,” he whispers. “I still think about that day.”"
    guest-why-stay:
      label: "Ask {{ guest }} why he does not go home"
      target: guest
      like: ["“Why don't you just leave?”", "“Couldn't you tell them to stop fussing?”", "I ask what keeps him here", "“Have you told them that you want to work?”"]
      success: "“They pulled me from the river. Shall I say, thank you, it is too much kindness, goodbye?” Ilo shakes his head. “Once I said that I might sweep. They sent for the doctor.”"
    guest-accuse:
      label: "Ask {{ guest }} whether he is the untier"
      target: guest
      like: ["“Have you been untying the cords?”", "I accuse the shepherd", "“Is it you, {{ guest }}?”", "“Do you sneak out when nobody is watching?”"]
      success: "“I have never touched one knot of theirs,” says Ilo, and sinks a little lower under the rug. “I would do nothing to hurt these people. I would do anything at all, if it was allowed.”"
    guest-ask-tib-why:
      label: "Ask {{ youngster }} why he is never allowed up"
      target: youngster
      like: ["“Why won't they let him do anything?”", "“Is he ill, {{ youngster }}?”", "I ask why the neighbours keep tucking him in", "“How long does somebody stay a guest here?”"]
      success: "“He's the guest,” says Tib. “We've only got the one, so everybody wants a turn. He was poorly for a week, last April. Nobody's liked to ask if he's finished.”"
    guest-taste:
      label: "Try one of the casseroles"
      like: ["I taste a casserole", "lift a lid and sniff", "“Mind if I have some?”", "I help myself to a spoonful"]
      success: "It is eel. “The next is also eel,” says Ilo. “The brown one I thought was mutton, and for a moment I was happy.”"
    guest-shoo:
      label: "Send the neighbours away from the window"
      goal: sway
      roll: will
      stake: "mental Frowned upon"
      like: ["“Leave the poor man alone!”", "I draw the curtains on the neighbours", "shut the window", "I tell the neighbour to stop tucking him in"]
      success: "The hands withdraw as far as the sill, where they wait. Ilo works one foot out from under the rug, and looks at it like an old friend."
      do: [regard guest +1: "you kept the neighbours off him for a minute"]
      failure: "The neighbours agree with you entirely, and come round by the door with a second rug."
      after:
        failure: {move: draw-attention, why: "Anyone so cross must be sickening for something.", text: "They have brought one for you as well. It is tucked in so expertly that you can only take very small steps.", do: [snag: "a rug, expertly tucked in"]}
    guest-introduce:
      label: "Tell Ilo who you are, and why you have come"
      goal: sway
      target: guest
      like: ["“Hello, {{ guest }}. I'm a Wanderer.”", "I shake the shepherd's hand", "“Please, don't get up.”", "“I'm not from here either.”"]
      success: "“Another stranger,” says Ilo, and checks the window. “Then take my advice. Do not cough, and do not let them show you a chair.”"
    guest-untuck:
      label: "Loosen Ilo's rug"
      goal: mend
      target: guest
      when: [beats 1-]
      like: ["I untuck him", "loosen the blanket", "I take away some of the cushions", "“Let's get you out of that rug.”"]
      success: "You free one corner. Ilo takes his first deep breath of the day, and a hand comes through the window and tucks it in again. It would take a real job of work to get him out of that chair."
    guest-bad-stack:
      label: "Warn that the casseroles are going to fall"
      target: youngster
      when: [beats 1-]
      like: ["“That pile is going to fall over.”", "“{{ youngster }}, don't put any more on there!”", "I tell her to stop bringing casseroles", "“Is that stack safe?”"]
      success: "“They're addressed to him, so they've got to go on,” says Tib, standing on tiptoe. Ilo eyes the bottom dish like a man who has built a great many walls, and says nothing."
  otherwise:
    guest:
      - "“You are very kind,” says Ilo, as he says to everything. His eyes have wandered to the sling on its nail. “Two hundred paces, I could do with that.”"
      - "Ilo is still putting that into hill speech when the dishes clink. “That stack is badly built,” he murmurs. “I could say so. But nobody has asked me.”"
    youngster:
      - "Tib is ticking off casseroles, and holds up a finger. “I go to all the untied houses, you know. Every morning. I notice things.”"
      - "Tib has a lid in her teeth. “Eel,” she reports, and then, much too loudly, “He's not really comfortable.”"
    friend:
      - "{{ friend }} has sunk into a cushion, and answers from some way down. “Look at the size of him. He doesn't want looking after, he wants a job.”"
      - "{{ friend }} is edging round the dishes. “A year of this. I wonder if anyone has really asked him about home.”"
  swaying:
    guest:
      success: "It reaches Ilo, who sits up so far that the rug slides to his knees. “You speak to me as if I were well,” he says. “Please, go on doing it.”"
      failure: "Ilo only sinks deeper into the cushions. “You are very kind,” he says, in the voice that he keeps for visitors. “I am very comfortable.”"
    youngster:
      success: "Tib is persuaded, and puts down her list of casseroles. “I'm on your side, then,” she says. “So's he, if anybody ever asked him to do anything.”"
      failure: "Tib is not impressed. “I've got dinners to sign for,” she says, and counts the casseroles again, loudly."
  doing:
    success: "It works, and Ilo follows every move from his armchair, with his big hands copying yours. “That was well done,” he says wistfully. “It would have been quicker with two.”"
    failure: "It goes wrong among all the upholstery, and the stack of casseroles clinks from bottom to top. Ilo starts forward to help, and remembers that he is a guest."

the-great-knot:
  going: ["I go to the Knot House", "find {{ rival }}", "“Show me where all the cords meet, {{ mentor }}.”", "I want a look at the Great Knot", "{{ rival }} is on guard every night, so I'll ask what they have seen", "Let's check on the Knotmaster's heir"]
  like:
    read-book: ["I leaf through the Book of Favours for the missing cords", "read the ledger", "“Is there a record of the ones that came undone?”", "I go to the lectern and run my finger down the entries", "I check who owed what to whom", "“May I see the book, {{ mentor }}?”"]
    tell-of-road: ["“{{ rival }}, let me tell you about a sunrise I saw in the hills.”", "describe my travels", "I cheer {{ rival }} up with a tale of the open road", "“You'd love it out there. One morning I woke up by the sea...”", "I share my favourite memory of wandering", "I talk about the places that I have been since we last met"]
    why-so-thin: ["“Why are the new cords so thin?”", "compare old cords with new", "“These inner ones are like cables, {{ mentor }}. What changed?”", "I study the layers of the Knot and ask him to explain them", "I ask what makes one cord stronger than another", "I ask my old teacher for the history of the Knot"]
    burrow-in: ["I plunge head first into the Knot after {{ rival }}", "pull {{ rival }} free", "“Hold still, I'm coming in!”", "I wriggle between the cords and shove the leg out", "I climb up and force the coils apart", "I tunnel into the middle to get at the trapped foot"]
    ease-knot: ["I trace the cord that is gripping the leg and slacken it", "untangle {{ rival }}", "“Don't struggle. I'll work it loose.”", "I use what {{ mentor }} taught me and pick patiently at the right loop", "I dribble oil on the tight strand and tease it open", "I look for the key strand and carefully undo it"]
  unlisted:
    knot-ask-watch:
      label: "Ask {{ rival }} about keeping watch"
      target: rival
      like: ["“Have you seen anyone while you were on guard?”", "“Who else comes in here?”", "I ask how the night watch goes", "“Is this place locked after dark?”"]
      success: "“There's no lock. It would look as if we thought something.” Wren oils a loop that is already dripping. “And it's three storeys, with a back. I can't be on every side of it.”"
    knot-for-ever:
      label: "Ask {{ rival }} whether they want to be Knotmaster"
      target: rival
      like: ["“You don't sound thrilled about it.”", "“Do you actually want to be Knotmaster?”", "“For ever is a long time, {{ rival }}.”", "I ask if they would rather do something else"]
      success: "“Who wouldn't? It's indoors, and there's a hat.” Wren glances at Eustace, who is beaming. “It's only that I'm upside down. It makes my smile go the wrong way.”"
    knot-accuse:
      label: "Ask {{ rival }} whether they are the untier"
      target: rival
      like: ["“Are you the one doing it, {{ rival }}?”", "I accuse {{ rival }}", "“You know how to unpick these, don't you?”", "“You're alone with the cords every night. That looks bad.”"]
      success: "“Wren?” says Eustace. “Wren has never given me a moment's anxiety.” “There you are,” says Wren. “I have a character reference.”"
    knot-oil:
      label: "Ask what the oil is for"
      target: rival
      like: ["“Why are you oiling it?”", "“What are you doing up there?”", "I ask about the oil can", "“Does a knot need looking after?”"]
      success: "“Old favours chafe,” says Wren. “If I miss a week, people start remembering exactly how much the ladder cost. I begin at the top on Mondays. I have done it a great many Mondays.”"
    knot-touch:
      label: "Lay a hand on the Great Knot"
      like: ["I touch the Knot", "pluck one of the cords", "I put my ear against it", "“Is this thing alive?”"]
      success: "It is warm, and hums with four hundred people moving about their kitchens. “Not alive, exactly,” says Eustace. “But I should not startle it.”"
    knot-cut:
      label: "Try a blade on the Knot"
      goal: harm
      like: ["I cut the cords with my knife", "hack at the Knot", "“Can't we just cut through it?”", "I saw at a strand with something sharp"]
      success: "No edge will so much as dent it. “That one is for minding a parrot,” says Eustace, “and it would turn an axe. Fingers and patience, as I taught you.”"
    knot-come-down:
      label: "Ask Wren for a word in private"
      goal: sway
      target: rival
      when: [beats 1-]
      like: ["“Come down here, {{ rival }}, I want to talk.”", "“Can we speak without your grandfather?”", "I take {{ rival }} aside", "“{{ mentor }}, would you give us a minute?”"]
      success: "Eustace withdraws tactfully, by about a yard. “This is as private as I get,” says Wren, from above. “Talk about something else. Talk about somewhere else.”"
    knot-come-along:
      label: "Invite Wren to come travelling"
      goal: sway
      target: rival
      like: ["“Why not come with me when I leave?”", "“You could still be a Wanderer, {{ rival }}.”", "I invite {{ rival }} to join us on the road", "“Have you never wanted to get away?”"]
      success: "Wren opens their mouth. “Wren could not possibly be spared,” says Eustace, quite quickly. “No,” says Wren. “That's what I was going to say.”"
    knot-does-it-hurt:
      label: "Ask whether Wren is hurt"
      target: rival
      when: [beats 2+]
      like: ["“Are you hurt, {{ rival }}?”", "“Does it often do this?”", "“Can you move your leg?”", "“How do we get you out?”"]
      success: "“It doesn't hurt. It's just very fond of me.” Wren tugs, and the Knot tugs back. “There'll be one strand doing it. Or somebody could go in and push.”"
  otherwise:
    rival:
      - "Wren revolves slowly until they face the other way, and round again. “Sorry, it does that. I suppose that you've seen all sorts of mornings, out there. Not that I care.”"
      - "A drop of oil lands beside your foot, by way of reply. “It's all in the Book, whatever it is,” says Wren. “Everything that ever happens here is.”"
    mentor:
      - "Eustace is gazing up at Wren, and comes back from a long way off. “Observe how stout the inner cords are. We do not seem to get them like that now.”"
      - "Eustace hushes you, to listen to a creak. “It is restless today. When it takes hold of anything, remember: there is only ever one strand doing the work.”"
    friend:
      - "{{ friend }} is keeping both elbows well away from the Knot. “That book is writing by itself. It must know more than anybody here.”"
      - "{{ friend }} is looking up at Wren. “That's not how I'd say ‘for ever’, if I liked a job.”"
  swaying:
    rival:
      success: "It gets through, and Wren stops oiling. “You're harder to put off than you used to be,” they say, and very nearly smile. Then they remember Eustace, and oil something."
      failure: "Wren is too slippery for that. “Sorry, the blood's all in my head,” they say. “I can't follow a word.”"
    mentor:
      success: "Eustace gives ground, an inch at a time. “There may be something in that. Look at whatever you like, the Book included. I had not liked to suggest it.”"
      failure: "Eustace draws himself up. “I was Knotmaster before you could do your own bootlaces,” he says, and the Great Knot creaks in agreement."
  doing:
    success: "It comes off, and the Great Knot puts up with it, grumbling through all three storeys. “Neatly done,” says Eustace. “I taught you that, I expect.”"
    failure: "The Great Knot will not have it. It shrugs, all three storeys at once, and you are back where you began, with oil dripping on your head."

the-meeting:
  going: ["I go to the town meeting", "row over to the inn", "“They're going to blame the wrong person. Come on.”", "I want to speak up for the scissor-grinder", "Let's hear what they are saying at the Stranded Barge", "I hurry to the Barge before they throw {{ pedlar }} out"]
  like:
    hear-sabine: ["“Has anybody let her speak?”", "hear her side", "“{{ pedlar }}, what do you know about all this?”", "I ask the pedlar whether she has noticed anything at night", "“Before you vote, she deserves to be heard.”", "I invite the accused to give her own account"]
    sit-beside: ["I pull up a chair beside {{ pedlar }}", "sit by her", "“Is this seat taken?” I settle down next to the pedlar", "I cross the room so that she is not on her own", "I quietly go and stand at her side", "“You look as if you could do with some company.”"]
    stir-room: ["I climb on a table and address the room", "rouse the crowd", "“Which of you has she ever done a good turn? Hands up!”", "“Shame on you! She has sharpened your knives for two years!”", "I remind them all what she has done for the town", "I bang a mug and give a speech about how they treat strangers"]
    name-them: ["“It wasn't {{ pedlar }}. It was {{ culprit }}.”", "expose {{ culprit }}", "I point at the real culprit", "I stand up and reveal who has been undoing the cords", "“I know who did it, and they are in the front row.”", "I lay out my evidence against {{ culprit }} before the meeting"]
    try-the-shears: ["“Go on, then. Try to cut one with those.”", "test the shears on the cord", "I hand the scissors to her loudest accuser", "“No blade can cut a cord, and I can prove it.”", "I pick up Exhibit A and show them that it won't go through", "I propose an experiment with the yard of live cord"]
    stand-surety: ["“I'll stake all I have that she is innocent.”", "vouch for her", "“If she goes, I go. You have my word that it wasn't her.”", "I empty my pack on the table as a pledge", "I offer myself as guarantee for {{ pedlar }}", "“Leave her alone. I will answer for her.”"]
  unlisted:
    meet-evidence:
      label: "Ask what the evidence against her is"
      target: mentor
      like: ["“What proof do you have?”", "“Did anyone actually see her do it?”", "I ask {{ mentor }} to list the evidence", "“Why would she want to cut them?”"]
      success: "Eustace consults his notes. “She has scissors. She is from away.” He turns the page over, and turns it back. “And Mrs Gudgeon has had a feeling.”"
    meet-eustace-knows:
      label: "Ask {{ mentor }} why he is allowing this"
      target: mentor
      like: ["“{{ mentor }}, you know better than this.”", "“Do you really believe that she did it?”", "I ask him to call off the vote", "“Can't the vote wait a few days?”"]
      success: "“I am in the chair, and the chair has no opinions,” Eustace murmurs wretchedly. “They are frightened, and telling them does no good. They would have to be shown something.”"
    meet-front-row:
      label: "Study the three in the front row"
      like: ["I watch the front row for a guilty face", "see who looks nervous", "I study how {{ baker }}, {{ guest }} and {{ rival }} react", "“Does anybody in the front row have something to say?”"]
      success: "Dorcas is pleating her apron. Ilo has shrunk to the size of an ordinary man. Wren has tied all ten fingers together. Any of them might be guilty, or only ashamed of the town."
    meet-where-go:
      label: "Ask {{ pedlar }} where she would go"
      target: pedlar
      like: ["“Where will you go if they send you away?”", "“Do you want to stay here, {{ pedlar }}?”", "I ask if she minds being thrown out", "“Why don't you fight this?”"]
      success: "“Downriver. There's blunt scissors everywhere.” Sabine folds her arms, with a jingle. “It's nothing to me. I'd only just learned which planks wobble, that's all.”"
    meet-dorcas-view:
      label: "Ask {{ baker }} what she thinks of the charge"
      target: baker
      like: ["“{{ baker }}, do you think she's guilty?”", "“Won't you speak up for her, {{ baker }}?”", "I ask the baker how she will vote", "“They'd listen to you, {{ baker }}.”"]
      success: "“I'm sure that she never did, poor thing.” Dorcas looks at the lonely chair, and away. “But I've never been one for speaking. I've made her a pie.”"
    meet-vote-no:
      label: "Vote against sending her away"
      goal: protect
      like: ["I vote no", "I keep my hand firmly down", "“Put me down as against.”", "cast my vote for her to stay"]
      success: "Eustace regrets that visitors have no vote, but writes yours in the margin. It looks very small there. It will take more than that to turn the room."
    meet-guess-early:
      label: "Tell the meeting that the untier is one of their own"
      goal: sway
      when: [not knows who]
      like: ["“It's one of you three in the front row!”", "I accuse {{ baker }}", "“I think it was {{ guest }}.”", "“It's {{ rival }}, not her!”", "“The real culprit is somebody in this room.”"]
      success: "There is a dreadful hush. “Has the speaker any proof?” asks Eustace, and you have not enough. It would be easier, for now, to show them who it was not."
    meet-did-you:
      label: "Ask Sabine outright whether she did it"
      target: pedlar
      like: ["“Did you cut the cords, {{ pedlar }}?”", "“Are you guilty?”", "I ask the pedlar if it was her", "“Tell me honestly, was it you?”"]
      success: "“No,” says Sabine. She waits to see what you will do with it. “That's the first time that anybody's put the question. They thought it'd be rude.”"
    meet-flood-first:
      label: "Remind the meeting about the flood"
      goal: sway
      target: mentor
      like: ["“There's a flood coming, and you're wasting time!”", "“Sending her away won't fix anything.”", "I tell them to go home and tie up their rafts", "“What if the cords keep going after she has left?”"]
      success: "“The flood is item two,” says Eustace. Nobody meets your eye. They are all very frightened of item two, which is why they are making so much of item one."
  otherwise:
    pedlar:
      - "Sabine goes on looking straight ahead. “Save it for them. It's not me that has a vote.”"
      - "Sabine tests a blade on her thumb, and the second row leans back. “Those are my best shears on that table. I'd like to see any of them get through a cord.”"
    mentor:
      - "Eustace taps his glass, from habit. “Remarks through the chair, please. If anybody cared to speak for her, the chair would be most relieved.”"
      - "Eustace writes that in the minutes, without seeming to read it. “I have never had to send anyone away,” he says. “There is not even a form.”"
    baker:
      - "Dorcas passes you a bun without hearing a word. “They've given her the chair in the draught,” she says. “She could do with a friend.”"
      - "Dorcas is busy with a mark on her apron. “I don't like meetings, dear. Nobody eats.”"
    guest:
      - "Ilo starts to turn round, and is given a cushion. “She is a stranger and I am a stranger,” he says. “Why do I get the soft chair?”"
      - "The noise is too much for Ilo to follow you. “In the hills,” he says, “a friend of the accused puts all his sheep on the table.”"
    rival:
      - "Wren is counting the rafters. “This is the furthest that I ever get from home,” they say, “and it's to do this.”"
      - "Wren yawns, not very well. “Go on, then. Make a scene. Nobody here knows how.”"
    friend:
      - "{{ friend }} has to shout over the muttering. “They won't be argued out of it. Somebody will have to prove something, or risk something.”"
      - "{{ friend }} is frowning at Exhibit A. “There's the shears, and there's a cord. Has nobody tried the one on the other?”"
  swaying:
    pedlar:
      success: "Sabine unbends by about an inch. “All right. You mean it, I'll give you that.” She jerks her chin at the benches. “Now try it on them.”"
      failure: "Sabine folds her arms, with a jingle. “I've been got at by a whole town today,” she says. “You'll have to queue.”"
    mentor:
      success: "It goes home, and Eustace takes a long time finding his place in his notes. “The chair can be slow,” he murmurs. “It cannot stop. Show them something.”"
      failure: "Eustace taps his glass. “Out of order,” he says wretchedly, and writes it in the minutes."
    baker:
      success: "It tells on Dorcas, who stops pleating her apron and looks straight at the lonely chair. “It isn't right, dear, I know that. If somebody spoke up, I'd not be sorry.”"
      failure: "Dorcas will not be drawn. “Not in a meeting, dear,” she says, and passes you a bun without raising her eyes."
    guest:
      success: "Ilo takes it to heart, and nods slowly. “You are right to speak. In the hills, a friend of the accused puts all that he has on the table.”"
      failure: "It is lost on Ilo. “A guest has no opinions,” he tells his knees, and somebody hands him another cushion."
    rival:
      success: "It strikes home, and Wren leaves off counting rafters. “I don't like this any more than you do,” they mutter. “Her shears are on the table. Has nobody thought of trying them?”"
      failure: "Wren goes on studying the ceiling. “That's a very interesting beam,” they say. “I get to see so few.”"
  doing:
    success: "It works, and the muttering stops while the whole town turns round on its benches to look. For a moment, anybody with something to show them would be listened to."
    failure: "The sloping floor spoils it, and you fetch up against the front bench. The meeting waits politely until you have quite finished."

the-letters:
  going: ["I visit the Thank-You House", "go and read the letters", "“Somebody may have put it in writing. Let's try the archive.”", "I look through the town's old thank-you notes for a clue", "I call on whoever keeps the letters", "The records might say how they survived the last flood"]
  like:
    read-flood-year: ["I look up the letters from the Great Flood", "browse the old bundles", "“What did people write after the last big flood?”", "I climb to the shelf for the flood year and start reading", "I search the archive for how the town survived before", "“May I read some of the really old ones?”"]
    thank-lovat: ["I write {{ keeper }} a thank-you note", "pen him a letter", "“Has anybody ever thanked you? Lend me some paper.”", "I scribble a few grateful lines and address them to the keeper", "“Thank you for looking after all these. I'll put that in writing.”", "I post a letter through the slot with his name on it"]
    read-complaints: ["I sift the latest post for anything strange", "check the recent letters", "“What has come in since the cords started going?”", "I empty the box and read this week's pile", "I hunt through the new arrivals for a mention of lost cords", "“I'll just go through the newest ones myself, then.”"]
    slam-window: ["I dash over and bang the window shut", "close the window", "I jump on the rolling ladder and kick off towards the draught", "“Stay there, I'll get it!” I race for the latch", "I stop the letters from blowing into the river", "I leap about catching the flying pages"]
    share-worry: ["“Whatever it is, you don't have to carry it alone.”", "reassure him", "“You're worried about somebody, aren't you? So am I.”", "I gently ask him to show me the paper that he is hiding", "“You can trust me with it, {{ keeper }}. I only want to help.”", "I crouch by his chair and promise to be discreet"]
  unlisted:
    letters-crackle:
      label: "Ask {{ keeper }} what crackled"
      target: keeper
      when: [not likes keeper]
      like: ["“What are you sitting on?”", "“What was that crackling noise?”", "I ask him to stand up", "“I never said that anything unusual had come in.”"]
      success: "“My knees,” says Lovat. “One gets papery, in this work.” He spreads his coat tails a little wider. He looks less like a man with a guilty secret than a hen with a doubtful egg."
    letters-warm:
      label: "Ask why the letters are warm"
      target: keeper
      like: ["“Why is it so warm in here?”", "I hold a bundle to feel the heat", "“Do the letters always give off warmth?”", "touch the letters"]
      success: "“Only the ones that were meant,” says Lovat. “The ones that children were made to write are stone cold. I keep the milk on those.”"
    letters-most-thanked:
      label: "Ask who is thanked most often"
      target: keeper
      like: ["“Who gets the most letters?”", "“Are there any for {{ baker }}?”", "I ask who writes the most thank-yous", "“Does {{ guest }} ever write?”"]
      success: "“Dorcas has the whole north wall, and has never come to read it. Ilo writes three a day, for dinners.” Lovat sighs. “Wren thanks Eustace each birthday, for string.”"
    letters-own:
      label: "Look for a letter of your own"
      like: ["“Are there any from me?”", "I look for my own name on the shelves", "“Did {{ mentor }} ever write about me?”", "find a letter that I wrote as a child"]
      success: "“Third shelf, under Lessons,” says Lovat, without looking. It says THANK YOU FOR THE NOTS. It has been taken out so often that the folds are mended with tape."
    letters-job:
      label: "Ask {{ keeper }} about his work"
      target: keeper
      like: ["“How long have you worked here?”", "“Have you read every one of them?”", "I ask if he gets lonely", "“Which is your favourite?”"]
      success:
        won thank-lovat: "“Fifty years, and I have read them all. It was like living next door to a party.” Lovat touches his breast pocket. “And now I have been asked in.”"
        else: "“Fifty years, and I have read them all. It is like living next door to a party.” Lovat straightens a ribbon. “I always look at the name on the top first. Just in case.”"
    letters-tug:
      label: "Try to tweak the paper out from under him"
      goal: get
      target: keeper
      roll: cunning
      tags: [sneak]
      stake: "physical Sat-on fingers"
      like: ["I snatch the paper from under {{ keeper }}", "steal the hidden letter", "I distract him and pull at the corner that sticks out", "I tip him out of his chair"]
      success: "He is heavier than he looks, and it stays put. But you glimpse one corner: a single sheet, worn soft with rereading. Lovat is not guarding it so much as fretting over it."
      do: [edge: "a glimpse of what is worrying Lovat"]
      failure: "Lovat has been sitting on documents for fifty years. He pins the paper, and your hand with it."
      after:
        failure: {move: offend-someone, why: "Nobody snatches a letter in this house.", text: "“Thank you for not doing that again,” he says, trembling, and lets you have your fingers back.", do: [regard keeper -1: "you tried to snatch a letter from under him"]}
    letters-take-one:
      label: "Ask to borrow a bundle of letters"
      goal: get
      target: keeper
      like: ["I pocket one of the letters", "“Can I take some of these with me?”", "“May I borrow a bundle?”", "I slip a thank-you note into my pack"]
      success: "“They do not go out,” says Lovat, who can hear a ribbon being touched at thirty feet. “They catch cold. But you may read any that are on the shelves.”"
    letters-accuse:
      label: "Ask Lovat whether he is shielding the untier"
      target: keeper
      like: ["“You know who's untying the cords, don't you?”", "“Are you covering for somebody?”", "I accuse {{ keeper }} of lying", "“Is it you, {{ keeper }}?”"]
      success: "“I do not know who it is. I wish that I did.” It is plainly true, and Lovat looks wretched about it. “I should know where to send the soup.”"
    letters-sorry:
      label: "Apologise to Lovat for pressing him"
      goal: mend
      target: keeper
      like: ["“I'm sorry, I didn't mean to pry.”", "apologise to {{ keeper }}", "“Forgive me for barging in.”", "“All right, I'll take your word for it.”"]
      success: "“Thank you,” says Lovat. “Apologies are kept on another raft, but I do like to hear one.” He seems almost sorry that you have stopped."
  otherwise:
    keeper:
      - "“How kind of you to say so,” says Lovat, who was listening to something under his chair. “Do browse. Shelf nine is the Great Flood.”"
      - "Lovat's thoughts have drifted. “If one knew that somebody was unhappy, and not who,” he says, and crackles. “I speak generally.”"
    friend:
      - "{{ friend }} whispers, as one does in a library. “He isn't sly, he's worried sick. I'd go gently.”"
      - tried thank-lovat: "{{ friend }} is reading the labels on the shelves. “He knows where every letter in town belongs. What would he do with one that didn't?”"
        else: "{{ friend }} is reading the labels on the shelves. “All these thanks. Do you suppose that any of them are to him?”"
  swaying:
    keeper:
      success: "It gets through to Lovat, who takes off his spectacles and really looks at you. “You are not here merely to browse, are you?” He crackles. “It is a great weight, being the only one worried.”"
      failure: "“Thank you so much for raising it,” says Lovat, and settles more firmly on his chair. It crackles."
  doing:
    success: "It works, and not one bundle is put out of order. Lovat, who had shut his eyes, opens them. “You are careful of things,” he says. “One could almost tell you something.”"
    failure: "It does not come off. The tall, thin raft sways, ribbons slither from the shelves, and Lovat grips the seat of his chair with both hands."

night-watch:
  going: ["I stay up tonight and keep watch", "set a stakeout", "“Let's catch them red-handed.”", "I hide among the rafts after dark to see who comes", "We wait until three in the morning for the untier", "I patrol the cords by night"]
  like:
    lie-and-listen: ["I press my ear to the planks", "listen hard", "“Shh. Can you hear anything?”", "I keep low and still, and try to make out the sounds", "I hold my breath and wait for the next cord to go", "I stretch out on the boards to hear what the water carries"]
    test-asking: ["“{{ youngster }}, will you please hold on to me?”", "ask her to steady me", "“It's dark and I might fall in. Please help me.”", "I ask the girl outright for a favour, to see what cord it makes", "I hold out my arm and ask her to guide me over the planks", "“Take my sleeve, please, and don't let go.”"]
    tie-back: ["I grab both houses before they float apart", "hold the rafts together", "I run to where the light went out and hang on to the loose raft", "“Never mind who did it, those houses are drifting!”", "I brace myself across the gap until somebody wakes up", "I pull the untied house back to its neighbour"]
    give-chase: ["I sprint after the figure", "chase it", "“Stop! Come back here!” I tear off across the roofs", "I crash through the laundry and tackle whoever it is", "I zip along a cord on the pulley to catch up", "I follow the shadow, jumping from raft to raft"]
    wait-at-home: ["I work out where they live and get there first", "cut them off", "“They have to go home some time. We'll wait on the doorstep.”", "I slip round the back way and lay an ambush", "Instead of running, I sneak to the suspect's house and sit in the dark", "I guess where the figure is heading and take a short cut"]
  unlisted:
    watch-send-home:
      label: "Tell {{ youngster }} to go back to bed"
      goal: sway
      target: youngster
      like: ["“You should be in bed.”", "send {{ youngster }} home", "“Does your mother know that you're out?”", "“This is no place for a child.”"]
      success: "“I am in bed. There's a bolster there with my plaits drawn on.” Tib settles herself. “And you don't know which planks creak.”"
    watch-sandwich:
      label: "Share the sandwiches"
      goal: mend
      target: youngster
      like: ["I eat a sandwich", "“Can I have one of those?”", "“Thanks for bringing supper, {{ youngster }}.”", "share her picnic"]
      success: "The eel and the jam have not made friends. A tiny new cord lights up between you, and Tib sits on it. “You'll give us away,” she whispers, delighted."
    watch-whose-light:
      label: "Ask {{ youngster }} whose cord went out"
      target: youngster
      like: ["“Whose cord was that?”", "“Who lives over there?”", "I ask which light just went out", "“What does it mean when one goes dark?”"]
      success:
        tried tie-back: "“That was the Miss Perches'. Dark means gone.” Tib squints along the street. “And it won't be the last tonight, unless we catch them.”"
        else: "“That's the Miss Perches'. Dark means gone.” Tib squints. “They've only got that one and a jelly mould. They'll be off down the river by breakfast, unless somebody holds them.”"
    watch-tibs-guess:
      label: "Ask {{ youngster }} who she thinks it is"
      target: youngster
      like: ["“Who do you think it is?”", "“Can you see who that is, {{ youngster }}?”", "I ask whether she recognises the shape", "“Who's your money on?”"]
      success: "“I can't tell from here. I want it to be a pirate,” Tib whispers. “But it'll be somebody that I like, won't it? There isn't anybody else.”"
    watch-call-out:
      label: "Call softly into the dark"
      goal: sway
      like: ["“Who's there?”", "“Come out, I only want to talk.”", "I call out that I'm not angry", "“Show yourself!”"]
      success: "Somewhere among the nightshirts, somebody stops breathing for a moment. Nobody answers. Whoever it is would sooner do anything than be talked to, and will have to be met face to face."
    watch-climb-high:
      label: "Climb a chimney for a view of the town"
      roll: cunning
      tags: [climb, sneak]
      stake: "physical Sooty lungs"
      like: ["I climb up high for a better look", "find a vantage point", "I creep up on a roof and scan the streets", "I shin up a chimney to spy out the way"]
      success: "The washing hides the untier, but the glow lays out the whole town like a map. You can see every gap, and every way round."
      do: [edge: "the town's short cuts, seen from above"]
      failure: "You put your face over a chimney just as somebody below turns over a log."
      after:
        failure: {move: draw-attention, why: "Soot tickles.", text: "You come down black to the collar, with a cough that can be heard three rafts away.", do: [snag: "a sooty cough"]}
    watch-hide:
      label: "Get out of sight among the washing"
      goal: protect
      like: ["I hide behind the washing", "duck behind a chimney", "“Get down, {{ youngster }}, they'll see us.”", "I keep to the shadows"]
      success: "You stand very still between two nightshirts, and Tib gets inside a third. Nobody could see you now. But the untier is not coming this way, and will have to be chased or headed off."
    watch-lantern:
      label: "Try to get some light on the untier"
      like: ["I light my lantern", "shine a light at the figure", "I strike a match", "I hold up a glowing cord to see by"]
      success: "The light gets as far as the nearest line of washing, and shows you some excellent pillowcases. Whoever is out there keeps on the other side of them."
    watch-dark-cord:
      label: "Go and look where the light went out"
      like: ["I creep over to where the light went out", "inspect the cord that went dark", "“Let's go and see that raft.”", "I look for footprints three rafts away"]
      success: "The cord is trailing in the river, as dull as string, and the deck is still rocking from somebody's step. You have missed them by a minute. The deck might carry the sound of where they are now."
  otherwise:
    youngster:
      - "“Shh,” says Tib, louder than you were. “You hear more with your ear on the deck. That's how I know about birthdays.”"
      - "Tib's mouth is full. She swallows, and whispers, “Whoever it is has got to go home afterwards. Everybody does.”"
    friend:
      - tried tie-back: "{{ friend }} hushes you, and points. Further off, another light is trembling. Whoever it is has not finished."
        else: "{{ friend }} hushes you, and points. Where the light went out, two houses have begun to ease apart."
      - "{{ friend }} is peering through the washing. “We could run after them,” comes the whisper. “Or we could think where they live.”"
  swaying:
    youngster:
      success: "Tib is convinced, and puts down her sandwich to salute. “Right. You're in charge,” she whispers. “Of this bit.”"
      failure: "“Can't hear you,” whispers Tib. “I'm sleepwalking.” She takes another sandwich, with her eyes shut."
  doing:
    success: "It works, and not a plank creaks. Tib gives you a thumbs-up by cordlight. Somewhere beyond the washing the untier is still about, and you are a little better placed than you were."
    failure: "The dark spoils it. Something goes over the side with a plop, and all the nightshirts on the lines seem to turn and look."

one-line:
  going: ["I run for the loose rafts", "race to the weir", "“Two rafts adrift! Come on!”", "I sprint down the bank to save whoever is aboard", "We have to stop those rafts before they go over", "I grab a rope and go after the runaways"]
  like:
    talk-them-off: ["“Jump! Both of you, jump now!”", "get the people off first", "“Leave it all and swim for the bank!”", "I yell at {{ keeper }} and {{ pedlar }} to abandon ship", "Lives come first, so I wave them ashore", "“{{ pedlar }}, get {{ keeper }} off that raft!”"]
    snatch-armful: ["I jump on to the raft and grab as many letters as I can carry", "salvage some bundles", "“I'll get what I can, {{ keeper }}!”", "I swim out and stuff my shirt with letters", "I dash through the door for the nearest shelf and back", "I rescue a handful of the oldest papers"]
    hook-toolbag: ["I reach out with a boathook for her tools", "snag the tool roll", "“At least let me get your blades, {{ pedlar }}!”", "I use a long pole to lift her things off the deck", "I try to salvage the grinder's belongings", "I hook whatever I can from the boat as it passes"]
    save-letters: ["I lasso the Thank-You House", "choose the letters", "“I'm sorry, {{ pedlar }}. A boat can be built again.”", "I make the line fast to {{ keeper }}'s raft", "“It isn't only paper. The rope goes to the letters.”", "Three hundred years of history matters more, so I rope the archive"]
    save-boat: ["I fling the line to {{ pedlar }}'s boat", "choose the boat", "“Forgive me, {{ keeper }}. It's the only home she has.”", "I tie the pedlar's boat to the post", "“It isn't only a boat. You live there.” I throw the rope", "A home matters more than paper, so I haul hers in"]
  unlisted:
    line-both:
      label: "See whether the rope could hold both rafts"
      like: ["I try to save both", "tie the two rafts together", "I cut the rope in half and throw one piece to each", "“There must be a way to get them both!”", "I loop one end round each raft"]
      success: "You measure it by eye, twice. Half the rope would reach neither, and with both rafts on the whole of it the post would come out. It is one or the other."
    line-other-rope:
      label: "Look round for another rope, or more hands"
      like: ["“Has anybody got another rope?”", "I search the bank for a second line", "shout to the town for help", "I check my pack for something to use as a rope"]
      success: "The bank offers nettles and a surprised cow. Nothing else is long enough, and the town is too far upstream to hear. It is this rope or nothing."
    line-ask-sabine:
      label: "Ask {{ pedlar }} what the boat means to her"
      target: pedlar
      like: ["“{{ pedlar }}, what will you do without it?”", "“Do you want me to save your boat?”", "I ask the pedlar which I should pick", "“Just ask me, {{ pedlar }}, and the rope is yours.”"]
      success: "“I've never asked for a thing, and I'm not starting in front of him.” Sabine's jaw works. “I was born in that bunk. That's not an argument. It's just where I was born.”"
    line-ask-lovat:
      label: "Ask {{ keeper }} what would be lost"
      target: keeper
      like: ["“{{ keeper }}, are there copies?”", "“How much do the letters matter?”", "I ask the keeper which I should pick", "“Could they be written out again?”"]
      success: "“There are no copies. Most of the writers are dead, and that is all that they still say.” Lovat wipes his spectacles. “But she has nowhere else to sleep. I do see that.”"
    line-favour-cord:
      label: "Try to grow a cord to one of the rafts"
      like: ["I do them a favour so that a cord grows", "“Lend each other something, quick!”", "use the barber's cord", "I try to catch the second raft with a favour cord"]
      success: "Any cord of yours would end at you, and you weigh a good deal less than a raft in a flood. Only the post will take the strain, and it will take one."
    line-how-long:
      label: "Judge how long there is"
      like: ["“How long until they go over?”", "I gauge the speed of the current", "which raft is closer to the edge", "I work out how much time I have"]
      success: "They are going down side by side, turning slowly, like a couple at a dance. There will be time for one good throw, and none for a second."
    line-sorry:
      label: "Tell them both that you are sorry"
      goal: mend
      like: ["“I'm so sorry. I can only save one.”", "apologise to them both", "“I don't know which to choose.”", "“Don't make me pick!”"]
      success: "“Nobody's blaming you,” calls Sabine. “Not in the least,” calls Lovat. They are both being so good about it that it is much worse. The rope is still waiting."
    line-let-them-choose:
      label: "Ask the two of them to settle it"
      like: ["“You two decide!”", "“Which one should I save?”", "I let them choose between themselves", "toss a coin for it"]
      success: "“The letters,” says Sabine. “The boat,” says Lovat, at the same moment. They would go on giving way to each other right over the weir. It will have to be you."
    line-save-beans:
      label: "See whether the beans can be saved"
      target: pedlar
      like: ["I grab the window box", "save the beans", "“{{ pedlar }}, throw me the beans!”", "“Can we at least get your plants off?”"]
      success: "“They're screwed to the sill!” shouts Sabine. “I did it last week, like a fool, as if I was staying!” The beans will go wherever the boat goes."
  otherwise:
    keeper:
      - "The river drowns that. Lovat is saying something himself, over and over, and it turns out to be shelf numbers."
      - tried snatch-armful: "Lovat nods politely, without taking his eyes off the bundles. “You must do as you think best,” he says. “I shall thank you either way.”"
        else: "Lovat nods politely, without taking his eyes off the bundles. “Even an armful,” he says. “But one mustn't be greedy.”"
    pedlar:
      - tried hook-toolbag: "“Can't hear you!” shouts Sabine. “Throw it or don't! I'm not asking!”"
        else: "“Can't hear you!” shouts Sabine. “My tools are on the deck, that's all I'm saying! I'm not asking!”"
      - "Sabine is not listening. “They were just coming into flower,” she says, and scowls at you for having heard."
    friend:
      - "{{ friend }} is shaking the kinks out of the rope. “Neither of them is going to ask. You'll have to choose.”"
      - "{{ friend }} cannot look away from the mist. “If we dither, we lose both.”"
  swaying:
    keeper:
      success: "It gets through to Lovat, who stops reciting shelf numbers. “Yes. Quite so. I shall bear it, whichever way you throw,” he says, and takes a grip on his own sleeves."
      failure: "It does not reach Lovat. He thanks you, without the least idea what for, and never takes his eyes off the bundles."
    pedlar:
      success: "Sabine hears you, and some of the scowl goes. “All right! I'll not hold it against you, either way!” she shouts. “Not for more than a year or two!”"
      failure: "“Save your breath for throwing!” shouts Sabine, and turns back to her beans."
  doing:
    success: "It works, as far as anything can. Both rafts catch in a slack patch and turn there, and you have a few breaths more. There is still one post, and one rope."
    failure: "The river is too quick for you. Both rafts slide on towards the mist, side by side, and you are left with muddy knees."

spare-bed:
  going: ["I go to supper with {{ mentor }}", "take up the spare bed", "“I could do with a meal and an evening with my old teacher.”", "I spend some time with the Knotmaster", "I turn in for the night at {{ mentor }}'s", "He has aired that bed for me, so I had better go"]
  like:
    third-chair: ["“Who is the third chair for?”", "ask about the empty seat", "“Are we expecting somebody else?”", "I nod at the polished chair and ask who used to sit there", "“What happened to {{ rival }}'s mother?”", "I ask gently about the rest of his family"]
    old-knots: ["“Watch this. I still remember the first one.”", "tie a knot for him", "I take a bit of string and show off my old lesson without looking", "“Do you remember teaching me this?”", "I put my hands behind me and make a bowline", "I ask him to test me on my knots"]
    teach-asking: ["“If you want something, {{ mentor }}, you only have to ask.”", "wait him out", "I ignore the hints and calmly chew my toast", "“Say please, and I'll get it down.”", "I fold my arms until he comes right out with it", "“Is there something that you would like to ask me?”"]
    spare-his-pride: ["“Do you know, I'd love some marmalade.”", "get the jar down", "I reach up to the shelf as though it were my own idea", "“Would you mind if I had a little marmalade?”", "I fetch it for him without making anything of it", "I stand on a chair, take the marmalade and leave it lower down"]
  unlisted:
    supper-eat:
      label: "Eat some toast"
      goal: mend
      like: ["I sit down and eat", "have a slice of toast", "“Thank you for supper.”", "I pour the tea and tuck in"]
      success: "It is like eating a roof tile. “Some find that it wants something,” says Eustace, watching you. “Something orange, I have heard it said.”"
    supper-how-are-you:
      label: "Ask {{ mentor }} how he is keeping"
      target: mentor
      like: ["“How have you been, really?”", "“Are you managing all right these days?”", "I ask after his health", "“You look tired, {{ mentor }}.”"]
      success: "“Exactly as I was. It is the house that has changed.” Eustace rubs his shoulder. “The stairs have been added to, and somebody has been raising the shelves.”"
    supper-why-not-wren:
      label: "Ask why {{ rival }} has not fetched the jar"
      target: mentor
      like: ["“Why doesn't {{ rival }} get it for you?”", "“Does {{ rival }} know that you can't reach?”", "I ask why {{ rival }} is not at supper", "“Where is {{ rival }} tonight?”"]
      success: "“Wren eats on the Knot, and has quite enough to do.” Eustace squares up the toast rack. “Besides, there is nothing to fetch. I have merely been looking in that direction.”"
    supper-not-your-fault:
      label: "Tell {{ mentor }} that the unravelling is not his fault"
      goal: mend
      target: mentor
      like: ["“None of this is your fault.”", "“We'll save the town, I promise.”", "I comfort my old teacher", "“You've been a good Knotmaster.”"]
      success: "“Nineteen Knotmasters handed it on in one piece,” says Eustace. “I have their portraits on the stairs. Lately I go up with my eyes shut.” But he pats your sleeve."
    supper-me-as-child:
      label: "Ask what you were like as a pupil"
      target: mentor
      like: ["“Was I a good pupil?”", "“Did you miss me?”", "I reminisce about the old days", "“What was I like when I was small?”"]
      success: "“You tied the cat to the curate, and it was a perfectly sound knot.” Eustace brushes away a crumb. “It has been very peaceful since you left. I have not cared for it.”"
    supper-bed:
      label: "Ask about the spare bed"
      target: mentor
      like: ["“Thank you for airing the bed.”", "“Where am I sleeping?”", "I look in at the spare room", "“Why didn't you just write and ask me to come?”"]
      success: "“Top of the stairs. I have aired it daily since the first cord went, and kept you informed.” Eustace looks faintly proud. “I thought that I had put it rather strongly.”"
    supper-no-marmalade:
      label: "Say that you do not care for marmalade"
      goal: sway
      target: mentor
      like: ["“I don't like marmalade.”", "“Dry toast is fine by me.”", "“No marmalade for me, thanks.”", "“Is there any jam instead?”"]
      success: "“No,” says Eustace. “No, many do not.” He looks at his toast. “It is the ones who do that one feels for.”"
    supper-sit-third:
      label: "Go to sit in the third chair"
      like: ["I sit in the third chair", "take the polished seat", "I put my pack on the spare chair", "“May I sit here?”"]
      success: "“Not that one,” says Eustace, so fast that he drops his knife. “It is perfectly sound. It is only that it is being kept.” He does not say for whom, but he might if he were asked."
    supper-suspects:
      label: "Talk over the suspects with Eustace"
      target: mentor
      like: ["“I think I know who is untying the cords.”", "I tell him what I have found out so far", "“What if it's {{ rival }}?”", "“Could it be {{ baker }} or {{ guest }}?”"]
      success: "Eustace raises a hand. “Whoever it is, I shall have to go on being fond of them, and I should like one more supper first. Find out what they need. It is generally that.”"
  otherwise:
    mentor:
      - "Eustace considers that, with his eyes on a spot seven feet up the wall. “It was a remarkable year for oranges,” he says."
      - "A mouthful of dry toast keeps Eustace from replying. When it has gone down, he leans over and flicks a speck off the third chair."
  swaying:
    mentor:
      success: "It gets through to Eustace, who lays down his toast. “You were always hard to put off,” he says. His eyes go up to the marmalade, and his lips practise something, silently."
      failure: "Eustace becomes extremely formal. “I cannot think what you mean,” he says, and scrapes his knife over a slice with nothing on it."
  doing:
    success: "You manage it without upsetting the toast rack. “You were always handy,” says Eustace. “And tall. I have often thought how tall you are.” He gazes at the top shelf."
    failure: "It goes badly, and the toast rack falls over. Eustace stands the slices up again one by one, and is careful not to have noticed."

tibs-measure:
  going: ["I go and see what {{ youngster }} is up to", "climb up to the post girl", "“Why is that child on the roof?”", "I check that {{ youngster }} is all right", "I want to know what she is measuring with that string", "find {{ youngster }} and her ball of string"]
  like:
    what-row: ["“What did you two fall out about?”", "ask about the quarrel", "“What happened with Moll?”", "I sit beside her and ask who started it", "“Why aren't you speaking to each other?”", "I ask her to tell me about the argument"]
    carry-message: ["“Shall I take Moll a message for you?”", "swim to the yellow house", "I dive in and carry her apology across", "“Tell me what to say, and I'll go over there.”", "I offer to be the postman for once", "I go to Moll and ask her to lend {{ youngster }} something"]
    ask-tib: ["“{{ youngster }}, I'm stuck. Will you help me?”", "ask her a favour", "“I can't solve this without you, and I'd owe you.”", "I admit that I am lost and need somebody who knows the town", "“Then let me be the first to owe you something.”", "I seriously ask the girl for her advice on the mystery"]
    rig-line: ["I build a zip line over to Moll's house", "string up a rope", "“Let's make you a line that stretches.”", "I knot together something elastic and fix it between the roofs", "I run a long cable across so that she can visit", "“Who needs a cord? I'll rig your pulley to reach.”"]
  unlisted:
    roof-about-moll:
      label: "Ask what Moll is like"
      target: youngster
      like: ["“Tell me about Moll.”", "“What do you two play?”", "I ask how long they have been friends", "“Do you miss her?”"]
      success: "“She can burp the alphabet to K, and she's got a newt. We had a hole in the wall to talk through.” Tib sniffs. “I've still got my half of the hole.”"
    roof-how-far:
      label: "Ask how far the house has gone"
      target: youngster
      like: ["“How far away is it now?”", "“What does the string say?”", "I help her measure", "“How fast is it drifting?”"]
      success:
        won carry-message: "“Four swings and a wade. Same as last time.” Tib checks the string again, to be sure. “It's still a long way for a hole in the wall.”"
        else: "“Monday, nothing. Tuesday, a jump. Now it's four swings and a wade.” Tib shows you the knots. “I've worked out Sunday, and it's the sea.”"
    roof-wave:
      label: "Wave to Moll"
      goal: sway
      like: ["I wave at the yellow house", "“Moll! Over here!”", "shout across to her friend", "I signal to the girl on the other roof"]
      success:
        won carry-message: "The small figure waves back with both arms, and then mimes something anxious about the newt."
        else: "It is too far for words. The small figure starts to lift an arm, and turns it into scratching its head. “She did that on purpose,” says Tib, a little cheered."
    roof-say-sorry:
      label: "Suggest that {{ youngster }} says sorry"
      goal: sway
      target: youngster
      like: ["“Why not just say sorry?”", "“You could write to her.”", "I tell her to make it up with Moll", "“Can't you go over and talk to her?”"]
      success:
        won carry-message: "“I've said it. You took it.” Tib strokes the newt with one finger. “I'm not saying it twice, she'll get big-headed.”"
        else: "“I've got it all ready. But I can't deliver my own, it's not professional.” Tib looks at the water, and then at you. “It'd have to be somebody who didn't mind getting wet.”"
    roof-comfort:
      label: "Tell {{ youngster }} that friends do not need a cord"
      goal: mend
      target: youngster
      like: ["“She'll still be your friend, however far she goes.”", "I put an arm round {{ youngster }}", "“You don't need a cord to be friends.”", "“It'll be all right.”"]
      success: "“That's what people say when somebody's moving away,” says Tib. She does lean on you a bit, as if you were a chimney."
    roof-come-down:
      label: "Tell {{ youngster }} to mind the edge"
      goal: protect
      target: youngster
      like: ["“Come down from there before you fall.”", "“Be careful up here.”", "I hold on to the back of her pinafore", "“Is this roof safe?”"]
      success: "“I've never fallen off anything,” says Tib. “It's floors that I trip on.” She points out where you had better not put your own foot."
    roof-explain-cord:
      label: "Suggest that Tib and Moll do each other a favour"
      goal: sway
      target: youngster
      when: [not won carry-message]
      like: ["“If you did Moll a favour, you'd have a cord.”", "“Could you borrow something from her?”", "I suggest that she lends Moll a toy", "“Why not send her a present?”"]
      success: "“She's got a newt that I could borrow,” says Tib slowly. “But you can't borrow off somebody you're not speaking to. Somebody else would have to swim over and do the speaking.”"
    roof-good-girl:
      label: "Tell Tib how good she is at her job"
      goal: mend
      target: youngster
      like: ["“You're a good girl, {{ youngster }}.”", "“You're a big help to everybody.”", "I praise her for delivering the post", "“The town couldn't manage without you.”"]
      success: "“I know,” says Tib gloomily. “They all say so, and it never grows a thing. It only counts if somebody really needs you, and says.”"
    roof-whose-fault:
      label: "Tell Tib that the row is nobody's fault"
      goal: mend
      target: youngster
      like: ["“It's not your fault.”", "“You're both drifting, you know.”", "“I bet Moll is sad too.”", "I tell her that everybody has rows"]
      success: "Tib thinks it over. “It's a bit Moll's fault,” she says. “But I'd let her off, if she was nearer.”"
  otherwise:
    youngster:
      - "Tib is counting knots under her breath, and has to start again. “She's still on her roof,” she says. “I'm not looking. I just know.”"
      - "Tib winds some string round her finger until it goes purple. “Grown-ups never need anything off me,” she says. “Only letters, and that's my job.”"
    friend:
      - won carry-message: "{{ friend }} is judging the distance to the yellow house. “It has stopped, but it's still a long way to go and play. Something stretchy might reach.”"
        else: "{{ friend }} is judging the distance to the yellow house. “It could be swum. Or something stretchy might reach.”"
      - "{{ friend }} speaks behind a hand. “She knows this town better than anybody, and we're lost in it. Have we ever told her so?”"
  swaying:
    youngster:
      success: "It gets through. Tib shuffles along the ridge to make room for you. “You didn't do the voice,” she says. “The one for children. You can hold the string, if you like.”"
      failure: "Tib hunches up. “That's just a thing that grown-ups say,” she tells the ball of string."
  doing:
    success: "It works, and not a slate comes off the bandstand. Tib looks you over like somebody thinking of hiring you. “You're quite good,” she says. “Can you do anything as far as that yellow house?”"
    failure: "It fails, and you slither down the bandstand roof as far as the gutter. “That's the slippy side,” says Tib, without looking round."

the-flood:
  going: ["I join the town to face the flood", "wait for the flood", "“The water's coming. Everybody get ready!”", "Time to hold this town together", "I take my place on the rafts as the river rises", "We have done what we can, so let it come"]
  like:
    throw-cable:
      - "I hurl the barber's cord to the school"
      - "use the thick cord"
      - "“Catch this, children!” I throw the striped cable"
      - "I lasso the school bell with the strongest cord in town"
      - "I get out the spare end that I kept and fling it over"
      - "I whirl the barber's rope round my head and let fly"
      - "“Grab the big cord and tie it on!”"
      - "I reel the school in with the barber's cable"
      - "I throw the barber's cord to the teacher"
      - "tow the school back with the thick cord"
      - "“This one won't snap. Catch!”"
    ride-pulley:
      - "I hook the pulley on the last cord and push off"
      - "zip over to the school"
      - "“Here I come!” I slide down the line to the infants"
      - "I use the pulley that {{ youngster }} gave me"
      - "I whizz along the school's cord before it breaks"
      - "I go across by pulley, like the post"
      - "I hang from the spare pulley and launch myself at the schoolhouse"
      - "take the zip line to the children"
      - "I ride the pulley to the kids"
      - "slide down the school's cord"
      - "“{{ youngster }} showed me how!” I zip across to the school"
    sabines-boat:
      - "“{{ pedlar }}! Cut it off with your boat!”"
      - "signal the pedlar"
      - "I call on {{ pedlar }} to ram the school back"
      - "“We need your boat, {{ pedlar }}, please!”"
      - "I point the scissor-grinder towards the children"
      - "I guide her boat in to block the raft"
      - "“Get between them and the bank, {{ pedlar }}!”"
      - "I ask {{ pedlar }} to tow the school home"
      - "“{{ pedlar }}, save the children!”"
      - "I get the pedlar to push the school back with her boat"
      - "send {{ pedlar }} after the school"
    swim-for-school:
      - "I plunge into the flood and swim for the children"
      - "swim a line across"
      - "“Hold on, little ones!” I leap in with a rope"
      - "I tie the washing line round my waist and strike out"
      - "I let the eddy carry me to the school"
      - "rescue the infants"
      - "I grab a clothesline and jump in after the raft"
      - "I fight through the water and make the school fast"
      - "I jump in and swim to the school raft"
      - "swim after the kids with a rope"
      - "“I'm coming, children!” I dive off the edge"
    swing-the-street:
      - "I steer the end of the street out to catch the school"
      - "use a door as a rudder"
      - "“Pudding Lane, swing out!”"
      - "I angle a door in the current to bring the row of houses round"
      - "I make the rafts sweep out like an arm"
      - "I use the river's pull to hook the school with a street"
      - "“Push the whole lane across its path!”"
      - "I pole the nearest houses over to gather it in"
      - "I take a door off and steer us towards the school"
      - "block the school with other rafts"
      - "I turn the street so that it catches them"
    teach-to-ask:
      - "“HELP! Somebody help me, please!”"
      - "yell for help"
      - "“Ask each other! Out loud! It makes the cords strong!”"
      - "I get up on the bandstand and set an example by begging for help"
      - "I tell the town to forget its manners and say what it needs"
      - "“Stop being polite, and just ask!”"
      - "I explain at the top of my voice that an asked favour holds ten times better"
      - "I lead everyone in shouting please"
      - "“Ask for help, all of you! That's what makes the cords hold!”"
      - "I shout that I need help, so that they copy me"
      - "get everyone to ask a neighbour for a favour"
    read-old-thanks:
      - "“{{ keeper }}, read them the letters from the Great Flood!”"
      - "read out the old letters"
      - "I hand the keeper a funnel and a bundle"
      - "“Listen to what your grandparents wrote!”"
      - "I remind them how their grandmothers called for help, in their own words"
      - "I get {{ keeper }} to recite the thank-yous"
      - "I pick a letter for each family and have it read aloud"
      - "“Thank you for coming when I called. That's what they used to say!”"
      - "“{{ keeper }}, tell them how the town survived last time!”"
      - "I read the flood letters to the crowd"
      - "remind them of the old thank-you letters"
    use-reeves-hitch:
      - "I tie the streets together with the hitch that {{ mentor }} showed me"
      - "use the Knotmaster's hitch"
      - "I lash the rafts with the knot that tightens under strain"
      - "“Give me your curtains, I know a knot for this!”"
      - "I bind the High Street with my teacher's special knot"
      - "I rope the main rafts to each other"
      - "I hitch the houses fast, the way that I learned at supper"
      - "I run along the gaps tying the master hitch"
      - "I tie the rafts with the special hitch"
      - "use the knot from supper"
      - "“This one tightens as the river pulls!” I lash the streets"
    human-chain:
      - "I straddle the gap and hold the rafts with my own body"
      - "form a human chain"
      - "“Link arms, everybody!”"
      - "I grab a house in each hand and refuse to let go"
      - "I make myself a bridge between the two halves of the street"
      - "“Take my hand, and hold on to your neighbour!”"
      - "I brace across the widest crack and grit my teeth"
      - "I hang on to both sides with all my strength"
      - "“Everybody hold hands!”"
      - "I hold two rafts together myself"
      - "get them to grab each other across the gaps"
    guess-needs:
      - "I dash along the street telling people how to help their neighbours"
      - "match up the neighbours"
      - "“She needs her mother carried upstairs! He needs a lamp!”"
      - "I do the asking for them, house by house"
      - "I knock on every door and pass on what is wanted next door"
      - "“Your neighbour is frightened. Go round to her!”"
      - "I set everyone doing favours for each other to grow new cords"
      - "I work out who needs what and send the right person"
      - "I tell each family what their neighbour needs"
      - "“Help the people next door! Don't wait to be asked!”"
      - "get the neighbours helping each other"
    make-her-ask:
      - "“{{ baker }}, it's your turn. Ask them.”"
      - "get the baker to ask for help"
      - "“You've helped everybody. Let them help you for once.”"
      - "I take {{ baker }} by the hands and wait until she says please"
      - "“Tell them that you're sinking, {{ baker }}!”"
      - "I refuse her bun and insist that she admits she needs us"
      - "“They all owe you. Call it in, {{ baker }}!”"
      - "I urge {{ baker }} to swallow her pride"
      - "“{{ baker }}, just say that you need help.”"
      - "I tell the baker to let the town save her bakehouse"
      - "“Everybody wants to help you, {{ baker }}. Ask!”"
    ask-ilo:
      - "“{{ guest }}, we need you! Save the town!”"
      - "give the shepherd the line"
      - "“Please, {{ guest }}, get your sling and put a rope round that oak!”"
      - "I beg the guest for help in everybody's name"
      - "“You're the only one who can reach it, {{ guest }}.”"
      - "I pull {{ guest }} out of his armchair and ask him the biggest favour of all"
      - "I get the whole town to say please to {{ guest }}"
      - "“You're not a guest any more. Will you help us?”"
      - "“{{ guest }}, please help us!”"
      - "I ask the shepherd to throw a rope to the oak"
      - "let {{ guest }} do the town a favour at last"
    let-wren-go:
      - "“{{ mentor }}, let {{ rival }} go.”"
      - "set {{ rival }} free"
      - "“Give {{ rival }} your blessing to see the world.”"
      - "I persuade the old man to release his grandchild from being Knotmaster"
      - "“{{ rival }} wants to travel, and you know it. Say yes this time.”"
      - "I tell {{ rival }} to ask their grandfather for leave to go"
      - "“Go on, {{ rival }}. Tell him, and jump for the road!”"
      - "I ask {{ mentor }} to do {{ rival }} the greatest favour, and say goodbye"
      - "“{{ rival }}, you're free to go. Take the rope to the oak!”"
      - "I ask {{ mentor }} to release {{ rival }} from the job"
      - "“{{ mentor }}, {{ rival }} doesn't want to be Knotmaster.”"
    run-aground:
      - "I aim the town at the bank"
      - "beach the rafts"
      - "“Doors in the water! Steer for the field!”"
      - "I give up on the tree and drive us ashore"
      - "We crash-land in the turnips"
      - "“Everybody paddle for dry land!”"
      - "I turn the whole town out of the river before the weir"
      - "I ground us on the nearest shore"
      - "steer the town on to land"
      - "“Forget the tree, head for the bank!”"
      - "I run the rafts into the field"
  unlisted:
    flood-ask-eustace:
      label: "Ask {{ mentor }} what can be done"
      target: mentor
      like: ["“{{ mentor }}, what do we do?”", "“Any advice, Knotmaster?”", "I ask my teacher for a plan", "“Can the town survive this?”"]
      success: "“Lose nobody, keep together, and catch the oak,” says Eustace, with the Book held over his head. “In that order. I have only ever done it with the mooring on.”"
    flood-how-far:
      label: "Ask {{ youngster }} how near the weir is"
      target: youngster
      like: ["“How far to the weir?”", "“{{ youngster }}, what can you see from up there?”", "“How long have we got?”", "I ask the post girl what lies ahead"]
      success: "“Nearer than last time I looked!” Tib calls down. “There's turnips on the left, and the oak, and then there isn't any more river!”"
    flood-look-three:
      label: "See how {{ baker }}, {{ guest }} and {{ rival }} are bearing up"
      like: ["I look round for the three suspects", "“Is everybody all right?”", "I check what {{ baker }}, {{ guest }} and {{ rival }} are doing", "look at their faces"]
      success: "Dorcas is handing out towels, and has not kept one. Ilo is being kept out of the draught. Wren has a rope in each hand, and Eustace hardly lets them out of his sight."
    flood-what-favour:
      label: "Ask Eustace what sort of favour would hold the whole town"
      target: mentor
      like: ["“What favour could be big enough?”", "“How do we make a giant cord?”", "“Would an ordinary rope hold us to the oak?”", "I ask how to grow a cord that will hold everything"]
      success: "“No rope would do it,” Eustace shouts. “The harder the favour, the stouter the cord. Somebody here must be needing something very badly, and not saying so. Think who!”"
    flood-reassure:
      label: "Call to everyone to keep calm"
      goal: mend
      like: ["“Don't panic, everybody!”", "“We're going to be all right.”", "I reassure the townsfolk", "“Stay calm and keep your heads!”"]
      success: "Four hundred people call back that they are perfectly calm, thank you, and hope that you are not getting wet. Calm has never been the difficulty."
  stages:
    - success: "It works. The school raft slows, turns round once more and bumps back into its place, with every infant aboard and the candles hardly bent."
      failure: "It is not enough. The school spins into the reeds and sticks there, with the infants safe and cheering, and a whole street is dragged in after it."
    - success: "It works, and it spreads from doorstep to doorstep. Neighbours catch hold of neighbours, fresh cords whip across the gaps, and the rafts crowd together as the last bend comes in sight."
      failure: "It does not take. People assure you that they are quite all right, and the gaps go on widening as the last bend comes in sight."
    - success: "It works, as far as it can: the rafts slow, and swing in towards the bank. But no great cord grows. The oak slides by, and {{ culprit }} watches it go, and says nothing."
      failure: "It comes to nothing, and no great cord grows. The oak goes by, near enough to drop a leaf on the green, and ahead there is only the mist."
