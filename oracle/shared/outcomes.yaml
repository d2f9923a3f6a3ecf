# What an attempt that nobody wrote does. The first key that exists is used: move-MOVE, deed-DEED, then GOAL-KIND.
# Gains need a roll, and each kind comes once a scene. `uncover`, `let-slip` and `pocket` are described in docs/typing.md.
learn-person: {do: [uncover]}
learn-place: {do: [uncover]}
learn-thing: {do: [uncover]}
learn-scene: {do: [uncover]}
get-person: {do: [gain item, pocket], fail: [regard target -1: "you tried to help yourself to what was not yours"]}
get-place: {do: [edge: "the pick of what was lying about at {{ here }}"]}
get-thing: {do: [gain item]}
get-scene: {do: [pocket]}
sway-person: {do: [gain item, regard target +1: "you made your case well", let-slip]}
sway-place: {do: [edge: "a hearing at {{ here }}"]}
sway-thing: {do: [edge: "the knack of handling {{ item }}"]}
sway-scene: {do: [edge: "a hearing at {{ here }}"]}
harm-person:
  do: [regard target -2: "you went for {{ target.them }}"]
  fail: [regard target -1: "you went for {{ target.them }}"]
harm-place: {do: [tension, edge: "the confusion that you caused"]}
harm-thing: {do: [lose item]}
harm-scene: {do: [tension, edge: "the confusion that you caused"]}
protect-person: {do: [regard target +1: "you stood by {{ target.them }}"]}
protect-place: {do: [edge: "a firm footing at {{ here }}"]}
protect-thing: {do: [edge: "having kept {{ item }} safe"]}
protect-scene: {do: [edge: "a cool head"]}
reach-person: {do: [edge: "a step gained on {{ target }}"]}
reach-place: {do: [edge: "a good position"]}
reach-thing: {do: [edge: "a close look at {{ item }}"]}
reach-scene: {do: [edge: "a good position"]}
escape-person: {do: [end-scene]}
escape-place: {do: [end-scene]}
escape-thing: {do: [end-scene]}
escape-scene: {do: [end-scene]}
mend-person: {do: [regard target +1: "you tried to put things right"]}
mend-place: {do: [edge: "a job well done at {{ here }}"]}
mend-thing: {do: [edge: "{{ item }}, in good order"]}
mend-scene: {do: [edge: "a job well done at {{ here }}"]}

deed-threaten:
  do: [gain item, regard target -1: "you used threats", edge: "the fright that you gave {{ target }}", let-slip]
  fail: [regard target -1: "you used threats"]
deed-accuse: {do: [uncover], fail: [regard target -1: "you made accusations"]}
deed-insult:
  do: [regard target -1: "you made {{ target.them }} look small"]
  fail: [regard target -1: "you tried to make {{ target.them }} look small"]
deed-lie: {do: [gain item, edge: "a story that has been believed", let-slip], fail: [regard target -1: "you told a lie, badly"]}
deed-bargain: {do: [gain item, regard target +1: "you dealt fairly", let-slip]}
deed-distract: {do: [edge: "a moment with nobody watching"]}
deed-charm: {do: [regard target +1: "you made {{ target.them }} feel noticed", let-slip]}
deed-perform: {do: [regard target +1: "you put on a show", edge: "an audience that is on your side"]}
deed-comfort: {do: [regard target +1: "you were kind when it counted", let-slip]}
deed-apologise: {do: [regard target +1: "you said sorry"]}
deed-confess: {do: [regard target +1: "you were honest", let-slip]}
deed-thank: {do: [regard target +1: "you gave credit where it was due"]}
deed-help: {do: [regard target +1: "you lent a hand", let-slip]}
deed-heal: {do: [regard target +1: "you looked after {{ target.them }}"]}
deed-rest: {}
deed-steady: {do: [edge: "a cool head"]}
deed-hide: {do: [edge: "not having been seen"]}
deed-sneak: {do: [edge: "not having been seen"]}
deed-climb: {do: [edge: "a view from above"]}
deed-ward: {do: [edge: "a working that still holds"]}
deed-restrain: {do: [regard target -1: "you laid hands on {{ target.them }}", edge: "the upper hand"]}
