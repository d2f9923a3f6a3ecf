served:
  like:
    measure-wound:
      - "I get up and hold my fingers over the cuts to see if they match"
      - "“Show me your arm. I want to see whether I could have done that.”"
      - "inspect the stitches"
      - "I take a close look at {{ mauled }}'s injury"
      - "I check if those gashes could have come from my claws"
      - "“Hold still, {{ mauled }}. I only want to see the marks.”"
    ask-sentence:
      - "“And if I don't show up on Friday?”"
      - "“What does Struck mean, exactly?”"
      - "ask about the penalty"
      - "“You can't make me come. What are you going to do about it?”"
      - "I ask {{ prosecutor }} what they do to people who are found guilty"
      - "“Has anybody ever really been Struck?”"
    hire-rival:
      - "“{{ rival }}, anyone can be a witness. Defend me, and you're the star.”"
      - "I talk {{ rival }} into being my lawyer"
      - "“Put your hand down and take my side. I'll owe you.”"
      - "recruit {{ rival }}"
      - "I flatter {{ rival }}: nobody else is clever enough to win my case"
      - "“I choose {{ rival }} as my defender.”"
    needle-gloves:
      - "“And where were you on Saturday night, {{ prosecutor }}?”"
      - "“Why the gloves? What are you hiding under there?”"
      - "accuse {{ prosecutor }}"
      - "I stand up and demand to know what the twelve of them were doing at that party"
      - "“This is a set-up, and you know it. Who are you covering for?”"
      - "I turn the questions round on {{ prosecutor }}, and keep on until it stings"
    finish-lunch:
      - "I flick the card off my plate and carry on eating"
      - "“Do you mind? You're in my mashed potato.” I pick up my fork."
      - "eat my lunch"
      - "I act as if none of them were there, and chew very slowly"
      - "I stay calm and refuse to give them a reaction"
      - "“See you Friday, then,” I say, and go back to my food"
  unlisted:
    served-deny:
      label: "Say that you did not do it"
      goal: protect
      target: prosecutor
      like: ["“I didn't do it.”", "“I never touched {{ mauled }}. I'm innocent!”", "deny the charge", "“I don't even remember Saturday.”", "I protest that they have the wrong person"]
      success: "“Pleas are taken on Friday,” says {{ prosecutor }}. “I would spend the week finding out whether you have one. Can you tell us where you were at midnight?” The pen waits, and then writes a dash."
    served-ask-victim:
      label: "Ask {{ mauled }} whether it was really you"
      target: mauled
      like: ["“{{ mauled }}, was it me? Did you see my face?”", "ask {{ mauled }} who attacked them", "“Look at me and say that I did this.”", "“What happened to you that night?”"]
      success: "{{ mauled }} looks at {{ prosecutor }}, and gets a nod. “I had gone to look for the bathroom, when without provocation.” A breath, just where a line would end. “The accused.”"
    served-say-sorry:
      label: "Tell {{ mauled }} that you are sorry about the arm"
      goal: mend
      target: mauled
      like: ["“I'm so sorry you got hurt.”", "apologise to {{ mauled }}", "“Does it hurt? Are you all right?”", "“If it was me, I'm sorry.”"]
      success: "“It itches, mostly,” says {{ mauled }}, surprised into it. “The witness is in constant agony,” says {{ prosecutor }}. “Yes,” says {{ mauled }}. “Sorry. That.”"
    served-ask-evidence:
      label: "Ask what evidence the Court has"
      target: prosecutor
      like: ["“What proof have you got?”", "“Who says it was me?”", "ask to see the binder", "I ask what the evidence against me is", "“Why me?”"]
      success: "“One statement. Forty-one stitches. And you went home with blood down your shirt, which we shall be collecting.” {{ prosecutor }} keeps the binder tilted away from you. “We have convicted on less.”"
    served-ask-authority:
      label: "Ask what right the Court has to try anybody"
      target: prosecutor
      like: ["“Who gave you the right? You're just a school club.”", "“What is the Honour Court, anyway?”", "“Shouldn't this be a matter for the police?”", "I call for a teacher to stop this"]
      success: "“Twelve seniors, a bell, and a hundred years of nobody objecting,” says {{ prosecutor }}. The teacher on lunch duty has become very interested in the fire notice."
    served-ask-rival:
      label: "Ask what {{ rival }} saw on Saturday"
      target: rival
      like: ["“What did you even see, {{ rival }}?”", "“Were you at the party at all?”", "ask what {{ rival }} is going to say about me", "“You're enjoying this, aren't you, {{ rival }}?”"]
      success: "“I was in the kitchen. I haven't decided yet what I saw,” says {{ rival }}. “But I know a great deal about you, and the whole school will be there. I'm not wasting that audience.”"
    served-tear-card:
      label: "Tear up the summons"
      goal: harm
      roll: hold-steady
      like: ["I rip the card in half", "tear up the summons", "I crumple the black card and throw it back at {{ prosecutor }}", "“Here's what I think of your court.” I shred it."]
      success: "It is as tough as hide, but it gives. Nobody here has ever seen that done. {{ prosecutor }} has to hunt through the binder for a spare, and lays it down less grandly than the first."
      do: [edge: "the summons that you ruined in public"]
      failure: "The card will not so much as crease. You are still wrenching at it when you hear yourself growl."
      after:
        failure:
          move: worst-conclusion
          why: "You lost your temper in front of the people who will judge it."
          text: "“Note the hands,” {{ prosecutor }} tells the room, and puts the card back on your plate. The nearest table moves, benches and all."
          do: [condition you: "violent"]
    served-ask-helper:
      label: "Ask the room for a defender"
      when: [not won hire-rival]
      like: ["“Will anybody defend me?”", "I look round the cafeteria for somebody to take my side", "“I'll defend myself.”", "ask my friends to stand up for me"]
      success: "“Defenders have been known to be tried next,” says {{ prosecutor }}, and the room studies its food. Only {{ rival }} is still looking about, to see who is looking back."
    served-recall:
      label: "Try to remember Saturday"
      like: ["try to remember Saturday", "I think back to the party", "what is the last thing that I remember?", "could I really have done it?"]
      success: "Music, a staircase, one drink. Then your own ceiling, on Sunday, with a bitter taste in your mouth and no shirt on your back. You were never any good at drinking, but it was only one."
    served-confess:
      label: "Offer to plead guilty now"
      target: prosecutor
      like: ["“Fine. I did it.”", "confess now", "“Maybe it was me. Get it over with.”", "I admit to the mauling"]
      success: "“Pleas are taken on Friday, before the whole school,” says {{ prosecutor }}. “Can you tell us how you did it? Or where?” You cannot. The pen does not even move."
    served-grab-bell:
      label: "Make a grab for the handbell"
      goal: get
      roll: hold-steady
      like: ["grab the bell", "I snatch the handbell off the table", "I try to knock the bell out of their hand", "steal the Court's bell"]
      success: "You get a finger on the clapper before it is whisked away. It is as cold as a tooth, and it is only brass: it would bend. {{ prosecutor }} holds it further off after that."
      do: [edge: "knowing that the bell is only brass"]
      failure: "It clinks once, and your arm stops where it is, stuck out over the table."
      after:
        failure:
          move: worst-conclusion
          why: "You snatched at the Court, with the victim standing by."
          text: "{{ prosecutor }} leaves you like that while the room has a good look at your reach. {{ mauled }} is moved back a yard, for safety."
          do: [condition you: "grabby"]
  otherwise:
    prosecutor:
      - "{{ prosecutor }} takes that down, without appearing to hear it. “Friday. Attendance is not optional, though people do ask.”"
      - "{{ prosecutor }} tugs each glove a little higher. “We are here about your Saturday. Nobody else's is of any interest.”"
    mauled:
      - "{{ mauled }} checks with {{ prosecutor }}, and is not given permission. “I'm only here to be looked at,” {{ mauled.they }} whisper{{ mauled.s }}, holding the arm out a bit."
      - "{{ mauled }} flinches at your voice. “There's forty-one. The nurse said she'd never seen marks that shape.”"
    rival:
      - "{{ rival }} is counting the house. “The whole school, on Friday. I do hope that I get a decent amount of time.”"
      - "“Shh, I'm being seen,” says {{ rival }}. “Do you know who gets the longest speech at these things? It isn't the witnesses.”"
    friend:
      - "{{ friend }} is staring at the stitches. “Would your hand even make those? You could check.”"
      - "{{ friend }} leans in, hardly moving a lip. “All twelve of them were at that party. Has anybody asked what they were doing?”"
  swaying:
    prosecutor: {success: "It goes home. {{ prosecutor }} loses the place in the binder, and has to hunt for it in front of everybody. “Noted,” {{ prosecutor.they }} say{{ prosecutor.s }}. “The summons stands.”", failure: "{{ prosecutor }} waits until you have finished, and turns a page. “The accused will have an opportunity on Friday.”"}
    mauled: {success: "It reaches {{ mauled }}, who looks at your face for the first time, and seems puzzled by it. Then a grey glove comes down on the good shoulder.", failure: "{{ mauled }} edges behind {{ prosecutor }}, holding the stitched arm. “I'm not supposed to be talked to.”"}
    rival: {success: "That interests {{ rival }}, who stops playing to the room and has a proper look at you. “Keep talking,” {{ rival.they }} say{{ rival.s }}. “I could be persuaded of all sorts of things.”", failure: "{{ rival }} is enjoying this far too much to listen. “Save it for Friday. I want to see you say it under the lights.”"}
  doing: {success: "It comes off, with the whole cafeteria watching, and nobody screams. The Court had expected you to sit still. The black card is still there, but one or two people have dared to look up.", failure: "It goes wrong, and cutlery rings on the floor of a silent room. {{ prosecutor }} looks at the clock, and writes down the time."}

