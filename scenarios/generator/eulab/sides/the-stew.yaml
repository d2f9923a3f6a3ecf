title: "The Stew"
system: eulab
not_with: [giant-at-the-gate]

threads:
  stew-truth:
    question: "Can a friend be told the truth about the stew?"
    answer:
      won stew-cook-together or won stew-own-ladle: "Yes. Supper is now quite often good. Your friend asks “Honestly?” after every meal, and has come to like getting an answer."
      played stew-for-forty, knows stew-bread: "Your friend knows now. Guests at {{ inn }} still speak of that dreadful supper. The ladle has been hung up, but somebody has been reading cookery books. The bread, at least, is wonderful."
      played stew-for-forty: "Your friend knows now. Guests at {{ inn }} still speak of that dreadful supper. The ladle has been hung up, but somebody has been reading cookery books."
      won stew-say-it or won stew-taste-it: "Yes, and you are still friends. The aniseed has been given a decent burial."
      knows stew-double: "Not yet. There is stew again tonight, and you tip yours behind a bush. All across {{ words.land }}, the bushes are doing well. You have your own copy of the recipe now."
      else: "Not yet. There is stew again tonight, and you tip yours behind a bush. All across {{ words.land }}, the bushes are doing well."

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
    text: "On the first night out you were polite about {{ pal }}'s stew, and {{ pal.they }} {{ pal.have }} made it ever since, from an old recipe card. It is grey, and tastes of aniseed and rope. “I've been thinking,” says {{ pal }}, ladling. “I might do this for a living.”"
    features:
      "stew, pot, bowl": "The spoon stands up in it, and then slowly leans towards the road."
      "recipe, card": "A soft old card, with a crease across the quantities."
    pressure: "{{ pal }} holds out the ladle again. “You'd tell me if it was nasty, wouldn't you? You're the one person who would.”"
    close:
      settled: "{{ pal }} scours the pot for a long time. “All those miles,” {{ pal.they }} say{{ pal.s }}, “and you never said a word.” Then {{ pal.they }} very nearly laugh{{ pal.s }}."
      else: "{{ pal }} puts the rest in a jar, to show to the cook at {{ inn }}."
    twists:
      - id: stew-bush
        move: offend-someone
        when: [beats 1- or not succeeded, present pal]
        why: "Earlier helpings had to go somewhere."
        text: "Your pack falls open. Out rolls a sock, full of the stew that you said you had eaten on Tuesday. “Saving it for later?” says {{ pal }}, in a hurt voice."
        do: [regard pal -1: "you hid your supper in a sock"]
    actions:
      stew-ask-recipe:
        label: "Ask where the recipe came from"
        like: ["ask about the stew"]
        goal: learn
        target: pal
        success: "“My grandad. He made it when anyone was sad.” {{ pal }} turns the recipe card over. “It never comes out like his. I thought it must be me, until you liked it.”"
        do: [flag stew-grandad]
      stew-read-card:
        label: "Have a close look at the recipe card"
        like: ["read the recipe"]
        goal: learn
        roll: cunning
        tags: [lore]
        stake: "mental Puzzled"
        success: "You flatten the crease with a thumbnail. Where {{ pal }} has always read “1 cup aniseed”, it says “1 pinch”."
        do: [flag stew-pip, edge: "an eye for small print"]
        failure: "The card has been stirred with, at some point. You can make out “boil” and “until”."
        after:
          failure:
            move: misunderstanding
            why: "You seem to be learning it by heart."
            text: "{{ pal }} sees you poring over it, and is overcome. “You want to make it yourself! I'll copy it out for you. And I'll do a double batch.”"
            do: [fact stew-double: "{{ pal }} believes that you want the recipe."]
          setback:
            move: offend-someone
            why: "The card was old, and so was the crease."
            text: "The crease, once flattened, comes apart. You hand the card back in two pieces, and {{ pal }} holds one in each hand. “That was Grandad's writing.”"
            do: [regard pal -1: "you tore Grandad's recipe card"]
          opportunity:
            move: notice-feeling
            why: "There is writing on the back."
            text: "The back is cleaner, and has one line: “For sad people. The stew matters less than sitting with them.” {{ pal }} reads it over your shoulder, and goes quiet."
            do: [fact stew-back: "The recipe card says that the stew matters less than the company."]
      stew-finish-bowl:
        label: "Finish the whole bowl, to give the stew a fair trial"
        like: ["eat the stew"]
        goal: protect
        roll: will
        tags: [endure]
        stake: "physical Queasy"
        success: "You get to the bottom, where there is a picture of a duck. {{ pal }} beams. It was horrible all the way down."
        do: [regard pal +1: "you ate every spoonful"]
        failure: "You meet something in the fourth spoonful that is not ready to be eaten."
        after:
          failure:
            move: lose-time
            when: [menace]
            why: "You need a short walk."
            text: "You go for a short walk behind a rock, and it turns into a long one. When you get back, your bowl has been kept warm for you."
            do: [clock +1]
          setback:
            move: raise-stakes
            why: "An empty bowl can mean only one thing."
            text: "An empty bowl can mean only one thing to {{ pal }}, and it is filled again and eaten before you can think of a reason. It sets, inside you, like mortar."
            do: [snag: "two bowls of stew, setting"]
          opportunity:
            move: gain-gear
            why: "The stew has other uses."
            text: "A drip has fallen on the split in your boot, and sealed it completely. You quietly put a spoonful by in a twist of paper, for repairs."
            do: [item: "a dab of stew, for repairs"]
      stew-say-it:
        label: "Say that you fibbed on the first night, and why"
        like: ["tell the truth"]
        goal: sway
        target: pal
        roll: passion
        stake: "mental Guilty"
        settles: true
        success: "You say that the stew is awful, and that you only praised it so that {{ pal }} would like you. There is a long silence. “Well, I do,” says {{ pal }} crossly. “So you can stop eating it.”"
        do: [regard pal +1: "you told the truth about the stew", refresh-skill you]
        failure: "You get as far as “It's very,” and {{ pal }} looks so happy that the next word is “filling”."
        after:
          failure:
            move: raise-stakes
            why: "Now there are two fibs."
            text: "“Filling!” says {{ pal }}. “That can go on the sign.” Your name is to go underneath it, in smaller letters, as a satisfied customer."
            do: [fact stew-sign: "Your name is going on the sign for {{ pal }}'s stew."]
          setback:
            move: offend-someone
            why: "One fib casts doubt on the rest."
            text: "A moment later {{ pal }} looks up. “What about my singing? You said that you liked that, too.” You are not quick enough."
            do: [regard pal -1: "you were only being polite about {{ pal.their }} singing, too"]
          opportunity:
            move: notice-feeling
            why: "{{ pal }} has been anxious too."
            text: "“I only cook so that you'll be glad I came,” says {{ pal }}, to the ladle. You are able to say, with no fibbing at all, that you would be anyway."
            do: [regard pal +1: "you were glad of {{ pal.their }} company, stew or no stew"]
      stew-taste-it:
        label: "Ask {{ pal }} to taste it, and say what {{ pal.they }} really think{{ pal.s }}"
        like: ["make my friend taste it"]
        goal: sway
        target: pal
        roll: empathy
        stake: "mental Despairing"
        settles: true
        success: "{{ pal }} has always served everyone else and made do with bread. The spoon goes in. “Oh,” {{ pal.they }} say{{ pal.s }}. “Oh, that's horrible. And you ate it.”"
        do: [regard pal +1: "you were gentle about the stew", recover you]
        failure: "{{ pal }} tastes it, thinks, and adds aniseed."
        prepared: {knows stew-pip: "you know about the aniseed"}
        after:
          failure:
            move: block-the-way
            why: "The steam is now very strong."
            text: "The steam that comes off it now makes your eyes run, and gets into your hair, your blanket and your pack. You will be smelled before you are seen."
            do: [snag: "a powerful smell of aniseed"]
          setback:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "The stew has to go somewhere."
            text: "{{ pal }} flings the whole potful away in horror, without looking. It lands on {{ bit }}, and sets. There is nothing to be done but put a stone on top."
            do: [lose bit]
          opportunity:
            move: gain-gear
            why: "There is always the bread."
            text: "{{ pal }} absently passes you some of the bread, which {{ pal.they }} also make{{ pal.s }}, and has never thought worth mentioning. It is the best that you ever ate."
            do: [item: "a heel of {{ pal }}'s bread", flag stew-bread]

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
      won stew-say-it or won stew-taste-it: "The cook at {{ here }} has scalded a hand, and {{ pal }} said “I'll do it” before remembering the stew. Now {{ pal.they }} {{ pal.are }} standing in front of a cauldron, not daring to put anything in it. “Forty people,” {{ pal.they }} say{{ pal.s }}. “And I know now what my cooking's like.”"
      else: "The cook at {{ here }} has scalded a hand, and {{ pal }} has offered to make the stew for forty guests. The first bowl has just come back, with a note. It says “Why?” {{ pal }} has read it twice, and gone very quiet."
    features:
      "cauldron, pot": "You could bath a calf in it."
      "cook, hand": "The cook sits with one hand in a bucket, longing to be asked something."
      "onions, larder": "Onions, barley, butter. Nothing here could hurt anyone."
    pressure:
      knows stew-sign: "Forty spoons have begun to beat on the tables, in time. {{ pal }} is untying the apron. “Filling, you said,” {{ pal.they }} mutter{{ pal.s }}. “I was going to have a sign.”"
      else: "Forty spoons have begun to beat on the tables, in time. {{ pal }} is untying the apron."
    close:
      settled, knows stew-pudding: "The dishes come back empty. {{ pal }} goes through the whole stack, looking into each one. There is then a call for the pudding that you promised, and you leave by the back."
      settled, knows stew-back: "The dishes come back empty. {{ pal }} goes through the whole stack, looking into each one. Then {{ pal.they }} go{{ pal.es }} out to sit with people, as the recipe card advised."
      settled: "The dishes come back empty. {{ pal }} goes through the whole stack, looking into each one."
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
        success: "{{ pal }} watches it go up, and nods slowly, like someone waving goodbye to a ship."
        do: [edge: "a kitchen free of aniseed"]
      stew-ask-cook:
        label: "Get the scalded cook talking"
        like: ["ask the cook"]
        goal: learn
        roll: empathy
        stake: "mental Told off"
        success: "The cook has been longing to be asked. With her hand in a bucket of cold water, she gives {{ pal }} forty years of good advice."
        do: [flag stew-advised, regard pal +1: "you found a proper teacher"]
        failure: "You ask if her hand hurts. She tells you, at length, and never gets round to cooking."
        after:
          failure:
            move: lose-time
            when: [menace]
            why: "She has had other injuries."
            text: "She goes on to the other hand, and what a goose did to it, and then to her knees. There is no polite place to stop her."
            do: [clock +1]
          setback:
            move: offend-someone
            why: "Her advice is very frank."
            text: "Her first piece of advice is about how {{ pal }} holds a knife, and her second is about how {{ pal }} stands. “You had to ask her,” {{ pal }} mutters."
            do: [regard pal -1: "you set the inn's cook on to {{ pal.them }}"]
          opportunity:
            move: gain-gear
            why: "Nobody else has asked after her."
            text: "You are the first who has asked her anything but when supper will be. She nods you towards a pot of her own burn ointment, and says to keep it."
            do: [item: "a pot of the cook's ointment"]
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
        after:
          failure:
            - move: raise-stakes
              why: "Now they know where the kitchen is."
              text: "You back out through the kitchen door, which shows them where it is. From now on there are always three or four faces at the hatch, watching {{ pal }}."
              do: [regard pal -1: "you led the hungry guests to the kitchen hatch"]
            - move: raise-stakes
              when: [tried stew-finish-bowl]
              why: "The stew that you ate at {{ camp }} is still with you."
              text: "The stew that you ate at {{ camp }} chooses this moment to make itself heard. “Is that what we're getting?” asks a man, and reaches for his hat."
              do: [snag: "a loudly gurgling stomach"]
          setback:
            move: misunderstanding
            why: "You promised them something."
            text: "Carried away, you have also promised them pudding. You hear it going from table to table as you leave, and getting larger."
            do: [fact stew-pudding: "You have promised forty people a pudding."]
          opportunity:
            move: gain-ally
            why: "{{ pal }} heard you through the door."
            text: "{{ pal }} heard all of it through the door. “You went out there,” {{ pal.they }} say{{ pal.s }}. “With nothing. In front of all those spoons.”"
            do: [regard pal +1: "you faced forty hungry people with only a song"]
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
        do: [regard pal +2: "you tasted the supper thirty times, and were honest every time", recover you]
        failure: "By the twelfth taste your tongue has gone numb. You say “Lovely” about something that should not be in there."
        prepared: {knows stew-advised: "the cook is advising", knows stew-pip: "you know what the card really says"}
        after:
          failure:
            - move: draw-attention
              why: "It goes out with your approval."
              text: "It was the soap. One bowl gets as far as the dining room, where a man is now blowing bubbles and asking who tasted this."
              do: [snag: "a name for passing soap as soup"]
            - move: offend-someone
              when: [lost stew-say-it or lost stew-taste-it]
              why: "You did not get the truth out at {{ camp }}."
              text: "It was soap. “You let me think that the stew was good, back at {{ camp }},” says {{ pal }}. “And now this. How can I believe you?”"
              do: [regard pal -1: "you let {{ pal.them }} believe in the stew for too long"]
          setback:
            move: block-the-way
            why: "Thirty tastes is a whole supper."
            text: "Thirty tastes, it turns out, come to about three suppers. You have to let out your belt, and do not care to think about running."
            do: [snag: "a very full stomach"]
          opportunity:
            move: gain-edge
            why: "Plain speaking gets easier."
            text: "You have been telling a friend the truth all evening, and you are still friends. It comes much more easily now."
            do: [edge: "practice at plain speaking"]
      stew-own-ladle:
        label: "Tell {{ pal }} to forget the recipe and cook what {{ pal.they }} would like to eat"
        like: ["encourage my friend"]
        goal: sway
        target: pal
        roll: passion
        tags: [comfort]
        stake: "mental Helpless"
        settles: true
        success: "What {{ pal }} would like is fried onions on toast. So, it turns out, would everybody else."
        do: [regard pal +2: "you told {{ pal.them }} to cook what {{ pal.they }} liked", refresh-skill you]
        failure: "“I don't know what I like,” says {{ pal }}, and sits down on the flour bin to think about it, for rather too long."
        after:
          failure:
            - move: someone-needs-help
              why: "The fire does not wait."
              text: "While {{ pal }} thinks, the empty cauldron gets red hot. You and the one-handed cook drag it off the fire between you, and it costs you your eyebrows."
              do: [snag: "no eyebrows"]
            - move: offend-someone
              when: [tried stew-ask-recipe]
              why: "You were told whose recipe it was."
              text: "“And you know that it's Grandad's recipe,” says {{ pal }} at last. “I told you at {{ camp }}. How can you tell me to forget it?”"
              do: [regard pal -1: "you said to forget Grandad's recipe"]
          setback:
            move: owe-a-favour
            why: "Somebody has to slice them."
            text: "Forty people can eat a great many onions, and somebody has to slice them. You come out of the kitchen weeping so hard that strangers pat you."
            do: [snag: "eyes streaming from onions"]
          opportunity:
            move: gain-ally
            why: "Nobody had asked before."
            text: "“Nobody's ever asked what I'd like,” says {{ pal }}, some time afterwards. “I've always cooked at people.” It is plainly going to be thought about."
            do: [regard pal +1: "you asked what {{ pal.they }} would like to eat"]
