title: "The Oldest Parcel"
system: eulab
tags: [family]

threads:
  parcel-thread:
    question: "Will {{ pedlar }}'s parcel ever be delivered?"
    answer:
      won parcel-push or won parcel-step-back, knows parcel-rumour: "It was, eleven years late. The teapot has its lid again, and {{ pedlar }}'s round now bends so as to pass that table every month. The sister rather enjoys being thought a bank robber."
      won parcel-push or won parcel-step-back: "It was, eleven years late. The teapot has its lid again, and {{ pedlar }}'s round now bends so as to pass that table every month."
      played parcel-table, knows parcel-chair: "In a way. {{ pedlar }} left the lid on the sister's chair at the inn. Weeks later a parcel comes back, and it is the whole teapot. The landlord still keeps a place free at her table."
      played parcel-table: "In a way. {{ pedlar }} left the lid on the sister's chair at the inn. Weeks later a parcel comes back, and it is the whole teapot."
      won parcel-worst or won parcel-carry: "Soon. It has a fresh label, and {{ pedlar }} has at last named a day for taking it to {{ pedlar.their }} sister."
      else: "Not this year. The sister's parcel is back at the bottom of the pack, where it has worn a place for itself."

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
    text: "{{ pedlar }}, {{ pedlar.role }}, has broken a strap, and spilled goods all over {{ here }}. You pick up a small, very old parcel, with four addresses crossed out. “That's for my sister,” says {{ pedlar }}. “It's on its way. We aren't speaking.”"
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
        success: "“Eleven years. It's the lid of our mother's teapot.” {{ pedlar }} squares off a pile of stock. “She got the pot, you see. We quarrelled. I took the lid so it would be no use to her.”"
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
        after:
          failure:
            move: draw-attention
            why: "People will believe anything about a sister."
            text: "“What's she wanted for?” asks a man at the next stall. By the time that {{ pedlar }} has finished denying it, the whole market has heard that she robbed two banks."
            do: [regard pedlar -1: "you started a rumour that {{ pedlar.their }} sister was a robber", flag parcel-rumour]
          setback:
            move: offend-someone
            why: "You traced the route with a finger."
            text: "You have been tracing it in the dust, and {{ pedlar }} knows the shape at once. “That's just where the customers are,” {{ pedlar.they }} say{{ pedlar.s }}, and scuffs it out."
            do: [regard pedlar -1: "you worked out why {{ pedlar.their }} round bends"]
          opportunity:
            move: gain-edge
            why: "The label is as good as a map."
            text: "Beside each address, in tiny writing, {{ pedlar }} has noted a back way of getting past it unseen. They are the best short cuts in {{ words.land }}."
            do: [edge: "{{ pedlar }}'s short cuts"]
      parcel-mend-strap:
        label: "Mend the strap, and let {{ pedlar }} talk"
        like: ["fix the strap"]
        goal: mend
        roll: will
        tags: [craft, grief]
        stake: "physical Stiff from stooping"
        success: "With your head down over the stitching, you are easy to talk to. “It was a stupid week to quarrel,” says {{ pedlar }}. “Mother had just died, and we both wanted her back.”"
        do: [regard pedlar +1: "you mended the strap and listened"]
        failure: "The strap parts in a second place, and everything has to be picked up again."
        after:
          failure:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "Your things went down with the rest."
            text: "Your own pack goes over in the scramble. Somewhere in the picking up, {{ bit }} gets a price ticket on it, and is sold."
            do: [lose bit]
          setback:
            move: block-the-way
            why: "You were listening, not looking."
            text: "You have been listening so hard that you have sewn your cuff to the strap. It has to be cut off, and the rest of the sleeve starts to unravel."
            do: [snag: "a trailing sleeve"]
          opportunity:
            move: gain-gear
            why: "{{ pedlar }} pays for work."
            text: "{{ pedlar }} will not have anybody work for nothing, whatever comes of it, and makes you keep the big needle and the waxed thread."
            do: [item: "a saddler's needle and thread"]
      parcel-worst:
        label: "Ask what is the worst that could happen at the sister's door"
        like: ["ask what they fear"]
        goal: learn
        target: pedlar
        roll: empathy
        tags: [comfort]
        stake: "mental Daunted"
        settles: true
        success: "“That I'd hand back the lid of Mother's teapot,” says {{ pedlar }}, “and she'd have bought a new pot. That she's not missed it.” Said aloud, it does not sound so very terrible."
        do: [regard pedlar +1: "you asked what there was to fear at the sister's door", refresh-skill you]
        failure: "{{ pedlar }} has a long list of answers to that, and by the ninth you are rather frightened of the sister yourself."
        prepared: {knows parcel-lid or knows parcel-follows: "you know the story"}
        after:
          failure:
            move: raise-stakes
            why: "Saying them has made them worse."
            text: "Hearing them all together has frightened {{ pedlar }} too. “I'd forgotten about the rolling pin,” {{ pedlar.they }} say{{ pedlar.s }}. “Thank you. I very nearly did something rash.”"
            do: [fact parcel-pin: "{{ pedlar }} has remembered that the sister owns a rolling pin."]
          setback:
            move: lose-time
            when: [menace]
            why: "Eleven years do not come out quickly."
            text: "After that it all comes out, from the nursery onwards, including who really broke the rocking horse. You sit on the pack and hear the whole of it."
            do: [clock +1]
          opportunity:
            move: notice-feeling
            why: "{{ pedlar }} knows a great deal about her."
            text: "In passing, {{ pedlar }} mentions that the sister has had a cough since Tuesday. For somebody who has not spoken to her in years, it is very fresh news."
            do: [fact parcel-cough: "{{ pedlar }} knows all the sister's news, down to her cough."]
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
        failure: "“I have never needed help with a delivery,” says {{ pedlar }}, whose parcel is eleven years late."
        after:
          failure:
            move: offend-someone
            why: "You have questioned a pedlar's deliveries."
            text: "A customer has overheard, and asks nervously whether her own order will be long. {{ pedlar }} gives you a look that could be sold as vinegar."
            do: [regard pedlar -1: "you suggested, in front of a customer, that {{ pedlar.they }} could not deliver"]
          setback:
            move: owe-a-favour
            why: "A partner takes a share of the load."
            text: "Since you are now in the delivery business, {{ pedlar }} gives you a few things to drop off on your way. One of them is a mangle."
            do: [snag: "a mangle to deliver"]
          opportunity:
            move: gain-ally
            why: "Nobody has offered before."
            text: "“Eleven years,” {{ pedlar }} remarks to a box of stock, “and people have offered to buy it, post it and burn it. Nobody ever offered to walk there.”"
            do: [regard pedlar +1: "you were the first to offer to walk to the sister's door"]

  parcel-table:
    kind: personal
    lead: "Meet {{ pedlar }} at {{ inn }}, where {{ pedlar.their }} sister takes her tea"
    when: [played parcel-bottom]
    title: "The corner table"
    question: "Will {{ pedlar }} cross the room?"
    place: inn
    people: [pedlar]
    mood: quiet
    text:
      won parcel-worst or won parcel-carry: "{{ pedlar }} has got as far as {{ here }}, and is hiding among the coats. The parcel holds a teapot lid, taken from {{ pedlar.their }} sister in a temper. There she sits in the corner, using a saucer for a lid."
      else: "You find {{ pedlar }} at {{ here }}, standing among the coats with that old parcel. “My sister,” {{ pedlar.they }} whisper{{ pedlar.s }}. “This is her teapot lid. I took it in a temper.” In the corner a woman is pouring tea, with a saucer for a lid."
    features:
      "teapot, saucer": "Brown, with a blue band. The saucer has worn a ring in the glaze."
      "sister, woman, table": "She has laid two cups, and is using one to keep her spoon in."
    pressure:
      knows parcel-cough: "The sister has finished her cup, and is wrapping the teapot in a shawl to go. She coughs, and {{ pedlar }} winces among the coats."
      knows parcel-pin: "The sister has finished her cup, and is wrapping the teapot in a shawl to go. “Has she got the rolling pin?” whispers {{ pedlar }}."
      else: "The sister has finished her cup, and is wrapping the teapot in a shawl to go."
    close:
      settled, knows parcel-hers: "There is a small clink from the corner, as the lid goes back on the teapot. Then both of them start talking at once. The sister's own parcel turns out to be the tea strainer."
      settled: "There is a small clink from the corner, as the lid goes back on the teapot. Then both of them start talking at once."
      else: "The sister goes out past the coats. She stops for a moment by the coat that has {{ pedlar }}'s boots under it, and then goes on."
    twists:
      - id: parcel-sales-talk
        move: misunderstanding
        when: [beats 1- or not succeeded, present pedlar]
        why: "{{ pedlar }} sells things when frightened."
        text: "In sheer panic {{ pedlar }} has begun selling things to the nearest table, and it takes both your hands to stop it."
        do: [regard pedlar -1: "you stopped a sale in the middle"]
    actions:
      parcel-point-saucer:
        label: "Point out the saucer to {{ pedlar }}"
        like: ["show the teapot"]
        goal: sway
        target: pedlar
        success: "{{ pedlar }} looks for a long time. “Eleven years,” {{ pedlar.they }} say{{ pedlar.s }}. “She could have bought a new lid anywhere. She's been waiting for this one.”"
        do: [flag parcel-saucer]
      parcel-sound-out:
        label: "Go over and admire the teapot"
        like: ["talk to the sister"]
        goal: learn
        roll: empathy
        stake: "mental Flustered"
        success: "“It does have a lid,” says the sister. “Somebody's looking after it for me.” She pours a second cup. “You can tell that person in the coats that it's getting cold.”"
        do: [flag parcel-welcome, edge: "a friend at the corner table"]
        failure: "She asks what you are selling, and who put you up to it, and you retreat."
        after:
          failure:
            - move: raise-stakes
              why: "Your retreat shows her where to look."
              text: "You retreat straight to the coats, and her eyes follow you all the way. “You've given away our position,” hisses {{ pedlar }}, from inside a raincoat."
              do: [regard pedlar -1: "you led the sister's eye straight to the hiding place"]
            - move: offend-someone
              when: [lost parcel-addresses]
              why: "You said in the market that she was on the run."
              text: "“I know you,” she calls after you. “You told the whole market that I was on the run!” There is a low moan from the coats."
              do: [regard pedlar -1: "your silly guess in the market reached {{ pedlar.their }} sister"]
          setback:
            move: block-the-way
            why: "You cannot admire a teapot and not drink."
            text: "She will not let you go without a cup. It has been brewing since noon, and is strong enough to make your hands shake."
            do: [snag: "hands shaky from strong tea"]
          opportunity:
            move: notice-feeling
            why: "There is something in her basket."
            text: "On your way back you see into her basket. There is a parcel at the bottom, furry with age, and it is addressed to {{ pedlar }}."
            do: [fact parcel-hers: "The sister has been carrying a parcel for {{ pedlar }}."]
      parcel-clear-way:
        label: "Get the other customers interested in something else"
        like: ["distract the room"]
        goal: sway
        roll: cunning
        tags: [perform]
        stake: "mental Mortified"
        success: "You start an argument about the best road to {{ words.town }}. In a minute nobody is looking at {{ pedlar }} at all."
        do: [regard pedlar +1: "you drew off the audience"]
        failure: "You ask everyone not to look at the person in the coats."
        after:
          failure:
            move: draw-attention
            why: "Nobody had noticed the coats until then."
            text: "Everybody looks at the person in the coats. One man brings his chair over. {{ pedlar }}, with great presence of mind, tries to hang from a hook."
            do: [regard pedlar -1: "you pointed out the hiding place to the whole inn"]
          setback:
            move: misunderstanding
            why: "You have now heard nine ways."
            text: "Each of them takes you aside afterwards to explain the right way. You now have nine routes in your head, and have lost the one that you came by."
            do: [snag: "nine sets of directions"]
          opportunity:
            move: gain-ally
            why: "The landlord has seen this before."
            text: "The landlord understands at once. That is the fourth time that {{ pedlar }} has got as far as the coats, he murmurs. He will see that nobody else takes the spare chair."
            do: [fact parcel-chair: "The landlord is keeping a chair free at the sister's table."]
      parcel-push:
        label: "Take {{ pedlar }} by the elbow and start walking"
        like: ["bring them together"]
        goal: reach
        target: pedlar
        roll: ardour
        stake: "physical Wrenched wrist"
        settles: true
        success: "It is nine steps, and {{ pedlar }} resists for six. “Parcel for you,” {{ pedlar.they }} say{{ pedlar.s }}. “There's been a delay.” The sister looks at it. “Sit down, you great fool,” she says, and her chin wobbles."
        do: [regard pedlar +2: "you marched {{ pedlar.them }} across the room to {{ pedlar.their }} sister", recover you, edge: "the thanks of a pedlar's whole family"]
        failure: "{{ pedlar }} has hold of a coat hook, and you arrive at the table holding nothing but a torn-off sleeve."
        prepared: {knows parcel-welcome: "you know that there is a cup waiting"}
        after:
          failure:
            move: misunderstanding
            why: "You have to explain the sleeve."
            text: "The sister looks at the sleeve, and then at you. “I don't buy second-hand,” she says. You carry it back to its owner, who is cold down one side."
            do: [regard pedlar -1: "you pulled the sleeve off {{ pedlar.their }} only coat"]
          setback:
            - move: lose-time
              when: [menace]
              why: "You are made to sit down too."
              text: "You are made to sit down too, as a witness, while they settle who said what. It takes three pots, and you are asked for a ruling on each."
              do: [clock +1]
            - move: lose-time
              when: [tried parcel-ask, menace]
              why: "You asked about the quarrel, so you are a witness."
              text: "You heard the story of the lid at the market, so the sister makes you sit and hear her side too. It takes three pots of tea."
              do: [clock +1]
          opportunity:
            move: gain-edge
            why: "You have learned where to hold."
            text: "You have learned something about shifting a person who does not wish to be shifted. It is all in getting your shoulder low, and sounding cheerful."
            do: [edge: "the knack of steering the unwilling"]
      parcel-step-back:
        label: "Say that it is {{ pedlar }}'s delivery, and stand by the door"
        like: ["let the pedlar go alone"]
        goal: protect
        target: pedlar
        roll: will
        stake: "mental Helpless"
        settles: true
        success:
          clue-left: "You stand there, so that there is no running away. At last {{ pedlar }} crosses the room like someone wading. Later, red-eyed, {{ pedlar.they }} bring{{ pedlar.s }} you the sister's gossip about {{ menace }}, as a fee."
          else: "You stand there, so that there is no running away. At last {{ pedlar }} crosses the room like someone wading. Later, red-eyed, {{ pedlar.they }} bring{{ pedlar.s }} you a slice of the sister's cake as a fee."
        do: [regard pedlar +2: "you minded the door while {{ pedlar.they }} faced {{ pedlar.their }} sister", insight]
        failure: "You guard the door faithfully. {{ pedlar }} gets further into the coats."
        prepared: {knows parcel-saucer: "{{ pedlar }} has seen that she still wants the lid"}
        after:
          failure:
            - move: misunderstanding
              why: "You look like the doorkeeper."
              text: "People coming in take you for the doorkeeper, and hand you their wet things. By the time that you have hung them all up, you are soaked to the skin."
              do: [snag: "clothes soaked by other people's coats"]
            - move: misunderstanding
              when: [won parcel-carry]
              why: "You promised to come too."
              text: "“You promised at the market to come with me,” hisses {{ pedlar }}, “and now you're right over there by the door!”"
              do: [regard pedlar -1: "you promised to come along, and then stood by the door"]
          setback:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "Somebody had to pay for the tea."
            text: "In all the feeling, neither of them thinks of the bill. The landlord brings it to the person by the door, and settles for {{ bit }}."
            do: [lose bit]
          opportunity:
            move: gain-edge
            why: "A doorway is a good place to listen."
            text: "Everybody who comes in at a door is in the middle of saying something. Without trying, you have collected half the news of {{ words.town }}."
            do: [edge: "gossip gathered at the inn door"]
