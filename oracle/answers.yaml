# The oracle's answers. One line of a list is picked at random; each must fit any question.
"yes": ["Yes."]
"no": ["No."]
yes-and:
  - Yes, and more so than you expected.
  - Yes, and it opens another door.
  - Yes, and sooner than you thought.
  - Yes, and someone else is already acting on it.
  - Yes, and it goes further than anyone has said.
  - Yes, and there is proof of it close at hand.
yes-but:
  - Yes, but there is a price.
  - Yes, but not for long.
  - Yes, but only in part.
  - Yes, but not for the reason you think.
  - Yes, but someone has noticed.
  - Yes, but it is not as simple as it looks.
no-but:
  - No, but there is another way.
  - No, but it was a near thing.
  - No, but that could still change.
  - No, but you learn something useful.
  - No, but someone knows more.
  - No, but you were not far wrong.
no-and:
  - No, and the opposite is nearer the truth.
  - No, and that changes something else as well.
  - No, and the moment for it has passed.
  - No, and someone has made sure of it.
  - No, and it never was.
  - No, and there is less time than you thought.

# THREAD stands for the title of an open thread, in quotation marks.
twists:
  - Someone you trust has known more about THREAD than they let on.
  - The first thing you were told about THREAD was a lie, and the liar meant well.
  - A stranger turns up asking about THREAD, and already has your name.
  - Whatever time you thought you had for THREAD, you have half of it.
  - This has all happened before. Someone old enough to remember could explain THREAD.
  - A rival is one step ahead of you on THREAD, and has just made a mistake.
  - The person who has most to lose from THREAD comes to you for help.
  - Something you have carried all along turns out to bear on THREAD.
  - Word about THREAD has got out, and the version going round blames you.
  - The one witness who could settle THREAD is packing to leave.
  - Two people each think the other is behind THREAD, and each is covering for the other.
  - A place you thought was safe lies at the centre of THREAD.
  - Someone confesses to a part in THREAD, but gets a detail wrong.
  - An enemy offers to settle THREAD for you, in return for one small favour.
  - A message about THREAD reaches you by mistake. It was meant for a friend.
  - Someone in charge declares THREAD closed, and will not say why.
  - What looked like an accident in THREAD was rehearsed.
  - An old promise of yours stands squarely in the way of THREAD.
  - The best evidence about THREAD has been moved, by someone with a key.
  - Your own last step made THREAD worse, and only one other person knows.
