appointment-found:
  going: ["I go home and check on {{ kin }}", "visit {{ kin }}", "Why is {{ kin }} being so nice to me? I want to find out", "“Something's up at home. I should drop in.”", "I spend some time with my family", "I pop back to see if {{ kin }} is all right"]
  like:
    appointment-read: ["I slip the envelope out of the coat pocket and read it", "“{{ friend }}, keep them talking.” I peek at the hospital letter", "pinch the letter", "while their head is under the sink I go through the coat", "I unfold the reminder to see what it is for", "I get {{ friend }} to ask about plumbing so I can steal a look"]
    appointment-tour: ["“Okay, stopcock, got it. What else do I need to know?”", "I nod along and pay attention to the lesson", "play along", "“Go on, show me the rest.”", "I follow {{ kin }} round and let them explain everything", "I humour them and practise turning the water off"]
    appointment-tea: ["I put the kettle on", "“Sit down, you look worn out. I'll make us a cuppa.”", "make a brew", "I steer {{ kin }} to a chair and fetch a hot drink", "“Put your feet up. Let me do something for you for once.”", "I take their arm and help them to a seat"]
    appointment-ask: ["“Are you ill? Please tell me, you're scaring me.”", "“What's that letter from the hospital about?”", "ask what is wrong", "I point at the envelope. “Third reminder? What aren't you telling me?”", "“You have to see the doctor. I'll come with you.”", "I tell {{ kin }} I'm worried sick and want the truth"]
    appointment-rebook: ["I call the number on the letter and pretend to be {{ kin }}", "“If you won't ring them, I will.”", "phone the clinic", "I put on their voice and tell the hospital I'll be there", "I book the doctor myself, behind their back", "“Hello, I'm calling to confirm my appointment.”"]
  unlisted:
    appointment-not-here:
      label: "Ask why {{ kin }} would ever not be here"
      target: kin
      like: ["“What do you mean, in case you're not here?”", "“Are you going somewhere?”", "ask why I suddenly need to know about the stopcock", "“Why are you showing me this now?”"]
      success: "“I might be at the shops,” says {{ kin }}. “I might be on a cruise. Pipes don't wait.” One hand has gone to the coat pocket, and is holding it shut."
    appointment-so-nice:
      label: "Ask why {{ kin }} is being so nice"
      target: kin
      like: ["“Why are you being so nice to me?”", "“You haven't told me off once today.”", "“Aren't you going to say anything about my hair?”", "I try to provoke {{ kin }} into criticising me"]
      success: "{{ kin }} looks you up and down, and you watch several remarks arrive and be sent away. “You're very well as you are.” It is the most alarming thing that {{ kin.they }} {{ kin.have }} ever said."
    appointment-colour:
      label: "Take a good look at {{ kin }}"
      target: kin
      like: ["does {{ kin }} look ill?", "I study their face for signs of sickness", "check whether they are pale or out of breath", "I watch how {{ kin }} is moving"]
      success: "{{ kin }} is the colour of candle wax, and has started breathing in the middle of sentences. Every move is planned so as to end near something solid."
    appointment-wall:
      label: "Ask about the dizzy spell"
      target: kin
      when: [beats 2+]
      like: ["“You nearly fell over just then.”", "“Admiring the wall? Really?”", "“Are you dizzy? How long has that been happening?”", "ask why they had to hold on"]
      success: "“I got up too fast. People do.” {{ kin }} gives the wall a pat, and lets go of it a finger at a time. “It's a good wall. You should look after it.”"
    appointment-hug:
      label: "Give {{ kin }} a hug"
      goal: mend
      target: kin
      like: ["I hug {{ kin }}", "I put my arms round them", "“I love you, you know.”", "give them a squeeze and a kiss on the cheek"]
      success: "“What have you broken?” says {{ kin }}, but stays for it, and for a little longer. Something made of paper crackles in the coat."
    appointment-labels:
      label: "See what else has been labelled"
      like: ["I look round for more labels", "what else has {{ kin }} been sorting out?", "read the label on the fuse box", "I check the cupboards and the freezer"]
      success: "The fuse box says NOT WITH WET HANDS. The freezer is full of single dinners, all things that you like, dated well into next year."
    appointment-dying:
      label: "Ask whether {{ kin }} is dying"
      target: kin
      like: ["“Are you dying?”", "“You're putting your affairs in order, aren't you?”", "“Is it cancer?”", "“You sound like you're making a will.”", "ask if it is terminal"]
      success: "“Not before I've shown you the boiler,” says {{ kin }}. It is meant as a joke, and the two of you stand there, waiting for it to turn into one."
    appointment-what-think:
      label: "Ask what {{ friend }} makes of it"
      target: friend
      like: ["“{{ friend }}, did you see that?”", "“Should I be worried, {{ friend }}?”", "I whisper to {{ friend }}, what do we do?", "ask {{ friend }} what they think is going on"]
      success: "“I think people don't label a stopcock for fun,” whispers {{ friend }}. “I can ask about plumbing for about two minutes, if you want a look at that letter.”"
  otherwise:
    kin:
      - "{{ kin }} lets that pass without correcting it, which is not like {{ kin.them }}. “Clockwise for off. There's a lot more to show you, and I'd like it done today.”"
      - "“Whatever makes you happy,” says {{ kin }}, who was not listening, and pushes the letter a little further down. “Is it warm in here? I could do with a cup of something.”"
    friend:
      - "{{ friend }} is watching the coat. “Third reminder,” {{ friend.they }} murmur{{ friend.s }}. “Nobody gets three about nothing. One of us should ask, and I'm not family.”"
      - "{{ friend }} leans closer. “Later. I got called ‘dear’ at the door. Does {{ kin }} look to you like someone who should be standing up?”"
  swaying:
    kin:
      success: "It gets through. {{ kin }} stops in the middle of a sentence about pipes, and very nearly says something else. A straight question might get a straight answer now."
      failure: "It slides off. “Whatever you say, dear,” says {{ kin }}, with dreadful sweetness, and goes back to the stopcock."
  doing:
    success: "It works, and {{ kin }} watches you manage it. “So you can do things,” {{ kin.they }} say{{ kin.s }}, and look{{ kin.s }} far more relieved than it deserves."
    failure: "It goes wrong in plain view. On any other day {{ kin }} would tell you exactly how, but today you get only a brave little smile."

