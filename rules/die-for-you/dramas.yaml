# Small dramas between PCs. `pc` is the companion, and `about` is whoever their Want is about.

# The companion rolls, to help the lead after a failure.
rescues:
  smooth-it-over:
    when: [goal sway, not mood danger, present target, npc target]
    opening:
      present target: "{{ pc }} steps between you and {{ target }} with a wide, diplomatic smile. “Let me put it another way,” {{ pc.they }} begin{{ pc.s }}, with no idea how the sentence ends."
      else: "{{ pc }} steps in front of you with a wide, diplomatic smile. “Let me put it another way,” {{ pc.they }} begin{{ pc.s }}, with no idea how the sentence ends."
    action:
      label: "Smooth it over"
      goal: sway
      roll: feels
      tags: [charm]
      success: "The sentence ends rather well. It does not change the answer, but it leaves you better thought of."
      do: ["edge: the good word that {{ pc }} put in"]
      failure: "The sentence ends four minutes later, having taken in two embarrassing things about you that nobody had asked to hear."
      after:
        companion-failure:
          move: misunderstanding
          why: "{{ pc }} kept talking."
          text: "There are now two accounts of what you are after, yours and {{ pc }}'s, and they do not agree."
          do: ["snag: {{ pc }}'s version of events"]
        companion-cost:
          move: owe-a-favour
          why: "{{ pc }} had to promise something on your behalf."
          text: "To get there {{ pc }} has had to promise, twice, that you will be on your best behaviour from now on. People will be checking."
          do: ["snag: a promise of your best behaviour"]
  second-look:
    when: [goal learn, not mood danger, not move feels, not present target]
    opening: "“Shift over,” says {{ pc }}. “You may have missed something. Let me have a look round.”"
    action:
      label: "Take a second look"
      roll: real-life
      tags: [study]
      success: "{{ pc }} goes back over it from the other end, and spots where you went wrong. So that you will not do it again, {{ pc.they }} write{{ pc.s }} it on your hand."
      do: ["edge: {{ pc }}'s notes on the back of your hand"]
      failure: "{{ pc }} peers at everything for a full minute, and learns no more than you did."
      after:
        companion-failure:
          - move: lose-time
            when: [menace, clock 6-]
            why: "Two of you were stuck on it."
            text: "Neither of you likes to be the first to give up, and so it takes a good deal longer than one person failing would have."
            do: [clock +1]
          - move: strain-friendship
            why: "{{ pc }} had been so sure."
            text: "“You've put me off,” says {{ pc }} at last. “You were breathing.”"
            do: ["regard pc -1: you put {{ pc.them }} off by breathing"]
        companion-cost:
          move: strain-friendship
          why: "{{ pc }} saw what you had missed."
          text: "“It was right there,” says {{ pc }}. “Were you even looking?” It is not quite a joke."
          do: ["regard pc -1: you left the hard thinking to {{ pc.them }}"]
  other-way:
    when: [goal get or goal reach, not mood danger, move real-life, not present target, not personal]
    opening: "{{ pc }} has watched that fail with interest. “There'll be a stupider way to do it,” {{ pc.they }} say{{ pc.s }}, and go{{ pc.es }} off to look for one."
    action:
      label: "Find another way"
      goal: reach
      roll: real-life
      tags: [sneak, craft]
      success: "There is a stupider way. {{ pc }} comes back with cobweb in one ear and describes it to you in a whisper."
      do: ["edge: {{ pc }}'s stupider way"]
      failure: "From out of sight comes a clang, a pause, and {{ pc }}'s voice saying that it is fine."
      after:
        companion-failure:
          move: draw-attention
          why: "{{ pc }} knocked something over."
          text: "It is not fine. {{ pc }} comes back limping, having made enough noise for anyone within fifty yards to know that your lot are up to something."
          do: ["snag: the noise that {{ pc }} made"]
        companion-cost:
          move: strain-friendship
          why: "{{ pc }} paid for it in clothes."
          text: "The stupider way has also had the sleeve of {{ pc }}'s good coat. “This is what I get for being friends with you,” {{ pc.they }} say{{ pc.s }}, holding it up."
          do: ["regard pc -1: your plan cost a good coat"]
  old-remedy:
    when: [move weird, not mood danger]
    opening: "“After that, you need something to keep the bad luck off,” says {{ pc }}, turning out both pockets. “My gran had a charm for it. Or it was for wasps.”"
    action:
      label: "Try an old remedy"
      goal: protect
      roll: weird
      tags: [occult]
      success: "{{ pc }} knots a shoelace round your wrist three times, backwards. The hairs on that arm lie down at once."
      do: ["edge: the shoelace that {{ pc }} knotted"]
      failure: "{{ pc }} spits, turns round twice and recites it. It was for wasps."
      after:
        companion-failure:
          move: weird-mark
          why: "It did something, only not that."
          text: "Worse, it was for attracting them. One large wasp arrives from nowhere, settles on your collar, and shows every sign of staying."
          do: ["snag: a devoted wasp"]
        companion-cost:
          move: weird-mark
          why: "Old remedies have side effects."
          text: "The arm also goes dead from the elbow down. “That's how you know it's working,” says {{ pc }}. “Gran's came back in the end.”"
          do: ["snag: one dead arm"]
  draw-it-off:
    when: [mood danger, goal escape or goal protect or goal harm, attempt fight or attempt athletics or attempt sneak or typed]
    opening: "{{ pc }} sees that you are in trouble, and leaps forward, waving both arms. “If anything else is going to happen, it can happen to me!”"
    action:
      label: "Draw the danger off"
      goal: protect
      roll: weird
      tags: [perform, athletics, sacrifice]
      success: "For five whole seconds all the trouble in {{ here }} is {{ pc }}'s, and you can get your breath. {{ pc.they }} spend{{ pc.s }} them running in a circle."
      do: ["edge: the seconds that {{ pc }} bought you"]
      failure: "It is the bravest thing that {{ pc }} has ever done, and it draws no attention at all."
      after:
        companion-failure:
          move: endanger-someone
          why: "{{ pc }} was not looking where {{ pc.they }} {{ pc.were }} going."
          text: "Still waving, {{ pc }} trips, and goes down hard on one knee. You have to break off and go back for {{ pc.them }}."
          do: ["snag: {{ pc }}'s bad knee"]
        companion-cost:
          move: endanger-someone
          why: "{{ pc }} ran flat out."
          text: "{{ pc }} gets back to you grey in the face, with a stitch, and is not going to be running anywhere else for a while."
          do: ["snag: {{ pc }} being out of breath"]
  by-the-collar:
    when: [mood danger, goal reach or goal harm or goal get, attempt fight or attempt athletics or attempt sneak or typed]
    opening: "A fist closes on the back of your collar. It belongs to {{ pc }}, who has decided to haul you out of trouble."
    action:
      label: "Haul you clear"
      goal: protect
      roll: real-life
      tags: [athletics, fight, sacrifice]
      success: "You fetch up two yards away, behind something solid, tangled with {{ pc }}. From here you can see exactly where not to be."
      do: ["edge: the cover that {{ pc }} dragged you behind"]
      failure: "The collar comes off. {{ pc }} is left holding it like a ticket."
      after:
        companion-failure:
          move: raise-stakes
          why: "The pull took you both off balance."
          text: "You go over backwards, and take {{ pc }} with you. Your heads meet, and now there are two of you in the worst possible place."
          do: ["snag: a crack on the head"]
        companion-cost:
          move: endanger-someone
          why: "{{ pc }} broke your fall."
          text: "{{ pc }} has taken your whole weight on one wrist, and is holding it carefully. “Next time, duck by yourself.”"
          do: ["regard pc -1: your rescue cost a sprained wrist"]
  pep-talk:
    when: [not mood danger, lull or typed]
    opening:
      manner pc formal: "{{ pc }} sees that you need encouraging, steers you two paces to one side, and appears to have prepared some remarks."
      manner pc nervous: "{{ pc }} has read somewhere how to cheer up a person who has just made a mess of things, and is visibly trying to remember the page."
      manner pc warm: "{{ pc }} cannot bear to see that go wrong for you, straightens your collar, and draws breath for a pep talk."
      manner pc sly: "{{ pc }} has watched that go wrong, and sidles up to repair your confidence before anyone notices the damage."
      manner pc dreamy: "{{ pc }} notices, a little late, that things have gone badly for you, and drifts over to be encouraging."
      else: "{{ pc }} decides that you need a pep talk, takes you by both shoulders, and shakes you like a vending machine."
    action:
      label: "Give a pep talk"
      goal: mend
      roll: feels
      tags: [charm, perform]
      success:
        old-kindness pc: "“Never mind that,” says {{ pc }}, and reminds you that {{ pc.kindness }}. “That's who you are. This was a blip.”"
        personal: "“It only went wrong because you care,” says {{ pc }}. “Nobody ever managed that without looking silly first.” It helps more than it should."
        manner pc blunt: "“That was rubbish,” says {{ pc }}, “and you're not. So the next go will be better.” It is hard to argue with."
        manner pc formal: "{{ pc }} puts it to you that one setback at {{ here }} is not a trend, and has figures. They are oddly comforting."
        manner pc sly: "“Look as if you meant that to happen,” says {{ pc }}, and shows you the face to use. It works even from the inside."
        manner pc nervous: "“I'd have run away by now,” says {{ pc }}, “and you're still here. That's all I've got.” It turns out to be enough."
        else: "“Call that a rehearsal,” says {{ pc }}, and lists three times that you did worse and it came out all right. You had forgotten two of them."
      do: ["edge: {{ pc }}'s pep talk"]
      failure:
        manner pc blunt or manner pc formal: "{{ pc }} begins by going through exactly what you did wrong, and never gets as far as the encouraging part."
        manner pc nervous or manner pc dreamy: "“It could be worse,” says {{ pc }}, and goes on to describe how, in detail, until it sounds likely."
        else: "“It could have happened to anyone,” says {{ pc }}, and then, being honest, “Well. It couldn't.”"
      after:
        companion-failure:
          move: strain-friendship
          why: "{{ pc }} was trying to help."
          text: "{{ pc }} can see that it has not helped, and is hurt. “I was trying. You might at least pretend.”"
          do: ["regard pc -1: {{ pc.their }} pep talk was wasted on you"]
        companion-cost:
          - move: expose-secret
            when: [has-secret pc]
            why: "{{ pc }} got carried away."
            text: "To prove that everybody does stupid things, {{ pc }} mentions one of {{ pc.their }} own, and remembers too late that it was a secret."
            do: [expose pc you]
          - move: draw-attention
            why: "{{ pc }} has a carrying voice."
            text: "Unfortunately {{ pc }} has a carrying voice, and everybody within earshot now knows that you needed a pep talk."
            do: ["snag: a pep talk that everybody heard"]

