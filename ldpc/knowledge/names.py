"""A knowledge base's names and values, however people have spelt them."""

import re
from datetime import date
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ldpc.quantities import dates
from ldpc.quantities.extraction import in_digits, quantities
from ldpc.quantities.quantity import DATE, Quantity, Range

_PLAIN_NUMBER = re.compile(r"(-?)([£$€]?)(-?)(\d+(?:\.\d+)?)")
_DATE = re.compile(rf"(?i)({dates.SPELLING})(?:[ T]00:00(?::00)?Z?)?")
_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ \u00a0\u202f](?=\d{3}\b)")
_AMBIGUOUS = re.compile(r"[£$€][1-9]\d{0,2}\.\d{3}|[1-9]\d{0,2}\.\d\d0\D*")
"""16.000 is sixteen thousand in much of Europe."""


class Triple(NamedTuple):
    subject: str
    relation: str
    object: str

    @property
    def sentence(self) -> str:
        return " ".join(map(spaced, self)).rstrip(".") + "."


def spaced(name: str) -> str:
    return " ".join(name.replace("_", " ").split())


def key(name: str) -> str:
    """`Date_of_birth` and `date of birth` are one name."""
    return spaced(name).casefold()


@lru_cache(maxsize=65536)
def measure(text: str, day_first: bool | None = None) -> Quantity | None:
    """The number, sum, duration or date that is the whole of a cell, if it is one."""
    text = _SPACED_THOUSANDS.sub("", text.strip())
    if _AMBIGUOUS.fullmatch(text):
        return None
    if plain := _PLAIN_NUMBER.fullmatch(text):
        value = Fraction(plain[4]) * (-1 if plain[1] or plain[3] else 1)
        return Quantity(0, len(text), Range.of(value), plain[2] or None)
    if dated := _DATE.fullmatch(text):
        days = [day.toordinal() for day in dates.readings(dated[1], day_first)]
        return Quantity(0, len(text), Range.of(days[0], days[-1]), DATE) if days else None
    text = in_digits(re.sub(r"(?<=[£$€]) ", "", text))
    found = quantities(text)
    return found[0] if found and (found[0].start, found[0].end) == (0, len(text)) else None


def exact(text: str) -> Fraction | date | None:
    """A name's value for comparisons in a query, if it has just one."""
    if not (re.search(r"\d", text) and (found := measure(spaced(text)))):
        return None
    if found.values.low != found.values.high:
        return None
    value = Fraction(found.values.low[0])
    return date.fromordinal(int(value)) if found.unit == DATE else value
