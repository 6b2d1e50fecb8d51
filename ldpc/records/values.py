"""Compares a recorded value with a lookup's. What is not wholly understood is never a value."""

import math
import re
import unicodedata
from dataclasses import replace
from datetime import date
from fractions import Fraction
from typing import Any

from ldpc.errors import InputError
from ldpc.logic import Truth
from ldpc.logic.forms import Comparison
from ldpc.records.names import Triple
from ldpc.text.quantities.cells import day_in, measure, scaled, under_heading
from ldpc.text.quantities.comparison import comparable, in_years, keeps_to
from ldpc.text.quantities.extraction import CURRENCIES
from ldpc.text.quantities.quantity import DATE, Quantity, Range

_BLANK = re.compile(
    r"|n ?a|nan|null|tb[acd]|unknown|unsure|missing|pending|don ?t know"
    r"|un(clear|confirmed|disclosed|recorded|specified)|no (data|info|information|answer|response)"
    r"|not (yet )?(known|recorded|stated|given|provided|specified|disclosed|sure|asked|available)"
    r"|to be (advised|confirmed|decided|determined)|prefer(s|red)? not to (say|answer)"
)
_EXPORT_ERROR = re.compile(r"#[A-Z][A-Z0-9/_]*[!?]?|<NA>|NaT|#{3,}")
"""What a spreadsheet or a data frame writes where it failed to compute a value."""
_FLAGS = dict.fromkeys(["yes", "y", "true", "1"], "yes") | dict.fromkeys(
    ["no", "n", "false", "0"], "no"
)


def is_blank(cell: str) -> bool:
    """Say whether someone wrote a cell to mark a missing value, as with "n/a" or "—"."""
    return not is_error(cell) and bool(_BLANK.fullmatch(_plain(cell)))


def is_error(cell: str) -> bool:
    return bool(_EXPORT_ERROR.fullmatch(cell))


def is_flag(cell: str) -> bool:
    return _plain(cell) in _FLAGS or is_blank(cell) or is_error(cell)


def compares_text(form: Comparison) -> bool:
    return form.operator == "=" and not form.years and not measure(form.value)


def compared(form: Comparison, fact: Triple, day_first: bool | None, today: date) -> Truth:
    """Test a fact. A number or a date that can't be read raises `InputError`."""
    if is_error(fact.object) or fact.object.endswith("?"):
        return Truth.MAYBE
    if compares_text(form) or (form.operator == "=" and _plain(fact.object) in ("yes", "no")):
        return _equal(fact, form)
    limit = measure(form.value)
    assert limit, "A lookup is checked when it is read."
    if form.years or limit.unit == DATE:
        given, limit = _as_dates(form, fact, limit, day_first, today)
    else:
        given, limit = _as_amounts(form, fact, limit)
    value = keeps_to(given, replace(limit, values=limit.values.related(form.operator)), today)
    if _may_be_a_fraction(fact, limit) or (
        value is Truth.MAYBE and not comparable(given, limit, today)
    ):
        raise _unreadable(fact, f"something in the unit and period of the lookup's {form.value}")
    if value is Truth.MAYBE and given.unit == DATE and given.values.low != given.values.high:
        raise _unreadable(fact, "one day, such as 1990-03-25, since it matters here")
    return value


def contradicts(form: Comparison, asked: Quantity) -> bool:
    """Say whether some number meets a lookup and not a question's limit, or the other way round."""
    if not (limit := measure(form.value)) or DATE in (limit.unit, asked.unit):
        return False
    if form.years:  # These are whole years, so nothing between two can be told apart.
        limit = replace(limit, unit=limit.unit or "year")
        if any(in_years(Fraction(end), asked.unit) % 1 for end in _ends(asked)):
            return True
    else:
        is_money = asked.unit in CURRENCIES
        limit = scaled(limit, form.value, form.relation, is_money=is_money)
        limit = under_heading(limit, form.relation)
    is_bare = not limit.unit and asked.unit in (None, "year", *CURRENCIES)
    if limit.per != asked.per or not (is_bare or limit.unit == (asked.unit or "year")):
        return False
    limit = replace(asked, values=limit.values.related(form.operator))
    points = {end + step for end in (*_ends(asked), *_ends(limit)) for step in (-1, 0, 1)}
    tried = (replace(asked, values=Range.of(point)) for point in points)
    both = ({keeps_to(each, asked, date.max), keeps_to(each, limit, date.max)} for each in tried)
    return {Truth.TRUE, Truth.FALSE} in both


def _ends(quantity: Quantity) -> list[Any]:
    return [end for end, _ in quantity.values if math.isfinite(end)]


def _as_dates(
    form: Comparison, fact: Triple, limit: Quantity, day_first: bool | None, today: date
) -> tuple[Quantity, Quantity]:
    if not (given := day_in(fact.object, day_first, today if form.years else date.max)):
        raise _unreadable(fact, f"a {'past ' if form.years else ''}date, such as 1990-03-25")
    if form.years:
        return replace(given, role="birth"), replace(limit, unit=limit.unit or "year")
    return given, limit


def _as_amounts(form: Comparison, fact: Triple, limit: Quantity) -> tuple[Quantity, Quantity]:
    if not (given := measure(fact.object)) or given.unit == DATE:
        raise _unreadable(fact, "a number, such as 16000")
    heading, is_money = fact.relation, limit.unit in CURRENCIES or given.unit in CURRENCIES
    given = scaled(given, fact.object, heading, is_money=is_money)
    if not limit.unit:  # A bare number in a lookup is in the column's own terms.
        limit = scaled(limit, form.value, heading, is_money=is_money)
    return under_heading(given, heading), under_heading(limit, heading)


def _equal(fact: Triple, form: Comparison) -> Truth:
    """Two texts are unequal only if the cell is known to be another value."""
    cell, wanted = (_FLAGS.get(text, text) for text in map(_plain, (fact.object, form.value)))
    if wanted in ("yes", "no") and not form.known and cell not in ("yes", "no"):
        raise _unreadable(fact, "yes or no")
    if wanted in (cell, *map(_plain, re.split("[,;|\n]", fact.object))):
        return Truth.TRUE
    known = {_FLAGS.get(text, text) for text in map(_plain, form.known)}
    return Truth.FALSE if cell in known or {cell, wanted} == {"yes", "no"} else Truth.MAYBE


def _may_be_a_fraction(fact: Triple, limit: Quantity) -> bool:
    """Say whether a percentage may be recorded as a fraction: a spreadsheet stores 80% as 0.8."""
    return limit.unit == "%" and bool(re.fullmatch(r"0\.\d+|1", fact.object))


def _plain(text: str) -> str:
    """Reduce a text to its lower-case words. A grade such as A* or B- keeps its sign."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(re.findall(r"[a-g][*-](?!\w)|[^\W_]+\+*|[<>]", text))


def _unreadable(fact: Triple, wanted: str) -> InputError:
    return InputError(
        f"The {fact.relation} of {fact.subject} is {fact.object!r}. Write it as {wanted}."
    )
