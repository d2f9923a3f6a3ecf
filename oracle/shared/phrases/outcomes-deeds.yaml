# What came of a deed of the hands or the nerves, by its name in verbs.yaml.
deed-search-success:
  - {when: [typed], text: "You go over {{ topic }} by inches, including the parts that nobody dusts, and that is where it pays."}
  - "You think where you would put a thing in a hurry at {{ here }}, and look there."
  - "The obvious places have nothing. You try behind the obvious places."
deed-search-failure:
  - {when: [typed], text: "You make a thorough mess of {{ topic }}, and a fair amount of noise, for nothing."}
  - "You turn up a good deal at {{ here }}, all of it exactly what it looks like."
deed-study-success:
  - {when: [typed], text: "You take {{ topic }} one piece at a time, and about two-thirds of the way through it starts making sense."}
  - "You set out what you know in order. There is a gap in the row, of a very particular shape."
deed-study-failure:
  - {when: [typed], text: "You go through {{ topic }} three times, and get three answers."}
  - "It all fits beautifully, apart from the facts."
deed-divine-success:
  - "You let the noise of {{ here }} go by until there is something underneath it, and then you listen to that."
  - "You ask, and leave a space for the answer. The space gets colder."
  - "For a few heartbeats you are not quite at {{ here }}, and the place where you are has been expecting you."
deed-divine-failure:
  - "You reach out, and find that something was already reaching the other way."
  - "All that comes is your own pulse, and then a second one, slightly out of step."
  - "You open yourself to whatever is there, and it does not care to be asked."
deed-ward-success:
  - "The last word goes in like a peg. Everything at {{ here }} that should not be there draws back a pace."
  - "Your teeth hum, the small hairs lift along your arms, and it takes."
deed-ward-failure:
  - "You get one part the wrong way round, and feel it all run out through the gap."
  - "It catches, flares, and goes out, having shown exactly where you are."
deed-attack-success:
  - {when: [human target], text: "You hit {{ target }} before either of you is ready for it. {{ target.They }} fold{{ target.s }} round the place, staring at you.", tags: [violence]}
  - {when: [not human target], text: "You had not been sure that {{ target }} could be hit. It turns out to be news to both of you.", tags: [violence]}
  - {text: "{{ target }} goes backwards, arms out, and takes some of {{ here }} along.", tags: [violence]}
  - {text: "It is over in two movements, and {{ target }} is the one who has to get up.", tags: [violence]}
deed-attack-failure:
  - {when: [not human target], text: "It is like going for a hillside. {{ target }} looks down to see what that was.", tags: [violence]}
  - {text: "{{ target }} turns a shoulder, and your own weight carries you past.", tags: [violence]}
  - {text: "{{ target }} catches your arm on the way in, and does not give it back at once.", tags: [violence]}
deed-restrain-success:
  - "You get a grip on {{ target }} and lean. There is a good deal of struggling, and then there is less."
  - {when: [typed], text: "You throw your weight against {{ topic }}, and your heels skid, and bite, and hold."}
deed-restrain-failure:
  - "{{ target }} twists once, the way that you were not expecting, and is loose."
  - {when: [typed], text: "You get hold of {{ topic }} well enough. You are simply taken along."}
deed-break-success:
  - {when: [typed], text: "You find where the strain is in {{ topic }}, and add to it until something parts."}
  - {when: [typed], text: "It takes three goes, and after the third there is not much to be said for {{ topic }}."}
deed-break-failure:
  - {when: [typed], text: "Whoever made {{ topic }} was expecting someone like you."}
  - {when: [typed], text: "You leave one small mark on {{ topic }}, of the kind that can be traced."}
deed-help-success:
  - "You take the other end without being told which end it is. {{ target }} finds that it can be done after all."
  - "With two of you, it is half the trouble, and {{ target }} says so."
deed-help-failure:
  - "You and {{ target }} both go left, and then both go right."
  - "{{ target }} was managing, just about, until there was you to manage as well."
deed-heal-success:
  - "You work gently, and say what you are going to do before you do it. {{ target }} gets some colour back."
  - "You clean it, cover it, and tie it off. It will ache, but it will do."
deed-heal-failure:
  - "{{ target }} hisses and pulls away. It needs more than you have here."
  - "Your hands will not keep still, and the knot slips each time."
deed-fix-success:
  - {when: [typed], text: "The trouble with {{ topic }} comes down to one small part in the wrong place. You put it in the right one."}
  - {when: [typed], text: "You see to {{ topic }} with what is in your pockets. It looks dreadful, and works."}
