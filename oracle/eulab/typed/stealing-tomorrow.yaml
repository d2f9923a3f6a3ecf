ninth-friday:
  like:
    ask-about-days: ["“How does a new day usually get let out?”", "“Where does the Keeper keep the days?”", "ask {{ leaver }} how it all works", "I sit on the trunk and ask what the Keeper does each dawn", "“You live there. How do you get at tomorrow?”", "“Is there a key to wherever the days are stored?”"]
    note-times: ["“So what happens next? Tell me all of it.”", "I write down everything that repeats, with the times", "learn the schedule", "I go round the stalls asking how Friday goes", "“{{ pedlar }}, talk me through the day, minute by minute.”", "I take notes on the loop so that I can predict it"]
    eye-keeper: ["I study the Keeper's face while people grumble", "observe {{ keeper }}", "Is the Keeper telling the truth? I watch closely", "I hang back and listen to the excuses", "I keep an eye on how {{ keeper }} deals with the crowd", "I look for signs that the Keeper is lying"]
    stop-melons: ["I jump on the cart and pull the brake", "stop the melons", "“Keeper, look out!” I dive for the runaway cart", "I run and grab the melon cart before it hits anyone", "I hurl myself between the cart and {{ keeper }}", "I jam the cart's wheel with my staff"]
    human-chain: ["“Don't just stand there! Grab that cart!”", "“You all know it's coming, so help me stop it!”", "call for help", "I get the stallholders to block the cart together", "I yell at everybody to do something different for once", "“All together, now! Hands on the melons!”"]
  unlisted:
    market-ask-keeper:
      label: "Ask {{ keeper }} to let Saturday out"
      target: keeper
      like: ["“Keeper, why not just let the next day out?”", "“Can't you send up Sunday instead?”", "“It's your job. Do something about it.”", "I ask the Keeper to put things right"]
      success: "“Days go out in order, or where should we be? Until I have a Saturday to give you, you will have Friday.” {{ keeper }} takes a pin from one lapel. “It is all explained in the notice.”"
    market-first-friday:
      label: "Ask what happened on the first Friday"
      target: leaver
      like: ["“What happened on the first Friday?”", "“How did this start?”", "“Did anything odd happen the night before?”", "ask {{ leaver }} why the day is repeating"]
      success: "“Nothing. We had my farewell party, I went to bed, and I woke up to the same egg.” {{ leaver }} shrugs. “Nobody at home would look at me over breakfast. They still won't.”"
    market-who-gains:
      label: "Ask who might want it to stay Friday"
      target: pedlar
      like: ["“Who would want to stop Saturday?”", "“Does anybody like it this way?”", "“What's meant to happen tomorrow?”", "ask the pedlar who is to blame"]
      success: "“Anyone with rent due. But there's only two that handle the days, and that's the Keeper and the apprentice.” {{ pedlar }} steps aside, and a pigeon misses. “Neither's looking well on it.”"
    market-want-to-go:
      label: "Ask {{ leaver }} how the Keeper is taking it"
      target: leaver
      like: ["“Does the Keeper mind you leaving?”", "“Is your parent trying to keep you here?”", "ask whether they have talked about saying goodbye", "“Do you two get on?”"]
      success: "“We're not a family that says things. I've been given eleven vests.” {{ leaver }} watches {{ keeper }} across the square. “I can't tell if that means stay or go.”"
    market-try-road:
      label: "Ask about the road out of town"
      target: leaver
      like: ["“What do you mean, I'm stuck?”", "I try to walk out of town", "“Has nobody managed to leave?”", "“Couldn't you just go today, on foot?”"]
      success: "“It's no good, I've tried, with the trunk. You go out past the pond and come in past the pond.” {{ leaver }} sighs. “Everywhere else is next week by now, you see. There's no getting there from here.”"
    market-remember:
      label: "Ask what carries over from one Friday to the next"
      target: pedlar
      like: ["“Do you all remember the other Fridays?”", "“Does everything reset at midnight?”", "“How did you know to catch the hat?”", "ask the pedlar what it is like living the same day"]
      success: "“We remember, all right. It's the day that doesn't. Same gusts, same accidents, to the minute.” {{ pedlar }} says “Bless you,” and somebody sneezes. “You could write it all down, if you'd a use for it.”"
    market-wearing-out:
      label: "Ask how long Friday can last"
      target: keeper
      like: ["“What happens if it stays Friday?”", "“Is it safe to use a day so often?”", "“How many more Fridays can it take?”", "ask the Keeper why the sky looks worn"]
      success: "“A day is made to be used once. But this is a very good Friday, with plenty of wear in it.” {{ keeper }} glances up at a shiny patch of sky, and quickly down again."
    market-read-notice:
      label: "Read the Keeper's notice"
      like: ["read the notice", "What is the Keeper pinning up?", "I look at the noticeboard", "I check what the announcement says"]
      success: "SATURDAY IS DELAYED. WE APOLOGISE FOR ANY FRIDAY. The writing is beautiful, but the pen has shaken."
    market-do-new:
      label: "Do something that this Friday has never seen"
      goal: mend
      roll: passion
      tags: [perform]
      stake: "mental Predictable"
      like: ["I do a cartwheel, just to change something", "I sing at the top of my voice to break the pattern", "do something unexpected", "I juggle some apples to surprise everyone"]
      success: "Nobody saw it coming, and they have missed that terribly. A few people edge closer, in case you do it again. The rest of Friday goes on as usual."
      do: [edge: "a crowd that is watching you hopefully"]
      failure: "You begin well, but on the spot that everybody else is avoiding. The baker's dog comes through it at twelve minutes past."
      after:
        failure: {move: offend-someone, why: "You had to land somewhere.", text: "You sit down in {{ pedlar }}'s tray. “Nine days I've kept that out of harm's way,” {{ pedlar.they }} say{{ pedlar.s }}.", do: [regard pedlar -1: "you sat in the stock"]}
    market-warn-keeper:
      label: "Warn {{ keeper }} about the cart"
      goal: protect
      target: keeper
      when: [beats 2+]
      like: ["“Keeper, get out of the way!”", "“Behind you!”", "I shout a warning to {{ keeper }}", "“Move, Keeper!”"]
      success: "“The cart passes four feet to my left,” says {{ keeper }}, with a mouthful of pins. “It always does.” Nine Fridays have taught the Keeper not to look round. The cart itself will have to be stopped."
    market-accuse:
      label: "Suggest that {{ keeper }} is hiding Saturday"
      target: keeper
      like: ["“You've hidden Saturday, haven't you?”", "I accuse the Keeper of doing it on purpose", "“You just don't want your child to leave.”", "“You're lying.”"]
      success: "“Complaints are to be made in the queue,” says {{ keeper }}, and drops a pin. It is not an answer. You might learn more by watching that face than by arguing with it."
    market-ask-cart:
      label: "Ask why people keep looking at the melon cart"
      target: pedlar
      when: [beats 1-]
      like: ["“What's going to happen with that cart?”", "“Why is everyone watching the melons?”", "“Why doesn't somebody move the cart?”", "I go to put a stone under the cart's wheel"]
      success: "“It runs away in a minute. We tried a stone under the wheel, and it only jumped it.” {{ pedlar }} moves one foot six inches. “It's never hit anybody. We just stand clear.”"
    market-offer-help:
      label: "Offer to help {{ leaver }}"
      goal: mend
      target: leaver
      like: ["“I'll help you catch that coach.”", "“Is there anything I can do?”", "“That must be awful for you.”", "I promise to sort this out"]
      success: "“Would you? Everyone here has given up, and they're so comfortable about it.” {{ leaver }} makes room on the trunk. “Change one thing, any thing, and I'll believe it can be done.”"
  otherwise:
    leaver:
      - "{{ leaver }} blinks. “Sorry. It's so long since I heard a new sentence. Ask me about the days, if you like. I grew up over the shop.”"
      - "{{ leaver }} drums both heels on the trunk. “Nobody tries to stop anything any more, that's the worst. They just step out of its way.”"
    pedlar:
      - "“Duck,” says {{ pedlar }}, and a wet cloth goes over. “You want to learn the timetable, you do. Any of us could give it to you.”"
      - "{{ pedlar }} is watching the clock, not you. “I've sold the same comb nine times. And I shouldn't stand below that melon cart.”"
    keeper:
      - "“Your remarks have been noted,” says {{ keeper }}, who has not noted them, and turns rather pink to face the next complaint."
      - "{{ keeper }} consults a watch, to avoid your eye. “Enquiries should be made on Saturday. I have a notice to see to.”"
    friend:
      - "{{ friend }} ducks, a little after everybody else. “They all know what's coming, and we don't. We should get somebody to tell us.”"
      - "{{ friend }} is looking across the square. “The Keeper doesn't enjoy being asked about it. That might be worth watching.”"
  swaying:
    leaver: {success: "It cheers {{ leaver }} wonderfully. “I've never heard anyone say that before. Do you know how nice that is? Whatever you're going to try, I'm for it.”", failure: "{{ leaver }} is not convinced. “Somebody tried that on the fourth Friday,” {{ leaver.they }} say{{ leaver.s }}, and go{{ leaver.es }} back to picking at the luggage label."}
    pedlar: {success: "{{ pedlar }} is so struck that a gust arrives without being ducked. “Now that's not in the timetable. You stick by me, and I'll tell you what's coming.”", failure: "{{ pedlar }} is not buying. “Come back tomorrow,” {{ pedlar.they }} say{{ pedlar.s }}. It is the town's only joke."}
    keeper: {success: "It gets through. {{ keeper }} looks at you instead of the watch, and seems very tired. “I wish that I could oblige you. I do, really.”", failure: "{{ keeper }} does not bend. “I refer you to the notice,” {{ keeper.they }} say{{ keeper.s }}, and turn{{ keeper.s }} to the next complaint."}
  doing: {success: "It works, and for a moment the market is out of step with its Friday. Several people duck at the wrong time. Then heads turn back to the melon cart.", failure: "Friday is too well worn a groove. A gust, a dog and a man with a plank all arrive exactly on time, and you are in the way of each."}

