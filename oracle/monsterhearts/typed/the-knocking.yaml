first-night:
  like:
    quiz-voice:
      - "“If you're really {{ lodger }}, prove it.”"
      - "I lift the flap and ask something that only {{ lodger }} would know"
      - "test the one outside"
      - "“Who sits behind me in maths?”"
      - "I crouch by the door. “Tell me something about school.”"
      - "I question the voice through the letterbox"
    why-me:
      - "“Why did you come to me?”"
      - "“Of all the houses in town, why mine?”"
      - "ask {{ lodger }} why me"
      - "I whisper under the table, “Why didn't you go to your own family?”"
      - "“We're hardly even friends. What made you pick me?”"
      - "I want to know why {{ lodger }} chose to hide here"
    quiet-lodger:
      - "I crawl under the table and hold {{ lodger }}"
      - "“Look at me, not the door. You're safe.”"
      - "comfort {{ lodger }}"
      - "“It's okay. I'm much scarier than whatever that is.”"
      - "I get down on the floor and try to stop the shaking"
      - "I squeeze {{ lodger }}'s hand and distract them from the noise"
    send-it-off:
      - "“Go away. You're not coming in.”"
      - "“Nobody wants you here.”"
      - "tell it to leave"
      - "I yell through the door that it can go back to the woods"
      - "“You are not {{ lodger }}. Get off my step.”"
      - "I say the coldest thing that I can to the thing outside"
    sit-against-door:
      - "I sit with my back to the door until dawn"
      - "barricade the door"
      - "I check the bolt and keep watch all night"
      - "I brace myself against the door and ignore the begging"
      - "I don't answer, and wait it out"
      - "hold the door shut"
  unlisted:
    night-what-is-it:
      label: "Ask {{ lodger }} what is outside"
      target: lodger
      like: ["“{{ lodger }}, what is that out there?”", "“Why does it have your voice?”", "“If you're in here, who's knocking?”", "ask {{ lodger }} what followed them"]
      success: "“It's from the woods. It followed me here.” {{ lodger }} will not look at the glass. “It can't come in unless it's asked. So don't ask it. Not even to be polite.”"
    night-test-lodger:
      label: "Ask the one under the table for proof"
      target: lodger
      like: ["“How do I know that you're the real one?”", "I test the {{ lodger }} under the table", "“What if you're the copy?”", "I look hard at the one holding my ankle"]
      success: "“Look at me.” The face is {{ lodger }}'s, scratched all over. “I can't prove it. Could you? I came to you. That's all I've got.”"
    night-open:
      label: "Reach for the bolt"
      like: ["open the door", "I let it in", "I go to unbolt the back door", "I open the door just a crack"]
      success: "{{ lodger }} hangs on to your leg with both arms, and you stop short of the bolt. “Once it's open, you can't shut it again. Use the letterbox, if you have to. Please.”"
    night-sunday:
      label: "Ask why it has to be until Sunday"
      target: lodger
      like: ["“Why until Sunday?”", "“How long is this going to go on?”", "ask {{ lodger }} what happens on Sunday", "“Will it come back every night?”"]
      success: "“Every night, until Sunday. Then it's over, and I'll go home.” {{ lodger }} says it quickly. “I just know. I'd rather not say how.”"
    night-phone:
      label: "Suggest getting help"
      target: lodger
      like: ["call the police", "“We should ring your family.”", "I go to wake {{ parent }}", "“People are looking for you. We have to tell somebody.”"]
      success: "“No. Anybody else would hear that voice and open the door,” says {{ lodger }}. “Anybody nice. My mother wouldn't last a second.”"
    night-ask-voice:
      label: "Ask the voice what it wants"
      target: door_voice
      like: ["“Who's there?”", "“What do you want?”", "“Are you hurt out there?”", "ask the voice why it wants to come in"]
      success: "“It's me,” says the voice. “I'm so cold. I want to come in.” Something scrapes down the glass, a fingernail or a twig. “Please. Anybody.”"
    night-ask-woods:
      label: "Ask {{ lodger }} what happened on the run"
      target: lodger
      like: ["“What happened to you in the woods?”", "“Where have you been all this time?”", "ask {{ lodger }} about the run", "“How did you get those scratches?”"]
      success: "“I got as far as the fourth marker, and then I got lost.” {{ lodger }} picks at a scratch. “That's all. It's very easy to get lost.” The course is flagged every ten yards."
    night-look-out:
      label: "Try to see who is on the step"
      like: ["I look out of the window", "turn on the porch light", "I shine a torch through the glass", "I try to get a look at whoever is knocking"]
      success: "The frosted pane gives you a height, a pale smear of face, and a running vest. There are twigs in the hair, or the hair is twigs. It moves closer, to be seen better."
    night-arm:
      label: "Find something to fight with"
      like: ["I grab a kitchen knife", "find a weapon", "I pick up the frying pan", "I pour salt along the door"]
      success: "The kitchen offers a bread knife, a pan and half a box of salt. The knocking takes no notice of any of them. “It won't break in,” whispers {{ lodger }}. “It just asks. That's what's so awful.”"
    night-offer-blanket:
      label: "Offer the voice something against the cold"
      target: door_voice
      goal: mend
      like: ["I push some food through the letterbox", "“I can't let you in, but I can pass you a blanket.”", "post a scarf through the flap", "“I'm sorry you're cold.”"]
      success: "You feed a tea towel through the flap, with a biscuit in it, and it is drawn slowly out of your fingers. “Thank you,” says the voice. “It's still so cold.” The knocking begins again."
  otherwise:
    lodger:
      - "{{ lodger }} flinches at the next knock, and loses the thread. “It had to be your house. It couldn't be anybody else's.”"
      - "{{ lodger }} cannot take both eyes off the door. “That bolt's only got two screws. Somebody ought to be leaning on it.”"
    door_voice:
      - "The knocking pauses while you speak, and then goes on. “It's me,” says the voice. “Please. It's me.”"
      - "The letterbox lifts a little. “I can't hear,” says the voice. “Come closer. It's so cold.”"
  swaying:
    lodger:
      success: "It gets through. The grip on your ankle loosens by a finger, and {{ lodger }} looks at you instead of the door. “All right. You're in charge. Only don't open it.”"
      failure: "{{ lodger }} cannot hear anything but the knocking, and only shakes {{ lodger.their }} head, and takes hold of your ankle with the other hand too."
    door_voice:
      success: "It gets through the door. The knocking stops for the length of ten breaths, and the shape in the glass tilts its head. Then it begins again, more softly. It is listening to you now."
      failure: "It makes no difference. The voice waits until you have finished, and says, “Please. It's me,” exactly as before."
  doing:
    success: "It works, and without waking the house. The kitchen feels a little more like yours, and the next knock sounds further off. {{ lodger }} has put {{ lodger.their }} head out from under the table to watch."
    failure: "It goes wrong in the dark, and a chair scrapes. The knocking stops, to listen, and starts again just opposite where you are standing."

