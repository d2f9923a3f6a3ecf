# The layout of `solo prep`: paragraphs of Markdown, and blocks that repeat. See docs/prep.md.
- "# {{ title }}"
- "*EuLabRPG · {{ setting }} · for the GM's eyes only*"
- "Bring three dice of different colours. Read the indented passages aloud; “you” is the party, or **{{ you }}** where it can only be one. What a Wanderer does, says or feels is for their player to decide, so treat any line for one as a suggestion. First agree what stays out of the story{% if topics %} (this one touches on {{ topics }}){% endif %}, and that anyone may call a pause."

- "## The Wanderers"
- "{% if is_given %}Skills and Quirks are suggestions, for anyone who has none yet.{% endif %}"
- each: pcs
  blocks:
    - "**{{ pc }}** ({{ pc.they }}/{{ pc.them }}{% if player %}, played by {{ player }}{% endif %}), {{ pc.role }}, wants {{ pc.want }}. {{ stats }}. Strong Point: {{ strong }}. Weak Point: {{ weak }}."
    - {each: skills, line: "- *{{ name }}:* {{ text }}"}

- "## What is going on"
- "{{ truth }} {{ nature }}{% if stakes %} **If nobody helps:** {{ stakes }}{% endif %}"
- {each: cast, most: 6, line: "- **{{ who }}** ({{ who.they }}, {{ who.manner }}), {{ who.role }}, wants {{ who.want }}."}
- {each: revelations, head: "What the clues add up to:", line: "- **{{ question }}** {{ answer }}"}

- "## Scenes"
- "Start with the first, and let the players choose among the rest. Give a clue for any good idea, or as an Opportunity."
- each: openings
  blocks:
    - "### Opening: {{ title }}"
    - "> {{ text }}"
    - "**{{ question }}**"
    - {each: ways, most: 2, line: "- {{ label }}{% if roll %} (*{{ roll }}*){% endif %}"}
    - {each: twists, most: 1, line: "**Setback:** {{ text }}"}
    - {each: opportunity, line: "**Opportunity:** {{ text }} *({% if leaves %}To use later: {{ leaves }}{% else %}{{ move }}{% endif %}.)*"}
- each: leads
  most: 3
  blocks:
    - "### {{ lead }}"
    - "> {{ text }}"
    - "**{{ question }}**"
    - {each: ways, most: 2, line: "- {{ label }}{% if roll %} (*{{ roll }}*){% endif %}"}
    - {each: clues, most: 2, line: "- **Clue:** {{ text }}"}
    - {each: twists, most: 1, line: "**Setback:** {{ text }}"}
    - {each: opportunity, line: "**Opportunity:** {{ text }} *({% if leaves %}To use later: {{ leaves }}{% else %}{{ move }}{% endif %}.)*"}
- {each: leads, skip: 3, head: "If there is time:", line: "- {{ lead }}. {{ question }}"}
- each: finales
  most: 1
  blocks:
    - "### Finale: {{ title }}"
    - "> {{ text }}"
    - "**{{ question }}** Give each Wanderer a Test, and let what they have found out count."
    - {each: stages, line: "{{ number }}. {{ text }}{% if label %} *They might: {{ label }}{% if roll %} ({{ roll }}){% endif %}.*{% endif %}"}
- {each: endings, line: "- **If it goes {% if grade == 'bad' %}badly{% elif grade == 'good' %}well{% else %}half well{% endif %}:** {{ text }}"}
- {each: meddling, most: 1, head: "A Setback for any scene:", line: "- {{ text }}"}

- "## At the table"
- "Call a Test only when failing would matter. How the player describes it decides the Approach. If Destiny is **even**, read the Setbacks die; if **odd**, the Opportunities die. 1 is a Failure; 2–3 a Failure with the Setback or Opportunity; 4–5 a Success with it; 6 a Success. Each point spent from that Approach adds 1. Once each a session, in place of a Test, a Strong Point gives Success with Opportunity, and a Weak Point gives Success with Setback and a Skill use back."
- each: approaches
  head: "| Approach | When they try to | A Failure might leave them (Physical; Mental) |\n|---|---|---|"
  line: "| {{ name }} | {{ hint }} | {{ physical }}; {{ mental }} |"
- "Afterwards, ask: which Approach came easily, and when have you needed it outside the game?"
- "*An unofficial aid for EuLabRPG, by Antonio Scicchitano. The Skills are Solo's own.* To rehearse this story:"
- command: rehearsal
