format: 3
question: Can my children get free school meals?
policy: |
  # Free school meals

  Children aged 4 to 17 get free school meals if their household earns no more than £24,000 a year.
use: household.yaml
values:
  pupils: {value: count(p for p in household if 4 <= p.age <= 17), label: The number of children aged 4 to 17}
  limit: {value: 24000, unit: £, per: year}
conditions:
  pupil: {question: "Is there a child aged 4 to 17 in your home?", quote: Children aged 4 to 17, when: pupils > 0}
  low_income:
    question: Does your household earn no more than £24,000 a year?
    quote: no more than £24,000 a year
    when: income <= limit
formula: pupil and low_income
amounts:
  meals: {label: Children who get meals, value: pupils}
next: {yes: Tell the school office.}
tests:
  - {answers: {household: [{age: 30, pay: £24000 a year}, {age: 4, pay: 0}]}, expect: yes, amounts: {meals: 1}}
  - {answers: {household: [{age: 30}, {age: 3}]}, expect: no}
