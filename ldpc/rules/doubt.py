"""A doubt: something about a rule or a case that a person should look at."""

from typing import NamedTuple

SERIOUS_MARK = "Serious: "
STANDING_DOUBTS = 5


class Doubt(NamedTuple):
    text: str
    is_serious: bool = False
    """Whether a verdict that it could change is held back."""
    about: tuple[str, ...] = ()
    """The conditions and facts whose values it puts in doubt. With none, it doubts the rule."""
    question: str = ""
    """What to ask in place of the verdict, if that is not a question for the rule's reviewer."""

    def __str__(self) -> str:
        return SERIOUS_MARK + self.text if self.is_serious else self.text

    @property
    def follow_up(self) -> str:
        return self.question or f"{self.text} Can someone check the rule against the policy?"
