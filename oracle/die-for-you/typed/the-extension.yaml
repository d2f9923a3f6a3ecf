eleven-fifty-nine:
  like:
    revive-swot:
      - "I lift {{ swot }}'s head off my laptop and check for a pulse"
      - "“Hey, wake up! Can you hear me? Are you all right?”"
      - "wake {{ swot }}"
      - "I splash some water on {{ swot }} and dig a snack out of my bag"
      - "shake {{ swot }} by the shoulder until they come round"
      - "I put {{ swot }} in the recovery position. “Somebody give me a hand, they've fainted!”"
    turn-form-over:
      - "I flip the sheet and squint at the fine print"
      - "“Can I see the terms and conditions first?”"
      - "read the contract"
      - "I swipe a blank form off his pile and go through every clause"
      - "what does the grey writing on the other side say?"
      - "“I never sign anything I haven't read.” I check the paperwork for a catch"
    hear-pitch:
      - "“Go on then, what exactly are you offering?”"
      - "“Suppose I did take a few weeks. What could I do with them?”"
      - "hear him out"
      - "I act interested and let Dr Morrow give me his sales pitch"
      - "“Show me what an extension would get me.”"
      - "I wave Dr Morrow over and tell him I might be tempted"
    hand-in-jays:
      - "I hit print and sprint for the essay box"
      - "“It'll do. I'm handing it in as it is.”"
      - "submit it now"
      - "I staple the pages together and race to beat the deadline"
      - "“I don't need more time, I've finished.” I go and turn my essay in"
      - "forget the j's, just send the thing off before midnight"
    take-the-pen:
      - "“{{ friend }}, don't you dare sign that.”"
      - "I snatch the pen out of {{ friend }}'s hand"
      - "stop {{ friend }}"
      - "“Put it down. I'd rather we both failed than owed him anything.”"
      - "I pull {{ friend }} away from Dr Morrow and say it's obviously a trap"
      - "“We can manage without him. Look what it did to {{ swot }}!”"
  unlisted:
    library-ask-swot:
      label: "Ask {{ swot }} what happened behind the shelf"
      target: swot
      like: ["“{{ swot }}, what happened to your hair?”", "“Where did you go just now?”", "ask {{ swot }} how long they were behind that shelf", "“You look years older. What happened to you?”"]
      success:
        won revive-swot: "“Nothing. I popped behind the shelf to look over a paragraph.” {{ swot }} finds the white streak, and tucks it behind an ear. “It was quite a long paragraph.”"
        else: "“Only popped out,” mumbles {{ swot }}, with both eyes shut. “One more read-through. Must water the cress.” It is like talking to somebody under anaesthetic."
    library-look-shelf:
      label: "Look behind the shelf"
      like: ["I go and check behind the bookshelf", "peer round the shelf where {{ swot }} came out", "what's back there in the stacks?", "I step behind the shelves myself"]
      success: "There is a gap of four inches, with a draught in it that smells of cress and old laundry. A path has been worn in the carpet. It would take good timing to get in, and somebody to follow."
    library-ask-clock:
      label: "Ask Dr Morrow what has happened to midnight"
      target: morrow
      like: ["“Why does the clock say 11.60?”", "“What have you done to the time?”", "ask Dr Morrow why it isn't midnight yet", "“Eleven sixty isn't a real time.”", "“Did you stop the clocks?”"]
      success: "“Midnight is such an abrupt way to end a day,” says Dr Morrow. “I've had it let out a little, like trousers. There was plenty of material.”"
    library-blame-morrow:
      label: "Ask Dr Morrow what he has done to {{ swot }}"
      target: morrow
      like: ["“What did you do to {{ swot }}?”", "“Is that what happens to people who sign?”", "I point at the white streak and demand an explanation from Dr Morrow", "“Your student has just collapsed. Don't you care?”"]
      success: "“Supported {{ swot.them }},” says Dr Morrow, and lays a tissue on {{ swot }}'s shoulder, like a wreath. “Some of my students do forget to sleep. I always offer them a little longer, to catch up.”"
    library-who-are-you:
      label: "Ask Dr Morrow who he is"
      target: morrow
      like: ["“Who are you, exactly?”", "“Do you even work here? I've never seen you before.”", "ask the man in the gown what department he's from", "“What is a Sub-Dean for Extenuating Circumstances?”"]
      success: "“Extenuating Circumstances. Between the second floor and the third; people find us when they need to. I came up as a student, and I've been meaning to— but you look exhausted.”"
    library-refuse:
      label: "Turn Dr Morrow down"
      goal: protect
      target: morrow
      like: ["“No thanks. I'm not interested.”", "I refuse to sign", "tell Dr Morrow to go away and leave me alone", "“Keep your forms and your tissues.”", "I fold my arms and shake my head at him"]
      success: "“Of course. No need to decide now,” says Dr Morrow, as though you had not. He turns his sympathy on {{ friend }}, like somebody moving a lamp."
    library-try-signing:
      label: "Ask Dr Morrow for a little time of your own"
      goal: get
      target: morrow
      like: ["I sign the form", "“I'll take a week, please.”", "“Could I borrow just one hour?”", "ask for an extension", "“Fine. Where do I sign?”"]
      success: "He has a form under your hand at once. As the nib comes near it, you smell a seaside where you have not yet been, and the smell starts to fade. The line is still blank. There is something printed on the back."
    library-fix-essay:
      label: "Try to tidy up your essay"
      goal: mend
      like: ["I delete all the j's", "hit undo", "I keep typing and try to finish my conclusion", "save my work and fix the last four pages"]
      success: "The cursor blinks once, and asks for longer. It is still thinking about your first keystroke, now that the minute has run over. The printer, which has never cared what time it is, is still working."
    library-warn-room:
      label: "Warn the whole library not to sign"
      goal: sway
      roll: feels
      tags: [perform]
      like: ["I climb on the desk and shout “Nobody sign anything!”", "warn the other students", "“Everyone, it's a scam! Put those forms down!”", "I go from table to table telling people not to trust him"]
      success: "Most of the room says “Shh”. But one table of chemists looks at {{ swot }}'s hair, and then at their forms, and gives you a slow nod. Dr Morrow merely goes round them."
      do: [edge: "a table of suspicious chemists"]
      failure: "Ninety people say “Shh”, without looking up from their forms."
      after:
        failure:
          move: draw-attention
          why: "It looked like a cry for help."
          text: "“That is what deadlines do to a person,” Dr Morrow tells the room, sadly. From now on strangers will speak to you slowly, and offer you herbal tea."
          do: [snag: "a name for cracking under pressure"]
    library-ask-price:
      label: "Ask Dr Morrow what the catch is"
      target: morrow
      like: ["“What's the catch?”", "“How do people pay you back?”", "ask what an extension costs", "“Is it free?”"]
      success: "“Nothing to pay today,” says Dr Morrow. “Only a few days that you aren't using yet. It's all set out somewhere.” His thumb is holding the form face up."
    library-tear-forms:
      label: "Get the forms away from Dr Morrow"
      goal: harm
      target: morrow
      roll: real-life
      like: ["rip up the forms", "I knock the pile out of his hands", "tackle Dr Morrow", "I throw his tissues and papers across the room", "snatch the signed forms"]
      success: "Paper goes everywhere, and takes a remarkably long time to come down. Dr Morrow has more in his sleeve. But the next desk has seen him look annoyed, and is having second thoughts."
      do: [edge: "having seen Dr Morrow rattled"]
      failure: "He has all the time in the world to step aside, and uses very little of it."
      after:
        failure: {move: weird-mark, why: "You went through the place where he keeps his spare time.", text: "You pass through the air where he was standing, and it is three weeks thick. You come out with a fringe in your eyes.", do: [snag: "three weeks of hair in your eyes"]}
    library-check-phone:
      label: "Check the time somewhere else"
      like: ["check the time on my phone", "I look at my watch", "look out of the window at the clock tower", "“What time do you make it, {{ friend }}?”"]
      success: "Everything with a clock in it agrees with the library. Across the quad, the big hand on the tower is trembling just short of the top, like a weightlifter's arm."
  otherwise:
    swot:
      - "{{ swot }}'s eyelids flicker. “Needs a citation,” {{ swot.they }} murmur{{ swot.s }}. “Has anybody anything to eat? I think I last had lunch in the autumn.”"
      - "It does not seem to reach {{ swot }}, whose fingers are twitching out a footnote. “Never did read the back,” says a very small voice. “Meant to. No time.”"
    morrow:
      - "Dr Morrow listens with his head on one side, and passes you a tissue. “That's the tiredness talking. Do ask me what you could get done with a month. It's nearly free to look.”"
      - "“We can go into all that when you're less pressed,” says Dr Morrow, standing between you and the printer. “Only don't hand anything in. It's so final.”"
    friend:
      - "{{ friend }} is only half listening. “A fortnight, though. I could sleep for the first week. Tell me it's a bad idea, and make it convincing.”"
      - "{{ friend }} is watching the clock. “It isn't midnight yet, technically. If somebody printed that and ran, it'd count.”"
  swaying:
    swot:
      success: "Something gets through. One of {{ swot }}'s eyes comes into focus on you. “That's a fair point,” says a small, dusty voice. “I'll put it in a footnote. Don't let your friend sign.”"
      failure: "It does not reach {{ swot }}, who murmurs “ibid.”, and feels about for a keyboard."
    morrow:
      success: "It checks Dr Morrow, who stands for a moment with a tissue half out of the box. “How very definite you are,” he says, and gives your desk a little room. The forms stay where they are."
      failure: "Dr Morrow takes it as a symptom. “Of course you feel that way, at this time of night,” he says, and slides a form an inch nearer."
  doing:
    success: "It works, and the clock on the wall is so startled that it nearly ticks. Dr Morrow turns to look at it. For a moment nobody is between you and the printer."
    failure: "It comes to nothing. Everything takes a little longer than it should, and when you look up the clock says 11.64."

