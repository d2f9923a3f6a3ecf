episode-disc:
  going: ["I go and return {{ old_friend }}'s thing at last", "find {{ old_friend }}", "“I've still got something of {{ old_friend }}'s. It's an excuse to talk.”", "I look up my old friend", "I want to reconnect with {{ old_friend }}", "I take back what I borrowed from {{ old_friend }} all that time ago"]
  like:
    episode-quote: ["“That's no ordinary gannet.”", "I greet {{ old_friend }} with our favourite line from the show", "quote Lighthouse Vet", "I do the vet's voice", "“Remember what the vet always said?” I do it, with the accent", "I break the ice with our old in-joke"]
    episode-now: ["“How have you been? Really, I mean.”", "“So what are you up to these days?”", "catch up", "I sit down and ask what's new in their life", "“Tell me everything I've missed.”", "I ask {{ old_friend }} what they're into now"]
    episode-usual: ["I go to the counter and get what {{ old_friend }} always had", "“Still the usual? It's on me.”", "buy them a tea", "I bring over their favourite without asking", "“Let me get you something. I remember what you like.”", "I order their old snack as a peace offering"]
    episode-invite: ["“I never watched the last one. Did you?”", "I put the disc on the table. “Want to finish it with me?”", "invite them to watch it", "“I kept my promise. I still don't know how it ends.”", "I ask if {{ old_friend }} ever saw the finale", "“Come round this week and we'll see episode sixty.”"]
    episode-leave-it: ["I sneak the disc into their bag with a note", "I write “Friday, seven, my place” on it and drop it in the bag", "plant the disc", "I tuck the box under their scarf with a time on it", "while they aren't looking I slide it in with their things", "I leave the DVD for them to find, with an invitation inside"]
  unlisted:
    episode-hello:
      label: "Say hello to {{ old_friend }}"
      target: old_friend
      like: ["“Hi. Long time no see.”", "“Mind if I sit here?”", "I wave and go over", "“Hey, stranger.”"]
      success: "“Oh, hello,” says {{ old_friend }}, in a voice that you have only ever heard used on other people's parents. “It's a free country. You look the same. Is that rude?”"
    episode-why-drift:
      label: "Ask why you stopped speaking"
      target: old_friend
      like: ["“Why did we stop talking?”", "“Did I do something wrong?”", "“What happened to us?”", "ask if they are angry with me"]
      success: "“People get busy,” says {{ old_friend }}, and lines up the sugar with the salt. “It's not really a thing for a place with trays.”"
    episode-miss:
      label: "Say that it has been too long"
      goal: mend
      target: old_friend
      like: ["“I've missed you.”", "“I'm sorry I never called.”", "“It's really good to see you.”", "I apologise for letting things drift"]
      success: "“Well, I've been about,” says {{ old_friend }}, and stirs a cup that does not need it. “You can't just say that, with no warning. I'd have to sit down somewhere properly.”"
    episode-meet:
      label: "Introduce {{ friend }}"
      target: old_friend
      like: ["“This is {{ friend }}.”", "“Have you two met?”", "introduce them to each other", "“Sorry about the waving, that's my friend.”"]
      success: "“The one who waved,” says {{ old_friend }}. They look each other over politely, like the old and new tenants of a flat."
    episode-best:
      label: "Talk about the old episodes"
      target: old_friend
      like: ["“Do you remember Lighthouse Vet?”", "“Which was your favourite episode?”", "I reminisce about the show", "“Remember the one with the seal?”"]
      success: "“Vaguely,” says {{ old_friend }}. “The otter in the foghorn was good. Series three, episode four.” A pause. “Or whichever it was.”"
    episode-size-up:
      label: "See how {{ old_friend }} has changed"
      target: old_friend
      like: ["does {{ old_friend }} seem glad to see me?", "I look them over for what's different", "read their mood", "I watch their face"]
      success: "The scarf is new. The way of sitting on one foot is not. {{ old_friend }} has seen the corner of the box that you are carrying, and keeps not looking at it."
    episode-show-disc:
      label: "Let {{ old_friend }} see the disc"
      target: old_friend
      like: ["“Look what I found.”", "“I think this is yours.”", "give back the disc", "I hold up the DVD", "“I've still got disc six.”"]
      success: "{{ old_friend }} looks at the vet and the seal, and keeps both hands round the cup. “You hang on to it a minute,” {{ old_friend.they }} say{{ old_friend.s }}. “If I take it, that's that, isn't it?”"
    episode-waiting-for:
      label: "Ask whether {{ old_friend }} is waiting for somebody"
      target: old_friend
      like: ["“Are you waiting for someone?”", "“Do you come here a lot?”", "“Have you got five minutes?”", "“Am I interrupting?”", "ask if they are here alone"]
      success: "“No, it's just me. I'm here most days.” {{ old_friend }} thinks about how that sounded. “I've got a few minutes. I've got a thing later. It's a movable thing.”"
  otherwise:
    old_friend:
      - tried episode-now: "{{ old_friend }} gives that the smile that one gives a neighbour. “Was there something in particular? You look as if there was something.”"
        else: "{{ old_friend }} gives that the smile that one gives a neighbour. “It's funny, you wouldn't know anything about me now. Not unless you asked.”"
      - "{{ old_friend }} has lost the thread, through looking at what you are holding. “Sorry. Is that disc six?”"
    friend:
      - "“I did the wave,” murmurs {{ friend }}. “That's all I've got. You're the one who's seen fifty-nine episodes.”"
      - tried episode-usual: "{{ friend }} studies the menu with tact. “You're still holding that disc, you know.”"
        else: "{{ friend }} studies the menu with tact. “That cup's empty. I don't suppose you remember what goes in it?”"
  swaying:
    old_friend:
      success: "It gets past the manners. {{ old_friend }} snorts, in exactly the old way, and then looks at the table as though it had done it."
      failure: "It does not get past the manners. “Absolutely,” says {{ old_friend }}, pleasantly, and checks the time."
  doing:
    success: "It works, and {{ old_friend }} watches with half a smile. “You always did do it like that,” {{ old_friend.they }} say{{ old_friend.s }}, and seem{{ old_friend.s }} in less of a hurry."
    failure: "It goes wrong, with a clatter of cutlery. Once {{ old_friend }} would have laughed until it hurt. Today you are asked whether you are all right."

