title: Thirty Days
system: monsterhearts
pitch: "Your worst enemy has stopped hating you, and has a cloakroom ticket where the reason used to be."
truths:
  stolen: {text: "{{ box_runner }} steals the keepsakes that people's strongest feelings live in, and wears them in a coat. {{ hatch_clerk }} logs them as found, out of pity; the feelings go back to their owners only if the coat comes off."}
  pawned: {text: "People hand in the feelings that hurt them, and forget doing it. {{ hatch_clerk }} shelves them. {{ box_runner }} has been smuggling them back in vain: each owner must sign."}
menace:
  name: "the lost property office"
  question: "Where are people's feelings going?"
  stakes: "At the end of the month whatever is unclaimed is gone for good, and nobody in town will care about you either way."
  nature: "A wire cage under the school, where a grudge or a worry can be shelved inside a small object. It is tidy, patient and bound by its own notice."
  steps:
    - "The school's longest-running couple pass on the stairs and say excuse me. Each has a pink ticket on one wrist."
    - "{{ words.team }} lose by thirty, and shake hands, and discuss what to have for supper. The coach is wearing a ticket."
    - "A new notice is up by the basement stairs: DISPOSAL FRIDAY. {{ teacher }} has stopped taking the register, and cannot think why it ever mattered who came."
    - "You wake with a loop of string round your own wrist. The ticket on it has a number, and a blank space for the description."
  omens:
    - "A single glove lies on a shelf, slowly making a fist."
    - "Coat hangers chime in the dark, hundreds of them, each with somebody's shoulders."
    - "You are filling in a form. Under ‘Where did you last have it?’ there is room for one name."
people:
  hatch_clerk:
    age: ageless
    tags: [passing]
    title: formal
    role: "the keeper of the lost property hatch"
    look: "A grey cardigan and a rubber thimble. The same cardigan is in the staff photograph for 1931."
    manner: formal
    want: "to stop children crying on the basement stairs"
    fear: "an empty shelf"
    secret: "shelved a heart of their own, and lost the ticket"
    at: lost_cage
    talk:
      - {says: "“Name, item, and roughly when you could last bear it.”"}
      - {about: [ticket, tickets, cage, feelings], says: "“Gloves, mostly. It is nearly all gloves.” Something on the shelf behind is sobbing."}
      - {about: [runner, coat, box_runner], says: {truth stolen: "“An honest child. Has a gift for finding things.” The thimble taps and taps.", else: "“Light-fingered. Takes stock out of the building, and then looks so surprised when it comes back.”"}}
    epilogue:
      knows on-the-staff: "{{ hatch_clerk }} sends you a rota every Monday. Your name is in the staff book, and a grey cardigan has been ordered in your size."
      truth pawned, won make-them-sign: "{{ hatch_clerk }} now keeps a chair and a box of tissues by the hatch, and is very bad at it, and keeps trying."
      truth stolen, won strip-coat: "{{ hatch_clerk }} rules a red line through forty entries, and initials each as an error of the office."
      won pay-the-shelf: "{{ hatch_clerk }} dusts your marble daily. It is the only thing left on the shelves."
      else: "{{ hatch_clerk }} wipes down the empty shelves, and starts on the next thirty days."
  box_runner:
    age: teen
    role: "the errand runner for lost property"
    look: "A face that you have sat near for years, above a huge brown overcoat that clinks."
    manner: nervous
    want: "to have something to be known for"
    fear: "being asked to take the coat off"
    secret: "sewed forty pockets into one overcoat"
    at: hallway
    talk:
      - {says: "“We've met. It's fine. We did a project.”"}
      - {about: [coat, pockets], says: "“I feel the cold.” Sweat is running out of both cuffs."}
      - {about: [ticket, cage, clerk], when: [likes box_runner], says: {truth stolen: "“They had so much. They left it lying about.”", else: "“I put it right in their hands, and they say no thanks, not mine.”"}, do: [clue coat-habits]}
    epilogue:
      truth stolen, won strip-coat, likes box_runner, not tried face-down-runner: "{{ box_runner }} turns out to hate mushrooms, and finds you specially to say so. It is {{ box_runner.their }} first feeling that was not stolen."
      truth stolen, won strip-coat: "{{ box_runner }} goes about in shirtsleeves, thin as a peeled stick, and has only one feeling now, which is hatred of you."
      truth pawned, won make-them-sign: "{{ box_runner }} had been using that overcoat to smuggle keepsakes back to their owners, and is never thanked."
      won strip-coat: "{{ box_runner }} sews the buttons back on the overcoat, and has stopped trying to give anybody anything."
      knows surname-missed: "{{ box_runner }} is still in the coat in June. You have looked up the surname, but the moment has gone."
      else: "{{ box_runner }} is still in the overcoat in June, running errands for lost property."
  rival:
    talk: [{about: [ticket, badge, grudge], when: [menace], says: "“This? It was just there. I get a twinge of you sometimes, in wet weather, and then it passes.”"}]
    epilogue:
      truth stolen, won strip-coat: "{{ rival }} puts a fish in your locker on the first day back. It has been chosen with care."
      truth pawned, won make-them-sign: "{{ rival }} hates you again, and all the more because you know that {{ rival.they }} once gave it up."
      won pay-the-shelf: "{{ rival }} has heard what you paid, and finds it typical of you to show off."
      holding grudge_badge: "You still have the tin badge, but it went cold at midnight. {{ rival }} is unfailingly nice to you."
      knows last-handshake: "{{ rival }} shakes your hand whenever you meet, and each time has to be reminded of your name."
      knows feud-rewritten: "{{ rival }} is admired all over school for having put up with you so long, and cannot think what they mean."
      else: "{{ rival }} sends you a birthday card, signed with first name and surname."
  crush:
    talk: [{about: [ticket, feelings], when: [menace], says: "“It's got your name on it, hasn't it? Did I borrow something?”"}]
    epilogue:
      truth stolen, won strip-coat: "{{ crush }} has the soft spot back, knows that you read the ticket, and cannot look at you."
      truth pawned, won make-them-sign: "{{ crush }} signed for the soft spot, knows that you read the ticket, and cannot look at you."
      won pay-the-shelf: "{{ crush }} has the soft spot back, knows that you read the ticket, and cannot look at you."
      knows crush-anew: "{{ crush }}'s old soft spot for you is gone. The new one is small, but growing."
      else: "{{ crush }}'s soft spot for you is gone for good. You get a nice smile, like everybody."
  parent:
    talk: [{about: [ticket, shoe, worry], when: [menace], says: "“That old shoe? It'll turn up. I've been sleeping like a log.”"}]
    epilogue:
      truth stolen, won strip-coat: "{{ parent }} had lost all worry about you. Now it is back, and you are waited up for, furiously."
      truth pawned, won make-them-sign: "{{ parent }} has gone back to not sleeping until you are in."
      won pay-the-shelf: "{{ parent }} worries again, mostly about why you go blank at one page of the photograph album."
      knows birthday-gone: "{{ parent }} sends a postcard from the coach trip. It comes on your birthday, by coincidence."
      else: "{{ parent }} sleeps wonderfully, whatever time you come in."
places:
  lost_cage:
    name: "the lost property cage"
    look: "Wire mesh and a hatch, at the foot of the basement stairs. The shelves go back further than the school does."
    tags: [indoors, dark]
    features:
      "shelves, shelf": "A hair slide, a milk tooth, a bus transfer. Each is labelled, and each is at blood heat."
      "notice, hatch": "GOODS NOT CLAIMED IN THIRTY DAYS ARE FORFEIT. A pen hangs beside it on a chain."
