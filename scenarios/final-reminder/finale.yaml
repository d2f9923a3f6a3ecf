scenes:
  founders-day:
    kind: finale
    lead: "Take your place in the Founders' Day parade"
    title: "Founders' Day"
    question: "What is Mr Bunting really owed?"
    place: hill_door
    people: [bunting, juno, lamb, mayor]
    mood: danger
    text: "Saturday. Mayor Guilder is on the first float, with a statue of her father and a microphone. Mr Bunting steps out in front of it, shoots his cuffs, and plays, and your whole year turns left up the quarry road with Juno at its head. Far behind, one long step and one short, comes Mrs Lamb."
    stages:
      - text: "It is twelve minutes to the hill. Parents are running alongside, pulling at sleeves, and the sleeves are coming off. You have about as long as your own feet will listen to you."
        actions:
          strike-up:
            label: "Give the band the signal for the school song"
            like: [start the band, play the school song, signal mr szeto]
            when: [knows band-ready]
            goal: protect
            roll: feels
            tags: [perform]
            prepared: {knows band-ready: "they have been careful not to practise"}
            success: "“Hamling, Thy Drains” comes over the hedge like a skip being emptied. All along the column people wince, and remember that they have homework. Mr Bunting has to go back and take the verse again."
            failure: "The occasion gets to them. They have never played so beautifully, and they fall in at the back."
          mean-it:
            label: "Get to the front, and put up Mrs Lamb's sign"
            like: [use the sign, hold up the lollipop, stop the parade]
            when: [holding lollipop]
            goal: protect
            roll: weird
            prepared: {holding lollipop: "they have obeyed that sign since they were five"}
            success: "You do not wave it. Ninety people put their toes behind a line that is not there, and so, to his great annoyance, does Mr Bunting. It takes him three full minutes to get them going."
            failure: "You wave it. They go by on both sides, and somebody hangs a coat on it."
          loose-caesar:
            label: "Take Caesar out of your pocket, and put him down by the piper's ankle"
            like: [release the rat, use caesar, let the rat bite him]
            when: [knows rat-in-pocket]
            goal: reach
            roll: real-life
            tags: [sneak]
            prepared: {knows rat-in-pocket: "he has had sixty years to pick the spot"}
            success: "“For everybody,” says Caesar, and goes up the yellow leg. The tune acquires a note that has never been in it before. The column piles up, blinking, while its leader hops."
            failure: "He gets one bar of it, and his whiskers go slack. “Mother?” he says. You have to scoop him out from under the marching feet."
          make-request:
            label: "Call out a request, the longest song that you know"
            like: [request a song, ask him to play something else]
            goal: sway
            target: bunting
            roll: feels
            tags: [charm]
            prepared: {holding invoice: "it says on the invoice that he takes them"}
            success: "He gives you a look of pure hatred, but he has never refused one. The procession marks time, waking by degrees, through ninety-nine green bottles."
            failure: "“Certainly,” he says out of the side of his mouth. “After this one.”"
          trip-the-column:
            label: "Run a line of flags across the road at ankle height"
            like: [trip them up, block the road, slow them down]
            goal: protect
            roll: real-life
            tags: [craft, athletics]
            prepared: {knows roadworks: "the roadworks have narrowed it for you", knows ankle-trick: "you tried it in the basement", knows short-cut: "you can get ahead by the allotments"}
            success: "{{ friend }} takes the other end. Your year goes down in ranks, like a deckchair, and it is hard to be enchanted with somebody's knee in your ear. Several get up swearing in their own voices."
            failure: "They step over it, all together, on the beat. It is rather a good effect."
      - text:
          won strike-up or won mean-it or won loose-caesar or won make-request or won trip-the-column: "He reaches the hill late and cross, and the rock swings open. Then he turns round and plays at you alone. It is just in there, the place where you have managed {{ you.want }}. Somebody has left the light on."
          else: "He reaches the hill on the dot, and the rock swings open. There it is, no further off than your own kitchen: the place where you have managed {{ you.want }}. Your feet have already said yes."
        actions:
          read-their-hands:
            label: "Stop your ears, and keep your eyes on {{ friend }}"
            like: [cover my ears, look at my friend, sign to my friend]
            when: [knows can-sign or knows one-awake or knows pip-owes]
            goal: protect
            roll: feels
            tags: [help]
            prepared: {knows one-awake: "one of your friends is awake, and can prod the rest", knows can-sign: "Pip taught you both the signs", knows pip-owes: "Pip owes you one, and has brought cheese for your ears"}
            success: "In the hush, {{ friend }} points at you, and at the ground, and makes a gesture that would be understood anywhere. You stay. You pass it on to the next person, and it goes down the line."
            failure: "You can hear it through your teeth. {{ friend }} has to sit on you, and while that is going on, the front rank reaches the step."
          long-way-round:
            label: "Tell him that you would rather get it the slow way"
            like: [refuse, resist the tune, turn my back on it]
            goal: protect
            roll: weird
            tags: [want]
            prepared: {knows heard-it-all: "you have heard it to the end and lived", knows seen-the-loop: "you have seen that it only goes round", knows turned-once: "you turned your back on it in Careers", won ask-wanting: "you know about the bungalow"}
            success: "You say that it has not got your things in it. You say it out loud, and the person next to you says, “Mine hasn't got my dog.” It spreads. The whole front of the column stands on the step, finding fault."
            failure: "You open your mouth to say so, and what comes out is the descant. You are stopped only by the jam in the doorway."
          call-register:
            label: "Climb on the float, and call the register"
            like: [call their names, take the register, shout to my class]
            goal: sway
            roll: real-life
            tags: [study, perform]
            prepared: {knows boring-works: "dull, true things get through"}
            success: "You have heard it every morning for years, and it is all there, with the pause after the second Sandhu. “Here,” they say, one after another, and each looks surprised to find that it is true."
            failure: "You get to the Gs, and the tune has the rest. Nobody is here."
          go-in-front:
            label: "Offer him yourself, instead of the rest, if the bill cannot be settled"
            like: [take me instead, offer myself, go in their place]
            goal: protect
            target: bunting
            roll: feels
            tags: [sacrifice]
            stake: "a part of you that stays in the hill"
            success: "He actually misses a note. “Nobody's ever come who didn't want to,” he says. “It would be worth more.” He writes it on his cuff. {{ friend }} is shouting something, and has to be held by two majorettes."
            failure: "“I don't do singles,” says Mr Bunting, and plays round you."
      - text: "The last verse. Mr Bunting stands in the door, with the whole town watching, hands in pockets. The Mayor is gripping her microphone. Juno has one foot on the step, and her clarinet under her arm. Mrs Lamb is still a hundred yards down the road. You can get to one of them."
        actions:
          give-credit:
            do: [regard mayor +1: "you thought that she could say it"]
            fail: [regard mayor +1: "you thought that she could say it"]
            label: "Make the Mayor say who really got rid of the rats, and start the applause"
            like: [make the mayor confess, clap for the piper, give him the credit]
            goal: sway
            target: mayor
            roll: feels
            prepared: {"truth credit, knows who-booked or knows what-settles": "you know what he was never given"}
            success:
              truth credit: "She looks at the statue, and turns it to face the other way. “My father did nothing,” she says, across three counties. “This man did it, and it was marvellous, and we never said.” You clap. Then Mrs Lamb does, from down the road. Then it is like rain."
              else: "She does it, and it costs her, and the town claps. “How kind,” says Mr Bunting, between breaths. “But that's not what I was booked for.” He plays on."
            failure:
              truth credit: "“Mistakes,” says the Mayor, “were,” and can get no further. Mr Bunting had half begun to bow."
              else: "The Mayor holds the microphone out of your reach. Mr Bunting has not even looked round; it was never her that he was watching."
          bring-lamb:
            do: [regard lamb +1: "you came back for her"]
            fail: [regard lamb +1: "you came back for her"]
            label: "Run back for Mrs Lamb, and get her to the door in time"
            like: [fetch mrs lamb, carry mrs lamb, help her up the hill]
            goal: reach
            target: lamb
            roll: real-life
            tags: [athletics]
            prepared: {"truth kerb, knows who-booked or knows what-settles": "you know who is waiting for her"}
            success:
              truth kerb: "You and {{ friend }} make a chair of your hands. She has you put her down in the middle of the quarry road, and straightens her hat, and lifts the sign. The pipe stops. “Class Four,” says Mrs Lamb. “Walk, don't run.”"
              else: "You get her there, with a verse to spare. She looks in for a long moment. “They're a good way back,” she says. “They can't hear me, pet. It's not me he's come for.”"
            failure:
              truth kerb: "You get her up, and get thirty yards, and all go down together. “Not again,” says Mrs Lamb, quite quietly, to the road."
              else: "She will not be carried. “I'm not who you want,” she says, shaking you off. “Look who he's looking at!”"
          free-juno:
            do: [regard juno +1: "you told her that she could go"]
            fail: [regard juno +1: "you told her that she could go"]
            label: "Tell Juno that she is allowed to leave by bus, and that you will mind her brother"
            like: [talk to juno, tell juno she can go, ask juno to cancel]
            goal: mend
            target: juno
            roll: feels
            prepared: {"truth ticket, knows who-booked or knows what-settles": "you know who made the booking"}
            success:
              truth ticket, knows juno-has-letter: "“I had the letter and I still couldn't,” says Juno. “It'd be me choosing.” You say yes, and that people will be sad, and will have their tea anyway. She takes her foot off the step. She puts the clarinet together, comes in on his rest, and takes the tune away from him."
              truth ticket: "“They never even wrote,” says Juno. Pip arrives at her elbow, scarlet, with the audition letter that he has been hiding in his wellington. You say that people will be sad, and will have their tea anyway. She puts the clarinet together, comes in on the piper's rest, and takes the tune away from him."
              else: "It gets through. She steps back, and grips your arm. “That's the nicest thing anyone's ever said to me,” she says. “But I didn't book him.” The others go on past her."
            failure:
              truth ticket: "“You don't know how he likes his toast,” says Juno. “Nobody does. This way it isn't my fault.”"
              else: "She smiles straight through you. She is only one more person who wants something, and you have spent the last verse on her."
    close: "The light in the hill flickers, like a landing light when somebody has a hand on the switch."
places:
  hill_door:
    name: "the road to Copple Hill"
    look: "The quarry lorries come down it all day. Across it, at the top, is a flat grey rock, the shape of a door."
    tags: [outdoors, public]
    features:
      "door, rock, step": "The step is worn in the middle, from the outside, by one person."
      "float, statue, flags": "The old mayor, in bronze. HE RID US OF THE RATS."
      "crowd, town, parents": "Everyone over sixty has brought a piece of rope."
