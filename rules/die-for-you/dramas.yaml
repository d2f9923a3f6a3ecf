# Small dramas between PCs. `pc` is the companion, and `about` is whoever their Want is about.

# The companion rolls, to help the lead after a failure.
rescues:
  smooth-it-over:
    when: [goal sway, not mood danger, present target, npc target]
    opening: "{{ pc }} steps in front of you with a wide, diplomatic smile. “What my friend meant to say,” {{ pc.they }} begin{{ pc.s }}, with no idea how the sentence ends."
    action:
      label: "Smooth it over"
      goal: sway
      roll: feels
      tags: [charm]
      success: "It ends rather well. You come out of {{ pc }}'s version as someone under great strain who deserves a second hearing."
      do: ["edge: the good word that {{ pc }} put in"]
      failure: "It ends four minutes later, having taken in two things about you that nobody had asked."
      after:
        companion-failure:
          move: misunderstanding
          why: "{{ pc }} kept talking."
          text: "You now have your own mistake to explain, and {{ pc }}'s account of it as well, and the two do not agree."
          do: ["snag: {{ pc }}'s version of events"]
        companion-cost:
          move: owe-a-favour
          why: "{{ pc }} had to promise something on your behalf."
          text: "To get there {{ pc }} has had to promise, twice, that you will be on your best behaviour from now on. People will be checking."
          do: ["snag: a promise of your best behaviour"]
  second-look:
    when: [goal learn, not mood danger, not move feels, not present target]
    opening: "“Shift over,” says {{ pc }}. “You're doing the face. You can't think and do the face.”"
    action:
      label: "Take a second look"
      roll: real-life
      tags: [study]
      success: "{{ pc }} goes back over it from the wrong end, muttering, and writes three lines on the back of your hand. The third is underlined."
      do: ["edge: {{ pc }}'s notes on the back of your hand"]
      failure: "{{ pc }} gives it a full minute of silence, and is by then doing the face too."
      after:
        companion-failure:
          - move: lose-time
            when: [menace, clock 6-]
            why: "Two of you were stuck on it."
            text: "Neither of you likes to be the first to give up, and so it takes a good deal longer than one person failing would have."
            do: [clock +1]
          - move: strain-friendship
            why: "{{ pc }} had been so sure."
            text: "“You've put me off,” says {{ pc }} at last. “You were breathing at it.”"
            do: ["regard pc -1: you stood and watched while it all went blank"]
        companion-cost:
          move: strain-friendship
          why: "{{ pc }} saw what you had missed."
          text: "“It was right there,” says {{ pc }}. “Were you even looking?” It is not quite a joke, and {{ pc.they }} {{ pc.have }} been doing a lot of your looking lately."
          do: ["regard pc -1: you left the hard thinking to your friends"]
  other-way:
    when: [goal get or goal reach, not mood danger, move real-life, not present target]
    opening: "{{ pc }} has watched your method with interest. “There'll be a stupider way,” {{ pc.they }} say{{ pc.s }}, and wander{{ pc.s }} off to find it."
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
    opening: "“You need something to keep the bad luck off,” says {{ pc }}, turning out both pockets. “My gran had a thing for it. Or it was for wasps.”"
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
          text: "It is a summoning, too. One large wasp arrives from nowhere, settles on your collar, and shows every sign of staying."
          do: ["snag: a devoted wasp"]
        companion-cost:
          move: weird-mark
          why: "Old remedies have side effects."
          text: "The arm also goes dead from the elbow down. “That's how you know it's working,” says {{ pc }}. “Gran's came back in the end.”"
          do: ["snag: one dead arm"]
  draw-it-off:
    when: [mood danger, goal escape or goal protect or goal harm]
    opening: "{{ pc }} sees how that has left you, and runs out into the open, waving both arms. “Over here! I'm much worse!”"
    action:
      label: "Draw the danger off"
      goal: protect
      roll: weird
      tags: [perform, athletics, sacrifice]
      success: "For five whole seconds nothing in {{ here }} is paying you any attention. {{ pc }} spends them running in a very large circle."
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
    when: [mood danger, goal reach or goal harm or goal get, not move feels]
    opening: "A fist closes on the back of your collar. It belongs to {{ pc }}, who is saying “no, no, no” in a level, practical voice."
    action:
      label: "Haul you clear"
      goal: protect
      roll: real-life
      tags: [athletics, fight, sacrifice]
      success: "You land in a heap two yards away, with {{ pc }} underneath. From down here you can see exactly where not to stand."
      do: ["edge: the cover that {{ pc }} dragged you behind"]
      failure: "The collar comes off. {{ pc }} is left holding it like a ticket."
      after:
        companion-failure:
          move: raise-stakes
          why: "The pull took you both off balance."
          text: "You go over backwards, and take {{ pc }} with you. Now there are two of you on the ground, in the worst place to be on it."
          do: ["snag: a crack on the head"]
        companion-cost:
          move: endanger-someone
          why: "{{ pc }} broke your fall."
          text: "{{ pc }} has taken your whole weight on one wrist, and is holding it carefully. “Next time, duck by yourself.”"
          do: ["regard pc -1: your rescue cost a sprained wrist"]
  pep-talk:
    when: [not mood danger]
    opening:
      manner pc formal: "{{ pc }} asks for a word, steers you two paces to one side, and appears to have prepared some remarks."
      manner pc nervous: "{{ pc }} has read somewhere what to say to a person at a time like this, and is visibly trying to remember the page."
      manner pc warm: "{{ pc }} straightens your collar, picks something off your sleeve, and takes a coach's deep breath."
      else: "{{ pc }} takes you by both shoulders and turns you to face {{ pc.them }}. You have seen {{ pc.them }} do this to a vending machine."
    action:
      label: "Give a pep talk"
      goal: mend
      roll: feels
      tags: [charm, perform]
      success: "“That was the rehearsal,” says {{ pc }}, and lists three times you were worse and it came out all right. You had forgotten two of them."
      do: ["edge: {{ pc }}'s pep talk"]
      failure: "“It could have happened to anyone,” says {{ pc }}, and then, being honest, “Well. It couldn't.”"
      after:
        companion-failure:
          move: strain-friendship
          why: "{{ pc }} was trying to help."
          text: "{{ pc }} sees how that has gone down, and is hurt. “I'm no good at this. It's usually you that does it.”"
          do: ["regard pc -1: you would not be cheered up"]
        companion-cost:
          - move: expose-secret
            when: [has-secret pc]
            why: "{{ pc }} got carried away."
            text: "Carried away, {{ pc }} goes on to a fourth example, which is about {{ pc.themself }}, and stops dead halfway through. It is too late."
            do: [expose pc you]
          - move: draw-attention
            why: "{{ pc }} has a carrying voice."
            text: "It is all delivered at the volume of a touchline, so that anyone nearby now has the three times as well."
            do: ["snag: your three worst moments, now public"]

