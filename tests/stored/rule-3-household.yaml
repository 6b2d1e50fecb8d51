facts:
  household:
    question: Who lives in your home, counting you?
    type: list
    min: 1
    of:
      age: {question: "How old are they?", type: age}
      pay: {question: "What do they earn?", type: money, unit: $, per: month, max: 1000000}
      disabled: {question: "Are they disabled?", type: yes/no}
      needs_care: {value: age < 6 or disabled}
values:
  earnings: sum(p.pay for p in household)
