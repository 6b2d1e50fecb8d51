"""Finds everything that is wrong with a rule file."""

from collections.abc import Iterator

from ldpc.logic import exactly, variables
from ldpc.pieces import occurs
from ldpc.rules.document import Fault
from ldpc.rules.file import Reading, RuleFile, read_rule


def check(text: str, current_policy: str | None = None) -> list[Fault]:
    reading = read_rule(text)
    faults = [*reading.faults, *_quote_faults(reading, current_policy)]
    if file := reading.file:
        faults += [*_idle_conditions(file), *file.failing_tests()]
    return sorted(faults)


def _idle_conditions(file: RuleFile) -> Iterator[Fault]:
    used = variables(file.rule.formula)
    mattering = exactly(file.rule.formula, {}, set(used)).missing
    for id in file.rule.conditions:
        if id not in used:
            yield Fault(file.lines[id], f"{id} is not in the formula. Use it or remove it.")
        elif mattering and id not in mattering:
            yield Fault(file.lines[id], f"{id} can never change the verdict. Correct the formula.")


def _quote_faults(reading: Reading, current_policy: str | None) -> Iterator[Fault]:
    for id, (line, quote) in reading.quotes.items():
        if reading.policy and not occurs(quote, reading.policy):
            yield Fault(line, f"{id} quotes {quote!r}, which is not in the policy. Copy its words.")
        elif current_policy is not None and not occurs(quote, current_policy):
            yield Fault(line, f"{id} quotes {quote!r}, which the policy no longer says. Review it.")
