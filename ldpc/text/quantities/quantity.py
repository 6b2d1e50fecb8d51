"""A quantity as a range of values, since "over 16" and "in May 2016" each allow many."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self, TypeAlias

from ldpc.logic import Truth

Number: TypeAlias = Fraction | float
End: TypeAlias = tuple[Number, int]
"""A value, and whether the end lies just below it (-1), on it (0) or just above it (1)."""

DATE = "date"
"""The unit of days since the calendar's start."""


class Range(NamedTuple):
    low: End = (-math.inf, 0)
    high: End = (math.inf, 0)

    @classmethod
    def of(cls, low: Number, high: Number | None = None) -> Self:
        return cls((low, 0), (low if high is None else high, 0))

    def within(self, other: "Range") -> Truth:
        if other.low <= self.low and self.high <= other.high:
            return Truth.TRUE
        return Truth.FALSE if self.high < other.low or other.high < self.low else Truth.MAYBE

    def related(self, operator: str) -> "Range":
        """Return the range of values that are `<`, `<=`, `=`, `>=` or `>` this one."""
        return {
            "<": Range(high=(self.low[0], -1)),
            "<=": Range(high=self.high),
            "=": self,
            ">=": Range(low=self.low),
            ">": Range(low=(self.high[0], 1)),
        }[operator]

    def mapped(self, rising: Callable[[Number], Number], slack: Number = 0) -> "Range":
        (low, below), (high, above) = self
        return Range((rising(low) - slack, below), (rising(high) + slack, above))


@dataclass(frozen=True)
class Quantity:
    start: int
    end: int
    values: Range
    unit: str | None = None
    """A currency's sign, a period such as `week`, `date`, or another measure."""
    per: str | None = None
    is_limit: bool = False
    """Such as "under 19", and not "19" or "about 19"."""
    role: str | None = None
    """`age`; `birth` for a date of birth; `since` for the start of a duration; `ago` for the time
    since an event; `gap` for the time between two events; or `owed` for a sum, such as an
    overdraft, that may count as negative."""