# The companion asks for help with their Want. Whoever then rolls, the outcome reads the same.
# Nobody asks for help towards a prize that a side story has already shown the lead going after.
errands:
  unsent-message:
    when: [tagged pc want-liked, away about, not tagged you lanterns-begun]
    opening: "{{ pc }} pushes a phone under your nose. It shows a message to {{ about }}, now in its fourteenth draft, which reads “hey”. “Is it too much?”"
    action:
      label: "Help {{ pc }} write to {{ about }}"
      goal: sway
      roll: feels
      tags: [charm, romance]
      success: "The final version has a verb in it. {{ about }} answers inside a minute, with a question, and {{ pc }} has to sit down on the floor."
      failure: "What goes to {{ about }} is all fourteen drafts. The screen says that they have been read."
      after:
        companion-failure:
          move: want-obstacle
          why: "{{ about }} has read all fourteen."
          text: "{{ pc }} lies down on the floor, and says from there that you might have taken the phone away."
          do: ["regard pc -1: you let all fourteen drafts be sent"]
        failure:
          move: strain-friendship
          why: "It was your thumb."
          text: "It was your thumb that did it. {{ pc }} takes the phone back and asks, quite calmly, how one goes about moving abroad."
          do: ["regard pc -1: you sent all fourteen drafts"]
        cost:
          move: owe-a-favour
          why: "{{ pc }} cannot keep it up alone."
          text: "The question needs an answer, and so will the next one. You are now on call for this conversation at all hours."
          do: ["snag: {{ pc }}'s messages, needing a second opinion"]
        companion-cost:
          move: real-life-intrudes
          why: "{{ pc }} can think of nothing else."
          text: "{{ pc }} will be checking that phone every nine seconds from now on, including when you need a lookout."
          do: ["snag: {{ pc }}'s mind being elsewhere"]
  ringing-back:
    when: [tagged pc want-liked, away about, not tagged you lanterns-begun]
    opening: "{{ pc }}'s phone lights up with {{ about }}'s name, and {{ pc.they }} hold{{ pc.s }} it out at arm's length. “It's a call. With voices. Tell me what people say.”"
    action:
      label: "Feed {{ pc }} lines for the call with {{ about }}"
      goal: sway
      roll: feels
      tags: [perform, romance]
      success: "{{ pc }} loses the script halfway and says something true by accident. There is a laugh at the other end, the good kind, and mention of Saturday."
      failure: "{{ pc }} tells {{ about }} that this is a wrong number, and then, from habit, says who is speaking."
      after:
        companion-failure:
          move: strain-friendship
          why: "{{ pc }} had asked you for the words."
          text: "{{ pc }} hangs up and looks at you. “One sentence. I only needed one sentence off you.”"
          do: ["regard pc -1: you would not help with one phone call"]
        failure:
          move: strain-friendship
          why: "You were the prompter."
          text: "You had been mouthing “say something”, which {{ pc }} read as “wrong number”. {{ pc.they }} blame{{ pc.s }} your lips."
          do: ["regard pc -1: you prompted the worst call ever made"]
        cost:
          move: misunderstanding
          why: "{{ about }} could hear you prompting."
          text: "Before ringing off, {{ about }} says hello to you as well, having been able to hear you whispering throughout."
          do: ["regard about -1: you were listening in on a private call"]
        companion-cost:
          move: real-life-intrudes
          why: "Saturday now comes first."
          text: "From here on, anything that you suggest will be checked against Saturday, and against what it might do to {{ pc }}'s hair."
          do: ["snag: {{ pc }} saving {{ pc.themself }} for Saturday"]
  personal-statement:
    when: [tagged pc want-chosen, not tagged you shortlist-begun]
    opening: "“I know it's not the moment,” says {{ pc }}, “but if I want to be {{ words.honour }} the form has to be in today, and under ‘strengths’ I've only put ‘various’.”"
    action:
      label: "Help {{ pc }} finish the application"
      goal: get
      roll: real-life
      tags: [study]
      success: "It goes in with forty seconds to spare. The past few days appear in it as “experience of a fast-changing environment”."
      failure: "The form times out, and submits the only box that it had saved. That was the one for allergies."
      after:
        companion-failure:
          move: strain-friendship
          why: "A second pair of hands would have done it."
          text: "“Two of us would have got it in,” says {{ pc }}, and shuts the laptop very gently."
          do: ["regard pc -1: you would not help with the application"]
        failure:
          move: strain-friendship
          why: "You spent the time on one sentence."
          text: "It timed out while you were fixing a comma. {{ pc }}'s whole case for being chosen now reads “penicillin”."
          do: ["regard pc -1: you lost the application over a comma"]
        cost:
          move: owe-a-favour
          why: "The form wanted a referee."
          text: "The form wanted a referee, and there was no time to think of one. It is you, and they would like eight hundred words."
          do: ["snag: a reference to write for {{ pc }}"]
        companion-cost:
          move: misunderstanding
          why: "{{ pc }} needed a referee in a hurry."
          text: "“I've put you as my referee,” {{ pc }} adds. “You're a doctor. They may ring.”"
          do: ["snag: calls for a doctor of your name"]
  last-signature:
    when: [tagged pc want-chosen, not tagged you shortlist-begun]
    opening: "{{ pc }} is one backer short of a chance to be {{ words.honour }}, and has reached the bottom of {{ pc.their }} contacts. “This one hates me slightly less. Will you stay on the line?”"
    action:
      label: "Help {{ pc }} talk round one last backer"
      goal: sway
      roll: feels
      tags: [charm]
      success: "The voice on the phone holds out for two minutes, and gives in so as to be allowed to eat. {{ pc }} is on the list."
      failure: "The backer had not known that the post was open, decides to go for it too, and thanks {{ pc }} warmly for the idea."
      after:
        companion-failure:
          move: want-obstacle
          why: "{{ pc }} has made a new rival."
          text: "So there is now one more candidate. “You'd have heard that coming,” says {{ pc }}, “if you'd stayed on the line.”"
          do: ["regard pc -1: you would not stay on the line"]
        failure:
          move: want-obstacle
          why: "You made the post sound too good."
          text: "It was your description of the post that did it. {{ pc }} had a shortage of backers, and now has a rival too."
          do: ["regard pc -1: you talked a backer into becoming a rival"]
        cost:
          move: owe-a-favour
          why: "The backer wanted something."
          text: "The price, which you hear yourself agree to, is that you will feed the backer's snake for a fortnight."
          do: ["snag: somebody's snake to feed"]
        companion-cost:
          move: owe-a-favour
          why: "{{ pc }} had to offer something."
          text: "{{ pc }} has promised in return that somebody will help the backer to move house, and has given your number."
          do: ["snag: a stranger ringing about a sofa"]
  wrong-caption:
    when: [tagged pc want-recognised, not tagged you plaque-begun]
    opening: "{{ pc }} shows you the newsletter. It has a piece on {{ words.deed }}, which was {{ pc.their }} work, and {{ pc.they }} appear{{ pc.s }} in it as “and others”. “There must be a photo that proves it. Help me look.”"
    action:
      label: "Help {{ pc }} dig up the proof"
      roll: real-life
      tags: [tech, study]
      success: "It is nine hundred pictures back: {{ pc }}, alone, at two in the morning, doing all the work. The editor promises a correction."
      failure: "The only photo that turns up shows {{ pc }} asleep on the job. It has gone to the newsletter's editor before anyone looks closely."
      after:
        companion-failure:
          move: strain-friendship
          why: "Nobody checked it."
          text: "“You'd have spotted that,” says {{ pc }}. “If you'd looked.” The editor has written back to ask if it can go on the cover."
          do: ["regard pc -1: you would not help to look for the proof"]
        failure:
          move: strain-friendship
          why: "You sent it."
          text: "You were the one who pressed send. The editor writes back to ask if it can go on the cover."
          do: ["regard pc -1: you sent the sleeping photograph"]
        cost:
          move: lose-time
          why: "Nine hundred pictures take some getting through."
          text: "It has taken the whole evening, since {{ pc }} had something to say about most of the other eight hundred and ninety-nine."
          do: ["snag: an evening's sleep, lost to photographs"]
        companion-cost:
          move: strain-friendship
          why: "You are in the picture too."
          text: "You are in the picture as well, in the background, leaving. {{ pc }} enlarges that part and shows it to you."
          do: ["regard pc -1: you went home early that night"]
  perfect-reply:
    when: [tagged pc want-revenge, away about]
    opening: "{{ about }} has posted something smug, and {{ pc }} has spotted a mistake in it. “I have waited a year for this. Don't let me waste it.”"
    action:
      label: "Help {{ pc }} word the reply to {{ about }}"
      goal: sway
      roll: feels
      tags: [perform, tech]
      success: "The reply is six words long and perfectly polite. {{ about }} deletes the post, and {{ pc }} has the screenshot before it goes."
      failure: "The reply has a worse mistake in it. {{ about }} answers with the right spelling and a small heart."
      after:
        companion-failure:
          move: strain-friendship
          why: "Nobody read it over."
          text: "{{ pc }} stares at the heart. “A year,” {{ pc.they }} say{{ pc.s }}. “And you couldn't spare a minute to read it over.”"
          do: ["regard pc -1: you would not read over one reply"]
        failure:
          move: strain-friendship
          why: "The spelling was yours."
          text: "The spelling was your contribution. {{ pc }} had had it right the first time, and has the draft to prove it."
          do: ["regard pc -1: you put a mistake into the perfect reply"]
        cost:
          move: draw-attention
          why: "{{ about }} knows your style."
          text: "The reply had a semicolon in it. {{ about }} knows that {{ pc }} has never used one, and guesses at once who helped."
          do: ["regard about -1: you ghostwrote {{ pc }}'s put-down"]
        companion-cost:
          move: draw-attention
          why: "{{ about }} blames you both."
          text: "{{ about }} cannot believe that {{ pc }} thought of it alone, and has settled on you."
          do: ["regard about -1: you were behind {{ pc }}'s put-down"]
  saying-no:
    when: [tagged pc want-free, away about]
    opening: "{{ pc }} has had five messages from {{ about }}, each asking for “just a small thing”. “I'm going to ring and say no. Stand there and look as if people do that.”"
    action:
      label: "Stand by {{ pc }} for the call to {{ about }}"
      goal: sway
      roll: feels
      tags: [charm]
      success: "{{ pc }} says no, and then, with visible effort, does not say anything else. After a long crackle {{ about }} says, “Oh. Very well.”"
      failure: "The call lasts ninety seconds. {{ pc }} comes off it with the small thing, two larger things and Sunday morning."
      after:
        companion-failure:
          move: strain-friendship
          why: "There was nobody to look at."
          text: "“I looked round for you,” says {{ pc }}, “in the middle. That's when I said yes.”"
          do: ["regard pc -1: you would not stand by for one phone call"]
        failure:
          move: owe-a-favour
          why: "You were within reach."
          text: "One of the larger things needs two people. {{ pc }} has said that you would love to."
          do: ["snag: half of a job for {{ about }}"]
        cost:
          move: misunderstanding
          why: "{{ about }} wants to know who is behind this."
          text: "{{ about }} asks who has been putting ideas in {{ pc }}'s head. {{ pc }}, worn out by being brave, gives your name."
          do: ["regard about -1: you put ideas in {{ pc }}'s head"]
        companion-cost:
          move: real-life-intrudes
          why: "The small thing has to go to someone."
          text: "A minute later your own phone goes. It is {{ about }}, with just a small thing."
          do: ["snag: a small thing to do for {{ about }}"]
  old-photograph:
    when: [tagged pc want-reunited, away about]
    opening: "{{ pc }}'s phone has served up a picture from two years ago: {{ pc.them }} and {{ about }}, sharing one coat. “I could just send it. People send things. What would I put?”"
    action:
      label: "Help {{ pc }} find the words for {{ about }}"
      goal: mend
      roll: feels
      tags: [charm]
      success: "The picture goes with “I still have the coat.” Three dots come and go for a long time, and then {{ about }} writes, “I still get cold. Coffee?”"
      failure: "The picture goes with a long, heartfelt paragraph. {{ about }} sends back a thumbs-up, and nothing else."
      after:
        companion-failure:
          move: strain-friendship
          why: "You would have cut the paragraph."
          text: "{{ pc }} looks at the reply for a long time. “You'd have told me to cut it,” {{ pc.they }} say{{ pc.s }}. “I did ask.”"
          do: ["regard pc -1: you would not help with the message that mattered"]
        failure:
          move: strain-friendship
          why: "The paragraph was your idea."
          text: "The paragraph was your idea. {{ pc }} had only wanted to send the picture, and now puts the phone away without a word."
          do: ["regard pc -1: you turned a photograph into an essay"]
        cost:
          move: strain-friendship
          why: "{{ pc }} is remembering another friend."
          text: "{{ pc }} spends the next hour telling you what a friend {{ about }} was, and is no use for anything else."
          do: ["snag: {{ pc }}'s mind being elsewhere"]
        companion-cost:
          move: real-life-intrudes
          why: "{{ pc }} is two years away."
          text: "{{ pc }} goes off to look for the coat, and is not really with you again for the rest of the day."
          do: ["snag: {{ pc }}'s mind being elsewhere"]
  letter-to-the-editor:
    when: [tagged pc want-recognised, not tagged you plaque-begun]
    opening: "{{ pc }} did most of the work on {{ words.deed }}, and has just heard somebody else thanked for it. {{ pc.they }} {{ pc.have }} written the newsletter a nine-page complaint. “Is it too angry? Help me cut it.”"
    action:
      label: "Help {{ pc }} cut the complaint down"
      goal: get
      roll: real-life
      tags: [study]
      success: "Cut to four polite lines, with dates, the letter is unanswerable. The editor prints it, with {{ pc }}'s name spelled right."
      failure: "So much gets cut that the letter only says how well {{ words.deed }} turned out. The editor thanks {{ pc }} for being a fan."
      after:
        companion-failure:
          move: strain-friendship
          why: "Nobody read it over."
          text: "“A fan,” says {{ pc }}. “You'd have noticed that I'd cut my own name, if you'd read it.”"
          do: ["regard pc -1: you would not read one letter"]
        failure:
          move: strain-friendship
          why: "You cut the part that mattered."
          text: "The paragraph about who did the work was one of your cuts. {{ pc }} finds it, and reads it to you."
          do: ["regard pc -1: you cut the whole point out of the letter"]
        cost:
          move: owe-a-favour
          why: "The editor wants a witness."
          text: "The editor would also like a statement from a witness, and {{ pc }} has volunteered you."
          do: ["snag: a statement to write for {{ pc }}"]
        companion-cost:
          move: owe-a-favour
          why: "The other pages have to go somewhere."
          text: "{{ pc }} cannot bear to waste the other eight pages, and will be reading them to you at every pause."
          do: ["snag: the rest of {{ pc }}'s complaint"]
  room-booking:
    when: [tagged pc want-revenge, away about]
    opening: "{{ about }} once stole a room that {{ pc }} had booked, and {{ pc }} has found out how the booking system works. “{{ about }} has a big meeting tomorrow. I want it to be in the broom cupboard. Help me.”"
    action:
      label: "Help {{ pc }} move {{ about }}'s meeting to the broom cupboard"
      goal: get
      roll: real-life
      tags: [tech]
      success: "The booking goes through. {{ about }} and eleven guests are confirmed for the broom cupboard, and {{ pc }} prints the page to keep."
      failure: "The wrong line gets changed. {{ about }} is upgraded to the best room in the building, with sandwiches, at {{ pc }}'s expense."
      after:
        companion-failure:
          move: strain-friendship
          why: "It needed a second pair of eyes."
          text: "“I'm buying {{ about }} lunch,” says {{ pc }}, “because you wouldn't look at one screen.”"
          do: ["regard pc -1: you would not help with one small revenge"]
        failure:
          move: strain-friendship
          why: "You picked the line."
          text: "You were the one pointing at the screen. {{ pc }} forwards you the bill without a word."
          do: ["regard pc -1: you turned a revenge into a free lunch"]
        cost:
          move: draw-attention
          why: "The system names whoever changed it."
          text: "The system tells {{ about }} who made the change, and it was done from your account."
          do: ["regard about -1: you moved a meeting to the broom cupboard"]
        companion-cost:
          move: draw-attention
          why: "{{ pc }} did not use {{ pc.their }} own account."
          text: "“One small thing,” says {{ pc }}. “I did it from your account.” {{ about }} has already been notified."
          do: ["regard about -1: you moved a meeting to the broom cupboard"]
  weekend-rota:
    when: [tagged pc want-free, away about]
    opening: "{{ about }} has put {{ pc }} down to help on Saturday, for the ninth Saturday running. “I'm going to write back that I'm busy,” says {{ pc }}. “What do busy people say?”"
    action:
      label: "Help {{ pc }} get a Saturday back from {{ about }}"
      goal: sway
      roll: feels
      tags: [charm]
      success: "The message says “I can't do Saturday”, and gives no reason. {{ about }} can find nothing in it to argue with, and {{ pc }} has a day off."
      failure: "The message apologises so much that it ends by offering Sunday instead. {{ about }} accepts both days."
      after:
        companion-failure:
          move: strain-friendship
          why: "Nobody stopped the apologising."
          text: "“You'd have stopped me at the first sorry,” says {{ pc }}, crossing out the weekend."
          do: ["regard pc -1: you would not help to save one Saturday"]
        failure:
          move: strain-friendship
          why: "You softened it."
          text: "Mentioning Sunday was your idea, to soften the blow. {{ pc }} crosses out the weekend, pressing hard."
          do: ["regard pc -1: you gave away a Sunday that was not yours"]
        cost:
          move: real-life-intrudes
          why: "Somebody has to do Saturday."
          text: "{{ about }} still needs somebody for Saturday, and a minute later your own phone goes."
          do: ["snag: a Saturday owed to {{ about }}"]
        companion-cost:
          move: real-life-intrudes
          why: "Somebody has to do Saturday."
          text: "{{ about }} asks who else might be free, and {{ pc }}, dizzy with success, suggests you."
          do: ["snag: a Saturday owed to {{ about }}"]
  birthday-call:
    when: [tagged pc want-reunited, away about]
    opening: "It is {{ about }}'s birthday, and {{ pc }}, who used to be the first to ring, has not rung for two years. “If I do it now, will you stay and kick me when I go quiet?”"
    action:
      label: "See {{ pc }} through a birthday call to {{ about }}"
      goal: mend
      roll: feels
      tags: [charm]
      success: "After one bad silence, {{ pc }} sings the rude version of the song, as {{ pc.they }} always used to. {{ about }} joins in for the last line."
      failure: "It goes to voicemail. {{ pc }} leaves four minutes of remarks about the weather, and forgets to say happy birthday."
      after:
        companion-failure:
          move: strain-friendship
          why: "Nobody stopped the voicemail."
          text: "“One kick,” says {{ pc }}, staring at the phone. “That's all I asked you for.”"
          do: ["regard pc -1: you would not stay for a birthday call"]
        failure:
          move: strain-friendship
          why: "You kept signalling to go on."
          text: "You had been nodding encouragingly throughout, which {{ pc }} took to mean “keep going”."
          do: ["regard pc -1: you nodded through a terrible voicemail"]
        cost:
          move: owe-a-favour
          why: "Now there has to be a present."
          text: "{{ pc }} has told {{ about }} that a present is in the post. There is no present, and you are to help find one."
          do: ["snag: a present to find for {{ about }}"]
        companion-cost:
          move: real-life-intrudes
          why: "The two of them have a lot to catch up on."
          text: "They have two years to catch up on, and {{ pc }} will be answering messages all day, including when you need a lookout."
          do: ["snag: {{ pc }}'s mind being elsewhere"]
  the-list:
    when: [not tagged you prize-chased or tagged pc want-own or tagged pc want-free or tagged pc want-revenge or tagged pc want-reunited]
    opening: "{{ pc }} has been writing on a receipt. It is headed PLAN, and has the numbers one to five down the side and nothing else. “I want {{ pc.want }},” {{ pc.they }} say{{ pc.s }}. “What's step one?”"
    action:
      label: "Help {{ pc }} work out a first step"
      roll: real-life
      tags: [study]
      success: "Step one turns out to be a single phone call. {{ pc }} makes it on the spot, before it can grow, and crosses it off so hard that the receipt tears."
      failure: "Each step turns out to need one of the others done first. {{ pc }} folds the receipt very small."
      after:
        companion-failure:
          move: strain-friendship
          why: "{{ pc }} had asked for help."
          text: "“It's fine,” says {{ pc }}. “You've got a lot on. You've always got a lot on.”"
          do: ["regard pc -1: you had no time for one small list"]
        failure:
          move: want-obstacle
          why: "You showed how hard it is."
          text: "Until you went into it so thoroughly, {{ pc }} had at least thought that it was possible."
          do: ["regard pc -1: you proved that the plan could not work"]
        cost:
          move: owe-a-favour
          why: "Step two needs you."
          text: "Step two is written in straight away, and is your name."
          do: ["snag: being step two of {{ pc }}'s plan"]
        companion-cost:
          move: real-life-intrudes
          why: "{{ pc }} has the bit between {{ pc.their }} teeth."
          text: "{{ pc }} goes straight on to steps two to five, and will be taking calls about them at the worst moments."
          do: ["snag: {{ pc }}'s phone, always ringing"]

