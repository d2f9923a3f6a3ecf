# `pc` is the companion concerned.
agrees:
  - "“Go on, then,” says {{ pc }}, and hands you {{ pc.their }} drink, thinks again, and takes it back so that you have both hands."
  - "{{ pc }} was already rolling up a sleeve. “I thought you'd never ask. I'd got a look ready for if you didn't.”"
  - "“If this goes wrong I was never here,” says {{ pc }}, and takes up a position at your elbow."
  - "{{ pc }} sighs from the ankles up, and comes to stand where you point."
  - "“On three,” says {{ pc }}. “Or is it after three? Never mind, I'll watch you.”"
  - {when: [grateful pc], text: "{{ pc }} has not forgotten that {{ pc.kindness }}. “Where do you want me?”"}
  - {when: [mood danger], text: "{{ pc }} has gone the colour of lard, and nods anyway."}
  - {when: [manner pc formal], text: "“I should like my reservations noted,” says {{ pc }}, falling in beside you."}
  - {when: [manner pc sly], text: "{{ pc }} grins. “Is it allowed? No, don't spoil it.”"}
  - {when: [manner pc nervous], text: "“Me? Right. Yes. Me,” says {{ pc }}, and wipes both palms."}
  - {when: [manner pc blunt], text: "“You'd only make a mess of it alone,” says {{ pc }}, and moves up."}
  - {when: [manner pc dreamy], text: "{{ pc }} comes back from wherever {{ pc.they }} had been. “Oh, are we doing something? Lovely.”"}
  - {when: [manner pc warm], text: "{{ pc }} squeezes your arm. “You didn't have to ask, you know.”"}
refuses-rival:
  - "“Help you get the thing I want,” says {{ pc }}. “Let me just check my diary. No.”"
  - "{{ pc }} wishes you all the luck in the world, and puts both hands in {{ pc.their }} pockets."
refuses-involved:
  - "{{ pc }} glances at who it is, and away again. “Anyone else. You know what I've got riding on that one.”"
  - "“Leave me out of this bit,” says {{ pc }}, through a fixed smile. “I have plans for that person.”"
refuses-grudge:
  - "{{ pc }} was just thinking, as it happens, about how {{ pc.grudge }}. {{ pc.they }} stay{{ pc.s }} where {{ pc.they }} {{ pc.are }}."
  - "{{ pc }} studies a fingernail. “Oh, I'm useful now, am I?”"
refuses-afraid:
  - "“I can't,” says {{ pc }}. “I've asked my legs.”"
  - "{{ pc }} shakes {{ pc.their }} head, very small and fast. “I said I'd come. I never said I'd get closer.”"
  - "“We should be leaving,” says {{ pc }}. “I'm not helping with anything that isn't leaving.”"
refuses-wary:
  - "“You've told me about half of this,” says {{ pc }}. “Ask me again when I've had the other half.”"
  - "{{ pc }} takes one step back, the way people do when a magician wants a volunteer."
  - "“And when it goes wrong, whose name comes up?” says {{ pc }}. “I'll watch from here.”"
refuses-doubt:
  - "“I'd follow you anywhere,” says {{ pc }}, “but I'd like it to be somewhere else.”"
  - "{{ pc }} winces. “You know I think you're brilliant. That's why I'm assuming this is a joke.”"
  - "“Please don't ask me twice,” says {{ pc }}. “I'll say yes, and I don't want to.”"

trust-nothing-by-you:
  - "You bring up everything that the two of you have been through. {{ pc }} recognises the voice that you are using, and folds {{ pc.their }} arms."
  - "“Don't you trust me?” you ask. “I did until you said that,” says {{ pc }}."
trust-unaided-by-you:
  - "You give {{ pc }} the look that has always worked. It bounces off, and there is nothing for it but to go ahead alone."
  - "{{ pc }} wavers, half rises and sits down again. You are on your own, with an audience."
trust-aided-by-you:
  - "You say {{ pc }}'s name, just that, the way you did the last time it mattered. {{ pc.they }} come{{ pc.s }}, hating it."
  - "“That's not fair,” says {{ pc }}, already helping. “You know that's not fair.”"
