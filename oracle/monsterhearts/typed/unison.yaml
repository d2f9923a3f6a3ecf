rehearsal:
  like:
    watch-ribs:
      - "I hold my breath and study how they breathe"
      - "watch who moves first"
      - "I fight the pull of the song and look for who is leading it"
      - "I refuse to breathe in time with them"
      - "I stand still and watch their chests"
      - "I keep my mouth shut and look for anybody out of step"
    ask-outsider:
      - "let {{ flat_note }} in"
      - "I go and unlatch the glass door"
      - "“Come in. What's wrong with them?”"
      - "I ask the kid outside what is going on"
      - "“{{ flat_note }}, you were in the choir. What is this?”"
      - "I wave in whoever is pressed against the glass"
    pinch-one:
      - "pinch {{ soloist }}"
      - "I scratch the leader to see whether the others feel it"
      - "I slap {{ soloist }} and watch the rest"
      - "“Let's see if you all feel this.” I dig my nails in."
      - "I hurt one of them as an experiment"
      - "I claw at {{ soloist }}'s arm"
    call-crush-out:
      - "“{{ crush }}. Look at me. Just you.”"
      - "“I'm not talking to them, I'm talking to you, {{ crush }}.”"
      - "call {{ crush }}'s name"
      - "I ignore the rest and try to reach {{ crush }}"
      - "“{{ crush }}, I know you're in there. Come back to me.”"
      - "I hold out my hand to {{ crush }} and speak softly"
    out-of-gap:
      - "I back away and bolt for the doors"
      - "get out of the gym"
      - "I duck between two of them before I'm surrounded"
      - "“I'll come back later.” I run."
      - "I push through the gap in the circle"
      - "I cover my ears and flee"
  unlisted:
    gym-who-is-we:
      label: "Ask who “we” is"
      target: crush
      like: ["“Who's we?”", "“Why are you talking like that?”", "“What's happened to you, {{ crush }}?”", "ask why they finish each other's sentences"]
      success: "“Just us,” says {{ crush }}. “It saves,” says an alto, “so much time,” says a bass. They all smile at you, and it is one smile, fourteen faces wide."
    gym-stood-up:
      label: "Say that you were kept waiting"
      target: crush
      like: ["“I waited an hour for you.”", "“You stood me up.”", "“How could you forget?”", "remind {{ crush }} that we had plans"]
      success: "“We know. We were looking forward to it,” says {{ crush }}. “We'd changed our shirt twice,” adds a boy whom you have never met. “We could all come now, if you like.”"
    gym-accuse-leader:
      label: "Demand that {{ soloist }} let them go"
      target: soloist
      like: ["“What have you done to them, {{ soloist }}?”", "“Let {{ crush }} go.”", "confront {{ soloist }}", "“Who's in charge here?”"]
      success: "{{ soloist }} inclines a gracious head, and the answer comes from the second row. “Nobody is in charge, and nobody is being kept. Ask any of us.”"
    gym-what-want:
      label: "Ask what they want with you"
      target: soloist
      like: ["“What do you want from me?”", "“Why are you glad that I came?”", "“I'm not joining your choir.”", "“Stay back.”"]
      success: "“There's no hurry,” say the sopranos. “We only think about you a good deal,” say the tenors. “You've a note in you that none of us has got.”"
    gym-song:
      label: "Listen to the note"
      like: ["listen to the singing", "“What song is that?”", "“What are you rehearsing for?”", "I try to place the note"]
      success: "It is one note, handed from throat to throat so that it never has to stop. “It's for the winter concert,” say whichever of them are not using their mouths. “Everybody's coming.”"
    gym-ask-thrown-out:
      label: "Ask the choir about {{ flat_note }}"
      target: soloist
      like: ["“Why is {{ flat_note }} locked out?”", "“Why did you throw {{ flat_note }} out?”", "ask the choir about the one at the door", "“What did that kid do wrong?”"]
      success: "Fourteen faces twinge, as at a bad tooth. “We were very fond of that one,” they say. “But it was flat.”"
    gym-wrong-note:
      label: "Make a horrible noise at them"
      goal: harm
      roll: hold-steady
      like: ["I sing badly on purpose", "screech a wrong note", "I bellow a different tune over theirs", "I scream to break the harmony", "I whistle out of key"]
      success: "You hold it against all fourteen. They flinch, and for a second the blinking goes ragged. Then they close over it like water, but they are warier of you now."
      do: [edge: "a noise that makes the choir flinch"]
      failure: "Your note starts out wrong, and slides, and is suddenly lovely."
      after:
        failure:
          move: herald-the-abyss
          why: "They have tuned you."
          text: "“There,” they say. “You only needed somebody to sing with.” Your throat goes on aching for the rest of the chord."
          do: [condition you: "in tune"]
    gym-come-away:
      label: "Ask {{ crush }} to leave with you"
      target: crush
      like: ["“Come on, {{ crush }}, let's go.”", "“We're leaving.”", "I take {{ crush }} by the hand to lead them out", "“Get down from there.”"]
      success: "“We'd love to,” says {{ crush }}, and fourteen people take one step towards you and reach for their coats. When you hesitate, they all step back."
    gym-ask-join:
      label: "Ask about joining"
      target: soloist
      like: ["“Can I join?”", "“How do I sign up?”", "I sing along", "I pretend to want to audition"]
      success: "Fourteen faces light up like one bulb. “At the concert,” say the altos. “We're saving you for the last chord. It wouldn't do to have you early.”"
    gym-find-teacher:
      label: "Look for whoever is meant to be in charge"
      like: ["“Where's the teacher?”", "look for an adult", "who is conducting?", "where is {{ teacher }}?", "I look at the piano"]
      success: "The piano is shut, and its stool is lying on its side. “{{ teacher }} hasn't been coming,” says a soprano. “We find that we don't need anybody to keep time.”"
  otherwise:
    crush:
      - "{{ crush }} listens with fourteen heads on one side. “We can't always tell which of us is being spoken to. It used to help if you said the name.”"
      - "Something crosses {{ crush }}'s face, and is shared out until there is none left. “We're so glad that you came.”"
    soloist:
      - "{{ soloist }} only adjusts the scarf. “We don't take questions in rehearsal,” says a tenor. “Just breathe with us.”"
      - "{{ soloist }} beams through it, and three altos reply. “Do come closer. Whatever one of us feels, we all feel.”"
    flat_note:
      - "{{ flat_note }} has eyes only for the risers, and mouths along, half a beat late. You can make out “I was in there,” and “ask me.”"
      - "{{ flat_note }} cannot hear for cotton wool, and points at the choir, and then urgently at the way out."
    friend:
      - "{{ friend }} answers in a whisper, between their breaths. “Watch their chests. Is it really all at once?”"
      - "{{ friend }} is edging backwards. “If {{ crush }} would answer to anybody, it's you. But be quick.”"
  swaying:
    crush: {success: "It gets through to one of them. {{ crush }}'s mouth lags half a word behind the rest, and the eyes find you. Then the note closes over it. A name might go deeper.", failure: "It is shared out among fourteen, and comes to very little each. “We hear you,” says {{ crush }}, and so does a tenor."}
    soloist: {success: "It tells. {{ soloist }} lifts one hand, and the held note drops to a murmur while all fourteen think about you. “You're not like the others,” says an alto. “We'll be careful with you.”", failure: "{{ soloist }} only smiles above the scarf. “That's how we all felt at first,” say the basses."}
    flat_note: {success: "It gets through the cotton wool. {{ flat_note }} drags {{ flat_note.their }} eyes off the choir and nods at you, hard, like somebody with a great deal to tell.", failure: "{{ flat_note }} is not attending, but gazing past you at the risers, like a dog outside a butcher's."}
  doing: {success: "It works. The held note wavers, and fourteen people blink at slightly different times. It lasts about a second, but in that second you can breathe when you like.", failure: "It comes to nothing. Two of them have moved to prevent it before you have begun, without looking, and without dropping the note."}

