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
    when: [not knows-secret me other, human me, not child me, not afterwards, mood quiet]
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
    asks: "“If this business with {{ menace }} kills you, I'll have nothing of yours,” says {{ me }}. “I can't stop thinking about it. Give me {{ prize }}. You owe me that much.”"
    done: "{{ me }} takes it in both hands, and looks ashamed, and does not offer it back."
    do: [give prize me]
  level-with-me:
    label: "tell {{ me }} your secret"
    when: [afterwards, not knows-secret me other]
    asks: "“You're hiding something, even from me,” says {{ me }}. “If I'm coming any further, I want to hear it.”"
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
    asks: "“I get the blame for everything in this town, and I'm full.” {{ me }} pulls a slip of paper out of one seam: somebody else's theft. “Carry this one for me.”"
    done: "You put it in your pocket. By the next day everybody remembers that it was you."
    do: [condition other: thief, regard me +1: "you carried some of the blame"]
  answer-the-water:
    label: "hold on to {{ me }} until the water stops calling"
    when: [afterwards, skin me drowned]
    weight: 1.5
    asks: "“The water's calling me back,” says {{ me }}, whose feet have already turned towards {{ words.water }}. “Hold on to me until it stops. You owe me.”"
    done: "You lock both arms round {{ me.them }}, and are dragged six yards. Near the end you can hear it calling too."
    do: [condition other: haunted, regard me +1: "you held on when the water called"]
  feed-the-water:
    label: "give {{ prize }} to the water"
    cast: {prize: [thing, loose]}
    when: [afterwards, skin me drowned]
    weight: 1.5
    asks: "“The water let me go on credit, and a payment's due,” says {{ me }}. “It only takes things that will be missed. Let it have {{ prize }}.”"
    done: "{{ me }} kneels at a storm drain, and lets go. There is no splash."
    do: [lose prize, regard me +1: "you paid the water for {{ me.them }}"]
  lend-pulse:
    label: "lend {{ me }} your heartbeat"
    when: [afterwards, skin me drowned, not skin other drowned, not skin other effigy]
    weight: 1.5
    asks: "“They're making me see a doctor, and I haven't got a pulse,” says {{ me }}. “Lend me yours for an hour. You owe me.”"
    done: "It goes across palm to palm. You spend the hour sitting very still, and somebody sees that you are not blinking."
    do: [condition other: creepy, regard me +1: "you lent your heartbeat"]
  give-wool:
    label: "let {{ me }} eat your jumper"
    when: [afterwards, skin me moth]
    weight: 1.5
    asks: "{{ me }} is shaking with hunger, and staring at your jumper. “It has to be wool that somebody's been living in. Only the sleeves. You owe me.”"
    done: "It is the sleeves and most of the back. You are seen going home in what is left."
    do: [condition other: a joke, regard me +1: "you gave up your jumper"]
  be-the-lamp:
    label: "tell {{ me }} your happiest memory"
    when: [afterwards, skin me moth]
    weight: 1.5
    asks: "“Everything's gone dim,” says {{ me }}. “You light up when you remember something good. Tell me the best one, and let me sit close. You owe me.”"
    done: "{{ me }} basks in it to the last word. When you go back to that memory, it is full of small holes."
    do: [condition other: heartsick, regard me +1: "you shared your happiest memory"]
  help-moult:
    label: "help {{ me }} to shed a skin"
    tags: [body-horror]
    when: [afterwards, skin me moth]
    weight: 1.5
    asks: "There is a split down the back of {{ me }}'s neck, with grey fur showing. “I'm moulting, and I can't reach. You'll have to pull. You owe me.”"
    done: "It comes away like wet tissue, face and all. Somebody from school sees you putting the face in a bin."
    do: [condition other: freak, regard me +1: "you helped with the moult"]
  line-the-nest:
    label: "hand over {{ prize }}"
    cast: {prize: [thing, loose]}
    when: [afterwards, skin me magpie]
    weight: 1.5
    asks: "{{ me }} has both hands jammed in {{ me.their }} armpits. “I've been not stealing {{ prize }} all day, and it hurts. Just give it to me. You owe me.”"
    done: "{{ me }} has never been given anything before stealing it, and hardly knows how to hold it."
    do: [give prize me, regard me +1: "you gave {{ me.them }} something, freely"]
  hold-the-loot:
    label: "carry what {{ me }} has stolen"
    when: [afterwards, skin me magpie]
    weight: 1.5
    asks: "{{ me }}'s pockets clink: six watches and a retainer. “People have started searching me. They won't search you. You owe me.”"
    done: "They do search you. It takes a long time to lay it all out on the table."
    do: [condition other: thief, regard me +1: "you were caught with the loot, and named nobody"]
  lend-sleep:
    label: "let {{ me }} steal a night's sleep"
    when: [afterwards, skin me magpie]
    weight: 1.5
    asks: "“I've been up three nights, counting my things,” says {{ me }}. “You've got a whole night's sleep on you. I can see it shining. You owe me.”"
    done: "{{ me }} hooks it out of the corner of your eye, and yawns. Your own eyelids will not stay shut."
    do: [condition other: sleepless, regard me +1: "you gave up a night's sleep"]
  take-the-heat:
    label: "take some of {{ me }}'s heat"
    when: [afterwards, skin me tinderbox]
    weight: 1.5
    asks: "Smoke is leaking from {{ me }}'s collar. “I'm going to go up, unless somebody takes some of this. Give me your hands. You owe me.”"
    done: "It comes up your arms like boiling tea. {{ me }} cools, and you are left wanting to hit somebody."
    do: [condition other: short-tempered, regard me +1: "you took some of the heat"]
  give-fuel:
    label: "let {{ me }} burn {{ prize }}"
    cast: {prize: [thing, loose]}
    tags: [fire]
    when: [afterwards, skin me tinderbox]
    weight: 1.5
    asks: "“I have to burn something that matters, or it'll be a building,” says {{ me }}, through {{ me.their }} teeth. “Give me {{ prize }}. You owe me.”"
    done: "It burns white in {{ me }}'s bare hands, down to nothing. {{ me.Their }} shoulders come down at last."
    do: [lose prize, regard me +1: "you gave {{ me.them }} something to burn"]
  fire-watch:
    label: "keep watch while {{ me }} sleeps"
    when: [afterwards, skin me tinderbox]
    weight: 1.5
    asks: "“I catch fire in my sleep, so I've stopped sleeping,” says {{ me }}. “Sit by me with a bucket, just for a few hours. You owe me.”"
    done: "You give up your own sleep to do it, and need the bucket twice. {{ me }} does not even stir."
    do: [condition other: sleepless, regard me +1: "you sat up with the bucket"]
  scream-for-me:
    label: "let {{ me }}'s scream out through your throat"
    when: [afterwards, skin me knell]
    weight: 1.5
    asks: "“There's a scream coming, and if it's mine it'll take out every window in the street,” {{ me }} whispers. “Your throat's smaller. You do it. You owe me.”"
    done: "{{ me }} breathes it into your ear, and you scream for a full minute. Only one street lamp breaks."
    do: [condition other: hoarse, regard me +1: "you did the screaming"]
  carry-warning:
    label: "deliver {{ me }}'s warning"
    when: [afterwards, skin me knell]
    weight: 1.5
    asks: "“The man at the petrol station is going to fall off a ladder,” says {{ me }}. “Nobody believes it from me. You tell him. You owe me.”"
    done: "You tell him, in front of a queue. He falls off it anyway, and the whole queue remembers who said so."
    do: [condition other: bad luck, regard me +1: "you passed on a warning"]
  mind-the-ringing:
    label: "take the ringing for a while"
    when: [afterwards, skin me knell]
    weight: 1.5
    asks: "{{ me }} has both fists against {{ me.their }} ears. “It never stops. Take the ringing for a bit, so that I can hear what quiet is like. You owe me.”"
    done: "It pours in, a bell for everybody in town. {{ me }} listens to a sparrow, and cries. When you hand it back, the echo stays."
    do: [condition other: distracted, regard me +1: "you gave {{ me.them }} ten minutes of quiet"]
  sew-me-up:
    label: "sew {{ me }} up with your own hair"
    when: [afterwards, skin me effigy]
    weight: 1.5
    asks: "A seam has gone under {{ me }}'s arm, and straw is trickling out. “Thread won't hold. It has to be a friend's hair, and a lot of it. You owe me.”"
    done: "It takes forty stitches. {{ me }} is as good as new, and you have a bald patch that everybody finds hilarious."
    do: [condition other: a joke, regard me +1: "you sewed {{ me.them }} up with your own hair"]
  real-stuffing:
    label: "let {{ me }} keep {{ prize }} for a heart"
    cast: {prize: [thing, loose]}
    when: [afterwards, skin me effigy]
    weight: 1.5
    asks: "“Everything inside me is something that people wanted rid of,” says {{ me }}. “I'd like one thing that somebody wanted to keep. Give me {{ prize }}.”"
    done: "{{ me }} unpicks a few stitches, pushes it in on the left side, and stands a little differently."
    do: [lose prize, regard me +1: "you gave {{ me.them }} something to use for a heart"]
  speak-up:
    label: "tell everybody that {{ me }} is innocent"
    tags: [animal-harm]
    when: [afterwards, skin me effigy]
    weight: 1.5
    asks: "“They're saying that I killed the biology rabbit,” says {{ me }}. “Just once I'd like somebody to say, out loud, that it wasn't me. You owe me.”"
    done: "You say so, to everybody. They believe you, and then they wonder how you can be so sure."
    do: [condition other: suspect, regard me +1: "you said that it was not {{ me.their }} fault"]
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
