page-five-things:
  going:
    - "I unwrap the cheese"
    - "“Lunch, I think. What's this paper round the cheese?”"
    - "stop at {{ camp }} for a bite"
    - "I want a look at the writing on that wrapper"
    - "Let's make camp and get the food out"
    - "check the cheese wrapping"
  like:
    page-check:
      - "I read all five and ask myself honestly whether they're true"
      - "tick the fair ones"
      - "“Do I really hum? I suppose I do.”"
      - "I take a pencil and grade each complaint"
      - "I swallow my pride and consider them one by one"
      - "I sort the list into what I deserve and what I don't"
    page-let-finish:
      - "I bite my tongue and don't interrupt"
      - "“Go on. You were saying?”"
      - "hear {{ pal }} out"
      - "When {{ pal }} starts talking, I wait right to the end for once"
      - "“You first. I won't jump in.”"
      - "I make a point of not finishing the sentence"
    page-notice-date:
      - "I look for a date at the top"
      - "“When was this written?”"
      - "study the stains"
      - "I hold the page up to the light for clues to what happened that day"
      - "I think back to when {{ pal }} was last really cross with me"
      - "I examine the ink and smudges to see how old it is"
    page-confess:
      - "“This was round the cheese. I read it, and I'm sorry.”"
      - "I give {{ pal }} the page and admit that I saw everything"
      - "come clean"
      - "“All of it. I shouldn't have. Sorry about the sentences.”"
      - "I hold out the diary page and apologise for being annoying"
      - "“I found your list. I didn't mean to pry.”"
    page-ask-true:
      - "“Which of these bothers you the most?”"
      - "“If I could only fix one, which should it be?”"
      - "ask what to change"
      - "I return the page and ask {{ pal }} what really gets on their nerves"
      - "“Am I really that annoying? Tell me the worst one.”"
      - "I pass it back and suggest that we talk it through"
  unlisted:
    cheese-other-two:
      label: "Find numbers two and four"
      like: ["“What are two and four?”", "read the other two items", "I look for number two", "what is number four"]
      success: "Number two is “says ‘nearly there’ when we are not”. Number four is “wakes up cheerful”. Four has been underlined."
    cheese-peel:
      label: "Try to see the other side"
      like: ["turn the page over", "I peel the paper off the cheese", "I check whether there is more on the back", "scrape the cheese away"]
      success: "The cheese will not give it up. One corner lifts, with some very small writing on it, and starts to tear. It would take steam."
    cheese-hide:
      label: "Try to act as though you had seen nothing"
      goal: escape
      like: ["hide the page", "I wrap the cheese up again and look innocent", "“Paper? What paper? I didn't read anything.”", "I try to slip it back in the diary", "pretend nothing happened"]
      success: "It is hard to be casual about a page with half a pound of cheese attached. You put on an innocent face, and hear it start to hum."
    cheese-hum:
      label: "Hum"
      target: pal
      like: ["I hum loudly, on purpose", "hum a tune", "I crunch an apple, core and all, staring at {{ pal }}", "I do everything on the list at once"]
      success: "{{ pal }}'s left eye closes very slightly. “Happy?” {{ pal.they }} ask{{ pal.s }}, pleasantly. You realise that you have been seeing that eye do that for months."
    cheese-ask-diary:
      label: "Ask what {{ pal }} puts in the diary"
      target: pal
      like: ["“What do you write in that diary?”", "“Am I in your diary?”", "ask why {{ pal }} keeps a journal", "“Is there anything you've been wanting to tell me?”"]
      success: "“Weather. Miles. Things that are better off in there than out here.” {{ pal }} sets down the water. “It's how I stay so easy to get on with.”"
    cheese-snoop:
      label: "Reach for the rest of the diary"
      like: ["read the diary", "I go through {{ pal }}'s journal for more", "I open the diary to see what else it says about me", "grab the diary"]
      success: "The cover says PRIVATE, and under that, in newer ink, YES, YOU. In any case {{ pal }} is much too near. The one page was at least an accident."
    cheese-ask-hum:
      label: "Ask whether you really hum"
      target: pal
      like: ["“Do I hum?”", "“Do I annoy you?”", "“Is there something wrong with how I eat apples?”", "ask {{ pal }} if I have any bad habits"]
      success: "“What makes you ask?” says {{ pal }}, very lightly. “I hardly notice it. Only uphill, and downhill, and at meals.” {{ pal.their }} eyes have begun to wander towards the cheese."
    cheese-destroy:
      label: "Think about getting rid of the page"
      like: ["burn the page", "I throw the list in the fire", "tear it up", "I eat the cheese, paper and all", "I bury the evidence"]
      success: "It would mean getting rid of the cheese too, and that is supper. Besides, it is {{ pal }}'s page, and you already have it by heart."
  otherwise:
    pal:
      - "{{ pal }} is wringing out a wet cuff, and only half hears. “I was thinking, on the way back, that we might,” {{ pal.they }} begin{{ pal.s }}, and stop{{ pal.s }}, expecting to be interrupted."
      - "{{ pal }} looks at you, and then rather hard at the cheese. “You've gone a funny colour. If there's something to say, I'd sooner that you said it.”"
  swaying:
    pal:
      success: "It gets through. {{ pal }} looks at you properly, ready for once to hear something awkward, and perhaps even to say something awkward back."
      failure: "It does not go well. {{ pal }} smiles a patient smile, and you can almost see a number six being added."
  doing:
    success: "You manage it, and without a single hum. {{ pal }} looks round, as people do when a clock stops. The page is still stuck to the cheese."
    failure: "It goes wrong, and the cheese rolls over, list uppermost. You find that you are humming."

