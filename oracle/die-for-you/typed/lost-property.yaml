borrowed-pen:
  like:
    who-flinched: ["I look around to see if anybody else noticed", "scan the class", "“Did nobody else see that?”", "I watch {{ climber }} closely for a reaction", "check who is only pretending to work", "Is anyone reacting? I study the faces at the other desks"]
    ink-the-name: ["I take {{ friend }}'s hand and print the name on it in biro", "write it down before we forget", "“Give me your arm. You are not going to forget this name.”", "I make {{ friend }} repeat the name until it sticks", "“It's {{ lender }}. Hold on to that, {{ friend }}, whatever happens.”", "use the green pen to put a reminder on {{ friend }}'s skin"]
    check-list: ["I put my hand up and tell {{ boss }} that someone is missing", "“Excuse me, {{ lender }} has just been dragged out of the room!”", "“Could you take the register again? We're one short.”", "tell the teacher", "I point out the empty place to {{ boss }} and ask for a roll call", "“Count us. Please, just count us.”"]
    chase-chair: ["I jump up and sprint after {{ lender }}", "follow the chair", "I abandon the test and race down the corridor", "“{{ lender }}! Wait! I'm coming!”", "I dash out to see where the string is taking them", "go downstairs after the bumping noise and try to catch up"]
    grab-string: ["I dive for the string and hang on", "step on the string", "I pin the cord to the floor with my shoe", "catch the loose end and haul {{ lender }} back", "I try to snap the string before it is gone", "I put my foot down on the twine, hard"]
  unlisted:
    test-ask-foot:
      label: "Ask {{ climber }} about lifting that foot"
      target: climber
      like: ["“You moved for that chair. You saw it.”", "ask {{ climber }} why they got out of the way", "“{{ climber }}, where did {{ lender }} just go?”", "I hiss at {{ climber }} to admit that they noticed", "“Why did you pick your foot up?”"]
      success: "“Cramp,” whispers {{ climber }}, without turning round. “And I didn't see any chair.” The foot is still an inch off the floor."
    test-ask-friend:
      label: "Ask whether {{ friend }} remembers who sat there"
      target: friend
      like: ["“{{ friend }}, do you know who was sitting next to me?”", "ask {{ friend }} if they saw that", "“Tell me you know who {{ lender }} is.”", "I nudge {{ friend }} and point at the empty space"]
      success:
        won ink-the-name: "{{ friend }} checks the hand. “{{ lender }}. Protractor. It stays as long as I keep looking.”"
        else: "“There was somebody,” {{ friend }} whispers. “With a pencil case? It's going, like a dream does when you stand up.”"
    test-look-pen:
      label: "Look the borrowed pen over"
      like: ["examine the pen", "I turn the green pen over in my fingers", "is anything written on the pen?", "read the label on the biro"]
      success: "A strip of tape round it says PLEASE RETURN TO {{ lender | upper }}, IF CONVENIENT. While you are reading it, the name is quite easy to remember."
    test-look-desk:
      label: "Look at where {{ lender }} was sitting"
      like: ["search {{ lender }}'s desk", "I check the empty place for anything left behind", "look at the floor where the chair was", "feel whether the desk is still warm"]
      success: "The desk is still warm in two places, where the elbows went. Four scrape marks run from it to the door, going considerately round people's bags."
    test-recall:
      label: "Think what you know about {{ lender }}"
      like: ["what do I know about {{ lender }}?", "I try to picture {{ lender }}'s face", "think back to whether they were acting oddly today", "I try to remember who their friends are"]
      success: "Three years at the next desk. Medium height, medium hair, a pencil case like a field hospital. You wait for more to come, and it is an uncomfortably short list."
    test-ask-ticket:
      label: "Ask {{ boss }} what a brown ticket means"
      target: boss
      like: ["“Who in this school uses brown tickets?”", "ask {{ boss }} about luggage labels on string", "“What does it mean if there's a ticket on your collar?”", "I ask the teacher what is downstairs"]
      success: "“Brown tickets are Lost Property, down by the boilers,” says {{ boss }}. “I've never had occasion to go. It is not on the paper.”"
    test-phone:
      label: "Look for {{ lender }} on your phone"
      like: ["text {{ lender }}", "I ring {{ lender }} under the desk", "check the class group chat for their name", "I look for a photo of {{ lender }} on my phone"]
      success: "You never took the number. In the class chat, forty messages saying “no problem!” now come from nobody at all."
    test-carry-on:
      label: "Look back at the test"
      like: ["carry on with the test", "I keep my head down and answer the next question", "read the exam paper", "pretend that nothing happened"]
      success: "Question four is about something else entirely, and very restful. Halfway through it you catch yourself wondering whose pen this is."
    test-shout-name:
      label: "Make the class say the name"
      goal: sway
      roll: feels
      like: ["I stand on my chair and shout {{ lender }}'s name at the class", "“Everybody, listen! Who lent you those pens?”", "bang on the desk until the whole room looks up", "“Hands up if you know {{ lender }}!”"]
      success: "Heads come up. A dozen people look at the pens in their hands, and frown, and one gets as far as the first syllable before it slides away."
      do: [edge: "a class that very nearly remembers"]
      failure: "Somebody says “Bless you.” Nobody else stops writing."
      after:
        failure: {move: draw-attention, why: "You shouted in a test.", text: "{{ boss }} walks the length of the room, and writes minus five at the top of your paper.", do: [regard boss -1: "you shouted at the class in the middle of a test"]}
    test-say-name:
      label: "Say the name again for {{ friend }}"
      when: [not tried ink-the-name]
      like: ["“{{ lender }}. The name is {{ lender }}.”", "tell {{ friend }} the name", "I whisper the name to myself over and over", "“You mean {{ lender }}.”"]
      success: "“{{ lender }},” says {{ friend }}. “Of course it is. How could I forget poor—” It has gone again. Saying it does not last; it seems to need ink."
    test-ask-leave:
      label: "Ask {{ boss }} to be excused"
      target: boss
      like: ["“May I go to the toilet?”", "I ask permission to leave the room", "“I feel sick. Can I be excused?”", "pretend to be ill so that I can get out"]
      success: "“Nobody leaves in the first hour,” says {{ boss }}, who has just held the door for a chair. If you are going, it will have to be without leave."
    test-look-door:
      label: "Look where the string goes"
      like: ["look out into the corridor", "which way did the chair go?", "I lean over to see who is pulling the string", "peer through the door after it"]
      success: "Nobody is pulling it. The string runs the whole length of the corridor, dead straight, and turns down the stairs towards the boilers. Its loose end is still in the room, just."
  otherwise:
    climber:
      - "{{ climber }} curls an arm round {{ climber.their }} paper. “I can't be seen whispering. Stop looking at the door. Nobody else is.”"
      - "{{ climber }} laughs very quietly, in case it was a joke. “Some of us are trying to work,” {{ climber.they }} add{{ climber.s }}, over a blank page."
    boss:
      - "{{ boss }} taps the sign that says SILENCE. “Unless it concerns the register or a fire, it can wait for the bell.”"
      - "{{ boss }} is frowning at the pile of handouts, and hardly hears. “I'm sure I copied exactly enough. I always count.”"
    friend:
      - "{{ friend }} is looking past you, at the door. “That string's still running out. There can't be much more of it.”"
      - "{{ friend }} rubs one temple. “Things keep sliding out of my head. If it matters, I want it in ink.”"
  swaying:
    climber:
      success: "It gets through. {{ climber }}'s pen stops, and {{ climber.they }} glance{{ climber.s }} at the door, just once. “Not here,” {{ climber.they }} whisper{{ climber.s }}. “People are looking.” Nobody is."
      failure: "{{ climber }} checks whether anybody popular heard that, and bends lower over the paper."
    boss:
      success: "It gives {{ boss }} pause. {{ boss.they }} look{{ boss.s }} at the gap beside you for a good while, like somebody who has gone upstairs for something. “Be quick, then, whatever it is.”"
      failure: "It cuts no ice with {{ boss }}. “You have forty minutes left,” {{ boss.they }} say{{ boss.s }}, “and I should spend them on the paper.”"
  doing:
    success: "It works, and for a moment {{ lender }}'s name is perfectly clear in your head. The tail of the string is still sliding out of the door, and you are not too late for it."
    failure: "It comes to nothing. Thirty pens go on scratching, and another yard of string runs out through the door."

