title: The Knocking
system: monsterhearts
pitch: "A missing classmate is hiding in your house, and every night the same classmate begs to be let in."
tags: [stalking]
truths:
  escaped: {text: "The {{ lodger }} indoors was real, and had promised to stay with the thing in the woods, and then run. The thing had only a borrowed voice, and would lose its claim if the door stayed shut until the seventh dawn."}
  swapped: {text: "The one indoors was the thing from the woods, practising being human in your house. The real {{ lodger }} was outside, turning to bark, and had to be let in before the seventh dawn."}
menace:
  name: "the knocking"
  question: "Which of them belongs indoors?"
  stakes: "At the seventh dawn one of the two keeps the face for good, and the other belongs to the woods."
  nature: "Something lonely from among the trees, which copies what it is given and cannot cross a threshold unasked. It only ever pleads."
  steps:
    - "In the morning there are wet leaves pushed through your letterbox, one at a time, hundreds of them."
    - "The knocking has learned the windows. It goes round the house all night, upstairs as well."
    - "A sapling has come up through your back step. By evening it is as thick as a wrist, and the door no longer quite fits."
    - "Every tree in your street has turned its leaves towards your house. The hinges are weeping sap."
  omens:
    - "Two identical shoes, both for the left foot, stand on either side of a mat."
    - "You count the people at a table and get five. You count the shadows of their spoons and get four."
    - "A door stands by itself in a clearing, with knuckle marks on both sides."
people:
  lodger:
    age: teen
    tags: [passing]
    anyone: false
    role: "the classmate who went missing on the cross-country run"
    look: "Scratched all over, in your second-best jumper. Always sits where the door is in view."
    manner: warm
    want: "to stay in your house until Sunday"
    fear: "the sound of a bolt being drawn"
    secret: "made a promise in the woods"
    regard: 1
    at: home
    talk:
      - {says: "“I came here because you're the only one who wouldn't scream.”"}
      - {about: [woods, run, missing], says: "“I got lost. That's all. It's very easy to get lost.” The course is marked every ten yards."}
      - {about: [voice, knocking, door], says: "“It'll cry next. Don't listen when it cries.”"}
      - {about: [promise, sunday, dawn], when: [ally lodger], says: "It comes out in a whisper, with both eyes on the door.", do: [clue lodger-slip]}
    epilogue:
      truth escaped, won hold-the-door: "{{ lodger }} goes home, and takes up swimming instead. Your jumper is never returned."
      truth swapped, won open-the-door: "The real {{ lodger }} has a patch of bark behind one knee, and shows it to nobody but you."
      won stand-on-the-sill: "{{ lodger }} goes home, knows what you paid, and cannot meet your eye once winter is near."
      truth swapped, wins 1-: "Whatever answers to {{ lodger }}'s name is doing wonderfully at school. Everybody says that the woods were the making of {{ lodger.them }}."
      wins 2+: "The posters of {{ lodger }} stay up until the tape perishes. The police never think to question a birch."
      else: "Whatever answers to {{ lodger }}'s name has given up cross-country, and stands outside a good deal when it rains."
  door_voice:
    name: "the voice"
    pronouns: it
    age: ageless
    tags: [passing]
    role: "whatever is standing on your back step"
    look: "A height and a shape behind frosted glass. Twigs, or hair."
    manner: nervous
    want: "to be asked in"
    fear: "Sunday's sunrise"
    secret: "slept under your porch all day"
    at: woods
    talk:
      - {says: "“It's so cold. I can see your lamp.”"}
      - {about: [name, who, lodger], says: "“I'm {{ lodger }}. I don't know what you've got in there.”"}
      - {about: [sunday, dawn, want], says: {truth swapped: "“I can't feel my feet. It was only the toes on Monday.”", else: "“I was promised. I mean, I promise. Let me in.”"}}
  kid_sibling:
    age: child
    role: "the eight-year-old who shares {{ lodger }}'s bunk bed"
    look: "A roll of tape worn as a bracelet, and a school bag full of posters."
    manner: blunt
    want: "to have the top bunk filled again"
    fear: "having caused it"
    secret: "said “I wish you'd get lost” that morning"
    at: parking_lot
    talk:
      - {says: "“Take a poster. Take two, you look like you go to weird places.”"}
      - {about: [lodger, morning, quarrel], says: "“We never fight. We're famous for it.” The tape goes round and round."}
    epilogue:
      knows spit-oath, lost hold-the-door or lost open-the-door or lost stand-on-the-sill: "{{ kid_sibling }} stops you in the street each week to inspect your hand. You swore with spit, and it ought to have gone black by now."
      won hold-the-door, truth escaped: "{{ kid_sibling }} takes down every poster personally, and starts a fight about the bathroom within the hour."
      won open-the-door, truth swapped: "{{ kid_sibling }} checks behind {{ lodger }}'s ears each night for moss."
      won stand-on-the-sill: "{{ kid_sibling }} has the top bunk filled again, and is knitting you something for your winter outdoors."
      wins 1-: "{{ kid_sibling }} is the only one not fooled, and leaves sandwiches for the real {{ lodger }} at the edge of the trees."
      knows expert-coming: "{{ kid_sibling }} saw it all from behind your boiler, and comes round at bedtime to knock goodnight on the birch."
      else: "{{ kid_sibling }} has not been told about the birch, and leaves sandwiches for {{ lodger }} in the woods."
  rival:
    talk: [{about: [lodger, run, marker, missing], when: [menace], says: "“I was miles ahead. I didn't hear anybody call out. Who says that I did?”"}]
  outcast:
    talk: [{about: [woods, hollow, knocking, voice], when: [menace], says: "“It isn't wicked. It's just never been anybody. It only knows what you give it.”"}]
    epilogue:
      knows outcast-stayed: "{{ outcast }} did come back from the hollow, in the end, and goes up there most evenings. You have learned {{ outcast.their }} birthday."
      won man-the-walls, knows second-watcher: "{{ outcast }} told the woods no, in your kitchen, and has not been back to the hollow since."
      played the-hollow: "{{ outcast }} takes the long way to school, so as not to pass the hollow."
      else: "{{ outcast }} hears about the knocking, and asks what it was like to have somebody want to come in that badly."
  parent:
    talk: [{about: [knocking, door, night], when: [menace], says: "“It's the pipes.” {{ parent }} has moved a chair under the bedroom door handle, against the pipes."}]
    epilogue:
      knows kitchen-wrecked: "{{ parent }} tells the insurers that it was subsidence, and serves supper on paper plates until spring."
      knows answered-twice: "{{ parent }} no longer calls downstairs at night, for fear of how many will answer."
      else: "{{ parent }} has a doorbell fitted, so that nobody need ever knock again."
things:
  iron_spike: {name: "the iron marker spike", look: "From the cross-country course. Nothing has grown within a foot of where it stood.", at: woods}
revelations:
  which-real:
    question: "Which one is really {{ lodger }}?"
    text: {truth escaped: "The real {{ lodger }} is the one in your house. The thing outside has only the voice.", else: "Your guest is the thing from the woods. The real {{ lodger }} is outside, and the trees will let nobody fetch {{ lodger.them }} in before the seventh night."}
    vision: {truth escaped: "The real {{ lodger }} is in your house, with a heart going. What knocks is a bundle of sticks with a stolen voice.", else: "The {{ lodger }} asleep on your floor is all roots under the blanket. The real one is outside, knocking."}
  seventh-dawn:
    question: "What happens at the seventh dawn?"
    text: {truth escaped: "The woods' claim runs out at the seventh dawn. The door has only to stay shut.", else: "Whoever is outdoors at the seventh dawn takes root. You must pull the real one indoors just before sunrise."}
    vision: {truth escaped: "Sunday's sun strikes your back door, still shut. The thing that knocked falls into a heap of leaves, and {{ lodger }} is free.", else: "Sunday's sun strikes your back door, still shut. The one left outside has become a young tree, wearing {{ lodger }}'s watch."}
