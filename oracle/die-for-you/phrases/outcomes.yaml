# Die For You's own wordings for attempts that nobody wrote. See oracle/shared/phrases/outcomes.yaml.
deed-persuade-success:
  - {when: [adult target], text: "You use the voice that you keep for forms. {{ target }}, who was braced for feelings, agrees out of sheer relief."}
  - {when: [not human target], text: "It is a long time since anyone tried reasoning with {{ target }}. The novelty alone is worth something."}
  - {when: [companion target], text: "“This is a terrible idea,” says {{ target }}, already looking for {{ target.their }} coat."}
deed-persuade-failure:
  - {when: [adult target], text: "{{ target }} says that it is good to see you taking an interest, which is how adults spell no."}
  - {when: [not human target], text: "{{ target }} has heard better from people who were on fire at the time."}
deed-comfort-success:
  - {when: [peer target], text: "You offer {{ target }} half of something from the bottom of your bag. It has fluff on it. It is exactly right."}
deed-comfort-failure:
  - {when: [peer target], text: "You hear yourself say something that you once read on a mug. So does {{ target }}."}
deed-lie-success:
  - {when: [adult target], text: "You mention a form that you are waiting on. {{ target }} has been waiting on forms for years, and asks no more."}
deed-lie-failure:
  - {when: [typed], text: "{{ friend }} backs you up, warmly, with a completely different story."}
deed-insult-success:
  - {when: [peer target], text: "For once it comes to you now, and not in the shower on Thursday. {{ target }} has nothing."}
deed-threaten-failure:
  - {when: [not human target], text: "{{ target }} seems touched. It is like being threatened by a sandwich."}
deed-attack-success:
  - {when: [move weird], text: "You hit {{ target }} with everything that you have, most of which is coursework stress. It connects.", tags: [violence]}
deed-attack-failure:
  - {when: [move weird], text: "It goes through the part of {{ target }} that is not, strictly, in this room.", tags: [violence]}
deed-study-success:
  - {when: [move real-life], text: "It is on the second page of results, where nobody has ever been."}
  - {when: [move weird], text: "It makes no sense until you stop expecting it to, and then it makes a horrible amount."}
deed-study-failure:
  - {when: [move real-life], text: "You make a beautiful heading, underline it twice, and that is the high point."}
  - {when: [move weird], text: "You understand it for about a second. Your nose is still running."}
deed-sneak-success:
  - {when: [typed], text: "You carry a piece of paper and look slightly put upon. Nobody has ever been stopped doing that."}
deed-sneak-failure:
  - {when: [typed], text: "Your phone, which has had nothing to say all day, picks now."}
deed-fix-success:
  - {when: [typed], text: "You turn it off, and you turn it on again. You will be telling this one as skill."}
deed-steady-success:
  - {when: [typed], text: "You have sat through worse, with your name on the front of it. You breathe, and it passes."}
deed-ward-success:
  - {when: [typed], text: "You have to substitute two ingredients and mumble the middle. It works anyway, like most homework."}
deed-ward-failure:
  - {when: [typed], text: "There is a smell of burnt toast, and a distinct sense of having dialled a wrong number."}
deed-protect-success:
  - {when: [companion target], text: "You are in front of {{ target }} before you have had time to be the sort of person who wouldn't."}
sway-success:
  - {when: [move feels], text: "You say the sincere thing, out loud, in public, and the ceiling stays up."}
sway-failure:
  - {when: [move feels], text: "You will be remembering this one at three in the morning for years."}
learn-success:
  - {when: [move weird], text: "You look at it sideways, as you would a faint star, and there it is, being impossible in a quite orderly way."}
learn-failure:
  - {when: [move weird], text: "The harder you look, the more normal it all gets, smugly."}
reach-success:
  - {when: [move real-life], text: "You make it, with a stitch and one shoe undone, and try to look as if you had strolled."}
  - {when: [move real-life], text: "It is dull, it is difficult, and you do it. Nobody will ever put up a plaque."}
reach-failure:
  - {when: [move real-life], text: "No dark power is involved. It is just harder than it looked, like everything."}
escape-success:
  - {when: [typed], text: "Years of getting out of things have all been leading up to this. You are gone."}
escape-failure:
  - {when: [typed], text: "You pull at a door marked PUSH for what turns out to be the crucial period."}
no-roll:
  - "{{ friend }} supports you in this, while not seeing how it helps."
  - "It is the first thing today to go exactly as planned."
wait:
  - "You give the problem a chance to solve itself. It has a good long look at you."
