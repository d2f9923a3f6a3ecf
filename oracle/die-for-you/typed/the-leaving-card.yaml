going-round:
  like:
    read-pass:
      - "I squint at the ID on his lanyard"
      - "“Sorry, who are you? What is Departures?”"
      - "check his badge"
      - "“I don't think we've met. Who do you work for?”"
      - "“Are you the Grim Reaper?”"
      - "I take a proper look at Keith and his staff card"
    ask-maureen:
      - "“Maureen, you never told me you were leaving.”"
      - "“Going anywhere nice, Maureen? Anything coming up?”"
      - "ask Maureen if she's retiring"
      - "I sound her out about what she's doing next week"
      - "“You'll still be here on Monday, won't you?”"
      - "I lean over and ask whether she's handed in her notice"
    unsign-friend:
      - "I scribble over {{ friend }}'s name"
      - "“Quick, {{ friend }}, take yours off. I'll help.”"
      - "rub out the balloon"
      - "I get the correcting fluid and paint out my friend's message"
      - "“It's not your fault. We can undo it.” We scratch the signature out"
      - "start erasing the other signatures"
    need-to-think:
      - "“Can I have a bit longer? I want to write something special.”"
      - "“I'm not signing this yet, Keith. Come back later.”"
      - "play for time"
      - "I put the pen down and say I need to think about my message"
      - "“She deserves better than ‘good luck’. Let me sleep on it.”"
      - "I hand the pen back and make a polite excuse"
    lose-in-tray:
      - "I slip the card under a heap of paperwork"
      - "“Leave it with me.” I bury it on my desk"
      - "steal the card"
      - "I shove it in my drawer when Keith looks away"
      - "accidentally mislay it among my files"
      - "I sneak the thing into my bag"
  unlisted:
    desk-test-pen:
      label: "Touch the pen to the card again, and watch Maureen"
      like: ["I put the nib back on the card and watch her", "test it again with a tiny dot", "I lower the pen and lift it, to see if she freezes", "I carry on signing my name", "sign the card"]
      success: "The nib touches, and Maureen stops, with a curl of peel in the air. She is not breathing. The nib skids off, and she says “—and you want to get that cough seen to.” A whole name would do it."
    desk-ask-freeze:
      label: "Ask Keith why Maureen stopped"
      target: keith
      like: ["“Why did she freeze when I started writing?”", "“What happens if I sign this?”", "“What did you just do to her?”", "ask Keith where Maureen is going"]
      success: "“That's just it taking effect. It's quite painless, once the last name's on.” Keith fiddles with his pass. “It's more of a permanent move, you see. They don't generally pop back in.”"
    desk-why-me:
      label: "Ask Keith why it has to be you"
      target: keith
      like: ["“Why am I the last one?”", "“Can't somebody else sign instead?”", "ask why he needs my signature", "“Does it really matter if one name's missing?”"]
      success: "“It has to be everybody,” says Keith. “And I always leave till last whoever's going to mind the most. It's not policy. I just put it off.”"
    desk-check-maureen:
      label: "See whether Maureen is all right"
      target: maureen
      like: ["“Maureen, did you feel that? Are you okay?”", "I touch her arm", "“You went completely still just then.”", "wave a hand in front of Maureen's face"]
      success: "“I was thinking,” says Maureen. “People do.” She feels your forehead with the back of her hand. “It's you that's a funny colour.”"
    desk-eat-satsuma:
      label: "Accept some satsuma"
      goal: mend
      target: maureen
      like: ["I eat the satsuma", "“Thanks, Maureen. You're too good to me.”", "take a segment", "I give Maureen a hug and tell her I'd be lost without her"]
      success: "“Don't be soft,” says Maureen, and watches until you have swallowed a piece. “That's one of your five.” Keith has to look out of the window."
    desk-ask-signers:
      label: "Ask why everybody else signed"
      like: ["“{{ friend }}, why on earth did you sign it?”", "I ask my colleagues if they know where she's going", "“Did nobody read this thing?”", "“{{ friend }}, did you see her stop?”"]
      success: "“It came round in a folder,” says {{ friend }}, wretchedly. “You don't ask, do you, when it's in a folder? I thought she'd got something at the council. Then I saw her stop.”"
    desk-ask-sender:
      label: "Ask Keith who sent the card"
      target: keith
      like: ["“Who organised this card?”", "“There must be some mistake. Who says she's leaving?”", "ask Keith where the card came from", "“Are you sure you've got the right person?”"]
      success: "“Head office sends them, and they come up through your post room, like anything else,” says Keith. “I only do the walking about.”"
    desk-fake-name:
      label: "Try putting a false name"
      goal: escape
      like: ["I sign a fake name", "write Mickey Mouse instead", "I do a meaningless squiggle", "“Oh dear, this pen's run out.”", "I snap the pen"]
      success: "Nothing stays on the card but the one true letter. “People do try that,” says Keith, kindly. “It has to be your own name, and I've got any amount of pens.”"
    desk-rip-card:
      label: "Try to destroy the card"
      goal: harm
      roll: weird
      like: ["I rip the card in half", "feed it into the shredder", "spill my coffee all over it", "set fire to the card", "tear it up"]
      success: "It heals, with a small cough. But the bear has dropped his suitcase, and Keith is staring. “I've never seen anybody mark one,” he says. “You must be ever so fond of her.”"
      do: [regard keith +1: "you were fond enough of Maureen to mark the card"]
      failure: "It is like attacking a gravestone. The bear goes on waving."
      after:
        failure:
          move: weird-mark
          why: "The card has a very fine edge."
          text: "All that you get is a paper cut. It does not bleed, but a thin cold draught comes out of it."
          do: [snag: "a paper cut with a draught in it"]
    desk-warn-maureen:
      label: "Try to get Maureen away from Keith"
      target: maureen
      goal: protect
      like: ["“Maureen, run!”", "I take her arm and lead her out of the office", "“That man has come to take you away!”", "show Maureen the card", "I stand between Keith and Maureen"]
      success: "“I'm not going anywhere, I've the invoices to do,” says Maureen, who has managed not to see the card or the man. “It's not me that's holding a pen.”"
    desk-comfort-friend:
      label: "Tell {{ friend }} that nobody could have known"
      goal: mend
      when: [beats 2+]
      like: ["“You didn't know, {{ friend }}.”", "“It was only a balloon.”", "comfort {{ friend }}", "I squeeze {{ friend }}'s shoulder"]
      success: "“I gave it a string,” says {{ friend }}. “I did a little shine on it.” But some colour comes back. “You haven't signed, though. It's all right so long as you haven't.”"
    desk-unwrite:
      label: "Try to take back your first letter"
      goal: mend
      like: ["cross out the letter I wrote", "I rub out my initial", "paint over what I've written", "scratch my own mark off the card"]
      success: "Your letter has gone in deep, like one on a headstone, and will not shift. “One doesn't do any harm,” says Keith. “Not on its own.”"
    desk-security:
      label: "Try to have Keith removed"
      target: keith
      goal: harm
      like: ["call security", "“Get out, Keith, and leave her alone!”", "I push Keith towards the lift", "report him to HR", "punch Keith"]
      success: "Keith waits politely while you try. He is as hard to move as a date. “I'm on everybody's system, I'm afraid,” he says. “People have more luck with an excuse.”"
  otherwise:
    keith:
      - "Keith nods all the way through, and a spider plant dies behind him. “I'm no good at chat, sorry. Take a moment, if you're stuck for what to put. I do like it when people take trouble.”"
      - "“I'd have to ask head office,” says Keith, and his pass swings round on its lanyard. He turns it back quickly. “Terrible photo.”"
    maureen:
      - "“Mm,” says Maureen, who is after a bit of pith. “You want to do something about that in-tray. You could lose a horse in there.”"
      - "Maureen holds up a finger, for the end of the peel. “You've got a face on,” she says. “If there's something you want to ask me, ask it sitting up straight.”"
    friend:
      - "{{ friend }} cannot stop looking at Maureen. “Just don't write any more. Tell him you're thinking. Tell him anything.”"
      - "“Not so loud,” mutters {{ friend }}. “I've been through the whole staff directory, and there's no Departures. What does his pass say?”"
  swaying:
    keith:
      success: "It gets to Keith, who lowers the folder an inch. “No, that's fair. I do see that,” he says. “I can't go away without a reason, though. Any reason. I'm not fussy.”"
      failure: "Keith is very sorry, and does not budge. “I get that a lot,” he says, and the battery in your mouse dies."
    maureen:
      success: "It gets through. Maureen's thumb stops in the peel, and she gives you a long look over her glasses. “You're coming on,” she says. “We'll talk when there's not company.”"
      failure: "It gets nowhere with Maureen. “That's low blood sugar,” she says, and puts a piece of satsuma on your keyboard."
  doing:
    success: "It works, and Keith has to step back and apologise to a filing cabinet. For a moment nobody is holding out a pen. The card is still there, with one letter of your name on it."
    failure: "It comes to nothing. When you look down, the card is square in front of you again, and the pen has rolled up against your hand."

