stow-bundle:
  going:
    - "I want to see who is following us"
    - "“Come out, whoever you are. I know that you're there.”"
    - "catch our follower"
    - "I double back and hide, to find out who's on our tail"
    - "Someone is trailing me. I stop at {{ camp }} and wait for them."
    - "look for whoever has been creeping along behind"
  like:
    stow-inspect:
      - "“Right, recruit. Let's see what you've packed.”"
      - "I solemnly go through the bundle, item by item"
      - "check the kid's gear"
      - "“What have you brought with you?”"
      - "I have {{ youngster }} lay everything out for inspection"
      - "“Whose is the little knitted boot?”"
    stow-feed:
      - "“You must be starving. Have mine.”"
      - "I hand over my bread and cheese"
      - "share my food"
      - "I sit {{ youngster }} down and make them something to eat"
      - "“Wanderers eat first and talk after. Hungry?”"
      - "I offer the child my dinner"
    stow-drill:
      - "“So you want to be a Wanderer? Pick up that pack and march.”"
      - "I put {{ youngster }} through a day's training, chores and all"
      - "train the recruit"
      - "“It's mostly blisters and washing socks. I'll show you.”"
      - "I make the life look as dull and tiring as it is"
      - "I take the child on a practice hike round the camp"
    stow-real-reason:
      - "“Why did you run away?”"
      - "“What makes you think that nobody will notice?”"
      - "ask what's wrong at home"
      - "I crouch down and gently ask what happened today"
      - "“Did somebody upset you? You can tell me.”"
      - "I listen properly while {{ youngster }} tells me the real reason"
    stow-first-rule:
      - "“Did you say goodbye? You can't be a Wanderer unless you have.”"
      - "I invent a rule that every recruit has to tell their family first"
      - "cite the Wanderers' code"
      - "“Rule one: we never leave without a proper farewell.”"
      - "“You can join, but you need your parents' permission. It's the law of the road.”"
      - "I explain that real Wanderers don't sneak off"
  unlisted:
    recruit-send-home:
      label: "Tell {{ youngster }} to go home"
      goal: sway
      target: youngster
      like: ["“Go home, right now.”", "“You're too young for this.”", "“Your parents will be worried sick.”", "I'm taking the child straight back", "“It's too dangerous. You can't come.”"]
      success: "“Shan't,” says {{ youngster }}, and sits down on your pack. “That's just a grown-up thing. I'm only doing Wanderer things now. If it was a proper rule, that'd be different.”"
    recruit-ask-followed:
      label: "Ask how long {{ youngster }} has been following"
      target: youngster
      like: ["“How long have you been behind us?”", "“How did you get here?”", "“Did you come all this way alone?”", "ask how {{ youngster }} found us"]
      success: "“Since breakfast. I was a bush, and then I was a different bush.” {{ youngster }} sniffs. “You didn't notice either.”"
    recruit-ask-family:
      label: "Ask who is at home"
      target: youngster
      like: ["“Who do you live with?”", "“Where are your parents?”", "ask about the family", "“Does anyone know that you're here?”"]
      success: "“There's Dad. He's busy.” {{ youngster }} digs a hole with the stick. “I went out of the front door, quite slowly. I banged it, and then I went back and banged it again.”"
    recruit-welcome:
      label: "Welcome the new recruit"
      goal: mend
      target: youngster
      like: ["“Welcome aboard!”", "“All right, you can stay for now.”", "I shake hands with our newest Wanderer", "“Well, I noticed you.”", "“Bless you!”"]
      success: "{{ youngster }}, who had come ready for an argument, goes pink and stands very straight. “What do I do first? Is there an inspection?”"
    recruit-story:
      label: "Tell {{ youngster }} a story"
      goal: mend
      target: youngster
      like: ["tell a bedtime story", "“Once upon a time…”", "I tuck the child up in my blanket", "I sing a lullaby", "“Story time is right now.”"]
      success: "{{ youngster }} settles against you, and keeps checking that you are still there. “You haven't had to go and see to anything,” {{ youngster.they }} say{{ youngster.s }}. “Not once.”"
    recruit-scare:
      label: "Try to put {{ youngster }} off with tales of wolves"
      goal: sway
      target: youngster
      roll: cunning
      tags: [perform]
      stake: "mental Jumpy"
      like: ["“There are wolves out here, you know.”", "scare the kid into going back", "I describe the monsters that come out at night", "I make a spooky howling noise"]
      success: "{{ youngster }} is not frightened in the least, and moves a yard closer to tell you so. “We haven't got wolves at home,” {{ youngster.they }} add{{ youngster.s }}, thoughtfully."
      do: [edge: "a runaway with second thoughts"]
      failure: "“How big?” says {{ youngster }}, shining. “Can I have one?”"
      after:
        failure: {move: raise-stakes, why: "You told it too well.", text: "The only person whom you have frightened is yourself. You keep hearing things behind the baggage.", do: [snag: "an ear out for wolves"]}
    recruit-send-word:
      label: "Talk of sending word to {{ youngster }}'s home"
      target: youngster
      like: ["send a message to the parents", "“I'll have to let your family know you're safe.”", "I ask {{ friend }} to run and fetch the father", "write a note home"]
      success: "“You can if you like,” says {{ youngster }}. “They'll say ssh, and put it on the shelf.” A pause. “How long would it take to get there? Would they come straight away?”"
    recruit-why-wander:
      label: "Ask why {{ youngster }} wants to be a Wanderer"
      target: youngster
      like: ["“Why do you want to be a Wanderer?”", "“What do you think Wanderers do?”", "“What are you good at?”", "ask what the child likes about wandering"]
      success: "“When you come into a place, everybody looks round,” says {{ youngster }}. “And they say, ‘Oh good, it's you.’ And then you tell them things, and they listen right to the end.”"
  otherwise:
    youngster:
      - "{{ youngster }} is poking {{ youngster.their }} tongue at something inside one cheek. “I wasn't going to run away, when I got up. It was only after.”"
      - "{{ youngster }}'s stomach makes a noise over the top of that. “I'm saving my sandwich for the winter. Are there rules? I'm good at rules.”"
    friend:
      - "{{ friend }} is looking back the way that you came. “Somebody's going to be frantic. But carry that one home, and it'll be the window next time. Something set this off.”"
      - "{{ friend }} has been given the stick to hold, and speaks low. “Nobody packs a bundle like that for the love of walking. I'd ask about this morning.”"
  swaying:
    youngster:
      success: "It gets through. {{ youngster }} lets the bundle slide off {{ youngster.their }} shoulder, and comes a step closer. Being talked to for so long at once seems to be a treat."
      failure: "It does not work. {{ youngster }} sticks out a chin, takes a fresh grip on the stick, and says that Wanderers don't have to listen."
  doing:
    success: "It works, and {{ youngster }} watches with round eyes, and then copies you exactly. Just now, anything that you said would be listened to."
    failure: "It goes wrong. “Is that how Wanderers do it?” asks {{ youngster }}, and gets ready to do the same."

