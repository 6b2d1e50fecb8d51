format: 2
question: Can I get food support?
source: examples/food-support.md
policy: |
  # Food support

  You can get food support if you live in the county and your household's monthly income is within the limit for its size:

  | People in the household | Monthly income, at most |
  |---|---|
  | 1 | $1,600 |
  | 2 | $2,150 |
  | 3 | $2,700 |
  | 4 | $3,250 |
  | 5 or more | $3,800 |
facts:
  size:
    question: How many people live in your household?
    type: number
    help: Count yourself, and any children.
  income:
    question: What is your household's income?
    type: money
    unit: $
    per: month
conditions:
  resident:
    question: Do you live in the county?
    quote: live in the county
  low_income:
    question: Is your household's income within the limit for its size?
    quote: monthly income is within the limit for its size
    lookup: (<= income (BY size (1 1600) (2 2150) (3 2700) (4 3250) (5+ 3800)))
formula: resident and low_income
tests:
  - {answers: {resident: yes, size: 3, income: 2700}, expect: yes}
  - {answers: {resident: yes, size: 2, income: $600 a week}, expect: no}
  - {answers: {resident: yes, size: 7}, expect: ask}
