monday-circle:
  like:
    check-date: ["“When does this finish?”", "“Robin, it's Monday. The away day was last week.”", "ask what day Robin thinks it is", "I put my hand up and ask how much longer", "“Wasn't this supposed to end on Thursday?”", "query the timetable"]
    useful-lie: ["I take my turn and make the lie a useful one", "play the game", "“I have a cat, I hate olives, and I'm brave.”", "I grab the beanbag and lie that I am confident", "“I'll go next.” I pick a lie that I would like to be true", "tell two truths and a harmless lie"]
    water-hedge: ["water the hedge", "I go and help {{ intern }} with the man from Payroll", "“Need a hand with him, {{ intern }}?”", "check that the hedge is all right", "I straighten his glasses and fetch him a drink", "look after the poor man in the privet"]
    hard-stop: ["“Sorry, {{ friend }} and I have a ten o'clock.”", "make an excuse and leave", "I hold up my calendar and say that we are double-booked", "“We have to jump on a client call.”", "invent an urgent meeting to get us both out", "I stand up, take {{ friend }} and plead a deadline"]
    fumble-beanbag: ["chuck the beanbag out of the window", "get rid of the beanbag", "I intercept it and hurl it away", "lob it outside before {{ friend }} gets a turn", "I accidentally on purpose throw it into the street", "snatch the bag and fling it as far as I can"]
  unlisted:
    circle-ask-undo:
      label: "Ask Robin to turn the man back"
      target: robin
      goal: sway
      like: ["“Turn him back!”", "“What have you done to him?”", "ask whether the hedge is permanent", "“You can't turn people into shrubs.”"]
      success: "“He brought that to the group himself, and I think we should honour it,” says Robin. “And look how he's grown already!”"
    circle-ask-fairy:
      label: "Ask what Robin is"
      target: robin
      like: ["“Are you a fairy?”", "“Who are you, really?”", "ask Robin what they are", "“You're not from an agency, are you?”"]
      success: "“Robin Goodfellow, freelance! I've been called a hobgoblin, but I don't find labels helpful.” A moth flies out of the fleece. “I've been working with groups for three thousand years.”"
    circle-ask-boss:
      label: "Ask {{ boss }} to put a stop to it"
      target: boss
      like: ["“{{ boss }}, can't you stop this?”", "ask my manager what is going on", "“Are you seeing this? He's a hedge.”", "“Don't we have work to do?”"]
      success: "“It's been paid for out of Training,” {{ boss }} says, through a fixed smile. “I did try to wrap up on Friday, and hiccuped acorns for an hour.”"
    circle-coach:
      label: "Give {{ friend }} something safe to say"
      target: friend
      goal: protect
      like: ["“Just say that you like celery.”", "whisper a safe lie to {{ friend }}", "“Don't panic. Whatever you do, don't say dead.”", "I calm {{ friend }} down"]
      success: "“Something small. Something I could live with,” {{ friend }} repeats. “Not dead. Oh no, now it's the only word I know.”"
    circle-pass:
      label: "Try to sit this one out"
      target: robin
      like: ["“Pass.”", "refuse to play", "“I'm not doing this.”", "I fold my arms and say nothing"]
      success: "“That's absolutely fine, there's no pressure,” says Robin. “We'll come back to you!” Your chair shuffles a foot nearer the middle."
    circle-door:
      label: "Simply walk out"
      goal: escape
      like: ["try the door", "I get up and walk out", "run for the exit", "step over the toadstools"]
      success: "You go between two chairs, walk briskly in a straight line, and arrive between two chairs. Nobody has ever left a meeting without a reason."
    circle-ask-intern:
      label: "Ask how {{ intern }} is finding it"
      target: intern
      like: ["“{{ intern }}, are you okay?”", "ask the intern what is happening", "“Have you been here since Thursday?”", "I whisper to the intern"]
      success: "“Oh, I don't mind,” whispers {{ intern }}. “I've got a chair. I don't usually get a chair. Do you think he'd like some water?”"
    circle-look-robin:
      label: "Take a good look at Robin"
      target: robin
      like: ["study the facilitator", "I look Robin up and down", "does Robin have a weakness?", "watch how Robin moves"]
      success: "Bare feet, pointed ears, and a headset that is not connected to anything. The fleece is still growing. Robin bounds all over the room, but never very near the flip chart."
    circle-lie-over:
      label: "Try a lie that would end it all"
      goal: sway
      roll: weird
      like: ["“My lie is that the away day is over.”", "I lie that Robin has gone home", "“The man from Payroll is not a hedge.”", "use my lie to undo the magic"]
      success: "For one second the room is just a room, and smells of carpet. “Let's keep it to ‘I’ statements!” says Robin, and it all comes back. But you saw the smile slip."
      do: [edge: "a glimpse of Robin rattled"]
      failure: "“Ooh, that's more of a wish,” says Robin. “Different workshop.”"
      after:
        failure: {move: weird-mark, why: "There is a forfeit.", text: "There is a forfeit. Your ears grow four inches, and are soft and grey.", do: [snag: "a donkey's ears"]}
    circle-iron:
      label: "Try the flip chart's iron leg on Robin"
      goal: harm
      target: robin
      like: ["I hit Robin with the flip chart", "use iron on the fairy", "push the flip chart towards Robin", "I attack Robin"]
      success: "Robin is on the other side of the circle before you have finished getting up. “Let's respect each other's space!” It was quick, but it was not casual, and it took the long way round the flip chart."
    circle-ask-rules:
      label: "Ask what the rules are"
      target: robin
      like: ["“What are the rules?”", "“Does the lie always come true?”", "“What happens if I only tell the truth?”", "ask how the game works"]
      success: "“Two things that are true, and one that isn't yet!” says Robin. “Keep it about you, and keep it light. He didn't keep it light.” The hedge rustles."
    circle-ask-want:
      label: "Ask what Robin wants"
      target: robin
      like: ["“What do you want from us?”", "“Why are you still here?”", "“What will it take for you to let us go?”", "ask who hired Robin"]
      success: "“I want what the client wants!” says Robin. “And I never leave before I've got it. It's all in the paperwork, which isn't my area.”"
  otherwise:
    robin:
      - "“Can I just stop you there? You haven't got the beanbag,” says Robin, beaming. “Nothing happens without the beanbag!”"
      - "Robin writes that on a leaf and sticks it to the wall. “Brilliant. And remember, everyone, do think about your lie. You'll be taking it home.”"
    intern:
      - "{{ intern }} looks behind, to see who you are talking to. “Sorry. I was only thinking that somebody ought to see to the hedge.”"
      - "{{ intern }} nods eagerly, and has not dared to listen. “Can I get you anything? I've got a jug.”"
    boss:
      - "“Let's take that offline,” mutters {{ boss }}. “I'd give anything for a clash in my diary.”"
      - "{{ boss }} is staring at the hedge. “He does the salaries. Does anybody else know how to do the salaries?”"
    friend:
      - "{{ friend }} is tracking the beanbag like a wasp. “If that thing weren't here, nobody could have a turn. That window opens, doesn't it?”"
      - "{{ friend }} speaks through closed teeth. “Haven't we got a meeting? Please say we've got a meeting.”"
  swaying:
    robin:
      success: "It lands. For one second Robin's smile is only being held up by the headset. “What a great challenge! Let's all sit with that.” The beanbag stops for a moment, on somebody's knee."
      failure: "“Thank you so much for sharing that,” says Robin, and writes it on a leaf, and eats the leaf."
    intern:
      success: "It works at once. {{ intern }} has never been thought worth persuading, and goes pink. “Yes, of course. Anything. Only I don't think I'm allowed to leave the circle.”"
      failure: "{{ intern }} assumes that you are talking to somebody behind, and leans helpfully out of the way."
    boss:
      success: "It gets through. “Fine. Approved,” says {{ boss }}, through a fixed smile. “If you can find a way out of this room, I never saw you take it.”"
      failure: "“Let's pick that up in your one-to-one,” says {{ boss }}, who cannot stop looking at the hedge."
  doing:
    success: "It works, and the circle wobbles: a chair scrapes, and two toadstools go back into the carpet. “Love the energy!” says Robin, keeping an eye on you. The game is still going."
    failure: "It comes to nothing, and you are somehow back in your chair. “Shall we give that a little clap?” says Robin, and everyone's hands do."

