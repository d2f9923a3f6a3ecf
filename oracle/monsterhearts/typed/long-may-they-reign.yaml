nominations:
  like:
    study-wall:
      - "I study the pictures of the old winners"
      - "examine the photos"
      - "I look for anything that the sixty portraits have in common"
      - "While they applaud, I read the names and dates on the wall"
      - "I check who else appears in the photographs"
      - "I turn round and scan the past kings and queens"
    steady-outcast:
      - "I move next to {{ outcast }} and glare at the crowd"
      - "“Stop laughing. What's so funny?”"
      - "stick up for {{ outcast }}"
      - "“Ignore them. You have as much right to be up here as anybody.”"
      - "I take {{ outcast }}'s hand and dare anyone to snigger"
      - "I put myself between {{ outcast }} and the jeering"
    stare-at-crown:
      - "I stare deep into the crown's jewels"
      - "gaze into the stone"
      - "I reach out with my senses to feel what that thing is"
      - "I let my eyes sink into the glass and wait for a vision"
      - "I listen for whatever lives inside the tin"
      - "I ask the darkness what the crown wants"
    ask-to-withdraw:
      - "“May I see the crown up close?”"
      - "“Let me have a look at that thing, or I'm dropping out.”"
      - "ask to hold the crown"
      - "I sweet-talk {{ patron }} into bringing it nearer"
      - "“Could I try it for size?”"
      - "“If I'm going to wear it, I want to inspect it first.”"
    insult-voters:
      - "I grab the mic and tell everyone that the crown ruins lives"
      - "“Look at that wall, {{ popular }}. Do you want to pump petrol for ever?”"
      - "give a speech"
      - "“Every winner ends up a nobody. You're welcome to it.”"
      - "I mock {{ popular }} for wanting a tin hat so badly"
      - "“Don't vote for me. Haven't you noticed what happens to them?”"
  unlisted:
    assembly-decline:
      label: "Turn down the nomination"
      goal: escape
      target: patron
      like: ["“No thanks. Take my name off.”", "“I don't want to be nominated.”", "refuse the nomination", "I try to step down from the platform", "“Pick somebody else.”"]
      success: "“So modest,” {{ patron }} tells the gym, steering you back into line. And, lower: “The ballots are printed, dear. But I do hate a fuss. Is there some little thing that would keep you sweet?”"
    assembly-ask-who:
      label: "Ask who nominated you"
      target: patron
      like: ["“Who put my name in?”", "“Why me?”", "ask how the nominees were chosen", "“There must be some mistake. I'm not even popular.”"]
      success: "“It was felt,” says {{ patron }}. “One looks for promise. People with a great deal ahead of them, and no firm plans for it.”"
    assembly-ask-lots:
      label: "Ask what {{ patron }} is measuring"
      target: patron
      when: [beats 2+]
      like: ["“Lots of what?”", "“What did you just do to me?”", "“Get that tape off my head.”", "ask what the measuring is for"]
      success: "“Hair, dear.” {{ patron }} winds the tape in, and writes down a number. It is sixty-eight, in a column headed YEARS TO COME."
    assembly-ask-winners:
      label: "Ask {{ patron }} what became of the winners"
      target: patron
      like: ["“What happened to all of them?”", "“Why did none of the winners ever leave town?”", "“What does the winner get?”", "ask {{ patron }} about the past winners"]
      success: "“They had the best night of their lives, every one. How many people can be sure which night that was?” {{ patron }} beams up at the photographs. “And I always know where to find them.”"
    assembly-tell-popular:
      label: "Tell {{ popular }} that you are no threat"
      goal: mend
      target: popular
      like: ["“Good luck, {{ popular }}. I hope you win.”", "I whisper to {{ popular }} that I don't want it", "congratulate {{ popular }}", "“Relax, I'm not competing with you.”"]
      success: "{{ popular }} goes on waving. “That's just what I'd say, if I were trying to win. Who's coaching you?”"
    assembly-wave:
      label: "Wave to the school"
      like: ["I smile and wave", "take a bow", "I play along and blow the crowd a kiss", "“Thank you, everybody! What an honour.”"]
      success: "The cheer is out of all proportion, and goes down like hot chocolate. Your wrist has found a slow, level wave that you never taught it. They are all doing it in the photographs."
    assembly-tip-crown:
      label: "Knock the crown off its cushion"
      goal: harm
      roll: hold-steady
      like: ["I knock the crown on to the floor", "I grab the crown and throw it", "smash the crown", "I accidentally on purpose bump the cushion"]
      success: "It hits the boards, rolls in a wide circle, and climbs back on to its cushion without a dent. For a second the whole gym stops loving you, and your head is wonderfully clear."
      do: [edge: "one clear look at what the crown is"]
      failure: "Your hand gets within an inch of the tin, slows down, and strokes the air above it."
      after:
        failure:
          move: worst-conclusion
          why: "It looked like longing."
          text: "“Aah,” says the school. {{ popular }} has seen it from two feet away, and will never believe now that you do not want to win."
          do: [regard popular -1: "you reached for the crown at the nominations"]
    assembly-ask-crown:
      label: "Ask what the crown does"
      target: patron
      like: ["“What does the crown do to people?”", "“Is that thing cursed?”", "“It steals their futures, doesn't it?”", "ask {{ patron }} where the crown came from", "“Did that crown just move?”"]
      success: "“It's tin, dear. It makes one young person very happy.” {{ patron }} turns the cushion, so that the crown is facing the front again. “What they do afterwards is their own affair.”"
    assembly-ask-outcast:
      label: "Ask how {{ outcast }} came to be nominated"
      target: outcast
      like: ["“Did you put yourself forward, {{ outcast }}?”", "“Are you okay, {{ outcast }}?”", "ask {{ outcast }} who nominated them", "“Do you have any idea why we're up here?”"]
      success: "“I thought that it was a detention,” says {{ outcast }}, to the floorboards. “I'm all right. They generally get tired after a minute or two, if nobody stops them.”"
    assembly-warn-popular:
      label: "Whisper to {{ popular }} that something is wrong"
      target: popular
      like: ["I whisper to {{ popular }} that something is wrong with the crown", "“Doesn't this creep you out, {{ popular }}?”", "ask {{ popular }} why anybody would want to win", "“Why do you want it so much?”"]
      success: "“Those people peaked,” says {{ popular }}, through the smile. “Somebody has to, and I'd do it better.” The waving does not falter. It would take something louder than a whisper."
  otherwise:
    patron:
      - "“Lovely,” says {{ patron }}, who is looking at your skull. “You may admire the crown, if you ask nicely. They all want to.”"
      - "{{ patron }} moves you six inches to the left. “There. That's where your photograph would go. Do look at the company you'd be in.”"
    popular:
      - "{{ popular }} does not break the smile. “Nine years I've worked for this. There is nothing that you could say to put me off.”"
      - "“You're in my light,” says {{ popular }}, waving. “Go and stand with the other joke.”"
    outcast:
      - "{{ outcast }} cannot hear you for the noise in the bleachers. “How long do we have to stand here? I don't know what to do with my arms.”"
      - "{{ outcast }} is studying the floor. “You needn't stand so near. It rubs off.”"
    friend:
      - "{{ friend }} points past you, at the photographs, and mouths, “Look at them.”"
      - "{{ friend }} is not clapping. “That crown moved. I'm nearly sure that it moved.”"
  swaying:
    patron: {success: "It gets through. {{ patron }} covers the microphone, and for a moment the beautiful teeth are put away. “You are going to be work,” {{ patron.they }} murmur{{ patron.s }}. “You're staying on the ballot, but I'm listening.”", failure: "{{ patron }} has heard it from nominees before. “Nerves,” {{ patron.they }} tell{{ patron.s }} the gym, and straighten{{ patron.s }} your collar."}
    popular: {success: "It goes in. {{ popular }}'s wave misses a beat, and {{ popular.their }} eyes flick up to the sixty photographs. Then the smile is back, a little crooked.", failure: "{{ popular }} takes it for tactics. “Already?” {{ popular.they }} say{{ popular.s }}, still waving. “We've only just been nominated.”"}
    outcast: {success: "It reaches {{ outcast }}, who looks up from the floor for the first time since the laughing started. “All right,” {{ outcast.they }} say{{ outcast.s }}. “If you say so.”", failure: "{{ outcast }} is waiting for the punchline, and hunches further. Nobody on a platform has ever meant {{ outcast.them }} any good."}
  doing: {success: "It comes off, in front of the whole school, and they cheer as if it were part of the programme. On its cushion the crown turns a little further your way.", failure: "It goes wrong, under sixty smiling photographs. {{ patron }} steers you back into line with two fingers."}

