# Season Advances that are moves. They are the ways in which a monster grows up.
own-it:
  name: Own It
  text: "Once a scene, when you gain a Condition, shed it and carry 1 Forward."
  trigger: labelled
  once: scene
  do: [clear-condition me, forward me: "owning it"]
make-amends:
  name: Make Amends
  text: "When you get 10+ to Captivate someone who holds a String on you, they let it go and heal 1 harm."
  trigger: hit
  moves: [captivate]
  when: [holds-string other me]
  do: [lose-string other me, heal other 1]
know-the-way-back:
  name: Know the Way Back
  text: "Any 7+ to Hold Steady brings you out of your Darkest Self."
  trigger: success
  moves: [hold-steady]
  when: [in-darkest-self me]
  do: [escape-darkest-self me]
