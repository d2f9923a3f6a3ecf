# What Wanderers are made from. A calling gives a best Approach and two Skills; the third Skill is drawn.
callings:
  courier: {role: "a runaway post-rider", best: ardour, skills: [sure-footed, second-wind],
            look: "{{ who }} still wears the post-horn, and walks as though late."}
  smith: {role: "a smith's apprentice", best: ardour, skills: [tinker, tough-as-boots],
          look: "{{ who }} has one and a half eyebrows and tries the hinges of every gate."}
  juggler: {role: "a fairground juggler", best: cunning, skills: [storyteller, second-thoughts],
            look: "{{ who }} cannot hold three of anything without one going up in the air."}
  poacher: {role: "a reformed poacher", best: cunning, skills: [light-step, keen-eye],
            look: "{{ who }} has a coat with a great many inside pockets, all of them empty these days."}
  trader: {role: "a market-stall haggler", best: cunning, skills: [fair-dealer, way-round],
           look: "{{ who }} keeps a pencil behind each ear and knows what your boots cost."}
  herbalist: {role: "a herbalist's pupil", best: empathy, skills: [bonesetter, kind-hands],
              look: "{{ who }} has green thumbnails, and a hatband stuck with leaves put there to dry."}
  shepherd: {role: "a shepherd without a flock", best: empathy, skills: [trail-wise, good-listener],
             look: "{{ who }} walks at the back and counts everybody through gates."}
  singer: {role: "a ballad-singer", best: passion, skills: [storyteller, peacemaker],
           look: "{{ who }} carries a fiddle with three strings and a scarf long enough for two."}
  eldest: {role: "the eldest of nine", best: passion, skills: [guardian, good-listener],
           look: "{{ who }} is patched at both knees and cuts any loaf into equal shares by eye."}
  cook: {role: "an inn cook's helper", best: passion, skills: [kind-hands, bounce-back],
         look: "{{ who }} clanks slightly, on account of the frying pan."}
  waller: {role: "a dry-stone waller", best: will, skills: [guardian, bonesetter],
           look: "{{ who }} has wide, slow hands and turns a remark over twice before placing it."}
  scribe: {role: "a lapsed scribe", best: will, skills: [fair-dealer, stout-heart],
           look: "{{ who }} has an inky lip, a stoop that is wearing off, and a first sunburn."}