late-shift:
  going:
    - "I go and talk to {{ old_monarch }}"
    - "find a past winner"
    - "Somebody who has worn the crown can tell me what it does"
    - "I drop in at {{ hangout }} for a coffee and a word with the old winner"
    - "I want to see what winning did to {{ old_monarch }}"
    - "visit the one who was crowned three years ago"
  like:
    ask-the-plan:
      - "“Weren't you going to be a doctor? What happened?”"
      - "“What's this bone called?” I hold up my hand."
      - "ask about medical school"
      - "I quiz {{ old_monarch }} on anatomy"
      - "“What did the crown take from you? Where did it go?”"
      - "I ask whether {{ old_monarch }} remembers any of the old plans"
    unpin-crush:
      - "I take the badge off {{ crush }}'s coat"
      - "“This isn't you. What did you like about me before all this?”"
      - "remove the badge"
      - "“I don't want a fan, {{ crush }}. I want you.”"
      - "I look {{ crush }} in the eye and try to break the spell"
      - "“Please take my face off your jumper. Do you even like me?”"
    touch-dent:
      - "I reach over and touch the mark on {{ old_monarch }}'s forehead"
      - "feel the dent"
      - "“May I?” I press a finger to the groove that the crown left."
      - "I look inside {{ old_monarch }} for whatever is missing"
      - "I gaze into the abyss through that hollow"
      - "I brush the fringe aside and open my mind to the scar"
    beg-sash:
      - "“Could I borrow your sash for Saturday?”"
      - "“I've been nominated. Is there any way to beat it?”"
      - "ask for the sash"
      - "I offer to trade something for the ribbon behind the till"
      - "“Has it ever gone wrong? Tell me anything that could help.”"
      - "I coax {{ old_monarch }} into handing over that old keepsake"
    cut-in:
      - "I take {{ old_monarch }}'s hand and join the dance"
      - "“May I have this dance?”"
      - "waltz with {{ old_monarch }}"
      - "I catch hold of them and steer them away from the broken glass"
      - "I sway along until the song is over"
      - "“I've got you.” I hold {{ old_monarch }} and turn with the music."
  unlisted:
    counter-ask-night:
      label: "Ask what it felt like to be crowned"
      target: old_monarch
      like: ["“What was it like, when they put it on you?”", "“Did it hurt?”", "ask about the night of the dance", "“What do you remember about winning?”"]
      success: "“Like every birthday at once. All the ones that I had coming.” {{ old_monarch }} smiles at the urn. “And then it was Sunday, and it's been Sunday for a while.”"
    counter-ask-leave:
      label: "Ask why {{ old_monarch }} does not leave"
      target: old_monarch
      like: ["“Why are you still working here?”", "“Are you happy?”", "“Couldn't you just get on a bus?”", "ask if {{ old_monarch }} regrets it"]
      success: "“I go to the stop, some days. The driver asks where to.” {{ old_monarch }} wipes the same yard of counter. “I've still got the textbooks. I expect that it's all in there, if anybody tested me.”"
    counter-ask-patron:
      label: "Ask {{ old_monarch }} about {{ patron }}"
      target: old_monarch
      like: ["“What do you know about {{ patron }}?”", "“Who crowned you?”", "ask if {{ patron }} is behind it", "“Does {{ patron }} ever come in here?”"]
      success: "“Every year, on the anniversary. Has a tea, and leaves a very big tip.” {{ old_monarch }} thinks. “Never stays to drink it.”"
    counter-order:
      label: "Order a coffee"
      goal: get
      target: old_monarch
      like: ["“One coffee, please.”", "order something", "I sit at the counter and ask for a drink", "I buy {{ crush }} a milkshake"]
      success: "Whatever you ask for, it is coffee. {{ old_monarch }} puts it down, takes your wrist between two fingers, looks at the clock, and cannot think why. “No charge for nominees.”"
    counter-ask-badge:
      label: "Ask where {{ crush }} got the badge"
      target: crush
      like: ["“Where did you get that badge?”", "“Why did you follow me?”", "ask who is handing out the badges", "“Are you voting for me, {{ crush }}?”"]
      success: "“It was on me when I woke up. Then I was walking behind you.” {{ crush }} frowns. “I think that I had my own reasons for liking you, before. They were smaller.”"
    counter-radio-off:
      label: "Turn off the radio"
      goal: protect
      when: [beats 2+]
      like: ["turn off the radio", "I change the station", "“Somebody stop that song!”", "I reach over and turn the music down"]
      success: "The knob comes off in your hand, and the song goes on. “It has to finish,” says a customer, lifting his feet clear of the coffee. “It goes easier if somebody partners {{ old_monarch.them }}.”"
    counter-say-nominated:
      label: "Tell {{ old_monarch }} that you are nominated"
      target: old_monarch
      like: ["“I'm one of this year's nominees.”", "“Is this going to happen to me?”", "introduce myself", "“I'm scared of ending up like you.”"]
      success: "“I know. You've got the shine.” {{ old_monarch }} leans towards you a little, as if you were a heater. “Somebody came and told me that it was a bad idea, in my year. I thought, how jealous.”"
    counter-promise:
      label: "Promise to get {{ old_monarch }}'s future back"
      target: old_monarch
      goal: mend
      like: ["“I'll get it back for you.”", "“I'm sorry this happened to you.”", "comfort {{ old_monarch }}", "promise to fix it", "“You could still be a doctor.”"]
      success: "“That's nice. Get what back?” But the cloth has stopped going round, and a tear runs down beside {{ old_monarch }}'s nose. {{ old_monarch.they }} wipe{{ old_monarch.s }} it off the counter."
    counter-sweep:
      label: "Clear up the broken pot"
      when: [beats 2+]
      goal: mend
      like: ["sweep up the glass", "I pick up the pieces of the coffee pot", "mop up the coffee", "I kick the shards away from their feet"]
      success: "You get the worst of it out from under {{ old_monarch }}'s shoes. The bin is half full of other coffee pots. {{ old_monarch }} goes on turning, with one arm held out for a partner."
  otherwise:
    old_monarch:
      - "{{ old_monarch }} writes that on the order pad, and looks at it. “I used to have a very good memory. Twenty-seven somethings, in the hand.”"
      - "It goes by {{ old_monarch }} like traffic. “That's my sash, there. It would love to go to another dance.”"
    crush:
      - "{{ crush }} is studying your face, as if checking it against a picture. “Everybody says that you're perfect. I don't think that's what I used to think.”"
      - "{{ crush }} has lost the thread, watching {{ old_monarch }}. “That dent goes in a long way, doesn't it?”"
    friend:
      - "{{ friend }} is watching the cloth go round. “Top of the year in biology. Ask something, and see if any of it's left.”"
      - "{{ friend }} nods at the sash. “The winners must talk to each other. I'd ask what gets handed down.”"
  swaying:
    old_monarch: {success: "It gets through, a long way down. The fog clears from {{ old_monarch }}'s eyes, and somebody clever looks out at you. “Quick,” {{ old_monarch.they }} say{{ old_monarch.s }}. “What did you want to ask?”", failure: "There is nothing left in {{ old_monarch }} for it to catch on. “Was that to eat in?” {{ old_monarch.they }} ask{{ old_monarch.s }}."}
    crush: {success: "It reaches the real {{ crush }}, who frowns, and actually thinks about it before agreeing. It is a good deal better than being adored.", failure: "{{ crush }} has not taken in a word, only that it was you speaking. “You have such a lovely voice,” {{ crush.they }} say{{ crush.s }}."}
  doing: {success: "It works. {{ old_monarch }} watches you decide on a thing and then do it, as if it were a conjuring trick. “I used to do that,” {{ old_monarch.they }} say{{ old_monarch.s }}.", failure: "It comes to nothing, and a stack of saucers goes over. {{ old_monarch }} looks at them, and cannot think what comes next."}

