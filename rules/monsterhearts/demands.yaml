# What a String's offer of experience asks for. `me` spends the String; `other` may take the offer.
of-you:
  snub:
    label: "cut {{ third }} dead"
    cast: {third: [peer, not dislikes]}
    favour: [likes third]
    when: [peer me, not afterwards, likes me, companion me or same me crush or same me outcast or same me popular]
    weight: 2
    asks: "{{ me }} wants you all to {{ me.themself }}, and is jealous of {{ third }}. “You owe me. Next time {{ third }} talks to you, don't answer. I want to see who you'd pick.”"
    done: "{{ third }} says your name, and then says it again. You study the middle distance until it stops."
    do: [regard third -1: "you looked straight through {{ third.them }}", regard me +1]
  hand-over:
    label: "hand over {{ prize }}"
    cast: {prize: [thing, loose]}
    when: [peer me, human me, not soft me, not likes me or not afterwards]
    asks: "“I keep quiet about you, and I'd like something to show for it.” {{ me }} holds out a hand for {{ prize }}, low down, where nobody will see."
    done: "{{ me }} puts {{ prize }} away without looking, and does not say thank you."
    do: [give prize me]
  tell-me:
    label: "tell {{ me }} your secret"
    when: [not knows-secret me other, human me, not afterwards]
    asks: "“You owe me, and I'll take it in truth,” {{ me }} murmurs. “You've been hiding something all year. What is it?”"
    done: "You say it, as low as you can. {{ me }} nods slowly, and puts it away for later."
    do: [confide other me]
  alibi:
    label: "lie for {{ me }}"
    when: [peer me, afterwards]
    weight: 0.7
    asks: "“My parents have forbidden me to go about with you,” says {{ me }}. “So if anybody asks, we weren't together today. You owe me.”"
    done: "Somebody does ask, and you swear to it. Unluckily, two other people saw you together."
    do: [condition other: liar, regard me +1: "you lied to keep {{ me.them }} out of trouble"]
  drop-it:
    label: "leave {{ menace }} alone for a while"
    when: [menace, afterwards, clock 1+]
    asks: "“I'm frightened,” says {{ me }}, not looking at you. “I want a few hours of not thinking about {{ menace }}. Chips, and a bad film. You owe me that.”"
    done: "The film is terrible, and {{ me }} looks better for it. But those are hours lost, and the trouble with {{ menace }} has not stood still."
    do: [clock +1, regard me +1: "you took time off when {{ me.they }} {{ me.were }} frightened"]
  admit-it:
    label: "admit out loud that you need {{ me }}"
    when: [human me, not adult me, scene 3+, afterwards or mood quiet]
    weight: 0.5
    asks: "{{ me }} is tired of being taken for granted. “You owe me, so say that you couldn't do this without me. Out loud, please.”"
    done: "You say it. {{ me }} is too pleased to keep it private, and soon people are repeating it in a baby voice."
    do: [condition other: needy, regard me +1: "you admitted to needing {{ me.them }}"]
  report-in:
    label: "promise to tell {{ me }} where you are"
    when: [human me, adult me]
    weight: 0.5
    asks: "“I've kept quiet about a good deal, where you're concerned,” says {{ me }}. “In return I want to know where you are, every night, by nine.”"
    done: "You promise. {{ me }} writes it down, and looks a little less tired."
    do: [condition other: watched, regard me +1: "you promised to say where you were"]
  let-it-in:
    label: "let {{ me }} a little way in"
    when: [not human me]
    asks: "{{ me }} has a hold on you, and uses it. You feel a polite pressure inside your forehead: {{ me.they }} would like a corner of your mind to live in."
    done: "You make room. From now on you can feel {{ me }} in there, looking at your things."
    do: [condition other: tenanted, expose other me]
  keepsake:
    label: "hand over {{ prize }}"
    cast: {prize: [thing, loose]}
    when: [afterwards, likes me, menace]
    asks: "“If this business with {{ menace }} kills you, I'll have nothing of yours,” says {{ me }}. “I thought of that back there, and now I can't stop. Give me {{ prize }}. You owe me that much.”"
    done: "{{ me }} takes it in both hands, and looks ashamed, and does not offer it back."
    do: [give prize me]
  level-with-me:
    label: "tell {{ me }} your secret"
    when: [afterwards, not knows-secret me other]
    asks: "“I was watching you back there, and you're hiding something, even from me,” says {{ me }}. “If I'm coming any further, I want to hear it.”"
    done: "You say it. “Right,” says {{ me }}, after a while. “That explains a few things.”"
    do: [confide other me]
  own-up:
    label: "say that it was your fault"
    when: [afterwards, not settled]
    weight: 2
    asks: "“That went badly, back there, and people saw me with you,” says {{ me }}. “You owe me. When they ask, say that it was all your fault.”"
    done: "You say so, to everybody who asks. Nobody takes much convincing."
    do: [condition other: to blame, regard me +1: "you took the blame in public, to spare {{ me.them }}"]
  apologise:
    label: "apologise to {{ me }} in public"
    when: [afterwards, grudge me]
    weight: 3
    asks: "{{ me }} has not forgotten that {{ me.grudge }}. “I want a sorry, and I want it at lunch, standing on a chair.”"
    done: "You do it on the chair. {{ me }} forgives you, and the rest of the room does impressions."
    do: [condition other: grovelling, regard me +1: "you stood on a chair and apologised"]
  keep-off:
    label: "keep away from {{ me }} at school"
    when: [afterwards, not ally me, condition-is other freak or condition-is other loser or condition-is other a-joke or condition-is other liar or condition-is other thief or condition-is other cheat or condition-is other bully or condition-is other cruel or condition-is other creepy or condition-is other unstable or condition-is other dangerous or condition-is other heartless or condition-is other stuck-up or condition-is other two-faced]
    asks: "“People are calling you ‘{{ other.condition }}’, and it's rubbing off on me,” says {{ me }}. “I'll still come when it matters. Just don't sit with me at lunch.”"
    done: "You eat by the bins. Everybody notices that even {{ me }} has moved."
    do: [condition other: friendless]
  lend-warmth:
    label: "let {{ me }} take some of your warmth"
    when: [afterwards, skin me drowned]
    weight: 1.5
    asks: "{{ me }} has been getting colder all this while, and {{ me.their }} lips are blue. “The drowned can't warm themselves. Lend me some of yours. You owe me.”"
    done: "{{ me }} holds both your wrists until {{ me.they }} {{ me.have }} some colour. You shiver for an hour."
    do: [condition other: drained, regard me +1: "you shared your warmth"]
  leave-light:
    label: "leave your light on for {{ me }}"
    when: [afterwards, skin me moth]
    weight: 1.5
    asks: "“After all that, I won't settle tonight without a light to look at,” says {{ me }}. “Leave yours on, with the curtains open. You owe me that.”"
    done: "You leave it on. All night something soft bumps against the glass."
    do: [condition other: sleepless, regard me +1: "you left the light on"]
  lend-voice:
    label: "lend {{ me }} your voice"
    when: [afterwards, skin me magpie]
    weight: 1.5
    asks: "“I was listening to you back there, and I want your voice,” says {{ me }}. “Only to borrow, for one phone call. You owe me.”"
    done: "{{ me }} picks it out of your throat with two fingers. It comes back an hour later, worn thin."
    do: [condition other: hoarse, regard me +1: "you lent your voice"]
  own-the-fire:
    label: "take the blame for the fire"
    when: [afterwards, skin me tinderbox]
    weight: 1.5
    asks: "“I held my temper the whole time, back there,” says {{ me }}, “and just now it got out.” Behind {{ me.them }} a bin is on fire. “One more and I'm expelled. Say it was you.”"
    done: "You are holding a lighter when the first adult arrives. It is all round school within the hour."
    do: [condition other: firebug, regard me +1: "you took the blame for the burning bin"]
  hear-it:
    label: "hear how you die"
    when: [afterwards, skin me knell]
    weight: 1.5
    asks: "“Back there, I heard how you die,” says {{ me }}. “It's years off, probably. But I can't be the only one who knows. Let me tell you.”"
    done: "{{ me }} whispers it, and looks better at once. It is very detailed."
    do: [condition other: haunted, regard me +1: "you listened to how you die"]
  carry-one:
    label: "carry some of {{ me }}'s blame"
    when: [afterwards, skin me effigy]
    weight: 1.5
    asks: "“I'll get the blame for what happened back there. I get it for everything, and I'm full.” {{ me }} pulls a slip of paper out of one seam: somebody else's theft. “Carry this one for me.”"
    done: "You put it in your pocket. By the next day everybody remembers that it was you."
    do: [condition other: thief, regard me +1: "you carried some of the blame"]
by-you:
  back-me:
    label: "back you up"
    asks: "You remind {{ other }} of what you have on {{ other.them }}, lightly, and say that you would like someone at your shoulder for the next bit."
    done: "{{ other }} sighs through {{ other.their }} nose, and comes and stands there."
    do: [forward me: "{{ other }} at your shoulder"]
  let-go:
    label: "let go of a String on you"
    when: [holds-string other me]
    asks: "You suggest to {{ other }} that you could both forget something, and that you have already started."
    done: "“Forget what?” says {{ other }}. It visibly costs {{ other.them }}."
    do: [lose-string other me]
  spill:
    label: "tell you {{ other.their }} secret"
    when: [not knows-secret me other]
    asks: "You tell {{ other }} that you know there is something, and that it would be better coming from {{ other.them }}."
    done: "{{ other }} tells it fast and flat, like someone pulling off a plaster."
    do: [confide other me]
  stand-up:
    label: "stand up for you"
    when: [has-condition me]
    asks: "You ask whether {{ other }} has heard what people are calling you, and whether {{ other.they }} said anything back."
    done: "{{ other }} says something back now, loudly, with names in it."
    do: [pass-condition me other]
