format: 3
question: Can I get a free bus pass?
policy: |
  # Bus pass

  You get a free bus pass if you are 66 or over, or if you can get rent help and are 60 or over.
use: household.yaml
conditions:
  pensioner: {question: "Are you 66 or over?", quote: you are 66 or over, when: "household[0].age >= 66"}
  sixty: {question: "Are you 60 or over?", quote: are 60 or over, when: "household[0].age >= 60"}
  helped: {question: "Can you get rent help?", quote: you can get rent help, when: rule("rent-help")}
formula: pensioner or (sixty and helped)
next: {yes: Bring a photograph to any library.}
tests:
  - {answers: {household: [{age: 66}]}, expect: yes}
  - {answers: {household: [{age: 65}], savings: 16001}, expect: no}
