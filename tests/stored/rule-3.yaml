format: 3
question: Can my household get the larder credit?
policy: |
  The larder credit runs from 6 April 2025. Your household can get it if:

  - its income after rent is within the limit, or someone gets SSI; and
  - someone needs care, you have lived here for six months, or a caseworker finds hardship.

  The limit is $1,550 a month for one person ($1,600 from 6 April 2026) and $2,150 for two. Add $450
  for each further person. We pay 30% of the gap, up to $300 a month.
use: rule-3-household.yaml
in_force: {from: 2025-04-06}
facts:
  rent: {question: "How much is your rent?", type: money, unit: $, per: month}
  moved_in: {question: "When did you move in?", type: date}
  benefits: {question: "Which of these do you get?", type: choices, of: [snap, ssi]}
values:
  income: {value: earnings - rent, label: Your income after rent}
  base: {2025-04-06: 1550, 2026-04-06: 1600}
  limit: "table(count(household), {1: base, 2: 2150}, step=450)"
conditions:
  low_income: {question: "Is your income after rent within the limit?", when: income <= limit, quote: within the limit}
  passported: {question: "Do you get SSI?", when: "'ssi' in benefits"}
  care: {question: "Does anyone need care?", when: any(p.needs_care for p in household)}
  settled: {question: "Have you lived there for six months?", when: moved_in + months(6) <= today}
  hardship: {question: "Has a caseworker found hardship?", refer: Ask the larder office.}
formula: (low_income or passported) and (care or settled or hardship)
amounts:
  payment: {label: Monthly payment, value: "round(max(0, min(300, (limit - income) * 0.3)), 2)", unit: $, per: month}
next: {yes: Apply at the town hall., no: You can ask for a review within a month.}
tests:
  - as_of: 2026-06-15
    answers: {household: [{age: 30, pay: 2500}, {age: 2, pay: 0}], rent: 500}
    expect: yes
    amounts: {payment: 45}
