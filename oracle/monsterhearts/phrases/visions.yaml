# What Gaze Into the Abyss adds to a scene, in the way that `me`'s skin sees. `other` is whoever is seen into.
# A clear vision, when the scene has told none of its own.
mh-lucid-vision:
  - {when: [skin me drowned], text: "Cold water closes over your head again, and down there you can see for miles."}
  - {when: [skin me moth], text: "Everything goes dark but one lit window, and you are on the glass, looking in."}
  - {when: [skin me magpie], text: "You are high up, on black and white wings, and something glints below."}
  - {when: [skin me tinderbox], text: "A match flares behind your eyes, and you see by it until it burns down."}
  - {when: [skin me knell], text: "The ringing in your ears draws out to one clear note, with a voice inside it."}
  - {when: [skin me effigy], text: "The straw in your head rustles, and gives up something that the town stuffed there."}
  - "The vision clears like a wiped mirror, and shows you one true thing from very close."
  - "For a breath you are somewhere else, just behind somebody who thinks that they are alone."
# After a scene's own vision, when there is a clue to give and no picture for it.
mh-further-knowledge:
  - {when: [skin me drowned], text: "You surface with a mouthful of {{ words.water }}. Every secret drains there, and this one tastes of {{ menace }}."}
  - {when: [skin me drowned], text: "On the way up, another drowned thing puts its lips to your ear, and tells you about {{ menace }}."}
  - {when: [skin me drowned], text: "Water trickles out of your ear, whispering what it has overheard about {{ menace }}."}
  - {when: [skin me moth], text: "Your feelers come back dusty. You lick one clean, and taste something about {{ menace }}."}
  - {when: [skin me moth], text: "Small moths have settled in your hair. They have been at every window in town, and have news of {{ menace }}."}
  - {when: [skin me moth], text: "A bright spot stays on your eyes. You blink, and read in it something about {{ menace }}."}
  - {when: [skin me magpie], text: "You never leave anywhere empty-handed. Under your tongue, cold as a ring, is a stolen fact about {{ menace }}."}
  - {when: [skin me magpie], text: "On your way out you pick the dark's pocket, and get something about {{ menace }}."}
  - {when: [skin me magpie], text: "Your throat clicks, and repeats in a stolen voice what somebody knows about {{ menace }}."}
  - {when: [skin me tinderbox], text: "The vision burns up from the edges. You can read one line in the ash, about {{ menace }}."}
  - {when: [skin me tinderbox], text: "You breathe out smoke, and for a second it makes words, about {{ menace }}."}
  - {when: [skin me tinderbox], text: "Your palm stings. Something about {{ menace }} has come up on it, in tiny blisters."}
  - {when: [skin me knell], text: "Afterwards your ears ring, and the ringing has words in it, about {{ menace }}."}
  - {when: [skin me knell], text: "Your back teeth hum like a radio. Through the static comes something about {{ menace }}."}
  - {when: [skin me knell], text: "A far-off bell tolls you back, and you understand it. It is talking about {{ menace }}."}
  - {when: [skin me effigy], text: "Something scratches in your throat. You pull out a slip of paper, with a line on it about {{ menace }}."}
  - {when: [skin me effigy], text: "Your stuffing shifts, and something that the town will not say about {{ menace }} pokes through a seam."}
  - {when: [skin me effigy], text: "A crow that lives in your chest has been listening too, and mutters what it knows about {{ menace }}."}
  - "You come back with a nosebleed, and one more thing that you know about {{ menace }}."
  - "Your hand has been writing on your other arm, meanwhile. It is about {{ menace }}."
# After a scene's own vision, and before a revelation's.
mh-further-clue:
  - {when: [skin me drowned], text: "Then you sink deeper, to where the water is perfectly clear."}
  - {when: [skin me drowned], text: "Then the current turns you over, and you see what lies underneath."}
  - {when: [skin me moth], text: "Then a brighter light comes on, further in, and you go to it."}
  - {when: [skin me moth], text: "Then your feelers swing round, and you are at another window."}
  - {when: [skin me magpie], text: "Then something glints behind all that, and you snatch it."}
  - {when: [skin me magpie], text: "Then you lift a corner of the vision, and find a better one hidden under it."}
  - {when: [skin me tinderbox], text: "Then the picture catches fire, and you see another through the hole."}
  - {when: [skin me tinderbox], text: "Then the heat jumps, and lights up somewhere else."}
  - {when: [skin me knell], text: "Then the ringing drops an octave, and shakes a second picture loose."}
  - {when: [skin me knell], text: "Then a bell strikes once, and you are somewhere else."}
  - {when: [skin me effigy], text: "Then a stitch bursts behind your eyes, and lets in more."}
  - {when: [skin me effigy], text: "Then you are up on a pole, high over town, and can see everything."}
  - "A second picture follows the first, small and very sharp."
  - "You blink, and are somewhere else again."