campaign-trail:
  going:
    - "I set out to lose this election"
    - "sabotage my own campaign"
    - "If everybody hates me, they won't vote for me"
    - "I go to lunch and wreck my reputation"
    - "I ask {{ rival }} to help make me unpopular"
    - "Time to do something about those votes"
  like:
    read-folder:
      - "“Have you got anything in there about the vote?”"
      - "“What do you know about {{ patron }} and the crown?”"
      - "look through the folder"
      - "I ask if {{ rival }} has dug up any dirt on the contest"
      - "“Is it rigged? You'd have checked.”"
      - "I pull the file across and leaf through to the appendices"
    warn-popular:
      - "I take {{ popular }} aside and explain what the crown does"
      - "“What are you going to do with your life, after the dance?”"
      - "warn {{ popular }}"
      - "“I'm not trying to beat you. I'm scared for you.”"
      - "I go over to the good table and ask for a private word"
      - "“Can you picture next year, {{ popular }}? Try.”"
    eat-the-folder:
      - "“Go on, then. Read it out. All of it.”"
      - "I climb on the table and let {{ rival }} destroy me"
      - "accept {{ rival }}'s offer"
      - "“Do your worst. Make them hate me.”"
      - "I announce my most embarrassing secrets to the cafeteria"
      - "I make a complete fool of myself in front of everybody"
    spend-on-popular:
      - "“You owe me, {{ popular }}. Tell them to vote for themselves.”"
      - "I spend my String on {{ popular }}"
      - "blackmail {{ popular }}"
      - "I remind {{ popular }} of what I know, and demand help with the poll"
      - "“Break up this vote, or I start talking.”"
      - "I call in my debt to scatter the ballots"
    sell-selfishness:
      - "“Why weren't any of you nominated? You could write yourselves in.”"
      - "I tell everybody to vote for themselves"
      - "start a write-in campaign"
      - "“You'd look better in that crown than any of us.”"
      - "I work on {{ popular }}'s friends until they are all jealous"
      - "I try to spread the votes so thin that nobody wins"
    savage-outcast:
      - "“You're only voting for {{ outcast }} because you think it's funny. You're disgusting.”"
      - "I say something unforgivable about {{ outcast }}, to stop the votes"
      - "shame the joke voters"
      - "“Nobody really likes you, {{ outcast }}. They're laughing at you.”"
      - "I stand up and call out the prank for what it is"
      - "I humiliate {{ outcast }} so that the crown won't get either of us"
  unlisted:
    poll-ask-motive:
      label: "Ask why {{ rival }} is helping"
      target: rival
      like: ["“Why would you help me?”", "“What's in it for you?”", "“How long have you been keeping that?”", "ask what {{ rival }} wants in return"]
      success: "“Since we were seven. I mean to beat you at everything for the next sixty years, and I can't if you're in the bus shelter.” {{ rival }} squares the folder. “Also, I shall enjoy it.”"
    poll-ask-plan:
      label: "Ask {{ rival }} how to lose"
      when: [not tried eat-the-folder]
      target: rival
      like: ["“What's the plan?”", "“How do I make them hate me?”", "ask {{ rival }} for advice", "“What do you suggest?”"]
      success: "“You stand on the table, I read, and you don't cry. Crying polls well.” {{ rival }} glances at the chart. “The votes will have to go somewhere, of course. Not my department.”"
    poll-warn-outcast:
      label: "Warn {{ outcast }} against winning"
      goal: protect
      target: outcast
      like: ["“{{ outcast }}, you don't want this. It eats your future.”", "warn {{ outcast }} about the crown", "“You have to drop out, {{ outcast }}.”", "I quietly tell {{ outcast }} that winning is dangerous"]
      success: "“I've seen the photographs. I can count.” {{ outcast }} pats the brushed hair. “But they all had one night, didn't they? I wasn't expecting to get one.”"
    poll-praise-hair:
      label: "Tell {{ outcast }} that the hair looks nice"
      goal: mend
      target: outcast
      like: ["“Your hair looks nice.”", "compliment {{ outcast }}", "I give {{ outcast }} a smile and a thumbs up", "“You look great today, {{ outcast }}.”"]
      success: "{{ outcast }} goes slowly pink. “It's only water.” Two tables have overheard, and are telling each other how kind you are."
    poll-red-line:
      label: "Look at the red line on {{ outcast }}'s forehead"
      target: outcast
      when: [beats 2+]
      like: ["look at the red line", "“What's that on your forehead? Does it hurt?”", "I try to rub the mark off {{ outcast }}", "examine the welt"]
      success: "It is under the skin, and has small regular dents. Each time that somebody sniggers and changes their vote, it darkens. “It's quite warm,” says {{ outcast }}. “I don't mind it.”"
    poll-beg-voters:
      label: "Ask people not to vote for you"
      goal: sway
      like: ["“Please don't vote for me.”", "“Vote for {{ popular }}, everybody!”", "I tear down my posters", "I go round the tables campaigning against myself"]
      success: "“So humble,” somebody sighs, and somebody else starts a fresh poster. “Amateur,” says {{ rival }}, and taps the folder."
    poll-throw-food:
      label: "Behave disgustingly with your lunch"
      goal: harm
      roll: hold-steady
      like: ["start a food fight", "I tip my tray over the nearest admirer", "I burp, spit and eat with my hands", "I throw my lunch at the poll"]
      success: "You keep it up until there is gravy on the ceiling. Most of them think that you are a free spirit, but one whole table is honestly revolted. It can be done, then."
      do: [edge: "one table that cannot stand you"]
      failure: "You start, and catch somebody's adoring eye, and giggle. Within a minute it is a craze."
      after:
        failure:
          move: turn-it-back
          why: "Whatever the favourite does is the fashion."
          text: "People queue to have you flick peas at them. A stray spoonful reaches the good table, and lands on what {{ popular }} was wearing for the campaign."
          do: [regard popular -1: "you started a food fight, and were loved for it"]
    poll-refuse-rival:
      label: "Turn down {{ rival }}'s offer"
      target: rival
      when: [not tried eat-the-folder]
      like: ["“No thanks. Put that folder away.”", "“I don't need your help.”", "turn {{ rival }} down", "“You're not reading that out.”"]
      success: "“Then you'll win, and I shall have to buy petrol from you.” {{ rival }} does not get up. “I'll be here all lunch. Have you a better way to get rid of twelve points?”"
    poll-ask-outcast-wants:
      label: "Ask whether {{ outcast }} really wants to win"
      target: outcast
      like: ["“Do you actually want to win, {{ outcast }}?”", "go and sit with {{ outcast }}", "ask what {{ outcast }} wants to do after school", "“How's your campaign going?”"]
      success: "“I'd like to be clapped,” says {{ outcast }}. “I was going to do something with lighthouses, later on. But that's years away, and Saturday's Saturday.”"
    poll-propose-pact:
      label: "Suggest that all three of you drop out"
      like: ["“What if all three of us drop out?”", "propose a pact between the nominees", "“Let's all boycott the dance.”", "I ask the other two to withdraw with me"]
      success: "“You first,” calls {{ popular }}. {{ rival }} turns up a tab. “It's been tried. The ballots are printed, and they send somebody to fetch you. It's the votes that you have to work on.”"
  otherwise:
    rival:
      - "{{ rival }} notes that under ‘Remarks, Tiresome’. “Twelve minutes of material, and it's best delivered with you standing on a table.”"
      - "“Don't interrupt.” {{ rival }} licks a finger and turns a page. “There's an appendix on the election, too. Nobody ever asks about the appendices.”"
    popular:
      - "{{ popular }} has somebody else look at you. “I'm busy until Saturday,” {{ popular.they }} say{{ popular.s }}. “After that I'm…” The sentence does not get finished."
      - "{{ popular }} talks over you, to the table. “Any of you could have been nominated, really. It's sweet that none of you minds.”"
    outcast:
      - "{{ outcast }} is miles away. “Somebody said hello to me in the queue. They were laughing, but they said it.”"
      - "{{ outcast }} is checking a reflection in a spoon. “They wouldn't all vote for a joke, would they? Somebody would say something.”"
    friend:
      - "{{ friend }} is doing sums on a napkin. “If you lose, one of those two wins. Unless there were a lot more names.”"
      - "{{ friend }} eyes the folder. “I hate to say it, but that's very thorough. I'd use it.”"
  swaying:
    rival: {success: "It works on {{ rival }}, who is annoyed about that, and makes a note in the folder. “Granted,” {{ rival.they }} say{{ rival.s }}. “Don't do it again. It's just the sort of thing that gets votes.”", failure: "{{ rival }} saw that coming, and turns the folder round to show you. It is on page forty, under Wheedling."}
    popular: {success: "It gets past the glare. {{ popular }} puts down a fork, and hushes the good table with one finger. “I'm not agreeing,” {{ popular.they }} say{{ popular.s }}. “But I heard.”", failure: "{{ popular }} looks at the poll, and then at you. “Easy to say, from in front,” {{ popular.they }} say{{ popular.s }}."}
    outcast: {success: "It reaches {{ outcast }}, who puts a hand up to the brushed hair, and slowly takes it down. “I know,” {{ outcast.they }} say{{ outcast.s }}. “I'm not stupid. I'm just enjoying it.”", failure: "{{ outcast }} does not want to hear it, not today. “You've had people like you before,” {{ outcast.they }} say{{ outcast.s }}. “Let me have a turn.”"}
  doing: {success: "It works, and one or two tables look at you with real doubt. The first-year who keeps the poll picks up the chalk, and waits to see if there is more.", failure: "It misfires, and the cafeteria finds that endearing. “Hopeless,” says {{ rival }}, and squares the folder."}