the-hollow:
  going:
    - "I go to the woods where {{ lodger }} disappeared"
    - "walk the cross-country route"
    - "I retrace the run while it's light"
    - "I want to see where this thing came from"
    - "head into the trees and look for the spot where {{ lodger }} left the path"
    - "follow the flags round the running course"
  like:
    ask-the-offer:
      - "“What did it offer you?”"
      - "“It asked you to stay? What did it say?”"
      - "ask {{ outcast }} about the deal"
      - "“What do you get if you say yes?”"
      - "I sit by {{ outcast }} and ask what happened last year"
      - "“Why would anybody want to stay here?”"
    pull-spike:
      - "take the iron spike"
      - "I pull the marker out of the ground"
      - "That iron could be a weapon. I wrench it free."
      - "I waggle the stake loose and put it in my bag"
      - "dig up the metal peg"
      - "“I'm having this.” I heave on the spike."
    lie-in-hollow:
      - "I climb down and lie in the moss"
      - "gaze into the abyss"
      - "I stretch out in the bed shape and open my mind"
      - "I put myself where {{ lodger }} lay, and try to feel what happened"
      - "I curl up in the hollow and let it come to me"
      - "reach for the memories of the thing that lives here"
    run-the-trail:
      - "follow the tracks"
      - "I race along the footprints before the way shuts"
      - "I see where the trail out of the hollow leads"
      - "The trees are moving. I run."
      - "I push through the holly and get out of the woods"
      - "I track whoever left here, as fast as I can"
    ask-outcast-watch:
      - "“Come away from here. I need your help.”"
      - "“You said no to it once. Will you stand guard with me on Saturday?”"
      - "recruit {{ outcast }}"
      - "I ask {{ outcast }} to come back to my house"
      - "“Don't stay here. I need you more than it does.”"
      - "I hold out my hand and ask {{ outcast }} to help me watch the door"
  unlisted:
    hollow-looks:
      label: "Ask what the thing looks like"
      target: outcast
      like: ["“What does it look like?”", "“Have you actually seen it?”", "ask {{ outcast }} what lives here", "“What sort of creature is it?”"]
      success: "“Sticks, at first. After an hour it had my eyebrows.” {{ outcast }} touches one. “It's a very good listener. It hasn't got anything of its own to say.”"
    hollow-saw-lodger:
      label: "Ask whether {{ outcast }} saw {{ lodger }} go"
      target: outcast
      like: ["“Did you see what happened to {{ lodger }}?”", "“Were you here on the day of the run?”", "“Which one is the real {{ lodger }}?”", "ask if {{ lodger }} said yes to it"]
      success: "“I had a note for games. I wasn't here.” {{ outcast }} nods at the moss. “Two lay down, and two got up and went off that way. You'd have to follow the prints.”"
    hollow-still-thinking:
      label: "Ask whether {{ outcast }} is still tempted"
      target: outcast
      like: ["“Are you still thinking about it?”", "“Why do you keep coming back here?”", "“Why didn't you say yes?”", "“Are you all right, {{ outcast }}?”"]
      success: "“I had a library book to take back.” {{ outcast }} pats the moss. “I come up most weeks. It's nice to have an offer. It's not as though anybody in town needs me for anything.”"
    hollow-weakness:
      label: "Ask what keeps the thing off"
      target: outcast
      like: ["“How do I stop it?”", "“Does it have a weakness?”", "“Why does nothing grow near the spike?”", "ask if iron hurts it"]
      success: "“It can't come in anywhere unless it's asked. And it hates iron.” {{ outcast }} points to the ring of bare earth where the marker was driven in. “That's why I sit on this side.”"
    hollow-call:
      label: "Call out to the woods"
      like: ["“Hello? Is anybody there?”", "call out to the thing in the woods", "“Show yourself!”", "I shout {{ lodger }}'s name into the trees"]
      success: "After a moment the trees try it back, softly, in several voices, until one of them is nearly yours. “I wouldn't give it any more,” says {{ outcast }}. “It keeps them.”"
    hollow-wreck:
      label: "Tear up the hollow"
      goal: harm
      roll: hold-steady
      like: ["destroy the hollow", "I rip up the moss", "I kick the bed to pieces", "set fire to the hollow"]
      success: "It is too wet to burn and too deep to dig, but you get a strip of moss off it, like a scab. Every tree leans away from you. By the time that you have your breath back, it is healing."
      do: [edge: "woods that have learned to flinch from you"]
      failure: "The moss whimpers, in a child's voice, and you cannot go on."
      after:
        failure:
          move: worst-conclusion
          why: "{{ outcast }} is fond of this place."
          text: "{{ outcast }} kneels and presses the edge flat again. “One thing ever asked me to stay,” {{ outcast.they }} say{{ outcast.s }}, “and you went for it.”"
          do: [regard outcast -1: "you tried to wreck the hollow"]
    hollow-ask-in:
      label: "Ask whether you should let it in"
      target: outcast
      like: ["“Should I open the door?”", "“It's been knocking at my house. What do I do?”", "tell {{ outcast }} about the two of {{ lodger }}", "“What happens if I let it in?”"]
      success: "“There's two, then? So it's got as far as a whole one.” {{ outcast }} sounds almost proud. “Whichever's the real one, you want that one indoors. I'd be very sure, though. It's good at people.”"
    hollow-say-wanted:
      label: "Tell {{ outcast }} that {{ outcast.they }} would be missed"
      target: outcast
      goal: mend
      like: ["“I'd miss you if you stayed here.”", "“You matter to people, you know.”", "“I'm sorry nobody has been kind to you.”", "comfort {{ outcast }}"]
      success: "“That's the sort of thing that it says,” says {{ outcast }}, but takes one hand out of the moss. “It generally follows up with an invitation. Somewhere to be, and a day.”"
    hollow-ask-way:
      label: "Ask the way out"
      target: outcast
      when: [beats 2+]
      like: ["“How do we get out of here?”", "“Was that bush there before?”", "“Why is it getting dark?”", "ask {{ outcast }} where the path has gone"]
      success: "“It does that when it likes you. It moves things, and spends your afternoon.” {{ outcast }} nods at the mud. “Those footprints got out. Or I could take you, if I had any reason to leave.”"
  otherwise:
    outcast:
      - "{{ outcast }} is stroking the moss, and misses that. “It was a good offer, you know. I could still recite it.”"
      - "{{ outcast }} listens to the trees instead. “I might stop here a bit. Unless I was needed somewhere.”"
    friend:
      - "{{ friend }} keeps turning round to check on the path. “These woods can't stand that iron. It shouldn't get left behind.”"
      - "{{ friend }} is crouching over the mud. “There are footprints going out of here. More than one lot.”"
  swaying:
    outcast:
      success: "It gets through. {{ outcast }} turns {{ outcast.their }} back on the hollow to look at you, and picks a thread of moss off one sleeve. “You're not as good at it as the woods are. It's more convincing.”"
      failure: "It cannot compete. {{ outcast }} has had a better offer, and goes on stroking the moss while you talk."
  doing:
    success: "It works, and all round the hollow the ferns draw back a little, like skirts. “It didn't expect that,” says {{ outcast }}. For the moment, nothing is growing any nearer."
    failure: "The woods undo it as fast as you do it. When you look again the fern has closed over the place, and a bramble has hold of your cuff."

