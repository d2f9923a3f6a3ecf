weight-light:
  going:
    - "I go and see what all that shouting is about"
    - "Sounds as if {{ pedlar }} is in trouble. I hurry over."
    - "head for the row at the stall"
    - "“Who's yelling at the pedlar?”"
    - "I push through the crowd at {{ market }} to see the argument"
    - "check on {{ pedlar }}"
  like:
    weight-check:
      - "“Let's settle this. Has anyone got another pound weight?”"
      - "I put the brass weight on one pan and the cook's on the other"
      - "compare the weights"
      - "“Before I say anything, I want to see it on the scales.”"
      - "I borrow a true pound and find out who is right"
      - "I weigh the sugar again, in front of everybody"
    weight-turn-over:
      - "I flip the brass weight and scratch at the bottom"
      - "scrape off the crumb"
      - "I check whether the weight has been hollowed out or tampered with"
      - "“Hand me that. What's this stuck underneath?”"
      - "I poke the base of the weight with my knife"
      - "I tap it and shake it, to hear if something is inside"
    weight-hear-baker:
      - "“You seem really upset, sir. What happened?”"
      - "“This isn't just about an ounce, is it?”"
      - "hear the cook out"
      - "I calm the baker down and ask for his side of it"
      - "I ask him what the missing sugar did to his baking"
      - "“What would put it right for you?” I ask the pastry cook"
    weight-show-hole:
      - "“Nobody cheated anybody! The weight is damaged, look.”"
      - "I hold up the weight and show the crowd the hole"
      - "blame the bee"
      - "“It was an honest mistake. {{ pedlar }} couldn't have known.”"
      - "I pass the brass round so that people can see for themselves"
      - "I stand up for {{ pedlar }} and explain that it wasn't on purpose"
    weight-own-it:
      - "“I won't lie for you, but I'm not going anywhere.”"
      - "“He's right, {{ pedlar }}. Admit it and say sorry.”"
      - "urge {{ pedlar }} to apologise"
      - "I quietly tell {{ pedlar }} to come clean, and that I'll stand by them"
      - "“I can't tell them it's a lie. I don't think it is one.”"
      - "I refuse to vouch for the weight, and say that honesty is the way out"
  unlisted:
    ounce-ask-cheat:
      label: "Ask {{ pedlar }} straight out about cheating"
      target: pedlar
      like: ["“Did you cheat him?”", "“Tell me honestly, did you know?”", "ask if {{ pedlar }} has been fiddling the scales", "“Have you been selling short on purpose?”"]
      success: "“Never! I once walked nine miles back to return a button.” {{ pedlar }} looks you full in the eye. “I put that weight in the pan, and I pour until it's level. Every time.”"
    ounce-ask-history:
      label: "Ask about the brass weight's history"
      target: pedlar
      like: ["“Where did you get that weight?”", "“When was it last checked?”", "ask if anyone could have swapped it", "“Has anybody else had their hands on it?”", "“Where do you keep it?”"]
      success: "“It came with the round, and nobody touches it but me. Why would I check it? It's what I check things with.” {{ pedlar }} thinks. “I did leave it out in an orchard, once, for a few days.”"
    ounce-ask-proof:
      label: "Ask the pastry cook how he found out"
      like: ["“How do you know it was fifteen?”", "“Could your own scales be wrong?”", "ask the cook for proof", "“Are you sure you didn't spill some on the way home?”"]
      success: "“Weighed it three times, on my father's scales.” He slaps his apron pocket, which clanks. “I've brought my own pound along. Anyone may try it who likes.”"
    ounce-pay:
      label: "Offer to make up the ounce yourself"
      goal: mend
      like: ["“I'll pay for the missing ounce.”", "give the cook a coin", "I scoop some extra sugar into his bag", "“Can't you just give him a refund?”"]
      success: "The pastry cook covers his bag and will take nothing. “That's today's ounce,” he says. “I buy from this stall every time.” His chin is not quite steady."
    ounce-taste:
      label: "Sample the sugar"
      like: ["taste the sugar", "I check the bag for holes", "I see whether the sugar is damp or mixed with sand", "look at the cook's bag of sugar"]
      success: "It is good sugar, dry and white, in a sound bag. There is nothing wrong with it except where it stops."
    ounce-hush:
      label: "Call on the crowd to wait for the facts"
      goal: sway
      roll: ardour
      tags: [perform]
      stake: "mental Shouted down"
      like: ["“Quiet, everybody! Calm down!”", "I get between the mob and {{ pedlar }}", "“Nobody is going in any duck pond.”", "I climb on a crate and call for order"]
      success: "It comes out louder than the pastry cook. People fold their arms and give you a minute, in which you had better find something out."
      do: [edge: "a minute of the crowd's attention"]
      failure: "Nobody hears you but a small boy, who does an imitation."
      after:
        failure: {move: draw-attention, why: "Shouting draws a crowd.", text: "One more raised voice brings over the people from the next row of stalls. They have all bought sugar too.", do: [regard pedlar -1: "you doubled the crowd"]}
    ounce-vouch:
      label: "Speak up for {{ pedlar }}'s honesty"
      like: ["“It's a lie!”", "“{{ pedlar }} would never cheat anyone.”", "I tell the crowd that the cook is lying", "vouch for {{ pedlar }}", "“You have a Wanderer's word that the weight is true.”"]
      success: "“Have you weighed it, Wanderer?” asks the pastry cook. “Because I have.” The crowd turns to you. They would like to take your word, but they would like it better if you had looked first."
    ounce-other-bags:
      label: "Ask whether anybody else has had short sugar"
      like: ["“Has anyone else been sold short?”", "ask the other customers", "I weigh somebody else's bag", "“Is it only the cook, or all of you?”"]
      success: "A woman says that her jam has not been setting. A man says that, now he thinks of it, his tea has been sad for months. Whatever is wrong, it is wrong with every bag."
  otherwise:
    pedlar:
      - "{{ pedlar }} is watching the crowd over your shoulder. “Twenty years, and never a complaint. You won't go off and leave me with them, will you?”"
      - "The pastry cook starts up again, and {{ pedlar }} hears only him. “He used to save me the broken tarts. Now he won't even look at me.”"
    friend:
      - "{{ friend }} is squinting at the scales. “They both sound as if they're telling the truth. If it's nobody's fault, this crowd needs to be shown.”"
      - "{{ friend }} cannot hear you for the noise, and leans closer. “That cook's nearly crying. People don't cry over one ounce.”"
  swaying:
    pedlar:
      success: "It gets through. {{ pedlar }} stops shouting about twenty years, and gives the brass weight a first, small, doubtful look."
      failure: "{{ pedlar }} is too upset to take it in. “Twenty years!” {{ pedlar.they }} tell{{ pedlar.s }} you, and then the crowd, and then the scales."
  doing:
    success: "It works, and the crowd shuffles back a step to give you room. Even the pastry cook stops for breath, and waits to see what you will find."
    failure: "It comes to nothing in all that pushing. The scales swing wildly, and the pastry cook starts again from the beginning."

