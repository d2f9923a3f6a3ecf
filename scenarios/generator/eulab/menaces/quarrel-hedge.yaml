title: The Hedge Between
system: eulab
pitch: "Two sisters fell out over a pudding, and the hedge between their houses is now eating the town."
tags: [family]

truths:
  letters:
    text: "Both sisters have been apologising for years. Their go-between, who is lonely and afraid of not being needed, swaps every letter for an insult. The hedge feeds on the real letters, buried under it."
    cast: {culprit: carrier}
  show:
    text: "The sisters made friends again long ago, and meet in secret. They keep up the feud because the town lives on its visitors and loves its sides, and the hedge feeds on the crowd's cheering."
    cast: {culprit: mayor}

menace:
  name: "the hedge"
  question: "What is the hedge feeding on?"
  stakes: "It will shut every house in town off from every other, with the people inside."
  nature: "Grudgethorn grows wherever people are kept apart. Cutting doubles it. It flowers, and softens, at an honest kind word."
  steps:
    - "The hedge has gone through the school, down the middle of the classroom. Both halves have been told that the other started it."
    - "Side shoots are coming up between neighbours who had only ever differed about a cat."
    - "The hedge has got indoors. A couple married for fifty years wake up with a foot of thorn down the middle of the bed."
    - "The hedge closes over the top of {{ words.town }}. Lamps are lit at noon, one to a person."
  omens:
    - "Your two bootlaces have tied themselves in separate knots, as far apart as they can get."
    - "A wishbone lies in the road, pulled by nobody, slowly bending."
    - "You dream of a table laid for two, a mile long."

people:
  elder:
    pronouns: she
    age: adult
    role: "the elder sister"
    look: "Long and straight, like a rolled umbrella. She wears half of a pair of earrings."
    manner: formal
    want: "to have her sister to tea"
    fear: "making a fool of herself"
    secret: {truth letters: "wrote to say sorry every week for twenty years", else: "made it up with her sister nineteen years ago"}
    at: east_house
    talk:
      - says: "“You will have come about That Woman,” says {{ elder }}. “Wipe your feet.”"
      - {about: [pudding, quarrel, raisins], says: "“Mother's pudding had raisins. I have nothing to add, and neither should anybody.”"}
      - about: [sister, younger, letters]
        says: {truth letters: "“I have said all that a person can. You should see what I get back.”", else: "“I have not set eyes on her in twenty years, and that new haircut is a mistake.”"}
    epilogue:
      knows hedge-down: "{{ elder }} has her sister to tea every day. They argue happily about biscuits."
      knows held-on: "{{ elder }} often speaks of the day that the cottages fell, and goes pink when she admits how frightened she was for her sister."
      truth show: "{{ elder }} goes on shouting “Raisins!” at noon, and baking her sister cakes at night."
      else: "{{ elder }} still sets out a cup for her sister at teatime, and puts it away clean."
  younger:
    pronouns: she
    age: adult
    role: "the younger sister"
    look: "Round, loud and covered in bits of garden. She wears the other earring."
    manner: blunt
    want: "to stop shouting"
    fear: "leaving it too late"
    secret: "lost their mother's recipe, and never knew whether it had raisins"
    at: west_house
    talk:
      - says: "“If she sent you, there's the gate,” says {{ younger }}. “If she didn't, why not?”"
      - {about: [pudding, quarrel, raisins], says: "“No raisins. I remember it as if it were written down in front of me, which it is, somewhere safe.”"}
    epilogue:
      knows hedge-down: "{{ younger }} makes the pudding with raisins in one half. It turns out that their mother used figs."
      truth show: "{{ younger }} throws a pear over the hedge every autumn. The town takes it for an attack, but it is always her best one."
      else: "{{ younger }} throws a pear over the hedge every autumn. It is hard to say whether it is a gift."
  carrier:
    age: adult
    role: "the sisters' go-between"
    look: "Thin, scratched and neatly darned, with a satchel and two different kinds of crumb on the lapels."
    manner: nervous
    want: "to be expected somewhere"
    fear: "not being needed"
    secret: {truth letters: "rewrote every letter that the sisters ever sent", else: "carried blank paper to and fro for nineteen years"}
    at: hedge
    talk:
      - says: "“Lunch on the east, supper on the west,” says {{ carrier }}. “It's a full life.”"
      - {about: [letters, satchel, post], says: "“I only carry them. I never look. It's a sacred trust, and they're sealed, mostly.”"}
    epilogue:
      knows hedge-down, truth letters: "{{ carrier }} is not spoken to for a month, and is then told that supper is getting cold."
      knows hedge-down: "{{ carrier }} has no more letters to carry, and drops in on the sisters for tea instead."
      else: "{{ carrier }} still walks round the hedge every day, with or without a letter."
  mayor:
    age: adult
    title: Mayor
    role: "the head of the town council"
    look: "Wears a rosette on each side, and turns the proper one towards you."
    manner: warm
    want: "to keep the town in work"
    fear: "the town being nowhere special"
    secret: {truth show: "begged the sisters to go on quarrelling, for the sake of trade", else: "sent for an army of woodcutters without asking the council"}
    at: inn
    talk:
      - says: "“Raisin or Plain?” asks {{ mayor }}. “No, don't tell me. Both excellent.”"
      - about: [hedge, visitors, trade, sisters]
        says: {truth show: "“A tragedy. We all pray for an end to it. Not before the season's over, naturally.”", else: "“I'd give every tea towel in town to see it down. I've had those two to mediation six times, by post.”"}
    epilogue:
      knows hedge-down: "{{ mayor }} has the signposts altered to HOME OF THE FAMOUS APOLOGY. It draws a quieter sort of visitor, who stays longer."
      else: "{{ mayor }} governs by shouting through the hedge, and is never sure who has heard."

places:
  hedge:
    name: "the hedge"
    look: "It starts between two cottages and runs out through the town both ways, three storeys high. The thorns are as long as knitting needles, and they turn to follow you."
    tags: [outdoors, public]
    features: {"thorns, leaves": "The leaves grow in pairs, back to back.", "cottages, houses": "Once they were one house.", "stand, seats": "Tiered seating, for the noon quarrel."}
  east_house:
    name: "the east cottage"
    look: "Half a parlour, very tidy. The hedge forms the fourth wall, and has had a picture hung on it."
    tags: [indoors, private]
    features: {"picture, portrait": "Their mother, holding a pudding. Her thumb is over the important part.", "bureau, desk": "Well supplied with lavender notepaper."}
  west_house:
    name: "the west garden"
    look: "Marrows, hens and a pear tree, all in the hedge's shadow and all going yellow."
    tags: [outdoors, private]
    features: {"tree, pear, swing": "A swing for two hangs from it, with one seat swallowed.", "hens, marrows": "The hens have split into factions."}
  heart:
    name: "the heart of the hedge"
    look: "A green dusk, full of creaking. Things that it has swallowed hang overhead: a gate, a bandstand, half a game of cricket."
    tags: [outdoors, dark, wild]
    features: {"gate, bandstand, cricket": "The ball is still on its way to the bat.", "trunk, root, roots": "The first stem, thick as a tower, with a plant label on it."}

things:
  blossom: {name: "the sprig of thorn blossom", look: "White, and smelling of clean sheets. The hedge draws back from it, embarrassed.", at: hedge}
  spoon: {name: "their mother's pudding spoon", look: "Worn flat on one side, with two sets of small tooth marks.", at: heart}
  iron_umbrella: {name: "the aunt's umbrella", look: "Black, with iron ribs. Thorns skid off it."}
  hedging_gloves: {name: "the pair of hedging gloves", look: "They reach to the shoulder, and can stand by themselves."}

revelations:
  thorn:
    question: "What will stop the hedge?"
    text:
      knows plant-label: "Cutting only doubles the hedge. It gives way to a kind thing, truly meant, said straight to the person."
      knows in-flower, knows two-for-one: "Cutting only doubles the hedge. It gives way where people say kind things to each other."
      knows in-flower: "Not force. The hedge gives way where people say kind things to each other."
      else: "Not cutting, which only doubles it. It grew up with a quarrel, so it may take kind words to stop it."
    vision: "An axe sprouts leaves. A whisper goes through a wall."
  feeder:
    question: "Who is keeping the quarrel alive?"
    text:
      truth letters, knows at-the-root: "{{ carrier }}, who carries the satchel, has been burying the sisters' friendly letters. If they made up, nobody would need a go-between."
      truth letters, knows east-side or knows west-side: "Somebody is swapping the sisters' letters for insults, and only {{ carrier }} carries them. If they made up, nobody would need a go-between."
      truth letters: "It must be {{ carrier }}, feeding the hedge by night. If the sisters made up, nobody would need a go-between."
      knows at-the-root or knows east-side: "The sisters are friends. They must be acting the feud for {{ mayor }} and the town, which cannot bear to give it up."
      else: "Not the sisters. The quarrel is a show, kept going by {{ mayor }} and the town, which cannot bear to give it up."
    vision: {truth letters: "A dove flies into a satchel, and a wasp flies out.", else: "Two puppets hold hands below the edge of the stage."}
