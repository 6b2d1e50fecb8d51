"""Says where errors come from, by giving the program the gold version of one part at a time."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import cache

import dspy

from ldpc.decision import Decision, Verdict
from ldpc.documents.handbook import Excerpt
from ldpc.errors import ReplyError
from ldpc.files.progress import track
from ldpc.logic import And, AtLeast, Formula, Not, Or, Var
from ldpc.program import LDPC
from ldpc.rules.rule import Rule
from ldpc.runs.benchmarks.examples import Example, verdict_of
from ldpc.runs.benchmarks.matching import Matcher
from ldpc.runs.benchmarks.sharc_rules import gold_rules

PARTS = ("nothing", "relevance", "conditions", "formula", "rule", "answers")


def attribute(
    program: LDPC,
    examples: Sequence[Example],
    whole: Sequence[Example],
    parts: Sequence[str] = PARTS,
) -> dict[str, dict[str, bool]]:
    """Say, by part and row id, whether the verdict is right when that part is replaced by gold.

    Rows that have no gold rule are left out. `whole` is the data set that the examples were drawn
    from, and its dialogs give the gold rules.
    """
    golds = {gold.id: gold.rule for gold in gold_rules(whole)[0]}
    rows = [e for e in examples if e.tree in golds or verdict_of(e.answer) is Verdict.IRRELEVANT]
    rows.sort(key=lambda each: each.case.topic)
    swaps = _Swaps(program, golds)
    return {
        part: {each.id: swaps.is_right(part, each) for each in track(rows, f"With gold {part}")}
        for part in parts
    }


class _Swaps:
    def __init__(self, program: LDPC, golds: Mapping[str, Rule]) -> None:
        self._program, self._golds = program, golds
        self._rule_over = cache(program.rule_over)
        self._trusting = deepcopy(program)
        vars(self._trusting)["relevance"] = lambda *_: dspy.Prediction(is_about_it=True)

    def is_right(self, part: str, example: Example) -> bool:
        case, label = example.case, verdict_of(example.answer)
        try:
            drafted = self._program.rule_for(case)
            if label is Verdict.IRRELEVANT:
                return part == "relevance" or not drafted
            if not drafted and part == "relevance":
                drafted = self._trusting.rule_for(case)
            if not drafted:
                return False
            return self._decided(part, example, drafted).verdict is label
        except ReplyError:
            return False

    def _decided(self, part: str, example: Example, rule: Rule) -> Decision:
        case, gold = example.case, self._golds[example.tree]
        if part == "rule":
            return self._program.decider(gold, case)
        if part == "conditions":
            questions = (*gold.conditions.values(),)
            rule = self._rule_over(Excerpt(case.policy), case.question, questions)
            return self._program.decider(rule, case)
        if part == "answers":
            case = replace(case, scenario="", history=(*example.evidence, *case.history))
        if part == "formula":
            rule = replace(
                rule, formula=_over(gold.formula, self._aligned(gold, rule)) or rule.formula
            )
        return self._program.apply(rule, case)

    def _aligned(self, gold: Rule, drafted: Rule) -> dict[str, Formula]:
        """Map each gold condition to the drafted one that matches it, or to its negation."""
        gold_ids, ids = list(gold.conditions), list(drafted.conditions)
        sides = list(gold.conditions.values()), list(drafted.conditions.values())
        return {
            gold_ids[i]: Not(Var(ids[j])) if opposite else Var(ids[j])
            for i, j, opposite in Matcher.of(self._program.setup).match(*sides)
        }


def _over(formula: Formula, meanings: Mapping[str, Formula]) -> Formula | None:
    """Replace each condition of a formula by its entry in `meanings`, or drop it if it has none."""
    match formula:
        case Var(id):
            return meanings.get(id)
        case Not(operand):
            return Not(inner) if (inner := _over(operand, meanings)) else None
        case And(operands) | Or(operands):
            kept = tuple(filter(None, (_over(each, meanings) for each in operands)))
            return type(formula)(kept) if kept[1:] else next(iter(kept), None)
        case AtLeast(count, operands):
            kept = tuple(filter(None, (_over(each, meanings) for each in operands)))
            return AtLeast(min(count, len(kept)), kept) if kept else None