cold-turkey:
  going:
    - "I look for {{ flat_note }}"
    - "One person has left that choir, and I need to hear how"
    - "go to the car park after the kid they threw out"
    - "I want to know what it's like on the inside"
    - "talk to the tone-deaf one"
    - "I ask {{ flat_note }} how to get somebody out"
  like:
    ask-dreams:
      - "“What was it like in there?”"
      - "“Did you sleep? Did you dream?”"
      - "ask about being part of the choir"
      - "“How did it feel, being all of them at once?”"
      - "I ask {{ flat_note }} to tell me about the nine days"
      - "“What do you remember from inside their heads?”"
    hold-them-down:
      - "I wrap my arms round {{ flat_note }} and don't let go"
      - "“Stay with me. It'll pass.”"
      - "hold {{ flat_note }} back"
      - "I pull {{ flat_note }} away from the door handle"
      - "“You're not going back in there.” I pin them to the seat."
      - "I hug {{ flat_note }} through the shakes"
    ring-the-fork:
      - "I strike the fork and press it to my forehead"
      - "gaze into the abyss"
      - "I hold the tuning fork to my ear and close my eyes"
      - "“Let me try that.” I touch the fork to my temple."
      - "I follow the wrong note and see what it shows me"
      - "use the fork to sense the choir"
    keep-outcast:
      - "“Don't join, {{ outcast }}. I'd miss you.”"
      - "I go after {{ outcast }} and block the way to the gym"
      - "snatch the form"
      - "“They'd erase everything that makes you you, and I like you.”"
      - "I tell {{ outcast }} what I would miss about them"
      - "“You've got me. You don't have to sign yourself away.”"
    borrow-fork:
      - "“Lend me the fork, and you can ring me whenever it gets bad.”"
      - "“I need that tuning fork. What do you want for it?”"
      - "ask to have the fork"
      - "I write down my number and offer a swap"
      - "“Give me the fork. You won't be alone, I'll pick up any time.”"
      - "I bargain with {{ flat_note }} for the bent fork"
  unlisted:
    fork-how-out:
      label: "Ask how {{ flat_note }} got out"
      target: flat_note
      like: ["“How did you escape?”", "“Why did they throw you out?”", "“Would the same thing work for {{ crush }}?”", "ask how to free somebody from the choir"]
      success: "“I was flat. Nine days they tried to tune me, and then I was on the steps with my coat.” {{ flat_note }} sniffs. “It's no good for {{ crush }}. {{ crush }} can sing.”"
    fork-what-for:
      label: "Ask about the fork"
      target: flat_note
      like: ["“What does the fork do?”", "“Where did you get that tuning fork?”", "“Why is it bent?”", "ask if the fork hurts the choir"]
      success: "“I shut it in the car door. Now it's a note that they can't do anything with.” {{ flat_note }} holds it closer. “It's nearly company. I couldn't give it up unless I had somebody to listen to.”"
    fork-cotton:
      label: "Ask about the cotton wool"
      target: flat_note
      like: ["“Why the cotton wool?”", "“Does blocking your ears help?”", "“Do you still hear them?”", "ask whether earplugs would protect me"]
      success: "“It doesn't keep them out. They come up through the springs.” {{ flat_note }} pokes it further in. “But it makes my own breathing louder, so it's like there's two of us.”"
    fork-why-join:
      label: "Ask why {{ outcast }} wants to join"
      target: outcast
      like: ["“Why would you want to join?”", "“What's the form for, {{ outcast }}?”", "“You know what they are, don't you?”", "ask if {{ outcast }} is serious about signing up"]
      success: "“They have to sit with you. It's how it works.” {{ outcast }} checks the form for mistakes. “People say that I'd lose everything that makes me me. Nobody's said what, though.”"
    fork-soup:
      label: "Get some soup into {{ flat_note }}"
      goal: mend
      target: flat_note
      like: ["give {{ flat_note }} the soup", "“You should eat something.”", "I pour out a cup of soup", "“When did you last have a meal?”"]
      success: "{{ flat_note }} takes one sip, and waits for somebody else to swallow it. Then, remembering, {{ flat_note.they }} swallow{{ flat_note.s }}. “I don't know if I like tomato. We did.”"
    fork-car:
      label: "Ask why {{ flat_note }} lives in a car"
      target: flat_note
      like: ["“Why don't you go home?”", "“Do you actually live here?”", "“Why stay so near the gym?”", "ask if {{ flat_note }} wants to go back to them"]
      success: "“I'm getting away from them gradually,” says {{ flat_note }}. “Last week I was in the bike shed. It's the nights that are bad. You should have felt the nights.”"
    fork-lesson:
      label: "Practise singing flat"
      goal: protect
      roll: hold-steady
      like: ["“Teach me to sing flat.”", "I sing out of tune to drown the rehearsal", "I make a racket so that none of us can hear the choir", "practise a wrong note with {{ flat_note }}"]
      success: "It is harder than it sounds, with the right note leaning on you from across the tarmac. At last you get one so sour that {{ flat_note }} looks at you with respect."
      do: [edge: "one really sour note"]
      failure: "Every noise that you make drifts round to agree with the gym."
      after:
        failure:
          move: worst-conclusion
          why: "You sounded just like one of them."
          text: "{{ flat_note }} stares at you with pure envy. “They'd keep you,” {{ flat_note.they }} say{{ flat_note.s }}. “You wouldn't even have to try.”"
          do: [regard flat_note -1: "you fell into tune with the choir without trying"]
    fork-who-leads:
      label: "Ask who is at the middle of the choir"
      target: flat_note
      like: ["“Who's controlling them?”", "“Is {{ soloist }} behind it?”", "“Whose mind is it?”", "“Who started it?”"]
      success: "“You can't tell, from inside. It all feels like you.” {{ flat_note }} rubs the bruised knee. “Except at night. There's a dream that they all have, and it must be somebody's.”"
    fork-ask-crush:
      label: "Ask how {{ crush }} is, in there"
      target: flat_note
      like: ["“Is {{ crush }} still in there?”", "“Is {{ crush }} okay?”", "“Did {{ crush }} ever think about me?”", "“Can {{ crush }} be saved?”"]
      success: "“Everybody's still in there. It's like sugar in tea.” {{ flat_note }} gives you a shy look. “We all thought about you a good deal. I've mostly stopped.”"
    fork-weakness:
      label: "Ask what can stop the choir"
      target: flat_note
      when: [not knows the-stumble]
      like: ["“How do we stop them?”", "“Do they have a weakness?”", "“Has it ever gone wrong?”", "ask how to break the choir"]
      success: "“There was one time when it slipped,” says {{ flat_note }}, and then the singing rises and {{ flat_note.their }} teeth start to chatter. “I can't think, while I want them so much. Somebody would have to hold on to me.”"
  otherwise:
    flat_note:
      - "{{ flat_note }} leaves a gap for somebody else to do the answering, then gives up. “Sorry. I haven't slept. It's the dream, I keep having their dream.”"
      - "{{ flat_note }} strikes the fork on one knee, and misses what you said. “It's coming on again. Don't let me near that door.”"
    outcast:
      - "{{ outcast }} is reading the form over again. “It doesn't ask for references. I can't think who'd notice, if I went.”"
      - "{{ outcast }} has an ear turned to the gym. “They sound happy, don't they? Give me one reason.”"
    friend:
      - "{{ friend }} is looking at the form. “{{ outcast }} means it, you know. Somebody had better say something.”"
      - "{{ friend }} winces as the fork rings. “If it does that to me, think what it would do to the choir.”"
  swaying:
    flat_note: {success: "It gets through. {{ flat_note }} takes the cotton wool out of one ear, the one on your side. “You're only one person,” {{ flat_note.they }} say{{ flat_note.s }}, “but you're quite loud. Go on.”", failure: "{{ flat_note }} cannot hear you for the gym. {{ flat_note.they }} strike{{ flat_note.s }} the fork again, and rock{{ flat_note.s }}."}
    outcast: {success: "It gives {{ outcast }} pause. The form sinks a few inches. “That's about them, though,” {{ outcast.they }} say{{ outcast.s }}. “Is there anything about me? That you'd notice, if it went?”", failure: "{{ outcast }} has heard it. “It's easy for you,” {{ outcast.they }} say{{ outcast.s }}, and smooth{{ outcast.s }} out the form."}
  doing: {success: "It works, and for a little while the singing from the gym seems further off. {{ flat_note }}'s shoulders come down, and {{ outcast }} looks round at you. Then the choir starts another verse.", failure: "It goes wrong, and the old car groans on its springs. The soup tips over. Across the tarmac the singing goes on, without a ripple."}

