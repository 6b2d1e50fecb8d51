"""The LDPC program: Algorithm 1 of Erwin et al., "Few-shot Policy (de)composition"."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import dspy

from ldpc.answerers.entailment import EntailmentModel
from ldpc.answerers.history import HistoryAnswerer
from ldpc.answerers.nli import NliAnswerer
from ldpc.case import Case
from ldpc.decide import decide
from ldpc.decision import Decision, Verdict
from ldpc.logic import parse
from ldpc.rule import Rule, numbered
from ldpc.settings import Config, Settings
from ldpc.stages.decompose import Decomposer
from ldpc.stages.filter import ConditionFilter
from ldpc.stages.formulate import Formulator
from ldpc.stages.relevance import relevance
from ldpc.stages.stage import Models


class LDPC(dspy.Module):
    """Decides whether a case meets a written policy.

    Args:
        lm: One model for every stage, or a mapping from stage to model, with "default" for the
            stages not named. A model is a hub id, a folder, `NAME@URL`, `dspy:provider/name`
            or a `dspy.LM`.
        config: The path of an `ldpc.toml`, or a mapping with the same keys.
    """

    def __init__(self, *, lm: Models = None, config: Config = None) -> None:
        super().__init__()
        self._settings = settings = Settings.load(config)
        self.decompose = Decomposer(settings, lm)
        self.filter = ConditionFilter(settings, lm)
        self.formulate = Formulator(settings, lm)
        self._nli = NliAnswerer(EntailmentModel(settings.nli, settings.nli_labels, settings.device))

    def forward(
        self, policy: str, question: str, scenario: str = "", history: Sequence[Any] = ()
    ) -> Decision:
        """`history` holds (question, answer) pairs; an answer is yes, no or unknown."""
        case = Case.of(policy, question, scenario, history)
        if relevance(case.policy, case.question) < self._settings.relevance_threshold:
            return Decision(verdict=Verdict.IRRELEVANT)
        rule = self._draft(case.policy, case.question, case.asked)
        return decide(rule, case, HistoryAnswerer(), [self._nli])

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]

    def _draft(self, policy: str, question: str, asked: Sequence[str]) -> Rule:
        """Neither the scenario nor any answer comes here, so no one can talk the rule round."""
        decomposed = self.decompose(policy, question, asked)
        filtered = self.filter(policy, question, asked, decomposed.conditions)
        formulated = self.formulate(policy, question, filtered.conditions)
        return Rule(
            conditions=numbered(filtered.conditions),
            formula=parse(formulated.formula),
            agreement=formulated.agreement,
            warnings=(*decomposed.warnings, *filtered.warnings, *formulated.warnings),
        )
