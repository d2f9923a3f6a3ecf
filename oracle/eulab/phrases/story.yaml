# The shared keys, in this game's voice.
pressure-rises:
  - "Things at {{ here }} have begun to tilt, like a tray carried by someone looking elsewhere."
  - "There was a comfortable amount of time for this, and somebody seems to have had some of it."
  - {when: [present friend], text: "{{ friend }} has started humming, which {{ friend.they }} only {{ friend.do }} when things are going badly."}
  - {when: [mood danger], text: "There is now no room at all for another mistake, and several are queueing."}
  - {when: [menace], text: "This is not getting you any nearer the end of {{ menace }}."}
  - "It is turning into the kind of day that makes a good story much later."
scene-closes:
  - {when: [not writes-home you, not settled, present friend, menace], text: "Nobody has the heart for any more at {{ here }}. {{ friend }} gathers up the packs, and you go on without talking."}
  - {when: [settled], text: "You shoulder your pack. {{ here }} is a little better than you found it, which is the whole of the job."}
  - {when: [settled, present friend], text: "“Well,” says {{ friend }}, dusting off both hands, though {{ friend.they }} did not use them much. “What's next?”"}
  - {when: [not settled, present friend, not cross friend], text: "{{ friend }} does up the packs and hands you yours. You go on from {{ here }} in step, without having arranged to."}
  - {when: [present friend, cross friend], text: "{{ friend }} leaves {{ here }} first, and does not look to see whether you are coming."}
  - {when: [not settled, menace], text: "You cannot stay at {{ here }} for ever, with {{ menace }} still to see to."}
  - {when: [hurting you], text: "You get going again in stages, starting with the parts that work."}
  - "You look round {{ here }} once for anything dropped, as Wanderers do, and move on."
open-question:
  - {when: [grudge who], text: "Can things be put right with {{ who }}?"}
  - {when: [grateful who], text: "What has {{ who }} been wanting to tell you?"}
  - {when: [met who], text: "What does {{ who }} need, and not like to ask for?"}
  - {when: [not met who, cross friend], text: "Will you and {{ friend }} be friends again by the next milestone?"}
  - {when: [not met who, hurting friend], text: "How is {{ friend }} really bearing up?"}
  - {when: [not met who], text: "How well do you know {{ friend }}, after all these miles?"}
open-scene:
  - {when: [cross friend], text: "{{ friend }} sits down at a distance that has been carefully measured, and starts on an apple without offering it."}
  - {when: [hurting friend], text: "{{ friend }} lowers {{ friend.themself }} on to a pack, saying “oof” in instalments. For once nobody needs either of you."}
  - {when: [hurting you, not cross friend], text: "“Ten minutes,” says {{ friend }}, taking your pack off you as if you were a hatstand. “You look like the end of a long week.”"}
  - {when: [grateful friend, not cross friend], text: "{{ friend }} saves you the dry place to sit. {{ friend.they }} {{ friend.have }} been doing that sort of thing since {{ friend.kindness }}."}
  - "{{ friend }} takes off one boot, looks into it for some time, and seems to be working up to something."
  - "There is nothing here that needs a Wanderer. {{ friend }} finds this so unusual that {{ friend.they }} get{{ friend.s }} out the good biscuits."
open-scene-with:
  - {when: [grudge who, dislikes who], text: "{{ who }} sees you and becomes extremely busy. The matter of how {{ who.grudge }} is evidently still open."}
  - {when: [grudge who, likes who], text: "{{ who }} starts to wave, remembers that {{ who.grudge }}, and turns it into a scratch."}
  - {when: [grateful who], text: "“It's you!” says {{ who }}, who has only just finished telling somebody that {{ who.kindness }}."}
  - {when: [manner who blunt], text: "“You want something,” says {{ who }}. “Sit down and want it here, out of the way.”"}
  - {when: [manner who nervous], text: "{{ who }} jumps, apologises for jumping, and asks whether anything has happened."}
  - {when: [manner who warm], text: "{{ who }} has moved up to make room before you are near enough to ask."}
  - {when: [manner who sly], text: "{{ who }} has the look of someone who knew that you would be along, and had a small bet on when."}
  - "You find {{ who }} between one job and the next, and not sorry to be interrupted."
