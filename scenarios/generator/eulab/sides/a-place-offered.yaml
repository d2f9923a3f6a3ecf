title: "A Place Offered"
system: eulab

threads:
  berth-choice:
    question: "Will your friend stay on the road, or take the place that was offered?"
    answer:
      won berth-ask-spring: "Both. A peg in the clockmaker's shop has a name over it and nothing on it until spring, and the miles between now and then are all the better for being counted."
      won berth-let-choose: "Your friend chose the road, for now, having been perfectly free not to. You can hear the difference in the footsteps."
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
      settled: "You walk back the long way. {{ pal }} explains escapements, and you understand about a third."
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
        success: "“Best I've seen in thirty years. I've offered a place.” She breathes on a lens. “I'm told it's impossible, because somebody couldn't manage alone. Would that be you?”"
        do: [flag berth-why]
        failure: "She looks at you through the glass, with one enormous eye, and says that it is not for her to say."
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
      berth-glad:
        label: "Say that whatever is in the boot, you would like to be glad about it"
        like: ["ask about the letter"]
        goal: sway
        target: pal
        roll: empathy
        tags: [comfort]
        stake: "mental Kept in the dark"
        settles: true
        success: "Out it comes: three years, bed and board. “I haven't said yes. I didn't want you to think I'd even read it twice.” It has been read nearly in half."
        do: [regard pal +1: "you made it safe to show the letter", refresh-skill you]
        failure: "“What boot?” says {{ pal }}, standing on one leg."
        prepared: {knows berth-why: "you know what was offered"}
      berth-miss:
        label: "Say that you would miss {{ pal }} badly, and that you would manage"
        like: ["tell my friend how I feel"]
        goal: sway
        target: pal
        roll: passion
        stake: "mental Feeling selfish"
        settles: true
        success: "Both halves are needed, and you get both out. {{ pal }} hands over the letter, an apprenticeship, and breathes like someone who has put down a wardrobe."
        do: [regard pal +1: "you said both halves", refresh-skill you]
        failure: "Only the first half comes out. “That's what I thought,” says {{ pal }}, and pushes the paper further down."

  berth-answer:
    kind: personal
    lead: "Go with {{ pal }}, who must give the clockmaker an answer"
    cast: {pal: [tagged berth-offered]}
    when: [played berth-letter]
    title: "Yes or no"
    question: "What will {{ pal }} tell the clockmaker?"
    place: shrine
    people: [pal]
    mood: quiet
    text:
      won berth-glad or won berth-miss: "{{ pal }} has asked the clockmaker to meet {{ pal.them }} at {{ here }}, and has come early, with a list. Both columns are the same length. “You choose,” {{ pal.they }} say{{ pal.s }}. “I'll do whatever you say.”"
      else: "“I was offered an apprenticeship,” says {{ pal }}, all in a rush, outside {{ here }}. “I made a list. I'm going to turn it down, so it doesn't matter. She's meeting me here. Is that all right? You choose.”"
    features:
      "list, columns": "Under STAY: clocks, a bed, being good at something. Under GO: your name, three times, in different sizes."
    pressure: "The clockmaker is coming. You can hear her some way off, ticking."
    close:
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
        success: "You catch it and do not look. “Which were you hoping for?” “That it would stay up there until spring,” says {{ pal }}, and stops, astonished."
        do: [flag berth-spring-wish, edge: "the trick with the coin"]
        failure: "It comes down in a crack, on its edge. {{ pal }} says that this is exactly how it feels."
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
      berth-let-choose:
        label: "Refuse to choose, and stay while {{ pal }} does"
        like: ["let my friend decide"]
        goal: protect
        target: pal
        roll: will
        stake: "mental Feeling to blame"
        settles: true
        success: "You are begged, and sulked at, and say nothing. At last {{ pal }} stands up. “The road. Because I want to see where it goes, mind. Not for you.” It is the nicest thing that you have been told."
        do: [regard pal +2: "you would not do the choosing", edge: "a friend who chose to come"]
        failure: "You hold out for ages, and then say, “Well, if it were me.” {{ pal }} seizes on it, and is miserable at once."
      berth-ask-spring:
        label: "Ask the clockmaker whether the place could wait"
        like: ["bargain with the clockmaker"]
        goal: sway
        roll: cunning
        tags: [bargain]
        stake: "mental Crestfallen"
        settles: true
        success: "You point out how many broken clocks a Wanderer passes, and who would be sending them to her. She holds the place until spring. {{ pal }} had not known that one could ask."
        do: [regard pal +2: "you found a third column", edge: "a friend with something to look forward to"]
        failure: "“I of all people,” says the clockmaker, “cannot make time.”"
        prepared: {knows berth-spring-wish: "you know what is really wanted"}
