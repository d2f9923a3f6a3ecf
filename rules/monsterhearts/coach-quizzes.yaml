# Moments at the table, for drills and for the break in a session. The first fair answer is the MC's own.
quizzes:
  string-obey:
    topic: strings
    rule: pc-string
    text: "{{ player }} says: “I spend {{ you }}'s String on {{ friend }}, so {{ friend }} has to come with me.” What do you rule?"
    answers:
      - {label: "It offers 1 XP for coming, and no more", reason: "A String tempts. The other player still decides."}
      - {label: "{{ friend }} must go, as the String has been paid for", fault: string-rule, reason: "No String takes a character out of their player's hands."}
      - {label: "Roll to Manipulate, with +3", fault: string-rule, reason: "Manipulate works only on NPCs."}
  string-after:
    topic: strings
    rule: string-on-npc
    cast: {other: [npc, human]}
    text: "{{ you }} rolls a 6 to Shut Down {{ other }}, and only then offers to spend a String on {{ other.them }}. What do you rule?"
    answers:
      - {label: "It adds 1, to make 7", reason: "This is one of the spends that are chosen after the dice."}
      - {label: "Too late: that had to be said before the roll", fault: string-rule, reason: "A String's bonus is chosen after the dice, when the player can see that it matters."}
      - {label: "It adds 3, to make 9", fault: string-rule, reason: "The +3 is only for Manipulate."}
  string-manipulate:
    topic: strings
    rule: string-on-npc
    cast: {other: [npc, human]}
    text: "{{ you }} rolls a 7 to Manipulate {{ other }}, with a bonus of 0, and spends one String on {{ other.them }}. Where does that leave the roll?"
    answers:
      - {label: "At 10, a full hit", reason: "Against an NPC, a String is worth 3 to Manipulate."}
      - {label: "At 8, still partial", fault: string-rule, reason: "A String gives 1 to most rolls, but 3 to Manipulate."}
      - {label: "At 9, just short", fault: string-rule, reason: "A String gives 3 to Manipulate."}
  string-wrong-person:
    topic: strings
    rule: string-on-npc
    cast: {other: [npc, human], third: [npc, human]}
    text: "{{ you }} misses by 1 against {{ other }}, and wants to spend a String that is held on {{ third }}. What do you rule?"
    answers:
      - {label: "No, never", reason: "A String is a hold on one person, and on nobody else."}
      - {label: "Yes: it adds 1", fault: string-rule, reason: "A hold on {{ third }} gives no leverage over {{ other }}."}
      - {label: "Yes, at the price of two Strings for the one point", fault: string-rule, reason: "There is no rate of exchange between people."}
  npc-attacks:
    topic: strings
    rule: advantage
    cast: {other: [npc, peer]}
    text: "{{ other }} goes after {{ you }} in public, and spends a String for Advantage. How do you settle it?"
    answers:
      - {label: "It lands as described, and wins {{ other }} some new followers", reason: "NPCs do not roll. Advantage adds support, protection or a set-up."}
      - {label: "Roll two dice for {{ other }}, and add 1", fault: npc-rolls, reason: "NPCs never roll."}
      - {label: "Roll three dice for {{ other }}, and keep the best two", fault: npc-rolls, reason: "NPCs never roll, at an Advantage or otherwise."}
  npc-sudden:
    topic: strings
    rule: npc-string
    cast: {other: [npc, human]}
    text: "Nobody has missed a roll for ages, and {{ other }} holds a String on {{ you }}. May you make a hard move?"
    answers:
      - {label: "Yes, if you spend that String to come out of nowhere", reason: "A hard move with no warning is one of the five things that it buys."}
      - {label: "No, not until somebody misses", fault: string-rule, reason: "An NPC's String buys a hard move at any time."}
      - {label: "Yes, if a roll for {{ other }} comes to 7 or more", fault: npc-rolls, reason: "NPCs never roll. Spending the String is enough."}
  condition-fiction:
    topic: strings
    rule: condition
    cast: {other: [npc, peer]}
    text: "{{ other }} has the Condition “coward”. {{ player }} asks for +1 against {{ other.them }}, but has not brought it into the scene. What do you say?"
    answers:
      - {label: "“Show me how you use it, and it's yours.”", reason: "The bonus comes with using the Condition in the story."}
      - {label: "“Take it. It always applies.”", fault: string-rule, reason: "A Condition helps only when it is played on in the story."}
      - {label: "“Only if you spend a String to set it off first.”", fault: string-rule, reason: "Playing on a Condition costs nothing."}
  condition-ends:
    topic: strings
    rule: condition
    text: "{{ you }} has the Condition “liar”, and owns up to everything in front of the whole class. What happens to it?"
    answers:
      - {label: "It goes", reason: "Fitting action is exactly what ends a Condition."}
      - {label: "It stays until the session ends", fault: string-rule, reason: "Conditions are not on a timer. They go when they are dealt with."}
      - {label: "It goes for 1 XP", fault: string-rule, reason: "Experience buys advances. The confession was the price."}
  condition-npc:
    topic: strings
    rule: advantage
    cast: {other: [npc, peer]}
    text: "{{ other }} has the Condition “laughing stock”, and tries to turn the class against {{ you }}. What does the Condition do?"
    answers:
      - {label: "It loses {{ other.them }} friends", reason: "A Condition that gets in an NPC's way puts them at a Disadvantage."}
      - {label: "It takes 1 from {{ other }}'s roll", fault: npc-rolls, reason: "NPCs never roll. The Disadvantage shows in the story."}
      - {label: "Nothing, as only PCs are affected by Conditions", fault: string-rule, reason: "An NPC's Condition can put them at a Disadvantage."}
  string-falter:
    topic: strings
    rule: string-on-npc
    cast: {other: [npc, human]}
    text: "{{ other }} is about to slam the door. {{ you }} spends a String on {{ other.them }}, with no roll. What can that buy?"
    answers:
      - {label: "{{ other }} hesitates for a moment, hand on the door", reason: "A String makes an NPC falter, and needs no roll."}
      - {label: "{{ other }} does as {{ you }} says for the rest of the scene", fault: string-rule, reason: "A String buys a moment. For more, the player must Manipulate."}
      - {label: "Nothing, without a roll", fault: string-rule, reason: "Faltering, and a Condition, can both be bought with no roll."}
  string-defence:
    topic: strings
    rule: pc-string
    text: "{{ friend }} rolls a 7 to Lash Out at {{ you }}. {{ player }} spends a String on {{ friend }}. What can it do to that roll?"
    answers:
      - {label: "Bring it down to a 6, which is a miss", reason: "A String takes 1 from a PC's roll against you, after the dice."}
      - {label: "Have it rolled again", fault: string-rule, reason: "Strings shift a total. They never buy a new roll."}
      - {label: "Nothing at all", fault: string-rule, reason: "A String on a PC can take 1 from their roll against you."}
  npc-offer:
    topic: strings
    rule: npc-string
    cast: {other: [npc, human]}
    text: "You spend {{ other }}'s String to offer {{ you }} 1 XP for telling on {{ friend }}. {{ player }} says no. What follows?"
    answers:
      - {label: "No XP is marked, and the story goes on from the refusal", reason: "It was an offer, and turning it down is a real choice."}
      - {label: "{{ you }} tells anyway, but marks no XP", fault: plays-pc, reason: "The player said no, and that settles it."}
      - {label: "{{ you }} loses 1 XP", fault: string-rule, reason: "Refusing costs no experience."}

  darling:
    topic: principles
    rule: stolen-cars
    cast: {other: [npc, peer]}
    text: "You had big plans for {{ other }}. {{ you }} has just ruined {{ other.them }} in front of everyone, on a full hit. What do you do?"
    answers:
      - {label: "Let the ruin stand", reason: "An NPC is there to be used up. What the player did is now the story."}
      - {label: "Have everybody forget it by Monday", fault: tame, reason: "That protects your NPC by cancelling a player's success."}
      - {label: "Reveal that {{ other }} planned it", fault: tame, reason: "That makes your NPC untouchable, and the player's hit worthless."}
  accepted:
    topic: principles
    rule: conditional
    cast: {other: [npc, peer]}
    text: "{{ you }} at last gets invited to sit with {{ other }}. How do you play it?"
    answers:
      - {label: "Warmly, if {{ friend }} stays away", reason: "The welcome is real, and it has terms that split the PCs."}
      - {label: "Warmly, with nothing asked in return, for once", fault: tame, reason: "With no terms, the PC has nothing left to want or to fear."}
      - {label: "Skip ahead, as that is settled", fault: tame, reason: "This is where it gets interesting: what will the seat cost?"}
  good-day:
    topic: principles
    rule: expense
    cast: {other: [npc, peer]}
    text: "{{ you }} wins the lead in the school play, and is really happy. What do you show next?"
    answers:
      - {label: "{{ other }}, reading the cast list for a third time", reason: "The happiness stays, and now somebody has paid for it."}
      - {label: "The play is cancelled that afternoon", fault: tame, reason: "That only takes it away. Let them keep it, and show who lost."}
      - {label: "The whole cast, delighted for {{ you }}, with no hard feelings", fault: tame, reason: "Nobody has paid for it, so nothing follows from it."}
  loaded:
    topic: principles
    rule: provoke
    cast: {other: [npc, human]}
    text: "{{ other }} walks in, and you want to give {{ you }} some history with {{ other.them }}. What do you ask?"
    answers:
      - {label: "“What did you do, that {{ other }} never forgave?”", reason: "The question plants trouble, and leaves the player to say what it was."}
      - {label: "“Have you met {{ other }}?”", fault: tame, reason: "That can be answered with “no”, and leaves you nothing to build on."}
      - {label: "“You've always hated {{ other }}, and want revenge. All right?”", fault: plays-pc, reason: "That is no question. It tells the player what their character feels."}
  address:
    topic: principles
    rule: address
    text: "It is {{ player }}'s turn, as {{ you }}. How do you put it?"
    answers:
      - {label: "“{{ you }}, your phone lights up. What do you do?”", reason: "Speaking to the character keeps the player inside the story."}
      - {label: "“Right, what would your character do about a text?”", fault: tame, reason: "That puts a pane of glass between the player and the story."}
      - {label: "“Which move would you like to roll?”", fault: tame, reason: "Moves come from what the character does. Ask about that."}
  monster:
    topic: principles
    rule: human-monsters
    text: "{{ you }} finally corners the thing that has been stalking the town. What does it do?"
    answers:
      - {label: "Asks for its mother", reason: "A monster with a human need is harder to hate, and harder to forget."}
      - {label: "Roars, and attacks on sight", fault: tame, reason: "That is only an obstacle. Let them see the person in it."}
      - {label: "Explains that it is evil, and always has been", fault: tame, reason: "That leaves the players nothing to be torn about."}
  off-plan:
    topic: principles
    rule: feral
    text: "You prepared a whole night at the dance. {{ you }} and {{ friend }} take a car and drive the other way. What do you do?"
    answers:
      - {label: "Follow them, and ask whose car it is, and who saw them go", reason: "The story is wherever the characters are."}
      - {label: "Have the car break down outside the dance", fault: tame, reason: "The players will see the rails, and stop making choices."}
      - {label: "Ask them to go back", fault: tame, reason: "Your plan matters less than what they chose."}
  undecided:
    topic: principles
    rule: disclaim
    cast: {other: [npc, human]}
    text: "You cannot decide whether {{ other }} would cover for {{ you }}. What do you do?"
    answers:
      - {label: "Go by what {{ other }} wants", reason: "Handing it to an NPC's motive is honest, and may surprise you too."}
      - {label: "Ask the table what they think {{ other.they }} would do", reason: "Handing it to the players is honest, and may surprise you too."}
      - {label: "Pick whichever keeps your plot on its course", fault: tame, reason: "There should be no course to keep to."}
  fan:
    topic: principles
    rule: fan
    text: "{{ you }} has a skin move that keeps getting {{ you.them }} out of your best scenes. What do you do?"
    answers:
      - {label: "Enjoy it, and have somebody start to wonder how it is done", reason: "It is what makes the character worth watching. Give it consequences, not a cure."}
      - {label: "Bring in an enemy who is immune to it", fault: tame, reason: "That takes away the thing that the player came for."}
      - {label: "Rule that it has worn off", fault: tame, reason: "That takes away the thing that the player came for."}
  stalled:
    topic: principles
    rule: not-boring
    cast: {other: [npc, peer]}
    text: "The PCs have agreed on everything for ten minutes, and the table is flagging. What do you do?"
    answers:
      - {label: "Have {{ other }} want something that only one of them can give", reason: "A plain want that divides the PCs starts the story up again."}
      - {label: "Have {{ other }} fail to turn up for school in the morning", reason: "A disappearance gives everybody something to do, and someone to blame."}
      - {label: "Wait, since the players will think of something", fault: tame, reason: "Keeping their lives from going dull is your job, not theirs."}
  misdirect:
    topic: principles
    rule: misdirect
    cast: {other: [npc, human]}
    text: "{{ you }} misses, and you decide to split {{ you.them }} from {{ friend }}. What do you say?"
    answers:
      - {label: "“{{ other }} calls {{ friend }} away. Now. What do you do?”", reason: "The move seems to come from a person in the story."}
      - {label: "“You missed, so I'm separating you two. What do you do?”", fault: names-move, reason: "That names the move, and blames the dice."}
      - {label: "“You tire of {{ friend }}, and leave. Where to?”", fault: plays-pc, reason: "That makes the character's choice for the player."}
