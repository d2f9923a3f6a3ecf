people:
  yaga:
    name: Mrs Yaga
    pronouns: she
    age: ageless
    role: "your landlady"
    look: "Four foot ten, in a headscarf and a dead man's anorak. Her teeth are iron, and she licks her pencil with a sound like a tram."
    manner: blunt
    want: "to have the property back as it was found"
    fear: "questions, each of which ages her a year"
    secret: "gave up eating people long ago, and missed the company"
    at: flat
    talk:
      - {says: "“Foo, foo. I smell student. Stand on the newspaper.”"}
      - {about: [deposit, money, rent], says: "“Money you can have. Money I find in the street. Deposit is what you deposited.”"}
      - {about: [house, legs, stand, nine], when: [truth supper, knows who-stood-it], says: "“So I gave it a little knock. Is my house. Is my pestle.” She does not look at you."}
      - {about: [house, legs, stand, nine], says: "“Subsidence,” says Mrs Yaga. “Upwards.” A new wrinkle arrives. “That was a question. Do not do it again.”"}
      - {about: [evenings, marks, inventory, memories, pancake], says: "“I tick, it goes. Where it goes is not on the form.”"}
      - {about: [dinner, sunday, soup, lonely, invite], when: [likes yaga], says: "She is quiet for so long that you hear her rust.", do: [clue straight-answer]}
      - {about: [dinner, sunday, soup, lonely, invite], says: "“I have eaten. In 1640. Mind your business.”"}
      - {about: [mentor, vasey, professor], says: "“Never heard of her. Thin girl. Left a hairgrip, I have it somewhere.” Her hand has gone straight to the pocket."}
    epilogue:
      truth supper, knows evenings-back: "Mrs Yaga comes on the first Sunday of the month, wherever you are all living. She brings a jar of something, and parks on the roof."
      truth egg, knows evenings-back: "Mrs Yaga is knitting something eight feet long, with a hole for a window. She says that it is to protect her investment."
      knows second-chair: "Mrs Yaga has not put the second chair back in its wrapping. She sends a postcard to say that it is in the way, and that you had better come and sit on it."
      knows on-inventory: "Mrs Yaga still has you on her inventory, as a stain. She calls once a year to see if you have faded."
      won ask-her-nothing: "Mrs Yaga sends your next landlord a reference. It says, “Can sit quiet. Do not eat.” He gives you the big room."
      won spend-question: "Mrs Yaga is a year older because of you, and sends you a card on the anniversary, with an invoice in it."
      truth supper, knows half-back: "You do ask Mrs Yaga again. She writes back that she is looking at her diary, and wants to know what there would be for pudding."
      truth supper: "On Sundays a stone mortar is parked outside some other student house, with its lights off and its window down an inch."
      else: "Mrs Yaga has been named Wexcombe's Landlord of the Year again. The other nominees could not be found."
  wilf:
    name: Wilf
    pronouns: he
    age: young-adult
    role: "the housemate who cooks"
    look: "Large, damp and aproned. He has made Sunday dinner for the whole house thirty-four weeks running, once with flu."
    manner: warm
    want: "to get everybody round the table one more time"
    fear: "being somebody that you all used to live with"
    secret: "{% if truth == 'key' %}failed every exam, and hid the letter in his apron{% else %}learned to cook in one weekend, so as to have a reason to knock on your doors{% endif %}"
    regard: 1
    at: gathering
    talk:
      - {says: "“Have you eaten? I'm using up the cupboard. It's lentils and hundreds and thousands.”"}
      - {about: [exams, results, letter, september], when: [truth key, knows who-stood-it or ally wilf], says: "“Don't,” he says. “Not while I'm doing onions.” There are no onions.", do: [clue noor-noticed]}
      - {about: [exams, results, letter, september], says: "{% if truth == 'key' %}“Fine! Haven't looked. They're fine.” He smooths his apron, which crackles.{% else %}“Scraped it. Forty-one. I'm having it put on a cake.”{% endif %}"}
      - {about: [packing, boxes, key, leaving], says: "“I'll do it Thursday. If I pack the pans, people will just eat crisps, separately.”"}
      - {about: [house, legs, nine], says: "“I always thought it leaned towards you a bit, when you came up the road. I used to say hello.”"}
      - {about: [noor, stair], says: "“I made sixteen rounds of toast that night. Nobody ate any. I didn't know what else there was.”"}
      - {about: [yaga, landlady], says: "“She looked in my stockpot and said ‘Roomy’. I think she meant it nicely.”"}
    epilogue:
      truth key, knows evenings-back: "Wilf does not come back in September. He is second cook at a hotel two streets away, and you see rather more of him than before."
      won promise-sundays, knows evenings-back or knows half-back: "You promised Wilf Sundays. You manage about one in three, some of them by telephone with a plate on your knee, and he counts them all."
      knows evenings-back or knows others-remember: "Wilf has had the rota framed. He still cooks for a houseful, and has begun knocking on the doors in his new building."
      knows half-back: "Wilf remembers the dinners up to about February, and is working through the rest again from the shopping lists."
      else: "You see Wilf in the supermarket, holding a very large chicken, and trying to think who it is for."
  noor:
    name: Noor
    pronouns: she
    age: young-adult
    role: "the housemate who has already packed"
    look: "A medical student, with a label maker. She wears a man's watch, too big for her, and always skips the fourth stair."
    manner: blunt
    want: "to get on Friday's train without a scene"
    fear: "being asked how she is, in the voice"
    secret: "let her father's last call ring out, because she was winning at cards"
    at: home
    talk:
      - {says: "“If it's a feeling, I've packed them. If it's tape, it's on the side.”"}
      - {about: [stair, father, dad, watch, february], when: [won let-stair-go], says: "“Dad died in February. I must have been told at some point.” She winds the watch. “Funny. I think I was on my own.”", tags: [grief]}
      - {about: [stair, father, dad, watch, february], when: [played fourth-stair], says: "“You've had my speech. I don't do matinées.” But she stays where she is, next to you.", tags: [grief]}
      - {about: [stair, father, dad, watch, february], says: "“It creaks, that's all. I'm being considerate.” It is the only stair that does not creak."}
      - {about: [wilf, loft, yaga, noticed, strange], when: [likes noor], says: "“I'm trained to notice things and not say. But since it's you.”", do: [clue noor-noticed]}
      - {about: [wilf, loft, yaga, noticed, strange], says: "“I haven't noticed anything. I've been very careful not to.”"}
      - {about: [house, legs, nine], says: "“The knees go the wrong way. Well, they're ankles. I'm not getting involved.”"}
    epilogue:
      won let-stair-go, knows evenings-back or knows others-remember: "Noor gets back every night but one. She sleeps right through now, and is a little formal with you. You have never said how you know the way she takes her toast."
      won let-stair-go: "Noor sleeps right through, these days, and looks years younger. She tells people that she got through her father's death entirely by herself, and she is proud of it."
      won keep-stair, knows evenings-back or knows others-remember or knows half-back: "Noor does not speak to you until October. Then she rings at four in the morning, and says nothing, and you stay on the line until it gets light."
      won keep-stair: "Noor has one terrible night left out of the whole year, with some people in it, holding on to her. She is going through the university directory to find out who."
      knows evenings-back: "Noor misses her train, on purpose, and makes a scene. It is a good one. Afterwards you find that she has labelled you: KEEP."
      knows half-back: "Noor catches her train, and keeps a spreadsheet of which evenings have come back, and who has them. She says that it is purely for completeness."
      knows others-remember: "Noor misses her train. She has labelled everything in your room with who gave it to you and why it was funny, and there will be a test."
      else: "Noor catches her train. At the other end she finds a box marked FRIENDS, MISC., and cannot account for anything in it."
  okoro:
    name: Mr Okoro
    pronouns: he
    age: adult
    role: "the neighbour who complains"
    look: "A retired signalman in a tie and slippers. There is a tumbler on his side of the party wall, worn cloudy at the rim."
    manner: formal
    want: "some peace and quiet, he says"
    fear: "getting it"
    secret: "never sent one of his complaints to the council"
    regard: -1
    at: next_door
    talk:
      - {says: "“You are the one who takes the stairs in threes. We have not met, but I know your work.”"}
      - {about: [diary, noise, complaints, council], when: [knows never-posted], says: "“Comfort used to have the wireless on. After, there was only the clock. Then you people arrived, and dropped a wardrobe.”", tags: [grief]}
      - {about: [diary, noise, complaints, council], says: "“It is all with the council. They are building a case. These things take years.”"}
      - {about: [night, heard, saw, stand, legs], says: "“I do not speculate. I have it written down.” He finds the page without looking.", do: [clue small-hours]}
      - {about: [hens, chickens, house], says: "“It is a hen. I don't care how many bedrooms it has. You do not chase a hen; you get in front, and rattle something.”"}
      - {about: [yaga, landlady], says: "“Forty years I have been writing to that woman about her gutter. She sent back a tooth.”"}
    epilogue:
      won read-diary-out: "Mr Okoro is told that his diary saved the night of the pancake. He asks for it back, and adds a final entry: “Noon. Quiet. Do not care for it.”"
      knows never-posted, knows evenings-back: "You go round to Mr Okoro's on Tuesdays and take his stairs in threes. He bangs on the banister, and puts the kettle on."
      knows gladys-aboard, not won take-diary: "Mr Okoro's smallest hen walks home in July, and will not say where she has been. He logs her every cluck."
      won take-diary: "Mr Okoro has noticed the gap on his shelf. He does not complain, and that is much worse."
      else: "Mr Okoro has had a very quiet summer. He has been seen dropping a saucepan, and listening to it."
  bayun:
    name: Mr Bayun
    pronouns: he
    age: ageless
    role: "the letting agent"
    look: "He is a cat, about the size of a wardrobe, in a shiny suit. It is a tribute to the profession that you did not notice in September."
    manner: sly
    want: "to be given something, once, that is not a fee"
    fear: "the pestle"
    secret: "told every tenant since 1790 that there had been a lot of interest"
    at: agency
    talk:
      - {says: "“I'm afraid the person who deals with that is asleep,” he says, and closes his eyes."}
      - {about: [legs, house, stand], says: "“It was in the particulars. ‘Elevated position. Well placed for the countryside.’”"}
      - {about: [file, history, before], when: [likes bayun], says: "“I couldn't possibly show you.” He looks you in the eye, and pushes it slowly off the desk.", do: [clue agency-file]}
      - {about: [file, history, before], says: "“There's no file.” He is sitting on it."}
      - {about: [yaga, landlady], says: "“Nine hundred years I've been with the firm. I had a saucer once, but it was a mistake.”"}
      - {about: [deposit, contract, tenancy, clause], says: "“It's fully protected. It's in a needle, in an egg, in a duck. It's a government scheme.”"}
    epilogue:
      won call-the-cat: "Mr Bayun has been let go. He has turned up at your new place, where he does nothing, and has waived his fee for it."
      won feed-bayun: "Mr Bayun keeps the sardine tin on his desk, washed. He has left half a pigeon on your step, with his card."
      knows rent-raised: "Mr Bayun still sends you the particulars of the life that you wanted. The rent has gone up again."
      else: "Mr Bayun has charged you eighty pounds for checking out, and forty for the letter saying so."
  mentor:
    name: Professor Vasey
    pronouns: she
    age: adult
    role: "your tutor"
    look: "She teaches folklore as if it were road safety. Her plait is grey, her boots are by the door, and she has never rented since."
    manner: blunt
    want: "to get one student through without a forest"
    fear: "the smell of dill"
    secret: "kept the deposit and lost the four friends"
    regard: 1
    at: late_night
    talk:
      - {says: "“Be polite to animals, oil any gate that you meet, and use a proper referencing system.”"}
      - {about: [yaga, landlady], when: [played only-tenant], says: "“She's fair, you know. People forget that. It's like being run over by a set of scales.”"}
      - {about: [yaga, landlady], says: "“A figure of purely academic interest,” she says, and moves her chair so that it faces the door."}
      - {about: [house, nine, pullet, tenant], says: "“Back bedroom, 1981.” She takes off her glasses. “I'll tell you one thing, and then I want to talk about your essay.”", do: [clue old-tenant]}
      - {about: [doll, peg], says: "“My mother's. It did my doctorate, if you must know. I only did the thinking.”"}
      - {about: [photograph, friends, deposit], says: "“I got every penny back. I'm told that I was a bridesmaid for the one on the left.”"}
    epilogue:
      won ring-the-four: "Professor Vasey has had lunch with four strangers from a photograph. None of them remembers a thing. They were asked to leave the restaurant at six, for laughing."
      knows vasey-wrote-it: "Professor Vasey still has the night of the pancake inside the cover of her diary. She reads it to you each October, and corrects the grammar."
      knows evenings-back: "Professor Vasey gives your account of the week a sixty-four, and asks, not looking up, if you happened to see any other years in there."
      else: "Professor Vasey says nothing about it. She clears a space on the shelf beside her photograph, in case you want somewhere to put yours."
