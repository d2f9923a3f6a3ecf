# Moments at the table, for drills and for the break in a session. The first fair answer is the GM's own.
quizzes:
  found-it:
    topic: roles
    rule: gm-tells-outcome
    text: "{{ player }} says: “I lift the lid of the chest, and there's the map we need.” What do you say?"
    answers:
      - {label: "“You lift the lid. Let me tell you what's inside.”", reason: "You kept the action, and took the outcome back, kindly."}
      - {label: "“So there is. Add it to your sheet.”", fault: own-outcome, reason: "What is in the chest is for you to say."}
      - {label: "“For that, the chest is trapped. Take a Condition.”", fault: against-them, reason: "That punishes an honest mistake."}
  injustice:
    topic: roles
    rule: their-character
    cast: {other: [npc, human]}
    text: "{{ you }} sees a toll-keeper cheat {{ other }}. How do you tell it?"
    answers:
      - {label: "“The coins go up his sleeve. What do you do?”", reason: "You showed the deed, and left the feeling to the player."}
      - {label: "“It makes your blood boil. What do you do?”", fault: plays-pc, reason: "Whether it makes them angry is the player's to decide."}
      - {label: "“You step in at once, of course. What do you say to him?”", fault: plays-pc, reason: "Whether they step in is the player's to decide."}
  silent-player:
    topic: roles
    rule: their-character
    text: "{{ player }} cannot think what {{ you }} should do, and the silence is growing. What do you do?"
    answers:
      - {label: "Describe two things that {{ you }} can see, and ask again", reason: "You gave them something to choose between, and the choice stayed theirs."}
      - {label: "Say that {{ you }} follows the others", fault: plays-pc, reason: "Even a small action is the player's to choose."}
      - {label: "Let the keenest player choose for {{ you }} this once", fault: plays-pc, reason: "The character belongs to one player."}
  clever-plan:
    topic: roles
    rule: on-their-side
    text: "{{ you }} finds a clever way round the obstacle that you spent all evening on. What do you do?"
    answers:
      - {label: "Let it work, or Test it if it is risky", reason: "Their cleverness is what the obstacle was for."}
      - {label: "Add a second wall behind the first", fault: against-them, reason: "That teaches the players that ideas are pointless."}
      - {label: "Ask for Tests until one of them fails", fault: against-them, reason: "That is playing to beat them."}
  overheard:
    topic: roles
    rule: metagame
    cast: {other: [npc, human]}
    text: "{{ other }} told {{ friend }} a secret, miles away. {{ player }} heard it at the table, and has {{ you }} act on it. What do you do?"
    answers:
      - {label: "Ask how {{ you }} would know", reason: "A gentle question sorts out what the player knows from what the character does."}
      - {label: "Let it pass, as it saves time", fault: metagame, reason: "Then being in a scene, or not, stops mattering."}
      - {label: "Change the secret, to catch them out", fault: against-them, reason: "That turns a slip into a contest."}
  real-life:
    topic: roles
    rule: metagame
    cast: {other: [npc, human]}
    text: "{{ player }} says: “This is like when my friends fell out. Can {{ you }} try what worked then?” What do you say?"
    answers:
      - {label: "“Yes. Tell me what {{ you }} says to them.”", reason: "Bringing real life to a character's problem is what this game hopes for."}
      - {label: "“No, {{ you }} wasn't there for that.”", fault: metagame, reason: "A parallel with real life is welcome. Only facts of the story are off limits."}
      - {label: "“Yes, and since it worked then, it works now.”", fault: own-outcome, reason: "It is a fine idea, but if it could fail it is still a Test."}
  losing:
    topic: roles
    rule: on-their-side
    text: "After three Failures, {{ player }} asks whether you are trying to beat them. What do you say?"
    answers:
      - {label: "That you only make the trouble, and are on their side", reason: "Saying so aloud is part of the job."}
      - {label: "That it is your job to win, if you can", fault: against-them, reason: "The GM has no side to win for."}
      - {label: "Nothing, and smile", fault: against-them, reason: "Players who think that you are the enemy stop taking risks."}
  approach-choice:
    topic: roles
    rule: which-roll
    text: "{{ player }} says only: “I get past the guard. With Cunning, as it's my best.” What do you say?"
    answers:
      - {label: "“Tell me how you go about it.”", reason: "The description sets the Approach, so you need one first."}
      - {label: "“No, guards are always Ardour.”", fault: mismatched-roll, reason: "The obstacle does not set the Approach. The description does."}
      - {label: "“You throw a stone, and creep by. Roll.”", fault: plays-pc, reason: "How they do it is the player's to say."}
  mental-condition:
    topic: roles
    rule: their-character
    text: "{{ you }} fails, and you give the Mental Condition “Humiliated”. How do you tell it?"
    answers:
      - {label: "“The whole square laughs. How do you take it?”", reason: "The rules give the Condition. How it shows is left to the player."}
      - {label: "“You burst into tears and run off. Where to?”", fault: plays-pc, reason: "A Condition does not let you choose what the character does."}
      - {label: "“You vow never to speak in public again. All right?”", fault: plays-pc, reason: "A Condition does not let you make the character's decisions."}
  npc-answer:
    topic: roles
    rule: gm-tells-outcome
    cast: {other: [npc, human]}
    text: "{{ player }} says: “I apologise to {{ other }}, who forgives me and gives us a boat.” {{ other }} is still sore about it. What do you do?"
    answers:
      - {label: "Ask to hear the apology, and call for a Test", reason: "The apology is the player's. The answer is yours, and the dice's."}
      - {label: "Hand over the boat", fault: own-outcome, reason: "{{ other }} is yours to play."}
      - {label: "Have {{ other }} sink the boat, to teach them a lesson", fault: against-them, reason: "That punishes eagerness."}

  which-kind:
    topic: conditions
    rule: condition
    cast: {other: [npc, human]}
    text: "{{ you }} pleads with {{ other }} from the heart, and the Test is a Failure. Which Condition do you give?"
    answers:
      - {label: "Mental: Hurt", reason: "It grows from the Approach and from the action."}
      - {label: "Physical: Cracked rib", fault: condition-rule, reason: "Nothing in a plea could do that."}
      - {label: "None, for words", fault: condition-rule, reason: "A Failure with words leaves a Mental Condition."}
  leap:
    topic: conditions
    rule: condition
    text: "{{ you }} hurls {{ you.themself }} across a gap with Ardour, and the Test is a Failure. Which Condition do you give?"
    answers:
      - {label: "Physical: Wrenched shoulder", reason: "It grows from the Approach and from the action."}
      - {label: "One Physical and one Mental", fault: condition-rule, reason: "A Failure gives one Condition."}
      - {label: "None, but a point of Ardour is lost", fault: condition-rule, reason: "Points are the player's to spend. A Failure gives a Condition."}
  limit:
    topic: conditions
    rule: limit
    text: "{{ you }} has four Physical Conditions and one Mental, and now takes a second Mental. What happens?"
    answers:
      - {label: "Nothing more, as yet", reason: "It is a fifth of one kind that is too many."}
      - {label: "That is six in all, so {{ you }} is finished", fault: condition-rule, reason: "The two kinds are counted apart."}
      - {label: "It replaces the oldest one", fault: condition-rule, reason: "Conditions do not push each other out."}
  other-pool:
    topic: conditions
    rule: spending
    text: "{{ you }} fails a Test of Will by one point, has no Will left, and offers a point of Cunning. What do you rule?"
    answers:
      - {label: "Only Will counts", reason: "The points come from the Approach that was used."}
      - {label: "One Cunning will do", fault: condition-rule, reason: "The points must come from the Approach that was used."}
      - {label: "Two Cunning can stand for one Will", fault: condition-rule, reason: "There is no exchange between pools."}
  destiny:
    topic: conditions
    rule: spending
    text: "{{ you }} rolls Destiny 2, Setbacks 1, Opportunities 6. {{ player }} wants to spend a point to make Destiny 3. What do you rule?"
    answers:
      - {label: "Destiny cannot change", reason: "Destiny is never changed. Points go on the die that it chose."}
      - {label: "Yes, and so it is a Success", fault: condition-rule, reason: "Destiny is never changed."}
      - {label: "Points had to be spent before the dice were rolled", fault: condition-rule, reason: "They are spent afterwards, but only on the die that was read."}
  raise:
    topic: conditions
    rule: spending
    text: "{{ you }} rolls Destiny 5, Setbacks 6, Opportunities 2, and spends two points. What is the result?"
    answers:
      - {label: "Success with Opportunity", reason: "Odd reads the Opportunities die, and 2 + 2 is 4."}
      - {label: "Failure with Opportunity", fault: misread, reason: "Each point adds 1, so the 2 becomes a 4."}
      - {label: "A plain Success", fault: misread, reason: "Destiny is odd, so the Setbacks die is not read."}
  strong:
    topic: conditions
    rule: quirks
    text: "Faced with a Test, {{ player }} plays {{ you }}'s Strong Point. What follows?"
    answers:
      - {label: "No dice, and a Success with Opportunity", reason: "A Quirk takes the place of the Test."}
      - {label: "The Test, with 2 added", fault: condition-rule, reason: "A Quirk takes the place of the Test."}
      - {label: "No dice, a plain Success, and a Skill's use back", fault: condition-rule, reason: "It brings an Opportunity. It is the Weak Point that returns a Skill's use."}
  weak:
    topic: conditions
    rule: quirks
    text: "Faced with a Test, {{ player }} plays {{ you }}'s Weak Point. What follows?"
    answers:
      - {label: "A Success with Setback, and a Skill's use comes back", reason: "A weakness still gets there, by the hard road."}
      - {label: "A Failure, but with no Condition", fault: condition-rule, reason: "The Weak Point succeeds, with a Setback."}
      - {label: "A Failure with Opportunity, and a pool is refilled", fault: condition-rule, reason: "The Weak Point succeeds, with a Setback, and returns a Skill's use."}
  quirk-late:
    topic: conditions
    rule: quirks
    text: "{{ you }} has rolled a Failure, and now {{ player }} wants to play the Strong Point. What do you rule?"
    answers:
      - {label: "Too late, though points can be spent", reason: "A Quirk is played in place of a Test, and not after one."}
      - {label: "Yes, if it has not been played this session", fault: condition-rule, reason: "It had to be played in place of the Test."}
      - {label: "Yes, as a reroll", fault: condition-rule, reason: "A Quirk is never a roll."}
  fourth-use:
    topic: conditions
    rule: skills
    text: "{{ you }} has used one Skill three times this session, and {{ player }} asks how to get a use back. What do you say?"
    answers:
      - {label: "Use the Weak Point, next time that a Test comes up", reason: "That returns one use. So does the end of the session."}
      - {label: "Play the Strong Point", fault: condition-rule, reason: "It is the Weak Point that returns a use."}
      - {label: "Spend any point", fault: condition-rule, reason: "Points raise dice. The Weak Point returns a use."}