office-hours:
  going:
    - "I go to see Dr Morrow in his office"
    - "visit Extenuating Circumstances"
    - "“Let's book an appointment and act like we want a loan.”"
    - "I pose as a desperate student who needs more time"
    - "I want a word with the Sub-Dean about these forms"
    - "join the queue outside Morrow's door"
  like:
    open-own-drawer:
      - "I look for my own name on the cabinet and pull it open"
      - "“Which of those drawers is mine? May I see?”"
      - "open my drawer"
      - "I want a peek at my best days to come"
      - "search the cabinet for my future"
      - "I wander over and see what he has filed under me"
    watch-repayment:
      - "I pretend to leave and duck behind the coat rack"
      - "stay out of sight and see what he does with the next student's payment"
      - "eavesdrop"
      - "I slip in among the robes and wait for another customer"
      - "“Cover for me. I want to see where a day goes when he collects it.”"
      - "I spy on his next appointment"
    buy-back-day:
      - "“Take one of mine, and leave {{ friend }} out of this.”"
      - "I give up one of my best days to keep {{ friend }}'s safe"
      - "pay for {{ friend }}"
      - "“What would it cost to get {{ friend }} off your books? I'll cover it.”"
      - "I trade a piece of my future for my friend's"
      - "“You're not touching {{ friend.their }} drawer. Have mine.”"
    haggle-terms:
      - "“I might borrow a month, but I want a better rate.”"
      - "“What's your best offer? Is there anything you won't trade?”"
      - "make a deal"
      - "I play the fussy customer and keep asking for more, to find his limit"
      - "I try to beat him down on the price and watch for what makes him nervous"
      - "“I need an extension, but let's discuss terms first.”"
    set-off-timer:
      - "“Time's up! Pens down!”"
      - "I set my phone timer off at full volume"
      - "make him jump"
      - "I bark “Stop writing!” like an invigilator"
      - "I give him a fright, to get him out of that chair"
      - "ring an alarm and yell that the deadline is now"
  unlisted:
    office-ask-tube:
      label: "Ask where the brass tube goes"
      target: morrow
      like: ["“Where does that tube lead?”", "“What do you send down the brass pipe?”", "ask about the message tube", "“Who's on the other end of that thing?”"]
      success: "“Internal post.” Dr Morrow rests an elbow over the mouth of it. “I do all that side of things once the client has left the room. It would only bore you.”"
    office-ask-seat:
      label: "Ask why he is sitting so high"
      target: morrow
      like: ["“What are you sitting on?”", "“Why is your chair so high?”", "I try to see what he's perched on", "look under Dr Morrow's seat"]
      success: "“Lumbar support,” says Dr Morrow, and spreads his gown until it touches the floor all round. It would take a bargain or a bad fright to shift him."
    office-ask-use:
      label: "Ask what he does with people's days"
      target: morrow
      like: ["“What do you want with all these days?”", "“Where does the extra time come from?”", "ask what he gets out of it", "“Why take the best ones?”"]
      success: "“It all goes back into education,” says Dr Morrow. “I'd take the dull ones if I could, but there's no wear in them. One wedding will make forty Tuesdays.”"
    office-demand-stop:
      label: "Tell him to give the days back"
      goal: sway
      target: morrow
      like: ["“Give everyone their days back.”", "“You're ruining people's lives. This has to stop.”", "“How does somebody cancel a loan?”", "I demand that he closes the accounts", "“You took a girl's wedding day!”"]
      success: "“But everybody asked me so nicely,” says Dr Morrow, hurt. “And I couldn't close a single account before midnight. I'm always open to offers, of course. I'm known for it.”"
    office-pull-friend:
      label: "Keep {{ friend }} from sinking into the armchair"
      goal: protect
      like: ["I haul {{ friend }} out of the armchair", "“{{ friend }}, get up, don't get comfortable.”", "I stay standing and keep clear of the chairs", "“You do not want to learn the bassoon.”", "struggle up out of the cushions"]
      success: "The upholstery lets go with a long, disappointed sigh. You both manage to stay upright for nearly a minute before the armchairs come up softly behind your knees."
    office-tell-worries:
      label: "Tell him how worried you are about {{ words.ordeal }}"
      goal: sway
      target: morrow
      like: ["“Yes, I'm terribly behind with everything.”", "I burst into fake tears and take a tissue", "I sit down and tell him a sob story", "“I'm so stressed, I can't cope.”"]
      success: "He is the best listener that you have ever met. “And nobody's noticed how hard you try,” he says, and a form has arrived by your hand. “Now, the rate is negotiable. Most people don't like to ask.”"
    office-rifle-desk:
      label: "Go through the papers on his desk"
      goal: get
      roll: real-life
      tags: [sneak]
      like: ["I rifle his desk while he's distracted", "steal his stack of signed forms", "grab his ledger", "I pocket something from the desk when he looks away"]
      success: "Everything signed is under his elbow. But you come away with a rubber stamp, still in its wrapper after some centuries. It says DUE NOW."
      do: [edge: "a stamp that says DUE NOW"]
      failure: "Your hand sets out across the desk, and is given as long as it needs."
      after:
        failure:
          move: big-bad-meddles
          why: "Nothing is done quickly on that desk."
          text: "Dr Morrow watches it travel for a quarter of an hour, and then puts a tissue in it. It has still not got back up to speed."
          do: [snag: "one very slow hand"]
    office-not-worried:
      label: "Say that you are not worried at all"
      target: morrow
      like: ["“No, I'm fine, actually.”", "“I'm not worried. I'm well ahead.”", "tell him that I don't need more time", "“I'm only here to look.”"]
      success: "“That's often the first sign,” says Dr Morrow, and writes it down. “Do browse. People like to see their own drawer.”"
    office-ask-first:
      label: "Ask who borrowed first"
      target: morrow
      like: ["“Who was your first customer?”", "“Was {{ swot }} the first to sign?”", "“Whose loan started all this?”", "“You're borrowing time yourself, aren't you?”", "ask whose account is number one"]
      success: "“I never discuss an account, whoever's it may be,” says Dr Morrow, and his face is as smooth as a pillow. “It's all in where the payments go. And nobody ever stays to see that.”"
    office-other-drawers:
      label: "Try somebody else's drawer"
      goal: get
      like: ["open {{ friend }}'s drawer", "I look in {{ swot }}'s drawer", "steal some days from the cabinet", "I try to let the other students' days out"]
      success: "The drawer knows that it is not yours, and holds. Through the keyhole come a few bars of a wedding band. “Only one's own, in office hours,” says Dr Morrow."
  otherwise:
    morrow:
      - "“Let's not rush at that,” says Dr Morrow, and puts it in a pending tray. “Tell me what you'd like, and I'll tell you what I'd like, and we'll meet in the middle.”"
      - "Somewhere far off a microwave pings, and Dr Morrow starts so badly that he loses the thread. “Forgive me. I can't abide a timer. Now, I have a client due shortly, to pay.”"
    friend:
      - "{{ friend }} yawns enormously. “Sorry. It's this room. Those drawers have got names on, you know. Yours will be there.”"
      - "“Later,” whispers {{ friend }}. “He hasn't stood up once. I'd love to see what he does if somebody tells him time's up.”"
  swaying:
    morrow:
      success: "It tells. Dr Morrow stops with a hand on the tissues, and looks at you as one dealer looks at another. “I believe that you'd enjoy a haggle,” he says, and shifts on his high seat."
      failure: "It sinks into Dr Morrow as if he were one of the armchairs. “I do hear that,” he says, warmly, and nothing whatever follows."
  doing:
    success: "It works, and it is the first thing done briskly in this room for centuries. The wren in the out-tray puts its head up. Dr Morrow looks round uneasily, as if he had heard a clock."
    failure: "It comes to nothing. There seems to be no need to do it just now, and an armchair has come up behind your knees."

