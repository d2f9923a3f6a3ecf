# Extra faces for the seating chart, and the questions asked over it. `other` is the classmate in the answer.
classmates:
  - {age: teen, role: "the yearbook photographer", manner: sly, look: "One eye is always slightly more shut than the other.", want: "to take one picture that ruins somebody", fear: "being in front of the lens", secret: "kept the negatives that were supposed to be destroyed"}
  - {age: teen, role: "the undertaker's youngest", manner: formal, look: "Collar buttoned, with biro tattoos just above the cuff line.", want: "to see something that cannot be explained", fear: "there being nothing there", secret: "emptied a funeral collection a few coins at a time"}
  - {age: teen, role: "the class clown", manner: nervous, look: "Checks the room after every sentence, like a driver checking mirrors.", want: "to be asked a serious question", fear: "a silence", secret: "slept in the drama cupboard for most of October"}
  - {age: teen, role: "the twin who was not sent away", manner: dreamy, look: "Walks well to one side of every corridor.", want: "to be somebody's first thought", fear: "mirrors in the morning", secret: "swapped names with the twin who was sent away"}
  - {age: teen, role: "the teacher's pet", manner: blunt, look: "Four highlighters, and nails bitten to the pink.", want: "to get out on a scholarship", fear: "second place", secret: "bought this term's exam papers"}
  - {age: teen, role: "the new kid from nobody knows where", manner: warm, look: "Every single thing still has the shop creases in it.", want: "to stay somewhere until summer", fear: "a car that idles outside", secret: "answered to three different surnames in two years"}
  - {age: teen, role: "the one who is repeating the year", manner: blunt, look: "Too long for the desk, and knows which page is coming next.", want: "to be needed by somebody younger", fear: "still being here at twenty", secret: "failed every exam on purpose, so as not to leave a little brother alone at home"}
  - {age: teen, role: "the school mascot", manner: nervous, look: "Waves with the whole arm, even out of costume.", want: "to be recognised without the head on", fear: "being liked better as an animal", secret: "went to a grandparent's funeral, and felt nothing until back inside the costume"}
  - {age: teen, role: "the one who sells sweets out of a cello case", manner: sly, look: "Counts change by the sound, and has never been heard to play.", want: "to be owed something by everybody", fear: "the school concert", secret: "sold the cello, which belonged to the school"}
  - {age: teen, role: "the one who was taught at home until this year", manner: formal, look: "Stands up to answer, and watches other people eat to see how it is done.", want: "to be invited to one party", fear: "being fetched home for good", secret: "forged both signatures on the enrolment form"}
