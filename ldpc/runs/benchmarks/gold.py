"""Labelled data, from whichever data set: what stages are trained on and scored against."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ldpc.case import policy_digest
from ldpc.errors import InputError
from ldpc.logic import Truth
from ldpc.logic.forms import Form
from ldpc.rules.reading import RuleFile
from ldpc.rules.rule import Rule

_HELD_OUT = 0.3


@dataclass(frozen=True)
class GoldRule:
    id: str
    policy: str
    question: str
    rule: Rule
    file: RuleFile | None = field(default=None, repr=False, compare=False)
    """The reviewed file that it is from, if it is from one."""


@dataclass(frozen=True)
class Reading:
    """The value that a scenario gives one of a policy's conditions."""

    policy: str
    scenario: str
    question: str
    value: Truth
    topic: str = field(default="", repr=False, compare=False)
    """The person's own question, where the data set has it."""


@dataclass(frozen=True)
class GoldQuestion:
    """A question about a knowledge base, with its answers and the logical form that finds them."""

    id: str
    base: Path
    text: str
    answers: tuple[str, ...]
    form: Form
    hops: int

    @property
    def path(self) -> str:
        """A digest that all wordings of this question share. The data is split by it."""
        return policy_digest(str(self.form))


@dataclass(frozen=True)
class Labels:
    """What a stage makes its training examples from. A data set fills in the kinds that it has."""

    rules: Sequence[GoldRule] = ()
    questions: Sequence[GoldQuestion] = ()
    readings: Sequence[Reading] = ()


def held_out(digests: Iterable[str]) -> set[str]:
    """Choose the policies to validate on. They are the same whatever the seed."""
    if len(policies := sorted(set(digests))) < 2:
        raise InputError(
            "Some policies are held out, so training needs two or more, and a search three."
        )
    return set(policies[: max(1, round(len(policies) * _HELD_OUT))])