second-chair:
  going:
    - "I go down to the post room"
    - "find {{ deskmate }}"
    - "“That card came through the mail. Let's see who handled it.”"
    - "I want to know what's between {{ deskmate }} and Maureen"
    - "head for the mail room in the basement"
    - "track down where the envelope came from"
  like:
    behind-kettle:
      - "“Is that you and Maureen in that picture?”"
      - "I lean round the kettle to see what's stuck on the wall"
      - "look at the snapshot"
      - "“You two used to be close, didn't you? When was that taken?”"
      - "I point at the curled photo and ask for the story"
      - "“What was she like, back when you were friends?”"
    read-post-book:
      - "I distract {{ deskmate }} and flick through the ledger"
      - "find the entry for Keith's envelope"
      - "check the mail log"
      - "“Could you look for a parcel for me?” Then I read the register"
      - "I sneak a look at who the card was booked in for"
      - "go through the delivery records for anything about Maureen"
    do-the-round:
      - "“Those look heavy. Let me take them.”"
      - "I pick up the mailbags and do the deliveries"
      - "help with the sacks"
      - "“You have a rest. I'll do your round.”"
      - "I make myself useful and start shifting the post"
      - "offer {{ deskmate }} a hand with the lifting"
    move-parcel:
      - "I move the box and take the empty seat"
      - "“You're frightened of something. You can tell me.”"
      - "sit down"
      - "“What's really going on with you and this card?”"
      - "I pull up the other chair and wait for {{ deskmate }} to talk"
      - "“You don't look well. What's the matter?”"
    steam-open:
      - "I lift the envelope from the coat pocket and hold it over the kettle"
      - "pick {{ deskmate }}'s pocket"
      - "open the letter"
      - "while {{ friend }} keeps watch I go through the coat"
      - "I sneak a read of that letter sticking out"
      - "ease the flap up with steam and see what {{ deskmate }} wrote"
  unlisted:
    post-ask-sandwich:
      label: "Ask who the second sandwich is for"
      target: deskmate
      like: ["“Who's the other sandwich for?”", "“Expecting somebody for lunch?”", "ask why there are two sandwiches", "“Is that egg one Maureen's?”", "“Can I have that sandwich?”"]
      success: "“It's a spare. They were on offer.” {{ deskmate }} squares it up with the edge of the counter. “They've been on offer for six years. Don't breathe on it.”"
    post-ask-parcel:
      label: "Ask about the parcel on the chair"
      target: deskmate
      like: ["“What's in the parcel?”", "“Whose chair is that?”", "ask why that package has never been delivered", "read the label on the parcel"]
      success: "There is no address on it. “Awaiting collection,” says {{ deskmate }}. “The party knows where it is. The party has only to come down one flight of stairs.”"
    post-ask-keith:
      label: "Ask {{ deskmate }} about Keith"
      target: deskmate
      like: ["“Do you know Keith from Departures?”", "“Has a very thin man been down here?”", "“Why do you jump when the lift goes?”", "ask if {{ deskmate }} is expecting Keith"]
      success: "“Thin man. Never uses the postcode.” {{ deskmate }} franks the same envelope three times, watching the corridor. “I've nothing to say to him. He's not behind you, is he?”"
    post-urge-peace:
      label: "Urge {{ deskmate }} to make it up with Maureen"
      goal: sway
      target: deskmate
      like: ["“Why don't you just say sorry to her?”", "“Six years, over ham? Go and talk to her.”", "tell {{ deskmate }} that Maureen misses them", "“Maureen could be gone by Friday. Don't you care?”"]
      success: "“I know what day it is. I do the date stamp.” {{ deskmate }} has to stop and breathe for a moment. “I've put it all in writing, as it happens. It's a question of finding the right post.”"
    post-were-shut:
      label: "Say that you are not here about the post"
      goal: sway
      target: deskmate
      like: ["“We'll only be a minute.”", "“You don't look shut.”", "I knock on the counter and say we just want a chat", "“Sorry to interrupt your lunch.”"]
      success: "“One till two. It's on the sign.” But {{ deskmate }} does not reach for the grille. Nobody has come down here at lunchtime for a long while. “You can stand there, if you don't lean.”"
    post-accuse:
      label: "Accuse {{ deskmate }} of being behind the card"
      goal: sway
      target: deskmate
      roll: feels
      like: ["“You sent that card, didn't you?”", "“You're lying. Everything comes through here.”", "I accuse {{ deskmate }} of wanting Maureen dead", "bang on the counter and threaten to report {{ deskmate }}"]
      success: "“Want her gone? Her?” {{ deskmate }} has to hold on to the franking machine, and looks just once at the post book. Whatever else is being hidden down here, it is not hatred."
      do: [edge: "a crack in {{ deskmate }}'s front"]
      failure: "“Complaints in writing,” says {{ deskmate }}. “They come to me.”"
      after:
        failure:
          move: misunderstanding
          why: "Nobody shouts in the post room."
          text: "Your pigeonhole is moved, while you watch, to the bottom row, behind the bucket."
          do: [regard deskmate -1: "you came down to the post room making accusations"]
    post-take-side:
      label: "Take {{ deskmate }}'s side about the ham"
      target: deskmate
      goal: mend
      like: ["“I bet the ham was dry.”", "“You were only being honest.”", "“It's not your fault that you two fell out.”", "I tell {{ deskmate }} that I'm on their side"]
      success: "“Don't you take my side against her. You've not been here five minutes.” {{ deskmate }} straightens the egg sandwich. “It was a lovely spread, otherwise. I should have led with that.”"
    post-ask-letter:
      label: "Ask about the letter in the coat"
      target: deskmate
      like: ["“What's that letter in your pocket?”", "“Is that for Maureen?”", "“Shall I post that for you?”", "ask {{ deskmate }} about the envelope in the coat"]
      success: "“Personal item,” says {{ deskmate }}, and pushes it down. It works its way up again at once, from habit. “It's stamped. It'll go when it's ready.”"
    post-make-tea:
      label: "Put the kettle on"
      target: deskmate
      goal: mend
      like: ["make {{ deskmate }} a cup of tea", "“Shall I put the kettle on?”", "I offer to make us all a brew", "help pick up the tray"]
      success: "“That's a post-room kettle,” says {{ deskmate }}, but lets you see to things. It is slow to boil, and makes a great deal of steam."
  otherwise:
    deskmate:
      - "{{ deskmate }} runs the franking machine until you have finished. “If it came through here, it's in the book. And the book is not for the public.”"
      - "“Wrong window,” says {{ deskmate }}, who has a hand pressed to {{ deskmate.their }} side. “And don't hover. I can't talk to people who are standing up.”"
    friend:
      - "{{ friend }} nudges you instead of answering. “There's a letter in that coat. Who works in a post room and doesn't post a letter?”"
      - "“Look at that chair,” murmurs {{ friend }}. “I don't think anybody's sat down and had lunch in here with {{ deskmate.them }} for years.”"
  swaying:
    deskmate:
      success: "It gets under the grille. {{ deskmate }} switches off the franking machine, and looks for a while at the second chair. “I suppose you can stop a minute,” {{ deskmate.they }} say{{ deskmate.s }}. “I'm not saying anything, mind.”"
      failure: "It is returned unopened. “Insufficient postage,” says {{ deskmate }}, and stamps something, hard."
  doing:
    success: "It works, and nothing is knocked out of its pigeonhole. {{ deskmate }} grunts, which in the post room is a medal, and stops standing quite so squarely in your way."
    failure: "It does not come off. A stack of padded envelopes slides slowly to the floor, and {{ deskmate }} watches every one of them land."

