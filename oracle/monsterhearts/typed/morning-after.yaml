coat-lot:
  like:
    coat-pockets: ["I dig in the pockets for a clue", "check for a name tag", "I try to find out who this coat belongs to", "I pat the coat down for a wallet or ID", "turn out the pockets", "I feel around inside the lining"]
    coat-gaze: ["I shut my eyes and force the memory back", "gaze into the abyss", "I breathe in the smell of the coat and let the night return", "what did I do on Saturday? I reach for it", "I sniff the collar and try for a vision", "I ask the darkness what happened after the party"]
    coat-brazen: ["I hold my head high and keep walking", "ignore them all", "I stroll across the lot as if nothing happened", "“Morning, everyone. Lovely day.”", "I stare back at them and smile", "“Take a picture, it lasts longer.” I walk on"]
    coat-buy: ["“What do you want for it, {{ popular }}?”", "bargain with {{ popular }}", "“Delete it and I'll owe you a favour.”", "I persuade {{ popular }} to wipe the clip", "“You don't want me as an enemy. Get rid of it.”", "“Name your price.”"]
    coat-honest: ["I take off the coat and wrap it round {{ crush }}", "“I think this is yours. What happened on Saturday?”", "return the coat", "I go over to the railings and ask {{ crush }} what I did", "“You're freezing, {{ crush }}. Here. Were you with me that night?”", "“{{ crush }}, I don't remember anything. Please tell me.”"]
  unlisted:
    coat-grab-phone:
      label: "Go for {{ popular }}'s phone"
      goal: get
      roll: hold-steady
      like: ["I snatch the phone", "knock it out of {{ popular }}'s hand", "I try to smash the phone", "I lunge and wrestle it away"]
      success: "You have {{ popular }}'s wrist before {{ popular.they }} see{{ popular.s }} you move. The phone drops into the other hand, unharmed, but the smile takes longer to catch. “All right. Let's talk terms.”"
      do: [edge: "the fright that you gave {{ popular }}"]
      failure: "The sleeve is too long. You flap {{ popular }} across the knee with six inches of damp cuff."
      after:
        failure: {move: take-a-string, why: "You have shown what the video is worth.", text: "“And you haven't even seen it,” says {{ popular }}. “The price has just gone up.”", do: [string popular you: "your grab for the phone"]}
    coat-ask-see:
      label: "Ask to see the video"
      target: popular
      like: ["“Show me.”", "“What's on the video?”", "I ask {{ popular }} to play it for me", "“What did I do, {{ popular }}?”", "try to see the screen"]
      success: "{{ popular }} tilts the screen away. “And spoil it? It's dark, it's wet, and you're the star. You really don't remember? Oh, that's so much better.”"
    coat-ask-who-saw:
      label: "Ask who else has seen it"
      target: popular
      like: ["“Who else has seen it?”", "“Are there copies?”", "ask whether it has been posted", "“Who filmed it?”"]
      success: "“I took it, and it's the only one. They've all just heard things.” {{ popular }} pats the phone. “It's no use to me once everybody has it.”"
    coat-dare:
      label: "Call {{ popular }}'s bluff"
      target: popular
      goal: protect
      like: ["“Go ahead, post it. I don't care.”", "“Play it in assembly, then.”", "I tell {{ popular }} that I won't be blackmailed", "“You're bluffing. There's no video.”"]
      success: "“That's very brave, from somebody who doesn't know what's on it.” {{ popular }}'s thumb circles the button. “I'll give you until the bell to be less brave.”"
    coat-ask-hurt:
      label: "Ask whether you hurt anybody"
      target: popular
      like: ["“Did I hurt anyone?”", "“How bad is it?”", "ask if everybody got home safe", "“Was anybody else with me?”"]
      success: "“Everybody's turned up to school,” says {{ popular }}, “if that's what you mean.” {{ popular.their }} eyes go to the railings and back."
    coat-ask-party:
      label: "Ask about the party"
      target: popular
      like: ["“Was I drunk?”", "“Did somebody spike my drink?”", "ask when I left the party", "“How did I end up in the water?”"]
      success: "“You had half a lemonade. Then you put it down, said ‘Coming,’ to nobody, and went out of the back door.” {{ popular }} shrugs. “Naturally I followed.”"
    coat-look-crush:
      label: "Look at {{ crush }}"
      target: crush
      like: ["I look over at {{ crush }}", "why has {{ crush }} got no coat?", "I study {{ crush }} from across the lot", "does {{ crush }} look ill?"]
      success: "{{ crush }} has a streaming cold, and is holding one arm carefully against {{ crush.their }} side. Everybody else is staring at you. {{ crush.they }} seem{{ crush.s }} to be checking that you are all there."
    coat-ask-crowd:
      label: "Find out what people are saying"
      like: ["I ask the nearest kid what everyone is staring at", "eavesdrop on the gossip", "“What? What are you all looking at?”", "I listen to the whispers"]
      success: "One has heard that you swam, one that you sang, and one that there was an ambulance. None of them was near enough to see. They are all waiting for the film."
    coat-check-self:
      label: "Check yourself over"
      like: ["I check myself for injuries", "look at my hands", "I feel my hair for waterweed", "I check my own phone for messages from Saturday"]
      success: "Your ribs are bruised in a band, all the way round, and your nails are sore. Your own phone has been in a bowl of rice since Sunday, and is saying nothing."
    coat-admit-blank:
      label: "Admit that Saturday is a blank"
      target: popular
      like: ["“I don't remember anything, {{ popular }}.”", "“I blacked out.”", "“I have no idea what you're talking about.”", "tell {{ popular }} that the night is a blank"]
      success: "“Nothing?” {{ popular }} hugs the phone. “Then it's whatever I say it was. Unless you can find somebody who was standing closer.”"
    coat-deny:
      label: "Say that it is not you in the video"
      goal: protect
      target: popular
      like: ["“That's not me.”", "“It's fake.”", "“I wasn't even at the party.”", "deny everything", "“It was just a joke, I went for a swim.”"]
      success: "“You've still got a bit behind your ear,” says {{ popular }}, and waits while you find it. It is green, and about four inches long."
    coat-sorry:
      label: "Say sorry to {{ crush }}"
      goal: mend
      target: crush
      like: ["“Whatever I did, I'm sorry.”", "apologise to {{ crush }}", "“Did I hurt you, {{ crush }}?”", "“Is your arm okay?”"]
      success: "“You didn't mean it,” says {{ crush }}, quickly, like somebody who has been saying so since Saturday. {{ crush.their }} eyes keep going to the coat."
    coat-report:
      label: "Threaten to report {{ popular }}"
      goal: protect
      target: popular
      like: ["“I'll tell the principal.”", "“That's blackmail. I'll call the police.”", "threaten to report {{ popular }}", "“You can't film people without asking.”"]
      success: "“Do,” says {{ popular }}. “They'll want to see it. Then they'll want to show your family.” The phone swings between finger and thumb. “Or we could keep it between ourselves, for a price.”"
  otherwise:
    popular:
      - "{{ popular }} is watching it again, with the sound off. “Sorry, I was at my favourite part. Was that an offer?”"
      - "{{ popular }} lets that hang in the cold air. “Nice coat. Somebody must be missing it.”"
    crush:
      - "{{ crush }} starts to speak, and sneezes instead. “Not across the whole parking lot. Come here, if you want to ask me something.”"
      - "{{ crush }}'s teeth are chattering too hard for conversation. “You look warm,” {{ crush.they }} manage{{ crush.s }}."
    friend:
      - "{{ friend }} is frowning at your cuffs. “That's not your coat. People leave their whole lives in their pockets.”"
      - "{{ friend }} steers you round by the elbow. “Everybody's enjoying this except {{ crush }}. I'd want to know why.”"
  swaying:
    popular: {success: "It gives {{ popular }} pause. The thumb lifts off the play button, and the phone goes face down on one knee. “I'm not deleting it for that. But I'm listening. Make me an offer.”", failure: "{{ popular }} is not impressed, and glances at the screen. “You were much more persuasive on Saturday.”"}
    crush: {success: "It gets through. {{ crush }} lets go of the railings and really looks at you, shivering. “I'm not angry,” {{ crush.they }} say{{ crush.s }}. “I'm just so cold.”", failure: "{{ crush }} shakes {{ crush.their }} head, and keeps one arm tucked out of sight. “You don't remember any of it, do you?”"}
  doing: {success: "It comes off, damp cuffs and all. A few of the starers remember that they have lessons, and {{ popular }} sits up on the bonnet, less sure of you. The video has still to be dealt with.", failure: "It does not come off. The coat is too long for you and the tarmac is frosty, and the whole parking lot is there to see what comes of that."}
