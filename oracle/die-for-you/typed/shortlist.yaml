shortlist-names:
  going: ["I apply to be {{ words.honour }}", "put my name forward", "“I'm going to stand, and the deadline's today.”", "I go and get my nomination in before it closes", "time to get myself on that list", "I throw my hat in the ring"]
  like:
    shortlist-canvass: ["I work the room, asking what people would like fixed", "“Hi! What's one thing you'd change about this place?”", "collect signatures", "I take my form round every table", "“Would you sign for me? I'll actually listen.”", "I chat to people about their complaints and ask for their support"]
    shortlist-small-print: ["I squint at the rules at the bottom of the form", "look for a loophole", "“Is it even allowed to bribe people with muffins?” I check the regulations", "I go through the fine print", "what exactly do the rules say about the deadline?", "I study the terms for a technicality"]
    shortlist-why-you: ["“Be honest, why would anyone vote for me?”", "“Would I actually be any good at it?”", "ask {{ friend }} what I'm good at", "I ask {{ friend }} what my selling point is", "“What have I got that {{ rival }} hasn't?”", "I tell {{ friend }} I'm doubting myself and need a reason"]
    shortlist-tenth: ["“{{ rival }}, will you sign my form?”", "“Scared of a bit of competition? Sign it.”", "get {{ rival }}'s signature", "I swallow my pride and hold out the pen to {{ rival }}", "“It's no fun winning unopposed.”", "I persuade my rival to be my tenth name"]
    shortlist-slide: ["I sprint for the office and grab anyone I pass", "run for it", "“Come on, we'll find the last one in the corridor!”", "I dash to hand in the form before five", "I race through the building looking for one more name", "I leg it to the hatch, waving the form at strangers"]
  unlisted:
    shortlist-muffin:
      label: "See about a muffin"
      target: rival
      like: ["I take a muffin", "“Can I have one of those?”", "steal a muffin", "“What flavour are they?”"]
      success: "“Blueberry, and for supporters,” says {{ rival }}, moving the tray and offering a pen in one movement. “You'd be very welcome.”"
    shortlist-why-sixty:
      label: "Ask why {{ rival }} needs so many"
      target: rival
      like: ["“You only need ten. Why sixty?”", "“Leave some for the rest of us.”", "“Why do you want it so badly?”", "ask {{ rival }} why they are still collecting"]
      success: "“Ten gets you on the list. I'd like it to be embarrassing.” {{ rival }} looks round the room, a little wistfully. “I had thought that somebody would stand against me.”"
    shortlist-bribery:
      label: "Accuse {{ rival }} of buying votes"
      target: rival
      like: ["“That's bribery!”", "“Can't you get anyone to sign without cake?”", "I call {{ rival }} a cheat", "I mock the little flags"]
      success: "“It's hospitality,” says {{ rival }}. “If there were a rule against it, it would be in the small print, and nobody has ever read that.”"
    shortlist-forge:
      label: "Think about inventing some names"
      like: ["forge the signatures", "I make up a few names", "“{{ friend }}, sign again with your other hand.”", "I fake the rest in different pens"]
      success: "You try one on a napkin first. “That's your writing in a hat,” says {{ friend }}. “They'll all look like that. We need some people who exist.”"
    shortlist-outbid:
      label: "See what you could offer in place of muffins"
      like: ["I buy snacks to bribe people with", "outbid {{ rival }}", "I offer money for signatures", "“Free chips for anyone who signs!”"]
      success: "You and {{ friend }} turn out your pockets. The campaign fund comes to half a packet of mints and a button. It will have to be done by talking to people."
    shortlist-stump:
      label: "Get up on a chair and address the room"
      goal: sway
      roll: feels
      tags: [personal, side, perform]
      like: ["I stand on a table and make a speech", "“Listen up, everybody! I'm standing too!”", "announce my candidacy to the whole room", "I start a chant of my own name"]
      success: "It is short, and you do not fall off. Nobody rushes forward, but several people ask each other who that was, and one of them knows."
      do: ["edge: a room that knows you are standing"]
      failure: "You have just got silence when {{ rival }} uncovers a second tray."
      after:
        failure: {move: misunderstanding, why: "You were talking to their backs.", text: "The few who heard any of it think that you were announcing the muffins, and thank you.", do: ["snag: being taken for {{ rival }}'s helper"]}
    shortlist-own-name:
      label: "See whether you can sign your own form"
      like: ["I sign it myself", "“Can I sign my own form?”", "add my own name", "I put my own signature in the next box"]
      success: "You already have. You are number one, in your best writing, and had been hoping that nobody would look closely at that."
    shortlist-ring-round:
      label: "Ring round for signatures"
      like: ["I text everyone I know to come and sign", "phone my family for signatures", "post it in the group chat", "ring {{ mentor }} and ask them to sign"]
      success: "You get six hearts, a thumb and “go you!!” None of them can be here by five, and the form wants ink. The people with hands are all in this room."
  otherwise:
    rival:
      - "“With you in a moment,” says {{ rival }}, blotting somebody. “Do try the other tables. I've never asked what they want, so it may still be there.”"
      - "{{ rival }} gives you a candidate's smile, with nobody behind it. “It's a shame, really. One would have liked a contest.”"
    friend:
      - "{{ friend }} is counting the signatures again, in case. “Is that a policy? Go and say it to a table. They've all got hands.”"
      - tried shortlist-small-print: "{{ friend }} has one eye on the clock. “Tell me on the way. We may have to run for this.”"
        else: "{{ friend }} has one eye on the clock. “Has anybody ever read that grey bit at the bottom of the form? It can't all be moss.”"
  swaying:
    rival:
      success: "It scores. {{ rival }} stops blotting, and looks at you as at an actual opponent. {{ rival.they }} seem{{ rival.s }} to like it, and glance{{ rival.s }} at the gaps on your form."
      failure: "It scores nothing. {{ rival }} says that your views are important, and looks round you at the next person in the queue."
  doing:
    success: "It works, and at several tables people look up from their muffins to ask who you are. It is not a signature, but it is how they start."
    failure: "It falls flat. The queue for muffins parts to go round you, and closes up again."