weight-paying-back:
  going:
    - "I go and help {{ pedlar }} with the accounts"
    - "“{{ pedlar }} hasn't slept. Let's see what the sums say.”"
    - "find the pedlar at {{ inn }}"
    - "I want to see how {{ pedlar }} is doing after the sugar business"
    - "help pay back the sugar"
    - "I look in on the pedlar and that ledger"
  like:
    weight-read-notes:
      - "“May I see the ledger?”"
      - "I leaf through the accounts, reading the little scribbles"
      - "study the margins"
      - "I go down the list of customers to see what is written beside each"
      - "“What are all these notes next to the names?”"
      - "I check the book for anything that {{ pedlar }} forgot to count"
    weight-twists:
      - "I roll up my sleeves and start measuring out ounces"
      - "make sugar packets"
      - "“One at a time, then. Pass me the paper and a spoon.”"
      - "I bag up what sugar there is, an ounce for each customer"
      - "“Let's start with what you've got, and pay back as many as we can.”"
      - "I fold little parcels of sugar and line them up on the table"
    weight-rehearse:
      - "“Pretend I'm a customer. What would you say to me?”"
      - "I help {{ pedlar }} find the words to say sorry"
      - "rehearse it"
      - "“Try it out on me first.”"
      - "I play the angry pastry cook so that {{ pedlar }} can have a dry run"
      - "we work out an apology together"
    weight-stand-by:
      - "“Listen, everyone! My friend has something to say.”"
      - "I thump the table and get the whole inn's attention"
      - "call for silence"
      - "“Tell them all now. I'll be right next to you.”"
      - "I pull {{ pedlar }} up to face the room with me"
      - "I climb on a chair and announce that {{ pedlar }} wants to apologise"
    weight-free-ounce:
      - "“Just give everyone seventeen ounces to the pound until it's even.”"
      - "“You don't have to pay it all at once. Add a bit to each sale.”"
      - "suggest instalments"
      - "I work out a repayment plan that {{ pedlar }} can afford"
      - "I propose overfilling every bag from now on"
      - "“What about a little extra, free, every time that they buy?”"
  unlisted:
    owed-ask-leaving:
      label: "Ask about the strapped-up pack"
      target: pedlar
      like: ["“Are you running away?”", "“Why is your pack done up?”", "“Where would you even go?”", "tell {{ pedlar }} not to sneak off", "“Leaving won't fix it.”"]
      success: "“I thought I might try somewhere that takes its tea without.” {{ pedlar }} fiddles with a buckle. “I've got as far as the door twice. But I know all their children's names.”"
    owed-ask-stock:
      label: "Ask how much sugar {{ pedlar }} has"
      target: pedlar
      like: ["“How much sugar have you got left?”", "“How much is that altogether?”", "check the sums", "“Can't you buy more?”"]
      success: "“I owe twenty-five pounds, six ounces. I own about five pounds.” {{ pedlar }} taps the total. “I could afford it by and by. It's the all at once.”"
    owed-offer-money:
      label: "Offer {{ pedlar }} your own money"
      goal: mend
      target: pedlar
      like: ["“I can lend you some money.”", "I put my purse on the table", "“Let me pay for it.”", "offer to buy the sugar myself"]
      success: "{{ pedlar }} pushes it away with one finger. “Then I'd owe four hundred and seven people. It's kind. But it has to come from me.”"
    owed-comfort:
      label: "Tell {{ pedlar }} that a mistake is not a crime"
      goal: mend
      target: pedlar
      like: ["“It wasn't your fault.”", "“You're not a cheat. You didn't know.”", "comfort {{ pedlar }}", "“It's only an ounce. Nobody will mind.”"]
      success: "“I tell myself that. Then I think of all those birthday cakes.” {{ pedlar }} blows {{ pedlar.their }} nose. “They paid for it, and I had it. That's so, whether I meant it or not.”"
    owed-feed:
      label: "Get {{ pedlar }} something hot"
      goal: mend
      target: pedlar
      like: ["order some tea", "“Have you slept? Have you eaten?”", "I buy {{ pedlar }} supper", "“You look worn out. Drink this.”"]
      success: "A pot of tea comes. The landlord asks, “Sugar?” and {{ pedlar }} makes a small noise and has it without."
    owed-ask-who:
      label: "Ask whom {{ pedlar }} most dreads facing"
      target: pedlar
      like: ["“Who are you most afraid to tell?”", "“Who should we start with?”", "ask about the customers", "“What do you think they'll say?”"]
      success: "“It's not the ones who'll shout. It's the old ladies who'll say never mind.” {{ pedlar }} shudders. “I wouldn't know how to begin. I only know how to begin selling.”"
    owed-new-weight:
      label: "Ask what has been done about the weight"
      target: pedlar
      like: ["“Have you got a new weight?”", "“Let's fix the weight first.”", "mend the brass weight", "“How will you stop it happening again?”"]
      success: "“I've borrowed a true one, and I've checked it nine times since midnight.” {{ pedlar }} pats a pocket. “So tomorrow's sugar is all right. It's last year's that I can't get at.”"
    owed-keep-quiet:
      label: "Suggest letting the matter drop"
      target: pedlar
      like: ["“Do you have to pay them all back?”", "“Just don't tell them.”", "“They'll have forgotten in a week.”", "“Only pay the ones who complain.”", "suggest keeping quiet about it"]
      success: "“I tried that, at about three this morning,” says {{ pedlar }}. “It was lovely for a minute. Then I thought of saying good day to them all, for years and years.”"
  otherwise:
    pedlar:
      - "{{ pedlar }} holds up a finger, carries three, and gets the same total. “It's all in the book, every one of them. If only it needn't be paid all at once.”"
      - "{{ pedlar }} has been awake too long to follow. “I keep starting to say sorry, in my head, and it keeps turning into a special offer.”"
    friend:
      - "{{ friend }} is reading the account book upside down. “There's more writing down the edges than there is in the middle. That ought to count for something.”"
      - "{{ friend }} has one foot through a strap of the pack, just in case. “They'll all be wanting sugar again next week, you know. That must be some use.”"
  swaying:
    pedlar:
      success: "It goes home. {{ pedlar }} undoes one strap of the pack, and pulls the account book nearer. “Well, say that I stayed. How would I even start?”"
      failure: "It does not add up, for {{ pedlar }}. “Four hundred and six,” {{ pedlar.they }} say{{ pedlar.s }}, and look{{ pedlar.s }} at the back door."
  doing:
    success: "It works, and {{ pedlar }} sits up a little. It is the first thing that has gone right at this table since yesterday."
    failure: "It goes wrong, and the account book slides off the table. {{ pedlar }} has lost the place, and starts adding again from the top."
