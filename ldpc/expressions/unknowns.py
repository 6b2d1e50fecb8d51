"""Arithmetic on numbers that may be unknown. A result covers every value that they could give."""

import math
import operator
from bisect import bisect_left
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, NamedTuple

from ldpc.logic import Formula
from ldpc.text.quantities.quantity import Number, Range
from ldpc.values.calendar import LAST_DAY
from ldpc.values.spec import exact


class Open(NamedTuple):
    """A number, a date or a choice that is not known exactly."""

    needs: tuple[str, ...] = ()
    """The facts and the conditions that would narrow it."""
    low: Number = -math.inf
    high: Number = math.inf
    via: Callable[[Any], Any] | None = None
    """Where it depends on one fact alone, the function from that fact to it. The function is
    linear or, for a date, monotonic, so that a limit on the value can be solved for the fact."""
    is_of_a_date: bool = False


class Unsure(NamedTuple):
    """A yes or no that is not known, as a formula over the tests that are still open."""

    formula: Formula
    needs: tuple[str, ...]


def needs_of(*values: Any) -> tuple[str, ...]:
    unknown = (each for each in values if type(each) in (Open, Unsure))
    return tuple(dict.fromkeys(name for each in unknown for name in each.needs))


def ends(value: Any) -> tuple[Number, Number]:
    return (value.low, value.high) if type(value) is Open else (value, value)


def between(needs: tuple[str, ...], numbers: Iterable[Number]) -> Any:
    """Give the number that could be any of these, or any between them."""
    every = list(numbers)
    low, high = min(every), max(every)
    return low if low == high and not isinstance(low, float) else Open(needs, low, high)


def mapped(value: Any, function: Callable[[Any], Any], *, is_linear: bool) -> Any:
    """Apply a function that only rises or only falls."""
    if type(value) is not Open:
        return function(value)
    sign = 1 if not is_linear or function(1) >= function(0) else -1
    limits = (end * sign if isinstance(end, float) else function(end) for end in ends(value))
    result, via = between(value.needs, limits), value.via
    if via and type(result) is Open and (is_linear or value.is_of_a_date):
        return result._replace(
            via=lambda fact: function(via(fact)), is_of_a_date=value.is_of_a_date
        )
    return result


def add(left: Any, right: Any) -> Any:
    if type(right) is not Open:
        return (
            mapped(left, lambda each: each + right, is_linear=True)
            if type(left) is Open
            else left + right
        )
    if type(left) is not Open:
        return add(right, left)
    return Open(needs_of(left, right), left.low + right.low, left.high + right.high)


def subtract(left: Any, right: Any) -> Any:
    return add(left, mapped(right, operator.neg, is_linear=True))


def multiply(left: Any, right: Any) -> Any:
    if type(left) is Open and type(right) is not Open and right:
        return mapped(left, lambda each: each * right, is_linear=True)
    if type(left) is not Open:
        return multiply(right, left) if type(right) is Open else exact(left * right)
    if not right and not left.needs:
        return left._replace(via=None) if isinstance(left.low, float) else 0  # It may be undefined.
    return between(
        needs_of(left, right), (a * b if a and b else 0 for a in ends(left) for b in ends(right))
    )


def inverse(value: Any) -> Any:
    """Divide 1 by a value that is not exactly zero."""
    if type(value) is not Open:
        return exact(1 / Fraction(value))
    if value.low <= 0 <= value.high:
        return Open(value.needs)
    return between(
        value.needs, (0 if isinstance(end, float) else inverse(end) for end in ends(value))
    )


def extreme(pick: Callable[..., Any], values: list[Any]) -> Any:
    """Take the `min` or the `max`."""
    if Open not in map(type, values):
        return pick(values)
    return between(needs_of(*values), map(pick, zip(*map(ends, values), strict=True)))


def rounded(number: Any, places: int) -> Any:
    """Round with halves going up."""
    scale = Fraction(10) ** places
    return exact(math.floor(number * scale + Fraction(1, 2)) / scale)


def where(value: Open, allowed: Range) -> Range:
    """Find the values of the one fact behind an open value for which it lies in a range."""
    via = value.via
    assert via, "Only such a value can be solved for."
    if value.is_of_a_date:
        days, rises = range(1, LAST_DAY + 1), via(LAST_DAY) >= via(1)

        def place(day: int) -> int:
            found = (via(day), 0)
            return ((found > allowed.high) - (found < allowed.low)) * (1 if rises else -1)

        return Range.of(bisect_left(days, 0, key=place) + 1, bisect_left(days, 1, key=place))
    offset = via(0)
    sign = 1 if (slope := Fraction(via(1) - offset)) > 0 else -1
    limits = [
        (end * sign if isinstance(end, float) else (end - offset) / slope, side * sign)
        for end, side in allowed
    ]
    return Range(*limits[::sign])
