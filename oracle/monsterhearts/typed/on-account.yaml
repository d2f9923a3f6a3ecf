the-bill:
  like:
    check-items:
      - "I read through all eleven wishes carefully"
      - "study the invoice"
      - "“Let me see that.” I check every item."
      - "I look at the dates and times on the paper"
      - "I scan the list for mistakes"
      - "I try to remember when I made each of these wishes"
    face-rival:
      - "“It was me. I'm sorry, {{ rival }}. I didn't know it would happen.”"
      - "I cross to the bus stop and nod at the notepad"
      - "apologise to {{ rival }}"
      - "“I wished that you'd shut up. How did it happen?”"
      - "I go and confess to {{ rival }} about the voice"
      - "I ask {{ rival }} to write down what went wrong, and take the blame"
    smell-car:
      - "I stick my head in the car and look past that face"
      - "gaze at {{ creditor }}"
      - "I open my senses to find out what kind of thing this is"
      - "“What are you?” I stare deep into the driver's eyes."
      - "I peer through the window with my other sight"
      - "I gaze into the abyss behind the collector"
    demand-copy:
      - "“I never signed anything. Show me the contract.”"
      - "“I don't have an account. Prove it.”"
      - "demand the paperwork"
      - "I insist on seeing the terms in writing"
      - "“I never agreed to this, and I'm not paying.”"
      - "I contest the charges and threaten to complain"
    get-crush-away:
      - "I sprint to {{ crush }} and pull them away from the car"
      - "“{{ crush }}, come with me. Don't ask. Run!”"
      - "get {{ crush }} out of here"
      - "I take {{ crush }}'s hand and leg it"
      - "I head {{ crush }} off at the school doors and steer us the other way"
      - "I bolt, and take {{ crush }} with me"
  unlisted:
    kerb-ask-firm:
      label: "Ask what the firm is"
      target: creditor
      like: ["“Who are you people?”", "“What firm? What account?”", "ask {{ creditor }} what this is about", "“Is this a joke?”"]
      success: "“We're in wishes. Not the birthday kind, there's no margin. The kind that's said through the teeth.” {{ creditor }} shifts the mint. “Same family since before the road was here.”"
    kerb-ask-fate:
      label: "Ask what would become of {{ crush }}"
      target: creditor
      like: ["“What do you want with {{ crush }}?”", "“What happens if I don't pay?”", "“Where would you take them?”", "“You can't have {{ crush }}.”", "“How long have I got?”"]
      success: "“We collect at the end of the month. A short drive, with a blanket.” {{ creditor }} sounds like a nurse. “Nobody has ever come back to complain.”"
    kerb-offer-other:
      label: "Ask whether the firm would take something else"
      target: creditor
      like: ["“Can I pay some other way?”", "“Take me instead.”", "“Would you take money?”", "ask if we can make a deal"]
      success: "The mint stops. “Is that an offer?” says {{ creditor }}, very gently, and {{ errand }}'s pencil comes up. “Only an enquiry? What a pity. We're always open to offers, right up to the day.”"
    kerb-take-back:
      label: "Ask to have the wishes undone"
      target: creditor
      like: ["“I take them back. Undo them.”", "“I didn't mean any of it!”", "“Give {{ rival }}'s voice back.”", "I wish that the bill would go away"]
      success: "“They all say that, and it's always after they've enjoyed it.” {{ creditor }} smiles. “No returns, I'm afraid. And I'd be careful how you put things, while the account's open.”"
    kerb-ask-errand:
      label: "Ask how {{ errand }} comes to be with the firm"
      target: errand
      like: ["“Don't you go to this school?”", "“Why are you working for them, {{ errand }}?”", "ask {{ errand }} for help", "“What's your part in this?”"]
      success: "“Work experience,” says {{ errand }}, with an eye on the car. “I can't chat in office hours. I'm out most nights, mind you, on my own.”"
    kerb-tear-bill:
      label: "Tear up the bill"
      goal: harm
      roll: hold-steady
      like: ["rip up the bill", "I screw the paper into a ball and throw it in the car", "“Here's your payment.” I tear it in half.", "I drop the invoice and stamp on it"]
      success: "{{ errand }} hands you another, from a thick pad. But you did that without a tremor, and {{ creditor }} has bitten through the mint."
      do: [edge: "having made {{ creditor }} bite a mint"]
      failure: "Your hands are shaking too much to make a job of it. You find yourself smoothing it out again."
      after:
        failure:
          move: take-a-string
          why: "The firm has seen that the bill frightens you."
          text: "“That's right, keep it nice,” says {{ creditor }}. “I can always tell the conscientious ones.”"
          do: [string creditor you: "how the bill made your hands shake"]
    kerb-deny-rival:
      label: "Tell {{ rival }} that it was not you"
      target: rival
      like: ["“It wasn't me.”", "I shake my head at the notepad", "“I didn't do anything to you, {{ rival }}.”", "“No. How could it be me?”"]
      success: "{{ rival }} looks at you, at the grey car, and at the long piece of paper with your name on it. The pen moves. The notepad now says WAS IT YOU, with two lines under it."
    kerb-ask-why-crush:
      label: "Ask why the price is {{ crush }}"
      target: creditor
      like: ["“Why {{ crush }}?”", "“What has {{ crush }} got to do with it?”", "ask why the price is a person", "“{{ crush }} is fond of me?”"]
      success: "“We take what's of value, and I'm afraid that you've very little else.” {{ creditor }} looks you over kindly. “It's all in the paperwork. Not that anybody reads it.”"
    kerb-wish-firm:
      label: "Wish something on the firm"
      target: creditor
      like: ["“I wish you'd drop dead.”", "I wish that the car would explode", "“Then I wish the debt was cancelled.”", "I use a wish against {{ creditor }}"]
      success: "“Staff are exempt,” says {{ creditor }}. “But that's the tone, that's just the tone. You have a gift.” {{ errand }} puts the pencil back behind one ear."
    kerb-take-mint:
      label: "Ask about the mints"
      target: creditor
      like: ["“Can I have a mint?”", "“What's in the mints?”", "ask about the bag of sweets", "“No thanks, I don't want a mint.”"]
      success: "The bag is through the window before you have finished. Behind it, {{ errand }} gives the very smallest shake of the head. “Another time,” says {{ creditor }}, and folds the top down."
  otherwise:
    creditor:
      - "“Quite so,” says {{ creditor }}, who has heard everything before. “Do check the items. People like to feel that they've checked.”"
      - "{{ creditor }} hunts in the bag for a mint. “It's all in order, you know. Hardly anybody asks to see the paperwork.”"
    errand:
      - "{{ errand }} listens with the pencil ready, and looks let down. “No wish in that. It's all on the bill, times and places.”"
      - "“I only carry it,” says {{ errand }}. “Your friend at the bus stop is trying to get your attention.”"
    rival:
      - "{{ rival }}'s mouth opens, and clicks. The notepad comes up: I CAN'T ARGUE LIKE THIS. COME HERE AND READ."
      - "{{ rival }} points at {{ rival.their }} own throat, then at you, then at the piece of pavement where you ought to be standing."
    friend:
      - "{{ friend }} is reading over your shoulder. “Did you ever sign anything? I'd make them show you.”"
      - "{{ friend }} glances at the school doors. “I don't want {{ crush }} anywhere near that car.”"
  swaying:
    creditor:
      success: "It tells, a little. The mint stops, and {{ creditor }} looks at you as at a sum that has come out larger than expected. “You'll be one of the ones who read things,” {{ creditor.they }} say{{ creditor.s }}. The bill stands."
      failure: "It soaks into {{ creditor }} like rain into a wall. “Quite so,” {{ creditor.they }} say{{ creditor.s }}, and shift{{ creditor.s }} the mint to the other cheek."
    errand:
      success: "It gets through to {{ errand }}, who checks that the driver is not looking, and lets the pencil droop. “Not in office hours,” {{ errand.they }} mutter{{ errand.s }}. None of it has been written down."
      failure: "{{ errand }} has heard it from generations of customers, and only listens in case there is a wish in it. There is not. The pencil goes back behind the ear."
    rival:
      success: "It gets across. {{ rival }} lowers the notepad a few inches, and the glare with it, and beckons. There is evidently a good deal more that {{ rival.they }} could write, if you came and faced it."
      failure: "{{ rival }} is not having it, and needs no voice to say so. The notepad is held higher, and shaken."
  doing:
    success: "It works, and the grey car rocks slightly on its springs. “Spirited,” says {{ creditor }}, and takes a moment to find the place again. There are still eleven wishes on the bill."
    failure: "It comes to nothing. The grey car is somehow parked just where you needed to be, and {{ creditor }} waits, with the window down, until you have finished."

