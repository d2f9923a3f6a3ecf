# What the basic moves and the other rules add to a scene. `me` acts, and `other` is acted on.
mh-exploits:
  - {when: [not reserved other], text: "People already call {{ other }} “{{ name }}”, and you make use of it."}
  - "Being “{{ name }}” has left {{ other }} with a weak spot, and you lean on it."
  - "You know that {{ other }} is “{{ name }}”, and that gives you an opening."
mh-gang-helps:
  - "You have {{ me.gang }} to call on, and everybody knows it."
  - "It helps to know that {{ me.gang }} will back you up."
mh-motive:
  - "You name what is in it for {{ other.them }}, and swear to see to it yourself. {{ other }} makes you say the last part twice."
  - "{{ other }} wants to know what {{ other.they }} get{{ other.s }}. You say: you, when it is needed, no questions."
mh-threat:
  - "You mention what you could do otherwise. {{ other }} looks at you as if learning your face for later."
  - "You describe next week for {{ other }}, both ways. It is not a hard choice."
mh-retort:
  - {when: [human other, not reserved other, not closing, not soft other], text: "{{ other.ref }} is stung, and has a name for {{ me.ref }} in return: “{{ name }}”. It is the kind that gets passed on."}
  - {when: [human other, not reserved other, not closing, not soft other], text: "“{{ name | capitalize }},” says {{ other.ref }}, hitting back. It is the kind of word that sticks."}
  - {when: [human other, not reserved other, not closing, soft other], text: "{{ other.ref }} is hurt, and says one thing back, very quietly: “{{ name }}”. It sticks."}
  - "That was harsh, and it will get about. It earns {{ me.ref }} a name too: “{{ name }}”."
# The same, when `other` has left, or the scene has already told how they took it.
mh-ill-repute:
  - {when: [tagged here public], text: "The story will get about, and it earns {{ me.ref }} a name too: “{{ name }}”."}
  - "That was coldly done, and it earns {{ me.ref }} a name too: “{{ name }}”."
  - "A thing like that leaves a mark on whoever does it. The word for {{ me.ref }} now is “{{ name }}”."
mh-go-along:
  - {when: [human other, not reserved other], text: "“I'm on your side,” says {{ other }}, who had not meant to go so far. “Don't make a thing of it.”"}
  - {when: [human other, not reserved other], text: "{{ other }} has started agreeing with you before you finish, and looks surprised about it."}
  - {when: [human other, not reserved other], text: "{{ other }} has warmed to you, and will go along with you for now."}
  - {when: [not human other or reserved other], text: "For now, {{ other }} bends the way that you lean."}
mh-promise:
  - {when: [not human other or reserved other], text: "Nothing is said, but you are given to understand that {{ other }} owes you something."}
  - {when: [human other, not reserved other], text: "“Anything you need,” {{ other }} blurts. “Later. Ask me later, and I will.”"}
  - {when: [human other, not reserved other], text: "{{ other }} guesses at what you are after, guesses slightly wrong, and swears to get it for you."}
  - {when: [human other, not reserved other], text: "“I'll make it up to you,” says {{ other }}, though you had not said that there was anything to make up."}
mh-give-string:
  - {when: [not human other or reserved other], text: "{{ other }} will be thinking about you after this, and had not planned to."}
  - {when: [human other, not reserved other], text: "{{ other }} cares what you think now, and looks away too late to hide it."}
  - {when: [human other, not reserved other], text: "{{ other }} says nothing, but you can both tell that it would be hard to refuse you now."}
  - {when: [human other, not reserved other], text: "You have got under {{ other }}'s skin, and {{ other.they }} know{{ other.s }} that you know."}
mh-hits-back:
  - "{{ me }} hits back faster than anyone expected, elbow first."
  - "{{ me }} hits back without thinking, and something cracks."
  - "There is a gap after the blow, and {{ me }} uses it to hit back."
mh-holds-back:
  - "There is a clear shot for {{ me.ref }}, and a fist ready. The fist comes slowly undone."
mh-blow-falters:
  - "{{ me }} draws back to do it, meets {{ other.refs }} eye, and loses the moment."
  - "The blow is all lined up, and {{ me }} cannot make it leave."
mh-npc-felled:
  - "{{ me }} goes down and stays there, making a small, steady noise."
  - {when: [not human me], text: "Something that was holding {{ me }} together lets go. What is left is in no state to stop you."}
mh-npc-staggered:
  - "{{ me }} is badly hurt now, and only stubbornness keeps {{ me.them }} going."
  - {when: [not human me], text: "Something that was holding {{ me }} together has given way, but it is not over."}
