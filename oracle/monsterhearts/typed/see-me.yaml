essay-after-class:
  going: ["I stay after class", "see {{ teacher }} about my essay", "“I'd better find out what ‘See me’ means.”", "I hang back when the bell goes", "go and face the teacher", "I ask {{ teacher }} what was wrong with my homework"]
  like:
    essay-opinion: ["“Did you like it?”", "ask about my grade", "“Is it good, though?”", "“What did you think of the writing?”", "I ask why it would deserve a prize", "“Honestly, could it win?”"]
    essay-listen: ["I keep a straight face and listen", "sit tight", "“Go on, then. Read it to me.”", "I grip the chair and say nothing", "I let {{ teacher }} go through the worst page", "I breathe slowly and try not to react"]
    essay-fiction: ["“It's just a story. I made it up.”", "call it a metaphor", "“I've been reading a lot of horror, that's all.”", "I laugh and say that none of it is real", "“I saw that wall and invented the rest. Sign the prize one.”", "I convince {{ teacher }} that it is creative writing"]
    essay-true: ["“It's all true.”", "come clean", "“That was me. I tore down the wall.”", "I tell {{ teacher }} what I really am", "“I'm a monster. I didn't invent any of it.”", "I trust {{ teacher }} and admit that it happened"]
  unlisted:
    essay-ask-worried:
      label: "Ask what the worried form does"
      target: teacher
      like: ["“What happens if you sign the other one?”", "“Am I in trouble?”", "“Will you call home?”", "ask about the welfare form"]
      success: "“A woman comes from the county, with puppets. Then she goes to your house, and looks in the fridge.” {{ teacher }} straightens the form. “She is very thorough.”"
    essay-ask-prize:
      label: "Ask about the prize"
      target: teacher
      like: ["“What's the prize?”", "“Who would get to read it?”", "ask about the competition", "“Is there money in it?”"]
      success: "“A book token, and the county prints it.” {{ teacher }} tries to say this casually. “We have never had anybody on the shortlist. We once had a mention.”"
    essay-ask-seen:
      label: "Ask who else has read it"
      target: teacher
      like: ["“Has anyone else seen it?”", "“Did you show anybody?”", "ask who else knows", "“Have you told the principal?”"]
      success: "“Nobody. I read it in my kitchen, and then I went round and checked the doors.”"
    essay-ask-believe:
      label: "Ask whether {{ teacher }} believes it"
      target: teacher
      like: ["“Do you believe it?”", "“Are you afraid of me?”", "“Do you think I'm crazy?”", "ask which form {{ teacher }} wants to sign"]
      success: "“I believe that you can't spell ‘ligament’, and that you know what one sounds like.” {{ teacher }} lines up the two forms. “I was hoping that you would tell me.”"
    essay-ask-back:
      label: "Try to get the essay back"
      goal: get
      like: ["“Can I have it back?”", "I reach for the essay", "“Let me write a different one.”", "grab the pages and tear them up"]
      success: "{{ teacher }}'s hand is flat on it before yours has moved. “I can't unread it. I need to know what it is that I've read.”"
    essay-reread:
      label: "Read what you wrote"
      like: ["I read my essay upside down", "what did I write?", "look at page three", "I check how much I gave away"]
      success: "It begins, “It was a Tuesday and I was not myself.” It gives streets. By page three the handwriting has got much larger, and has gone through the paper in places."
    essay-pick-prize:
      label: "Ask for the prize form"
      target: teacher
      like: ["“Sign the prize one.”", "“I'll take the prize, please.”", "“Please don't sign the worried one.”", "I point at the prize form"]
      success: "“I should love to. But it's a prize for fiction.” {{ teacher }} holds the pen just above the line. “So I need to hear you say that it is.”"
    essay-im-fine:
      label: "Say that there is nothing to worry about"
      target: teacher
      like: ["“I'm fine, really.”", "“Everything's okay at home.”", "“I was just tired when I wrote it.”", "“Don't sign either of them.”"]
      success: "“That's what it says at the bottom of page one,” says {{ teacher }}. “‘I told everybody that I was fine.’ And then there is page two.”"
    essay-ask-wall:
      label: "Ask about the wall"
      target: teacher
      like: ["“Which wall?”", "“You went to look?”", "“Anybody could have knocked that wall down.”", "“Was anyone hurt?”"]
      success: "“Behind the dairy. Nobody was under it.” {{ teacher }} rubs a thumb and finger together, remembering the dust. “They're saying that it was a lorry. A lorry wouldn't have stacked the bricks afterwards.”"
  otherwise:
    teacher:
      - "{{ teacher }} has started rereading, and surfaces with difficulty. “I must sign one of these by five. Is it a story, or is it not?”"
      - "{{ teacher }} lets that go by, like a wrong answer from a good pupil. “I haven't put a mark on it. They don't go high enough, or low enough.”"
  swaying:
    teacher: {success: "It gets through. {{ teacher }} lays the pen down between the two forms, and pushes both a little way off. “Very well. But I do have to know whether it's a story.”", failure: "{{ teacher }} has heard a great many pupils talk their way round a subject. “That isn't what I asked,” {{ teacher.they }} say{{ teacher.s }}, and draw{{ teacher.s }} the worried form an inch closer."}
  doing: {success: "It works, and {{ teacher }} looks up from the forms and forgets them for a moment. “Yes,” {{ teacher.they }} say{{ teacher.s }} slowly. “That's rather how you describe it on page two.”", failure: "It does not come off, in an empty classroom, three feet from a teacher. {{ teacher }} moves the essay to the far side of the desk."}

