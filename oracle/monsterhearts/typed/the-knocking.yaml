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
  otherwise:
    lodger:
      - "{{ lodger }} flinches at the next knock, and loses the thread. “It had to be your house. It couldn't be anybody else's.”"
      - "{{ lodger }} cannot take both eyes off the door. “That bolt's only got two screws. Somebody ought to be leaning on it.”"
    door_voice:
      - "The knocking pauses while you speak, and then goes on. “It's me,” says the voice. “Please. It's me.”"
      - "The letterbox lifts a little. “I can't hear,” says the voice. “Come closer. It's so cold.”"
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
  otherwise:
    outcast:
      - "{{ outcast }} is stroking the moss, and misses that. “It was a good offer, you know. I could still recite it.”"
      - "{{ outcast }} listens to the trees instead. “I might stop here a bit. Unless I was needed somewhere.”"
    friend:
      - "{{ friend }} keeps turning round to check on the path. “These woods can't stand that iron. It shouldn't get left behind.”"
      - "{{ friend }} is crouching over the mud. “There are footprints going out of here. More than one lot.”"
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
  otherwise:
    lodger:
      - "{{ lodger }} smiles brightly, for {{ parent }}'s benefit, and speaks through it. “Not here. Get me on my own. You are on my side, aren't you?”"
      - "{{ lodger }} is watching the sun, and misses that. “You needn't go up to your room, by the way. I've left it in a bit of a mess.”"
    parent:
      - "“Not with your mouth full,” says {{ parent }}, and frowns at the back door. “I never have trusted that bolt.”"
      - "{{ parent }} is seeing to the gravy. “Somebody might air that wardrobe. I don't like to think what's in it by now.”"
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
    man-the-walls:
      - "I stand my ground in the middle of the kitchen"
      - "hold firm"
      - "I trust the barricade"
      - "“{{ outcast }}, now! Tell it no!”"
      - "I rely on the planks and screws, and don't move"
      - "“The house will hold. Everybody stay still.”"
      - "I plant myself between the root and {{ lodger }}"
      - "let our preparations do their job"
    take-the-stairs:
      - "I pull {{ lodger }} up on to the table"
      - "dodge the root"
      - "“Get off the floor!”"
      - "I grab {{ lodger }} and scramble over the chairs"
      - "we climb on the counter, out of reach"
      - "I get {{ lodger }} away from it"
      - "I jump clear and haul my guest after me"
      - "run from the root"
    speak-to-woods:
      - "I put my hands on the root and listen"
      - "gaze into the abyss"
      - "“What do you want? What are you owed?”"
      - "talk to the trees"
      - "I open my mind to the forest"
      - "I touch the root and ask what its price is"
      - "I try to commune with the woods"
      - "“Tell me what was promised to you.”"
    call-the-expert:
      - "“{{ kid_sibling }}, do the goodnight knock.”"
      - "use the secret signal"
      - "I have the kid rap three times, and wait for the answer"
      - "“You're the expert. Which one is it?”"
      - "I let {{ kid_sibling }} test them both"
      - "call {{ kid_sibling }} out from behind the boiler"
      - "we try three knocks and see who gives the one"
      - "I ask the little one to pick the real {{ lodger }}"
    wound-them-both:
      - "I insult {{ lodger }} and watch which one is hurt"
      - "say something cruel"
      - "“Nobody even missed you, {{ lodger }}.”"
      - "I bring up {{ lodger }}'s most embarrassing moment"
      - "A copy won't have feelings, so I try to wound them"
      - "“I never liked you, and nor did anybody else.”"
      - "I mock them both and see who reacts"
      - "provoke them with a nasty secret from school"
    dare-to-tell:
      - "“You said that you'd seen what I am. Describe it.”"
      - "“What am I, {{ lodger }}?”"
      - "make them tell my secret"
      - "I ask both of them what they saw me do"
      - "“If you know me, say what I really look like.”"
      - "Only the real one saw my monster, so I ask about that night"
      - "“Go on. What did you see, and when?”"
      - "I call the bluff about knowing what I am"
    hold-both-hands:
      - "I take both their hands"
      - "check for a pulse"
      - "I touch the fingers in the letterbox"
      - "I feel which one has a heartbeat"
      - "“Give me your wrist. You too.”"
      - "I compare the two hands to see which is alive"
      - "I reach for the one outside as well, and hold on"
      - "find out which of them is warm"
    hold-the-door:
      - "I keep it bolted until the sun is up"
      - "hold the door"
      - "“You're not coming in. Ever.”"
      - "I put my back to the door and ignore the pleading"
      - "I choose the one indoors"
      - "I take my hand off the bolt and wait for dawn"
      - "“The real {{ lodger }} is in here with me.”"
      - "I refuse to open up"
    open-the-door:
      - "open the door"
      - "I draw the bolt and drag the one outside in"
      - "“Come in, {{ lodger }}!”"
      - "I shove the impostor out of my way and fling the door wide"
      - "I choose the one outside"
      - "“You're the fake.” I throw my guest off and go for the bolt."
      - "let the real one in before sunrise"
      - "I swap them, and haul the voice over the step"
    stand-on-the-sill:
      - "“Take me instead.”"
      - "offer myself to the woods"
      - "“Let {{ lodger }} go, and you can have me every winter.”"
      - "I stand in the doorway and bargain with the trees"
      - "I make a deal so that nobody has to be lost"
      - "“You're lonely. I'll keep you company, if you leave {{ lodger }} alone.”"
      - "I trade my own winters for {{ lodger }}"
      - "“I'll last longer than any human. Have me.”"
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
