coup-approach:
  going: ["I go and hear {{ deputy }} out", "meet {{ deputy }} in private", "“{{ deputy }}, without {{ popular }}? This I have to see.”", "I find out what {{ popular }}'s sidekick wants", "talk to {{ deputy }}", "I slip off to the secret meeting with {{ deputy }}"]
  like:
    coup-yours: ["“Am I on it? Play me that bit.”", "hear the recording", "“What does {{ popular }} say about me?”", "I look myself up in the index", "I put in an earbud and listen to my track", "“Let me hear some first.”"]
    coup-why-now: ["“Why now?”", "ask what changed", "“I thought you two were best friends.”", "“What did {{ popular }} do to you?”", "I ask what the last straw was", "“After all these years, why betray them?”"]
    coup-dirt: ["“Prove it. Tell me something real about {{ popular }}.”", "dig for dirt", "“Gossip isn't enough. What is {{ popular }} hiding?”", "I demand {{ popular }}'s biggest secret up front", "“How do I know this isn't a trap? Give me something.”", "I press {{ deputy }} for the one thing that nobody knows"]
    coup-join: ["“I'm in.”", "say yes", "“Just tell me when and where.”", "I shake {{ deputy }}'s hand on it", "“Let's bring {{ popular }} down.”", "I agree to play the tape"]
    coup-own: ["“I wonder what {{ popular }} would say about this.”", "turn the tables on {{ deputy }}", "“You work for me now, or I tell.”", "“No. And I could go straight to {{ popular }}.”", "I hold the plot over {{ deputy }}'s head", "I threaten to expose the traitor"]
  unlisted:
    coup-ask-me:
      label: "Ask why it has to be you"
      target: deputy
      like: ["“Why me?”", "“Why not play it yourself?”", "“You think I'm scary?”", "ask why {{ deputy }} doesn't just post it online"]
      success: "“I've tried. My thumb won't.” {{ deputy }} shows you the thumb. “And you're the only one that {{ popular }} lowers {{ popular.their }} voice to talk about.”"
    coup-ask-gain:
      label: "Ask what is in it for you"
      target: deputy
      like: ["“What's in it for me?”", "“What do I get?”", "ask for payment", "“Why should I help you?”"]
      success: "“I'd be in charge, and I'd owe you. I'm wonderful at owing people.” {{ deputy }} lowers {{ deputy.their }} voice. “Also, you're track eleven.”"
    coup-ask-after:
      label: "Ask what the plan is"
      target: deputy
      like: ["“What happens afterwards?”", "“Where would we play it?”", "ask about the plan", "“Do you want to take {{ popular }}'s place?”"]
      success: "“Somewhere with a speaker, and everybody in. Then they all turn round and look at me.” {{ deputy }} stops. “I haven't got anything after that. I expect that I'll be told.”"
    coup-ask-self:
      label: "Ask what it says about {{ deputy }}"
      target: deputy
      like: ["“Are you on it?”", "“What does {{ popular }} say about you?”", "look for {{ deputy }} in the index", "“Who gets it worst?”"]
      success: "“Everybody gets it about the same, except me. I'm not on it.” {{ deputy }} scrolls to where the name would be. “Three hours. I left the phone in the room specially, and went out.”"
    coup-bag:
      label: "Get {{ deputy }} to rest the bag"
      goal: mend
      target: deputy
      like: ["“Put the bag down.”", "I offer to hold the bag", "“What's in the bag?”", "“You could just stop carrying it.”"]
      success: "{{ deputy }} lowers it to an inch above the floor, begins to list the other way, and hoists it again. “It's mostly shoes. It's fine. It's how I know which way up I am.”"
    coup-demur:
      label: "Say that you have doubts"
      target: deputy
      like: ["“I need to think about it.”", "“That would hurt a lot of people.”", "“Have you tried just talking to {{ popular }}?”", "“This seems cruel.”"]
      success: "“I've thought about it for you. I've done the objections as an appendix.” {{ deputy }} checks the time. “I can't get away again until the dentist, in March.”"
    coup-ask-copy:
      label: "Ask for a copy of the recording"
      target: deputy
      goal: get
      like: ["“Send me a copy.”", "I reach for the phone", "“Let me keep the recording.”", "take the phone from {{ deputy }}"]
      success: "{{ deputy }} holds it behind the bag. “On the night. It's the only thing I've ever had that {{ popular }} hasn't had first.”"
    coup-ask-trap:
      label: "Ask whether this is a trap"
      target: deputy
      like: ["“Did {{ popular }} send you?”", "“Is this a set-up?”", "“Are you recording me right now?”", "“Why should I trust you?”"]
      success: "“{{ popular }} thinks that I'm fetching a yoghurt,” says {{ deputy }}, and shows you the yoghurt. “You shouldn't trust me, of course. I'm betraying my best friend.”"
    coup-sympathy:
      label: "Tell {{ deputy }} that {{ deputy.they }} deserve{{ deputy.s }} better"
      goal: mend
      target: deputy
      like: ["“You deserve better.”", "“I'm sorry, that's awful.”", "“Happy birthday.”", "I hug {{ deputy }}"]
      success: "{{ deputy }} looks behind {{ deputy.them }}, to see who that was for. “Oh,” {{ deputy.they }} say{{ deputy.s }}. “Don't. I've only got four minutes, and my face takes ten to go down.”"
  otherwise:
    deputy:
      - "{{ deputy }} agrees warmly, from habit, and then realises that {{ deputy.they }} {{ deputy.were }} not listening. “Sorry. You're on it too, you know. Everybody who matters is.”"
      - "{{ deputy }} has one ear to the door. “I was perfectly happy until Sunday. Are you in?”"
    friend:
      - "{{ friend }} moves a netball out of the way. “Years of carrying that bag, and now this. I'd want to know what happened.”"
      - "{{ friend }} only whispers, “Am I on it? No, don't tell me. Yours is the one that counts.”"
  swaying:
    deputy: {success: "It gets through. {{ deputy }} starts to agree out of habit, stops, thinks it over, and agrees. “That was an opinion,” {{ deputy.they }} say{{ deputy.s }}, shaken. “But I still need to know if you're in.”", failure: "{{ deputy }} has been handled by {{ popular }} for years, and you are an amateur. “That was quite good,” {{ deputy.they }} say{{ deputy.s }}, and check{{ deputy.s }} the time."}
  doing: {success: "It works, and not one netball falls. {{ deputy }} looks at you with the beginnings of devotion. “You see, that's why it has to be you.”", failure: "It goes wrong, and a net of balls lets go overhead. {{ deputy }} stands among the bouncing, shielding {{ popular }}'s bag with {{ deputy.their }} body."}

