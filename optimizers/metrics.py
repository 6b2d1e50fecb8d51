"""What optimizers maximise: each stage's metric, and the whole program's."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import dspy

from ldpc.case import as_answer
from ldpc.decision import Decision
from ldpc.logic import Truth
from ldpc.records.base import opened
from ldpc.records.execution import executed
from ldpc.records.names import key
from ldpc.records.ranking import by_votes, f1
from ldpc.rules.differing import differing_case
from ldpc.rules.encoded import Encoded
from ldpc.rules.rule import Rule, numbered
from ldpc.rules.sharing import SharedFacts
from ldpc.runs.benchmarks.matching import Matcher, formula_faults
from ldpc.signatures.reader import FORM
from ldpc.stages.programs import Program
from ldpc.stages.stage import Stage


class Mark(NamedTuple):
    """What a reply is worth, from 0 to 1, and what was wrong with it, which GEPA reads."""

    score: float
    feedback: str = "Correct."


Metric: TypeAlias = Callable[[dspy.Example, Any], Mark]


def metric_for(stage: Stage, program: Program) -> Metric:
    """A stage of a user's own may have a method `metric`. By default the answer must be equal."""
    if own := getattr(stage, "metric", None):
        return as_metric(own)
    metrics: dict[str, Metric] = {
        "decompose": partial(_conditions, program),
        "formulate": _formula,
        "encode": _encoding,
        "answer": _readings,
        "reader": _answers,
    }
    return metrics.get(stage.name, partial(_equality, stage.answer_field))


def calls_per_example(stage: Stage) -> int:
    """Count the LM calls that running and scoring one example takes, for a compile's budget."""
    samples = stage.setup.settings.samples
    return {"decompose": 1 + samples, "formulate": samples, "reader": samples}.get(stage.name, 1)


def _equality(field: str, example: dspy.Example, reply: Any) -> Mark:
    right = example[field]
    return Mark(1) if reply[field] == right else Mark(0, f"The {field} should be {right!r}.")


def _conditions(program: Program, example: dspy.Example, reply: Any) -> Mark:
    """Give up to a half for matching conditions, and the rest if their rule is right."""
    drafted = [*example.already_asked, *(each.question for each in reply.conditions)]
    gold, matcher = [*example.rule.conditions.values()], Matcher.of(program.setup)
    if faults := matcher.condition_faults(drafted, gold):
        return Mark((1 - len(faults) / (len(drafted) + len(gold))) / 2, " ".join(faults))
    with dspy.context(trace=[]):  # This call is the judge's, and must not become a demo.
        formula = program.stages["formulate"](example.policy, example.question, drafted).formula
    faults = matcher.rule_faults(Rule(numbered(drafted), formula), example.rule)
    return Mark(0.5, " ".join(faults)) if faults else Mark(1)


def _formula(example: dspy.Example, reply: Any) -> Mark:
    faults = formula_faults(reply.formula, example.rule)
    return Mark(0, " ".join(faults)) if faults else Mark(1)


def _encoding(example: dspy.Example, reply: Any) -> Mark:
    """Give a half for a rule with no fault, and the rest if no case tells it from the gold one."""
    shared = SharedFacts(text=example.shared_facts)
    draft = Encoded(reply.rule_file, example.policy, example.asked, shared)
    if draft.faults or not draft.file:
        return Mark(0, " ".join(draft.faults))
    if not (found := differing_case(example.rule, draft.file.rule)):
        return Mark(1)
    return Mark(0.5, f"The verdict should be {found[1]}, and is {found[2]}, for {found[0]}.")


def _readings(example: dspy.Example, reply: Any) -> Mark:
    """Score the share of the conditions that are read rightly."""
    gold = {each["id"]: each["value"] for each in example.readings}
    said = {each.id: as_answer(each.value) for each in reply.readings}
    faults = [
        f"{question} should be {gold.get(id, 'unknown')}."
        for id, question in example.conditions.items()
        if said.get(id, "unknown") != gold.get(id, "unknown")
    ]
    return Mark(1 - len(faults) / len(example.conditions), " ".join(faults)) if faults else Mark(1)


def _answers(example: dspy.Example, reply: Any) -> Mark:
    """Score DecAF's answers by F1. A logical form is judged by the answers that it finds."""
    best = next(iter(by_votes(reply.replies)), None)
    if best and example.wanted == FORM:
        given = [n for each in executed(opened(example.gold.base), [best]) for n in each.answers]
    else:
        given = best.split("|") if best else []
    score = f1(list(map(key, given)), list(map(key, example.gold.answers)))
    return Mark(1) if score == 1 else Mark(score, f"This gives {given}. Right is: {example.reply}")


def verdict_metric(example: dspy.Example, decision: Decision) -> Mark:
    """Score the verdict. With conditions' labels, a misreading costs a half even if it is right."""
    gold = example.get("gold", {})
    wrong = [c for c in decision.conditions if gold.get(c.question, c.value) is not c.value]
    misread = " ".join(
        f"{each.question} should be {gold[each.question].answer}, and was {each.answer}."
        for each in wrong
    )
    # Without this, GEPA would blame the model for what it never said.
    if any(each.value is Truth.MAYBE for each in wrong):
        misread += " A yes or no counts as unknown too, if it is unsure or fails a check."
    if decision.verdict == example.verdict:
        return Mark(0.5, misread) if misread else Mark(1)
    values = "; ".join(f"{each.id}: {each.question} {each.value}" for each in decision.conditions)
    return Mark(
        0,
        f"The verdict should be {example.verdict}, and was {decision.verdict} by the formula "
        f"{decision.formula} with {values}. {misread}".strip(),
    )


def as_metric(own: Callable[..., Any]) -> Metric:
    """Accept a metric as DSPy does: it may return a bool, a number, or a score with feedback."""
    parameters = inspect.signature(own).parameters.values()
    required = [p for p in parameters if p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD]
    rest = [None] * (len(required) - 2)  # Such as `trace`.

    def metric(example: dspy.Example, prediction: Any) -> Mark:
        result = own(example, prediction, *rest)
        score = float(getattr(result, "score", result))
        return Mark(score, getattr(result, "feedback", f"The score is {score:g}."))

    return metric
