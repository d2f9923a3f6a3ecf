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
    text: "Eustace has laid supper in a corner of the Knot House. There is toast, and there is no marmalade, because it is on a shelf that he can no longer reach. He has mentioned twice that some people like marmalade. To judge by the dust, he has been mentioning it since autumn."
    features: {"marmalade, shelf, jar": "Seven feet up. It has a beautiful colour.", "toast, table, chairs": "Three chairs. One has not been sat in for a long time, and is polished every day."}
    pressure: "The toast is going cold. “I have come to prefer it dry,” says Eustace, and takes a very loud bite."
    close:
      won teach-asking: "He has it on four slices. Between his chair and yours there is a cord like a ship's cable, and he keeps touching it with his foot."
      settled: "He has it on four slices, and says how lucky it was that you happened to want some."
      else: "You both finish your toast. The marmalade glows down on you like a sunset."
    actions:
      third-chair:
        label: "Ask whose the third chair is"
        like: ["ask about the chair", "ask about his family"]
        goal: learn
        target: mentor
        success: "“Wren's mother's. She asked if she might go to sea for one summer, and I said no, and so she went without a cord.” He lines up his knife. “I have thought since that one might have said yes, and had letters.”"
        do: [flag third-chair-told, recover you]
      old-knots:
        label: "Tie him the first knot that he ever taught you, behind your back"
        like: ["show him a knot", "talk about old lessons"]
        goal: sway
        target: mentor
        roll: cunning
        tags: [craft]
        stake: "mental All thumbs"
        success: "He turns it over for some time, looking for something to correct. Then he shows you the reeve's own hitch, which tightens the harder the river pulls."
        do: [flag reeves-hitch, regard mentor +1: "you still had the first knot"]
        failure: "You have to be cut out of the chair."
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
      spare-his-pride:
        label: "Spare him, and say that you fancy some marmalade yourself"
        like: ["get the marmalade", "fetch the jar"]
        goal: mend
        target: mentor
        roll: empathy
        tags: [comfort]
        stake: "mental Clumsy"
        settles: true
        success: "“Do you? I believe that we may have some.” You leave the jar on the bottom shelf, as if by mistake. He sees you do it, and is able not to."
        do: [regard mentor +2: "you left the jar where he could reach it", refresh-skill you]
        failure: "You glance at the shelf, and then at him, in the wrong order. “I am perfectly able,” says Eustace, “and there is none.”"

  tibs-measure:
    kind: personal
    lead: "See why Tib is sitting on a roof with a ball of string"
    when: [scene 3+]
    title: "Four swings and a wade"
    question: "Can you help Tib keep hold of her best friend?"
    place: green
    people: [youngster]
    mood: quiet
    text: "Tib is on the bandstand roof, measuring the distance to a yellow house. Her best friend Moll lives there, and on Monday it was next door. “We haven't got a cord,” she says. “We never did each other favours. We just did things.”"
    features: {"string, ball": "It has a knot for each day. The gaps are getting longer.", "yellow, moll": "A small figure is on that roof too, not waving, because they have had a row about whose house is the one moving."}
    pressure: "The yellow house slides another yard, and Tib comes to the end of her string. “Nobody owes me anything,” she says. “You can't get owed when you're eight. They just say, what a good girl.”"
    close:
      settled: "Tib goes off down the line with the afternoon post, upside down, which she only does when things are all right."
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
      rig-line:
        label: "Rig her a pulley line that will stretch as far as the house goes"
        like: ["build a line", "fix up a rope"]
        goal: mend
        target: youngster
        roll: cunning
        tags: [craft]
        stake: "physical Snapped by elastic"
        settles: true
        success: "It takes eleven pairs of borrowed braces. Tib goes out along it like a stone from a catapult, and there is a distant shriek of reunion. She comes back with a present for you."
        do: [gain pulley, regard youngster +1: "you built the line to Moll's"]
        failure: "It stretches very well, and then it stops stretching, and you are what it comes back to."
