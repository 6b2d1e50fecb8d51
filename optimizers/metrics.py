"""What each stage's reply is worth, from 0 to 1, and what was wrong with it, in words for GEPA."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import dspy

from ldpc.benchmarks.pathquestion import f1, opened
from ldpc.benchmarks.rule_score import condition_faults, formula_faults, rule_faults
from ldpc.decaf import executed
from ldpc.decision import Decision
from ldpc.knowledge.names import key
from ldpc.knowledge.ranking import by_votes
from ldpc.logic import parse
from ldpc.program import LDPC
from ldpc.rule import Rule, numbered
from ldpc.signatures.reader import FORM


class Mark(NamedTuple):
    score: float
    feedback: str = "Correct."


Metric: TypeAlias = Callable[[dspy.Example, Any], Mark]


def stage_metric(stage: str, program: LDPC) -> Metric:
    def decomposition(example: dspy.Example, reply: dspy.Prediction) -> Mark:
        """Up to a half for matching conditions; the rest if the rule built on them is right."""
        drafted, gold = reply.conditions, example.conditions
        if faults := condition_faults(program.panel.matcher, drafted, gold):
            return Mark((1 - len(faults) / (len(drafted) + len(gold))) / 2, " ".join(faults))
        with dspy.context(trace=[]):  # This call is the judge's, and must not become a demo.
            formula = program.formulate(example.policy, example.question, drafted).formula
        faults = rule_faults(
            program.panel.matcher, Rule(numbered(drafted), parse(formula)), example.rule
        )
        return Mark(0.5, " ".join(faults)) if faults else Mark(1)

    return {"decompose": decomposition, "filter": _filtering, "formulate": _formulation}[stage]


def _filtering(example: dspy.Example, reply: dspy.Prediction) -> Mark:
    if reply.matters == example.matters:
        return Mark(1)
    return Mark(
        0, f"The candidate is {'' if example.matters else 'not '}one of the policy's conditions."
    )


def _formulation(example: dspy.Example, reply: dspy.Prediction) -> Mark:
    faults = formula_faults(parse(reply.formula), example.rule)
    return Mark(0, " ".join(faults)) if faults else Mark(1)


def verdict_metric(example: dspy.Example, decision: Decision) -> Mark:
    if decision.verdict == example.verdict:
        return Mark(1)
    values = "; ".join(f"{each.id}: {each.question} {each.value}" for each in decision.conditions)
    return Mark(
        0,
        f"The verdict should be {example.verdict}, and was {decision.verdict} by the formula "
        f"{decision.formula} with {values}.",
    )


def reader_metric(example: dspy.Example, reply: dspy.Prediction) -> Mark:
    """A logical form is judged by what it gives when run."""
    best = next(iter(by_votes(reply.replies)), None)
    if best and example.wanted == FORM:
        given = [
            name for each in executed(opened(example.gold.base), [best]) for name in each.answers
        ]
    else:
        given = best.split("|") if best else []
    score = f1(list(map(key, given)), list(map(key, example.gold.answers)))
    return Mark(1) if score == 1 else Mark(score, f"This gives {given}. Right is: {example.reply}")
