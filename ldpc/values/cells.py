"""The number, sum, duration or date that makes up a whole cell of a table."""

import re
from dataclasses import replace
from datetime import date
from fractions import Fraction
from functools import lru_cache

from ldpc.case import MAX_VALUE
from ldpc.text.quantities import dates
from ldpc.text.quantities.comparison import in_years
from ldpc.text.quantities.extraction import in_digits, quantities
from ldpc.text.quantities.quantity import DATE, Quantity, Range

_PLAIN_NUMBER = re.compile(r"(-?)([£$€]?)(-?)(\d+(?:\.\d\d?|\.\d{4,})?)")
_ACCOUNTANTS_NEGATIVE = re.compile(r"\(([£$€]?[\d,.]+)\)|([£$€]?[\d,.]+)-")
_DATE = re.compile(rf"(?i)({dates.SPELLING})(?:{dates.TIME})?")
_SHORT_YEAR = re.compile(rf"(?i)(\d\d?[-/. ](?:\d\d?|{dates.MONTH})[-/. ])(\d\d)(?:{dates.TIME})?")
_WEEKDAY = re.compile(r"(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[,.]? ")
_ONLY_DIGITS = re.compile(rf"{dates.YEAR}(?:[01]\d[0-3]\d)?")
_SPREADSHEETS_ZERO = date(1900, 1, 1)
_MONTH = re.compile(rf"({dates.YEAR})[-/](\d\d?)|(\d\d?)[-/]({dates.YEAR})")
_IN_UTC = re.compile(r"(?i)(\d\d?):(\d\d)[\d:.]* ?(?:Z|UTC|GMT|\+00:?0{0,2})$")
_NUMBER_AND_UNIT = re.compile(r"(.*\d) ?([^\W\d][\w ]*)")
NOTHING = ("none", "nil", "nothing")


@lru_cache(maxsize=65536)
def measure(text: str, day_first: bool | None = None) -> Quantity | None:
    """Read a cell that is one quantity. Anything that is not wholly understood gives None."""
    if len(text := text.strip()) > MAX_VALUE:
        return None
    if text.lower() in NOTHING:
        text = "0"
    if negative := _ACCOUNTANTS_NEGATIVE.fullmatch(text):
        text = f"-{negative[1] or negative[2]}"
    if plain := _PLAIN_NUMBER.fullmatch(text):
        value = Fraction(plain[4]) * (-1 if plain[1] or plain[3] else 1)
        return Quantity(0, len(text), Range.of(value), plain[2] or None)
    if _DATE.fullmatch(text) or _SHORT_YEAR.fullmatch(text):
        return day_in(text, day_first)
    found = quantities(text := in_digits(text).removesuffix("."))
    whole = found and (found[0].start, found[0].end) == (0, len(text))
    return found[0] if whole and found[0].values != Range() else None


def in_any_unit(text: str) -> Quantity | None:
    """Read a cell such as "200 litres", whose unit is not one that `measure` knows."""
    parts = _NUMBER_AND_UNIT.fullmatch(text)
    number = parts and measure(parts[1])
    return replace(number, unit=parts[2]) if parts and number and not number.unit else None


def day_in(text: str, day_first: bool | None, latest: date = date.max) -> Quantity | None:
    """Read a cell that should hold a date, as the range from its first reading to its last.

    A year of two digits may be in either century, as far as `latest` allows.
    """
    text = re.sub(rf"(?i)^(\d\d?)({dates.MONTH})(\d\d)", r"\1 \2 \3", _WEEKDAY.sub("", text))
    if short := _SHORT_YEAR.fullmatch(text):
        spellings = [f"{short[1]}{century}{short[2]}" for century in (19, 20)]
    elif whole := _DATE.fullmatch(text):
        spellings = [whole[1]]
    elif month := _MONTH.fullmatch(text):
        spellings = [f"{month[1] or month[4]}-{month[2] or month[3]}"]
    else:
        spellings = [text] if _ONLY_DIGITS.fullmatch(text) else []
    readings = filter(None, (dates.readings(each, day_first) for each in spellings))
    days = [day for each in readings if each[0] <= latest for day in each]
    if not days or max(days) <= _SPREADSHEETS_ZERO:
        return None
    first, last = min(days).toordinal(), max(days).toordinal()
    if (utc := _IN_UTC.search(text)) and (time := (int(utc[1]), int(utc[2]))) != (0, 0):
        # The day was another where the event happened, or the time stands for a local midnight.
        first, last = first - (time < (4, 0)), last + (time >= (12, 0))
    return Quantity(0, len(text), Range.of(first, last), DATE)


def exact(text: str, day_first: bool | None = None) -> Fraction | date | None:
    """Return a cell's one exact value, for a query to compare. A duration is given in years."""
    if not (re.search(r"\d", text) and (found := measure(text.replace("_", " "), day_first))):
        return None
    if found.values.low != found.values.high:
        return None
    value = Fraction(found.values.low[0])
    return date.fromordinal(int(value)) if found.unit == DATE else in_years(value, found.unit)
