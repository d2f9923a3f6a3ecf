scenes:
  monday-register:
    kind: opening
    title: "Homeroom, Monday"
    question: "What will you say about Saturday night?"
    place: homeroom
    people: [teacher, popular, rival, crush, outcast]
    text: "On Saturday, in the net loft, you played light as a feather, stiff as a board. Marnie, the one who holds everybody's coats, lay down, and four of you lifted her on two fingers each, chanting. Then the lamp went out, and you all ran. Nobody has seen her since. Now Ms Gosse, your homeroom teacher, has called her name twice. Petra, Marnie's best friend and no friend of yours, says nothing. Nor does Tomas, the skipper's son you keep not looking at, or Wick, the one who was only asked along to hold the lamp. Dinah, the cannery owner's daughter, slides you a note: WE WERE AT MINE. WE WATCHED A FILM."
    do: [open the-story]
    features:
      note: "It has been initialled by Dinah, Petra and Tomas. A space has been left for you, and none for Wick."
      "chair, marnie's desk": "Three people have already put their things on it, from habit."
    pressure: "Ms Gosse caps her pen. “Her father is at sea, and the telephone rings out. Somebody saw her last.” She asks Dinah, Petra and Tomas, and each says that they watched a film. Then she comes and stands by your desk."
    close:
      won tell-gosse: "The bell goes. In the crush at the door Petra's steel-tipped dancing shoe comes down on your instep, and stays there a while."
      else: "The bell goes. You are halfway down the corridor before you work out what has been wrong with Saturday. You all dropped Marnie and ran, and you never heard her land."
    twists:
      - id: wick-volunteers
        move: worst-conclusion
        why: "Wick wants so badly to be included."
        text: "“I was at the film too,” says Wick, to help. Nobody has ever had Wick to their house, and the whole room knows it. Dinah turns round and looks at them thoughtfully, like someone finding a use for a jar."
        do: [string popular outcast: "a lie that nobody asked for"]
    actions:
      read-the-room:
        label: "Look at the others who were in the loft"
        like: ["watch their faces", "look at Petra and Tomas", "who looks guilty"]
        success: "Petra lifted the head. She is tapping her steel-tipped dancing shoes and muttering. Tomas lifted the heels. He is staring at his deck boots, with two fingers taped. He hurt them last week, and Marnie was to crew his father's winter boat in his place."
        do: [fact who-stood-where: "Petra had Marnie's head and Tomas her heels. You and Dinah had the sides."]
      nod-to-wick:
        label: "Pass the note on to Wick, who has been left off it"
        like: ["give Wick the note", "include Wick", "talk to Wick"]
        goal: mend
        target: outcast
        success: "Wick reads it three times, initials it in their best writing, and passes it back. There is soup on their cuff, and fresh tar. You only get that tar in the net loft."
        do: [regard outcast +1: "you passed them the note"]
      price-your-initials:
        label: "Make Dinah say please, if she wants you to back her story"
        like: ["make Dinah beg", "stare at Dinah", "make her wait"]
        goal: sway
        target: popular
        roll: captivate
        success: "You try the pen on your thumb. You look out at the boats. When you turn back, Dinah's lips are making the word, stiffly, like a foreign one."
        do: [regard popular +1: "you were worth saying please to"]
        failure: "Dinah reaches over, takes the pen, and does your initials herself. They are perfect."
        fail: [string popular you: "she can do your handwriting"]
        after:
          failure:
            move: expose-secret
            why: "You kept Dinah waiting, and she has the pen."
            text: "Still in your handwriting, she adds a line at the bottom: SORRY I RAN FIRST. It is true, too. She tilts the note so that Petra can read it from across the aisle."
            do: [regard rival -1: "you were the first to run out on Marnie"]
      tell-the-film:
        label: "Look Ms Gosse in the eye and say that you watched a film"
        like: ["lie", "stick to the story", "say we were at Dinah's"]
        goal: protect
        target: teacher
        roll: hold-steady
        settles: true
        success: "You even make up a plot, with a dog that dies. Behind you three people breathe out. “A film,” says Ms Gosse, and for some reason she has gone grey, and is looking at the ceiling."
        do: [regard popular +1: "you stuck to the film"]
        failure: "“Which?” says Ms Gosse. You and Dinah answer together, and it is two different films."
        fail: [regard popular -1: "you got the film wrong in front of Ms Gosse"]
        after:
          failure:
            move: worst-conclusion
            why: "Two stories cannot both be true, and people would sooner believe Dinah."
            text: "“Oh, that's right, you missed the film,” says Dinah. “You were walking Marnie home.” Thirty heads turn. Ms Gosse writes your name beside Marnie's, and the time."
            do: [condition you: "suspect", flag last-with-her]
      tell-gosse:
        label: "Say that there was no film, only a stupid game"
        like: ["tell the truth", "confess", "tell Ms Gosse about the game"]
        goal: sway
        target: teacher
        settles: true
        success: "“Which game?” You have got as far as “Light as” when the register slides out of her hands. “And did she land?” says Ms Gosse. Nobody can tell her. It is not a question that a teacher should know to ask."
        do: [flag gosse-played, regard teacher +2: "you would not say that it was a film", regard popular -1: "you broke ranks in homeroom", string rival you: "you told"]

  tomas-at-lunch:
    kind: personal
    when: [not menace]
    lead: "Follow Tomas, who has walked out of school"
    title: "The sea wall, at lunch"
    question: "Will Tomas let you near him?"
    place: parking_lot
    people: [crush]
    alone: true
    mood: quiet
    text: "Tomas is sitting on the ground with his back to the sea, trying to retape two fingers with his teeth. His father's boat leaves for the winter grounds on Saturday, and he is excused. He moves his boots to make room for you."
    features:
      "fingers, tape, hand": "The two that he lifted with. They are plum-coloured, and stick straight out."
      "boots, soles": "Deck boots, ribbed like a mackerel."
    pressure: "Down at the quay somebody tests a boat's horn. Tomas flattens himself against the wall, as if it were calling him."
    close:
      won ask-the-hatch: "He goes in ahead of you, so that you will not be seen together. At the door he looks back anyway."
      won trade-fears: "You are both late for chemistry, and come in by different doors, fooling nobody."
      else: "The bell goes. He leaves the roll of tape on the ground, with toothmarks in it."
    actions:
      do-his-tape:
        label: "Take his hand and do the tape properly"
        like: ["help Tomas", "bandage his fingers", "hold his hand"]
        goal: mend
        target: crush
        roll: captivate
        tags: [romance]
        success: "You can feel his pulse in the bruise, and you have to think quite hard about the tape. When it is done he leaves the hand where it is. “You've got a funny temperature,” he says."
        do: [regard crush +1: "you taped up his fingers"]
        failure: "You hold on a moment too long, and too hard, and something clicks. He takes it back and counts the fingers."
        fail: [regard crush -1: "you crushed his bad fingers"]
        after:
          failure:
            move: make-them-pay
            why: "Those fingers were hurt already."
            text: "One of them now points a little to the left. “I'll say I did it on the wall,” says Tomas, grey in the face. “I'll say that for you.” He waits until you nod."
            do: [string crush you: "he is lying about what you did to his finger", flag bent-his-finger]
      ask-the-berth:
        label: "Ask how his place on the boat got filled"
        like: ["ask about the boat", "who took his place"]
        target: crush
        success: "“Marnie.” He picks at the ground. “I only said that Dad was stuck, and she said she didn't mind. Six weeks, in January seas. She asked if she should bring her own mug.”"
        do: [fact marnies-berth: "Marnie is to take Tomas's berth on the winter boat."]
      ask-the-hatch:
        label: "Tell him that no accident leaves a bruise that straight"
        like: ["accuse him of faking", "ask how he hurt his hand", "call him a liar"]
        goal: harm
        target: crush
        roll: shut-down
        stake: "coward"
        settles: true
        success: "He looks at it as if it had informed on him. “The fish hatch,” he says. “I put them in and I kicked it shut.” Then: “You could finish me with that, in this town.” You could."
        do: [flag tomas-hatch, expose crush you]
        failure: "“And what leaves marks like yours?” says Tomas. He has been looking at you more closely than you knew."
        fail: [string crush you: "he has been watching"]
        after:
          failure:
            move: expose-secret
            why: "You started on what bodies give away, and he has been studying yours."
            text: "He goes through what he has noticed since September, in order, without raising his voice. Then he asks, quite politely, what sort of thing you are. His voice carries to the smokers behind the wall."
            do: [condition you: "freak"]
      trade-fears:
        label: "Tell him what you are, and ask what he is hiding"
        like: ["confide in Tomas", "tell him my secret", "open up"]
        goal: mend
        target: crush
        tags: [confide]
        settles: true
        success: "He listens with his mouth a little open, and does not move his boots away. “Mine's smaller,” he says, and shows you how he shut those fingers in a hatch, on purpose."
        do: [flag tomas-hatch, expose crush you, regard crush +1: "you trusted him with your secret"]

  marnies-locker:
    kind: personal
    when: [not menace]
    lead: "See what Petra wants, before she comes to get you"
    title: "Marnie's locker"
    question: "Who gets to have been Marnie's friend?"
    place: hallway
    people: [rival]
    text: "Petra has Marnie's locker open, and is standing in front of it like a dog over a dish. “You ran first,” she says. “I've been going over it. She did your French homework for a year, and you dropped her and ran.” Between sentences her lips keep moving."
    features:
      "locker, shelf": "Spare gloves in three sizes, none of them Marnie's. Plasters. Your French book."
      "shoes, tips": "Steel at toe and heel. She has been asked not to wear them indoors."
    pressure:
      won take-her-anger: "Petra blows her nose. “Tell me one thing about her,” she says. “Not a thing she did for you. I want to hear somebody else know one.”"
      lost take-her-anger: "Petra straightens the locker door as far as it will go. “Name one thing about her,” she says. “Not a thing she did for you. One thing.”"
      else: "“Name one thing about her,” says Petra. “Not a thing she did for you. One thing.” People have begun to slow down."
    close:
      settled: "Petra goes off down the corridor, and you can hear every step of it, all the way to the gym."
      else: "Petra shuts the locker, and puts her own padlock on it."
    actions:
      see-the-locker:
        label: "Look past her, at what is in the locker"
        like: ["search the locker", "look in Marnie's locker"]
        success: "It is all other people's, ready to be lent. The one thing of Marnie's is a bus timetable for somewhere inland, and it is in Petra's hand, being slowly crushed."
        do: [fact the-timetable: "Marnie had a timetable for the inland bus, and Petra has seen it."]
      take-her-anger:
        label: "Stand there and let her say all of it"
        like: ["stay calm", "let her shout", "take it"]
        goal: protect
        target: rival
        roll: hold-steady
        success: "It takes four minutes, and some of it is accurate. At the end she is hoarse and has nowhere to put her hands. “I ran too,” she says. “I trod on you.”"
        do: [regard rival +2: "you let her shout at you until she was done"]
        failure: "At “parasite” the locker door buckles under your hand. Petra looks at the dent, and at your fingers, and stores it away."
        fail: [string rival you: "the dent in the locker"]
        after:
          failure:
            move: worst-conclusion
            why: "The whole corridor heard the bang, and nobody saw what led to it."
            text: "Classroom doors open. What people see is you, with your fist in the missing girl's locker, and her best friend backed against it. “Psycho,” says somebody, and it travels."
            do: [condition you: "psycho"]
      name-the-leash:
        label: "Ask whether Marnie was ever allowed another friend"
        like: ["insult Petra", "say she is possessive", "hit back"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "clingy"
        settles: true
        success: "You list the ones that Petra saw off: the girl from the lighthouse, the pen pal, the rabbit. Petra goes white round the nostrils. You have found her sore spot, and will know it another time."
        do: [flag petras-sore-spot, regard rival -1: "you called her clingy in front of the whole corridor"]
        failure: "“She never wanted one,” says Petra. “She had you lot to run errands for.” It gets a laugh."
        after:
          failure:
            - move: turn-it-back
              when: [lost tell-the-film]
              why: "Petra heard you get the film wrong in homeroom."
              text: "“And you couldn't even get the name of a film right for her,” she says, and does your voice from this morning, stammer and all. The corridor asks for it again."
              do: [condition you: "liar"]
            - move: turn-it-back
              why: "You raised the subject of who used Marnie."
              text: "She takes your French book out of the locker and holds it open for the corridor. Every exercise since September is in Marnie's handwriting. “Sponger,” says Petra, turning the pages."
              do: [condition you: "sponger"]
            - move: turn-it-back
              when: [won tell-gosse]
              why: "You broke ranks in homeroom, and Petra has not forgiven it."
              text: "“And you couldn't keep your mouth shut for one register,” she adds. “Straight to Ms Gosse.” By the end of the corridor you have a new name."
              do: [condition you: "snitch"]
      offer-a-truce:
        label: "Offer to help her look for Marnie"
        like: ["make peace", "team up with Petra", "apologise"]
        goal: mend
        target: rival
        roll: manipulate
        settles: true
        success: "You point out that you can get into places, and see in the dark. Petra hands you your French book. “Until she's found,” she says. “Then I go back to hating you full time.”"
        do: [regard rival +2: "you offered to help look for Marnie"]
        failure: "“I don't need to look,” says Petra. “I mean, I don't need you to.”"
        after:
          failure:
            move: take-a-string
            why: "You offered to help, and Petra wants to know what you feel guilty about."
            text: "She covers the slip by attacking. “Why so keen? What did you do?” Out of the locker comes a notebook of every favour that Marnie ever did you. Petra has been keeping it up for her."
            do: [string rival you: "the list of what you owe Marnie"]
          price:
            move: make-them-pay
            why: "Petra wants your word that when Marnie is found, you will stand back and let her get there first."
            text: "She makes you swear it with your hand flat on Marnie's locker. “Me first,” she says. “Then her brother. Then you can queue.”"
            do: [string rival you: "you swore that she comes first", flag petra-goes-ahead]

  dinahs-table:
    kind: personal
    when: [not menace]
    lead: "Take the seat that Dinah has saved for you at lunch"
    title: "The good end of the table"
    question: "What is a seat beside Dinah worth?"
    place: cafeteria
    people: [popular, outcast]
    text:
      won tell-gosse: "You broke ranks, so Dinah is being lovely. There is a chair for you among the boat-owners' children, and somebody has been sent for your pudding. Wick has followed you with a tray, and stands at the end of the table, hoping that Saturday made you all friends."
      else: "There is a chair for you among the boat-owners' children, for the first time in your life. Dinah likes to keep a witness where she can reach. Wick has followed you with a tray, and stands at the end of the table, hoping that Saturday made you all friends."
    features:
      "tray, flasks": "Wick has taken two of everything, and is tipping one of each into a flask."
      "bag, card": "The corner of a recipe card sticks out of Dinah's bag. She read the words off it on Saturday."
    pressure: "“Is that with you?” Dinah asks, not looking at Wick. The table waits. The tray has started to rattle."
    close:
      won shift-up: "Wick eats very slowly, to make it last, and saves the roll."
      won send-wick-off: "The pudding is excellent. Through the window you can see Wick going down the hill alone."
      lost shift-up: "Wick tries four of the empty chairs before the bell, and says that it is the best lunch that they have ever had."
      else: "Lunch ends with Wick still standing there. By the afternoon your chair has been put back in the stack."
    actions:
      read-the-card:
        label: "Steal the recipe card that Dinah read Saturday's chant from"
        like: ["steal the card", "look in her bag", "read the card"]
        goal: get
        roll: hold-steady
        success: "The words are in a schoolgirl's writing, thirty years faded. On the back are five sets of initials. One has been scratched out, and one you know from the bottom of your school reports: Ms Gosse's."
        do: [fact gosse-played: "Ms Gosse once played the same game, from the same card."]
        failure: "Dinah's hand closes on your wrist inside the bag. She goes on with her story, and keeps it there until the end."
        fail: [string popular you: "your hand in her bag"]
        after:
          failure:
            move: worst-conclusion
            why: "You were caught in a rich girl's bag, at her own table."
            text: "Then she lifts your hand out, in front of everyone, and folds her lunch money into it. “You only had to ask,” she says kindly. All down the table, bags are moved to the other side."
            do: [condition you: "thief"]
      ask-why-marnie:
        label: "Ask Dinah, very low, why she picked Marnie to lie down"
        like: ["why Marnie", "question Dinah"]
        target: popular
        success: "“Because if we dropped her, she'd apologise.” Dinah hears it as it comes out, and puts down her fork. “I didn't say that. You've got a way of making people say things.”"
        do: [expose popular you, string you popular: "why she picked Marnie"]
      shift-up:
        label: "Tell Dinah that either Wick gets a seat, or you go to the constable"
        like: ["stand up for Wick", "let Wick sit down", "make room"]
        goal: sway
        target: popular
        roll: manipulate
        settles: true
        success: "Nine people move up one. Wick sits down like someone getting into a hot bath, and whispers, “After school. There's a thing I've got to show you. I've been managing, but I can't reach.”"
        do: [regard outcast +2: "you got them a seat"]
        failure: "“Of course,” says Dinah, and stands, and so does everybody. You and Wick have the whole table."
        fail: [regard outcast +1: "you gave up the good table for them"]
        after:
          failure:
            - move: future-badness
              why: "You threatened Dinah, and she means to get her story in first."
              text: "She stops behind your chair with her tray. “The constable plays cards with Daddy,” she says. “I'll mention that you two were so keen to talk to him.”"
              do: [regard popular -1: "you threatened her at her own table"]
              debt:
                title: "Dinah means to send the constable to you"
                move: worst-conclusion
                text: "The constable stops you in the street, on a hint from Dinah, and has you turn out your pockets on his bonnet. He finds nothing. Half the town watches him look."
                do: [condition you: "suspect"]
                avert: {label: "Ring Dinah, and say what you would tell the constable about her", like: ["call Dinah", "warn Dinah off"], when: [away popular], goal: sway, target: popular, roll: shut-down, stake: "rattled", success: "You begin with who brought the words on Saturday. Dinah remembers that the constable is a very busy man.", failure: "“Do,” says Dinah. “He's my godfather.”"}
            - move: separate-them
              why: "You made the table choose between you and Dinah."
              text: "They resettle by the window, and Dinah says something behind her hand. By the time that it has crossed the cafeteria, you and Wick are going steady and share a flask."
              do: [condition you: "Wick's pet"]
          price:
            move: take-a-string
            why: "Dinah wants it in writing that you were the last to let go of Marnie. She says that she will never use it."
            text: "You write it on a napkin while Wick is busy with the salt. Dinah checks the spelling, and shuts it in her purse."
            do: [string popular you: "the napkin that says you let go last", flag napkin-signed]
      send-wick-off:
        label: "Say that you have never seen Wick before in your life"
        like: ["snub Wick", "side with Dinah", "send Wick away"]
        goal: harm
        target: outcast
        tags: [bullying]
        settles: true
        success: "“No, that's right,” says Wick, helping. “Sorry.” Under the table Dinah presses your foot with one white trainer, and you are in."
        do: [regard popular +2: "you took her side against Wick", regard outcast -2: "you disowned them in front of Dinah's table"]

  the-rafters:
    kind: hook
    title: "The net loft, at dusk"
    question: "Can you get Marnie down?"
    place: net_loft
    people: [marnie, outcast, rival, crush, popular]
    text: "Wick fetches you to the net loft, with Petra, Tomas and Dinah, and points the lamp up. Marnie is lying against the underside of the roof, thirty feet above Saturday's chalk outline, with her plait hanging down. “Hello,” she says. “Sorry about this.” Wick has been passing up soup on a boathook. There is a gale forecast for Thursday, and once the roof goes there will be nothing to stop her."
    do: [clock +1]
    pressure: "“One of us must still be lifting,” says Dinah, “and whoever it is will weigh double. It's in the rules. It isn't me.” Petra, who had the head, glares at her and goes on muttering. Tomas, who had the heels, hides two taped fingers in a pocket."
    close:
      won run-again: "Above you the others come down one at a time, each listening to how much the one behind makes the stairs creak."
      lost run-again: "The others come down one at a time, stepping over the loose tread, each listening to how much the one behind makes the stairs creak."
      settled: "You leave her the lamp. On the stairs everybody keeps a little apart, listening to how much the others make them creak."
      else: "“You get off home,” Marnie calls. “You've all got things to do.” Going down the stairs, nobody will walk in front of anybody else."
    twists:
      - id: slate-goes
        move: future-badness
        why: "The roof is all that is keeping her in."
        text: "Overhead, Marnie tries to take up less room, and her elbow goes through the roof. You listen to the slate slide, and drop, and smash in the lane. Through the hole there is one star, a very long way up."
        do: [clock +1]
    actions:
      climb-to-her:
        label: "Climb the nets and pull her down by hand"
        like: ["climb up", "grab Marnie", "pull her down"]
        goal: reach
        target: marnie
        roll: hold-steady
        success: "You hang from her belt with your feet off the net, and she does not dip an inch. “It isn't gone, you know, my weight,” she says in your ear. “I can feel it walking about town.”"
        do: [fact weight-is-somewhere: "Marnie's weight, all ten stone of it, is somewhere in town.", regard marnie +1: "you came up to her"]
        failure: "Twenty feet up, the net turns to dust in your fists. Marnie says “Oh, mind,” all the way down."
        fail: [harm you 1]
        after:
          failure:
            move: future-badness
            why: "That net was hanging from the roof."
            text: "The net brings a roof batten down after you. Three slates slide off into the lane, and Marnie has to shuffle along on her back, away from the hole."
            do: [clock +1, flag batten-down]
      ask-wick-since:
        label: "Ask Wick why they told nobody for two days"
        like: ["question Wick", "ask Wick what happened"]
        target: outcast
        success: "“She asked me not to bother anyone. And the fire brigade would open the roof, and out she'd go.” Wick fiddles with the camera round their neck. It flashed on Saturday, just as the dark came down, and nobody has asked to see the picture."
        do: [fact wick-has-a-picture: "Wick took a photograph as the lamp went out."]
      kneel-in-the-chalk:
        label: "Kneel in your old place, and put out two fingers"
        like: ["gaze into the abyss", "touch the chalk", "feel for the magic"]
        roll: gaze
        success: "The cold runs up your arm like a sleeve. It is still Saturday down here, and the game is still going on."
        failure: "Something takes your two fingers in its own, and gives them a friendly shake."
        after:
          failure:
            move: herald-the-abyss
            why: "You took your old place, and the game thinks that you want another go."
            text: "Then it pulls. Your knees come an inch off the boards, and stay there until Tomas leans on your shoulders. Dinah has backed away. “Well,” she says, “now we know who's next.”"
            do: [condition you: "next", flag game-knows-you]
      see-the-picture:
        label: "Wick had a camera on Saturday: get them to show you the picture"
        like: ["ask for the photo", "look at the picture", "take the camera"]
        goal: get
        target: outcast
        roll: manipulate
        prepared: {likes outcast: "you have been decent to Wick"}
        settles: true
        success: "Behind a curtain of herring net, Wick draws it out of a mitten. “It's the only one I've got of me with people,” they say. Wick is the thumb in the corner."
        do: [gain photo, clue the-photo]
        failure: "“It didn't come out,” says Wick, who has just noticed that as long as they have it, people will keep asking."
        after:
          failure:
            - move: make-them-pay
              when: [won send-wick-off]
              why: "You disowned Wick at lunch, and now you want something."
              text: "“Anyway, you've never seen me before,” Wick adds. “You said so at lunch.” They raise the camera, and take one of you with your hand out."
              do: [string outcast you: "a picture of you begging"]
            - move: take-a-string
              why: "Wick has never had anything that somebody wanted."
              text: "“You could ask again tomorrow,” they add. “You could ring me up. You're in it, you know, and you don't look at all like you do at school.”"
              do: [string outcast you: "how you look in the photograph"]
            - move: take-a-string
              when: [tried nod-to-wick, not won send-wick-off]
              why: "You passed Wick the note, and Wick has learned what it is to be included."
              text: "“You passed me that note in homeroom,” they add. “It was lovely. If I give you this, there'll be no reason to pass me another.”"
              do: [string outcast you: "the photograph, kept so that you will keep asking"]
          price:
            move: make-them-pay
            why: "Wick wants a new photograph in exchange: you, with your arm round them, to pin up at school."
            text: "The flash goes, with your cheek against wet duffel. Wick flaps the new picture dry, and has already chosen the noticeboard."
            do: [condition you: "Wick's friend", flag posed-with-wick]
      make-her-say:
        label: "Tell Marnie to stop being nice, and say what she can feel"
        like: ["ask Marnie who is holding her", "shout at Marnie", "ask what she feels"]
        goal: sway
        target: marnie
        roll: shut-down
        stake: "doormat"
        settles: true
        success: "You tell her that she is going to die of good manners. There is a shocked pause. Then she has Wick send up a pencil on the boathook, and writes down exactly what she can feel, for you alone."
        do: [clue what-she-feels]
        failure: "“You're quite right,” says Marnie. “I'm sorry.” A tear falls off her, upwards, and soaks into the slates."
        after:
          failure:
            - move: future-badness
              why: "You shouted at Marnie, and she has concluded that she is a bother."
              text: "“I've been such a lot of trouble,” she says. “Wick, don't bring any more soup. It's all those stairs.” She means it, and she has nothing else to eat."
              do: [flag marnie-hushed]
              debt:
                title: "Marnie is refusing food, so as to be no trouble"
                move: off-screen-badness
                text: "Wick reports that Marnie has sent back every flask since you shouted at her. She is too weak now to hold herself away from the roofing nails."
                do: [clock +1, regard outcast -1: "you shouted Marnie off her food"]
                avert: {label: "Send Marnie word that Wick will be hurt if she does not eat", like: ["message Wick about the soup", "get Marnie to eat"], when: [not at net_loft], goal: mend, success: "It is a low trick, and it works at once. Wick writes back that she has had two flasks, to be kind."}
            - move: worst-conclusion
              why: "You made a helpless girl cry, in front of her best friend."
              text: "“She's stuck to a roof,” says Petra, “and you've made her apologise.” Even Dinah looks shocked. Wick turns the lamp away from you."
              do: [condition you: "bully", flag marnie-hushed]
            - move: worst-conclusion
              when: [tried tell-the-film]
              why: "You lied about Marnie in homeroom, and now demand the truth from her."
              text: "“You want the truth?” says Petra. “You sat in homeroom and said we'd watched a film.” “Oh,” says Marnie. “Was it good?”"
              do: [regard marnie -1: "you told the teacher that you had been watching a film", flag marnie-hushed]
      run-again:
        label: "Get out from under her, as you did on Saturday"
        like: ["run away", "leave the loft", "go down the stairs"]
        goal: escape
        roll: run-away
        settles: true
        success: "You take the outside stair in three strides, and land on your hands in the mud of the old slip. Saturday's footprints are still in it, an inch from your nose."
        do: [clue the-prints, regard marnie -1: "you ran out on her a second time"]
        failure: "“Mind the fourth step,” Marnie calls after you. “It's loose.” It is."
        after:
          failure:
            move: inflict-harm
            why: "You ran down a rotten stair in the dark."
            text:
              skin you drowned: "You go down the other fifteen on your back, too waterlogged to bruise much. When you can see again, four faces are looking at you from the top of the stair, and Marnie is asking them whether you need a plaster."
              else: "You go down the other fifteen on your back. When you can see again, four faces are looking at you from the top of the stair, and Marnie is asking them whether you need a plaster."
            do: [harm you 1, regard rival -1: "you tried to run out on Marnie a second time"]
          worse-to-come:
            move: worst-conclusion
            why: "Somebody is out on the flats, and will see you running from the loft."
            text: "A torch comes on in your face. It is a bait digger, who knows your family, and knows that a girl is missing. He looks at the mud on your hands, and does not say good evening."
            do: [condition you: "suspect"]
