all-hands:
  like:
    watch-glass:
      - "I study the new owner closely. What is he?"
      - "check his reflection"
      - "I glance at the glass partition behind him"
      - "“{{ friend }}, is he smoking? Look at him in the window.”"
      - "I try to see what's really under that suit"
      - "look Mr Ormerod over for signs that he isn't human"
    raise-concern:
      - "“{{ boss }}, did you see that? Is that normal?”"
      - "I lean over to my manager and whisper that somebody should do something"
      - "tell {{ boss }}"
      - "“Why are you clapping? {{ greeter }} just turned to metal!”"
      - "“Did you know about this, {{ boss }}?”"
      - "I quietly raise it with {{ boss }} as a health and safety issue"
    fish-for-notice:
      - "I put my hand up and make a moderately clever point"
      - "“Mr Ormerod, I had a small idea about the quarterly figures.”"
      - "introduce myself"
      - "I try to catch his eye without being too impressive"
      - "“Welcome to the company, sir. I'm new here too.”"
      - "make a decent impression on him, but only just"
    run-friend-down:
      - "“Not {{ friend }}, sir. {{ friend }} is absolutely useless.”"
      - "I jump in and list everything {{ friend }} has ever messed up"
      - "badmouth {{ friend }}"
      - "“Marvellous? Late every day, and broke the laminator.”"
      - "I talk over the compliment and say how lazy my friend is"
      - "“Don't listen, {{ friend }}. You're terrible at your job and we all know it.”"
    trip-sprinkler:
      - "I fan his smoke up at the detector with my agenda"
      - "pull the fire alarm"
      - "“Fire! Everybody out!”"
      - "I get the sprinklers going to break up the meeting"
      - "flap my notepad so that the fumes drift to the ceiling"
      - "I trigger an evacuation"
  unlisted:
    meeting-claim-milk:
      label: "Bring up the £4.20"
      goal: get
      like: ["“Who do I see about my £4.20?”", "I wave the milk receipt", "ask to be paid back for the milk", "“Before we go on, I'm owed for the milk.”"]
      success: "“Not in the meeting,” hisses {{ boss }}, and folds your hand shut over the receipt before it gets anywhere near Mr Ormerod. “It's approved. It's in the system. Just keep it somewhere safe.”"
    meeting-check-greeter:
      label: "Try to get an answer out of {{ greeter }}"
      goal: mend
      like: ["“{{ greeter }}! Can you hear me?”", "I rush over and feel for a pulse", "knock on the statue", "I try to help the receptionist", "stop them taking {{ greeter }} away"]
      success:
        beats 2+: "You get no further than the door. The sack truck is already in the lift, which has sunk four inches. Just before it closes you see one gold hand, still raised to wave the compliment away."
        else: "{{ greeter }} rings faintly, like a good saucepan, and is far too heavy to shift. The metal is still warm, and warmest at the cheeks."
    meeting-turn-back:
      label: "Tell Mr Ormerod to undo it"
      goal: sway
      target: ormerod
      like: ["“Turn {{ greeter }} back right now.”", "“You can't do that to people!”", "I stand up and object", "“Is it reversible?”", "“I'm calling the police.”"]
      success: "“Take back a compliment?” says Mr Ormerod. “What kind of employer would that make me? It's all in your contracts, under Recognition.” He smiles, and it goes a long way back."
    meeting-ask-plans:
      label: "Ask Mr Ormerod what he plans for the company"
      target: ormerod
      like: ["“What are your plans for the business?”", "“Will there be redundancies?”", "ask why he bought us", "“What do you want with us?”"]
      success: "“Nobody is going to be let go,” says Mr Ormerod. “I want to be very clear about that. I have never let go of anything in my life.”"
    meeting-ask-smoke:
      label: "Mention the smoke"
      target: ormerod
      like: ["“Excuse me, your nose is smoking.”", "“Are you a dragon?”", "offer Mr Ormerod a glass of water", "“This is a no-smoking building.”"]
      success: "“Passion,” says Mr Ormerod. “I'm passionate about people.” He pinches out one nostril. He has been careful, you notice, to stand well away from the smoke alarm, and with his back to the glass wall."
    meeting-ask-rival:
      label: "See what {{ rival }} makes of it"
      target: rival
      like: ["“{{ rival }}, you saw that, right?”", "warn {{ rival }} not to accept any praise", "“Doesn't this bother you, {{ rival }}?”", "I look at how {{ rival }} is taking it"]
      success: "“I saw somebody get recognised ahead of me,” whispers {{ rival }}. “For answering a phone.” {{ rival.they }} sit{{ rival.s }} up straighter, and move{{ rival.s }} a report to where it can be seen."
    meeting-lie-low:
      label: "Try to look mediocre"
      goal: escape
      like: ["I slide down in my chair and avoid eye contact", "clap along with everybody else", "hide behind my notepad", "I act as bored and useless as I can", "edge towards the door"]
      success: "You have been training for this since your first day. His eye passes over you like a lighthouse, counting. But {{ friend }}, beside you, has never been able to help looking keen."
    meeting-warn-friend:
      label: "Warn {{ friend }} not to say thank you"
      goal: protect
      like: ["“Whatever he says, don't thank him.”", "“{{ friend }}, cover your ears.”", "I whisper to {{ friend }} that it's the compliments that do it", "“Did that really just happen?”"]
      success: "“I saw. But it'll just come out,” whispers {{ friend }}. “I say thank you to cash machines. If he starts on me, you'll have to tell him what I'm really like.”"
    meeting-throw-milk:
      label: "Throw the milk at Mr Ormerod"
      goal: harm
      target: ormerod
      roll: real-life
      tags: [fight]
      like: ["I chuck the milk in his face", "throw my coffee over him", "fling the water jug at him", "I attack Mr Ormerod"]
      success: "He stops it with his face, where it sizzles. For five seconds he cannot think of one nice thing to say, and the whole room sees him try. Then he calls it a robust exchange of views."
      do: [edge: "an owner who finds you hard to praise"]
      failure: "Something that you cannot see, three yards behind him, bats it out of the air."
      after:
        failure:
          move: weird-mark
          why: "He can find something to admire in anybody."
          text: "“Good arm,” says Mr Ormerod, and you had always privately thought so. Your elbow sets with a clink."
          do: [snag: "a gold elbow"]
    meeting-ask-what-did:
      label: "Ask what he has done to {{ greeter }}"
      target: ormerod
      like: ["“What did you just do to {{ greeter }}?”", "“Is {{ greeter }} dead?”", "ask how he turned the receptionist to gold", "“Where are they taking {{ greeter }}?”"]
      success: "“Appreciated,” says Mr Ormerod. “It's what assets do. {{ greeter }} is perfectly well, and will be kept upstairs, out of the damp.” He looks round for somebody else to be pleased with."
    meeting-resign:
      label: "Try to resign"
      goal: escape
      target: ormerod
      like: ["“I quit.”", "I hand in my notice", "take off my lanyard and walk out", "“I don't work here. I'm only visiting.”"]
      success: "“Of course. You'll just need to work your notice,” says Mr Ormerod. “I've had it extended to the year end, for everybody.” Something heavy that you cannot see is lying across the door."
    meeting-praise-back:
      label: "Try a compliment on him"
      goal: sway
      target: ormerod
      like: ["“You're worth your weight in gold yourself, sir.”", "compliment him back", "I praise Mr Ormerod to see if he turns to gold", "“No, you're marvellous.”"]
      success: "“I know,” says Mr Ormerod, and stays pink. It evidently works in only one direction, like the bonus scheme."
  otherwise:
    ormerod:
      - "“Love that. Let's park it,” says Mr Ormerod, whose lips have been moving as he counts you. “Who's got a bright idea for me? Don't be shy. I only bite at board level.”"
      - "Mr Ormerod chuckles over the top of you, and a smoke ring wobbles up to within a foot of the alarm. “Such a lot of talent in one room. I hardly know where to start.”"
    boss:
      - "{{ boss }} goes on clapping, and speaks without turning round. “If you have a concern, raise it quietly. Very quietly. With me.”"
      - "“Eyes front,” breathes {{ boss }}, who has sweated through a lanyard. “And for pity's sake, don't do anything well.”"
    rival:
      - "“Some of us are listening,” says {{ rival }}, with a hand half raised. “He's noticing people today, and I mean to be noticed most.”"
      - "{{ rival }} shushes you, and angles a chair towards the front. “Odd thing, that glass wall,” {{ rival.they }} add{{ rival.s }}. “It makes him look much longer.”"
    friend:
      - "{{ friend }} has gone rigid with the effort of not being marvellous. “Get us out of this meeting. I don't care how. There's a smoke alarm right there.”"
      - "“Don't be nice to me,” whispers {{ friend }}. “Not now. If you know anything bad about me, have it ready.”"
  swaying:
    ormerod:
      success: "It checks him. Mr Ormerod loses count of the room, and has to start again from the door. For as long as that takes, nobody is being praised."
      failure: "It bounces off the pinstripes. “I love a challenge from the floor,” says Mr Ormerod, and two threads of smoke go up."
    boss:
      success: "It gets through. {{ boss }} misses a clap, and then another. “I know,” {{ boss.they }} whisper{{ boss.s }}. “I know. Whatever you're going to do, I'll be looking at the slides.”"
      failure: "{{ boss }} will not hear it, and claps harder, with the fixed smile of somebody who has a mortgage."
    rival:
      success: "It sinks in. {{ rival }} looks at the wreck of the receptionist's chair, and lowers a hand that had been going up. “I'm only resting it,” {{ rival.they }} mutter{{ rival.s }}."
      failure: "{{ rival }} is not fooled. “You just want him to yourself,” {{ rival.they }} whisper{{ rival.s }}, and sit{{ rival.s }} up even straighter."
  doing:
    success: "It works, and better still, it does not look competent. Mr Ormerod's eye slides over you and away. The meeting is still going on, but you have a moment to think."
    failure: "It comes to nothing. There are sixty people in a room meant for twenty, and you cannot move an elbow without its being minuted."

