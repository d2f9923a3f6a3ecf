# Opportunities that come from the person you were dealing with, or from someone looking on.
opportunity:
  - id: op-afterthought
    move: gain-clue
    weight: 3
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, succeeded, goal learn or goal sway, menace, clue-left, not personal]
    why: "{{ target }} has started to trust you with things."
    text:
      - "“There's another thing,” says {{ target }}. “I don't suppose it matters.” It is said in the voice people keep for things that matter."
      - "{{ target }} starts to turn away, and turns back. “Since you're the only one paying attention,” {{ target.they }} say{{ target.s }}, and tell{{ target.s }} you something else."
    do: [insight]
  - id: op-denies-too-much
    move: gain-clue
    weight: 3
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, not succeeded, goal learn or goal sway, menace, clue-left]
    why: "People give things away while refusing."
    text:
      - "All the same, in explaining why it is none of your business, {{ target }} lets slip a piece of the business."
      - "But {{ target }} cannot resist correcting you on one point of fact, and it is a fact that you did not have."
    do: [insight]
  - id: op-bystander-mutters
    move: gain-clue
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target, likes]}
    when: [not personal, not mood danger, not finale, menace, clue-left]
    why: "{{ other }} thinks well of you, and has heard things."
    text:
      - "{{ other }} has been making up {{ other.their }} mind about you, and now leans over and says something behind one hand."
      - "{{ other }} waits until nobody else is attending. “You'll want to know this, if you're going to keep on like that.”"
    do: [insight]
  - id: op-see-the-fear
    move: notice-feeling
    weight: 2
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, move empathy or goal learn]
    why: "You were paying close attention to {{ target }}."
    text:
      - "You notice which word {{ target }} keeps stepping round. Underneath everything else, {{ target.they }} {{ target.are }} afraid of {{ target.fear }}."
      - "It is in the hands more than the face. {{ target }} is afraid of {{ target.fear }}, and has been for so long that it passes for a manner."
    do: [edge: "knowing what {{ target }} dreads"]
  - id: op-see-the-want
    move: notice-feeling
    weight: 2
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, not succeeded, goal sway or goal get or goal mend]
    why: "A refusal shows what someone is guarding."
    text: "Still, you have seen what you were pushing against. {{ target }} wants {{ target.want }}, and heard nothing about that in what you offered."
    do: [edge: "knowing what {{ target }} hopes for"]
  - id: op-marks-for-trying
    move: gain-ally
    weight: 2
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, not succeeded, move passion or move will]
    why: "{{ target }} saw what it cost you."
    text: "Yet {{ target }} looks at you a moment longer than {{ target.they }} need{{ target.s }} to. It is a good while since anybody took that much trouble."
    do: [regard target +1: "you tried, and meant it"]
  - id: op-made-laugh
    move: gain-ally
    weight: 2
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, not succeeded, move cunning or move ardour, not manner target formal]
    why: "It is hard to stay stiff with someone who has just come a cropper."
    text: "A snort escapes {{ target }}, who tries to pass it off as a cough. You have gone down in {{ target.their }} estimation and up in {{ target.their }} affections."
    do: [regard target +1: "you were funny without meaning to be"]
  - id: op-use-my-name
    move: gain-edge
    weight: 2
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, succeeded, adult target, likes target]
    why: "{{ target }} is known round here."
    text:
      - "“If anyone's awkward with you,” says {{ target }}, “say I sent you. Say it twice if it's my cousin.”"
      - "{{ target }} tells you which doors round here open to {{ target.their }} name, and at which one you had better not mention it."
    do: [edge: "leave to use {{ target }}'s name"]
  - id: op-blunt-advice
    move: gain-edge
    weight: 3
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, manner target blunt, not succeeded]
    why: "{{ target }} says what {{ target.they }} think{{ target.s }}."
    text: "“You did that wrong,” says {{ target }}, and tells you how, under three headings. It is the most useful rudeness that you have met all week."
    do: [edge: "{{ target }}'s blunt advice"]
  - id: op-warm-feeds
    move: gain-gear
    weight: 3
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, manner target warm, hurting you]
    why: "{{ target }} cannot see a hurt and do nothing."
    text: "“Never mind all that, look at the state of you,” says {{ target }}, and finds you something to eat and somewhere to lean while you eat it."
    do: [recover you]
  - id: op-nervous-notices
    move: gain-edge
    weight: 3
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, manner target nervous, succeeded]
    why: "Worriers think of everything."
    text: "{{ target }} shyly passes you a list of everything that could go wrong. Number fourteen had not occurred to you, and is easily prevented."
    do: [edge: "{{ target }}'s list of what could go wrong"]
  - id: op-sly-respect
    move: gain-ally
    weight: 3
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, manner target sly, move cunning]
    why: "{{ target }} appreciates technique."
    text: "{{ target }} gives you a small nod, as between people in the same trade."
    do: [regard target +1: "you showed some craft"]
  - id: op-formal-note
    move: gain-edge
    weight: 3
    when: [not personal, not mood danger, not finale, present target, human target, not same target friend, npc target, manner target formal, succeeded, adult target]
    why: "{{ target }} believes in putting things on paper."
    text: "{{ target }} writes out a note to say that the bearer is, on the whole, sensible, and signs it with all {{ target.their }} initials."
    do: [edge: "a signed note from {{ target }}"]
  - id: op-dreamy-aside
    move: gain-clue
    weight: 3
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, manner target dreamy, menace, clue-left, not personal]
    why: "{{ target }} notices things, without noticing that they matter."
    text: "{{ target }} drifts off into a remark about something else entirely. You are about to interrupt when you hear what it is."
    do: [insight]
  - id: op-grudge-softens
    move: gain-ally
    weight: 4
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target, succeeded, old-grudge target, not likes target]
    why: "{{ target }} is thinking again about you."
    text: "{{ target }} has been holding it against you that {{ target.grudge }}. After this, {{ target.they }} {{ target.are }} ready to let it go."
    do: [regard target +1: "you made up for a bad start"]
  - id: op-kindness-back
    move: gain-edge
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target, old-kindness, likes]}
    when: [not mood danger, not finale, not personal, not succeeded]
    why: "{{ other }} remembers that {{ other.kindness }}."
    text: "{{ other }}, who has not forgotten that {{ other.kindness }}, catches your eye. “If you need a hand after this, just shout.”"
    do: [edge: "{{ other }}'s promise of a hand"]
  - id: op-onlooker-won
    move: gain-ally
    cast: {other: [present, npc, human, not same friend, not same target, not ally]}
    when: [not attempt sneak, not personal, not same target friend, not mood danger, not finale, succeeded]
    why: "{{ other }} was watching."
    text:
      - "{{ other }} has watched the whole thing with folded arms. One of them has come unfolded, and is very nearly clapping."
      - "“Hm,” says {{ other }}. It is a better sort of hm than you have had from {{ other.them }} so far."
    do: [regard other +1: "you knew what you were about"]
  - id: op-onlooker-face
    move: notice-feeling
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [not mood danger, not finale, present target, human target, not same target friend, npc target]
    why: "You happened to be facing {{ other }}."
    text: "Over {{ target }}'s shoulder you catch {{ other }}'s face, unguarded. There is somebody who badly wants {{ other.want }}."
    do: [edge: "knowing what {{ other }} hopes for"]
  - id: op-takes-a-job
    move: buy-time
    weight: 2
    cast: {other: [present, npc, human, not same friend, not same target, likes]}
    when: [not personal, not mood danger, not finale, menace, clock 1+, succeeded, not attempt sneak]
    why: "{{ other }} wants to be of use."
    text: "“Give me the dull half of whatever's next,” says {{ other }}. That is an hour's asking and fetching that you will not have to do."
    do: [clock -1]
  - id: op-child-height
    move: gain-clue
    weight: 3
    when: [not mood danger, not finale, present youngster, menace, clue-left, not personal]
    why: "Nobody minds what they say in front of {{ youngster }}."
    text: "{{ youngster }} tugs your sleeve. “I know a thing. I've known it for ages, only everyone keeps saying not now.”"
    do: [insight]
  - id: op-child-treasure
    move: gain-gear
    weight: 2
    when: [not mood danger, not finale, present youngster, not succeeded]
    why: "{{ youngster }} thinks that you need cheering up."
    text: "{{ youngster }} considers you, digs in a pocket, and presses a marble into your hand. “It's for when things go like that.”"
    do: [item: "{{ youngster }}'s second-best marble", regard youngster +1: "you took the marble seriously"]
  - id: op-mentor-hint
    move: gain-edge
    weight: 3
    when: [not mood danger, not finale, present mentor, not same target mentor]
    why: "{{ mentor }} has not stopped being your teacher."
    text: "{{ mentor }} coughs, and moves one finger an inch. It is a whole afternoon's lesson from long ago, and all of it comes back."
    do: [refresh-skill you, edge: "an old lesson of {{ mentor }}'s"]
  - id: op-rival-grudging
    move: gain-ally
    weight: 3
    when: [not attempt sneak, not personal, not mood danger, not finale, present rival, not same target rival, succeeded]
    why: "{{ rival }} knows good work."
    text: "“How did you do that?” says {{ rival }}, and then, quickly, “I know how. I wondered if you did.”"
    do: [regard rival +1: "you did it well, annoyingly"]
  - id: op-pedlar-sample
    move: gain-gear
    when: [not mood danger, not finale, present pedlar]
    why: "{{ pedlar }} sees a future customer."
    text:
      - "{{ pedlar }} slips something from the stock into your pocket. “No charge. When it saves the day, mention where you got it.”"
      - "“You'll be needing one of these,” says {{ pedlar }}, who has been watching how you go on. “First one's free.”"
    do: [edge: "a free sample from {{ pedlar }}"]
  - id: op-creature-ways
    move: notice-feeling
    weight: 3
    when: [present target, not human target, not finale]
    why: "You have been close to {{ target }}."
    text: "From this close, you begin to make out {{ target }}'s moods. They are much like anybody's, once you allow for the shape."
    do: [edge: "a feel for {{ target }}'s moods"]
  - id: op-creature-warms
    move: gain-ally
    weight: 3
    when: [present target, not human target, not goal harm, not attempt sneak, not move cunning]
    why: "{{ target }} can tell when no harm is meant."
    text: "One thing, at least, has got through to {{ target }}: you came with empty hands, and did not have to come at all."
    do: [regard target +1: "you meant no harm"]
