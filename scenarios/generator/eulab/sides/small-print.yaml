title: "Small Print"
system: eulab

threads:
  specs-thread:
    question: "Will {{ mentor }} admit to needing help?"
    answer:
      won specs-lesson-back or won specs-need-you: "{{ mentor }} wears the spectacles on a red cord and tells everybody that they were {{ mentor.their }} own idea. Your letters now get answers, with remarks on the handwriting."
      played specs-fitting: "Not in front of you. But {{ pedlar }} is one pair short, and has found the exact money under a cup."
      won specs-name-it or won specs-own-trouble: "To you, at least. You write to {{ mentor }} in letters an inch high, and it takes a great deal of paper."
      else: "No. {{ mentor }} sees you off warmly, and goes on waving for some time to a gatepost."

scenes:
  specs-upside-down:
    kind: personal
    lead: "Have a bite with {{ mentor }}, {{ mentor.role }}"
    title: "The bill of fare"
    question: "What is the matter with {{ mentor }}?"
    place: inn
    people: [mentor]
    mood: quiet
    do: [open specs-thread]
    text: "{{ mentor }}, {{ mentor.role }}, has a table at {{ here }} and has just wished good day to a coat. Now {{ mentor.they }} {{ mentor.are }} studying the bill of fare. “You order,” {{ mentor.they }} say{{ mentor.s }}. “It will be good practice for you.” It is the laundry list."
    features:
      "list, bill, fare": "Six sheets, four pillowcases and a bolster."
      "letters, pocket": "The corners of your last three letters show in {{ mentor }}'s pocket. The seals are whole."
      "coat": "It is about the landlord's height."
    pressure: "A neighbour stops by with a paper for {{ mentor }} to look over and sign, and waits, pen out. {{ mentor }} has gone very still."
    close:
      settled: "{{ mentor }} takes your arm going out, and says that it is because you looked unsteady."
      else: "{{ mentor }} says that it has been delightful, and leaves by way of the broom cupboard."
    twists:
      - id: specs-jug
        move: offend-someone
        when: [beats 1- or not succeeded, present mentor]
        why: "{{ mentor }} hates to be seen fumbling."
        text: "{{ mentor }} pours a whole jug of milk just beside a cup. You have the cloth out so fast that {{ mentor.they }} can tell you were expecting it."
        do: [regard mentor -1: "you mopped up too kindly"]
    actions:
      specs-read-aloud:
        label: "Read out the real bill of fare, as if thinking aloud"
        like: ["order the food"]
        goal: protect
        target: mentor
        success: "You muse your way through every dish, with prices. “The dumplings, I was thinking,” says {{ mentor }}, and gives you a sharp look, slightly to your left."
        do: [regard mentor +1: "you saved some face over the dumplings", recover you]
      specs-test:
        label: "Ask what {{ mentor }} thought of your last letter"
        like: ["ask about my letters"]
        goal: learn
        target: mentor
        roll: cunning
        stake: "mental Outfoxed"
        success: "“Very sound,” says {{ mentor }}. “Especially the middle.” Your last letter was a drawing of a blister. So it is the eyes, and it has been months."
        do: [flag specs-sure]
        failure: "“What did you think of it?” says {{ mentor }}, who taught you that trick."
      specs-why-hide:
        label: "Listen for what {{ mentor }} is afraid of"
        like: ["read my mentor"]
        goal: learn
        target: mentor
        roll: empathy
        stake: "mental Wrong-footed"
        success: "It comes up sideways, in a story about an old sheepdog that was given a nice basket by the fire and never asked to do anything again."
        do: [flag specs-basket, edge: "the story of the sheepdog"]
        failure: "{{ mentor }} notices you being understanding, and asks if you have a stomach ache."
      specs-name-it:
        label: "Say quietly that you know, and that it changes nothing"
        like: ["tell my mentor I know"]
        goal: sway
        target: mentor
        roll: passion
        tags: [comfort]
        stake: "mental Put in your place"
        settles: true
        success: "{{ mentor }} lays down the laundry list. “Since the winter. It's like living in porridge.” Then your three letters come out, and you read them aloud, with the voices."
        do: [regard mentor +1: "you read your letters aloud", refresh-skill you]
        failure: "“I can see perfectly well,” says {{ mentor }}, “when somebody is being impertinent.”"
        prepared: {knows specs-sure: "you are sure of it"}
      specs-own-trouble:
        label: "Go first: tell {{ mentor }} something that you cannot manage"
        like: ["admit my own trouble"]
        goal: sway
        target: mentor
        roll: empathy
        stake: "mental Lectured"
        settles: true
        success: "You confess that you still cannot tell east from west without facing home. “One should say, when one can't do a thing,” says {{ mentor }}, and hears it, and sighs. “Oh, very neat. It's my eyes.”"
        do: [regard mentor +1: "you went first", edge: "{{ mentor }}'s rhyme for east and west"]
        failure: "{{ mentor }} is so glad to have something to teach that you get forty minutes on it."
        prepared: {knows specs-basket: "you know about the sheepdog"}

  specs-fitting:
    kind: personal
    lead: "Steer {{ mentor }} past {{ pedlar }}'s tray of spectacles"
    when: [played specs-upside-down]
    title: "Just looking"
    question: "Will {{ mentor }} try on a pair?"
    place: market
    people: [mentor, pedlar]
    mood: quiet
    text:
      won specs-name-it or won specs-own-trouble: "{{ pedlar }}, {{ pedlar.role }}, has come by a tray of old spectacles. {{ mentor }} agreed to come and look, but that was indoors. “Everybody knows me here,” {{ mentor.they }} mutter{{ mentor.s }}. “They'll start speaking slowly.”"
      else: "{{ pedlar }}, {{ pedlar.role }}, has come by a tray of old spectacles. {{ mentor }} has walked past it three times, on the way to nothing, and remarks that such things must be a great comfort to the elderly."
    features:
      "tray, spectacles": "Thirty pairs, from horn to wire. One has a red cord."
    pressure: "“Something for the old dear?” calls the next stallholder, slowly and clearly. {{ mentor }} begins buttoning up to go."
    close:
      settled: "{{ mentor }} goes off through {{ here }} reading every label aloud, and disputing the prices."
      else: "{{ mentor }} buys a bootlace, with dignity, under the impression that it is liquorice."
    twists:
      - id: specs-crunch
        move: lose-gear
        cast: {kit: [thing, loose]}
        when: [beats 1- or not succeeded, present pedlar]
        why: "Spectacles are easily trodden on."
        text: "You step back, and something crunches. It was the dearest pair, and {{ pedlar }} will take {{ kit }} and say no more."
        do: [give kit pedlar]
    actions:
      specs-try-yourself:
        label: "Try on the silliest pair yourself"
        like: ["try on spectacles"]
        goal: sway
        success: "They are green, and make you look like a surprised frog. Everyone in {{ here }} who wanted something to stare at is now provided for."
        do: [flag specs-cover, regard mentor +1: "you were a frog in a good cause"]
      specs-find-pair:
        label: "Sort out the right pair from how {{ mentor }} squints"
        like: ["pick the right pair"]
        goal: get
        roll: cunning
        tags: [craft]
        stake: "physical Swimming eyes"
        success: "Arm's length for faces, further for print. You go through thirty pairs and move the one with the red cord to the front."
        do: [flag specs-picked]
        failure: "You try so many that {{ here }} begins to slide about."
      specs-price:
        label: "Settle the price with {{ pedlar }} beforehand, out of earshot"
        like: ["haggle"]
        goal: get
        target: pedlar
        roll: passion
        tags: [bargain]
        stake: "mental Flustered"
        success: "You put down your supper money. {{ pedlar }} pushes half of it back, and agrees to have been trying to get rid of them for years."
        do: [regard pedlar +1: "you spent your supper money on a teacher"]
        failure: "{{ pedlar }} cannot whisper. “A SURPRISE, IS IT?”"
      specs-lesson-back:
        label: "Quote {{ mentor }}'s own first lesson, about using the right tool"
        like: ["remind my mentor"]
        goal: sway
        target: mentor
        roll: will
        tags: [lore]
        stake: "mental Stared down"
        settles: true
        success: "You give it word for word, with the cough. {{ mentor }} snatches up a pair to see who is being so insufferable, and stops. “You've got thin,” {{ mentor.they }} say{{ mentor.s }}. “And there are leaves on things.”"
        do: [regard mentor +2: "you had been listening after all", refresh-skill you, edge: "{{ mentor }}'s first lesson"]
        failure: "“I never said that,” says {{ mentor }}, “and I was younger.”"
        prepared: {knows specs-picked: "the right pair is at the front"}
      specs-need-you:
        label: "Say that you need your notes checked by someone who can see them"
        like: ["ask my mentor for help"]
        goal: sway
        target: mentor
        roll: passion
        stake: "mental Seen through"
        settles: true
        success:
          clue-left: "Put like that, it is a duty. {{ mentor }} hooks on a pair, goes down your notes, and raps one line with a fingernail. “You've walked straight past this.”"
          else: "Put like that, it is a duty. {{ mentor }} hooks on a pair, goes down your notes, and finds eleven mistakes in the spelling. The spectacles stay on, in case of a twelfth."
        do: [regard mentor +2: "you still needed a teacher", insight]
        failure: "“Don't manage me,” says {{ mentor }}. “I can hear you doing it.”"
        prepared: {knows specs-cover: "nobody is looking that way"}