inside-job:
  going:
    - "I go and find {{ bookkeeper }} from Expenses"
    - "follow the money"
    - "“We need somebody who has seen his accounts.”"
    - "have lunch with the clerk at {{ diner }}"
    - "I take my milk receipt to the person who does the claims"
    - "let's get an inside man in Finance"
  like:
    ask-memos:
      - "“What was the first thing he did when he took over?”"
      - "“Has he given you any strange orders?”"
      - "ask about new rules"
      - "I ask what's been different in Accounts since Ormerod arrived"
      - "“Is there anything he's touchy about? Any weak spot?”"
      - "find out what instructions came down from upstairs"
    lift-gloves:
      - "I swipe the mitts from beside the hatch"
      - "“Distract the cook. I want those gloves.”"
      - "take the oven gloves"
      - "I stuff the oven mitts under my jumper"
      - "pinch something heatproof from the kitchen"
      - "we'll need hand protection against a dragon, so I borrow them"
    fix-column:
      - "“Something not adding up? Let me have a look.”"
      - "I offer to go over the figures"
      - "help with the sums"
      - "“Two pairs of eyes are better than one. Which column is it?”"
      - "I get out my calculator and hunt for the missing penny"
      - "earn some trust by balancing the ledger"
    turn-clerk:
      - "“{{ greeter }} never forgot your birthday. Help us.”"
      - "“We're getting {{ greeter }} back. Are you in?”"
      - "recruit {{ bookkeeper }}"
      - "I appeal to {{ bookkeeper }}'s conscience, and ask to see the real books"
      - "“Who's going to bring the cake now? You can't just sit there.”"
      - "I talk the clerk into joining our heist"
    raid-freezer:
      - "I slip into the walk-in and pull the door shut"
      - "find out what's hidden among the peas"
      - "search the freezer"
      - "I open the fish-finger box with the bookmark in it"
      - "“Keep {{ bookkeeper }} talking.” I sneak into the cold store"
      - "follow the frost and look for a second set of books"
  unlisted:
    lunch-ask-eyebrows:
      label: "Ask about the eyebrows"
      target: bookkeeper
      like: ["“What happened to your eyebrows?”", "“Did he do that to you?”", "ask about the scorch marks", "“Are you all right? You look singed.”"]
      success: "“I said ‘but’,” says {{ bookkeeper }}. “In a meeting. It was going to be quite a short sentence.” The spoon rattles against the bowl. “I'm told that I look permanently open to ideas.”"
    lunch-ask-freezer:
      label: "Ask about the trips to the freezer"
      target: bookkeeper
      like: ["“Why do you keep going in the freezer?”", "“There's frost on your pencil.”", "ask what {{ bookkeeper }} keeps in there", "“What are you hiding?”"]
      success: "“I like to count the peas.” {{ bookkeeper }} puts the pencil in the soup, to thaw. “It's a hobby. It's the one room in the building that he can't smell. Not that that's relevant.”"
    lunch-claim-milk:
      label: "Ask {{ bookkeeper }} for your £4.20"
      goal: get
      target: bookkeeper
      like: ["“Can you refund me for the milk?”", "I put my receipt on the table", "“I'm owed four pounds twenty.”", "hand in my expenses claim"]
      success: "{{ bookkeeper }} covers it with a napkin. “It's perfectly in order. That's what's so dreadful. I can't pay anything now, it all has to go through the owner. Keep it flat, and away from heat.”"
    lunch-sit-down:
      label: "Join {{ bookkeeper }} for lunch"
      goal: mend
      target: bookkeeper
      like: ["“Mind if we sit here?”", "I get a bowl of soup and sit down", "“Nice mural. Have you been to Tuscany?”", "make small talk over lunch"]
      success:
        won fix-column: "{{ bookkeeper }} moves the ledger to make room, and nods at the mural. “I'm going to retire there. Third cypress from the left. I could, now that it adds up.”"
        else: "{{ bookkeeper }} moves a ledger an inch, to make room. “I'm going to retire there. Third cypress from the left. Only I can't go while I'm a penny out, and I've been a penny out since March.”"
    lunch-ask-cure:
      label: "Ask what has become of {{ greeter }}"
      target: bookkeeper
      like: ["“Where have they put {{ greeter }}?”", "“Can the gold be undone?”", "“How do we get into the vault?”", "ask where the statues are kept"]
      success: "“Fixed Assets,” whispers {{ bookkeeper }}. “Top floor, behind the round door. He dials it himself, and the only fob went with the founder. What he owns stays gold. That's all I know, and I don't know it.”"
    lunch-look-duct:
      label: "Look up at the air duct"
      like: ["I peer into the vent", "“Is he listening?”", "where does that duct go?", "I put my hand up to the grille"]
      success: "The air that comes out is warm, and smells of hot pennies. It goes in and out about four times a minute. The duct runs straight up towards the top floor, and is just about as wide as you are."
    lunch-block-duct:
      label: "Block the air duct"
      goal: protect
      roll: real-life
      tags: [craft]
      like: ["I cover the vent with a tray", "stuff napkins in the grille", "shut the duct so that he can't hear us", "I climb on the table and plug the vent with a bread roll"]
      success: "It will hold for a few minutes. Six floors up, somebody starts breathing through his mouth. {{ bookkeeper }}'s shoulders come down for the first time since the takeover."
      do: [regard bookkeeper +1: "you stopped up the duct, and gave {{ bookkeeper.them }} a moment's peace"]
      failure: "The duct inhales, and takes the lot. There is a pause, and a distant tickle."
      after:
        failure:
          move: weird-mark
          why: "You were still looking up it when he sneezed."
          text: "The sneeze comes down six floors, and is mostly soot. You and {{ bookkeeper }} now have the same number of eyebrows."
          do: [snag: "no eyebrows"]
    lunch-promise-safe:
      label: "Tell {{ bookkeeper }} that you will not let him near"
      goal: mend
      target: bookkeeper
      like: ["“We'll protect you.”", "“Don't be scared. He'll never know it was you.”", "I pat {{ bookkeeper }}'s hand", "“You don't have to pretend with us.”", "reassure the clerk"]
      success: "“With what?” says {{ bookkeeper }}, looking at the sunglasses. But the spoon has stopped rattling. “It's kind. The last person here who was kind to me was {{ greeter }}.”"
    lunch-play-along:
      label: "Say something loyal, for the duct"
      goal: protect
      like: ["“Yes, I love working here too!”", "I loudly praise the company", "play along in case he's listening", "write my question on a napkin instead", "lower my voice"]
      success: "The duct listens, and lets out a long, warm breath. {{ bookkeeper }} gives you the very small nod of one professional to another, and moves the salt so that you can lean closer."
    lunch-ask-cook:
      label: "Ask the cook about the freezer"
      like: ["ask the cook what the clerk does in there", "talk to the canteen staff", "“Can I have a look in your freezer?”", "“What's in the soup?”"]
      success: "“I don't ask about the freezer, and nobody asks about the soup,” says the cook. “All I know is, I've a box of fish fingers that's been in there since the takeover, and it's getting heavier.”"
  otherwise:
    bookkeeper:
      - "{{ bookkeeper }} glances at the duct, and pretends that you asked for the salt. “I only do what the memos say. There's only been the one, really.”"
      - "“I couldn't comment,” says {{ bookkeeper }}, and looks at the place on the counter where the cake used to go. “It's my birthday next month. I don't suppose anybody will know, now.”"
    friend:
      - "{{ friend }} looks at you over the sunglasses. “Stick to the plan. Everybody's got a price, and I think this one's is cake.”"
      - "“Don't look now,” says {{ friend }}, “but nobody needs a pencil in a freezer.”"
  swaying:
    bookkeeper:
      success: "It tells. {{ bookkeeper }} puts down the spoon, and looks at you instead of at Tuscany. “I haven't said yes,” {{ bookkeeper.they }} whisper{{ bookkeeper.s }}. “But I haven't picked up my tray.”"
      failure: "It only frightens {{ bookkeeper }}, who glances at the air duct, and says very clearly that the soup is excellent value."
  doing:
    success: "It goes without a hitch, under cover of somebody dropping a tray. “Textbook,” murmurs {{ friend }}. {{ bookkeeper }} has seen, and looks at you as if you might really do it."
    failure: "It goes wrong, with a clatter of cutlery. The whole canteen looks round, and so, you feel, does the air duct."

