screening:
  like:
    read-upside-down:
      - "I grit my teeth and sneak a look at the folder"
      - "peek at my file"
      - "I don't flinch, and try to see what the nurse has written about me"
      - "While it burns I slide the folder out from under the tray"
      - "I bear the pain and lift the cover of my records"
      - "open the folder with my name on it"
    ask-the-terms:
      - "“What do you mean, hunt me?”"
      - "“So how does this work? What are the rules?”"
      - "ask about Friday"
      - "“What happens at the full moon?”"
      - "“And if I just leave town before then?”"
      - "I ask {{ hunter }} what exactly is going to be done to me"
    eye-apprentice:
      - "I look straight at {{ apprentice }} and say my name, slowly"
      - "“You with the pen. I have a name, you know. Write that down.”"
      - "smile at {{ apprentice }}"
      - "“Hi, I'm {{ you }}. Make sure you spell it right.”"
      - "I try to make the foster kid see me as a person"
      - "I catch the assistant's eye and introduce myself"
    flip-the-tray:
      - "I smash the tray into the nurse's face"
      - "punch {{ hunter }}"
      - "I flip the whole tray over at {{ hunter }}"
      - "“Why wait for Friday?” I go for the nurse."
      - "I kick {{ hunter }} away before that tag gets near me"
      - "I shove the nurse through the screen as hard as I can"
    out-in-socks:
      - "I yank my arm back and bolt"
      - "run for the fire door"
      - "I duck under the curtain and lose myself in the crowd"
      - "“No thanks.” I get out of the gym as fast as I can."
      - "I dodge the tagging tool and sprint, shoes or no shoes"
      - "get away from the nurse"
  unlisted:
    screening-deny:
      label: "Say that you are not a monster"
      target: hunter
      like: ["“I'm not a monster.”", "“You've made a mistake. It's just an allergy.”", "play dumb", "“I don't know what you're talking about.”", "I insist that I'm a normal kid"]
      success: "“Of course, dear. It's usually an allergy.” {{ hunter }} turns your wrist to the light. The blister has taken the exact shape of the thing that made it, and is smoking slightly."
    screening-head-start:
      label: "Ask why you are being warned"
      target: hunter
      like: ["“Why warn me?”", "“Why not just kill me now?”", "ask why I get a head start", "“Why are you telling me this?”"]
      success: "“In a gym? With people waiting?” {{ hunter }} looks a little hurt. “Everybody gets notice. I shouldn't like to be sprung on, myself.”"
    screening-innocent:
      label: "Protest that you have hurt nobody"
      goal: sway
      target: hunter
      like: ["“I've never hurt anyone.”", "“What did I ever do to you?”", "beg for mercy", "“Please, I don't deserve this.”"]
      success: "“It isn't a punishment, dear. Nobody's cross with you.” {{ hunter }} glances at the file under the tray. “One isn't cross with a verruca.”"
    screening-report:
      label: "Threaten to report the nurse"
      goal: sway
      target: hunter
      like: ["“I'm going to tell the principal.”", "“You can't do this. I'll call the police.”", "threaten to report the nurse", "“Does the school know what you do?”"]
      success: "“Do. You'll need to say what you are, and why it burned.” {{ hunter }} smiles. “And then they'll send you to the nurse.”"
    screening-ask-helper:
      label: "Ask {{ apprentice }} about helping with this"
      target: apprentice
      like: ["“Are you okay with this, {{ apprentice }}?”", "“What are you writing?”", "ask the kid why they help the nurse", "“How many times have you done this?”"]
      success: "“I just do the forms,” says {{ apprentice }}, to the form. “Height, weight, what burned. You're not supposed to talk to me. It makes it worse on the night.”"
    screening-rival-feet:
      label: "Tell {{ rival }} to stop listening"
      target: rival
      like: ["“I can see your feet, {{ rival }}.”", "tell {{ rival }} to stop eavesdropping", "“{{ rival }}, did you hear that?”", "I call through the curtain to {{ rival }}"]
      success: "“I'm only queuing,” says {{ rival }}, through the curtain. “It's a free gym. Could you both speak up?”"
    screening-stare:
      label: "Stare the nurse down"
      goal: protect
      roll: hold-steady
      like: ["“You don't scare me.”", "stare the nurse down", "“Good luck. You'll need it.”", "I laugh in the nurse's face", "“Maybe I'll be the one hunting you.”"]
      success: "Nothing in your face moves. {{ hunter }} waits for the tears, with a tissue ready, and in the end has to put it back in the box. {{ apprentice }} has stopped writing."
      do: [edge: "having faced the nurse down once"]
      failure: "It would go better if your knee were not rattling the tray."
      after:
        failure:
          move: take-a-string
          why: "The nurse has seen what you do when you are frightened."
          text: "{{ hunter }} stills the knee with one warm hand. “Bluffs,” the nurse tells {{ apprentice }}. “Two effs.”"
          do: [string hunter you: "knowing when you bluff"]
    screening-who-sent:
      label: "Ask how the nurse found you"
      target: hunter
      like: ["“How did you find me?”", "“Who sent you?”", "“Why me?”", "ask who told the nurse about me"]
      success: "“You came up in a routine screening.” This is the first that the school has ever had. {{ hunter }} moves the tray a little, so that it covers more of your file."
    screening-shout:
      label: "Call for a teacher"
      like: ["“Help! Somebody!”", "I shout for a teacher", "scream for help", "I yell that the nurse is trying to kill me"]
      success: "“We've got a fainter,” {{ hunter }} calls over the curtain, comfortably. The queue laughs, and a teacher's voice tells you to be brave. Nobody comes."
    screening-refuse-tag:
      label: "Refuse the tag"
      target: hunter
      when: [beats 2+]
      like: ["“You're not putting that in me.”", "“No. Get that thing away from me.”", "refuse to be tagged", "“What does the tag do?”"]
      success: "“It only ticks, dear, and tells me where you are.” {{ hunter }} tries the tool on the air. “Everybody says no. Then they either sit still, or they do something silly.”"
    screening-ask-burn:
      label: "Ask what burned you"
      target: hunter
      like: ["“What was that? What burned me?”", "“Ow! What did you just do?”", "ask about the things on the tray", "I look at the burn on my wrist"]
      success: "“Number four,” says {{ hunter }}, and {{ apprentice }} rings it on the form. “There's always one. I've a larger size in the van.” The blister is still rising."
  otherwise:
    hunter:
      - "{{ hunter }} hums through that, as through a child's chatter at an injection. “Any questions about Friday, dear? Most people have one.”"
      - "“Keep still, please.” {{ hunter }} squares up the tray on top of your file. “I have a whole year to see before lunch.”"
    apprentice:
      - "{{ apprentice }} looks for a box to put that in, and there is none. “The form only wants your number. There isn't even a space for a name.”"
      - "{{ apprentice }} checks whether the nurse is watching. “Don't look at me. It's easier if I don't know who you are.”"
    rival:
      - "{{ rival }} pretends to be deaf, an inch from the curtain. “Some of us are waiting. What's that burning smell?”"
      - "The feet under the hem shuffle closer. “Everybody else took ten seconds,” says {{ rival }}. “What's in that file of yours?”"
    friend:
      - "{{ friend }} hisses through a gap in the curtain. “That folder under the tray has your name on it.”"
      - "{{ friend }} is busy measuring distances. “There's a fire door behind the queue. Never mind your shoes.”"
  swaying:
    hunter:
      success: "It earns you a second look. {{ hunter }} sets down what {{ hunter.they }} {{ hunter.were }} holding, and is in no hurry to pick it up. “You're going to be interesting,” says the nurse. “It's still Friday, dear.”"
      failure: "{{ hunter }} has heard it in a great many gyms. “I know, dear,” says the nurse, and turns your wrist back to the light."
    apprentice:
      success: "It gets through. The pen stops, and {{ apprentice }} looks at you instead of the form, for about as long as it takes to be noticed. Then the head goes down again, red at the ears."
      failure: "{{ apprentice }} has been trained for this, and looks at a spot just above your head. “Subject is talking,” {{ apprentice.they }} say{{ apprentice.s }}, and write{{ apprentice.s }} it down."
    rival:
      success: "It works: the feet under the curtain shuffle back a few inches. “I'm only queuing,” says {{ rival }}, a good deal less sure of enjoying this."
      failure: "It only whets {{ rival }}'s interest. The feet come closer, until the curtain has a nose in it."
  doing:
    success: "It works. The seven small things jump on their tray, and {{ hunter }} has to spare a hand to steady them. For a moment nobody has hold of you, and the hem of the curtain is very near."
    failure: "It gets you nowhere. {{ hunter }} has forearms like a baker's, and puts you back on the stool without seeming to notice."

