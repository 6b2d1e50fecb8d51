"""Works out what values each of a rule's facts can have."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from ldpc.decision import Fact
from ldpc.text.quantities.extraction import CURRENCIES, units_named_in
from ldpc.text.quantities.quantity import Quantity, Range
from ldpc.values.calendar import LAST_DAY
from ldpc.values.reading import UnreadableError, read_value
from ldpc.values.spec import MAX_MEMBERS, OLDEST, Spec

_BOUNDS = {"age": (0, OLDEST), "date": (1, LAST_DAY), "list": (0, MAX_MEMBERS)}


def terms_of(unit: str | None, per: str | None) -> tuple[str | None, str | None]:
    """Spell a unit and a period as LDPC does. Any other unit, such as litres, stays as it is."""
    own, within, _ = units_named_in(unit or "")
    is_whole = within or (own and (" " not in str(unit) or own == "%"))
    return (own if is_whole else unit), units_named_in(f"per {per}")[1] if per else within


def spec_of(fact: Fact) -> Spec:
    """Read a fact of format 3. If its `min` or `max` can't be used, raise `UnreadableError`."""
    unit, per = terms_of("years" if fact.type == "age" else fact.unit, fact.per)
    low, high = _BOUNDS.get(fact.type, (0, math.inf))
    spec = Spec(fact.type, unit, per, fact.of, low, high)
    free = spec if fact.type in _BOUNDS else replace(spec, low=-math.inf)
    given: dict[str, Any] = {
        end: read_value(free, text, date.max)
        for end, text in (("low", fact.min), ("high", fact.max))
        if text
    }
    if any(each is None or isinstance(each, Range) for each in given.values()):
        raise UnreadableError("Give one value.")
    if (spec := replace(spec, **given)).low > spec.high:
        raise UnreadableError("Keep `min` below `max`.")
    return spec


def older_spec_of(fact: Fact, limits: Sequence[Quantity], *, is_past: bool) -> Spec:
    """In format 2, only an age has bounds, and a fact may take its terms from a limit."""
    if fact.type in ("date", "choice"):
        return replace(spec_of(fact), is_past=is_past)
    own, own_per = terms_of(fact.unit, fact.per)
    unit = own or next((each.unit for each in limits if each.unit), None)
    per = own_per or next((each.per for each in limits if each.per), None)
    is_in_years = {unit, *(each.unit for each in limits)} <= {None, "year"} and not per
    is_whole = not any(end % 1 for each in limits for end, _ in each.values if math.isfinite(end))
    is_named_so = re.search(r"(?i)(?<![a-z])age(?![a-z])", f"{fact.id} {fact.column}")
    if fact.type == "number" and is_named_so and is_in_years and is_whole:
        return Spec("age", "year", low=0, high=OLDEST)
    assumes = bool(own) or unit in CURRENCIES or any(each.role == "age" for each in limits)
    unit = unit or ("day" if fact.type == "duration" else None)
    return Spec(fact.type, unit, per, assumes_unit=assumes, assumes_per=bool(own_per))
