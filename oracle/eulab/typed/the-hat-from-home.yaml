hat-arrives:
  going:
    - "I go and pick up my parcel"
    - "“Post from home! I wonder what they've sent.”"
    - "fetch the package at {{ inn }}"
    - "I ask the landlord if there is anything waiting for me"
    - "get my mail"
    - "I want to see what my family has sent me"
  like:
    hat-read-note:
      - "I unfold the message and read both sides"
      - "“Who is it from?”"
      - "check the card"
      - "I ignore the stares and see what they've written from home"
      - "I turn the note over"
      - "I look for the sender's name on the slip of paper"
    hat-watch-rival:
      - "I study {{ rival }} to see what is behind the mockery"
      - "Is {{ rival }} jealous? I look closely."
      - "watch {{ rival }}"
      - "I say nothing and notice where {{ rival }}'s eyes go"
      - "I try to tell whether that laugh is real"
      - "I search {{ rival }}'s expression for why this matters so much"
    hat-find-use:
      - "I stick my fingers down the spout"
      - "“What on earth is this bit for?”"
      - "investigate the spout"
      - "I turn the hat inside out and feel about in it"
      - "I shake it, in case something is tucked inside"
      - "There must be a reason for the spout. I puzzle it out."
    hat-wear-it:
      - "I pull it down over my ears and order soup"
      - "“I think it's magnificent,” I say, and put it on"
      - "put the hat on"
      - "I wear it proudly and let them laugh"
      - "I look {{ rival }} in the eye and knot the flaps under my chin"
      - "I jam it on my head and strut about the room"
    hat-tell-who:
      - "“Somebody who loves me made this. Want to try it on?”"
      - "I hold it out to {{ rival }} and say they can go first"
      - "let {{ rival }} wear it"
      - "I stand up and tell everybody about the person at home who knitted it"
      - "“Laugh away. Every stitch was done by hand, for me.”"
      - "“Here, {{ rival }}, your ears look cold.”"
  unlisted:
    flaps-ask-funny:
      label: "Ask {{ rival }} what is so funny"
      target: rival
      like: ["“What are you looking at?”", "“Something funny?”", "“What do you think of it, then?”", "tell {{ rival }} to mind their own business"]
      success: "“Nothing at all. I've always wondered what a sunset would look like if it were ill.” {{ rival }} moves a chair, to get a better view. “Was there anything else in the parcel?”"
    flaps-ask-post:
      label: "Ask what {{ rival }} gets from home"
      target: rival
      like: ["“Doesn't anyone send you presents?”", "“What does your family send you?”", "ask if {{ rival }} had any post", "“Do you ever hear from home?”"]
      success: "“I move about too fast for the post,” says {{ rival }}. “It's well known. We were talking about your hat.”"
    flaps-hide:
      label: "Try to get the hat out of sight"
      goal: escape
      like: ["hide the hat", "I stuff it back in the wrapping", "I sit on it", "“It's not mine. There's been a mistake.”", "I shove it in my pack before anyone sees"]
      success: "It is too late, and there is too much of it. Whichever end you tuck away, the spout rises slowly at the other. The room waits."
    flaps-smell:
      label: "Hold the wool to your face"
      like: ["smell the hat", "I feel how soft the wool is", "I hug it and think of home", "I stroke the stitches"]
      success: "It is very thick and soft, and smells of the cupboard under the stairs at home. One hair has been knitted in by accident, and you know whose."
    flaps-teapot:
      label: "Try the hat on a teapot"
      like: ["put it on the teapot", "“Maybe it's a tea cosy.”", "I see whether it fits the pot", "I use it to keep the tea warm"]
      success: "The teapot vanishes altogether, with room left for the milk jug. You take it off again. It was made for a head, by somebody who thinks that yours has grown."
    flaps-quip:
      label: "Get in first with a joke"
      goal: sway
      roll: cunning
      tags: [perform]
      stake: "mental Pink-eared"
      like: ["I make a joke about it before they can", "“I'm a little teapot, short and stout.”", "laugh along with the room", "“It's the latest fashion. You'll all want one.”"]
      success: "You get a bigger laugh than the hat did, and a friendlier one. People are now on your side, and still waiting to see it worn."
      do: [edge: "a room that is laughing with you"]
      failure: "The joke drops into the silence and lies there."
      after:
        failure: {move: draw-attention, why: "{{ rival }} tells it better.", text: "{{ rival }} repeats it, with better timing, and brings the house down. By evening it will be all over {{ words.town }}.", do: [snag: "a joke that follows you about"]}
    flaps-not-teapot:
      label: "Tell {{ rival }} that it is a hat"
      target: rival
      like: ["“It's not for a teapot. It's a hat.”", "“No, it's for my head.”", "“Haven't you ever seen a hat?”", "“I'll put it on when I'm ready.”"]
      success: "“Is it really?” says {{ rival }}. “Then there's an easy way to prove it.” All over the room, people put down their spoons so as not to miss anything."
    flaps-get-rid:
      label: "Think about getting rid of it"
      like: ["throw the hat in the fire", "I give the hat to the landlord", "throw it away", "“Does anybody want to buy a hat?”", "I leave it on the table and walk off"]
      success: "You get as far as holding it out. From here you can see where a row went wrong, and was unpicked, and was done again. Your arm comes back by itself."
  otherwise:
    rival:
      - "“Sorry, I can't hear you over the colour,” says {{ rival }}. “Does it pour?”"
      - "{{ rival }} is not attending, having picked up your parcel string and begun winding it neatly. “Somebody's used a lot of knots on this. Well? Is it going on or not?”"
    friend:
      - "{{ friend }} cannot look away from the hat. “It does look warm,” {{ friend.they }} say{{ friend.s }} at last. “It must have taken somebody ages.”"
      - "{{ friend }} is keeping a straight face, and dares not spare much of it for talking. “They'll only laugh for as long as you seem to mind.”"
  swaying:
    rival:
      success: "It gets home. {{ rival }}'s grin slips, and the next joke does not come. {{ rival.they }} {{ rival.are }} still looking at the hat, but not in quite the same way."
      failure: "It only encourages {{ rival }}, who puts one hand on a hip and sticks the other out like a spout."
  doing:
    success: "It works, and the room is a little impressed in spite of itself. Then every eye goes back to the hat."
    failure: "It goes wrong, and the hat rolls off the table and lands with its spout in the air. Somebody at the back cheers."

