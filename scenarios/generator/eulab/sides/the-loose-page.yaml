title: "The Loose Page"
system: eulab
not_with: [giant-at-the-gate]

threads:
  page-thread:
    question: "What becomes of your friend's list of your faults?"
    answer:
      won page-other-side or won page-trade-lists, knows page-song: "It is pinned inside the lid of the food box, with the kind side showing. Once a week you each get to add a line. You hum as much as ever. Only the song about the lost boot is banned."
      won page-other-side or won page-trade-lists: "It is pinned inside the lid of the food box, with the kind side showing. Once a week you each get to add a line. You hum as much as ever."
      played page-overleaf: "It went in the fire, with the other side unread. You two are terribly polite to each other for a week, and then, luckily, it wears off."
      won page-confess or won page-ask-true, knows page-blank: "It went back in the diary. You finish fewer of other people's sentences now, and some of them have ended in surprising places. Your own list about your friend has only one word on it: “sniffs”."
      won page-confess or won page-ask-true: "It went back in the diary. You finish fewer of other people's sentences now, and some of them have ended in surprising places."
      else: "Nobody speaks of it again. You know it by heart, and catch yourself finishing your friend's sentences most days."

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
    text: "The cheese has been wrapped, by mistake, in a page from {{ pal }}'s diary. It is headed “Annoying Things About {{ you }}”, and there are five. Number one is “hums”. Number three is “finishes my sentences, wrong”. Number five is “eats apples, core and all”. {{ pal }} is coming back with the water."
    features:
      "page, list": "There are five items. The other side is stuck fast to the cheese."
      "diary": "It is sticking out of {{ pal }}'s pack, with a gap in the stitching."
    pressure: "{{ pal }} has taken out the diary, and found the gap in it. “That paper round the cheese,” {{ pal.they }} say{{ pal.s }} slowly. “How much of it did you read?”"
    close:
      settled: "You share the cheese. It has some of number four printed on it backwards, and {{ pal }} takes that piece."
      else: "The meal is eaten with great politeness. Somebody starts to hum, and stops."
    twists:
      - id: page-hum
        move: offend-someone
        when: [beats 1- or not succeeded, present pal]
        why: "Habits come out under strain."
        text: "“What I was going to say,” begins {{ pal }}, and you hear your own voice supply the rest. It is wrong. You appear to be humming as well."
        do: [regard pal -1: "you hummed and interrupted at the same time"]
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
        after:
          failure:
            move: raise-stakes
            why: "A list like that wants to be said."
            text: "You have not written them down, but they are all there, in order. From now on you notice every time that {{ pal }} sniffs. It is very often."
            do: [snag: "an ear for every sniff"]
          setback:
            move: offend-someone
            why: "You marked it in pencil."
            text: "You have done the marking in pencil, from habit. There are now three ticks and a cross on {{ pal }}'s private page, and they will not rub off."
            do: [fact page-marked: "You have left pencil ticks on {{ pal }}'s private page."]
          opportunity:
            move: gain-edge
            why: "Somebody has been paying attention."
            text: "Fair or not, it is all very well observed. You had no idea that you hum just before you do something rash. That is worth knowing."
            do: [edge: "a hum that warns you when you are being rash"]
      page-let-finish:
        label: "Let {{ pal }} get to the end of a sentence"
        like: ["listen"]
        goal: learn
        target: pal
        success: "“I was thinking that we might,” says {{ pal }}, putting down the bucket, and waits for you, and looks round, and goes on, “get a goat.” You would have said “rest”."
        do: [regard pal +1: "you let a sentence finish"]
      page-notice-date:
        label: "Work out which day it was written"
        like: ["look at the page"]
        goal: learn
        roll: cunning
        tags: [track]
        stake: "mental Caught out"
        success: "A ring of mud, a squashed midge: it was the day of the bog, when {{ pal }} lost a boot and you were cheerful. After such a day, anyone might have written a cross list."
        do: [flag page-bog, edge: "knowing when not to be cheerful"]
        failure: "You hold it high against the sun, and can make out nothing but cheese."
        after:
          failure:
            move: misunderstanding
            why: "It looked like a performance."
            text: "To {{ pal }} it looks as though you are showing the page to every passer-by. The water bucket gets a kick."
            do: [regard pal -1: "you waved a private page about"]
          setback:
            move: raise-stakes
            why: "You remember what you said that day."
            text: "The rest of that day comes back to you as well. You made up a song about the boot. You now catch yourself humming it, and so does {{ pal }}."
            do: [regard pal -1: "you hummed the song about the lost boot", flag page-song]
          opportunity:
            move: notice-feeling
            why: "The page has been handled a good deal."
            text: "With the light behind it, you can see that every item has been crossed out at least once, and then put back. {{ pal }} did not enjoy writing this."
            do: [fact page-crossed: "{{ pal }} crossed out every complaint at least once."]
      page-confess:
        label: "Hand it over, and say that you read it"
        like: ["own up"]
        goal: mend
        target: pal
        roll: passion
        stake: "mental Hot-faced"
        settles: true
        success: "{{ pal }} goes red, then white. You say that you are sorry for reading it, and for finishing {{ pal.their }} sentences. “I only write them down so as not to say them,” says {{ pal }}. “Perhaps I should say one, now and then.”"
        do: [regard pal +1: "you owned up to reading the page", refresh-skill you]
        failure: "You mean to be noble, but what you say is, “What is wrong with how I eat apples?”"
        prepared: {knows page-sorted: "you know which parts are fair"}
        after:
          failure:
            move: lose-time
            when: [menace]
            why: "{{ pal }} tells you."
            text: "{{ pal }} tells you. It takes some time, and needs an apple, and then a second apple to show how other people manage."
            do: [clock +1]
          setback:
            move: block-the-way
            why: "{{ pal }} starts at once."
            text: "“Then there's a sixth,” says {{ pal }}, much encouraged. It is how you breathe on hills. You will not be able to climb one now without listening to yourself."
            do: [snag: "thinking about how you breathe"]
          opportunity:
            move: gain-ally
            why: "You could have said nothing."
            text: "“You could have said that you hadn't read it,” says {{ pal }} after a while. “I'd never have known. It's what I would have said.”"
            do: [regard pal +1: "you could have hidden the page, and did not"]
      page-ask-true:
        label: "Give it back, and ask which one matters most"
        like: ["ask about the list"]
        goal: learn
        target: pal
        roll: empathy
        stake: "mental Shut out"
        settles: true
        success: "{{ pal }} takes a long time, and you let {{ pal.them }}. “Finishing my sentences. I don't really mind the rest. But I would like to get to the end by myself.”"
        do: [regard pal +1: "you asked which of your habits mattered most", edge: "the habit of waiting for the end"]
        failure: "“None of them. It's a poem,” says {{ pal }}, and sits on it."
        prepared: {knows page-bog: "you know what sort of day it was"}
        after:
          failure:
            move: draw-attention
            tags: [insects]
            why: "The page was covered in cheese."
            text: "The page was very cheesy. When {{ pal }} gets up again, every wasp for a mile takes an interest, and it is you who are blamed for bringing the matter up."
            do: [regard pal -1: "you made {{ pal.them }} sit on a cheesy page"]
          setback:
            move: misunderstanding
            why: "You overdo it."
            text: "You take this so much to heart that you leave a long gap after everything that anyone says. People are beginning to ask if you heard them."
            do: [snag: "a habit of answering too late"]
          opportunity:
            move: gain-gear
            why: "{{ pal }} has pages to spare."
            text: "Later, {{ pal }} tears a clean page out of the diary and leaves it on your pack, with a pencil. It is headed “Annoying Things About {{ pal }}”. Fair is fair."
            do: [fact page-blank: "{{ pal }} has given you a page for a list of your own."]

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
      won page-confess or won page-ask-true: "At {{ here }}, {{ pal }} has been steaming the last of the cheese off that list of your faults. “There's more on the back,” {{ pal.they }} say{{ pal.s }}. “I was going to show you. Now I think I'd rather put it in the stove.”"
      else: "At {{ here }}, {{ pal }} has steamed the cheese off that list of your faults. “You've read the front,” {{ pal.they }} say{{ pal.s }}. “Well, you're not reading the back.” The stove door is open."
    features:
      "page, paper, back": "From here you can see only that the writing is much smaller, and goes up the margin."
      "stove, kettle": "It is drawing nicely."
    pressure:
      knows page-marked: "{{ pal }} has rolled the page up tight, and is holding it near the fire. One of your pencil ticks shows on the outside."
      else: "{{ pal }} has rolled the page up tight, and is holding it near the fire."
    close:
      settled, knows page-crossed: "{{ pal }} flattens the page under the teapot. You both sit on for a bit, not looking at it, extremely pleased. Nothing on this side has ever been crossed out."
      settled: "{{ pal }} flattens the page under the teapot. You both sit on for a bit, not looking at it, extremely pleased."
      else: "{{ pal }} drops the page in the stove, and it burns with a smell of toasted cheese. “It wasn't important.”"
    twists:
      - id: page-draught
        move: draw-attention
        when: [beats 1- or not succeeded, present pal]
        why: "Inns are draughty."
        text: "The door opens and the page takes off. A carter catches it and reads out “Hums” to the room before you can get there."
        do: [regard pal -1: "you let a carter read out a private list"]
    actions:
      page-sit-hands:
        label: "Say that it is {{ pal }}'s page, and sit on your hands"
        like: ["respect their privacy"]
        goal: protect
        target: pal
        success: "{{ pal }} waits for the catch. When there is none, {{ pal.they }} move{{ pal.s }} a little further from the stove."
        do: [flag page-trusted, regard pal +1: "you did not grab for a private page"]
      page-eat-apple:
        label: "Eat an apple the way that other people do"
        like: ["eat an apple"]
        goal: mend
        roll: will
        stake: "mental Sheepish"
        success: "You go round it, and leave the core. It seems a shocking waste. {{ pal }} watches to the end, and is visibly moved."
        do: [recover you]
        failure: "You look down, and there is only the stalk. You have eaten the core again."
        after:
          failure:
            move: someone-needs-help
            why: "The core has gone down the wrong way."
            text: "The core has not gone all the way down. {{ pal }} has to leave off being embarrassed and thump you on the back, and you are left with a croak."
            do: [snag: "a voice like a rusty gate"]
          setback:
            move: owe-a-favour
            why: "It was not your apple."
            text: "The apple came out of a bowl, and the bowl turns out to be the landlord's entry for the fruit show. He shouts at {{ pal }}, who is nearer."
            do: [regard pal -1: "you ate the landlord's prize apple, and {{ pal.they }} got the blame"]
          opportunity:
            move: notice-feeling
            why: "{{ pal }} knows why you did it."
            text: "“You didn't have to,” says {{ pal }}. “That one was only on the list to make it up to five.” The grip on the page has loosened a little."
            do: [regard pal +1: "you tried to eat an apple politely"]
      page-guess:
        label: "Work out why the back is worse than the front"
        like: ["read my friend"]
        goal: learn
        target: pal
        roll: empathy
        stake: "mental Dreading the worst"
        success: "{{ pal }} is not cross about the back of the page, but shy. It must say something nice."
        do: [flag page-guessed, edge: "knowing shyness from temper"]
        failure: "You decide that it must be more of your faults, numbers six to forty."
        after:
          failure:
            move: misunderstanding
            why: "You start apologising for things."
            text: "You begin apologising for what they might be. {{ pal }} had not known about the jam, or what happened to the blue sock, until now."
            do: [regard pal -1: "you confessed about the jam and the blue sock"]
          setback:
            move: offend-someone
            why: "You let it show."
            text: "You have begun to look kind. “Stop that,” says {{ pal }}, going scarlet. “You don't know anything. You're finishing my sentence with your face.”"
            do: [regard pal -1: "you looked knowing about the back of the page"]
          opportunity:
            - move: gain-edge
              why: "You have been studying that face for months."
              text: "You do notice one thing. {{ pal }}'s left ear goes red when something is being kept back, and now that you look, so do a good many people's."
              do: [edge: "an eye for a red ear"]
            - move: gain-ally
              when: [won page-confess or won page-ask-true]
              why: "You handed the page back honestly."
              text: "“You did give it straight back, at {{ camp }},” says {{ pal }}, half to the stove. “You could have peeled off the cheese and peeped, and you didn't.”"
              do: [regard pal +1: "you never peeped at the back of the page"]
      page-other-side:
        label: "Wait, without a word or a hum, until {{ pal }} is ready"
        like: ["wait"]
        goal: learn
        target: pal
        roll: will
        stake: "mental Mortified"
        settles: true
        success: "It is slid across at last. The back says BUT, and then lists thirty-one things that {{ pal }} likes about you. Number nineteen is “hums”."
        do: [regard pal +2: "you waited to be shown the back of the page", recover you, refresh-skill you]
        failure: "The silence is going beautifully, until you notice that you are humming."
        prepared: {knows page-trusted: "you have left the choice where it belongs"}
        after:
          failure:
            - move: draw-attention
              why: "It is a catching tune."
              text: "The next table has picked it up, and then the landlord. Soon the whole of {{ here }} is humming, and {{ pal }} is looking at you in despair."
              do: [regard pal -1: "you set a whole inn humming"]
            - move: offend-someone
              when: [tried page-let-finish]
              why: "You managed to wait once, at {{ camp }}."
              text: "“You let me finish a whole sentence, at {{ camp }},” says {{ pal }} sadly. “So I know that you can keep quiet when you want to.”"
              do: [regard pal -1: "you could keep quiet at {{ camp }}, but not when it mattered"]
          setback:
            move: lose-time
            when: [menace]
            why: "It took a very long time."
            text: "You look up to find the fire low and the chairs on the tables. Neither of you had noticed how long the waiting went on."
            do: [clock +1]
          opportunity:
            move: gain-edge
            why: "You had never been quiet for so long."
            text: "While it lasted, you heard the stove tick, a mouse in the wall, and two people whispering upstairs. So that is what goes on when you are not humming."
            do: [edge: "the knack of keeping quiet"]
      page-trade-lists:
        label: "Write your own page about {{ pal }}, bad side and good, and offer a swap"
        like: ["write my own list"]
        goal: sway
        target: pal
        roll: passion
        stake: "mental Ashamed"
        settles: true
        success: "You read at the same time, with your backs turned. The other side of {{ pal }}'s is thirty-one things that {{ pal.they }} like{{ pal.s }} about you, running up the margin. Behind you, somebody sniffs."
        do: [regard pal +2: "you wrote down everything that you like about {{ pal.them }}", edge: "thirty-one good things about you"]
        failure: "You start with the faults, and {{ pal }} reads them upside down before you have got to the good side."
        prepared: {knows page-guessed: "you can guess what it says"}
        after:
          failure:
            - move: offend-someone
              why: "The front was very thorough."
              text: "“Sniffs?” says {{ pal }}. “I do not sniff.” You explain that there was going to be a nice side, and it sounds like something that you have just thought of."
              do: [regard pal -1: "you wrote down {{ pal.their }} faults, and nothing else"]
            - move: offend-someone
              when: [lost page-check]
              why: "You went through the list at {{ camp }}, and had answers ready."
              text: "You have had {{ pal }}'s faults ready ever since you checked that list at {{ camp }}, and it shows. “Eleven?” says {{ pal }}. “I only did five!”"
              do: [regard pal -1: "you answered five complaints with eleven"]
          setback:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "Paper has to be paid for."
            text: "The only clean paper at {{ here }} was the landlord's best, and you have spoiled six sheets getting it right. He accepts {{ bit }} in payment."
            do: [lose bit]
          opportunity:
            move: notice-feeling
            why: "You know what goes on the back."
            text: "Writing it has made you count up how much {{ pal }} does in a day without being asked. You say thank you for all that water-fetching, and {{ pal }} goes pink."
            do: [regard pal +1: "you noticed who always fetches the water"]
