rolling:
  title: "Rolling"
  aliases: [roll, dice, pool, challenge, challenges, chart, successes]
  text: "Roll when the outcome is in doubt. You have one die, another if you are well prepared, and another if a skill or power
    applies. Each die that shows less than your Trait is a success. None: you fail, and things get worse. One: you succeed, at a
    cost. Two: you succeed. Three or more: you succeed, and get a benefit too. Wants, helping, sacrifice, Trust and Applause add dice."
  ours: "The program counts the dice that it can see a reason for. You have the last word: any of them can be claimed or dropped
    before the roll."
traits:
  title: "Traits"
  aliases: [trait, feels, weird, real-life, stats]
  text: "Feels is for people, Weird for the supernatural, and Real Life for everyday ordeals. Feels and Weird are each 2, 3 or 4 and
    add up to 6; Real Life is the lower of the two. The GM says which one a roll uses."
  ours: "You can overrule the choice before the dice, at the prompt or with /move."
concept:
  title: "Concepts, skills and monsters"
  aliases: [concepts, skill, skills, power, powers, monster, monsters, character, creation]
  text: "A character starts as a short concept, which also settles whether they are a monster. A skill or supernatural power that
    suits the moment adds one die."
  ours: "The list of ten skills, the six kinds of monster and the ready-made concepts are ours. A typed concept is read for them."
prepared:
  title: "Being well prepared"
  aliases: [preparation, edge, edges, backing]
  text: "A character who is well prepared adds one die."
  ours: "You are prepared by a clue, ally or thing that fits the action, by using up an edge, or by a companion who agrees to back
    you up. Each companion can be asked once a scene, and may refuse. One who is on your side backs the roll that decides a
    scene, or one in the finale, without being asked."
want:
  title: "Wants"
  aliases: [wants, complication, complications]
  text: "Your Want is something that you long for and could really get. The GM makes it hard, and neither forbids it nor hands it
    over. When you pursue it, or it is on the line, you may add a die; then a 6 on any die brings a complication. You can change your
    Want as the story goes."
  ours: "Several 6s still bring one complication, on top of the chart's result. Each success is a step, and after three the program
    suggests a new Want. /spend changes it at any time."
helping:
  title: "Helping"
  aliases: [help]
  text: "When you try to help a character who trusts you, add a die to your own roll. Whether you trust them does not matter."
sacrifice:
  title: "Sacrifice"
  aliases: [harm, scar, scars, risk]
  text: "Risk permanent harm for someone else and you add two dice; risk your life and you add three. If any die shows a 6, it happens."
  ours: "The stake is named, and you confirm it, before the roll. Successes count even when a 6 comes up. A life can be staked only
    where there is danger, or when you say that you are making a sacrifice."
death:
  title: "Death"
  aliases: [dying, dead]
  text: "If your character dies, you may make another. In a world this strange, the dead are not always gone for good."
  ours: "You may take over a companion instead. In a later scene you get one Weird roll to call the dead back, if the party has room."
trust:
  title: "Trust"
  aliases: [trusts]
  text: "Trust runs one way, from one player character to another. Nobody starts by trusting all the others. You can change whom you
    trust at the end of any scene that you were in."
  ours: "The limit holds only at creation. You are asked about Trust when a scene has given you cause; /spend lets you change it after
    any other."
using-trust:
  title: "Using Trust"
  aliases: [using, use, leverage]
  text: "Once a scene, when a character who trusts you will not help, you can use them for one more die. No successes: neither their
    help nor your goal. One: your goal, without their help. Two or more: both. You can use an opponent in a conflict."
  ours: "Three successes still bring a benefit. A companion is unwilling if they have refused you in this scene, dislike you or are
    your opponent. Being used lowers their regard, and they may stop trusting you. They can use you too."
conflict:
  title: "Conflicts"
  aliases: [conflicts, pvp, tie]
  text: "When two player characters are opposed, both gather dice and roll. Whoever has more successes wins, and reads the chart. The
    opponent, and not the GM, names the cost of a single success and the complication of a Want's 6."
  ours: "Both roll the same Trait, each at their own rating. On a tie neither has their way, and things get worse for both."
applause:
  title: "Applause"
  aliases: [applaud]
  text: "A player who does something dramatic, clever or hilarious may be given an Applause die by another. It can be added once, to
    any roll."
  ours: "A companion may applaud a sacrifice, a costly pursuit of your Want or a successful use of Trust, at most once a scene. You can
    applaud each companion once a scene, with /spend."
consequences:
  title: "Consequences"
  aliases: [failure, cost, benefit, gm]
  text: "Nothing that you do ends in nothing happening. A failure makes the situation worse, and a success moves the story, or your own
    part of it, forward."
tables:
  title: "Settings, locations and events"
  aliases: [setting, settings, location, locations, event, events]
  text: "The story is set in high school, at college or in a first job: picked, or rolled on a d6. Three more d6 tables give a Want, a
    location and an event."
  ours: "The location and the event are rolled when you let the story drift into a scene that nobody wrote. A row that you have ruled
    out with /lines is rolled again."
companions:
  title: "Companions"
  aliases: [companion, party, friends]
  text: "The book is for a group, with a character for each player."
  ours: "The program plays up to three of them, each with a full sheet. They step in, ask favours, refuse you and pick quarrels, from
    their own Wants and their regard for you. With none, the rules between player characters are not offered."
