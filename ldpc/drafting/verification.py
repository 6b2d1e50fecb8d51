"""Checks a drafted formula against the policy's text, and repairs or doubts it where they differ.

The formula is turned into a few telling cases, and the `verify` stage judges each from the policy
alone. A small model leans to yes or to no, so a formula is scored by how far the stage's chances
separate its yes cases from its no cases, and not by how often the two agree.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

import dspy

from ldpc.core.batching import side_by_side
from ldpc.core.doubt import Doubt, Weight
from ldpc.core.errors import ReplyError
from ldpc.core.logic import And, Formula, Not, Or, Truth, difference, evaluate, telling_cases
from ldpc.core.rule import Rule, in_words
from ldpc.models.setup import Setup
from ldpc.stages.verify import MOST_CASES, CaseJudge

# To replace the drafted formula, another must separate the cases so much better than it does, and
# so much better than chance.
_MARGIN_FOR_A_RIVAL = 0.15
_MARGIN_FOR_A_REWRITE = 0.3
_DISPUTED = 0.7
"""How sure the stage must be of the other verdict, for a case to become a doubt."""
_APART = 0.01
"""Chances that are closer than this, such as 99.9% and 99.99%, put two cases in no order."""


class _Judged(NamedTuple):
    case: Mapping[str, Truth]
    chance: float
    """Of a yes."""

    def against(self, formula: Formula) -> float:
        """Return the chance that the formula's verdict on this case is wrong."""
        return 1 - self.chance if evaluate(formula, self.case) is Truth.TRUE else self.chance


class Verifier(dspy.Module):
    def __init__(self, setup: Setup) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.judge = CaseJudge(setup)

    def forward(self, policy: str, question: str, rule: Rule) -> Rule:
        cases = _cases(rule)
        try:
            chances = side_by_side(partial(self.judge.chance, policy, question, rule), cases)
        except ReplyError as error:
            warning = f"The rule could not be checked against the policy. {error}"
            return replace(rule, omissions=(warning,))
        judged = list(map(_Judged, cases, chances))
        rule = _repaired(rule, judged)
        settled = [each for each in judged if evaluate(rule.formula, each.case) is not Truth.MAYBE]
        return replace(
            rule,
            doubts=(*rule.doubts, *_disputes(rule, settled)),
            confirmed=tuple(each.case for each in settled if each.against(rule.formula) < 0.5),
        )

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]


def _cases(rule: Rule) -> list[Mapping[str, Truth]]:
    """List the formula's telling cases, and those that set each other candidate apart from it."""
    cases = telling_cases(rule.formula, max(MOST_CASES, len(rule.conditions) + 1))
    for other in (*rule.rivals, _swapped(rule.formula)):
        cases += [*filter(None, [difference(rule.formula, other)]), *telling_cases(other, 2)]
    ordered = ({id: case[id] for id in rule.conditions if id in case} for case in cases)
    return list({tuple(case.items()): case for case in ordered}.values())


def _repaired(rule: Rule, judged: Sequence[_Judged]) -> Rule:
    drafted = rule.formula
    negation = drafted.operand if isinstance(drafted, Not) else Not(drafted)
    margins = dict.fromkeys([negation, _swapped(drafted)], _MARGIN_FOR_A_REWRITE)
    margins |= dict.fromkeys(rule.rivals, _MARGIN_FOR_A_RIVAL)
    scores = {each: _separation(each, judged) - margin for each, margin in margins.items()}
    best = max(scores, key=scores.__getitem__)
    if scores[best] <= max(_separation(drafted, judged), 0):
        return rule
    text = f"The formula was drafted as `{drafted}`, and changed to `{best}` to fit the policy."
    return replace(
        rule,
        formula=best,
        agreement=0.0,
        rivals=tuple(each for each in (drafted, *rule.rivals) if each != best),
        warnings=(*rule.warnings, text),
    )


def _swapped(formula: Formula) -> Formula:
    """Exchange the outermost "and" for "or", or the other way round."""
    match formula:
        case Not(operand):
            return Not(_swapped(operand))
        case And(operands):
            return Or(operands)
        case Or(operands):
            return And(operands)
    return formula


def _separation(formula: Formula, judged: Sequence[_Judged]) -> float:
    yes, no = (
        [each.chance for each in judged if evaluate(formula, each.case) is verdict]
        for verdict in (Truth.TRUE, Truth.FALSE)
    )
    return fmean(yes) - fmean(no) if yes and no else 0.0


def _disputes(rule: Rule, judged: Sequence[_Judged]) -> Iterator[Doubt]:
    """Doubt the formula's most disputed yes, and its most disputed no.

    A stage that only leans one way still puts the yes cases above the no cases. So a doubt is
    serious only if its case is out of that order.
    """
    for verdict in (Truth.TRUE, Truth.FALSE):
        cases = [each for each in judged if evaluate(rule.formula, each.case) is verdict]
        worst = max(cases, key=lambda each: each.against(rule.formula), default=None)
        if worst and worst.against(rule.formula) > _DISPUTED:
            others = [each for each in judged if each not in cases]
            is_in_order = _separation(rule.formula, [worst, *others]) > _APART
            yield Doubt(
                Weight.FAIR if is_in_order else Weight.SERIOUS,
                f"The rule gives {verdict.answer}, and the policy seems to give "
                f"{(~verdict).answer}, when: {in_words(rule.conditions, worst.case)}.",
            )
