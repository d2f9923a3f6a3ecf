title: The Trifle
system: die-for-you
threads:
  trifle-thief:
    question: "Who ate the trifle?"
    answer:
      won trifle-share: "It was {{ boss }}, and you have never told. There are three spoons in that fridge now, and some evenings all of them are used."
      won trifle-confront: "It was {{ boss }}. A replacement arrives every Monday, anonymously, with a compliments slip. Your name has been cleared, in a whisper."
      played trifle-stakeout: "It was {{ boss }}, who has never admitted it. Custard is not mentioned when you are both in the room."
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
    text: "{{ pal }} has put an empty pot on the table, and turned a lamp towards you. It held a trifle. It was in the shared fridge at {{ late_night }}, with a name on it. “I'm not angry,” {{ pal.they }} lie{{ pal.s }}. “I just want to know why you ate it.” You didn't."
    do: [open trifle-thief, tag pal trifle-owner]
    features:
      "pot, trifle, label": "The label says MINE, PLEASE, I MEAN IT. It has been peeled back and stuck down again."
      lamp: "It has a shade with ducks on, which weakens the effect."
    pressure: "“It isn't the trifle,” says {{ pal }}. “It's that you always assume I won't mind. And I never do. And I'd like to, for once.”"
    close:
      settled: "The lamp is turned back to the wall. {{ pal }} has bought another trifle, and proposes to use it as bait."
      else: "{{ pal }} is not convinced. To clear your name, you will have to catch the real thief."
    twists:
      - id: trifle-previous
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ pal }} has been keeping a list."
        text: "{{ pal }} would like some other offences taken into consideration, and unfolds a sheet. The chips in March. The good pen. You did do those."
        do: ["regard pal -1: you never gave back the good pen"]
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
        success: "It has been washed up. It has been dried, and put in the right recycling. You ask whether that sounds like you, and {{ pal }} has to admit that it does not."
        do: ["fact trifle-washed: Whoever ate the trifle washed the pot."]
        failure: "You turn it over, sniff it, and say that it was the raspberry one. “I never told you that,” says {{ pal }}."
        after:
          failure:
            move: raise-stakes
            why: "You have incriminated yourself."
            text: "It says raspberry on the side, but it is too late. {{ pal }} writes down your exact words, has you initial them, and moves the lamp closer."
            do: [regard pal -1: "you knew what flavour the trifle was", flag trifle-raspberry]
          cost:
            move: expose-secret
            why: "Your defence is that you never wash up."
            text: "Then another thought arrives. “So it's you who leaves the pans to soak,” says {{ pal }}. A second case is opened, and there you have no defence."
            do: [regard pal -1: "you turned out to be the one who leaves the pans"]
          benefit:
            move: gain-edge
            why: "The thief has a stationery cupboard."
            text: "You also find that the label was stuck back with very good tape, the invisible kind, cut square with scissors. Nobody of your rank is allowed that tape."
            do: [fact trifle-tape: "The trifle thief has access to the good tape."]
      trifle-counter:
        label: "Bring up the time that {{ pal }} broke your headphones"
        like: [argue back, accuse them]
        goal: sway
        target: pal
        roll: feels
        tags: [personal, side, conflict]
        success: "{{ pal }} had hoped that you had forgotten the headphones. The lamp is moved to a more neutral position."
        do: ["edge: the moral high ground"]
        failure: "“You sat on them yourself,” says {{ pal }}, “and I said it was me, because you were having a bad day.”"
        after:
          failure:
            move: owe-a-favour
            why: "It is true about the headphones."
            text: "It comes back to you: the crunch, and {{ pal }} saying sorry, and buying you new ones. You have been bringing it up ever since."
            do: [snag: "a pair of headphones on your conscience"]
          cost:
            move: strain-friendship
            why: "It was a low blow."
            text: "“I said sorry for those at the time,” says {{ pal }}. “You said that it was forgotten.” {{ pal.they }} make{{ pal.s }} a note that things which are forgotten are being kept somewhere."
            do: [regard pal -1: "you brought up the headphones after calling them forgotten"]
          benefit:
            move: gain-gear
            why: "{{ pal }} has been meaning to make it right."
            text: "{{ pal }} goes to {{ pal.their }} bag and comes back with a new pair, bought weeks ago. There had never been a good moment, and this is not one. The trial resumes."
            do: [item: "a new pair of headphones"]
      trifle-week:
        label: "Ask what sort of week it has been, that it all came down to a trifle"
        like: [ask what is really wrong]
        success: "{{ pal }} has spent the whole week on your emergencies, without a minute to {{ pal.themself }}. The trifle was going to be {{ pal.their }} ten minutes off."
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
        do: ["regard pal +1: you turned out not to have eaten the trifle"]
        failure: "You end by saying that it was only a trifle. You actually see the word land."
        after:
          failure:
            move: misunderstanding
            why: "You said “only”."
            text: "“Only,” says {{ pal }}, and picks up the pot, and holds it as one might an urn. {{ pal.they }} had been saving the cherry for last."
            do: [regard pal -1: "you said that it was only a trifle"]
          cost:
            move: expose-secret
            why: "You have described yourself very convincingly."
            text: "You made the case rather too well. {{ pal }} has taken down “a person who would have eaten it”, and sends it to everyone who shares a fridge with you."
            do: [snag: "a name for eating other people's food"]
          benefit:
            move: gain-edge
            why: "{{ pal }} needs somebody who can think like a thief."
            text: "It strikes {{ pal }} that a mind like yours could be useful to the inquiry. You are sworn in as a deputy, on a yoghurt."
            do: [edge: "{{ pal }}'s full confidence", flag trifle-deputy]
      trifle-replace:
        label: "Say that you did not do it, but are sorry about all the other things"
        like: [apologise, make peace]
        goal: mend
        target: pal
        roll: feels
        tags: [personal, side, help]
        prepared: {knows trifle-understood: "you know what it is really about"}
        settles: true
        success: "You list the times that you took {{ pal }} for granted, and {{ pal.they }} get{{ pal.s }} properly cross about each. It takes a quarter of an hour, and {{ pal.they }} look{{ pal.s }} years younger."
        do: ["regard pal +2: you listened to every grievance without arguing", trust pal you]
        failure: "“What other things?” says {{ pal }}. It turns out that you have confessed to two that {{ pal.they }} had not known about."
        after:
          failure:
            move: expose-secret
            why: "You volunteered two new crimes."
            text: "One is the plant that you killed. {{ pal }} had blamed {{ pal.themself }}, and had bought a book about where {{ pal.they }} went wrong."
            do: [regard pal -1: "you let {{ pal.them }} take the blame for the plant"]
          cost:
            move: lose-time
            why: "{{ pal }} has got a taste for it."
            text: "Then {{ pal }} thinks of some more. They go back further than you have known each other, and several were done by other people. You sit through the lot, and the afternoon goes."
            do: [clock +1]
          benefit:
            move: gain-edge
            why: "{{ pal }} has never been allowed to finish before."
            text: "“Is that what it's like?” says {{ pal }}. “You just say, and nobody leaves?” {{ pal.they }} offer{{ pal.s }} to go and mind at somebody on your behalf, any time."
            do: [edge: "a friend who has learned to make a fuss"]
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
    text:
      knows trifle-tape: "You and {{ pal }} have been under a table for two hours when the fridge opens. Somebody in stockinged feet takes out the new trifle that you left as bait, sits down on the floor with it, and sighs. It is {{ boss }}, {{ boss.role }}. In one hand is a roll of the good tape."
      knows trifle-deputy: "You and {{ pal }} have been under a table for two hours when the fridge opens. Somebody in stockinged feet takes out the new trifle that you left as bait, sits down on the floor with it, and sighs. It is {{ boss }}, {{ boss.role }}. “Steady, deputy,” breathes {{ pal }}."
      else: "You and {{ pal }} have been under a table for two hours when the fridge opens. Somebody in stockinged feet takes out the new trifle that you left as bait, sits down on the floor with it, and sighs. It is {{ boss }}, {{ boss.role }}."
    do: [untag pal trifle-owner]
    features:
      "fridge, trifle": "The new label says THIS IS A TRAP. It has been read, and peeled back."
      "feet, socks": "One has a hole. It is like seeing the back of a stage set."
    pressure: "The spoon is scraping the bottom. {{ pal }} has hold of your arm, and has got cramp, and is going to make a noise about one or the other very soon."
    close:
      settled, knows trifle-raspberry: "{{ pal }} walks home beside you, and somewhere along the way says sorry about the lamp. Your statement about the raspberry is torn up and put in a bin."
      settled: "{{ pal }} walks home beside you, and somewhere along the way says sorry about the lamp."
      else: "By morning there is a notice about people being in the building after hours. {{ pal }} has at least stopped saying that it was you."
    twists:
      - id: trifle-ringtone
        move: draw-attention
        when: [attempt side, not settled]
        why: "You are hiding, and own a pocket."
        text: "Your alarm goes off, the one labelled GO TO BED. {{ boss }} glances under the table, recognises your shoes, and goes on eating with terrible dignity."
        do: ["regard boss -1: you were spying on the fridge from under a table"]
      - id: trifle-owed
        move: strain-friendship
        when: [attempt side, not settled]
        why: "{{ pal }} accused you, and has not yet said sorry."
        text: "“You might say sorry,” you whisper. “You might try not being such a likely suspect,” whispers {{ pal }}. It is hard to storm off under a table, but {{ pal.they }} turn{{ pal.s }} round."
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
        after:
          failure:
            move: endanger-someone
            why: "The flash was on."
            text: "The flash was on, an inch from your eyes. {{ boss }} glances at the fridge light and gives it a tap. You can see nothing but a green blob."
            do: [snag: "a green blob in the middle of everything"]
          cost:
            move: strain-friendship
            why: "You needed something to lean on."
            text: "To hold the phone steady you have been kneeling on {{ pal }}'s hand. {{ pal.they }} could not scream, and would like you to know, in mime, how much {{ pal.they }} wanted to."
            do: [regard pal -1: "you knelt on {{ pal.their }} hand to get the photograph"]
          benefit:
            move: gain-ally
            why: "It is the proof that {{ pal }} wanted."
            text: "You tilt the screen towards {{ pal }}, who enlarges the label until {{ pal.their }} own handwriting can be read, and then rests {{ pal.their }} forehead briefly on your shoulder."
            do: [regard pal +1: "you got the trifle thief on camera"]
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
        success: "You breathe together, in for four and out for four, until {{ pal }} puts down the hole punch that {{ pal.they }} brought as a weapon."
        do: ["regard pal +1: you stopped {{ pal.them }} from braining the trifle thief"]
        failure: "“That's the sponge layer,” {{ pal }} moans, quite audibly."
        after:
          failure:
            - move: draw-attention
              why: "{{ boss }} heard something."
              text: "The spoon stops. You do a noise like a pipe cooling, and have to keep it up, with one hand over {{ pal }}'s mouth. The spoon starts again, faster, and {{ pal }} bites."
              do: [snag: "a bitten hand"]
            - move: strain-friendship
              when: [lost trifle-defend]
              why: "You said that it was only a trifle."
              text: "You signal for calm. “Why? It's only a trifle,” hisses {{ pal }}, who has been saving that up ever since your closing speech, and kicks you."
              do: [snag: "a kicked shin"]
          cost:
            move: endanger-someone
            why: "The hole punch had to go somewhere."
            text: "It is put down on your ankle, with all of {{ pal }}'s feelings behind it. You go on breathing in for four and out for four, now on your own account."
            do: [snag: "a hole-punched ankle"]
          benefit:
            move: gain-edge
            why: "Calm, {{ pal }} notices things."
            text: "Once calm, {{ pal }} takes a proper look, and whispers that {{ boss }} is saving the cherry for last. “That's what I do.” It is hard to hate somebody who saves the cherry."
            do: [edge: "{{ pal }} willing to follow your lead"]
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
        after:
          failure:
            - move: raise-stakes
              why: "{{ boss }} has had years of practice."
              text: "Your names are taken, on the lid of the trifle. {{ boss }} then leaves with the lid, the pot and the spoon."
              do: [regard boss -1: "you were found under a table after hours"]
            - move: expose-secret
              when: [tried trifle-examine]
              why: "You handled the first pot."
              text: "{{ boss }} adds that if there is to be an inquiry, somebody should check the first pot for fingerprints. You examined it very thoroughly. They are all yours."
              do: [snag: "your fingerprints on the trifle pot"]
          cost:
            move: draw-attention
            why: "Nobody likes to be beaten in socks."
            text: "{{ boss }} shakes on it, and then gives you a long look, as at somebody whose work is going to be checked very carefully from now on."
            do: [regard boss -1: "you dictated terms beside the fridge"]
          benefit:
            move: gain-gear
            why: "{{ boss }} would like this to stay in the room."
            text: "As a gesture, {{ boss }} unlocks the cupboard where the biscuits for visitors are kept, and looks at the ceiling while you both fill your pockets."
            do: [item: "a pocketful of the visitors' biscuits"]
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
        do: ["regard boss +2: you shared the trifle instead of telling"]
        failure: "“I was checking the date on it,” says {{ boss }}, with custard on {{ boss.their }} collar, and walks away down the corridor, carrying {{ boss.their }} shoes."
        after:
          failure:
            - move: strain-friendship
              why: "{{ pal }} had wanted an arrest."
              text: "You are left holding out two spoons. “Two hours under a table,” says {{ pal }}, “and you offered the criminal cutlery.”"
              do: [regard pal -1: "you offered the trifle thief a spoon"]
            - move: strain-friendship
              when: [tried trifle-counter]
              why: "You fought dirty at your own trial."
              text: "“When I accused you, you dragged up the headphones,” says {{ pal }}. “The real thief gets a spoon.” {{ pal.they }} take{{ pal.s }} both spoons away from you."
              do: [regard pal -1: "you were kinder to the trifle thief than to {{ pal.them }}"]
          cost:
            move: lose-time
            why: "{{ boss }} has not had company for a long time."
            text: "Then it is {{ boss }}'s turn, and {{ boss.they }} begin{{ boss.s }} with {{ boss.their }} childhood. The floor is very cold. It is getting light when you reach the present day."
            do: [clock +1]
          benefit:
            - move: gain-ally
              why: "{{ pal }} got the jelly."
              text: "{{ pal }} scrapes the pot, thinks, and alters the label to OURS. {{ boss }} asks to be allowed to wash it up."
              do: [regard pal +1: "you turned the stakeout into a picnic"]
            - move: gain-ally
              when: [tried trifle-week]
              why: "You asked {{ pal }} what the trifle had been for."
              text: "You remember that all {{ pal }} had wanted was ten minutes off, and keep {{ boss }} talking for exactly that long. {{ pal }} eats with both eyes shut."
              do: [regard pal +1: "you arranged ten minutes' peace with a trifle"]
