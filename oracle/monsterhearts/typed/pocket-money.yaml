paper-terms:
  going: ["I go to meet my blackmailer", "answer the note in the newspaper", "“Let's see who thinks they can blackmail me.”", "I turn up at the place named in the note", "find out who left that threat in the paper", "deal with the blackmail"]
  like:
    paper-on-call: ["“On call for what?”", "ask what the job is", "“What would I have to do?”", "“Why does a kid need a monster?”", "I ask whether somebody is bothering {{ paper_kid }}", "“Who cut your bag strap?”"]
    paper-look: ["I pick up the printout and really study it", "face the photo", "I force myself to see what I look like", "I stare at the thing on the roof", "“Is that really me?” I hold it to the light", "I take a long hard look at my other face"]
    paper-haggle: ["“Three dollars.”", "bargain", "“Five is robbery. Two, and weekends off.”", "I make a counter-offer", "I try to talk the price down", "“I'll do the on-call part, but for less money.”"]
    paper-pay: ["I hand over five dollars", "“Deal.”", "accept the terms", "I sigh, get out my wallet and shake hands", "“All right, boss. You've got yourself a monster.”", "I give the kid the money"]
    paper-scare: ["“You know what I am, and you came alone?”", "frighten the brat", "I lean in and let my eyes change", "“I know where you live. Give me every copy.”", "“What do you think monsters do to little blackmailers?”", "I growl at {{ paper_kid }}"]
  unlisted:
    paper-fake:
      label: "Say that nobody will believe it"
      goal: protect
      target: paper_kid
      like: ["“That's not me.”", "“Nobody will believe you. It looks fake.”", "say that it is a costume", "I laugh at the picture"]
      success: "“They don't have to believe it,” says {{ paper_kid }}. “They only have to start looking at your roof.”"
    paper-tear:
      label: "Do away with the printout"
      goal: get
      like: ["I tear up the printout", "grab the picture", "I snatch the envelopes", "crumple it into my pocket"]
      success: "{{ paper_kid }} lets you, and lays out the same again from the bag. “I did thirty. It's cheaper if you do thirty.”"
    paper-ask-how:
      label: "Ask how {{ paper_kid }} got the picture"
      target: paper_kid
      like: ["“How did you take this?”", "“What was I doing on the roof?”", "“Weren't you scared?”", "ask how long the kid has known"]
      success: "“From behind your bins. You're up there most Tuesdays.” {{ paper_kid }} spoons up some cream. “You don't do anything. Once you moved a snail off the gutter.”"
    paper-ask-money:
      label: "Ask what the money is for"
      target: paper_kid
      like: ["“What do you need the money for?”", "“Why five dollars?”", "“Is that all?”", "ask what {{ paper_kid }} is saving up for"]
      success: "“Overheads,” says {{ paper_kid }}. It is a very exact sum, for overheads. {{ paper_kid.their }} hand has gone to the knots in the bag strap."
    paper-tell-mother:
      label: "Bring up {{ paper_kid }}'s parents"
      target: paper_kid
      like: ["“Does your mother know you're here?”", "“I'll tell your parents.”", "“Blackmail is a crime, you know.”", "“Shouldn't you be in school?”"]
      success: "“I'm eleven. Nothing's a crime yet, really,” says {{ paper_kid }}. “And Mum's on nights. She's not to be worried with things.”"
    paper-ask-shown:
      label: "Ask who else has seen it"
      target: paper_kid
      like: ["“Who else has seen this?”", "“Who put you up to it?”", "“How do I know you'll keep quiet?”", "ask if I am the only one being blackmailed"]
      success: "“Nobody. It's just me, and you're my first.” {{ paper_kid }} sits up straighter. “I got a book out. It says that the customer has to be able to trust you.”"
    paper-ask-marks:
      label: "Ask who made the finger marks"
      target: paper_kid
      when: [knows paper-underpass]
      like: ["“Who did that to your arm?”", "“Who's in the underpass?”", "“Show me those bruises.”", "ask who has been hurting the kid"]
      success: "“A customer,” says {{ paper_kid }}. “He's about fifteen.” The spoon goes round the cup several times. “You'd see, if you came. It's at twenty past five.”"
    paper-for-free:
      label: "Offer to help for nothing"
      goal: mend
      target: paper_kid
      like: ["“I'd help you for free.”", "“You could have just asked.”", "“You don't need to blackmail me.”", "offer to walk with the kid anyway"]
      success: "“People who do things for nothing stop,” says {{ paper_kid }}, who has looked into it. “I'd rather have it on a proper footing. Do we shake?”"
    paper-flat-no:
      label: "Refuse to pay"
      target: paper_kid
      like: ["“No.”", "“I'm not paying you a cent.”", "“Go ahead and post them.”", "refuse", "“I haven't got five dollars.”"]
      success: "“Everybody says that at first. It's in chapter two.” {{ paper_kid }} taps the printout straight. But under the table, one shoe has begun rubbing against the other."
  otherwise:
    paper_kid:
      - "{{ paper_kid }} consults a watch with a dinosaur on it. “This is all coming out of your time. Any questions about the duties?”"
      - "{{ paper_kid }} finishes a marshmallow first. “It's a fair price. I looked up what other people charge.”"
    friend:
      - "{{ friend }} is trying not to laugh, and then sees the bag strap. “What does a child want a monster on call for?”"
      - "{{ friend }} murmurs, behind a menu, “It's five dollars. I'd have asked for fifty.”"
  swaying:
    paper_kid: {success: "It gets through. {{ paper_kid }}'s feet stop swinging, and for a second there is only a child in the booth. “The price might move,” {{ paper_kid.they }} say{{ paper_kid.s }}. “The on-call part can't.”", failure: "{{ paper_kid }} has been worked on by teachers, and is not impressed. “Is that your final offer? Because it wasn't an offer.”"}
  doing: {success: "It works, and {{ paper_kid }} forgets about business and stares. “That's the sort of thing I want you for,” {{ paper_kid.they }} say{{ paper_kid.s }}. There are still plenty of copies in the bag.", failure: "It does not come off. {{ paper_kid }} lifts the hot chocolate clear, without hurrying, and waits for you to sit down again."}

