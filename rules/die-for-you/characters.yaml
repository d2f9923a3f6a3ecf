# A skill's id is the action tag that calls for it. Its cues find it in a line that has no such tag.
skills:
  study:
    name: "research"
    cues: "research, read, study, revise, exam, test, essay, library, archive, record, file, translate, decipher, calculate,
      investigate, notes, book, nerd, scholar, major, historian, librarian, journalist, reporter, detective, scientist"
  athletics:
    name: "athletics"
    cues: "run, sprint, climb, jump, leap, swim, vault, chase, dodge, lift, haul, dive, throw, catch, dash, outrun, jock,
      athlete, runner, swimmer, cheerleader, gymnast, football, sport"
  tech:
    name: "computers"
    cues: "hack, computer, laptop, password, server, camera, code, program, software, network, database, signal, email,
      hacker, gamer, geek, programmer"
  charm:
    name: "charm"
    cues: "charm, persuade, convince, flatter, coax, bluff, lie, smile, befriend, negotiate, reassure, comfort, apologise,
      apologize, flirt, popular, politician, influencer, friendly"
  sneak:
    name: "sneaking"
    cues: "sneak, creep, hide, steal, slip, tiptoe, eavesdrop, spy, pickpocket, pick lock, follow, tail, snoop, nosy, nosey,
      thief, stealth, delinquent"
  occult:
    name: "the occult"
    cues: "ritual, spell, ward, banish, summon, seance, séance, curse, sigil, rune, tarot, exorcise, chant, salt, grimoire,
      incantation, magic, goth, psychic, medium"
  fight:
    name: "fighting"
    cues: "fight, punch, kick, hit, tackle, wrestle, attack, stab, stake, swing, shove, strike, grapple, boxer, slayer,
      hunter, karate, bully"
  drive:
    name: "driving"
    cues: "drive, car, van, steer, swerve, reverse, truck, bike, moped, accelerate, driver, courier, racer"
  craft:
    name: "handiwork"
    cues: "build, fix, repair, mend, rig, sew, forge, wire, barricade, cook, bake, paint, draw, improvise, trap, mechanic,
      artist, engineer, baker"
  perform:
    name: "performing"
    cues: "perform, sing, dance, act, pretend, impersonate, distract, speech, recite, joke, audition, actor, singer,
      musician, theatre, theater, drama, band, clown, poet"

monsters:
  vampire: {power: "a vampire's strength and stare", skills: [fight, charm], aliases: [vamp, dhampir],
            cues: "bite, fang, mesmerise, hypnotise, stare, blood, vampire, strength"}
  werewolf: {power: "a wolf's nose and legs", skills: [athletics, fight], aliases: [wolf, shapeshifter, lycanthrope],
             cues: "sniff, smell, scent, track, howl, claw, growl, transform, wolf"}
  witch: {power: "witchcraft", skills: [occult], aliases: [wizard, warlock, sorcerer, mage],
          cues: "hex, cast, potion, enchant, scry, conjure, witchcraft"}
  ghost: {power: "passing through things", skills: [sneak], aliases: [spirit, phantom, poltergeist, undead, zombie],
          cues: "haunt, float, invisible, vanish, possess, walk through, phase, ghost"}
  changeling: {power: "glamour", skills: [perform, charm], aliases: [fairy, faerie, fae, siren, mermaid],
               cues: "glamour, disguise, illusion, enthral, bargain"}
  demon: {power: "a little hellfire", skills: [occult, fight], aliases: [devil, imp, dragon, monster],
          cues: "hellfire, burn, flame, tempt, scorch, terrify"}

