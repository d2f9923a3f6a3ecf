title: In Your Own Words
system: monsterhearts
tags: [romance]
threads:
  ghost-words:
    question: "What will come of helping {{ crush }} to ask {{ rival }} out?"
    answer:
      won ghost-own-up: "You spoke for yourself instead, with {{ rival }} listening. {{ crush }} has copied it into a notebook, and now and then asks you to read it out."
      won ghost-take-back, won ghost-say-it: "You spoke for yourself instead, and {{ rival }} could not think of a thing to say. {{ crush }} has started saving you the back booth."
      won ghost-take-back: "Nothing. Without you to write their lines, {{ crush }} and {{ rival }} never get further than the broken fountain."
      lost ghost-take-back: "They need no more help from you. {{ rival }} turned out to be good with words after all, and {{ crush }} has noticed."
      tried ghost-bless: "{{ crush }} and {{ rival }} go out until the summer, on the strength of a line that was yours."
      knows ghost-missed: "{{ crush }} asks once or twice what you were saying that day, when the loudspeaker drowned you out. Each time, {{ rival }} happens to come by."
      won ghost-say-it, reserved crush: "You spoke for yourself instead, and {{ crush }} never sent {{ rival }} anything."
      won ghost-say-it: "You spoke for yourself instead. {{ crush }} never sent {{ rival }} anything, and has started saving you the back booth."
      won ghost-spoil: "{{ rival }} still quotes that dreadful poem at parties. {{ crush }} does not ask for your help again."
      tried ghost-write or knows ghost-sent: "{{ rival }} keeps that message for years, though every word of it is about {{ crush }}."
      else: "{{ crush }} sends {{ rival }} a plain “hey” in the end. You hear that it went fine."
