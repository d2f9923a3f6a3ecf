half-a-sandwich:
  like:
    turn-ticket:
      - "I grab {{ rival }}'s arm and look at the back of the ticket"
      - "examine the pink ticket"
      - "“Let me see that thing on your wrist.”"
      - "I flip the tag over to see who filled it in"
      - "“Where did you get that ticket?” I take a closer look."
      - "I check the other side of the label"
    bear-the-niceness:
      - "I take the sandwich and have a careful bite"
      - "eat it"
      - "“Thanks, I suppose.” I accept my half."
      - "I go along with the niceness and wait for the catch"
      - "“Fine. Let's have lunch, then.”"
      - "I chew slowly, watching {{ rival }} for the trick"
    nod-to-runner:
      - "“What are you staring at?”"
      - "I turn to the kid in the overcoat. “Can I help you?”"
      - "talk to {{ box_runner }}"
      - "“Do you know something about this, {{ box_runner }}?”"
      - "I ask the one who is watching what they want"
      - "“You in the coat. Enjoying the show?”"
    pick-the-scab:
      - "I say the worst thing I can think of, to get a rise out of {{ rival }}"
      - "“You were always second best, and you always will be.”"
      - "insult {{ rival }}"
      - "“Come on, hate me. You're a loser and everybody knows it.”"
      - "I bring up our oldest fight and rub it in"
      - "I try to make {{ rival }} angry again"
    follow-string:
      - "I shut my eyes and follow the string with my mind"
      - "gaze into the abyss"
      - "I touch the loop and feel where the grudge went"
      - "I reach out with my senses for the magic on the ticket"
      - "trace the thread to its other end"
      - "I try for a vision of what was taken from {{ rival }}"
  unlisted:
    lockers-you-hate-me:
      label: "Remind {{ rival }} of the feud"
      target: rival
      like: ["“You hate me. You've hated me for years.”", "“No, we did not get on.”", "“Don't you remember what you did to me?”", "remind {{ rival }} that we are enemies"]
      success: "“I remember doing it all,” says {{ rival }}. “The glue, and that thing with your gym kit. I just can't think why. It seems such a lot of trouble to have gone to.”"
    lockers-are-you-ill:
      label: "Ask what is wrong with {{ rival }}"
      target: rival
      like: ["“Are you feeling all right?”", "“Why are you being nice to me?”", "“What happened to you?”", "“Is this a joke?”", "ask when this started"]
      success: "“I woke up like it. My jaw doesn't hurt.” {{ rival }} waggles it, to show you. “And I had this on my wrist. I think there's something on the back, but I haven't been curious.”"
    lockers-badge:
      label: "Ask about the tin badge"
      target: rival
      like: ["“What tin badge?”", "“Where's the badge now?”", "ask what the ticket means by a badge", "“How do you keep a grudge in a badge?”"]
      success: "“Just an old badge. I used to get it out at night, and bite it.” {{ rival }} pats one pocket, without much interest. “It doesn't seem to be anywhere.”"
    lockers-pull-ticket:
      label: "Try to get the ticket off"
      goal: mend
      target: rival
      like: ["rip the ticket off", "I cut the string", "I try to untie the loop from {{ rival }}'s wrist", "“Take that thing off.”"]
      success: "The string has no knot, and will not break. It gives a little, downwards, as if the other end were tied to something under the floor. “It's no bother,” says {{ rival }}."
    lockers-refuse:
      label: "Turn down the sandwich"
      target: rival
      like: ["“No thanks.”", "“What did you put in it?”", "refuse the sandwich", "“I'm not eating that. It's poisoned.”"]
      success: "“It's cheese,” says {{ rival }}, not at all hurt. “Have it later, if you like.” You wait for the rest of the remark, and there is none."
    lockers-crush:
      label: "Call after {{ crush }}"
      when: [beats 2+]
      like: ["“{{ crush }}, wait!”", "“{{ crush }}, why is my name on your wrist?”", "I try to stop {{ crush }}", "“You had a soft spot for me?”"]
      success: "{{ crush }} looks back, gives you the smile that is kept for people holding doors, and says, “Sorry, was I in your way?” Nothing at all happens to the colour of {{ crush.their }} face."
    lockers-frisk:
      label: "Brush against the overcoat, and feel what is in it"
      roll: hold-steady
      like: ["I bump into {{ box_runner }} on purpose and feel the coat", "pat down the overcoat", "I slip a hand into the runner's pocket", "I try to find out what is clinking"]
      success: "Every pocket that you touch is buttoned. Through the cloth you feel small hard things, dozens of them, as warm as eggs. {{ box_runner }} apologises for being in the way."
      do: [edge: "knowing the feel of that overcoat"]
      failure: "Something in a pocket moves against your hand, and you yelp."
      after:
        failure:
          move: worst-conclusion
          why: "{{ box_runner }} takes you for a pickpocket."
          text: "{{ box_runner }} wraps both arms round the coat. “Years without a hello,” {{ box_runner.they }} say{{ box_runner.s }}, “and then straight for the pockets.”"
          do: [regard box_runner -1: "you went for the pockets of the overcoat"]
    lockers-who-took:
      label: "Ask who has got the grudge"
      target: rival
      like: ["“Who did this to you?”", "“Who gave you that ticket?”", "“Did somebody take your grudge?”", "ask where the grudge went"]
      success: "“Somebody must have it, I suppose, or there wouldn't be a ticket.” {{ rival }} takes a bite. “I hope it isn't being a nuisance.” Behind you, the overcoat clinks."
    lockers-make-friends:
      label: "Try being friends with {{ rival }}"
      goal: mend
      target: rival
      like: ["“No, we've always been friends.”", "“I like you better this way.”", "“Truce?”", "I shake {{ rival }}'s hand", "“I'm sorry about all our fights.”"]
      success: "“Oh, good,” says {{ rival }}, and turns on you just the smile that the fire extinguisher got. It is not liking. There is nothing there at all, where you used to be."
    lockers-other-wrists:
      label: "Look for other tickets"
      like: ["does anybody else have a ticket?", "I check other people's wrists", "I check my own wrist", "how many tickets are there?"]
      success: "Your own wrists are bare. But {{ rival }}'s ticket is number 38, so there are thirty-seven more somewhere. Now that you listen, the corridor is very quiet for break."
  otherwise:
    rival:
      - "{{ rival }} nods pleasantly, as at a remark about the weather. “Do have some. It's funny, I can't think of one thing that would annoy me.”"
      - "{{ rival }} is distracted by the ticket, which has got in the cheese. “It does dangle. There's writing on both sides, you know.”"
    box_runner:
      - "{{ box_runner }} looks behind, to see who you are talking to. “Don't mind me. I was only watching. Nobody usually asks.”"
      - "{{ box_runner }} keeps very still, so as not to clink. “Is {{ rival }} not angry at all? Whatever you say?”"
    friend:
      - "{{ friend }} is still staring at the sandwich. “That isn't natural. What's on the back of that ticket?”"
      - "{{ friend }} nudges you. “Never mind that. Somebody in an overcoat is taking a great interest.”"
  swaying:
    rival: {success: "It works, with horrible ease. “If you like,” says {{ rival }}, who once argued with you for a week about a ruler. The wrist with the ticket is held out, in case that would help.", failure: "There is nothing in {{ rival }} to push against. “I expect you're right,” {{ rival.they }} say{{ rival.s }}, not having followed, and offer{{ rival.s }} the sandwich again."}
    box_runner: {success: "It gets through, perhaps because nobody has tried before. {{ box_runner }} comes a step nearer, clinking. “I can't say anything here,” {{ box_runner.they }} whisper{{ box_runner.s }}. “I'm in the cafeteria most lunchtimes.”", failure: "{{ box_runner }} shrinks down into the overcoat until there is only a parting. “I'm just waiting for somebody,” says the collar."}
  doing: {success: "It works, and the pink ticket spins on its string and comes to rest pointing at the floor. {{ rival }} watches you with mild approval. Only {{ box_runner }} has jumped.", failure: "It goes wrong, right in front of {{ rival }}, who would once have had it printed on shirts. “Oh, bad luck,” {{ rival.they }} say{{ rival.s }}."}

