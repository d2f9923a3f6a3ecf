places:
  green:
    name: "the floating green"
    look: "A lawn on barrels, in the middle of two hundred rafts. Cords of every colour run from house to house, so thickly that the swallows go round."
    tags: [outdoors, public, water]
    features:
      "cords, cord, knots": "Each has a luggage label. LENT A LADDER. SAT UP WITH THE BABY. SAID NOTHING ABOUT THE HAT."
      "rafts, houses, planks": "There is not a nail or a chain between them. The planks are only for walking on."
      "oak, bank": "One vast oak stands on the bank, with a groove round its waist. The town's mooring cord goes there."
      "weir, river, mist": "Half a mile down, the river stops at a line of mist. Every so often it swallows."
  bakehouse:
    name: "the bakehouse"
    look: "A brick oven the size of a chapel, with a shop built round it. Hundreds of cords come in at the door and are hung with drying tea towels."
    tags: [indoors, public]
    features:
      "oven, bricks": "Nine tons, and it has never been cold."
      "trapdoor, cellar, floor": {truth forgiven: "There is a flour sack on the trapdoor. The bottom of the sack is paste.", else: "There is a flour sack on the trapdoor, and a cat on the sack."}
      "window, calendar": "The window looks along the whole High Street. The calendar beside it has everybody's birthday on it but one."
  guestraft:
    name: "the guest raft"
    look: "The best raft in town, at the very end, with a view. It is upholstered all over. Casseroles are stacked to the eaves."
    tags: [indoors, private]
    features:
      "casseroles, dishes, cords": "Each trails a cord like a wet hair."
      "armchair, rug, cushions": "The chair is very deep, and has been placed where it would be hard to get out of."
      "sling, nail": "A shepherd's sling hangs on a nail. Somebody has put dried flowers in it."
      "window, view": "It looks at the hills, and at the last plank in town."
  knothouse:
    name: "the Knot House"
    look: "Every cord in town passes through this barn, and they meet in the Great Knot, which is three storeys high and creaks like a ship."
    tags: [indoors, public]
    features:
      "knot, cords": "The outside is this week's. Somewhere in the middle is the first cup of sugar."
      "book, lectern": "The Book of Favours writes itself, in a small, pleased hand."
      "spike, spikes, rack": {truth picked: "A rack for two Knotmaster's spikes. Wren's is not in it.", else: "A rack for two Knotmaster's spikes. Wren's has a cobweb on it."}
  letters:
    name: "the Thank-You House"
    look: "A tall, thin raft, lined to the roof with every thank-you letter ever written in the town. It is always slightly warm."
    tags: [indoors, public]
    features:
      "letters, shelves, bundles": "They are filed by what for: Soup, Rescues, Listening, Socks."
      "box, slot": "Letters go in through a slot, once they have been read enough."
      "ladder, roof": "The ladder runs on wheels, and so does the raft, in a manner of speaking."
  underside:
    name: "the night side of town"
    look: "After dark the rafts knock gently together, and the cords give off a faint glow, brightest where the favour was hardest to do."
    tags: [outdoors, dark, water]
    features:
      "cords, glow": "One that is labelled TOLD ME THE TRUTH is bright enough to read by."
      "washing, roofs, chimneys": "Nightshirts hang in rows, each of them for a moment a suspect."
  inn:
    features:
      "chairs, benches, crowd": "The whole town is here. Because of the slope, the people at the back keep arriving at the front."
      "shears, table, exhibit": "Sabine's biggest shears, labelled EXHIBIT A, beside a yard of live cord."
  reach:
    name: "the river above Gulping Weir"
    look: "The river gathers itself here, brown and smooth and quick. Ahead is a line of mist, with nothing after it."
    tags: [outdoors, water]
    features:
      "weir, mist": "Twenty feet, and then rocks. Nobody has ever been killed by it, but no furniture has survived."
      "oak, bank": "The old oak leans out from the last bend, as if it had been waiting to be needed."
      "rafts, town, cords": "From here you can see how much of the town is gaps."

things:
  cable: {name: "the barber's cord", look: "As thick as your wrist, and striped red and white. The label says CAME WHEN I YELLED.", at: green}
  pulley: {name: "Tib's spare pulley", look: "Boxwood, greased with butter. It will run along any cord in town.", at: youngster}
