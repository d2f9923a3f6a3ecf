title: The Trifle
system: die-for-you
threads:
  trifle-thief:
    question: "Who ate the trifle?"
    answer:
      won trifle-share: "It was {{ boss }}, and you have never told. There are three spoons in that fridge now, and some evenings all of them are used."
      won trifle-confront: "It was {{ boss }}. A replacement arrives every Monday, anonymously, with a compliments slip. Your name has been cleared, in a whisper."
      played trifle-stakeout: "You know who it was, and so does {{ boss }}, and nothing can be proved. Custard is never mentioned when either of you is in the room."
      won trifle-defend or won trifle-replace: "The case remains open, but you are no longer a suspect. Two more have gone since. Somebody out there has a spoon."
      else: "Officially, it was you. You have faced the powers of darkness, and it is still the first thing that is said when you are introduced."
scenes:
  trifle-trial:
    kind: personal
    lead: "Answer {{ pal }}'s message, which says only “We need to talk”"
    cast: {pal: [companion or same friend]}
    title: "Exhibit A"
    question: "Can you clear your name with {{ pal }}?"
    place: gathering
    people: [pal]
    mood: quiet
    text: "{{ pal }} has put an empty pot on the table, and turned a lamp towards you. It held a trifle. It was in the shared fridge at {{ late_night }}, with a name on it, and it was the one thing that {{ pal.they }} had to look forward to. “I'm not angry,” {{ pal.they }} lie{{ pal.s }}."
    do: [open trifle-thief, tag pal trifle-owner]
    features:
      "pot, trifle, label": "The label says MINE, PLEASE, I MEAN IT. It has been peeled back and stuck down again."
      lamp: "It has a shade with ducks on, which weakens the effect."
    pressure: "“It isn't the trifle,” says {{ pal }}. “It's that you always assume I won't mind. And I always don't. And I'd like to, for once.”"
    close:
      settled: "The lamp is turned back to the wall. {{ pal }} has bought another trifle, and proposes to use it as bait."
      else: "The court rises without a verdict. If you want your name back, you will have to catch somebody with a spoon."
    twists:
      - id: trifle-previous
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ pal }} has been keeping a list."
        text: "{{ pal }} would like some other offences taken into consideration, and unfolds a sheet. The chips in March. The good pen. You did do those."
        do: ["regard pal -1: there was also the matter of the good pen"]
      - id: trifle-bail
        move: lose-gear
        cast: {gear: [thing, loose]}
        when: [attempt side, not settled]
        why: "The court requires security."
        text: "{{ pal }} rules that {{ gear }} will be held by the court until the real culprit is found, and sits on it."
        do: [give gear pal]
    actions:
      trifle-examine:
        label: "Examine the pot"
        like: [look for clues, inspect the evidence]
        roll: real-life
        tags: [personal, side, study]
        success: "It has been washed up. It has been dried, and put in the right recycling. You ask {{ pal }} whether that sounds like you, and see doubt enter."
        do: ["fact trifle-washed: Whoever ate the trifle washed the pot."]
        failure: "You turn it over, sniff it, and say that it was the raspberry one. “I never told you that,” says {{ pal }}."
      trifle-counter:
        label: "Bring up what happened to your headphones"
        like: [argue back, accuse them]
        goal: sway
        target: pal
        roll: feels
        tags: [personal, side, conflict]
        success: "{{ pal }} had hoped that you had forgotten the headphones. The lamp is moved to a more neutral position."
        do: ["edge: the moral high ground"]
        failure: "“You sat on them yourself,” says {{ pal }}, “and I said it was me, because you were having a bad day.”"
      trifle-week:
        label: "Ask what sort of week it has been, that it all came down to a trifle"
        like: [ask what is really wrong]
        success: "It has been the sort in which {{ pal }} wants {{ pal.want }}, and has spent every spare hour on your emergencies. There was going to be ten minutes, with a spoon."
        do: [flag trifle-understood]
      trifle-defend:
        label: "Make your closing speech"
        like: [deny it, prove my innocence]
        goal: sway
        target: pal
        roll: real-life
        tags: [personal, side, perform]
        prepared: {knows trifle-washed: "you have never washed a pot"}
        settles: true
        success: "You freely admit to being a person who would have eaten it. But you would have left the spoon in, and told {{ pal.them }} how good it was. {{ pal }} has to accept that."
        do: ["regard pal +1: you were innocent, for once"]
        failure: "You end by saying that it was only a trifle. You actually see the word land."
      trifle-replace:
        label: "Say that you did not do it, but are sorry about all the other things"
        like: [apologise, make peace]
        goal: mend
        target: pal
        roll: feels
        tags: [personal, side, help]
        prepared: {knows trifle-understood: "you know what it is really about"}
        settles: true
        success: "You go through them, and {{ pal }} minds each one, properly, out loud. It takes a quarter of an hour, and {{ pal.they }} look{{ pal.s }} years younger."
        do: ["regard pal +2: you sat still and were minded at", trust pal you]
        failure: "“What other things?” says {{ pal }}. It turns out that you have confessed to two that {{ pal.they }} had not known about."
  trifle-stakeout:
    kind: personal
    lead: "Lie in wait by the fridge with {{ pal }}"
    when: [played trifle-trial]
    cast: {pal: [tagged trifle-owner]}
    title: "By the light of the fridge"
    question: "What will you do about the thief?"
    place: late_night
    people: [pal, boss]
    mood: quiet
    text: "You and {{ pal }} have been under a table for two hours when the fridge opens. Somebody in stockinged feet takes out the bait, sits down on the floor with it, and sighs. It is {{ boss }}, {{ boss.role }}."
    do: [untag pal trifle-owner]
    features:
      "fridge, trifle": "The new label says THIS IS A TRAP. It has been read, and peeled back."
      "feet, socks": "One has a hole. It is like seeing the back of a stage set."
    pressure: "The spoon is scraping the bottom. {{ pal }} has hold of your arm, and has got cramp, and is going to make a noise about one or the other very soon."
    close:
      settled: "{{ pal }} walks home beside you, and somewhere along the way says sorry about the lamp."
      else: "By morning there is a notice about people being in the building after hours. {{ pal }} has at least stopped saying that it was you."
    twists:
      - id: trifle-ringtone
        move: draw-attention
        when: [attempt side, not settled]
        why: "You are hiding, and own a pocket."
        text: "Your alarm goes off, the one labelled GO TO BED. {{ boss }} looks straight at you with the spoon in, and you both know that this will never be forgiven."
        do: ["regard boss -1: you saw the socks"]
      - id: trifle-owed
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ pal }} accused you, and has not yet said sorry."
        text: "“You might say sorry,” you whisper. “You might not be the sort of person it could have been,” whispers {{ pal }}. It is hard to storm off under a table, but {{ pal.they }} turn{{ pal.s }} round."
        do: ["regard pal -1: you wanted an apology in the middle of a stakeout"]
    actions:
      trifle-photo:
        label: "Get a photograph"
        like: [take a picture, collect evidence]
        goal: get
        roll: real-life
        tags: [personal, side, sneak]
        success: "Lit from one side by the fridge, with the spoon raised, it looks like something by an Old Master."
        do: ["item: the photograph of {{ boss }} and the trifle", flag trifle-evidence]
        failure: "You get an excellent one of your own chin."
      trifle-listen:
        label: "Keep still and listen"
        like: [wait, watch]
        success: "{{ boss }} is telling the trifle about the day. Nobody else has asked. It appears that {{ boss.they }} {{ boss.are }} afraid of {{ boss.fear }}, and {{ boss.have }} not been home before ten since the autumn."
        do: ["fact trifle-lonely: {{ boss }} has nobody to talk to but puddings."]
      trifle-restrain:
        label: "Keep {{ pal }} from charging"
        like: [calm my friend, hold them back]
        goal: protect
        target: pal
        roll: feels
        tags: [personal, side, help]
        success: "You breathe together, in for four and out for four, until {{ pal }} puts down the hole punch."
        do: ["regard pal +1: you prevented a crime of passion"]
        failure: "“That's the sponge layer,” {{ pal }} moans, quite audibly."
      trifle-confront:
        label: "Come out and demand restitution"
        like: [confront the thief, accuse them]
        goal: sway
        target: boss
        roll: real-life
        tags: [personal, side]
        prepared: {knows trifle-evidence: "you have the photograph"}
        settles: true
        success: "You quote {{ boss }}'s own notice about respecting shared spaces. Terms are agreed on the floor: one trifle a week, and your next small disaster overlooked."
        do: ["edge: a hold over {{ boss }}", "regard pal +1: you got justice for the trifle"]
        failure: "{{ boss }} rises, in socks, and asks what you are doing here at this hour. Somehow it is you who ends up apologising."
      trifle-share:
        label: "Come out with two more spoons"
        like: [sit down with them, be kind]
        goal: mend
        target: boss
        roll: feels
        tags: [personal, parting]
        prepared: {knows trifle-lonely: "you heard what the trifle heard"}
        settles: true
        success: "Nobody says anything about labels. After a while {{ boss }} turns the pot so that {{ pal }} gets the corner with the jelly, and asks how you are both finding things, and waits to hear."
        do: ["regard boss +2: you brought spoons"]
        failure: "“I was checking the date on it,” says {{ boss }}, with custard on {{ boss.their }} collar, and walks away down the corridor, carrying {{ boss.their }} shoes."
