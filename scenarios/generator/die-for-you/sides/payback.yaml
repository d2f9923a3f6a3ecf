title: Slide Nine
system: die-for-you
when: [tagged you want-revenge, not tagged you payback-begun]
tags: [bullying]
threads:
  want:
    question: "Will you get even with {{ rival }}?"
    answer:
      won payback-press: "You are even. Nobody does your voicemail any more; they do the turnip song. {{ rival }} nods when you pass, one professional to another, and you have started checking your chair."
      won payback-terms: "{{ rival }} apologised, in front of the same people, and was terrible at it. You still have the turnip. You have never needed to mention that."
      played payback-night: "Not yet. {{ rival }} knows that you tried, and has taken to sitting with {{ rival.their }} back to the wall, which is something to be going on with."
      want-steps you 3: "It was never one big thing. But {{ rival }} has had a thoroughly bad week, and knows who to thank, and the voicemail has stopped coming up."
      won payback-swap or won payback-blag: "The talk was postponed, with slide nine still in it. It will be given some day. You find that you sleep very well."
      want-steps you 1+: "The account is not settled, but there has been a first instalment. {{ rival }} now looks round before sitting down."
      else: "{{ rival }} remains unpunished, and has a new haircut that suits {{ rival.them }}. You have added it to the list."