decorating:
  going:
    - "I sign up to help decorate the gym"
    - "get close to the crown"
    - "I want to snoop round where they keep the crown and the ballots"
    - "Hanging streamers would let me keep an eye on {{ patron }}"
    - "join the dance committee"
    - "I go to the gym while they are setting up for Saturday"
  like:
    ask-teacher-year:
      - "“Has there ever been a year when it didn't work?”"
      - "“You know what it does. How do I stop it?”"
      - "ask {{ teacher }} about earlier crownings"
      - "I whisper down the ladder, asking if anybody ever got away"
      - "“There has to be another way. What aren't you telling me?”"
      - "I press {{ teacher }} for the crown's weakness"
    rehang-photos:
      - "I offer to clean the winners' portraits"
      - "dust the photographs"
      - "I take the pictures off the wall and turn them over"
      - "I go through the old winners, year by year"
      - "“These frames are filthy. I'll do them.”"
      - "I compare the faces in the photos"
    walk-the-beam:
      - "I climb from the ladder on to the beam and inch across"
      - "sneak over to the crown"
      - "“Hold it steady.” I go over the wall of the store."
      - "I dangle from the rafters for a close look at the thing"
      - "I get into the equipment store from above"
      - "I try to see if anything is written inside the crown"
    steal-ballots:
      - "I hide the ballot box under some streamers and leave"
      - "nick the ballots"
      - "I swipe the blank voting cards and run"
      - "“Cover for me.” I make off with the box."
      - "I smuggle the voting slips out with the rubbish"
      - "I grab the blanks while {{ patron }} isn't looking"
    guess-age:
      - "“How old are you, really?”"
      - "I hold still for the fitting, and remark on how well preserved {{ patron }} is"
      - "confront {{ patron }}"
      - "“I know you take something from the winners. What is it?”"
      - "“Sixty dances. That makes you what, eighty?”"
      - "I climb down, let the pins go in, and needle {{ patron }} right back"
  unlisted:
    ladder-take-fail:
      label: "Ask {{ teacher }} to fail you"
      target: teacher
      like: ["“Do it. Fail me.”", "accept the offer to be disqualified", "“Couldn't you fail all three of us?”", "“Give me an F.”"]
      success: "{{ teacher }} gets the pen out, and cannot do it. “I tried it one year. It took the next child down, and I see her at the car wash. Ask me something else. I've been here a long time.”"
    ladder-refuse-fail:
      label: "Say that you will not pass it on to the others"
      goal: mend
      target: teacher
      like: ["“No. I won't let it have them instead.”", "“Thanks, but nobody is taking my place.”", "turn down {{ teacher }}'s offer", "“I want to save all three of us.”"]
      success: "“No. I thought not. That's the sort of thing that gets a person nominated.” {{ teacher }} takes a fresh grip on the ladder. “I shall be looking at these rungs for some time, whatever you do up there.”"
    ladder-ask-allow:
      label: "Ask why the school allows it"
      target: teacher
      like: ["“Why does the school let this go on?”", "“Why not cancel the dance?”", "“How long have you known?”", "ask why nobody has ever stopped it"]
      success: "“It comes up at a staff meeting every year, under Any Other Business. Then somebody says that it's tradition, and the children do look forward to it.” {{ teacher }} passes up some tape."
    ladder-ask-patron:
      label: "Ask {{ teacher }} about {{ patron }}"
      target: teacher
      like: ["“Who is {{ patron }}, anyway?”", "“Does {{ patron }} even work here?”", "ask what {{ teacher }} knows about the patron", "“Is {{ patron }} the one behind it?”"]
      success: "“Not on the staff, and has keys to everything.” {{ teacher }} checks the far end of the gym. “Touchy about birthdays. That's all that I have ever found out.”"
    ladder-hang-streamers:
      label: "Get on with the decorating"
      like: ["hang some streamers", "I blow up balloons and act natural", "I look busy and keep watch", "I tape up the crêpe paper like a good volunteer"]
      success: "Whatever you put up leans towards the store. “Less pink!” calls {{ patron }}. Nobody looks twice at a person with an armful of crêpe paper, you notice, whatever shape it is."
    ladder-steal-crown:
      label: "Fish for the crown"
      goal: get
      roll: hold-steady
      like: ["steal the crown", "I try to hook the crown out with a pole", "I take the crown and hide it", "destroy the crown"]
      success: "You get a window pole through it, and it weighs as much as sixty people. It will not be stolen or dented. But it strains up the pole towards you, and now you know how fast it moves."
      do: [edge: "knowing how the crown moves"]
      failure: "You get a window pole through it, and it starts up the pole like a rat. You have to let go."
      after:
        failure:
          move: take-a-string
          why: "{{ patron }} heard the pole fall."
          text: "The crown is back on its cushion before the clatter has stopped. “That's school property, dear,” {{ patron }} calls. “I shan't mention it, so long as we stay friends.”"
          do: [string patron you: "you were caught fishing for the crown"]
    ladder-ask-ballots:
      label: "Ask about the blank ballots"
      target: teacher
      like: ["“What are the blank ballots for?”", "“Who counts the votes?”", "ask whether the vote is rigged", "“Could somebody run the vote again?”"]
      success: "“Spares. {{ patron }} does the counting, alone, with the door shut.” {{ teacher }} studies a rung. “Anybody who had that box could hold a whole new election. I have often thought so, and then thought of my pension.”"
    ladder-ask-distract:
      label: "Ask {{ teacher }} to keep {{ patron }} busy"
      target: teacher
      like: ["“Distract {{ patron }} for me.”", "ask {{ teacher }} to keep a lookout", "“Can you buy me a minute?”", "cause a distraction"]
      success: "{{ teacher }} thinks about it, and then treads on a balloon. {{ patron }} turns round to see whose fault that was. “That is the bravest thing I have done since college,” {{ teacher }} whispers. “Don't waste it.”"
    ladder-dodge-fitting:
      label: "Put off the fitting"
      target: patron
      when: [beats 2+]
      like: ["“Not now, I'm busy.”", "refuse the fitting", "I stay up the ladder, out of reach", "“Keep those pins away from me.”"]
      success: "“I can wait, dear. I'm known for it.” {{ patron }} stops to bully a streamer, and takes the pins out one by one to count them. You have about a minute."
  otherwise:
    patron:
      - "{{ patron }} hears only what concerns the dance. “That collar will never do. I've been fitting them for longer than you would guess.”"
      - "“Higher on the left,” says {{ patron }}. “And somebody dust my winners. They can't do it for themselves.”"
    teacher:
      - "{{ teacher }} coughs until {{ patron }} has looked away. “It hasn't always gone smoothly, you know. Not that anybody asks.”"
      - "{{ teacher }} addresses the ladder. “That beam would take a student's weight. I mention it as a hazard.”"
    friend:
      - "{{ friend }} speaks from behind an armful of crêpe paper. “You could lose a whole box of ballots in this.”"
      - "{{ friend }} is squinting up at the beam. “That goes right over the crown. I'm only saying.”"
  swaying:
    patron: {success: "It tells. {{ patron }} stops fussing, and for a moment looks tired right through. “You're a sharp one,” {{ patron.they }} say{{ patron.s }}. “It does seem a waste. But the dance goes ahead.”", failure: "{{ patron }} smiles with all those beautiful teeth, and gives you nothing. “Streamers, dear. They won't hang themselves.”"}
    teacher: {success: "It gets to {{ teacher }}, whose knuckles whiten on the ladder. “I wrote nine of them references,” {{ teacher.they }} mutter{{ teacher.s }}. “Very well. Whatever you do next, I shan't have seen it.”", failure: "{{ teacher }} dares not, with {{ patron }} in the room. “I am only here to hold the ladder,” {{ teacher.they }} tell{{ teacher.s }} the rungs."}
  doing: {success: "It works, behind a curtain of crêpe paper, and {{ patron }} sees nothing but a keen volunteer. In the store, the crown shifts on its cushion to keep you in view.", failure: "It comes to nothing. The ladder rattles, a yard of streamer comes down, and {{ teacher }} shuts both eyes."}

