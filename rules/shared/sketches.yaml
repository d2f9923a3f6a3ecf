# How a typed description of someone is read. Only what is plain is inferred.
second_person:
  i am: you are
  i was: you were
  i'm: you're
  i've: you've
  i: you
  we: you
  me: you
  us: you
  my: your
  our: your
  myself: yourself
joiners: [of, from, at, in, with, to, on, for, who, that, and]
past: [ex, former, late, old_friend]
# `fills` lists supporting roles. Someone takes the first that the setting has, if it is of their age.
kinds:
  - {words: [mother, mum, mom, stepmother, stepmum, aunt, auntie, grandmother, grandma, gran, nan], pronouns: she, age: adult, fills: [parent, kin]}
  - {words: [father, dad, stepfather, stepdad, uncle, grandfather, grandpa, grandad], pronouns: he, age: adult, fills: [parent, kin]}
  - {words: [parent, guardian], age: adult, fills: [parent, kin]}
  - {words: [mrs, ms, miss, lady, madam, queen, woman, widow, landlady, headmistress, duchess, wife], pronouns: she, age: adult}
  - {words: [mr, sir, lord, king, man, widower, headmaster, duke, husband], pronouns: he, age: adult}
  - {words: [mx], pronouns: they, age: adult}
  - {words: [sister, stepsister, girl, niece, daughter, girlfriend, princess], pronouns: she}
  - {words: [brother, stepbrother, boy, nephew, son, boyfriend, prince], pronouns: he}
  - {words: [little sister, little brother, kid sister, kid brother, baby, child, toddler], age: child}
  - {words: [teacher, tutor, professor, coach], age: adult, fills: [teacher, mentor]}
  - {words: [mentor], age: adult, regard: 1, fills: [mentor, teacher]}
  - {words: [boss, manager, principal, dean, employer], age: adult, fills: [boss]}
  - {words: [dr, doctor, captain, sheriff, mayor, priest, landlord, neighbour, neighbor], age: adult}
  - {words: [dog, cat, horse, pony, robot, ghost], age: ageless}
  - {words: [crush, girlfriend, boyfriend], regard: 1, fills: [crush]}
  - {words: [rival, enemy, nemesis, bully], regard: -1, fills: [rival]}
  - {words: [old friend, oldest friend, childhood friend, former friend, former best friend, ex best friend], fills: [old_friend]}
  - {words: [best friend], regard: 2, fills: [best_friend]}
  - {words: [friend, ally], regard: 1}
  - {words: [classmate, student, pupil], fills: [classmate]}
# Each is followed by "me".
feelings:
  -2: [hates, hate, loathes, despises, detests, can't stand, cannot stand, bullies, has it in for, betrayed]
  -1: [dislikes, resents, distrusts, envies, blames, suspects, avoids, jealous of, angry with, angry at, mad at, cross with]
  2: [loves, love, adores, worships, devoted to, do anything for]
  1: [likes, like, trusts, trust, admires, owes, protects, looks after, looks up to, fond of, cares about, believes in]
