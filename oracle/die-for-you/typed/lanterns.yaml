lanterns-folding:
  going: ["I go and give {{ crush }} a hand with all that paper", "find {{ crush }}", "“{{ crush }} is all alone over there. This is my chance.”", "I work up the courage to sit with my crush", "I volunteer to help {{ crush }}", "I want to spend some time with {{ crush }}"]
  like:
    lanterns-ask-why: ["“Why didn't you leave with the rest of them?”", "“How did you get stuck doing this on your own?”", "ask why they stayed", "I ask {{ crush }} what makes it worth the bother", "“You could have just gone home, you know.”", "I get {{ crush }} talking about themselves and why they volunteered"]
    lanterns-system: ["“You glue, I'll fold. It'll be twice as quick.”", "I set up a production line", "start folding", "I grab a stack of paper and get to work", "“There must be a quicker method. Watch this.”", "I sit down and help make the lanterns"]
    lanterns-joke: ["I do an impression of the committee sneaking off", "“Ooh, I'd love to help, but I've a very important sofa to sit on.”", "crack a joke", "I try to make {{ crush }} laugh", "I mimic the treasurer in a silly voice", "“Let me guess, they all had sudden funerals.” I act them out"]
    lanterns-stay: ["“There's nowhere else I want to be.”", "“I'm not going anywhere until all two hundred are done.”", "stay with {{ crush }}", "I tell {{ crush }} I like being here with them", "“Honestly, this is the best part of my week.”", "I say I've no plans and settle in for the evening"]
    lanterns-offer-lift: ["“Need a hand getting that ladder back?”", "“I could drive you to your uncle's afterwards.”", "offer a lift", "I volunteer to return the ladder with {{ crush }}", "I say I'll carry the other end when it goes home", "“Give me your number and we'll sort out the ladder.”"]
  unlisted:
    lanterns-hello:
      label: "Say hello to {{ crush }}"
      target: crush
      like: ["“Hi. Is this seat taken?”", "“Hey, {{ crush }}. How's it going?”", "I smile and introduce myself", "“How many have you got left?”"]
      success: "“Oh, it's you,” says {{ crush }}, and clears some paper off your part of the table. “I've stopped counting. Counting was making it worse.” There is glue on one eyebrow."
    lanterns-show-me:
      label: "Ask how a lantern is made"
      target: crush
      like: ["“Can you show me how?”", "“How do you fold these?”", "ask {{ crush }} to teach me", "I watch their hands to see how it's done"]
      success: "“In half, snip, snip, round, and stick,” says {{ crush }}, doing it. “Four minutes each. Don't multiply that. I did, and I wish I hadn't.”"
    lanterns-the-do:
      label: "Ask about the spring do"
      target: crush
      like: ["“Are you going to the spring do with anyone?”", "“Have you got a date for it?”", "“Would you go to the dance with me?”", "ask what the party will be like"]
      success: "“I can't think as far as that,” says {{ crush }}, and snips a little crookedly. “I expect that I'll be up the ladder. Ask me when there's less paper.”"
    lanterns-praise:
      label: "Pay {{ crush }} a compliment"
      goal: sway
      target: crush
      like: ["“These are beautiful.”", "“You're really good at this.”", "“You look nice today.”", "I flirt a little with {{ crush }}"]
      success: "“It's the lighting,” says {{ crush }}, of lanterns that are not lit. The next one is glued shut at both ends."
    lanterns-uncle-ask:
      label: "Ask about the ladder"
      target: crush
      like: ["“What's the ladder for?”", "“Whose ladder is that?”", "“Where does your uncle live?”", "I look at the ladder"]
      success: "“It's for hanging them. It's my uncle's, and he lives miles out.” {{ crush }} gives it a hopeless look. “It's nine feet long. I haven't thought how it gets home.”"
    lanterns-glue:
      label: "Ask for the glue"
      goal: get
      target: crush
      like: ["“Pass the glue?”", "I reach for the glue stick at the same moment", "I let our fingers brush", "I hand {{ crush }} the glue"]
      success: "There is not much of a glue stick to hold, and for a second you both have it. “Sorry,” says {{ crush }}, and is not very quick about letting go."
    lanterns-fetch-drink:
      label: "Offer to get {{ crush }} something to eat"
      target: crush
      like: ["“Can I get you a drink?”", "“Have you eaten?”", "I buy {{ crush }} a hot chocolate", "“You should take a break.”", "I order us some chips"]
      success: "“I can't hold anything, I'm all glue,” says {{ crush }}. “But nobody else has asked. Ask me again in fifty lanterns.” That would seem to mean that you are expected to be here."
    lanterns-too-soon:
      label: "Start to tell {{ crush }} how you feel"
      target: crush
      like: ["“I have a crush on you.”", "“I really like you.”", "“Will you go out with me?”", "confess my feelings", "I ask {{ crush }} on a date"]
      success: "You have got out one word when a heap of paper slides off the table, and {{ crush }} dives after it. “Sorry. What?” Behind {{ crush.them }}, {{ friend }} is mouthing “Too soon”, and miming folding."
  otherwise:
    crush:
      - "{{ crush }} has a piece of string between {{ crush.their }} teeth, and can only raise both eyebrows. “Sorry. There were eight of us at lunchtime. You should have heard the excuses.”"
      - tried lanterns-system: "“Hang on, I'm holding a corner,” says {{ crush }}. It comes unstuck anyway. “It's nicer with somebody else here. Slightly less like a punishment.”"
        else: "“Hang on, I'm holding a corner,” says {{ crush }}. It comes unstuck anyway. “There has to be a quicker way of doing these.”"
    friend:
      - "“Why are you talking to me?” says {{ friend }}, without moving {{ friend.their }} lips. “I'm furniture. Ask {{ crush }} something.”"
      - "{{ friend }} pretends not to know you, and remarks to the room that it is a very long ladder for one person to take home."
  swaying:
    crush:
      success: "It goes down well. {{ crush }} looks up from the paper, at you in particular, and folds the next one without noticing that it is inside out."
      failure: "It gets lost among the paper. “Sorry, was that to me?” says {{ crush }}, who was counting, and has to start again."
  doing:
    success: "It works, and the table looks a little less hopeless. {{ crush }} has noticed, and moves the glue stick to halfway between you."
    failure: "It goes wrong, and a finished lantern is flattened. “It wasn't one of the good ones,” says {{ crush }}, who had been fond of it."

