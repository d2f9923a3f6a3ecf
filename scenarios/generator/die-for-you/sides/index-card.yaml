title: The Index Card
system: die-for-you
when: [tagged you want-own, not tagged you index-begun]
threads:
  want:
    question: "You want {{ you.want }}. Will it happen?"
    answer:
      won index-ring or won index-go, knows index-own-card: "You asked, and the answer was yes. It is not quite as you pictured it, being real. {{ mentor }} has moved your card to the small box, the one marked DID. There is another new card in there, in {{ mentor.their }} own writing."
      won index-ring or won index-go: "You asked, and the answer was yes. It is not quite as you pictured it, being real. {{ mentor }} has moved your card to the small box, the one marked DID."
      played index-call, knows index-cleaner: "Not yet. But you have asked once and are still alive, which had been the main objection. The card is in your pocket, going furry at the edges. The cleaner asks after it daily."
      played index-call: "Not yet. But you have asked once and are still alive, which had been the main objection. The card is in your pocket, going furry at the edges."
      want-steps you 3: "It has happened, a bit at a time, while you were looking at something worse. You keep taking it out to check."
      won index-write or won index-aloud: "It is written down, with a first step under it, and {{ mentor }} has a copy. You are asked about it every week, in the tone of someone asking after a rash."
      want-steps you 1+: "You have made a start, in a week when nobody would have blamed you for not. It looks smaller from here, and further up."
      else: "The week got in the way. It is still there, though, first thing every morning, sitting on the end of the bed."