trust-leverage-by-you:
  - "You use something that {{ pc }} once told you at three in the morning. It goes in exactly where it was aimed."
  - "You remind {{ pc }} who has always been on {{ pc.their }} side, and let it hang there like a bill."
trust-nothing-on-you:
  - "“I'd do it for you,” says {{ pc }}, with enormous eyes. It is so obviously a technique that even {{ pc }} looks embarrassed."
trust-unaided-on-you:
  - "{{ pc }} tries “I thought we were friends” on you, gets nowhere, and turns away to do it unassisted."
trust-aided-on-you:
  - "“You're the only one I can ask,” says {{ pc }}, who knows just what that does. A moment later the job is somehow half yours."
trust-leverage-on-you:
  - "“You said you trusted me,” says {{ pc }}. “Was that just a thing you say?”"
  - "{{ pc }} brings up something that you said in confidence, and gets the wording exactly right."
trust-nothing-between: "{{ pc }} tries to call in an old kindness, and {{ other }} declines to remember it."
trust-unaided-between: "{{ pc }} appeals to {{ other }}, who becomes interested in the ceiling."
trust-aided-between: "{{ pc }} murmurs something to {{ other }}, who swears and lends a hand."
trust-leverage-between: "{{ pc }} reminds {{ other }} of a promise, for the benefit of the room."

applauds-sacrifice:
  - "{{ pc }} is staring at you. “You absolute idiot,” {{ pc.they }} say{{ pc.s }}, in the tone of someone pinning on a medal."
  - "“I saw that,” says {{ pc }}, unsteadily. “I'm going to be telling people about that when I'm ninety.”"
  - "{{ pc }} opens {{ pc.their }} mouth for a joke, and for once there is none in stock."
applauds-want:
  - {when: [not succeeded], text: "“That was a catastrophe,” says {{ pc }}, with real respect. “You went straight at it.”"}
  - {when: [not succeeded], text: "“I'd have pretended not to be trying,” says {{ pc }}. “You didn't even leave yourself that.”"}
  - {when: [not succeeded], text: "{{ pc }} holds up eight fingers, thinks, and adds a thumb for the landing."}
  - {when: [not succeeded], text: "“Well, nobody can say that you didn't mean it,” says {{ pc }} approvingly."}
  - {when: [succeeded], text: "“Worth it?” asks {{ pc }}, and then, seeing your face, “Worth it.”"}
  - {when: [manner pc formal], text: "“I should like it minuted,” says {{ pc }}, “that you had a go.”"}
  - {when: [manner pc nervous], text: "{{ pc }} has watched through {{ pc.their }} fingers, and now uses them to clap."}
  - {when: [manner pc blunt], text: "{{ pc }} hits you on the arm, in the place kept for compliments."}
  - {when: [manner pc sly], text: "“So you do care about something,” murmurs {{ pc }}. “It suits you.”"}
  - {when: [manner pc dreamy], text: "“You looked taller,” says {{ pc }}. “Just in the middle, there.”"}
  - {when: [manner pc warm], text: "{{ pc }} mouths “proud of you”, with gestures, where everyone can see."}
  - "{{ pc }} gives you two slow claps. “Most people just want things quietly, you know.”"
  - "“For what it's worth,” says {{ pc }}, “I'd never have had the nerve.”"
  - "{{ pc }} passes you half a chocolate bar without comment. It is the bigger half."
applauds-trust:
  - "“Oh, that was low,” breathes {{ pc }}. “Could you teach me?”"
  - "{{ pc }} has watched the whole manoeuvre, and tips an imaginary hat."
applauded:
  - "{{ pc }} says that it was nothing, and waits to see if you will say it again."
  - "{{ pc }} goes pink to the ears and takes a very small bow."
  - "“Well, somebody had to,” says {{ pc }}, standing an inch taller."
  - "{{ pc }} checks behind {{ pc.them }} to see who you mean, and then cannot stop smiling."

