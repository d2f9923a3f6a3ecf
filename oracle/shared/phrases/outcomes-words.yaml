# What came of a deed of words, by its name in verbs.yaml.
deed-persuade-success:
  - {when: [likes target], text: "“Since it's you,” says {{ target }}. It is plain that nobody else would have got past the first sentence."}
  - {when: [dislikes target], text: "{{ target }} would dearly love you to be wrong, and goes through it twice to check. “This once.”"}
  - "{{ target }} has three objections. You have answers to two, and {{ target.they }} let{{ target.s }} you off the third."
deed-persuade-failure:
  - {when: [likes target], text: "“Ask me something else,” says {{ target }}, unhappily. “Nearly anything else.”"}
  - {when: [dislikes target], text: "{{ target }} might have done it, too, if it had been anyone else's idea."}
  - "The harder you push, the more reasons {{ target }} finds, and some of them are good."
deed-press-success:
  - {when: [manner target nervous], text: "You ask once more, in the same voice, and it all comes out of {{ target }} in the wrong order."}
  - "{{ target }} gives you the short answer. You wait, and go on waiting, until you get the long one."
  - "You come at it from the side, and {{ target }} has answered before seeing what the question was."
deed-press-failure:
  - "“That's a lot of questions,” says {{ target }}, and has one for you: why do you want to know?"
  - "{{ target }} tells you the same thing three times, in fewer words each time."
deed-bargain-success:
  - {when: [manner target sly], text: "{{ target }} beats you up a little, for the love of it, and then shakes on it."}
  - "{{ target }} pretends to think it over. The thinking was done as soon as you named your side of it."
  - "It takes some back and forth, and ends with each of you feeling slightly robbed, which is a deal."
deed-bargain-failure:
  - {when: [manner target formal], text: "“I shall assume that I misheard that offer,” says {{ target }}."}
  - "{{ target }} turns your offer over, and hands it back. You have nothing that {{ target.they }} need{{ target.s }} that badly."
  - "You open too high, have nowhere left to go, and are left holding your own offer."
deed-lie-success:
  - {when: [likes target], text: "{{ target }} believes you at once, without checking a single part. It is horribly easy."}
  - "You put in one dull detail, and it is the dull detail that convinces {{ target }}."
  - "It comes out smoothly, with just enough hesitation to sound true."
deed-lie-failure:
  - {when: [manner target sly], text: "{{ target }} listens as one craftsman to another. “The start was good,” {{ target.they }} say{{ target.s }}."}
  - "{{ target }} asks one small question, about the part that you had not made up yet."
  - "You explain a little too much, and hear yourself doing it."
deed-distract-success:
  - "{{ target }} looks where you want, and goes on looking for a good deal longer than you need."
  - "Every eye at {{ here }} goes the wrong way at once."
deed-distract-failure:
  - "{{ target }} glances at your distraction, and then, with new interest, at you."
  - "It draws attention, certainly. It draws it to exactly the wrong spot."
deed-charm-success:
  - {when: [manner target blunt], text: "“Don't be daft,” says {{ target }}, and stands a little straighter for some time afterwards."}
  - {when: [manner target nervous], text: "{{ target }} checks behind, in case you meant someone else, and then does not know where to look."}
  - {when: [manner target sly], text: "{{ target }} knows exactly what you are doing, and is annoyed to find it working."}
  - {when: [manner target formal], text: "{{ target }} says that it is neither here nor there, and asks you to repeat the last part."}
  - "You pick the one thing that {{ target }} had hoped somebody would notice."
  - "{{ target }} tries not to smile, and it gets out at one corner."
deed-charm-failure:
  - {when: [dislikes target], text: "“What do you want?” says {{ target }}, before you have finished being nice."}
  - "You lay it on a shade too thick, and {{ target }} watches it slide off."
  - "{{ target }} has heard that one before, and tells you who from."
deed-perform-success:
  - "{{ target }} means to go on with what {{ target.they }} {{ target.were }} doing, and is still standing there at the end."
  - "You start to no attention at all. By the middle, {{ here }} has gone quiet for you."
  - "It goes better than it ever has in private, and you have the sense to stop."
deed-perform-failure:
  - "You lose your place, find it, and discover that you have lost everybody else."
  - "It ends. Somewhere at {{ here }}, somebody coughs."
deed-threaten-success:
  - {when: [manner target blunt], text: "{{ target }} measures you up, and for once does not like the answer. “You would, too.”"}
  - {when: [manner target nervous], text: "You have hardly begun before {{ target }} is agreeing. You did not need the second half."}
  - {when: [manner target warm], text: "{{ target }} does as you say, and looks at you as if you were someone new."}
  - "{{ target }} waits for you to laugh. When you do not, {{ target.they }} give{{ target.s }} way."
  - "You say it quietly, so that {{ target }} has to lean in for it. That is what does it."