stow-doorstep:
  going:
    - "I go to {{ inn }} to meet {{ youngster }}'s father"
    - "“That child shouldn't have to face Dad alone.”"
    - "see the runaway collected"
    - "I want a word with the father when he arrives"
    - "check on {{ youngster }} at the inn"
    - "I make sure that our little stowaway gets home all right"
  like:
    stow-pondweed:
      - "“Look at his trousers. Where do you think he's been?”"
      - "“He's been in the pond for you, {{ youngster }}.”"
      - "point at the wet legs"
      - "I whisper to {{ youngster }} to notice the weed and the odd boots"
      - "“Does that look like somebody who didn't notice?”"
      - "I show the child how hard their dad has been searching"
    stow-take-baby:
      - "“Here, give me the little one.”"
      - "I lift the baby off his shoulder and rock it"
      - "mind the baby"
      - "“You need both arms for this. I'll hold the baby.”"
      - "I try to hush the infant so that they can talk"
      - "I free up the father's hands"
    stow-tea:
      - "“Sit down, sir. You look exhausted.”"
      - "I pull out a chair and get him a cup of tea"
      - "settle the dad down"
      - "“When did you last get any sleep?”"
      - "“Your child is safe. Take a breath before you say any more.”"
      - "I ask him kindly how things have been at home"
    stow-speak-for:
      - "“Your child thinks that you don't notice them any more.”"
      - "I explain to the father why {{ youngster }} ran away"
      - "stick up for {{ youngster }}"
      - "“Since the baby came, {{ youngster }} has felt invisible.”"
      - "“Don't punish them. They only wanted you to look.”"
      - "I tell him from the heart how lonely it is to be the good one"
    stow-let-speak:
      - "“Go on, tell him how you feel. I'm right here.”"
      - "I move out of the way and nudge {{ youngster }} forward"
      - "let the child talk"
      - "“A Wanderer says it to their face. Be brave.”"
      - "“{{ youngster }} has something to say to you, sir.”"
      - "I kneel and help {{ youngster }} find the courage to speak up"
  unlisted:
    collect-ask-search:
      label: "Ask the father where he has been looking"
      like: ["“How long have you been searching?”", "“When did you notice, sir?”", "ask the father if he was worried", "“You must have been terrified.”"]
      success: "“Since I called, and nobody came. Every ditch. Both wells.” His voice cracks, and he mends it by shouting. “And I've a good mind to stop somebody's pocket money!”"
    collect-ask-baby:
      label: "Take an interest in the baby"
      like: ["“What's the baby's name?”", "“How old is the little one?”", "I make faces at the baby", "“Does it always cry like that?”"]
      success: "“Five months, and hasn't shut an eye,” says the father. Behind you a small voice says, “Everybody asks about the baby.”"
    collect-explain:
      label: "Explain that it was not your idea"
      like: ["“I didn't put them up to it.”", "“We found your child behind our baggage.”", "introduce myself to the father", "I apologise for the fright"]
      success: "“I dare say,” says the father, who is not really listening. He is leaning sideways to see round you, and counting {{ youngster }}'s arms and legs."
    collect-shield:
      label: "Keep {{ youngster }} behind you"
      goal: protect
      like: ["I stand between them", "shield {{ youngster }}", "“Don't you shout at that child!”", "“You'll have to get past me first.”"]
      success: "“I'm not shouting!” shouts the father, and looks at you in bewilderment. He is swaying slightly. Close to, he seems far more likely to fall over than to do anything else."
    collect-ask-child:
      label: "Ask whether {{ youngster }} wants to go home"
      target: youngster
      like: ["“Do you want to go home?”", "“Are you scared of him?”", "“Are you all right back there?”", "ask {{ youngster }} what happens when they get home"]
      success: "“He only ever says just you wait. Then he forgets.” {{ youngster }} speaks into the back of your coat. “I'd go if he wanted me. Not if he's only tidying up.”"
    collect-boot:
      label: "Bring up the baby's other boot"
      target: youngster
      like: ["“Haven't you got the baby's other boot?”", "give back the knitted boot", "I point at the baby's bare foot", "ask {{ youngster }} to return the bootee"]
      success: "“I'm looking after it,” says {{ youngster }}, and then, after a look at the one bare foot, “It gets cold toes. You have to hold them. He doesn't know that.”"
    collect-punish:
      label: "Ask the father what he means to do"
      like: ["“What are you going to do when you get home?”", "“Are you going to punish them?”", "“Wait until what?”", "ask the father not to be too hard on the child"]
      success: "The father opens his mouth, and finds that he has not thought. “There'll be a bath,” he says fiercely. “And something hot. And I shall sit by that bed all night, so there.”"
    collect-safe:
      label: "Tell the father that {{ youngster }} has come to no harm"
      like: ["“{{ youngster }} isn't hurt.”", "“We've taken good care of them.”", "“Not a scratch, sir.”", "tell the father that no harm was done"]
      success: "“No harm!” says the father, and his knees give a little. “I found a hat in the pond. It wasn't even the right hat.” Behind you, {{ youngster }} has gone very still, listening."
  otherwise:
    youngster:
      - "{{ youngster }} has pulled your coat over both ears. “You tell him,” says the coat. “No, don't. I don't know. Does he look very cross?”"
      - "{{ youngster }} is watching round your elbow, and not listening. “He used to carry me on his shoulders. I don't suppose he remembers.”"
    friend:
      - "{{ friend }} is quietly hooking a chair nearer with one foot. “That man isn't angry. He's about to drop.”"
      - "{{ friend }} has to wait for a gap in the noise. “Each of them thinks that the other one knows. Somebody has to say it out loud.”"
  swaying:
    youngster:
      success: "It gets through. {{ youngster }} comes out from behind you as far as one eye, and takes a proper look at {{ youngster.their }} father."
      failure: "It does not work. {{ youngster }} burrows further into the back of your coat, and says that {{ youngster.they }} {{ youngster.are }} not here."
  doing:
    success: "It works, and for a moment even the baby is quiet. The father draws a long breath, and does not use it for shouting."
    failure: "It only adds to the din. The baby joins in, and the father jiggles it without seeming to know which way up it is."
