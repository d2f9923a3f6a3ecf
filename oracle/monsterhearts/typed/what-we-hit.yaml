hit-bumper:
  going: ["I meet {{ rival }} behind the cars", "go to the parking lot", "“We need to talk about that ride home.”", "I find {{ rival }} to discuss last week", "see what {{ rival }} wants about the lift", "I slip out to the back row of cars"]
  like:
    hit-touch: ["I lay my palm on the handprint", "gaze into the abyss", "I feel the bumper and let a vision come", "I close my eyes and reach for whatever we hit", "I run my fingers over the mark in the metal", "I try to sense whether it survived"]
    hit-sleep: ["“You look terrible. Have you slept?”", "check on {{ rival }}", "“Are you okay?”", "I crouch down and ask how {{ rival }} is coping", "“Are you having nightmares about it?”", "“How long have you been out here like this?”"]
    hit-scrub: ["“Give me that. I'll do it.”", "scrub the grille", "I kneel and help to get rid of the evidence", "I take over with the toothbrush", "I wipe the silver stuff off the car", "“You missed a bit. Move over.”"]
    hit-swear: ["“It was a deer.”", "go along with it", "I hold out my hand. “Deer. We never speak of it again.”", "I promise to stick to the story", "“Fine. Nobody will hear anything else from me.”", "I make a pact with {{ rival }}"]
    hit-blame: ["“You were driving, not me.”", "pin it on {{ rival }}", "“This is your fault. I told you to slow down.”", "“I was only the passenger. I'm not covering for you.”", "I refuse to lie, and say that {{ rival }} did this", "“You stole the car and you hit it.”"]
  unlisted:
    hit-not-deer:
      label: "Say that it was no deer"
      target: rival
      like: ["“That wasn't a deer.”", "“Deer don't have hands.”", "“It stood up, {{ rival }}.”", "point at the handprint"]
      success: "“They stand up to reach apples,” says {{ rival }}. “There are videos.” {{ rival.they }} move{{ rival.s }} one knee to hide the handprint, and it is not a big enough knee."
    hit-ask-saw:
      label: "Ask what {{ rival }} saw"
      target: rival
      like: ["“What did you see?”", "“What do you think it really was?”", "“Was it a person?”", "I try to remember what it looked like"]
      success: "“It was tall, and shiny. It put up one arm, like somebody stopping a bus.” {{ rival }} stares at the dent. “Deer-coloured. Apart from the silver.”"
    hit-go-back:
      label: "Suggest going back to look"
      target: rival
      like: ["“We have to go back.”", "“What if it's still alive?”", "“Did you go and look for the body?”", "suggest searching the road"]
      success: "“I've been past. There's nothing on the road.” {{ rival }} swallows. “I haven't been in the trees. I'll go when I've done this. When it's properly clean.”"
    hit-tell-someone:
      label: "Suggest telling somebody"
      target: rival
      like: ["“We should call the police.”", "“We have to tell someone.”", "suggest owning up", "“Does anybody else know?”"]
      success: "“Nobody knows. And tell them what? That I took a car without asking, and ran over a…” {{ rival }} gets as far as the shape of a word. “You were in it too.”"
    hit-ask-car:
      label: "Ask about the car"
      target: rival
      like: ["“Whose car is it?”", "“Has the owner noticed the dent?”", "ask about getting it repaired", "“Can't you say that you hit a post?”"]
      success: "“My uncle's. He's back on the ninth.” {{ rival }} sits back on {{ rival.their }} heels. “I've had the dent knocked out twice. It comes back overnight.”"
    hit-ask-lift:
      label: "Ask why {{ rival }} stopped for you"
      target: rival
      like: ["“Why did you even pick me up?”", "“What were we arguing about?”", "ask about that night in the rain", "“I'm sorry I distracted you.”"]
      success: "“You looked so wet. I thought I'd enjoy it more from close to.” {{ rival }} sniffs. “It was about the heater. We did that to it over the heater.”"
    hit-my-fault:
      label: "Take a share of the blame"
      goal: mend
      target: rival
      like: ["“It wasn't your fault.”", "“It was an accident.”", "“We both did it.”", "I hug {{ rival }}", "“You couldn't have stopped in that rain.”"]
      success: "“Don't be decent,” says {{ rival }}. “I can't cope with that as well.” But {{ rival.they }} shift{{ rival.s }} along, so that there is room for two at the bumper."
    hit-tell-alive:
      label: "Tell {{ rival }} that it is alive"
      target: rival
      when: [knows hit-alive]
      like: ["“It's still alive.”", "“It's lying in the woods right now.”", "tell {{ rival }} what I saw in the vision", "“We didn't kill it.”"]
      success: "{{ rival }} is glad for about a second, and then counts the days. “All this time? In that rain?” {{ rival.they }} look{{ rival.s }} towards the woods. “I'll find it. But if anybody asks before then, what do we say?”"
    hit-ask-silver:
      label: "Look at what has come off on the brush"
      like: ["what is the silver stuff?", "I smell the silver on the car", "“Is that its blood?”", "I take a photo of the handprint"]
      success: "It smells of rain on a hot road, and creeps towards the warmth of your finger. Every drop that {{ rival }} has flicked on to the tarmac is heading, very slowly, the same way."
  otherwise:
    rival:
      - "{{ rival }} rubs at the bumper with a cuff, to cover the sound of you. “It's four words. ‘It was a deer.’ I've been saying them all night.”"
      - "{{ rival }} yawns so hard that it turns into a shudder. “The grille's the worst. I see the grille when I shut my eyes.”"
  swaying:
    rival: {success: "It gets through. The toothbrush stops, and {{ rival }} rests {{ rival.their }} forehead on the bumper. “I know,” {{ rival.they }} say{{ rival.s }}. “I know. But we have to have the same story.”", failure: "{{ rival }} scrubs harder. “Deer,” {{ rival.they }} say{{ rival.s }}, over the top of you, and again, until you stop."}
  doing: {success: "It works, and nobody comes round the end of the row. From a few steps back the car could almost have hit a post. Close to, the handprint is as clear as ever.", failure: "It is no good. The metal gives a soft boom, and the dent is, if anything, a little more like a hand."}

