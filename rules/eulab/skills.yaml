# The book lists no Skills, so all of these are ours. Each has three uses a session.
sure-footed: {name: Sure-Footed, power: boost, adds: 2, when: [attempt climb or attempt swim],
              text: "+2 after the roll, to climb, leap or swim."}
light-step: {name: Light Step, power: boost, adds: 2, when: [attempt sneak or goal escape],
             text: "+2 after the roll, to go unnoticed or get away."}
trail-wise: {name: Trail-Wise, power: boost, adds: 2, when: [attempt track or attempt animal],
             text: "+2 after the roll, to follow a trail or handle an animal."}
storyteller: {name: Storyteller, power: boost, adds: 2, when: [attempt perform or attempt lore],
              text: "+2 after the roll, to perform or to call on old lore."}
fair-dealer: {name: Fair Dealer, power: boost, adds: 2, when: [attempt bargain],
              text: "+2 after the roll, to haggle, swap or strike a deal."}
tinker: {name: Tinker, power: boost, adds: 2, when: [attempt craft],
         text: "+2 after the roll, to make, rig or repair."}
kind-hands: {name: Kind Hands, power: boost, adds: 2, when: [attempt heal or attempt comfort],
             text: "+2 after the roll, to nurse or comfort someone."}
guardian: {name: Guardian, power: boost, adds: 2, when: [attempt protect or attempt endure or goal protect],
           text: "+2 after the roll, to shield someone or to hold out."}
second-thoughts: {name: Second Thoughts, power: reroll,
                  text: "On a Failure, reroll the die that was read. Once a Test."}
bounce-back: {name: Bounce Back, power: shrug, text: "Take no Condition from a Failure."}
second-wind: {name: Second Wind, power: refresh, text: "Refill one of your pools."}
bonesetter: {name: Bonesetter, power: heal, kind: physical,
             text: "Remove a Physical Condition from yourself or a companion."}
good-listener: {name: Good Listener, power: heal, kind: mental,
                text: "Remove a Mental Condition from yourself or a companion."}
tough-as-boots: {name: Tough as Boots, power: limit, kind: physical,
                 text: "As you come within one of your Physical limit, it rises by 1 for the session."}
stout-heart: {name: Stout Heart, power: limit, kind: mental,
              text: "As you come within one of your Mental limit, it rises by 1 for the session."}
keen-eye: {name: Keen Eye, power: edge, text: "Look about you and gain an edge. Once a scene."}
way-round: {name: Way Round, power: unsnag, text: "Clear a snag without a Test."}
peacemaker: {name: Peacemaker, power: soothe,
             text: "Someone here who has not warmed to you, or is cross with you, comes round a little. Once a scene."}