inside-the-minute:
  going:
    - "I tail {{ swot }} into the stacks just before midnight"
    - "go behind the shelf"
    - "“I want to see where {{ swot }} disappears to.”"
    - "back to the library, to find where the borrowed time gets spent"
    - "I check on {{ swot }} and that white streak"
    - "we wait for 11.59 and slip in after {{ swot }}"
  like:
    see-paperwork:
      - "“Have you still got the thing you signed? Can I look?”"
      - "“Show me your agreement with Dr Morrow.”"
      - "check {{ swot }}'s form"
      - "I ask for a look at the contract"
      - "“What did you sign, exactly, and when?”"
      - "I want to read {{ swot }}'s copy of the loan paperwork"
    tell-the-news:
      - "“Everyone misses you in the flat. You'll never guess what happened.”"
      - "I catch {{ swot }} up on what's been going on outside"
      - "share some gossip"
      - "“You must be lonely in here. Want to hear about home?”"
      - "I chat about our housemates to remind {{ swot }} of real life"
      - "“Somebody's been stealing milk, and the fire alarm went off.”"
    borrow-quiet:
      - "I might as well get some revision done while time's stopped"
      - "sit down and study"
      - "“Mind if I do a bit of my own work here?”"
      - "I get my notes out and cram for {{ words.ordeal }}"
      - "use the free time to catch up on my reading list"
      - "I find a corner and open my textbook"
    read-the-walls:
      - "I start reading the pages that the walls are made of"
      - "compare the earliest draft with the newest"
      - "read the essay"
      - "I hunt through the paper hut for anything that explains this"
      - "“Let me read it. All of it, from the first version.”"
      - "I go over the drafts from the bottom row to the roof"
    ask-why-not-done:
      - "“Why don't you just hand it in?”"
      - "“It doesn't have to be perfect. What are you so afraid of?”"
      - "tell {{ swot }} it's good enough"
      - "“What's the worst that could happen if you got a sixty-eight?”"
      - "I gently ask why it is still not finished after all these years"
      - "“You can stop now. Nobody will think less of you.”"
      - "“Why not submit it as it is?”"
      - "“Just submit it, {{ swot }}.”"
  unlisted:
    hut-how-long:
      label: "Ask how long {{ swot }} has lived here"
      target: swot
      like: ["“How long have you been in here?”", "“How old are you now?”", "ask how many years it has been", "“Do you actually live here?”"]
      success: "“A weekend.” {{ swot }} moves to stand in front of the doorpost, which is covered in tally marks. “A long weekend. It's had some winters in it.”"
    hut-calm-pen:
      label: "Show {{ swot }} that you come in peace"
      goal: mend
      target: swot
      like: ["“Whoa, put the pen down. It's only us.”", "I raise my hands and say hello", "“It's me, from the library. Can we come in?”", "knock politely and say we're friends"]
      success: "“Visitors,” says {{ swot }}, trying to remember how it is spelled. The pen comes down an inch. “Wipe your feet. Not on that, that's the methodology.”"
    hut-ask-food:
      label: "Ask what {{ swot }} lives on"
      target: swot
      like: ["“What do you eat?”", "“Why are you growing cress?”", "ask how {{ swot }} survives in here", "I offer {{ swot }} something proper to eat"]
      success: "“Cress. And somebody had just pressed B4 on the vending machine, so there's a chocolate bar on its way down.” {{ swot }} gazes off towards it. “I'm saving that for when I've finished.”"
    hut-ask-topic:
      label: "Ask what the essay is about"
      target: swot
      like: ["“What's the essay even about?”", "“What was the question?”", "ask how long it is supposed to be", "“What's your first sentence?”"]
      success: "“‘Was the Enlightenment a success? Discuss briefly.’ Two thousand words.” {{ swot }} straightens a page of the guttering. “It's the ‘briefly’ that takes the time.”"
    hut-come-home:
      label: "Ask {{ swot }} to come out with you"
      goal: sway
      target: swot
      like: ["“Come back with us.”", "I take {{ swot }} by the arm and head for the way out", "“You can't stay here. Let's go home.”", "“How do we get out of this place?”"]
      success: "“The way out's by the atlases. You go on, I'll catch you up.” {{ swot }} has taken a firm hold of the porch. “I do go out sometimes. It's only that I always have to come back to the essay.”"
    hut-touch-coffee:
      label: "Touch the hanging coffee"
      like: ["I poke the frozen coffee", "try to drink the coffee out of the air", "pluck the floating cup", "I run my hand through the spill"]
      success: "It is as firm as a banister, and still scalding. “Careful,” says {{ swot }}. “That's how I dry my socks.”"
    hut-take-pen:
      label: "Get the red pen away from {{ swot }}"
      goal: get
      target: swot
      roll: real-life
      like: ["I snatch the red pen", "confiscate {{ swot }}'s pen", "“No more corrections.” I wrestle it out of their hand", "disarm {{ swot }}"]
      success: "It comes away, leaving a groove. {{ swot }} has a whole second of peace, and looks ten years younger, before drawing another from the thatch. You keep the first."
      do: [edge: "a red pen that finds every mistake"]
      failure: "{{ swot }} has been holding that pen for years, and parries."
      after:
        failure:
          move: weird-mark
          why: "The pen corrects whatever is put in front of it."
          text: "It is over in three strokes. You have a ring round your nose, and AWKWARD across your forehead."
          do: [snag: "a face marked in red"]
    hut-accuse:
      label: "Put it to {{ swot }} that this is what has stopped midnight"
      target: swot
      like: ["“You started all this, didn't you?”", "“Your essay is why midnight won't come.”", "accuse {{ swot }}", "“It is your fault, all of it.”", "“Everyone's losing their best days because of you.”"]
      success: "“I signed a form. Everybody signed a form,” says {{ swot }}, going as white as the streak. “I don't know what it's joined on to. You can look at it, if you think that you can tell.”"
    hut-ask-paid:
      label: "Ask what {{ swot }} has paid for all this time"
      target: swot
      like: ["“What did this cost you?”", "“Which days did he take from you?”", "ask whether it has been worth it", "“What have you got left to look forward to?”"]
      success: "“I don't open the statements.” {{ swot }} nods at a stack of envelopes, which is being used as a step. “I did use to have a feeling that I'd go to Venice.”"
    hut-post-it:
      label: "Offer to take the essay to the box yourself"
      target: swot
      goal: get
      like: ["“Give it here, I'll hand it in for you.”", "I grab the latest draft and run off with it", "steal the essay", "I pull a draft off the wall and make for the exit"]
      success: "“Not that one, that's old,” says {{ swot }}, taking it gently back. So are the next three. “Anyway, it has to be posted with the author there. Read it, if you like. Nobody has.”"
    hut-check-time:
      label: "Work out how long you have been in here"
      when: [beats 2+]
      like: ["“I don't know. How long have we been here?”", "look at my fingernails", "I check my phone for the time", "“It can't have been more than five minutes.”"]
      success: "Your phone says 11.59, and has nine per cent left. It was full when you came in. “That cress was seeds,” says {{ friend }}."
  otherwise:
    swot:
      - "{{ swot }} starts a reply, withdraws it, and starts another. “I'll get back to you on that. Is anything happening, out there? In our kitchen?”"
      - "“That could be tighter,” says {{ swot }}, from habit. “Sorry. It's all perfectly in order, my being here. I've got the form up on the wall.”"
    friend:
      - "{{ friend }} has tilted {{ friend.their }} head to read the doorstep. “This is draft one, down here. I wonder what's changed by the time you get to the chimney.”"
      - "{{ friend }} draws you aside. “Has anybody ever just asked {{ swot.them }} what's so terrible about quite good?”"
  swaying:
    swot:
      success: "It gets through. {{ swot }} starts to correct it, and cannot find anything to change. “Nobody's talked to me like that since the outside,” {{ swot.they }} say{{ swot.s }}, and move{{ swot.s }} out of the doorway of the hut."
      failure: "It gets nowhere. “Interesting, but underdeveloped,” says {{ swot }}, whose eyes have slid back to a comma on the doorpost."
  doing:
    success: "It works. Something has actually happened in here, for the first time in years, and the hanging coffee drops a quarter of an inch. {{ swot }} comes round the hut to look."
    failure: "It does not take. It is still 11.59, and everything is just as it was before you began, down to the cress."

