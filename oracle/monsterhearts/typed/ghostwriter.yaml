ghost-booth:
  going: ["I go and meet {{ crush }}", "see what favour {{ crush }} needs", "“Anything for {{ crush }}. Where are we meeting?”", "I text {{ crush }} that I'm on my way", "help {{ crush }} out", "I want to know what {{ crush }} won't tell me"]
  like:
    ghost-why: ["“Why {{ rival }}, of all people?”", "ask what the attraction is", "“What do you even like about {{ rival }}?”", "“{{ rival }}? Seriously?”", "I ask what those two have in common", "“Give me something to work with. What's good about them?”"]
    ghost-breathe: ["“Sure. Happy to help.”", "hide my jealousy", "I force a smile and take the phone", "I swallow my feelings and nod", "“No problem. Do you want it funny or serious?”", "I act as if it doesn't hurt"]
    ghost-write: ["I type out everything that I feel about {{ crush }} and hand the phone back", "write it", "I compose the most beautiful message I can", "“There. Send that.”", "I pour my heart into the text for {{ rival }}", "I pretend that it is to {{ crush }} and start typing"]
    ghost-say-it: ["“Don't ask {{ rival }}. Ask me.”", "confess my feelings", "I turn the phone over. “I like you.”", "“I can't write this, because I'm in love with you.”", "I look at {{ crush }} and say what I would have written", "“I love the way you laugh. That's not for the message.”"]
    ghost-spoil: ["I write the cringiest poem possible", "wreck the message", "“Trust me, {{ rival }} adores poetry. The longer the better.”", "I deliberately make it terrible", "“It needs to rhyme. Nine verses at least.”", "I give bad advice so that {{ rival }} will say no"]
  unlisted:
    ghost-ask-who:
      label: "Ask who {{ crush }} really likes"
      target: crush
      like: ["“Who's the one you really like?”", "“Why is it never going to happen?”", "ask about the other person", "“Is it me?”", "“Have you even asked them?”"]
      success: "{{ crush }} moves the sugar about. “It doesn't matter. They've never said anything, and they've had loads of chances.” {{ crush.they }} leave{{ crush.s }} a gap, about the size of a chance."
    ghost-ask-me:
      label: "Ask why it has to be you"
      target: crush
      like: ["“Why me?”", "“Can't you write it yourself?”", "ask why {{ crush }} came to me", "“Just be yourself and say hi.”"]
      success: "“I've tried. I come out like a parking notice.” {{ crush }} shrugs, against your arm. “And I remember everything that you say. So you must be good at it.”"
    ghost-sip:
      label: "Try the milkshake"
      when: [not lost ghost-breathe]
      like: ["I sip the milkshake", "“How did you know my flavour?”", "thank {{ crush }} for the drink", "offer {{ crush }} a straw"]
      success: "It is just how you have it, down to no cherry. “Lucky guess,” says {{ crush }}, who has the cherry on a napkin."
    ghost-warn:
      label: "Warn {{ crush }} against {{ rival }}"
      goal: sway
      target: crush
      like: ["“{{ rival }} is awful. You can do better.”", "“Don't settle for second best.”", "I try to talk {{ crush }} out of it", "“I'd rather not do this.”"]
      success: "“Probably,” says {{ crush }}. “Have you got anybody else in mind for me?” The cursor blinks several times."
    ghost-snoop:
      label: "Sneak a look through the phone"
      roll: hold-steady
      like: ["I scroll through {{ crush }}'s messages", "snoop on the phone", "I check the photos", "I look for my own name in the contacts"]
      success: "You manage one flick of the thumb. There is an unsent message to you as well, dated September. It says “so”."
      do: [edge: "the unsent message to you"]
      failure: "The phone plays a video of a dog, at full volume."
      after:
        failure: {move: worst-conclusion, why: "That was nowhere near the message.", text: "{{ crush }} reaches over and puts the message back on the screen. “What did you see?” {{ crush.they }} ask{{ crush.s }}, scarlet, and sit{{ crush.s }} an inch further off.", do: [regard crush -1: "you went through {{ crush.their }} phone"]}
    ghost-lean:
      label: "Lean into {{ crush }}"
      goal: mend
      target: crush
      tags: [romance]
      like: ["I lean closer", "let our shoulders touch", "I take {{ crush }}'s hand", "“You know there's another side to this booth?”"]
      success: "{{ crush }} stays exactly there. “It's so that I can see the screen,” {{ crush.they }} say{{ crush.s }}, not looking at the screen."
    ghost-plain:
      label: "Suggest something short"
      target: crush
      like: ["“Just put: want to get coffee?”", "I type a plain hello", "“Keep it simple.”", "“What do you want it to say?”", "“What have you tried so far?”"]
      success: "“I've had that. That was number six.” {{ crush }} deletes it over your arm. “I want it to sound like somebody who really means it. You know. How would that go?”"
    ghost-refuse:
      label: "Hand the phone back"
      target: crush
      like: ["“No. I won't write it.”", "I give the phone back", "refuse to help", "“Ask somebody else.”", "“I can't do this.”"]
      success: "{{ crush }} does not take it. “Why not?” {{ crush.they }} ask{{ crush.s }}, and it is not a complaint. {{ crush.they }} seem{{ crush.s }} to be holding {{ crush.their }} breath for the reason."
    ghost-to-self:
      label: "Put your own name at the top"
      tags: [romance]
      like: ["I change the recipient to me", "send the message to myself", "I type my own number instead", "delete {{ rival }}'s name"]
      success: "Your name comes up after one letter, with a small star beside it. “That's a glitch,” says {{ crush }}, and puts {{ rival }} back, with a thumb that misses twice."
  otherwise:
    crush:
      - "{{ crush }} has been watching you talk, and has missed the words. “See, that's what I need. How would you start it?”"
      - "{{ crush }} is shredding a napkin. “{{ rival }} is a sensible choice. I keep thinking of reasons. Ask me one.”"
  swaying:
    crush: {success: "It gets through. {{ crush }} stops looking at the phone and looks at you, from about six inches. “Maybe,” {{ crush.they }} say{{ crush.s }}. “I don't know. What would you put, if it was you?”", failure: "{{ crush }} has made up {{ crush.their }} mind, and it took all week. “Don't. I'll only lose my nerve.” The phone is nudged back into the middle of your hand."}
  doing: {success: "It comes off, and {{ crush }} laughs and slides an inch nearer along the seat. The screen dims while neither of you is attending. The message is still empty.", failure: "It goes wrong, there being so little room on your side of the booth. Your elbow finds the sugar, and {{ crush }} rescues the phone and hands it back."}

