# The GM's answers to a Test that a companion, `mate`, took unasked.
venture-trouble:
  - {id: venture-waiting, move: lose-time, when: [menace], cast: {mate: [companion]}, why: "The party had to wait for {{ mate }}.", do: [clock +1],
     text: ["By the time {{ mate }} is ready to go on, the shadows have moved a good foot.", "All this has taken far longer than {{ mate }} said it would."]}
  - {id: venture-talked-about, move: draw-attention, cast: {mate: [companion]}, why: "{{ mate }} was seen.", do: [snag: "a name for poking about"],
     text: "Somebody has been watching {{ mate }} over a wall, and now hurries off to be the first to tell it."}
  - {id: venture-torn-pack, move: lose-gear, cast: {mate: [companion]}, why: "{{ mate }} left the baggage lying.", do: [snag: "a food bag with a hole in it"],
     text: "The food bag was {{ mate }}'s to mind. Something small and determined has used the interval to chew its way in."}
  - {id: venture-noise, move: raise-stakes, why: "It did not go unnoticed.", do: [tension],
     text: "A dog starts barking about it, and passes the news to the next dog."}
venture-opportunity:
  - {id: venture-stumbles-on, move: gain-clue, when: [menace, clue-left], cast: {mate: [companion]}, why: "{{ mate }} went where you had not.", do: [insight],
     text: ["“Oh, and this is probably nothing,” says {{ mate }}, and tells you something that is not nothing.", "{{ mate }} picked up one more thing along the way, and very nearly forgets to mention it."]}
  - {id: venture-short-cut, move: buy-time, when: [menace, clock 1+], cast: {mate: [companion]}, why: "{{ mate }} got about.", do: [clock -1],
     text: "In passing, {{ mate }} has noticed a gap in a hedge that will save you the long way round."}
  - {id: venture-windfall, move: gain-gear, why: "Something was lying there to be found.", do: [edge: "a pocketful of chalk"],
     text: "A lump of good white chalk has been kicked loose in the course of all this. There is always a use for chalk."}

# Rows that bring in the answers from character creation.
opportunity:
  - {id: letter-from-home, move: gain-edge, weight: 0.4, when: [not mood danger, not finale, writes-home you], why: "{{ left_behind }} is thinking of you.",
     do: [refresh-skill you, edge: "advice in a letter from {{ left_behind }}"],
     text: "A letter that has chased you through three villages turns up, tucked under your pack strap. It is from {{ left_behind }}, {{ left_behind.role }}, and the postscript might have been written for today."}
setback:
  - {id: old-dread, move: raise-stakes, weight: 0.5, when: [not succeeded, not mood danger, not finale, companion friend], why: "{{ friend }} is afraid of {{ friend.fear }}.",
     do: [snag: "{{ friend }}'s shaken nerve"],
     text: "It has touched a sore place in {{ friend }}, who has a horror of {{ friend.fear }} and now wants everything gone over twice."}