lanterns-ladder:
  going: ["I help {{ crush }} return the ladder", "drive to the uncle's", "“Let's get that ladder home.”", "I load the ladder into the car and pick up {{ crush }}", "I want to see {{ crush }} again and say how I feel", "road trip with {{ crush }} and the ladder"]
  like:
    lanterns-knots: ["I take the rope and lash the ladder down", "tie it on", "“Put your finger here while I do the knot.”", "I make it fast so it won't slip again", "“Hold that end, I'll strap it in.”", "I shove the ladder back in and knot it tight"]
    lanterns-quiet: ["“You've gone quiet. What's on your mind?”", "“Is everything okay?”", "ask what's up", "I gently ask {{ crush }} what they are thinking", "“Penny for your thoughts.”", "I ask if there is something they want to tell me"]
    lanterns-coaching: ["“{{ friend }}, help. What do I say?”", "I sidle over to {{ friend }} for a pep talk", "get advice", "“Should I tell them? How do I even start?”", "I say I'll be one second and go and consult {{ friend }}", "I ask {{ friend }} how not to mess this up"]
    lanterns-say-it: ["“I like you. A lot.”", "“I didn't come for the ladder. I came for you.”", "confess", "I look at {{ crush }} and tell them how I feel", "“I've had a crush on you for ages.”", "I blurt out that I'm in love with them"]
    lanterns-ask-out: ["“Do you want to see a film some time?”", "“We don't need a ladder to meet. Are you free on Friday?”", "ask {{ crush }} out", "I invite them to the cinema, just the two of us", "“Would you like to go on a date?”", "I suggest that we hang out again, without the hardware"]
  unlisted:
    lanterns-how-far:
      label: "Ask about the uncle"
      target: crush
      like: ["“How much further is it?”", "“What's your uncle like?”", "“Is he in a hurry for it?”", "ask whether we're going to be late"]
      success: "“Not far now. He's very particular about his ladder.” {{ crush }} becomes interested in a rung. “We could take it slowly, though. For safety.”"
    lanterns-how-looked:
      label: "Talk about the lanterns"
      target: crush
      like: ["“The lanterns looked amazing.”", "“I had fun making those with you.”", "“Do you miss the folding?”", "I reminisce about the glue"]
      success: "“I keep folding things,” says {{ crush }}. “I did a bus ticket yesterday, and looked round for somebody to pass it to.”"
    lanterns-read-face:
      label: "Try to tell whether {{ crush }} likes you"
      target: crush
      like: ["does {{ crush }} like me back?", "I study their face for a sign", "I steal a look through the rungs", "read their body language"]
      success: "{{ crush }} is looking at you, and then very hard at the rope. It could mean anything. You will not get any further with it by looking."
    lanterns-jacket:
      label: "Ask whether {{ crush }} is cold"
      goal: mend
      target: crush
      like: ["“Are you cold?”", "I offer {{ crush }} my jacket", "I stand so as to keep the wind off them", "“You're shivering.”"]
      success: "“I'm not cold,” says {{ crush }}, whose hands are certainly shaking. “But you could stay on that side. It's better with you there. For the wind.”"
    lanterns-lean:
      label: "Move a little closer to {{ crush }}"
      goal: sway
      target: crush
      like: ["I reach for {{ crush }}'s hand", "I lean in for a kiss", "I step closer", "“Can I hold your hand?”"]
      success: "There turns out to be a ladder in the way, at about the height of your nose. “Were you going to say something?” asks {{ crush }}, and waits."
    lanterns-view:
      label: "See what {{ friend }} is doing"
      like: ["I look at the view", "is {{ friend }} watching us?", "glance over at {{ friend }}", "“Nice view, isn't it?”"]
      success: "There is not a great deal of view. {{ friend }} is giving it full attention, with one ear turned this way like a dish aerial."
    lanterns-more-jobs:
      label: "Offer to help with the next job"
      target: crush
      like: ["“Is there anything else the committee needs doing?”", "“We could always borrow another ladder.”", "“Who's taking the lanterns down?”", "I volunteer for the next thing"]
      success: "“There's bunting,” says {{ crush }}. “There's always bunting.” {{ crush.they }} pick{{ crush.s }} at the rope. “It just seems a lot of work, if it isn't the bunting that a person is interested in.”"
    lanterns-anyone:
      label: "Ask whether {{ crush }} is seeing anybody"
      target: crush
      like: ["“Are you seeing anyone?”", "“Are you single?”", "“Is there anybody you like?”", "ask who they are going to the spring do with"]
      success: "“Nothing's settled,” says {{ crush }}, with great care. “There's somebody I keep thinking is about to say something. But it may only be how their face goes.”"
  otherwise:
    crush:
      - "A van goes by, and {{ crush }} only gets the end. “Sorry. I thought for a moment that you were saying something else.”"
      - "{{ crush }} winds the spare rope round one hand, and unwinds it. “Don't mind me. I've been thinking about something for most of the way.”"
    friend:
      - "“I can't hear you, I'm admiring the view,” calls {{ friend }}. “I can keep it up for about five more minutes.”"
      - "{{ friend }} points at you, then at {{ crush }}, and makes one hand talk like a duck."
  swaying:
    crush:
      success: "It goes in. {{ crush }} stops fiddling with the rope and looks at you between two rungs, like someone hoping that there is a second half."
      failure: "It comes out sideways, and {{ crush }} takes it to be about the ladder. “Yes,” {{ crush.they }} say{{ crush.s }}. “It is quite long.”"
  doing:
    success: "You manage it, and it leaves you and {{ crush }} standing a good deal closer than before. Neither of you does anything about that."
    failure: "It goes wrong, and the ladder rings like a gong. Some way off, {{ friend }} puts a hand over {{ friend.their }} eyes."
