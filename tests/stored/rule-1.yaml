format: 1
question: Can I get the grant?
source: policies
citations:
  - "grants.md: Heating"
policy: |
  Adults who own their home can get the grant, unless they have over £16,000 in savings.
conditions:
  Q0: {question: "Are you 18 or over?", quote: Adults, lookup: "(>= (YEARS Born) 18)"}
  Q1: {question: "Do you own your home?", quote: own their home}
  Q2: {question: "Do you have over £16,000?", quote: "over £16,000", lookup: "(> Savings £16000)"}
formula: Q0 and Q1 and not Q2
tests:
  - {answers: {Q0: yes, Q1: yes, Q2: no}, expect: yes}
