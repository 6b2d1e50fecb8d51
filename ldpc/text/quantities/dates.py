"""Dates in their usual spellings."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime

from dateutil import parser

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
YEAR = r"(?:19|20)\d\d"
SPELLING = (
    rf"(?:(?:the )?{_DAY}(?: of)?[ -]{MONTH},?[ -]{YEAR}|{MONTH} {_DAY},? {YEAR}"
    rf"|{MONTH},?(?: of)? {YEAR}|{YEAR}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]{YEAR})"
)
WITHOUT_YEAR = re.compile(
    rf"(?i)\b(?:{_DAY}(?: of)? {MONTH}|(?-i:(?=[A-Z])){MONTH} {_DAY})(?!\w|,? {YEAR})"
)
TIME = r"(?:,? |T)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m| ?(?:Z|UTC|GMT)| ?[+-]\d\d(?::?\d\d)?)?"
_IN_FIGURES = re.compile(rf"(?i)(\d\d?)[-/.](\d\d?)[-/.](?:{YEAR}|\d\d)(?:{TIME})?")


def readings(text: str, day_first: bool | None = None) -> list[date]:
    """List, in order, each day that the text may start or end on. A text that is no date has none.

    A month has two, and so has 03/04/1990 unless `day_first` says which is meant.
    """
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):  # Much the fastest, and the commonest in a table.
        with suppress(ValueError):
            return [date.fromisoformat(text)]
    orders = [True, False] if day_first is None else [day_first]
    try:
        days = {
            parser.parse(re.sub("(?i)^the ", "", text), default=default, dayfirst=order).date()
            for default in (datetime(2000, 1, 1), datetime(2000, 12, 31))
            for order in ([False] if re.match(YEAR, text) else orders)
        }
    except (ValueError, OverflowError):
        return []
    return sorted(days)


def around(text: str, today: date) -> list[date]:
    """Find a date with no year, such as "7 June": its last time until today, and its next."""
    days = [day for year in range(-1, 2) for day in readings(f"{text} {today.year + year}")]
    return [day for day in days if day <= today][-1:] + [day for day in days if day > today][:1]


def order_shown_by(text: str) -> set[bool]:
    """Say whether a date's day comes first, as in 25/03/1990. The set is empty if it can't tell."""
    parts = _IN_FIGURES.fullmatch(text.strip())
    return {first for first in (True, False) if parts and int(parts[2 - first]) > 12}


def day_comes_first(column: Iterable[str]) -> bool | None:
    orders = {order for text in column for order in order_shown_by(text)}
    return orders.pop() if len(orders) == 1 else None
