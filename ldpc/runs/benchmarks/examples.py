"""Cases with their right answers, from whichever data set."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ldpc.case import Case, Turn
from ldpc.decision import Verdict
from ldpc.errors import InputError
from ldpc.logic import Truth
from ldpc.rules.rule import Rule
from ldpc.runs.batch.rows import Row


@dataclass(frozen=True)
class Example:
    """A row for the program, and the label that the program never sees."""

    id: str
    case: Case
    answer: str
    tree: str
    """An id that the rows of one policy and question share."""
    evidence: tuple[Turn, ...] = ()
    """The answers that the scenario implies. Like `answer`, they are hidden from the program."""
    cells: Mapping[str, object] = field(default_factory=dict, compare=False)
    """The columns of a user's file, which a table of results repeats."""
    rule: Rule | None = field(default=None, compare=False, repr=False)
    """The gold rule, if the data set has one."""
    values: Mapping[str, Truth] = field(default_factory=dict, compare=False)
    """The gold values of its conditions, by their questions, as far as the data set has them."""

    @property
    def row(self) -> Row:
        return Row(self.id, self.case, self.cells or {"id": self.id, "verdict": self.answer})


def sample(examples: Sequence[Example], rows: int | None, policies: int | None) -> list[Example]:
    """Draw a random sample, the same on every run. A larger sample contains every smaller one."""
    if policies is not None:
        texts = sorted({example.case.policy for example in examples})
        random.Random(0).shuffle(texts)
        chosen = set(texts[:policies])
        examples = [example for example in examples if example.case.policy in chosen]
    order = list(range(len(examples)))
    random.Random(0).shuffle(order)
    return [examples[index] for index in sorted(order[:rows])]


def verdict_of(answer: str) -> Verdict:
    """Convert a ShARC answer to a verdict.

    Anything but exactly yes, no or irrelevant counts as a follow-up question, even "Yes.".
    """
    return Verdict(answer.lower()) if answer.lower() in set(Verdict) else Verdict.ASK


def read_verdict(label: object) -> Verdict:
    """Read a label as a person typed it. "Maybe" is QA4PC's word for ask."""
    word = str(label).strip().rstrip(".").lower()
    spellings = {"maybe": "ask", "y": "yes", "true": "yes", "n": "no", "false": "no"}
    if (word := spellings.get(word, word)) not in set(Verdict):
        raise InputError(f"Give a `verdict`: yes, no, irrelevant or ask, and not {label or ''!r}.")
    return Verdict(word)