tea-at-maureens:
  going:
    - "I go round to Maureen's house"
    - "visit Maureen"
    - "“Maureen, could we pop over for a cup of tea after work?”"
    - "we take the bus out to her bungalow"
    - "I want to see her at home, away from the office"
    - "call on Maureen and find out what she isn't saying"
  like:
    tell-troubles:
      - "“Maureen, can I ask your advice about something?”"
      - "I pour my heart out to her"
      - "open up"
      - "“I don't know what I'm doing with my life.”"
      - "I tell her what I've been hoping for, and ask what she'd do"
      - "let her fuss over me and talk about my own problems"
    offer-wash-up:
      - "“You sit there, I'll do the dishes.”"
      - "I clear the plates and snoop in the cupboards"
      - "search the kitchen"
      - "I go to put the kettle on, and check her fridge"
      - "“Keep her talking, {{ friend }}.” I slip out to the sink and poke about"
      - "carry the tray through and see what's pinned up in there"
    try-the-hall:
      - "“May I use your loo?”"
      - "I excuse myself and try the shut door"
      - "explore the hallway"
      - "I sneak a look in the bedroom"
      - "check her answering machine for messages"
      - "I pretend to need the toilet and creep down the passage"
    ask-her-straight:
      - "“Maureen, stop. Tell me what's really going on.”"
      - "“Never mind me. How are you? Honestly?”"
      - "ask her outright"
      - "I take her hand and say I know about the card"
      - "“Are you dying? Please don't fob me off.”"
      - "I show her the photograph and ask what she's hiding"
    look-in-handbag:
      - "I go through her bag while she's out of the room"
      - "peek in her purse"
      - "rummage in the handbag"
      - "I undo the clasp as quietly as I can"
      - "“Cough if she comes back.” I dig down past the mints"
      - "see whether she keeps a diary in that bag"
  unlisted:
    tea-eat-cake:
      label: "Eat up, and say something nice"
      goal: mend
      target: maureen
      like: ["I eat my cake", "“This is lovely, Maureen, thank you.”", "have another slice and drink my tea", "“What a nice house you've got.”"]
      success: "Maureen follows every mouthful down. “You've been living on crisps,” she says, with satisfaction, and the next slice is on your plate before the fork is."
    tea-ask-eating:
      label: "Ask why Maureen is not having any"
      target: maureen
      like: ["“Aren't you having any?”", "I cut Maureen a slice too", "“Shop cake? That's not like you.”", "ask why she isn't eating"]
      success: "“I've had a lot on, and I don't eat in front of company,” says Maureen. “It's you we're building up.” She moves the plate an inch nearer to you."
    tea-ask-keith:
      label: "Ask Maureen about the man in the hatchback"
      target: maureen
      like: ["“You know who that is outside, don't you?”", "“How long has Keith been parked there?”", "“Aren't you scared of him?”", "ask her about the car across the road"]
      success: "“I know what he's selling.” Maureen straightens the curtain. “I took him out a flask. You can't leave a person sitting in a car. But he's not coming in on my carpet.”"
    tea-watch-keith:
      label: "Look out at Keith"
      like: ["I peek through the curtains", "wave at Keith", "I glare at the hatchback", "signal to Keith to clear off"]
      success: "Keith lifts one finger from his puzzle book, and points apologetically at his watch. The hedge beside the car has gone brown, in the shape of a hatchback."
    tea-ask-alan:
      label: "Ask about Maureen's husband"
      target: maureen
      like: ["“Tell me about Alan.”", "“Is that your husband on the mantelpiece?”", "ask if she misses him", "“Do you get lonely out here?”"]
      success: "“Thirty-four years, and he never once went through a door first.” Maureen dusts Alan with her cuff. “We missed whole films. I expect he's holding people up somewhere now.”"
    tea-ask-stickers:
      label: "Object to the stickers"
      target: maureen
      when: [beats 2+]
      like: ["“Why are you giving away your furniture?”", "I peel the stickers off again", "“What colour am I?”", "“I don't want your things, I want you to stay.”"]
      success: "“It's only being tidy. You're green.” She presses one down with her thumb. There is green on the clock, the best pan and the electric blanket, and on everything that would be useful in a first flat."
    tea-hug:
      label: "Put your arms round Maureen"
      goal: mend
      target: maureen
      roll: feels
      like: ["I hug her", "“I love you, Maureen. You know that?”", "give Maureen a cuddle", "I tell her how much she means to me"]
      success: "She allows it for a count of three. She smells of hand cream. “That'll do,” she says, and keeps hold of your sleeve for a good deal longer."
      do: [regard maureen +1: "you showed her how fond of her you were, in her own front room"]
      failure: "She sees it coming, and heads you off with the teapot."
      after:
        failure:
          move: misunderstanding
          why: "People only carry on like that when they are sickening for something."
          text: "She concludes that you have a temperature. You are given two spoonfuls of something brown, from 1988."
          do: [snag: "a head full of Maureen's linctus"]
    tea-guess-dead:
      label: "Put it to Maureen that her time has already come"
      target: maureen
      like: ["“Maureen, are you already dead?”", "“You're a ghost, aren't you?”", "I feel her wrist for a pulse", "“You're only staying for my sake.”"]
      success: "“What a thing to say over cake,” says Maureen, and tucks both hands into her cardigan. It is not a yes or a no. “If you want a serious talk, you can put that fork down first.”"
    tea-guess-mistake:
      label: "Put it to Maureen that the card is a mistake"
      target: maureen
      like: ["“I don't think that card was meant for you.”", "“Somebody has put your name on it. Was it {{ deskmate }}?”", "“They've got the wrong person, Maureen.”", "tell her that the card must be a mix-up"]
      success: "“I don't discuss other people's paperwork at the table,” says Maureen. She turns the teapot so that its spout points at nobody. “You want to be sure of a thing, before you say it.”"
    tea-promise:
      label: "Promise that you will not let Keith take her"
      target: maureen
      goal: protect
      like: ["“I'm never going to sign it.”", "“I won't let him take you.”", "“We're going to save you, Maureen.”", "I offer to hide her until Friday is over"]
      success: "“There's sixty people on that floor, and some have children,” says Maureen. She picks a thread off your sleeve. “Don't promise things before you've read them. I've told you that about contracts.”"
    tea-say-manage:
      label: "Tell her that she need not worry about you"
      target: maureen
      goal: mend
      like: ["“I can manage on my own, you know.”", "“You don't have to worry about me.”", "“I'll be fine without you.”", "tell her that I've settled in now"]
      success: "“Can you, now,” says Maureen, and looks at your collar. “That's easily said in a front room. I'd want to see it at work, on a Friday, with everybody looking.”"
  otherwise:
    maureen:
      - "“Not with your mouth full,” says Maureen. “Now. Something's been on your mind since before all this, and you may as well tell me as have it got out of you.”"
      - "Maureen has spotted a loose button on you, and hears nothing else. “I've a needle in my bag. No, I'll get it. Nobody goes in my bag.”"
    friend:
      - "{{ friend }} has been given too much cake to reply, but manages a whisper. “She'll keep feeding you till the last bus. You'll have to put the fork down and ask.”"
      - "{{ friend }} smiles brightly at Maureen, and speaks without moving {{ friend.their }} lips. “We've only been let into one room. Somebody could offer to wash up.”"
  swaying:
    maureen:
      success: "It gets through. Maureen puts down the cake slice, and for a moment looks every day of her age. “You've got very firm,” she says. “If you've something to ask, ask it properly.”"
      failure: "Maureen has seen off better than that. “Yes, love,” she says, and moves your cup on to a coaster."
  doing:
    success: "You manage it without a rattle from the good plates. Maureen, who misses nothing, has chosen that moment to see to the curtain, and goes on seeing to it."
    failure: "It is no good, in a room with this many ornaments. A china shepherdess rocks, and Maureen has steadied her before you can turn round."