casing-the-tower:
  going: ["I stake out the Day House", "case the tower", "“Let's have a look at the place before we rob it.”", "I go and watch where the days are kept", "We scout the building for guards and ways in", "I spend the day keeping an eye on the Keeper's home"]
  like:
    part-ivy: ["I push the ivy aside", "read the inscription", "What is written over the door?", "I stroll by and look under the leaves", "I examine the stonework round the doorway for writing", "I pull back the creeper to see the carved words"]
    take-brush: ["“You look exhausted. Give me that brush.”", "scrub the step", "“Have a sleep. I'll finish this for you.”", "I kneel down and help {{ apprentice }} with the cleaning", "I offer to do the chores", "I win the apprentice over by lending a hand"]
    time-cockerel: ["I watch the brass bird for a blind spot", "study the cockerel", "I count the seconds that it takes to go round", "I sit on the bench all day and note the guard's pattern", "Does it ever look away? I wait and see", "I work out when the weathercock cannot see the square"]
    up-the-pipe: ["I shin up the drainpipe to Saturday's window", "climb the tower", "I wait for the bird to turn, then scale the wall and look in", "I clamber up and peek behind the blind", "I want to see who lit that lamp, so I go up the pipe", "I climb to the covered window and spy inside"]
    window-cleaner: ["“Window cleaner! Just doing the upstairs.”", "go in disguise", "I fetch a ladder and a rag and pretend to wash the glass", "I pose as a workman to get a look in", "I whistle, carry a bucket, and act as if I belong", "I dress up as a cleaner and wipe Saturday's window"]
  unlisted:
    tower-why-tired:
      label: "Ask why {{ apprentice }} is so tired"
      target: apprentice
      like: ["“Why are you so sleepy?”", "“Up all night, were you?”", "“Are you all right? When did you last sleep?”", "I wake the apprentice and ask what is wrong"]
      success: "“I'm not! I was looking closely at the step.” {{ apprentice }} has the pattern of the brush on one cheek. “Nobody's sleeping much, in our house. And the work's all there again in the morning.”"
    tower-ask-blind:
      label: "Ask about the drawn blind"
      target: apprentice
      like: ["“Why is that blind down?”", "“What's behind that window?”", "“Whose room is that, up there?”", "ask the apprentice about the covered window"]
      success: "“That's only the Keeper's room. It's down because of the sun. It fades the carpet.” {{ apprentice }} scrubs very hard. “There's nothing to see. Especially in the evenings.”"
    tower-ask-in:
      label: "Try the front door"
      goal: reach
      like: ["knock on the door", "“May I come in and look round?”", "I try to open the door", "“I'd like to see the Keeper, please.”"]
      success: "The door has no handle, and the cockerel draws a long breath. “No visitors,” begs {{ apprentice }}. “Not until Saturday. Oh, and please don't tread there, I've just done it.”"
    tower-ask-bird:
      label: "Ask {{ apprentice }} about the cockerel"
      target: apprentice
      like: ["“Does that bird ever sleep?”", "“What does the cockerel do?”", "ask the apprentice about the guard on the roof", "“Is that thing alive?”"]
      success: "“It crows at burglars. It would roost at a proper sunset, but Friday's has worn too thin to fool it.” {{ apprentice }} yawns. “It never minds tradesmen. It's a bit of a snob.”"
    tower-ask-master:
      label: "Ask what the Keeper is like to work for"
      target: apprentice
      like: ["“Is the Keeper kind to you?”", "“Do you like your job?”", "“Has the Keeper been acting strangely?”", "ask how long {{ apprentice }} has worked here"]
      success: "“Ever so kind. Never shouts.” For some reason this makes {{ apprentice }} more miserable than ever. “I'd not want to be the one who let the Keeper down.”"
    tower-greet-bird:
      label: "Try to make friends with the cockerel"
      goal: sway
      like: ["wave at the cockerel", "“Who's a handsome bird, then?”", "I scatter crumbs for the brass rooster", "talk to the bird on the roof"]
      success: "It looks at you as a banker looks at a man with a sack. Brass does not eat, and it has been flattered by experts."
    tower-accuse:
      label: "Ask {{ apprentice }} straight out about Saturday"
      target: apprentice
      like: ["“Did you do something to Saturday?”", "“You know where Saturday is, don't you?”", "I accuse the apprentice", "“Is the Keeper hiding it?”"]
      success: "The brush shoots out of {{ apprentice }}'s hand, and has to be fetched from the gutter. “I can't say. I mean, I couldn't say.” Both eyes have gone to the window with the blind."
    tower-other-way:
      label: "Walk round the tower, looking for another way in"
      like: ["I look for a back door", "I walk round the tower", "is there a cellar entrance", "I check the other windows"]
      success: "Round the back are a coal door, a scullery window and a heap of used days. The bakery roof comes quite close. All of it will keep for the night of the robbery; the cockerel is watching now."
    tower-hood-bird:
      label: "Think of a way to put the cockerel out of action"
      goal: harm
      like: ["I throw a stone at the cockerel", "I cover the bird with a sack", "I knock it off the roof", "I jam its beak shut"]
      success: "It is solid brass and six floors up, and it looks as if it would love you to try. It would be better to learn when it is not looking."
  otherwise:
    apprentice:
      - "{{ apprentice }} wakes with a jerk. “It wasn't me! Oh. Sorry. I'd give anything for ten minutes with my eyes shut.”"
      - "A yawn swallows whatever {{ apprentice }} might have answered. “After this there's the ivy to trim. It's grown right over the writing.”"
    friend:
      - "{{ friend }} speaks from behind the newspaper. “Seven windows, and one blind down. That drainpipe goes very near it.”"
      - "{{ friend }} is following the cockerel round, and getting giddy. “Everything here repeats. If it ever looks away, it'll do it every night.”"
  swaying:
    apprentice: {success: "It works on {{ apprentice }}, who stops scrubbing and nearly cries. “You're being nice. Please don't, I'll tell you things.” The brush starts again, more slowly.", failure: "It only frightens {{ apprentice }}. “I'm not to talk to the public,” {{ apprentice.they }} whisper{{ apprentice.s }}, and scrub{{ apprentice.s }} the same spot harder."}
  doing: {success: "It works, while the cockerel's back is turned. By the time the beak comes round again you look perfectly innocent, and you know the tower a little better.", failure: "The cockerel comes round too soon. You have to drop everything and take a deep interest in the newspaper."}