clues:
  two-for-one: {reveals: thorn, about: [hedge], text: "Wherever the hedge has been cut, two stems have grown."}
  in-flower: {reveals: thorn, about: [hedge, youngster], text: "The hedge has flowered and gone soft at one spot, where two children say goodnight through it."}
  plant-label: {reveals: thorn, about: [heart], text: "The hedge's label reads: “Grudgethorn. Doubles if cut. To remove, say something kind to their face, and mean it.”"}
  east-side:
    reveals: feeder
    about: [elder, east_house]
    text: {truth letters: "The elder sister writes “so very sorry” in her letters, but only insults reach the younger.", else: "The elder sister has a warm pear tart in her cupboard, and the only pear tree is on the other side."}
  west-side:
    reveals: feeder
    about: [younger, west_house]
    text: {truth letters: "Both sisters get rude letters that misspell “trout” in the same way, as if one person wrote them all.", else: "The younger sister learns her insults from a script, with a council stamp on it."}
  at-the-root:
    reveals: feeder
    about: [heart]
    text: {truth letters: "Two thousand opened letters are buried at the hedge's root, in holes dug by someone with a satchel.", else: "In the middle of the hedge are two armchairs and a card game, nineteen years long."}
  when-it-grows:
    reveals: feeder
    about: [inn, mayor, carrier]
    text: {truth letters: "The hedge grows at night, just after the go-between's lamp goes out.", else: "The hedge does not grow when the sisters shout. It grows when the crowd cheers."}

threads:
  cut-off-friends:
    question: "Will {{ youngster }} get back to the friend on the other side?"
    answer:
      knows hedge-down: "{{ youngster }} and the friend from the other side meet at last with nothing in between, and are shy for nearly a minute."
      won widen-gap: "{{ youngster }} still uses the gap that you made. It is the only road across, and you have to be under ten."
      else: "{{ youngster }} has learned to throw a note over three storeys of thorn, wrapped round a potato."

