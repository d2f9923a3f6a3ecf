# Moments that bring in the answers from character creation.
write-home:
  label: "Write a few lines to {{ left_behind }}, {{ left_behind.role }}"
  like: ["write a letter home", "send word home"]
  goal: mend
  weight: 0.3
  when: [writes-home you, mood quiet, not personal, not tried write-home]
  favour: [at camp or at inn]
  success: "You put down where you are and what has happened, leaving out the parts that would worry {{ left_behind }}, {{ left_behind.role }}. It comes to five lines. A carter going the right way takes it for the price of a wave."
  do: [recover you, refresh-skill you, regard left_behind +1: "you wrote from the road"]
own-up:
  label: "Tell {{ friend }} what you have told nobody"
  like: ["confess my secret", "confide in my friend"]
  goal: sway
  target: friend
  roll: passion
  when: [has-secret you, mood quiet, scene 2+, not tried own-up]
  stake: "mental Tongue-tied"
  success: "You tell {{ friend }} that you {{ you.secret }}. It takes about four seconds, after all that carrying. “Is that why you go quiet at signposts?” says {{ friend }}, and budges up to make room."
  do: [expose you friend, regard friend +1: "you trusted {{ friend.them }} with your secret", refresh-skill you]
  failure: "You get as far as “There's something I should” when {{ friend }} looks round, all attention, and it comes out as a question about lunch."
  after:
    failure:
      move: misunderstanding
      why: "{{ friend }} knows that it was not about lunch."
      text: "{{ friend }} knows that it was not about lunch, and is hurt at being thought unfit to hear it."
      do: ["regard friend -1: you would not say what was on your mind"]
    setback:
      move: raise-stakes
      why: "{{ friend }} is bad at secrets."
      text: "{{ friend }} promises to act normally, and at once begins doing so, very noticeably."
      do: ["snag: {{ friend }} acting normally"]
    opportunity:
      move: notice-feeling
      when: [has-secret friend]
      why: "{{ friend }} has something to tell too."
      text:
        succeeded: "“My turn,” says {{ friend }}, and has one too."
        else: "{{ friend }} knows that look, having one of {{ friend.their }} own, and to make it easier goes first."
      do: [expose friend you]