mh-npc-dies:
  - {text: "{{ me }} falls in a way that people do not get up from. It takes a moment for the quiet to arrive.", tags: [death]}
mh-survives:
  - "For a count of five there is nobody in {{ me.refs }} body at all. Then something that is not finished yet climbs back in."
  - "It ought to be the end of {{ me.ref }}. A bargain is struck, very fast, a long way down."
mh-dies:
  - "It is much smaller than it should be. A shoe has come off. Somebody keeps saying “{{ me }}”, as though it were a question."
mh-big-scene:
  - "You take a bin, a bicycle and somebody's little brother with you on the way. There are phones up at every window."
  - "You go out through a door marked ALARMED, and it is. By the corner, half of {{ words.town }} has turned to look."
mh-seen-running:
  - "You look back once. {{ other }} has not followed, and does not need to, now that {{ other.they }} know{{ other.s }} what makes you run."
  - "{{ other }} watches you all the way out of sight, noting which way you go when you are frightened."
mh-big-dash:
  - "Nobody could miss an exit like that, and it is soon being described, with actions."
  - "You were seen running. There will be three versions of it going round {{ words.school }}, and you come well out of none."
mh-seen-dashing:
  - "{{ other }} knows now how fast you can move, and what it takes to make you."
mh-steady-clue:
  - {when: [skin me drowned], text: "When you are this still, the water in you settles, and a fact about {{ menace }} shows at the bottom."}
  - {when: [skin me moth], text: "When you are this still, your feelers pick up what other people miss. They have caught something about {{ menace }}."}
  - {when: [skin me magpie], text: "You collect scraps of other people's talk. With your head clear you sort through them, and one is about {{ menace }}."}
  - {when: [skin me tinderbox], text: "With the fire in you turned low for once, you can think, and you work something out about {{ menace }}."}
  - {when: [skin me knell], text: "When you are this calm, the ringing in your ears turns into words. They are about {{ menace }}."}
  - {when: [skin me effigy], text: "You are stuffed with things that the town will not say. In the quiet, one about {{ menace }} works its way to the top."}
  - "With your head clear, you go back over what you have overheard this week, and one thing stands out."
  - "You are calm enough now to put two and two together about {{ menace }}."
mh-steady-person:
  - {when: [skin me drowned], text: "When you are this still, people are as clear to you as shallow water. You see to the bottom of {{ other }}."}
  - {when: [skin me moth], text: "When you are this still, you can taste what people hide. It is coming off {{ other }} like warmth off a bulb."}
  - {when: [skin me magpie], text: "With your head clear, you do what magpies do, and spot the one thing that {{ other }} is keeping out of sight."}
  - {when: [skin me tinderbox], text: "With your own fire turned low, you can feel what other people are burning to hide. You feel it in {{ other }}."}
  - {when: [skin me knell], text: "When you are this calm, you hear what people leave unsaid. {{ other }} is ringing with it."}
  - {when: [skin me effigy], text: "What people cannot admit ends up in your stuffing. In the quiet you feel a new piece go in, and it is {{ other }}'s."}
  - "With your head clear, you notice which subject {{ other }} always avoids, and work out why."
  - "Being calm, you can read {{ other }} properly for once."
mh-nerve-holds:
  - {when: [same me you], text: "{{ other }} has threatened to talk if you do this again. You steady yourself, and go ahead."}
  - "{{ me | does('remember') }} being warned not to, but that is not enough to stop it."
mh-nerve-fails:
  - {when: [same me you], text: "{{ other }} has threatened to talk if you do this again. You try anyway, with half your mind on that, and botch it."}
  - "{{ me | does('remember') }} being warned not to, and the warning spoils the attempt."
mh-darkest-begins:
  - "The monster in you knows the way by now. It takes over, and you are moved gently to the back of your own head."
  - "The worst of you takes over again, still warm from last time."
mh-darkest-ends:
  - "It lets go a finger at a time, and leaves you the mess."
  - "You get your own face back. It takes a moment to remember how it is worn."
mh-companion-darkest-begins:
  - {when: [skin me drowned], text: "Water starts to run from {{ me }}'s sleeves. {{ me.They }} {{ me.have }} stopped bothering to blink."}
  - {when: [skin me moth], text: "{{ me }}'s pupils spread until there is no white left, and a dry whirring starts under {{ me.their }} coat."}
  - {when: [skin me magpie], text: "{{ me }}'s head ticks to one side. {{ me.They }} {{ me.are }} looking at everything you own."}
  - {when: [skin me tinderbox], text: "The air over {{ me }} begins to shake. You can smell {{ me.their }} shoes melting."}
  - {when: [skin me knell], text: "{{ me }} unwinds, slowly, and looks at you with dreadful pity. Your fillings start to hum."}
  - {when: [skin me effigy], text: "You hear a stitch go. {{ me }}'s arms lift from {{ me.their }} sides, and the smile stays exactly where it was drawn."}
  - "Whatever looks out of {{ me }} next is not anyone you have had lunch with."
