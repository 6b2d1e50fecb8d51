"""What values a fact can have, and the terms in which a rule computes with them."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from ldpc.text.quantities.quantity import Number, Range

Value: TypeAlias = bool | int | Fraction | Range | str | frozenset[str]
"""A date is its ordinal, and a list is its length. A `Range` is a value that is known roughly."""

OLDEST = 125
MAX_MEMBERS = 50


@dataclass(frozen=True, eq=False)
class Spec:
    type: str
    unit: str | None = None
    per: str | None = None
    options: tuple[str, ...] = ()
    low: Number = -math.inf
    high: Number = math.inf
    assumes_unit: bool = True
    assumes_per: bool = True
    """Whether a value that names no unit, or no period, is taken to be in this one."""
    is_past: bool = False

    @property
    def is_whole(self) -> bool:
        return self.type in ("age", "count", "date", "list")


def exact(number: Number) -> Number:
    """Make a whole fraction an int, since those are many times faster."""
    return number.numerator if isinstance(number, Fraction) and number.denominator == 1 else number


def as_range(value: Value | Number) -> Range:
    return value if isinstance(value, Range) else Range.of(value)  # type: ignore[arg-type]
