flame-box:
  going: ["I go and get my stuff back from {{ old_flame }}", "meet my ex", "“Let's get the handover over with.”", "I pick up the box", "see {{ old_flame }} about my things", "I find {{ old_flame }} to swap our belongings"]
  like:
    flame-since: ["“What's it like, not laughing?”", "ask how {{ old_flame }} has been", "“You haven't laughed since May? At all?”", "“Are you okay without it?”", "I ask what has changed since it went", "“Do you miss it?”"]
    flame-find: ["I search inside myself for the laugh", "gaze into the abyss", "I shut my eyes and feel for what isn't mine", "I try to sense how I took it", "I look inward for a way to get it out", "I ask the dark where it is hidden in me"]
    flame-rummage: ["I dig through my old things", "open the box", "I see what {{ old_flame }} has packed", "I lift out the clothes and look underneath", "check that everything is there", "I take the box and sort through it"]
    flame-admit: ["“You're right. I have it, and I'm sorry.”", "own up", "“I didn't mean to take it. I'm not exactly human.”", "I explain what I am and what I did", "“It's yours. I'll give it back if I can work out how.”", "I confess to stealing the laugh"]
    flame-deny: ["“You never laughed that much anyway.”", "gaslight {{ old_flame }}", "“People change. You just got boring.”", "“That's crazy. You can't steal a laugh.”", "I insist that it has always been mine", "I coldly say that I took nothing"]
  unlisted:
    flame-hoodie:
      label: "See to the hoodie and the charger"
      goal: mend
      target: old_flame
      like: ["I hand over the hoodie", "give back the charger", "“You can have the first two.”", "I return the ordinary stuff"]
      success: "{{ old_flame }} smells the hoodie, without expression, and winds the charger round one hand. “Thank you. Those were really only there to make it a list.”"
    flame-ask-sure:
      label: "Ask how {{ old_flame }} knows that it is the same laugh"
      target: old_flame
      like: ["“How do you know it was yours?”", "“What does it sound like?”", "“What do you mean, your laugh?”", "ask about Tuesday"]
      success: "“It goes up three steps and then there's a goose. Somebody had dropped a tray.” {{ old_flame }} pauses. “I'd have liked that. I could tell that I would have.”"
    flame-joke:
      label: "Try a joke on {{ old_flame }}"
      target: old_flame
      like: ["I tell a joke", "tickle {{ old_flame }}", "I pull a funny face", "I try to make {{ old_flame }} laugh"]
      success: "{{ old_flame }} attends closely. “Yes,” {{ old_flame.they }} say{{ old_flame.s }}. “That's where it would have gone.”"
    flame-hold-in:
      label: "Keep a straight face"
      goal: protect
      roll: hold-steady
      like: ["I try not to laugh", "bite my tongue", "I swallow the honk", "I clamp a hand over my mouth"]
      success: "You think about drains until it lies down. {{ old_flame }}, who has been watching your throat, looks for the first time a little unsure."
      do: [edge: "your straight face"]
      failure: "It comes out through your nose."
      after:
        failure: {move: take-a-string, why: "Its owner would know it anywhere.", text: "“It does that if you hold it in,” says {{ old_flame }}. “You'll give it hiccups.” You hiccup.", do: [string old_flame you: "the laugh that came out of your nose"]}
    flame-ask-us:
      label: "Ask whether {{ old_flame }} misses you"
      target: old_flame
      like: ["“Do you miss me?”", "“Are you angry with me?”", "“I miss you.”", "ask if we could try again"]
      success: "“I've looked into that,” says {{ old_flame }}. “I do turn round when you come into a room. But I think that I may just be following the noise.”"
    flame-ask-doctor:
      label: "Ask what {{ old_flame }} has tried"
      target: old_flame
      like: ["“Have you seen a doctor?”", "“Maybe you're just depressed.”", "“Have you told anyone?”", "ask whether {{ old_flame }} could get a new one"]
      success: "“The doctor gave me a leaflet. I've also watched ninety hours of people falling off things.” {{ old_flame }} shifts the box. “I hope that they were all right.”"
    flame-cough-up:
      label: "Try to hand the laugh over on the spot"
      goal: mend
      like: ["I try to cough the laugh up", "I laugh into {{ old_flame }}'s face to pass it back", "I breathe it into the box", "“Here, take it.”", "I try to force it out of me"]
      success: "You get out a “ha”, like a dropped spoon. The laugh has dug in somewhere under your ribs. It will not be handed over in a parking lot, with nothing funny going on."
    flame-ask-how:
      label: "Ask how you are supposed to give it back"
      target: old_flame
      like: ["“How am I supposed to give back a laugh?”", "“How did I take it?”", "“When did you last have it?”", "ask what happened in May"]
      success: "“I last had it at that party in May, on the kitchen floor. You were there.” {{ old_flame }} consults the list. “I'd hoped that you would know the procedure. First I'd like to hear you say that you've got it.”"
    flame-buy:
      label: "Offer to pay for it"
      target: old_flame
      like: ["“Can I keep it? I'll pay.”", "“What would you take for it?”", "“I like having it.”", "offer something else in exchange"]
      success: "“So you do have it,” says {{ old_flame }}. “Or is that hypothetical?” The pen hovers. “It isn't for sale, in either case. It's been in the family.”"
  otherwise:
    old_flame:
      - "{{ old_flame }} waits, in case that was a joke. “I can't tell any more. Could we come to item three?”"
      - "{{ old_flame }} nods, at an even speed. “I packed that box very carefully. Some of it is evidence.”"
    friend:
      - "{{ friend }} is giving you an odd look. “You didn't use to honk. I did wonder.”"
      - "{{ friend }} studies the tarmac. “That was the loudest person on the bus. You might at least ask how it's been.”"
  swaying:
    old_flame: {success: "It gets through, as far as anything does. {{ old_flame }} lowers the list. “That's a fair point. I believe that I'd have been touched.” The third box is still not ticked.", failure: "{{ old_flame }} hears you out with no expression at all. “That used to work on me,” {{ old_flame.they }} say{{ old_flame.s }}. “I think that it went with the laugh.”"}
  doing: {success: "It comes off. {{ old_flame }} watches closely, with the box on one hip. “I'd have loved that,” {{ old_flame.they }} say{{ old_flame.s }}, and under your ribs the laugh turns over at the sound of that voice.", failure: "It goes wrong, in a way that anybody would find funny. {{ old_flame }} waits, gravely, while the honk kicks in your chest."}