at-the-hatch:
  going:
    - "I go down to lost property"
    - "check the basement"
    - "I follow the stamp on the ticket to the office"
    - "I want to see where the feelings are being kept"
    - "I go and ask for {{ rival }}'s grudge back"
    - "scout out the cage and whoever runs it"
  like:
    read-rules:
      - "“What are the rules for claiming something?”"
      - "“May I see the regulations, please?”"
      - "read the small print"
      - "“How does a person get a feeling back?”"
      - "I politely ask what the proper procedure is"
      - "I ask {{ hatch_clerk }} for the terms and conditions"
    see-day-book:
      - "“The principal sent me to go over your records.”"
      - "“This is an audit. I'll need to see that book.”"
      - "get a look at the ledger"
      - "I bluff that I'm here on school business to inspect the entries"
      - "“Who brought all these in? Show me the log.”"
      - "I talk the clerk into turning the day book round"
    listen-to-shelves:
      - "I press my head against the wire and listen"
      - "gaze into the abyss"
      - "I open myself to the feelings on the shelves"
      - "I shut my eyes and try to hear the keepsakes"
      - "“How did you all get here?” I whisper through the mesh."
      - "sense what is inside the cage"
    snatch-badge:
      - "I dive through the hatch for the badge"
      - "steal the grudge"
      - "I grab the tin badge and run upstairs"
      - "“Claiming.” I snatch the badge and bolt."
      - "I whip the badge out of {{ box_runner }}'s pocket"
      - "I reach past the clerk, take {{ rival }}'s keepsake and leg it"
    ask-for-key:
      - "“You look overworked. Could you use an assistant?”"
      - "“I'd like a job here. I'd need a key, of course.”"
      - "ask for the key"
      - "I volunteer to help with the shelving"
      - "“Let me in and I'll dust the top shelf for you.”"
      - "I sweet-talk {{ hatch_clerk }} into lending me the key on the ruler"
  unlisted:
    hatch-claim:
      label: "Try to claim somebody else's feeling"
      goal: get
      target: hatch_clerk
      like: ["“Claiming. One grudge, please.”", "“I've come for {{ crush }}'s soft spot. It has my name on it.”", "“Give them all back.”", "I ask to collect {{ parent }}'s ticket", "claim a feeling"]
      success: "“Are you the owner, or merely the subject?” {{ hatch_clerk }} waits. “The subject has no standing. It is all in the regulations, which may be seen on request.”"
    hatch-friday:
      label: "Ask what happens on Friday"
      target: hatch_clerk
      like: ["“What happens on Friday?”", "“Why do you destroy them?”", "“Can't you extend the deadline?”", "ask what becomes of unclaimed feelings"]
      success: "“At midnight I stamp the book, and they go cold. After that they are only buttons and things.” {{ hatch_clerk }} straightens the blotter. “Thirty days is the notice. I am as bound by it as anybody.”"
    hatch-who:
      label: "Ask who {{ hatch_clerk }} is"
      target: hatch_clerk
      like: ["“Who are you?”", "“How long have you worked here?”", "“Are you even human?”", "ask who the clerk answers to"]
      success: "“I am temporary,” says {{ hatch_clerk }}. “I was taken on in 1931, to cover for somebody's lunch.”"
    hatch-why:
      label: "Ask how {{ hatch_clerk }} can do this to people"
      target: hatch_clerk
      like: ["“Why are you doing this?”", "“This is wrong. People need their feelings.”", "“You're stealing from people.”", "accuse the clerk of ruining lives"]
      success: "“I take nothing. I shelve what comes.” {{ hatch_clerk }} points the thimble behind you. “There used to be a child crying on those stairs every day of the week. Listen to them now.”"
    hatch-my-monster:
      label: "Take up the offer of the second shelf"
      target: hatch_clerk
      when: [beats 2+]
      like: ["“You could really take my monster away?”", "“What would I be without it?”", "“No. I'm keeping it.”", "“How do you know what I turn into?”"]
      success: "“One gets an eye for it. People are much lighter afterwards, and sleep well.” {{ hatch_clerk }} puts away a tape measure. “Nothing need be settled today. The shelf will keep.”"
    hatch-mine:
      label: "Ask whether anything here is yours"
      target: hatch_clerk
      like: ["“Have you got anything of mine?”", "“Have I been here before?”", "ask if my name is on any of the shelves", "“Is there a ticket for me?”"]
      success: "“The office does not discuss its depositors, even with themselves.” {{ hatch_clerk }} moves an elbow a little further over the day book."
    hatch-rattle:
      label: "Test the cage for a weak place"
      roll: hold-steady
      like: ["I try the cage door", "look for another way in", "I lean on the mesh to see if it gives", "pick the lock", "case the place for a break-in"]
      success: "You do it while seeming to tie a shoe. The lock is hopeless and the mesh is sound, but it stops short of the ceiling. There is a gap up there, under the pipes."
      do: [edge: "having sized up the cage"]
      failure: "One touch, and the whole cage rings like a dropped tray."
      after:
        failure:
          move: take-a-string
          why: "The office keeps a record of everything."
          text: "{{ hatch_clerk }} lifts your fingerprints off the wire with a strip of gummed paper. “Tampering,” {{ hatch_clerk.they }} say{{ hatch_clerk.s }}, filing them."
          do: [string hatch_clerk you: "your fingerprints, on file"]
    hatch-just-looking:
      label: "Say that you are neither claiming nor leaving"
      target: hatch_clerk
      like: ["“Neither.”", "“Just looking.”", "“What is this place?”", "“What do you keep here?”"]
      success: "“Lost property. Feelings, in the main, each in whatever its owner kept it in.” {{ hatch_clerk }} moves the day book an inch. “Browsers are asked not to make eye contact with the stock.”"
    hatch-leave-one:
      label: "Offer to leave a feeling of your own"
      target: hatch_clerk
      like: ["“Leaving.”", "“I'd like to hand something in.”", "“Can you take my guilt?”", "I offer up my loneliness"]
      success: "“Certainly. What is it kept in?” {{ hatch_clerk }} looks at your empty hands, and caps the pen. “It must come in something. And I should think it over. After thirty days it is gone for good.”"
    hatch-ask-runner:
      label: "Ask about {{ box_runner }}"
      target: hatch_clerk
      like: ["“What does {{ box_runner }} do here?”", "“Is {{ box_runner }} stealing these?”", "“What's in that overcoat?”", "ask about the errand runner"]
      success:
        truth stolen: "“An honest child. Has a gift for finding things.” The thimble taps and taps on the day book."
        else: "“Light-fingered. Takes stock out of the building, and then looks so surprised when it comes back.”"
    hatch-trade:
      label: "Ask whether the office does exchanges"
      target: hatch_clerk
      like: ["“Can I trade something for them?”", "“How much to buy them back?”", "I offer money", "bribe the clerk"]
      success: "“We have no use for money. There are scales, for exchanges, but they are only got out on the last night.” {{ hatch_clerk }} looks you over. “It would have to be something that you could not spare.”"
  otherwise:
    hatch_clerk:
      - "{{ hatch_clerk }} finishes a line, and blots it. “There is no form for that. Everything here goes by the regulations.”"
      - "“One moment.” {{ hatch_clerk }} reaches for a high shelf, and winces. “So much coming in, and so few staff.”"
    friend:
      - "{{ friend }} is trying to read upside down. “It'll all be in that book. Who would somebody like that take orders from?”"
      - "{{ friend }} has gone quiet, close to the wire. “Can you hear that? I think that the shelves are talking.”"
  swaying:
    hatch_clerk: {success: "It gets through. {{ hatch_clerk }} takes off the thimble and rubs the finger underneath. “That is irregular, but not unreasonable. Put it to me as a proper request, and I shall see what the office can do.”", failure: "{{ hatch_clerk }} has been spoken to like that since 1931. “Your remarks have been noted,” {{ hatch_clerk.they }} say{{ hatch_clerk.s }}, and {{ hatch_clerk.do }} not note them."}
  doing: {success: "It works. Something rolls off a shelf at the back, sobbing, and {{ hatch_clerk }} has to turn and see to it. For a few seconds the hatch, the book and the key are not being watched.", failure: "It comes to nothing against the wire, which hums. {{ hatch_clerk }} points the thimble at a small sign that says PLEASE DO NOT."}

