title: The Leaving Card
system: die-for-you
pitch: "A card is going round the office for someone who has not said that she is leaving, and yours is the last signature it needs."
settings: [first-job]
tags: [death, grief]
truths:
  wrong-name:
    text: "The card came for {{ deskmate }}, who panicked and put Maureen's name over the top. It was never Maureen's time, and a confession from {{ deskmate }} was the one thing that could cancel the card."
    cast: {culprit: deskmate}
  already-gone:
    text: "Maureen died in her sleep in March, and came in anyway, because there was a new starter to settle in. It was wearing her thin, and all that she needed, to go gently, was to be told that you would manage."
    cast: {culprit: maureen}
menace:
  name: "Departures"
  question: "Should Maureen's leaving card be signed?"
  stakes: "If the card is not settled by Friday, Departures will close the file by taking the whole floor."
  nature: "Keith from Departures is Death's regional agent: apologetic, chatty and never off duty. Plants wilt and batteries die around him. He can turn any paper that you sign into the card, and he cannot lie, or discuss a client."
  steps:
    - "Every phone on the floor dies at once, and then the rented plant, and then a conversation in the kitchen. Keith goes round apologising to each."
    - "A sandwich platter is booked for Friday, by nobody. The order is for sixty, and under Dietary Requirements it says “none, now”."
    - "The lift has started going down to Departures, whichever button is pressed. People are taking the stairs."
    - "Everybody's out-of-office has switched itself on. None of them gives a date of return."
  omens:
    - "A cardigan hangs on the back of a chair in a field of snow, still warm."
    - "A cartoon bear with a suitcase waves and waves from the far bank of a river."
    - "Two mugs on a draining board, and a hand that cannot decide which to put away."
people:
  keith:
    name: Keith
    pronouns: he
    age: ageless
    role: "the man from Departures"
    look: "Short-sleeved shirt, black tie, very thin. The photograph on his pass is of the same smile, without the face."
    manner: nervous
    want: "to have one go nicely, with a cake"
    fear: "a backlog"
    secret: "never had a card from anyone himself"
    at: late_night
    talk:
      - {says: "“Only me. Don't get up. People always think that they have to get up.”"}
      - {about: [maureen, card, name], says: "“Can't discuss a client. I just take round what's on the envelope.”"}
      - {about: [after, death, where], says: "“I only go as far as the lift. But nobody's ever pressed the button to come back, and I like to think that's a good sign.”"}
    epilogue:
      knows card-settled, knows football-promised: "Keith has bought a football table, and is practising. He says that there is no hurry at all, but that he thinks he will give you a better game."
      knows card-settled, knows keith-team: "Keith turns up for the quiz on the first Thursday of every month. You have had to ask him to stop saying “See you soon” to the other teams."
      knows card-settled, knows keith-warned: "Keith has been put on probation, for a century. He sends you a note to say that it was worth it, and to be careful on those stairs."
      knows card-settled, likes keith: "You send Keith a card, care of the lift. The next time you are nearly hit by a bus, you distinctly see someone thin pretend to be looking in a shop window."
      knows card-settled: "Keith nods to you now and then, in hospitals and at zebra crossings. He always mouths, “Not for you.”"
      else: "Keith has been given a hot desk on your floor. It is the only cold one."
  maureen:
    name: Maureen
    pronouns: she
    age: adult
    role: "the woman at the next desk"
    look: "Sixty-four, in a mauve cardigan. She has a drawer with a cure for everything, and showed you where to cry on your first day."
    manner: warm
    want: "to see you properly settled"
    fear: "leaving things in a mess"
    secret: "corrected all your work after you went home, for the first three months"
    at: late_night
    regard: 2
    talk:
      - {says: "“Have you had your lunch? That's not lunch, that's a colour.”"}
      - {about: [card, leaving, health], says: "“Never better,” says Maureen, and changes the subject to your collar."}
      - {about: [deskmate, quarrel], says: "“Thirty-one years we had lunch. Then there was a remark about my Alan's funeral tea. I'm not angry. I've just not spoken since.”"}
    epilogue:
      truth already-gone, knows card-settled, knows found-scarf: "It turns cold in October. That morning a parcel is on your desk, with a luggage label in Maureen's writing, and the scarf goes round twice."
      truth already-gone, knows card-settled: "You have Maureen's desk now. When the next new starter goes quiet and blotchy at ten past eleven, there is a satsuma ready in the drawer."
      knows card-settled, knows poured-tea: "Maureen lets you make the tea on Fridays now. She drinks it with her eyes shut, like somebody being driven by a learner."
      knows card-settled: "Maureen retires at seventy, to Tenerife, and sends back your postcards with the spelling put right."
      not dead maureen: "Maureen has started labelling things for you, a few each day."
      else: "Whenever you are about to send something to the wrong person, you still smell Maureen's hand cream, and check."
  deskmate:
    role: "Maureen's oldest enemy, and before that her best friend"
    age: adult
    look: "Runs the post room like a border crossing. Has lately turned grey, and takes the stairs one at a time."
    manner: blunt
    want: "to have lunch with Maureen again"
    fear: "going first, or going second"
    secret: "bought two of everything at the sandwich van for six years, in case"
    at: post_room
    talk:
      - {says: "“If it's not franked, I can't see it.”"}
      - {about: [maureen, quarrel], says: "“I said the ham was dry. It was dry. I'd been up all night slicing it.”"}
      - {about: [card, envelope], says: "“Never came through here,” says {{ deskmate }}, through whom everything comes."}
    epilogue:
      truth wrong-name, knows card-settled, knows kept-chair: "{{ deskmate }} has the operation in June, and is back by autumn. The six-page letter is never posted. Maureen comes down at one o'clock, and sits in her chair."
      truth wrong-name, knows card-settled: "{{ deskmate }} has the operation in June. Maureen visits daily, with ham, and asks whether it is moist enough."
      truth already-gone, knows card-settled: "{{ deskmate }} buys Maureen's sandwich every day, from habit. You have started going down to the post room to eat it."
      knows ham-forgiven, played second-chair, not dead maureen: "In the post room, the parcel has come off the second chair. Maureen comes down at one o'clock."
      knows ham-forgiven, not dead maureen: "{{ deskmate }} and Maureen have lunch together again, at one o'clock. It is never ham."
      knows ham-forgiven: "{{ deskmate }} says that at least they had made it up before Maureen went, and blows {{ deskmate.their }} nose on a docket."
      else: "{{ deskmate }} takes early retirement, and refuses a leaving card."
places:
  post_room:
    name: "the post room"
    look: "A cage in the basement, with a franking machine and a kettle. There are two chairs, and one has had a parcel on it for six years."
    tags: [indoors, private]
    features:
      "chair, chairs, parcel": "The parcel is empty. It is only there so that nobody else sits down."
      "book, post book": "Every item since 1994, in capitals."
  bungalow:
    name: "Maureen's bungalow"
    look: "The last stop on the 41. It has a glass porch, a bird table, and a stone hedgehog with the key under it."
    tags: [indoors, private]
    features:
      "hedgehog, porch": "The hedgehog has a label: KEY."
      "photographs, mantelpiece": "Alan, Alan, a wedding, and then thirty years of new starters. You are on the end."
  departures:
    name: "Departures"
    look: "One floor below the basement. It has carpet tiles, a ticket machine and a single pair of lift doors, with daylight under them."
    tags: [indoors, public]
    features:
      "doors, daylight": "It smells of the first morning of a holiday."
      "cabinets, files": "One drawer for everybody. They run very smoothly."
things:
  the_card: {name: "the leaving card", look: "A bear with a suitcase: SORRY YOU'RE GOING. Fifty-nine signatures, and a space the size of yours.", at: keith}
  lunch_photo: {name: "the photograph from the works outing", look: "Maureen and {{ deskmate }} on a log flume in 1998, screaming, holding one hat on between them."}
revelations:
  whose-card:
    question: "Is the card really Maureen's?"
    text:
      truth wrong-name: "No. It came for somebody else, and the name was changed by {{ deskmate }}, in the post room."
      else: "The card is Maureen's, and is months late. She died in March."
    vision: "{% if truth == 'wrong-name' %}A tiny white brush goes back and forth over a gravestone.{% else %}An alarm clock rings, and someone gets up, and someone stays in the bed.{% endif %}"
  what-unsaid:
    question: "What has to be said before Friday?"
    text:
      truth wrong-name, knows whose-card or knows handover or knows keith-hint: "{{ deskmate }} tampered with the card out of fright, and has to own up to Maureen before it is signed."
      truth wrong-name: "{{ deskmate }} is ill, frightened, and hiding something from Maureen. It has to come out before the card is signed."
      else: "Maureen is staying for your sake, and it is wearing her away. She needs to hear that you will manage."
    vision: "{% if truth == 'wrong-name' %}A hospital letter is being used as a coaster, under two cups.{% else %}A hand holds the back of a bicycle, running, long after it could let go.{% endif %}"
