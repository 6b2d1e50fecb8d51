format: 1
question: Can I take study leave?
source: examples/handbook
citations:
- '1-leave.md: Leave > 2. Study leave'
- '3-conduct.html: Conduct > 12. Warnings'
- '2-benefits.md: Benefits > 7. Approved courses'
policy: |
  ## Leave: Study leave

  You can take up to ten days of paid study leave a year if all of these apply:

  * you have a permanent contract
  * you have worked here for at least 2 years
  * your course is approved (see section 7)

  ## Conduct: Warnings

  Staff who are under a written warning cannot take study leave.

  ## Benefits: Approved courses

  The training office keeps the list of approved courses, and reviews it each September.
conditions:
  Q0:
    question: Are you under a written warning?
    quote: under a written warning
    lookup: (= "Written warning" yes)
  Q1:
    question: Have you worked here for at least 2 years?
    quote: worked here for at least 2 years
    lookup: (>= (YEARS "Start date") "2 years")
  Q2:
    question: Is your course approved?
    quote: your course is approved
  Q3:
    question: Do you have a permanent contract?
    quote: permanent contract
    lookup: (= Contract Permanent (OF Permanent Temporary))
formula: not Q0 and Q1 and Q2 and Q3
tests:
  - {answers: {Q0: yes, Q1: yes, Q2: yes, Q3: yes}, expect: no}
  - {answers: {Q0: no, Q1: yes, Q2: yes, Q3: yes}, expect: yes}
