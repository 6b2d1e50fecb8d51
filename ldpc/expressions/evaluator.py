"""The one evaluator. It turns a checked expression into a function of what is known.

What isn't known gives an `Open` number or an `Unsure` truth, so no result is ever one that some
value of an unknown fact would contradict.
"""

import math
import operator
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial, reduce
from typing import Any, TypeAlias

from ldpc.expressions import unknowns
from ldpc.expressions.checking import SELF
from ldpc.expressions.scope import Scope, negated
from ldpc.expressions.syntax import COMPARISONS, Node, name_in
from ldpc.expressions.terms import kind_of
from ldpc.expressions.unknowns import Open, Unsure, between, ends, mapped, needs_of
from ldpc.logic import Truth, Var
from ldpc.text.quantities.quantity import Range
from ldpc.values.calendar import months_between, plus_months, whole_years
from ldpc.values.spec import MAX_MEMBERS, Spec

Run: TypeAlias = Callable[[Scope], Any]

_MOST_BITS = 200
_TESTS = dict(
    zip(
        COMPARISONS,
        (operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt),
        strict=True,
    )
)
_ARITHMETIC = {"+": unknowns.add, "-": unknowns.subtract, "*": unknowns.multiply}


@dataclass(frozen=True, eq=False)
class Calculation:
    """All that a rule computes. A member's field is named as in `household.age`."""

    specs: Mapping[str, Spec] = field(default_factory=dict)
    definitions: Mapping[str, Node] = field(default_factory=dict)
    """The checked expression of each value, condition and amount that has one."""

    @cached_property
    def runs(self) -> Mapping[str, Run]:
        return {name: self.compiled(node) for name, node in self.definitions.items()}

    @cached_property
    def reached(self) -> Mapping[str, Mapping[str, None]]:
        """By definition, each fact, field, value and condition that it comes to name."""
        found: dict[str, dict[str, None]] = {}

        def of(name: str) -> dict[str, None]:
            if name not in found and name in self.definitions:
                named = filter(None, map(name_in, self.definitions[name].walk()))
                found[name] = dict.fromkeys(each for n in named for each in (n, *of(n)))
            return found.get(name, {})

        return {name: of(name) for name in self.definitions}

    def result(self, name: str, scope: Scope, key: str = "") -> Any:
        """Evaluate a definition, once for each scope."""
        if (key := key or name) not in scope.results:
            value = self.runs[name](scope)
            if type(value) is Unsure:
                value = scope.bounded(value)
            elif (
                type(value) is not bool
                and kind_of(self.definitions[name]).name == "number"
                and _is_huge(value)
            ):
                value = (
                    Open(value.needs)
                    if type(value) is Open
                    else scope.undefined(f"{name} is too large")
                )
            scope.results[key] = value
        return scope.results[key]

    def compiled(self, node: Node) -> Run:
        parts, value = [self.compiled(each) for each in node.parts], node.value
        match node.op, parts:
            case "constant", _:
                constant = (
                    Open((), value.low[0], value.high[0]) if isinstance(value, Range) else value
                )
                return lambda scope: constant
            case "today", _:
                return lambda scope: scope.today
            case "fact", _:
                spec = self.specs[value]
                return lambda scope: scope.fact(value, spec)
            case "value", _:
                return partial(self.result, value)
            case "condition", _:
                return partial(self._condition, value)
            case "bound", _:
                return lambda scope: scope.members[value]
            case "tag", [part]:
                return part
            case op, [left, right] if op in _TESTS:
                test = _TESTS[op]

                def compare(scope: Scope) -> Any:
                    a, b = left(scope), right(scope)
                    return (
                        _open_comparison(scope, node, a, b)
                        if type(a) in _OPEN or type(b) in _OPEN
                        else test(a, b)
                    )

                return compare
            case op, [left, right] if op in _ARITHMETIC:
                combine = _ARITHMETIC[op]
                return lambda scope: combine(left(scope), right(scope))
            case "and" | "or", _:
                return partial(_connected, node.op == "or", parts)
            case "if", [test_of, then, otherwise]:
                return partial(_choice, node, test_of, then, otherwise)
            case "field" | "derived", [member]:
                return partial(self._field, node, name_in(node), member)
            case "loop", _:
                return partial(_loop, node, *parts)
            case "table", [key, *cells]:
                return partial(_table, node, key, cells)
            case "dated", _:
                return partial(_dated, node, parts)
        return lambda scope: _applied(scope, node, [each(scope) for each in parts])

    def _condition(self, id: str, scope: Scope) -> Any:
        if (given := scope.given.get(id, Truth.MAYBE)) is not Truth.MAYBE:
            return given is Truth.TRUE
        return self.result(id, scope) if id in self.definitions else Unsure(Var(id), (id,))

    def _field(self, node: Node, name: Any, member_of: Run, scope: Scope) -> Any:
        member = member_of(scope)
        if type(member) is Open:
            return _unknown(scope, node, member.needs)
        id = f"{member}.{node.value}"
        if node.op == "field":
            return scope.fact(id, self.specs[name])
        outer, scope.members = scope.members, {SELF: member}
        try:
            return self.result(name, scope, id)
        finally:
            scope.members = outer


