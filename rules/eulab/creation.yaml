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
reasons:
  be-of-use:
    want: "to be of real use to somebody"
    question: "Will {{ you }} be of real use to somebody?"
    answers:
      good: "Yes, and to more somebodies than can be counted on both hands."
      mixed: "Of some use, to some people, which is how most of it is done."
      bad: "Not in the way that was needed. Still, people saw who stayed and tried."
    admires: {when: [move passion, succeeded], memory: "you put yourself out for someone",
              text: "“That's it, that's what I came for,” says {{ mate }}, not quite to you. “You didn't even look to see what it would cost.”"}
    minds: {when: [attempt sneak or goal harm], memory: "you chose the sly way",
            text: "{{ mate }} has gone pink. “We're meant to be the ones people are glad to see coming. Would you have done that with everyone watching?”"}
  prove-them-wrong:
    want: "to prove the doubters at home wrong"
    question: "Will {{ you }} prove the doubters at home wrong?"
    answers:
      good: "Yes. The news gets home first, and two of the doubters now say that they always knew."
      mixed: "About half of them. The rest are keeping their doubts aired."
      bad: "Not this time. But none of the doubters has ever walked so far to get a thing wrong."
    admires: {when: [move will or move ardour, succeeded, not mood quiet], memory: "you would not be told that a thing was impossible",
              text: "{{ mate }} punches the air, then pretends to have been stretching. “I wish the doubters at home had seen that. I have a list of them.”"}
    minds: {when: [not succeeded, not move empathy], memory: "you made the whole party look foolish",
            text: "“This is just what they said would happen, back home,” says {{ mate }}, very low. “You might have asked me first. I was standing right here.”"}
  see-the-edge:
    want: "to see what lies past the edge of the map"
    question: "What will {{ you }} find past the edge of the map?"
    answers:
      good: "People, mostly, and a story that no map had room for. The blank part has {{ words.town }} in it now, with a star."
      mixed: "More road, and a town whose troubles would not quite fold flat. It goes on the map in pencil."
      bad: "That things go wrong out there just as they do at home. The map gains a small, honest blot."
    admires: {when: [goal reach or attempt climb or attempt track, succeeded], memory: "you found a way where none was marked",
              text: "{{ mate }} licks a pencil and adds a dotted line to the map. It has your initial on it."}
    minds: {when: [move will or move empathy, not succeeded], memory: "you wasted good daylight",
            text: "{{ mate }} has been shifting from foot to foot, and now boils over. “All that daylight, for that! I didn't leave home to stand about.”"}
  make-amends:
    want: "to make up for an old mistake"
    question: "Can {{ you }} make up for an old mistake?"
    answers:
      good: "The old one stays made. But there is something to put on the other side of the scales now, and they move."
      mixed: "It is a start. Half mending somebody else's trouble shows where the stitches go."
      bad: "Not by this. Making up for things turns out to be a road, and this was one muddy mile of it."
    admires: {when: [goal mend or goal protect or attempt comfort, succeeded], memory: "you put something right",
              text: "{{ mate }} is quiet for a bit. “So things can be put right, then,” {{ mate.they }} say{{ mate.s }}, and take{{ mate.s }} the heavier pack without being asked."}
    minds: {when: [move ardour, not succeeded or not mood quiet], memory: "you rushed in without a thought",
            text: "{{ mate }} catches your sleeve, too late. “I did that once. Straight in, never thought. Ask me some time who paid for it.”"}
  collect-stories:
    want: "to bring home a story worth telling"
    question: "Will {{ you }} bring home a story worth telling?"
    answers:
      good: "Yes, and the only difficulty will be getting anyone to believe it."
      mixed: "Yes, though listeners will keep asking, “And then what?”"
      bad: "A sad one. Those are worth telling too, to the right person, with the fire lit."
    admires: {when: [move cunning or attempt perform, succeeded], memory: "you gave the story its best page",
              text: "{{ mate }} is scribbling on a cuff. “Don't move. What did you do just before the good part? I may give you a bigger hat.”"}
    minds: {when: [move ardour or move will, present target, not succeeded], memory: "you pushed before hearing the other side",
            text: "“There was another side to that,” says {{ mate }}, shutting the notebook with a snap. “We won't get to hear it now, will we?”"}
  find-a-place:
    want: "to find somewhere to belong"
    question: "Will {{ you }} find somewhere to belong?"
    answers:
      good: "There is a peg in {{ words.town }} now that nobody else hangs a coat on."
      mixed: "Very nearly. Somebody in {{ words.town }} said “when you come back”, and not “if”."
      bad: "Not in {{ words.town }}. There is still the place by the camp fire that is always left free."
    admires: {when: [move empathy, succeeded], memory: "you noticed what nobody had said",
              text: "“You notice things,” says {{ mate }}. “Where I grew up, nobody did.” For the next while {{ mate.they }} walk{{ mate.s }} half a step closer."}
    minds: {when: [goal sway or goal get, not succeeded], memory: "you wore out the party's welcome",
            text: "“I was starting to like it here,” says {{ mate }}, and does up a top button. “Now we're those people. I've been those people before.”"}
  learn-courage:
    want: "to stop being afraid of everything"
    question: "Will {{ you }} find some courage on the road?"
    answers:
      good: "It turns out to have been there all along, underneath the fright, doing the work."
      mixed: "Some. It comes and goes, like a cat, but it knows the way now."
      bad: "Enough to try with everybody watching, and to get up afterwards. That is the harder kind."
    admires: {when: [mood danger or move will, succeeded], memory: "you stood firm when it counted",
              text: "{{ mate }} opens one eye, then the other. “Is it over? You just did it. Could you show me that some time, slowly?”"}
    minds: {when: [mood danger, move ardour or attempt climb or attempt swim, not goal sway], memory: "you took a mad risk without warning",
            text: "{{ mate }}'s voice comes out an octave high. “You could say! You could say, I am about to do something horrible, look away! I'm not speaking to you.”"}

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
