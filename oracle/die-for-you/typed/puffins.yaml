puffins-letter:
  going: ["I race home to get to the post first", "check the mail", "“If {{ kin }} opens that letter, I'm finished.”", "I hurry back to intercept my letter", "I go home and see whether anything has come for me", "I have to beat {{ kin }} to the doormat"]
  like:
    puffins-decoy: ["I signal {{ friend }} to distract {{ kin }} while I ease the letter out", "“{{ friend }} needs your advice about something.”", "sneak the envelope", "I slide it from under their hand when they look away", "“What's that outside?” I whip the letter off the table", "I create a diversion and pocket my post"]
    puffins-ask-youth: ["“What did you do with your summers when you were young?”", "“Didn't you ever want to run off somewhere?”", "ask about their youth", "I get {{ kin }} reminiscing about being my age", "“Did anybody plan your life for you?”", "I ask if they ever had an adventure"]
    puffins-read-plan: ["I go through the timetable week by week", "“Let me have a proper look at it.”", "read the schedule", "I study what {{ kin }} has planned for me", "“So what have you got me doing on Sundays?”", "I check the small writing on the laminated sheet"]
    puffins-post: ["I grab the reply slip and sprint for the postbox", "“Just popping out for milk!”", "post the slip", "I tick yes in secret and slip out to mail it", "I make an excuse and dash to catch the last collection", "I hide the reply up my sleeve and leg it"]
    puffins-refuse: ["“Actually, I haven't made up my mind about the summer.”", "“No. It's my summer, and I'll choose.”", "refuse the timetable", "I push the schedule away and say it isn't settled", "“That letter's mine. Please move your hand.”", "I tell {{ kin }} that I may have plans of my own"]
  unlisted:
    puffins-any-post:
      label: "Ask whether there was any post"
      target: kin
      like: ["“Any post for me?”", "“Did anything come today?”", "I casually ask about the mail", "“Have you opened my letters?”"]
      success: "“I haven't been through it yet,” says {{ kin }}. “We'll do it together afterwards, as usual. I've sharpened the knife.”"
    puffins-free-time:
      label: "Ask about time off"
      target: kin
      like: ["“Do I get any free time?”", "“Could we move a few things around?”", "“What if I wanted to go away for a bit?”", "ask if there's room for a holiday"]
      success: "“There's ten minutes between most things,” says {{ kin }}. “I can't alter it now, it's been laminated. That's what it's for.”"
    puffins-why-plan:
      label: "Ask why {{ kin }} plans everything"
      target: kin
      like: ["“Why do you always organise my life?”", "“Did you think of asking me?”", "“I'm not a child.”", "ask why it all has to be scheduled"]
      success: "“Because a summer goes,” says {{ kin }}. “You think that you'll do something with it, and you look round and it's gone. I know what I'm talking about.”"
    puffins-sound-out:
      label: "Sound {{ kin }} out about puffins"
      target: kin
      like: ["“How do you feel about puffins?”", "“Hypothetically, what about an island?”", "I drop a hint about seabirds", "“I hear conservation work looks good on a CV.”"]
      success: "“Anything that lives on a cliff has only itself to blame,” says {{ kin }}. “What a funny thing to bring up. Now, July.”"
    puffins-thank:
      label: "Say something nice about the timetable"
      goal: mend
      target: kin
      like: ["“You've gone to so much trouble.”", "I smile and nod along", "“It's beautifully laminated.”", "I thank {{ kin }} for the plan"]
      success: "“It wipes clean,” says {{ kin }}, going slightly pink. “You could take it in the bath.” It would all be much easier if {{ kin.they }} {{ kin.were }} not so pleased."
    puffins-ask-leave:
      label: "Ask whether you may go to the island"
      target: kin
      like: ["“Can I go and count puffins this summer?”", "“I applied for a job on an island.”", "ask permission to go", "I tell {{ kin }} about the puffins", "“Please let me go.”"]
      success: "{{ kin }} laughs, fondly, and does not look up. “An island! With your chest.” It has been taken for a joke. So long as you are asking, the answer is going to be the timetable."
    puffins-spoil-plan:
      label: "Test the strength of the timetable"
      like: ["rip up the timetable", "I spill my tea on the schedule", "I cross out July", "I scribble on the plan", "throw the timetable in the bin"]
      success: "It does not tear, stain or take ink. “I had it done double thickness,” says {{ kin }}, wiping it. “And there's a copy.”"
  otherwise:
    kin:
      - "“Questions at the end,” says {{ kin }}, moving a finger down to the next week. “I'd have given a lot, at your age, to know what I was doing in August.”"
      - "{{ kin }} takes that for agreement, as {{ kin.they }} {{ kin.do }} most noises. “It repays close reading. I put a good deal of thought into the Sundays.”"
    friend:
      - "{{ friend }} answers out of the side of {{ friend.their }} mouth. “Due today. I can ask for advice about my life, if you like. It's a big subject.”"
      - "{{ friend }} is sitting up very straight, having been told to. “You could always say no,” {{ friend.they }} breathe{{ friend.s }}. “I've read about people doing it.”"
  swaying:
    kin:
      success: "It gets a hearing, which is new. {{ kin }} stops with a finger on July, and looks at you as though you might have been growing while {{ kin.they }} {{ kin.were }} laminating."
      failure: "It is allowed for. “I thought you'd say that,” says {{ kin }}, and shows you where on the timetable you will have got over it."
  doing:
    success: "You manage it while {{ kin }} is deep in August. {{ friend }} lets out a breath. The reply slip has still to be dealt with."
    failure: "It gets nowhere. “Don't fidget,” says {{ kin }}, without looking up from the timetable."

