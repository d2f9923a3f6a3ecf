# How an episode of a campaign follows from the last, by how that one ended; and what becomes of its loose end.
aftermath-good:
  - "Word has gone round of what you did. It brings you thanks, a few odd looks, and the attention of something new."
  - "You shut one door properly. The draught from it has opened another, somewhere in {{ words.town }}."
  - "{{ friend }} gives it a week before anything else goes wrong. Things that were afraid of the last trouble have noticed that it is gone."
aftermath-mixed:
  - "What was left half done has been quietly working loose, and something else has found the gap."
  - "{{ friend }} has been keeping an eye on that, which is why neither of you is looking the other way."
  - "A patched thing leaks. By the time anyone in {{ words.town }} notices the damp, it has got a long way in."
aftermath-bad:
  - "It is now known, wherever such things are discussed, that {{ words.town }} can be had. The next one does not bother to creep."
  - "Everyone is still too busy with the wreckage to notice what has moved in among it."
  - "{{ friend }} has not mentioned last time, not once. While you were both not mentioning it, something else has begun."
loose-end-good:
  - "That was how this got in, and ending the one has ended the other."
  - "With nothing left to shelter behind, it dwindles to a thing that people bring up at parties."
  - "{{ friend }} goes to check, afterwards, and comes back with nothing to report. It is a lovely thing to hear."
loose-end-mixed:
  - "It has gone quiet, along with the rest. Nobody would call it gone."
  - "It is smaller than it was, and people have learned to walk round it."
  - "{{ friend }} thinks that it has moved on to somewhere else, and would rather not find out where."
loose-end-bad:
  - "It has been fed by all this, and is part of the landscape now."
  - "There was never time to go back for it, and now it is the least of anyone's worries."
  - "It is still there. It has company."
old-enemy:
  - "{{ who }} has not forgotten that {{ who.grudge }}, and has had time to think what to do about it."
  - "Nobody has seen much of {{ who }} lately. {{ who.they }} still bring{{ who.s }} up that {{ who.grudge }}, but only to new friends."
  - "It was a while ago now that {{ who.grudge }}. For {{ who }} it was this morning, and has been every morning since."