essay-rehearsal:
  going: ["I go to prize day", "find out why I am on the programme", "“Who entered my essay?”", "I head to the gym for the prize-giving", "I ask {{ teacher }} why my name is listed", "turn up for the awards"]
  like:
    essay-rival: ["“So you read it. What did you think?”", "get {{ rival }}'s opinion", "“Did you enjoy my essay, {{ rival }}?”", "I ask {{ rival }} whether it was any good", "“Is yours better than mine?”", "I lean over and ask how {{ rival }} liked it"]
    essay-quiet-rival: ["“One question, and my next essay is about you.”", "warn {{ rival }} off", "“Keep your hand down, or I'll tell them all about you.”", "I frighten {{ rival }} into silence", "“You've read what I can do. Still got questions?”", "I tell {{ rival }} to shut up or else"]
    essay-read: ["I walk to the lectern and read every word", "read it out", "I look the judge in the eye and begin", "“A Night I Will Not Forget,” I say into the microphone", "I tell the whole gym the truth", "I perform it as though it were fiction"]
    essay-swap: ["“Please, give me something else to read.”", "switch the essays", "I beg {{ teacher }} to replace my pages", "“{{ teacher }}, I can't read this. Get me out of it.”", "I ask {{ teacher }} to slip a safe one on to the lectern", "“If they believe it, I'm finished. Help me.”"]
    essay-flee: ["I grab my essay and bolt", "run for it", "I sprint for the emergency exit", "I steal the pages off the lectern and get out", "“No. I'm not doing this.” I take it and go", "I escape before they call me"]
  unlisted:
    essay-ask-questions:
      label: "Ask what {{ rival }} means to ask"
      target: rival
      when: [not won essay-quiet-rival]
      like: ["“What are your questions?”", "I peek at {{ rival }}'s list", "“What are you planning, {{ rival }}?”", "“Why do you want to expose me?”"]
      success: "{{ rival }} tilts the list your way. There are nine. The first is “Which wall?” and the last is “Would you do it again now, for the judge?”"
    essay-ask-entered:
      label: "Ask {{ teacher }} how it came to this"
      target: teacher
      like: ["“How could you do this to me?”", "“You never said I'd have to read it aloud.”", "ask {{ teacher }} why it was entered", "“I trusted you.”"]
      success:
        tried essay-true: "“I left it in the photocopier,” says {{ teacher }}, wretchedly. “I only wanted one to keep. And now it's here, and heaven forgive me, it's the best.”"
        else: "“If I'd mentioned the reading, you wouldn't have come,” says {{ teacher }}, who has had a haircut for today. “They're going to love you.”"
    essay-withdraw:
      label: "Ask the judge to leave you out"
      goal: escape
      like: ["I tell the judge that I withdraw", "“Can I skip my turn?”", "I say that I have lost my voice", "talk to the judge"]
      success: "“They all say that, dear,” says the judge, without looking up. “If you can't, somebody will read it for you.” {{ rival }} sits a little straighter."
    essay-look-crowd:
      label: "Look at the audience"
      like: ["who is in the audience?", "I scan the chairs for people I know", "is my family here?", "I look for the exits"]
      success: "Eighty chairs, mostly full of other people's parents, with their coats on. The main doors are behind all of them. The fire door is ten steps from the lectern."
    essay-ask-theirs:
      label: "Ask what {{ rival }} wrote"
      target: rival
      like: ["“What's yours about?”", "ask to see {{ rival }}'s entry", "“Good luck, {{ rival }}.”", "“Nervous?”"]
      success: "“A sunset,” says {{ rival }}, with loathing. “It took me five weeks. It has the word ‘crepuscular’ in it.”"
    essay-improvise:
      label: "Try to think of a different story"
      goal: protect
      roll: hold-steady
      like: ["I try to invent a new essay on the spot", "think up a harmless ending", "I work out which bits to skip", "rewrite it in my head"]
      success: "Nothing else will come; you never could make things up. But going through it has shown you where to breathe, and your hands have stopped jumping."
      do: [edge: "knowing where to breathe"]
      failure: "The only night that you can think of is that one, and now you are thinking of it very clearly."
      after:
        failure: {move: herald-the-abyss, why: "You went back over that night.", text: "There is a crack. A piece of your chair has come away in your hand, and {{ rival }} picks up a splinter to keep.", do: [string rival you: "the piece of chair"]}
    essay-hands-off:
      label: "Tell {{ rival }} that it is only a story"
      target: rival
      like: ["“It's fiction, {{ rival }}.”", "“You don't really believe it, do you?”", "“I made it all up.”", "deny it to {{ rival }}"]
      success: "“I've been to the wall,” says {{ rival }}. “I took a tape measure.” {{ rival.they }} look{{ rival.s }} at the span of your hands, and nod{{ rival.s }}."
    essay-cut-sound:
      label: "Do something about the microphone"
      goal: protect
      roll: hold-steady
      like: ["I unplug the microphone", "sabotage the sound system", "I kick the lamp's plug out", "cut the power", "I pull the fire alarm"]
      success: "Something goes pop, and the caretaker is sent for. It is all put right in five minutes, but by then half of the parents are thinking about their cars."
      do: [edge: "an audience that wants to go home"]
      failure: "The caretaker has seen you coming, and stands in front of the switches with his arms folded."
      after:
        failure: {move: take-a-string, why: "{{ rival }} watched you try.", text: "“People don't do that over something they made up,” {{ rival }} whispers, when you have sat down again, and writes down the time.", do: [string rival you: "your try at stopping prize day"]}
  otherwise:
    teacher:
      - "{{ teacher }} is watching the judge's pencil, and hushes you. “Slowly, and look up at the ends of sentences. Is there anything that you need?”"
      - "{{ teacher }} picks a thread off your shoulder. “I've a bag full of first-years' essays to mark, and I can't look at one of them.”"
    rival:
      - "{{ rival }} is rolling some pages tighter. “Save your voice. I read it four times, you know.”"
      - "{{ rival }} puts a finger to {{ rival.their }} lips. “I shall be listening very closely to page three.”"
    friend:
      - "{{ friend }} whispers across that. “They'll think it's made up. People always do. Or there's the fire door.”"
      - "{{ friend }} is watching {{ rival }}. “That's the only one here who'd believe it. Watch that one.”"
  swaying:
    teacher: {success: "It gets through the pride. {{ teacher }} lowers the programme and sees your face. “I can't take you off the list,” {{ teacher.they }} whisper{{ teacher.s }}. “But if there's something else, ask me now.”", failure: "{{ teacher }} is too happy to hear it. “Everybody feels like that beforehand,” {{ teacher.they }} whisper{{ teacher.s }}, and wave{{ teacher.s }} to the judge."}
    rival: {success: "That gets to {{ rival }}, who folds the list of questions in half and looks, for a moment, like somebody else who has to read aloud today.", failure: "{{ rival }} only gets out a pencil. “Thank you. That's given me another question.”"}
  doing: {success: "It works, and the programme is held up for a minute while somebody sees to the microphone. Nobody connects it with you. Your essay is still on the lectern, and you are still next.", failure: "It goes wrong, and your chair folds up with a clap. The judge looks over her glasses, and makes a small mark."}