first-attempt:
  going: ["take the pool car and drive", "make a break for it", "“Let's just leave. Get the keys.”", "I try to escape by road", "drive out of town as far as we can", "we do a runner in the company car"]
  like:
    board-coach: ["search the coach", "I get on board and look at the driver's clipboard", "check the bus for clues", "read the driver's log", "I push through the ivy and climb inside", "find out what happened on the trip home"]
    turn-coats: ["turn our coats inside out", "“Quick, jacket on the wrong way. It confuses fairies.”", "I reverse my clothes", "try a folk charm to hide from the hound", "we put our jumpers on with the labels showing", "use the old trick for being pixie-led"]
    one-bar: ["make a phone call", "I use the signal to ring the person who matters", "call and say what I really want", "“If I'm going under a hill, I'm asking first.” I dial", "phone my crush", "I hold my mobile up and make the call that I have been avoiding"]
    climb-coach: ["climb up to Robin", "“Mind if I join you? No games.”", "I sit on the roof next to Robin", "“Off the record, why won't you let it end?”", "talk to Robin while the headset is off", "I go up the ladder for a quiet word"]
    lead-hound: ["distract the hound", "“Here, boy! Over here!” I run", "I draw the dog away so that {{ friend }} can eavesdrop", "lure it off across the lorry park", "“I'll take the dog. You get close to Robin.”", "I whistle and make it chase me"]
  unlisted:
    wall-pet:
      label: "Try to make friends with the hound"
      goal: sway
      roll: feels
      like: ["pet the hound", "“Who's a good dog?”", "I offer it a sandwich", "“Sit!”", "scratch its red ears"]
      success: "It is only in training. One back leg thumps, denting a hatchback, before it remembers its job and goes back to it, a little ashamed."
      do: [edge: "a hound with mixed feelings"]
      failure: "It looks at you, and then, meaningly, down at its collar."
      after:
        failure: {move: weird-mark, why: "It did say not to.", text: "It breathes on your hand, just once. The fingers go white with frost, and stay that way.", do: [snag: "a frostbitten hand"]}
    wall-drive:
      label: "Think about trying another road"
      like: ["keep driving", "try a seventh road", "check the satnav", "I look at the map for another way out"]
      success: "The satnav has had enough. Every road on its screen is a circle, with little chairs round it. “You have reached your destination,” it says. “You always will.”"
    wall-driver:
      label: "Try to wake the driver"
      like: ["wake the driver", "I bang on the coach window", "“Hey, mate! Wake up!”", "ask the driver to take us home"]
      success: "“No eating on the coach,” he says, without waking, and takes a firmer hold of his clipboard."
    wall-watch:
      label: "Watch Robin from below"
      like: ["what is Robin doing up there?", "I watch Robin from behind a car", "has Robin seen us?", "try to hear Robin from here"]
      success: "From behind, with no group to face, Robin looks smaller and about as old as the hills. You are too far off to hear anything. There is a ladder on the back of the coach."
    wall-hide:
      label: "Keep down between the cars"
      goal: escape
      like: ["hide", "I duck behind the car", "lock the doors and keep still", "pull {{ friend }} out of the hound's sight"]
      success: "You get down among the hubcaps. It buys a moment, and no more: the hound is working along the row, reading each car like a letter."
    wall-minute:
      label: "Tell {{ friend }} that it is minuted"
      target: friend
      goal: mend
      like: ["“So minuted.”", "“You were right, we should have rung in sick.”", "reassure {{ friend }}", "“Sorry I dragged you out here.”"]
      success: "“Thank you,” whispers {{ friend }}. “I had a cough all ready. My gran used to turn her cardigan inside out for this sort of thing, and we had her assessed.”"
    wall-ram:
      label: "Think about using the pool car as a weapon"
      goal: harm
      like: ["I ram the coach", "drive at the hound", "“Floor it!”", "honk the horn and charge"]
      success: "The pool car is limited to fifty-six miles an hour and has a sticker asking how you are driving. The hound is bigger than it is. You would only be giving it something to fetch."
    wall-start-coach:
      label: "See whether the coach will go"
      like: ["I try to start the coach", "steal the coach", "“Could we drive everyone out in that?”", "cut the ivy off the wheels"]
      success: "The ivy goes in at the exhaust and comes out of the radiator, in flower. This coach is not going anywhere. Through the door you can see the driver's clipboard, which might say where it has been."
    wall-ring-police:
      label: "Try the emergency services"
      like: ["call the police", "I dial 999", "ring for help", "phone the fire brigade"]
      success: "The operator asks which service you require, and then which animal you would be, and the line turns to birdsong. The one bar of signal is still there, for a call that might be some use."
  otherwise:
    robin:
      - "The wind takes it. Up on the roof Robin rolls one shoulder, and then the other, and does not turn round."
      - "Robin is too far up to hear, and is saying something to nobody, in a flat, ordinary voice that you would have to be much closer to catch."
    friend:
      - "{{ friend }} flaps a hand for quiet. “That's our coach. The driver must have written down where it went.”"
      - "{{ friend }} is peering up at the roof. “I've never seen Robin with the headset off. I wonder who's in there.”"
  swaying:
    robin:
      success: "Some of it carries to the roof. Robin does not turn round, or put the headset on, but shifts a few inches along, leaving about enough room for somebody to sit."
      failure: "“I'm on a break,” says Robin, in a flat voice, without turning round. It is the only thing that they have said all week that was not an invitation."
  doing:
    success: "It works, and the hound loses its place in the line of cars and has to go back two. You have a minute, and the coach is just there."
    failure: "It comes to nothing, with a clang that carries across the tarmac. One red ear swivels."

