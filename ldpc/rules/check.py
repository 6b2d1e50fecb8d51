"""Finds everything that is wrong with a rule file."""

from collections.abc import Iterator

from ldpc.decide import VERDICTS
from ldpc.logic import FormulaError, Truth, exactly, variables
from ldpc.rules.document import Fault
from ldpc.rules.file import RuleFile, read_rule
from ldpc.rules.quotes import occurs


def check(text: str, current_policy: str | None = None) -> list[Fault]:
    file, faults = read_rule(text)
    if file:
        faults += _quote_faults(file, current_policy)
        try:
            faults += [*_logic_faults(file), *_test_faults(file)]
        except FormulaError as error:
            faults.append(Fault(file.lines["formula"], str(error)))
    return sorted(faults)


def _logic_faults(file: RuleFile) -> Iterator[Fault]:
    formula = file.rule.formula
    start = exactly(formula, {}, set())
    if start.value is not Truth.MAYBE:
        message = f"The formula gives {VERDICTS[start.value]} whatever the answers. Correct it."
        yield Fault(file.lines["formula"], message)
    for id in file.rule.conditions:
        if id not in variables(formula):
            yield Fault(file.lines[id], f"{id} is not in the formula. Use it or remove it.")
        elif start.missing and id not in start.missing:
            yield Fault(file.lines[id], f"{id} can never change the verdict. Correct the formula.")


def _quote_faults(file: RuleFile, current_policy: str | None) -> Iterator[Fault]:
    for id, quote in file.rule.quotes.items():
        if not occurs(quote, file.policy):
            yield Fault(
                file.lines[id],
                f"{id} quotes {quote!r}, which is not in the policy. Copy its words.",
            )
        elif current_policy is not None and not occurs(quote, current_policy):
            yield Fault(
                file.lines[id],
                f"{id} quotes {quote!r}, which the policy no longer says. Review it.",
            )


def _test_faults(file: RuleFile) -> Iterator[Fault]:
    for line, values, expect in file.tests:
        if (
            verdict := VERDICTS[exactly(file.rule.formula, values, set(values)).value]
        ) is not expect:
            yield Fault(line, f"This test expects {expect}, and the rule gives {verdict}.")