one-last-job:
  going: ["I go and see the old burglar", "“If we're stealing something, we need a thief.”", "recruit an expert", "head out to {{ camp }}", "I look for somebody who knows about breaking in", "We pay a call on {{ burglar }}"]
  like:
    ask-the-door: ["“Did you ever break into the Day House?”", "“What do you know about the vault?”", "ask how to crack the vault door", "“What sort of lock are we up against?”", "I ask if {{ burglar }} has had a go at the Keeper's strongroom", "“Was there ever a door that beat you?”"]
    lift-bell: ["I pinch the clapper and slip the bell off the wool", "take the test", "“Amateur, am I? Watch this.” I go for the bell", "I wait for a loud noise, then unpick the bell", "I prove myself by lifting it without a sound", "I muffle the bell in my sleeve and ease it free"]
    hold-wool: ["“Tell me about your greatest job.”", "hold the yarn", "I sit down and help wind the wool", "“I'd love to hear about the old days.”", "I put my feet up and let {{ burglar }} reminisce", "I offer my hands for the skein and listen"]
    need-you: ["“I am an amateur. That's why I need you.”", "“You're the best there is. Will you help us steal Saturday?”", "beg for help", "I admit that we have no chance without {{ burglar }}", "“One last job. Nobody else can do it.”", "I tell {{ burglar }} that the town still needs a master thief"]
    birthday-promise: ["“Help me, and I'll bake your birthday cake myself.”", "“You'll turn ninety, I swear, and I'll be there.”", "promise a party", "I vow to bring presents and candles on Saturday", "“Don't you want your birthday? We'll celebrate it together.”", "I give my word that {{ burglar }} will not spend the day alone"]
  unlisted:
    job-how-quiet:
      label: "Ask how {{ burglar }} got so close unseen"
      target: burglar
      like: ["“How did you do that?”", "“Where did you come from? You made me jump!”", "“Teach me to move so quietly.”", "ask for tips on sneaking"]
      success: "“I was here first. You hung your hat on me.” The needles make no sound at all. “Never be quiet, that's the secret. Just wait until something else is loud.”"
    job-why-retire:
      label: "Ask why {{ burglar }} retired"
      target: burglar
      like: ["“Why did you give it up?”", "“Do you miss it?”", "“Were you ever caught?”", "ask about retirement"]
      success: "“Never caught. People just stopped asking.” {{ burglar }} counts some stitches. “I went through the mayor's bedroom last spring, for the exercise. He woke up and offered me a chair.”"
    job-who-did-it:
      label: "Ask who is holding Saturday back"
      target: burglar
      like: ["“Who do you think has got Saturday?”", "“Did you steal tomorrow?”", "“Have you seen anything at the tower?”", "ask the burglar who is behind it"]
      success: "“Not me, or I'd be ninety. It's an inside job.” {{ burglar }} taps one ear with a needle. “I might have heard something. But I only tell things to people I'm working with.”"
    job-cockerel:
      label: "Ask how to get past the tower's guard"
      target: burglar
      like: ["“How do we get past the cockerel?”", "“Is the Day House guarded?”", "“What's the best way into the tower?”", "ask for a plan"]
      success: "“There's a brass cockerel on the roof, that sees all round. But it's the same night every night, isn't it? Learn what goes by, and walk behind it. I'd have given my teeth for a week like this.”"
    job-fee:
      label: "Offer {{ burglar }} payment"
      goal: sway
      target: burglar
      like: ["“What's your price?”", "offer money", "“I'll cut you in for a share.”", "I hold out my purse"]
      success: "“I've counted your money already, and you need it.” {{ burglar }} sniffs. “At my age it isn't pay that one goes short of. It's being asked properly.”"
    job-birthday:
      label: "Ask about the birthday"
      target: burglar
      like: ["“Ninety! What have you got planned?”", "“Who's coming to your birthday?”", "“Happy birthday, nearly.”", "ask about the card"]
      success: "“It's bad luck to speak of it early, and it's been early for over a week.” {{ burglar }} straightens the one card. “I hadn't planned a fuss. You can't steal a fuss. Somebody has to bring it.”"
    job-not-amateur:
      label: "Claim to be a professional"
      target: burglar
      like: ["“I'm no amateur.”", "“I've stolen plenty of things.”", "I boast about my burgling", "“Try me.”"]
      success: "“Then you'll be wanting these,” says {{ burglar }}, and hands you your own bootlaces. One needle points at the bell on the end of the knitting. “Off the wool, without a sound. Then we'll see.”"
    job-ask-bell:
      label: "Ask what the test is"
      target: burglar
      like: ["“What's the bell for?”", "“What do I have to do?”", "“What are you knitting?”", "ask about the test"]
      success: "“It's a ladder. And that's a bell, and you're to get it off without my hearing.” {{ burglar }} turns a row. “Or you could try asking nicely for what you came for. Nobody's done that in years.”"
    job-still-best:
      label: "Tell {{ burglar }} that ninety is not old"
      goal: mend
      target: burglar
      like: ["“You don't look a day over sixty.”", "“You're not too old.”", "“I wouldn't dream of helping you across a road.”", "I compliment the burglar"]
      success: "“I look a hundred, and I've worked for it,” says {{ burglar }}. “I don't want butter. I want to be some use.”"
  otherwise:
    burglar:
      - "{{ burglar }} is deaf when it suits, and it suits. “Knit one, purl one. In my day, people who wanted something came out and said so.”"
      - "{{ burglar }} answers from your other side, and not to the point. “Eighty-nine and three hundred and sixty-four days. It's no age to be stuck at.”"
    friend:
      - "{{ friend }} checks a pocket, and then checks it again. “I think that {{ burglar }} is longing to be asked.”"
      - "{{ friend }} whispers, for all the good it does. “Only one birthday card. Did you see?”"
  swaying:
    burglar: {success: "It gets under {{ burglar }}'s guard, and the needles slow. “Not bad. You'd have got past a butler with that. Now come out and say what you want.”", failure: "{{ burglar }} has heard it done better. “I used that on a bishop, before you were born,” {{ burglar.they }} say{{ burglar.s }}, and start{{ burglar.s }} another rung."}
  doing: {success: "It works, and {{ burglar }} watches over the knitting with one bright eye. “Noisy,” is the verdict, “but there's something there to work with.”", failure: "It goes wrong, with a crunch of gravel. {{ burglar }} winces like a musician hearing a wrong note."}