questions:
  saw-you:
    asks: "Who saw you at your worst, and has never said a word?"
    do: [string other me: "{{ other.ref }} saw, and said nothing"]
    thread: "What will {{ other }} do, having seen you at your worst?"
    unanswered: "{{ other }} never says a word to you about it, and never stops watching you, either."
    returns: "“I saw you one night, when the monster was out,” says {{ other }}. “And I drew it.” It is inside the cover of a maths book, in careful pencil. “I couldn't stop thinking about it. Have I got the mouth right?”"
    then: [string me other: "the drawing", regard other +1: "you looked at the drawing, and did not tear it up"]
    answered: "{{ other }} goes on drawing it. There are eleven pictures of the monster now, and they are getting better."
  dropped:
    asks: "Whom did you drop, the moment that someone better was nice to you?"
    do: [regard other -1: "you dropped {{ other.them }} for better friends", string me other: "{{ other.ref }} would still come if called"]
    thread: "Will {{ other }} forgive being dropped?"
    unanswered: "{{ other }} still leaves a bag on the next seat, and still moves it a little when you walk in."
    returns: "“You dropped me for better friends, so have these back,” says {{ other }}, and hands you a carrier bag. It holds everything that you ever left at {{ other.their }} house, washed and folded. Everybody hears about it, and nobody takes your side."
    then: [condition me: disloyal, lose-string me other]
    answered: "Not yet. But when you unpack the carrier bag, one thing of yours is missing: {{ other }} has kept it."
  rumour:
    asks: "Who is living with a rumour that you started?"
    tags: [bullying]
    do: [condition other: talked about, string me other: "only {{ me.ref }} could take it back"]
    thread: "Will {{ other }} find out who started the rumour?"
    unanswered: "{{ other }} never learns who started it, and once asks you to help find out."
    returns: "“I traced that rumour about me,” says {{ other }}. “It took a month, and I did a diagram.” Every arrow runs back to one blank circle. {{ other.They }} offer{{ other.s }} you the pen. “Go on. Write your name.”"
    then: [string other me: "the diagram", regard other -2: "you started the rumour"]
    answered: "{{ other }} knows that it was you, and has the diagram to prove it. Nobody else has seen it, so far."
  locker:
    asks: "Who keeps leaving things in your locker?"
    do: [string me other: "{{ me.ref }} worked out who leaves the presents"]
    thread: "Why does {{ other }} leave things in your locker?"
    unanswered: "The things keep coming. The last was a baby tooth, and you think that it is one of yours."
    returns: "“It's me who leaves things in your locker,” says {{ other }}, and hands you the next one: a nail bent into a ring. “They're charms. My gran showed me. Something bad is after you, and they make it take somebody else.”"
    then: [item: "a ring of bent nail", forward me: "the nail ring"]
    answered: "They were charms, to send your bad luck to somebody else. {{ other }} will not say who got it."
  smell:
    asks: "Who moved desks to get away from you, and was right to?"
    do: [string other me: "{{ other.ref }} noticed first"]
    thread: "What will {{ other }}, who moved desks, do about you?"
    unanswered: "{{ other }} sits one desk further off each week. Soon it will be the corridor."
    returns: "“I moved desks because I know there's something wrong with you,” {{ other }} says, backing out of reach. “I'm keeping notes, in an envelope. If anything happens to me, or my dog, the principal gets it.” {{ other.Their }} knees are shaking."
    then: [condition me: watched, string me other: "how frightened {{ other.they }} {{ other.were }}"]
    answered: "The envelope about you has not gone to the principal yet. A great deal hangs on the health of {{ other }}'s dog."
  cried:
    asks: "Whom did you find crying in a parked car, and sit with?"
    do: [string me other: "the hour in the parked car", regard other +1: "you sat in the car and asked nothing"]
    thread: "What was {{ other }} crying about?"
    unanswered: "Neither of you ever mentions the car. {{ other }} gives you a lift sometimes, with the radio up."
    returns: "“That time you found me crying in the car,” says {{ other }}. “You just sat with me, and never asked why.” So now {{ other.they }} tell{{ other.s }} you {{ other.their }} secret, all in one breath, picking at a thumbnail."
    then: [expose other me, regard other +1: "you sat in the car, and never asked why"]
    answered: "{{ other }} told you why, and nobody else. Now and then {{ other.they }} give{{ other.s }} you a lift home."
  owes:
    asks: "Who covered for you once, and has been smiling about it since?"
    do: [string other me: "{{ other.ref }} covered for {{ me.ref }}"]
    thread: "When will {{ other }} collect?"
    unanswered: "{{ other }} never does name a price for covering for you. It seems that the smile was the point."
    returns: "“I covered for you once, and now I'm collecting,” says {{ other }}. “I took the trip money from the school office, and I've told them that it was you. So we're square.”"
    then: [condition me: thief, lose-string other me]
    answered: "{{ other }} has collected, and you are square. The stolen trip money is on your permanent record."
  dream:
    asks: "Who turns up in your dreams, and looks tired the next day?"
    do: [string me other: "the dreams", string other me: "the dreams"]
    thread: "Is {{ other }} having the same dreams?"
    unanswered: "You never ask. Some mornings {{ other }} has the same mud on {{ other.their }} ankles as you."
    returns: "“You keep dreaming about me,” says {{ other }}, yawning. “I know, because I'm there. Last night you woke early, and I stayed in the dream, and saw something about {{ menace }}.” {{ other.They }} tell{{ other.s }} you, and it keeps you awake for nights."
    then: [insight, condition me: sleepless]
    answered: "Yes, the very same. You and {{ other }} take it in turns now to stay awake, so that each can have some privacy."
  copies:
    asks: "Who has been copying your homework since September?"
    do: [string me other: "the copied homework"]
    thread: "What will come of {{ other }} copying your homework?"
    unanswered: "{{ other }} passes the year on your answers, and gets a better mark for neatness."
    returns: "“You know I copy your homework,” says {{ other }}. “Well, they've noticed that it's the same. I panicked. I said that you copy mine.” {{ other.They }} {{ other.have }} brought you a chocolate bar, and it has melted."
    then: [condition me: cheat, string me other: "the lie about who copied"]
    answered: "You got the blame for the copying. {{ other }} is too ashamed to do it any more, and is failing."
  photo:
    asks: "Who took a photograph of you that came out wrong?"
    do: [string other me: "the photograph"]
    thread: "What will {{ other }} do with the photograph?"
    unanswered: "{{ other }} keeps it in a drawer, face down, and checks now and then that it has not changed."
    returns: "“That photograph I took, where you don't look human,” says {{ other }}. “Somebody offered me fifty dollars for it.” {{ other.They }} hand{{ other.s }} you the only print. “I thought about it for a whole day. I want you to know that.”"
    then: [lose-string other me, item: "the photograph that came out wrong"]
    answered: "{{ other }} gave it to you instead of selling it, and mentions the fifty dollars about once a week."
  bitten:
    asks: "Whom did you hurt in the playground, years ago, worse than a child should be able to?"
    do: [string other me: "the scar from the playground"]
    thread: "Does {{ other }} remember how the scar happened?"
    unanswered: "{{ other }} goes on telling people that it was a dog, and looks at you while saying it."
    returns: "“This is where you hurt me, when we were six,” says {{ other }}, pushing up a sleeve. “I've always said it was a dog. But it aches when you're in trouble, and it's kept me up all week. So be careful, will you?”"
    then: [forward me: "{{ other }}'s warning"]
    answered: "{{ other }} remembers all of it, and still says that it was a dog. The scar has stopped aching, for now."
  stood-up:
    asks: "Who stood up for you once, and got laughed at for it?"
    do: [string other me: "{{ other.ref }} stood up for {{ me.ref }}", regard other +1]
    thread: "Does {{ other }} regret standing up for you?"
    unanswered: "{{ other }} never says. But the next time that people start on you, {{ other.they }} {{ other.are }} busy with a shoelace."
    returns: "“I stood up for you once, and they've called me your pet ever since,” says {{ other }}. “Today I did it again. I don't even know if you're worth it.” Somebody has emptied a yoghurt over {{ other.them }}."
    then: [condition other: your pet, string other me: "being bullied for your sake"]
    answered: "Most days, yes. {{ other }} goes on standing up for you anyway, and keeps a spare shirt at school."
  walks:
    asks: "Who saw you out walking at four in the morning, and waved?"
    do: [string me other: "{{ other.ref }} was out at four too", string other me: "seeing {{ me.ref }} out at four"]
    thread: "What keeps {{ other }} out until four in the morning?"
    unanswered: "You never find out. Some nights you pass each other, and wave."
    returns: "“I waved at you once, at four in the morning,” says {{ other }}. “I can't sleep, so I walk, and you hear all sorts at that hour. This is about {{ menace }}.” {{ other.They }} {{ other.have }} written it down for you, on a chip wrapper."
    then: [insight, string other me: "what {{ other.ref }} told you"]
    answered: "{{ other }} just cannot sleep, and sees more of {{ words.town }} than is good for anybody. Some nights you have company."
  dog:
    asks: "Whose dog will not stop howling at you?"
    do: [string other me: "the dog knows"]
    thread: "What does {{ other }}'s dog know about you?"
    unanswered: "The dog goes on howling whenever you pass. {{ other }} has stopped apologising for it, and started wondering."
    returns: "“My dog howls whenever you go by,” says {{ other }}. “I thought that she hated you. But last week she got out, and I found her lying across your gate, facing the street. She's guarding you.” {{ other.They }} hand{{ other.s }} you a dog whistle. “She'll come.”"
    then: [item: "a dog whistle", forward me: "a dog on your side"]
    answered: "That you need looking after. She still howls, and {{ other }} lets you walk her on Sundays."
  imaginary:
    asks: "Who was your friend at five, and was told that you were imaginary?"
    do: [string me other: "being {{ other.their }} imaginary friend", regard other +1]
    thread: "Does {{ other }} believe that you are real?"
    unanswered: "{{ other }} is never sure, and waits for somebody else to speak to you first."
    returns: "“When we were five, my parents couldn't see you,” says {{ other }}. “They said that you were imaginary, and I had two years of doctors.” {{ other.They }} poke{{ other.s }} you, hard, in the arm. “I've just found you in an old class photo. I was right, and you never said a word.”"
    then: [string other me: "two years of doctors"]
    answered: "Yes. {{ other }} has had the old class photo enlarged, and has hung it where the whole family must pass it."
  prays:
    asks: "Who has been praying for you, without being asked?"
    do: [string other me: "{{ other.ref }} knows that {{ me.ref }} could use a prayer"]
    thread: "What will come of {{ other }} praying for you?"
    unanswered: "{{ other }} keeps it up all year. Every night at ten, your ears burn."
    returns: "“I've been praying for you every night since September,” says {{ other }}. “Last night something answered. It said that you were spoken for. Then it got chatty about {{ menace }}.” {{ other.They }} repeat{{ other.s }} that part, in a whisper."
    then: [insight, condition other: shaken]
    answered: "Something answered, and it was not who {{ other }} was calling. {{ other.They }} still pray{{ other.s }} for you, but with the light on."
  project:
    asks: "Who did the whole of your joint project, and let you put your name on it?"
    do: [string other me: "the project that {{ other.ref }} did alone"]
    thread: "What does {{ other }} want for doing your half of the project?"
    unanswered: "Nothing, it seems. You get an A, and never do find out what the project was about."
    returns: "“You never read our science project, did you? I did it all, and you just signed,” says {{ other }}. “It's about you. Temperature, reflection, what flies do near you. I called you Subject B.” It has won a ribbon, and everybody has guessed."
    then: [condition me: specimen, lose-string other me]
    answered: "A subject. The project on you goes to the county science fair, and is marked down for being impossible."
  birthday:
    asks: "Whose birthday party were you the only one to turn up to?"
    do: [string me other: "the party that nobody else came to", regard other +1: "you came to the party, when nobody else did"]
    thread: "Will {{ other }} ever mention that birthday party?"
    unanswered: "Never. But {{ other }} finds out when your own birthday is, and on the day there is a cupcake in your desk."
    returns: "“I invited thirty people to my birthday, and you came,” says {{ other }}. “You ate eleven slices, so that my mum would think there'd been a crowd.” {{ other.They }} press{{ other.es }} a key into your hand. “That's our garage. If you ever need to hide, I won't ask.”"
    then: [item: "a garage key", forward me: "somewhere to hide"]
    answered: "Just the once. There is a camp bed made up in {{ other }}'s garage now, in case you should ever need it."
  hamster:
    asks: "Whose pet died on the weekend when you were looking after it?"
    tags: [animal-harm]
    do: [string other me: "the weekend with the hamster"]
    thread: "Does {{ other }} know what happened to the hamster?"
    unanswered: "{{ other }} never asks. The empty cage stays in the bedroom window, where you can see it from the street."
    returns: "“My hamster died while you were minding it, and we buried it,” says {{ other }}. “Well, it's come back. It doesn't eat, and it sits facing your house.” {{ other.They }} hold{{ other.s }} out a lunchbox with air holes. “I think it's yours now.”"
    then: [item: "an undead hamster", lose-string other me]
    answered: "{{ other }} knows that it died, and that this did not stop it. It goes round its wheel all night, very slowly."
  pact:
    asks: "Who trod on your shadow, felt it flinch, and promised not to tell?"
    do: [string other me: "{{ other.ref }} felt the shadow flinch"]
    thread: "What has {{ other }} not told you about your shadow?"
    unanswered: "{{ other }} steps round it very carefully now. On sunny days you can see that there is a corner missing."
    returns: "“I trod on your shadow once, and a piece came off on my shoe,” says {{ other }}. “I've been keeping it under my bed, but it pines.” {{ other.They }} unscrew{{ other.s }} a jam jar, and a scrap of dark runs up your leg like a kitten."
    then: [lose-string other me, forward me: "a whole shadow again"]
    answered: "That {{ other.they }} had a piece of it in a jam jar. You have it back, but that corner still leans towards {{ other }} in the corridor."
  diary:
    asks: "Whose diary did you read, and find yourself in?"
    do: [string me other: "what the diary said"]
    thread: "Will {{ other }} find out that you read the diary?"
    unanswered: "{{ other }} never lets on. But the diary is left lying about rather often, and the handwriting has got neater."
    returns: "“I know that you read my diary. I keep a hair across it,” says {{ other }}. “That one's a decoy. This is the real one.” {{ other.They }} read{{ other.s }} you three lines about yourself, and they are all true."
    then: [lose-string me other, string other me: "three true lines from the real diary"]
    answered: "{{ other }} always knew, and the one that you read was a decoy. The real diary is on its fourth volume, and you are in the index."
  alibi:
    asks: "Who tells their parents that they are at your house, when they are not?"
    do: [string me other: "being {{ other.their }} alibi"]
    thread: "Where does {{ other }} go, while supposedly at your house?"
    unanswered: "You never learn. {{ other }}'s mother stops you in the street to thank you for all the dinners."
    returns: "“Every Thursday I tell my parents that I'm at yours,” says {{ other }}. “Really I ride the last bus to the town line and back, to practise leaving. Now they've found the tickets, and I said that it was your idea.” The other parents have already been warned about you."
    then: [condition me: bad influence, string me other: "the Thursday buses"]
    answered: "To the town line and back, on the last bus. One Thursday in June, {{ other }} stays on for one more stop."
  reflection:
    asks: "Who sat beside you on the school bus, and noticed what your reflection was doing?"
    do: [string other me: "what {{ other.ref }} saw in the bus window"]
    thread: "What did {{ other }} see your reflection do?"
    unanswered: "{{ other }} will not say, and takes the aisle seat now, with eyes front."
    returns: "“You fell asleep next to me on the bus, and your reflection didn't,” says {{ other }}. “It breathed on the window, and wrote something about {{ menace }}. It was backwards, so it's taken me until now.” {{ other.They }} show{{ other.s }} you the copy."
    then: [insight, string other me: "being on speaking terms with {{ me.refs }} reflection"]
    answered: "It wrote a message on the bus window, while you slept. It and {{ other }} play noughts and crosses now, on long journeys."
  dare:
    asks: "Who was dared to make friends with you, and thinks that you do not know?"
    do: [string me other: "knowing about the dare"]
    thread: "Will {{ other }} own up to befriending you for a dare?"
    unanswered: "No. The dare ran out at Christmas, and {{ other }} is still saving you a seat, and looking ill about it."
    returns: "“I only started talking to you for a dare,” says {{ other }}. “Twenty dollars, if I lasted a month. The month was up ages ago, and I keep not stopping.” {{ other.They }} hold{{ other.s }} out a ten, soft with handling. “That's your half. Please take it.”"
    then: [item: "a ten-dollar bill", regard other +2: "you heard about the dare, and did not walk away"]
    answered: "Yes, and splits the winnings with you. {{ other }} has not spent the other ten dollars, and goes on not stopping."
