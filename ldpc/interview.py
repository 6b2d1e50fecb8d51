"""An interview: one rule, one person, and answers that can be changed."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from ldpc.answerers.history import revised
from ldpc.case import Case
from ldpc.decider import Decider
from ldpc.decision import Condition, Decision, Fact
from ldpc.errors import InputError
from ldpc.models.setup import AnswererChoice, Setup
from ldpc.rules.loading import load_rule
from ldpc.rules.reading import RuleFile
from ldpc.rules.rule import Rule
from ldpc.settings import Config


class Interview:
    """Start one with `Interview.load` or `LDPC.interview`."""

    def __init__(
        self,
        file: RuleFile,
        decide: Callable[[Rule, Case], Decision],
        scenario: str = "",
        subject: str = "",
    ) -> None:
        self.file, self._by_rule = file, decide
        self._scenario, self._subject = scenario, subject
        self._answers: dict[str, object] = {}
        self.decision = self._decide({})
        """The decision on what is known so far."""

    @classmethod
    def load(
        cls,
        rule_file: str | Path,
        scenario: str = "",
        subject: str = "",
        *,
        config: Config = None,
        answerers: Sequence[AnswererChoice] | None = None,
    ) -> Self:
        """Start an interview on a rule file. `config` and `answerers` are as for `LDPC`."""
        decider = Decider(Setup.of(config, answerers=answerers))
        return cls(load_rule(Path(rule_file)), decider, scenario, subject)

    @property
    def next(self) -> Condition | Fact | None:
        """The condition to ask about, if any, or the fact in a rule that has facts."""
        return self.decision.asking

    def answer(self, answer: object, condition: str | None = None) -> Decision:
        """Answer the next question, or the one with that id: yes, no, unknown, or a fact's value.

        That replaces an earlier answer or a value read from the scenario. Changing a fact also
        drops the answers to the conditions that are computed from it.
        """
        if not (id := condition or (self.next and self.next.id)):
            raise InputError("Nothing is left to ask. Name a condition to change its answer.")
        answers = revised(self._answers, id, answer, self.file.rule)
        self.decision, self._answers = self._decide(answers), answers
        return self.decision

    def quotes(self, id: str) -> list[str]:
        """List the policy's words for a condition, or for those that look up a fact."""
        return self.file.rule.quotes_for(id)

    def _decide(self, answers: Mapping[str, Any]) -> Decision:
        case = self.file.case(self._scenario, answers, self._subject)
        decision, self.case = self._by_rule(self.file.rule, case), case
        return decision
