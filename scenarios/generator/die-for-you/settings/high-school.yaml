title: High School
words:
  town: [Pruitt Falls, Little Dunmow, Tolliver, East Gannet, Marl Creek]
  institution: [Harlow High, Tamarack High, Coldwell High, Ida Pruitt High]
  ordeal: [the chemistry final, the physics test, the history exam, the algebra retake]
  honour: [class president, editor of the school paper, captain of the quiz team, chair of the prom committee]
  deed: [the mural behind the gym, the rescue of the school radio station, the winter food drive]
names:
  she: [Bernie, Noor, Tamsin, Imogen, Yoli, Keiko, Dottie, Marisol, Adaeze, Winnie, Farah, Josie, Thuy, Carys, Lupe, Hattie,
        Anjali, Roz, Simone, Oksana, Bex, Nadine, Paloma, Greta, Shirin, Mabel, Tess]
  he: [Desmond, Kofi, Wendell, Rafi, Tobias, Minh, Gus, Emeka, Lachlan, Arturo, Idris, Ned, Hiro, Callum, Yusuf, Otis,
       Pavel, Dev, Lonnie, Mateo, Ansel, Barnaby, Tariq, Cormac, Jun, Russ]
  they: [Kit, Remy, Sasha, Lex, Indy, Jules, Noa, Bo, Frankie, Teal]
  family: [Abernathy, Okonjo, Pruszynski, Delacroix, Nakagawa, Thackeray, Quintero, Haddad, Lindqvist, Mbeki, Fontaine, Gorski,
           Rahman, Tuttle, Villanueva, Oduya, Brandt, Kowalczyk, Sandhu, McAteer, Pham, Ostrander, Bellamy, Espinoza, Dunphy]
places:
  meeting:
    name: "Room 114"
    look: "Thirty desks face a whiteboard that has never been entirely clean. The radiator has two settings, off and foundry."
    tags: [indoors, public]
    features:
      "desk, desks": "Four decades of compass-point carving. Somebody called Gary was here, and wants it known."
      "whiteboard, board": "Under today's date is the ghost of a diagram of the kidney, drawn by mistake in permanent marker."
      radiator: "It knocks twice whenever anyone gives a wrong answer. The class has stopped finding this funny."
      "window, windows": "They open three inches, on a view of the staff bins and a great deal of sky."
  party:
    name: "the gym"
    look: "Crêpe paper has been thrown at the basketball hoops in the hope that they will become a ballroom. It still smells of Tuesday's dodgeball."
    tags: [indoors, public]
    features:
      "bleachers, seats": "Beneath them lie eleven years of lost retainers and one trombone."
      "hoops, paper, decorations": "The streamers were put up by somebody short, with a run-up."
      "punch, table": "The punch is red. Nobody on the committee will go further than that."
  late_night:
    name: "the school library"
    look: "It stays open late in exam season, on the honour system. The lights are on a motion sensor and give up on anyone who reads too quietly."
    tags: [indoors, dark]
    features:
      "shelves, books": "The careers section recommends a future in fax repair."
      "lights, sensor": "You have to wave every six minutes. From outside, the library looks very friendly."
      "photocopier, copier": "A sign says DO NOT KICK. Lower down, a smaller sign says HERE."
  diner:
    name: "the Skillet"
    look: "Six booths and a pie cabinet, across the road from school. One plate of fries rents a table until closing."
    tags: [indoors, public]
    features:
      "booth, booths": "The red vinyl is mostly tape. Yours is the one by the window, by right of conquest."
      "pie, cabinet": "The same lemon meringue has been going round since you were twelve."
      "menu, fries": "Nine laminated pages. The kitchen makes four things."
  gathering:
    name: "the basement on Alder Street"
    look: "Somebody's parents gave up on this room years ago, and your year moved in. There are three sofas, no two the same height."
    tags: [indoors, private]
    features:
      "sofa, sofas": "The brown one takes your change. The green one takes you."
      "television, tv": "It works if someone holds the cable, so there is a rota."
      "stairs, door": "The fourth stair creaks, which gives everyone two seconds to look as if they are revising."
  road:
    name: "the reservoir turn-off"
    look: "The borrowed station wagon always needs a rest about here. There are pines, a crash barrier and one bar of signal, if you stand on the bumper."
    tags: [outdoors, vehicle]
    features:
      "car, wagon, station wagon": "It is older than you, and the passenger door opens only to people it knows."
      "barrier, pines, trees": "Every leaving class paints its year on the barrier. There is about a foot left for yours."
      glovebox: "Napkins, a torch and a map on which the reservoir is still a village."
  home:
    name: "your house"
    look: "The hall light has been left on for you, pointedly. Your room is at the top of the stairs, under the laundry."
    tags: [indoors, private]
    features:
      "fridge, kitchen": "Your exam timetable is on the fridge, with somebody else's underlining."
      "room, bed, laundry": "There is a system. The chair is for clothes that are neither clean nor dirty."
      "stairs, hall": "School photographs climb the wall in order, a haircut at a time."
