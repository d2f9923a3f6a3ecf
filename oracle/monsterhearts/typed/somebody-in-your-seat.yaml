seat-homeroom:
  like:
    seat-ask: ["“{{ outcast }}, who is that in my chair?”", "ask about the new kid", "I whisper to {{ outcast }}, “What did I miss?”", "“What's the deal with {{ sitter }}?”", "I get the story from {{ outcast }}", "“{{ outcast }}, am I crazy or is that person copying me?”"]
    seat-loom: ["I stand over {{ sitter }} in silence", "loom", "I fold my arms and don't move", "I clear my throat and keep standing there", "I stare at {{ sitter }} until it gets awkward", "I plant myself by my desk and tap my foot"]
    seat-crush: ["“Hey, {{ crush }}. Miss me?”", "say hi to {{ crush }}", "“{{ crush }}, tell them I sit here.”", "I lean on {{ crush }}'s desk and smile", "“You didn't save my place, {{ crush }}?”", "I flirt with {{ crush }} and ignore the newcomer"]
    seat-evict: ["“Move. Now.”", "scare {{ sitter }} off", "I bend down and whisper something horrible in {{ sitter }}'s ear", "“Get up, or you'll regret it.”", "I let a little of the monster show and tell {{ sitter }} to go", "“The last kid who took my chair was never found.”"]
    seat-share: ["“Budge up. We can both fit.”", "befriend {{ sitter }}", "“First days are awful. Want me to show you round?”", "I suggest that we split the desk", "“You don't have to copy me. I'll help you settle in.”", "I welcome {{ sitter }} and squeeze in alongside"]
    seat-yield: ["I take the empty desk by the bin", "let it go", "“Fine. Keep it.”", "I go and join {{ outcast }} in the back row", "I find somewhere else to sit", "“Is this one free, {{ outcast }}?”"]
  unlisted:
    seat-dump-bag:
      label: "Clear {{ sitter }}'s things off your desk"
      goal: harm
      target: sitter
      roll: shut-down
      stake: "rattled"
      like: ["I dump {{ sitter }}'s bag on the floor", "sweep their stuff off the desk", "I yank the chair", "I snatch {{ crush }}'s pen back", "I sit on top of the desk"]
      success: "{{ sitter }} hangs on to the chair with both hands, and for a moment has no idea what you would do next, and so cannot do it. The face underneath is quite different."
      do: [edge: "a glimpse of {{ sitter }}'s own face"]
      failure: "{{ sitter }} lets you, and sighs your sigh."
      after:
        failure: {move: worst-conclusion, why: "{{ crush }} looked up at the wrong moment.", text: "All that {{ crush }} sees is somebody coming in late and going for the new kid. {{ crush.they }} help{{ crush.s }} {{ sitter }} to put everything straight.", do: [regard crush -1: "you went for the new kid"]}
    seat-polite:
      label: "Point out that it is your seat"
      goal: get
      target: sitter
      like: ["“Excuse me, that's my seat.”", "“I think you're in my place.”", "politely ask {{ sitter }} to move", "“Sorry, I usually sit there.”", "“Could I have my chair back, please?”"]
      success: "“Is it? The chart says that you're at the back.” {{ sitter }} smiles up at you. There are crumbs of eraser on {{ sitter.their }} cuff."
    seat-ask-name:
      label: "Ask who {{ sitter }} is"
      target: sitter
      like: ["“Who are you?”", "I introduce myself", "“Where did you move from?”", "ask {{ sitter }} about their old school", "“You're new, right?”"]
      success: "“{{ sitter }}. This is my fifth school.” It is said lightly, with your shrug. “We move a lot. It saves time if there's somebody ready to be.”"
    seat-ask-copy:
      label: "Ask why {{ sitter }} is copying you"
      target: sitter
      like: ["“Why are you copying me?”", "“Stop sitting like me.”", "“Are you trying to be me?”", "“What are you, some kind of doppelganger?”"]
      success: "“Lots of people sit like this,” says {{ sitter }}. You frown, and watch the frown being taken down for later."
    seat-ask-joke:
      label: "Claim your joke"
      target: sitter
      when: [beats 2+]
      like: ["“That's my joke.”", "“Where did you hear that?”", "I tell {{ crush }} that I said it first", "“I made that up last week!”"]
      success: "“It was written in the desk lid,” says {{ sitter }}. “It only needed saying to somebody.”"
    seat-look-sitter:
      label: "Take a good look at {{ sitter }}"
      target: sitter
      like: ["I study the new kid", "is {{ sitter }} human?", "I sense whether {{ sitter }} is a monster like me", "look at {{ sitter }}'s bag"]
      success: "Entirely human, with a new haircut, and four school crests picked off the bag. The slouch is yours exactly. The hand under the desk is nobody's, and is gripping a knee."
    seat-ask-chart:
      label: "Ask who changed the seating chart"
      like: ["“Who changed the chart?”", "“Did you rub my name out?”", "I'll take it up with the teacher", "I write my name back on the seating plan"]
      success: "“It's in pencil,” says {{ sitter }}. “It's anybody's.” It is true that {{ teacher }}, who is not here yet, has never looked at it."
    seat-announce:
      label: "Make the class notice you"
      goal: sway
      like: ["“Hello? Can anybody see me?”", "“Did nobody notice I wasn't here?”", "I slam the door and announce myself", "am I invisible?"]
      success: "Several people look at you, and then at your seat, to check that you are in it. Satisfied, they go back to their conversations. Only {{ outcast }} looks twice."
    seat-test:
      label: "Give {{ sitter }} something silly to copy"
      target: sitter
      like: ["I scratch my ear to see if {{ sitter }} does", "mimic {{ sitter }} back", "I pull a face and watch", "I copy the copycat"]
      success: "Nothing happens for ten seconds. Then {{ sitter }} does just what you did, a little better, and {{ crush }} smiles at it."
    seat-ask-want:
      label: "Ask what {{ sitter }} would take for the seat"
      target: sitter
      like: ["“What do you want?”", "“I'll give you five dollars to move.”", "bribe {{ sitter }}", "“Why my seat?”", "“Why me?”"]
      success: "“It's not the chair,” says {{ sitter }}. “It's that people already say good morning to it.” {{ sitter.they }} glance{{ sitter.s }} at the rest of the room as if it were deep water."
    seat-name-fear:
      label: "Tell {{ sitter }} that you can see the nerves"
      goal: mend
      target: sitter
      like: ["“You're scared, aren't you?”", "“Are you okay?”", "“I heard you were sick in the fountain.”", "“It's all right to be nervous.”"]
      success: "“I'm never nervous,” says {{ sitter }}, in your voice, and it cracks down the middle. {{ sitter.they }} look{{ sitter.s }} at the few spare inches of chair, and {{ sitter.do }} not dare to mention them."
    seat-pull-up:
      label: "Look for a spare chair"
      like: ["I drag another chair over", "pull up a chair next to {{ crush }}", "I squeeze a stool in between them", "is there another seat nearby?", "I sit on the floor"]
      success: "The only spare is at the back by the bin, bolted to its desk. Up here there is one chair, and it is all of it, half of it or none."
  otherwise:
    sitter:
      - "{{ sitter }} repeats that under {{ sitter.their }} breath, to get the tune of it. “Were you wanting to sit somewhere? It's quite a narrow chair.”"
      - "{{ sitter }} writes something small in a notebook. “You do go red in an interesting way. There's a desk by the bin.”"
    crush:
      - "{{ crush }} looks up from a doodle, at you and then at {{ sitter }}, like somebody who has counted the stairs wrong. “Sorry. Something's different today.”"
      - "{{ crush }} is hunting for a second pen. “Hang on. I'm no good with who goes where, first thing.”"
    outcast:
      - "{{ outcast }} is too surprised at being addressed to take it in. “I saw the whole thing, if anybody wants to know. I get in early.”"
      - "{{ outcast }} moves a bag off the next chair, without making anything of it. “You get used to the bin.”"
    friend:
      - "{{ friend }} is staring. “I said good morning to that. I thought it was you. Are you going to stand for it?”"
      - "{{ friend }} nods towards the back. “{{ outcast }} is always in first, and will have seen how it was done.”"
  swaying:
    sitter: {success: "It gets through. {{ sitter }} opens {{ sitter.their }} mouth and has nothing of yours ready to say. “I've only just got it right,” comes a smaller voice, quite unlike you. Both hands keep hold of the chair.", failure: "It gets you nowhere. {{ sitter }} hears you out with your own look of patience, and settles deeper into your chair."}
    crush: {success: "It works. {{ crush }} looks from you to {{ sitter }} and back, and slowly puts the cap on a pen. “Hang on,” {{ crush.they }} say{{ crush.s }}. “That's not right, is it?”", failure: "{{ crush }} does not see the problem. “There's a desk at the back, I think,” {{ crush.they }} say{{ crush.s }}, kindly, as to a visitor."}
    outcast: {success: "{{ outcast }} is won over, having had so few offers. “I'll say it's your seat, if anybody asks me. Nobody will. But I did see how it was done.”", failure: "{{ outcast }} will not be drawn in. “I don't do the front of the room,” {{ outcast.they }} say{{ outcast.s }}."}
  doing: {success: "It works, and the nearest desks look up and remember who you are. {{ sitter }} is still in your chair, but on the edge of it now, with the slouch slipping.", failure: "It falls flat. Hardly a head turns, except for {{ sitter }}'s, which tilts to see how you did that."}