one-last-job:
  going:
    - "I track down {{ founder }}"
    - "visit the old owner"
    - "“Whoever sold us to a dragon has some explaining to do.”"
    - "we borrow the pool car and look for the founder"
    - "drive to {{ road }}"
    - "the founder might still have a key to the vault"
  like:
    ask-price:
      - "“What did he pay you for us?”"
      - "“I hope you got a good price.”"
      - "ask about the money"
      - "I want to know what the company went for, and whether the payment cleared"
      - "“If you're so rich now, why are you living in a van?”"
      - "“Was it cash or a cheque?”"
    ask-signing:
      - "“Let me get you a cuppa. Tell me about the day you signed.”"
      - "“Did you notice anything odd about him? Any weakness?”"
      - "ask how the deal went"
      - "I fetch two teas and get {{ founder }} to walk me through the sale"
      - "“Think back. Did anything rattle him?”"
      - "have {{ founder }} describe the meeting with Ormerod in detail"
    ask-advice:
      - "“How do I get ahead in that company?”"
      - "“You built the place. Any tips for somebody starting out?”"
      - "ask for career advice"
      - "I explain what I'm hoping for, and ask how to go about it"
      - "“What's the secret of getting people to say yes?”"
      - "I pick the founder's brains about my own future"
    name-the-five:
      - "I point at each face in the photo and say what will happen to them"
      - "“These people trusted you. Give us the fob.”"
      - "ask for the key"
      - "“He's turning your staff into statues. You owe them.”"
      - "I guilt {{ founder }} into helping us"
      - "“Can we borrow your fob? It's to save {{ greeter }}.”"
    block-the-van:
      - "I pull the car across the front of the camper"
      - "reach in and snatch the fob off the mirror"
      - "steal the fob"
      - "“You're not going anywhere.” I park so that the van can't move"
      - "cut off the exit and take the key"
      - "while {{ friend }} distracts {{ founder }}, I lift it through the window"
  unlisted:
    van-ask-why:
      label: "Ask why {{ founder }} sold up"
      target: founder
      like: ["“Why did you sell us?”", "“Did you know he was a dragon?”", "“How could you?”", "ask whether {{ founder }} read the contract"]
      success: "“I was tired, and he said I'd built something remarkable.” {{ founder }} shifts the wrist on its stool. “I thought the smoke was a vape. You don't like to ask, at that level.”"
    van-ask-watch:
      label: "Ask about the watch"
      target: founder
      like: ["“That's quite a watch.”", "“Why don't you take that thing off?”", "“Doesn't your arm hurt?”", "ask if the watch is cursed"]
      success: "“It's what I got for thirty years, so I'm wearing it.” {{ founder }} uses the other hand to turn it towards you. “I can't lift it high enough to tell the time. I go by the lorries.”"
    van-ask-photo:
      label: "Ask who is in the photograph"
      target: founder
      like: ["“Who are the people in that picture?”", "“Is that you, outside the garage?”", "ask about the early days", "“Do you miss them?”"]
      success: "“The first five. We had one chair, and took turns.” {{ founder }} does not need to look. “The other four are all still there. Don't tell me how they are. I mean it, I couldn't stand it.”"
    van-come-back:
      label: "Ask {{ founder }} to come back and fight"
      goal: sway
      target: founder
      like: ["“Come back with us.”", "“Can't you buy the company back?”", "ask {{ founder }} to cancel the sale", "“Join the crew. One last job.”"]
      success: "“And walk in past reception?” {{ founder }} studies the tarmac. “No. They gave me a cake. They all said no hard feelings. I'm not going anywhere that I'd have to be looked at.”"
    van-introduce:
      label: "Explain who you are"
      goal: sway
      target: founder
      like: ["“We work for you. Well, we did.”", "“No present, sorry. We're from the office.”", "I introduce myself and {{ friend }}", "“How's retirement?”"]
      success: "“I know a lanyard when I see one. You're the new one. Gavin.” You are not. “I'm very happy, Gavin, you can tell them that. I've got a little table that folds.”"
    van-look-inside:
      label: "Look inside the van"
      like: ["I peer in through the camper's door", "what's it like in there?", "have a nose round the van", "look at how {{ founder }} is living"]
      success: "One mug, one fork, and a road atlas that has never been opened. The bed has been made up facing the window, from which you can just see the top of the office."
    van-take-keys:
      label: "Get hold of the van keys"
      goal: get
      target: founder
      roll: real-life
      tags: [sneak]
      like: ["I grab the ignition keys", "pocket the van keys so there's no driving off", "let the air out of a tyre", "I make sure the engine won't start"]
      success: "It takes a moment, and {{ founder }} cannot get up fast enough, because of the watch. “I've got a spare,” {{ founder.they }} say{{ founder.s }}. “Somewhere.” Any getaway will now be a slow one."
      do: [edge: "a van that cannot leave in a hurry"]
      failure: "{{ founder }} turns to see what you are doing, and the watch slides off its stool."
      after:
        failure:
          move: endanger-someone
          why: "It is a very heavy watch."
          text: "It lands on your foot, with {{ founder }} still attached. You will be able to read the engraving there for a week."
          do: [snag: "a foot flattened by a gold watch"]
    van-give-present:
      label: "Find {{ founder }} a leaving present after all"
      goal: mend
      target: founder
      like: ["give {{ founder }} a present", "I offer a mint from the pool car", "“We did bring you something, actually.”", "hand over my sandwich"]
      success: "The best that you can do is a travel sweet from the pool car. {{ founder }} turns it over in the free hand. “I can lift this one,” {{ founder.they }} say{{ founder.s }}. “It'd go down well with a tea.”"
    van-ask-fob:
      label: "Ask what the fob opens"
      target: founder
      like: ["“Does that fob still work?”", "“Would it open the vault?”", "ask what the fob is for", "“Why did you keep your pass?”"]
      success: "“Every door in the place, including any he's put in since. It's number one.” {{ founder }} shifts along the step, to be between you and it. “I'm keeping it. It goes with the photograph.”"
    van-forgive:
      label: "Say that it was not {{ founder }}'s fault"
      goal: mend
      target: founder
      like: ["“You couldn't have known.”", "“Nobody blames you.”", "I sit down on the step beside {{ founder }}", "“It's not too late to put it right.”"]
      success: "“It was on page nine. I'm told there was a diagram.” {{ founder }} watches a lorry out of sight. “Don't let me off, it makes it worse. I'd sooner you told me straight who it's happening to.”"
  otherwise:
    founder:
      - "A lorry goes by, and {{ founder }} lets it have the conversation. “I used to have tea brought to me,” {{ founder.they }} remark{{ founder.s }}. “I'd tell anybody anything, over a tea.”"
      - "“Put it in an email. I don't get them.” {{ founder }} glances at the photograph on the mirror, and quickly away."
    friend:
      - "{{ friend }} answers out of the side of {{ friend.their }} mouth. “That window's open, and the fob's right there. Or we could try feelings. {{ founder }} keeps looking at that photo.”"
      - "“Meter's running,” says {{ friend }}. “I'd like to know what we went for, though. Wouldn't you? Each?”"
  swaying:
    founder:
      success: "That lands. {{ founder }} starts to look at the watch, cannot lift it, and looks at you instead. “Five minutes,” {{ founder.they }} say{{ founder.s }}. “I used to give everybody five minutes.”"
      failure: "{{ founder }} sat through thirty years of people wanting things, and has a face for it. “No,” {{ founder.they }} say{{ founder.s }}, and admire{{ founder.s }} the traffic."
  doing:
    success: "It works, and {{ founder }} watches with a professional eye. “Who hired you?” {{ founder.they }} ask{{ founder.s }}. “Was it me? Good.” The fob is still swinging from the mirror."
    failure: "It does not come off. {{ founder }} watches from the step, with the first real enjoyment of {{ founder.their }} retirement."

