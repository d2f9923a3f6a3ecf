pack-stones:
  going:
    - "I'd better give this pack back to its owner"
    - "“Hang on, this isn't my bag.”"
    - "take the pack back"
    - "I stop at {{ camp }} to see whose rucksack I've got"
    - "find out whose pack this is"
    - "sort out the luggage mix-up"
  like:
    pack-look-purse:
      - "I examine the cut in the purse"
      - "“Who did this? Has {{ rival }} been robbed?”"
      - "check the purse"
      - "I turn the wallet out to see if there is any money"
      - "I try to tell how long ago it was slit"
      - "I rummage for a clue to why {{ rival }} has no food"
    pack-think-pride:
      - "I put myself in {{ rival }}'s shoes"
      - "“{{ rival }} would hate anybody to know about this.”"
      - "consider their pride"
      - "I wonder why anyone would carry stones sooner than ask for help"
      - "I think about how to help without embarrassing {{ rival }}"
      - "How would I feel, if it were me? I take a moment."
    pack-stitch:
      - "I get out my needle and thread and close the hole"
      - "fix the purse"
      - "“At least I can mend this.”"
      - "I darn the slit so neatly that it won't show"
      - "I patch the bottom of the money bag"
      - "I quickly stitch it up before {{ rival }} gets here"
    pack-slip-food:
      - "I take out the stones and fill the socks with bread"
      - "I sneak my rations into the pack and do it up again"
      - "slip in some food"
      - "“Not a word about this,” I say, and tuck my loaves inside"
      - "I leave something to eat at the bottom and act as if I never opened it"
      - "I secretly replace the rocks with real provisions"
    pack-plain:
      - "“I opened it by mistake. You're hungry, and there's no shame in that.”"
      - "I wait for {{ rival }} and say honestly what I saw"
      - "tell {{ rival }} that I know"
      - "“Why didn't you tell me? Sit down and eat with us.”"
      - "I go to meet {{ rival }}, own up to looking, and offer my bread"
      - "“I saw the stones. It could happen to any of us.”"
  unlisted:
    stones-repack:
      label: "Put things back as they were"
      like: ["I pack it all up again and leave it alone", "close the pack", "I put everything back exactly as I found it", "It's none of my business. I buckle the straps."]
      success: "Tidied up, it looks like the pack of somebody who has never missed a meal. You can still feel the corners of the stones. There is time yet to do something else."
    stones-own-food:
      label: "Reckon up your own food"
      like: ["“How much food have we got?”", "check our supplies", "I see what I can spare", "count my loaves"]
      success: "You have a cake and several loaves. You could spare the bread, if you did not mind a thin day or two."
    stones-coin:
      label: "Think of leaving money"
      like: ["put some coins in the purse", "I leave money in the pack", "I tuck a penny in a sock", "give {{ rival }} some of my savings"]
      success: "You try a coin in there, and take it out again. Among the stones it shines like a lighthouse, and could only have come from you. Bread would at least be the right shape."
    stones-lift:
      label: "Try the weight of it"
      like: ["lift the pack", "I weigh a stone in my hand", "“How heavy is this thing?”", "unwrap one of the socks"]
      success: "It is like lifting a piece of wall. {{ rival }} has carried this up every hill for weeks, on turnip, and generally got to the top before you."
    stones-taste-turnip:
      label: "Count the days on the turnip"
      like: ["“How long was that meant to last?”", "count the marks on the turnip", "I sniff the turnip", "I work out how much {{ rival }} eats in a day"]
      success: "There are six days left on it, each about as thick as a coin. Sunday's is slightly thicker."
    stones-look-road:
      label: "Look out for {{ rival }}"
      like: ["“Where is {{ rival }} now?”", "I look down the road", "“How long have I got?”", "keep watch"]
      success:
        beats 2+: "{{ rival }} is getting larger, and has had to stop once and hold on to something. Whatever you mean to do, it had better be now."
        else: "Nobody yet. But nobody can be without this much weight for long and not notice."
    stones-ask-friend:
      label: "Ask {{ friend }} what you should do"
      target: friend
      like: ["“What should we do, {{ friend }}?”", "“Did you know about this?”", "“Should we say anything?”", "show {{ friend }} the stones"]
      success: "“I had no idea. I asked {{ rival }} for a bite of something, last week.” {{ friend }} winces. “Either we say it straight out, or we do something and never say it at all. Halfway would be the worst.”"
    stones-tip-out:
      label: "Think about tipping out the stones"
      like: ["throw the stones away", "I empty out the rocks", "lighten the pack", "I dump the stones in the ditch"]
      success: "You lift out two, and the pack sags like an old cushion. Anybody could see that it was empty. You put them back: if the stones come out, something else will have to go in."
  otherwise:
    friend:
      - "{{ friend }} is turning a stone over and over. “It's just the size of one of our loaves. You could hardly tell, in a sock.”"
      - "{{ friend }} has been eating a biscuit, and slowly stops. “We either saw this or we didn't. We'd better settle which, before {{ rival }} gets here.”"
  doing:
    success: "It works, and leaves no sign that anybody has been meddling. There is still the question of what {{ rival }} is to find in this pack."
    failure: "It comes to nothing, and the stones shift in their socks with a clunk that no loaf ever made."