at-the-hatch:
  going: ["I go down to Lost Property to enquire", "find Mrs Tuck", "head for the boiler corridor", "“Let's just go and ask for {{ lender }} back.”", "I take the slip to the basement and ring the bell", "knock on the hatch and see who answers"]
  like:
    ask-mugs: ["“Who's the other mug for?”", "I ask the caretaker why there are two teas", "talk to the caretaker", "“Did you lose somebody here as well?”", "I go over to {{ sweeper }} and ask who they are waiting for", "“That tea's going cold. Whose is it?”"]
    read-spike: ["I sneak a look at the signature on the slip", "peek at the spike", "distract her and read Monday's paperwork", "I lean over the counter to see who signed", "swivel the top slip round while her back is turned", "I send her off to look for a glove so that I can check the deposit slip"]
    ask-own-loss: ["“Have you got anything of mine back there?”", "ask for my missed chance", "“I lost my nerve last year. Was it handed in?”", "I ask what she has under my name", "I enquire about an opportunity that I let slip", "“Do you keep the things people never said?”"]
    describe-item: ["“Medium height, medium hair, always has a spare pen.”", "describe {{ lender }}", "“It's a person, called {{ lender }}, who sits next to me. I've come to claim them.”", "I tell her everything that I can remember about {{ lender }}", "“Quiet, kind, about my age, last seen on a chair.”", "I show her the green pen and say what its owner is like"]
    cite-notice: ["I quote her own rules at her", "“I want the reason in writing. Your regulations say I'm entitled.”", "find a loophole in the small print", "“On what grounds are you holding {{ lender }}?”", "I make a formal complaint and insist on seeing the ledger", "cite the regulations"]
  unlisted:
    hatch-ask-signer:
      label: "Ask Mrs Tuck who signed"
      target: tuck
      like: ["“Who handed {{ lender }} in?”", "ask her whose name is on the slip", "“Tell me who the depositor was.”", "I ask who brought {{ lender }} down here on Monday"]
      success: "“Depositors are confidential, pet. I couldn't possibly say it aloud.” She pats the spike, which is well within reading distance, and only the wrong way up."
    hatch-ask-friday:
      label: "Ask what becomes of the unclaimed"
      target: tuck
      like: ["“What happens if nobody comes by Friday?”", "ask what OURS means", "“What do you do with the ones who aren't collected?”", "I ask what happens after the deadline"]
      success: "“I stamp them, and then they're ours, and nobody need feel bad, because nobody will know there was anyone to feel bad about.” She beams. “It's very tidy.”"
    hatch-ask-see:
      label: "Ask to see {{ lender }}"
      target: tuck
      like: ["“Is {{ lender }} all right?”", "ask to speak to {{ lender }} for a minute", "“Can we come in and see them?”", "I call past her into the shelves for {{ lender }}", "“Have you hurt them?”"]
      success: "“Warm, dry and dusted, which is more than you lot managed. But there's no visiting.” She fills the hatch with cardigan. “Only lost things come back here.”"
    hatch-ask-person:
      label: "Tell her that people are not property"
      target: tuck
      goal: sway
      like: ["“You can't keep a person! That's kidnapping.”", "“A human being isn't an umbrella.”", "threaten to call the police", "I ask why she makes everyone forget"]
      success: "“People take better care of umbrellas,” says Mrs Tuck. “Fetch who you like, pet. They'll have forgotten what for by the stairs. I only tie the ticket on, and most were halfway there.”"
    hatch-claim-friend:
      label: "Say that {{ friend }} is with you"
      target: tuck
      goal: protect
      like: ["“{{ friend }} is with me. Put the string away.”", "“I'm responsible for this one.”", "I step in front of {{ friend }}", "tell her to keep her hands off my friend"]
      success: "“Spoken for, then. That's nice,” says Mrs Tuck. “See that you keep it up.” She makes a small note of {{ friend }}'s collar size, in case."
    hatch-grab-keys:
      label: "Try to get over the counter"
      goal: reach
      roll: real-life
      tags: [athletics]
      like: ["I vault the counter", "climb through the hatch", "push past Mrs Tuck into the back", "I wedge the shutter and squeeze in"]
      success: "You get in as far as the waist, and see steel racks running off to a horizon. Then you are posted back out, gently, like a parcel with the wrong address."
      do: [edge: "a glimpse of how the shelves run"]
      failure: "The counter gets wider as you cross it. You slide off on the side where you began."
      after:
        failure: {move: misunderstanding, why: "The public stays on its own side.", text: "Mrs Tuck polishes your knee marks off the wood, for rather longer than they need.", do: [regard tuck -1: "you climbed on her counter"]}
    hatch-no-describe:
      label: "Admit that you can hardly describe {{ lender }}"
      target: tuck
      when: [not tried describe-item]
      like: ["“No, I can't, really.”", "“I don't know. I never really looked.”", "“Not very well.”", "admit that I barely remember what they look like"]
      success: "“That's honest, at least. Most of them guess.” Mrs Tuck leaves her pencil on the form. “Have a think, pet. It needn't be a face. One small thing that nobody else would have noticed.”"
    hatch-claim-signer:
      label: "Claim to be the one who signed"
      target: tuck
      like: ["“I signed it. I'd like to take it back.”", "pretend to be the depositor", "“Can I sign for {{ lender }} instead?”", "I offer to forge the signature"]
      success: "Mrs Tuck looks at your hands, and then at the slip. “No, pet. I never forget a hand. It's whoever signed, in person, and meaning it.”"
    hatch-offer-trade:
      label: "Offer Mrs Tuck something in exchange"
      target: tuck
      goal: sway
      like: ["“I'll swap you something for {{ lender }}.”", "offer her my coat and phone", "“How much to buy {{ lender }} back?”", "“Take me instead.”"]
      success: "“It's not a shop, pet. And I'll have all that in the end anyway, the way you leave things about.” She looks you over, not unkindly. “You, I couldn't take. Somebody's expecting you.”"
    hatch-guess-signer:
      label: "Try a name on Mrs Tuck"
      target: tuck
      like: ["“It was {{ climber }} who signed, wasn't it?”", "“Did {{ lender }} come here on purpose?”", "“Just nod if it was {{ climber }}.”", "I guess at the depositor and watch her face"]
      success: "“I don't do warmer and colder,” says Mrs Tuck, with a face like a bun. “You get one claim, on Friday. I should be sure by then.”"
  otherwise:
    tuck:
      - "Mrs Tuck lets that go by, and pairs two socks. “I can't do anything without a description, pet. Any distinguishing marks?”"
      - "“There, there,” says Mrs Tuck, winding string. “It's all in the regulations, if anybody ever troubled to read them.”"
    sweeper:
      - "{{ sweeper }} mops round your shoes and your remark. “Don't be late on the Friday. That's all I know. Not by a minute.”"
      - "{{ sweeper }} is looking at the second mug, and takes a moment to come back. “She'll go and fetch, if you ask after a glove. Leaves that spike all alone.”"
    friend:
      - "{{ friend }} answers without moving the lips. “She's got a rule for everything. One of them must be on our side.”"
      - "{{ friend }} has not taken an eye off the string. “Think. We must know one real thing about {{ lender }}.”"
  swaying:
    tuck:
      success: "It softens Mrs Tuck, by about one cardigan. “Well, you're a trier,” she says, and leans her elbows on the counter. “I can't bend a regulation, pet. But I'm listening, if you can describe the item.”"
      failure: "It makes no impression on Mrs Tuck. “They all say that, pet,” she says, and goes on winding string."
    sweeper:
      success: "It gets through to {{ sweeper }}, and the mop stops. “I'm on your side, for what that's worth,” {{ sweeper.they }} say{{ sweeper.s }}, low. “Keep her to her own rules. It's the only thing she's afraid of.”"
      failure: "{{ sweeper }} does not look up. “Feet,” {{ sweeper.they }} say{{ sweeper.s }}, and mop{{ sweeper.s }} the same tile again."
  doing:
    success: "It works, and something falls off a shelf a long way behind Mrs Tuck. She turns her head to listen. For a moment nobody is minding the counter, or the spike."
    failure: "It comes to nothing. Mrs Tuck has had ninety years of children at this hatch, and moves the bell out of your reach without looking."

