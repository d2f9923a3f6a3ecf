title: The Star Down the Well
system: eulab
pitch: "The star that travellers steer by has fallen down a well, and forty people are out in the dark without it."
tags: [confinement]

truths:
  weary:
    text: "The Homing Star jumped. Ever since a well-keeper began selling wishes on it, it has been loaded with more than it can carry, and it will rise only if people take them back."
    cast: {culprit: wellkeeper}
  netted:
    text: "The moles fished the star down by its reflection. The well-keeper's new roof cut off the one sunbeam that warmed their nursery, and the star is staying until the babies have another."
    cast: {culprit: forewoman}

menace:
  name: "the fallen star"
  question: "What is keeping the Homing Star underground?"
  stakes: "The autumn caravan is lost without it, and a star that stays down too long goes out."
  nature: "The star is the size of a lamb and about as worldly. It cannot refuse anyone who needs it, and it dims a little every hour."
  steps:
    - "A pigeon comes in from the caravan. The note says, “Have passed same rock three times. Please advise.”"
    - "The glow in the well has sunk from white to yellow. Above, the neighbouring stars have begun to drift, with nothing to line up on."
    - "A second pigeon arrives, on foot. The caravan is down to its last barrel, and has split into two opinions."
    - "The light in the well is the red of a dying coal. Frost is forming on the bucket."
  omens:
    - "Every compass needle in town is pointing at the floor."
    - "A moth is trying to get into the ground."
    - "You dream of holding a door open for a line of people that has no end."

people:
  star:
    name: Little Homing
    pronouns: it
    age: ageless
    role: "the fallen star"
    look: "Lamb-sized, too bright to look at straight, and apologetic about it."
    manner: dreamy
    want: "to let nobody down"
    fear: "the word “please”"
    secret: {truth weary: "let go of the sky on purpose", else: "could have slipped the net at any time"}
    at: deep
    talk:
      - says: "“You're much bigger than you look from home,” says {{ star }}. “I'd thought that you were all hat.”"
      - about: [fall, sky, why, home]
        says: {truth weary: "“I slipped. It was very slippery. Did you want something? It's quite all right if you do.”", else: "“I'm stuck fast,” it whispers, tucking a loose bit of net back over itself. “Do keep your voice down.”"}
    epilogue:
      knows risen: "On any clear night, however lost you are, one star is standing a little out of its place to be nearer to you."
      else: "You have a small, star-shaped patch of sunburn on one palm, which never fades."
  wellkeeper:
    age: adult
    role: "the keeper of the well"
    look: "A new waistcoat, a money apron, and the hands of somebody who used to haul buckets."
    manner: sly
    want: "never to be poor again"
    fear: "being the cause of it"
    secret: {truth weary: "sold nine thousand wishes, each one guaranteed", else: "threw away three very small letters of complaint"}
    at: wellhead
    talk:
      - says: "“Looking down is a penny,” says {{ wellkeeper }}. “No. Sorry. Habit.”"
      - {about: [wishes, roof, business, star], says: "“A few improvements, that's all. A roof, a turnstile, a bit of advertising. Nobody has complained. Nobody of any size.”"}
    epilogue:
      knows risen: "{{ wellkeeper }} goes back to selling water, and is surprised by how well it is spoken of."
      else: "{{ wellkeeper }} puts up a notice saying CLOSED, and sits beside it, looking down."
  forewoman:
    name: Mrs Delve
    pronouns: she
    age: adult
    role: "the forewoman of the moles"
    look: "Knee-high, in black velvet and smoked spectacles, with a shovel for each hand."
    manner: blunt
    want: "to do right by her own"
    fear: "large people with good intentions"
    secret: {truth netted: "fished a star out of the sky with a hairnet", else: "promised a guest that nobody would be let in"}
    at: warren
    talk:
      - says: "“Mind the ceiling,” says {{ forewoman }}. “It's somebody's floor.”"
      - {about: [star, light, net], says: "“What star? We're moles. We wouldn't know one if we saw it.” She adjusts the smoked spectacles."}
    epilogue:
      likes forewoman: "Wherever you camp from now on, the ground has been softened for you beforehand."
      else: "{{ forewoman }} sends the town a bill for damage to ceilings."
  waiter:
    age: child
    role: "the caravan leader's child"
    look: "Seven years old, in a grown-up's scarf, facing the road."
    manner: nervous
    want: "to see the caravan come in"
    fear: "having wished too hard"
    secret: "wished on the star a hundred times on the night that it fell"
    at: wellhead
    talk:
      - says: "“Mum says just keep it over your left shoulder and you can't go wrong,” says {{ waiter }}. “What does she do if it isn't there?”"
    epilogue:
      knows risen: "{{ waiter }} is asleep when the caravan comes in, and is carried to bed, scarf and all, by its owner."
      else: "{{ waiter }} is at the roadside when the caravan straggles in, and from then on will not let it leave without a very long piece of string."

