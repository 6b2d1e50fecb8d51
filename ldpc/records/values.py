"""Compares a recorded value with a lookup's. An unreadable or ambiguous value is an error."""

import re
import unicodedata
from dataclasses import replace
from datetime import date

from ldpc.core.errors import InputError
from ldpc.core.logic import Truth
from ldpc.core.logic.forms import Comparison
from ldpc.records.names import Triple
from ldpc.text.quantities.cells import measure, under_heading
from ldpc.text.quantities.comparison import comparable, keeps_to
from ldpc.text.quantities.quantity import DATE, Quantity

_LONG_WORD = 7
_BLANK = re.compile(
    r"|n ?a|nan|null|tb[acd]|unknown|unsure|missing|pending|don ?t know|ref|value|name|div 0"
    r"|un(clear|confirmed|disclosed|recorded|specified)|no (data|info|information|answer|response)"
    r"|not (yet )?(known|recorded|stated|given|provided|specified|disclosed|sure|asked|available)"
    r"|to be (advised|confirmed|decided|determined)|prefer(s|red)? not to (say|answer)"
)
_FLAGS = dict.fromkeys(["yes", "y", "true", "1"], "yes") | dict.fromkeys(
    ["no", "n", "false", "0"], "no"
)


def is_blank(cell: str) -> bool:
    """Say whether a cell stands for a missing value, as "n/a", "—" and "#REF!" do."""
    return bool(_BLANK.fullmatch(_plain(cell)))


def is_flag(cell: str) -> bool:
    return _plain(cell) in _FLAGS or is_blank(cell)


def compared(form: Comparison, fact: Triple, day_first: bool | None, today: date) -> Truth:
    limit = measure(form.value)
    if (
        form.operator == "="
        and not form.years
        and (not limit or _plain(fact.object) in ("yes", "no"))
    ):
        return _equal(fact, form.value)
    assert limit, "A lookup is checked when it is read."
    dated, given = form.years or limit.unit == DATE, measure(fact.object, day_first)
    if not given or (given.unit == DATE) != dated:
        raise _unreadable(
            fact, "a date, such as 1990-03-25" if dated else "a number, such as 16000"
        )
    if form.years:
        given, limit = replace(given, role="birth"), replace(limit, unit=limit.unit or "year")
    else:
        given, limit = (under_heading(each, fact.relation) for each in (given, limit))
    value = keeps_to(given, replace(limit, values=limit.values.related(form.operator)), today)
    if _may_be_a_fraction(fact, limit) or (
        value is Truth.MAYBE and not comparable(given, limit, today)
    ):
        raise _unreadable(fact, f"something in the unit and period of the lookup's {form.value}")
    if value is Truth.MAYBE and dated:
        raise _unreadable(fact, "one day, such as 1990-03-25, since it matters here")
    return value


def _equal(fact: Triple, wanted: str) -> Truth:
    cell, wanted = (_FLAGS.get(text, text) for text in map(_plain, (fact.object, wanted)))
    if wanted in ("yes", "no") and cell not in ("yes", "no"):
        raise _unreadable(fact, "yes or no")
    if _is_one_letter_off(cell, wanted):
        raise InputError(
            f"The {fact.relation} of {fact.subject} is {fact.object!r}, one letter from the "
            f"lookup's {wanted!r}. Correct whichever is misspelt."
        )
    listed = list(map(_plain, re.split("[,;|/\n]", fact.object)))
    if wanted in (cell, *listed):
        return Truth.TRUE
    # A list may not be complete, and "Perm" or "Permanent (part-time)" may mean "Permanent".
    shorter, longer = sorted((cell, wanted), key=len)
    is_variant = longer.startswith(shorter) and re.search(r"[^\W\d]{4}$", shorter)
    return Truth.MAYBE if listed[1:] or is_variant else Truth.FALSE


def _is_one_letter_off(cell: str, wanted: str) -> bool:
    """Detect a one-letter typo in a long word, such as "permanant", but not "Grade A" for "B"."""
    both_words = cell.isalpha() and wanted.isalpha() and len(cell) == len(wanted) >= _LONG_WORD
    return both_words and cell[0] == wanted[0] and sum(map(str.__ne__, cell, wanted)) == 1


def _may_be_a_fraction(fact: Triple, limit: Quantity) -> bool:
    """Say whether a percentage may be recorded as a fraction: a spreadsheet stores 80% as 0.8."""
    return limit.unit == "%" and bool(re.fullmatch(r"0\.\d+|1", fact.object))


def _plain(text: str) -> str:
    """Reduce a text to its lower-case words. A grade such as A* or B- keeps its sign."""
    text = unicodedata.normalize("NFC", text).casefold()
    return " ".join(re.findall(r"[a-g][*-](?!\w)|[^\W_]+\+*|[<>]", text))


def _unreadable(fact: Triple, wanted: str) -> InputError:
    return InputError(
        f"The {fact.relation} of {fact.subject} is {fact.object!r}. Write it as {wanted}."
    )