# The companion asks for help with their Want. Whoever then rolls, the outcome reads the same.
errands:
  unsent-message:
    when: [tagged pc want-liked, away about]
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
    when: [tagged pc want-liked, away about]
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
          text: "You had been mouthing “wrong end”, meaning the phone. {{ pc }} does not think much of this explanation."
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
    when: [tagged pc want-chosen]
    opening: "“I know it's not the moment,” says {{ pc }}, “but if I want to be {{ words.honour }} the form has to be in by five, and under ‘strengths’ I've put ‘see above’.”"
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
          text: "You had kept it open arguing about a comma. {{ pc }} is now on record as wanting the post because of penicillin."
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
    when: [tagged pc want-chosen]
    opening: "{{ pc }} is one backer short of a chance to be {{ words.honour }}, and has reached the bottom of {{ pc.their }} contacts. “This one hates me slightly less. Will you stay on the line?”"
    action:
      label: "Help {{ pc }} talk round one last backer"
      goal: sway
      roll: feels
      tags: [charm]
      success: "The voice on the phone holds out for two minutes, and gives in so as to be allowed to eat. {{ pc }} is on the list."
      failure: "The voice on the phone had not known that the post was open, and thanks {{ pc }} warmly for the idea."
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
          do: ["regard pc -1: you talked somebody else into standing"]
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
    when: [tagged pc want-recognised]
    opening: "{{ pc }} makes a noise like a kettle. The newsletter has a piece on {{ words.deed }}, and {{ pc.they }} appear{{ pc.s }} in it as “and others”. “I need dates. I need proof. Help me look.”"
    action:
      label: "Help {{ pc }} dig up the proof"
      roll: real-life
      tags: [tech, study]
      success: "It is nine hundred pictures back: {{ pc }}, alone, at two in the morning, doing all the work. The editor promises a correction."
      failure: "The only picture from that night shows {{ pc }} asleep. It has gone to the editor before anyone looks closely."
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
          text: "{{ about }} knows perfectly well that {{ pc }} never used a semicolon in {{ pc.their }} life, and knows who does."
          do: ["regard about -1: you wrote those six words"]
        companion-cost:
          move: draw-attention
          why: "{{ about }} blames you both."
          text: "{{ about }} cannot believe that {{ pc }} thought of it alone, and has settled on you."
          do: ["regard about -1: you were behind those six words"]
  saying-no:
    when: [tagged pc want-free, away about]
    opening: "{{ pc }} has had five messages from {{ about }}, each beginning “Just a small thing”. “I'm going to ring and say no. Stand there and look as if people do that.”"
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
          text: "{{ about }} asks who is there with {{ pc.them }}, putting ideas in {{ pc.their }} head. {{ pc }}, worn out by being brave, says."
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
      success: "It goes with “I still have the coat.” Three dots come and go for a long time, and then {{ about }} writes, “I still have the other glove.”"
      failure: "It goes with a paragraph. {{ about }} sends back a thumb."
      after:
        companion-failure:
          move: strain-friendship
          why: "You would have cut the paragraph."
          text: "{{ pc }} looks at the thumb for a long time. “You'd have told me to cut it,” {{ pc.they }} say{{ pc.s }}. “I did ask.”"
          do: ["regard pc -1: you would not help with the message that mattered"]
        failure:
          move: strain-friendship
          why: "The paragraph was your idea."
          text: "The paragraph was your idea. {{ pc }} had only wanted to send the picture, and now puts the phone away without a word."
          do: ["regard pc -1: you turned a photograph into an essay"]
        cost:
          move: strain-friendship
          why: "{{ pc }} is remembering another friend."
          text: "{{ pc }} spends the next hour telling you what a friend {{ about }} was, and calls you by the wrong name twice."
          do: [distrust you pc]
        companion-cost:
          move: real-life-intrudes
          why: "{{ pc }} is two years away."
          text: "{{ pc }} goes off to look for the coat, and is not really with you again for the rest of the day."
          do: ["snag: {{ pc }}'s mind being elsewhere"]
  the-list:
    opening: "{{ pc }} has been writing on a receipt. It is headed PLAN, and has the numbers one to five down the side and nothing else. “I want {{ pc.want }},” {{ pc.they }} say{{ pc.s }}. “What's one?”"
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

