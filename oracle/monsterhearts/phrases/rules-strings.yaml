# Strings being pulled, and NPCs at an Advantage or a Disadvantage. `me` acts, and `other` is acted on.
mh-you-label:
  - "You know just enough about {{ other }} to make “{{ name }}” sound like inside information. You only have to say it once."
  - "You let “{{ name }}” slip where it will be picked up, and look sorry to have said it about {{ other }}."
mh-labels-you:
  - {when: [afterwards, likes me], text: "“People keep asking me what's wrong with you,” says {{ me }}. “I had to say something, so I said ‘{{ name }}’.” It is meant as cover, and it sticks."}
  - {when: [afterwards, likes me], text: "“People were starting to wonder about you, so I've been telling them that you're ‘{{ name }}’,” says {{ me }}. From a friend, it is believed at once."}
  - {when: [afterwards, grudge me, not likes me], text: "{{ me }} is still sore that {{ me.grudge }}. “So I've been telling people what you are. I said ‘{{ name }}’.” From a friend, it is believed at once."}
  - {when: [afterwards, not likes me], text: "“I've been trying to work out what you are,” says {{ me }}, “and I've thought of the word. It's ‘{{ name }}’.” By the next day other people are using it."}
  - {when: [grudge me, not likes me, human me, not afterwards], text: "{{ me }} has not forgotten that {{ me.grudge }}, and pays you back with a name: “{{ name }}”. It is going to get about."}
  - {when: [likes me, human me, not afterwards], text: "{{ me }} lowers {{ me.their }} voice. “While I think of it: people keep asking me what's wrong with you. I had to say something, so I said ‘{{ name }}’.” It is meant kindly, and it will stick."}
  - "{{ me }} has started calling you “{{ name }}”, and knows you so well that other people believe it."
mh-rumour:
  - {when: [grudge me, not likes me, human me], text: "{{ me }} has not forgotten that {{ me.grudge }}, and has been talking. By the time that it gets back to you, all of {{ words.school }} has the word: “{{ name }}”."}
  - {when: [grateful me, likes me, human me, not child me], text: "{{ me }} has been sticking up for you, by telling people that you are not frightening, only “{{ name }}”. Unluckily, the word catches on."}
  - {when: [likes me, human me, not child me], text: "{{ me }} has written a fond page about you in a diary, and left it on the bus. All that {{ words.school }} takes from it is one word: “{{ name }}”."}
  - {when: [not likes me, human me], text: "{{ me }} knows an old story about you, and has told one person, in confidence. By the time that it has been round {{ words.school }}, it has worn down to one word: “{{ name }}”."}
  - "{{ me }} knows things about you, and could not keep them all in. They have grown in the telling: two younger kids go quiet as you pass, and one whispers “{{ name }}”."
mh-falters:
  - {when: [knows-secret me other, human other], text: "You let {{ other }} see that you have not forgotten {{ other.their }} secret. It takes one word, and {{ other.they }} lose{{ other.s }} the thread."}
  - "You remind {{ other }}, very quietly, of your hold over {{ other.them }}{% if reason %}: {{ reason }}{% endif %}. {{ other.They }} lose{{ other.s }} the thread."
  - "You have something on {{ other }}{% if reason %} ({{ reason }}){% endif %}, and you look ready to use it. {{ other.They }} hesitate{{ other.s }}."
mh-you-bar:
  - "You tell {{ other }}, gently, what you would have to bring up if {{ other.they }} ever turned on you."
mh-bars-you:
  - {when: [move gaze], text: "{{ me }} saw your eyes go blank, and takes your wrist, hard. “I couldn't wake you. No more visions, or I tell people what I know about you.”"}
  - {when: [move gaze], text: "“You were gone for a whole minute,” {{ me }} whispers. “I thought you'd died. Look into the dark again, and I stop keeping your secrets.”"}
  - {when: [move manipulate, present target], text: "{{ me }} has watched you work on {{ target }}, and says, just to you, “Stop using people. Do that again, to anybody, and I tell them what I know about you.”"}
  - {when: [move manipulate, present target], text: "“I saw what you were doing to {{ target }},” {{ me }} says in your ear. “Stop using people, or I stop keeping your secrets.”"}
  - {when: [move manipulate, goal mend, present target], text: "“Even when you're being nice, you're working on people,” {{ me }} says in your ear. “Stop it, or I stop keeping your secrets.”"}
  - {when: [move manipulate], text: "“Stop using people,” {{ me }} says in your ear. “I mean it. Once more, and I tell them what I know about you.”"}
  - {when: [move shut-down], text: "{{ me }} heard what you said, and has gone white. “That was cruel. Talk to anybody like that again, and I stop keeping your secrets.”"}
  - {when: [move lash-out], text: "{{ me }} gets hold of your sleeve. “No more hitting. I kept quiet about last time, and I won't about the next.”"}
  - "{{ me }} takes your wrist, hard, where nobody can see. “Don't do that again, or I tell people what I know about you.”"
mh-refuses:
  - "“Nice try,” says {{ other }}. “Tell whoever you like.”"
  - "{{ other }} thinks about it for long enough to be insulting, and says no."
mh-is-refused:
  - {when: [likes me, peer me], text: "“Worth a try,” says {{ me }}, and is a little too cheerful for a while."}
  - {when: [not likes me, human me], text: "“I'll remember that I asked nicely,” says {{ me }}."}
  - "{{ me }} waits a little longer, in case you change your mind, and then lets it drop."
  - "{{ me }} had been sure of a yes, and does not ask twice."
mh-support:
  - "{{ other }} has seen how badly that went, and will not forget it."
  - {when: [dislikes me, human me], text: "{{ me }} glances at {{ other }} for support against you, and gets a small nod."}
mh-protection:
  - "{{ me }} is wary of you now, and will be harder to get round."
  - {when: [peer me, not reserved me, tagged here indoors, mood danger], text: "When you look again, {{ me }} has got a wall behind {{ me.them }} and a clear view of your hands."}
mh-set-up:
  - "{{ me }} watched how that went wrong, and will not forget it."
  - "That leaves you on the back foot with {{ me }}."
mh-alienated:
  - "But {{ me }} has enjoyed it too openly, and {{ other }} has seen."
  - "{{ me }} looks round for applause. {{ other }} is looking at you instead, and wincing."
mh-exposed:
  - "But {{ me }} is too pleased about it to be careful, and leaves you an opening."
  - "But it has taken all of {{ me }}'s attention, and that gives you an opening."
mh-exhausted:
  - "That was all {{ me }} had, though, and you are between {{ me.them }} and the way out."
  - "{{ me }} has won, and is breathing like someone who could not do it twice."
