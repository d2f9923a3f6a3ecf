convert-ask:
  going: ["I meet {{ outcast }} under the bleachers", "see what {{ outcast }} wants", "“Why the bleachers? I'd better go.”", "I head to the gym to find {{ outcast }}", "keep the secret meeting", "I duck in beneath the stands"]
  like:
    convert-why: ["“Why would you want to be like me?”", "ask for the reason", "“What do you think it would change?”", "“Is this about revenge?”", "I sit on the mat and ask what is really wrong", "“What's so bad about being human?”"]
    convert-look: ["I hold {{ outcast }}'s arm and look ahead", "gaze into the abyss", "I try to see what kind of monster they would make", "I feel the pulse and let the vision come", "I ask the dark what would happen if I did it", "I touch the bare wrist and close my eyes"]
    convert-burn: ["“First, give me all of that.”", "confiscate the evidence", "“Those drawings could get me killed. Hand them over.”", "I ask for the dates and the hair", "“We have to burn this stuff.”", "I gather up the proof and persuade {{ outcast }} to let me keep it"]
    convert-show: ["“You want this? Look at it first.”", "reveal my true self", "I let the monster rise so that {{ outcast }} sees the pain", "“No. It's a curse, and I'll show you why.”", "I frighten {{ outcast }} out of the idea", "“I won't do it. You have no idea how much it hurts.”"]
    convert-promise: ["“All right. But not yet.”", "agree, for a price", "“You'll have to earn it first.”", "I tell {{ outcast }} that it has to wait for the full moon", "“Do some things for me, and I'll turn you.”", "I stall with a promise that I may not keep"]
  unlisted:
    convert-ask-how:
      label: "Ask how {{ outcast }} found out"
      target: outcast
      like: ["“How did you find out?”", "“How long have you been following me?”", "ask where the hair came from", "“Have you been spying on me?”"]
      success: "“Since last spring. It wasn't hard. Nobody looks to see if I'm there.” {{ outcast }} smooths the mat. “Once you stepped over me.”"
    convert-ask-told:
      label: "Ask who else knows"
      target: outcast
      like: ["“Who have you told?”", "“Does anyone else know?”", "ask if this has been shown to anybody", "“Can you keep it secret?”"]
      success: "“Who would I tell?” says {{ outcast }}. It is a real question, and {{ outcast.they }} give{{ outcast.s }} you time to think of somebody."
    convert-deny:
      label: "Deny being a monster"
      goal: protect
      target: outcast
      like: ["“I don't know what you mean.”", "“There's no such thing as monsters.”", "laugh it off", "“That's not me in those pictures.”"]
      success: "{{ outcast }} waits politely, as for a grown-up doing the tooth fairy. “I've had that hair a month,” {{ outcast.they }} say{{ outcast.s }}. “It turns to point at you.”"
    convert-cannot:
      label: "Say that it does not work like that"
      target: outcast
      like: ["“It doesn't work that way.”", "“I don't even know how.”", "“It might kill you.”", "explain that it isn't catching"]
      success: "“Have you ever tried?” {{ outcast }} holds the arm a little higher. “I don't mind being the practice one. I've signed a thing to say so.”"
    convert-sleeve:
      label: "Roll {{ outcast }}'s sleeve back down"
      goal: mend
      target: outcast
      like: ["I pull the sleeve down", "“Put your arm away.”", "I hug {{ outcast }}", "“You're fine as you are.”"]
      success: "{{ outcast }} goes quite still, not being used to it. Then the sleeve is pushed up again. “That's kind. But you'd say that to anybody, and then go off and be marvellous.”"
    convert-ask-afraid:
      label: "Ask whether {{ outcast }} is afraid of you"
      target: outcast
      like: ["“Aren't you scared of me?”", "“You know what I've done, and you came alone?”", "“I could just kill you.”", "I loom over {{ outcast }}"]
      success: "“A bit,” says {{ outcast }}. “But I'm scared of most people, and you're the only one who's ever looked sorry afterwards.”"
    convert-flat-no:
      label: "Simply say no"
      target: outcast
      like: ["“No.”", "“Absolutely not.”", "I shake my head", "“Never. Forget it.”", "refuse"]
      success: "“But why?” says {{ outcast }}. “You've got it, and you're all right. You look all right.” A plain no will not do it: {{ outcast.they }} {{ outcast.have }} been hearing those for years."
    convert-now:
      label: "Make as if to do it now"
      target: outcast
      like: ["I bite {{ outcast }}", "turn {{ outcast }} right now", "I sink my teeth into the arm", "“Okay. Hold still.”"]
      success: "You get near enough to smell the yellow stuff, and the thing in you comes up far too fast. It does not want to share. It wants the arm. {{ outcast }} opens one eye. “Is it the wrong night?”"
    convert-offer-lunch:
      label: "Offer {{ outcast }} company instead"
      goal: mend
      target: outcast
      like: ["“Have lunch with me tomorrow.”", "“I'll be your friend instead.”", "“You don't have to be alone.”", "“Who's bullying you? I'll deal with them.”"]
      success: "“That's nice,” says {{ outcast }}, and means it. “But you could change your mind about that. You couldn't change your mind about this.”"
  otherwise:
    outcast:
      - "{{ outcast }} repeats that silently, to write down later. “I've got reasons, you know. It isn't a phase.”"
      - "{{ outcast }} is watching your teeth move. “I've only ever seen it from a distance. It looks wonderful. It is wonderful, isn't it?”"
  swaying:
    outcast: {success: "It gets through. The bare arm sinks until it is resting on the mat. “I hadn't thought of that,” says {{ outcast }}. “I still want it. But I'm listening.”", failure: "{{ outcast }} has had months to think of an answer to everything. “I knew you'd say that,” {{ outcast.they }} say{{ outcast.s }}, and hold{{ outcast.s }} the arm out further."}
  doing: {success: "It works, and dust sifts down from the bleachers. {{ outcast }} watches with shining eyes, and for a moment forgets to hold out the arm. The question is still waiting.", failure: "It goes wrong: there is no room under here, and your head meets the underside of row three. {{ outcast }} makes a note of the time."}

