# Skills, rests and companions. `who` may be the player or a companion; `mate` is always a companion.
eu-second-wind:
  - "{{ who | does('take') }} three deep breaths, and {{ 'find' if who.is_you else 'finds' }} some strength left after all."
  - {when: [not mood danger], text: "{{ who | does('find') }} a heel of bread in one pocket. Two bites bring back enough strength for another effort."}
  - {when: [menace], text: "It is too soon to be tired, with {{ menace }} still to see to. {{ who | does('get') }} a second wind."}
eu-second-thoughts:
  - {when: [present target, human target, goal sway or goal learn or goal mend, not move ardour, not attempt sneak], text: "One look at {{ target }} shows that this is the wrong way to begin. {{ who | does('stop') }}, and {{ 'start' if who.is_you else 'starts' }} again."}
  - {when: [goal reach], text: "{{ who | does('see') }} just in time that this way leads nowhere, and {{ 'look' if who.is_you else 'looks' }} for another."}
  - {when: [attempt sneak], text: "A moment more and {{ who.ref }} would have been seen. {{ who | does('draw') }} back to wait for a better chance."}
  - {when: [attempt craft], text: "It will never hold like that. {{ who | does('take') }} the work apart, to try it the other way up."}
  - {when: [attempt perform], text: "The opening falls flat, so {{ who | does('call') }} it a rehearsal and {{ 'begin' if who.is_you else 'begins' }} again."}
  - {when: [mood danger], text: "There is one heartbeat in which to see that this will not work, and {{ who | does('use') }} it to change course."}
  - "Halfway in, {{ who | does('see') }} that this is going wrong, and there is just time to try it another way."
  - "{{ who | does('get') }} off to a bad start. “No, wait. Let me try that again.”"
  - "The first try is going wrong, so {{ who | does('call') }} it a practice and {{ 'have' if who.is_you else 'has' }} another."
eu-tough-as-boots:
  - "So many knocks would put most people to bed for a week, but {{ who | does('have') }} had worse from a gate."
  - "The hurts are adding up. {{ who | does('count') }} the working limbs, and the total will do."
  - "All these bruises will hurt tomorrow. {{ who | does('decide') }} to feel them then."
eu-stout-heart:
  - "That is hard to bear, on top of everything else. {{ who | does('hum') }} a tune from home until it is bearable."
  - "The disappointments are piling up, but {{ who | does('have') }} had bad days before, and come through every one."
  - "It would be easy to lose heart now. {{ who | does('take') }} one slow breath, and {{ 'carry' if who.is_you else 'carries' }} on."
eu-keen-eye:
  - "{{ who | does('look') }} where nobody looks: up, and then behind things."
  - "{{ who | does('go') }} over {{ here }} from left to right, like a page."
  - "Something at {{ here }} is not quite where it ought to be, and {{ who | does('keep') }} looking until it owns up."
eu-keen-eye-on:
  - "{{ who | does('give') }} the {{ topic }} the kind of look that most people save for small print."
  - "Nobody else has had a look at the {{ topic }}, so {{ who | does('take') }} a long one."
  - "{{ who | does('take') }} a slow, careful look at the {{ topic }}."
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
  - "Anyone else would be held up by {{ snag }}. {{ who | does('think') }} for a minute, and {{ 'find' if who.is_you else 'finds' }} a way round it."
  - "{{ who | does('have') }} coped with worse than {{ snag }}, and the trick that worked then works now."
  - "{{ who | does('change') }} the plan to allow for {{ snag }}, so smoothly that nobody notices."
eu-peacemaker:
  - {when: [human other, grudge other], text: "You take {{ other }} aside, admit that {{ other.grudge }}, and ask to hear how it looked from {{ other.their }} side. It clears the air a little."}
  - {when: [human other], text: "You tell {{ other }} that {{ other.they }} seem{{ other.s }} to have a lot to put up with, and guess rightly what. {{ other.they }} unbend{{ other.s }} a little."}
  - {when: [not human other], text: "You stop wanting anything from {{ other }}, and simply keep {{ other.them }} company. It is noticed."}
  - {when: [human other], text: "You begin with the part where {{ other }} has a point. It is so unexpected that {{ other.they }} let{{ other.s }} you finish."}
  - {when: [human other], text: "You find the one thing that you and {{ other }} can agree on, and soon you are on slightly better terms."}
eu-bonesetter-self:
  - "Comfrey, a clean rag and a knot pulled tight with the teeth: {{ who | does('make') }} a tidy job of it."
  - "{{ who | does('press') }} about until the sore place is found, and {{ 'put' if who.is_you else 'puts' }} it right with two thumbs."
  - "The ointment smells like a wet sheep. {{ who | does('put') }} on plenty."
eu-bonesetter-other:
  - "You sit {{ mate }} down, find the hurt, and say that you will see to it on the count of three. You do it on two."
  - "{{ mate }} says it is nothing. You bandage the nothing, and {{ mate.they }} stop{{ mate.s }} wincing."