escape-committee:
  going: ["go into the breakout area", "find whoever has been here longest", "I head deep into the forest", "“Somebody must have been through this before.”", "look for a survivor from another firm", "trek past the water cooler into the woods"]
  like:
    share-lunch: ["give {{ straggler }} my cereal bar", "“You must be starving. Have this.”", "share my lunch", "I offer some real food from my bag", "“When did you last eat something normal?”", "hand over a snack"]
    climb-oak: ["climb the big oak", "I go up the tree to read the papers", "see what is nailed to the trunk", "shin up to the top sheet", "I get a leg-up into the branches", "fetch down the notes from the oldest tree"]
    stop-snack: ["“{{ friend }}, don't you dare eat that.”", "slap the pastry out of {{ friend }}'s hand", "I drag {{ friend }} away from the table", "“A mini one still counts!”", "stand in front of the pastries", "“I'd miss you. Put it down.”"]
    ask-1986: ["“What happened to the rest of your firm?”", "“How did your away day end?”", "ask about 1986", "“How did the others get out?”", "I ask what happens at the closing session", "“Why were you left behind?”"]
    read-den: ["read the flip charts", "I study the paper walls of the den", "put the old sheets in order", "search the den", "I look through the notes from 1986", "see what is written on the shelter"]
  unlisted:
    den-year:
      label: "Break the news about the date"
      target: straggler
      like: ["“Do you know what year it is?”", "tell {{ straggler }} how long it has been", "“How long have you been here?”", "“It isn't 1986 any more.”"]
      success: "“It must be getting on for four,” says {{ straggler }}, and shakes a watch with a fern in it. “I'd rather not know exactly. I only paid for the car until six.”"
    den-ask-tunnel:
      label: "Ask how the tunnel is going"
      target: straggler
      like: ["“How's the tunnel coming along?”", "offer to help dig", "“Where does it come out?”", "I crawl into the tunnel"]
      success: "“It comes out just there, by where it goes in,” says {{ straggler }}. “I've broken through nine times. I feel it's a matter of getting the angle.”"
    den-ask-pastry:
      label: "Ask about the pastries"
      target: straggler
      like: ["“Did you eat one?”", "“Are the pastries safe?”", "ask what the food does", "“What have you been living on?”"]
      success: "“One doesn't like to see them go to waste,” says {{ straggler }}, not looking at the table. “Everything here tastes marvellous. I'd give anything for something a bit stale.”"
    den-invite:
      label: "Ask {{ straggler }} to come with you"
      target: straggler
      goal: sway
      like: ["“Come back with us.”", "“We'll get you out as well.”", "ask {{ straggler }} to join our escape", "“Will you help us on Friday?”"]
      success: "“Would we be in pairs?” {{ straggler }} backs a little way into the den. “I'll see how I'm fixed. I do know the woods, if it should come to running.”"
    den-eat:
      label: "Reach for a pastry"
      like: ["eat a pastry", "I take one of the apricot ones", "pocket a pastry for later", "sniff the food"]
      success: "A teaspoon raps you on the knuckles. “That's how it starts,” says {{ straggler }}, parting the moss to show you a flake of pastry, still on the tie."
    den-ask-queen:
      label: "Ask about the Queen"
      target: straggler
      like: ["“What's the Queen like?”", "“Have you seen the Wild Hunt?”", "ask what is under the hill", "“Can the Queen be bargained with?”"]
      success: "“Very senior. She'll offer you a position.” {{ straggler }} shivers. “Do read the terms. And she can't abide iron, any more than the rest of them.”"
    den-bin-pastries:
      label: "Try to get rid of the pastries"
      goal: protect
      like: ["I tip over the table", "throw the pastries away", "cover the pastries with my coat", "stamp on the food"]
      success: "They go into the ferns, and when you look back the table has been refreshed. “They do that at eleven and three,” says {{ straggler }}. It is {{ friend }} who will have to be dealt with."
    den-ask-weakness:
      label: "Ask what Robin cannot do"
      target: straggler
      like: ["“Does Robin have a weakness?”", "“How do we beat Robin?”", "“Can Robin be tricked?”", "ask what keeps fairies away"]
      success: "“Can't touch iron, and can't tell a fib,” says {{ straggler }}. “That's why it's all questions. We might have made more of that, at our closing session.”"
    den-introduce:
      label: "Say who you are, and that this is not an exercise"
      goal: mend
      target: straggler
      like: ["“Hello. We're from the fourth floor.”", "introduce myself", "“No, this isn't the breakout group.”", "“We're not with Robin.”"]
      success: "“Just your name? No interesting fact?” {{ straggler }} comes a little way out of the den. “Oh, that is restful.”"
  otherwise:
    straggler:
      - "{{ straggler }} waits to see whether anyone else would like to take that one. “We minuted it all, you know, at the end. I've been using it for walls.”"
      - "“Mm, good point,” says {{ straggler }}, who has been saying so since 1986. “It's ordinary food that one misses. Something out of a wrapper.”"
    friend:
      - "{{ friend }}'s stomach answers first. “Sorry. Ask how it ended for the last lot, and then can we get away from that table?”"
      - "{{ friend }} is looking upwards, so as not to look at the food. “Somebody's been nailing things to that tree. The top one's new.”"
  swaying:
    straggler:
      success: "It gets through the moss. {{ straggler }} puts down the teaspoon. “I'm happy to go along with that. You're the first in years who hasn't made me do it as a mime.”"
      failure: "{{ straggler }} has been got at by an expert since 1986. “Mm, lots to think about there,” comes the answer, from a little further down the tunnel."
  doing:
    success: "It works, and the den of flip-chart paper stays up. “Oh, well done,” says {{ straggler }}. “We had somebody practical in our group. I think she's that birch.”"
    failure: "The wood does not let it work. A root comes up under the carpet at just the wrong moment, and the pastries say that you nearly had it."

