index-box:
  going: ["I go and talk to {{ mentor }} about my dream", "see {{ mentor }}", "“It's time I told somebody what I really want.”", "I ask {{ mentor }} for advice about my future", "I want to do something about my own goal for once", "I find {{ mentor }} and own up to my ambition"]
  like:
    index-browse: ["I flick through the cards in SOME DAY", "“Can I see what other people wrote?”", "rummage in the big box", "I pull out the oldest card and read it", "“Is there one of yours in there?”", "I leaf through everybody's old wishes"]
    index-obstacles: ["“It's impossible, and here's why.”", "I count off all the things that are stopping me", "list the obstacles", "“There's the money, and the time, and I'd look stupid.”", "I jot down every reason it can't happen", "I work out what is really standing in my way"]
    index-why: ["“It matters because it's the only thing that has ever felt like mine.”", "I tell {{ mentor }} the real reason I want it", "explain why", "“I know it sounds silly, but it means everything to me.”", "I open up about where the dream came from", "I try to put into words how much I care"]
    index-write: ["I take the card and write down what I want", "fill in the card", "“Fine. Give me a pen.”", "I put my wish on the front and a name on the back", "I think of who could say yes, and note them down", "I print it in capitals, turn it over and finish the job"]
    index-aloud: ["“Will you help me?”", "“I don't know who could say yes. Do you know anyone?”", "ask for a contact", "I ask {{ mentor }} to put in a word for me", "“I can't do this alone. Where do I start?”", "I beg {{ mentor }} for a name and a number"]
  unlisted:
    index-did:
      label: "Ask about the small box"
      target: mentor
      like: ["“How many made it into DID?”", "“Does this ever work?”", "I open the small box", "“What did the ones who did it do differently?”"]
      success: "“Nineteen,” says {{ mentor }}. “No cleverer than the others. Some of them a good deal less.” Every one of the nineteen cards has writing on the back."
    index-why-boxes:
      label: "Ask why {{ mentor }} keeps the boxes"
      target: mentor
      like: ["“Why do you keep all these?”", "“How long have you been doing this?”", "“Do you do this with everyone?”", "ask what the shoeboxes are for"]
      success: "“People kept telling me things and then going away,” says {{ mentor }}. “It seemed that somebody should be keeping track. And I had just bought some boots.”"
    index-told-on:
      label: "Take it up with {{ friend }}"
      target: friend
      like: ["“{{ friend }}, that was private!”", "I glare at {{ friend }}", "“Why did you tell?”", "“I can't believe you set me up.”"]
      success: "“You've told me forty times,” says {{ friend }}, “and I can't do anything about it. I thought we might try it on somebody who could.”"
    index-silly:
      label: "Ask whether it is a stupid thing to want"
      target: mentor
      like: ["“Do you think it's stupid?”", "“Honestly, have I got a chance?”", "“What if they say no?”", "ask {{ mentor }} if it is realistic"]
      success: "“I've a card here from somebody who wanted to own a lighthouse,” says {{ mentor }}. “He was told no four times. I get a calendar from it every Christmas.”"
    index-deny:
      label: "Say that it does not really matter"
      target: mentor
      like: ["“It's nothing, forget it.”", "“{{ friend }} is exaggerating.”", "I shrug and say maybe some day", "I push the card away"]
      success: "{{ mentor }} nudges the card an inch nearer to you with one finger. “That's what nearly everybody in the big box said. It's more or less the lid.”"
    index-who-yes:
      label: "Ask what goes on the back of the card"
      target: mentor
      like: ["“What do you mean, who could say yes?”", "“What am I supposed to put on the back?”", "“Why does it need a name?”", "ask how the card works"]
      success: "“Somewhere there is a person who could let you have it,” says {{ mentor }}. “There nearly always is, and they nearly always have a telephone. Without a name on the back, it's only a wish.”"
    index-straight-in:
      label: "Ask to go straight into the small box"
      target: mentor
      like: ["I put my card in DID", "“Can't you just put me in the small box?”", "I drop the blank card into the DID box", "“Let's say I've done it already.”"]
      success: "{{ mentor }} lays a hand flat on the lid of DID. “People have offered me money,” {{ mentor.they }} say{{ mentor.s }}. “It's the only thing I own that is completely accurate.”"
  otherwise:
    mentor:
      - "{{ mentor }} waits until you have finished, and looks to see whether any of it has got on to the card. “Front and back. Or ask me something useful. Hardly anybody does.”"
      - "{{ mentor }} squares up the shoeboxes. “I generally get ten minutes of this first. Then I ask what's in the way, and we count.”"
    friend:
      - "{{ friend }} has moved a chair in front of the door. “You're changing the subject. I know, because it's the only one we came about.”"
      - tried index-why: "“Don't tell me, tell the card,” says {{ friend }}. “It's only got two sides.”"
        else: "“Don't tell me, tell {{ mentor }},” says {{ friend }}. “Say why you want it. I've only ever had the what.”"
  swaying:
    mentor:
      success: "It works. {{ mentor }} gives you a longer look than before, and moves the small box an inch nearer. “Better. Now let's have some of that on the card.”"
      failure: "{{ mentor }} has heard it before, and can show you roughly where in the big box. The card is still waiting."
  doing:
    success: "It comes off. “So you can do a thing as soon as you think of it,” says {{ mentor }}. “I had wondered.” One finger taps the card."
    failure: "It does not come off, and a few old cards slide out of the big box. {{ mentor }} puts them back in their places without needing to look."

