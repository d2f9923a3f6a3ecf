# What came of an attempt that nobody wrote, by its goal and its kind of target. They are told when its deed has no
# fresh phrase, so each must fit any way of going about it. `topic` may be plural: never make it a verb's subject.
learn-person-success:
  - {when: [manner target blunt], text: "{{ target }} is not built for hiding things. You only have to keep looking after the point where most people stop."}
  - {when: [manner target nervous], text: "{{ target }} keeps starting one sentence and finishing another. You listen to the ones that get dropped."}
  - {when: [manner target sly], text: "{{ target }} has an answer ready for everything, and one of them is too ready."}
  - {when: [manner target warm], text: "There is one subject that {{ target }} keeps kindly steering you away from. You note where the steering starts."}
  - {when: [manner target formal], text: "{{ target }} chooses every word, so the one that was not chosen stands out a mile."}
  - {when: [manner target dreamy], text: "You let {{ target }} wander, and {{ target.they }} wander{{ target.s }} straight past the thing that matters."}
  - "For a second {{ target }} forgets to arrange {{ target.their }} face, and you happen to be looking."
  - "What {{ target }} says and what {{ target.they }} {{ target.do }} come apart, just once. Once is enough."
learn-person-failure:
  - {when: [dislikes target], text: "{{ target }} has had practice at giving you nothing, and gives you some more."}
  - {when: [likes target], text: "You know {{ target }} too well to see anything but what you expected."}
  - "{{ target }} catches you at it, and closes like a shop."
  - "You come away sure of two things about {{ target }}, and they cannot both be true."
learn-thing-success:
  - "You turn {{ item }} to the light, and then the other way, and see what the first look missed."
  - "Somebody has handled {{ item }} a great deal, and wear tells its own story."
learn-thing-failure:
  - "You go over {{ item }} until it all looks equally meaningful, which is no use at all."
  - "Whatever there is to know about {{ item }}, you are holding the wrong end of it."
learn-place-success:
  - "You stop looking at {{ there }} as a visitor would, and ask what someone who came every day would miss."
learn-place-failure:
  - "You cover every yard of {{ there }}, some of them twice, and the time goes with nothing to show."
learn-success:
  - {when: [typed], text: "You stay with {{ topic }} past the point of boredom, and the odd detail works its way to the top."}
  - "Most of what is at {{ here }} belongs there. You keep going until you come to what does not."
  - "Two things that you had noticed separately turn out to be one thing."
  - "It takes three wrong guesses, and the third is wrong in a useful direction."
learn-failure:
  - {when: [typed], text: "The longer you spend on {{ topic }}, the less you could swear to."}
  - "There is too much at {{ here }} to take in, and you pick the wrong part."
  - "You nearly have it. Then a noise breaks the thread, and it will not be found again."
  - "You build a fine theory, and the next thing that you look at knocks it flat."

get-person-success:
  - "{{ target }} is a moment late in working out what you are after, and a moment is all that it takes."
  - "There is a short tug, and then {{ target }} is the one with nothing."
get-person-failure:
  - "{{ target }} sees where you are looking, and gets there first."
  - "You get a finger to it. {{ target }} has a whole hand."
get-thing-success:
  - "It takes a stretch and some luck, but your hand closes on {{ item }} and stays closed."
  - "You work {{ item }} free, a little at a time."
get-thing-failure:
  - "You touch {{ item }}, and only push it further out of reach."
  - "A second sooner, and you would have had {{ item }}."
get-success:
  - {when: [typed], text: "You pick your moment, go straight for {{ topic }}, and nobody is quick enough to object."}
  - "There is one gap, about as long as a breath, and you use all of it."
  - "It comes more easily than you had braced for, so that you nearly fall over."
get-failure:
  - {when: [typed], text: "You are still a hand's breadth from {{ topic }} when the chance closes."}
  - "Your fingers shut on the place where it was."
  - "You go too early, stop, and then go too late."

