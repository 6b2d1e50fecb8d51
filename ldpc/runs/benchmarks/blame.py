"""Says which stage lost a wrong row, as far as its data set's gold labels can tell."""

import re
from typing import NamedTuple

from ldpc.decision import VERDICTS, Condition, Decision, Failure, Verdict, with_answer
from ldpc.logic import Truth, exactly, parse
from ldpc.rules.rule import Rule
from ldpc.runs.benchmarks.examples import Example, verdict_of
from ldpc.runs.benchmarks.matching import Matcher

UNKNOWN = "no one stage"


class Blame(NamedTuple):
    stage: str
    reason: str


def blame(example: Example, result: Decision | Failure, matcher: Matcher) -> Blame:
    if isinstance(result, Failure):
        named = re.search(r"Stage ([\w-]+)", result.error)
        return Blame(named[1] if named else UNKNOWN, result.error)
    gold = verdict_of(example.answer)
    if Verdict.IRRELEVANT in (gold, result.verdict) and gold is not result.verdict:
        return Blame("relevance", f"The verdict is {result.verdict}, and should be {gold}.")
    if not (example.rule and result.formula):
        return Blame(UNKNOWN, _rested_on(result))
    drafted = Rule(
        {c.id: c.question for c in result.conditions}, parse(result.formula, extended=True)
    )
    truths = _true_values(example, drafted, matcher)
    misread = [
        f"{with_answer(each)}, and should be {truths[each.id].answer}."
        for each in result.conditions
        if truths.get(each.id, each.value) is not each.value
    ]
    values = {each.id: each.value for each in result.conditions} | truths
    if misread and VERDICTS[exactly(drafted.formula, values, set()).value] is gold:
        return Blame("answer", " ".join(misread))
    sides = [*drafted.conditions.values()], [*example.rule.conditions.values()]
    if faults := matcher.condition_faults(*sides):
        return Blame("decompose", " ".join(faults))
    if faults := matcher.rule_faults(drafted, example.rule):
        return Blame("formulate", " ".join(faults))
    # The rule is right. If the readings are right too, then the labels disagree with each other.
    has_read = example.case.scenario or example.case.history
    is_unread = has_read and truths.keys() != drafted.conditions.keys()
    stage = "answer" if result.supported and (misread or is_unread) else UNKNOWN
    return Blame(stage, " ".join(misread) or _rested_on(result))


def _true_values(example: Example, drafted: Rule, matcher: Matcher) -> dict[str, Truth]:
    """Give each drafted condition the gold value of the question that it matches."""
    ids, values = list(drafted.conditions), list(example.values.values())
    matches = matcher.match([*drafted.conditions.values()], [*example.values])
    return {ids[i]: ~values[j] if opposite else values[j] for i, j, opposite in matches}


def _rested_on(decision: Decision) -> str:
    def described(each: Condition) -> str:
        return with_answer(each) + (f" ({each.evidence})" if each.evidence else "")

    if not decision.supported:
        return f"It was held back. {decision.warnings[0]}"
    ids = {*decision.because, *decision.missing}
    readings = "; ".join(described(each) for each in decision.conditions if each.id in ids)
    return readings and f"It {'rested on' if decision.because else 'left open'}: {readings}"