one-to-one:
  going:
    - "I book a meeting with Mr Ormerod"
    - "scout the top floor"
    - "“Let's get a close look at him, and at that vault door.”"
    - "take the lift up to the new owner's office"
    - "I ask the dragon for a quick chat about my career"
    - "case the joint under cover of an appraisal"
  like:
    watch-bill:
      - "I wait to see whether he pays the delivery rider"
      - "“I think that rider's waiting to be paid, Mr Ormerod.”"
      - "watch the card machine"
      - "“Is lunch on you, then?”"
      - "I wave the courier over with the bill"
      - "keep an eye on his wallet"
    learn-dial:
      - "“I hear you have a wonderful collection. Could I see a piece?”"
      - "I flatter him into opening the vault, and memorise the numbers"
      - "get the combination"
      - "“What's behind the big round door? Go on, show me.”"
      - "I watch his hand on the dial"
      - "ask for a tour of the hoard"
    ask-for-it:
      - "“I'd like a pay rise.”"
      - "“If I'm so valuable, pay me more.”"
      - "demand a promotion"
      - "I bring up my salary"
      - "“Let's talk about my bonus.”"
      - "I look him in the eye and negotiate a raise"
    long-handshake:
      - "I shake his hand and slide two fingers on to his wrist"
      - "“Thanks for your time.” I hold on, and spill my papers everywhere"
      - "check his pulse"
      - "I make him jump and see how he reacts"
      - "find out whether he has a heartbeat"
      - "I fumble my folder on purpose while gripping his hand"
    take-the-praise:
      - "“That was all my work, actually. {{ friend }} had nothing to do with it.”"
      - "I jump between him and {{ friend }} and take the compliment"
      - "shield {{ friend }}"
      - "“If you're going to praise somebody, praise me.”"
      - "I claim the credit so that my friend doesn't turn to gold"
      - "throw myself in the way of his kind words"
  unlisted:
    top-eat-wrap:
      label: "Eat the wrap"
      goal: get
      like: ["I take a bite of the wrap", "“Thanks for lunch.”", "sit down and eat", "check what's in my wrap"]
      success: "It is falafel, and has been toasted on the side nearer to him. He watches each bite go in. “That's still on the premises,” he says, mostly to himself."
    top-deflect:
      label: "Run yourself down before he can praise you"
      goal: protect
      target: ormerod
      like: ["“My timesheets are all lies.”", "“Honestly, I'm terrible at my job.”", "I interrupt him and change the subject", "stick my fingers in my ears", "I refuse the compliment"]
      success: "“Modest, too,” says Mr Ormerod, but it only glances off. He picks a horn out of his teeth, and turns thoughtfully to {{ friend }}. “And what beautiful notes somebody is taking.”"
    top-ask-release:
      label: "Ask what he would take for {{ greeter }}"
      goal: sway
      target: ormerod
      like: ["“Let {{ greeter }} go.”", "“What would it cost to buy {{ greeter }} back?”", "I offer him a deal for the staff", "“Please turn them back.”"]
      success: "“I don't sell,” says Mr Ormerod, as you might say that you do not eat glass. “I acquire. But I do sometimes get a piece out and show it to people, if they ask nicely.”"
    top-ask-dragon:
      label: "Ask what a dragon wants with a company"
      target: ormerod
      like: ["“I know you're a dragon.”", "“Why would a dragon buy an office?”", "“Shouldn't you be in a cave?”", "ask how old he is"]
      success: "“I was in caves for years. Then I found that if you call it a holding company, the knights have to make an appointment.” He dabs his lips. “I do miss the horses.”"
    top-ask-weakness:
      label: "Ask Mr Ormerod about his weaknesses"
      target: ormerod
      like: ["“What would you say is your greatest weakness?”", "“Is there anything you're afraid of?”", "“Has anybody ever beaten you?”", "I look for a missing scale"]
      success: "“My only weakness is that I care too much,” says Mr Ormerod, and flicks the helmets on his desk. “They all thought it would be under the left arm.” He seems a hard man to startle, but it might be worth trying."
    top-claim-milk:
      label: "Try to bring up the milk"
      goal: get
      like: ["“You owe me £4.20.”", "I get out the milk receipt", "ask him about my expenses", "hand him my claim for the milk"]
      success: "You have hardly begun when {{ friend }} treads on your foot, and coughs over the rest. The notebook is tilted towards you. It says WE ARE ONLY CASING. SAVE IT."
    top-see-plan:
      label: "Look at {{ friend }}'s plan of the door"
      like: ["I check {{ friend }}'s notebook", "“How's the drawing going?”", "glance at the notes", "see what {{ friend }} has got so far"]
      success: "It is a circle, labelled DOOR, with a smaller circle labelled NUMBERS? Underneath, {{ friend }} has written GET HIM TO OPEN IT, and, for cover, SYNERGY."
    top-pocket-clip:
      label: "Pocket something from his desk"
      goal: get
      roll: real-life
      tags: [sneak]
      like: ["I steal a paperclip", "swipe something off the desk", "rifle his drawers while he eats", "I palm one of the little helmets"]
      success: "All that you can reach is a paperclip. At once he stops chewing, and frowns, like a man who has left the gas on. It is going to nag at him all through this meeting."
      do: [edge: "a dragon who is one paperclip short"]
      failure: "“Four thousand and six,” says Mr Ormerod, without looking, and holds out his hand."
      after:
        failure:
          move: draw-attention
          why: "He knows his hoard to the paperclip."
          text: "You give it back. He counts it, and then he counts your fingers, in a way that suggests that they are his too."
          do: [regard ormerod -1: "you tried to steal from his desk"]
    top-guess-heart:
      label: "Tell him that you know his secret"
      target: ormerod
      like: ["“You're broke, aren't you?”", "“I know where you keep your heart.”", "“What's in the petty cash tin?”", "I tell him that I know his weak spot", "“How rich are you really?”"]
      success: "“People have such ideas,” says Mr Ormerod. His smile does not move, but he has had nine hundred years to practise it. You would learn more from his wrist, or from what he does about the bill."
    top-try-door:
      label: "Try the vault door"
      goal: reach
      like: ["I try the handle of the vault", "spin the dial", "swipe my pass on the card reader", "guess the combination"]
      success: "The card reader gives a small laugh. “Keen,” says Mr Ormerod, with his mouth full. “It opens for me, you know. I only need an excuse.”"
    top-thank-him:
      label: "Start to thank him"
      target: ormerod
      like: ["“Thank you, Mr Ormerod.”", "“That's very kind of you.”", "I accept the compliment", "let him finish praising me"]
      success: "You have got as far as the “th” when {{ friend }} pushes the wrap into your mouth, and holds it there. The taste of gold gives way, slowly, to falafel."
  otherwise:
    ormerod:
      - "Mr Ormerod is swallowing something with a hoof on it, and waves for you to go on. “My door is always open,” he says. “Not that one. Though I do love showing people my things.”"
      - "“I hear you, and I own that,” says Mr Ormerod. “I own all of it. Now, was there something you wanted to ask me for? Otherwise we'll shake hands.”"
    friend:
      - "{{ friend }} minutes that, and adds a note in the margin for you: RIDER STILL NOT PAID. WATCH."
      - "“Noted,” says {{ friend }}, professionally, and then, behind the notebook: “Has he even got a pulse? You'll have to shake hands some time.”"
  swaying:
    ormerod:
      success: "It gets in under the scales. Mr Ormerod stops chewing, and whatever nice thing he was about to say goes out of his head. “Go on,” he says. “You interest me, and that's free.”"
      failure: "Mr Ormerod has been bargained with by kings. He hears you out, picking his teeth, and says that he is so glad you felt able to raise it."
  doing:
    success: "You bring it off while his head is inside the ox. Only the delivery rider sees, and the rider is not paid to see things. {{ friend }} minutes it as “a pause”."
    failure: "It is no good. Mr Ormerod knows where everything on this floor is, including you, and clears his throat before you have properly begun."

