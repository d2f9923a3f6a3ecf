# Told between scenes: people acting on what they want and remember.
meanwhile:
  - id: meanwhile-retold
    move: off-screen-badness
    weight: 2
    cast: {foe: [same rival or same popular or same outcast or same crush, grudge, dislikes], ear: [met, same crush or same outcast, not dislikes, not ally, not fond]}
    # Once the menace has shown itself, it has its own part for the rival.
    when: [not same foe rival or not menace]
    why: "{{ foe }} remembers that {{ foe.grudge }}."
    text:
      - "{{ foe }} has been telling {{ ear }} how {{ foe.grudge }}. It is told sadly, as a warning, and {{ ear }} believes it."
      - "{{ foe }} is still sore that {{ foe.grudge }}, and has told {{ ear }} all about it. You come out of it worse with every telling."
    do: [regard ear -1]
  - id: meanwhile-locker
    move: make-them-pay
    cast: {foe: [same rival or same popular or same outcast, grudge, dislikes, not soft]}
    tags: [bullying]
    why: "{{ foe }} has not let go of how {{ foe.grudge }}."
    text: "Somebody has scratched FREAK into your locker, deep enough to outlast paint. {{ foe }}, who has not forgotten that {{ foe.grudge }}, has a plaster on one thumb."
    do: [condition you: "freak"]
  - id: meanwhile-offering
    move: put-them-together
    weight: 2
    cast: {fan: [tagged classmate or same outcast or same crush, fond, likes]}
    when: [not knows offering-made]
    why: "{{ fan }} remembers that {{ fan.kindness }}."
    text:
      - "{{ fan }} has left an orange in your bag, ready peeled. {{ fan.They }} {{ fan.have }} not forgotten that {{ fan.kindness }}."
      - "{{ fan }} keeps thinking about how {{ fan.kindness }}. {{ fan.They }} {{ fan.have }} started taking the long way to class so as to pass you."
    do: [string you fan, flag offering-made]
  - id: meanwhile-defended
    move: off-screen-badness
    cast: {fan: [tagged classmate or same rival or same popular or same outcast or same crush, fond, likes]}
    when: [condition-is you freak or condition-is you loser or condition-is you a-joke or condition-is you liar or condition-is you thief or condition-is you cheat or condition-is you bully or condition-is you cruel or condition-is you creepy or condition-is you unstable or condition-is you dangerous or condition-is you heartless or condition-is you stuck-up or condition-is you two-faced]
    why: "{{ fan }} likes you, and heard what you are being called."
    text: "Somebody called you “{{ you.condition }}” in front of {{ fan }}, who threw a tray at them. People have dropped that word, and are calling {{ fan }} “unhinged” instead."
    do: [clear-condition you, condition fan: "unhinged"]
  - id: meanwhile-jealous
    move: worst-conclusion
    cast: {fan: [tagged classmate or same rival or same popular or same outcast or same crush, fond, likes, not same friend]}
    why: "{{ friend }} has noticed how {{ fan }} looks at you."
    text: "{{ friend }} has heard {{ fan }} praising you, and is jealous. “so you and {{ fan }} are best friends now,” says the message. Then: “its fine.” Then: “its FINE.”"
    do: [regard friend -1: "you made {{ friend.them }} jealous of {{ fan }}"]
  - id: meanwhile-tug
    move: make-them-pay
    cast: {holder: [tagged classmate or same rival or same popular or same outcast or same crush, holds-string you, grudge, not likes, not soft, not same crush]}
    when: [not holds-string you holder]
    why: "{{ holder }} has a hold on you, and wanted to see it work."
    text: "{{ holder }} is still sore that {{ holder.grudge }}, and has something on you. In the corridor {{ holder.they }} drop{{ holder.s }} a bag into your arms. “Carry that, or I talk.” By lunch you are known as {{ holder.their }} lapdog."
    do: [lose-string holder you, condition you: "lapdog"]
  - id: meanwhile-sold-on
    move: take-a-string
    cast: {holder: [same rival or same outcast or same crush, not tagged classmate, met, holds-string you, dislikes]}
    when: [not missing popular, not dead popular]
    why: "{{ holder }} had something on you, and {{ popular }} buys."
    text: "{{ holder }} had something on you, and has traded it to {{ popular }} for a party invitation. {{ popular }} looks across the room, and wiggles four fingers at you."
    do: [lose-string holder you, string popular you]
  - id: meanwhile-wriggling
    move: turn-it-back
    cast: {caught: [same rival or same popular or same outcast or same crush, met, dislikes]}
    when: [holds-string you caught]
    why: "You have a hold on {{ caught }}, who wants one back."
    text: "You have a hold on {{ caught }}, who wants one in return, and has been digging for it. Your old babysitter was glad to show {{ caught.them }} where you once bit her."
    do: [string caught you]
  - id: meanwhile-leak
    move: expose-secret
    weight: 2
    cast: {teller: [tagged classmate or same rival or same popular or same outcast or same crush, knows-secret you, not likes, not same outcast], ear: [met, same rival or same popular or same crush, not knows-secret you]}
    why: "{{ teller }} knows about you, and it is heavy to carry."
    text: "{{ teller }} knows your secret, and has told just one person. You can tell that it was {{ ear }}, who has started leaving a desk's width between you."
    do: [expose you ear]
  - id: meanwhile-homework
    move: put-them-together
    weight: 2
    cast: {keeper: [tagged classmate or same rival or same popular or same outcast or same crush, knows-secret you, likes]}
    why: "{{ keeper }} knows about you, and has been reading up."
    text: "{{ keeper }} knows your secret, and has taken out every book in the library on things like you. You get a list of questions, numbered. The last is whether it hurts."
    do: [regard keeper +1: "you let {{ keeper.them }} ask whether it hurts", string keeper you]
  - id: meanwhile-afraid-of-you
    move: worst-conclusion
    weight: 2
    cast: {owner: [tagged classmate or same rival or same popular or same outcast or same crush, not likes, not fond, not same crush]}
    when: [knows-secret you owner, not knows-secret owner you]
    why: "You know about {{ owner }}, who cannot stop thinking about it."
    text: "{{ owner }} can tell that you know {{ owner.their }} secret, and cannot sleep for worrying. Twice your phone rings, and it is {{ owner }}, hanging up."
    do: [string you owner, regard owner -1: "you left {{ owner.them }} to worry about the secret"]
  - id: meanwhile-glimpsed
    move: expose-secret
    weight: 0.6
    cast: {owner: [met, has-secret, same rival or same popular or same outcast or same crush]}
    when: [scene 3+, likes owner]
    why: "{{ owner }} had to tell somebody, and you do not count as people."
    text: "A voice message from {{ owner }} arrives, four minutes long, mostly breathing. Near the end is a confession. “I'm only telling you because you're worse,” {{ owner.they }} say{{ owner.s }}."
    do: [expose owner you]
  - id: meanwhile-bought
    weight: 0.05
    move: off-screen-badness
    cast: {mark: [met, same outcast or same crush or same rival]}
    when: [met popular, not missing popular, not dead popular]
    why: "{{ mark }} wants {{ mark.want }}, and {{ popular }} has noticed."
    text: "{{ popular }} collects people, and has been making {{ mark }} promises. You find out when the two of them pass you, with {{ mark }} carrying the books."
    do: [string popular mark]
  - id: meanwhile-rival-moves-in
    move: off-screen-badness
    weight: 2
    when: [grudge crush, not fond crush, met rival, not likes rival, not missing crush, not missing rival]
    why: "{{ crush }} is sore that {{ crush.grudge }}, and {{ rival }} has a shoulder."
    text: "{{ crush }} is upset that {{ crush.grudge }}, and needed somebody to talk to. {{ rival }} made sure to be passing, with two hot chocolates."
    do: [string rival crush]
  - id: meanwhile-crush-song
    move: take-a-string
    weight: 0.5
    when: [likes crush, fond crush, not missing crush, not dead crush]
    tags: [romance]
    why: "{{ crush }} likes you, and knows what that can do."
    text: "{{ crush }} sends you a song, with no message. It is either about you or about a horse. It is stuck in your head for days."
    do: [string crush you]
  - id: meanwhile-washing
    move: take-a-string
    when: [harmed you, not missing parent, not dead parent]
    weight: 2
    tags: [family]
    why: "You came home hurt, and {{ parent }} notices things."
    text: "You came home hurt, and thought that you had hidden it. But {{ parent }} has left a roll of bandage on your pillow, and has not said one word."
    do: [heal you 1, string parent you]
  - id: meanwhile-parents-confer
    move: future-badness
    when: [grudge teacher, not missing parent, not missing teacher]
    weight: 2
    tags: [family]
    why: "{{ teacher }} remembers that {{ teacher.grudge }}."
    text: "{{ teacher }} and {{ parent }} have run into each other by the frozen peas. {{ teacher }} mentioned that {{ teacher.grudge }}, and now they have swapped numbers."
    do: [regard parent -1]
  - id: meanwhile-waiting-up
    move: future-badness
    when: [menace, scene 3, not at home, not missing parent, not dead parent]
    tags: [family]
    why: "You are never in, and {{ parent }} is afraid of {{ parent.fear }}."
    text: "You have been out so much that {{ parent }} has started sleeping in the chair that faces the front door. There is a brochure under the cushion, for a boarding school."
    debt:
      title: "{{ parent }} is thinking of sending you away"
      avert:
        label: "Ring {{ parent }} and sound like an ordinary child"
        when: [away parent, not mood danger]
        goal: sway
        roll: hold-steady
        success: "You complain about homework and ask what is for dinner. Down the line you hear a bin lid open and shut."
        failure: "You say “I love you”, which you never do. There is a terrible silence."
      move: make-them-pay
      text: "The boarding school has written to say that it looks forward to meeting you. {{ parent }} forwards it without comment."
      do: [condition you: "on borrowed time"]
  - id: meanwhile-word-spreads
    move: worst-conclusion
    when: [met crush, not missing crush, not dead crush, condition-is you freak or condition-is you loser or condition-is you a-joke or condition-is you liar or condition-is you thief or condition-is you cheat or condition-is you bully or condition-is you cruel or condition-is you creepy or condition-is you unstable or condition-is you dangerous or condition-is you heartless or condition-is you stuck-up or condition-is you two-faced]
    why: "“{{ you.condition }}” has been going round."
    text: "{{ crush }} has heard people calling you “{{ you.condition }}”, and said at first that it did not sound like you. Now {{ crush.they }} {{ crush.are }} not so sure."
    do: [regard crush -1]
  - id: meanwhile-label-bites
    move: off-screen-badness
    weight: 2
    cast: {victim: [tagged classmate or same rival or same outcast or same crush, has-condition, grudge, not fond]}
    when: [not condition-is victim talked-about, not condition-is victim terrified, not condition-is victim voiceless, not condition-is victim badly-hurt, not condition-is victim cornered, not condition-is victim drained, not condition-is victim sleepless, not condition-is victim hoarse, not condition-is victim shaken, not condition-is victim marked]
    tags: [bullying]
    why: "The word “{{ victim.condition }}” has stuck to {{ victim }}."
    text: "The label “{{ victim.condition }}” has stuck to {{ victim }}. {{ victim.They }} hear{{ victim.s }} it in every corridor, and blame{{ victim.s }} you."
    do: [regard victim -1: "you let people call {{ victim.them }} names"]
  - id: meanwhile-rival-respects
    move: put-them-together
    weight: 2
    when: [fond rival, not grudge rival or not dislikes rival, not missing rival, not dead rival]
    why: "{{ rival }} cannot account for the fact that {{ rival.kindness }}."
    text: "{{ rival }} cannot get over the fact that {{ rival.kindness }}. “This doesn't make us friends,” {{ rival.they }} write{{ rival.s }}, at three in the morning, and again at ten past."
    do: [string you rival]
  - id: meanwhile-outcast-copies
    move: put-them-together
    weight: 2
    when: [fond outcast, likes outcast, not knows outcast-attached, not missing outcast, not dead outcast]
    why: "Nobody else has done anything like it: {{ outcast.kindness }}."
    text:
      - "{{ outcast }} has not forgotten that {{ outcast.kindness }}, and has started dressing like you. Nobody sits with {{ outcast }}, and now people lump you together."
      - "Because {{ outcast.kindness }}, {{ outcast }} has decided that you are friends, and tells everybody. It does your reputation no good."
      - "{{ outcast }} remembers that {{ outcast.kindness }}, and now waits for you outside every lesson. People have noticed, and not kindly."
    do: [string you outcast, condition you: "loser", flag outcast-attached]
  - id: meanwhile-outcast-listens
    move: herald-the-abyss
    weight: 2
    when: [menace, grudge outcast, not fond outcast, not likes outcast, not knows outcast-attached, not missing outcast, not dead outcast]
    why: "{{ outcast }} has wanted to get back at you, since {{ outcast.grudge }}."
    text: "{{ outcast }} is still sore that {{ outcast.grudge }}, and has been telling people not to listen to you about {{ menace }}. It takes you hours to find anybody who will."
    do: [clock +1]
  - id: meanwhile-tip-off
    move: put-them-together
    cast: {fan: [ally, fond, same crush or same outcast or same rival or same popular or same teacher]}
    when: [menace, clue-left]
    why: "{{ fan }} wanted to pay you back, since {{ fan.kindness }}."
    text: "{{ fan }} has not forgotten that {{ fan.kindness }}. {{ fan.They }} {{ fan.have }} been asking around about {{ menace }}, and ring{{ fan.s }} you with news. “Now you owe me.”"
    do: [insight, string fan you]
  - id: meanwhile-town-needs-someone
    move: worst-conclusion
    when: [menace, clock 3+]
    why: "{{ words.town }} is frightened, and you have always been odd."
    text: "{{ words.town }} has begun to want somebody to blame for {{ menace }}, and you have always been odd. In the shop, your change is put down on the counter instead of in your hand."
    do: [condition you: "suspect"]
  - id: meanwhile-friend-covers
    move: take-a-string
    when: [menace, scene 3+, likes friend]
    why: "{{ friend }} has been lying for you."
    text: "To explain where you keep going, {{ friend }} has told your family that you are doing a project on volcanoes together. {{ friend.They }} {{ friend.have }} had to build the volcano. You owe {{ friend.them }}."
    do: [string friend you]
  - id: meanwhile-friend-courted
    move: separate-them
    weight: 2
    when: [grudge friend, not fond friend, met popular, not missing popular, not dead popular]
    why: "{{ friend }} is sore that {{ friend.grudge }}, and {{ popular }} can tell."
    text: "{{ friend }} is still sore that {{ friend.grudge }}, and {{ popular }} can tell. “You could do better,” {{ popular }} says, and {{ friend }} does not argue."
    do: [string popular friend]
  - id: meanwhile-worn-in-public
    move: take-a-string
    cast: {foe: [tagged classmate or same rival or same popular or same outcast or same crush, dislikes, not soft, not same crush], keepsake: [thing, loose]}
    why: "{{ foe }} wanted something of yours."
    text: "{{ foe }} does not like you, and has been through your bag. You see {{ foe.them }} some way off, turning over {{ keepsake }} and waiting for you to notice."
    do: [give keepsake foe]
  - id: meanwhile-dark-errand
    move: darkest-self
    weight: 4
    cast: {dear: [tagged classmate or same rival or same popular or same outcast or same crush, likes, met]}
    when: [in-darkest-self you]
    tags: [stalking]
    why: "The worst of you is in charge, and it knows whom you like."
    text: "{{ dear }} says that you stood in the road all night, staring up at {{ dear.their }} window. The monster must have taken you there: you remember none of it."
    do: [regard dear -1: "you stood under {{ dear.their }} window all night"]
  - id: meanwhile-teacher-notices
    move: take-a-string
    weight: 0.4
    when: [met teacher, not grudge teacher, not knows-secret teacher you, not missing teacher, not dead teacher, menace, scene 4+]
    why: "{{ teacher }} wants {{ teacher.want }}."
    text: "The business with {{ menace }} keeps making you late for lessons, and {{ teacher }} has been marking you present. A note on your homework says, “I can't keep doing this.”"
    do: [string teacher you]
