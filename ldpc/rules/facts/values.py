"""Reads the value of a fact, as a person typed it or as a cell holds it, and writes it back."""

import math
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import TypeAlias

from ldpc.decision import Fact
from ldpc.records.names import key
from ldpc.text.quantities.cells import day_in, measure, scaled, under_heading
from ldpc.text.quantities.comparison import kind_of
from ldpc.text.quantities.extraction import units_named_in
from ldpc.text.quantities.quantity import DATE, Quantity, Range
from ldpc.text.quantities.rates import TIMES_A_YEAR

Value: TypeAlias = Quantity | str
"""A choice's value is one of its options."""

_PLURALS = {"km": "km", "kg": "kg", "foot": "feet"}
_EXAMPLES = {
    "number": "a number, such as 3",
    "money": "a sum of money, such as 1250",
    "date": "a date, such as 1990-03-25",
    "duration": "a length of time, such as 6 months",
}


@lru_cache(maxsize=4096)
def value_of(
    fact: Fact, text: str, heading: str = "", day_first: bool | None = None
) -> Value | None:
    """Read a text as the fact's type, or return None. A heading's units come before the fact's."""
    if fact.type == "choice":
        return next((option for option in fact.of if key(option) == key(text)), None)
    if fact.type == "date":
        return day_in(text, day_first)
    if not (given := measure(text.removesuffix("."))):
        return None
    given = scaled(given, text, heading, is_money=fact.type == "money")
    if fact.terms or fact.type != "number":  # A plain count has no unit, whatever its heading says.
        given = under_heading(given, heading)
    terms = scale_of(fact)
    given = replace(given, unit=given.unit or terms.unit, per=given.per or terms.per)
    return given if is_of_type(fact, given) and given.values != Range() else None


@lru_cache(maxsize=256)
def scale_of(fact: Fact) -> Quantity:
    """Return a quantity with no particular value, in the fact's unit and period."""
    unit, per, _ = units_named_in(fact.terms)
    return Quantity(0, 0, Range(), DATE if fact.type == "date" else unit, per)


def is_of_type(fact: Fact, quantity: Quantity) -> bool:
    kind, is_date = kind_of(quantity), quantity.unit == DATE
    return {
        "number": not is_date and kind != "money",
        "money": kind in ("money", None),
        "date": is_date,
        "duration": kind == "time" and not is_date,
    }[fact.type]


def wanted(fact: Fact) -> str:
    """Describe the answers that a fact takes, to follow "Give"."""
    if fact.of:
        return f"one of: {fact.terms}"
    return f"a number, in {fact.terms}" if fact.unit else _EXAMPLES[fact.type]


def on_scale(scale: Quantity) -> str:
    """Describe the answers that convert to a scale, to follow "Give"."""
    if not (scale.unit or scale.per):
        return "a plain number"
    unit = f" in {plural(scale.unit)}" if scale.unit else ""
    return f"it{unit}, and say per {scale.per}" if scale.per else f"it{unit}, with no period"


def in_words(value: Value, fact: Fact) -> str:
    """Write a value as an answer that a person could give."""
    if isinstance(value, str):
        return value
    ends = dict.fromkeys(end for end, _ in value.values)
    if not all(map(math.isfinite, ends)):
        return ""
    if value.per in TIMES_A_YEAR and value.per != "year" and any(e * 10**4 % 1 for e in ends):
        # $100 a week has no exact figure in months, and rounding could cross a limit.
        yearly = value.values.mapped(lambda each: each * TIMES_A_YEAR[str(value.per)])
        return in_words(replace(value, values=yearly, per="year"), fact)
    if fact.type == "date":
        return " to ".join(date.fromordinal(int(end)).isoformat() for end in ends)
    numbers = [f"{float(end):.4f}".removesuffix("00").removesuffix(".00") for end in ends]
    if fact.type == "money":
        amount = " to ".join(f"{value.unit or ''}{each}" for each in numbers)
    else:
        unit = value.unit and (value.unit if numbers == ["1"] else plural(value.unit))
        amount = " ".join(filter(None, [" to ".join(numbers), unit]))
    return f"{amount} per {value.per}" if value.per else amount


def plural(unit: str) -> str:
    return _PLURALS.get(unit, f"{unit}s") if unit.isalpha() else unit
