"""The numbers in a scenario that could answer a condition's limit, for a model to choose among."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ldpc.core.logic import Truth
from ldpc.text.quantities.comparison import could_be_confused, keeps_to
from ldpc.text.quantities.dates import MONTH
from ldpc.text.quantities.extraction import CURRENCIES, in_digits, quantities
from ldpc.text.quantities.quantity import DATE, Quantity, Range
from ldpc.text.sentences import sentences

_MOST_MENTIONS = 30


class Mention(NamedTuple):
    words: str
    """How a model names it: the text's own words, or such as "the time since 2 May 2020"."""
    quantity: Quantity
    sentence: str = ""


def limits_in(condition: str) -> list[Mention]:
    text = in_digits(condition)
    return [Mention(text[q.start : q.end], q) for q in quantities(text) if q.is_limit]


def candidates(scenario: str, limit: Quantity) -> dict[str, Mention]:
    """List, by their words, the scenario's quantities that are of the limit's kind."""
    found: dict[str, Mention] = {}
    for sentence in sentences(scenario):
        text = in_digits(sentence)
        for fact in quantities(text):
            if could_be_confused(fact, limit) and _could_measure(fact, limit, text):
                for words, quantity in _readings(text[fact.start : fact.end], fact, limit):
                    found.setdefault(words, Mention(words, quantity, sentence))
    return dict(list(found.items())[:_MOST_MENTIONS])


def total_keeps_to(parts: Sequence[Quantity], limit: Quantity, today: date) -> Truth:
    """Compare the sum of the parts with the limit. Parts in different units settle nothing."""
    if len(parts) == 1:
        return keeps_to(parts[0], limit, today)
    if len({(each.unit, each.per, each.role) for each in parts}) > 1 or parts[0].unit == DATE:
        return Truth.MAYBE
    low, high = (sum(each.values[end][0] for each in parts) for end in (0, 1))
    return keeps_to(replace(parts[0], values=Range.of(low, high)), limit, today)


def _could_measure(fact: Quantity, limit: Quantity, text: str) -> bool:
    """Rule out a day of the month, and a bare number against anything but an age, sum or count."""
    if fact.unit and limit.unit:
        return True
    before, after = text[: fact.start], text[fact.end :]
    if re.search(rf"(?i)\b{MONTH} $", before) or re.match(rf"(?i) {MONTH}(?!\w)", after):
        return bool(fact.unit)
    named = fact if fact.unit else limit
    return named.unit in (None, *CURRENCIES) or named.role in ("age", "birth")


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
