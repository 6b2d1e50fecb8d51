"""The LDPC program: Algorithm 1 of Erwin et al., "Few-shot Policy (de)composition"."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ldpc.config.settings import Config
from ldpc.core.case import Case
from ldpc.core.decision import Decision, Verdict
from ldpc.core.errors import IrrelevantError
from ldpc.core.logic import by_kleene, exactly
from ldpc.core.rule import Rule
from ldpc.core.steps import deciding
from ldpc.deciding.decider import Decider
from ldpc.deciding.interview import Interview
from ldpc.deciding.joint import joined
from ldpc.documents.reading import read_policy
from ldpc.drafting.drafter import Drafter
from ldpc.drafting.facts import FactProposer
from ldpc.drafting.relevance import Relevance
from ldpc.drafting.review import for_review
from ldpc.models.setup import AnswererChoice, Models, Setup
from ldpc.rulefiles.reading import RuleFile
from ldpc.stages.direct import DirectAnswer
from ldpc.stages.programs import Program
from ldpc.stages.stage import Stage
from ldpc.variant import Variant


class LDPC(Program):
    """Decides whether a case meets a written policy.

    Args:
        lm: One model for every stage, or a mapping from stage to model, with "default" for the
            stages not named. A model is a hub id, a folder, `NAME@URL`, `dspy:provider/name`
            or a `dspy.LM`.
        config: The path of an `ldpc.toml`, or a mapping with the same keys.
        variant: A file from `ldpc compile`, or `models:/NAME@ALIAS` in MLflow's registry.
        answerers: What reads the scenario, in order: names such as "nli", and callables of
            (scenario, question) that return True, False, None or a `Finding`.

    Calling it, `interview` and `stages` are public, as are the methods of any `dspy.Module`.
    """

    def __init__(
        self,
        *,
        lm: Models = None,
        config: Config = None,
        variant: Variant | str | Path | None = None,
        answerers: Sequence[AnswererChoice] | None = None,
    ) -> None:
        super().__init__(Setup.of(config, variant=variant, lm=lm, answerers=answerers))
        self.relevance = Relevance(self.setup)
        self.drafter = Drafter(self.setup)
        self.decider = Decider(self.setup)
        # DSPy finds predictors only through attributes that are modules, or lists of them.
        self.answerer_modules = self.decider.scenario.modules
        self.logic = exactly if self.settings.mode == "rule" else by_kleene
        self.direct = DirectAnswer(self.setup) if self.settings.joint_verdicts else None

    def forward(
        self,
        policy: str | Path,
        question: str,
        scenario: str = "",
        history: Sequence[Any] = (),
        subject: str = "",
    ) -> Decision:
        """Decide one case. `history` holds pairs of a question and yes, no or unknown.

        The comments give the lines of the paper's Algorithm 1.
        """
        case = Case.of(_text_of(policy), question, scenario, history, subject)
        with deciding("LDPC", case) as decided:
            # 2-4: Is the policy about the question at all?
            if not (excerpt := self.relevance(case.policy, case.question, case.asked)):
                return decided(Decision(verdict=Verdict.IRRELEVANT))
            # 5, 14-25, 32: Break it into yes/no conditions, and join those into a formula.
            rule = self.drafter(excerpt, case.question, case.asked)
            # 6-13: Answer the conditions from the history, and then from the scenario.
            known = self.decider.gather(rule, case)
            # 26-29, 33: Evaluate the formula. If it comes to maybe, choose the next question.
            decision = known.decision(self.logic)
            # Not in the paper: the LM may hold back a verdict on a page, or be given a vote.
            decision = self.decider.checked(decision, rule, case)
            if self.direct and decision.supported:
                said = self.direct(replace(case, policy=rule.policy)).answer
                decision = joined(decision, rule, self.logic, said, self.settings.logic_weight)
            return decided(decision)

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]

    def interview(
        self, policy: str | Path, question: str, scenario: str = "", subject: str = ""
    ) -> Interview:
        """Draft one rule, and start an interview on it."""
        return Interview(self.draft_file(policy, question), self.decider, scenario, subject)

    @property
    def running_stages(self) -> dict[str, Stage]:
        idle = None if self.settings.check_drafts else self.drafter.verifier.judge
        return {name: stage for name, stage in self.stages.items() if stage is not idle}

    def decide(self, case: Case) -> Decision:
        return self(case.policy, case.question, case.scenario, case.history, case.subject)

    def draft(self, case: Case) -> Rule | None:
        """Draft the rule for a case without deciding it. An irrelevant policy has none."""
        excerpt = self.relevance(case.policy, case.question, case.asked)
        return excerpt and self.drafter(excerpt, case.question, case.asked)

    def draft_file(self, policy: str | Path, question: str, *, facts: bool = False) -> RuleFile:
        """Draft a rule for everyone. With `facts`, propose those that its limits are about."""
        case = Case.of(_text_of(policy), question)
        if not (rule := self.draft(case)):
            raise IrrelevantError(
                "The policy doesn't seem to be about this question, so there is no rule to draft. "
                "Reword the question, or lower `relevance_threshold` in ldpc.toml."
            )
        return RuleFile(case.question, FactProposer(self.setup)(rule) if facts else rule)

    def draft_for_review(self, policy: str | Path, question: str, *, facts: bool) -> RuleFile:
        """Draft a rule with all its doubts, the gravest first, and with proposed tests."""
        file = self.draft_file(policy, question, facts=facts)
        return for_review(file, self.relevance.pages.judge)


def _text_of(policy: str | Path) -> str:
    return read_policy(policy) if isinstance(policy, Path) else policy