hat-unpicked:
  going:
    - "I sit down and write a thank-you letter"
    - "“I really ought to write home about this hat.”"
    - "write home"
    - "We stop at {{ camp }} so that I can answer the parcel"
    - "I get out pen and paper to thank them for the knitting"
    - "send my thanks for the present"
  like:
    hat-read-page:
      - "I ease the page out of the lining and read the rest"
      - "“Give it here. What else does it say?”"
      - "read on"
      - "I unfold the secret letter"
      - "I take a breath and go through it to the end"
      - "I unpick the stitches and see what was never posted"
    hat-ask-friend:
      - "“What do you tell your family, when you write?”"
      - "“Do you ever tell them the bad parts?”"
      - "ask {{ friend }} about writing home"
      - "I ask whether {{ friend }}'s letters are as cheerful as mine"
      - "“What would you put, if it were you?”"
      - "I compare letters with {{ friend }}"
    hat-draw:
      - "I sketch myself wearing it"
      - "do a self-portrait"
      - "“They should see how it looks on. Pass the pencil.”"
      - "I add a doodle of me and the spout in the margin"
      - "I make a little picture to send home"
      - "I put the hat on and copy my reflection on to the paper"
    hat-write-true:
      - "I write that I'm often cold and homesick, and that I miss them"
      - "“Of course I still need you. I think about home every night.”"
      - "write an honest letter"
      - "I start again, and this time I don't pretend that it's all splendid"
      - "I pour my heart out on the page, blisters and all"
      - "I tell {{ left_behind }} how much I love them and how hard the road is"
    hat-send-back:
      - "I write and ask {{ left_behind }} what I should do"
      - "“Dear {{ left_behind }}, I have a problem and I need your help.”"
      - "ask home for help"
      - "I fill the letter with questions that only they can answer"
      - "I describe the trouble here and beg for an opinion"
      - "I show that they're needed by asking how to dry my boots"
  unlisted:
    lining-ask-should:
      label: "Ask {{ friend }} whether you were meant to find it"
      target: friend
      like: ["“Do you think I was meant to find this?”", "“Is it wrong to read it?”", "“Why would anyone hide a letter in a hat?”", "ask {{ friend }} if I should mention finding it"]
      success: "“People who really don't want a thing read put it in the fire,” says {{ friend }}. “They don't sew it up next to your ear.”"
    lining-go-home:
      label: "Wonder aloud about going home"
      target: friend
      like: ["“Maybe I should go home.”", "“Was it selfish of me to leave?”", "“I feel terrible. I had no idea.”", "I tell {{ friend }} that I want to turn back"]
      success: "“You don't knit ear flaps for somebody who ought to be indoors,” says {{ friend }}. “I think that you're meant to go on. Only not quite so splendidly.”"
    lining-carrier:
      label: "Ask the carrier to wait"
      goal: sway
      when: [beats 2+]
      like: ["“Can you give me five more minutes?”", "stall the carrier", "I fetch his animal a bigger bucket", "“How long will it take to get there?”"]
      success: "“It'll be there in a week, if it's written,” says the carrier. “I go when she lifts her head.” The {{ words.beast }} is, luckily, a slow and thoughtful drinker."
    lining-remember:
      label: "Think of home"
      like: ["I picture them knitting by the fire", "think about home", "I try to remember the day that I left", "I hold the hat and have a little cry"]
      success: "It will be about lamp time there. You can see the chair, and the wool, and the place on the shelf where your letters are kept in order."
    lining-take-hat:
      label: "Have your hat back"
      goal: get
      target: friend
      like: ["“Give me my hat back.”", "I put the hat on to write", "wear the hat", "“It suits you, you know.”"]
      success: "{{ friend }} parts with it slowly. “It's like being inside a sheep that's fond of you.” It comes down over your own ears, already warm."
    lining-polite:
      label: "Try the usual cheerful letter"
      like: ["I just write thank you for the lovely hat", "I say that everything is going splendidly", "pretend I never found the page", "write a quick polite note"]
      success: "You try it over: lovely hat, fine weather, managing perfectly. It is a letter from somebody who needs nothing from anyone. There is still plenty of paper."
    lining-search-more:
      label: "Feel round the rest of the lining"
      like: ["search the hat for more letters", "is there anything else in the lining?", "I check the ear flaps", "I squeeze the hat all over to see if it crackles"]
      success: "There are no more letters. But inside one ear flap, where only your ear would ever know, somebody has stitched your first initial, very small."
    lining-gift:
      label: "Look for a present to send home"
      like: ["send a present home", "I put a pressed flower in with the letter", "“Should I send them some wool?”", "I look in my pack for a gift", "enclose some money"]
      success: "You turn up a feather and a rather good pebble. “They'll go in nicely,” says {{ friend }}. “But I don't think that it's things that are wanted. It's being some use.”"
  otherwise:
    friend:
      - "{{ friend }} is sharpening your pen for you, with great attention. “My letters home all say the same thing. I don't suppose that they believe it either.”"
      - "{{ friend }} lets that go by, and pokes the fire. “There must be something that you don't know how to do. Somebody at home might love to be asked.”"
  doing:
    success: "It works, and gives your hands something to do while you think. When you come back to the paper, it still says “Thank you for the”."
    failure: "It comes to nothing but a blot. {{ friend }} moves the hat to a safe distance, and it crackles."
