"""The number, sum, duration or date that makes up a whole cell of a table."""

import re
from dataclasses import replace
from datetime import date
from fractions import Fraction
from functools import lru_cache

from ldpc.case import MAX_VALUE
from ldpc.text.quantities import dates
from ldpc.text.quantities.comparison import in_years
from ldpc.text.quantities.extraction import SPACE_IN_A_NUMBER, in_digits, quantities, units_named_in
from ldpc.text.quantities.quantity import DATE, Quantity, Range

_PLAIN_NUMBER = re.compile(r"(-?)([£$€]?)(-?)(\d+(?:\.\d\d?|\.\d{4,})?)")
_ACCOUNTANTS_NEGATIVE = re.compile(r"\(([£$€]?[\d,.]+)\)|([£$€]?[\d,.]+)-")
_DATE = re.compile(rf"(?i)({dates.SPELLING})(?:{dates.TIME})?")
_SHORT_YEAR = re.compile(rf"(?i)(\d\d?[-/. ](?:\d\d?|{dates.MONTH})[-/. ])(\d\d)(?:{dates.TIME})?")
_ONLY_DIGITS = re.compile(rf"{dates.YEAR}(?:[01]\d[0-3]\d)?")
_SPREADSHEETS_ZERO = date(1900, 1, 1)
_MONEY = r"(?:[£$€]|gbp|usd|eur)"
_SCALES = {
    rf"(?<![\d,.])['’]?000,000s?\b|\bmillions?\b|{_MONEY} ?m[nm]?\b|\bm{_MONEY}(?!\w)": 10**6,
    r"(?<![\d,.])['’]?000['’]?s?\b|\bthousands?\b|(?<!\d)\(k\b"
    rf"|{_MONEY} ?k\b|\bk ?{_MONEY}(?!\w)": 10**3,
    rf"\bbillions?\b|{_MONEY} ?bn\b": 10**9,
}
_SCALES_OF_MONEY = _SCALES | {r"\(m\)|[a-z] m$": 10**6, r"[a-z] k$": 10**3}
"""Over any other column, "(m)" means metres or months."""


@lru_cache(maxsize=65536)
def measure(text: str, day_first: bool | None = None) -> Quantity | None:
    """Read a cell that is one quantity. Anything that is not wholly understood gives None."""
    if len(text := text.strip()) > MAX_VALUE:
        return None
    if negative := _ACCOUNTANTS_NEGATIVE.fullmatch(text):
        text = f"-{negative[1] or negative[2]}"
    if plain := _PLAIN_NUMBER.fullmatch(text):
        value = Fraction(plain[4]) * (-1 if plain[1] or plain[3] else 1)
        return Quantity(0, len(text), Range.of(value), plain[2] or None)
    if _DATE.fullmatch(text) or _SHORT_YEAR.fullmatch(text):
        return day_in(text, day_first)
    found = quantities(text := in_digits(text))
    whole = found and (found[0].start, found[0].end) == (0, len(text))
    return found[0] if whole and found[0].values != Range() else None


def day_in(text: str, day_first: bool | None, latest: date = date.max) -> Quantity | None:
    """Read a cell that should hold a date, as the range from its first reading to its last.

    A year of two digits may be in either century, as far as `latest` allows.
    """
    if short := _SHORT_YEAR.fullmatch(text):
        spellings = [f"{short[1]}{century}{short[2]}" for century in (19, 20)]
    elif whole := _DATE.fullmatch(text):
        spellings = [whole[1]]
    else:
        spellings = [text] if _ONLY_DIGITS.fullmatch(text) else []
    readings = filter(None, (dates.readings(each, day_first) for each in spellings))
    days = [day for each in readings if each[0] <= latest for day in each]
    if not days or max(days) <= _SPREADSHEETS_ZERO:
        return None
    return Quantity(0, len(text), Range.of(min(days).toordinal(), max(days).toordinal()), DATE)


def under_heading(quantity: Quantity, heading: str) -> Quantity:
    """Fill in a cell's missing unit or period from a heading such as "Service (months)"."""
    unit, per, role = units_named_in(heading)
    if quantity.unit == DATE or (quantity.unit and not per and not role):
        return quantity
    return replace(
        quantity, unit=quantity.unit or unit, per=quantity.per or per, role=quantity.role or role
    )


def scaled(quantity: Quantity, text: str, heading: str, *, is_money: bool) -> Quantity:
    """Apply the scale of a heading such as "Salary (£000)", unless the cell's text has its own."""
    if not is_money and re.search(r"(?i)\d ?m\b", text):  # It may mean months, metres or million.
        return replace(quantity, values=Range())
    scale = _scale_of(heading, is_money)
    if scale == 1 or re.search(r"(?i)\d ?(k|m|bn|thou|mil|bil)", text):
        return quantity
    return replace(quantity, values=quantity.values.mapped(lambda value: value * scale))


@lru_cache(maxsize=256)
def _scale_of(heading: str, is_money: bool) -> int:
    words = SPACE_IN_A_NUMBER.sub("", heading.replace("_", " ").lower())
    scales = _SCALES_OF_MONEY if is_money else _SCALES
    return next((scale for pattern, scale in scales.items() if re.search(pattern, words)), 1)


def exact(text: str, day_first: bool | None = None) -> Fraction | date | None:
    """Return a cell's one exact value, for a query to compare. A duration is given in years."""
    if not (re.search(r"\d", text) and (found := measure(text.replace("_", " "), day_first))):
        return None
    if found.values.low != found.values.high:
        return None
    value = Fraction(found.values.low[0])
    return date.fromordinal(int(value)) if found.unit == DATE else in_years(value, found.unit)