things:
  cage_key: {name: "the key to the cage", look: "Tied to a ruler, so that nobody can lose it.", at: hatch_clerk}
  grudge_badge: {name: "the tin badge", look: "SECOND PLACE, and bitten. Holding it, you can see exactly what is so annoying about you.", at: lost_cage}
revelations:
  how-lost:
    question: "How do people's feelings reach lost property?"
    text: {truth stolen: "{{ box_runner }} steals the keepsakes that people's feelings live in, has them logged as lost property, and wears them in the overcoat.", else: "Nobody was robbed. People handed their own feelings in, along with the memory of doing it."}
    vision: {truth stolen: "{{ box_runner }} reaches into {{ rival }}'s locker, steals a tin badge with a grudge inside it, and buttons it into the overcoat.", else: "People queue at lost property at dawn, {{ rival }} among them. Each hands in a feeling, willingly, and forgets having come."}
  how-returned:
    question: "What will put the feelings back?"
    text: {truth stolen: "The feelings stay with whoever wears them. Get the coat off {{ box_runner }}, and they will go home.", else: "No feeling goes back unless its owner signs for it, knowing that it will hurt."}
    vision: {truth stolen: "{{ box_runner }}'s overcoat is pulled off, and the feelings pour out of it like starlings, each to its owner.", else: "{{ rival }} signs a claim form at the lost property hatch, and the old grudge comes back with the last letter."}
clues:
  ticket-writing:
    reveals: how-lost
    about: [rival]
    text: {truth stolen: "The ticket on {{ rival }}'s wrist says FOUND BY OUR RUNNER. But {{ rival }} kept that badge locked up.", else: "The ticket on {{ rival }}'s wrist says HANDED IN FREELY, in {{ rival.their }} own writing. {{ rival }} does not remember that."}
  day-book:
    reveals: how-lost
    about: [hatch_clerk, lost_cage]
    text: {truth stolen: "The lost property book gives the same finder forty times: {{ box_runner }}.", else: "The lost property book has a column headed ‘Reason’. People have filled it in themselves, and most have put ‘tired of feeling it’."}
  kitchen-visit:
    reveals: how-lost
    about: [parent, home]
    text: {truth stolen: "{{ parent }} stopped worrying about you on the day that a student in an overcoat called, collecting jumble.", else: "{{ parent }} took your baby shoe to lost property one dawn, has forgotten why, and has not worried about you since."}
  coat-habits:
    reveals: how-lost
    about: [box_runner]
    text: {truth stolen: "{{ box_runner }} has started to show the very feelings that other people have lost, but only in that overcoat.", else: "{{ box_runner }} is no thief, but keeps slipping keepsakes back to the people who gave them up. They never take them."}
  badge-test:
    reveals: how-returned
    about: [rival, lost_cage]
    text: {truth stolen: "Any keepsake that spends a night out of {{ box_runner }}'s overcoat starts creeping back to its owner by itself.", else: "Handing a keepsake back does nothing. The feeling stays shut inside until its owner signs a claim form."}
  small-print:
    reveals: how-returned
    about: [hatch_clerk]
    text: {truth stolen: "By the office's rules, a finder keeps a feeling only while wearing it. Taken off, it goes back to its owner.", else: "By the office's rules, a feeling is given back only to the person who handed it in, who must sign for it."}
  one-came-back:
    reveals: how-returned
    about: [crush]
    text: {truth stolen: "{{ crush }} felt the soft spot start to come back on Tuesday, just as the school nurse began to unbutton {{ box_runner }}'s coat.", else: "{{ crush }} once began to sign a claim form, and felt it all coming back with each letter."}
