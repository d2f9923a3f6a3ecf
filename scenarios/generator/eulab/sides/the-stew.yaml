title: "The Stew"
system: eulab

threads:
  stew-truth:
    question: "Can a friend be told the truth about the stew?"
    answer:
      won stew-cook-together or won stew-own-ladle: "The party's stew is now quite often good. Its cook asks “Honestly?” after every meal, and has come to like getting an answer."
      played stew-for-forty: "They still speak of that supper at {{ inn }}. Your friend has hung up the ladle for now, but has been seen reading the labels on herbs."
      won stew-say-it or won stew-taste-it: "It could, and the friendship has kept better than the stew did. The aniseed has been given a decent burial."
      else: "Not yet. There is stew again tonight, and a line of small, thriving bushes marks your way across {{ words.land }}."

scenes:
  stew-seconds:
    kind: personal
    lead: "Stop for a meal: {{ pal }} has been cooking again"
    cast: {pal: [companion or same friend]}
    title: "Seconds"
    question: "Will anyone tell {{ pal }} about the stew?"
    place: camp
    people: [pal]
    mood: quiet
    do: [open stew-truth, tag pal stew-cook]
    text: "On the first night out you were polite about {{ pal }}'s stew, and {{ pal.they }} {{ pal.have }} made it ever since. It is grey, and tastes of aniseed and rope. “I've been thinking,” says {{ pal }}, ladling. “I might do this for a living.”"
    features:
      "stew, pot, bowl": "The spoon stands up in it, and then slowly leans towards the door."
      "recipe, card": "A soft old card, with a crease across the quantities."
    pressure: "{{ pal }} holds out the ladle again. “You'd tell me, wouldn't you? You're the one person who would.”"
    close:
      settled: "{{ pal }} scours the pot for a long time. “All those miles,” {{ pal.they }} say{{ pal.s }}, “and you had seconds.” It is very nearly a laugh."
      else: "{{ pal }} puts the rest in a jar, and goes off humming to show it to the cook at {{ inn }}."
    twists:
      - id: stew-bush
        move: offend-someone
        when: [beats 1- or not succeeded, present pal]
        why: "Earlier helpings had to go somewhere."
        text: "Your pack falls open. Out rolls a sock, and in the sock, quite plainly, is Tuesday's helping."
        do: [regard pal -1: "you hid your supper in a sock"]
    actions:
      stew-ask-recipe:
        label: "Ask where the recipe came from"
        like: ["ask about the stew"]
        goal: learn
        target: pal
        success: "“My grandad. He made it when anyone was sad.” {{ pal }} turns the card over. “It never comes out like his. I thought it must be me, until you liked it.”"
        do: [flag stew-grandad]
      stew-read-card:
        label: "Have a close look at the recipe card"
        like: ["read the recipe"]
        goal: learn
        roll: cunning
        tags: [lore]
        stake: "mental Puzzled"
        success: "You flatten the crease with a thumbnail. Where {{ pal }} has always read “1 cup aniseed”, it says “1 pip”."
        do: [flag stew-pip, edge: "an eye for small print"]
        failure: "The card has been stirred with, at some point. You can make out “boil” and “until”."
      stew-finish-bowl:
        label: "Finish the bowl, to show that this is not about being fed"
        like: ["eat the stew"]
        goal: protect
        roll: will
        tags: [endure]
        stake: "physical Queasy"
        success: "You get to the bottom, where there is a picture of a duck. {{ pal }} beams. Whatever you say next, nobody can claim that you did not give it a fair trial."
        do: [regard pal +1: "you ate every spoonful"]
        failure: "You meet something in the fourth spoonful that is not ready to be eaten."
      stew-say-it:
        label: "Say that you fibbed on the first night, and why"
        like: ["tell the truth"]
        goal: sway
        target: pal
        roll: passion
        stake: "mental Guilty"
        settles: true
        success: "You say that you had wanted {{ pal }} to like you. There is a long silence. “Well, I do,” says {{ pal }} crossly. “So you can stop eating it.”"
        do: [regard pal +1: "you told the truth about the stew", refresh-skill you]
        failure: "You get as far as “It's very,” and {{ pal }} looks so happy that the next word is “filling”."
      stew-taste-it:
        label: "Ask {{ pal }} to taste it, and say what {{ pal.they }} really think{{ pal.s }}"
        like: ["make my friend taste it"]
        goal: sway
        target: pal
        roll: empathy
        stake: "mental Despairing"
        settles: true
        success: "{{ pal }} has always served everyone else and made do with bread. The spoon goes in. “Oh,” {{ pal.they }} say{{ pal.s }}. “Oh, you poor things.”"
        do: [regard pal +1: "you were gentle about the stew", recover you]
        failure: "{{ pal }} tastes it, thinks, and adds aniseed."
        prepared: {knows stew-pip: "you know about the aniseed"}

  stew-for-forty:
    kind: personal
    lead: "Answer {{ pal }}'s call for help from the kitchen at {{ inn }}"
    cast: {pal: [tagged stew-cook]}
    when: [played stew-seconds]
    title: "Supper for forty"
    question: "Can {{ pal }} get a supper on the table?"
    place: inn
    people: [pal]
    mood: quiet
    text:
      won stew-say-it or won stew-taste-it: "The cook at {{ here }} has scalded a hand, and {{ pal }} said “I'll do it” before remembering. Now {{ pal.they }} {{ pal.are }} standing in front of a cauldron, not daring to put anything in it. “Forty people,” {{ pal.they }} say{{ pal.s }}. “And I know what I am now.”"
      else: "The cook at {{ here }} has scalded a hand, and {{ pal }} has taken over, on your recommendation. The first bowl has just come back. The guest has sent a note with it, and {{ pal }} has read the note."
    features:
      "cauldron, pot": "You could bath a calf in it."
      "cook, hand": "The cook sits with one hand in a bucket, longing to be asked something."
      "onions, larder": "Onions, barley, butter. Nothing here could hurt anyone."
    pressure: "Forty spoons have begun to beat on the tables, in time. {{ pal }} is untying the apron."
    close:
      settled: "The bowls come back empty. {{ pal }} goes through the whole stack, looking into each one."
      else: "The guests have bread and cheese. {{ pal }} folds the apron very small and leaves it on the flour bin."
    twists:
      - id: stew-boils-over
        move: lose-time
        when: [beats 1- or not succeeded, menace]
        why: "Nobody was watching the pot."
        text: "The cauldron, left to itself, climbs out and sets off across the floor. It is a long job with two mops."
        do: [clock +1]
    actions:
      stew-hide-aniseed:
        label: "Put the aniseed on a very high shelf"
        like: ["hide the aniseed"]
        goal: get
        success: "{{ pal }} watches it go up, and nods slowly, like someone seeing a relative on to a ship."
        do: [edge: "a kitchen free of aniseed"]
      stew-ask-cook:
        label: "Get the scalded cook talking"
        like: ["ask the cook"]
        goal: learn
        roll: empathy
        stake: "mental Told off"
        success: "The cook has been sitting there feeling like a spare lid. Asked, she turns out to be forty years of advice with a bucket on the end."
        do: [flag stew-advised, regard pal +1: "you found a proper teacher"]
        failure: "You ask if it hurts. She tells you."
      stew-stall:
        label: "Go out and keep forty hungry people amused"
        like: ["entertain the guests"]
        goal: sway
        roll: ardour
        tags: [perform]
        stake: "mental Booed"
        success: "You lead them in a round, with spoons. It buys twenty minutes, and a man at the back asks whether you do weddings."
        do: [edge: "forty people who know your face"]
        failure: "They are not hungry for singing. Somebody throws a crust, and then asks for it back."
      stew-cook-together:
        label: "Taste every spoonful, and say exactly what you think"
        like: ["help cook"]
        goal: mend
        target: pal
        roll: will
        tags: [craft]
        stake: "physical Burnt tongue"
        settles: true
        success: "“More salt.” “Better.” “No.” It takes thirty tastes, and {{ pal }} flinches less each time. At the last you say nothing, and hold out the spoon for more."
        do: [regard pal +2: "you were honest thirty times running", recover you]
        failure: "By the twelfth taste your tongue has stopped reporting. You pass something that you should not have."
        prepared: {knows stew-advised: "the cook is advising", knows stew-pip: "you know what the card really says"}
      stew-own-ladle:
        label: "Tell {{ pal }} to forget the card and cook what {{ pal.they }} would like to eat"
        like: ["encourage my friend"]
        goal: sway
        target: pal
        roll: passion
        tags: [comfort]
        stake: "mental Helpless"
        settles: true
        success: "It turns out to be fried onions on toast. It turns out that this is what everybody would like to eat."
        do: [regard pal +2: "you believed in the onions", refresh-skill you]
        failure: "“I don't know what I like,” says {{ pal }}, and sits down on the flour bin to think about it, for rather too long."