puffins-lunch:
  going: ["I meet {{ kin }} for lunch to talk about the island", "have it out with {{ kin }}", "“We need to discuss my summer. Somewhere public.”", "time to tell {{ kin }} about the puffins", "I arrange to see {{ kin }} at {{ diner }}", "I go and break the news that I'm going away"]
  like:
    puffins-order: ["I push the plate away and ask for a menu", "“Excuse me, I'd like something different, please.”", "order for myself", "“I'm not seven any more. I'll pick my own lunch.”", "I send the food back and choose the olives", "I call the server over and change my order"]
    puffins-afraid: ["“What are you so afraid of?”", "“What do you think is going to happen to me out there?”", "ask what worries them", "I gently ask {{ kin }} what this is really about", "“Why don't you want me to go?”", "I tap the leaflet and ask what scares them most"]
    puffins-reference: ["“{{ friend }}, tell them I can look after myself.”", "I wave {{ friend }} over to vouch for me", "call in {{ friend }}", "“Don't take my word for it. Ask my friend.”", "I get {{ friend }} to say how responsible I've been", "I pull down the menu and ask for backup"]
    puffins-tell: ["“I love you, and I'm going.”", "“I'm not asking permission. I'm telling you.”", "stand my ground", "I take {{ kin }}'s hand and say that my mind is made up", "“You didn't do anything wrong. I just need to do this myself.”", "I say kindly but firmly that I'm spending the summer on the island"]
    puffins-bargain: ["“What if I ring you every Sunday?”", "I grab a napkin and write out a deal", "offer a compromise", "“Name your conditions.”", "I promise weekly calls in exchange for the island", "“Let me go, and I'll wear whatever you pack.”"]
  unlisted:
    puffins-found-out:
      label: "Ask how {{ kin }} found out"
      target: kin
      like: ["“How did you find out?”", "“Who told you about the island?”", "“Have you been reading my post?”", "ask how long they have known"]
      success: "“Nobody told me. You've been looking at socks,” says {{ kin }}. “Thick ones, in spring. After that it was only a matter of ringing round.”"
    puffins-safe:
      label: "Point out that puffins are not dangerous"
      target: kin
      like: ["“They're only puffins.”", "“It's perfectly safe.”", "“Nobody has ever been killed by a puffin.”", "I laugh at the underlined injuries"]
      success: "“A man lost the top of a thumb,” says {{ kin }}, finding the place without looking. “I expect that he'd told somebody it was perfectly safe.”"
    puffins-why-go:
      label: "Explain what you like about the island"
      target: kin
      like: ["I tell {{ kin }} all about the puffins", "“It's a real conservation project.”", "“It's only six weeks, and it's a great opportunity.”", "I describe the island and the work"]
      success: "{{ kin }} listens to all of it, and watches your hands. “You've never talked like that about anything I booked,” {{ kin.they }} say{{ kin.s }}. It is not yet a yes."
    puffins-sorry:
      label: "Apologise for keeping it quiet"
      goal: mend
      target: kin
      like: ["“I'm sorry I didn't tell you.”", "“I shouldn't have gone behind your back.”", "apologise for the secrecy", "“I didn't mean to hurt you.”"]
      success: "“I'd only have stopped you,” says {{ kin }}, fairly. “But I should have liked to be the first person you didn't listen to.”"
    puffins-eat:
      when: [not won puffins-order]
      label: "Try what has been ordered for you"
      like: ["I eat the food", "take a bite", "“Thanks for ordering.”", "I pick at my lunch"]
      success: "The annoying thing is that it is still delicious. {{ kin }} watches the fork all the way up, with {{ kin.their }} own mouth slightly open."
    puffins-lonely:
      label: "Ask what {{ kin }} would do all summer"
      target: kin
      like: ["“Will you be lonely without me?”", "“What will you do while I'm away?”", "“Will you miss me?”", "I suggest that {{ kin }} takes a holiday too"]
      success: "“I have a great deal on,” says {{ kin }}. “There's the airing cupboard.” The salt is moved an inch. “It's only Sundays that are long.”"
    puffins-come-too:
      label: "Suggest that {{ kin }} could visit"
      target: kin
      like: ["“You could come and visit.”", "“Why don't you come with me?”", "invite {{ kin }} to the island", "“Come and see the puffins for yourself.”"]
      success: "{{ kin }} has a ferry timetable out before you have finished. At the next table the menu is shaking violently from side to side. “No,” says {{ kin }} at last, putting it away. “I'd only tidy it.”"
    puffins-give-in:
      label: "Wonder aloud whether you should stay at home"
      target: kin
      like: ["“Fine, I won't go.”", "“Maybe you're right.”", "give in", "“Would you rather I stayed?”", "I offer to give up the island"]
      success: "{{ kin }} has won, and does not seem to know where to put it. “Don't say it like that,” {{ kin.they }} say{{ kin.s }}. “That's how I'd have said it. Have some lunch, and tell me again.”"
  otherwise:
    kin:
      - "“Not with your mouth full,” says {{ kin }}, though it is not. “No signal, it says here. Six weeks, and I'm to hear nothing at all.”"
      - "{{ kin }} smiles, because people may be looking. “I'm not making a scene. I am simply waiting to learn whether I'm being asked or told.”"
    friend:
      - "The menu at the next table does not move. “I'm a stranger,” it says. “But I could give evidence, if called.”"
      - "{{ friend }} turns a page of the menu. “You're doing well,” {{ friend.they }} mutter{{ friend.s }}. “Just don't finish with ‘if that's all right’.”"
  swaying:
    kin:
      success: "It goes in. {{ kin }} opens {{ kin.their }} mouth to correct you, finds nothing to correct, and turns the leaflet face down for the moment."
      failure: "It does not go in. “Eat it while it's hot,” says {{ kin }}, and underlines something else in the leaflet."
  doing:
    success: "You manage it, unaided, in front of {{ kin }}, whose hands rise to help and have to be put back. The menu at the next table nods."
    failure: "It goes wrong, and {{ kin }} has put it right before you can. “And that's on dry land,” {{ kin.they }} say{{ kin.s }}."
