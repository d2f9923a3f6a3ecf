berth-letter:
  going:
    - "I want to know who keeps sneaking away to {{ market }}"
    - "follow my friend to the market"
    - "One of us keeps disappearing. I tail them and see where they go."
    - "“Where do you keep going off to?”"
    - "see who is slipping off"
    - "I search the stalls for my missing companion"
  like:
    berth-watch:
      - "“Can I see what you're working on?”"
      - "“That's beautiful work. Show me how it goes together.”"
      - "admire the watch"
      - "I lean over the bench and ask {{ pal }} what all the little parts do"
      - "I pretend I never saw the paper and take an interest in the repair"
      - "“I had no idea you could fix watches!”"
    berth-clockmaker:
      - "I take the old woman aside and ask what is going on"
      - "“Excuse me, madam, what is my friend doing at your stall?”"
      - "question the stallholder"
      - "“Is {{ pal }} any good at this?” I whisper to the clockmaker"
      - "I ask the clockmaker what she wrote on that paper"
      - "“Have you offered my friend a job?”"
    berth-try:
      - "“Can I have a go?”"
      - "I pick up the tweezers and fit a cog myself"
      - "try watchmaking"
      - "I borrow the magnifying glass and attempt a repair"
      - "I sit down at the bench and help with the next watch"
      - "“Budge up. How hard can one little gear be?”"
    berth-glad:
      - "“What's that paper you just hid in your boot?”"
      - "“You can tell me. If it's good news, I want to be happy for you.”"
      - "ask about the paper"
      - "I gently ask {{ pal }} to show me the letter, and promise not to be cross"
      - "“You looked so happy just then. What haven't you been telling me?”"
      - "I sit beside {{ pal }} and say that there is no need to hide anything from me"
    berth-miss:
      - "“If you want to stay here, I'd miss you, but I'd be all right.”"
      - "“Don't give this up on my account. I can look after myself.”"
      - "give {{ pal }} my blessing"
      - "I tell {{ pal }} that it would hurt to lose them, but they should do what they love"
      - "“Are you leaving us? It's okay if you are. I'll cope.”"
      - "I hug {{ pal }} and say that nobody has to stay on the road for me"
  unlisted:
    boot-ask-learned:
      label: "Ask where {{ pal }} learned to do this"
      target: pal
      like: ["“Who taught you that?”", "“Since when do you know about clocks?”", "ask where {{ pal }} learned watchmaking", "“Have you always been good with little machines?”"]
      success: "“Nowhere. I took our kitchen clock to bits when I was six, and nobody could have breakfast until I'd put it back.” {{ pal }} shrugs. “The pieces just look as if they want to go somewhere.”"
    boot-ask-how-long:
      label: "Ask how long {{ pal }} has been coming here"
      target: pal
      like: ["“So this is where you've been going.”", "“How long has this been going on?”", "ask why {{ pal }} keeps sneaking off", "“What are you doing here?”", "“You said you were buying onions.”"]
      success: "“I only stopped to ask the time,” says {{ pal }}. “They all said something different, so I put one right. Then it seemed unfair on the others.”"
    boot-ask-owner:
      label: "Ask whose watch it is"
      target: pal
      like: ["“Whose is it?”", "“Who does that watch belong to?”", "ask who the customer is", "“Are you getting paid for this?”"]
      success: "“A carter's. He's been late for nine years.” {{ pal }} breathes on the case and rubs it. “I'm not being paid. I'd have paid him.”"
    boot-browse:
      label: "Browse the stall"
      like: ["I see what else is for sale", "“How much for the cuckoo clock?”", "buy a clock", "I listen to all the ticking", "“What time is it?”"]
      success: "There are forty clocks, all dearer than everything that you own, and no two agree. Behind the counter a second apron hangs on a nail. It is new, and much too long for the clockmaker."
    boot-offer-go:
      label: "Offer to leave {{ pal }} in peace"
      goal: mend
      target: pal
      like: ["“Sorry, I didn't mean to spy on you.”", "“Shall I come back later?”", "apologise for following", "“Don't let me interrupt. Carry on.”"]
      success: "“No, stay. I mean, go if you like. I mean, I've nearly finished.” {{ pal }} shifts from foot to foot, and one foot crackles."
    boot-tweak:
      label: "Try to get a look at the paper in the boot"
      goal: learn
      target: pal
      roll: cunning
      tags: [sneak]
      stake: "mental Caught snooping"
      like: ["snatch the paper", "I pretend to tie my lace and peek into the boot", "I pull the letter out of {{ pal }}'s boot", "I try to steal the note while {{ pal }} is busy"]
      success: "You tease it up one inch before the foot moves, and it slides back. The inch says “would suit you very well”. For the rest, you will have to ask."
      do: [edge: "one inch of a hidden letter"]
      failure: "{{ pal }} looks down, and there you are, holding an ankle."
      after:
        failure: {move: offend-someone, why: "It is a private boot.", text: "“I don't go through your socks,” says {{ pal }}, and laces the boot up to the very top.", do: [regard pal -1: "you went fishing in a private boot"]}
    boot-bed-board:
      label: "Ask about the words on the corner of the paper"
      target: pal
      like: ["“Bed, board and what?”", "“Why does it say bed and board?”", "“Is that a job offer?”", "ask what bed and board means", "“That looks like a contract.”"]
      success: "“It's a shopping list,” says {{ pal }}. “I need a bed. And a board.” {{ pal.they }} {{ pal.are }} watching your face, and seem{{ pal.s }} to be wondering whether you would mind very much."
    boot-time-go:
      label: "Say that it is time to be getting on"
      target: pal
      like: ["“Come on, we need to get going.”", "“Yes, we should get back on the road.”", "“We haven't got time for this.”", "tell {{ pal }} to hurry up", "“Put that down, we're leaving.”"]
      success: "“Of course. Coming.” {{ pal }} lays down the tweezers, and straightens them, and picks them up again. “Just this one wheel.” You have never had to call {{ pal.them }} twice before."
  otherwise:
    pal:
      - "{{ pal }} has a tiny screw between {{ pal.their }} lips, and has to find somewhere to put it. “I'm only helping out. It's a lovely movement, though, if you cared to look.”"
      - "Several clocks strike at once, and drown you out. “You'd never get a fire lit without me, would you?” says {{ pal }} when they stop. It does not sound like teasing."
  swaying:
    pal:
      success: "It gets through. {{ pal }} stops guarding the boot quite so hard, and gives you a hopeful, sideways look, like somebody who would love to be asked the right question."
      failure: "It does no good. {{ pal }} bends low over the watch, and says that this is a tricky bit and mustn't be talked over."
  doing:
    success: "It works, and not one tiny wheel is disturbed. The clockmaker raises an eyebrow, and {{ pal }} forgets for a moment to look guilty."
    failure: "It goes wrong, and the whole stall jingles. A cuckoo comes out to see what the matter is."