places:
  wellhead:
    name: "the wishing well"
    look: "An old stone well has been given a turnstile and a smart tin roof, with one small hatch for viewing the star. Light is coming up it."
    tags: [outdoors, public]
    features: {"roof, hatch": "Put up this summer. The hatch is opened only at night, for customers.", "sign, turnstile": "WISH ON THE HOMING STAR! RESULTS GUARANTEED!", "rope, bucket, windlass": "The bucket would take one person, folded."}
  shaft:
    name: "the well shaft"
    look: "Wet stone goes up to a coin of sky and down to a glow. Ferns grow upside down here, towards the new light."
    tags: [indoors, dark, water]
    features: {"ferns, stones": "Centuries of dropped things have lodged among them, mostly spectacles.", "ledge, door": "A round door, a foot high, with a boot scraper."}
  warren:
    name: "the moles' town"
    look: "Streets of polished earth wind away under a ceiling of roots. You can go anywhere, on your elbows."
    tags: [indoors, dark]
    features: {"roots, ceiling": "Carrots hang from it like lamps, each with an owner's ticket.", "streets, signs": "The signs are smells."}
  deep:
    name: "the bottom of everything"
    look: "A round cave beside a black lake, lit like noon. Every drip has a rainbow in it."
    tags: [indoors, water]
    features: {"lake, water": "Blind white fish have gathered in a ring, to feel the shine.", "drips, rainbow": "The colours are getting fewer."}

things:
  goggles: {name: "the smoked spectacles", look: "Mole-sized. They will do for one eye at a time.", at: warren}
  long_line: {name: "the town's long line", look: "Bell ropes, reins and washing lines, with a peg still on.", at: market}

revelations:
  lift:
    question: "How does a star get back up?"
    text: "A star cannot be hauled. It weighs as much as whatever is on its mind, and rises by itself once that is seen to."
    vision: "An anvil laughs, and floats away."
  burden:
    question: "What is on the star's mind?"
    text: {truth weary: "The star is crushed under thousands of guaranteed wishes, and needs people to take them back.", else: "The star is keeping the moles' babies warm, since the well's new roof took their sunbeam."}
    vision: {truth weary: "A donkey, somewhere beneath a mountain of parcels.", else: "A row of pink thumbs, shivering under a tin lid."}
clues:
  old-fall: {reveals: lift, about: [market, mentor], text: "The last star that fell broke every chain in the county, then floated off when somebody cheered it up."}
  light-as-laugh: {reveals: lift, about: [star, deep], text: "When the star forgets its troubles for a moment, it lifts off the ground."}
  sinking: {reveals: lift, about: [shaft], text: "The star fell lightly at first, and grew heavier the more it saw and heard."}
  in-the-shaft:
    reveals: burden
    about: [shaft]
    text: {truth weary: "The shaft is strewn with wishes that the star shed as it fell, each as heavy as a flatiron.", else: "A chain of tiny mirrors runs down the shaft, set to catch a noon sunbeam that no longer comes."}
  takings:
    reveals: burden
    about: [wellkeeper, market]
    text: {truth weary: "The star used to get a dozen wishes a year. Since the advertising, it has had nine thousand.", else: "Three tiny letters begged the well-keeper to take the roof off before the cold weather."}
  mole-talk:
    reveals: burden
    about: [forewoman, warren]
    text: {truth weary: "The moles are hiding the star at its own request, and have banned the words “I wish”.", else: "The moles' nursery is icy and empty, and all the cots have been carried down to the star."}
  star-talk:
    reveals: burden
    about: [star, deep]
    text: {truth weary: "The star mutters an endless list of other people's wants, and flinches when asked for anything.", else: "The star is curled round something small that squeaks, and the net on it is not even tied."}