good-table:
  going: ["I track down {{ climber }}", "go to {{ diner }}", "“{{ climber }} saw that chair go. I want a word.”", "find the popular kids' table", "I question {{ lender }}'s old best friend", "confront {{ climber }} at lunch"]
  like:
    ask-monday: ["“{{ rival }}, who was sitting here on Monday?”", "ask about Monday lunch", "“Did {{ climber }} leave the table at all on Monday?”", "I flatter {{ rival }} into going over that lunchtime", "check {{ climber }}'s alibi with {{ rival }}", "“Bet you can't remember what happened at lunch on Monday.”"]
    call-coin: ["“You're really good with that coin.”", "compliment the sleight of hand", "I murmur to {{ climber }} that I like the trick", "“Where did you learn to do that with your knuckles?”", "I quietly ask {{ climber }} if they do magic", "I nod at the coin and give {{ climber }} a friendly smile"]
    hold-court: ["I drag a chair over and join them", "sit down as if I belong", "“Budge up. You'll want to hear this one.”", "I top {{ rival }}'s story with a better one", "charm the popular crowd", "“Mind if I join you? Funny thing happened to me.”"]
    show-pen: ["I set {{ lender }}'s pen down by {{ climber }}'s plate", "“Recognise this?”", "show {{ climber }} the name on the tape", "“You remember {{ lender }}. Tell me what happened.”", "I take {{ climber }} aside, hold up the pen and ask for the truth", "“I know that you know something. Out with it.”"]
    pick-pocket: ["I swipe {{ climber }}'s phone", "pick {{ climber }}'s pocket", "sneak a look at the messages", "I bump the stool and palm the mobile", "I try to read what {{ climber }} keeps typing", "borrow the phone while everyone is laughing"]
  unlisted:
    table-ask-rival:
      label: "Ask the table about {{ lender }}"
      target: rival
      like: ["“{{ rival }}, do you know {{ lender }}?”", "ask the popular kids if they remember {{ lender }}", "“Has anyone here seen the one who lends out pens?”", "“Where did you all get your pens?”"]
      success: "“Is that a band?” says {{ rival }}. Five other people look blank. {{ climber }} looks blank half a second later."
    table-vouch:
      label: "Say that you are friends of {{ climber }}'s"
      goal: sway
      like: ["“We're friends of {{ climber }}'s.”", "“Oh, {{ climber }} and I go way back.”", "tell {{ rival }} that we are mates", "I introduce myself as {{ climber }}'s friend"]
      success: "“You never said that you had friends,” {{ rival }} tells {{ climber }}, with interest. “They're more like neighbours,” says {{ climber }}, whose ears have lit up."
    table-cover:
      label: "Cover for {{ climber }}"
      goal: protect
      like: ["“We hardly know each other. It's about homework.”", "I play along about the gas board", "make an excuse so that {{ climber }} isn't embarrassed", "“No, we're just in the same class.”"]
      success: "{{ rival }} loses interest at once. {{ climber }} lets out a breath, and gives you the wary look of someone who has been done a favour and is waiting for the bill."
    table-ask-worth:
      label: "Ask {{ climber }} whether the stool is worth it"
      target: climber
      like: ["“Why do you hang around with these people?”", "“Do you even like them?”", "ask {{ climber }} why they only get a stool", "“Is being popular worth it?”"]
      success: "“It's a seat by Easter, if somebody moves away,” {{ climber }} mutters. “People say hello to me in corridors. You don't know what it's like when they don't.”"
    table-listen:
      label: "Listen to {{ rival }}'s story"
      like: ["listen to the story", "I hang back and eavesdrop", "what is {{ rival }} talking about?", "watch the table for a while"]
      success: "It is about a time when {{ rival }} was right, and includes where everybody was sitting. {{ rival }} forgets no lunch. {{ climber }} laughs in the right places, and checks a phone in between."
    table-look-climber:
      label: "Take a good look at {{ climber }}"
      target: climber
      like: ["does {{ climber }} look guilty?", "study {{ climber }}'s face", "I look at the inky cuff", "size {{ climber }} up"]
      success: "New haircut, inky left cuff, and the eyes of somebody who has not slept since the start of the week. Twice {{ climber }} turns to share a joke with the empty air on one side."
    table-accuse:
      label: "Accuse {{ climber }} of handing {{ lender }} in"
      target: climber
      like: ["“You signed that slip, didn't you?”", "“You handed {{ lender }} in!”", "accuse {{ climber }}", "“You got rid of your best friend for this stool.”"]
      success: "“I don't know what you're talking about,” says {{ climber }}, to the salt. It is certainly guilt, but it could be guilt for anything. Words are easy to duck; something of {{ lender }}'s might not be."
    table-ask-come:
      label: "Ask {{ climber }} to come to Lost Property"
      target: climber
      goal: sway
      like: ["“Come to the hatch with us on Friday.”", "“Help us get {{ lender }} back.”", "“{{ lender }} will be gone for good on Friday.”", "I ask {{ climber }} to come down to the basement with me"]
      success: "“I'm busy on Friday. We're all going to stand outside a shop.” {{ climber }} lines up a straw with the edge of the table. “What time on Friday? Not that I'm asking.”"
    table-order:
      label: "Get something to eat, and stay close"
      like: ["order some fries", "I buy {{ climber }} a milkshake", "sit at the next table", "get a round of drinks for the table"]
      success: "It buys you a place at the edge of things. {{ climber }} takes one straw too many from the holder, looks at it, and puts it quickly out of sight."
  otherwise:
    climber:
      - "{{ climber }} checks the table's faces before deciding not to have heard. “Not here,” comes out of one corner of the mouth."
      - "{{ climber }} looks at a phone, types something, and deletes it. “If this is about borrowing a pen, I haven't got one.”"
    rival:
      - "{{ rival }} waits for you to finish, as for a passing lorry. “As I was saying. And I remember it exactly, because I remember every lunch.”"
      - "“How sweet,” says {{ rival }}, to the others. “People who stand at this table are generally expected to be entertaining.”"
    friend:
      - "{{ friend }} leans in to your ear. “Never mind that. Look under the table. That hand's had lessons.”"
      - "{{ friend }} is watching the stool. “You've still got the pen. I'd like to see {{ climber }} look at it and keep a straight face.”"
  swaying:
    climber:
      success: "It gets through. The coin stops dead on {{ climber }}'s knuckles. “Not in front of them,” {{ climber.they }} breathe{{ climber.s }}, but the stool has turned an inch your way. One more push might do it."
      failure: "{{ climber }} checks the table, and laughs at you, half a second after nobody. The coin goes round faster."
    rival:
      success: "It goes down well. {{ rival }} looks you over, and actually stops the story. “You may stay for a bit,” {{ rival.they }} say{{ rival.s }}, and the whole table adjusts its face to match."
      failure: "{{ rival }} lets it lie there until it is quite dead. “Anyway,” {{ rival.they }} say{{ rival.s }}, and the table laughs."
  doing:
    success: "It works, and all six popular heads turn the same way, like cows. For a moment nobody is watching {{ climber }}, who looks straight at you, and looks ill."
    failure: "It does not come off, and somebody's milkshake rocks. The good table watches it settle, and goes back to the story."