_OPEN = (Open, Unsure)


def _applied(scope: Scope, node: Node, parts: list[Any]) -> Any:
    """Apply an operation that needs all of its parts."""
    match node.op, parts:
        case "not", [truth]:
            return negated(truth)
        case "at_least", _:
            return scope.at_least(node.value, parts)
        case "undefined", _:
            return _unknown(scope, node, scope.undefined(node.value).needs)
        case "in", [item, group]:
            return scope.open(needs_of(item, group)) if Open in map(type, parts) else item in group
        case "member", [length]:
            if type(length) is Open:
                return Open(length.needs)
            name = kind_of(node).of
            return (
                f"{name}[{node.value}]"
                if node.value < length
                else scope.undefined(f"{name} has too few members")
            )
        case "count", [counted] if kind_of(node.parts[0]).name == "choices":
            return (
                Open(counted.needs, 0, len(kind_of(node.parts[0]).options))
                if type(counted) is Open
                else len(counted)
            )
        case "count", [length]:
            return length
        case "/", [number, divisor]:
            return (
                unknowns.multiply(number, unknowns.inverse(divisor))
                if divisor != 0
                else scope.undefined("it divides by zero")
            )
        case "negative", [number]:
            return mapped(number, operator.neg, is_linear=True)
        case "floor" | "round", [number]:
            whole = (
                math.floor if node.op == "floor" else partial(unknowns.rounded, places=node.value)
            )
            return mapped(number, whole, is_linear=False)
        case "min" | "max", _:
            return unknowns.extreme(min if node.op == "min" else max, parts)
        case "convert", [number]:
            factor, slack = node.value
            return unknowns.add(
                unknowns.multiply(number, factor), Open((), -slack, slack) if slack else 0
            )
        case "later", [day, count]:
            return _later(day, unknowns.multiply(count, node.value))
    return _whole(node.value, *parts)


def _connected(decisive: bool, parts: Sequence[Run], scope: Scope) -> Any:
    unsure = []
    for part in parts:
        if (value := part(scope)) is decisive:
            return decisive
        if type(value) is Unsure:
            unsure.append(value)
    return scope.at_least(1 if decisive else len(unsure), unsure) if unsure else not decisive


def _choice(node: Node, test_of: Run, then: Run, otherwise: Run, scope: Scope) -> Any:
    if type(test := test_of(scope)) is bool:
        return (then if test else otherwise)(scope)
    both = then(scope), otherwise(scope)
    if kind_of(node).name == "yes/no":
        return scope.either(test, *both)
    if kind_of(node).name in ("number", "date"):
        return between(needs_of(test, *both), (end for each in both for end in ends(each)))
    return Open(needs_of(test, *both))


def _open_comparison(scope: Scope, node: Node, left: Any, right: Any) -> Any:
    name, op = kind_of(node.parts[0]).name, node.op
    if name == "yes/no":
        one, other = (left, right) if type(left) is Unsure else (right, left)
        found = scope.either(one, other, negated(other))
    elif name in ("choice", "text"):
        one, other = (left, right) if type(left) is Open else (right, left)
        is_plain = one.via and type(other) is not Open
        found = scope.open(needs_of(one, other), frozenset([other]) if is_plain else None)
    else:
        found = scope.within(
            unknowns.subtract(left, right), Range.of(0).related("=" if op in ("==", "!=") else op)
        )
    return negated(found) if op == "!=" else found


