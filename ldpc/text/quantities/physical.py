"""Physical units, such as litres and centimetres, which Pint knows."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple

_NAME = re.compile(r"(?i)((?:square|cubic|sq) )?[a-z]{1,20}[²³23]?")
_KINDS = {
    "[length]": "distance",
    "[mass]": "weight",
    "[length] ** 2": "area",
    "[length] ** 3": "volume",
    "[energy]": "energy",
    "[power]": "power",
}


class Measure(NamedTuple):
    kind: str
    size: Fraction
    """In the SI unit of its kind."""


@lru_cache(maxsize=256)
def measure_named(name: str) -> Measure | None:
    """Look up a unit of length, weight, area, volume, energy or power."""
    if not _NAME.fullmatch(name):
        return None
    spelt = re.sub("[23]$", r"**\g<0>", name.replace("²", "2").replace("³", "3"))
    for each in (spelt, spelt.lower()):
        try:
            one = (units := _registry())(each).to_base_units()
            own = units.get_name(each.split()[-1].partition("*")[0])
        except Exception:  # Pint has several classes for a name that it lacks.
            continue
        if f"imperial_{own}" in units or f"long_{own}" in units:
            return None  # A gallon, a pint or a ton differs between countries.
        kind = next((kind for dimension, kind in _KINDS.items() if one.check(dimension)), None)
        return Measure(kind, Fraction(one.magnitude)) if kind else None
    return None


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)