something-to-wear:
  going:
    - "I go home and talk to {{ parent }} about the dance"
    - "go home"
    - "{{ parent }} has been odd ever since I was nominated. I want to know why."
    - "I ask at home what the dance was like in their day"
    - "I need something to wear on Saturday"
    - "I tell {{ parent }} about the nomination, and see how it goes down"
  like:
    open-shoebox:
      - "“What's in the hatbox?”"
      - "I sit down on the stairs and look through the keepsakes"
      - "open the box"
      - "“Show me. Have you got pictures from your year?”"
      - "I leaf through the old programmes and the post"
      - "I ask to see what {{ parent }} is holding"
    wear-the-night:
      - "I put it on and stand in front of the mirror"
      - "try it on"
      - "“All right. Just for a minute.” I get changed."
      - "I slip into the old clothes and let them show me that night"
      - "I hold the fabric in the dark and gaze into the abyss"
      - "I unzip the bag and dress up for {{ parent }}"
    tell-your-plan:
      - "“I do want things. I want to get out of this town and be somebody.”"
      - "“There's something I've never told you about what I am.”"
      - "open up to {{ parent }}"
      - "I describe the life that I'm hoping for"
      - "I tell {{ parent }} my dreams, and the truth about me"
      - "“I have plans. Let me tell you what I'd be losing.”"
    get-chaperone:
      - "“Help me stop it. Come on Saturday and pull the fuse.”"
      - "“If you love me, don't let them crown me.”"
      - "ask {{ parent }} to help"
      - "I talk {{ parent }} into chaperoning and causing a blackout"
      - "“I need you on my side at the dance.”"
      - "I beg {{ parent }} to sabotage the ceremony with me"
    four-votes:
      - "“You got to keep your future, and look what you did with it.”"
      - "“You'd rather have me empty than gone? That's pathetic.”"
      - "lash out with words"
      - "I tell {{ parent }} that I won't end up stuck here like them"
      - "“Stop living through me. It's not my fault that you wasted your life.”"
      - "I call {{ parent }} selfish, and say it to hurt"
  unlisted:
    stairs-ask-know:
      label: "Ask whether {{ parent }} knows what the crown does"
      target: parent
      like: ["“You know what happens to the winners, don't you?”", "“Do you know what that crown does?”", "ask if {{ parent }} knew all along", "“Why have you been so quiet about it?”"]
      success: "“I know that they settle down.” {{ parent }} squares the lid of the hatbox. “Everybody knows, and nobody's ever said. It isn't the sort of thing that has a right time.”"
    stairs-ask-want:
      label: "Ask whether {{ parent }} wants you to win"
      target: parent
      like: ["“Do you want me to win?”", "“Whose side are you on?”", "“You can't mean that.”", "ask if {{ parent }} would really let it take me"]
      success: "“Not in the daytime,” says {{ parent }}. “Then I go past your door at night, and think of it as a spare room. It would help if I could picture where you'd be instead.”"
    stairs-ask-losing:
      label: "Ask what it was like to lose"
      target: parent
      like: ["“What was it like, coming second?”", "“Do you wish you had won?”", "“You were nominated? You never told me.”", "ask about the four votes"]
      success: "“I cried in the car park until two. I knew what I'd been spared, and I still cried.” {{ parent }} looks at the outfit. “I could name all four of them. One does our boiler.”"
    stairs-ask-winner:
      label: "Ask who won that year"
      target: parent
      like: ["“Who beat you?”", "“What happened to the one who won?”", "ask about that year's winner", "“Do you still see them?”"]
      success: "“Somebody who was going to build bridges.” {{ parent }} rubs at a mark on the hatbox. “I go the long way to the shops, so as not to pass the bus shelter.”"
    stairs-refuse:
      label: "Refuse to wear it"
      target: parent
      like: ["“I'm not wearing that.”", "“I'm not going to the dance.”", "refuse to try it on", "I push the outfit away"]
      success: "“I said that. They send two fathers round with a car.” {{ parent }} does not get up. “Please yourself about the outfit. It's waited this long.”"
    stairs-hug:
      label: "Give {{ parent }} a hug"
      goal: mend
      target: parent
      like: ["I hug {{ parent }}", "“I'm glad you lost.”", "“You'd have looked wonderful.”", "“I love you. You won't lose me.”"]
      success: "{{ parent }} holds on to you over the hatbox, which buckles. “Don't be nice to me this week,” {{ parent.they }} say{{ parent.s }}. “It only makes me want to keep you.”"
    stairs-ask-patron:
      label: "Ask what {{ parent }} remembers of {{ patron }}"
      target: parent
      like: ["“Was {{ patron }} there in your day?”", "“What do you know about {{ patron }}?”", "ask who ran the dance back then", "“Who is behind all this?”"]
      success: "“There's always been somebody with a tape measure. I was looking at the crown.” {{ parent }} drums on the lid of the hatbox. “Anything that I know is in here, and I'm not sure that I want it out.”"
    stairs-ask-vote:
      label: "Ask whether {{ parent }} has been campaigning for you"
      target: parent
      like: ["“Did you put my name forward?”", "“Have you been telling people to vote for me?”", "accuse {{ parent }} of nominating me", "“Is this your doing?”"]
      success: "“Nobody puts you forward. You just get noticed.” {{ parent }} looks at the stair carpet. “People ask me in the shop if I'm proud. I haven't been saying no.”"
    stairs-leave-town:
      label: "Suggest leaving town before Saturday"
      target: parent
      like: ["“Drive me out of town before Saturday.”", "“Let's just go away for the weekend.”", "pack a bag", "“What if I run away?”"]
      success: "“One of my year tried that. Every road came out at the school car park.” {{ parent }} almost smiles. “If you want me to do something, it would have to be there, on the night.”"
  otherwise:
    parent:
      - "{{ parent }} is somewhere else, about twenty-five years back. “I kept everything, you know. It's all in this box.”"
      - "{{ parent }} picks a thread off the stair carpet. “They've asked for parents to help on Saturday. I know that building. I know where the fuses are.”"
  swaying:
    parent: {success: "It gets through. {{ parent }} stops looking at the outfit and looks at you, who are a different person, and younger. “Yes,” {{ parent.they }} say{{ parent.s }}. “I know. Go on.”", failure: "{{ parent }} is still four votes short, twenty-five years ago, and does not hear. “It would only want pressing,” {{ parent.they }} say{{ parent.s }}."}
  doing: {success: "You manage it, with the dry cleaner's bag whispering on the door. {{ parent }} watches from the stairs. “You always did know what you wanted,” {{ parent.they }} say{{ parent.s }}, not quite as a compliment.", failure: "It goes wrong, and the dry cleaner's bag tears from top to bottom. {{ parent }} makes a small noise, as if it had been skin."}

