rolling:
  title: Rolling
  aliases: [roll, dice, stats, hot, cold, volatile, dark, cap, bonus, odds]
  text: "Roll two dice and add Hot, Cold, Volatile or Dark. A total of 10 or more is a hit: you get what you were after. From 7 to 9 is a partial hit, with a cost or a hard choice. On 6 or less you miss, and the MC makes a hard move. Everything added to one roll, the stat included, comes to at most +5."
  ours: "The prompt shows each part of the bonus, and you can claim or drop any of them. Being prepared, or using an edge, counts as a Forward. A snag that bears on the roll takes 1 away."
moves:
  title: The basic moves
  aliases: [move, basic-moves]
  text: "Hot: Manipulate an NPC, and Captivate. Cold: Shut Someone Down, and Hold Steady. Volatile: Lash Out Physically, and Run Away. Dark: Gaze Into the Abyss. Anything else is simply answered, without dice. Each move has its own page here."
manipulate:
  title: Manipulate an NPC
  aliases: [manipulate-an-npc, price, persuade]
  text: "To talk an NPC into something, roll Hot. On 10+ they do it for a bribe, a threat or a motive. On 7-9 the MC names a price, and they do it if you pay. It never works on a PC."
  ours: "A listed action has its leverage written in. You are told what lies behind a price before you agree to it. Aimed at a companion, the move becomes Captivate."
shut-down:
  title: Shut Someone Down
  aliases: [shut-someone-down, shutdown]
  text: "To wound someone's feelings or standing, roll Cold. On 10+, give them a Condition or take away a String that they hold on you; if they hold none, you may take one on them. On 7-9, either you trade Conditions or you both lose a String on each other."
hold-steady:
  title: Hold Steady
  aliases: [hold, steady, terrified]
  text: "To keep your nerve, roll Cold. On 10+ you do, and pick one: question the MC about the scene, carry 1 Forward in this scene, or shed a Condition. On 7-9 you keep your cool, or pick one of those and become “terrified”."
  ours: "The answer to your question is always true: a clue, a secret, or what someone wants and fears."
gaze:
  title: Gaze Into the Abyss
  aliases: [gaze-into-the-abyss, abyss, visions, drained]
  text: "To ask the dark, roll Dark. On 7+ visions answer. On 10+ pick two: they are lucid; they show what to do, for 1 Forward; they cure a Condition. On 7-9 they are confusing and alarming, or else lucid and you become “drained”."
  ours: "Visions come from the story's hidden truth. A lucid one gives a clue or a secret. A confusing one only points at someone or somewhere that matters."
captivate:
  title: Captivate
  aliases: [turn-on, turn-someone-on]
  text: "To hold someone's attention or admiration, roll Hot. On 10+ take a String on them. On 7-9 they choose: go along with you for now, promise what they think you want, or give you a String."
  ours: "This takes the place of the book's Turn Someone On, with the same numbers: the characters are of school age, and nothing here is sexual. Going along, or a promise, is worth a Forward."
lash-out:
  title: Lash Out Physically
  aliases: [lash-out-physically, fight, attack]
  text: "To hurt someone bodily, roll Volatile. On 7+ you harm them. On 10+ add one: 1 more harm; a String on them; they must hold steady to hit back this scene. On 7-9 pay with one: they take a String on you; they may deal you 1 harm; you become your Darkest Self if they wish it."
  ours: "Bare hands deal 1 harm, and a weapon 2. Anyone whom the program plays does wish your Darkest Self on you. An NPC who would have to hold steady falters."
run-away:
  title: Run Away
  aliases: [run, flee]
  text: "To get out, roll Volatile. On 10+ you reach safety. On 7-9 you get away, and pick one: a big scene; something worse ahead; a String on you for the scariest person there."
  ours: "A big scene leaves you with a Condition."
strings:
  title: Strings
  aliases: [string, spend, falter]
  text: "A String is a hold on one person. After the dice, spend one for +1 against them, +3 to Manipulate an NPC, or −1 to a PC's roll against you. One also adds 1 to harm that you deal them, or places a Condition. On an NPC it can make them falter. On a PC it can offer 1 XP for doing as you ask, or make them hold steady before they act. A move gives you a String only once a scene."
  ours: "You are asked after a roll only if Strings could change it, and may spend several. /spend does the rest. An NPC who falters loses their next blow or acts at a Disadvantage, and you take a Forward against them."
