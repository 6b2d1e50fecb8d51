"""The LDPC program: Algorithm 1 of Erwin et al., "Few-shot Policy (de)composition"."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import dspy

from ldpc.answerers.panel import Panel
from ldpc.case import Case, is_id
from ldpc.decide import Plan
from ldpc.decision import Decision
from ldpc.errors import InputError, IrrelevantError
from ldpc.interview import Interview
from ldpc.joint import joined
from ldpc.knowledge.candidates import propose
from ldpc.knowledge.documents import read_policy
from ldpc.knowledge.handbook import governing
from ldpc.logic import Not, by_kleene, exactly, parse
from ldpc.rule import Rule, numbered
from ldpc.rules.file import RuleFile
from ldpc.rules.lists import with_skipped_items
from ldpc.rules.quotes import find_quotes
from ldpc.rules.repair import is_upside_down, without_echoes
from ldpc.settings import RULE_STAGES, Config, Settings
from ldpc.stages.decompose import Decomposer
from ldpc.stages.direct import DirectAnswer
from ldpc.stages.filter import ConditionFilter
from ldpc.stages.formulate import Formulator
from ldpc.stages.grammars import MAX_NEW_CONDITIONS
from ldpc.stages.reader import Reader
from ldpc.stages.relevance import relevance
from ldpc.stages.stage import Models, model_for, stages_of
from ldpc.steps import step
from ldpc.variant import Variant, policy_digest

_BEST_OF_MANY = 0.1
"""What a handbook's excerpt needs beyond the threshold, since some section always fits a little."""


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
        used = (*RULE_STAGES, "cgd", "direct", *["reader"] * bool(settings.records))
        named = {stage: model_for(stage, lm) for stage in used}
        self.settings = settings = self.variant.beneath(settings, named)
        self.decompose = Decomposer(settings, lm)
        self.filter = ConditionFilter(settings, lm)
        self.formulate = Formulator(settings, lm)
        self.panel = Panel(settings, lm)
        # A stage that the settings don't call for needs no model.
        self.cgd = self.panel.cgd
        self.reader = Reader(settings, lm) if settings.records else None
        self.direct = DirectAnswer(settings, lm) if settings.joint_verdicts else None
        self.variant.apply(stages_of(self))

    def forward(
        self,
        policy: str | Path,
        question: str,
        scenario: str = "",
        history: Sequence[Any] = (),
        subject: str = "",
    ) -> Decision:
        """`history` holds (question, answer) pairs; an answer is yes, no or unknown."""
        return self.decide(Case.of(_text_of(policy), question, scenario, history, subject))

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]

    def interview(
        self, policy: str | Path, question: str, scenario: str = "", subject: str = ""
    ) -> Interview:
        """Draft one rule, and start an interview on it."""
        return Interview(self.draft_file(_text_of(policy), question), self.panel, scenario, subject)

    def decide(self, case: Case, plan: Plan | None = None) -> Decision:
        with step("program", "LDPC", **vars(case)) as outputs:
            plan = plan or self.plan(*case.topic)
            decision = plan.decide(case, self.panel)
            if self.direct and plan.rule:
                reply = self.direct(replace(case, policy=plan.policy)).answer
                decision = joined(decision, plan, reply, self.settings.logic_weight)
            outputs["decision"] = decision
        return decision

    def plan(self, policy: str, question: str, asked: Sequence[str] = ()) -> Plan:
        """Neither the scenario nor any answer comes here, so no one can talk the rule round."""
        policy, citations, warnings = governing(policy, question, asked)
        if not self.is_relevant(policy, question, _BEST_OF_MANY * bool(citations)):
            return Plan(None)
        plan = self.plan_if_relevant(policy, question, asked, warnings)
        return replace(plan, citations=citations)

    def plan_if_relevant(
        self, policy: str, question: str, asked: Sequence[str], warnings: Sequence[str] = ()
    ) -> Plan:
        if self.settings.mode == "paper":
            rule, assess = self.draft(policy, question, asked), by_kleene
        else:
            rule, assess = self._for_all_histories(policy, question, asked), exactly
        rule = replace(rule, warnings=(*warnings, *rule.warnings))
        if self.reader and self.panel.base:
            relations, choose = self.panel.base.relations.values(), self.reader.lookup
            forms = {id: propose(each, relations, choose) for id, each in rule.conditions.items()}
            rule = replace(rule, lookups={id: form for id, form in forms.items() if form})
        return Plan(rule, assess, policy)

    def draft(self, policy: str, question: str, asked: Sequence[str] = ()) -> Rule:
        if any(map(is_id, asked)):
            raise InputError(
                "In paper mode, conditions have no fixed names. Give the question in words."
            )
        decomposed = self.decompose(policy, question, asked)
        conditions = decomposed.conditions
        if self.settings.check_drafts:
            new = without_echoes(self.panel.nli, question, conditions[len(asked) :])
            conditions = with_skipped_items(
                policy,
                [*asked, *new] or conditions,
                lambda part: self.decompose(part, question, ()).conditions,
                most=len(asked) + MAX_NEW_CONDITIONS,
            )
        filtered = self.filter.keep(policy, question, asked, conditions)
        warnings = (*decomposed.warnings, *filtered.warnings)
        return self.formulated(policy, question, filtered.conditions, warnings)

    def formulated(
        self, policy: str, question: str, questions: Sequence[str], warnings: Sequence[str] = ()
    ) -> Rule:
        vote = self.formulate(policy, question, questions)
        conditions, formula = numbered(questions), parse(vote.formula)
        rivals, warnings = tuple(map(parse, vote.rivals)), (*warnings, *vote.warnings)
        nli = self.panel.nli
        if self.settings.check_drafts and is_upside_down(nli, policy, question, questions, formula):
            formula, rivals = Not(formula), (formula, *rivals)
            warnings += (
                "The policy seems to say when the answer is no, so the formula was negated.",
            )
        quotes = find_quotes(policy, conditions)
        return Rule(conditions, formula, quotes, vote.agreement, rivals, warnings)

    def draft_file(self, policy: str, question: str) -> RuleFile:
        case = Case.of(policy, question)
        if not (plan := self.plan(*case.topic)).rule:
            raise IrrelevantError(
                "The policy doesn't seem to be about this question, so there is no rule to draft. "
                "Reword the question, or lower `relevance_threshold` in ldpc.toml."
            )
        return RuleFile(plan.policy, case.question, plan.rule, citations=plan.citations)

    def is_relevant(self, policy: str, question: str, margin: float = 0) -> bool:
        weight, threshold = self.settings.relevance_word_weight, self.settings.relevance_threshold
        with step("logic", "relevance", threshold=threshold) as outputs:
            outputs["score"] = score = relevance(policy, question, weight)
        return bool(policy) and score >= threshold + margin

    def trained_on(self, policy: str) -> bool:
        seen = (*self.variant.training_policies, *self.panel.nli.training_policies)
        return policy_digest(policy) in seen

    def _for_all_histories(self, policy: str, question: str, asked: Sequence[str]) -> Rule:
        """One rule, unless a history has questions that it lacks and doesn't name it by its ids."""
        rule = self.draft(policy, question)
        extra = self.panel.history.unmatched(asked, rule.conditions)
        if not extra or any(map(is_id, asked)):
            return rule
        warning = f"Rule {rule.digest} was drafted again for this case, to fit: {' '.join(extra)}"
        own = self.draft(policy, question, asked)
        return replace(own, warnings=(*own.warnings, warning))


def _text_of(policy: str | Path) -> str:
    return read_policy(policy) if isinstance(policy, Path) else policy