scenes:
  raisin-or-plain:
    kind: opening
    title: "Raisin or Plain?"
    question: "Can you get the seats cleared before the hedge takes them?"
    place: hedge
    people: [elder, younger, mayor, carrier]
    text: "In {{ words.town }} you are sold a seat for the noon quarrel. Two sisters have argued for twenty years about whether their mother's pudding had raisins in it, and the whole town has taken sides. Two windows open, one each side of a monstrous hedge. “Raisins!” cries {{ elder }}, {{ elder.role }}. “Plain!” bawls {{ younger }}, {{ younger.role }}. The crowd roars, and {{ mayor }}, {{ mayor.role }}, counts the money. Nobody notices {{ carrier }}, {{ carrier.role }}, caught on a thorn with a satchel of letters. Under your seat, the hedge is growing up through the planks."
    features: {"ticket, programme": "TWENTIETH YEAR. The dispute concerns their late mother's pudding.", shoot: "It has grown an inch while you looked.", "stumps, axes": "Several axes are stuck high in the hedge, where it has carried them."}
    pressure: "The seats lurch. Thorns burst up through the back row, and the people there, who think that it is part of the show, stay where they are and clap."
    close:
      settled: "The hedge swallows the empty seats. “It began with the quarrel,” says {{ mayor }}, “and now it's eating the town. You're not on either side. Would you have a word with the sisters?”"
      else: "The hedge lifts the back row into the air, and people have to be fetched down with ladders. “It began with the quarrel, and now it's eating the town,” says {{ mayor }}. “Would you have a word with the sisters?”"
    twists:
      - {id: rosetted, move: misunderstanding, why: "Everybody here must be one thing or the other.", text: "In the crush someone pins a RAISINS rosette on your back, where you cannot reach it. {{ younger }} sees it from her window, and scowls.", do: [regard younger -1: "you wore a Raisin rosette"]}
    actions:
      see-stumps:
        label: "Look at where people have tried to cut it"
        like: ["examine the hedge"]
        success: "Each old cut has put out two stems, and each of those, cut again, two more. The thickest part of the whole hedge has a sign on it: WE STARTED CHOPPING HERE."
        do: [clue two-for-one]
      free-carrier:
        label: "Unhook {{ carrier }} and the satchel from the thorns"
        like: ["help the postman", "free the go-between"]
        goal: protect
        target: carrier
        roll: cunning
        stake: "physical Pricked all over"
        success: "You undo one thorn at a time. {{ carrier }} stares at you. “I'm only the go-between. People stop me when they want something delivered. You just stopped to help?”"
        do: [regard carrier +2: "you stopped to help, and wanted nothing for it"]
        failure: "You get {{ carrier }} off the thorns, and are caught on them yourself."
        after:
          failure:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The hedge does not let go for nothing."
              text: "You tear yourself loose in the end, but the hedge keeps {{ bit }}. It passes it up from twig to twig, and hangs it out of reach."
              do: [lose bit]
            - move: draw-attention
              why: "You are hanging in full view of the seats."
              text: "The audience takes you for a new comic turn, and throws pennies. “We don't have a clown,” {{ mayor }} hisses, pulling you off. “This is a serious quarrel.”"
              do: [regard mayor -1: "you turned the noon quarrel into a comedy"]
          setback:
            - move: owe-a-favour
              why: "Half of the coat stayed on the thorns."
              text: "One sleeve of {{ carrier }}'s coat has stayed on the hedge. “It doesn't matter. It's only my one coat.” You are left holding the cuff."
              debt:
                title: "The go-between's only coat needs a new sleeve"
                move: someone-needs-help
                text: "You hear that {{ carrier }} has been walking the four miles round the hedge in a coat with one sleeve, and has caught a streaming cold."
                do: [regard carrier -1: "you never mended the coat that you tore"]
                avert:
                  label: "Sew a new sleeve for the go-between's coat"
                  goal: mend
                  roll: cunning
                  when: [not mood danger]
                  stake: "physical Pricked fingers"
                  success: "You make it out of a souvenir tea towel, and pin on a note. It is the first parcel that has ever been addressed to {{ carrier }}."
                  failure: "It is a very neat sleeve, and you have sewn up both ends."
            - move: offend-someone
              why: "You worked right through her best line."
              text: "All that rustling has drowned {{ elder }}'s best insult of the day. She waits, with her eyebrows up, until you have quite finished."
              do: [regard elder -1: "you rustled all through her best line"]
          opportunity:
            move: gain-edge
            why: "You have had a close look at the thorns."
            text: "From so close, you can see that every thorn hooks the same way. Anyone who went in backwards would hardly be scratched."
            do: [fact go-backwards: "The hedge's thorns slide off anyone who goes in backwards."]
      watch-windows:
        label: "Watch the sisters' faces between shouts"
        like: ["study the sisters"]
        roll: empathy
        stake: "mental Caught in the crossfire"
        success: "Each leans a long way out after her turn, trying to see round the leaves. When the younger coughs, the elder's hand goes to her own throat. Whatever this is, it is not hatred."
        do: [fact still-fond: "The sisters are still fond of each other."]
        failure: "They both notice you staring. For once they agree about something: it is very rude."
        after:
          failure:
            move: draw-attention
            why: "They are both very good at this."
            text: "“Gawping,” says the elder. “Like a cod,” says the younger. The crowd takes it up, and small boys begin following you about with their mouths open."
            do: [snag: "small boys doing cod faces"]
          setback:
            move: misunderstanding
            why: "You are the only one not cheering."
            text: "You are the one person in the seats who is not shouting. {{ mayor }} notices, and decides that you must have come to find fault with the show."
            do: [regard mayor -1: "you would not cheer at the noon quarrel"]
          opportunity:
            move: notice-feeling
            why: "The younger sister is not used to being really looked at."
            text:
              succeeded: "{{ younger }} catches your eye, and sees what you have seen. She misses her turn, for the first time in years, and gives you a very small nod."
              else: "It startles them so much that {{ younger }} laughs. “Twenty years,” she calls down to you, “and that's the first time we've agreed.”"
            do: [regard younger +1: "you watched her face instead of cheering"]
      clear-stand:
        label: "Shout that there is free pudding in the square"
        like: ["clear the seats", "trick the crowd"]
        goal: protect
        roll: cunning
        stake: "mental Unpopular"
        settles: true
        success: "“Which kind?” they cry. You say that they had better go and make sure. The seats empty in eight seconds."
        failure: "“Which kind?” they cry, and you pick one. Exactly half of them leave."
        after:
          failure:
            move: misunderstanding
            why: "You have said “raisin” in public."
            text: "The kind that you picked was raisin. It is all round the town in a minute, and {{ younger }} shuts her window with a bang."
            do: [regard younger -1: "you took the raisin side"]
          setback:
            - move: owe-a-favour
              why: "There is no pudding in the square."
              text: "From the square comes the sound of two hundred people not finding any pudding. A small girl comes back with a spoon, and looks at you."
              debt:
                title: "You promised the town free pudding"
                move: offend-someone
                text: "You hear that the crowd never left the square. In the end {{ mayor }} had to buy two hundred puddings, in your name and with the council's money."
                do: [regard mayor -1: "you left the council to pay for your pudding"]
                avert:
                  label: "Boil a great pudding, with the raisins served separately"
                  goal: mend
                  roll: will
                  when: [not mood danger]
                  stake: "physical Scalded thumb"
                  success: "You borrow a wash copper and stir for hours. It goes off to the square on a door, and neither side can find anything to object to."
                  failure: "It swells, lifts the lid, and has to be buried."
            - move: offend-someone
              why: "They all want their money back."
              text: "On finding no pudding, they all go round to the ticket office for their money back. {{ mayor }} listens to it being counted out."
              do: [regard mayor -1: "you cost the town a day's takings"]
          opportunity:
            move: gain-edge
            why: "You have found out what moves this crowd."
            text: "You have learned something, too. Nobody here will stir to save their own neck, but they will run anywhere to stop the other side from getting there first."
            do: [fact race-them: "The townsfolk will do anything to beat the other side to it."]
      haul-them-off:
        label: "Climb up the seats and hand people down, like it or not"
        like: ["rescue the spectators"]
        goal: protect
        roll: ardour
        tags: [protect, climb]
        stake: "physical Thorn in the leg"
        settles: true
        success: "You pass down two aunts, a school outing and a man still eating. The last plank leaves from under your heel."
        do: [regard mayor +1: "you got everyone off the seats"]
        failure: "You start with somebody's aunt. She has paid for her seat, and she beats you off with an umbrella."
        after:
          failure:
            move: block-the-way
            why: "She does not let the matter drop."
            text: "She hooks you by the ankle, takes your name, and announces that she will not let you out of her sight until she has had an apology in writing."
            do: [snag: "an indignant aunt"]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "Your pack was under your seat."
              text: "You got everybody off, but not everything. There goes {{ bit }}, rising into the leaves on what used to be your seat."
              do: [lose bit]
            - move: misunderstanding
              why: "You did not sort them first."
              text: "You have put them all down in one heap, Raisins and Plains together. Several had not touched the other sort in twenty years, and they complain loudly."
              do: [snag: "a name for mixing people up"]
          opportunity:
            move: gain-gear
            why: "The aunt's umbrella is a formidable thing."
            text:
              succeeded: "One aunt, set on her feet, presents you with her umbrella. It is black, with iron ribs, and has been turning thorns for twenty years."
              else: "She hits you so hard that she loses her grip, and you come away with the umbrella. It has iron ribs, and thorns simply skid off it."
            do: [gain iron_umbrella]

  tea-on-the-east:
    lead: "Take tea with the elder sister"
    title: "Half a parlour"
    question: "What does {{ elder }} say when there is no audience?"
    place: east_house
    people: [elder, carrier]
    mood: quiet
    text: "{{ elder }} pours the tea. {{ carrier }}, {{ carrier.role }}, sits with a sandwich, waiting to carry this week's letter to the younger sister. The hedge has grown into the room as far as the piano, and nobody mentions it."
    features: {piano: "A duet is open on the stand.", cupboard: "She has moved her chair in front of it.", "blotter, letter": "The letter is sealed. The blotter has been used once.", chair: "It has worn to the go-between's shape."}
    pressure: "A tendril creeps along the piano and starts on the low notes. “More tea?” says {{ elder }}, a little louder."
    close:
      settled: "{{ elder }} sees you to the door. She means to shake hands stiffly, but she holds on for quite a long time."
      else: "“So kind of you to call,” says {{ elder }}, and you find that you are in the lane, holding a saucer."
    twists:
      - {id: said-plain, move: offend-someone, when: [not succeeded, present elder], why: "There is one word that is not used in this house.", text: "To cover the moment she offers you a biscuit, and you ask for a plain one. In this house it is raisins or nothing. The clock stops. A thorn comes up through the rug between your chair and hers.", do: [regard elder -1: "you said “plain” in her house"]}
    actions:
      drink-tea:
        label: "Drink your tea, and let her fuss over you"
        like: ["rest", "have tea"]
        goal: mend
        success: "She does it briskly and very well. “I had a great deal of practice. My sister was always falling out of the pear tree.” She straightens your collar, from habit."
        do: [recover you]
      play-duet:
        label: "Sit down at the piano and play her sister's half of a duet"
        like: ["play the piano"]
        goal: sway
        target: elder
        roll: passion
        tags: [perform]
        stake: "mental All thumbs"
        success: "You play it badly, and too fast. After four bars {{ elder }} joins in beside you. “That is exactly how my sister gets it wrong,” she says, with shining eyes."
        do: [regard elder +2: "you played a duet with her"]
        failure: "You get lost in the second bar. A twig of the hedge reaches over your shoulder and finishes it for you."
        after:
          failure:
            - move: offend-someone
              why: "That was her sister's half."
              text: "{{ elder }} closes the music, and smooths it flat. “That is my sister's seat,” she says. “I am keeping it for her.”"
              do: [regard elder -1: "you sat in her sister's place at the piano"]
            - move: offend-someone
              when: [lost watch-windows]
              why: "She caught you staring at the noon quarrel."
              text: "“First you stare at me through my own window,” says {{ elder }}, “and now you sit in my sister's seat.” She locks the piano."
              do: [regard elder -1: "you stared at her, and then took her sister's seat"]
          setback:
            move: misunderstanding
            why: "The tune carries through the hedge."
            text: "From beyond the leaves comes the crash of a dropped flowerpot. {{ younger }} has heard somebody else playing her half."
            do: [regard younger -1: "you played her half of the duet"]
          opportunity:
            move: gain-edge
            why: "Somebody next door knows the tune."
            text: "When the piano stops, somebody on the far side of the hedge goes on humming, to the end of the line. It is a very easy tune to remember."
            do: [fact the-duet: "You know the tune that the sisters used to play together."]
      ask-carrier-home:
        label: "Ask {{ carrier }} what {{ carrier.they }} would do if the quarrel ended"
        like: ["talk to the go-between"]
        target: carrier
        roll: empathy
        stake: "mental Uneasy"
        success:
          truth letters: "The sandwich stops. “I'd have no letters to carry, and nobody would ask me in. I sit up every night, er, writing.” {{ carrier }} looks guiltily at the hedge. “It always shoots up just after I put out my lamp.”"
          else: "“Put my feet up,” says {{ carrier }} promptly. “It's not the sisters who make the hedge grow, you know. I've leaned on it at noon. It never stirs until the crowd claps.”"
        do: [clue when-it-grows]
        failure: "“Ended?” says {{ carrier }}, and chokes on a crumb. You never get your answer."
        after:
          failure:
            move: someone-needs-help
            why: "It was quite a large crumb."
            text: "{{ carrier }} has to be laid on the sofa and given water. “We do not upset people at tea,” says {{ elder }}. “That is what noon is for.”"
            do: [regard elder -1: "you made her guest choke"]
          setback:
            move: misunderstanding
            why: "It sounded as if you wanted the job."
            text: "Then {{ carrier }} looks at your stout boots, and moves the satchel to the other side of the chair. “Why do you ask? Are you after my job?”"
            do: [regard carrier -1: "you seemed to be after {{ carrier.their }} job"]
          opportunity:
            - move: notice-feeling
              why: "Nobody ever asks the go-between anything."
              text: "A little later, half a sandwich is slid on to your plate. “People ask me about letters,” {{ carrier }} whispers. “They don't generally ask about me.”"
              do: [regard carrier +1: "you asked what would become of {{ carrier.them }}"]
            - move: gain-ally
              when: [won free-carrier, not knows go-backwards]
              why: "You got the go-between off the thorns."
              text: "“You got me off those thorns,” {{ carrier }} whispers, “so here's a tip. They all hook the same way. Go in backwards, and they slide off.”"
              do: [fact go-backwards: "The hedge's thorns slide off anyone who goes in backwards."]
      fetch-sugar:
        label: "Offer to fetch the sugar, and take the long way round the room"
        like: ["snoop", "search the parlour"]
        roll: cunning
        tags: [sneak]
        stake: "mental Withered by a look"
        settles: true
        success:
          truth letters: "You pass her desk. This week's letter to her sister has left its words on the blotting paper: “so very sorry, as I said last week, and do wish you would not call me a trout.”"
          else: "You try the cupboard. There is no sugar, but there is a pear tart, still warm, with a pastry kiss on it. Only her sister grows pears."
        do: [clue east-side]
        failure: "“The sugar,” says {{ elder }}, “is in your other hand.”"
        after:
          failure:
            - move: offend-someone
              why: "She knows snooping when she sees it."
              text: "She takes it from you, and then, looking at you steadily, counts the teaspoons. She counts them again in case you missed it."
              do: [regard elder -1: "you snooped round her parlour"]
            - move: offend-someone
              when: [tried clear-stand]
              why: "She heard you shout about free pudding."
              text: "“You are the person who shouted that there was free pudding,” she says. “There was none. I shall not believe you about sugar, either.”"
              do: [regard elder -1: "you fibbed about pudding, and then about sugar"]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The long way round goes past the hedge."
              text: "Your route has taken you along the leafy side of the room. You are back in your seat before you find that the hedge has helped itself to {{ bit }}."
              do: [lose bit]
            - move: draw-attention
              why: "The go-between saw where you looked."
              text: "You turn round to find {{ carrier }} watching you over the sandwich. Nothing is said, but the satchel is quietly buckled, on both straps."
              do: [regard carrier -1: "you went prying round the parlour"]
          opportunity:
            move: gain-edge
            why: "There is a sampler on the wall."
            text: "On your way back you pass a picture that the sisters stitched as children. It gives their mother's rule for quarrels: BOTH GIVE IN, ON THE COUNT OF THREE."
            do: [fact count-of-three: "The sisters' mother made them give in together, on a count of three."]
      outsit-her:
        label: "Accept cup after cup until she is ready to talk"
        like: ["wait", "ask her about her sister"]
        target: elder
        roll: will
        tags: [endure]
        stake: "physical Awash with tea"
        settles: true
        success:
          truth letters: "At the ninth cup she shows you her blotting paper. “A thousand times I have written ‘so very sorry’,” she whispers. “And every week my sister sends back an insult.”"
          else: "At the ninth cup she is too hungry to wait, and gets a warm pear tart out of the cupboard. “From a shop,” she says. It has TO MY BIG SIS on it, in pastry, and the only pear tree in town is her sister's."
        do: [clue east-side]
        failure: "She has been drinking tea for sixty years. At the seventh cup you have to ask to be excused."
        after:
          failure:
            move: block-the-way
            why: "Seven cups is a great deal of tea."
            text: "When you come back, the cups have been cleared and she is holding your coat. You slosh audibly as you put it on."
            do: [snag: "seven cups of tea inside you"]
          setback:
            move: lose-time
            why: "Nine cups take a long while."
            text: "Having begun, she orders a fresh pot. By the time that you can decently stand up, it is dark, and the hedge has had the piano stool."
            do: [clock +1]
          opportunity:
            move: gain-ally
            why: "She respects a good sitter."
            text:
              succeeded: "“Nine cups! Nobody has ever managed that,” says {{ elder }}. She has you write your name in the visitors' book, on a page to yourself."
              else: "“Seven,” says {{ elder }}, when you return. “Nobody else has got past five.” She looks at you with new respect."
            do: [regard elder +1: "you drank more of her tea than any other guest"]

  digging-on-the-west:
    lead: "Go the four miles round to the younger sister"
    title: "The shady side"
    question: "What does {{ younger }} really think of her sister?"
    place: west_house
    people: [younger, youngster]
    text: "{{ younger }} is trying to drag her henhouse out of the hedge, which is also reaching for a pear tree with a double swing. A wad of paper sticks out of her apron. Farther along, {{ youngster }}, {{ youngster.role }}, leans unhurt against the thorns, whispering to a friend beyond."
    do: [open cut-off-friends]
    features: {henhouse: {tried save-henhouse: "Scratched all over, and shedding feathers.", else: "Half in the hedge. The hens have all moved to one end."}, "paper, apron, wad": "Much folded, and much read."}
    pressure: "With a crack, the hedge gets a branch round the pear tree. {{ younger }} lets go of everything and just stands there. “We planted that,” she says."
    close:
      settled: "{{ younger }} loads you with marrows and tells you not to go thinking that she is soft."
      else: "She will say no more about her sister, and stumps indoors. You are left with the hens."
    twists:
      - {id: way-back-shut, move: lose-time, why: "The hedge is longer than it was this morning.", text: "A boy calls over the gate that the hedge has reached the mill. It was four miles round when you came, and it will be seven going back.", do: [clock +1]}
    actions:
      ask-youngster:
        label: "Ask {{ youngster }} why the thorns do not prick"
        like: ["talk to the child"]
        target: youngster
        success: "“They don't, here. This is where my best friend and I say goodnight.” For a yard around, the hedge is white with flowers and as soft as a flannel."
        do: [clue in-flower]
      widen-gap:
        label: "Say something kind and true beside the flowers"
        like: ["talk to the hedge", "make a gap"]
        goal: mend
        roll: passion
        when: [tried ask-youngster]
        stake: "mental Feeling a fraud"
        success: "You tell {{ youngster }} that only a very good friend would come here every night. The stems part, just wide enough for a child, and drop a sprig of blossom in your hand."
        do: [gain blossom, regard youngster +1: "you opened a gap in the hedge"]
        failure: "You tell the hedge that it is a lovely hedge. It knows flattery when it hears it."
        after:
          failure:
            move: raise-stakes
            why: "Flattery is bad for the flowers."
            text: "Half the white flowers shut, and the thorns under them harden. {{ youngster }} jerks back with a scratched cheek. “It was all right before you talked to it!”"
            do: [regard youngster -1: "you spoilt the goodnight place"]
          setback:
            move: someone-needs-help
            why: "Hens can use a gap too."
            text: "Before either child can move, three hens bolt through the gap to the other side. “Those were my best layers,” says {{ younger }}, “and now they're hers.”"
            do: [regard younger -1: "you let her best hens through the hedge"]
          opportunity:
            move: gain-edge
            why: "The children know how it is done."
            text:
              succeeded: "A voice on the other side says that you did that properly. “You have to say something small and true. Big speeches just bounce off.”"
              else: "“Not like that,” says {{ youngster }}. “You say a small true thing, to a person. I say, ‘I saved you my crust.’ Big speeches just bounce off.”"
            do: [fact small-and-true: "A small true thing does more good than a grand speech."]
      save-henhouse:
        label: "Take the other end of the henhouse and heave"
        like: ["help her pull"]
        goal: protect
        roll: ardour
        tags: [animal]
        stake: "physical Pecked"
        success: "It comes out like a tooth, and you both sit down in the marrows. She laughs until she has to wipe her eyes. “I lost Mother's recipe, you know. I've no idea about the raisins.”"
        do: [regard younger +2: "you saved the hens", expose younger you]
        failure: "The roof comes off in your hands, and out pour the hens."
        after:
          failure:
            move: lose-time
            why: "Every one of them has to be caught."
            text: "There are thirty-one. They go in thirty-one directions, and it takes you and {{ younger }} most of the afternoon to get them all into the wash basket."
            do: [clock +1]
          setback:
            move: block-the-way
            why: "One hen knows who saved her."
            text: "One large brown hen has understood who saved her. She climbs on to your head, settles, and cannot be got down by any argument."
            do: [snag: "a devoted hen on your head"]
          opportunity:
            move: gain-gear
            why: "She keeps proper gloves for this work."
            text: "{{ younger }} looks at the state of your hands, and throws you her hedging gloves. They come up to the shoulder, and can stand by themselves."
            do: [gain hedging_gloves]
      proofread:
        label: "Offer to help {{ younger }} think of a really good comeback"
        like: ["read the letters", "look at the paper"]
        target: younger
        roll: cunning
        stake: "mental Out-insulted"
        settles: true
        success:
          truth letters: "She hands you her sister's latest: “You old trowt.” You point out the spelling. “Funny. She once sent back a rude letter with my name on it, and that said ‘trowt’ too. I never wrote it. So who did?”"
          else: "“No, I have to stick to the script,” she says, and claps a hand to her mouth. The paper in her apron is headed WEEK 988, and has pauses marked for applause. It is stamped by the council."
        do: [clue west-side]
        failure: "She needs no help with insults, and proves it by trying several on you."
        after:
          failure:
            - move: draw-attention
              why: "She has a carrying voice."
              text: "“Boiled leek” is the one that sticks. It carries over three gardens, and by evening there is nobody in town who knows you by any other name."
              do: [snag: "being known as the Boiled Leek"]
            - move: offend-someone
              when: [lost clear-stand]
              why: "You picked a side when you shouted about pudding."
              text: "“And I'll take no help from you,” says {{ younger }}. “I heard you at noon, picking a pudding for that crowd, as if you knew anything about it.”"
              do: [regard younger -1: "you meddled in the pudding question"]
          setback:
            move: offend-someone
            why: "You did offer a comeback."
            text: "Then she asks for the comeback that you promised, and you supply one. She goes quite cold. “I can say that about her,” she says. “You can't.”"
            do: [regard younger -1: "you were rude about her sister"]
          opportunity:
            move: gain-ally
            why: "She has not had a fresh opponent in years."
            text:
              succeeded: "“You've got eyes in your head,” she says, stuffing the paper back in her apron. “Twenty years of visitors, and you're the first to wonder what was in it.”"
              else: "You stand up to a full five minutes of it, and she finishes rosy and refreshed. “That's done me good. You can come again.”"
            do: [regard younger +1: "you were not afraid of her tongue"]
      the-swing:
        label: "Ask who used to have the other seat on the pear tree's swing"
        like: ["ask about her sister"]
        target: younger
        roll: empathy
        tags: [comfort]
        stake: "mental Sad"
        settles: true
        success:
          truth letters: "“My sister. And now look.” She shows you a letter that calls her a “trowt”. “She can spell better than that. And she got one from me, saying ‘trowt’ too. All I wrote was ‘Come to tea’!”"
          else: "“My sister. She's got a bad hip now,” says {{ younger }} fondly. “Er, so I hear.” She mops her face with the paper, and you read on the back: NOON SCRIPT, PROPERTY OF THE COUNCIL."
        do: [clue west-side]
        failure: "“Nobody. I liked having two seats,” she says, and starts digging."
        after:
          failure:
            move: block-the-way
            why: "She digs in your direction."
            text: "She digs hard, and not very carefully, and most of it comes your way. It is the part of the garden where the henhouse gets emptied."
            do: [snag: "a powerful smell of henhouse"]
          setback:
            - move: someone-needs-help
              why: "She is not used to crying."
              text: "Then she sits down on the swing and howls. {{ youngster }}, who has never seen a grown-up do that, looks at you as if you had hit her."
              do: [regard youngster -1: "you made an old lady cry"]
            - move: offend-someone
              when: [tried watch-windows]
              why: "She saw you watching her at the noon quarrel."
              text: "Then she goes red. “You were watching my face at noon, weren't you? You knew just where to poke.” She turns her back on you."
              do: [regard younger -1: "you saw how she felt, and made her talk about it"]
          opportunity:
            move: notice-feeling
            why: "The swing is in better repair than the house."
            text: "You notice that the swing has two new ropes, and two oiled hooks. She has been reaching into the thorns to look after the other seat."
            do: [fact oiled-swing: "The younger sister still looks after her sister's half of the swing."]

  both-bars:
    lead: "Hear what the town has to say at {{ inn }}"
    title: "A line down the middle"
    question: "When, exactly, does the hedge grow?"
    place: inn
    people: [mayor, pedlar, rival]
    text: "A chalk line divides {{ here }}, with the Raisins, who like raisins in their pudding, on the left, and the Plains on the right. {{ pedlar }}, {{ pedlar.role }}, sells tea towels to both. {{ mayor }} stands on the line, being shown a huge saw for the hedge by {{ rival }}, {{ rival.role }}."
    features: {"chalk line, line, chalk": "Small green points are coming up along it.", saw: "It takes six people, and has a name.", "towels, tea towels": "I'VE BEEN CUT DEAD IN {{ words.town | upper }}.", "chart, doorpost": "The landlord notches the hedge's height on the doorpost, with the times."}
    pressure: "Somebody on the left shouts that plain pudding is for babies. Benches scrape back on both sides, and the first bun is thrown."
    close:
      settled: "You have your answer. As you leave, somebody crosses the chalk line by accident, and is given a drink."
      else: "By closing time there is a knee-high hedge down the middle of the room, and both sides are throwing buns over it."
    twists:
      - {id: trial-cut, move: threat-advances, when: [not won talk-down-saw, present rival], why: "Somebody has a saw and an audience.", text: "{{ rival }} nips out to give a small demonstration. There is a rasp, a rustle, and all the windows on one side go dark.", do: [clock +1]}
    actions:
      ask-woodcutter:
        label: "Ask the old woodcutter in the corner about the saw"
        like: ["talk to the locals"]
        success: "“I cut that hedge once, when it was one stem,” he says. “Then I cut the two. Then the four.” He looks into his mug. “I was always a hard worker.”"
        do: [clue two-for-one]
      talk-down-saw:
        label: "Talk {{ rival }} out of using the saw"
        like: ["stop the saw", "persuade my rival"]
        goal: sway
        target: rival
        roll: empathy
        stake: "mental Needled"
        success: "You say that anyone can cut a hedge, but only a hero could guard that saw from these hotheads. {{ rival }} sits down on it, nobly."
        do: [regard rival +1: "you trusted {{ rival.them }} to guard the great saw", fact saw-guarded: "{{ rival }} will keep the great saw out of use."]
        failure: "“You want it for yourself,” says {{ rival }}, and orders a second saw."
        after:
          failure:
            - move: raise-stakes
              why: "The mayor has to pay for the saws."
              text: "The second saw goes on the council's bill. {{ mayor }} reads the figure, and asks you, faintly, not to help with anything else this evening."
              do: [regard mayor -1: "you talked the town into a second saw"]
            - move: draw-attention
              when: [tried haul-them-off]
              why: "The aunt from the noon quarrel is here."
              text: "“Don't listen to that one!” It is the aunt whom you grabbed at the noon quarrel. She tells the whole inn about it, with actions."
              do: [snag: "a name for grabbing aunts"]
          setback:
            move: misunderstanding
            why: "The hotheads heard what you called them."
            text: "“Who's a hothead?” says a large Raisin. “Yes, who?” says a large Plain. They come and stand one on each side of you, to hear the answer."
            do: [snag: "two large hotheads"]
          opportunity:
            move: gain-edge
            why: "You have had a good look at the saw."
            text: "While {{ rival }} is talking, you have time to study the saw. Each handle is held on by one wooden peg, and the pegs are loose."
            do: [fact loose-pegs: "The great saw's handles are held on by two loose pegs."]
      stand-on-line:
        label: "Stand on the line and order both puddings, in one bowl"
        like: ["make peace", "eat both"]
        goal: sway
        roll: will
        stake: "physical Overfull"
        success: "You eat it to the end, in a horrified hush. Nothing happens to you. “I've always wondered what theirs was like,” a Plain whispers, and a spoon creeps over the chalk."
        do: [clock -1, regard mayor +1: "you ate both puddings"]
        failure: "Each side, determined to win, sends a bigger helping."
        after:
          failure:
            - move: owe-a-favour
              why: "The helpings are not free."
              text: "You give up at the fifth bowl. It then turns out that neither side was paying, and the landlord chalks all five on the wall under your name."
              debt:
                title: "You owe the landlord for five puddings"
                move: draw-attention
                text: "The landlord has tired of waiting for his pudding money. The town crier goes by, giving your name and the amount, and adding that {{ mayor }} has had to settle it."
                do: [regard mayor -1: "you left five puddings unpaid for"]
                avert:
                  label: "Work off your pudding bill by stoning a sack of raisins"
                  goal: mend
                  roll: will
                  when: [not mood danger]
                  stake: "physical Sticky to the elbows"
                  success: "The landlord sends the sack round, and you do every one. Word comes back that your name is off the wall."
                  failure: "You lose track of which heap is which, and send back the stones."
            - move: block-the-way
              why: "You cannot leave either side's unfinished."
              text: "You dare not leave more of one than of the other. By the fifth bowl your belt has burst, and you have to be helped off the line."
              do: [snag: "five helpings of pudding"]
            - move: offend-someone
              when: [tried clear-stand]
              why: "You promised these people free pudding."
              text: "“That's the one who promised us free pudding!” somebody shouts. Both sides order a bowl each on your bill, and follow you about to see that you pay."
              do: [snag: "a crowd that wants its free pudding"]
          setback:
            move: offend-someone
            why: "Peace is bad for tea towels."
            text: "A customer puts back a RAISINS FOR EVER tea towel, saying that he would like to think about it. “I have six hundred of those,” {{ pedlar }} tells you."
            do: [regard pedlar -1: "you spoilt the trade in tea towels"]
          opportunity:
            move: gain-edge
            why: "You are the only person who has tasted both."
            text: "You are now the only person alive who has tasted both. Apart from the raisins, they are exactly the same, and come out of the same pot."
            do: [fact same-pot: "Both sides' puddings come out of the same pot."]
      read-doorpost:
        label: "Study the doorpost where the landlord marks the hedge's height"
        like: ["study the chart"]
        roll: cunning
        tags: [lore]
        stake: "mental Headache"
        settles: true
        success:
          truth letters: "The hedge does not grow at all during the noon quarrel. It shoots up at ten past midnight, twice a week. Nobody is up then, says the landlord, but the go-between, whose lamp goes out at twelve."
          else: "One wet day the sisters shouted to empty seats, and it did not grow a hair. One day they both had colds, and the crowd cheered anyway, and it put on a yard."
        do: [clue when-it-grows]
        failure: "You study the wrong doorpost. These marks are the heights of the landlord's children."
        after:
          failure:
            move: draw-attention
            why: "You announced it to the room."
            text: "Unluckily you have already announced that the hedge will be six next birthday. {{ rival }} asks you to say it again, for those who were outside."
            do: [regard rival -1: "you mistook the landlord's children for the hedge"]
          setback:
            - move: lose-time
              why: "There are twenty years of notches."
              text: "To be sure of it, you check the older notches, which go up the stairs and round the attic. It is breakfast time when you come down."
              do: [clock +1]
            - move: misunderstanding
              why: "You did your sums with the chalk line."
              text: "You have done your working on the floor, and rubbed out a yard of the chalk line with your knees. {{ mayor }} has to redraw it, with both sides measuring."
              do: [regard mayor -1: "you rubbed out the line at the inn"]
          opportunity:
            move: gain-gear
            why: "Somebody appreciates a person who checks."
            text: "{{ pedlar }} has watched you squinting, and passes you a folding ruler, no charge. “Twenty years of opinions in this room, and you're the first to measure anything.”"
            do: [regard pedlar +1: "you went by the figures", item: "a folding ruler"]
      ride-the-hedge:
        label: "Go and sit in the hedge, and feel for yourself when it moves"
        like: ["watch the hedge grow"]
        goal: reach
        roll: ardour
        tags: [climb]
        stake: "physical Punctured"
        settles: true
        success:
          truth letters: "The hedge keeps still all evening. At midnight the last lamp goes out, over at the go-between's lodging, and a door clicks. Ten minutes later you are flung up six feet."
          else: "Somebody indoors does the sisters' voices, and it never stirs. Then both sides give a great, happy cheer, and you are flung up six feet."
        do: [clue when-it-grows]
        failure: "You sit down firmly on a thorn, and get up a great deal faster."
        after:
          failure:
            move: block-the-way
            why: "A good deal of the hedge comes with you."
            text: "A good deal of the hedge gets up with you. {{ pedlar }} takes out what can be reached with sugar tongs, but sitting down is going to hurt."
            do: [snag: "a seat full of thorns"]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "You went up faster than your belongings."
              text: "You come down again, but {{ bit }} does not. You can see it by the light of the inn windows, three storeys up, being turned over by twigs."
              do: [lose bit]
            - move: someone-needs-help
              why: "Somebody has to get you down."
              text: "You stick there. {{ mayor }} has to come out with a ladder, in the chain of office, and leaves most of a good coat on the thorns."
              do: [regard mayor -1: "you had to be fetched out of the hedge"]
          opportunity:
            move: gain-ally
            why: "Your rival would not have dared."
            text: "{{ rival }} has come to the door to laugh, and somehow does not. “You sat in it,” {{ rival.they }} say{{ rival.s }}. “On purpose. I only ever thought of sawing.”"
            do: [regard rival +1: "you sat in the hedge on purpose"]

  into-the-thorns:
    tags: [confinement]
    lead: "Crawl into the hedge and find its root"
    title: "The first stem"
    question: "What lies at the bottom of it all?"
    place: heart
    mood: danger
    text: "You crawl in along a badger's tunnel. The daylight goes green, then brown. All round you the branches mutter as they rub together, and it is always “well, she started it”. Ahead stands the first stem, behind a fence of thorns as close as a comb."
    features: {"tunnel, run, path": "Somebody much bigger than a badger uses it regularly.", "spoon, branch": "A wooden spoon is held in a fork, high up, where it was thrown."}
    pressure: "The branches have started on you now, whispering unkind things that people once said to you. Behind you, the tunnel is growing shut."
    close:
      settled: "You back out the way that you came, with your hair full of twigs. The branches are still arguing about who let you in."
      else: "The hedge passes you from branch to branch and puts you out on top, where you have to wait for a ladder."
    twists:
      - {id: own-thorn, move: raise-stakes, why: "Everybody has a grudge to root in.", text: "A seed drops down your collar. Before you can reach it, it has sprouted. It keeps whispering about a time when you did the work, and somebody else got the thanks.",
         debt: {title: "A grudge of your own has taken root", move: raise-stakes, do: [mental you: "Prickly"],
           text: "The seedling in your collar has been growing on the quiet. It puts a thorn in your neck now whenever anybody else is thanked.",
           avert: {label: "Own up to your part in the old grudge that the seedling whispers about", goal: mend, roll: passion, stake: "mental Sore about it",
             success: "It was about a third your fault. The seedling wilts, and comes out with the root on.",
             failure: "Going over it, you remember two more things that they did."}}}
    actions:
      read-label:
        label: "Reach through and read the label on the first stem"
        like: ["read the label"]
        success: "It is an ordinary plant label. “Grudgethorn. Any soil. Doubles if cut. To remove, say something kind to their face, and mean it.”"
        do: [clue plant-label]
      fetch-spoon:
        label: "Climb for a wooden spoon that is caught in the branches"
        like: ["get the spoon"]
        goal: get
        roll: ardour
        tags: [climb]
        stake: "physical Torn to ribbons"
        success: "You go up by way of a swallowed gate and a bandstand, and wrench it free. It is their mother's pudding spoon, thrown on the first day of the quarrel. Both sisters cut their teeth on it."
        do: [gain spoon]
        failure: "The branch waits until you are nearly there, and holds it higher."
        after:
          failure:
            move: threat-advances
            why: "You broke a good many twigs on the way down."
            text: "You grab, miss, and break a dozen branches on the way down. Two dozen grow back, and far off you hear the hedge shoulder into another street."
            do: [clock +1]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The hedge believes in getting even."
              text: "The hedge believes in getting even. While both your hands are on the spoon, a twig goes through your pack and takes {{ bit }}."
              do: [lose bit]
            - move: block-the-way
              why: "The branch will not forget it."
              text: "The branch that you robbed takes it personally. It follows you down, and from then on is always just behind you, plucking at your sleeve."
              do: [snag: "a branch with a grievance"]
          opportunity:
            move: gain-edge
            why: "From up there you can see how the hedge is made."
            text: "From up there you can see along the inside of the hedge. One great level bough runs between the two cottages, just under the bedroom windows."
            do: [fact level-bough: "A level bough runs through the hedge, between the sisters' windows."]
      let-one-go:
        label: "Forgive somebody, out loud"
        like: ["let go of a grudge"]
        goal: mend
        roll: passion
        stake: "mental Resentful"
        success: "You name somebody who once hurt you, and forgive them. It is harder than the crawling. The nearest branch stops muttering, flowers, and lets you pick a sprig."
        do: [gain blossom]
        failure: "“I forgive you,” you begin, “even though...” The list of what they did goes on for some time."
        after:
          failure:
            move: threat-advances
            why: "The hedge has not had such a meal in weeks."
            text: "The branches hush to listen. All round you they thicken, with a contented creak, and one of them nudges you to go on."
            do: [clock +1]
          setback:
            - move: misunderstanding
              why: "Your companion thinks that it was about somebody present."
              text: "“That was really about me, wasn't it?” says {{ friend }}. “You only changed the name. I should like to know what I'm supposed to have done.”"
              do: [regard friend -1: "you seemed to be forgiving {{ friend.them }} for something"]
            - move: block-the-way
              why: "It flowers right in your face."
              text: "It has twenty years of pollen saved up, and you get all of it. The other branches mutter that it serves you right."
              do: [snag: "streaming eyes"]
          opportunity:
            move: buy-time
            why: "The hedge has never heard anyone try."
            text:
              succeeded: "The hush spreads from branch to branch. For a good while the whole hedge forgets to grow, like someone who has lost the thread of an argument."
              else: "Still, the first half was meant, and the hedge has never heard even half. It stops growing for a good while, to think of an answer."
            do: [clock -1]
      through-the-comb:
        label: "Press on through the thorns, an inch at a time"
        like: ["push through"]
        goal: reach
        roll: will
        tags: [endure]
        stake: "physical Scratched raw"
        settles: true
        success:
          truth letters: "The ground at the root is covered in little mounds. You dig into one, and find a letter from one sister to the other: “Dearest, forgive me.” There must be two thousand. Beside the newest is the mark of a satchel."
          else: "You fall through on to a rug. There are two armchairs here, a kettle and a pack of cards. The score is carved on the trunk, under the sisters' names. They have been playing here for nineteen years."
        do: [clue at-the-root]
        failure: "The thorns are too thick. You try to back out, and they turn round to point at you."
        after:
          failure:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "It is easier to go in than to come out."
              text: "You get yourself out by leaving things behind, one at a time. The last is {{ bit }}, and the thorns close over it like a purse."
              do: [lose bit]
            - move: lose-time
              why: "You cannot go either way."
              text: "Now you can go neither forward nor back. You stand on one leg for three hours, being told who started it."
              do: [clock +1]
          setback:
            - move: block-the-way
              why: "The thorns have combed you thoroughly."
              text: "The thorns have taken every button that you had, and one of them has unravelled your jersey as far as the armpits."
              do: [snag: "clothes with no buttons"]
            - move: block-the-way
              when: [won clear-stand or won haul-them-off]
              why: "The hedge remembers who robbed it."
              text: "The hedge has not forgotten who got those people off the seats before it could have them. It winds a bramble round your ankle, and knots it."
              do: [snag: "a bramble knotted round your ankle"]
          opportunity:
            move: gain-edge
            why: "You have been pricked by experts."
            text: "Somewhere in there you found the knack. The thorns only drive in when you pull against them; if you go slack and wait, they lose interest."
            do: [fact go-slack: "The thorns lose interest in anyone who goes slack and waits."]
      follow-threads:
        label: "Look for tracks, in case somebody else comes here"
        like: ["follow the tracks"]
        goal: reach
        roll: cunning
        tags: [track]
        stake: "mental Turned around"
        settles: true
        success:
          truth letters: "Wisps of darning wool mark a hidden gap. Beyond it are a trowel and a satchel strap, and the roots are drinking from heaps of opened letters. Every one that you turn over says sorry."
          else: "There are two ways, one marked by lavender wool and one by hen feathers. They meet at a den with two armchairs, a nineteen-year card score and a note: “Your go, sister dear.”"
        do: [clue at-the-root]
        failure: "You follow some tracks with great skill, all the way to a hole. They are the badger's."
        after:
          failure:
            move: draw-attention
            why: "The badger was asleep."
            text: "The badger has lived for years under all this muttering, and it has done his temper no good. He takes hold of your trouser leg, and keeps it."
            do: [snag: "a badger on your trouser leg"]
          setback:
            move: lose-time
            why: "The way in is easier to find than the way back."
            text: "The marks that led you in cannot be seen from this side. You go round the first stem eleven times before you find the gap again."
            do: [clock +1]
          opportunity:
            move: gain-edge
            why: "The badger has more than one door."
            text: "Casting about, you have also found the badger's main road. It is dry, wide enough for a stout person, and comes up well outside the town."
            do: [fact badger-road: "The badger's main run is wide and dry, and comes up outside the town."]

  pudding-day:
    kind: finale
    title: "Twenty years to the day"
    question: "Can anything be said before the hedge closes?"
    place: hedge
    people: [mayor]
    mood: danger
    text:
      knows saw-guarded: "On the anniversary of the quarrel the hedge goes mad. It has both cottages by the chimneys and is wringing them like cloths, with a sister at each upstairs window. The two halves of the town are blaming each other, and six volunteers have grabbed the great saw that {{ rival }} promised to guard."
      else: "On the anniversary of the quarrel the hedge goes mad. It has both cottages by the chimneys and is wringing them like cloths, with a sister at each upstairs window. The two halves of the town are blaming each other, and six volunteers have grabbed an enormous saw."
    stages:
      - text: "The saw is a foot from the main stem. One cut there would double the whole thing."
        actions:
          rival-guards:
            label: "Call on {{ rival }} to guard the saw, as promised"
            when: [knows saw-guarded]
            prepared: {knows saw-guarded: "your rival swore to guard it"}
            goal: protect
            roll: empathy
            stake: "mental Let down"
            success: "You call it loudly, so that there will be witnesses. {{ rival }} steps in front of the saw with folded arms, and is, to be fair, magnificent."
            failure: "{{ rival }} is so long choosing a spot with good light that the saw gets three strokes in."
            after:
              failure:
                move: offend-someone
                why: "You shouted at the wrong moment."
                text: "Three strokes make six new trunks. “I was just about to,” says {{ rival }}, from between two of them. “You put me off, shouting like that.”"
                do: [regard rival -1: "you showed {{ rival.them }} up in front of the town"]
              setback:
                move: draw-attention
                why: "Now there has to be a speech."
                text: "Then {{ rival }} makes a speech. The crowd packs in to hear it, solidly, between you and the cottages."
                do: [snag: "a crowd listening to a speech"]
              opportunity:
                move: gain-ally
                why: "You said in public that you were relying on your rival."
                text:
                  succeeded: "“You remembered,” says {{ rival }}, without moving the noble profile. “Go on, get the old ladies. I'll send these six after you.”"
                  else: "{{ rival }} sees the new trunks come up, and turns pale. “That was me. I did that.” The six volunteers are marched over and put at your orders."
                do: [edge: "six strong volunteers"]
          show-doubling:
            label: "Snap one twig under their noses, and make them count"
            when: [knows thorn or knows two-for-one]
            prepared: {knows two-for-one: "you know what cutting does", knows thorn: "you know what cutting does"}
            goal: sway
            roll: cunning
            stake: "physical Whipped by a branch"
            success: "Two twigs. You snap those: four. You ask what they think the trunk will do. They put the saw down very gently."
            failure: "The two new twigs take you by the nose, and the lesson is lost in the laughter. The saw bites."
            after:
              failure:
                - move: threat-advances
                  why: "One cut is all that it takes."
                  text: "The main stem becomes two. The new one comes up through the middle of the lane, and the way to the cottages fills with thorn while you are still getting your nose back."
                  do: [snag: "a lane full of new thorn"]
                - move: misunderstanding
                  when: [tried clear-stand]
                  why: "You have fibbed to these people before."
                  text: "“It's a trick, like the free pudding!” shouts a volunteer. They have not forgotten your fib, and they saw all the harder. Thorns fill the lane."
                  do: [snag: "a lane full of new thorn"]
              setback:
                move: block-the-way
                why: "Your example has not stopped."
                text: "The twig that you snapped, meanwhile, has been trodden on, and has doubled again and again. You are standing in it up to the waist."
                do: [snag: "a thicket of your own making"]
              opportunity:
                move: gain-ally
                why: "The mayor can do arithmetic."
                text: "{{ mayor }} has been counting on {{ mayor.their }} fingers, and has run out. “No more cutting!” {{ mayor.they }} shout{{ mayor.s }}. “By order! Do as this person says!”"
                do: [regard mayor +1: "you showed what cutting does"]
          tackle-saw:
            label: "Jump on the middle of the saw"
            goal: protect
            prepared: {knows loose-pegs: "you know that the handles are loose"}
            roll: ardour
            stake: "physical Twanged"
            success: "It bends, sings a long wobbling note, and fires all six volunteers into the marrows."
            failure: "It bends, and fires you. From the air you see the hedge become two hedges."
            after:
              failure:
                move: someone-needs-help
                why: "You have to land on something."
                text: "You come down on {{ mayor }}, who had been hurrying up to take charge, and who now has to be helped to a barrel and fanned."
                do: [regard mayor -1: "you landed on {{ mayor.them }}"]
              setback:
                move: offend-someone
                why: "They were prize marrows."
                text: "A howl comes from the west window. {{ younger }} can bear losing her house, but those were her prize marrows."
                do: [regard younger -1: "you fired six people into her marrows"]
              opportunity:
                move: gain-edge
                why: "The bounce gave you a view."
                text: "At the top of your bounce, you get one clear look down into the hedge. There is a thin place, just between the two chimneys."
                do: [edge: "a thin place between the chimneys"]
          hug-trunk:
            label: "Wrap yourself round the stem, thorns and all"
            goal: protect
            prepared: {holding hedging_gloves: "you have the hedging gloves", knows go-slack: "you know how to bear the thorns"}
            roll: will
            tags: [protect]
            stake: "physical Full of thorns"
            success: "They ask you to move, and you ask them to think. It is prickly work, but you can keep it up for longer than they can hold a saw."
            failure: "They simply saw higher up, over your head, and the hedge doubles."
            after:
              failure:
                move: lose-gear
                why: "The new stem comes up where you are."
                text: "They stand on your shoulders to do it. At the first cut a second trunk shoots up, straight through the back of your coat, and you have to leave that behind."
                do: [snag: "no coat between you and the thorns"]
              setback:
                move: block-the-way
                why: "The hedge has never been hugged."
                text: "Nobody has ever hugged the hedge, and it does not know when to let go. You come away with several yards of it still wound round you."
                do: [snag: "a clinging length of hedge"]
              opportunity:
                - move: gain-edge
                  why: "The stem has felt something new."
                  text: "Where your arms went round it, the thorns have turned as soft as a puppy's teeth. The softness is spreading along one branch, towards the cottages."
                  do: [edge: "a branch with soft thorns"]
                - move: gain-ally
                  when: [won haul-them-off]
                  why: "You saved one of the volunteers from the seats."
                  text: "One of the volunteers looks at you again. “You handed my aunt down off those seats,” he says, and lets go of the saw. “What do you need?”"
                  do: [edge: "a strong and grateful volunteer"]
      - text: "The cottages are cracking. The sisters are ten feet apart, with ten feet of thorn between, and neither will be rescued first."
        people: [elder, younger]
        actions:
          blossom-door:
            label: "Walk into the hedge with the blossom held out"
            when: [holding blossom]
            prepared: {holding blossom: "the hedge gives way to it", knows go-backwards: "you know which way the thorns hook"}
            goal: reach
            roll: will
            stake: "physical Grazed"
            success: "The thorns shrink back into an arch. You fetch out one sister on each arm, exactly level."
            failure: "The petals last for nine feet of the ten. You all get out through the last one the hard way."
            after:
              failure:
                move: lose-gear
                why: "There is nothing left of the sprig."
                text: "You are left holding a bare stalk. {{ elder }} has lost her hairpins and {{ younger }} one boot, and each remarks that the other slowed you down."
                do: [lose blossom]
              setback:
                move: offend-someone
                why: "Not quite exactly level."
                text: "“Her foot touched first,” says {{ elder }}. “I make no complaint. I merely notice whom you favoured.”"
                do: [regard elder -1: "you let her sister's foot touch the ground first"]
              opportunity:
                move: notice-feeling
                why: "They had to hold on to something."
                text: "In the thick of it, behind your back, you felt one sister's hand find the other's sleeve. Neither has mentioned it, and neither has quite let go."
                do: [fact held-on: "In the thorns, the sisters held on to each other."]
          raise-spoon:
            label: "Hold up their mother's spoon, and call them in to tea"
            when: [holding spoon]
            prepared: {holding spoon: "neither has ever disobeyed that spoon"}
            goal: sway
            roll: passion
            stake: "mental Foolish"
            success: "You bang it on a pail. Two elderly women come down two drainpipes, and stand before you, holding out their hands to show that they are clean."
            failure: "“That's mine,” they both say. The walls have fallen in before they can be got down."
            after:
              failure:
                move: raise-stakes
                why: "Now there is something new to quarrel over."
                text: "They climb out of the rubble, unhurt, and each takes one end of the spoon. It has lasted eighty years, and it lasts about four seconds more."
                do: [lose spoon]
              setback:
                move: offend-someone
                why: "It is not your spoon to bang."
                text: "Then they remember how old they are. “That was Mother's voice,” says {{ younger }}, shakily. “You'd no business with it.”"
                do: [regard younger -1: "you used her mother's voice on her"]
              opportunity:
                move: gain-ally
                why: "They thought that the spoon was gone for good."
                text: "{{ elder }} puts a finger on the two sets of tooth marks in the handle. “I threw it,” she says. “I have looked for it every day. Thank you.”"
                do: [regard elder +1: "you brought back her mother's spoon"]
          each-for-other:
            label: "Tell each that the other is in danger and needs her"
            prepared: {knows still-fond: "you saw how they look for each other", likes elder or likes younger: "one of them trusts you", knows oiled-swing: "you saw who looks after the swing", knows the-duet: "you can hum their old duet"}
            goal: sway
            roll: empathy
            stake: "mental Shouted at from both sides"
            success: "It is perfectly true. Both windows empty. They meet at the bottom, each with a poker, each having come through a wall to save the other."
            failure: "Each orders you to see to the other, and will not stir until you have. In the end both floors give way."
            after:
              failure:
                move: offend-someone
                why: "Each gave you a plain order."
                text: "They arrive downstairs on their own carpets, white with plaster. “I told you to see to my sister,” says {{ elder }}. “She might have been hurt.”"
                do: [regard elder -1: "you did not save her sister when she told you to"]
              setback:
                - move: misunderstanding
                  why: "Each sees that the other is perfectly well."
                  text: "Each sees that the other is perfectly well, and both pokers turn towards you. “I thought she was dying,” says {{ younger }}. “I've broken a good wall.”"
                  do: [regard younger -1: "you frightened her half to death"]
                - move: offend-someone
                  when: [won watch-windows]
                  why: "You saw at noon how much they care."
                  text: "“You watched us at our windows,” says {{ elder }}, “and you saw that I cared, and you used it. That was hardly fair.”"
                  do: [regard elder -1: "you used her fondness for her sister against her"]
              opportunity:
                move: notice-feeling
                why: "Each heard what the other said."
                text: "Each of them heard the other shout for her, by the pet name from when they were small. They brush themselves down, very pink, not quite looking at each other."
                do: [fact held-on: "When it mattered, each sister thought first of the other."]
          plank-across:
            label: "Run a ladder through from window to window"
            goal: reach
            prepared: {knows level-bough: "you know of a bough to rest it on", knows count-of-three: "you know their mother's count of three", holding iron_umbrella: "the umbrella will turn the thorns"}
            roll: cunning
            tags: [craft]
            stake: "physical Fell through a hedge"
            success: "If both get on together, you point out, nobody is first. They shuffle to the middle, and you lower it like a tray."
            failure: "The hedge takes the ladder and keeps it. The sisters come down later, with the thatch."
            after:
              failure:
                move: someone-needs-help
                why: "Thatch is not a comfortable way to travel."
                text: "You dig them out of it, unhurt. {{ elder }} has a bird's nest on her head, in front of the whole town, and knows whose idea the ladder was."
                do: [regard elder -1: "you brought her down in a heap of thatch"]
              setback:
                move: block-the-way
                why: "Two sisters weigh more than a tray."
                text: "You had not allowed for {{ younger }} bringing her sewing machine. Something goes click in your back, and you stay bent double."
                do: [snag: "a back that will not straighten"]
              opportunity:
                move: gain-ally
                why: "The younger sister likes a practical person."
                text: "“A ladder,” says {{ younger }}, once she is on the ground. “Twenty years of people bringing us advice, and you're the first that brought a ladder.”"
                do: [regard younger +1: "you came with a ladder instead of advice"]
      - text:
          knows feeder: "The sisters stand face to face as the hedge closes overhead. {{ carrier }} is edging away with the satchel, and {{ mayor }} is signalling to the crowd to cheer. There is time to try just one thing."
          else: "The sisters stand face to face as the hedge closes overhead. {{ carrier }} is edging away with the satchel, and {{ mayor }} is signalling to the crowd to cheer. Who is keeping this quarrel alive?"
        people: [elder, younger, carrier, mayor]
        actions:
          empty-satchel:
            label: "Promise lonely {{ carrier }} a place at the sisters' table, and ask what is really in the satchel"
            like: ["talk to the go-between", "deliver the letters"]
            prepared: {"truth letters, knows feeder": "you know what became of the apologies", "truth letters, knows small-and-true": "you know to keep it small and true"}
            goal: mend
            target: carrier
            roll: empathy
            tags: [comfort]
            stake: "mental Disheartened"
            success:
              truth letters: "You say that a friend needs no excuse to come to tea. {{ carrier }} takes out this week's two real letters, and hands them over. The sisters read them aloud together. Both say “I am sorry”."
              else: "{{ carrier }} willingly turns out the satchel. The letters are blank, and only for show, so the go-between is not to blame. The sisters look guiltily at the mayor, and someone in the crowd yells, “Go on, say raisins!”"
            failure: "{% if truth == 'letters' %}“They'd have each other. They wouldn't need me,”{% else %}“It's more than my job's worth,”{% endif %} says {{ carrier }}, and bolts down a badger's run."
            after:
              failure:
                move: misunderstanding
                why: "It looked as if you had driven the go-between off."
                text: "One darned glove is left on the thorns. {{ elder }} picks it up. “That was the only one who ever came to tea,” she says to you, “and you have frightened {{ carrier.them }} away.”"
                do: [regard elder -1: "you frightened off the go-between"]
              setback:
                move: draw-attention
                why: "It was all done in front of the town."
                text: "The whole town has seen inside that satchel now. {{ carrier }} stands holding it, empty, with nowhere to look. “You might have asked me indoors.”"
                do: [regard carrier -1: "you had the satchel opened in front of everyone"]
              opportunity:
                move: gain-ally
                why: "Nobody has ever offered the go-between a place."
                text:
                  succeeded: "{{ carrier }} touches your sleeve. “A place at the table, you said. Nobody's ever asked me without there being a letter to wait for.”"
                  else: "A voice comes back out of the ground, a long way in. “It was kind, about the table. I'll think about the table.”"
                do: [regard carrier +1: "you offered {{ carrier.them }} a place at the table"]
          end-the-show:
            label: "Turn to the crowd, and ask the town to let the sisters stop"
            like: ["talk to the mayor", "end the feud"]
            prepared: {"truth show, knows feeder": "you know whose quarrel it really is", "truth show, knows same-pot": "you know that both puddings come from one pot", "truth show, knows small-and-true": "you know to keep it small and true"}
            goal: sway
            target: mayor
            roll: passion
            stake: "mental Jeered"
            success:
              truth show, not knows feeder: "You ask who in this town still needs the quarrel. {{ mayor }} unpins two rosettes, one for each side. “They made up nineteen years ago. I asked them to pretend, for the visitors. I'm sorry.” All through the crowd, people take theirs off too."
              truth show: "You say that two old women have pretended to quarrel for nineteen years, just to please this town. {{ mayor }} unpins two rosettes, one for each side. “I asked them to. I'm sorry.” All through the crowd, people take theirs off too."
              else: "The town agrees at once. But the sisters are still glaring. “You wrote that I was a trout,” says one. “I never! You wrote that I was,” says the other. {{ carrier }} slips away with the satchel."
            failure: "“But the quarrel is all we're famous for!” someone calls, and the chanting starts again: “Raisins!” “Plain!”"
            after:
              failure:
                - move: draw-attention
                  why: "The chant finds a new target."
                  text: "For the first time in twenty years both sides chant the same thing, and it is “Go home”. {{ mayor }} steps carefully away from you."
                  do: [regard mayor -1: "you turned the crowd ugly"]
                - move: draw-attention
                  when: [tried clear-stand]
                  why: "The crowd remembers the free pudding."
                  text: "“Why should we listen to you?” a small girl shouts. “You said there was free pudding!” Both sides boo you together, and {{ mayor }} steps carefully away."
                  do: [regard mayor -1: "you turned the crowd ugly"]
              setback:
                move: offend-someone
                why: "You called them old in public."
                text: "“Now the whole town is sorry for us,” says {{ elder }}. “Two poor old women! I am only sixty-eight, and I do not care to be pitied.”"
                do: [regard elder -1: "you had the whole town pitying her"]
              opportunity:
                move: gain-ally
                why: "Nobody had ever asked on their behalf."
                text: "{{ younger }} blows her nose on her apron. “Twenty years they've asked us to speak up,” she tells you. “Nobody ever asked if we'd like to sit down.”"
                do: [regard younger +1: "you asked the town to let her stop"]
          lead-out:
            label: "Give up on the quarrel, and find everyone a way out"
            goal: escape
            prepared: {knows badger-road: "you found the badger's main road", knows race-them: "you know how to make this crowd run"}
            roll: will
            stake: "physical Worn to the knees"
            success: "You hold a badger's tunnel open with your back while the whole town crawls through, in two separate queues."
            failure: "You find a badger's tunnel, but nobody will crawl behind anybody from the other side. They are still arguing when it grows shut."
            after:
              failure:
                move: someone-needs-help
                why: "The mayor cannot decide which side to go with."
                text: "{{ mayor }}, who belongs to both sides, has tried going first, and is stuck. You have to haul {{ mayor.them }} back out by the ankles."
                do: [regard mayor -1: "you dragged {{ mayor.them }} out by the ankles"]
              setback:
                move: offend-someone
                why: "The sisters had been about to speak."
                text: "{{ younger }} stops beside you, on her hands and knees. “I had my mouth open,” she says. “I was just going to say it, and you shouted ‘This way.’”"
                do: [regard younger -1: "you hurried her off just as she was going to speak"]
              opportunity:
                move: gain-ally
                why: "The go-between knows every yard of the hedge."
                text: "{{ carrier }} stays by you to the end, calling out where the roots are. “Twenty years of going round it,” {{ carrier.they }} say{{ carrier.s }}. “It's nice to be of use.”"
                do: [regard carrier +1: "you let {{ carrier.them }} help to find a way out"]