paper-round:
  going: ["I get up early and go on the paper round", "follow {{ paper_kid }}", "“Five in the morning. I'm on call.”", "I walk the kid through the underpass", "tail the paper route before dawn", "I find out what {{ paper_kid }} is so afraid of"]
  like:
    paper-read-him: ["I stare into him and see what is behind it", "gaze into the abyss", "I try to sense why he does this", "I study {{ paper_bully }} for what he is afraid of", "I look through him, to his home", "read the bully"]
    paper-stand: ["I step in front of {{ paper_kid }}", "“Leave the kid alone.”", "shield {{ paper_kid }}", "I block his way, and keep the monster down", "“Get behind me.”", "“If you want the money, go through me.”"]
    paper-loom: ["I show him my real face", "terrify him", "I let it out for just a second. “Run.”", "“Touch that kid again and I'll eat you.”", "I become the thing in the picture, but don't touch him", "I bare my teeth and snarl"]
    paper-coach: ["“Want to earn it instead? We need another carrier.”", "hire him", "“You're up anyway. Help with the papers and get paid.”", "I suggest that they split the round", "I offer {{ paper_bully }} a way to stay out of the house", "“You don't have to do this. Work with us.”"]
    paper-unleash: ["I let go and tear into him", "beat him up", "I slam {{ paper_bully }} into the tiles", "I give in to the monster completely", "I punch him with everything that I have", "I hurt him the way he hurt the kid"]
  unlisted:
    paper-ask-bully:
      label: "Ask why he picks on a child"
      target: paper_bully
      like: ["“Why are you picking on a little kid?”", "“Does this make you feel big?”", "“What do you need the money for?”", "ask him what his problem is"]
      success: "“Nobody else comes through,” says {{ paper_bully }}. “It's not personal. I get breakfast with it.”"
    paper-ask-home:
      label: "Ask why he is not at home"
      target: paper_bully
      like: ["“Why aren't you in bed?”", "“Where's your coat?”", "“Is everything all right at home?”", "ask what he is doing here at five in the morning"]
      success: "“I like it here,” says {{ paper_bully }}. Water drips on him. He has his hands pulled up into his shirt cuffs, and he glances at the light outside to see how long there is to go."
    paper-pay-toll:
      label: "Offer to pay the toll yourself"
      goal: protect
      target: paper_bully
      like: ["“How much? I'll pay it.”", "offer him my own money", "“Take mine instead.”", "I try to buy him off"]
      success: "“That'd be yours,” says {{ paper_bully }}, having worked it through. “It's per person.” And he will be here tomorrow, when you are not."
    paper-police:
      label: "Threaten to report him"
      target: paper_bully
      like: ["“I'll call the police.”", "“I'm telling your father.”", "I film him on my phone", "threaten to tell the school"]
      success: "For a second {{ paper_bully }} looks about six. “They'd ring my house,” he says. Then he gets his size back. “You won't, though. There's no signal.”"
    paper-reassure:
      label: "Reassure {{ paper_kid }}"
      goal: mend
      target: paper_kid
      like: ["“It's okay, I'm here.”", "“Is this the one who hurts you?”", "“Run, I'll handle him.”", "I check on the kid"]
      success:
        won paper-scare: "{{ paper_kid }} looks from him to you, trying to work out which side of the tunnel is safer. “I gave you all the copies. I did.”"
        else: "“That's him. I can't run, I've got the round,” says {{ paper_kid }}, in about a quarter of the usual voice. “You don't have to eat him. Just so he knows that you could.”"
    paper-gather:
      label: "Pick up the papers"
      goal: mend
      when: [beats 2+]
      like: ["I pick up the newspapers", "rescue the papers from the puddle", "“Pick those up.”", "I help to gather them"]
      success: "You save three. {{ paper_bully }} puts his foot on a fourth, but reads the headline first, moving his lips."
    paper-give-back:
      label: "Tell him to give the money back"
      target: paper_bully
      goal: get
      like: ["“Give the money back.”", "“Hand over what you took.”", "“You owe this kid.”", "demand a refund from the bully"]
      success: "“Ate it,” says {{ paper_bully }}. He spreads his hands, which are purple with cold. “Get me another way of having breakfast, and I'll think about it.”"
    paper-name-father:
      label: "Tell him that you know about home"
      target: paper_bully
      when: [knows paper-why]
      like: ["“I know about the floorboard.”", "“Does your dad hit you?”", "“You're scared too.”", "“I know why you can't go home.”"]
      success: "{{ paper_bully }} goes the colour of the tiles, and his foot lifts, by itself, over a board that is not there. “So?” he says at last. “Got somewhere better for me to be?”"
    paper-other-way:
      label: "Look for another way across"
      like: ["can we go round another way?", "I take the kid over the road instead", "find a different route", "“Why not avoid the underpass?”"]
      success: "Overhead are six lanes of lorries, fenced on both sides. The nearest bridge is two miles off. Every paper for the far side of town goes through here."
  otherwise:
    paper_kid:
      - "{{ paper_kid }} is counting coins by feel, and cannot stop to listen. “It's quicker if you don't talk to him. It's usually quicker.”"
      - "{{ paper_kid }} has got very small inside the fluorescent bag. “The round's too big for one anyway. I'm always late after this bit.”"
    paper_bully:
      - "{{ paper_bully }} waits for the echo to finish. “I've got till seven. I've got nowhere to be.”"
      - "{{ paper_bully }} looks you up and down instead, and is not impressed. “What are you meant to be?”"
  swaying:
    paper_kid: {success: "It gets through. {{ paper_kid }} nods, and shuffles a step nearer to you than to the wall. “All right. But do something soon.”", failure: "{{ paper_kid }} is too frightened to take it in, and has eyes only for {{ paper_bully }}'s hands."}
    paper_bully: {success: "It gets to him. {{ paper_bully }} rubs his bare arms, and looks at you as if you might be a person. He is still blocking the tunnel, but he is waiting to hear what else you have.", failure: "{{ paper_bully }} has been talked to by experts, at home. His face goes blank until you stop. “It's my tunnel,” he says."}
  doing: {success: "It works, and the tiles throw the noise of it up and down the tunnel. {{ paper_bully }} gives up a step without meaning to. He is still in the way, but less sure of his size.", failure: "It goes wrong on the wet tiles, and you have to catch yourself on the wall. {{ paper_bully }} has not even needed to move."}