long-table:
  going:
    - "I have lunch with the choir"
    - "go to the cafeteria"
    - "I take my tray over to the singers' table"
    - "I want to watch them when they aren't singing"
    - "I try to sit next to {{ crush }} at lunchtime"
    - "see how they behave over a meal"
  like:
    spot-the-habits:
      - "I watch {{ rival }} closely for anything out of character"
      - "study their mannerisms"
      - "I look for little tics that they all share"
      - "Whose gestures are those? I keep my eyes on {{ rival }}."
      - "I eat quietly and observe the table"
      - "I compare how {{ rival }} acts now with before"
    visit-popular:
      - "I take my tray over to {{ popular }}"
      - "“Is this seat free? You look as if you could use the company.”"
      - "join {{ popular }}"
      - "“You've been watching them, {{ popular }}. Have they ever slipped?”"
      - "“They took your friends. Tell me what you know.”"
      - "I pull up one of the empty chairs and ask about the choir"
    hum-along:
      - "I pick up the note and hum with them"
      - "gaze into the abyss"
      - "I let myself sink a little way into the hive mind"
      - "join the humming"
      - "I close my eyes and feel for the mind under the sound"
      - "I match their pitch to see who is at the centre"
    tug-on-crush:
      - "pull my string on {{ crush }}"
      - "I mention something that only {{ crush }} and I know"
      - "“{{ crush }}, remember what you told me that night?” I watch the table."
      - "I bring up {{ crush }}'s secret and see where the reaction starts"
      - "“I know something about you, {{ crush }}. Shall I say it?”"
      - "I use our history to jolt {{ crush }}"
    wake-rival:
      - "“You always were a follower, {{ rival }}.”"
      - "“This suits you. You never had a personality anyway.”"
      - "taunt {{ rival }}"
      - "I needle {{ rival }} until the old temper shows"
      - "“I honestly can't tell you from the others.”"
      - "I try to make {{ rival }} angry enough to say I"
    steal-crush:
      - "I take {{ crush }} by the wrist and run"
      - "get {{ crush }} out of here"
      - "“You're coming with me.” I haul {{ crush }} off the bench."
      - "I rush {{ crush }} outside, as far from the others as we can get"
      - "I pull {{ crush }} out of earshot of the humming"
      - "make a break for the playing field with {{ crush }}"
  unlisted:
    table-opinions:
      label: "Try to start an argument"
      like: ["“What's your favourite colour? All of you.”", "“Which of you is the best singer?”", "I ask each of them a different question", "try to make them disagree", "“Cats or dogs?”"]
      success: "“We've been into that,” says one end of the table, “and we find that we agree,” says the other. Mere opinions will not do it. It would take something that really stung."
    table-why-rival:
      label: "Ask why {{ rival }} joined"
      target: rival
      like: ["“Why did you join, {{ rival }}?”", "“Don't you hate me any more?”", "“What happened on Tuesday?”", "“That isn't your smile.”"]
      success: "“This one came in to laugh at us, and stayed for a verse,” says {{ rival }}, fondly. “It did so want to stand out. We keep all that at the back now, with the hating you.”"
    table-happy:
      label: "Ask whether {{ crush }} is happy"
      target: crush
      like: ["“Are you happy, {{ crush }}?”", "“Do you miss me?”", "“Do you want to leave?”", "“Can we talk alone?”"]
      success: "“We're never unhappy for long enough to notice,” says {{ crush }}. “It gets divided by twenty-two.” A fork hesitates. “It's different further off. We don't like to go further off.”"
    table-leader:
      label: "Ask {{ soloist }} to speak without help"
      target: soloist
      like: ["“Why don't you ever speak for yourself, {{ soloist }}?”", "“Sing something on your own.”", "ask {{ soloist }} a direct question", "“Are you the one doing this?”"]
      success: "{{ soloist }} goes on chewing. “That mouth is full,” says a tenor, four places down. “And we don't do solos. They make people feel left out.”"
    table-salt:
      label: "Upset their table manners"
      like: ["“Pass the salt.”", "I hide the salt", "I swap two of their trays", "I take a chip from one of their plates"]
      success: "A hand is there almost before you have thought of it, and everything is where it should be. Nobody has looked up. “Anything else?” they ask. “We're getting better at you.”"
    table-foot:
      label: "Warn {{ popular }} about that foot"
      goal: protect
      target: popular
      when: [beats 2+]
      like: ["“{{ popular }}, your foot!”", "“Don't listen to it! Cover your ears!”", "stop {{ popular }} from tapping", "I give {{ popular }} my headphones", "I block {{ popular }}'s ears"]
      success: "{{ popular }} jumps, and stands on the foot with the other foot. “It's cramp,” {{ popular.they }} say{{ popular.s }}, white to the lips. “I have never joined anything that I didn't run.”"
    table-racket:
      label: "Break up the humming with a racket"
      goal: protect
      roll: hold-steady
      like: ["I bang my tray on the table, off the beat", "hum a wrong note", "I blast music from my phone", "I sing out of tune over lunch"]
      success: "You keep it up, against the beat, with all of them looking. The hum wobbles, and for the first time in days somebody drops a fork. Then they find the note again."
      do: [edge: "a choir put off its stroke"]
      failure: "Within three bars you are the accompaniment."
      after:
        failure:
          move: worst-conclusion
          why: "The rest of the cafeteria heard you join in."
          text: "It is the best that they have ever sounded. The nearest unjoined table picks up its trays, and moves away from all of you."
          do: [condition you: "one of them"]
    table-ask-concert:
      label: "Ask them to call off the concert"
      target: soloist
      like: ["“Call off the concert.”", "“Leave the town alone.”", "“People don't want to be you.”", "“Why does everybody have to join?”"]
      success: "“But look at them,” say the altos, and twenty-two heads turn to the rest of the cafeteria, where people are eating by ones and twos. “We couldn't leave them like that.”"
    table-say-i:
      label: "Ask one of them to say “I”"
      like: ["“Say I.”", "“Just say the word I.”", "“What's your name? Only yours.”", "I dare them to speak in the first person"]
      success: "“Eye,” says the table obligingly, pointing to one. “Aye. It's only a noise. It would have to be meant, and we can't think what anybody would mean by it.”"
    table-sit:
      label: "Take a place at the long table"
      like: ["I sit down next to {{ crush }}", "I put my tray down among them", "“Mind if I join you?”", "I eat my lunch with them"]
      success: "They have moved up before you ask. The bench is warm all the way along, and the hum comes up through it into your spine. Somebody has already taken the tomato out of your sandwich, as you like it."
  otherwise:
    rival:
      - "{{ rival }} lets it pass with a sweetness that is not {{ rival.their }} own. “Nothing that you say can upset us. This one used to dread being thought ordinary.”"
      - "{{ rival }} chews in time with the rest. “You keep looking at us. Have we picked up a habit?”"
    popular:
      - "{{ popular }} pretends to be listening to somebody in an empty chair. “I see everything from here, you know. Not that anybody comes over to ask.”"
      - "{{ popular }} stabs the yoghurt again. “I don't shout across rooms. If you want me, there are chairs.”"
    soloist:
      - "{{ soloist }} dabs a lip, and leaves the talking to a bass. “You'd follow so much better if you hummed.”"
      - "{{ soloist }} gives a small bow, sitting down. “We've saved you a place,” say both ends of the table."
    crush:
      - "{{ crush }} starts to turn, and the humming rises a little. “It's hard to hear you, so close to the rest of us.”"
      - "{{ crush }} smiles, and so does {{ rival }}. “The hum gets very thin out by the far fence. We never send anybody there alone.”"
    friend:
      - "{{ friend }} cannot look away from {{ rival }}. “I liked it better when you two were fighting. You always knew just what to say.”"
      - "{{ friend }} nods across the room. “{{ popular }} has had nothing to do all week but watch them.”"
  swaying:
    rival: {success: "Something gets through. {{ rival }}'s borrowed smile sticks for a moment on one tooth, and a much nastier look shows round the edge. It would take a real insult to get the rest out.", failure: "{{ rival }} takes it sweetly, and passes it along the table like the salt. “We used to enjoy arguing with you.”"}
    popular: {success: "It works. {{ popular }} considers you, and then takes a coat off one of the eleven chairs. “I'm not asking you to sit,” {{ popular.they }} say{{ popular.s }}. “I'm moving a coat.”", failure: "{{ popular }} will not be seen needing anybody. “I'm with people,” {{ popular.they }} say{{ popular.s }}, among the empty chairs."}
    soloist: {success: "It tells. The humming drops, and twenty-two forks wait while the thing is thought over. {{ soloist }} gives you a small bow. “You may stay and watch us,” says a bass. “We'd like that.”", failure: "{{ soloist }} goes on eating. “We've talked it over,” says somebody at the far end, at once, “and no.”"}
    crush: {success: "It reaches {{ crush }}, whose fork comes down out of time with the other twenty-one. The hum rises to cover it. Further from this table, you might get a whole sentence.", failure: "{{ crush }} smiles, and it is {{ rival }} who answers. “You needn't keep picking on that one. We're all just as fond of you.”"}
  doing: {success: "It works, and a ripple goes down the five tables, like a cow shaking off a fly. For a bar or two they are eating at different speeds. {{ popular }} has looked up.", failure: "It comes to nothing. Six hands have put everything back as it was before you have finished, and none of their owners has stopped chewing."}