farewell-again:
  going: ["I go to the leaving party", "head for {{ inn }}", "“Let's see how the Keeper behaves at the farewell.”", "We slip in among the guests tonight", "crash the party", "I want to catch {{ keeper }} relaxed, at {{ leaver }}'s send-off"]
  like:
    party-piece: ["“What's that paper in the Keeper's hat?”", "read the list", "I point at the hatband and ask {{ leaver }} about it", "I sneak a look at the note sticking out of the hat", "“Is that a shopping list up there?”", "I borrow the Keeper's hat and see what is tucked in it"]
    back-stairs: ["“How are you really, {{ leaver }}?”", "“Do you actually want to leave?”", "take {{ leaver }} aside", "I find the guest of honour somewhere quiet for a heart-to-heart", "“Nine goodbyes must be hard. Are you frightened?”", "I slip out after {{ leaver }} and lend an ear"]
    new-dance: ["I jump up and invent a dance", "start a conga", "“Enough of that song! Everybody on your feet!”", "I teach the guests some steps from my home", "I strike up a different tune and get people moving", "“Who wants to try something new?” I pull them on to the floor"]
    catch-tray: ["I stand by the waiter, ready for the tray", "save the tray", "“Let me carry that for you.” I take the tray before it drops", "I steady the waiter so that the Keeper can finish", "I make sure that the speech is not interrupted tonight", "I dive and catch the glasses"]
    sit-it-out: ["I take the chair next to the Keeper and watch", "observe {{ keeper }}", "I study the Keeper's face during the song", "“Is this seat taken?” I sit with {{ keeper }} for the singing", "Is the Keeper enjoying this? I keep a close eye", "I join in the song and see where the Keeper's eyes go"]
  unlisted:
    party-ask-speech:
      label: "Ask {{ keeper }} about the speech"
      target: keeper
      like: ["“What were you going to say in your speech?”", "“May I read the speech?”", "“Why not give it before the tray falls?”", "ask the Keeper to say it now"]
      success: "“The speech is at nine. That the tray is also at nine is unfortunate.” {{ keeper }} keeps the paper folded. “If it were ever not to fall, I suppose that I should have to go on.”"
    party-accuse:
      label: "Put it to {{ keeper }} that Saturday is in the vault"
      target: keeper
      like: ["“You've locked Saturday up, haven't you?”", "“I know it isn't at the makers'.”", "accuse the Keeper", "“You're doing this to keep your child at home.”"]
      success: "“This is a family occasion,” says {{ keeper }}, going red to the ears, “and I do not discuss business. Do sit down. They are about to sing.”"
    party-ask-apprentice:
      label: "Ask how {{ apprentice }} is enjoying the party"
      target: apprentice
      like: ["“You look nervous, {{ apprentice }}.”", "“Do you know something about all this?”", "chat to the apprentice", "“Will you miss {{ leaver }}?”"]
      success: "“I'm only doing the cake.” The plate rattles. {{ apprentice }} glances at {{ keeper }}, who is glancing back, and both look hastily at the ceiling. “It's a lovely party. It always is.”"
    party-eat-cake:
      label: "Have some cake"
      goal: get
      like: ["I take a slice of cake", "eat", "“Yes please, I'll have a piece.”", "I try the food and drink"]
      success: "It was an excellent cake on the first night. Now it tastes like the memory of one. The guests watch you with envy, as the only person who did not know about the caraway seeds."
    party-warn-waiter:
      label: "Ask the waiter about the tray"
      like: ["“Why do you always drop it?”", "talk to the waiter", "“Couldn't you just put the tray down?”", "warn the waiter that he is going to trip"]
      success: "“I've tried leaving it in the kitchen, and somebody hands me another,” says the waiter. “It goes just there, by the hatstand. I can't not drop it. But nobody's ever tried catching it.”"
    party-toast:
      label: "Drink to {{ leaver }}"
      goal: mend
      target: leaver
      like: ["“To {{ leaver }}! Safe journey!”", "propose a toast", "I raise my glass and wish {{ leaver }} luck", "“Good luck out there.”"]
      success: "The guests lift their glasses like people lifting bricks. {{ leaver }} thanks you with a wide, bright smile, which stays on a little too long, and looks towards the back stairs."
    party-sing:
      label: "Join in the farewell song"
      goal: mend
      like: ["I sing along", "I join in the chorus", "“How does the song go?”", "I ask for the words"]
      success: "You are the only one who does not know the words, and the guests find your mistakes refreshing. There are fourteen verses. The chair next to {{ keeper }} is empty for all of them."
    party-keys:
      label: "Try to get at the Keeper's keys"
      target: keeper
      like: ["I steal the Keeper's keys", "I pick the Keeper's pocket", "“May I borrow your keys?”", "I look for the vault key"]
      success: "{{ leaver }} catches your eye, and murmurs, “Don't bother. They're for the larder and the clock. The vault hasn't even got a keyhole.”"
    party-ask-miss:
      label: "Ask whether {{ keeper }} will miss {{ leaver }}"
      target: keeper
      like: ["“Will you miss {{ leaver }}?”", "“It must be hard to say goodbye.”", "“How do you feel about tomorrow?”", "“You must be very proud.”"]
      success: "“It is all in the speech,” says {{ keeper }}, patting a pocket. “I have put it as well as I can, and I could not do it twice.” Across the room, the waiter is loading his tray."
  otherwise:
    leaver:
      - "“Thank you so much for coming,” says {{ leaver }}, from habit, and then, “Sorry. I might go and sit on the stairs in a minute.”"
      - "Somebody is shaking {{ leaver }}'s hand again, and your words are lost. “I've never once heard that speech,” {{ leaver.they }} tell{{ leaver.s }} you. “I'd like to.”"
    keeper:
      - "{{ keeper }} bows, without having listened. “So good of you. There is a chair here, if you care for singing. There are fourteen verses.”"
      - "{{ keeper }} is pushing a long list back into a hat. “Forgive me. I have a speech to think about.”"
    apprentice:
      - "{{ apprentice }} holds the plate up between you, like a shield. “Cake? I'm only supposed to say ‘cake’.”"
      - "{{ apprentice }} flinches at a clink from the kitchen. “I do hate the part with the tray. I wish somebody would stop it.”"
    friend:
      - "{{ friend }} has to shout over the song. “Nobody has heard the end of that speech. I'd give a lot to.”"
      - "{{ friend }} looks round at the grey faces. “These people would do anything, so long as they hadn't done it before.”"
  swaying:
    leaver: {success: "It reaches {{ leaver }}, and the party smile slips for a moment. “Thank you. That's the first thing anyone's said tonight that I didn't know was coming.”", failure: "It does not get past the party smile. “So glad you could come,” says {{ leaver }}, and shakes your hand for the second time."}
    keeper: {success: "It tells on {{ keeper }}, who unbends by one button. “You are a thoughtful guest. Do stay for the speech. I should like somebody to hear it, one day.”", failure: "{{ keeper }} turns to ice. “This is a private party,” {{ keeper.they }} say{{ keeper.s }}, and turn{{ keeper.s }} back to the speech."}
    apprentice: {success: "It works on {{ apprentice }}, and the cake plate stops rattling. “I wish I could tell you. Watch the Keeper. No, don't. Oh, have the big slice.”", failure: "{{ apprentice }} takes fright, says “Cake?” in a high voice, and hurries off to offer it to the hatstand."}
  doing: {success: "It works, and the whole room turns round, for that has never happened at this party before. The guests look almost awake. Then the evening slides back into its groove.", failure: "It comes to nothing. Everybody else has had nine nights to learn where to stand, and you are in the way of them all."}

