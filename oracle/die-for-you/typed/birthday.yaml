birthday-realise:
  going: ["I go and see why {{ pal }} is acting so formal", "check on {{ pal }}", "“Have I done something to upset {{ pal }}?”", "{{ pal }} is being weirdly polite and I want to know why", "I sit down with {{ pal }} and ask what's up", "I think {{ pal }} is cross with me, so I go and find them"]
  like:
    birthday-check: ["I sneak a look at my phone to see what I texted yesterday", "check my texts", "did I message {{ pal }} at all yesterday?", "I scroll back through our chat under the table", "I look up the last thing I sent them", "I quietly open my phone to see how bad it is"]
    birthday-fish: ["“Is there anything you've been wanting lately?”", "“If you could have any present, what would it be?”", "fish for gift ideas", "I casually sound {{ pal }} out about what they'd like", "“What were you hoping to get?”", "I ask what they would have wished for"]
    birthday-candle: ["I stick a straw in the cake as a candle", "“That cake needs a candle. Make a wish.”", "find a candle", "I hunt for something to light and put it in the icing", "I make a little flame out of whatever is on the table", "“Hold on, you need something to blow out.”"]
    birthday-own-up: ["“I forgot your birthday. I'm so sorry.”", "“Oh no. It was yesterday, wasn't it? I'm a terrible friend.”", "own up", "I admit that it completely slipped my mind", "“No excuses, I messed up. Happy late birthday.”", "I come clean and beg {{ pal }} to forgive me"]
    birthday-bluff: ["“You didn't think I'd forgotten, did you? Just you wait.”", "“It's all part of the plan. Keep tonight free.”", "lie about a surprise", "I wink and hint that something big is coming", "I claim that their present is on its way", "I act as if I ignored the day on purpose"]
  unlisted:
    birthday-ask-jumper:
      label: "Admire the jumper"
      target: pal
      like: ["“Nice jumper. Is it new?”", "“Who gave you the sweater?”", "I compliment {{ pal }} on the jumper", "“That colour suits you.”"]
      success: "“This? Somebody happened to think of me.” {{ pal }} smooths down a fold mark. “People do, at certain times of year.”"
    birthday-ask-cake:
      label: "Ask what the cake is for"
      target: pal
      like: ["“What's the cake for?”", "“What's the occasion?”", "“Are we celebrating something?”", "ask why they bought themselves a cake"]
      success: "“Nothing, today,” says {{ pal }}. “There's nothing at all special about today.” The cake is turned a few degrees. “It was reduced. It's yesterday's.”"
    birthday-ask-cross:
      label: "Ask whether {{ pal }} is cross"
      target: pal
      like: ["“Are you mad at me?”", "“Is something wrong?”", "“Have I done something?”", "ask {{ pal }} if they are okay"]
      success: "“You haven't done anything,” says {{ pal }}, with a lovely smile. “Not one thing. Thank you so much for asking.”"
    birthday-ask-dentist:
      label: "Mention the dentist's card"
      target: pal
      like: ["“Your dentist sent you a card?”", "“Who's the card from?”", "“Did you get many cards?”", "I ask about the card in the bag"]
      success: "“They're very good at the surgery. They only see me twice a year, and with my mouth open.” {{ pal }} taps it straight. “I believe that they write dates down.”"
    birthday-ask-bite:
      label: "Ask for some of the cake"
      goal: get
      target: pal
      like: ["“Can I have a bite?”", "I reach for a piece of the cake", "“Are you going to share that?”", "try the icing"]
      success: "{{ pal }} moves the plate an inch further off. “I'm afraid that it serves one. I had an idea that would be the number.”"
    birthday-yesterday:
      label: "Talk about yesterday"
      target: pal
      like: ["“What did you do yesterday?”", "“Yesterday? Nothing much, I was busy.”", "“Why were you waiting by the phone?”", "I tell {{ pal }} how I spent yesterday"]
      success: "“It was a quiet one, for me,” says {{ pal }}. “I tested the phone at about four, and it was working. I did hear from you, of course. You might look it up.”"
    birthday-was-it:
      label: "Ask whether it was {{ pal }}'s birthday"
      target: pal
      like: ["“Wait, was it your birthday?”", "“When is your birthday, again?”", "“Is it your birthday today?”", "ask if I missed their birthday", "“How old are you now?”"]
      success: "“Do you know, I believe it was yesterday,” says {{ pal }}. “It generally is, about this time of year.” Then {{ pal.they }} put{{ pal.s }} down the fork, and leave{{ pal.s }} a gap about the size of an apology."
    birthday-pay:
      label: "Offer to pay for the cake"
      target: pal
      like: ["“Let me get that. My treat.”", "I pay for the cake", "“Order anything you like, it's on me.”", "I buy {{ pal }} a milkshake", "offer to pick up the bill"]
      success: "“That's kind, but it's paid for,” says {{ pal }}. “I got it myself. I carried it to the table myself, too. I hummed.”"
  otherwise:
    pal:
      - "{{ pal }} hears you out like a receptionist. “How interesting. And was there anything else that you wanted to say to me? Take your time. You have.”"
      - tried birthday-candle: "{{ pal }} is occupied with the cake. “It's odd, I keep thinking that you're about to tell me something.”"
        else: "{{ pal }} is occupied with the cake. “It looks bare, doesn't it? As if something ought to be standing in it. I can't think what.”"
  swaying:
    pal:
      success: "It gets under the politeness. For a second {{ pal }} looks plainly hurt, which is a great improvement, and waits to hear whether there is any more."
      failure: "It bounces off. “What a nice thing to say,” says {{ pal }}, as if to someone at a bus stop, and straightens a cuff of the new jumper."
  doing:
    success: "It comes off, and {{ pal }} forgets to be polite for long enough to watch. The plate has drifted a little way towards your side of the table."
    failure: "It does not come off. {{ pal }} moves the cake out of danger, and says that you really mustn't go to any trouble."