punctual-margaret:
  going:
    - "I head up the clock tower"
    - "check the bell"
    - "“Why did it only strike eleven? Let's go and look at the clock.”"
    - "I want to see what's stuck in the mechanism"
    - "find the porter who winds the college clock"
    - "we take the stairs to the belfry to get midnight going again"
  like:
    share-handle:
      - "I jump up and grab the crank alongside {{ porter }}"
      - "“Hang on, I'll give you a hand!”"
      - "help wind it"
      - "I throw myself on the handle and pull down hard"
      - "“On three. Heave!”"
      - "I grab {{ porter }} round the legs and hang on"
    read-log:
      - "I leaf back through the logbook"
      - "“When did the clock first start going wrong?”"
      - "check the records"
      - "“How long has it been like this? Is it written down?”"
      - "I look in the porters' book for the first lost day"
      - "go through the old entries for anything odd"
    oil-hammer:
      - "I climb up to the bell and untie the clapper"
      - "clear whatever is muffling the bell"
      - "unjam the hammer"
      - "“Let's get her ringing again.” I work the striker loose"
      - "I try to make the bell strike twelve"
      - "repair the striking gear"
    reach-into-works:
      - "I reach between the cogs and pull at the wad"
      - "“Stand back, I'll get it.” I stick my hand in the gears"
      - "yank the paper out"
      - "I roll up my sleeve and dig for the sheet at the very centre"
      - "unclog the great wheel by hand"
      - "I tear the forms out of the teeth"
    time-the-swing:
      - "I leap onto the pendulum as it goes by"
      - "get underneath the works and look up at the blockage"
      - "swing on the pendulum"
      - "I time my jump and cling on, to see into the middle of the jam"
      - "crawl below the wheel for a better view of what's stuck"
      - "“I can read it from below if I hitch a ride on that.”"
  unlisted:
    tower-ask-paper:
      label: "Ask what all the paper is"
      target: porter
      like: ["“What's all that paper?”", "“Who stuffed the wheel like that?”", "ask {{ porter }} what is jamming it", "“What's wrong with the clock?”"]
      success: "“Extension forms. Every one that's signed turns up in my wheel.” {{ porter }} spits out a corner of one. “They're all wrapped round one in the middle, like a pearl. That's the one I'd like to read.”"
    tower-ask-burst:
      label: "Ask what happens if the clock gives way"
      target: porter
      like: ["“Is this thing going to explode?”", "“What happens if you let go?”", "ask how long it can hold", "“Is it safe up here?”"]
      success: "“If the mainspring goes, we get the whole term at once. Be about four seconds.” {{ porter }} ducks a rivet without looking. “I'd not make plans for Christmas. You'd miss it if you sneezed.”"
    tower-ask-watches:
      label: "Ask about the three watches"
      target: porter
      like: ["“Why do you wear three watches?”", "“What time is it really?”", "ask {{ porter }} for the right time", "I look at the porter's wrist"]
      success: "“College time, Greenwich time, and time till I retire,” says {{ porter }}. “First one's said 11.59 since the deadline. I don't care to discuss the third.”"
    tower-take-cover:
      label: "Take cover from the rivets"
      goal: escape
      like: ["I duck", "get down behind something solid", "“Look out!” I pull {{ friend }} to the floor", "dodge the flying rivets"]
      success: "A rivet goes through the place where your head was, and into a beam that is already as studded as a sofa. The safest spot is under the table, where the porters keep their log."
    tower-check-friend:
      label: "See whether {{ friend }} is all right"
      goal: mend
      when: [beats 2+]
      like: ["“{{ friend }}, are you okay? You went old!”", "“What was it like, being seventy?”", "I check {{ friend }} for wrinkles", "“You make a very good pensioner.”"]
      success: "“I had strong views about a hedge,” says {{ friend }}, feeling {{ friend.their }} face. “And I was just about to ring you up about it. So that's nice.”"
    tower-hit-clock:
      label: "Give the clockwork a good whack"
      goal: mend
      roll: real-life
      tags: [craft]
      like: ["I kick the machine", "hit the wheel with something heavy", "jam a crowbar in and lever it", "I thump the mechanism to shake it loose"]
      success: "The jam does not budge, but the clock coughs up one loose minute, which rolls to your feet. “That's how I do it,” says {{ porter }}. “Keep that.”"
      do: [edge: "one loose minute"]
      failure: "The clock has been hit by experts, and hits back."
      after:
        failure:
          move: weird-mark
          why: "The whole term is wound up in that spring."
          text: "A lever comes round and knocks you into the middle of next week. You are back at once, but you have caught next week's cold."
          do: [snag: "next week's cold"]
    tower-burn-paper:
      label: "Suggest burning or soaking the paper out"
      target: porter
      like: ["set fire to the paper", "I pour water on the wad to soften it", "“Can't we just burn it out?”", "cut the forms out with scissors"]
      success: "“Tried fire, water and the bread knife,” says {{ porter }}. “Fire asked for another week. You'll not shift it from up here. Best you can do is find out whose it is.”"
    tower-ask-blame:
      label: "Ask {{ porter }} who is to blame"
      target: porter
      like: ["“This is Dr Morrow's doing, isn't it?”", "“Who do you think is behind it?”", "“Did you jam it yourself?”", "ask the porter whose fault it is"]
      success: "“He hands out the forms. But somebody had the first one, and I'll not name names on a guess.” {{ porter }} spits out some paper. “It's not me. I'm the one it's hitting.”"
    tower-offer-rest:
      label: "Tell {{ porter }} to get clear"
      target: porter
      goal: protect
      like: ["“Let go, it's not safe!”", "“Come down before you get hurt.”", "tell the porter to take a break", "“Are you all right up there?”"]
      success: "“All these years, and she's never run down on my shift,” says {{ porter }}. “I'm not leaving her now she's poorly.” It comes out gruff, but you get a nod."
  otherwise:
    porter:
      - "A rivet takes away most of what you said. “If you've breath to talk, you've weight to lend,” says {{ porter }}. “Something in the middle of that wheel wants fetching out.”"
      - "“Enquiries at the lodge,” says {{ porter }}, through clenched teeth. “All I know is in the log. Every day she's lost, and when.”"
    friend:
      - "“What?” shouts {{ friend }}, over the groaning, and points. “You could see right up into it from that pendulum! Not me! But somebody could!”"
      - "{{ friend }} is counting the gaps between rivets. “Tell me downstairs. I'd just like to know whose paper is at the bottom of all that, and go.”"
  swaying:
    porter:
      success: "It gets through, between rivets. “You've more sense than most that come up here,” says {{ porter }}, and jerks a chin at the great wheel. “Go where you like. It's the paper in the middle you want.”"
      failure: "{{ porter }} is not having it. “Two hundred and six steps, to tell me that,” {{ porter.they }} say{{ porter.s }}, and a rivet closes the subject."
  doing:
    success: "It works, and the groaning drops by a tone. No rivet flies for a count of ten. The wad of paper is still in the great wheel, but you could get near it now."
    failure: "The clock takes no notice. The great wheel gains another hair's breadth, and a rivet parts your hair."

