chime-pieces:
  going:
    - "I go and see why that {{ words.beast }} is tied up"
    - "“What has the poor animal done?”"
    - "visit {{ shrine }}"
    - "I want to hear about the {{ words.beast }} that is in disgrace"
    - "see the tethered beast"
    - "I head to the shrine to ask what it is being punished for"
  like:
    chime-measure:
      - "I compare the height of the hook with the height of the {{ words.beast }}"
      - "“How did it get all the way up there?”"
      - "measure the height"
      - "I check whether the animal could possibly have done it"
      - "I stand under the hook and stretch up"
      - "“That's a very high bell for a {{ words.beast }}.”"
    chime-gather:
      - "I carefully pick up the broken glass"
      - "sweep up the shards"
      - "“Mind your feet. Let's get these bits off the floor.”"
      - "I lay the fragments out on my handkerchief"
      - "I save all the pieces, in case it can be mended"
      - "I kneel down and hunt for every last sliver"
    chime-what-if:
      - "“What does the {{ words.beast }} think will happen if it owns up?”"
      - "“It must be very frightened. What of, do you suppose?”"
      - "ask what it's scared of"
      - "I play along, and ask why the animal hasn't told anybody"
      - "“If somebody had done it by accident, why wouldn't they say?”"
      - "I ask {{ youngster }} what the worst thing about confessing would be"
    chime-my-window:
      - "“I broke a window once, and hid. Shall I tell you what happened?”"
      - "I sit down and share a time when I was in trouble as a child"
      - "confess an old accident"
      - "“Everybody breaks things. I did, and people still liked me.”"
      - "I tell {{ youngster }} how much better I felt after owning up"
      - "“When I was your age I smashed something far worse.”"
    chime-beast-side:
      - "“Poor thing. Sold for something it didn't do, and it can't even say.”"
      - "“How do you think the {{ words.beast }} feels?”"
      - "pity the animal aloud"
      - "I stroke its nose and say how it will miss its home"
      - "“Is it fair to let it take the blame?”"
      - "I put on the {{ words.beast }}'s voice and ask sadly what it did wrong"
  unlisted:
    accused-ask-ball:
      label: "Ask about the ball"
      target: youngster
      like: ["“What ball?”", "“Who said anything about a ball?”", "“What's that in your pocket?”", "ask how a {{ words.beast }} throws a ball"]
      success: "“Any ball. One that it might have had.” {{ youngster }} turns so that one pocket is on the far side. “This is an orange.”"
    accused-ask-direct:
      label: "Ask {{ youngster }} straight out"
      target: youngster
      like: ["“Did you break the bell?”", "“It was you, wasn't it?”", "accuse {{ youngster }}", "“Did you see what happened?”", "“Tell me the truth.”"]
      success: "{{ youngster }}'s mouth opens, and nothing can get out. “I've never even been naughty,” {{ youngster.they }} manage{{ youngster.s }}. “I don't expect you have either.” Head on, it is too big to say."
    accused-ask-lunch:
      label: "Ask why the {{ words.beast }} is getting the lunch"
      target: youngster
      like: ["“Why are you giving it your lunch?”", "“Aren't you hungry?”", "“That's a lot of cake.”", "ask if {{ youngster }} is fond of the animal"]
      success: "“I don't want it. My stomach's gone small.” {{ youngster }} peels an egg for the {{ words.beast }}. “It had yesterday's, too. I just think that it's owed.”"
    accused-ask-blame:
      label: "Ask why the {{ words.beast }} was blamed"
      target: youngster
      like: ["“Why do they think it was the {{ words.beast }}?”", "“Were there any witnesses?”", "“What does the keeper say happened?”", "ask who accused the animal"]
      success: "“It was standing there when the keeper came out,” says {{ youngster }}. “It can't run as fast as…” There is a pause. “As some things.”"
    accused-ask-bell:
      label: "Ask about the bell"
      target: youngster
      like: ["“Was the bell very special?”", "“What was it for?”", "ask how old the bell was", "“Can't they get a new one?”"]
      success: "“It was a hundred years old, and it went ting,” says {{ youngster }} hollowly. “The last one was the loudest. I'm told.”"
    accused-untie:
      label: "Loosen the {{ words.beast }}'s rope"
      goal: protect
      like: ["untie the {{ words.beast }}", "I set the animal free", "“Run, while nobody's looking!”", "I cut the tether"]
      success: "The {{ words.beast }} considers its freedom, and stays by the cake. This is its home, and it has no wish to be anywhere else. It puts its head back through the loop."
    accused-play-along:
      label: "Agree that the {{ words.beast }} did not mean to"
      target: youngster
      like: ["“I'm sure it didn't mean to.”", "“Accidents happen.”", "“It sounds like an accident to me.”", "“And how high did the ball go?”", "I play along with the story"]
      success: "“It didn't. It was the best throw it ever did,” says {{ youngster }}. “It was really pleased, for about a second.” {{ youngster.they }} wipe{{ youngster.s }} {{ youngster.their }} nose. “Does it still count, if you were pleased?”"
    accused-tell-keeper:
      label: "Talk of going to the keeper"
      target: youngster
      like: ["“I'm going to tell the keeper.”", "go and find the shrine keeper", "“Shall we go and talk to the keeper?”", "I threaten to tell on {{ youngster }}"]
      success: "“Tell him what?” says {{ youngster }}, in a squeak. “There isn't anything.” Then, much smaller: “If there was, it ought to be the person who says it. If they could get it out.”"
  otherwise:
    youngster:
      - "{{ youngster }} becomes very busy with a sandwich. “It's worried about what would happen,” {{ youngster.they }} say{{ youngster.s }}. “The {{ words.beast }} is. It hasn't been sleeping.”"
      - "{{ youngster }} jumps, and looks at your boots. “I don't suppose that Wanderers ever break anything.”"
    friend:
      - "{{ friend }} is gazing up at the hook, and then down at the {{ words.beast }}, and then up again. “Remarkable jumper,” {{ friend.they }} say{{ friend.s }}."
      - "{{ friend }} touches your sleeve. “I think that we both know. But it needs to be said, not found out. Go round by the side.”"
  swaying:
    youngster:
      success: "It gets through. {{ youngster }}'s lip wobbles, and one hand creeps to the bulging pocket and stays there. It would not take much more, if it were gentle."
      failure: "It does not work. {{ youngster }} gets round behind the {{ words.beast }}, and goes on passing it sandwiches from there."
  doing:
    success: "It works, and {{ youngster }} stops feeding the {{ words.beast }} to watch. You seem to be the sort of person who puts things right, and that is being thought about."
    failure: "It comes to nothing, and some glass crunches under your boot. {{ youngster }} flinches at the sound."

