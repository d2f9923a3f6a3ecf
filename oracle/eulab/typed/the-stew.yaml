stew-seconds:
  going:
    - "I go and see what {{ pal }} has cooked"
    - "“Is that supper I can smell?”"
    - "stop and eat"
    - "We break for a meal at {{ camp }}"
    - "I brace myself for my friend's cooking"
    - "I sit down by the pot with my bowl"
  like:
    stew-ask-recipe:
      - "“Who taught you to make this?”"
      - "“Is it a family recipe?”"
      - "ask whose recipe it is"
      - "I ask {{ pal }} why this dish means so much"
      - "“Where did you get that old card?”"
      - "I change the subject to the history of the stew"
    stew-read-card:
      - "I smooth out the crease and check the quantities"
      - "“Can I see the card a moment? How much aniseed does it say?”"
      - "inspect the card"
      - "I go over the ingredients, looking for a mistake"
      - "Something must have been misread. I study the instructions."
      - "I hold the recipe to the firelight and read under the fold"
    stew-finish-bowl:
      - "I hold my breath and get it all down"
      - "“Seconds? Go on, then.”"
      - "eat up"
      - "I force a smile and keep spooning"
      - "I give it one more honest try, right to the bottom"
      - "I take a big mouthful and clean my bowl"
    stew-say-it:
      - "“I'm sorry. I lied that first night. I wanted you to like me.”"
      - "“Honestly? It's awful, and I should have told you long ago.”"
      - "admit that I hate it"
      - "I break it to {{ pal }} as kindly as I can that the stew is not good"
      - "“You're my friend, so I owe you the truth: I was only being polite.”"
      - "I put down my spoon and confess that I never liked it"
    stew-taste-it:
      - "“Have you ever tried it yourself?”"
      - "I hold out a spoonful to {{ pal }}"
      - "get {{ pal }} to try it"
      - "“You have some first, and tell me what you think.”"
      - "“A good cook always tastes. Go on.”"
      - "I swap my bowl for {{ pal }}'s bread and wait"
  unlisted:
    ladle-ask-plan:
      label: "Ask about cooking for a living"
      target: pal
      like: ["“For a living? Really?”", "“You mean open a restaurant?”", "ask about {{ pal }}'s plans", "“Who would you sell it to?”"]
      success: "“Just a small place. Six tables, one dish.” {{ pal }} gazes into the steam. “I'd sell my boots to start it. I'd never have had the nerve, if it weren't for you.”"
    ladle-ask-contents:
      label: "Ask what is in it"
      target: pal
      like: ["“What's in this?”", "“Why is it grey?”", "“What's that flavour?”", "ask what the lumps are"]
      success: "“Barley, turnip, onion, and the cup of aniseed.” {{ pal }} stirs, with both hands. “It has always seemed a lot.”"
    ladle-dodge:
      label: "Try to get out of it politely"
      goal: escape
      target: pal
      like: ["“I'm not very hungry tonight.”", "“No more for me, thanks, I'm full.”", "“It's certainly interesting.”", "“Delicious, as always.”", "make an excuse"]
      success: "“You always say such nice things,” says {{ pal }}, who has heard only the tone. “There's plenty. It'll do for breakfast, sliced.”"
    ladle-season:
      label: "Try to improve the stew"
      goal: mend
      like: ["add some salt", "I sneak herbs into the pot", "I thin it with water", "I try to fix the flavour"]
      success: "What you add lies on the top for a while, and is then drawn under. The stew is exactly as it was."
    ladle-offer-cook:
      label: "Offer to take a turn at the cooking"
      target: pal
      like: ["“Why don't I cook tomorrow?”", "“Could we have something else for a change?”", "suggest a different dish", "“You deserve a night off.”"]
      success: "“And have you go without your favourite?” says {{ pal }}. “I wouldn't hear of it. To tell the truth I'm sick of stirring it, but then I think of your face.”"
    ladle-tip:
      label: "Lose your helping while {{ pal }} is not looking"
      goal: escape
      roll: cunning
      tags: [sneak]
      stake: "mental Guilty"
      like: ["tip it behind a bush", "I secretly pour my bowl away", "I accidentally spill it", "“Look, an eagle!” and I dump the stew"]
      success: "It leaves the bowl in one piece, and rolls out of sight. You have got out of one helping. There is the rest of the pot, and the rest of your life."
      do: [edge: "a stomach with no stew in it"]
      failure: "You turn the bowl over. The stew stays in it, and {{ pal }} turns round."
      after:
        failure: {move: misunderstanding, why: "An upside-down bowl needs explaining.", text: "You say that you were admiring how thick it is. {{ pal }} gives you a long, puzzled look.", do: [regard pal -1: "you held your supper upside down"]}
    ladle-warn-off:
      label: "Suggest not rushing into the cooking trade"
      target: pal
      like: ["“Maybe don't give up wandering just yet.”", "“Running an inn is very hard work.”", "“I'm not sure that's a good idea.”", "try to talk {{ pal }} out of being a cook"]
      success: "“You're only saying that because you'd miss it,” says {{ pal }}, touched. “Don't worry. I'd send you a jar every week, wherever you were.”"
    ladle-would-tell:
      label: "Say that of course you would tell {{ pal }}"
      target: pal
      when: [beats 2+]
      like: ["“Of course I'd tell you.”", "“Yes, I would.”", "“You know you can trust me.”", "“Do you really want to know?”"]
      success: "“That's what I thought. I'd always rather know.” {{ pal }} waits, ladle in hand, with perfect trust. A lump drops off the ladle, and bounces."
  otherwise:
    pal:
      - "{{ pal }} is wrestling the ladle out of the pot, and misses that. “I never have any myself, you know. I like there to be more for you.”"
      - "A bubble bursts, slowly, and {{ pal }} turns to see to it. “I follow the card exactly. As much as I can read of it.”"
  swaying:
    pal:
      success: "It gets through. {{ pal }} stops with the ladle in the air, and gives the pot a puzzled look. This would be a good moment to be honest."
      failure: "It goes straight past. {{ pal }} beams, takes it as a compliment to the stew, and gives you a little more."
  doing:
    success: "It works, and puts off the next spoonful for a while. The stew waits. It is good at that."
    failure: "It comes to nothing, and the pot gives a slow, grey bubble. “Eat up, before it sets,” says {{ pal }}."