twists:
  - {id: thorn-between, move: separate-them, when: [scene 2+, not finale, companion friend], why: "The hedge is quick to find a difference of opinion.", text: "“I did say,” remarks {{ friend }}, and that is all that it needs. Six feet of thorn come up between you, and there is nothing for it but to go round.", do: [leave friend]}
  - {id: pack-swallowed, move: lose-gear, when: [scene 2+, not finale], cast: {bit: [thing, loose]}, why: "The hedge keeps whatever it touches.", text: "A shoot of the hedge has been creeping up behind you. You turn in time to see {{ bit }} going away through the leaves, hand over hand.", do: [lose bit]}
  - {id: coach-party, move: block-the-way, when: [scene 2+, not finale], why: "The hedge has never been so popular.", text: "A party of sightseers is led in, with sandwiches. Their guide announces that you are the Doomed Peacemaker, and that they may follow you about until four.", do: [snag: "a party of sightseers"]}

endings:
  - {id: second-post, title: "The Second Post", grade: good, when: [truth letters, won empty-satchel], do: [flag hedge-down], text: "The hedge flowers from end to end, and falls in a shower of petals. Under it lie twenty years of apologies, which {{ carrier }} buried, delivering insults instead. They take all winter to read. The sisters set a third chair at their table, and make {{ carrier }} read every one aloud.", loose_end: "Among the buried letters is one from somebody else entirely, twenty years overdue and marked URGENT."}
  - {id: last-performance, title: "Positively the Last Performance", grade: good, when: [truth show, won end-the-show], do: [flag hedge-down], text: "People turn and say kind things to neighbours whom they have booed for years. The hedge sinks, blossoming, to about the height of a knee. The sisters step over it and walk down the high street arm in arm, very slowly, looking in all the shops.", loose_end: "Visitors have been taking cuttings home for years."}
  - {id: a-gate, title: "A Gate in It", grade: mixed, when: [truth show or tried empty-satchel, truth letters or tried end-the-show], text: {truth show: "The hedge closes, and for a week the town lives in burrows. Then {{ mayor }} thinks over what you said, and lets the sisters off quarrelling on Sundays. That is enough to open one gate in the hedge. It sticks, but people are using it.", else: "The hedge closes, and for a week the town lives in burrows. Then {{ carrier }} thinks over what you said, and delivers one real apology instead of a forged insult. That is enough to open one gate in the hedge. It sticks, but people are using it."}, loose_end: "The other half of the confession has still to be made, and the gate is getting narrower."}
  - {id: two-towns, title: "East and West", grade: mixed, when: [wins 2+ or won lead-out], text: {truth show: "Everyone gets out in the end, but nobody will give up their side, and the hedge takes the town. People build two new villages, each with its own pudding and its own sister. In the evenings, two old women can be seen whispering through the leaves.", else: "Everyone gets out in the end, but the quarrel is not mended, and the hedge takes the town. People build two new villages, one on each side, each with its own pudding. Sometimes, in the evening, two old women can be seen standing close against the leaves."}, loose_end: "The two new villages have both laid claim to the same well."}
  - {id: all-hedge, title: "The Maze", grade: bad, text: "By morning {{ words.town }} is a solid block of thorn, with a small green room for every person in it. Meals go in on poles. They all say that they prefer it, but at night they call to each other through the leaves.", loose_end: "The hedge has sent a runner along the road towards the next town."}