the-yesterdays:
  going: ["I search the bins behind the tower", "check the rubbish", "“You can learn a lot from what people throw away.”", "We go round the back of the Day House to the dump", "I want to see where the old days go", "dig through the Keeper's trash"]
  like:
    building-day: ["I dig down for the very first day", "find the oldest globe", "I look for the day when the tower was built", "“Which is the most ancient one here?”", "I peer into the dusty globes at the foot of the heap", "I search the earliest days for how the vault was made"]
    reach-sunset: ["I stretch my arm into the crevice for the glowing shard", "grab the glowing piece", "I fish out that bit of midsummer evening", "I pocket the golden light from the gap", "That sunset could be useful, so I try to get it", "I lie flat and feel for the shining fragment"]
    find-best-day: ["“Are you looking for one? Let me help.”", "find the puppy day", "“Which day was your favourite? Let's dig it out.”", "I search the globes with {{ youngster }}", "I listen for barking among the old days", "I help the kid find a happy memory"]
    rush-the-bins: ["I sprint to the top of the heap", "run for the bins", "I scramble up before it all comes down", "I charge up the globes and grab a dustbin", "“Stand clear!” I take the slope at a run", "I leap from globe to globe to search the rubbish"]
    pick-a-path: ["I test each globe and work my way up slowly", "go up carefully", "I step only on the boring days", "I avoid the Mondays and pick a safe route to the bins", "“Show me which ones are steady.” I climb by those", "I look for firm footing and make my way to the rubbish"]
  unlisted:
    heap-own-day:
      label: "Look in a day that you were in"
      like: ["I look for one of my own days", "peek at my own past", "I look in one that I was in anyway", "find the day I left home"]
      success: "There you are, an inch high, saying something. You had no idea that you walked like that. {{ youngster }} puts a hand over the glass. “Told you. People stay for hours.”"
    heap-why-not:
      label: "Ask why you must not look"
      target: youngster
      like: ["“Why shouldn't I look in my own?”", "“What happens if I do?”", "“What's wrong with wet Mondays?”", "ask the child about the warnings"]
      success: "“Mondays are slippy. And if it's one of yours, you keep telling yourself to do it differently, and you never do.” {{ youngster }} pats a grey one. “Tuesdays are safe. Nothing ever happened on them.”"
    heap-find-friday:
      label: "Look for Friday or Saturday in the heap"
      like: ["I search for the first Friday", "Is Saturday here?", "look for last Thursday", "I hunt for the newest globe"]
      success: "The newest is last Thursday, in which everyone is looking forward to the weekend. Friday has never been thrown out, being still in use, and there is no sign of the missing Saturday."
    heap-seen-anything:
      label: "Ask what {{ youngster }} has seen at the tower"
      target: youngster
      like: ["“Have you seen anything strange here at night?”", "“Do you know what happened to Saturday?”", "ask the child who comes out of the tower", "“What's in the bins?”"]
      success:
        won find-best-day: "“I've told you my only secret.” {{ youngster }} points up the heap. “But those bins have been ever so full since then, and I can't reach.”"
        else: "“I might know a secret. But it's swaps.” {{ youngster }} looks over the heap. “There's a day in here with our puppy in it, when he was new. I can't find it by myself.”"
    heap-why-here:
      label: "Ask why {{ youngster }} plays here"
      target: youngster
      like: ["“Should you be playing here?”", "“What are you doing here?”", "“Go home, it isn't safe.”", "“I won't tell on you.”"]
      success: "“I'm being punished for it on Saturday.” {{ youngster }} grins. “It's the only place left with different days in.”"
    heap-use-old-day:
      label: "Ask whether an old day could be used again"
      target: youngster
      like: ["“Couldn't we use an old Saturday?”", "I pick up a used day to take with me", "“What happens if you break one?”", "try opening one of the globes"]
      success: "“They're all used up. I dropped a whole Wednesday once, and it only smelled of cabbage for a bit.” {{ youngster }} points down a gap. “Sunsets keep, though.”"
    heap-swap:
      label: "Offer {{ youngster }} a swap for what {{ youngster.they }} know{{ youngster.s }}"
      goal: sway
      target: youngster
      when: [not won find-best-day]
      like: ["“I'll give you a penny for your secret.”", "I offer the child a sweet", "“What do you want to swap?”", "“Tell me, or I'll tell your mother.”"]
      success: "“No good. Pennies and sweets are the same every Friday, and Mum knows I come here.” {{ youngster }} kicks a Thursday. “I only want the day we got the puppy. It's got barking in.”"
    heap-send-child:
      label: "Ask {{ youngster }} to go up to the bins"
      goal: sway
      target: youngster
      like: ["“Can you climb up to the bins for me?”", "“You're lighter. You go.”", "I send the child up the heap", "“What's the best way up?”"]
      success: "“I've never got past last spring,” says {{ youngster }}. “You can go very fast, or you can go on the boring ones. The boring ones don't roll.”"
    heap-stand-clear:
      label: "Tell {{ youngster }} to get clear of the heap"
      goal: protect
      target: youngster
      when: [beats 2+]
      like: ["“Look out, it's sliding!”", "“Get behind me!”", "I pull the child out of the way", "“Run!”"]
      success: "{{ youngster }} is already standing on a solid old winter. “It does this. It's you that wants to hurry. When it's finished, the bins will be underneath.”"
  otherwise:
    youngster:
      - "{{ youngster }} has an ear pressed to a globe. “Ssh. No, that's a goose. I like the ones with barking in. We've got a dog.”"
      - "{{ youngster }} is balancing on a bank holiday, and not attending. “The really old ones are at the bottom. They've got funny hats in.”"
    friend:
      - "{{ friend }} tries a globe with one foot. “Whatever they didn't want seen is in those bins. Quickly or carefully, do you think?”"
      - "{{ friend }} peers down into the heap. “They get older as you go down. The day that the tower was built must be here somewhere.”"
  swaying:
    youngster: {success: "{{ youngster }} decides that you will do. “You can be in my gang. It's only me. Rule one is, tread on Tuesdays.”", failure: "{{ youngster }} is not impressed. “You sound like a Monday,” {{ youngster.they }} say{{ youngster.s }}, and hop{{ youngster.s }} to a higher globe."}
  doing: {success: "It works. The globes chink and settle, and for the moment your bit of the heap holds firm. The bins are still up at the top.", failure: "A wet Monday spoils it. You slide back to where you began, with a small shower going on under each boot."}

