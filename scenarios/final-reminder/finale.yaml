scenes:
  founders-day:
    kind: finale
    lead: "Take your place in the Founders' Day parade"
    title: "Founders' Day"
    question: "What is Mr Bunting really owed?"
    place: hill_door
    people: [bunting, juno, lamb, mayor]
    mood: danger
    text: "Saturday. Mayor Guilder, the old mayor's daughter, rides the first float, with a statue of her father inscribed HE RID US OF THE RATS. Mr Bunting steps out and plays, and your whole year turns up the quarry road, Juno first. Far behind limps Mrs Lamb, the crossing guard, who was once too slow to follow the rest of Class Four."
    stages:
      - text:
          knows front-of-list: "It is twelve minutes to the hill. You are first on Mr Bunting's list, so you march beside Juno, where the tune is strongest. Parents run alongside, pulling at sleeves, and the sleeves come off."
          knows woodlice: "It is twelve minutes to the hill. Parents run alongside, pulling at sleeves, and the sleeves come off. Your woodlice have turned out, and are keeping up well."
          else: "It is twelve minutes to the hill. Parents run alongside, pulling at sleeves, and the sleeves come off. Your own feet will not listen to you for much longer."
        actions:
          strike-up:
            label: "Give the band the signal for the school song"
            like: [start the band, play the school song, signal mr szeto]
            when: [knows band-ready]
            goal: protect
            roll: feels
            tags: [perform]
            prepared: {knows has-bell: "you have lent them the fire bell", knows band-ready: "they have been careful not to practise"}
            success: "“Hamling, Thy Drains” comes over the hedge like a skip being emptied. All along the column people wince, and remember that they have homework. Mr Bunting has to go back and take the verse again."
            failure: "The occasion gets to them. They have never played so beautifully, and they fall in at the back."
            after:
              failure:
                move: threat-advances
                why: "The piper now has a band."
                text: "With brass behind it, the tune carries to the back of the column, and the stragglers pick up their feet. Mr Szeto is left conducting a hedge."
                do: [regard mentor -1: "you marched his band straight into the piper's hands"]
              cost:
                move: raise-stakes
                why: "You were nearest to the trombones."
                text: "You gave the signal from directly in front of the trombones. You are free of the tune, and of most other sounds."
                do: [snag: "a head full of trombone"]
              benefit:
                move: gain-ally
                why: "Hamling has always known the words."
                text: "The parents know it too, and join in, in several keys. Even the Mayor sings, into the microphone, and it is the worst thing yet."
                do: [regard mayor +1: "you gave the town something that it could do"]
          mean-it:
            label: "Get to the front, and put up Mrs Lamb's sign"
            like: [use the sign, hold up the lollipop, stop the parade]
            when: [holding lollipop]
            goal: protect
            roll: weird
            prepared: {knows knows-the-grip: "Mrs Lamb taught you the grip", holding lollipop: "they have obeyed that sign since they were five"}
            success: "You do not wave it. Ninety people put their toes behind a line that is not there, and so, to his great annoyance, does Mr Bunting. It takes him three full minutes to get them going."
            failure: "You wave it. They go by on both sides, and somebody hangs a coat on it."
            after:
              failure:
                move: misunderstanding
                why: "Mrs Lamb can see you from the back."
                text: "“Don't wave it! Mean it!” shouts Mrs Lamb, from a long way down the road. You have to run to catch up, with the coat flapping over the STOP."
                do: [regard lamb -1: "you waved her STOP sign about like a flag"]
              cost:
                move: weird-mark
                why: "The sign works on whoever is holding it."
                text: "You meant it so hard that it has worked on you too. When the others move off, your own feet are still waiting to be told."
                do: [snag: "feet that wait to be told"]
              benefit:
                move: gain-ally
                why: "Mrs Lamb has gained three minutes."
                text: "Mrs Lamb uses every second of it, and gains sixty yards. She lifts her own sign to you, as one bus driver does to another."
                do: [regard lamb +1: "you held up her sign, and meant it"]
          loose-caesar:
            label: "Take Caesar out of your pocket, and put him down by the piper's ankle"
            like: [release the rat, use caesar, let the rat bite him]
            when: [knows rat-in-pocket]
            goal: reach
            roll: real-life
            tags: [sneak]
            prepared: {knows sock-hole: "he knows about the hole in the sock", knows rat-in-pocket: "he has had sixty years to pick the spot"}
            success: "“For everybody,” says Caesar, and goes up the yellow leg. The tune acquires a note that has never been in it before. The column piles up, blinking, while its leader hops."
            failure: "He gets one bar of it, and his whiskers go slack. “Mother?” he says. You have to scoop him out from under the marching feet."
            after:
              failure:
                move: endanger-someone
                why: "You have let him hear it again."
                text: "He fights you all the way back into the pocket. “I was keeping up,” he sobs. “I was keeping up this time.” He bites your thumb to the bone."
                do: [regard caesar -1: "you stopped him following the tune, the second time"]
              cost:
                move: endanger-someone
                why: "A hopping piper is a dangerous thing to be inside."
                text: "Mr Bunting shakes his leg, and Caesar leaves it at the knee, over the hedge. He limps back without his sock, and asks if you might have caught him."
                do: [regard caesar -1: "you let him be kicked over a hedge"]
              benefit:
                move: gain-edge
                why: "He has brought back a trophy."
                text: "Caesar comes down again with something in his teeth: the piper's sock suspender. From here on Mr Bunting has to stop every ten yards, and pull."
                do: [edge: "the piper's sock suspender"]
          make-request:
            label: "Call out a request, the longest song that you know"
            like: [request a song, ask him to play something else]
            goal: sway
            target: bunting
            roll: feels
            tags: [charm]
            prepared: {knows green-bottles: "you know the one that he dreads", holding invoice: "it says on the invoice that he takes them"}
            success: "He gives you a look of pure hatred, but he has never refused one. The procession marks time, waking by degrees, through ninety-nine green bottles."
            failure: "“Certainly,” he says out of the side of his mouth. “After this one.”"
            after:
              failure:
                - move: big-bad-meddles
                  why: "Now he knows where you are."
                  text: "To show that there are no hard feelings, he dedicates the next verse to you. Your knees come up like a drum major's."
                  do: [snag: "a verse played just for you"]
                - move: big-bad-meddles
                  when: [tried take-invoice]
                  why: "You talked over his playing in Careers."
                  text: "“You're the one who talked through my sound check,” he adds, and dedicates the next verse to you. Your knees come up like a drum major's."
                  do: [snag: "a verse played just for you"]
              cost:
                move: strain-friendship
                why: "Everybody knows who asked for it."
                text: "By sixty bottles your year is awake enough to ask whose idea this was. {{ friend }}, who will now have it on the brain for life, points."
                do: [regard friend -1: "you asked for ninety-nine green bottles"]
              benefit:
                move: gain-edge
                why: "It is a long song for a wind player."
                text: "It is a great deal of blowing, for a man of his age. By the last bottle he is grey, and the tune comes back with a wheeze in it."
                do: [edge: "a piper who is short of breath"]
          trip-the-column:
            label: "Run a line of flags across the road at ankle height"
            like: [trip them up, block the road, slow them down]
            goal: protect
            roll: real-life
            tags: [craft, athletics]
            prepared: {knows roadworks: "the roadworks have narrowed it for you", knows ankle-trick: "you tried it in the basement", knows short-cut: "you can get ahead by the allotments"}
            success: "{{ friend }} takes the other end. Your year goes down in ranks, like a deckchair, and it is hard to be enchanted with somebody's knee in your ear. Several get up swearing in their own voices."
            failure: "They step over it, all together, on the beat. It is rather a good effect."
            after:
              failure:
                - move: endanger-someone
                  why: "Somebody was bound to fall over it."
                  text: "The only one who does not step over it is Mrs Lamb, some minutes later. She gets up by herself, and you can hear her opinion from the front."
                  do: [regard lamb -1: "you left a tripwire in her way"]
                - move: strain-friendship
                  when: [lost hold-friend, tagged friend hood-torn]
                  why: "Your friend has had no hood since Careers."
                  text: "{{ friend }} drops the other end and falls into step. You grab for the hood, but you tore that off in Careers, and have to use an ear."
                  do: [regard friend -1: "you hauled {{ friend.them }} out of the parade by one ear"]
              cost:
                move: endanger-someone
                why: "Juno was in front."
                text: "Juno was in front, so she is at the bottom. She comes out with a split lip, and feels it with her tongue, as any clarinettist would."
                do: [regard juno -1: "you brought the whole year down on top of her"]
              benefit:
                move: gain-ally
                why: "The parents have seen what to do."
                text: "The parents see how it is done, and start pulling down flags of their own. The Mayor, after a struggle, hands them the string from her float."
                do: [regard mayor +1: "you showed the town how to fight back"]
      - text:
          wins 1+: "Mr Bunting reaches the hill late and cross, and the rock swings open. Then he turns round and plays at you alone. It is just in there, the place where you have managed {{ you.want }}. Somebody has left the light on."
          else: "Mr Bunting reaches the hill on the dot, and the rock swings open. There it is, no further off than your own kitchen: the place where you have managed {{ you.want }}. Your feet have already said yes."
        actions:
          read-their-hands:
            label: "Stop your ears, and keep your eyes on {{ friend }}"
            like: [cover my ears, look at my friend, sign to my friend]
            when: [knows can-sign or knows one-awake or knows pip-owes or knows count-of-three]
            goal: protect
            roll: feels
            tags: [help]
            prepared: {knows count-of-three: "you agreed to look round on three", knows one-awake: "one of your friends is awake, and can prod the rest", knows can-sign: "Pip taught you both the signs", knows pip-owes: "Pip owes you one, and has brought cheese for your ears"}
            success: "In the hush, {{ friend }} points at you, and at the ground, and makes a gesture that would be understood anywhere. You stay. You pass it on to the next person, and it goes down the line."
            failure: "You can hear it through your teeth. {{ friend }} has to sit on you, and while that is going on, the front rank reaches the step."
            after:
              failure:
                move: strain-friendship
                why: "Your friend could have been saving somebody else."
                text: "“I could have grabbed three people,” {{ friend }} says into your ear, “if I didn't have to use all of me on you.”"
                do: [regard friend -1: "you had to be sat on at the door of the hill"]
              cost:
                move: raise-stakes
                why: "You have stopped your ears very thoroughly."
                text: "Your ears are now stopped so well that they will not unstop. Whatever you say next, you will have to guess how loud."
                do: [snag: "ears that will not unstop"]
              benefit:
                - move: gain-ally
                  when: [knows come-home-sign]
                  why: "Pip gave you one sign that is meant for Juno."
                  text: "When Juno glances back, you walk two fingers towards you: Pip's sign for COME HOME. Her whole face wakes up for a moment."
                  do: [regard juno +1: "you gave her Pip's sign at the door of the hill"]
                - move: gain-ally
                  why: "The message has come back."
                  text: "It reaches the end of the line, and comes back, with additions. {{ friend }} translates it as “thank you”, more or less, and takes your arm."
                  do: [trust friend you]
          long-way-round:
            label: "Tell him that you would rather get it the slow way"
            like: [refuse, resist the tune, turn my back on it]
            goal: protect
            roll: weird
            tags: [want]
            prepared: {knows heard-it-all: "you have heard it to the end and lived", knows seen-the-loop: "you have seen that it only goes round", knows turned-once: "you turned your back on it in Careers", won ask-wanting: "you know about the bungalow"}
            success: "You say that the place in the hill has not got your things in it. “Mine hasn't got my dog,” says somebody. The whole front of the column stands on the step, finding fault."
            failure: "You open your mouth to say so, and what comes out is the descant. You are stopped only by the crush at the step."
            after:
              failure:
                - move: big-bad-meddles
                  when: [knows place-laid]
                  why: "The hill has been expecting you."
                  text: "Over their heads you can see the chair that was pulled out for you, when you looked through the crack. Somebody has put a cushion on it."
                  do: [snag: "a chair with your name on it"]
                - move: endanger-someone
                  why: "People were waiting to hear what you would say."
                  text: "{{ friend }} had been holding out, to hear what you would say. Now {{ friend.they }} take{{ friend.s }} the lower part, and you have to grab a sleeve."
                  do: [regard friend -1: "you sang along with the piper, at the very door of the hill"]
                - move: big-bad-meddles
                  when: [won walk-against]
                  why: "He saw you turn your back on the tune in Careers."
                  text: "“You turned your back on me in Careers,” says Mr Bunting, between breaths. “So I've rewritten your part.” It now has your own front door in it."
                  do: [snag: "a tune rewritten to catch you"]
              cost:
                move: draw-attention
                why: "He does not take criticism well."
                text: "“Not got your things in it,” repeats Mr Bunting, between breaths. “Seven hundred years, and I'm getting notes.” He plays the next bar with real spite."
                do: [regard bunting -1: "you found fault with his life's work"]
              benefit:
                move: gain-ally
                why: "Mrs Lamb has waited sixty years to hear that."
                text: "The grumbling carries down the road. “That's right!” calls Mrs Lamb. “Ask him where the toilets are!”"
                do: [regard lamb +1: "you turned down the hill, out loud"]
              complication:
                move: want-obstacle
                why: "The place that you want is still there."
                text: "In the hill, somebody who looks just like you comes to the window, and seems sorry. It is hard to look at anything else."
                do: [snag: "a last look at what you wanted"]
          call-register:
            label: "Climb on the float, and call the register"
            like: [call their names, take the register, shout to my class]
            goal: sway
            roll: real-life
            tags: [study, perform]
            prepared: {knows float-pass: "you have a pass for the float", knows knows-the-switch: "the Mayor showed you the microphone", knows boring-works: "dull, true things get through"}
            success: "You have heard it every morning for years, and it is all there, with the pause after the second Sandhu. “Here,” they say, one after another, and each looks surprised to find that it is true."
            failure: "You get to the Gs, and the tune has the rest. Nobody is here."
            after:
              failure:
                move: misunderstanding
                why: "You have commandeered the Mayor's float for nothing."
                text: "The Mayor takes the microphone back. “That was my moment for saying something,” she whispers. “I had nearly thought what.”"
                do: [regard mayor -1: "you took her microphone and lost your place"]
              cost:
                move: strain-friendship
                why: "You know it so well that you missed one."
                text: "You have left out one name, the one that you never need to listen for. “Here,” says {{ friend }}, at the end, pointedly."
                do: [regard friend -1: "you called every name in the year but one"]
              benefit:
                - move: gain-ally
                  when: [knows has-rubbing]
                  why: "You have thirty more names in your pocket."
                  text: "You go straight on to the rubbing from the statue, and call Class Four as well. Nobody answers yet, but the Mayor says each name with you."
                  do: [regard mayor +2: "you called the thirty names aloud"]
                - move: gain-ally
                  why: "The parents are listening for their own."
                  text: "At each “Here”, somebody in the crowd runs forward and gets a grip. Even Juno says it, late, as if she had been asked something difficult."
                  do: [regard juno +1: "you called her name at the door of the hill"]
                - move: gain-ally
                  when: [won watch-juno]
                  why: "You woke Juno once before, in Careers."
                  text: "For Juno you add the time, which is what woke her in Careers. “Here,” she says, and checks her watch, and for a moment looks like somebody with errands."
                  do: [regard juno +1: "you woke her from the tune twice"]
          go-in-front:
            label: "Offer him yourself, instead of the rest, if the bill cannot be settled"
            like: [take me instead, offer myself, go in their place]
            goal: sway
            target: bunting
            roll: feels
            tags: [sacrifice]
            stake: "a part of you that stays in the hill"
            success: "He actually misses a note. “Nobody's ever come who didn't want to,” he says. “It would be worth more.” He writes it on his cuff. {{ friend }} is shouting something, and has to be held by two majorettes."
            do: [tag you offered-self]
            failure: "“I don't do singles,” says Mr Bunting, and plays round you."
            after:
              failure:
                move: strain-friendship
                why: "Your friend heard the offer."
                text: "{{ friend }} heard that. “You were just going to go? Without asking me? I'd have been left holding your bag for sixty years.”"
                do: [regard friend -1: "you offered to go into the hill, without a word to {{ friend.them }}"]
              cost:
                move: strain-friendship
                why: "Mrs Lamb knows what it is to be the one left."
                text: "Word goes back down the road. “Don't you dare!” shouts Mrs Lamb. “You've not seen what it does to the one who's left!”"
                do: [regard lamb -1: "you offered to go into the hill and leave your friends behind"]
              benefit:
                move: gain-ally
                why: "He had not expected to be moved."
                text: "“I'll give you until the end of the verse to find something better,” he adds, and takes the verse a good deal slower than it is written."
                do: [regard bunting +1: "you offered yourself for all the rest"]
      - text: "The last verse. Mr Bunting stands in the door, and the whole town watches with its hands in its pockets. The Mayor grips her microphone. Juno, who keeps house for her whole family, has one foot on the step. Mrs Lamb is still a hundred yards down the road. You can get to one of them."
        actions:
          give-credit:
            do: [regard mayor +1: "you asked her to tell the town the truth about the rats"]
            fail: [regard mayor +1: "you asked her to tell the town the truth about the rats"]
            label: "Make the Mayor say who really got rid of the rats, and start the applause"
            like: [make the mayor confess, clap for the piper, give him the credit]
            goal: sway
            target: mayor
            roll: feels
            prepared: {"truth credit, knows who-booked or knows what-settles": "you know what he was never given"}
            success:
              truth credit: "She looks at the statue, and turns it to face the other way. “My father did nothing,” she says, across three counties. “This man did it, and it was marvellous, and we never said.” You clap. Then Mrs Lamb does, from down the road. Then the whole town joins in."
              else: "She does it, and it costs her, and the town claps. “How kind,” says Mr Bunting, between breaths. “But that's not what I was booked for.” He plays on."
            failure:
              truth credit: "“Mistakes,” says the Mayor, “were,” and can get no further. Mr Bunting had half begun to bow."
              else: "The Mayor holds the microphone out of your reach. Mr Bunting has not even looked round; it was never her that he was watching."
            after:
              failure:
                move: draw-attention
                why: "The whole town heard you try."
                text:
                  truth credit: "He turns it into doing up his shoe. When he straightens, he is red to the ears, and it is you that he looks at."
                  else: "Your hands are already together, and one clap gets out. Mr Bunting takes it for sarcasm."
                do: [regard bunting -1: "you embarrassed him in front of the whole town"]
              cost:
                move: strain-friendship
                why: "She has given up her father in public."
                text: "The Mayor has taken off her chain, and does not seem to know where to put it. “He used to cut up my toast,” she tells you, with the microphone off."
                do: [fact chain-off: "The Mayor has disowned her father in front of all Hamling."]
              benefit:
                move: gain-ally
                why: "Mrs Lamb has waited sixty years for a Guilder to say it."
                text:
                  truth credit: "Mrs Lamb has put down her sign to do it. Nobody has ever seen her with both hands free."
                  else: "It was not wasted on everybody. Down the road, Mrs Lamb has stopped to listen, and she gives the Mayor one short nod."
                do: [regard lamb +1: "you got the town to tell the truth at last"]
          bring-lamb:
            do: [regard lamb +1: "you ran back for her on the quarry road"]
            fail: [regard lamb +1: "you ran back for her on the quarry road"]
            label: "Run back for Mrs Lamb, and get her to the door in time"
            like: [fetch mrs lamb, carry mrs lamb, help her up the hill]
            goal: reach
            target: lamb
            roll: real-life
            tags: [athletics]
            prepared: {"truth kerb, knows who-booked or knows what-settles": "you know that she has business at that door"}
            success:
              truth kerb: "You and {{ friend }} make a chair of your hands. She has you put her down in the middle of the quarry road, and straightens her hat, and lifts the sign. The pipe stops. “Class Four,” says Mrs Lamb. “Walk, don't run.”"
              else: "You get her there, with a verse to spare. She looks in for a long moment. “They're a good way back,” she says. “They can't hear me, pet. It's not me he's come for.”"
            failure:
              truth kerb: "You hoist her on to your back, run thirty yards, and go down in a heap. “Not again,” says Mrs Lamb, quite quietly, to the road."
              else: "She will not be carried. “I'm not who you want,” she says, shaking you off. “Look who he's looking at!”"
            after:
              failure:
                move: endanger-someone
                why: "She is seventy, and you rushed her."
                text:
                  truth kerb: "Her hat has rolled into the ditch, and {{ friend }} has taken the skin off both knees. She is already feeling about for her sign."
                  else: "You look, but there are too many heads in the way. {{ friend }}, who ran back with you, is doubled over with a stitch."
                do: [regard friend -1: "you spent the last verse on a run that came to nothing"]
              cost:
                move: endanger-someone
                why: "It was a rough ride."
                text: "Her built-up shoe came off somewhere on the way. She stands on the road in one sock, lopsided, in front of the whole town, and will not be helped."
                do: [fact shoe-lost: "Mrs Lamb reached the hill in one shoe."]
              benefit:
                move: gain-ally
                why: "The town has seen who was left behind."
                text: "The Mayor has climbed down from her float. She stands in the road with her arms out, holding back the traffic, so that Mrs Lamb need not hurry."
                do: [regard mayor +1: "you went back for the one whom the town left behind"]
          free-juno:
            do: [regard juno +1: "you told her that she was allowed to leave home"]
            fail: [regard juno +1: "you told her that she was allowed to leave home"]
            label: "Tell Juno that she is allowed to leave town by bus, and that you will mind her little brother"
            like: [talk to juno, tell juno she can go, ask juno to cancel]
            goal: mend
            target: juno
            roll: feels
            prepared: {"truth ticket, knows who-booked or knows what-settles": "you know what the booking was for"}
            success:
              truth ticket, knows juno-has-letter: "“I've got the letter, and I still can't,” says Juno. “It'd be me choosing.” You say yes, and that people will be sad, and will have their tea anyway. She takes her foot off the step. She puts her clarinet together, waits for the piper to breathe, and takes the tune away from him."
              truth ticket: "“The music college never even wrote,” says Juno. Her little brother Pip arrives at her elbow, scarlet, with the audition letter that he has been hiding in his wellington. You say that people will be sad, and will have their tea anyway. She puts her clarinet together, waits for the piper to breathe, and takes the tune away from him."
              else: "It gets through. She steps back, and grips your arm. “That's the nicest thing anyone's ever said to me,” she says. “But I didn't book him.” The others go on past her."
            failure:
              truth ticket: "“You don't know how Pip likes his toast,” says Juno. “I can't just leave. If I'm taken, it isn't my fault.”"
              else: "She smiles straight through you. She is only one more person who wants something, and you have spent the last verse on her."
            after:
              failure:
                move: strain-friendship
                why: "You said it in front of the whole town."
                text:
                  truth ticket: "She has said it louder than she meant to. Parents turn to stare, and she shrinks towards the door. “Did you have to do it in front of everybody?” says {{ friend }}."
                  else: "{{ friend }} is tugging at your sleeve. “It's not her. Why did you think that it was her? We only had the one go.”"
                do: [regard friend -1: "you spent the last verse on Juno, and could not reach her"]
              cost:
                move: owe-a-favour
                why: "You have promised to mind an eight-year-old."
                text:
                  truth ticket: "Between phrases she takes the clarinet out of her mouth. “Wednesdays,” she says. “He won't eat the ends of sausages.” Her door key lands at your feet."
                  else: "“Did you mean it, about Pip?” she says, and presses her spare door key into your hand before you can answer."
                do: [item: "Juno's spare door key"]
              benefit:
                move: gain-ally
                why: "Other people heard you offer."
                text: "“I can do Mondays,” says {{ friend }}. Somebody's mother calls out that she has a spare bunk. Juno looks from one to another, as if they were speaking French."
                do: [regard friend +1: "you offered to mind Pip, so that Juno could go"]
    close: "The light in the hill flickers, as if somebody has a hand on the switch."
places:
  hill_door:
    name: "the road to Copple Hill"
    look: "The quarry lorries come down it all day. Across it, at the top, is a flat grey rock, the shape of a door."
    tags: [outdoors, public]
    features:
      "door, rock, step": "The step is worn in the middle, from the outside, by one person."
      "float, statue, flags": "The old mayor, in bronze. HE RID US OF THE RATS."
      "crowd, town, parents": "Everyone over sixty has brought a piece of rope."