sway-person-success:
  - {when: [manner target blunt], text: "{{ target }} looks for the hole in it, and takes a while to admit that there is none. “Fine. Have it your way.”"}
  - {when: [manner target nervous], text: "{{ target }} checks who is listening, then nods, very small and several times."}
  - {when: [manner target warm], text: "“Oh, go on, then,” says {{ target }}, who was halfway there before you started."}
  - {when: [manner target sly], text: "You can see {{ target }} working out what is in it for {{ target.them }}. The sum comes out in your favour."}
  - {when: [manner target formal], text: "“That is irregular,” says {{ target }}, and after a pause, “but not unreasonable.”"}
  - {when: [manner target dreamy], text: "{{ target }} seems not to have been listening, and then agrees as if it had been {{ target.their }} own idea."}
  - {when: [grudge target], text: "{{ target }} has not forgotten that {{ target.grudge }}, but sets it to one side for now."}
  - {when: [grateful target], text: "It counts for something with {{ target }} that {{ target.kindness }}. It counts for enough."}
  - "{{ target }} starts to object, hears how it sounds, and lets the rest go."
  - "You stop before you have said too much, and {{ target }} fills the silence by giving in."
sway-person-failure:
  - {when: [manner target blunt], text: "“No,” says {{ target }}, and waits to see whether you have anything else."}
  - {when: [manner target nervous], text: "{{ target }} agrees with every word while backing away from all of it."}
  - {when: [manner target warm], text: "{{ target }} is so sorry, and so nice about it, that you cannot even argue."}
  - {when: [manner target sly], text: "{{ target }} lets you get right to the end, and now knows exactly how much you want it."}
  - {when: [manner target formal], text: "“Your remarks have been noted,” says {{ target }}, and that is where they will stay."}
  - {when: [manner target dreamy], text: "{{ target }} answers a different question, gently, and drifts out of range."}
  - {when: [grudge target], text: "{{ target }} hears you out, and then mentions that {{ target.grudge }}."}
  - "You have {{ target }} for about two sentences. The third is a mistake."
  - "It sounded better before {{ target }} repeated it back to you."
sway-success:
  - {when: [not alone], text: "One head turns, and then the one next to it. For the moment {{ here }} is listening to you."}
  - "You find the right note at the second try, and hold it."
  - "Nobody says that you are right, but things start being done your way."
sway-failure:
  - {when: [not alone], text: "It goes out across {{ here }} and nobody picks it up."}
  - "You pitch it a little too high, and there is no getting down again."
  - "The timing is off by a breath, and the moment goes to something else."

harm-person-success:
  - {when: [likes target], text: "{{ target }} had no guard up, since it was you. That is why it goes in so far."}
  - {when: [dislikes target], text: "{{ target }} has been expecting this from you, and is still not ready."}
  - "It lands. {{ target }} takes a step back, and then needs another."
  - "You find the place where {{ target }} is not protected, and {{ target.they }} know{{ target.s }} that you found it."
harm-person-failure:
  - "{{ target }} sees it coming from a long way off, and is not there when it arrives."
  - "It glances off {{ target }}, and leaves you wide open."
  - "You put everything into it, and {{ target }} is merely interested."
harm-thing-success:
  - "There is a crack, and {{ item }} will be no more use to anyone."
harm-thing-failure:
  - "You do more damage to yourself than to {{ item }}."
harm-success:
  - {when: [typed], text: "You go at {{ topic }} with all that you have, and it is enough."}
  - "Something gives, loudly, and all of {{ here }} hears it."
  - "The first blow finds out where it is weak, and the second goes there."
harm-failure:
  - {when: [typed], text: "You make a great deal of noise, and no impression on {{ topic }}."}
  - "The shock goes up your arm, and that is the only place it goes."
  - "You commit to it completely, about a foot to the left."

protect-person-success:
  - {when: [mood danger], text: "It was coming for {{ target }}, and it has to deal with you instead. It thinks again."}
  - "For as long as it matters, nothing reaches {{ target }} without going through you."
  - "You plant yourself, and things stop going the way that they were going. {{ target }} stares."
protect-person-failure:
  - "You are in the right place for {{ target }} a moment after it mattered."
  - "You reach for {{ target }}, and get only the edge of a sleeve."
protect-thing-success:
  - "You keep yourself between {{ item }} and everything else, until everything else gives up."
protect-thing-failure:
  - "You cannot cover every side of {{ item }} at once."
protect-success:
  - {when: [mood danger], text: "The worst of it goes over you like a wave, and when it has gone you are still there."}
  - "It presses, and you do not give, and in the end it is the one that tires."
  - "You get through one second, and then the next. They add up."
protect-failure:
  - {when: [mood danger], text: "You are ready for it from the front, and it does not come from the front."}
  - "You hold for nearly long enough."
  - "One small thing slips, and takes all the rest with it."

reach-person-success:
  - "You close the distance before {{ target }} has decided what to do about it."
  - "{{ target }} turns round, and you are already there."