mh-companion-darkest-ends:
  - "{{ me }} is {{ me.themself }} again, grey and shaking, and asks you not to say what {{ me.they }} did."
  - "It goes out of {{ me }} like a fever. The first thing that {{ me.they }} do{{ me.es }} is count who is still there."
mh-shunned:
  - {when: [same other outcast, open convert-wish], text: "{{ other }} sees the monster looking out of your face, and flinches. It did not look like that in the sketches."}
  - "{{ other }} has seen the monster looking out of your face, and shrinks from it."
  - "{{ other }} catches sight of the monster in your eyes, and recoils. “What's wrong with your face?”"
  - "{{ other }} starts to say something, sees what is looking out of your eyes, and stops."
mh-season-ends:
  - "Term ends. Lockers are emptied into bin bags, bruises go yellow, and {{ words.town }} agrees to remember it all differently."
  - "The weather turns, and the year with it. People come back taller, and call each other by new names."
# It may be any hour, with the finale next, so none of these says where or on what day.
mh-sought-out:
  - {when: [dislikes other], text: "Later, {{ other }} from homeroom is standing in your way, and has plainly been there a while."}
  - {when: [dislikes other], text: "You hear your name, said like a swear word. {{ other }}, {{ other.role }}, has tracked you down."}
  - {when: [manner other blunt, not dislikes other], text: "{{ other }}, {{ other.role }}, tracks you down later, and does not bother with hello."}
  - {when: [manner other blunt, not dislikes other], text: "Later, {{ other }} from homeroom marches up, with something to get over with."}
  - {when: [manner other nervous, not dislikes other], text: "Later, {{ other }}, {{ other.role }}, walks past you twice, and on the third try stops."}
  - {when: [manner other nervous, not dislikes other], text: "Somebody has been following you for two streets, rehearsing. It is {{ other }} from homeroom."}
  - {when: [manner other warm, not dislikes other], text: "Later, {{ other }}, {{ other.role }}, spots you from a distance, and runs the whole way."}
  - {when: [manner other warm, not dislikes other], text: "{{ other }} from homeroom has been asking everywhere for you, and has finally caught up."}
  - {when: [manner other sly, not dislikes other], text: "Later, {{ other }}, {{ other.role }}, is leaning on a wall, exactly where you were bound to pass."}
  - {when: [manner other sly, not dislikes other], text: "{{ other }} from homeroom waits until you are alone, and is suddenly at your elbow."}
  - {when: [manner other formal, not dislikes other], text: "Later, {{ other }}, {{ other.role }}, finds you, and asks whether you can spare two minutes."}
  - {when: [manner other formal, not dislikes other], text: "There is a small cough behind you, later on. {{ other }} from homeroom has been waiting to be noticed."}
  - {when: [manner other dreamy, not dislikes other], text: "Later, {{ other }}, {{ other.role }}, drifts alongside you, and starts in the middle."}
  - {when: [manner other dreamy, not dislikes other], text: "Later you find {{ other }} from homeroom sitting on a kerb, as if the two of you had arranged it."}
  - "Later, {{ other }} from homeroom falls into step beside you."
  - "Later, {{ other }} from homeroom comes looking for you."
# The Drowned's armour, which another skin may have borrowed. It follows prose that has described an injury.
mh-harm-shrugged:
  - {when: [skin me drowned, same me you], text: "That would be a real injury, on somebody living. Cold water wells up in the place, and when it drains there is no mark."}
  - {when: [skin me drowned, same me you], text: "But you have already drowned, and your body does not keep small hurts. This one runs out of your cuff as a cupful of {{ words.water }}."}
  - {when: [skin me drowned, same me you], text: "Then the cold in you closes over the damage, as a pond closes over a stone, and you are whole again."}
  - {when: [skin me drowned, not same me you], text: "But {{ me }} has already drowned once. Cold water wells up in the hurt place, and leaves no mark."}
  - "But there is more water than blood in {{ me.ref }} these days, and it closes over the damage without a mark."
  - "Then cold water seeps out through {{ me.refs }} skin, and washes the injury off like mud."
mh-harm-dulled:
  - {when: [skin me drowned, same me you], text: "It would be worse if you were properly alive. The water in you takes some of it."}
  - "Cold water wells up in {{ me.refs }} wound, and closes some of it, though not all."
  - "The water that fills {{ me.ref }} soaks up part of the damage."