the-van:
  going:
    - "I sneak into the nurse's van"
    - "search the van"
    - "While {{ hunter }} is busy with head lice, I go and see where the nurse lives"
    - "I head for the car park and try the doors of that white van"
    - "I want to go through the hunter's things"
    - "find {{ apprentice }} at the van, without the nurse around"
  like:
    glovebox:
      - "I open the glove compartment"
      - "look for paperwork"
      - "I rummage through the front of the van for documents"
      - "I hunt for anything in writing about Friday"
      - "“Don't mind me.” I start going through the nurse's papers."
      - "search the place for evidence"
    offer-a-desk:
      - "“You could come to class, you know. There's a seat next to me.”"
      - "“You don't have to live like this. You could stay here and have friends.”"
      - "make friends with {{ apprentice }}"
      - "I sit down and tell {{ apprentice }} what ordinary school is like"
      - "“You're good at maths. Come and sit with me on Monday.”"
      - "I offer {{ apprentice }} a normal life, away from the nurse"
    touch-straps:
      - "I grip the straps and open my mind"
      - "gaze into the abyss"
      - "I lay my hand on the bunk and feel for whoever died here"
      - "I close my eyes and reach for the nurse's victims"
      - "touch the buckles and listen for ghosts"
      - "“Who was tied here before me?” I whisper to the leather."
    steal-watch:
      - "I grab the watch and dive out of the front"
      - "pocket the moon watch"
      - "I swipe the fob watch off the hook and run"
      - "I scramble over the driver's seat, taking the watch with me"
      - "“I'm borrowing this.” I take the watch and go."
      - "nick the nurse's watch before the door opens"
    tell-what-spare:
      - "“Why does your bed have straps on it?”"
      - "“Does the nurse tie you down at night?”"
      - "“That's not a parent, that's a jailer. You're a prisoner too.”"
      - "I point at the little bunk and ask who it is for"
      - "make {{ apprentice }} doubt the nurse"
      - "“What do you think happens to you when the nurse runs out of monsters?”"
  unlisted:
    van-homework:
      label: "Ask {{ apprentice }} about the homework"
      target: apprentice
      like: ["“Is that my homework?”", "“Why are you doing my maths?”", "ask about the worksheet", "“You do algebra for fun?”"]
      success: "“You'd thrown it away.” {{ apprentice }} puts an arm round the sheet. “We always leave before I get one marked. Is it nice, having a desk?”"
    van-shoot:
      label: "Ask whether {{ apprentice }} would really shoot"
      target: apprentice
      like: ["“Are you going to shoot me?”", "“Have you ever used that crossbow?”", "“Would you really kill me?”", "ask if {{ apprentice }} is a good shot"]
      success: "“I don't miss,” says {{ apprentice }}, with no pride at all. “I do legs, mostly. Nurse does the rest. I hold the torch.”"
    van-tell:
      label: "Ask whether {{ apprentice }} will tell the nurse"
      target: apprentice
      like: ["“Are you going to tell on me?”", "“Please don't say I was here.”", "ask {{ apprentice }} to keep quiet", "“Aren't you going to raise the alarm?”"]
      success: "“I'll be asked. I'm always asked.” {{ apprentice }} thinks about it. “I've not decided. Nobody's ever come round before.”"
    van-shut-door:
      label: "Shut the van door"
      goal: mend
      like: ["shut the door", "I climb in and close the door behind me", "“Sorry.” I pull the door to.", "I do as I'm told and keep the heat in"]
      success: "It closes like a fridge, and your teeth begin to itch. “Thanks,” says {{ apprentice }}. “Don't lean on the walls. And stay out of the glovebox, it's all private.”"
    van-big-bunk:
      label: "Ask about the nurse's own bunk"
      target: apprentice
      like: ["“Who sleeps in the big bunk?”", "“Do you two actually live in here?”", "ask why the nurse's own bed has straps", "“Is this your home?”"]
      success: "“That's Nurse's, and that's mine, and that's the kitchen.” The kitchen is a kettle. “Everything in a van has straps,” {{ apprentice }} adds, a little too quickly."
    van-watch-ask:
      label: "Ask what the watch is for"
      target: apprentice
      like: ["“What's the watch for?”", "“Why does it only show the moon?”", "ask {{ apprentice }} about the fob watch", "“What happens when the hand reaches the notch?”"]
      success: "“The notch is Friday. Nurse looks at it about two hundred times a day.” {{ apprentice }} does not look at it. “If it went missing, I'd be the one asked.”"
    van-sabotage:
      label: "Spoil some of the nurse's kit"
      goal: protect
      roll: hold-steady
      like: ["sabotage the nurse's gear", "I wreck the hunting equipment", "I ruin the supply of grey powder", "trash the van", "I tamper with the weapons"]
      success: "You find a sack of grey powder under the big bunk, and empty the kettle into it. It stings your eyes, and sets like porridge. {{ apprentice }} studies the ceiling."
      do: [edge: "a spoiled sack of the nurse's powder"]
      failure: "The first box that you touch was packed with you in mind."
      after:
        failure:
          move: inflict-harm
          why: "The nurse's kit is made to hurt your kind."
          text: "It puffs grey powder up both your sleeves. “That's the one for burglars,” says {{ apprentice }}, and passes you a flannel."
          do: [harm you 1]
    van-ask-why-me:
      label: "Ask why the nurse chose you"
      target: apprentice
      like: ["“Why is the nurse after me?”", "“Who hired you?”", "“How did you find me?”", "ask {{ apprentice }} why I was picked"]
      success: "“I'm not told why. I'm told which town.” {{ apprentice }} rubs out a figure that was right. “It'll be written down. Nurse writes everything down, and keeps it in the front.”"
    van-ask-stop:
      label: "Ask how to stop the hunt"
      target: apprentice
      like: ["“How do I stop the nurse?”", "“Has anybody ever survived?”", "“Does the nurse have a weakness?”", "ask how to get through Friday"]
      success: "“I'm not supposed to talk about the other towns.” {{ apprentice }} looks at the blank where a name should go on the homework. “I'd have to have a reason. I'd have to be staying, or something.”"
    van-take-bow:
      label: "Reach for the crossbow"
      like: ["take the crossbow", "I grab the weapon", "“Give me that crossbow.”", "I try to break the bow"]
      success: "{{ apprentice }} has a foot on it before you are halfway there, without looking up from the maths. “That's mine. I got it for being seven.”"
    van-hide:
      label: "Look for somewhere to hide"
      when: [beats 2+]
      like: ["hide", "I get under the bunk", "I duck behind the seats", "“Hide me, quick!”"]
      success: "Every space in the van that would hold you was built to, and locks from outside. “Not there,” says {{ apprentice }}. “Or there. People go out over the front seats, if they go.”"
  otherwise:
    apprentice:
      - "{{ apprentice }} has not had much practice at conversation, and lets that one go by. “What's it like, in a class? Do you keep the same seat all year?”"
      - "{{ apprentice }} is listening for the nurse. “You've not got long. And don't look at my bunk like that. It's a perfectly normal bunk.”"
    friend:
      - "{{ friend }} is trying not to touch the walls. “Everybody keeps their papers in the glovebox. Even murderers.”"
      - "{{ friend }} has not stopped staring at the bunks. “Why would the small one need straps?”"
  swaying:
    apprentice:
      success: "It gets through. {{ apprentice }} moves the sports bag off the other seat, without quite saying that you can sit. “Nobody talks to me this long,” {{ apprentice.they }} say{{ apprentice.s }}. “Not with their hands free.”"
      failure: "{{ apprentice }} has a rule for that. “They'll say anything in the van,” {{ apprentice.they }} recite{{ apprentice.s }}, and check{{ apprentice.s }} where the crossbow is."
  doing:
    success: "It works, and you manage it without touching the walls. {{ apprentice }} watches with a professional eye. “That's quite good. Most of them have burned themselves by now.”"
    failure: "The van was fitted out against exactly that. The dull lining sets your teeth singing, and you have to stop. “Everybody tries it,” says {{ apprentice }}."

