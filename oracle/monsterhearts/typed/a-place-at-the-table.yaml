table-offer:
  going: ["I go and see what {{ popular }} wants", "sit with the popular kids", "I head to the cafeteria, since I've been summoned", "“Fine, I'll have lunch with {{ popular }}.”", "I take my tray over to the good table", "accept {{ popular }}'s invitation to lunch"]
  like:
    table-whose: ["“Who used to sit here?”", "ask about the empty seat", "“What happened to the last one, {{ popular }}?”", "I want to know why there is a vacancy", "“Whose initials were those?”", "“Who did you kick out to make room for me?”"]
    table-charm: ["I sit on the table and tell them a story", "win them over", "“I can be far more entertaining than a carton of milk.”", "I crack a joke to change the subject", "I flirt with {{ popular }} instead", "“Want to hear something really interesting?”"]
    table-warn: ["I nudge {{ outcast }}'s chair with my foot", "“Psst, {{ outcast }}. Move.”", "alert {{ outcast }}", "I whisper to {{ outcast }} what they are planning", "“Put your hood up, quick.”", "I cough to make {{ outcast }} look behind"]
    table-terms: ["“I'll sit here if {{ outcast }} does too.”", "demand a second chair", "“Both of us or neither.”", "I make a counter-offer: no milk, and {{ outcast }} joins us", "I invite {{ outcast }} up to the good table with me", "“No. I'm not doing that to {{ outcast }}. Make room for two.”"]
    table-do-it: ["I tip the carton into the hood", "pour it", "“Sorry, {{ outcast }}.” I empty it down their neck", "I go through with it and sit down", "I dump the milk on {{ outcast }}", "I pass the test, whatever it costs"]
    table-refuse: ["“No. Do any of these people actually like you?”", "turn {{ popular }} down flat", "I push the carton back. “Do it yourself.”", "“They only sit here because they're scared of you.”", "“Keep your chair. I'm not your dog.”", "I tell {{ popular }} that this is cruel and pathetic"]
  unlisted:
    table-drink:
      label: "Drink the milk yourself"
      goal: protect
      roll: hold-steady
      like: ["I drink the milk", "chug it without breaking eye contact", "I take a swig from the carton", "“Cheers.” I swallow some myself"]
      success: "You take one long swallow, chew, and set the carton down. Somebody has to leave the table. “That wasn't the test,” says {{ popular }}, a little hoarsely. “There's plenty left.”"
      do: [regard popular +1: "you drank sour milk without blinking"]
      failure: "One mouthful goes down, and has a look round, and comes back."
      after:
        failure: {move: turn-it-back, why: "The table wanted to see somebody covered in it.", text: "It is all down your front. “Well, that's one of you done,” says {{ popular }}, and turns the carton's spout towards {{ outcast }} again.", do: [condition you: "sour"]}
    table-menace-popular:
      label: "Make as if to pour it on {{ popular }}"
      goal: harm
      target: popular
      like: ["I pour the milk on {{ popular }} instead", "throw the carton at {{ popular }}", "I hold it over {{ popular }}'s head", "I tip it into {{ popular }}'s lunch"]
      success: "A boy has your wrist before it tilts; it seems to be his job. “Somebody tries that every year,” says {{ popular }}, steering the carton back to the table. “If you mean no, say it.”"
    table-ask-why-them:
      label: "Ask why it has to be {{ outcast }}"
      target: popular
      like: ["“What has {{ outcast }} ever done to you?”", "“Why {{ outcast }}?”", "ask what the point of this is", "“Is there some other test I could do?”"]
      success: "“Nothing at all. It wouldn't count if there were a reason.” {{ popular }} seems surprised to have to explain. “It's so that I know you'd do it.”"
    table-ask-why-me:
      label: "Ask why you were picked"
      target: popular
      like: ["“Why me?”", "“What do I get out of it?”", "ask what is so good about this table", "“Why do you want me here?”"]
      success: "“People look at you, and I like them to be looking this way.” {{ popular }} smooths the coat. “And nothing bad is ever said about anyone at this table. Not where they can hear.”"
    table-ask-others:
      label: "Ask the others what they had to do"
      like: ["“Did you all have to do this?”", "I look round at the rest of the table", "ask the others if they think it is funny", "“What was your initiation?”"]
      success: "“Yoghurt,” says one. “I had to ring somebody's mother,” says another. They both check {{ popular }}'s face, and add that it was hilarious."
    table-look-outcast:
      label: "Look at {{ outcast }}"
      target: outcast
      like: ["what is {{ outcast }} reading?", "I glance behind me at {{ outcast }}", "has {{ outcast }} noticed?", "look at the hood"]
      success: "{{ outcast }} has been on the same page since you came over. The hood has an old stain in it, which has been through the wash many times."
    table-spill:
      label: "Have an accident with the milk"
      goal: protect
      like: ["I spill the milk on the floor", "knock the carton over by accident", "I throw the milk in the bin", "I miss on purpose", "swap it for fresh milk"]
      success: "The carton has hardly left the upright when a hand catches it. “Butterfingers,” says {{ popular }}. “It doesn't matter. There are five more on the radiator.”"
    table-just-sit:
      label: "Try to sit down without the formality"
      goal: get
      like: ["I just sit in the chair", "move the coat and sit down", "“I'll take the seat and skip the milk.”", "I sit without pouring it"]
      success: "The chair slides out from under you, on somebody's foot, before you have bent your knees. “Milk, then chair,” says {{ popular }}. “Or offer me something better.”"
    table-ask-else:
      label: "Ask what happens if you say no"
      target: popular
      like: ["“What if I don't?”", "“And if I say no?”", "ask what happens if I refuse", "“Who else wants the chair?”"]
      success: "“Nothing happens to you. Nothing at all, ever again.” {{ popular }} smiles. “And {{ outcast }} gets it anyway, from a boy in the year below, who has a much worse aim.”"
  otherwise:
    popular:
      - "{{ popular }} waits for you to finish, as for a train going by. “It's only milk. Unless you've a better offer?”"
      - "{{ popular }} passes that down the table, for somebody else to laugh at. “The last person in this chair didn't talk nearly so much.”"
    outcast:
      - "{{ outcast }} keeps both eyes on the book. “You shouldn't be seen talking to me. Not during the interview.”"
      - "{{ outcast }} sniffs the air, and turns a page. “I've often wondered what it's like, over there. Is it warmer?”"
    friend:
      - "{{ friend }} is breathing through a sleeve. “It's a chair. Ask what became of the last person in it.”"
      - "{{ friend }} only mutters, “{{ popular }} sent for you, remember. You could set some terms.”"
  swaying:
    popular: {success: "It gets through. {{ popular }} looks at you with real interest, and the table, a second later, does too. “Nobody argues,” {{ popular.they }} say{{ popular.s }}. “Go on, then. What are your terms?”", failure: "{{ popular }} lets you finish, and turns the carton so that the spout faces you. “That isn't how one gets the chair.”"}
    outcast: {success: "It reaches {{ outcast }}, who closes the book on one finger. “All right,” {{ outcast.they }} murmur{{ outcast.s }}. “Whatever you decide, I'll know that you thought about it.”", failure: "{{ outcast }} does not turn round. “Please don't make me join in,” {{ outcast.they }} tell{{ outcast.s }} the book. “It's quicker if I don't.”"}
  doing: {success: "It comes off, and two people at the good table laugh before they have checked with {{ popular }}. The milk is still there, but nobody is looking at it for the moment.", failure: "It goes wrong, and the table rocks. The carton slops over your fingers, and {{ popular }} steadies it. “Don't waste it.”"}

