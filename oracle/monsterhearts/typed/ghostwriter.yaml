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
  otherwise:
    crush:
      - "{{ crush }} has been watching you talk, and has missed the words. “See, that's what I need. How would you start it?”"
      - "{{ crush }} is shredding a napkin. “{{ rival }} is a sensible choice. I keep thinking of reasons. Ask me one.”"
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