staked-out:
  going:
    - "I answer {{ crush }}'s text"
    - "go and meet {{ crush }}"
    - "That message is wrong. I go to check that {{ crush }} is safe."
    - "It's probably a trap, but I go to the café anyway"
    - "{{ crush }} doesn't write like that. I want to see who has the phone."
    - "I hurry to where {{ crush }} asked me to come"
  like:
    slide-in:
      - "I sit down next to {{ crush }} as if nothing were wrong"
      - "eat some doughnut"
      - "“Room for one more?” I squeeze into the booth."
      - "I calmly take a seat opposite the nurse and help myself"
      - "“So, how are the plans for Friday coming along?”"
      - "I join them at the table and play it cool"
    read-napkin:
      - "check the napkin"
      - "I watch {{ crush }}'s hands for a signal"
      - "Is {{ crush }} trying to tell me something?"
      - "I see what {{ crush }} is scratching on the serviette"
      - "I look closely at {{ crush }}"
      - "I try to read the note without the nurse noticing"
    disown-crush:
      - "“{{ crush }}? I barely know them. You've got the wrong bait.”"
      - "“Sweet on that? Don't make me laugh.”"
      - "act like I don't care"
      - "I say something cruel about {{ crush }} so that the nurse loses interest"
      - "“Go ahead, keep them. They mean nothing to me.”"
      - "I lie that I never liked {{ crush }}"
    through-the-window:
      - "I grab {{ crush }} and jump through the glass"
      - "smash the window"
      - "The kitchen is a trap, so I throw a chair through the window and we go that way"
      - "“Hold on to me!” I haul {{ crush }} over the sill."
      - "I take {{ crush }}'s hand and run for it"
      - "get us both out, powder or no powder"
    make-a-scene:
      - "“Help! This adult won't let my friend leave!”"
      - "“Excuse me, everyone, why has the school nurse got a kid trapped in a booth?”"
      - "shout for the waitress"
      - "I raise my voice so that the whole café turns to look"
      - "“Let {{ crush }} go, or I scream the place down.”"
      - "I get the other customers involved"
  unlisted:
    bait-are-you-hurt:
      label: "Ask whether {{ crush }} is hurt"
      goal: mend
      target: crush
      like: ["“Are you okay?”", "“Did the nurse hurt you, {{ crush }}?”", "reassure {{ crush }}", "“Don't worry, I'll get you out of this.”", "“I'm sorry you got dragged into this.”"]
      success:
        tried read-napkin: "“I've been bought a milkshake,” says {{ crush }}, very evenly. “I'm not hurt. I would just very much like to be somewhere else.”"
        else: "“I've been bought a milkshake,” says {{ crush }}, very evenly. “I've been here an hour, and I've had a good look at everything.” {{ crush.their }} eyes go to the napkin, and back to you."
    bait-trade:
      label: "Offer yourself in {{ crush }}'s place"
      goal: protect
      target: hunter
      like: ["“Take me instead.”", "“It's me you want. Leave {{ crush }} out of it.”", "offer to trade places", "“This is between you and me.”"]
      success: "“That's lovely, dear, but I'm having you anyway.” {{ hunter }} lowers a voice that was not loud. “Now let's not have a fuss. People would look.”"
    bait-would-you:
      label: "Ask whether the nurse would harm a human"
      when: [not won disown-crush]
      target: hunter
      like: ["“Would you really hurt a human being?”", "“What are you going to do to {{ crush }}?”", "“What do you mean, bait?”", "ask what the nurse wants with {{ crush }}"]
      success: "“Bait is hardly ever damaged. It only has to stand somewhere and call.” {{ hunter }} eats an eighth. “Of course, it's no good to me unless you care.”"
    bait-kitchen:
      label: "Size up the way out through the kitchen"
      like: ["look at the kitchen door", "check the back way out", "Is the kitchen a trap?", "I edge towards the kitchen", "“Why did you leave the kitchen open?”"]
      success: "The kitchen door has been propped wide, and just beyond it lies a brand-new mat, rather high in the middle. The staff are stepping round it. The window is only glass."
    bait-powder:
      label: "Ask what the powder is"
      target: hunter
      like: ["“What is that grey stuff?”", "“What's in the powder?”", "ask how the powder works", "“Can I cross that line?”"]
      success: "“My own recipe. Salt, iron, rowan ash, and a little cornflour so that it pours.” {{ hunter }} is pleased to be asked. “You can cross it, if you don't mind about skin.”"
    bait-sweet:
      label: "Ask who said that you are sweet on each other"
      when: [not won disown-crush]
      target: hunter
      like: ["“Who told you we're sweet on each other?”", "“How did you know about us?”", "“How did you get {{ crush }}'s phone?”", "ask who has been talking about me"]
      success: "“People tell a nurse everything, and hand over their phones to be weighed.” {{ hunter }} beams at you both. {{ crush }} has gone red, even now."
    bait-threaten:
      label: "Tell the nurse what you will do if {{ crush }} is harmed"
      goal: protect
      roll: hold-steady
      like: ["“Touch {{ crush }} and I will kill you.”", "threaten the nurse", "I bare my teeth at {{ hunter }}", "“If you hurt them, you won't live to see Friday.”"]
      success: "You keep it quiet, and {{ hunter }} believes you. The knife stops for a whole second. The nurse does not budge from the booth, but now sits so as to keep both your hands in view."
      do: [edge: "a nurse who has begun to be careful"]
      failure: "It comes out in a voice that is not quite a person's."
      after:
        failure:
          move: worst-conclusion
          why: "{{ crush }} has never heard you sound like that."
          text: "“Hear that?” {{ hunter }} murmurs. {{ crush }} has heard, and has moved an inch along the seat, towards the nurse."
          do: [regard crush -1: "you sounded more frightening than the nurse"]
    bait-admit:
      label: "Admit that {{ crush }} matters to you"
      target: hunter
      when: [not won disown-crush]
      tags: [romance]
      like: ["“Yes, I care about {{ crush }}. So what?”", "“It's true. I like {{ crush }}.”", "admit my feelings", "“Of course I came.”"]
      success: "“There, that wasn't hard,” says {{ hunter }}, and makes a tick. {{ crush }} has looked up at you, astonished. It is a terrible place to have found out."
    bait-ask-release:
      label: "Ask the nurse to let {{ crush }} go"
      target: hunter
      like: ["“Please let {{ crush }} go.”", "“You've had your test. Can we leave now?”", "ask the nurse to move", "“What do you want from me?”"]
      success: "“Nobody's being kept, dear. I'm only sitting at the end of a seat.” {{ hunter }} cuts an eighth in half. “I want to see how you get {{ crush.them }} out. It'll save me time on Friday.”"
    bait-sweep:
      label: "Ask {{ crush }} about breaking the line of powder"
      like: ["“{{ crush }}, can you brush the powder away?”", "I pour a drink on the powder", "sweep the powder aside", "I try to blow the line away"]
      success: "{{ crush }} scuffs at the line under the window with one heel. The grains roll apart, think about it, and roll back. “It's self-levelling,” says {{ hunter }}."
    bait-explain:
      label: "Tell {{ crush }} that you can explain"
      target: crush
      goal: mend
      like: ["“I can explain, {{ crush }}.”", "“Whatever the nurse told you, it isn't true.”", "“I'd never hurt you.”", "ask {{ crush }} what the nurse has been saying about me"]
      success: "“I've been told a lot of things this last hour,” says {{ crush }}. “But you're not the one with the knife. Explain outside. I'd love to be outside.”"
  otherwise:
    crush:
      - "{{ crush }} does not dare to answer with the nurse so close, and looks hard at the window. “Funny to think that the street's just there.”"
      - "{{ crush }} hardly hears. “All these people,” {{ crush.they }} whisper{{ crush.s }}, “and not one has looked over. Somebody would only have to say.”"
    hunter:
      - "{{ hunter }} finishes a mouthful first, and by then the moment has passed. “Do have a piece, dear. I so seldom get to talk about my work.”"
      - "{{ hunter }} is watching {{ crush }}'s face, and not yours. “Don't mind me. I'm only seeing how much you matter to each other.”"
    friend:
      - "{{ friend }} answers out of the side of the mouth. “Not the kitchen. It's much too easy. How thick is that window?”"
      - "{{ friend }} is counting the customers. “The nurse is keeping very quiet. I don't think that a scene would suit.”"
  swaying:
    hunter:
      success: "It tells. {{ hunter }} lays the knife down beside the doughnut, and gives you the whole of {{ hunter.their }} attention, which leaves less for {{ crush }}. “Go on, dear.” The nurse still fills the end of the booth."
      failure: "{{ hunter }} listens with {{ hunter.their }} head on one side, and eats an eighth of doughnut. “No,” says the nurse pleasantly, and does not shift an inch."
    crush:
      success: "It gets through to {{ crush }}, who takes a slow breath and draws both feet in under the seat, ready. Whatever you do next, {{ crush.they }} will be half a second behind you."
      failure: "It does not reach {{ crush }}, who has been an hour beside that knife, and can look at nothing else."
  doing:
    success: "It works, and a few heads turn at the other tables. {{ hunter }} has to stop and smile at them. The powder still lies across the ways out, but the nurse is no longer having it all as planned."
    failure: "It has been allowed for. You come up against a thread of grey powder where you had seen none, and have to snatch yourself back. {{ hunter }} goes on cutting."

