"""Compares a recorded value with a lookup's. What is not wholly understood is never a value."""

import math
import re
from dataclasses import replace
from datetime import date
from fractions import Fraction
from functools import lru_cache
from typing import Any

from ldpc.case import MAX_VALUE, Answer, as_answer
from ldpc.errors import InputError
from ldpc.logic import Truth
from ldpc.logic.forms import Comparison
from ldpc.records.names import Triple
from ldpc.text.quantities.comparison import in_years, keeps_to, kind_of_unit
from ldpc.text.quantities.extraction import CURRENCIES, has_scale
from ldpc.text.quantities.quantity import DATE, Quantity, Range
from ldpc.values.calendar import whole_years
from ldpc.values.cells import NOTHING, in_any_unit, measure
from ldpc.values.headings import read_heading
from ldpc.values.reading import UnreadableError, plain, read_value
from ldpc.values.spec import OLDEST, Spec, as_range

_EXPORT_ERROR = re.compile(r"#[A-Z][A-Z0-9/_]*[!?]?|<NA>|NaT|#{3,}")
"""What a spreadsheet or a data frame writes where it failed to compute a value."""


def is_blank(cell: str) -> bool:
    """Say whether someone wrote a cell to mark a missing value, as with "n/a" or "—"."""
    return as_answer(cell) is Answer.UNKNOWN


def is_error(cell: str) -> bool:
    return bool(_EXPORT_ERROR.fullmatch(cell))


def is_flag(cell: str) -> bool:
    return bool(as_answer(cell)) or is_error(cell)


def limit_in(text: str) -> Quantity | None:
    """Read a lookup's constant, if that is a number or a date."""
    found = measure(text) if plain(text) not in NOTHING else None
    other = None if found else in_any_unit(text)
    return other if other and kind_of_unit(other.unit) != other.unit else found


def compares_text(form: Comparison) -> bool:
    return form.operator == "=" and not form.years and not limit_in(form.value)


def compared(form: Comparison, fact: Triple, day_first: bool | None, today: date) -> Truth:
    """Test a fact. A number or a date that can't be read raises `InputError`."""
    if is_error(fact.object) or fact.object.endswith("?"):
        return Truth.MAYBE
    if compares_text(form) or (form.operator == "=" and plain(fact.object) in ("yes", "no")):
        return _equal(fact, form)
    spec, allowed, heading = _terms_of(form, fact.relation)
    try:
        if len(fact.object) > MAX_VALUE:
            raise UnreadableError(f"Keep it to {MAX_VALUE} characters.")
        value = read_value(spec, fact.object, today, heading, day_first)
    except UnreadableError as error:
        raise _unreadable(fact, str(error)) from error
    given = found = Range() if value is None else as_range(value)
    if form.years and value is not None:
        (first, _), (last, _), now = *given, today.toordinal()
        found = Range.of(whole_years(int(last), now)[0], whole_years(int(first), now)[1])
    result = found.within(allowed)
    if result is Truth.MAYBE and spec.type == "date" and isinstance(value, Range):
        raise _unreadable(fact, "Give one day, such as 1990-03-25, since it matters here.")
    return result


@lru_cache(maxsize=1024)
def _terms_of(form: Comparison, heading: str) -> tuple[Spec, Range, str]:
    """Give the terms in which to read a column, the values that pass, and the heading to heed."""
    limit = limit_in(form.value)
    assert limit, "A lookup is checked when it is read."
    values, kind = limit.values, kind_of_unit(limit.unit)
    if form.years or limit.unit == DATE:
        years = (
            values.mapped(lambda each: in_years(Fraction(each), limit.unit))
            if limit.unit and form.years
            else values
        )
        return Spec("date", is_past=form.years), years.related(form.operator), ""
    own = read_heading(heading, kind)
    unit, per = limit.unit or own.unit, limit.per or own.per
    if not limit.unit and not has_scale(form.value):
        values = values.mapped(lambda each: each * own.scale)  # It is in the column's own terms.
    if own.is_age and unit == "year" and not any(end % 1 for end in _ends(limit)):
        spec = Spec("age", unit, low=0, high=OLDEST)
    else:
        is_money = kind_of_unit(unit) == "money"
        spec = Spec(
            "money" if is_money else "any", unit, per, assumes_unit=is_money, assumes_per=False
        )
    if own.unread and own.scale == 1 and not (limit.unit or limit.per):
        spec, heading = Spec("any"), ""  # The heading can't be read, so bare numbers are compared.
    return spec, values.related(form.operator), heading


def contradicts(form: Comparison, asked: Quantity) -> bool:
    """Say whether some number meets a lookup and not a question's limit, or the other way round."""
    if not (limit := limit_in(form.value)) or DATE in (limit.unit, asked.unit):
        return False
    spec, allowed, _ = _terms_of(form, form.relation)
    # Nothing between two whole years can be told apart.
    if form.years and any(in_years(Fraction(end), asked.unit) % 1 for end in _ends(asked)):
        return True
    unit = "year" if form.years else spec.unit
    is_bare = not unit and asked.unit in (None, "year", *CURRENCIES)
    if spec.per != asked.per or not (is_bare or unit == (asked.unit or "year")):
        return False
    limit = replace(asked, values=allowed)
    points = {end + step for end in (*_ends(asked), *_ends(limit)) for step in (-1, 0, 1)}
    tried = (replace(asked, values=Range.of(point)) for point in points)
    both = ({keeps_to(each, asked, date.max), keeps_to(each, limit, date.max)} for each in tried)
    return {Truth.TRUE, Truth.FALSE} in both


def _ends(quantity: Quantity) -> list[Any]:
    return [end for end, _ in quantity.values if math.isfinite(end)]


def _equal(fact: Triple, form: Comparison) -> Truth:
    """Two texts are unequal only if the cell is known to be another value."""
    cell, wanted, *known = map(_spelt, (fact.object, form.value, *form.known))
    if wanted in ("yes", "no") and not known and cell not in ("yes", "no"):
        raise _unreadable(fact, "Give yes or no.")
    listed = set(map(_spelt, re.split("[,;|\n]", fact.object)))
    if wanted == cell or (wanted in listed and listed <= {*known}):
        return Truth.TRUE
    return Truth.FALSE if cell in known or {cell, wanted} == {"yes", "no"} else Truth.MAYBE


def _spelt(text: str) -> str:
    return str(answer) if (answer := as_answer(text)) in (Answer.YES, Answer.NO) else plain(text)


def _unreadable(fact: Triple, advice: str) -> InputError:
    return InputError(f"The {fact.relation} of {fact.subject} is {fact.object[:80]!r}. {advice}")