table-party:
  going: ["I go to {{ popular }}'s party", "party time", "“Everyone's going, so I suppose I am.”", "I get dressed up and turn up at the big house", "check out the party", "I take {{ popular }} up on the invitation for tonight"]
  like:
    table-cup: ["I pick up my cup and join {{ popular }} on the stairs", "sit down", "“Is this one mine? Pour me something.”", "I keep {{ popular }} company in silence", "“Mind if I sit?”", "I get myself a drink and settle on a step"]
    table-dig: ["“What are you so scared of?”", "get {{ popular }} to open up", "“You can tell me. It won't leave this house.”", "I gently ask what is really going on", "“Why do you need to test everybody?”", "“Are you okay? Really?”"]
    table-picture: ["I snap a photo of the empty party", "film it", "I get my phone out and capture all those cups", "“Smile.” I take a shot of {{ popular }} alone", "I want proof that nobody came", "I record this for leverage"]
    table-stay: ["I turn up the music and pull {{ popular }} to their feet", "“Dance with me.”", "start the party anyway", "“Their loss. Two is enough for a party.”", "“I'm not going anywhere. Pick a song.”", "I stay and make sure that {{ popular }} has a good night"]
    table-usurp: ["“From Monday, I decide who sits where.”", "seize the table", "“You're finished. I'm in charge now.”", "I threaten to tell the school about tonight unless I run things", "I lay down new rules for lunch", "“Do as I say, or everybody hears about this.”"]
    table-leave: ["“Sorry, I can't stay.”", "walk out", "I make an excuse and back out of the door", "I go to the other party instead", "“I only came to say hi. Bye.”", "I leave {{ popular }} to the cups"]
  unlisted:
    table-ask-where:
      label: "Ask where everybody is"
      target: popular
      like: ["“Where is everyone?”", "“Am I early?”", "“Nobody came?”", "ask about the other party"]
      success: "“Parking,” says {{ popular }}. A clock ticks somewhere. “They're at a thing in somebody's garage. I hear that there aren't even any cups.”"
    table-ask-sorry:
      label: "Bring up the milk"
      target: popular
      like: ["“You owe {{ outcast }} an apology.”", "“This is what you get for how you treat people.”", "ask if {{ popular }} regrets the milk", "“Now you know how {{ outcast }} feels.”"]
      success: "“There's a cup for {{ outcast }},” says {{ popular }}. “At the back. I didn't send an invitation, I just did the cup.” {{ popular.they }} seem{{ popular.s }} to hope that this is something."
    table-read-names:
      label: "Read the names on the cups"
      like: ["I read the other names", "who was invited?", "“Did you write all these yourself?”", "I walk along the rows looking for people I know"]
      success: "Everybody from the good table, and everybody who was ever dropped from it. Each name is spelled right, and the ones with allergies have a dot."
    table-offer-ring:
      label: "Offer to get some people over"
      goal: mend
      target: popular
      like: ["“I could call some people.”", "I text my friends to come", "“Let's go to the other party together.”", "offer to round up some guests"]
      success: "“Don't you dare.” It is out before {{ popular }} can put a smile on it. “At the moment only one person knows.”"
    table-promise-quiet:
      label: "Promise to tell nobody"
      goal: mend
      target: popular
      like: ["“I won't tell anyone.”", "“Your secret is safe with me.”", "promise to say that it was packed", "“I'm sorry nobody showed up.”"]
      success: "{{ popular }} waits for the second half, where you say what you want. When it does not come, {{ popular.they }} straighten{{ popular.s }} a cup that was straight."
    table-snacks:
      label: "See what there is to eat"
      like: ["I raid the snacks", "look round the house", "“Is there any food?”", "I check the kitchen"]
      success: "Eleven pizzas, cooling in their boxes. The rugs have been rolled up for dancing, and a speaker is waiting, with a playlist six hours long."
    table-why-came:
      label: "Say why you came"
      goal: mend
      target: popular
      like: ["“I came because you asked me.”", "“I wanted to see you.”", "“I like you better without them.”", "“I'd rather be here than there.”"]
      success: "“Well, that's very poor judgement,” says {{ popular }}, and has to look hard at the banisters for a bit."
    table-hug:
      label: "Put an arm round {{ popular }}"
      goal: mend
      target: popular
      like: ["I hug {{ popular }}", "comfort {{ popular }}", "I pat {{ popular }} on the shoulder", "“It's okay to cry.”"]
      success: "It is like hugging a coat stand. “Mind my hair,” says {{ popular }}. “People will be here soon.” But {{ popular.they }} {{ popular.do }} not move away first."
    table-gloat:
      label: "Laugh at the empty party"
      target: popular
      like: ["I burst out laughing", "“Great party.”", "“Wow, it's packed.”", "gloat", "“Not so popular now, are you?”"]
      success: "It echoes. {{ popular }} takes it without blinking. “Yes, that's what I'd have said. Is that all, or did you want something for it?”"
  otherwise:
    popular:
      - "{{ popular }} is listening to the road. “Sorry, I thought that was a car. There's a cup for you somewhere.”"
      - "{{ popular }} laughs, a party laugh, much too big for the hall. “I spent all week on the music. I don't suppose you'll be stopping.”"
  swaying:
    popular: {success: "It gets through. {{ popular }} leaves off smiling, which takes some doing, and moves a row of cups so that there is room on the stairs. “You're not to be nice about it.”", failure: "{{ popular }} puts the party face back on. “I don't know what you mean. It's early.” One finger wakes the phone again."}
  doing: {success: "It works, and the noise of it makes the house sound almost occupied. {{ popular }} looks up from the phone, and for a whole minute forgets to listen for cars.", failure: "It goes wrong, and takes a row of cups with it. They bounce down the stairs one by one, each with somebody's name on."}
