# EuLabRPG's own wordings for attempts that nobody wrote, mostly by Approach. See oracle/shared/phrases/outcomes.yaml.
deed-persuade-success:
  - {when: [move passion], text: "You forget the speech that you had ready, and say what you mean instead. {{ target }} has no defence against that."}
  - {when: [move cunning], text: "You ask {{ target }} three easy questions, and the only answer left to the fourth is yes."}
  - {when: [move empathy], text: "You find what {{ target }} is really worried about, and answer that. The rest follows by itself."}
  - {when: [move will], text: "You ask again, pleasantly, and show every sign of being able to do so until winter. {{ target }} gives in."}
  - {when: [move ardour], text: "You are so plainly about to burst that {{ target }} is swept along before thinking of a reason."}
deed-persuade-failure:
  - {when: [move passion], text: "{{ target }} is moved, and blows {{ target.their }} nose, and the answer is still no."}
  - {when: [move cunning], text: "It is a very clever argument, and {{ target }} has never trusted those."}
deed-comfort-success:
  - {when: [typed], text: "You keep {{ target }} company, and do not hurry it. By and by the trouble is a size that can be carried."}
deed-bargain-success:
  - {when: [typed], text: "You walk away twice, and are called back twice. {{ target }} has not enjoyed a bargain so much all year."}
deed-sense-success:
  - {when: [move empathy], text: "You try standing as {{ target }} stands, and your own shoulders tell you what is being carried."}
deed-attack-success:
  - {when: [move ardour], text: "You arrive like a barrel down a hill, and {{ target }} sits down with a bump.", tags: [violence]}
deed-attack-failure:
  - {when: [move ardour], text: "You charge. {{ target }} takes one step to the side, and you go on charging for some way.", tags: [violence]}
deed-climb-success:
  - {when: [move ardour], text: "You go up so fast that the holds have no time to give way."}
  - {when: [move will], text: "Hand, foot, hand, foot. You do not think about the top until your chin is on it."}
deed-perform-success:
  - {when: [typed], text: "A foot starts tapping, and then its owner joins in. Soon half of {{ here }} has forgotten to be worried."}
deed-protect-success:
  - {when: [move passion], text: "You fling out both arms in front of {{ target }}. It is not much of a wall, but it is a very determined one."}
deed-steady-success:
  - {when: [move will], text: "You have walked through three days of rain to get here. You set your feet, and this too gets tired first."}
learn-success:
  - {when: [move empathy], text: "You ask yourself who would be sorriest, and look where they would have stood."}
  - {when: [move cunning], text: "You try it backwards, on the chance, and backwards is the way that it goes."}
  - {when: [move will], text: "You begin at one end and leave nothing out. It is in the last place but one."}
reach-success:
  - {when: [move ardour], text: "You take it at a run, with a whoop, and are there before good sense can catch you up."}
  - {when: [move cunning], text: "There is a hard way and a long way, and between them you spot a third."}
  - {when: [move will], text: "Your legs give notice several times. You decline to accept it, and arrive."}
reach-failure:
  - {when: [move ardour], text: "You set off splendidly, in what proves to be slightly the wrong direction."}
  - {when: [move cunning], text: "Your short cut is a good deal longer than the road."}
get-success:
  - {when: [move cunning], text: "You sneeze, beg everyone's pardon, and the thing is done."}
get-failure:
  - {when: [move cunning], text: "The plan has four parts, and you are caught explaining the second to yourself."}
sway-success:
  - {when: [move passion], text: "Your voice cracks in the middle, and that is the part that carries. Hats come off."}
protect-failure:
  - {when: [move will], text: "You are willing to hold out for ever, but your knees have made other arrangements."}
escape-success:
  - {when: [typed], text: "You take to your heels, pack bouncing, and do not stop until {{ here }} is a noise in the distance."}
no-roll:
  - "It is done in a twinkling, and the day goes on."
  - "{{ friend }} thinks this very sensible, and does likewise."
wait:
  - "A Wanderer learns to wait. You do it well, and nothing comes of it."
