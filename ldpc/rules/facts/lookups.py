"""Checks and evaluates the lookups that compare facts."""

import operator
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from functools import lru_cache, reduce
from itertools import combinations
from typing import TypeAlias

from ldpc.decision import Fact
from ldpc.logic import Truth
from ldpc.logic.forms import Comparison, Form, FormError, Operation, TableComparison, parts
from ldpc.rules.facts.values import Value, scale_of, value_of, wanted
from ldpc.text.quantities.cells import measure
from ldpc.text.quantities.comparison import comparable, keeps_to
from ldpc.text.quantities.quantity import Quantity, Range

Facts: TypeAlias = Mapping[str, Fact]
Known: TypeAlias = Mapping[str, Value]


def truth(form: Form, facts: Facts, known: Known, today: date) -> Truth:
    """Evaluate a checked lookup in three-valued logic."""
    match form:
        case Operation("NOT", [operand]):
            return ~truth(operand, facts, known, today)
        case Operation(kind, operands):
            found = (truth(each, facts, known, today) for each in operands)
            return reduce(operator.and_ if kind == "AND" else operator.or_, found)
        case TableComparison():
            for key, limit in rows_of(form):
                if truth(key, facts, known, today) is Truth.TRUE:
                    return truth(limit, facts, known, today)
        case Comparison() if form.relation in known:
            return _compared(form, facts, known, today)
    return Truth.MAYBE


@lru_cache(maxsize=256)
def rows_of(table: TableComparison) -> list[tuple[Comparison, Comparison]]:
    """List each row as two comparisons: the one that picks it, and the one that it then makes."""
    return [
        (
            Comparison("=", table.value, key),
            Comparison(table.operator, table.relation, limit, table.years),
        )
        for key, limit in table.rows
    ]


def comparisons(form: Form) -> Iterator[Comparison]:
    """Yield the plain comparisons that a lookup is made of."""
    for each in parts(form):
        if isinstance(each, TableComparison):
            yield from (comparison for row in rows_of(each) for comparison in row)
        elif isinstance(each, Comparison):
            yield each


def other_fact(form: Comparison, facts: Facts) -> str | None:
    """Name the fact on a comparison's right side, if that is not a constant."""
    return form.value if form.value in facts and not facts[form.relation].of else None


def facts_in(form: Form, facts: Facts) -> list[str]:
    """List the facts that a lookup needs, with a table's key before what it limits."""
    named = (id for each in comparisons(form) for id in (each.relation, other_fact(each, facts)))
    return list(dict.fromkeys(filter(None, named)))


def has_fixed_limits(form: Form, facts: Facts) -> bool:
    """Say whether a lookup compares only with constants, and not with a table or another fact."""
    has_table = any(isinstance(each, TableComparison) for each in parts(form))
    return not has_table and not any(other_fact(each, facts) for each in comparisons(form))


def limit_of(form: Comparison, fact: Fact) -> Value | None:
    """Read the constant on a comparison's right side."""
    if not form.years:
        return value_of(fact, form.value)
    years = measure(form.value)
    return replace(years, unit="year") if years and years.unit in (None, "year") else None


def is_comparable(value: Value, form: Comparison, fact: Fact, today: date) -> bool:
    """Say whether a value converts to the terms of a comparison's limit."""
    limit = limit_of(form, fact)
    if isinstance(value, Quantity) and isinstance(limit, Quantity):
        return comparable(_as_tested(value, form), limit, today)
    return True


def _compared(form: Comparison, facts: Facts, known: Known, today: date) -> Truth:
    value = known[form.relation]
    other = other_fact(form, facts)
    limit = known.get(other) if other else limit_of(form, facts[form.relation])
    if isinstance(value, str):
        return Truth.TRUE if value == limit else Truth.FALSE
    if not isinstance(limit, Quantity):
        return Truth.MAYBE
    limits = [limit.values]
    if other and limit.values.low != limit.values.high:  # The other fact is only roughly known.
        if form.operator == "=":
            return Truth.MAYBE
        limits = [Range.of(end) for end, _ in limit.values]
    found = {
        keeps_to(_as_tested(value, form), replace(limit, values=each.related(form.operator)), today)
        for each in limits
    }
    return found.pop() if len(found) == 1 else Truth.MAYBE


def _as_tested(value: Quantity, form: Comparison) -> Quantity:
    return replace(value, role="birth") if form.years else value


def checked(form: Form, facts: Facts) -> Form:
    """Return a lookup with its facts spelt as they are declared, or raise `FormError`."""
    if isinstance(form, Operation) and form.operator != "COUNT":
        return replace(form, operands=tuple(checked(each, facts) for each in form.operands))
    if not isinstance(form, Comparison):
        raise FormError(f"{form} can't test a fact. Use a comparison, AND, OR or NOT.")
    form = replace(form, relation=_declared(form.relation, facts), known=())
    if isinstance(form, TableComparison):
        form = replace(form, value=_declared(form.value, facts))
        for each in comparisons(form):
            _require_constant(each, facts[each.relation])
        _require_distinct_rows(form, facts[form.value])
    elif form.value.lower() in facts and not facts[form.relation].of:
        form = replace(form, value=form.value.lower())
        if form.years or not _are_alike(facts[form.relation], facts[form.value]):
            raise FormError(f"{form} compares unlike facts. Give them one type, and like units.")
    else:
        _require_constant(form, facts[form.relation])
    return form


def _declared(name: str, facts: Facts) -> str:
    if name.lower() not in facts:
        raise FormError(f"There is no fact called {name!r}, and a lookup on facts reads no column.")
    return name.lower()


def _are_alike(first: Fact, second: Fact) -> bool:
    if first.type != second.type:
        return False
    has_terms = first.terms and second.terms
    return not has_terms or comparable(scale_of(first), scale_of(second), date.max)


def _require_constant(form: Comparison, fact: Fact) -> None:
    if form.years and fact.type != "date":
        raise FormError(f"YEARS needs a date, and {fact.id} is a {fact.type}. Leave YEARS out.")
    if fact.of and form.operator != "=":
        raise FormError(f"{fact.id} is a choice, so compare it with =.")
    if (limit := limit_of(form, fact)) is None:
        example = "a number of years" if form.years else wanted(fact)
        raise FormError(f"{fact.id} can't be compared with {form.value!r}. Give {example}.")
    if isinstance(limit, Quantity) and limit.is_limit and form.operator != "=":
        raise FormError(f"{form.value!r} is a range. Compare {fact.id} with one value, or use =.")
    if isinstance(limit, Quantity) and fact.terms and not _is_on_scale(limit, fact):
        raise FormError(f"{form.value!r} doesn't convert to {fact.terms}. Change one of them.")


def _is_on_scale(limit: Quantity, fact: Fact) -> bool:
    scale = scale_of(fact)
    return comparable(limit, replace(scale, unit=scale.unit or limit.unit), date.max)


def _require_distinct_rows(table: TableComparison, by: Fact) -> None:
    for (first, _), (second, _) in combinations(rows_of(table), 2):
        key = limit_of(first, by)
        assert key is not None, "Each key was checked."
        if truth(second, {by.id: by}, {by.id: key}, date.max) is not Truth.FALSE:
            raise FormError(f"The rows {first.value} and {second.value} overlap. Correct one.")
