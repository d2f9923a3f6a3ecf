# `text` is told when the Quirk is played, before the action's own outcome. It must suit any action, and anyone.
strong:
  never-forgets: {name: "Never forgets a thing", text: "Somebody once explained how to manage a thing like this, years ago, over a washing line. {{ who | does('have') }} the advice word for word."}
  open-face: {name: "An honest face", text: "{{ who | does('have') }} the kind of face that nobody can bear to see disappointed, and even luck seems to feel it."}
  patient: {name: "Patient as a heron", text: "{{ who | does('wait') }}. The first chance goes by, and the second, and the third is the one worth having."}
  first-in: {name: "Always first in", text: "Anyone else would have counted to three. {{ who | does('go') }} on one, before the difficulty has got its boots on."}
  laughs: {name: "Laughs at the worst moments", text: "It looks so unlikely to work that {{ who | does('laugh') }}, one short honk. After that the job looks about half the size."}
  early-riser: {name: "Always prepared", text: "{{ who | does('have') }} a plan for this. It was thought of at breakfast, along with eleven others that were not needed."}
  word-kept: {name: "Never breaks a promise", text: "{{ who | does('say') }} aloud that it will be done. That makes it a promise, and the rest is only arrangements."}
  sideways: {name: "Thinks sideways", text: "{{ who | does('try') }} looking at it sideways, like a hen. From there it is a different problem, and an easier one."}
  lucky: {name: "Lands butter side up", text: "By rights this should go wrong in three separate ways. For {{ who.ref }}, the three get in one another's road."}
  steady: {name: "Calm in a storm", text: "{{ who | does('roll') }} up one sleeve, then the other, in even folds. Everything nearby slows down to match."}
weak:
  show-off: {name: "Cannot resist showing off", text: "There is a plain way to do this and a way with a flourish. {{ who | does('add') }} a second flourish."}
  stubborn: {name: "Stubborn as a gatepost", text: "A better way turns up halfway through. {{ who | does('have') }} started on this one, and this one is going to work."}
  blurts: {name: "Says the thing out loud", text: "{{ who | does('keep') }} up a running commentary, including two remarks that were meant to stay indoors."}
  curious: {name: "Has to know what is inside", text: "{{ who | does('mean') }} to stick to the job, but there is so much here to wonder about, and it cannot all be left alone."}
  hasty: {name: "Never hears the end of a plan", text: "The plan had a second half, beginning “but first”. {{ who | does('are') }} already well into the first."}
  no-help: {name: "Will not ask for help", text: "Anyone else would ask for a hint or a hand. {{ who | does('go') }} ahead without either, as usual."}
  soft-touch: {name: "Cannot say no", text: "{{ who | does('take') }} on this, and a bit more than this, and something else that nobody had even asked for yet."}
  daydreams: {name: "Head in the clouds", text: "{{ who | does('set') }} about it with half a mind. The other half is wondering whether pigs would wear hats, if offered."}
  worrier: {name: "Checks everything twice", text: "{{ who | does('check') }}, and then there is the checking to be checked. The world does not stand still meanwhile."}
  clumsy: {name: "All elbows", text: "{{ who | does('set') }} about it with great care. One elbow has plans of its own."}
