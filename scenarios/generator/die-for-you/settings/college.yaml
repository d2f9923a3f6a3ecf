title: College
words:
  town: [Saint Osyth, Wexcombe, Port Ellery, New Antioch, Ferris]
  institution: [the university]
  ordeal: [the statistics exam, the logic exam, the economics final, the organic chemistry resit]
  honour: [editor of the campus paper, the Pellew Scholar, president of the student union, the graduation speaker]
  deed: [the discovery in footnote forty, the campaign to save the night bus, the rescue of the campus radio station]
names:
  she: [Odessa, Meera, Philippa, Xiomara, Bronwen, Lotte, Amara, Suki, Renata, Halima, Georgie, Ines, Nell, Zainab, Petra,
        Dolores, Mei, Cleo, Tabitha, Ximena, Ruth, Femi, Astrid, Leila, Connie, Yasmin]
  he: [Anselm, Kwame, Dmitri, Hugo, Rohan, Fergus, Joaquin, Wen, Tobin, Samir, Lyle, Chidi, Bastian, Ravi, Conrad, Iggy,
       Nikos, Amos, Hamid, Lorcan, Teodor, Milo, Kenji, Walt, Osvaldo, Piers]
  they: [Ellis, Marlo, Sunny, Ari, Tam, Robin, Dell, Io, Shay, Lennox]
  family: [Achterberg, Banerjee, Castellanos, Drummond, Eze, Featherstone, Gallo, Hakimi, Iwasaki, Jablonski, Kinsella, Lacroix,
           Mwangi, Novak, Oyelaran, Papadakis, Quill, Rosenthal, Szabo, Trinh, Underhill, Varga, Whitlock, Yilmaz, Zamora]
places:
  meeting:
    name: "Lecture Hall B"
    look: "Two hundred tip-up seats, raked so steeply that a dropped pen can be heard all the way down. There is no Lecture Hall A."
    tags: [indoors, public]
    features:
      "seats, desks": "Each has a folding table the size of a slice of toast."
      "projector, screen": "It has been searching for a signal since September, with a patience you could learn from."
      "board, blackboard, lectern": "One corner says PLEASE LEAVE, round an equation. Nobody knows if it means the equation."
  party:
    name: "the Boat Club"
    look: "The club has no boats and holds all the parties. The floor is sticky enough to keep the shy from leaving."
    tags: [indoors, public]
    features:
      "floor, dance floor": "There is a shoe in the middle of it, from an earlier party."
      "oars, oar, walls": "Painted oars record victories up to 1974, when somebody lost the river."
      "speakers, music": "One playlist, four owners, open war."
  late_night:
    name: "the all-night library"
    look: "Six floors, quieter as they go up. On the top one, people have been asked to leave for blinking."
    tags: [indoors, dark]
    features:
      "stacks, shelves, books": "The shelves roll together on a crank. You are meant to call out first."
      "desks, carrels": "One has a pillow, a kettle and a forwarding address."
      "machine, vending machine": "The last flapjack has been hanging by a corner for a week. People come to look at it."
  diner:
    name: "the dining hall"
    look: "Dead benefactors look down in oils on the waffle station. Everything comes with potatoes, including the potatoes."
    tags: [indoors, public]
    features:
      "portraits, benefactors": "Eleven men and a spaniel. The spaniel gave the most."
      "waffle, waffles, station": "The iron prints the college crest on every waffle, motto and all."
      "tables, trays": "The trays go missing whenever it snows."
  gathering:
    name: "the third-floor kitchen"
    look: "Fourteen people share it, and everything of importance is said here after midnight, by someone sitting on the counter."
    tags: [indoors, private]
    features:
      fridge: "Six milks, each with a name on it and a line drawn at the level."
      "sink, pan": "A pan has been soaking since the first week. It is considered rude to ask whose."
      "notes, rota, counter": "The notes begin “Hi guys!!” and get steadily more legal."
  road:
    name: "the last petrol station before the hills"
    look: "Every trip out of town stops here, in a hatchback owned by five people. Moths circle the one working pump."
    tags: [outdoors, vehicle]
    features:
      "car, hatchback": "Your fifth of it is believed to be the boot."
      "pump, moths": "It rounds everything up, and thanks you in a dead actor's voice."
      "shop, kiosk": "It sells firewood, fan belts and one birthday card."
  home:
    name: "your dorm room"
    look: "A bed, a desk and a basin, all within reach of each other. The posters cover the marks left by earlier posters."
    tags: [indoors, private]
    features:
      "desk, books": "The reading for week two is on top, open at the first page, gathering a tan."
      "bed, posters": "The mattress is wipe-clean, which you try not to think about."
      "basin, window": "The window ledge is your fridge from October to March."