page-overleaf:
  going:
    - "I go and see what {{ pal }} is steaming"
    - "“What are you doing with that kettle?”"
    - "find {{ pal }} at {{ inn }}"
    - "That looks like the list again. I wander over."
    - "I want to know what is on the back of that page"
    - "investigate the paper and the kettle"
  like:
    page-sit-hands:
      - "“It's your diary. You don't have to show me.”"
      - "“Burn it if you want. I won't stop you.”"
      - "back off"
      - "I put my hands behind my back and promise not to grab"
      - "I tell {{ pal }} that I trust them and won't look"
      - "“That's up to you. I've read more than I should already.”"
    page-eat-apple:
      - "I take an apple and carefully leave the core"
      - "“Look, I'm working on number five.”"
      - "eat an apple properly"
      - "I nibble round an apple like a normal person, where {{ pal }} can see"
      - "I show that I can change, starting with fruit"
      - "“Watch this. No pips, no core.”"
    page-guess:
      - "I study {{ pal }}'s face. Is that anger or embarrassment?"
      - "“You're blushing. It isn't more faults, is it?”"
      - "guess what it says"
      - "I think about why anyone would hide the back after I've seen the front"
      - "“What could be worse than what I've already read?”"
      - "I try to sense what {{ pal }} is so nervous about"
    page-other-side:
      - "I sit quietly and give {{ pal }} all the time in the world"
      - "“Whenever you're ready.” Then I shut up."
      - "say nothing"
      - "I keep perfectly silent, and don't even hum"
      - "I pull up a stool and let {{ pal }} get there alone"
      - "“Take your time. I won't finish this one for you.”"
    page-trade-lists:
      - "“I'll do one about you, and we'll trade.”"
      - "I borrow a pencil and list what annoys me and what I love about {{ pal }}"
      - "offer a swap"
      - "“Fair's fair. You can read mine if I can read yours.”"
      - "I scribble down {{ pal }}'s faults and virtues and hold the sheet out"
      - "I write down all the things that I like about my friend"
  unlisted:
    stove-ask-back:
      label: "Ask what is on the back"
      target: pal
      like: ["“What's on the back?”", "“Please let me see it.”", "ask to read the other side", "“Don't burn it!”"]
      success: "“Words,” says {{ pal }}. “It was late, and I got carried away.” The page goes behind {{ pal.their }} back. “Don't rush me. I can't do it if I'm rushed.”"
    stove-ask-why-steam:
      label: "Ask why {{ pal }} troubled to clean it"
      target: pal
      like: ["“Why steam it clean, just to burn it?”", "“You went to a lot of trouble for that page.”", "ask why {{ pal }} kept it", "“How long have you been at that kettle?”"]
      success: "“An hour and a half,” says {{ pal }}. “I like to burn things clean.” It does not seem to convince either of you."
    stove-sorry:
      label: "Say sorry for the five things"
      goal: mend
      target: pal
      like: ["“I'm sorry I'm so annoying.”", "apologise for the humming", "“I'll try to do better.”", "“Are we still friends?”", "“Do you even like travelling with me?”"]
      success: "“Oh, don't,” says {{ pal }}, wretchedly. “That's only the front. You can't go by the front.”"
    stove-shut:
      label: "Push the stove door to"
      goal: protect
      like: ["shut the stove", "I stand between {{ pal }} and the fire", "I close the stove door with my foot", "block the flames"]
      success: "It is the kind of stove that needs room, and you are driven off with one hot knee. The door hangs open as before. {{ pal }} looks almost sorry that it did not work."
    stove-tea:
      label: "Make tea, since the kettle is boiling"
      goal: mend
      like: ["make us some tea", "“Is there any water left in that kettle?”", "I pour {{ pal }} a cup", "“Shall we have a cuppa first?”"]
      success: "There is just enough left for two cups. It tastes faintly of cheese. {{ pal }} takes one with the hand that is not holding the page."
    stove-squint:
      label: "Try to catch a word of the page"
      target: pal
      roll: cunning
      tags: [sneak]
      stake: "physical Steamed nose"
      like: ["snatch the page", "I lunge for the paper before it burns", "I sneak round behind and peek", "I try to read it against the firelight"]
      success: "{{ pal }} whisks it away, but not before you have seen the heading. It is one word, in capitals: BUT."
      do: [edge: "one word from the back of the page"]
      failure: "You get a face full of kettle, and see nothing at all."
      after:
        failure: {move: offend-someone, why: "It is still a private page.", text: "“That's going on the front,” says {{ pal }}, and moves a step nearer to the stove.", do: [regard pal -1: "you tried for the back of the page"]}
    stove-can-take:
      label: "Say that you can bear it, however bad it is"
      target: pal
      like: ["“I can take it.”", "“However bad it is, I won't be cross.”", "“I promise not to laugh.”", "“You can tell me anything.”"]
      success: "“It isn't bad,” says {{ pal }}, and then looks horrified at having said so much. “I mean, it's not that sort of bad. It's worse. Oh, do stop looking at me.”"
    stove-read-out:
      label: "Offer to listen with your eyes shut"
      target: pal
      like: ["“Read it to me, and I'll shut my eyes.”", "“Just tell me one line.”", "“Give me a hint.”", "“How many things are on the back?”"]
      success: "{{ pal }} runs a finger down the back of the page, and up the margin, counting. It takes a surprisingly long time. “No,” {{ pal.they }} say{{ pal.s }}. “Not unless I'd got something just as bad of yours.”"
  otherwise:
    pal:
      - "The kettle whistles through most of that. “I'm working up to something,” says {{ pal }}. “It might go better if it were very quiet.”"
      - "{{ pal }} is rereading the back of the page, and wincing. “It's all very well for you. You've never written down what you think of me.”"
  swaying:
    pal:
      success: "It reaches {{ pal }}, who takes half a step away from the stove and looks at the back of the page again. “Perhaps,” {{ pal.they }} say{{ pal.s }}. “Don't rush me.”"
      failure: "It is too much, too soon. {{ pal }} goes pink, and holds the page closer to the stove than ever."
  doing:
    success: "It works, and {{ pal }} is distracted enough to forget about the stove for a moment. The page stays in {{ pal.their }} hand, unburnt."
    failure: "It goes wrong, and the kettle spits. {{ pal }} whisks the page out of the wet, with great care, for something that is going to be burnt."