clues:
  envelope:
    reveals: whose-card
    about: [keith]
    text:
      truth wrong-name: "On the card's envelope, Maureen's name is written on a crust of correcting fluid, in post-room capitals."
      else: "The card's envelope was franked in March, and has been marked NOT AT HER DESK eleven times, in Maureen's writing."
  house-signs:
    reveals: whose-card
    about: [bungalow, maureen]
    text:
      truth wrong-name: "Maureen has a letter from her doctor, calling her heart “frankly showing off”."
      else: "Maureen feeds her visitors, but has not eaten, or slept in her bed, since the ninth of March."
  the-file:
    reveals: whose-card
    about: [departures]
    text:
      truth wrong-name: "Maureen's file in Departures is not due for twenty-six years. The one due this Friday is {{ deskmate }}'s."
      else: "Maureen's file in Departures is stamped PEACEFULLY, AT HOME, and under that, “did not attend”."
  post-book:
    reveals: whose-card
    about: [post_room, deskmate]
    text:
      truth wrong-name: "The post book shows that Keith's card came addressed to the post room, not to Maureen. The entry has been crossed out."
      else: "{{ deskmate }} has been quietly intercepting letters addressed to “the late” Maureen."
  deskmate-truth:
    reveals: what-unsaid
    about: [deskmate]
    text:
      truth wrong-name: "{{ deskmate }} needs an operation, and has not booked it, having nobody to put as next of kin."
      else: "{{ deskmate }} has already been to Maureen's funeral. Maureen came back to work, and will never go while she thinks you need her."
  handover:
    reveals: what-unsaid
    about: [maureen]
    text:
      truth wrong-name: "Maureen knows that {{ deskmate }}, in the post room, put her name on the card out of fright. She means to go anyway, unless asked not to."
      else: "Maureen's handover list has four hundred items ticked. The last is your name, with a question mark."
  keith-hint:
    reveals: what-unsaid
    about: [keith]
    text:
      truth wrong-name: "Keith says that if someone in the post room owned up to tampering with the card, he would have to reissue it, and that can take decades."
      else: "Keith says that those who stay on for somebody wear through in the end, and then there is nothing left to collect."
  spare-room:
    reveals: what-unsaid
    about: [bungalow]
    text:
      truth wrong-name: "{{ deskmate }} has rung Maureen's house nine times this month, from a hospital payphone, and not spoken."
      else: "Maureen's suitcase has been packed since spring. She unpacks it again whenever you have a bad day."
