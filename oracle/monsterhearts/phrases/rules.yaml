# What the basic moves and the other rules add to a scene. `me` acts, and `other` is acted on.
mh-exploits:
  - {when: [not reserved other], text: "You have “{{ name }}” ready, and you let {{ other }} see you holding it."}
  - "“{{ name }}” is where {{ other }} is tender. You lean on the bruise."
  - "{{ other }} is braced for “{{ name }}”, so that is where you go in."
  - "You let a pause do the work of “{{ name }}”, and {{ other }} hears it."
mh-gang-helps:
  - "You do not have to look round to know that {{ me.gang }} have come."
  - "One by one, {{ me.gang }} drift up and stand behind you."
mh-motive:
  - "You name what is in it for {{ other.them }}, and swear to see to it yourself. {{ other }} makes you say the last part twice."
  - "{{ other }} wants to know what {{ other.they }} get{{ other.s }}. You say: you, when it is needed, no questions."
mh-threat:
  - "You mention what you could do otherwise. {{ other }} looks at you as if learning your face for later."
  - "You describe next week for {{ other }}, both ways. It is not a hard choice."
mh-retort:
  - {when: [not reserved other], text: "{{ other.ref }} cannot leave it there. The word is “{{ name }}”, and it is the kind that gets passed on."}
  - {when: [not reserved other], text: "“{{ name }}” comes straight back from {{ other.ref }}, quietly, and it fits well enough to stick."}
  - {when: [tagged here public], text: "Nobody walks away clean. People will be repeating “{{ name }}” too, and about {{ me.ref }}."}
  - "There is a word for someone who can say a thing like that. It is “{{ name }}”, and it has found {{ me.ref }}."
mh-go-along:
  - {when: [human other, not reserved other], text: "“Fine,” says {{ other }}, who had meant to say something else. “I'm on your side. Don't make a thing of it.”"}
  - {when: [human other, not reserved other], text: "{{ other }} has started agreeing with you before you finish, and looks surprised about it."}
  - {when: [human other, not reserved other], text: "{{ other }} had somewhere to be. You watch {{ other.them }} let it go."}
  - {when: [not human other or reserved other], text: "For now, {{ other }} bends the way that you lean."}
mh-promise:
  - {when: [not human other or reserved other], text: "Nothing is said, but you are given to understand that {{ other }} owes you something."}
  - {when: [human other, not reserved other], text: "“Anything you need,” {{ other }} blurts. “Later. Ask me later, and I will.”"}
  - {when: [human other, not reserved other], text: "{{ other }} guesses at what you are after, guesses slightly wrong, and swears to get it for you."}
  - {when: [human other, not reserved other], text: "“I'll make it up to you,” says {{ other }}, though you had not said that there was anything to make up."}
mh-give-string:
  - {when: [not human other or reserved other], text: "{{ other }} will be thinking about you after this, and had not planned to."}
  - {when: [human other, not reserved other], text: "{{ other }} looks away first, and too late."}
  - {when: [human other, not reserved other], text: "{{ other }} says nothing at all, but has started standing the way you stand."}
  - {when: [human other, not reserved other], text: "It is only a swallow, but you saw it, and {{ other }} saw you see."}
mh-hits-back:
  - "{{ me }} comes back up faster than anyone expected, elbow first."
  - "{{ me }} does not think about it. Something cracks, and it is not {{ me.theirs }}."
  - "There is a gap after the blow, and {{ me }} fills it."
mh-holds-back:
  - "There is a clear shot for {{ me.ref }}, and a fist ready. The fist comes slowly undone."
mh-blow-falters:
  - "{{ me }} draws back to do it, meets {{ other.refs }} eye, and loses the moment."
  - "The blow is all lined up, and {{ me }} cannot make it leave."
mh-npc-felled:
  - "{{ me }} goes down and stays there, making a small, steady noise."
  - {when: [not human me], text: "Something that was holding {{ me }} together lets go. What is left is in no state to stop you."}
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
  - "It is the kind of exit that gets described afterwards, with actions."
  - "There will be three versions of that going round {{ words.school }}, and you are frightening in all of them."
mh-seen-dashing:
  - "{{ other }} knows now how fast you can move, and what it takes to make you."
mh-lucid-vision:
  - "The dark clears like a wiped mirror, and shows you one thing from very close, with all its edges."
  - "For a breath you are somewhere else, at some other hour, standing just behind somebody who thinks that they are alone."
  - "It arrives whole, like something you had always known and had been asked not to mention."
mh-further-clue:
  - "Before it lets you go, the dark shows you something else, from another place and another day. It has to do with {{ menace }}."
  - "You ask about {{ menace }} while you have the chance, and the picture changes."
  - "There is a second vision behind the first, smaller and very sharp, and it concerns {{ menace }}."
mh-further-person:
  - "Before it lets you go, the dark turns your head towards {{ other }}, and shows you what {{ other.they }} keep{{ other.s }} underneath."
  - "On the way back up you pass close to {{ other }}, and for a moment can see straight in."
mh-vision-sours:
  - "Then it slips, and you are shown things that you did not ask for."
  - "You hold on a moment too long, and the picture goes bad."
  - "After that it stops making sense."
mh-steady-clue:
  - "With your head clear, things that you have half seen and half heard this week fall into line."
  - "Being so still, you have time to think, and something that you had passed over comes back to you."
  - "You are calm enough now to put two and two together about {{ menace }}."
mh-steady-person:
  - "With your head clear, you watch what {{ other }} keeps steering round, and work out its shape."
  - "You are the only calm person here, and so the only one who sees what {{ other }} is covering up."
mh-murky-vision:
  - "Teeth in a lunchbox. A staircase going down through the gym floor. Somebody you love, facing the wall, humming."
  - "Every door in {{ words.town }} stands open on the same wet room. You are in it several times."
  - "A register is being called, backwards, under water, and you keep answering to the wrong name."
mh-shown-person:
  - "Last of all you are shown whom to try: {{ subject }}, and exactly where to press."
  - "It leaves you with one piece of advice. There is more to be had from {{ subject }}, and you know now how to ask."
mh-shown-place:
  - "Last of all you are shown where to look: {{ subject }}, with your own footprints already leading in."
  - "You are left with the way to {{ subject }}, laid into your legs like a dance step."
mh-nerve-holds:
  - "The moment to back down comes, and {{ me | does('let') }} it go by."
  - "It takes two tries, but {{ me | does('get') }} past the look."
mh-nerve-fails:
  - "{{ me | does('go') }} ahead with that warning still ringing, and only half mean{{ '' if me.is_you else 's' }} it."
  - "{{ me | does('flinch') }} first, and everything after that is a beat too late."
mh-darkest-begins:
  - "It knows the way by now, and does not knock. You are moved gently to the back of your own head."
  - "Here it is again, warm from last time."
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
  - "{{ other }} has seen your face, and is putting things between you without seeming to."
  - "“What's wrong with your—” says {{ other }}, and decides not to know."
  - "{{ other }} starts toward you out of habit, and stops as if at the edge of a roof."
mh-season-ends:
  - "Term ends. Lockers are emptied into bin bags, bruises go yellow, and {{ words.town }} agrees to remember it all differently."
  - "The weather turns, and the year with it. People come back taller, and call each other by new names."
mh-sought-out:
  - "When you next come out of school, {{ other }} is by the gates, and has plainly been waiting a while."
  - "The next time that you are out, {{ other }} makes a point of crossing your path."
  - "Later, when you are alone for a minute, {{ other }} finds you."