the-wash:
  going:
    - "I go home and look for the clothes that I wore to the party"
    - "find my shirt"
    - "If I did it, there will be blood on my things. I check the laundry."
    - "I want to ask {{ parent }} what state I came home in"
    - "head home and search my room for evidence"
    - "I get to that shirt before the Court does"
  like:
    spread-shirt:
      - "I hold the shirt up to the light and study the stains"
      - "“Let me see it first.” I lay it flat on the floor."
      - "inspect the shirt"
      - "I check the cloth for rips and marks"
      - "I look at how the blood got there"
      - "“Help me look at this properly.”"
    taste-it:
      - "I lick the dried blood"
      - "taste the stain"
      - "I press the shirt to my face and breathe in, trying to remember"
      - "I shut my eyes, hold the cloth, and let it show me that night"
      - "I gaze into the abyss through the blood"
      - "I sniff it to find out whose it is"
    say-dont-know:
      - "“I don't know if I did it. I can't remember anything.”"
      - "“There's something you should know about me. I'm not human.”"
      - "come clean"
      - "I tell {{ parent }} what I really am"
      - "“I'm a monster, and I'm scared that it was me.”"
      - "I sit on the steps and tell {{ parent }} everything, blackout and all"
    keep-shirt:
      - "“Don't. If you wash it, we'll never know.”"
      - "“Put the bleach down and give me the shirt. Please.”"
      - "ask for the shirt"
      - "I persuade {{ parent }} that it might prove me innocent"
      - "I put my hand over the bottle and say that I need the evidence"
      - "“I need that for Friday. Trust me.”"
    out-the-chute:
      - "I grab the shirt and bolt"
      - "climb out the coal chute"
      - "I stuff it under my jumper and slip out the back way before the Court comes in"
      - "“Stall them!” I take the shirt and run."
      - "I whip it out from under the bleach and get out of the cellar"
      - "sneak the evidence out of the house"
  unlisted:
    wash-ask-sunday:
      label: "Ask {{ parent }} how you came home"
      target: parent
      like: ["“How did I get home that night?”", "“What did you see on Sunday morning?”", "ask what state I was in", "“Who brought me back? Did I say anything?”"]
      success: "“Gone one, and like a sack. You weren't drunk, I know drunk. I couldn't wake you.” {{ parent }} grips the bottle. “There was somebody with you. I'm not going into that, not while there's still a shirt.”"
    wash-ask-believe:
      label: "Ask whether {{ parent }} thinks that you did it"
      target: parent
      like: ["“Do you think I did it?”", "“You believe me, don't you?”", "“Are you afraid of me?”", "ask if {{ parent }} thinks I'm guilty"]
      success: "“I think that you're mine,” says {{ parent }}. “I drove two towns over to buy bleach, so I don't know what else I think. You could tell me something true. That might help.”"
    wash-ask-why:
      label: "Ask why {{ parent }} hid the shirt"
      target: parent
      like: ["“Why did you hide it from me?”", "“Why haven't you washed it yet?”", "“What are you doing down here with that?”", "ask why {{ parent }} said nothing all week"]
      success: "“Because if I wash it, I've decided that it was you. And if I don't, somebody finds it.” {{ parent }} nudges the bucket with a foot. “I couldn't even look at it, on my own.”"
    wash-other-shirts:
      label: "Ask about the other shirts behind the boiler"
      target: parent
      like: ["“Whose are those other shirts?”", "“Has this happened before?”", "ask about the rest of the clothes behind the boiler", "“How many times have you cleaned up after me?”"]
      success: "“Mud, mostly. Feathers, once.” {{ parent }} does not look round at them. “You come in, and I don't ask. There's never been a person's name to go with one before.”"
    wash-hug:
      label: "Put an arm round {{ parent }}"
      goal: mend
      target: parent
      like: ["I hug {{ parent }}", "“Thank you for trying to protect me.”", "“It's going to be all right.” I squeeze their shoulder.", "comfort {{ parent }}"]
      success: "{{ parent }} goes stiff, and then leans on you, with the bottle held out to one side. “You used to come home with grass stains,” {{ parent.they }} say{{ parent.s }}. “I used to complain.”"
    wash-say-pour:
      label: "Tell {{ parent }} to go ahead and bleach it"
      target: parent
      like: ["“Do it. Pour the bleach.”", "destroy the shirt", "“Let's burn it and never speak of it.”", "I help get rid of the evidence"]
      success: "{{ parent }} gets between you and the shirt. “If it's done, I'll do it, and it won't be on you.” The bottle tilts, and stops. “Only be sure. After this, it can't tell anybody anything.”"
    wash-listen-door:
      label: "Listen to who is on the doorstep"
      when: [beats 2+]
      like: ["I listen at the top of the cellar stairs", "“Who's that at the door?”", "peek at who is ringing", "“Don't answer it. How many are there?”"]
      success: "Three pairs of school shoes, and the rustle of a bag being shaken open. They sound prepared to wait all evening. The only other way out of here is the coal chute."
    wash-say-innocent:
      label: "Tell {{ parent }} that it was not you"
      target: parent
      like: ["“I didn't do it.”", "“It's not what it looks like.”", "swear to {{ parent }} that I am innocent", "“Somebody is framing me.”", "“It was only a nosebleed.”"]
      success: "“Do you know that, or do you hope it?” {{ parent }} waits, and sees the answer. “No. Well, there's the shirt. It was there, whatever you remember.”"
    wash-ask-whose:
      label: "Ask whose blood it is"
      target: parent
      like: ["“Whose blood is that?”", "“Is it mine?”", "ask if I was hurt when I came home", "“Is that {{ mauled }}'s blood?”"]
      success: "“It isn't yours. I went over you with a torch, hoping.” {{ parent }} shifts the bottle to the other hand. “I never thought that I'd be sorry not to find a hole in you.”"
    wash-hand-over:
      label: "Suggest giving the shirt to the Court"
      target: parent
      like: ["“Let the Court have it.”", "answer the door", "“I've nothing to hide. Let them in.”", "“We should take it to the police.”"]
      success: "{{ parent }} gets in front of the stairs. “Half the police wore that armband. Whoever you give it to, it'll say what the Court wants. It stays with us, or it goes in the bucket.”"
  otherwise:
    parent:
      - "{{ parent }} is reading the back of the bottle again. “It says that it gets out anything. Give me a reason not to, if you've got one.”"
      - "The boiler fires, and {{ parent }} jumps. “Four days I've had that shirt down here. It looks different under the bulb.”"
  swaying:
    parent: {success: "It gets through. {{ parent }} lowers the bottle as far as the rim of the bucket, and looks at you instead of the stain. “I'm listening. I haven't said that I won't pour.”", failure: "{{ parent }} has had since Sunday to think of everything that you might say. “Don't,” {{ parent.they }} say{{ parent.s }}, and take{{ parent.s }} a fresh grip on the bleach."}
  doing: {success: "It works, and makes no noise that would carry upstairs. {{ parent }} watches your hands the whole time, and seems relieved at how ordinary they look.", failure: "It goes wrong in the bad light, and coal comes rattling down the heap. {{ parent }} looks at the ceiling, and does not breathe."}

