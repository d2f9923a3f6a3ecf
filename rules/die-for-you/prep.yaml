# The layout of `solo prep`: paragraphs of Markdown, and blocks that repeat. See docs/prep.md.
- "# {{ title }}"
- "*Die For You · {{ setting }}{% if town %} · {{ town }}{% endif %} · for the GM's eyes only*"
- "Read the indented passages aloud. Here and in the notes, “you” is **{{ you }}**, whom the trouble finds first; a line for another player's character is a cue to hand to that player. Before you start, ask what should stay out of the story{% if topics %} (this one touches on {{ topics }}){% endif %}, and agree that anyone may stop a scene."

- "## Wants and obstacles"
- "Neither block a Want nor grant it: make the trying hard. Give each player one obstacle in the first hour.{% if is_given %} Skills and Trust are suggestions.{% endif %}"
- each: pcs
  blocks:
    - "**{{ pc }}** ({{ pc.they }}/{{ pc.them }}{% if player %}, played by {{ player }}{% endif %}), {{ pc.role }}, wants **{{ pc.want }}**. {{ stats }}. Extra die for {{ talents }}.{% if trusts %} Trusts {{ trusts }}.{% endif %}"
    - {each: obstacles, line: "- {{ text }}"}

- "## The threat"
- "{{ truth }}"
- "{% if stakes %}**If nobody stops it:** {{ stakes }}{% endif %}"
- {each: steps, head: "When the players stall or fail, tick off its next step:", line: "{{ number }}. {{ text }}"}

- "## The Big Bad"
- "{{ nature }}"
- {each: meddling, most: 2, head: "Complications to have ready:", line: "- {{ text }}"}

- "## Supporting cast"
- each: cast
  head: "| Who | Manner | Wants |\n|---|---|---|"
  line: "| **{{ who }}** ({{ who.they }}), {{ who.role }} | {{ who.manner }} | {{ who.want }} |"
- "Spare names: {{ names }}."

- "## The opening"
- each: openings
  blocks:
    - "Start at {{ place }}{% if people %}, with {{ people }}{% endif %}. First ask each player what their character is doing on this ordinary day. Then bring in the trouble, and keep its cause to yourself:"
    - "> {{ text }}"
    - "**The scene asks:** {{ question }}{% if pressure %} **If it slows:** {{ pressure }}{% endif %}"
    - {each: ways, most: 2, head: "They might:", line: "- {{ label }}{% if roll %} (*{{ roll }}*){% endif %}"}
    - {each: twists, most: 1, line: "**A cost or a failure:** {{ text }}"}

- "## What they can find out"
- "Give a clue to any good idea, wherever it is tried. Two are enough for the answer."
- each: revelations
  blocks:
    - "**{{ question }}** {{ answer }}"
    - {each: clues, most: 3, line: "- {{ text }}"}
- each: leads
  most: 5
  head: "Scenes to offer, with time between them for bonding and bickering:"
  line: "- **{{ lead }}.** At {{ place }}{% if people %}, with {{ people }}{% endif %}. {{ question }}"

- each: finales
  most: 1
  head: "## The showdown"
  blocks:
    - "> {{ text }}"
    - "**It asks:** {{ question }} Give everyone a roll, and offer someone a sacrifice."
    - {each: stages, line: "{{ number }}. {{ text }}{% if label %} *They might: {{ label }}{% if roll %} ({{ roll }}){% endif %}.*{% endif %}"}

- "## At the table"
- "Roll when the outcome is in doubt: Feels for people, Weird for the supernatural, Real Life for the rest. A die succeeds if it is **under** the Trait."
- "- **Dice:** 1, and 1 more each for preparation, a skill or power, a Want (any 6 then complicates), helping someone who Trusts you, using their Trust, and Applause. Sacrifice adds 2 for lasting harm or 3 for a life, and any 6 collects.\n- **Successes:** 0, no, and things get worse (never “nothing happens”); 1, yes, at a cost; 2, yes; 3 or more, yes, with a benefit."
- each: faces
  head: "| d6 | Stuck for a place | Stuck for an event |\n|---|---|---|"
  line: "| {{ face }} | {{ place }} | {{ event }} |"
- "*An unofficial aid for Die For You, by Rose Bailey.* To rehearse this story:"
- command: rehearsal
