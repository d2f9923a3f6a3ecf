title: Slide Nine
system: die-for-you
when: [tagged you want-revenge, not tagged you payback-begun]
tags: [bullying]
threads:
  want:
    question: "Will you get even with {{ rival }}?"
    answer:
      won payback-press, knows payback-remix: "You are even. Nobody does your voicemail any more; they do the turnip song. {{ rival }} nods when you pass, one professional to another, and you have started checking your chair. There is a dance mix, and it has overtaken yours."
      won payback-press, knows payback-leek: "You are even. Nobody does your voicemail any more; they do the turnip song. {{ rival }} nods when you pass, one professional to another, and you have started checking your chair. Nobody else has spotted who the leek is."
      won payback-press: "You are even. Nobody does your voicemail any more; they do the turnip song. {{ rival }} nods when you pass, one professional to another, and you have started checking your chair."
      won payback-terms: "{{ rival }} apologised for the voicemail, in public, and has not done the voice since. You still have the turnip video. You have never needed to mention that."
      played payback-night, knows payback-thanked: "Not yet. {{ rival }} knows that you tried, and has taken to sitting with {{ rival.their }} back to the wall, which is something to be going on with. You keep being invited to things as a pair."
      played payback-night: "Not yet. {{ rival }} knows that you tried, and has taken to sitting with {{ rival.their }} back to the wall, which is something to be going on with."
      want-steps you 3: "It was never one big thing. But {{ rival }} has had a thoroughly bad week, and knows who to thank."
      won payback-swap or won payback-blag: "{{ rival }}'s talk was postponed, but you have had your hands on the slides, and it will be given some day. You find that you sleep very well."
      want-steps you 1+: "Not yet. But {{ rival }} has noticed a change in you lately, and now looks round before sitting down."
      else: "{{ rival }} remains unpunished, and has a new haircut that suits {{ rival.them }}. You have added it to the list."
