title: The High Roads
words:
  land: [the Stairlands, the Seven Shoulders, the Upper Airs]
  town: [Last Ladder, Marmot Gate, Overhang, Kettle Pass]
  festival: [the Kite Feast, the Cheese Rolling, the Night of Horns]
  beast: [yak, llama, mule]
names:
  she: [Dolma, Ragna, Pema, Ursel, Zofia, Inti, Heddy, Sunniva, Tove, Nasrin, Orsolya, Killa, Brigid, Yeva,
        Gerda, Mirzeta, Anouk, Lhamo, Ketevan, Vroni, Asel, Ingrith, Roswitha, Dagny, Shirin, Ludmila]
  he: [Tenzin, Ulrich, Bastian, Norbu, Anders, Temur, Florian, Gaspar, Joachim, Levan, Amaru, Ruedi, Stellan,
       Dorje, Kasimir, Henrik, Farid, Otmar, Vasil, Egon, Zoltan, Torben, Iskander, Matti, Leopold, Wendel]
  they: [Sonam, Karsi, Juniper, Tashi, Alpin, Nima, Corrie, Eike, Sasha, Vesna]
  family: [Steinbock, Underhorn, Gurung, Aldous, Quispe, Tarnow, Highfold, Zumwald, Beridze, Cairncross, Moser,
           Windlass, Sherwin, Oberlin, Haldane, Karimi, Ropewright, Lindqvist, Gentian, Drover, Pichler, Scree,
           Mamani, Coldwell, Varga]
places:
  road:
    name: "the Thousand Steps"
    look: "The road goes up the mountain like a dropped ribbon, and gives up and becomes stairs. Every hundredth step has a bench."
    tags: [outdoors, public]
    features:
      "steps, stairs": "There are one thousand three hundred and six. The name was chosen to be encouraging."
      "bench, benches": "Each is carved with a remark. This one says YOU ARE DOING WELL."
      "mountain, view": "Yesterday's camp is straight below you, close enough to hit with a cheese."
  camp:
    name: "the drovers' hut"
    look: "A stone hut crouches out of the wind with boulders on its roof. The door has no lock, and the woodpile is everybody's."
    tags: [indoors, private]
    features:
      "woodpile, wood, fire": "There are no trees for miles. Each log was carried up by a stranger, for you."
      "door, book": "A visitors' book hangs on the door. Most entries are about feet."
      "roof, boulders": "The boulders have names painted on them, and the dates of the storms they sat through."
  inn:
    name: "the Hanging Kettle"
    look: "The inn is bolted to the cliff, and guests arrive by basket. A stove as big as a hay cart takes up the middle, with people asleep on top."
    tags: [indoors, public]
    features:
      "basket, winch": "One tug for up and two for down. Three brings soup."
      stove: "It has not gone out in ninety years. The warmest shelf is kept for whoever has had the worst day."
      "window, cliff": "An eagle goes past, below you."
  market:
    name: "the ladder market"
    look: "The stalls are stacked nine high up the side of a gorge. Money goes up in buckets and onions come down in socks."
    tags: [outdoors, public]
    features:
      "stalls, stall, ladders": "Anvils are sold at the bottom and feathers at the top. It was once the other way round, briefly."
      "buckets, socks, onions": "Gossip travels in the buckets too, and gets a little taller at each level."
  crossing:
    name: "the grass bridge"
    look: "A bridge of plaited grass sags over a gorge full of cloud. The villages at either end weave it new each spring, and meet in the middle."
    tags: [outdoors, public]
    features:
      "bridge, grass, ropes": "You can see where the two halves join: one village plaits to the left and the other to the right."
      "gorge, cloud": "There is said to be a river down there. A dropped pebble does not report back."
  shrine:
    name: "the wind shrine"
    look: "Hundreds of little wooden mills clatter on a cairn. Each was set here by someone with a worry, for the wind to turn over instead."
    tags: [outdoors, public]
    features:
      "mills, mill, windmills": "The worries are written on the sails. On the oldest, the weather has worn them quite away."
      "cairn, stones": "Travellers bring a stone from the valley. In time, people say, this will be the higher mountain."
  wilds:
    name: "the high scree"
    look: "Grey stones slope up to the snow, all of them loose. Marmots whistle the news of you from rock to rock."
    tags: [outdoors, wild]
    features:
      "stones, scree, rocks": "Blue gentians grow between them, each about the size of a shirt button."
      "snow, marmots": "The marmots have one whistle for eagles and one for people. Yours seems to have a laugh in it."