appointment-lay-by:
  going: ["I drive {{ kin }} to the appointment", "hospital run", "“Get your coat, we're going to see that doctor.”", "I make sure {{ kin }} gets that check-up", "we pick up {{ kin }} and head for the clinic", "{{ friend }} offered to drive, so let's get {{ kin }} seen"]
  like:
    appointment-stand: ["I get out and stand beside {{ kin }} quietly", "just wait", "I lean on the car next to them and watch the traffic", "“Take your time. I'm right here.”", "I give them a minute and don't push", "I join {{ kin }} on the verge in silence"]
    appointment-trade: ["“I was terrified this week too, and I still went in.”", "“Can I tell you about something that scared me?”", "share a fear", "I admit to {{ kin }} how frightened I've been lately", "I tell them a bit about the awful week I've had", "“I know what it's like to be afraid. It happened to me the other night.”"]
    appointment-ring: ["I phone reception and say we're running late", "“Hello, we're stuck on the road, could you hold the slot?”", "ring ahead", "I ask the clinic to push the appointment back", "“Please, can the doctor wait a few more minutes?”", "I get my phone out and buy us some time"]
    appointment-hand: ["I offer {{ kin }} my hand", "“Come on. We'll go in together, I won't leave you.”", "hold their hand", "“Whatever they find, you won't be on your own.”", "I take their arm and gently lead them back to the car", "“Please get back in. For me.”"]
    appointment-drive: ["I get in the driver's seat and suggest a terrible route", "“Fine, I'll drive. High street's quickest, isn't it?”", "take the wheel", "“We'll only get lost without you to give directions.”", "I take the keys from {{ friend }} and start the engine", "I use reverse psychology and pretend I don't know the way"]
  unlisted:
    appointment-why-stop:
      label: "Ask why {{ kin }} has got out"
      target: kin
      like: ["“Why have we stopped?”", "“What are you doing out here?”", "ask why they won't get back in the car", "“What's the matter? We're nearly there.”"]
      success: "“I'm stretching my legs.” {{ kin }} is standing perfectly still. “It's a nice spot. People rush past places like this, on their way to be told things.”"
    appointment-scared:
      label: "Ask what {{ kin }} is afraid of"
      target: kin
      like: ["“Are you scared?”", "“What do you think they're going to say?”", "ask what frightens them about the hospital", "“Isn't it better to know?”"]
      success: "“Out here there's nothing the matter with me,” says {{ kin }}. “In there they give you a gown with no back, and call you by your first name, and then there is.”"
    appointment-eat:
      label: "Look into the sandwiches"
      like: ["I eat a sandwich", "“What's in the sandwiches?”", "“You made me lunch? Today?”", "I thank {{ kin }} for the packed lunch"]
      success: "They are egg, and cut in triangles. “I was up anyway,” says {{ kin }}. From the number of them, {{ kin.they }} {{ kin.were }} up at about three."
    appointment-clothes:
      label: "Tell {{ kin }} how smart {{ kin.they }} look{{ kin.s }}"
      goal: mend
      target: kin
      like: ["“You look very smart.”", "I compliment their outfit", "“Why are you all dressed up?”", "I straighten {{ kin }}'s collar"]
      success: "“They try harder if you look as if you'd be missed,” says {{ kin }}, and picks something off your shoulder while you are in range."
    appointment-not-missed:
      label: "Point out that there is still time"
      target: kin
      when: [beats 2+]
      like: ["“We haven't missed it, it's only four miles.”", "“Twelve minutes is plenty.”", "I show {{ kin }} the time", "“Nice try. We can still make it.”"]
      success: "“Not with the lights,” says {{ kin }}. “Not unless you knew the back way, and none of you does.” It is said with a certain professional longing."
    appointment-order:
      label: "Order {{ kin }} back into the car"
      goal: sway
      target: kin
      roll: feels
      tags: [personal, side]
      like: ["“Get in this car right now!”", "I count to three like they used to", "I lose my temper and shout at {{ kin }}", "“Stop being so stubborn and childish.”"]
      success: "It comes out in {{ kin }}'s own voice. {{ kin.they }} {{ kin.have }} taken three steps towards the car before noticing, and stop{{ kin.s }} there, shaken and rather impressed."
      do: ["edge: three steps nearer the car"]
      failure: "“I invented that tone,” says {{ kin }}, “and you're flat.”"
      after:
        failure: {move: misunderstanding, why: "{{ kin }} is frightened, and has been shouted at.", text: "{{ kin }} turns to face the view, and has some trouble with a handkerchief.", do: ["regard kin -1: you shouted, on the way to the hospital"]}
    appointment-carry:
      label: "Try to steer {{ kin }} into the car bodily"
      target: kin
      like: ["I pick {{ kin }} up and put them in the car", "drag them back to the car", "I push {{ kin }} into the back seat", "“{{ friend }}, take the other arm.”", "I carry them"]
      success: "{{ kin }} becomes, without appearing to do anything, as heavy as a wardrobe. “I shall get in when I'm ready,” {{ kin.they }} say{{ kin.s }}. “I won't be loaded.”"
    appointment-go-home:
      label: "Offer to turn round"
      target: kin
      like: ["“Do you want to just go home?”", "“Fine. We don't have to go.”", "offer to cancel", "“We can do it another day.”", "I give in and say we'll turn back"]
      success: "“That would be sensible,” says {{ kin }}, and does not move towards the car for that either. “I did think you'd put up more of a fight.”"
  otherwise:
    kin:
      - "A lorry takes most of that away, and {{ kin }} does not ask for it again. “You needn't talk. I'm only standing here. There's room, if you wanted to stand.”"
      - "{{ kin }} is busy with a button that is already done up. “It's easy for you. I don't suppose you've been frightened of anything all week.”"
    friend:
      - "{{ friend }} has one eye on the dashboard clock. “I can do four miles in no time. I just can't do them with {{ kin }} outside the car.”"
      - "{{ friend }} winds the window down further. “Tell me after. I had my driving corrected the whole way here, you know. It's the only time {{ kin }} had any colour.”"
  swaying:
    kin:
      success: "It goes home. {{ kin }} has no answer ready, for once, and turns to stand facing the car instead of the view. One more nudge might do it."
      failure: "It does not move {{ kin }} an inch. “I dare say,” {{ kin.they }} say{{ kin.s }}, and take{{ kin.s }} a close interest in the verge."
  doing:
    success: "You manage it, and {{ kin }} cannot help turning round to see whether you are doing it properly. That is a step or two nearer the car."
    failure: "It comes to nothing. {{ friend }} watches through the windscreen, and {{ kin }} seems glad of anything that uses up another minute."