scenes:
  going-round:
    kind: opening
    title: "Just pop your name on it"
    question: "Can you get through the afternoon without signing?"
    place: late_night
    people: [keith, maureen]
    text: "A leaving card is going round, and Keith, {{ keith.role }}, who is extremely thin, has brought it to you last. It is for Maureen, {{ maureen.role }}, who has mothered you since your first day. She is peeling you a satsuma, and has not mentioned leaving. You write the first letter of your name, and Maureen stops, all over, like a paused film. You lift the pen, and she goes on peeling."
    features:
      "card, folder, messages": "“Sleep well!” “Say hi to my nan!” Nobody seems to have noticed what they were writing."
      satsuma: "She takes off all the white bits. Nobody asked her to."
    pressure:
      tried unsign-friend: "“Fifty-eight other people signed it,” whispers {{ friend }}, grey in the face. “Somebody put ‘Lucky you’.” Keith clicks a fresh pen, helpfully."
      else: "“I signed it this morning,” whispers {{ friend }}, grey in the face. “I drew a balloon.” Keith clicks a fresh pen, helpfully."
    close:
      settled, knows keith-is-death: "“I can give you until Friday,” says Keith. “Only if it's not sorted by then, they make me take the whole floor.” Maureen starts on another satsuma."
      settled: "“I should have said: I work for Death,” says Keith. “She comes with me when you sign. If it's not sorted by Friday, they make me take the whole floor.” Maureen starts on another satsuma."
      knows keith-is-death: "Keith leaves with the card, and part of your name. “Finish it by Friday,” he says, “or they make me take the whole floor, and nobody wants that.” Maureen has put on a second cardigan."
      else: "“I should have said: I work for Death,” says Keith, packing up. “She comes with me when you finish your name. By Friday, please, or they make me take the whole floor.” Maureen has put on a second cardigan."
    twists:
      - id: sign-for-parcel
        move: big-bad-meddles
        when: [not settled, not won lose-in-tray]
        why: "Any piece of paper can be the card."
        text: "{{ boss }} brings you a holiday form to sign. You have done one more letter of your name before you see that it is lying on top of the card."
        do: [clock +1]
    actions:
      read-pass:
        label: "Read Keith's pass"
        like: [who is keith, look at him]
        target: keith
        success: "The photograph is of a skull, in the same tie. “Death, yes. Well, I'm his area rep,” says Keith. “We don't do the horse any more.”"
        do: [fact keith-is-death: "Keith works for Death, and will take Maureen when you finish signing."]
      ask-maureen:
        label: "Ask Maureen, casually, about her plans"
        like: [talk to maureen, are you leaving]
        target: maureen
        roll: feels
        success: "“Getting you through {{ words.ordeal }},” she says. She has not looked at Keith once, in the way that one does not look at a wasp. Then she glances at {{ deskmate }}, from the post room, who is going by with the trolley and not looking at her."
        do: [fact maureen-knows: "Maureen can see Keith, and it has something to do with {{ deskmate }} from the post room."]
        failure: "“Who's been saying I've got plans?” says Maureen, and gives the satsuma to somebody else."
        after:
          failure:
            move: misunderstanding
            why: "She thinks that you are after her desk."
            text: "She has concluded that you are after her desk, which is nearer the radiator. For the first time since you started, she lets you send an email without checking it."
            do: [regard maureen -1: "you asked about her plans as if you were after her desk"]
          cost:
            - move: owe-a-favour
              why: "Maureen never answers a question without setting some homework."
              text: "“And since you're asking,” she says, and gives you a practice paper that she has typed herself. She would like it back this week, while she can still mark it."
              debt:
                title: "Maureen is waiting for your practice paper"
                move: real-life-intrudes
                text: "Maureen has sent you the answers to her practice paper, since you never finished it. Her note says that she had only wanted to see how you got on."
                do: [regard maureen -1: "you never finished her practice paper"]
                avert:
                  label: "Do Maureen's practice paper, and send it to her"
                  goal: mend
                  roll: real-life
                  when: [not mood danger]
                  tags: [personal]
                  success: "The last question is “What do you do if I am not there?” You put something. It comes back with a tick, pressed rather hard."
                  failure: "You get as far as the last question, which is “What do you do if I am not there?”, and it stays blank."
            - move: draw-attention
              why: "You looked where she was looking."
              text: "You turn to look too, which is one look too many. {{ deskmate }} sees the pair of you, and wheels the trolley away over somebody's foot."
              do: [regard deskmate -1: "you and Maureen were whispering and staring at {{ deskmate.them }}"]
          benefit:
            move: gain-gear
            why: "Maureen deals with feelings by opening her drawer."
            text: "To close the subject, she opens her drawer and gives you a pencil. “Use that this week, if anybody wants your name,” she says. “It rubs out.”"
            do: [edge: "Maureen's pencil, which rubs out"]
      unsign-friend:
        label: "Help {{ friend }}, who has signed and drawn a balloon, to cross it out"
        like: [help my friend, cross out the signature]
        goal: protect
        roll: weird
        tags: [help, craft]
        success: "The ink fights, but between you it becomes a sort of thundercloud. Maureen sneezes, and looks pinker. “I'm never being nice again without reading it first,” says {{ friend }}."
        do: [clock -1, trust friend you]
        failure: "Whatever you add turns into more balloons."
        after:
          failure:
            move: endanger-someone
            why: "Every balloon counts."
            text: "There are fourteen by the time you stop. At the next desk Maureen has risen an inch off her chair, and hooks a foot round the leg of it without comment."
            do: [clock +1]
          cost:
            move: weird-mark
            why: "The ink has to go somewhere."
            text: "What came off the card has gone into your fingers. Everything that you write now comes out as a condolence, and you have just told Accounts that they are in your thoughts."
            do: [snag: "writing nothing but condolences"]
          benefit:
            move: gain-ally
            why: "Other people would like to take theirs back."
            text: "A woman from Accounts has been watching, and comes over with her own rubber. She put “Don't come back!”, as a joke, and has been feeling peculiar ever since."
            do: [fact others-unsigning: "Some of your colleagues would like to take their names off the card."]
      need-to-think:
        label: "Tell Keith that you want to think of something really good to put"
        like: [stall, refuse to sign]
        goal: sway
        target: keith
        roll: feels
        tags: [charm]
        settles: true
        success: "Keith is touched. “Most people just put ‘All the best’,” he says. “A hundred billion times, I've had that.” He takes the pen back himself."
        do: [regard keith +1: "you wanted to put something really good in Maureen's card"]
        failure: "“People find it comes to them,” says Keith, and your hand, being polite, does another letter."
        after:
          failure:
            move: endanger-someone
            why: "Each letter takes a little more of her."
            text: "At the next desk Maureen is halfway through a word, and loses it. It is “satsuma”. She stares at the peel until you pull the pen away."
            do: [clock +1]
          cost:
            - move: owe-a-favour
              why: "Keith is looking forward to it now."
              text: "“Would you send me a draft?” he says. “I never get to see them being thought of.” He writes his number on your hand, and the hand goes to sleep."
              debt:
                title: "Keith is hoping to see a draft of your message"
                move: big-bad-meddles
                text: "Keith has still had no draft of your message for the card, and can wait no longer. With apologies, he has told head office that there is no reason for the delay."
                do: [regard keith -1: "you never sent him a draft of your message for the card", clock +1]
                avert:
                  label: "Send Keith a draft of something really good"
                  goal: sway
                  roll: feels
                  when: [not mood danger]
                  tags: [personal]
                  success: "You send three lines about the satsumas, unsigned. Keith replies that he has had to pull over."
                  failure: "Everything that you try turns into “All the best”."
            - move: misunderstanding
              why: "Maureen has very good ears."
              text: "Maureen has heard only that you cannot think of anything nice to say about her. “It needn't be clever,” she remarks, to her keyboard."
              do: [regard maureen -1: "you could not think what to put in her card"]
          benefit:
            move: buy-time
            why: "Keith has a code for that."
            text: "He marks the folder AWAITING INSPIRATION. It is a real category, he says, and head office hardly ever chases it. They had a poet on it for sixty years."
            do: [clock -1]
      lose-in-tray:
        label: "Lose the card in your in-tray"
        like: [hide the card, take the card]
        goal: get
        roll: real-life
        tags: [sneak]
        settles: true
        success: "Nobody but you can find anything in there. Keith, who has found people at the bottom of the sea, goes through it twice and gives up. You take it home in your lunchbox."
        do: [gain the_card]
        failure: "Maureen finds it for you at once, without looking, as she finds everything."
        after:
          failure:
            move: endanger-someone
            why: "Maureen has now had the card in her hand."
            text: "She hands it to Keith, folder and all. But she has touched it, and her fingers have gone as white as candles. She puts them under her arm, and asks if there is a window open."
            do: [fact maureen-touched: "Maureen has touched the card, and one of her hands will not warm up."]
          cost:
            move: real-life-intrudes
            why: "Keith has turned over the whole tray."
            text: "Keith's search has brought the bottom of the tray to the top. There lies something marked URGENT, from your first week, just as {{ boss }} walks by."
            do: [regard boss -1: "you had an urgent letter in your tray since your first week"]
          benefit:
            move: gain-ally
            why: "Keith has never been beaten by a tray."
            text: "Keith asks, as a professional, what your system is. You say that there isn't one. He writes that down, and looks at you with a new respect."
            do: [regard keith +1: "you had an in-tray that even he could not search"]
  second-chair:
    lead: "Trace the card back to {{ deskmate }}, in the post room"
    title: "Internal mail"
    question: "What is {{ deskmate }} so afraid of?"
    place: post_room
    people: [deskmate]
    mood: quiet
    text: "{{ deskmate }} and Maureen have not spoken for six years, since {{ deskmate }} said that the ham was dry at the funeral of Maureen's husband. It is one o'clock in the post room. There are two sandwiches on the counter and two chairs, one with a parcel on it. “We're shut,” says {{ deskmate }}."
    features:
      "sandwiches, sandwich": "One cheese. One egg, no cress, which is Maureen's."
      "photograph, kettle": "Something is stuck to the wall behind the kettle, where the steam has curled it."
    pressure: "The lift pings, out in the corridor, and {{ deskmate }} drops a whole tray. It is only the water delivery. “Somebody's expecting Keith,” says {{ friend }} softly."
    close:
      settled: "{{ deskmate }} pushes the second sandwich at you. “Take that up to Maureen. Say it was going spare.”"
      else: "The grille comes down. As you wait for the lift you hear one sandwich being eaten, and one being put in the bin."
    twists:
      - id: ham-mentioned
        move: misunderstanding
        when: [not settled]
        why: "There is one subject that must not come up."
        text: "To fill the silence, {{ friend }} observes that ham can be a difficult meat. {{ deskmate }} turns slowly to you. “So Maureen's told everyone. Come down to gloat, have you?”"
        do: [regard deskmate -1: "you seemed to be gloating over {{ deskmate.their }} quarrel with Maureen"]
    actions:
      behind-kettle:
        label: "Ask about the photograph behind the kettle"
        like: [look at the photo, ask about maureen]
        goal: mend
        target: deskmate
        success: "It is {{ deskmate }} and Maureen, on a log flume. “We went round four times. She was sick in my bag.” {{ deskmate }} peels it off the wall and holds it for a while. “You'd better have it. It's only getting steamed.”"
        do: [gain lunch_photo, regard deskmate +1: "you asked about {{ deskmate.their }} old photograph of Maureen"]
      read-post-book:
        label: "Look up the card in the post book"
        like: [read the book, check the records]
        roll: real-life
        tags: [study, sneak]
        success: "You send {{ deskmate }} to look for a stapler that you never ordered, and read. Everything goes in that book, even things to be ashamed of."
        do: [clue post-book]
        failure: "The book shuts on your finger. “Data protection,” says {{ deskmate }}, leaning on it."
        after:
          failure:
            - move: misunderstanding
              when: [won ask-maureen]
              why: "{{ deskmate }} saw you talking to Maureen, from behind the trolley."
              text: "“I saw you and her whispering, when I came by with the trolley. Sent you down to spy, has she?” The book goes into the safe, and the key goes into a sock."
              do: [regard deskmate -1: "you came to the post room to spy for Maureen"]
            - move: real-life-intrudes
              why: "There is a procedure for people who look in the book."
              text: "Your name goes on a list behind the door. From now on your post will be subject to checks, and so will anything that you need in a hurry."
              do: [snag: "a place on the post room's blacklist"]
          cost:
            move: draw-attention
            why: "There never was any stapler."
            text: "{{ deskmate }} has meanwhile been through every shelf for your stapler, on bad knees, and comes back to find the book open at the wrong page."
            do: [regard deskmate -1: "you made up a stapler to get at the post book"]
          benefit:
            move: gain-edge
            why: "The book has Keith's visits in it too."
            text: "The same page has Keith's visits, signed in and out. He comes at the same times every day, and has written “sorry” in the column for Purpose."
            do: [edge: "the times of Keith's rounds"]
      do-the-round:
        label: "Carry the sacks that {{ deskmate }} cannot lift today"
        like: [help with the post, do the round]
        goal: protect
        target: deskmate
        roll: real-life
        tags: [help, athletics]
        success: "You do all nine, and say that you needed the exercise. {{ deskmate }} knows that this is a lie, and gives you a biscuit for it."
        do: [regard deskmate +1: "you carried the mail sacks that {{ deskmate.they }} could not lift"]
        failure: "You put the sack for Legal down the Marketing chute."
        after:
          failure:
            move: real-life-intrudes
            why: "It will be traced in the end."
            text: "One of the things for Legal was from {{ boss }}, and private. Marketing think it is the best copy they have ever seen, and are having it put on a bus."
            do: [regard boss -1: "you sent {{ boss.their }} private letter to Marketing"]
          cost:
            move: weird-mark
            why: "The ninth sack was for Departures."
            text: "The ninth sack was black, and for Keith's department, and it sighed when you put it down. The shoulder that it rode on has gone quite dead."
            do: [snag: "a dead shoulder"]
          benefit:
            move: gain-ally
            why: "{{ deskmate }} does not like to be in anybody's debt."
            text: "You are issued with a brown overall and a rubber stamp, on loan. “Nobody stops the post,” says {{ deskmate }}. “Nobody. You remember that.”"
            do: [fact post-overall: "You have a post-room overall, and nobody stops the post."]
      move-parcel:
        label: "Take the parcel off the second chair, and sit down"
        like: [sit with them, ask what is wrong]
        goal: sway
        target: deskmate
        roll: feels
        settles: true
        success:
          truth wrong-name: "The franking machine stops. “I only wanted a bit longer,” says {{ deskmate }}, to the wall. “There's a box on the hospital form. I've been looking at that box since Christmas.”"
          else: "The franking machine stops. “I did the ham for her funeral,” says {{ deskmate }}, to the wall. “I did it properly. And on the Monday she walked past that door with her flask, and I thought, you stubborn, stubborn woman.”"
        do: [clue deskmate-truth]
        failure: "“That,” says {{ deskmate }}, “is Maureen's chair.”"
        after:
          failure:
            move: strain-friendship
            why: "Nobody has sat there for six years."
            text: "You get up. {{ deskmate }} wipes the seat, puts back the parcel, and spends some time getting it exactly where the dust says that it was."
            do: [regard deskmate -1: "you sat in Maureen's chair"]
          cost:
            move: owe-a-favour
            why: "{{ deskmate }} has said too much, and wants it kept quiet."
            text: "“You're not to let her see that you know.” You are made to swear on the post book. Maureen can tell from your walk whether you have had breakfast."
            do: [snag: "a secret to keep from Maureen"]
          benefit:
            move: gain-ally
            why: "It is six years since anybody sat there."
            text: "You stay where you are. After a while {{ deskmate }} reaches down a second mug, blows the dust out of it, and makes the tea without asking how you take it. It is how Maureen takes it."
            do: [regard deskmate +2: "you sat down in the post room and listened"]
      steam-open:
        label: "Steam open the letter that is poking out of {{ deskmate }}'s coat"
        like: [read the letter, search the coat]
        roll: real-life
        tags: [sneak, craft]
        settles: true
        success: "It is to Maureen, and has been stamped, and carried about until it is as soft as a duster. It runs to six sides, and was not meant for your eyes."
        do: [clue deskmate-truth]
        failure: "The kettle whistles. Interfering with the mail is the one thing that {{ deskmate }} has no words for, and several are tried."
        fail: [regard deskmate -1: "you interfered with the mail"]
        after:
          failure:
            move: real-life-intrudes
            why: "There is a form for it."
            text: "There is also a form. It has not been needed since 1994, and it goes up to {{ boss }} by the next trolley, with your name in capitals."
            do: [regard boss -1: "you were reported for steaming open a letter"]
          cost:
            move: strain-friendship
            why: "{{ friend }} was keeping watch, and thought that it was a bill."
            text: "{{ friend }} was keeping watch, and has read side four over your arm. “I thought it'd be a bill or something,” {{ friend.they }} whisper{{ friend.s }}. “We shouldn't have. You shouldn't have let me.”"
            do: [regard friend -1: "you read all six sides of a private letter"]
          benefit:
            move: gain-edge
            why: "One line of it stays with you."
            text: "You seal it up and put it back. One line stays with you, from side six, crossed out and written in again: “I have kept your chair.”"
            do: [fact kept-chair: "{{ deskmate }} has kept Maureen's chair for six years, and cannot tell her."]
  tea-at-maureens:
    lead: "Invite yourselves to tea at Maureen's"
    title: "The end of the bus route"
    question: "What is Maureen not telling you?"
    place: bungalow
    people: [maureen]
    mood: quiet
    text: "Maureen has got out the good plates, and is watching you eat. Keith is across the road in a parked hatchback, doing a puzzle. “Take no notice,” she says, drawing the curtain an inch. “I've seen off double-glazing men.”"
    features:
      "plates, cake": "Shop cake. She has never served shop cake in her life."
      "hall, telephone, spare room": "The telephone is on its own little table, outside a shut door."
    pressure: "Maureen has begun putting coloured stickers on the furniture. “Who gets what. You're yellow,” she tells {{ friend }}, who has got the nest of tables and is trying hard not to cry on it."
    close:
      settled: "She stands in the porch until the bus comes, with her arms folded, getting smaller. You have been given a bag of plums."
      else: "“You'll miss your bus,” says Maureen, and you are on the pavement with your coat done up to the neck."
    twists:
      - id: bus-petition
        move: threat-advances
        when: [not settled, not holding the_card]
        why: "Keith has had all afternoon to think of something."
        text: "The doorbell goes: a neighbour, with a petition about the bus. You are two letters into your name when you notice the card under the top sheet. Across the road, Keith holds up his puzzle book and mouths “Sorry.”"
        do: [clock +1]
    actions:
      tell-troubles:
        label: "Let her get out of you what it is that you really want"
        like: [ask for advice, confide in maureen]
        target: maureen
        tags: [want]
        success: "It takes her two questions. She does not say that it is silly, or that it will be fine. She says who to ring, and what to wear, and that you have been ready for weeks."
        do: [nearer you]
      offer-wash-up:
        label: "Offer to wash up, and have a look round the kitchen"
        like: [search the house, look in the fridge]
        roll: real-life
        tags: [sneak]
        success: "{{ friend }} asks to be taken through the wedding album. You run the tap, for cover, and look at what is on the fridge, and in it."
        do: [clue house-signs]
        failure: "“The tea towels are not in that drawer,” calls Maureen, through two walls."
        after:
          failure:
            - move: lose-time
              when: [tried lose-in-tray]
              why: "She has seen what you do with an in-tray."
              text: "“And I saw you push that card down your in-tray, so I know how you put things away.” She has you take out all the crockery and wash it. Two buses go by."
              do: [clock +1]
            - move: lose-time
              why: "Since you are so keen on drawers."
              text: "Since you are so interested, she says, you can line them. There are eleven, and she has the paper ready. Two buses go by while you are doing the corners."
              do: [clock +1]
          cost:
            move: real-life-intrudes
            why: "You were not looking at the sink."
            text: "You were not watching your hands. One of the good plates slides off the rack, and in the front room Maureen stops talking. They were a wedding present, and there were six."
            do: [regard maureen -1: "you broke one of her wedding plates"]
          benefit:
            move: gain-ally
            why: "{{ friend }} has taken a real interest."
            text: "When you come back, {{ friend }} knows all the bridesmaids, and Maureen has laughed so much that she has some colour. She has not had the album out since her husband died."
            do: [regard maureen +1: "you brought somebody who wanted to see the wedding album"]
      try-the-hall:
        label: "Go looking for the bathroom, by way of the hall"
        like: [look in the spare room, check the phone]
        roll: weird
        success:
          truth wrong-name: "The answering machine is blinking. You play it with the sound low: breathing, a trolley going by, and far off, somebody being asked to take a seat."
          else: "The spare-room door opens by itself, an inch, as if it would like somebody to know. There is a sun hat on the bed, and a case with its straps worn shiny."
        do: [clue spare-room]
        failure: "You find the bathroom. The other doors are all shut, and you are left standing there with a doll in a crinoline."
        after:
          failure:
            move: draw-attention
            why: "Maureen can hear that nothing is running."
            text: "You wait a decent time and flush. When you come out, Maureen has left a glass of liver salts on the hall table, and is watching you with a terrible concern."
            do: [snag: "Maureen's concern for your insides"]
          cost:
            move: weird-mark
            why: "It is not a thing that you can unknow."
            text: "You go back in and take up your fork. Maureen asks if you found it all right, and your voice comes out like something being trodden on."
            do: [snag: "a lump in your throat"]
          benefit:
            move: gain-gear
            why: "Maureen labels everything."
            text: "On the way back you pass the coat hooks. One has a new scarf on it, hand-knitted, with a luggage label: your name, and FOR WHEN IT TURNS COLD."
            do: [fact found-scarf: "Maureen has knitted you a scarf, for later."]
      ask-her-straight:
        label: "Put down your fork and ask her to stop looking after you for a minute"
        like: [ask maureen the truth, confront her]
        goal: sway
        target: maureen
        roll: feels
        prepared: {holding lunch_photo: "you have the photograph to show her"}
        settles: true
        success:
          truth wrong-name: "“I saw Keith's envelope. I've had that handwriting on my birthday cards for thirty-one years,” says Maureen. “Somebody must be very frightened, to do a thing like that. Well. I've had a good run, and I'm not going to be the one to speak first.”"
          else: "“I don't know what I'd be doing, if I wasn't,” says Maureen. The lamp is showing through her a bit. She takes a notebook out of her sleeve, and lets you see the last page."
        do: [clue handover]
        failure: "“You've got cake on your chin,” says Maureen, and wipes it with a licked hanky."
        after:
          failure:
            - move: misunderstanding
              when: [tried ask-maureen]
              why: "You have asked her once already, at your desk."
              text: "“That's twice this week that you've come fishing,” she adds, scrubbing. “Once at my desk and once at my own table. Anybody would think that you wanted me gone.”"
              do: [regard maureen -1: "you kept asking about her plans, as if you wanted her gone"]
            - move: strain-friendship
              why: "She has been doing this for longer than you have."
              text: "She goes on to your fringe, your cuffs and your pension. {{ friend }}, who came to see you be firm, watches you accept a second slice."
              do: [regard friend -1: "you went to be firm with Maureen, and only ate her cake"]
          cost:
            move: endanger-someone
            why: "Looking after you is what keeps her going."
            text: "She did stop, for the whole minute, and it has taken it out of her. She needs two goes to get up from the chair. Across the road, Keith looks up from his puzzle."
            do: [clock +1]
          benefit:
            move: gain-ally
            why: "Nobody has poured for her in years."
            text: "You take the pot and pour her a cup, and she lets you. “You've put the milk in first,” she says, and does not say whether that is right."
            do: [regard maureen +1: "you poured the tea for her, for once", flag poured-tea]
      look-in-handbag:
        label: "Look in the handbag, where no one has ever looked"
        like: [search her bag, read her notebook]
        roll: weird
        tags: [sneak]
        settles: true
        success: "It goes down a long way. Beneath the mints, the plasters and a spare pair of your own gloves is a notebook, with an elastic band round the page that matters."
        do: [clue handover]
        failure: "The clasp goes off like a gunshot."
        fail: [regard maureen -1: "you went in her handbag"]
        after:
          failure:
            move: strain-friendship
            why: "{{ friend }} was nearest to the bag."
            text: "Maureen comes in with the pot. You have somehow passed the bag to {{ friend }}, who is holding it like a bomb. Maureen is not deceived for a moment."
            do: [regard friend -1: "you left {{ friend.them }} holding Maureen's handbag when she caught you in it"]
          cost:
            - move: lose-gear
              cast: {keepsake: [thing, loose]}
              why: "Things that go into that bag stay there."
              text: "You had to lean a long way in. As the clasp shuts you realise that {{ keepsake }} has slipped in with the mints, and that you can never ask for it."
              do: [lose keepsake]
            - move: draw-attention
              why: "Nobody goes in that bag and comes out unscented."
              text: "You come out smelling of mints and face powder, to the shoulder. Maureen sniffs once, moves the bag to her other side, and asks if anybody would like more cake."
              do: [regard maureen -1: "you went through her handbag"]
          benefit:
            move: gain-gear
            why: "The bag provides."
            text: "The bag also puts something into your hand, as it does for her. It is a small tin, marked FOR EMERGENCIES, and it is exactly the right weight."
            do: [edge: "Maureen's tin for emergencies"]
  drink-with-keith:
    lead: "Take Keith for a drink after work, since nobody ever does"
    title: "A quick one"
    question: "Can you get Keith to say what he is not allowed to?"
    place: party
    people: [keith]
    text: "It is drinks on {{ party }}, and there is a clear ten feet round Keith. The fairy lights have gone out above him, and the plastic grass has died. He is holding a lemonade in one hand and the card's envelope in the other, and laughing along with a quiz team some way off."
    features:
      "envelope, lemonade": "The lemonade went flat as he took it. The envelope is face down."
      "quiz, quiz sheet": "There is a quiz. Nobody has asked him to be on a team."
    pressure: "Keith's pager goes. He looks at it, and then at {{ friend }}, who is eating a cocktail sausage. “Chew,” he says. “No, you're not on my list. It's just advice.”"
    close:
      settled: "“This has been really nice,” says Keith. “I'll see you all again.” He hears it, and winces, and goes to find his anorak."
      else: "Keith has to pop over the road to the care home. He takes the envelope with him, and leaves two old pennies for the lemonade."
    twists:
      - id: seen-with-keith
        move: want-obstacle
        when: [not settled, tagged you want-liked]
        tags: [romance]
        why: "It does nobody's standing any good to be seen with him."
        text: "{{ crush }} was on the way over, with two glasses, and has walked into the cold patch. You see the thought of you get mixed up with a sudden need to make a will."
        do: [regard crush -1: "you brought a chill to the party"]
    actions:
      ask-his-day:
        label: "Ask Keith how his day has been"
        like: [be nice to keith, small talk]
        goal: mend
        target: keith
        success: "He looks behind him. Then it all comes out: the targets, the parking, a lovely old boy this morning who wanted to finish his chapter. “I let him,” says Keith. “It was the butler. He was so pleased.”"
        do: [regard keith +2: "you asked about his day"]
      quiz-team:
        label: "Get Keith on your team, and beat {{ rival }} at the quiz"
        like: [do the quiz, beat my rival]
        goal: sway
        roll: real-life
        tags: [want-revenge, study]
        success: "The last round is Famous Last Words. Keith does the voices. You win a bottle of something blue, in front of the whole department, and {{ rival }} demands to see his sources."
        do: [edge: "the glory of the quiz", regard keith +1: "you had him on your quiz team"]
        failure: "Keith knows what really happened to everybody, and none of it is what is on the answer sheet."
        after:
          failure:
            move: want-obstacle
            why: "{{ rival }} had the answer sheet's answers."
            text: "You come last, with two points. {{ rival }} wins, and reads some of your answers aloud, including that Amelia Earhart “had a lovely retirement”."
            do: [snag: "last place in the office quiz"]
          cost:
            move: weird-mark
            why: "Keith gets carried away."
            text: "Flushed with victory, Keith does one that nobody recognises, in your voice. “Oh, no,” he says. “That's not for ages. Forget I said it.” It was about a ladder."
            do: [fact last-words: "You have heard your own last words. They concern a ladder."]
          benefit:
            move: gain-ally
            why: "Keith has never won anything but the obvious."
            text: "Keith asks if he might keep the answer sheet, since it has both your names at the top. He has been on a great many lists, but never on a team."
            do: [fact keith-team: "Keith has kept the quiz sheet with your team's name on it."]
          complication:
            move: want-obstacle
            why: "{{ rival }} has looked Keith up."
            text: "{{ rival }} cannot find Keith in the staff directory, and has written to {{ boss }} to say that you brought in a ringer."
            do: [regard boss -1: "you brought an outsider into the staff quiz"]
      turn-envelope:
        label: "Offer to hold the envelope while he gets some crisps"
        like: [look at the envelope, take the envelope]
        roll: weird
        tags: [sneak]
        success: "It weighs about as much as a cat, and the cold goes up to your elbow. You have until he chooses a flavour to turn it to the light."
        do: [clue envelope]
        failure: "Your arm goes dead, and your watch, and a tune that you had been humming."
        after:
          failure:
            - move: misunderstanding
              when: [tried lose-in-tray]
              why: "Keith has not forgotten your in-tray."
              text: "Keith is back at once, with no crisps. “I turned the cold up, after that business with the card and your in-tray. I hoped that I was wrong about you.” He rubs your fingers, which makes it worse."
              do: [snag: "a dead arm"]
            - move: weird-mark
              why: "It is not meant to be held by the living."
              text: "Keith comes running back and takes it off you, full of apologies. He says that the arm will be back by morning, but that the tune was due anyway."
              do: [snag: "a dead arm"]
          cost:
            move: misunderstanding
            why: "Keith thought that you were just being nice."
            text: "He has bought two bags, one for you, and sees which way up you are holding it. “Oh,” he says. “No, of course. That's why people offer.”"
            do: [regard keith -1: "you only held the envelope to get a look at it"]
          benefit:
            move: buy-time
            why: "You have creased it."
            text: "You have also put a ring on it, from your glass. Keith says that a soiled envelope has to be countersigned by a supervisor, and that his is away at a war."
            do: [clock -1]
      hypothetical:
        label: "Ask about a purely hypothetical client"
        like: [ask keith for help, ask for a loophole]
        goal: sway
        target: keith
        roll: feels
        tags: [charm]
        prepared: {likes keith: "he would like to help you"}
        settles: true
        success: "“Not Maureen, obviously. Call her Noreen,” says Keith, gratefully. He looks straight out over the rail, and tells the skyline something that he has been wanting to tell somebody for ages."
        do: [clue keith-hint]
        failure: "“They did a course on hypotheticals,” says Keith, wretchedly. “There was a role-play.”"
        after:
          failure:
            - move: threat-advances
              when: [tried need-to-think]
              why: "You told Keith that you were thinking what to put."
              text: "“You told me that you were thinking of something really good to put,” he adds. “But you're just looking for a loophole.” Sadly, he pages head office that you are stalling."
              do: [clock +1]
            - move: threat-advances
              why: "He has to log it."
              text: "He has to log that you asked. He does it on the pager, hiding it with his hand, and it buzzes straight back. Head office would like to know what the hold-up is."
              do: [clock +1]
          cost:
            move: endanger-someone
            why: "The pager was listening."
            text: "His pager buzzes once. He reads it, and puts it away. “Verbal warning,” he says. “It's my first. No, it's fine. It was only four thousand years without one.”"
            do: [fact keith-warned: "Keith has had a warning from head office, for talking to you."]
          benefit:
            move: gain-ally
            why: "He has been carrying that about for months."
            text: "He lets out such a long breath that a bulb comes back on above him. “I do worry about them, you know,” he says. “The Noreens.”"
            do: [regard keith +1: "you found a way for him to talk about Maureen"]
      play-him:
        label: "Challenge him to table football, for one straight answer"
        like: [challenge death, play a game]
        goal: get
        target: keith
        roll: weird
        tags: [sacrifice]
        stake: "a heart that skips every tenth beat"
        settles: true
        success: "Death has to accept a challenge, though it is usually chess. He is superb in defence, but nobody has ever told him that you can spin the players. Ten-nine. He mops his skull, and pays up."
        do: [clue keith-hint]
        failure: "Everybody loses to him in the end. It is rather his thing."
        after:
          failure:
            move: weird-mark
            why: "There is always a stake."
            text: "Ten-nil. He is mortified, but there has to be a forfeit. He takes the smallest that the rules allow, which is your second wind. You had not known how often you used it."
            do: [snag: "no second wind"]
          cost:
            move: draw-attention
            why: "The whole department saw you spin them."
            text: "The table has not survived. It was the only perk that the company had, and {{ boss }} has come over to look at the little men, who are all lying down with their arms crossed."
            do: [regard boss -1: "you killed the football table"]
          benefit:
            move: gain-ally
            why: "He has always hated chess."
            text: "“Can we do that instead, when it's your turn?” he says, still out of breath. “I've never liked chess. I only said that I did once, to be polite.”"
            do: [regard keith +1: "you taught him table football", flag football-promised]
  lower-ground:
    lead: "Take the lift below the basement, and pull Maureen's file"
    title: "Lower ground"
    question: "Can you see the file before your number is called?"
    place: departures
    mood: danger
    text: "This is Departures, and a machine has given you each a numbered ticket before you can stop it. The newly dead are sitting about in pyjamas and cycling gear, quite calm, and going through the bright doors as their numbers are called. The files are behind the counter. {{ friend }} has 88, and they are on 81."
    features:
      "ticket, tickets, board": "Yours is 4,016,220, which is a comfort."
      "counter, bell": "POSITION CLOSED. It has been since the Flood."
      "man, pyjamas": "A man in striped pyjamas keeps looking your way. His badge says ALAN."
    pressure:
      won swap-numbers: "The clerk has stopped the numbers, and is going along the benches with a list, looking for a no-show. {{ friend }} sits on your coat, to keep you in it."
      else: "They call eighty-seven. “It'll be an admin thing,” says {{ friend }}, standing up, with a peaceful look that you have never seen before. “I'll just go and explain.”"
    close:
      settled: "The lift takes you up, ravenous and full of pins and needles. The strip light in reception is the loveliest thing you ever saw."
      else: "A cleaner notices that you are not on today's list, and puts you out with the recycling. {{ friend }} has to be led out by the hand."
    twists:
      - id: cold-follows
        move: weird-mark
        when: [not settled]
        why: "The living are not meant to wait here."
        text: "You have stood too long in the draught from those doors. From now on, automatic taps do not believe in you, and cats look just to your left."
        do: [snag: "a touch of the departed"]
    actions:
      talk-to-alan:
        label: "Say hello to the man in pyjamas who keeps missing his turn"
        like: [talk to alan, ask the man]
        success: "He is Alan, Maureen's late husband, and has been letting people go ahead of him for six years. “No rush, tell her. And she fell out with {{ deskmate }} for saying the ham at my funeral was dry. Tell them both it was, and I'd have laughed.”"
        do: [fact alans-message: "You have a message from Maureen's Alan, for her and for {{ deskmate }}."]
      find-redelivery:
        label: "Look through the tray marked QUERIES"
        like: [search the tray, look for the envelope]
        roll: real-life
        tags: [study]
        success: "Under Rasputin and a number of cats is a photocopy of the front of Maureen's envelope. Keith has put a question mark on it, and a sad face."
        do: [clue envelope]
        failure: "It is full of deaths, in order of how unfair they were, and you have to stop reading."
        after:
          failure:
            move: lose-time
            why: "You read more of it than you meant to."
            text: "You had got through a good deal first. {{ friend }} finds you sitting on the floor with a stranger's file in your lap, and no idea how long you have been there."
            do: [clock +1]
          cost:
            move: draw-attention
            why: "Anything taken from the tray has to be signed for."
            text: "The tray makes a note of who has been in it. A slip comes out of the side, with your name and the word QUERY, and goes up a tube to Keith's manager."
            do: [regard keith -1: "you got him into trouble by going through his queries"]
          benefit:
            move: buy-time
            why: "The tray is dealt with from the top."
            text: "You put it back at the very bottom, under the cats. Each of those has to be dealt with nine times."
            do: [clock -1]
      swap-numbers:
        label: "Quietly swap your own high number for {{ friend }}'s 88"
        like: [take their ticket, save my friend]
        goal: protect
        roll: weird
        tags: [sacrifice, help]
        stake: "white hair, and no shadow before noon"
        success: "They call 88, and you hold on to the bench while everything in you tries to stand. They call it twice more. Then they mark it as a no-show, and {{ friend }} finds the long number in {{ friend.their }} hand and works it out."
        do: [trust friend you, regard friend +1: "you took {{ friend.their }} place in the queue for the next world"]
        failure: "The numbers swap themselves back. It has been tried before, by nearly everyone who ever loved anybody."
        after:
          failure:
            move: strain-friendship
            why: "{{ friend }} felt the ticket change."
            text: "{{ friend }} felt it go and come back. “Did you just try to die for me? Without asking? I'm not even allowed to buy you a coffee.”"
            do: [regard friend -1: "you tried to die in {{ friend.their }} place, without asking"]
          cost:
            move: weird-mark
            why: "Part of you did stand up."
            text: "Some small part of you did get up and go. You think that it was the part that knew your passwords, and how to whistle."
            do: [snag: "a small part of you gone on ahead"]
          benefit:
            move: gain-ally
            why: "Nobody down here has seen it work before."
            text: "All along the benches, people in pyjamas have turned to look. An old lady starts to clap. Somebody makes a long arm, and passes you a sweet that he had been saving for the journey."
            do: [edge: "the goodwill of the waiting room"]
      act-like-audit:
        label: "Walk behind the counter, carrying a folder"
        like: [get the file, bluff my way in]
        goal: get
        roll: real-life
        tags: [perform, sneak]
        settles: true
        success: "It is the first thing that Maureen ever taught you: nobody stops a person with a folder. You have read what you came for, and put number 88 to the bottom of the pile, before anyone looks up."
        do: [clue the-file]
        failure: "You go to the wrong cabinet and nearly open your own."
        after:
          failure:
            - move: draw-attention
              when: [tried unsign-friend or tried lose-in-tray]
              why: "Keith has had to report that you meddled with the card."
              text: "It sticks, because of a new red tab: MEDDLED WITH A LEAVING CARD, AT OWN DESK, THIS WEEK. A clerk compares you with the photograph, and picks up a telephone."
              do: [snag: "a red tab on your file in Departures"]
            - move: weird-mark
              why: "You saw the outside of the file."
              text: "You shut it at once, but you have seen how thick the file is. You do not know whether that is thick or thin, and you cannot stop measuring things against it."
              do: [snag: "knowing the thickness of your own file"]
          cost:
            - move: owe-a-favour
              why: "A person with a folder gets given things."
              text: "On your way out, a clerk adds a form to your folder. “Pop that back when it's done.” It is an audit of the whole department, since the Flood, and it has your name on it now."
              debt:
                title: "Departures is expecting your audit"
                move: big-bad-meddles
                text: "Departures has not had your audit, and has done its own. It has turned up a card that is badly overdue on your floor, and put a red sticker on it."
                do: [clock +1]
                avert:
                  label: "Fill in the audit for Departures"
                  goal: mend
                  roll: real-life
                  when: [not mood danger]
                  tags: [personal]
                  success: "You put “Broadly satisfactory”, and recommend more chairs. It vanishes from your hand with a small, gratified cough."
                  failure: "Box one asks for the total. You run out of room for noughts."
            - move: weird-mark
              why: "You were too convincing."
              text: "A clerk nods to you, and adds you to the tea rota. It seems that you now partly work here. Your pass has gone cold, and no longer opens the doors upstairs."
              do: [snag: "a pass that belongs to Departures"]
          benefit:
            move: gain-ally
            why: "{{ friend }} saw which number you moved."
            text: "{{ friend }} watched you do it, and holds the door of the lift for you. “You walked just like her,” {{ friend.they }} say{{ friend.s }}. “You did the little cough.”"
            do: [regard friend +1: "you bluffed your way behind Death's counter to save {{ friend.them }}"]
      complain:
        label: "Ring the bell and ask for the manager"
        like: [complain, demand the file]
        goal: sway
        roll: weird
        tags: [occult]
        settles: true
        success: "Something very large and patient turns its attention to you, from above the ceiling tiles. You say that you are not happy. After a moment all the numbers go back ten, and a drawer rolls open."
        do: [clue the-file]
        failure: "You are given a form, and a ticket for handing it in. It is 89."
        after:
          failure:
            move: endanger-someone
            why: "89 is very soon."
            text:
              won swap-numbers: "You have already missed one turn, and the clerk underlines this one. {{ friend }} takes a firmer hold of your coat."
              else: "That is straight after {{ friend }}, who takes your hand, in a sleepy, companionable way, and says that it will be nice to go together."
            do: [snag: "a ticket with a very low number"]
          cost:
            move: draw-attention
            why: "The manager knows your name now."
            text: "“YOUR FEEDBACK IS IMPORTANT TO US,” says everything. “WE WILL DEAL WITH YOU PERSONALLY, WHEN THE TIME COMES.” It seems to be meant as a courtesy."
            do: [fact manager-knows: "Death's manager will be seeing to you personally, one day."]
          benefit:
            move: buy-time
            why: "Everybody has gone back ten."
            text: "It has put everything back, upstairs as well. A cyclist on the next bench says, “Oh!”, and fades out, and somewhere an ambulance crew gets a nice surprise."
            do: [clock -1]
  leaving-do:
    kind: finale
    title: "The leaving do"
    question: "What will you put in the card?"
    place: late_night
    people: [keith, maureen, deskmate]
    mood: tense
    text: "At half past four on Friday, sixty people stand round with plastic cups, and Maureen has her coat on. {{ deskmate }} has come up with the last post and is keeping behind the mail trolley. Keith has brought a cake, and the lift to the next world is waiting with its doors open, full of morning."
    stages:
      - text:
          knows others-unsigning: "Keith's pager goes: head office is tired of waiting, and wants the whole floor. People begin putting down their cups and drifting towards the lift. Only the few who rubbed out their names stay put, holding on to desks."
          else: "Keith's pager goes: head office is tired of waiting, and wants the whole floor. People begin putting down their cups and drifting towards the lift."
        actions:
          keith-break:
            label: "Ask Keith, as a friend, to take his statutory break"
            when: [likes keith]
            goal: sway
            target: keith
            roll: feels
            prepared: {likes keith: "you were kind to him"}
            success: "He has never had one. He puts the pager in the cake, and sits down on a desk, and for twenty minutes nobody dies anywhere."
            failure: "“I'd love to,” says Keith, “but I can't, with all these people dying. I'm the first-aider.”"
            after:
              failure:
                move: endanger-someone
                why: "He takes the first aid seriously."
                text: "He has to go and stand by the lift with the green box, which is no comfort to anybody. {{ friend }} is left to hold back Accounts alone, with a roll of parcel tape."
                do: [regard friend -1: "you chatted to Keith while the office queued for the lift"]
              cost:
                move: endanger-someone
                why: "Head office can see that he has stopped."
                text: "The cake begins to buzz, and does not stop. “That'll be my bonus,” says Keith, watching it walk across the desk. He is trying hard not to mind."
                do: [fact keith-warned: "Keith is in trouble with head office, because of you."]
              benefit:
                move: gain-ally
                why: "He has never had time to look round."
                text: "He takes off his shoes. “Isn't it a nice office?” he says. “I only ever see them emptying.” When he gets the pen out again, he will be in no hurry."
                do: [edge: "Keith in no hurry"]
          hold-the-card:
            label: "Produce the card, and point out that it is still in progress"
            when: [holding the_card]
            goal: protect
            roll: real-life
            prepared: {holding the_card: "you have had the card all week"}
            success: "By the rules of any office, nothing can be escalated while it is “with somebody”. You hold it over your head, smelling of lunchbox, and the drifting stops."
            failure: "“Head office has a scan,” says Keith, unhappily."
            after:
              failure:
                move: lose-gear
                why: "A scan is as good as the card."
                text: "They have had one since Tuesday. The drifting goes on, and the lift takes on a cheerful, filling-up sort of hum. Keith asks if he could have the original back, for the look of the thing."
                do: [lose the_card]
              cost:
                move: lose-gear
                why: "Everybody now knows where the card is."
                text: "“Oh, there it is,” says Keith, and you have to hand it over. He wipes off some yoghurt, and does not say a word about it, which is worse."
                do: [lose the_card, regard keith -1: "you had the card in your lunchbox all week"]
              benefit:
                move: gain-ally
                why: "Maureen taught you that."
                text: "“With somebody,” Maureen repeats, and nods slowly. It took her eleven years to learn that one, and she does not remember teaching it to you."
                do: [regard maureen +1: "you held up Death on a point of procedure"]
          give-speech:
            label: "Tap a cup, and start a speech that nobody can walk out of"
            goal: protect
            roll: feels
            tags: [perform, want-chosen, want-recognised]
            success: "You tell them what Maureen has done for each of them, by name, when they weren't looking. One by one they turn round."
            failure: "A plastic cup makes no noise when it is tapped. Accounts is in the lift before you can find a glass."
            after:
              failure:
                - move: draw-attention
                  when: [tried need-to-think]
                  why: "The whole floor heard that you could not think what to put."
                  text: "“It's the one who still hasn't thought what to put in the card,” somebody says, in the lift. “We'd be here all night.” You have to haul them out by their lanyards."
                  do: [snag: "a floor that has stopped listening to you"]
                - move: endanger-someone
                  why: "Accounts will have to be fetched out."
                  text: "{{ friend }} goes in after them, and brings them out one at a time by their lanyards, and comes back with frost in both eyebrows."
                  do: [regard friend -1: "you hunted for a glass while Accounts walked into the lift"]
              cost:
                move: expose-secret
                why: "Maureen did those things on the quiet."
                text: "Maureen has gone scarlet. She had taken a lot of trouble for nobody to know, and now a man from Legal is weeping on her good coat."
                do: [regard maureen -1: "you told everybody about her good deeds"]
              benefit:
                move: gain-ally
                why: "{{ deskmate }} has one to add."
                text: "When you run out, a voice from behind the trolley says, “And she did my mother's feet.” {{ deskmate }} looks as surprised as anybody."
                do: [regard deskmate +1: "you made the speech that Maureen deserved"]
              complication:
                move: want-obstacle
                why: "You have shown that you will stand up at a leaving do."
                text: "{{ boss }} has noticed that you are willing to stand up at these things, and makes a note. It is not the note that you hoped for. You will be doing all the birthdays."
                do: [fact does-birthdays: "You are now the person who does the office birthdays."]
          block-lift:
            label: "Wedge yourself in the lift doors"
            goal: protect
            roll: weird
            tags: [sacrifice]
            prepared: {knows post-overall: "you are in a post-room overall, and nobody stops the post"}
            stake: "one side of you that will never be warm again"
            success: "Half of you is in the office, and half is somewhere with larks. “Please stand clear,” says the lift, over and over, and you do not."
            failure: "The doors are very gentle. They put you to one side, like a mother with a toddler."
            after:
              failure:
                - move: big-bad-meddles
                  when: [tried lose-in-tray or tried unsign-friend]
                  why: "Head office was warned that you meddle with its paperwork."
                  text: "“Head office had those doors fitted after you meddled with the card,” says Keith. “I did have to report it.” They have tucked you in, too, under somebody's coat."
                  do: [snag: "a strong wish to lie down"]
                - move: weird-mark
                  why: "You have had a breath of the other side."
                  text: "{{ friend }} jams them with a swivel chair instead. But you have had one breath of the air in there, and it is very hard to remember why any of this matters."
                  do: [snag: "a dangerous sense of peace"]
              cost:
                - move: lose-gear
                  cast: {keepsake: [thing, loose]}
                  why: "One of your pockets was on the far side."
                  text: "Your bag was on the side with the larks. When you are pulled out, {{ keepsake }} has gone on ahead, and will be waiting for you."
                  do: [lose keepsake]
                - move: weird-mark
                  why: "One of your ears was on the far side."
                  text: "When at last you are pulled out, one ear has stayed tuned to the larks. People in the office will have to talk to the other one."
                  do: [snag: "an ear full of larks"]
              benefit:
                move: gain-ally
                why: "Maureen has seen you put your foot down."
                text: "“You'll catch your death,” says Maureen, from habit. But she has stopped halfway to you with a cardigan, and is watching you manage without it."
                do: [regard maureen +1: "you stood in the lift doors and would not move"]
      - text: "Maureen and {{ deskmate }}, best friends until a row about ham, have not spoken for six years. They have ended up a yard apart, both reading the fire notice. There may not be another chance."
        actions:
          give-message:
            label: "Give them Alan's message"
            when: [knows alans-message]
            goal: mend
            roll: feels
            prepared: {knows alans-message: "you have it from Alan himself"}
            success: "There is a dreadful silence. “That ham was like carpet,” says Maureen. “It was like underlay,” says {{ deskmate }}, and they are holding each other up."
            do: [flag ham-forgiven]
            failure: "“He never could stay out of things,” they both say, and are annoyed to have agreed."
            after:
              failure:
                move: misunderstanding
                why: "They want to know what you were doing down there."
                text: "Then Maureen asks where exactly you met her late husband, and whether you had a coat on. The quarrel is put aside, intact, while you are dealt with."
                do: [regard maureen -1: "you went down to Departures without telling her"]
              cost:
                move: endanger-someone
                why: "Now she knows that he is waiting."
                text: "Over {{ deskmate }}'s shoulder, Maureen is looking at the lift. “Six years,” she says. “In those pyjamas.” She has taken half a step towards it."
                do: [snag: "Maureen's eye on the lift"]
              benefit:
                move: gain-edge
                why: "They are both laughing too hard to keep anything back."
                text: "They have to share a tissue. For the next few minutes neither of them will be able to keep up a front about anything."
                do: [edge: "two people with their guard down"]
          show-flume:
            label: "Put the log flume up on the big screen"
            when: [holding lunch_photo]
            goal: mend
            roll: real-life
            tags: [tech]
            prepared: {holding lunch_photo: "you have the photograph"}
            success: "There they are, eight feet high, with their mouths open. “I've still got that hat,” says Maureen, not to anyone. “I've still got the bag,” says {{ deskmate }}."
            do: [flag ham-forgiven]
            failure: "The screen would like to install an update."
            after:
              failure:
                move: real-life-intrudes
                why: "The screen shows the last thing that it was given."
                text: "While it does, it shows sixty people the last thing on your laptop. That is a search for “jobs where nobody notices you”. {{ boss }} reads it twice."
                do: [regard boss -1: "you put your job search on the big screen"]
              cost:
                move: expose-secret
                why: "The whole office can see it too."
                text: "Sixty people have now seen {{ deskmate }} in a wet vest, having fun. It will be years before anybody is properly afraid of the post room again."
                do: [regard deskmate -1: "you showed the whole office a photograph of {{ deskmate.them }} in a wet vest"]
              benefit:
                move: gain-ally
                why: "Neither has seen it for years."
                text: "“We could go again,” says {{ deskmate }}. Maureen says that they have pulled it down. But she has moved along the fire notice, until their sleeves touch."
                do: [regard deskmate +1: "you reminded Maureen of their day on the log flume"]
          one-sandwich:
            label: "Hand them one egg sandwich, on one plate"
            goal: mend
            roll: feels
            tags: [help]
            success: "Neither can let it drop. After a time {{ deskmate }} lifts the lid, picks off the cress, and turns that half towards her. Six years go, just like that."
            do: [flag ham-forgiven]
            failure: "They lift the lid. It is ham."
            after:
              failure:
                move: misunderstanding
                why: "Ham is what they fell out over."
                text: "Worse, it is dry, just like the ham that they fell out over. They both look at it, and then at you."
                do: [regard deskmate -1: "you served ham to two people who had fallen out over ham"]
              cost:
                move: strain-friendship
                why: "It was somebody's sandwich."
                text: "It was {{ friend }}'s sandwich, the last on the platter, and had a bite out of the far side. “No, it's lovely,” says {{ friend }}. “I'd only been looking forward to it since Monday.”"
                do: [regard friend -1: "you gave away the last egg sandwich"]
              benefit:
                move: gain-ally
                why: "Maureen notices who has had lunch."
                text: "Maureen chews, and looks at you over the crust. “That was well thought of,” she says. She has never before said so about anything that she did not think of first."
                do: [regard maureen +1: "you mended her oldest friendship with an egg sandwich"]
          lose-temper:
            label: "Tell them both off, in Maureen's own voice"
            goal: sway
            roll: real-life
            tags: [perform]
            success: "You say that you are not angry, you are just surprised, at their age. You have even got the hand on the hip. “Is that what I sound like?” says Maureen. “Exactly,” says {{ deskmate }}, and they are speaking again."
            do: [flag ham-forgiven]
            failure: "They unite just long enough to tell you not to be cheeky."
            after:
              failure:
                - move: misunderstanding
                  when: [tried ask-maureen]
                  why: "Maureen has not forgotten your questions at her desk."
                  text: "“This is the one who was asking about my plans,” Maureen tells the fire notice. “After your desk, I expect,” says {{ deskmate }}. They each take a step away from you."
                  do: [regard maureen -1: "you pried into her plans, and then told her off in public"]
                - move: draw-attention
                  why: "You have been told off by experts."
                  text: "It is done in front of the whole floor, by two experts, taking alternate sentences. You are left about six years old, with the most important thing still to say."
                  do: [snag: "feeling about six years old"]
              cost:
                move: misunderstanding
                why: "Nobody likes to meet their own voice."
                text: "“I don't do the hand,” says Maureen, with her hand on her hip. She takes it off, and does not know where to put it, and blames you."
                do: [regard maureen -1: "you did an impression of her at her own leaving do"]
              benefit:
                move: gain-edge
                why: "The voice works on everybody."
                text: "All round the room, people have stood up straight. Keith has tucked in his shirt. You appear to have the voice now, and could use it again."
                do: [edge: "Maureen's voice"]
      - text: "At five o'clock the card is open on the desk, with the space in it, and Keith is holding out the pen. “Whatever you think's right,” he says. “I mean that. I'm not allowed to know.”"
        actions:
          pass-the-pen:
            label: "Refuse to sign, and ask {{ deskmate }}, who sorts the post, who the card really came for"
            goal: sway
            target: deskmate
            roll: feels
            prepared: {"truth wrong-name, knows whose-card": "you know who changed the name", "truth wrong-name, knows what-unsaid": "you know who has something to own up to"}
            success:
              truth wrong-name: "{{ deskmate }} scratches at the envelope until Maureen's name flakes off. “It's mine. I need an operation, Mo, and I've no next of kin, and I was scared. Yours is the only name I can ever think of.”"
              else: "“It's hers,” says {{ deskmate }}. “She died in March. I wish it was mine.” Maureen gives you a tired smile and starts unbuttoning her coat, ready for Monday. You can read the fire notice through her."
            failure: "{{ deskmate }} looks at the lift, and grips the trolley, and says that the post won't sort itself."
            after:
              failure:
                move: strain-friendship
                why: "You asked in front of everybody."
                text: "The trolley is shaking so that the letters walk off it. Maureen picks them up, and gives you the look that she keeps for people who have been unkind in public."
                do: [regard maureen -1: "you put {{ deskmate }} on the spot in front of everybody"]
              cost:
                move: expose-secret
                why: "It was said in front of the whole floor."
                text: "Sixty people heard that, and {{ deskmate }} has never told them so much as a birthday. Your post is going to be arriving bent for some time."
                do: [regard deskmate -1: "you questioned {{ deskmate.them }} about the card in front of the whole floor"]
              benefit:
                move: gain-ally
                why: "{{ deskmate }} had been waiting for somebody to ask."
                text: "{{ deskmate }} lets go of the trolley, for the first time that afternoon, and holds on to your arm instead. “Somebody had to ask. I'm glad it was somebody with manners.”"
                do: [regard deskmate +2: "you asked about the card when nobody else would"]
          sign-it:
            label: "Tell Maureen that you will manage, and sign"
            goal: mend
            target: maureen
            roll: feels
            prepared: {"truth already-gone, knows what-unsaid": "you know why she has stayed", "truth already-gone, knows whose-card": "you know that she has already died"}
            success:
              truth already-gone: "You tell her where the toner is kept, and who to go to when it is bad, and that you had a proper lunch. She tests you on two of them. Then you write “Thank you for having me”, and your whole name."
              else: "You say it well, and she is proud of you. But with one letter to go, {{ deskmate }} grabs the pen. “Don't! There's nothing wrong with her!” No more can be got out of {{ deskmate.them }}."
            failure: "You get as far as “I'll be”, and your face goes. “There,” says Maureen, reaching into her drawer for a tissue. “How could I leave that?”"
            after:
              failure:
                - move: strain-friendship
                  when: [tried need-to-think]
                  why: "You promised Keith something really good."
                  text: "“You did say that it would be something really good,” Keith whispers. “You've had all week.” He has brought his reading glasses specially, and he puts them away."
                  do: [regard keith -1: "you promised a really good message for the card, and never wrote one"]
                - move: weird-mark
                  why: "You have cried on the card."
                  text: "A tear has landed in the space, and Keith blots it with his tie. It leaves a small grey mark on the card, and a matching one on your cheek, which will not wash off."
                  do: [fact tear-mark: "You have a small grey mark on your cheek, from Maureen's card."]
              cost:
                move: weird-mark
                why: "It is not a pen that leaves a hand as it found it."
                text: "The pen has left a dent in your finger, which will not fill out. You will feel it whenever you sign for anything, all your life, and think of satsumas."
                do: [fact pen-dent: "Keith's pen has left a dent in your finger for good."]
              benefit:
                move: gain-ally
                why: "She has been waiting to hear it."
                text: "Maureen reaches out to straighten your collar, and finds that it is straight. She gives it a pat anyway."
                do: [regard maureen +1: "you told her that you would manage"]
    close:
      truth wrong-name, lost pass-the-pen, wins 2, knows whose-card or knows what-unsaid:
        "But you have held things up so long that Maureen has put on her reading glasses. She picks at the white paint on the envelope, and there is another name under hers. “I need an operation, Mo. I was scared,” says {{ deskmate }}."
      truth already-gone, lost sign-it, wins 2, knows whose-card or knows what-unsaid:
        "But Maureen has watched you cope twice this afternoon, and her hand stops on the drawer. She lets you find your own tissue. “Well, look at that.” You finish the sentence, and sign."
      truth wrong-name, won pass-the-pen: "Keith takes the envelope, and holds it up to the light."
      truth already-gone, won sign-it: "Keith blows on the ink, and hands the card to Maureen."
      else: "The space in the card is still not filled. Keith looks at the clock, and then at his pager."