index-call:
  going: ["I phone the person on my index card", "make the call", "“Okay. I'm going to ask them today.”", "I get the card out and work up the nerve to dial", "time to contact the one who could say yes", "I follow up on the number from {{ mentor }}'s card"]
  like:
    index-rehearse: ["“Let me practise on you first.”", "“Pretend you're them. Ring ring.”", "do a dry run", "I role-play the conversation with {{ friend }}", "I try out my opening line a few times", "I run through my pitch aloud before calling"]
    index-worst: ["“What if they say no?”", "“They'll laugh at me and I'll never get over it.”", "admit I'm terrified", "I tell {{ friend }} the worst-case scenario", "“I can't do it. I'm too scared.”", "I spell out exactly what I'm dreading"]
    index-your-turn: ["“What would you put on your card?”", "“What about you? What do you want?”", "ask about {{ friend }}'s dream", "I turn it round and ask what they are putting off", "“I'll do mine if you do yours.”", "I ask if {{ friend }} has a some day of their own"]
    index-ring: ["I take a breath and press the last number", "call them", "“Hello, you don't know me, but I've got something to ask.”", "I dial before I can change my mind", "“Here goes.” I hit call", "I put the phone to my ear and ask for what I want"]
    index-go: ["“Give me the keys. I'm doing this face to face.”", "drive there", "I tip {{ friend }} off the keys and start the car", "“It's only twenty minutes. Let's just turn up.”", "I go and knock on their door before six", "forget the phone, I'll ask them in person"]
  unlisted:
    index-you-ring:
      label: "Ask {{ friend }} to ring for you"
      goal: sway
      target: friend
      like: ["“Can't you call them for me?”", "I hold the phone out to {{ friend }}", "“You do it. Pretend to be me.”", "get {{ friend }} to do the talking"]
      success: "“I could,” says {{ friend }}. “And they'd say yes, and then I'd have it, and you'd have to come and visit.” Both hands stay on the book."
    index-tomorrow:
      label: "Suggest leaving it for another day"
      target: friend
      like: ["“Let's do it tomorrow.”", "“They're probably busy right now.”", "“Can we just go home?”", "I make an excuse to put it off"]
      success: "“We can go whenever you like,” says {{ friend }}, settling more firmly on the keys. “I've got four hundred pages, and I'm a slow reader.”"
    index-text:
      label: "Try putting it in a message"
      like: ["I text them instead", "send an email", "“Couldn't I just write to them?”", "I start typing a message"]
      success: "All that you have is the number, and it is the kind with a wire. You get as far as “Sorry to” before the phone points this out."
    index-book:
      label: "Ask what {{ friend }} is reading"
      target: friend
      like: ["“What are you reading?”", "“Good book?”", "I look at the cover of the book", "ask {{ friend }} about the novel"]
      success: "“It's about a man who nearly does something,” says {{ friend }}. “I don't know why I brought it. I could have just looked up.”"
    index-believe:
      label: "Ask {{ friend }} for some encouragement"
      target: friend
      like: ["“Do you really think I can do this?”", "“Wish me luck.”", "“Why are you doing all this for me?”", "I thank {{ friend }} for pushing me", "ask for a pep talk"]
      success: "{{ friend }} keeps the place with a finger. “I've seen what you've walked into this week. This is a person with a desk. I'd like to be there when you get something.”"
    index-signal:
      label: "Check the phone"
      like: ["is there any signal out here?", "I check my battery", "“Oh dear, no reception.”", "I look at the time on my phone"]
      success: "There is enough signal, enough battery and enough time. You have seldom been so let down by a machine."
    index-what-say:
      label: "Ask {{ friend }} what you should say"
      target: friend
      like: ["“What do I even say?”", "“How should I start?”", "“What if I freeze?”", "ask {{ friend }} for an opening line", "I jot down a script"]
      success: "“Your name, and then what you want,” says {{ friend }}. “Then shut your mouth and keep it shut. You can try it out on me. I'll be horrible.”"
    index-who-answers:
      label: "Ask what {{ friend }} knows about the person on the card"
      target: friend
      like: ["“What are they like?”", "“Who am I actually ringing?”", "“Are you sure they're in?”", "I look the name up online", "ask whether they are scary"]
      success: "“In until six, and has a cold,” says {{ friend }}. “I rang this morning and pretended to be a wrong number. They apologised to me. That's who you're frightened of.”"
  otherwise:
    friend:
      - "{{ friend }} turns a page. “That was very fluent. You could say something about that long to them. Try it on me first, if you like.”"
      - "“I'm not here,” says {{ friend }}. “I'm a thing on top of some keys. It's one digit, or it's twenty minutes up the road.”"
  doing:
    success: "It works, and uses up a little of the shaking. {{ friend }} looks over the top of the book. “Very good. Now do the phone.”"
    failure: "It comes to nothing. {{ friend }} turns a page, and the number is still there on the card, with all of its digits."
