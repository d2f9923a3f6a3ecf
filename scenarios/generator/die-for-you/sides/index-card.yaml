title: The Index Card
system: die-for-you
when: [tagged you want-own, not tagged you index-begun]
threads:
  want:
    question: "You want {{ you.want }}. Will it happen?"
    answer:
      won index-ring or won index-go: "You asked, and the answer was yes. It is not quite as you pictured it, being real. {{ mentor }} has moved your card to the other box, the small one."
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
    text: "{{ friend }} has told {{ mentor }} that you want {{ you.want }}, on the grounds that you were never going to. {{ mentor }}, {{ mentor.role }}, gets out two shoeboxes and a blank index card. “What, on the front. Who could say yes, on the back. I'll wait.”"
    do: [tag you index-begun]
    features:
      "boxes, shoeboxes": "The big one is marked SOME DAY. The small one is marked DID."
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
        do: ["regard mentor +1: you read the brown card and said nothing"]
      index-obstacles:
        label: "List everything that is in the way"
        like: [make a list, think it through]
        roll: real-life
        tags: [personal, side, study]
        success: "It comes to fourteen things. {{ mentor }} crosses out all those that are only ways of saying “I might look silly”, and that leaves one, and it has a telephone."
        do: ["fact index-one-thing: Only one thing is really in the way, and it can be rung up."]
        failure: "You are on the third sheet, and have just added the economy, when the pen is taken away."
      index-why:
        label: "Try to explain why it matters so much"
        like: [say why I want it]
        goal: sway
        target: mentor
        roll: feels
        tags: [personal, side, want]
        success: "You give the usual reason, and then, as nobody says anything, the one under it. “I never knew that,” says {{ friend }}. Until just now it had not been put into words."
        do: [flag index-reason, "regard friend +1: you gave the real reason"]
        failure: "You make it funny. It is a good routine, and {{ mentor }} waits through it like someone at a level crossing."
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
  index-call:
    kind: personal
    lead: "Ring the number on the back of the card"
    when: [played index-box, tagged you want-own]
    title: "Ringing"
    question: "Will you ask the one person who could say yes?"
    place: road
    mood: quiet
    text: "{{ friend }} has brought you out to {{ here }}, where there is nothing to tidy, and is sitting on the keys. You want {{ you.want }}. The person who could make that possible is on the back of the card, twenty minutes up this road, and in until six."
    features:
      "card, number": "You know it by heart. You have dialled all but the last digit nine times."
      keys: "They are under {{ friend }}, who has brought a book."
    pressure: "“Twenty to six,” says {{ friend }}, turning a page. “I only mention it. I'm happy to come back every day for the rest of our lives.”"
    close:
      settled: "{{ friend }} sounds the horn most of the way home."
      else: "{{ friend }} hands over the keys and half a bag of mints. “They're in again next week,” {{ friend.they }} say{{ friend.s }}. “I checked.”"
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
      index-worst:
        label: "Say out loud the worst that could happen"
        like: [talk about my fear]
        success: "It comes down to your being afraid of {{ you.fear }}. {{ friend }} considers it. “And then we'd get chips,” {{ friend.they }} say{{ friend.s }}. “I notice you always stop before the chips.”"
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