ghost-reply:
  going: ["I go and see what {{ rival }} wants", "face {{ rival }} at my locker", "“This will be about that message.”", "I walk up to my locker, where {{ rival }} is waiting", "deal with {{ rival }} and the phone", "I find out what {{ rival }} knows about me and {{ crush }}"]
  like:
    ghost-probe: ["“Do you even like {{ crush }}?”", "ask if it is real", "“Is this about {{ crush }}, or about me?”", "I ask {{ rival }} why they want {{ crush }} at all", "“You're only doing this to hurt me.”", "“What do you actually feel for them?”"]
    ghost-stall: ["“Give me one day.”", "buy time", "“Please don't say anything yet.”", "I bargain with {{ rival }} to keep quiet for now", "“Let me tell {{ crush }} myself, tomorrow.”", "I persuade {{ rival }} to wait"]
    ghost-own-up: ["“{{ crush }}, I like you. I always have.”", "tell {{ crush }} everything", "I walk to the fountain and say it first", "“Every word was about you, {{ crush }}.”", "I ask {{ crush }} out, right in front of {{ rival }}", "“Choose me.”"]
    ghost-take-back: ["“Go on, then. Use your own words.”", "call {{ rival }}'s bluff", "“I'm not writing anything for you.”", "I fold my arms and let {{ rival }} flounder", "“You couldn't win {{ crush }} over if you tried. Try.”", "I challenge {{ rival }} to do it without me"]
    ghost-bless: ["I give {{ rival }} the perfect thing to say and go", "bow out", "“Say this, and be good to them.”", "I write the reply for {{ rival }}", "“You win. Here's what {{ crush }} wants to hear.”", "I let the two of them have each other"]
  unlisted:
    ghost-deny:
      label: "Deny everything"
      goal: protect
      target: rival
      like: ["“I don't know what you're talking about.”", "“I don't like {{ crush }} that way.”", "play dumb", "“We're just friends.”", "“I had nothing to do with it.”"]
      success: "“Then you won't mind,” says {{ rival }}. “Only you've looked at that fountain six times, and you're not thirsty.”"
    ghost-ask-how:
      label: "Ask how {{ rival }} knows"
      target: rival
      like: ["“How did you find out?”", "“Who told you?”", "ask how {{ rival }} worked it out", "“Is it that obvious?”"]
      success: "“I pay attention to you,” says {{ rival }}. “It's practically a subject. I'd get a very high mark.”"
    ghost-ask-price:
      label: "Ask what {{ rival }} wants"
      target: rival
      like: ["“What do you want from me?”", "“Is this blackmail?”", "ask what {{ rival }} is going to say", "“What happens if I don't?”"]
      success: "“I want you to hand {{ crush }} over, nicely, with a few words that I can use.” {{ rival }} thinks. “Or to make a fool of yourself. I'd enjoy either.”"
    ghost-look-crush:
      label: "Look at {{ crush }}"
      target: crush
      like: ["I glance at {{ crush }}", "can {{ crush }} hear us?", "I smile over at {{ crush }}", "which of us is {{ crush }} watching?"]
      success: "{{ crush }} has not caught a word, and is trying to get it all from faces. It is mostly your face that {{ crush.they }} {{ crush.are }} trying."
    ghost-grab:
      label: "Take {{ rival }}'s phone"
      goal: get
      roll: hold-steady
      like: ["I snatch the phone", "knock it out of {{ rival }}'s hand", "I grab it and delete the messages", "I look at what is on {{ rival }}'s screen"]
      success: "You have it for three seconds. It is open at a search: “what to say when someone likes you”. {{ rival }} takes it back, and for once has no remark."
      do: [edge: "what {{ rival }} had been looking up"]
      failure: "{{ rival }} moves it, and you punch your own locker."
      after:
        failure: {move: worst-conclusion, why: "{{ crush }} saw it without the words.", text: "From where {{ crush }} is, it looks as though you took a swing at {{ rival }}, who obligingly cowers.", do: [regard crush -1: "you seemed to take a swing at {{ rival }}"]}
    ghost-warn-rival:
      label: "Tell {{ rival }} not to hurt {{ crush }}"
      goal: protect
      target: rival
      like: ["“If you hurt {{ crush }}, I'll kill you.”", "“{{ crush }} isn't a prize.”", "“Leave {{ crush }} out of this.”", "tell {{ rival }} to stay away from {{ crush }}"]
      success: "“That's rather moving,” says {{ rival }}. “Have you thought of saying any of it to the person concerned?”"
    ghost-admit-rival:
      label: "Admit it to {{ rival }}"
      target: rival
      like: ["“Yes, I like {{ crush }}. So what?”", "“Fine. You're right.”", "“Yes, it was me.”", "admit it to {{ rival }}", "“I'm jealous. Happy?”"]
      success: "“I know,” says {{ rival }}, a little put out to be given it for nothing. “It's no use telling me. I'm not the one who hasn't noticed.”"
    ghost-go-ahead:
      label: "Tell {{ rival }} to go ahead and explain"
      target: rival
      like: ["“Go ahead and tell {{ crush }}.”", "“Explain, then. I don't care.”", "“Say what you like.”", "“Do your worst.”"]
      success: "“I shall. I've got a version with gestures.” {{ rival }} clears {{ rival.their }} throat, and then waits, to let you think how it will sound in that voice instead of yours."
    ghost-ask-same:
      label: "Ask whether {{ rival }} is really after you"
      target: rival
      like: ["“Is it me that you like, {{ rival }}?”", "“Why are you so obsessed with me?”", "“I hear you talk about me all the time.”", "I flirt with {{ rival }}"]
      success: "“Don't be revolting,” says {{ rival }}, rather fast. The phone slips, and has to be caught against a knee. “One keeps an eye on the competition. That's all that is.”"
  otherwise:
    rival:
      - "{{ rival }} is arranging {{ rival.their }} hair in the dark of the phone. “Not your best. I'd save the good ones for {{ crush }}, or give them to me.”"
      - "{{ rival }} taps the phone against {{ rival.their }} teeth. “I've never had anything that you wanted before. I'm finding it very agreeable.”"
    crush:
      - "It does not carry, over the corridor. “Are you two talking about me?” calls {{ crush }}, hopefully."
      - "{{ crush }} wipes a perfectly dry mouth. “Did somebody want to tell me something?”"
    friend:
      - "{{ friend }} treads on your foot. “It's only a hold over you until you say it yourself.”"
      - "{{ friend }} is studying {{ rival }}. “I don't believe there's any liking in it at all. Ask.”"
  swaying:
    rival: {success: "That tells on {{ rival }}, who lowers the phone and for once has nothing ready. “I could still say it,” {{ rival.they }} point{{ rival.s }} out. But {{ rival.they }} glance{{ rival.s }} at {{ crush }} like somebody about to sit an exam.", failure: "{{ rival }} drinks it in. “Oh, you do mind,” {{ rival.they }} say{{ rival.s }}. “I'd hoped, but I hadn't dared to think how much.”"}
    crush: {success: "It works. {{ crush }} forgets all about looking casual, and gives you {{ crush.their }} whole attention, past {{ rival }}'s shoulder. If you have more to say, it will be heard.", failure: "The corridor swallows it. {{ crush }} smiles uncertainly, at both of you equally."}
  doing: {success: "It works, and {{ rival }} has to step back and lose the place by your locker. For a moment there is nobody at all between you and {{ crush }}.", failure: "It goes wrong, with a clang of locker door. {{ rival }} does not even move, and {{ crush }} has looked round just in time to see it."}