scenes:
  half-a-sandwich:
    kind: hook
    title: "The lockers, at break"
    question: "What has happened to {{ rival }}?"
    place: hallway
    people: [rival, box_runner]
    do: [reserve rival, reserve crush, reserve parent, reserve popular]
    text: "{{ rival }}, who has hated you for years, is waiting at your locker, and offers you half a sandwich. There is nothing in it but cheese. “Did we use to not get on?” A pink cloakroom ticket dangles from one wrist: ONE GRUDGE, KEPT IN A TIN BADGE. Behind, {{ box_runner }}, {{ box_runner.role }}, has stopped to watch, in a huge overcoat."
    features:
      "ticket, wrist": "Number 38, on a loop of string with no knot in it."
      sandwich: "Cut corner to corner. You have been given the bigger half."
    pressure: "{{ crush }} comes round the corner, and steps round you as if you were a bucket. There is a pink ticket on that wrist too. It says ONE SECRET SOFT SPOT, and then your name."
    close:
      settled: "The stamp on the ticket says LOST PROPERTY, BASEMENT. Underneath, smaller: unclaimed feelings are destroyed every thirty days. The next time is Friday."
      else: "{{ rival }} waves goodbye, and you read the ticket: LOST PROPERTY, BASEMENT. FEELINGS NOT CLAIMED BY FRIDAY ARE DESTROYED. All down the corridor, now that you look, wrists have tickets on."
    twists:
      - id: tells-it-kindly
        move: expose-secret
        when: [present rival, has-secret you, not move gaze]
        why: "{{ rival }} has been saving it up, and no longer knows what for."
        text: "“Oh, I had this written down about you,” says {{ rival }}, and reads it out, as one might a shopping list. {{ box_runner }} listens with parted lips."
        do: [expose you rival, expose you box_runner]
    actions:
      turn-ticket:
        label: "Take {{ rival }}'s wrist and turn the ticket over"
        like: ["read the ticket", "look at the wrist"]
        target: rival
        success: "Last week this would have cost you a finger. The pulse is as slow as a cow's. The back of the ticket has been filled in with a ballpoint."
        do: [clue ticket-writing]
      bear-the-niceness:
        label: "Eat the sandwich and wait for the trap"
        like: ["take the sandwich", "play along"]
        goal: protect
        roll: hold-steady
        success: "You chew. No trap comes. {{ rival }} picks a thread off your shoulder, and wonders what became of that badge: second place, from a race that you won."
        do: [fact badge-missing: "{{ rival }}'s grudge went missing along with a tin badge."]
        failure: "You choke on it. {{ rival }}, who always knew exactly where you were in a room, pats your back, and gets your name slightly wrong."
        fail: [condition you: "nobody special"]
        after:
          failure:
            move: take-a-string
            why: "{{ box_runner }} saw how much you miss being hated."
            text: "“It's horrible, isn't it?” {{ box_runner }} murmurs at your shoulder. “When they can't place you. You get used to it. I could show you how.”"
            do: [string box_runner you: "seeing you go unrecognised"]
      nod-to-runner:
        label: "Ask {{ box_runner }} what is so interesting"
        like: ["talk to the one watching", "ask about the coat"]
        target: box_runner
        success: "“You noticed me,” says {{ box_runner }}, and the overcoat clinks from collar to hem. “I mean, nothing. I only take boxes down to the basement.”"
        do: [regard box_runner +1: "you noticed who was watching"]
      pick-the-scab:
        label: "Say the one thing that {{ rival }} could never forgive"
        like: ["provoke my rival", "insult them"]
        goal: harm
        target: rival
        roll: shut-down
        stake: "hollow"
        settles: true
        success:
          truth stolen: "{{ rival }} gropes for the anger like someone missing a stair. Ten feet away, {{ box_runner }} goes white with fury and calls you a name that only {{ rival }} has ever used."
          else: "{{ rival }} gropes for the anger like someone missing a stair. Then {{ box_runner }} brushes past, drops a tin badge into {{ rival.their }} bag, and watches for the grudge to come back. It does not, and the badge is fished out again."
        do: [clue coat-habits]
        failure: "“That's probably fair,” says {{ rival }}. Everybody who heard it looks at you as though you had kicked a lamb."
        fail: [condition you: "cruel"]
        after:
          failure:
            move: worst-conclusion
            why: "Without the feud, you are only somebody being vile."
            text: "“Was it always like this?” {{ rival }} asks the corridor. “Did I just stand here?” People who watched you both fight for years begin to remember it that way."
            do: [fact feud-rewritten: "The school now remembers your feud with {{ rival }} as all your doing."]
      follow-string:
        label: "Close your eyes and feel where the ticket's string leads"
        like: ["gaze into the abyss", "sense the ticket"]
        roll: gaze
        settles: true
        success: "It runs through the floor. You go down it like a bead, past pipes, into a cage full of small warm keepsakes. Each has somebody's feeling shut inside."
        failure: "There are dozens of strings, and they are all slack. Far below, somebody licks a thumb and turns to a clean page."
        after:
          failure:
            move: herald-the-abyss
            why: "Whoever keeps the tickets felt you on the line."
            text: "A pen scratches, and you feel it on the inside of your ribs. When you open your eyes, a number has been pencilled on your wrist, ready for later."
            do: [condition you: "numbered"]
  at-the-hatch:
    lead: "Go down to lost property and see how it is guarded"
    title: "The foot of the basement stairs"
    question: "Can you get anything past {{ hatch_clerk }}?"
    place: lost_cage
    people: [hatch_clerk]
    text:
      holding grudge_badge: "The hatch goes up before you knock. {{ hatch_clerk }}, {{ hatch_clerk.role }}, has a day book open and a key tied to a ruler. The shelves behind are full of keepsakes, each with a feeling inside. “Claiming something, or leaving it?”"
      else: "The hatch goes up before you knock. {{ hatch_clerk }}, {{ hatch_clerk.role }}, has a day book open and a key tied to a ruler. Behind, {{ box_runner }} is dusting shelves of keepsakes. The tin badge with {{ rival }}'s grudge in it glares from {{ box_runner }}'s overcoat pocket. “Claiming something,” says {{ hatch_clerk }}, “or leaving it?”"
    features:
      "book, day book": "Upside down from here, and half under a grey elbow."
      "badge, key": "Both are about six inches further than your arm is long."
    pressure: "{{ hatch_clerk }} looks you over like a tailor. “That thing you turn into. It would fit on the second shelf, you know. You would hardly feel it go.”"
    close:
      settled: "The hatch rattles down. Behind it you hear a stocktaking begin, from one."
      lost snatch-badge: "You wriggle out backwards, empty-handed. “We close at four.” It is ten past two, but the hatch comes down."
      else: "“We close at four.” It is ten past two. The hatch just misses your fingers."
    twists:
      - id: measured-up
        move: take-a-string
        when: [present hatch_clerk]
        why: "The clerk keeps whatever is left on the counter."
        text: "{{ hatch_clerk }} lifts one of your hairs from the counter, winds it round a card and files it. “In case you change your mind.” Something behind your ribs is now on a very long lead."
        do: [string hatch_clerk you: "a hair, on file"]
    actions:
      read-rules:
        label: "Ask to see the regulations"
        like: ["read the notice", "ask about the rules"]
        target: hatch_clerk
        success: "Nobody has ever asked. {{ hatch_clerk }} brings out a card gone brown as toast, and mouths the words along with you."
        do: [clue small-print, regard hatch_clerk +1: "you asked for the regulations"]
      see-day-book:
        label: "Say that the principal sent you to check the day book"
        like: ["read the book", "bluff the clerk"]
        goal: sway
        target: hatch_clerk
        roll: manipulate
        success: "The word ‘audit’ does it. The book is turned round, and a sheet of blotting paper laid over everything but this month."
        do: [clue day-book]
        failure: "“No principal has known that I am here since 1974,” says {{ hatch_clerk }}, and shuts the book on a ribbon."
        after:
          failure:
            - move: future-badness
              why: "You lied to an office that keeps records."
              text: "“False declaration.” {{ hatch_clerk }} fills in a slip and spikes it. “There is a fine. We generally take something small, like looking forward to Saturdays.”"
              debt:
                title: "Lost property has fined you for lying"
                move: make-them-pay
                text: "You think of the weekend, and nothing happens. It is only two more days. There is a receipt in your pocket, marked PAID."
                do: [condition you: "listless"]
                avert:
                  label: "Write the office a full and truthful apology"
                  goal: protect
                  roll: hold-steady
                  when: [away hatch_clerk, not mood danger]
                  success: "You put down what you wanted, and why, in triplicate. When you look again, the top copy is stamped WAIVED."
                  failure: "You cannot help improving it a little. The ink runs off the paper and into your cuff."
            - move: take-a-string
              why: "You lied to an office that keeps records."
              text: "{{ hatch_clerk }} picks your lie off the counter with tweezers, still wriggling, and drops it in an envelope with your name on. “We have several of yours.”"
              do: [string hatch_clerk you: "a lie, on file"]
            - move: take-a-string
              when: [tried turn-ticket]
              why: "{{ box_runner }} reported your interest in the ticket."
              text: "“You are the party who turned over a ticket, at the lockers. My runner tells me everything.” {{ hatch_clerk }} opens a file on you."
              do: [string hatch_clerk you: "a file on your snooping"]
          price:
            move: make-them-pay
            why: "{{ hatch_clerk }} requires a deposit from readers: something small, such as your fear of the dark."
            text: "Your fear of the dark goes on the shelf, inside a night-light. The basement looks perfectly safe now, all the way to the back, where it is not."
            do: [condition you: "incautious"]
      listen-to-shelves:
        label: "Lay your forehead on the cage's wire mesh and listen"
        like: ["listen to the shelves", "gaze"]
        roll: gaze
        success: "Homesickness, stage fright, somebody's love of horses. They press up to the wire like dogs at a pound, all telling you at once how they got here."
        failure: "Every feeling in the cage comes at you. For a moment you miss eleven different grandmothers, and your knees go."
        fail: [condition you: "raw"]
        after:
          failure:
            - move: put-them-together
              why: "{{ hatch_clerk }} cannot bear crying on the stairs."
              text: "A grey sleeve comes through the hatch with a handkerchief. “There. And that was only other people's.” You have soaked it before you see that it is going to be kept."
              do: [string hatch_clerk you: "a wet handkerchief"]
            - move: herald-the-abyss
              when: [tried follow-string]
              why: "You followed the ticket's string down here once, and the shelves know you."
              text: "They remember you from when you came down the string of {{ rival }}'s ticket, and think that you have come to claim them. Several follow you out, whimpering."
              do: [snag: "other people's feelings at your heels"]
      snatch-badge:
        label: "Lunge for the tin badge and take the stairs"
        like: ["steal the badge", "grab it and run"]
        when: [not holding grudge_badge]
        goal: get
        roll: run-away
        settles: true
        success: "You go through the hatch to the hips and come out with the pin in your thumb. It hates you all the way up the stairs. At the top you read its label."
        do: [gain grudge_badge, clue badge-test]
        failure: "The badge ducks back into its pocket. {{ hatch_clerk }} lowers the hatch on to the small of your back, and finishes a sum."
        after:
          failure:
            - move: future-badness
              why: "You have shown the office where it is weak."
              text: "“Attempted theft,” says {{ hatch_clerk }}, writing. “I shall have to send for the big padlock.”"
              do: [fact big-padlock: "Since your grab at the badge, the office is expecting you.", regard hatch_clerk -1: "you tried to steal from the office"]
            - move: inflict-harm
              when: [tried pick-the-scab]
              why: "The grudge heard what you said to its owner."
              text: "The badge has heard what you said to {{ rival }} at the lockers. While you are stuck there it hops out, and jabs at your hand with its pin."
              do: [harm you 1]
          worse-to-come:
            move: turn-it-back
            why: "The grudge is in your bloodstream."
            text: "By the landing, the pin has got {{ rival }}'s opinion of you into your blood. You catch your reflection in the fire door, and see exactly what is wrong with it."
            do: [condition you: "self-loathing"]
      ask-for-key:
        label: "Offer to help with the shelves, if you can have a key"
        like: ["get the key", "volunteer"]
        goal: get
        target: hatch_clerk
        roll: manipulate
        settles: true
        success: "You point out how much has come in lately, and how high the top shelf is. {{ hatch_clerk }} rubs one shoulder. The key, on its ruler, slides slowly across the counter."
        do: [gain cage_key]
        failure: "“I have {{ box_runner }} for that,” says {{ hatch_clerk }}, “and one child is proving plenty.”"
        after:
          failure:
            - move: off-screen-badness
              why: "{{ box_runner }} will hear that you asked for the job."
              text: "Behind the shelves, something stops clinking. {{ box_runner }} has just heard you apply for the only job that {{ box_runner.they }} {{ box_runner.have }}."
              do: [regard box_runner -1: "you tried to take the job at lost property"]
            - move: separate-them
              when: [tried nod-to-runner]
              why: "{{ box_runner }} thought that you had noticed a person, and not a job."
              text: "{{ box_runner }} steps out from behind the shelves. “At the lockers I thought you'd noticed me. You were only after my job.”"
              do: [regard box_runner -2: "you were friendly at the lockers, and then went after the job at lost property"]
          price:
            move: take-a-string
            why: "{{ hatch_clerk }} wants you on the staff list, in ink, with no leaving date."
            text: "Your name dries in the staff book, under {{ box_runner }}'s. The one above that is from 1931. “We do not have leavers,” says {{ hatch_clerk }}."
            do: [string hatch_clerk you: "your name in the staff book", flag on-the-staff]
  the-overcoat:
    lead: "Find out why {{ box_runner }} is sitting with the popular crowd"
    title: "Lunch, at the wrong table"
    question: "What is in the overcoat?"
    place: cafeteria
    people: [box_runner, popular, outcast]
    text: "{{ box_runner }} is sitting next to {{ popular }}, close enough to reach a pocket, in an overcoat done up to the chin. Nobody has objected. {{ popular }} wears a ticket, and has plainly stopped caring about being admired. {{ outcast }} is watching them over a notebook."
    features:
      "coat, overcoat": "Lumpy all over, and moving a little, like a sack of kittens."
      notebook: "Two columns of names and dates, joined by arrows."
    pressure: "“Anybody can have my seat,” {{ popular }} tells the room, and gets out of the best chair in school. Thirty people want it. One picks up a tray, ready to fight."
    close:
      settled: "The bell goes, and the crowd round the best chair breaks up. {{ box_runner }} clinks away down the basement stairs, to lost property."
      else: "{{ box_runner }} leaves by the kitchens, clinking, with every pocket still full."
    twists:
      - id: pocket-bursts
        move: turn-it-back
        when: [truth stolen, present box_runner, tried rip-pocket or tried hold-the-room]
        why: "The coat is overfull, and you jogged it."
        text: "A seam goes, and a hair slide drops into your shoe. It is somebody's terror of being looked at. You get it out in five seconds, but you spend them under the table, and people see."
        do: [condition you: "jumpy"]
    actions:
      ask-notebook:
        label: "Sit down by {{ outcast }} and ask about the notebook"
        like: ["read the notebook", "talk to the outcast"]
        target: outcast
        success: "“Nobody's been horrible to me all day,” says {{ outcast }}. “It's like being dead. So I've been following the coat.” The notebook slides over. “If you're going down to lost property, I'll be your lookout.”"
        do: [clue coat-habits, regard outcast +1: "you sat down and asked about the notebook", flag has-lookout]
      needle-popular:
        label: "Remind {{ popular }} who {{ popular.they }} used to be"
        like: ["wake them up", "talk to the popular one"]
        goal: sway
        target: popular
        roll: captivate
        success: "You do {{ popular }}'s old walk, and the look that empties a chair. {{ popular }} watches like an exile shown a postcard. “I was awful,” {{ popular.they }} say{{ popular.s }}. “Can you get it back?”"
        do: [regard popular +2: "you remembered who used to rule the cafeteria"]
        failure: "You do {{ popular }}'s old walk, and the old stare. “That looks tiring,” says {{ popular }}, and leaves you standing there in the pose."
        after:
          failure:
            move: worst-conclusion
            why: "You did {{ popular }}'s walk, in front of the whole cafeteria."
            text: "To the rest of the cafeteria, it looks as though you are trying on {{ popular }}'s job while the body is still warm. Somebody makes a vulture noise."
            do: [condition you: "vulture"]
      hold-the-room:
        label: "Take the empty chair before a fight starts over it"
        like: ["sit at the table", "sit down"]
        when: [beats 2+]
        goal: protect
        roll: hold-steady
        success: "You sit, and peel an orange, and let thirty people work out whether they want to try you. From here you can see that every button of the coat has been sewn shut but the top one."
        do: [fact top-button: "Only the top button holds {{ box_runner }}'s overcoat on."]
        failure: "The chair goes out from under you, and somebody's gravy follows you down."
        after:
          failure:
            move: inflict-harm
            tags: [violence]
            why: "Thirty people wanted that chair."
            text: "Then the fight that you meant to prevent happens on top of you. From among the shoes you see {{ box_runner }} lift both feet, and hold the coat clear of the gravy."
            do: [harm you 1]
      call-in-popular:
        label: "Use what you have on {{ popular }} to get the overcoat's pocket picked"
        like: ["call in a favour", "make them pick the pocket"]
        goal: get
        target: popular
        when: [holds-string you popular, not holding grudge_badge]
        settles: true
        success: "{{ popular }} no longer cares what you might tell, but cannot be bothered to refuse. Two fingers dip into the overcoat. They come out with a tin badge, {{ rival }}'s grudge, wrapped in a page of the lost property book, which you read."
        do: [lose-string you popular, gain grudge_badge, clue day-book]
      charm-runner:
        label: "Ask {{ box_runner }}, kindly, about that heavy coat"
        like: ["befriend the runner", "be kind"]
        goal: sway
        target: box_runner
        roll: captivate
        settles: true
        success: "You ask what it is like, carrying all that. {{ box_runner }} starts to cry{% if truth == 'stolen' %}, in several people's styles{% endif %}. The pockets are full of keepsakes, each with a feeling inside, and you are told how they behave."
        do: [clue badge-test, regard box_runner +2: "you asked what it was like to carry that coat"]
        failure: "“What's my surname?” says {{ box_runner }}. You take a moment too long."
        fail: [regard box_runner -1: "you did not know a classmate's surname"]
        after:
          failure:
            - move: separate-them
              why: "You are one more person who never noticed."
              text: "“We did a project. I came to your house. I was sick in your bathroom.” {{ box_runner }} stands, and does up a button that is done up already. “I know yours.”"
              do: [fact surname-missed: "You could not tell {{ box_runner }} {{ box_runner.their }} own surname."]
            - move: turn-it-back
              when: [tried nod-to-runner]
              why: "You noticed {{ box_runner }} at the lockers, and raised a hope."
              text: "“You talked to me at the lockers. I went home and wrote it down.” {{ box_runner }} stands up, clinking. “I thought that you must know who I was.”"
              do: [fact surname-missed: "You could not tell {{ box_runner }} {{ box_runner.their }} own surname."]
      rip-pocket:
        label: "Get a fist in that coat and pull"
        like: ["grab the coat", "attack the runner"]
        goal: harm
        target: box_runner
        roll: lash-out
        tags: [violence]
        settles: true
        success: "{{ box_runner }} hits the table and a pocket comes away in your hand. Inside is a page torn from the lost property book, folded round a milk tooth."
        do: [clue day-book, regard box_runner -2: "you tore the coat"]
        failure:
          truth stolen: "It is like tackling a wardrobe. Forty people's worth of temper looks down at you from one small face."
          else: "It is like tackling a wardrobe. “They're not mine to lose!” cries {{ box_runner }}, hugging the pockets shut."
        after:
          failure:
            - move: darkest-self
              when: [truth stolen, not in-darkest-self you]
              why: "You had your arms round forty people's tempers."
              text: "Some of it soaks through the cloth: a stranger's rage at a stepfather, at a referee, at a locked door. It finds yours, and they get on like a house on fire."
              do: [darkest-self you]
            - move: darkest-self
              when: [truth pawned, not in-darkest-self you]
              why: "You started on somebody who will not fight back."
              text: "{{ box_runner }} curls up round the coat and waits to be hit. It is just what small animals do, and the monster in you notices."
              do: [darkest-self you]
            - move: inflict-harm
              why: "The coat hit back."
              text:
                truth stolen: "{{ box_runner }} slaps you with all forty, and looks as surprised as anybody. You come to rest among the dirty trays."
                else: "{{ box_runner }} twists away, and the loaded hem swings round like a sack of spanners. You come to rest among the dirty trays."
              do: [harm you 1]
            - move: inflict-harm
              when: [truth stolen, tried pick-the-scab]
              why: "{{ rival }}'s grudge heard what you said at the lockers."
              text: "“That's for what you said at the lockers,” says {{ box_runner }}, in {{ rival }}'s old voice, and puts you among the dirty trays."
              do: [harm you 1]
  nobody-waiting-up:
    lead: "Go home very late, and see whether {{ parent }} still cares"
    title: "Your kitchen, at three in the morning"
    question: "Why has {{ parent }} stopped waiting up?"
    place: home
    people: [parent]
    alone: true
    mood: quiet
    tags: [family]
    text: "The porch light is off for the first time in your life. {{ parent }} comes down for a glass of water, looking ten years younger, sees the state of your clothes, and says, “Oh, hello.” There is a ticket under the dressing-gown cuff, and a clean patch on the shelf where your first baby shoe used to stand."
    features:
      "shelf, shoe": "It was red, with a buckle. It got picked up and put down a good deal, on nights like this."
      calendar: "Your late nights are marked with crosses. They stop on the ninth of the month."
    pressure: "“I thought I might turn your room into something,” says {{ parent }}. “No rush. Were you planning to go on living here?”"
    close:
      settled: "On the way up, {{ parent }} stops by the porch switch, puzzled, with one hand out."
      else: "Within a minute there is snoring overhead, deep and even. You have never heard it before."
    twists:
      - id: bolted-out
        move: future-badness
        why: "Without the worry, there is no reason to keep a place for you."
        text: "There is a leaflet by the kettle for a boarding school four hundred miles off. {{ parent }} has been using it as a coaster, and has also filled it in."
        do: [clock +1]
    actions:
      read-calendar:
        label: "Ask what became of your baby shoe"
        like: ["check the calendar", "ask about the shoe"]
        target: parent
        success: "“I used to hold it while I waited up,” says {{ parent }}, and cheerfully works out which day it went. All the worrying about you went with it."
        do: [clue kitchen-visit]
      tell-the-worst:
        label: "Say exactly where you have been, and what you are"
        like: ["confess", "tell the truth"]
        goal: mend
        target: parent
        tags: [confide]
        success: "It takes four minutes. “Well, that's a lot on your plate,” says {{ parent }}, rinsing the glass. It has all gone in, though, and will matter very much if the worry ever comes back."
        do: [expose you parent]
      sit-in-chair:
        label: "Sit in the chair where {{ parent }} used to wait up"
        like: ["sit where they waited", "gaze"]
        roll: gaze
        success: "The arms are picked bald. Years of nights come up through the seat, every siren, every car that slowed and went on, and then the night that it all stopped."
        failure: "Years of waiting up for you come through the seat, all at once. When you can stand, your nails are full of upholstery."
        fail: [condition you: "guilty"]
        after:
          failure:
            move: put-them-together
            why: "You now have the worry that {{ parent }} has lost."
            text: "“You look dreadful,” says {{ parent }}, with interest. “Is that what I used to do?” A car slows outside, and your whole body listens for yourself coming home."
            do: [snag: "years of somebody else's worry"]
      demand-worry:
        label: "Tell {{ parent }} what kind of person sleeps through this"
        like: ["shout at them", "guilt them"]
        goal: harm
        target: parent
        roll: shut-down
        stake: "ashamed"
        settles: true
        success: "The worry is gone, but the pride is still there. {{ parent }} flushes, digs in a drawer, and slaps down a printed slip that came with the ticket: the rules of lost property."
        do: [clue small-print]
        failure: "“A rested one,” says {{ parent }}, and means no harm by it at all."
        after:
          failure:
            - move: future-badness
              why: "You have reminded {{ parent }} how little reason there is to keep you."
              text: "“You do shout, don't you? I used to put up with it, for some reason.” {{ parent }} writes BOXES on the shopping list, and asks how many you think you would need."
              debt:
                title: "{{ parent }} is going to clear out your room"
                move: separate-them
                text: "{{ parent }} sends a cheerful photograph of an exercise bicycle, standing where your bed was. Your things are in the garage, whenever you are passing."
                do: [condition you: "homeless"]
                avert:
                  label: "Ring {{ parent }}, and offer rent for your own room"
                  goal: protect
                  roll: hold-steady
                  when: [away parent, not mood danger]
                  success: "You keep it businesslike, and do not once say “please”. {{ parent }} thinks it a very sensible arrangement."
                  failure: "Your voice wobbles. “Is this going to be more shouting?” asks {{ parent }}, and remembers something on the stove."
            - move: separate-them
              why: "There is nothing left in {{ parent }} for you to hit."
              text: "{{ parent }} waits politely in case there is more, then asks for your door key back. “Just knock, like anybody. If I'm in, I'm in.”"
              do: [condition you: "a guest at home"]
      get-a-note:
        label: "Get {{ parent }} to promise to come to the school on Friday"
        like: ["ask for help", "ask them to come"]
        goal: sway
        target: parent
        roll: manipulate
        settles: true
        success: "You call it a parents' evening, in the basement, at midnight. Nothing about that strikes {{ parent }} as alarming. It goes on the calendar, and the car keys go on top."
        do: [flag parent-coming, regard parent +1: "you asked for somebody to be there on Friday"]
        failure: "“Friday's my pottery,” says {{ parent }}, who has taken up pottery."
        after:
          failure:
            move: separate-them
            why: "{{ parent }} has a life now, and you are not in it."
            text: "You are shown the calendar: pottery, Spanish, a coach trip. Your birthday has been written over. “Was that a thing?” says {{ parent }}. “We could do it in the spring.”"
            do: [fact birthday-gone: "{{ parent }} has booked a coach trip for your birthday."]
          price:
            move: make-them-pay
            why: "{{ parent }} wants petrol money, as from any other passenger."
            text: "{{ parent }} counts your coins, and writes you a receipt. It has your full name on it, and ‘Thank you for your custom’."
            do: [condition you: "a paying passenger"]
  number-thirty-nine:
    lead: "Find out what {{ crush }} is missing"
    title: "A booth, with a stranger you know"
    question: "Is there anything of you left in {{ crush }}?"
    place: hangout
    people: [crush, rival]
    mood: quiet
    text: "{{ crush }} and {{ rival }} are sharing a plate of chips, two people with nothing on their minds. They move up for you politely. The ticket has worked round to the outside of {{ crush }}'s sleeve, so that anybody can read what is missing: a soft spot for you."
    features:
      ticket: "Your name, and then a weight. It is more than you would have guessed."
      "chips, plate": "Being divided with perfect fairness."
    pressure: "“We were trying to think what we had in common,” says {{ rival }}, “and it turns out it was you. Isn't that funny? We can't get more than a minute out of it.”"
    close:
      won recruit-rival: "{{ rival }} leaves first, and at the door scowls at you, experimentally, to see how it used to go."
      settled: "{{ crush }} leaves first, and at the door looks back, frowning, like someone who may have left the gas on."
      else: "They split the bill three ways. You had none of the chips."
    twists:
      - id: better-off
        move: worst-conclusion
        when: [present crush]
        why: "{{ crush }} can compare life with you and without."
        text: "“My marks have gone up,” {{ crush }} says slowly. “I'm eating. Whatever you were, I think you might have been bad for me.”"
        do: [regard crush -1: "you seemed to be the thing that was wrong"]
    actions:
      ask-if-it-returns:
        label: "Ask {{ crush }} whether the feeling has ever come back"
        like: ["ask about the ticket", "do you remember me"]
        target: crush
        success: "“Once, on Tuesday, {% if truth == 'stolen' %}outside the sick bay{% else %}with a pen in my hand{% endif %},” says {{ crush }}. “It was like a leg waking up. I had to hold on to a radiator.”"
        do: [clue one-came-back]
      hear-it-flat:
        label: "Ask how {{ crush }} used to feel about you, and sit through it"
        like: ["ask how they felt", "listen"]
        roll: hold-steady
        success: "{{ crush }} lists it like symptoms: knowing your timetable, taking the long stairs. None of it would ever have been said by somebody who still felt it. You keep your hands flat and get every word."
        do: [string you crush: "the list of symptoms"]
        failure: "When {{ crush }} gets to “and I kept a pencil that you chewed,” your glass goes over. They both help to mop."
        after:
          failure:
            move: take-a-string
            why: "{{ crush }} feels nothing, and so sees everything."
            text: "“Oh,” says {{ crush }}, wringing out a napkin and studying your face. “You've still got yours. Is it about me? That must be so inconvenient.”"
            do: [string crush you: "seeing that you still care"]
      compare-tickets:
        label: "Lay their two wrists side by side"
        like: ["compare the tickets", "look at the handwriting"]
        target: rival
        success: "They let you, and go on eating with their other hands. You tilt the cards to the light, and compare the writing with {{ rival }}'s doodles on the napkin."
        do: [clue ticket-writing]
      start-again:
        label: "Give {{ crush }} a reason to start from nothing"
        like: ["introduce myself", "win them back"]
        goal: sway
        target: crush
        roll: captivate
        settles: true
        success: "You introduce yourself, and say one true, odd thing. A chip stops halfway. A very small new feeling starts up behind {{ crush }}'s eyes, and there is no ticket on this one."
        do: [regard crush +2: "you started again from hello", flag crush-anew]
        failure: "“You seem really nice,” says {{ crush }}."
        after:
          failure:
            - move: put-them-together
              tags: [romance]
              why: "{{ crush }} would like you to be happy, with somebody."
              text: "“You two should go out,” {{ crush }} adds, looking from you to {{ rival }}. “I wouldn't mind at all.” You can see that it is true."
              do: [condition you: "just nice"]
            - move: worst-conclusion
              when: [lost bear-the-niceness]
              why: "{{ rival }} saw you fall apart over a sandwich."
              text: "“Go gently,” {{ rival }} tells {{ crush }}. “I offered this one half a sandwich, and there were nearly tears.” They both look at you with kind concern."
              do: [condition you: "pitied"]
      recruit-rival:
        label: "Talk {{ rival }} into wanting the grudge back"
        like: ["persuade my rival", "recruit them"]
        goal: sway
        target: rival
        roll: manipulate
        settles: true
        success: "You ask what {{ rival }} has got out of bed for lately. There is a long silence. “I used to be good at things,” {{ rival }} says. “Was that you?”"
        do: [flag rival-wants-it, regard rival +1: "you wanted your enemy back"]
        failure: "“But you're lovely,” says {{ rival }}, and gives you the last chip."
        after:
          failure:
            - move: turn-it-back
              why: "You have reminded {{ rival }} how bad it used to be."
              text: "“I used to grind my teeth over you. Look, you can see.” {{ rival }} tucks the ticket safely up one sleeve. “Please don't try to help me. I'm so well.”"
              do: [regard rival -1: "you tried to bring back a misery that had finally stopped"]
            - move: turn-it-back
              when: [tried pick-the-scab]
              why: "You tried to hurt {{ rival }} at the lockers."
              text: "“I remember what you said at the lockers,” {{ rival }} adds. “If I had the grudge back, that would really hurt. So no, thank you.”"
              do: [regard rival -1: "you said something unforgivable, and then wanted it felt"]
          price:
            move: take-a-string
            why: "{{ rival }} wants you to admit, in writing, who was right all those years."
            text: "{{ rival }} folds your confession away with the napkins. “It does nothing for me now. But I expect that I'll enjoy it.”"
            do: [string rival you: "a confession, on a napkin"]
  disposal-night:
    kind: finale
    title: "The cage, on the thirtieth night"
    question: "Who goes home with what?"
    place: lost_cage
    people: [hatch_clerk, box_runner, rival]
    mood: danger
    text: "At midnight every feeling left in the lost property cage will be destroyed. The ticket-holders have drifted down to the basement in their nightclothes, {{ rival }} in front, like people seeing off a ship. Behind the mesh, {{ hatch_clerk }} is inking a stamp, and {{ box_runner }} stands among the shelves in that overcoat."
    stages:
      - text:
          knows big-padlock: "The cage door is locked, and since your grab at the badge it has a padlock too, on the same key. It is eleven minutes to twelve."
          else: "The cage door is locked. It is eleven minutes to twelve."
        actions:
          use-key:
            label: "Let yourself in with the key, like staff"
            when: [holding cage_key]
            goal: reach
            roll: hold-steady
            prepared: {holding cage_key: "you have the key"}
            success: "You hang up your jacket and say good evening. {{ hatch_clerk }} has said it back before remembering what night it is."
            failure: "You drop the key, and its ruler clatters down the mesh. You get in, with both of them watching you do it."
            after:
              failure:
                move: make-them-pay
                why: "Staff do not drop the key."
                text: "“That is not how staff come in,” says {{ hatch_clerk }}, and puts a slipper on the ruler. The door locks behind you. The key goes back in the cardigan."
                do: [lose cage_key]
          lookout-whistles:
            label: "Have {{ outcast }} draw {{ hatch_clerk }} off, and dive for the hatch"
            when: [knows has-lookout or ally outcast]
            goal: reach
            roll: run-away
            prepared: {knows has-lookout or ally outcast: "you have a lookout"}
            success: "A whistle, then a whole sack of odd gloves comes bouncing down the stairs. {{ hatch_clerk }} cannot help going out to sort them. You are through by the third pair."
            failure: "The whistle comes early. You land inside on your chin, at a pair of grey slippers."
            after:
              failure:
                move: off-screen-badness
                why: "{{ outcast }} has been caught on the stairs."
                text: "“I know that whistle,” says {{ hatch_clerk }}, and writes. Up the stairs it stops in mid-note. {{ outcast }} wanders down to join the others, with a ticket on one wrist."
                do: [condition outcast: "ticketed"]
              worse-to-come:
                move: inflict-harm
                why: "The hatch is on a spring."
                text: "Then the hatch drops, on the last part of you to go through. You are inside, once you have dragged your ankle free."
                do: [harm you 1]
          called-in-by-clerk:
            label: "Demand to be let in, to see the office's file on you"
            when: [holds-string hatch_clerk you]
            goal: reach
            target: hatch_clerk
            roll: manipulate
            prepared: {holds-string hatch_clerk you: "the office has something of yours"}
            success: "Regulation nine gives you the right. {{ hatch_clerk }} shuts both eyes for a moment, and unlocks the cage."
            failure: "You argue until you are let in, just to stop the noise. Your file is dropped into your arms, and is far too thick."
            after:
              failure:
                - move: expose-secret
                  when: [has-secret you]
                  why: "Your file has everything in it."
                  text: "It slides off your knees, and fans out across the floor of the cage. {{ box_runner }} picks up the top sheet to be helpful, and has read it before handing it back."
                  do: [expose you box_runner]
                - move: herald-the-abyss
                  when: [truth pawned]
                  why: "You have been here before."
                  text: "There are three earlier visits, all signed by you. You do not remember any of them, or what you went home without."
                  do: [condition you: "missing something"]
              price:
                move: make-them-pay
                why: "{{ hatch_clerk }} charges an inspection fee: the name of your first pet."
                text: "The name goes into the till. You can still see the animal perfectly, looking up at you, waiting to be called."
                do: [fact pet-name: "You paid the office with the name of your first pet."]
          over-the-mesh:
            label: "Go over the top of the mesh"
            goal: reach
            roll: run-away
            success: "There is a nine-inch gap under the pipes. You pour through it in a way that you would not care to have filmed."
            failure: "The wire catches your leg, and you come down through three shelves of other people's homesickness."
            fail: [harm you 1]
            after:
              failure:
                - move: turn-it-back
                  why: "You broke what you came to save."
                  text: "A snow globe rolls out from under you, cracked and leaking. Beyond the mesh, a boy in pyjamas says “Oh,” and will never miss his old house again."
                  do: [condition you: "clumsy with hearts"]
                - move: turn-it-back
                  when: [tried follow-string]
                  why: "The office has expected you since you followed the ticket's string."
                  text: "“We felt you come down the string of that ticket,” says {{ hatch_clerk }}, not looking up. “So I had the top of the mesh barbed.”"
                  do: [string hatch_clerk you: "being expected"]
              worse-to-come:
                move: worst-conclusion
                why: "Forty people watched you go through a nine-inch gap."
                text: "Forty people in nightclothes watch your ribs fold flat and open out again. None of them minds, tonight. If they get their feelings back, they will."
                do: [condition you: "boneless"]
          pose-as-deposit:
            label: "Get inside by pretending that you have come to hand in your monster"
            goal: sway
            target: hatch_clerk
            roll: manipulate
            success: "“All of it?” The bolt slides back. {{ hatch_clerk }} goes off to look for a big enough label."
            failure: "{{ hatch_clerk }} lets you in, but first ties a label to your wrist."
            fail: [string hatch_clerk you]
            after:
              failure:
                - move: herald-the-abyss
                  why: "The label has started to work."
                  text: "It says ONE MONSTER, WORN. You grow drowsy, and a gap on the second shelf begins to look just your size."
                  do: [snag: "a label on your wrist"]
                - move: herald-the-abyss
                  when: [tried turn-ticket]
                  why: "The office has had your measure since you handled the ticket."
                  text: "The label was filled in days ago. “You left your prints on a ticket, at the lockers,” says {{ hatch_clerk }}. It makes you want to lie down on a shelf."
                  do: [snag: "a label on your wrist"]
              price:
                move: make-them-pay
                why: "{{ hatch_clerk }} wants a sample left on the counter first: your temper will do."
                text: "Your temper lies on the counter, inside a bottle top. You notice that a dreadful thing is about to happen here, and that it seems rather a pity."
                do: [condition you: "mild"]
      - text: "Inside, every feeling on the shelves wakes up and wants an owner. They pour down the aisle, parting only for {{ box_runner }}, and you start to forget who you are."
        actions:
          steer-by-badge:
            label: "Grip the tin badge, and use {{ rival }}'s grudge as a shield"
            when: [holding grudge_badge]
            goal: protect
            roll: hold-steady
            prepared: {holding grudge_badge: "one feeling here knows exactly who you are"}
            success: "Nothing else can get a grip. {{ rival }}'s loathing has you by heart, every fault, and you walk through the din inside it, entirely yourself."
            failure: "The pin goes in to the bone, and you start to agree with everything that {{ rival }} ever thought of you."
            after:
              failure:
                move: turn-it-back
                why: "The grudge knows all your faults, and now so do you."
                text: "You are vain, you are lazy, and you only came tonight to be thanked. It tells you so in your own voice, and is still going when you reach the counter."
                do: [condition you: "second-rate"]
          called-by-name:
            label: "Shout for someone outside the mesh to say your name"
            when: [knows crush-anew or knows parent-coming]
            goal: protect
            roll: hold-steady
            prepared: {knows crush-anew: "{{ crush }} has begun again", knows parent-coming: "{{ parent }} promised to come"}
            success:
              knows crush-anew: "From the stairs {{ crush }} calls your name, uncertainly, and then again, louder. You go hand over hand along it."
              else: "From the stairs {{ parent }} calls your name, uncertainly, and then again, louder. You go hand over hand along it."
            failure: "Someone does call. By then you are so many people that you do not turn round."
            after:
              failure:
                move: separate-them
                why: "You were called, and did not answer."
                text: "The voice tries twice more. Then it says, to somebody, “I must have the wrong person,” and there are feet going up the stairs. You crawl the last yards alone."
                do: [condition you: "unclaimed"]
          let-it-through:
            label: "Open up and let the feelings pass through you"
            roll: gaze
            success: "You are frightened of dogs, proud of a shed, wild about a bus driver. Each leaves its return address, and you come out at the far end knowing the whole town."
            failure: "Some of it stays. You reach the end of the aisle on all fours, grieving for a rabbit."
            after:
              failure:
                move: herald-the-abyss
                why: "Not all of it found the way out."
                text: "The rabbit was called Admiral. You never had a rabbit. You get to your feet by the counter, crying too hard to see it properly."
                do: [snag: "somebody else's grief"]
          face-down-runner:
            label: "Tell {{ box_runner }} to call them off or be sorry"
            goal: harm
            target: box_runner
            roll: shut-down
            stake: "seen through"
            success: "You say it quietly. {{ box_runner }} spreads the coat wide, like a hen over chicks, and the feelings creep back to their shelves."
            failure: "“I can't even get them to say hello,” {{ box_runner }} shouts, and the wave goes over you both."
            after:
              failure:
                - move: put-them-together
                  why: "You both went under together."
                  text: "You surface at the counter, holding each other up. For a second it poured through the two of you at once, and {{ box_runner }} has felt everything that you have."
                  do: [string box_runner you: "everything that you felt, for one second"]
                - move: take-a-string
                  when: [tried nod-to-runner]
                  why: "You were kind to {{ box_runner }} at the lockers, and have now made a threat."
                  text: "You surface at the counter, side by side. “You were the one who noticed me, at the lockers,” says {{ box_runner }}. “And now you threaten me, like anybody.”"
                  do: [regard box_runner -1: "you were kind at the lockers, and made threats in the cage"]
      - text: "One minute. {{ hatch_clerk }} raises a stamp marked FORFEIT over the book. Within reach are {{ box_runner }}'s overcoat, the pen for signing claims, and some scales marked EXCHANGES."
        actions:
          strip-coat:
            label: "Tear the overcoat off {{ box_runner }}"
            goal: harm
            target: box_runner
            roll: lash-out
            prepared: {"truth stolen, knows how-returned": "the feelings go home if it comes off", "truth stolen, knows how-lost": "you know who the thief is", "truth stolen, knows top-button": "one button holds it on"}
            success:
              truth stolen: "The top button pings off the mesh. The coat stands by itself for a second, then bursts at every pocket, and forty stolen feelings go through the wire like shot."
              else: "The coat comes off, and lies there. “I was trying to give them back,” says {{ box_runner }}, from the floor. Behind you the stamp comes down."
            failure: "You get a sleeve. {{ box_runner }} twists away inside the rest, and you hear the stamp land."
            after:
              failure:
                move: make-them-pay
                why: "You came away with only a sleeve."
                text: "There is one small pocket in the sleeve, with a hair slide in it. You feel somebody's love of swimming go cold in your hand."
                do: [item: "a brown sleeve"]
          make-them-sign:
            label: "Get {{ rival }} to sign for the grudge, and have it hurt again"
            goal: sway
            target: rival
            roll: manipulate
            prepared: {"truth pawned, knows how-returned": "only an owner can sign", "truth pawned, knows how-lost": "you know that they gave it up themselves", "truth pawned, knows rival-wants-it": "{{ rival }} misses it"}
            success:
              truth pawned: "You say that {{ rival }} would never have the nerve. The first letter is round and mild. The last goes through the paper. “You,” says {{ rival }}, with loathing, and holds out the pen to the next in line."
              else: "{{ rival }} signs, to oblige you. “Signing only works for what you handed in yourself,” says {{ hatch_clerk }}, glancing unhappily at the overcoat, and stamps."
            failure: "“I'd rather not, if it's all the same,” says {{ rival }}. It is all the same. The stamp falls."
            after:
              failure:
                - move: separate-them
                  why: "{{ rival }} has chosen to do without you."
                  text: "{{ rival }} hands back the pen, and shakes your hand through the hatch. “It was nice to have met you,” {{ rival.they }} say{{ rival.s }}. It is the first time in years that there has been no insult in it."
                  do: [fact last-handshake: "{{ rival }} shook your hand, and meant nothing by it."]
                - move: turn-it-back
                  when: [tried pick-the-scab]
                  why: "You showed {{ rival }} at the lockers what having the grudge back would mean."
                  text: "“You said such a dreadful thing to me at the lockers,” {{ rival }} explains, “and it was lovely not to mind.” Then {{ rival.they }} shake{{ rival.s }} your hand."
                  do: [fact last-handshake: "{{ rival }} shook your hand, and meant nothing by it."]
              price:
                move: make-them-pay
                why: "{{ rival }} wants you to say, in front of everybody, that you need an enemy."
                text: "Everybody in the basement heard you say that you need {{ rival }}. Tonight it means nothing to them. As soon as they have their feelings back, it is going to be very funny."
                do: [condition you: "needy"]
          pay-the-shelf:
            label: "Offer the memory of your best day in exchange for all their feelings"
            goal: protect
            roll: hold-steady
            success: "The day comes out as a marble, still warm from the sun. {{ hatch_clerk }} weighs it, looks at you over the scales, and lays the stamp down unused."
            failure: "The day comes out as a marble. You get it as far as the counter, and your fingers will not open. Midnight goes by while you try."
            after:
              failure:
                move: worst-conclusion
                why: "They all saw you keep it."
                text: "{{ hatch_clerk }} stamps the page. “Nobody ever can,” {{ hatch_clerk.they }} say{{ hatch_clerk.s }}, gently. You still have your best day, and will never enjoy it again."
                do: [condition you: "tight-fisted"]