hit-ditch:
  going: ["I go out to the woods with {{ rival }}", "see what we hit", "“{{ rival }} has found it. I'm coming.”", "I head back to where the crash happened", "go and find the creature", "I meet {{ rival }} in the trees by the road"]
  like:
    hit-ask-it: ["I lie in the bracken next to it and open my mind", "“What do you need? How can we help you?”", "commune with it", "I try to talk to the creature", "“What are you?” I ask it softly", "I gaze into its eyes and listen"]
    hit-steady-rival: ["“{{ rival }}, look at me. Breathe.”", "steady {{ rival }}", "I take {{ rival }} by the shoulders", "“Pull yourself together, I need you.”", "I put an arm round {{ rival }} until the shaking stops", "“It's going to be all right. We'll do this together.”"]
    hit-nurse: ["I set the broken leg", "splint it", "I open the first-aid kit and get to work", "“Hold it still, {{ rival }}. This is going to hurt.”", "I straighten the bone and bandage it", "“We're going to save it.”"]
    hit-finish: ["I take the shovel and end it quickly", "mercy kill", "“Turn round, {{ rival }}. Don't watch.”", "I bring the spade down on its head", "“It's suffering. Give me the spade.”", "I finish it off and bury it"]
    hit-abandon: ["“There's nothing we can do. Come on.”", "walk away", "I pull {{ rival }} back towards the road", "“We were never here.”", "I turn my back on it and go home", "I let nature take its course"]
  unlisted:
    hit-sorry:
      label: "Tell it that you are sorry"
      goal: mend
      like: ["“I'm so sorry we hit you.”", "apologise to the creature", "“We should have stopped.”", "I stroke its head", "I hold its hand"]
      success: "Its fingers go round your wrist twice, very lightly. It makes a small dismissive movement with the other hand, like a guest who has had soup spilled on it."
    hit-look-leg:
      label: "Look at the leg"
      like: ["I examine the wound", "brush the leaves off its leg", "how bad is the break?", "I shine the torch on the injury"]
      success: "It has three knees, and is bent in a fourth place. There is no blood, only a kind of shine. It watches your face, to find out how bad it is."
    hit-feed:
      label: "Offer it something"
      goal: mend
      like: ["I give it some water", "try to feed it", "offer it my chocolate bar", "I put my jacket over it"]
      success: "It takes what you offer in both hands, admires it from every side, and gives it back."
    hit-ask-vet:
      label: "Suggest getting help"
      target: rival
      like: ["“We should call a vet.”", "“Can we get it to the car?”", "I try to phone for help", "“Let's carry it to a hospital.”"]
      success: "“It's eleven feet long,” says {{ rival }}. “And they'd keep it. They'd keep it in slices.” The torch dips. “There's only us.”"
    hit-ask-spade:
      label: "Ask what the spade is for"
      target: rival
      like: ["“Why did you bring a spade?”", "“What do you want to do, {{ rival }}?”", "ask what the plan is", "“Were you going to kill it?”"]
      success: "“I thought that I'd know when I got here,” says {{ rival }}. “Then I thought that you would. You look like somebody who's had to decide this sort of thing.”"
    hit-ask-found:
      label: "Ask how {{ rival }} found it"
      target: rival
      like: ["“How did you find it?”", "“Has it been here all this time?”", "look for its tracks", "“Are there more of them?”"]
      success: "“There's a sort of snail trail, from the ditch.” {{ rival }} points with the torch. “Just the one. It went round some toadstools. With that leg, it went round them.”"
    hit-ask-oh:
      label: "Say “oh” back to it"
      like: ["“Oh,” I say back", "I copy the noise it makes", "“Hello. We won't hurt you.”", "I wave at the creature"]
      success: "Its whole face opens. “Oh,” it says, delighted, and then, with a glance at the leaves over its leg, a smaller one."
    hit-ask-eats:
      label: "Think about what it might be"
      like: ["what does it eat?", "do I know what kind of creature this is?", "“I've no idea what it eats.”", "is it dangerous?", "is it like me?"]
      success: "The thing in you has never met one, but is not bristling. It has no teeth to speak of. It does not seem to be starving, only hurt, and too polite to say where."
  otherwise:
    rival:
      - "{{ rival }} nods and nods, taking none of it in. “I did a first-aid course. It was all people. Would you hold the leg, or the spade?”"
      - "{{ rival }} is breathing in sips. “It keeps looking as if it wants to say something. I can't get that close.”"
  swaying:
    rival: {success: "It gets through. {{ rival }} wipes {{ rival.their }} face on a sleeve and gets the torch level. “All right. You say what we do, and I'll do it. Just this once.”", failure: "{{ rival }} cannot take it in. “It's looking at me,” {{ rival.they }} say{{ rival.s }}. “Why isn't it angry?”"}
  doing: {success: "It works, and the thing in the bracken lies a little easier, and says “oh” in a tone of thanks. The leg is as broken as before. Somebody has still to decide.", failure: "It goes wrong in the dark, and you jar the bad leg. The thing makes no sound at all, so as not to embarrass you."}