convert-ring:
  going: ["I follow {{ outcast }} into the woods", "go after {{ outcast }}", "“Salt? That idiot is going to summon something.”", "I run to the trees to stop the ritual", "track the trail of salt", "I find {{ outcast }} before it is too late"]
  like:
    convert-note: ["I take the paper out of the shoe", "read the note", "I unfold the letter that {{ outcast }} left", "what does the note say?", "I check inside the shoes", "“What's this you've written?” I pick it up"]
    convert-what: ["I peer into the trees", "gaze into the abyss", "I try to make out what is standing there", "“Who's there? Show yourself.”", "I reach out with my senses towards the thing", "I want to know what kind of monster came"]
    convert-talk-down: ["“Please don't. I like you the way you are.”", "talk {{ outcast }} down", "I cross the salt and take {{ outcast }}'s hands", "“You don't need this. I'll be your friend.”", "“Come home with me. I'd miss you.”", "I beg {{ outcast }} to stay human"]
    convert-send-off: ["I plant myself in the opening and bare my teeth", "“This one is mine. Go.”", "chase it away", "I get between {{ outcast }} and the thing", "I let my own monster out to face it", "“You'll have to come through me.”"]
    convert-allow: ["“If it's what you want, I'll help.”", "let it in", "I pick up the candle and stand aside", "I help {{ outcast }} to finish the summoning", "“It's your choice. I'll stay with you.”", "I watch and don't interfere"]
  unlisted:
    convert-blow:
      label: "Blow out the candle"
      goal: protect
      like: ["I blow out the candle", "snuff the flame", "kick the candle over", "I pinch out the wick"]
      success: "It goes out, and comes back, like one on a joke cake. The summoning is over; what it summoned will have to be dealt with."
    convert-salt:
      label: "Throw salt at the thing"
      goal: protect
      roll: hold-steady
      like: ["I throw a handful of salt into the trees", "fling the salt bag at it", "I hurl a rock at the thing", "I pour more salt across the gap"]
      success: "Something back there sneezes, and gives up a yard. {{ outcast }} crossly tidies the gap with one toe, until it is just as it was."
      do: [edge: "the yard that the thing gave up"]
      failure: "The wind gets up, on purpose, and you have grit in both eyes."
      after:
        failure: {move: herald-the-abyss, why: "It moves when nobody is looking.", text: "By the time that you can see, the gap is as wide as ever, and the thing is three trees nearer.", do: [snag: "streaming eyes"]}
    convert-drag:
      label: "Try to haul {{ outcast }} out"
      goal: protect
      target: outcast
      like: ["I drag {{ outcast }} out of the circle", "grab {{ outcast }} and run", "“Get out of there, now!”", "I pick {{ outcast }} up and carry them"]
      success: "{{ outcast }} sits down, and takes hold of a root. “I'd only come back tomorrow,” {{ outcast.they }} say{{ outcast.s }}. “Unless there was some reason not to.”"
    convert-ask-called:
      label: "Ask what {{ outcast }} has summoned"
      target: outcast
      like: ["“What did you call?”", "“What have you done?”", "ask about the spell", "“Do you know how to send it back?”"]
      success: "“It just said ‘a spirit’. There was a page about sending it away, but somebody had torn that out.” {{ outcast }} rubs one foot on the other. “In a hurry, by the look of it.”"
    convert-offer-self:
      label: "Offer to do it yourself instead"
      goal: sway
      target: outcast
      like: ["“Stop, and I'll turn you myself.”", "“I'll do it. Just not that thing.”", "offer to make {{ outcast }} a monster after all", "“Let it be me instead.”"]
      success: "“You're only offering because somebody else is interested,” says {{ outcast }}, who has never had the chance to say that before, and cannot help enjoying it."
    convert-ask-scared:
      label: "Ask whether {{ outcast }} still wants this"
      target: outcast
      like: ["“Are you sure about this?”", "“You're shaking. Are you scared?”", "“That thing is going to eat you.”", "ask if {{ outcast }} has changed their mind"]
      success: "“It came,” says {{ outcast }}. “I asked, and it came all this way, for me. It would be rude not to be here.”"
    convert-ask-note:
      label: "Ask about the note in the shoe"
      target: outcast
      when: [knows convert-letter]
      like: ["“I don't want your bicycle.”", "“This is a goodbye note.”", "“You don't think you're coming back, do you?”", "“Why is it addressed to me?”"]
      success: "“It's a good bicycle,” says {{ outcast }}, and {{ outcast.their }} voice goes. “I tried to think of somebody else to write to. I had the pen out for an hour.”"
    convert-sorry:
      label: "Tell {{ outcast }} that you are sorry"
      goal: mend
      target: outcast
      like: ["“I'm sorry I let you down.”", "apologise to {{ outcast }}", "“This is my fault.”", "“I should have listened.”"]
      success: "“It's all right. You were busy.” {{ outcast }} wipes {{ outcast.their }} nose on a wrist. “You did come. I hadn't put anything down for if you came.”"
    convert-take-place:
      label: "Offer the thing yourself instead"
      goal: protect
      like: ["“Take me instead.”", "I offer myself to the thing", "bargain with the spirit", "“What do you want with {{ outcast }}?” I ask the trees"]
      success: "There is a sniff from behind the trees, and a hasty rustle backwards. You are occupied already, by something bigger. It wants an empty one, and it goes back to watching the gap."
  otherwise:
    outcast:
      - "{{ outcast }} is mouthing the next line of the summoning, and loses the place. “You weren't meant to come till after. It's all in the shoe.”"
      - "{{ outcast }} keeps facing the gap. “It's easy to talk from outside the salt.”"
    friend:
      - "{{ friend }} has hold of your sleeve. “There's something behind that tree, and it's going to use the gap. Somebody should be in it.”"
      - "{{ friend }} is looking at the ground. “People who mean to come back don't leave notes in their shoes.”"
  swaying:
    outcast: {success: "It gets through. {{ outcast }} looks round at you, and then at the empty shoes. {{ outcast.they }} stay{{ outcast.s }} in the ring, but {{ outcast.have }} backed to your side of it.", failure: "{{ outcast }} will not hear it. “You had your turn,” {{ outcast.they }} say{{ outcast.s }}, and face{{ outcast.s }} the gap with {{ outcast.their }} chin up."}
  doing: {success: "It works. The thing behind the trees draws back a trunk or two, and the candle steadies. It has not gone, and {{ outcast }} is keeping the gap open for it.", failure: "It is no good, in the dark and the brambles. Behind the trees something takes the chance to come one trunk nearer."}