# `admires` and `minds` are what a companion with this reason says when the lead does that sort of thing.
# Each says why the companion cares. Its `memory` may be quoted in the story's last line, so it must stand alone.
reasons:
  be-of-use:
    want: "to be of real use to somebody"
    question: "Will {{ you }} be of real use to somebody?"
    answers:
      good: "Yes. Ask anyone in {{ words.town }} who it was that saw to {% if menace %}{{ menace }}{% else %}the trouble here{% endif %}."
      mixed: "Partly. You could not put everything right in {{ words.town }}, but it would have gone worse without you."
      bad: "Not this time: {% if menace %}{{ menace }}{% else %}the trouble here{% endif %} was too much for you. Still, people saw who stayed and tried."
    admires: {when: [move passion, succeeded], memory: "you went to such trouble for other people",
              text: "“Nobody made you do that,” says {{ mate }}. “I left home to be useful to people, and I think that's how it's done.”"}
    minds: {when: [attempt sneak or goal harm, not move empathy], memory: "you played a sly trick instead of asking",
            text: "{{ mate }} saw what you did at {{ here }}, and has gone pink. “We came to help people, not to play tricks. You might have tried asking.”"}
  prove-them-wrong:
    want: "to prove the doubters at home wrong"
    question: "Will {{ you }} prove the doubters at home wrong?"
    answers:
      good: "Yes. The news of how you dealt with {% if menace %}{{ menace }}{% else %}the trouble here{% endif %} gets home before you, and two of the doubters now say that they always knew."
      mixed: "About half of them. The other half have heard only the part that went wrong in {{ words.town }}."
      bad: "Not this time: they will hear that {% if menace %}{{ menace }}{% else %}the trouble here{% endif %} beat you. But none of them would have dared to try."
    admires: {when: [move will or move ardour, succeeded, not mood quiet], memory: "you proved that a Wanderer is good for something",
              text: "{{ mate }} is beaming at you. “Back home they say that Wanderers are no good for anything. I wish they'd seen that!”"}
    minds: {when: [not succeeded, not move empathy], memory: "you would not stop to ask a friend's advice",
            text: "“Everyone at home said that we'd make a mess of things, and now we have,” says {{ mate }}, very low. “You might have asked what I thought, before you started.”"}
  see-the-edge:
    want: "to see what lies past the edge of the map"
    question: "What will {{ you }} find past the edge of the map?"
    answers:
      good: "A place called {{ words.town }}, and friends in it. You ink it in on the map, with a note about {% if menace %}{{ menace }}{% else %}the trouble here{% endif %}."
      mixed: "A place called {{ words.town }}, where you mended some things and not others. You mark it in pencil, as somewhere to come back to."
      bad: "A place called {{ words.town }}, where things go wrong just as they do at home. You put it on the map all the same."
    admires: {when: [goal reach, attempt climb or attempt track or attempt sneak, succeeded], memory: "you found a way that was not on the map",
              text: "{{ mate }}, who is mapping the whole journey, draws in {{ here }} with a dotted line for the way that you went, and names it after you."}
    minds: {when: [move will, not succeeded, not mood danger], memory: "you kept the party waiting for nothing",
            text: "{{ mate }} has been fidgeting all through this, and now boils over. “All that time at {{ here }}, and it didn't even work! I left home to see the world, not to stand about.”"}
  make-amends:
    want: "to make up for an old mistake"
    question: "Can {{ you }} make up for an old mistake?"
    answers:
      good: "Yes. The old mistake cannot be undone, but now you have the good that you did in {{ words.town }} to set against it."
      mixed: "In part. You put some things right in {{ words.town }}, and that is a start on what you owe."
      bad: "Not yet. You could not put things right in {{ words.town }}, but this time you stayed and tried."
    admires: {when: [goal mend or goal protect, succeeded], memory: "you helped instead of standing and watching",
              text: "“You saw what needed doing, and did it,” says {{ mate }} quietly. “Once, back home, I only stood and watched. I've been trying to make up for it ever since.”"}
    minds: {when: [move ardour, not succeeded or not mood quiet, not attempt sneak], memory: "you rushed in without thinking who might get hurt",
            text: "“You rushed into that, and never stopped to think how it might turn out,” says {{ mate }}, quite sharply. “Somebody once got hurt because of me. It's why I left home.”"}
  collect-stories:
    want: "to bring home a story worth telling"
    question: "Will {{ you }} bring home a story worth telling?"
    answers:
      good: "Yes: the story of {% if menace %}{{ menace }}{% else %}the trouble here{% endif %}. The only difficulty will be getting anyone to believe it."
      mixed: "Yes: the story of {% if menace %}{{ menace }}{% else %}the trouble here{% endif %}, though you will always wish that you could give it a better ending."
      bad: "Yes, but the story of {% if menace %}{{ menace }}{% else %}the trouble here{% endif %} is a sad one. Those are worth telling too."
    admires: {when: [move cunning or attempt perform, succeeded], memory: "you earned two whole pages in the story notebook",
              text: "{{ mate }}, who collects stories, is getting all that down in a notebook. “That was neatly done. It's worth two pages at least, and I may give you a bigger hat.”"}
    minds: {when: [move ardour or move will, goal sway or goal learn, present target, human target, not succeeded], memory: "you pushed on without hearing the other side",
            text: "“You never stopped to hear the other side of the story,” says {{ mate }}, shutting a notebook with a snap. “It might have been the best part.”"}
  find-a-place:
    want: "to find somewhere to belong"
    question: "Will {{ you }} find somewhere to belong?"
    answers:
      good: "Yes. Since the business of {% if menace %}{{ menace }}{% else %}the trouble here{% endif %}, there is a coat peg in {{ words.town }} that is kept for you."
      mixed: "Very nearly. Not everything came right in {{ words.town }}, but somebody there has asked when you are coming back."
      bad: "Not in {{ words.town }}, after the way that things ended. But any Wanderers' camp fire has room for you."
    admires: {when: [move empathy, succeeded, goal learn or goal sway or goal mend, not attempt sneak, not attempt climb], memory: "you took the trouble to understand somebody",
              text: "“You really try to see how it is for others,” {{ mate }} tells you quietly. “Where I grew up, nobody did. I think it's why I left.”"}
    minds: {when: [goal sway or goal get, present target, human target, not succeeded, not knows on-a-journey, not personal], memory: "you made the party unwelcome",
            text: "“I was starting to think that I could belong in {{ words.town }},” says {{ mate }} crossly. “After that, who's going to ask us to stay?”"}
  learn-courage:
    want: "to stop being afraid of everything"
    question: "Will {{ you }} find some courage on the road?"
    answers:
      good: "Yes. You took on the business of {% if menace %}{{ menace }}{% else %}the trouble here{% endif %} and saw it through, frightened or not. That is all that courage is."
      mixed: "Yes, some. Not everything came right, but you stayed to the end when you could have run."
      bad: "Enough to try with everybody watching, and fail, and get up afterwards. That is the harder kind."
    admires: {when: [mood danger or move will, move ardour or move will, not mood quiet, succeeded], memory: "you kept your nerve",
              text: "{{ mate }}, who is frightened of most things, has watched through two fingers. “I'd never have dared. How do you keep your nerve? Could you teach me, some time?”"}
    minds: {when: [mood danger, move ardour or attempt climb or attempt swim, not goal sway], memory: "you took a mad risk without warning",
            text: "{{ mate }}, who is frightened of most things, is shaking. “You could have been hurt! You might warn a person before you do that! I'm not speaking to you.”"}

