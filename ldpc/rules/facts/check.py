"""Finds what is wrong with the facts of a rule file, and with the lookups on them."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from ldpc.logic import Truth
from ldpc.rules.document import Fault
from ldpc.rules.facts.lookups import comparisons, has_fixed_limits
from ldpc.rules.facts.reasoning import RuleFacts, Situation
from ldpc.rules.facts.values import in_words
from ldpc.rules.reading import RuleFile
from ldpc.text.quantities.comparison import keeps_to
from ldpc.text.quantities.mentions import only_limit
from ldpc.text.quantities.numbers import numbers_in
from ldpc.text.quantities.quantity import Quantity


def faults_of_facts(file: RuleFile) -> Iterator[Fault]:
    rule, lines = file.rule, file.lines
    facts = RuleFacts(rule, date.today())
    blank = Situation(facts, {}, {})
    for id in rule.facts:
        if not any(id in needed for needed in facts.needs.values()):
            yield Fault(lines[id], f"No condition looks up {id}. Use it or remove it.")
        elif not blank.samples[id]:
            yield Fault(lines[id], f"The limits on {id} don't convert. Give them one unit.")
    for id in facts.needs:
        if value := blank.implied.get(id):
            yield Fault(lines[id], f"{id} is {value.answer} whatever the facts. Correct it.")
        elif mismatch := _mismatch(id, facts, blank):
            yield Fault(lines[id], f"{id} {mismatch}. Correct its question or its lookup.")
    if (verdict := blank.assess(set(rule.questions)).value) is not Truth.MAYBE:
        message = f"The rule gives {verdict.answer} whatever the facts. Correct the formula."
        yield Fault(min(lines.values()), message)


def _mismatch(id: str, facts: RuleFacts, blank: Situation) -> str | None:
    """Say how the limit in a condition's question differs from the one in its lookup."""
    rule, (name, *others) = facts.rule, facts.needs[id]
    question, form = rule.conditions[id], rule.fact_lookups[id]
    if not has_fixed_limits(form, rule.facts):
        return None
    if not others and (limit := only_limit(question)):
        role = "birth" if any(each.years for each in comparisons(form)) else None
        for sample in (each for each in blank.samples[name] if isinstance(each, Quantity)):
            worded = keeps_to(replace(sample, role=role), limit.quantity, facts.today)
            if worded is not Truth.MAYBE and facts.truth(id, {name: sample}) is ~worded:
                given = f"{name} is {in_words(sample, rule.facts[name])}"
                return f"asks {limit.words!r}, but its lookup gives {(~worded).answer} if {given}"
    asked, compared = numbers_in(question), numbers_in(str(form))
    if asked and compared and asked.isdisjoint(compared):
        return f"asks about another number than its lookup, {form}"
    return None