walking-the-line:
  going:
    - "I go to the woods to learn the ground"
    - "scout the forest"
    - "If I have to run on Friday, I want to know the route"
    - "I check the woods for traps"
    - "head out to the trees and look for somewhere to hide"
    - "I walk the hunting ground before the full moon"
  like:
    read-labels:
      - "I check what is written on the luggage tags"
      - "examine the traps"
      - "I crawl along the tripwires and map them"
      - "I work out the pattern of the snares"
      - "I go carefully from wire to wire, noting the times"
      - "“Help me write these labels down, {{ outcast }}.”"
    squeeze-rival:
      - "“What else did the nurse pay you for, {{ rival }}?”"
      - "I give {{ rival }} a push and start asking questions"
      - "“You sold me out for twenty dollars? Tell me everything.”"
      - "grill {{ rival }}"
      - "“Talk, or I leave you hanging there.”"
      - "I spin {{ rival }} round until I hear what the job was"
    ask-boltholes:
      - "“{{ outcast }}, do you know anywhere I could hide?”"
      - "“You know these woods. Where would you go if dogs were after you?”"
      - "ask for a hideout"
      - "I ask {{ outcast }} to show me a safe place for Friday"
      - "“I need somewhere nobody would look. Can you help me?”"
      - "I get {{ outcast }}'s advice on not being found"
    cut-down:
      - "I climb the ash and untie the rope"
      - "get {{ rival }} down"
      - "“Hold still, you idiot, I'm coming up.”"
      - "I can't leave anybody for the dogs, so I go up for the knot"
      - "I saw through the rope and lower {{ rival }} to the ground"
      - "rescue {{ rival }} from the snare"
    call-in-rival:
      - "“You owe me, {{ rival }}. On Friday you're my decoy.”"
      - "pull my string on {{ rival }}"
      - "“Run in my place on Friday, or everybody hears what I know about you.”"
      - "I remind {{ rival }} what I've got on them, and name my price"
      - "I use my leverage to make {{ rival }} draw off the hunt"
      - "blackmail {{ rival }} into wearing my coat on the night"
    dry-run:
      - "I whistle for the dogs and take off through the wires"
      - "run the course"
      - "I lead the pack through the nurse's own traps"
      - "“Over here, mutts!” I sprint."
      - "I do a practice run and set off every snare that I can"
      - "I leave them both and race the dogs out of the woods"
  unlisted:
    woods-how-caught:
      label: "Ask how {{ rival }} came to be up there"
      target: rival
      like: ["“How did you end up there?”", "“Caught in your own trap?”", "laugh at {{ rival }}", "“How's it hanging?”", "“What happened to you?”"]
      success: "“I was testing it,” says {{ rival }}, revolving. “It works.” Some change falls out of a pocket. “That's mine. Don't touch that.”"
    woods-why-sit:
      label: "Ask why {{ outcast }} has not helped"
      target: outcast
      like: ["“Why haven't you helped {{ rival }}?”", "“How long have you been sitting there?”", "“What are you doing here, {{ outcast }}?”", "ask if {{ outcast }} is enjoying the show"]
      success: "“I come here to keep out of {{ rival }}'s way,” says {{ outcast }}. “I've got places all over. But it's been forty minutes, and I've never enjoyed one so much.”"
    woods-crisp:
      label: "Share {{ outcast }}'s crisps"
      goal: mend
      target: outcast
      like: ["“Can I have a crisp?”", "take a crisp", "I sit down by {{ outcast }} and share the packet", "“What flavour are those?”"]
      success: "{{ outcast }} tilts the packet your way, looking surprised at being asked. Salt and vinegar. “Oh, take your time,” says {{ rival }}, overhead."
    woods-bell:
      label: "Look into the bell on the rope"
      like: ["silence the bell", "“What's that bell for?”", "I try to stop the ringing", "muffle the bell on the rope"]
      success: "The bell is up by the knot, thirty feet out of reach, and rings whenever {{ rival }} breathes. It is there to tell the nurse that something has been caught, and it has been telling for some time."
    woods-dogs:
      label: "Ask about the nurse's dogs"
      target: rival
      like: ["“How many dogs are there?”", "“What kind of dogs?”", "ask about the hounds", "“How long until the nurse gets here?”"]
      success: "“Six. Grey. They're better trained than you are,” says {{ rival }}. “Ten minutes from the road, and I'm at exactly the height of their mouths, so if anybody felt like climbing.”"
    woods-photo:
      label: "Take a photograph of {{ rival }}"
      target: rival
      like: ["take a photo of {{ rival }}", "I film {{ rival }} dangling", "“Smile!” I get my phone out.", "I snap a picture for later"]
      success: "{{ rival }} spins away at the last moment, and you get a blur with a shoe on top. “I've got some good ones,” says {{ outcast }}. “I'm having one framed.”"
    woods-move-trap:
      label: "Tamper with one of the traps"
      goal: protect
      roll: hold-steady
      like: ["disarm a trap", "I move one of the snares to catch the nurse", "cut a tripwire", "I rig a trap of my own"]
      success: "You ease one wire off its peg, with the spring trembling against your thumb, and restring it across the nurse's own footpath. It is one of hundreds, but you know which."
      do: [edge: "one wire that the nurse does not know about"]
      failure: "The wire that you chose is there to guard another."
      after:
        failure:
          move: inflict-harm
          why: "The nurse expects prey to meddle."
          text: "A bent sapling comes round and lays your knuckles open. “I did that one,” says {{ rival }}."
          do: [harm you 1]
    woods-ask-why:
      label: "Ask {{ rival }} how {{ rival.they }} could do it"
      target: rival
      like: ["“Why would you help the nurse?”", "“Do you know what these traps are for?”", "“The nurse is going to kill me, {{ rival }}.”", "ask if {{ rival }} is sorry"]
      success: "“I was told that it was for a badger.” {{ rival }} goes round once. “A badger of your height. Look, I didn't think that it was going to be real until it had me by the ankle.”"
    woods-leave-hanging:
      label: "Tell {{ rival }} to stay there"
      target: rival
      like: ["“You can stay up there.”", "“Serves you right.”", "“Why should I help you?”", "I fold my arms and let {{ rival }} dangle"]
      success: "“Fine,” says {{ rival }}. “Fine. Only I can run, and I'm about your size, and on Friday you might want somebody who owed you. I just mention it.”"
    woods-send-outcast:
      label: "Tell {{ outcast }} to get clear"
      target: outcast
      goal: protect
      like: ["“Get out of here, {{ outcast }}. It isn't safe.”", "“Go home before the dogs come.”", "warn {{ outcast }} about the traps", "“{{ outcast }}, climb up and cut that rope.”"]
      success: "“I'm all right where I am. Nothing's ever hunted me on purpose except {{ rival }}.” {{ outcast }} shakes the packet. “When it's time to not be here, you won't see me go.”"
  otherwise:
    rival:
      - "{{ rival }} has revolved out of earshot, and comes slowly round again. “I know things, you know. I'd remember them better the right way up.”"
      - "“I can't hear you, my head's full of blood,” says {{ rival }}. “The knot's at the top. I'd owe you. Don't make me say it twice.”"
    outcast:
      - "{{ outcast }} crunches through most of that. “You'll never outrun dogs. What you want is somewhere to not be. I'm good at those.”"
      - "{{ outcast }} is peering into the packet. “They've all got labels on, those wires. Who labels a trap?”"
    friend:
      - "{{ friend }} is standing on one leg, afraid to put the other down. “Somebody should read those labels. Carefully.”"
      - "{{ friend }} is looking up the tree. “I know it's {{ rival }}. But that would be a useful person to have owing you.”"
  swaying:
    rival:
      success: "It gets through, perhaps because of all the blood in {{ rival }}'s head. “All right. All right! I'm being reasonable, look at me.” The rope creaks round, and the bell goes on ringing."
      failure: "Even upside down, {{ rival }} manages to look down on you. The answer comes on the next turn of the rope, and is a rude noise."
    outcast:
      success: "It works. {{ outcast }} folds the top of the crisp packet over, which is a mark of serious attention. “Nobody asks me things. Go on, then. I do know these woods.”"
      failure: "{{ outcast }} has been talked round before, generally into a bin. “Mm,” {{ outcast.they }} say{{ outcast.s }}, and look{{ outcast.s }} into the packet for a whole one."
  doing:
    success: "It works, and nothing goes off. You stand among the wires with all your fingers, and know one more yard of these woods than the nurse thinks. “Not bad,” says {{ outcast }}, through a crisp."
    failure: "The nurse thought of that first. A wire hums against your shin, and you have to back out exactly as you came, while {{ rival }} gives advice."

