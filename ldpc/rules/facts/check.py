"""Finds what is wrong with the facts of a rule file, and with what it computes from them."""

from collections.abc import Iterator
from datetime import date

from ldpc.expressions.syntax import COMPARISONS, is_verdict
from ldpc.logic import Truth
from ldpc.rules.document import Fault
from ldpc.rules.facts.reasoning import Situation
from ldpc.rules.reading import RuleFile
from ldpc.rules.rule import Rule
from ldpc.text.quantities.comparison import keeps_to
from ldpc.text.quantities.mentions import only_limit
from ldpc.text.quantities.numbers import numbers_in
from ldpc.text.quantities.quantity import DATE, Quantity, Range
from ldpc.values.writing import in_words

_PLAIN = {*COMPARISONS, "and", "or", "not", "fact", "constant", "whole", "today", "tag"}
"""An expression of only these sets limits on its facts just as they are."""


def faults_of_facts(file: RuleFile) -> Iterator[Fault]:
    rule, lines, today = file.rule, file.lines, file.rule.nearest_day
    blank = Situation(rule, today, {}, {})
    for id in (id for id in lines if id not in rule.used and id not in rule.conditions):
        yield Fault(lines[id], f"No condition looks up {id}. Use it or remove it.")
    undated = [id for id in rule.computed if not _is_dated(rule, id)]
    for id in (id for id in rule.computed if id in lines):
        if (value := blank.values.get(id)) and id in undated:
            yield Fault(lines[id], f"{id} is {value.answer} whatever the facts. Correct it.")
        elif mismatch := _mismatch(id, blank, today):
            yield Fault(lines[id], f"{id} {mismatch}. Correct its question or its lookup.")
    verdict = blank.verdict
    if verdict is not Truth.MAYBE and undated and undated == rule.computed:
        message = f"The rule gives {verdict.answer} whatever the facts. Correct the formula."
        yield Fault(min(lines.values()), message)


def _is_dated(rule: Rule, id: str) -> bool:
    """Say whether a condition may be settled by the date alone, or by another rule's own."""
    definitions = rule.calculation.definitions
    named = (definitions[n] for n in (id, *rule.calculation.reached[id]) if n in definitions)
    ops = {each.op for node in named for each in node.walk()}
    return (
        "dated" in ops
        or ("today" in ops and not rule.needs[id])
        or any(map(is_verdict, rule.calculation.reached[id]))
    )


def _mismatch(id: str, blank: Situation, today: date) -> str | None:
    """Say how the limit in a condition's question differs from the one that it computes with."""
    rule, node = blank.rule, blank.rule.calculation.definitions[id]
    ops, question = {each.op for each in node.walk()}, rule.conditions[id]
    name, *others = rule.needs[id] or [""]
    if others or name not in blank.scope.specs or not ops <= _PLAIN:
        return None
    spec, limit = blank.scope.specs[name], only_limit(question)
    if limit and spec.type not in ("choice", "choices", "yes/no"):
        unit = DATE if spec.type == "date" else spec.unit
        role = "birth" if "whole" in ops else "age" if spec.type == "age" else None
        for edge in blank.edges(name):
            worded = keeps_to(
                Quantity(0, 0, Range.of(edge), unit, spec.per, role=role), limit.quantity, today
            )
            if (
                worded is not Truth.MAYBE
                and Situation(rule, today, {name: edge}, {}).settled.get(id) is ~worded
            ):
                found = f"{(~worded).answer} if {name} is {in_words(spec, edge)}"
                return f"asks {limit.words!r}, but its lookup gives {found}"
    asked, compared = numbers_in(question), numbers_in(str(rule.lookups.get(id, "")))
    if asked and compared and asked.isdisjoint(compared):
        return f"asks about another number than its lookup, {rule.lookups[id]}"
    return None
