fav-knots:
  going:
    - "I go and sit with {{ rival }}"
    - "“Why does {{ rival }} keep dodging me?”"
    - "join my rival at {{ inn }}"
    - "I want to know what I've done to be avoided like this"
    - "take the seat at {{ rival }}'s table"
    - "I track down {{ rival }} over dinner and clear the air"
  like:
    fav-ask-knot:
      - "“I hear you're brilliant at knots. Would you show me one?”"
      - "I hand {{ rival }} a bit of string and ask for a lesson"
      - "see the knot"
      - "“Teach me that knot of yours.”"
      - "I compliment {{ rival }}'s ropework and ask how it is done"
      - "“Go on, tie one. I've always wanted to watch.”"
    fav-peek:
      - "I sneak a look at what {{ rival }} is reading"
      - "I angle the teapot so that I can see the letter"
      - "spy on the note"
      - "I lean over for the butter and read it upside down"
      - "I try to make out what it says about me"
      - "I glance over {{ rival }}'s shoulder at the handwriting"
    fav-sit-it-out:
      - "I sit down, smile, and get on with my dinner"
      - "“Lovely to see you too. Salt?”"
      - "ignore the jibe"
      - "I keep my temper and let {{ rival }} run out of insults"
      - "“I'm staying, thanks. How's the soup?”"
      - "I make pleasant small talk and refuse to rise to it"
    fav-swap:
      - "“Here. Read what {{ mentor }} writes to me.”"
      - "I pull out my bundle of letters and push it across"
      - "compare notes"
      - "“I'll show you mine if you show me yours.”"
      - "I read {{ rival }} the bit of my note that praises their knots"
      - "“Let's trade letters. I think we're both being told the same thing.”"
    fav-admit:
      - "“Me, the favourite? All I ever hear about is you and your knots!”"
      - "“Honestly, I've been jealous of you for a year.”"
      - "admit my envy"
      - "I tell {{ rival }} how second-best those notes make me feel"
      - "“I thought you were the favourite.”"
      - "“{{ mentor }} never stops praising you, and it hurts.”"
  unlisted:
    knots-ask-grudge:
      label: "Ask what you have done"
      target: rival
      like: ["“What have I ever done to you?”", "“Why have you been avoiding me?”", "“What's your problem?”", "ask why {{ rival }} is so cross"]
      success: "“Nothing. You've never done anything wrong in your life. I have it in writing.” {{ rival }} stabs a potato."
    knots-ask-note:
      label: "Ask what {{ rival }}'s note says"
      target: rival
      like: ["“What does your note say?”", "“Is that from {{ mentor }}?”", "“Bad news?”", "ask to read {{ rival }}'s letter"]
      success: "“The usual.” {{ rival }} tilts it away from you, towards the shiny teapot. “I'm sure that yours are much nicer. I don't see you passing them round.”"
    knots-ask-mentor:
      label: "Ask how {{ rival }} gets on with {{ mentor }}"
      target: rival
      like: ["“What do you think of {{ mentor }}?”", "“Does our teacher ever say well done to you?”", "ask about training under {{ mentor }}", "“When did you last see {{ mentor }}?”"]
      success: "“I once carried {{ mentor }} over a river, and was told that I'd dripped.” {{ rival }} smooths the note flat. “I'd do it again. That's what is so annoying.”"
    knots-ask-straps:
      label: "Ask about the worn straps"
      target: rival
      like: ["“What happened to your pack?”", "“Why are your straps so frayed?”", "ask why {{ rival }} keeps repacking", "“Want a hand with that bag?”"]
      success: "“I practise,” says {{ rival }}, and heels it under the bench. “Some of us have to. I don't want any tips, thank you.”"
    knots-treat:
      label: "Stand {{ rival }} a pudding"
      goal: mend
      target: rival
      like: ["buy {{ rival }} a drink", "“Dinner's on me.”", "I offer to share my food", "I order us both something sweet"]
      success: "“Generous, too,” says {{ rival }} in despair. “That'll be in the next one.” It all disappears, just the same."
    knots-race:
      label: "Challenge {{ rival }} to a knot-tying race"
      goal: sway
      target: rival
      roll: ardour
      tags: [craft]
      stake: "physical Rope-burned thumb"
      like: ["“I bet I can tie one faster than you.”", "challenge {{ rival }} to a contest", "I tie a knot of my own and slap it on the table", "“Let's settle who is best, here and now.”"]
      success: "You do your very best, and it falls undone while you are both looking at it. {{ rival }} has to hide a smile. “You're bad at something,” {{ rival.they }} say{{ rival.s }} wonderingly."
      do: [regard rival +1: "you turned out to be bad at something"]
      failure: "You tie your own thumb to the cruet."
      after:
        failure: {move: misunderstanding, why: "Nobody could be that bad by accident.", text: "“You did that on purpose, to make me feel better,” says {{ rival }}. “How very like you.”", do: [regard rival -1: "you seemed to lose on purpose"]}
    knots-other-seat:
      label: "Offer to sit somewhere else"
      target: rival
      like: ["“I can sit somewhere else.”", "“Do you want me to go?”", "“No, you keep the table.”", "look for another seat", "I get up to leave"]
      success: "There is nowhere else, unless you count the coal scuttle. “Oh, sit down,” says {{ rival }}. “If you eat standing up, I'll only be told how unselfish it was.”"
    knots-why-favourite:
      label: "Ask why {{ rival }} calls you the favourite"
      target: rival
      like: ["“What do you mean, the favourite?”", "“Who says I'm the favourite?”", "“Why did you call me that?”", "“Whose favourite?”"]
      success: "“Oh, don't pretend,” says {{ rival }}. “You must get pages and pages about how marvellous you are.” {{ rival.they }} seem{{ rival.s }} quite sure of it. {{ rival.they }} {{ rival.have }} plainly never seen one of your notes."
  otherwise:
    rival:
      - "{{ rival }} turns a page that has nothing on the back. “Beautifully put, I'm sure. You can have no idea what it's like, getting these notes.”"
      - "{{ rival }} chews for much longer than the mouthful needs. Under the table, {{ rival.their }} fingers are tying something very neat in a bootlace. “Still here?”"
    friend:
      - "{{ friend }} is looking from one of you to the other. “That's just the face that you make when the post comes. Have you two ever seen each other's notes?”"
      - "{{ friend }} keeps out of it, behind the menu. “You could ask about the knots,” says the menu. “People like being asked.”"
  swaying:
    rival:
      success: "It gets through. {{ rival }} has a sharp answer all ready, and somehow does not use it. The note is laid down on the table, though a hand stays on top."
      failure: "It makes things no better. “How well you put it,” says {{ rival }}. “I expect that I'll be hearing about that.”"
  doing:
    success: "It works, and {{ rival }} watches every move, gloomily, like somebody who will be practising it later. At least you have {{ rival.their }} attention."
    failure: "It goes wrong, and the teapot rocks. {{ rival }} stares. Nothing in the notes had suggested that you could be clumsy."

