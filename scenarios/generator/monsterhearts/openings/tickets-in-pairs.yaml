title: Tickets in Pairs
system: monsterhearts
tags: [romance]
threads:
  pairs-ticket:
    question: "Whose name goes next to yours for {{ words.dance }}?"
    answer:
      won pairs-ask, dislikes crush: "{{ crush }}'s name is still beside yours on the list. Since you fell out, {{ crush.they }} {{ crush.have }} scored it through, hard."
      won pairs-ask, reserved crush: "{{ crush }}'s, spelled wrong. That was before any of this began, and it is still up on the wall, beside the snapped string."
      won pairs-ask: "{{ crush }}'s. When the list comes down, {{ crush.they }} cut{{ crush.s }} out the line with your two names, and keep{{ crush.s }} it in a phone case."
      tried pairs-outcast, dislikes outcast: "{{ outcast }}'s. After what has happened since, the ticket comes back through your door, in small pieces."
      tried pairs-outcast, reserved outcast: "{{ outcast }}'s. That was before any of this began, and the two names are still up on the wall."
      tried pairs-outcast: "{{ outcast }}'s. {{ outcast.they }} keep{{ outcast.s }} the ticket in a frame. The two of you are the only pair from that list who are still speaking."
      won pairs-tear: "Nobody's: the list came down when you exposed the betting. Tickets are sold singly now, and it is known as your rule."
      knows pairs-panic: "The space beside your name stays empty. {{ crush }}'s signature, next to {{ rival }}'s, is so bad that it could be said to be anybody's, and {{ crush }} does say so."
      else: "The space beside your name stays empty until somebody draws a little pair of fangs in it."