scenes:
  it-falls:
    kind: opening
    title: "A gap in the sky"
    question: "Who is going down the well?"
    place: wellhead
    people: [wellkeeper, waiter]
    mood: danger
    text: "You are walking into {{ words.town }} by the Homing Star, as everyone does, when it wobbles. It comes down over your head with a sound like a wet finger on a glass, and goes through the roof hatch of the well. {{ wellkeeper }}, {{ wellkeeper.role }}, drops the cash box. Beside you {{ waiter }}, {{ waiter.role }}, says, “But Mum's still out there.”"
    features: {"sky, gap": "The other stars look like a sentence with the verb gone.", scarf: "It smells of pack animals and cinnamon."}
    pressure: "While the grown-ups argue, {{ waiter }} has climbed into the bucket. The catch slips, and the windlass starts to spin."
    close:
      settled: "“Forty people in that caravan, and nothing to steer by,” says {{ wellkeeper }}, {{ wellkeeper.role }}. Everyone measures the bucket by eye, and then you. You are just the size."
      else: "The child's scarf snags on the handle and saves the day. When the shaking has stopped, the town agrees that forty travellers need that star, and that a Wanderer would be the least missed."
    twists:
      - {id: crowd-wishes, move: raise-stakes, why: "Nobody has ever had a star so handy.", text: "People are running up in their nightclothes to shout requests down the well. There is a far-off groan, and the light sinks a good deal lower.", do: [clock +1]}
    actions:
      hear-it-land:
        label: "Put your head over the edge and listen to it fall"
        like: ["look down the well", "listen"]
        success: "It drifts at first, like thistledown. Then a small clear voice says, “Oh dear,” and it drops a bit. “Oh, the poor things,” it says, and goes down like a safe."
        do: [clue sinking]
      not-your-fault:
        label: "Crouch down and ask {{ waiter }} what the matter really is"
        like: ["comfort the child"]
        goal: mend
        target: waiter
        roll: empathy
        tags: [comfort]
        stake: "mental Helpless"
        success: "“I wished on it a hundred times tonight. I think I pulled it off.” You say that nobody of seven is that strong. You are given a toffee, for the star."
        do: [regard waiter +2: "you said that it was not the wishing", item: "a toffee for the star"]
        failure: "You say that Mum is sure to be fine. “How do you know?” says {{ waiter }}, really asking."
      sound-the-well:
        label: "Drop a pebble and work out the depth"
        like: ["measure the well"]
        when: [beats 1-]
        roll: cunning
        stake: "mental Daunted"
        success: "At a count of three it hits something wooden, and a tiny voice says, “Oi.” So there is a ledge with a door on it, well within reach of the rope."
        do: [edge: "a known ledge, three seconds down"]
        failure: "You have reached ninety when somebody gently leads you away."
      grab-windlass:
        label: "Get both hands on the windlass before anyone falls"
        like: ["grab the handle", "stop the bucket"]
        goal: protect
        roll: will
        tags: [protect]
        stake: "physical Rapped by the handle"
        settles: true
        success: "It lifts you off your feet twice, and then you have it. You wind up one bucket, containing one furious rescuer."
        do: [regard wellkeeper +1: "you held the windlass"]
        failure: "The handle comes round six times, and you are there for all of them."
      swear-to-go:
        label: "Call out that you will go down yourself, so that no child needs to"
        like: ["volunteer", "promise to fetch it"]
        goal: sway
        target: waiter
        roll: passion
        stake: "mental Cold feet"
        settles: true
        success: "A hand shoots out and catches the rim. “Promise?” You spit and shake on it, and use the handshake to lift {{ waiter }} out."
        do: [regard waiter +1: "you promised to go"]
        failure: "“You're only saying that,” says {{ waiter }}, going down."

  every-rope-in-town:
    lead: "Gather rope at {{ market }}, and ask what has changed at the well"
    title: "Every rope in town"
    question: "What is {{ wellkeeper }} not saying?"
    place: market
    people: [wellkeeper, mentor]
    text: "People are bringing string by lantern light. {{ mentor }}, {{ mentor.role }}, has turned up, as usual just when you would rather not be watched. {{ wellkeeper }} is directing everybody, with one hand clamped over the pocket of the money apron."
    features: {"string, rope, heap": "Bell ropes, reins and one string of sausages, brought in error.", "apron, pocket": "There is paper in it as well as coin."}
    pressure: "The blacksmith arrives with a plan of his own, involving a grappling hook and eight oxen. He is getting a lot of nods."
    close:
      settled: "{{ wellkeeper }} takes off the money apron, and goes to help with the knots."
      else: "{{ wellkeeper }} slips away to see to the turnstile. The blacksmith is sharpening his hook."
    twists:
      - {id: granny-knots, move: raise-stakes, why: "Everyone wanted to tie a bit.", text: "While your back is turned, the infants' class is allowed to help with the knots. Nobody can remember which ones.",
         debt: {title: "There is a doubtful knot somewhere in your gear", move: raise-stakes, do: [physical you: "Dropped on your tail"],
           text: "You find out which knot the infants tied. It is a bow, a very nice one, and your whole weight is on it at the time.",
           avert: {label: "Go over every knot that you carry, by feel", goal: mend, roll: will, stake: "physical Sore fingertips",
             success: "The ninetieth has jam on it. You tie it again.",
             failure: "They all begin to feel doubtful."}}}
    actions:
      ask-last-time:
        label: "Ask {{ mentor }} whether this has ever happened before"
        like: ["ask my mentor"]
        target: mentor
        success: "“Once, into a turnip field. They broke every chain in the county on it. Then a girl who was bringing the lunches asked it what was wrong, and they had a chat, and up it went like a bubble.”"
        do: [clue old-fall]
      splice-line:
        label: "Splice the whole heap into one sound line"
        like: ["tie the ropes"]
        goal: get
        roll: will
        tags: [craft]
        stake: "physical Blistered"
        success: "You test each join with your own weight, from the market clock. It comes to six hundred feet, not counting the sausages."
        do: [gain long_line]
        failure: "You finish at dawn, find the two ends, and discover that they are the same end."
      light-beacon:
        label: "Get a bonfire lit on the hill, to give the caravan something"
        like: ["light a beacon"]
        goal: protect
        roll: ardour
        stake: "physical Smoke in the lungs"
        success: "You run up with a door on your back, and others follow with chairs. It is a poor sort of star. But very far out, a spark is waved in answer."
        do: [clock -1]
        failure: "The wood is wet. You succeed in hiding several more stars."
      jostle-apron:
        label: "Ask {{ wellkeeper }} to hold this rope, and this one"
        like: ["pick the pocket", "look in the apron"]
        target: wellkeeper
        roll: cunning
        tags: [sneak]
        stake: "mental Called a pickpocket"
        settles: true
        success:
          truth weary: "With both hands full, the pocket gapes. It holds the tally. Last year: twelve wishes, free. This year, since the signs went up: nine thousand and six, guaranteed."
          else: "With both hands full, the pocket gapes. It holds three letters the size of stamps, in muddy capitals. KINDLY REMOVE ROOF BEFORE FROST. The third just says PLEASE."
        do: [clue takings]
        failure: "{{ wellkeeper }} takes the second rope in {{ wellkeeper.their }} teeth."
      own-mistake:
        label: "Tell {{ wellkeeper }} about the worst mistake that you ever made"
        like: ["persuade the keeper", "confide"]
        goal: sway
        target: wellkeeper
        roll: passion
        stake: "mental Exposed"
        settles: true
        success:
          truth weary: "It is a fair swap. “It used to get a dozen a year,” says {{ wellkeeper }}. “I've sold nine thousand. I did notice it flickering. I put that on the poster.”"
          else: "It is a fair swap. {{ wellkeeper }} shows you three muddy letters, no bigger than stamps, begging for the roof to come off before the frost. “I thought that it was children, playing.”"
        do: [clue takings, regard wellkeeper +2: "you owned up first"]
        failure: "“How dreadful,” says {{ wellkeeper }}, much cheered. “I'm glad that I've never done anything like that.”"

  down-the-shaft:
    lead: "Ride the bucket down and search the shaft"
    title: "Lower away"
    question: "What did the star pass on its way down?"
    place: shaft
    mood: danger
    text: "The voices overhead shrink to a mutter. You turn slowly on the rope, with your knees by your ears and your shadow above you. Something glints on the far wall, out of reach. Then the bucket stops with a jerk: that is all the rope there is."
    features: {"glint, wall": "There is another below it, and another.", "scorch, marks": "The star has left a trail down the stones.", "newt, crack": "An elderly newt, with a paw over its eyes."}
    pressure: "Water begins to spit from between the stones. The star has cracked something on its way past, and the bucket is filling."
    close:
      settled: "You give two tugs and rise, dripping, with something to tell."
      else: "You are wound up backwards, much too fast, and arrive wearing a fern."
    twists:
      - {id: dropped-down, move: lose-gear, cast: {bit: [thing, loose]}, why: "Everything in a well goes one way.", text: "You feel {{ bit }} slide out of your pack. It gets smaller for a remarkably long time.", do: [lose bit]}
    actions:
      read-scorches:
        label: "Read the marks that the star left on the wall"
        like: ["look at the scorch marks"]
        success: "Up here it barely singed the moss. Lower down it has chipped the stone, and lower still it has ploughed a groove. Things do not usually put on weight as they fall."
        do: [clue sinking]
      shade-newt:
        label: "Make a sunshade for the dazzled newt"
        like: ["help the newt"]
        goal: mend
        roll: empathy
        tags: [animal]
        stake: "physical Slimed"
        success: "A fern and a lost spectacle case do the job. The newt regards you for a while, then walks deliberately to a certain stone and knocks, three and one. It is the moles' knock."
        do: [fact mole-knock: "The moles open to a knock of three and one."]
        failure: "It mistakes your meaning, and goes to ground inside your shirt."
      plug-leak:
        label: "Wedge the cracked stones before the spring breaks through"
        like: ["plug the leak"]
        goal: protect
        roll: cunning
        tags: [craft]
        stake: "physical Soaked to the skin"
        success: "Wishing pennies make excellent wedges. You tap in about four shillings, and the water that would have poured down on the star thinks again."
        do: [clock -1]
        failure: "You stop one hole, and learn where the water goes instead."
      swing-bucket:
        label: "Swing the bucket until you can grab the glinting thing"
        like: ["swing across"]
        goal: get
        roll: ardour
        stake: "physical Banged head"
        settles: true
        success:
          truth weary: "It is the size of a pea, and nearly takes your arm off. “A pony,” it says. The ledges are covered in them, shaken loose in the fall: “Taller.” “Let her notice me.” “A bigger pony.”"
          else: "It is a mirror, made from a spoon. It is aimed at another, and that at another, all the way down to a little window. They are set for the noon sun, and above you is a tin roof."
        do: [clue in-the-shaft]
        failure: "You ring the well like a bell, with yourself as the clapper."
      climb-on-down:
        label: "Leave the bucket and go on by your fingertips"
        like: ["climb down"]
        goal: reach
        roll: will
        tags: [climb]
        stake: "physical Numb fingers"
        settles: true
        success:
          truth weary: "Every hold has a shining bead in it, too heavy to flick away. They whisper as you touch them, wanting luck, wanting curls. These are only the wishes that the star dropped."
          else: "You pass thirty bits of polished tin, each tilted at the next. The lowest points through a window marked NURSERY. There is dust on them, about as old as the new roof."
        do: [clue in-the-shaft]
        failure: "One of the stones is a toad. You come back to the bucket faster than you left it, and head first."

  moles-town:
    lead: "Follow the glowing molehills to a way underground"
    title: "No star here"
    question: "Why are the moles so anxious to see you go?"
    place: warren
    people: [forewoman]
    text: "The biggest molehill has stairs in it. At the bottom stands {{ forewoman }}, {{ forewoman.role }}, with a blaze of light coming round the door behind her. “No stars today, thank you,” she says. Every mole in the street is wearing smoked spectacles, and several are peeling."
    features: {"door, light": "They have stuffed the keyhole, and the stuffing is glowing.", "prop, props": "The star's arrival has left the high street sagging on one bent prop.", "spectacles, stall": "A stall is doing a brisk trade in them."}
    pressure: "Moles have been quietly digging all round you. The patch that you are lying on is now more of a lid."
    close:
      settled: "{{ forewoman }} shows you out herself. “You're not bad,” she says, “for an overhead.”"
      else: "The floor tips. A long, smooth tunnel delivers you into a cabbage patch, and closes."
    twists:
      - {id: stuck-fast, move: block-the-way, when: [not succeeded], why: "The street was not built for your size.", text: "You breathe in at the wrong moment and cork the high street. Traffic backs up in both directions, and somebody starts selling worms to the queue.", do: [snag: "a jam of indignant moles"]}
    actions:
      buy-goggles:
        label: "Buy some smoked spectacles, and make no remark"
        like: ["get spectacles"]
        goal: get
        success: "They cost one bootlace. “For the glare,” says the stallholder, “off the, er, the dark.” You agree that it is very glaring dark for the time of year."
        do: [gain goggles]
      be-a-prop:
        label: "Put your back under the sagging street while they mend it"
        like: ["hold up the roof", "help the moles"]
        goal: protect
        roll: will
        tags: [endure]
        stake: "physical Bent double"
        success: "For half an hour you are a public building. {{ forewoman }} walks round you with a plumb line and can find nothing to complain of, which shakes her."
        do: [regard forewoman +2: "you held up the high street"]
        failure: "You straighten a little too much, and somebody's parlour comes through, with the somebody."
      tried-lifting:
        label: "Ask a mole in a sling how he hurt himself"
        like: ["talk to the injured mole"]
        roll: empathy
        stake: "mental Given the cold shoulder"
        success: "“Not lifting a star,” he says. “Two hundred of us couldn't not budge it. Then young Clod fell in the lake, and it didn't laugh, and it didn't go up a yard in the air.”"
        do: [clue light-as-laugh]
        failure: "“Tennis,” he says."
      wrong-turning:
        label: "Ask for the way out, and take every wrong turning"
        like: ["explore", "sneak past"]
        roll: cunning
        tags: [sneak]
        stake: "mental Thoroughly lost"
        settles: true
        success:
          truth weary: "You blunder into a guardroom, where orders are scratched on the wall. OUR GUEST IS NOT AT HOME, BY REQUEST. ANYONE SAYING “I WISH” WILL BE FINED."
          else: "You blunder into a long room with ducks painted on the wall, and icicles. Thirty pale oblongs show where the cots stood. Their wheel tracks lead away under the shining door."
        do: [clue mole-talk]
        failure: "You take every wrong turning, and they work."
      speak-of-caravan:
        label: "Tell {{ forewoman }} about the child waiting by the road"
        like: ["appeal to her", "ask for the star"]
        goal: sway
        target: forewoman
        roll: passion
        prepared: {knows mole-knock: "you knocked like a neighbour"}
        stake: "mental Rebuked"
        settles: true
        success:
          truth weary: "She polishes her spectacles. “It came to my door and said, ‘Hide me.’ Shaking. We can't even say ‘I wish it were dinner time’ in front of it. You think of something, for I can't.”"
          else: "She polishes her spectacles. “One child. I've thirty, born bald, and ice on the nursery wall. I've moved the cots to the only warm thing there is. You think of something, for I can't.”"
        do: [clue mole-talk, regard forewoman +1: "you told her about the waiting child"]
        failure: "“Funny,” she says, “how it's an emergency when it's upstairs.”"

  across-the-lake:
    lead: "Find where the well's water comes out, and follow it in to the star"
    title: "Noon, underground"
    question: "What does the star have to say for itself?"
    place: deep
    people: [star]
    mood: quiet
    text: "You wade up a stream in the dark until the dark runs out. On an island in the lake lies {{ star }}, {{ star.role }}, sunk to its middle in solid rock, with its back to you. “I'm so sorry,” it says. “Is someone lost?”"
    features: {"island, rock": "It is dented like a pillow.", "net, beads": {truth weary: "What looked like a net is thousands of tiny beads, clinging all over it.", else: "A hairnet, draped loosely over one point."}}
    pressure: "The light dips, and for a moment you can look straight at it. “That keeps happening,” it says. “Is it normal, down here, to feel sleepy?”"
    close:
      settled: "“Nobody has ever come to see me,” says {{ star }}. “They just look.” It lights you all the way back."
      else: "The star turns itself down to a glimmer and pretends to be a stone. You find your way out by feel."
    twists:
      - {id: slip-of-wish, move: threat-advances, why: "It is a hard thing not to say.", text: "“I wish you'd just,” you hear someone begin, and it is the echo of your own mutter. “Of course,” says the star faintly, and the island cracks under it.", do: [clock +1]}
    actions:
      warm-through:
        label: "Dry your socks, and ask for nothing"
        like: ["rest", "sit with the star"]
        goal: mend
        success: "Starlight, close to, is like a bath. Your aches steam off with the socks. After a while the star asks what socks are, and whether they hurt."
        do: [recover you, regard star +1: "you asked for nothing"]
      hats-from-above:
        label: "Act out what people look like from above"
        like: ["make it laugh", "cheer it up"]
        goal: mend
        target: star
        roll: ardour
        tags: [perform]
        stake: "physical Cracked shin"
        success: "You do a hat going to market, and two hats in love. The star chimes with laughter, and bobs clean out of its dent. Then it remembers something, and comes down like a ton of bricks."
        do: [clue light-as-laugh, regard star +1: "you did the hats"]
        failure: "You do a hat falling off a rock, without meaning to. The star thinks that it is to blame."
      try-to-lift:
        label: "Wrap your hands in your coat and try its weight"
        like: ["lift the star"]
        goal: get
        target: star
        roll: will
        stake: "physical Sunburnt arms"
        success: "You might as well lift the county. But you keep at it until your face makes it giggle, and for that second it is no heavier than a balloon."
        do: [clue light-as-laugh]
        failure: "Something gives, and it is your coat."
      listen-under:
        label: "Stay quiet until it forgets that you are there"
        like: ["listen to the star", "ask what is wrong"]
        target: star
        tags: [sneak]
        roll: empathy
        stake: "mental Very small"
        settles: true
        success:
          truth weary: "It begins to mutter. “A pony for Wilf, rain for the beans, no rain for the wedding, and I don't know how to do any of them. I only know how to stay still and be north.”"
          else: "It begins to hum, and rock a little. From somewhere within its curl comes a squeak. “Hush,” it says, “I'm not going anywhere,” and the net slides off, and it pulls it back on."
        do: [clue star-talk]
        failure: "It is very good at waiting. It once waited for a glacier."
      swim-round:
        label: "Swim round to see its other side"
        like: ["go round the island"]
        goal: reach
        roll: cunning
        prepared: {holding goggles: "you can look straight at it"}
        tags: [swim]
        stake: "physical Spots before the eyes"
        settles: true
        success:
          truth weary: "You come up under its shadow. It is counting the beads that crust it, and naming what each one wants. You say, “Could you,” and it flinches so that the lake slops."
          else: "You come up under its shadow. Tucked along its warm side is a row of little pink somethings, fast asleep. The net is not tied to anything; the star is holding it on."
        do: [clue star-talk]
        failure: "You surface with your eyes open, a foot from a star."

  the-lift:
    kind: finale
    title: "Six hundred feet of night"
    question: "Can you get the star into the sky before it goes out?"
    place: deep
    people: [star, forewoman]
    mood: danger
    text: "Overhead, the blacksmith has lost patience and set his oxen to a grappling hook. It misses the star and pulls the plug out of the lake's roof. You reach the cave as the water does. {{ star }}, {{ star.role }}, is down to an ember, and {{ forewoman }}, {{ forewoman.role }}, is shouting for sandbags."
    stages:
      - text: "The flood is climbing the island. Where it touches the star, it hisses, and a bit more light goes."
        actions:
          mole-drain:
            label: "Ask {{ forewoman }} for every digger that she has"
            when: [likes forewoman]
            prepared: {likes forewoman: "the moles will dig for you"}
            goal: protect
            roll: empathy
            stake: "physical Mud to the eyes"
            success: "You say where, and have the sense not to say how. Three hundred moles go into the bank like a dropped knife, and the lake follows them out."
            failure: "You point left, to people who do not use pointing. The drain is dug in the end, but the star is half under by then."
          find-the-crack:
            label: "Put on the spectacles and find where the water can be turned"
            when: [holding goggles]
            prepared: {holding goggles: "you can see through the glare and steam"}
            goal: protect
            roll: cunning
            stake: "physical Scalded"
            success: "Through the steam you spot one slab that is steering the whole torrent. A kick sends the water off down another hole."
            failure: "They mist over. You shift the wrong slab, and have to shift it back."
          be-the-dam:
            label: "Lie down between the star and the water"
            goal: protect
            roll: passion
            tags: [protect]
            stake: "physical Frozen one side, baked the other"
            success: "The flood shoves at your back and goes round. “Nobody has ever been in front of me before,” says the star, and brightens a shade."
            failure: "You are not as wide as a lake. One of its five points goes dark."
          bail:
            label: "Bail with the well bucket, like a mad thing"
            goal: protect
            roll: ardour
            stake: "physical Arms like string"
            success: "Moles form a line behind you with thimbles and hats. Between you, the water is held to a draw until the roof runs dry."
            failure: "It is some time before you notice where the water that you throw is landing."
      - text: "What has to be done next needs the town, and the town is at the top of the shaft, arguing. The hook has brought down the rope."
        people: []
        actions:
          up-the-line:
            label: "Send a bat up with the end of the long line, and follow it"
            when: [holding long_line]
            prepared: {holding long_line: "you tested every knot"}
            goal: reach
            roll: will
            tags: [climb]
            stake: "physical Skinned palms"
            success: "Bell rope, reins, washing line: you know each by the feel. You come over the rim, and the arguing stops."
            failure: "The bat ties a poor knot. You do the last part twice, and arrive with hardly the breath to be listened to."
          ride-a-laugh:
            label: "Tickle a laugh out of the star, and kick off from the bounce"
            when: [knows lift]
            prepared: {knows lift: "you know what makes it light"}
            goal: reach
            roll: cunning
            stake: "physical Bumped on the roof"
            success: "You whisper what the blacksmith looks like from below. The star gives one hiccup of joy, with you standing on it, and you pop out of the well like toast."
            failure: "It is too tired for more than a smile. That gets you a third of the way, and the rest is fingernails."
          chimney-up:
            label: "Put your back on one wall and your feet on the other, and walk"
            goal: reach
            roll: will
            tags: [climb, endure]
            stake: "physical Raw back"
            success: "You do not look up or down, only at the next stone. At last a small hand takes hold of your collar, and pulls with all its might."
            failure: "The shaft widens near the top. You hang there, fully stretched, until someone thinks of a hay rake."
          shout-up:
            label: "Use the shaft as a trumpet, and call for quiet and a ladder"
            goal: reach
            roll: passion
            stake: "physical Voice in shreds"
            success: "The well speaks, in a voice as wide as a barn, and what it says is “HELP”. Every ladder in town comes down, tied end to end."
            failure: "What comes out at the top is “ELP ADDER”. Much time is lost before anyone will come near."
      - text: "You stand on the rim with the whole town before you, and {{ wellkeeper }} in front. Below, the light is a pinprick. They will do whatever you say, once."
        people: [wellkeeper, waiter]
        actions:
          unwish:
            label: "Have everyone call down the well and take back their wishes"
            like: ["take back the wishes"]
            prepared: {"truth weary, knows burden": "you know what is weighing on it"}
            goal: mend
            roll: passion
            stake: "mental Bereft"
            success:
              truth weary: "You go first, with the one that you have had longest. Then {{ waiter }} leans over. “Never mind about Mum. I mean, I'll mind. You needn't.” After that they come in hundreds, and the pinprick starts to grow."
              else: "They do it handsomely. “That's kind,” says a faint voice from below, “but I never minded those. Could somebody possibly bring a very small blanket?”"
            failure: "Each is quite willing for the others to begin. “I did pay for mine,” somebody says."
          off-with-roof:
            label: "Tear the roof off the well, and promise that it will stay off"
            like: ["remove the roof", "give the moles their sunbeam"]
            prepared: {"truth netted, knows burden": "you know who needs the sunbeam"}
            goal: mend
            roll: ardour
            stake: "physical Cut by tin"
            success:
              truth netted: "You get one corner up, and {{ wellkeeper }} takes the other. Down go the town's hot-water bottles, to last until noon. There is a pause, as of someone tucking in thirty babies. Then the pinprick starts to grow."
              else: "It comes off with a shriek, and there is the whole sky. “Oh, don't,” says a faint voice from below. “They can all see me. They'll think of more things.”"
            failure: "It is the one thing in town that was built properly. The bolts hold, and hold, and hold."
          send-lanterns:
            label: "Leave the star be, and lead everyone out with lanterns to find the caravan"
            goal: protect
            roll: will
            tags: [track]
            stake: "physical Walked off your feet"
            success: "You post a person every hundred yards, out and out into the dark, until the last lantern is yours. Something ahead of you smells of cinnamon."
            failure: "The town runs out nine miles short. You stand at the end of the line, calling."

