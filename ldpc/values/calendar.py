"""Calendar arithmetic on dates' ordinals."""

from calendar import monthrange
from datetime import date
from fractions import Fraction

LAST_DAY = date.max.toordinal()


def day_of(ordinal: int) -> date:
    """An ordinal beyond the calendar gives its first or its last day."""
    return date.fromordinal(min(max(ordinal, 1), LAST_DAY))


def plus_months(day: int, months: int) -> int:
    """Add calendar months. A day that the month lacks becomes its last."""
    start = day_of(day)
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    if not date.min.year <= year <= date.max.year:
        return 0 if year < date.min.year else LAST_DAY + 1
    return date(year, month + 1, min(start.day, monthrange(year, month + 1)[1])).toordinal()


def months_between(first: int, last: int) -> Fraction:
    """Count the calendar months, with the part of one that has begun."""
    start, end = day_of(first), day_of(last)
    whole = (end.year - start.year) * 12 + end.month - start.month
    whole -= plus_months(first, whole) > last
    reached = plus_months(first, whole)
    return whole + Fraction(last - reached, max(plus_months(first, whole + 1) - reached, 1))


def whole_years(first: int, last: int) -> tuple[int, int]:
    """Give the fewest and the most. Laws differ on when 29 February has its anniversary."""
    years = months_between(first, last) // 12
    start, end = day_of(first), day_of(last)
    is_moot = (start.month, start.day, end.month, end.day) == (2, 29, 2, 28)
    return (months_between(first, last - 1) // 12 if is_moot else years), years
