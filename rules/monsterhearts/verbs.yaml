# The deeds of rules/shared/verbs.yaml that each move can be rolled for.
covers:
  lash-out: [attack, restrain]
  run-away: [flee]
  gaze: [divine, ward, study, search]
  manipulate: [persuade, threaten, lie, bargain, press, distract, accuse, comfort, apologise]
  shut-down: [insult, accuse, threaten]
  captivate: [charm, perform, comfort, apologise, confess, distract, thank]
  hold-steady: [steady, hide, sneak, steal, take, climb, swim, chase, protect, restrain, fix, heal, help, break, confess, sense, ward, prod]
# A move that is rolled for any other deed is taken to be this one.
assumed: {lash-out: attack, run-away: flee, gaze: divine, manipulate: persuade, shut-down: insult, captivate: charm, hold-steady: steady}
phones: true