scenes:
  payback-council:
    kind: personal
    lead: "Hold a council of war about {{ rival }}"
    when: [tagged you want-revenge]
    title: "Any other business"
    question: "Can you get something into {{ rival }}'s big talk?"
    place: meeting
    mood: quiet
    text: "Last winter you left {{ rival }} a voicemail by mistake, in tears, about a hamster, and {{ rival.they }} played it at a party. People still do the voice. Today {{ rival }} has been rehearsing a big talk, and has gone for coffee, leaving the laptop to charge. {{ friend }} shuts the door."
    do: [tag you payback-begun]
    features:
      "laptop, slides": "The talk is called Leading From The Front. It has thirty slides, and nobody would check the ninth."
      "door, charger": "The battery is at ninety per cent. Its owner is the sort to come back at a hundred."
    pressure: "The laptop chimes: fully charged. Somewhere outside a door bangs, and somebody starts towards you with a confident tread."
    close:
      settled: "{{ rival }} collects the laptop, and does the hamster voice on the way out. You smile so warmly that {{ rival.they }} miss{{ rival.es }} a step."
      else: "{{ rival }} takes the laptop away under one arm. “There's always the night itself,” says {{ friend }}. “Nobody ever guards the projector.”"
    twists:
      - id: payback-friend-laughed
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ friend }} was at that party."
        text: "{{ friend }} chooses now to get something straight. {{ friend.they }} laughed too, that night. Only once, and through the nose, but {{ friend.they }} {{ friend.have }} been carrying it ever since."
        do: [distrust you friend, "regard friend -1: you were told about the laugh, and did not say that it was all right"]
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
        failure: "It is prizes all the way down. {{ friend }} has heard that {{ rival }} once played a turnip on stage, and will ask around for the video."
        after:
          failure:
            move: draw-attention
            why: "Your thumb slipped."
            text: "Scrolling back, you have liked a photograph of {{ rival }} from six years ago. You unlike it at once. That sends a second notification."
            do: [regard rival -1: "you went through six years of old photographs"]
          cost:
            move: strain-friendship
            why: "{{ friend }} is in the video too."
            text: "Then {{ friend }} stops laughing. At the edge of the picture is a small, stout leek, picking its nose, and you have said who it looks like before you can stop."
            do: [regard friend -1: "you recognised {{ friend.them }} as the nose-picking leek", flag payback-leek]
          benefit:
            move: gain-edge
            why: "There is a dance."
            text: "There is a second video, from another angle, in which you can see that there were actions. You and {{ friend }} have them by heart in five minutes."
            do: [edge: "the turnip song, with actions", flag payback-actions]
          complication:
            move: expose-secret
            why: "The internet has a page on you as well."
            text: "The search also turns up you. Somebody has set your voicemail to a dance beat, and it has been played four thousand times. You had not known about that."
            do: [snag: "a dance mix of your own crying", flag payback-remix]
      payback-hamster:
        label: "Tell {{ friend }} what the voicemail was really about"
        like: [confide in my friend, talk about the hamster]
        success: "It was not really about the hamster; it had been that sort of year. {{ friend }} listens to all of it. “Right,” {{ friend.they }} say{{ friend.s }}. “Now it's personal.”"
        do: ["regard friend +1: you explained about the hamster", flag payback-said-it]
      payback-password:
        label: "Guess the password"
        like: [unlock the laptop, hack it]
        goal: reach
        roll: feels
        tags: [personal, side]
        success: "You ask yourself what {{ rival }} needs to be told forty times a day, and type “welldone”. It opens. It is sadder than it is funny."
        do: [flag payback-unlocked]
        failure: "It is not “winner”, “Winner” or “winner1”. The laptop takes your photograph."
        after:
          failure:
            move: draw-attention
            why: "The laptop sends its photographs to its owner."
            text: "It catches you with your tongue out, concentrating, and {{ friend }} behind you keeping watch in the wrong direction. A small message says that it has been sent to the owner."
            do: [regard rival -1: "you were photographed trying to get into the laptop", flag payback-mugshot]
          cost:
            move: want-obstacle
            why: "You have seen the desktop now."
            text: "On the desktop is a file called “things to say at lunch”. It is quite long. You had been hoping to get through this without finding out anything of the kind."
            do: [snag: "a twinge of pity for {{ rival }}"]
          benefit:
            move: gain-edge
            why: "{{ rival }} has left notes."
            text: "The speaker's notes are open. Under slide nine {{ rival }} has written “PAUSE HERE. Let them look.” You could not have asked for more."
            do: [edge: "knowing where {{ rival }} will pause"]
          complication:
            move: raise-stakes
            why: "You have been eating crisps."
            text: "You notice the keys. You have been eating cheese puffs, and every letter that you tried is marked in orange. A sleeve only spreads it."
            do: [snag: "orange fingerprints on {{ rival }}'s keyboard"]
      payback-swap:
        label: "Hide something mortifying on slide nine"
        like: [swap the slide, sabotage the talk]
        goal: harm
        roll: real-life
        tags: [personal, parting, want, tech]
        prepared: {knows payback-unlocked: "you are already in", knows payback-turnip: "you have the video ready"}
        settles: true
        success: "In goes a video of {{ rival }}, aged nine, as a singing turnip, hidden behind a graph. You have the lid down and a magazine open with a second to spare."
        do: [flag payback-armed]
        failure: "The laptop begins installing an update. You watch it reach four per cent, and put it back where it was."
        after:
          failure:
            move: raise-stakes
            why: "The update will take all night."
            text: "It will be at it for hours, and will move everything. {{ rival }} is going to lose a night's practice, and is going to ask who was in the room."
            do: [regard rival -1: "you were in the room when the laptop started updating"]
          cost:
            move: endanger-someone
            why: "{{ friend }} was holding the door."
            text: "That second was bought by {{ friend }}, who held the door shut from inside by pretending to be stuck in it, and now is."
            do: [regard friend -1: "you left {{ friend.them }} jammed in a door"]
          benefit:
            move: gain-edge
            why: "There was time for one more touch."
            text: "You have also set it to repeat, and moved the button that stops it. {{ friend }} looks at you with something between love and fear."
            do: [regard friend +1: "you thought of making the turnip repeat"]
          complication:
            move: lose-gear
            why: "You had to plug something in."
            text: "Your memory stick is still in the side of the laptop. It is shaped like a penguin, it has all your own work on it, and there is no time to go back."
            do: [snag: "all your work on a stick in {{ rival }}'s laptop"]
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
        after:
          failure:
            move: want-obstacle
            why: "{{ rival }} has copied people in."
            text: "It has gone to a group of forty, with your humble message above it. Your phone begins to fill with small rodents."
            do: [snag: "a phone full of hamsters"]
          cost:
            move: owe-a-favour
            why: "{{ rival }} has taken you at your word."
            text: "A list follows. You are also to put out sixty chairs, iron a shirt and be thanked, by the wrong name, on the last slide."
            do: [snag: "a list of errands for {{ rival }}"]
          benefit:
            move: gain-edge
            why: "Nobody else has offered."
            text: "A minute later there is another message. “You're the only one who's offered.” It is deleted almost at once, but you have seen it."
            do: [fact payback-only-one: "Nobody else offered to help with {{ rival }}'s talk."]
          complication:
            move: strain-friendship
            why: "You grovelled very well."
            text: "{{ friend }} has read what you sent. “‘Always secretly admired,’” {{ friend.they }} say{{ friend.s }}. “That came very easily. You've never secretly admired me.”"
            do: [regard friend -1: "you were so good at flattering {{ rival }}"]
  payback-night:
    kind: personal
    lead: "Attend {{ rival }}'s big talk, and get even"
    when: [played payback-council, tagged you want-revenge]
    title: "Leading from the front"
    question: "What would make you even?"
    place: meeting
    people: [rival]
    mood: quiet
    text:
      knows payback-armed: "{{ here }} is filling up. Slide nine now hides an old video of {{ rival }} as a singing turnip, and you have the button. You step behind the screen to check a cable, and find {{ rival }} sitting on the floor, breathing into a folder."
      else: "An old video of {{ rival }} as a singing turnip has turned up, just in time to go on slide nine. You step behind the screen to plug it in, and find {{ rival }} sitting on the floor, breathing into a folder."
    features:
      "screen, projector": "From behind, the title reads backwards and is no worse."
      folder: "It goes in and out. It is labelled CONFIDENCE."
    pressure:
      knows payback-mugshot: "The lights go down. {{ rival }} gets up, and puts on a smile like a crash helmet. “My laptop sent me your picture. If you're going to do something, I'd rather know.”"
      knows payback-only-one: "The lights go down. {{ rival }} gets up, and puts on a smile like a crash helmet. “I did wonder why you offered. If you're going to do something, I'd rather know.”"
      else: "The lights go down. {{ rival }} gets up, puts on a smile like a crash helmet, and says, “If you're going to do something, I'd rather know.”"
    close:
      settled: "On the way out, somebody starts to do the hamster voice at you, and finds that it has gone stale."
      else: "The talk is a success. {{ rival }} thanks everyone who made it possible, and looks straight at you."
    twists:
      - id: payback-has-more
        move: raise-stakes
        when: [attempt side, not settled]
        why: "{{ rival }} never deletes anything."
        text: "“There was a second voicemail, you know,” says {{ rival }}. “You rang back to apologise for the first. I've never played anyone that one. I just mention it.”"
        do: ["regard rival -1: you came to the talk to make trouble", tension]
      - id: payback-silhouette
        move: draw-attention
        when: [attempt side, not settled]
        why: "There is a very bright lamp behind that screen."
        text: "The projector has been on all this time, and the front row has been watching your shadow lurk. {{ boss }} is in the front row."
        do: ["regard boss -1: you were lurking behind the screen"]
    actions:
      payback-ask-why:
        label: "Ask {{ rival }} why {{ rival.they }} played your voicemail"
        like: [ask why, talk to my rival]
        target: rival
        roll: feels
        tags: [personal, side]
        success: "“Nobody at that party was talking to me, and then I had something to play.” {{ rival }} lowers the folder. “Nobody's ever rung me crying. I knew it was a wrong number. I kept it anyway.”"
        do: ["fact payback-reason: {{ rival }} played the voicemail because nobody at the party was talking to {{ rival.them }}."]
        failure: "“Because it was funny,” says {{ rival }}, from inside the folder."
        after:
          failure:
            move: misunderstanding
            why: "{{ rival }} is frightened, and goes for the nearest thing."
            text: "Then {{ rival.they }} do{{ rival.es }} your voicemail, the whole first line, with the sniff. Even through a folder it is very good, and your face is burning as it did last winter."
            do: [snag: "the hamster voice, fresh in your ears"]
          cost:
            move: want-obstacle
            why: "It is harder to do it to somebody who has explained."
            text: "“What was the hamster called?” says {{ rival }}. “You never said, on the message.” You have told {{ rival.them }} before you can think. It is very bad for a revenge, this sort of thing."
            do: [snag: "second thoughts about the turnip"]
          benefit:
            move: gain-edge
            why: "{{ rival }} has the phone to hand."
            text: "{{ rival }} gets out a phone, finds the voicemail, and holds it out for you to delete. It does nothing about the people who heard. It is still a surprisingly good button to press."
            do: [fact payback-deleted: "You have deleted the voicemail from {{ rival }}'s phone."]
          complication:
            move: draw-attention
            why: "{{ rival }} is wearing a microphone."
            text: "You both notice the little microphone on {{ rival }}'s collar. It is switched on, and the front row has caught the word “voicemail”."
            do: [snag: "a front row that is waiting for something"]
      payback-check:
        label: "Make sure of the sound"
        like: [check the cable, set up the projector]
        goal: mend
        roll: real-life
        tags: [personal, side, tech]
        success: "You find the dial that nobody is allowed to touch. They will hear the turnip in the car park."
        do: [flag payback-loud]
        failure: "The speakers give the room half a second of a child's voice singing “Oh”. {{ rival }} goes rigid."
        after:
          failure:
            move: raise-stakes
            why: "{{ rival }} knows that “Oh”."
            text: "“Where did you get that?” says {{ rival }}, who has heard that note in dreams for years. You say that it was feedback. {{ rival.they }} do{{ rival.es }} not take {{ rival.their }} eyes off you again."
            do: [snag: "{{ rival }} watching your hands"]
          cost:
            move: endanger-someone
            why: "You had your ear to the speaker."
            text: "You test it with your head beside the speaker. It is only a click, but it goes through you like a nail, and one side of the world goes quiet."
            do: [snag: "a ringing in one ear"]
          benefit:
            move: gain-gear
            why: "There is a spare remote."
            text: "Taped behind the dial is the spare remote, which works from anywhere in the building. You can do it from a seat, with your arms folded."
            do: [item: "the projector's spare remote"]
          complication:
            move: real-life-intrudes
            why: "You look as if you know about cables."
            text: "{{ boss }} looks round the screen, sees you holding a cable, and is glad that somebody is in charge. Anything that happens to the equipment tonight is now down to you."
            do: [snag: "being officially in charge of the projector"]
      payback-conscience:
        label: "Ask {{ friend }} if this is still funny"
        like: [ask my friend]
        success: "“It's still funny,” whispers {{ friend }}. “People will laugh for years, like they do at your voicemail.” {{ friend.they }} will back you either way."
        do: ["regard friend +1: you stopped to ask whether the revenge was fair"]
      payback-press:
        label: "Wait for slide nine, and press the button"
        like: [play the video, take my revenge]
        goal: harm
        roll: real-life
        tags: [personal, parting, want]
        prepared: {knows payback-armed: "it is all set up", knows payback-loud: "you have seen to the sound"}
        settles: true
        success:
          knows payback-actions: "“Which brings me to growth,” says {{ rival }}, and there is the turnip, twelve feet high. It has three verses. You stand up and lead the room in the actions."
          else: "“Which brings me to growth,” says {{ rival }}, and there is the turnip, twelve feet high. It has three verses. By the last, the room is doing the actions."
        do: [nearer you, "regard rival -2: you played the turnip video to a full room", tag you want-won, close want]
        failure: "You press. A small box asks whether you would like to update the player, and {{ rival }} closes it without breaking step."
        after:
          failure:
            - move: expose-secret
              why: "The box says whose it is."
              text: "It was up for long enough. Twelve feet high, it gave the name of the file, which you had called TAKE_THAT_FROM and then your own name."
              do: [regard rival -1: "you tried to ambush the talk with a video"]
            - move: expose-secret
              when: [tried payback-password]
              why: "You had a go at the password."
              text: "“I changed a few settings,” {{ rival }} tells the room, “after somebody had a go at my password.” The laser pointer comes to rest on your chest."
              do: [regard rival -1: "you tried the laptop's password, and then the projector"]
          cost:
            - move: strain-friendship
              why: "{{ friend }} is watching {{ rival }}, not the screen."
              text: "{{ rival }} stands through all three verses, holding the folder, with just the face that the turnip has. {{ friend }} stops doing the actions first, and does not look at you."
              do: [regard friend -1: "you let the turnip run for all three verses"]
            - move: strain-friendship
              when: [tried payback-hamster]
              why: "You told {{ friend }} what that year had been like."
              text: "{{ rival }} stands through it, quite grey. “That's how you looked,” whispers {{ friend }}, “when it was your voicemail. I thought that I'd enjoy this more.”"
              do: [regard friend -1: "you knew how it felt, and still played the turnip"]
          benefit:
            move: gain-ally
            why: "You were not the only one with a grudge."
            text: "In the dark, somebody presses your arm, and somebody else leaves a chocolate bar on your knee. It seems that {{ rival }} has played a good many things at a good many parties."
            do: [edge: "the gratitude of {{ rival }}'s other victims"]
          complication:
            move: draw-attention
            why: "{{ boss }} wants to know who had the button."
            text: "When the lights go up, {{ boss }} asks who was interfering with the projector. Nobody says a word. They just all turn round."
            do: [regard boss -1: "you tampered with the projector at {{ rival }}'s talk"]
      payback-terms:
        label: "Show {{ rival }} the turnip, and name your price: an apology"
        like: [demand an apology, spare them]
        goal: sway
        target: rival
        roll: feels
        tags: [personal, parting, want]
        prepared: {knows payback-reason: "you know why it was done", knows payback-said-it: "you have said it aloud once already"}
        settles: true
        success: "{{ rival }} watches four seconds, and walks out in front of the screen. “Before I start. Last winter I did a rotten thing.” It is a full apology, and includes the hamster."
        do: [nearer you, "regard rival +2: you had the turnip video and did not use it", tag rival made-up, tag you want-won, close want]
        failure: "{{ rival }} watches it through, walks out and opens with it, as a story about overcoming fear. There is a standing ovation."
        after:
          failure:
            - move: want-obstacle
              why: "{{ rival }} gives credit where it is due."
              text: "You are thanked, by name, for finding the clip and for believing in {{ rival.them }}. People keep coming up to say how nice it is that you two are friends."
              do: [snag: "being taken for {{ rival }}'s friend", flag payback-thanked]
            - move: misunderstanding
              when: [tried payback-blag]
              why: "You had humbly offered to work the projector."
              text: "Then your humble message about working the projector goes up on the screen, as an example of Winning People Round. It gets its own round of applause."
              do: [snag: "being taken for {{ rival }}'s friend", flag payback-thanked]
          cost:
            move: expose-secret
            why: "Half of the room had never heard the voicemail."
            text: "Half of the room had never heard about the voicemail, so {{ rival }}, being thorough, explains it. Forty new people turn round to see who you are."
            do: [snag: "forty more people who know about the hamster"]
          benefit:
            move: gain-ally
            why: "{{ friend }} had been ready for either."
            text: "Somebody starts to snigger, and is stared down by {{ rival }}, from the platform. {{ friend }} passes you a tissue. “That's better than the turnip,” {{ friend.they }} whisper{{ friend.s }}. “I hate that it's better.”"
            do: [regard friend +1: "you settled for an apology"]
          complication:
            move: strain-friendship
            why: "{{ friend }} had been promised a turnip."
            text: "{{ friend }} had quietly told six people that there would be a surprise on slide nine, and sold them seats at the front. They want their money back."
            do: [regard friend -1: "you changed the plan for slide nine without a word"]