the-overcoat:
  going:
    - "I go to the cafeteria to watch {{ box_runner }}"
    - "follow the kid in the overcoat"
    - "I want to know what is clinking in that coat"
    - "Since when does {{ box_runner }} sit with {{ popular }}? I go and see."
    - "head to lunch and the popular table"
    - "I track down the errand runner"
  like:
    ask-notebook:
      - "“What are you writing, {{ outcast }}?”"
      - "I sit next to {{ outcast }} and ask to see the notes"
      - "look in the notebook"
      - "“You've been watching them. What have you noticed?”"
      - "“What are all the names and arrows?”"
      - "I ask {{ outcast }} what they know about {{ box_runner }}"
    needle-popular:
      - "“You used to rule this room, {{ popular }}. Don't you remember?”"
      - "I do an impression of the old {{ popular }}"
      - "snap {{ popular }} out of it"
      - "“A week ago you'd have died before sitting like this.”"
      - "I try to stir up {{ popular }}'s vanity"
      - "“This isn't you. Everybody was terrified of you, and you loved it.”"
    hold-the-room:
      - "I sit in {{ popular }}'s chair"
      - "take the seat"
      - "“Mine, thanks.” I sit down before anybody else can."
      - "I claim the best chair and stare the crowd down"
      - "I head off the fight by getting there first"
      - "I slide into the empty place beside {{ box_runner }}"
    call-in-popular:
      - "“You owe me, {{ popular }}. Get me what's in that pocket.”"
      - "pull my string on {{ popular }}"
      - "I make {{ popular }} steal from the overcoat"
      - "“Dip into that coat for me, or I tell everybody.”"
      - "I use my leverage to have {{ popular }} lift the badge"
      - "I blackmail {{ popular }} into pickpocketing {{ box_runner }}"
    charm-runner:
      - "“That coat looks heavy. Are you all right?”"
      - "“You can tell me what's in the pockets. I won't be angry.”"
      - "be nice to {{ box_runner }}"
      - "I gently ask {{ box_runner }} why the coat never comes off"
      - "“It must be lonely, carrying all that around.”"
      - "I smile at {{ box_runner }} and try to get them to open up"
    rip-pocket:
      - "I grab the overcoat and yank"
      - "tear a pocket open"
      - "I try to rip the coat off {{ box_runner }}"
      - "“Hand it over, thief.” I seize a lapel."
      - "I haul {{ box_runner }} across the table and turn out the pockets"
      - "tackle the runner"
  unlisted:
    lunch-why-here:
      label: "Ask why {{ box_runner }} is at this table"
      target: box_runner
      like: ["“Since when do you sit here?”", "“Why are you sitting so close to {{ popular }}?”", "ask {{ box_runner }} about the new seat", "“Made some new friends?”"]
      success: "“Nobody told me not to,” says {{ box_runner }}. “I've been waiting to be told since the soup.” One hand comes back from somewhere near {{ popular }}'s pocket, and lies flat on the table."
    lunch-accuse:
      label: "Ask whether {{ box_runner }} is behind the tickets"
      target: box_runner
      like: ["“Are you stealing people's feelings?”", "“Did you do this to {{ popular }}?”", "accuse {{ box_runner }}", "“I saw your hand near that pocket.”"]
      success: "“I only run errands.” {{ box_runner }} sinks into the collar up to the ears. “You'd not say that if you knew what it weighs. Nobody ever asks that nicely.”"
    lunch-popular-ticket:
      label: "Read {{ popular }}'s ticket"
      target: popular
      like: ["read {{ popular }}'s ticket", "“What does yours say, {{ popular }}?”", "“What did you lose?”", "I look at the tag on {{ popular }}'s wrist"]
      success: "ONE NEED TO BE LOOKED AT, KEPT IN A POCKET MIRROR. “I don't know when that came,” says {{ popular }}, who has gravy on one cuff, and has seen it."
    lunch-do-you-mind:
      label: "Ask whether {{ popular }} minds"
      target: popular
      like: ["“Don't you mind {{ box_runner }} sitting there?”", "“How do you feel, {{ popular }}?”", "“Are you happy like this?”", "I warn {{ popular }} to watch their pockets"]
      success: "“I had a pudding,” says {{ popular }}, peacefully. “In front of people. I hear that I used to be quite different, but I can't picture it.”"
    lunch-watch-hands:
      label: "Watch {{ box_runner }}'s hands"
      target: box_runner
      like: ["watch {{ box_runner }}'s hands", "I hang back and see what the runner does", "I keep an eye on the pockets", "spy on the popular table"]
      success: "Twice a hand creeps out of a sleeve and in among other people's bags. It is too quick for you to tell whether it goes full and comes back empty, or the other way. {{ outcast }} writes down both."
    lunch-calm-crowd:
      label: "Tell the crowd to calm down"
      goal: protect
      when: [beats 2+, not tried hold-the-room]
      like: ["“It's only a chair!”", "“Put the tray down.”", "tell everybody to calm down", "I shout for a teacher"]
      success: "The tray comes down about an inch. Nobody takes their eyes off the chair. This will go on for as long as it is empty."
    lunch-spill:
      label: "Spill something on the overcoat"
      roll: hold-steady
      like: ["I spill my drink on the coat so that it has to come off", "knock my tray over {{ box_runner }} by accident", "I tip soup on the overcoat", "“Oops! You'd better take that off.”"]
      success: "It passes for an accident. {{ box_runner }} would sooner stay wet than undo a button, but both hands fly to the fullest pockets, and now you know which those are."
      do: [edge: "knowing which pockets matter"]
      failure: "You are seen taking aim."
      after:
        failure:
          move: worst-conclusion
          why: "It looked like picking on the least noticed person in school."
          text: "{{ box_runner }} sits and drips. “Even I never did that,” says {{ popular }}, mildly, and the next table passes it on."
          do: [condition you: "bully"]
    lunch-coat-off:
      label: "Ask {{ box_runner }} to take off the coat"
      target: box_runner
      like: ["“Take off the coat.”", "“Aren't you hot in that?”", "“Empty your pockets.”", "“Can I try your coat on?”"]
      success: "“I feel the cold,” says {{ box_runner }}, with sweat running out of both cuffs. All the colour has left {{ box_runner.their }} face. “Please don't ask me that. Ask me something else.”"
    lunch-ask-badge:
      label: "Ask for {{ rival }}'s badge"
      target: box_runner
      when: [not holding grudge_badge]
      like: ["“Give me the tin badge.”", "“Have you got {{ rival }}'s grudge?”", "“I want the badge back.”", "ask {{ box_runner }} for the soft spot"]
      success: "“It's office property,” says {{ box_runner }}. “I'm only carrying it.” One pocket has started jerking towards you, like a dog that has seen the postman."
    lunch-ask-job:
      label: "Ask about working for lost property"
      target: box_runner
      like: ["“What do you do for lost property?”", "“Who do you work for?”", "“Does the clerk make you do this?”", "“What happens on Friday, {{ box_runner }}?”"]
      success: "“I take boxes down. I was the only one who applied.” {{ box_runner }} moves a pea about. “I don't like to think about Friday. They get to know you, when you carry them.”"
  otherwise:
    box_runner:
      - "{{ box_runner }} is so startled at being addressed that the words go by. “Sorry. It's hard to hear, in this coat. It's ever so heavy.”"
      - "{{ box_runner }} holds one pocket shut until it stops wriggling. “I'm only having my lunch. You could be nice about it.”"
    popular:
      - "{{ popular }} lets that drift past, like a cow watching a train. “People keep saying that I've changed. What was I like?”"
      - "“Mm,” says {{ popular }}, who has not looked in a mirror today. “Did I have a special walk? Somebody said that I had a walk.”"
    outcast:
      - "{{ outcast }} holds up a finger, and finishes drawing an arrow. “There's a pattern. Sit down, if you want to see it.”"
      - "{{ outcast }} does not look away from the overcoat. “Three days I've been taking notes, and nobody's even stolen them.”"
    friend:
      - "{{ friend }} is watching {{ outcast }}'s pencil. “Somebody here has been doing our homework for us.”"
      - "{{ friend }} frowns at the overcoat. “That kid looks about to cry. One kind word might do it.”"
  swaying:
    box_runner: {success: "It gets through. {{ box_runner }} stops holding the pockets shut, and looks at you out of the top of the coat. “You're really talking to me,” {{ box_runner.they }} say{{ box_runner.s }}. “You could ask me about it. If you asked nicely.”", failure: "{{ box_runner }} takes hold of the top button. “I'm allowed to sit here,” {{ box_runner.they }} say{{ box_runner.s }}, and the whole coat rattles."}
    popular: {success: "{{ popular }} comes round to it, having no reason not to. For a second something of the old tilt returns to {{ popular.their }} chin. “Did people use to do what I said?”", failure: "It does not catch on anything. “I don't really mind,” says {{ popular }}, and goes on not minding."}
    outcast: {success: "It works. {{ outcast }} moves a tray to make room, and lets the notebook fall a little way open. “You'd be the first who's asked,” {{ outcast.they }} say{{ outcast.s }}, hopefully.", failure: "{{ outcast }} puts an arm round the notebook. “People aren't horrible any more,” {{ outcast.they }} say{{ outcast.s }}, “so I can't tell what you want.”"}
  doing: {success: "It works, and brings you within a foot of the overcoat. Heat comes off it as off a horse. Every pocket has gone still, as though listening to you.", failure: "It goes wrong among the trays. {{ box_runner }} gathers in the skirts of the overcoat, and slides a little further along the table."}