berth-answer:
  going:
    - "I go along with {{ pal }} to help make the decision"
    - "“Come on, {{ pal }}. Let's get this settled.”"
    - "see what {{ pal }} has decided"
    - "It's time to give the clockmaker an answer"
    - "I keep my friend company while they make up their mind"
    - "find out whether {{ pal }} is staying or going"
  like:
    berth-read-list:
      - "“Let's hear the reasons, then. Both sides.”"
      - "I take the list and read it out, without favouring either side"
      - "go through the pros and cons"
      - "“Give it here. Shop first, then road.”"
      - "I talk {{ pal }} through each column, fairly"
      - "we weigh up the reasons together, one by one"
    berth-coin:
      - "“Heads you stay, tails you come with me.”"
      - "I spin a penny and see which way {{ pal }} hopes it lands"
      - "toss for it"
      - "“Let's leave it to luck,” I say, watching their expression"
      - "I pretend to decide by chance, to see whether {{ pal }} looks disappointed"
      - "“Quick, don't think: which are you hoping for?”"
    berth-show-manage:
      - "“Look, I can get by without you. Watch.”"
      - "I build a campfire all by myself"
      - "fold the map"
      - "I do {{ pal }}'s chores, to show that I don't need looking after"
      - "“Don't stay for my sake. Hand me the matches and I'll prove it.”"
      - "I demonstrate that I'd survive on my own"
    berth-let-choose:
      - "“No. It's your life, and it has to be your choice.”"
      - "“I won't pick for you, but I'll be right here whichever it is.”"
      - "refuse to decide"
      - "I hand the list back, sit down beside {{ pal }} and wait"
      - "“What do you want? Not me. You.”"
      - "I keep my opinion to myself and let {{ pal }} work it out"
    berth-ask-spring:
      - "“Could you hold the place until spring?”"
      - "“Why not both? Finish the journey first, and be an apprentice afterwards.”"
      - "ask for more time"
      - "I go to meet the clockmaker and persuade her to wait for {{ pal }}"
      - "I propose a deal: she keeps the job open and we send her customers"
      - "“Does it have to be today, madam? Give my friend a few months.”"
  unlisted:
    answer-say-shop:
      label: "Tell {{ pal }} to take the apprenticeship"
      goal: sway
      target: pal
      like: ["“Take the job.”", "“You should go and mend clocks. You were so happy.”", "I choose the shop", "tell {{ pal }} to say yes to the clockmaker"]
      success: "“Right. The shop. Good.” {{ pal }} takes three steps, looks at the road, and comes back. “That didn't work. I thought that it would feel decided if you said it.”"
    answer-say-road:
      label: "Ask {{ pal }} to stay on the road"
      goal: sway
      target: pal
      like: ["“Stay with me.”", "“Please don't go. I need you.”", "I choose the road", "tell {{ pal }} to turn the clockmaker down"]
      success: "“The road. Of course.” {{ pal }} holds the pencil over the other column, and cannot cross out “clocks”. “Wait. If it's you who says it, I might blame you, some wet night.”"
    answer-ask-name:
      label: "Ask why your name is on the list"
      target: pal
      like: ["“Why is my name on here three times?”", "“Am I the only reason for the road?”", "ask why {{ pal }} wrote me down", "“You can't count me three times.”"]
      success: "“The big one is that you'd get lost. The middle one is that I'd miss you.” {{ pal }} puts a thumb over the smallest. “That's to make the columns even.”"
    answer-ask-terms:
      label: "Ask what the apprenticeship would be like"
      target: pal
      like: ["“How long would it be for?”", "“What exactly is she offering?”", "ask where {{ pal }} would live", "“Would I still be able to visit you?”"]
      success: "“Three years, with bed and board. The same bed, every night. Visitors on Sundays.” {{ pal }} sighs. “And the same view, every morning. She wants to know today.”"
    answer-ask-fear:
      label: "Ask what {{ pal }} is afraid of"
      target: pal
      like: ["“What are you scared of?”", "“Why do you want me to choose?”", "ask what makes it so hard", "“What's really worrying you?”"]
      success: "“Picking wrong, and its being my own fault.” {{ pal }} creases the list. “And you, in the rain, with the map inside out. I think about that a lot.”"
    answer-hug:
      label: "Put an arm round {{ pal }}"
      goal: mend
      target: pal
      like: ["hug {{ pal }}", "I squeeze my friend's shoulder", "“Breathe. We'll always be friends.”", "I tell {{ pal }} how proud I am that she asked"]
      success: "“Don't be nice,” says {{ pal }}, leaning on you. “I'll have to put it in a column, and I've only just got them level.”"
    answer-stay-too:
      label: "Offer to settle down here as well"
      target: pal
      like: ["“I could stay here with you.”", "“What if I gave up wandering too?”", "“We could both work in the shop.”", "offer to stop travelling and live nearby"]
      success: "“You? You get restless in a queue.” {{ pal }} very nearly laughs. “Then I'd have a shop, and you looking out of the window of it. No. That isn't one of the columns.”"
    answer-add-reason:
      label: "Ask what else {{ pal }} likes about the road"
      target: pal
      like: ["“Is there anything you like about the road, apart from me?”", "“Would you miss travelling?”", "I add some more reasons to the list", "“What about all the places we haven't seen?”"]
      success: "“Corners,” says {{ pal }}, after some thought. “Just before you go round one.” The pencil hovers. “I didn't put that down. I didn't know that it counted.”"
  otherwise:
    pal:
      - "{{ pal }} is counting the columns again, and loses the place. “It's no good. Whichever I add up last looks the best. You're sure that you won't just tell me?”"
      - "{{ pal }} searches your face for a hint, and misses the words. “If only it didn't have to be today. Why do people always want to know today?”"
  swaying:
    pal:
      success: "It sinks in. {{ pal }} stops searching your face for the answer, and looks at the list as though it might belong to {{ pal.them }} after all."
      failure: "It only adds to the muddle. {{ pal }} writes it down under SHOP, thinks, and writes it under ROAD as well."
  doing:
    success: "You manage it, with no help from anybody. {{ pal }}, who had started forward to do it for you, stops, and looks thoughtful."
    failure: "It goes wrong, and {{ pal }} has to put down the list to sort you out. “You see?” {{ pal.they }} say{{ pal.s }}, unhappily."