sick-visit:
  going:
    - "I go and see the people that my wishes hurt"
    - "visit the victims"
    - "I owe that boy with the ankle an apology"
    - "I check on {{ rival }} and the others"
    - "I work down the list, and ask each of them how it happened"
    - "Time to face everybody I wished things on"
  like:
    read-timeline:
      - "“Show me what you've worked out, {{ rival }}.”"
      - "“How exactly did you lose your voice?”"
      - "study the timeline"
      - "I ask {{ rival }} to explain the diagram"
      - "I go over the whiteboard, colour by colour"
      - "“Walk me through it. What happened just before?”"
    read-them-bill:
      - "“I'm sorry, all of you. This is what I wished.”"
      - "I take out the bill and own up to each one in turn"
      - "say sorry to the bench"
      - "“It was me. You deserve to hear exactly what I said.”"
      - "I go along the row, admitting what I did to each of them"
      - "I read the list aloud, with no excuses"
    dangle-wish:
      - "“Maybe. Which finger?”"
      - "“I might. Tell me who she is, and what she did.”"
      - "play along with {{ popular }}"
      - "I pretend to consider it, to get {{ popular }} talking"
      - "I smile and hint that it could be arranged"
      - "“What's it worth to you?”"
    make-popular-pay:
      - "“You owe me. Find out who this firm is.”"
      - "I spend my String on {{ popular }}"
      - "call in {{ popular }}'s debt"
      - "“Your family knows people. Get them checked, or I talk.”"
      - "I use my leverage to have the grey car investigated"
      - "I make {{ popular }} ring somebody about the company"
    refuse-popular:
      - "“No, {{ popular }}, I won't take a girl's finger off for you,” I say loudly"
      - "“Did everybody hear what I've just been asked for?”"
      - "turn {{ popular }} down"
      - "I tell the whole bench what {{ popular }} wants"
      - "“That's sick. Say it again so that they can hear.”"
      - "I call {{ popular }} out in front of the victims"
    enlist-rival:
      - "“Help me beat this bill, and I'll get you your voice back.”"
      - "“You're the cleverest person I know. Find me a loophole.”"
      - "team up with {{ rival }}"
      - "I offer {{ rival }} a truce until the firm is dealt with"
      - "I swear to fix it if {{ rival }} will go through the small print"
      - "“We both want this account closed. Work with me.”"
  unlisted:
    bench-promise:
      label: "Promise that there will be no more wishes"
      goal: mend
      like: ["“No. I'm not going to do any more.”", "“Your other ankle is safe, I promise.”", "reassure the boy", "“I'll never wish anything on anybody again.”"]
      success: "The boy with the ankle thinks it over. “But you didn't know that you were doing the first ones,” he says. “So how will you tell?” {{ rival }} writes GOOD POINT."
    bench-ask-ankle:
      label: "Ask the boy how he broke his ankle"
      like: ["“How did you break it?”", "ask the boy what happened to his ankle", "“Did any of you see who did it?”", "I ask the girls how the rash and the haircut happened"]
      success: "They all answer at once: a step, a new jumper, waking up like that. Nobody saw a thing. {{ rival }} raps the whiteboard, where it has all been set out properly."
    bench-sign-cast:
      label: "Offer to sign the boy's cast"
      goal: mend
      like: ["sign his cast", "“Does it hurt? Can I get you anything?”", "I offer to carry the boy's bag until he's better", "I hand round some sweets"]
      success: "The boy looks to the others for a ruling. “You can do my bag on Tuesdays,” he says. “I've given up whistling. Just in case.”"
    bench-ask-how:
      label: "Ask how they knew that it was you"
      target: rival
      like: ["“How did you know it was me?”", "“Who got you all together?”", "“Why does everyone think that I did this?”", "ask who told them about the wishes"]
      success: "{{ rival }} wipes a corner of the board. I ASKED EVERYBODY WHO THEY HAD ANNOYED. Then, underneath: IT TOOK ONE LUNCHTIME."
    bench-ask-want:
      label: "Ask what they want from you"
      when: [not tried read-them-bill]
      like: ["“What do you want me to do?”", "“How can I make it up to you?”", "ask the bench what would put it right", "“What are you going to do to me?”"]
      success: "They have evidently voted on it. “We want to hear what you wished,” says the girl with the rash. “The actual words. It's worse, guessing.”"
    bench-wish-well:
      label: "Wish them all better"
      goal: mend
      like: ["“I wish that you were all healed.”", "I wish {{ rival }}'s voice back", "try a kind wish", "I try to unwish the ankle"]
      success: "Everybody waits. The boy tries his foot on the floor, and yelps. It seems that the firm does not carry that line."
    bench-scare:
      label: "Let them think that you could do worse"
      goal: harm
      roll: hold-steady
      like: ["“Careful. I could always wish again.”", "threaten the bench", "I start muttering and look at each of them", "“You all deserved it.”"]
      success: "You keep your face perfectly still, and the whole bench leans back. They will do as you say, for now. {{ rival }} adds it to the timeline, in red."
      do: [edge: "the bench's fear of you"]
      failure: "The boy with the ankle bursts into tears, and your voice goes up at the end."
      after:
        failure:
          move: worst-conclusion
          why: "You tried to frighten people whom you had already hurt."
          text: "They close up round him. Until now, some of them had been prepared to think that it was all an accident."
          do: [condition you: "bully"]
    bench-didnt-know:
      label: "Say that you never knew the wishes would work"
      like: ["“I didn't know that they would come true.”", "“It was an accident. I was only muttering.”", "explain about the firm", "“It wasn't me. It was the people in the grey car.”"]
      success: "“But you did want it,” says the girl with the rash. “When you said it.” Nobody sounds angry, which is worse. {{ rival }} writes DIDN'T KNOW in the margin, and adds a question mark."
    bench-ask-girl:
      label: "Ask {{ popular }} who the girl is"
      target: popular
      like: ["“Who's the girl?”", "“Why do you want her hurt?”", "ask {{ popular }} what she did", "“Are you serious? A finger?”"]
      success: "“Nobody. She plays the flute, and people go on about it.” {{ popular }} selects a grape. “I'm not giving you the name until I know that you're interested.”"
    bench-ask-clipboard:
      label: "Ask whether they have seen the grey car"
      like: ["“Have any of you seen a grey car?”", "“Did you see anybody with a clipboard?”", "ask the bench about {{ errand }}", "“Was anyone hanging around when it happened?”"]
      success: "They have all seen the car, now that you mention it, and none of them can say when. {{ rival }} raps the whiteboard until you look round. ASK SOMEBODY WHO TOOK NOTES."
  otherwise:
    rival:
      - "{{ rival }} writes IRRELEVANT, and taps the timeline with the marker."
      - "The marker squeaks. I HAVE A DEBATE ON THE 30TH. WHAT ARE YOU OFFERING?"
    popular:
      - "{{ popular }} offers you a grape, and speaks behind it. “It needn't be a whole finger. Do think about it.”"
      - "{{ popular }} is busy being seen to care. “Keep your voice down. They think that I'm here for them.”"
    friend:
      - "{{ friend }} looks along the bench, and winces. “They're all on that bill, aren't they? It's different when they've got faces.”"
      - "{{ friend }} nods at the whiteboard. “I'd want {{ rival }} on my side, if I had small print to get through.”"
  swaying:
    rival:
      success: "It scores. {{ rival }} uncaps the marker to write something crushing, and stands there, and caps it again. In the end the board says only GO ON."
      failure: "It does not wash. {{ rival }} writes NO, considers it, and goes over it in all three colours."
    popular:
      success: "It works: {{ popular }}'s smile slips, and a grape rolls away under the bench. “There's no need to be like that,” {{ popular.they }} murmur{{ popular.s }}, with a new respect. The request has not been withdrawn."
      failure: "{{ popular }} is too practised for it. “You're overtired,” {{ popular.they }} say{{ popular.s }}, loudly and kindly, and offer{{ popular.s }} you a grape in front of everybody."
  doing:
    success: "It works, and nobody gets hurt, which the bench had not expected of you. The boy with the ankle lets go of his crutch. {{ rival }} notes the time on the whiteboard."
    failure: "It goes badly, and a crutch comes down with a crack that fills the gym. The whole bench flinches, and checks itself for new injuries."