chime-owning-up:
  going:
    - "I run to {{ market }} to stop the sale"
    - "“We can't let them sell that {{ words.beast }}!”"
    - "save the {{ words.beast }}"
    - "Time to help {{ youngster }} tell the keeper about the bell"
    - "I hurry after the shrine keeper before he finds a buyer"
    - "get to the sale"
  like:
    chime-first-words:
      - "“You only need three words. Say them to me first.”"
      - "I help {{ youngster }} rehearse the confession"
      - "practise saying it"
      - "“Repeat after me: it was me.”"
      - "I crouch down and we work out how to begin"
      - "“Don't think about all of it. What's the very first thing you'll say?”"
    chime-delay:
      - "“Before you buy, madam, has anyone told you about its habits?”"
      - "I chat to the carter about hooves and harness, to win time"
      - "distract the buyer"
      - "“Wait! Don't shake on it yet!”"
      - "I invent a few faults to make the carter hesitate"
      - "I step between them and hold up the deal"
    chime-glue:
      - "I find some glue and stick the bell back together"
      - "repair the bell"
      - "“Let's fix it, so that you have something to give him.”"
      - "I fit the bits of glass together like a jigsaw"
      - "I ask at the stalls for paste and set to work on the pieces"
      - "{{ youngster }} and I rebuild the bell"
    chime-go-with:
      - "“We'll go together. You say it, and I'll hold your hand.”"
      - "I lead {{ youngster }} up to the keeper and keep quiet"
      - "walk over with the kid"
      - "“It has to come from you, but you won't be alone.”"
      - "I stand beside {{ youngster }} while they confess"
      - "“Come on, one foot and then the other. Time to tell him.”"
    chime-keeper-first:
      - "“Somebody has something hard to tell you, sir. Please be gentle.”"
      - "I go ahead and ask the old man not to shout"
      - "soften up the keeper"
      - "“Could you listen kindly for one minute, before you sell?”"
      - "I have a quiet word with the keeper, to prepare him"
      - "“If a child had made a mistake, would you go easy on them?”"
  unlisted:
    sale-take-blame:
      label: "Offer to say it for {{ youngster }}"
      target: youngster
      like: ["“I'll say that it was me.”", "take the blame myself", "“Shall I tell him for you?”", "I go to tell the keeper who really did it"]
      success: "{{ youngster }} hauls you back by the coat. “No. Then I'd have to give you my lunch as well.” A swallow. “It's my stomach ache. It won't go unless it's me.”"
    sale-buy:
      label: "Ask the price of the {{ words.beast }}"
      like: ["“How much do you want for it?”", "buy the {{ words.beast }} myself", "I outbid the carter", "“I'll pay for the bell.”"]
      success: "The keeper names more than you have ever had. “It isn't the money,” he adds. “I can't keep an animal at a shrine if it breaks things.” He straightens its forelock."
    sale-ask-keeper:
      label: "Ask whether the keeper really wants to sell"
      like: ["“Do you really want to part with it?”", "“Won't you miss it?”", "ask the keeper how long he has had the animal", "“You seem fond of that {{ words.beast }}.”"]
      success: "“Wanting doesn't come into it,” says the keeper. “It likes its hay damped,” he tells the carter, “and it's afraid of umbrellas.” He has told her this twice already."
    sale-ask-carter:
      label: "Ask where the {{ words.beast }} would be going"
      like: ["“Where would you take it?”", "“Will it have a good home?”", "“What do you want it for?”", "see whether the carter seems kind"]
      success: "“Good farm, light work,” says the carter. “Nine days from here.” She seems a decent woman. {{ youngster }} is counting to nine, and looks ill."
    sale-reassure:
      label: "Tell {{ youngster }} that it will be all right"
      goal: mend
      target: youngster
      like: ["“It was an accident. Nobody will hate you.”", "hug {{ youngster }}", "“I'll still like you, whatever happens.”", "“Nobody goes to prison for a bell.”", "“It's all right to be scared.”"]
      success: "“Promise?” {{ youngster }} breathes a little more slowly. “It's just that he's so high up.”"
    sale-innocent:
      label: "Tell the keeper that the {{ words.beast }} is innocent"
      goal: sway
      roll: passion
      stake: "mental Frowned at"
      like: ["“That animal didn't break your bell!”", "“The hook was fifteen feet up. Think about it.”", "plead for the {{ words.beast }}", "“You're selling it for something it never did.”"]
      success: "The keeper looks as though he would dearly like to believe you. “Then let whoever did it come and say so,” he says. “Until they do, I must go by what I saw.”"
      do: [edge: "a keeper who hopes that he is wrong"]
      failure: "“Then who did?” says the keeper, and you cannot tell him."
      after:
        failure: {move: draw-attention, why: "Your eyes went to {{ youngster }}.", text: "You only glance down for an instant. The keeper misses it, but {{ youngster }} does not, and gets behind a barrel.", do: [regard youngster -1: "you nearly gave it away with a look"]}
    sale-run-off:
      label: "See whether the {{ words.beast }} could be led away"
      like: ["steal the {{ words.beast }}", "I untie the animal and lead it off", "hide the {{ words.beast }} behind a stall", "“Let's rescue it and run.”"]
      success: "The keeper has the rope wound twice round his hand, like somebody who does not want to let go. “And it'd still be blamed,” whispers {{ youngster }}. “Only somewhere else.”"
    sale-no-secret:
      label: "Tell {{ youngster }} that it cannot be done in secret"
      target: youngster
      like: ["“I can't stop it without anybody knowing.”", "“There's no secret way out of this.”", "“Couldn't you write him a note?”", "“If nobody speaks, it will be sold.”"]
      success: "“I know,” says {{ youngster }}. “I did try a note, but I can't spell ‘accident’.” {{ youngster.they }} look{{ youngster.s }} at the {{ words.beast }}, and it looks back. “It's got to be out loud, hasn't it?”"
  otherwise:
    youngster:
      - "{{ youngster }} can hear nothing but the carter's purse. “I might be able to, if somebody came too. Right up to him.”"
      - "{{ youngster }} nods, without having taken in a word. “If he was only a bit shorter. Or had smaller eyebrows.”"
    friend:
      - "{{ friend }} has an eye on the carter. “She's nearly done with the teeth. Somebody had better give her something else to think about.”"
      - "{{ friend }} is studying the keeper. “He doesn't want to sell, you know. I doubt that he has any idea how frightening he looks.”"
  swaying:
    youngster:
      success: "It gets through. {{ youngster }} takes a big breath, and one whole step towards the keeper. “That's one,” {{ youngster.they }} say{{ youngster.s }}. “How many more is it?”"
      failure: "It does not work. {{ youngster }} nods and nods, and stays rooted to the spot, staring at the keeper's eyebrows."
  doing:
    success: "It works, and the sale is held up while everybody looks round. That is a minute gained, and {{ youngster }} knows what it is for."
    failure: "It comes to nothing. The carter does not even turn her head, and goes on to the {{ words.beast }}'s feet."
