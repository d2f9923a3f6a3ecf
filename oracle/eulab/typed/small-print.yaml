specs-upside-down:
  going:
    - "I go and have lunch with {{ mentor }}"
    - "“I'm starving, and I haven't seen my old teacher for ages.”"
    - "eat with my mentor"
    - "I join {{ mentor }} at {{ inn }} for a meal"
    - "Time to catch up with the one who sent me out"
    - "visit {{ mentor }}"
  like:
    specs-read-aloud:
      - "“Hmm, let me see. There's soup, there's pie, there's dumplings…”"
      - "I swap the laundry list for the proper menu and casually say what is on it"
      - "order for us both"
      - "I go through the dishes out loud, so that {{ mentor }} needn't be embarrassed"
      - "“I can't make up my mind. Listen to these and help me pick.”"
      - "I play along and tactfully mention everything that the kitchen has"
    specs-test:
      - "“Did you get my letters?”"
      - "“What did you make of the last thing that I sent you?”"
      - "mention my letter"
      - "I quiz {{ mentor }} on what I wrote, to see if it was ever read"
      - "“You never wrote back. Did you like my news?”"
      - "I slip in a trick question to test whether {{ mentor }} can read"
    specs-why-hide:
      - "“Is something worrying you? You don't seem yourself.”"
      - "I keep quiet and let {{ mentor }} talk, listening for what lies underneath"
      - "just listen"
      - "I try to sense why {{ mentor }} would hide such a thing"
      - "“How have you been, really?”"
      - "“What are you frightened would happen?”"
    specs-name-it:
      - "“You can't see it, can you? It's all right. You're still my teacher.”"
      - "“How long have your eyes been bad?”"
      - "bring up the eyesight"
      - "I take {{ mentor }}'s hand and say softly that I've noticed, and think no less of them"
      - "“I think you need glasses, and there's no shame in that.”"
      - "“You don't have to pretend with me. Shall I read you those letters?”"
    specs-own-trouble:
      - "“Can I tell you a secret? I still get east and west mixed up.”"
      - "I own up to a weakness of mine, hoping that {{ mentor }} will do the same"
      - "confess something first"
      - "“There are things that I can't do either, and I hate asking for help.”"
      - "I tell {{ mentor }} how badly I've been struggling on the road"
      - "I share something embarrassing that I've been hiding"
  unlisted:
    menu-say-laundry:
      label: "Mention that it is the laundry list"
      target: mentor
      like: ["“That's the laundry list.”", "“I'll have the pillowcases, then.”", "point out that it isn't the menu", "“What looks good to you on there?”"]
      success: "“I know what it is,” says {{ mentor }}, after a moment. “You can tell a great deal about an inn from its washing.” {{ mentor.they }} turn{{ mentor.s }} it over and inspect{{ mentor.s }} the blank side."
    menu-say-coat:
      label: "Ask about the coat"
      target: mentor
      like: ["“Why did you say hello to a coat?”", "“Friend of yours, that coat?”", "tease {{ mentor }} about greeting the coat", "“You know that wasn't the landlord?”"]
      success: "“Good manners cost nothing,” says {{ mentor }}. “There might have been somebody in it.”"
    menu-ask-landlord:
      label: "Have a word with the landlord"
      like: ["ask the landlord about {{ mentor }}", "“Has my teacher been like this for long?” I ask the innkeeper", "I call the waiter over", "I ask the staff whether they've noticed anything"]
      success: "The landlord says that he does not discuss his regulars. As he says it, he slides the candle a little further from {{ mentor }}'s sleeve."
    menu-nudge-cup:
      label: "Ease the crockery within {{ mentor }}'s reach"
      goal: protect
      target: mentor
      like: ["I slide the cup into {{ mentor }}'s hand", "pour the tea", "I quietly move things closer", "pass the bread"]
      success: "{{ mentor }}'s fingers come patting along the table, and find things where they hoped that things would be. “A well-laid table, this,” {{ mentor.they }} say{{ mentor.s }}."
    menu-greet:
      label: "Say how good it is to see {{ mentor }}"
      goal: mend
      target: mentor
      like: ["“It's so good to see you again.”", "hug {{ mentor }}", "“I've missed you.”", "“How do I look, after all those miles?”"]
      success: "“And you are looking very well,” says {{ mentor }} warmly. “So clean.” You have mud up to the eyebrows."
    menu-fingers:
      label: "Wave a hand before {{ mentor }}'s face"
      target: mentor
      like: ["“How many fingers am I holding up?”", "I wave my hand in front of {{ mentor }}", "I pull a silly face to see if it is noticed", "look closely at {{ mentor }}'s eyes"]
      success: "{{ mentor }}'s eyes are screwed up small, and aimed at about your ear. “I did not come out to play games,” {{ mentor.they }} say{{ mentor.s }}. “Sit up straight.” You already are."
    menu-no-hurry:
      label: "Say that you are in no hurry"
      target: mentor
      like: ["“You're not keeping me.”", "“I'm not going anywhere.”", "“I've got all afternoon.”", "I stay in my seat", "“Don't go yet.”"]
      success: "“Have you nothing to do? In my day we had things to do.” But {{ mentor }} settles back, and one hand goes to the pocket where your letters are. “Well. You may talk, if you must.”"
    menu-doctor:
      label: "Suggest seeing a doctor"
      target: mentor
      like: ["“Have you seen a doctor?”", "“You should go to a healer.”", "“Are you ill?”", "offer to fetch a physician"]
      success: "“I have not seen a doctor for months,” says {{ mentor }}, which is no doubt true. “They pat one. There is nothing the matter with me that bigger candles would not cure.”"
  otherwise:
    mentor:
      - "{{ mentor }} nods gravely at the hat stand behind you. “We shall come to that. Food first. One cannot think on an empty stomach, and the light in here is a disgrace.”"
      - "{{ mentor }} is busy buttering a napkin. “Nobody brings me their difficulties any more,” {{ mentor.they }} remark{{ mentor.s }}. “I suppose that you have none.”"
    friend:
      - "{{ friend }} is watching {{ mentor }}, and speaks behind one hand. “When did you last get an answer to one of your letters?”"
      - "{{ friend }} moves the mustard out of {{ mentor }}'s way. “Somebody should say something,” {{ friend.they }} whisper{{ friend.s }}. “Gently.”"
  swaying:
    mentor:
      success: "It gets through. {{ mentor }} lets the laundry list droop, and for a moment looks less like a teacher than like somebody who is tired of pretending."
      failure: "It does not get past {{ mentor }}, who has been dealing with pupils for a very long time. “Elbows,” {{ mentor.they }} say{{ mentor.s }}, to the water jug."
  doing:
    success: "You manage it neatly, right under {{ mentor }}'s nose. {{ mentor.they }} would once have had three things to say about how it was done, and today {{ mentor.they }} {{ mentor.have }} none."
    failure: "It goes wrong, with a clatter. “I saw that,” says {{ mentor }}, sternly, to somebody at the next table."

