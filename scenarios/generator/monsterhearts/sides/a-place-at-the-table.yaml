title: A Place at the Table
system: monsterhearts
tags: [bullying]
threads:
  table-place:
    question: "What will you pay for a place at {{ popular }}'s table?"
    answer:
      won table-stay: "One evening, in the end. You stayed at the party that nobody else came to, and {{ popular }} lets you sit where you like, and bring whom you like."
      won table-usurp: "Nothing more: you took the whole table. You catch yourself, one lunchtime, thinking up a little test for somebody."
      tried table-leave: "{{ popular }} throws a bigger party, and everybody comes. You, who saw the empty one, are not asked, and {{ popular }} watches the door for you all night."
      won table-refuse: "Not what was asked. The chair that you turned down stays empty for the rest of term. {{ popular }} will not let anyone else have it, or say why."
      won table-terms: "You and {{ outcast }} both eat at the good table now. Neither of you is spoken to much, but nobody brings milk."
      tried table-do-it, likes outcast: "One carton of milk, down {{ outcast }}'s neck. You keep the chair. {{ outcast }} still speaks to you, but has stopped wearing hoods."
      tried table-do-it: "One carton of milk, down {{ outcast }}'s neck. You keep the chair, and {{ outcast }} takes lunch somewhere else now."
      knows table-pair: "The chair goes to a boy from the year below. You and {{ outcast }} are known as the Pair all year, and sometimes, from tiredness, sit together."
      else: "The chair goes to a boy from the year below, who poured the milk without having to be asked twice."