dry-run:
  going:
    - "I hide in the office until dark and crawl through the vents"
    - "sneak into the vault"
    - "“He has to sleep some time. We go in tonight.”"
    - "I want a look at the hoard"
    - "find where they took {{ greeter }}"
    - "do a practice break-in through the air conditioning"
  like:
    dig-down:
      - "I burrow into the pile and test a coin with my teeth"
      - "is this gold real?"
      - "check the coins"
      - "I push my arm deep into the heap and pull one out"
      - "take a sample of the treasure"
      - "“Let's see what he's really worth.” I inspect a piece from underneath"
    tell-greeter:
      - "“Hang on, {{ greeter }}. We're going to get you out.”"
      - "I tiptoe over and squeeze the receptionist's gold hand"
      - "comfort {{ greeter }}"
      - "“Can you hear me in there? We haven't forgotten you.”"
      - "I take his things off {{ greeter }}'s head"
      - "whisper a promise to the statue"
    wedge-door:
      - "I stuff some folded paper in the lock"
      - "rig the vault so that we can get back in later"
      - "jam the door"
      - "I tape over the latch from the inside"
      - "“We'll want this open on the night.” I tamper with the bolts"
      - "prop the big door ajar"
    listen-to-tin:
      - "I creep up to his jaw and put my ear to the red box"
      - "see what's in the petty cash"
      - "grab the tin"
      - "I wriggle under his head and try the lid"
      - "“Why is he guarding that?” I inch over for a feel"
      - "ease the cash box out from beneath him"
    hold-the-tail:
      - "I throw myself on his tail and pin it"
      - "“You go for the tin, {{ friend }}. I'll keep this end still.”"
      - "sit on the tail"
      - "I wrestle the tail so that {{ friend }} can get past"
      - "“Come down, I'll cover you.”"
      - "hang on to the thrashing end while my friend checks the box"
  unlisted:
    vault-hush-friend:
      label: "Signal {{ friend }} to keep quiet"
      goal: protect
      like: ["“Don't you dare sneeze.”", "“Put your phone on silent!”", "I put a finger to my lips", "“Pinch your nose and hold the rope.”"]
      success: "{{ friend }} has one hand for the rope, and one for either the nose or the phone. After some thought, {{ friend.they }} sit{{ friend.s }} on the phone. It will do for a minute or two."
    vault-search-suit:
      label: "Go through the suit"
      like: ["I search the pockets of his suit", "check his jacket for keys", "try on the face", "rifle the pinstripes on the hanger"]
      success: "The pockets are sewn shut; he has never liked things coming out of them. The face hangs over the collar, still smiling. As you let go, it mouths, “Great work.”"
    vault-lift-greeter:
      label: "Try to carry {{ greeter }} out"
      goal: get
      like: ["I try to lift {{ greeter }}", "tie the rope round the statue", "drag {{ greeter }} towards the door", "“Can we get {{ greeter }} out tonight?”"]
      success: "{{ greeter }} weighs about as much as a van, and the rope is made of lanyards. It will take a sack truck, an open door and a dragon with something else on his mind. A kind word is all that you can manage tonight."
    vault-look-dragon:
      label: "Look the dragon over for a gap in his scales"
      like: ["I look for a weak spot on his belly", "is there a missing scale?", "study the sleeping dragon", "could I stab him while he sleeps?"]
      success: "There is not a chink in him. Several lances have been tried, and he has kept the ends, like splinters. Whatever his soft spot is, it is not on the outside."
    vault-listen:
      label: "Listen to him talking in his sleep"
      like: ["I hold still and listen", "is he really asleep?", "what is he mumbling?", "wait and watch his breathing"]
      success: "He is counting. “Fifty-eight, fifty-nine,” he mumbles, “Marketing,” and one hind leg runs a little. His chin shifts on the tin, and settles."
    vault-mend-rope:
      label: "Make the rope safe"
      goal: mend
      roll: real-life
      tags: [craft]
      like: ["I knot the lanyards together properly", "tie off the rope", "add my own lanyard to the line", "secure our way out"]
      success: "You tie a knot across every safety catch that you can reach, in breach of policy. That stretch, at least, would now hold a small horse."
      do: [edge: "a rope that can be trusted"]
      failure: "You pull a knot tight, and the next catch does just what it was designed to."
      after:
        failure:
          move: raise-stakes
          why: "A lanyard has to land somewhere."
          text: "A visitor's pass flutters down, and settles across one nostril. It lifts and falls with every breath, and he has begun to twitch."
          do: [snag: "a dragon with a tickle in his nose"]
    vault-wake-him:
      label: "Make a noise, to see how deeply he sleeps"
      like: ["wake the dragon up", "I poke him", "“Mr Ormerod? Are you awake?”", "toss a coin at his nose", "tickle the dragon"]
      success: "One nostril widens, and a yard of flame comes out and feels about, like a hand after an alarm clock. It finds nothing, and goes back in. {{ friend }} is making throat-cutting signs with the free hand."
    vault-fill-pockets:
      label: "Help yourself to £4.20"
      goal: get
      like: ["I fill my pockets with gold", "take what I'm owed for the milk", "steal a goblet", "grab some treasure and go"]
      success: "The moment that it is in your pocket, the snoring stops. “Short,” mumbles Mr Ormerod. You put it back, and he sighs, and goes on. You may look at things here, but nothing can leave tonight."
    vault-sing:
      label: "Lull him deeper"
      goal: protect
      roll: feels
      tags: [perform]
      like: ["sing the dragon a lullaby", "I whisper numbers to keep him asleep", "stroke his nose soothingly", "murmur good sales figures in his ear"]
      success: "It takes, especially when you get on to compound interest. His wings slide off the heap, and he begins to dribble, which sets light to a rug."
      do: [edge: "a dragon who is very deeply asleep"]
      failure: "Somehow the word “refund” gets into it."
      after:
        failure:
          move: raise-stakes
          why: "You have given him a nightmare."
          text: "He whimpers, and his tail starts going from side to side across the floor, at about the height of your shins."
          do: [snag: "a dragon having a bad dream"]
  otherwise:
    friend:
      - "{{ friend }} makes a series of heist signals, none of which you agreed on, and ends by pointing at the red tin."
      - "“Shh!” says {{ friend }}, much louder than you were. When the snoring has picked up again: “Does that gold look right to you? Somebody should bite one.”"
  doing:
    success: "You manage it between one snore and the next. A single coin slides down the heap, rolls in a circle, and lies down. Mr Ormerod sleeps on, with his chin on the tin."
    failure: "It cannot be done quietly on a floor made of coins. The snoring catches, and you have to stop where you are, on one leg."