convert-carer:
  going: ["I go and see what {{ outcast }} has made", "meet {{ outcast }}", "“A present? For me?”", "I join {{ outcast }} in the booth", "find out about {{ outcast }}'s project", "I check how {{ outcast }} is doing since the bleachers"]
  like:
    convert-flask: ["I unscrew the flask and take a swig", "drink it", "“Bottoms up.”", "I try a sip of the brew", "I taste whatever {{ outcast }} has made", "I pour myself a cup and swallow it"]
    convert-chart: ["I study the forecast", "read the chart", "“Show me. All of it.”", "I look for a pattern in my bad nights", "I go through the coloured squares to the end", "“When is the next one?”"]
    convert-accept: ["I put the bike lock round my neck", "“Okay. You can look after me.”", "wear it", "I let {{ outcast }} be my keeper", "“Yes. Chain me up on Thursday.”", "I agree to the whole arrangement"]
    convert-friends: ["“I don't need a keeper. I need a friend.”", "share the chips", "I push the lock aside and the fries across", "“Put that away. Let's just hang out.”", "“No, thank you. You don't have to be useful to me.”", "I gently turn it down and ask about {{ outcast }}'s day"]
  unlisted:
    convert-ask-flask:
      label: "Ask what is in the flask"
      target: outcast
      like: ["“What's in it?”", "sniff the flask", "“Is that safe?”", "ask for the recipe"]
      success: "“It's better if you don't know. I tried it on myself first.” {{ outcast }} thinks back. “I was all right by the evening.”"
    convert-ask-hold:
      label: "Ask whether the lock would hold"
      target: outcast
      like: ["“Would that even hold me?”", "“What if I hurt you?”", "I tug at the lock to test it", "“Where would you chain me?”"]
      success: "“It's rated for motorbikes. You'd be on the boiler pipe, and I'd be outside the door.” {{ outcast }} has measured your reach, and added a foot."
    convert-ask-motive:
      label: "Ask why {{ outcast }} is doing this"
      target: outcast
      like: ["“Why are you doing all this?”", "“What's in it for you?”", "“Do you still want to be a monster?”", "ask how long this took"]
      success: "“I saw how it hurts. I don't want it any more, but I couldn't just go home.” {{ outcast }} straightens the chart. “And I have a lot of evenings.”"
    convert-ask-key:
      label: "Ask for the key"
      goal: get
      target: outcast
      like: ["“Give me the key.”", "“Is there a spare?”", "“What if you don't let me out?”", "I reach for the key"]
      success: "{{ outcast }}'s hand closes over it. “There's only the one. If you had it, it would just be a necklace.”"
    convert-thank:
      label: "Thank {{ outcast }}"
      goal: mend
      target: outcast
      like: ["“Thank you.”", "“Nobody has ever done anything like this for me.”", "I tell {{ outcast }} that it is sweet", "admire the padding"]
      success: "{{ outcast }} goes red to the ears, and has to look at the chart. After a moment {{ outcast.they }} make{{ outcast.s }} a small mark on today."
    convert-too-much:
      label: "Say that it is a bit much"
      target: outcast
      like: ["“This is creepy.”", "“I'm not a pet.”", "“I can't tell you where I am all the time.”", "ask for some privacy"]
      success: "“I did wonder,” says {{ outcast }}. “I left out the bell.” There is a faint jingle from the bag."
    convert-ask-thursday:
      label: "Ask about Thursday"
      target: outcast
      like: ["“What happens on Thursday?”", "“How do you know it'll be Thursday?”", "“Has the forecast ever been wrong?”", "ask how bad Thursday will be"]
      success: "“About a seven. I've not been wrong since August.” {{ outcast }} moves the salt off Thursday. “I'm free that night, as it happens. I'm free all of them.”"
    convert-terms:
      label: "Suggest a trial period"
      target: outcast
      like: ["“Let me think about it.”", "“Maybe just once, as a trial.”", "“The flask, yes. The lock, no.”", "suggest some ground rules"]
      success: "“It's all one system,” says {{ outcast }} unhappily. “I can do all of it, or I can just sit here. And I don't know how to just sit here.”"
  otherwise:
    outcast:
      - "{{ outcast }} is checking your pupils against a card. “Mm. There's plenty in the flask. It's best hot.”"
      - "{{ outcast }} notes that under Mood. “I ordered chips, so that they'd let us have the table. We don't have to eat them.”"
  swaying:
    outcast: {success: "It gets through. {{ outcast }} takes one hand off the chart and lets it curl up at the end. “I could be flexible,” {{ outcast.they }} say{{ outcast.s }}, as if naming a disease.", failure: "{{ outcast }} nods soothingly and consults the chart. “It does say that you'd be irritable today.”"}
  doing: {success: "It comes off, with no more than a rattle of cutlery. {{ outcast }} looks at the chart, which did not predict it, and for a moment is just somebody sitting in a booth with you.", failure: "It goes wrong, and the bicycle lock slides off the table with a crash. {{ outcast }} picks it up and checks the padding."}
