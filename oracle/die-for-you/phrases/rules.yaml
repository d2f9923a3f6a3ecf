# `pc` is the companion concerned.
agrees:
  - "“Go on, then, I'll help,” says {{ pc }}, and looks for somewhere to put down a drink."
  - "{{ pc }} is already rolling up a sleeve to help. “I thought you'd never ask.”"
  - "“If this goes wrong I was never here,” says {{ pc }}, and comes to lend a hand."
  - "{{ pc }} sighs from the ankles up, and comes to help."
  - "{{ pc }} will help. “On three. Or is it after three? Never mind, I'll watch you.”"
  - {when: [grateful pc], text: "{{ pc }} has not forgotten that {{ pc.kindness }}, and is glad to help."}
  - {when: [mood danger], text: "{{ pc }} has gone the colour of lard, and helps anyway."}
  - {when: [manner pc formal], text: "“I should like my reservations noted,” says {{ pc }}, and helps."}
  - {when: [manner pc sly], text: "{{ pc }} grins, and joins in. “Is it allowed? No, don't spoil it.”"}
  - {when: [manner pc nervous], text: "“Me, help? Right. Yes. Me,” says {{ pc }}, and wipes both palms."}
  - {when: [manner pc blunt], text: "“You'd only make a mess of it alone,” says {{ pc }}, and pitches in."}
  - {when: [manner pc dreamy], text: "{{ pc }} surfaces from a daydream. “Oh, am I helping? Lovely.”"}
  - {when: [manner pc warm], text: "{{ pc }} comes to help, and squeezes your arm. “Any time, you know that.”"}
refuses-rival:
  - "“Help you get the thing I want,” says {{ pc }}. “Let me just check my diary. No.”"
  - "{{ pc }} wishes you all the luck in the world, and puts both hands in {{ pc.their }} pockets."
refuses-involved:
  - "{{ pc }} will not help. “With anyone else, yes. But I need that person on my side.”"
  - "“Leave me out of this bit,” says {{ pc }}, through a fixed smile. “I've got my own business with that person, and I'm not spoiling it.”"
refuses-grudge:
  - "{{ pc }} was just thinking, as it happens, about how {{ pc.grudge }}. {{ pc.they }} stay{{ pc.s }} where {{ pc.they }} {{ pc.are }}."
  - "Asked to help, {{ pc }} studies a fingernail. “Oh, I'm useful now, am I?”"
refuses-afraid:
  - "“I can't,” says {{ pc }}. “I've asked my legs.”"
  - "{{ pc }} shakes {{ pc.their }} head, very small and fast. “I said I'd come. I never said I'd get closer.”"
  - "“We should be leaving,” says {{ pc }}. “I'm not helping with anything that isn't leaving.”"
refuses-wary:
  - "“I'd want to know the whole plan first,” says {{ pc }}. “And I don't think you've got one.”"
  - "Asked to help, {{ pc }} takes one step back, the way people do when a magician wants a volunteer."
  - "“And when it goes wrong, whose name comes up?” says {{ pc }}. “I'll watch from here.”"
refuses-doubt:
  - "“I'd follow you anywhere,” says {{ pc }}, not helping, “but I'd like it to be somewhere else.”"
  - "Asked to help, {{ pc }} winces. “You know I think you're brilliant. That's why I'm assuming this is a joke.”"
  - "“Please don't ask me twice,” says {{ pc }}. “I'll say yes, and I don't want to.”"

trust-nothing-by-you:
  - "You bring up everything that the two of you have been through. {{ pc }} recognises the voice that you are using, and folds {{ pc.their }} arms."
  - "“Don't you trust me?” you ask. “A bit less, since you said that,” says {{ pc }}."
trust-unaided-by-you:
  - "You give {{ pc }} the look that has always got you help. It bounces off. Anything that {{ pc.they }} do{{ pc.es }} now will be {{ pc.their }} own idea."
  - "You appeal to {{ pc }}'s trust in you. “Don't,” {{ pc.they }} say{{ pc.s }}. “I'll make up my own mind, thank you.”"
trust-aided-by-you:
  - "You say {{ pc }}'s name, just that, in the voice that {{ pc.they }} cannot refuse. {{ pc.they }} come{{ pc.s }} to help, hating it."
  - "“That's not fair,” says {{ pc }}, already helping. “You know that's not fair.”"