twists:
  - {id: moth-cloud, move: block-the-way, tags: [insects], when: [scene 2+, not finale], why: "It is the best lamp that there has ever been.", text: "Every moth in {{ words.land }} has come to see the star, and a bit of its shine is on you. They settle three deep.", do: [snag: "a coat of admiring moths"]}
  - {id: north-wanders, move: lose-time, when: [scene 2+, not finale], why: "With the star gone, directions are coming loose.", text: "North slips. You feel it go, like a stair that is not there, and it takes an hour to find out which way you are facing.", do: [clock +1]}
  - {id: star-buyer, move: draw-attention, when: [scene 2+, not finale], why: "A fallen star is worth something.", text: "You learn that a duke's agent has come to town with a lead-lined box and a chandelier fitting, and is paying for news of your movements.",
     debt: {title: "A duke's agent means to have the star for a chandelier", move: threat-advances, do: [clock +2],
       text: "The duke's agent has been fishing down the well with tongs. He got only one spark, but the light below is the weaker for it.",
       avert: {label: "Start a rumour, for the duke's agent, of a bigger star elsewhere", goal: sway, roll: cunning, stake: "mental Caught in a tall story",
         success: "You let it slip that the moon has been seen lying in a pond two counties away. His carriage is heard leaving at a gallop.",
         failure: "He pays your messenger double to say who sent it."}}}