doing-the-rounds:
  going:
    - "I tail {{ errand }} after dark"
    - "follow the kid with the clipboard"
    - "I want to see how the wishes get done"
    - "{{ errand }} knows how the firm works. I catch them alone."
    - "I stake out the grey car tonight"
    - "spy on the firm"
  like:
    read-jobs:
      - "I pick up the clipboard and flick through it"
      - "read the clipboard"
      - "“What's on for tomorrow?” I slide off the rubber band."
      - "While the hoover's going, I sneak a look at the job sheet"
      - "I check the list for anything to do with my wishes"
      - "“So what do you really do all night?” I look at the rota."
    ask-how-long:
      - "“Give me that, I'll do it. How long have you been at this?”"
      - "“How did you end up working for them?”"
      - "help with the hoovering"
      - "I lend a hand with the car and get {{ errand }} talking"
      - "“You look worn out. Has anybody ever got free of the firm?”"
      - "I'm kind to {{ errand }}, and ask for their story"
    sit-in-back:
      - "I get in and sit where {{ crush }} would sit"
      - "get in the back seat"
      - "I lie on the blanket and open my mind"
      - "I touch the upholstery, and listen for the people who were taken"
      - "I gaze into the abyss from inside the car"
      - "“I want to know what it's like.” I crawl in behind the dog guard."
    rob-glovebox:
      - "I yank open the glovebox and grab my paperwork"
      - "steal my file"
      - "I rummage in the front for the contract, and bolt with it"
      - "“Look the other way.” I go through the glove compartment."
      - "I search the car for the firm's records"
      - "I snatch whatever has my name on it and leg it"
    shake-errand:
      - "I grab {{ errand }} by the blazer. “Talk.”"
      - "“Tell me how to get out of this, or I'll break your arm.”"
      - "rough up {{ errand }}"
      - "I pin {{ errand }} to the door and show my teeth"
      - "I shake the truth out of the little creep"
      - "I punch {{ errand }} and demand answers"
  unlisted:
    round-ask-driver:
      label: "Ask where {{ creditor }} is"
      target: errand
      like: ["“Where's your boss?”", "“How long have we got?”", "“Who is {{ creditor }} visiting?”", "ask when the collector will be back"]
      success: "“Number nineteen. She wished that her sister would get fat.” {{ errand }} picks fluff out of the nozzle. “It's two cups of tea, as a rule. Three if they cry.”"
    round-ask-taken:
      label: "Ask where the car takes people"
      target: errand
      like: ["“Where do they go, the ones who get taken?”", "“Whose things are those in the hoover?”", "“What will happen to {{ crush }}?”", "ask what the firm does with people"]
      success: "“I get let out at the roundabout. It comes back in about an hour, and I do the seats.” {{ errand }} works the nozzle into a corner. “I don't sit in there myself. It remembers.”"
    round-ask-terms:
      label: "Ask what the job would mean"
      target: errand
      when: [beats 2+]
      like: ["“What's the catch?”", "“How long would I have to do it for?”", "“All right. I'll take your job.”", "ask about swapping places"]
      success: "“It's only until the balance is cleared.” {{ errand }} cannot keep it up. “Mine's gone up a bit, since I started. Anyway, I can't sign you. You'd pick up the pen on the day, when they come to collect.”"
    round-refuse:
      label: "Turn down the job"
      target: errand
      when: [beats 2+]
      like: ["“No way. I'm not doing your job.”", "refuse the offer", "“Nice try.”", "“There has to be another way.”"]
      success: "“No. Well. I have to ask.” {{ errand }} looks down at the hoover. “I ask everybody. Most of them don't even stop to chat.”"
    round-ask-leave:
      label: "Ask why {{ errand }} does not run away"
      target: errand
      like: ["“Why don't you just quit?”", "“Run away. I won't tell.”", "“Don't you have a home to go to?”", "ask how much {{ errand }} still owes"]
      success: "“I got as far as the coast once. It was parked on the front, with the window down.” {{ errand }} shrugs. “They added the petrol.”"
    round-lift-feet:
      label: "Lift your feet"
      target: errand
      like: ["I lift my feet", "“Sorry.” I move out of the way.", "do as I'm told", "“How did you know I was following you?”"]
      success: "“Ta. You've been behind me since the chip shop. You breathe like a horse.” {{ errand }} does the bit where you were. “Don't touch the clipboard, and don't touch the glovebox.”"
    round-let-tyre:
      label: "Sabotage the grey car"
      goal: harm
      roll: hold-steady
      like: ["slash the tyres", "I let the air out of a wheel", "I look for the keys, to steal the car", "I try to wreck the engine"]
      success: "You get as far as a front tyre, which sighs, in a woman's voice, and slowly fills again. It cannot be stopped that way. But {{ errand }} has watched with something like joy."
      do: [regard errand +1: "you had a go at the firm's car"]
      failure: "You lay a hand on the wing, and it is warm, and flinches. You leave a long scratch in getting away."
      after:
        failure:
          move: make-them-pay
          why: "{{ errand }} is answerable for the paintwork."
          text: "{{ errand }} spits on a cuff and rubs at the mark. “That's Christmas gone. I was going to get the afternoon.”"
          do: [regard errand -1: "you scratched the firm's car"]
    round-ask-fake:
      label: "Ask whether the wishes are real"
      target: errand
      like: ["“Are the wishes even real?”", "“You do them yourself, don't you?”", "“It's a scam, isn't it?”", "ask how the wishes are granted", "“Did you break that boy's ankle?”"]
      success: "“It's all done by magic. I have to say that, true or not.” {{ errand }} hoovers the same patch for some time. “I can't discuss the work. I can't help what people read, if it's left lying on a clipboard.”"
    round-ask-who:
      label: "Ask who opened your account"
      target: errand
      like: ["“Who opened my account?”", "“Did {{ crush }} sign something?”", "ask who put my name down", "“Why did the firm pick me?”"]
      success: "“That's front office. I do seats.” {{ errand }} tips the nozzle towards the dashboard. “It'll all be on file. And I'm deaf, with this thing going.”"
    round-ask-wish:
      label: "Ask what {{ errand }} wished for"
      target: errand
      like: ["“What did you wish for?”", "“What was on your bill?”", "ask what {{ errand }} did to get into debt", "“Was it worth it?”"]
      success: "“I had a bedroom to share, and then I didn't.” The hoover finds something that rattles all the way up the tube. “Mind your feet.”"
    round-offer-free:
      label: "Offer to get {{ errand }} out too"
      target: errand
      goal: mend
      like: ["“I'll get you out of this too.”", "“Help me, and we'll both be free.”", "promise to free {{ errand }}", "“We could take the firm down together.”"]
      success: "“That's nice. I've had that from four people, and I hoovered up after three.” {{ errand }} does not look round. “If you want to do something for me, there's the footwells.”"
  otherwise:
    errand:
      - "{{ errand }} is doing the ashtrays. “Every night, this. I've forgotten what it's like to have my hands free.”"
      - "{{ errand }} blows down the nozzle. “Your file's in the glovebox with everybody's, so there's no use hanging about near it.”"
    friend:
      - "{{ friend }} is watching the house fronts. “That clipboard's just lying there. Be quick.”"
      - "{{ friend }} whispers, “I don't think that anybody's been nice to {{ errand }} for about forty years.”"
  swaying:
    errand:
      success: "It gets through. {{ errand }} looks up the street at the lit window, and lets the nozzle hang. “You're not the usual sort,” {{ errand.they }} say{{ errand.s }}. “I'm going to be facing this way for a bit.”"
      failure: "It is no good. “I've had that one,” says {{ errand }}. “I had it in nineteen seventy-four.” The hoover goes round your feet."
  doing:
    success: "It works, and no curtain moves in the street. {{ errand }} takes care to have been looking at the upholstery. You have a little longer before {{ creditor }} finishes that cup of tea."
    failure: "It does not come off. A bottle shifts in the bottle bank, and sets off all the others. “Do you mind?” says {{ errand }}. “Some of us are working.”"