scene-of-crime:
  going:
    - "I go back to where the party was"
    - "visit the scene of the crime"
    - "I want to see the place where {{ mauled }} got hurt"
    - "Somebody must have taken pictures on Saturday. I try {{ popular }}'s house."
    - "Maybe walking through the house will jog my memory"
    - "head to {{ party_house }} and look for clues"
  like:
    climb-out:
      - "I follow the blood up the attic stairs"
      - "climb on to the roof"
      - "I go out of the window and search the slates"
      - "I want to see where that trail starts"
      - "I crawl down to check the gutter"
      - "“I'm going upstairs to look.” I track the drips."
    ask-crush-stairs:
      - "“You saw me on Saturday. How was I acting?”"
      - "“{{ crush }}, what's the last thing you saw me do?”"
      - "ask {{ crush }} about the party"
      - "“Was I drunk? Who gave me that drink?”"
      - "I ask {{ crush }} to fill in the gaps in my memory"
      - "“Do you think I did it, {{ crush }}?”"
    win-crush:
      - "“I need one person on my side on Friday. Will you be there?”"
      - "“You don't have to be scared of me. Tell them who I really am.”"
      - "ask {{ crush }} to testify"
      - "I keep my distance and gently ask {{ crush }} to stand up for me"
      - "I beg {{ crush }} to vouch for me in court"
      - "“You know me. I would never hurt you. Please help me.”"
    collect-from-popular:
      - "“You owe me, {{ popular }}. I want the pictures.”"
      - "I spend my String on {{ popular }} to get the photo"
      - "call in my debt"
      - "“Remember what I did for you? Send me that photo and we're even.”"
      - "I use what I have on {{ popular }}"
      - "I cash in the favour that {{ popular }} owes me"
    bargain-photo:
      - "“Stop deleting. Show me the pictures from midnight.”"
      - "“A kid was maimed in your house. Shall I ring the police?”"
      - "ask to see the photos"
      - "I warn {{ popular }} that destroying evidence is a crime"
      - "I lean on {{ popular }} until I get a look at the camera roll"
      - "“Is there one of me? Let me have it and I'll keep your name out of this.”"
    grab-phone:
      - "I snatch the phone out of {{ popular }}'s hand and run"
      - "take the phone"
      - "I swipe the mobile and bolt myself in the toilet to go through it"
      - "“Give me that!” I lunge for the phone."
      - "I wrestle it away before any more get deleted"
      - "I nick the phone and send myself the pictures"
  unlisted:
    party-ask-deleting:
      label: "Ask why {{ popular }} is deleting the photographs"
      target: popular
      like: ["“Why are you deleting those?”", "“Who told you to clean up?”", "ask what {{ popular }} is hiding", "“What does the Court not want me to see?”"]
      success: "“The Court likes there to be one version of things.” The thumb keeps going. “I don't look, I just press. All I want is for nobody official to ask whose house it was.”"
    party-ask-scream:
      label: "Ask what {{ popular }} saw when the scream came"
      target: popular
      like: ["“Where were you when {{ mauled }} screamed?”", "“What did you see that night, {{ popular }}?”", "ask {{ popular }} what happened at midnight", "“Did anyone actually see me do it?”"]
      success: "“I was being photographed. It came from overhead, and somebody turned the music up.” {{ popular }} drops a shoe into the bag. “Then there were armbands on the stairs, telling us what we'd seen.”"
    party-ask-attic:
      label: "Ask who was in the attic"
      target: popular
      like: ["“Who went up to the attic?”", "“What was going on upstairs?”", "“Whose blood is that on the stairs?”", "ask about the attic"]
      success: "“The Court borrowed it. They brought their own candles.” {{ popular }} steps over the drips without looking down. “I haven't been up since. Go and look, if you must. It's a long way down.”"
    party-sniff-cup:
      label: "Sniff the cup that you drank from"
      like: ["sniff my cup", "I look for the drink that I had", "I taste the white stuff in the bottom of the cup", "check whether my drink was spiked"]
      success: "It is under the coats. Flat cola, and something chalky and bitter that numbs the inside of your nose. {{ crush }} is watching you as if {{ crush.they }} remembered that cup."
    party-help-tidy:
      label: "Help {{ popular }} to clear up"
      goal: mend
      target: popular
      like: ["I hold the bin bag open", "“Need a hand with the mess?”", "help tidy", "I pick up some cups and go through the rubbish"]
      success: "You get cans, crisps, and the empty box from a dozen candles. “This doesn't make us friends,” says {{ popular }}, who now has both thumbs free for the phone."
    party-retrace:
      label: "Try to remember the party"
      like: ["I retrace my steps through the house", "try to remember", "I stand where I stood on Saturday and think back", "I walk from room to room to see if anything comes back"]
      success: "The front door, yes. The stairs, with {{ crush }} on them. A cup in your hand, and a great wish to find your coat. After that it is like any house that you have never been in."
    party-say-drugged:
      label: "Say that you think you were drugged"
      like: ["“I think somebody drugged me.”", "“One drink doesn't wipe out a whole night.”", "“{{ prosecutor }} spiked my drink, I'm sure of it.”", "tell them that I was set up"]
      success: "“Not at my party,” says {{ popular }}, too quickly. {{ crush }} has gone very still. “It would explain the forgetting,” {{ crush.they }} say{{ crush.s }}. “It doesn't say what you did while you forgot.”"
    party-pocket-cup:
      label: "Pocket the cup"
      goal: get
      like: ["take the cup as evidence", "I wrap the cup in a napkin and keep it", "pocket the cup", "I save my cup from the bin bag"]
      success: "You scrape a little of the white crust into a twist of napkin. It may show why you cannot remember. It cannot show where you were at midnight, and that is what the Court will ask."
    party-ask-coat:
      label: "Ask why {{ crush }} left without a coat"
      target: crush
      like: ["“Why did you leave your coat here?”", "“What are you doing here, {{ crush }}?”", "ask why {{ crush }} left in such a hurry", "“Hi, {{ crush }}. Are you all right?”"]
      success: "“They turned us all out on to the lawn, straight after the scream. I walked home in my sleeves.” {{ crush }} tries to smile. “I looked for you on the lawn. I looked twice.”"
  otherwise:
    popular:
      - "“Mm,” says {{ popular }}, deleting. “If this ever gets as far as the police, my parents will come home from Portugal.”"
      - "{{ popular }} holds up a finger, and gets rid of six more. “Somebody was taking pictures all night. On my phone. The cheek.”"
    crush:
      - "{{ crush }} starts to speak, and does up a button on the coat instead. “I was with you, you know. Nearly up to when it happened.”"
      - "{{ crush }} is watching your hands. “Sorry. They've been asking who'll speak for you on Friday. It's all that I can think about.”"
    friend:
      - "{{ friend }} is looking up the attic stairs. “Those drips came from somewhere.”"
      - "“Later,” says {{ friend }}, and nods at the phone. “That's your Saturday, going in the bin.”"
  swaying:
    popular: {success: "It gets through, and the thumb stops over the screen. “You've got until I'm bored,” says {{ popular }}, who has not let go of the phone.", failure: "{{ popular }} does not even look up. “I've had the Court in my kitchen,” {{ popular.they }} say{{ popular.s }}. “You'll have to do better than that.”"}
    crush: {success: "It reaches {{ crush }}, whose shoulders come down an inch. “That sounds like you,” {{ crush.they }} say{{ crush.s }}. “I'd been forgetting what you sound like.”", failure: "{{ crush }} wants to believe you, and cannot manage it with those drips on the stairs. The coat stays between you."}
  doing: {success: "It works, in among the cans and the trodden crisps. {{ popular }} looks up from the phone to see what you are at, and for that long nothing gets deleted.", failure: "It comes to nothing: the floor is still sticky from Saturday, and you bring down a stack of cans. “I'd done that corner,” says {{ popular }}."}