scenes:
  ghost-booth:
    kind: personal
    lead: "Meet {{ crush }}, who needs a favour and will not say what"
    title: "The back booth"
    question: "What goes in the message?"
    place: hangout
    people: [crush]
    alone: true
    mood: quiet
    tags: [romance]
    text: "{{ crush }} has bought you a milkshake, and sits on your side of the booth. “The one I really like is never going to happen,” {{ crush.they }} say{{ crush.s }}, “so I'm asking out somebody else. You're good with words.” The phone is pushed into your hand, warm, with an empty message open. It is addressed to {{ rival }}, of all people."
    do: [open ghost-words]
    features:
      "phone, message": "Fourteen deleted drafts. The longest is “so”."
      milkshake: "The flavour that you always have. You never told anyone."
    pressure: "{{ crush }} puts {{ crush.their }} chin on your shoulder to see the screen. “Just pretend it's someone you like,” {{ crush.they }} say{{ crush.s }}, into your ear."
    close:
      won ghost-say-it: "The screen has gone dark on the table. Neither of you wakes it."
      lost ghost-say-it: "Three dots appear under your words, and start to pulse. {{ crush }} holds the phone so that you can both watch."
      settled: "It goes with a little whoosh. Almost at once, three dots appear and start to pulse."
      else: "{{ crush }} takes the phone back and wipes it on a sleeve. Your milkshake has separated."
    twists:
      - id: ghost-thumb
        move: turn-it-back
        when: [present crush]
        why: "You are holding a phone with {{ rival }} at the other end."
        text: "Your thumb has been resting on the screen. It has sent {{ rival }} your own name, which the phone supplied after one letter. {{ rival }} replies with a question mark, and then with a smile."
        do: [string rival you]
    actions:
      ghost-why:
        label: "Ask what {{ crush }} sees in {{ rival }}"
        like: ["why them"]
        target: crush
        success: "{{ crush }} has to think. “{{ rival }} talks about you all the time,” {{ crush.they }} say{{ crush.s }} at last. “So do I. We've got that in common.” {{ crush.they }} {{ crush.do }} not seem to notice what {{ crush.they }} {{ crush.have }} said."
        do: [fact ghost-common: "What {{ crush }} and {{ rival }} have in common is you."]
      ghost-breathe:
        label: "Agree to help, and show no sign of jealousy"
        like: ["stay calm", "hide my feelings"]
        goal: protect
        roll: hold-steady
        success: "You say that you would be glad to. It sounds just like a person who would be glad to. You even ask whether {{ crush }} wants it funny."
        do: [regard crush +1: "you were a good sport about the message"]
        failure: "The milkshake glass cracks from top to bottom, with nobody touching it. Pink creeps across the table."
        after:
          failure:
            move: worst-conclusion
            why: "{{ crush }} has to explain the glass somehow."
            text: "{{ crush }} lifts the phone clear and mops round you. “You really hate {{ rival }}, don't you? I didn't know that it was that bad.”"
            do: [regard crush -1: "you cracked a glass on hearing that {{ crush.they }} liked {{ rival }}"]
      ghost-write:
        label: "Write what you would say to {{ crush }}, and let {{ crush.them }} send it to {{ rival }}"
        like: ["write the message", "help them"]
        goal: mend
        tags: [romance]
        settles: true
        success: "It takes no thought at all. {{ crush }} reads it with {{ crush.their }} mouth a little open. “God,” {{ crush.they }} say{{ crush.s }}. “Imagine getting that.”"
        do: [regard crush +2: "you wrote the perfect message to {{ rival }}", string you crush: "the message"]
      ghost-say-it:
        label: "Put the phone down, and tell {{ crush }} what you like about {{ crush.them }}"
        like: ["confess", "tell them how I feel"]
        goal: sway
        target: crush
        roll: captivate
        tags: [romance]
        prepared: {knows ghost-common: "it was never about {{ rival }}"}
        settles: true
        success: "You get through three sentences. “That's good, put that,” says {{ crush }}, and then sees that you are not typing. You watch {{ crush.them }} understand."
        do: [regard crush +2: "you put the phone down and said it aloud"]
        failure: "“Perfect,” says {{ crush }}, typing fast. “Say the last bit again? The bit where your voice went.”"
        fail: [flag ghost-sent]
        after:
          failure:
            move: make-them-pay
            why: "{{ crush }} took it for dictation."
            text: "You say it again. It goes off to {{ rival }} with a whoosh, word for word, and {{ crush }} squeezes your arm. “You should do this for money.”"
            do: [condition you: "heartsick"]
      ghost-spoil:
        label: "Convince {{ crush }} that {{ rival }} loves a long poem"
        like: ["sabotage it", "write something bad"]
        goal: sway
        target: crush
        roll: manipulate
        when: [tried ghost-why or tried ghost-breathe]
        settles: true
        success: "It runs to nine verses and rhymes “devotion” with “calamine lotion”. {{ crush }} has doubts, but trusts you."
        do: [condition crush: "a joke"]
        failure: "{{ crush }} reads as far as the second verse. “You're doing it badly on purpose,” {{ crush.they }} say{{ crush.s }}. “Why would you do that?”"
        after:
          failure:
            move: take-a-string
            why: "{{ crush }} has asked the right question."
            text: "You have no answer ready, and the silence starts to answer for you. {{ crush }} begins to work it out, and then visibly decides to do that later."
            do: [string crush you: "why you spoiled the poem", flag ghost-caught]
          price:
            move: consequences-and-ask
            why: "{{ crush }} wants you to swear that you would be happy to get it yourself."
            text: "“You swore,” says {{ crush }}, thumb over the button. “So if it goes wrong, I'll know that it wasn't the poem.”"
            do: [string crush you: "you swore that the poem was good"]
  ghost-reply:
    kind: personal
    when: [played ghost-booth]
    lead: "See what {{ rival }} wants, waiting by your locker with a phone"
    title: "Your locker, between bells"
    question: "Who ends up with {{ crush }}?"
    place: hallway
    people: [rival, crush]
    mood: tense
    tags: [romance]
    text:
      tried ghost-write or knows ghost-sent: "{{ rival }} has the message by heart. “Funny. I've read your essays,” {{ rival.they }} say{{ rival.s }}. “You wrote this. You can't leave a semicolon alone. I need a reply by lunch, and you're going to write that too.” Just out of earshot, {{ crush }} is pretending to drink from the fountain."
      won ghost-spoil: "“I got nine verses,” says {{ rival }}, “and I know who talked {{ crush }} into them. Shall I explain why you wanted it to go wrong?” Just out of earshot, {{ crush }} is pretending to drink from the fountain."
      won ghost-say-it: "“{{ crush }} was about to ask me out,” says {{ rival }}, “and then had a milkshake with you.” {{ rival.they }} {{ rival.have }} decided to want {{ crush }} after all, and there {{ crush }} is, at the fountain, just out of earshot."
      knows ghost-caught: "“I hear that I nearly got a poem,” says {{ rival }}. “{{ crush }} can't think why you'd wreck it. I can. Shall I explain?” Just out of earshot, {{ crush }} is pretending to drink from the fountain."
      else: "“I know who was holding the phone,” says {{ rival }}. “You were seen. Shall I explain to {{ crush }} why you couldn't write me one little message?” Just out of earshot, {{ crush }} is pretending to drink from the fountain."
    features:
      fountain: "It has not worked since September. {{ crush }} is very committed."
    pressure:
      won ghost-stall: "{{ crush }} gives up on the fountain and starts towards you both. “I said that I'd wait until tomorrow,” says {{ rival }}. “I didn't promise not to be charming.”"
      else: "{{ crush }} gives up on the fountain and starts towards you both. “Ten seconds,” says {{ rival }}. “Then either you say something, or I do.”"
    close:
      won ghost-own-up: "The bell goes. You carry that hand to class as if it might spill."
      tried ghost-bless: "The bell goes. They are both late for the lesson, and you are not."
      settled: "The bell goes. Three people set off for the same lesson by three different routes."
      else: "{{ rival }} walks {{ crush }} to class, talking low. At the corner {{ crush }} looks back at you, puzzled."
    actions:
      ghost-probe:
        label: "Ask whether {{ rival }} even likes {{ crush }}"
        target: rival
        success: "“Not much. But I think that you do, and I like winning,” says {{ rival }}. Then, lower: “And nobody's ever wanted to ask me out before.”"
        do: [fact ghost-hollow: "{{ rival }} mostly wants {{ crush }} in order to beat you.", string you rival]
      ghost-stall:
        label: "Get {{ rival }} to say nothing to {{ crush }} until tomorrow"
        goal: sway
        target: rival
        roll: manipulate
        success: "You observe that it will be much more painful for you if it is drawn out. {{ rival }} had not thought of that, and lowers the phone."
        do: [falter rival]
        failure: "“No,” says {{ rival }}. “I like you in a hurry.”"
        after:
          failure:
            move: turn-it-back
            why: "You have shown that time matters to you."
            text: "{{ rival }} waves at the fountain, and points at you, and makes a little talking mouth with one hand. Whatever you say to {{ crush }} now will sound prepared."
            do: [snag: "having been announced by {{ rival }}"]
          price:
            move: consequences-and-ask
            why: "{{ rival }} wants to hear you say, just once, that you are jealous."
            text: "You have said it, quietly, to a locker door. {{ rival }} goes on tasting it. “Of course, I can't help it if {{ crush }} comes over.”"
            do: [string rival you: "you admitted to being jealous"]
      ghost-own-up:
        label: "Turn round and tell {{ crush }} how you feel, with {{ rival }} listening"
        like: ["confess", "tell the truth"]
        goal: sway
        target: crush
        roll: captivate
        tags: [romance]
        prepared: {won ghost-say-it or tried ghost-write: "{{ crush }} has heard how you can put it"}
        settles: true
        success: "You say it in front of {{ rival }}, which leaves {{ rival.them }} holding nothing. {{ crush }} takes out a pen, writes a time and a place on the back of your hand, and blows on it."
        do: [regard crush +2: "you said how you felt with {{ rival }} listening", lose-string rival you]
        failure: "The loudspeaker comes on in the middle of it, about a blocked car. “Sorry, what?” says {{ crush }}. {{ rival }} offers to summarise."
        after:
          failure:
            - move: off-screen-badness
              why: "{{ rival }} heard every word, and {{ crush }} heard none."
              text: "“It was about homework,” says {{ rival }}, taking {{ crush }}'s elbow, and gives you a long look. The wrong one of them heard every word."
              do: [string rival you: "the confession that {{ crush }} missed", flag ghost-missed]
            - move: turn-it-back
              when: [tried ghost-write]
              why: "You wrote so well for {{ crush }} that anything you say sounds like a draft."
              text: "“Was that another one for me to send?” asks {{ crush }}, getting out the phone. “The one you wrote in the booth was so good.” {{ rival }} has to look away."
              do: [condition you: "heartsick"]
            - move: worst-conclusion
              when: [lost ghost-breathe, not won ghost-say-it]
              why: "{{ crush }} saw you crack the glass in the booth."
              text: "“If it's about how much you hate {{ rival }}, I know,” says {{ crush }}. “I saw what you did to that milkshake glass. Please don't spoil this.”"
              do: [regard crush -1: "you kept trying to come between {{ crush.them }} and {{ rival }}"]
      ghost-take-back:
        label: "Dare {{ rival }} to charm {{ crush }}, right now, with no help"
        like: ["refuse", "insult my rival"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "second-hand"
        prepared: {knows ghost-hollow: "you know how little is behind it"}
        settles: true
        success: "You fold your arms, and {{ crush }} arrives. {{ rival }} opens {{ rival.their }} mouth. After some time, {{ rival.they }} remark{{ rival.s }} that the fountain is broken."
        do: [regard rival -1: "you left {{ rival.them }} tongue-tied in front of {{ crush }}"]
        failure: "{{ rival }} turns to {{ crush }} and says something simple and rather lovely."
        after:
          failure:
            - move: separate-them
              why: "You dared {{ rival }} to mean it."
              text: "{{ crush }} goes pink, and has to look at the floor. Over that bent head {{ rival }} stares at you, astonished, and mouths, “Thanks.”"
              do: [condition you: "third wheel"]
            - move: take-a-string
              when: [tried ghost-write or knows ghost-sent]
              why: "{{ rival }} learned how to say it from you."
              text: "You know the rhythm of it. {{ rival }} has studied the message that you composed in the booth, and learned your style. “Thanks for the lesson,” {{ rival.they }} mouth{{ rival.s }}."
              do: [string rival you: "your own way with words"]
      ghost-bless:
        label: "Whisper {{ rival }} a line that will win {{ crush }}, and walk away"
        like: ["step aside", "help my rival"]
        goal: mend
        settles: true
        success: "It is the best one that you had. You are at the stairs when you hear it delivered, with the stress on the wrong word, and hear it work."
        do: [regard rival +2: "you gave away your best line", string you rival, condition you: "heartsick"]
