# Each names a cost, and leaves the player an action that pays it.
failure:
  - id: apologise-or-else
    move: consequences-and-ask
    when: [move shut-down, peer target, npc target, not mood danger, not soft target]
    why: "{{ target }} has the upper hand, and is letting you pick how to lose."
    text: "“You can take that back,” says {{ target }}, “out loud, in a whole sentence. Or I can repeat it to everyone you'd least like to hear it. I honestly don't mind which.”"
    debt:
      title: "{{ target }} wants it taken back"
      avert:
        label:
          present target: "Take it back, in a whole sentence"
          else: "Ring {{ target }} and take back what you said"
        when: [not mood danger]
        goal: mend
        success: "You say it. {{ target }} has you go over the middle part again, and then lets you off, like a dog."
        do: [string target you]
      move: worst-conclusion
      text: "{{ target }} has been repeating what you said, accurately, to one person at a time. The messages that you are getting are short and disappointed."
      do: [condition you: "vicious"]
  - id: one-true-thing
    move: consequences-and-ask
    when: [npc target, move captivate or move manipulate, peer target, not knows-secret target you, not dislikes target, not same rival target, not mood danger]
    why: "{{ target }} is tired of being handled, and would settle for the truth."
    text: "“You're always doing a voice,” says {{ target }}. “Tell me one real thing, the one you don't tell people. Otherwise I think I'm done trying.”"
    debt:
      title: "{{ target }} is waiting for one real thing"
      avert:
        label:
          present target: "Tell {{ target }} the thing that you don't tell people"
          else: "Ring {{ target }} with the thing that you don't tell people"
        when: [not mood danger]
        goal: mend
        success: "You say it in your own voice, which is rusty. For a while there is only {{ target }}'s breathing. “All right,” {{ target.they }} say{{ target.s }}. “I did ask.”"
        do: [confide you target, regard target +1: "you told {{ target.them }} something true"]
      move: separate-them
      text: "{{ target }} gave you a fair amount of time. Now you notice that your last message has been read and left there, like a plate outside a hotel door."
      do: [regard target -2: "you had nothing real to say"]
  - id: pay-the-dark
    move: consequences-and-ask
    when: [move gaze, menace, clue-left]
    tags: [blood]
    why: "The dark has what you asked for, and has named its price."
    text: "The answer is there, just under the surface, and you are given to understand that it costs a spoonful of blood. Leave without paying, and your question will be passed on to the other party."
    debt:
      title: "the dark wants its spoonful"
      avert:
        label: "Give the dark its spoonful of blood"
        goal: learn
        tags: [blood]
        success: "You only have to agree. It comes out of your nose, neatly, and never reaches the ground. Then you know something."
        do: [harm you 1, insight]
      move: off-screen-badness
      text: "You did not pay, and the dark has sold your question on. You feel it change hands. Whatever is behind {{ menace }} now knows what you are asking."
      do: [clock +1]
  - id: them-or-me
    move: consequences-and-ask
    weight: 0.75
    when: [move captivate or move manipulate, peer target, not same friend target, scene 2+, not mood danger]
    why: "{{ friend }} is watching you spend yourself on {{ target }}."
    text: "{{ friend }} pulls you aside by the sleeve. “You can keep crawling after {{ target }}, or you can have me to cry to afterwards. I'm not doing both any more.”"
    debt:
      title: "{{ friend }} wants you to choose"
      avert:
        label: "Tell {{ friend }}, so that {{ target }} can hear, who comes first"
        when: [present target, not mood danger]
        goal: mend
        success: "You make it carry. {{ friend }} tries not to look pleased. {{ target }} examines a thumbnail, and has heard."
        do: [regard friend +1: "you chose out loud", regard target -1: "you ranked people out loud"]
      move: make-them-pay
      text: "You never did choose, and {{ friend }} has taken that as a choice. Something that you lent {{ friend.them }} years ago turns up in your bag, washed."
      do: [regard friend -1: "you would not choose"]
  - id: leave-a-pledge
    move: consequences-and-ask
    cast: {keepsake: [thing, loose]}
    when: [goal get or goal learn or goal reach, human target, npc target, not same friend target, not mood danger, not soft target]
    why: "{{ target }} has caught you at it, and can be bought."
    text: "“I could forget that you tried that,” says {{ target }}, looking at {{ keepsake }}. “I've a shocking memory when I've been given a present. Otherwise it's excellent.”"
    debt:
      title: "{{ target }} will talk unless paid"
      avert:
        label: "Hand {{ target }} {{ keepsake }}"
        when: [present target, holding keepsake]
        goal: sway
        success: "It is still warm from you. {{ target }} puts it away, and asks brightly whether you have met."
        do: [give keepsake target]
      move: worst-conclusion
      text: "{{ target }} got no present, and has been telling people what you were after. It has grown on the way round."
      do: [condition you: "sneak"]
  - id: put-it-on-someone
    move: consequences-and-ask
    weight: 0.5
    cast: {gossip: [present, npc, peer, not soft, not likes, not same outcast, not same friend]}
    when: [tagged here public, move hold-steady or move gaze, peer outcast, not dead outcast, not missing outcast, not same outcast target, not mood danger]
    tags: [bullying]
    why: "People will want someone to talk about, and it need not be you."
    text: "{{ gossip }} saw that, so it will be all over {{ words.school }} by tomorrow, unless there is something better. You do know how it is done. One remark about {{ outcast }}, dropped in the right chat, and nobody would remember you."
    debt:
      title: "tomorrow's gossip is you, or {{ outcast }}"
      avert:
        label: "Post the remark about {{ outcast }}"
        when: [not mood danger]
        goal: harm
        tags: [bullying]
        success: "It takes nine words. You watch the little hearts come in. It is sickening how well it works."
        do: [condition outcast: "hunted", regard outcast -2: "you made {{ outcast.them }} the joke, to save yourself"]
      text: "You gave them nobody else, so the story going round is about you and your funny turn. {{ outcast }} has been left alone for a whole day, and has worked out why."
      do: [condition you: "freak", regard outcast +1: "you took your turn as the joke"]
  - id: let-it-out-a-little
    move: consequences-and-ask
    when: [mood danger, move hold-steady or move run-away or move lash-out, not in-darkest-self you]
    why: "You cannot do this as a person, and there is another way."
    text: "Your body is not up to this. The other thing is, and says so. You can let it have the reins, or you can hold it back with strength that you need for standing up."
    debt:
      title: "the thing in you is offering to take over"
      avert:
        label: "Let it have the reins"
        when: [not in-darkest-self you]
        goal: protect
        success: "It is like putting down two heavy bags."
        do: [darkest-self you, forward you: "nothing is holding you back"]
      move: make-them-pay
      text: "You kept hold of the reins, all through that and ever since. Now the shaking starts, and you cannot do up a button."
      do: [condition you: "drained"]
  - id: own-up-to-it
    move: consequences-and-ask
    weight: 2.5
    when: [same parent target, not mood danger]
    tags: [family]
    why: "{{ parent }} has had enough of half answers."
    text: "“You can tell me what is going on with you,” says {{ parent }}, “or I can take your door off its hinges. I've already found the screwdriver.”"
    debt:
      title: "the truth, or your bedroom door"
      avert:
        label: "Tell {{ parent }} what is going on with you"
        when: [present parent]
        goal: mend
        success: "{{ parent }} listens to the end, and then wipes a surface that is already clean, for a long time."
        do: [confide you parent]
      move: make-them-pay
      text: "{{ parent }} has sent you a picture of your bedroom door, leaning against the side of the house."
      do: [condition you: "watched"]
  - id: hit-me-again
    move: consequences-and-ask
    when: [move lash-out, peer target, npc target, not mood danger, not soft target]
    tags: [violence]
    why: "You swung first, and {{ target }} can make that official."
    text: "“That's assault,” says {{ target }}, with interest. “I can report it. Or you stand still, hands behind you, and I get one back, and we're square.”"
    debt:
      title: "{{ target }} will report you, or get one back"
      avert:
        label: "Put your hands behind you and let {{ target }} have one"
        when: [present target]
        goal: mend
        tags: [violence]
        success: "{{ target }} makes you wait for it. Afterwards {{ target.they }} shake{{ target.s }} out {{ target.their }} hand and look{{ target.s }} at you with something like respect."
        do: [harm you 1, regard target +1: "you stood still for it"]
      move: make-them-pay
      text: "{{ target }} has reported it. There is a form now, with your name on it and a little outline of a body."
      do: [condition you: "violent"]
