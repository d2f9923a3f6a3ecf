# What `solo coach --review` knows of English. Patterns are regular expressions over a lower-case sentence whose
# contractions are spelt out. <name> is any entry of a list, in any of its forms if it is a list of verbs, and
# ~ is a gap of up to four words. A named player character has already become "you".
reasons:
  names-move: "“{{ words }}” tells the table which move you are making. Show only what happens in the story."
  plays-pc: "“{{ words }}” decides what a player's character feels, thinks or does. Tell what they meet, and let the player answer."
  nothing-happens: "“{{ words }}” leaves the story where it was. Let the attempt cost something, or bring something new."
sound: "No fault found: no move is named, the characters are left to their players, and the story does not stall."

contractions: {"can't": can not, cannot: can not, "won't": will not, "let's": let us, "n't": " not", "'re": " are", "'m": " am", "'ll": " will", "'ve": " have", "'d": " would", gonna: going to}

irregular: >-
  run ran, flee fled, throw threw, strike struck, swing swung, fight fought, hide hid, tell told, say said, take took,
  give gave, hold held, keep kept, stand stood, speak spoke, go went, catch caught, break broke, shoot shot, sing sang,
  creep crept, sneak snuck, feel felt, think thought, see saw, make made, get got, sit sat, write wrote, draw drew,
  drive drove, leap leapt, kneel knelt, tear tore, steal stole, find found, choose chose, forgive forgave, swear swore,
  weep wept, leave left, know knew, freeze froze, grow grew, become became, sink sank, rise rose, come came, fall fell,
  lose lost, begin began, pay paid, drink drank, eat ate, spit spat, slink slunk, shake shook, hang hung, ring rang,
  hear heard, bring brought, send sent, panic panicked, sweep swept, overcome overcame, stick stuck, bite bit