cast:
  crush:
    - {age: teen, role: "the drummer in the marching band", manner: warm, at: party,
       look: "Plasters on three fingers, and a knee that keeps time through every test.",
       want: "to be asked a question that is not about drums", fear: "silence at the dinner table",
       secret: "applied to a music school four hundred miles away",
       talk: [{says: "“Sorry, was I tapping? I'm told I do it at funerals.”"},
              {about: [band, drums, music], says: "“You stand at the back and everybody has to walk at your speed. It's the only power I've ever wanted.”"}]}
    - {age: teen, role: "the Saturday server at the Skillet", manner: sly, at: diner,
       look: "A pencil behind each ear, and a way of sliding a plate that stops it exactly in front of you.",
       want: "to save enough for a car with four matching doors", fear: "still being here at thirty",
       secret: "paid for your fries all term and called it a till error",
       talk: [{says: "“The special is the soup. The soup is yesterday's special. I'm only telling you because you stack your plates.”"},
              {about: [car, money, job], says: "“Eleven hundred saved. That's a bonnet and most of an engine.”"}]}
    - {age: teen, role: "the new arrival who runs the astronomy club", manner: dreamy, at: late_night,
       look: "An enormous inherited coat, and a faint ring round one eye from the telescope.",
       want: "to get through a school year without moving house", fear: "the sound of packing tape",
       secret: "invented the other five members of the astronomy club",
       talk: [{says: "“Six schools, and Jupiter's been at all of them. It's nice to know somebody.”"},
              {about: [club, stars, telescope], says: "“Thursdays, on the roof of the bike shed. Turnout's been quite select.”"}]}
  rival:
    - {age: teen, role: "the head of every committee", manner: formal, at: meeting, regard: -1,
       look: "Carries a ring binder with an index to the other ring binders.",
       want: "to come first by a margin nobody can query", fear: "an empty afternoon",
       secret: "ate lunch in the stationery cupboard for the whole of last year",
       talk: [{says: "“I can give you until the bell. That's forty seconds, so I'd skip the greeting.”"},
              {about: [grades, marks, committee], says: "“I don't think of us as competing. I looked at the figures.”"}]}
    - {age: teen, role: "the swim team's great hope", manner: blunt, at: party, regard: -1,
       look: "Permanently wet hair and a team jacket worn like a diplomatic passport.",
       want: "to win the scholarship before the shoulder gives out", fear: "being ordinary on dry land",
       secret: "copied your homework for a year and got better marks for it",
       talk: [{says: "“I've been up since half past four. Whatever it is, say it shorter.”"},
              {about: [swimming, team, shoulder], says: "“The shoulder's fine. Who said shoulder?”"}]}
    - {age: teen, role: "the voice of the morning announcements", manner: sly, at: diner, regard: -1,
       look: "Has perfect teeth and a little pause before your name, as if checking the pronunciation.",
       want: "to know everything a day before everyone else", fear: "being the story",
       secret: "wrote all the fan letters that get read out on air",
       talk: [{says: "“There you are. I was just not talking about you.”"},
              {about: [announcements, gossip, rumour], says: "“I only read what I'm handed. Sometimes I hand it to myself.”"}]}
  old_friend:
    - {age: teen, role: "an old friend who drifted off two summers ago", manner: nervous, at: gathering,
       look: "New hair, new friends, and the same way of chewing a cuff.",
       want: "to spend one lunchtime not trying to be cool", fear: "being found out by the new crowd",
       secret: "kept your half of the walkie-talkie set in working batteries",
       talk: [{says: "“Hey. Hi. How's your, is your house still the same colour?”"},
              {about: [summer, friends, us], says: "“I was going to ring you back. Then it had been a week, and then it had been a thing.”"}]}
    - {age: teen, role: "the kid from next door, who moved across town", manner: blunt, at: road,
       look: "Bicycle oil on both shins, and a chipped tooth that was partly your idea.",
       want: "to have one address instead of two", fear: "being a guest everywhere",
       secret: "cycled past the old house every night for a year",
       talk: [{says: "“You got taller. I wasn't consulted.”"},
              {about: [house, move, parents], says: "“Two bedrooms, two toothbrushes, and my maths book's always at the other one.”"}]}
    - {age: teen, role: "an old friend who draws comics", manner: dreamy, at: late_night,
       look: "Ink up the side of one hand, and headphones that are not plugged into anything.",
       want: "to finish the comic that you started together", fear: "having been the less talented one",
       secret: "went on drawing the comic and left your speech bubbles blank",
       talk: [{says: "“Oh, it's you. I was just drawing somebody with your ears.”"},
              {about: [comic, drawing, us], says: "“We left Captain Badger hanging off a cliff, you know. It's been three years. Think of his arms.”"}]}
  mentor:
    - {age: adult, title: formal, role: "the school librarian", manner: sly, at: late_night, regard: 1,
       look: "Wears a cardigan with a date stamp in one pocket and a flask in the other.",
       want: "to get one pupil a year out of this town and one to come back", fear: "the budget meeting",
       secret: "hid every book the school board banned behind the atlases",
       talk: [{says: "“You look like someone about to ask for a book on behalf of a friend.”"},
              {about: [library, books, history], says: "“Everything that ever happened here got written down by someone. Usually in the wrong section.”"}]}
    - {age: adult, title: formal, role: "the chemistry teacher", manner: blunt, at: meeting, regard: 1,
       look: "Has one and a half eyebrows and no regrets.",
       want: "to see somebody check their working", fear: "retirement",
       secret: "paid three pupils' exam fees out of the glassware budget",
       talk: [{says: "“Is it on fire? Then sit down and start from the beginning.”"},
              {about: [exam, chemistry, marks], says: "“You're cleverer than your marks. I find that very irritating.”"}]}
    - {age: adult, title: formal, role: "the drama teacher", manner: warm, at: party, regard: 1,
       look: "Arrives a little after the scarf does.",
       want: "to put on one show in which nobody is sick", fear: "having peaked in a yoghurt commercial",
       secret: "turned down a real part to see your year through to the end",
       talk: [{says: "“You have the face of a second act. Sit. Have a throat sweet.”"},
              {about: [play, drama, stage], says: "“Everybody's terrified, my dear. Acting is just being terrified facing the front.”"}]}
  boss:
    - {age: adult, title: Principal, role: "the head of the school", manner: formal, at: meeting,
       look: "Carries a walkie-talkie that nobody has ever heard reply.",
       want: "to reach June without an incident", fear: "the local paper",
       secret: "was expelled from this very school at fifteen",
       talk: [{says: "“My door is always open. That is a fault with the door, and not an invitation.”"},
              {about: [school, rules, trouble], says: "“There is a form for that. If there is no form, it did not occur.”"}]}
    - {age: adult, title: Coach, role: "the acting deputy head", manner: blunt, at: party,
       look: "Has put a tie on over the whistle.",
       want: "to be taken seriously indoors", fear: "spreadsheets",
       secret: "cried in the equipment shed after every graduation",
       talk: [{says: "“Walk and talk. Actually, jog and talk.”"},
              {about: [school, rules, detention], says: "“I don't make the rules. I did this week, but only because somebody's off sick.”"}]}
    - {age: adult, title: formal, role: "the school secretary, who really runs the place", manner: sly, at: meeting,
       look: "Sits behind a sliding window with a jar of mints that no pupil has been offered.",
       want: "to be thanked once, in writing", fear: "the new computer system",
       secret: "forged the head's signature on everything for nine years",
       talk: [{says: "“I know who you are. I know who you are in triplicate.”"},
              {about: [records, notes, office], says: "“Your dentist has lovely handwriting. So like yours.”"}]}
  kin:
    - {name: Aunt Philippa, pronouns: she, age: adult, role: "the guardian who has your future on a wall chart", manner: formal, at: home,
       look: "She has reading glasses on a chain, and lowers them like a drawbridge.",
       want: "to see you become a dentist", fear: "your turning out like her",
       secret: "dropped out of dental school to follow a band",
       talk: [{says: "“I am not cross. I have merely moved some things on the chart.”"},
              {about: [future, chart, plans], says: "“People will always have teeth. I can't say that for your other interests.”"}]}
    - {name: Grandpa Lou, pronouns: he, age: adult, role: "the head of your family and its hardware shop", manner: blunt, at: home,
       look: "He wears a brown shop coat at meals. There is a smaller one on a hook, with your name on it.",
       want: "to hand you the keys of the shop", fear: "being the last name on the sign",
       secret: "turned down a very good offer for the shop on your account",
       talk: [{says: "“You're late. I've been standing here being right about it.”"},
              {about: [shop, future, family], says: "“Nobody ever lay awake wondering what a hinge was for. You could have that.”"}]}
    - {name: Corinne, pronouns: she, age: adult, role: "your perfect older sister", manner: warm, at: home,
       look: "She is home for a short visit, now in its eighth month, and has reorganised your desk.",
       want: "to spare you every mistake by making your choices for you", fear: "being asked how work is going",
       secret: "lost her wonderful job last spring",
       talk: [{says: "“I've had a little go at your essay. You'll recognise the title.”"},
              {about: [job, city, work], says: "“They're being very flexible. Let's talk about your posture.”"}]}
belongings:
  - {name: "your inherited calculator", look: "It has been through three cousins, and knows things that are not on the syllabus."}
  - {name: "your library card", look: "It has opened more doors than books."}
  - {name: "your lucky hoodie", look: "The luck is thought to be in the left cuff, which is why it is never washed."}
  - {name: "your bike lock", look: "Two pounds of steel, guarding a bicycle worth less."}
  - {name: "your forged hall pass", look: "Undated, laminated and the best work you have done at this school."}
  - {name: "your graphing calculator", look: "It can plot a parabola and play one game about a snake."}
  - {name: "your friendship bracelet", look: "It was orange once. The knot has outlasted several friendships."}
  - {name: "your sketchbook", look: "The first page is blank, because of the pressure."}