epilogue-person:
  - {when: [companion who, grateful who, likes who], text: "{{ who }} is packed and waiting when you are ready to go on. Asked years later for the best of that journey, {{ who.they }} say{{ who.s }} it was when {{ who.kindness }}."}
  - {when: [companion who, grateful who, likes who], text: "In {{ who }}'s letter home, the whole adventure gets two lines. The rest of the page is about how {{ who.kindness }}."}
  - {when: [companion who, grateful who, likes who], text: "{{ who }} cuts a notch in {{ who.their }} walking stick, and will not say what for. It is for the time that {{ who.kindness }}."}
  - {when: [companion who, grudge who], text: "{{ who }} walks on with you, and mentions that {{ who.grudge }} only on the steeper hills."}
  - {when: [companion who, grudge who], text: "It is some miles before {{ who }} brings up how {{ who.grudge }}. You have it out properly, over a sandwich, and go on."}
  - {when: [npc who, grateful who, likes who], text: "{{ who }} keeps a cup that nobody else may use, in case you come by again. {{ who.they }} {{ who.have }} not forgotten that {{ who.kindness }}."}
  - {when: [npc who, grateful who, likes who], text: "{{ who }} never forgets that {{ who.kindness }}, and speaks up for Wanderers ever after on the strength of it."}
  - {when: [npc who, grudge who, dislikes who], text: "{{ who }} does not come to see you off, on the grounds that {{ who.grudge }}, but is noticed watching until you are out of sight."}
  - {when: [npc who, grudge who, likes who], text: "{{ who }} still grumbles that {{ who.grudge }}, but fondly, as one does about family."}
  - {when: [grudge who], text: "{{ who }} wishes you a good road, but cannot help reminding you that {{ who.grudge }}."}
  - {when: [grateful who], text: "{{ who }} is not one for goodbyes, but sends word after you: {{ who.they }} {{ who.are }} glad that {{ who.kindness }}."}
epilogue-dead:
  - {when: [peer who], text: "Other Wanderers take to leaving the first crust of the loaf on a wall, for {{ who }}."}
  - {when: [grateful who], text: "Among {{ who }}'s things is a note, never sent, to say that it mattered when {{ who.kindness }}."}
  - "Somebody plants a pear tree for {{ who }}, near enough to the road for anyone to reach."
  - "There is a bench now with {{ who }}'s name on it, just where people need one."
  - "At {{ words.festival }} they read out {{ who }}'s name, and then tell the funny stories."
  - "For many miles, people keep turning to tell {{ who }} something."
epilogue-gone:
  - {when: [peer who], text: "{{ who }} gets home, sleeps for two days, and is soon giving directions to every Wanderer who passes."}
  - {when: [grateful who], text: "A cake follows you across {{ words.land }}. It is from {{ who }}, because {{ who.kindness }}."}
  - {when: [grudge who], text: "{{ who }} writes at last. That {{ who.grudge }} is dealt with in a postscript, and crossed out."}
  - "You hear of {{ who }} now and then, always one valley away and doing well."
  - "{{ who }} sends a pressed flower from wherever it is, with the name spelled wrong."
  - "There is talk of {{ who }} coming back for {{ words.festival }}, and a place is laid in case."
thread-open:
  - "That one goes in the pack with you, to be taken out on some other evening."
  - "Not yet. Roads in {{ words.land }} have a way of coming round again."
  - "It is left as you might leave a gate: on the latch."
  - "There was not time for everything. There never is, and it keeps Wanderers in work."
  - {when: [wins 3+], text: "You have put a large thing right, and this small one will have to wait its turn."}
  - {when: [wins 1-], text: "Like much else on this stretch of road, it is left for another try."}
thread-closed:
  - "That was seen to, and has stayed seen to."
  - "It came right while everyone was looking at something else."
  - "Nobody asks that any more, which is how you can tell."
  - "That is one knot fewer in {{ words.land }}."
  - {when: [wins 3+], text: "That too. It has been a good week's walking."}
  - {when: [wins 1-], text: "Whatever else went wrong, that did not."}