last-supper:
  going:
    - "I sneak home to pack a bag"
    - "go home"
    - "I need clothes and cash before Friday"
    - "I climb in at my bedroom window for my things"
    - "I want to see {{ parent }}, and check that the house is safe"
    - "head back to my house and get ready to run"
  like:
    look-round-house:
      - "I go downstairs and have a look about"
      - "search the house"
      - "I check the hall and the cupboards for anything different"
      - "I look for signs that the nurse has been here"
      - "“I just need a glass of water.” I snoop round the ground floor."
      - "Something is off. I go from room to room."
    show-burn:
      - "I roll up my sleeve. “The nurse did this to me.”"
      - "“I'm a monster, and the school nurse is going to kill me on Friday.”"
      - "come clean"
      - "I tell {{ parent }} what I really am"
      - "“Yes, I'm different. There's something you need to know.”"
      - "I hold out my blistered wrist and explain everything"
    lift-extension:
      - "I pick up the receiver and say nothing"
      - "get the phone"
      - "I take the call myself and listen hard"
      - "“I'll get it.” I go out to the hall telephone."
      - "I reach down the line with my mind, to feel what the nurse is"
      - "listen in on the extension"
    ask-for-leaflet:
      - "“Where did you get that leaflet? What else came with it?”"
      - "“Show me everything the nurse sent you.”"
      - "ask for the paperwork"
      - "“Was there a letter with this? Let me read it.”"
      - "I promise to eat dinner if I can see the rest of the papers"
      - "I coax {{ parent }} into handing over the envelope"
    ask-if-enough:
      - "“Do you wish I was normal?”"
      - "“You'd trade me for an ordinary kid, wouldn't you?”"
      - "accuse {{ parent }}"
      - "“Are you ashamed of me?”"
      - "I throw the leaflet down and demand to know if I'm not good enough"
      - "“You want me fixed. Admit it.”"
  unlisted:
    home-why-dinner:
      label: "Ask what the dinner is for"
      target: parent
      like: ["“Why did you make my favourite?”", "“What's the occasion?”", "ask about the special dinner", "“Why are you being so nice?”"]
      success: "“Can't I cook for my own child?” {{ parent }} smooths the leaflet out on one knee. “You've been looking so hunted lately. I thought, while I've got you.”"
    home-why-waiting:
      label: "Ask why {{ parent }} is sitting in your room"
      target: parent
      like: ["“What are you doing in my room?”", "“Were you waiting up for me?”", "“How long have you been sitting in the dark?”", "ask how {{ parent }} knew I'd use the window"]
      success: "“You haven't used the front door since you were thirteen,” says {{ parent }}. “If I want to see you, this is where you come in.”"
    home-pack:
      label: "Put some things in a bag"
      goal: get
      like: ["pack a bag", "I grab some clothes", "I stuff jumpers and my savings into a rucksack", "“I'm only here for my things.”", "“Can I borrow some money?”"]
      success: "You get as far as socks. {{ parent }} takes them off you and pairs them properly. “There's money in the jar. But nobody goes anywhere until we've talked.”"
    home-hug:
      label: "Show {{ parent }} some love"
      goal: mend
      target: parent
      like: ["hug {{ parent }}", "“I love you, you know.”", "I sit on the bed and lean against {{ parent }}", "“Whatever happens, thank you for everything.”"]
      success: "{{ parent }} takes hold of you, hard, with the leaflet crackling somewhere in between. “You're freezing. You'd tell me, wouldn't you, if there was anything?”"
    home-excuse:
      label: "Make an excuse"
      goal: sway
      target: parent
      like: ["“I'm staying at a friend's for a few days.”", "“Nothing's wrong. I forgot my key.”", "lie about where I've been", "“I'm fine, honestly.”"]
      success: "{{ parent }} hears you out, and turns over the leaflet. “That's on page two,” {{ parent.they }} say{{ parent.s }}. “Almost word for word.”"
    home-calls:
      label: "Ask why the nurse is ringing"
      target: parent
      when: [beats 2+]
      like: ["“Why is the nurse calling here?”", "“Aren't you going to answer that?”", "“How often does the nurse ring?”", "“Don't tell the nurse I'm here.”"]
      success: "“It's some sort of follow-up. I expect that everybody gets it.” {{ parent }} stays on the bed. “I'm not picking up tonight. You can, if you want to.”"
    home-did-you:
      label: "Ask whether {{ parent }} has spoken to the nurse"
      target: parent
      like: ["“Did you send for the nurse?”", "“Have you been talking to {{ hunter }}?”", "“Did you sign anything?”", "“Do you know what the nurse really does?”"]
      success:
        truth hired, knows why-you: "“I only wanted somebody to help you,” says {{ parent }}, to the leaflet. “It's a treatment. It says that they're all at peace afterwards.” Nobody has shown {{ parent.them }} what the treatment is."
        else: "“Everybody's had dealings with that nurse. There's no getting away from it.” {{ parent }} folds the leaflet along an old crease. “There was a whole envelope. I couldn't tell you what was in it.”"
    home-eat:
      label: "Ask for the dinner"
      target: parent
      goal: mend
      like: ["I eat the dinner", "“That smells good. Can I have some?”", "sit down to eat with {{ parent }}", "“I'm starving.”"]
      success: "{{ parent }} fetches up a plate, and watches every forkful go in, like somebody learning it by heart. It is exactly as good as it was when you were six."
    home-run-together:
      label: "Ask {{ parent }} to take you away"
      target: parent
      like: ["“Can we leave town? Tonight?”", "“Drive me somewhere far away.”", "ask {{ parent }} to run away with me", "“I need to be gone by Friday.”"]
      success: "“In term time?” says {{ parent }}. “And every road's up, all of a sudden. There are cones right round the town.” {{ parent.they }} pat{{ parent.s }} the bed. “It'll all look different on Saturday.”"
    home-ask-friday:
      label: "Ask {{ parent }} to wait up on Friday"
      target: parent
      like: ["“Will you be home on Friday night?”", "“Leave the porch light on for me.”", "ask {{ parent }} to protect me", "“If I come running, will you open the door?”"]
      success: "“When have I ever gone to bed with you out?” says {{ parent }}. “The porch light will be on. It's always on. You've just never come in that way.”"
  otherwise:
    parent:
      - "{{ parent }} is folding the leaflet smaller, and may not have heard. “A whole envelope came with this. I never got past the first page.”"
      - "{{ parent }} starts to reply, and looks at your sleeve instead. “You're holding that wrist oddly. Is there something that you want to tell me?”"
  swaying:
    parent:
      success: "It gets through. {{ parent }} puts the leaflet down on the quilt, face down, and looks at you instead, for longer than is comfortable. “You're still you,” {{ parent.they }} say{{ parent.s }}. “Aren't you? Go on.”"
      failure: "It does not go in. {{ parent }} nods in the way that the leaflet recommends, and folds it a little smaller."
  doing:
    success: "It works: you know every board and catch in this house. {{ parent }} watches from the bed. “You always were handy,” {{ parent.they }} say{{ parent.s }}. Downstairs, the dinner is still keeping warm."
    failure: "It does not come off, not with {{ parent }} sitting there. The lamp rocks, and a drawer sticks where it has always stuck. “Leave that,” {{ parent.they }} say{{ parent.s }}."

