title: Your Things Back
system: monsterhearts
tags: [romance]
people:
  old_flame:
    age: teen
    anyone: false
    role: "your ex, from five weeks last spring"
    look: "Used to be the loudest person on the bus. Now wears beige, and is on time for things."
    manner: formal
    want: "to be able to laugh again"
    fear: "getting used to life without a laugh"
    at: parking_lot
    talk:
      - {says: "“I'm not upset. I keep checking.”"}
      - {about: [laugh, spring, box], says: "“You said you loved it. You said you wished you could keep it. I thought that was just a thing people say.”"}
threads:
  flame-laugh:
    question: "Will {{ old_flame }} get back what you kept?"
    answer:
      won flame-return: "Yes. You can hear {{ old_flame }} from two classrooms away, honking at somebody else's jokes. You are left with your own laugh, a dry little sniff. It will do."
      won flame-share: "The two of you have one laugh between you, week and week about. It means that you have to keep meeting."
      tried flame-keep: "No. People often tell you what a wonderful laugh you have. {{ old_flame }} is thinking of a career in accounts."
      tried flame-admit: "Not yet. You have owned up to having the laugh, and will return it when you can. {{ old_flame }} sends a polite reminder on the first of each month."
      won flame-deny, not played flame-floor: "No. {{ old_flame }} has accepted that people just change. You try not to find anything funny when {{ old_flame.they }} {{ old_flame.are }} near."
      knows flame-video: "The laugh stays with you. Now and then, in a lesson, your ribs start going, and you know that somewhere {{ old_flame }} is playing the old video of it."
      knows flame-others: "The laugh stays with you. You have started a list of your own, of the other things that you have kept from people, and whose they might have been."
      else: "The hoodie and the charger, yes. The laugh is still in you, and still on {{ old_flame }}'s list."