borrowers-ball:
  going:
    - "I go to the party that never ends"
    - "follow the music"
    - "“Somebody's been partying since the deadline. Let's crash it.”"
    - "head over to {{ party }}"
    - "I look for {{ mentor }}, who ought to know the rules"
    - "let's see what the borrowers are doing with their endless night out"
  like:
    ask-what-paid:
      - "“Nice crown. What did you pay for it?”"
      - "“Which day did you give him, {{ rival }}?”"
      - "ask {{ rival }} the price"
      - "I go up to the throne and ask how {{ rival }} got to be king"
      - "“Was it worth it, your majesty?”"
      - "I quietly ask {{ rival }} what they gave up for all this"
    last-song:
      - "I take over the playlist and put on a slow closing number"
      - "“Party's over, everybody! Go home!”"
      - "kill the music"
      - "I switch the big lights on and call last orders"
      - "I shove the DJ aside and announce the final dance"
      - "shut this party down"
    find-crush:
      - "I push through the dancers looking for {{ crush }}"
      - "“Has anybody seen {{ crush }}?”"
      - "find {{ crush }}"
      - "I check whether {{ crush }} is here, and still has all their days"
      - "“{{ crush }}! There you are. I've been looking everywhere.”"
      - "I go off to ask {{ crush }} for a dance"
    sober-mentor:
      - "“I hear the statutes say nothing at all about extensions.”"
      - "I say something outrageously incorrect so that {{ mentor }} has to correct me"
      - "sober up {{ mentor }}"
      - "“{{ mentor }}, snap out of it! What do the rules say about ending an extension?”"
      - "“Shakespeare wrote Middlemarch, didn't he?”"
      - "I bait {{ mentor }} into an academic argument"
    swap-seat:
      - "I ease the book out from underneath {{ mentor }}"
      - "swap the statutes for something the same thickness"
      - "grab the rule book"
      - "while {{ friend }} distracts {{ mentor }}, I pinch what they're sitting on"
      - "I tug the big volume free and look up extensions"
      - "“Lift up a second, I just need your cushion.”"
  unlisted:
    ball-ask-lampshade:
      label: "Ask {{ mentor }} about the lampshade"
      target: mentor
      like: ["“Why are you wearing a lampshade?”", "“{{ mentor }}, what are you doing here?”", "I lift the lampshade and look under it", "“Weren't you meant to be stopping this?”"]
      success: "“I came about the noise,” says {{ mentor }}, from inside, “and they made me Lord High Lamp. Do you know, I haven't corrected anybody for months? It's like a warm bath.”"
    ball-ask-customs:
      label: "Ask a guest about the party"
      when: [not won last-song]
      like: ["I ask one of the dancers why nobody leaves", "“How long have you lot been here?”", "mingle and learn the customs", "“Is anyone actually having fun?”"]
      success: "“We are the Kitchen People,” says a second-year with a long beard. “We do not marry the Stairs People.” He lowers his voice. “I'd love to go home. But you can't, can you, before the last song?”"
    ball-have-drink:
      label: "Join in for a bit"
      when: [not won last-song]
      goal: get
      like: ["I get myself a drink", "try the punch", "I join the conga", "hit the dance floor", "grab some snacks"]
      success: "You are handed a cup of something blue, and passed once round the room by the conga. It is wonderful for about a minute. Then the same minute starts again."
    ball-look-hat:
      label: "Look in the hat"
      like: ["what's in the hat?", "I peer into the collection as it comes by", "see what people are putting in", "examine the days they've donated"]
      success: "Days lie in it like loose change: a first flat, a last-minute goal, somebody's father being proud. One person has put in a button."
    ball-scold-king:
      label: "Tell {{ rival }} to stop collecting days"
      goal: sway
      target: rival
      like: ["“{{ rival }}, you're spending these people's futures.”", "“I'm not putting anything in your hat.”", "I tell {{ rival }} to stop taking people's days", "“Don't you think five months is enough?”"]
      success: "“It's entirely voluntary,” says {{ rival }}. “And nobody's put in more than I have, so you can take that look off.” A hand goes up to the crown, as if to a sore tooth."
    ball-bow:
      label: "Pay your respects to the king"
      goal: sway
      target: rival
      like: ["I bow to {{ rival }}", "“Long live the king!”", "give a sarcastic curtsey", "I kneel and request an audience"]
      success: "{{ rival }} taps you on each shoulder with a breadstick. “Rise. You may address the Lamp, for all the good it'll do you. It hasn't corrected anybody since the second week.”"
    ball-snatch-hat:
      label: "Knock the hat out of {{ rival }}'s hands"
      goal: get
      target: rival
      roll: real-life
      like: ["I snatch the hat", "tip the collection out on the floor", "steal the hat and give people their days back", "I grab the hat off {{ rival }} and run"]
      success: "Days roll away in all directions. {{ rival }} soon has the hat back, but a girl has picked up her own graduation and had a proper look at it. “If you need anything,” she tells you."
      do: [edge: "a guest who has her graduation back"]
      failure: "The royal guard, who are the rugby club, lift you gently off the floor."
      after:
        failure:
          move: draw-attention
          why: "There is a custom for treason."
          text: "You are tried on the spot, and sentenced to the traffic cone. It is a tight fit."
          do: [snag: "a traffic cone on your head"]
    ball-pay-hat:
      label: "See what the hat would take from you"
      like: ["I put a day in the hat", "drop a coin in the collection", "“How much do I have to give?”", "I pretend to put something in"]
      success: "The hat is not interested in money or mime. As your hand nears it, a warm afternoon that you have not had yet begins to slide down your sleeve. {{ friend }} takes you by the elbow until it slides back."
    ball-ask-rival-rules:
      label: "Ask {{ rival }} how the borrowing can be ended"
      target: rival
      like: ["“{{ rival }}, how do you get out of the deal?”", "“What did Dr Morrow tell you?”", "ask the king who started the borrowing", "“What happens when the hat's empty?”"]
      success: "“One doesn't get out. One extends,” says {{ rival }}. “If there's a rule about it, it's in the statutes, and they're being sat on.”"
    ball-water-mentor:
      label: "Try to look after {{ mentor }}"
      target: mentor
      goal: mend
      like: ["I bring {{ mentor }} a black coffee", "splash water on {{ mentor }}", "pull the lampshade off", "“Come on, {{ mentor }}, let's get you home.”"]
      success: "“How kind,” says {{ mentor }}, and is exactly the same afterwards, with the lampshade back on. It is not drink. It is five months of not minding whether anything is true."
  otherwise:
    mentor:
      - "The lampshade nods in time to something else. “Lovely,” says {{ mentor }}. “I used to mind so much when people got things wrong. One howler, and I'd be wide awake.”"
      - "“Office hours are on Thursday,” says {{ mentor }}, dreamily, and pats the statutes. “It's all in here, whatever it is. Very comfortable.”"
    rival:
      - "{{ rival }} has a herald tell you that the king did not catch that. Then, in person, and lower: “You haven't said anything about the crown. It wasn't cheap.”"
      - "“Petitions are heard after the last song,” says {{ rival }}, with one eye on the speakers. “And in my kingdom there is always one more.”"
    friend:
      - "{{ friend }} cups an ear, gives up, and points at {{ mentor }}. “That's every rule in the university, under there! And we've got all these pizza boxes!”"
      - "“Can't hear you!” shouts {{ friend }}. “Try {{ mentor }}! Say something wrong! It always works in seminars!”"
  swaying:
    mentor:
      success: "Something stirs under the lampshade. “That's nearly a point,” says {{ mentor }}, in almost the old voice, and one hand pats the statutes. It would take a real howler to finish the job."
      failure: "It does not get past the lampshade. “Everybody's right, in a way,” says {{ mentor }}, and hums."
    rival:
      success: "It lands. {{ rival }} pushes the crown back, and looks for a moment like somebody who has been up for five months. “Do what you came for,” {{ rival.they }} mutter{{ rival.s }}. “I shan't see.”"
      failure: "The king is not amused. {{ rival }} holds the hat out at you, and shakes it, until you stop."
  doing:
    success: "It works, and since nothing new has happened here for months, it is at once made a custom. People stand back respectfully, leaving a clear path to {{ mentor }} and the statutes."
    failure: "It is lost in the crush. You are trodden on, handed a cup of something blue, and put back where you started."

