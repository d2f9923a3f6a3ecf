# Setbacks that come from the place, the weather and the trouble at hand.
setback:
  - id: sb-rain-coming
    move: weather-turns
    weight: 0.6
    when: [not mood danger, not finale, tagged here outdoors, not tagged you out-of-the-weather]
    why: "You are out of doors, with everything you own."
    text: "One fat drop lands on your wrist. A cloud has been creeping up while you were busy, and your blankets are on the outside of your pack."
    debt:
      title: "A shower is on its way to your bedding"
      text: "That cloud found your blankets after all. They now weigh as much as a calf, and smell like one."
      do: [snag: "sodden baggage"]
      avert:
        label: "Get the bedding under cover before the shower"
        like: ["cover the packs"]
        goal: protect
        roll: cunning
        tags: [craft]
        when: [not mood danger]
        success: "You repack everything inside out, with the frying pan for a roof."
        failure: "You get it all out on the ground, and it will not all go back in."
  - id: sb-river-mist
    move: weather-turns
    when: [not mood danger, not finale, tagged here outdoors, setting river-country, menace, not scene-over or settled, not tagged you out-of-the-weather]
    why: "Mist rises quickly in {{ words.land }}."
    text: "Mist comes up off the water and takes away everything below the chin. Wherever you go next, you will be feeling for it with your feet."
    do: [clock +1]
  - id: sb-mountain-cloud
    move: weather-turns
    when: [not mood danger, not finale, tagged here outdoors, setting high-roads, menace, not scene-over or settled, not tagged you out-of-the-weather]
    why: "In {{ words.land }}, the clouds use the same paths as you."
    text: "A cloud comes round the shoulder of the mountain and sits down on you. Nobody can go far until it has had its rest."
    do: [clock +1]
  - id: sb-salt-wind
    move: weather-turns
    when: [tagged here outdoors, setting salt-coast, not mood quiet, not finale, not tagged you out-of-the-weather]
    why: "The wind is never far off in {{ words.land }}."
    text: "The wind swings round to seaward and arrives full of salt. You can face the way you want to go, or have your eyes open."
    do: [snag: "eyes full of salt"]
  - id: sb-gust-takes
    move: weather-turns
    weight: 0.6
    cast: {kit: [thing, loose]}
    when: [not finale, tagged here outdoors, not mood quiet, not goal sway, not goal learn, not attempt comfort, not present target, not tagged you out-of-the-weather]
    why: "Nothing here keeps the wind off."
    text: "A gust gets under the flap of your pack and goes through it like a customs officer. It confiscates {{ kit }}."
    do: [lose kit]
  - id: sb-long-way-down
    move: block-the-way
    weight: 3
    when: [not goal sway, not goal learn, not attempt comfort, not present target, attempt climb, succeeded, not finale, menace, not scene-over or settled]
    why: "Up and down are different problems."
    text: "A foothold that you were counting on for the return goes rattling away. You will have to come back by the long way."
    do: [clock +1]
  - id: sb-climb-spoiled
    move: block-the-way
    weight: 3
    when: [not goal sway, not goal learn, not attempt comfort, not present target, attempt climb, not succeeded]
    why: "The best handhold came away with you."
    text: "You find that you are still holding the one good handhold. Nobody will be going up that way again."
    do: [snag: "no handholds left"]
  - id: sb-wet-through
    move: block-the-way
    weight: 4
    when: [not goal sway, not goal learn, not attempt comfort, not present target, attempt swim]
    why: "Water gets into everything."
    text: "Your clothes have taken on about a bucketful. Every step that you take is now announced in advance."
    do: [snag: "boots full of water"]
  - id: sb-trail-loops
    move: lose-time
    weight: 3
    when: [not personal, not goal sway, not present target, attempt track, not finale, menace, not scene-over or settled]
    why: "The trail was not laid for your convenience."
    text: "The trail went three times round everything on the way, and so did you. As the crow flies, you have come about forty yards."
    do: [clock +1]
  - id: sb-left-a-trace
    move: draw-attention
    weight: 3
    when: [not personal, not goal sway, not present target, attempt sneak, succeeded, not finale]
    why: "Nobody saw you, but you left something."
    text: "Only afterwards do you miss a coat button. It is an unusual button, and you can think just where it must be lying."
    debt:
      title: "Your lost button may give you away"
      text: "Somebody has found your button where no button should be, and has been holding it up against people's coats."
      do: [snag: "a name for creeping about"]
      avert:
        label: "Change all your buttons, so that none match"
        like: ["swap my buttons"]
        goal: protect
        roll: cunning
        tags: [craft]
        when: [not mood danger]
        success: "With a toggle, two beads and an acorn, you become a person who never had such a button."
        failure: "You get the old ones off, and then run out of thread."
  - id: sb-now-watched
    move: draw-attention
    weight: 3
    when: [attempt sneak, not succeeded, not scene-over]
    why: "You have been noticed once."
    text: "That has used up all your looking innocent. Whatever you do next at {{ here }}, you will be doing it watched."
    do: [snag: "eyes on your back"]
  - id: sb-too-much-lore
    move: lose-time
    weight: 3
    when: [not personal, not goal sway, not present target, attempt lore, not mood danger, not finale, menace, not scene-over or settled]
    why: "One thing leads to another."
    text: "One detail reminds you of another, and that of a third. By the time you surface, your foot has gone to sleep and had a dream."
    do: [clock +1]
  - id: sb-bargain-extra
    move: lose-gear
    weight: 3
    cast: {kit: [thing, loose]}
    when: [not personal, attempt bargain, succeeded, present target]
    why: "A bargain has two ends."
    text: "Going over the terms afterwards, you find that at some point in the excitement you threw in {{ kit }}."
    do: [give kit target]
  - id: sb-audience
    move: draw-attention
    when: [not personal, not mood danger, not finale, tagged here public, succeeded, menace, not goal sway, not goal learn, not attempt comfort, not present target, scene 2+, not scene-over or settled, not attempt sneak]
    why: "You were seen being useful."
    text: "It gets about that there is a Wanderer at {{ here }} who does things. A small queue forms, beginning with a man with a stuck drawer."
    do: [clock +1]
  - id: sb-tale-grows
    move: misunderstanding
    when: [not same target friend, not personal, not mood danger, not finale, tagged here public, not succeeded, menace]
    why: "Things done in public get retold."
    text: "A passer-by has caught only the end of that, and hurries off looking like someone with news."
    debt:
      title: "A rumour is starting about you"
      text: "The rumour has been all round and come back. It seems that {{ menace }} would never have happened but for you."
      do: [snag: "the blame for {{ menace }}"]
      avert:
        label: "Get the true story about before the rumour does"
        like: ["correct the rumour"]
        goal: sway
        roll: passion
        when: [not mood danger, tagged here public]
        success: "You tell it plainly, blunder included, to the most talkative person in sight. It is too dull to improve on."
        failure: "You deny it so warmly that people ask what it is you are denying."
  - id: sb-knocked-over
    move: lose-time
    when: [not goal sway, not goal learn, not attempt comfort, not present target, not mood danger, not finale, tagged here indoors, move ardour, menace, not scene-over or settled]
    why: "There is not much room indoors."
    text: "Your pack, coming round behind you, clears a shelf. It all has to go back in the right order, and nobody agrees what that was."
    do: [clock +1]
  - id: sb-lost-bearings
    move: block-the-way
    weight: 2
    when: [not goal sway, not goal learn, not attempt comfort, not present target, tagged here wild or tagged here dark, not finale, menace, not scene-over]
    why: "One part of {{ here }} looks much like another."
    text: "You turned round several times in the course of that. The way you came in is now one of four, and it is the fourth."
    do: [clock +1]
  - id: sb-now-your-job
    move: raise-stakes
    cast: {other: [present, npc, human, not same friend, not same target, adult]}
    when: [not mood danger, not finale, not personal, succeeded, menace, goal sway or goal protect, not same target friend, not scene-over]
    why: "Whoever steps forward is left holding it."
    text: "“Well, you seem to be in charge,” says {{ other }}, with relief, and stops doing the one useful thing that {{ other.they }} {{ other.were }} doing."
    do: [snag: "everyone waiting for you to decide"]
  - id: sb-have-to-explain
    move: lose-time
    cast: {other: [present, npc, human, not same friend, not same target]}
    when: [not mood danger, not finale, not personal, menace, move cunning or move empathy, succeeded, not attempt sneak, not same target friend, not scene-over or settled, not present target]
    why: "{{ other }} did not follow that."
    text: "{{ other }} wants to know what you did just then, and why. Each answer hatches two more questions."
    do: [clock +1]
  - id: sb-wasp
    move: block-the-way
    when: [not mood danger, not finale, tagged here outdoors, move will, not present target]
    why: "Anyone who keeps at a thing attracts a wasp."
    text: "A wasp has been impressed by your persistence, and has decided to show you some of its own."
    do: [snag: "a devoted wasp"]
  - id: sb-stone-in-boot
    move: block-the-way
    when: [not mood danger, not finale, not personal, move ardour, goal reach or goal escape or goal protect]
    why: "Boots have only so much in them."
    text: "The sole of your left boot has come away as far as the instep. There will be no more dashing about until it is seen to."
    do: [snag: "a flapping boot sole"]
  - id: sb-too-many-ideas
    move: block-the-way
    when: [not mood danger, not finale, not personal, move cunning, not succeeded, goal learn or goal get, not scene-over]
    why: "Thinking can be overdone."
    text: "You now have six ideas, each of which rules out the other five. It may be time to stop being clever and try something else."
    do: [snag: "six theories at once"]
  - id: sb-gave-too-much
    move: lose-gear
    cast: {kit: [thing, loose]}
    when: [not mood danger, not finale, move passion, succeeded, present target, human target, not same target friend, npc target, not personal]
    why: "Generosity is hard to stop once it is rolling."
    text: "{{ target }} looks so much in need of something to hold that {{ kit }} changed hands before the end. It would be hard to ask now."
    do: [give kit target]
  - id: sb-dinner-missed
    move: lose-time
    when: [not mood danger, not finale, not personal, move will, present friend, not same friend target, menace, not scene-over or settled]
    why: "Sticking at things takes time."
    text: "That took longer than it felt. {{ friend }} has had time to eat {{ friend.their }} own lunch, and to look after yours."
    do: [clock +1]
  - id: sb-friend-oversells
    move: draw-attention
    when: [not mood danger, not finale, not personal, succeeded, present friend, not same friend target, not cross friend, tagged here public, menace, not goal learn, not attempt sneak]
    why: "{{ friend }} is proud of you."
    text: "{{ friend }} is so pleased that {{ friend.they }} tell{{ friend.s }} a passer-by you will have {{ menace }} cleared up by teatime."
    debt:
      title: "{{ friend }} has promised too much on your behalf"
      text: "Teatime has come and gone, and people have noticed. They were readier to wait before they were promised anything."
      do: [clock +1]
      avert:
        label: "Ask {{ friend }} to take back the boast"
        like: ["talk to my friend about boasting"]
        goal: sway
        target: friend
        roll: empathy
        when: [not mood danger]
        success: "You say that it is nice to be believed in, and heavy. {{ friend }} sends word round that it may be more like supper."
        do: [regard friend +1: "you were kind about the boasting"]
        failure: "“Nonsense,” says {{ friend }}. “You're being modest. I'll tell them that, too.”"
  - id: sb-bigger-than-thought
    move: threat-advances
    when: [not same target friend, not personal, not mood danger, not finale, menace, goal learn, succeeded, clock 2+, not scene-over or settled]
    why: "The trouble has not been standing still."
    text: "Set that beside what you knew already, and the sum comes out badly. This business of {{ menace }} is further along than anyone has been saying."
    do: [clock +1]
  - id: sb-wrong-end
    move: threat-advances
    when: [not personal, not mood danger, not finale, menace, goal learn, not succeeded, present friend, not same friend target, not scene-over or settled, not move ardour, not attempt sneak]
    why: "A wrong guess takes as long as a right one."
    text: "{{ friend }} supplies a theory about {{ menace }} to fill the gap. It is so satisfying that you lose a good hour finding out that it is nonsense."
    do: [clock +1]
