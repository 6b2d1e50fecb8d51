"""Finds a few values of an unknown fact that stand for all of its values.

The limits that a rule compares a fact with cut its scale into ranges. Two values in one range
settle every condition alike, so one sample of each range is enough to reason with.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from fractions import Fraction
from itertools import pairwise

from dateutil.relativedelta import relativedelta

from ldpc.decision import Fact
from ldpc.logic.forms import Comparison
from ldpc.rules.facts.lookups import Facts, Known, is_comparable, limit_of, other_fact
from ldpc.rules.facts.values import Value, scale_of
from ldpc.text.quantities.comparison import converted
from ldpc.text.quantities.quantity import Quantity, Range

_MOST_YEARS = 1000


def samples(
    fact: Fact, compared: Sequence[Comparison], facts: Facts, known: Known, today: date
) -> list[Value]:
    """Sample a fact for these comparisons. There are no samples if their limits don't convert."""
    if fact.of:
        return list(fact.of)
    limits = list(limits_on(fact, compared, facts, known, today))
    scale = shared_scale(fact, limits)
    ranges = [converted(limit, scale, today) for limit in limits]
    if None in ranges:
        return []
    ends = (end for each in ranges if each for end, _ in each)
    cuts = sorted({Fraction(end) for end in ends if math.isfinite(end)})
    cuts = cuts or [Fraction(today.toordinal() if fact.type == "date" else 1)]
    points = _days_around(cuts) if fact.type == "date" else _numbers_around(cuts)
    found = (replace(scale, values=Range.of(point)) for point in points)
    own = [each for each in compared if each.relation == fact.id and each.years]
    return [value for value in found if all(is_comparable(value, t, fact, today) for t in own)]


def limits_on(
    fact: Fact, compared: Sequence[Comparison], facts: Facts, known: Known, today: date
) -> Iterator[Quantity]:
    """Yield what a fact is compared with: constants, and the values of other known facts."""
    for each in compared:
        sides = {each.relation, other_fact(each, facts)}
        if fact.id not in sides:
            continue
        (other,) = sides - {fact.id} or {fact.id}
        limit = known.get(other) if other else limit_of(each, fact)
        if isinstance(limit, Quantity):
            yield from _anniversaries(limit, fact, today) if each.years else [limit]


def _anniversaries(years: Quantity, fact: Fact, today: date) -> Iterator[Quantity]:
    """Yield the dates at which the whole years since them reach, and then pass, a limit."""
    ends = (math.floor(end) for end, _ in years.values if 0 <= end < _MOST_YEARS)
    for count in {0, *(end + more for end in ends for more in (0, 1))}:
        day = (today - relativedelta(years=count)).toordinal()
        yield replace(scale_of(fact), values=Range.of(day))


def shared_scale(fact: Fact, limits: Sequence[Quantity]) -> Quantity:
    """Take the fact's unit and period or, where it declares none, those of its limits."""
    own = scale_of(fact)
    unit = next((each.unit for each in (own, *limits) if each.unit), None)
    return replace(own, unit=unit, per=next((q.per for q in (own, *limits) if q.per), None))


def _days_around(cuts: Sequence[Fraction]) -> list[Fraction]:
    return sorted({cut + step for cut in cuts for step in (-1, 0, 1)})


def _numbers_around(cuts: Sequence[Fraction]) -> list[Fraction]:
    """List the cuts, and a number in each gap and beyond each end: a whole one, if possible."""
    between = (
        whole if (whole := Fraction(math.floor(low) + 1)) < high else (low + high) / 2
        for low, high in pairwise([*cuts, cuts[-1] + 2])
    )
    return sorted({cuts[0] - 1, *cuts, *between})
