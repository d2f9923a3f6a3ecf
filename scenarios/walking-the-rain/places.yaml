places:
  fold:
    name: "the cloud fold"
    look: "A ring of mossy wall on the wet side of the mountains, where young clouds are kept until they are old enough to work. Everything drips."
    tags: [outdoors, public]
    features:
      "wall, moss": "The wall is only waist high. Clouds could leave at any time, but it has never occurred to them."
      "weathercock, barn, roof": "An iron cockerel with a beak like a bradawl, on the ridge of the tackle barn."
      "mountains, road, pass": "Five days up and one down. On the far side the sky is the colour of a tin plate."
      "trunk, mule": "Tibor's trunk is strapped on the mule and padlocked. It clinks."
      "dowager, storm": "A thunderhead nine miles high, with a flat top like a hat. She has been sitting over the next valley for days."
  thornwood:
    name: "Snatchwood"
    look: "The old drove road runs through a wood of blackthorn, roofed over like a tunnel. The trees keep a little of everyone who passes."
    tags: [outdoors, wild]
    features:
      "thorns, trees, branches": "Wool, ribbon, half a wig. The thorns are as long as your finger."
      "sledge, ice, roots": "A block of glacier as big as a wardrobe, jammed between two roots. There is a very old beetle inside it."
      "trunk, mule": "The mule has shut its eyes and is following the clink of its own load."
  market:
    features:
      "umbrellas, hatstand, drawer": "Forty umbrellas in bloom, and under them a drawer of corks, spectacles and string."
      "kites, strings, kite": "The kite stall has nothing left but kites. Every string has been burnt through."
      "braziers, chestnuts": "Level five is all hot food. The air above it wobbles."
  inn:
    features:
      "chimney, pipe, flue": "The stovepipe runs out past the mooring ring. Whatever is said at one end comes out at the other, smelling of soot."
      "ring, mooring, balcony": "An iron ring for tying up clouds, at the end of a plank over nothing."
  throat:
    name: "the Throat"
    look: "An old drovers' tunnel goes under the gorge. Glow-worms cover the roof, and the whole passage breathes in and out with the weather."
    tags: [indoors, dark]
    features:
      "glow-worms, worms, roof": "They have arranged themselves into constellations, from hearsay."
      "carving, wall, walls": "Names of drovers, three hundred years deep, and one line cut larger than the rest."
      "crack, draught, chimney": "A crack in the roof, no wider than a plate, sucking like a drain."
  orchard:
    name: "Seven Pears"
    look: "One cottage and seven trees stand on a shelf of the mountain that the rain has started missing. The leaves rattle."
    tags: [outdoors, private]
    features:
      "trees, pears, leaves, names": "Each has a child's name on a slate, and notches up the trunk that stop at about your height."
      "bucket, yoke, path": "The path to the spring is worn ankle deep. There is only one size of footprint in it."
      "cottage, table, plate": "A table for nine, with a cloth over one end."
  shrine:
    name: "the wind shrine on the pass"
    features:
      "ledger, book, hut": "Thirty years of thunder, spelled as well as Yun could manage."
      "rod, chain": "A copper rod taller than the cairn. Its chain has come out of the ground, and lies in a heap."
      "view, tinder, valley": "Behind you everything is green. Ahead everything is biscuit-coloured, with a few crumbs that are Tinder."
  fields:
    name: "the fields of Tinder"
    look: "Bare terraces go down to a town the colour of toast. Every bowl, bath and boot in the place has been set out on the roofs."
    tags: [outdoors, public]
    features:
      "terraces, seed, earth": "Raked, sown and labelled. The cracks would take your arm."
      "cistern, tank, lid": "A stone tank in the square, with a padlock on its lid."
      "banner, crowd, people": "The banner says WELCOME, CLOUD. Nobody under it is making a sound."
      "dowager, storm": "From underneath she looks like a mountain range hung upside down."

things:
  cloud: {name: "Mizzle", look: "A yearling cloud, dove grey underneath, on forty feet of plaited string. It smells of wet slate and leans on people that it likes.", at: youngster}
  umbrella: {name: "the great green umbrella", look: "Nine feet across, with ribs of ash and no metal in it anywhere.", at: pedlar}
  whistle: {name: "the drover's whistle", look: "Made from a hailstone that never melted. Only weather can hear it.", at: mentor}