corner-desk:
  going: ["I go to the library", "find where {{ lender }} used to sit", "look for {{ lender }}'s things", "“There must be a bag or a desk somewhere.”", "search {{ late_night }} for traces of {{ lender }}", "I check the quiet corner where they did their homework"]
  like:
    read-desk: ["search the desk", "I sit in {{ lender }}'s place and look around", "look for a note", "I go through the papers on the table for clues", "what was {{ lender }} doing here on Monday?", "examine what has been left lying out"]
    jog-mentor: ["“It's {{ lender }}'s desk. You know {{ lender }}, think!”", "I show {{ mentor }} the green pen", "remind {{ mentor }}", "“Who lends you a pen whenever you lose yours?”", "I describe {{ lender }} until {{ mentor }} remembers", "“Somebody sat here every day. Who waters that plant?”"]
    decoy-tickets: ["I tie the strings to some junk instead", "swap the tickets", "feed the strings a stapler", "I give them old books to take as a decoy", "move the labels on to rubbish", "trick the strings into hauling up the wrong things"]
    tug-bag: ["grab the bag", "I hang on to the strap and pull", "cut the strings off the rucksack", "I snatch {{ lender }}'s bag before it goes up", "wrestle it away from the ceiling", "I beat the strings off and rip the bag open"]
    mind-bag: ["“That's not lost. I'm looking after it.”", "“Hands off, I'm minding this for a friend!”", "claim the bag", "I tell the ceiling that the owner is coming back", "“This seat's taken, and so is that bag.”", "I put a hand on the bag and declare that it is in my care"]
  unlisted:
    pillar-ask-strings:
      label: "Point the strings out to {{ mentor }}"
      target: mentor
      like: ["“Can you see those strings?”", "ask {{ mentor }} what is coming out of the ceiling", "“Look up! Is that normal?”", "I ask {{ mentor }} if this has happened before"]
      success: "{{ mentor }} looks up, and then a little to one side. “I expect it's the wiring. They were down last spring, too, over by Poetry. I remember thinking how roomy it was afterwards.”"
    pillar-ask-tuck:
      label: "Ask {{ mentor }} about Mrs Tuck"
      target: mentor
      like: ["“Do you know Mrs Tuck?”", "ask who runs Lost Property", "“How long has that woman worked here?”", "I ask {{ mentor }} about the hatch in the basement"]
      success: "“She was here when I came, and not young. She isn't on the payroll.” {{ mentor }} considers. “I took her a scarf once, and I've never been able to think whose.”"
    pillar-save-plant:
      label: "Lend the plant a hand"
      goal: protect
      like: ["save the plant", "I help {{ friend }} hold on to the pot", "water the spider plant", "I grab {{ friend }} and the plant before they lift off"]
      success: "The plant stays down, for now. Its pot is labelled MAUREEN, in green, and it has been turned a little every day to get the light. The strings are more interested in the bag."
    pillar-look-up:
      label: "Look up through the ceiling tiles"
      like: ["I stand on the desk and lift a tile", "see where the strings come from", "shine a light into the ceiling", "I poke my head up through the hole"]
      success: "There ought to be pipes up there. There is a long dim aisle of shelves, a smell of wet wool, and somebody a great way off, humming."
    pillar-read-ticket:
      label: "Read one of the dangling tickets"
      like: ["read a ticket", "what do the labels say?", "I catch one of the tags and turn it over", "check the handwriting on the tickets"]
      success: "ONE BAG, UNATTENDED, in a round, comfortable hand. The last word is underlined, as though the whole case rested on it."
    pillar-apologise:
      label: "Say sorry to the empty desk"
      goal: mend
      like: ["“I'm sorry I never noticed you.”", "leave a note for {{ lender }}", "“We're going to get you back, I promise.”", "I apologise to the empty chair"]
      success: "Nobody is there to say that it's quite all right, honestly. One string pauses over the desk, as if it might have the wrong address, and then goes on feeling about."
    pillar-hold-friend:
      label: "Keep {{ friend }} on the floor"
      goal: protect
      when: [beats 2+]
      like: ["“Let go of the plant, {{ friend }}!”", "I grab {{ friend }} by the belt", "pull {{ friend }} back down", "“Noted. Hang on, I've got your ankles.”"]
      success: "{{ friend }}'s heels come back to the carpet, with the plant. “It's personal now,” says {{ friend }}. The string gives up, and goes to help the others with the bag."
    pillar-ask-monday:
      label: "Ask whether {{ mentor }} saw anything on Monday"
      target: mentor
      like: ["“Did anyone come to this desk on Monday?”", "“Have you seen {{ climber }} in here?”", "ask {{ mentor }} what happened on Monday", "“Was anybody upset in here this week?”"]
      success: "“Monday,” says {{ mentor }}. “I remember saying ‘Mind how you go’, and I was facing this way.” {{ mentor.they }} shake{{ mentor.s }} {{ mentor.their }} head. “Nobody has touched the desk since. It might tell you more than I can.”"
    pillar-tug-string:
      label: "Give one of the strings a tug"
      like: ["pull on a string", "I climb up one of the strings", "let a string lift me into the ceiling", "I tie a ticket to my own wrist"]
      success: "The string takes your weight for a moment, feels your collar, and lets you go. “Not you, pet,” says a voice in the pipes. “You came with somebody.”"
  otherwise:
    mentor:
      - "{{ mentor }} nods absently, a hand on the back of the chair. “I keep coming over here at closing time to say goodnight. It's quite a habit, it seems.”"
      - "“One moment,” says {{ mentor }}, patting a pocket that clicks. “Somebody ought to be minding these things, you know. They look so unattended.”"
    friend:
      - "{{ friend }} ducks a string. “Later. They're working round to the bag, and nobody's told them that it belongs to anyone.”"
      - "{{ friend }} is watching a ticket grope along the desk. “They can't see, you know. They'd take anything that they were tied to.”"
  swaying:
    mentor:
      success: "It gets through. {{ mentor }} comes a step nearer to the desk, frowning, with a hand on a pocket that clicks. “I'll take your word for it,” {{ mentor.they }} say{{ mentor.s }}. “There's something on the tip of my mind.”"
      failure: "It slides off {{ mentor }}, like everything to do with this corner. “I'm sorry, what were we talking about?” {{ mentor.they }} ask{{ mentor.s }} the pillar."
  doing:
    success: "It works, and the strings flinch back up to the tiles, and hang there in a bunch, conferring. It will not last. They have not forgotten the bag."
    failure: "The strings simply go round you. One pats your face in passing, to see whether you have been left by anybody."