cast:
  mentor:
    - {pronouns: she, age: adult, role: "the mountain guide who sent you out", manner: blunt, at: camp, regard: 1,
       look: "She is small and brown as a walnut, and has never been seen to hurry or to stop.",
       want: "to hand on her rope to someone fit for it", fear: "becoming the slow one", secret: "never stood on the summit that is named after her",
       talk: [{says: "{{ mentor }} looks at your bootlaces until you retie them. “Better,” she says."},
              {about: [advice, help, journey], says: "“Go at the pace of whoever is at the back. You'll find that's when the party arrives anyhow.”"}]}
    - {pronouns: he, age: adult, role: "the postmaster who sent you out", manner: formal, at: inn, regard: 1,
       look: "He wears his cap dead level, and has a pigeon in the pocket where others keep a watch.",
       want: "to deliver the last letter in his dead-letter drawer", fear: "a message arriving too late", secret: "wrote birthday cards to people who got no post, and signed them A Friend",
       talk: [{says: "“You appear to be in good condition,” says {{ mentor }}, “with only slight wear at the corners. I am very glad.”"},
              {about: [advice, help, journey], says: "“Angry words are frequently misaddressed. Before you open one, check whom it was meant for.”"}]}
    - {pronouns: they, age: adult, role: "the cloud-reader who sent you out", manner: dreamy, at: shrine, regard: 1,
       look: "They have a crick in the neck from forty years of looking up, and very scuffed toes.",
       want: "to be surprised by something", fear: "giving a warning that nobody heeds", secret: "got most of their forecasts from a bad knee",
       talk: [{says: "“You look changeable,” says {{ mentor }}, “brightening later.”"},
              {about: [advice, help, journey], says: "“Today's rain went up from somewhere else, last week. I always wonder where.”"}]}
  rival:
    - {pronouns: he, age: young-adult, role: "a Wanderer who runs up hills", manner: blunt, at: road,
       look: "He has cut the handle off his spoon to save weight, and jogs on the spot while you talk.",
       want: "to be first over every pass", fear: "sitting still with nothing to do", secret: "left a slower friend behind at a hut, and never went back",
       talk: [{says: "“Four hours ten from the valley,” says {{ rival }}. “View? What view?”"},
              {about: [help, race, pass], says: "“If it needs fetching, I'll fetch it. If it needs listening to, that's more your sort of thing.”"}]}
    - {pronouns: she, age: young-adult, role: "a Wanderer from a famous family", manner: formal, at: inn,
       look: "She carries her grandmother's celebrated staff, which is a foot too tall for her.",
       want: "to do something that no relative has done first", fear: "being introduced as somebody's granddaughter", secret: "snapped the famous staff and had it copied",
       talk: [{says: "“Yes, that family,” says {{ rival }}, before you can speak. “Yes, with the dragon. It was quite a small one.”"},
              {about: [help, family, staff], says: "“I shall assist on one condition. If anyone asks, I am called Jo.”"}]}
    - {pronouns: they, age: young-adult, role: "a Wanderer with a gadget for everything", manner: sly, at: market,
       look: "Their pack unfolds into a stool, a stove or a kite, not always the one they asked for.",
       want: "to build one thing that people really need", fear: "being laughed at", secret: "caused the small avalanche that everyone blamed on a yodeller",
       talk: [{says: "“Still using your hands for things?” says {{ rival }}. “Sweet. Don't touch that strap.”"},
              {about: [help, gadget, pack], says: "“I have just the device. It has worked once, and I think I know why.”"}]}
  pedlar:
    - {pronouns: she, age: adult, role: "a pedlar of tea and salt", manner: warm, at: market,
       look: "She carries a lit urn on her back, and goes along the passes steaming like a small volcano.",
       want: "to get everyone sitting down together", fear: "eating alone", secret: "used the same tea leaves from here to the border",
       talk: [{says: "“Drink that,” says {{ pedlar }}. “It's got butter in. Don't think of it as tea and you'll like it.”"},
              {about: [news, road, trade], says: "“First cup, they tell you they're fine. I make my living on the third cup.”"}]}
    - {pronouns: he, age: adult, role: "a pedlar of second-hand echoes", manner: sly, at: market,
       look: "He keeps his stock in corked horns. One of them is always faintly saying hello.",
       want: "to make one really enormous sale", fear: "complete silence", secret: "did most of the echoes himself",
       talk: [{says: "“One careful owner,” says {{ pedlar }}, easing a cork. A tiny voice shouts at a goat."},
              {about: [news, road, trade], says: "“It used to be all yoo-hoo round here. Lately what I'm netting is mostly doors slamming.”"}]}
    - {pronouns: they, age: adult, role: "a pedlar of mittens", manner: nervous, at: market,
       look: "They knit as they walk, and keep to the inside edge of every path.",
       want: "to see every hand in the mountains warm", fear: "heights", secret: "crossed every bridge on the route with their eyes shut",
       talk: [{says: "“Lovely view, I'm told,” says {{ pedlar }}, facing the rock. “What size are you?”"},
              {about: [news, road, trade], says: "“I drop a stitch when there's trouble coming. Look at this one. It's practically a net.”"}]}
  youngster:
    - {pronouns: he, age: child, role: "the goatherd", manner: dreamy, at: wilds,
       look: "He is ten, with a kid goat down the front of his coat and a bite out of his hat.",
       want: "to see somewhere flat", fear: "having to talk in front of people", secret: "taught the goats to open the cheese store",
       talk: [{says: "“Is it true there's places where you put a ball down and it stays?” asks {{ youngster }}."},
              {about: [help, goats, town], says: "“If you want a goat to come, you look at something else and be interested in it. It works on uncles.”"}]}
    - {pronouns: she, age: child, role: "the basket-winder's daughter", manner: blunt, at: inn,
       look: "She has a gap in her teeth through which she can whistle across a valley.",
       want: "to be trusted with the big winch", fear: "being called too little", secret: "rode the onion bucket to the top of the market",
       talk: [{says: "{{ youngster }} looks you up and down. “Ten stone with the pack,” she says. “I'm never wrong.”"},
              {about: [help, winch, town], says: "“I know nineteen knots. Most people here only know three, and they're in charge.”"}]}
    - {pronouns: they, age: child, role: "the horn-blower's apprentice", manner: nervous, at: shrine,
       look: "They are four feet tall and responsible for a horn of eleven.",
       want: "to sound one perfect note", fear: "raising a false alarm", secret: "kept a dormouse in the horn all winter",
       talk: [{says: "“One blast is dinner and two is avalanche,” says {{ youngster }}. “I get hiccups. It's a worry.”"},
              {about: [help, horn, town], says: "“I can be very loud, if someone else says it's all right.”"}]}
belongings:
  - {name: "your red rope", look: "Forty feet, with a splice in the middle that you made yourself."}
  - {name: "your pair of snow goggles", look: "Two slits in a strip of birch. They make everyone look suspicious."}
  - {name: "your wedge of hard cheese", look: "It has served as a meal, a doorstop and a hammer."}
  - {name: "your signal mirror", look: "On a clear day it can say hello to three valleys."}
  - {name: "your felt blanket", look: "Thick as a slice of bread, with your name stitched in one corner."}
  - {name: "your pocket kite", look: "Yellow silk, for finding out what the wind intends."}
  - {name: "your iron-shod staff", look: "It rings on sound rock and clacks on rotten."}
  - {name: "your tin of ginger", look: "Seven pieces left. Each is good for about a hundred steps."}
