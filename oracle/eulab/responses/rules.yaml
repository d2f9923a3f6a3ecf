# The GM's answers to a Test that a companion, `mate`, took unasked.
venture-trouble:
  - {id: venture-waiting, move: lose-time, when: [menace], cast: {mate: [companion]}, why: "The party had to wait for {{ mate }}.", do: [clock +1],
     text: ["By the time {{ mate }} is ready to go on, the shadows have moved a good foot.", "All this has taken far longer than {{ mate }} said it would."]}
  - {id: venture-talked-about, move: draw-attention, when: [tagged here public], cast: {mate: [companion]}, why: "{{ mate }} was seen.", do: [snag: "a name for poking about"],
     text: "Somebody has been watching {{ mate }} with great interest, and now hurries off to be the first to tell it."}
  - {id: venture-torn-pack, move: lose-gear, cast: {mate: [companion]}, why: "{{ mate }} left the baggage lying.", do: [snag: "a food bag with a hole in it"],
     text: "The food bag was {{ mate }}'s to mind. Something small and determined has used the interval to chew its way in."}
  - {id: venture-noise, move: raise-stakes, when: [tagged here outdoors, tagged here public, not tagged here water], why: "It did not go unnoticed.", do: [tension],
     text: "A dog starts barking about it, and passes the news to the next dog."}
  - {id: venture-distracts, move: raise-stakes, weight: 0.3, why: "You looked away.", do: [tension],
     text: "You had stopped to watch, and matters at {{ here }} have not stopped with you."}
venture-opportunity:
  - {id: venture-stumbles-on, move: gain-clue, when: [menace, clue-left], cast: {mate: [companion]}, why: "{{ mate }} went where you had not.", do: [insight],
     text: ["“Oh, and this is probably nothing,” says {{ mate }}, and tells you something that is not nothing.", "{{ mate }} picked up one more thing along the way, and very nearly forgets to mention it."]}
  - {id: venture-short-cut, move: buy-time, when: [menace, clock 1+, goal reach or attempt track], cast: {mate: [companion]}, why: "{{ mate }} got about.", do: [clock -1],
     text: "In passing, {{ mate }} has noticed a back way out of {{ here }} that will save you a long walk."}
  - {id: venture-windfall, move: gain-gear, when: [tagged here outdoors, not tagged here water], why: "Something was lying there to be found.", do: [edge: "a pocketful of chalk"],
     text: "A lump of good white chalk has been kicked loose in the course of all this. There is always a use for chalk."}
  - {id: venture-heartens, move: gain-edge, weight: 0.3, why: "You are not the only one trying.", do: [edge: "a good example"],
     text: "It is heartening to see somebody else have a go, for once, and you get a moment to breathe."}

# Rows that bring in the answers from character creation.
opportunity:
  - {id: letter-from-home, move: gain-edge, weight: 0.4, when: [not mood danger, not finale, writes-home you, scene-over, not tagged here dark, not personal], why: "{{ left_behind }} is thinking of you.",
     do: [refresh-skill you, edge: "advice in a letter from {{ left_behind }}"],
     text: "A letter that has chased you through three villages turns up, tucked under your pack strap. It is from {{ left_behind }}, {{ left_behind.role }}, and is full of good advice."}
setback:
  - {id: old-dread, move: raise-stakes, weight: 0.5, when: [not succeeded, not mood danger, not finale, companion friend, not same target friend, not personal], why: "{{ friend }} is afraid of {{ friend.fear }}.",
     do: [snag: "{{ friend }}'s shaken nerve"],
     text: "It has shaken {{ friend }}, who lies awake over {{ friend.fear }} at the best of times, and now wants everything gone over twice."}