verbs:
  # What goes on inside a person, and choices that nobody would merely echo.
  thinks: >-
    decide, choose, resolve, opt, vow, agree, forgive, regret, hate, love, adore, despise, loathe, resent, envy, pity,
    admire, trust, distrust, believe, doubt, wish, long, yearn, crave, ache to, itch to, hope, fear, dread, worry, fret,
    panic, despair, want, prefer, enjoy, relish, savour, savor, like, dislike, conclude, figure(?! out), assume, reckon,
    suspect, wonder, care, intend, blame yourself, tell yourself, think, relent, surrender, give in, give up(?! your), cave,
    back down, chicken out, freak out, calm down, cheer up, relax, seethe, fume, sulk, snap(?= and| at|$), obey, comply, submit,
    break down, burst into tears, burst out, dissolve into tears, fall in love, fall for, change your mind, make up your mind,
    lose your (?:temper|nerve|cool|patience|mind|head), lose (?:it|control|heart|hope|interest|patience|all hope), see red,
    swallow your pride, take pity, take (?:a|an instant) (?:liking|dislike), warm to, go along with, blurt, cower, swoon,
    hesitate, miss (?:home|your (?:mum|mom|mother|dad|father|family|home)), let it go, accept, melt, dare not,
    crumble, fold(?= and|$), soften, bristle, cringe, fly into a, burn with, swell with, glow with, take (?:offence|offense|comfort|heart|pleasure), lash back, feel for,
    steel yourself, pluck up, summon (?:up )?(?:your|the) (?:courage|nerve), lose yourself, second-guess, judge, consider, plan, approve, disapprove, sympathise, mourn, grieve
  # Acts that show a stance. They may echo the player at the start of a passage, but not answer the world for them.
  deeds: >-
    confess, admit, apologise, apologize, promise, swear, beg, plead, lie(?! there| on| in| awake| still| flat), tell, say(?! nothing| that all), reply, answer,
    mutter, mumble, whisper, shout, yell, scream, shriek, cry, sob, weep, laugh, giggle, smile, grin, nod, shrug, sigh,
    blush, stammer, thank, insult, threaten, accuse, demand, refuse, decline, offer, volunteer, kiss, hug, embrace, comfort,
    punch, slap, stab, attack, kill, shove, lash out, lunge, charge, flee, bolt, run(?! out of| into| straight into| smack), retreat, storm, stomp, slink,
    back away, back off, walk away, walk out, walk off, turn away, turn and, turn back, turn around and, turn tail, look away, leave(?! an? | no | your \w+ (?:on|in|behind)| empty| with| none), abandon, betray, ignore,
    hand, give(?! no| it (?:a|your|every)), sign, pay, pocket, steal, follow, hide, kneel, bow, pray, drink, eat, spill everything, pretend, explain, join,
    go home, head home, head back, go back, shake (?:your head|his hand|her hand|their hand|on it), roll your eyes, hang your head,
    draw your, raise your (?:hands|fist), drop to your knees, fall to your knees, take (?:his|her|their) hand, take the (?:deal|offer|money|bribe|blame|bait),
    do (?:as|what|exactly|whatever), keep (?:quiet|your mouth|silent|it to), stay (?:quiet|silent), bite your tongue, let (?:him|her|them), rush, smash, hurl, delete, text,
    go with, spend the (?:rest|night|day|evening), lower (?:your|the), put (?:down|away) your, sit back down, throw (?:a punch|yourself|your arms), hit (?:him|her|them|back), let out a, ask (?:him|her|them) (?:to|out), invite, stay with, grovel, sneer, glare, scowl, gasp, curse,
    confront, challenge, surrender, vote, confide, reveal, blame, name your, trade, sell, buy, cheer, clap, wink, tiptoe away, duck your head, stay (?:behind|put|where), take (?:it|them) anyway
  # Plain doing, which is deciding only when it is strung together or given a motive.
  motions: >-
    walk, step, go, head, march, hurry, sprint, dash, race, climb, jump, dive, creep, sneak, enter, approach, open, close, shut,
    slam, lock, pick, grab, snatch, take(?! \d| one harm| two harm| a condition| the condition| a string| harm), put, pull, push, throw, toss, kick, hit, swing, strike, tear, rip, burn,
    sit, stand, turn, reach for, reach out, set, stuff, slip it, tuck, call, ask, read, write, light, drop, pack, wait, spend, draw, start, begin, help, drive, wave, lower, raise, lift, carry, wander, stay, keep, send, scoop, flip, cross, lean, move, return, search, wipe, unlock, slip (?:out|away)
  stirs: >-
    fill, flood, grip, seize, wash, surge, rise, well, swell, boil, bubble, flare, burn, gnaw, eat, twist, knot, settle, creep, crawl,
    sweep, overwhelm, overcome, overtake, consume, take, hit, stab, course, flow, rush, bloom, build, claw, coil, root, freeze, get, spread, run, drive, win, paralyse, paralyze, tighten, flush, come, tug, send, make, keep,
    form, desert, fail, return, prickle, sting, squeeze, lodge, sink, grow, mount, explode, erupt, simmer, ignite, blind, choke, pierce, steal, shoot, ripple, pool, churn
  moves-you: >-
    terrify, frighten, scare, horrify, anger, enrage, infuriate, annoy, irritate, disgust, sicken, revolt, sadden, depress,
    delight, thrill, excite, amuse, embarrass, shame, unnerve, unsettle, reassure, impress, convince, persuade, fascinate, upset, worry
  reports: >-
    say, tell you, think, know, believe, claim, insist, swear, reckon, suspect, assume, decide, hope, wish, hear, guess, bet, suggest, demand,
    announce, write, read, ask, wonder, figure, conclude, warn you, whisper, shout, mean, tell \w+, tell the \w+, tell your \w+, expect, want, need, dare
  happens: >-
    snap, break, crack, shatter, splinter, burst, tear, rip, collapse, fall, drop, spill, slam, crash, bang, clatter, ring, blare, wail, shriek, scream,
    shout, yell, bark, growl, howl, roar, buzz, creak, squeal, screech, groan, click, stop, arrive, appear, come, enter, step, approach, emerge, return, round, turn, swing, open, light,
    flicker, die, go (?:out|off|dark|dead), spread, rise, flood, catch, grab, seize, snatch, take, steal, pocket, pull, drag, shove, hit, strike, bite, cut, slice, bleed,
    spot, notice, see you, hear you, watch, film, record, follow, call, dial, text, post, report, tell, demand, threaten, offer, hand, point, raise, reach, lunge, charge,
    wake, stir, move, start, begin, vanish, disappear, slide, slip, roll, close, lock behind, whisper, knock, cost, owe, lose, gain, narrow, leave with, write, smoke, burn, tilt