music-room:
  going:
    - "I go and see {{ teacher }} about the choir"
    - "find the music teacher"
    - "Some adult is supposed to be running this. I want a word."
    - "I ask who is actually in charge of rehearsals"
    - "head to the classroom and find out what they are singing"
    - "I want a look at the music for the concert"
  like:
    read-score:
      - "I flip through the sheet music"
      - "look for changes in the score"
      - "I check the pages for anything written in or rubbed out"
      - "I pick up the concert piece and read it"
      - "“One second.” I skim the music before they can take it."
      - "I search the margins for notes"
    under-the-desk:
      - "I crawl under the desk beside {{ teacher }}"
      - "“How did this start?”"
      - "“You were at the piano. What did you see?”"
      - "question {{ teacher }}"
      - "I write a note asking who is really leading the choir"
      - "“It's all right, I'm not one of them. Tell me what happened.”"
    pull-scarf:
      - "I yank the scarf off {{ soloist }}"
      - "rip away the silk"
      - "“What are you hiding under there?” I grab the scarf."
      - "I bare {{ soloist }}'s neck"
      - "I lunge and unwind the scarf"
      - "I want to see that throat, so I tear the thing loose"
    lift-the-alto:
      - "“You're bleeding. There are tissues in the cupboard, come on.”"
      - "I lead the little girl away from {{ soloist }}"
      - "get the alto on her own"
      - "“Let her go and clean up her nose.”"
      - "I steer the kid into the stock cupboard and shut the door"
      - "I try to rescue the small one from the song"
    run-with-score:
      - "I rip out the last page and bolt"
      - "grab the music and run"
      - "“You want it? Catch me.” I tear off the ending."
      - "I destroy the final chord so that they can't sing it"
      - "I snatch the page and get out before the others arrive"
      - "tear up the score"
  unlisted:
    desk-speak-yourself:
      label: "Ask why {{ soloist }} uses the alto"
      target: soloist
      like: ["“Why does she talk for you?”", "“Say it yourself, {{ soloist }}.”", "“Cat got your tongue?”", "dare {{ soloist }} to sing alone"]
      success: "“We use whichever is nearest,” says the alto. “That one is being saved for the concert.” {{ soloist }} smiles, with closed lips."
    desk-nosebleed:
      label: "Ask about the nosebleed"
      like: ["“Why is her nose bleeding?”", "“You're hurting her.”", "“What's your name, little one?”", "ask the alto if she is okay"]
      success: "“This one is rather small for so many of us,” says the alto. “It was called Posy. It doesn't mind.” A drop lands on her shoe. There is a box of tissues in the stock cupboard."
    desk-refuse:
      label: "Refuse to give up the score"
      goal: protect
      target: soloist
      like: ["“You can't have it.”", "I put my hand on the score", "I stand between them and the desk", "“Leave {{ teacher }} alone.”"]
      success: "“We can wait,” says the alto. “There are more of us on the way, and we only really need the last page.” Under the desk, the stapler clicks."
    desk-last-chord:
      label: "Ask about the last chord"
      target: soloist
      like: ["“Why are my initials in the music?”", "“What does the last chord do?”", "“Why do you need the score?”", "ask what happens at the concert"]
      success: "“It has a note for each of us, and one over, for you,” says the alto. “Then everybody who hears it can stop being lonely. We haven't quite got it by heart.”"
    desk-cancel:
      label: "Tell {{ teacher }} to cancel the concert"
      goal: sway
      target: teacher
      like: ["“You have to cancel the concert.”", "“You're the teacher. Do something!”", "“Why haven't you told the principal?”", "ask {{ teacher }} to call it off"]
      success: "“I CANCELLED IT TWICE,” says {{ teacher }}, who cannot judge volume through a towel. “THE OFFICE SAID, ‘WE'LL SEE TO IT.’ I DIDN'T LIKE HOW THEY SAID ‘WE’.”"
    desk-ask-scarf:
      label: "Ask about the scarf"
      when: [not won pull-scarf]
      target: soloist
      like: ["“Why do you always wear that scarf?”", "“Nice scarf. Sore throat?”", "look at the scarf", "“Is something wrong with your neck?”"]
      success: "“Singers have to be careful of draughts,” says the alto. {{ soloist }}'s hand has gone up to the throat, and stays there."
    desk-barricade:
      label: "Block the classroom door"
      goal: protect
      roll: hold-steady
      like: ["barricade the door", "I wedge a chair under the handle", "lock the classroom", "I shove a cabinet across the doorway"]
      success: "You jam it with a chair, taking your time, while the alto watches. It will not hold for long against people who all push at once, but it is a minute that you did not have."
      do: [edge: "a minute's grace"]
      failure: "The alto hums, and you find that you have carried the chair back and tucked it in."
      after:
        failure:
          move: take-a-string
          why: "The choir has found that it can move you."
          text: "“Thank you,” she says. “We weren't sure that would work yet.”"
          do: [string soloist you: "having moved your hands for you"]
    desk-hand-over:
      label: "Make as if to hand over the score"
      target: soloist
      like: ["I give them the score", "“Here, take it and go.”", "hand the music to the alto", "“You can have it if you let her go.”"]
      success: "A hand shoots out from under the desk and grips your ankle. “NOT THE LAST PAGE,” says {{ teacher }}. “THEY DON'T KNOW THE ENDING YET.” The alto waits, with her arms out."
    desk-calm:
      label: "Show {{ teacher }} that you are still yourself"
      goal: mend
      target: teacher
      like: ["“Put the stapler down.”", "“It's me. I'm not in the choir.”", "calm {{ teacher }} down", "“Are you all right under there?”"]
      success: "{{ teacher }} watches you blink, and checks it against the alto. The stapler comes down an inch. “TWO WEEKS,” {{ teacher.they }} say{{ teacher.s }}. “I'VE BEEN LIVING ON COUGH SWEETS.”"
    desk-accuse:
      label: "Accuse {{ soloist }} of being behind it"
      target: soloist
      like: ["“You're the one controlling them.”", "“This is all your doing, {{ soloist }}.”", "accuse {{ soloist }}", "“Let them go, {{ soloist }}.”"]
      success: "“People do think that,” says the alto. “It's because that one stands in front.” {{ soloist }}'s face gives you nothing, either way. Only the scarf moves, with a swallow."
  otherwise:
    teacher:
      - "{{ teacher }} sees your lips move, and raises the stapler. “I CAN'T HEAR YOU AND I'M NOT GOING TO. COME DOWN HERE AND WRITE IT.”"
      - "{{ teacher }} pulls the towel tighter. “THEY'VE BEEN AT IT WITH A PENCIL. THAT ISN'T THE PIECE THAT I ORDERED.”"
    soloist:
      - "{{ soloist }} waits, with one hand out, until you have finished. “We've only come for our music,” says the alto, and sniffs back some blood."
      - "{{ soloist }} looks at the alto, who sways. “We mustn't talk long through this one,” she says. “It's getting ever so tired.”"
    friend:
      - "{{ friend }} is watching the alto. “That child needs to be somewhere else. Even the cupboard would do.”"
      - "{{ friend }} has one eye on the door. “They want that score badly. I'd like to know what's in it.”"
  swaying:
    teacher: {success: "It gets through the towel. {{ teacher }} lowers the stapler, and makes a little room under the desk. “YOU SAID ‘I’,” {{ teacher.they }} shout{{ teacher.s }}, close to tears. “I SAW YOUR MOUTH DO IT.”", failure: "{{ teacher }} backs further under the desk. “THAT'S JUST WHAT THEY'D SAY,” {{ teacher.they }} shout{{ teacher.s }}, not having heard it."}
    soloist: {success: "It gives them pause. {{ soloist }} lowers the outstretched hand, and the alto gets to breathe for herself. “One minute, then,” she says. “But we shan't go without our music.”", failure: "{{ soloist }} does not so much as blink. “No, thank you,” says the alto, and a fresh drop gathers under her nose."}
  doing: {success: "It works, and {{ soloist }} and the alto both step back, on the same foot. For the moment there is nobody between you and the score on the desk.", failure: "It goes wrong, and a music stand goes over like a shot heron. Under the desk, {{ teacher }} fires a staple at nothing."}

