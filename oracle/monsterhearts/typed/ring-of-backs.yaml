ring-corridor:
  like:
    ring-ask: ["“What's this about, {{ popular }}?”", "find out who started it", "“Why did {{ outcast }} throw a punch?”", "I nudge {{ popular }} and ask what I missed", "“What's going on?”", "I ask the person next to me how this began"]
    ring-steady: ["I hold my breath and fight the hunger", "keep my cool", "I stand still and watch", "I clench my fists and keep the monster down", "I try not to smell the blood", "I hang back and size up {{ rival }}"]
    ring-signal: ["I meet {{ outcast }}'s eyes and nod", "“Look at me, {{ outcast }}. You're all right.”", "encourage {{ outcast }}", "I let {{ outcast }} see that I am on their side", "I mouth “I'm here” to {{ outcast }}", "“Hang on, {{ outcast }}, I've got you.”"]
    ring-between: ["“Let go, {{ rival }}. If you've got something to say, say it to me.”", "I push in between the two of them", "stop the fight", "“Leave {{ outcast }} alone.”", "“Pick on me instead, you coward.”", "I get in {{ rival }}'s face and order them to back off"]
    ring-hit: ["I punch {{ rival }}", "tackle {{ rival }}", "I grab {{ rival }} and slam them into the lockers", "I drag {{ rival }} away from {{ outcast }} by force", "“Get off!” I shove {{ rival }} with all my strength", "I wade in swinging"]
    ring-bored: ["“Call it off, {{ popular }}, or you'll get the blame.”", "clear the crowd", "I convince {{ popular }} to walk away", "“If you leave, they'll all leave. Please.”", "I ask {{ popular }} to put a stop to it", "“Show's over, {{ popular }}. Give them their coats.”"]
  unlisted:
    ring-cry-teacher:
      label: "Shout that a teacher is coming"
      goal: sway
      roll: hold-steady
      like: ["“Teacher!”", "I yell that the principal is coming", "shout for help", "I set off the fire alarm", "I call for an adult"]
      success: "The back row bolts before you have finished. Nobody comes, and the rest close up again, but {{ rival }} now has one eye on the stairs."
      do: [edge: "{{ rival }}'s eye on the stairs"]
      failure: "Sixty people look down the empty corridor, and then at you."
      after:
        failure: {move: worst-conclusion, why: "You tried to bring the staff into it.", text: "“{{ you }} wants a grown-up,” says {{ popular }}, and it is passed back through the ring.", do: [condition you: "telltale"]}
    ring-ask-word:
      label: "Ask what {{ rival }} has been saying"
      target: rival
      like: ["“What did you call me?”", "“What has this got to do with me?”", "ask {{ rival }} what was said", "“Why are you doing this, {{ rival }}?”"]
      success: "“I was hit,” says {{ rival }}, to the crowd. “You all saw. I was having a private conversation.” {{ rival.they }} will look at anybody but you."
    ring-tell-outcast:
      label: "Tell {{ outcast }} to give it up"
      goal: protect
      target: outcast
      like: ["“It's not worth it, {{ outcast }}.”", "“You don't have to stick up for me.”", "tell {{ outcast }} to stay down", "“Just say sorry and walk away.”"]
      success: "“I've started now,” says {{ outcast }}, thickly. “I don't think I'd be able to do it twice.”"
    ring-ask-hurt:
      label: "See how badly {{ outcast }} is hurt"
      target: outcast
      like: ["“Are you hurt, {{ outcast }}?”", "check {{ outcast }}'s injuries", "how bad is it?", "who is winning?"]
      success: "A split lip, and a right hand that is swelling already: {{ outcast }} punched with the thumb inside. {{ rival }} has one pink ear."
    ring-cheer:
      label: "Cheer {{ outcast }} on"
      goal: sway
      target: outcast
      like: ["“Hit back, {{ outcast }}!”", "I cheer", "“Kick him in the shins!”", "I join in the chanting"]
      success: "{{ outcast }} has never been cheered before, and swings gratefully at the air. “That's one on your side,” says {{ popular }}. “Shall I put you down for a dollar?”"
    ring-film:
      label: "Get the fight on your phone"
      goal: get
      like: ["I film it", "I take out my phone and record {{ rival }}", "get evidence", "I take a photo of the fight"]
      success: "Yours makes thirteen phones. {{ rival }} shifts round, bringing {{ outcast }} along, to give you the better side."
    ring-shame-crowd:
      label: "Appeal to the crowd"
      goal: sway
      like: ["“Is nobody going to do anything?”", "“What is wrong with you people?”", "I beg the onlookers to help", "“Somebody stop them!”"]
      success: "A few of them look uncomfortable, and then at {{ popular }}, to see whether they are. Nobody will leave while {{ popular.they }} {{ popular.have }} the coats."
    ring-ask-coats:
      label: "Ask {{ popular }} about the coats"
      target: popular
      like: ["“Why are you holding their coats?”", "“Did you set this up?”", "“Are you taking bets?”", "ask whose side {{ popular }} is on"]
      success: "“Somebody has to think of these things,” says {{ popular }}. “I'm not involved. If anybody official asks, I'm a sort of peg.”"
    ring-back-out:
      label: "Look for a way out of the ring"
      like: ["I try to back into the crowd", "is there a way through?", "I go to fetch {{ teacher }}", "I edge away from the front"]
      success: "The ring is four deep and pressing inwards, and it hands you back to your place. The staff room is two floors off. This would be over before you got there."
    ring-pull-outcast:
      label: "Try to pull {{ outcast }} clear"
      goal: protect
      roll: hold-steady
      like: ["I grab {{ outcast }} and drag them away", "pull {{ outcast }} to safety", "I take {{ outcast }}'s hand and run", "I shield {{ outcast }}'s head with my bag"]
      success: "You get {{ outcast }} a full arm's length off the lockers before the collar pulls tight. {{ rival }} has not let go, but cannot land anything from there, and is starting to look silly."
      do: [regard outcast +1: "you took hold and pulled, during the fight"]
      failure: "You pull one way and {{ rival }} pulls the other. {{ outcast }} makes a noise like a drain."
      after:
        failure: {move: make-them-pay, why: "{{ outcast }} was the rope.", text: "The shirt gives first, all down the back. {{ outcast }} has to go on with the fight in half of it, and knows whose help that was.", do: [regard outcast -1: "you tore {{ outcast.their }} shirt in front of sixty people"]}
    ring-thank:
      label: "Ask {{ outcast }} why"
      target: outcast
      like: ["“Why would you do that for me?”", "“Thank you, {{ outcast }}.”", "“You stuck up for me?”", "“{{ outcast }}, what were you thinking?”"]
      success: "“You said hello to me once,” says {{ outcast }}, round the side of {{ rival }}'s arm. “In March. It's all right if you don't remember.”"
    ring-reason:
      label: "Try being reasonable with {{ rival }}"
      goal: mend
      target: rival
      like: ["“Calm down, both of you.”", "“Can't we just talk about this?”", "“You'll get suspended, {{ rival }}.”", "“You've made your point.”", "I try to make peace"]
      success: "“Tell that to my ear,” says {{ rival }}. {{ rival.they }} might like to be reasonable, but not in front of {{ popular }} and sixty others. It will take somebody stepping in, or the crowd going home."
    ring-bet:
      label: "Put money on the fight"
      target: popular
      like: ["“Five dollars on {{ outcast }}.”", "I place a bet", "“What are the odds?”", "I bet on {{ rival }}"]
      success: "“Forty to one on {{ outcast }}, and the book's closed,” says {{ popular }}. “Besides, you can't bet. You're an interested party.”"
  otherwise:
    rival:
      - "{{ rival }} takes a fresh grip on the collar. “Is somebody talking? They could come in here and say it.”"
      - "{{ rival }} is checking the size of the audience. “I didn't start this. I can't very well just stop.”"
    outcast:
      - "{{ outcast }} has too much collar round {{ outcast.their }} ears to catch it. “I'm fine. I think I'm winning.”"
      - "{{ outcast }} tries to find you in the crowd. “I didn't plan past the first punch,” {{ outcast.they }} say{{ outcast.s }}."
    popular:
      - "{{ popular }} shifts the coats to the other arm. “Shh. I know all about this one. I was in at the start.”"
      - "{{ popular }} does not take {{ popular.their }} eyes off the fight. “You've got the best place. It seemed only right.”"
    friend:
      - "{{ friend }} has to shout over the chanting. “{{ outcast }} is going to get flattened. Are we just watching?”"
      - "{{ friend }} is looking elsewhere. “{{ popular }} knows what this is about. Look at that face.”"
  swaying:
    rival: {success: "It gets through. {{ rival }}'s fist comes down to about waist height, though the other keeps hold of the collar. {{ rival.they }} would stop now, if somebody made it impossible to go on.", failure: "{{ rival }} cannot afford to hear it, with sixty people watching, and winds the collar another turn tighter."}
    outcast: {success: "It reaches {{ outcast }}, who stops flailing and gets both forearms up. “All right,” {{ outcast.they }} say{{ outcast.s }}, thickly. “But I'm not sorry.”", failure: "{{ outcast }} is too far gone to listen. “No,” {{ outcast.they }} say{{ outcast.s }}, to you or to everybody, and kick{{ outcast.s }} at the air."}
    popular: {success: "That tells. {{ popular }} glances at the stairs, and holds the coats a little further from {{ popular.their }} body, like something that could be put down.", failure: "{{ popular }} is enjoying it too much. “After,” {{ popular.they }} say{{ popular.s }}, and move{{ popular.s }} you aside with an armful of coats."}
  doing: {success: "It works. The ring staggers back a pace, the chant loses its beat, and {{ outcast }} gets in one whole breath. {{ rival }} still has the collar, but is looking at you now.", failure: "It is no use: the ring is packed too tight. Somebody's rucksack takes you in the chest, and you are back where you started."}
