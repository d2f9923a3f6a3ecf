title: Pocket Money
system: monsterhearts
people:
  paper_kid:
    age: child
    role: "the eleven-year-old who delivers your street's papers"
    look: "A fluorescent bag down to the knees, and the eyes of a loan officer."
    manner: blunt
    want: "to have something frightening on the payroll"
    fear: "the underpass"
    at: hangout
    talk:
      - {says: "“I'm up at five. You'd be amazed who's just getting in.”"}
      - {about: [picture, photo, money], says: "“It's backed up. I'm not a baby.”"}
  paper_bully:
    age: teen
    anyone: false
    pronouns: he
    role: "a fifteen-year-old built like a chest freezer"
    look: "No coat, and yesterday's school shirt."
    manner: blunt
    want: "to be anywhere but home before seven"
    fear: "a certain floorboard"
    at: paper_underpass
    talk:
      - {says: "“It's a toll. It's my tunnel.”"}
places:
  paper_underpass:
    name: "the underpass"
    look: "Forty feet of wet tile under the main road, with one working light in three."
    tags: [indoors, dark]
    features:
      "tiles, wall": "There is a clean patch at shoulder height, where somebody leans every day."
      "papers, bag": "The front page is about parking."
threads:
  paper-photo:
    question: "What will {{ paper_kid }} do with the picture of you?"
    answer:
      won paper-scare, won paper-loom: "{{ paper_kid }} gave you every copy, and has since drawn a new one, in felt pen, with a cape. The underpass is very quiet."
      won paper-scare, won paper-coach: "Nothing: you have every copy. With {{ paper_bully }} helping on the round, {{ paper_kid }} has no more need of a monster."
      won paper-loom: "The picture hangs inside {{ paper_kid }}'s wardrobe, where other children keep a poster of a footballer. The underpass is very quiet."
      knows paper-shed, won paper-coach: "{{ paper_kid }} deletes it, now that {{ paper_bully }} helps with the round. Some nights he sleeps in your shed, and he leaves the blanket folded."
      won paper-coach: "{{ paper_kid }} deletes it. With {{ paper_bully }} helping on the round, there is no more need for a monster. You still get a free paper."
      tried paper-unleash: "The picture is never mentioned again. Nor is the boy from the underpass, who has changed schools. {{ paper_kid }} throws your paper from the far side of the road."
      won paper-scare: "Nothing. You frightened {{ paper_kid }} into giving up the picture, and then the job. A man in a van does the round now."
      tried paper-pay: "Nothing, so long as you keep paying. The rate goes up each January, with the price of sweets."
      knows paper-posted: "The copy that went to the school is pinned up in the staff room, as a caption competition. {{ paper_kid }} is disgusted with the whole market."
      knows paper-coat: "{{ paper_kid }} sells the picture to a website, where it is voted an obvious fake, and expects to have grown into your coat by fifteen."
      else: "{{ paper_kid }} sells the picture to a website, where it is voted an obvious fake."