drink-with-keith:
  going:
    - "“Keith, fancy a pint after work?”"
    - "I invite Keith to the office drinks"
    - "talk to Keith"
    - "maybe he'll loosen up if I buy him a drink"
    - "I go and find the man from Departures at {{ party }}"
    - "let's make friends with Keith and see what slips out"
  like:
    ask-his-day:
      - "“Long day, Keith? How are you doing?”"
      - "“It must be a lonely job. Do you like it?”"
      - "chat with Keith"
      - "I walk into the empty space, clink his glass and ask how work's been"
      - "“Does anybody ever ask how you are?”"
      - "I keep him company and let him talk about himself"
    quiz-team:
      - "“Come on, Keith, you're on our team.”"
      - "I sign the three of us up for the quiz"
      - "enter the quiz"
      - "“How's your history? We're going to thrash {{ rival }}.”"
      - "I grab an answer sheet and pull up a stool for him"
      - "invite Keith to join in the trivia"
    turn-envelope:
      - "“You've got your hands full. Let me take that for you.”"
      - "I send him to the bar and flip the envelope over"
      - "peek at the envelope"
      - "“Go and get some snacks, I'll mind your things.”"
      - "I try to see what's written on the front of it"
      - "distract Keith and check the name and postmark"
    hypothetical:
      - "“Say a friend of mine had a card going round. What could be done?”"
      - "“Off the record, is there any way to save her?”"
      - "ask hypothetically"
      - "“I know you can't discuss clients. But in general, can a card be cancelled?”"
      - "I make up an imaginary woman in just the same fix and ask his advice"
      - "“Just supposing. What would you do, if you were me?”"
    play-him:
      - "“I'll play you for it. If I win, you tell me the truth.”"
      - "I challenge Keith to foosball"
      - "table football"
      - "“Isn't it traditional to offer a game of chess?”"
      - "I bet him one honest answer on a match"
      - "“First to ten, Keith. Winner gets a question.”"
  unlisted:
    drinks-buy-round:
      label: "Get Keith a drink"
      goal: mend
      target: keith
      like: ["“What are you having? My round.”", "buy him a beer", "I fetch Keith a fresh lemonade", "try to get Keith drunk"]
      success: "“Just a lemonade. I'm driving, in a sense.” It goes flat as he takes it, but he goes on looking at it. “Somebody got me this,” he tells a passing stranger."
    drinks-my-turn:
      label: "Ask Keith when your own turn is"
      target: keith
      like: ["“When am I going to die?”", "“Am I on your list?”", "ask how long I've got", "“Is there a card for me somewhere?”"]
      success: "“Oh, I never look up people I know. It spoils the evening.” Keith sips his lemonade. “I would get that tyre seen to, or that mole. I say that to everybody.”"
    drinks-ask-pager:
      label: "Ask about Keith's pager, and who is on the other end"
      target: keith
      like: ["“Who keeps paging you?”", "“What's your boss like?”", "ask about head office", "“What did the pager say?”", "“Could I talk to your manager?”"]
      success: "“Head office. I've never met the manager, as such. It's more of a feeling in the ceiling.” He turns the pager to face his stomach. “They're very hot on backlog this quarter.”"
    drinks-ask-floor:
      label: "Ask Keith if he would really take the whole floor"
      target: keith
      like: ["“Would you really take all sixty of us?”", "“What happens on Friday if I don't sign?”", "“Can't you give us another week?”", "I beg him to push the deadline back"]
      success: "“It's how they close a file. I've only had to do it the once, and that was Pompeii.” Keith looks into his glass. “Friday's the best I could get. I did ask.”"
    drinks-ask-job:
      label: "Ask how Keith got the job"
      target: keith
      like: ["“How did you end up doing this?”", "“Were you ever alive?”", "ask where the scythe is", "“Why a card, of all things?”"]
      success: "“I came as a temp,” says Keith. “It was all scythes then, and people running. The cards were my idea. I thought it'd be nice to know that you'd been liked.”"
    drinks-take-me:
      label: "Offer Keith somebody else in Maureen's place"
      goal: sway
      target: keith
      like: ["“Take me instead.”", "“Couldn't you have {{ rival }}?”", "I offer him some of my years for her", "try to bribe Keith"]
      success: "“That's a lovely thought, in its way, but I can't accept anything. I had to declare a mince pie once.” He lowers his voice. “I'm allowed to talk about people who don't exist, mind.”"
    drinks-introduce:
      label: "Get somebody to come and meet Keith"
      goal: sway
      roll: feels
      tags: [charm]
      like: ["I introduce Keith to my colleagues", "“Everyone, this is Keith. He's with me.”", "drag him over to mingle", "I get Keith to dance"]
      success: "A man from Payroll shakes his hand, and talks to him about ring roads for two whole minutes before needing a lie-down. Keith is radiant."
      do: [regard keith +1: "you got him mixing with people at a party"]
      failure: "The clear ten feet moves with him, like a spotlight, and pushes Marketing into the buffet."
      after:
        failure:
          move: draw-attention
          why: "You were seen to bring him."
          text: "When Keith retreats to his corner, you find that you have a clear four feet of your own."
          do: [snag: "a cold patch of your own"]
    drinks-guess:
      label: "Try your theory on Keith"
      target: keith
      like: ["“The card isn't really Maureen's, is it?”", "“Maureen's already dead, isn't she?”", "“Somebody changed the name. Blink if I'm right.”", "I tell Keith what I've worked out and watch his face"]
      success: "“I can't lie, and I can't discuss a client, so I'm going to look at this wall,” says Keith. “I do it whether people are right or wrong.” He looks at it. “It would be different if she was imaginary.”"
    drinks-own-card:
      label: "Ask whether anybody has ever given Keith a card"
      target: keith
      goal: mend
      like: ["“Has anyone ever sent you a card?”", "I write Keith a thank-you note on a beer mat", "“When's your birthday, Keith?”", "“You deserve a card of your own.”"]
      success: "“Me? Oh, no. I'm more on the delivery side.” Keith has gone a faint ivory colour, which may be a blush. “I like the ones with a badge on. Just as a matter of interest.”"
    drinks-save-sausage:
      label: "Get the sausage away from {{ friend }}"
      goal: protect
      when: [beats 2+]
      like: ["knock the sausage out of {{ friend }}'s hand", "“Spit it out, {{ friend }}!”", "I thump {{ friend }} on the back", "“Keith, is {{ friend }} going to choke?”"]
      success: "{{ friend }} parts with the sausage, and puts down the stick as well. “No, really, it was only advice,” says Keith. “I wish I could say things. I told a man ‘Mind how you go’ once, and he sold his house.”"
  otherwise:
    keith:
      - "Keith laughs, a little late, in case it was a joke. “Sorry. I mostly get last words. I can't talk about real people, you know. Only made-up ones.”"
      - "Keith has been distracted by the table football. “I have to accept, if I'm challenged,” he says, wistfully. “It's in my contract. Nobody ever picks that.”"
    friend:
      - "{{ friend }} is blowing on {{ friend.their }} fingers. “He's got a drink in one hand and that envelope in the other. He couldn't manage crisps as well, could he?”"
      - "“Hang on,” says {{ friend }}, watching Keith. “I think he's dying to tell us. Sorry. I think he'd like to, if we didn't use her name.”"
  swaying:
    keith:
      success: "It gets to Keith. He looks into his lemonade, and one fairy light flickers back on. “I'd so like to help,” he says. “If only we were talking about somebody made up.”"
      failure: "Keith shrinks into his collar. “I can't, I'm sorry. They listen to these for training purposes,” he says, and covers his pager with his hand."
  doing:
    success: "It works, and Keith applauds, as well as he can with his hands full. A few people look over, and the empty space round him shrinks to about eight feet."
    failure: "It falls flat, like everything within ten feet of Keith. “That'll be me,” he says. “Sorry. It'd have worked over there.”"

