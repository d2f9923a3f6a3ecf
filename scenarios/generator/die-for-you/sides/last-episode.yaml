title: The Last Episode
system: die-for-you
when: [tagged you want-reunited, not tagged you episode-begun]
threads:
  want:
    question: "Will you and {{ old_friend }} be close again?"
    answer:
      won episode-sorry: "Yes, though not in the old way, which would no longer fit either of you. {{ old_friend }} rings about nothing most days. You have started on a series with nineteen seasons."
      won episode-play: "You and {{ old_friend }} have never discussed it, and have Thursdays. The ending was so bad that it should keep you in conversation for life."
      played episode-sofa: "There are still eleven minutes left to watch. {{ old_friend }} has the disc now, and has not watched them either; you have checked."
      want-steps you 3: "It happened sideways, in the middle of everything else. One day {{ old_friend }} took a chip off your plate without asking, and that was that."
      won episode-invite or won episode-leave-it: "You and {{ old_friend }} have an evening pencilled in. It has been moved twice, but it has been moved, and not dropped."
      want-steps you 1+: "Not yet. But {{ old_friend }} has sent you a picture of a gannet, with no explanation, and it did not need one."
      else: "You and {{ old_friend }} still nod. Last week it was nearly a stop. There is time, so long as neither of you thinks that there is plenty."