cast:
  crush:
    - {age: young-adult, role: "the small-hours host on campus radio", manner: dreamy, at: late_night,
       look: "Has a headphone dent in the hair and treats noon as a rumour.",
       want: "proof that anybody is listening", fear: "dead air",
       secret: "made up every caller since October",
       talk: [{says: "“Is it today or still yesterday? I like to know who I'm dealing with.”"},
              {about: [radio, show, music], says: "“The meter says one listener. I do the whole show for them. I hope it's not the meter.”"}]}
    - {age: young-adult, role: "the vet student from down the hall", manner: warm, at: gathering,
       look: "Straw on the jumper, and one pocket that is sometimes moving.",
       want: "to get through a week without adopting anything", fear: "the day one doesn't pull through",
       secret: "kept a one-legged duck in the showers all winter",
       talk: [{says: "“You look peaky. Have you had water? Sorry, I'd normally check your gums.”"},
              {about: [animals, vet, duck], says: "“If you heard quacking, it's the pipes. They're doing much better.”"}]}
    - {age: young-adult, role: "the philosophy student who works the waffle station", manner: sly, at: diner,
       look: "Wears the paper hat at an angle that makes it an argument.",
       want: "to lose a debate to somebody interesting", fear: "meaning something and being laughed at",
       secret: "signed up for a whole course because you were in the queue for it",
       talk: [{says: "“Do you want a waffle, or do you only want to want one? There's a queue, so.”"},
              {about: [philosophy, course, waffles], says: "“Two years and I can't prove you exist. I'm hopeful, though.”"}]}
  rival:
    - {age: young-adult, role: "the one who has always done the further reading", manner: formal, at: meeting, regard: -1,
       look: "Sits front and centre with one hand already half raised.",
       want: "to be cited", fear: "being asked for an opinion that is not in the reading",
       secret: "got in off the waiting list, the day before term",
       talk: [{says: "“This is less of a greeting and more of a comment.”"},
              {about: [essay, reading, marks], says: "“I thought your paper was very brave. I'd never have dared to leave so much out.”"}]}
    - {age: young-adult, role: "the heir to the name on the science block", manner: sly, at: party, regard: -1,
       look: "Wears a jumper with holes in it that cost more than your term.",
       want: "to earn one thing without the family name", fear: "being liked only for the family name",
       secret: "took a night job in the laundry when the family money ran out",
       talk: [{says: "“I love how you just wear anything.”"},
              {about: [family, money, building], says: "“It's only a small building. People go on as if it were the library.”"}]}
    - {age: young-adult, role: "your former lab partner", manner: blunt, at: late_night, regard: -1,
       look: "Has goggle marks, a prize medal and your good pen.",
       want: "to have a second idea as good as the first", fear: "being asked to explain a prize-winning idea",
       secret: "won the first-year prize with a page from your notebook",
       talk: [{says: "“If this is about last year, I've moved on. I'd recommend it.”"},
              {about: [prize, lab, notebook], says: "“Ideas are in the air. I happened to be breathing.”"}]}
  old_friend:
    - {age: young-adult, role: "an old friend from first year", manner: nervous, at: late_night,
       look: "Thinner than last year, and always just leaving by the other door.",
       want: "to catch up on a term's work before anybody notices", fear: "the envelope from the registrar",
       secret: "stopped going to lectures in October",
       talk: [{says: "“We should get coffee! Not now. But as a concept.”"},
              {about: [room, lectures, us], says: "“I still have your colander. I keep thinking if I give it back, that's that.”"}]}
    - {age: young-adult, role: "an old friend from back home", manner: blunt, at: party,
       look: "Has a new accent, which slips on the word “butter”.",
       want: "to stop being homesick", fear: "being missing from all your new photographs",
       secret: "had the local paper posted here every week",
       talk: [{says: "“If anyone asks, we met at a gallery.”"},
              {about: [home, town, us], says: "“They've shut the chip shop. Not that I follow it.”"}]}
    - {age: young-adult, role: "an old friend who left the band", manner: warm, at: road,
       look: "Still carries a plectrum, and uses it to open parcels.",
       want: "to play one more terrible gig", fear: "having been the reason that the band split up",
       secret: "turned down a better band because it would not take you too",
       talk: [{says: "“Somebody streamed us last month. All the way through. I think they may have died.”"},
              {about: [band, songs, us], says: "“I've got a chorus with a hole in it, about your size.”"}]}
  mentor:
    - {age: adult, title: Professor, role: "your tutor", manner: dreamy, at: meeting, regard: 1,
       look: "Wears bicycle clips at all times and has not been seen with a bicycle.",
       want: "to finish the book", fear: "finishing the book",
       secret: "wrote nothing after chapter one for nineteen years",
       talk: [{says: "“Come in, move the Byzantines, sit down. Were you the one in distress?”"},
              {about: [book, essay, research], says: "“You had a real thought on page four. Don't be alarmed. It passes.”"}]}
    - {age: adult, title: Dr, role: "the lecturer who teaches everything nobody else will", manner: blunt, at: diner, regard: 1,
       look: "Marks essays while walking, and has an office that is a tote bag.",
       want: "a contract longer than ten months", fear: "being out of a job in June",
       secret: "slept in the map room for most of last term",
       talk: [{says: "“You've got as long as this sandwich. Go.”"},
              {about: [work, essay, job], says: "“You're good. I'd tell you to do it for a living, but I like you.”"}]}
    - {age: adult, title: formal, role: "the night archivist and part-time lecturer", manner: warm, at: late_night, regard: 1,
       look: "Has cotton gloves, felt slippers and a laugh that gets complaints.",
       want: "somebody to leave the keys to", fear: "damp",
       secret: "came here as a first-year and never technically graduated",
       talk: [{says: "“Pencils only, and tell me everything.”"},
              {about: [archive, history, records], says: "“This place has never thrown anything away. It just puts it somewhere and looks innocent.”"}]}
  boss:
    - {age: adult, title: Dean, role: "the dean of students", manner: formal, at: meeting,
       look: "Has the smile from the prospectus, and can hold it for an hour.",
       want: "to rise three places in the rankings", fear: "parents with lawyers",
       secret: "posed as a student to post glowing reviews",
       talk: [{says: "“I hear you, and I want you to know that you have been heard. Was there anything else?”"},
              {about: [university, rules, complaint], says: "“We don't say ‘problem’. We say ‘part of the experience’.”"}]}
    - {age: adult, title: formal, role: "the scholarships officer", manner: nervous, at: meeting,
       look: "Holds your file in both arms, like something that might wake.",
       want: "to make the sums come out for everyone", fear: "the auditors",
       secret: "rounded your average up",
       talk: [{says: "“Nothing's wrong! I only look like this. Is something wrong?”"},
              {about: [money, scholarship, marks], says: "“Just keep your marks up, and your head down, and if possible don't need anything.”"}]}
    - {age: adult, title: Warden, role: "the head of your hall", manner: blunt, at: gathering,
       look: "Can be heard two floors off, by the keys.",
       want: "one night without the fire alarm", fear: "the silence of the summer vacation",
       secret: "used every confiscated toaster",
       talk: [{says: "“Whatever it is, it's a fire risk.”"},
              {about: [hall, rules, room], says: "“Twenty-two years. I've found a horse in that lift. Try me.”"}]}
  kin:
    - {name: Uncle Casimir, pronouns: he, age: adult, role: "the man who pays your fees", manner: formal, at: home,
       look: "He visits without warning and runs a finger along your reading list.",
       want: "a lawyer in the family", fear: "being visited only for his money",
       secret: "sold his boat to pay for your first year",
       talk: [{says: "“I was passing. It took four hours.”"},
              {about: [fees, money, law], says: "“I attach no strings. I merely keep the receipts.”"}]}
    - {name: Nana Bea, pronouns: she, age: adult, role: "the grandmother who raised you", manner: warm, at: home,
       look: "She is five feet tall and can follow your phone on a map.",
       want: "to have you transfer somewhere nearer", fear: "cooking for one",
       secret: "hid your acceptance letter for nine days",
       talk: [{says: "“Your dot was in a car park until two. I said nothing. I sat up with it.”"},
              {about: [home, transfer, phone], says: "“There's a very good college at the end of our road. It does hairdressing, but they'd make room.”"}]}
    - {name: Marguerite, pronouns: she, age: adult, role: "your mother, and a legend here in her day", manner: sly, at: home,
       look: "She wears the college scarf in all weathers and knows your tutors by their first names.",
       want: "to do it all again, through you", fear: "having been happiest at twenty",
       secret: "failed her second year and had it hushed up",
       talk: [{says: "“I've put you down for fencing, darling. We loved fencing.”"},
              {about: [college, past, course], says: "“I had this very room, you know. I've asked them to move the bed back.”"}]}
belongings:
  - {name: "your student card", look: "The photograph was taken during a sneeze."}
  - {name: "your dying laptop", look: "It is held together by stickers and runs hot enough to prove dough."}
  - {name: "your travel mug", look: "It has never been washed, only refilled."}
  - {name: "your overdue library book", look: "The fine now exceeds the cost of commissioning a new one."}
  - {name: "your bicycle lamp", look: "The bicycle was stolen in the first week. You keep the lamp in case it writes."}
  - {name: "your one good pan", look: "You carry it with you, having seen what happens otherwise."}
  - {name: "your voice recorder", look: "Forty hours of lectures, with your own breathing getting slower."}
  - {name: "your scarf from home", look: "Hand-knitted, nine feet long and wider at the end where the knitter got upset."}
