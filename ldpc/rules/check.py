"""Finds everything that is wrong with a rule file."""

from collections.abc import Container, Iterator
from itertools import cycle, product

from ldpc.logic import FormulaError, Truth, exactly, variables
from ldpc.logic.forms import Comparison
from ldpc.records.names import key
from ldpc.records.values import contradicts
from ldpc.rules.document import Fault, cut_short
from ldpc.rules.facts.check import faults_of_facts
from ldpc.rules.reading import ALONE, Neighbours, Reading, RuleFile, read_rule
from ldpc.text.quantities.mentions import only_limit
from ldpc.text.quantities.numbers import numbers_in
from ldpc.text.sentences import occurs
from ldpc.text.words import is_open_question


def check(
    text: str,
    current_policy: str | None = None,
    relations: Container[str] | None = None,
    neighbours: Neighbours = ALONE,
) -> list[Fault]:
    """List a rule file's faults. `relations` holds the keys of the relations in the records."""
    reading = read_rule(text, neighbours)
    faults = [*reading.faults, *_quote_faults(reading, current_policy)]
    if file := reading.file:
        faults += [
            *faults_of_logic(file, text, is_whole=not reading.faults),
            *_open_questions(file),
        ]
        faults += [
            Fault(
                file.lines.get(id, 1),
                f"{id} looks up {name!r}, which the records lack. Correct it.",
            )
            for id, name in file.rule.columns
            if relations is not None and key(name) not in relations
        ]
    return sorted(faults)


def faults_of_logic(file: RuleFile, text: str, *, is_whole: bool = True) -> list[Fault]:
    """List the faults that could give a wrong verdict, which stop a rule from deciding."""
    return [
        *cut_short(text),
        *_undecidable(file),
        *(_idle_conditions(file) if is_whole or not file.rule.written else ()),
        *_changed_numbers(file),
        *_other_limits(file),
        *(file.failing_tests() if is_whole or not (file.rule.facts or file.rule.written) else ()),
        *(faults_of_facts(file) if (file.rule.facts or file.rule.written) and is_whole else ()),
    ]


def _undecidable(file: RuleFile) -> Iterator[Fault]:
    """Try the hardest cases: one with no answers, and some with all, whose reasons are sought."""
    ids = variables(file.rule.formula)
    patterns = [
        dict(zip(ids, cycle(each))) for each in product((Truth.TRUE, Truth.FALSE), repeat=2)
    ]
    try:
        for values in ({}, *patterns):
            exactly(file.rule.formula, values, set(values))
    except FormulaError as error:
        yield Fault(min(file.lines.values(), default=1), str(error))


def _idle_conditions(file: RuleFile) -> Iterator[Fault]:
    used = variables(file.rule.formula)
    mattering = exactly(file.rule.formula, {}, set(used)).missing
    inner = {id for reached in file.rule.calculation.reached.values() for id in reached}
    for id in (id for id in file.rule.conditions if id in file.lines):
        if id not in file.rule.used:
            yield Fault(file.lines[id], f"{id} is not in the formula. Use it or remove it.")
        elif mattering and id not in (*mattering, *inner):
            yield Fault(file.lines[id], f"{id} can never change the verdict. Correct the formula.")


def _open_questions(file: RuleFile) -> Iterator[Fault]:
    for id, question in file.rule.conditions.items():
        if id in file.lines and is_open_question(question):
            yield Fault(file.lines[id], f"{id} can't be answered with yes or no. Reword it.")


def _changed_numbers(file: RuleFile) -> Iterator[Fault]:
    for id, quote in file.rule.quotes.items():
        asked, quoted = numbers_in(file.rule.conditions[id]), numbers_in(quote)
        if id in file.lines and asked and quoted and asked.isdisjoint(quoted):
            yield Fault(
                file.lines[id], f"{id} has another number than its quotation. Use that one."
            )


def _other_limits(file: RuleFile) -> Iterator[Fault]:
    """Find each lookup in records that draws its line elsewhere than its question does."""
    for id, form in file.rule.record_lookups.items():
        asked = only_limit(file.rule.conditions[id])
        if (
            id in file.lines
            and asked
            and isinstance(form, Comparison)
            and contradicts(form, asked.quantity)
        ):
            message = f"{id} asks {asked.words!r}, but looks up {form}. Correct one of them."
            yield Fault(file.lines[id], message)


def _quote_faults(reading: Reading, current_policy: str | None) -> Iterator[Fault]:
    for id, (line, quote) in reading.quotes.items():
        if reading.policy and not occurs(quote, reading.policy):
            yield Fault(line, f"{id} quotes {quote!r}, which is not in the policy. Copy its words.")
        elif current_policy is not None and not occurs(quote, current_policy):
            yield Fault(line, f"{id} quotes {quote!r}, which the policy no longer says. Review it.")
