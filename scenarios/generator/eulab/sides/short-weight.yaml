title: "Short Weight"
system: eulab

threads:
  weight-thread:
    question: "Will {{ pedlar }} be trusted again?"
    answer:
      won weight-stand-by or won weight-free-ounce, knows weight-lodger: "More than before. Every customer gets back the missing sugar, and a little extra. The old brass weight hangs on {{ pedlar }}'s hat for anyone to ask about. The bee has moved back in."
      won weight-stand-by or won weight-free-ounce: "More than before. Every customer gets back the missing sugar, and a little extra. The old brass weight hangs on {{ pedlar }}'s hat for anyone to ask about."
      played weight-paying-back: "By some. {{ pedlar }} is paying back the missing sugar one doorstep at a time, and expects to be done in two years."
      won weight-show-hole or won weight-own-it: "Mostly. People know that the short sugar was an accident. They still watch the scales, and {{ pedlar }} turns them round to make it easier."
      else: "Not in {{ words.town }}. {{ pedlar }} never meant to sell short sugar, but nobody there believes it."

scenes:
  weight-light:
    kind: personal
    lead: "See what the shouting is, round {{ pedlar }}'s stall"
    title: "An ounce short"
    question: "Has {{ pedlar }} been cheating?"
    place: market
    people: [pedlar]
    mood: quiet
    do: [open weight-thread]
    text: "{{ pedlar }}, {{ pedlar.role }}, also sells sugar. A pound should be sixteen ounces, and a pastry cook is shouting that he got only fifteen. “Twenty years I've used this brass weight!” says {{ pedlar }}, and catches your sleeve. “They'll believe a Wanderer. Tell them it's a lie.”"
    features:
      "weight, brass": "A brass pound, worn smooth. There is a crumb of something on its underside."
      "scales": "They hang perfectly level when empty."
      "pastry cook, cook, baker": "Floury, and more hurt than angry."
    pressure: "People are going home to weigh their own bags of sugar. Somebody says that cheats belong in the duck pond."
    close:
      settled: "The crowd thins. {{ pedlar }} sits turning the weight over, adding up how much sugar is owed."
      else: "{{ pedlar }} packs up in silence. People walk a long way round the stall, as if cheating were catching."
    twists:
      - id: weight-accomplice
        move: misunderstanding
        when: [beats 1- or not succeeded]
        why: "You are known to be friendly with {{ pedlar }}."
        text: "“And that one's in on it,” says somebody. “They always have a friend in the crowd, with an honest face.”"
        do: [snag: "a name as the pedlar's partner"]
    actions:
      weight-check:
        label: "Weigh the weight against the pastry cook's"
        like: ["test the weight"]
        goal: learn
        success: "The pastry cook's pan goes down and stays down. He is right: the weight is too light. {{ pedlar }} looks at it as one might at an old dog that had bitten somebody."
        do: [flag weight-true]
      weight-turn-over:
        label: "Turn the weight over and pick at the underside"
        like: ["examine the weight"]
        goal: learn
        roll: cunning
        tags: [craft]
        stake: "physical Throbbing toe"
        success: "A plug of lead has dropped out, and a bee has moved into the hole and plastered over the door. By the plaster, the weight has been light for a year."
        do: [flag weight-bee, edge: "a sharp eye for false bottoms"]
        failure: "You drop it. Fifteen ounces is still a good deal, on a toe."
        after:
          failure:
            move: misunderstanding
            why: "It looked as if you were getting rid of it."
            text: "The weight rolls under the stall, and you dive after it. “Hiding the evidence!” cries somebody. You put it back on the scales with everyone watching your hands."
            do: [snag: "a crowd that watches your hands"]
          setback:
            move: raise-stakes
            why: "A year is a long time."
            text: "You have said “a year” out loud. People who were only watching begin to count, on their fingers, how much sugar they are owed."
            do: [regard pedlar -1: "you told the whole market how long the weight had been short"]
          opportunity:
            move: gain-ally
            why: "You are the only one who has looked."
            text: "The pastry cook notices that you, at least, went to look before taking sides. He says gruffly that he has no quarrel with you, and gives you a bun."
            do: [fact weight-bun: "The pastry cook thinks that you are fair-minded."]
      weight-hear-baker:
        label: "Ask the pastry cook what this has cost"
        like: ["talk to the baker"]
        goal: learn
        roll: empathy
        tags: [comfort]
        stake: "mental Shouted at"
        success: "Too little sugar has spoiled his cakes for a year. He thought that he had lost his touch, and nearly gave up the shop. He would like somebody to be sorry, more than he would like sugar."
        do: [flag weight-cakes]
        failure: "He tells you in ounces, then in pennies, then louder."
        after:
          failure:
            move: draw-attention
            why: "He has a voice for calling loaves."
            text: "By the third telling he can be heard at the far end of {{ here }}. Two more customers arrive, with their sugar, and thank you for bringing it up."
            do: [regard pedlar -1: "you set the pastry cook off again"]
          setback:
            move: offend-someone
            why: "You were supposed to be on the other side."
            text: "{{ pedlar }} has watched you nodding along with the enemy, and patting his floury arm. “Don't mind me,” {{ pedlar.they }} say{{ pedlar.s }}. “I'm only the accused.”"
            do: [regard pedlar -1: "you comforted the pastry cook first"]
          opportunity:
            move: gain-gear
            why: "He has brought one as evidence."
            text: "He makes you take one of his cakes, so that you can see for yourself what short sugar does. It is flat, hard, and would wedge any door."
            do: [item: "a very flat cake"]
      weight-show-hole:
        label: "Show everyone that it was an accident"
        like: ["defend the pedlar"]
        goal: sway
        roll: cunning
        stake: "mental Laughed at"
        settles: true
        success: "You pass the weight round. There is a hole in it, and as the pastry cook peers in, a bee looks out. It is hard to go on being a mob after that."
        do: [regard pedlar +1: "you proved that the short weight was an accident", edge: "a name for fair dealing"]
        failure: "You say that there is surely an innocent explanation. Asked for it, you say that it is on its way."
        prepared: {knows weight-bee: "you have met the bee"}
        after:
          failure:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "The crowd wants something to be going on with."
            text: "The pastry cook says that he will hold on to {{ bit }} until the explanation arrives. The crowd thinks this very fair, and he bears it off."
            do: [lose bit]
          setback:
            move: someone-needs-help
            tags: [insects]
            why: "The bee has been disturbed."
            text: "The bee, having had forty faces at her door, moves out and into your hood. She shows no sign of looking for anywhere else."
            do: [snag: "a bee in your hood", flag weight-lodger]
          opportunity:
            move: gain-ally
            why: "Somebody spoke up."
            text: "“Twenty years on the road,” says {{ pedlar }} under the noise, “and that's the first time anybody has taken my part without being offered a discount.”"
            do: [regard pedlar +1: "you spoke up in front of an angry crowd"]
      weight-own-it:
        label: "Tell {{ pedlar }} that you will not call the pastry cook a liar, but you will stay"
        like: ["get the pedlar to own up"]
        goal: sway
        target: pedlar
        roll: will
        stake: "mental Torn"
        settles: true
        success: "{{ pedlar }} lets go of your sleeve. Then {{ pedlar.they }} turn{{ pedlar.s }} to the pastry cook. “It's short. I didn't know, and I should have checked.” The pastry cook, who had a lot more ready, says “Well,” and blows his nose."
        do: [regard pedlar +1: "you stayed, and would not fib", refresh-skill you]
        failure: "“Some friend,” says {{ pedlar }}, and calls the pastry cook's scales a name."
        fail: [regard pedlar -1: "you would not back up a friend"]
        prepared: {knows weight-true or knows weight-cakes: "you have the facts"}
        after:
          failure:
            move: raise-stakes
            why: "The scales were his father's."
            text: "They were his father's scales. The pastry cook takes off his apron, folds it, and announces that he will buy nothing from {{ pedlar }} again, nor will his cousins."
            do: [fact weight-cousins: "The pastry cook and all his cousins have stopped buying from {{ pedlar }}."]
          setback:
            move: lose-time
            when: [menace]
            why: "You did say that you would stay."
            text: "You said that you would stay, and it turns out that eleven more people have something to get off their chests. You stay for all of them."
            do: [clock +1]
          opportunity:
            move: gain-edge
            why: "People heard you refuse to fib."
            text: "It has been noticed that you would not fib, even for a friend. “If that one tells you a thing,” a woman says to her son, “it's so.”"
            do: [edge: "a name for telling the truth"]

  weight-paying-back:
    kind: personal
    lead: "Help {{ pedlar }}, who has been up all night with an account book"
    when: [played weight-light]
    title: "Four hundred ounces"
    question: "How can {{ pedlar }} make it up to everybody?"
    place: inn
    people: [pedlar]
    mood: quiet
    text:
      won weight-show-hole or won weight-own-it: "At {{ here }}, {{ pedlar }} has worked it out: four hundred and six customers, each owed an ounce of sugar. “It's more sugar than I own. And I'd have to look at them all.” The pack is strapped up, ready for a quiet departure."
      else: "At {{ here }}, {{ pedlar }} has tried the sugar weight in private, and it is short. “I owe four hundred and six customers an ounce each. And I called it a lie.” The pack is strapped up, ready to slip out of the back door."
    features:
      "book, account, list": "Every sale for a year, with notes such as “new baby” and “likes a chat”."
      "pack": "Everything is in it, even the sign."
    pressure:
      knows weight-cousins: "The room is filling up for supper, and a good many of those customers are in it. {{ pedlar }} has slid down in the chair. The pastry cook's cousins have taken the table by the door."
      knows weight-bun: "The room is filling up for supper, and a good many of those customers are in it. {{ pedlar }} has slid down in the chair. The pastry cook nods to you, and saves his frown for {{ pedlar }}."
      else: "The room is filling up for supper, and a good many of those customers are in it. {{ pedlar }} has slid down in the chair."
    close:
      settled, knows weight-twins: "Word goes round, and people queue up for their ounce. Several of them, having got to the front, buy something. The landlord's twins hand out the sugar."
      settled: "Word goes round, and people queue up for their ounce. Several of them, having got to the front, buy something."
      else: "{{ pedlar }} leaves a bag of sugar on the pastry cook's step, knocks, and runs."
    twists:
      - id: weight-spill
        move: lose-time
        when: [beats 1- or not succeeded, menace]
        why: "Sugar gets everywhere."
        text: "The one remaining sack goes over. You and {{ pedlar }} save what you can with two spoons and a playing card."
        do: [clock +1]
    actions:
      weight-read-notes:
        label: "Read the notes in the margin of the account book"
        like: ["look at the book"]
        goal: learn
        success: "“No charge, bad week” comes up again and again. Added together, {{ pedlar }} has given away far more than the weight ever kept, and has not thought to count it."
        do: [flag weight-gifts, regard pedlar +1: "you noticed how much {{ pedlar.they }} had given away"]
      weight-twists:
        label: "Wrap up ounces of sugar in twists of paper, to pay people back"
        like: ["wrap sugar"]
        goal: mend
        roll: will
        tags: [endure]
        stake: "physical Paper cuts"
        success: "You get to ninety. In rows on the table they stop looking like a disgrace, and look like a job."
        do: [flag weight-started, edge: "a pocketful of sugar twists"]
        failure: "At thirty you sneeze."
        after:
          failure:
            move: draw-attention
            why: "Sugar travels a long way on a sneeze."
            text: "The sugar rises in a cloud, and comes down on you. You are now slightly sticky all over, and crunch when you walk."
            do: [snag: "boots that crunch with sugar"]
          setback:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "The sugar ran out before you did."
            text: "The last ten took more sugar than {{ pedlar }} had to spare, so you have swapped {{ bit }} with the kitchen for a bagful. The kitchen drives a hard bargain."
            do: [lose bit]
          opportunity:
            move: gain-ally
            why: "Work draws helpers."
            text: "The landlord's twins have been watching you fold. They climb on to the bench without a word and begin making twists of their own, much faster."
            do: [fact weight-twins: "The landlord's twins are wrapping sugar for {{ pedlar }}."]
      weight-rehearse:
        label: "Have {{ pedlar }} practise the apology on you"
        like: ["practise the apology"]
        goal: mend
        target: pedlar
        roll: empathy
        tags: [comfort]
        stake: "mental Remorseful"
        success: "The first try has a special offer in it. The fourth is seven words long and makes your eyes prickle."
        do: [regard pedlar +1: "you listened to four apologies"]
        failure: "You play the injured customer so well that {{ pedlar }} gets under the table."
        after:
          failure:
            - move: offend-someone
              why: "You were too convincing."
              text: "“You didn't have to bring in the starving grandmother,” says a voice from under the table. It is some time before the rest of {{ pedlar }} comes out."
              do: [regard pedlar -1: "you enjoyed playing the angry customer"]
            - move: offend-someone
              when: [tried weight-hear-baker]
              why: "You heard the pastry cook's complaints, and have used them."
              text: "You have used the very words that the pastry cook said to you at the market. “You learned it by heart,” says a hurt voice from under the table."
              do: [regard pedlar -1: "you had the pastry cook's complaints by heart"]
          setback:
            move: misunderstanding
            why: "It was overheard without the beginning."
            text: "The next table has heard {{ pedlar }} beg your pardon four times, while you sat there saying “Again.” They are looking at you as at an ogre."
            do: [snag: "a name for being hard to please"]
          opportunity:
            move: gain-edge
            why: "You have heard it from the other side."
            text: "From the customer's chair you notice something useful: an apology works until it gets to the word “but”. You could stop one of your own just there."
            do: [edge: "knowing where an apology should stop"]
      weight-stand-by:
        label: "Bang a mug for silence, and stand beside {{ pedlar }}"
        like: ["make an announcement"]
        goal: sway
        roll: ardour
        tags: [perform]
        stake: "physical Cut knuckle"
        settles: true
        success:
          clue-left: "{{ pedlar }} says sorry to the whole room. In the hush an old woman calls, “You gave me free sugar all last winter, you noodle.” Others agree. Afterwards {{ pedlar }} thanks you with some gossip about {{ menace }}."
          else: "There is no getting out of it now, and {{ pedlar }} says sorry to the whole room. In the hush an old woman calls, “You gave me free sugar all last winter, you noodle.” She is not the only one."
        do: [regard pedlar +2: "you stood up beside {{ pedlar.them }} in front of the whole inn", insight]
        failure: "The mug breaks. By the time that has been dealt with, {{ pedlar }} is in the yard."
        prepared: {knows weight-gifts: "you know what else is in the book"}
        after:
          failure:
            - move: owe-a-favour
              why: "It was the landlord's own mug."
              text: "It was the landlord's christening mug. He lays the pieces out in front of you, one by one, and says that he is sure you will think of something."
              do: [snag: "a landlord with a grievance"]
            - move: draw-attention
              when: [lost weight-turn-over]
              why: "People saw you drop the weight at the market."
              text: "“That's the one who dropped the weight at the market,” says somebody. “And now a mug!” All round the room, people move their plates away from you."
              do: [snag: "a name for dropping things"]
          setback:
            move: block-the-way
            why: "The whole room gets up at once."
            text: "Everyone gets up at once to shake {{ pedlar }}'s hand, with you in the middle. You are squashed against the wall, and have your foot badly trodden on."
            do: [snag: "a trodden foot"]
          opportunity:
            move: gain-ally
            why: "The room saw who stood up."
            text: "An old carter says that he has seen many people stand beside a friend, but never beside a friend who owed the whole room sugar. He would go a long way for you."
            do: [edge: "an old carter's good word"]
      weight-free-ounce:
        label: "Suggest an extra ounce in every bag, free, for a year"
        like: ["make a plan"]
        goal: mend
        target: pedlar
        roll: cunning
        tags: [bargain]
        stake: "mental Muddled"
        settles: true
        success: "{{ pedlar }} does the sum twice. It pays back everybody, it can be afforded, and it is the best advertisement that {{ pedlar.they }} ever heard of. Your own pockets are filled first."
        do: [regard pedlar +2: "you thought of putting a free ounce in every bag", recover you, edge: "the run of {{ pedlar }}'s stock"]
        failure: "You get the sum wrong, and prove that {{ pedlar }} will be ruined by Thursday."
        prepared: {knows weight-started: "a start has been made"}
        after:
          failure:
            move: misunderstanding
            why: "{{ pedlar }} believes your sum."
            text: "You find the mistake, but {{ pedlar }} has stopped listening, and has already sold the spare scales to the next table for half what they are worth."
            do: [regard pedlar -1: "your bad arithmetic cost {{ pedlar.them }} a pair of scales"]
          setback:
            move: lose-time
            when: [menace]
            why: "Every price has to be changed."
            text: "Every label in the pack now has to be worked out afresh. It was your idea, so you are given the pencil."
            do: [clock +1]
          opportunity:
            - move: gain-gear
              why: "Nobody has done sums for {{ pedlar }} before."
              text: "{{ pedlar }} gives you the pencil to keep. Nobody else has ever sat down and done a sum on {{ pedlar.their }} behalf, however it came out."
              do: [item: "a pedlar's pencil", regard pedlar +1: "you sat down to work out how to pay everybody back"]
            - move: gain-ally
              when: [tried weight-check]
              why: "You checked the weight in front of everyone."
              text: "A woman at the next table saw you test the weight at the market, friend or no friend. She tells the room that you, at least, are honest."
              do: [edge: "a name for checking things fairly"]