the-job:
  going: ["Time for the heist", "steal Saturday", "“We go in tonight.”", "I break into the Day House", "We know enough, so let's crack that vault", "“Friday won't last. Let's go and get tomorrow.”"]
  like:
    false-dusk:
      - "I hold up the shard of sunset so that the bird thinks it is bedtime"
      - "use the sunset"
      - "I shine the old evening at the roof"
      - "“Night night, cockerel.” I uncover the golden glow"
      - "I put the guard to sleep with my piece of dusk"
      - "I take the glowing fragment out of my pocket"
      - "make the rooster roost"
      - "I angle the sunset into its eyes and stroll over"
      - "I show the cockerel the sunset so that it goes to sleep"
      - "I trick the bird into thinking that it is evening"
      - "I hold up the glowing shard"
    inside-help:
      - "I give the signal and wait to be let in"
      - "hoot"
      - "“Twit-twoo!”"
      - "I call on {{ burglar }} to get us inside"
      - "I signal {{ apprentice }} to unlatch the coal door"
      - "We use our friend on the inside"
      - "I make an owl noise and go round to the coal door"
      - "I trust my accomplice to open up"
      - "I get {{ burglar }} to let us in"
      - "I go in by the coal door"
      - "I signal to my friend inside"
    walk-the-day:
      - "I creep across the square, using the timetable"
      - "sneak in"
      - "I wait for the moth to land on its beak, then go"
      - "I move from cover to cover while the bird looks away"
      - "I run along behind the pig"
      - "I know what happens when, so I time my steps"
      - "tiptoe over the cobbles"
      - "“Follow me, and stop when I stop.” I slip through the shadows"
      - "I hide behind the pig as it crosses"
      - "I wait until the cockerel is looking away, and run"
      - "I cross at four minutes to midnight"
    over-roofs:
      - "I leap across from the next roof"
      - "go over the rooftops"
      - "I climb the bakery and jump to a window"
      - "I take a run along the tiles and fly at the tower"
      - "I come in from above, behind the cockerel"
      - "“See you inside!” I spring over the gap"
      - "I swing across to an upper window"
      - "jump to the tower"
      - "I climb on the bakery and leap to the tower"
      - "I get in by the roof"
      - "I jump across to a window"
    something-new:
      - "I do something that I have never done before"
      - "sing to the door"
      - "I stand on my head and make up a song"
      - "“Oh door, oh door, so brass and round...”"
      - "I do a handstand and recite a poem about hinges"
      - "I perform the silliest brand-new trick I can think of"
      - "I dance a jig backwards, for the first time in my life"
      - "I surprise it with an upside-down serenade"
      - "I try something I've never tried before"
      - "I do a cartwheel for the first time in my life"
      - "I make up a brand-new dance for the door"
    never-told:
      - "I whisper my deepest secret to the brass face"
      - "tell it a secret"
      - "“I've never told anybody this, but I'm afraid of going home.”"
      - "I confess something to the door"
      - "“Can you keep a secret?”"
      - "I say aloud the thing that I have always hidden"
      - "I lean close and admit what I am most ashamed of"
      - "“Here's something that nobody knows about me.”"
      - "I tell the door my secret"
      - "I admit something that I have never said aloud"
      - "I share my most private fear with it"
    lever-door:
      - "I prise the door open with a poker"
      - "force it"
      - "I put my shoulder to the vault and do not stop"
      - "I jam a bar in the gap and lever"
      - "“Open, you great lump!” I heave with all my strength"
      - "break the door down"
      - "I keep pulling, long after I want to give up"
      - "I use a crowbar on the hinges"
      - "I pry the vault open"
      - "I push at the door with all my strength"
      - "I wedge something in the crack and heave"
    make-them-talk:
      - "“Keeper, you have to let {{ leaver }} go.”"
      - "“Leaving home isn't leaving you. There will be letters.”"
      - "talk to {{ keeper }}"
      - "I tell the Keeper to say out loud how much {{ leaver }} will be missed"
      - "“You can't keep your child by stopping time.”"
      - "I bring parent and child together for a proper goodbye"
      - "It is the Keeper, and I gently say so"
      - "“Give the speech now, and then let Saturday come.”"
      - "“You locked it up so that {{ leaver }} couldn't leave. Say goodbye.”"
      - "I tell the Keeper that {{ leaver }} will write and visit"
      - "“Keeper, tell {{ leaver }} how you feel.”"
    praise-the-crack:
      - "“You dropped it, didn't you? It's all right.”"
      - "“A cracked day is better than none, {{ apprentice }}.”"
      - "reassure the apprentice"
      - "I say that Saturday does not have to be perfect"
      - "“Put down the glue. Everybody makes mistakes.”"
      - "I kindly ask {{ apprentice }} to show us the damage"
      - "It is the apprentice, and I promise that nobody will be sent home"
      - "“Broken or not, we want it just as it is.”"
      - "“It doesn't matter that you broke it, {{ apprentice }}.”"
      - "“Let it out, crack and all.”"
      - "I tell the apprentice that no day is perfect"
    grab-a-day:
      - "I grab Sunday and bolt upstairs"
      - "take Sunday"
      - "“No time! We'll skip Saturday.”"
      - "I seize the next globe along and dash for the roof"
      - "I steal a different day and throw it into the sky"
      - "any day will do"
      - "I leave them to it and let Sunday out"
      - "I dodge past them to the shelf and run off with another day"
      - "I let out Sunday instead"
      - "I skip to the next day"
      - "I carry Sunday up to the roof"
  unlisted:
    heist-look-sky:
      label: "See how long Friday has left"
      like: ["How long have we got?", "check the time", "I listen to the sky", "How bad is Friday now?"]
      success: "It is a few minutes to midnight, and they are very thin minutes. Somewhere overhead a stitch goes, and then the one next to it."
    heist-listen:
      label: "Listen for Saturday"
      like: ["Can I hear Saturday?", "I look at the golden light", "Is tomorrow still all right?", "I sniff the air"]
      success: "There is a blackbird in it, singing something that you have not heard before, and a smell of wet grass. Whatever has kept it in, Saturday is ready to go."
    heist-give-up:
      label: "Consider waiting for another night"
      like: ["Could we come back tomorrow?", "I wait for the next Friday", "What if we just leave?", "“Maybe we should call it off.”"]
      success: "You can poke a finger through the dark, and there is nothing behind it. This Friday will never stand being put out again. It is tonight, or no day at all."
    heist-shout:
      label: "Shout for Saturday to be let out"
      goal: sway
      like: ["“Let Saturday out!”", "“The sky is tearing! Hand it over!”", "“Who is holding Saturday back?”", "“Whoever did it, own up!”"]
      success: "Your voice rings round the tower, and nobody owns up. Whoever is keeping Saturday knows all about the sky, and is more afraid of something else. It will take the right words, to the right person."
    heist-think:
      label: "Go over what you know"
      like: ["What do I know so far?", "I think it through", "I go over the plan", "“What's the plan again?”"]
      success:
        knows holder, knows door: "Past the cockerel, then something new for the door, and then a kind word for the one who is holding Saturday back. You know who that is."
        knows door: "Past the cockerel, and then something that you have never done before, for the door. After that, it is either the Keeper or the apprentice who must be talked round."
        else: "Past the cockerel, then the vault door, and then Saturday. Only two people ever handle the days, the Keeper and the apprentice, and one of them will have to be talked round."
  stages:
    - {success: "It works. The cockerel goes round with its beak in the air and sees nothing, and you are inside the Day House, at the top of the cellar stairs.", failure: "The cockerel spots it at once. “THIEVES-A-DOODLE-DO!” There is nothing for it but to run, and you tumble in at the scullery window as the house wakes."}
    - {success: "It works. The brass face opens its other eye. “Well, I've not seen that before,” it says, and the vault swings open.", failure: "“Seen it,” says the door, and yawns. But it is as worn as the rest of Friday, and the yawn is too much for its hinges. It falls in, flat."}
    - {success: "It works, and buys a moment: the rip overhead stops short, and everybody in the vault breathes. But nobody owns up, and Saturday stays under its cloth.", failure: "It comes to nothing. Keeper and apprentice only close up tighter in front of Saturday, and overhead the rip runs on."}