# The companion starts a conflict. `success` is the lead's. A `failure` row follows a tie as well as a defeat.
# The `about-` tags let the phrases for a tie, and for Trust used, name the subject.
quarrels:
  same-prize:
    when: [same-want pc you, tagged pc want-liked or tagged pc want-chosen or tagged pc want-recognised, not mood danger, not tagged you want-won]
    opening:
      tagged pc want-chosen: "“We both want {{ pc.want }},” says {{ pc }}, not looking at you. “I've been very nice about it. But one of us should stand aside, and I've had a think about which.”"
      else: "“We both want {{ pc.want }},” says {{ pc }}, not looking at you. “We can't both have that. One of us should back off, and I've had a think about which.”"
    action:
      label: "Refuse to stand aside for {{ pc }}"
      goal: sway
      roll: feels
      tags: [rivalry, about-prize]
      success: "{{ pc }} hears you out, and runs out of answers first. “You get one clear shot,” {{ pc.they }} say{{ pc.s }}. “Then I'm coming.”"
      do: ["edge: the clear shot that {{ pc }} promised you"]
      failure: "{{ pc }} has wanted it for longer, and can give dates. By the end it is somehow agreed that {{ pc.they }} go{{ pc.es }} first."
      fail: ["snag: having to let {{ pc }} go first"]
      after:
        failure:
          move: strain-friendship
          why: "You both want it too much."
          text: "You are open rivals now. {{ pc }} starts keeping {{ pc.their }} plans to {{ pc.themself }}."
          do: [distrust pc you, regard pc -1]
        conflict-won:
          move: strain-friendship
          why: "{{ pc }} had no answer."
          text: "{{ pc }} shakes on it, but wants it just as much as you do, and resents having to wait."
          do: ["regard pc -1: you made {{ pc.them }} stand aside"]
  not-forgotten:
    when: [grudge pc, not ally pc, not grateful pc or old-kindness pc, not tagged pc apologised or not old-grudge pc]
    opening:
      manner pc formal: "{{ pc }} wishes to raise a grievance, which is that {{ pc.grudge }}. “I should like to hear your explanation.”"
      manner pc nervous: "{{ pc }} is still upset that {{ pc.grudge }}, and has been rehearsing how to say so. “It wasn't all right. Sorry. But it wasn't.”"
      manner pc sly: "{{ pc }} mentions, very lightly, that {{ pc.grudge }}. Then, less lightly: “Were you ever going to bring that up?”"
      manner pc warm: "{{ pc }} has tried hard not to mind that {{ pc.grudge }}, and has failed. “I hate rows. But we're having one.”"
      manner pc dreamy: "{{ pc }} has been wondering why {{ pc.they }} feel{{ pc.s }} so low, and has worked it out: it is because {{ pc.grudge }}. “I think I'm angry. Can we talk about it?”"
      else: "{{ pc }} is still angry that {{ pc.grudge }}. “No. Before we do one more thing, we're going to talk about it.”"
    action:
      label: "Defend yourself to {{ pc }}"
      goal: sway
      roll: feels
      tags: [charm, about-grudge]
      success: "Your side of it is better than {{ pc }} had been imagining. “I had a whole speech,” {{ pc.they }} say{{ pc.s }}, and let{{ pc.s }} it go."
      do: ["regard pc +1"]
      failure:
        manner pc blunt or manner pc formal: "{{ pc }} goes through what you did, point by point. From now on you are to check with {{ pc.them }} before your next bright idea."
        else: "{{ pc }} has a whole speech about it, and most of it is fair. From now on you are to check with {{ pc.them }} before your next bright idea."
      fail: ["snag: having to clear your ideas with {{ pc }}"]
      after:
        failure:
          move: strain-friendship
          why: "Nothing was settled."
          text:
            - "{{ pc }} had hoped to feel better for having it out, and goes off feeling worse."
            - "What {{ pc }} wanted was an apology, and what {{ pc.they }} got was an argument."
          do: [regard pc -1]
        conflict-won:
          - move: expose-secret
            when: [has-secret pc]
            why: "{{ pc }} has to explain why it stung."
            text: "Since the two of you are clearing the air, {{ pc }} has something to own up to as well."
            do: [expose pc you]
          - move: lose-time
            why: "It had to be gone through."
            text: "The two of you go on talking for half the night, and will not be at your best tomorrow."
            do: ["snag: a night spent talking it out"]
  tell-someone:
    when: [menace, not personal]
    opening: "The week has caught up with {{ pc }}, who looks frightened and has a phone out. “This is too big for us. I'm telling the police everything, and you can't stop me.”"
    action:
      label: "Talk {{ pc }} out of reporting it"
      goal: sway
      roll: feels
      tags: [charm, about-telling]
      success: "{{ pc }} agrees to practise the call on you first. {{ pc.they }} get{{ pc.s }} as far as the second sentence, hear{{ pc.s }} how it sounds, and put{{ pc.s }} the phone away."
      do: ["edge: {{ pc }}'s promise to see it through"]
      failure: "{{ pc }} makes the call. The police do not believe a word, but are very kind, and take down all your names."
      fail: ["snag: a concerned note on your file"]
      after:
        failure:
          move: strain-friendship
          why: "{{ pc }} was frightened, and you argued."
          text: "{{ pc }} was frightened, and had wanted you to be on {{ pc.their }} side about it."
          do: ["regard pc -1: you argued against calling for help"]
        conflict-won:
          move: strain-friendship
          why: "{{ pc }} is still frightened."
          text: "{{ pc }} is no less frightened than before, and now feels stupid as well."
          do: ["regard pc -1: you made calling for help seem silly"]
  my-theory:
    when: [menace, not personal]
    opening: "“I've got a theory about {{ menace }}, and it means we're doing everything wrong,” says {{ pc }}, and unfolds a diagram. It runs across three napkins."
    action:
      label: "Pick holes in {{ pc }}'s theory"
      goal: sway
      roll: weird
      tags: [occult, study, about-theory]
      success: "The theory comes apart at the second napkin. One arrow on it is right, though, and {{ pc }} tears that corner off for you."
      do: ["edge: one good arrow from {{ pc }}'s diagram"]
      failure: "{{ pc }} has an answer to everything, and a fourth napkin. Nothing else is going to get done until it has been tested."
      fail: ["snag: {{ pc }}'s theory, which must be tested"]
      after:
        failure:
          move: lose-time
          why: "The theory takes a lot of explaining."
          text: "By the sixth napkin you have lost two hours that you could not spare."
          do: [clock +1]
        conflict-won:
          move: strain-friendship
          why: "{{ pc }} had been proud of it."
          text: "{{ pc }} had stayed up late over that diagram, and uses what is left of it to wipe the table."
          do: ["regard pc -1: you demolished the theory on the napkins"]
  give-it-up:
    when: [personal, not settled, attempt want]
    opening: "{{ pc }} did not enjoy watching all that go wrong for you. “Somebody has to say it. You want {{ you.want }}, and it's only getting you hurt. Let it go.”"
    action:
      label: "Tell {{ pc }} why it is worth going on"
      goal: sway
      roll: feels
      tags: [charm, about-giving-up]
      success: "{{ pc }} had not understood how much it matters to you. “All right,” {{ pc.they }} say{{ pc.s }}. “Then next time we do it properly.”"
      do: ["edge: {{ pc }}'s promise to back you"]
      failure: "{{ pc }} goes through what it has cost you so far, and what you have to show for it. The second list is very short."
      fail: ["snag: the doubt that {{ pc }} planted"]
      after:
        failure:
          move: strain-friendship
          why: "{{ pc }} meant it kindly."
          text: "{{ pc }} had meant it kindly, and is hurt to have got an argument for it."
          do: ["regard pc -1: you would not take {{ pc.their }} advice"]
        conflict-won:
          move: raise-stakes
          why: "{{ pc }} is still worried about you."
          text: "{{ pc }} is still worried about you, though, and takes to asking every ten minutes if you are all right."
          do: ["snag: {{ pc }}'s fussing"]
  who-decided:
    opening:
      same-want pc you, tagged you want-won: "“So you've got what you wanted,” says {{ pc }}. “I wanted it too, and I've spent the week holding your coat. Who put you in charge?”"
      same-want pc you: "“I want {{ pc.want }} too,” says {{ pc }}, “and somehow we only ever do it your way. Who put you in charge?”"
      tagged pc birthday-missed: "“Never mind my birthday,” says {{ pc }}. “It's the rest of the year. Who put you in charge? I want {{ pc.want }}, and it's never on the agenda.”"
      want-steps pc 1+: "“Who put you in charge?” says {{ pc }}. “I'm finally getting somewhere. I want {{ pc.want }}, and I get ten minutes for it between your emergencies.”"
      personal, attempt want: "“We've just spent all that time on your life,” says {{ pc }}. “Who put you in charge? I want {{ pc.want }}, and it's never on the agenda.”"
      else: "“Quick question,” says {{ pc }}. “Who put you in charge? Only I've got a life too. I want {{ pc.want }}, and it's never on the agenda.”"
    action:
      label: "Keep {{ pc }} to your plan"
      goal: sway
      roll: feels
      tags: [their-want, about-leading]
      success: "{{ pc }} considers what being in charge would involve, and decides to vote for you after all."
      do: ["edge: {{ pc }}'s grudging vote"]
      failure: "{{ pc }} has a point, and makes it stick. Tomorrow morning is to be spent on {{ pc.their }} affairs, and not on yours."
      fail: ["snag: the morning that you owe {{ pc }}"]
      after:
        failure:
          move: strain-friendship
          why: "You could not say what {{ pc }} wants."
          text: "What stays with {{ pc }} is that {{ pc.they }} had to start a row to get a turn."
          do: ["regard pc -1: you put your own plans first"]
        conflict-won:
          move: strain-friendship
          why: "The real question was not answered."
          text: "Your plans still come before what {{ pc }} wants, and {{ pc.they }} {{ pc.have }} noticed."
          do: ["regard pc -1: you kept your own plans at the top of the list"]