twists:
  - id: fresh-ticket
    move: off-screen-badness
    when: [menace, not finale]
    why: "The cage goes on filling while you are busy."
    text: "Word comes of another pink ticket. The girl who has loved the cello since she was four has left it at a bus stop."
    do: [clock +1]
  - id: overdue-notice
    move: future-badness
    when: [menace, not finale]
    why: "The office has noticed your interest."
    text: "There is a pink slip in your pocket, from lost property. The office understands that you are carrying more feelings than are permitted, and will call."
    debt:
      title: "The office means to collect from you"
      move: make-them-pay
      text: "A thimble taps you once between the shoulders. You turn, and there is nobody, and your favourite song no longer does anything for you. Lost property has collected."
      do: [condition you: "hollow"]
      avert: {label: "Eat the pink slip", goal: protect, roll: hold-steady, success: "It tastes of gum and radiators. An office can do nothing without its paperwork.", failure: "It comes back up whole, and stamped SECOND NOTICE."}
  - id: runner-borrows
    move: take-a-string
    when: [menace, met box_runner, not finale]
    why: "{{ box_runner }} goes everywhere unnoticed."
    text: "Something clinks, going away. {{ box_runner }} has been near enough to see all of that, for who knows how long, and nobody thought to lower their voice."
    do: [string box_runner you]
  - id: grudge-for-sale
    move: put-them-together
    when: [menace, met box_runner, not finale]
    cast: {sore: [npc, peer, grudge, not same box_runner, not same rival]}
    why: "{{ sore }} has something against you, and the cage is leaking."
    text: "A stranger stops dead and hisses that {{ sore.grudge }}. That grudge belongs to {{ sore }}. Feelings are coming loose all over town, and anybody can pick one up."
    do: [condition you: "resented"]
