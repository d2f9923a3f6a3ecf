scenes:
  the-wellington:
    lead: "Answer a note from Juno's brother: I KNOW THINGS, BRING PIE"
    when: [scene 2+]
    weight: 3
    title: "A reliable source"
    question: "Whose side are you on, Pip's or Juno's?"
    place: diner
    people: [pip]
    mood: quiet
    text: "Pip, Juno's little brother, is eight and deaf, and has spent the week reading lips while everyone else gazed at the hill. He makes you swear to keep a secret. Then he takes off a wellington and shows you a letter: Juno's audition, in the city, on the twentieth. She thinks that they never wrote. SHE IS THE ONLY ONE AT HOME WHO CAN SIGN, he writes."
    features:
      "letter, wellington": "It came five weeks ago. He has been walking on it ever since, and has a blister."
      notebook: "It has sections for TEACHERS, FEUDS and DOGS."
    pressure: "Juno goes past the window with four bags, looking for him. She will be at the door in a minute. “You swore,” says {{ friend }}, behind a menu, where Pip cannot see. “And it's her whole life. I'm glad it's you.”"
    close:
      won deliver-letter: "They go home on opposite pavements. At the corner she crosses over, without looking at him, and does up his coat."
      won keep-letter: "Juno thanks you for minding him, and says that it is nice to have one person she can rely on. Pip limps out beside her."
      else: "Pip gets the wellington back on just in time. He goes out backwards, watching your mouth."
    twists:
      - id: pip-prices-rise
        move: expose-secret
        when: [not settled, has-secret you]
        why: "Pip has been reading your lips too."
        text: "Pip feels that he is losing the room. He turns to a page with your name on it, and slides it across to {{ friend }}, as a free sample."
        do: [expose you friend]
    actions:
      buy-pie:
        label: "Push the pie across, and ask what the piper has been saying"
        like: [give him pie, ask what he knows, ask about the piper]
        goal: learn
        target: pip
        success: "He eats the meringue first, to establish good faith. Then he finds the page, under NEW PEOPLE, and turns it round."
        do: [clue pip-read]
      learn-signs:
        label: "Ask him to teach you and {{ friend }} to sign"
        like: [learn sign language, ask him to teach me, sign to him]
        goal: mend
        target: pip
        roll: real-life
        tags: [study]
        success: "You learn STOP, STAY, FRIEND and one that he says is THANK YOU, which makes a passing nurse drop her tray. THAT MAKES 3 PEOPLE, he writes, and looks at the number for a while."
        do: [fact can-sign: "You and your friends can talk with your ears stopped.", regard pip +1: "you made it three people"]
        failure: "You tell him, as far as he can make out, that you are a haunted biscuit. He puts the pencil back in your hand."
      ask-pip-fear:
        label: "Ask what it is like when Juno is out"
        like: [ask about home, ask about his dad, comfort pip]
        goal: learn
        target: pip
        roll: feels
        success: "He draws a house, and a man lying down, and a small person. Then he goes over it with the rubber until only the dents are left. He has drawn it before; the dents go down for pages."
        do: [regard pip +1: "you looked at the drawing properly"]
        failure: "FINE, he writes, and underlines it through the table."
      deliver-letter:
        label: "Break your word to Pip, and give Juno her letter"
        like: [give juno the letter, tell juno, take the letter]
        goal: mend
        target: pip
        settles: true
        success: "She reads it in the doorway, with the bags still on her wrists. You have never seen anyone so happy, and then she sees the shape of a heel on it, and looks at Pip. He does not look at her. He is looking at you."
        do: [fact juno-has-letter: "Juno knows about her audition.", regard juno +2: "you brought her the letter", regard pip -3: "you swore, and told"]
      keep-letter:
        label: "Keep your word, and leave it to Pip to tell her"
        like: [keep the secret, say nothing, give the letter back]
        goal: protect
        target: pip
        settles: true
        success: "You tell him that it has to be him, and that it has to be before the twentieth. I KNOW, he writes. Then, smaller, NOT TODAY. He shakes your hand. He says that he will owe you one, and he keeps accounts."
        do: [fact pip-owes: "Pip owes you one, and Juno still thinks that nobody wrote.", regard pip +2: "you kept your word"]

  tied-to-the-sofa:
    lead: "Sit up with your year in the basement, and hear the tune to its end"
    when: [scene 2+, clock 3+ or lost fire-alarm or lost walk-against]
    weight: 2
    title: "The sleepover"
    question: "Can anyone hear the end of the tune and stay put?"
    place: gathering
    mood: danger
    text: "Six people sleepwalked last night, so half your year is in the basement on Alder Street, with cheese in its ears. Nobody has ever heard how the tune ends; they have always left by then. {{ friend }} has brought a washing line. One of you gets tied to the green sofa, and one holds the knot. At midnight, it starts."
    features:
      "line, washing line, knot": "It still has pegs on. The knot was learned for a badge."
      "cheese, ears": "It is the kind that comes in red wax. People are using both parts."
    pressure:
      won sit-on-stairs: "The cheese is softening. One by one the sleeping bags sit up, and begin flopping towards the stairs like seals. {{ old_friend }} stays put on the bottom step, and is being climbed over."
      else: "The cheese is softening. One by one the sleeping bags sit up, and begin flopping towards the stairs like seals. {{ old_friend }} is in front."
    close:
      settled: "It gets light. Everybody is still here, and somebody's mother is calling down to ask what has happened to all the cheese."
      else: "You spend the small hours fetching people back from the quarry road in a wheelbarrow. They are all there at breakfast, and none of them thanks you."
    twists:
      - id: said-to-get-loose
        move: strain-friendship
        when: [not settled]
        why: "People under the tune will say anything to be let go."
        text: "For one bar the tune has your mouth, and uses it on {{ friend }}. It says that you only stay friends because the town is so small. It has found that somewhere, and you both know that it does not bring its own."
        do: [regard friend -1: "you said that the town was just small"]
    actions:
      ask-around:
        when: [not knows who-wasnt-surprised]
        label: "Go round the sleeping bags, and ask who has noticed what"
        like: [ask my classmates, gather gossip, ask around]
        goal: learn
        success: "It has to be done by passing notes. Most of them just say “sorry about Year Seven”. But the second oboe overheard Mr Szeto in the band room, telling the piano his troubles."
        do: [clue who-wasnt-surprised]
      sit-on-stairs:
        label: "Sit on the stairs, and talk {{ old_friend }} out of going up them"
        like: [guard the stairs, stop my old friend, talk them down]
        goal: protect
        roll: feels
        prepared: {knows boring-works: "you know that dull, true things work"}
        success: "You go through every packed lunch that the two of you ever swapped. Somewhere in the egg years, {{ old_friend }} sits down. “It was just your old garden,” {{ old_friend.they }} say{{ old_friend.s }}. “That's all I was hearing.”"
        do: [regard old_friend +2: "you remembered all the lunches"]
        failure: "{{ old_friend }} climbs over you, saying “Excuse me” as if to a stranger, and is only stopped by the cat flap."
      check-knots:
        label: "Rope everybody's ankles together, just in case"
        like: [tie everyone up, check the knots, secure the basement]
        goal: protect
        roll: real-life
        tags: [craft]
        success: "It is the closest that your year has ever been. When one gets up, nine fall over, and it occurs to you that this would work just as well on a road."
        do: [fact ankle-trick: "Your year can be stopped by its ankles."]
        failure: "You do a beautiful job, and find that both ends are you."
      be-tied:
        label: "Be tied to the sofa, and trust {{ friend }} with the knot"
        like: [listen to the tune, get tied up, hear it to the end]
        goal: learn
        roll: weird
        tags: [want, sacrifice]
        stake: "a homesickness for somewhere that is not there"
        prepared: {knows seen-the-loop: "you know that the place only goes round and round", knows turned-once: "you have turned your back on it before"}
        settles: true
        success: "You beg, and then bargain, and then say some things about {{ friend }}'s haircut. You drag the sofa two yards. The knot holds, because {{ friend }} is lying on it, and you come out on the far side of the tune."
        do: [clue last-bars, trust you friend, flag heard-it-all]
        failure: "You wake halfway up the stairs, wearing the sofa. You remember nothing after the second verse."
      hold-the-knot:
        label: "Hold the knot while {{ friend }} listens, and do not let go for anything"
        like: [hold the rope, let my friend listen, keep hold of my friend]
        goal: protect
        roll: feels
        tags: [help]
        prepared: {knows can-sign: "you can talk with your ears stopped", won hold-friend: "you have done this once already"}
        settles: true
        success: "You cannot hear what {{ friend }} is calling you, but you can see it. You hold on until the line has gone into your palms. Afterwards {{ friend }} tells you how it ends, and then picks the fibres out of your hands, one at a time."
        do: [clue last-bars, trust friend you]
        failure: "{{ friend }} looks at you quite calmly and mouths, “It's over, you can let go.” It is not over."

  trial-lesson:
    lead: "Book a trial woodwind lesson with Mr Bunting"
    when: [holding invoice or clues 2+, scene 2+]
    title: "First lesson free"
    question: "What does Mr Bunting really want?"
    place: van
    people: [bunting]
    text: "He clears a pan off the passenger seat, and hands you a recorder. “Nobody books,” he says. “They think I'll make something follow them home.” The order book is on the dashboard, and your class list is taped over the mirror. He has not eaten today; you can tell from how he looks at {{ friend }}'s crisps."
    pressure:
      tried strike-off-friend: "“That's all the haggling that you get with a trial lesson,” says Mr Bunting. He sets an egg timer on the dashboard, and starts warming up the real pipe."
      else: "“I could lose one name,” says Mr Bunting, examining a reed. “Clerical error. Only the one, though.” He looks from you to {{ friend }}, and seems interested to see who will speak first."
    close:
      settled: "“It changes nothing,” he calls after you. “I'm a professional.” He has kept the crisps."
      else: "“Same time next week,” he says, and then, “Oh, no. Of course.” He charges you for the spit."
    twists:
      - id: moved-up-the-list
        move: big-bad-meddles
        when: [not settled]
        why: "Mr Bunting is easily offended, and has a pencil."
        text: "Mr Bunting plays four notes, and your legs get out of the van, walk round it and get back in. “Posture,” he says, and moves your name nearer to the front."
        do: [clock +1]
    actions:
      read-order-book:
        label: "Play so badly that he shuts his eyes, and read the order book"
        like: [read the order book, distract him, look at the dashboard]
        goal: learn
        target: bunting
        success: "It takes no acting. He puts his forehead on the steering wheel, and you have the whole of “Three Blind Mice” in which to find this week's page."
        do: [clue order-book]
      strike-off-friend:
        label: "Get {{ friend }}'s name off the list, even if yours goes to the top"
        like: [bargain for my friend, take my friend off the list, take their place]
        goal: protect
        roll: feels
        tags: [help, sacrifice]
        stake: "feet that will always turn a little towards the hill"
        success: "He rubs it out, and blows away the crumbs. {{ friend }} is speechless, and then is not, at length. “And I'm coming anyway,” {{ friend.they }} finish{{ friend.es }}. “I'll just be the only one who's awake.”"
        do: [trust friend you, fact one-awake: "One of your friends is off the list, and will not hear the tune."]
        failure: "You both say each other's name at the same instant. “Then that cancels,” says Mr Bunting, a little put out."
      steal-fingering:
        label: "Watch his fingers, and learn the bar that is about you"
        like: [learn the tune, take the lesson, copy his fingering]
        goal: get
        roll: weird
        tags: [want, perform]
        success: "It is five notes. Played slowly, on a plastic recorder, wanting {{ you.want }} sounds less like a destiny and more like something that you could start on Monday."
        do: [edge: "your own five notes"]
        failure: "You get it nearly right, and a number of woodlice come out of the upholstery and look at you expectantly."
      play-for-him:
        label: "Ask what he hears in the tune, and play it back to him"
        like: [play for him, ask what he wants, be kind to him]
        goal: sway
        target: bunting
        roll: feels
        tags: [perform]
        prepared: {won steal-fingering: "you have the fingering"}
        settles: true
        success: "“Nothing. You can't tickle yourself.” So you play it, with two wrong notes. Mr Bunting's left foot moves an inch. He stares at it, and then, with his mouth full of crisps, he starts to talk."
        do: [clue piper-admits, regard bunting +2: "you played it back to him"]
        failure: "“That,” says Mr Bunting, “is what I hear in lifts.”"
      query-invoice:
        label: "Go through his bill line by line, and query it"
        like: [dispute the invoice, argue about the bill, haggle]
        goal: learn
        target: bunting
        roll: real-life
        tags: [study]
        prepared: {holding invoice: "you have the invoice", knows town-ledger: "you have seen the town's side of it"}
        settles: true
        success: "You ask about Sundries. You ask again. At the fourth time he throws the pencil at the windscreen and shouts that it is not about the sundries, and then has to say what it is about."
        do: [clue piper-admits]
        failure: "He has been waiting sixty years for somebody to ask about the mileage. It takes until dark."

  worse-tune:
    lead: "Ask Mr Szeto whether the school band could fight back"
    when: [knows ugly-works or clues 3+]
    title: "Band practice"
    question: "Can the band be made bad enough by Saturday?"
    place: band_room
    people: [mentor, juno]
    text: "“There's no better tune than his,” says Mr Szeto. “But there is a worse.” He hands out the school song. Nobody has ever heard “Hamling, Thy Drains” and wanted anything. The difficulty is Juno, who has twenty minutes before the chemist's, and cannot play badly to save her life."
    pressure: "The tune is getting in under the egg boxes. The trombones have started to improve. Juno has her eyes shut, and is making the school song sound like somewhere you could live."
    close:
      settled: "A pigeon falls off the roof. “That's it,” whispers Mr Szeto. “Don't anybody practise.”"
      else: "The band finishes together, in tune, for the first time in its history, and files out towards the hill as far as the bike sheds."
    twists:
      - id: given-the-tuba
        move: owe-a-favour
        when: [not settled]
        why: "The band is short of people."
        text: "Mr Szeto says that what it needs is somebody with your instincts, and lowers the tuba over you. You have signed for it. It has to go everywhere that you go."
        do: [snag: "the school tuba"]
    actions:
      ask-szeto:
        when: [not knows who-wasnt-surprised]
        label: "Ask Mr Szeto who saw this coming"
        like: [ask the teacher what he noticed, ask who booked the piper]
        goal: learn
        target: mentor
        success: "He takes you behind the timpani. “I don't like to say. I've been not liking to say for a week, and it's giving me a rash.”"
        do: [clue who-wasnt-surprised]
      take-an-errand:
        label: "Take Juno's list off her, and share it round the brass"
        like: [help juno, do her errands, offer to do her shopping]
        goal: mend
        target: juno
        roll: feels
        success: "The euphonium lives next to the chemist's. A cornet can do fish fingers. In a minute there is nothing left on the list, and Juno turns it over, frightened. “You can't just do that,” she says. “Can you just do that?”"
        do: [fact rota-exists: "Other people can do Juno's errands.", regard juno +2: "you shared out her list"]
        failure: "“It's quicker if I do it,” says Juno, holding on. The list tears between Bread and Dad."
      ask-came-back:
        label: "Ask him whether getting what you want is any good"
        like: [ask why he came back, ask for advice, ask about the trumpet]
        goal: learn
        target: mentor
        roll: feels
        tags: [want]
        success: "“Marvellous. Do go and get it. Only I went like somebody going into that hill, without leaving a way back, and there was no one to tell.” He gives you the Careers leaflet that he wrote himself. It is one line long."
        do: [expose mentor you, edge: "Mr Szeto's one-line leaflet"]
        failure: "He gives you a leaflet about dental hygiene, and cannot meet your eye."
      conduct-badly:
        label: "Take the baton, and conduct as you have never conducted before"
        like: [conduct the band, lead the rehearsal, play the school song]
        goal: sway
        roll: feels
        tags: [perform]
        prepared: {knows rota-exists: "Juno has nowhere else to be", knows ugly-works: "you know what kind of noise it takes"}
        settles: true
        success: "You never have, and it shows. Juno gets the giggles down a clarinet, and it spreads. By verse three nobody in the room can remember having had a dream of any kind."
        do: [fact band-ready: "The band can play badly enough to drown the tune."]
        failure: "You turn out to have a gift. It is the worst possible time to find out."
      swap-instruments:
        label: "Have everybody pass their instrument two places to the left"
        like: [swap the instruments, sabotage the band, detune everything]
        goal: mend
        roll: real-life
        tags: [craft]
        settles: true
        success: "Juno gets the cymbals, and {{ friend }} something with a spit valve. The first chord takes a strip of egg boxes off the wall. Outside, the piper can be heard to stop and say, “Oh, now, really.”"
        do: [fact band-ready: "The band can play badly enough to drown the tune."]
        failure: "It emerges that every one of them has been on the wrong instrument for years."

  a-foot-of-barrier:
    kind: personal
    lead: "Go and paint your year on the barrier, while there is one"
    when: [scene 3+]
    title: "A foot of barrier"
    question: "Can you and {{ friend }} stand to want different places?"
    place: road
    mood: quiet
    text: "Every leaving class paints its year on the crash barrier. You are early, but there is a bare patch where Class Four would have gone, and {{ friend }} does not want to be another. “I'd have gone, you know,” {{ friend.they }} say{{ friend.s }}, stirring the tin. “In Careers. I didn't look round for you once.”"
    features:
      "patch, tin, paint": "The paint is left over from somebody's bathroom, and is called Whisper of Avocado."
    pressure: "The evening bus goes by, lit up, on its way to everywhere else. You both watch it, and both catch each other."
    close:
      settled: "You drive back with the windows down, because of the paint. Neither of you hums."
      else: "You get the first two figures of the year done. It could be anybody's."
    actions:
      compare-places:
        label: "Ask what {{ friend }}'s place was like"
        like: [ask my friend what they heard, listen to my friend]
        goal: learn
        success: "{{ friend }} wants {{ friend.want }}; you knew that. You had not known about the kitchen that goes with it, or the dog. It takes a quarter of an hour, and by the end some of it has turned into things to do."
        do: [nearer friend]
      own-up-too:
        label: "Admit that you did not look round either"
        like: [confess, tell my friend what I heard, be honest]
        goal: mend
        roll: feels
        tags: [want]
        success: "“Oh, thank God,” says {{ friend }}. “I thought I was the horrible one.” You are both the horrible one. It is a great relief, and you shake on it, and stick."
        do: [regard friend +1: "you had not looked round either"]
        failure: "“Not once?” says {{ friend }}, who had been hoping to be the only one."
      paint-both:
        label: "Hold {{ friend }} over the barrier, to paint your names on the side facing out"
        like: [paint our names, paint the barrier, hold my friend]
        goal: mend
        roll: real-life
        tags: [help, athletics]
        settles: true
        success: "It can only be read from the road coming back into town. “That's the point,” says {{ friend }}, upside down, with forty feet of air below and only your grip on a belt. “It's for whoever's been away.”"
        do: [trust friend you]
        failure: "You keep hold of {{ friend }}, who does not keep hold of the tin. It is a long time before the splash."
      promise-to-fetch:
        label: "Promise that whoever goes, the other will come and knock"
        like: [make a promise, promise to stay friends, reassure my friend]
        goal: sway
        roll: feels
        tags: [help]
        prepared: {won own-up-too: "you have both owned up"}
        settles: true
        success: "“Hill or college?” Either, you say. {{ friend }} paints it along the bottom of the barrier, as a contract, and you both sign with a thumb."
        do: [trust friend you, trust you friend]
        failure: "“Mrs Lamb's brother probably said that,” says {{ friend }}, and puts the lid back on."