poster-duty:
  going:
    - "I help put up the missing posters"
    - "join the search party"
    - "I go and talk to {{ lodger }}'s family"
    - "Somebody at home would know how to tell the real {{ lodger }}"
    - "head to the car park where the volunteers are meeting"
    - "I find {{ kid_sibling }} and lend a hand"
  like:
    hold-the-tape:
      - "I help {{ kid_sibling }} stick up posters"
      - "“Is there something that only you and {{ lodger }} would know?”"
      - "“Do you two have a secret code or a password?”"
      - "hold the tape"
      - "I crouch down and ask the kid how to be sure that it's really {{ lodger }}"
      - "“Need a hand with those? Tell me about {{ lodger }}.”"
    ask-about-box:
      - "“What happened in 1988?”"
      - "“Has somebody gone missing like this before?”"
      - "ask {{ teacher }} about the box"
      - "I point at the date and ask who they were looking for that time"
      - "“Was there knocking, last time?”"
      - "I take {{ teacher }} aside to hear about the old search"
    join-the-line:
      - "I take a whistle and search with everybody else"
      - "blend in"
      - "“{{ lodger }}! {{ lodger }}, where are you?”"
      - "I act as worried as the rest so that nobody suspects me"
      - "I fall in with the volunteers and call out"
      - "I keep a straight face and pretend to look"
    turn-on-rival:
      - "“You were on that run, {{ rival }}. Why didn't you stop?”"
      - "“You left {{ lodger }} out there, didn't you?”"
      - "blame {{ rival }}"
      - "I turn the suspicion back on {{ rival }} in front of the parents"
      - "“Funny how keen you are to point at other people. What did you do in those woods?”"
      - "I call {{ rival }} a coward who ran on"
    swear-in-kid:
      - "“Can you sneak out on Saturday? I need you at my house.”"
      - "“There are two of {{ lodger }}, and I need you to tell me which is real.”"
      - "let {{ kid_sibling }} in on it"
      - "I whisper to the kid that I know where {{ lodger }} is"
      - "I invite {{ kid_sibling }} over to pick the right one"
      - "“Can you keep a secret? {{ lodger }} is at mine.”"
  unlisted:
    search-lunches:
      label: "Explain the two lunches"
      goal: sway
      target: rival
      like: ["“I'm just hungry. Is that a crime?”", "make an excuse for the extra lunch", "“The second lunch is for a stray cat.”", "“I'm not hiding anybody.”"]
      success: "“One with no tomato,” says {{ rival }}. “Who do we know that doesn't like tomato?” For somebody who was on that run, {{ rival }} is very keen to talk about you."
    search-staring:
      label: "Ask why {{ rival }} is watching you"
      target: rival
      like: ["“What are you looking at?”", "“Why are you watching me, {{ rival }}?”", "“Aren't you going to help search?”", "I stare back at {{ rival }}"]
      success: "“I'm searching,” says {{ rival }}, not leaving the van. “I'm searching from here.” {{ rival.they }} {{ rival.have }} chosen the one spot in the car park with no view of the trees."
    search-comfort:
      label: "Comfort {{ kid_sibling }}"
      goal: mend
      target: kid_sibling
      like: ["“We'll find {{ lodger }}, I promise.”", "“How are you holding up?”", "hug the kid", "“It isn't your fault, you know.”"]
      success: "“Everybody's being nice. I've had four biscuits.” {{ kid_sibling }} bites off some tape. “I don't want nice, I want a job. I'm the one who knows {{ lodger }} best.”"
    search-progress:
      label: "Ask how the search is going"
      target: teacher
      like: ["“Have they found anything yet?”", "“Where have you looked so far?”", "ask what the police think", "“Any news?”"]
      success: "“The quarry, the culverts and the railway. Nothing.” {{ teacher }} untangles a whistle. “It wasn't the quarry last time, either.” Then {{ teacher.they }} seem{{ teacher.s }} to wish that unsaid."
    search-before:
      label: "Ask how {{ lodger }} seemed before the run"
      target: kid_sibling
      like: ["“Was {{ lodger }} acting strangely before the run?”", "“Was {{ lodger }} unhappy at home?”", "“When did you last see {{ lodger }}?”", "ask if {{ lodger }} had any reason to run away"]
      success: "“Breakfast. It was a normal breakfast. Nobody said anything to anybody.” {{ kid_sibling }} puts a fifth piece of tape on a poster that needed two."
    search-false-trail:
      label: "Start a false trail"
      goal: protect
      roll: hold-steady
      like: ["I say that I saw {{ lodger }} at the bus station", "send the searchers the wrong way", "I spread a rumour to keep them away from my street", "“I heard somebody saw {{ lodger }} on the other side of town.”"]
      success: "You sound just unsure enough. Two carloads of searchers go off to check, and they were the two who had your street. {{ rival }} stays where {{ rival.they }} {{ rival.are }}."
      do: [edge: "searchers sent to the wrong end of town"]
      failure: "You are asked what day that was, and then asked again, and give two answers."
      after:
        failure:
          move: take-a-string
          why: "{{ rival }} heard both answers."
          text: "“Now why would anybody lie to a search party?” {{ rival }} wonders, just loudly enough for you."
          do: [string rival you: "a lie told to the search party"]
    search-tell-adults:
      label: "Start to tell {{ teacher }} where {{ lodger }} is"
      target: teacher
      like: ["“{{ lodger }} is at my house.”", "tell the searchers the truth", "“You can call off the search.”", "I tell {{ teacher }} that I have found {{ lodger }}"]
      success: "{{ teacher }} stops you at the third word, with a whistle held up like a finger. “If anybody had a visitor, sixty people would go round and open the door. Think whether you want that. Now, what were you saying?”"
    search-ask-run:
      label: "Ask {{ rival }} about the run"
      target: rival
      like: ["“Did you see {{ lodger }} on the run?”", "“Where were you when it happened?”", "ask {{ rival }} who saw {{ lodger }} last", "“Did you hear anything in the woods?”"]
      success: "“I was miles ahead. I didn't hear anybody call out.” {{ rival }} has answered rather fast, and nobody had mentioned calling out. It would not take much of a push."
    search-take-poster:
      label: "Take a poster"
      target: kid_sibling
      like: ["take a poster", "“Can I have one of those?”", "I put a poster in my bag", "“Give me some to hand out.”"]
      success: "“Take two. You look like you go to weird places.” {{ kid_sibling }} has added to each one, in felt pen: YOU ARE NOT IN TROUBLE."
  otherwise:
    kid_sibling:
      - "{{ kid_sibling }} has tape between the teeth, and cannot discuss it. “Hold this. I know things about {{ lodger }} that aren't on the poster.”"
      - "{{ kid_sibling }} gives you the look kept for grown-ups. “They won't let me search. I'm the expert, and I'm doing windscreens.”"
    teacher:
      - "{{ teacher }} is counting whistles, and has to begin again. “I did hope never to get this box out twice.”"
      - "{{ teacher }} nods without hearing, and watches the trees. “Join the line, if you're staying. It looks odd, standing about.”"
    rival:
      - "{{ rival }} yawns over that, on purpose. “You look tired. Not sleeping? I sleep fine. I was miles ahead, on that run.”"
      - "{{ rival }} just counts on two fingers. “Lunch, and lunch. I keep coming back to it.”"
    friend:
      - "{{ friend }} is reading the side of {{ teacher }}'s box. “1988. So they've done this before.”"
      - "{{ friend }} speaks low, because of {{ rival }}. “If anybody could tell the real {{ lodger }}, it's that kid.”"
  swaying:
    kid_sibling:
      success: "It passes. {{ kid_sibling }} stops with the tape stretched out, and gives you a long, level look. “You're the first one today who hasn't done the voice,” {{ kid_sibling.they }} say{{ kid_sibling.s }}. “You can stay.”"
      failure: "{{ kid_sibling }} has been handled by experts all week, and knows the sound. The tape rips off the roll, loudly, over the end of your sentence."
    teacher:
      success: "It reaches {{ teacher }}, who loses count of the whistles and does not begin again. One hand has come to rest on the old box, over the date. “You notice a good deal,” {{ teacher.they }} say{{ teacher.s }}."
      failure: "{{ teacher }} has sixty volunteers to see to, and is glad of it. “Not now,” {{ teacher.they }} say{{ teacher.s }}, and go{{ teacher.es }} on counting whistles."
    rival:
      success: "It goes home. {{ rival }} comes off the side of the van, and for once has nothing ready. {{ rival.their }} eyes flick to the trees, and away again very fast."
      failure: "It only pleases {{ rival }}, who settles more comfortably against the van. “You do sound tired,” {{ rival.they }} say{{ rival.s }}."
  doing:
    success: "It works, and in all the milling about with torches, nobody asks what you are up to. For a minute even {{ rival }} has lost sight of you."
    failure: "It does not come off, and sets off somebody's car alarm. Half the search party turns round, with hope in their faces, and sees that it is only you."

