title: "Small Print"
system: eulab

threads:
  specs-thread:
    question: "Will {{ mentor }} admit to needing spectacles?"
    answer:
      won specs-lesson-back or won specs-need-you, knows specs-change: "{{ mentor }} wears the spectacles on a red cord and tells everybody that they were {{ mentor.their }} own idea. Your letters now get answers, with remarks on the handwriting. {{ pedlar }} has had to change them four times."
      won specs-lesson-back or won specs-need-you: "{{ mentor }} wears the spectacles on a red cord and tells everybody that they were {{ mentor.their }} own idea. Your letters now get answers, with remarks on the handwriting."
      played specs-fitting, knows specs-landlord: "Not in front of you. But {{ pedlar }} finds one pair missing from the tray, and the exact money in its place. At the inn, {{ mentor }} has stopped bumping into the stools."
      played specs-fitting: "Not in front of you. But {{ pedlar }} finds one pair missing from the tray, and the exact money in its place."
      won specs-name-it or won specs-own-trouble: "To you, at least, but none have been bought yet. You write to {{ mentor }} in letters an inch high, and it takes a great deal of paper."
      else: "No. {{ mentor }} sees you off warmly, and goes on waving for some time to a gatepost."

scenes:
  specs-upside-down:
    kind: personal
    lead: "Have a bite with {{ mentor }}, {{ mentor.role }}"
    title: "The menu"
    question: "What is the matter with {{ mentor }}?"
    place: inn
    people: [mentor]
    mood: quiet
    do: [open specs-thread]
    text: "{{ mentor }}, {{ mentor.role }}, has a table at {{ here }} and has just wished good day to a coat. Now {{ mentor.they }} {{ mentor.are }} studying the menu. “You order,” {{ mentor.they }} say{{ mentor.s }}. “It will be good practice for you.” You look over. It is the laundry list. Can {{ mentor }} not see it?"
    features:
      "list, menu, bill": "Six sheets, four pillowcases and a bolster."
      "letters, pocket": "The corners of your last three letters show in {{ mentor }}'s pocket. The seals are whole."
      "coat": "It is about the landlord's height."
    pressure: "{{ mentor }} reaches for a cup, misses, and pretends to be dusting the table. “Well,” {{ mentor.they }} say{{ mentor.s }}, “I mustn't keep you.”"
    close:
      settled: "{{ mentor }} takes your arm going out, and says that it is because you looked unsteady."
      else: "{{ mentor }} says that it has been delightful, and walks out through the wrong door, into the broom cupboard."
    twists:
      - id: specs-jug
        move: offend-someone
        when: [beats 1- or not succeeded, present mentor]
        why: "{{ mentor }} hates to be seen fumbling."
        text: "{{ mentor }} pours a whole jug of milk just beside a cup. You have the cloth out so fast that {{ mentor.they }} can tell you were expecting it."
        do: [regard mentor -1: "you mopped up too kindly"]
    actions:
      specs-read-aloud:
        label: "Read out the real menu, as if thinking aloud"
        like: ["order the food"]
        goal: protect
        target: mentor
        success: "You muse your way through every dish, with prices. “The dumplings, I was thinking,” says {{ mentor }}, and gives you a sharp look, slightly to your left."
        do: [regard mentor +1: "you read out the menu without making a fuss", recover you]
      specs-test:
        label: "Ask what {{ mentor }} thought of your last letter"
        like: ["ask about my letters"]
        goal: learn
        target: mentor
        roll: cunning
        stake: "mental Outfoxed"
        success: "“Very sound,” says {{ mentor }}. “Especially the middle.” Your last letter was a drawing of a blister. So {{ mentor }} cannot see to read, and is hiding it."
        do: [flag specs-sure]
        failure: "“What did you think of it?” says {{ mentor }}, who taught you that trick."
        after:
          failure:
            move: lose-time
            when: [menace]
            why: "You are made to answer."
            text: "You are made to go through your own letter from memory, with reasons. The soup comes, cools, and is taken away before you are let off."
            do: [clock +1]
          setback:
            move: offend-someone
            why: "{{ mentor }} knows a trap, once it has shut."
            text: "Your silence goes on a moment too long. “That was a test,” says {{ mentor }}. “I set the tests.” The bread is passed to you rather hard."
            do: [regard mentor -1: "you set a trap with a question about a letter"]
          opportunity:
            move: notice-feeling
            why: "The letters have been carried everywhere."
            text: "{{ mentor }}'s hand has gone to a pocket. Your letters are in it, worn soft at the corners from being carried about and taken out and put back."
            do: [fact specs-carried: "{{ mentor }} carries your letters everywhere."]
      specs-why-hide:
        label: "Listen for what {{ mentor }} is afraid of"
        like: ["read my mentor"]
        goal: learn
        target: mentor
        roll: empathy
        stake: "mental Wrong-footed"
        success: "{{ mentor }} tells you about an old sheepdog whose eyes failed. It was given a nice basket, and never asked to do anything again. This is not really about a dog."
        do: [flag specs-basket, edge: "the story of the sheepdog"]
        failure: "{{ mentor }} notices you being understanding, and asks if you have a stomach ache."
        after:
          failure:
            move: misunderstanding
            why: "Your kind face looked like illness."
            text: "Before you can deny it, {{ mentor }} has ordered you the landlord's stomach mixture, and listens until it has gone down. It gives you hiccups."
            do: [snag: "hiccups from the stomach mixture"]
          setback:
            move: raise-stakes
            why: "The story has set {{ mentor }} thinking."
            text: "The story has done its teller no good. “I might give up sending people out,” says {{ mentor }}. “You could be my last. Better to stop than be put in a basket.”"
            do: [fact specs-retire: "{{ mentor }} is thinking of sending out no more Wanderers."]
          opportunity:
            move: gain-edge
            why: "{{ mentor }} cannot help teaching."
            text: "“If you must listen at people,” says {{ mentor }}, “look at their hands, and leave longer gaps.” It is the best lesson that you have had in months."
            do: [edge: "{{ mentor }}'s advice on listening"]
      specs-name-it:
        label: "Say quietly that you know about the eyes, and that it changes nothing"
        like: ["tell my mentor I know"]
        goal: sway
        target: mentor
        roll: passion
        tags: [comfort]
        stake: "mental Put in your place"
        settles: true
        success: "{{ mentor }} lays down the laundry list. “They've been failing since the winter. It's like living in porridge.” Out come your last three letters, unread, and you read them aloud, with the voices."
        do: [regard mentor +1: "you read your letters aloud", refresh-skill you]
        failure: "“I can see perfectly well,” says {{ mentor }}, “when somebody is being impertinent.”"
        prepared: {knows specs-sure: "you are sure of it"}
        after:
          failure:
            move: draw-attention
            why: "{{ mentor }} sets out to prove it."
            text: "To prove it, {{ mentor }} describes you to the room, in detail, and not kindly. The description is of the coat, but it is you that people will remember."
            do: [snag: "a name for cheeking your teacher"]
          setback:
            move: lose-time
            when: [menace]
            why: "Yours are not the only letters."
            text: "Then the other pocket is emptied. There is a whole winter's post in it, including a long one about drains, and you read that too."
            do: [clock +1]
          opportunity:
            move: gain-ally
            why: "The landlord has been worried too."
            text: "The landlord catches your eye. He has been quietly moving stools out of {{ mentor }}'s way since the winter, and is very glad that somebody else has noticed."
            do: [fact specs-landlord: "The landlord is quietly looking out for {{ mentor }}."]
      specs-own-trouble:
        label: "Go first: tell {{ mentor }} something that you cannot manage"
        like: ["admit my own trouble"]
        goal: sway
        target: mentor
        roll: empathy
        stake: "mental Lectured"
        settles: true
        success: "You confess that you still cannot tell east from west without facing home. “One should say, when one can't do a thing,” says {{ mentor }}, and then sighs. “Oh, very neat. All right. I can't see properly.”"
        do: [regard mentor +1: "you owned up to a weakness of your own first", edge: "{{ mentor }}'s rhyme for east and west"]
        failure: "You confess that you muddle east and west. {{ mentor }} confesses nothing, and gives you a forty-minute lesson on it."
        prepared: {knows specs-basket: "you know about the sheepdog"}
        after:
          failure:
            move: block-the-way
            why: "You now have too much advice."
            text: "You are given five different methods, and made to promise to use them all. You used only to be bad at it. Now you cannot even begin."
            do: [snag: "a head full of five methods"]
          setback:
            move: draw-attention
            why: "You confessed in a carrying voice."
            text: "Unluckily, {{ mentor }}'s confession was murmured and yours was not. The Wanderer who cannot find east is already being described at the bar."
            do: [snag: "a name for getting lost"]
          opportunity:
            move: notice-feeling
            why: "{{ mentor }} likes to be needed."
            text: "{{ mentor }} is sitting up straighter than at any time during the meal. It is months since anybody brought {{ mentor.them }} a difficulty, instead of a cushion."
            do: [regard mentor +1: "you still brought your troubles to your old teacher"]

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
      won specs-name-it or won specs-own-trouble: "{{ pedlar }}, {{ pedlar.role }}, has come by a tray of old spectacles. {{ mentor }} admits to needing a pair, but is hanging back. “Everybody knows me here,” {{ mentor.they }} mutter{{ mentor.s }}. “They'll start speaking slowly.”"
      else: "{{ pedlar }}, {{ pedlar.role }}, has come by a tray of old spectacles. {{ mentor }} has walked past it three times, and remarks that such things must be a great comfort to the elderly."
    features:
      "tray, spectacles": "Thirty pairs, from horn to wire. One has a red cord."
    pressure:
      knows specs-retire: "“Something for the old dear?” calls the next stallholder, slowly and clearly. {{ mentor }} begins buttoning up to go. “Time that I retired,” {{ mentor.they }} say{{ mentor.s }}."
      else: "“Something for the old dear?” calls the next stallholder, slowly and clearly. {{ mentor }} begins buttoning up to go."
    close:
      settled, knows specs-carried: "{{ mentor }} goes off through {{ here }} reading every label aloud, and disputing the prices. Your letters have come out of the pocket, to be gone over properly."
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
        success: "They are green, and make you look like a surprised frog. Everyone in {{ here }} stares at you, and nobody at {{ mentor }}."
        do: [flag specs-cover, regard mentor +1: "you wore green spectacles to draw off the stares"]
      specs-find-pair:
        label: "Sort out the right pair from how {{ mentor }} squints"
        like: ["pick the right pair"]
        goal: get
        roll: cunning
        tags: [craft]
        stake: "physical Swimming eyes"
        success: "You watch how far away {{ mentor }} has to hold things. Then you go through thirty pairs and move the one with the red cord to the front."
        do: [flag specs-picked]
        failure: "You try on so many pairs that {{ here }} begins to slide about."
        after:
          failure:
            move: raise-stakes
            why: "You have muddled the tray."
            text: "You put them back by feel. {{ pedlar }} had them in order of strength, which took a week, and now nobody knows which pair is which."
            do: [regard pedlar -1: "you muddled thirty pairs of spectacles"]
          setback:
            move: offend-someone
            why: "You were seen to be measuring."
            text: "You have been holding up fingers at different distances, as if by chance. “Three,” says {{ mentor }} coldly. It was two, but the point is taken."
            do: [regard mentor -1: "you held up fingers to be counted in the market"]
          opportunity:
            - move: gain-gear
              why: "There is an odd lens at the bottom."
              text: "At the bottom of the tray is a single thick lens that makes a crumb look like a loaf. {{ pedlar }} cannot sell half a pair, and lets you have it."
              do: [item: "a thick old lens"]
            - move: gain-ally
              when: [tried specs-read-aloud]
              why: "You read out the menu without a fuss."
              text: "“I know why you read out that menu at the inn,” says {{ mentor }} quietly, while you are bent over the tray. “It was kindly done.”"
              do: [regard mentor +1: "you helped with the menu, and never said why"]
      specs-price:
        label: "Settle the price with {{ pedlar }} beforehand, out of earshot"
        like: ["haggle"]
        goal: get
        target: pedlar
        roll: passion
        tags: [bargain]
        stake: "mental Flustered"
        success: "You put down your supper money. {{ pedlar }} pushes half of it back, and agrees to pretend that the spectacles are being given away."
        do: [regard pedlar +1: "you spent your supper money on a teacher"]
        failure: "{{ pedlar }} cannot whisper. “A SURPRISE, IS IT?”"
        after:
          failure:
            move: misunderstanding
            why: "{{ mentor }}'s ears are excellent."
            text: "There is nothing wrong with {{ mentor }}'s ears. “I hope that nobody is buying me anything,” {{ mentor.they }} remark{{ mentor.s }}, to a string of onions. “I am not a charity.”"
            do: [regard mentor -1: "you tried to buy {{ mentor.them }} spectacles on the sly"]
          setback:
            move: owe-a-favour
            why: "Half your supper money is still gone."
            text: "What is left will buy half a supper. Your stomach has already worked this out, and has begun to say so at quiet moments."
            do: [snag: "a loudly rumbling stomach"]
          opportunity:
            move: gain-ally
            why: "{{ pedlar }} has been through this before."
            text: "“My old dad was the same,” says {{ pedlar }}, in what is meant for a murmur. “Bring them back if they don't suit. Any time. No charge for changing.”"
            do: [fact specs-change: "{{ pedlar }} will change the spectacles for nothing."]
      specs-lesson-back:
        label: "Quote {{ mentor }}'s own first lesson, about using the right tool"
        like: ["remind my mentor"]
        goal: sway
        target: mentor
        roll: will
        tags: [lore]
        stake: "mental Stared down"
        settles: true
        success: "“Only a fool is too proud to use the right tool,” you recite. {{ mentor }} snatches up a pair to glare at you properly, and stops. “You've got thin,” {{ mentor.they }} say{{ mentor.s }}. “And there are leaves on things.”"
        do: [regard mentor +2: "you had {{ mentor.their }} first lesson by heart", refresh-skill you, edge: "{{ mentor }}'s first lesson"]
        failure: "You recite it in {{ mentor }}'s own voice, with the little cough. “I never said that,” says {{ mentor }}, “and anyway I was younger.”"
        prepared: {knows specs-picked: "the right pair is at the front"}
        after:
          failure:
            - move: offend-someone
              why: "You did the cough as well."
              text: "It was doing the cough that went too far. A stallholder has laughed, and {{ mentor }} cannot see which, and so has to glare at all of them."
              do: [regard mentor -1: "you did an imitation of {{ mentor.them }} in the market"]
            - move: offend-someone
              when: [lost specs-name-it]
              why: "You were told off for cheek at the inn."
              text: "“You were rude about my eyes at the inn, and now you do my voice,” says {{ mentor }}. You are set a hundred lines on manners."
              do: [snag: "a hundred lines to write"]
          setback:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "Now {{ mentor }} can see your kit."
            text: "The next thing to come into focus is your kit. “You have been carrying it in that state?” {{ mentor }} confiscates {{ bit }}, to be seen to properly."
            do: [lose bit]
          opportunity:
            move: gain-edge
            why: "Saying it has brought the rest back."
            text: "Saying the first lesson aloud has shaken loose the second, which you had quite forgotten. It was about stopping to look before you start, and is just what you need."
            do: [edge: "{{ mentor }}'s second lesson"]
      specs-need-you:
        label: "Say that you need your notes checked by someone who can see them"
        like: ["ask my mentor for help"]
        goal: sway
        target: mentor
        roll: passion
        stake: "mental Seen through"
        settles: true
        success:
          clue-left: "Put like that, it is a teacher's duty. {{ mentor }} hooks on a pair, goes down your notes on {{ menace }}, and adds a line. “There. You've missed something that I've known for ages.”"
          else: "Put like that, it is a teacher's duty. {{ mentor }} hooks on a pair, goes down your notes, and finds eleven mistakes in the spelling. The spectacles stay on, in case of a twelfth."
        do: [regard mentor +2: "you still needed a teacher", insight]
        failure: "“That is a trick to get spectacles on me,” says {{ mentor }}. “There is nothing wrong with my ears.”"
        prepared: {knows specs-cover: "the market is staring at you instead"}
        after:
          failure:
            - move: misunderstanding
              why: "{{ mentor }} thinks that you invented it."
              text: "{{ mentor }} decides that you have no notes at all, and sets you to write some: ten pages, by the next time that you meet."
              do: [snag: "ten pages of homework"]
            - move: offend-someone
              when: [tried specs-test]
              why: "You already set one trap, at the inn."
              text: "“First that question about your letter, at the inn, and now this. That makes two traps.” {{ mentor }} turns a very straight back on you."
              do: [regard mentor -1: "you set two traps for your old teacher"]
          setback:
            move: someone-needs-help
            why: "The checking does not stop there."
            text: "Having started, {{ mentor }} goes on to {{ pedlar }}'s price tickets, and reads out what is wrong with each. Two customers put things back."
            do: [regard pedlar -1: "you let your teacher loose on the price tickets"]
          opportunity:
            move: gain-ally
            why: "{{ pedlar }} knows a good pitch."
            text: "“That was nicely put,” says {{ pedlar }} in your ear. “I've been selling for twenty years, and I never thought of telling a customer that they were needed.”"
            do: [regard pedlar +1: "you were so tactful with your old teacher"]
