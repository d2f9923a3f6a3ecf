# The pages of /rules. `text` is the book's rule, in our words; `ours` is what we decided.
test:
  title: Tests
  aliases: [tests, roll, rolling, dice, destiny]
  text: >-
    When something could go wrong, roll three dice: Destiny, Setbacks and Opportunities. If Destiny is even, read only the
    Setbacks die; if odd, only the Opportunities die. A 1 is a Failure. 2 or 3 is a Failure with that die's Setback or
    Opportunity, 4 or 5 a Success with it, and 6 a plain Success. With nothing at risk there is no Test.
  ours: "Being prepared adds 1 to the die, free, whenever that helps. Real dice are typed in the order above."
approaches:
  title: Approaches
  aliases: [approach, stats, stat, ardour, cunning, empathy, passion, will]
  text: >-
    How you go about something decides its Approach. Ardour is impulse and vigour. Cunning is quickness and shrewdness.
    Empathy is reading people and situations. Passion is speaking from the heart, or helping at your own expense. Will is
    holding on. Each has a Stat, which is a pool of points.
  ours: "The Stats are 3, 2, 2, 1 and 1, placed as you like. You can change the Approach before you roll."
pools:
  title: Spending points
  aliases: [pool, points, spend, spending]
  text: >-
    After the roll, each point from the Approach's pool adds 1 to the die that was read, up to 6. Destiny cannot be changed.
    More is not always better: Opportunities 5 to 6 loses the Opportunity, and Setbacks 1 to 2 adds a Setback. Pools refill
    at the end of a session, or by a Skill.
  ours: >-
    You are asked only when you can change the result. Once you have declined to pay an Opportunity away, a Success with
    Opportunity no longer stops to ask.
quirks:
  title: Strong and Weak Points
  aliases: [quirk, strong, weak, strong-point, weak-point]
  text: >-
    Each of your two Quirks can be played once a session, instead of a Test. The Strong Point gives a Success with
    Opportunity. The Weak Point gives a Success with Setback, and one spent use of a Skill back.
  ours: "The lists of Quirks are ours, and you can write your own. A Quirk can be played on any Test."
skills:
  title: Skills
  aliases: [skill]
  text: >-
    A Skill has three uses a session. They come back when the session ends, by the Weak Point, or through something in the
    story. Some Skills refill a pool, remove a Condition or raise the limit on Conditions.
  ours: >-
    The book lists no Skills, so all eighteen are ours, and a Wanderer has three; /sheet says what yours do. Those that change
    a roll are offered after it. Name one in a typed action, or claim it with /spend, to make it count for that Test. The rest
    are under /spend.
setbacks:
  title: Setbacks
  aliases: [setback, snag, snags]
  text: "A Setback is a complication that makes you change your plan. It can come with a Success or a Failure."
  ours: >-
    Every Setback changes something that lasts. A snag locks the pool of the Approach that ran into it, until you clear it
    with a Test of another Approach, or the next scene ends. /spend offers that Test once a scene.
opportunities:
  title: Opportunities
  aliases: [opportunity, edge, edges]
  text: "An Opportunity is information, support or something overlooked. It can come with a Success or a Failure."
  ours: "Every Opportunity changes something that lasts. An edge can be spent after a later roll to add 1 to the die. A Test takes one edge or one Skill, not both."
conditions:
  title: Conditions
  aliases: [condition, physical, mental, failure, harm, limit, death, dying]
  text: >-
    A Failure gives a Physical or Mental Condition, named by the GM to suit the Approach. A Wanderer can bear four of each
    kind, and dies of a fifth.
  ours: "All three kinds of Failure give one. After a death you play on, as a companion or a newcomer."
recovery:
  title: Recovery
  aliases: [rest, resting, heal, healing, recover]
  text: "Some Skills remove Conditions."
  ours: >-
    Once a scene, out of danger, a rest removes one Condition from each Wanderer; after a session's first, each rest adds 1
    to the clock. Companions with a healing Skill will use it on you. Between sessions one Condition of each kind heals.
gentle:
  title: The gentle game
  aliases: [variant, variants]
  text: "The book has no such option."
  ours: >-
    Only a bare Failure gives a Condition, and a Wanderer who passes the limit goes home alive. Choose it in character
    creation, or with --variant gentle.
sessions:
  title: Sessions
  aliases: [session, refresh]
  text: "At the end of a session, pools refill, Skills get their three uses back, and both Quirks can be played again."
  ours: "A one-shot is one session. In a campaign a session ends with each episode, or on /session. Quitting refreshes nothing."
companions:
  title: Companions
  aliases: [companion, party, help, helping]
  text: "The book is for a group, in which each player has a Wanderer."
  ours: >-
    The program plays the others. They lend you their Skills, take Tests of their own, and admire or object to what you do,
    by what they want. One who is cross will not help until you clear the air. /switch takes any seat.
roles:
  title: Who says what
  aliases: [gm, player, metagame]
  text: >-
    You say what your Wanderer tries, and the GM says what comes of it. The GM does not decide what your Wanderer does or
    feels, and is not your opponent. Wanderers act on what they know, though parallels with real life are welcome.
  ours: "If you type an outcome, it is read as the attempt. After the epilogue you can look back at the Approaches that you used."