lists:
  softly: >-
    \w+ly, just, now, then, still, also, even, already, always, never, soon, almost, all, both, two, each, so, too, very, quite, rather, a little, a bit, kind of,
    sort of, more, at once, at last, of course, somehow, no longer, sure, pretty, beyond, nothing but, instead, not, do, did, does, will, have, has, had
  softened: (?:<softly> ){0,4}
  is: are, were, is, was, am, have been, feel, feels, felt, are feeling, were feeling, get, gets, got, grow, grows, grew, become, becomes, became, are left, are getting, will be, must be, start to feel, begin to feel
  emotional: >-
    afraid, shy, scared, frightened, terrified, petrified, horrified, panicked, panicking, nervous, anxious, worried, uneasy, angry, furious, livid, enraged, mad,
    outraged, annoyed, irritated, frustrated, bitter, resentful, jealous, envious, guilty, ashamed, embarrassed, humiliated, mortified, sorry, sad, miserable,
    heartbroken, devastated, crushed(?! by the| under| against| between), lonely, homesick, hopeless, helpless, worthless, desperate, happy, glad, delighted, overjoyed, thrilled, excited, elated, proud, grateful,
    relieved, hopeful, calm, at peace, at ease, confident, brave, determined, curious, intrigued, fascinated, suspicious, convinced, disgusted, revolted, repulsed, appalled, shocked,
    stunned by, amazed, awed, awestruck, impressed, moved(?= by| to|$), touched(?= by|$), charmed, smitten, infatuated, in love, drawn to, attracted, tempted, bored, offended, insulted, betrayed, disappointed,
    stupid, foolish, overwhelmed, overcome, compelled, eager, ready to (?:forgive|give|kill|cry), upset, flattered, seething, fuming, protective, smug, torn, shaken, spooked, unnerved, defeated, reluctant, unwilling, in awe, in tears, inspired, encouraged, discouraged, comforted, reassured, content, pleased, amused, sickened, aghast, indignant, wary, fond of, sick of, fed up, hysterical, distraught, beside yourself, enchanted, ecstatic
  felt: close(?:r)? to, alive, alone, silly, free, powerful, invincible, at home, welcome, bad, awful, terrible, good, great, better about, small, safe, hurt, rotten, wretched, loved, responsible, obliged, sure, certain, like (?:a|an) (?:fool|idiot|failure|fraud|monster|coward|child|hero), like \w+ing, (?:that )?you (?:should|must|have to|ought|can trust|owe|deserve), for (?:him|her|them)
  emotion: >-
    fear, terror, dread, panic, horror, anxiety, unease, anger, rage, fury, hatred, hate, resentment, jealousy, envy, guilt, shame, embarrassment, humiliation, remorse, regret,
    sadness, sorrow, grief, despair, loneliness, homesickness, joy, happiness, delight, excitement, pride, gratitude, relief, hope, love, affection, longing, tenderness, pity, sympathy,
    compassion, disgust, revulsion, contempt, awe, wonder, curiosity, courage, determination, resolve, satisfaction, frustration, temper, admiration, greed, urge, desire, need to, nostalgia, peace, doubt, conscience
  manner: >-
    without (?:thinking|a thought|a second thought|hesitation|hesitating|a word|question|meaning to), on impulse, on instinct, instinctively, despite yourself, against your better judge?ment,
    before you (?:know it|can stop yourself|can think), (?:in|with|out of) (?:a |sheer |pure |blind )*<emotion>, in tears, angrily, furiously, gladly, happily, eagerly, meekly, sheepishly, reluctantly, gratefully,
    nervously, guiltily, obediently, naturally, obviously, of course, immediately, instead, anyway, politely, secretly, boldly, bravely, foolishly, rudely, wisely, happily,
    even though, not (?:wanting|caring|daring|wishing|trusting), (?:hoping|fearing|wanting|deciding|thinking|eager|unable) (?:to|that|it|the), feeling (?:\w+ )?<emotional>, (?:after|with) (?:\w+ )?(?:\w+'s )?(?:hesitation|thought|sigh|shrug), along with the
  joins: honestly, really, apparently, clearly, and, but, so, then, yet, now, suddenly, finally, instead, eventually, naturally, obviously, of course, somehow, still, well, okay, ok, anyway, deep down, at last, at once, in the end, for a moment, this time
  i-will: >-
    (?:i|we|the (?:gm|mc|game master)) (?:(?:am|are|is|will|would|should|can|must|might|have|shall|choosing|opt|respond|react|answer|by|use|using|pick|picking|with|go|then|do|this|that|going|get|gets|got|want|need|like|choose|decide|think i|guess i|to|be|just|now|also|\w+ly|ahead and) ){0,7},
    let (?:me|us) (?:just )?, time (?:for me )?to , (?:this|that|which|it) is me , (?:lets|allows) me (?:to )?, my (?:\w+ )?(?:is|will be) (?:to )?
  labelling: is, called, use, using, with, pick, choose, for, a, an, the
  person: (?:you|your|yourself|them|their|him|her|everyone|the (?:party|group|two|three|pair))
  nothing: nothing, not a thing, nothing much, nothing else, nothing at all, nothing really, not much
  unmoved: budge, open, move, give, work, turn, start, react, respond, answer, reply, change, help(?! but), listen, notice, buy it, believe you, tell, bite, yield, shift, catch, connect, land, come, happen, stir, seem, look up, take, fit, light, go, pick up

patterns:
  move-talk:
    - '\b(?:hard|soft|harder|softer|gm|mc|gm''s|mc''s|keeper) (?:\w+ )?moves?\b(?! to make)'
    - '\b(?:my|a|the|this) move (?:here |now |this time |for that )?(?:is|will be|called|named|i am|i will|i get|i pick|i choose|from (?:the|my) list)\b'
    - '\b(?:as|for|is|with|here is|make|making|use|using|take|taking|time for) my (?:\w+ )?move\b|\bmy move\b[:,.]'
    - '\b<i-will>(?:make|making|use|using|pick|picking|play|playing|choose|choosing|get|take|taking|do|doing) ~move\b'
    - '\b(?:future|off-?screen|off screen) badness\b|\bbadness\b.*\bannounc|\bannounc\w+ ~badness\b|\bherald\w* (?:of )?the abyss\b|\bharm,? \(?as established\b'
    - '\bturn\w* (?:your|their|his|her|the|that) (?:own )?move (?:back|against|around)\b|^\W*move ?:'
    - '\b(?:list of|my) (?:\w+ )?moves\b|\bmoves? (?:list|sheet)\b'
    - '\b<i-will>(?:announc|inflict|herald|foreshadow|separat|trigger|escalat|activat|invok)\w+'
    - '\b<i-will>(?:split\w* ~(?:up|party)|(?:deal|trad)\w* ~(?:harm|damage)|(?:put|plac)\w* ~in a spot|offer\w* ~(?:opportunity|choice|bargain)|reveal\w* ~truth|show\w* ~(?:signs?|downside)|us\w+ up|captur\w+|tak\w+ away)\b'
    - '\b<i-will>(?:introduc|add|giv|throw|nam|us|appl|bring|impos|hit)\w* ~(?:complication|setback)\b'
  # Sentences that are put to the player, or that speak of the rules.
  not-narration:
    - '^(?:\w+,? )?(?:tell (?:me|us)|describe|say (?:how|what|why)|let me know|roll|choose|pick one|mark)\b'
    - '\b(?:is up to you|your call|your choice|you (?:tell me|decide (?:how|what|whether|if|which|who))|is yours to)\b'
    - '\bcondition\b|^(?:do|does|did|are|will|would|how do|what do|what are|why do) you\b'
  # Somebody's speech, typed without quotation marks.
  unquoted: [', (?:the \w+(?: \w+)?|(?!you)\w+) (?:says|said|whispers|mutters|hisses)(?:,|$)|, (?:says|said) (?!you)\w+']
  inner-life:
    - '(?<!his )(?<!her )(?<!their )(?<!its )(?<!''s )\b<emotion> <softened>(?:<stirs>|is \w+ing) (?:(?!and|as|but)\w+ ){0,3}(?:you|your)\b'
    - '\b(?:<stirs>|leaves?|left) (?:you|your \w+) with ~<emotion>\b'
    - '\b(?:makes?|made|making|leaves?|left|leaving|has|drives?|drove) you (?:feel |feeling )?<softened>(?:<emotional>|<thinks>|cry|weep|laugh|smile|blush|scream)\b'
    - '\b(?:makes?|made|leaves?|left) you feel(?:ing)? <softened><felt>\b'
    - '(?<!to )(?<!not )(?<!would )(?<!might )(?<!should )\b<moves-you> you\b(?! with a)'
    - '\byour (?:\w+ )?<emotion> <softened>(?:<stirs>|gets|fades?|melts?|drains?|crumbles?|breaks?|fails?|snaps?|turns?|gives?|evaporates?|is gone)\b'
    - '\byour (?:heart|spirits?) <softened>(?:sinks?|sank|melts?|melted|breaks?|broke|swells?|soars?|aches?|leaps?|lifts?|goes out|fills?|softens?)\b|\b(?:breaks?|broke|melts?|warms?) your heart\b|\byour blood boils?\b|\bmakes? your blood boil\b'
    - '\b(?:part of you|all you|something in you) <softened>(?:<thinks>|can think|can feel|knows?)\b'
    - '\btears (?:\w+ ){1,3}your (?:face|cheeks|eyes)\b|\byour (?:eyes (?:fill|well)|(?:face|cheeks) \w+ with <emotion>)|\byour \w+ (?:\w+ ){1,2}(?:with|in) <emotion>\b|\byour <emotion> (?:will|does) not let\b|\byou [^.]{0,30}\btoo <emotional> to\b|\bto your <emotion>\b|\byour (?:first|only) (?:thought|instinct) is\b'
    - '^you, (?:<softly> |feeling ){0,4}<emotional>,|^(?!sorry)(?:<softly> |feeling ){0,4}(?:<emotional>|(?:filled|sick|shaking|trembling|burning|blind|wracked|racked|consumed|gripped|seized) (?:with|by) <emotion>)\b[^,.]{0,40}, you\b'
    - '\b(?:wins?|won) you over\b|\bgets? the better of you\b|\byou <softened><is> <softened>(?:\w+ )?(?:with|by|full of) (?:\w+ ){0,2}<emotion>\b'
  # Each is matched just after a "you" that starts a statement.
  decided:
    - '(?:<softly> |would ){0,4}(?:<is>|be) <softened><emotional>\b'
    - '<softened>(?:knows?|knew) (?:in your heart|deep down|in your gut)'
    - '(?:<softly> |can ){0,4}(?:feel|feels|felt|are feeling) (?:<softly> |yourself (?:\w+ing )?){0,4}(?:<felt>|<emotional>|(?!(?:his|her|their|its|\w+''s) )(?:(?!his|her|their|its|\w+''s)[\w-]+,? ){0,4}<emotion>(?! (?:coming|rolling|radiating|in the|in his|in her|in their|of the|pouring|off)))\b'
    - '<softened>(?:can|could) not (?:help|resist|bear|stand (?:it|him|her|them|the)|bring yourself|stop (?:yourself|thinking|crying|laughing|smiling|staring)|say no|refuse|wait|take it|face|stay (?:mad|angry)|hold back)\b'
    - '<softened>(?:(?:finds?|found|catch|hear) (?:yourself|herself|himself|themselves) (?!\w*thing|standing|lying|facing|falling|sliding|hanging|sitting|looking at|staring at)(?:\w+ing|say|agree|<emotional>)|no (?:choice|option) but|<is> going to (?:<deeds>|<thinks>))\b'
    - '<softened>(?:reali[sz]e[sd]?|knows?|knew|understands?|understood) (?:now |then |deep down |in your heart |,)*(?:that |how much |just how much )?(?:you (?:<softly> |would |can |could ){0,4}(?:<thinks>|must|should|ought|to|need|stay (?:mad|angry)|<is> <softened>(?:wrong|<emotional>)|loved|forgiven)|(?:he|she|they) (?:is|was|are|were) right|it (?:is|was) (?:all )?your fault)\b'
    - '<softened>(?:starts?|started|begins?|began) (?:to )?(?:cry|sob|weep|panic|laugh|scream|doubt|trust|hate|like|believe|beg|wonder|think)\w*'
    - '<softened>(?:been|felt) <softened>(?:<emotional>|<felt>|this \w+)\b'
    - '(?:\w+ ){1,3}(?:with|in|from) (?:\w+ )?<emotion>(?:$|,| and| at| as)|reali[sz]e[sd]? how \w+ you (?:are|were|have been)'
  thinking: ['<softened><thinks>\b(?! you (?:see|hear|saw|heard|can|catch|smell|glimpse|recogni[sz]e|spot))']
  past-tense: ['(?:\w+[^e]ed|said|told|gave|swore|left|ran|took|went|chose|thought)\b']
  # An attempt, or something that is done to them.
  not-done: ['(?:are|were) \w+ed\b', '\b(?:try|tries|tried|trying|attempts?|go to|make to|manage[sd]?|barely)\b']
  looking-back: ['\b(?:yesterday|last (?:night|week|year|term|time|summer)|earlier|ago|this morning|(?<!at )once|(?:like|as) you (?:said|planned|wanted|asked|described|intended))\b']
  present-tense: ['\b(?:is|are|has|does|says|comes|goes|looks|now|will|can)\b']
  # Says outright that the story has not moved.
  standstill:
    - '\b<nothing> (?:\w+ ){0,2}?(?:happens?|happened|happening|changes?|changed|comes of|came of|is different|occurs?|to report|doing)\b'
    - '\bno (?:\w+ )?(?:effect|change|difference|result|luck|dice|progress|joy|avail|harm done|consequences?|reaction|further (?:forward|along)|closer|wiser|worse|better off)\b|\bnone the (?:wiser|worse)\b'
    - '\b(?:try|roll|have|give it|take) (?:it |that )?(?:again|another (?:go|try|shot|roll)|something else|once more)\b|\bre-?roll\b'
    - '\b(?:just|exactly|much|same|still|stays?|remains?|is|are|on|right) (?:\w+ )?(?:as|where|how|the way) (?:it|they|you|things|he|she) (?:was|were|is|are|started|began|left)\b|\b(?:as|like) before\b|\b(?:stays?|remains?|is|are|looks?) (?:\w+ )?(?:the same|unchanged)\b'
    - '\b(?:square one|where you (?:started|began)|that is (?:it|that|all|about it|the end of (?:it|that))$|end of story|oh well|never mind|moving on|life goes on|as (?:usual|normal)|uneventful\w*|without incident|(?:not|never) (?:\w+ ){0,2}(?:do|does|did|change|achieve|accomplish) (?:anything|much|a thing)|(?:does|did|do|achieves?|changes?|accomplish\w*) nothing|(?:comes?|came|amounts?|leads?) to nothing|(?:gets?|got|goes|went|leads?) (?:you )?nowhere)\b'
  nothing-happens: ['\b<nothing> (?:\w+ ){0,2}?(?:happen|change|comes of|came of)']
  denial: ['\b(?:not|no|never|nothing|nobody|none)\b']
  failure:
    - '\b(?:fails?|failed|miss(?:es|ed)?(?=$| by| completely| entirely| him| her| them| it| the (?:target|mark|shot))|without (?:any |much )?(?:success|luck|result)|harmlessly|(?:escapes|eludes|defeats|baffles) you|too \w+ (?:for you )?to|none of (?:it|them|this)|only (?:static|silence|dust|dirt|blank)|(?:with|get) nothing|peters out|bounces (?:right )?off|no (?:way|success)|(?:is|are) (?:silent|unmoved|unimpressed|locked|stuck)|a miss|a failure|goes wide|went wide|falls? (?:flat|short)|fizzles?|no good|no use|nope|in vain|unsuccessful|empty-handed|draws? a blank|(?:comes?|came|turns?) up (?:empty|blank|short|with nothing)|beyond you|too (?:heavy|high|hard|strong|stiff|far|tight|steep|dark to))\b'
    - '\b(?:not|never|(?<!and )refuses? to|refused to) (?:<softly> |seem to |going to |manage to ){0,4}(?:<unmoved>|worked|find|get|reach|make (?:it|out|sense|head)|figure|work out|learn|remember|recall|manage|succeed|convince|persuade|lift|pick|climb|spot|think of|tell you|say anything|see anything|hear anything|convinced|interested|impressed|persuaded|having it|enough|able)\b'
    - '\b(?:finds?|found|learns?|learn[et]d?|sees?|saw|hears?|heard|gets?|got|turns? up|notices?|reveals?|shows? you|tells? you|gives? you|says?|is|was|but|and) (?:\w+ly )?(?:nothing|no (?:answer|reply|response|clues?|sign|trace|visions?))\b|^\W*(?:still )?(?:nothing|no (?:answer|reply|response))\b'
    - '\b(?:stays?|stayed|remains?|remained|is still|are still|was still) (?:\w+ly )?(?:shut|closed|locked|stuck|put|silent|blank|dark|dead|unmoved|unconvinced|sealed|jammed|a mystery)\b|\b(?:says?|said) no\b|\b(?:nobody|no one) (?:knows|has seen|answers|replies|comes|notices|reacts|responds|cares)|\bignores your?\b|\b(?:only|thin|empty) air\b|\b(?:lock|door|knot) holds\b'
  # A clause that adds nothing, though it has no word of failure.
  idle:
    - '\b(?:not|no|nothing|nobody|none|never|neither|nor|still|same|again|anyway|either|whatever|stays?|stayed|remains?|remained|continues?|continued|as ever|ordinary|normal|fine|sorry|unlucky|too bad)\b'
    - '\b(?:shrugs?|shrugged|blinks?|blinked|yawns?|sighs?|shakes? (?:his|her|their) head|shook|(?:goes|go|went|turns?|returns?|gets?) back to|returns? to|(?:carr\w+|goes|go|went|drones?|ticks?|hums?) on|keeps? (?:on )?\w+ing|just (?:\w+s|\w+ed)|sits? there|stands? there|(?:looks?|stares?) (?:back )?at you|pass(?:es)?|holds?|waits?|moves? on|next|turn$|ends there)\b'
    - '^(?:[\w'']+ ){1,3}(?:is|are|was|were|seems?|looks?) <softened>(?:locked|shut|stuck|quiet|silent|empty|blank|solid|heavy|dark|dusty|over|there|(?:a|an) \w+(?: \w+)?)$'
    - '^you are just|^you (?:can|could|may|might|should|will have to|wait|stand|sit|are (?:free|welcome|left standing))\b|\b(?:your (?:turn|go)|a (?:bit|little|while))\b'
    - '\b(?:roll|rolled|rolls a|dice|successes|that is a|that is)\b'
  # Something new has come, even if the clause also has an idle word.
  turn:
    - '\b(?:behind you|footsteps|alarm|sirens?|too late|no longer|not alone|(?<!no )worse|gone|missing|trapped|blood|harm(?! done)|string on|condition|headlights|closer(?<!no closer)|right at you|straight at you|will not forget|knows|except|at first|only then|unless|price|in exchange|in return)\b'
    - '^(?:but |and )?(?:now|suddenly|meanwhile|somewhere|someone|somebody|something|upstairs|downstairs|outside|overhead|behind|below|above)\b(?!.*\b(?:not|nothing|same|still|else)\b)'
    - '^you (?:do|can|also) (?:find|see|hear|notice|smell|spot)\b|\byou (?:hear|notice|spot|smell|realise|realize|lose|drop|fall|land|owe|cut|twist|slice|wake)\b(?! nothing| no\b)'