nobody-waiting-up:
  going:
    - "I stay out until three and then go home"
    - "check on {{ parent }}"
    - "I break curfew to see if anybody notices"
    - "I want to know whether {{ parent }} has a ticket too"
    - "go home late"
    - "I creep into my house in the middle of the night and wait to be shouted at"
  like:
    read-calendar:
      - "“Where's my baby shoe?”"
      - "“What happened to the little red shoe on the shelf?”"
      - "ask about the gap on the shelf"
      - "“When did you stop worrying about me?”"
      - "I point at the clean patch and ask who took it"
      - "“Did you give my shoe to somebody?”"
    tell-the-worst:
      - "“I'm a monster. That's where I go at night.”"
      - "tell {{ parent }} everything"
      - "I confess what I really am, to see if it gets a reaction"
      - "“Don't you want to know where I've been? I'll tell you.”"
      - "I explain the state of my clothes, truthfully"
      - "“I'm not human, and I've been lying to you for years.”"
    sit-in-chair:
      - "I sit in the waiting-up chair"
      - "gaze into the abyss"
      - "I sink into {{ parent }}'s armchair and shut my eyes"
      - "I try to feel all the nights that {{ parent }} sat up for me"
      - "I reach for whatever is left of the worry in this room"
      - "take the chair and let a vision come"
    demand-worry:
      - "“It's three in the morning! What kind of parent are you?”"
      - "“I could have been dead in a ditch, and you were asleep.”"
      - "yell at {{ parent }}"
      - "“Ground me! Shout at me! You're supposed to care!”"
      - "I try to shame {{ parent }} into feeling something"
      - "I call {{ parent }} selfish and heartless"
    get-a-note:
      - "“Will you come to the school on Friday night?”"
      - "“Promise me that you'll be in the basement at midnight.”"
      - "get {{ parent }} to come on Friday"
      - "I make up a parents' evening so that {{ parent }} will turn up"
      - "“I need you to come to lost property with me and get it back.”"
      - "I ask for one favour, a lift to school on Friday, and to stay"
  unlisted:
    kitchen-ticket:
      label: "Read {{ parent }}'s ticket"
      target: parent
      like: ["read the ticket", "“What's that on your wrist?”", "I push back the dressing-gown cuff", "“Show me your ticket.”"]
      success: "{{ parent }} holds it out, and drinks with the other hand. ONE WORRY, CONTINUOUS, KEPT IN A BABY'S SHOE. It is the only ticket you have seen with an extra charge for weight."
    kitchen-love:
      label: "Ask whether {{ parent }} still loves you"
      target: parent
      like: ["“Do you still love me?”", "“Do I matter to you at all?”", "ask if {{ parent }} would miss me", "“Am I still your kid?”"]
      success: "{{ parent }} gives it fair thought. “I think you're a very nice young person. I'm sure it's all still there somewhere. It just doesn't seem to keep me awake.”"
    kitchen-porch:
      label: "Ask about the porch light"
      target: parent
      like: ["“Why is the porch light off?”", "“You didn't wait up.”", "“Sorry I'm late.”", "“Aren't you angry?”"]
      success: "“Were you out?” says {{ parent }}. “I worked out what that bulb has been costing. And I've had nine hours a night, all week. Do you know, I dream in colour?”"
    kitchen-room:
      label: "Say that you still live here"
      goal: protect
      target: parent
      when: [beats 2+]
      like: ["“Of course I'm going to go on living here.”", "“That's my room!”", "“Are you throwing me out?”", "“Turn it into what?”"]
      success: "“Oh, nobody's being thrown anywhere. It's only that it gets the morning sun.” {{ parent }} paces out something on the lino, about the length of an exercise bicycle."
    kitchen-hug:
      label: "Reach out to {{ parent }}"
      goal: mend
      target: parent
      like: ["hug {{ parent }}", "“I miss you.”", "“I'm sorry for all the nights I made you worry.”", "“I love you. I'm going to fix this.”"]
      success: "{{ parent }} pats you twice, holding the glass clear. “That's nice.” One hand goes to your forehead by itself, to check for a temperature, and {{ parent }} looks at it in surprise."
    kitchen-happier:
      label: "Ask whether {{ parent }} is happier like this"
      target: parent
      like: ["“Are you happier this way?”", "“Do you want it back?”", "“You look so well.”", "“Was it that bad, worrying about me?”"]
      success: "“It was like carrying a full pan of hot fat, everywhere, for years.” {{ parent }} stretches. “I do keep going to that shelf, though, and standing there.”"
    kitchen-fright:
      label: "Try to give {{ parent }} a fright"
      roll: hold-steady
      like: ["I pretend to be badly hurt", "fake a collapse", "I smash a plate to get a reaction", "“I'm running away, and I'm never coming back.”"]
      success: "You make it convincing, and keep watching. {{ parent }}'s face does nothing. But the glass is shaking so that the water slops: the body remembers, even now."
      do: [edge: "knowing that the habit of worry is still there"]
      failure: "Halfway through, it stops being an act. {{ parent }} waits for you to finish."
      after:
        failure:
          move: separate-them
          why: "You did your worst, and it did not matter."
          text: "“Put the light off when you've done,” says {{ parent }}, and steps over your foot to get to the tap."
          do: [condition you: "unmissed"]
    kitchen-explain:
      label: "Explain about the tickets"
      target: parent
      like: ["“Your worry is in the school basement.”", "“Somebody has taken your feelings.”", "explain about lost property", "“That ticket means you've lost something.”"]
      success: "“Is it? That'll be why I feel so well.” {{ parent }} believes every word, and it makes no difference. “Tell me if you need me to do anything. I've plenty of time, these days.”"
    kitchen-search:
      label: "Look for the baby shoe"
      like: ["I search the house for the shoe", "look behind the shelf", "I check the bins", "hunt through the drawers"]
      success: "It is not in the house. The clean patch on the shelf has a ring of worn varnish round it, where a hand used to rest. {{ parent }} watches you look, and would tell you if you asked."
    kitchen-bed:
      label: "Say good night"
      target: parent
      like: ["“Good night.”", "“I'm going up to bed.”", "I make myself a snack", "“Anything to eat?”"]
      success: "“Help yourself. I don't think that I kept you any,” says {{ parent }}. There has been a plate in the oven for you every late night of your life. The oven is cold."
  otherwise:
    parent:
      - "{{ parent }} yawns, comfortably, through most of that. “That shelf looks bare without your little shoe, doesn't it?”"
      - "{{ parent }} runs the tap until it is cold, and smiles at you like a neighbour. “Have my old chair, if you're stopping up. I never use it now.”"
  swaying:
    parent: {success: "It works, as it might on a pleasant stranger. {{ parent }} puts down the glass and pulls out a chair. “I don't see why not. Was there something that you wanted to ask me?”", failure: "It does not even keep {{ parent }} awake. “Mm,” {{ parent.they }} say{{ parent.s }}, through a yawn. “You must do whatever you think best.”"}
  doing: {success: "It works, and at three in the morning it makes a fair noise. {{ parent }}'s head comes round, fast, out of old habit, and then {{ parent.they }} cannot think what for.", failure: "It goes wrong, and something smashes in the sink. “Never mind,” says {{ parent }}, who has not looked to see whether you are cut."}