trust-leverage-by-you:
  - "You use something that {{ pc }} once told you at three in the morning. It goes in exactly where it was aimed."
  - "You remind {{ pc }} who has always been on {{ pc.their }} side, and let it hang there like a bill."
trust-nothing-on-you:
  - "“I'd have done it for you,” says {{ pc }}, with enormous eyes. It is so obviously a technique that even {{ pc }} looks embarrassed."
trust-unaided-on-you:
  - "{{ pc }} tries “I thought we were friends” on you, gets nowhere, and turns away to do it unassisted."
trust-aided-on-you:
  - "“You're the only one I can ask,” says {{ pc }}, who knows just what that does. A moment later the job is somehow half yours."
trust-leverage-on-you:
  - {when: [attempt about-grudge], text: "“You're supposed to trust me,” says {{ pc }}. “So trust me when I say that you were in the wrong.”"}
  - {when: [attempt about-telling], text: "“You trust me, don't you?” says {{ pc }}. “Then trust me that we need help.”"}
  - {when: [attempt about-theory], text: "“If you really trusted me,” says {{ pc }}, “you wouldn't need the diagram to make sense.”"}
  - "“You said you trusted me,” says {{ pc }}. “Was that just a thing you say?”"
  - "To get the upper hand, {{ pc }} quotes something that you once said in confidence."
trust-nothing-between: "{{ pc }} tries to call in an old kindness, and {{ other }} declines to remember it."
trust-unaided-between: "{{ pc }} appeals to {{ other }}, who becomes interested in the ceiling."
trust-aided-between: "{{ pc }} murmurs something to {{ other }}, who swears and lends a hand."
trust-leverage-between: "{{ pc }} reminds {{ other }} of a promise, for the benefit of the room."

applauds-sacrifice:
  - "{{ pc }} is staring at you. “You absolute idiot,” {{ pc.they }} say{{ pc.s }}, in the tone of someone pinning on a medal."
  - "“I saw that,” says {{ pc }}, unsteadily. “I'm going to be telling people about that when I'm ninety.”"
  - "{{ pc }} opens {{ pc.their }} mouth for a joke, and for once there is none in stock."
