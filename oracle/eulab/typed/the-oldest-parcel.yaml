parcel-bottom:
  going:
    - "I help {{ pedlar }} pick everything up"
    - "“Oh dear, that's gone everywhere. Let me give you a hand.”"
    - "gather the spilled goods"
    - "The pedlar's pack has burst, so I run over to {{ market }}"
    - "I lend a hand with the repacking"
    - "help the pedlar"
  like:
    parcel-ask:
      - "“How long have you been carrying this?”"
      - "“What's inside it?”"
      - "ask what the parcel is"
      - "“Why aren't you two speaking?”"
      - "I ask {{ pedlar }} what the quarrel with the sister was about"
      - "“On its way since when? It looks ancient.”"
    parcel-addresses:
      - "I study the four old addresses and look for a pattern"
      - "“If you don't speak, how do you always know where she lives?”"
      - "trace the addresses"
      - "I compare the places on the label with {{ pedlar }}'s route"
      - "I puzzle over why it has been redirected so often"
      - "“She's moved house a lot, hasn't she?” I say, following the label"
    parcel-mend-strap:
      - "I get out a needle and stitch the strap, listening"
      - "“Let me sew that up for you. Talk if you feel like it.”"
      - "repair the pack"
      - "I busy myself with the broken leather and leave a silence"
      - "I sit down and splice the strap while {{ pedlar }} rambles"
      - "“That won't hold as it is. Give it here.”"
    parcel-worst:
      - "“What are you afraid she'll do?”"
      - "“Suppose you just knocked. What's the worst that could happen?”"
      - "ask what's stopping {{ pedlar }}"
      - "I gently ask why it has never been handed over"
      - "“Are you scared that she won't forgive you?”"
      - "I get {{ pedlar }} to say out loud what they dread"
    parcel-carry:
      - "“Let's take it to her together.”"
      - "“You wouldn't have to go alone. I'll come with you.”"
      - "volunteer to go along"
      - "I promise to stand beside {{ pedlar }} at the sister's door"
      - "“It's time that she had it. I'll walk you there.”"
      - "I offer moral support for the delivery"
  unlisted:
    spill-ask-sister:
      label: "Ask what the sister is like"
      target: pedlar
      like: ["“Tell me about your sister.”", "“What's her name?”", "ask what she is like", "“Were you close, once?”", "“Do you miss her?”"]
      success: "“Bossy. Two years older, and never got over it. Laughs like a gate.” {{ pedlar }} dusts something that is not dusty. “I hardly think of her. She's had her hair cut.”"
    spill-shake:
      label: "Feel the parcel"
      like: ["shake the parcel", "I weigh it in my hand and feel the shape", "I listen to see if it rattles", "sniff the package"]
      success: "It is round, and light, with a knob in the middle. It has been wrapped in a great many layers, by somebody who would hate it to get chipped."
    spill-open:
      label: "Start on the string"
      target: pedlar
      like: ["open the parcel", "“Can I look inside?”", "I untie the string", "unwrap it"]
      success: "{{ pedlar }}'s finger comes down on the knot. “That's addressed,” {{ pedlar.they }} say{{ pedlar.s }}. “You can ask, but you can't open. There are rules.”"
    spill-post:
      label: "Offer to take it off {{ pedlar }}'s hands"
      target: pedlar
      like: ["“Why not just post it?”", "“I could drop it off for you.”", "“How much do you want for it?”", "offer to deliver it myself"]
      success: "“It isn't for sale, and it can't be sent. It has to be handed over, by me, with a remark.” {{ pedlar }} sighs. “It's the remark that's holding things up.”"
    spill-ask-where:
      label: "Ask where the sister lives now"
      target: pedlar
      like: ["“Where does she live?”", "“Is it far from here?”", "ask where to find the sister", "“When did you last see her?”"]
      success: "“{{ words.town }}. Green door, second from the pump. Takes her tea at {{ inn }}.” {{ pedlar }} coughs. “Or so I should imagine.”"
    spill-gather:
      label: "Round up the rest of the stock"
      goal: mend
      like: ["I pick up the other things", "keep packing", "I chase the goods that rolled away", "I stop people treading on the wares"]
      success: "You fetch things out from under feet and stalls. {{ pedlar }} thanks you for each without looking at it, having eyes only for the parcel."
    spill-hand-back:
      label: "Hold the parcel out to {{ pedlar }}"
      target: pedlar
      like: ["give the parcel back", "“Here you are.”", "I hand it over", "“Sorry, it's none of my business.”", "I put it back in the pack"]
      success: "{{ pedlar }} starts to take it, and stops. “Hold it a moment longer, would you? I don't often see it from a distance. It's smaller than it feels.”"
    spill-make-up:
      label: "Tell {{ pedlar }} to make it up with the sister"
      target: pedlar
      like: ["“You should make up with her.”", "“Life's too short. Go and see her.”", "“Just say sorry.”", "“I'm sure she misses you.”", "tell {{ pedlar }} to deliver it today"]
      success: "“Oh, I mean to. I very nearly did, in the spring.” {{ pedlar }} rubs one knee. “I get as far as the street, and then I think of how it might go, and there's nobody to stop me turning round.”"
  otherwise:
    pedlar:
      - "{{ pedlar }} is counting stock, rather loudly. “It isn't late, you know. There was never a date on it. It's just not a thing that one could do alone.”"
      - "{{ pedlar }} frowns at the strap instead of replying. “Everything gives way in the end, if you carry it long enough. Straps, I mean.”"
    friend:
      - "{{ friend }} backs out from under a stall with an armful. “Four addresses. That's a lot of keeping track, for somebody who isn't speaking.”"
      - "{{ friend }} is watching {{ pedlar }}'s hands. “That's not sulking. That's scared. I wonder what of.”"
  swaying:
    pedlar:
      success: "It gets through. {{ pedlar }} stops packing, and looks at the little parcel as though it had been wrapped only this morning."
      failure: "It gets you nowhere. {{ pedlar }} turns brisk, and asks whether you have ever thought of owning a nutmeg grater."
  doing:
    success: "It works, and some of the muddle is cleared. {{ pedlar }} thanks you, and seems in less of a hurry to have you gone."
    failure: "It goes wrong, and a stack of tins that had just been picked up sets off across the market again."

