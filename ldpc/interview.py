"""An interview: one rule, one person, and answers that can be changed."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from ldpc.answerers.panel import Panel
from ldpc.decision import Condition, Decision
from ldpc.errors import InputError
from ldpc.rules.file import RuleFile, load_rule
from ldpc.settings import Config, Settings


class Interview:
    """Start one with `Interview.load` or `LDPC.interview`."""

    def __init__(self, file: RuleFile, panel: Panel, scenario: str = "", subject: str = "") -> None:
        self._file, self._panel, self._scenario, self._subject = file, panel, scenario, subject
        self._answers: dict[str, object] = {}
        self.decision = self._decide({})
        """The decision on what is known so far."""

    @classmethod
    def load(
        cls, rule_file: str | Path, scenario: str = "", subject: str = "", *, config: Config = None
    ) -> Self:
        if (settings := Settings.load(config)).variant:
            raise InputError(
                "Interview.load reads no variant. Leave `variant` out of the config, and give any "
                "of its settings, such as `nli`, by name."
            )
        return cls(load_rule(Path(rule_file)), Panel(settings), scenario, subject)

    @property
    def next(self) -> Condition | None:
        """The condition to ask about, if any. Its `quote` says why."""
        wanted = self.decision.follow_up
        return next((each for each in self.decision.conditions if each.question == wanted), None)

    def answer(self, answer: str | bool, condition: str | None = None) -> Decision:
        """Answer yes, no or unknown to the next question, or to the condition with that id.

        That replaces an earlier answer or a value read from the scenario, and keeps the others.
        """
        if not (id := condition or (self.next and self.next.id)):
            raise InputError("Nothing is left to ask. Name a condition to change its answer.")
        answers = self._answers | {id.upper(): answer}
        self.decision, self._answers = self._decide(answers), answers
        return self.decision

    def _decide(self, answers: Mapping[str, Any]) -> Decision:
        case = self._file.case(self._scenario, answers, self._subject)
        return self._file.plan.decide(case, self._panel)