scenes:
  pairs-table:
    kind: opening
    title: "Lunch, the day the list goes up"
    question: "Who will you put down for {{ words.dance }}?"
    place: cafeteria
    people: [popular, crush, rival, outcast]
    mood: tense
    tags: [romance]
    text: "{{ popular }}, {{ popular.role }}, climbs on a table to announce {{ words.dance }}. Tickets will be sold in pairs only, and the list is going on the wall. Your name is on it already, in somebody else's writing, beside a blank. The pen hangs on a string. Across the room {{ crush }}, {{ crush.role }}, looks at you and stops chewing."
    do: [open pairs-ticket]
    features:
      "list, wall": "Two columns. Only two names have been filled in for their owners: yours and {{ outcast }}'s."
      "pen, string": "It hangs from the list on a string, turning slowly."
    pressure:
      won pairs-walk: "{{ rival }} stands, wipes {{ rival.their }} hands, and comes after you between the tables, already smiling at {{ crush }}. Your head start will not last."
      else: "{{ rival }} stands, wipes {{ rival.their }} hands, and sets off between the tables towards {{ crush }}. It is about forty feet. {{ rival.they }} look{{ rival.s }} round to be sure that you are watching."
    close:
      won pairs-tear: "The bell goes. Three hundred people file out past a bare patch of wall, and not one of them looks at {{ popular }}."
      settled: "The bell goes. Three hundred people file out past the list, and every one slows down."
      else: "When the room clears, {{ rival }}'s name is next to {{ crush }}'s. Beside yours there is still a blank."
    twists:
      - id: pairs-auction
        move: make-them-pay
        when: [present popular]
        tags: [bullying]
        why: "{{ popular }} has a table to stand on, and you have drawn attention."
        text: "“Will nobody take {{ you }}?” calls {{ popular }}. “It's for charity. Do I hear a dollar?” The silence is beautifully timed. Somebody bids a yoghurt."
        do: [condition you: "left over"]
    actions:
      pairs-hand:
        label: "Go and see whose writing that is"
        like: ["look at the list", "who wrote my name"]
        success: "It is {{ popular }}'s. {{ popular.they }} {{ popular.have }} put down two names, yours and {{ outcast }}'s, and {{ popular.are }} taking bets on which of you will stay longer without a partner."
        do: [fact pairs-book: "{{ popular }} is taking bets on who will be left without a partner."]
      pairs-walk:
        label: "Cross the room to {{ crush }} without hurrying, with everyone watching"
        like: ["stay calm", "walk over"]
        goal: reach
        roll: hold-steady
        success: "You take your apple with you, and eat some on the way. The sniggering dies away. You fetch up at the end of {{ crush }}'s table as though it were on the way to somewhere."
        do: [forward you: "you got there first"]
        failure: "Halfway over you forget how arms go. You stop dead, and have to pretend that you wanted a fork."
        after:
          failure:
            move: turn-it-back
            why: "Three hundred people watched you lose your nerve."
            text: "Nobody is fooled. While you stand there choosing a fork, somebody starts to cluck, softly, and it spreads from table to table."
            do: [condition you: "chicken"]
      pairs-stall:
        label: "{{ rival }} is eyeing {{ crush }} too: ask, loudly, who turned {{ rival }} down last year"
        like: ["insult my rival", "slow them down"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "turned down"
        success: "Several people call out the answer, and they are not all the same answer. {{ rival }} has to issue corrections."
        do: [regard rival -1: "you asked the whole cafeteria about last year's dance"]
        failure: "“Nobody,” says {{ rival }}. “I was asked. It's a thing that happens to people.”"
        after:
          failure:
            move: take-a-string
            why: "You have shown {{ rival }} what you are afraid of."
            text: "{{ rival }} looks from you to {{ crush }}, measuring. “Oh, is that why you're shouting? I wasn't sure that you minded. How useful.”"
            do: [string rival you: "how much you mind"]
      pairs-ask:
        label: "Hold out the pen to {{ crush }}"
        like: ["ask my crush to the dance", "ask them out"]
        goal: sway
        target: crush
        roll: captivate
        tags: [romance]
        prepared: {won pairs-stall: "{{ rival }} is rattled"}
        settles: true
        success: "The string is too short, so you snap it. {{ crush }} looks at the pen for so long that a dinner lady stops serving. Then {{ crush.they }} get{{ crush.s }} up, and sign{{ crush.s }}, and spell{{ crush.s }} {{ crush.their }} own name wrong."
        do: [regard crush +2: "you asked for the dance in front of the whole school"]
        failure: "You snap the string, and carry it over. “Not like this,” {{ crush }} whispers. “Not with them all looking.” You are left standing there with a pen."
        after:
          failure:
            move: separate-them
            why: "You asked with the whole school watching."
            text: "The chant starts at the back: sign it, sign it. To make it stop, {{ crush }} snatches the pen, and signs on the nearest other line. It is {{ rival }}'s."
            do: [regard crush -1: "you asked for the dance with three hundred people watching", fact pairs-panic: "{{ crush }} only signed up with {{ rival }} to stop the chanting."]
      pairs-outcast:
        label: "Write {{ outcast }}'s name beside yours"
        like: ["go with the outcast", "pair up with them"]
        goal: protect
        settles: true
        success: "{{ outcast }} was the only other person listed beside a blank. A groan goes up: {{ popular }} has been taking bets on you both. {{ outcast }} reads it closely, looking for the catch. {{ crush }} has gone back to {{ crush.their }} lunch."
        do: [regard outcast +2: "you put your two names together for the dance", regard popular -1: "you spoiled the betting", string crush you]
      pairs-tear:
        label: "Expose the betting: read out {{ popular }}'s odds, name by name"
        like: ["expose the betting", "tear down the list"]
        goal: harm
        target: popular
        roll: shut-down
        stake: "caught out"
        when: [knows pairs-book]
        settles: true
        success: "The betting book is under the cash box, and everybody's chances of a partner are in it. You get as far as {{ popular }}'s best friend, at nine to one. After that the list comes off the wall without your touching it."
        do: [regard popular -2: "you read out the odds"]
        failure: "People only want to know their own price. “You're a hundred to one,” {{ popular }} adds, “if you'd like a flutter.”"
        after:
          failure:
            move: make-them-pay
            tags: [bullying]
            why: "You have advertised the betting."
            text: "A queue forms at the cash box. {{ outcast }}, whose odds you have just read to the whole school, picks up a tray and goes to eat in the corridor."
            do: [regard outcast -1: "you read out the odds on who would be left over"]
