title: Just Routine
system: die-for-you
tags: [family, illness]
threads:
  appointment-letter:
    question: "What is {{ kin }} not telling you?"
    answer:
      won appointment-hand or won appointment-drive: "It is a valve, and it can be fixed, and it was caught in time because somebody made {{ kin }} go. {{ kin.they }} tell{{ kin.s }} it as a story about your driving."
      played appointment-lay-by: "{{ kin }} has made another appointment, and has put it on the calendar where you can see it, in pencil. You have gone over it in pen."
      won appointment-ask or won appointment-rebook: "{{ kin }} is going to have it looked at, and you are going too. It is referred to as “our outing”."
      else: "The letter has gone from behind the clock, or wherever it lives now. {{ kin }} takes the stairs in two goes, and you have started to count. You will ask again."
scenes:
  appointment-found:
    kind: personal
    lead: "Look in on {{ kin }}, who has been oddly nice"
    title: "It's nothing"
    question: "Can you get {{ kin }} to admit that something is wrong?"
    place: home
    people: [kin]
    mood: quiet
    tags: [family, illness]
    text: "{{ kin }} has not criticised anything since you came in, and is showing you where the stopcock is. While {{ kin.their }} back is turned, {{ friend }} nudges you. There is a hospital letter in {{ kin.their }} coat pocket, and the part that shows says THIRD REMINDER."
    do: [open appointment-letter]
    features:
      "letter, coat, pocket": "It has been folded very small, and unfolded, many times."
      stopcock: "It has a new label on it. So, now that you look, has the fuse box."
    pressure: "{{ kin }} straightens up, and has to hold on to something for a moment. “Admiring the wall,” {{ kin.they }} say{{ kin.s }}. “Well. I mustn't keep you.”"
    close:
      settled: "Later, {{ kin }} tells you that your hair needs cutting. You have never been so glad to hear it."
      else: "The coat is buttoned over the letter. But {{ friend }} got the date off it, and can get the car."
    twists:
      - id: appointment-turned-round
        move: real-life-intrudes
        when: [attempt side, not settled]
        why: "{{ kin }} defends by attacking."
        text: "“Since we're prying,” says {{ kin }}, “where have you been every night this week?” You have no answer that can be given, and {{ kin.they }} know{{ kin.s }} a draw when {{ kin.they }} see{{ kin.s }} one."
        do: ["regard kin -1: you had secrets of your own"]
      - id: appointment-sworn
        move: owe-a-favour
        when: [attempt side, not settled]
        why: "{{ kin }} does not want it talked about."
        text: "{{ kin }} takes {{ friend }} aside, and makes {{ friend.them }} swear to say nothing to anyone about anything. It is done with a tin of shortbread. {{ friend }} hates being put in the middle."
        do: ["regard friend -1: your family handed out oaths"]
    actions:
      appointment-read:
        label: "Read the letter while {{ friend }} asks about the stopcock"
        like: [take the letter, sneak a look]
        roll: real-life
        tags: [personal, side, sneak]
        success: "Cardiology. Two appointments missed, and a last one offered this week. On the back {{ kin }} has started a list headed Things To Show, and the stopcock is fourth."
        do: ["fact appointment-heart: {{ kin }} has missed two appointments about {{ kin.their }} heart."]
        failure: "“That is my coat,” says {{ kin }}, from inside the cupboard."
      appointment-tour:
        label: "Let {{ kin }} finish showing you things"
        like: [listen, go along with it]
        success: "You are shown the meter, the spare key and how to tell when a chicken is done. It is everything that {{ kin }} knows, and it takes eleven minutes. “There,” {{ kin.they }} say{{ kin.s }}."
        do: [flag appointment-patient, "regard kin +1: you paid attention to the stopcock"]
      appointment-tea:
        label: "Make {{ kin }} sit down, and make the tea yourself"
        like: [make tea, look after them]
        goal: mend
        target: kin
        roll: feels
        tags: [personal, side]
        success: "You do it wrong in three ways, and {{ kin }} drinks it without naming any of them. {{ kin.their }} hand is not quite steady on the cup."
        do: ["regard kin +1: you made the tea"]
        failure: "“I am not an invalid,” says {{ kin }}, much too quickly, and takes the kettle off you."
      appointment-ask:
        label: "Ask {{ kin }} straight out, and say that you are frightened"
        like: [ask about the letter, confront them]
        goal: sway
        target: kin
        roll: feels
        tags: [personal, side]
        prepared: {knows appointment-heart: "you know what the letter says", knows appointment-patient: "you have seen what the tour was for"}
        settles: true
        success: "“It's a sort of flutter,” says {{ kin }} at last. “If I go, they'll find something.” You say that you will come too. “You'd only get in the way,” {{ kin.they }} say{{ kin.s }}. “Ten o'clock.”"
        do: ["regard kin +1: you asked, and offered to come", flag appointment-agreed]
        failure: "“It's about my feet,” says {{ kin }}, who has never lied to you before and has no technique."
      appointment-rebook:
        label: "Ring the hospital, as {{ kin }}, and confirm the appointment"
        like: [book the appointment, phone the hospital]
        goal: get
        roll: real-life
        tags: [personal, side, perform]
        settles: true
        success: "You have been doing the voice for years. {{ kin }} listens from the doorway to the whole call, and says only, “I don't sniff like that.” And then, “What time?”"
        do: [flag appointment-agreed]
        failure: "You are ninth in the queue. You have got to second when {{ kin }} reaches over and presses the button."
  appointment-lay-by:
    kind: personal
    lead: "Take {{ kin }} to the hospital"
    when: [played appointment-found]
    title: "Four miles short"
    question: "Can you get {{ kin }} the rest of the way?"
    place: road
    people: [kin]
    mood: quiet
    tags: [family, illness]
    text:
      knows appointment-agreed: "{{ kin }} has dressed for it as if for a wedding. Four miles from the hospital {{ kin.they }} ask{{ kin.s }} to stop at {{ here }}, and get{{ kin.s }} out, and will not get back in. {{ friend }} turns off the engine."
      else: "You told {{ kin }} that it was a trip to a garden centre. At {{ here }} {{ kin.they }} see{{ kin.s }} the sign with the H on it, and get{{ kin.s }} out of the car. {{ friend }} turns off the engine."
    features:
      "bag, sandwiches": "{{ kin }} has packed for a stay of some months, and made sandwiches for you."
    pressure: "The appointment is in twelve minutes. “We've as good as missed it,” says {{ kin }}, brightening. “What a shame. And it's turned out so nice.”"
    close:
      settled: "You wait two hours under a poster about salt. {{ kin }} comes out with a leaflet and a date, complaining about the doctor's shoes."
      else: "You all eat the sandwiches, facing the front. At the door {{ kin }} says, “Next time, don't stop when I tell you to.”"
    twists:
      - id: appointment-the-will
        move: lose-gear
        cast: {gear: [thing, loose]}
        when: [attempt side, not settled]
        why: "{{ kin }} needs something to hold."
        text: "{{ kin }} has got hold of {{ gear }}, and is cleaning it with a handkerchief, over and over. You are not going to get that back today."
        do: [give gear kin]
      - id: appointment-snap
        move: strain-friendship
        when: [attempt side, not settled]
        why: "Everybody is frightened, and {{ friend }} is not family."
        text: "{{ friend }} says that it is probably nothing. You and {{ kin }} turn round together and tell {{ friend.them }} not to be stupid, in the same voice."
        do: ["regard friend -1: you both turned on the driver"]
    actions:
      appointment-stand:
        label: "Go and stand next to {{ kin }}, and say nothing"
        like: [wait with them, keep them company]
        success: "Eleven cars go by. “I'm supposed to be the one who does this for you,” says {{ kin }}. “I don't know where to put my hands.”"
        do: [flag appointment-stood]
      appointment-trade:
        label: "Tell {{ kin }} about something that frightened you this week"
        like: [open up, share my fear]
        goal: sway
        target: kin
        roll: feels
        tags: [personal, side]
        success: "You leave out the parts that would need another hospital. {{ kin }} asks what you did, and you say that you went in anyway. In return you are told something, gruffly, that nobody in the family knows."
        do: [expose kin you]
        failure: "You have hardly begun before {{ kin }} is telling you what you should have done, and looking much better for it, and no nearer the car."
      appointment-ring:
        label: "Ring ahead and beg for another ten minutes"
        like: [call the hospital]
        goal: get
        roll: real-life
        tags: [personal, side, charm]
        success: "“Have they made you pull over?” says the receptionist. “They all do that. I'll put you after the next one.”"
        do: [flag appointment-slack]
        failure: "You are played some Vivaldi."
      appointment-hand:
        label: "Hold out your hand, as {{ kin }} used to at kerbs"
        like: [take their hand, reassure them]
        goal: sway
        target: kin
        roll: feels
        tags: [personal, side]
        prepared: {knows appointment-stood: "you have waited", knows-secret you kin: "you have been told the family secret"}
        settles: true
        success: "{{ kin }} looks at it. “Those nails,” {{ kin.they }} say{{ kin.s }}, and take{{ kin.s }} it, and {{ kin.do }} not let go for four miles, although it makes the seat belt difficult."
        do: ["regard kin +2: you held out your hand"]
        failure: "{{ kin }} puts a sandwich in it."
      appointment-drive:
        label: "Take the wheel, and announce a route that {{ kin }} will have to correct"
        like: [drive, trick them into the car]
        goal: reach
        roll: real-life
        tags: [personal, side, drive]
        prepared: {knows appointment-slack: "they are holding the slot"}
        settles: true
        success: "You say that you will go by the ring road. “At this hour?” {{ kin }} is in the car before {{ kin.they }} know{{ kin.s }} it, and directs you all the way to the door."
        do: ["regard kin +1: you needed directions"]
        failure: "You say that you will go by the ring road. “Whatever you think best,” says {{ kin }}, and that frightens you more than the letter."
