# Between scenes: people act on what they want, and on what they remember.
meanwhile:
  - id: mw-parcel
    move: gain-gear
    weight: 2
    cast: {other: [away, met, npc, human, not same left_behind, grateful, likes, adult]}
    when: [hurting you]
    why: "{{ other }} remembers that {{ other.kindness }}."
    text: "A covered basin catches up with you, passed from hand to hand. It is from {{ other }}, who has not forgotten that {{ other.kindness }}, and it is still warm."
    do: [recover you]
  - id: mw-good-word
    move: gain-ally
    weight: 2
    cast: {other: [away, met, npc, human, not same left_behind, grateful, likes], hearer: [away, met, npc, human, not same left_behind, not likes]}
    why: "{{ other }} has been speaking up for you."
    text: "{{ other }} has cornered {{ hearer }}, you hear, and told the whole story of how {{ other.kindness }}. It took some time, as there were gestures."
    do: [regard hearer +1]
  - id: mw-bad-word
    move: misunderstanding
    weight: 2
    cast: {other: [away, met, npc, human, not same left_behind, grudge, not likes], hearer: [away, met, npc, human, not same left_behind, not dislikes]}
    why: "{{ other }} remembers that {{ other.grudge }}."
    text: "{{ other }} has been telling {{ hearer }} that {{ other.grudge }}. It has lost nothing in the telling, except your side of it."
    do: [regard hearer -1]
  - id: mw-asks-around
    move: gain-clue
    weight: 2
    cast: {other: [away, met, npc, human, not same left_behind, ally, grateful]}
    when: [menace, clue-left]
    why: "{{ other }} wants to repay you."
    text: "A note comes from {{ other }}, folded very small. {{ other.they }} {{ other.have }} been asking about on your behalf, and one answer is underlined twice."
    do: [insight]
  - id: mw-holds-the-fort
    move: buy-time
    weight: 2
    cast: {other: [away, met, npc, human, not same left_behind, grateful, likes, adult]}
    when: [menace, clock 2+]
    why: "{{ other }} remembers that {{ other.kindness }}."
    text: "Word comes that {{ other }} is going from door to door, asking people to give the Wanderer a bit longer. Most of them say that they will."
    do: [clock -1]
  - id: mw-goes-it-alone
    move: threat-advances
    cast: {other: [away, met, npc, human, not same left_behind, dislikes, adult]}
    when: [menace]
    why: "{{ other }} has no faith in you."
    text: "{{ other }} has given up waiting for you, and has had a go at {{ menace }} alone. Nobody will say what happened, but there was a bucket involved, and things are worse."
    do: [clock +1]
  - id: mw-sleeps-on-it
    move: gain-ally
    weight: 2
    cast: {other: [away, met, npc, human, not same left_behind, grudge, not likes]}
    why: "{{ other }} has had time to think."
    text: "A message comes from {{ other }}: it remains true that {{ other.grudge }}, but {{ other.they }} may have been a bit short with you. It is not an apology. There is a bun with it."
    do: [regard other +1]
  - id: mw-stewing
    move: offend-someone
    weight: 2
    cast: {other: [away, met, npc, human, not same left_behind, grudge, dislikes]}
    why: "{{ other }} remembers that {{ other.grudge }}."
    text: "You hear that {{ other }} is still going over how {{ other.grudge }}, and has thought of several things that {{ other.they }} should have said."
    debt:
      title: "{{ other }} is nursing a grievance"
      text: "{{ other }}'s grievance has been so well nursed that it is now up and walking about. People have begun to look at you oddly."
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
    cast: {other: [away, met, npc, human, not same left_behind, grateful, likes]}
    why: "{{ other }} wants {{ other.want }}."
    text: "You hear that {{ other }}, who has long wanted {{ other.want }}, has said so out loud for the first time. Your name came into it."
    do: [regard other +1]
  - id: mw-mentor-socks
    move: gain-gear
    when: [scene 2+, away mentor, extra mentor, hurting you]
    why: "{{ mentor }} has ways of hearing how you are."
    text: "A packet has been left for you by {{ mentor }}, {{ mentor.role }}. It holds a pot of ointment and a note: “Not that I've heard anything.”"
    do: [recover you]
  - id: mw-mentor-question
    move: gain-edge
    when: [scene 2+, away mentor, extra mentor, menace]
    why: "{{ mentor }} teaches by asking."
    text:
      - "A card reaches you from {{ mentor }}, {{ mentor.role }}. All that it says is, “Who haven't you asked?”"
      - "{{ mentor }}, {{ mentor.role }}, has sent you a pebble wrapped in a note. The note says, “And who is it worst for?”"
    do: [edge: "{{ mentor }}'s awkward question"]
  - id: mw-mentor-hears
    move: gain-ally
    weight: 2
    when: [not personal, away mentor, settled, scene 2+, extra mentor]
    why: "{{ mentor }} follows your doings."
    text: "News of that will get to {{ mentor }}, {{ mentor.role }}, who will say “Hm,” and then go and tell everybody."
    do: [regard mentor +1: "you did well at {{ here }}", refresh-skill you]
  - id: mw-rival-ahead
    move: threat-advances
    when: [scene 2+, away rival, extra rival, not likes rival, menace]
    why: "{{ rival }} wants {{ rival.want }}."
    text: "{{ rival }}, {{ rival.role }}, has been round ahead of you, asking the same questions less tactfully. People are tired of the subject."
    do: [clock +1]
  - id: mw-rival-tip
    move: gain-clue
    weight: 2
    when: [away rival, likes rival, menace, clue-left]
    why: "{{ rival }} would rather you won than nobody did."
    text: "You find a note in {{ rival }}'s writing, pushed under your pack strap. “I knew this already,” it begins."
    do: [insight]
  - id: mw-rival-credit
    move: draw-attention
    when: [not personal, away rival, extra rival, settled, not likes rival]
    why: "{{ rival }} wants {{ rival.want }}."
    text: "People are saying that a Wanderer did well at {{ here }}. {{ rival }}, {{ rival.role }}, has not exactly said that it was somebody else."
    debt:
      title: "{{ rival }} is getting the credit for your work"
      text: "It is now settled fact that your good deed was {{ rival }}'s. Somebody advises you to watch {{ rival.them }} and learn."
      do: [snag: "a name as {{ rival }}'s assistant"]
      avert:
        label: "Send {{ rival }} your warmest congratulations"
        like: ["congratulate my rival"]
        goal: sway
        roll: cunning
        when: [not mood danger, not present rival]
        success: "You lay it on so thickly that no conscience could stand it. Within the hour {{ rival }} is going round putting people right."
        do: [regard rival +1: "you were decent about the credit"]
        failure: "{{ rival }} sends back thanks, and asks if {{ rival.they }} may quote you."
  - id: mw-pedlar-news
    move: gain-clue
    when: [away pedlar, extra pedlar, menace, clue-left]
    why: "{{ pedlar }} goes to every door."
    text: "{{ pedlar }}, {{ pedlar.role }}, overtakes you, and in the time it takes to go by has told you three pieces of news. One of them is about {{ menace }}."
    do: [insight]
  - id: mw-pedlar-credit
    move: owe-a-favour
    when: [away pedlar, extra pedlar]
    why: "{{ pedlar }} likes to have people on the books."
    text: "{{ pedlar }}, {{ pedlar.role }}, stops you in passing, tuts at your bootlaces and hands over a new pair. “Pay me when you can.”"
    do: [edge: "new bootlaces from {{ pedlar }}"]
    debt:
      title: "You owe {{ pedlar }} for the bootlaces"
      text: "A very small bill from {{ pedlar }} finds you, with a very small sad face drawn on it."
      do: [regard pedlar -1: "you never paid for the laces"]
      avert:
        label: "Scrape together the price of {{ pedlar }}'s laces"
        like: ["pay the pedlar"]
        goal: get
        roll: cunning
        tags: [bargain]
        when: [not mood danger]
        success: "Between the lining of your hat and the toe of a spare sock, it comes to the exact sum. You send it on."
        do: [regard pedlar +1: "you paid up unasked"]
        failure: "It comes to two buttons and a foreign coin."
  - id: mw-pedlar-spreads
    move: gain-ally
    weight: 2
    when: [away pedlar, likes pedlar, grateful pedlar]
    why: "{{ pedlar }} remembers that {{ pedlar.kindness }}."
    text: "With every sale, {{ pedlar }} is now throwing in the story of how {{ pedlar.kindness }}. It is reaching doors that you never could."
    do: [edge: "{{ pedlar }}'s good report of you"]
  - id: mw-child-spies
    move: gain-clue
    weight: 2
    when: [away youngster, likes youngster, menace, clue-left]
    why: "{{ youngster }} has appointed {{ youngster.themself }} your assistant."
    text: "A report arrives from {{ youngster }}, in capitals, marked SECRIT. Most of it is about a dog, but not the last line."
    do: [insight]
  - id: mw-child-drawing
    move: notice-feeling
    when: [away youngster, extra youngster, scene 2+]
    why: "{{ youngster }} has been following your doings."
    text: "{{ youngster }}, {{ youngster.role }}, runs up, pushes a paper at you and runs off. It is you, with eleven fingers, being brave."
    do: [regard youngster +1: "you kept the picture", item: "{{ youngster }}'s drawing of you"]
  - id: mw-child-game
    move: gain-ally
    when: [away youngster, grateful youngster]
    why: "{{ youngster }} remembers that {{ youngster.kindness }}."
    text: "{{ youngster }} has started a game called Wanderers, you hear. There are nine in it so far, and they all want errands."
    do: [edge: "a gang of small admirers"]
  - id: mw-home-letter
    move: gain-edge
    when: [writes-home you, scene 3+]
    why: "{{ left_behind }} wants {{ left_behind.want }}."
    text: "Going through your pack, you come on a slip of paper from {{ left_behind }}, {{ left_behind.role }}, hidden before you left. “By now you will be tired,” it says. “Go on anyway.”"
    do: [refresh-skill you, regard left_behind +1]
  - id: mw-home-silence
    move: owe-a-favour
    weight: 0.2
    when: [writes-home you, not grateful left_behind, scene 2+]
    why: "{{ left_behind }} is afraid of {{ left_behind.fear }}."
    text: "Counting back, you find that it is three weeks since you wrote to {{ left_behind }}, {{ left_behind.role }}."
    debt:
      title: "{{ left_behind }} is waiting for a letter"
      text: "A card comes from {{ left_behind }}. It says that no doubt you are very busy, and that the post has been asked, twice."
      do: [regard left_behind -1: "you did not write"]
      avert:
        label: "Dash off a line to {{ left_behind }}"
        like: ["write home"]
        goal: mend
        roll: passion
        when: [not mood danger]
        success: "“Alive, fed, thinking of you.” It is not literature, but it is in the post."
        do: [regard left_behind +1: "you wrote from the road"]
        failure: "You write “Dear”, and everything since is too big to go after it."
  - id: mw-friend-mends
    move: gain-gear
    weight: 0.6
    when: [present friend, not cross friend, grateful friend]
    why: "{{ friend }} remembers that {{ friend.kindness }}."
    text:
      - "At the next halt {{ friend }} greases your boots as well as {{ friend.their }} own, and says that there was some left on the rag."
      - "Your boots have stopped letting in. {{ friend }} knows nothing about it, and smells of dubbin."
    do: [edge: "boots greased by {{ friend }}"]
  - id: mw-friend-sulks
    move: notice-feeling
    weight: 3
    when: [present friend, cross friend, grudge friend]
    why: "{{ friend }} remembers that {{ friend.grudge }}."
    text: "{{ friend }} walks ten paces behind, then five, then one. {{ friend.they }} still maintain{{ friend.s }} that {{ friend.grudge }}, but it is dull back there."
    do: [make-up friend]
  - id: mw-friend-limps
    move: someone-needs-help
    weight: 2
    when: [present friend, hurting friend, menace]
    why: "{{ friend }} needs a stop, and will not ask."
    text: "{{ friend }} keeps stopping to admire views where there are none. At the fourth {{ friend.they }} sit{{ friend.s }} down, and {{ friend.are }} asleep for the rest of the afternoon."
    do: [recover friend, clock +1]
  - id: mw-friend-practises
    move: gain-edge
    when: [not personal, present friend, not cross friend, not settled, companion friend]
    why: "{{ friend }} wants {{ friend.want }}."
    text: "{{ friend }} goes over what happened at {{ here }} with pebbles on a flat hand, until {{ friend.they }} {{ friend.have }} found a way that it could have gone right."
    do: [edge: "{{ friend }}'s second thoughts"]
  - id: mw-mates-game
    move: notice-feeling
    weight: 0.6
    cast: {other: [present, companion, not same friend, not cross]}
    when: [present friend, not cross friend]
    why: "{{ friend }} and {{ other }} are becoming friends on their own account."
    text: "{{ friend }} and {{ other }} have invented a walking game. You cannot follow the rules, but it seems that you are winning."
    do: [refresh-skill you, tie friend other: "a game with no known rules"]
  - id: mw-people-give-up
    move: threat-advances
    when: [not personal, menace, not settled, clock 3+]
    why: "People take heart from you, or fail to."
    text: "It gets about that the Wanderer had no luck at {{ here }}. Some who had been holding out against {{ menace }} stop bothering."
    do: [clock +1]
  - id: mw-people-take-heart
    move: buy-time
    when: [not personal, menace, settled, clock 2+]
    why: "People take heart from you, or fail to."
    text: "What you did at {{ here }} gets about. One or two people who had given up over {{ menace }} put their boots back on."
    do: [clock -1]