star-witness:
  going:
    - "I go and talk to {{ mauled }} without the Court around"
    - "find the victim"
    - "Only one person really knows who did it. I track down the first-year."
    - "I wait until {{ mauled }} is unguarded"
    - "I want to hear it from {{ mauled }}, face to face"
    - "corner the witness and get the real story"
  like:
    bind-arm:
      - "I pick up the gauze and hand it back. “Want some help with that?”"
      - "“You're making a mess of that. Here, let me.”"
      - "dress the wound"
      - "I kneel down and gently wrap the arm"
      - "I change the bandage, and look at the cuts while I do"
      - "“Can I see your arm? I'll be careful.”"
    touch-stitches:
      - "I lay my fingertips on the wound and open my mind"
      - "touch the stitches"
      - "I reach for the memory in the scar"
      - "I gaze into the abyss, holding the injured arm"
      - "“Hold still.” I feel along the cuts for a vision of that night."
      - "I use my power to see what {{ mauled }} saw"
    ask-the-reward:
      - "“What are they giving you for this?”"
      - "“What's in it for you?”"
      - "ask about the bribe"
      - "“Why are you going along with them?”"
      - "I ask whether the Court offered {{ mauled }} a place"
      - "“Is {{ prosecutor }} paying you, or threatening you?”"
    draw-it-out:
      - "“If it was me, I need to know. Tell me what really happened.”"
      - "“Forget the script. I won't be angry, whatever it is.”"
      - "ask for the truth"
      - "I sit down at a distance and softly ask about the part that was left out"
      - "“Was it really me? Please. I can't remember.”"
      - "I promise {{ mauled }} that I only want to know, even if I'm guilty"
    break-witness:
      - "“They're using you. On Monday they won't know your name.”"
      - "“Those aren't your friends. You're an exhibit.”"
      - "intimidate {{ mauled }}"
      - "I call {{ mauled }} a liar, coldly, until something cracks"
      - "I tell the kid that the Court will throw them away once I'm convicted"
      - "“Do you really think that they like you?”"
  unlisted:
    bleachers-reassure:
      label: "Show {{ mauled }} that you mean no harm"
      goal: mend
      target: mauled
      like: ["“I'm not going to hurt you.”", "I put my hands up and stay where I am", "“Please don't scream.”", "calm {{ mauled }} down", "“I just want to talk.”"]
      success: "“It says here that you'll say that.” But {{ mauled }} stays put, nursing the arm. “I'm supposed to change the dressing myself. It really needs two hands.”"
    bleachers-ask-author:
      label: "Ask who typed the statement"
      target: mauled
      like: ["“Who wrote that for you?”", "“Why do you need a script, if it's true?”", "ask about the typed sheet", "“What are you rehearsing?”"]
      success: "“It's my own words. {{ prosecutor }} just had them first.” {{ mauled }} frowns at the page. “I keep going wrong at ‘bathroom’.”"
    bleachers-ask-pain:
      label: "Ask how the arm is"
      goal: mend
      target: mauled
      like: ["“Does it hurt?”", "“I'm sorry about your arm.”", "ask how {{ mauled }} is feeling", "“Are you okay? Are you sleeping?”", "apologise"]
      success: "“It's worse at night. I keep dreaming that it's windy.” {{ mauled }} sniffs. “Everybody wants to see it. Hardly anybody asks that.”"
    bleachers-ask-minder:
      label: "Ask about the minder"
      target: mauled
      like: ["“Why do they have somebody guarding you?”", "“How long until your minder's back?”", "“Do they ever leave you alone?”", "ask who is watching {{ mauled }}"]
      success: "“It's only as far as the fountain. There's a rota.” {{ mauled }} sounds proud of that. “It's in case I get confused, and tell it differently.”"
    bleachers-ask-afraid:
      label: "Ask whether {{ mauled }} is afraid of you"
      target: mauled
      like: ["“Are you scared of me?”", "“Who are you really frightened of?”", "ask why {{ mauled }} is shaking", "“Do I look like somebody who would do that?”"]
      success: "{{ mauled }} has to think. “I'm frightened of getting it wrong on Friday. I've got people to sit with now.”"
    bleachers-snatch-sheet:
      label: "Snatch the typed sheet"
      goal: get
      roll: hold-steady
      like: ["I grab the statement out of their hand", "snatch the script", "I take the sheet away and tear it up", "“Try it without this.” I pull the paper away."]
      success: "You have it long enough to see that it was typed on Sunday, at four in the morning. Then {{ mauled }} claws it back, smooths it, and cannot find the place."
      do: [edge: "the hour at which the statement was typed"]
      failure: "{{ mauled }} sits on it, and you are left looming, with one hand out."
      after:
        failure:
          move: worst-conclusion
          why: "You grabbed at somebody with forty-one stitches."
          text: "“That's just how it says you did it,” {{ mauled }} whispers. “‘Lunged.’ I wasn't sure what it meant.”"
          do: [regard mauled -1: "you lunged for the typed statement"]
    bleachers-accuse:
      label: "Suggest that it was {{ prosecutor }}"
      target: mauled
      like: ["“It was {{ prosecutor }}, wasn't it?”", "“Did somebody on the Court do this to you?”", "ask if {{ prosecutor }} is the real attacker", "“Who are you covering for?”"]
      success: "{{ mauled }} looks up and down the sheet. “‘The Court was at all times elsewhere,’” {{ mauled.they }} read{{ mauled.s }}. “You can't just guess at me. They said you'd try guessing.”"
    bleachers-ask-roof:
      label: "Ask what {{ mauled }} was doing on the roof"
      target: mauled
      like: ["“What were you doing on the roof?”", "“There's no bathroom in the attic.”", "ask where it happened", "“Why did you go upstairs that night?”"]
      success: "“I had gone to look for the bathroom.” {{ mauled }} has turned pink. “It's a big house. I'm not to say anything that isn't typed, not unless I really trust the person.”"
    bleachers-offer-friend:
      label: "Offer to look after {{ mauled }}"
      target: mauled
      goal: mend
      like: ["“I can protect you from them.”", "“You can sit with me. You don't need the Court.”", "offer to be {{ mauled }}'s friend", "“I won't let them hurt you.”"]
      success: "“You're going to be Struck on Friday,” {{ mauled }} points out. “You won't be able to get into the cafeteria.” But {{ mauled.they }} {{ mauled.have }} stopped reciting."
    bleachers-hide:
      label: "Get out of the minder's sight"
      like: ["hide from the minder", "I duck further under the bleachers", "keep an eye out for the minder", "I crouch where the guard can't see me"]
      success: "You fold yourself in among the struts, where only {{ mauled }} can see you. It will do until somebody bends down. It also makes you a good deal smaller, and {{ mauled }} breathes more easily."
  otherwise:
    mauled:
      - "{{ mauled }} runs a finger down the sheet, and does not find that on it. “They're being really nice to me. There's going to be a present, after.”"
      - "{{ mauled }} listens for the minder instead. “The Court never asks what I remember. They just tell me.”"
    friend:
      - "{{ friend }} is keeping an eye on the doors. “Be quick, and be kind. That's only a kid.”"
      - "{{ friend }} nods at the typed sheet. “Nobody learns all that for nothing. Ask what the fee is.”"
  swaying:
    mauled: {success: "It gets through. {{ mauled }}'s finger slips off the line that it was keeping, and does not go back. “You're not like it says here,” {{ mauled.they }} whisper{{ mauled.s }}.", failure: "{{ mauled }} holds the typed sheet up like a shield. “I have nothing to add to my statement,” {{ mauled.they }} read{{ mauled.s }}."}
  doing: {success: "It works, and quietly enough that nothing carries down the gym. {{ mauled }} has watched it all from behind the typed sheet, and has not shouted.", failure: "There is no room for it under the bleachers. You hit a strut, and the whole stand hums. {{ mauled }} shrinks back over the bad arm."}

