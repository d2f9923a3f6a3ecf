# The questions of --new-party. A game's own words-party.yaml asks for its concept.
party-welcome: "Enter up to {{ most }} characters. Press Enter to have anything made up; at a name, to finish."
party-name: "Name of character {{ number }}?"
party-player: "Who plays {{ name }}?"
party-pronouns: "Pronouns (she, he or they)?"
party-stats: "Stats, such as {{ example }}?"
party-want: "What does {{ name }} want?"
party-written: "Written to {{ path }}. Use it again with --party."
