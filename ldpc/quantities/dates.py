"""Dates in their usual spellings."""

import re
from datetime import date, datetime

from dateutil import parser

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
YEAR = r"(?:19|20)\d\d"
SPELLING = (
    rf"(?:(?:the )?{_DAY}(?: of)?[ -]{_MONTH},?[ -]{YEAR}|{_MONTH} {_DAY},? {YEAR}"
    rf"|{_MONTH},?(?: of)? {YEAR}|{YEAR}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]{YEAR})"
)


def readings(text: str, day_first: bool | None = None) -> list[date]:
    """Each day that the text may start or end on, in order. None if it is no date.

    A month has two, and so has 03/04/1990 unless `day_first` says which is meant.
    """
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