# The lead starts a conflict, with a companion who has refused them or turned against them.
confrontations:
  in-or-out:
    action:
      label: "Take {{ pc }} aside, and ask if {{ pc.they }} {{ pc.are }} still on your side"
      goal: sway
      roll: feels
      tags: [about-loyalty]
      success: "{{ pc }} leaves it long enough to make a point. “I'm cross with you,” {{ pc.they }} say{{ pc.s }}. “Obviously I'm still on your side.”"
      do: ["regard pc +1", "edge: {{ pc }}, properly on side"]
      failure: "“I'm here, aren't I?” says {{ pc }}, and goes through what being here has cost so far. It is a longer list than yours."
      fail: ["regard pc -1: you made it a test of loyalty"]
      after:
        failure:
          move: raise-stakes
          why: "{{ pc }} has not said yes."
          text: "It comes to you afterwards that {{ pc }} never actually said yes."
          do: [distrust you pc]
        conflict-won:
          move: strain-friendship
          why: "{{ pc }} did not like being asked."
          text: "But {{ pc }} is stung that you had to ask, and will be warier of you from now on."
          do: [distrust pc you]
  real-reason:
    action:
      label: "Take {{ pc }} aside, and ask why {{ pc.they }} {{ pc.are }} so short with you"
      goal: sway
      roll: feels
      tags: [charm, about-the-matter]
      success: "It takes three goes of “nothing”. Then {{ pc }} admits, to a spot on the ground, to being afraid of {{ pc.fear }}, and stands a little closer afterwards."
      do: ["regard pc +1: you asked until you got the real answer"]
      failure: "{{ pc }} says what is really wrong. It is you, and there are examples."
      fail: ["regard pc -1: you would not leave it alone"]
      after:
        failure:
          move: raise-stakes
          why: "{{ pc }} had the last word."
          text: "{{ pc }} adds that you only listen when you want something. It is going to be hard to get out of your head."
          do: ["snag: {{ pc }}'s remark that you never listen"]
        conflict-won:
          move: raise-stakes
          why: "Saying it has made it real."
          text: "Having named the fear, {{ pc }} cannot stop thinking about it, and jumps at every noise."
          do: ["snag: {{ pc }}'s nerves"]