scenes:
  flame-box:
    kind: personal
    lead: "Collect the box of your things from {{ old_flame }}"
    title: "The handover"
    question: "Do you admit what you took?"
    place: parking_lot
    people: [old_flame]
    mood: quiet
    tags: [romance]
    text: "{{ old_flame }}, {{ old_flame.role }}, has your things in a box, and a list of what {{ old_flame.they }} want{{ old_flame.s }} back. A hoodie, a charger. “And my laugh,” {{ old_flame.they }} say{{ old_flame.s }}. “I haven't had it since May. Then on Tuesday I heard it in the cafeteria, coming out of you.”"
    do: [open flame-laugh, tag old_flame preoccupied]
    features:
      box: "Everything that you ever left behind, ironed."
      list: "Three items, with tick boxes. The third has been written very small."
    pressure: "{{ old_flame }} tells a joke, flatly, like somebody reading a meter. It is your favourite. You can feel the laugh climbing your throat, with its big stupid honk."
    close:
      settled: "{{ old_flame }} ticks off the hoodie and the charger, and asks you to initial them."
      else: "{{ old_flame }} puts the box down on the tarmac. “I'd cry,” {{ old_flame.they }} say{{ old_flame.s }}, “but I think that went with the laugh.”"
    twists:
      - id: flame-honk
        move: take-a-string
        when: [present old_flame]
        why: "It is in you, and it knows its owner."
        text: "The laugh gets out of you: one great honk, like a goose in a stairwell. {{ old_flame }}'s hand goes to {{ old_flame.their }} own throat. “There it is,” {{ old_flame.they }} say{{ old_flame.s }}, and note{{ old_flame.s }} the time."
        do: [string old_flame you: "hearing the laugh come out of you"]
    actions:
      flame-since:
        label: "Ask what life is like without a laugh"
        target: old_flame
        success: "“Restful. My marks are up.” {{ old_flame }} considers. “My little brother fell in the pond, and I said, ‘How unfortunate.’ He doesn't come in my room any more.”"
        do: [string old_flame you: "what losing the laugh has cost"]
      flame-find:
        label: "Feel about inside yourself for where the laugh is kept"
        like: ["gaze", "look for the laugh"]
        roll: gaze
        success: "It is on a shelf, with other things that you do not remember taking. It went in on a night when you were both helpless on a kitchen floor. It would have to come out the same way."
        do: [fact flame-how: "The laugh can go back only while you are both really laughing."]
        failure: "There is far more in there than you thought, and none of it is labelled. Some of it wakes up."
        after:
          failure:
            move: herald-the-abyss
            why: "The laugh is not the only thing that you have kept."
            text: "You sneeze somebody else's sneeze, and hum four bars of a stranger's lullaby. {{ old_flame }} waits for it to finish. “So I'm not even the only one you stole from.”"
            do: [regard old_flame -1: "you had stolen from other people too", flag flame-others]
      flame-rummage:
        label: "Go through the box"
        success: "Under your scarf is a strip of photo-booth pictures. In the first, {{ old_flame }} is roaring and you are watching. By the fourth it is the other way round."
        do: [item: "the photo-booth strip"]
      flame-admit:
        label: "Admit that you have the laugh, and tell {{ old_flame }} your secret"
        like: ["admit it", "apologise"]
        goal: mend
        target: old_flame
        settles: true
        success: "{{ old_flame }} hears you out. “Thank you. I thought I might be ill.” {{ old_flame.they }} ask{{ old_flame.s }} whether the laugh is getting enough exercise, and what it likes these days."
        do: [confide you old_flame, regard old_flame +2: "you admitted to having the laugh"]
      flame-deny:
        label: "Tell {{ old_flame }} that {{ old_flame.they }} {{ old_flame.were }} never that much fun"
        like: ["deny it", "lie"]
        goal: harm
        target: old_flame
        roll: shut-down
        stake: "dull"
        settles: true
        success: "You say that it is common to remember oneself as livelier. {{ old_flame }} has nothing left to be outraged with. “That's probably it,” {{ old_flame.they }} say{{ old_flame.s }}, and cross{{ old_flame.es }} the laugh off the list."
        do: [regard old_flame -1: "you said that {{ old_flame.they }} {{ old_flame.were }} never much fun"]
        failure: "{{ old_flame }} plays you a video from April. The laugh in it goes on for a full minute, and your own ribs keep time."
        after:
          failure:
            move: take-a-string
            why: "Your ribs have given evidence against you."
            text: "{{ old_flame }} watches your shirt jump, stops the video, and starts it again. So do your ribs. “I can do this in assembly,” {{ old_flame.they }} observe{{ old_flame.s }}."
            do: [string old_flame you: "the video that works your ribs", flag flame-video]
  flame-floor:
    kind: personal
    when: [played flame-box]
    lead: "Meet {{ old_flame }} in the kitchen where you took the laugh"
    title: "The same kitchen floor"
    question: "Who goes home with the laugh?"
    place: party_house
    people: [old_flame]
    alone: true
    mood: quiet
    text:
      won flame-deny: "{{ old_flame }} has found old videos of the laugh, and has stopped believing you. {{ old_flame.they }} {{ old_flame.have }} marked with tape where you both lay, helpless, at a party in May, the last time that {{ old_flame.they }} laughed. “I'm not angry,” {{ old_flame.they }} say{{ old_flame.s }}. “I'd like to be. Lie down.”"
      else: "{{ old_flame }} has marked with tape where you both lay, helpless, at a party in May, the last time that {{ old_flame.they }} laughed. The plan is to do it all again, with the same crisps. “I believe that the laughing began,” {{ old_flame.they }} say{{ old_flame.s }}, consulting a card, “with the word ‘moist’.”"
    features:
      "tape, lino, floor": "Two outlines, as at a murder, with the heads together."
      "card, crisps": "Eleven things that were funny at the time, in order."
    pressure: "Nothing has been funny yet. {{ old_flame }} lies looking at the ceiling. “Were you happy, with it? I'd like to think that somebody was.” The fridge shudders, and waits with {{ old_flame.them }}."
    close:
      tried flame-keep: "{{ old_flame }} peels up the tape, and keeps it, in case you are willing to try again."
      settled: "You peel up the tape together. It takes some of the pattern with it."
      else: "“Well, we tried,” says {{ old_flame }}, and gets up off the floor."
    actions:
      flame-why-end:
        label: "Ask why the two of you broke up"
        target: old_flame
        success: "“You said that I'd changed,” says {{ old_flame }}. There is a pause. One corner of {{ old_flame.their }} mouth moves, like a limb that has been slept on."
        do: [forward you: "that was nearly a smile"]
      flame-without:
        label: "Hold the laugh down, and find out what you have without it"
        roll: hold-steady
        goal: protect
        success: "Underneath is a dry little sniff that you had forgotten. It is not much. It is yours, though, and it still works."
        do: [fact flame-own: "You have a laugh of your own to go back to."]
        failure: "Underneath there is nothing at all, going down a long way. You snatch the laugh back to cover it."
        after:
          failure:
            - move: darkest-self
              when: [not in-darkest-self you]
              why: "You have seen what you are without what you take."
              text: "One laugh is not enough to fill that hole. You find that you are looking at {{ old_flame }}, and noticing what else is there: the patience, the nice handwriting. You could take those too."
              do: [darkest-self you]
            - move: worst-conclusion
              when: [in-darkest-self you]
              why: "{{ old_flame }} felt it come loose, and go back."
              text: "{{ old_flame }} had half sat up, with a hand to {{ old_flame.their }} throat. “It was nearly here. You pulled.”"
              do: [regard old_flame -1: "you snatched the laugh back"]
      flame-return:
        label: "Make a complete fool of yourself until the laugh jumps back"
        like: ["make them laugh", "give it back"]
        goal: sway
        target: old_flame
        roll: captivate
        prepared: {knows flame-how or knows flame-own: "you are ready to let it go"}
        settles: true
        success: "Nothing works until you bang your head on the oven door, while being sincere. The honk starts in your chest and finishes in {{ old_flame }}'s. It goes on and on. You lie and listen."
        do: [regard old_flame +3: "you gave back the laugh", lose-string old_flame you]
        failure: "You do the walk, the voice and the thing with the colander. “That's very good,” says {{ old_flame }}. You are in fits."
        after:
          failure:
            - move: turn-it-back
              why: "You have had a lovely time with it, in front of its owner."
              text: "It is five minutes before you can stop. {{ old_flame }} passes you kitchen roll for your eyes. “It's got louder,” {{ old_flame.they }} say{{ old_flame.s }}. “It used to need me.”"
              do: [condition you: "heartless"]
            - move: worst-conclusion
              when: [tried flame-deny]
              why: "You told {{ old_flame }} that {{ old_flame.they }} {{ old_flame.were }} never much fun."
              text: "“You did say that I was never much fun,” says {{ old_flame }}, waiting for you to finish. “I expect that's why it doesn't want to come back.”"
              do: [regard old_flame -1: "you called the laugh's owner dull, and then enjoyed it yourself"]
            - move: make-them-pay
              when: [tried flame-since]
              why: "{{ old_flame }} told you about the little brother."
              text: "“I told you about my brother and the pond,” says {{ old_flame }}, while you wheeze. “I promised him that I'd be laughing by bedtime. He's waiting up.”"
              do: [string old_flame you: "the little brother, waiting up"]
      flame-share:
        label: "Propose joint custody of the laugh"
        like: ["share it"]
        goal: sway
        target: old_flame
        roll: manipulate
        settles: true
        success: "You argue that it has settled with you, and has friends. {{ old_flame }} draws up a rota, and at the words “alternate Christmases” lets out half a honk. You have the other half."
        do: [regard old_flame +1: "you agreed to share", string old_flame you, string you old_flame]
        failure: "“It's mine,” says {{ old_flame }}. “I had it from my gran.”"
        after:
          failure:
            - move: make-them-pay
              tags: [grief]
              why: "You bargained with something that was not yours."
              text: "“She's dead. It was the only place where you could still hear her.” {{ old_flame }} says this quite evenly, having no other way to say it."
              do: [regard old_flame -2: "you offered to share what you had stolen"]
            - move: take-a-string
              when: [tried flame-admit]
              why: "You admitted that you have it."
              text: "“And you've admitted that you have it. I made a note at the time.” {{ old_flame }} shows you the note, dated. “One does not go halves with a burglar.”"
              do: [string old_flame you: "your admission, in writing"]
          price:
            move: consequences-and-ask
            why: "{{ old_flame }} wants something of yours to hold as a deposit: your sulk."
            text: "Your sulk goes across with the handshake. {{ old_flame }} tries it on the fridge, with satisfaction. When you go to resent this, there is nothing to do it with."
            do: [condition you: "too agreeable"]
      flame-keep:
        label: "Pretend to try, and keep it"
        like: ["keep the laugh"]
        goal: get
        settles: true
        success: "You strain convincingly for a quarter of an hour. {{ old_flame }} thanks you for your time. It is said so solemnly that the honk stirs, and you have to turn it into a cough."
        do: [string you old_flame, condition you: "thief"]