scenes:
  episode-disc:
    kind: personal
    lead: "Give {{ old_friend }} back something that you have had too long"
    when: [tagged you want-reunited]
    title: "Disc six"
    question: "Can you get past small talk with {{ old_friend }}?"
    place: diner
    people: [old_friend]
    mood: quiet
    text: "You and {{ old_friend }} watched fifty-nine episodes of Lighthouse Vet together, and swore not to see the last one apart. Then you stopped speaking, for no reason that would stand up. You still have the disc. {{ old_friend }} is alone at a corner table, and {{ friend }} has just waved on your behalf."
    do: [tag you episode-begun]
    features:
      "disc, box": "The vet is on the cover, in a gale, holding a seal. The box has been round three addresses with you."
      table: "There is a bag on the other chair. It is moved, and then moved halfway back."
    pressure: "You have done the weather and how busy you both are. “Anyway,” says {{ old_friend }}, and starts winding up a scarf."
    close:
      settled: "From the door, {{ old_friend }} does two notes of the theme tune, without turning round."
      else: "“We should do this properly some time,” says {{ old_friend }}. That night there is a message, though: “do you still have a thing that plays discs”."
    twists:
      - id: episode-missed-news
        move: misunderstanding
        when: [attempt side, not settled]
        why: "A great deal has happened to {{ old_friend }} without you."
        text: "You ask after the dog. There is a pause. “Last spring,” says {{ old_friend }}. “I did nearly ring you.”"
        tags: [grief]
        do: ["regard old_friend -1: you did not know about the dog"]
      - id: episode-my-word
        move: strain-friendship
        when: [attempt side, not settled]
        why: "You have been reusing the old material."
        text: "{{ old_friend }} calls something “a bit gannet”. {{ friend }} looks up. You say that all the time, and {{ friend.they }} had thought that it was something the two of you made up."
        do: ["regard friend -1: your private joke was second-hand"]
    actions:
      episode-quote:
        label: "Open with the vet's catchphrase"
        like: [make the old joke, quote the show]
        goal: sway
        target: old_friend
        roll: feels
        tags: [personal, side, want, perform]
        success: "“That's no ordinary gannet,” you say. “Fetch my long gloves,” says {{ old_friend }}, before {{ old_friend.they }} can stop, and looks annoyed, and moves the bag."
        do: ["regard old_friend +1: you remembered the gannet"]
        failure: "“That's no ordinary gannet,” you say. “Sorry?” says {{ old_friend }}, taking out an earphone, and you have to say it again."
      episode-now:
        label: "Ask about now, and leave the old days out of it"
        like: [ask how they are, catch up]
        success: "It takes two goes to get past “fine”. These days {{ old_friend }} wants {{ old_friend.want }}, which the person you knew would never have said. You are going to have to meet this one."
        do: ["fact episode-listened: {{ old_friend }} wants {{ old_friend.want }}."]
      episode-usual:
        label: "Fetch {{ old_friend }}'s old order, from memory"
        like: [buy them a drink, get their usual]
        goal: get
        roll: real-life
        tags: [personal, side]
        success: "Tea with the bag left in, and a thing with the raisins picked out. {{ old_friend }} looks at the little heap of raisins for some time."
        do: ["regard old_friend +1: you picked out the raisins"]
        failure: "You get it exactly right. {{ old_friend }} has been allergic to it since March."
      episode-invite:
        label: "Say that you never watched it, and ask if {{ old_friend.they }} did"
        like: [invite them to watch it, ask about the last episode]
        goal: sway
        target: old_friend
        roll: feels
        tags: [personal, side, want]
        prepared: {knows episode-listened: "you have got past “fine”"}
        settles: true
        success: "“I left a room once,” says {{ old_friend }}, “because somebody was about to say what happens to the seal.” {{ old_friend.they }} could do an evening this week."
        do: ["regard old_friend +1: you had waited too"]
        failure: "“Oh, that,” says {{ old_friend }}. “I'd forgotten all about it.” {{ old_friend.they }} always did blink when lying."
      episode-leave-it:
        label: "Slip the disc into {{ old_friend }}'s bag, with a time and a place on it"
        like: [leave a note, give back the disc]
        goal: get
        roll: real-life
        tags: [personal, parting, want, sneak]
        settles: true
        success: "It goes in under the scarf. Your phone buzzes before {{ old_friend }} has reached the door: “I saw you do that. I'll bring crisps.”"
        failure: "{{ old_friend }} turns round to find your hand in {{ old_friend.their }} bag, and takes the disc as its return. “Right. That's everything, then.”"
  episode-sofa:
    kind: personal
    lead: "Watch the last episode with {{ old_friend }}"
    when: [played episode-disc, tagged you want-reunited]
    title: "Previously"
    question: "Is there anything after the last episode?"
    place: gathering
    people: [old_friend]
    mood: quiet
    text: "{{ old_friend }} has come, and is sitting at the far end of the seat in a coat. {{ friend }} has been given the plot so far and a bowl. With eleven minutes to go, the vet raises the lamp, says “So it was you”, and freezes. The disc has a scratch."
    features:
      "disc, scratch": "It is the shape of the corner of a moving box."
      "screen, vet": "He has stuck with one eye shut. He looks as if he is waiting for one of you to start."
    pressure: "“Maybe it's better not to know,” says {{ old_friend }}, feeling about for a shoe. “Then there's always one left.”"
    close:
      settled: "It is very late when {{ old_friend }} goes. The coat stays behind, on the arm of the seat, and will have to be come back for."
      else: "{{ old_friend }} takes the disc, knowing somebody who might be able to polish it. At the door you both go for different kinds of goodbye."
    twists:
      - id: episode-my-seat
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ friend }} has been a good sport all evening."
        text: "You and {{ old_friend }} say the same thing at the same moment. {{ friend }}, who does not get the reference, goes to wash the bowl, and washes it for a long time."
        do: ["regard friend -1: you had a whole language with somebody else"]
      - id: episode-spoiled
        move: misunderstanding
        when: [attempt side, not settled]
        why: "It has been a long time, and there is an internet."
        text: "You mention the second lighthouse. That is not until the last ten minutes; you saw a picture once, by accident. “You swore,” says {{ old_friend }}."
        do: ["regard old_friend -1: you knew about the second lighthouse"]
    actions:
      episode-polish:
        label: "Try toothpaste on the scratch"
        like: [fix the disc, clean it]
        goal: mend
        roll: real-life
        tags: [personal, side, craft]
        success: "{{ old_friend }} holds it while you rub, from the middle outwards, the way you both learned on disc two. It comes up minty and whole."
        do: [flag episode-mended]
        failure: "It now plays in Hungarian, and stops at the same place."
      episode-what-happened:
        label: "Ask what {{ old_friend }} thinks happened to the two of you"
        like: [ask why we stopped talking]
        target: old_friend
        roll: feels
        tags: [personal, side]
        success: "Each of you, it turns out, has been generously giving the other some space. Then {{ old_friend }} says, to the vet, that {{ old_friend.they }} {{ old_friend.secret }}."
        do: [expose old_friend you]
        failure: "“Nothing happened,” says {{ old_friend }}. “I was there for all of it.”"
      episode-introduce:
        label: "Bring {{ friend }} into it"
        like: [introduce my friends, include my friend]
        success: "You ask who {{ friend }} thinks did it. The theory involves the seal, and is so wrong that {{ old_friend }} takes off the coat in order to explain."
        do: ["regard friend +1: you made room on the seat", "tie friend old_friend: is wrong about the seal"]
      episode-sorry:
        label: "Say that you have missed {{ old_friend.them }}, and are sorry for your half"
        like: [apologise, say I miss them]
        goal: mend
        target: old_friend
        roll: feels
        tags: [personal, side, want]
        prepared: {knows-secret you old_friend: "you know what it was like from the other end"}
        settles: true
        success: "“It was more like sixty-forty,” says {{ old_friend }}, wetly, and does not say which way. The shoe is put down. Nobody notices when the vet starts moving again."
        do: [nearer you, "regard old_friend +2: you said it first", tag you want-won, close want]
        failure: "“You can't just skip to the end,” says {{ old_friend }}, not unkindly. “I need a few episodes.”"
      episode-play:
        label: "Get to the ending, even if you have to act it out"
        like: [finish the episode, act it out]
        goal: mend
        target: old_friend
        roll: real-life
        tags: [personal, side, want, perform]
        prepared: {knows episode-mended: "the disc is as good as new"}
        settles: true
        success: "Between the disc and the two of you, you get there. It was all the seal's dream. You and {{ old_friend }} are on your feet, shouting, on the same side."
        do: [nearer you, "regard old_friend +2: you saw it through together", tag you want-won, close want]
        failure: "The disc gives up, so you do the vet, and leave a gap for the lighthouse keeper. {{ old_friend }} knows the voice, and cannot quite do it yet."
