title: The Wrong Coat
system: monsterhearts
not_with: [honour-court]
threads:
  coat-night:
    question: "What did you do on the night that you cannot remember?"
    answer:
      won coat-honest: "{{ crush }} tells you the rest a little at a time. You walked into {{ words.water }} after a dog that nobody else could see, and you came out holding it."
      won coat-buy: "{{ popular }} deleted the clip while you watched. You never saw it, and some nights you would pay double to."
      knows coat-vision: "You have the one scrap: black water, and somebody's arms round your ribs, pulling. You have never asked to be told the rest."
      else: "There are six versions of that night going round {{ words.school }}. You have picked the one that you can live with."
scenes:
  coat-lot:
    kind: opening
    title: "Monday, before school"
    question: "Who gets to say what happened on Saturday?"
    place: parking_lot
    people: [popular, crush]
    mood: tense
    text: "You remember arriving at Saturday's party, and you remember Sunday, waking with weed from {{ words.water }} in your hair and somebody else's coat on. You are wearing it now. All over the lot, conversations stop. {{ popular }}, {{ popular.role }}, pats the bonnet of a car for you to come and sit."
    do: [open coat-night]
    features:
      "coat, pockets": "Too long in the arm, and still damp at the seams. It smells like the desk next to yours."
      "car, bonnet, phone": "{{ popular }}'s phone lies face down on the warm metal, with one finger on it."
    pressure: "“Forty seconds, I've got,” says {{ popular }}. “I thought assembly, on the big screen. Unless you can think of something.” Over by the railings {{ crush }} sneezes, in a T-shirt, in the frost."
    close:
      settled: "The first bell goes. You walk in with everybody else, and the doors do not know the difference."
      else: "The first bell goes. All the way up the steps, phones chime one after another, like a wave going up a beach."
    twists:
      - id: coat-preview
        move: take-a-string
        when: [present popular]
        why: "{{ popular }} has the clip, and you have shown that you care."
        text: "{{ popular }} turns the phone over for one second, with the sound on. There is a lot of splashing, and a noise that you did not know you could make. “That's the nice part.”"
        do: [string popular you]
    actions:
      coat-pockets:
        label: "Go through the pockets of the coat"
        like: ["search the coat", "whose coat is it"]
        success: "A bus pass, pulped, with the photograph still good. It belongs to {{ crush }}. One pocket is torn right off, as if somebody had been hanging on to something that was pulling away."
        do: [fact coat-owner: "The coat is {{ crush }}'s."]
      coat-gaze:
        label: "Put your face in the collar and go back to Saturday"
        like: ["try to remember", "look into the abyss"]
        roll: gaze
        success: "Music, getting further off. Cold to the knees, then the waist, and you so happy. Then two arms round your ribs, and somebody swearing in your ear, all the way back to the bank."
        do: [fact coat-vision: "On Saturday you walked into the water, and somebody pulled you out."]
        tags: [drowning]
        failure: "Saturday is there, with its back to you, and will not turn round. You have been standing in the lot with a coat over your face."
      coat-brazen:
        label: "Turn up the collar and walk through the stares"
        like: ["stay calm", "act normal"]
        goal: protect
        roll: hold-steady
        success: "You say good morning to the three worst, by name. By the second row of cars, whatever you did has begun to look deliberate."
        do: [regard popular +1: "you wore it well"]
        failure: "Somebody barks, once, and you spin round. It seems to have been the right noise. The whole lot falls about."
      coat-buy:
        label: "Ask {{ popular }} what the forty seconds would cost"
        like: ["get the video deleted", "make a deal"]
        goal: sway
        target: popular
        roll: manipulate
        settles: true
        success: "You suggest that a person who can do that might be more use as a friend. {{ popular }} watches it one last time, with regret, and lets you see the little bin swallow it."
        do: [regard popular +1: "you made a good offer"]
        failure: "“Oh, I don't want anything,” says {{ popular }}. “I just wanted to watch you offer.”"
      coat-honest:
        label: "Put the coat round {{ crush }}, and ask what happened"
        like: ["give the coat back", "ask my crush about saturday"]
        goal: sway
        target: crush
        roll: captivate
        prepared: {knows coat-owner: "you know whose it is"}
        settles: true
        success: "{{ crush }} stands there and lets you do up the buttons. “I went in after you,” {{ crush.they }} say{{ crush.s }}, and then, much louder, “It was a dare. I dared {{ you.them }}.” Behind you, {{ popular }}'s clip loses most of its value."
        do: [regard crush +1: "you brought the coat back", string crush you: "Saturday night"]
        failure: "{{ crush }} steps back from your hands, so fast that the railings ring. “Keep it,” {{ crush.they }} say{{ crush.s }}. There are scratches all down one arm."
