"""Says where errors come from, by giving the program the gold version of one part at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from ldpc.benchmarks.sharc import Example
from ldpc.benchmarks.sharc_rules import gold_rules
from ldpc.benchmarks.sharc_score import verdict_of
from ldpc.case import Case, Turn
from ldpc.decide import Plan
from ldpc.decision import Verdict
from ldpc.errors import ReplyError
from ldpc.logic import And, Formula, Not, Or, Var
from ldpc.program import LDPC
from ldpc.progress import track
from ldpc.rule import Rule

PARTS = ("nothing", "relevance", "conditions", "formula", "rule", "matching", "answers")


def attribute(
    program: LDPC,
    examples: Sequence[Example],
    whole: Sequence[Example],
    parts: Sequence[str] = PARTS,
) -> dict[str, dict[str, bool]]:
    """By part and row id, whether the verdict is right. Rows that have no gold rule are left out.

    `whole` is the data set that the examples were drawn from, whose dialogs give the gold rules.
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
        self._plan = cache(program.plan_if_relevant)
        self._formulated = cache(program.formulated)

    def is_right(self, part: str, example: Example) -> bool:
        case, label = example.case, verdict_of(example.answer)
        relevant = label is not Verdict.IRRELEVANT
        found = (
            relevant
            if part == "relevance"
            else self._program.is_relevant(case.policy, case.question)
        )
        if not (relevant and found):
            return relevant == found
        try:
            plan, case = self._swapped(part, example)
        except ReplyError:
            return False
        return plan.decide(case, self._program.panel).verdict is label

    def _swapped(self, part: str, example: Example) -> tuple[Plan, Case]:
        case, gold = example.case, self._golds[example.tree]
        if part == "rule":
            return Plan(gold), case
        if part == "conditions":
            questions = tuple(gold.conditions.values())
            return Plan(self._formulated(case.policy, case.question, questions)), case
        plan = self._plan(*case.topic)
        assert plan.rule
        if part == "answers":
            return plan, replace(case, scenario="", history=(*example.evidence, *case.history))
        if part == "formula":
            formula = _over(gold.formula, self._aligned(gold, plan.rule)) or plan.rule.formula
            return replace(plan, rule=replace(plan.rule, formula=formula)), case
        if part == "matching" and self._program.settings.mode == "rule":
            return plan, replace(case, history=self._by_id(case, gold, plan.rule))
        return plan, case

    def _aligned(self, gold: Rule, drafted: Rule) -> dict[str, Formula]:
        """Each gold condition as a drafted one, or its negation."""
        gold_ids, ids = list(gold.conditions), list(drafted.conditions)
        sides = list(gold.conditions.values()), list(drafted.conditions.values())
        return {
            gold_ids[i]: Not(Var(ids[j])) if opposite else Var(ids[j])
            for i, j, opposite in self._program.panel.matcher.match(*sides)
        }

    def _by_id(self, case: Case, gold: Rule, drafted: Rule) -> tuple[Turn, ...]:
        """Nobody has labelled matches. Aligning the whole gold rule at once is the next best."""
        aligned = {gold.conditions[id]: to for id, to in self._aligned(gold, drafted).items()}
        return tuple(
            Turn(to.id, turn.answer) if isinstance(to := aligned.get(turn.question), Var) else turn
            for turn in case.history
        )


def _over(formula: Formula, meanings: Mapping[str, Formula]) -> Formula | None:
    """Without the conditions that have no meaning."""
    match formula:
        case Var(id):
            return meanings.get(id)
        case Not(operand):
            return Not(inner) if (inner := _over(operand, meanings)) else None
        case And(operands) | Or(operands):
            kept = tuple(filter(None, (_over(each, meanings) for each in operands)))
            return type(formula)(kept) if kept[1:] else next(iter(kept), None)
