# Drafted by a language model, and to be reviewed.
# Check: Serious: Q0 counts both for and against the person.
# Check: No condition covers this, so it changes no verdict: Visitors may park
#   for two hours.
format: 1
question: Can I get a parking permit?
policy: |
  Permanent staff can get a parking permit. Visitors may park for two hours.
conditions:
  Q0:
    question: Do you have a permanent contract?
    quote: Permanent staff
    lookup: (= Contract Permanent (OF Permanent Temporary))
formula: Q0