fears:
  - "being left behind"
  - "letting a friend down"
  - "going home with nothing to show"
  - "being laughed at"
  - "having to choose for everyone"
  - "the dark between villages"
  - "being forgotten at home"
  - "turning out to be ordinary"
secrets:
  - "left home without saying goodbye"
  - "took the place on this journey that was meant for a cousin"
  - "never learned to read joined-up writing"
  - "once let a friend take the blame for a broken window"
  - "wrote home that it was all going splendidly"
  - "cried for the whole of the first night out"
  - "spent the emergency money on a hat"
  - "very nearly turned back yesterday"
homes:
  - {role: "your grandmother", pronouns: she, age: adult, manner: blunt, look: "She writes in capitals, on the backs of seed packets.",
     want: "to hear that you are eating properly", fear: "missing your return"}
  - {role: "your little brother", pronouns: he, age: child, manner: warm, look: "He has moved into your bed, to keep it warm, he says.",
     want: "to be old enough to follow you", fear: "forgetting your voice"}
  - {role: "the best friend who stayed", age: young-adult, manner: sly, look: "Their letters are all gossip, with the real news in the last line.",
     want: "to be missed", fear: "being outgrown"}
  - {role: "your old teacher", age: adult, manner: formal, look: "Your letters come back with the spelling corrected, and a cake.",
     want: "to see you use what you learned", fear: "having taught the wrong things"}
bonds:
  "shared a desk at school, and the blame": "At school the two of you shared a desk, and the blame."
  "met at a signpost, both lost": "You met at a signpost, both lost, and have been lost together ever since."
  "owes the loan of a dry blanket on a bad night": "You once lent {{ who.them }} a dry blanket on a bad night, and have not been allowed to forget it."
  "came along for one day, some months ago": "{{ who.they }} came along for one day, some months ago."
  "lost a bet, and has been good company about it": "{{ who.they }} {{ who.are }} here because of a lost bet, and {{ who.have }} been good company about it."
  "promised both families to keep an eye out": "{{ who.they }} promised your family to keep an eye on you, and you promised {{ who.theirs }} the same."