the-security:
  going:
    - "I go and talk to {{ crush }}"
    - "warn {{ crush }}"
    - "{{ crush }} has a right to know about the bill"
    - "I meet {{ crush }} at {{ hangout }}"
    - "I need to see that {{ crush }} is safe"
    - "Why is {{ crush }} the price? I go and ask."
  like:
    show-the-bill:
      - "“Have you seen this before?” I slide the bill across."
      - "“Show me your hands.”"
      - "take {{ crush }}'s hands"
      - "I gently push back those sleeves"
      - "I tell {{ crush }} about the account, and point to the name at the bottom"
      - "“Did you sign something for those people? What are you hiding?”"
    wish-nothing:
      - "“Nothing. I don't wish for anything.”"
      - "I watch every word, and keep to small talk"
      - "refuse to wish"
      - "“I've got all that I need. How was your day?”"
      - "I change the subject to something dull, so that {{ errand }} gets nothing"
      - "I just sit with {{ crush }} and keep my mind blank"
    go-over-dates:
      - "“Help me think. Where was I when each of these happened?”"
      - "“Were you there when I wished for the rain?”"
      - "go over the month together"
      - "I get {{ crush }} to reconstruct the eleven wishes with me"
      - "“Do you remember me saying any of this out loud?”"
      - "we work out who was nearby every time"
    ask-soft-place:
      - "“Tell me the worst thing about you, and I'll tell you mine.”"
      - "“What have you never told anybody?”"
      - "swap secrets"
      - "I lean close and ask what {{ crush }} is most ashamed of"
      - "I suggest a game of truths, one each"
      - "I try to find out what would hurt {{ crush }} most"
    warn-crush:
      - "“Whatever I say at the end of the month, don't believe it.”"
      - "“That car is coming for you. Don't trust a word that anyone says.”"
      - "warn {{ crush }} about the firm"
      - "I explain the danger, and we agree on a plan for the day"
      - "“If I'm ever cruel to you, it'll be a lie. Remember that.”"
      - "I make {{ crush }} promise to ignore whatever the collector says"
  unlisted:
    booth-ask-feel:
      label: "Ask how {{ crush }} feels about you"
      target: crush
      tags: [romance]
      like: ["“Do you like me?”", "“Somebody told me that you're fond of me.”", "ask how {{ crush }} feels", "“Why do you keep me a seat?”"]
      success: "“I keep you a seat,” says {{ crush }}, going red from the collar up. “I don't keep everybody a seat.” Across the road, {{ creditor }} has lowered the crossword."
    booth-say-wish:
      label: "Start to wish that {{ crush }} were safe"
      goal: protect
      target: crush
      like: ["“I wish that you were safe.”", "“I'd wish for you.”", "I wish the grey car would go away", "“I wish this was all over.”"]
      success: "“Can't do that one,” says {{ errand }}, without turning round. “Conflict of interest. Anything else? Anybody annoying you?” {{ crush }} looks from one of you to the other."
    booth-ask-own-wish:
      label: "Ask what {{ crush }} would wish for"
      target: crush
      like: ["“What would you wish for?”", "“You first.”", "turn the question back on {{ crush }}", "“Have you ever made a wish that came true?”"]
      success: "“Me? I don't know. For you to have a nice time, I suppose.” {{ crush }} chases the straw round the glass, with no hands. “You always look as if you're expecting a bill.”"
    booth-shoo-errand:
      label: "Tell {{ errand }} to stop listening"
      like: ["“Do you mind, {{ errand }}? This is private.”", "tell {{ errand }} to get lost", "I move us to another table", "I glare at the eavesdropper"]
      success: "{{ errand }} ends up exactly one table away, as before. “I've bought a bun. I'm entitled.” The pencil hovers. “You could always wish that I'd go.”"
    booth-ask-followed:
      label: "Ask whether {{ crush }} has been followed"
      target: crush
      like: ["“Has anybody been following you?”", "“Have you been feeling all right?”", "“Has anything strange happened to you lately?”", "ask if {{ crush }} is okay"]
      success: "“I'm fine. People keep being careful of me. Somebody put traffic cones round me at the bus stop.” {{ crush }} shrugs. “Why, have you heard something?”"
    booth-run-away:
      label: "Suggest leaving town together"
      goal: escape
      target: crush
      like: ["“Let's run away. Tonight.”", "“Could you go and stay with a relative?”", "ask {{ crush }} to leave town", "“We could get on a train and not come back.”"]
      success: "“I've got an aunt at the seaside,” says {{ crush }}, doubtfully. At the next table {{ errand }} turns back a page. “Fourteen, Cliff Road. We've got parking there.”"
    booth-snap-pencil:
      label: "Take {{ errand }}'s pencil"
      goal: get
      roll: hold-steady
      like: ["I snap {{ errand }}'s pencil", "grab the pencil", "I knock a drink over the clipboard", "I snatch the notes off the next table"]
      success: "{{ errand }} has to go and borrow fresh supplies from the counter, and for a whole minute nobody is writing you down. {{ crush }} laughs so much that it comes out of {{ crush.their }} nose."
      do: [edge: "a minute off the record"]
      failure: "{{ errand }} lifts everything out of reach without looking, and you put your elbow in the bun."
      after:
        failure:
          move: take-a-string
          why: "Interfering with the staff has to be reported."
          text: "“Obstruction,” says {{ errand }}, writing. “I'll leave the date blank, and see how we get on.”"
          do: [string errand you: "an undated report of obstruction"]
    booth-ask-sleeves:
      label: "Ask why {{ crush }} is hiding {{ crush.their }} hands"
      target: crush
      like: ["“Are you cold?”", "“Why are you sitting like that?”", "ask about the sleeves", "“What's wrong with your hands?”"]
      success: "“It's just how I sit. I don't like my hands, this month.” {{ crush }} pulls the cuffs down further. If you want to see them, you will have to reach over."
    booth-say-sorry:
      label: "Say sorry to {{ crush }}"
      target: crush
      goal: mend
      like: ["“I'm so sorry. This is all my fault.”", "apologise to {{ crush }}", "“I never meant to get you into this.”", "“I won't let them take you.”"]
      success: "“Don't look like that. Whatever it is, I don't mind.” {{ crush }} bumps your foot under the table. At the next one, {{ errand }} writes down DOESN'T MIND."
    booth-early-cruel:
      label: "Try being cold to {{ crush }}"
      target: crush
      like: ["“I don't like you. Stop following me around.”", "I try to make {{ crush }} hate me", "“You should stay away from me.”", "break up with {{ crush }}"]
      success: "“You don't mean that. You've had a rotten week,” says {{ crush }}, and pushes the glass over for you to finish. To be believed, you would need to know exactly where it hurts."
    booth-say-fond:
      label: "Tell {{ crush }} that you care"
      target: crush
      goal: mend
      tags: [romance]
      like: ["“I really like you, {{ crush }}.”", "“You matter to me more than anything.”", "tell {{ crush }} how I feel", "“I like being here with you.”"]
      success: "{{ crush }} goes slowly pink, and tries to hide in a collar as well as two sleeves. It would be a perfect moment, if the grey car had not just flashed its lights."
  otherwise:
    crush:
      - "{{ crush }} is only half listening, and nudges the glass closer with both cuffs. “You've got a look as if you'd had bad news in the post.”"
      - "{{ crush }} smiles at you, and misses it. “It's been a funny month, hasn't it? I can remember every day of it.”"
  swaying:
    crush:
      success: "It gets through. {{ crush }} stops chasing the straw round the glass, and leans in, with both cuffs on the table. “All right. I'm listening properly.” At the next table, so is {{ errand }}."
      failure: "It does not take. {{ crush }} smiles at you fondly, as at somebody talking in their sleep, and draws both hands further up the sleeves."
  doing:
    success: "It works, and for a moment neither the next table nor the car across the road has a clear view of you. {{ crush }} looks delighted. “What was that in aid of?”"
    failure: "It does not come off, and the glass goes over. {{ crush }} mops it up with both cuffs, while {{ errand }} notes the time."

