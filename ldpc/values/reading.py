"""Reads the whole of a value and the whole of its heading, or says which part it can't read."""

import math
import re
import unicodedata
from dataclasses import replace
from datetime import date
from fractions import Fraction
from functools import lru_cache

from ldpc.case import Answer, as_answer
from ldpc.files.reading import read_json
from ldpc.text.quantities.comparison import converted, kind_of_unit
from ldpc.text.quantities.extraction import has_scale
from ldpc.text.quantities.quantity import DATE, Quantity, Range
from ldpc.values.calendar import months_between, whole_years
from ldpc.values.cells import NOTHING, day_in, in_any_unit, measure
from ldpc.values.headings import Heading, read_heading
from ldpc.values.spec import OLDEST, Spec, Value, exact
from ldpc.values.writing import in_words, on_scale, wanted

_SIMPLE = re.compile(r"([£$€]?)(\d{1,15})(?:\.(\d\d?))?")
_EITHER = re.compile(r"(\D?[\d.]+) or (\D?[\d.]+)")
_THREE_PLACES = re.compile(r"[£$€]?[1-9]\d{0,2}\.\d{3}")
_NONE = re.compile(r"none( of (these|them|the above))?|nothing|neither|no")
_LARGEST = 10**15


class UnreadableError(ValueError):
    """Its message says what to give instead."""


@lru_cache(maxsize=65536)
def read_value(
    spec: Spec, text: str, today: date, heading: str = "", day_first: bool | None = None
) -> Value | None:
    """Read a value in the spec's terms. One that stands for a missing value gives None."""
    if spec.options and (option := _option(spec, text)):
        return option if spec.type == "choice" else frozenset([option])
    if not text[:1].isdecimal() and as_answer(text) is Answer.UNKNOWN:
        return None
    match spec.type:
        case "yes/no" if answer := as_answer(text):
            return answer is Answer.YES
        case "choices":
            return _options(spec, text)
        case "choice" | "yes/no":
            raise UnreadableError(f"Give {wanted(spec)}.")
        case "age" if plain(text) in NOTHING:  # It means nobody, and not a baby.
            raise UnreadableError(f"Give {wanted(spec)}.")
        case "date":
            return _bounded(spec, _days(spec, text, today, day_first))
    terms = _terms(spec, heading)
    if (simple := _SIMPLE.fullmatch(text)) and _needs_no_converting(spec, terms, simple[1]):
        cents = simple[3] and Fraction(int(simple[3]), 10 ** len(simple[3]))
        number = int(simple[2]) + cents if cents else int(simple[2])
        if spec.low <= number <= spec.high and not (cents and spec.is_whole):
            return number
    return _bounded(spec, _numbers(spec, text, today, terms, day_first))