lower-ground:
  going:
    - "I take the lift all the way down"
    - "go to Departures"
    - "“There must be a file on her. Let's find Keith's department.”"
    - "press the button under the basement one"
    - "I want to see Maureen's records for myself"
    - "we sneak into Death's office"
  like:
    talk-to-alan:
      - "“Excuse me, are you Maureen's Alan?”"
      - "I sit down by the man in the striped pyjamas"
      - "greet Alan"
      - "“You keep looking at us. Do I know you?”"
      - "“Why haven't you gone through? Are you waiting for someone?”"
      - "I ask the fellow with the badge if he has a message for his wife"
    find-redelivery:
      - "I rummage in the queries tray"
      - "leaf through the loose paperwork on the counter"
      - "check the in-tray"
      - "I look for anything that Keith has flagged as a problem"
      - "see if her card is among the disputed cases"
      - "I sift the pile of queries for Maureen's name"
    swap-numbers:
      - "I switch tickets with {{ friend }}"
      - "“Give me that. You have mine.”"
      - "take the 88"
      - "I slip my long number into {{ friend }}'s hand and keep theirs"
      - "“You're not going through those doors. I'll take your turn.”"
      - "trade places in the queue to save {{ friend }}"
    act-like-audit:
      - "I pick up a clipboard and stroll through as if I work here"
      - "“Internal audit. Don't mind me.”"
      - "find Maureen's file"
      - "I hop over the counter and search the cabinets"
      - "sneak round the back and pull her records"
      - "“Keith sent me down for some paperwork.” I keep walking"
    complain:
      - "“I want to speak to whoever's in charge!”"
      - "I hammer on the service bell"
      - "make a complaint"
      - "“There's been a mistake. We're alive, and I demand to see Maureen's file.”"
      - "I kick up a fuss until a supervisor comes"
      - "“Hello? Is anybody serving here?”"
  unlisted:
    below-ask-dead:
      label: "Talk to the people who are waiting"
      like: ["I ask the cyclist what happened", "“Are you all dead?”", "chat to someone on the benches", "“Aren't any of you frightened?”"]
      success: "“Bus,” says a cyclist, pleasantly. “I was furious for about a second.” She stretches her legs. “It's the first time in years that I haven't been late for anything.”"
    below-peer-doors:
      label: "Try to see through the bright doors"
      like: ["I peek through the doors when they open", "what's on the other side?", "look into the light", "I edge closer to see where people go"]
      success: "They open for an old man with a drip stand. You cannot see past him, but you see his face, and hear him say, “Oh, it's you!” He leaves the drip stand behind."
    below-bin-ticket:
      label: "Try to get rid of the low ticket"
      goal: protect
      like: ["I tear up the ticket", "“Throw that thing away!”", "get another number from the machine", "drop number 88 in the bin"]
      success: "It is back at once, uncreased, in the hand that last held it. A notice on the machine says ONE EACH. It does not say that it has to be your own."
    below-hold-friend:
      label: "Keep {{ friend }} close"
      goal: protect
      like: ["I grab {{ friend }}'s sleeve and hold on", "“Stay with me. Don't go near those doors.”", "“{{ friend }}, sit down, you're not dead!”", "I pinch {{ friend }} hard"]
      success: "“I'm here,” says {{ friend }}, and takes hold of your cuff. {{ friend.their }} hand is cooler than it was. “It's just very restful, isn't it? Do be quick with that file.”"
    below-check-lift:
      label: "Check the way back"
      like: ["I look for the exit", "can we still get back up?", "press the call button for the lift we came in", "I wedge our lift open"]
      success: "The lift that you came in is still there. Its Up button is as good as new, and has the plastic film on. It will wait, but Maureen's file is on the other side of that counter."
    below-stop-board:
      label: "Interfere with the number board"
      goal: protect
      roll: real-life
      tags: [tech]
      like: ["I unplug the display", "sabotage the ticket machine", "wind the counter backwards", "I try to jam the queue system"]
      success: "The board goes blank, and says PLEASE WAIT, which everybody here is good at. It will only be a minute, but every clerk in the place has turned to look at it."
      do: [edge: "clerks who are looking the other way"]
      failure: "It is not plugged in to anything. The flex goes into the wall, and then, by the feel of it, a very long way down."
      after:
        failure:
          move: weird-mark
          why: "It does not run on electricity."
          text: "You get a shock of the opposite of electricity. Your hair lies down flat, and your pulse takes some finding."
          do: [snag: "a very faint pulse"]
    below-ask-doors:
      label: "Try to hold the bright doors shut"
      goal: protect
      like: ["block the bright doors", "I barricade the doors with a bench", "“Nobody go through!”", "I stand in front of the doors so that {{ friend }} can't pass"]
      success: "The doors go on opening, very gently, whatever is in the way. “Do you mind, dear?” says a woman in a bed jacket. “I've been looking forward to this.” It is the numbers that matter here."
    below-give-away:
      label: "Look for somebody to take the low ticket"
      goal: protect
      like: ["offer number 88 to one of the dead", "“Would anybody like to go sooner?”", "I ask Alan to take the ticket", "give the ticket to the cyclist"]
      success: "They are all very nice about it, but the ticket drops straight through their fingers. It was issued to somebody living, and only somebody living can hold it."
    below-ask-keith:
      label: "Ask whether Keith is in"
      like: ["“Is Keith about?”", "look for Keith's desk", "I ring Keith for help", "“We're friends of Keith's.”"]
      success: "A board by the counter has Keith down as OUT, in paint. His desk is the small one with a dead cactus. He has left a note on it: “Anything odd, please put in QUERIES.”"
  otherwise:
    friend:
      - "{{ friend }} is gazing at the doors, and takes a while to come back. “Sorry. What was it Maureen always says? Nobody stops a person with a folder.”"
      - "“Mm,” says {{ friend }}, drowsily. “Shocking service, though. There's a bell on that counter. Somebody ought to complain.”"
  doing:
    success: "It works. Nobody down here expects anything of the living, and the number board sticks for a moment, humming. The files are still behind the counter, and nobody is looking that way."
    failure: "It makes no more stir than a sigh. The dead look on kindly, the bright doors open and shut, and the queue moves up by one."