eu-bonesetter-you:
  - {when: [finale or mood danger], text: "There is no time to stop, so {{ mate }} patches you up on the move, with the end of the bandage in {{ mate.their }} teeth."}
  - "“That's one knock too many,” says {{ mate }}, and sees to the oldest of them there and then."
  - "{{ mate }} has been keeping count of your hurts, and now gets out the comfrey. It smells dreadful, and it works."
  - "“Sit,” says {{ mate }}, and has the bandage out before you are down. “You're hurt, and you thought I hadn't noticed.”"
  - "{{ mate }} has noticed that you are hurt, says “Look, a heron,” and puts it right while you look. There is no heron."
  - "{{ mate }} has seen you wincing. {{ mate.they }} get{{ mate.s }} out the remedy bag, and will not let you go on until you are more comfortable."
eu-good-listener-self:
  - "{{ who | does('take') }} a moment to put the upset into words, as kindly as a friend would. It is smaller once it has been said."
  - "{{ who | does('sort') }} the day's worries into what has happened and what only might. The first pile is not large."
  - "{{ who | does('breathe') }} in for four and out for six, until the bad feeling has died down."
eu-good-listener-other:
  - "You ask {{ mate }} how it really is, and then do not fill the silence. It all comes out in a heap."
  - "You fall in beside {{ mate }}, where neither has to look at the other, and {{ mate.they }} start{{ mate.s }} talking."
eu-good-listener-you:
  - {when: [finale or mood danger], text: "There is no time to talk, but {{ mate }} can see that you are shaken, and grips your arm. “You're doing all right.” It helps."}
  - "{{ mate }} hands you half a pear. “Something's upset you. Go on.” {{ mate.they }} listen{{ mate.s }} to all of it, and it is lighter afterwards."
  - "{{ mate }} can see that you are still upset, and takes you aside. “Anyone would be,” {{ mate.they }} say{{ mate.s }}. No advice follows, and it helps."
  - "{{ mate }} quietly asks what has been weighing on you, and listens until it weighs less."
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
  - {when: [not attempt swim], text: "You are about to trust your weight to the wrong place. “Left a bit,” calls {{ mate }}, who has a goat's eye for a foothold."}
  - {when: [not attempt swim], text: "You start to slip. {{ mate }}, who never does, calls out where the next good hold is."}
  - {when: [attempt swim], text: "The water is getting the better of you, until {{ mate }} calls out where it runs slack."}
eu-lends-light-step:
  - {when: [attempt sneak], text: "You are about to give yourself away when {{ mate }}, who can cross gravel in silence, signals you to wait, and then to go."}
  - {when: [attempt sneak], text: "{{ mate }}, who is good at not being noticed, stops you with a touch, just before you make a noise."}
  - {when: [not attempt sneak], text: "You would never get clear in time, but {{ mate }} has spotted a gap, and points you to it."}
eu-lends-trail-wise:
  - {when: [not attempt animal], text: "You have read the signs backwards. {{ mate }}, who has followed trails since the cradle, quietly puts you right."}
  - {when: [attempt animal], text: "“Slower, and don't stare,” murmurs {{ mate }}, who grew up among animals, just before you spoil it."}
eu-lends-storyteller:
  - {when: [attempt perform], text: "You falter, and {{ mate }}, who has held many a crowd, prompts you under {{ mate.their }} breath."}
  - {when: [attempt perform], text: "It is falling flat until {{ mate }}, who knows about audiences, whispers, “Again, and twice as big.”"}
  - {when: [not attempt perform], text: "You are stuck until {{ mate }} remembers an old story with something very like this in it, and tells you how it went."}
eu-lends-fair-dealer:
  - "You are about to make the wrong offer. {{ mate }}, who was born haggling, treads on your foot and suggests a better one."
  - "You are about to put it badly. {{ mate }}, who knows how to strike a bargain, whispers a better way."
eu-lends-tinker:
  - "You are going the wrong way about it. {{ mate }}, who has a knack for making things, sees why and puts you right."
  - "The job is about to go wrong. {{ mate }}, who is handy at most things, spots the mistake just in time."
eu-lends-kind-hands:
  - {when: [present target, not same target mate], text: "You begin too briskly, and {{ target }} shrinks a little. “Gently,” murmurs {{ mate }}, who is good with anyone in distress, and you try again."}
  - "You are about to make matters worse, when {{ mate }}, who has a gentle way with these things, shows you a kinder way to start."
eu-lends-guardian:
  - {when: [move cunning], text: "Your plan has a hole in it. {{ mate }}, who is used to looking out for people, spots it in time and covers for you."}
  - {when: [move passion or move empathy], text: "You cannot manage this alone. {{ mate }}, who is used to looking after people, sees that and backs you up."}
  - {when: [move will], text: "You are on the point of giving up, when {{ mate }} joins you, steady as a gatepost, and you keep going."}
  - {when: [move ardour], text: "You are not going to manage it alone. {{ mate }}, who never leaves anyone to struggle, runs in to help."}
