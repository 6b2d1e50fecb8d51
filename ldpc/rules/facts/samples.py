"""Finds a few values of an unknown fact that stand for all of its values.

The limits that a rule compares a fact with cut its scale into ranges. Two values in one range
pass the same tests, so one sample of each range is enough to reason with.
"""

import math
from collections.abc import Collection
from fractions import Fraction
from itertools import pairwise
from typing import Any

from ldpc.logic import Truth
from ldpc.text.quantities.quantity import Range
from ldpc.values.spec import Spec, Value, exact

Passing = Range | frozenset[Any]


def samples(spec: Spec, rough: Value | None, tests: Collection[Passing], today: int) -> list[Any]:
    """Sample a fact at each limit, and on either side of it."""
    if spec.options or spec.type == "yes/no":
        return list(spec.options or (False, True))
    high = min(spec.high, today) if spec.is_past else spec.high
    domain = rough if isinstance(rough, Range) else Range.of(spec.low, high)
    ranges = [domain, *(each for each in tests if isinstance(each, Range))]
    ends = {Fraction(end) for each in ranges for end, _ in each if math.isfinite(end)}
    cuts = sorted(ends or {Fraction(1)})
    if spec.is_whole:
        points = {Fraction(math.floor(cut) + step) for cut in cuts for step in (-1, 0, 1)}
    else:  # In each gap, a whole number is taken if there is one.
        gaps = pairwise([*cuts, cuts[-1] + 2])
        inside = (Fraction(n) if (n := math.floor(a) + 1) < b else (a + b) / 2 for a, b in gaps)
        points = {cuts[0] - 1, *cuts, *inside}
    return [exact(each) for each in sorted(points) if passes(each, domain)]


def passes(value: Any, test: Passing) -> bool:
    return Range.of(value).within(test) is Truth.TRUE if isinstance(test, Range) else value in test