deed-fix-failure:
  - {when: [typed], text: "You finish with {{ topic }}, and have a piece left over. It turns out to be an important one."}
  - {when: [typed], text: "Something inside {{ topic }} goes “tink”, in a final sort of way."}
deed-protect-success:
  - "You get in front of {{ target }} and take up as much room as you can. It turns out to be enough."
  - "Whatever happens next will have to happen to you first, and {{ target }} has seen you decide it."
deed-protect-failure:
  - "You step in front of {{ target }}, and trouble simply goes round."
  - "You cover {{ target }} on one side, and pin {{ target.them }} in place for the other."
deed-steady-success:
  - {when: [mood danger], text: "Everything in your legs votes to leave. You count four breaths in, and four out, and stay."}
  - "You fix on one small, dull thing at {{ here }}, and hold on to it until your hands are your own again."
  - "From outside, it looks like standing still. It takes everything that you have."
  - "{{ target }} waits for you to crack, and has to go on waiting."
deed-steady-failure:
  - "You have your face under control. It is your hands that tell everybody."
  - "The breath catches halfway in, and the next one comes too soon."
  - "You last until you notice how well you are lasting."
deed-hide-success:
  - {when: [typed], text: "Thanks to {{ topic }}, there is nothing to be seen. Attention passes over, slows, and moves on."}
  - "You find the one patch of {{ here }} that nobody looks at, and become part of it."
  - "Footsteps come close enough for you to hear one shoe creak. They go away again."
deed-hide-failure:
  - {when: [typed], text: "You had counted on {{ topic }} for more cover than there is."}
  - "It is an excellent hiding place for all of you except one foot."
deed-sneak-success:
  - {when: [present target], text: "You move when {{ target }} moves, and stop when {{ target.they }} stop{{ target.s }}. {{ target.They }} never turn{{ target.s }} round."}
  - {when: [typed], text: "You take {{ topic }} very slowly, weight on the outsides of your feet, and nothing gives you away."}
  - "You cross the worst stretch under cover of someone else's noise."
  - "Nobody sees you go, and nobody sees you get there."
deed-sneak-failure:
  - {when: [present target], text: "You are being perfectly silent when you find that {{ target }} has been watching you be it."}
  - "There is one loose thing in the whole of {{ here }}, and you tread on it."
  - "You are exactly halfway, with no cover either side, when it goes quiet."
deed-steal-success:
  - {when: [present target], text: "You give {{ target }} something else to look at, and your other hand does the rest."}
  - {when: [typed], text: "You walk past {{ topic }} at an ordinary pace, and keep walking, a little heavier on one side."}
deed-steal-failure:
  - {when: [present target], text: "“Looking for something?” says {{ target }}, who has you by the wrist."}
  - {when: [typed], text: "You have just got a hand to {{ topic }} when you feel how visible that hand is."}
deed-climb-success:
  - {when: [typed], text: "There are more holds on {{ topic }} than it seemed from below. From the top, all of {{ here }} is laid out for you."}
  - "You go up with your knees as much as your hands. Things look different from here, and some of them look useful."
  - "There is one long reach with nothing under it, and then you are up."
deed-climb-failure:
  - {when: [typed], text: "You are well up {{ topic }} when a piece comes away in your hand, and you go down together."}
  - "Your foot finds a ledge, trusts it, and is let down."
  - "You get high enough for everyone to see you slide back."
deed-swim-success:
  - "The cold takes your breath, and you go on without it until your hand strikes something solid."
deed-swim-failure:
  - {text: "The water has its own ideas. It puts you out, coughing, close to where you went in.", tags: [drowning]}
deed-chase-success:
  - "You keep {{ target }} in sight through every turn, and have breath enough left to be there at the end."
  - {when: [typed], text: "You lose {{ topic }} once, guess, and guess right."}
deed-chase-failure:
  - "{{ target }} goes round one corner, and by the time you do there are three ways to have gone."
  - {when: [typed], text: "You keep up with {{ topic }} until your side starts to stitch, and then you do not."}
deed-rest-success:
  - "You take the weight off your feet, and let {{ here }} get on without you for a while."
  - "You shut your eyes for a count of sixty, and lose count."
  - "Nothing is any different afterwards, except that you can face it."
deed-rest-failure:
  - "Each time you are nearly comfortable, something else needs you."