# For a Want pursued at a price. A companion whom this scene has hurt applauds only grudgingly.
applauds-want:
  - {when: [tagged you want-liked, not succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“People have done stupider things to be liked,” {{ pc }} tells you quietly. “Most of us never even try.”"}
  - {when: [tagged you want-liked, not succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "{{ pc }} knows that you did that for {{ crush }}, and squeezes your arm. “It was a brave idea, right up until it happened.”"}
  - {when: [tagged you want-liked, succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“All that for {{ crush }},” {{ pc }} whispers, impressed. “I hope somebody makes that much trouble over me one day.”"}
  - {when: [tagged you want-chosen, not succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“I'd still pick you to be {{ words.honour }},” {{ pc }} tells you. “Nobody else would go through that for it.”"}
  - {when: [tagged you want-chosen, not succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "{{ pc }} pats your back. “If they chose {{ words.honour }} on nerve alone, you'd have just won.”"}
  - {when: [tagged you want-chosen, succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“You really do mean to be {{ words.honour }}, whatever it costs,” says {{ pc }}, impressed."}
  - {when: [tagged you want-recognised, not succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“I know who did the work on {{ words.deed }},” {{ pc }} tells you. “Don't you dare stop saying so.”"}
  - {when: [tagged you want-recognised, not succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“You used to just let people take the credit,” {{ pc }} murmurs. “I like this better, even when it goes wrong.”"}
  - {when: [tagged you want-recognised, succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“About time you made a fuss over {{ words.deed }},” {{ pc }} murmurs. “Never mind what it costs.”"}
  - {when: [tagged you want-revenge, not succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“That hurt you a lot more than {{ rival }},” {{ pc }} whispers. “But I do admire a proper grudge.”"}
  - {when: [tagged you want-revenge, not succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“You'll get even with {{ rival }} yet,” {{ pc }} mutters. “Anyone sensible would have given up by now.”"}
  - {when: [tagged you want-revenge, succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“You'd put up with anything to get even with {{ rival }},” {{ pc }} whispers. “Remind me never to cross you.”"}
  - {when: [tagged you want-free, not succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“A year ago you wouldn't even have tried to get out from under {{ kin }},” {{ pc }} whispers. “I'm counting that.”"}
  - {when: [tagged you want-free, not succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“That went badly,” {{ pc }} murmurs, “but you didn't wait for {{ kin }}'s permission. Keep it up.”"}
  - {when: [tagged you want-free, succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“You did that without asking {{ kin }}'s permission,” {{ pc }} whispers. “I'm proud of you, mess and all.”"}
  - {when: [tagged you want-reunited, not succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“You must really miss {{ old_friend }}, to risk that,” {{ pc }} says quietly. “Don't stop now.”"}
  - {when: [tagged you want-reunited, not succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“Most people just let old friends drift off,” {{ pc }} murmurs. “I'm glad you're the sort who makes a mess trying.”"}
  - {when: [tagged you want-reunited, succeeded, personal, not mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“If we ever drift apart,” {{ pc }} murmurs, “I hope you try as hard for me as you do for {{ old_friend }}.”"}
  - {when: [not personal, not mood danger, not succeeded, not grudge pc or old-grudge pc, not same-want pc you], text: "“All this, and you haven't stopped wanting {{ you.want }},” {{ pc }} murmurs. “I admire that, even when it goes wrong.”"}
  - {when: [not personal, not mood danger, succeeded, not grudge pc or old-grudge pc, not same-want pc you], text: "“Even now, you're thinking about how {{ you.want }},” {{ pc }} whispers. “Good for you.”"}
  - {when: [mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“All this going on, and you still want {{ you.want }},” pants {{ pc }}. It is meant as a compliment."}
  - {when: [mood danger, not grudge pc or old-grudge pc, not same-want pc you], text: "“Anyone else would have forgotten wanting {{ you.want }},” {{ pc }} calls to you, admiringly. “Not you.”"}
  - {when: [not succeeded, not grudge pc or old-grudge pc, not same-want pc you], text: "“That went horribly,” says {{ pc }}, with real respect, “and you still want {{ you.want }}. Don't stop.”"}
  - {when: [manner pc formal, not grudge pc or old-grudge pc, not same-want pc you], text: "“I should like it minuted,” says {{ pc }}, “that you want {{ you.want }}, and had the courage to try.”"}
  - {when: [manner pc nervous, not grudge pc or old-grudge pc, not same-want pc you], text: "“You really do want {{ you.want }},” says {{ pc }}, in awe. “I'd never have dared.”"}
  - {when: [manner pc blunt, not grudge pc or old-grudge pc, not same-want pc you], text: "{{ pc }} thumps your arm. “You know what you want, and you went for it. Good.”"}
  - {when: [manner pc sly, not grudge pc or old-grudge pc, not same-want pc you], text: "“So you really do want {{ you.want }},” murmurs {{ pc }}. “Caring suits you.”"}
  - {when: [manner pc dreamy, not grudge pc or old-grudge pc, not same-want pc you], text: "“You want {{ you.want }}, and it shows,” says {{ pc }}. “It makes you look taller.”"}
  - {when: [manner pc warm, not grudge pc or old-grudge pc, not same-want pc you], text: "{{ pc }} knows how much you want {{ you.want }}, and mouths “proud of you”, with gestures."}
  - {when: [grudge pc, not old-grudge pc, not same-want pc you], text: "{{ pc }} is still cross with you, but knows how much you want {{ you.want }}, and admits that it took nerve."}
  - {when: [grudge pc, not old-grudge pc, not same-want pc you], text: "“I'm still annoyed,” {{ pc }} tells you. “But you went after what you wanted, and I'd never have dared.”"}
  - {when: [same-want pc you], text: "“I want {{ you.want }} just as much as you do,” {{ pc }} mutters, “and I'd never have dared that.”"}
  - {when: [same-want pc you], text: "{{ pc }} wants {{ you.want }} too, and has to admit that you are trying harder."}
  - "“For what it's worth,” says {{ pc }}, “I'd never have the nerve to go after what I want like that.”"
applauds-trust:
  - "“Using a friend's trust like that,” breathes {{ pc }}. “That was low. Could you teach me?”"
  - "{{ pc }} saw you lean on a friendship just now, and cannot help admiring the nerve."
applauded:
  - {when: [grudge pc, not old-grudge pc], text: "{{ pc }} had not expected any thanks for that, and is a good deal less put out."}
  - {when: [grudge pc, not old-grudge pc], text: "“Well, I did try,” says {{ pc }}, and thaws a little."}
  - "{{ pc }} waves your praise away, and waits to see if you will say it again."
  - "At your applause {{ pc }} goes pink to the ears, and takes a very small bow."
  - "“Well, somebody had to have a go,” says {{ pc }}, standing an inch taller."
  - "{{ pc }} checks behind {{ pc.them }} to see who is being praised, and then cannot stop smiling."
  - "“Are you being sarcastic?” asks {{ pc }}, and on finding that you are not, has no idea where to look."
  - "{{ pc }} asks if {{ pc.they }} could have that in writing, for {{ pc.their }} mother."

goes-it-alone:
  - "“Right,” says {{ pc }}. “I'll just do it myself, shall I?”"
  - "{{ pc }} nods several times, hurt, and sets about it without you."
  - "“No, you carry on,” says {{ pc }}. “It's only my entire life.”"
outgrows-want:
  - "{{ pc }} has wanted {{ pc.want }} for so long that it feels odd to stop. By morning there is something new to want."
  - "{{ pc }} goes a whole day without mentioning that {{ pc.they }} wanted {{ pc.want }}. It turns out that there is a new ambition."
conflict-tie:
  - {when: [attempt about-prize], text: "You each have an excellent reason why it should be the other who drops out, and so nobody does."}
  - {when: [attempt about-grudge], text: "You have your version of what happened, and {{ pc }} has {{ pc.theirs }}. After twenty minutes neither has changed by a word."}
  - {when: [attempt about-grudge], text: "The two of you go through it three times and settle nothing, except that {{ pc }} is now using your full name."}
  - {when: [attempt about-telling], text: "You cannot talk {{ pc }} out of it, and {{ pc.they }} cannot quite press the button. The call is put off, and nothing is agreed."}
  - {when: [attempt about-theory], text: "You cannot prove the diagram wrong, and {{ pc }} cannot prove it right, though {{ pc.they }} send{{ pc.s }} for more napkins."}
  - {when: [attempt about-giving-up], text: "{{ pc }} cannot make you drop it, and you cannot make {{ pc.them }} think it a good idea."}
  - {when: [attempt about-loyalty], text: "{{ pc }} wants to know what right you have to ask, and the argument becomes about that instead."}
  - {when: [attempt about-the-matter], text: "{{ pc }} says that nothing is wrong, and goes on saying it, louder each time."}
  - {when: [attempt about-leading], text: "{{ pc }} calls a vote on who is in charge. It comes out at one each."}
  - "Neither of you gives an inch. {{ pc }} is still saying “no, but” when you both run out of breath."
  - "The argument goes round three times and arrives where it started."
  - "You and {{ pc }} reach the part about who did what two years ago, and stick there."

sacrifice-harm-yours:
  - "You knew the price, and it is collected in full. It takes about a second, which seems very little for something that lasts."
  - "There is a moment when it seems that you have got away with it. Then you try to carry on as before, and find that the harm is done, and is not going to mend."
sacrifice-harm-theirs:
  - "“I'm fine,” says {{ pc }}, too quickly. It was meant for you, and it is never going to be quite fine."
  - "{{ pc }} takes what was coming to you, and afterwards keeps turning away so that you will not see what it did."
sacrifice-life-yours:
  - {tags: [death], text: "You stay on your feet long enough for everyone to think that you have got away with it. You have not. There is time to hear somebody shouting your name, a long way off, furious and alive."}
  - {tags: [death], text: "You offered your life, and now it is collected. It does not hurt as much as advertised. The last thing that you see is the others, turning round to ask if you are coming."}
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
  - "An hour later, you and {{ friend }} find somewhere to sit down."
  - "Afterwards, you and {{ friend }} go for chips."
  - "Later on, you and {{ friend }} have ten minutes to yourselves, and a packet of biscuits."
  - "When all that is over, you and {{ friend }} go for a walk round the block."
  - "Later that day, you and {{ friend }} are sharing a wall and a bag of crisps."