eu-withholds:
  - {when: [grudge mate], text: "{{ mate }} could help with this, but is still sore that {{ mate.grudge }}, and leaves you to it."}
  - "{{ mate }} starts forward to help, remembers being cross with you, and puts both hands back in {{ mate.their }} pockets."
eu-will-not-care:
  - "{{ mate }} looks at the state of you, and very nearly softens. “You'll live. We haven't finished about earlier.”"
  - "{{ mate }} sees that you need looking after, and stays put. “I'm still cross, and I'd only do it roughly.”"
eu-dies-physical:
  - {text: "By itself it would be nothing, but it comes on top of all the other hurts that have not mended. {{ who | does('sit') }} down, just for a moment, and the road goes on alone. There will be a cairn by the roadside, and Wanderers will each add a stone.", tags: [death]}
eu-dies-mental:
  - {text: "By itself it would be nothing, but it comes on top of every other trouble, and together they are too much. {{ who | does('sink') }} down, worn right through, and cannot be woken. There will be a cairn by the roadside, and Wanderers will each add a stone.", tags: [death]}
eu-retires-physical:
  - "By itself it would be nothing, but it comes on top of all the other hurts that have not mended. A carter makes up a bed of sacks, and {{ who | does('go') }} home in it, to soup and a long mending."
eu-retires-mental:
  - "It is one weight too many, and there is no shame in setting it down. {{ who | does('take') }} the next cart home, where a lamp is already in the window."
eu-journey-good:
  - "{{ who | does('write') }} home to {{ home }}, {{ home.role }}, and for once nothing has to be left out."
  - "The letter home to {{ home }}, {{ home.role }}, is so long that it needs two stamps."
  - "When {{ who | does('write') }} home about it, {{ home }}, {{ home.role }}, reads the letter aloud to the whole street."
eu-journey-mixed:
  - "{{ who | does('write') }} home about it to {{ home }}, {{ home.role }}, who answers, “You did some good. That is more than most people manage.”"
  - "{{ who | does('write') }} home to {{ home }}, {{ home.role }}, with the good news first and the rest on the back."
eu-journey-bad:
  - "{{ who | does('write') }} home about it to {{ home }}, {{ home.role }}, who sends back warm socks and a note: “Try the next town.”"
  - "It is a hard letter to write home. {{ home }}, {{ home.role }}, answers by the next post: “I am still proud of you.”"
eu-journey-cut-short:
  - "The journey ended too soon to say. At home, {{ home }}, {{ home.role }}, keeps every letter from the road in a tea tin."
eu-walk-on:
  # Only the Wanderer who set out writes home. For whoever has taken over, the leaving is sober.
  - {when: [not writes-home you], text: "At the first milestone beyond {{ words.town }}, you and {{ mate }} stop and look back. It is a long time before either of you picks up a pack."}
  - {when: [not writes-home you], text: "{{ mate }} is quiet for the first mile out of {{ words.town }}, and then starts talking about how the journey began. It takes until dark."}
  - {when: [writes-home you, cross mate, grudge mate], text: "When you leave {{ words.town }}, {{ mate }} is waiting at the first milestone, still cross that {{ mate.grudge }}, but with sandwiches to share."}
  - {when: [writes-home you, not cross mate, grateful mate], text: "In the morning you take to the road again. {{ mate }} has not forgotten that {{ mate.kindness }}, and has packed your half of the tent."}
  - {when: [writes-home you, not cross mate, grateful mate], text: "A mile out of {{ words.town }}, {{ mate }} admits to being glad that {{ mate.kindness }}. “So,” {{ mate.they }} add{{ mate.s }} quickly. “Where next?”"}
  - {when: [writes-home you, not cross mate, wins 2+], text: "“I set out {{ mate.want }},” says {{ mate }}, as {{ words.town }} drops out of sight. “I think I picked the right company. Come on.”"}
  - {when: [writes-home you, not cross mate, likes mate], text: "At the first camp beyond {{ words.town }}, you and {{ mate }} talk over the whole story of {{ menace }}, until the fire burns low."}
  - {when: [writes-home you, not cross mate, wins 3+], text: "So many people come to see you out of {{ words.town }} that it is noon before you reach the road. {{ mate }} can hardly walk for presents of cake."}
  - {when: [writes-home you, not cross mate, wins 1-], text: "You leave {{ words.town }} early and quietly. “Some of that could have gone better,” says {{ mate }}, falling into step beside you. “Still. Where next?”"}
  - {when: [writes-home you, not cross mate, wins 2+], text: "{{ mate }} walks backwards out of {{ words.town }}, waving, until there is nobody left to wave to. “Well,” {{ mate.they }} say{{ mate.s }}. “Who needs us next?”"}
  - "At the first fork beyond {{ words.town }}, {{ mate }} throws a stick in the air to choose the way. It lodges in a tree. You go left."
  - "From the first hill beyond {{ words.town }} you can see another town, with something odd about its chimneys. “Oh, no,” says {{ mate }}, and starts down towards it."
