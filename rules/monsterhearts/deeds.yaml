# Actions that the rules offer in any scene. `me` is the lead. The first of each list that can be played is offered.
rest:
  - label: "Let {{ other }} see to your wounds"
    cast: {other: [likes, human, not child, not missing, not reserved, not in-darkest-self]}
    when: [mood quiet or scene 2+]
    goal: mend
    success:
      at home: "{{ other }} notices that you are hurt, and gets down the first-aid tin. What comes off on the cotton wool is not quite the usual colour, and {{ other.they }} {{ other.do }} not remark on it."
      mood tense: "This is no time for it, so {{ other }} is quick: one look at the worst place, and a lot of tape. “That'll hold.”"
      else: "{{ other }} breaks off to clean you up, with tissues and a bottle of water. What comes off is not quite the usual colour, and {{ other.they }} fold{{ other.s }} the tissues over without remark."
    do: [rest me other]
  - label: "Find a corner and patch yourself up"
    goal: mend
    success: "You step aside for a minute and take stock, one joint at a time. A sock makes a bandage. It will hold."
    do: [rest me]
shed:
  - label: "Keep still for a minute, and get your strength back"
    when: [condition-is me drained or condition-is me hoarse or condition-is me faint or condition-is me light-headed or condition-is me short-of-breath or condition-is me listless or condition-is me poorly]
    goal: mend
    success: "You breathe slowly, and do nothing else. After a minute of it you are nearly yourself again."
    do: [clear-condition me]
  - label: "Look straight at what frightened you"
    when: [condition-is me terrified]
    goal: protect
    roll: hold-steady
    success: "You go back over it slowly, the way you would walk a dark house turning on lights. It is as bad as you thought, and no bigger."
    do: [clear-condition me]
    failure: "You start going back over it, and the shaking comes on as badly as before."
    after:
      failure:
        move: herald-the-abyss
        why: "You went back to it, and it was waiting."
        text: "Now you have been through it twice. It will be there tonight when you shut your eyes."
        do: ["condition me: sleepless"]
  # These are states, not names that people call you, so there is nobody to talk round.
  - label: "Take a minute, and pull yourself together"
    when: [condition-is me sleepless or condition-is me distracted or condition-is me tempted or condition-is me lulled or condition-is me heartsick or condition-is me haunted or condition-is me restless or condition-is me shaken or condition-is me rattled or condition-is me jumpy or condition-is me delirious or condition-is me spellbound or condition-is me homesick or condition-is me tongue-tied or condition-is me unsure-of-yourself or condition-is me self-loathing]
    goal: protect
    roll: hold-steady
    success: "You dig a thumbnail into your palm, and name five things that you can see. By the fifth, your head is clear."
    do: [clear-condition me]
    failure: "You shut your eyes to do it, and that only makes it worse."
    after:
      failure:
        move: make-them-pay
        why: "You fought it, and lost."
        text: "Fighting it has used up what strength you had. When you open your eyes, your hands are shaking."
        do: ["condition me: drained"]
  - label: "Show {{ other }} that “{{ me.condition }}” is not the whole story"
    cast: {other: [peer, not missing, not in-darkest-self, not tagged preoccupied]}
    favour: [npc other]
    # Only a reputation can be talked away.
    when: [not condition-is me terrified, not condition-is me drained, not condition-is me hoarse, not condition-is me faint, not condition-is me light-headed, not condition-is me short-of-breath, not condition-is me listless, not condition-is me poorly, not condition-is me sleepless, not condition-is me distracted, not condition-is me tempted, not condition-is me lulled, not condition-is me heartsick, not condition-is me haunted, not condition-is me restless, not condition-is me shaken, not condition-is me rattled, not condition-is me jumpy, not condition-is me delirious, not condition-is me spellbound, not condition-is me homesick, not condition-is me tongue-tied, not condition-is me unsure-of-yourself, not condition-is me self-loathing, not condition-is me tagged, not condition-is me waterlogged, not condition-is me bolt-marked, not condition-is me strap-marked, not condition-is me limping, not condition-is me lame, not condition-is me mossy, not condition-is me stained, not condition-is me inside-out, not condition-is me half-drowned, not condition-is me boneless, not condition-is me dosed, not condition-is me seeded, not condition-is me sampled, not condition-is me humming, not condition-is me frozen, not condition-is me diluted, not condition-is me dimmed, not condition-is me marked, not condition-is me watched, not condition-is me grounded, not condition-is me in-detention]
    goal: sway
    target: other
    roll: captivate
    success:
      companion other: "{{ other }} asks for your side, and has corrections, and by the end is telling it better than you do. Anybody who uses the word after today will get the long version."
      dislikes other: "You give {{ other }} the one detail that makes nonsense of “{{ me.condition }}”. {{ other }} is not pleased with you, but has to admit that the word does not fit, and will tell people so."
      soft other: "You bring up “{{ me.condition }}”. “I never thought that it sounded like you,” says {{ other }}, who did. To make up for it, {{ other.they }} {{ other.are }} a good deal more indignant than is called for."
      else: "You bring up “{{ me.condition }}” yourself, before {{ other }} can, and tell the story behind it, with the embarrassing part left in. It beats the version going round, and by tomorrow will have replaced it."
    do: [clear-condition me]
    failure: "You bring up “{{ me.condition }}”, and explain for much too long why it is unfair. “I'd hardly thought about it,” says {{ other }}, “until now.”"
    after:
      failure:
        move: take-a-string
        why: "You have shown {{ other }} how much it hurts."
        text: "All that you have shown {{ other }} is how much the word hurts."
        do: ["string other me: how much the word hurts"]
  - label: "Dare {{ other }} to say “{{ me.condition }}” to your face"
    cast: {other: [npc, peer, not missing, not likes, not tagged preoccupied]}
    favour: [dislikes other]
    when: [not condition-is me terrified, not condition-is me drained, not condition-is me hoarse, not condition-is me faint, not condition-is me light-headed, not condition-is me short-of-breath, not condition-is me listless, not condition-is me poorly, not condition-is me sleepless, not condition-is me distracted, not condition-is me tempted, not condition-is me lulled, not condition-is me heartsick, not condition-is me haunted, not condition-is me restless, not condition-is me shaken, not condition-is me rattled, not condition-is me jumpy, not condition-is me delirious, not condition-is me spellbound, not condition-is me homesick, not condition-is me tongue-tied, not condition-is me unsure-of-yourself, not condition-is me self-loathing, not condition-is me tagged, not condition-is me waterlogged, not condition-is me bolt-marked, not condition-is me strap-marked, not condition-is me limping, not condition-is me lame, not condition-is me mossy, not condition-is me stained, not condition-is me inside-out, not condition-is me half-drowned, not condition-is me boneless, not condition-is me dosed, not condition-is me seeded, not condition-is me sampled, not condition-is me humming, not condition-is me frozen, not condition-is me diluted, not condition-is me dimmed, not condition-is me marked, not condition-is me watched, not condition-is me grounded, not condition-is me in-detention]
    goal: harm
    target: other
    roll: shut-down
    stake: "all talk"
    success: "You stand close, and wait, and offer to spell it. {{ other }} finds that it is a word for saying behind people. Nobody who watched will be the next to try."
    do: [clear-condition me]
    failure: "{{ other }} says it to your face, twice, the second time slowly."
    after:
      failure:
        move: turn-it-back
        why: "You asked for it, in front of people."
        text: "Nothing happens to {{ other }} for it, and everybody sees that nothing happens."
        do: ["condition me: all talk"]
  - label: "Own “{{ me.condition }}”, in marker pen, on your own sleeve"
    when: [tagged here public, not condition-is me terrified, not condition-is me drained, not condition-is me hoarse, not condition-is me faint, not condition-is me light-headed, not condition-is me short-of-breath, not condition-is me listless, not condition-is me poorly, not condition-is me sleepless, not condition-is me distracted, not condition-is me tempted, not condition-is me lulled, not condition-is me heartsick, not condition-is me haunted, not condition-is me restless, not condition-is me shaken, not condition-is me rattled, not condition-is me jumpy, not condition-is me delirious, not condition-is me spellbound, not condition-is me homesick, not condition-is me tongue-tied, not condition-is me unsure-of-yourself, not condition-is me self-loathing, not condition-is me tagged, not condition-is me waterlogged, not condition-is me bolt-marked, not condition-is me strap-marked, not condition-is me limping, not condition-is me lame, not condition-is me mossy, not condition-is me stained, not condition-is me inside-out, not condition-is me half-drowned, not condition-is me boneless, not condition-is me dosed, not condition-is me seeded, not condition-is me sampled, not condition-is me humming, not condition-is me frozen, not condition-is me diluted, not condition-is me dimmed, not condition-is me marked, not condition-is me watched, not condition-is me grounded, not condition-is me in-detention]
    goal: mend
    roll: hold-steady
    success: "You do it in capitals, and go over it twice. It is hard to whisper a thing about somebody who is wearing it, and it is losing its flavour already."
    do: [clear-condition me]
    failure: "Halfway through you lose your nerve, and scrub at it. Now it is a smear that everybody can read."
    after:
      failure:
        move: worst-conclusion
        why: "You wrote it on yourself."
        text: "People who had not heard the word now ask what it says, and are told that you wrote it yourself."
        do: ["condition me: attention-seeker"]
confide:
  - label: "Tell {{ other }} what you have never told anyone"
    cast: {other: [likes, human, not missing, not reserved, not in-darkest-self]}
    when: [has-secret me]
    goal: sway
    target: other
    success: "You say it sideways, to a spot near {{ other }}'s shoe: that you {{ me.secret }}. It takes about four seconds. {{ other }} does not laugh, and after a while moves up to make room."
    do: [confide me other, regard other +1: "you told the truth about yourself"]
  - label: "Let {{ other }} in on your secret"
    cast: {other: [likes, human, not missing, not reserved, not in-darkest-self]}
    when: [not knows-secret other me]
    goal: sway
    target: other
    success: "It is no easier for having got out before. {{ other }} hears you to the end, asks one practical question, and then asks who else knows."
    do: [confide me other, regard other +1: "you told the truth about yourself"]
