"""Whether a stated quantity keeps to a limit, in whatever units each is given."""

import math
from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction

from dateutil.relativedelta import relativedelta

from ldpc.logic import Truth
from ldpc.text.quantities.extraction import CURRENCIES
from ldpc.text.quantities.physical import measure_named
from ldpc.text.quantities.quantity import DATE, Number, Quantity, Range
from ldpc.text.quantities.rates import TIMES_A_YEAR

_DAYS = {
    "minute": Fraction(1, 1440),
    "hour": Fraction(1, 24),
    "day": Fraction(1),
    "week": Fraction(7),
    "fortnight": Fraction(14),
    "month": Fraction(1461, 48),
    "year": Fraction(1461, 4),
}
_UNEVEN = {"month": Fraction(5, 2), "year": Fraction(3, 4)}
"""How many days any number of them can be from its mean length."""
_WORKED_IN = ("minute", "hour")
_OLDEST = 130


def could_be_confused(fact: Quantity, limit: Quantity) -> bool:
    """Say whether a reader might take the fact to answer the limit, rightly or not."""
    pounds = {fact.unit, limit.unit} & {"£"} and "weight" in (kind_of(fact), kind_of(limit))
    return kind_of(fact) == kind_of(limit) or None in (fact.unit, limit.unit) or bool(pounds)


def kind_of(quantity: Quantity) -> str | None:
    return kind_of_unit(quantity.unit)


def kind_of_unit(unit: str | None) -> str | None:
    if unit in CURRENCIES:
        return "money"
    if unit in _DAYS or unit == DATE:
        return "time"
    measure = unit and unit not in ("%", "pence") and measure_named(unit)
    return measure.kind if measure else unit


def factor_between(old: str, new: str) -> tuple[Fraction, Fraction] | None:
    """Say how many of the new unit make one of the old, and by how many that may be out."""
    if old in _DAYS and new in _DAYS:
        slack = 0 if {old, new} <= _UNEVEN.keys() else _UNEVEN.get(old) or _UNEVEN.get(new) or 0
        return _DAYS[old] / _DAYS[new], slack / _DAYS[new]
    if kind_of_unit(old) != kind_of_unit(new) or kind_of_unit(old) in ("money", "time"):
        return None
    first, second = measure_named(old), measure_named(new)
    return (first.size / second.size, Fraction()) if first and second else None


def keeps_to(fact: Quantity, limit: Quantity, today: date) -> Truth:
    values = converted(fact, limit, today)
    return values.within(limit.values) if values else Truth.MAYBE


def age(born: date, today: date, unit: str = "year") -> int:
    """Count the whole years, or other units, from a birth until today."""
    gone = relativedelta(today, born)
    calendar = {"year": gone.years, "month": 12 * gone.years + gone.months}
    return calendar.get(unit, (today - born).days // _DAYS[unit])


def in_years(value: Fraction, unit: str | None) -> Fraction:
    """Convert a duration to years, and leave any other value as it is."""
    return value * _DAYS[unit] / _DAYS["year"] if unit in _DAYS and unit != "hour" else value


def converted(fact: Quantity, limit: Quantity, today: date) -> Range | None:
    """Convert the fact's values to the limit's units, or return None if that can't be done."""
    if limit.role == "gap" and (fact.unit == DATE or fact.role in ("ago", "age")):
        return None  # Those are counted from today.
    if fact.unit == DATE:
        if limit.unit != DATE:
            return _time_since(fact, limit, today)
        return None if limit.role == "birth" != fact.role else fact.values
    if limit.unit == DATE:
        if fact.role == "ago":
            return _dates_ago(fact, today)
        return _birth_dates(fact, today) if limit.role == "birth" else None
    if None in (fact.unit, limit.unit):  # A bare number is an age or a sum, if anything.
        named = fact if fact.unit else limit
        if not (named.unit in (None, *CURRENCIES) or named.role == "age"):
            return None
        unit = "year" if named.role == "age" else named.unit
        fact, limit = (replace(each, unit=each.unit or unit) for each in (fact, limit))
    values = fact.values
    if fact.role == "owed" and limit.role != "owed":
        # It is a debt of so much, or a balance below 0.
        values = Range((-values.high[0], 0), values.high)
    if fact.unit and limit.unit and fact.unit != limit.unit:
        ratio = factor_between(fact.unit, limit.unit)
        if not ratio or (fact.unit in _DAYS and (fact.per or limit.per)):
            return None
        if fact.unit in _WORKED_IN and _DAYS[limit.unit] > 1 and fact.role != "ago":
            return None  # Hours may have been worked over any number of weeks.
        if fact.role == "age" and values.high[1] == 0:  # Someone who is 2 may be 35 months old.
            values = Range(values.low, (values.high[0] + 1, -1))
        factor, slack = ratio
        values = values.mapped(lambda value: value * factor, slack)
    elif fact.role == "age" and not fact.is_limit and values != Range():
        values = Range.of(*(math.floor(end[0]) for end in values))
    if fact.per == limit.per:
        return values
    if fact.per in TIMES_A_YEAR and limit.per in TIMES_A_YEAR:
        times = Fraction(TIMES_A_YEAR[fact.per], TIMES_A_YEAR[limit.per])
        return values.mapped(lambda value: value * times)
    return None


def _time_since(fact: Quantity, limit: Quantity, today: date) -> Range | None:
    unit = limit.unit or "year"
    if not fact.role or fact.is_limit or limit.per or unit not in _DAYS:
        return None
    first, last = (date.fromordinal(int(end[0])) for end in fact.values)
    if first > today:
        return None
    least, most = age(min(last, today), today, unit), age(first, today, unit)
    if (last.month, last.day, today.month, today.day) == (2, 29, 2, 28):
        # Jurisdictions differ on whether the anniversary is today or tomorrow.
        least = age(min(last, today), today - timedelta(1), unit)
    return Range.of(least, most) if fact.role == "birth" else Range((least, 0), (most + 1, -1))


def _dates_ago(fact: Quantity, today: date) -> Range | None:
    """Find the days that "3 weeks ago" may mean, allowing a whole unit either way."""
    if fact.unit not in _DAYS:
        return None
    (least, _), (most, _), days = *fact.values, _DAYS[fact.unit]
    return Range.of(today.toordinal() - (most + 1) * days, today.toordinal() - (least - 1) * days)


def _birth_dates(fact: Quantity, today: date) -> Range | None:
    (least, _), (most, _) = fact.values
    if fact.unit not in (None, "year") or not 0 <= least <= most < _OLDEST:
        return None

    def years_ago(years: Number) -> int:
        return (today - relativedelta(years=math.floor(years))).toordinal()

    return Range.of(years_ago(most + 1) + 1, years_ago(least))