scenes:
  payback-council:
    kind: personal
    lead: "Hold a council of war about {{ rival }}"
    when: [tagged you want-revenge]
    title: "Any other business"
    question: "Can you get something into {{ rival }}'s big talk?"
    place: gathering
    mood: quiet
    text: "Last winter you left {{ rival }} a voicemail by mistake, in tears, about a hamster, and {{ rival.they }} played it at a party. People still do the voice. Now {{ rival }} has a big talk coming up, and has left a laptop charging at {{ here }}. {{ friend }} has shut the door."
    do: [tag you payback-begun]
    features:
      "laptop, slides": "The talk is called Leading From The Front. It has thirty slides, and nobody would check the ninth."
      "door, charger": "The battery is at ninety per cent. Its owner is the sort to come back at a hundred."
    pressure: "The laptop chimes: fully charged. Somewhere below a door bangs, and somebody starts up towards you with a confident tread."
    close:
      settled: "{{ rival }} collects the laptop, and does the hamster voice on the way out. You smile so warmly that {{ rival.they }} miss{{ rival.es }} a step."
      else: "{{ rival }} takes the laptop away under one arm. “There's always the night itself,” says {{ friend }}. “Somebody has to work the projector.”"
    twists:
      - id: payback-friend-laughed
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ friend }} was at that party."
        text: "{{ friend }} chooses now to get something straight. {{ friend.they }} laughed too, that night. Only once, and through the nose, but {{ friend.they }} {{ friend.have }} been carrying it ever since."
        do: [distrust you friend, "regard friend -1: you went very quiet about the laugh"]
      - id: payback-left-behind
        move: lose-gear
        cast: {gear: [thing, loose]}
        when: [attempt side, not settled]
        why: "You have been all over that laptop bag."
        text: "Only later will you work out where {{ gear }} has got to. You put it down for a second, in the side pocket of {{ rival }}'s laptop bag."
        do: [give gear rival]
    actions:
      payback-dig:
        label: "Search the internet for {{ rival }}'s past"
        like: [dig for dirt, look them up]
        roll: real-life
        tags: [personal, side, want, tech]
        success: "On page fourteen there is a video of {{ rival }}, aged nine, dressed as a turnip, singing about vitamins and slowly being overcome by fear. {{ friend }} has to lie on the floor."
        do: ["fact payback-turnip: There is a video of {{ rival }} as a singing turnip."]
        failure: "It is prizes all the way down. All that {{ friend }} can offer is a rumour about a school play and a turnip, and a cousin who may have the tape."
      payback-hamster:
        label: "Tell {{ friend }} what the voicemail was really about"
        like: [confide in my friend, talk about the hamster]
        success: "It was not really about the hamster; it had been that sort of year. {{ friend }} listens to all of it. “Right,” {{ friend.they }} say{{ friend.s }}. “I was only here for fun before.”"
        do: ["regard friend +1: you explained about the hamster", flag payback-said-it]
      payback-password:
        label: "Guess the password"
        like: [unlock the laptop, hack it]
        goal: reach
        roll: feels
        tags: [personal, side]
        success: "You ask yourself what {{ rival }} needs to be told forty times a day, and type “welldone”. It opens. Neither of you enjoys that as much as you expected."
        do: [flag payback-unlocked]
        failure: "It is not “winner”, “Winner” or “winner1”. The laptop takes your photograph."
      payback-swap:
        label: "Put the turnip on slide nine"
        like: [swap the slide, sabotage the talk]
        goal: harm
        roll: real-life
        tags: [personal, parting, want, tech]
        prepared: {knows payback-unlocked: "you are already in", knows payback-turnip: "you have the video ready"}
        settles: true
        success: "One turnip, hidden behind a graph, set to play at the touch of a button. You have the lid down and a magazine open with a second to spare."
        do: [flag payback-armed]
        failure: "It begins installing an update. You watch it reach four per cent, and put it back where it was."
      payback-blag:
        label: "Message {{ rival }}, humbly offering to work the projector"
        like: [volunteer to help, get on the inside]
        goal: sway
        roll: feels
        tags: [personal, side, want, charm]
        settles: true
        success: "“Good to see you moving on,” replies {{ rival }}, and sends you the slides, with permission to edit. It is almost unsporting."
        do: [flag payback-armed]
        failure: "The reply is a picture of a hamster."
  payback-night:
    kind: personal
    lead: "Attend {{ rival }}'s big talk, with a turnip"
    when: [played payback-council, tagged you want-revenge]
    title: "Leading from the front"
    question: "What would make you even?"
    place: meeting
    people: [rival]
    mood: quiet
    text:
      knows payback-armed: "{{ here }} is filling up, the turnip is in place, and you have the button. Then you step behind the screen to check a cable, and find {{ rival }} sitting on the floor, breathing into a folder."
      else: "{{ friend }} has got the turnip on a memory stick, and the projector is unguarded. You step behind the screen to find the socket, and there is {{ rival }}, sitting on the floor, breathing into a folder."
    features:
      "screen, projector": "From behind, the title reads backwards and is no worse."
      folder: "It goes in and out. It is labelled CONFIDENCE."
    pressure: "The lights go down. {{ rival }} gets up, puts the face on like a crash helmet, and says, “If you're going to do something, I'd rather know.”"
    close:
      settled: "On the way out, somebody starts to do the hamster voice at you, and finds that it has gone stale."
      else: "The talk is a success. {{ rival }} thanks everyone who made it possible, and looks straight at you."
    twists:
      - id: payback-has-more
        move: raise-stakes
        when: [attempt side, not settled]
        why: "{{ rival }} never deletes anything."
        text: "“There was a second voicemail, you know,” says {{ rival }}. “You rang back to apologise for the first. I've never played anyone that one. I just mention it.”"
        do: ["regard rival -1: you came to the talk armed", tension]
      - id: payback-silhouette
        move: draw-attention
        when: [attempt side, not settled]
        why: "There is a very bright lamp behind that screen."
        text: "The projector has been on all this time, and the front row has been watching your shadow lurk. {{ boss }} is in the front row."
        do: ["regard boss -1: you were lurking behind the screen"]
    actions:
      payback-ask-why:
        label: "Ask {{ rival }} why {{ rival.they }} played it"
        like: [ask why, talk to my rival]
        target: rival
        roll: feels
        tags: [personal, side]
        success: "“Nobody was talking to me, and then I had something.” {{ rival }} lowers the folder. “Nobody's ever rung me crying. I knew it was a wrong number. I kept it anyway.”"
        do: ["fact payback-reason: {{ rival }} played the voicemail because nobody at the party was talking to {{ rival.them }}."]
        failure: "“Because it was funny,” says {{ rival }}, from inside the folder."
      payback-check:
        label: "Make sure of the sound"
        like: [check the cable, set up the projector]
        goal: mend
        roll: real-life
        tags: [personal, side, tech]
        success: "You find the dial that nobody is allowed to touch. They will hear about vitamins in the car park."
        do: [flag payback-loud]
        failure: "The speakers give the room half a second of a child's voice singing “Oh”. {{ rival }} goes rigid."
      payback-conscience:
        label: "Ask {{ friend }} if this is still funny"
        like: [ask my friend]
        success: "“It's still funny,” whispers {{ friend }}. “It'll be funny for years. That's what was wrong with yours.” {{ friend.they }} will hold your coat either way."
        do: ["regard friend +1: you stopped to ask"]
      payback-press:
        label: "Wait for slide nine, and press the button"
        like: [play the video, take my revenge]
        goal: harm
        roll: real-life
        tags: [personal, parting, want]
        prepared: {knows payback-armed: "it is all set up", knows payback-loud: "you have seen to the sound"}
        settles: true
        success: "“Which brings me to growth,” says {{ rival }}, and there is the turnip, twelve feet high. It has three verses. By the last, the room is doing the actions."
        do: [nearer you, "regard rival -2: you played the turnip", tag you want-won, close want]
        failure: "You press. A small box asks whether you would like to update the player, and {{ rival }} closes it without breaking step."
      payback-terms:
        label: "Show {{ rival }} the turnip, and name your price: an apology"
        like: [demand an apology, spare them]
        goal: sway
        target: rival
        roll: feels
        tags: [personal, parting, want]
        prepared: {knows payback-reason: "you know why it was done", knows payback-said-it: "you have said it aloud once already"}
        settles: true
        success: "{{ rival }} watches four seconds, and walks out in front of the screen. “Before I start. Last winter I did a rotten thing.” The hamster is mentioned by name."
        do: [nearer you, "regard rival +2: you had the turnip and did not use it", tag you want-won, close want]
        failure: "{{ rival }} watches it through, walks out and opens with it, as a story about overcoming fear. There is a standing ovation."
