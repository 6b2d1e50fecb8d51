"""Says where errors come from, by giving the program the gold version of one part at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from ldpc.benchmarks.examples import Example, verdict_of
from ldpc.benchmarks.sharc_rules import gold_rules
from ldpc.core.case import Case, Turn
from ldpc.core.decision import Verdict
from ldpc.core.errors import ReplyError
from ldpc.core.logic import And, AtLeast, Formula, Not, Or, Var, exactly
from ldpc.core.rule import Rule
from ldpc.documents.handbook import Excerpt
from ldpc.files.progress import track
from ldpc.matching.questions import Matcher
from ldpc.program import LDPC

PARTS = ("nothing", "relevance", "conditions", "formula", "rule", "matching", "answers")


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
        self._draft, self._rule_over = cache(program.drafter), cache(program.drafter.rule_over)

    def is_right(self, part: str, example: Example) -> bool:
        case, label = example.case, verdict_of(example.answer)
        relevant = label is not Verdict.IRRELEVANT
        found = relevant if part == "relevance" else bool(self._program.relevance(*case.topic))
        if not (relevant and found):
            return relevant == found
        try:
            rule, case = self._swapped(part, example)
        except ReplyError:
            return False
        # Gold conditions are not the history's own questions, as paper mode takes them to be.
        logic = exactly if part in ("rule", "conditions") else self._program.logic
        return self._program.decider(rule, case, logic).verdict is label

    def _swapped(self, part: str, example: Example) -> tuple[Rule, Case]:
        case, gold = example.case, self._golds[example.tree]
        if part == "rule":
            return gold, case
        if part == "conditions":
            return self._rule_over(case.policy, case.question, (*gold.conditions.values(),)), case
        rule = self._draft(Excerpt(case.policy), case.question, case.asked)
        if part == "answers":
            return rule, replace(case, scenario="", history=(*example.evidence, *case.history))
        if part == "formula":
            formula = _over(gold.formula, self._aligned(gold, rule)) or rule.formula
            return replace(rule, formula=formula), case
        if part == "matching" and self._program.settings.mode == "rule":
            return rule, replace(case, history=self._by_id(case, gold, rule))
        return rule, case

    def _aligned(self, gold: Rule, drafted: Rule) -> dict[str, Formula]:
        """Map each gold condition to the drafted one that matches it, or to its negation."""
        gold_ids, ids = list(gold.conditions), list(drafted.conditions)
        sides = list(gold.conditions.values()), list(drafted.conditions.values())
        return {
            gold_ids[i]: Not(Var(ids[j])) if opposite else Var(ids[j])
            for i, j, opposite in Matcher.of(self._program.setup).match(*sides)
        }

    def _by_id(self, case: Case, gold: Rule, drafted: Rule) -> tuple[Turn, ...]:
        """Rewrite the history to name the drafted conditions by their ids.

        The data has no gold matches, so aligning the whole gold rule at once stands in for them.
        """
        aligned = {gold.conditions[id]: to for id, to in self._aligned(gold, drafted).items()}
        return tuple(
            Turn(to.id, turn.answer) if isinstance(to := aligned.get(turn.question), Var) else turn
            for turn in case.history
        )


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
