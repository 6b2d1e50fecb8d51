"""What the `encode` stage is asked, and its demo. The policy is invented."""

import dspy


class Encode(dspy.Signature):
    """Write the policy's answer to what the person asked as a rule file, in YAML, so that a program
    can decide from facts that a person can simply state. Never leave a sum to the person. Take the
    requirements, the other ways to qualify and the exceptions. Leave out other schemes, and what
    the question takes for granted. Reply with the YAML alone, with these keys as far as needed.

    facts: each has a `question` and a `type`: age, money (with `unit`, and `per` if it recurs),
    number (any `unit` and `per`), count, duration (with `unit`), date, yes/no, choice or choices
    (with `of`, the options), or list (with `of`, each member's facts). `min` and `max` bound one.
    A member's field may be computed instead, as `{value: age < 6}`.
    values: named expressions, as `{value: ..., label: ...}`, with `unit` and `per` if a limit is
    for another period than the facts. One that changes on set dates is written as
    `{2025-04-06: 15, 2026-04-06: 16}`.
    conditions: one for each test that the policy sets, with a yes/no `question` and a `quote` of a
    few of its words, copied exactly. `when` is its expression. With no `when`, the question is put
    to the person. `refer` says who to ask, if an official decides it.
    formula: the conditions joined by and, or, not and at_least(2, a, b, c). If everyone gets
    the same answer, it is true or false, with `conditions: {}`.
    amounts: what a yes brings, a number or a date, each with `label`, `value`, `unit` and `per`.
    next: what the policy says to do after a `yes` or a `no`.
    in_force: `from` and `until`, only if the policy limits the days on which it applies.
    tests: cases on both sides of each limit, at its very edge, with `answers`, `expect` (yes, no or
    ask), any `amounts`, and `as_of` if the date matters. Answer all that the verdict needs.

    An expression is in this subset of Python: and, or, not, comparisons, `in`, + - * /,
    `x if c else y`, min, max, round(x, 2), floor, at_least, count(household), any, all, sum, count,
    min and max over `... for p in household if ...` (min and max take `default=`), household[0].age
    (the first member is the person asking), table(key, {1: 900, 2: 1400}, step=450) where `step`
    is for each past the last row, today, dates as 2026-04-06, days(n), weeks(n), months(n) and
    years(n), and years(today - born) for whole years. Options are in single quotes. A bare number
    takes the unit and period of what it meets. Periods convert by themselves, so never multiply by
    12 or 52. An age is whole years. Quote any YAML text that has : ? { [ or a comma in braces.

    Every fact, value and condition must be used. Shared facts and values are already declared: use
    them, and declare only what they lack. To add a field to a shared list, repeat its question and
    type with just the new field."""

    shared_facts: str = dspy.InputField()
    policy: str = dspy.InputField()
    asked: str = dspy.InputField()
    rule_file: str = dspy.OutputField()


ENCODE = (
    dspy.Example(
        shared_facts='facts:\n  born: {question: "When were you born?", type: date}',
        policy="Ferry fare help is for islanders aged 16 or over who moved here at least 3 months "
        "ago. Your household must earn no more than £1,400 a month (one person) or £1,900 (two), "
        "plus £300 for each further person. There is no limit if anyone in it gets a war pension. "
        "You can't get it if you own a boat. The harbour master can waive the waiting time.\n"
        "We repay 40% of your fares, up to £25 a week. Claim at the pier office.",
        asked="Can I get help with ferry fares?",
        rule_file="""\
facts:
  moved: {question: "When did you move to the island?", type: date}
  fares: {question: "What do you spend on ferry fares?", type: money, unit: £, per: week}
  household:
    question: Who lives in your home, starting with you?
    type: list
    min: 1
    of:
      pay: {question: "What do they earn?", type: money, unit: £, per: month}
      war_pension: {question: "Do they get a war pension?", type: yes/no}
values:
  income: {value: sum(p.pay for p in household), label: Your household's income}
  limit: {value: "table(count(household), {1: 1400, 2: 1900}, step=300)", label: The limit}
conditions:
  old_enough: {question: "Are you 16 or over?", quote: aged 16 or over,
    when: years(today - born) >= 16}
  settled: {question: "Did you move here at least 3 months ago?", quote: at least 3 months ago,
    when: moved + months(3) <= today}
  waived: {question: "Has the waiting time been waived?", quote: can waive the waiting time,
    refer: Ask the harbour master.}
  low_income: {question: "Is your household's income within the limit?", quote: earn no more than,
    when: income <= limit}
  veteran: {question: "Does anyone in your home get a war pension?", quote: gets a war pension,
    when: any(p.war_pension for p in household)}
  boat: {question: "Do you own a boat?", quote: if you own a boat}
formula: old_enough and (settled or waived) and (low_income or veteran) and not boat
amounts:
  refund: {label: Fares repaid, value: "min(25, fares * 0.4)", unit: £, per: week}
next: {yes: Claim at the pier office.}
tests:
  - as_of: 2026-06-01
    answers: {born: 2010-06-01, moved: 2026-03-01, boat: no, fares: 70,
      household: [{pay: 2200}, {pay: 0}, {pay: 0}]}
    expect: yes
    amounts: {refund: 25}
  - {as_of: 2026-06-01, answers: {born: 2010-06-02}, expect: no}
  - {as_of: 2026-06-01, answers: {moved: 2026-03-02, waived: no}, expect: no}
  - {answers: {household: [{pay: 1400.01, war_pension: no}]}, expect: no}""",
    ),
)
