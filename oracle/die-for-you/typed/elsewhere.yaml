elsewhere-envelope:
  going: ["I return {{ pal }}'s coat", "give the coat back", "“I've still got your jacket, come and get it.”", "I go home and dig out the coat I borrowed", "I ought to get that coat back to {{ pal }}", "I invite {{ pal }} round to pick up their coat"]
  like:
    elsewhere-tell-me: ["“So what's the course? Tell me everything.”", "“What's it like there?”", "ask about the course", "I hold up the letter and ask what they'd be studying", "“Do you want to go?”", "I get {{ pal }} talking about the place"]
    elsewhere-five-weeks: ["“Why didn't you tell me?”", "“Five weeks! When were you going to say something?”", "ask why it was a secret", "I wave the letter and ask how long they meant to hide it", "“Were you just going to leave without a word?”", "I ask why I had to find out from a pocket"]
    elsewhere-fares: ["I get my phone out and check train times", "“How long is it by bus? I could visit.”", "look up fares", "I search for a cheap way to travel four hundred miles", "“It's not that far. Let's see the map.”", "I work out how often I could come up for weekends"]
    elsewhere-glad: ["“Congratulations! This is amazing!”", "“I'm so proud of you. You earned this.”", "congratulate {{ pal }}", "I hug {{ pal }} and say well done", "I grin and tell them it's brilliant news", "“You got in! We have to celebrate.”"]
    elsewhere-honest: ["“I'll miss you horribly, but don't you dare stay for me.”", "“I hate this. You should still go.”", "be honest about how it hurts", "I admit I'm gutted, and that I won't hold them back", "“Don't use me as an excuse. I'd be miserable, and I'd cope.”", "I tell {{ pal }} I don't want to lose them but it's their life"]
  unlisted:
    elsewhere-snooping:
      label: "Apologise for reading the letter"
      goal: mend
      target: pal
      like: ["“Sorry, I wasn't snooping.”", "“It fell out of the pocket.”", "I hand the letter over and say I didn't mean to read it", "“I was only emptying your pockets.”"]
      success: "“Well, you've read it now,” says {{ pal }}, who does not look as cross as a person should. {{ pal.they }} look{{ pal.s }} like someone waiting for marks."
    elsewhere-hide:
      when: [beats 1-]
      label: "Pretend not to have seen it"
      like: ["I hide the letter behind my back", "stuff it back in the pocket", "I act as if I haven't read anything", "“Nothing! I wasn't looking at anything.”"]
      success: "“It's got a crest on it,” says {{ pal }}. “I could see it from the door. You'd got to the second paragraph; your lips were moving.”"
    elsewhere-when:
      label: "Ask when it would start"
      target: pal
      like: ["“When would you leave?”", "“How long is it for?”", "“When do you have to answer by?”", "ask about the deadline"]
      success: "“The autumn, for a year. They want the form soon, and there's an open day first.” {{ pal }} shrugs. “I haven't really looked at the dates.”"
    elsewhere-decided:
      label: "Ask whether {{ pal }} has answered"
      target: pal
      like: ["“Have you said yes?”", "“So are you going?”", "“Why haven't you ticked a box?”", "ask if they have decided"]
      success: "“I haven't had a pen,” says {{ pal }}. For five weeks. “I thought I'd see what people said. Well. What you said.”"
    elsewhere-tea:
      label: "Have your tea"
      like: ["I take the mug", "drink the tea", "“Thanks for the tea.”", "I sit down and sip my drink to buy a moment"]
      success: "It is exactly right. You have never told anybody how you take it, and are not sure that you know."
    elsewhere-come-too:
      label: "Offer to go too"
      target: pal
      like: ["“Can I come with you?”", "“I could move there too.”", "“Is there room in your suitcase?”", "I suggest that we both go"]
      success: "“It's a single room, and you'd hate the hills,” says {{ pal }}, so promptly that it must have been gone into. “I did measure.”"
    elsewhere-plead:
      label: "Ask {{ pal }} not to go"
      goal: sway
      target: pal
      like: ["“Please don't go.”", "“You can't leave me here.”", "beg {{ pal }} to stay", "“You're right, I'd never manage without you.”"]
      success: "“No. Well. That's what I thought,” says {{ pal }}, and smiles, and it is like watching a shop shut. “Is that all of it? Or is there a ‘but’?”"
    elsewhere-who-knows:
      label: "Ask who else knows"
      target: pal
      like: ["“Who else knows?”", "“Am I the last to find out?”", "“Have you told your family?”", "ask whether they have told anyone"]
      success: "“Hardly anybody,” says {{ pal }}. “Only people where it didn't matter what they said. I was working up to you.”"
    elsewhere-be-fine:
      label: "Say that you can look after yourself"
      target: pal
      like: ["“I can look after myself.”", "“I'd manage fine.”", "“I don't need looking after.”", "I shrug and say it makes no difference to me", "“Do what you like.”"]
      success: "“Oh. Good,” says {{ pal }}. “That's good.” It appears that this was not the right answer either. “So you wouldn't mind at all? Not even a bit?”"
  otherwise:
    pal:
      - tried elsewhere-tell-me: "{{ pal }} is looking for somewhere to put the mugs, in a room full of surfaces. “You're allowed to hate it, you know. I'd just like to be told.”"
        else: "{{ pal }} is looking for somewhere to put the mugs, in a room full of surfaces. “You can ask me about it, you know. I've hardly thought about it, but you can ask.”"
      - tried elsewhere-fares: "{{ pal }} goes through that carefully, in case your opinion was in it. “You still haven't said if you're pleased.”"
        else: "{{ pal }} goes through that carefully, in case your opinion was in it. “It's four hundred miles. I don't even know how a person would visit.”"
  swaying:
    pal:
      success: "It lands. {{ pal }} stops pretending that the letter is nothing much, and sits down on the arm of a chair. “Go on,” {{ pal.they }} say{{ pal.s }}. “Say the rest.”"
      failure: "It misses. “It's only a letter,” says {{ pal }}, brightly, and blows on tea that is already cool enough."
  doing:
    success: "You manage it, and {{ pal }} is glad of something else to look at. When you both come back to the letter, it is a little easier to be in a room with."
    failure: "It goes wrong, and some tea is spilt. {{ pal }} checks that none has gone on the letter, rather too quickly."

