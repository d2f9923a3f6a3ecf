title: "The Wrong Pack"
system: eulab
not_with: [giant-at-the-gate]

threads:
  pack-thread:
    question: "Can {{ rival }} be helped without being shamed?"
    answer:
      won pack-hire or won pack-own-time, knows pack-honest: "Yes. {{ rival }} eats with you whenever your roads cross, and keeps strict account. That splendid pack has food in it now, instead of stones. There is nobody whom you could more safely leave with a cake."
      won pack-hire or won pack-own-time: "Yes. {{ rival }} eats with you whenever your roads cross, and keeps strict account. That splendid pack has food in it now, instead of stones."
      played pack-supper, knows pack-haunted: "Not by you. But {{ rival }} has been seen washing dishes at {{ inn }}, with a full mouth and a high chin. The haunted boots were returned by their buyer, after one night."
      played pack-supper: "Not by you. But {{ rival }} has been seen washing dishes at {{ inn }}, with a full mouth and a high chin."
      won pack-slip-food or won pack-plain: "For a few days, at least. Weeks later a loaf turns up in your pack, with no note, and a rather better loaf than yours was."
      else: "Not this time. {{ rival }} strides off with that pack full of stones, still hungry, and too proud to say so."

scenes:
  pack-stones:
    kind: personal
    lead: "Return the pack that you picked up by mistake"
    title: "Somebody else's pack"
    question: "What will you do about what is in {{ rival }}'s pack?"
    place: camp
    mood: quiet
    do: [open pack-thread]
    text: "At {{ here }} you undo a pack, and it is not yours. You have one too many, and this one belongs to {{ rival }}, {{ rival.role }}. It looks splendidly full of food, but holds only a slit purse, half a turnip, and nine stones wrapped in socks. {{ rival }} is going hungry, and hiding it."
    features:
      "stones, socks": "Chosen with care, to look like loaves."
      "turnip": "It has been marked off in days."
      "purse, pocket": "The purse has a slit in the bottom, made with a knife, weeks ago."
    pressure: "Far down the road, {{ rival }} is coming at a run, with nothing on {{ rival.their }} back. You have about a minute."
    close:
      settled: "{{ rival }} goes off with the pack, and with some of your bread."
      else: "The pack is handed back. “I travel light,” says {{ rival }}, staggering slightly, and is gone."
    twists:
      - id: pack-stone-drops
        move: offend-someone
        when: [beats 1-]
        why: "Stones do not stay in socks."
        text: "One stone slides from its sock and rolls away. There is no getting the bulges back as they were, and {{ rival }} is sure to notice."
        do: [regard rival -1: "you found the stones in {{ rival.their }} pack, and left them showing"]
    actions:
      pack-look-purse:
        label: "Look at the purse"
        like: ["search the pack"]
        goal: learn
        success: "It was slit by a thief, and long ago, by the fraying. {{ rival }} has been doing good turns all across {{ words.land }} since then, and saying “No, no, I've just eaten.”"
        do: [flag pack-robbed]
      pack-think-pride:
        label: "Think how {{ rival }} would feel at being found out"
        like: ["imagine how they feel"]
        goal: learn
        roll: empathy
        stake: "mental Guilty"
        success: "{{ rival }} would rather go hungry than be pitied, above all by you. Whatever you do, it must not look like charity."
        do: [flag pack-pride, edge: "a feel for other people's pride"]
        failure: "All that you can think of is how often you have eaten in front of {{ rival }}, describing it."
        after:
          failure:
            move: raise-stakes
            why: "There was the business of the pie."
            text: "There was a pork pie, in particular. You smacked your lips. You will not be able to look {{ rival }} in the eye, or anybody else who is eating."
            do: [snag: "a guilty look that will not come off"]
          setback:
            move: lose-time
            when: [menace]
            why: "You have been sitting there with a stone."
            text: "You have thought it through so thoroughly that your foot has gone to sleep, and the shadows have moved. You are still holding one of the stones."
            do: [clock +1]
          opportunity:
            move: notice-feeling
            why: "You remember the last time that you met."
            text: "You remember, too, that only last week {{ rival }} gave a whole bun to somebody's dog, and said that it was stale. It was not stale."
            do: [fact pack-bun: "{{ rival }} gave away a bun while going hungry."]
      pack-stitch:
        label: "Sew up the slit in {{ rival }}'s empty purse"
        like: ["mend the purse"]
        goal: mend
        roll: will
        tags: [craft]
        stake: "physical Pricked thumb"
        success: "You use tiny stitches and matching thread. It is still empty, but it is now the kind of empty that could be put right."
        do: [regard rival +1: "you mended a purse and never mentioned it"]
        failure: "You run the needle into your thumb, and the purse is no better for it."
        after:
          failure:
            move: draw-attention
            why: "You have left a mark."
            text: "You have also left a neat red thumbprint on the lining. It is as good as signing your name, and {{ rival }} is bound to find it."
            do: [regard rival -1: "you left your thumbprint inside {{ rival.their }} purse"]
          setback:
            move: block-the-way
            why: "The matching thread came from somewhere."
            text: "The only matching thread was holding on your own top trouser button. You will be keeping one hand at your waist for a while."
            do: [snag: "trousers with no top button"]
          opportunity:
            move: gain-edge
            why: "The thief left something behind."
            text: "Caught deep in the seam is a bright coin that never fell out. You work it loose and leave it in the corner, where it will be found."
            do: [fact pack-coin: "There is one coin left in {{ rival }}'s purse."]
      pack-slip-food:
        label: "Swap your own loaves for the stones, and never say a word"
        like: ["hide food in the pack"]
        goal: mend
        roll: cunning
        tags: [sneak]
        stake: "mental Caught out"
        settles: true
        success: "The last sock is tied as {{ rival }} strolls up. “You didn't open it?” You ask why anyone would. {{ rival }} lifts it, feels the difference, and for once has nothing to say."
        do: [arrive rival, regard rival +2: "you filled {{ rival.their }} pack with bread, and never said a word", edge: "{{ rival }}'s silent gratitude"]
        failure: "{{ rival }} arrives to find you with a loaf in one hand and a sock in the other. “I collect those,” {{ rival.they }} say{{ rival.s }}. “The stones. Put it back.”"
        fail: [arrive rival]
        prepared: {knows pack-pride: "you know what must not be said"}
        after:
          failure:
            move: offend-someone
            why: "You are made to put them all back."
            text: "You are watched while you put back all nine, each in its own sock. {{ rival }}'s eyes follow the loaf the whole way into your pack."
            do: [regard rival -1: "you tried to slip bread into {{ rival.their }} pack"]
          setback:
            move: someone-needs-help
            why: "The stones had to go somewhere."
            text: "There was only one place to hide nine stones in a hurry, and that was up your own coat. You cannot put them down while there is any chance of being seen."
            do: [snag: "nine stones up your coat"]
          opportunity:
            move: notice-feeling
            why: "Your cake was there for the taking."
            text: "Your cake has rolled into the grass behind you. {{ rival }}, who is living on half a turnip, picks it up, dusts it, and hands it to you."
            do: [fact pack-honest: "{{ rival }} handed back your cake, and never took a crumb."]
      pack-plain:
        label: "Tell {{ rival }} that you looked, and that going hungry is no disgrace"
        like: ["be honest"]
        goal: sway
        roll: passion
        tags: [comfort]
        stake: "mental Sorry to have spoken"
        settles: true
        success: "{{ rival }} arrives, hears you out, and sits down suddenly. “Three weeks. A Wanderer, and I had my purse cut while I was giving directions.” You cut the bread thick, and look at the view."
        do: [arrive rival, regard rival +2: "you shared your bread, and made nothing of it", refresh-skill you]
        failure: "{{ rival }} arrives, hears you out, and goes white. “I am not hungry, and the stones are for training,” {{ rival.they }} say{{ rival.s }}."
        fail: [arrive rival]
        prepared: {knows pack-robbed: "you know how it happened"}
        after:
          failure:
            move: misunderstanding
            why: "{{ rival }} sets out to prove it."
            text: "To prove it, {{ rival }} does ten knee bends with the pack on, and has to hold on to a post. It is made clear that this was your fault."
            do: [regard rival -1: "you said out loud that {{ rival.they }} {{ rival.were }} going hungry"]
          setback:
            move: lose-time
            when: [menace]
            why: "Three weeks take some making up."
            text: "Somebody who has lived on turnip has to eat slowly. You go on looking at the view, a slice at a time, until you know it by heart."
            do: [clock +1]
          opportunity:
            move: gain-edge
            why: "{{ rival }} would not like it to happen to you."
            text:
              succeeded: "“Keep your purse inside your shirt,” says {{ rival }} abruptly, “and look out for anyone who asks the way twice.” It is advice that has been dearly bought."
              else: "“But since you have seen the purse,” {{ rival }} adds stiffly, “keep your own inside your shirt. And look out for anyone who asks the way twice.”"
            do: [edge: "an eye for pickpockets"]

  pack-supper:
    kind: personal
    lead: "Catch up with {{ rival }}, who has been seen swaying at {{ market }}"
    when: [played pack-stones]
    title: "Not hungry"
    question: "Will {{ rival }} accept enough help to stop going hungry?"
    place: market
    people: [rival]
    mood: quiet
    text:
      won pack-slip-food or won pack-plain: "{{ rival }} has finished your bread, and is by the pie stall at {{ here }}, trying to sell {{ rival.their }} boots in order to pay you back for it. “I don't care to owe people,” {{ rival.they }} say{{ rival.s }}, standing on one sock."
      else: "{{ rival }} is at {{ here }}, standing downwind of the pie stall with both eyes shut. The splendid pack seems to be holding {{ rival.them }} up. “Just browsing,” {{ rival.they }} say{{ rival.s }}. “What do boots fetch, do you know?”"
    features:
      "boots": "A Wanderer without them is only somebody standing about."
      "pies, stall": "The pie woman has a heap of unsplit kindling, and a bad wrist."
    pressure:
      knows pack-coin: "A dealer has stopped to look at {{ rival }}'s boots, and is naming an insulting price. {{ rival }} is nodding. The coin in the purse has gone already, to a beggar."
      else: "A dealer has stopped to look at {{ rival }}'s boots, and is naming an insulting price. {{ rival }} is nodding."
    close:
      settled, knows pack-excuse: "{{ rival }} eats three pies, criticising the pastry, and begins to look like a nuisance again. It is good to see. The pie woman winks at you."
      settled, knows pack-bun: "{{ rival }} eats three pies, criticising the pastry, and begins to look like a nuisance again. It is good to see. One crust goes to a dog, and is said to be stale."
      settled: "{{ rival }} eats three pies, criticising the pastry, and begins to look like a nuisance again. It is good to see."
      else: "{{ rival }} finds a buyer for the boots in the end, and goes off in borrowed clogs, remarking that they are better for the posture."
    twists:
      - id: pack-overheard
        move: draw-attention
        when: [beats 1- or not succeeded, present rival]
        why: "Markets have ears."
        text: "“Is that the one who's starving?” asks the pie woman, in the voice that she uses for selling pies."
        do: [regard rival -1: "you let the whole market know that {{ rival.they }} {{ rival.were }} hungry"]
    actions:
      pack-buy-two:
        label: "Buy two pies, and find that you can only manage one"
        like: ["share a pie"]
        goal: get
        target: rival
        success: "You say that it will only go to the birds. {{ rival }} says that {{ rival.they }} cannot abide waste, and it is gone before the end of “abide”."
        do: [regard rival +1: "you had eyes bigger than your stomach"]
      pack-see-job:
        label: "Look round for work that really needs doing"
        like: ["find a job"]
        goal: learn
        roll: empathy
        stake: "physical Butted"
        success: "The pie woman has a bad wrist, and a heap of firewood to chop. It is a week's work, and nobody could call it charity."
        do: [flag pack-job]
        failure: "You ask a man whether he needs any help, and are left holding his goat."
        after:
          failure:
            move: lose-gear
            cast: {bit: [thing, loose]}
            why: "The goat has its own ideas."
            text: "The man is gone for some time. When he comes back for the goat, it has finished with you, and has also got through most of {{ bit }}."
            do: [lose bit]
          setback:
            move: offend-someone
            why: "{{ rival }} has followed your eye."
            text: "{{ rival }} has seen you looking about. “If you are trying to find me a job,” {{ rival.they }} say{{ rival.s }}, “I am between triumphs, that's all.”"
            do: [regard rival -1: "you went looking for a job for {{ rival.them }}"]
          opportunity:
            move: gain-ally
            why: "The pie woman likes people who notice."
            text: "The pie woman has seen you looking for ways to be useful, which is rare in a market. “That friend of yours wants feeding,” she mutters. “You just give me an excuse.”"
            do: [fact pack-excuse: "The pie woman only wants an excuse to feed {{ rival }}."]
      pack-see-off:
        label: "Find fault with the boots, so that nobody will buy them"
        like: ["put off buyers"]
        goal: sway
        roll: cunning
        tags: [bargain]
        stake: "mental Outfoxed"
        success: "You ask loudly whether those are the pair that had the ants. Interest in {{ rival }}'s footwear falls off sharply."
        do: [edge: "a way with dealers"]
        failure: "You say that the boots are haunted. People love the idea, and the price goes up."
        after:
          failure:
            move: draw-attention
            why: "Haunted boots draw a crowd."
            text: "A small crowd gathers to see them walk. {{ rival }} is asked to do the moaning, and has never had so many people look at {{ rival.their }} socks."
            do: [regard rival -1: "you told the market that {{ rival.their }} boots were haunted", flag pack-haunted]
          setback:
            move: misunderstanding
            why: "You seemed to know a lot about the ants."
            text: "People are wondering how you came to know so much about the ants. A space opens round you as well, and somebody starts to scratch."
            do: [snag: "a name for having ants"]
          opportunity:
            - move: notice-feeling
              why: "{{ rival }} does not want to sell."
              text: "{{ rival }} says that you are ruining a sale, but has taken a tight hold of the laces. “They were my mother's,” {{ rival.they }} add{{ rival.s }}. “Not that it matters.”"
              do: [regard rival +1: "you tried to save {{ rival.their }} mother's boots"]
            - move: gain-ally
              when: [won pack-stitch]
              why: "You mended the purse."
              text: "“Somebody sewed up my purse while you had my pack,” says {{ rival }}, not looking at you. “Very small stitches. If you meet them, say thank you.”"
              do: [regard rival +1: "you took such trouble over an empty purse"]
      pack-hire:
        label: "Ask {{ rival }} for lessons, and insist on paying in dinners"
        like: ["hire my rival"]
        goal: sway
        target: rival
        roll: cunning
        tags: [bargain]
        stake: "mental Tongue-tied"
        settles: true
        success: "You say that {{ rival }} is far better than you at finding the way. It is true, so it is not charity. {{ rival }} agrees to teach you, for one dinner a lesson, with pudding."
        do: [regard rival +2: "you asked for lessons", refresh-skill you, edge: "a lesson from {{ rival }}"]
        failure: "“Lessons in what?” says {{ rival }}. “Name one thing I do better than you.” You take a moment too long."
        after:
          failure:
            - move: offend-someone
              why: "The pause said it for you."
              text: "You think of three things immediately afterwards, but by then it sounds like charity. “Don't strain yourself,” says {{ rival }}."
              do: [regard rival -1: "you could not name one thing that {{ rival.they }} did better"]
            - move: offend-someone
              when: [lost pack-slip-food or lost pack-plain]
              why: "You already tried to help, at {{ camp }}."
              text: "“You've been sorry for me ever since you looked in my pack,” says {{ rival }}. “This is just more pity, with a new label on.”"
              do: [regard rival -1: "you kept on offering charity"]
          setback:
            move: raise-stakes
            why: "The first lesson starts now."
            text: "The first lesson is given on the spot, and {{ rival }} has been saving up remarks for months. By the end you have been shown that you even stand wrongly."
            do: [snag: "a new way of standing"]
          opportunity:
            move: gain-edge
            why: "{{ rival }} cannot help teaching."
            text: "Fee or no fee, {{ rival }} cannot look at the way that your pack is strapped for another moment, and does it properly. It seems to weigh half as much."
            do: [edge: "a properly strapped pack"]
      pack-own-time:
        label: "Challenge {{ rival }} to a wood-chopping match, on the pie stall's woodpile"
        like: ["chop wood"]
        goal: mend
        target: rival
        roll: ardour
        tags: [endure]
        stake: "physical Blistered palms"
        settles: true
        success: "{{ rival }} cannot let that pass, and wins by eleven sticks. The pie woman takes on the winner for a week, with meals. You were really trying, too."
        do: [regard rival +2: "you lost fairly at chopping firewood", edge: "a standing order of pies"]
        failure: "You go at it so hard that the job is finished before {{ rival }} has had a turn."
        prepared: {knows pack-job: "you have seen who needs the help"}
        after:
          failure:
            move: misunderstanding
            why: "The pie woman pays the winner."
            text: "The pie woman is delighted, and gives you a pie. You are left holding it, hot, in front of {{ rival }}, who says that it was a most impressive display."
            do: [regard rival -1: "you won the pie that {{ rival.they }} needed"]
          setback:
            - move: owe-a-favour
              why: "The loser stacks."
              text: "The loser, it turns out, does the stacking. {{ rival }} sits on the block and points out where you have gone wrong, until your arms hang like string."
              do: [snag: "arms like wet string"]
            - move: raise-stakes
              when: [won pack-slip-food or won pack-plain]
              why: "You gave your bread away, and have gone short yourself."
              text: "You gave {{ rival }} your bread at {{ camp }}, and have had little to eat since. After all that chopping, it is you who have to sit down."
              do: [snag: "legs wobbly with hunger"]
          opportunity:
            move: gain-gear
            why: "There is kindling to spare."
            text: "There is now more kindling than the stall has room for. The pie woman ties you up a bundle of the driest, and says that it would light under water."
            do: [item: "a bundle of dry kindling"]
