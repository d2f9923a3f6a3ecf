title: Four Hundred Miles
system: die-for-you
threads:
  elsewhere-offer:
    question: "Is one of your friends going to leave {{ words.town }}?"
    answer:
      won elsewhere-go, knows elsewhere-pats: "Yes, in the autumn, with your blessing and your good bag. Once a month you meet half way, at Pat's café, by the heater."
      won elsewhere-go: "Yes, in the autumn, with your blessing and your good bag. It is four hundred miles, and you both know the timetable by heart."
      won elsewhere-stay, knows elsewhere-door: "Not this year. The place has been deferred, for reasons that were written down and were not all you. Some evenings you both look at the prospectus. The car still has STAY scratched on it."
      won elsewhere-stay: "Not this year. The place has been deferred, for reasons that were written down and were not all you. Some evenings you both look at the prospectus."
      played elsewhere-dry-run: "The form went off on the last day, and you have not been told which box was ticked. You are both being very nice, and doing everything one more time."
      won elsewhere-glad or won elsewhere-honest: "It has not been decided. But it is talked about now, out loud, with chips, and whichever way it goes you will hear it first."
      else: "The letter has not been mentioned again. You have noticed some of your things being given back, a few at a time."
scenes:
  elsewhere-envelope:
    kind: personal
    lead: "Give {{ pal }} back the coat that you borrowed"
    cast: {pal: [companion or same friend]}
    title: "We are pleased to inform you"
    question: "Can you take {{ pal }}'s news like a friend?"
    place: home
    people: [pal]
    mood: quiet
    text: "You are emptying the pockets of {{ pal }}'s coat when you find the letter. It offers {{ pal.them }} a place on a wonderful year-long course, all paid, four hundred miles away. It is five weeks old. You are still holding it when {{ pal }} comes in with two mugs."
    do: [open elsewhere-offer, tag pal elsewhere-leaving]
    features:
      "letter, coat": "There were nine hundred applicants. There are two boxes at the bottom, and neither is ticked."
      mugs: "Yours has been made just how you like it. It always is."
    pressure: "“I'm probably not going,” says {{ pal }}. “I mean, who'd look after you? You'd never manage.” {{ pal.they }} {{ pal.are }} watching very closely to see what you do with that."
    close:
      settled: "The letter ends up on the table between you, with a mug ring on it, like anything else that you own together."
      else: "{{ pal }} puts on the coat, with the letter in it. There is an open day soon. “I'd want somebody to do the driving,” {{ pal.they }} say{{ pal.s }}, to the door."
    twists:
      - id: elsewhere-last-to-know
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ pal }} had to tell somebody."
        text: "“{{ mentor }} said you'd be like this,” says {{ pal }}. So {{ mentor }} knows. It emerges that so do {{ pal }}'s hairdresser and a man on a bus."
        do: [distrust you pal, "regard pal -1: you minded being told last"]
      - id: elsewhere-packing
        move: lose-gear
        cast: {gear: [thing, loose]}
        when: [attempt side, not settled]
        why: "{{ pal }} has been thinking about what to take."
        text: "{{ pal }} has picked up {{ gear }}, and asks if {{ pal.they }} could have it. “Just to have something. If I went.” So {{ pal.they }} {{ pal.have }} got as far as that."
        do: [give gear pal]
    actions:
      elsewhere-tell-me:
        label: "Ask {{ pal }} to tell you about the place"
        like: [ask about the offer]
        success: "“It's nothing special,” says {{ pal }}, and talks for twenty minutes with both hands. {{ pal.they }} know{{ pal.s }} which window would be {{ pal.theirs }}."
        do: ["fact elsewhere-wants-it: {{ pal }} badly wants to go."]
      elsewhere-five-weeks:
        label: "Ask why {{ pal }} has said nothing for five weeks"
        like: [ask why they hid it]
        target: pal
        roll: feels
        tags: [personal, side]
        success: "“Because you'd either be upset or you wouldn't,” says {{ pal }}, “and I couldn't work out which I could stand.” {{ pal.they }} lent you the coat on purpose."
        do: [flag elsewhere-on-purpose]
        failure: "“There's never a gap in the conversation,” says {{ pal }}. “You may have noticed that we mostly do your things.”"
        after:
          failure:
            move: strain-friendship
            why: "You interrupted the answer."
            text: "You say that this is not true, and have given two examples from your own life before you notice. {{ pal }} waits, with the mugs, for a gap."
            do: [regard pal -1: "you never let {{ pal.them }} get a word in"]
          cost:
            move: expose-secret
            why: "It was not the first try."
            text: "It was the third try. The letter has also been in a book that {{ pal }} lent you, and under a cake. You had said that you loved the book."
            do: [regard pal -1: "you never opened the book with the letter in it"]
          benefit:
            move: gain-edge
            why: "It is a relief to have it found."
            text: "“It's been like carrying an egg,” says {{ pal }}. Then you get the part that nobody else has had: {{ pal.they }} wrote about you, in the application, under Greatest Achievement."
            do: [fact elsewhere-essay: "{{ pal }} wrote about you in the application."]
      elsewhere-fares:
        label: "Look up how you would get there"
        like: [check the trains, look at a map]
        roll: real-life
        tags: [personal, side, tech]
        success: "There is a night coach that costs less than a pizza, if you book early and have no legs. You turn the screen round."
        do: ["fact elsewhere-coach: There is a cheap night coach.", "regard pal +1: you looked up the coach straight away"]
        failure: "It is three trains and a ferry that runs in summer. You were not quick enough turning the screen away."
        after:
          failure:
            move: raise-stakes
            why: "{{ pal }} has seen the screen."
            text: "“Nineteen hours,” {{ pal }} reads. “So you wouldn't come.” You say that there is always the summer, and hear how that sounds."
            do: [regard pal -1: "you would only promise to visit in summer"]
          cost:
            move: real-life-intrudes
            why: "You pressed the wrong button."
            text: "In turning it round you have bought a ticket. It is not refundable, and it was this week's food."
            do: [snag: "no money until next week"]
          benefit:
            move: gain-edge
            why: "The coach stops half way."
            text: "{{ pal }} scrolls down, and finds that it stops half way, at three in the morning, by a café called Pat's. “We could each do two hundred,” {{ pal.they }} say{{ pal.s }}."
            do: [fact elsewhere-pats: "There is a café called Pat's, exactly half way."]
      elsewhere-glad:
        label: "Say congratulations, and mean it"
        like: [congratulate them, be happy for them]
        goal: mend
        target: pal
        roll: feels
        tags: [personal, side, help]
        prepared: {knows elsewhere-wants-it: "you have seen how much it means"}
        settles: true
        success: "“Out of everybody who applied,” you say, “they got it right.” Nobody else has said well done yet. {{ pal }} has to put down the mugs."
        do: ["regard pal +2: you were the first to say well done about the letter", trust pal you]
        failure: "You say “That's great” three times, each higher than the last. {{ pal }} nods, and wipes a clean bit of table."
        after:
          failure:
            move: misunderstanding
            why: "{{ pal }} knows all of your voices."
            text: "“That's the voice that you did for my fringe,” says {{ pal }}. You had always thought that you got away with the fringe."
            do: [regard pal -1: "you said “That's great” about the letter in your lying voice"]
          cost:
            move: real-life-intrudes
            why: "Being glad for somebody takes it out of you."
            text: "You keep it up through a toast, in tea, and all the photographs of the library there. It is like holding a heavy door, and afterwards your face will not go back."
            do: [snag: "an ache from smiling"]
          benefit:
            move: gain-gear
            why: "{{ pal }} will be needing a thicker coat."
            text: "When {{ pal }} can speak, it is to say that you had better keep the coat. It is colder up there, and it always looked better on you."
            do: [item: "{{ pal }}'s coat", flag elsewhere-coat]
      elsewhere-honest:
        label: "Say that you hate it, but that {{ pal }} must not stay for your sake"
        like: [be honest, say I will miss them]
        goal: sway
        target: pal
        roll: feels
        tags: [personal, parting]
        prepared: {knows elsewhere-on-purpose: "you were meant to find it"}
        settles: true
        success: "“Oh, thank God,” says {{ pal }}. “I thought you might be fine.” You hate it together for an hour, and it is the best talk that you have had in weeks."
        do: ["regard pal +1: you admitted that you would hate to be left behind", trust pal you]
        failure: "You get as far as hating it. {{ pal }} has left the room before you reach the “but”."
        after:
          failure:
            move: misunderstanding
            why: "{{ pal }} heard only that you hate it."
            text: "You say the rest to the mugs. When {{ pal }} comes back, it is only for the coat, and {{ pal.they }} {{ pal.have }} plainly been running a tap for cover."
            do: [regard pal -1: "you said that you hated the good news, and nothing else"]
          cost:
            move: lose-time
            why: "There was a great deal to hate."
            text: "The hour becomes four. You hate the station, the winters and the new friends, by name, having made some up. Neither of you looks at a phone."
            do: [clock +1]
          benefit:
            move: gain-edge
            why: "You have both said the worst now."
            text: "Towards the end {{ pal }} tries saying “when I go”, just to hear it, and then “if”. You survive both. There is nothing left that either of you is stepping round."
            do: [edge: "nothing left unsaid with {{ pal }}"]
  elsewhere-dry-run:
    kind: personal
    lead: "Drive {{ pal }} to the open day for that course"
    when: [played elsewhere-envelope]
    cast: {pal: [tagged elsewhere-leaving]}
    title: "Two boxes"
    question: "Which box will {{ pal }} tick?"
    place: road
    people: [pal]
    mood: quiet
    text: "The open day was wonderful. On the drive home {{ pal }} has you stop at {{ here }}, and spreads the form on the bonnet. It has two boxes: accept, or wait a year. There is a postbox across the way. “You decide,” {{ pal.they }} say{{ pal.s }}, holding out the pen. “I'm serious.”"
    do: [untag pal elsewhere-leaving]
    features:
      "form, boxes": "I ACCEPT, and I WISH TO DEFER. The paper between them has been worn thin by hovering."
      postbox: "Last collection in a quarter of an hour."
    pressure: "A van draws up at the postbox, and a woman gets out with a sack. {{ pal }} has started to read the back of the form, which is blank."
    close:
      settled: "The form goes with the last post. {{ pal }} sleeps the rest of the way home, with {{ pal.their }} mouth open, and you go gently over the bumps."
      else: "The last post goes, but there are a few days left. {{ pal }} puts the form in the glovebox, and you can both hear it in there."
    twists:
      - id: elsewhere-new-friend
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ pal }} was liked there."
        text: "{{ pal }}'s phone buzzes. It is somebody from this afternoon, already, with a joke that you do not get. You say that they seemed nice, in a voice that {{ pal }} has heard you use about mould."
        do: ["regard pal -1: you were jealous of someone from the open day"]
      - id: elsewhere-one-more-thing
        move: expose-secret
        when: [attempt side, not settled, has-secret pal]
        why: "People say things before they leave."
        text: "“If I might be going, you'd better have this,” says {{ pal }}, and tells you that {{ pal.they }} {{ pal.secret }}. It has the sound of someone clearing out a room."
        do: [expose pal you]
    actions:
      elsewhere-columns:
        label: "Make two lists, Go and Stay, in the dirt on the car door"
        like: [list pros and cons]
        roll: real-life
        tags: [personal, side, study]
        success: "Go has eleven things in it. Stay has your name, and then, after thought, two real ones: a grandmother, and something here that {{ pal }} has not finished."
        do: [flag elsewhere-weighed]
        failure: "It comes out at seven each, and then it starts to rain on the door."
        after:
          failure:
            move: endanger-someone
            why: "The form was on the bonnet."
            text: "It is raining on the form too. You throw yourself across the bonnet, and save it, and lie there being rained on until the shower has passed."
            do: [snag: "clothes wet through"]
          cost:
            move: owe-a-favour
            why: "There was grit in the dirt."
            text: "You wrote with a key. When {{ pal }} rubs out a spelling mistake, it is still there, in the paint, and so is all the rest. The car was lent on {{ pal }}'s word."
            do: [regard pal -1: "you scratched GO and STAY into a borrowed car", flag elsewhere-door]
          benefit:
            move: gain-edge
            why: "{{ pal }} is looking at one item."
            text: "{{ pal }} takes a photograph of the door. Then {{ pal.they }} lick{{ pal.s }} a finger and write{{ pal.s }} your name under Go as well. “You'd still count,” {{ pal.they }} say{{ pal.s }}. “Either way.”"
            do: [edge: "your name in both columns"]
      elsewhere-coin:
        label: "Toss a coin, and watch {{ pal }}'s face instead of the coin"
        like: [flip a coin]
        target: pal
        roll: feels
        tags: [personal, side]
        success: "While it is in the air, {{ pal }}'s lips move. You put it back in your pocket without looking. It is not the distance, {{ pal.they }} admit{{ pal.s }}: {{ pal.they }} {{ pal.are }} afraid of {{ pal.fear }}."
        do: [flag elsewhere-seen]
        failure: "It rolls under the car. You both lie down to look, and it is leaning against a stone, on its edge."
        after:
          failure:
            move: lose-gear
            why: "You tried to get it out."
            text: "You reach for it, and knock it down a drain. It was {{ pal }}'s, and had been in {{ pal.their }} shoe for the interview."
            do: [regard pal -1: "you lost the lucky coin down a drain"]
          cost:
            move: strain-friendship
            why: "{{ pal }} knows that trick."
            text: "“Which was it?” You say that you did not look. “No, you were looking at me,” says {{ pal }}, and turns up {{ pal.their }} collar. “That's cheating. That's reading my post again.”"
            do: [regard pal -1: "you tossed a coin just to watch {{ pal.their }} face"]
          benefit:
            move: gain-gear
            why: "Neither of you has seen how it fell."
            text: "{{ pal }} asks you never to look. You wrap it in a receipt, still the same way up."
            do: [item: "a coin that nobody has looked at"]
      elsewhere-manage:
        label: "Tell {{ pal }} how you would manage"
        like: [reassure them]
        success:
          knows elsewhere-coat: "Badly, you say, and then less badly. You would learn where things are kept. {{ pal }} starts to tell you, and has to stop at the second drawer. You have the coat, you point out."
          else: "Badly, you say, and then less badly. You would learn where things are kept. {{ pal }} starts to tell you, and has to stop at the second drawer."
        do: ["regard pal +1: you promised to manage on your own"]
      elsewhere-go:
        label: "Give back the pen, and tell {{ pal }} to go"
        like: [tell them to accept, let them go]
        goal: sway
        target: pal
        roll: feels
        tags: [personal, side, help]
        prepared: {knows elsewhere-seen: "you saw the face", knows elsewhere-coach: "there is always the night coach"}
        settles: true
        success: "You say that you will still be here, and still be a nuisance. {{ pal }} ticks the box so hard that it marks the bonnet, and runs for the postbox with the envelope held out in front."
        do: ["regard pal +2: you said to take the place, and meant it", trust pal you]
        failure: "“You didn't have to be so quick about it,” says {{ pal }}."
        after:
          failure:
            - move: misunderstanding
              why: "{{ pal }} had hoped to be fought for."
              text: "“I thought that there'd be a bit where you begged.” You offer to beg now. {{ pal }} says that it is not the same if it has to be ordered."
              do: [regard pal -1: "you said “go” without even a pause"]
            - move: misunderstanding
              when: [lost elsewhere-glad]
              why: "Your congratulations rang false when you found the letter."
              text: "“And that's your ‘That's great’ voice, from when you found the letter.” {{ pal }} did not believe it then, and puts the cap back on the pen."
              do: [regard pal -1: "you said “go” in your lying voice"]
          cost:
            move: real-life-intrudes
            why: "There are a few minutes when you are on your own."
            text: "From the car you watch {{ pal }} getting smaller, and it is only across a road. You have until {{ pal.they }} come{{ pal.s }} back to do something about your face."
            do: [snag: "a lump in the throat"]
          benefit:
            - move: gain-edge
              why: "{{ pal }} has thought about the visits."
              text: "{{ pal }} comes back out of breath. There was a space on the form for an emergency contact, and it is you. “So they'll have to let you in.”"
              do: [edge: "being {{ pal }}'s emergency contact"]
            - move: gain-edge
              when: [won elsewhere-fares]
              why: "You looked up the night coach on the day that you found the letter."
              text: "{{ pal }} comes back and shows you a booking for the night coach that you found. It is in your name, for the second weekend."
              do: [item: "a night coach ticket"]
      elsewhere-stay:
        label: "Ask {{ pal }} for one more year"
        like: [ask them to stay, tell them to defer]
        goal: sway
        target: pal
        roll: feels
        tags: [personal, side]
        prepared: {knows elsewhere-weighed: "there are real reasons to wait"}
        settles: true
        success: "You say that it is selfish and that you are asking anyway. “Nobody's ever asked me to stay anywhere,” says {{ pal }}, and ticks the second box. “One. And then you carry my bags.”"
        do: ["regard pal +1: you asked {{ pal.them }} to stay for one more year"]
        failure: "{{ pal }} holds the pen over the second box, and looks so like someone being good that you take it away again."
        after:
          failure:
            - move: strain-friendship
              why: "{{ pal }} would have done it."
              text: "“I would have, you know,” says {{ pal }}. You do know. It sits between you on the bonnet, what you nearly let {{ pal.them }} do."
              do: [regard pal -1: "you asked {{ pal.them }} to give up a year, and then took the pen away"]
            - move: strain-friendship
              when: [tried elsewhere-tell-me]
              why: "You had heard how much {{ pal }} wants it."
              text: "“I told you which window would be mine,” says {{ pal }}. “You sat and listened for twenty minutes, and you still asked.”"
              do: [regard pal -1: "you knew how much the place meant, and still said stay"]
          cost:
            move: owe-a-favour
            why: "A year is a large thing to be given."
            text: "“And it had better be a good one,” says {{ pal }}, posting it. By the time {{ pal.they }} {{ pal.are }} back across the road there is a list, and it starts tomorrow, with swimming."
            do: [snag: "a year to make worth staying for"]
          benefit:
            move: gain-edge
            why: "{{ pal }} had wanted the year too."
            text: "The envelope goes into the postbox, and {{ pal }}'s shoulders come down for the first time in five weeks. “I wasn't ready,” {{ pal.they }} say{{ pal.s }}. “I just needed it to be your fault.”"
            do: [edge: "a whole year of {{ pal }}"]