mh-further-person:
  - {when: [skin me drowned], text: "As you surface, {{ other }} is as clear as a rock pool, and you see what lies on the bottom."}
  - {when: [skin me drowned], text: "Your ears are still full of water, and it carries what {{ other }} is thinking."}
  - {when: [skin me moth], text: "Your feelers are still out. They brush {{ other }}, and taste what is underneath."}
  - {when: [skin me moth], text: "For a moment {{ other }} glows like a lampshade, and you see what is burning inside."}
  - {when: [skin me magpie], text: "On your way back you pass close to {{ other }}'s thoughts, and pocket the shiniest."}
  - {when: [skin me magpie], text: "Something glints behind {{ other }}'s eyes. You have it before it is missed."}
  - {when: [skin me tinderbox], text: "The last of the heat falls on {{ other }}, and brings up what is hidden, like lemon-juice writing."}
  - {when: [skin me tinderbox], text: "A spark jumps from you to {{ other }}, and lights {{ other.them }} up inside."}
  - {when: [skin me knell], text: "In the hush afterwards you can hear {{ other }}'s heart, and what it keeps repeating."}
  - {when: [skin me knell], text: "The ringing passes through {{ other }}, and comes back to you with words in it."}
  - {when: [skin me effigy], text: "While your seams are open, something of {{ other }}'s is pushed in among the straw."}
  - {when: [skin me effigy], text: "A slip of paper works out of your cuff. It is what {{ other }} cannot say."}
  - "Your eyes have not gone back to normal yet, and they see straight into {{ other }}."
  - "For one second more, you can hear what {{ other }} is trying not to think."
# Between a scene's own vision and an omen.
mh-vision-sours:
  - {when: [skin me drowned], text: "Then silt boils up and clouds it all. Only nonsense drifts past."}
  - {when: [skin me drowned], text: "Then the current has you, and tumbles you through somebody's bad dream."}
  - {when: [skin me drowned], text: "Then you are too deep, where the pressure bends everything out of shape."}
  - {when: [skin me moth], text: "Then the light is too near, and dazzles you into nonsense."}
  - {when: [skin me moth], text: "Then you are battering at a hot bulb, and seeing things that cannot be there."}
  - {when: [skin me moth], text: "Then the lamp goes out, and leaves a crooked picture on your eyes."}
  - {when: [skin me magpie], text: "You grab for more, and come away with a beakful of nonsense."}
  - {when: [skin me magpie], text: "Then it shatters like a stolen mirror, and the piece that you keep makes no sense."}
  - {when: [skin me magpie], text: "Then everything glitters at once, and you snatch the wrong thing."}
  - {when: [skin me tinderbox], text: "Then it melts like film in a projector, and the last frame is all wrong."}
  - {when: [skin me tinderbox], text: "Then smoke gets in, and makes shapes of its own."}
  - {when: [skin me tinderbox], text: "Then the heat climbs to a fever, and you start to see things."}
  - {when: [skin me knell], text: "Then every bell starts at once, and jangles it into nonsense."}
  - {when: [skin me knell], text: "Then the ringing goes off key, and the picture warps with it."}
  - {when: [skin me knell], text: "Then a scream that you have not screamed yet drowns it, and you see only scraps."}
  - {when: [skin me effigy], text: "Then the town's bad dreams, which are stuffed in you too, spill over it."}
  - {when: [skin me effigy], text: "Then mice stir in your head, and chew the rest into nonsense."}
  - {when: [skin me effigy], text: "Then your eyes slip on their threads, and everything hangs crooked."}
  - "Then it all slides, like a fever dream, and leaves you one picture that makes no sense."
  - "Then your head swims, and what comes next is a bad dream."
mh-murky-vision:
  - "Teeth in a lunchbox. A staircase going down through the gym floor. Somebody you love, facing the wall, humming."
  - "Every door in {{ words.town }} stands open on the same wet room. You are in it several times."
  - "A register is being called, backwards, under water, and you keep answering to the wrong name."
  - "The school bus goes by with its lights on, full to the roof with earth."
  - "Your own bed stands in the middle of the playing field. Somebody is in it, wearing your feet."
mh-shown-person:
  - {when: [skin me drowned], text: "Last of all, {{ subject }} drifts by, and you see just where to take hold and pull."}
  - {when: [skin me moth], text: "Last of all you see {{ subject }}, lit up, and the crack where you could get in."}
  - {when: [skin me magpie], text: "Last of all you see {{ subject }}, and which pocket has been left unbuttoned."}
  - {when: [skin me tinderbox], text: "Last of all you see {{ subject }}, and the dry spot where a spark would catch."}
  - {when: [skin me knell], text: "Last of all you hear {{ subject }}, and the one note that would crack {{ subject.them }}."}
  - {when: [skin me effigy], text: "Last of all you see {{ subject }}, and the loose thread that you could pull."}
  - "Last of all, the vision shows you how to get round {{ subject }}, should you need to."
  - "You also see where {{ subject }} is weakest. You know now where to press."
# A place's name may be plural, so no verb agrees with it.
mh-shown-place:
  - "Last of all you are standing at {{ subject }}, and your feet know just where to look."
  - "You come back with the smell of {{ subject }} in your clothes. There is something to find there."
  - "For one last second you see {{ subject }}, with a chalk cross on the spot to search."