twists:
  - id: everything-needs-signing
    move: big-bad-meddles
    when: [not finale, not holding the_card]
    tags: [family]
    why: "Keith only needs you to be careless once."
    text: "A message from {{ kin }}: there is a form for you to sign, about the rent, and it has to be today. In the photograph, a corner of Maureen's card is peeping out from under it."
    do: [snag: "not daring to sign anything"]
  - id: work-uncorrected
    move: real-life-intrudes
    when: [not finale]
    why: "Maureen has been too tired to check your work."
    text: "{{ boss }} forwards you your own report, with one question mark. It is the first to go out without Maureen quietly correcting it."
    do: [regard boss -1: "you sent out a report full of mistakes"]
  - id: friend-counts-heads
    move: strain-friendship
    when: [not finale]
    why: "{{ friend }} works on that floor too."
    text: "“I love Maureen,” says {{ friend }}. “But it's her or the whole floor, and I'm on that floor, and you haven't asked me once.”"
    do: [regard friend -1: "you risked the whole floor for Maureen without asking"]
endings:
  - id: next-of-kin
    title: "Next of Kin"
    grade: good
    when: [truth wrong-name, tried pass-the-pen, won pass-the-pen or wins 2, won pass-the-pen or knows whose-card or knows what-unsaid]
    text: "“Tampered with,” says Keith, beaming, and tears the card in half. “That'll have to be reissued. Could be twenty years, with the backlog.” Maureen takes off her coat, hits {{ deskmate }} with it, and asks for the hospital form. Under Next of Kin she puts her own name, in ink. Since nobody is leaving, it is just a cake, and Keith is given the corner piece."
    do: [flag card-settled]
    loose_end: "Head office has noticed that Keith's figures are down."
  - id: all-the-best
    title: "All the Best"
    grade: good
    when: [truth already-gone, tried sign-it, won sign-it or wins 2, won sign-it or knows whose-card or knows what-unsaid]
    text: "Maureen reads every message, and corrects one. “I'd have gone in March, when I died, but you were so new.” {{ deskmate }} walks her to the lift, where her late husband is holding the door, in his pyjamas. On Monday there is a satsuma on your desk, with all the white bits taken off. {{ friend }}, who has juice up both sleeves, denies all knowledge."
    do: [flag card-settled]
    loose_end: "Maureen's handover notes mention something in the stationery cupboard that must be fed."
  - id: carried-forward
    title: "Carried Forward"
    grade: mixed
    when: [wins 2+]
    text: "The card is neither signed nor void, but you have held things up until head office has shut, and Keith can lose it until the end of the tax year. Nobody has to get in the lift. Maureen is at her desk on Monday, with her coat on the back of the chair. You find reasons to ask her things that you already know, and she finds reasons to tell you slowly."
    loose_end: "The card is in Keith's glovebox, and April is coming."
  - id: took-it-herself
    title: "Covering for You"
    grade: bad
    text: "Keith's time is up, and the whole floor starts for the lift. Maureen tuts, takes the pen, and forges your signature. She has been doing it on your timesheets for months. “Somebody rinse my mug,” she says, and the doors close on her alone. On Monday you need a plaster, and open the drawer where she kept a cure for everything, and it is only a drawer."
    do: [kill maureen]
    loose_end: "The signature on Maureen's card is a forgery, and Departures has an audit coming."