hunters-moon:
  going:
    - "I'm ready. Let Friday come."
    - "face the hunter"
    - "I go to the woods at moonrise"
    - "Time to finish it with {{ hunter }}"
    - "I keep my appointment with the nurse"
    - "wait for the full moon and start the hunt"
  like:
    swap-coats:
      - "I hand {{ rival }} my jacket and go the other way"
      - "use the decoy"
      - "“Put this on and run. You owe me.”"
      - "I meet {{ rival }} at the ash and swap clothes"
      - "I let {{ rival }} carry my scent off"
      - "“Your turn, {{ rival }}. Lead them away.”"
      - "we split up so that the dogs follow the wrong one"
      - "send {{ rival }} off dressed as me"
      - "I put my coat on {{ rival }} to fool the dogs"
      - "“Take my jacket and go left, {{ rival }}.”"
      - "lay a false scent with my decoy"
    go-to-ground:
      - "I crawl into the drain behind the holly"
      - "hide"
      - "I make for {{ outcast }}'s hiding place"
      - "I lie still in the bolthole until the dogs have gone by"
      - "go underground and hold my breath"
      - "I squeeze into the pipe with the tin of peaches"
      - "I take cover and wait for them to pass"
      - "use the secret hideout"
      - "I hide in the place that {{ outcast }} showed me"
      - "duck into the drain and keep quiet"
      - "I go to the holly bush and lie low"
    run-the-wires:
      - "run"
      - "I sprint into the trees, jumping the tripwires"
      - "I go as fast as I can, dodging the traps"
      - "I remember where the snares are and weave between them"
      - "I lead the dogs into the wires"
      - "I use my head start and don't look back"
      - "hurdle the wires and outrun the pack"
      - "I pick my way through the traps at full speed"
      - "I know where the traps are, so I race through them"
      - "I leap the wires and keep going"
      - "flee through the woods"
    ask-the-dark:
      - "I call on the nurse's victims to guide me"
      - "gaze into the abyss"
      - "“You who ran before me, show me the way.”"
      - "I listen for the dead"
      - "I open my mind to the dark and follow it"
      - "ask the spirits for a safe path"
      - "I reach out to the other kids who were hunted"
      - "I shut my eyes and let a vision steer me past the wires"
      - "“Ghosts, help me. Which way?”"
      - "I let the dead children lead me"
      - "I ask the ones from the straps for help"
    call-by-name:
      - "“See you on Monday, {{ apprentice }}.”"
      - "“That desk is still yours if you want it.”"
      - "“We're friends. You know my name. You don't want to do this.”"
      - "appeal to our friendship"
      - "I smile and talk about school next week"
      - "“Come to class with me. You can stay in this town.”"
      - "I remind {{ apprentice }} of the life that they could have"
      - "“Put it down, {{ apprentice }}. We've got maths first thing.”"
      - "“You don't have to be the nurse's dog. Come to school.”"
      - "“I saved you that seat, {{ apprentice }}.”"
      - "I talk to {{ apprentice }} as a friend"
    dangle-watch:
      - "I dangle the nurse's watch over the water"
      - "throw the watch"
      - "“Let me pass, or this goes in.”"
      - "“Looking for this?” I hold up the moon watch."
      - "I threaten to drop the fob watch"
      - "I offer the watch in exchange for letting me by"
      - "“Me or the watch. You can't get both.”"
      - "I toss the stolen watch to distract {{ apprentice }}"
      - "I pull out the stolen watch and hold it over the river"
      - "“Drop the crossbow, or I drop the watch.”"
      - "bargain with the watch"
    name-the-doubt:
      - "“Have you ever let one of us go?”"
      - "“Has anybody ever got away?”"
      - "play on the kid's guilt"
      - "“You're not a killer, and we both know it.”"
      - "“How many have you watched die? Did you never spare one?”"
      - "I press on {{ apprentice }}'s doubts about the nurse"
      - "“You could say that you missed.”"
      - "I ask whether {{ apprentice }} has ever shown mercy"
      - "“You let one go before, didn't you?”"
      - "“You hate this as much as I do.”"
      - "I remind {{ apprentice }} of the doubts from the van"
    walk-at-bolt:
      - "I walk slowly towards the crossbow"
      - "“Go on, then. Shoot me.”"
      - "call the bluff"
      - "I step forward until the tip touches my chest"
      - "I hold my hands out and keep coming"
      - "“If you're going to do it, look me in the eye.”"
      - "I stand my ground and stare {{ apprentice }} down"
      - "I don't flinch, and close the distance one step at a time"
      - "“You won't shoot.” I keep walking."
      - "I put my chest against the arrow"
      - "I calmly approach {{ apprentice }}"
    rush-apprentice:
      - "tackle {{ apprentice }}"
      - "I duck and charge"
      - "I knock the crossbow out of their hands"
      - "I shove {{ apprentice }} into the water"
      - "I dive low and wrestle the weapon away"
      - "disarm the kid and snap the bow"
      - "“Sorry about this.” I hit {{ apprentice }}."
      - "I attack before {{ apprentice }} can fire"
      - "I rush the kid"
      - "grab the crossbow"
      - "I dodge the bolt and knock {{ apprentice }} flat"
    run-home:
      - "I run downhill to my house"
      - "go for the porch light"
      - "“{{ parent }}! Call it off! Say stop!”"
      - "I hammer on my front door and beg {{ parent }} to end this"
      - "I make {{ parent }} withdraw the consent"
      - "“Tell the nurse you've changed your mind!”"
      - "I lead {{ hunter }} home so that {{ parent }} can see what the cure is"
      - "get home and have my family stop the hunt"
      - "“You signed the form! Take it back!”"
      - "I sprint home so that {{ parent }} can cancel it"
      - "only {{ parent }} can call this off, so I head for the house"
    outlast-moon:
      - "I head uphill and keep going until moonset"
      - "climb the ridge"
      - "I only have to last until the moon goes down"
      - "run out the clock"
      - "“You're running late, Nurse.” I keep out of reach."
      - "I stay ahead until twelve minutes past four"
      - "I make for the high ground and stall for time"
      - "I keep running until the nurse changes"
      - "I keep away from the nurse until 4.12"
      - "the nurse has to kill by moonset, so I keep running uphill"
      - "wait out the moon"
    turn-and-maul:
      - "I stop running and attack {{ hunter }}"
      - "kill the nurse"
      - "“You wanted a monster? Here it is.”"
      - "I let the monster out and tear into the hunter"
      - "I turn and fight"
      - "I ambush {{ hunter }} before the bag is open"
      - "go for the throat"
      - "“My turn to hunt.” I spring at the nurse."
      - "I unleash my monster on the nurse"
      - "fight {{ hunter }}"
      - "I stand my ground and rip the nurse apart"
  unlisted:
    friday-moon:
      label: "See how the moon stands"
      like: ["look at the moon", "check the time", "How long until the moon sets?", "I glance at the sky"]
      success: "It is perfectly full, and bright enough to read a label by. It will go down behind the ridge a little after four, and it is not hurrying either."
    friday-plead:
      label: "Call out to the nurse"
      target: hunter
      like: ["“You don't have to do this, Nurse!”", "“Can't we talk about it?”", "“Why won't you leave me alone?”", "shout at {{ hunter }} to give up"]
      success: "“Save your breath, dear,” calls {{ hunter }}. The voice carries beautifully, without being raised. “You'll want it for the hill.”"
    friday-bag:
      label: "Think what is in the long bag"
      like: ["What is in the nurse's bag?", "look at the long bag", "“What have you got in there?”", "I try to see what weapons the nurse carries"]
      success: "It is canvas, much mended, and as long as a leg. Small glass things chink in it, and something with a wooden handle sticks out at one end."
    friday-ask-move:
      label: "Ask {{ apprentice }} to stand aside"
      target: apprentice
      when: [wins 1 or losses 1, wins 0 or losses 0]
      like: ["“Please let me past.”", "“Don't shoot!”", "I put my hands up", "“Where's the nurse?”"]
      success: "“Nurse is ten minutes back. I'm to keep you here, or do a leg.” The point of the bolt is drawing very small circles. {{ apprentice }} has never been left alone with one before."
    friday-name-beast:
      label: "Tell the nurse what you know"
      target: hunter
      when: [wins 2+ or losses 1+, losses 2+ or wins 1+]
      like: ["“I know what you are, Nurse.”", "“You're a monster too!”", "“I know why you're hunting me.”", "“There is no cure, is there?”"]
      success:
        truth kindred, knows why-you: "“Then you'll know that I can't be late, dear.” The voice has something caught in it, like a hair. The soft shoes have quickened, very slightly."
        truth hired, knows why-you: "“I provide a service, dear, and it's been signed for.” The soft shoes keep their pace. “You'd have to take it up with the customer.”"
        else: "“Guessing, dear? They often do, about now.” The soft shoes keep their pace. “Uphill or down. I don't mind which.”"
  stages:
    - success: "It works. The barking swings away behind you, and breaks up into puzzled yelps. You come out at the far side of the wires with your skin whole, and hours of the night in hand."
      failure: "It does not fool the dogs. They push you through the wires at their own pace, hour after hour, and always downhill, towards the water."
    - success: "It works. The crossbow wavers, and by the time that {{ apprentice }} has it level again you are across the water and in among the trees. It is a long while before the whistle blows."
      failure: "{{ apprentice }} has been drilled for that. You get across the water, but with a bolt humming past your ear, and the whistle already telling the nurse where."
    - success: "It works, and for the first time {{ hunter }} is out of breath. “Oh, well done,” says the nurse, and means it. But it does not end a hunt. A few yards on, a needle goes into your neck."
      failure: "The nurse has seen that one before. The soft shoes do not even change pace. A warm hand takes your shoulder, and a needle goes in."