the-charter:
  going:
    - "I go and ask {{ teacher }} for help with the trial"
    - "look up the Court's rules"
    - "There has to be a loophole. A teacher would know."
    - "I stay behind after class to talk to {{ teacher }}"
    - "Has anyone ever been found innocent? I want to find out how."
    - "research the history of the Honour Court"
  like:
    ask-outcast-saw:
      - "“{{ outcast }}, did you see anything on Saturday?”"
      - "“Were you anywhere near that party?”"
      - "question {{ outcast }} about the mauling"
      - "I go to the back row and ask what {{ outcast }} knows about that night"
      - "“You notice everything. What happened to {{ mauled }}?”"
      - "I ask if {{ outcast }} witnessed the attack"
    watch-the-glass:
      - "I walk to the door and look {{ prosecutor }} in the eye"
      - "stare down {{ prosecutor }}"
      - "“Enjoying the view?” I say through the glass"
      - "I wave at {{ prosecutor }} and pull a face"
      - "“Go away. I'm in detention.” I stand right up against the pane."
      - "I get a close look at {{ prosecutor }} through the window in the door"
    rehearse:
      - "“You've been through it. What happens at the trial?”"
      - "“How did you get off with a warning? Any tips?”"
      - "practise with {{ outcast }}"
      - "I ask {{ outcast }} to coach me for Friday"
      - "“How do I beat the bell?”"
      - "we hold a mock trial at the back of the room"
    shame-teacher:
      - "“You were one of them. Whose life did you ruin?”"
      - "I point at the armband. “No Honour Court? Then what's that?”"
      - "shame {{ teacher }}"
      - "“Who did you vote against, when you wore that?”"
      - "I call {{ teacher }} a coward for letting this go on"
      - "“You're going to let them do it again, aren't you? Just like you did.”"
    borrow-book:
      - "“Could I read that book? It's for a history project.”"
      - "“Let me see the charter. Nobody has to know.”"
      - "read the charter"
      - "I ask {{ teacher }} to leave the rule book where I might find it"
      - "“Is there a loophole? There must be something in the rules.”"
      - "I persuade {{ teacher }} to lend me what is in the drawer"
  unlisted:
    detention-ask-beaten:
      label: "Ask whether anybody has ever beaten the Court"
      target: teacher
      like: ["“Has anyone ever won?”", "“How do I beat them?”", "ask if anybody was ever acquitted", "“What would you do, in my place?”"]
      success: "“If there were such a body, nobody would ever have got off by saying that they didn't do it.” {{ teacher }} glances at the drawer. “But it would have rules, and be unable to break them.”"
    detention-ask-staff:
      label: "Ask why the staff do not stop it"
      target: teacher
      like: ["“Why don't the teachers do anything?”", "“Can't you go to the head?”", "ask {{ teacher }} to call off the trial", "“You're an adult. Stop them.”"]
      success: "“The head rang the bell in 1989. The chair of governors kept the binder.” {{ teacher }} straightens a pile of marking. “To whom would you like me to complain?”"
    detention-ask-lock:
      label: "Ask why {{ teacher }} locked the door"
      target: teacher
      like: ["“If there's no Court, why lock the door?”", "“Are you afraid of them?”", "“Can {{ prosecutor }} hear us?”", "ask why we are locked in"]
      success: "“Draughts,” says {{ teacher }}, loudly. And then, with {{ teacher.their }} back to the glass: “Every word. If you want something from me, make it sound like schoolwork.”"
    detention-ask-charge:
      label: "Ask what {{ outcast }} was tried for"
      target: outcast
      like: ["“What did they try you for?”", "“What had you done, {{ outcast }}?”", "ask why {{ outcast }} got a warning", "“Why do you still eat alone?”"]
      success: "“Lowering the tone.” {{ outcast }} picks at the desk. “That was two years ago, and the bus still shuts on my bag. I remember every minute, if you want taking through it.”"
    detention-ask-undo:
      label: "Ask whether being Struck can be undone"
      target: teacher
      like: ["“Can it be reversed, if I'm Struck?”", "“Is there an appeal?”", "ask what becomes of the Struck", "“Couldn't I just leave town?”"]
      success: "“Buses have doors,” says {{ teacher }}. “So does the room where one would lodge an appeal. Whatever you are going to do, do it on Friday, in front of everybody.”"
    detention-offer-lunch:
      label: "Offer to eat lunch with {{ outcast }}"
      goal: mend
      target: outcast
      like: ["“You can eat with me.”", "“I'm sorry they did that to you.”", "I sit down next to {{ outcast }}", "offer to be {{ outcast }}'s friend"]
      success: "“You'd be bad for my reputation,” says {{ outcast }}, but moves a bag off the next chair. “I'm good company. I see all sorts of things. People assume that I stay in on Saturdays.”"
    detention-ask-voss:
      label: "Ask about the grey man by the bins"
      target: teacher
      like: ["“Who was Peter Voss?”", "“Who is that man by the bins?”", "ask about the last person who was Struck", "“Did you know Peter Voss?”"]
      success: "“I have never heard the name,” says {{ teacher }}. On the desk is a second packet of sandwiches, which goes out to the bins every day at one."
    detention-ask-prosecutor:
      label: "Ask what they know about {{ prosecutor }}"
      like: ["“What do you know about {{ prosecutor }}?”", "“I think {{ prosecutor }} is hiding something.”", "ask why {{ prosecutor }} wears gloves", "“Why is {{ prosecutor }} so keen to convict me?”"]
      success: "“A model pupil,” says {{ teacher }}, towards the door. “Never wore gloves before Sunday,” says {{ outcast }}. “You could go and have a look. They're just the other side of that glass.”"
    detention-not-coming:
      label: "Tell the door that you are not coming out"
      when: [beats 2+]
      goal: protect
      like: ["“Don't open it.”", "barricade the door", "I wedge a chair under the handle", "“Please don't hand me over.”"]
      success: "{{ teacher }} sits down again, slowly. “A detention is a detention,” {{ teacher.they }} call{{ teacher.s }}. And, to you: “That is worth about two minutes. Ask for what you came for.”"
    detention-swipe-book:
      label: "Slip a hand into the drawer"
      goal: get
      roll: hold-steady
      like: ["steal the charter", "I grab the book out of the drawer", "I swipe the charter while {{ teacher }} watches the door", "pocket the old armband"]
      success: "The charter is chained to the desk, and locked with a clasp. But the old armband comes away in your hand, and {{ teacher }} sees it go, and looks lighter."
      do: [edge: "an old Court armband"]
      failure: "The drawer shuts on your fingers, with {{ teacher }}'s knee behind it."
      after:
        failure:
          move: take-a-string
          why: "{{ prosecutor }} was watching through the glass."
          text: "“You might have asked,” {{ teacher }} mutters, and lets you have your hand back. Beyond the glass, {{ prosecutor }} is already writing it down."
          do: [string prosecutor you: "you were seen with your hand in the drawer"]
  otherwise:
    teacher:
      - "“This is a detention,” says {{ teacher }}, towards the door. The drawer has somehow come another inch open. “I can only discuss homework.”"
      - "{{ teacher }} is rubbing one sleeve, just where an armband would go. “We were seventeen. We thought that it was an honour to be asked.”"
    outcast:
      - "{{ outcast }} goes on drawing something with a ruler. “It's the bell that gets you. I wish that somebody had made me practise.”"
      - "{{ outcast }} waits to be sure that it was {{ outcast.them }} you meant, and by then it is too late. “I get about a lot, on Saturdays. People don't look up.”"
    friend:
      - "{{ friend }} is trying to read the charter upside down. “We need five minutes with that.”"
      - "{{ friend }} has one eye on the door. “{{ prosecutor }} hasn't blinked yet. Somebody ought to go and look back.”"
  swaying:
    teacher: {success: "It tells on {{ teacher }}, who moves to stand between the drawer and the glass. “I did not hear that,” {{ teacher.they }} say{{ teacher.s }}, very low. “Go on, and make it sound like schoolwork.”", failure: "{{ teacher }} glances at the glass in the door, and stiffens. “There is no Honour Court. I believe that I said so.”"}
    outcast: {success: "It works on {{ outcast }}, who gathers up a bag and moves one row nearer. “Nobody's bothered to talk me into anything before. Ask away.”", failure: "{{ outcast }} is not having it. “You never spoke to me until you were in trouble,” {{ outcast.they }} say{{ outcast.s }}, from the back row."}
  doing: {success: "It comes off, while {{ teacher }} takes a great interest in the blackboard. Outside, {{ prosecutor }} shifts from one side of the glass to the other, and has plainly missed it.", failure: "It comes to nothing but a scrape of desks. There is no corner of this room that cannot be seen from the glass in the door."}

