"""Says whether one subject is in a logical form's set. A missing fact is maybe, never false."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import reduce
from typing import NamedTuple, Protocol

from ldpc.errors import InputError
from ldpc.logic import Truth
from ldpc.logic.forms import (
    Comparison,
    Entity,
    Form,
    FormError,
    Join,
    Operation,
    TableComparison,
    parts,
    relations_of,
)
from ldpc.records.names import Triple, key
from ldpc.records.values import compared, compares_text, is_blank, is_error, limit_in


class Column(Protocol):
    @property
    def single(self) -> bool: ...
    @property
    def day_first(self) -> bool | None: ...


class Records(Protocol):
    @property
    def relations(self) -> Mapping[str, Column]: ...
    def facts(self, name: str, relation: str, *, reverse: bool = False) -> Sequence[Triple]: ...
    def describes(self, name: str) -> bool: ...


class Found(NamedTuple):
    value: Truth
    triples: Sequence[Triple] = ()
    doubts: Sequence[str] = ()
    """For a maybe, each recorded value that was there and settled nothing."""
    faults: Sequence[str] = ()
    """For a maybe, why any of those can't be read."""


def look_up(form: Form, subject: str, records: Records, today: date) -> Found:
    match form:
        case Entity(name):
            if key(name) == key(subject):
                return Found(Truth.TRUE)
            # A name that the records know nothing else of may be a misspelling.
            return Found(Truth.FALSE if records.describes(subject) else Truth.MAYBE)
        case Comparison():
            facts = recorded(records, subject, form.relation, (form.value, *form.known))
            order = records.relations[key(form.relation)].day_first if facts else None
            values = [_tested(form, fact, order, today) for fact in facts]
            if form.operator != "=" and len({each.value for each in values}) > 1:
                return _maybe(values)
            return _any(values, complete=form.operator != "=" or len(values) == 1)
        case Join(relation, target, reverse):
            values = []
            for fact in recorded(records, subject, relation, reverse=reverse):
                found = look_up(target, fact.subject if reverse else fact.object, records, today)
                values.append(found._replace(triples=[fact, *found.triples]))
            return _any(values, complete=not reverse and _is_single(records, relation))
        case Operation("NOT", [operand]):
            found = look_up(operand, subject, records, today)
            return found._replace(value=~found.value)
        case Operation("AND" | "OR" as kind, operands):
            each_found = [look_up(each, subject, records, today) for each in operands]
            value = reduce(
                operator.and_ if kind == "AND" else operator.or_, (e.value for e in each_found)
            )
            if value is Truth.MAYBE:
                return _maybe(each_found)
            return Found(
                value, [t for part in each_found if part.value is value for t in part.triples]
            )
    raise FormError(f"{form} says nothing of one subject.")


def check_lookup(form: Form) -> None:
    for each in parts(form):
        if isinstance(each, Operation) and each.operator == "COUNT":
            raise FormError("A lookup can't COUNT, since facts may be missing. Use a column.")
        if isinstance(each, TableComparison):
            raise FormError(
                f"A table needs facts. Add {each.relation} and {each.value} to `facts`."
            )
        ordered = isinstance(each, Comparison) and (each.operator != "=" or each.years)
        if ordered and isinstance(each, Comparison) and not _is_one_value(each.value):
            raise FormError(f"{each} needs a number or a date, such as 18, £16000 or 1951-04-06.")
    if not relations_of(form):
        raise FormError("A lookup tests a column, as (>= Age 18) does.")


def _is_one_value(text: str) -> bool:
    limit = limit_in(text)
    return bool(limit and limit.values.low == limit.values.high)


def _tested(form: Comparison, fact: Triple, day_first: bool | None, today: date) -> Found:
    try:
        if (value := compared(form, fact, day_first, today)) is not Truth.MAYBE:
            return Found(value, [fact])
    except InputError as error:
        return Found(Truth.MAYBE, faults=[str(error)])
    doubt = f"The {fact.relation} of {fact.subject} is {fact.object!r}, which leaves {form} open."
    if compares_text(form) and not (is_error(fact.object) or fact.object.endswith("?")):
        listed = replace(form, known=(*(form.known or [form.value]), fact.object))
        doubt += f" If it is a real value, and another one, write the lookup as {listed}."
    return Found(Truth.MAYBE, doubts=[doubt])


def recorded(
    records: Records,
    name: str,
    relation: str,
    options: Sequence[str] = (),
    *,
    reverse: bool = False,
) -> list[Triple]:
    """List what the records hold of a name, but for marks of a missing value that are no option."""
    facts = records.facts(name, relation, reverse=reverse)
    return [
        fact for fact in facts if not is_blank(fact.object) or key(fact.object) in map(key, options)
    ]


def _is_single(records: Records, relation: str) -> bool:
    return key(relation) in records.relations and records.relations[key(relation)].single


def _any(values: Sequence[Found], *, complete: bool) -> Found:
    """Combine results by `or`, which is false only if the facts are known to be complete."""
    if true := next((each for each in values if each.value is Truth.TRUE), None):
        return true
    if complete and values and all(each.value is Truth.FALSE for each in values):
        return Found(Truth.FALSE, [triple for each in values for triple in each.triples])
    return _maybe(values)


def _maybe(parts: Sequence[Found]) -> Found:
    doubts = [doubt for each in parts for doubt in each.doubts]
    return Found(Truth.MAYBE, (), doubts, [fault for each in parts for fault in each.faults])