endings:
  - id: coat-off
    title: "Returned to Owner"
    grade: good
    when: [truth stolen, won strip-coat]
    text: "All over the basement people clap a hand to the neck, as if stung. Somebody howls; somebody runs to find a phone. {{ rival }} looks at you with the old loathing, and says that you have ruined a perfectly good week."
    loose_end: "One pocket of the overcoat stayed buttoned, and nobody has come forward for what is kicking in it."
  - id: signed-for
    title: "Signed For"
    grade: good
    when: [truth pawned, won make-them-sign]
    text: "It takes until two. Each of them signs, doubles over, and climbs the stairs with the old feeling back. Nobody thanks you, and several will never forgive you. Last in the queue is {{ parent }}, who signs for years of worry about you, and asks all the way home whether you are warm enough."
    loose_end: "The oldest deposit in the book has your surname beside it, and is still on the shelf."
  - id: fair-exchange
    title: "Fair Exchange"
    grade: mixed
    when: [won pay-the-shelf]
    text: "By Monday the corridors are full of feuds and weeping again. On your wall is a photograph of you, squinting, on the best day of your life. You do not remember it. You look as though you were having a good time."
    loose_end: "Your best day is on the second shelf, and somebody has been asking to borrow it."
  - id: armful
    title: "Six out of Forty"
    grade: mixed
    when: [wins 2+]
    text: "Nothing is forfeit until the ink dries, and your break-in has done some good. {% if truth == 'stolen' %}Six keepsakes have worked loose from the overcoat, and roll home in time.{% else %}It has roused a few people enough to sign in time.{% endif %} Six people get a feeling back. The rest go home yawning, and are pleasant for life."
    loose_end: "Somebody is walking round with {{ rival }}'s grudge against you, and you do not know who."
  - id: forfeit
    title: "Forfeit"
    grade: bad
    text: "The tickets drop from every wrist together, and the feelings are gone for good. {{ words.town }} becomes known as a very easy place to live. You could do anything here now, in the middle of the street, and people would step round it."
    loose_end: "Nobody in town loves or hates you, and the hatch is open on weekdays."