final-demand:
  going:
    - "I run home to get the letter before {{ parent }} does"
    - "go home"
    - "I have to intercept the post"
    - "I don't want the firm anywhere near {{ parent }}"
    - "I head back to the house and ask {{ parent }} about the grey car"
    - "hide the final demand"
  like:
    kitchen-word:
      - "“Can I see you in the kitchen for a second?”"
      - "“You were a customer? What did you wish for?”"
      - "pull {{ parent }} aside"
      - "“How did you get out of it, when it was you?”"
      - "I steer {{ parent }} out of the room and ask how they know that car"
      - "I whisper to {{ parent }} that I need the whole story"
    read-leaves:
      - "I take the teacup and look into the dregs"
      - "read the leaves"
      - "“Finished with that?” I carry off the cup and swirl it."
      - "I gaze into the abyss at the bottom of the cup"
      - "I look for a vision in what {{ creditor }} has been drinking"
      - "I tidy the tea things, and scry"
    ask-after-crush:
      - "“Why {{ crush }}, of all people?”"
      - "“Are you sure that you've got the right person? Who gave you that name?”"
      - "ask who opened the account"
      - "I casually wonder whether {{ creditor }} has ever met {{ crush }}"
      - "“Did {{ crush }} sign anything?”"
      - "I chat politely, and fish for how the price was chosen"
    stop-the-jar:
      - "“Put the jar down. We're not giving them a penny.”"
      - "I clamp my hand over the lid"
      - "don't pay"
      - "I take the money away from {{ parent }}, and stare at {{ creditor }}"
      - "I fold my arms and say nothing until our visitor leaves"
      - "“Don't. That's what they want.”"
    show-the-door:
      - "“Get out of my house, you leech.”"
      - "“You prey on kids having a bad day. It's pathetic.”"
      - "kick {{ creditor }} out"
      - "I hold the front door open and say what I think of the firm"
      - "I sneer at the cheap coat and the mints"
      - "“Leave my family alone, you shabby old vulture.”"
  unlisted:
    parlour-ask-visit:
      label: "Ask what {{ creditor }} is doing in your house"
      target: creditor
      like: ["“What are you doing here?”", "“Who let you in?”", "“It isn't the end of the month yet.”", "ask what {{ creditor }} wants with {{ parent }}"]
      success: "“Only a courtesy call. I was passing, and I remembered the chair.” {{ creditor }} pats its arm. “I haven't asked for a thing. Have I asked for a thing? People simply like to help.”"
    parlour-ask-families:
      label: "Ask {{ creditor }} about {{ parent }}'s account"
      target: creditor
      like: ["“What do you mean, another old customer?”", "“What do you mean, it runs in families?”", "ask {{ creditor }} how they know {{ parent }}", "“Does {{ parent }} still owe you?”"]
      success: "“Oh, we never discuss another customer. Such a temper, though, at fifteen.” For once {{ creditor }} does not seem to enjoy the memory. {{ parent }} is jerking {{ parent.their }} head towards the kitchen."
    parlour-ask-money:
      label: "Ask whether money would settle it"
      target: creditor
      like: ["“Would the money even cover it?”", "“How much do you want?”", "ask if cash will do", "“If we pay, will you leave {{ crush }} alone?”"]
      success: "“Settle it? Bless you, no. But it would be a start, and we do like to see a start.” {{ creditor }} addresses the mantelpiece. “Any amount. The smallest coin in the jar.”"
    parlour-open-letter:
      label: "Open the final demand"
      like: ["open the envelope", "read the letter", "I see what the demand says inside", "I pick up the red letter and unfold it"]
      success: "It is the same eleven wishes, in red. At the bottom is a tear-off slip, with a box to tick beside I WOULD LIKE TO HELP, and a stamped envelope."
    parlour-comfort:
      label: "Go and stand by {{ parent }}"
      goal: mend
      target: parent
      like: ["“Are you all right?”", "I put myself between {{ parent }} and the visitor", "“I'm sorry. This is my fault.”", "hug {{ parent }}"]
      success: "{{ parent }} is trembling so that the coins buzz. “It's the same coat,” {{ parent.they }} whisper{{ parent.s }}. “It's the same bag of mints. I should have warned you, but you always seemed so good-tempered.”"
    parlour-tip-tea:
      label: "Tip the tea into {{ creditor }}'s lap"
      goal: harm
      roll: hold-steady
      like: ["I throw the tea over {{ creditor }}", "spill the tea on purpose", "I try to tip {{ creditor }} out of the good chair", "I jog that elbow, hard"]
      success: "Tea goes all down the car coat, and is absorbed. {{ creditor }} stays put, and the cup is half full again. But {{ parent }} has let out one astonished hoot, and is standing straighter."
      do: [regard parent +1: "you got tea all over the firm's collector"]
      failure: "Not a drop spills. {{ creditor }} looks up at you, mildly, and you hear yourself say sorry."
      after:
        failure:
          move: take-a-string
          why: "You have apologised to the firm."
          text: "“Not at all,” says {{ creditor }}. “We'll say that you owe me a small courtesy.”"
          do: [string creditor you: "a small courtesy, owed"]
    parlour-own-up:
      label: "Tell {{ parent }} about your wishes"
      target: parent
      like: ["“I wished some things, and they came true.”", "tell {{ parent }} about the bill", "“They want to take {{ crush }}.”", "I explain the whole account to {{ parent }}"]
      success: "“How many?” You say eleven. {{ parent }} shuts {{ parent.their }} eyes. “I only had four.” “But good ones,” says {{ creditor }}, from the chair."
    parlour-offer-coin:
      label: "Ask whether you should give something"
      target: creditor
      like: ["“Should we just pay something?”", "I offer {{ creditor }} a coin", "“Here, take my pocket money.”", "let {{ parent }} pay"]
      success: "A small receipt book has appeared on {{ creditor }}'s knee, already open. It came out so fast that even {{ parent }} hesitates, and nothing changes hands. “In your own time,” says {{ creditor }}."
    parlour-police:
      label: "Threaten to call the police"
      target: creditor
      like: ["“I'm calling the police.”", "ring the police", "“This is harassment.”", "“I'll report you to somebody.”"]
      success: "“Do give the sergeant my regards. He wished that his wife would take up a hobby.” {{ creditor }} smiles at the tea. “She's in Peru.”"
  otherwise:
    parent:
      - "{{ parent }} does not take {{ parent.their }} eyes off the good chair. “Not in front of the visitor. I need to see to something in the kitchen.”"
      - "The jar chinks. “There's two hundred and six in here,” says {{ parent }}, to nobody. “It might be enough to be going on with.”"
    creditor:
      - "{{ creditor }} lets that lie, and lets the silence grow round it, like somebody who has won a great many of them."
      - "“Lovely tea,” says {{ creditor }}. “Loose leaf. I was just saying what a find {{ crush }} was. We're rather proud of our research.”"
  swaying:
    parent:
      success: "It reaches {{ parent }}, who looks away from the good chair for the first time, and sees you. The jar sinks a few inches. “I'm not usually like this,” {{ parent.they }} whisper{{ parent.s }}."
      failure: "{{ parent }} cannot hear you with that car coat in the room. {{ parent.they }} nod{{ parent.s }} at nothing, and the coins go on buzzing in the jar."
    creditor:
      success: "It finds a gap. {{ creditor }} sits a little less deep in the good chair, and the level in the teacup stops going down. “You take after somebody,” {{ creditor.they }} say{{ creditor.s }}, not altogether pleased."
      failure: "“I do see that,” says {{ creditor }} warmly, and settles further into the good chair. The tea goes down another half inch."
  doing:
    success: "It works, and for a moment this is your front room again, with a stranger in it. {{ parent }} stands a little straighter. {{ creditor }} only moves the saucer out of harm's way."
    failure: "It comes to nothing. The room seems to have arranged itself round the visitor, and you bark your shin on a table that you have known all your life."