paper-trail:
  going: ["go and see {{ strategist }}", "find out who booked Robin", "I go to HR", "“There has to be a contract.”", "follow the paperwork", "ask People and Culture what we signed up for"]
  like:
    ask-intern: ["“{{ intern }}, what happened on Thursday?”", "ask the intern about the away day", "“How was Thursday for you?”", "I have a quiet word with {{ intern }} about that day", "“Did anything odd happen to you last week?”", "get the intern's side of the story"]
    bring-inside: ["let {{ intern }} in", "“Come inside the line, {{ intern }}.”", "I push the paperclips out to go round the intern", "“You can't leave {{ intern }} out there!”", "pull the intern over to the safe side", "redraw the line with my foot"]
    take-spare-form: ["take a feedback form", "I go through the box of forms", "look at Thursday's feedback", "pocket a blank one", "I riffle through the evaluation sheets", "search the room for paperwork"]
    offer-to-listen: ["“And how are you feeling about all this?”", "I sit down, tilt my head and wait", "“What's in the folder, {{ strategist }}?”", "get {{ strategist }} to open up", "“This is a safe space. What did you agree to?”", "ask to see the contract and let the silence work"]
    pull-from-system: ["check the finance system", "I log in and search for the invoice", "hack the computer", "look up the purchase order", "I find Robin in the supplier records", "use the laptop to see what was paid"]
  unlisted:
    clips-ask-line:
      label: "Ask how {{ strategist }} knew about the paperclips"
      target: strategist
      like: ["“How did you know that steel would work?”", "“What are the paperclips for?”", "ask about the horseshoe", "“You seem very well prepared for fairies.”"]
      success: "“It was in the supplier's risk assessment,” says {{ strategist }}, tucking a horseshoe inside a collar. “Under Allergies. I'd assumed that it was a dietary thing.”"
    clips-ask-cancel:
      label: "Ask {{ strategist }} to cancel the booking"
      target: strategist
      goal: sway
      like: ["“Can't you just cancel it?”", "“Fire Robin.”", "I make a formal complaint to HR", "“A man has been turned into a hedge. Do something.”"]
      success: "“I hear that, and it's been logged,” says {{ strategist }}. “We're not in a position to exit the relationship until delivery is complete.” The folder creaks."
    clips-ask-why:
      label: "Ask why Robin was hired"
      target: strategist
      like: ["“Why did you hire a fairy?”", "“Where did you find Robin?”", "ask who chose the facilitator", "“Did you check the references?”"]
      success: "“We got three quotes,” says {{ strategist }}. “One was left on my windowsill, and was extremely competitive. The references went back a long way.”"
    clips-coffee:
      label: "Take a coffee, and thank {{ intern }}"
      target: intern
      goal: mend
      like: ["take a coffee", "“Thanks, {{ intern }}.”", "I help with the tray", "“Did you get one for yourself?”"]
      success: "It is exactly how you take it, though you have never said. There is a cup on the tray for everybody but {{ intern }}."
    clips-mend:
      label: "Shore up the line of paperclips"
      goal: protect
      like: ["grab the magnet", "I put the paperclips back", "shoo the little hands away", "tape the line down", "add staples to the barrier"]
      success: "You thicken the line with whatever is on the desk. Out in the moss there is a tiny, efficient discussion, and somebody is sent for a bigger magnet."
    clips-snatch:
      label: "Tug the folder out from under {{ strategist }}"
      target: strategist
      goal: get
      roll: real-life
      like: ["grab the folder", "I yank it out from under {{ strategist }}", "tip the chair and snatch the file", "steal the green folder"]
      success: "It has rooted to the chair, and you get only a corner. There is nothing on that but a purchase order number, which the finance system would know."
      do: [edge: "a purchase order number"]
      failure: "{{ strategist }} has been sitting on things professionally for years."
      after:
        failure: {move: real-life-intrudes, why: "You did that to the head of People and Culture.", text: "“I'm going to pop that on your file,” says {{ strategist }}, and does.", do: [regard strategist -1: "you tried to pull a folder out from under {{ strategist.them }}"]}
    clips-accuse:
      label: "Tell {{ strategist }} whose fault this is"
      target: strategist
      like: ["“This is your fault.”", "“You sold us to the fairies.”", "I accuse {{ strategist }} of making a deal", "“What did you promise Robin?”"]
      success: "“I don't think that blame is a helpful lens,” says {{ strategist }}, who has been accused by professionals. Attack is no use here. It is sympathy that this room has no procedure for."
    clips-good-time:
      label: "Ask when would be a good time"
      target: strategist
      like: ["“When would be a good time?”", "“It'll only take a minute.”", "“I'm not leaving until we talk.”", "I sit down anyway"]
      success: "{{ strategist }} consults a diary. “I could do you a fifteen in a hundred years and a week.” You are not, however, actually thrown out, since that would mean a conversation."
    clips-take-some:
      label: "Ask for some paperclips of your own"
      goal: get
      target: strategist
      like: ["I pocket some paperclips", "“Can we have some steel too?”", "take a handful of clips for protection", "“Why not give everybody paperclips?”"]
      success: "“Stationery requests go through the portal,” says {{ strategist }}. The box is empty, in any case. Every paperclip in the building is lying across this one door."
  otherwise:
    strategist:
      - "“Let me reflect that back to you at a later date,” says {{ strategist }}. An eyelid flickers. “People never ask how I am, you know. It's always them.”"
      - "{{ strategist }} nods warmly until you stop. “Everything was done properly. It's all on the system.”"
    intern:
      - "{{ intern }} starts, and the cups chatter. “Sorry, was that to me? I was thinking about Thursday.”"
      - "{{ intern }} shakes some moss off one shoe. “Don't mind me. I'm not really staff, so I don't think it counts if they get me.”"
    friend:
      - "{{ friend }} murmurs behind a cup. “Nobody gets paid here without a purchase order. Not even the window cleaner.”"
      - "{{ friend }} is eyeing the folder. “You know that thing HR does, with the head on one side? I wonder if it works on them.”"
  swaying:
    strategist:
      success: "It gets in. {{ strategist }}'s smile goes off for a second, like a fridge. “I'm hearing that. It has been a very long week.” The folder stays where it is, but the tissues are within reach."
      failure: "“I'm sorry that you feel that way,” says {{ strategist }}, and settles more firmly on the folder."
    intern:
      success: "It works almost before you have finished. “Of course,” says {{ intern }}, steadying the tray. “Ask me anything. People don't, usually.”"
      failure: "{{ intern }} agrees with all of it, in a panic, without taking in a word, and gives you somebody else's coffee."
  doing:
    success: "It works, and not one paperclip is nudged out of line. {{ strategist }} makes a note that you show initiative, in the column where that is a concern."
    failure: "It comes to nothing, in a glass room, in front of the head of People and Culture. Out in the moss, something very small sniggers."

