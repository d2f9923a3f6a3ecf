title: "The Loose Page"
system: eulab

threads:
  page-thread:
    question: "What becomes of the page that you were not meant to read?"
    answer:
      won page-other-side or won page-trade-lists: "It is pinned inside the lid of the food box, both sides showing by turns. Once a week you each get to add a line, and the humming has almost stopped."
      played page-overleaf: "It went in the fire, with the other side unread. You and your friend are very considerate of each other, and it is wearing off nicely."
      won page-confess or won page-ask-true: "It went back in the diary. You finish fewer of other people's sentences now, and some of them have ended in surprising places."
      else: "Nobody speaks of it. You know all five items by heart, and catch yourself at number three most days."

scenes:
  page-five-things:
    kind: personal
    lead: "Stop at {{ camp }} and see what the cheese is wrapped in"
    cast: {pal: [companion or same friend]}
    title: "Five things about you"
    question: "What will you do about {{ pal }}'s list?"
    place: camp
    people: [pal]
    mood: quiet
    do: [open page-thread, tag pal page-writer]
    text: "The cheese has been wrapped in a loose page, and the writing is {{ pal }}'s. It is headed “Things About {{ you }}”, and is read before it can be helped. Number one is “hums”. Number three is “finishes my sentences, wrong”. {{ pal }} is coming back with the water."
    features:
      "page, list": "There are five items. The other side is stuck fast to the cheese."
      "diary": "It is sticking out of {{ pal }}'s pack, with a gap in the stitching."
    pressure: "{{ pal }} has taken out the diary, and is turning the pages faster and faster. “You haven't seen a bit of paper?”"
    close:
      settled: "You share the cheese. It has some of number four printed on it backwards, and {{ pal }} takes that piece."
      else: "The meal is eaten with great politeness. Somebody starts to hum, and stops."
    twists:
      - id: page-hum
        move: offend-someone
        when: [beats 1- or not succeeded, present pal]
        why: "Habits come out under strain."
        text: "“What I was going to say,” begins {{ pal }}, and you hear your own voice supply the rest. It is wrong. You appear to be humming as well."
        do: [regard pal -1: "you did number one and number three together"]
    actions:
      page-check:
        label: "Go through the five, and mark those that are fair"
        like: ["think about the list"]
        goal: learn
        roll: will
        stake: "mental Smarting"
        success: "Three are fair. One is half fair. Number five, about how you eat apples, is simply an attack. It stings less once it is sorted."
        do: [flag page-sorted, recover you]
        failure: "By number two you have a list of your own, and it has eleven things on it."
      page-let-finish:
        label: "Let {{ pal }} get to the end of a sentence"
        like: ["listen"]
        goal: learn
        target: pal
        success: "“I was thinking that we might,” says {{ pal }}, and waits for you, and looks round, and goes on, “get a goat.” You would have said “rest”."
        do: [regard pal +1: "you let a sentence finish"]
      page-notice-date:
        label: "Work out which day it was written"
        like: ["look at the page"]
        goal: learn
        roll: cunning
        tags: [track]
        stake: "mental Caught out"
        success: "A ring of mud, a squashed midge: it was the day of the bog, when {{ pal }} lost a boot and you were cheerful. Anyone might have written a list."
        do: [flag page-bog, edge: "knowing when not to be cheerful"]
        failure: "You hold it up to the light, in full view of anyone coming back with water."
      page-confess:
        label: "Hand it over, and say that you read it"
        like: ["own up"]
        goal: mend
        target: pal
        roll: passion
        stake: "mental Hot-faced"
        settles: true
        success: "{{ pal }} goes red, then white. You say that you are sorry for the reading and for number three. “I only write them down so as not to say them,” says {{ pal }}. “Perhaps I should say one, now and then.”"
        do: [regard pal +1: "you owned up to reading the page", refresh-skill you]
        failure: "You mean to be noble, but what you say is, “What is wrong with how I eat apples?”"
        prepared: {knows page-sorted: "you know which parts are fair"}
      page-ask-true:
        label: "Give it back, and ask which one matters most"
        like: ["ask about the list"]
        goal: learn
        target: pal
        roll: empathy
        stake: "mental Shut out"
        settles: true
        success: "{{ pal }} takes a long time, and you let {{ pal.them }}. “Three. The rest is just weather. But I get halfway to a thought and you've already been.”"
        do: [regard pal +1: "you asked which one mattered", edge: "the habit of waiting for the end"]
        failure: "“None of them. It's a poem,” says {{ pal }}, and sits on it."
        prepared: {knows page-bog: "you know what sort of day it was"}

  page-overleaf:
    kind: personal
    lead: "See why {{ pal }} is holding a piece of paper over a kettle"
    cast: {pal: [tagged page-writer]}
    when: [played page-five-things]
    title: "Overleaf"
    question: "What is on the other side of the page?"
    place: inn
    people: [pal]
    mood: quiet
    text:
      won page-confess or won page-ask-true: "At {{ here }}, {{ pal }} has been steaming the last of the cheese off that page. “There's a back,” {{ pal.they }} say{{ pal.s }}. “I was going to show you. Now I think I'd rather be eaten by something.”"
      else: "At {{ here }}, {{ pal }} has the cheese paper, and has found your thumbprint on it. “So you've read the front,” {{ pal.they }} say{{ pal.s }}. “Well, you're not reading the back.” The stove door is open."
    features:
      "page, paper, back": "From here you can see only that the writing is much smaller, and goes up the margin."
      "stove, kettle": "It is drawing nicely."
    pressure: "{{ pal }} has rolled the page into a spill, and is looking at the stove."
    close:
      settled: "{{ pal }} flattens the page under the teapot. You both sit on for a bit, not looking at it, extremely pleased."
      else: "The page goes up with a smell of toasted cheese. “It was only laundry,” says {{ pal }}."
    twists:
      - id: page-draught
        move: draw-attention
        when: [beats 1- or not succeeded, present pal]
        why: "Inns are draughty."
        text: "The door opens and the page takes off. A carter catches it and reads out “Hums” to the room before you can get there."
        do: [regard pal -1: "you let a carter read the front"]
    actions:
      page-sit-hands:
        label: "Say that it is {{ pal }}'s page, and sit on your hands"
        like: ["respect their privacy"]
        goal: protect
        target: pal
        success: "{{ pal }} waits for the catch. When there is none, {{ pal.they }} move{{ pal.s }} a little further from the stove."
        do: [flag page-trusted, regard pal +1: "you did not grab"]
      page-eat-apple:
        label: "Eat an apple the way that other people do"
        like: ["eat an apple"]
        goal: mend
        roll: will
        stake: "mental Sheepish"
        success: "You go round it, and leave the core. It seems a shocking waste. {{ pal }} watches to the end, and is visibly moved."
        do: [recover you]
        failure: "You look down, and there is only the stalk. It has happened again."
      page-guess:
        label: "Work out why the back is worse than the front"
        like: ["read my friend"]
        goal: learn
        target: pal
        roll: empathy
        stake: "mental Dreading the worst"
        success: "{{ pal }} was only cross about the front. About the back, {{ pal.they }} {{ pal.are }} shy. It must be something much more embarrassing than dislike."
        do: [flag page-guessed, edge: "knowing shyness from temper"]
        failure: "You conclude that it must be items six to forty."
      page-other-side:
        label: "Wait, without a word or a hum, until {{ pal }} is ready"
        like: ["wait"]
        goal: learn
        target: pal
        roll: will
        stake: "mental Mortified"
        settles: true
        success: "It is slid across at last. The back says BUT, and there are thirty-one items. Number nineteen is “hums”."
        do: [regard pal +2: "you waited to be shown", recover you, refresh-skill you]
        failure: "The silence is going beautifully until you notice that it has a tune."
        prepared: {knows page-trusted: "you have left the choice where it belongs"}
      page-trade-lists:
        label: "Write both sides of a page about {{ pal }}, and offer a swap"
        like: ["write my own list"]
        goal: sway
        target: pal
        roll: passion
        stake: "mental Ashamed"
        settles: true
        success: "You read at the same time, with your backs turned. The other side of {{ pal }}'s is everything that {{ pal.they }} like{{ pal.s }} about you, and runs up the margin. Behind you, somebody sniffs."
        do: [regard pal +2: "you wrote a back of your own", edge: "thirty-one good things about you"]
        failure: "You start with the front, to warm up, and {{ pal }} reads it upside down before you have got to the back."
        prepared: {knows page-guessed: "you can guess what it says"}