# The dead might come back. Might.
returns:
  call-them-back:
    when: [dead pc]
    action:
      label: "Try to call {{ pc }} back from the dead"
      goal: mend
      roll: weird
      tags: [occult, death]
      success: "You ring {{ pc }}'s number and let it go on past the point where it should stop. On the fortieth ring a phone buzzes behind you. “I was in a queue,” says {{ pc }}, who is very cold and would like a sandwich."
      do: [restore pc, arrive pc, "scar pc: no pulse to speak of"]
      failure: "You ring {{ pc }}'s number, and it is answered. Whoever it is listens for a while, and then explains gently that {{ pc }} cannot come to the phone."
      after:
        failure:
          move: weird-mark
          why: "Something now has your number."
          text: "Whoever it was has your number now. It rings back at odd hours, and waits."
          do: ["snag: calls from {{ pc }}'s number"]
        cost:
          move: weird-mark
          why: "Somebody had to hold {{ pc }}'s place."
          text: "{{ pc }} has asked the person behind to keep {{ pc.their }} place in the queue, and has had to leave your name as security."
          do: ["snag: your name, on a list somewhere cold"]

# What an opponent can name as the cost of a conflict.
prices:
  - label: "{{ payer }} loses {{ namer.refs }} trust"
    when: [trusts namer payer, not leaning namer payer]
    text: "{{ payer.ref }} did try very hard to win that argument, and afterwards {{ namer | does('keep') }} coming back to it."
    do: [distrust namer payer]
  - label: "{{ payer }} lets a secret slip"
    when: [has-secret payer]
    text: "Somewhere in that argument, {{ payer | does('have') }} also let a secret slip."
    do: [expose payer namer]
  - label: "{{ payer }} owes a favour"
    when: [same payer you]
    text: "“You owe me a favour, after all that,” says {{ namer }}. “I'll tell you when.” It goes into {{ namer.their }} phone, with a reminder."
    do: ["snag: the favour that you owe {{ namer }}"]
  - label: "{{ payer }} owes a favour"
    when: [same namer you]
    text: "{{ payer }} feels bad about the row, and writes you an IOU for one favour, on a bus ticket."
    do: ["edge: {{ payer }}'s IOU"]
  - label: "It leaves a bruise on the friendship"
    when: [same payer you]
    text: "On reflection, {{ namer }} minds how hard you pushed, and says “no hard feelings” in the voice that {{ namer.they }} keep{{ namer.s }} for cold callers."
    do: ["regard namer -1: you pushed too hard in an argument"]
  - label: "{{ payer }} has to apologise, out loud"
    when: [same namer you]
    text: "{{ payer }} apologises. The first attempt has an “if” in it, so there is a second."
    do: ["regard payer +1"]
  - label: "{{ payer }} makes a scene of it"
    text: "By the end {{ payer | does('have') }} got a good deal louder than the point required, and people are staring."
    do: [tension]
