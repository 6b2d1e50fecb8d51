"""A doubt: something about a drafted rule that a reviewer should look at."""

from typing import NamedTuple

SERIOUS_MARK = "Serious: "
STANDING_DOUBTS = 5


class Doubt(NamedTuple):
    text: str
    is_serious: bool = False
    """The rule probably gives some wrong verdicts, so every decision by it carries a warning."""

    def __str__(self) -> str:
        return SERIOUS_MARK * self.is_serious + self.text
