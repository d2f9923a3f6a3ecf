scenes:
  spare-bed:
    kind: personal
    lead: "Have supper with Eustace, who has aired the spare bed"
    when: [scene 3+]
    title: "The top shelf"
    question: "Can Eustace be got to ask for something?"
    place: knothouse
    people: [mentor]
    alone: true
    mood: quiet
    text: "Eustace has laid supper for two, at a table with three chairs. There is toast, and there is no marmalade, because it is on a shelf that he can no longer reach. He has mentioned twice that some people like marmalade. To judge by the dust, he has been mentioning it since autumn."
    features: {"marmalade, shelf, jar": "Seven feet up. It has a beautiful colour.", "toast, table, chairs": "Three chairs. One has not been sat in for a long time, and is polished every day."}
    pressure: "The toast is going cold. “I have come to prefer it dry,” says Eustace, and takes a very loud bite."
    close:
      won teach-asking: "He has marmalade on four slices. Between his chair and yours there is a cord like a ship's cable, and he keeps touching it with his foot."
      settled: "He has marmalade on four slices, and says how lucky it was that you happened to want some."
      else: "Supper ends with the toast still dry. The marmalade glows down on you like a sunset."
    actions:
      third-chair:
        label: "Ask whose the third chair is"
        like: ["ask about the chair", "ask about his family"]
        goal: learn
        target: mentor
        success: "“Wren's mother's. She asked to go to sea for one summer. I said no, so she ran away for good.” He lines up his knife. “If I had said yes, she might have written.”"
        do: [flag third-chair-told, recover you]
      old-knots:
        label: "Tie him the first knot that he ever taught you, behind your back"
        like: ["show him a knot", "talk about old lessons"]
        goal: sway
        target: mentor
        roll: cunning
        tags: [craft]
        stake: "mental All thumbs"
        success: "He turns it over for some time, looking for something to correct. Then he shows you the Knotmaster's own hitch, which tightens the harder the river pulls."
        do: [flag reeves-hitch, regard mentor +1: "you still had the first knot"]
        failure: "You tie yourself to the chair, so well that you have to be cut out."
        after:
          failure:
            move: lose-gear
            why: "He taught you that knot when you were six."
            text: "Eustace does the cutting himself, in silence, and it takes most of your sleeves. “You had it perfectly when you were six,” he says."
            do: [snag: "sleeves cut to ribbons"]
          setback:
            move: lose-time
            why: "The Knotmaster's hitch has to be practised."
            text: "He has you tie it two hundred times. It is very late before he remembers that he has not made his evening round of the moorings, and by then three have gone."
            do: [clock +1]
          opportunity:
            move: notice-feeling
            when: [not knows first-knot]
            why: "Eustace has kept something of yours."
            text: "He goes to a drawer and brings back a grubby lump of string, with your name on a label. It is the first knot that you ever tied. He has dusted it."
            do: [fact first-knot: "Eustace has kept the first knot that you ever tied"]
      teach-asking:
        label: "Sit on your hands until he actually asks"
        like: ["wait for him to ask", "make him say please"]
        goal: sway
        target: mentor
        roll: will
        tags: [endure]
        stake: "mental Feeling heartless"
        settles: true
        success: "He tries the weather, and the history of the orange. You hold out. “Would you,” says Eustace, purple, “get me. The marmalade. Please.” The floor jumps as the cord takes hold."
        do: [reveal hold, regard mentor +1: "you made him say please"]
        failure: "He looks so small, with his dry toast, that you have to stare at the wall. He takes it that you are not hungry, and clears away."
        after:
          failure:
            move: offend-someone
            why: "He knows quite well what you were waiting for."
            text: "At the sink he says, with his back to you, “I did not teach you to let a man struggle.” He washes the one clean knife for a long time."
            do: [regard mentor -1: "you sat and watched him go without"]
          setback:
            move: threat-advances
            why: "The new cord pulls the whole Knot towards it."
            text: "The jolt runs up into the Great Knot, and shakes a dozen of the thinnest cords clean out of it. They come drifting down into the butter."
            do: [clock +1]
          opportunity:
            move: notice-feeling
            when: [not knows first-knot]
            why: "He has seen that you were doing it for him."
            text: "“You were just as obstinate at six,” says Eustace. He shows you a grubby lump of string that he carries in his waistcoat: the first knot that you ever tied."
            do: [fact first-knot: "Eustace has kept the first knot that you ever tied"]
      spare-his-pride:
        label: "Spare him, and say that you fancy some marmalade yourself"
        like: ["get the marmalade", "fetch the jar"]
        goal: mend
        target: mentor
        roll: empathy
        tags: [comfort]
        stake: "mental Clumsy"
        settles: true
        success: "“Do you? I believe that we may have some.” You leave the jar on the bottom shelf, as if by mistake. He sees you do it, and pretends that he has not."
        do: [regard mentor +2: "you left the jar where he could reach it", refresh-skill you]
        failure: "You glance at the high shelf, and then at him, and he sees what you are up to. “I am perfectly able,” says Eustace, “and there is none.”"
        after:
          failure:
            move: someone-needs-help
            why: "Now he has to prove it."
            text: "To prove that there is none, he climbs on the Book of Favours to look, and the Book slides. You catch him, which he finds very hard to forgive."
            do: [regard mentor -1: "you made him feel old over a jar of marmalade"]
          setback:
            move: lose-time
            why: "Now you have to eat the marmalade."
            text: "Having said that you fancy some, you have to eat it, slice for slice. You are both still at the table when Eustace should be making his evening round, and three moorings slip."
            do: [clock +1]
          opportunity:
            move: gain-edge
            when: [not knows who-needs-what]
            why: "Eustace would sooner talk about other people's needs."
            text: "To change the subject, Eustace goes through the town house by house, telling you what each of them is too proud to mention. He has noticed everything for years."
            do: [fact who-needs-what: "You have begun to learn what each house in town needs"]

  tibs-measure:
    kind: personal
    lead: "See why Tib is sitting on a roof with a ball of string"
    when: [scene 3+]
    title: "Four swings and a wade"
    question: "Can you help Tib keep hold of her best friend?"
    place: green
    people: [youngster]
    mood: quiet
    text: "Tib is on the bandstand roof, measuring the distance to a yellow house. Her best friend Moll lives there, and on Monday it was next door. “We haven't got a cord,” she says. “We never did favours, we just played. And now we've had a row.”"
    features: {"string, ball": "It has a knot for each day. The gaps are getting longer.", "yellow, moll": "A small figure is on that roof too, not waving, because they have had a row about whose house is the one moving."}
    pressure:
      won carry-message: "Tib looks at the buttercup cord, and her face falls again. “That's me owing Moll,” she says. “Nobody owes me anything. You can't get owed when you're eight. They just say, what a good girl.”"
      else: "The yellow house slides another yard, and Tib comes to the end of her string. “Nobody owes me anything,” she says. “You can't get owed when you're eight. They just say, what a good girl.”"
    close:
      settled: "Tib goes off down the line with the afternoon post, upside down, which she only does when things are all right."
      won carry-message: "You leave Tib on the roof with the newt, measuring the distance to the yellow house again, to make sure that it is still the same."
      else: "Tib ties a bootlace to the end of the string, and goes on measuring."
    actions:
      what-row:
        label: "Ask what the row with Moll was about"
        like: ["talk to Tib", "ask about her friend"]
        goal: learn
        target: youngster
        success: "“She said I was going away, and I said she was.” Tib picks at the roof. “It looks the same from both ends. I worked that out after.”"
      carry-message:
        label: "Swim over to the yellow house with a message"
        like: ["take a message to Moll", "swim across"]
        goal: mend
        target: youngster
        roll: ardour
        tags: [swim]
        stake: "physical Waterlogged"
        success: "The message is “Sorry, and can I borrow your newt.” You bring back the newt in your hat. A cord the colour of a buttercup comes after you, and the yellow house stops."
        do: [regard youngster +1: "you fetched the newt", clock -1]
        failure: "The current lands you at a different yellow house, where a retired major accepts the apology."
        after:
          failure:
            move: misunderstanding
            why: "The major has been waiting for an apology from somebody else."
            text: "The major takes it to be from his brother, with whom he has had a satisfying quarrel for thirty years. He declares the matter closed, and their two rafts part."
            do: [clock +1]
          setback:
            move: raise-stakes
            why: "The newt does not stay in the hat."
            text: "The newt turns out to have brought its family. Tib takes the one that she asked for, and the rest are somewhere in your clothes."
            do: [snag: "newts in your clothes"]
          opportunity:
            move: gain-edge
            when: [not knows school-eddy]
            why: "Tib has been watching how you swim."
            text: "“You were fighting the eddy,” Tib calls down. “Don't. It goes to the school. If you ever want the school, just lie there.”"
            do: [fact school-eddy: "An eddy carries swimmers straight to the school raft"]
      ask-tib:
        label: "Tell Tib that you are out of your depth, and ask for her help"
        like: ["ask her for a favour", "say I need her"]
        goal: sway
        target: youngster
        roll: passion
        tags: [comfort]
        stake: "mental Humbled"
        settles: true
        success:
          truth forgiven: "She checks that you mean it. Then she gives you a full report, with a map, of who was whistling on which morning. “You owe me,” she says, in wonder, as the cord comes up through the slates."
          truth repaid: "She checks that you mean it. Then she gives you a full report, with a map, of every gate that has stopped squeaking. “You owe me,” she says, in wonder, as the cord comes up through the slates."
          else: "She checks that you mean it. Then she gives you a full report, with a map, of who still crosses the street to avoid whom. “You owe me,” she says, in wonder, as the cord comes up through the slates."
        do: [clue morning-after, regard youngster +2: "you really needed her"]
        failure: "“You're doing the voice,” says Tib. “The one for children.”"
        after:
          failure:
            move: offend-someone
            why: "She has heard that voice from everybody."
            text: "“Next you'll say I'm a big help,” she says, and turns round on the ridge until all that you can see is plaits."
            do: [regard youngster -1: "you talked down to her on the bandstand roof"]
          setback:
            move: owe-a-favour
            why: "Tib means to enjoy being owed."
            text: "She means to get the good of it. She tests the new cord by tugging it, every minute or so, and it is attached to your belt."
            do: [snag: "Tib tugging at your belt"]
          opportunity:
            move: gain-edge
            when: [not knows who-needs-what]
            why: "Tib cannot help being useful."
            text:
              succeeded: "She throws in, for nothing, which houses have a bad leg, a new baby or a fear of the dark."
              else: "Still, she cannot resist showing what a real question would have got you. She rattles off which houses have a bad leg, a new baby or a fear of the dark."
            do: [fact who-needs-what: "You have begun to learn what each house in town needs"]
      rig-line:
        label: "Rig her a pulley line that will stretch as far as the house goes"
        like: ["build a line", "fix up a rope"]
        goal: mend
        target: youngster
        roll: cunning
        tags: [craft]
        stake: "physical Snapped by elastic"
        settles: true
        success: "It takes eleven pairs of borrowed braces. Tib goes out along it like a stone from a catapult, and there is a distant shriek of reunion. She comes back hoarse, and says that her spare pulley is yours for ever."
        do: [gain pulley, regard youngster +1: "you built the line to Moll's"]
        failure: "It stretches very well, and then it stops stretching, and snaps back into your face."
        after:
          failure:
            move: draw-attention
            when: [not knows thought-rude]
            why: "The braces belonged to the band."
            text: "You had made it of braces, borrowed from the band below, and it scatters them over the river. Eleven bandsmen go home holding up their trousers, and telling everyone why."
            do: [fact thought-rude: "The town thinks that you have no manners"]
          setback:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "The line needed a counterweight."
              text: "The line needed a weight at this end, and you used {{ kit }}. When Tib steps off, it is fired over the chapel and does not come down anywhere that you can see."
              do: [lose kit]
            - move: owe-a-favour
              why: "Eleven people have lent you their braces."
              text: "You now owe eleven people for their braces. Eleven springy cords have hold of you, and you can only walk by leaning forwards."
              do: [snag: "eleven springy cords"]
          opportunity:
            move: buy-time
            why: "Borrowing is good for the town."
            text: "Eleven people lent you their braces for the line, and have had to borrow belts from eleven more. That whole side of the green has drawn closer together."
            do: [clock -1]