pack-supper:
  going:
    - "I go and find {{ rival }} before they faint"
    - "“Swaying? That's hunger. Come on.”"
    - "check on {{ rival }} at {{ market }}"
    - "I'm worried that my rival still isn't eating"
    - "hurry to the market after {{ rival }}"
    - "I want to get a proper meal into {{ rival }}"
  like:
    pack-buy-two:
      - "“I've bought too many. Would you finish this one for me?”"
      - "I get a couple of pies and pretend to be full"
      - "buy {{ rival }} a pie"
      - "“They gave me two by mistake. It'll only be thrown away.”"
      - "I order more lunch than I can eat and leave half within reach"
      - "I casually pass over a spare pasty"
    pack-see-job:
      - "I look about for a stall that is short of hands"
      - "“Does anybody here need some help, for pay?”"
      - "find {{ rival }} some work"
      - "I ask the pie woman whether she has any odd jobs"
      - "I try to spot a way for {{ rival }} to earn a meal honestly"
      - "“That wrist looks sore. Could you use somebody?”"
    pack-see-off:
      - "“Those boots? I wouldn't. They're full of ants.”"
      - "I loudly point out the holes and the smell"
      - "spoil the sale"
      - "I warn the dealer off with a tall story about the boots"
      - "“Aren't those the ones that leak?”"
      - "I scare away anyone who shows an interest in buying"
    pack-hire:
      - "“You're better at finding the way than I am. Teach me, and I'll buy dinner.”"
      - "I offer to take {{ rival }} on as a guide, with meals as wages"
      - "ask for lessons"
      - "“It isn't charity, it's a trade. I need your help.”"
      - "I propose a fair swap: {{ rival }}'s know-how for my food"
      - "“Would you coach me? I can only pay in pies.”"
    pack-own-time:
      - "“Bet I can split more of that kindling than you.”"
      - "I grab the axe and dare {{ rival }} to keep up"
      - "race {{ rival }} at the woodpile"
      - "“You and me, that heap of logs. Unless you're scared?”"
      - "I turn the pie woman's firewood into a contest"
      - "I goad {{ rival }} into helping me chop"
  unlisted:
    pies-ask-eaten:
      label: "Ask when {{ rival }} last ate"
      target: rival
      like: ["“When did you last have a meal?”", "“Are you all right? You're swaying.”", "“You look starving.”", "ask if {{ rival }} is hungry"]
      success: "“Recently,” says {{ rival }}. “I am swaying on purpose. It's for the ankles.” A tray of pies goes by, and {{ rival.their }} whole head goes with it."
    pies-give-money:
      label: "Offer {{ rival }} money"
      goal: mend
      target: rival
      like: ["“Let me lend you something.”", "give {{ rival }} some coins", "“I'll buy the boots myself.”", "“Just let me help you.”"]
      success: "{{ rival }} puts both hands behind {{ rival.their }} back. “I take what I've earned, or what I've won. Not what somebody is sorry about.”"
    pies-keep-boots:
      label: "Tell {{ rival }} to keep the boots"
      goal: sway
      target: rival
      like: ["“You can't sell your boots!”", "“How will you walk without them?”", "“You don't owe me anything.”", "beg {{ rival }} not to sell"]
      success: "“I've been thinking for some time that boots are a crutch,” says {{ rival }}. “And I like to pay my way. It's about all that I have left to be better than you at.”"
    pies-ask-thief:
      label: "Ask about the thief"
      target: rival
      like: ["“Who cut your purse?”", "“Shall we go after the thief?”", "ask about the robbery", "“Did you report it?”"]
      success: "“If there had been any such person,” says {{ rival }}, “he would be three weeks away by now. And he would know the road, because I would have given him excellent directions.”"
    pies-ask-home:
      label: "Suggest that {{ rival }} send for help"
      target: rival
      like: ["“Can't you write home for money?”", "“Everybody needs help sometimes.”", "“You'd do the same for me.”", "ask why {{ rival }} is too proud to ask"]
      success: "“I am the help,” says {{ rival }}. “That's what a Wanderer is. If you want me for something, that's another matter.”"
    pies-catch:
      label: "Get {{ rival }} to sit down"
      goal: protect
      target: rival
      like: ["steady {{ rival }}", "“Sit down before you fall down.”", "I offer my arm", "I give {{ rival }} a drink of water"]
      success: "{{ rival }} leans on you for a moment, and weighs alarmingly little. “I was testing your balance,” {{ rival.they }} say{{ rival.s }}. “I could still beat you at anything that you care to name.”"
    pies-boot-price:
      label: "Say what boots fetch"
      target: rival
      like: ["“Boots? Hardly anything.”", "“About three pies, I should think.”", "“How much are you asking for them?”", "tell {{ rival }} what the boots are worth"]
      success: "“They'd fetch about four days' dinners,” says {{ rival }}, who has plainly worked it out already. “And on the fifth day?” asks {{ friend }}. {{ rival }} has not worked that out."
    pies-plant-coin:
      label: "Try letting {{ rival }} find a coin"
      target: rival
      like: ["I drop a coin where {{ rival }} will find it", "“Is that your penny on the ground?”", "slip money into {{ rival }}'s pocket", "I pretend that I owe {{ rival }} money"]
      success: "{{ rival }} spots the coin at once, and gives it back to you. “You should be more careful,” {{ rival.they }} say{{ rival.s }}, with a long, level look. It will have to be something that {{ rival.they }} can earn."
  otherwise:
    rival:
      - "{{ rival }}'s stomach answers first, at length. “That was a cart,” {{ rival.they }} say{{ rival.s }}. “Did you want something? I'm always happy to show you how a thing is done.”"
      - "The oven door opens, and {{ rival }} loses the thread. “Shocking, how much they throw away at these stalls. I can't abide waste.”"
    friend:
      - "{{ friend }} turns aside, so that {{ rival }} shall not see. “A present won't do it. But have you ever known {{ rival.them }} to turn down a contest?”"
      - "{{ friend }} is watching the pie woman. “She winces whenever she lifts a tray. And look at all that wood.”"
  swaying:
    rival:
      success: "It gets past the pride, just. {{ rival }} looks at the boots, and at you, and says that {{ rival.they }} might consider a proper offer, if it were not a kindness."
      failure: "It runs straight into {{ rival }}'s pride. “I can't think what you mean,” {{ rival.they }} say{{ rival.s }}, and take{{ rival.s }} hold of the pie stall to keep it steady."
  doing:
    success: "It works, and {{ rival }} cannot help remarking that {{ rival.they }} could have done it better. It is the liveliest that {{ rival.they }} {{ rival.have }} looked all day."
    failure: "It goes wrong, and {{ rival }} does not even trouble to smirk. Things must be worse than they look."
