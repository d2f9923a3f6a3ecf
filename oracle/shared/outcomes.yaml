# What an attempt that nobody wrote does, by its goal and its kind of target. The phrases are under GOAL-KIND-success.
learn-person: {do: [insight]}
learn-place: {do: [insight]}
learn-thing: {do: [insight]}
learn-scene: {do: [insight]}
get-thing: {do: [gain item]}
sway-person: {do: [regard target +1], fail: [regard target -1]}
harm-person: {do: [regard target -2: "you went for {{ target.them }}"], fail: [regard target -1: "you went for {{ target.them }}"]}
protect-person: {do: [regard target +1: "you stood up for {{ target.them }}"]}
mend-person: {do: [regard target +1: "you tried to put things right"]}
escape-scene: {do: [end-scene]}
escape-person: {do: [end-scene]}
