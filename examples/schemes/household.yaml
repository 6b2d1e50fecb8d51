facts:
  household:
    question: How many people live in your home, counting you?
    help: You are person 1.
    type: list
    min: 1
    of:
      age: {question: "How old are they?", type: age}
      pay: {question: "What do they earn?", type: money, unit: £, per: month}
  savings: {question: "How much does your household have in savings?", type: money, unit: £}
  moved_in: {question: "When did you move to the borough?", type: date}
values:
  income: {value: sum(p.pay for p in household), label: Your household's income}