goes-it-alone:
  - "“Right,” says {{ pc }}. “I'll just do it myself, shall I? Here? With everyone looking?”"
  - "{{ pc }} nods several times, and does not put the phone away."
  - "“No, you carry on,” says {{ pc }}. “It's only my entire life.”"
outgrows-want:
  - "{{ pc }} has wanted {{ pc.want }} for so long that being done with it leaves a draught. By morning something else has moved in."
  - "{{ pc }} goes a whole day without mentioning the usual subject. It turns out that there is a new one."
conflict-tie:
  - "Neither of you gives an inch. {{ pc }} is still saying “no, but” when you both run out of breath."
  - "It goes round three times and arrives where it started, except that {{ pc }} is now using your full name."
  - "You and {{ pc }} reach the part about who did what two years ago, and stick there."

sacrifice-harm-yours:
  - "You knew the price, and it is collected in full. It takes about a second, which seems very little for something that lasts."
  - "There is a moment when it seems that you have got away with it. Then you try to carry on as before, and find the place where you cannot."
sacrifice-harm-theirs:
  - "“I'm fine,” says {{ pc }}, too quickly. It was meant for you, and it is never going to be quite fine."
  - "{{ pc }} takes what was coming to you, and afterwards keeps turning away so that you will not see what it did."
sacrifice-life-yours:
  - {tags: [death], text: "You stay on your feet long enough for everyone to think that you have got away with it. You have not. There is time to hear somebody shouting your name, a long way off, furious and alive."}
  - {tags: [death], text: "Only now does the price that you offered get collected. It does not hurt as much as advertised. The last thing that you see is the others, turning round to ask if you are coming."}
sacrifice-life-theirs:
  - {tags: [death], text: "{{ pc }} sits down rather suddenly. “Did it miss you?” {{ pc.they }} ask{{ pc.s }}, and seem{{ pc.s }} satisfied with the answer, and that is all."}

event-disappearance:
  - "Your phone rings. It is {{ who }}, {{ who.role }}, who gets as far as “I'm just outside”. Outside there is a phone on the ground, still connected."
  - "Somebody asks if you have seen {{ who }}, {{ who.role }}. The coat is here, and the bag, and a cup of tea that is still going round."
event-attack:
  - "What you had taken for a heap of coats stands up, and goes on standing up. It comes across {{ here }} on more elbows than it needs."
  - "Claws tick on something overhead, keeping pace with you. Then the ticking stops, because their owner has jumped."
event-darkness:
  - "The light goes out of {{ here }} from the edges inward, like water down a plughole. Your phone says that its torch is on."
  - "The shadows get up from under things and join together. In a moment you cannot see your hand, though something brushes it."
event-weather:
  - "The first hailstone is the size of an egg, and the second is aimed. The cloud is the size of a mattress, it has come to {{ here }} specially, and it follows when you move."
  - "A wind arrives out of a clear sky with somebody's shed in it. Glass starts going, one pane after another, coming this way."
event-stranger:
  - "{{ who }}, {{ who.role }}, walks straight up to you and uses your full name. “You were told to leave it alone. Or you will be. I lose track.”"
  - "Your way is blocked by {{ who }}, {{ who.role }}, who compares you with a photograph. “It's you, all right. What did you do with it?”"
event-object:
  - "There is a parcel at your feet with your name on it, in your own writing. It is warm, and when you stop breathing to listen, so does it."
  - "Somebody has left a parcel for you. Inside is a doll in the clothes that you put on this morning, down to the stain that you got at lunch."

# Before a companion's favour or quarrel, once a scene is over.
afterwards:
  - "Later, you and {{ friend }} get nearly ten minutes in which nothing happens."
  - "An hour on, you and {{ friend }} find somewhere to sit down."
  - "Afterwards it is just your own lot, and a packet of biscuits."
  - "{{ friend }} has had something else on {{ friend.their }} mind all day, and on the way back it comes out."
  - "Later on, you are all getting your breath back, and hoping to keep it."