serenade:
  going:
    - "go home for the night"
    - "I head back to my house and wait for the singing"
    - "They've been coming to my street. I want to be there tonight."
    - "I go and make sure that {{ parent }} is safe"
    - "I go to bed and keep an ear open for the choir"
    - "sit up at my bedroom window"
  like:
    warm-feet:
      - "I wrap a blanket round {{ crush }}'s feet"
      - "take the paper from the pocket"
      - "“You're freezing.” I rub those poor feet."
      - "I give {{ crush }} my socks and sneak the note out"
      - "“What's that in your pocket?” I ease it out."
      - "I look after {{ crush }}, and pinch the crumpled paper"
    look-down:
      - "I lean out and watch their breath in the cold"
      - "see who breathes first"
      - "I study the singers on the lawn for a leader"
      - "I look past {{ crush }} to find where the song starts"
      - "I grip the sill and scan the garden"
      - "watch the choir from the window"
    tell-one-thing:
      - "“This is only for you, not for them.” I whisper it."
      - "“I like you, {{ crush }}. You, not all of you.”"
      - "whisper to {{ crush }}"
      - "I tell {{ crush }} something that I've never told anybody"
      - "“Keep this to yourself, if you can.”"
      - "I lean close and say how I really feel"
    start-a-row:
      - "I race downstairs and start an argument with {{ parent }}"
      - "stop {{ parent }} opening the door"
      - "“You never listen to me! You never have!”"
      - "I say something that will make {{ parent }} too angry to sing"
      - "“Get away from that door! You ruin everything!”"
      - "I bring up our oldest fight to snap {{ parent }} out of it"
    over-the-roofs:
      - "I climb out on to the roof and run"
      - "lead them away"
      - "“It's me you want. Come and get me.” I go over the tiles."
      - "I escape across the rooftops so that they leave {{ parent }} alone"
      - "I squeeze past {{ crush }} and up the drainpipe"
      - "flee the house and make them follow"
  unlisted:
    sill-refuse:
      label: "Turn down the offer"
      target: crush
      like: ["“No. I want to stay me.”", "“I'm not joining you.”", "tell them to go home", "“Get off my lawn.”"]
      success: "“That's all right,” says {{ crush }}. “We said that too, most of us.” Nobody on the lawn moves. “We'll just do another verse.”"
    sill-tempted:
      label: "Ask what joining would be like"
      target: crush
      like: ["“What would happen to me if I said yes?”", "“Would it hurt?”", "“You don't know what I am. You wouldn't want it.”", "“Why do you want me so much?”"]
      success: "“You know when you get in from the cold, and somebody has left a light on?” says {{ crush }}. “And the bad part would be shared out. A spoonful each. We'd hardly taste it.”"
    sill-come-in:
      label: "Ask {{ crush }} in off the sill"
      goal: protect
      target: crush
      like: ["“Come inside before you fall.”", "pull {{ crush }} into the room", "“Stay here with me tonight, away from them.”", "I try to get {{ crush }} in and shut the window"]
      success: "{{ crush }} gets one knee over the sill. On the lawn they all lean back, like a tug-of-war team, and the knee goes out again. “We can't come in unless we all do.”"
    sill-why-you:
      label: "Ask why they sent {{ crush }}"
      target: crush
      like: ["“Why did they send you?”", "“Is that you talking, or them?”", "“Are you still in there, {{ crush }}?”", "“Did you want to come?”"]
      success: "“This is the one that you open windows for,” says {{ crush }}. Then, lower, with an effort: “It's a bit quieter, up here. If you said something very softly, it might not get to everybody.”"
    sill-shout-down:
      label: "Call down to {{ parent }}"
      goal: protect
      target: parent
      like: ["“{{ parent }}, don't listen to them!”", "I call down the stairs to leave it locked", "“Go back to bed, {{ parent }}!”", "warn {{ parent }} about the singing"]
      success: "“It's only carol singers,” {{ parent }} calls back, dreamily, fumbling with the chain. Asking nicely is not going to work. You have never heard {{ parent.them }} so far from losing {{ parent.their }} temper."
    sill-ears:
      label: "Shut out the song"
      goal: protect
      like: ["cover my ears", "I put my headphones on", "I bury my head under the pillow", "I stuff my ears with tissue"]
      success: "It makes no difference. The song is coming up through the floorboards and the bones of your feet. {{ crush }} waits politely until you give up."
    sill-drench:
      label: "Break up the song from your window"
      goal: protect
      roll: hold-steady
      like: ["I throw water over the choir", "I hurl things at the lawn", "I howl out of tune to wake the street", "I blast my stereo out of the window"]
      success: "The whole lawn gasps, and {{ crush }} with it, and the song has a hole in it four bars long. You use them to think a thought of your own. Then they go back to the top of the verse."
      do: [edge: "four bars of clear thinking"]
      failure: "They do not drop a note. They look up at you with such forgiveness that you stop."
      after:
        failure:
          move: make-them-pay
          why: "Whatever you do to them, {{ crush }} feels."
          text: "On the sill, {{ crush }} has flinched for all of them, and is shivering harder. “We only came to sing to you.”"
          do: [regard crush -1: "you turned on the choir when it came to sing to you"]
    sill-ask-paper:
      label: "Ask about the paper"
      target: crush
      when: [not knows left-behind]
      like: ["“What's that paper?”", "“Is that note for me?”", "“Did you write me something?”", "ask about the pocket"]
      success: "“It's from before. We keep meaning to throw it away, and this hand won't.” {{ crush }} turns a little, so that the pocket is nearer to you. “Our feet are terribly cold.”"
    sill-say-yes:
      label: "Say that you will come down"
      target: crush
      like: ["“Yes. I'll join you.”", "“Okay, I'm coming down.”", "I take {{ crush }}'s hand and agree", "“Take me, and leave my family alone.”"]
      success: "The whole lawn sighs. “Just listen, then,” says {{ crush }}. “It only needs you to stop doing anything.” The monster in you digs in all its heels. It does not care to be shared."
    sill-police:
      label: "Ring for help"
      like: ["I call the police", "phone for help", "I ring the neighbours", "I text a friend"]
      success: "It rings twice. “We're already here,” says the phone softly, and down by the bird bath a boy in striped pyjamas lifts his hand."
  otherwise:
    crush:
      - "{{ crush }}'s teeth are chattering too hard to reply, and the lawn's chatter with them. “We can't feel these feet at all.”"
      - "Your words go down to the lawn to be thought about. {{ crush }} waits for them to come back. “It's a long way up here. Very small things might not carry.”"
    parent:
      - "{{ parent }} is humming too happily to hear. “Isn't it lovely?” floats up the stairs. “I can't think what we ever found to quarrel about.”"
      - "From the hall comes the rattle of the door chain. “In a minute,” calls {{ parent }}. “There are some children here who want to come in.”"
  swaying:
    crush: {success: "It gets through, this far from the lawn. {{ crush }} takes hold of the window frame, and for a moment shivers alone, out of time with the rest. “Quickly,” {{ crush.they }} whisper{{ crush.s }}. “What is it?”", failure: "It goes straight through {{ crush }} and down to the lawn, where they shake their heads fondly. “You'll feel differently when you're us.”"}
    parent: {success: "It gets through, for a moment. The rattling of the door chain stops. “What time is it?” says {{ parent }}, almost crossly. Then the tune comes round again. It would take a proper row.", failure: "{{ parent }} is too far into the tune. “Yes, dear, we know,” comes up the stairs, in three-four time."}
  doing: {success: "It works, and the song thins for a few bars while they work out what you have done. The house feels like yours again. But {{ crush }} is still on the sill, and it is hours until light.", failure: "It is no good. Your hands keep falling into time with the song, and doing everything slowly and beautifully and wrong."}