laid-for-three:
  going:
    - "I go home for supper"
    - "have dinner with {{ lodger }} and {{ parent }}"
    - "I want a closer look at the one who is living in my room"
    - "I can't hide {{ lodger }} from {{ parent }} for ever. Time to eat."
    - "go back and check on my guest"
    - "I sit {{ lodger }} down to a family meal and watch"
  like:
    go-through-nest:
      - "“Back in a minute.” I go up and search the wardrobe."
      - "check my bedroom"
      - "I slip upstairs to see where {{ lodger }} has been sleeping"
      - "I say that I need the toilet, and go through the laundry nest"
      - "I look for what {{ lodger }} has been hiding in my drawers"
      - "snoop through my guest's things"
    watch-the-sunset:
      - "I watch {{ lodger }} in the window as the sun sets"
      - "gaze into the abyss"
      - "Does {{ lodger }} have a reflection?"
      - "I let my eyes unfocus and look for what is really sitting there"
      - "I stare at the darkening glass"
      - "I use my other senses on {{ lodger }} as the light fades"
    help-with-plates:
      - "“Can you help me make the back door stronger? Don't ask why.”"
      - "“We need a better bolt before dark. Please just trust me.”"
      - "get {{ parent }} to board up the door"
      - "I ask {{ parent }} for planks and screws"
      - "“I need your help, and I can't explain.”"
      - "ask for help securing the house"
    coax-lodger:
      - "“I'm on your side. It's you and me, whatever happens.”"
      - "I take {{ lodger }} out to the stairs for a quiet word"
      - "“You can trust me. What really happens on Sunday?”"
      - "gain {{ lodger }}'s trust"
      - "I swear that I'll never let that thing in, and ask for the truth"
      - "“I won't let anybody send you away. But tell me everything.”"
    pin-lodger:
      - "I slam {{ lodger }} against the wall"
      - "“What are you? Tell me about Sunday, now.” I grab a collar."
      - "rough {{ lodger }} up"
      - "I drag {{ lodger }} into the pantry and force an answer"
      - "I get {{ lodger }} by the throat until the truth comes out"
      - "“Stop lying to me, or I'll hurt you.”"
  unlisted:
    supper-how-knew:
      label: "Ask how {{ parent }} found out"
      target: parent
      like: ["“How did you know?”", "“How long have you known?”", "“Are you angry?”", "ask what gave us away", "“Sorry I didn't tell you.”"]
      success: "“I do the laundry, and it said thank you.” {{ parent }} passes the beans. “I'm not angry. I'm quite handy, you know, when I'm asked.”"
    supper-no-call:
      label: "Ask {{ parent }} not to tell anybody"
      goal: sway
      target: parent
      like: ["“Please don't phone anybody.”", "“Give us until Sunday.”", "stop the call", "I beg {{ parent }} not to tell {{ lodger }}'s family", "I hide the phone"]
      success: "“There's a mother out there who hasn't slept, and I'd shout from the roof if I had to,” says {{ parent }}. “You have until the end of pudding.” {{ lodger }} begins to eat very slowly."
    supper-explain:
      label: "Tell {{ parent }} about the one outside"
      target: parent
      like: ["“There's another {{ lodger }} outside.”", "I explain about the thing that knocks", "“Whatever you hear tonight, don't open the door.”", "tell {{ parent }} what is going on"]
      success:
        won help-with-plates: "“It's the pipes,” says {{ parent }}, firmly, and looks at the back door. “And no pipe is getting past four-inch screws.”"
        else: "“It's the pipes,” says {{ parent }}, firmly, and looks at the back door. “All the same, that bolt's a disgrace. There's wood in the cellar, if anybody cared to ask.”"
    supper-food:
      label: "Press some food on {{ lodger }}"
      target: lodger
      like: ["“Aren't you hungry, {{ lodger }}?”", "pass {{ lodger }} the potatoes", "I watch whether {{ lodger }} really eats", "“How's the food?”"]
      success: "“It's lovely. It's just like food at home.” {{ lodger }} takes a second helping. {{ parent }} asks you for the salt, and when you look back some of it has gone."
    supper-family:
      label: "Ask whether {{ lodger }} misses home"
      target: lodger
      like: ["“Don't you miss your family?”", "“Why don't you want to go home?”", "“Why can't we ring your mother?”", "ask {{ lodger }} about {{ kid_sibling }}"]
      success: "“I think about them all the time. But the knocking would follow me there, and they'd open the door.” {{ lodger }} glances at {{ parent }}. “Not at the table. I'd need to know whose side you're on.”"
    supper-normal:
      label: "Eat, and make conversation"
      goal: mend
      like: ["eat my supper", "I make small talk", "I sit down and act normal", "“So, how was work?”"]
      success: "For a minute it is only supper. {{ parent }} tells a story about the photocopier, and {{ lodger }} laughs in the right place. Behind them both, the window is starting to turn into a mirror."
    supper-accuse:
      label: "Say that {{ lodger }} is the copy"
      target: lodger
      like: ["“You're not really {{ lodger }}, are you?”", "“I know what you are.”", "accuse {{ lodger }} of being the fake", "“That isn't {{ lodger }}. It's the thing from the woods.”"]
      success: "{{ lodger }}'s eyes fill, promptly. “That's what the one outside wants you to think.” “Not at the table,” says {{ parent }}, and passes the beans between you."
    supper-quiz:
      label: "Test {{ lodger }} on school"
      target: lodger
      like: ["“Who's our maths teacher, {{ lodger }}?”", "I quiz {{ lodger }} about school", "“What's your middle name?”", "ask something that only the real one would know"]
      success: "{{ lodger }} gets it right, after a mouthful. But it is on the poster, or in the exercise books upstairs, and {{ lodger.they }} {{ lodger.have }} had all day alone with those."
    supper-iron:
      label: "Try {{ lodger }} with something iron"
      target: lodger
      like: ["I touch {{ lodger }} with something iron", "test {{ lodger }} with the spike", "I pass {{ lodger }} the iron pan", "I put salt in {{ lodger }}'s food"]
      success: "{{ parent }} has it out of your hand before it gets there. “We don't do experiments on guests.” {{ lodger }} has leaned well back, but then anybody might."
    supper-finger:
      label: "Get your finger back"
      target: lodger
      when: [beats 2+]
      like: ["“Ow. Let go of my finger.”", "I pull my hand away", "I kick {{ lodger }} under the table", "“Stop it, you're hurting me.”"]
      success: "{{ lodger }} lets go at once, and looks ashamed, and asks {{ parent }} whether there is any more gravy. Your finger throbs. Pudding cannot be put off for ever."
  otherwise:
    lodger:
      - "{{ lodger }} smiles brightly, for {{ parent }}'s benefit, and speaks through it. “Not here. Get me on my own. You are on my side, aren't you?”"
      - "{{ lodger }} is watching the sun, and misses that. “You needn't go up to your room, by the way. I've left it in a bit of a mess.”"
    parent:
      - "“Not with your mouth full,” says {{ parent }}, and frowns at the back door. “I never have trusted that bolt.”"
      - "{{ parent }} is seeing to the gravy. “Somebody might air that wardrobe. I don't like to think what's in it by now.”"
  swaying:
    lodger:
      success: "It gets through. {{ lodger }} stops praising the gravy, and the company smile goes out. Under it is somebody who badly wants to stay in this house. “Not in front of {{ parent }},” {{ lodger.they }} breathe{{ lodger.s }}."
      failure: "It slides off. {{ lodger }} gives you the smile from the school photograph, and asks {{ parent }} how the beans were done."
    parent:
      success: "It gets through. {{ parent }} puts down the serving spoon and looks at you as if you were older than {{ parent.they }} had thought. “I'm listening. I don't promise anything, but I'm listening.”"
      failure: "“Elbows,” says {{ parent }}, who has been your audience for too many years, and goes on serving."
  doing:
    success: "You manage it between one mouthful and the next, and {{ parent }} chooses not to have seen. {{ lodger }} has seen, and moves {{ lodger.their }} chair a little. The sun is a finger lower."
    failure: "It does not come off, and the gravy boat goes over. “Sit down,” says {{ parent }}. {{ lodger }} is already helping with a cloth."

