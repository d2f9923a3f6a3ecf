title: Three Drops
system: monsterhearts
not_with: [open-season]
tags: [family, drugs]
threads:
  drops-bottle:
    question: "Will you go on taking what {{ parent }} puts in your food?"
    answer:
      won drops-together: "No, and nor will {{ parent }}. On bad nights there are two of you up, and one makes toast."
      tried drops-refill: "Yes, and so will {{ parent }}. Two spoons are laid out every evening now. It is a quiet house, and neither of you dreams."
      won drops-hard-way: "{{ parent }} takes the drops and you do not. You pass on the landing like people from different countries."
      won drops-stop: "No. Your supper has nothing in it now but food, and {{ parent }} watches you eat it with both hands flat on the table."
      tried drops-swallow, played drops-night: "Yes, for as long as the bottle lasts. {{ parent }} goes without so that you can have them, and bolts the bathroom door on bad nights."
      tried drops-swallow: "You take your drops, in the open, off a spoon. The monster dozes, and you are told that you seem much more like yourself."
      knows drops-flinched: "Nothing more is said. Since you flinched at the bathroom door, {{ parent }} knocks before coming into any room, to give you time to arrange your face."
      knows drops-four: "Nothing more is said. The dose has gone up to four drops, and you live on things that come in sealed packets."
      else: "Nothing more is said. You live on things that come in sealed packets, and {{ parent }} goes on cooking for two."