places:
  gathering:
    name: "the kitchen at Number Nine"
    look: "A table, too many chairs, and a year's worth of damage, all of which you can explain. It sways a little when the house shifts its feet."
    tags: [indoors, private]
    features:
      fridge: "All the milks had names on in September. Since about Christmas there has just been milk."
      "sink, pan": "The pan has been soaking since October, and is on the inventory as a pond."
      "notes, rota, counter": "Wilf's rota has a column for each of you, and goes on for some weeks after the tenancy ends."
      "pancake, ceiling": "It went up during the power cut, when you were all still strangers, and has never come down."
      "table, chairs, chair": "There is one more chair than there are tenants. It has always had the coats on it."
      "loft, hatch, ladder": "The hatch is at the top of the stairs. It was painted shut when you moved in, and the paint has cracked."
      "window, legs, leg": "Straight down, two yellow legs as thick as pillar boxes. One has a bicycle locked to it."
  home:
    name: "your room at Number Nine"
    look: "Half of it is in boxes. The window used to face a wall, and now has a view of three counties."
    features:
      "boxes, box": "They are marked BOOKS, CLOTHES and, four times, OTHER."
      "basin, window": "There is a rope ladder, made of everybody's towels."
  next_door:
    name: "Number Eleven"
    look: "Your house in a mirror, if it had been looked after. One armchair faces the television. The other, more worn, faces your wall."
    tags: [indoors, private]
    features:
      "armchair, wall, tumbler": "The wallpaper has a small shiny patch, at the height of an ear."
      "bureau, envelopes, shelf": "The bureau will not quite shut. Something inside has a lot of corners."
      "hens, yard, bucket, corn": "Four brown hens are gazing up at Number Nine like people at a cathedral."
      "clock, wireless": "The clock is very loud. The wireless has a cloth over it."
  agency:
    name: "Thrice-Nine Lettings"
    look: "A shop front between two vape shops. It is very warm inside, and all the furniture is in ribbons up to a height of six feet."
    tags: [indoors, public]
    features:
      "particulars, window, photographs": "A gingerbread semi. A tower, no stairs, would suit long hair. All are described as deceptively spacious."
      "desk, file, cushion": "The file for Number Nine is being used as a cushion."
      "saucer, bowl": "It is under the desk, and has a cobweb in it."
      "keys, hooks, safe": "The safe is where they keep the agreements. It has been left open for the sake of the shelf, which is in the sun."
  common:
    name: "Wexcombe Common"
    look: "Forty acres of grass, between the last bus stop and a line of dark trees that is not on the map."
    tags: [outdoors, public]
    features:
      "trees, forest": "Birches. It is snowing in there."
      "footprints, prints, grass": "Three toes each. A family is already picnicking in one."
      "pavilion, cricket, match": "The umpire has signalled something, but there is no signal for this."
  flat:
    name: "Mrs Yaga's flat"
    look: "She owns two hundred houses, and lives in one room over the dry cleaner's. Most of it is stove."
    tags: [indoors, private]
    features:
      "stove, oven": "It would take a grown student lying down. She keeps her receipts in it."
      "mortar, pestle": "It is double-parked on the landing, and has a resident's permit."
      "table, soup, pot": "One chair, one spoon, and soup for twelve."
      "sack, seeds, hands": "Poppy seeds and grit, mixed. Three pairs of hands, attached to nobody, are having their break."
  crawlspace:
    name: "the space behind the walls"
    look: "Lath, plaster and small brown feathers. It is blood-warm, and something a long way in is going like a slow drum."
    tags: [indoors, dark]
    features:
      "marks, stains, scuffs": "A mug ring rolls past your hand. As it touches you it is a wet Tuesday, and somebody has brought you tea unasked."
      "feathers, pipes": "The pipes have a pulse. This explains a good deal about the hot water."
      "socks, spoons": "So this is where they went."