parcel-table:
  going:
    - "I go to {{ inn }} to see the parcel delivered"
    - "“It's teatime. Let's get {{ pedlar }} to that sister.”"
    - "meet the pedlar's sister"
    - "I keep {{ pedlar }} company for the reunion"
    - "Time that those two made it up"
    - "join {{ pedlar }} at the inn"
  like:
    parcel-point-saucer:
      - "“Look, she's using a saucer. She never replaced it.”"
      - "“She kept the pot, {{ pedlar }}. What does that tell you?”"
      - "point at the teapot"
      - "I nudge {{ pedlar }} and nod at what is on top of the pot"
      - "“All this time, and she hasn't bought a new lid.”"
      - "I make {{ pedlar }} look properly at the sister's table"
    parcel-sound-out:
      - "“What a handsome teapot, madam. Whatever happened to its lid?”"
      - "I stroll to the corner and strike up a conversation"
      - "sound out the sister"
      - "“Is this seat taken? Are you expecting somebody?”"
      - "I go ahead and find out whether she is still angry"
      - "I ask the woman who the second cup is for"
    parcel-clear-way:
      - "I cause a diversion so that nobody is watching"
      - "“Can anyone tell me the best road to {{ words.town }}?”"
      - "create a distraction"
      - "I draw the other drinkers off to the far end, to give them some privacy"
      - "I start a loud debate at the bar"
      - "“Gather round, everybody, I've a story for you!”"
    parcel-push:
      - "I link arms with {{ pedlar }} and march over"
      - "“Come on. Now, before she goes.”"
      - "drag {{ pedlar }} to the table"
      - "I haul the pedlar out of the coats and give a friendly shove"
      - "“We'll go together. Left foot first.”"
      - "I steer {{ pedlar }} across the room to the sister"
    parcel-step-back:
      - "“This one has to be you. I'll be by the door.”"
      - "I step away and quietly block the exit"
      - "guard the door"
      - "“Go on, you can do it. I'll wait here.”"
      - "I leave {{ pedlar }} to walk over in their own time"
      - "“You've never failed a delivery. Off you go.”"
  unlisted:
    coats-ask-words:
      label: "Ask what {{ pedlar }} means to say"
      target: pedlar
      like: ["“What are you going to say to her?”", "“Just say that you're sorry.”", "help {{ pedlar }} rehearse", "“Try it on me first.”"]
      success: "“I had a speech. It was forty minutes, and I came out of it rather well.” {{ pedlar }} peers between two sleeves. “Now that I see her, I've only got ‘Parcel for you’.”"
    coats-ask-hiding:
      label: "Ask why {{ pedlar }} is in the coats"
      target: pedlar
      like: ["“Why are you hiding?”", "“What are you doing in the coats?”", "“Are you all right in there?”", "“What are you waiting for?”"]
      success: "“I am choosing my moment,” says a wet overcoat. “She's gone grey at the front. Nobody told me that it showed from this close.”"
    coats-take-it:
      label: "Offer to carry the parcel over yourself"
      target: pedlar
      like: ["“Give it to me, I'll take it over.”", "I deliver the lid myself", "take the parcel to the sister", "“Shall I hand it to her for you?”"]
      success: "{{ pedlar }} holds it out, but the fingers will not come off. “No. It was me that took it. It's only the legs that I need help with.”"
    coats-seen:
      label: "See whether the sister has noticed"
      like: ["“Has she seen us?”", "I watch the sister's face", "does she look angry", "I check whether she's looking this way"]
      success: "She is looking at the window, the ceiling and the sugar bowl. She is looking at everything in the room except the coats, and it is taking some effort."
    coats-ask-quarrel:
      label: "Ask what the quarrel was about"
      target: pedlar
      like: ["“Why did you take the lid?”", "“What did you two fight about?”", "ask whose fault it was", "“All this over a teapot?”"]
      success: "“It was Mother's. She said that she should have it, as the eldest, and I said something about her nose.” {{ pedlar }} swallows. “I don't even like it. It dribbles.”"
    coats-tidy:
      label: "Make {{ pedlar }} presentable"
      goal: mend
      target: pedlar
      like: ["I straighten {{ pedlar }}'s collar", "“Deep breath. You look fine.”", "pat {{ pedlar }} on the back", "I brush the fluff off the pedlar"]
      success: "{{ pedlar }} stands still for it, like a child before a party. “She used to do that,” {{ pedlar.they }} whisper{{ pedlar.s }}. “Harder.”"
    coats-call-her:
      label: "Start to call the sister over"
      target: pedlar
      like: ["I wave the sister over", "“Madam! There's somebody here to see you!”", "fetch the sister to the coats", "I shout that {{ pedlar }} is here"]
      success: "A hand comes out of the coats and covers your mouth. “She mustn't come to me,” whispers {{ pedlar }}. “I was the one who walked off. I have to be the one who walks back.”"
    coats-hold-her:
      label: "Have more hot water sent to the corner table"
      like: ["I send the sister a fresh pot of tea", "buy her a slice of cake", "ask the landlord to keep her here", "stop the sister from leaving", "I stall her"]
      success: "The landlord takes over a jug of hot water. The sister says that she really must be going, and then takes a remarkably long time to find her gloves."
  otherwise:
    pedlar:
      - "“Ssh!” says {{ pedlar }}, and draws a scarf across. “She'll hear. She could always hear me think. Oh, why is it such a big room?”"
      - "{{ pedlar }} has heard nothing but the clink of that saucer. “It's nine steps. I've counted. Somebody would have to start me off.”"
    friend:
      - "{{ friend }} is gazing at the corner table. “Two cups,” {{ friend.they }} murmur{{ friend.s }}. “I don't think that she's the one who needs persuading.”"
      - "{{ friend }} has been handed somebody's hat, and is distracted. “If {{ pedlar }} bolts, it'll be by that door. One of us could be standing in it.”"
  swaying:
    pedlar:
      success: "It works, a little. One of {{ pedlar }}'s feet comes out from among the coats, and points at the corner table. The rest may follow, with help."
      failure: "It does not work. The coats close over {{ pedlar }} like water over a stone."
  doing:
    success: "It works, and there is now nothing at all between {{ pedlar }} and the corner table but floor. {{ pedlar }} looks at the floor, and gulps."
    failure: "It goes wrong, and several coats come down. In the corner, the sister stirs her tea very hard and does not look."
