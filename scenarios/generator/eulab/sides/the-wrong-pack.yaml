title: "The Wrong Pack"
system: eulab

threads:
  pack-thread:
    question: "Can {{ rival }} be helped without being shamed?"
    answer:
      won pack-hire or won pack-own-time: "Yes. {{ rival }} eats with you whenever your roads cross, and keeps strict account. The stones have been built into a small cairn, at a spot only two people know."
      played pack-supper: "Not by you. But {{ rival }} has been seen washing dishes at {{ inn }}, with a full mouth and a high chin."
      won pack-slip-food or won pack-plain: "For a few days, at least. Weeks later a loaf turns up in your pack, with no note, and a rather better loaf than yours was."
      else: "{{ rival }} strides off under that splendid pack, a little more slowly than last time."

scenes:
  pack-stones:
    kind: personal
    lead: "Return the pack that you picked up by mistake"
    title: "Somebody else's pack"
    question: "What will you do about what is in {{ rival }}'s pack?"
    place: camp
    mood: quiet
    do: [open pack-thread]
    text: "At {{ here }} you undo your pack, and it is not yours. It belongs to {{ rival }}, {{ rival.role }}, and has always looked so well stocked. Inside are a blanket, half a turnip, and nine stones wrapped in socks to make it bulge."
    features:
      "stones, socks": "Chosen with care, to look like loaves."
      "turnip": "It has been marked off in days."
      "purse, pocket": "The purse has a slit in the bottom, made with a knife, weeks ago."
    pressure: "Somebody is coming at a run, with your pack on, and slowing to a saunter for the last few yards."
    close:
      settled: "{{ rival }} goes off with the right pack, and from behind you can see one hand feeling the shape of it."
      else: "The packs are changed back. “I travel light,” says {{ rival }}, staggering slightly, and is gone."
    twists:
      - id: pack-stone-drops
        move: offend-someone
        when: [beats 1-]
        why: "Stones do not stay in socks."
        text: "One stone slides from its sock and rolls away. There is no getting the bulges back as they were, and {{ rival }} is sure to notice."
        do: [regard rival -1: "you left the stones showing"]
    actions:
      pack-look-purse:
        label: "Look at the purse"
        like: ["search the pack"]
        goal: learn
        success: "It was slit by a thief, and long ago, by the fraying. {{ rival }} has been doing good turns all across {{ words.land }} since then, and saying “No, no, I've just eaten.”"
        do: [flag pack-robbed]
      pack-think-pride:
        label: "Think how it would be to have this found"
        like: ["imagine how they feel"]
        goal: learn
        roll: empathy
        stake: "mental Guilty"
        success: "Hunger can be borne, evidently. Being pitied by you, of all people, could not. Whatever you do will have to leave {{ rival }} something to be superior about."
        do: [flag pack-pride, edge: "a feel for other people's pride"]
        failure: "All that you can think of is how often you have eaten in front of {{ rival }}, describing it."
      pack-stitch:
        label: "Sew up the slit in the purse"
        like: ["mend the purse"]
        goal: mend
        roll: will
        tags: [craft]
        stake: "physical Pricked thumb"
        success: "You use tiny stitches and matching thread. It is still empty, but it is now the kind of empty that could be put right."
        do: [regard rival +1: "you mended a purse and never mentioned it"]
        failure: "You run the needle into your thumb, and the purse is no better for it."
      pack-slip-food:
        label: "Swap your own loaves for the stones, and never say a word"
        like: ["hide food in the pack"]
        goal: mend
        roll: cunning
        tags: [sneak]
        stake: "mental Caught out"
        settles: true
        success: "The last sock is tied as {{ rival }} strolls up. “You didn't open it?” You ask why anyone would. {{ rival }} lifts it, feels the difference, and for once has nothing to say."
        do: [arrive rival, regard rival +2: "you never opened the pack, officially", edge: "{{ rival }}'s silent gratitude"]
        failure: "{{ rival }} arrives to find you with a loaf in one hand and a sock in the other. “I collect those,” {{ rival.they }} say{{ rival.s }}. “The stones. Put it back.”"
        fail: [arrive rival]
        prepared: {knows pack-pride: "you know what must not be said"}
      pack-plain:
        label: "Tell {{ rival }} that you looked, and that being robbed is no disgrace"
        like: ["be honest"]
        goal: sway
        roll: passion
        tags: [comfort]
        stake: "mental Sorry to have spoken"
        settles: true
        success: "{{ rival }} arrives, hears you out, and sits down suddenly. “Three weeks. A Wanderer, and I had my purse cut while I was giving directions.” You cut the bread thick, and look at the view."
        do: [arrive rival, regard rival +2: "you cut the bread thick", refresh-skill you]
        failure: "{{ rival }} arrives, hears you out, and goes white. “They are for training,” {{ rival.they }} say{{ rival.s }}."
        fail: [arrive rival]
        prepared: {knows pack-robbed: "you know how it happened"}

  pack-supper:
    kind: personal
    lead: "Catch up with {{ rival }}, who has been seen swaying at {{ market }}"
    when: [played pack-stones]
    title: "Not hungry"
    question: "Will {{ rival }} take more than one meal's help?"
    place: market
    people: [rival]
    mood: quiet
    text:
      won pack-slip-food or won pack-plain: "Your bread has run out, and {{ rival }} is at {{ here }}, trying to sell {{ rival.their }} boots in order to pay you back for it. “I don't care to owe people,” {{ rival.they }} say{{ rival.s }}, standing on one sock."
      else: "{{ rival }} is at {{ here }}, standing downwind of the pie stall with both eyes shut. The splendid pack seems to be holding {{ rival.them }} up. “Just browsing,” {{ rival.they }} say{{ rival.s }}."
    features:
      "boots": "A Wanderer without them is only somebody standing about."
      "pies, stall": "The pie woman has a heap of unsplit kindling, and a bad wrist."
    pressure: "A dealer has stopped to look at {{ rival }}'s boots, and is naming an insulting price. {{ rival }} is nodding."
    close:
      settled: "{{ rival }} eats three pies, criticising the pastry, and begins to look like a nuisance again. It is good to see."
      else: "{{ rival }} goes off in a pair of borrowed clogs, remarking that they are better for the posture."
    twists:
      - id: pack-overheard
        move: draw-attention
        when: [beats 1- or not succeeded, present rival]
        why: "Markets have ears."
        text: "“Is that the one who's starving?” asks the pie woman, in the voice that she uses for selling pies."
        do: [regard rival -1: "you let the whole market know"]
    actions:
      pack-buy-two:
        label: "Buy two pies, and find that you can only manage one"
        like: ["share a pie"]
        goal: get
        target: rival
        success: "You say that it will only go to the birds. {{ rival }} says that {{ rival.they }} cannot abide waste, and it is gone before the end of “abide”."
        do: [regard rival +1: "you had eyes bigger than your stomach"]
      pack-see-job:
        label: "Look round for work that really needs doing"
        like: ["find a job"]
        goal: learn
        roll: empathy
        stake: "physical Butted"
        success: "The pie woman winces each time that she lifts the hatchet. There is a week's kindling there, and nobody could call it charity."
        do: [flag pack-job]
        failure: "You ask a man whether he needs any help, and are left holding his goat."
      pack-see-off:
        label: "Run down the boots so that nobody will buy them"
        like: ["put off buyers"]
        goal: sway
        roll: cunning
        tags: [bargain]
        stake: "mental Outfoxed"
        success: "You ask loudly whether those are the pair that had the ants. Interest in {{ rival }}'s footwear falls off sharply."
        do: [edge: "a way with dealers"]
        failure: "You make them sound so haunted that the price goes up."
      pack-hire:
        label: "Ask {{ rival }} for lessons, and insist on paying in dinners"
        like: ["hire my rival"]
        goal: sway
        target: rival
        roll: cunning
        tags: [bargain]
        stake: "mental Tongue-tied"
        settles: true
        success: "You name the thing that {{ rival }} does better than you. It costs you something to say, which is how {{ rival.they }} know{{ rival.s }} that it is true. The fee is haggled up to include pudding."
        do: [regard rival +2: "you asked for lessons", refresh-skill you, edge: "a lesson from {{ rival }}"]
        failure: "“You don't think I'm better at anything,” says {{ rival }}. You take a moment too long."
      pack-own-time:
        label: "Pick up the pie woman's hatchet, and bet that you can split more"
        like: ["chop wood"]
        goal: mend
        target: rival
        roll: ardour
        tags: [endure]
        stake: "physical Blistered palms"
        settles: true
        success: "{{ rival }} cannot let that pass, and wins by eleven sticks. The pie woman takes on the winner for a week, with meals. You were really trying, too."
        do: [regard rival +2: "you lost fairly at kindling", edge: "a standing order of pies"]
        failure: "You go at it so hard that the job is finished before {{ rival }} has had a turn."
        prepared: {knows pack-job: "you have seen who needs the help"}