reach-person-failure:
  - "Every time you gain on {{ target }}, something gets between you."
reach-place-success:
  - "You find a way through {{ there }} that nobody meant to leave open."
reach-place-failure:
  - "From here you can see just where you need to be at {{ there }}, and no way to get to it."
reach-thing-success:
  - "You get close enough to {{ item }} to see the scratches."
reach-thing-failure:
  - "There is always one more thing between you and {{ item }}."
reach-success:
  - {when: [typed], text: "You have a bad moment with {{ topic }}, and then you are past the hard part."}
  - "It is not graceful, but you end up exactly where you meant to be."
  - "Halfway, it looks impossible. You do the other half without looking."
  - "You take it in three goes, and have breath left over."
reach-failure:
  - {when: [typed], text: "You misjudge {{ topic }}, and have to go back the way that you came."}
  - "The first part goes so well that you hurry the second."
  - "You get far enough to be stuck, and no further."

escape-person-success:
  - "{{ target }} is still turning round when you run out of things to be seen behind."
escape-person-failure:
  - "{{ target }} knows where you will make for, and is standing in it."
escape-success:
  - {when: [mood danger], text: "You go through the first gap that you see. The noise of {{ here }} drops away behind you."}
  - "You put one corner between yourself and {{ here }}, and then several more."
  - "By the time anyone looks for you, there is only the place where you were."
escape-failure:
  - {when: [mood danger], text: "The way out of {{ here }} was clear when you picked it. It is not clear now."}
  - "You get four good strides, which is enough to show everyone what you were trying."
  - "You look back, which is when your foot catches."

mend-person-success:
  - {when: [grudge target], text: "It is still true that {{ target.grudge }}. But {{ target }} stops holding it quite so tightly."}
  - {when: [manner target blunt], text: "“All right. Don't go on,” says {{ target }}, and stays where {{ target.they }} {{ target.are }}, next to you."}
  - {when: [manner target nervous], text: "{{ target }} lets out a breath that has been in there for some time."}
  - {when: [manner target sly], text: "{{ target }} looks for the angle, and is thrown to find that you have none."}
  - {when: [manner target formal], text: "“That was not necessary,” says {{ target }}, not quite steadily. “Thank you.”"}
  - {when: [manner target warm], text: "{{ target }} is more used to doing this than to having it done, and goes quite quiet."}
  - {when: [manner target dreamy], text: "{{ target }} comes back from a long way off, and looks at you properly."}
  - "It does not fix everything for {{ target }}. It fixes the next few minutes."
mend-person-failure:
  - {when: [dislikes target], text: "From anyone else, {{ target }} might have taken it."}
  - "You mean it well, and it touches {{ target }} exactly where it is sore."
  - "“Not now,” says {{ target }}, and it is not clear when."
mend-thing-success:
  - "You fuss over {{ item }} until there is nothing left to fuss about."
mend-thing-failure:
  - "There is less right with {{ item }} than when you began."
mend-success:
  - {when: [typed], text: "You give {{ topic }} your whole attention, and leave things better than you found them."}
  - "It is slow, fiddly work, and then all at once it is done."
  - "Nobody would call it perfect, but it will see the day out."
mend-failure:
  - {when: [typed], text: "Each thing that you put right about {{ topic }} puts two others wrong."}
  - "It holds until the moment when you take your hands away."
  - "You needed another pair of hands, and ten more minutes."

no-roll:
  - {when: [mood danger], text: "Nothing stops you. Nothing stops for you, either, and {{ here }} is no safer than it was."}
  - {when: [mood tense], text: "That much is easy. It leaves the real business at {{ here }} just where it was."}
  - {when: [mood quiet], text: "There is time for that. For a minute or two, nobody at {{ here }} needs anything from you."}
  - {when: [likes target], text: "{{ target }} takes it in good part, as {{ target.they }} {{ target.do }} most things from you."}
  - {when: [dislikes target], text: "{{ target }} watches you do it, and adds it to some private list."}
  - "{{ target }} notices, and does not make anything of it."
  - "{{ friend }} watches you, and waits for the next part of the plan."
  - "Nobody minds. Life at {{ here }} goes on around you."
  - "It takes only a moment, and costs you nothing."
  - "{{ friend }} raises an eyebrow, but lets you get on with it."
  - "No harm comes of it, and not much else."
  - "That goes as you would expect. The rest is still waiting."
