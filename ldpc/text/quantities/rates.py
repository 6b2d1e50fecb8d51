"""The periods that a rate can have, as in "£90 a week" or "$1,400 semi-monthly"."""

import re

UNCLEAR = "unclear"
"""The period of a word such as "bi-monthly", which can mean twice a month or every two months."""
TIMES_A_YEAR = {"week": 52, "fortnight": 26, "half-month": 24, "4-week period": 13}
TIMES_A_YEAR |= {"month": 12, "quarter": 4, "half-year": 2, "year": 1}
_EACH = "(?:(?:an?|per|each|every) |/ ?)"
# Each period's adverb, and its names. The longer forms come first, since they hold shorter ones.
_PERIODS = {
    UNCLEAR: ("(?:bi|tri)[- ]?(?:monthly|annual(?:ly)?|yearly)|(?:semi|tri)[- ]?weekly", None),
    "half-month": ("semi[- ]?monthly|twice (?:monthly|(?:a|per|each) month)", "half-month"),
    "half-year": ("semi[- ]?annual(?:ly)?|half[- ]yearly|twice a year", "half-year|6 months"),
    "fortnight": ("bi[- ]?weekly|fortnightly", "fortnight|2 weeks|other week"),
    "4-week period": ("(?:4|four)[- ]weekly", "4 weeks|4-week period"),
    "quarter": ("quarterly", "quarter|3 months"),
    "minute": (None, "minute|min"),
    "hour": ("hourly", "hour|hr"),
    "day": ("daily", "day"),
    "week": (r"weekly|p[/.]?w", "week|wk"),
    "month": (r"monthly|p\.?c\.?m", "(?:calendar )?month|mo"),
    "year": (r"yearly|annual(?:ly)?|p[/.]?a", "(?:calendar |tax )?year|yr|annum"),
}
_PHRASES = {
    period: "|".join(filter(None, [adverb, name and f"{_EACH}(?:{name})"]))
    for period, (adverb, name) in _PERIODS.items()
}
PHRASE = "|".join(_PHRASES.values())
_ADVERB = re.compile(rf"(?i)\b(?:{'|'.join(a for a, _ in _PERIODS.values() if a)})\b")
_BREAK = re.compile(r"(?i)[,;] | (?:and|but) ")


def period_of(phrase: str) -> str:
    """Name the period of a text that matches `PHRASE`."""
    return next(name for name, each in _PHRASES.items() if re.fullmatch(f"(?i){each}", phrase))


def is_period(text: str) -> bool:
    """Say whether a text is nothing but a period, such as "Weekly", "per month" or "year"."""
    return bool(
        re.fullmatch(f"(?i){PHRASE}", text.strip())
        or re.fullmatch(f"(?i){PHRASE}", f"a {text.strip()}")
    )


def periods_in(text: str) -> set[str]:
    return {period_of(word[0]) for word in _ADVERB.finditer(text)}


def period_implied(before: str, after: str) -> str | None:
    """Find the period that a word such as "weekly" gives the sum between these two texts.

    A word in another clause of the sentence may or may not be about this sum.
    """
    clause = f"{_BREAK.split(before)[-1]} {_BREAK.split(after)[0]}"
    own = periods_in(clause)
    if len(own) == 1:
        return own.pop()
    return UNCLEAR if _ADVERB.search(f"{before} {after}") else None