birthday-party:
  going: ["I organise a belated party for {{ pal }}", "throw the party", "“We're doing your birthday properly, tonight.”", "I buy crisps and a banner and invite everyone round", "time to make up for the birthday I forgot", "I put on a surprise celebration for {{ pal }}"]
  like:
    birthday-ring-round: ["I phone everyone I know and beg them to come", "“Get over here now, there's free food.”", "find more guests", "I knock on the neighbours' doors to fill the room", "I text the group chat for reinforcements", "“Give me five minutes, I'll get some people here.” I call the dentist"]
    birthday-ask-old: ["“{{ old_friend }}, help. How do I save this?”", "“What would you want, if it was your birthday?”", "ask {{ old_friend }} for ideas", "I pull {{ old_friend }} aside and ask what to do", "“This is a disaster, isn't it? Any suggestions?”", "I whisper to {{ old_friend }} that I need advice"]
    birthday-game: ["“Right, who's for Murder in the Dark?”", "start a game", "I get everyone playing pass the parcel", "“Three is plenty for charades!”", "I organise musical chairs to get things going", "I turn off the lights and announce hide and seek"]
    birthday-toast: ["I climb on a chair and raise a glass to {{ pal }}", "“To {{ pal }}, the best friend I've ever had.”", "make a speech", "I list all the little things I love about them", "“Don't go. You matter to me more than anyone, and here's why.”", "I tell {{ pal }} in front of everyone how much I'd be lost without them"]
    birthday-present: ["I rig up a photo booth and redo our pictures", "“Wait, I've got something for you. Close your eyes.”", "make a gift", "I cobble a present together from what's lying around", "“Come here, let's take new photos to replace that strip.”", "I get {{ old_friend }} to take a picture of the two of us"]
  unlisted:
    birthday-shout:
      label: "Wish {{ pal }} a happy birthday"
      goal: mend
      target: pal
      like: ["“Surprise!”", "“Happy birthday!”", "I sing Happy Birthday to {{ pal }}", "I cheer and welcome {{ pal }} in with a hug"]
      success: "{{ old_friend }} joins in, a little behind. There is an echo. “Thank you,” says {{ pal }}. “Both of you.”"
    birthday-thought:
      label: "Ask what {{ old_friend }} thought this was"
      target: old_friend
      like: ["“What did you think this was?”", "“{{ old_friend }}, why did you come?”", "I thank {{ old_friend }} for turning up", "“Didn't you know it was a birthday?”"]
      success: "“Your message said ‘emergency, bring chairs’,” says {{ old_friend }}. “I thought that there'd been a flood. I was quite touched to be asked.”"
    birthday-banner:
      label: "Explain the banner"
      target: pal
      like: ["“Ignore the banner, it was all they had.”", "“Congratulations, it's a boy.”", "I make a joke about the banner", "“Do you like the decorations?”"]
      success: "{{ pal }} reads it through to the end, including the biro. “Have we a weight?” One corner of {{ pal.their }} mouth has to be brought back under control."
    birthday-others:
      label: "Account for the other guests"
      target: pal
      like: ["“The others are on their way.”", "“I did invite twenty people, honestly.”", "“Sorry nobody came.”", "I explain that it was short notice"]
      success: "“I don't need twenty,” says {{ pal }}. “I hardly know twenty. I was only ever waiting to hear from one.”"
    birthday-music:
      label: "Put some music on"
      like: ["play some music", "I put on their favourite song", "I start dancing", "“Come on, dance with me.”"]
      success: "It sounds very large in here. {{ old_friend }} sways, holding a bowl. {{ pal }} moves one foot, as a courtesy."
    birthday-snacks:
      label: "Hand round the refreshments"
      goal: mend
      like: ["I offer {{ pal }} some crisps", "“Can I get anyone a drink?”", "pass the snacks round", "I pour everybody something"]
      success: "It does not take long. {{ pal }} selects one crisp from the supply for twenty, and says that you must have gone to a lot of trouble, quite quickly."
    birthday-sorry-again:
      label: "Tell {{ pal }} that you are sorry about the birthday"
      target: pal
      like: ["“I'm sorry I forgot.”", "“I know this doesn't make up for it.”", "apologise for missing the day", "“There was no plan. I only did this today.”", "“Can you forgive me?”"]
      success: "“I know you're sorry. It's a very sorry party,” says {{ pal }}, not unkindly. “It wasn't the date that I minded. I just wondered whether you notice me, the rest of the time.”"
    birthday-how-is-it:
      label: "Ask whether {{ pal }} is having a good time"
      target: pal
      like: ["“Are you having fun?”", "“Do you like it?”", "“What do you want to do? It's your party.”", "ask {{ pal }} if they are still upset", "“Are we okay?”"]
      success: "“It's very roomy,” says {{ pal }}. “I don't mind what we do. I'd quite like there to be one bit that couldn't have been for anybody else.”"
  otherwise:
    pal:
      - "{{ pal }} nods, as at a stranger's wedding. “You needn't have done all this. I do sometimes wonder what you'd say about me, if you had to stand up and say it.”"
      - "{{ pal }} has lost count, and starts the room again. “Is there an order of events? Games, presents? I only ask so as to pace myself.”"
    old_friend:
      - tried birthday-ask-old: "{{ old_friend }} has a mouthful of crisps, and waits until it is over. “I've told you what I'd do. There's a chair there.”"
        else: "{{ old_friend }} has a mouthful of crisps, and waits until it is over. “I've been where {{ pal }} is, you know. With you. I could tell you what would have worked.”"
      - "“Sorry, I'm still catching up,” says {{ old_friend }}. “Is this everybody, or is there anyone left to ring?”"
  swaying:
    pal:
      success: "It reaches {{ pal }}, who stops counting the guests and looks at just you. “Go on, then,” {{ pal.they }} say{{ pal.s }}. “I can stay a bit.”"
      failure: "It falls flat, in a room with plenty of space to fall in. {{ pal }} thanks you, and reads the banner again."
    old_friend:
      success: "It works on {{ old_friend }}, who sighs, takes a bowl of crisps in each hand, and starts trying to look like several people."
      failure: "{{ old_friend }} is not having it. “I was got here under false pretences,” {{ old_friend.they }} say{{ old_friend.s }}, “and I'm only staying for the crisps.”"
  doing:
    success: "It works, and for a minute the place could be mistaken for a party. {{ pal }} comes a few steps further in, to see."
    failure: "It does not work, and one end of the banner comes down. Everybody watches it swing."
