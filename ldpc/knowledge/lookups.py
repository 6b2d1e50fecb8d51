"""Says whether one subject is in a logical form's set. A missing fact is maybe, never false."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import reduce
from typing import NamedTuple, Protocol

from ldpc.errors import InputError
from ldpc.knowledge.names import Triple, key, measure
from ldpc.logic import Truth
from ldpc.logic.forms import (
    Comparison,
    Entity,
    Form,
    FormError,
    Join,
    Operation,
    parts,
    relations_of,
)
from ldpc.quantities.comparison import comparable, keeps_to
from ldpc.quantities.quantity import DATE

_BLANKS = {"", "-", "–", "?", "n/a", "na", "unknown", "not known", "don't know", "null", "tbc"}
_FLAGS = dict.fromkeys(["yes", "y", "true", "1"], True) | dict.fromkeys(
    ["no", "n", "false", "0"], False
)


class Column(Protocol):
    @property
    def single(self) -> bool: ...
    @property
    def day_first(self) -> bool | None: ...


class Records(Protocol):
    @property
    def relations(self) -> Mapping[str, Column]: ...
    def facts(self, name: str, relation: str, *, reverse: bool = False) -> Sequence[Triple]: ...


class Found(NamedTuple):
    value: Truth
    triples: Sequence[Triple] = ()


def look_up(form: Form, subject: str, records: Records, today: date) -> Found:
    match form:
        case Entity(name):
            return Found(Truth.TRUE if key(name) == key(subject) else Truth.FALSE)
        case Comparison():
            facts = _known(records, subject, form.relation)
            values = [Found(_compared(form, fact, records, today), [fact]) for fact in facts]
            if form.operator != "=" and len({each.value for each in values}) > 1:
                return Found(Truth.MAYBE)
            return _any(values, complete=form.operator != "=" or _is_single(records, form.relation))
        case Join(relation, target, reverse):
            values = []
            for fact in _known(records, subject, relation, reverse=reverse):
                found = look_up(target, fact.subject if reverse else fact.object, records, today)
                values.append(Found(found.value, [fact, *found.triples]))
            return _any(values, complete=not reverse and _is_single(records, relation))
        case Operation("NOT", [operand]):
            found = look_up(operand, subject, records, today)
            return Found(~found.value, found.triples)
        case Operation("AND" | "OR" as kind, operands):
            each_found = [look_up(each, subject, records, today) for each in operands]
            value = reduce(
                operator.and_ if kind == "AND" else operator.or_, (v for v, _ in each_found)
            )
            return Found(
                value, [t for part in each_found if part.value is value for t in part.triples]
            )
    raise FormError(f"{form} says nothing of one subject.")


def check_lookup(form: Form) -> None:
    for each in parts(form):
        if isinstance(each, Operation) and each.operator == "COUNT":
            raise FormError("A lookup can't COUNT, since facts may be missing. Use a column.")
        ordered = isinstance(each, Comparison) and (each.operator != "=" or each.years)
        if ordered and isinstance(each, Comparison) and not measure(each.value):
            raise FormError(f"{each} needs a number or a date, such as 18, £16000 or 1951-04-06.")
    if not relations_of(form):
        raise FormError("A lookup tests a column, as (>= Age 18) does.")


def _known(records: Records, name: str, relation: str, *, reverse: bool = False) -> list[Triple]:
    facts = records.facts(name, relation, reverse=reverse)
    return [fact for fact in facts if key(fact.object) not in _BLANKS]


def _is_single(records: Records, relation: str) -> bool:
    return key(relation) in records.relations and records.relations[key(relation)].single


def _any(values: Sequence[Found], *, complete: bool) -> Found:
    """False only if the facts are known to be all that there are."""
    if true := next((each for each in values if each.value is Truth.TRUE), None):
        return true
    if complete and values and all(each.value is Truth.FALSE for each in values):
        return Found(Truth.FALSE, [triple for each in values for triple in each.triples])
    return Found(Truth.MAYBE)


def _compared(form: Comparison, fact: Triple, records: Records, today: date) -> Truth:
    cell, wanted = key(fact.object), key(form.value)
    limit = measure(form.value)
    if (
        form.operator == "="
        and not form.years
        and (not limit or cell in _FLAGS.keys() - {"0", "1"})
    ):
        if wanted in _FLAGS and cell not in _FLAGS:
            raise _unreadable(fact, "yes or no")
        return Truth.TRUE if _FLAGS.get(cell, cell) == _FLAGS.get(wanted, wanted) else Truth.FALSE
    assert limit, "A lookup is checked when it is read."
    dated = form.years or limit.unit == DATE
    given = measure(fact.object, records.relations[key(fact.relation)].day_first)
    if not given or (given.unit == DATE) != dated:
        raise _unreadable(
            fact, "a date, such as 1990-03-25" if dated else "a number, such as 16000"
        )
    if form.years:
        given, limit = replace(given, role="birth"), replace(limit, unit=limit.unit or "year")
    elif None in (given.unit, limit.unit):  # The column's heading says what a bare number is.
        given, limit = (replace(each, unit=None, per=None, role=None) for each in (given, limit))
    value = keeps_to(given, replace(limit, values=limit.values.related(form.operator)), today)
    if value is Truth.MAYBE and not comparable(given, limit, today):
        raise _unreadable(fact, f"something that compares with {form.value}")
    if value is Truth.MAYBE and dated:
        raise _unreadable(fact, "one day, such as 1990-03-25, since it matters here")
    return value


def _unreadable(fact: Triple, wanted: str) -> InputError:
    return InputError(
        f"The {fact.relation} of {fact.subject} is {fact.object!r}. Write it as {wanted}."
    )
