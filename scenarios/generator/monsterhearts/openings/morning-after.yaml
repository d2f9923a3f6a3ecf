title: The Wrong Coat
system: monsterhearts
not_with: [honour-court]
threads:
  coat-night:
    question: "What did you do on the night that you cannot remember?"
    answer:
      won coat-honest, reserved crush: "You walked into {{ words.water }}, and {{ crush }} went in after you. You never do find out why you did it."
      won coat-honest: "{{ crush }} tells you the rest a little at a time. You walked into {{ words.water }} after a dog that nobody else could see, and you came out holding it."
      won coat-buy: "You never get the whole of it. {{ popular }} deleted the only video before you had seen it, and will not say what was on it."
      knows coat-scratches: "Everybody has seen the video but you. The scratches on {{ crush }}'s arm heal into four white lines, exactly as far apart as your fingers."
      knows coat-vision: "You remember black water, and somebody's arms round your ribs, pulling. The rest is on the video, which everybody has seen but you."
      knows coat-barking: "The video shows you in the water, barking. People stop barking at you by spring, except for one boy, who does it softly and with respect."
      else: "The video is forty seconds of splashing in the dark, and {{ words.school }} has six explanations. You pick the one that you can live with."
scenes:
  coat-lot:
    kind: opening
    title: "Monday, before school"
    question: "Who gets to say what happened on Saturday?"
    place: parking_lot
    people: [popular, crush]
    mood: tense
    text: "You remember arriving at Saturday's party, and you remember Sunday, waking with waterweed from {{ words.water }} in your hair and somebody else's coat on. Nothing in between. You are wearing the coat now, and all over the parking lot, conversations stop. {{ popular }}, {{ popular.role }}, waggles a phone at you: there is a video."
    do: [open coat-night]
    features:
      "coat, pockets": "Too long in the arm, and still damp at the seams. It smells like the desk next to yours."
      "car, bonnet, phone": "{{ popular }} sits on a warm bonnet, with one thumb over the play button."
    pressure: "“I've got forty seconds of you on Saturday,” says {{ popular }}. “I thought assembly, on the big screen. Unless you can think of something.” Over by the railings {{ crush }} sneezes, standing in the frost with no coat."
    close:
      settled: "The first bell goes. You walk in with everybody else, and already they are talking about something different."
      else: "The first bell goes. All the way up the steps, phones chime one after another. {{ popular }} has sent everybody the video of your Saturday."
    twists:
      - id: coat-preview
        move: take-a-string
        when: [present popular]
        why: "{{ popular }} has the clip, and you have shown that you care."
        text: "{{ popular }} holds up the phone and plays one second of Saturday, with the sound on. There is a lot of splashing, and a noise that you did not know you could make. “That's the nice part.”"
        do: [string popular you]
    actions:
      coat-pockets:
        label: "Go through the pockets of the coat"
        like: ["search the coat", "whose coat is it"]
        success: "A bus pass, soaked to pulp, with {{ crush }}'s photograph on it. One sleeve is half torn off, as if there had been a struggle."
        do: [fact coat-owner: "The coat is {{ crush }}'s."]
      coat-gaze:
        label: "Put your face in the collar and go back to Saturday"
        like: ["try to remember", "look into the abyss"]
        roll: gaze
        success: "Music, getting further off. Cold to the knees, then the waist, and you so happy. Then two arms round your ribs, and somebody swearing in your ear, all the way back to the bank."
        do: [fact coat-vision: "On Saturday you walked into the water, and somebody pulled you out."]
        tags: [drowning]
        failure: "Saturday is there, with its back to you, and will not turn round. You have been standing in the lot with a coat over your face."
        after:
          failure:
            move: herald-the-abyss
            tags: [drowning]
            why: "You went looking for the water, and it came."
            text: "When you pull the coat down, you cough, and a cupful of cold brown water hits the tarmac. There is a small snail in it. Everybody sees the snail."
            do: [condition you: "waterlogged"]
      coat-brazen:
        label: "Turn up the collar and walk through the stares"
        like: ["stay calm", "act normal"]
        goal: protect
        roll: hold-steady
        success: "You say good morning to the three worst, by name. By the second row of cars, whatever you did has begun to look deliberate."
        do: [regard popular +1: "you walked through the stares as if you had planned it all"]
        failure: "Somebody barks, once, and you spin round. It must be something that you did on Saturday. The whole lot falls about."
        after:
          failure:
            move: turn-it-back
            why: "They have found out what you answer to."
            text: "Now it comes from behind every car, yaps and woofs and one long howl. They all know why it is funny, and you are the only one who does not."
            do: [condition you: "dog", flag coat-barking]
      coat-buy:
        label: "Ask {{ popular }} what it would cost to delete the video"
        like: ["get the video deleted", "make a deal"]
        goal: sway
        target: popular
        roll: manipulate
        settles: true
        success: "You point out that the creature in that video would make a better friend than an enemy. {{ popular }} watches it one last time, with regret, and deletes it."
        do: [regard popular +1: "you would make a better friend than an enemy"]
        failure: "“Oh, I don't want anything,” says {{ popular }}. “I just wanted to watch you offer.”"
        after:
          failure:
            move: off-screen-badness
            why: "It was never for sale."
            text: "{{ popular }} shows you the phone. The camera has been running all through your offer. “That's the sequel.”"
            do: [string popular you: "the film of you pleading"]
          price:
            move: take-a-string
            why: "{{ popular }} wants to ring you one night, and have you come, no questions asked."
            text: "Then {{ popular }} takes your phone, and puts in a number with a ringtone all of its own. “Don't ever let that go to voicemail.”"
            do: [string popular you: "one night, no questions"]
      coat-honest:
        label: "Put the coat round {{ crush }}, and ask what happened"
        like: ["give the coat back", "ask my crush about saturday"]
        goal: sway
        target: crush
        roll: captivate
        prepared: {knows coat-owner: "you know whose it is"}
        settles: true
        success: "{{ crush }} stands there and lets you do up the buttons. “You walked into the water, and I went in after you,” {{ crush.they }} say{{ crush.s }}, and then, much louder, “It was a dare. I dared {{ you.them }}.” Behind you, {{ popular }}'s clip loses most of its value."
        do: [regard crush +1: "you brought the coat back on a cold morning", string crush you: "Saturday night"]
        failure: "{{ crush }} steps back from your hands, so fast that the railings ring. “Keep it,” {{ crush.they }} say{{ crush.s }}. There are scratches all down one arm."
        after:
          failure:
            move: worst-conclusion
            why: "The whole lot has seen the scratches."
            text: "There are four of them, evenly spaced. The people nearest look from the arm to your fingernails, and {{ crush }}, too late, puts it behind {{ crush.their }} back."
            do: [condition you: "dangerous", fact coat-scratches: "You scratched {{ crush }} on Saturday night."]