def plain(text: str) -> str:
    """Reduce a text to its lower-case words. A name such as A*, B- or C# keeps its sign."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(re.findall(r"[a-g][*-](?!\w)|[^\W_]+[+#]*|[<>]", text))


def _option(spec: Spec, text: str) -> str | None:
    said = plain(text) if not text.endswith("?") else None
    return (
        text if text in spec.options else next((o for o in spec.options if plain(o) == said), None)
    )


def _options(spec: Spec, text: str) -> frozenset[str]:
    try:
        parts = (
            list(map(str, read_json(text))) if text.startswith("[") else re.split("[,;|\n]", text)
        )
    except (ValueError, RecursionError):
        parts = [text]
    if len(parts) == 1 and _NONE.fullmatch(plain(parts[0])):
        return frozenset()
    found = {each.strip(): _option(spec, each.strip()) for each in parts if each.strip()}
    if strange := [said for said, option in found.items() if not option]:
        raise UnreadableError(f"{strange[0]!r} is no option. Give {wanted(spec)}.")
    if len(found) > 1 and (none := [said for said in found if _NONE.fullmatch(plain(said))]):
        raise UnreadableError(f"Give {none[0]!r} or the others, and not both.")
    return frozenset(filter(None, found.values()))


def _days(spec: Spec, text: str, today: date, day_first: bool | None) -> Range:
    is_past = spec.is_past or spec.type != "date"
    if not (found := day_in(text, day_first, today if is_past else date.max)):
        raise UnreadableError(
            f"Give a date{' in the past' if is_past else ''}, such as 1990-03-25."
        )
    return (
        Range(found.values.low, min(found.values.high, (today.toordinal(), 0)))
        if is_past
        else found.values
    )


def _terms(spec: Spec, heading: str) -> Heading:
    if not heading:
        return Heading()
    terms = read_heading(heading, "money" if spec.type == "money" else kind_of_unit(spec.unit))
    if terms.unread:
        raise UnreadableError(f"In its heading, {terms.unread!r} is not understood. Reword that.")
    # A plain count has no unit, whatever its heading says.
    return (
        terms
        if spec.unit or spec.per or spec.type in ("money", "any")
        else Heading(scale=terms.scale)
    )


def _needs_no_converting(spec: Spec, terms: Heading, sign: str) -> bool:
    unit = sign or terms.unit or (spec.unit if spec.assumes_unit else None)
    per = terms.per or (spec.per if spec.assumes_per else None)
    return (unit, per, terms.scale) == (spec.unit, spec.per, 1) and unit != "%"


def _numbers(spec: Spec, text: str, today: date, terms: Heading, day_first: bool | None) -> Range:
    """A text with two readings, such as €16.000, gives the range from one to the other."""
    if spec.type == "money" and _THREE_PLACES.fullmatch(text):
        text = f"{text} or {text.replace('.', '')}"
    if either := _EITHER.fullmatch(text):
        padded = (re.sub(r"\.\d{3}$", r"\g<0>0", each) for each in either.groups())
        both = [_numbers(spec, each, today, terms, day_first) for each in padded]
        return Range(min(each.low for each in both), max(each.high for each in both))
    text = re.sub(r"(?i) ?p[/.]?m\.?$", " a month", text) if spec.per else text
    given = measure(text, day_first) or in_any_unit(text)
    has_no_millions = spec.type != "money" or spec.per in ("week", "month")
    if given and given.unit == DATE and spec.type in ("age", "duration"):
        return _time_since(
            spec, _days(spec, text.lower().removeprefix("since "), today, day_first), today
        )
    if not given or given.unit == DATE or (has_no_millions and re.search(r"(?i)\d ?m$", text)):
        raise UnreadableError(f"Give {wanted(spec)}.")  # 3m may be months, metres or millions.
    if (given.unit or terms.unit or spec.unit) == "%" and re.fullmatch(r"0\.\d+|1", text):
        raise UnreadableError(f"Write {text}% or {float(text) * 100:g}%, whichever is meant.")
    if terms.scale != 1 and not has_scale(text):
        given = replace(given, values=given.values.mapped(lambda each: each * terms.scale))
    return _in_terms(spec, given, terms, today)


def _in_terms(spec: Spec, given: Quantity, terms: Heading, today: date) -> Range:
    unit = given.unit or terms.unit or (spec.unit if spec.assumes_unit else None)
    per = given.per or terms.per or (spec.per if spec.assumes_per else None)
    is_age = (terms.is_age or given.role == "age") and spec.type != "age"
    given = replace(given, unit=unit, per=per, role="age" if is_age else None)
    is_money = kind_of_unit(unit) == "money"
    values = converted(given, Quantity(0, 0, Range(), spec.unit, spec.per), today)
    if values is None or (is_money and spec.type not in ("money", "any")):
        raise UnreadableError(f"Give {on_scale(spec)}.")
    if spec.type == "age" and values.high >= (0, 0):
        (low, _), (high, side) = max(values.low, (0, 0)), values.high
        return Range.of(
            math.floor(low),
            high if math.isinf(high) else math.floor(high) - (side < 0 and not high % 1),
        )
    return values


def _time_since(spec: Spec, days: Range, today: date) -> Range:
    first, last, now = int(days.low[0]), int(days.high[0]), today.toordinal()
    if spec.type == "age":
        return Range.of(whole_years(last, now)[0], whole_years(first, now)[1])
    if spec.unit in ("month", "year"):
        unit, values = "month", Range.of(months_between(last, now), months_between(first, now))
    else:
        unit, values = "day", Range.of(Fraction(now - last), Fraction(now - first))
    return _in_terms(spec, Quantity(0, 0, values, unit), Heading(), today)


def _bounded(spec: Spec, values: Range) -> Value:
    low, high = max(values.low, (spec.low, 0)), min(values.high, (spec.high, 0))
    if any(math.isfinite(end) and not -_LARGEST <= end <= _LARGEST for end, _ in values):
        raise UnreadableError(f"Give a number under {_LARGEST:,}.")
    if low > high:
        is_year = spec.type == "age" and values.low > (OLDEST * 10, 0)
        word, end = (
            ("at least", spec.low) if values.high < (spec.low, 0) else ("at most", spec.high)
        )
        cause = "That looks like a year. " if is_year else ""
        raise UnreadableError(f"{cause}Give {wanted(spec)}, and {word} {in_words(spec, end)}.")
    if low == high and spec.is_whole and low[0] % 1:
        raise UnreadableError("Give a whole number.")
    return exact(low[0]) if low == high else Range(low, high)  # type: ignore[return-value]