twelfth-stroke:
  going:
    - "time to have it out with Dr Morrow"
    - "“Let's go and close this account for good.”"
    - "make midnight strike"
    - "I march to his office to make him an offer"
    - "I'm ready to end the extension and get everybody's days back"
    - "we confront Morrow before he signs away the whole university"
  like:
    pull-rope:
      - "I grab the rope I left in the stairwell and pull"
      - "ring the bell"
      - "“You want midnight? Here it comes.” I heave on the rope"
      - "I dash to the stairs and set Punctual Margaret going"
      - "yank the bell pull with all my weight"
      - "“{{ friend }}, the rope! Help me ring her!”"
      - "I use the hammer we freed to toll twelve"
      - "lean out of the door and tug the cord"
      - "make the real bell strike"
      - "I run for the bell rope"
      - "toll midnight so that he has to listen"
    quote-twelve:
      - "“Clause twelve. The lender must hear any offer.”"
      - "I pull out the small print and read it to him"
      - "cite the contract"
      - "“That's not what it says on the back of your own form.”"
      - "I fish the paper from my sock and slap it on the desk"
      - "“You have to listen to me. It's in the terms and conditions.”"
      - "I hold him to his own rules"
      - "point out the loophole about the last stroke"
      - "“Your own contract says you must hear me out.”"
      - "read him the back of the form"
      - "I invoke the clause about offers"
    be-the-bell:
      - "“BONG! BONG! BONG!”"
      - "I lean out of the window and yell the chimes"
      - "be the bell myself"
      - "I get the whole quad to count midnight out loud"
      - "“Everybody! It's midnight! Shout it with me!”"
      - "I do my best impression of a clock striking"
      - "call to the students outside to make the noise"
      - "“If it won't strike, I will. One! Two!”"
      - "I make the chimes with my own voice"
      - "“Ding dong! There, it's striking.”"
      - "get everyone to chant the twelve strokes"
    push-the-hand:
      - "I grab the clock on his desk and turn it to twelve"
      - "push the minute hand"
      - "I shove the hands past 11.59 with my thumb"
      - "“It's midnight if I say so.” I wind his clock forward"
      - "set the time to midnight"
      - "I lunge for his little clock and make it tick over"
      - "move the clock on by one minute"
      - "I will time to start again and lean on the dial"
      - "force the clock to midnight"
      - "I reach over and nudge his clock to twelve"
      - "change the time on the desk clock"
    eat-the-hour:
      - "I unwrap the porter's hour and split it with {{ friend }}"
      - "eat the sweet"
      - "“Give us a moment. We've brought our own.”"
      - "use the spare hour"
      - "I pop the boiled sweet in my mouth to buy time to think"
      - "“{{ friend }}, take half of this. We need to talk.”"
      - "we spend our extra hour deciding"
      - "I take a break between strokes with the hour I was given"
      - "I take out the hour that the porter gave me"
      - "spend my spare hour so that he can't rush me"
      - "“I've got time of my own, thanks.” I unwrap it"
    shut-drawer:
      - "“No thanks. I'll get there on my own.”"
      - "I look at it, and slide the drawer closed"
      - "refuse the bribe"
      - "“It's lovely, but I can wait.”"
      - "“It wouldn't be my best day if I had it every day.”"
      - "I turn down his offer and push it away"
      - "“No deal. You're not signing.”"
      - "I resist the temptation and shut it"
      - "“No. I'll earn it.”"
      - "say no"
      - "“I'd rather live it once, when it comes.”"
    tip-cabinet:
      - "I rip a drawer out and let the days loose"
      - "smash the cabinet"
      - "“These aren't yours!” I start pulling drawers open"
      - "set everybody's best days free"
      - "I heave the whole cabinet over"
      - "empty the drawers out of the window"
      - "I break into his collection and give the days back"
      - "tear the top one off its runners"
      - "knock the cabinet over"
      - "I open all the drawers"
      - "release everyone's stolen days"
    pass-him:
      - "“What about your own thesis? Let me read it.”"
      - "“You're the one who's overdue. Hand it over and we'll examine you.”"
      - "mark his thesis"
      - "I offer to be his examiner and give him a viva here and now"
      - "“Congratulations, Doctor. You pass.”"
      - "I point at the manuscript he's sitting on and ask what it's about"
      - "“Two members of the university can pass you, and here we are.”"
      - "I tell Dr Morrow it's time he submitted his own work"
      - "“It's your thesis, from 1349. We'll pass it.”"
      - "{{ friend }} and I act as his examiners"
      - "“Get off that manuscript and let somebody read it.”"
    post-essay:
      - "“{{ swot }}, it's finished. Put it in the box.”"
      - "I move the plant and help {{ swot }} post the essay"
      - "hand in the essay"
      - "“It's good enough, and so are you. Let it go.”"
      - "I take the pages from {{ swot }} and drop them through the slot"
      - "“My offer is {{ swot }}'s essay, submitted tonight.”"
      - "persuade {{ swot }} to submit at last"
      - "“Nobody cares what mark you get, {{ swot }}. Turn it in.”"
      - "“Yours was the first loan, {{ swot }}. Hand it in and this ends.”"
      - "I lift the pot plant off the box and hold it out to {{ swot }}"
      - "tell {{ swot }} that the first draft was already good"
    pay-the-lot:
      - "“Take mine. All of them. Let everyone else go.”"
      - "I offer my own future to clear the debt"
      - "sacrifice my days"
      - "“I'll pay for the whole year.”"
      - "I put my hand on the form and tell him to charge it to me"
      - "“Put it all on my account.”"
      - "I give up my drawer so the others get theirs back"
      - "“Ten years of my life, and we're all square.”"
      - "“Take my best days instead of theirs.”"
      - "I take on everybody's debt myself"
      - "“We'll all chip in. Start with me.”"
  unlisted:
    stroke-read-form:
      label: "Look at the last form"
      like: ["I read the form on his desk", "what does the big extension say?", "“What happens if you sign that?”", "look at what he's about to sign"]
      success: "Under HOW LONG WOULD YOU LIKE? he has put a figure eight, lying down for a rest. Under Repayment it says “all of them”. It lacks only his full signature."
    stroke-ask-why:
      label: "Ask Dr Morrow why he is doing this"
      target: morrow
      like: ["“Why are you doing this?”", "“What's so bad about finishing things?”", "ask Morrow what he's afraid of", "“Do you really think this helps anybody?”"]
      success: "“Until a thing is handed in, it might be wonderful,” says Dr Morrow. “I have three thousand young people who might be wonderful. And you want them marked.”"
    stroke-ask-swot:
      label: "Ask how {{ swot }} is bearing up"
      target: swot
      like: ["“{{ swot }}, are you all right?”", "“Why did he bring you here?”", "ask {{ swot }} whose side they're on", "“Do you want it to be 11.59 for ever?”"]
      success: "“He said I'd only have to watch.” {{ swot }} holds the essay a little tighter. “I'm so tired. I keep thinking about Wednesday. I used to like a Wednesday.”"
    stroke-ask-terms:
      label: "Ask Dr Morrow what he would accept"
      target: morrow
      like: ["“What do you want from us?”", "“What would make you stop?”", "“What kind of offer?”", "ask him to name his price"]
      success: "“I really mustn't prompt,” says Dr Morrow. “All the loans hang from the first. If that piece of work were done with, I should have nothing to extend. Happily, you'd have to know whose it is.”"
    stroke-ask-friend:
      label: "Ask {{ friend }} for ideas"
      like: ["“{{ friend }}, what do we do?”", "“Any ideas?”", "“Who do you think it is, {{ friend }}?”", "I look to {{ friend }} for help"]
      success: "“Get midnight going, don't take any presents, and then pick,” whispers {{ friend }}. “I can see two heaps of paper in this room, and each has got somebody attached.”"
  stages:
    - success: "It works. Overhead something tears like a telephone directory, and the great bell begins to strike. Dr Morrow sighs, and lays down his pen to listen."
      failure: "It does not stop him. He has signed half his name when the bell lurches into midnight by itself, much too fast."
    - success: "It works, and the drawer slides shut with your day still in it. Dr Morrow looks at the place where it was. He had nothing better to offer, and the bell has got to ten."
      failure: "It is no good. The drawer stays open, shining on your face, and two more strokes go by while you are looking."
    - success: "It gives Dr Morrow pause, and the pen hangs over the form. “That's really very good,” he says. “But it doesn't finish anything, you know.”"
      failure: "Dr Morrow hears you out, as he must. “I'm afraid that isn't an offer,” he says kindly, and dips his pen."
