pressure-rises:
  - "Things were bad, but they were keeping still. They have started to move."
  - "This is the point at which a sensible person would go home, and you can see one doing it."
  - "{{ friend }} has started humming, which {{ friend.they }} only {{ friend.do }} at the dentist's."
  - {when: [menace], text: "{{ menace }} is a little nearer than it was when you last looked."}
  - {when: [mood danger], text: "There is now one way out of {{ here }}, and it is getting smaller."}
  - {when: [mood quiet], text: "It had been quite a nice day, up to about here."}
scene-closes:
  - {when: [settled], text: "You leave {{ here }} slightly ahead, and quickly, before anyone recounts."}
  - {when: [settled, likes friend], text: "“That went well,” says {{ friend }}, and looks round for some wood to touch."}
  - {when: [not settled, mood danger], text: "You leave {{ here }} at a speed that you will later describe as a walk."}
  - {when: [not settled, mood quiet], text: "Somebody looks at the time, and then everybody has to. You give {{ here }} back to whoever wants it next."}
  - {when: [not settled, mood tense], text: "Nobody says anything until {{ here }} is well behind you, and then everybody does."}
  - {when: [not settled, not mood danger, menace, clock 4+], text: "You could stay at {{ here }} all day, and {{ menace }} would like nothing better."}
  - {when: [not settled, grudge friend], text: "{{ friend }} walks a little ahead on the way out, at a pace that is meant to be noticed."}
  - {when: [not settled, ally friend], text: "{{ friend }} collects the things that you were about to leave behind, and you go."}
open-question:
  - {when: [grudge who], text: "Can you put things right with {{ who }}?"}
  - {when: [ally who], text: "How far will {{ who }} go for you?"}
  - {when: [dislikes who], text: "Does {{ who }} have to be an enemy?"}
  - {when: [has-secret who], text: "What is {{ who }} not saying?"}
  - {when: [grudge friend], text: "Are you and {{ friend }} all right?"}
  - {when: [menace], text: "Can you have one hour without {{ menace }}?"}
  - "When did you last ask {{ friend }} a question?"
open-scene:
  - {when: [grudge friend], text: "{{ friend }} has come, but has brought a book. It is still on record that {{ friend.grudge }}."}
  - {when: [grateful friend], text: "{{ friend }} has saved you the better place to sit. This is because {{ friend.kindness }}, and will not be a regular thing."}
  - {when: [menace, clock 4+], text: "“Ten minutes,” says {{ friend }}, “in which nobody says ‘{{ menace }}’. That one didn't count.”"}
  - {when: [manner friend nervous], text: "{{ friend }} is taking the label off something in one long strip, and has nearly run out of label."}
  - {when: [manner friend blunt], text: "“You look terrible,” says {{ friend }}, making room. “Sit down and do it here.”"}
  - {when: [manner friend sly], text: "{{ friend }} has two of something that was meant to be one each, and slides the spare across."}
  - {when: [manner friend dreamy], text: "{{ friend }} has been thinking about whether fish know that it is raining, and is ready to move on to you."}
  - {when: [manner friend warm], text: "{{ friend }} takes your bag off your shoulder, as if it were a thing that had landed on you."}
  - {when: [manner friend formal], text: "{{ friend }} has three things to raise, and has numbered them."}
open-scene-with:
  - {when: [grudge who, dislikes who], text: "{{ who }} sees you, and puts a bag on the next seat. The bag is there because {{ who.grudge }}."}
  - {when: [grudge who, likes who], text: "{{ who }} starts to smile, remembers that {{ who.grudge }}, and gets about half of it back in."}
  - {when: [grateful who, likes who], text: "{{ who }} waves with a whole arm. It has evidently not worn off that {{ who.kindness }}."}
  - {when: [knows-secret you who], text: "{{ who }} looks up, and then at the floor. You know something now, and it has come along too."}
  - {when: [dislikes who], text: "“Oh,” says {{ who }}, who had been having a nice time."}
  - {when: [likes who], text: "{{ who }} moves some things so that you can sit, and then moves them again so that you can sit nearer."}
  - {when: [manner who nervous], text: "{{ who }} jumps, and asks if it is about the thing, and then says that there is no thing."}
