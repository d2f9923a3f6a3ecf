title: "A Place Offered"
system: eulab

threads:
  berth-choice:
    question: "Will your friend stay on the road, or settle down to mend clocks?"
    answer:
      won berth-ask-spring: "Both. Your friend will walk with you until spring, and then go to the clockmaker. A coat peg in the shop already has the name over it."
      won berth-let-choose: "Your friend chose the road, quite freely, and has walked with a lighter step ever since."
      played berth-answer, knows berth-map: "The clockmaker took her nephew as apprentice instead. Your friend says that it is just as well, and slows down at every clock. The map still has the hole that you burned in it."
      played berth-answer: "The clockmaker took her nephew as apprentice instead. Your friend says that it is just as well, and slows down at every clock."
      won berth-glad or won berth-miss: "It is not decided. But the clockmaker's offer has moved from your friend's boot to a top pocket, and you talk it over as you walk."
      else: "Your friend stays on the road, with a letter from the clockmaker still hidden in one boot. Neither of you mentions the limp."

scenes:
  berth-letter:
    kind: personal
    lead: "Find out who in your party keeps slipping off to {{ market }}"
    cast: {pal: [companion or same friend]}
    title: "The letter in the boot"
    question: "What has {{ pal }} not been telling you?"
    place: market
    people: [pal]
    mood: quiet
    do: [open berth-choice, tag pal berth-offered]
    text: "You find {{ pal }} behind a clockmaker's stall, with a magnifying glass in one eye, putting a tiny wheel into a watch. {{ pal.they }} look{{ pal.s }} entirely happy. Then {{ pal.they }} see{{ pal.s }} you, and push{{ pal.es }} a folded paper down the side of one boot."
    features:
      "watch, wheel, clocks": "It had been stopped for nine years. It is going now."
      "paper, letter, boot": "One corner shows. It says “bed, board and”."
      "clockmaker, stall": "A small, stooped woman, being tactfully deaf."
    pressure: "“It's nothing that need worry you,” says {{ pal }}, with one hand over that boot. “You'll be wanting to get on.”"
    close:
      settled: "You walk back the long way. {{ pal }} explains what makes a watch tick, and you understand about a third."
      else: "{{ pal }} talks brightly about other things all the way back, and the paper in the boot crackles at every other step."
    twists:
      - id: berth-spring
        move: lose-time
        when: [beats 1- or not succeeded, menace]
        why: "Watches are made of very small parts."
        text: "Your sleeve catches a saucer. Two hundred screws the size of poppy seeds go among the feet of {{ here }}, and all must be found."
        do: [clock +1]
    actions:
      berth-watch:
        label: "Ask to be shown the watch"
        like: ["look at the watch"]
        goal: learn
        target: pal
        success: "{{ pal }} forgets to be guilty and shows you all of it. You have walked beside those hands for months and never knew that they could keep so still."
        do: [regard pal +1: "you asked to see the watch"]
      berth-clockmaker:
        label: "Have a quiet word with the clockmaker"
        like: ["talk to the clockmaker"]
        goal: learn
        roll: empathy
        stake: "mental Shut out"
        success: "“Best I've seen in thirty years. I've offered to take your friend as my apprentice.” She breathes on a lens. “But I'm told that there's somebody who couldn't manage alone. Would that be you?”"
        do: [flag berth-why]
        failure: "You ask about the paper. She looks at you through her lens, with one enormous eye, and says that it is not her secret."
        after:
          failure:
            move: misunderstanding
            why: "{{ pal }} saw you whispering."
            text: "{{ pal }} has seen you whispering, and cannot hear how little you were told. “You could have asked me,” {{ pal.they }} say{{ pal.s }}, to the inside of the watch."
            do: [regard pal -1: "you went to the clockmaker on the sly"]
          setback:
            move: offend-someone
            why: "She is used to talking over clocks."
            text: "A woman who works among forty clocks has no quiet voice. {{ pal }} has heard every word, and goes red down to the collar."
            do: [regard pal -1: "you had a private matter called across the market"]
          opportunity:
            move: gain-ally
            why: "She likes people who ask."
            text: "She looks you up and down. “At least you came and asked. Most people's friends just sulk.” You are given a stool, which customers never are."
            do: [fact berth-stool: "The clockmaker thinks well of you for asking."]
      berth-try:
        label: "Try putting in a wheel yourself"
        like: ["mend a watch"]
        goal: mend
        roll: cunning
        tags: [craft]
        stake: "mental All thumbs"
        success: "It goes in on the sixth try, and you need to sit down. {{ pal }} did eleven while you were at it. The clockmaker lets you keep the tweezers."
        do: [edge: "a pair of clockmaker's tweezers"]
        failure: "There is a tiny ping. Some way off, a man claps a hand to his neck."
        after:
          failure:
            move: owe-a-favour
            why: "The wheel belonged to somebody's watch."
            text: "That was the wheel, flying away. The clockmaker opens a small black book, asks how you spell your name, and writes “one wheel” against it."
            do: [fact berth-wheel: "You owe the clockmaker one very small wheel."]
          setback:
            move: raise-stakes
            why: "You are not used to the glass."
            text: "When you take the glass out of your eye, the eye stays as it was. Your own thumb is wonderfully clear, and everything beyond it is a blur."
            do: [snag: "one eye stuck on close work"]
          opportunity:
            move: notice-feeling
            why: "Now you know how hard it is."
            text: "You ask how anybody does this twice. “You breathe out first,” says {{ pal }}, glowing. Nobody on the road has ever asked {{ pal.them }} how a thing is done."
            do: [regard pal +1: "you found out how hard watch-mending is"]
      berth-glad:
        label: "Say that whatever is in the boot, you would like to be glad about it"
        like: ["ask about the letter"]
        goal: sway
        target: pal
        roll: empathy
        tags: [comfort]
        stake: "mental Kept in the dark"
        settles: true
        success: "Out comes a letter. The clockmaker wants {{ pal }} as her apprentice, for three years. “I haven't said yes. I've hardly looked at it.” It has been read so often that it is falling apart."
        do: [regard pal +1: "you made it safe to show the letter", refresh-skill you]
        failure: "“What boot?” says {{ pal }}, standing on one leg."
        prepared: {knows berth-why: "you know what was offered"}
        after:
          failure:
            move: draw-attention
            why: "The boot is now a public matter."
            text: "A passing cobbler hears the word “boot”, and has {{ pal }}'s foot in his lap before anyone can stop him. It takes both of you to keep the boot on."
            do: [regard pal -1: "you brought a cobbler down on that boot"]
          setback:
            move: raise-stakes
            why: "There is a last line that {{ pal }} has been avoiding."
            text: "You read to the bottom, which {{ pal }} has been careful not to do lately. If the answer is slow, the clockmaker will take her nephew instead."
            do: [fact berth-nephew: "The clockmaker's nephew wants the place too."]
          opportunity:
            move: gain-gear
            why: "The clockmaker was not as deaf as all that."
            text: "The clockmaker, who is pretending not to listen, happens to push a little egg-timer across the counter. “For people who are trying to be patient,” she tells the air."
            do: [item: "a clockmaker's egg-timer"]
      berth-miss:
        label: "Say that if {{ pal }} left you to mend clocks, you would be sad, but would manage"
        like: ["tell my friend how I feel"]
        goal: sway
        target: pal
        roll: passion
        stake: "mental Feeling selfish"
        settles: true
        success: "{{ pal }} breathes out like someone who has put down a wardrobe, and hands you the paper. It is an offer to become the clockmaker's apprentice."
        do: [regard pal +1: "you would miss {{ pal.them }}, and would still let {{ pal.them }} go", refresh-skill you]
        failure: "You get as far as being sad, and stick there. “That's what I thought,” says {{ pal }}, and pushes the paper further down."
        after:
          failure:
            move: misunderstanding
            why: "Half of it sounded like a plea."
            text: "{{ pal }} takes the heaviest things out of your pack and carries them, to show that nobody is leaving. You can no longer lay hands on anything."
            do: [snag: "half your kit in the wrong pack"]
          setback:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "You said that you could manage."
            text: "To show how well you would manage, you shoulder your own pack, unbuckled. You are well away from the stall before you notice that {{ bit }} has dropped out."
            do: [lose bit]
          opportunity:
            move: notice-feeling
            why: "Nobody had told {{ pal }} before."
            text: "“You'd miss me?” says {{ pal }}, a little later. “Really?” Badly, you say, and {{ pal.they }} nod{{ pal.s }}, like someone putting it away somewhere safe."
            do: [regard pal +1: "you said how badly {{ pal.they }} would be missed"]

  berth-answer:
    kind: personal
    lead: "Go with {{ pal }}, who has something to decide"
    cast: {pal: [tagged berth-offered]}
    when: [played berth-letter]
    title: "Yes or no"
    question: "What will {{ pal }} tell the clockmaker?"
    place: shrine
    people: [pal]
    mood: quiet
    text:
      won berth-glad or won berth-miss: "{{ pal }} has asked the clockmaker to meet {{ pal.them }} at {{ here }}, and has brought a list of reasons: one column for the shop, one for the road. They are the same length. “You choose,” {{ pal.they }} say{{ pal.s }}. “I'll do whatever you say.”"
      else: "“The clockmaker wants me as her apprentice,” says {{ pal }}, all in a rush, at {{ here }}. “She's coming for my answer. I've made a list, one column for the shop and one for the road. You choose.”"
    features:
      "list, columns": "Under SHOP: clocks, a bed, being good at something. Under ROAD: your name, three times, in different sizes."
    pressure:
      knows berth-nephew: "The clockmaker is coming. You can hear her some way off, ticking. A hopeful young man is trailing after her, and must be the nephew."
      knows berth-stool: "The clockmaker is coming. You can hear her some way off, ticking. She catches sight of you, and nods as to a colleague."
      else: "The clockmaker is coming. You can hear her some way off, ticking."
    close:
      settled, knows berth-wheel: "The clockmaker shakes hands with you both, tells {{ pal }} to look after those fingers, and goes ticking away. She also crosses out the wheel that you owe her."
      settled: "The clockmaker shakes hands with you both, tells {{ pal }} to look after those fingers, and goes ticking away."
      else: "{{ pal }} mumbles something to the clockmaker, who takes it for a no. Nobody is sure that it was one."
    twists:
      - id: berth-you-decide
        move: misunderstanding
        when: [beats 1- or not succeeded, present pal]
        why: "{{ pal }} is listening for a hint."
        text: "{{ pal }} has been studying your face for the right answer, and thinks that {{ pal.they }} saw it. “I see,” {{ pal.they }} say{{ pal.s }}. You have no idea which answer it was."
        do: [regard pal -1: "you seemed to have made up your mind already"]
    actions:
      berth-read-list:
        label: "Read both columns aloud, in the same voice"
        like: ["read the list"]
        goal: learn
        success: "It is harder than it sounds. {{ pal }} smiles at “clocks” and at your name, and groans at having done both."
        do: [flag berth-both]
      berth-coin:
        label: "Toss a coin, and watch {{ pal }}'s face while it is in the air"
        like: ["flip a coin"]
        goal: learn
        target: pal
        roll: cunning
        stake: "mental Flummoxed"
        success: "Heads for the shop, tails for the road. You catch it and do not look. “Which were you hoping for?” “The shop, but not until spring,” says {{ pal }}, and stops, astonished."
        do: [flag berth-spring-wish, edge: "the trick with the coin"]
        failure: "It comes down in a crack, on its edge. {{ pal }} says that this is exactly how it feels."
        after:
          failure:
            move: lose-time
            when: [menace]
            why: "It was your only coin of that size."
            text: "{{ pal }} will not go on until it has fallen one way or the other. You both watch it for most of an hour, and it does not."
            do: [clock +1]
          setback:
            move: offend-someone
            why: "It was a trick, however kind."
            text: "Then {{ pal }} sees that you never meant to look at the coin. “That was a trick. You've been reading my face like a signpost.”"
            do: [regard pal -1: "you played a trick with a coin to learn a secret"]
          opportunity:
            - move: gain-gear
              why: "Somebody has tried this here before."
              text: "Down by your foot lies another coin, green with age, from somebody else's hard decision. It has heads on both sides."
              do: [item: "a two-headed penny"]
            - move: notice-feeling
              when: [tried berth-watch]
              why: "You asked to see the watch, at the stall."
              text: "“Whichever I pick, you asked to see that watch,” says {{ pal }}. “I thought you'd be cross, and you were interested. I won't forget it.”"
              do: [regard pal +1: "you took an interest in the watch, instead of being cross"]
      berth-show-manage:
        label: "Light a fire and fold the map, to prove that you could manage alone"
        like: ["show I can manage"]
        goal: mend
        roll: will
        tags: [craft]
        stake: "physical Singed fingers"
        success: "These have always been {{ pal }}'s jobs. It takes nine matches, and the map is a new shape, but it is done. {{ pal }} looks relieved and slightly hurt."
        do: [refresh-skill you]
        failure: "You get the two jobs mixed up."
        after:
          failure:
            move: block-the-way
            why: "The map burned very well."
            text: "The kindling is beautifully folded, and the map catches at the first match. {{ pal }} stamps it out, but {{ words.town }} is now a brown hole."
            do: [fact berth-map: "You have burned a hole in the party's map."]
          setback:
            move: draw-attention
            why: "The wood was damp."
            text: "Your fire is mostly smoke, and the smoke is fond of you. For the rest of the day, people will smell you coming."
            do: [snag: "a strong smell of bonfire"]
          opportunity:
            move: gain-edge
            why: "{{ pal }} cannot bear to watch."
            text: "{{ pal }} bears it as long as possible, and then shows you the proper way to do both, slowly, twice. It had never occurred to either of you before."
            do: [edge: "a proper lesson in camp craft"]
      berth-let-choose:
        label: "Refuse to choose, and stay while {{ pal }} does"
        like: ["let my friend decide"]
        goal: protect
        target: pal
        roll: will
        stake: "mental Feeling to blame"
        settles: true
        success:
          knows berth-spring-wish: "You are begged, and sulked at, and say nothing. At last {{ pal }} stands up. “I do want the shop. But if it's now or never, I choose the road. I want to see where it goes.”"
          else: "You are begged, and sulked at, and say nothing. At last {{ pal }} stands up. “I choose the road. Not just to look after you, mind. I want to see where it goes.”"
        do: [regard pal +2: "you left the choice of road or clocks to {{ pal.them }}", edge: "a friend who chose to come"]
        failure: "You hold out for ages, and then glance at the road and say, “Well, if it were me.” {{ pal }} takes that as an order, and is miserable at once."
        after:
          failure:
            - move: offend-someone
              why: "You did the choosing after all."
              text: "You had not even finished the sentence. “No, you're right,” says {{ pal }}, and tears the list in two, down the middle, between the columns."
              do: [regard pal -1: "you hinted, when the choice was not yours"]
            - move: misunderstanding
              when: [lost berth-miss]
              why: "At the stall, you never said that you could manage."
              text: "“You told me at the stall how sad you'd be,” says {{ pal }}, and crosses out the whole column for the shop. “I knew then, really.”"
              do: [regard pal -1: "you made it too hard to leave"]
          setback:
            move: someone-needs-help
            why: "Choosing one thing means losing the other."
            text: "Then {{ pal }} thinks about the clocks, and has a short, hard cry on your shoulder. The choice stands, but neither of you will sleep much tonight."
            do: [snag: "a night of sitting up with a friend"]
          opportunity:
            move: gain-gear
            why: "The clockmaker saw how long you kept quiet."
            text: "The clockmaker has been timing your silence from a little way off, and says that it was a good one. She gives you a pocket sundial."
            do: [item: "a pocket sundial"]
      berth-ask-spring:
        label: "Ask the clockmaker to keep her offer open for a while"
        like: ["bargain with the clockmaker"]
        goal: sway
        roll: cunning
        tags: [bargain]
        stake: "mental Crestfallen"
        settles: true
        success: "You point out that a Wanderer passes many broken clocks, and could send them all to her. She agrees to wait until spring. {{ pal }} had not known that one could ask."
        do: [regard pal +2: "you got the clockmaker to wait until spring", edge: "a friend with something to look forward to"]
        failure: "“I make clocks,” says the clockmaker. “I cannot make time. I need an answer today.”"
        prepared: {knows berth-spring-wish: "you know what is really wanted"}
        after:
          failure:
            - move: misunderstanding
              why: "It sounded like haggling."
              text: "She turns to {{ pal }}. “If you didn't want it, you might have said so yourself, instead of sending a friend to wriggle.”"
              do: [regard pal -1: "you made the clockmaker think that {{ pal.they }} did not care"]
            - move: offend-someone
              when: [lost berth-try]
              why: "She remembers the wheel that you lost."
              text: "“Besides, you are the one who sent my wheel flying across the market,” she says. “I am not doing you favours.” {{ pal }} groans."
              do: [regard pal -1: "you annoyed the clockmaker by losing her wheel"]
          setback:
            move: owe-a-favour
            why: "She wants something on account."
            text: "She would like a start made now. You are handed a mended cuckoo clock, to leave with a customer somewhere along your road. It goes off every quarter of an hour."
            do: [snag: "a cuckoo clock in your pack"]
          opportunity:
            move: gain-edge
            why: "She respects a good try."
            text: "She says that it was well argued, and tells you her own rule for bargains: name your price, and then count sixty ticks before you speak again."
            do: [edge: "the clockmaker's sixty ticks"]
