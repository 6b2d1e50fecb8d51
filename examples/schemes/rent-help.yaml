format: 3
question: Can I get help with my rent?
policy: |
  # Rent help

  You can get rent help if:

  - you rent your home
  - your household's income is within the limit
  - you have lived in the borough for 6 months, or a housing officer has found hardship

  The limit is £1,400 a month for one person and £1,900 for two. Add £350 for each further person.

  You can't get it if your household has more than £16,000 in savings.

  We pay a quarter of your rent, up to £200 a month (£220 from 6 April 2026).
use: household.yaml
facts:
  rent: {question: "How much is your rent?", type: money, unit: £, per: month}
values:
  limit: "table(count(household), {1: 1400, 2: 1900}, step=350)"
  cap: {2020-01-01: 200, 2026-04-06: 220}
conditions:
  renter: {question: "Do you rent your home?", quote: you rent your home}
  low_income:
    question: Is your household's income within the limit?
    quote: income is within the limit
    when: income <= limit
  settled:
    question: Have you lived in the borough for 6 months?
    quote: lived in the borough for 6 months
    when: moved_in + months(6) <= today
  hardship:
    question: Has a housing officer found hardship?
    quote: a housing officer has found hardship
    refer: Ask a housing officer whether the waiting time can be waived.
  saver:
    question: Does your household have more than £16,000 in savings?
    quote: more than £16,000 in savings
    when: savings > 16000
formula: renter and low_income and (settled or hardship) and not saver
amounts:
  payment: {label: Rent help, value: "round(min(cap, rent / 4), 2)", unit: £, per: month}
next:
  yes: Take your tenancy agreement to the housing office.
  no: You can ask for a review within a month.
tests:
  - as_of: 2026-07-01
    answers: {renter: yes, household: [{pay: 2250}, {pay: 0}, {pay: 0}], moved_in: 2026-01-01, savings: 16000, rent: 900}
    expect: yes
    amounts: {payment: 220}
  - {answers: {household: [{pay: 1400.01}]}, expect: no}
  - {as_of: 2026-06-30, answers: {moved_in: 2026-01-01, hardship: no}, expect: no}