deed-threaten-failure:
  - {when: [manner target sly], text: "“Do,” says {{ target }}. “I'd like to see how you explain your own part.”"}
  - {when: [manner target formal], text: "{{ target }} asks you to say that again, slowly, so as to get it exactly right later."}
  - "“Go on, then,” says {{ target }}, and you both find out that you are not going to."
  - "Your voice wobbles on the important word, and {{ target }} hears it."
deed-accuse-success:
  - "{{ target }} denies it, and in denying it corrects you on a point that you never raised."
  - "You put it to {{ target }} squarely. Whether or not you have it right, you have shaken something loose."
deed-accuse-failure:
  - "“Prove it,” says {{ target }}. Laid end to end, what you have does not reach."
  - "{{ target }} is so thoroughly offended that you end up as the one explaining yourself."
deed-insult-success:
  - {when: [manner target blunt], text: "{{ target }} always has a comeback. You watch {{ target.them }} reach for it and find the shelf bare."}
  - {when: [manner target nervous], text: "{{ target }} nods, as if you had only confirmed something, and looks at the ground."}
  - {when: [manner target sly], text: "{{ target }} keeps smiling, but nobody is working the smile any more."}
  - {when: [manner target warm], text: "{{ target }} starts to laugh along, and then understands."}
  - "It is the true part that does it. {{ target }} opens {{ target.their }} mouth, and shuts it again."
  - "You hardly raise your voice. {{ target }} will be hearing it for days."
deed-insult-failure:
  - "{{ target }} waits, politely, in case there is a better one coming."
  - "It comes out shriller than you planned, and says more about you than about {{ target }}."
  - "“Is that what you've been saving up?” says {{ target }}."
deed-comfort-success:
  - {when: [mood danger], text: "In the middle of all this, you give {{ target }} one steady thing to look at. It is enough to go on with."}
  - "You do not say anything clever. After a while, {{ target }} stops bracing for the next thing."
  - "{{ target }} insists on being fine, twice, and the third time tells you that it helped."
deed-comfort-failure:
  - "“Don't tell me to calm down,” says {{ target }}, who had nearly been going to."
  - "You say that it will be all right. {{ target }} asks how, and waits."
deed-apologise-success:
  - {when: [grudge target], text: "{{ target }} had a speech ready about how {{ target.grudge }}. You have left {{ target.them }} nowhere to put it."}
  - {when: [not grudge target], text: "“What for?” says {{ target }}, but is plainly glad to have been thought worth it."}
  - "You get to the end without a single “but”. {{ target }} was listening for one."
deed-apologise-failure:
  - {when: [grudge target], text: "{{ target }} wants to know whether you are sorry that {{ target.grudge }}, or only that it was noticed."}
  - "It starts as an apology and turns into an explanation. {{ target }} spots the join."
  - "{{ target }} says that it is fine, in the voice that means it has been filed."
deed-confess-success:
  - "It takes fewer words than you expected. {{ target }} hears all of them, and is still there afterwards."
  - "{{ target }} is quiet for a while. “That can't have been easy,” {{ target.they }} say{{ target.s }}, and believe{{ target.s }} you."
  - "Said aloud, it is smaller than it was inside, and stands up better."
deed-confess-failure:
  - "It is all true, and {{ target }} takes it for a story."
  - "You begin at the wrong end, and {{ target }} has made up {{ target.their }} mind before you reach the part that explains it."
deed-thank-success:
  - {when: [manner target blunt], text: "“It was nothing,” says {{ target }}, and goes over, for your benefit, exactly how much it was."}
  - "{{ target }} waves it away, and then quietly keeps it."
  - "It is a while since anyone said so to {{ target }}, and it shows."
deed-thank-failure:
  - "{{ target }} listens for the sarcasm so hard that {{ target.they }} hear{{ target.s }} some."
deed-prod-success:
  - "{{ target }} is solid enough, and is too surprised to put on a face. You get a good look at what is under it."
  - "Your hand is there and back before {{ target }} can object, and it has told you more than asking would."
deed-prod-failure:
  - "{{ target }} is not where your hand arrives, and now knows just what you were wondering."
  - "You get a hold, and learn only that {{ target }} does not care to be handled."
deed-sense-success:
  - "You leave the words alone and watch {{ target }} between them. That is where it is."
  - {when: [not present target], text: "You stand still and take in who is looking at what, and what nobody is looking at."}
deed-sense-failure:
  - "You study {{ target }} so hard that {{ target.they }} ask{{ target.s }} whether you are feeling well."
  - {when: [not present target], text: "You cannot tell how much of the mood at {{ here }} you brought in with you."}