number-thirty-nine:
  going:
    - "I go and find {{ crush }}"
    - "I need to know why my name is on {{ crush }}'s ticket"
    - "talk to {{ crush }} about the soft spot"
    - "I want to see if {{ crush }} still feels anything for me"
    - "head to the café where {{ crush }} hangs out"
    - "{{ crush }} walked straight past me. I go after them."
  like:
    ask-if-it-returns:
      - "“Does it ever come back, even for a second?”"
      - "“Do you feel anything at all when you look at me?”"
      - "ask if the feeling has returned"
      - "“Have you had so much as a flicker since you got the ticket?”"
      - "I ask {{ crush }} whether anything brings the soft spot back"
      - "“Is it really all gone?”"
    hear-it-flat:
      - "“What was it like, when you liked me?”"
      - "“Tell me how you used to feel.”"
      - "ask about the old soft spot"
      - "“You had a crush on me? Since when?”"
      - "I brace myself and ask {{ crush }} to describe it"
      - "“What did you ever see in me?”"
    compare-tickets:
      - "I put their tickets next to each other"
      - "compare the two tags"
      - "“Hold out your wrists, both of you.”"
      - "I check whether the handwriting matches"
      - "I turn both tickets over and look for differences"
      - "“Let me see yours beside {{ rival }}'s.”"
    start-again:
      - "“Hi. I'm {{ you }}. I don't think we've properly met.”"
      - "I try to make {{ crush }} like me all over again"
      - "flirt with {{ crush }}"
      - "“Let's start over, then. From nothing.”"
      - "I tell {{ crush }} something true about myself that nobody knows"
      - "“I like you, even if you can't feel it any more.”"
    recruit-rival:
      - "“Don't you miss hating me, {{ rival }}?”"
      - "“You were better when you were angry. Help me get it back.”"
      - "get {{ rival }} on my side"
      - "I convince {{ rival }} to go and claim the grudge"
      - "“I want my enemy back. What do you even get up for now?”"
      - "I tell {{ rival }} that the feud was what made them good at things"
  unlisted:
    booth-together:
      label: "Ask why they are here together"
      like: ["“Since when are you two friends?”", "“Is this a date?”", "ask what they are doing together", "“Am I interrupting?”"]
      success: "“We were both walking along,” says {{ crush }}. “And then there were chips,” says {{ rival }}. They think it over, and that does seem to be all."
    booth-who-took:
      label: "Ask {{ crush }} how the feeling went"
      target: crush
      like: ["“Who took it from you?”", "“Did you give it away on purpose?”", "“How did you get that ticket?”", "ask if {{ crush }} has been to lost property"]
      success: "“I had it on the Sunday. I remember, because I couldn't eat.” {{ crush }} takes a chip. “Then I had a ticket. {{ rival }}'s got one just like it.”"
    booth-keepsake:
      label: "Ask what the soft spot was kept in"
      target: crush
      like: ["“What was it kept in?”", "“Have you lost a keepsake, something small?”", "ask what object went missing", "“What should I look for on the shelves?”"]
      success: "“A pencil, I think. There's a gap in my pencil case, anyway.” {{ crush }} shrugs. “It wasn't even a good one.”"
    booth-deadline:
      label: "Warn them about Friday"
      goal: sway
      like: ["“It'll be destroyed on Friday. Don't you care?”", "“{{ crush }}, do you want it back?”", "warn them that it will be gone for good", "“Doesn't it bother you?”"]
      success: "“That does sound a shame,” says {{ crush }}, as one might of a flood abroad. {{ rival }} says nothing, and pushes a chip round the plate for slightly too long."
    booth-chips:
      label: "Sit down with them"
      goal: mend
      like: ["sit down with them", "I slide into the booth", "“Mind if I join you?”", "I order a drink and say hello"]
      success: "Your knee touches {{ crush }}'s under the table, and nobody jumps. {{ rival }} asks if you have enough room."
    booth-why-secret:
      label: "Ask why {{ crush }} never said"
      target: crush
      like: ["“Why did you never tell me?”", "“I wish I'd known.”", "“You could have said something.”", "ask why the soft spot was a secret"]
      success: "“I believe I thought that I would die,” says {{ crush }}. “Of you knowing. Isn't that odd? And here you are, reading it off my sleeve.”"
    booth-hand:
      label: "Take {{ crush }}'s hand, and wait"
      roll: hold-steady
      like: ["hold {{ crush }}'s hand", "I lace my fingers through {{ crush }}'s and wait", "I take that hand and look into those eyes", "I put my hand over {{ crush }}'s"]
      success: "It is like holding a glove, and you keep holding it. {{ crush }} feels nothing, and says so. But when the chips come round, {{ crush.they }} use{{ crush.s }} the other hand."
      do: [regard crush +1: "you held on to a hand that felt nothing"]
      failure: "{{ crush }} shakes it, and gives it back."
      after:
        failure:
          move: worst-conclusion
          why: "Both of them saw your face."
          text: "“Oh dear,” says {{ rival }}, who would once have dined on this for a year, and passes you a napkin."
          do: [condition you: "pitied"]
    booth-confess:
      label: "Tell {{ crush }} that you will get it back"
      goal: mend
      target: crush
      like: ["“I'll get it back for you.”", "“I promise I'll fix this.”", "“I'm going to the basement for your feelings.”", "“I won't let them destroy it.”"]
      success: "“Don't go to any trouble,” says {{ crush }}. Then, turning the ticket to read the weight: “It does seem a lot to have mislaid.”"
    booth-jealous:
      label: "Try to make {{ crush }} jealous"
      target: crush
      like: ["I flirt with {{ rival }} to make {{ crush }} jealous", "“I'm seeing somebody else.”", "make {{ crush }} jealous", "I put my arm round {{ rival }}"]
      success: "“Oh, how nice for you,” says {{ crush }}, and means it. {{ rival }} offers to move, so that there will be more room."
    booth-ask-runner:
      label: "Ask them about {{ box_runner }}"
      like: ["“Have you seen {{ box_runner }} around?”", "“Has the kid in the overcoat been near you?”", "ask about the errand runner", "“Do you know {{ box_runner }}?”"]
      success: "“Who?” says {{ crush }}. “The coat,” says {{ rival }}. “Oh, the coat. It's always about, isn't it? Near one's bag.” Neither has wondered why."
  otherwise:
    crush:
      - "{{ crush }} listens nicely, as to somebody else's cousin. “You can ask me about it, you know. It isn't embarrassing any more.”"
      - "{{ crush }} is seeing to the vinegar. “It's as if we'd never met, isn't it? I suppose that people do meet.”"
    rival:
      - "{{ rival }} agrees vaguely with the tone of that. “I've dropped out of three clubs this week. There didn't seem to be anybody to beat.”"
      - "{{ rival }} is doodling on a napkin, and the ticket drags through it. “Ours nearly match. Next-door numbers.”"
    friend:
      - "{{ friend }} is squinting from one wrist to the other. “I'd like to see those two tickets side by side.”"
      - "{{ friend }} waits until the other two are chewing. “I never thought I'd say it, but {{ rival }} looks lost without you.”"
  swaying:
    crush: {success: "It works, as far as it can. {{ crush }} stops eating and studies you, like a word on the tip of the tongue. “Go on,” {{ crush.they }} say{{ crush.s }}. “I'd like to see what I saw.”", failure: "{{ crush }} listens with perfect good manners, and none of it goes in. “That's nice. Would you pass the vinegar?”"}
    rival: {success: "Something catches. {{ rival }} frowns, for the first time in days, and puts up a finger to feel the frown. “Say some more. I nearly didn't like that.”", failure: "{{ rival }} agrees with you entirely, and would agree with the opposite. It is like leaning on a curtain."}
  doing: {success: "It comes off, and they both look up from the chips. For a moment you are at least interesting. Two pink tickets lie side by side on the table, and one of them twitches.", failure: "It goes wrong, and the vinegar goes over. Neither of them is annoyed, or embarrassed for you. They lift their tickets clear."}

