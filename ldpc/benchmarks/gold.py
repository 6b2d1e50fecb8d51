"""What people wrote down as right, from whichever data set."""

from dataclasses import dataclass

from ldpc.logic import Truth
from ldpc.rule import Rule


@dataclass(frozen=True)
class GoldRule:
    id: str
    policy: str
    question: str
    rule: Rule


@dataclass(frozen=True)
class Reading:
    """The value that a scenario gives one of a policy's conditions."""

    policy: str
    scenario: str
    question: str
    value: Truth
