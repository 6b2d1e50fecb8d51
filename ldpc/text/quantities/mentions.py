"""The numbers in a scenario that could answer a condition's limit, for a model to choose among."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ldpc.logic import Truth
from ldpc.text.quantities.comparison import could_be_confused, keeps_to
from ldpc.text.quantities.dates import MONTH, WITHOUT_YEAR, around
from ldpc.text.quantities.extraction import CURRENCIES, in_digits, quantities
from ldpc.text.quantities.quantity import DATE, Quantity, Range
from ldpc.text.sentences import sentences
from ldpc.text.words import NEGATION

_MOST_MENTIONS = 30


class Mention(NamedTuple):
    words: str
    """How a model names it: the text's own words, or such as "the time since 2 May 2020"."""
    quantity: Quantity
    sentence: str = ""
    times: int = 1
    """How often the text has these words."""


class Comparison(NamedTuple):
    """How a number in a scenario compares with one of a condition's limits."""

    value: Truth
    number: str
    limit: str
    sentence: str

    def __str__(self) -> str:
        return f'"{self.number}" {"is" if self.value is Truth.TRUE else "is not"} "{self.limit}".'


def limits_in(condition: str) -> list[Mention]:
    text = in_digits(condition)
    return [Mention(text[q.start : q.end], q) for q in quantities(text) if q.is_limit]


def only_limit(question: str) -> Mention | None:
    """Find a condition's limit, if comparing a value with it could be the whole condition."""
    limits = limits_in(question)
    if len(limits) != 1 or limits[0].quantity.role == "gap":
        return None
    rest = in_digits(question).replace(limits[0].words, " ")
    return None if NEGATION.search(rest) or re.search(r"\b(and|or)\b|\d", rest) else limits[0]


def candidates(scenario: str, limit: Quantity, today: date) -> dict[str, Mention]:
    """List, by their words, the scenario's quantities that are of the limit's kind."""
    found: dict[str, Mention] = {}
    for sentence in sentences(scenario):
        text = in_digits(sentence)
        for fact in (*quantities(text), *_dates_without_year(text, limit, today)):
            if could_be_confused(fact, limit) and _could_measure(fact, limit, text):
                for words, quantity in _readings(text[fact.start : fact.end], fact, limit):
                    first = found.get(words, Mention(words, quantity, sentence, times=0))
                    found[words] = first._replace(times=first.times + 1)
    return dict(list(found.items())[:_MOST_MENTIONS])


def total_keeps_to(parts: Sequence[Mention], limit: Quantity, today: date) -> Truth:
    """Compare the sum of the parts with the limit. Parts in different units settle nothing.

    A sum of money that is mentioned twice may be one sum or two, so both readings must agree.
    """
    once = [each.quantity for each in parts]
    repeats = [
        p.quantity for p in parts if p.quantity.unit in CURRENCIES for _ in range(1, p.times)
    ]
    value = _sum_keeps_to(once, limit, today)
    return value if value is _sum_keeps_to(once + repeats, limit, today) else Truth.MAYBE


def total(parts: Sequence[Quantity]) -> Quantity | None:
    """Add quantities up, unless they are dates or differ in their units."""
    if len(parts) == 1:
        return parts[0]
    if len({(each.unit, each.per, each.role) for each in parts}) > 1 or parts[0].unit == DATE:
        return None
    low, high = (sum(each.values[end][0] for each in parts) for end in (0, 1))
    return replace(parts[0], values=Range.of(low, high))


def _sum_keeps_to(parts: Sequence[Quantity], limit: Quantity, today: date) -> Truth:
    return keeps_to(whole, limit, today) if (whole := total(parts)) else Truth.MAYBE


def _could_measure(fact: Quantity, limit: Quantity, text: str) -> bool:
    """Rule out a day of the month, and a bare number against anything but an age, sum or count."""
    if fact.unit and limit.unit:
        return _is_on_the_same_clock(fact, limit)
    before, after = text[: fact.start], text[fact.end :]
    if re.search(rf"(?i)\b{MONTH} $", before) or re.match(rf"(?i) {MONTH}(?!\w)", after):
        return bool(fact.unit)
    named = fact if fact.unit else limit
    return named.unit in (None, *CURRENCIES) or named.role in ("age", "birth")


def _is_on_the_same_clock(fact: Quantity, limit: Quantity) -> bool:
    """Rule out a length of time against a date, and a time until today against a gap."""
    if limit.unit == DATE:
        return fact.unit == DATE or fact.role == "ago" or limit.role == "birth"
    return limit.role != "gap" or not (fact.unit == DATE or fact.role in ("ago", "age"))


def _dates_without_year(text: str, limit: Quantity, today: date) -> Iterator[Quantity]:
    """Such a date is within a year of today. It is in the past, if the time since it is wanted."""
    if limit.role in ("age", "birth") or limit.unit is None:
        return
    for match in WITHOUT_YEAR.finditer(text):
        if days := [day.toordinal() for day in around(match[0].rstrip("."), today)]:
            values = Range.of(days[0], days[-1] if limit.unit == DATE else days[0])
            yield Quantity(match.start(), match.start() + len(match[0].rstrip(".")), values, DATE)


def _readings(words: str, fact: Quantity, limit: Quantity) -> list[tuple[str, Quantity]]:
    if fact.unit == DATE and limit.unit != DATE:
        start = re.sub(r"(?i)^((born|since|on|in) )+", "", words)
        return [(f"the time since {start}", replace(fact, role=fact.role or "since"))]
    if fact.role == "owed" and limit.role != "owed":
        (low, _), (high, _) = fact.values
        return [
            (words, fact),
            (f"minus {words}", replace(fact, values=Range.of(-high, -low), role=None)),
        ]
    return [(words, fact)]