the-trial:
  going:
    - "I'm ready. Let's go to the trial."
    - "face the Court"
    - "It's Friday. I walk into the gym with my head up."
    - "Time to end this and clear my name"
    - "I go and tell the whole school what happened on Saturday"
    - "I turn myself in, and take on {{ prosecutor }} in front of the judges"
  like:
    call-crush:
      - "“{{ crush }} speaks for me.”"
      - "I catch {{ crush }}'s eye and hope"
      - "call my witness"
      - "“Please, {{ crush }}. You said that you'd come.”"
      - "I turn to the front row and hold out a hand to {{ crush }}"
      - "I call {{ crush }} to the stand"
      - "“There's one person here who knows me. Tell them.”"
      - "I ask {{ crush }} to stand up and vouch for my character"
      - "ask {{ crush }} to speak for me"
      - "“I have a character witness.”"
      - "“{{ crush }}, now, please.”"
    unleash-rival:
      - "“{{ rival }}, you're on.”"
      - "I let my defender do the talking"
      - "signal {{ rival }}"
      - "“My counsel will answer that.”"
      - "I give {{ rival }} the floor"
      - "“{{ rival }} speaks for me. Go and win it.”"
      - "I sit back while {{ rival }} makes the case for the defence"
      - "I point to my lawyer"
      - "call my defender"
      - "“{{ rival }} is defending me.”"
      - "I hand over to {{ rival }}"
    speak-through-bell:
      - "“I speak for myself.”"
      - "I bite my tongue and talk over the ringing"
      - "defend myself"
      - "“None of that is evidence. It has nothing to do with Saturday.”"
      - "I force my jaw open and make my own case"
      - "“I do. I'm not perfect, but this is not a fair trial.”"
      - "I stand up straight and address the school, bell or no bell"
      - "“Objection!”"
      - "bite my tongue until it bleeds, and speak"
      - "“Nobody needs to. I'll do it myself.”"
      - "I fight the bell and answer for myself"
    try-the-jury:
      - "“Shall we talk about your characters? Let's start with you.”"
      - "I go down the row of judges, airing their dirty laundry"
      - "expose the judges"
      - "“Who are you to judge me? I know what each of you has done.”"
      - "I call all twelve of them hypocrites"
      - "I put the Court itself on trial"
      - "“You cheated, you stole, and you know what you did.”"
      - "I tell the bleachers every rumour that I have heard about the seniors"
      - "tell everyone the judges' secrets"
      - "“None of you twelve is fit to judge anybody.”"
      - "I attack the character of the Court"
    show-exhibit:
      - "I hold up the shirt for everyone to see"
      - "“Then how do you explain this photograph?”"
      - "present my evidence"
      - "I pass the picture from the party round the gym"
      - "“Look at this stain, {{ mauled }}. Does it fit your story?”"
      - "I pull out my proof and put it in front of the witness"
      - "“Exhibit A, for the defence.”"
      - "I show the judges what I found"
      - "show the photo"
      - "show them the bloody shirt"
      - "“I have proof of where I was. Look.”"
    ask-about-armband:
      - "“What size is your new armband?”"
      - "“Tell them what you were promised for saying that.”"
      - "expose the bribe"
      - "I tell the gym that the witness has been bought"
      - "“When do you join the Court, {{ mauled }}? Monday?”"
      - "I bring up the seat that they offered {{ mauled }}"
      - "“Youngest ever member, wasn't that the deal?”"
      - "I ask what {{ mauled }} is being paid"
      - "“They bribed you with a place on the Court.”"
      - "reveal that the witness was promised an armband"
      - "“What do you get for reading that out?”"
    ask-gently:
      - "“Put the paper down. Who was next to you when it happened?”"
      - "“It's all right, {{ mauled }}. Just tell them the truth.”"
      - "question {{ mauled }} kindly"
      - "I crouch down and softly ask what really happened"
      - "“In your own words: who hurt you?”"
      - "I cross-examine the witness as gently as I can"
      - "“Who else was up on that roof?”"
      - "“You don't have to be afraid of them. Was it me?”"
      - "“{{ mauled }}, what really happened on the roof?”"
      - "ask {{ mauled }} to tell the truth"
      - "“Did I attack you, or did I catch you?”"
    raise-saturday:
      - "I gaze into the flame and summon that night"
      - "show them a vision"
      - "I use my power to make everybody see what happened"
      - "“Don't take my word for it. Watch.” I stare into the fire."
      - "I gaze into the abyss"
      - "I pull the lost memory up and throw it on the wall"
      - "I focus on the burning match until Saturday comes back"
      - "I call on the dark to replay the party"
      - "stare into the match"
      - "I try to remember that night, so hard that they all see it"
      - "I conjure up what happened on the roof"
    own-the-wound:
      - "“Guilty.”"
      - "“I did it. And now you're going to hear how.”"
      - "confess"
      - "“Guilty of catching {{ mauled }}, when you sent a child off a roof.”"
      - "I admit that they were my claws, and tell the whole story"
      - "I own up, so that they have to let me finish"
      - "“Yes, I tore that arm. Ask them why I had to.”"
      - "I take the blame, and describe the initiation"
      - "plead guilty"
      - "“Guilty, and by your own charter I may speak until I have finished.”"
      - "I confess, and tell them about the blindfold and the rope"
      - "“I did it.”"
      - "I say that I am guilty"
    bait-the-beast:
      - "I burst out laughing at {{ prosecutor }}"
      - "“Not guilty. It was you, {{ prosecutor }}. Take off the gloves.”"
      - "mock {{ prosecutor }}"
      - "I do an impression of that pompous voice until the temper goes"
      - "“Look at you, with your little bell. You're ridiculous.”"
      - "I goad {{ prosecutor }} into changing in front of everyone"
      - "“Not guilty. Getting angry? Show them your claws.”"
      - "I taunt and provoke until the real monster comes out"
      - "make {{ prosecutor }} lose control"
      - "I keep interrupting {{ prosecutor }} until the claws come out"
      - "“You mauled {{ mauled }} for laughing at you. Well, ha ha.”"
      - "“Not guilty. It was the prosecutor.”"
    take-the-bell:
      - "I rip the bell out of {{ prosecutor }}'s hand"
      - "smash the bell"
      - "I let the monster out and crush that thing"
      - "“I don't plead.” I go for the handbell."
      - "I attack {{ prosecutor }}"
      - "I knock it to the floor and stamp on it"
      - "“This court is adjourned.” I grab the bell."
      - "I lunge before it can ring"
      - "destroy the bell"
      - "I snatch the bell so that there can be no verdict"
      - "I claw the handbell away and break it"
  unlisted:
    trial-look-judges:
      label: "Look along the twelve judges"
      like: ["look at the judges", "I study the faces behind the candles", "does any of the twelve look unsure?", "what are the candles for?"]
      success: "A candle blown out is a vote to acquit. Close to, they are twelve tired seniors with exams coming, and several of them cannot look at {{ mauled }}'s arm."
    trial-watch-prosecutor:
      label: "Watch {{ prosecutor }} closely"
      target: prosecutor
      like: ["I watch {{ prosecutor }} for signs of nerves", "look at the gloves", "does {{ prosecutor }} seem worried?", "size up the prosecution"]
      success: "The gloves are a new pair, buttoned tight. {{ prosecutor }} has not slept since Saturday either, and looks at the clock more often than at you."
    trial-ask-sheet:
      label: "Ask what the plastic sheet is for"
      target: prosecutor
      like: ["“What's the plastic for?”", "“Expecting a mess?”", "look at the sheet under my feet", "ask why I am standing on plastic"]
      success: "“The floor has just been varnished,” says {{ prosecutor }}. “People take it in different ways.”"
    trial-plain-denial:
      label: "Simply deny it"
      when: [wins 1+ or losses 2+, wins 2+ or losses 1+]  # the last stage, when the plea is asked for
      like: ["“Not guilty.”", "plead not guilty", "“I'm innocent.”", "“I didn't do it.”", "“I don't remember.”"]
      success: "The bell rings, and your teeth snap shut on it. “The Court did not catch that,” says {{ prosecutor }}. Everybody who ever stood here has said the same. It will take something else."
    trial-try-leave:
      label: "Look for a way out of the gym"
      like: ["look for a way out", "check the exits", "I try to walk out of the trial", "“I don't recognise this court. I'm leaving.”"]
      success: "There are armbands on both doors, and they would stand aside. “Whoever leaves is Struck in their absence,” says {{ prosecutor }}. “It saves a good deal of candle.”"
  stages:
    - {success: "It works. A mutter goes round the dark bleachers, and one of the twelve candles wavers. “The Court has heard enough about character,” says {{ prosecutor }}, and turns over several pages at once.", failure: "The bell cuts it short, and not a candle flickers. “Nobody speaks for the accused,” says {{ prosecutor }}, and writes that down."}
    - {success: "It tells. {{ mauled }} loses the place on the typed sheet, and the whole gym hears how little there is without it. Two judges put their heads together as the match burns down.", failure: "It gets you nowhere, and uses up the match. {{ mauled }}'s statement stands, word for word as it was typed."}
    - {success: "It lands, and for a moment {{ prosecutor }} forgets to ring. But it is no plea, and it does not settle Saturday. The twelve bend over their candles, to weigh up the whole night.", failure: "It comes to nothing. “The accused declines to plead,” says {{ prosecutor }}, and turns to the twelve candles for the verdict."}