scenes:
  paper-terms:
    kind: personal
    lead: "Meet whoever left a blackmail note in your newspaper"
    title: "A business meeting at {{ hangout }}"
    question: "What does the picture cost you?"
    place: hangout
    people: [paper_kid]
    mood: quiet
    text: "Your blackmailer's feet do not reach the floor. {{ paper_kid }}, {{ paper_kid.role }}, slides a printout across to you: your own roof, at ten past five in the morning, and you on it, plainly a monster. “Five dollars a week,” {{ paper_kid.they }} say{{ paper_kid.s }}. “And you're on call.”"
    do: [open paper-photo]
    features:
      "printout, picture": "The colour cartridge was running out, but it is unmistakably your pyjamas."
      "bag, strap": "The strap has been cut through and knotted, more than once."
    pressure: "{{ paper_kid }} lays out three stamped envelopes, each with a copy inside: for the school, the newspaper and {{ parent }}. “Post goes at half past.”"
    close:
      settled: "{{ paper_kid }} climbs down and leaves you the bill, which is for one hot chocolate with everything."
      else: "“I'll give you a week to be sensible,” says {{ paper_kid }}, and needs help with the door."
    twists:
      - id: paper-loud-voice
        move: worst-conclusion
        when: [present paper_kid]
        why: "{{ paper_kid }} is small, and knows how that looks."
        text: "“Ow,” says {{ paper_kid }} loudly, untouched. “That's my lunch money.” Every adult in the place turns round and gets a good look at you."
        do: [condition you: "bully"]
    actions:
      paper-on-call:
        label: "Ask what “on call” means"
        target: paper_kid
        success: "“Walking with me, on my round. Only through the underpass.” {{ paper_kid }} pulls a sleeve down over a row of finger marks. “It's not relevant.”"
        do: [fact paper-underpass: "Somebody has been hurting {{ paper_kid }} in the underpass."]
      paper-look:
        label: "Make yourself look at the picture properly"
        like: ["look at the photo"]
        roll: hold-steady
        success: "You have never seen the monster from outside. You had expected it to be horrible. You had not expected it to be looking at the sunrise."
        do: [forward you: "you have seen your own face"]
        failure: "The paper browns and curls under your fingers. {{ paper_kid }} takes another from the bag, and charges you ten cents for it."
        after:
          failure:
            move: herald-the-abyss
            why: "You scorched it with your bare hands."
            text: "There are ten brown fingerprints on the table as well. {{ paper_kid }} photographs them, with a sugar sachet for scale. “That's a separate picture. That's extra.”"
            do: [string paper_kid you: "the burnt fingerprints"]
      paper-haggle:
        label: "Beat {{ paper_kid }} down on the price"
        like: ["haggle", "negotiate"]
        goal: sway
        target: paper_kid
        roll: manipulate
        success: "You get it to three, and no Sundays. {{ paper_kid }} has never been taken seriously for so long at a stretch, and has gone pink."
        do: [regard paper_kid +1: "you haggled as if with a grown-up"]
        failure: "“Six,” says {{ paper_kid }}."
        after:
          failure:
            move: turn-it-back
            why: "You have admitted that it is worth paying for."
            text: "You start to object. “Seven. No, I'll be fair: five, and your coat.” {{ paper_kid }} has it on already, down to the ankles, and you cannot rob a child in public."
            do: [snag: "being out without a coat", flag paper-coat]
          price:
            move: consequences-and-ask
            why: "{{ paper_kid }} wants you to wave, in front of the whole primary school, as if you were friends."
            text: "The wave is written into the agreement, with a diagram. It is to be done at the gates, at home time, where your own year catches the bus."
            do: [condition you: "babysitter"]
      paper-pay:
        label: "Pay up, and shake the small sticky hand"
        like: ["pay", "agree"]
        goal: mend
        settles: true
        success: "You are given a receipt, and a walkie-talkie with a cartoon dog on it. {{ paper_kid }} lets out a breath that {{ paper_kid.they }} seem{{ paper_kid.s }} to have been holding since September."
        do: [string paper_kid you: "the picture", regard paper_kid +1: "you paid on time", item: "the dog walkie-talkie"]
      paper-scare:
        label: "Lean over and ask if {{ paper_kid }} has thought this through"
        like: ["threaten the kid", "scare them"]
        goal: harm
        target: paper_kid
        roll: shut-down
        stake: "terrified"
        settles: true
        success: "You only mention that you know which bedroom window is {{ paper_kid.theirs }}. {{ paper_kid }} turns into a child, all at once, and pushes every copy at you with both hands."
        do: [regard paper_kid -2: "you threatened to come to {{ paper_kid.their }} bedroom window"]
        failure: "“I meet worse than you every morning,” says {{ paper_kid }}, and licks an envelope."
        after:
          failure:
            move: off-screen-badness
            why: "{{ paper_kid }} has to show that it is not a bluff."
            text: "It holds a copy of the picture, addressed to the school. A woman on her way out is asked, in a tiny voice, to post it. “I've got more,” says {{ paper_kid }}."
            do: [condition you: "talked about", fact paper-posted: "One copy of the picture has gone to the school."]
  paper-round:
    kind: personal
    when: [played paper-terms]
    lead: "Get up at five and follow {{ paper_kid }}'s paper round"
    title: "The underpass, before dawn"
    question: "What happens to the boy in the underpass?"
    place: paper_underpass
    people: [paper_kid, paper_bully]
    alone: true
    mood: tense
    tags: [bullying]
    text:
      won paper-scare: "{{ paper_kid }} does not know that you are following. Halfway through the underpass a shape comes off the wall and takes hold of the bag strap. It is {{ paper_bully }}, {{ paper_bully.role }}. {{ paper_kid }} already has the week's money held out."
      else: "{{ paper_kid }} talks the whole way round, until the underpass. Halfway through it a shape comes off the wall: {{ paper_bully }}, {{ paper_bully.role }}. “Go on,” {{ paper_kid }} whispers, pushing at the back of your knee. “Be like in the picture.”"
    pressure: "{{ paper_bully }} tips the bag out into the wet, one paper at a time. The lights buzz. It would be so easy to let the monster out, down here, and nobody would even say that you were wrong."
    close:
      tried paper-unleash: "There are nineteen papers still to do. {{ paper_kid }} says, very politely, that there is no need for you to come."
      settled: "There are nineteen papers still to do. You take the odd numbers."
      else: "{{ paper_bully }} strolls off with the week's money. {{ paper_kid }} picks up wet newspapers, and will not let you help."
    actions:
      paper-read-him:
        label: "Look at {{ paper_bully }} until you see why he is out at this hour"
        like: ["gaze"]
        roll: gaze
        success: "A kitchen, a man asleep in it, and a floorboard that must not be stepped on. He comes here because it is the one place where he is the big one."
        do: [fact paper-why: "{{ paper_bully }} is afraid to be at home."]
        failure: "The tunnel stretches out like a telescope, with everyone tiny at the far end."
        after:
          failure:
            move: worst-conclusion
            why: "You froze, as far as anybody can tell."
            text: "When it closes up again, {{ paper_bully }} is waving a hand in front of your face. “Is this what you brought?” he asks. {{ paper_kid }} looks at the floor."
            do: [regard paper_kid -1: "you stood and stared in the underpass"]
      paper-stand:
        label: "Put yourself between them, as an ordinary person"
        like: ["protect the kid"]
        goal: protect
        roll: hold-steady
        success: "{{ paper_bully }} shoves you, and you keep the monster down. Behind you a small hand has taken hold of your belt loop."
        do: [regard paper_kid +1: "you stood in the way of the bully"]
        failure: "He flicks your ear. Every light in the underpass goes out and comes back, and you bite down hard to keep the monster in."
        after:
          failure:
            - move: inflict-harm
              tags: [blood]
              why: "You held it in with your teeth."
              text: "{{ paper_bully }} takes your clenched jaw for fright, and shoves you into the tiles."
              do: [harm you 1]
            - move: turn-it-back
              when: [tried paper-haggle]
              why: "You haggled over the price, and {{ paper_kid }} thinks that this is why."
              text: "“Do something,” {{ paper_kid }} hisses, behind you. “Is this because we argued about the price?” {{ paper_bully }} does the other ear."
              do: [regard paper_kid -1: "you haggled, and then were no use in the underpass"]
      paper-loom:
        label: "Give {{ paper_bully }} one look at the monster"
        like: ["scare the bully"]
        goal: harm
        target: paper_bully
        roll: shut-down
        stake: "terrified"
        prepared: {won paper-stand: "you have it well in hand"}
        settles: true
        success: "You keep it to the face, and to one second. He runs so fast that he leaves a shoe behind. “That,” breathes {{ paper_kid }}, “was better than the picture.”"
        do: [regard paper_kid +2: "you scared the bully out of the underpass", lose-string paper_kid you]
        failure: "It will not come when it is called. You stand there baring your ordinary teeth."
        after:
          failure:
            - move: make-them-pay
              why: "You made a face at him, and that was all."
              text: "{{ paper_bully }} laughs until he has to lean on the tiles. “It costs double to come through now,” he tells {{ paper_kid }}. “For bringing that.”"
              do: [regard paper_kid -2: "you only made the bully charge double"]
            - move: worst-conclusion
              when: [tried paper-scare]
              why: "You had no trouble frightening an eleven-year-old."
              text: "{{ paper_bully }} laughs until he has to lean on the tiles. “You could do it to me all right,” says {{ paper_kid }}. “Does it only work on people who are small?”"
              do: [regard paper_kid -2: "you could frighten a child, and not a bully"]
      paper-coach:
        label: "Offer {{ paper_bully }} a job on the paper round"
        like: ["talk to the bully", "make a deal"]
        goal: sway
        target: paper_bully
        roll: manipulate
        prepared: {knows paper-why: "you know that he needs somewhere to be"}
        settles: true
        success: "It is two hours out of the house every morning, you say, with a reason. He thinks about it. {{ paper_kid }} is already working out what to pay him, and it is not much."
        do: [regard paper_kid +1: "you found the business a second carrier", lose-string paper_kid you]
        failure: "You say that it would get him out of the house. “What do you know about my house?” says {{ paper_bully }}, and kicks the papers down the drain."
        after:
          failure:
            - move: separate-them
              why: "You touched the sore place, and somebody smaller will pay."
              text: "“Tomorrow,” he tells {{ paper_kid }}, “you come on your own.” {{ paper_kid }} nods, and steps a little away from you, to show that it is understood."
              do: [regard paper_kid -1: "you made things worse in the underpass"]
            - move: take-a-string
              when: [tried paper-pay]
              why: "{{ paper_kid }} knows that you pay up, and says so."
              text: "“Get it off {{ you }},” {{ paper_kid }} blurts. “{{ you }} paid me, first time of asking.” {{ paper_bully }} looks you over with new interest, and asks where you live."
              do: [string paper_bully you: "he knows that you pay up"]
          price:
            move: take-a-string
            why: "{{ paper_bully }} wants somewhere to go on the nights when he cannot be at home."
            text: "He has made you write your address on his arm. “I won't knock or anything,” he says. “I'll just be in the shed.”"
            do: [string paper_bully you: "the use of your shed", flag paper-shed]
      paper-unleash:
        label: "Let the monster loose on {{ paper_bully }}"
        like: ["attack the bully"]
        goal: harm
        tags: [violence]
        when: [tried paper-stand or tried paper-read-him]
        settles: true
        success: "It is over in seconds, and he will be all right, mostly. When you turn round, {{ paper_kid }} is pressed against the tiles, holding the bag up like a shield against you."
        do: [harm paper_bully 2, regard paper_kid -2: "you let the monster loose in the underpass", darkest-self you]
