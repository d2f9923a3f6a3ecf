title: "A Place Offered"
system: eulab

threads:
  berth-choice:
    question: "Will your friend stay on the road, or take the place that was offered?"
    answer:
      won berth-ask-spring: "Both. A peg in the clockmaker's shop has a name over it and nothing on it until spring, and the miles between now and then are all the better for being counted."
      won berth-let-choose: "Your friend chose the road, for now, having been perfectly free not to. You can hear the difference in the footsteps."
      played berth-answer, knows berth-map: "The place went to somebody's nephew. Your friend says that it is just as well, and slows down at every clock. The map still has your hole in it."
      played berth-answer: "The place went to somebody's nephew. Your friend says that it is just as well, and slows down at every clock."
      won berth-glad or won berth-miss: "It is not decided. But the letter has moved from the boot to the top pocket, and you talk about it on the flat stretches."
      else: "The letter is still in the boot. Neither of you mentions the limp."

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
    text: "You find {{ pal }} behind a clockmaker's stall, with a glass in one eye, putting a wheel into a watch. {{ pal.they }} look{{ pal.s }} entirely happy. Then {{ pal.they }} see{{ pal.s }} you, and push{{ pal.es }} a folded paper down the side of one boot."
    features:
      "watch, wheel, clocks": "It had been stopped for nine years. It is going now."
      "paper, letter, boot": "One corner shows. It says “bed, board and”."
      "clockmaker, stall": "A small, stooped woman, being tactfully deaf."
    pressure: "“It's nothing, I was only holding it for her,” says {{ pal }}. “We should get on. You'll be wanting to get on.”"
    close:
      settled: "You walk back the long way. {{ pal }} explains what makes a watch tick, and you understand about a third."
      else: "{{ pal }} talks brightly about other things all the way back, and crackles at every other step."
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
        success: "“Best I've seen in thirty years. I've offered to take your friend as my apprentice.” She breathes on a lens. “I'm told it's impossible, because somebody couldn't manage alone. Would that be you?”"
        do: [flag berth-why]
        failure: "She looks at you through the glass, with one enormous eye, and says that it is not for her to say."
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
            text: "That was the wheel. The clockmaker opens a small black book, asks how you spell your name, and writes “one wheel” against it."
            do: [fact berth-wheel: "You owe the clockmaker one very small wheel."]
          setback:
            move: raise-stakes
            why: "You are not used to the glass."
            text: "When you take the glass out of your eye, the eye stays as it was. Your own thumb is wonderfully clear, and everything beyond it is soup."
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
        success: "Out it comes: an apprenticeship with the clockmaker, three years, bed and board. “I haven't said yes. I didn't want you to think I'd even read it twice.” It has been read nearly in half."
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
            text: "You read to the bottom, which {{ pal }} has been careful not to do lately. There is a nephew who would like the place, if the answer is slow."
            do: [fact berth-nephew: "The clockmaker's nephew wants the place too."]
          opportunity:
            move: gain-gear
            why: "The clockmaker was not as deaf as all that."
            text: "The clockmaker, who has heard nothing, happens to push a little egg-timer across the counter. “For people who are trying to be patient,” she tells the air."
            do: [item: "a clockmaker's egg-timer"]
      berth-miss:
        label: "Say that you would miss {{ pal }} badly, and that you would manage"
        like: ["tell my friend how I feel"]
        goal: sway
        target: pal
        roll: passion
        stake: "mental Feeling selfish"
        settles: true
        success: "Both halves are needed, and you get both out. {{ pal }} hands over the letter, an apprenticeship, and breathes like someone who has put down a wardrobe."
        do: [regard pal +1: "you would miss {{ pal.them }}, and would still let {{ pal.them }} go", refresh-skill you]
        failure: "Only the first half comes out. “That's what I thought,” says {{ pal }}, and pushes the paper further down."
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
            text: "“Badly?” says {{ pal }}, a little later. “You did say badly?” You say it again, and {{ pal.they }} nod{{ pal.s }}, like someone putting it away somewhere safe."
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
      won berth-glad or won berth-miss: "{{ pal }} has asked the clockmaker to meet {{ pal.them }} at {{ here }}, and has come early, with a list. Both columns are the same length. “You choose,” {{ pal.they }} say{{ pal.s }}. “I'll do whatever you say.”"
      else: "“I was offered an apprenticeship,” says {{ pal }}, all in a rush, outside {{ here }}. “I made a list. I'm going to turn it down, so it doesn't matter. The clockmaker's meeting me here. Is that all right? You choose.”"
    features:
      "list, columns": "Under SHOP: clocks, a bed, being good at something. Under ROAD: your name, three times, in different sizes."
    pressure:
      knows berth-nephew: "The clockmaker is coming. You can hear her some way off, ticking. A hopeful young man is trailing after her, and must be the nephew."
      knows berth-stool: "The clockmaker is coming. You can hear her some way off, ticking. She catches sight of you, and nods as to a colleague."
      else: "The clockmaker is coming. You can hear her some way off, ticking."
    close:
      settled, knows berth-wheel: "The clockmaker shakes hands with you both, and corrects {{ pal }}'s watch by one minute as a parting gift. She also crosses out the wheel that you owe her."
      settled: "The clockmaker shakes hands with you both, and corrects {{ pal }}'s watch by one minute as a parting gift."
      else: "{{ pal }} mumbles something, and the clockmaker takes it for a no. Nobody is sure that it was one."
    twists:
      - id: berth-you-decide
        move: misunderstanding
        when: [beats 1- or not succeeded, present pal]
        why: "{{ pal }} is listening for a hint."
        text: "{{ pal }} has been studying your face for the right answer, and thinks that {{ pal.they }} saw it. “I see,” {{ pal.they }} say{{ pal.s }}. You have no idea which."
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
        success: "Heads for the shop, tails for the road. You catch it and do not look. “Which were you hoping for?” “That it would stay up there until spring,” says {{ pal }}, and stops, astonished."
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
            move: gain-gear
            why: "Somebody has tried this here before."
            text: "Down by your foot lies another coin, green with age, from somebody else's hard decision. It has heads on both sides."
            do: [item: "a two-headed penny"]
      berth-show-manage:
        label: "Light a fire and fold the map, to prove that you can"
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
        success: "You are begged, and sulked at, and say nothing. At last {{ pal }} stands up. “The road. Because I want to see where it goes, mind. Not for you.” It is the nicest thing that you have been told."
        do: [regard pal +2: "you left the choice of road or clocks to {{ pal.them }}", edge: "a friend who chose to come"]
        failure: "You hold out for ages, and then say, “Well, if it were me.” {{ pal }} seizes on it, and is miserable at once."
        after:
          failure:
            move: offend-someone
            why: "You did the choosing after all."
            text: "You had not even finished the sentence. “No, you're right,” says {{ pal }}, and tears the list in two, down the middle, between the columns."
            do: [regard pal -1: "you hinted, when the choice was not yours"]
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
        label: "Ask the clockmaker whether the place could wait"
        like: ["bargain with the clockmaker"]
        goal: sway
        roll: cunning
        tags: [bargain]
        stake: "mental Crestfallen"
        settles: true
        success: "You point out how many broken clocks a Wanderer passes, and who would be sending them to her. She holds the place until spring. {{ pal }} had not known that one could ask."
        do: [regard pal +2: "you got the clockmaker to wait until spring", edge: "a friend with something to look forward to"]
        failure: "“I of all people,” says the clockmaker, “cannot make time.”"
        prepared: {knows berth-spring-wish: "you know what is really wanted"}
        after:
          failure:
            move: misunderstanding
            why: "It sounded like haggling."
            text: "She turns to {{ pal }}. “If you didn't want it, you might have said so yourself, instead of sending a friend to wriggle.”"
            do: [regard pal -1: "you made the clockmaker think that {{ pal.they }} did not care"]
          setback:
            move: owe-a-favour
            why: "She wants something on account."
            text: "She would like a start made now. You are handed a mended cuckoo clock, to leave with a customer somewhere along your road. It is going."
            do: [snag: "a cuckoo clock in your pack"]
          opportunity:
            move: gain-edge
            why: "She respects a good try."
            text: "She says that it was well argued, and tells you her own rule for bargains: name your price, and then count sixty ticks before you speak again."
            do: [edge: "the clockmaker's sixty ticks"]
