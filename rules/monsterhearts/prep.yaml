# The layout of `solo prep`: paragraphs of Markdown, and blocks that repeat. See docs/prep.md.
- "# First session{% if town %} in {{ town }}{% endif %}"
- "*Monsterhearts · {{ setting }} · for the MC's eyes only*"
- "There is no plot to get through. Follow the characters about, find where each is not in control, and push there. Everything below is in pencil: a player's answer always beats it. In the notes on people, “your” means {{ you }}'s; give such ties to whoever they suit."

- "## 1. The safety talk"
- "> This is a game about teenagers being hurt and hurtful, so let's look after each other. Is there anything that you want left out, or kept off screen? You can tell me privately. Anyone can stop or rewind a scene at any time, and needn't say why. The characters are at school, so romance goes as far as a crush or a date."
- "{% if topics %}Ask in particular about {{ topics }}. {% endif %}Put a card marked X where everyone can reach it, and check in at the break."

- "## 2. The characters"
- "Go round for skin, name, look, origin, stats and moves. Have each Darkest Self read out, then introductions, then backstories. Ask everyone what they want and what they are afraid of."
- each: pcs
  blocks:
    - "**{{ pc }}** ({{ pc.they }}/{{ pc.them }}{% if player %}, played by {{ player }}{% endif %}), {{ pc.role }}. {{ stats }}. Wants {{ pc.want }}{% if darkest %}; may be afraid of {{ pc.fear }}{% endif %}. **Ask {{ pc.them }}:** “{{ provocation }}”{% if darkest %} *Darkest Self:* {{ darkest }} To escape, {{ way_out }}{% else %} Moves and Darkest Self are on the player's own sheet.{% endif %}"
    - {each: moves, line: "- *{{ name }}:* {{ text }}"}

- "## 3. Seating chart"
- "Copy this where all can see. Let the players move themselves, and name whoever has the empty desks{% if names %} (spare names: {{ names }}){% endif %}.{% if teacher %} At the front is **{{ teacher }}**, {{ teacher.role }}, who wants {{ teacher.want }}.{% endif %}"
- each: desks
  head: "| Window | | | Door |\n|:-:|:-:|:-:|:-:|"
  line: "|"
  cell: "{% if is_pc %}**{{ who }}**{% elif who %}{{ who }}{% else %}(empty){% endif %} |"
- each: classmates
  line: "- **{{ who }}** ({{ who.they }}), {{ who.role }}, wants {{ who.want }}.{% if who.secret %} Secretly {{ who.secret }}.{% endif %}"

- "## 4. Provocative questions"
- "Ask these over the chart, to a character by name. Write each answer beside the desk, ask “why?” once, and bring it back before the night is over."
- {each: questions, line: "- {{ text }}"}
- "For everyone, going round: “Who do you sit with at lunch, and what does it cost you?”"

- "## 5. String map"
- "Backstories hand out Strings, each with its reason. Use these where a player is stuck. Then whoever holds most on a character highlights one of their stats, and you highlight another."
- each: strings
  head: "| Between | The first holds | The second holds |\n|---|---|---|"
  line: "| {{ pc }} ↔ {{ other }} | {% if holds %}**{{ holds }}** {{ holds_why }}{% else %}none{% endif %} | {% if owes %}**{{ owes }}** {{ owes_why }}{% else %}none{% endif %} |"

- "## 6. A way in"
- each: openings
  most: 1
  blocks:
    - "If the answers have not handed you a first scene, start at {{ place }}. Read this to **{{ you }}**'s player, and ask the others where they are standing:"
    - "> {{ text }}"
    - "**Wonder:** {{ question }}{% if pressure %} **If it slows:** {{ pressure }}{% endif %}"
    - {each: ways, most: 3, head: "They might:", line: "- {{ label }}{% if roll %} (*{{ roll }}*){% endif %}"}
- "Then give each character a scene with another. If you are stuck, let a fight break out, a classmate go missing, or a dance be announced."

- "## 7. Teaching order"
- "Teach each rule when it first matters, with the example in front of you."
- "1. **Rolling:** 2d6 and a stat. 10 or more gets it; 7 to 9 has a catch; on 6 or less you make a hard move.\n2. **Strings:** a hold over someone. Spend one for +1 against them after the roll, 1 more harm, or a Condition. On a PC it can also take 1 from their roll, offer XP or make them hold steady; on an NPC, add 3 to Manipulate or make them falter.\n3. **Conditions:** labels that stick. Using one against its bearer in the story gives +1.\n4. **Basic moves:** name each as someone does it. Hot: Manipulate an NPC, Captivate (Solo's stand-in for Turn Someone On). Cold: Shut Someone Down, Hold Steady. Volatile: Lash Out, Run Away. Dark: Gaze Into the Abyss.\n5. **Experience:** mark it for rolling a highlighted stat or taking a String's offer. Five buys an advance."
- "**On a miss:** split them up or shut them in together; show trouble coming, or happening elsewhere; hurt them as threatened; name a price or a consequence; let someone assume the worst; turn the move round; leak a secret; take a String; wake the Darkest Self; let the abyss in. Never say which. End with “What do you do?”"

- "## 8. A Menace, in the background"
- "Only wonder about it tonight, and drop it if the table finds something better. **{{ title }}.** {{ nature }}"
- {each: omens, most: 3, head: "Show one sign at most, or use these as visions from the abyss:", line: "- {{ text }}"}
- "*An unofficial aid for Monsterhearts, by Avery Alder.* To rehearse with this homeroom:"
- command: rehearsal
