"""Writes a value as a person would, and says what values a fact takes."""

import math
from datetime import date
from fractions import Fraction

from ldpc.text.quantities.extraction import CURRENCIES
from ldpc.text.quantities.quantity import Number, Range
from ldpc.text.quantities.rates import TIMES_A_YEAR
from ldpc.values.calendar import day_of
from ldpc.values.spec import Spec, Value

_PLURALS = {"km": "km", "kg": "kg", "foot": "feet", "person": "people", "child": "children"}
_EXAMPLES = {
    "money": "a sum of money, such as 1250",
    "date": "a date, such as 1990-03-25",
    "duration": "a length of time, such as 6 months",
    "age": "an age in years, or a date of birth",
    "yes/no": "yes or no",
    "list": "how many there are, such as 3",
}


def day_in_words(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def in_words(spec: Spec, value: Value | Number) -> str:
    """Write a value for a reason. A number is rounded to two places."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str | frozenset):
        return value if isinstance(value, str) else ", ".join(sorted(value)) or "none"
    if isinstance(value, Range):
        return " to ".join(in_words(spec, end) for end, _ in value if math.isfinite(end))
    if spec.type == "date":
        return day_in_words(day_of(int(value)))
    digits = (
        f"{abs(value):,}"
        if isinstance(value, int)
        else f"{abs(float(value)):,.2f}".removesuffix(".00")
    )
    text = ("-" if value < 0 else "") + _with_unit(spec, digits)
    return f"{text} {'an' if spec.per == 'hour' else 'a'} {spec.per}" if spec.per else text


def as_answer_text(spec: Spec, value: Value) -> str:
    """Write a value so that it is read back exactly, if that can be done."""
    if isinstance(value, bool | str | frozenset | Range):
        return in_words(spec, value)
    if spec.type == "date":
        return date.fromordinal(int(value)).isoformat()
    per = spec.per
    if per in TIMES_A_YEAR and value * 10**4 % 1:  # $100 a week has no exact figure in months.
        value, per = Fraction(value) * TIMES_A_YEAR[per], "year"
    text = _with_unit(spec, f"{float(value):.4f}".removesuffix("00").removesuffix(".00"))
    return f"{text} per {per}" if per else text


def _with_unit(spec: Spec, digits: str) -> str:
    unit = spec.unit
    if not unit or spec.type == "age":
        return digits
    if unit in CURRENCIES or unit == "%":
        return digits + unit if unit == "%" else unit + digits
    return f"{digits} {unit if digits == '1' else plural(unit)}"


def wanted(spec: Spec) -> str:
    """Describe the answers that a fact takes, to follow "Give"."""
    if spec.options:
        many = spec.type == "choices"
        return f"{'all that apply, or none,' if many else 'one'} of: {', '.join(spec.options)}"
    if spec.unit and spec.assumes_unit and spec.type != "age":
        return f"a number, in {plural(spec.unit)}" + (f" per {spec.per}" if spec.per else "")
    return _EXAMPLES.get(spec.type, "a number, such as 3")


def on_scale(spec: Spec) -> str:
    """Describe the answers that convert to a fact's terms, to follow "Give"."""
    if not (spec.unit or spec.per):
        return "a plain number"
    unit = f" in {plural(spec.unit)}" if spec.unit else ""
    return f"it{unit}, and say per {spec.per}" if spec.per else f"it{unit}, and not as a rate"


def plural(unit: str) -> str:
    is_word = unit.isalpha() and len(unit) > 2 and not unit.endswith("s") and unit.islower()
    return _PLURALS.get(unit, f"{unit}s" if is_word else unit)