year-end:
  going:
    - "time to pull the heist"
    - "“Tonight we rob the dragon.”"
    - "I'm ready to take on Mr Ormerod"
    - "we hit the vault during the year-end party"
    - "go and rescue {{ greeter }} and everybody else"
    - "up to the top floor, before he starts his speech"
  like:
    use-fob:
      - "I swipe the founder's key"
      - "use the fob"
      - "“Number 0001. Let's see if it still works.”"
      - "hold the fob flat against the card reader"
      - "I badge us in with {{ founder }}'s pass"
      - "beep the door open"
      - "“It does every door.” I tap it on the panel"
      - "get out the master key from the camper van"
      - "open the vault with the key we got from {{ founder }}"
      - "I try the old master pass on the reader"
      - "“Good thing we went to that camper van.” I get out the fob"
    use-homework:
      - "I dial 1066"
      - "enter the combination"
      - "“I fixed this earlier.” I give the door a push"
      - "I spin the dial to the numbers that I saw him use"
      - "pull it open, since I wedged it"
      - "“Stand back, I know the code.”"
      - "we slip in the way we prepared"
      - "I ease the jammed door ajar"
      - "put in the number I saw at our one-to-one"
      - "the door shouldn't be locked, so I just push it"
      - "ten sixty-six on the dial"
    raise-ticket:
      - "I phone IT and pretend to be the owner"
      - "“Ormerod here. I've locked myself out of my vault.”"
      - "call the help desk"
      - "I put on a big hearty voice and ask for a password reset"
      - "log an urgent support ticket in his name"
      - "“Hello, is that tech support? I've forgotten my code.”"
      - "hack the lock by conning the service desk"
      - "I impersonate him on the phone"
      - "get IT to unlock it"
      - "I ring support and say that I'm Mr Ormerod"
      - "ask for the vault password to be reset"
    post-yourselves:
      - "we spray ourselves gold and wait to be collected"
      - "pretend to be a statue"
      - "“Hold still and look flattered. We're the delivery.”"
      - "I stand on a sack truck and freeze"
      - "get the porters to wheel us in"
      - "I disguise myself as a gilded employee"
      - "go in as treasure, like a Trojan horse"
      - "cover myself in gold paint and stick on an asset number"
      - "make ourselves look like gold staff so that they put us inside"
      - "I paint us gold and ring for a porter"
      - "get delivered as new statues"
    call-greeter:
      - "“{{ greeter }}, does this gentleman have an appointment?”"
      - "“Reception! There's somebody here who hasn't signed in!”"
      - "call on {{ greeter }}"
      - "I beg the gold receptionist to stop him"
      - "“I told you I'd come back. I need you now, {{ greeter }}.”"
      - "ask the statue to deal with our visitor"
      - "I shout for {{ greeter }} to wake up and do the voice"
      - "“{{ greeter }}, he's not wearing a pass.”"
      - "“{{ greeter }}, help! I know you can hear me!”"
      - "get the receptionist to make him wait"
      - "“{{ greeter }}, is he in the diary?”"
    clerk-objects:
      - "“{{ bookkeeper }}, read him my numbers!”"
      - "I signal the clerk to get on the tannoy"
      - "use my real figures"
      - "“Best employee? Ask Expenses. They've got the data.”"
      - "have my performance review broadcast"
      - "I ring {{ bookkeeper }} to prove that I'm average"
      - "“Check my stats. I'm mediocre, and it's on record.”"
      - "get our insider to announce how bad I am"
      - "“{{ bookkeeper }}, tell him how useless I am!”"
      - "prove that I'm not the best, with the clerk's records"
      - "call in our inside person to correct him"
    need-no-praise:
      - "“I don't need your approval. I've got {{ friend }}.”"
      - "“I don't believe you, and I don't care what you think.”"
      - "reject the compliment"
      - "I look at {{ friend }} instead of him and shrug it off"
      - "“There's one person whose opinion matters, and it isn't you.”"
      - "I take my friend's hand and refuse to say thank you"
      - "“Flattery won't work. I'm all right, and that's enough.”"
      - "ignore him and think of who really likes me"
      - "“No, I'm not, and I don't need to be.”"
      - "I refuse to believe a word of it"
      - "“Keep your praise. My friends like me anyway.”"
    extinguish-him:
      - "I blast him in the mouth with the extinguisher"
      - "spray him with foam"
      - "“Cool off.” I pull the pin and squeeze"
      - "I grab the red cylinder off the wall and aim down his throat"
      - "put his fire out"
      - "attack the dragon before he can finish the sentence"
      - "I shut him up with a faceful of CO2"
      - "on with the oven gloves, and hose him down"
      - "use the fire extinguisher"
      - "I fill his mouth with foam so that he can't praise me"
      - "hose the dragon in the face"
    take-tin:
      - "I lunge for the red box"
      - "grab the tin"
      - "“I know where you keep your heart.” I go for it"
      - "I slide under his claws and snatch the petty cash"
      - "seize the cash box and shake it"
      - "“Let them go, or the tin gets it.”"
      - "I throw myself to the left and hold his heart hostage"
      - "make a run for the little tin"
      - "his heart's in the tin, so I take it"
      - "I go left for the petty cash"
      - "hold the tin to ransom for the staff"
    claim-milk:
      - "“You owe me four pounds twenty.”"
      - "I present my expenses claim, in person"
      - "give him the receipt"
      - "“Payable on demand, Mr Ormerod. I'm demanding.”"
      - "I pull the bill out of my pocket and hold it up"
      - "“I'd like to be paid back for the milk, please. Now.”"
      - "bankrupt him with the milk money"
      - "I insist on being reimbursed"
      - "he's broke, so I make him pay the bill"
      - "“Expenses. £4.20. Cash, please.”"
      - "I shove the milk receipt under his nose"
    outweigh-him:
      - "I scramble up his back and say thank you"
      - "“You're right. I am the best.”"
      - "accept the praise"
      - "I let myself turn to gold on top of him"
      - "jump on the dragon and flatten him with my weight"
      - "“Get everybody out, {{ friend }}.” I climb on and believe every word"
      - "sacrifice myself to pin him down"
      - "I become a statue and take him through the floor"
      - "use my own weight in gold to squash him"
      - "I get on top of him and say “Thank you, I know”"
      - "turn myself to gold and drop on the dragon"
  unlisted:
    heist-mastermind:
      label: "Settle who is the mastermind"
      like: ["“I'm the mastermind, obviously.”", "“You are, {{ friend }}.”", "“I thought you had the plan.”", "tell {{ friend }} that we're both the muscle"]
      success: "“Right,” says {{ friend }}. “Good. Only I've put us both down as ‘support’ on the risk assessment, so if it goes wrong, it's nobody's fault.”"
    heist-listen-party:
      label: "Listen to the party"
      like: ["how long have we got?", "I listen for the speech downstairs", "has he started thanking people yet?", "check on the party"]
      success: "Through the floor comes the thud of sixty people dancing in work shoes. Nobody is clanking yet."
    heist-check-pockets:
      label: "Check that you still have the receipt"
      like: ["I pat my pockets", "have I still got the milk receipt?", "read the receipt", "what have I got on me?"]
      success: "Four pints and a packet of biscuits, £4.20, approved by {{ boss }}. It has gone soft with carrying, but every figure can be read."
    heist-look-friend:
      label: "Ask {{ friend }} what will stop him"
      like: ["“The tin or the receipt?”", "“{{ friend }}, what's his weakness again?”", "“What do we do now?”", "ask {{ friend }} for a hint"]
      success: "“If he's as rich as he looks, money won't touch him, and he's got something precious put away,” says {{ friend }}. “If he isn't, I'd send him a bill. I only drew the door.”"
    heist-warn-party:
      label: "Warn the party"
      like: ["text everybody to get out of the building", "I ring {{ boss }} to stop the speech", "send an all-staff email about the dragon", "warn them not to say thank you"]
      success: "Sixty out-of-office replies come back at once. There is a free bar down there, and nobody is going to look at a phone until it runs out."
  stages:
    - success: "It works. Something goes clunk, deep in the steel, and nine tons of door swing open on a smell of hot pennies. {{ friend }} holds it for you."
      failure: "It does not work, and the door calls security. Security opens up, to check that nothing is missing, and you dart in behind, with every bell in the building going."
    - success: "It works. The compliment goes wide, and gilds a stretch of wall. Mr Ormerod stares at you, still made of ordinary meat, and for once has nothing nice to say."
      failure: "It is not enough. He did say “the best”, and some of it goes in. Your shoes have turned to gold before you can drag them out of his way."
    - success: "It works, and ninety feet of dragon sits down hard among the coins. But you have only shaken him. Whatever his soft spot is, that was not it."
      failure: "It comes to nothing. Mr Ormerod waits until you have finished, and lays one claw gently on top of your head."