disposal-night:
  going:
    - "I go to the basement on Friday night"
    - "stop the disposal"
    - "Time to get everybody's feelings back"
    - "I break into lost property before midnight"
    - "I'm ready to face {{ hatch_clerk }} and end this"
    - "raid the cage on the thirtieth night"
  like:
    use-key:
      - "I unlock the cage"
      - "use the key"
      - "“Evening. I'm on tonight.” I let myself in."
      - "I stroll in as if I worked here"
      - "I take out the key on its ruler and open the door"
      - "“Staff, coming through.”"
      - "I calmly turn the key in the lock"
      - "I report for my shift"
      - "I open the door with the key I was given"
      - "“I work here, remember?” I unlock it"
      - "I fit the clerk's key into the padlock"
    lookout-whistles:
      - "I signal {{ outcast }} to make a distraction"
      - "“Now, {{ outcast }}!”"
      - "use my lookout"
      - "While {{ outcast }} lures the clerk out, I dive through the hatch"
      - "“Keep {{ hatch_clerk }} busy for ten seconds.”"
      - "I have {{ outcast }} cause a racket on the stairs"
      - "I wait for the diversion and slip in"
      - "get {{ outcast }} to draw the clerk away"
      - "I get {{ outcast }} to lure the clerk out of the cage"
      - "“{{ outcast }}, make some noise up there.”"
      - "I dart in while my lookout distracts them"
    called-in-by-clerk:
      - "“You have a file on me, and I have a right to see it.”"
      - "demand my file"
      - "“Open up. You're holding something of mine.”"
      - "I quote the regulations until I'm let in"
      - "I insist on inspecting my own records"
      - "“I'd like to make a formal request for my paperwork.”"
      - "I use the office's rules against it"
      - "I ask {{ hatch_clerk }} to show me what is kept under my name"
      - "“You've got something of mine in there. Let me in.”"
      - "I claim my right to see my own file"
      - "“I'm in your records, so open the door.”"
    over-the-mesh:
      - "climb the cage"
      - "I scale the wire and squeeze under the pipes"
      - "I go up and over the fence"
      - "I look for a gap at the top and wriggle through"
      - "I jump for the mesh and haul myself in"
      - "Forget the door. I get in by the ceiling."
      - "break in over the top"
      - "I clamber over before they can stop me"
      - "I climb in through the gap by the ceiling"
      - "I scramble up the wire and drop down inside"
      - "I squeeze in over the cage wall"
    pose-as-deposit:
      - "“I've come to hand in my monster.”"
      - "“You said that it would fit on the second shelf. I accept.”"
      - "pretend to make a deposit"
      - "I lie that I want to give up what I am"
      - "“Leaving, not claiming. It's too big for the hatch.”"
      - "I trick the clerk into opening the door for me"
      - "I act tired of being a monster so as to be let in"
      - "“Please take this thing out of me. Let me in.”"
      - "“I have something to leave. Open up.”"
      - "I say that I am here to give up my dark side"
      - "I pose as a customer with a deposit"
    steer-by-badge:
      - "I clutch the tin badge"
      - "use the grudge"
      - "I hold the badge up in front of me and push on"
      - "I let {{ rival }}'s hatred remind me who I am"
      - "“You know who I am, don't you?” I squeeze the badge."
      - "I pin the badge on and walk through"
      - "I anchor myself with the second place badge"
      - "shield myself with {{ rival }}'s loathing"
      - "I hold on to {{ rival }}'s grudge so as not to forget myself"
      - "I jab the badge's pin into my thumb"
      - "I focus on how much {{ rival }} hates me"
    called-by-name:
      - "“Say my name!”"
      - "“{{ crush }}! Tell me who I am!”"
      - "“{{ parent }}, call me! Please!”"
      - "shout for help"
      - "I yell to the people outside to remind me who I am"
      - "I listen for somebody who knows me"
      - "I call out through the wire and follow the answer"
      - "I beg for a familiar voice"
      - "“Somebody tell me my name!”"
      - "I call to {{ crush }} to keep me anchored"
      - "I shout for {{ parent }} to call me home"
    let-it-through:
      - "I stop fighting and let them wash over me"
      - "gaze into the abyss"
      - "I open my arms and feel all of it"
      - "“Come on, then. All of you.”"
      - "I let the flood run through me and keep walking"
      - "give in to the feelings"
      - "I open my mind and listen for whose each one is"
      - "I wade straight into the wave"
      - "I accept the feelings and let them go by"
      - "I feel every one of them without holding on"
      - "I relax and let the flood pass"
    face-down-runner:
      - "“Call them off, {{ box_runner }}!”"
      - "“Make them stop, or you'll regret it.”"
      - "threaten {{ box_runner }}"
      - "I order the runner to get them under control"
      - "“They listen to you. Send them back to the shelves.”"
      - "I fix {{ box_runner }} with my coldest stare"
      - "I intimidate the kid in the coat"
      - "“I see you, {{ box_runner }}. End this now.”"
      - "“{{ box_runner }}, stop them. Now.”"
      - "I demand that {{ box_runner }} call the feelings off"
      - "“They obey you. Get them off me.”"
    strip-coat:
      - "I rip the coat off {{ box_runner }}"
      - "go for the top button"
      - "“Those aren't yours.” I drag the overcoat off."
      - "I tackle {{ box_runner }} and peel the coat away"
      - "“Take it off!” I grab the collar."
      - "pull the overcoat off"
      - "I tear open all the pockets"
      - "I wrestle the thief out of that coat"
      - "I undo the top button and pull the coat away"
      - "I get the coat off so that the feelings can go home"
      - "I yank the overcoat from {{ box_runner }}'s shoulders"
    make-them-sign:
      - "“Sign it, {{ rival }}. Hate me again.”"
      - "I push the pen into {{ rival }}'s hand"
      - "grab the pen"
      - "“I bet you haven't got the guts to take it back.”"
      - "“It'll hurt, but it's yours. Put your name down.”"
      - "I get the ticket-holders to sign for their feelings"
      - "I goad {{ rival }} into filling in the claim form"
      - "“Everybody, sign! You first, {{ rival }}.”"
      - "“You handed it in, {{ rival }}. Only you can sign it out.”"
      - "I pass the pen through the hatch and tell them all to sign"
      - "I persuade {{ rival }} to claim the grudge back"
    pay-the-shelf:
      - "“Take my happiest memory, and give theirs back.”"
      - "use the scales"
      - "I put the best day of my life on the scales"
      - "“I want to make an exchange.”"
      - "I trade something of my own for all of them"
      - "“Wait! What if I pay for the lot?”"
      - "I sacrifice my favourite memory"
      - "I offer {{ hatch_clerk }} a swap"
      - "I offer my own memory in place of their feelings"
      - "“Take something of mine instead.”"
      - "I put my happiest day on the exchange scales"
  unlisted:
    disposal-wait:
      label: "Ask {{ hatch_clerk }} for more time"
      target: hatch_clerk
      like: ["“Please, just give us one more day.”", "“Put the stamp down.”", "beg the clerk to stop", "“You don't have to do this.”"]
      success: "“I should like nothing better,” says {{ hatch_clerk }}, and tests the stamp on a blotter. “But it says thirty days. I cannot be seen to go against the notice.”"
    disposal-crowd:
      label: "Look at the ticket-holders"
      like: ["look at the crowd", "“Why are you all just standing there?”", "I search the faces for people I know", "“Why did you come, {{ rival }}?”"]
      success: "They stand in their slippers with their ticketed wrists held a little forward, as if pulled. “We just thought we'd pop down,” says {{ rival }}. “I don't know why. Is something ending?”"
    disposal-runner:
      label: "Ask whose side {{ box_runner }} is on"
      target: box_runner
      like: ["“Whose side are you on, {{ box_runner }}?”", "“What happens to you at midnight?”", "look at {{ box_runner }}", "“Is this what you wanted?”"]
      success: "“I never meant it to get to Friday,” says {{ box_runner }}, with one fist closed on the top button. Every pocket of the overcoat is trembling."
    disposal-burn:
      label: "Think of destroying the book"
      like: ["I burn the day book", "set fire to the records", "I tear up the notice", "I stop the clock", "turn the clock back"]
      success: "“There is a carbon of everything,” says {{ hatch_clerk }}, before you have moved, “including the time.” Midnight is coming whatever becomes of the paperwork. It is the feelings that must be got out."
    disposal-how:
      label: "Ask how the feelings can still be saved"
      target: hatch_clerk
      like: ["“How do I get them back?”", "“Is there any way to stop this?”", "“Tell me what to do.”", "ask the clerk for a loophole"]
      success: "“I am not permitted to advise,” says {{ hatch_clerk }}. “It depends on how the goods came in. What was found is one case, and what was handed in is another. Failing that, we do exchanges.”"
  stages:
    - {success: "It works, and you are inside the cage, on your feet, with the mesh still ringing behind you. {{ hatch_clerk }} looks at you, and then at the clock.", failure: "It does not work, and it uses up five of your minutes. At last {{ hatch_clerk }} unlocks the door, to stop you damaging office property, and locks it again behind you."}
    - {success: "It works. The feelings break to either side of you, howling for other people, and you come out at the counter still knowing your own name.", failure: "It is no use. They go over you like a sea, and for a while you are forty people, all upset. You wash up against the counter, with most of the time gone."}
    - {success: "It works, for as long as such a thing can. The stamp hangs over the book while midnight strikes, and strikes, and all along the shelves things are stirring. Then, on the last stroke, it comes down.", failure: "It is not enough. {{ hatch_clerk }} waits, with real sympathy, until you have finished. Then the clock strikes, and the stamp comes down."}
