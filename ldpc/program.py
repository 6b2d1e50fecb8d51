"""The LDPC program: Algorithm 1 of Erwin et al., "Few-shot Policy (de)composition"."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from ldpc.case import Case, is_id
from ldpc.decider import Decider
from ldpc.decision import Decision, Verdict
from ldpc.documents.handbook import Excerpt
from ldpc.documents.reading import read_policy
from ldpc.errors import InputError, IrrelevantError
from ldpc.interview import Interview
from ldpc.logic import by_kleene
from ldpc.models.setup import AnswererChoice, Models, Setup
from ldpc.prediction import PredictedDecision
from ldpc.rules.doubt import Doubt
from ldpc.rules.drafts import distinct, with_gaps, with_quotes
from ldpc.rules.loading import load_rule
from ldpc.rules.reading import RuleFile, is_rule_file
from ldpc.rules.rule import Rule, numbered
from ldpc.rules.verdicts import decision_on
from ldpc.settings import Config
from ldpc.signatures.decompose import MAX_CONDITIONS
from ldpc.stages.aids.clauses import FromClauses
from ldpc.stages.aids.opinion import SecondOpinion
from ldpc.stages.aids.probe import needs_aids
from ldpc.stages.aids.relevance import SimilarityFirst
from ldpc.stages.aids.rivals import unless_disputed
from ldpc.stages.decompose import Decomposer
from ldpc.stages.encode import Encoder
from ldpc.stages.filter import ConditionFilter
from ldpc.stages.fitting import fitted
from ldpc.stages.formulate import Formulator
from ldpc.stages.programs import Program, run_if
from ldpc.stages.reader import LookupChooser
from ldpc.stages.relevance import RelevanceJudge, by_similarity
from ldpc.steps import deciding
from ldpc.variant import Variant

T = TypeVar("T")

IRRELEVANT = (
    "The policy doesn't seem to be about this question, so there is no rule to draft. "
    "Reword the question."
)


class LDPC(Program):
    """Decides whether a case meets a written policy: yes, no, irrelevant, or a question to ask.

    Args:
        lm: One model for every stage, or a mapping from stage to model, with "default" for the
            stages not named. A model is a hub id, a folder, `NAME@URL`, `dspy:provider/name`
            or a `dspy.LM`.
        config: The path of an `ldpc.toml`, or a mapping with the same keys.
        variant: A file from `ldpc compile`, or `models:/NAME@ALIAS` in MLflow's registry.
        answerers: What reads the scenario, in order: names such as "nli", and callables of
            (scenario, question) that return True, False, None or a `Finding`.
    """

    def __init__(
        self,
        *,
        lm: Models = None,
        config: Config = None,
        variant: Variant | str | Path | None = None,
        answerers: Sequence[AnswererChoice] | None = None,
    ) -> None:
        super().__init__(setup := Setup.of(config, variant=variant, lm=lm, answerers=answerers))
        settings = setup.settings
        self.relevance = (
            SimilarityFirst(RelevanceJudge(setup)) if settings.judge_relevance else None
        )
        self.decompose = FromClauses(Decomposer(setup))
        self.filter = ConditionFilter(setup) if settings.filter_conditions else None
        self.formulate = Formulator(setup)
        self.encode = Encoder(setup)
        self.lookups = LookupChooser(setup) if settings.records else None
        self.decider = Decider(setup)
        # DSPy finds predictors only through attributes that are modules, or lists of them.
        self.answer = self.decider.reader.modules
        reader = self.stages.get("answer")
        self.opinion = reader and SecondOpinion(self.decompose.stage, reader)

    # This is spelt out for `dspy.Tool`, which reads the arguments from it.
    def __call__(  # type: ignore[override]
        self,
        policy: str | Path = "",
        question: str = "",
        scenario: str = "",
        history: Sequence[Any] = (),
        subject: str = "",
        rule: str | Path | None = None,
        as_of: date | str | None = None,
    ) -> Decision:
        """Decide one case, by a `policy` and a `question`, or by the path of a reviewed `rule`.

        `history` holds pairs of a question and yes, no or unknown, or chat messages.
        """
        given: dict[str, Any] = {
            "scenario": scenario,
            "history": history,
            "subject": subject,
            "rule": rule,
        }
        given |= {"as_of": as_of} if as_of else {}
        return cast(Decision, super().__call__(policy=policy, question=question, **given))

    def forward(
        self,
        policy: str | Path = "",
        question: str = "",
        scenario: str = "",
        history: Sequence[Any] = (),
        subject: str = "",
        rule: str | Path | None = None,
        as_of: date | str | None = None,
    ) -> Decision:
        """Decide one case. The comments in `draft` and `apply` cite lines of Algorithm 1."""
        if file := _reviewed(rule, policy, question):
            case = file.case(scenario, history, subject, as_of)
        else:
            case = Case.of(_text_of(policy), question, scenario, history, subject, as_of)
        with deciding("LDPC", case) as decided:
            if file:
                decision = self.decider(file.rule, case)
            elif drafted := self.rule_for(case):
                decision = self.apply(drafted, case)
            else:
                decision = Decision(verdict=Verdict.IRRELEVANT)
            return decided(PredictedDecision.of(decision))

    def draft(self, policy: str, question: str, asked: Sequence[str] = ()) -> Rule | None:
        """Write the rule for a question. No scenario comes here, so none can bend it."""
        text = fitted(policy, question, asked, [self.decompose.stage, self.formulate])
        # 2-5: If the policy is about the question, break it into yes/no conditions.
        listed = self.if_relevant(
            text.text, question, lambda: self.decompose(text.text, question, asked)
        )
        if listed is None:
            return None
        text = text.narrowed_to(listed.get("excerpt"))
        quotes = {each.question: each.quote for each in listed.conditions}
        conditions = distinct([*asked, *quotes])
        # 14-23: The paper's filter, if it is on, drops the conditions that don't matter.
        needless = (
            self.filter.needless(text.text, question, asked, conditions[len(asked) :])
            if self.filter
            else []
        )
        # 24-25, 32: Join the conditions into a formula, by a vote among samples.
        rule = self.rule_over(text, question, [each for each in conditions if each not in needless])
        doubts = [Doubt(f"This condition was drafted, and judged needless: {q}") for q in needless]
        if len(listed.conditions) == (most := listed.get("most", MAX_CONDITIONS)):
            doubts.append(Doubt(f"The draft stopped at {most} conditions.", True))
        lookups = (
            self.lookups.propose(rule.conditions) if self.lookups and self.settings.records else {}
        )
        rule = replace(rule, doubts=(*rule.doubts, *doubts), lookups=lookups)
        return with_gaps(with_quotes(rule, quotes), policy, asked)

    def apply(self, rule: Rule, case: Case, *, is_exact: bool = False) -> Decision:
        """Decide a case by a drafted rule."""
        # 6-13: Answer the conditions from the history, the records and the scenario.
        known = self.decider.gather(rule, case)
        # 26-29, 33: Evaluate the formula. If it comes to maybe, choose the next question.
        is_paper = self.settings.mode == "paper" and not is_exact
        decision = decision_on(known, by_kleene if is_paper else None)
        if rule.rivals and needs_aids(self.formulate):
            decision = unless_disputed(decision, rule)
        return self.opinion.on(decision, rule, case) if self.opinion else decision

    def rule_for(self, case: Case) -> Rule | None:
        """Draft a case's rule. In paper mode, the questions already asked become conditions."""
        if self.settings.mode == "rule":
            return self.draft(case.policy, case.question)
        if any(map(is_id, case.asked)):
            raise InputError(
                "In paper mode, conditions have no fixed names. Give the question in words."
            )
        return self.draft(*case.topic)

    def rule_over(self, policy: Excerpt, question: str, conditions: Sequence[str]) -> Rule:
        """Write the rule for conditions that are already known."""
        # A small model's word isn't enough to give everyone the same verdict.
        may_be_constant = not (conditions and needs_aids(self.formulate))
        vote = self.formulate(policy.text, question, conditions, may_be_constant=may_be_constant)
        return Rule(
            numbered(conditions),
            vote.formula,
            agreement=vote.agreement,
            rivals=vote.rivals,
            policy=policy.text,
            citations=policy.citations,
            ruled_out=policy.ruled_out,
            omissions=policy.omissions,
            doubts=tuple(Doubt(each, is_serious=True) for each in policy.cut),
        )

    def prepare_for(self, case: Case) -> None:
        """Prepare the NLI model before an embedded LM loads, so that their peaks don't add up."""
        reader = self.stages.get("answer")
        if case.scenario and reader and reader.engine.is_embedded and needs_aids(reader):
            self.setup.voter.load()

    def decide(self, case: Case) -> Decision:
        history = [*case.history, *(m for each in case.replies for m in each.messages)]
        return self(
            case.policy, case.question, case.scenario, history, case.subject, as_of=case.as_of
        )

    def interview(
        self, policy: str | Path, question: str = "", scenario: str = "", subject: str = ""
    ) -> Interview:
        """Draft one rule, and start an interview on it."""
        if file := _reviewed(None, policy, question):
            return Interview(file, self.decider, scenario, subject)
        decide = partial(self.apply, is_exact=True)
        return Interview(self.drafted(policy, question), decide, scenario, subject)

    def drafted(self, policy: str | Path, question: str) -> RuleFile:
        """Draft a rule, or raise `IrrelevantError`."""
        case = Case.of(_text_of(policy), question)
        if not (rule := self.draft(case.policy, case.question)):
            raise IrrelevantError(IRRELEVANT)
        return RuleFile(case.question, rule)

    def if_relevant(self, policy: str, question: str, work: Callable[[], T]) -> T | None:
        relevance = self.relevance or partial(by_similarity, self.setup)
        return run_if(self.decompose.stage, lambda: relevance(policy, question).is_about_it, work)


def _text_of(policy: str | Path) -> str:
    return read_policy(policy) if isinstance(policy, Path) else policy


def _reviewed(rule: str | Path | None, policy: str | Path, question: str) -> RuleFile | None:
    """Load the rule file that was given as the rule, or in place of the policy."""
    if rule and policy:
        raise InputError("A rule file has its own policy. Give `rule` or `policy`, and not both.")
    path = policy if isinstance(policy, Path) and is_rule_file(policy) else rule
    return load_rule(Path(path), question) if path else None
