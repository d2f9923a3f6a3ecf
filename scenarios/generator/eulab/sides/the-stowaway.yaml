title: "The Stowaway"
system: eulab
tags: [family]
not_with: [worry-merchant, giant-at-the-gate]

threads:
  stow-thread:
    question: "Will {{ youngster }} be missed at home?"
    answer:
      won stow-speak-for or won stow-let-speak, knows stow-landlady: "Yes, badly, and {{ youngster }}'s father has now said so. Thursdays after supper belong to {{ youngster }} alone, and the baby's first word is an attempt at {{ youngster.their }} name. On washing days the landlady minds the baby, so that the father can sleep."
      won stow-speak-for or won stow-let-speak: "Yes, badly, and {{ youngster }}'s father has now said so. Thursdays after supper belong to {{ youngster }} alone, and the baby's first word is an attempt at {{ youngster.their }} name."
      played stow-doorstep, knows stow-adored: "Yes, though it came out as a scolding. {{ youngster }} keeps the bundle packed under the bed for a week, and then eats the sandwich. The baby will go to sleep for nobody else."
      played stow-doorstep: "Yes, though it came out as a scolding. {{ youngster }} keeps the bundle packed under the bed for a week, and then eats the sandwich."
      won stow-real-reason or won stow-first-rule: "{{ youngster }} went home to find out. You get a note later: “They DID notiss I was gone.”"
      else: "Yes. {{ youngster }} was fetched home from the inn, and has told the other children that Wanderers are overrated."

