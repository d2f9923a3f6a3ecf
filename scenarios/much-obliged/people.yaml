people:
  mentor:
    name: Eustace
    pronouns: he
    age: adult
    role: "the Knotmaster who taught you your knots"
    look: "His beard is done in a round turn and two half hitches. The Knotmaster's steel spike hangs at his belt, and his other hand is generally on Wren's shoulder."
    manner: formal
    want: "to hand on the town as he found it"
    fear: "an empty chair at breakfast"
    secret: "saw the new boots under Wren's bed two years ago, and has never mentioned them"
    regard: 1
    at: knothouse
    talk:
      - says: "“I did not ask you to come,” says Eustace. “I merely wrote that the spare bed was aired. Eleven times.”"
      - about: [cords, knots, favours, unravelling]
        says: {knows how: "“So that is how. I have gone by the cords for so long that I forgot to look at the people on the ends.”", else: "“A cord goes in one of three ways: repaid, forgiven or unpicked. We are careful never to do the first two, and only a Knotmaster can do the third.”"}
      - {about: [book, ledger, entries], when: [likes mentor], says: "“It keeps itself; I only blot it. I have not liked to look at the lost ones. Here, you have young eyes.”", do: [clue the-book]}
      - {about: [ask, asking, help, manners], says: "“Ask?” He lowers his voice. “That would suggest that one's neighbours had failed to notice. It has not been done for thirty years.”", do: [clue bad-manners]}
      - about: [rival, grandchild, heir, boots]
        says: {"truth picked, knows who": "“Wren's mother went for one summer.” He straightens his beard. “If I am not asked, I need not answer. You see my position.”", else: "“Perfectly content. Never so much as looks at the bank.” He says it rather loudly, in Wren's direction."}
      - {about: [flood, weir, oak], says: "“We moor to the old oak and ride it out, all of a piece. In ones and twos, we should go over the weir like biscuits.”"}
    epilogue:
      truth picked, won let-wren-go: "Eustace takes on Tib as his apprentice, having first asked her. Every night he gives Wren's red cord two tugs, and waits, and gets two back."
      knows scattered: "Eustace walks the banks with his Book of Favours, calling on each house in turn. It takes him a month to get round."
      won teach-asking: "Eustace asks somebody for something every day now, as an exercise. He has more marmalade than he knows what to do with."
      knows first-knot: "Eustace puts the first knot that you ever tied on show in his window. He tells visitors that it is an early work."
      else: "Eustace writes your visit down in the town's Book of Favours."
  rival:
    name: Wren
    pronouns: they
    age: young-adult
    role: "the Knotmaster's grandchild and heir"
    look: "They can tie a bowline with either foot. They passed the Wanderers' test on the same day as you, two places higher, and have not been ashore since."
    manner: sly
    want: "to see a hill from the top"
    fear: "their grandfather's face, on being told"
    secret: {truth picked: "burrowed into the Great Knot every night, looking for their own cord", else: "wrote a whole travel diary about places that they have never been"}
    at: knothouse
    talk:
      - says: "“Back from the wide world,” says Wren. “Was it wide? Don't tell me. Roughly how wide?”"
      - {about: [road, leaving, travel, wanderer, boots], says: {likes rival: "“Every day. I know the first forty miles by heart. But he's only got me, and he does my egg.”", else: "“Blisters and other people's soup? No, thank you. I have a position.”"}}
      - about: [night, spike, unravelling, knots]
        says:
          truth picked, knows who: "“Mine's red. Do you know how many are red? I always think that I can tie the wrong ones back, and they won't take.”"
          truth picked: "“Otters,” says Wren. “They're getting very clever.” They have put both hands in their pockets."
          else: "“I tie them back, and they slide off. You can't fasten a cord that has no reason to be there.”"
      - {about: [mentor, grandfather, Knotmaster], says: "“When I was born, the whole town sat up with my mother. So I owe them a Knotmaster. Nobody's ever been unkind enough to say it.”"}
      - {about: [guest, baker], says: "“Dorcas has never taken so much as a cough sweet, and Ilo's never been let give one. They ought to be introduced.”"}
    epilogue:
      truth picked, won let-wren-go: "A postcard comes from Wren, from the top of a hill. It says, “There are MORE of them.”"
      truth picked, knows scattered: "Wren is free to leave now, but feels too guilty, and stays to help with the rebuilding."
      truth picked, won run-aground: "There is no need for a Knotmaster on dry land, but Wren still does not dare ask to leave. A pair of new walking boots stays under the bed."
      truth picked: "Wren stays at home, and becomes an excellent Knotmaster. A pair of new walking boots stays under the bed."
      knows wren-mud: "Wren keeps the flake of mud from your boots on the windowsill. In June they go ashore for a whole day, to find out where it came from."
      likes rival: "Wren walks you as far as the first milestone, touches it, and goes home. Next year they mean to try the second."
      else: "Wren says that the town would have managed without you, and asks, offhand, where you are going next."
  baker:
    name: Dorcas
    pronouns: she
    age: adult
    role: "the baker whom everybody owes"
    look: "She is broad, floury and never seen sitting. So many cords run to her door that it looks like the middle of a cobweb."
    manner: warm
    want: "to be no trouble to anyone"
    fear: "being somebody's good deed"
    secret: {truth forgiven: "sprang a leak under the great oven last autumn, and has bailed it alone ever since", else: "always longed for somebody else to make her a birthday cake"}
    at: bakehouse
    talk:
      - says: "“You're thin,” says Dorcas, and there is a bun in your hand. “No, put that away. Owe it me.”"
      - about: [cellar, leak, water, hem, trapdoor, sinking]
        says:
          truth forgiven, knows who: "“Nine tons of oven, and every house in town tied to it. What would you have done? And don't say what you're going to say.”"
          truth forgiven: "“I've been washing the floor, dear. I like it well rinsed.” She moves to stand on the trapdoor."
          else: "“Dry as a rusk. It's only my back that's going, and I'll thank you not to notice.”"
      - {about: [owe, debts, favours, cords], says: "“When folk can't face what they owe each other, I say, owe it to me instead. I suppose it's mounted up.”"}
      - {about: [help, ask, asking], says: "“Ask! I've not heard anyone ask since I was a girl. If you have to be asked, you've left it too late.”", do: [clue bad-manners]}
      - {about: [night, saw, unravelling], when: [likes baker, not truth forgiven], says: "“Well, I'm up at three, and I do have a window. I'd not mention it to anyone but you.”", do: [clue at-the-bakehouse]}
      - {about: [guest, stranger], says: "“Poor lamb, we fished him out of last year's flood. He keeps trying to get up, but we're very firm.”"}
    epilogue:
      truth forgiven, won make-her-ask: "Dorcas owes four hundred and six people, and goes about with a stunned look, like someone in a warm bath. On Thursdays she sits down."
      truth forgiven, won run-aground: "The bakehouse cannot sink in a turnip field. Dorcas has the floor mended by a man from away, pays him, and never tells a soul."
      truth forgiven, knows scattered: "The bakehouse is the first to sink, and pulls nobody with it. Dorcas bakes on a griddle now, and says that she prefers it."
      truth forgiven: "The bakehouse goes to the bottom in June, pulling nobody with it. Dorcas bakes on a griddle now, and says that she prefers it."
      knows scattered: "Dorcas sets up a griddle on the bank, and carries buns up and down all eleven miles. People insist on paying."
      knows ninth-of-may: "Somehow the date of her birthday gets out. On the ninth of May, Dorcas opens her door to four hundred birthday cakes, all of them worse than hers, and eats some of each."
      likes baker: "Wherever you go that year, there is a bun waiting at the inn. Dorcas has sent it on ahead, in case you are not eating."
      else: "Dorcas feeds the whole town for a week after the flood, and will not hear a word about it."
  guest:
    name: Ilo
    pronouns: he
    age: adult
    role: "the shepherd who washed up last spring"
    look: "A big hill man in a small armchair, under a rug. His hands keep opening and closing. He does not look at the water."
    manner: nervous
    want: "to be handed the other end of something"
    fear: "being a guest until he dies"
    secret: {truth repaid: "went out every night to do the jobs that his hosts owed each other", else: "fed most of a year's casseroles to a pike"}
    at: guestraft
    talk:
      - says: "“I am very comfortable,” says Ilo, like a man reporting an illness."
      - {about: [hills, home, sheep, sling], says: "“I could put a stone through a gate at two hundred paces. I could carry a ewe under each arm. Here, they cut up my toast.”"}
      - about: [cords, debts, favours, owe]
        says:
          truth repaid, knows who: "“They hold the town together? But they are debts!” He has gone grey. “I thought that it was coming apart because I was too slow.”"
          else: "“At home, a man who owes cannot lift his head. And these poor people, all tied up like parcels, and so brave about it.”"
      - {about: [night, hands, blisters, paint], says: {truth repaid: "“It is from the cushions,” says Ilo, and puts his hands under the rug. “They are rough cushions.”", else: "“I do not sleep, because I am not tired. So I look out of the window. Sit with me some time, and I will tell you.”"}}
      - {about: [casserole, presents, dinner, duck], says: "“I did not want it, so the cord is thin. Watch.” A duck swims through one without slowing down.", do: [clue casserole]}
      - {about: [flood, river, water], says: "“It took my hut and my flock, and gave me to these people. I cross their little planks on my knees. They think that it is a hill custom.”"}
    epilogue:
      truth repaid, won ask-ilo: "Ilo is asked to move a wardrobe on the very next day, and weeps. He now owes eleven people and is owed by ninety, and takes care never to get it quite straight."
      truth repaid: "Ilo cannot forgive himself for untying the town. He leaves for the hills before dawn, having made his bed."
      won run-aground: "Ilo steps off his doorstep on to solid ground, and stands there for some time. By autumn he has sheep on the turnips."
      likes guest or tried ask-ilo: "Ilo stops being a guest, and is allowed to work at last. He keeps six sheep on a raft, and they have all learned to swim before he has."
      else: "Ilo stays on as the town's guest, and is still not allowed to lift a finger."
  pedlar:
    name: Sabine
    pronouns: she
    age: adult
    role: "a pedlar who grinds scissors"
    look: "She jingles with blades, and pays for everything on the spot. Hers is the only boat in town held on by ordinary rope."
    manner: blunt
    want: "to be wished good morning"
    fear: "being tied to anywhere"
    secret: "came for three days, and has stayed for two years"
    at: market
    talk:
      - says: "“Go on, have a good stare,” says Sabine. “Scissors. Very sinister. Anything want sharpening?”"
      - {about: [cut, scissors, blame, unravelling], says: "“If I had a blade that could cut one of those, I'd be rich. They'd sooner it was me than one of their own, that's all.”"}
      - {about: [night, heard, noise], says: "“Sound carries, when you sleep at the waterline. It's the same every time, just before one goes.”", do: [clue night-noise]}
      - {about: [customer, job, work, mend], when: [likes pedlar], says: "“They won't be seen with me, so they leave things on my deck after dark. There was one odd one.”", do: [clue odd-job]}
      - {about: [customer, job, work, mend], when: [not likes pedlar], says: "“No work at all. Nobody's been near me.” There is fresh grit on her wheel. She has been blamed too often to pass it on."}
      - {about: [boat, home, staying, leave], says: {won save-letters: "“It was only everything I had,” says Sabine. “Don't hover.”", else: "“I'm off any day now. I'm just waiting for the beans in my window box.”"}}
    epilogue:
      played one-line, not won save-boat: "Sabine has to sleep in somebody's spare room, and wakes to find a cord on her bedpost. She has tried every blade that she can borrow. She may have to stay."
      ally pedlar: "Sabine sharpens your knife and refuses the penny. You both watch the cord grow. “Don't make anything of it,” she says."
      else: "Sabine moves on after the flood, owing nothing to anybody, and looks back at every bend."
  youngster:
    name: Tib
    pronouns: she
    age: child
    role: "the post girl"
    look: "She is eight, and delivers the letters by hanging from a pulley and pushing off. She has not used a plank since she was five."
    manner: blunt
    want: "to be owed something by a grown-up"
    fear: "her best friend's house drifting out of reach"
    secret: "read all the postcards"
    at: green
    talk:
      - says: "“Mind your head,” says Tib, from above. “You're standing in my round.”"
      - {about: [people, morning, neighbours, unravelling], says: "“I do every door before breakfast, so I see them find out. It takes them all the same way.”", do: [clue morning-after]}
      - {about: [cords, favours, town], says: "“You borrow a cup of sugar and take back a cup and a bit. Then they owe you the bit. It's not difficult.”"}
      - {about: [postcards, letters, secret], says: {likes youngster: "“Wren gets catalogues of tents. Dorcas never gets anything, she only sends. Ilo writes to a dog.”", else: "“I never read them. It's not allowed. Your aunt's better, by the way.”"}}
      - {about: [friend, flood, afraid], says: "“Moll's house used to be next door. Now it's four swings and a wade. I'm not worried. I've just been measuring.”"}
    epilogue:
      won ask-tib: "Tib shows everyone the cord that runs from her pulley away over the fields, to wherever you are. She has not decided what to have for it. She is letting it mount up."
      knows scattered: "Tib's round is eleven miles long now, and she does it in a borrowed coracle. She misses her pulley."
      else: "Tib goes round telling everyone all about the flood, although they were there."
  keeper:
    name: Lovat
    pronouns: he
    age: adult
    role: "the keeper of the Thank-You House"
    look: "A small, papery man in felt slippers, with a ribbon for tying bundles behind each ear."
    manner: dreamy
    want: "to see that no kindness is forgotten"
    fear: "damp"
    secret: "never had a letter addressed to himself"
    at: letters
    talk:
      - says: "“Thank you for coming,” says Lovat. “Thank you for wiping your feet. Forgive me, it gets into one.”"
      - {about: [flood, history, great], says: "“The Great Flood, shelf nine. Not a raft lost. They were a noisy, demanding sort of people then; it's in every letter.”", do: [clue old-flood]}
      - {about: [unsigned, letter, box, unravelling], when: [likes keeper], says: "“It came in the night, with no name at either end. I can't file it, and I can't stop reading it.”", do: [clue unsent]}
      - {about: [unsigned, letter, box, unravelling], when: [not likes keeper], says: "“Nothing unusual has come in,” says Lovat, sitting down on something that crackles. He does not show letters to people he hardly knows."}
      - {about: [house, letters, shelves], says: {won save-boat: "“I have about four thousand by heart,” says Lovat. “I am saying them over. Please don't interrupt.”", else: "“People come in to read what their mothers wrote. For a good many, it's the only place where the voice is kept.”"}}
      - {about: [pedlar, scissors], says: "“She has never written one, because she has never let anyone do her a turn. I keep a space.”"}
    epilogue:
      won save-boat: "Lovat starts again with one shelf. The first letter on it is from Sabine, and is four pages long, and has gone through the paper in places."
      played one-line, not won save-letters: "Lovat sits on the bank with a new notebook, writing out all that he can remember. He has got as far as the ones about soup."
      won thank-lovat: "Lovat cannot decide where to file your letter, and so is obliged to keep it in his breast pocket."
      knows lovat-blotter: "Lovat holds your blotting paper up to the mirror now and then, to read the word “Dear”."
      else: "Lovat clears a shelf for the flood, and thanks it for not being worse."
