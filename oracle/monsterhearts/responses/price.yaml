# What someone asks before they will do as you want. The player sees `why` first, and may refuse.
price:
  - id: price-keepsake
    move: make-them-pay
    weight: 2
    cast: {keepsake: [thing, loose]}
    when: [peer target, not mood danger, not finale, not soft target]
    why: "{{ target }} has an eye on {{ keepsake }}."
    text:
      - "There is a charge. {{ target }} points at {{ keepsake }}, having no use for it at all except that your hand went to it. You pass it over."
      - "“And I'll have that,” says {{ target }}, meaning {{ keepsake }}. “So you'll have to come and see me about it.”"
    do: [give keepsake target]
  - id: price-surety
    move: make-them-pay
    cast: {keepsake: [thing, loose]}
    when: [adult target, not mood danger, not finale]
    why: "{{ target }} wants {{ keepsake }} as a deposit."
    text: "{{ target }} wants a deposit, and settles on {{ keepsake }}. It goes into a pocket that buttons."
    do: [give keepsake target]
  - id: price-your-secret
    move: expose-secret
    when: [human target, not knows-secret target you, scene 2+, not mood danger, not child target]
    favour: [manner target sly]
    why: "{{ target }} wants your secret, as insurance."
    text: "“But I want something on you, so we're level.” {{ target }} turns down your first two offers without even blinking. The third is the real one."
    do: [expose you target]
  - id: price-their-secret
    move: expose-secret
    weight: 2
    cast: {owner: [human, not same target]}
    when: [peer target, knows-secret you owner, not knows-secret target owner, not mood danger, not soft target]
    why: "{{ target }} wants what you know about {{ owner }}."
    text: "“You know something about {{ owner }}. That's what it costs.” It is out of your mouth in one breath, and {{ target }} shuts {{ target.their }} eyes to enjoy it."
    do: [expose owner target, string target owner]
  - id: price-let-go
    move: make-them-pay
    weight: 4
    when: [holds-string you target, human target, not child target]
    why: "{{ target }} wants you to give up a hold that you have on {{ target.them }}."
    text:
      - "“And then we're done,” says {{ target }}. “What you've got on me, you never bring up again. You don't even do the look.” You give up the look."
      - "{{ target }} makes you say that this clears the slate. Something that you have been keeping warm for a long time goes out of your hands."
    do: [lose-string you target]
  - id: price-say-sorry
    move: take-a-string
    weight: 4
    when: [old-grudge target, human target, not finale, not child target]
    why: "{{ target }} wants you to admit that {{ target.grudge }}."
    text:
      - "There is still the matter of how {{ target.grudge }}. {{ target }} wants to hear you describe it, and supplies the words that you leave out."
      - "It costs you an admission that {{ target.grudge }}, and that you knew what you were doing. {{ target }} files it somewhere handy."
    do: [string target you]
  - id: price-drop-them
    move: separate-them
    cast: {other: [likes, same crush or same outcast or same rival, not same target]}
    when: [peer target, not likes target, not mood danger, not finale, not soft target]
    why: "{{ target }} wants you to snub {{ other }}."
    text: "“One thing. You're busy, next time {{ other }} wants you.” {{ target }} has you type the message there and then, and presses send for you."
    do: [regard other -1: "you sent that message"]
  - id: price-send-friend-off
    move: separate-them
    when: [human target, spare friend, not same friend target, not mood danger, not finale, not soft target]
    why: "{{ target }} wants {{ friend }} sent away."
    text: "“But that goes,” says {{ target }}, with a nod at {{ friend }}. {{ friend }} waits for you to object, gives it another second, and goes."
    do: [leave friend, regard friend -1: "you let {{ target }} give the orders"]
  - id: price-the-dance
    move: put-them-together
    when: [peer target, not dislikes target, npc target, not same friend target, not mood danger]
    tags: [romance]
    why: "{{ target }} wants to be asked to {{ words.dance }}."
    text: "“And you're taking me to {{ words.dance }}.” {{ target }} says it to a spot beside your head. “You'll ask properly, where people can see, and you'll look as if it was your idea.”"
    debt:
      title: "you are to ask {{ target }} to {{ words.dance }}"
      avert:
        label: "Ask {{ target }} to {{ words.dance }} as if it were your idea"
        when: [present target, not mood danger]
        goal: sway
        roll: captivate
        target: target
        success: "You do it so well that {{ target }} forgets having ordered it, and has to think before saying yes."
        failure: "It comes out like a hostage reading a statement."
      move: worst-conclusion
      text: "{{ target }} had told people that you were going to ask about {{ words.dance }}. They have started asking {{ target.them }} how that went."
      do: [regard target -2: "you never asked"]
  - id: price-alibi
    move: future-badness
    weight: 1.5
    when: [peer target, has-secret target, not mood danger]
    why: "{{ target }} needs an alibi."
    text: "“If anyone asks, I was with you on the fourteenth. All evening.” {{ target }} does not say who might ask, or where {{ target.they }} {{ target.were }}."
    debt:
      title: "you are {{ target }}'s alibi"
      avert:
        label: "Make {{ target }} tell you what you are covering for"
        when: [present target, not mood danger]
        goal: learn
        roll: shut-down
        stake: "found out"
        target: target
        success: "You say that you lie better with the facts. {{ target }} gives them up like teeth, and no longer wants you anywhere near the story."
        do: [expose target you]
        failure: "“We watched a film,” says {{ target }}. “You cried.”"
      move: make-them-pay
      text: "Somebody did ask about the fourteenth, and you said your line for {{ target }}. It now turns out that they had already checked."
      do: [condition you: "liar"]
  - id: price-their-want
    move: future-badness
    weight: 1.5
    when: [human target, npc target, not child target, not same friend target, not mood danger]
    why: "{{ target }} wants a promise of help with something personal."
    text: "The price takes a while to come out. What {{ target }} wants is {{ target.want }}, and you are going to help. {{ target.they }} {{ target.have }} clearly never said it aloud before."
    debt:
      title: "you promised to help {{ target }}"
      avert:
        label: "Give {{ target }} ten honest minutes on what {{ target.they }} want{{ target.s }}"
        when: [present target or away target, not mood danger, not finale]
        goal: mend
        success:
          present target: "You work out a first step together, a small one. It eats time that you needed, and {{ target }} writes it down."
          else: "You step aside and ring. It eats time that you needed, but between you there is soon a first step, and you can hear {{ target }} writing it down."
        do: [regard target +1: "you kept your side of the bargain", tension]
      move: worst-conclusion
      text: "{{ target }} told you about wanting {{ target.want }}, and has heard nothing since. Now a message comes: forget that it was ever mentioned."
      do: [regard target -2: "you took the help and forgot the promise"]
  - id: price-carry-tales
    move: take-a-string
    weight: 2
    when: [adult target, not same friend target, not finale, not mood danger]
    why: "{{ target }} wants you to report on {{ friend }}."
    text: "In return, {{ target }} would just like to hear how {{ friend }} is getting on. Now and then; nothing formal. It is asked with {{ friend }} barely out of earshot, and you have nodded."
    do: [string target you, string target friend]
  - id: price-counsellor
    move: make-them-pay
    weight: 2
    when: [same teacher target, not mood danger, not finale]
    why: "{{ target }} wants you to see the counsellor, and people will know."
    text: "{{ target }} has one condition, and it is on a pink slip: Thursdays, with the counsellor, in the room with the glass door that everybody walks past."
    do: [condition you: "troubled"]
  - id: price-curfew
    move: make-them-pay
    weight: 4
    when: [same parent target, not mood danger]
    tags: [family]
    why: "{{ target }} wants you home for one ordinary supper."
    text: "“And you'll be at that table for supper,” says {{ target }}. “Sitting down. Eating the same thing as me.”"
    debt:
      title: "you promised {{ parent }} a supper"
      avert:
        label: "Give {{ parent }} a day and a time for that supper, and mean it"
        when: [not mood danger]
        goal: mend
        success: "You name the day and ask for the thing with the potatoes. {{ parent }} says “fine” twice. That is one night on which you cannot be anywhere else."
        do: [string parent you]
      text: "{{ parent }} has sent a picture of a plate with another plate over it. It was taken some hours ago."
      do: [regard parent -1: "you missed the supper"]
  - id: price-show-me
    move: herald-the-abyss
    when: [peer target, npc target, scene 2+, not mood danger, not finale]
    favour: [knows-secret target you, manner target dreamy]
    why: "{{ target }} wants a glimpse of what you are."
    text: "“Show me, though. What people say you can do.” You let out the smallest amount that there is. {{ target }}'s breath smokes, and it takes you three tries to get it back in."
    do: [condition you: "uncanny", string target you]
  - id: price-say-it
    move: make-them-pay
    weight: 2
    when: [has-condition you, peer target, not likes target, not mood danger, not finale, not soft target, not condition-is you drained, not condition-is you terrified, not condition-is you sleepless, not condition-is you hoarse, not condition-is you watched]
    tags: [bullying]
    why: "{{ target }} wants a recording of you calling yourself “{{ you.condition }}”."
    text: "{{ target }} holds up a phone, recording. All you have to do is give your name and then the word: “{{ you.condition }}”. It takes two goes, because you mumble."
    do: [string target you]
  - id: price-take-the-blame
    move: make-them-pay
    when: [peer target, npc target, not same friend target, away teacher, not mood danger, not finale, not soft target]
    why: "{{ target }} wants you to take the blame for setting off the fire alarm."
    text: "“By the way, it was you who set off the fire alarm on Tuesday.” It was not. {{ target }} waits until it was, and until you have sent {{ teacher }} a message saying so."
    do: [condition you: "trouble", regard teacher -1: "you owned up to the fire alarm"]
  - id: price-beg
    move: take-a-string
    weight: 2
    when: [dislikes target, human target, not mood danger, not soft target]
    why: "{{ target }} wants to hear you beg."
    text: "“Say that you need me.” You say it. “Say that there was nobody else you could ask.” That one is harder, being true."
    do: [string target you]
  - id: price-hurt-feelings
    move: worst-conclusion
    weight: 3
    when: [likes target, human target, not child target]
    why: "{{ target }} can tell that this is handling, and will like you less for it."
    text:
      - "“You could have just asked,” says {{ target }}. “I'd have done it for nothing. You didn't have to work me.” That is the price, and it has already been taken."
      - "{{ target }} asks only that you don't pretend this was why you came over. You hesitate a little too long over pretending."
    do: [regard target -1: "you manipulated {{ target.them }}, when asking would have done"]
  - id: price-sit-with-me
    move: put-them-together
    weight: 4
    when: [same outcast target, not mood danger, not finale]
    why: "{{ target }} wants to be seen with you, by everyone."
    text: "“Lunch,” says {{ target }}. “A week of it. At my table, facing the room.” {{ target.they }} take{{ target.s }} a picture of the two of you shaking on it, and post{{ target.s }} it before you can speak."
    do: [condition you: "one of those", regard target +1: "you agreed to be seen together"]
  - id: price-fetch-and-carry
    move: take-a-string
    weight: 4
    when: [same popular target, not mood danger, not finale]
    why: "{{ target }} wants you on call."
    text:
      - "{{ target }} takes your phone and gives {{ target.themself }} a ringtone that works on silent. “When that goes, you come. It'll hardly ever go.”"
      - "“You're one of mine now, of course,” says {{ target }}, and draws a small neat mark on the inside of your wrist. It is the kind of pen that lasts."
    do: [string target you]
  - id: price-concede
    move: make-them-pay
    weight: 4
    when: [same rival target, not mood danger, not finale]
    why: "{{ target }} wants you to admit defeat."
    text: "{{ target }} wants it in writing that {{ target.they }} won. It does not need to say what. You sign the back of a receipt, and it is put away like a banknote."
    do: [string target you, condition you: "beaten"]
  - id: price-no-more-lies
    move: take-a-string
    weight: 4
    when: [same crush target, not finale]
    why: "{{ target }} wants the right to one true answer."
    text: "“One question,” says {{ target }}. “Any time I like, and you have to answer it truthfully.” You ask what the question is. “I'm saving it.”"
    do: [string target you]
  - id: price-look-away
    move: off-screen-badness
    when: [menace, human target, npc target, not same friend target, not mood danger, not finale, not child target]
    why: "{{ target }} wants your time, and {{ menace }} will not wait."
    text: "{{ target }} has a price, which is being listened to. It starts some years back. You stand and nod, and feel every minute of it being handed to {{ menace }}."
    do: [clock +1]
  - id: price-nervous-oath
    move: take-a-string
    weight: 2
    when: [manner target nervous, human target, not finale]
    why: "{{ target }} wants a promise that you cannot be sure of keeping."
    text: "{{ target }} is afraid of {{ target.fear }}, and makes you promise that it will not come to that. It is not in your power. You promise anyway, and are believed."
    do: [string target you]
  - id: price-itemised
    move: take-a-string
    weight: 2
    when: [manner target formal, human target, not mood danger]
    why: "{{ target }} wants a favour owing."
    text: "{{ target }} would like it understood that this makes one favour, of the middle size, repayable on demand. You are asked to repeat that back."
    do: [string target you]
  - id: price-blunt-opinion
    move: turn-it-back
    weight: 2
    when: [manner target blunt, human target, not mood danger, not finale, not child target]
    why: "{{ target }} wants to tell you what you are, and it will stick."
    text: "The price is that you stand there and hear what {{ target }} thinks of you. It is brief. “You only ever turn up when you want something” is the part that stays in."
    do: [condition you: "user"]
  - id: price-friend-vouches
    move: make-them-pay
    when: [human target, not same friend target, not likes target, not finale, not child target]
    why: "{{ target }} wants {{ friend }} to answer for you."
    text: "“Your word's no use. I want {{ friend }}'s.” So it is {{ friend }} who has to promise, and who will be come after if you let it slide."
    do: [string target friend, string friend you]
  - id: price-friend-next-time
    move: take-a-string
    weight: 5
    when: [same friend target]
    why: "{{ target }} wants to come first next time."
    text: "“But next time it's my thing,” says {{ target }}. “My stupid problem, all day, and you don't look at your phone.”"
    do: [string target you]
  - id: price-tell-me-after
    move: take-a-string
    when: [soft target, human target, not finale]
    why: "{{ target }} wants to be told how it all turns out, with nothing left off."
    text: "“But you'll come and tell me afterwards,” says {{ target }}. “Even if it's bad. People never do.” You are held by the cuff until you have said that you will."
    do: [string target you]
  - id: price-swear-on-it
    move: take-a-string
    weight: 3
    when: [child target]
    why: "{{ target }} wants a proper oath, with spit."
    text: "First there is an oath, with spit in it, and a list of what will drop off you if you break it. {{ target }} believes every word. You find that you do too."
    do: [string target you]
