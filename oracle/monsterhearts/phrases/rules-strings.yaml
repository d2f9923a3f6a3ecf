# Strings being pulled, and NPCs at an Advantage or a Disadvantage. `me` acts, and `other` is acted on.
mh-you-label:
  - "You know just enough about {{ other }} to make “{{ name }}” sound like inside information. You only have to say it once."
  - "You let “{{ name }}” slip where it will be picked up, and look sorry to have said it about {{ other }}."
mh-labels-you:
  - {when: [not afterwards], text: "“Don't mind {{ other }},” {{ me }} tells the air in general. “You know. ‘{{ name | capitalize }}.’” Coming from someone who would know, it sets like concrete."}
  - "{{ me }} looks you over, and finds the word. It is “{{ name }}”, said almost fondly, and you can hear already how it will sound from other people."
  - "{{ me }} mouths something at you, and then, since you did not catch it, says it aloud: “{{ name }}.”"
mh-rumour:
  - "By the time it gets back to you, it has been all round {{ words.school }}: “{{ name }}”. There is a detail in it that only {{ me }} knew."
  - "Two younger kids go quiet as you pass, and one whispers “{{ name }}”. They have {{ me }}'s way of saying it."
mh-falters:
  - "You remind {{ other }}, very quietly, of the hold that you have{% if reason %} ({{ reason }}){% endif %}. {{ other.They }} lose{{ other.s }} the thread."
  - "You have something on {{ other }}{% if reason %} ({{ reason }}){% endif %}, and you let one word of it slip. {{ other.They }} stop{{ other.s }} with one foot off the ground."
  - "{{ other }} knows what you could bring up{% if reason %} ({{ reason }}){% endif %}, and you look as though you might. Whatever {{ other.they }} {{ other.were }} about to do drains out through {{ other.their }} shoes."
mh-you-bar:
  - "You tell {{ other }}, gently, what you would have to bring up if {{ other.they }} ever turned on you."
mh-bars-you:
  - {when: [move gaze], text: "{{ me }} has been watching you go under, and takes your wrist, hard. “You stopped breathing. Don't look in there again. I've kept quiet about a lot, and I'm asking.”"}
  - {when: [move manipulate], text: "{{ me }} saw how you worked that, and says, just to you, “You did that to me once. Do it to anybody else, and I'll tell them how it's done.”"}
  - {when: [move shut-down], text: "{{ me }} heard what you said, and has gone white. “That was cruel, and you liked it. Next time, you'll be doing it with me watching.”"}
  - {when: [move lash-out], text: "{{ me }} gets hold of your sleeve. “No more hitting. That's how it started last time, and I kept quiet about last time.”"}
  - "{{ me }} takes your wrist, hard, where nobody can see. “Don't do that again. I've kept quiet about a lot, and I'm asking.”"
mh-refuses:
  - "“Nice try,” says {{ other }}. “Tell whoever you like.”"
  - "{{ other }} thinks about it for long enough to be insulting, and says no."
mh-is-refused:
  - "{{ me }} waits a little longer, then shrugs. It was the only card of that kind, and it is on the floor now."
  - "“Huh,” says {{ me }}, and looks at you like a vending machine that has kept the coin."
  - "{{ me }} smiles as if it had been a test, and does not say whether you passed."
mh-support:
  - "{{ other }} has been deciding whom to believe, and drifts a step toward {{ me }}."
  - "{{ me }} glances at {{ other }}, and gets a small nod that used to be yours."
mh-protection:
  - "{{ me }} has your measure now, and will not be caught that way."
  - {when: [peer me, not reserved me, tagged here indoors, mood danger], text: "When you look again, {{ me }} has got a wall behind {{ me.them }} and a clear view of your hands."}
mh-set-up:
  - "{{ me }} leaves it there, for now, like someone putting a thumb in a book."
  - "You are standing exactly where {{ me }} would like you for the next part."
mh-alienated:
  - "But {{ me }} has enjoyed it too openly, and {{ other }} has seen."
  - "{{ me }} looks round for applause. {{ other }} is looking at you instead, and wincing."
mh-exposed:
  - "But {{ me }} has had to reach for it, and has left one whole side open."
  - "It costs {{ me }} a glance at the thing that {{ me.they }} least want{{ me.s }} you to notice."
mh-exhausted:
  - "That was all {{ me }} had, though, and you are between {{ me.them }} and the way out."
  - "{{ me }} has won, and is breathing like someone who could not do it twice."
