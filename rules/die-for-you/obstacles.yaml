# For `solo prep`: what stands in the way of each kind of Want. `about` is the person whom it concerns.
# `own` must suit any Want, and have ten entries: two for each of a full party.
liked:
  - "{{ about }} asks {{ pc }} for advice on how to impress {{ rival }}."
  - "{{ about }} sees {{ pc }} doing something that only the truth could explain, and leaves before it can be told."
  - "{{ about }} finally suggests a coffee, at the one hour when the others cannot do without {{ pc }}."
chosen:
  - "{{ rival }} is standing too, and has posters."
  - "{{ boss }} can swing the decision, and would like to know what {{ pc }}'s friends get up to at night."
  - "The interview is moved to eight in the morning, straight after the worst night of the week."
recognised:
  - "{{ rival }} has been thanked for it in public, and did not put anybody right."
  - "The only proof shows {{ pc }} somewhere that {{ pc.they }} swore {{ pc.they }} had never been."
  - "{{ mentor }} will speak up, but believes that the credit should be shared with someone who did nothing."
revenge:
  - "{{ about }} does {{ pc }} a real kindness, with no witnesses and no explanation."
  - "The perfect chance comes, and {{ old_friend }} would be standing in the splash."
  - "{{ about }} knows something that the group needs, and will tell it only to {{ pc }}, if asked nicely."
free:
  - "{{ about }} turns up unannounced, having already arranged {{ pc }}'s whole week."
  - "{{ pc }} needs a lift, a loan or an alibi, and {{ about }} is delighted to provide it."
  - "{{ about }} is frightened of something, and for the first time says please."
reunited:
  - "{{ about }} has new friends now, and {{ rival }} is the closest of them."
  - "{{ about }} remembers the falling-out quite differently, and has kept the messages."
  - "{{ about }} agrees to one evening, on condition that nothing strange happens."
own-person:
  - "{{ about }} has heard {{ rival }}'s account of {{ pc }}, and believes it."
  - "{{ about }} is willing to talk, but only at the hour when the others need {{ pc }} most."
  - "{{ about }} asks a favour first, and it means lying to one of the group."
own-missing:
  - "{{ boss }} insists that {{ about }} left by choice, and has a form that says so."
  - "{{ rival }} was the last to see {{ about }}, and has a reason to keep that quiet."
  - "A message comes from {{ about }}'s phone, asking {{ pc }} to stop looking."
own:
  - "{{ rival }} finds out what {{ pc }} is after, and gets a step ahead out of sheer habit."
  - "{{ boss }} holds the key, the file or the signature that {{ pc }} needs, and wants a favour for it."
  - "The best chance yet falls at the same hour as {{ words.ordeal }}."
  - "{{ mentor }} knows a way forward, and thinks that {{ pc }} is not ready to hear it."
  - "{{ old_friend }} could help, but was let down the last time that {{ pc }} wanted something this much."
  - "{{ kin }} has noticed how much time this is taking, and sets a deadline."
  - "The next step means breaking a promise to another of the group. Ask the player which promise."
  - "{{ crush }} gets hold of half the story, and helps in the worst possible way."
  - "A lead turns out to be real, and is a three-hour drive away. Only {{ rival }} has a car."
  - "{{ pc }} gets a part of it early, in public, and it is not at all as imagined."
threat:
  - "The Big Bad offers {{ pc }} a short cut to it, and asks only for one small thing about the others."
  - "What {{ pc }} needs next is in the very place where the threat is strongest."
  - "The threat's next victim is the one person who had promised to help {{ pc }}."
  - "{{ pc }} can have a clear run at it, by staying away while the others face the threat."
  - "The Big Bad takes an interest in {{ pc }}, and starts removing the obstacles. Some of them are people."
