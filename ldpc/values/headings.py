"""Reads what a column's heading says of its figures: their unit, their period and their scale."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from ldpc.text.quantities import rates
from ldpc.text.quantities.extraction import CURRENCIES, SPACE_IN_A_NUMBER, units_named_in
from ldpc.text.quantities.physical import measure_named

_MONEY = r"(?:[£$€]|gbp|usd|eur)"
_SCALES = {
    rf"(?<![\d,.])(?:['’]|1,)?000,000s\b|(?<![\d,.])['’]?000,000\b|\bmillions?\b"
    rf"|{_MONEY} ?m[nm]?\b|\bm{_MONEY}(?!\w)": 10**6,
    r"(?<![\d,.])(?:1,?000['’]?s|['’]?000['’]?s?)\b|\bthousands?\b|(?<!\d)\(k\b|\bx ?1,?000\b"
    rf"|\({_MONEY}?1,?000\)|{_MONEY} ?k\b|\bk ?{_MONEY}(?!\w)": 10**3,
    rf"\bbillions?\b|{_MONEY} ?bn\b": 10**9,
}
_SCALES_OF_MONEY = _SCALES | {r"\(m\)|[a-z] m$": 10**6, r"[a-z] k$": 10**3}
"""Over any other column, "(m)" means metres or months."""
_ANY_SCALE = "|".join(_SCALES)
_RATE = re.compile(rf"(?:\b|(?=/))(?:{rates.PHRASE})\b")
_UNKNOWN_TERMS = re.compile(
    r"\bper (?!cent)\w+|(?<=[£$€])/ ?\w+"
    r"|\b(?:hundreds?|tens|dozens?|lakhs?|crores?|10+s|x ?10+|p\.?m)\b"
    r"|\b(?:aud|brl|cad|chf|cny|czk|dkk|hkd|mxn|nok|nzd|pln|sek|sgd|zar)\b"
)


_TERM = rf"(?:in |per )?(?:{_MONEY}|%|{rates.PHRASE}|{_ANY_SCALE}|(?:hour|day|week|month|year)s)"
_IN_BRACKETS = re.compile(rf" ?\({_TERM}(?: ?{_TERM}){{0,3}}\.?\)$")
_BESIDE_A_NAME = re.compile(
    rf"^(?:{rates.PHRASE}) |(?:[ ,(]+{_TERM}(?: ?{_TERM}){{0,3}}[.)]*){{1,2}}$"
)


class Heading(NamedTuple):
    unit: str | None = None
    per: str | None = None
    scale: int = 1
    is_age: bool = False
    unread: str = ""
    """A part that may be a unit, a scale or a period, and that is not understood."""


@lru_cache(maxsize=1024)
def without_terms(heading: str) -> tuple[str, str]:
    """Reduce "Weekly pay (£)" to "weekly pay" and to "pay". Only units, periods and scales go."""
    words = heading.replace("_", " ").lower().strip()[:200]
    return _IN_BRACKETS.sub("", words), _BESIDE_A_NAME.sub("", words)


@lru_cache(maxsize=1024)
def read_heading(heading: str, kind: str | None) -> Heading:
    """`kind` is that of the values under it, such as money or distance, where that is known."""
    words = SPACE_IN_A_NUMBER.sub("", heading.replace("_", " ").lower())
    unit, per, role = units_named_in(heading)
    scales = _SCALES_OF_MONEY if kind == "money" else _SCALES
    pattern, scale = next(((p, n) for p, n in scales.items() if re.search(p, words)), ("$^", 1))
    rest = _RATE.sub("", re.sub(pattern, "", words), count=1)
    if not unit and kind not in (None, "money", "time", "%"):
        named = re.findall(r"[(,]\s*(?:in )?([^(),]+)|\bin (\w+)$", heading)
        unit = next((n for each in named if measure_named(n := "".join(each).strip())), None)
    signs = (c for c in rest if unicodedata.category(c) == "Sc" and c not in CURRENCIES)
    odd = _UNKNOWN_TERMS.search(rest) or _RATE.search(words if per == rates.UNCLEAR else rest)
    is_repeat = (
        odd and per != rates.UNCLEAR and _RATE.fullmatch(odd[0]) and rates.period_of(odd[0]) == per
    )
    return Heading(
        unit, per, scale, role == "age", next(signs, "" if is_repeat or not odd else odd[0])
    )