behind-the-hatch:
  going: ["I get lost on purpose", "sneak into Lost Property the back way", "“If we're lost, she has to let us in.”", "wander the corridors with my eyes shut", "I want to explore the shelves from inside", "break in behind the hatch and have a look round"]
  like:
    use-index: ["search the card index", "I look for {{ lender }}'s name in the cabinet", "open the drawers and find the record", "I check the catalogue for a shelf number", "look under P for pens", "flip through the filing cards"]
    open-jars: ["listen to the jars", "I hold the newest jar up to my ear", "what are the jars muttering?", "I hunt along the jars for a voice that I know", "unscrew a lid and listen", "find a jar from this week"]
    read-labels: ["I call the coats by the names in their collars", "pet the coat monster", "“There, there. Who do you belong to, then?”", "I read out the name tags", "soothe the beast", "“Good coats. Somebody misses you.”"]
    draw-coats: ["I leap into the heap so that {{ friend }} can get away", "“Take me instead! I'm freezing!”", "tackle the coats", "I lure the thing off {{ friend }} by offering to wear it", "“Run, {{ friend }}! I'll hold it off!”", "I wade in and fight the sleeves"]
    follow-balls: ["find the way out", "I pull {{ friend }} free and run for it", "climb the football chute", "we leg it towards the daylight", "I see where new things come in, and leave that way", "“Come on, we're getting out of here!”"]
  unlisted:
    aisle-call:
      label: "Call for {{ lender }}"
      like: ["“{{ lender }}! Can you hear me?”", "shout for {{ lender }}", "I yell that we have come to get them", "“Hello? Is anybody here?”"]
      success: "It goes away down the racks for miles. A long time afterwards, from no direction that you could walk in, something comes back that might be “Sorry.”"
    aisle-hide:
      label: "Keep out of the coats' way"
      goal: escape
      like: ["hide", "I duck behind a rack and keep still", "hold my breath until it passes", "I creep along the shelves quietly"]
      success: "You fit yourself in among the lunch boxes. It is no use for long: the coats can smell a pair of shoulders at fifty yards. A name tape dangles from every collar."
    aisle-rouse:
      label: "Keep {{ friend }} alert"
      target: friend
      goal: protect
      like: ["“Stay awake, {{ friend }}!”", "“I'm not going anywhere without you.”", "shake {{ friend }}", "I ask if {{ friend }} is all right"]
      success: "“I'm here,” says {{ friend }}, blinking hard. “It's only that it's so restful, this place. Nobody expects you. Keep saying my name, would you?”"
    aisle-own:
      label: "Look for something of your own"
      like: ["is any of my stuff here?", "I look for things that I lost as a kid", "find my own shelf", "pocket something useful from the racks"]
      success: "There is a mitten that you cried over when you were five, washed, darned and chained to the shelf. It looks happier than it ever did with you."
    aisle-people:
      label: "Look along the racks for people"
      like: ["are there other people on the shelves?", "I walk down the aisle looking for {{ lender }}", "search for other lost kids", "climb up and look for anyone alive"]
      success: "Very far off, on a high shelf, is a row of shoes with ankles in them, in styles going back ninety years. The aisle gets longer as you look. You would need the index."
    aisle-throw-jar:
      label: "Throw a jar to draw the coats off"
      goal: protect
      roll: real-life
      like: ["throw a jar at the coats", "I smash a jar as a distraction", "lob something down the next aisle", "I hurl a lost temper at the monster"]
      success: "It bursts, and somebody's lost temper starts shouting about parking. Half of the coats turn to look. The other half stay just where they were."
      do: [edge: "coats that are looking the other way"]
      failure: "A duffel sleeve catches it, and brings it back to you, wagging."
      after:
        failure: {move: weird-mark, why: "The lid has worked loose.", text: "The lid comes off in your hand. It held somebody's lost voice, which is now fighting yours for room.", do: [snag: "a stranger's voice in your throat"]}
    aisle-wear-coat:
      label: "Try on one of the coats"
      goal: mend
      like: ["put on one of the coats", "I hold out my arms and let a jacket climb on", "wear an anorak", "“Who wants to be worn?”"]
      success: "A small duffel coat gets there first, and shivers with joy. It is terribly warm, and for a moment you cannot think who would miss you. Then it slides off to tell the others. Its name tape says P. OKAFOR."
    aisle-use-pen:
      label: "See whether the green pen knows the way"
      like: ["use the pen to find {{ lender }}", "I put the green pen on the floor", "hold up {{ lender }}'s pen like a compass", "“Come on, pen, where's your owner?”"]
      success: "The pen twitches, and swings round to point down the racks, into miles of dark. It is much too far for today, with those coats about. But it does know the way."
    aisle-mark-way:
      label: "Mark the way that you came"
      like: ["leave a trail", "I tie some string to a shelf so that we can get back", "draw arrows on the floor", "retrace our steps"]
      success: "There is no way that you came; there is only more shelf. But somewhere to the left a football drops out of the ceiling and bounces, with daylight on it."
  otherwise:
    friend:
      - "{{ friend }} seems to be listening to something else. “Those coats have all got names sewn in. I don't suppose anyone's said them for years.”"
      - "Somewhere a football bounces, and {{ friend }} turns towards it. “Those keep arriving. They must be getting in from somewhere.”"
  doing:
    success: "It works, and the jars hush all along the shelf. The coats stop, with one sleeve in the air, and snuffle the wrong way. You have a few moments before they think of you again."
    failure: "It comes to nothing, and brings down a shower of odd gloves. The snuffling stops, and starts again, more hopefully."

