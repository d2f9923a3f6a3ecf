# Skills, rests and companions. `who` may be the player or a companion; `mate` is always a companion.
eu-second-wind:
  - "{{ who | does('stand') }} a moment, hands on knees, and the breath comes back from wherever it had got to."
  - "There is a heel of bread at the bottom of {{ who.refs }} pack. It goes a remarkably long way."
  - "{{ who | does('retie') }} both bootlaces, tighter. It is as good as a night's sleep."
eu-second-thoughts:
  - "Halfway in, {{ who | does('see') }} that this is going wrong, and there is just time to try it another way."
  - "It starts badly. “No, wait.” {{ who | does('think') }} again, just in time."
  - "The first try goes badly wrong, so {{ who | does('call') }} it a practice and {{ 'have' if who.is_you else 'has' }} another."
eu-tough-as-boots:
  - "That would put most people to bed for a week. {{ who | does('have') }} had worse from a gate."
  - "{{ who | does('count') }} the working limbs, and the total will do."
  - "It will hurt tomorrow. {{ who | does('make') }} an appointment with it for then."
eu-stout-heart:
  - "{{ who | does('hum') }} the tune from home, the one with too many verses, until there is room to think."
  - "It is a bad day. {{ who | does('have') }} come out at the far end of every one so far."
  - "{{ who | does('name') }} five things in plain sight, slowly, and the ground stays where it is."
eu-keen-eye:
  - "{{ who | does('look') }} where nobody looks: up, and then behind things."
  - "{{ who | does('go') }} over {{ here }} from left to right, like a page."
  - "Something at {{ here }} is not quite where it ought to be, and {{ who | does('keep') }} looking until it owns up."
eu-keen-eye-on:
  - "{{ who | does('give') }} the {{ topic }} the kind of look that most people save for small print."
  - "Nobody else has had a look at the {{ topic }}, so {{ who | does('take') }} a long one."
  - "{{ who | does('study') }} the {{ topic }} from left to right, like a page."
eu-noticed:
  - "a side way that nobody watches"
  - "a length of stout cord, left on a nail"
  - "a spot from which every word carries"
  - "a name scratched where only a local would put it"
  - {text: "a dry foothold, just above the water", when: [tagged here water]}
  - {text: "a dark corner that nobody looks into", when: [tagged here indoors]}
  - {text: "an animal track that is on no map", when: [tagged here wild]}
  - {text: "a dropped pocket map, which {{ friend }} was standing on"}
eu-way-round:
  - "Anyone else would be held up by {{ snag }}. {{ who | does('find') }} a way of doing things in which it makes no difference."
  - "It takes a borrowed bucket and some cheek, but {{ who | does('have') }} soon stopped being troubled by {{ snag }}."
  - "{{ who | does('change') }} the plan to allow for {{ snag }}, so smoothly that it looks like the plan."
eu-peacemaker:
  - {when: [human other], text: "You say back to {{ other }} what {{ other.they }} seem{{ other.s }} to be up against, and get it right. The folded arms come undone."}
  - {when: [not human other], text: "You stop wanting anything from {{ other }}, and simply keep {{ other.them }} company. It is noticed."}
  - {when: [human other], text: "You begin with the part where {{ other }} has a point. It is so unexpected that {{ other.they }} let{{ other.s }} you finish."}
  - {when: [human other], text: "You find the one thing that you and {{ other }} both think is ridiculous, and work outwards from there."}
eu-bonesetter-self:
  - "Comfrey, a clean rag and a knot pulled tight with the teeth: {{ who | does('make') }} a tidy job of it."
  - "{{ who | does('press') }} about until the place is found, and there is a click like a latch."
  - "The ointment smells like a wet sheep. {{ who | does('put') }} on plenty."
eu-bonesetter-other:
  - "You sit {{ mate }} down and say that it will be on three. You do it on two."
  - "{{ mate }} says it is nothing. You bandage the nothing, and {{ mate.they }} stop{{ mate.s }} wincing."
eu-bonesetter-you:
  - "“Sit,” says {{ mate }}, and has the bandage out before you are down. “You've been walking like a broken chair.”"
  - "{{ mate }} takes hold of you firmly, says “Look, a heron,” and does something quick. There is no heron."
  - "{{ mate }} warms a poultice inside {{ mate.their }} own coat, and ties it on you with a bow."
eu-good-listener-self:
  - "{{ who | does('say') }} the worry out loud, in the voice that a friend would use. It sounds smaller in the open."
  - "{{ who | does('sort') }} it into what happened and what only might. The first pile is not large."
  - "In for four steps, out for six. {{ who | does('keep') }} that up until the noise dies down."
eu-good-listener-other:
  - "You ask {{ mate }} how it really is, and then do not fill the silence. It all comes out in a heap."
  - "You fall in beside {{ mate }}, where neither has to look at the other, and {{ mate.they }} start{{ mate.s }} talking."
eu-good-listener-you:
  - "{{ mate }} hands you half a pear. “Go on,” {{ mate.they }} say{{ mate.s }}, and take{{ mate.s }} a very long time over the other half."
  - "“That was a rotten bit,” says {{ mate }}, “and anyone would have found it rotten.” No advice follows."
  - "{{ mate }} asks what the worst part was, and nods at the right place."
eu-rest:
  - {text: "You get your boots off and your back against something. {{ friend }} shares out the raisins, counting aloud so that there can be no complaints.", when: [present friend]}
  - {text: "{{ friend }} spreads a coat to sit on and forbids all talk of the matter in hand. For a quarter of an hour the subject is puddings.", when: [present friend]}
  - {text: "You lie flat with your feet up on your pack. A beetle crosses the whole of one sleeve, and you see it safely to the end.", when: [tagged here outdoors]}
  - {text: "You find a corner out of the draught and let the wall do the standing up for a while.", when: [tagged here indoors]}
  - "You stop, drink some water, and shake a surprising amount of road out of one sock."
  - "You shut your eyes for a count of a hundred, and lose the count somewhere in the sixties."