coronation:
  going:
    - "I go to the dance"
    - "It's Saturday night. Time to end this."
    - "face the crown"
    - "I get dressed up and head for {{ words.dance }}"
    - "Nobody is getting crowned this year. I go and stop the ceremony."
    - "I'm ready to take on {{ patron }} at the coronation"
  like:
    wear-old-sash:
      - "I pull {{ old_monarch }}'s sash over my head"
      - "wear the sash"
      - "I disguise myself as somebody who has already been crowned"
      - "“You've had me already,” I tell the light, and show it the satin"
      - "I take out the old ribbon and drape it across my chest"
      - "I use the sash to fool the crown"
      - "I put on the winner's sash and go blank, like one of them"
      - "I hide behind the thing that {{ old_monarch }} gave me"
      - "put on the sash"
      - "I pretend to be an old winner, so that it passes me over"
      - "I get the sash out and hold it up to the light"
    dance-with-crush:
      - "I pull {{ crush }} on to the floor"
      - "“Dance with me. Terribly, please.”"
      - "dance with {{ crush }}"
      - "I head for the buffet and take {{ crush }}'s hand"
      - "I look only at {{ crush }}, and trip over my own feet"
      - "“Remind me who I really am, {{ crush }}.”"
      - "I do the worst dance of my life with the one person who knows me"
      - "I hold on to {{ crush }} and ignore the crowd"
      - "go to {{ crush }}"
      - "“{{ crush }}, keep me from liking this.”"
      - "I dance as clumsily as I can"
    recite-future:
      - "I think hard about everything that I still want to do"
      - "“I am leaving this town. I have a future.”"
      - "resist"
      - "I shut my eyes and list my plans"
      - "I hold steady and refuse to give in"
      - "I picture myself ten years from now"
      - "“It isn't real love,” I tell myself, and cling to my dreams"
      - "I repeat what I told {{ parent }} about my life"
      - "think about my future"
      - "“I've got plans, and you can't have them.”"
      - "I concentrate on next year and fight the feeling"
    count-the-enemies:
      - "I search the crowd for {{ rival }}"
      - "find my enemy"
      - "I lock eyes with the one person who hates me"
      - "“{{ rival }}! Tell me I'm awful!”"
      - "I anchor myself on {{ rival }}'s scowl"
      - "I look for anybody who isn't smiling"
      - "I let {{ rival }}'s loathing keep me sane"
      - "“Somebody here must still despise me.”"
      - "look for {{ rival }}"
      - "I focus on how much {{ rival }} hates me"
      - "“{{ rival }}, boo me!”"
    dodge-the-light:
      - "I duck out of the beam"
      - "dodge the spotlight"
      - "I dive into the crowd and keep moving"
      - "I hide under the buffet table"
      - "I run for the darkest corner of the gym"
      - "“Not me!” I jump out of the light."
      - "I weave between the dancers so that it can't settle on me"
      - "I slip behind the band"
      - "get out of the spotlight"
      - "I run from the light"
      - "I keep to the shadows at the edge of the floor"
    kill-lights:
      - "“Now!” I shout to {{ parent }}"
      - "cut the power"
      - "I give the signal for the blackout"
      - "I wave towards the fuse box and run for the stage in the dark"
      - "“Lights!”"
      - "I have {{ parent }} pull the fuse"
      - "I nod to {{ parent }}, and grab the envelope when it all goes black"
      - "plunge the gym into darkness"
      - "signal {{ parent }}"
      - "“Pull the fuse!”"
      - "I get {{ parent }} to turn the lights off"
    rain-ballots:
      - "I fling the blank ballots into the air"
      - "“It's rigged! Here, everybody, vote again!”"
      - "hand out the ballots"
      - "I empty the stolen box over the dance floor"
      - "I scatter the voting cards and demand a recount"
      - "“That envelope was sealed before you voted. Take one of these.”"
      - "I pass the spare slips round the room"
      - "I pull out the blanks that I took and start a new election"
      - "use the stolen ballots"
      - "“That result is a fake. We're voting again.”"
      - "I give everybody a blank ballot"
    close-ranks:
      - "“All three of us, or none of us.”"
      - "I link arms with {{ popular }} and {{ outcast }}"
      - "go up together"
      - "I take the other nominees by the hand"
      - "“Come with me, both of you. We do this side by side.”"
      - "I ask the other two to stand with me"
      - "I shrug off the stewards and reach for {{ outcast }} and {{ popular }}"
      - "“We can walk by ourselves, thanks.” I bring the others along."
      - "hold hands with the other two"
      - "“{{ popular }}, {{ outcast }}, we stick together.”"
      - "I get the three of us to walk up as one"
    through-fathers:
      - "I shove the stewards aside and charge at {{ patron }}"
      - "punch the nearest father"
      - "“Get your hands off me!” I fight free."
      - "I barge through and go for the envelope"
      - "I tackle {{ patron }}"
      - "I kick, bite and elbow my way past them"
      - "I let the monster out on those two men"
      - "I rush {{ patron }} and knock the result away"
      - "fight the stewards"
      - "I break free and snatch the envelope"
      - "I push past the fathers to reach {{ patron }}"
    crown-the-patron:
      - "I grab the crown out of the air and slam it on {{ patron }}"
      - "crown {{ patron }}"
      - "“You wear it.”"
      - "I spin round and force it down over {{ patron }}'s ears"
      - "“Long may you reign.” I put it on {{ patron }}."
      - "I catch the thing and turn it on its keeper"
      - "I drag {{ patron }} underneath it in my place"
      - "“Your turn. Give them all back.” I ram it on."
      - "put the crown on {{ patron }}"
      - "“It drains whoever wears it. Try it on.”"
      - "I knock the crown on to {{ patron }}'s own head"
    force-a-tie:
      - "“Everybody, write your own name! Vote for yourselves!”"
      - "I take the microphone and call for a new vote"
      - "make it a tie"
      - "“Haven't you all wanted it, just once? Then vote for you.”"
      - "I get {{ popular }} to help me split it evenly"
      - "I tell the room that if nobody wins, it starves"
      - "“One vote each. No winner this year.”"
      - "I make a speech, and engineer a dead heat"
      - "tell everyone to vote for themselves"
      - "“It needs one winner. Don't give it one!”"
      - "I demand a revote, so that it ends in a draw"
    let-popular-win:
      - "I step out of the way"
      - "“It's all yours, {{ popular }}.”"
      - "duck"
      - "I push {{ popular }} under the crown"
      - "I back off and let it land on somebody else"
      - "“You wanted it. Have it.”"
      - "I save myself and jump off the platform"
      - "I swap places with {{ popular }} at the last second"
      - "let {{ popular }} take it"
      - "I dodge, so that it lands on {{ popular }}"
      - "“{{ popular }} is the winner.” I stand aside."
  unlisted:
    dance-look-windows:
      label: "Look at the faces at the windows"
      like: ["look at the windows", "who is watching from outside?", "I study the townspeople pressed against the glass", "why has the whole town come?"]
      success: "The dentist, the postman, people who taught you to swim. At the back stand the old winners, who have come because it is where everybody was going."
    dance-look-others:
      label: "See how the other two nominees are bearing up"
      like: ["look at the other nominees", "“Are you two all right?”", "I check the welts on their foreheads", "how are {{ popular }} and {{ outcast }} doing?"]
      success: "Both welts are beating in time with the band. {{ outcast }} has borrowed shoes, and {{ popular }} has been sick and redone the smile. Neither can look away from the crown for long."
    dance-ask-patron:
      label: "Ask {{ patron }} to call it off"
      target: patron
      like: ["“You don't have to do this.”", "“Call it off, {{ patron }}.”", "“Who's going to win?”", "ask {{ patron }} what happens now"]
      success: "“Somebody wins, dear. Somebody always has.” {{ patron }} flicks a speck off your shoulder. “Do try to enjoy it. You'll be going over it a good deal.”"
    dance-tell-truth:
      label: "Tell the room what the crown does"
      like: ["“The crown eats your future!”", "warn everybody about the crown", "“Don't you know what it does to the winner?”", "I shout that this has to stop"]
      success: "They smile at you fondly, and so do the faces at the windows. Everybody here has walked past the bus shelter. Telling them is no use: they would have to be given something else to do."
    dance-ask-crush:
      label: "Call to {{ crush }} to stay close"
      target: crush
      like: ["“{{ crush }}, stay near me.”", "“If it gets me, knock it off.”", "ask {{ crush }} to watch my back", "I wave to {{ crush }} at the buffet"]
      success: "{{ crush }} nods, and looks about for something to be useful with. There is only the buffet. {{ crush.they }} tip{{ crush.s }} the sausage rolls off a tray, and keep{{ crush.s }} hold of it."
  stages:
    - {success: "It works. The warmth slides off you, and the spotlight is only a lamp with a boy behind it. When the music stops, you still have a next year.", failure: "It is no good: the light is too warm, and whatever you do in it looks lovely. The song ends with the whole gym sighing your name."}
    - {success: "It comes off, and the two fathers are left holding nobody. You go up the steps in your own time, and {{ patron }} has to fumble with the envelope.", failure: "It does not stop the fathers. They take an elbow each, kindly, and your shoes hardly touch the steps."}
    - {success: "It works, and the crown swerves, and hangs there shivering over all three of you. But it has been neither beaten nor fed. It steadies, and comes on again.", failure: "It makes no difference to the crown. The drum roll swells, and a small round shadow slides up over your face."}