leaving-do:
  going:
    - "I go to Maureen's leaving party"
    - "“It's Friday. Let's settle this card.”"
    - "face Keith"
    - "I know what I'm going to write. Back to the office"
    - "time to get Maureen and {{ deskmate }} in one room and finish this"
    - "we head up for the send-off, before Departures takes the whole floor"
  like:
    keith-break:
      - "“Keith, when did you last have a break?”"
      - "“Put the pager down, mate. Have some cake.”"
      - "ask Keith to stall"
      - "I remind him that he's legally owed twenty minutes"
      - "“As a friend, Keith. Give us a little longer.”"
      - "I pull out a chair and tell him to put his feet up"
      - "beg Keith to ignore head office"
      - "“You're on your tea break, as of now.”"
      - "“Keith, you owe me. Switch that pager off.”"
      - "I ask Keith to clock off for a bit"
      - "“Sit down, Keith, you've earned a rest.”"
    hold-the-card:
      - "I pull the card out of my lunchbox and wave it"
      - "“It's still with me! You can't escalate it!”"
      - "show the card"
      - "“Tell head office I haven't finished with it yet.”"
      - "I hold it up and say the paperwork is pending"
      - "“Nobody's going anywhere while this is on my desk.”"
      - "I bring out the card I hid and argue procedure"
      - "prove that the file is still open"
      - "“They can't close the file, I've still got the card.”"
      - "I take the card out of my bag and hold it up"
      - "tell head office that it's still being signed"
    give-speech:
      - "“Everyone! Before you go, a few words about Maureen.”"
      - "I climb on a desk and propose a toast"
      - "make a speech"
      - "I start telling stories about all she's done for us"
      - "“Stop! Come back! Listen to me for a minute!”"
      - "clink a glass and get everybody's attention"
      - "I talk and talk so that they're too polite to leave"
      - "“Raise your cups, please. To Maureen!”"
      - "“Nobody leaves before the speeches!”"
      - "I call everybody back to say goodbye properly"
      - "distract the crowd with a tribute to Maureen"
    block-lift:
      - "I throw myself in front of the lift"
      - "block the doors"
      - "“Nobody gets in. You'll have to go through me.”"
      - "I stand in the doorway with my arms out"
      - "jam the elevator with my body"
      - "I run ahead of the crowd and bar the way"
      - "stick my foot in the door and hold it"
      - "I brace myself across the opening and push people back"
      - "stop them getting in the lift"
      - "I plant myself between the crowd and the doors"
      - "hold the lift doors so that it can't go"
    give-message:
      - "“Alan says the ham was dry, and he'd have laughed.”"
      - "I tell them I met her husband downstairs"
      - "pass on the message"
      - "“Maureen, I've seen Alan. He says there's no rush.”"
      - "I repeat what the man in pyjamas told me"
      - "“I've got something for you both, from Alan.”"
      - "tell them what Alan thought of the funeral tea"
      - "“He wants you two to make up. He told me himself.”"
      - "“Your husband asked me to tell you something.”"
      - "“Alan agrees about the ham.”"
      - "deliver Alan's words to them both"
    show-flume:
      - "I hold up the old photo of the two of them"
      - "project the picture"
      - "“Remember this? You went round four times.”"
      - "I plug in my laptop and show everyone the works outing"
      - "show them the photograph"
      - "“Look at you both. Look how happy you were.”"
      - "I bring out the snapshot from behind the kettle"
      - "remind them of the log flume"
      - "I give Maureen the photo that {{ deskmate }} kept"
      - "“{{ deskmate }} had this on the wall all these years.”"
      - "pass them the picture of the ride"
    one-sandwich:
      - "I give them a sandwich to share"
      - "“Egg. There's only one, so you'll have to split it.”"
      - "offer them lunch"
      - "I fetch a plate from the buffet and put it between them"
      - "“Isn't it time you two had lunch together?”"
      - "push some food into their hands and step back"
      - "I make a peace offering from the platter"
      - "“{{ deskmate }} has been buying this for you every day.”"
      - "I bring Maureen her egg sandwich, from {{ deskmate }}"
      - "sit them down to eat together"
      - "“Egg, no cress. Share it.”"
    lose-temper:
      - "“Six years, over ham? You should be ashamed of yourselves.”"
      - "I put my hand on my hip and scold the pair of them"
      - "tell them off"
      - "“I'm not angry, I'm just disappointed.”"
      - "“Oh, for heaven's sake, talk to each other!”"
      - "I do my best Maureen impression and order them to make up"
      - "“You're best friends. Say sorry, both of you, now.”"
      - "knock their heads together"
      - "“It was only ham! Make up!”"
      - "I tell them to stop being so stubborn"
      - "“This is your last chance, so speak to each other.”"
    pass-the-pen:
      - "“I'm not signing. {{ deskmate }}, whose card is this really?”"
      - "“Tell her what you did, {{ deskmate }}.”"
      - "refuse to sign"
      - "I put down the pen and turn to {{ deskmate }}"
      - "“This was never meant for Maureen. Somebody changed the name.”"
      - "I ask {{ deskmate }} to own up about the envelope"
      - "“It came for you, didn't it? It's all right to be scared.”"
      - "I hand the pen to {{ deskmate }} and wait for the truth"
      - "“{{ deskmate }}, you put her name over yours. Tell Keith.”"
      - "“This card's been tampered with, so it's void.”"
      - "I won't sign until {{ deskmate }} confesses"
    sign-it:
      - "“I'll be all right, Maureen. You can go.”"
      - "I take the pen and finish my name"
      - "sign the card"
      - "“Thank you for everything. I can cope on my own now.”"
      - "I hug her goodbye and write my message"
      - "“You've taught me all I need. Go and find Alan.”"
      - "let her go"
      - "I promise to eat proper lunches, and add my signature"
      - "“You died in March, Maureen. You can rest now.”"
      - "“You don't have to stay for me any more.”"
      - "I write thank you in the card and sign my name"
  unlisted:
    do-look-cake:
      label: "Look at Keith's cake"
      like: ["what does the cake say?", "“Did you bake that yourself, Keith?”", "I have a look at the cake", "ask Keith about the cake"]
      success: "Keith has iced it himself. It began as SORRY YOU'RE GOING, but he ran out of room, so it just says SORRY."
    do-ask-maureen:
      label: "Ask Maureen what she wants"
      target: maureen
      like: ["“Maureen, do you want to go?”", "“Why have you got your coat on?”", "“What should I do, Maureen?”", "ask her if she's frightened"]
      success: "“I want everybody to stop standing about,” says Maureen. She does up her top button, and undoes it again. “I can't do this one for you, love. I've been trying to think how.”"
    do-look-lift:
      label: "Look into the lift"
      like: ["what's inside the lift?", "I glance at the light coming through the doors", "“Where does that lift go?”", "look at the morning in there"]
      success: "It is the ordinary lift, with the ordinary notice about eight persons. But the back wall is about seven o'clock on a June morning, and somebody is frying bacon."
    do-ask-deskmate:
      label: "See how {{ deskmate }} is bearing up"
      target: deskmate
      like: ["“{{ deskmate }}, are you all right?”", "“Come out from behind that trolley.”", "I go and stand by {{ deskmate }}", "ask {{ deskmate }} why they came up"]
      success: "“I'm only here with the post,” says {{ deskmate }}. The trolley is empty, and has been for twenty minutes. “She's got her good coat on. She never wears that for work.”"
    do-ask-options:
      label: "Ask Keith what can still be done"
      target: keith
      like: ["“Keith, what are my options?”", "“What happens if I still don't sign?”", "“Is there any other way?”", "ask Keith what he would do"]
      success: "“A card's either signed, or shown to be wrong,” says Keith. “If it's right, it's kindest to sign. If it's wrong, somebody has to say so who knows. I can't tell you which.”"
  stages:
    - success: "It works. The drift towards the lift slows, and stops, and people look round for the cups that they put down. Keith turns his pager face down on a desk."
      failure: "It does not hold them. The queue shuffles on towards the morning, and only the notice about eight persons is slowing it down."
    - success: "It works, a little. Maureen says, to the fire notice, that some people are looking peaky. {{ deskmate }} tells the fire notice that some people can talk. The yard between them is down to a foot."
      failure: "It comes to nothing. Maureen and {{ deskmate }} both get to the end of the fire notice, and start again from the top."
    - success: "It counts for something. Keith lowers the pen, and Maureen looks at you as she does when you have got a thing nearly right. But it has not settled whose card this is, or who is going."
      failure: "It does not answer. “I'm sorry,” says Keith, still holding out the pen. “There isn't a box for that.”"
