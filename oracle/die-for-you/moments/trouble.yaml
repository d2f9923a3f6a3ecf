# Things to do about the menace, or about danger.
trouble-go-over-it:
  label: "Go over what you know with {{ friend }}, from the beginning"
  like: [review the clues, think it through]
  when: [menace, clue-left, clues 1+, not mood danger, lull or personal]
  roll: real-life
  tags: [personal, study]
  prepared: {clues 3+: "you have plenty to go on"}
  success: "On the third time through, {{ friend }} says “wait, say that again”, about a part that you had been leaving out because it was boring."
  do: [insight]
  failure: "You get it all into one theory, by which the person responsible is {{ friend }}."
trouble-feel-for-it:
  label: "Shut your eyes and feel for {{ menace }}"
  like: [sense the weird, reach out]
  when: [menace, clue-left, improvised]
  roll: weird
  tags: [occult]
  success: "It is like finding a loose tooth in somebody else's mouth. You push, gently, and something comes away that you had no means of knowing."
  do: [insight]
  failure: "You stand there with your eyes shut and your hands out, and get a strong sense of needing the toilet."
trouble-look-it-up:
  label: "Search the worst corners of the internet for anything like this"
  like: [look it up, search online]
  when: [menace, clue-left, lull, not personal or improvised]
  roll: real-life
  tags: [personal, tech]
  success: "On a local history forum, under an argument about bins, somebody has posted the very thing. Nobody replied."
  do: [insight]
  failure: "According to the internet, you have either a haunting or a gluten intolerance."
trouble-make-a-charm:
  label: "Make a charm against {{ menace }} out of what is in your pockets"
  like: [make a ward, prepare a charm]
  when: [menace, not has-edge, not mood danger, not personal or improvised]
  goal: protect
  roll: weird
  tags: [occult, craft]
  success: "A hair elastic, a salt sachet and a key to something forgotten. It should not work, and it is already slightly warm."
  do: ["edge: a charm made of pocket fluff"]
  failure: "You tie the last knot, and it all turns to face away from you."
trouble-false-trail:
  label: "Lay a false trail for {{ menace }}"
  like: [mislead it, buy time]
  when: [menace, clock 3+, not mood danger]
  goal: protect
  roll: weird
  tags: [perform]
  success: "You and {{ friend }} discuss, in carrying voices, your decision to give up and go to the seaside. Something that had been leaning on the afternoon goes off to check."
  do: [clock -1]
  failure: "“We are giving up,” you announce. “Are we?” says {{ friend }}. “But you said we'd go round the back.”"
trouble-find-the-way-out:
  label: "Work out the quickest way out of {{ here }}"
  like: [look for an exit]
  when: [mood danger or mood tense, not has-edge]
  goal: escape
  roll: real-life
  success: "Years of leaving parties early have not been wasted. You have it in one look, with a second choice."
  do: ["edge: knowing the way out"]
  failure: "There is an excellent one, on the far side of the problem."
trouble-throw-something:
  label: "Throw {{ gear }}, to draw it off"
  like: [make a distraction]
  cast: {gear: [thing, loose]}
  when: [mood danger, improvised]
  goal: protect
  roll: real-life
  tags: [athletics]
  success: "It lands a long way off, with a noise like someone more interesting. For a few seconds nothing at all is paying attention to you."
  do: [lose gear, "edge: a few seconds' start"]
  failure: "You wind up, and it catches in your cuff."
trouble-tell-it-off:
  label: "Stand still and tell it, firmly, to stop"
  like: [face it down, banish it]
  when: [mood danger, beats 2+, improvised]
  weight: 2
  goal: protect
  roll: weird
  success: "You use the voice that {{ kin }} uses on dogs and salesmen. There is an astonished pause, and {{ here }} goes back to being only {{ here }}."
  do: [calm]
  failure: "It comes out with a question mark on the end."