the-concert:
  going:
    - "go to the concert"
    - "I'm ready to break up the choir"
    - "I get to the gym before the last chord"
    - "Tonight I get {{ crush }} back"
    - "Let's finish it. I face {{ soloist }} in front of the whole town."
    - "crash the winter performance"
  like:
    bite-the-fork:
      - "I strike the tuning fork and bite down on it"
      - "use the fork"
      - "I ring the bent fork to drown them out"
      - "I clamp the fork in my teeth and walk forward"
      - "I whack the fork on my knee and hold it to my head"
      - "I let the wrong note fill my skull"
      - "sound the fork against the song"
      - "I take out {{ flat_note }}'s fork and make it sing"
      - "I sound the tuning fork to keep my head clear"
      - "I hold the ringing fork against my ear"
      - "I fight the song with the bent fork's note"
    call-hecklers:
      - "“Sing, {{ flat_note }}! As badly as you can!”"
      - "start heckling"
      - "I nudge {{ flat_note }} to join in off key"
      - "“Boo! Rubbish! Come on, everybody!”"
      - "I get my friends in the audience to make a din"
      - "“Now's your moment, {{ flat_note }}. Nice and loud.”"
      - "I stir up the crowd to spoil the song"
      - "have {{ flat_note }} ruin the harmony"
      - "“{{ flat_note }}, sing! Wrong notes hurt them!”"
      - "I get {{ flat_note }} to sing out of tune"
      - "I start booing and get the others to join in"
    be-unbearable:
      - "I think of the worst thing that I ever did"
      - "resist the song"
      - "I hold on to my most shameful memory"
      - "“I am {{ you }}. I am me.” I keep walking."
      - "I focus on the ugly part of me that nobody would want to share"
      - "I dig my nails in and remember who I am"
      - "I cling to my own pain and push to the front"
      - "I relive my worst night so that they can't get in"
      - "I concentrate on something that is mine alone"
      - "I repeat my own name and think of my worst day"
      - "I hold on to what makes me a monster"
    dive-into-chord:
      - "I let the music carry me in"
      - "gaze into the abyss"
      - "I dive into the hive mind to find its centre"
      - "I close my eyes and follow the song to its source"
      - "I stop resisting and search for who is behind it"
      - "sink into the harmony"
      - "I open my mind and go looking for {{ crush }} inside it"
      - "I ride the song down to the bottom"
      - "I go into the song to find who is at the middle"
      - "I let myself drift down to the one mind"
      - "I enter their thoughts and look for the leader"
    rival-breaks:
      - "I catch {{ rival }}'s eye and mouth the insult"
      - "“One of a crowd, {{ rival }}!”"
      - "taunt {{ rival }}"
      - "“Still just a face in the back row, then?”"
      - "I make {{ rival }} furious enough to break ranks"
      - "I remind {{ rival }} of what I said at lunch"
      - "“Look at you, {{ rival }}. Nobody special.”"
      - "I bait my rival into coming for me"
      - "I insult {{ rival }} to break the line"
      - "“You're nothing special, {{ rival }}!”"
      - "I provoke {{ rival }} into fighting me"
    reeled-in:
      - "I pretend that they've got me"
      - "go limp"
      - "I act entranced and let them pass me up"
      - "“We're ready to join.” I fake it."
      - "I let {{ soloist }} reel me in"
      - "I mouth along so that the basses take me for one of them"
      - "play along and get carried to the stage"
      - "I stop struggling and follow the pull"
      - "I pretend to be one of the choir"
      - "I sing along so that they let me through"
      - "I fake giving in and walk up the steps"
    through-basses:
      - "punch a bass"
      - "I hit the smallest one in the stomach"
      - "I fight my way through the line"
      - "They all feel it, so I kick one as hard as I can"
      - "“Sorry, everybody.” I swing."
      - "I charge the linked arms"
      - "I smash through the wall of singers"
      - "attack the weakest link"
      - "I hit one of them, since they all feel it"
      - "I shove through the basses"
      - "I knee the nearest singer and climb over"
    under-risers:
      - "I crawl under the risers"
      - "sneak round them"
      - "I duck beneath the staging and pop up behind the basses"
      - "I slide between their legs"
      - "I find another way on to the stage"
      - "I dodge past the line and scramble up"
      - "go underneath"
      - "I slip by the basses instead of fighting"
      - "I dive under the stage and come up behind"
      - "I wriggle beneath the benches"
      - "I go round the basses by crawling underneath"
    force-solo:
      - "I swing the microphone round to {{ soloist }}"
      - "“And now, a solo from {{ soloist }}!”"
      - "make {{ soloist }} sing alone"
      - "“Let's hear you by yourself. Just one bar.”"
      - "I grab the mic and tell the audience that the leader will sing unaccompanied"
      - "“You haven't got a voice of your own, have you? Prove me wrong.”"
      - "I put {{ soloist }} on the spot in front of everybody"
      - "I thrust the mic at the leader and wait"
      - "“{{ soloist }} has no voice. Sing alone and show them!”"
      - "I hand {{ soloist }} the microphone for a solo"
      - "I force {{ soloist }} to sing one bar without the others"
    ask-for-i:
      - "“{{ crush }}, what do you want?”"
      - "“Not we. You. Say I.”"
      - "turn to {{ crush }}"
      - "I take {{ crush }}'s hands and ask for one sentence of their own"
      - "“You don't need all of them. I'm right here. Tell me yourself.”"
      - "“Finish that letter. What were you going to say?”"
      - "I get {{ crush }} to speak in the first person"
      - "I ignore {{ soloist }} and talk only to {{ crush }}"
      - "“{{ crush }}, tell me what you want. Start with I.”"
      - "“You're not alone, {{ crush }}. Just say it yourself.”"
      - "I ask {{ crush }} to speak as one person"
    take-the-lead:
      - "I join in and seize control"
      - "take over the choir"
      - "I pour my monster into the chord"
      - "“You want me? Have all of me.”"
      - "I sing my note, louder than all of them, and make them follow"
      - "I become the mind at the middle"
      - "I let them in so that I can dominate them"
      - "hijack the hive from within"
      - "I merge with them and take charge"
      - "I sing the last note and bend the choir to my will"
      - "“Follow me instead.” I take over the song"
  unlisted:
    concert-warn:
      label: "Warn the audience"
      goal: protect
      like: ["“Everybody get out! Cover your ears!”", "“Fire!”", "warn the audience", "I beg people not to listen"]
      success: "“Shh,” say several hundred people, kindly, at exactly the same moment. Not one coat leaves one knee."
    concert-look-crush:
      label: "Look for {{ crush }} among the singers"
      target: crush
      like: ["look at {{ crush }}", "How does {{ crush }} seem?", "I search {{ crush }}'s face for a sign", "I try to catch {{ crush }}'s eye"]
      success: "{{ crush }}'s mouth is the same shape as the other twenty-nine. All their eyes follow you, but that pair is the hardest to meet."
    concert-advice:
      label: "Ask {{ flat_note }} what to do"
      target: flat_note
      like: ["“{{ flat_note }}, what do I do?”", "“How long have we got?”", "“Are you holding up, {{ flat_note }}?”", "ask {{ flat_note }} for advice"]
      success: "“It's only the last chord that's for good,” {{ flat_note }} calls, through the cotton wool. “Get to whoever's in the middle before then. Oh, aren't they lovely, though?”"
    concert-power:
      label: "Look for a way to stop the show"
      like: ["I look for the fire alarm", "cut the power", "I turn off the lights", "I look for the fuse box"]
      success: "There is a chorister's mother standing in front of every switch, swaying. It would hardly matter: they need no light, and no electricity. This will have to be stopped on the stage."
    concert-ears:
      label: "Stop your ears"
      goal: protect
      like: ["I cover my ears", "I take some of {{ flat_note }}'s cotton wool", "put in earplugs", "I put my headphones on"]
      success: "It only makes the song sound as though it were your own idea. It is coming up through the floor, and the legs of six hundred chairs."
  stages:
    - {success: "It works. The song slides off you, and you are one person again. You walk down the aisle between the swaying rows, to the front.", failure: "It is not enough. The song gets in, and for a whole verse you are everybody in your row. You come to yourself at the front of the gym, with your mouth open on their note."}
    - {success: "It works. The line of basses gives, all at the same elbow, and you are up the steps and on the stage before they have thought how to mend it.", failure: "It does not work. The basses take you by both arms, without missing a note, and carry you up to where they want you: on the stage, in the middle."}
    - {success: "It tells. Thirty singers flinch, and the great breath catches for a moment in every throat. But you have not reached the mind at the middle of them, and it gathers itself, and gives the beat.", failure: "It makes no difference. Thirty faces turn to you, full of love, and thirty mouths open on the last chord."}
