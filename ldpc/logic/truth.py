"""The truth values of Kleene's strong three-valued logic."""

from enum import StrEnum


class Truth(StrEnum):
    FALSE = "false"
    MAYBE = "maybe"
    TRUE = "true"

    @property
    def answer(self) -> str:
        """The value as a person would say it: yes, no or unknown."""
        return _ANSWERS[self]

    def __invert__(self) -> "Truth":
        return _ORDER[2 - _ORDER.index(self)]

    def __and__(self, other: "Truth") -> "Truth":
        return min(self, other, key=_ORDER.index)

    def __or__(self, other: "Truth") -> "Truth":
        return max(self, other, key=_ORDER.index)


_ANSWERS = {Truth.FALSE: "no", Truth.MAYBE: "unknown", Truth.TRUE: "yes"}
_ORDER = (Truth.FALSE, Truth.MAYBE, Truth.TRUE)