scenes:
  table-offer:
    kind: personal
    lead: "Answer {{ popular }}'s summons to the good table"
    title: "The good table"
    question: "Do you take the chair, on {{ popular }}'s terms?"
    place: cafeteria
    people: [popular, outcast]
    mood: quiet
    tags: [bullying]
    text:
      grudge popular: "{{ popular }} would rather own you than fight you, and is keeping you a chair, with a coat on it. “There's a tiny formality,” {{ popular.they }} say{{ popular.s }}, sliding you a carton of sour milk. Just behind you sits {{ outcast }}, reading, with {{ outcast.their }} hood hanging open. “In the hood, please.”"
      else: "A chair has come free at {{ popular }}'s table, and there is a coat on it, keeping it for you. “There's a tiny formality,” says {{ popular }}, sliding you a carton of sour milk. Just behind you sits {{ outcast }}, reading, with {{ outcast.their }} hood hanging open. “In the hood, please.”"
    do: [open table-place]
    features:
      "milk, carton": "It has been kept on a radiator since last week, for the occasion."
      "chair, coat": "Somebody's initials have been freshly sanded off the back."
    pressure: "{{ popular }} lifts the coat off the chair and begins, slowly, to fold it. “Do hurry. I've got somebody else coming about the chair at ten past.”"
    close:
      tried table-do-it: "The chair is exactly like all the others in the room. Everybody at the table has a lovely lunch."
      settled: "The milk stays where it is, sweating. Nobody at the table will be the one to clear it away."
      else: "Somebody keener picks up the carton. You hear the milk go into the hood, and the laugh that comes after."
    twists:
      - id: table-seen-holding
        move: worst-conclusion
        when: [present outcast]
        why: "The carton is in front of you, and this has been done to {{ outcast }} before."
        text: "{{ outcast }} has turned round at the noise, and sees you, and the carton. {{ outcast.they }} move{{ outcast.s }} the book to where it will stay dry, and turn{{ outcast.s }} back."
        do: [regard outcast -1: "you were the one with the milk"]
    actions:
      table-whose:
        label: "Ask whose chair it was"
        like: ["who sat here", "why is it free"]
        target: popular
        success: "“We don't say her name.” A girl at the end explains, without moving her lips: {{ popular }}'s last best friend called round uninvited, and caught {{ popular.them }} crying."
        do: [fact table-house: "{{ popular }} drops anyone who gets too close."]
      table-charm:
        label: "Perch on the table's edge and be better company than any of them"
        like: ["charm them", "impress the table"]
        goal: sway
        target: popular
        roll: captivate
        success: "You tell them what the school sounds like at four in the morning. {{ popular }} forgets to look bored, and has to be nudged. It is no longer clear who is being interviewed."
        do: [regard popular +1: "you were the best company at the table"]
        failure: "Your story needs one person to smile, and they are all waiting to see if {{ popular }} will. You get to the end of it alone."
        after:
          failure:
            move: turn-it-back
            why: "You auditioned, and the table has voted."
            text: "“Was that the end?” asks {{ popular }}. A boy at the corner starts telling it again, in your voice, and this time everybody laughs."
            do: [condition you: "try-hard"]
      table-warn:
        label: "Kick {{ outcast }}'s chair on the quiet, as a warning"
        like: ["warn the outcast", "tip them off"]
        goal: protect
        success: "{{ outcast }} does not look up. “I know,” {{ outcast.they }} murmur{{ outcast.s }}. “I've brought a spare top. Go on, if you want. I would.”"
        do: [string outcast you: "the offer to sit still for the milk"]
      table-terms:
        label: "Tell {{ popular }} that you come as a pair with {{ outcast }}"
        like: ["negotiate", "ask for two chairs"]
        goal: sway
        target: popular
        roll: manipulate
        prepared: {won table-charm: "{{ popular }} wants you now"}
        settles: true
        success: "You point out that anyone can be cruel, whereas being kind to {{ outcast }} would really frighten people. {{ popular }} sees it at once. A second chair is fetched, and {{ outcast }} is set on it like a vase."
        do: [regard outcast +2: "you would not join the good table unless there were two chairs"]
        failure: "“That's so sweet,” says {{ popular }}. “You can have that table, then. Together.”"
        after:
          failure:
            move: worst-conclusion
            why: "{{ outcast }} heard only the last part."
            text: "{{ outcast }} has turned round. “I didn't ask to be your good deed.” The hood goes on hanging open, and the carton is passed along the table."
            do: [regard outcast -1: "you made a show of pitying {{ outcast.them }} at lunch", flag table-pair]
          price:
            move: take-a-string
            why: "{{ popular }} wants it known that the whole thing was {{ popular.their }} own idea."
            text: "By the end of lunch you have told four people how kind {{ popular }} is. You will have to go on saying so for as long as {{ outcast }} wants the chair."
            do: [string popular you: "the second chair"]
      table-do-it:
        label: "Pour the milk into {{ outcast }}'s hood"
        like: ["do it", "take the chair"]
        goal: get
        tags: [bullying]
        settles: true
        success: "It comes out in lumps. {{ outcast }} holds quite still until you have finished, as one does for a haircut. Behind you, a chair is pulled out."
        do: [regard outcast -3: "you poured sour milk down {{ outcast.their }} neck, for a seat at lunch", regard popular +2: "you poured the milk when you were told to", gang you: "the good table"]
      table-refuse:
        label: "Refuse, and ask which of {{ popular }}'s friends are only here out of fear"
        like: ["refuse", "insult them"]
        goal: harm
        target: popular
        roll: shut-down
        stake: "friendless"
        when: [knows table-house]
        settles: true
        success: "{{ popular }} laughs, and looks round for the others to. It takes them just slightly too long. You leave the carton in front of {{ popular.them }}, with the spout open."
        do: [regard popular -1: "you said that the good table only stays out of fear"]
        failure: "“Hands up who's here because they love me,” says {{ popular }}, and every hand at the table goes up."
        after:
          failure:
            move: make-them-pay
            tags: [bullying]
            why: "The table has to prove its loyalty now."
            text: "One of the raised hands comes down on your tray, and tips it into your lap. “Anybody else have a question?” asks {{ popular }}, and holds out the carton."
            do: [condition you: "untouchable"]
  table-party:
    kind: personal
    when: [played table-offer]
    lead: "Go to the party that {{ popular }} says everyone is going to"
    title: "The party, an hour in"
    question: "What do you do with {{ popular }}, now that nobody is looking?"
    place: party_house
    people: [popular]
    alone: true
    mood: quiet
    text:
      tried table-do-it: "The rest of the table has gone to somebody else's party, in a body, without telling either of you. {{ popular }} is on the stairs with sixty paper cups set out in rows. “I made you pour that milk, and you still came,” {{ popular.they }} say{{ popular.s }}."
      knows table-pair: "Nobody has come. There is another party across town, got up by people who are tired of being tested. {{ popular }} is on the stairs with sixty paper cups set out in rows. “Didn't you bring {{ outcast }}?” {{ popular.they }} ask{{ popular.s }}, looking hopefully behind you."
      else: "Nobody has come. There is another party across town, it turns out, got up by people who are tired of being tested. {{ popular }} is on the stairs with sixty paper cups set out in rows, and sees you before you can back out."
    features:
      "cups, rows": "Each has a name on it in marker. Yours has been done twice, to get it neater."
      phone: "Face up on the step. {{ popular }} touches it whenever it dims."
    pressure: "Headlights cross the ceiling, and {{ popular }} is on {{ popular.their }} feet, beaming like a host. The car goes by. The smile takes a while to run down."
    close:
      tried table-leave: "From the road you can see {{ popular }} going from window to window, turning on more lights."
      settled: "You help to stack the cups. They go into one another with a sound like breathing."
      else: "“You were never here,” says {{ popular }} at the door. “It was packed.”"
    actions:
      table-cup:
        label: "Find the cup with your name on, and sit down two steps below"
        like: ["sit with them", "have a drink"]
        goal: mend
        success: "It is flat lemonade. After a time a knee comes to rest against your back. “I don't like any of them,” says {{ popular }}. “I just can't think what else I'd do at lunch.”"
        do: [regard popular +1: "you sat on the stairs when nobody else came"]
      table-dig:
        label: "Get {{ popular }} to say what {{ popular.they }} {{ popular.are }} so afraid of"
        like: ["ask what is wrong", "ask their secret"]
        target: popular
        roll: manipulate
        when: [not knows-secret you popular]
        success: "You promise that it will stay in this house. {{ popular }} is afraid of {{ popular.fear }}. It is such a relief to say it that {{ popular.they }} tell{{ popular.s }} you a real secret as well."
        do: [expose popular you]
        failure: "“Spiders,” says {{ popular }}, in a voice that closes the subject."
        after:
          failure:
            - move: take-a-string
              why: "{{ popular }} is better at this than you are."
              text: "“Your turn. Why had you got nowhere else to be tonight?” You are too slow with an answer, and {{ popular }} looks a little less ill."
              do: [string popular you: "having nowhere else to be"]
            - move: worst-conclusion
              when: [tried table-whose]
              why: "You asked about the last friend who got too close."
              text: "“At lunch you asked whose chair it was,” says {{ popular }}. “So you know what happens to people who find things out about me.”"
              do: [regard popular -1: "you kept prying, even after the warning"]
          price:
            - move: expose-secret
              when: [not knows-secret popular you]
              why: "{{ popular }} wants your secret first, as a hostage."
              text: "Yours is already lying on the stairs between you: that you {{ you.secret }}. “Well,” says {{ popular }}. “Now neither of us can ever leave town.”"
              do: [expose you popular]
            - move: take-a-string
              when: [knows-secret popular you]
              why: "{{ popular }} wants you to tell everybody on Monday that the party was packed."
              text: "Then you are taken through Monday's story: who was sick, what got broken, when the police came. You have to repeat it until it is right."
              do: [string popular you: "the lie about the party"]
      table-picture:
        label: "Take a picture of {{ popular }} and the cups"
        like: ["photograph it", "get evidence"]
        goal: get
        success: "The flash gets all sixty. {{ popular }} does not ask you to delete it. {{ popular.they }} just nod{{ popular.s }}, one professional to another."
        do: [string you popular: "the picture of the cups", regard popular -1: "you photographed the empty party"]
      table-stay:
        label: "Put the music on and dance with {{ popular }} in the empty room"
        like: ["dance", "cheer them up", "stay"]
        goal: sway
        target: popular
        roll: captivate
        prepared: {tried table-cup: "you sat down first"}
        settles: true
        success: "With nobody to see, {{ popular }} turns out to dance like a deckchair in a gale. You go through the whole playlist. Cups go everywhere."
        do: [regard popular +2: "you stayed when nobody came"]
        failure: "{{ popular }} watches you sway about for most of a verse. “Is this charity?” {{ popular.they }} ask{{ popular.s }}, and pull{{ popular.s }} out the plug."
        after:
          failure:
            - move: separate-them
              why: "Pity is the one thing that {{ popular }} cannot forgive."
              text: "In the silence {{ popular }} finds the cup with your name on, and drops it in the bin. Then {{ popular.they }} fetch{{ popular.es }} your coat, and hold{{ popular.s }} it out."
              do: [regard popular -1: "you danced out of pity"]
            - move: turn-it-back
              when: [tried table-do-it]
              why: "You poured the milk, so your kindness looks like another order obeyed."
              text: "“You poured milk on {{ outcast }} because I said to,” says {{ popular }}. “You'd do anything. So this doesn't count, does it?”"
              do: [condition you: "lapdog"]
            - move: worst-conclusion
              when: [tried table-terms]
              why: "You once offered {{ outcast }} the same kindness, in public."
              text: "“You tried this on {{ outcast }} at lunch, with your two chairs,” says {{ popular }}. “So that's who I am now. The next one you feel sorry for.”"
              do: [regard popular -2: "you treated {{ popular.them }} as a charity case"]
      table-usurp:
        label: "Tell {{ popular }} how lunch is going to work from now on"
        like: ["take over", "blackmail them"]
        goal: harm
        target: popular
        roll: shut-down
        stake: "deposed"
        prepared: {tried table-picture: "you have the picture"}
        settles: true
        success: "You keep it short: who sits where, and who decides. {{ popular }} listens with something like relief, and asks if {{ popular.they }} can keep the end by the radiator."
        do: [gang you: "the good table", regard popular -1: "you took over the good table"]
        failure: "“They'll all be back on Monday,” says {{ popular }}. “And you'll be the loser who turned up to an empty party.”"
        after:
          failure:
            - move: future-badness
              why: "You have shown your hand to somebody with nothing to do all weekend."
              text: "{{ popular }} takes the cap off the marker, finds your cup, and blacks out the name with great care. “I'm going to think about you a lot.”"
              do: [regard popular -2: "you tried to take the table on the night that nobody came"]
            - move: turn-it-back
              when: [tried table-refuse]
              why: "You told the table that it was ruled by fear."
              text: "“You stood at my table and said that they only stay because they're scared,” says {{ popular }}. “And now you want a turn. I'll tell them that.”"
              do: [condition you: "hypocrite"]
      table-leave:
        label: "Say that you can't stop, and go"
        like: ["leave"]
        goal: escape
        settles: true
        success: "“No, of course,” says {{ popular }}. “It doesn't really get going until later.”"
        do: [regard popular -2: "you walked out of the empty party"]