stew-for-forty:
  going:
    - "I run to the kitchen to help {{ pal }}"
    - "“Hold on, {{ pal }}, I'm coming!”"
    - "go to the inn's kitchen"
    - "Oh no, they've let {{ pal }} cook. I'd better get over there."
    - "I see what my friend needs at {{ inn }}"
    - "help with supper"
  like:
    stew-hide-aniseed:
      - "I confiscate the aniseed"
      - "“First rule: none of this.” I take the spice jar away."
      - "get rid of the aniseed"
      - "I climb on a stool and put the jar out of reach"
      - "“Whatever we make, no aniseed.”"
      - "I lock that dreadful spice in the top cupboard"
    stew-ask-cook:
      - "“You're the expert. What should we do?” I ask the cook"
      - "“Could you talk {{ pal }} through it from your chair?”"
      - "get the cook's advice"
      - "I sit down by the woman with the bucket and ask for her best recipe"
      - "“How would you feed forty with onions and barley?”"
      - "I ask the injured cook to teach my friend"
    stew-stall:
      - "I go into the dining room and start a sing-song"
      - "“Ladies and gentlemen, while you wait, a story!”"
      - "buy some time"
      - "I juggle bread rolls to distract the diners"
      - "“You cook, I'll keep them busy.”"
      - "I head out front and tell jokes to the hungry crowd"
    stew-cook-together:
      - "“You cook, I'll taste, and this time I'll be honest.”"
      - "I tie on an apron and we make it together, a spoonful at a time"
      - "be the taster"
      - "“Let's start a fresh pot. I'll tell you the moment that it goes wrong.”"
      - "I sample it after every ingredient and give my true opinion"
      - "I stand at {{ pal }}'s elbow and help to get the seasoning right"
    stew-own-ladle:
      - "“Never mind the card. What do you like to eat?”"
      - "“Make your own favourite. Trust yourself.”"
      - "ditch the recipe"
      - "I tell {{ pal }} to cook something simple, from the heart"
      - "“It doesn't have to be stew. What would you want for supper?”"
      - "I put the card away and say that {{ pal }} can do this their own way"
  unlisted:
    forty-ask-why:
      label: "Ask why {{ pal }} volunteered"
      target: pal
      like: ["“Why on earth did you offer?”", "“How did you get into this?”", "ask what happened", "“What were you thinking?”"]
      success: "“They all looked so hungry,” says {{ pal }}. “And somebody said, ‘Can anyone cook?’ and my arm went up. It's always been a hopeful arm.”"
    forty-tend-hand:
      label: "See to the cook's hand"
      goal: mend
      like: ["bandage the cook's burn", "I fetch fresh cold water for her bucket", "I look at the scald", "I treat the injured hand"]
      success: "It is pink and angry, and will be well in three days. She lets you change the water. “Nothing wrong with my tongue, mind,” she says, with a look at the cauldron."
    forty-peek:
      label: "Look into the dining room"
      like: ["peek at the guests", "“How bad is it out there?”", "I look through the hatch", "count the diners"]
      success: "There are forty of them, with napkins tucked in. One has begun on the candle. They look as if they would be glad of anything to take their minds off it."
    forty-chop:
      label: "Make yourself useful"
      goal: mend
      like: ["chop onions", "I stoke the fire and fetch water", "I wash my hands and start peeling", "“Give me a job to do.”"]
      success: "Soon there is a good fire and a heap of sliced onion. {{ pal }} takes a deep sniff of the heap, rather wistfully, and goes back to staring at the cauldron."
    forty-comfort:
      label: "Tell {{ pal }} that it is only a supper"
      goal: mend
      target: pal
      like: ["“Don't cry. It's only one meal.”", "hug {{ pal }}", "“I'll still like you, however it turns out.”", "“Don't give up. Keep that apron on.”"]
      success: "“It's forty suppers,” says {{ pal }}, but holds on to your sleeve a moment. “Don't just be nice. I can't tell where I am when people are nice.”"
    forty-flee:
      label: "Suggest the back door"
      target: pal
      like: ["“We could just run.”", "“Shall we tell them that supper's off?”", "suggest sneaking out", "“Can't they have bread and cheese?”"]
      success: "“I've thought of that. I've thought of it a lot.” {{ pal }} picks up the ladle again. “But I'd like to have made one thing that somebody finished on purpose.”"
    forty-take-over:
      label: "Offer to do the cooking yourself"
      target: pal
      like: ["“Move over, I'll cook.”", "I take over the kitchen", "I make the supper myself", "“Leave it to me.”", "I start making a soup"]
      success: "{{ pal }} holds out the ladle, but does not let go of it. “If you do it, I don't think that I'll ever cook again,” {{ pal.they }} say{{ pal.s }}. “Couldn't you just tell me when I'm going wrong?”"
    forty-larder:
      label: "See what there is to cook with"
      like: ["“What ingredients have we got?”", "search the larder", "see what is in the pantry", "I look through the cupboards", "is there any bread or meat?"]
      success: "There are onions, barley, butter and a great deal of bread. None of it could do anybody any harm. On the table, all by itself, stands {{ pal }}'s jar of aniseed."
  otherwise:
    pal:
      - "{{ pal }} is staring into the cauldron, and it echoes. “I can't tell what's good any more. I need somebody who'll say.”"
      - "A shout for supper comes through the hatch, and {{ pal }} jumps. “Twenty minutes. If I only had twenty minutes, and a clear head.”"
  swaying:
    pal:
      success: "It gets through. {{ pal }} sniffs hard, pulls the apron straight, and looks round the kitchen as though there might be a supper in it somewhere."
      failure: "It does not get through. “Forty,” says {{ pal }}, in a small voice, and the cauldron says it back."
  doing:
    success: "It works, and the kitchen begins to look like a place where supper could happen. The cook nods at you over her bucket."
    failure: "It goes wrong, and a pan lid rolls the whole length of the kitchen. The cook shuts her eyes until it has lain down."