the-dare:
  going:
    - "I go home to get rid of the crowd"
    - "stop the party at my house"
    - "People have heard about the knocking. I have to keep them off that door."
    - "deal with {{ popular }} and the ghost hunters"
    - "I get back before some idiot lets it in"
    - "see who has turned up to gawp at my haunted house"
  like:
    let-crush-ask:
      - "“{{ crush }}, ask it something that only {{ lodger }} would know.”"
      - "I get {{ crush }} to quiz it through the door"
      - "test the voice"
      - "“Go on, talk to it. Ask about the school trip.”"
      - "I hush everybody and listen while {{ crush }} questions it"
      - "“If that's {{ lodger }}, it'll remember things. Try it.”"
    hear-the-legend:
      - "“So what's the story, {{ popular }}? What have you heard?”"
      - "“Tell us the ghost story. You tell it best.”"
      - "ask about the rumour"
      - "I hand {{ popular }} the torch and ask for the legend"
      - "“Who says that my house is haunted? Has this happened before?”"
      - "I keep {{ popular }} talking about the haunting"
    lead-it-off:
      - "I climb out of the bathroom window and draw it away"
      - "lure it off the step"
      - "I sneak round the outside and get it to chase me"
      - "“Hey, over here!” I run off across the gardens."
      - "If there's no knocking they'll get bored, so I go out and lead it away"
      - "I make myself the bait and jump the fence"
    lean-on-popular:
      - "“Send them home, {{ popular }}, or I tell them what I know.”"
      - "pull my string on {{ popular }}"
      - "I quietly remind {{ popular }} what I have on them"
      - "“You owe me. Call this off.”"
      - "I blackmail {{ popular }} into leaving"
      - "I whisper a certain secret in {{ popular }}'s ear and point at the front door"
    clear-the-house:
      - "“Party's over. Everybody out of my house.”"
      - "“You brought nine people because you're too scared to come alone.”"
      - "turn on the lights"
      - "I mock {{ popular }} in front of the whole gang"
      - "“This is pathetic, {{ popular }}. Go home.”"
      - "kick them all out"
    break-the-hand:
      - "I grab the hand on the bolt and twist"
      - "hit {{ popular }}"
      - "I slam {{ popular }}'s fingers against the door"
      - "“Touch that bolt and I'll break your arm.” I mean it."
      - "I tackle whoever goes for the door"
      - "I drag {{ popular }} off the door by force"
  unlisted:
    dare-prank:
      label: "Pass the knocking off as nothing"
      goal: sway
      like: ["“It's just a recording.”", "“It's only the pipes.”", "I say that it's my cousin playing a prank", "“That's not {{ lodger }}. It's a trick.”"]
      success: "“Then you won't mind if we look,” says {{ popular }}. Outside, the voice coughs, and says please. {{ crush }} has not taken {{ crush.their }} eyes off the glass."
    dare-warn-crush:
      label: "Warn {{ crush }} away from the door"
      goal: protect
      target: crush
      like: ["“{{ crush }}, get away from the door.”", "“Please don't open it. Trust me.”", "I pull {{ crush }} back", "“It's dangerous, {{ crush }}. I'll explain later.”"]
      success: "{{ crush }} moves back about a foot. “I won't touch it. But if that's {{ lodger }}, and we're all just sitting here. It's so hard not to answer.”"
    dare-jacket:
      label: "See to the bolt"
      goal: protect
      like: ["take the jacket off the bolt", "I push the bolt home", "check that the door is locked", "I stand in front of the door"]
      success: "You get to the door, dump somebody's jacket and shove the bolt home. The whole floor goes “Ooooh.” Nothing has ever made a door look so worth opening."
    dare-music:
      label: "Do something about the speaker"
      like: ["turn off the music", "unplug the speaker", "I turn the speaker up to drown the voice", "grab the speaker"]
      success: "Whatever you press, somebody's phone undoes it. In the two seconds of muddle, everybody hears the knocking stop, and wait, and come back in on the beat."
    dare-how-in:
      label: "Ask how they got in"
      target: popular
      like: ["“Who let you in?”", "“What are you all doing in my kitchen?”", "“How did you get into my house?”", "ask who invited them"]
      success: "“Your bathroom window doesn't shut,” says {{ popular }}. “We posted the smallest through. You should be flattered. I know a story about a house like this.”"
    dare-upstairs:
      label: "Cover for the noise upstairs"
      goal: protect
      when: [beats 2+]
      like: ["“That's just the cat upstairs.”", "I cough to cover the whimpering", "“Nobody goes upstairs.”", "keep them from finding {{ lodger }}"]
      success: "Most of them are too taken up with the door to care. Overhead, {{ lodger }} finds something to bite on. Only {{ popular }} gives the ceiling a second look."
    dare-scare:
      label: "Give the crowd a real fright"
      goal: protect
      roll: hold-steady
      like: ["scare them", "I let a bit of my monster show in the dark", "I growl from behind them", "“The last person who opened that door died.”"]
      success: "You judge it nicely. The laughing stops, and the ones nearest the door find reasons to sit further from it. Nobody will be first to leave, though, while {{ popular }} stays."
      do: [edge: "a crowd that is no longer sure it is a joke"]
      failure: "They scream with delight, and ask you to do it again."
      after:
        failure:
          move: worst-conclusion
          why: "They came for a haunted house, and you have joined the exhibits."
          text: "“It comes with its own ghoul,” says {{ popular }}. By the time that the phones go down, that is your name."
          do: [condition you: "the ghoul"]
    dare-tell-crush:
      label: "Tell {{ crush }} what is going on"
      target: crush
      like: ["“There are two of them, {{ crush }}. One's upstairs.”", "“I don't know if that's really {{ lodger }}.”", "tell {{ crush }} the truth", "“Yes, it's {{ lodger }}'s voice. I can't explain here.”"]
      success: "You say it under the music. {{ crush }} takes it without a sound, and then looks at the door. “So one of them's real, and we could find out. I could ask it something.”"
    dare-police:
      label: "Threaten to ring their parents"
      like: ["“I'm calling the police.”", "“I'll ring all your parents.”", "I shout for {{ parent }}", "“You're trespassing.”"]
      success: "“Do,” says {{ popular }}. “They'll want to search the house, won't they? Top to bottom.” It was only a guess, but {{ popular.they }} {{ popular.have }} seen your face."
    dare-hush-voice:
      label: "Ask the voice to keep quiet"
      target: door_voice
      like: ["“Be quiet, just for tonight.”", "“Stop knocking. There are people here.”", "shush the thing outside", "“Come back later.”"]
      success: "“People,” says the voice. “Hello? Anybody?” It knocks with both hands. The kitchen floor screams with happiness."
    dare-ask-you-first:
      label: "Dare {{ popular }} to go to the door alone"
      target: popular
      like: ["“Why don't you open it yourself, {{ popular }}?”", "“You go first, then.”", "dare {{ popular }} to go outside", "“Scared to do it yourself?”"]
      success: "“I'm hosting,” says {{ popular }}, from the exact middle of the nine. But several people have turned to look, and {{ popular.they }} will not be able to leave it at that for long."
  otherwise:
    popular:
      - "{{ popular }} shushes you, in your own kitchen. “You're spoiling the atmosphere. There's a proper story behind this, and it's mine.”"
      - "{{ popular }} talks over you, from the exact middle of the nine. “Nobody touch the big light. It's better dark. I like it dark.”"
    crush:
      - "{{ crush }} is listening to the door, and not to you. “I went on the caves trip with {{ lodger }}. I'd know, if I could ask it something.”"
      - "{{ crush }} only grips your sleeve. “One of them is going to open it. They'll do anything that {{ popular }} says.”"
    door_voice:
      - "The voice has heard how many people there are, and is past listening. “Anybody,” it says. “Please. Anybody.”"
      - "The shape in the glass turns to follow you as you move. “Come out,” it says. “It's so cold. It's me.”"
    friend:
      - "{{ friend }} has to shout over the speaker. “They'll go when {{ popular }} goes, and not before.”"
      - "{{ friend }} is watching the bolt. “If it followed somebody off that step, they'd have nothing to open the door to.”"
  swaying:
    popular:
      success: "It tells. {{ popular }} laughs a beat late, and the nine, who take their time from that laugh, go quiet. Nobody is leaving yet, but for the moment nobody is looking at the bolt."
      failure: "{{ popular }} repeats it to the room in a spooky voice, with a torch under {{ popular.their }} chin. It is the hit of the evening."
    crush:
      success: "It gets through. {{ crush }} nods, and shifts on the lino until {{ crush.they }} {{ crush.are }} sitting between the crowd and the door. That makes two of you against ten."
      failure: "It does not reach {{ crush }}, who is listening to the crying outside, and has begun to cry a little too."
    door_voice:
      success: "It gets through the door. The knocking falters, and drops to a scratching, and somebody on the floor says that this is getting boring. The shape in the glass has not gone."
      failure: "It is no use: the voice can hear a whole roomful of people who might say come in. It knocks louder, over you."
  doing:
    success: "It works, and there is a yelp and a scramble in the dark. When it settles, everybody is a yard further from the door. They think that it is part of the show, and are staying for more."
    failure: "There are too many legs on the floor. You go down among them, to cheers, and somebody turns the speaker up."

