"""Reads the lookups on facts, which format 2 has, into expressions."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from itertools import combinations

from ldpc.decision import Fact
from ldpc.expressions.syntax import ROWS, Node
from ldpc.logic.forms import Comparison, Form, FormError, Operation, TableComparison, parts
from ldpc.records.values import limit_in
from ldpc.rules.facts.specs import older_spec_of
from ldpc.text.quantities.comparison import converted, kind_of
from ldpc.text.quantities.quantity import DATE, Number, Quantity, Range
from ldpc.values.cells import day_in
from ldpc.values.reading import plain
from ldpc.values.spec import Spec, exact
from ldpc.values.writing import wanted

Specs = Mapping[str, Spec]


def specs_for(facts: Mapping[str, Fact], lookups: Iterable[Form]) -> dict[str, Spec]:
    tests = [each for form in lookups for each in comparisons(form)]

    def spec(fact: Fact) -> Spec:
        own = [each for each in tests if each.relation.lower() == fact.id]
        limits = [limit for each in own if not each.years and (limit := limit_in(each.value))]
        return older_spec_of(fact, limits, is_past=any(each.years for each in own))

    return {id: spec(fact) for id, fact in facts.items()}


def comparisons(form: Form) -> Iterator[Comparison]:
    """Yield the plain comparisons that a lookup is made of."""
    for each in parts(form):
        if isinstance(each, TableComparison):
            yield from (comparison for row in _rows(each) for comparison in row)
        elif isinstance(each, Comparison):
            yield each


def spelt(form: Form, facts: Mapping[str, Fact]) -> Form:
    """Return a lookup with its facts spelt as they are declared, or raise `FormError`."""
    if isinstance(form, Operation) and form.operator != "COUNT":
        return replace(form, operands=tuple(spelt(each, facts) for each in form.operands))
    if not isinstance(form, Comparison):
        raise FormError(f"{form} can't test a fact. Use a comparison, AND, OR or NOT.")
    is_table = isinstance(form, TableComparison)
    for name in [form.relation, form.value] if is_table else [form.relation]:
        if name.lower() not in facts:
            raise FormError(
                f"There is no fact called {name!r}, and a lookup on facts reads no column."
            )
    is_fact = is_table or (form.value.lower() in facts and not facts[form.relation.lower()].of)
    value = form.value.lower() if is_fact else form.value
    return replace(form, relation=form.relation.lower(), value=value, known=())


def as_expression(form: Form, specs: Specs) -> Node:
    if isinstance(form, Operation):
        return Node(
            form.operator.lower(), tuple(as_expression(each, specs) for each in form.operands)
        )
    assert isinstance(form, Comparison), "`spelt` has checked that."
    if not isinstance(form, TableComparison):
        return _comparison(form, specs)
    rows = _rows(form)
    tests = [tuple(_against_constant(each, specs) for each in row) for row in rows]
    no_row = Node("not", (Node("or", tuple(key for key, _ in tests)),))
    tests.append((no_row, Node("undefined", value="its table has no such row")))
    node = Node("or", tuple(Node("and", row) for row in tests), value=ROWS)
    for (first, _), (second, _) in combinations(rows, 2):
        if _overlap(first, second, specs[form.value]):
            raise FormError(f"The rows {first.value} and {second.value} overlap. Correct one.")
    return node


def _rows(table: TableComparison) -> list[tuple[Comparison, Comparison]]:
    """List each row as two comparisons: the one that picks it, and the one that it then makes."""
    return [
        (
            Comparison("=", table.value, key),
            Comparison(table.operator, table.relation, limit, table.years),
        )
        for key, limit in table.rows
    ]


def _overlap(first: Comparison, second: Comparison, spec: Spec) -> bool:
    if spec.options:
        return plain(first.value) == plain(second.value)
    one, other = (converted(_limit(each, spec), _scale(spec), date.max) for each in (first, second))
    return bool(one and other and one.low <= other.high and other.low <= one.high)


def _comparison(form: Comparison, specs: Specs) -> Node:
    own, other = specs[form.relation], specs.get(form.value)
    if not other or own.options:
        return _against_constant(form, specs)
    if form.years or (own.type != other.type and {own.type, other.type} != {"age", "number"}):
        raise FormError(f"{form} compares unlike facts. Give them one type, and like units.")
    sides = Node("name", value=form.relation), Node("name", value=form.value)
    return Node("==" if form.operator == "=" else form.operator, sides)


def _against_constant(form: Comparison, specs: Specs) -> Node:
    spec, fact = specs[form.relation], Node("name", value=form.relation)
    if form.years and spec.type != "date":
        raise FormError(
            f"YEARS needs a date, and {form.relation} is a {spec.type}. Leave YEARS out."
        )
    if spec.options:
        if form.operator != "=":
            raise FormError(f"{form.relation} is a choice, so compare it with =.")
        if not (named := [each for each in spec.options if plain(each) == plain(form.value)]):
            raise _unusable(form, spec)
        return Node("==", (fact, Node("constant", value=named[0])))
    limit = _limit(form, spec)
    if limit.is_limit and form.operator != "=":
        raise FormError(
            f"{form.value!r} is a range. Compare {form.relation} with one value, or use =."
        )
    if form.years:
        fact = Node("years", (Node("-", (Node("today"), fact)),), ())
    if limit.values.low == limit.values.high and form.operator == "=":
        return Node("==", (fact, _constant(form, limit, limit.values.low[0], spec)))
    bounds = tuple(
        Node(side if beside else f"{side}=", (fact, _constant(form, limit, end, spec)))
        for side, (end, beside) in zip("><", limit.values.related(form.operator), strict=True)
        if math.isfinite(end)
    )
    return Node("and", bounds) if bounds[1:] else bounds[0]


def _limit(form: Comparison, spec: Spec) -> Quantity:
    is_date = spec.type == "date" and not form.years
    limit = day_in(form.value, None) if is_date else limit_in(form.value)
    fitting = {"money": ("money", None), "duration": ("time", None), "date": ("time", None)}
    if (
        not limit
        or (limit.unit == DATE) != is_date
        or (form.years and limit.unit not in (None, "year"))
    ):
        raise _unusable(form, spec)
    if kind_of(limit) not in fitting.get(spec.type, {kind_of(limit)} - {"money"}):
        raise _unusable(form, spec)
    if spec.type == "duration" and not (limit.unit or spec.assumes_unit):
        raise _unusable(form, spec)
    return replace(limit, unit=limit.unit or spec.unit, per=limit.per or spec.per, role=None)


def _constant(form: Comparison, limit: Quantity, end: Number, spec: Spec) -> Node:
    if spec.type == "date":
        return Node("constant" if form.years else "day", value=exact(end))
    values = converted(replace(limit, values=Range.of(end)), _scale(spec), date.max)
    if values is None:
        raise FormError(
            f"{form.value!r} doesn't convert to the terms of {form.relation}. Change one."
        )
    node = Node("constant", value=exact(values.low[0]) if values.low == values.high else values)
    return Node("terms", (node,), ("%", None)) if spec.unit == "%" else node


def _scale(spec: Spec) -> Quantity:
    return Quantity(0, 0, Range(), DATE if spec.type == "date" else spec.unit, spec.per)


def _unusable(form: Comparison, spec: Spec) -> FormError:
    example = "a number of years" if form.years else wanted(spec)
    return FormError(f"{form.relation} can't be compared with {form.value!r}. Give {example}.")
