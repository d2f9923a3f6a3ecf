# Between scenes: people act on what they want, and on what they remember.
meanwhile:
  - id: mw-parcel
    move: gain-gear
    weight: 2
    cast: {other: [away, met, npc, human, not same left_behind, grateful, likes, adult]}
    when: [hurting you]
    why: "{{ other }} remembers that {{ other.kindness }}."
    text:
      - "{{ other }} has not forgotten that {{ other.kindness }}, and sees to it that you get an hour's rest on the best cushions. You feel much better for it."
      - "{{ other }} remembers that {{ other.kindness }}, and knows that you are the worse for wear. So a bottle of the family cure-all is sent round. It tastes of tar, and does you good."
      - "{{ other }} is still grateful that {{ other.kindness }}, and has saved a piece of honeycomb for you. After what you have been through, it is just what you need."
    do: [recover you]
  - id: mw-good-word
    move: gain-ally
    weight: 2
    cast: {other: [away, met, npc, human, not same left_behind, grateful, likes], hearer: [away, met, npc, human, not same left_behind, extra, not likes]}
    why: "{{ other }} has been speaking up for you."
    text: "{{ other }} is still grateful that {{ other.kindness }}, and has been speaking well of you. The praise has got as far as {{ hearer }}."
    do: [regard hearer +1]
  - id: mw-bad-word
    move: misunderstanding
    weight: 2
    cast: {other: [away, met, npc, human, not same left_behind, grudge, not likes], hearer: [away, met, npc, human, not same left_behind, extra, not dislikes]}
    why: "{{ other }} remembers that {{ other.grudge }}."
    text: "{{ other }} has been complaining that {{ other.grudge }}. The complaint has got as far as {{ hearer }}, and your side of it has not."
    do: [regard hearer -1]
  - id: mw-asks-around
    move: gain-clue
    weight: 0.7
    cast: {other: [away, met, npc, human, not same left_behind, extra, likes, old-kindness]}
    when: [menace, clue-left]
    why: "{{ other }} wants to repay you."
    text:
      - "{{ other }} has not forgotten that {{ other.kindness }}, and has been looking into {{ menace }} by way of thanks. {{ other.they }} catch{{ other.es }} you up to tell you one discovery."
      - "{{ other }} is waiting for you as you leave {{ here }}. Ever since {{ other.kindness }}, {{ other.they }} {{ other.have }} been making enquiries about {{ menace }} for you, and one has paid off."
    do: [insight]
  - id: mw-holds-the-fort
    move: buy-time
    weight: 2
    cast: {other: [away, met, npc, human, not same left_behind, extra, grateful, likes, adult]}
    when: [menace, clock 2+, not knows on-a-journey]
    why: "{{ other }} remembers that {{ other.kindness }}."
    text: "{{ other }} remembers that {{ other.kindness }}, and is going from door to door, asking people to do nothing rash about {{ menace }} until you have had your try."
    do: [clock -1]
  - id: mw-goes-it-alone
    move: threat-advances
    cast: {other: [away, met, npc, human, not same left_behind, extra, dislikes, adult]}
    when: [menace]
    why: "{{ other }} has no faith in you."
    text: "{{ other }} has no faith in you, and has tried to deal with {{ menace }} alone. You hear that it has made things worse."
    do: [clock +1]
  - id: mw-sleeps-on-it
    move: gain-ally
    weight: 2
    cast: {other: [away, met, npc, human, not same left_behind, old-grudge, dislikes, not tagged keeping-away]}
    why: "{{ other }} has had time to think."
    text:
      - "{{ other }} was annoyed that {{ other.grudge }}, but has had time to cool down, and means to say no more about it."
      - "{{ other }} has stopped complaining that {{ other.grudge }}, and has even admitted that you may have meant well."
    do: [regard other +1]
  - id: mw-stewing
    move: offend-someone
    weight: 2
    cast: {other: [away, met, npc, human, not same left_behind, grudge, dislikes]}
    when: [not knows on-a-journey]
    why: "{{ other }} remembers that {{ other.grudge }}."
    text: "{{ other }} is still cross that {{ other.grudge }}, and has begun grumbling about it to anyone who will listen."
    debt:
      title: "{{ other }} is nursing a grievance"
      text: "{{ other }}'s grumbling about you has gone all round by now. People have begun to look at you oddly."
      do: [snag: "{{ other }}'s side of the story"]
      avert:
        label: "Send {{ other }} a proper apology"
        like: ["apologise"]
        goal: mend
        roll: passion
        when: [not mood danger, not present other]
        success: "You say what you did and that you are sorry, and manage to stop there. It goes off with an apple on top."
        do: [regard other +1: "you said sorry without a but"]
        failure: "Your note begins “I am sorry if”, and comes back with the “if” circled."
  - id: mw-small-step
    move: notice-feeling
    weight: 0.6
    cast: {other: [away, met, npc, human, not same left_behind, old-kindness, likes]}
    why: "{{ other }} remembers that {{ other.kindness }}."
    text: "{{ other }} has been thinking over how {{ other.kindness }}, and likes you the better for it."
    do: [regard other +1]
  - id: mw-mentor-socks
    move: gain-gear
    weight: 0.5
    when: [scene 2+, away mentor, extra mentor, hurting you]
    why: "{{ mentor }} has ways of hearing how you are."
    text:
      - "{{ mentor }}, {{ mentor.role }}, has heard that you are the worse for wear, and sends a slab of ginger toffee. You feel better by the second bite."
      - "News of your knocks has reached {{ mentor }}, {{ mentor.role }}, who sends a flask of something hot, labelled “All of it.” It does you good."
    do: [recover you]
  - id: mw-mentor-question
    move: gain-edge
    weight: 0.5
    when: [scene 2+, away mentor, extra mentor, menace, not settled, not personal]
    why: "{{ mentor }} teaches by asking."
    text:
      - "{{ mentor }}, {{ mentor.role }}, hears that you got nowhere at {{ here }}, and sends one line of advice: “Who haven't you asked?”"
      - "{{ mentor }}, {{ mentor.role }}, writes to you about {{ menace }}. The note says only, “Who is it worst for? Start there.”"
    do: [edge: "{{ mentor }}'s awkward question"]
  - id: mw-mentor-hears
    move: gain-ally
    weight: 0.8
    when: [not personal, away mentor, settled, scene 2+, extra mentor]
    why: "{{ mentor }} follows your doings."
    text:
      - "News of what you did at {{ here }} reaches {{ mentor }}, {{ mentor.role }}, who sends back one word: “Good.” It puts a spring in your step."
      - "{{ mentor }}, {{ mentor.role }}, has heard what you did at {{ here }}, and is said to have smiled. That is rare enough to put fresh heart in you."
    do: [regard mentor +1, refresh-skill you]
  - id: mw-rival-ahead
    move: threat-advances
    when: [scene 2+, away rival, extra rival, not likes rival, menace]
    why: "{{ rival }} wants {{ rival.want }}."
    text:
      - "{{ rival }}, {{ rival.role }}, has been going round ahead of you, asking about {{ menace }}. People are tired of questions now, and it costs you time."
      - "You lose an hour following up a rumour about {{ menace }}. It turns out to be only a wrong guess by {{ rival }}, {{ rival.role }}."
    do: [clock +1]
  - id: mw-rival-tip
    move: gain-clue
    weight: 2
    when: [away rival, met rival, extra rival, likes rival, menace, clue-left]
    why: "{{ rival }} would rather you won than nobody did."
    text: "{{ rival }} has been looking into {{ menace }} too, and stops you as you leave {{ here }}. “You'd have found this out in the end. I just found it first.”"
    do: [insight]
  - id: mw-rival-credit
    move: draw-attention
    when: [not personal, away rival, extra rival, settled, not likes rival, tagged here public]
    why: "{{ rival }} wants {{ rival.want }}."
    text: "People are saying that a Wanderer did well at {{ here }}. They think that it was {{ rival }}, {{ rival.role }}, who has not corrected them."
    debt:
      title: "{{ rival }} is getting the credit for your work"
      text: "Everybody now believes that your good work was done by {{ rival }}. Somebody advises you to watch {{ rival.them }} and learn."
      do: [snag: "a name as {{ rival }}'s assistant"]
      avert:
        label: "Send {{ rival }} your warmest congratulations"
        like: ["congratulate my rival"]
        goal: sway
        roll: cunning
        when: [not mood danger, not present rival]
        success: "You send {{ rival }} such warm praise for your own deed that no conscience could stand it. Within the hour {{ rival }} is going round putting people right."
        do: [regard rival +1: "you were decent about the credit"]
        failure: "You send warm praise, hoping to shame {{ rival }} into owning up. {{ rival.they }} thank{{ rival.s }} you, and ask{{ rival.s }} if {{ rival.they }} may quote you."
  - id: mw-pedlar-news
    move: gain-clue
    weight: 0.5
    when: [away pedlar, extra pedlar, menace, clue-left, scene 3+, not tagged here dark]
    why: "{{ pedlar }} goes to every door."
    text: "As you leave {{ here }} you meet {{ pedlar }}, {{ pedlar.role }}, who gets everywhere and has picked up some news of {{ menace }}."
    do: [insight]
  - id: mw-pedlar-credit
    move: owe-a-favour
    weight: 0.4
    when: [away pedlar, met pedlar, extra pedlar, menace, not personal, not settled]
    why: "{{ pedlar }} likes to have people on the books."
    text: "{{ pedlar }} has heard how badly things went at {{ here }}. “You can't take on {{ menace }} without a decent rope. Have this one, and pay me when you can.”"
    do: [edge: "a coil of rope from {{ pedlar }}"]
    debt:
      title: "You owe {{ pedlar }} for the rope"
      text: "{{ pedlar }}'s bill for the rope finds you, with a small sad face drawn on it."
      do: [regard pedlar -1: "you never paid for the rope"]
      avert:
        label: "Scrape together the price of {{ pedlar }}'s rope"
        like: ["pay the pedlar"]
        goal: get
        roll: cunning
        tags: [bargain]
        when: [not mood danger]
        success: "Between the lining of your hat and the toe of a spare sock, it comes to the exact sum. You send it on."
        do: [regard pedlar +1: "you paid for the rope without being chased"]
        failure: "You turn out every pocket, and find two buttons and a foreign coin."
  - id: mw-pedlar-spreads
    move: gain-ally
    weight: 2
    when: [away pedlar, extra pedlar, likes pedlar, grateful pedlar]
    why: "{{ pedlar }} remembers that {{ pedlar.kindness }}."
    text: "With every sale, {{ pedlar }} is now throwing in the story of how {{ pedlar.kindness }}. It is reaching doors that you never could."
    do: [edge: "{{ pedlar }}'s good report of you"]
  - id: mw-child-spies
    move: gain-clue
    weight: 2
    when: [away youngster, met youngster, extra youngster, likes youngster, menace, clue-left]
    why: "{{ youngster }} has appointed {{ youngster.themself }} your assistant."
    text: "{{ youngster }} has decided to be your assistant, and runs up with a report on {{ menace }}. Most of it is about a dog, but one part is news."
    do: [insight]
  - id: mw-child-drawing
    move: notice-feeling
    when: [away youngster, extra youngster, scene 2+, settled, not personal, tagged here public]
    why: "{{ youngster }} has been following your doings."
    text: "{{ youngster }}, {{ youngster.role }}, has heard what you did at {{ here }}, and runs up to give you a drawing of it. You have eleven fingers, and are being brave."
    do: [regard youngster +1: "you kept the drawing", item: "{{ youngster }}'s drawing of you"]
  - id: mw-child-game
    move: gain-ally
    when: [away youngster, extra youngster, grateful youngster]
    why: "{{ youngster }} remembers that {{ youngster.kindness }}."
    text: "{{ youngster }} has told the other children that {{ youngster.kindness }}. Nine of them now want to be Wanderers, and to run your errands."
    do: [edge: "a gang of small admirers"]
  - id: mw-home-letter
    move: gain-edge
    when: [writes-home you, scene 3+, not settled, not personal]
    why: "{{ left_behind }} wants {{ left_behind.want }}."
    text: "Things went badly at {{ here }}, so you open the note that {{ left_behind }}, {{ left_behind.role }}, gave you to keep for a bad day. “Go on anyway,” it says."
    do: [refresh-skill you, edge: "the note from {{ left_behind }}"]
  - id: mw-home-silence
    move: owe-a-favour
    weight: 0.05
    when: [writes-home you, not grateful left_behind, scene 2+, menace, not personal]
    why: "{{ left_behind }} is afraid of {{ left_behind.fear }}."
    text: "You have been so busy with {{ menace }} that you have missed your weekly letter home to {{ left_behind }}, {{ left_behind.role }}, who will worry."
    debt:
      title: "Your letter home is overdue"
      text: "A card comes from home. It says, “No letter this week. I have asked at the post office twice. No doubt you are very busy.”"
      do: [snag: "a reproachful card from home"]
      avert:
        label: "Dash off a line home"
        like: ["write home"]
        goal: mend
        roll: passion
        when: [not mood danger]
        success: "“Alive, fed, thinking of you.” It is not literature, but it is in the post."
        do: [regard left_behind +1: "you wrote from the road"]
        failure: "You write “Dear”, and everything since is too big to go after it."
  - id: mw-friend-mends
    move: gain-gear
    weight: 0.4
    when: [present friend, not cross friend, old-kindness friend, likes friend]
    why: "{{ friend }} remembers that {{ friend.kindness }}."
    text:
      - "{{ friend }} has not forgotten that {{ friend.kindness }}. As you leave {{ here }}, {{ friend.they }} move{{ friend.s }} the heavy things from your pack to {{ friend.their }} own."
      - "Your pack is lighter when you pick it up to leave {{ here }}. {{ friend }} is still pleased that {{ friend.kindness }}, and has quietly taken the frying pan."
    do: [edge: "a lighter pack, thanks to {{ friend }}"]
  - id: mw-friend-sulks
    move: notice-feeling
    weight: 3
    when: [present friend, cross friend, grudge friend]
    why: "{{ friend }} remembers that {{ friend.grudge }}."
    text: "{{ friend }} leaves {{ here }} ten paces behind you, still cross that {{ friend.grudge }}. But sulking is dull work, and soon {{ friend.they }} {{ friend.are }} beside you again."
    do: [make-up friend]
  - id: mw-friend-limps
    move: someone-needs-help
    weight: 2
    when: [present friend, hurting friend, menace]
    why: "{{ friend }} needs a stop, and will not ask."
    text: "{{ friend }} has not got over that last mishap, and has to sit down by the road. The rest does {{ friend.them }} good, but it takes an hour that you needed for {{ menace }}."
    do: [recover friend, clock +1]
  - id: mw-friend-practises
    move: gain-edge
    when: [not personal, present friend, not cross friend, not settled, companion friend]
    why: "{{ friend }} wants {{ friend.want }}."
    text: "As you walk, {{ friend }} goes over what went wrong at {{ here }}, step by step, until you both see what to do differently next time."
    do: [edge: "the lesson of {{ here }}"]
  - id: mw-mates-game
    move: notice-feeling
    weight: 0.2
    cast: {other: [present, companion, not same friend, not cross]}
    when: [present friend, not cross friend, settled, not personal, not tagged here sorrowful]
    why: "{{ friend }} and {{ other }} are becoming friends on their own account."
    text:
      - "On the way, {{ friend }} and {{ other }} act out what happened at {{ here }}, taking turns to be you. It does you as much good as a rest."
      - "{{ friend }} and {{ other }} are making up a song about what you did at {{ here }}. Nothing rhymes yet, but it is good to walk to."
    do: [refresh-skill you, tie friend other: "a shared joke about {{ here }}"]
  - id: mw-people-give-up
    move: threat-advances
    when: [not personal, menace, not settled, clock 3+]
    why: "People take heart from you, or fail to."
    text: "It gets about that the Wanderer had no luck at {{ here }}. People begin to say that nothing can be done about {{ menace }}, and some stop trying."
    do: [clock +1]
  - id: mw-people-take-heart
    move: buy-time
    when: [not personal, menace, settled, clock 2+, tagged here public]
    why: "People take heart from you, or fail to."
    text:
      - "News of what you did at {{ here }} gets about. People who had given up over {{ menace }} start lending a hand again, and that buys you time."
      - "People hear that you got somewhere at {{ here }}, and agree to wait a little longer before doing anything rash about {{ menace }}."
    do: [clock -1]
  - id: mw-friend-takes-stock
    move: gain-edge
    weight: 0.4
    when: [not personal, menace, settled, clues 2+, present friend, not cross friend]
    why: "{{ friend }} likes to have things straight."
    text:
      - "As you leave {{ here }}, {{ friend }} counts off on {{ friend.their }} fingers what you now know about {{ menace }}. It is more than either of you had thought."
      - "On the way from {{ here }}, {{ friend }} makes you tell all that you know about {{ menace }} from the beginning. It is much clearer in order."
    do: [edge: "the facts about {{ menace }}, in order"]
  - id: mw-friend-signs-on
    move: gain-edge
    weight: 0.4
    when: [scene 1, menace, present friend, companion friend, not cross friend, not personal, not knows on-a-journey]
    why: "{{ friend }} wants {{ friend.want }}."
    text:
      - "“We can't leave this to other people. Somebody has to see to {{ menace }},” says {{ friend }}. “Besides, I set out {{ friend.want }}. This may be my chance.”"
      - "{{ friend }} looks back at {{ here }}. “We're going to do something about {{ menace }}, aren't we? Good. Count me in.”"
    do: [edge: "{{ friend }}'s eagerness to help"]
  - id: mw-town-takes-you-in
    move: gain-gear
    weight: 0.3
    when: [scene 1, menace, settled, not personal, not knows on-a-journey]
    why: "People saw what you did at {{ here }}."
    text:
      - "Somebody who saw what you did at {{ here }} pushes a packet of cheese and apples into your hand. “You can't see to {{ menace }} on an empty stomach.”"
      - "Word goes round {{ words.town }} that a Wanderer is looking into {{ menace }}. Before you have gone far, somebody has handed you a packed lunch."
    do: [edge: "a packed lunch from {{ words.town }}"]