shortlist-panel:
  going: ["I go to my interview for {{ words.honour }}", "face the panel", "“Wish me luck. I'm going in to make my case.”", "time to give my speech to the judges", "I go and beat {{ rival }} at the selection", "I turn up for the shortlist interviews"]
  like:
    shortlist-plan: ["“First thing, I'd get that door fixed.”", "I set out what I would do on day one", "present my plan", "“I asked people what they want, and here it is.”", "I give them one practical promise", "I tell the panel about the complaints I'd deal with"]
    shortlist-finance: ["I pour a glass for the shy one on the end", "“Would you like some water? You look a bit lost.”", "be nice to Finance", "I smile at the third judge and pass the jug", "“Hello, I don't think we've met. Are you all right there?”", "I put the person from Finance at ease"]
    shortlist-generous: ["“Honestly, {{ rival }} would be very good at it.”", "I compliment {{ rival }}'s presentation", "praise {{ rival }}", "“That's a hard act to follow. Nobody works harder.”", "I take the high road and speak well of my opponent", "I tell the panel they'd be lucky to have either of us"]
    shortlist-truth: ["I set the cards aside and speak from the heart", "“I've been distracted because people needed me. That's why I want this.”", "be honest", "“I haven't got slides. I just care about the people here.”", "I forget the script and tell them my real reason", "“I notice when someone's struggling, and I go back for them.”"]
    shortlist-speech: ["I take the cards from {{ friend }} and deliver my speech", "give the speech", "“Members of the panel, I stand before you today with a vision.”", "I perform it just as rehearsed, with the big finish", "I clear my throat and launch into my prepared pitch", "“Cards, please.” I give it everything I've got"]
  unlisted:
    shortlist-looking-for:
      label: "Ask what the panel is looking for"
      target: boss
      like: ["“What are you looking for in a candidate?”", "“Where would you like me to start?”", "“How does the voting work?”", "ask the panel what they want to hear"]
      success: "“Three votes, and two will do,” says {{ boss }}. “We have had fifty minutes of vision. I should be glad to hear of one thing that would actually happen.”"
    shortlist-greet:
      label: "Greet the panel"
      like: ["“Good afternoon. Thank you for seeing me.”", "I shake hands with the panel", "introduce myself", "I sit up straight and smile"]
      success: "{{ boss }} ticks something. {{ mentor }} pretends never to have seen you before, and overdoes it. The person from Finance half rises, as if this might be the moment to leave, and misses it."
    shortlist-read-panel:
      label: "Try to tell how the panel is leaning"
      like: ["read the room", "who seems to be on my side?", "I study the judges' faces", "I look to {{ mentor }} for encouragement"]
      success:
        tried shortlist-finance: "{{ boss }} liked the slides. {{ mentor }} is being so fair that it must hurt. The person from Finance is holding the glass in both hands, and gazing at you."
        else: "{{ boss }} liked the slides. {{ mentor }} is being so fair that it must hurt. That leaves the person from Finance, who has been looking at the water jug for some time."
    shortlist-send-out:
      label: "Ask whether {{ rival }} has to be here"
      target: boss
      like: ["“Does {{ rival }} have to watch?”", "“Could {{ rival }} wait outside?”", "I glare at {{ rival }}", "I object to having my opponent in the room"]
      success: "“Pretend that I'm not here,” says {{ rival }}, moving to a chair with a better view. {{ boss }} says that there is no rule, and that you will be asked your opinion of each other anyway."
    shortlist-monsters:
      label: "Tell them what has really been going on this week"
      target: boss
      like: ["“I've been fighting something supernatural, actually.”", "I tell the panel about the monster", "“You wouldn't believe the week I've had.”", "I explain that I've been saving everybody's lives"]
      success: "{{ boss }} hears the first sentence, and writes “outside interests”. “We all have our battles. What I am asking is why you want this one.”"
    shortlist-smear:
      label: "Tell the panel about the muffins"
      goal: sway
      target: boss
      roll: feels
      tags: [personal, side]
      like: ["“{{ rival }} bought those signatures with muffins.”", "I attack {{ rival }}'s record", "“Slides aren't leadership.”", "I tell them why {{ rival }} would be terrible"]
      success: "You keep it short, and mention the muffins. {{ boss }} turns slowly to {{ rival }}. “I was told that those had been baked just for me.”"
      do: ["edge: a doubt about {{ rival }}"]
      failure: "You have got as far as the muffins when you notice the little flag in {{ boss }}'s saucer."
      after:
        failure: {move: misunderstanding, why: "The panel has had the muffins too.", text: "“We were hoping to hear about you,” says {{ boss }}, and brushes away a crumb.", do: ["regard boss -1: you ran down the other candidate"]}
    shortlist-not-distracted:
      label: "Promise that you are not distracted"
      target: boss
      when: [beats 2+]
      like: ["“I'm not distracted.”", "“It won't happen again.”", "“I'm good at multitasking.”", "I promise to give it my full attention", "“It's just been a busy week.”"]
      success: "“Everybody tells us that they have nothing else in their lives,” says {{ boss }}. “{{ rival }} had a slide on it. I should be more interested to hear what the other things were for.”"
    shortlist-wrong-room:
      label: "Point out that Finance is in the wrong room"
      like: ["“I think you're in the wrong room.”", "“Is that person supposed to be on the panel?”", "I tell {{ boss }} that Finance shouldn't be here", "ask who the third judge is"]
      success: "{{ boss }} checks a list. “Three chairs, three people,” {{ boss.they }} say{{ boss.s }}, and that settles it. The person from Finance gives you a look of dumb gratitude for trying, and swallows drily."
  otherwise:
    boss:
      - "{{ boss }} writes down one word, and shields it. “Let us be concrete. It is your first morning. What do you do?”"
      - "{{ boss }} lets a silence go by, having been on a course about them. “I gather that there is a speech. You may give it, or you may just tell us.”"
    mentor:
      - "“The panel cannot chat,” says {{ mentor }}, sternly. “The panel does sometimes find that people are better without their cards.”"
      - tried shortlist-finance: "{{ mentor }} looks at you over the papers. “That is all very well. We have still not heard why you want it.”"
        else: "{{ mentor }} looks at you, and then for some time along the table. “There are three of us, you know. One of us hasn't been offered so much as a drink.”"
    rival:
      - "{{ rival }} puts a finger to {{ rival.their }} lips. “It's your turn, I wouldn't dream. They'll ask what you think of me, by the way. I have a reply ready.”"
      - "{{ rival }} makes a note, and underlines it. “Do go on. Shall I leave my slides up, in case you need a plan?”"
    friend:
      - "{{ friend }} fans faster. “Face the front,” {{ friend.they }} whisper{{ friend.s }}. “Do you want these or not?”"
      - tried shortlist-finance: "{{ friend }} gives you a thumbs-up that has nothing to do with what you said. “I think you've got the one on the end.”"
        else: "{{ friend }} gives you a thumbs-up that has nothing to do with what you said. “The one on the end. Nobody's even said hello.”"
  swaying:
    boss:
      success: "It goes down well. {{ boss }} writes something, and for once does not shield it: it is a tick. “Go on. You have not got it yet.”"
      failure: "It does not go down. {{ boss }} says “I see”, and turns back a page to look at something of {{ rival }}'s."
    mentor:
      success: "It reaches {{ mentor }}, who is being impartial, and has to frown hard at the jug until a smile has gone away."
      failure: "{{ mentor }} cannot be seen to soften, and overdoes it. “The candidate will address the whole panel.”"
    rival:
      success: "It gets home. {{ rival }} stops taking notes, and for the first time looks like somebody who could come second."
      failure: "It does not dent {{ rival }}, who nods encouragingly, as at a promising child, and makes sure that the panel sees."
  doing:
    success: "It comes off neatly, and all three of the panel saw it. The person from Finance nearly claps. They are waiting to hear from you now."
    failure: "It goes wrong, and the jug rocks. All three of the panel watch it until it has stopped."
