title: "Short Weight"
system: eulab

threads:
  weight-thread:
    question: "Will {{ pedlar }} be trusted again?"
    answer:
      won weight-stand-by or won weight-free-ounce: "More than before. “A pedlar's ounce” has come to mean a little extra in {{ words.town }}, and the hollow weight hangs on {{ pedlar }}'s hat for anyone to ask about."
      played weight-paying-back: "By some. {{ pedlar }} is working through the list one door at a time, and expects to be done in two years."
      won weight-show-hole or won weight-own-it: "It is known to have been an accident. People still watch the scales, and {{ pedlar }} turns them round to make it easier."
      else: "Not in {{ words.town }}. {{ pedlar }} takes the long way round it now, and still does not know what went wrong."

scenes:
  weight-light:
    kind: personal
    lead: "See what the shouting is, round {{ pedlar }}'s pitch"
    title: "An ounce short"
    question: "Has {{ pedlar }} been cheating?"
    place: market
    people: [pedlar]
    mood: quiet
    do: [open weight-thread]
    text: "{{ pedlar }}, {{ pedlar.role }}, sells sugar on the side, by the pound. A baker has just weighed a pound of it, and got fifteen ounces. “Twenty years I've used that weight!” says {{ pedlar }}, and catches your sleeve. “You know me. Tell them it's a lie.”"
    features:
      "weight, brass": "A brass pound, worn smooth. There is a crumb of something on its underside."
      "scales": "They hang perfectly level when empty."
      "baker": "Floury, and more hurt than angry."
    pressure: "People are going home for their own bags of sugar. Somebody has mentioned the duck pond."
    close:
      settled: "The crowd thins. {{ pedlar }} sits turning the weight over, doing a long sum, and not liking it."
      else: "{{ pedlar }} packs up in silence. A space has been left all round the pitch, as if for something catching."
    twists:
      - id: weight-accomplice
        move: misunderstanding
        when: [beats 1- or not succeeded]
        why: "You are known to be friendly with {{ pedlar }}."
        text: "“And that one's in on it,” says somebody. “They always have a friend in the crowd, with an honest face.”"
        do: [snag: "a name as the pedlar's partner"]
    actions:
      weight-check:
        label: "Weigh the weight against the baker's"
        like: ["test the weight"]
        goal: learn
        success: "The baker's pan goes down and stays down. It is no lie. {{ pedlar }} looks at the brass pound as one might at an old dog that had bitten somebody."
        do: [flag weight-true]
      weight-turn-over:
        label: "Turn the weight over and pick at the underside"
        like: ["examine the weight"]
        goal: learn
        roll: cunning
        tags: [craft]
        stake: "physical Throbbing toe"
        success: "A plug of lead has dropped out, and a mason bee has moved in and plastered over the door. By the plaster, it was about a year ago."
        do: [flag weight-bee, edge: "a sharp eye for false bottoms"]
        failure: "You drop it. Fifteen ounces is still a good deal, on a toe."
      weight-hear-baker:
        label: "Ask the baker what this has cost"
        like: ["talk to the baker"]
        goal: learn
        roll: empathy
        tags: [comfort]
        stake: "mental Shouted at"
        success: "A year of flat cakes. He thought that he had lost his touch, and nearly gave up the shop. He would like somebody to be sorry, more than he would like sugar."
        do: [flag weight-cakes]
        failure: "He tells you in ounces, then in pennies, then louder."
      weight-show-hole:
        label: "Show everyone that it was an accident"
        like: ["defend the pedlar"]
        goal: sway
        roll: cunning
        stake: "mental Laughed at"
        settles: true
        success: "You pass the weight round. There is a hole in it, and as the baker peers in, a bee looks out. It is hard to go on being a mob after that."
        do: [regard pedlar +1: "you found the real culprit", edge: "a name for fair dealing"]
        failure: "You say that there is surely an innocent explanation. Asked for it, you say that it is on its way."
        prepared: {knows weight-bee: "you have met the bee"}
      weight-own-it:
        label: "Tell {{ pedlar }} that you will not call it a lie, but you will stay"
        like: ["get the pedlar to own up"]
        goal: sway
        target: pedlar
        roll: will
        stake: "mental Torn"
        settles: true
        success: "{{ pedlar }} lets go of your sleeve. Then {{ pedlar.they }} turn{{ pedlar.s }} to the baker. “It's short. I didn't know, and I should have checked.” The baker, who had a lot more ready, says “Well,” and blows his nose."
        do: [regard pedlar +1: "you stayed, and would not fib", refresh-skill you]
        failure: "“Some friend,” says {{ pedlar }}, and calls the baker's scales a name."
        fail: [regard pedlar -1: "you would not back up a friend"]
        prepared: {knows weight-true or knows weight-cakes: "you have the facts"}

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
      won weight-show-hole or won weight-own-it: "At {{ here }}, {{ pedlar }} has worked it out: four hundred and six customers, an ounce each. “It's more sugar than I own. And I'd have to look at them all.” The pack is strapped up, ready for a quiet departure."
      else: "At {{ here }}, {{ pedlar }} has tried the weight in private, and it is short. “Four hundred and six customers. And I shouted at that baker.” The pack is strapped up, and {{ pedlar.they }} {{ pedlar.have }} been asking about the back door."
    features:
      "book, account, list": "Every sale for a year, with notes such as “new baby” and “likes a chat”."
      "pack": "Everything is in it, even the sign."
    pressure: "The room is filling up for supper, and a good many of the four hundred and six are in it. {{ pedlar }} has slid down in the chair."
    close:
      settled: "People queue to be owed an ounce. Several of them, having got to the front, buy something."
      else: "{{ pedlar }} leaves a bag of sugar on the baker's step, knocks, and runs."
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
        do: [flag weight-gifts, regard pedlar +1: "you read the margins"]
      weight-twists:
        label: "Make up one-ounce twists of paper until your fingers give out"
        like: ["wrap sugar"]
        goal: mend
        roll: will
        tags: [endure]
        stake: "physical Paper cuts"
        success: "You get to ninety. In rows on the table they stop looking like a disgrace, and look like a job."
        do: [flag weight-started, edge: "a pocketful of sugar twists"]
        failure: "At thirty you sneeze."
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
      weight-stand-by:
        label: "Bang a mug for silence, and stand beside {{ pedlar }}"
        like: ["make an announcement"]
        goal: sway
        roll: ardour
        tags: [perform]
        stake: "physical Cut knuckle"
        settles: true
        success: "There is no getting out of it now, and {{ pedlar }} says it well. In the hush an old woman calls, “You let me off all last winter, you noodle.” She is not the only one."
        do: [regard pedlar +2: "you banged the mug", insight]
        failure: "The mug breaks. By the time that has been dealt with, {{ pedlar }} is in the yard."
        prepared: {knows weight-gifts: "you know what else is in the book"}
      weight-free-ounce:
        label: "Suggest seventeen ounces to the pound, for a year"
        like: ["make a plan"]
        goal: mend
        target: pedlar
        roll: cunning
        tags: [bargain]
        stake: "mental Muddled"
        settles: true
        success: "{{ pedlar }} does the sum twice. It pays back everybody, it can be afforded, and it is the best advertisement that {{ pedlar.they }} ever heard of. Your own pockets are filled first."
        do: [regard pedlar +2: "you thought of the seventeenth ounce", recover you, edge: "the run of {{ pedlar }}'s stock"]
        failure: "You carry a one wrongly, and prove that {{ pedlar }} will be ruined by Thursday."
        prepared: {knows weight-started: "a start has been made"}
