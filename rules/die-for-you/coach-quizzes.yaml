# Moments at the table, for drills and for the break in a session. The first fair answer is the GM's own.
quizzes:
  bare-pool:
    topic: pools
    rule: pool
    cast: {other: [npc, human]}
    text: "{{ you }} has Feels 4, and tries to talk {{ other }} round, with no preparation, no skill and no Want at stake. How many dice?"
    answers:
      - {label: "One", reason: "Every pool starts with one. The Trait is the number to roll under."}
      - {label: "Four", fault: miscounted, reason: "The Trait is the number to roll under, and gives no dice."}
      - {label: "Two", fault: miscounted, reason: "Nothing here earns a second die."}
  prepared-skilled:
    topic: pools
    rule: pool
    text: "{{ you }} read up on the ritual all night, and has a knack for the occult. No Want is at stake. How many dice?"
    answers:
      - {label: "Three", reason: "One to start, one for being prepared, and one for the skill."}
      - {label: "Two", fault: miscounted, reason: "Preparation and skill each add a die to the first."}
      - {label: "Four", fault: miscounted, reason: "There is one to start, one for being prepared, and one for the skill."}
  want-die:
    topic: pools
    rule: complication
    text: "{{ you }} takes the die for a Want, and rolls 1, 2 and 6 under a Trait of 3. The 6 was not the Want's own die. What is the result?"
    answers:
      - {label: "A complicated success", reason: "Two dice are under 3, and a 6 on any die brings the complication."}
      - {label: "A clean success, as the 6 was another die", fault: miscounted, reason: "Once the Want's die is in the pool, a 6 on any die counts."}
      - {label: "A failure, because of the 6", fault: miscounted, reason: "The 6 adds trouble. It takes no success away."}
  want-optional:
    topic: pools
    rule: complication
    text: "{{ you }} is chasing a Want, but {{ player }} would rather not risk the extra die. What do you rule?"
    answers:
      - {label: "Fine, and a 6 is harmless", reason: "The die is the player's to take, and the risk comes with it."}
      - {label: "The die has to be rolled", fault: miscounted, reason: "A player may take that die. They never have to."}
      - {label: "That is allowed, but a 6 still complicates things", fault: miscounted, reason: "The complication is the price of the die."}
  helping-way:
    topic: pools
    rule: helping
    text: "{{ you }} rolls to help {{ friend }}. {{ you }} Trusts {{ friend }}, who does not Trust {{ you.them }} back. Is there a die for helping?"
    answers:
      - {label: "No, none", reason: "It is the one being helped who has to Trust the helper."}
      - {label: "Yes, for {{ you }}'s own roll", fault: miscounted, reason: "It is {{ friend }} who would have to Trust {{ you }}."}
      - {label: "Yes, for the next roll that {{ friend }} makes", fault: miscounted, reason: "The helper rolls that die, and only when Trusted."}
  sacrifice-life:
    topic: pools
    rule: sacrifice
    text: "{{ you }} steps in front of {{ friend }}, knowing that it could be fatal. How many dice does the sacrifice add?"
    answers:
      - {label: "Three", reason: "A life on the line is worth three. Say before the roll what a 6 will mean."}
      - {label: "Two", fault: miscounted, reason: "Two is for lasting harm. A life is worth three."}
      - {label: "One", fault: miscounted, reason: "A life on the line is worth three."}
  sacrifice-six:
    topic: pools
    rule: sacrifice
    text: "{{ you }} risks lasting harm for {{ friend }}, and rolls 1, 1 and 6 under a Trait of 3. What happens?"
    answers:
      - {label: "It works, and {{ you }} is harmed for good", reason: "The successes count, and so does the 6."}
      - {label: "It works, and two successes keep {{ you }} safe", fault: miscounted, reason: "No number of successes cancels the 6."}
      - {label: "It fails, and {{ you }} is harmed", fault: miscounted, reason: "The 6 brings the harm, but the two successes still count."}
  using-one:
    topic: pools
    rule: using-trust
    text: "{{ you }} uses {{ friend }}'s Trust to get help that was refused, and rolls exactly one success. What happens?"
    answers:
      - {label: "The goal is reached, but without {{ friend }}'s help", reason: "Going without the help is the complication."}
      - {label: "{{ friend }} helps, but the goal is missed", fault: miscounted, reason: "It is the other way round: the goal, without the help."}
      - {label: "Both the help and the goal", fault: miscounted, reason: "That takes two successes."}
  using-twice:
    topic: pools
    rule: using-trust
    text: "{{ you }} has used {{ friend }}'s Trust once in this scene, and {{ player }} wants to do it again. What do you rule?"
    answers:
      - {label: "Not until the next scene", reason: "It is once a scene, and by the next {{ friend }} may have stopped Trusting."}
      - {label: "Yes, while the Trust lasts", fault: miscounted, reason: "It is limited to once a scene."}
      - {label: "Never again", fault: miscounted, reason: "The limit is once a scene, for as long as the Trust lasts."}
  applause:
    topic: pools
    rule: applause
    text: "{{ player }} does something so funny that another player hands over an Applause die. When can it be rolled?"
    answers:
      - {label: "Once, on any roll", reason: "It is theirs to keep until they want it."}
      - {label: "On the very next roll, or not at all", fault: miscounted, reason: "It keeps until they choose to use it."}
      - {label: "On every roll in this scene", fault: miscounted, reason: "It is used up by one roll."}
  conflict-cost:
    topic: pools
    rule: conflict
    text: "{{ you }} beats {{ friend }} in a conflict, by one success to none. Who names the cost?"
    answers:
      - {label: "{{ friend }}'s player", reason: "In a conflict, that job passes from you to the opponent."}
      - {label: "You, as the GM", fault: miscounted, reason: "In a conflict, the opponent names it."}
      - {label: "Nobody: a win is free", fault: miscounted, reason: "The winner still reads the chart, and one success has a cost."}

  want-obstacle:
    topic: preparation
    rule: wants
    text: "{{ you }} wants {{ you.want }}. What goes in your notes?"
    answers:
      - {label: "Three things that could get in the way", reason: "Obstacles make the trying worth playing, and leave the ending open."}
      - {label: "The scene in which it finally comes true", fault: over-planned, reason: "It is not yours to grant."}
      - {label: "Why it can never happen", fault: over-planned, reason: "It is not yours to forbid."}
  want-clash:
    topic: preparation
    rule: wants
    text: "{{ you }} and {{ friend }} turn out to want the same thing, and only one can have it. What do you do?"
    answers:
      - {label: "Keep both, and use it", reason: "Wants that clash are fuel."}
      - {label: "Ask one player to pick another Want", fault: over-planned, reason: "That throws away the best trouble that you have."}
      - {label: "Decide in secret who will win", fault: over-planned, reason: "That is for play to settle."}
  want-change:
    topic: preparation
    rule: wants
    text: "{{ player }} says that {{ you }} no longer cares about the old Want. You had obstacles ready for it. What do you say?"
    answers:
      - {label: "“Good. What is it now?”", reason: "A Want may change with the story. Your notes can too."}
      - {label: "“See this one through first.”", fault: over-planned, reason: "A player may change a Want as the story develops."}
      - {label: "“Roll Feels, to let go of it.”", fault: over-planned, reason: "Changing a Want needs no roll."}
  big-bad:
    topic: preparation
    rule: big-bad
    text: "You are choosing a Big Bad for {{ you }} and {{ friend }}. Which will give you most to play with?"
    answers:
      - {label: "A ghost who also signs off their timetables", reason: "It can ruin an ordinary Tuesday as well as a haunted night."}
      - {label: "An ancient power, asleep far away until the finale", fault: over-planned, reason: "It cannot meddle in their lives from there."}
      - {label: "A beast with no personality", fault: over-planned, reason: "A Big Bad needs a personality, to tie the threat to the PCs."}
  opening-place:
    topic: preparation
    rule: keep-the-truth
    text: "Where do you open the story?"
    answers:
      - {label: "At a dull party, just before somebody vanishes from it", reason: "Something ordinary, and then trouble that cannot be ignored."}
      - {label: "In the lair, with the villain explaining the plan", fault: gives-it-away, reason: "That shows the full stakes before anyone cares."}
      - {label: "At breakfast, until a player finds the plot", fault: over-planned, reason: "The ordinary start is right, but it is for you to bring the trouble in."}
  stakes:
    topic: preparation
    rule: threat
    text: "You have your supernatural threat. What else do you need to know about it before play?"
    answers:
      - {label: "What happens if nobody stops it", reason: "Then you always know what “worse” looks like."}
      - {label: "The one way in which it can be beaten", fault: over-planned, reason: "The players will think of ways that you did not."}
      - {label: "Which PC will beat it", fault: over-planned, reason: "That is for play to settle."}
  cast:
    topic: preparation
    rule: threat
    cast: {other: [npc, human]}
    text: "While making characters, the players invent {{ other }}, {{ other.role }}. What do you do with that?"
    answers:
      - {label: "Note it, and use it soon", reason: "People whom the players invented are people whom they already care about."}
      - {label: "Give {{ other }} Traits and a full sheet", fault: over-planned, reason: "NPCs need no sheet. They never roll."}
      - {label: "Set it aside, since your own cast is complete", fault: over-planned, reason: "The players have just told you who matters to them."}
  suggested-scene:
    topic: preparation
    rule: framing
    cast: {other: [npc, human]}
    text: "{{ player }} asks for a scene in which {{ you }} has it out with {{ other }}. It is not in your notes. What do you do?"
    answers:
      - {label: "Take it, and frame it", reason: "They suggest, and you frame."}
      - {label: "Refuse, and keep to your notes", fault: over-planned, reason: "A scene that a player asks for is one that they will care about."}
      - {label: "Sum up how the talk went, and get back to the plot", fault: plays-pc, reason: "That plays the character for them."}
  breather:
    topic: preparation
    rule: framing
    text: "After a monster attack, {{ you }} and {{ friend }} start bickering over chips. What do you do?"
    answers:
      - {label: "Let it run", reason: "Bonding and bickering between the dangers is half of this game."}
      - {label: "Let it run, with a roll if one of them pushes for something", reason: "Quiet scenes are half of this game, and can have dice in them too."}
      - {label: "Send in the next monster at once", fault: over-planned, reason: "Without the quiet scenes, nobody has anything to lose."}
  stuck:
    topic: preparation
    rule: always-change
    text: "{{ you }} fails to get into the records room, where you had put the only clue. What do you do?"
    answers:
      - {label: "Have {{ you.them }} caught, by someone who lets the clue slip", reason: "Things get worse, and the story still moves."}
      - {label: "Say that the door stays shut, and wait", fault: nothing-happens, reason: "That stops the story dead."}
      - {label: "Allow more rolls until one works", fault: nothing-happens, reason: "Then the failure meant nothing."}
