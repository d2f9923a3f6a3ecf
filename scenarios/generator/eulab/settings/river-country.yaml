title: River Country
words:
  land: [the Withy Levels, the Nine Waters, the Slow Country]
  town: [Teasel Lock, Dabchick, Upper Sallow, Coracle End]
  festival: [the Eel Fair, the Candle Float, the Plum Regatta]
  beast: [mule, donkey, pony]
names:
  she: [Maud, Ysolde, Bettany, Noor, Tamsin, Oona, Perpetua, Hesper, Imke, Dilys, Marit, Sabeth, Junia, Adaeze,
        Philippa, Rosamund, Thandi, Winnet, Lalita, Greer, Ottoline, Zuleika, Cressida, Nessa, Ilaria, Damaris]
  he: [Barnaby, Osric, Tobit, Idris, Anselm, Jory, Emeka, Lubin, Crispin, Hamo, Pascoe, Ravi, Wystan, Fulke,
       Matthias, Dunstan, Yusuf, Godric, Piet, Laurie, Ambrose, Kofi, Ned, Silvan, Humphrey, Bertil]
  they: [Teal, Sorrel, Marlo, Avery, Linden, Quillon, Emlyn, Dace, Hollis, Bryn]
  family: [Oddfellow, Puddifoot, Sallowby, Tench, Weirman, Okoro, Gudgeon, Haddow, Thatcher, Lightfoot, Mistry,
           Overbeck, Pennywort, Dunnock, Garrowby, Loach, Vandersluis, Cobbold, Merriman, Osier, Rahimi, Fenwright,
           Applegarth, Tolliver, Brindle]
places:
  road:
    name: "the towpath"
    look: "A strip of beaten earth runs between the water and the plum orchards. Two centuries of tow ropes have worn grooves in every post."
    tags: [outdoors, public]
    features:
      "posts, grooves, ropes": "The deepest groove would take your whole thumb. Bargees leave messages in them, rolled up small."
      "orchards, plums, trees": "By custom, any plum that hangs over the path belongs to whoever is walking. The branches on that side are bare."
      "water, river": "It is the colour of strong tea and in no hurry. A moorhen is overtaking it."
  camp:
    name: "the willow camp"
    look: "One enormous willow lets its branches down all round, making a green room. Earlier Wanderers have left a ring of stones and a kettle."
    tags: [outdoors, private]
    features:
      "willow, branches, trunk": "Wanderers have tied a rag here for each night spent. The highest have faded to white."
      kettle: "Scratched on the lid: FILL ME FOR THE NEXT ONE. Somebody has."
      "stones, ring, fire": "Dry kindling waits under the flattest stone, with one apologetic toad."
  inn:
    name: "the Stranded Barge"
    look: "A flood left this barge in a turnip field, and the owner put up a sign. The floor slopes, so the soup is served in half measures."
    tags: [indoors, public]
    features:
      "sign, wheel": "The sign hangs from the ship's wheel. The landlord still turns it a little when the wind changes."
      "floor, tables": "Every table has two long legs and two short. Whatever is dropped ends up in the same corner."
      "soup, pot": "Turnip. It has been turnip since the flood."
  market:
    name: "the floating market"
    look: "Sixty punts are lashed together from bank to bank. You shop by stepping from one to the next, and the cheese stall dips when you do."
    tags: [outdoors, public, water]
    features:
      "punts, boats, planks": "They are tied in a different order each morning, so nobody keeps the same neighbour long enough for a real quarrel."
      "stall, stalls, cheese": "Smoked eel, reed whistles, and cheeses sealed in wax so that they float when dropped."
  crossing:
    name: "the chain ferry"
    look: "A flat raft crawls over the river along a dripping chain. Passengers do their own hauling, and pay for the privilege."
    tags: [outdoors, public, water]
    features:
      chain: "Each link was given by a different family and bears its mark. The newest is still bright."
      "raft, ferry": "A notice limits it to twelve people, or four cows, or one argument."
      "river, water": "Smooth on top, and pulling hard underneath. A stick goes by faster than you could run."
  shrine:
    name: "the heron shrine"
    look: "A wooden heron twice your height stands on one leg under a thatched roof. People come here to practise waiting."
    tags: [outdoors, public]
    features:
      "heron, statue, leg": "Its knee has been rubbed pale by people hoping for news."
      "roof, thatch, offerings": "Small tin fish are tucked into the thatch, one for each thing that turned out to be worth the wait."
  wilds:
    name: "the reed marsh"
    look: "The reeds close overhead and hiss. Channels open, wander about and shut again, and somewhere a bittern is blowing across a bottle."
    tags: [outdoors, wild, water]
    features:
      reeds: "Cutters knot the tops to mark their way. The knots here point in three directions."
      "channels, mud, water": "Otter prints, coot prints, and one boot, upright and abandoned."
