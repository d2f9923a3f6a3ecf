title: "The Oldest Parcel"
system: eulab
tags: [family]

threads:
  parcel-thread:
    question: "Will {{ pedlar }}'s parcel ever be delivered?"
    answer:
      won parcel-push or won parcel-step-back: "It was, eleven years late. The teapot has its lid again, and {{ pedlar }}'s round now bends so as to pass that table every month."
      played parcel-table: "It was left on a chair. Some weeks later a parcel starts following {{ pedlar }} round {{ words.land }}, and it is about the size of a teapot."
      won parcel-worst or won parcel-carry: "It has moved to the top of the pack, with a fresh label. {{ pedlar }} says next time round, and for once has named the day."
      else: "It is back at the bottom of the pack, where it has worn a place for itself."

scenes:
  parcel-bottom:
    kind: personal
    lead: "Help {{ pedlar }} repack a spilled load"
    title: "At the bottom of the pack"
    question: "What is the parcel that {{ pedlar }} will not sell?"
    place: market
    people: [pedlar]
    mood: quiet
    do: [open parcel-thread]
    text: "A strap has gone, and the whole stock of {{ pedlar }}, {{ pedlar.role }}, is spread about {{ here }}. You pick up a small parcel, furry with age, addressed to {{ pedlar }}'s sister. “That's not for sale,” says {{ pedlar }}. “That's just on its way.”"
    features:
      "parcel, label": "The address has been crossed out and brought up to date four times. The latest is {{ words.town }}."
      "stock, strap": "Everything else is priced, even the strap."
    pressure: "{{ pedlar }} has everything else packed, and is holding out a hand for the parcel. There is a hole waiting for it, right at the bottom."
    close:
      settled: "{{ pedlar }} puts the parcel in a coat pocket, where it sticks out and cannot be forgotten."
      else: "The parcel goes back underneath everything. {{ pedlar }} gives you a toffee for your trouble, and does not meet your eye."
    twists:
      - id: parcel-rattle
        move: offend-someone
        when: [beats 1- or not succeeded, present pedlar]
        why: "The parcel is fragile."
        text: "The parcel slips, and you catch it by the string. {{ pedlar }} has made a noise that you would not have thought was in {{ pedlar.them }}."
        do: [regard pedlar -1: "you nearly dropped the parcel"]
    actions:
      parcel-ask:
        label: "Ask how long it has been on its way"
        like: ["ask about the parcel"]
        goal: learn
        target: pedlar
        success: "“Eleven years. It's the lid of our mother's teapot.” {{ pedlar }} squares off a pile of stock. “She got the pot, you see. There were words. I took the lid so it would be no use to her.”"
        do: [flag parcel-lid]
      parcel-addresses:
        label: "Work out what the crossed-out addresses mean"
        like: ["read the label"]
        goal: learn
        roll: cunning
        tags: [lore]
        stake: "mental Feeling a fool"
        success: "Each time the sister has moved, {{ pedlar }} has found out where, and changed the whole round so as to go past without stopping."
        do: [flag parcel-follows, edge: "a head for {{ pedlar }}'s round"]
        failure: "You conclude that the sister is on the run, and say so."
      parcel-mend-strap:
        label: "Mend the strap while {{ pedlar }} is not being looked at"
        like: ["fix the strap"]
        goal: mend
        roll: will
        tags: [craft]
        stake: "physical Stiff from stooping"
        success: "With your head down over the stitching, you are easy to talk near. “It was a stupid week,” {{ pedlar }} tells the top of it. “We both just wanted Mother.”"
        do: [regard pedlar +1: "you mended the strap and listened"]
        failure: "The strap parts in a second place, and everything has to be picked up again."
      parcel-worst:
        label: "Ask what is the worst that could happen at her door"
        like: ["ask what they fear"]
        goal: learn
        target: pedlar
        roll: empathy
        tags: [comfort]
        stake: "mental Daunted"
        settles: true
        success: "“She might have bought a new teapot,” says {{ pedlar }}, and is quiet. “That's all. That she's not missed it.” Said aloud, it is a thing that could be found out."
        do: [regard pedlar +1: "you asked what the worst was", refresh-skill you]
        failure: "{{ pedlar }} has eleven years of answers to that, and by the ninth you are rather frightened of her yourself."
        prepared: {knows parcel-lid or knows parcel-follows: "you know the story"}
      parcel-carry:
        label: "Offer to come too, when it is delivered"
        like: ["offer to help"]
        goal: sway
        target: pedlar
        roll: passion
        stake: "mental Rebuffed"
        settles: true
        success: "“You wouldn't have to say anything,” says {{ pedlar }} slowly. “You could just be between me and the way out.” You shake hands on it."
        do: [regard pedlar +1: "you offered to come along", edge: "a favour owed by {{ pedlar }}"]
        failure: "“I have never needed help with a delivery,” says {{ pedlar }}, with the evidence to the contrary in plain view."

  parcel-table:
    kind: personal
    lead: "Meet {{ pedlar }} at {{ inn }}, where a certain sister takes her tea"
    when: [played parcel-bottom]
    title: "The corner table"
    question: "Will {{ pedlar }} cross the room?"
    place: inn
    people: [pedlar]
    mood: quiet
    text:
      won parcel-worst or won parcel-carry: "{{ pedlar }} has washed, and has got as far as the coat hooks at {{ here }}. In the corner sits a woman with the same chin. She has brought her own teapot, as she does every day, and there is a saucer on top of it."
      else: "You find {{ pedlar }} at {{ here }}, standing among the coats with that old parcel. “My sister,” {{ pedlar.they }} whisper{{ pedlar.s }}. “It's the lid. I took it in a temper.” In the corner a woman is pouring from a teapot with a saucer on top."
    features:
      "teapot, saucer": "Brown, with a blue band. The saucer has worn a ring in the glaze."
      "sister, woman, table": "She has laid two cups, and is using one to keep her spoon in."
    pressure: "The sister has finished her cup, and is wrapping the teapot in a shawl to go."
    close:
      settled: "There is a small clink from the corner, of something fitting. Then both of them start talking at once."
      else: "The sister goes out past the coats. She stops for a moment by the one with boots under it, and then goes on."
    twists:
      - id: parcel-sales-talk
        move: misunderstanding
        when: [beats 1- or not succeeded, present pedlar]
        why: "{{ pedlar }} sells things when frightened."
        text: "In sheer panic {{ pedlar }} has begun selling things to the nearest table, and it takes both your hands to stop it."
        do: [regard pedlar -1: "you let the sales talk start"]
    actions:
      parcel-point-saucer:
        label: "Point out the saucer to {{ pedlar }}"
        like: ["show the teapot"]
        goal: sway
        target: pedlar
        success: "{{ pedlar }} looks for a long time. “Eleven years,” {{ pedlar.they }} say{{ pedlar.s }}. “She could have got a lid anywhere. I sell them.”"
        do: [flag parcel-saucer]
      parcel-sound-out:
        label: "Go over and admire the teapot"
        like: ["talk to the sister"]
        goal: learn
        roll: empathy
        stake: "mental Flustered"
        success: "“It has a lid,” she says. “Somebody's looking after it for me.” She moves the spoon out of the second cup. “You can tell the coats that it's getting stewed.”"
        do: [flag parcel-welcome, edge: "a friend at the corner table"]
        failure: "She asks what you are selling, and who put you up to it, and you retreat."
      parcel-clear-way:
        label: "Get the other customers interested in something else"
        like: ["distract the room"]
        goal: sway
        roll: cunning
        tags: [perform]
        stake: "mental Mortified"
        success: "You start an argument about the best way to {{ words.town }} from anywhere. In a minute there is not an eye in the room to spare."
        do: [regard pedlar +1: "you drew off the audience"]
        failure: "You ask everyone not to look at the person in the coats."
      parcel-push:
        label: "Take {{ pedlar }} by the elbow and start walking"
        like: ["bring them together"]
        goal: reach
        target: pedlar
        roll: ardour
        stake: "physical Wrenched wrist"
        settles: true
        success: "It is nine steps, and {{ pedlar }} resists for six. “Parcel for you,” {{ pedlar.they }} say{{ pedlar.s }}. “There's been a delay.” She looks at it. “Sit down, you great fool,” she says, and her chin goes."
        do: [regard pedlar +2: "you did the first six steps", recover you, edge: "two grateful chins"]
        failure: "{{ pedlar }} has hold of a coat hook, and you arrive at the table with one sleeve."
        prepared: {knows parcel-welcome: "you know that there is a cup waiting"}
      parcel-step-back:
        label: "Say that it is {{ pedlar }}'s delivery, and stand by the door"
        like: ["let the pedlar go alone"]
        goal: protect
        target: pedlar
        roll: will
        stake: "mental Helpless"
        settles: true
        success:
          clue-left: "You stand there, being in the way of escape. At last {{ pedlar }} crosses the room like someone wading. Later, red-eyed, {{ pedlar.they }} bring{{ pedlar.s }} you a piece of the sister's gossip as a fee."
          else: "You stand there, being in the way of escape. At last {{ pedlar }} crosses the room like someone wading. Later, red-eyed, {{ pedlar.they }} bring{{ pedlar.s }} you a slice of the sister's cake as a fee."
        do: [regard pedlar +2: "you minded the door", insight]
        failure: "You guard the door faithfully. {{ pedlar }} gets further into the coats."
        prepared: {knows parcel-saucer: "the saucer has been seen"}