concepts:
  snoop:
    {role: "a shameless snoop", manner: sly, feels: 3, skills: [study, sneak, charm],
     look: "Reads upside down, and stands near doors.",
     fear: "being the last to know", secret: "read a best friend's diary, and corrected the spelling"}
  athlete:
    {role: "a benched athlete", manner: blunt, feels: 4, skills: [athletics, fight, drive],
     look: "Wears the team jacket and takes stairs three at a time, in case a selector is watching.",
     fear: "having already peaked", secret: "faked an injury to get out of a big match"}
  hacker:
    {role: "everybody's unpaid help desk", manner: nervous, feels: 2, skills: [tech, study, craft],
     look: "Carries four kinds of cable and flinches at the words “quick question”.",
     fear: "being needed and never invited", secret: "kept every password that anyone ever asked for help with"}
  understudy:
    {role: "an eternal understudy", manner: warm, feels: 4, skills: [perform, charm, craft],
     look: "Knows everybody's lines, and mouths them in ordinary conversation.",
     fear: "going on at last and being only fine", secret: "once gave a play's star a cold on purpose"}
  goth:
    {role: "a cheerful goth", manner: warm, feels: 2, skills: [occult, study, perform],
     look: "Dresses for a funeral in 1880 and brings flapjacks.",
     fear: "turning out to be a phase", secret: "held one séance as a joke, and never properly said goodbye"}
  driver:
    {role: "the only one with a car", manner: blunt, feels: 3, skills: [drive, craft, athletics],
     look: "Twirls the keys like a gunfighter and keeps a ledger of petrol money.",
     fear: "being loved for the car", secret: "failed the driving test and went on driving"}
  overachiever:
    {role: "a fraying overachiever", manner: formal, feels: 3, skills: [study, charm, tech],
     look: "Has a colour-coded planner with ten minutes on Thursday marked “cry”.",
     fear: "a free afternoon", secret: "copied one answer, once, and won a prize for it"}
  delinquent:
    {role: "a reformed delinquent", manner: sly, feels: 3, skills: [sneak, fight, drive],
     look: "Sits facing the exit and has been good for eleven weeks.",
     fear: "proving everybody right", secret: "took the blame for a fire that somebody else started"}
  tinkerer:
    {role: "an incurable tinkerer", manner: dreamy, feels: 2, skills: [craft, tech, drive],
     look: "Has one eyebrow shorter than the other and a pocket full of left-over screws.",
     fear: "a thing that cannot be fixed", secret: "caused last winter's big power cut"}
  peacemaker:
    {role: "everybody's shoulder to cry on", manner: warm, feels: 4, skills: [charm, perform, study],
     look: "Carries tissues, plasters and the confidences of forty people.",
     fear: "being asked “and how are you?”", secret: "wrote an anonymous letter that split up a friendship"}
  hunter:
    {role: "a reluctant monster hunter", manner: blunt, feels: 2, skills: [fight, occult, athletics],
     look: "Inherited a bag that clanks, and would have preferred the piano.",
     fear: "being good at it", secret: "once let a monster go, because it cried"}
  vampire:
    {role: "a newly made vampire", monster: vampire, manner: formal, feels: 2, skills: [sneak, occult],
     look: "Wears factor fifty in November and waits, politely, to be asked in.",
     fear: "outliving the group chat", secret: "robbed the blood drive and left a thank-you card"}
  werewolf:
    {role: "an apologetic werewolf", monster: werewolf, manner: nervous, feels: 3, skills: [charm, sneak],
     look: "Buys clothes second-hand and in bulk, and always knows the phase of the moon.",
     fear: "waking up and not knowing what happened", secret: "ate a football team's pet goat, one full moon"}
  witch:
    {role: "a self-taught witch", monster: witch, manner: dreamy, feels: 2, skills: [study, craft],
     look: "Smells of burnt rosemary. Nearby spoons are all slightly bent.",
     fear: "casting a spell that works too well", secret: "cast a spell to make friends, and cannot tell if it worked"}
  ghost:
    {role: "a ghost with perfect attendance", monster: ghost, manner: nervous, feels: 3, skills: [occult, study],
     look: "Solid enough before lunch. Comes out in photographs as a thumb.",
     fear: "leaving, and nobody noticing", secret: "saw the door to the afterlife, and pretended not to"}
  changeling:
    {role: "a homesick changeling", monster: changeling, manner: sly, feels: 4, skills: [occult, sneak],
     look: "Has eyes that are a different colour in every memory, and brings wooden cutlery.",
     fear: "the human child coming home from Fairyland", secret: "sold a neighbour's name to the fairies for concert tickets"}

fears:
  - "being left behind when everyone moves on"
  - "turning into a relative"
  - "being ordinary"
  - "being the friend that the others discuss"
  - "deep water with the lights off"
  - "letting somebody down at the one moment that counts"
  - "the phone ringing after midnight"
  - "being found out"
secrets:
  - "applied to somewhere far away, and got in"
  - "started a nasty rumour, and then helped to hunt for the culprit"
  - "saw something in the dark last spring, and let a friend be called a liar for saying so"
  - "spent the money that was collected for a leaving present"
  - "forged a reference"
  - "heard a friend crying through the wall, and put headphones on"
  - "broke a famous trophy and glued it"
# What a companion is to the lead. Each follows a name.
ties:
  - "has known you since the sandpit"
  - "met you during a fire drill and never left"
  - "owes you for something that neither of you mentions"
  - "was assigned to you for a group project that ended long ago"
  - "used to be unable to stand you"
  - "shares your bus and, by now, your lunch"
