"""The number, sum, duration or date that makes up a whole cell of a table."""

import re
from dataclasses import replace
from datetime import date
from fractions import Fraction
from functools import lru_cache

from ldpc.text.quantities import dates
from ldpc.text.quantities.comparison import in_years
from ldpc.text.quantities.extraction import in_digits, quantities, units_named_in
from ldpc.text.quantities.quantity import DATE, Quantity, Range

_PLAIN_NUMBER = re.compile(r"(-?)([£$€]?)(-?)(\d+(?:\.\d\d?|\.\d{4,})?)")
_DATE = re.compile(rf"(?i)({dates.SPELLING})(?:[ T]00:00(?::00)?Z?)?")


@lru_cache(maxsize=65536)
def measure(text: str, day_first: bool | None = None) -> Quantity | None:
    text = text.strip()
    if plain := _PLAIN_NUMBER.fullmatch(text):
        value = Fraction(plain[4]) * (-1 if plain[1] or plain[3] else 1)
        return Quantity(0, len(text), Range.of(value), plain[2] or None)
    if dated := _DATE.fullmatch(text):
        days = [day.toordinal() for day in dates.readings(dated[1], day_first)]
        return Quantity(0, len(text), Range.of(days[0], days[-1]), DATE) if days else None
    found = quantities(text := in_digits(text))
    whole = found and (found[0].start, found[0].end) == (0, len(text))
    return found[0] if whole and found[0].values != Range() else None


def under_heading(quantity: Quantity, heading: str) -> Quantity:
    """Fill in a cell's missing unit or period from a heading such as "Service (months)"."""
    unit, per, role = units_named_in(heading)
    if quantity.unit == DATE or (quantity.unit and not per and not role):
        return quantity
    return replace(
        quantity, unit=quantity.unit or unit, per=quantity.per or per, role=quantity.role or role
    )


def exact(text: str, day_first: bool | None = None) -> Fraction | date | None:
    """Return a cell's one exact value, for a query to compare. A duration is given in years."""
    if not (re.search(r"\d", text) and (found := measure(text.replace("_", " "), day_first))):
        return None
    if found.values.low != found.values.high:
        return None
    value = Fraction(found.values.low[0])
    return date.fromordinal(int(value)) if found.unit == DATE else in_years(value, found.unit)