# The companion starts a conflict. `success` is the lead's.
quarrels:
  same-prize:
    when: [same-want pc you, tagged pc want-liked or tagged pc want-chosen or tagged pc want-recognised, not mood danger]
    opening: "“We both want {{ pc.want }},” says {{ pc }}, not looking at you. “I've been very nice about it. I think one of us should drop out, and I've had a think about which.”"
    action:
      label: "Refuse to stand aside for {{ pc }}"
      goal: sway
      roll: feels
      tags: [rivalry]
      success: "{{ pc }} hears you out, and runs out of answers first. “You get one clear shot,” {{ pc.they }} say{{ pc.s }}. “Then I'm coming.”"
      do: ["edge: the clear shot that {{ pc }} promised you"]
      failure: "{{ pc }} has wanted it for longer, and can give dates. By the end it is somehow agreed that {{ pc.they }} go{{ pc.es }} first."
      fail: ["snag: having to let {{ pc }} go first"]
      after:
        failure:
          move: strain-friendship
          why: "You both want it too much."
          text: "It has been said out loud now, and cannot go back to being a joke. {{ pc }} starts keeping {{ pc.their }} plans to {{ pc.themself }}."
          do: [distrust pc you]
        conflict-won:
          move: strain-friendship
          why: "{{ pc }} had no answer."
          text: "{{ pc }} shakes on it, but had hoped that you would at least offer to step aside."
          do: ["regard pc -1: you never once offered to step aside"]
  not-forgotten:
    when: [grudge pc, not ally pc]
    opening: "{{ pc }} has been going over how {{ pc.grudge }}, and has come to the boil. “No. Before we do one more thing, we're going to talk about it.”"
    action:
      label: "Defend yourself to {{ pc }}"
      goal: sway
      roll: feels
      tags: [charm]
      success: "Your side of it is better than {{ pc }} had been imagining. “I had a whole speech,” {{ pc.they }} say{{ pc.s }}, and let{{ pc.s }} it go."
      do: ["regard pc +1"]
      failure: "{{ pc }} has a whole speech, with headings. The terms at the end are that you check with {{ pc.them }} before your next bright idea."
      fail: ["snag: having to clear your ideas with {{ pc }}"]
      after:
        failure:
          move: strain-friendship
          why: "Nothing was settled."
          text: "Saying it aloud has not helped {{ pc }} at all. It has only made it official."
          do: [regard pc -1]
        conflict-won:
          - move: expose-secret
            when: [has-secret pc]
            why: "{{ pc }} has to explain why it stung."
            text: "Having no speech left, {{ pc }} tells you why it stung so much, and that turns out to involve a confession."
            do: [expose pc you]
          - move: lose-time
            why: "It had to be gone through."
            text: "It has taken most of the night to get there, and neither of you will be at your best tomorrow."
            do: ["snag: a night spent talking it out"]
  tell-someone:
    when: [menace]
    opening: "{{ pc }} has a phone out and a thumb over the button. “This is too big for us. I'm telling someone with a lanyard about {{ menace }}, and you can't stop me.”"
    action:
      label: "Talk {{ pc }} out of reporting it"
      goal: sway
      roll: feels
      tags: [charm]
      success: "You ask {{ pc }} to say it aloud first, as practice. {{ pc.they }} get{{ pc.s }} as far as the second sentence and put{{ pc.s }} the phone away."
      do: ["edge: {{ pc }}'s promise to see it through"]
      failure: "{{ pc }} makes the call. The person at the other end is very kind, and takes down all your names."
      fail: ["snag: a concerned note on your file"]
      after:
        failure:
          move: strain-friendship
          why: "You tried to take the phone."
          text: "At one point you made a grab for the phone. {{ pc }} has not mentioned it, and has moved it to the far pocket."
          do: ["regard pc -1: you grabbed for the phone"]
        conflict-won:
          move: strain-friendship
          why: "{{ pc }} is still frightened."
          text: "{{ pc }} is no less frightened than before, and now has nobody to ring about it."
          do: ["regard pc -1: you made being frightened sound silly"]
  my-theory:
    when: [menace]
    opening: "“You've got {{ menace }} backwards,” says {{ pc }}, and unfolds a diagram. It has been drawn across three napkins, and you are on it."
    action:
      label: "Pick holes in {{ pc }}'s theory"
      goal: sway
      roll: weird
      tags: [occult, study]
      success: "The theory comes apart at the second napkin. One arrow on it is right, though, and {{ pc }} tears that corner off for you."
      do: ["edge: one good arrow from {{ pc }}'s diagram"]
      failure: "{{ pc }} has an answer to everything, and a fourth napkin. Nothing else is going to get done until it has been tested."
      fail: ["snag: {{ pc }}'s theory, which must be tested"]
      after:
        failure:
          move: lose-time
          why: "The theory takes a lot of explaining."
          text: "By the sixth napkin it is dark outside, and {{ menace }} has had the whole afternoon to itself."
          do: [clock +1]
        conflict-won:
          move: strain-friendship
          why: "{{ pc }} had been proud of it."
          text: "{{ pc }} had stayed up late over that diagram, and uses what is left of it to wipe the table."
          do: ["regard pc -1: you laughed at the napkins"]
  who-decided:
    opening: "“Quick question,” says {{ pc }}. “When did we vote for you? Only I've got a life too. I want {{ pc.want }}, and it's never on the agenda.”"
    action:
      label: "Keep {{ pc }} to your plan"
      goal: sway
      roll: feels
      tags: [their-want]
      success: "{{ pc }} is invited to take over, considers what that would involve, and remembers voting for you after all."
      do: ["edge: {{ pc }}'s grudging vote"]
      failure: "{{ pc }} calls a vote, counts it and announces the result. Tomorrow morning now belongs to {{ pc.them }}."
      fail: ["snag: the morning that you owe {{ pc }}"]
      after:
        failure:
          move: strain-friendship
          why: "You could not say what {{ pc }} wants."
          text: "What stays with {{ pc }} is that you looked surprised, as if it were the first that you had heard of {{ pc.them }} wanting anything."
          do: ["regard pc -1: you forgot that your friends want things too"]
        conflict-won:
          move: strain-friendship
          why: "The real question was not answered."
          text: "What {{ pc }} wants is still not on the agenda, and {{ pc.they }} {{ pc.have }} noticed that too."
          do: ["regard pc -1: you won the vote and changed the subject"]

