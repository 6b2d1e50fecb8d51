"""Scores a whole program on some of a training set's policies."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from statistics import fmean
from typing import Any, TypeAlias

from ldpc.case import Answer, Case, Turn, policy_digest
from ldpc.decaf import DecAF
from ldpc.decision import VERDICTS
from ldpc.digest import digest
from ldpc.errors import ReplyError
from ldpc.files.progress import track
from ldpc.logic import Truth, evaluate, telling_cases
from ldpc.optimizers.trainsets import TrainingSet
from ldpc.program import LDPC
from ldpc.runs.benchmarks import pathquestion
from ldpc.runs.benchmarks.benchmark import Evaluation
from ldpc.runs.benchmarks.difference import WORTH
from ldpc.runs.benchmarks.evaluation import decided
from ldpc.runs.benchmarks.examples import Example
from ldpc.runs.benchmarks.gold import GoldRule, Reading
from ldpc.runs.benchmarks.rule_score import score_rule
from ldpc.runs.by_rule import ByRule
from ldpc.steps import step

Compilable: TypeAlias = LDPC | DecAF | ByRule
_TELLING_CASES = 6


def outcomes(program: Compilable, part: TrainingSet) -> Evaluation:
    """Score what the program is for: verdicts if the labels allow, or else single answers."""
    if isinstance(program, DecAF):
        rows = pathquestion.predict(program, part.questions)
        hits, failed = fmean(row["correct"] for row in rows), sum(bool(r["error"]) for r in rows)
        return Evaluation({"hits_at_1": hits, WORTH: hits, "failed": failed}, rows, part.digest)
    if not (cases := cases_of(part)):
        return _on_readings(program, part.readings)
    evaluation = decided(program, cases)
    score = evaluation.score
    right, wrong = score.micro_accuracy, score.wrong_yes + score.wrong_no
    figures = {"verdict_accuracy": right, "wrong_verdicts": wrong, WORTH: right - 2 * wrong}
    counts = {"failed": score.failed, "blame": evaluation.figures["blame"]}
    return Evaluation(figures | counts, evaluation.rows, part.digest)


def validate(program: Compilable, held_out: TrainingSet) -> Evaluation:
    """Add to the outcomes how good the rules and the readings behind them are."""
    whole = outcomes(program, held_out)
    if not isinstance(program, LDPC):
        return whole
    parts = {"rules": _on_rules(program, held_out.rules)} if held_out.rules else {}
    if held_out.readings and cases_of(held_out):
        parts["readings"] = _on_readings(program, held_out.readings)
    figures = {name: value for each in parts.values() for name, value in each.figures.items()}
    tables = {name: each.rows for name, each in parts.items()}
    return Evaluation(figures | whole.figures, whole.rows, whole.data_digest, tables)


def cases_of(part: TrainingSet) -> Sequence[Example]:
    return part.cases or [case for gold in part.rules for case in _derived_cases(gold)]


def _derived_cases(gold: GoldRule) -> Iterator[Example]:
    """Make cases from a gold rule: one with no answers, and a few with all of them."""
    rule = gold.rule
    for number, values in enumerate([{}, *telling_cases(rule.formula, _TELLING_CASES)]):
        answered = (id for id in rule.conditions if id in values)
        history = tuple(Turn(rule.conditions[id], Answer(values[id].answer)) for id in answered)
        case = Case(gold.policy, gold.question, "", history)
        verdict = evaluate(rule.formula, values)
        yield Example(f"{gold.id} {number}", case, VERDICTS[verdict], gold.id, rule=rule)


def _on_readings(program: LDPC | ByRule, golds: Sequence[Reading]) -> Evaluation:
    def scored(gold: Reading) -> dict[str, Any]:
        id = digest(gold.scenario, gold.question)[:16]
        row = {"id": id, "policy": policy_digest(gold.policy), "gold": gold.value}
        with step("row", "row", id=id, gold=gold.value.answer) as outputs:
            outputs["right"] = False
            try:
                value = program.decider.read(gold.scenario, gold.question, gold.topic, gold.policy)
            except ReplyError as error:
                return row | {"read": None, "correct": False, "error": str(error)}
            outputs.update(read=value.answer, right=value is gold.value)
        return row | {"read": value, "correct": value is gold.value, "error": None}

    # An embedded LM reads the conditions of one scenario in one batch.
    scenarios = [list(group) for _, group in groupby(golds, lambda gold: gold.scenario)]
    rows = [
        row for each in track(scenarios, "Reading scenarios") for row in program.map(scored, each)
    ]
    wrong = fmean(row["read"] not in (row["gold"], Truth.MAYBE, None) for row in rows)
    right = fmean(row["correct"] for row in rows)
    figures = {"question_accuracy": right, "wrong_answers": wrong, WORTH: right - 2 * wrong}
    failed = sum(bool(row["error"]) for row in rows)
    return Evaluation(figures | {"failed": failed}, rows, digest(golds)[:12])


def _on_rules(program: LDPC, golds: Sequence[GoldRule]) -> Evaluation:
    """Score the paper's two tasks: the whole rule, and the formula over gold questions."""
    rows = []
    for gold in track(golds, "Drafting rules"):
        whole = score_rule(program, gold)
        formula = score_rule(program, gold, from_gold_questions=True)
        rows.append(asdict(whole) | {"formula_correct": formula.correct})
    columns = {"rule_equivalence": "correct", "formula_equivalence": "formula_correct"}
    figures = {name: fmean(row[column] for row in rows) for name, column in columns.items()}
    return Evaluation(figures, rows, digest(golds)[:12])