episode-sofa:
  going: ["I have {{ old_friend }} round to finish Lighthouse Vet", "watch the finale", "“Tonight's the night. Bring crisps.”", "I text {{ old_friend }} back and set up the disc player", "time to find out how the show ends", "TV night with {{ old_friend }}"]
  like:
    episode-polish: ["I eject the disc and rub toothpaste on it", "fix the scratch", "“Hang on, I can mend this.”", "I breathe on it and wipe it on my shirt", "“Has anyone got toothpaste?”", "I clean the DVD and try it again"]
    episode-what-happened: ["“What happened to us?”", "“Why did we stop talking? We never even argued.”", "ask what went wrong", "I turn to {{ old_friend }} and ask why we drifted apart", "“Was it something I did?”", "I use the pause to ask for their side of it"]
    episode-introduce: ["“{{ friend }}, who do you think did it?”", "“Come on, {{ friend }}, what's your theory?”", "include {{ friend }}", "I draw {{ friend }} into the conversation", "I get my old friend and my new one talking", "I ask {{ friend }} to guess the ending"]
    episode-sorry: ["“I've missed you so much. I'm sorry I let it slip.”", "“It was my fault too. I should have called.”", "apologise", "I tell {{ old_friend }} I want my best friend back", "“I don't care about the ending. I just wanted you here.”", "I own my share of the silence"]
    episode-play: ["“We'll do it ourselves. I'll be the vet.”", "I jump up, grab a lamp and perform the rest", "act out the ending", "I skip past the scratch and press play", "“We are finishing this tonight, one way or another.”", "we make up the last eleven minutes together"]
  unlisted:
    episode-who:
      label: "Ask who {{ old_friend }} thinks it was"
      target: old_friend
      like: ["“{{ old_friend }}, who was he talking to?”", "“How do you reckon it ends, {{ old_friend }}?”", "“So it was WHO?”", "I ask {{ old_friend }} for their guess"]
      success: "“The harbourmaster. I've said so since series two.” {{ old_friend }} almost turns to you. “You said that it was too obvious. I had a whole answer to that, and never got to use it.”"
    episode-online:
      label: "Suggest looking it up"
      target: old_friend
      like: ["I look for the episode online", "“We could just google the ending.”", "is it streaming anywhere?", "I get my phone out to find another copy"]
      success: "“Not off a phone,” says {{ old_friend }}, really shocked. “We didn't sit through the Christmas special in order to be told by a phone.”"
    episode-coat:
      label: "Ask {{ old_friend }} to stay a while"
      goal: sway
      target: old_friend
      like: ["“You can take your coat off, you know.”", "“Please don't go yet.”", "“Make yourself at home.”", "I pat the sofa and tell them to come closer"]
      success:
        tried episode-introduce: "“I've taken my coat off,” says {{ old_friend }}. “Don't rush me. That's a lot, for one evening.”"
        else: "“I'm all right as I am,” says {{ old_friend }}. “I'm not going this minute. I just like to know that I could.”"
    episode-crisps:
      label: "Pass the crisps"
      goal: mend
      target: old_friend
      like: ["I offer {{ old_friend }} the bowl", "“Crisp?”", "“Can I get you a drink?”", "pass the snacks along"]
      success: "{{ old_friend }} sorts through the bowl for a folded one, and has held it out to you before remembering. You always had the folded ones."
    episode-thump:
      when: [not won episode-polish]
      label: "Thump the player"
      like: ["I hit the machine", "turn it off and on again", "“No! Not now!” I shout at the screen", "I mash the buttons on the remote"]
      success: "The player thinks it over, makes a noise like a small drill, and leaves things as they were. “That never worked on disc two either,” says {{ old_friend }}."
    episode-thanks:
      label: "Thank {{ old_friend }} for coming"
      goal: mend
      target: old_friend
      like: ["“I'm glad you came.”", "“This is nice. Like old times.”", "thank them for coming round", "“I wasn't sure you'd turn up.”"]
      success: "“I went round the block twice,” says {{ old_friend }}, to the screen. “It's a nice block.”"
    episode-my-scratch:
      label: "Own up to the scratch"
      target: old_friend
      like: ["“Sorry, that scratch is my fault.”", "“It must have happened when I moved.”", "“I should have looked after the disc.”", "I explain how it got scratched"]
      success: "“You took it with you, though,” says {{ old_friend }}. “Every time you moved. You could have left it in a cupboard.” This seems to count for more than the scratch."
    episode-need-know:
      label: "Say that you have to know how it ends"
      target: old_friend
      like: ["“No, it's not better. I need to know.”", "“We can't stop now.”", "“Don't you want to know how it ends?”", "“We swore we'd see the end.”"]
      success: "“Of course I want to know,” says {{ old_friend }}. “I think about it in the bath. It's only that afterwards there won't be anything that we're in the middle of.”"
  otherwise:
    old_friend:
      - "{{ old_friend }} keeps watching the screen, although there is not much to follow. “It's odd, isn't it? Nothing breaks. It just stops, and nobody says why.”"
      - "{{ old_friend }} picks at the arm of the sofa. “Eleven minutes. We could practically do it ourselves. We used to do all the voices.”"
    friend:
      - tried episode-introduce: "{{ friend }} has a crisp halfway up, and does not like to move. “I've said my piece. I still think it's the seal.”"
        else: "{{ friend }} has a crisp halfway up, and does not like to move. “I'm not really here. I do have a theory, though, if anyone wants it.”"
      - "“Wrong end of the sofa,” murmurs {{ friend }}. “It isn't me that you've been saving things up for.”"
  swaying:
    old_friend:
      success: "It gets through. {{ old_friend }} looks away from the frozen vet and at you, and tucks one foot up on the sofa, like someone who might be staying."
      failure: "It does not carry to that end of the sofa. “Mm,” says {{ old_friend }}, and goes on watching a picture that is not moving."
  doing:
    success: "It works, though the vet stays as he is. {{ old_friend }} has leaned over to see, and does not lean all the way back."
    failure: "It does no good, and some crisps go down the back of the sofa. The vet looks on, with one eye shut."