# The lead starts a conflict, with a companion who has refused them or turned against them.
confrontations:
  in-or-out:
    action:
      label: "Have it out with {{ pc }}: in or out?"
      goal: sway
      roll: feels
      success: "{{ pc }} looks at the way out for long enough to make a point. “In,” {{ pc.they }} say{{ pc.s }}. “Obviously in. I just like to be asked.”"
      do: ["regard pc +1", "edge: {{ pc }}, properly on side"]
      failure: "“I'm here, aren't I?” says {{ pc }}, and goes through what being here has cost so far. It is a longer list than yours."
      fail: ["regard pc -1: you made it a test of loyalty"]
      after:
        failure:
          move: raise-stakes
          why: "{{ pc }} has not said “in”."
          text: "It comes to you afterwards that {{ pc }} never actually said “in”."
          do: [distrust you pc]
        conflict-won:
          move: strain-friendship
          why: "{{ pc }} did not like being asked."
          text: "All the same, {{ pc }} had thought that it went without saying."
          do: [distrust pc you]
  real-reason:
    action:
      label: "Make {{ pc }} say what is really wrong"
      goal: sway
      roll: feels
      tags: [charm]
      success: "It takes three goes of “nothing”. Then {{ pc }} admits, to a spot on the ground, to being afraid of {{ pc.fear }}, and stands a little closer afterwards."
      do: ["regard pc +1: you asked until you got the real answer"]
      failure: "{{ pc }} says what is really wrong. It is you, and there are examples."
      fail: ["regard pc -1: you would not leave it alone"]
      after:
        failure:
          move: raise-stakes
          why: "The examples were good ones."
          text: "The examples are accurate, and the third one is going to be hard to get out of your head."
          do: ["snag: {{ pc }}'s third example"]
        conflict-won:
          move: raise-stakes
          why: "Saying it has made it real."
          text: "Now that it has been said aloud, {{ pc }} cannot stop thinking about it, and it shows."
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
    text: "{{ payer | does('have') }} won by saying one thing that a friend would have left out, and {{ namer | does('have') }} not missed it."
    do: [distrust namer payer]
  - label: "{{ payer }} lets a secret slip"
    when: [has-secret payer]
    text: "To win, {{ payer | does('have') }} had to say why it matters so much, and that was a secret."
    do: [expose payer namer]
  - label: "{{ payer }} owes a favour"
    when: [same payer you]
    text: "“But you owe me for this,” adds {{ namer }}, “and I'm not saying what.” It goes into {{ namer.their }} phone, with a reminder."
    do: ["snag: the favour that you owe {{ namer }}"]
  - label: "{{ payer }} owes a favour"
    when: [same namer you]
    text: "{{ payer }} has the grace to look uncomfortable about winning, and writes you an IOU on a bus ticket."
    do: ["edge: {{ payer }}'s IOU"]
  - label: "It leaves a bruise on the friendship"
    when: [same payer you]
    text: "{{ namer }} says that it is fine, in the voice that {{ namer.they }} keep{{ namer.s }} for cold callers."
    do: ["regard namer -1: you had to have the last word"]
  - label: "{{ payer }} has to apologise, out loud"
    when: [same namer you]
    text: "{{ payer }} apologises. The first attempt has an “if” in it, so there is a second."
    do: ["regard payer +1"]
  - label: "{{ payer }} makes a scene of it"
    text: "By the end {{ payer | does('are') }} a good deal louder than the point required, and the sound carries."
    do: [tension]