epilogue-person:
  - {when: [grudge who, dislikes who, adult who, not tagged who made-up], text: "{{ who }} has not forgotten that {{ who.grudge }}, and is being very correct with you."}
  - {when: [grudge who, dislikes who, adult who, not tagged who made-up], text: "{{ who }} still remembers that {{ who.grudge }}, and tells it to anybody who stands still."}
  - {when: [grudge who, dislikes who, peer who, not companion who, not tagged who made-up], text: "At a reunion, twenty years from now, before taking off {{ who.their }} coat, {{ who }} will mention that {{ who.grudge }}."}
  - {when: [grudge who, dislikes who, peer who, not companion who, not tagged who made-up], text: "{{ who }} has not got over the time that {{ who.grudge }}, and brings it up more often than is strictly necessary."}
  - {when: [grudge who, dislikes who, companion who, not trusts who you], text: "{{ who }} needs a rest from you, mainly because {{ who.grudge }}. Your messages are being read, though, and quite quickly."}
  - {when: [grudge who, dislikes who, companion who, not trusts who you], text: "{{ who }} is still hurt that {{ who.grudge }}. It is going to take a proper apology, and probably cake."}
  - {when: [grudge who, dislikes who, companion who, not trusts who you], text: "{{ who }} sits somewhere else at lunch now, and will tell anyone who asks that {{ who.grudge }}. It is only one table away."}
  - {when: [grudge who, dislikes who, companion who, trusts who you], text: "{{ who }} is still cross that {{ who.grudge }}, and would still trust you with {{ who.their }} life. {{ who.they }} find{{ who.s }} this very annoying."}
  - {when: [grudge who, dislikes who, tagged who made-up], text: "{{ who }} has not forgotten that {{ who.grudge }}. But the two of you have got over a bigger thing, and will get over that."}
  - {when: [grateful who, ally who, companion who], text: "{{ who }} never mentions that {{ who.kindness }}. {{ who.they }} just turn{{ who.s }} up, from then on, whenever you need somebody."}
  - {when: [grateful who, ally who, peer who], text: "{{ who }} has not forgotten that {{ who.kindness }}. If you ever need a sofa, a lift or an alibi, {{ who.they }} {{ who.are }} good for all three."}
  - {when: [grateful who, likes who, adult who], text: "{{ who }} has been heard to say that you may amount to something. Pressed for evidence, {{ who.they }} mention{{ who.s }} that {{ who.kindness }}."}
  - {when: [grateful who, grudge who, likes who], text: "You were not always good to {{ who }} this week. But what stays with {{ who.them }} is that {{ who.kindness }}."}
  - {when: [grateful who, grudge who, likes who], text: "{{ who }} has weighed up the week, and decided to keep you. What tipped it was that {{ who.kindness }}."}
  - {when: [grateful who, grudge who, not likes who, not dislikes who], text: "{{ who }} is still a little sore that {{ who.grudge }}. But you were kind as well, that week, and {{ who.they }} {{ who.are }} prepared to call it quits."}
  - {when: [grateful who, grudge who, not likes who, not dislikes who], text: "You and {{ who }} had a bumpy week. But {{ who.they }} cannot stay cross for long, remembering that {{ who.kindness }}."}
  - {when: [grudge who, not dislikes who], text: "{{ who }} has forgiven you, but still enjoys reminding you that {{ who.grudge }}."}
  - {when: [grateful who, likes who], text: "{{ who }} remembers that {{ who.kindness }}, and always saves you a seat."}
epilogue-dead:
  - {tags: [death], text: "Nobody takes {{ who }} out of the group chat."}
  - {tags: [death], text: "You keep seeing things that {{ who }} would find funny, and getting as far as your pocket."}
  - {tags: [death], text: "There is a bench with {{ who }}'s name on it. {{ who.they }} would have had something to say about the lettering."}
  - {when: [grudge who], tags: [death], text: "You had been meaning to talk to {{ who }} about how {{ who.grudge }}. You do, sometimes, on the bus."}
  - {when: [grateful who], tags: [death], text: "It turns out that {{ who }} had told everybody that {{ who.kindness }}. They each come and tell you."}
  - {when: [companion who], tags: [death], text: "You still order one portion too many. Somebody always eats it, and nobody says whose it is."}
epilogue-gone:
  - "{{ who }} sends a postcard of a roundabout. It says “Still alive”, and you keep it for years."
  - "Post goes on coming for {{ who }}, and somebody goes on putting it in a neat pile."
  - "You think that you see {{ who }} once, from a train, looking well."
  - {when: [grudge who], text: "{{ who }} left without settling the matter of how {{ who.grudge }}, so you have had to keep it."}
  - {when: [grateful who], text: "A parcel comes from {{ who }}, with no address. The note says only that {{ who.kindness }}."}
  - {when: [companion who], text: "{{ who }} still has your charger, wherever {{ who.they }} {{ who.are }}. You like to think of it being used."}
threads-swept:
  - {when: [scene 1+], text: "As for the rest, this is where it was all heading on the last ordinary day."}
thread-open:
  - "That is still on the list, under the washing."
  - "Not yet. You are young, and it is only Friday."
  - "It has been put off until things are quieter, which is to say that it has been put off."
  - "Nobody has got to the bottom of that. It comes up on long journeys."
  - "Ask again after {{ words.ordeal }}."
  - "{{ words.town }} is not a big place, and you will be running into that one again."
thread-closed:
  - "That got sorted out somewhere in the middle, while you were looking the other way."
  - "Done, and already being told wrong."
  - "That one is over. You keep going to worry about it and finding the shelf bare."
  - "It was settled, and nobody even had to fill in a form."
  - "You can cross that off, and do, twice."
  - "Finished with, apart from the anecdote."