clues:
  voice-answers:
    reveals: which-real
    about: [door_voice]
    text: {truth escaped: "The voice uses only words that {{ lodger }} might have shouted while lost, cut up and rearranged.", else: "The voice remembers things about school that nobody ever wrote down or photographed."}
  bunk-password:
    reveals: which-real
    about: [kid_sibling]
    text: {truth escaped: "{{ lodger }} taps three, then one, when falling asleep in your room. That is how {{ lodger.they }} and {{ kid_sibling }} say goodnight.", else: "The knocking at your door goes three, then one. That is how {{ lodger }} and {{ kid_sibling }} say goodnight."}
  supper-plate:
    reveals: which-real
    about: [lodger, parent, home]
    text: {truth escaped: "The {{ lodger }} indoors has nightmares, a filling and a septic heel, none of which a copy would bother with.", else: "The {{ lodger }} indoors hides every meal in a sock drawer, and drinks the water from the vases."}
  two-trails:
    reveals: which-real
    about: [woods]
    text: {truth escaped: "Two sets of tracks lead to your house. The first to arrive wore running shoes. The one that followed had roots for feet.", else: "Two sets of tracks lead to your house. The first to arrive had roots for feet. Running shoes limped after, hours later."}
  older-case:
    reveals: seventh-dawn
    about: [teacher]
    text: {truth escaped: "In 1988 a family kept the knocking out for six nights, opened up on the seventh, and lost their son.", else: "In 1988 a family kept the knocking out for all seven nights. A birch stands by their step now, and the son whom they kept indoors has never aged."}
  hollow-tally:
    reveals: seventh-dawn
    about: [woods, outcast]
    text: {truth escaped: "Seven toadstools ring the hollow where {{ lodger }} vanished. One dies each dawn, and with the last the hollow will close.", else: "Seven saplings ring the hollow, each with some child's buckle or brace grown into it. A hole is dug for an eighth, on Sunday."}
  lodger-slip:
    reveals: seventh-dawn
    about: [lodger]
    text: {truth escaped: "{{ lodger }} promised the thing in the woods to stay for ever, “if you can fetch me within the week”.", else: "The {{ lodger }} indoors is counting on Sunday, when the one outside “won't be able to move its arms”."}