scenes:
  stow-bundle:
    kind: personal
    lead: "Find out who has been following you"
    title: "A new recruit"
    question: "Why has {{ youngster }} run away?"
    place: camp
    people: [youngster]
    mood: quiet
    do: [open stow-thread, tag youngster runaway]
    text: "Somebody sneezes behind your baggage at {{ here }}. It is {{ youngster }}, {{ youngster.role }}, with a bundle on a stick. “I've run away to be a Wanderer,” {{ youngster.they }} say{{ youngster.s }}. “Nobody at home will notice.”"
    features:
      "bundle, stick": "One sandwich, one sock, a conker and a very small knitted boot."
    pressure: "{{ youngster }} has unrolled a blanket the size of a tea towel, and is asking what time Wanderers have their story."
    close:
      settled: "{{ youngster }} agrees to go and wait at {{ inn }} while a message is sent home, but only as a Wanderer passing through."
      else: "“You're just like everyone at home,” says {{ youngster }}, and stumps off with the bundle. You follow far enough to see {{ youngster.them }} safe inside {{ inn }}."
    twists:
      - id: stow-promise
        move: offend-someone
        when: [beats 1- or not succeeded, present youngster]
        why: "{{ youngster }} is watching for signs of being sent back."
        text: "You glance, just once, in the direction of {{ youngster }}'s home. “You're going to tell,” {{ youngster.they }} say{{ youngster.s }}. “I saw your eyes go.”"
        do: [regard youngster -1: "you were thinking of sending {{ youngster.them }} home"]
    actions:
      stow-inspect:
        label: "Hold a kit inspection, as for any new Wanderer"
        like: ["look in the bundle"]
        goal: learn
        target: youngster
        success: "There is a sandwich, a conker and a tiny knitted boot. “That's our new baby's. It got in by mistake,” says {{ youngster }}, and takes it back, and keeps hold of it."
        do: [flag stow-baby]
      stow-feed:
        label: "Give {{ youngster }} your own supper"
        like: ["feed the child"]
        goal: mend
        target: youngster
        roll: passion
        tags: [comfort]
        stake: "physical Hungry"
        success: "You cut the crusts off, and it disappears. “Nobody's done my crusts since the new baby came,” says {{ youngster }}."
        do: [flag stow-baby, regard youngster +1: "you cut the crusts off"]
        failure: "“I've got my own provisions,” says {{ youngster }}, and then eats yours as well, resentfully."
        after:
          failure:
            move: misunderstanding
            why: "A fed recruit is a recruit."
            text: "“That's my wages, then,” says {{ youngster }}, through the last of it. “So I'm properly taken on, and you can't send me back.”"
            do: [fact stow-wages: "{{ youngster }} believes that your supper was wages."]
          setback:
            move: raise-stakes
            why: "The food here is better than at home."
            text: "{{ youngster }} looks round {{ here }} with new approval. “I was only going to stay until I was ten,” {{ youngster.they }} say{{ youngster.s }}, “but I think I'll stay for good.”"
            do: [fact stow-for-good: "{{ youngster }} means to stay with you for good."]
          opportunity:
            move: gain-gear
            why: "Wanderers share alike."
            text: "Afterwards {{ youngster }} thinks hard, unties the bundle, and pays you with a conker. It has beaten eleven others, and you are not to get it wet."
            do: [item: "a champion conker"]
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
        failure: "You march round and round {{ here }} with full packs. {{ youngster }} loves it, and is still going when you have to lie down."
        after:
          failure:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "The recruit carries on without you."
            text: "While you are lying down, {{ youngster }} practises hiding supplies from bandits. {{ bit }} is hidden so well that neither of you ever finds it."
            do: [lose bit]
          setback:
            move: someone-needs-help
            why: "Those are very short legs."
            text: "Then you see that {{ youngster }} has done all forty with a blister, and never said, in case it was a test. You have to give up one of your own socks for padding."
            do: [snag: "one bare foot in a boot"]
          opportunity:
            move: notice-feeling
            why: "{{ youngster }} keeps checking that you are watching."
            text: "Every time round, {{ youngster }} has looked over one shoulder to see if you were watching. You were, each time. It seems to matter far more than the Wandering."
            do: [regard youngster +1: "you watched, every time round"]
      stow-real-reason:
        label: "Ask what happened just before the bundle was packed"
        like: ["ask why"]
        goal: learn
        target: youngster
        roll: empathy
        tags: [comfort]
        stake: "mental At a loss"
        settles: true
        success: "“I lost a tooth. I showed everybody, and they said ssh, you'll wake the baby.” {{ youngster }} takes it out of a pocket. You give it your full attention, from all sides, and the rest comes out with a good deal of crying."
        do: [regard youngster +2: "you looked properly at the tooth", refresh-skill you]
        failure: "“The call of the road,” says {{ youngster }}, who has heard it somewhere, and will not be shifted."
        prepared: {knows stow-baby: "you know about the baby"}
        after:
          failure:
            move: lose-time
            when: [menace]
            why: "There is a whole speech."
            text: "There is a good deal more, about the wind on the heath and the stars for a blanket. Whenever a line goes wrong, {{ youngster }} starts again from the beginning."
            do: [clock +1]
          setback:
            move: owe-a-favour
            why: "The tooth is too precious to carry."
            text: "You are then given the tooth to look after, since you understand about it. It is very small, and you keep having to stop and check that it is still there."
            do: [snag: "a tooth that must not be lost", flag stow-tooth]
          opportunity:
            move: gain-ally
            why: "Somebody asked."
            text: "“You asked me a question,” {{ youngster }} says later, “and then you stayed for the answer.” It seems that this does not often happen at home."
            do: [regard youngster +1: "you asked a question, and stayed for the answer"]
      stow-first-rule:
        label: "Explain the first rule: a Wanderer always says goodbye"
        like: ["explain the rules"]
        goal: sway
        target: youngster
        roll: cunning
        tags: [lore]
        stake: "mental Homesick"
        settles: true
        success: "Anyone who leaves without one, you explain, is only lost. {{ youngster }} is a stickler for rules. “I'll have to go back and do it, then. They'll be sorry. Will they be sorry?”"
        do: [regard youngster +1: "you explained that a Wanderer always says goodbye", edge: "a junior Wanderer's loyalty"]
        failure: "“Did you say goodbye?” asks {{ youngster }}. “Properly? To everyone?” You have to stop and think."
        after:
          failure:
            move: offend-someone
            why: "You have been caught making rules."
            text: "{{ youngster }} watches you think. “You made it up,” {{ youngster.they }} say{{ youngster.s }}. “It's just a going-home rule, dressed up.”"
            do: [regard youngster -1: "you made up a rule to get {{ youngster.them }} home"]
          setback:
            move: block-the-way
            why: "A stickler wants the rest of the rules."
            text: "{{ youngster }} then wants the second rule, and the third. You invent them in a hurry, and are made to swear to them. The third is “never run”."
            do: [snag: "a sworn rule against running"]
          opportunity:
            move: gain-edge
            why: "{{ youngster }} has rules too."
            text: "In exchange you are told the rules of the children of {{ words.town }}, including the whistle that means a grown-up is coming, and the one that means come and help."
            do: [edge: "the children's secret whistles"]

  stow-doorstep:
    kind: personal
    lead: "Be there when {{ youngster }}'s father comes to {{ inn }}"
    when: [played stow-bundle]
    title: "Somebody to collect"
    question: "Will {{ youngster }} and {{ youngster.their }} father hear each other?"
    place: inn
    people: [youngster]
    mood: quiet
    do: [untag youngster runaway]
    text: "{{ youngster }}'s father comes into {{ here }} with a baby on one shoulder and pondweed to the knees. He has searched every ditch for miles, and his fright comes out as a shout: “Just you wait until I get you home!” {{ youngster }} gets behind you."
    features:
      "father, man": "He has odd boots on, and has not slept since about the spring."
      "baby": "It has one knitted boot, and a voice like a saw."
    pressure:
      knows stow-for-good: "The baby starts to howl. The father turns to it, as he always must, and {{ youngster }} lets go of your coat and picks up the bundle. “I did say for good,” {{ youngster.they }} remind{{ youngster.s }} you."
      knows stow-wages: "The baby starts to howl. The father turns to it, as he always must, and {{ youngster }} lets go of your coat and picks up the bundle. “I've had my wages,” {{ youngster.they }} say{{ youngster.s }}. “We can go.”"
      else: "The baby starts to howl. The father turns to it, as he always must, and {{ youngster }} lets go of your coat and picks up the bundle."
    close:
      settled, knows stow-tooth: "The father goes home with {{ youngster }} on his shoulders and the baby under one arm. The bundle is left on the bench, forgotten. You run after them with the tooth."
      settled: "The father goes home with {{ youngster }} on his shoulders and the baby under one arm. The bundle is left on the bench, forgotten."
      else: "{{ youngster }} is marched home. At the corner the father holds out his hand, but {{ youngster }} will not take it."
    twists:
      - id: stow-blamed
        move: misunderstanding
        when: [beats 1- or not succeeded]
        why: "The father needs somebody to be angry with."
        text: "“And you,” says the father, “filling a child's head with roads!” Several other parents look up."
        do: [snag: "a name for luring children off"]
    actions:
      stow-pondweed:
        label: "Ask {{ youngster }} how {{ youngster.their }} father got so wet"
        like: ["point out the pondweed"]
        goal: sway
        target: youngster
        success: "{{ youngster }} studies the weed, and the odd boots. “He's frightened of the pond,” {{ youngster.they }} say{{ youngster.s }} slowly. “And he went in it, looking for me.”"
        do: [flag stow-noticed]
      stow-take-baby:
        label: "Take the baby"
        like: ["hold the baby"]
        goal: protect
        roll: will
        tags: [endure, comfort]
        stake: "physical Ringing ears"
        success: "It is like holding a furious pudding, but you hold it. For the first time in months, the father has both arms free."
        do: [flag stow-arms, edge: "the knack of quieting a baby"]
        failure: "The baby takes hold of your nose, and reaches a new note."
        after:
          failure:
            move: draw-attention
            why: "The whole inn can hear it."
            text: "The note brings the landlord up from the cellar, and sets off a dog. The father snatches the baby back, and everybody wants to know what you did to it."
            do: [snag: "a name for making babies cry"]
          setback:
            move: offend-someone
            why: "Now the baby has got you as well."
            text: "{{ youngster }} looks at you, jiggling and cooing. “That's how it starts,” {{ youngster.they }} say{{ youngster.s }} bitterly. “You were supposed to be my friend.”"
            do: [regard youngster -1: "you made a fuss of the baby, like everyone else"]
          opportunity:
            move: notice-feeling
            why: "The baby has seen somebody."
            text: "Over your shoulder the baby catches sight of {{ youngster }}, stops dead, and holds out both arms. “It does that,” says {{ youngster }}, trying not to look pleased."
            do: [fact stow-adored: "The baby likes {{ youngster }} best of anybody."]
      stow-tea:
        label: "Get the father to sit, and ask when he last slept"
        like: ["calm the father"]
        goal: mend
        roll: empathy
        tags: [comfort]
        stake: "mental Shouted at"
        success: "He tries to remember. “That one's been so good, you see,” he says. “No trouble at all. I thought, thank goodness, there's one I needn't worry about.” Then he hears what he has said, and stops."
        do: [flag stow-heard, regard youngster +1: "you got a grown-up to sit down"]
        failure: "He says that he is perfectly calm, so loudly that the window rattles."
        after:
          failure:
            - move: raise-stakes
              why: "He adds to the sentence."
              text: "To show how calm he is, he says that {{ youngster }} shall have no jam for a month. “You've made it worse,” says a voice behind your knees."
              do: [regard youngster -1: "you got the jam stopped for a month"]
            - move: misunderstanding
              when: [tried stow-drill]
              why: "You marched {{ youngster }} round {{ camp }}."
              text: "Then he sees {{ youngster }}'s muddy boots, and hears how you marched his child round and round {{ camp }}. He tells the whole inn what he thinks of that."
              do: [snag: "an angry father's opinion of you"]
          setback:
            move: lose-time
            when: [menace]
            why: "He has not sat down since the spring."
            text: "Sitting down was too much for him. He falls asleep with his mouth open on the next word, and it is an hour before anything can be done with him."
            do: [clock +1]
          opportunity:
            move: gain-ally
            why: "The landlady has brought up six."
            text: "The landlady, who has brought up six, has heard enough to go on. She puts a bowl of broth by his elbow, and says that she is free on washing days."
            do: [fact stow-landlady: "The landlady has offered to mind the baby on washing days."]
      stow-speak-for:
        label: "Tell the father what it is like to be the child whom nobody notices"
        like: ["speak for the child"]
        goal: sway
        roll: passion
        stake: "mental Put in your place"
        settles: true
        success: "He listens with his mouth a little open. Then he gets down on the wet knees of his trousers and asks what he has been missing. {{ youngster }} shows him the gap where a tooth came out, days ago."
        do: [regard youngster +2: "you told {{ youngster.their }} father what was wrong", recover you, edge: "a grateful family"]
        failure: "“Have you any children?” he asks. You have not. “Ah,” he says."
        prepared: {knows stow-heard: "he is halfway there already"}
        after:
          failure:
            - move: misunderstanding
              why: "The room takes his side."
              text: "“Ah,” say all the other parents at {{ here }}, one after another. It is agreed that you are the sort of young person who has read a book."
              do: [snag: "a name for knowing better than parents"]
            - move: misunderstanding
              when: [tried stow-inspect]
              why: "You held a kit inspection, as for a real Wanderer."
              text: "“I passed my kit inspection,” {{ youngster }} puts in. The father turns slowly back to you. “You found my child running away, and you checked the luggage?”"
              do: [snag: "a name for helping children run away"]
          setback:
            move: someone-needs-help
            why: "Somebody has to hold the baby."
            text: "To do it he needs both arms, so the baby is passed to you. It is quietly and thoroughly sick down your back, and seems the better for it."
            do: [snag: "a coat that smells of baby"]
          opportunity:
            move: gain-ally
            why: "{{ youngster }} heard every word."
            text: "There is a tug at your coat. “That's what it is like,” whispers {{ youngster }}. “I didn't know there were words for it.”"
            do: [regard youngster +1: "you found the words for being overlooked"]
      stow-let-speak:
        label: "Step aside, and tell {{ youngster }} that Wanderers speak for themselves"
        like: ["encourage the child"]
        goal: sway
        target: youngster
        roll: empathy
        stake: "mental Dismayed"
        settles: true
        success:
          clue-left: "“You only ever look at the baby,” says {{ youngster }}. At that the father turns round. Afterwards, from inside the hug, {{ youngster }} passes you some news of {{ menace }}, as one Wanderer to another."
          else: "“You only ever look at the baby,” says {{ youngster }}. At that the father turns round. Afterwards, from inside the hug, {{ youngster }} gives you a nod, as one Wanderer to another."
        do: [regard youngster +2: "you stood close by while {{ youngster.they }} spoke up", insight]
        failure: "{{ youngster }} takes a deep breath, and says that the baby looks like a turnip."
        prepared: {knows stow-arms or knows stow-noticed: "each is ready to notice the other"}
        after:
          failure:
            move: offend-someone
            why: "You stepped aside too soon."
            text: "This does not go down well. {{ youngster }} looks round for you, and finds that you are a whole yard away. “You moved,” {{ youngster.they }} say{{ youngster.s }}."
            do: [regard youngster -1: "you stepped aside and left {{ youngster.them }} to it"]
          setback:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "A Wanderer should have something to show."
            text: "{{ youngster }} then asks for something to prove to the other children that it all happened, and points to {{ bit }}. There is no refusing, in front of the father."
            do: [give bit youngster]
          opportunity:
            - move: gain-ally
              why: "The father has heard who said to speak."
              text: "“That's more than I've heard out of that one in a month,” the father tells you, gruffly. “If that was your doing, I'm obliged to you.”"
              do: [edge: "a tired father's good word"]
            - move: gain-ally
              when: [tried stow-feed]
              why: "You gave up your own supper."
              text: "It also comes out that you gave {{ youngster }} your own supper at {{ camp }}. The father says nothing, but orders you a large plate of dinner."
              do: [edge: "a good dinner inside you"]