eu-own-strong:
  - "Everyone who knows {{ who.ref }} would put it the same way: “{{ quirk }}”. Here is what they mean."
  - "“{{ quirk }}”: it has been {{ who.refs }} way since before the road, and it might have been made for this."
eu-own-weak:
  - "“{{ quirk }}”, people have always said of {{ who.ref }}, with a sigh. It gets the job done, after its fashion."
  - "The old failing picks this moment to call: “{{ quirk }}”. {{ who | does('go') }} ahead with it in tow."
eu-lends-sure-footed:
  - "You are about to trust your weight to the wrong place. “Left a bit,” calls {{ mate }}, who has a goat's eye for these things."
  - "{{ mate }}, who has never been known to slip, gets a hand to your belt just as you start to."
eu-lends-light-step:
  - "You are about to give yourself away when {{ mate }} tugs your sleeve, and shows you where to put your feet."
  - "{{ mate }}, who can cross gravel in silence, signals you to wait, and then to go."
eu-lends-trail-wise:
  - "You have read the signs backwards. {{ mate }}, who grew up among tracks and beasts, quietly puts you right."
  - "“Slower, and from downwind,” murmurs {{ mate }}, just before you spoil it."
eu-lends-storyteller:
  - "You lose the thread, and {{ mate }}, who knows a tale for everything, whispers you the next line."
  - "You are stuck until {{ mate }} remembers an old story that went just like this, and how it came out."
eu-lends-fair-dealer:
  - "You are about to make the wrong offer. {{ mate }}, who was born haggling, treads on your foot and suggests a better one."
  - "It is going nowhere until {{ mate }} points out, behind one hand, what the other side really wants from the bargain."
eu-lends-tinker:
  - "You have it the wrong way up. {{ mate }}, who always has a bit of wire, turns it over and hands you the bit of wire."
  - "{{ mate }} watches your handiwork for as long as a tinker can, and then reaches in and shifts your thumb."
eu-lends-kind-hands:
  - "You are going at it too briskly. “Gently,” says {{ mate }}, who is good with anyone in distress, and you begin again."
  - "You are about to make matters worse, when {{ mate }} touches your arm and shows you a kinder way to start."
eu-lends-guardian:
  - "It is more than you can manage alone. Then {{ mate }} is planted beside you, steady as a gatepost."
  - "Just as you start to give way, {{ mate }} sets a shoulder behind yours."
eu-withholds:
  - "{{ mate }} knows just how this is done, and studies the sky. “Oh, did you want my opinion this time?”"
  - "{{ mate }} starts forward to help, remembers, and puts both hands back in {{ mate.their }} pockets."
eu-will-not-care:
  - "{{ mate }} looks at the state of you, and very nearly softens. “You'll live. We haven't finished about earlier.”"
  - "“I'm still cross,” says {{ mate }}, “and I'd only do it roughly.”"
eu-dies-physical:
  - {text: "It is one hurt too many. {{ who | does('sit') }} down by the way, just for a moment, and the road goes on alone. Wanderers who pass will each add a stone to the cairn.", tags: [death]}
eu-dies-mental:
  - {text: "It is one weight too many. {{ who | does('fall') }} quiet, and then ill, and no nursing turns it. Wanderers who pass will each add a stone to the cairn.", tags: [death]}
eu-retires-physical:
  - "It is one hurt too many. A carter makes up a bed of sacks, and {{ who | does('go') }} home in it, to soup and a long mending."
eu-retires-mental:
  - "It is one weight too many, and there is no shame in setting it down. {{ who | does('take') }} the next cart home, where a lamp is already in the window."
eu-journey-good:
  - "{{ who | does('write') }} that night to {{ home }}, {{ home.role }}, and for once nothing has to be left out."
  - "The letter to {{ home }}, {{ home.role }}, needs two stamps. The reply is one line long: “That sounds like what you went for.”"
eu-journey-mixed:
  - "The letter to {{ home }}, {{ home.role }}, has some crossings-out. “Nearer than when you left,” comes the answer."
  - "{{ who | does('send') }} the good half of the news to {{ home }}, {{ home.role }}, who writes back asking for the rest."
eu-journey-bad:
  - "The letter to {{ home }}, {{ home.role }}, takes three tries. The answer comes wrapped round a pair of socks: “There is a good deal more road.”"
eu-journey-cut-short:
  - "The road ended too soon to say. {{ home }} keeps every one of the letters in a tea tin, in order."
eu-walk-on:
  - {when: [cross mate], text: "At the first milestone, {{ mate }} is waiting. “I'm still cross,” {{ mate.they }} say{{ mate.s }}, and hold{{ mate.s }} out the sandwiches. “Left or right?”"}
  - {when: [not cross mate, grateful mate], text: "In the morning there is the road again. {{ mate }}, who has been thinking about how {{ mate.kindness }}, has already packed your half of the tent."}
  - {when: [not cross mate, grateful mate], text: "Then it is time for the road again. A mile on, {{ mate }} mentions being glad that {{ mate.kindness }}, and then, quickly, that it looks like rain."}
  - "At the next fork {{ mate }} throws a stick in the air, to see which way it points. It lodges in a tree. You go left."
  - "From the top of the next hill you can see another town, with something odd about its chimneys. “No,” says {{ mate }}, and starts down towards it."