elsewhere-dry-run:
  going: ["I give {{ pal }} a lift to the open day", "go to the open day", "“Come on, let's go and see this course of yours.”", "road trip with {{ pal }} to look round the place", "I borrow the car and take {{ pal }} four hundred miles", "I help {{ pal }} decide about that offer"]
  like:
    elsewhere-columns: ["“Let's do pros and cons.”", "I write Go and Stay in the dust on the door", "make a list", "“Give me every reason to leave, then every reason not to.”", "we weigh up both sides together", "I draw two columns and get {{ pal }} to fill them in"]
    elsewhere-coin: ["“Heads you go, tails you stay.”", "toss for it", "I flip a coin and watch their reaction", "“Let's leave it to luck. Call it.”", "I spin a penny to see which way they hope it lands", "I dig out some change and let fate pick"]
    elsewhere-manage: ["“I'll be all right, you know. I can look after myself.”", "“You don't have to worry about me.”", "promise I'll cope", "I describe how I'd get by without them", "I tell {{ pal }} that I'd learn to do things on my own", "“I'd be hopeless for a month and then I'd be fine.”"]
    elsewhere-go: ["“Go. You have to take it.”", "I press the pen back into their hand. “Tick accept.”", "choose accept", "“You loved it there. Post it, I'll still be here.”", "I point to the first box and tell them to run for the post", "“It's your life, and I think you should say yes.”"]
    elsewhere-stay: ["“Stay. Just one more year.”", "“I know it's selfish, but please don't go yet.”", "choose defer", "I point at the second box and ask them to wait", "I tell {{ pal }} I'm not ready to lose them", "“Put it off until next year. I need you here.”"]
  unlisted:
    elsewhere-why-me:
      label: "Ask why it should be you who decides"
      target: pal
      like: ["“Why do I have to decide?”", "“I can't choose this for you.”", "“That's not fair to put on me.”", "I refuse to pick"]
      success: "“Because I've decided eleven times, and it keeps wearing off,” says {{ pal }}. “You needn't be right. I only want to hear one of them said in another voice.”"
    elsewhere-gut:
      label: "Ask what {{ pal }} wants"
      target: pal
      like: ["“What do you actually want?”", "“What does your gut say?”", "“Forget about me. Which would you pick?”", "ask {{ pal }} which way they are leaning"]
      success:
        tried elsewhere-coin: "“I want to go, and I want nothing to change.” {{ pal }} turns the form over and back. “I did look for a third box.”"
        else: "“I want to go, and I want nothing to change.” {{ pal }} turns the form over and back. “I did look for a third box. I might as well toss a coin.”"
    elsewhere-best-bit:
      label: "Talk about the open day"
      target: pal
      like: ["“What was your favourite part of today?”", "“Did you like the people?”", "“You looked so happy there.”", "I chat about the open day"]
      success: "“Somebody asked me the way to the library,” says {{ pal }}. “And I knew.” {{ pal.they }} {{ pal.are }} still wearing the visitor's sticker, and {{ pal.have }} been pressing down its corners."
    elsewhere-keep-touch:
      label: "Ask whether you would stay friends"
      target: pal
      like: ["“Will you forget about me?”", "“We'd still talk every day, right?”", "“Promise you'd come back at Christmas.”", "ask if we would still be friends"]
      success: "“Everybody says they will, and then it's birthdays,” says {{ pal }}. “So I've drawn up a rota. You're Tuesdays, Fridays and emergencies.”"
    elsewhere-hold-van:
      label: "Ask the woman with the sack to wait"
      goal: sway
      when: [beats 2+]
      like: ["“Wait! We've got one more letter!”", "I wave at the post van", "stall the postwoman", "I ask her to give us two minutes"]
      success: "She looks across at the form, the bonnet and your two faces. Then she begins emptying the postbox one letter at a time."
    elsewhere-hug:
      label: "Put an arm round {{ pal }}"
      goal: mend
      target: pal
      like: ["hug {{ pal }}", "I put my arm round their shoulders", "I squeeze their hand", "I lean against {{ pal }} for a moment"]
      success: "{{ pal }} leans in, keeping one hand on the form because of the wind. “That's not a box,” {{ pal.they }} say{{ pal.s }}, after a while."
    elsewhere-defer-means:
      label: "Ask what waiting a year would mean"
      target: pal
      like: ["“What happens if you defer?”", "“Would they keep your place?”", "“Could you change your mind afterwards?”", "ask whether it would still be paid for next year"]
      success: "“They keep the place, and the money. I rang and asked, in a voice.” {{ pal }} frowns at the form. “Neither box is a disaster. I was rather hoping that one would be.”"
    elsewhere-both-boxes:
      label: "Suggest a way round the boxes"
      target: pal
      like: ["“Tick both.”", "I draw a third box", "tear up the form", "“Don't post it at all.”", "“Can't you do the course from here?”"]
      success: "“I've tried that, on a photocopy,” says {{ pal }}, moving the form out of your reach. “It felt marvellous for about a minute. Go or stay?”"
  otherwise:
    pal:
      - "{{ pal }} clicks the pen all the way through that. “Go or stay. I've been over it so often that they've stopped sounding like words.”"
      - tried elsewhere-manage: "{{ pal }} is looking across at the postbox. “It's only one word that I need from you. I don't mind which. I do mind, but say it.”"
        else: "{{ pal }} is looking across at the postbox. “I keep picturing you on your own, trying to find the scissors. What would you actually do?”"
  swaying:
    pal:
      success: "It sinks in. {{ pal }} stops fidgeting with the pen and really thinks, for the first time since the car stopped. “All right. So which box?”"
      failure: "It does not help. “I've already told myself that,” says {{ pal }}, “and then I told myself the opposite.” The form flaps on the bonnet."
  doing:
    success: "It works, and buys you both a minute of not deciding. {{ pal }} breathes out, and smooths the form flat again."
    failure: "It comes to nothing, and the wind very nearly has the form. {{ pal }} slaps a hand down across both boxes."