specs-fitting:
  going:
    - "I take {{ mentor }} shopping for glasses"
    - "“Let's stroll round {{ market }}. No reason.”"
    - "get my teacher some spectacles"
    - "I just happen to walk {{ mentor }} by {{ pedlar }}'s stall"
    - "Time to do something about those eyes"
    - "go to the tray of spectacles"
  like:
    specs-try-yourself:
      - "I put on the most ridiculous glasses there and strike a pose"
      - "“How do I look in these?”"
      - "wear a pair myself"
      - "I clown about in spectacles so that people stare at me instead"
      - "“I'll go first. See, anyone can wear them.”"
      - "I grab the ugliest frames and model them for the market"
    specs-find-pair:
      - "I hunt through the tray for lenses of the right strength"
      - "I watch how far off {{ mentor }} holds things, and choose to match"
      - "find a pair that suits"
      - "I test the glasses one after another and put the best on top"
      - "“Which of these would do for someone who squints like that?”"
      - "I pick out the ones on the red cord and set them where they'll be noticed"
    specs-price:
      - "“How much for a pair?” I whisper to {{ pedlar }}"
      - "I slip the pedlar my money on the quiet"
      - "buy the spectacles"
      - "“I'll pay, but pretend that they're free.”"
      - "I take {{ pedlar }} aside and agree a price in secret"
      - "I arrange to get the glasses as a present"
    specs-lesson-back:
      - "“You always told me that only a fool is too proud to use the right tool.”"
      - "“What would you say to me, if I were being this stubborn?”"
      - "quote the first lesson"
      - "I turn {{ mentor }}'s own teaching back on them"
      - "“They're just a tool, like a rope or a boot. Put them on.”"
      - "I tell {{ mentor }} firmly to stop being proud and try a pair"
    specs-need-you:
      - "“I need you. Nobody else can check my notes.”"
      - "I hand over my notebook and ask {{ mentor }} to look for mistakes"
      - "show my notes"
      - "“I'm stuck, and I still need my teacher. Will you read this for me?”"
      - "“You can't retire. I've too much left to learn, and I need your eyes.”"
      - "I give {{ mentor }} something of mine to read that really matters"
  unlisted:
    tray-ask-source:
      label: "Ask where the spectacles came from"
      target: pedlar
      like: ["“Where did you get all these?”", "“Whose were they?”", "ask {{ pedlar }} about the tray", "“Are they any good?”"]
      success: "“Lost property from a library,” says {{ pedlar }}. “People put them down, and then can't see to find them. Every pair has been read in by somebody clever.”"
    tray-ask-why:
      label: "Ask what {{ mentor }} has against spectacles"
      target: mentor
      like: ["“What's so bad about glasses?”", "“Who cares what people think?”", "ask why {{ mentor }} won't try them", "“Nobody will think that you're old.”"]
      success: "“First it is spectacles. Then somebody brings you a rug.” {{ mentor }} sniffs. “Then they stop asking you things. I have seen it happen, back when I was seeing things.”"
    tray-flatter:
      label: "Say that spectacles would suit {{ mentor }}"
      goal: sway
      target: mentor
      like: ["“You'd look very distinguished.”", "“They'd make you look wise.”", "compliment {{ mentor }}", "“The red cord would really suit you.”"]
      success: "“I am distinguished already,” says {{ mentor }}. “I do not wear things because they suit me. I wear them if there is a job to be done.”"
    tray-ask-missing:
      label: "Ask what {{ mentor }} would most like to see"
      target: mentor
      like: ["“What do you miss seeing?”", "“Wouldn't you like to read again?”", "“Can you make out that sign over there?”", "ask what {{ mentor }} can see from here"]
      success: "“I see all that I require.” {{ mentor }} gazes out over {{ here }} for a time. “I suppose that there are still birds? One hears them.”"
    tray-ask-friend-sell:
      label: "Ask {{ pedlar }} for a sales pitch"
      target: pedlar
      like: ["“Help me out here, {{ pedlar }}.”", "ask the pedlar to talk my teacher into it", "“How do you sell to somebody who won't buy?”", "I wink at {{ pedlar }} to play along"]
      success: "“I've tried cheap, and I've tried fashionable,” says {{ pedlar }}. “That one won't be sold to. That one would have to think it was a duty.”"
    tray-rebuke:
      label: "Take on the next stallholder"
      goal: protect
      roll: passion
      when: [beats 2+]
      tags: [protect]
      stake: "mental Patronised"
      like: ["“That old dear taught me everything I know.”", "I tell the stallholder to show some respect", "“There's no need to shout. Mind your own stall.”", "glare at the rude stallholder"]
      success: "The stallholder hears exactly who this is, and finds something to do under his counter. {{ mentor }} says that there was no need, and undoes one button again."
      do: [regard mentor +1: "you would not have your teacher called an old dear"]
      failure: "“Aah,” says the stallholder. “Isn't it nice when the young ones look after them?”"
      after:
        failure: {move: draw-attention, why: "Now everybody is looking.", text: "Several shoppers turn round to smile kindly. One of them offers {{ mentor }} a stool.", do: [regard mentor -1: "you made a spectacle of your teacher"]}
    tray-pop-on:
      label: "Try to pop a pair on {{ mentor }}'s nose"
      target: mentor
      like: ["I put the glasses on {{ mentor }}'s face", "sneak a pair on to their nose", "I stick some spectacles on my teacher by surprise", "“Hold still.” I hook a pair over their ears"]
      success: "{{ mentor }} cannot see you coming, but can hear you perfectly, and leans aside. “I shall put things on my own nose,” {{ mentor.they }} say{{ mentor.s }}, “if I am ever given a good reason.”"
    tray-in-private:
      label: "Suggest trying them somewhere private"
      target: mentor
      like: ["“We could try them on round the back.”", "“Nobody's looking.”", "“You need only wear them at home.”", "I hold up my coat as a screen", "offer to take the tray somewhere quiet"]
      success: "“Skulk?” says {{ mentor }}. “I have never skulked. If I wore such things, I should wear them in front of everybody, because there was work to be done.”"
  otherwise:
    mentor:
      - "{{ mentor }} affects to be absorbed in a turnip. “I am only here to keep you company. It is not as though anybody needed me to read anything.”"
      - "{{ mentor }} waves that away. “I hope that you are keeping proper notes. And that you remember my first lesson, at least.”"
    pedlar:
      - "{{ pedlar }} is breathing on a lens, and goes on polishing. “Thirty pairs, and one of them's right for anybody. It only wants finding.”"
      - "{{ pedlar }} gives you an enormous wink, about nothing in particular. “Prices can be discussed. Round the back, if you like.”"
    friend:
      - "{{ friend }} is stirring the tray with one finger. “Those green ones are a marvel. Nobody notices anyone else, next to a person wearing those.”"
      - "{{ friend }} draws you back a step. “{{ mentor }} won't do it for {{ mentor.their }} own good. For yours, perhaps.”"
  swaying:
    mentor:
      success: "It tells. {{ mentor }} says “Nonsense”, but drifts a step nearer to the tray, and one finger begins to walk along its edge."
      failure: "It is no use. {{ mentor }} draws up very straight, and becomes deeply interested in what {{ mentor.they }} take{{ mentor.s }} to be the next stall."
    pedlar:
      success: "It works. {{ pedlar }} taps the side of {{ pedlar.their }} nose, and slides the tray to where {{ mentor }} can hardly help bumping into it."
      failure: "{{ pedlar }} misses the point entirely, and holds up a very nice ear trumpet."
  doing:
    success: "It works, and for the moment nobody in the market is looking at {{ mentor }}, who takes the chance to peer at the tray."
    failure: "It goes wrong, and the whole tray of spectacles rattles. Heads turn all round, which is just what {{ mentor }} was afraid of."