friday-at-five:
  going: ["It's time to bring {{ lender }} home", "go in and claim {{ lender }} before five on Friday", "face Mrs Tuck", "“We're not leaving that basement without {{ lender }}.”", "I climb over the counter for the rescue", "end this and get the slip unsigned"]
  like:
    pay-out-string:
      - "I give the caretaker one end of the string and run"
      - "tie on the string"
      - "“Hold this, {{ sweeper }}, and don't let go.”"
      - "unroll the ball of twine behind me"
      - "I use the string as a lifeline"
      - "knot it round my waist and go in"
      - "anchor us to the hatch so that we can't get lost"
      - "I trail the string through the maze"
      - "use the caretaker's string"
      - "I tie myself to {{ sweeper }} and head in"
      - "leave a line of string back to the hatch"
    ride-coats:
      - "whistle"
      - "I call the coats"
      - "“Gary Tibbs! Here, boy!”"
      - "ride the coat beast through the aisles"
      - "I put two fingers in my mouth and summon the anoraks"
      - "get the coats to carry us"
      - "hitch a lift on the heap of jackets"
      - "“Coats! Take us to {{ lender }}!”"
      - "get the lost coats to help"
      - "I shout the names from the name tapes"
      - "we ride the coats to {{ lender }}"
    follow-pen:
      - "follow the pen"
      - "I set the green pen down and let it roll"
      - "“Go on, pen. Find your owner.”"
      - "use the biro as a compass"
      - "I let {{ lender }}'s pen lead the way"
      - "spin the pen and go where it points"
      - "I hold out the pen and see which way it pulls"
      - "drop it on the lino and chase it"
      - "the pen wants to go home, so I let it"
      - "use {{ lender }}'s pen to find the way"
      - "“Take us to {{ lender }},” I tell the pen"
    over-the-top:
      - "climb the shelves"
      - "I scramble up a rack and jump to the next"
      - "go over the top"
      - "I leap from shelf to shelf towards Mrs Tuck"
      - "get up high and cross above the maze"
      - "time the moving aisles and jump for it"
      - "I run along the tops of the racks"
      - "“Up! We'll go over them!”"
      - "jump across the moving shelves"
      - "I get on top of the racks to see the way"
      - "we clamber over the shelving"
    show-reference:
      - "I give her {{ mentor }}'s letter"
      - "“Read this. Somebody did notice.”"
      - "submit the reference"
      - "I produce written proof that {{ lender }} matters"
      - "“I have two sides here from {{ mentor }}.”"
      - "hand over the testimonial"
      - "I put the reference in as evidence for my claim"
      - "read out what {{ mentor }} wrote"
      - "“{{ mentor }} remembers, and put it in writing.”"
      - "show her the letter about {{ lender }}"
      - "I prove that somebody cares, with the reference"
    ask-her-ticket:
      - "“You're right. We didn't look. But who looks after you?”"
      - "“Did anybody ever come for you, Mrs Tuck?”"
      - "I admit that we failed {{ lender }}"
      - "ask about her own ticket"
      - "“You were lost too, weren't you?”"
      - "“You've cared more than we did. I'm sorry, and I'm here now.”"
      - "I gently bring up the bus"
      - "I thank her for the dusting and ask if she is lonely"
      - "“You have, so far. Nobody came for you either, did they?”"
      - "“Who dusts you, Mrs Tuck?”"
      - "I say that she's right, and that she deserved to be claimed too"
    jam-stamp:
      - "grab the stamp"
      - "I knock it out of her hand"
      - "“Excuse me!” I say, and snatch the stamp"
      - "wrestle Mrs Tuck for it"
      - "I rush her before she can stamp the ticket"
      - "steal the stamp and throw it down the aisle"
      - "“I have a complaint,” I say, and go for her stamp"
      - "I kick the thing out of her reach"
      - "disarm her"
      - "I take the stamp so that she can't use it"
      - "“Excuse me.” When she puts it down I grab it"
    own-up:
      - "“{{ climber }}, say it. Say that's your best friend.”"
      - "make {{ climber }} confess"
      - "I push {{ climber }} forward to take it back"
      - "“You signed it, {{ climber }}. You unsign it.”"
      - "“Tell everyone who {{ lender }} is to you.”"
      - "I beg {{ climber }} to claim {{ lender }}"
      - "hand {{ climber }} the pen and point at the slip"
      - "“Which matters more, that stool or your friend?”"
      - "“{{ climber }}, you handed your best friend in. Admit it.”"
      - "get {{ climber }} to unsign the slip"
      - "“Stop being ashamed, {{ climber }}, and claim {{ lender }}.”"
    talk-down:
      - "“{{ lender }}, I noticed. Please come back.”"
      - "I sit on the shelf next to {{ lender }}"
      - "talk {{ lender }} down"
      - "“Happy birthday. I'm sorry I missed it.”"
      - "“You signed it yourself, didn't you? Cross it out.”"
      - "I offer {{ lender }} the pen back and say that we miss them"
      - "“You're not a bother. I'll save you a seat.”"
      - "I reach up and ask {{ lender }} to come home"
      - "“You wanted to know if anyone would ask. I'm asking.”"
      - "“I'm sorry that nobody came on Sunday. Come home.”"
      - "I return the pen and ask {{ lender }} to unsign it"
    swap-ticket:
      - "“Take me instead.”"
      - "I put the ticket on myself"
      - "swap places with {{ lender }}"
      - "I duck my head into the loop of string"
      - "“If you keep {{ lender }}, you'll have to keep me too.”"
      - "sacrifice myself"
      - "I hand myself in as a trade"
      - "slip the string round my own neck"
      - "“Keep me and let {{ lender }} go.”"
      - "I take {{ lender }}'s place on the shelf"
      - "move the ticket to my own collar"
  unlisted:
    five-ask-climber:
      label: "Ask {{ climber }} why {{ climber.they }} came"
      target: climber
      like: ["“Why did you follow us?”", "“These aren't the toilets, {{ climber }}.”", "ask what {{ climber }} is doing here", "I ask if {{ climber }} is scared"]
      success: "“It's very badly signposted,” says {{ climber }}, who is grey in the face, and shows no sign of turning back."
    five-look-stamp:
      label: "Look at the stamp"
      like: ["what does the stamp say?", "examine the stamp from here", "I look at what Mrs Tuck is holding", "how big is that stamp?"]
      success: "It is the size of a loaf, with a handle worn to fit one hand. The rubber says OURS, backwards, and shows no wear at all."
    five-ask-time:
      label: "Ask Mrs Tuck for more time"
      target: tuck
      like: ["“Can't you give us until Monday?”", "ask for an extension", "“How long have we got?”", "“Wait! Just a few more minutes!”"]
      success: "“Five o'clock, pet.” Her voice carries perfectly, without being raised. “I've never been a second early, and I've never been a second late.”"
    five-call-lender:
      label: "Call out to {{ lender }}"
      like: ["“{{ lender }}! We're here!”", "“Hang on, {{ lender }}, we're coming!”", "shout to {{ lender }}", "“{{ lender }}, are you all right?”"]
      success: "“Oh, you shouldn't have,” says a very faint voice. “Not on a Friday.” And then, fainter still: “Is that for me, all this?”"
    five-ask-signer:
      label: "Ask Mrs Tuck whose signature it is"
      target: tuck
      like: ["“Who signed it?”", "“Move your thumb.”", "ask her to show me the slip", "“Just tell us whose name is on there.”"]
      success: "“You've had all week to find that out, pet,” says Mrs Tuck. “I'll say this much: they're down here now. Pick one, and ask them nicely.”"
  stages:
    - success: "It works. The aisles slam past on either side and miss you, and then there is one long straight one, with Mrs Tuck at the end of it."
      failure: "The shelves are too quick for it. You are dealt out at the far end at last, bruised and late, in a drift of odd socks."
    - success: "It tells on Mrs Tuck. She opens her mouth to answer, and has no regulation for it. The stamp sinks to her side, and she lets you up to the shelf."
      failure: "It does not shift Mrs Tuck. “That's not a claim, pet, that's a fuss,” she says, and breathes on the stamp."
    - success: "It makes its mark. {{ lender }} looks up, and for a moment is quite easy to see, and even Mrs Tuck hesitates. But the signature is still on the slip, under her thumb."
      failure: "It changes nothing. Mrs Tuck's thumb stays on the signature, and you can see the wall through {{ lender }}'s shoulder."