def _loop(node: Node, length_of: Run, test_of: Run, body: Run, *rest: Any) -> Any:
    (op, variable), (*default, scope), name = node.value, rest, kind_of(node.parts[0]).of
    if type(length := length_of(scope)) is Open:
        return (
            Open(length.needs, 0, min(length.high, MAX_MEMBERS))
            if op == "count"
            else _unknown(scope, node, length.needs)
        )
    outer, found = scope.members, []
    for index in range(length):
        scope.members = {**outer, variable: f"{name}[{index}]"}
        if (test := test_of(scope)) is not False:
            found.append((test, body(scope)))
    scope.members = outer
    if op in ("any", "all", "count"):
        hits = [
            scope.at_least(2, [test, negated(each) if op == "all" else each])
            for test, each in found
        ]
        sure = sum(each is True for each in hits)
        unsure = [each for each in hits if type(each) is Unsure]
        if op == "count":
            return between(needs_of(*unsure), [sure, sure + len(unsure)])
        # Members' tests are not linked to each other, which keeps a large household quick.
        return scope.open(needs_of(*unsure)) if unsure and not sure else bool(sure) == (op == "any")
    if op == "sum":
        terms = (
            each if test is True else between(needs_of(test, each), [0, *ends(each)])
            for test, each in found
        )
        return reduce(unknowns.add, terms, 0)
    if any(test is not True for test, _ in found):
        return Open(needs_of(*(each for pair in found for each in pair)))
    if not found:
        return default[0](scope) if default else scope.undefined(f"it takes the {op} of nobody")
    return unknowns.extreme(min if op == "min" else max, [each for _, each in found])


def _table(node: Node, key_of: Run, cells: Sequence[Run], scope: Scope) -> Any:
    key, keys = key_of(scope), node.value
    if type(key) is Open:
        rows = [each(scope) for each in cells]
        is_whole = kind_of(node.parts[0]).options and {*kind_of(node.parts[0]).options} <= {*keys}
        needs = needs_of(key, *rows)
        return (
            between(needs, (end for each in rows for end in ends(each)))
            if is_whole
            else Open(needs)
        )
    if key in keys:
        return cells[keys.index(key)](scope)
    if cells[len(keys) :] and (further := key - max(keys)) > 0 and not further % 1:
        return unknowns.add(
            cells[keys.index(max(keys))](scope), unknowns.multiply(cells[-1](scope), further)
        )
    return scope.undefined(
        f"its table has no row for {key if isinstance(key, str | int) else float(key)}"
    )


def _dated(node: Node, rows: Sequence[Run], scope: Scope) -> Any:
    if row := bisect_right(node.value, scope.today):
        return rows[row - 1](scope)
    return _unknown(scope, node, scope.undefined("a value has no figure for so early a date").needs)


def _later(day: Any, months: Any) -> Any:
    """Add months to a date. A part of a month leaves it anywhere in that month."""
    if type(months) is not Open and not months % 1:
        return mapped(day, lambda each: plus_months(math.floor(each), int(months)), is_linear=False)
    if any(isinstance(end, float) for end in (*ends(day), *ends(months))):
        return Open(needs_of(day, months))
    pairs = zip(ends(day), ends(months), (math.floor, math.ceil), strict=True)
    return between(
        needs_of(day, months), (plus_months(whole(d), whole(m)) for d, m, whole in pairs)
    )


def _whole(unit: str, last: Any, first: Any) -> Any:
    """Count the whole months or years from one date to another."""

    def count(start: Any, end: Any) -> int:
        return months_between(math.floor(start), math.floor(end)) // (12 if unit == "year" else 1)

    if type(last) is not Open and type(first) is not Open:
        return (
            between((), whole_years(int(first), int(last)))
            if unit == "year"
            else count(first, last)
        )
    if type(first) is not Open:
        return mapped(last, partial(count, first), is_linear=False)
    if type(last) is not Open:
        return mapped(
            mapped(first, operator.neg, is_linear=True),
            lambda day: count(-day, last),
            is_linear=False,
        )
    return Open(needs_of(last, first))


def _unknown(scope: Scope, node: Node, needs: tuple[str, ...]) -> Any:
    return scope.open(needs) if kind_of(node).name == "yes/no" else Open(needs)


def _is_huge(value: Any) -> bool:
    finite = (end for end in ends(value) if not isinstance(end, float))
    return any(max(abs(end.numerator), end.denominator).bit_length() > _MOST_BITS for end in finite)
