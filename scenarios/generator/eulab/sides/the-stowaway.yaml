title: "The Stowaway"
system: eulab
tags: [family]

threads:
  stow-thread:
    question: "Will {{ youngster }} be missed at home?"
    answer:
      won stow-speak-for or won stow-let-speak: "Badly, and it has now been said out loud. Thursdays after supper belong to {{ youngster }} alone, and the baby's first word is an attempt at {{ youngster.their }} name."
      played stow-doorstep: "Yes, though it came out as a scolding. The bundle stays packed under the bed, but the sandwich in it is changed less and less often."
      won stow-real-reason or won stow-first-rule: "{{ youngster }} went home to see. You get a note later: “They had NOTISED.”"
      else: "{{ youngster }} was fetched home by one ear, and has told the other children that Wanderers are overrated."

scenes:
  stow-bundle:
    kind: personal
    lead: "Find out who has been following you since {{ market }}"
    title: "A new recruit"
    question: "Why has {{ youngster }} run away?"
    place: camp
    people: [youngster]
    mood: quiet
    do: [open stow-thread]
    text: "The sneeze behind the baggage at {{ here }} is {{ youngster }}, {{ youngster.role }}, with a bundle on a stick. “I'm a Wanderer now,” {{ youngster.they }} say{{ youngster.s }}. “You needn't tell anyone. They won't notice until something wants fetching.”"
    features:
      "bundle, stick": "One sandwich, one sock, a conker and a very small knitted boot."
    pressure: "{{ youngster }} has unrolled a blanket the size of a tea towel, and is asking what time Wanderers have their story."
    close:
      settled: "{{ youngster }} agrees to go and wait at {{ inn }} while word is sent, strictly as a Wanderer passing through."
      else: "“You're just like them,” says {{ youngster }}, and stumps off with the bundle. You follow far enough to see {{ youngster.them }} safe inside {{ inn }}."
    twists:
      - id: stow-promise
        move: offend-someone
        when: [beats 1- or not succeeded, present youngster]
        why: "{{ youngster }} is watching for signs of being sent back."
        text: "You glance, just once, in the direction of {{ youngster }}'s home. “You're going to tell,” {{ youngster.they }} say{{ youngster.s }}. “I saw your eyes go.”"
        do: [regard youngster -1: "you looked towards home"]
    actions:
      stow-inspect:
        label: "Hold a kit inspection, as for any new Wanderer"
        like: ["look in the bundle"]
        goal: learn
        target: youngster
        success: "You pass the sandwich and the conker. You ask about the knitted boot. “That's the baby's. It got in by mistake,” says {{ youngster }}, and takes it back, and keeps hold of it."
        do: [flag stow-baby]
      stow-feed:
        label: "Give {{ youngster }} your own supper"
        like: ["feed the child"]
        goal: mend
        target: youngster
        roll: passion
        tags: [comfort]
        stake: "physical Hungry"
        success: "It disappears. “Nobody's cut my crusts off since the baby came,” says {{ youngster }}, who had not asked you to, and noticed that you did."
        do: [flag stow-baby, regard youngster +1: "you cut the crusts off"]
        failure: "“I've got my own provisions,” says {{ youngster }}, and then eats yours as well, resentfully."
      stow-drill:
        label: "Show {{ youngster }} what Wandering is mostly like"
        like: ["give a lesson"]
        goal: sway
        target: youngster
        roll: will
        tags: [endure]
        stake: "physical Footsore"
        success: "You walk round {{ here }} forty times with full packs, and then wash a sock. “When's the adventure?” asks {{ youngster }}. You say that this was a good day."
        do: [edge: "a well-drilled recruit"]
        failure: "{{ youngster }} loves every minute, and is still going when you have to lie down."
      stow-real-reason:
        label: "Ask what happened just before the bundle was packed"
        like: ["ask why"]
        goal: learn
        target: youngster
        roll: empathy
        tags: [comfort]
        stake: "mental At a loss"
        settles: true
        success: "“I lost a tooth. I showed everybody, and they said ssh.” {{ youngster }} takes it out of a pocket. You give it your full attention, from all sides, and the rest comes out with a good deal of crying."
        do: [regard youngster +2: "you looked properly at the tooth", refresh-skill you]
        failure: "“The call of the road,” says {{ youngster }}, who has heard it somewhere, and will not be shifted."
        prepared: {knows stow-baby: "you know about the baby"}
      stow-first-rule:
        label: "Explain the first rule: a Wanderer always says goodbye"
        like: ["explain the rules"]
        goal: sway
        target: youngster
        roll: cunning
        tags: [lore]
        stake: "mental Homesick"
        settles: true
        success: "Otherwise, you explain, it is only being lost. {{ youngster }} is a stickler for rules. “I'll have to go back and do it, then. They'll be sorry. Will they be sorry?”"
        do: [regard youngster +1: "you explained the first rule", edge: "a junior Wanderer's loyalty"]
        failure: "“Did you?” asks {{ youngster }}. “Properly? To everyone?” It is not a good moment to have to think."

  stow-doorstep:
    kind: personal
    lead: "Be there when {{ youngster }}'s father comes to {{ inn }}"
    when: [played stow-bundle]
    title: "Somebody to collect"
    question: "Will {{ youngster }} and {{ youngster.their }} father hear each other?"
    place: inn
    people: [youngster]
    mood: quiet
    text: "A man comes into {{ here }} with a baby on one shoulder and pondweed to the knees. He has been looking in every ditch for miles. He sees {{ youngster }}, and all that fright turns into “Just you wait until I get you home.” {{ youngster }} gets behind you."
    features:
      "father, man": "He has odd boots on, and has not slept since about the spring."
      "baby": "It has one knitted boot, and a voice like a saw."
    pressure: "The baby starts up. The father turns to it, as he always must, and you feel {{ youngster }} let go of your coat and pick up the bundle."
    close:
      settled: "They go home with {{ youngster }} on the shoulder and the baby under one arm. The bundle is left on the bench, forgotten."
      else: "{{ youngster }} is marched home. At the corner you see the father reach for a hand, and the hand go into a pocket."
    twists:
      - id: stow-blamed
        move: misunderstanding
        when: [beats 1- or not succeeded]
        why: "The father needs somebody to be angry with."
        text: "“And you,” says the father, “filling a child's head with roads!” Several other parents look up."
        do: [snag: "a name for luring children off"]
    actions:
      stow-pondweed:
        label: "Ask {{ youngster }} how a person might get so wet"
        like: ["point out the pondweed"]
        goal: sway
        target: youngster
        success: "{{ youngster }} studies the weed, and the odd boots. “He's frightened of the pond,” {{ youngster.they }} say{{ youngster.s }} slowly. “He won't even feed the ducks.”"
        do: [flag stow-noticed]
      stow-take-baby:
        label: "Take the baby"
        like: ["hold the baby"]
        goal: protect
        roll: will
        tags: [endure, comfort]
        stake: "physical Ringing ears"
        success: "It is like holding a furious pudding, but you hold it. The father looks at his two empty arms as if he had found them in a drawer."
        do: [flag stow-arms, edge: "the knack of quieting a baby"]
        failure: "The baby takes hold of your nose, and reaches a new note."
      stow-tea:
        label: "Get the father to sit, and ask when he last slept"
        like: ["calm the father"]
        goal: mend
        roll: empathy
        tags: [comfort]
        stake: "mental Shouted at"
        success: "He tries to remember. “That one's been so good, you see,” he says. “No trouble at all. I thought, thank goodness, there's one I needn't worry about.” Then he hears it."
        do: [flag stow-heard, regard youngster +1: "you got a grown-up to sit down"]
        failure: "He says that he is perfectly calm, and the window buzzes."
      stow-speak-for:
        label: "Tell him what it is like to be the one who is no trouble"
        like: ["speak for the child"]
        goal: sway
        roll: passion
        stake: "mental Put in your place"
        settles: true
        success: "He listens with his mouth a little open. Then he gets down on the wet knees of his trousers and asks if he might see the gap where that tooth was."
        do: [regard youngster +2: "you said what needed saying", recover you, edge: "a grateful family"]
        failure: "“Have you any children?” he asks. You have not. “Ah,” he says."
        prepared: {knows stow-heard: "he is halfway there already"}
      stow-let-speak:
        label: "Step aside, and tell {{ youngster }} that Wanderers speak for themselves"
        like: ["encourage the child"]
        goal: sway
        target: youngster
        roll: empathy
        stake: "mental Dismayed"
        settles: true
        success:
          clue-left: "“I only wanted you to look,” says {{ youngster }}. He is looking now. Afterwards, from inside the hug, {{ youngster }} passes you a piece of news, as one Wanderer to another."
          else: "“I only wanted you to look,” says {{ youngster }}. He is looking now. Afterwards, from inside the hug, {{ youngster }} gives you a nod, as one Wanderer to another."
        do: [regard youngster +2: "you stood just behind", insight]
        failure: "{{ youngster }} takes a deep breath, and says that the baby looks like a turnip."
        prepared: {knows stow-arms or knows stow-noticed: "each is ready to notice the other"}
