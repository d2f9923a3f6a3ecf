# Extra faces for the seating chart, and the questions asked over it. `other` is the classmate in the answer.
classmates:
  - {age: teen, role: "the yearbook photographer", manner: sly, look: "One eye is always slightly more shut than the other.", want: "to take one picture that ruins somebody", fear: "being in front of the lens", secret: "kept the negatives that were supposed to be destroyed"}
  - {age: teen, role: "the minister's youngest", manner: formal, look: "Collar buttoned, with biro tattoos just above the cuff line.", want: "to see something that cannot be explained", fear: "there being nothing there", secret: "emptied the roof fund a few coins at a time"}
  - {age: teen, role: "the class clown", manner: nervous, look: "Checks the room after every sentence, like a driver checking mirrors.", want: "to be asked a serious question", fear: "a silence", secret: "slept in the drama cupboard for most of October"}
  - {age: teen, role: "the twin who stayed", manner: dreamy, look: "Walks well to one side of every corridor.", want: "to be somebody's first thought", fear: "mirrors in the morning", secret: "swapped names with the twin who was sent away"}
  - {age: teen, role: "top of every class", manner: blunt, look: "Four highlighters, and nails bitten to the pink.", want: "to get out on a scholarship", fear: "second place", secret: "bought this term's exam papers"}
  - {age: teen, role: "the new kid with no old school", manner: warm, look: "Every single thing still has the shop creases in it.", want: "to stay somewhere until summer", fear: "a car that idles outside", secret: "answered to three different surnames in two years"}
questions:
  saw-you:
    asks: "Who saw you at your worst, and has never said a word?"
    do: [string other me: "{{ other.ref }} saw, and said nothing"]
    thread: "What does {{ other }} want for keeping quiet?"
    unanswered: "{{ other }} still has not said a word. You are beginning to understand that this is the price."
    returns: "“I drew it,” says {{ other }}, and shows you the inside cover of a maths book. It is you at your worst, the night that {{ other.they }} saw, in careful pencil. “I'm not going to show anyone. I just couldn't stop thinking about it. Have I got the mouth right?”"
    then: [string me other: "the drawing", regard other +1: "you were kind about the drawing"]
    answered: "{{ other }} never wanted paying. There are eleven drawings now, and they are getting better."
  dropped:
    asks: "Whom did you drop, the moment that someone better was nice to you?"
    do: [regard other -1: "you found someone better", string me other: "{{ other.ref }} would still come if called"]
    thread: "Will {{ other }} forgive being dropped?"
    unanswered: "{{ other }} still leaves a bag on the next seat, and still moves it a little when you walk in."
    returns: "{{ other }}, whom you dropped, hands you a carrier bag. It is everything that you ever left at {{ other.their }} house, washed and folded, down to a hair elastic. “I needed the drawer,” {{ other.they }} say{{ other.s }}. People have stopped to watch."
    then: [condition me: disloyal, lose-string me other]
    answered: "The carrier bag is under your bed. {{ other }} kept one thing back, and has never said which."
  rumour:
    asks: "Who is living with a rumour that you started?"
    tags: [bullying]
    do: [condition other: talked about, string me other: "only {{ me.ref }} could take it back"]
    thread: "Will {{ other }} find out who started the rumour?"
    unanswered: "{{ other }} never learns who started it, and once asks you to help find out."
    returns: "“I traced that rumour about me,” says {{ other }}. “Who told who. It took a month, and I did a diagram.” All the arrows on the page run backwards to one small circle. {{ other.They }} {{ other.have }} not written a name in it yet, and offer{{ other.s }} you the pen."
    then: [string other me: "the diagram", regard other -2: "you started the rumour"]
    answered: "{{ other }} carries the diagram everywhere, and has shown nobody so far."
  locker:
    asks: "Who keeps leaving things in your locker?"
    do: [string me other: "{{ me.ref }} worked out who leaves the presents"]
    thread: "Why does {{ other }} leave things in your locker?"
    unanswered: "The things keep coming. The last was a baby tooth, and you think that it is one of yours."
    returns: "{{ other }}, who leaves things in your locker, presses this one straight into your hand: a nail bent into a ring, with red thread round it. “They're not presents. My gran showed me. They're so that it takes somebody else instead of you.”"
    then: [item: "a ring of bent nail", forward me: "the nail ring"]
    answered: "You still have the ring of bent nail. {{ other }} will not say who it was that got taken instead."
  smell:
    asks: "Who moved desks to get away from you, and was right to?"
    do: [string other me: "{{ other.ref }} noticed first"]
    thread: "Whom will {{ other }} tell about you?"
    unanswered: "{{ other }} tells nobody, and sits one desk further off each week. Soon it will be the corridor."
    returns: "“I've written down why I moved desks,” {{ other }} says, from well out of reach. “Everything I noticed about you. It's in an envelope. If anything happens to me, or my dog, it goes to the principal.” {{ other.Their }} knees are going. “I thought it was fair to say.”"
    then: [condition me: watched, string me other: "how frightened {{ other.they }} {{ other.were }}"]
    answered: "The envelope stays sealed. A great deal now hangs on the health of {{ other }}'s dog."
  cried:
    asks: "Whom did you find crying in a parked car, and sit with?"
    do: [string me other: "the hour in the parked car", regard other +1: "you sat in the car and asked nothing"]
    thread: "What was {{ other }} crying about?"
    unanswered: "Neither of you ever mentions the car. {{ other }} gives you a lift sometimes, with the radio up."
    returns: "“You never asked why I was crying,” says {{ other }}. “In the car. Everyone else would have.” And then, since you still do not, {{ other.they }} tell{{ other.s }} you, all in one breath, picking at a thumbnail."
    then: [expose other me, regard other +1: "you never asked"]
    answered: "You were the one person whom {{ other }} told, and all that you had done was sit in a car."
  owes:
    asks: "Who covered for you once, and has been smiling about it since?"
    do: [string other me: "{{ other.ref }} covered for {{ me.ref }}"]
    thread: "When will {{ other }} collect?"
    unanswered: "{{ other }} never does name a price for covering for you. It seems that the smile was the point."
    returns: "“You remember that I covered for you,” says {{ other }}. “Well, something's gone missing from the office, and I've said that it was you. You'll hardly feel it, with your record. And then we're square.”"
    then: [condition me: thief, lose-string other me]
    answered: "You and {{ other }} are square. It is on your permanent record."
  dream:
    asks: "Who turns up in your dreams, and looks tired the next day?"
    do: [string me other: "the dreams", string other me: "the dreams"]
    thread: "Is {{ other }} having the same dreams?"
    unanswered: "You never ask. Some mornings {{ other }} has the same mud on {{ other.their }} ankles as you."
    returns: "“You left the dream before the end last night,” says {{ other }}, yawning. “You always do. Don't you want to know what's behind the door?” {{ other.They }} tell{{ other.s }} you, and it is not about either of you."
    then: [insight, condition me: sleepless]
    answered: "You and {{ other }} take it in turns now to stay awake."
