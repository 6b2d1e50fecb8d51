format: 2
question: Can I get a mooring permit?
policy: |
  Adults who joined before 2024 can get a permit if two of these hold: their boat is within the length for its
  berth, they pay more in fees than they owe, or they have volunteered for 6 months or more.
facts:
  born: {question: "When were you born?", type: date, column: Date of birth}
  joined: {question: "When did you join?", type: date}
  berth: {question: "Which berth do you want?", type: choice, of: [inner, outer], help: See the plan.}
  length: {question: "How long is your boat?", type: number, unit: metres}
  fees: {question: "What fees do you pay?", type: money, unit: £, per: year}
  owed: {question: "What do you owe?", type: money, unit: £, per: year}
  service: {question: "How long have you volunteered?", type: duration, unit: months}
conditions:
  adult: {question: "Are you an adult?", quote: Adults, lookup: (>= (YEARS born) 18), help: That is 18 or over.}
  early: {question: "Did you join before 2024?", lookup: (< joined 2024-01-01)}
  fits: {question: "Does your boat fit the berth?", lookup: (<= length (BY berth (inner 8) (outer 12)))}
  paid_up: {question: "Do you pay more than you owe?", lookup: (> fees owed)}
  Q0: {question: "Have you volunteered for 6 months or more?", lookup: (>= service 6)}
formula: adult and early and at_least(2, fits, paid_up, Q0)
tests:
  - {answers: {born: 2008-06-16}, as_of: 2026-06-15, expect: no}
  - {answers: {early: yes}, scenario: I own a dinghy., expect: ask}