cast:
  mentor:
    - {pronouns: she, age: adult, role: "the lock-keeper who sent you out", manner: blunt, at: crossing, regard: 1,
       look: "She has forearms like mooring posts and reads with her spectacles upside down, to slow herself.",
       want: "to see you manage without her", fear: "having nobody left to teach", secret: "turned back from her own first journey after two days",
       talk: [{says: "“A lock only works because you shut one gate before you open the next,” says {{ mentor }}. “Have you eaten?”"},
              {about: [advice, help, journey], says: "“Ask them what they were doing the day before it all went wrong. Nobody ever has a lie ready for the day before.”"}]}
    - {pronouns: he, age: adult, role: "the old mapmaker who sent you out", manner: dreamy, at: inn, regard: 1,
       look: "His cuffs are blue with ink. He draws rivers in pencil, since they will only move.",
       want: "to fill the last blank corner of his map", fear: "forgetting the roads he has walked", secret: "invented an island, and has been too ashamed to rub it out",
       talk: [{says: "“I had this bend forty paces to the left,” says {{ mentor }} fondly. “Look at it now. They grow up so fast.”"},
              {about: [advice, help, journey], says: "“When two people give you different directions, write down both. They are usually starting from different places.”"}]}
    - {pronouns: they, age: adult, role: "the beekeeper who sent you out", manner: warm, at: shrine, regard: 1,
       look: "They move as if carrying a full bowl. There is generally a bee somewhere about their hat.",
       want: "to hear how every story came out", fear: "sending someone out too soon", secret: "followed you for the first ten miles, behind hedges",
       talk: [{says: "“I tell the bees all your news,” says {{ mentor }}. “They thought you could have been politer at the ferry.”"},
              {about: [advice, help, journey], says: "“Whatever stings you is standing in front of something. Have a look at what.”"}]}
  rival:
    - {pronouns: she, age: young-adult, role: "a Wanderer who set out the same day as you", manner: blunt, at: road,
       look: "She crosses ditches on a twelve-foot pole and keeps a numbered list of people she has helped.",
       want: "to reach a hundred good deeds before you do", fear: "being thanked out of politeness", secret: "counted the same rescued sheep four times",
       talk: [{says: "“Sixty-one,” says {{ rival }}, tapping her list. “Not that it's a contest. What are you on?”"},
              {about: [help, list, deeds], says: "“I'll help if I get to write it down. We can call it a half each.”"}]}
    - {pronouns: he, age: young-adult, role: "a Wanderer with much better boots", manner: sly, at: inn,
       look: "His cloak has never met a bramble. He arrives everywhere just as the thanking starts.",
       want: "to have a song made about him", fear: "deep water", secret: "never learned to swim",
       talk: [{says: "“You walked?” says {{ rival }}. “How thorough of you. Does anything rhyme with my name, would you say?”"},
              {about: [help, song, boots], says: "“I see myself in more of a directing part. From the bank, ideally.”"}]}
    - {pronouns: they, age: young-adult, role: "a Wanderer who has read all the books", manner: formal, at: shrine,
       look: "They carry the Wanderer's Companion in three volumes, and no spare socks.",
       want: "to get one thing right without looking it up", fear: "a question that is not in the index", secret: "failed the setting-out test twice",
       talk: [{says: "“Chapter nine advises a remark about the weather,” says {{ rival }}. “It is mild. There.”"},
              {about: [help, book, books], says: "“I have looked under Trouble. It says, see People. I have looked under People, and it says, see Trouble.”"}]}
  pedlar:
    - {pronouns: he, age: adult, role: "a pedlar of buttons and news", manner: sly, at: market,
       look: "His coat is his shop. It has nine hundred buttons, and he fastens it with string.",
       want: "to be first with the news", fear: "walking into a room that has already heard", secret: "made up the story of the two-headed pike",
       talk: [{says: "“Button's a penny, news is free with the button,” says {{ pedlar }}. “True news, two buttons.”"},
              {about: [news, road, trade], says: "“You can tell how a town's doing by its buttons. Worried people twist them off.”"}]}
    - {pronouns: she, age: adult, role: "a pedlar who mends pots", manner: warm, at: market,
       look: "She travels in a tin bath with a sail. You can hear her coming round two bends.",
       want: "to save enough for a house with stairs", fear: "stopping, and finding that she hates it", secret: "had the price of a house saved three years ago",
       talk: [{says: "“Anything leaking?” asks {{ pedlar }}. “Kettle, boot, heart? I only charge for the kettle.”"},
              {about: [news, road, trade], says: "“I've done eleven dented pans this week, all dented from being put down hard. Make of that what you like.”"}]}
    - {pronouns: they, age: adult, role: "a pedlar of bottled smells", manner: dreamy, at: market,
       look: "Their tray clinks with little bottles, labelled Rain on Dust, New Rope and Somebody Else's Dinner.",
       want: "to find the smell of the house they were born in", fear: "catching a cold", secret: "sold empty bottles all one winter, and had no complaints",
       talk: [{says: "{{ pedlar }} sniffs your sleeve. “Woodsmoke, wet dog, a long way from home. I could sell that.”"},
              {about: [news, road, trade], says: "“Everyone's buying Last Summer. They only do that when they don't like the look of this one.”"}]}
  youngster:
    - {pronouns: she, age: child, role: "the goose girl", manner: blunt, at: road,
       look: "She is nine, and commands thirty geese with one eyebrow.",
       want: "to be taken along", fear: "being told to wait here", secret: "lost a goose in spring and replaced it with a duck",
       talk: [{says: "“Is that all you carry?” says {{ youngster }}. “I could carry that. I could carry that and a goose.”"},
              {about: [help, geese, town], says: "“Grown-ups say anything in front of you if you've got geese. They think you're part of the geese.”"}]}
    - {pronouns: he, age: child, role: "the ferry boy", manner: nervous, at: crossing,
       look: "He wears a cork jacket on land and has the timetable written up his arm.",
       want: "to see where the river ends", fear: "being shouted at", secret: "let the ferry drift off once, and blamed an otter",
       talk: [{says: "“I've been eleven thousand miles,” says {{ youngster }}. “I worked it out. Only it was all the same eighty yards.”"},
              {about: [help, ferry, town], says: "“I can hold things. I'm good at holding things, if you say when to stop.”"}]}
    - {pronouns: they, age: child, role: "the inn's errand-runner", manner: sly, at: inn,
       look: "They are mostly seen from the nose up, over the edges of tables.",
       want: "to be told things before everyone else", fear: "being sent to bed just as it gets good", secret: "drilled a listening hole in the best bedroom",
       talk: [{says: "“I know four secrets,” says {{ youngster }}. “One's about you. It's not a very good one.”"},
              {about: [help, inn, town], says: "“I fit under nearly everything. Remember that, if it comes up.”"}]}
belongings:
  - {name: "your reed whistle", look: "It has five notes, and ducks answer to one of them."}
  - {name: "your ash pole", look: "Notched in feet, for asking puddles how deep they are."}
  - {name: "your waxed cape", look: "It stands up by itself and smells of bees."}
  - {name: "your jar of plum jam", look: "From home. You have been saving it for a bad enough day."}
  - {name: "your ball of eel twine", look: "Sixty yards, thin as grass and strong enough to tow a punt."}
  - {name: "your horn lantern", look: "It gives a light like weak tea, in any wind."}
  - {name: "your pencilled map", look: "Wherever the river has moved, somebody has written “sorry”."}
  - {name: "your spare pair of dry socks", look: "Red, hand-knitted, and worth more than gold in this country."}
