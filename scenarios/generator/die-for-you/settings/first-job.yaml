title: First Job
words:
  town: [Carrow, Port Meridian, Dunstable Heights, Lower Ansley, Brandywick]
  institution: [the company]
  ordeal: [the probation test, the bookkeeping exam, the data protection exam, the compliance test]
  honour: [team lead, the new project manager, deputy in the Lisbon office]
  deed: [the spreadsheet that saved the quarter, the rescue of the Hendry account, the new filing system]
names:
  she: [Bridget, Anouk, Deepa, Lorna, Chiara, Folake, Maxine, Hana, Rosalba, Trish, Samira, Edie, Ngozi, Paulette, Wanda, Lian,
        Carmen, Freya, Joyce, Mirela, Tova, Gwen, Aiko, Denise, Soraya, Polly]
  he: [Clive, Tunde, Anders, Rashid, Neville, Paolo, Jin, Dermot, Vikram, Stan, Mauricio, Ezra, Bao, Graham, Omar, Lucian,
       Kelvin, Matthias, Sunil, Roy, Ibrahim, Duncan, Andrzej, Felipe, Howie, Seun]
  they: [Morgan, Sal, Devi, Ren, Blair, Toni, Cam, Micah, Lou, Zephyr]
  family: [Ackroyd, Bhatt, Cisneros, Doyle, Engstrom, Fashola, Grimaldi, Huang, Ivers, Jessop, Karimi, Lomax, Molnar, Nwosu,
           Ortega, Pickering, Rasmussen, Sato, Tremblay, Uddin, Vickery, Wojcik, Yeo, Zielinski, Cathcart]
places:
  meeting:
    name: "the big meeting room"
    look: "Its official name is Inspire. It has twelve chairs, glass walls and the air of about four people."
    tags: [indoors, public]
    features:
      "table, chairs": "One chair sinks slowly throughout any meeting. It is kept for the newest person."
      "whiteboard, board": "A circle, an arrow and the word CUSTOMERS, with a question mark added later."
      "phone, speaker": "It is shaped like a starfish. Somebody from Leeds may still be on it."
  party:
    name: "the roof terrace"
    look: "Plastic grass, fairy lights and a view of a better company's roof terrace. Fun is held here from five until seven."
    tags: [outdoors, public]
    features:
      "grass, lights": "Facilities hoovers the lawn on Mondays."
      "buffet, table, food": "Forty beige things, and a grape."
      "view, rail, edge": "You can see your flat from here, or at any rate the cloud it is under."
  late_night:
    name: "the fourth-floor office"
    look: "Sixty desks in the open plan. After hours the lights go off a bank at a time, working towards you."
    tags: [indoors, dark]
    features:
      "desk, desks": "Yours still has the last person's name on it, and their soup in the drawer."
      printer: "It says there is a jam in a tray that it does not have."
      "plant, lights": "The plant is rented. A man comes to swap it whenever it gets depressed."
  diner:
    name: "the canteen"
    look: "It is in the basement, with a mural of a window. Departments sit apart, like nations."
    tags: [indoors, public]
    features:
      "mural, window": "Tuscany. Someone has drawn a very small person escaping over the hill."
      microwave: "The notice about fish is now in its third edition."
      "tables, counter, food": "Monday's roast is Wednesday's curry and Friday's World Soup."
  gathering:
    name: "the flat over the launderette"
    look: "Three of the other juniors rent it, and everybody ends up here. It is always warm and the floor hums."
    tags: [indoors, private]
    features:
      "sofa, table": "The table is a door. The sofa came with the flat, being too large to leave."
      "floor, glasses": "On the spin cycle, all the glasses walk slowly to the left."
      "fridge, wall": "Everyone's rejection letters are up on the fridge, with marks for style."
  road:
    name: "the ring-road services"
    look: "Every trip in the pool car gets this far and needs a coffee. Lorries go by like weather."
    tags: [outdoors, vehicle]
    features:
      "car, pool car": "It has the logo on both doors, so that you can be complained about accurately."
      "lorries, road": "All of them seem to be going somewhere that they are wanted."
      "logbook, glovebox": "Under Purpose of Journey, somebody has put “unclear”."
  home:
    name: "your flat"
    look: "The advertisement said “studio”. You can stir a pan from the bed, and have."
    tags: [indoors, private]
    features:
      "boxes, box": "Three are still packed. One has become the bedside table and is doing well."
      "bed, pan, kitchen": "You own two forks, in case of a social life."
      "window, post": "All the post is for a Mr Adeyemi, who seems to be having a wonderful time."
