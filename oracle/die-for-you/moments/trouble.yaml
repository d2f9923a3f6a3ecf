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
  after:
    failure:
      move: strain-friendship
      why: "You said so."
      text: "You ought not to have said so aloud. {{ friend }} asks whether you would like to see an alibi."
      do: ["regard friend -1: you made a suspect of your own friend"]
    cost:
      move: lose-time
      why: "It took three times through."
      text: "Three times through takes a long while, and {{ menace }} has not been sitting and talking."
      do: [clock +1]
trouble-feel-for-it:
  label: "Shut your eyes and feel for {{ menace }}"
  like: [sense the weird, reach out]
  when: [menace, clue-left, improvised]
  roll: weird
  tags: [occult]
  success: "It is like finding a loose tooth in somebody else's mouth. You push, gently, and something comes away that you had no means of knowing."
  do: [insight]
  failure: "You stand there with your eyes shut and your hands out, and get a strong sense of needing the toilet."
  after:
    failure:
      move: draw-attention
      why: "You were reaching out, and something noticed."
      text: "You have found nothing, but you have been standing there wide open, and {{ menace }} has had a good look at you."
      do: [clock +1]
    cost:
      move: weird-mark
      why: "It pushes back."
      text: "Something pushes back. Your nose starts to run, cold, and for a while everything tastes of coins."
      do: ["snag: a head full of static"]
trouble-look-it-up:
  label: "Search the worst corners of the internet for anything like this"
  like: [look it up, search online]
  when: [menace, clue-left, lull, not personal or improvised]
  roll: real-life
  tags: [personal, tech]
  success: "On a local history forum, under an argument about bins, somebody has posted the very thing. Nobody replied."
  do: [insight]
  failure: "According to the internet, you have either a haunting or a gluten intolerance."
  after:
    failure:
      move: lose-time
      why: "One link led to another."
      text: "You look up the gluten. When you next raise your head, two hours have gone."
      do: [clock +1]
    cost:
      move: draw-attention
      why: "You had to register to read it."
      text: "You had to register to read it, under your own name. The page says that one other user is viewing this thread."
      do: [clock +1]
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
  after:
    failure:
      move: weird-mark
      why: "It works backwards."
      text: "It has come out backwards, and will not be thrown away. Small things start going wrong for whoever is holding it, which is you."
      do: ["snag: a charm that works backwards"]
    cost:
      move: lose-gear
      why: "The key was not forgotten after all."
      text: "It comes to you, too late to untie it, that the key is the one to your own front door."
      do: ["snag: being locked out"]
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
  after:
    failure:
      move: threat-advances
      why: "{{ friend }} has given the plan away."
      text: "So now {{ menace }} knows about the back as well, and makes its arrangements."
      do: [clock +1]
    cost:
      move: misunderstanding
      why: "Other people heard it too."
      text: "You were too convincing. Word gets round that you have given up, and people who might have helped make other plans."
      do: ["snag: everybody thinking that you have left town"]
trouble-find-the-way-out:
  label: "Work out the quickest way out of {{ here }}"
  like: [look for an exit]
  when: [mood danger or mood tense, not has-edge]
  goal: escape
  roll: real-life
  success: "Years of leaving parties early have not been wasted. You have it in one look, with a second choice."
  do: ["edge: knowing the way out"]
  failure: "There is an excellent one, on the far side of the problem."
  after:
    failure:
      move: raise-stakes
      why: "You were looking the wrong way."
      text: "While you have been studying the exits, the problem has moved a good deal nearer."
      do: [tension]
    cost:
      move: strain-friendship
      why: "{{ friend }} saw you looking."
      text: "{{ friend }} has seen where you were looking. “Were you going to mention it, or just go?”"
      do: ["regard friend -1: you checked the exits first"]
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
  after:
    failure:
      move: raise-stakes
      why: "It landed at your own feet."
      text: "It drops at your feet with a clatter, and draws attention very well."
      do: [tension]
    cost:
      move: raise-stakes
      why: "You threw too hard."
      text: "You have put your whole shoulder into it, and something in the shoulder has gone too."
      do: ["snag: a wrenched shoulder"]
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
  after:
    failure:
      move: raise-stakes
      why: "It knows now that you are bluffing."
      text: "Whatever is there had been wondering whether you were dangerous. It has its answer, and comes on faster."
      do: [tension]
    cost:
      move: weird-mark
      why: "That voice takes something out of you."
      text: "The voice was not really yours, and it takes your own with it when it goes. You are down to a whisper."
      do: ["snag: a lost voice"]
