# The deeds of rules/shared/verbs.yaml that each Approach can be rolled for.
covers:
  cunning: [sneak, steal, take, hide, lie, bargain, distract, climb, fix, study, search, flee, charm, chase, prod]
  empathy: [sense, press, search, study, divine, comfort]
  passion: [persuade, comfort, apologise, confess, protect, help, heal, perform, charm, thank]
  ardour: [attack, break, restrain, threaten, accuse, insult, chase, climb, swim, flee, take, protect]
  will: [steady, ward, swim, climb, restrain, fix, divine]
