# The deeds of rules/shared/verbs.yaml that each Trait can be rolled for.
covers:
  feels: [persuade, threaten, lie, bargain, press, distract, accuse, insult, charm, perform, comfort, apologise, confess, thank, sense, protect, steady, help]
  real-life: [attack, restrain, break, flee, hide, sneak, steal, take, climb, swim, chase, fix, heal, help, study, search, protect, steady, distract, perform, prod]
  weird: [divine, ward, study, search, attack, restrain, break, flee, hide, protect, steady, sense, prod]
# What is rolled first when the deed is aimed at something that is not human.
uncanny: weird
phones: true
