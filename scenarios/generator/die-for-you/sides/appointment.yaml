title: Just Routine
system: die-for-you
tags: [family, illness]
not_with: [the-substitute]
threads:
  appointment-letter:
    question: "What is {{ kin }} not telling you?"
    answer:
      won appointment-hand or won appointment-drive, knows appointment-proud: "It is a heart valve, and it can be fixed, because you got {{ kin }} to the hospital in time. {{ kin.they }} tell{{ kin.s }} it as a story about how you fussed. One evening you are told “Proud”, and hear it being ticked off the list."
      won appointment-hand or won appointment-drive: "It is a heart valve, and it can be fixed, because you got {{ kin }} to the hospital in time. {{ kin.they }} tell{{ kin.s }} it as a story about how you fussed."
      played appointment-lay-by: "It is {{ kin.their }} heart. {{ kin }} has made another appointment, and put it on the calendar in pencil. You have gone over it in pen."
      won appointment-ask or won appointment-rebook: "It is {{ kin.their }} heart. {{ kin }} is going to have it looked at, and you are going too. It is referred to as “our outing”."
      knows appointment-heart: "It is {{ kin.their }} heart, and {{ kin }} will not discuss it. {{ kin.they }} take{{ kin.s }} the stairs in two goes now. You will ask again."
      else: "You still do not know. The hospital letter has gone from the coat pocket. {{ kin }} takes the stairs in two goes now. You will ask again."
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
    text: "{{ kin }} has not criticised anything all day, and is showing you the stopcock, “in case I'm ever not here”. {{ friend }} nudges you. A hospital letter is sticking out of {{ kin }}'s coat pocket, and it says THIRD REMINDER."
    do: [open appointment-letter]
    features:
      "letter, coat, pocket": "It has been folded very small, and unfolded, many times."
      stopcock: "It has a new label on it. So, now that you look, has the fuse box."
    pressure: "{{ kin }} straightens up, and has to hold on to something for a moment. “Admiring the wall,” {{ kin.they }} say{{ kin.s }}. “Well. I mustn't keep you.”"
    close:
      settled: "Later, {{ kin }} tells you that your hair needs cutting. Things are getting back to normal."
      else: "The coat is buttoned over the letter. But {{ friend }} saw the date of the appointment, and offers to drive."
    twists:
      - id: appointment-turned-round
        move: real-life-intrudes
        when: [attempt side, not settled]
        why: "{{ kin }} defends by attacking."
        text: "“Since we're prying,” says {{ kin }}, “where have you been every night this week?” You have no answer that can be given, and {{ kin.they }} know{{ kin.s }} a draw when {{ kin.they }} see{{ kin.s }} one."
        do: ["regard kin -1: you would not say where you had been all week"]
      - id: appointment-sworn
        move: owe-a-favour
        when: [attempt side, not settled]
        why: "{{ kin }} does not want it talked about."
        text: "{{ kin }} takes {{ friend }} aside, and makes {{ friend.them }} swear to say nothing to anyone about anything. It is done with a tin of shortbread. {{ friend }} hates being put in the middle."
        do: ["regard friend -1: you let {{ kin }} swear {{ friend.them }} to secrecy"]
    actions:
      appointment-read:
        label: "Read the letter while {{ friend }} asks about the stopcock"
        like: [take the letter, sneak a look]
        roll: real-life
        tags: [personal, side, sneak]
        success: "Cardiology. Two appointments missed, and a last one offered this week. On the back {{ kin }} has started a list headed Things To Show, and the stopcock is fourth."
        do: ["fact appointment-heart: {{ kin }} has missed two appointments about {{ kin.their }} heart."]
        failure: "“That is my coat,” says {{ kin }}, from under the sink."
        after:
          failure:
            move: strain-friendship
            why: "{{ friend }} was the decoy."
            text: "{{ kin }} backs out, and tells {{ friend }} that there had been something suspicious about such an interest in plumbing. {{ friend }} had honestly been getting quite keen."
            do: [regard friend -1: "you used {{ friend.them }} as a decoy at the stopcock"]
          cost:
            move: expose-secret
            why: "You could not get it folded small enough again."
            text: "The letter will not fold as small as it was. {{ kin }} feels the difference through the pocket, and looks at you, and goes on about washers."
            do: [regard kin -1: "you read a private letter from the hospital"]
          benefit:
            move: gain-edge
            why: "The list goes on over the page."
            text: "Last on the list, after Boiler, is “Say proud”. It is the only item with a question mark. You slide the letter back."
            do: [fact appointment-proud: "The last thing on {{ kin }}'s list is “Say proud”."]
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
        do: ["regard kin +1: you took over the kettle without making a fuss"]
        failure: "“I am not an invalid,” says {{ kin }}, much too quickly, and takes the kettle off you."
        after:
          failure:
            move: endanger-someone
            why: "A full kettle is heavy, and {{ kin }} has a point to make."
            text: "{{ kin }} fills it to the top, to show you, and cannot hold it steady. You get a hand underneath just in time, and it is your sleeve that takes the water."
            do: [snag: "a sleeve wet to the shoulder"]
          cost:
            move: lose-time
            why: "Once down, {{ kin }} is in no hurry to get up."
            text: "{{ kin }} drops off in the chair, between sips, holding your cuff. It is an hour before {{ kin.they }} wake{{ kin.s }} and claim{{ kin.s }} to have been thinking, and you have not moved."
            do: [clock +1]
          benefit:
            move: gain-gear
            why: "{{ kin }} has a tin for important visitors."
            text: "You are told to get down the good biscuits, which have been kept for an occasion for eleven years. “Put some in your pocket,” says {{ kin }}. “They won't keep for ever.”"
            do: [item: "a packet of the good biscuits"]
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
        do: ["regard kin +1: you offered to come to the hospital", flag appointment-agreed]
        failure: "“The letter? It's about my feet,” says {{ kin }}, who has never lied to you before and has no technique."
        after:
          failure:
            move: misunderstanding
            why: "A lie about feet has to be kept up."
            text: "To support the story, {{ kin }} begins to limp, and changes legs at the door. You say which leg it was before. It is not forgiven quickly."
            do: [regard kin -1: "you pointed out that the limp had changed legs"]
          cost:
            move: owe-a-favour
            why: "{{ kin }} has one condition."
            text: "There is a condition: it goes no further than this room. If asked, you are both going to look at curtains. You are made to practise saying it until it sounds dull."
            do: [snag: "a story about curtains to keep up"]
          benefit:
            move: gain-edge
            why: "{{ kin }} has been alone with it for months."
            text: "{{ kin }} takes out the letter and hands it over, for you to look after. Without it {{ kin.they }} sit{{ kin.s }} about an inch higher."
            do: [item: "the hospital letter"]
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
        after:
          failure:
            move: raise-stakes
            why: "The hospital has noted the call."
            text: "A text arrives for {{ kin }}: the hospital is sorry to have missed the call, and there will be no fourth reminder. “Now you've got them interested,” {{ kin.they }} say{{ kin.s }}."
            do: [regard kin -1: "you rang the hospital without asking"]
          cost:
            move: real-life-intrudes
            why: "You gave them your own number."
            text: "You have given the hospital your own number. It starts at once to send reminders, surveys and advice about salt, each with a loud ping."
            do: [snag: "a phone that keeps pinging"]
          benefit:
            move: gain-ally
            why: "{{ friend }} had never heard you do the voice."
            text: "{{ friend }} has had to go and laugh into a towel, and comes back asking to be brought along. “I want to be there when they meet the real one.”"
            do: [regard friend +1: "you did {{ kin }}'s voice for the hospital"]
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
      knows appointment-agreed: "{{ friend }} is driving, and {{ kin }} has dressed as if for a wedding. Four miles from the hospital {{ kin.they }} ask{{ kin.s }} to stop at {{ here }}, and get{{ kin.s }} out, and will not get back in."
      else: "{{ friend }} is driving, and you have told {{ kin }} that it is a trip to a garden centre. At {{ here }} {{ kin.they }} see{{ kin.s }} the sign for the hospital, and get{{ kin.s }} out."
    features:
      "bag, sandwiches": "{{ kin }} has packed for a stay of some months, and made sandwiches for you."
    pressure:
      won appointment-ring: "Even with the extra time, the appointment is in twelve minutes. “We've as good as missed it,” says {{ kin }}, brightening. “What a shame. And it's turned out so nice.”"
      else: "The appointment is in twelve minutes. “We've as good as missed it,” says {{ kin }}, brightening. “What a shame. And it's turned out so nice.”"
    close:
      settled, knows appointment-reception: "Philomena has the chair ready. You wait two hours under a poster about salt. {{ kin }} comes out with a leaflet and a date, complaining about the doctor's shoes."
      settled: "You wait two hours under a poster about salt. {{ kin }} comes out with a leaflet and a date, complaining about the doctor's shoes."
      else: "The appointment goes by while you all eat {{ kin }}'s sandwiches. Back home, {{ kin.they }} say{{ kin.s }}, “Next time, don't stop when I tell you to.”"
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
        do: ["regard friend -1: you called the driver stupid, on the way to the hospital"]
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
        success: "You leave out the parts that nobody would believe. {{ kin }} asks what you did, and you say that you went in anyway. In return you are told something, gruffly, that nobody in the family knows."
        do: [expose kin you]
        failure: "You have hardly begun before {{ kin }} is telling you what you should have done, and looking much better for it, and no nearer the car."
        after:
          failure:
            - move: expose-secret
              why: "You gave {{ kin }} something else to worry about."
              text: "{{ kin }} wants to know who else was involved, and turns on {{ friend }} through the car window. {{ friend }} is told off for ten minutes for letting you get into such a state."
              do: [regard friend -1: "your story got {{ friend.them }} told off at the roadside"]
            - move: strain-friendship
              when: [tried appointment-read]
              why: "You went for the letter in the coat pocket."
              text: "“And I don't take lessons in courage from people who go through my coat.” {{ kin }} moves further along the verge."
              do: [regard kin -1: "you went through a coat pocket, and then gave advice"]
          cost:
            move: real-life-intrudes
            why: "{{ kin }} was listening to your half too."
            text: "“And this was at night?” says {{ kin }}, who has been going back over your half. You are to ring every evening from now on, and say where you are."
            do: [snag: "a promise to ring {{ kin }} every evening"]
          benefit:
            move: gain-edge
            why: "{{ kin }} has taken your point."
            text: "“Went in anyway,” says {{ kin }}, trying it over. “You didn't get that from nowhere, you know.” It is the nearest thing to a medal that the family awards."
            do: [edge: "knowing where you get your nerve from"]
      appointment-ring:
        label: "Ring ahead and beg for another ten minutes"
        like: [call the hospital]
        goal: get
        roll: real-life
        tags: [personal, side, charm]
        success: "“Have they made you pull over?” says the receptionist. “They all do that. I'll put you after the next one.”"
        do: [flag appointment-slack]
        failure: "You are played some Vivaldi."
        after:
          failure:
            move: misunderstanding
            why: "The phone was on speaker."
            text: "{{ kin }} can hear it from the verge, and remarks that it would do nicely for the funeral. You say something sharp. The Vivaldi carries on, being Spring."
            do: [regard kin -1: "you snapped, on the way to the hospital"]
          cost:
            move: expose-secret
            why: "{{ kin }} has excellent hearing."
            text: "To get that, you had to describe {{ kin }} as elderly and confused. “Confused,” says {{ kin }}, from twenty feet away, with {{ kin.their }} back to you."
            do: [regard kin -1: "you told a receptionist that {{ kin }} was confused"]
          benefit:
            move: gain-edge
            why: "The receptionist has seen it all."
            text: "She adds that hers sat in the car park for three hours, and is now doing salsa. “Ask for Philomena when you get here. I'll have a chair ready.”"
            do: [fact appointment-reception: "Philomena on reception is looking out for {{ kin }}."]
      appointment-hand:
        label: "Hold out your hand, as if to help {{ kin }} across a road"
        like: [take their hand, reassure them]
        goal: sway
        target: kin
        roll: feels
        tags: [personal, side]
        prepared: {knows appointment-stood: "you have waited", knows-secret you kin: "you have been told the family secret"}
        settles: true
        success: "{{ kin }} looks at it. “Those nails,” {{ kin.they }} say{{ kin.s }}, and take{{ kin.s }} it, and {{ kin.do }} not let go for four miles, although it makes the seat belt difficult."
        do: ["regard kin +2: you held hands all the way to the hospital", tag kin made-up]
        failure: "{{ kin }} puts a sandwich in it."
        after:
          failure:
            - move: lose-time
              why: "Nobody can be hurried through a packed lunch."
              text: "It is egg. By the time that you have found somewhere to put it, {{ kin }} has unpacked the flask and the napkins, and the appointment has gone to somebody else."
              do: [clock +1]
            - move: misunderstanding
              when: [lost appointment-ask]
              why: "You let the story about feet stand."
              text: "“I don't need helping. I told you, it's my feet.” You did not get past that story at home, and {{ kin }} now limps off along the verge to prove it."
              do: [regard kin -1: "you would not believe that it was only feet"]
          cost:
            move: endanger-someone
            why: "{{ kin }} is more frightened than you knew."
            text: "{{ kin }} has a grip like a pipe wrench, and tightens it at every sign with an H on. By the hospital doors you cannot feel three of your fingers."
            do: [snag: "three numb fingers"]
          benefit:
            move: gain-ally
            why: "{{ friend }} can see you both in the mirror."
            text: "{{ friend }} drives as if carrying soup, and turns the mirror so as not to see. In the car park {{ kin }} calls {{ friend.them }} by the right name, for the first time ever."
            do: [regard friend +1: "you let {{ friend.them }} be family for the hospital run"]
      appointment-drive:
        label: "Take the wheel, and announce a route that {{ kin }} will have to correct"
        like: [drive, trick them into the car]
        goal: reach
        roll: real-life
        tags: [personal, side, drive]
        prepared: {knows appointment-slack: "they are holding the slot"}
        settles: true
        success: "You say that you will go by the high street. “At this hour?” {{ kin }} is in the car before {{ kin.they }} know{{ kin.s }} it, and directs you all the way to the door."
        do: ["regard kin +1: you got {{ kin.them }} to the hospital, by {{ kin.their }} own route", tag kin made-up]
        failure: "You say that you will go by the high street. “Whatever you think best,” says {{ kin }}, who has never said such a thing before."
        after:
          failure:
            - move: strain-friendship
              why: "You had taken the keys, and went nowhere."
              text: "You sit with the engine running and the door open, and {{ kin }} stays on the verge. At last {{ friend }} reaches over and turns it off. That was the petrol for the week."
              do: [regard friend -1: "you ran the tank down at the roadside, going nowhere"]
            - move: misunderstanding
              when: [tried appointment-tour]
              why: "You let {{ kin }} hand everything over to you."
              text: "“I showed you the stopcock and the meter,” {{ kin }} adds. “You can manage without me now.” You sat through that tour so nicely that {{ kin.they }} believe{{ kin.s }} it."
              do: [snag: "{{ kin }} feeling no longer needed"]
          cost:
            move: owe-a-favour
            why: "{{ kin }} directed you into the ambulance bay."
            text: "{{ kin }} also directs you where to park, which turns out to be for ambulances. The ticket is made out to {{ friend }}, who only came to help."
            do: [regard friend -1: "you got {{ friend.them }} a ticket for parking in the ambulance bay"]
          benefit:
            move: gain-edge
            why: "{{ kin }} really does know the roads."
            text: "The way goes behind the gasworks and through a builder's yard, and saves nine minutes. {{ kin }} has been keeping it from the rest of {{ words.town }} for years."
            do: [edge: "{{ kin }}'s short cut across town"]