fav-to-our-faces:
  going:
    - "I go after {{ rival }} to confront {{ mentor }}"
    - "“Wait for me! I've a few things to say to our teacher too.”"
    - "have it out with {{ mentor }}"
    - "Time to ask about those notes, face to face"
    - "I back {{ rival }} up at {{ shrine }}"
    - "follow my rival"
  like:
    fav-praise-rival:
      - "“{{ rival }}, you never give up on anyone, and I admire that.”"
      - "I turn to {{ rival }} and pay a sincere compliment"
      - "compliment {{ rival }}"
      - "“Watch, it's easy. {{ rival }}, you're a fine Wanderer.”"
      - "I set an example by saying what I like best about my rival"
      - "“If you won't tell {{ rival }} how good they are, I will.”"
    fav-ask-teacher:
      - "“Did anybody ever praise you, when you were learning?”"
      - "“Who taught you to be like this?”"
      - "ask about {{ mentor }}'s teacher"
      - "I gently ask why it is so hard to say a kind thing to someone's face"
      - "“Why do you only ever tell the other one?”"
      - "I get {{ mentor }} talking about being a pupil"
    fav-read-out:
      - "I unfold a letter and recite the nice part to {{ rival }}"
      - "“Listen to this. ‘A born Wanderer.’ Did you write that or not?”"
      - "quote the letters"
      - "we take turns reading out the compliments"
      - "I confront {{ mentor }} with the signed evidence, line by line"
      - "“You read mine and I'll read yours, nice and loud.”"
    fav-say-it:
      - "“We need to hear it from you. Just once.”"
      - "“Are you proud of us? Then say so.”"
      - "ask for a kind word"
      - "I tell {{ mentor }} how much it hurt us both, never being told"
      - "“You made us each feel second best. Please tell us to our faces.”"
      - "I speak from the heart about what a well done would mean"
    fav-stand-there:
      - "“Nobody's leaving until you say something nice.”"
      - "I fold my arms and block the exit"
      - "bar the way"
      - "{{ rival }} and I stand shoulder to shoulder and wait in silence"
      - "“We've got all day.”"
      - "I step in front of {{ mentor }} and refuse to budge"
  unlisted:
    faces-ask-which:
      label: "Ask which of you is the favourite"
      target: mentor
      like: ["“So which of us is your favourite?”", "“Who's the better pupil?”", "ask {{ mentor }} to choose between us", "“Do you like {{ rival }} more than me?”"]
      success: "“Which is my favourite leg?” says {{ mentor }}, and then looks alarmed, in case that was a compliment."
    faces-ask-purpose:
      label: "Ask whether {{ mentor }} meant to set you against each other"
      target: mentor
      like: ["“Were you trying to make us compete?”", "“Did you do it on purpose?”", "accuse {{ mentor }} of playing us off", "“Was this some kind of test?”"]
      success: "“Certainly not. I thought that you would each be pleased to hear that the other was doing well.” {{ mentor }} looks at your two faces. “Were you not?”"
    faces-calm-rival:
      label: "Steady {{ rival }}"
      goal: mend
      target: rival
      like: ["“Easy, {{ rival }}. Shouting won't help.”", "calm {{ rival }} down", "“Are you all right?” I ask my rival", "“We're on the same side here.”"]
      success: "“I'm perfectly calm. I had a speech, and it's gone, that's all.” {{ rival }} has wrung the notes into a sort of rope. “One word would do. It needn't be a long one.”"
    faces-thank:
      label: "Tell {{ mentor }} what a good teacher {{ mentor.they }} {{ mentor.have }} been"
      goal: mend
      target: mentor
      like: ["“You're a wonderful teacher, you know.”", "thank {{ mentor }} for everything", "I praise {{ mentor }} instead", "“We're proud of you, anyway.”"]
      success: "{{ mentor }} takes it like a snowball down the neck. “That is quite uncalled for,” {{ mentor.they }} say{{ mentor.s }}, and then, some time later, “Really?”"
    faces-ask-meant:
      label: "Ask whether the notes were true"
      target: mentor
      like: ["“Did you mean what you wrote?”", "“Is it all true, then?”", "ask if the praise was sincere", "“Do you really think I'm any good?”"]
      success: "“I do not put things on paper that are not so,” says {{ mentor }}, to a point above your head. “Paper is different. Paper doesn't look at you.”"
    faces-weather:
      label: "Refuse to discuss anything else"
      goal: sway
      target: mentor
      like: ["“Don't change the subject.”", "“Never mind the weather.”", "“Where do you think you're going?”", "tell {{ mentor }} to stop wriggling"]
      success: "“I was merely observing that it may turn cold,” says {{ mentor }}, who has measured the distance to the way out, and noticed that nobody is standing in it."
    faces-write-it:
      label: "Suggest that {{ mentor }} write it down instead"
      target: mentor
      like: ["“Could you write it down, then?”", "I hand {{ mentor }} a pen and paper", "“Just send us each our own praise next time.”", "“You could nod, if you can't say it.”"]
      success: "{{ mentor }} reaches for a pencil with great relief. “No,” says {{ rival }}. “We've had it in writing. I want it with a face on.” The pencil goes slowly back."
    faces-back-turned:
      label: "Offer to look the other way"
      target: mentor
      like: ["“Would it help if we turned round?”", "I shut my eyes so it's easier", "“Pretend I'm not here, and tell {{ rival }} about me.”", "“Say it to the wall, then.”"]
      success: "You and {{ rival }} both look away. “They have both come on really remarkably,” {{ mentor }} begins, quite easily, and then {{ rival }} peeps. “Remarkably late,” says {{ mentor }}. “For things.”"
  otherwise:
    mentor:
      - "{{ mentor }} has a fit of coughing that lasts until it is too late to reply. “In my day, one was not told things. My own teacher saw to that.”"
      - "{{ mentor }} examines the sky with great care. “It is all in the notes. I cannot think why anybody should want it said out loud.”"
    rival:
      - "{{ rival }} does not take {{ rival.their }} eyes off {{ mentor }}. “Tell me after. If we blink, there'll be an escape. You take the left.”"
      - "{{ rival }} is leafing furiously through the notes. “It's all here. Signed! I've a good mind to read it out.”"
    friend:
      - "{{ friend }} is staying well back. “I don't think that {{ mentor }} knows how it's done. Somebody might have to go first.”"
      - "{{ friend }} nods towards {{ mentor }}. “That isn't a cross face, you know. That's a frightened one. Have you tried just asking for it?”"
  swaying:
    mentor:
      success: "It goes home. {{ mentor }} looks at each of you in turn, and clears {{ mentor.their }} throat. Nothing comes out yet, but something is certainly on its way up."
      failure: "It slides off. {{ mentor }} says that your collar is crooked, and that {{ rival }} is slouching."
    rival:
      success: "It works. {{ rival }} takes a long breath, nods, and comes to stand at your shoulder. {{ mentor }} eyes the pair of you uneasily."
      failure: "{{ rival }} is too worked up to listen. “Whose side are you on?” {{ rival.they }} ask{{ rival.s }}, and flap{{ rival.s }} the notes at you."
  doing:
    success: "It works, and it is well done. {{ mentor }} very nearly says so, and has to turn it into a cough."
    failure: "It does not come off. {{ mentor }} tells you exactly what you did wrong, and seems much refreshed."