cast:
  crush:
    - {age: young-adult, role: "the one from IT who actually comes", manner: sly, at: late_night,
       look: "Wears six lanyards, and is usually met as a pair of boots under your desk.",
       want: "to be rung up by somebody with nothing broken", fear: "being promoted away from people",
       secret: "kept your ticket open for eleven weeks on purpose",
       talk: [{says: "“Have you tried going home and coming back again?”"},
              {about: [computer, ticket, work], says: "“I know everyone's password. So many of them are sad.”"}]}
    - {age: young-adult, role: "the bicycle courier", manner: warm, at: road,
       look: "Comes in at eleven each day with rain on both shoulders and news of the outside.",
       want: "to ride to the sea without a parcel", fear: "chairs with wheels",
       secret: "qualified as an actuary and told nobody",
       talk: [{says: "“Sign here. It's lovely out, by the way. I thought somebody should tell you.”"},
              {about: [bike, parcels, sea], says: "“You're not strictly on my route. You're on a route.”"}]}
    - {age: young-adult, role: "the junior in Accounts", manner: nervous, at: diner,
       look: "Has a library book under the tray and ears that go red independently.",
       want: "to read something aloud at the open-mic night", fear: "being asked to say a fun fact",
       secret: "wrote the poems that keep turning up in the printer",
       talk: [{says: "“Your expenses were very nicely stapled. Sorry. I'd been saving that up.”"},
              {about: [poems, book, accounts], says: "“You can tell a lot from receipts. Somebody on six buys one cupcake every year.”"}]}
  rival:
    - {age: young-adult, role: "the other new starter", manner: sly, at: meeting, regard: -1,
       look: "Began the same day as you and already has a better chair.",
       want: "to get the one permanent contract", fear: "moving back into a bunk bed",
       secret: "scheduled all those midnight emails at four in the afternoon",
       talk: [{says: "“Just to build on what you're about to say.”"},
              {about: [contract, job, work], says: "“I hope they keep us both. I've said so, in a way that made me look good.”"}]}
    - {age: young-adult, role: "the star of the graduate scheme", manner: formal, at: late_night, regard: -1,
       look: "Has a standing desk, a gilet and a bottle marked with hourly encouragement.",
       want: "to be on a list of people under thirty", fear: "turning thirty",
       secret: "presented your figures upstairs with the name changed",
       talk: [{says: "“I'd love to find some time for this. How's March?”"},
              {about: [career, figures, scheme], says: "“There's no ‘whose’ in ‘team’.”"}]}
    - {age: young-adult, role: "the founder's godchild", manner: blunt, at: party, regard: -1,
       look: "Has a job title with no nouns in it and arrives in time for lunch.",
       want: "to be told off like anybody else", fear: "being no good and never finding out",
       secret: "applied here under a false name first and was turned down",
       talk: [{says: "“Do you work here? That's so great. What's it like?”"},
              {about: [founder, family, job], says: "“I had an interview, same as you. It was at Christmas, but there were questions.”"}]}
  old_friend:
    - {age: young-adult, role: "an old friend from college", manner: warm, at: gathering,
       look: "Lives twenty minutes away, and has been about to see you since June.",
       want: "one evening that nobody reschedules", fear: "becoming someone you used to know",
       secret: "turned up to the dinner you cancelled and ate it alone",
       talk: [{says: "“Look at you, with a lanyard. Do they know about you?”"},
              {about: [college, dinner, us], says: "“I scrolled up. It's just us saying ‘next week’ to each other, for a yard and a half.”"}]}
    - {age: young-adult, role: "a school friend who now works the canteen till", manner: blunt, at: diner,
       look: "Wears the hairnet like a dare and calls you by your surname.",
       want: "to open a place with six tables", fear: "your pity",
       secret: "went for the job that you got",
       talk: [{says: "“That's four-twenty. Five if you're going to be awkward about it.”"},
              {about: [school, canteen, us], says: "“You walked past me for a week. I thought, either it's the hairnet or it's you.”"}]}
    - {age: young-adult, role: "the flatmate who moved out without a word", manner: nervous, at: road,
       look: "Still has your door key, and your umbrella, and cannot look at either.",
       want: "to pay you back three months' rent", fear: "unknown numbers",
       secret: "left because of the rent and slept in a car for a month",
       talk: [{says: "“I was going to text. I've got it in drafts. It has chapters.”"},
              {about: [flat, rent, us], says: "“It wasn't you. It wasn't even the thing with the cheese.”"}]}
  mentor:
    - {age: adult, role: "the longest-serving person in the building", manner: blunt, at: late_night, regard: 1,
       look: "Has survived nine reorganisations at the same desk, by being behind a pillar.",
       want: "to see one junior leave at five", fear: "being handed a retirement clock",
       secret: "was made redundant in 2011 and simply kept coming in",
       talk: [{says: "“Never be good at anything you don't want to do for thirty years. Biscuit?”"},
              {about: [company, history, work], says: "“We've had all this before. It was called something else and there was a mug.”"}]}
    - {age: adult, role: "the office manager", manner: warm, at: diner, regard: 1,
       look: "Keeps a drawer containing plasters, a spare tie and, once, a passport in the right name.",
       want: "to have everybody home safe", fear: "retiring without anybody organising a card",
       secret: "paid for every birthday cake since the budget was cut",
       talk: [{says: "“Have you eaten? That's not a lunch, that's a mint.”"},
              {about: [office, people, work], says: "“Everybody cries in the second month. I keep the small meeting room free.”"}]}
    - {age: adult, role: "the union rep", manner: sly, at: meeting, regard: 1,
       look: "Carries a copy of the staff handbook that has more tabs than pages.",
       want: "to win a dispute on a technicality", fear: "a meeting to which nobody comes",
       secret: "slipped three paragraphs into the handbook that nobody upstairs has read",
       talk: [{says: "“Before you tell me, did you put it in writing? Good. Did they? Better.”"},
              {about: [contract, handbook, rights], says: "“It's all in the small print, and the small print cuts both ways.”"}]}
  boss:
    - {age: adult, role: "your line manager", manner: nervous, at: meeting,
       look: "Approaches your desk sideways, holding a mug that says LEADER.",
       want: "to be liked and obeyed, in that order", fear: "the people upstairs",
       secret: "never found out what the department is for",
       talk: [{says: "“Have you got a sec? It's nothing bad. It's not good, as such.”"},
              {about: [review, job, work], says: "“I see us as more of a family. One where I have to score you out of five.”"}]}
    - {age: adult, role: "the head of your department", manner: blunt, at: late_night,
       look: "Walks fast, eats standing up and signs emails with one letter.",
       want: "to hit this quarter's target", fear: "weekends",
       secret: "took the blame upstairs for your first big mistake",
       talk: [{says: "“Is it done, or is this a story?”"},
              {about: [review, job, target], says: "“If I haven't spoken to you, you're doing well. This doesn't count.”"}]}
    - {age: adult, role: "your team's director", manner: dreamy, at: party,
       look: "Has come back from a retreat with no shoes and a number of ideas.",
       want: "to give a talk that goes round the world", fear: "a direct question",
       secret: "took the whole company vision from the side of a box of tea",
       talk: [{says: "“Don't think of me as your boss. Think of me as weather.”"},
              {about: [vision, pay, job], says: "“What is a pay rise, really? Sit with that.”"}]}
  kin:
    - {name: Aunt Verity, pronouns: she, age: adult, role: "the relative who got you this job", manner: sly, at: home,
       look: "She knows somebody on every floor, and hears about your day before you have finished having it.",
       want: "to be thanked for the rest of your life", fear: "not being needed",
       secret: "never made the call, so you got the job by yourself",
       talk: [{says: "“I hear you had a long lunch. I said I was sure there was a reason.”"},
              {about: [job, favour, family], says: "“I never mention it. I was saying to everyone on Sunday how I never mention it.”"}]}
    - {name: Big Dennis, pronouns: he, age: adult, role: "your father, and your guarantor", manner: blunt, at: home,
       look: "He has his own key, and lets himself in to bleed the radiator and read your post.",
       want: "to have you home and driving the second van", fear: "having nothing left to fix for you",
       secret: "loosened your tap so as to have a reason to come back",
       talk: [{says: "“They're charging you what, for this? I've had bigger sheds.”"},
              {about: [van, home, rent], says: "“Your room's as you left it. I've only put the one lathe in.”"}]}
    - {name: Cousin Thea, pronouns: she, age: adult, role: "your landlady and self-appointed life coach", manner: warm, at: home,
       look: "She lives upstairs and leaves notes about your potential in the butter.",
       want: "to make you her first success story", fear: "an evening with her own thoughts",
       secret: "put you in her brochure as Client A",
       talk: [{says: "“I heard you sigh at seven-forty. Shall we unpack that?”"},
              {about: [rent, coaching, goals], says: "“The rent's low because I believe in you. It can go up.”"}]}
belongings:
  - {name: "your lanyard", look: "It opens the front door, the bike shed and, for some reason, the boardroom."}
  - {name: "your interview jacket", look: "The pockets are still sewn shut."}
  - {name: "your work diary", look: "Every page has something in it, and none of it was your idea."}
  - {name: "your packed lunch", look: "Day four of the lentils."}
  - {name: "your good stapler", look: "All metal, inherited, and coveted by the whole floor."}
  - {name: "your bus pass", look: "Zones one to four. You live in five and walk the difference."}
  - {name: "your notebook", look: "Three pages of neat notes, then a list of acronyms with question marks."}
  - {name: "your umbrella", look: "From a conference that you did not attend, and big enough for two."}