endings:
  - {id: only-north, title: "Only North", grade: good, when: [truth weary, won unwish], do: [flag risen], text: "It comes up the well like a bubble, through the hatch, and on until it clicks into place. Bells are heard on the road before dawn. Having listened to each other's wishes, people find that they can manage several; Wilf gets a share in a pony.", loose_end: "One wish was never taken back, and the star has started trying to grant it."}
  - {id: right-to-light, title: "Ancient Lights", grade: good, when: [truth netted, won off-with-roof], do: [flag risen], text: "The star rises out of the well with a hairnet over one point, and is wearing it still. The caravan walks in under it at sunrise. At noon a sunbeam goes down the shaft from spoon to spoon, and thirty small voices say “Ooh.”", loose_end: "One of the baby moles has begun to glow, and to bump along the ceiling."}
  - {id: low-star, title: "A Low Star", grade: mixed, when: [truth netted or tried unwish, truth weary or tried off-with-roof], text: "The star heard you try, and that lifts it as far as the top of the weathervane. It is enough for the caravan to limp in by, in the end. The town is coming round to your idea, and it gains about a yard a week.", loose_end: "Travellers from far off can no longer see the Homing Star, and are arriving in the wrong countries."}
  - {id: lantern-road, title: "The Lantern Road", grade: mixed, when: [wins 2+ or won send-lanterns], text: "The star lives, as a night light for moles, and stays where it is. Lanterns and patience get the travellers home. From now on somebody must stand out there every night, and there is a hole in the sky that the eye keeps going to.", loose_end: "Something else has noticed the vacancy in the sky."}
  - {id: gone-out, title: "A Warm Stone", grade: bad, text: "The pinprick closes. The moles bring it up next day, a grey stone the size of a lamb, not quite cold. The caravan loses its goods, its tempers and most of the autumn, and nobody in {{ words.town }} travels by night again.", loose_end: "Somebody is keeping the grey stone in a warm oven, and swears that it ticks."}