flame-floor:
  going: ["I meet {{ old_flame }} in that kitchen", "go and give the laugh back", "“Back to where it happened, then.”", "I go to the house where the party was in May", "help {{ old_flame }} with the laugh", "I turn up for my ex's experiment"]
  like:
    flame-why-end: ["“Why did we split up?”", "ask what went wrong", "“Do you remember how it ended?”", "“Was it my fault that we finished?”", "I bring up the break-up", "“What happened to us?”"]
    flame-without: ["I push the stolen laugh down and see what is left", "look for my own laugh", "I try to remember how I sounded before", "I hold back the honk", "I keep still and feel underneath it", "who am I without it? I find out"]
    flame-return: ["I clown around until we both crack up", "be ridiculous", "“Take it. It's yours.” I do my stupidest impression", "I put the colander on my head and dance", "I do everything I can to get {{ old_flame }} laughing", "I tell terrible jokes and let it go"]
    flame-share: ["“What if we took turns with it?”", "offer to split it", "“You have it weekdays, I'll have weekends.”", "I suggest a rota", "“Half each. That's fair.”", "I bargain to borrow it sometimes"]
    flame-keep: ["I fake an effort and hold on to it", "don't give it back", "“Sorry, it's just not working,” I lie", "I go through the motions, with no intention of letting go", "I like it too much to lose it", "I secretly sabotage the attempt"]
  unlisted:
    flame-lie-down:
      label: "Lie down in your outline"
      goal: mend
      like: ["I lie down on the floor", "get into the tape outline", "I stretch out next to {{ old_flame }}", "“Okay. Where do you want me?”"]
      success: "“Left arm higher,” says {{ old_flame }}. “You had a crisp in your ear.” One is supplied. From down here you can see the same noodle, still stuck to the ceiling."
    flame-moist:
      label: "Try what was funny in May"
      target: old_flame
      like: ["“Moist.”", "I say the word", "read out the things on the card", "I eat a crisp and start from the top"]
      success: "“Moist,” {{ old_flame }} agrees. It lies there on the lino. “I don't think that it can be done from a list. I believe that at the time it was an accident.”"
    flame-ask-night:
      label: "Ask about that night"
      target: old_flame
      like: ["“What were we even laughing at?”", "“Did you feel it go?”", "ask what {{ old_flame }} remembers of the party", "“Tell me about that night.”"]
      success: "“We couldn't breathe. I stopped first, and you went on, and I thought, how nice, that sounds like me.” {{ old_flame }} smooths the tape. “Then I got a lift home.”"
    flame-answer-happy:
      label: "Tell {{ old_flame }} what it has been like to have it"
      goal: mend
      target: old_flame
      like: ["“Yes. I was happy.”", "“It's the best thing about me.”", "“No. It never felt like mine.”", "“I'm scared to lose it.”"]
      success: "{{ old_flame }} takes this in. “Thank you. It's like hearing from the people who bought your house.”"
    flame-hand:
      label: "Reach out to {{ old_flame }}"
      goal: mend
      target: old_flame
      like: ["I take {{ old_flame }}'s hand", "“I'm sorry.”", "I hug {{ old_flame }}", "I rest my head against theirs"]
      success: "“That isn't on the card,” says {{ old_flame }}, but allows it. This close, the laugh turns round in your chest, like a dog that has heard the right car."
    flame-ask-fail:
      label: "Ask what happens if it does not work"
      target: old_flame
      like: ["“What if this doesn't work?”", "“Will it hurt?”", "“What happens to me afterwards?”", "ask whether {{ old_flame }} could live without it"]
      success: "“I don't know. I expect that I'd get used to it,” says {{ old_flame }}. “I nearly have. That's why it had to be this week.”"
    flame-tickle:
      label: "Try tickling"
      target: old_flame
      like: ["I tickle {{ old_flame }}", "poke {{ old_flame }} in the ribs", "I go for the feet", "tickle fight"]
      success: "{{ old_flame }} lifts an arm to give you better access. Nothing happens, except to you: it is your own ribs that squirm. “Interesting,” {{ old_flame.they }} say{{ old_flame.s }}."
    flame-kiss:
      label: "Ask whether it might go back with a kiss"
      target: old_flame
      tags: [romance]
      like: ["I kiss {{ old_flame }}", "“Maybe a kiss would do it.”", "“Do you want to get back together?”", "“I still like you.”"]
      success: "{{ old_flame }} holds up the card between you. “Ask me when I've got it back. At present I couldn't tell you if it was a ridiculous idea.”"
    flame-video-help:
      label: "Put on something funny"
      like: ["I play a funny video", "show {{ old_flame }} a meme", "put on a comedy", "I find a clip of a cat falling over"]
      success: "You both watch it to the end. “I've seen that one,” says {{ old_flame }}. “It wasn't a screen, last time. It was you, being an idiot, and not meaning to be.”"
  otherwise:
    old_flame:
      - "{{ old_flame }} checks that against the card. “You didn't say that last time. Last time you were being much more of an idiot.”"
      - "{{ old_flame }} eats a crisp, methodically, and waits to see if anything comes of it. “I'd consider an arrangement. I'd just like to hear it from the inside again.”"
  swaying:
    old_flame: {success: "It gets through. {{ old_flame }} lays the card face down on the lino. “Very well. We'll do it without the list.” Something near one corner of {{ old_flame.their }} mouth has stirred.", failure: "{{ old_flame }} considers it fairly, and is unmoved. “No, I don't think so. Shall we go from the top?”"}
  doing: {success: "It works, and a crisp goes skating away under the fridge. {{ old_flame }} breathes out through the nose, slightly faster than usual. It is not a laugh, but it is the right road.", failure: "It falls flat on the lino. “Was that it?” asks {{ old_flame }}, and looks for it on the card."}
