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
  - {when: [human other, not reserved other, not soft other], text: "{{ other.ref }} is stung, and has a name for {{ me.ref }} in return: “{{ name }}”. It is the kind that gets passed on."}
  - {when: [human other, not reserved other, not soft other], text: "“{{ name | capitalize }},” says {{ other.ref }}, hitting back. It is the kind of word that sticks."}
  - {when: [human other, not reserved other, soft other], text: "{{ other.ref }} is hurt, and says one thing back, very quietly: “{{ name }}”. It sticks."}
  - {when: [tagged here public], text: "Words like those get repeated, and they earn {{ me.ref }} a name too: “{{ name }}”."}
  - "It was a hard thing to say, and it earns {{ me.ref }} a name too: “{{ name }}”."
mh-go-along:
  - {when: [human other, not reserved other], text: "“Fine,” says {{ other }}, who had meant to say something else. “I'm on your side. Don't make a thing of it.”"}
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
mh-lucid-vision:
  - "The vision clears like a wiped mirror, and shows you one true thing from very close."
  - "For a breath the vision puts you somewhere else, just behind somebody who thinks that they are alone."
  - "The answer arrives whole, like something that you had always known."
mh-further-clue:
  - "Before the vision fades, it shows you one more thing, to do with {{ menace }}."
  - "While the vision lasts you ask about {{ menace }}, and are answered."
  - "A second vision follows the first, small and very sharp. This one is about {{ menace }}."
mh-further-person:
  - "Before the vision fades, it turns to {{ other }}, and shows you what goes on inside {{ other.them }}."
  - "For the last second of the vision, you can see straight into {{ other }}."
  - "The vision has one more thing to show you, and it is something that {{ other }} would never tell."
mh-vision-sours:
  - {when: [menace, not personal], text: "Then the vision slips into nonsense. You can tell only that it is a warning about {{ menace }}."}
  - {when: [menace, not personal], text: "The vision tries to warn you about {{ menace }}, but it comes out as muddled as a bad dream."}
  - "Then the vision slips, and what comes next makes no sense."
  - "The vision ends on something else: a warning that you cannot make sense of yet."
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
mh-murky-vision:
  - "Teeth in a lunchbox. A staircase going down through the gym floor. Somebody you love, facing the wall, humming."
  - "Every door in {{ words.town }} stands open on the same wet room. You are in it several times."
  - "A register is being called, backwards, under water, and you keep answering to the wrong name."
mh-shown-person:
  - "Last of all, the vision shows you how to get round {{ subject }}, should you need to."
  - "The vision ends on {{ subject }}, who is hiding something more. You know now where to press."
mh-shown-place:
  - "Last of all, the vision shows you a place that needs a closer look: {{ subject }}."
  - "The vision lingers on {{ subject }}, where something is still waiting to be found."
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
  - "{{ other }} has seen the monster looking out of your face, and is edging away."
  - "{{ other }} catches sight of the monster in your eyes, and backs off. “What's wrong with your face?”"
  - "{{ other }} starts towards you, sees what is looking out of your eyes, and stops dead."
mh-season-ends:
  - "Term ends. Lockers are emptied into bin bags, bruises go yellow, and {{ words.town }} agrees to remember it all differently."
  - "The weather turns, and the year with it. People come back taller, and call each other by new names."
mh-sought-out:
  - {when: [dislikes other], text: "Later, {{ other }} is standing in your way, and has plainly been there a while."}
  - {when: [likes other], text: "Later, {{ other }} spots you, and hurries over before anybody else can."}
  - {when: [tagged here public], text: "Some time after you leave {{ here }}, {{ other }} from homeroom catches you up."}
  - {when: [tagged here public], text: "Later, {{ other }} from homeroom hovers for a while, and then comes over."}
  - {when: [tagged here public], text: "Later, {{ other }} from homeroom taps you on the shoulder."}
  - {when: [tagged here private], text: "The next time that you are at school, {{ other }} is waiting by your locker."}
  - {when: [tagged here outdoors], text: "When you are next in town, {{ other }} from homeroom crosses the road to you."}
  - "Later, {{ other }} from homeroom falls into step beside you."
  - "Later, {{ other }} from homeroom comes looking for you."