scenes:
  drops-supper:
    kind: personal
    lead: "Go home for supper, a little earlier than you are expected"
    title: "The kitchen, ten minutes early"
    question: "Do you eat it?"
    place: home
    people: [parent]
    alone: true
    mood: quiet
    tags: [family, drugs]
    text: "{{ parent }} has not heard you come in. {{ parent.they }} {{ parent.are }} bent over your plate with a small brown bottle, counting under {{ parent.their }} breath: one, two, three. The bottle goes behind the flour. “There you are. Sit down while it's hot.”"
    do: [open drops-bottle]
    features:
      "bottle, flour": "No label. The glass is worn dull where a thumb goes."
      "plate, supper": "Your favourite. It has had that faint taste of pennies for as long as you can remember."
    pressure: "{{ parent }} is watching your fork. “You're not eating,” {{ parent.they }} say{{ parent.s }}. “You get so restless when you don't eat.”"
    close:
      settled: "You wash and {{ parent }} dries. The plate goes back in the rack with the others."
      else: "The plate goes into the oven to keep warm. It will be there at breakfast."
    twists:
      - id: drops-missed-dose
        move: herald-the-abyss
        why: "It is past the time when you usually have it."
        text: "The clock ticks past the time of your usual dose. All the cutlery on the table turns, slowly, to point at you. {{ parent }} lays a tea towel over it without looking."
        do: [condition you: "restless"]
    actions:
      drops-sniff:
        label: "Hold a forkful under your nose and ask the dark what it is"
        like: ["smell the food", "what is in it"]
        roll: gaze
        success: "Rowan, iron, and something from a churchyard. The thing in you knows it as a dog knows the vet. It has been put to sleep with this every day, since before you knew that it was there."
        do: [fact drops-what: "The drops keep the thing in you half asleep."]
        failure: "The smell goes up behind your eyes like a wet blanket. You come to with the fork against your cheek."
        after:
          failure:
            move: inflict-harm
            why: "You breathed in a whole dose at once."
            text: "The tines have left four dents in your skin. {{ parent }} dabs them with a tea towel, and does not ask what happened, or look surprised."
            do: [harm you 1]
      drops-small-talk:
        label: "Ask what you were like when you were little"
        like: ["ask about my childhood"]
        target: parent
        success: "“Lively,” says {{ parent }}, and pulls a cuff down over an old curved scar. It is about the width of a small child's mouth. “You didn't mean anything by it.”"
        do: [fact drops-scar: "You hurt {{ parent }} once, before the drops began."]
      drops-swap:
        label: "Get {{ parent }} to swap plates with you"
        like: ["switch plates"]
        goal: sway
        target: parent
        roll: manipulate
        success: "You say that the other one looks bigger. {{ parent }} eats a mouthful of yours without blinking at the bitterness, like somebody who has had it many times. Then the plates are changed back."
        do: [fact drops-used-to-it: "{{ parent }} knows the taste of the drops."]
        failure: "“That one's yours,” says {{ parent }}, and holds it down by the rim."
        after:
          failure:
            move: worst-conclusion
            why: "You have never asked for the other plate before."
            text: "{{ parent }} glances at the flour, and back. “You're not yourself tonight. Perhaps you're growing.” From tomorrow, it will be four drops."
            do: [snag: "a bigger dose on the way", flag drops-four]
          price:
            move: make-them-pay
            why: "{{ parent }} will do it if you are in by seven every night this week."
            text: "“Seven o'clock,” says {{ parent }}, and writes it on the calendar in the pen that is used for the dentist. Then your friends' parents are rung, so that everybody knows where you will not be."
            do: [condition you: "grounded"]
      drops-stop:
        label: "Stand the bottle on the table, and refuse to take any more"
        like: ["confront them", "refuse to eat"]
        goal: harm
        target: parent
        roll: shut-down
        stake: "ashamed"
        prepared: {knows drops-what: "you know what it is for"}
        settles: true
        success: "You ask whether {{ parent.they }} could have loved you undrugged. {{ parent }} gets up without answering, scrapes your plate into the bin, and starts cracking eggs, with the shells going in."
        do: [regard parent -1: "you refused the drops", string you parent]
        failure: "“Vitamins,” says {{ parent }}, looking you dead in the eye. So that is where you learned to lie."
        after:
          failure:
            - move: darkest-self
              when: [not in-darkest-self you]
              why: "You have been lied to, and you have not had your dose."
              text: "The bottle goes into a cardigan pocket. You have had no drops since yesterday, and something that has been drowsy for years opens both eyes and hears the lie."
              do: [darkest-self you]
            - move: separate-them
              when: [in-darkest-self you]
              why: "{{ parent }} will not be questioned in this kitchen."
              text: "The bottle goes into a pocket, and the pocket goes upstairs. You hear a drawer being locked, in a house where you had not known that any did."
              do: [regard parent -1: "you went looking for the brown bottle"]
      drops-swallow:
        label: "Say that you saw, and eat it anyway"
        like: ["eat the food", "trust them"]
        goal: mend
        tags: [drugs]
        settles: true
        success: "You clear the plate with {{ parent }} watching, and wipe it with bread. The edges of things go soft. A hand comes across the table and grips yours until the bones move."
        do: [regard parent +2: "you knew about the drops, and ate your supper anyway", forward you: "the drops have quieted the monster", string parent you]
  drops-night:
    kind: personal
    when: [played drops-supper]
    lead: "Go home and find out why {{ parent }} is not answering the phone"
    title: "The bathroom floor"
    question: "What do you do about what {{ parent }} is?"
    place: home
    people: [parent]
    alone: true
    mood: tense
    tags: [family, drugs]
    text: "The brown bottle is on the landing, nearly empty. {{ parent }} needs the drops too, to keep a monster asleep, and has been saving the last for you. {{ parent.they }} {{ parent.are }} sitting in the dry bath with the light off, and the taps have been wrung like dishcloths. “Don't come in,” {{ parent.they }} say{{ parent.s }}, in two voices."
    features:
      bottle: "Three drops left, if you waited for the last."
      "bath, taps": "The taps have been wrung like dishcloths."
    pressure: "The mirror frosts over from the corners. “I haven't let it out since I was your age,” says {{ parent }}. “I don't know how big it's got.”"
    close:
      settled: "It gets light. One of you will have to ring a plumber, and think of something to tell him."
      else: "You end up on the landing, with the bathroom door bolted. In the morning {{ parent }} comes out and asks if you have any washing."
    actions:
      drops-sit:
        label: "Go in, and sit on the edge of the bath"
        like: ["stay calm", "go in"]
        goal: reach
        roll: hold-steady
        success: "Your eyes adjust. What is in the bath is what you are, only older. You pass {{ parent }} a flannel."
        do: [regard parent +1: "you saw the monster in the bath, and came in anyway"]
        failure: "You get the door a foot open, see what is in the bath, and flinch like a four-year-old. The door shuts again by itself."
        after:
          failure:
            - move: make-them-pay
              why: "{{ parent }} saw your face in the gap."
              text: "“That's why,” says {{ parent }} through the door, in the smaller of the two voices. “That look. All those years of drops, so that I'd never get that look from you.”"
              do: [regard parent -1: "you looked in at the bathroom door and flinched", flag drops-flinched]
            - move: make-them-pay
              when: [knows drops-scar]
              why: "You saw the scar that you gave {{ parent }}, who never flinched from you."
              text: "“You saw the scar where you bit me,” says {{ parent }} through the door. “I never once looked at you the way that you just looked at me.”"
              do: [regard parent -1: "you looked in at the bathroom door and flinched", flag drops-flinched]
      drops-ask:
        label: "Ask why {{ parent }} kept this from you"
        target: parent
        success: "“Because you'd have wanted to see,” says {{ parent }}. “And I'd have wanted to show you. We'd have had such a lovely time, and there'd be nobody left in this street.”"
        do: [fact drops-inherited: "{{ parent }} is a monster too, and has always hidden it."]
      drops-together:
        label: "Talk {{ parent }} through the night without any drops"
        like: ["help them", "teach them"]
        goal: sway
        target: parent
        roll: captivate
        prepared: {won drops-sit: "you are right there"}
        settles: true
        success: "You say to stop fighting it, and to count the tiles. For once, you are the one who knows what to do. Around tile two hundred, there is only one voice counting."
        do: [regard parent +2: "you counted the tiles together", string you parent]
        failure: "“Don't you use that tone with me,” say both voices, and the toothbrushes go through the wall."
        after:
          failure:
            - move: inflict-harm
              tags: [family, violence]
              why: "You were within reach."
              text: "Then a hand that is much too long puts you out of the room, by way of the door frame. Both voices say your name, horrified, and the bolt shoots."
              do: [harm you 1]
            - move: turn-it-back
              when: [tried drops-swallow]
              why: "You took the drops at supper, so you have no advice to give."
              text: "“What would you know about going without? You took your drops like a lamb.” A hand that is much too long puts you out of the room."
              do: [condition you: "tame"]
            - move: separate-them
              when: [tried drops-stop]
              why: "You threw the drops back in {{ parent }}'s face at supper."
              text: "“You stood that bottle on my table as if it were poison,” the voices say. “Well, this is me without it.” A long hand puts you out of the room."
              do: [regard parent -1: "you sneered at the drops, and then saw why they were needed"]
      drops-refill:
        label: "Give {{ parent }} the last three drops, and promise to share the next bottle"
        like: ["give them the bottle"]
        goal: mend
        tags: [drugs]
        settles: true
        success: "You count them on to the spoon. Slowly {{ parent }} gets smaller, and asks, in one voice, whether you have done your homework."
        do: [regard parent +1: "you gave up the last three drops", string parent you: "your promise to go on taking the drops"]
      drops-hard-way:
        label: "Roll the bottle across the tiles, and say that you will never end up like this"
        like: ["reject them"]
        goal: harm
        target: parent
        roll: shut-down
        stake: "a warning"
        when: [knows drops-inherited]
        settles: true
        success: "There is a long quiet, the squeak of a cork, and a swallow. “Good,” says {{ parent }}, in one voice. “See that you don't.”"
        do: [regard parent -1: "you swore never to end up like {{ parent.them }}"]
        failure: "“That's what I said, at your age,” says {{ parent }}. “Word for word.”"
        after:
          failure:
            move: turn-it-back
            why: "{{ parent }} once made the same speech."
            text: "The bottle comes rolling back, unopened, and stops against your foot. “Keep it. You'll want it for your own children.”"
            do: [condition you: "just like {{ parent }}"]
