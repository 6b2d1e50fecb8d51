"""The LDPC program: Algorithm 1 of Erwin et al., "Few-shot Policy (de)composition"."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import dspy

from ldpc.answerers.panel import Panel
from ldpc.case import Case, is_id
from ldpc.decide import decide
from ldpc.decision import Decision, Verdict
from ldpc.errors import InputError, IrrelevantError
from ldpc.interview import Interview
from ldpc.logic import by_kleene, exactly, parse
from ldpc.rule import Rule, numbered
from ldpc.rules.file import RuleFile
from ldpc.rules.quotes import find_quotes
from ldpc.settings import STAGES, Config, Settings
from ldpc.stages.decompose import Decomposer
from ldpc.stages.filter import ConditionFilter
from ldpc.stages.formulate import Formulator
from ldpc.stages.relevance import relevance
from ldpc.stages.stage import Models, model_for, stages_of
from ldpc.steps import step
from ldpc.variant import Variant


class LDPC(dspy.Module):
    """Decides whether a case meets a written policy.

    Args:
        lm: One model for every stage, or a mapping from stage to model, with "default" for the
            stages not named. A model is a hub id, a folder, `NAME@URL`, `dspy:provider/name`
            or a `dspy.LM`.
        config: The path of an `ldpc.toml`, or a mapping with the same keys.
        variant: The path of a file from `ldpc compile`.

    Calling it and `interview` are public; its other attributes serve LDPC's own commands.
    """

    def __init__(
        self,
        *,
        lm: Models = None,
        config: Config = None,
        variant: Variant | str | Path | None = None,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        settings = Settings.load(config)
        variant = variant or settings.variant or Variant()
        self.variant = variant if isinstance(variant, Variant) else Variant.load(variant)
        self.settings = self.variant.beneath(settings, {s: model_for(s, lm) for s in STAGES})
        self.decompose = Decomposer(self.settings, lm)
        self.filter = ConditionFilter(self.settings, lm)
        self.formulate = Formulator(self.settings, lm)
        self.panel = Panel(self.settings, lm)
        self.cgd = self.panel.cgd
        self.variant.apply(stages_of(self))

    def forward(
        self, policy: str, question: str, scenario: str = "", history: Sequence[Any] = ()
    ) -> Decision:
        """`history` holds (question, answer) pairs; an answer is yes, no or unknown."""
        case = Case.of(policy, question, scenario, history)
        with step("program", "LDPC", **vars(case)) as outputs:
            if not self._is_relevant(case):
                decision = Decision(verdict=Verdict.IRRELEVANT)
            elif self.settings.mode == "paper":
                rule = self.draft(case.policy, case.question, case.asked)
                decision = decide(rule, case, self.panel, by_kleene)
            else:
                rule = self._extended(self.draft(case.policy, case.question), case)
                decision = decide(rule, case, self.panel, exactly)
            outputs["decision"] = decision
        return decision

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]

    def interview(self, policy: str, question: str, scenario: str = "") -> Interview:
        """Draft one rule, and start an interview on it."""
        return Interview(self.draft_file(policy, question), self.panel, scenario)

    def draft(self, policy: str, question: str, asked: Sequence[str] = ()) -> Rule:
        """Neither the scenario nor any answer comes here, so no one can talk the rule round."""
        if any(map(is_id, asked)):
            raise InputError(
                "In paper mode, conditions have no fixed names. Give the question in words."
            )
        decomposed = self.decompose(policy, question, asked)
        filtered = self.filter.keep(policy, question, asked, decomposed.conditions)
        warnings = (*decomposed.warnings, *filtered.warnings)
        return self._formulated(policy, question, filtered.conditions, warnings)

    def draft_file(self, policy: str, question: str) -> RuleFile:
        case = Case.of(policy, question)
        if not self._is_relevant(case):
            raise IrrelevantError(
                "The policy doesn't seem to be about this question, so there is no rule to draft. "
                "Reword the question, or lower `relevance_threshold` in ldpc.toml."
            )
        return RuleFile(case.policy, case.question, self.draft(case.policy, case.question))

    def _extended(self, rule: Rule, case: Case) -> Rule:
        """For this case alone, add the history's questions that the draft has no condition for."""
        if not (extra := self.panel.history.unmatched(case, rule.conditions)):
            return rule
        warning = f"Rule {rule.digest} was extended for this case with: {' '.join(extra)}"
        questions = [*rule.conditions.values(), *extra]
        return self._formulated(case.policy, case.question, questions, (*rule.warnings, warning))

    def _formulated(
        self, policy: str, question: str, questions: Sequence[str], warnings: Sequence[str]
    ) -> Rule:
        vote = self.formulate(policy, question, questions)
        conditions, formula = numbered(questions), parse(vote.formula)
        return Rule(
            conditions,
            formula,
            find_quotes(policy, conditions),
            vote.agreement,
            tuple(map(parse, vote.rivals)),
            (*warnings, *vote.warnings),
        )

    def _is_relevant(self, case: Case) -> bool:
        with step("logic", "relevance", threshold=self.settings.relevance_threshold) as outputs:
            outputs["cosine"] = cosine = relevance(case.policy, case.question)
        return cosine >= self.settings.relevance_threshold