bridge-building:
  going: ["join the next exercise", "play along with Robin", "“I want a look at that clipboard.”", "I volunteer for the team challenge", "find out what is on the running order", "take part, and snoop on Robin's plans"]
  like:
    hear-intern: ["“Quiet, everyone. {{ intern }}, what do you think?”", "ask the intern for ideas", "I make the team listen to {{ intern }}", "“Let {{ intern }} finish.”", "back the intern's plan", "“You were saying something about the barrels?”"]
    lead-team: ["take charge", "“Right. You hold the rope, you take the planks.”", "I appoint myself team leader", "organise everybody before {{ rival }} can", "“Listen to me, I've got a plan.”", "I hand out jobs"]
    ask-scoring: ["read the pixie's notes", "I sidle up behind the pixie", "“What are you writing there?”", "spy on the note-taker", "peek at how we are being marked", "I admire the pixie's handwriting and have a good look"]
    cross-planks: ["build the bridge", "I tie the planks together and cross", "walk the plank to the clipboard", "rope the barrels and boards into a span", "I edge over the gorge", "get across and read the running order"]
    be-the-plank: ["I lie across the gap", "“Walk over me. I'll make up the difference.”", "be the bridge", "I stretch out and hold the end of the plank with my body", "use myself as the missing four inches", "let the others cross on my back"]
  unlisted:
    gap-imagine:
      label: "Imagine something more helpful"
      goal: protect
      roll: weird
      like: ["“Imagine there's a bridge.”", "I imagine that it is only carpet", "“Let's imagine that we can fly.”", "picture the gorge getting narrower", "refuse to believe in the drop"]
      success: "You imagine as hard as you can, and get about a yard of handrail. “Love the initiative,” says Robin, “but I do the imagining.” The handrail stays."
      do: [edge: "a yard of imaginary handrail"]
      failure: "You try not to think how deep it is, and it gets deeper."
      after:
        failure: {move: weird-mark, why: "You have a good imagination.", text: "You have now pictured the fall in such detail that your knees believe it has happened.", do: [snag: "knees like wet string"]}
    gap-ask-fall:
      label: "Ask what happens if somebody falls"
      target: robin
      like: ["“What happens if we fall?”", "“Is this safe?”", "ask about the risk assessment", "“Is that drop real?”"]
      success: "“Then that's a learning!” says Robin. “And the eagles are very good. They get nearly everyone.”"
    gap-ask-clipboard:
      label: "Ask Robin what comes next"
      target: robin
      like: ["“What's on the clipboard?”", "“Can I see the agenda?”", "ask Robin what the last session is", "“What have you got planned for Friday?”"]
      success: "“Let's stay in the moment!” says Robin. “It's all on the clipboard, and the clipboard's just over there. Isn't that motivating?”"
    gap-ask-rival:
      label: "Ask for {{ rival }}'s plan"
      target: rival
      like: ["“Got any ideas, {{ rival }}?”", "let {{ rival }} lead", "“Can we work together for once?”", "ask {{ rival }} to go first"]
      success: "“I see myself in more of a strategic role,” says {{ rival }}, from well back. It is {{ intern }} who has been looking at the barrels."
    gap-measure:
      label: "Size up the planks and the gap"
      like: ["measure the gap", "I look over the equipment", "are the planks long enough?", "test the rope", "look over the edge"]
      success: "End to end, and allowing for knots, it all comes to very nearly the width of the gorge. A long way down, an eagle is reading something from the filing cabinet."
    gap-round:
      label: "Look for a way round"
      like: ["walk round the gorge", "is there another way across?", "I try to hail an eagle", "lasso the clipboard from here"]
      success: "The gap runs from wall to wall, and on through Reception. The eagles are not taking passengers, and the rope falls short. It will have to be planks."
    gap-jump:
      label: "Pace out a running jump"
      goal: reach
      like: ["I jump across", "take a running leap over the gorge", "swing across on the rope", "pole-vault with a plank"]
      success: "You take a run-up, and your legs decline at the edge, having seen the filing cabinet. It is much too far to jump, and there is nothing overhead to swing from but eagles."
    gap-refuse:
      label: "Decline to take part"
      target: robin
      like: ["“I'm not doing this.”", "refuse to cross", "I sit down and wait for the time to run out", "“Can I just observe?”"]
      success: "“Observing is a role!” says Robin. The piece of floor that you have chosen to observe from gives a small, crumbly sigh. And the clipboard is no nearer."
    gap-steady-friend:
      label: "Keep {{ friend }} back from the edge"
      goal: protect
      target: friend
      like: ["“Don't look down, {{ friend }}.”", "I hold on to {{ friend }}", "tie the rope round {{ friend }}", "“Are you okay with heights?”"]
      success: "“I'm fine. It's carpet,” says {{ friend }}, gripping your sleeve. “I've been sick on it at a Christmas party. It's just carpet with weather in it.”"
  otherwise:
    robin:
      - "“Don't tell me, tell your team!” calls Robin. “And has everybody's voice been heard?”"
      - "Robin mimes zipping a lip, and a real zip appears. One finger points at the planks, and then at a stopwatch."
    rival:
      - "“Can I build on that?” says {{ rival }}, and ignores it. “What this team needs is a leader, and somebody senior is bound to be watching.”"
      - "{{ rival }} is projecting towards the pixie. “I'd just like it noted that I'm listening.” The pixie turns a page."
    intern:
      - "{{ intern }} opens and shuts a hand, not quite raising it. “It's only that if the barrels went, no, sorry. You carry on.”"
      - "{{ intern }} is drawing triangles on a napkin, and misses it. “It's probably nothing. I did a bit of this at college.”"
    friend:
      - "{{ friend }} is not looking down, with great concentration. “That pixie's been writing since Thursday. I'd love to know what.”"
      - "{{ friend }} holds on to a barrel. “Tell me on the other side. I think {{ intern }} may be the only one here who knows anything.”"
  swaying:
    robin:
      success: "It works, a little. “Ooh, negotiation! That's a skill!” Robin stops the watch for a whole minute, and the eagles go and sit down. The gorge stays."
      failure: "“I'm not here!” calls Robin. “Pretend I'm not here!” The pixie writes down that you needed support."
    rival:
      success: "It gets through, helped by the drop. “Fine,” says {{ rival }}, and picks up the other end of a plank. “But if it works, we both thought of it.”"
      failure: "“I'm going to push back on that,” says {{ rival }}, loudly enough for the pixie, and goes on not carrying anything."
    intern:
      success: "It works, and {{ intern }} stands a little straighter. “All right. I did have one thought, about the barrels. If everybody wasn't busy.”"
      failure: "{{ intern }} apologises, at length, and goes to stand where the team will not be inconvenienced."
  doing:
    success: "It works, and nothing else goes into the gorge. The pixie looks up, and gives you a tick the size of a grain of rice. The clipboard is still on the far side."
    failure: "It comes to nothing. A piece of carpet tile breaks off the edge, and you all watch it get smaller."