seventh-night:
  going:
    - "I go home for the last night"
    - "wait for Sunday's dawn"
    - "Time to decide which {{ lodger }} is real"
    - "I'm ready to face the thing at the door"
    - "It ends tonight. I sit up in the kitchen until sunrise."
    - "skip to Saturday night and finish this"
  like:
    spike-the-root:
      - "I stab the root with the iron spike"
      - "use the spike"
      - "I nail it to the floor"
      - "I ram the marker through the thing"
      - "“Get out of my house!” I bring the iron down on it."
      - "attack the root with iron"
      - "I hammer the stake into the wood"
      - "I pin the root to the lino"
      - "I hit it with the iron from the woods"
      - "the woods hate iron, so I use the marker"
      - "stake the root"
    man-the-walls:
      - "I stand my ground in the middle of the kitchen"
      - "hold firm"
      - "I trust the barricade"
      - "“{{ outcast }}, now! Tell it no!”"
      - "I rely on the planks and screws, and don't move"
      - "“The house will hold. Everybody stay still.”"
      - "I plant myself between the root and {{ lodger }}"
      - "let our preparations do their job"
      - "I stay put and let the barred door hold"
      - "“{{ outcast }}, I need you!”"
      - "I keep everybody in the middle of the room"
    take-the-stairs:
      - "I pull {{ lodger }} up on to the table"
      - "dodge the root"
      - "“Get off the floor!”"
      - "I grab {{ lodger }} and scramble over the chairs"
      - "we climb on the counter, out of reach"
      - "I get {{ lodger }} away from it"
      - "I jump clear and haul my guest after me"
      - "run from the root"
      - "I get {{ lodger }} up off the lino"
      - "“Jump, {{ lodger }}! On the table!”"
      - "I keep us both away from the root"
    speak-to-woods:
      - "I put my hands on the root and listen"
      - "gaze into the abyss"
      - "“What do you want? What are you owed?”"
      - "talk to the trees"
      - "I open my mind to the forest"
      - "I touch the root and ask what its price is"
      - "I try to commune with the woods"
      - "“Tell me what was promised to you.”"
      - "I grab the root and ask what it came for"
      - "“Woods, what is the bargain?”"
      - "reach into the mind of the forest"
    call-the-expert:
      - "“{{ kid_sibling }}, do the goodnight knock.”"
      - "use the secret signal"
      - "I have the kid rap three times, and wait for the answer"
      - "“You're the expert. Which one is it?”"
      - "I let {{ kid_sibling }} test them both"
      - "call {{ kid_sibling }} out from behind the boiler"
      - "we try three knocks and see who gives the one"
      - "I ask the little one to pick the real {{ lodger }}"
      - "“Knock three times, {{ kid_sibling }}.”"
      - "test them with the goodnight code"
      - "I get the kid to do the bunk bed knock"
    wound-them-both:
      - "I insult {{ lodger }} and watch which one is hurt"
      - "say something cruel"
      - "“Nobody even missed you, {{ lodger }}.”"
      - "I bring up {{ lodger }}'s most embarrassing moment"
      - "A copy won't have feelings, so I try to wound them"
      - "“I never liked you, and nor did anybody else.”"
      - "I mock them both and see who reacts"
      - "provoke them with a nasty secret from school"
      - "I say something horrible, to see which one cares"
      - "“Your family is glad that you're gone.”"
      - "hurt their feelings as a test"
    dare-to-tell:
      - "“You said that you'd seen what I am. Describe it.”"
      - "“What am I, {{ lodger }}?”"
      - "make them tell my secret"
      - "I ask both of them what they saw me do"
      - "“If you know me, say what I really look like.”"
      - "Only the real one saw my monster, so I ask about that night"
      - "“Go on. What did you see, and when?”"
      - "I call the bluff about knowing what I am"
      - "“Prove it. What's my secret?”"
      - "“Only the real {{ lodger }} knows what I am. Say it.”"
      - "I ask them to describe my true form"
    hold-both-hands:
      - "I take both their hands"
      - "check for a pulse"
      - "I touch the fingers in the letterbox"
      - "I feel which one has a heartbeat"
      - "“Give me your wrist. You too.”"
      - "I compare the two hands to see which is alive"
      - "I reach for the one outside as well, and hold on"
      - "find out which of them is warm"
      - "I feel both their wrists"
      - "I take hold of the fingers in the flap"
      - "see which hand has blood in it"
    hold-the-door:
      - "I keep it bolted until the sun is up"
      - "hold the door"
      - "“You're not coming in. Ever.”"
      - "I put my back to the door and ignore the pleading"
      - "I choose the one indoors"
      - "I take my hand off the bolt and wait for dawn"
      - "“The real {{ lodger }} is in here with me.”"
      - "I refuse to open up"
      - "“Your week is up. The door stays shut.”"
      - "I do nothing until sunrise"
      - "I keep {{ lodger }} close and leave the bolt alone"
    open-the-door:
      - "open the door"
      - "I draw the bolt and drag the one outside in"
      - "“Come in, {{ lodger }}!”"
      - "I shove the impostor out of my way and fling the door wide"
      - "I choose the one outside"
      - "“You're the fake.” I throw my guest off and go for the bolt."
      - "let the real one in before sunrise"
      - "I swap them, and haul the voice over the step"
      - "the real one is outside, so I unbolt the door"
      - "I push the copy out and pull {{ lodger }} in"
      - "“You can come in!” I throw it open."
    stand-on-the-sill:
      - "“Take me instead.”"
      - "offer myself to the woods"
      - "“Let {{ lodger }} go, and you can have me every winter.”"
      - "I stand in the doorway and bargain with the trees"
      - "I make a deal so that nobody has to be lost"
      - "“You're lonely. I'll keep you company, if you leave {{ lodger }} alone.”"
      - "I trade my own winters for {{ lodger }}"
      - "“I'll last longer than any human. Have me.”"
      - "“Leave them both, and I'll come to you in winter.”"
      - "I step into the doorway and offer myself"
      - "I sacrifice myself to the trees for {{ lodger }}"
  unlisted:
    dawn-which:
      label: "Ask them which is real"
      target: lodger
      like: ["“Which of you is real?”", "“Are you really {{ lodger }}?”", "“Just tell me the truth, both of you.”", "ask who the copy is"]
      success: "“Me,” says {{ lodger }}. “Me,” says the voice, so nearly together that it might be one word. Asking is not going to do it."
    dawn-parent:
      label: "Call to {{ parent }}"
      like: ["shout for {{ parent }}", "“{{ parent }}, are you all right up there?”", "check on {{ parent }}", "I call upstairs for help"]
      success: "A muffled thumping comes from overhead, and something about a tree surgeon. {{ parent }} is unhurt, and is not getting out of that bedroom before morning."
    dawn-glass:
      label: "Look at the shape outside"
      target: door_voice
      like: ["look through the frosted glass", "I peer at the thing on the step", "What does the one outside look like now?", "look out of the window"]
      success: "Through the frosted pane it is still {{ lodger }}'s height, but it has more corners than it had. It can barely lift its arm. It knocks anyway."
    dawn-both:
      label: "Ask whether they could both stay"
      target: lodger
      like: ["“Can't you both stay?”", "“Why does it have to be one or the other?”", "suggest that they share", "“Nobody has to go back to the woods.”"]
      success: "“There's only one face,” says {{ lodger }}. “Only one,” creaks the voice. Every branch at every window taps once, in agreement."
    dawn-comfort:
      label: "Tell {{ lodger }} that it is nearly over"
      target: lodger
      goal: mend
      like: ["“It's nearly over. Hang on.”", "“I won't let the woods have you.”", "reassure {{ lodger }}", "“It's going to be all right.”"]
      success: "“I know,” says {{ lodger }}, gratefully. “I know,” says the voice outside, just as gratefully. Each of them thinks that you meant it for them."
  stages:
    - success: "It works. The root recoils, knocking over the bin, and pours itself back down through the lino. The branches stay at the windows. The woods will leave it to you and the door."
      failure: "It does not stop the root, which goes all round the kitchen, breaking things, and feels {{ lodger }}'s face and yours. It sinks back only when it has finished."
    - success:
        truth escaped: "It works, and they are not alike after all. The hand in yours is sweating, and grips harder. The fingers in the letterbox copy the grip a moment late, and one of them snaps, like the twig that it is."
        else: "It works, and they are not alike after all. The hand in yours stays cool and easy, with no fear in it anywhere. The fingers in the letterbox are shaking, and under the bark one has a bitten nail."
      failure: "It settles nothing. They both take it in just the same way, at just the same moment, and the window is a shade lighter."
    - success: "It works, as far as it goes: both of them fall silent, and the branches shrink from the glass. But the woods came for one of the two, and you have not chosen. The light reaches the step."
      failure: "It is no answer to the door. The light comes down the last of the tree, crosses the grass, and reaches the step with nothing decided."