scenes:
  index-box:
    kind: personal
    lead: "Tell {{ mentor }} what it is that you want"
    when: [tagged you want-own]
    title: "Three inches by five"
    question: "Can you turn a wish into a first step?"
    place: late_night
    people: [mentor]
    mood: quiet
    text: "{{ friend }} has told {{ mentor }} that you want {{ you.want }}, on the grounds that you would never have said so. {{ mentor }}, {{ mentor.role }}, gets out a blank index card and two shoeboxes, a big one marked SOME DAY and a small one marked DID. “What you want, on the front. Who could say yes, on the back. I'll wait.”"
    do: [tag you index-begun]
    features:
      "boxes, shoeboxes": "SOME DAY is held together with tape. DID still smells of shoes."
      card: "It is ruled for about twenty words, which leaves no room for “sort of”."
    pressure: "{{ mentor }} has taken the lid off the big box, and is making a space in it with one finger. “No shame in it. It's where most of them go.”"
    close:
      settled: "The card goes in neither box. {{ mentor }} puts it in your top pocket, and pats it, rather hard."
      else: "Your card goes into the big box. On the way out {{ friend }} shows you that {{ friend.they }} {{ friend.have }} stolen it, and that {{ mentor }} had already written a number on the back."
    twists:
      - id: index-friend-left-out
        move: strain-friendship
        when: [attempt side, not settled]
        why: "Your Want might change things for {{ friend }}."
        text: "{{ friend }} has been reading over your shoulder, and thinking it through for the first time. “And when you've got it,” {{ friend.they }} say{{ friend.s }}, “where am I, roughly?” You take a second too long."
        do: ["regard friend -1: you had not thought where everyone else would be"]
      - id: index-deadline
        move: raise-stakes
        when: [attempt side, not settled]
        why: "{{ mentor }} believes in dates."
        text: "{{ mentor }} gets out a stamp, and puts a date on the corner of the card. It is a great deal sooner than “some day”. “After that I start telling people,” {{ mentor.they }} say{{ mentor.s }}."
        do: ["snag: the date on the card"]
    actions:
      index-browse:
        label: "Look through the big box"
        like: [read the other cards]
        success: "There are hundreds, going back decades. The one at the very front has turned brown, and is in {{ mentor }}'s own writing: “{{ mentor.want }}”. The back is blank."
        do: ["regard mentor +1: you found the oldest card in the box, and did not tease"]
      index-obstacles:
        label: "List everything that is in the way"
        like: [make a list, think it through]
        roll: real-life
        tags: [personal, side, study]
        success: "It comes to fourteen things. {{ mentor }} crosses out all those that are only ways of saying “I might look silly”, and that leaves one: a person, who has a telephone."
        do: ["fact index-one-thing: Only one person is really in the way, and can be rung up."]
        failure: "You are on the third sheet, and have just added the economy, when the pen is taken away."
        after:
          failure:
            move: want-obstacle
            why: "You have never seen them all together before."
            text: "You had only known about five of these when you sat down. The rest you have thought of specially, and now you cannot stop knowing them."
            do: [snag: "three sheets of reasons not to", flag index-sheets]
          cost:
            move: strain-friendship
            why: "{{ friend }} was reading upside down."
            text: "Number nine, under the crossing-out, can still be read. It says “{{ friend }} will make a thing of it”. {{ friend }} makes a thing of it."
            do: [regard friend -1: "you listed {{ friend.them }} as an obstacle"]
          benefit:
            move: gain-gear
            why: "{{ mentor }} enjoys crossing things out."
            text: "{{ mentor }} hands you the red pen that did it. “Next time that you think of a reason, do it yourself. One line, straight through. Use a ruler if it struggles.”"
            do: [item: "{{ mentor }}'s red pen", flag index-pen]
          complication:
            move: real-life-intrudes
            why: "A list makes a thing look serious."
            text: "{{ mentor }} asks which evenings you have free for all this. You go through your week out loud, and find two things that you had promised for tomorrow."
            do: [snag: "two promises for the same evening"]
      index-why:
        label: "Try to explain why it matters so much"
        like: [say why I want it]
        goal: sway
        target: mentor
        roll: feels
        tags: [personal, side, want]
        success: "You give the usual reason, and then, as nobody says anything, the one under it. “I never knew that,” says {{ friend }}. Until just now it had not been put into words."
        do: [flag index-reason, "regard friend +1: you told the real reason for what you want"]
        failure: "You make it funny. It is a good routine, and {{ mentor }} waits through it like someone at a level crossing."
        after:
          failure:
            move: misunderstanding
            why: "{{ mentor }} was asking seriously."
            text: "“Very good,” says {{ mentor }}, when it has gone by. “I gave up my supper for this, you know.” You now notice the sandwich, unopened, behind the shoeboxes."
            do: [regard mentor -1: "you made a joke of it when you were asked seriously"]
          cost:
            move: expose-secret
            why: "The real reason had been holding other things down."
            text: "It turns out to have been holding several other things down. Your voice goes, and you have to be given a paper towel and a view of the wall."
            do: [snag: "a voice that keeps wobbling"]
          benefit:
            move: gain-ally
            why: "{{ mentor }} has heard hundreds of reasons."
            text: "{{ mentor }} writes your reason on the inside of the shoebox lid, where there are only four others. “For when people ask why I bother.”"
            do: [regard mentor +1: "you explained why it mattered so much", flag index-lid]
          complication:
            move: draw-attention
            why: "The door was open."
            text: "A cough comes from the doorway. The cleaner has heard all of that, thinks that you should go for it, and will be asking everybody else what they think."
            do: [snag: "everybody knowing what you want", flag index-cleaner]
      index-write:
        label: "Fill in both sides of the card"
        like: [write it down, make a plan]
        goal: mend
        roll: real-life
        tags: [personal, side, want]
        prepared: {knows index-one-thing: "you know what is really in the way"}
        settles: true
        success: "The front takes a minute, and the back takes twenty. But there it is, a name and a number. It looks like something that a person might do on a weekday."
        do: [flag index-ready]
        failure: "You write “Maybe eventually try to”, and have run out of card."
        after:
          failure:
            move: want-obstacle
            why: "It is one card each."
            text: "You ask for another. “One each,” says {{ mentor }}, and reads yours out, giving every word its full value. It is going to be stuck in your head like a tune."
            do: [snag: "the words “Maybe eventually try to”"]
          cost:
            move: lose-time
            why: "You wanted it to be neat."
            text: "Then you go over it in ink, and check the number in three places. When you look up, the lights have gone off everywhere else, and the evening with them."
            do: [clock +1]
          benefit:
            move: gain-ally
            why: "Hardly anybody does the back."
            text: "{{ mentor }} turns it over, and over again. “Both sides,” {{ mentor.they }} say{{ mentor.s }}, and then, not quite casually, take{{ mentor.s }} out a fresh card for {{ mentor.themself }}."
            do: [regard mentor +1: "you filled in both sides of the card", flag index-own-card]
          complication:
            move: strain-friendship
            why: "{{ friend }} has taken charge."
            text: "{{ friend }} has photographed the card, and set a reminder on your phone for every morning at six. You say that you did not ask for any of this, more loudly than you meant."
            do: [regard friend -1: "you snapped at the one who was pushing you"]
      index-aloud:
        label: "Ask {{ mentor }} outright for help"
        like: [ask for help, ask for an introduction]
        goal: sway
        target: mentor
        roll: feels
        tags: [personal, side, want]
        prepared: {knows index-reason: "you have given the real reason"}
        settles: true
        success: "“Do you know, you're the first to ask?” {{ mentor }} knows somebody who knows the very person, and writes down a number. “Say I sent you. Then stop talking.”"
        do: [flag index-ready, "regard mentor +1: you asked for help"]
        failure: "It comes out as “I don't suppose it's worth bothering”. {{ mentor }} has a rule about not arguing with that."
        after:
          failure:
            move: strain-friendship
            why: "{{ friend }} went to some trouble to arrange this."
            text: "“It took me three weeks to get you into this room,” says {{ friend }}. “I told you that there was a vending machine.” {{ friend.they }} start{{ friend.s }} putting on {{ friend.their }} coat."
            do: [regard friend -1: "you were offered help, and said not to bother"]
          cost:
            move: owe-a-favour
            why: "Introductions are not free."
            text: "The somebody in the middle is a person whom {{ mentor }} has been avoiding since a wedding. {{ mentor }} will now have to go to lunch, and wants you to know that there will be slides."
            do: [regard mentor -1: "your introduction cost a very long lunch"]
          benefit:
            move: gain-edge
            why: "{{ mentor }} knows a little about the person."
            text: "“And mention the allotment,” {{ mentor }} adds. “Don't ask why. Just say that you hear the leeks did well.” It goes on the card, in brackets."
            do: [fact index-leeks: "The person on your card is soft about leeks."]
          complication:
            move: raise-stakes
            why: "{{ mentor }} does not forget a conversation like this."
            text: "{{ mentor }} opens a diary, and writes your initials against every Friday until the summer. “I shall be asking how it is going,” {{ mentor.they }} say{{ mentor.s }}. “Either way.”"
            do: [snag: "{{ mentor }} checking up on you"]
  index-call:
    kind: personal
    lead: "Ring the number on the back of the card"
    when: [played index-box, tagged you want-own]
    title: "Ringing"
    question: "Will you ask the one person who could say yes?"
    place: road
    mood: quiet
    text: "{{ friend }} has brought you out to {{ here }}, where there is nothing to tidy, and is sitting on the car keys. You want {{ you.want }}. The person who could make that possible is on the back of the card, twenty minutes up this road, and in until six."
    features:
      "card, number": "You know it by heart. You have dialled all but the last digit nine times."
      keys: "They are under {{ friend }}, who has brought a book."
    pressure: "“Twenty to six,” says {{ friend }}, turning a page. “I only mention it. I'm happy to come back every day for the rest of our lives.”"
    close:
      settled, knows index-camper: "There is applause from the camper van. {{ friend }} sounds the horn most of the way home."
      settled: "{{ friend }} sounds the horn most of the way home."
      else: "On the way home, {{ friend }} hands over half a bag of mints. “They're in again next week,” {{ friend.they }} say{{ friend.s }}. “I checked.”"
    twists:
      - id: index-kin-rings
        move: real-life-intrudes
        when: [attempt side, not settled, away kin]
        why: "{{ kin }} has a gift for timing."
        text: "The phone goes off in your hand, and you answer it with your whole prepared opening. It is {{ kin }}, who had known nothing about any of this, and now has questions."
        tags: [family]
        do: ["regard kin -1: you kept your plans to yourself"]
      - id: index-verge
        move: lose-gear
        cast: {gear: [thing, loose]}
        when: [attempt side, not settled]
        why: "You have been pacing."
        text: "You have been pacing, with gestures. One of the larger ones had {{ gear }} in it, and there is a long slope of nettles on that side."
        do: [lose gear]
    actions:
      index-rehearse:
        label: "Rehearse it, with {{ friend }} as the other end"
        like: [practise the call]
        goal: mend
        roll: feels
        tags: [personal, side, perform]
        success: "{{ friend }} plays it as a tyrant, then as a deaf tyrant. By the fourth go you have it down to two sentences, and nothing real could be as bad."
        do: [flag index-rehearsed]
        failure: "{{ friend }} says “Hello?” and you hang up, on a person who is sitting next to you."
        after:
          failure:
            move: strain-friendship
            why: "{{ friend }} had prepared a character."
            text: "{{ friend }} had worked up a voice, and a back story, and goes on saying “Hello? Hello?” into a shoe for some time, so that you will know how it feels."
            do: [regard friend -1: "you hung up on a rehearsal"]
          cost:
            move: endanger-someone
            why: "The tyrant kept asking you to speak up."
            text: "You have had to shout it so many times that there is not much voice left. The two sentences are perfect, and sound like a gate."
            do: [snag: "a voice worn to a croak"]
          benefit:
            move: gain-ally
            why: "{{ friend }} has run out of objections."
            text: "On the fifth go the tyrant forgets to be one. “Oh, go on, then,” says {{ friend }}, moved. “I'd give it to you. I'd give you two.”"
            do: [regard friend +1: "you talked a tyrant round, in rehearsal"]
          complication:
            move: draw-attention
            why: "You are not the only ones who have pulled in here."
            text: "A family in a camper van has been following the rehearsal closely. They have got out folding chairs, and mean to stay for the real thing."
            do: [snag: "an audience in folding chairs", flag index-camper]
      index-worst:
        label: "Say out loud the worst that could happen"
        like: [talk about my fear]
        success:
          knows index-sheets: "It comes down to your being afraid of {{ you.fear }}. {{ friend }} considers it. “And then we'd get chips,” {{ friend.they }} say{{ friend.s }}. “I notice you always stop before the chips.” Your three sheets of obstacles can be used to wrap them."
          else: "It comes down to your being afraid of {{ you.fear }}. {{ friend }} considers it. “And then we'd get chips,” {{ friend.they }} say{{ friend.s }}. “I notice you always stop before the chips.”"
        do: ["edge: the promise of chips"]
      index-your-turn:
        label: "Ask what would be on {{ friend }}'s card"
        like: [ask what my friend wants]
        goal: mend
        target: friend
        roll: feels
        tags: [personal, side, help]
        success: "{{ friend }} wants {{ friend.want }}, and has had it written on a bus ticket for a year. You agree that if you do yours, {{ friend.they }} will do {{ friend.theirs }}."
        do: [nearer friend, trust friend you]
        failure: "“Nice try,” says {{ friend }}. “Dial.”"
        after:
          failure:
            move: misunderstanding
            why: "It did look like stalling."
            text: "You say that you really wanted to know. “Then you could have asked on any other day,” says {{ friend }}, and goes back to the book, at the wrong page."
            do: [regard friend -1: "you only asked about {{ friend.their }} hopes to put off a phone call"]
          cost:
            move: owe-a-favour
            why: "A bargain cuts both ways."
            text: "{{ friend }} makes you shake on it, and then goes rather green. “So if you bottle it, I'm let off.” You are now carrying two people's futures, and one of them is rooting against you."
            do: [snag: "two futures riding on one question"]
          benefit:
            move: gain-gear
            why: "The ticket is to be held as a pledge."
            text: "{{ friend }} hands you the bus ticket, as security. It is as soft as cloth. “Nobody's seen that,” {{ friend.they }} say{{ friend.s }}. “Don't put it through the wash.”"
            do: [item: "{{ friend }}'s bus ticket"]
          complication:
            move: lose-time
            why: "It was a very good way of not dialling."
            text: "One way and another, that has used up a good deal of the afternoon. Three messages have come in meanwhile about this week's other trouble, each shorter than the last."
            do: [clock +1]
      index-ring:
        label: "Dial the last digit, and ask"
        like: [make the call, ring them]
        goal: sway
        roll: feels
        tags: [personal, side, want]
        prepared: {knows index-rehearsed: "you have it down to two sentences", knows index-ready: "you know just what to ask"}
        settles: true
        success: "You ask, and then, with your nails in your palm, stop talking. There is a long crackle. “I don't see why not,” says the voice. All this time, and it does not see why not."
        do: [nearer you, tag you want-won, close want]
        failure: "You get a machine, and ask it. You are cut off at the best part, but you did leave your name, twice."
        after:
          failure:
            - move: want-obstacle
              why: "The machine has kept what it got."
              text: "Going over it, you work out where the beep came. What they have is your name, the words “I have always wanted”, and your name again."
              do: [snag: "half a message on somebody's machine"]
            - move: misunderstanding
              when: [lost index-why]
              why: "You turned it into a routine when {{ mentor }} asked why it mattered."
              text: "What the machine got was the funny version, the one that you did for {{ mentor }} instead of giving a reason. It is going to sound like a prank."
              do: [snag: "a message that sounds like a prank"]
          cost:
            move: real-life-intrudes
            why: "A yes comes with paperwork."
            text: "The voice would like it all in writing by nine tomorrow, with two references. You had planned as far as the yes, and had nothing down for afterwards."
            do: [snag: "a form to fill in by morning"]
          benefit:
            - move: want-closer
              why: "The voice has a question of its own."
              text: "“What took you so long?” the voice adds. “We hardly get anybody.” It gives you its first name, and the number that does not go through the switchboard."
              do: [edge: "a yes, and a direct number"]
            - move: gain-edge
              when: [won index-aloud]
              why: "{{ mentor }} gave you the introduction."
              text: "“{{ mentor }} said that you'd ring,” the voice adds, “and that you'd leave it until nearly six.” Asking for help has got you a direct number, and a first name."
              do: [edge: "a yes, and a direct number"]
          complication:
            move: expose-secret
            why: "{{ friend }} could not wait."
            text: "{{ friend }} has been sending a running commentary to everybody that you know. Your phone is hardly off your ear before it fills up with people asking how it went, and you are sharp with {{ friend.them }} about it."
            do: [regard friend -1: "you snapped at {{ friend.them }} for spreading your news"]
      index-go:
        label: "Get the keys back, and go and ask in person"
        like: [drive there, go in person]
        goal: reach
        roll: real-life
        tags: [personal, parting, want, drive]
        prepared: {knows index-ready: "you have the address"}
        settles: true
        success: "You catch them on the step, locking up. Nobody has ever come all that way to ask. They look at you, and at the card, and unlock the door again."
        do: [nearer you, tag you want-won, close want]
        failure: "The car takes eleven minutes to start, and then there is a tractor. You put the card through the letterbox, copied out, at four minutes past six."
        after:
          failure:
            - move: endanger-someone
              why: "It is a very fierce letterbox."
              text: "The letterbox has a spring like a rat trap, and keeps a little of your finger. So they will have your request in the morning, and a sample."
              do: [snag: "a finger caught in a letterbox"]
            - move: lose-time
              when: [lost index-write]
              why: "You never finished the card."
              text: "You have copied it exactly as you left it, so what they will find on the mat is “Maybe eventually try to”. You spend the evening fishing for it with a twig."
              do: [clock +1]
          cost:
            move: separate-them
            why: "You left in a hurry."
            text: "You had tipped {{ friend }} off the keys and driven away, and it is only now that you think about it. When you get back to the roadside, {{ friend.they }} {{ friend.have }} finished the book."
            do: [regard friend -1: "you drove off and left {{ friend.them }} at the roadside"]
          benefit:
            - move: want-closer
              why: "They put the kettle back on."
              text: "You get your yes, and a cup of tea, and are shown where the mugs go. “You'll need to know that,” they say, as if it had been settled for years."
              do: [edge: "a yes, given to your face"]
            - move: gain-edge
              when: [knows index-leeks]
              why: "{{ mentor }} told you to mention the leeks."
              text: "You remember {{ mentor }}'s tip, and say that you hear the leeks did well. You leave an hour later with your yes, and an armful."
              do: [item: "an armful of leeks"]
          complication:
            move: real-life-intrudes
            why: "You did not drive that road gently."
            text: "Somewhere on that road there was a flash. The picture, when it comes, will show somebody who badly wants something, doing forty-one in a thirty."
            do: [snag: "a speeding fine on its way"]
