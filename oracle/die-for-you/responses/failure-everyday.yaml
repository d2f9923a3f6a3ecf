# No successes, in an everyday ordeal or while real life is watching.
failure:
  - id: ordeal-moved-up
    move: real-life-intrudes
    weight: 0.35
    when: [not mood danger, away boss, move real-life, scene 2+, not goal escape, not goal protect, not tagged you ordeal-in-hand, not length short]
    why: "Real life does not wait for you to have a better day."
    text: "While you are still recovering, a reminder comes from {{ boss }}. The paperwork for {{ words.ordeal }} is due today. It says “as you know”, which is the first you have heard of it."
    debt:
      title: "the paperwork for {{ words.ordeal }}"
      text: "The deadline for {{ words.ordeal }} has gone by, quite quietly. {{ boss }} has written to you about it, copying in three people and your permanent record."
      do: ["regard boss -1: you missed the deadline"]
      avert:
        label: "Dash off the paperwork for {{ words.ordeal }}"
        when: [not mood danger]
        goal: mend
        roll: real-life
        tags: [personal, study]
        success: "You do it standing up, with your thumbs, and send it with a minute in hand. One of the answers is just the word Yes, but it is in."
        failure: "You get to the last page, and the form times out. It thanks you for your interest."
  - id: kin-expects-you
    move: real-life-intrudes
    weight: 0.3
    when: [not mood danger, away kin, not at home, not move weird, not present target, not attempt personal, not goal escape, not goal protect, not length short]
    favour: [tagged you want-free, grudge kin]
    tags: [family]
    why: "{{ kin }} has expectations, and you are running late."
    text: "That has taken long enough for {{ kin }} to send three messages. They read “Dinner is at seven”, “As agreed” and a full stop."
    debt:
      title: "dinner with {{ kin }}"
      text: "{{ kin }} sends a photograph of a plate with another plate on top of it. There is no caption. There does not need to be."
      do: ["regard kin -1: you let dinner go cold"]
      avert:
        label: "Ring {{ kin }} and get out of dinner"
        when: [not mood danger, away kin]
        goal: sway
        roll: feels
        tags: [personal]
        success: "You ask for the recipe, in detail, and slip the bad news in between two ingredients. “It'll keep,” says {{ kin }}, flattered."
        failure: "“Of course, if you're busy,” says {{ kin }}, and you hear a place being laid anyway."
  - id: left-your-name-behind
    move: draw-attention
    weight: 4
    cast: {gear: [thing, loose]}
    when: [attempt sneak, not finale, not mood danger, away boss, not attempt personal, at meeting or at late_night or at party or at diner, goal learn or goal reach, not length short]
    why: "You were sneaking, and you were carrying {{ gear }}."
    text: "In the scramble to look innocent you drop {{ gear }}, and it skids somewhere that you had no business being. Anyone could tell whose it is."
    do: [lose gear]
    debt:
      title: "somebody is going to find {{ gear }}"
      text: "{{ gear }} has been handed in to {{ boss }}, with a note of where it was found. It comes back to you in a labelled bag, like an exhibit."
      do: [gain gear, "regard boss -2: you were somewhere that you should not have been"]
  - id: friend-takes-the-fall
    move: strain-friendship
    weight: 3
    cast: {witness: [present, npc, human, not same friend]}
    when: [attempt sneak, not finale, not attempt personal]
    why: "You were caught out, and {{ friend }} was easier to see."
    text: "{{ friend }} steps forward and tells {{ witness }} that it was all {{ friend.their }} idea. There is a gap in which you could disagree, and it closes."
    do: ["regard friend -1: you let someone else take the blame"]
  - id: now-they-are-watching
    move: threat-advances
    weight: 3
    when: [attempt sneak, menace, clock 6-, not finale, not attempt want, not attempt personal, goal reach or goal learn]
    why: "You were seen creeping about."
    text: "There is no innocent reason for being on tiptoe. Anyone who was wondering whose side you are on now knows, and {{ menace }} gets a move on."
    do: [clock +1]
  - id: wrong-page
    move: lose-time
    weight: 4
    when: [attempt study, menace, clock 6-, not mood danger, not finale, not attempt want, goal learn, not attempt personal, not present target]
    why: "Research that goes wrong goes wrong slowly."
    text:
      - "Worse, you get a theory. It is a beautiful one, and you follow it a long way before {{ friend }} points out that it rests on a misread seven."
      - "You start again from the top, and then again, with a finger under the words. {{ menace }} is not held up by any of this."
    do: [clock +1]
  - id: machine-reports-you
    move: draw-attention
    weight: 4
    when: [attempt tech, away boss, not mood danger, not finale, not attempt personal, not present target, not length short]
    why: "Machines keep records."
    text: "Somewhere a log has noted the attempt, with the time and your name. It is the only part of the system that has ever worked."
    debt:
      title: "your name is in a log that {{ boss }} reads"
      text: "{{ boss }} has been sent an automatic report with you in it, in red. You are enrolled on a three-hour course called Thinking Before We Click."
      do: ["regard boss -1: you set off an automatic report"]
      avert:
        label: "Bury your name in the log"
        when: [not mood danger]
        goal: mend
        roll: real-life
        tags: [personal, tech]
        success: "You cannot delete the entry, so you add nine thousand more. Nobody will ever scroll that far."
        failure: "The log notes that you have tried to alter the log."
  - id: ankle-turns
    move: raise-stakes
    weight: 3
    when: [attempt athletics, not finale, not attempt personal, not attempt help]
    why: "You asked a lot of your legs."
    text: "Your ankle has also made a noise like celery. {{ friend }} gets a shoulder under your arm, and from here on the two of you move at the speed of a sideboard."
    do: ["snag: an ankle like a grapefruit", tension]
  - id: pockets-empty
    move: lose-gear
    weight: 3
    cast: {gear: [thing, loose]}
    when: [attempt athletics, move real-life, not attempt personal]
    why: "You were moving fast, with {{ gear }} on you."
    text:
      - "When you take stock, you have the usual number of limbs and no sign of {{ gear }}. You remember a small clatter, some way back, that you were too busy for."
      - "One part of you did keep going: {{ gear }}, which sails on in a fine arc and is not seen again."
    do: [lose gear]
  - id: more-pieces-than-before
    move: lose-gear
    weight: 4
    cast: {gear: [thing, loose]}
    when: [attempt craft, not attempt personal]
    why: "You needed both hands, and had been holding {{ gear }}."
    text: "You had put {{ gear }} down to free your hands, and somewhere in all that you have trodden on it. There is no mending it."
    do: [lose gear]
  - id: performance-recorded
    move: draw-attention
    weight: 3
    when: [attempt perform, tagged here public, not mood danger, not finale, not attempt personal, not goal learn, not length short]
    why: "You performed in public, where there are phones."
    text: "Somebody, somewhere behind you, has stopped recording. You know because of the little noise."
    debt:
      title: "there is a video"
      text: "The video has been set to music. {{ kin }} has been sent it by four separate people, one of them abroad."
      do: ["regard kin -1: you were in that video"]
      avert:
        label: "Track down the video and get it deleted"
        when: [not mood danger]
        goal: get
        roll: real-life
        tags: [personal, tech]
        success: "You find it at eleven views and report it for cruelty to yourself. It is gone within the minute."
        failure: "You leave a comment asking for it to be taken down. The comment is now more popular than the video."
  - id: bodywork
    move: owe-a-favour
    weight: 4
    when: [attempt drive, not finale, not attempt personal]
    why: "You were at the wheel."
    text: "There is also a new noise, from underneath, that sounds like about three hundred in parts. {{ friend }} had personally promised that nothing would be driven into anything."
    do: ["regard friend -1: you were the one driving"]
  - id: friend-pays
    move: owe-a-favour
    when: [move real-life, attempt craft or attempt athletics, not mood danger, not finale, not same target friend, not attempt personal, not length short]
    why: "It left a mess, and {{ friend }} had the means."
    text: "Something has got bent in the attempt, and it was not yours. {{ friend }} leaves the last of {{ friend.their }} money beside it, and says that there is no hurry, twice."
    debt:
      title: "you owe {{ friend }} money"
      move: strain-friendship
      text: "{{ friend }} has been walking everywhere and claiming to enjoy it. The money has not been mentioned, at length."
      do: ["regard friend -1: you never paid the money back"]
      avert:
        label: "Scrape together what you owe {{ friend }}"
        when: [not mood danger]
        goal: mend
        roll: real-life
        tags: [personal]
        success: "Between four pockets and a lining you raise the whole sum, some of it foreign. {{ friend }} pretends to have forgotten, and counts it."
        failure: "You turn out every pocket, and can offer {{ friend }} a button."
  - id: boss-walks-in
    move: draw-attention
    when: [move real-life, away boss, at meeting or at late_night or at diner, not mood danger, not finale, not attempt personal, not goal escape, not goal protect]
    favour: [grudge boss]
    why: "{{ boss }} has every reason to be at {{ here }}."
    text: "That is how {{ boss }} finds you. “I'm sure there's an explanation,” {{ boss.they }} say{{ boss.s }}, and settle{{ boss.s }} in to not believe it."
    do: [arrive boss, "regard boss -1: you had no explanation"]
  - id: friend-misses-their-thing
    move: strain-friendship
    when: [move real-life, companion friend, not mood danger, not finale, not same target friend, scene 2+, not attempt personal, not same-want you friend]
    why: "{{ friend }} has a Want too, and spent the time on you."
    text: "{{ friend }} checks the time, and quietly cancels something. {{ friend.they }} want{{ friend.s }} {{ friend.want }}, and today had been set aside for it until you said that this would take five minutes."
    do: ["regard friend -1: your five minutes took all day"]
  - id: slow-going
    move: lose-time
    when: [move real-life, menace, clock 6-, not mood danger, not finale, not attempt want, not attempt personal]
    why: "It wasted time, and {{ menace }} does not."
    text:
      - "Getting back to where you started takes most of an hour. That is an hour that you needed for dealing with {{ menace }}."
      - "By the time that is sorted out, a large bite has gone from the day, and {{ menace }} has had it."
    do: [clock +1]
  - id: rival-gets-ahead
    move: want-obstacle
    weight: 3
    when: [attempt want, tagged you want-chosen or tagged you want-recognised or tagged you want-revenge, not mood danger, away boss, not tagged you want-won, not length short]
    why: "You stumbled on the way to your Want, and {{ rival }} is never far behind."
    text: "It is just the sort of slip that {{ rival }} collects. By tonight it will have been mounted, labelled and shown to {{ boss }}."
    debt:
      title: "{{ rival }} has something to show {{ boss }}"
      text: "{{ rival }} has had a quiet word with {{ boss }}, purely out of concern for you. The concern ran to two pages."
      do: ["regard boss -1: there were concerns about you"]
      avert:
        label: "Send {{ boss }} something good before {{ rival }} gets there"
        when: [not mood danger, away boss]
        goal: sway
        roll: real-life
        tags: [personal, study]
        success: "You send {{ boss }} a piece of work that is not due for a week. Anything said against you now will sound like envy."
        failure: "You send it, and then the attachment, and then the right attachment."
  - id: want-talked-to-death
    move: want-obstacle
    weight: 2
    when: [attempt want, not same target friend, not mood danger, not finale, npc target]
    why: "{{ friend }} has been living with your Want too."
    text: "“Can I say something?” says {{ friend }}. “I've given this a lot of evenings. I can't think when you last asked about one of mine.”"
    do: ["regard friend -1: it was always about what you wanted"]