conditions:
  title: Conditions
  aliases: [condition, shed]
  text: "A Condition is a label that has stuck. Play on it in what you do, and you add 1 against its bearer. It goes when they do something fitting about it."
  ours: "One Condition counts on a roll: name it in your line, or pick it at the prompt. Play offers a way to shed your latest, and so does /spend. A fifth pushes out the oldest."
forwards:
  title: Forwards and gangs
  aliases: [forward, gang, gangs]
  text: "A Forward adds 1 to the next roll that it fits, and is used up. Some fit any roll, some one course of action, and some last only for the scene. A gang's help adds 1 to a roll, and 1 to the harm."
  ours: "Bring a gang in by naming it, or at the prompt."
harm:
  title: Harm and healing
  aliases: [death, dying, heal, healing, rest]
  text: "A knock is 1 harm, a wound that needs treating is 2, and anything much worse is 3. At 4 you die, unless you become your Darkest Self or give up every String that you hold; both leave you “drained”. Once a session, rest heals 1 harm, and 1 more if someone looks after you."
  ours: "Cheating death leaves you at 3 harm. You cannot fall into a Darkest Self that you are already in, or give up Strings that you lack. An ordinary NPC is stopped by 3 harm and a monster by 5; more kills them, unless the story needs them."
experience:
  title: Experience and advances
  aliases: [xp, advance, advances, highlight, highlights, season, seasons]
  text: "Mark XP when you roll a highlighted stat, or accept a String's offer. Each stat and each move gives XP once a scene. Whoever holds the most Strings on you highlights one stat, and the MC another. 5 XP buys an advance. Once anyone has bought five, everyone may buy one Season Advance that season."
  ours: "Highlights are chosen again each session, and the MC breaks ties. Advances are offered between scenes and by /spend. The season ends with the session after the fifth advance."
darkest-self:
  title: The Darkest Self
  aliases: [darkest, way-out]
  text: "Each skin has a worst version of itself. A hard move, a fight or cheating death can bring it on, and it lasts until its way out is met. /sheet shows yours."
  ours: "While it lasts you are offered its urges, add 1 to its favourite move, and otherwise take 1 from Hold Steady and Manipulate. People recoil, and you cannot rest or confide. A companion comes back within two scenes."
skins:
  title: Skins
  aliases: [skin, confidence, confidences, playbooks]
  text: "A skin is a kind of monster, with its stats, moves, backstory and Darkest Self. You start with its first move and one other, and add 1 to a stat."
  ours: "The Drowned, the Effigy, the Knell, the Magpie, the Moth and the Tinderbox were written for this program, as were the Season Advances. Each has a Confidence in place of the book's intimacy move, set off by trusting someone with your secret."
npcs:
  title: NPCs
  aliases: [npc, advantage, disadvantage]
  text: "An NPC's String on you buys Advantage, 1 more harm, a Condition, an offer of XP or a sudden hard move. Your Condition also gives them Advantage, which wins them support, protection or a set-up. Their own Condition gives Disadvantage, which costs them allies, leaves them exposed or corners them."
  ours: "NPCs never roll, and Advantage and Disadvantage cancel. They are weighed when you miss against an NPC, or one hits back or makes a hard move with a String. NPCs play on each of your Conditions once a session."
companions:
  title: Companions
  aliases: [companion, party, pcs]
  text: "The other PCs hold Strings, make moves and earn XP just as you do, and not always on your side."
  ours: "The program plays them. Each acts on their own at most twice a session, unless in their Darkest Self. /switch takes their seat."
homeroom:
  title: Homeroom
  aliases: [seating, seating-chart, first-session, menace]
  text: "A first session starts from the characters: a seating chart of named classmates, and pointed questions about them."
  ours: "Each answer becomes a thread, and comes back within a few scenes. /cast draws the chart. The book only wonders about a Menace; here one is settled in secret."
mc:
  title: The MC
  aliases: [hard-moves, agendas, principles, gm]
  text: "The MC keeps your life interesting, your welcome uncertain and the story wild. On a miss the MC makes one of thirteen hard moves, never says which, and asks what you do."
  ours: "/why names the move and the reason for it. Where the book has the MC hand a decision over, it goes to the oracle, to an NPC's motive or to you."
