title: The Last Episode
system: die-for-you
when: [tagged you want-reunited, not tagged you episode-begun]
threads:
  want:
    question: "Will you and {{ old_friend }} be close again?"
    answer:
      won episode-sorry, knows episode-drafts: "Yes, though not in the old way. {{ old_friend }} rings about nothing most days. You have started on a series with nineteen seasons. The thirty-one unsent messages arrived one night, all together."
      won episode-sorry: "Yes, though not in the old way. {{ old_friend }} rings about nothing most days. You have started on a series with nineteen seasons."
      won episode-play, knows episode-letter: "Yes, on Thursdays, without ever discussing it. The ending of Lighthouse Vet was so bad that it should keep you in conversation for life. The makers have not answered your letter."
      won episode-play: "Yes, on Thursdays, without ever discussing it. The ending of Lighthouse Vet was so bad that it should keep you in conversation for life."
      played episode-sofa, knows episode-hungarian: "Not yet. There are still eleven minutes of Lighthouse Vet to watch. {{ old_friend }} has the disc now, and has not watched them either; you have checked. You have each picked up a little Hungarian."
      played episode-sofa: "Not yet. There are still eleven minutes of Lighthouse Vet to watch. {{ old_friend }} has the disc now, and has not watched them either; you have checked."
      want-steps you 3: "It happened sideways, in the middle of everything else. One day {{ old_friend }} took a chip off your plate without asking, and that was that."
      won episode-invite or won episode-leave-it: "You and {{ old_friend }} have an evening pencilled in for the last episode. It has been moved twice, but it has been moved, and not dropped."
      played episode-disc: "Not yet. But {{ old_friend }} did ask whether you still have a thing that plays discs, and you have borrowed one."
      want-steps you 1+: "Not yet. But {{ old_friend }} has sent you half of an old joke, with no explanation, and you have sent back the other half."
      else: "Not yet. You and {{ old_friend }} are friendly when you meet, which is not the same. There is time, so long as neither of you thinks that there is plenty."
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
    text: "You and {{ old_friend }} watched fifty-nine episodes of Lighthouse Vet together, and swore not to see the last one apart. Then you stopped speaking, without ever having a row. You still have the disc. {{ old_friend }} is alone at a corner table, and {{ friend }} has just waved on your behalf."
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
        text: "{{ old_friend }} calls something “a bit gannet”, which is from the programme. {{ friend }} looks up, hurt. You and {{ friend }} say that all the time, and {{ friend.they }} had thought that it was your own private joke."
        do: ["regard friend -1: your private joke was second-hand"]
    actions:
      episode-quote:
        label: "Open with the vet's catchphrase"
        like: [make the old joke, quote the show]
        goal: sway
        target: old_friend
        roll: feels
        tags: [personal, side, want, perform]
        success: "“That's no ordinary gannet,” you say. “Fetch my long gloves,” says {{ old_friend }}, before {{ old_friend.they }} can stop, and looks annoyed, and clears the other chair."
        do: ["regard old_friend +1: you still knew the vet's catchphrase"]
        failure: "“That's no ordinary gannet,” you say. “Sorry?” says {{ old_friend }}, taking out an earphone, and you have to say it again."
        after:
          failure:
            move: misunderstanding
            why: "It does not survive being repeated."
            text: "By the third time you are explaining it. “No, I remember,” says {{ old_friend }}. “You always did the accent wrong.” You had believed that the accent was the best bit."
            do: [regard old_friend -1: "you opened with a catchphrase instead of hello"]
          cost:
            move: draw-attention
            why: "You did it at the old volume."
            text: "You both did it at the old volume, with the squawk. A woman has dropped a tray. {{ old_friend }} comes here every day, and had been thought of as quiet."
            do: [snag: "a whole room listening in"]
          benefit:
            move: gain-edge
            why: "There is a third line."
            text: "There is a third line, which belongs to the keeper's wife, and you both leave room for it and then do it together. It has all been in there the whole time."
            do: [edge: "the old timing", flag episode-timing]
          complication:
            move: strain-friendship
            why: "{{ friend }} has never seen the programme."
            text: "{{ friend }} laughs, a little late, and asks what a gannet is. You and {{ old_friend }} both give {{ friend.them }} the same look."
            do: [regard friend -1: "you made {{ friend.them }} feel stupid about gannets"]
      episode-now:
        label: "Ask about {{ old_friend }}'s life now, and leave the old days out of it"
        like: [ask how they are, catch up]
        success: "It takes two goes to get past “fine”. These days {{ old_friend }} wants {{ old_friend.want }}, and you had no idea."
        do: ["fact episode-listened: {{ old_friend }} wants {{ old_friend.want }}."]
      episode-usual:
        label: "Fetch {{ old_friend }}'s old order, from memory"
        like: [buy them a drink, get their usual]
        goal: get
        roll: real-life
        tags: [personal, side]
        success: "Tea with the bag left in, and a thing with the raisins picked out. {{ old_friend }} looks at the little heap of raisins for some time."
        do: ["regard old_friend +1: you remembered to pick out the raisins"]
        failure: "You get it exactly right. {{ old_friend }} has been allergic to it since March."
        after:
          failure:
            move: want-obstacle
            why: "Everybody else knew about the allergy."
            text: "There was an ambulance, apparently. “It was quite big news,” says {{ old_friend }}, moving the plate away with a spoon. “I thought that you might have heard.”"
            do: [regard old_friend -1: "you knew nothing about {{ old_friend.their }} trip in an ambulance"]
          cost:
            move: strain-friendship
            why: "You forgot somebody."
            text: "You have brought nothing for {{ friend }}, who has the same thing every day, and asks whether you happen to know what it is. You guess coffee."
            do: [regard friend -1: "you knew {{ old_friend }}'s order and not {{ friend.theirs }}"]
          benefit:
            move: gain-gear
            why: "{{ old_friend }} remembers yours."
            text: "Then {{ old_friend }} pushes the heap across to you, without a word. You always had the raisins. It was how the whole friendship started."
            do: [regard old_friend +1: "you ate the raisins, as you always did"]
          complication:
            move: real-life-intrudes
            why: "The order has gone up since those days."
            text: "The old order costs three times what it used to. Your card is refused, quite loudly, and you have to go back and pay with all the coins that you had for the bus."
            do: [snag: "no bus fare"]
      episode-invite:
        label: "Say that you never watched the last one, and ask if {{ old_friend.they }} did"
        like: [invite them to watch it, ask about the last episode]
        goal: sway
        target: old_friend
        roll: feels
        tags: [personal, side, want]
        prepared: {knows episode-listened: "you have got past “fine”"}
        settles: true
        success: "“I left a room once,” says {{ old_friend }}, “because somebody was about to say what happens to the seal.” So neither of you has seen it, and {{ old_friend.they }} could do an evening this week."
        do: ["regard old_friend +1: you waited to watch the last episode together"]
        failure: "“Oh, that,” says {{ old_friend }}. “I'd forgotten all about it.” {{ old_friend.they }} always did blink when lying."
        after:
          failure:
            move: misunderstanding
            why: "You pointed out the blink."
            text: "You mention the blinking. “You don't get to know that any more,” says {{ old_friend }}, and holds {{ old_friend.their }} eyes wide open until they water."
            do: [regard old_friend -1: "you claimed that you could still tell when {{ old_friend.they }} {{ old_friend.were }} lying"]
          cost:
            move: real-life-intrudes
            why: "It is the evening that you keep for {{ friend }}."
            text: "The only evening that {{ old_friend }} can do is the one that you always spend with {{ friend }}. You have said yes before you remember, and {{ friend }} is standing right there."
            do: [regard friend -1: "you gave away your usual evening together"]
          benefit:
            move: gain-edge
            why: "{{ old_friend }} has gone to some lengths."
            text: "It comes out that {{ old_friend }} has also given up a quiz team and a hairdresser, both for getting too near the subject. You had thought that you were the only one."
            do: [fact episode-waited: "{{ old_friend }} has been dodging the ending all this time."]
          complication:
            move: raise-stakes
            why: "The promise has been mentioned now."
            text: "“We did swear,” says {{ old_friend }}, to the sugar. “We swore a lot of things.” It is the nearest that either of you has come to the rest of it, and it puts you off your stride."
            do: [snag: "thoughts of your other broken promises"]
      episode-leave-it:
        label: "Slip the disc into {{ old_friend }}'s bag, with a time and a place on it"
        like: [leave a note, give back the disc]
        goal: get
        roll: real-life
        tags: [personal, parting, want, sneak]
        settles: true
        success: "It goes in under the scarf. Your phone buzzes before {{ old_friend }} has reached the door: “I saw you do that. I'll bring crisps.”"
        failure: "{{ old_friend }} turns round to find your hand in {{ old_friend.their }} bag, and thinks that you are just giving the disc back. “Right. That's everything, then.”"
        after:
          failure:
            move: misunderstanding
            why: "{{ old_friend }} thinks that you are settling up."
            text: "{{ old_friend }} digs in a pocket, and counts out one pound sixty, owed since a funfair. Now there is nothing outstanding on either side. It is horrible."
            do: [regard old_friend -1: "you gave back the disc as if closing an account", flag episode-coins]
          cost:
            move: draw-attention
            why: "Somebody else saw you do it."
            text: "So did the person on the till, who saw a hand go into a customer's bag. You are asked to turn out your pockets, and your description is put up by the cutlery."
            do: [snag: "a name for going through bags"]
          benefit:
            move: gain-edge
            why: "{{ old_friend }} has not forgotten which crisps."
            text: "A second message follows: “pickled onion still?” Nobody else alive knows that. You had told people that you had grown out of them."
            do: [regard old_friend +1: "you still liked pickled onion"]
          complication:
            move: want-obstacle
            why: "You saw what else was in the bag."
            text: "While your hand was in there you saw a strip of photographs: {{ old_friend }} and three people that you have never met, all helpless with laughter."
            do: [snag: "the thought of {{ old_friend }}'s new friends"]
  episode-sofa:
    kind: personal
    lead: "Watch the last episode with {{ old_friend }}"
    when: [played episode-disc, tagged you want-reunited]
    title: "Previously"
    question: "Is there anything after the last episode?"
    place: gathering
    people: [old_friend]
    mood: quiet
    text: "{{ old_friend }} has come, and sits at the far end of the sofa with {{ old_friend.their }} coat on. {{ friend }} has been given the plot so far and a bowl of crisps. With eleven minutes to go, the vet raises the lamp, says “So it was you”, and freezes. The disc has a scratch."
    features:
      "disc, scratch": "It is the shape of the corner of a moving box."
      "screen, vet": "He has stuck with one eye shut. He looks as if he is waiting for one of you to start."
    pressure:
      knows episode-waited: "“All that time dodging it,” says {{ old_friend }}, feeling about for a shoe. “Maybe it's better not to know. Then there's always one left.”"
      else: "“Maybe it's better not to know,” says {{ old_friend }}, feeling about for a shoe. “Then there's always one left.”"
    close:
      settled: "It is very late when {{ old_friend }} goes. The coat stays behind, on the arm of the sofa, and will have to be come back for."
      won episode-polish: "{{ old_friend }} borrows the disc, promising not to watch it. At the door you both go for different kinds of goodbye."
      else: "{{ old_friend }} takes the disc, knowing somebody who might be able to polish it. At the door you both go for different kinds of goodbye."
    twists:
      - id: episode-my-seat
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ friend }} has been a good sport all evening."
        text: "You and {{ old_friend }} say the same thing at the same moment. {{ friend }}, who does not get the reference, goes to wash the bowl, and washes it for a long time."
        do: ["regard friend -1: you left {{ friend.them }} out of your jokes with {{ old_friend }}"]
      - id: episode-spoiled
        move: misunderstanding
        when: [attempt side, not settled]
        why: "It has been a long time, and there is an internet."
        text: "To fill the silence, you mention the second lighthouse. That is not until the last ten minutes; you saw a picture once, by accident. “You swore,” says {{ old_friend }}."
        do: ["regard old_friend -1: you let slip part of the last episode"]
    actions:
      episode-polish:
        label: "Try toothpaste on the scratch"
        like: [fix the disc, clean it]
        goal: mend
        roll: real-life
        tags: [personal, side, craft]
        success: "{{ old_friend }} holds it while you rub, from the middle outwards, the way you both learned on disc two. It comes up minty and whole."
        do: [flag episode-mended]
        failure: "The disc stops at the same place as before, but now in Hungarian."
        after:
          failure:
            move: raise-stakes
            why: "The menus are in Hungarian too."
            text: "Hunting through the menus for English, you choose something that means From The Beginning, and {{ old_friend }} has to sit through the whole storm again."
            do: [regard old_friend -1: "you put toothpaste on the only copy", flag episode-hungarian]
          cost:
            move: owe-a-favour
            why: "It was not your toothpaste."
            text: "It took the whole tube, which came out of {{ friend }}'s bag. It was a special kind, from the dentist, and cost more than the box set."
            do: [regard friend -1: "you used up the special toothpaste on a disc"]
          benefit:
            move: gain-edge
            why: "It cannot be done from opposite ends of a sofa."
            text: "It is a job that has to be done knee to knee. When it is finished, {{ old_friend }} does not go back to the far end of the sofa."
            do: [edge: "{{ old_friend }} sitting next to you again"]
          complication:
            move: lose-time
            why: "Toothpaste has to be rinsed off."
            text: "Then it has to be rinsed, and dried, and dried again because of the fluff. It is past midnight, and you had meant to do something tonight about {{ menace }}."
            do: [clock +1]
      episode-what-happened:
        label: "Ask what {{ old_friend }} thinks happened to the two of you"
        like: [ask why we stopped talking]
        target: old_friend
        roll: feels
        tags: [personal, side]
        success: "Each of you, it turns out, has been generously giving the other some space. Then {{ old_friend }} says, to the screen, that {{ old_friend.they }} {{ old_friend.secret }}."
        do: [expose old_friend you]
        failure: "“Nothing happened,” says {{ old_friend }}. “I was there for all of it.”"
        after:
          failure:
            move: expose-secret
            why: "{{ old_friend }} has the dates."
            text: "“Nothing happened on my birthday. Then nothing happened the week that I had flu, when you were coming round with soup.” {{ friend }} looks at you with new eyes."
            do: [regard friend -1: "you once left an old friend ill and waiting for soup"]
          cost:
            move: want-obstacle
            why: "You were not there for it."
            text: "“I got as far as your door, at the time,” {{ old_friend }} adds. “There were people laughing inside.” You remember the evening. It was not even a good one."
            do: [snag: "the evening when you did not hear the door"]
          benefit:
            move: gain-edge
            why: "{{ old_friend }} kept writing."
            text: "{{ old_friend }} hands you a phone. There are thirty-one messages to you in it, never sent. The most recent is from last week, and says “saw a gannet”."
            do: [edge: "thirty-one unsent messages", flag episode-drafts]
          complication:
            move: strain-friendship
            why: "{{ friend }} is sitting between you."
            text: "{{ friend }} has been in the middle throughout, holding the bowl, with one crisp in {{ friend.their }} mouth that {{ friend.they }} {{ friend.have }} not dared to bite."
            do: [regard friend -1: "you had it out with {{ old_friend }} across {{ friend.their }} lap"]
      episode-introduce:
        label: "Bring {{ friend }} into it"
        like: [introduce my friends, include my friend]
        success: "You ask who {{ friend }} thinks the vet has unmasked. The theory involves the seal, and is so wrong that {{ old_friend }} takes off the coat in order to explain."
        do: ["regard friend +1: you made room on the sofa for an old friend and a new one", "tie friend old_friend: disagree happily about the seal"]
      episode-sorry:
        label: "Say that you have missed {{ old_friend.them }}, and are sorry for your half"
        like: [apologise, say I miss them]
        goal: mend
        target: old_friend
        roll: feels
        tags: [personal, side, want]
        prepared: {knows-secret you old_friend: "you know what it was like from the other end"}
        settles: true
        success: "“It was more like sixty-forty,” says {{ old_friend }}, wetly, and does not say which way. Nobody notices when the vet starts moving again."
        do: [nearer you, "regard old_friend +2: you were the first to say sorry", tag old_friend made-up, tag you want-won, close want]
        failure: "“You can't just skip to the end,” says {{ old_friend }}, not unkindly. “I need a few episodes.”"
        after:
          failure:
            - move: want-obstacle
              why: "You asked how many."
              text: "You ask how many. {{ old_friend }} says that this is exactly the sort of thing that {{ old_friend.they }} mean{{ old_friend.s }}, and moves a cushion into the space between you."
              do: [regard old_friend -1: "you wanted to know how long forgiving you would take"]
            - move: strain-friendship
              when: [lost episode-usual]
              why: "You fetched an order that {{ old_friend }} has been allergic to since March."
              text: "“You missed who I used to be. Last time, you brought me something that puts me in hospital.” {{ old_friend }} moves a cushion into the space between you."
              do: [regard old_friend -1: "you apologised before you had caught up"]
          cost:
            move: lose-time
            why: "There is a lot to catch up on."
            text: "Then it all has to be gone through, month by month, with diagrams of who everybody is. When you next look at a clock, you have lost a night that you could not spare."
            do: [clock +1]
          benefit:
            - move: gain-ally
              why: "{{ old_friend }} wants to be told about your week."
              text: "“So what's going on with you?” says {{ old_friend }}. “You look hunted.” You give the short version, and {{ old_friend.they }} believe{{ old_friend.s }} it at once, on the grounds that you never could make things up."
              do: [edge: "an old friend who believes you"]
            - move: gain-ally
              when: [tried episode-now]
              why: "You asked about {{ old_friend }}'s life now."
              text: "“It was when you asked about now, and not about the old days,” says {{ old_friend }}. “That's why I came. Your turn.” You get a whole hour."
              do: [edge: "an old friend who is up to date"]
          complication:
            move: strain-friendship
            why: "{{ friend }} has never had an apology like that."
            text: "“That was a lovely apology,” says {{ friend }}, collecting the cups. “I didn't know that you could do them.” You are left to work out which occasion is meant."
            do: [regard friend -1: "you saved your one good apology for {{ old_friend }}"]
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
        do: [nearer you, "regard old_friend +2: you finished Lighthouse Vet together", tag old_friend made-up, tag you want-won, close want]
        failure: "The disc gives up, so you do the vet, and leave a gap for the lighthouse keeper. {{ old_friend }} knows the voice, and cannot quite do it yet."
        after:
          failure:
            - move: endanger-someone
              why: "You had climbed on the furniture for the lighthouse."
              text: "You hold the pose, on the arm of the sofa, with a lamp, for as long as there is any hope. Then the arm comes off the sofa."
              do: [snag: "a bruise from falling off a lighthouse"]
            - move: misunderstanding
              when: [tried episode-quote]
              why: "You opened with the vet's catchphrase, too."
              text: "“You said hello in that voice, too,” says {{ old_friend }}. “The gannet line. Do we ever get to talk as us?” You are still holding up the lamp."
              do: [regard old_friend -1: "you hid behind the vet's voice"]
          cost:
            move: draw-attention
            why: "It is late to be shouting about a seal."
            text: "There is a banging on the ceiling, and then at the door. You open it still shouting “A dream!”, and have your name taken by a neighbour in a dressing gown."
            do: [snag: "a neighbour who is keeping a log"]
          benefit:
            move: gain-edge
            why: "A grievance is a great bond."
            text: "Within ten minutes {{ old_friend }} has begun a letter to the makers, who are probably dead. It is signed from both of you, with your names in the old order."
            do: [edge: "{{ old_friend }} on your side again", flag episode-letter]
          complication:
            move: expose-secret
            why: "{{ friend }} looked it up."
            text: "{{ friend }} lets slip that {{ friend.they }} looked up the ending an hour ago, in the bathroom. You say something about oaths that is a little strong for a person who never took one."
            do: [regard friend -1: "you called {{ friend.them }} a traitor over Lighthouse Vet"]