coup-night:
  going: ["I go to where {{ deputy }} is setting up the speaker", "show up for the coup", "“Tonight's the night. Let's hear this recording.”", "I join {{ deputy }} and {{ popular }} at {{ hangout }}", "I want to be there when the tape is played", "go and stop {{ deputy }}'s plot"]
  like:
    coup-sound-out: ["“{{ popular }}, where would you be without {{ deputy }}?”", "sound {{ popular }} out", "“Do you even care about {{ deputy }}?”", "I quietly ask {{ popular }} what {{ deputy }} means to them", "“What if {{ deputy }} left you?”", "I try to get {{ popular }} to admit to needing {{ deputy }}"]
    coup-count: ["I look at the faces round the table", "scan the room", "I think about who else is on the tape", "who would get hurt?", "I match the index to the people here", "I watch the others laughing"]
    coup-strike: ["I hit play", "“Listen up, everyone. This is what {{ popular }} thinks of you.”", "start the tape", "I turn up the volume and let it run", "I expose {{ popular }} to the whole room", "“This one's for you, {{ popular }}.” I tap the screen"]
    coup-walk: ["“You don't need revenge. Just walk out.”", "get {{ deputy }} to quit", "“Drop the bag, {{ deputy }}. The door's right there.”", "I persuade {{ deputy }} that leaving would hurt more", "“Don't play it. Come away with me.”", "I tell {{ deputy }} to be their own person and go"]
    coup-betray: ["I pass the phone to {{ popular }}", "“{{ popular }}, you should see what your best friend made.”", "sell {{ deputy }} out", "I tell {{ popular }} all about the plot", "“{{ deputy }} has been recording you.”", "I switch sides and give up the recording"]
  unlisted:
    coup-ask-sure:
      label: "Ask whether {{ deputy }} still wants this"
      target: deputy
      like: ["“Are you sure?”", "“Do you still want this, {{ deputy }}?”", "“It's your call. You press it.”", "I offer the phone back to {{ deputy }}"]
      success: "{{ deputy }} sits on both hands. “I want it to have happened,” {{ deputy.they }} whisper{{ deputy.s }}. “And I want to be able to tell {{ popular }} all about it afterwards.”"
    coup-delete:
      label: "Try to wipe the recording"
      goal: protect
      like: ["I delete the recording", "erase the files", "I unplug the speaker", "drop the phone in a drink"]
      success: "“There are copies,” {{ deputy }} breathes, stopping your hand. “There's always next Friday. I'll just go on like this until something happens.”"
    coup-ask-backs:
      label: "Ask what {{ popular }} really thinks of everybody"
      target: popular
      like: ["“What do you really think of your friends, {{ popular }}?”", "“Do you ever talk behind people's backs?”", "give {{ popular }} a chance to confess", "“Anything you'd like to apologise for?”"]
      success: "“I adore them all,” says {{ popular }}. “I never say anything about anyone that I wouldn't say to their face.” There is a murmur of agreement. {{ deputy }} bends a fork."
    coup-birthday-toast:
      label: "Make the table notice {{ deputy }}"
      goal: sway
      target: deputy
      roll: captivate
      like: ["I propose a toast to {{ deputy }}", "“Happy birthday, {{ deputy }}!”", "I ask {{ deputy }}'s opinion in front of everyone", "“Let's hear it for {{ deputy }}.”"]
      success: "Several people look at {{ deputy }}, for what may be the first time. {{ deputy.they }} say{{ deputy.s }} “Oh,” and then a whole sentence, with no “we” in it."
      do: [regard deputy +1: "you made the whole table look at {{ deputy.them }}"]
      failure: "Everybody turns, and smiles at {{ popular }}, who thanks you."
      after:
        failure: {move: make-them-pay, why: "You have shown {{ deputy }} exactly how things stand.", text: "{{ deputy }} has to lean back, so as not to be in the way of it. “Please don't help,” {{ deputy.they }} whisper{{ deputy.s }}.", do: [regard deputy -1: "you proved that nobody sees {{ deputy.them }}"]}
    coup-watch-popular:
      label: "Watch {{ popular }}"
      target: popular
      like: ["does {{ popular }} suspect anything?", "I study {{ popular }}", "watch how {{ popular }} treats {{ deputy }}", "I look at the two of them together"]
      success: "{{ popular }} suspects nothing. Every minute or so {{ popular.they }} put{{ popular.s }} out a hand, without looking, and {{ deputy }} puts the right thing in it."
    coup-index:
      label: "Read the index"
      like: ["I scroll through the tracks", "read the track list", "“Can we play only one bit?”", "I look for something harmless to play"]
      success: "The tracks have titles: Ankles, That Laugh, Why Her Dad Left. {{ deputy }} has set them to run straight on, and there is not a harmless one among them."
    coup-pass-on:
      label: "Tell {{ deputy }} what {{ popular }} said"
      target: deputy
      when: [knows coup-needed]
      goal: mend
      like: ["“{{ popular }} would die without you.”", "tell {{ deputy }} what {{ popular }} just said", "“{{ popular }} needs you, you know.”", "“{{ popular }} is scared you'll leave.”"]
      success: "{{ deputy }} goes perfectly still. “Eleven years,” {{ deputy.they }} whisper{{ deputy.s }}, “and {{ popular.they }} told you.” It is hard to say whether that has helped. {{ deputy.they }} {{ deputy.are }} looking at the door."
    coup-wont:
      label: "Say that you will not press it"
      target: deputy
      like: ["“I'm not playing it.”", "“No. This is wrong.”", "I put the phone down", "refuse to press play", "“It'll hurt all of them, not just {{ popular }}.”"]
      success: "“Then what do I do?” whispers {{ deputy }}. “I can't stay like this, and I can't go unless somebody tells me to.” The phone lies by the ketchup, lit up."
    coup-say-it:
      label: "Urge {{ deputy }} to say it to {{ popular }}'s face"
      target: deputy
      like: ["“Just tell {{ popular }} how you feel.”", "“You two need to talk.”", "“Stand up for yourself, {{ deputy }}.”", "I try to get them to make up"]
      success: "{{ deputy }} takes a breath, and says, “{{ popular }}, I think…” “We think it's too hot in here,” says {{ popular }}. {{ deputy }} opens a window. Talking will never do it."
  otherwise:
    deputy:
      - "{{ deputy }} keeps smiling at the table, and speaks through it. “It's the triangle. You just touch the triangle.”"
      - "{{ deputy }} is gazing at the way out. “I've never left anywhere first. I don't know how people can tell when to.”"
    popular:
      - "{{ popular }} laughs before you have finished, to save time. “Is that {{ deputy }}'s phone? Are we having music?”"
      - "{{ popular }} is being told something nice from the other side. “Tell {{ deputy }}, and it'll get to me. Everything does.”"
    friend:
      - "{{ friend }} leans in. “Before you touch that, have a look at who's sitting here.”"
      - "{{ friend }} is watching {{ deputy }}. “That isn't somebody who wants to win. That's somebody who wants to go home.”"
  swaying:
    deputy: {success: "It gets through. {{ deputy }} looks at the phone, and at the door, and for a whole breath not at {{ popular }}. “I don't know what I want,” {{ deputy.they }} whisper{{ deputy.s }}. “Keep going.”", failure: "{{ deputy }} cannot attend to two people at once, and {{ popular }} has just coughed. “Sorry,” {{ deputy.they }} whisper{{ deputy.s }}, already passing the water."}
    popular: {success: "It works. {{ popular }} turns away from being adored and gives you a moment of real attention, with one glance at {{ deputy }}. “Is something going on that I'd want to know about?”", failure: "{{ popular }} laughs, so the table does. “You're so intense. Isn't {{ you }} intense?” Everybody agrees that you are."}
  doing: {success: "It works, under cover of the noise, and nobody at the table turns round but {{ deputy }}. The recording is still cued up, and still yours to play or not.", failure: "It goes wrong, and the speaker lets out a whoop of feedback. Everybody looks at it, and then at who is sitting nearest."}