scenes:
  first-night:
    kind: hook
    title: "Your back door, after midnight"
    question: "Does the door stay shut tonight?"
    place: home
    people: [lodger, door_voice]
    do: [reserve lodger, reserve door_voice]
    alone: true
    mood: danger
    text: "{{ lodger }}, {{ lodger.role }}, came out of the woods at dusk and asked to be hidden until Sunday. Now {{ lodger.they }} {{ lodger.are }} under your kitchen table, holding your ankle. Somebody is knocking. “{{ you }}?” says {{ lodger }}'s voice, from the other side of the door. “Please. It's me.”"
    features:
      "door, bolt, glass": "One bolt, two screws. The shape in the frosted pane is exactly the right height."
      "letterbox, flap": "It lifts a little with each breath from outside. The draught smells of ditches."
    pressure: "The voice begins to cry. Under the table {{ lodger }} cries too, sob for sob, and you cannot tell which is copying which."
    close:
      settled: "Towards five it drags itself off the step. “Six more nights,” says {{ lodger }}, and falls asleep against your shin."
      else: "It goes on until the birds start. In the morning the paint is worn through in one spot, the size of a knuckle."
    twists:
      - id: said-its-name
        move: take-a-string
        when: [present door_voice, tried send-it-off or tried quiz-voice or tried why-me]
        why: "You spoke near the door, and it keeps what it hears."
        text: "The knocking stops. Then, carefully, from outside, comes the last thing that you said, in your voice. It tries it again with a different stress."
        do: [string door_voice you: "your voice"]
    actions:
      quiz-voice:
        label: "Kneel at the letterbox and make it prove who it is"
        like: ["ask the voice a question", "test it"]
        target: door_voice
        roll: hold-steady
        success:
          truth escaped: "You ask who sits behind you in maths. “Hello?” it says. “Anybody. It's me. It's so cold. Hello, it's anybody.”"
          else: "You ask who sits behind you in maths. “I do,” it says. “You've got a mole on your neck that you don't know about.” You feel. You have."
        do: [clue voice-answers]
        failure: "You lift the flap, and an eye is already there. You are across the kitchen with your back against the oven before you have asked anything."
        after:
          failure:
            move: take-a-string
            why: "Whoever is outside has had a good look at you."
            text: "The flap stays up. “You've got a nice kitchen,” says the voice. “You've got a key on a hook, and a window that doesn't shut. I saw you jump.”"
            do: [string door_voice you: "a good look through the letterbox"]
      why-me:
        label: "Ask {{ lodger }} why it had to be your house"
        like: ["ask why me", "talk to the one under the table"]
        target: lodger
        success: "“Because I've seen what you are, and I never told.” The grip on your ankle tightens. “And I'm not going to. I'm only saying.”"
        do: [string lodger you: "having seen what you are"]
      quiet-lodger:
        label: "Get under the table and give {{ lodger }} something else to look at"
        like: ["comfort them", "calm them down"]
        goal: mend
        target: lodger
        roll: captivate
        success: "You let a little of the monster show in your eyes. {{ lodger }} stops shaking. It is a comfort to be behind something worse."
        do: [regard lodger +1: "you got under the table too, when the knocking began"]
        failure: "You crack your head on the drawer. The cutlery crashes, and the knocking doubles."
        after:
          failure:
            move: put-them-together
            why: "The crash has woken the house."
            text: "“Who's down there?” {{ parent }} calls from the landing. You call back that it is only you. So does the voice. There is a long silence, and a bedroom door is locked."
            do: [fact answered-twice: "{{ parent }} called downstairs in the night, and was answered twice."]
      send-it-off:
        label: "Tell the voice that nobody here wants it"
        like: ["tell it to go away", "shout at the door"]
        goal: harm
        target: door_voice
        roll: shut-down
        stake: "unwanted"
        settles: true
        success: "You tell it that the search will be called off soon, and that people will be relieved. The shape in the glass gets slowly shorter, until it is sitting down."
        do: [regard door_voice -1: "you said that people would be relieved when the search ended"]
        failure: "“You don't mean that,” it says, and goes back to the beginning."
        after:
          failure:
            move: turn-it-back
            why: "You have given it something new to say."
            text: "This time round it has an addition. “Nobody here wants you,” it says, between pleas, in just your tone. By the fiftieth time it seems to be about you."
            do: [condition you: "unwanted"]
      sit-against-door:
        label: "Put your back against the door and stay there"
        like: ["guard the door", "wait for morning"]
        goal: protect
        roll: hold-steady
        settles: true
        success: "Each knock goes through the wood into your spine. After the first thousand you notice how low down they are getting, and that whatever is out there has sat down too, back to back with you."
        do: [regard lodger +1: "you sat against the door all night"]
        failure: "You wake standing up, with the bolt half drawn and {{ lodger }} hanging from your arm."
        after:
          failure:
            move: worst-conclusion
            why: "{{ lodger }} saw your hand on the bolt."
            text: "“You were smiling,” says {{ lodger }}, and rams the bolt home. “You were saying, ‘Just coming.’” Then {{ lodger.they }} take{{ lodger.s }} a bread knife under the table."
            do: [regard lodger -1: "you nearly opened the door in your sleep", fact sleepwalked: "Asleep, you try to open the door."]
  the-hollow:
    lead: "Walk the cross-country course by daylight"
    title: "Off the course"
    question: "What happened at the fourth marker?"
    place: woods
    people: [outcast]
    mood: danger
    text:
      dislikes outcast: "At the fourth marker, where {{ lodger }} vanished, a line of broken fern goes down into a hollow shaped like a bed. {{ outcast }} is sitting at its edge, beside an iron marker spike, and is not pleased to see you. “The thing that lives here asked me to stay, too. People like you make it tempting.”"
      else: "At the fourth marker, where {{ lodger }} vanished, the flags go left. But a line of broken fern goes right, down into a hollow shaped like a bed. {{ outcast }} is sitting at the edge of it, beside an iron marker spike. “The thing that lives here asked me to stay, too,” says {{ outcast }}. “Last year. I said I'd think about it.”"
    features:
      "hollow, fern, bed": "Lined with moss, and pressed into the print of two people lying face to face."
      "spike, marker, flags": "The ivy has gone round it in a neat circle."
    pressure: "It was noon when you came. The light is now orange, and a holly bush has grown across the way that you came in."
    close:
      settled: "You come out on the road a mile from where you should, with burrs in your teeth."
      else: "The woods let you go at dusk. By the time that you reach your street, the knocking has already started."
    twists:
      - id: outcast-tempted
        move: future-badness
        when: [present outcast, not closing]
        why: "The hollow is the only place that ever asked for {{ outcast }}."
        text: "When you look round, {{ outcast }} has lain down in the moss, just to try it. It takes two pulls to get {{ outcast.them }} up, and the second makes a tearing sound."
        do: [condition outcast: "homesick for the woods", clock +1]
    actions:
      ask-the-offer:
        label: "Ask {{ outcast }} what the thing offered"
        like: ["talk to the outcast", "what did it ask"]
        target: outcast
        success: "“To be wanted all day long.” {{ outcast }} walks you round the rim, pointing. “But there's a time limit. Look, it keeps count.”"
        do: [clue hollow-tally, regard outcast +1: "you did not laugh about the hollow"]
      pull-spike:
        label: "Work the iron spike out of the ground"
        like: ["take the spike", "pull up the marker"]
        goal: get
        target: iron_spike
        success: "It comes up with a squeal. All round you, roots that had been keeping their distance relax an inch closer."
        do: [gain iron_spike]
      lie-in-hollow:
        label: "Lie down in the hollow and shut your eyes"
        like: ["lie in the moss", "gaze"]
        roll: gaze
        success: "It is still warm. Something lies down opposite, out of habit, and starts to feel its way over your face, and while it is busy you go through its memories."
        failure: "It is the best that you have ever fitted anywhere. {{ outcast }} says afterwards that you were there for two hours, and bit the hand that pulled you out."
        fail: [condition you: "mossy"]
        after:
          failure:
            - move: future-badness
              why: "The hollow has taken your shape."
              text: "Behind you the moss does not spring back. It has kept your print exactly, down to the ears, and something pale is starting to fill it from underneath."
              debt:
                title: "The hollow is growing a copy of you"
                move: worst-conclusion
                text: "A neighbour complains that you stood in her garden all night, saying hello. It was the hollow's copy, and fell to bits under her hose, but she has told everybody."
                do: [condition you: "the prowler"]
                avert:
                  label: "Go back to the hollow, and stamp out your print"
                  goal: protect
                  roll: hold-steady
                  when: [not mood danger]
                  success: "It has got as far as eyelids. You stamp until it is only moss, and are back within the hour."
                  failure: "You get as far as the hollow. The copy opens eyes like yours and looks at you, and you come away without lifting a foot."
            - move: make-them-pay
              why: "You did not want to be pulled out."
              text: "{{ outcast }} shows you the toothmarks. “It never kept me two hours,” {{ outcast.they }} say{{ outcast.s }}, and it is not the bite that has hurt."
              do: [regard outcast -1: "the hollow in the woods liked you better"]
            - move: herald-the-abyss
              when: [lost sit-against-door]
              why: "You fell asleep against the door, and the woods know how to put you under."
              text: "“You went under just as easily on the first night, against the door,” the moss whispers. You find that you have told it where the spare key is."
              do: [string door_voice you: "where the spare key is"]
      run-the-trail:
        label: "Run along the footprints that leave the hollow, before the trees close"
        like: ["follow the footprints", "run"]
        goal: escape
        roll: run-away
        settles: true
        success: "You go bent double, with branches slamming behind you. There are two sets of prints in the mud, and the whole way you can see which has trodden on which."
        do: [clue two-trails]
        failure: "The tracks loop, and you meet your own. Brambles whip at your face until you have to shut your eyes."
        fail: [harm you 1]
        after:
          failure:
            - move: separate-them
              why: "The woods have put themselves between you and {{ outcast }}."
              text: "When you can see again, there is a thicket where {{ outcast }} was. You hear {{ outcast.them }} calling for you, further and further off, and something else answering in your voice."
              do: [regard outcast -1: "you ran off, and left somebody alone at the hollow"]
            - move: turn-it-back
              when: [tried send-it-off]
              why: "You told the voice that nobody wanted it, and the woods heard."
              text: "“Nobody here wants you,” say the trees, in your voice, just as you said it at your back door. They pass you from thorn to thorn, all the way out."
              do: [condition you: "unwanted"]
          worse-to-come:
            move: herald-the-abyss
            why: "The tracks lead where they were always going."
            text: "At the last stile there is a third set of prints, fresh, going ahead of you towards town. They are your own shoes. You have not been this way yet."
            do: [condition you: "copied"]
      ask-outcast-watch:
        label: "Ask {{ outcast }} to come away, and help guard your house"
        like: ["invite them home", "ask for help"]
        goal: sway
        target: outcast
        roll: manipulate
        settles: true
        success: "You say that you need somebody on Saturday night who has said no to it once. {{ outcast }} makes you repeat the word ‘need’, then leads you out of the trees."
        do: [regard outcast +1: "you asked for help, and used the word ‘need’", flag second-watcher]
        failure: "“The hollow remembered my birthday,” says {{ outcast }}. “Go on. When's my birthday?”"
        after:
          failure:
            move: future-badness
            why: "You had no answer, and the hollow did."
            text: "You do not know. {{ outcast }} nods, not even angry, and slides down into the moss. “Go home. I'm only going to sit here for a bit.”"
            do: [regard outcast -1: "you did not know a birthday that the woods remembered", fact outcast-stayed: "You left {{ outcast }} sitting in the hollow."]
          price:
            move: take-a-string
            why: "{{ outcast }} wants you to say that you need {{ outcast.them }} at school too, where people can hear."
            text: "“Monday, at the lockers,” says {{ outcast }}, holding a branch for you. “Good and loud. Otherwise I know somewhere that I'm wanted.”"
            do: [string outcast you: "something to be said at the lockers"]
  poster-duty:
    lead: "Help {{ lodger }}'s family with the posters"
    title: "The search party"
    question: "What does {{ kid_sibling }} know that a copy would not?"
    place: parking_lot
    people: [kid_sibling, teacher, rival]
    text: "The town is gathering to search for {{ lodger }}. {{ teacher }} has a car boot full of whistles, in a box marked SEARCH, 1988. {{ kid_sibling }}, {{ kid_sibling.role }}, is taping a poster to every windscreen. {{ rival }}, who has seen you buying two lunches a day, leans on a van and watches you."
    features:
      "poster, posters": "Last year's school photograph. The one in your house smiles exactly like it."
      "whistles, boot, car": "The box is marked 1988."
    pressure: "“Somebody's got {{ lodger.them }} in a house,” {{ rival }} announces. “I'd look for whoever is tired and buying lunch for two.” Several parents turn round."
    close:
      lost swear-in-kid: "You get away when the whistles start. One car follows you most of the way home."
      settled: "The line of torches goes off towards the trees, calling for {{ lodger }}. You go home, to the one who is wearing your slippers."
      else: "They search until dark, in the wrong direction. One car follows you most of the way home."
    twists:
      - id: rival-finds-sock
        move: take-a-string
        when: [present rival]
        why: "{{ rival }} has been watching your bag."
        text: "A running sock hangs out of your bag, with {{ lodger }}'s name sewn in it. {{ rival }} tucks it back in for you, and pats the flap."
        do: [string rival you: "the sock"]
    actions:
      hold-the-tape:
        label: "Hold the tape for {{ kid_sibling }}, and ask what only {{ lodger }} would know"
        like: ["talk to the kid", "help with posters"]
        target: kid_sibling
        success: "“Our goodnight. Saying it is babyish, so we do this.” Small knuckles rap a car bonnet: three, then one. You have heard that this week, in the dark."
        do: [clue bunk-password, regard kid_sibling +1: "you helped to tape up the posters"]
      ask-about-box:
        label: "Press {{ teacher }} about the date on the box"
        like: ["ask about 1988", "question the teacher"]
        goal: sway
        target: teacher
        roll: manipulate
        success: "You ask whether there was knocking that time too. {{ teacher }} shuts the boot and sits on it, and tells you without once looking up."
        do: [clue older-case]
        failure: "You ask whether there was knocking that time too. “Who said anything about knocking?” says {{ teacher }}, and writes down your address."
        after:
          failure:
            - move: future-badness
              why: "Only somebody with a visitor would know about the knocking."
              text: "“In 1988 I waited too long to look in the wardrobes,” says {{ teacher }}, tearing off the page. “I shall be sending somebody round.”"
              debt:
                title: "{{ teacher }} means to have your house searched"
                move: off-screen-badness
                text: "Two deputies have been through your room. {{ lodger }} spent the hour folded behind the water tank, and would like to know who talked."
                do: [regard lodger -1: "you brought the police to the house"]
                avert:
                  label: "Ring {{ teacher }}, and say that you only read about the knocking"
                  goal: protect
                  roll: hold-steady
                  when: [away teacher, not mood danger]
                  success: "You invent an old newspaper, and a school project. {{ teacher }} badly wants it to be true, and you hear a page being crumpled."
                  failure: "“It was never in the papers,” says {{ teacher }}."
            - move: worst-conclusion
              why: "Only somebody with a visitor would know about the knocking."
              text: "“There was a child in 1988 who knew too much as well,” says {{ teacher }}, loudly enough for the nearest parents. You are not given a whistle."
              do: [condition you: "knows something"]
          price:
            move: take-a-string
            why: "{{ teacher }} wants to know first, yes or no, whether you have been hearing it."
            text: "{{ teacher }} has your yes, and has not asked what else is in your house. “I could,” {{ teacher.they }} say{{ teacher.s }}, getting off the boot. “Remember that I didn't.”"
            do: [string teacher you: "you admitted to the knocking"]
      join-the-line:
        label: "Shout {{ lodger }}'s name with the rest, and mean it"
        like: ["join the search", "act natural"]
        goal: protect
        roll: hold-steady
        success: "You crack your voice on it. Somebody's mother gives you a flask and says that you are a good friend, and you keep a straight face."
        do: [regard teacher +1: "you searched with everybody else"]
        failure: "From deep in the trees the name comes back, in your voice, eleven times. Nobody else got an echo."
        fail: [condition you: "suspected"]
        after:
          failure:
            - move: worst-conclusion
              why: "The woods answered you, and nobody else."
              text: "The searchers on either side of you move a step away. {{ kid_sibling }} does not. “Why does it know you?” {{ kid_sibling.they }} ask{{ kid_sibling.s }}. “What did you do?”"
              do: [regard kid_sibling -1: "you were the only searcher whom the woods answered"]
            - move: worst-conclusion
              when: [won quiz-voice]
              why: "You questioned the voice at your letterbox, and the woods kept the words."
              text: "Then the trees ask, still in your voice, what you asked through the letterbox: “Who sits behind me in maths?” Everybody knows that it was {{ lodger }}."
              do: [regard kid_sibling -1: "the woods knew your voice"]
      turn-on-rival:
        label: "Accuse {{ rival }} of leaving {{ lodger }} behind on the run"
        like: ["accuse my rival", "shut them up"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "a coward"
        settles: true
        success: "It was a guess. {{ rival }} goes grey, and drags you behind a van. “I went back after. I followed the tracks. I'll tell you if you stop.”"
        do: [clue two-trails, regard rival -1: "you guessed who left {{ lodger }} behind"]
        failure: "“At the fourth marker,” you add, as {{ lodger }} told you. A deputy lowers a sandwich. “We never made that public. Who have you been talking to?”"
        after:
          failure:
            move: turn-it-back
            why: "You knew something that was never made public."
            text: "{{ rival }} helps the deputy to spell your name. “Always hanging about in those woods,” {{ rival.they }} add{{ rival.s }}. It goes in the notebook, with a ring round it."
            do: [fact deputy-watching: "A deputy is wondering how you knew about the fourth marker."]
      swear-in-kid:
        label: "Ask {{ kid_sibling }} to come to your house on Saturday night"
        like: ["tell the kid the truth", "invite the kid"]
        goal: sway
        target: kid_sibling
        roll: manipulate
        settles: true
        success: "You say that there are two of {{ lodger }}, and that you need an expert. {{ kid_sibling }} does not even blink. “I can get out by the dog flap.”"
        do: [flag expert-coming, regard kid_sibling +1: "you treated an eight-year-old as an expert"]
        failure: "“You know something,” says {{ kid_sibling }}, at the top of an eight-year-old's lungs."
        after:
          failure:
            move: put-them-together
            tags: [family]
            why: "The whole search party heard."
            text: "{{ lodger }}'s mother crosses the car park and takes both your hands. She has not slept in days. She only says “Please,” and everybody watches you say nothing."
            do: [condition you: "heartless"]
          price:
            move: make-them-pay
            why: "{{ kid_sibling }} wants you to swear, with spit, that the right one will come home."
            text: "The spit dries on your palm, in full view of the street. “That's legal,” says {{ kid_sibling }}. “If you break it, your hand goes black.” By teatime every child in town knows, and wants to see the hand."
            do: [condition you: "sworn", flag spit-oath]
  laid-for-three:
    lead: "Get {{ lodger }} through supper with {{ parent }}"
    title: "Supper for three"
    question: "What have you got living in your room?"
    place: home
    people: [lodger, parent]
    alone: true
    mood: quiet
    text:
      truth swapped, knows which-real: "{{ parent }} has laid three places. “I know who's hiding in your wardrobe. Supper first.” The false {{ lodger }} comes down and praises the gravy, not knowing that you know. The sun is nearly down."
      else: "{{ parent }} has laid three places. “I know who's hiding in your wardrobe. Supper first.” {{ lodger }} comes down, says all the right things about the gravy, and keeps one eye on the back door. The sun is nearly down."
    features:
      "plate, gravy": "{{ lodger }}'s is emptying, though you keep missing the moment."
      "wardrobe, nest": "A nest of your laundry, with a hollow in the middle."
    pressure: "“I'll be phoning {{ lodger }}'s family after pudding,” says {{ parent }}. Under the table {{ lodger }} bends your finger back. It means: stop that call."
    close:
      lost pin-lodger or lost coax-lodger: "The first knock comes during the washing-up. You only just beat {{ parent }} to the door. After an hour of that voice, {{ parent }} dares not tell a soul."
      settled: "The first knock comes during the washing-up. {{ parent }} hears whose voice is out there, and puts the telephone down undialled."
      else: "At sunset the knocking starts again. You only just beat {{ parent }} to the door. After an hour of that voice, {{ parent }} dares not tell a soul."
    twists:
      - id: better-child
        move: worst-conclusion
        when: [present parent, present lodger, not closing, not move gaze]
        tags: [family]
        why: "The guest is easier to love than you are."
        text: "{{ lodger }} asks {{ parent }} about work, and listens. You had forgotten what that face does when it is pleased. “It's nice,” {{ parent }} says, “having somebody in the house.”"
        do: [condition you: "replaceable"]
    actions:
      go-through-nest:
        label: "Excuse yourself and go through the wardrobe"
        like: ["search my room", "look at their things"]
        success:
          truth escaped: "You find a pillowcase chewed through, and a wad of stained plasters pushed out of sight. Downstairs, {{ lodger }} yelps at something cold on a tooth."
          else: "The bedding has not been warm once. You follow a smell to the chest of drawers, and on the landing you notice that the chrysanthemums have died."
        do: [clue supper-plate]
      watch-the-sunset:
        label: "Watch {{ lodger }}'s reflection as the light goes"
        like: ["look in the window", "gaze"]
        roll: gaze
        success: "The window turns from garden to mirror. For one moment it is both, and the figure at your table lies exactly over a figure by the fence."
        failure: "A second {{ lodger }} is standing in the garden, and both look up at you together. Your fork has gone through the plate."
        after:
          failure:
            move: herald-the-abyss
            why: "You looked too long, and both of them noticed."
            text: "The two of them fill the glass, and your own reflection has gone. {{ parent }} looks straight at your chair, and asks where you have got to."
            do: [condition you: "hardly there"]
      help-with-plates:
        label: "Ask {{ parent }} for help with the door, and no questions"
        like: ["ask for a better lock", "ask my parent for help"]
        goal: get
        target: parent
        roll: manipulate
        success: "{{ parent }} looks at you for the length of a long breath, then goes down to the cellar. Four-inch screws, and a plank that used to be your cot."
        do: [flag door-barred, regard parent +1: "you asked for help for once"]
        failure: "“No questions,” says {{ parent }}, “is what I have been getting for two years.”"
        after:
          failure:
            - move: take-a-string
              why: "{{ parent }} has two years of questions saved up."
              text: "{{ parent }} lists them, passing the beans: the nights out, the state of your sheets, the neighbour's cat. “I've written them down, with dates.” {{ lodger }} listens with great attention."
              do: [string parent you: "two years of questions"]
            - move: take-a-string
              when: [lost quiet-lodger]
              why: "You woke the house on the first night."
              text: "“The night that you upset the cutlery, I called downstairs, and two people answered. I'll mend the door when you tell me who the other was.”"
              do: [string parent you: "who else answered that night"]
          price:
            - move: expose-secret
              when: [has-secret you]
              why: "{{ parent }} will ask just one question, what you are, and wants a true answer."
              text: "{{ parent }} drives in the last screw, still not having said a word about what you are. Then: “Well. It'll keep things out, or in.”"
              do: [expose you parent]
            - move: take-a-string
              why: "{{ parent }} wants the whole story on Sunday, with nothing left out."
              text: "“Sunday,” says {{ parent }}, through a mouthful of screws. “At this table. And I'll know if it's the short version.”"
              do: [string parent you: "the whole story, on Sunday"]
      coax-lodger:
        label: "Take {{ lodger }} aside, and promise that it is you two against the voice"
        like: ["win their trust", "ask about sunday"]
        goal: sway
        target: lodger
        roll: captivate
        settles: true
        success: "On the stairs, forehead to forehead, you swear it. {{ lodger }} sags with relief, and tells you more than was wise."
        do: [clue lodger-slip, regard lodger +1: "you swore that it was the two of you against the thing outside"]
        failure: "“You hesitated,” says {{ lodger }}, and goes back in to help {{ parent }} dry."
        after:
          failure:
            - move: separate-them
              why: "{{ lodger }} has gone looking for a safer protector."
              text: "Through the banisters you hear {{ lodger }} asking whether {{ lodger.they }} might sleep on the sofa from now on. “It's only that {{ you }} frightens me a bit.”"
              do: [regard lodger -1: "you hesitated over whose side you were on"]
            - move: separate-them
              when: [lost sit-against-door]
              why: "{{ lodger }} saw you draw the bolt in your sleep."
              text: "“And on the first night I had to drag you off the bolt.” That night {{ lodger }} sleeps behind a chest of drawers, out of your reach."
              do: [regard lodger -1: "you made promises after nearly opening the door"]
      pin-lodger:
        label: "Pin {{ lodger }} to the pantry wall and ask about Sunday"
        like: ["threaten them", "force the truth"]
        goal: harm
        target: lodger
        roll: lash-out
        tags: [violence]
        settles: true
        success: "Jars rattle. With your forearm where it is, {{ lodger }} has breath for one sentence, and no time to make up a lie."
        do: [clue lodger-slip, regard lodger -2: "you used a forearm to get an answer in the pantry"]
        failure: "The pantry door opens. {{ parent }} sees a missing child with a split lip, and you."
        fail: [regard parent -1: "you went for a guest"]
        after:
          failure:
            - move: darkest-self
              when: [not in-darkest-self you]
              why: "You have been caught, and you still have not had your answer."
              text: "“Let go,” says {{ parent }}, in the voice for a strange dog. Your hands obey, but the monster is up now, and will not go back down."
              do: [darkest-self you]
            - move: take-a-string
              why: "{{ lodger }} covers for you, and will want paying."
              text: "“I slipped,” says {{ lodger }}, sweetly, through the blood. Nobody believes it, but it saves you from being thrown out of your own house."
              do: [string lodger you: "a lie about a split lip"]
            - move: take-a-string
              when: [tried why-me]
              why: "{{ lodger }} warned you on the first night."
              text: "“I said that I'd seen what you are, and wouldn't tell,” {{ lodger }} whispers, while {{ parent }} fetches ice. “I might have to think about that.”"
              do: [string lodger you: "a secret that might be told after all"]
  the-dare:
    lead: "Deal with the crowd that has heard about your door"
    title: "An audience"
    question: "Can you stop them opening it for a laugh?"
    place: home
    people: [popular, crush, door_voice]
    mood: danger
    text: "Word has got out that your house is haunted, and {{ popular }} has brought nine people and a speaker. They are sitting on your kitchen floor in the dark. When the knocking starts they shriek with joy. {{ crush }} is nearest the door, and has stopped smiling. “That's {{ lodger }}'s voice.”"
    features:
      speaker: "Playing a list called SPOOKY. The knocking keeps time."
      "bolt, door": "Somebody has hung a jacket on the bolt, and it is dragging it open."
    pressure: "“Whoever opens it sits with me all term,” says {{ popular }}. Three people stand up. Overhead, hidden in your wardrobe, {{ lodger }} starts to whimper."
    close:
      settled: "They leave by the front in a clump, holding one another's sleeves. Nobody takes the speaker."
      else: "Somebody gets the door open four inches before you slam it, and the crowd runs. You spend the rest of the night picking twigs out of the frame, and they are still bending."
    twists:
      - id: crush-answers
        move: future-badness
        when: [present crush, not closing]
        why: "{{ crush }} is soft-hearted, and close to the door."
        text: "“Where do you live?” the voice asks, and {{ crush }}, who cannot bear crying, tells it."
        debt:
          title: "The voice knows where {{ crush }} lives"
          move: off-screen-badness
          text: "A message from {{ crush }}: it came to the bedroom window last night, and it had been practising you."
          do: [regard crush -1: "your trouble came to the window", clock +1]
          avert: {label: "Teach {{ crush }} never to answer it", goal: protect, target: crush, roll: manipulate, success: "You agree a word that the real you will always say first. {{ crush }} writes it on one palm.", failure: "“You'd leave anybody out in the cold, wouldn't you?” says {{ crush }}."}
    actions:
      let-crush-ask:
        label: "Have {{ crush }} ask it about school, and listen hard"
        like: ["question the voice", "let them talk to it"]
        target: door_voice
        success: "{{ crush }} asks about the trip to the caves, and who was sick on whom. The kitchen goes quiet. {% if truth == 'escaped' %}“Help,” it answers brightly. “Which way. I'm cold.”{% else %}It gets both names right.{% endif %}"
        do: [clue voice-answers]
      hear-the-legend:
        label: "Get {{ popular }} to tell the story that brought them here"
        like: ["ask about the legend", "flatter them"]
        goal: sway
        target: popular
        roll: captivate
        success: "You hand over the torch. {{ popular }} has an aunt who lived next door to the last house with a knocking. The story goes well until it starts to sound like this kitchen."
        do: [clue older-case]
        failure: "“I'm looking at the story,” says {{ popular }}, and puts the torch on you."
        after:
          failure:
            - move: worst-conclusion
              why: "The crowd came for a monster, and you are the one that it can see."
              text: "“Somebody goes missing, and then the ghost comes to this door. Why this door?” Nine phones come up to film you, squinting. By morning the clip has a title."
              do: [condition you: "the murderer"]
            - move: worst-conclusion
              when: [tried send-it-off]
              why: "The voice repeats what you said to it on the first night."
              text: "“Nobody here wants you,” sobs the voice. “That's what {{ you }} told me.” You did, on the first night. Nine phones come up to film you."
              do: [condition you: "heartless"]
      lead-it-off:
        label: "Slip out of the bathroom window and lead the thing away"
        like: ["lure it away", "distract it"]
        goal: escape
        roll: run-away
        success: "It follows you stiffly over three fences, then turns back for the door. You come home through your own flower bed, where the first night's tracks are still in the mud."
        do: [clue two-trails]
        failure: "It does not follow. You are outside, in socks, and now there are two of you knocking."
        after:
          failure:
            - move: put-them-together
              why: "You are on the same step as the voice."
              text: "Something cold and twiggy takes your hand. “They won't,” it whispers. “I've tried.” It holds on until {{ crush }} hisses from the bathroom window and hauls you back in."
              do: [string door_voice you: "a minute together on the step"]
            - move: put-them-together
              when: [lost quiz-voice]
              why: "The voice saw your kitchen when you lifted the letterbox."
              text: "“I saw your window that doesn't shut, when you lifted the letterbox,” it whispers. “Shall we go in together?” You scramble back in barely ahead of it."
              do: [string door_voice you: "the window that does not shut"]
          worse-to-come:
            move: inflict-harm
            why: "The gardens are on the side of the woods."
            text: "You beat it back to the bathroom window, but the ivy there has been waiting. It takes you round the ankle, and drags you down the pebble-dash twice before you get indoors."
            do: [harm you 1]
      lean-on-popular:
        label: "Use what you have on {{ popular }} to end the party"
        like: ["call in a favour", "blackmail them"]
        goal: sway
        target: popular
        when: [holds-string you popular]
        settles: true
        success: "{{ popular }} goes pale, and announces that this is a draught and a branch, and that anybody still here in a minute believes in ghosts. Then, in a furious whisper: “I hope you end up like that family in 1988.”"
        do: [lose-string you popular, clue older-case]
      clear-the-house:
        label: "Tell everybody why {{ popular }} needs nine people to go anywhere"
        like: ["humiliate them", "throw them out"]
        goal: harm
        target: popular
        roll: shut-down
        stake: "scared of the dark"
        settles: true
        success: "You put on the big light to say it. {{ popular }} is revealed holding on to the leg of a chair. People remember that they have homework."
        do: [regard popular -1: "you put on the big light, and showed everybody who was scared"]
        failure: "“Somebody's got something to hide,” sings {{ popular }}, and nods to the tallest guest."
        after:
          failure:
            move: turn-it-back
            why: "You have made opening the door a matter of pride."
            text: "The tallest draws the bolt, and the rest chant your name to keep you back. “When we've done the door,” {{ popular }} calls, as you lunge, “let's do upstairs.”"
            do: [string popular you: "whatever you are hiding upstairs"]
      break-the-hand:
        label: "Stop {{ popular }}'s hand on the bolt, hard"
        like: ["grab their hand", "fight them off"]
        goal: protect
        target: popular
        roll: lash-out
        tags: [violence]
        settles: true
        success: "Two fingers snap like celery. In the hush afterwards, from outside, the voice makes the same small scream. That empties the room."
        do: [regard popular -2: "you broke two fingers to keep a door shut", clock -1]
        failure: "Four of them sit on you, laughing. From the floor you watch the bolt slide."
        after:
          failure:
            move: inflict-harm
            why: "It takes all your strength to get out from under four people."
            text: "The laughing stops when the cold comes in. You tear yourself out from under them, taking a knee in the ribs, and throw yourself at the door."
            do: [harm you 1]
  seventh-night:
    kind: finale
    title: "The seventh night"
    question: "Who is indoors when the sun comes up?"
    place: home
    people: [lodger, door_voice]
    mood: danger
    text: "The woods have come to your house. Branches press on every window, and {{ parent }}'s bedroom door has grown shut. {{ lodger }} stands in the middle of your kitchen in your jumper. Outside the back door, the voice has worn down to a creak. It is an hour until dawn."
    stages:
      - text:
          knows expert-coming, knows second-watcher: "{{ kid_sibling }} and {{ outcast }} came, as promised, and have taken cover. Just in time: a root as thick as a thigh comes up through the lino, feeling about."
          knows expert-coming: "{{ kid_sibling }} came, as promised, and is hiding behind the boiler. A root as thick as a thigh comes up through the lino, feeling about."
          knows second-watcher: "{{ outcast }} came, as promised, and is hiding under the stairs. A root as thick as a thigh comes up through the lino, feeling about."
          knows sleepwalked: "You have stayed on your feet all night, so as not to draw the bolt in your sleep again. Now a root as thick as a thigh comes up through the lino, feeling about."
          knows deputy-watching: "The deputy's car, parked outside since the search, has vanished under ivy. Now a root as thick as a thigh comes up through the lino, feeling about."
          else: "The trees mean to have one of the two. A root as thick as a thigh comes up through the lino, feeling about."
        actions:
          spike-the-root:
            label: "Drive the iron spike through it"
            when: [holding iron_spike]
            goal: harm
            target: door_voice
            roll: lash-out
            prepared: {holding iron_spike: "nothing from the woods can bear it"}
            success: "You nail it to the floor. Every branch leaves every window at once, and there are two screams, so close together that you cannot tell which was the copy."
            failure: "It flinches aside, and the spike goes into the water pipe. You will be doing the rest of this ankle-deep in water."
            after:
              failure:
                move: turn-it-back
                why: "You have watered it."
                text: "The root lies down in the flood and drinks. White hairs spread from it under the water, and lace your shoes to the floor. Every step now has to be torn loose."
                do: [snag: "rootlets round your ankles"]
          man-the-walls:
            label: "Trust your defences, and hold the middle of the room"
            when: [knows door-barred or knows second-watcher]
            goal: protect
            roll: hold-steady
            prepared: {knows door-barred: "{{ parent }} barred the house", knows second-watcher: "{{ outcast }} has refused it before"}
            success:
              knows second-watcher: "{{ outcast }} climbs out of the cupboard under the stairs and tells the woods, “You asked me to stay. I've thought about it. No.” The root droops, and goes back down."
              else: "The root heaves, and finds {{ parent }}'s four-inch screws wherever it goes. The old cot plank bends like a bow and holds."
            failure: "The house holds everywhere but under you. You go through to the knee, and something strokes your foot."
            after:
              failure:
                move: herald-the-abyss
                why: "The woods are taking your measurements."
                text: "It counts your toes, twice, and lets go. When you drag the leg out, there is a small green shoot under one nail, and it hurts to pull."
                do: [condition you: "seeded"]
          take-the-stairs:
            label: "Drag {{ lodger }} over the furniture, out of its reach"
            goal: escape
            roll: run-away
            success: "Chair, table, draining board. It smashes each one as you leave it, and wedges itself at last in the oven."
            failure: "It gets you round the waist and bangs you against the ceiling before deciding that you are the wrong one."
            fail: [harm you 1]
            after:
              failure:
                - move: worst-conclusion
                  why: "You let go of {{ lodger }} on the way up."
                  text: "It drops you on the table. {{ lodger }} is flat against the fridge, looking at the hand that you let go of. “Is that what you'll do at sunrise?”"
                  do: [regard lodger -1: "you let go when the root came"]
                - move: worst-conclusion
                  when: [lost sit-against-door]
                  why: "{{ lodger }} has not trusted you since you drew the bolt in your sleep."
                  text: "You shout for a hand. {{ lodger }} watched you half open the door on the first night, and stays flat against the fridge until the root drops you."
                  do: [snag: "a guest who does not trust you"]
              worse-to-come:
                move: make-them-pay
                why: "The root went through everything that your family owns."
                text: "The oven comes away from the wall, and brings the dresser down with it. That was every plate in the house, even the good ones."
                do: [fact kitchen-wrecked: "The woods have wrecked your kitchen."]
          speak-to-woods:
            label: "Take hold of the root and ask the woods what they are owed"
            roll: gaze
            success: "The answer comes up cold through your hands: one child, by sunrise, or they go without. They agree to leave it to you and the door, and the root withdraws."
            failure: "They answer at the speed of trees. When you get loose, forty minutes have gone."
            after:
              failure:
                - move: make-them-pay
                  why: "You have spent most of the last hour listening to a tree."
                  text: "{{ lodger }} has been shouting at you all that time, and is hoarse. Your hands have stiffened into the shape of the root, and will barely close on anything smaller."
                  do: [snag: "hands as stiff as wood"]
                - move: herald-the-abyss
                  when: [tried lie-in-hollow]
                  why: "The woods have had your measure since you lay in the hollow."
                  text: "They know you: you lay down in their hollow. They have spent the forty minutes growing moss up both your arms, to have you back."
                  do: [snag: "arms heavy with moss"]
      - text: "The window turns grey. “You know me,” says {{ lodger }}, taking your left hand. “You know me,” says the voice, and puts something like fingers through the letterbox."
        actions:
          call-the-expert:
            label: "Let {{ kid_sibling }} knock half of their goodnight signal, and see who finishes it"
            when: [knows expert-coming]
            roll: hold-steady
            prepared: {knows expert-coming: "you sent for an expert"}
            success:
              truth escaped: "{{ kid_sibling }} comes out from behind the boiler and raps three. Beside you, without thinking, {{ lodger }} raps one."
              else: "{{ kid_sibling }} comes out from behind the boiler and raps three. {{ lodger }} smiles fondly. From the door comes one."
            failure: "{{ kid_sibling }} sees both of them, and cannot make a fist."
            after:
              failure:
                move: make-them-pay
                why: "You asked an eight-year-old to choose."
                text: "“I said ‘get lost’, the morning of the run,” {{ kid_sibling }} whispers. “I didn't mean it.” Both of them say that it is all right, together, and the child crawls behind the boiler."
                do: [regard kid_sibling -1: "you made a child choose between two of the same person"]
          wound-them-both:
            label: "Say the cruellest thing that you know about {{ lodger }}, and see who flinches"
            goal: harm
            target: lodger
            roll: shut-down
            stake: "stung"
            prepared: {knows which-real: "you know where to look"}
            success:
              truth escaped: "The hand in yours jerks away. At the letterbox the voice repeats the insult, pleased to have some new words."
              else: "The hand in yours stays soft and friendly. It is the one outside who is hurt: “That was one time.”"
            failure: "Both of them say “How could you?” You have only made it two against one."
            after:
              failure:
                - move: turn-it-back
                  why: "They both know things about you too."
                  text: "They take turns. One has watched you sleep all week, and one has listened through the door, and between them they have all of you. You learn nothing, except that."
                  do: [condition you: "seen through"]
                - move: turn-it-back
                  when: [tried send-it-off]
                  why: "You were cruel at the door on the first night."
                  text: "“You told me that nobody wanted me,” says the letterbox. “I heard,” says {{ lodger }}. “I was under the table.” It is the first thing that they have agreed on."
                  do: [regard lodger -1: "you were cruel at the door, and then cruel indoors"]
          dare-to-tell:
            label: "Dare {{ lodger }}, who claims to have seen what you are, to describe it"
            when: [holds-string lodger you, tried why-me]
            roll: hold-steady
            prepared: {holds-string lodger you: "only the real one was there to see it"}
            success:
              truth escaped: "{{ lodger }} describes the night, with the date, and the noise that you made. It is horrible to hear and entirely right."
              else: "“Something dreadful,” says {{ lodger }}, warmly. It was only ever a guess. Through the letterbox, the voice tells it properly, with the date."
            failure: "{{ lodger }} draws breath, and before you know it your hand is clapped over that mouth."
            after:
              failure:
                move: take-a-string
                why: "Both of them have seen what you are afraid of."
                text: "Nobody has said anything, and nothing is proved. “So that's what frightens you,” says the letterbox, thoughtfully. “Let me in, and I'll never say it.”"
                do: [string door_voice you: "the thing that you could not bear to hear"]
          hold-both-hands:
            label: "Take the hand in the letterbox too, and feel for a pulse"
            roll: hold-steady
            success:
              truth escaped: "The hand indoors is clammy, with a pulse like a rabbit's. The one in the letterbox is a bunch of twigs with nothing in it."
              else: "The hand indoors is perfect, and as dead as a banister. In the one from outside, far down under the bark, there is a pulse."
            failure: "They both pull, hard enough to put a shoulder out."
            fail: [harm you 1]
            after:
              failure:
                - move: darkest-self
                  when: [not in-darkest-self you]
                  why: "You are being pulled in half by two people who say that they need you."
                  text: "Neither lets go. “Me,” they are both saying, “me, me.” You wrench free, and the monster that comes up in you does not care which of them is real."
                  do: [darkest-self you]
                - move: make-them-pay
                  why: "Neither of them let go."
                  text: "You wrench free, no wiser. One arm has gone numb, and it is the one that you would have used for the bolt."
                  do: [snag: "one useless arm"]
                - move: take-a-string
                  when: [tried quiet-lodger]
                  why: "The voice has heard you comfort the one indoors."
                  text: "“You got under the table for that one,” says the voice, still pulling. “I heard you. I was out here in the cold.” You wrench free, no wiser."
                  do: [string door_voice you: "the comfort that it never got"]
                - move: turn-it-back
                  when: [tried quiz-voice, not tried quiet-lodger]
                  why: "The one outside has not forgotten your test at the letterbox."
                  text: "“You tested me at this letterbox on the first night,” says the voice, and twists. “How many more tests?” You wrench free, no wiser."
                  do: [snag: "one useless arm"]
      - text: "The top of the tallest tree turns gold. The light is coming down it a foot at a time, and the bolt is by your hand."
        actions:
          hold-the-door:
            label: "Keep the door shut, whatever it says"
            goal: protect
            roll: hold-steady
            prepared: {"truth escaped, knows which-real": "the real one is beside you", "truth escaped, knows seventh-dawn": "its claim ends at sunrise"}
            success:
              truth escaped: "It tries {{ lodger }}'s voice, then {{ parent }}'s, then yours at six years old. You hold. Sun fills the frosted glass, and the shape in it comes apart."
              else: "The voice says please until its lips are too stiff to meet. You hold. Sun fills the glass, and behind you the one that you sheltered stretches, and stops pretending to breathe."
            failure:
              truth escaped: "It uses your own voice, and your hand obeys. The door opens only an inch. {{ lodger }} is pulled out through it anyway."
              else: "Your nerve breaks, and you draw the bolt, but too late to save anybody. The door swings in, on sunlight and a young tree."
            after:
              failure:
                - move: herald-the-abyss
                  why: "The door was in your hand."
                  text: "Afterwards you find that you cannot let go of the bolt. When you do, it has left its shape in your palm, in something like wood grain."
                  do: [condition you: "bolt-marked"]
                - move: turn-it-back
                  when: [lost sit-against-door]
                  why: "You began drawing this bolt on the first night."
                  text: "The bolt ran so easily. You loosened it yourself, on the first night, in your sleep, and your hand had remembered the way."
                  do: [condition you: "bolt-marked"]
          open-the-door:
            label: "Throw {{ lodger }} aside and pull the other one in"
            goal: harm
            target: lodger
            roll: lash-out
            prepared: {"truth swapped, knows which-real": "the real one is outside", "truth swapped, knows seventh-dawn": "sunrise will root whoever is out there"}
            success:
              truth swapped, knows door-barred: "Your guest weighs no more than a wicker chair. You tear off the plank, screws and all, get both arms round something rough and freezing, and fall indoors with it as the sun hits the step."
              truth swapped: "Your guest weighs no more than a wicker chair. You rip the bolt back, get both arms round something rough and freezing, and fall indoors with it as the sun hits the step."
              else: "{{ lodger }} is heavy, and warm, and says “Oh,” on hitting the fridge. You open the door. What is on the step thanks you, and reaches past you for {{ lodger }}."
            failure: "{{ lodger }} gets between you and the bolt, and you are still fighting when the light reaches the fence."
            after:
              failure:
                move: make-them-pay
                why: "You spent the last minute fighting."
                text: "{% if truth == 'escaped' %}In the struggle your own elbow knocks the bolt back, and branches reach in for {{ lodger }}.{% else %}The sun reaches the step, and the knocking creaks to a stop. Your guest wriggles free, and is out of the window.{% endif %} You are left holding your second-best jumper, full of leaves."
                do: [fact empty-jumper: "You were left holding an empty jumper."]
          stand-on-the-sill:
            label: "Stand on the threshold and offer to spend every winter in the woods yourself"
            goal: sway
            target: door_voice
            roll: manipulate
            success: "You point out that you will last much longer than either of these. The trees confer. A leaf comes down, and sticks to your breastbone, and does not come off."
            failure: "The woods look you over and decline. By then the sun is up, and they have taken the real {{ lodger }}."
            after:
              failure:
                move: worst-conclusion
                why: "Even the woods did not want you."
                text: "A twig lifts your chin, turns your face to the light, and lets it drop. The woods wanted somebody human."
                do: [condition you: "refused by the woods"]
              price:
                move: make-them-pay
                why: "The woods want something on account: the sound of your footsteps."
                text: "A long way back among the trees, something tries out your walk. It has not got the timing yet, but it will have all winter."
                do: [string door_voice you: "your footsteps"]
twists:
  - id: knocks-by-day
    move: herald-the-abyss
    when: [menace, not finale]
    why: "It is getting into everything made of wood."
    text: "The nearest piece of wood knocks, softly, from the inside. Nobody else looks up. It waits for you to say come in."
    do: [condition you: "sleepless"]
  - id: lodger-rings
    move: take-a-string
    when: [menace, away lodger, not finale]
    why: "{{ lodger }} is alone all day with your things."
    text: "Your phone buzzes. {{ lodger }} is bored, and has found what you keep under the mattress, and wants you to know that it changes nothing."
    do: [expose you lodger, string lodger you]
  - id: sheriff-calls
    move: off-screen-badness
    when: [menace, away parent, not finale]
    why: "The search is going from house to house."
    text: "{{ parent }} sends four words: POLICE CAME. I LIED. A minute later come three more: YOU OWE ME."
    do: [string parent you]
  - id: told-where-you-live
    move: off-screen-badness
    when: [menace, not finale]
    cast: {sore: [away, peer, grudge, not same lodger]}
    why: "{{ sore }} has not forgiven you, and the voice will talk to anybody."
    text: "{{ sore }} sends a message. Somebody was crying by the bins last night, and asked which of your windows does not lock. {{ sore }} thought of how {{ sore.grudge }}, and said the bathroom."
    do: [clock +1]
endings:
  - id: door-held
    title: "Seven Mornings"
    grade: good
    when: [truth escaped, won hold-the-door]
    text: "There is a heap of leaves on the step, and you sweep it up. {{ lodger }} eats five slices of toast, and admits that promising to stay in the woods felt good at the time. Then you walk {{ lodger.them }} home, down the middle of the road."
    loose_end: "The woods kept one voice from that week, and it is yours."
  - id: let-in
    title: "Come In"
    grade: good
    when: [truth swapped, won open-the-door]
    text: "The one that you pulled in is covered in bark, which comes off in the bath. The thing that you sheltered has gone out of the window, leaving the jumper folded. “Seven nights,” says the real {{ lodger }}, through chattering teeth. “I could hear you giving it cocoa.”"
    loose_end: "The thing that lived in your wardrobe was happy there, and knows where the spare key is."
  - id: wintering
    title: "Wintering"
    grade: mixed
    when: [won stand-on-the-sill]
    text: "By breakfast there is only one {{ lodger }}, the real one, asleep on the mat. You are a hero until winter comes, and the woods want paying. One evening you find yourself standing in the garden with your shoes off, facing the trees."
    loose_end: "You owe the woods every winter, and the first is coming."
  - id: still-speaks
    title: "The Tree by the Step"
    grade: mixed
    when: [wins 2+]
    text: "The woods get the real {{ lodger }}, who takes root by your back step, as a birch. But the night has worn out the thing that copied {{ lodger.them }}, and by noon it is a heap of sticks. If you knock on the birch, after a while, it knocks back."
    loose_end: "{{ lodger }} is alive inside the birch by your step, and sap rises in spring."
  - id: wrong-one
    title: "Nobody at the Door"
    grade: bad
    text: "The woods keep the real {{ lodger }}, and the knocking stops. The copy lets itself be found by the search party, wearing {{ lodger }}'s face, and is taken home and loved. In the corridor it winks at you."
    loose_end: "The thing wearing {{ lodger }} has started inviting friends for walks."