settling-day:
  going:
    - "I go and meet the grey car"
    - "settle the account"
    - "It's the end of the month. Time to finish this."
    - "They're not taking {{ crush }}. I head for the car park."
    - "I'm ready to face {{ creditor }}"
    - "I go and close this account for good"
  like:
    already-owned:
      - "I recite the wishes myself, before they can be read"
      - "“The test. The picnic. The ankle. I know what I did.”"
      - "own every wish"
      - "“I've already said sorry to the people who matter.”"
      - "I talk over {{ creditor }}, admitting each item"
      - "I finish the list from memory, with my head up"
      - "“You can't shame me with those. I've faced them.”"
      - "I take responsibility for all eleven, out loud"
      - "“Yes, I wished it. I've told them so to their faces.”"
      - "I admit to all of it before {{ creditor }} can read on"
      - "“I did those things, and I've owned up.”"
    query-items:
      - "“{{ rival }}, check their sums.”"
      - "I hand the bill to {{ rival }} with a red pen"
      - "demand an audit"
      - "I pull out the carbon copy and compare it with the top sheet"
      - "“My accountant has some queries.”"
      - "I get {{ rival }} to pick holes in the paperwork"
      - "“That bill is full of mistakes.”"
      - "I dispute the items one at a time"
      - "“{{ rival }}, is this bill even right?”"
      - "I challenge the figures with the firm's own copy"
      - "get {{ rival }} to go through the small print"
    meant-them:
      - "“I meant every word, and you botched half of them.”"
      - "“I'm not sorry.”"
      - "complain about the service"
      - "I laugh, and say that I'd wish it all again"
      - "“Call that a broken ankle? I want a refund.”"
      - "I coldly refuse to feel guilty"
      - "I tell {{ creditor }} that the firm does shoddy work"
      - "“Is that all? I expected better from professionals.”"
      - "“They deserved it, and I'd do it again.”"
      - "I show no shame at all"
      - "“Guilt won't work on me. Your service stinks.”"
    wrench-free:
      - "I kick off my shoes and run for {{ crush }}"
      - "pull free"
      - "I haul my feet out of the tarmac and vault the table"
      - "“{{ crush }}, get down from there!” I lunge for the car."
      - "I untie my laces and jump"
      - "I stop listening and fight my way to the tailgate"
      - "I drag myself out of the ground"
      - "I make a dash for the car in my socks"
      - "I step out of my trainers and sprint"
      - "get unstuck and go to {{ crush }}"
      - "I rip my legs out of the ground"
    errand-fumbles:
      - "“Please, {{ errand }}. Just drop the keys.”"
      - "“Give me one minute. For the footwells.”"
      - "ask {{ errand }} to stall"
      - "I catch {{ errand }}'s eye and beg for a little time"
      - "“You don't want to do this. Be clumsy.”"
      - "I appeal to {{ errand }} as a friend"
      - "“Help me, and I'll get you out too.”"
      - "I whisper to {{ errand }} to leave it unlatched"
      - "“{{ errand }}, please. Take your time with that door.”"
      - "“Lose the keys, just this once.”"
      - "I ask {{ errand }} to buy me a minute"
    outbid-errand:
      - "“Shut that door and I tell your boss everything.”"
      - "I threaten to report {{ errand }}"
      - "blackmail {{ errand }}"
      - "“How many years would a complaint add?”"
      - "I spend my String on {{ errand }}"
      - "I mutter that I could make that debt a lot bigger"
      - "“Slow down, or {{ creditor }} hears what you said to me.”"
      - "I lean on {{ errand }} with what I know"
      - "“Stall, or I put in a complaint about you.”"
      - "I threaten to get years added to {{ errand }}'s debt"
      - "“I'll tell {{ creditor }} that you helped me.”"
    arm-in-gap:
      - "I throw {{ errand }} away from the car"
      - "hold the tailgate open"
      - "I jam my arm in the door"
      - "“Get away from {{ crush }}!” I tackle {{ errand }}."
      - "I punch {{ errand }}"
      - "I force the boot back up"
      - "I shove {{ errand }} aside and reach for {{ crush }}"
      - "I attack before it can shut"
      - "I grab the tailgate and stop it closing"
      - "knock {{ errand }} down"
      - "I wrestle {{ errand }} away from the boot"
    see-the-string:
      - "I gaze into the abyss to see what binds {{ crush }}"
      - "look for the spell"
      - "I use my other sight on the back of the car"
      - "“Why don't you just get out?” I look for the reason."
      - "I search for a chain or a thread that nobody else can see"
      - "I try to sense whether the firm has any real hold"
      - "I let my eyes go dark and study {{ crush }}"
      - "what is keeping {{ crush }} there?"
      - "I look for what ties {{ crush }} to the firm"
      - "is there any real magic on {{ crush }}?"
      - "I open my sight and look for the hook"
    spoil-security:
      - "“I never liked you, {{ crush }}. You were a joke.”"
      - "I throw {{ crush }}'s secret back through the window, and laugh"
      - "break {{ crush }}'s heart"
      - "I say the cruellest thing that I can think of"
      - "“Take them. They mean nothing to me, and never did.”"
      - "I make {{ crush }} hate me"
      - "I lie, and kill whatever {{ crush }} feels for me"
      - "“You're pathetic. I've been laughing at you all year.”"
      - "“I don't love you, {{ crush }}. I never will.”"
      - "I make {{ crush }} stop caring about me, so that there is nothing to collect"
      - "I tell {{ crush }} that I told everybody the secret"
    pay-nothing:
      - "“No offers. I owe you nothing.”"
      - "I put my hands in my pockets and watch it go"
      - "do nothing"
      - "“I never signed, and you know it. Drive on.”"
      - "I leave the pen where it is and keep silent"
      - "call the bluff"
      - "“It's a con. You can't take anybody.”"
      - "I stand still and refuse to pay"
      - "“You faked it all. There's no debt.”"
      - "I don't sign, and turn my back"
      - "“Go ahead. I'm not offering anything.”"
    take-the-job:
      - "“Take me instead.”"
      - "I grab the pen and sign"
      - "take {{ errand }}'s job"
      - "“Let {{ crush }} go and I'll work for you.”"
      - "I offer myself as the firm's new errand runner"
      - "“I'll carry the clipboard for as long as it takes.”"
      - "I trade my own freedom for {{ crush }}'s"
      - "I bargain to pay it off with my labour"
      - "“I'll work it off. Where do I sign?”"
      - "I sign myself over to the firm"
      - "“You need staff. Have me, and let {{ crush }} out.”"
  unlisted:
    lot-reassure:
      label: "Call out to {{ crush }}"
      goal: mend
      target: crush
      like: ["“Are you all right, {{ crush }}?”", "“Don't be scared. I'll get you out.”", "“Have they hurt you?”", "reassure {{ crush }}"]
      success: "{{ crush }} manages a small wave, and mouths, “I've been given a mint.” The smile is meant to stop you worrying, and {{ creditor }} notes it with approval."
    lot-read-label:
      label: "Read the luggage label"
      like: ["read the label", "what does the tag say?", "I look at the ticket in {{ crush }}'s buttonhole", "where are they sending {{ crush }}?"]
      success: "It has a lot number, and THIS WAY UP. The space for the destination has been filled in and rubbed out so often that it has worn through."
    lot-ask-time:
      label: "Ask for more time"
      target: creditor
      like: ["“Give me another week.”", "“Can't this wait?”", "ask for an extension", "“What are my options?”"]
      success: "“I wish that I could,” says {{ creditor }}, and chuckles at the slip. “But it's the end of the month. You must do just as you think best. We never press anybody.”"
    lot-tell-get-out:
      label: "Tell {{ crush }} to get out of the car"
      target: crush
      like: ["“Get out of the car, {{ crush }}!”", "“Just climb down and walk away.”", "tell {{ crush }} to run", "“You don't have to sit there!”"]
      success: "{{ crush }} looks at {{ creditor }}, and back at you, in agony. “I was asked to wait here,” {{ crush.they }} mouth{{ crush.s }}. It is going to take more than telling."
    lot-offer-money:
      label: "Ask whether money would do"
      target: creditor
      like: ["“How much money do you want?”", "“Would you take cash?”", "ask if they will take my things instead", "“What would you accept?”"]
      success: "“Oh, we've gone a little past money,” says {{ creditor }}. “There is always room on the staff. But I mustn't put ideas in your head. It has to come from you.”"
  stages:
    - success: "It works. {{ creditor }} loses the place, and your own voice runs down in the middle of a wish. The tarmac lets go of your ankles with a small, disappointed noise."
      failure: "It makes no difference. {{ creditor }} waits politely, and then reads on to the very end, while the tarmac closes over your shoes."
    - success: "It works, for as long as such things do. {{ errand }} has to stop and start again, and {{ crush }} gets a good look at you, trying. Then {{ creditor }} comes round, and closes the tailgate personally."
      failure: "It is too slow. {{ errand }} has done this a great many times, and the tailgate shuts with a soft, expensive click."
    - success: "It tells. The brake lights come on, and {{ creditor }} sits for a long moment, and makes a note against your name. But the account is not closed. The car rolls on, out of the gate, with {{ crush }} in it."
      failure: "It is not an offer that the firm recognises. The car indicates, though the road is empty, and turns out of the gate with {{ crush }} looking back."
