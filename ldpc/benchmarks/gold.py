"""A rule that people wrote down as right, from whichever data set."""

from dataclasses import dataclass

from ldpc.rule import Rule


@dataclass(frozen=True)
class GoldRule:
    id: str
    policy: str
    question: str
    rule: Rule
