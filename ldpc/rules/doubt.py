"""A doubt: something about a drafted rule that a reviewer should look at."""

from enum import IntEnum
from typing import NamedTuple

SERIOUS_MARK = "Serious: "
STANDING_DOUBTS = 5


class Weight(IntEnum):
    SERIOUS = 0
    """The rule probably gives some wrong verdicts, so every decision by it carries a warning."""
    FAIR = 1
    SLIGHT = 2


class Doubt(NamedTuple):
    weight: Weight
    text: str

    def __str__(self) -> str:
        return f"{SERIOUS_MARK if self.weight is Weight.SERIOUS else ''}{self.text}"
