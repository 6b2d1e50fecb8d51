"""A rule that a model has written in YAML, under the heading that code gives it."""

from dataclasses import dataclass
from functools import cached_property

from ldpc.rules.check import check
from ldpc.rules.imports import nothing_beside
from ldpc.rules.notes import Notes
from ldpc.rules.reading import Neighbours, RuleFile, read_rule
from ldpc.rules.sharing import SharedFacts
from ldpc.rules.writing import heading, written


@dataclass(frozen=True)
class Encoded:
    body: str
    """The model's reply, which is never changed."""
    policy: str
    question: str
    shared: SharedFacts

    def text(self, source: str | None = None, citations: tuple[str, ...] = ()) -> str:
        fields = heading(3, self.question, self.policy, source, citations)
        use = {"use": self.shared.name} if self.shared.text else {}
        return f"{written(fields | use, Notes())}{self.body}\n"

    @cached_property
    def file(self) -> RuleFile | None:
        """The rule, which may have faults. It is None if it can't be read at all."""
        return read_rule(self.text(), self.neighbours).file

    @cached_property
    def faults(self) -> list[str]:
        """What `rule check` finds, each with the line of the reply that it is about."""
        text = self.text()
        lines, found = text.split("\n"), check(text, neighbours=self.neighbours)
        return [f"At `{lines[min(n, len(lines)) - 1].strip()[:80]}`: {each}" for n, each in found]

    @property
    def neighbours(self) -> Neighbours:
        def beside(name: str) -> str:
            return self.shared.text if name == self.shared.name else nothing_beside(name)

        return Neighbours(beside)