closing-session:
  going: ["go to the closing session", "“It's Friday. Let's get everyone home.”", "face the Wild Hunt", "time to end the away day", "I make for the last session to finish this", "confront Robin and the Queen"]
  like:
    all-inside-out:
      - "“Coats inside out, everyone! Pass it on!”"
      - "turn our coats"
      - "I get the whole department to reverse their jackets"
      - "use the inside-out charm"
      - "“Linings on the outside, now!”"
      - "hide everybody from the Hunt with the coat trick"
      - "I flip my jacket and tell the others to copy me"
      - "spread the word about turning clothes"
      - "“Everyone turn your jackets inside out!”"
      - "I tell them all to wear their coats the wrong way"
      - "make us invisible to the hounds with the coat charm"
    use-tunnel:
      - "follow {{ straggler }}"
      - "“{{ straggler }}, which way?”"
      - "I let the old delegate guide us"
      - "take the short cut that {{ straggler }} knows"
      - "“Everybody after the wide tie!”"
      - "ask the one from 1986 to lead"
      - "we go by the secret paths through the trees"
      - "I shout for our friend from the den"
      - "“{{ straggler }}, get us out of here!”"
      - "I let {{ straggler }} show us a way through the wood"
      - "follow the tie"
    fire-drill:
      - "“This is a fire drill! Walk, don't run!”"
      - "set off the fire alarm"
      - "I put on the hi-vis and act as warden"
      - "lead everyone calmly to the fire exit"
      - "“Orderly lines, please, to the assembly point.”"
      - "make them all stop running"
      - "I marshal an evacuation"
      - "grab the yellow tabard"
      - "pull the fire alarm"
      - "I blow the marshal's whistle"
      - "“Fire drill! Everybody to the exit, slowly!”"
    be-the-stag:
      - "lead the Hunt away"
      - "I put on the antlers and run"
      - "“Over here! Chase me!”"
      - "act as a decoy"
      - "I pretend to be a stag"
      - "draw the hounds off Accounts"
      - "“Keep going, I'll distract them!”"
      - "peel off and make myself the quarry"
      - "I distract the Hunt so that the others get away"
      - "run the other way and make them chase me"
      - "“Go! I'll lead them off!”"
    staple-her:
      - "staple her cloak"
      - "use the iron stapler"
      - "I pin the Queen to the door frame"
      - "hit her with cold iron"
      - "I pull out the stapler and go for her hem"
      - "“Here's my answer.” Ka-chunk"
      - "fasten her cape to the wall"
      - "brandish the old stapler at her"
      - "I attack the Queen with the stapler"
      - "staple her to the door"
      - "“This is iron, Your Majesty.” I use the stapler"
    ask-package:
      - "“What's the pension like?”"
      - "ask about the benefits"
      - "“Is it paid in real money?”"
      - "I negotiate the salary"
      - "“How much annual leave would I get?”"
      - "ask to see the contract first"
      - "I quiz her on terms and conditions"
      - "“Do your riders have a union?”"
      - "“Doesn't fairy gold turn into leaves?”"
      - "ask what the job pays"
      - "“What happens to the gold in the morning?”"
    rather-mondays:
      - "“No thanks. I've got plans next week.”"
      - "turn her down"
      - "“I'd rather have Mondays.”"
      - "I tell her what I am looking forward to"
      - "“I'm having a curry with {{ friend }}.”"
      - "refuse the Queen politely"
      - "“My life's not much, but it's mine.”"
      - "I say that I am going home with my friends"
      - "“No. I have a life to get back to.”"
      - "I say no to the Queen"
      - "“Thanks, but I've got something on Tuesday.”"
    catch-intern:
      - "catch {{ intern }}"
      - "I drop my phone and hold out my arms"
      - "“I've got you, {{ intern }}!”"
      - "run to the filing cabinet"
      - "I grab the intern and don't let go"
      - "ignore the buzz and get underneath"
      - "“Phones down! Somebody's falling!”"
      - "hold on whatever {{ intern }} turns into"
      - "I catch the intern and hold on tight"
      - "“Nobody is dropping {{ intern }}!”"
      - "get behind {{ intern }} with my arms out"
    honest-feedback:
      - "fill in the form honestly"
      - "“This was the worst day of my working life.”"
      - "give it one star"
      - "I write a scathing review"
      - "“Robin, I hated it, and I want it to stop.”"
      - "tick Other and complain"
      - "I take a form from the pixie and tell the truth"
      - "leave terrible feedback"
      - "write a bad review"
      - "“The away day was awful. Zero stars.”"
      - "I give Robin honest negative feedback"
  unlisted:
    closing-count:
      label: "Count heads"
      like: ["is everybody here?", "do a head count", "I check that nobody has been left behind", "look for {{ intern }}"]
      success: "You make it fifty-nine, and then sixty, when you remember {{ intern }}. Nobody else would have counted again."
    closing-look-hunt:
      label: "Look back at the Hunt"
      like: ["look at the Wild Hunt", "how close are they?", "I glance over my shoulder", "study the riders"]
      success: "White horses, red-eared hounds, and tall, beautiful riders in branded fleeces. Every one of them looks as if they once went on an away day."
    closing-ask-robin:
      label: "Ask Robin how it ends"
      target: robin
      like: ["“Robin, how do we finish this?”", "“Just let us go home!”", "ask Robin to call off the Hunt", "“What do you want from us?”"]
      success: "“I can't close until we've got our outcome!” cries Robin. “It's all in the last five minutes. Do stay for the last five minutes.”"
    closing-hold-friend:
      label: "Keep hold of {{ friend }}"
      goal: protect
      target: friend
      like: ["I grab {{ friend }}'s hand", "“Stay with me, {{ friend }}!”", "make sure that {{ friend }} keeps up", "“Are you okay, {{ friend }}?”"]
      success: "“If we get out of this,” pants {{ friend }}, holding on, “I am putting it down as overtime.”"
    closing-hedge:
      label: "Check on the man from Payroll"
      like: ["“Has anyone got the hedge?”", "what about the man from Payroll?", "“Don't leave the hedge behind!”", "I look for the privet"]
      success: "Two people from Facilities have him between them, roots in a bin bag. He still has his glasses on, and somebody has thought to bring his coat."
  stages:
    - success: "It works. The hounds overshoot, the horns fall to arguing somewhere behind Legal, and sixty people stumble on towards the green sign with a decent lead."
      failure: "It does not shake them off. The department arrives at the last clearing in a heap, short of shoes, with the hounds breathing on Accounts."
    - success: "It works. The Queen has not been surprised since the Normans, and while she is remembering how it goes, the whole department files past her horse."
      failure: "The Queen is only amused. She lets you all scramble past her horse, as a cat lets a mouse get as far as the skirting board."
    - success: "It works, as far as it goes: heads come up from phones, and the fire door rattles in its frame. But it is not the thing that closes the day, and Robin knows it."
      failure: "It comes to nothing. The phones go on buzzing, the fire door stays shut, and on the filing cabinet {{ intern }} has begun to lean back."
