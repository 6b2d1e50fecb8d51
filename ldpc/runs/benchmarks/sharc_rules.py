"""Derives gold rules from ShARC.

The rows of one tree that have no scenario are the paths of a dialog, and a dialog of yes/no
questions that ends in yes or no is a boolean function.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import TypeAlias

from ldpc.case import Answer, wording
from ldpc.decision import Verdict
from ldpc.logic import And, Formula, Not, Or, Var, variables
from ldpc.rules.rule import Rule, renumbered
from ldpc.runs.benchmarks.examples import Example, verdict_of
from ldpc.runs.benchmarks.gold import GoldRule

Dialog: TypeAlias = tuple[tuple[str, Answer], ...]
Function: TypeAlias = Formula | bool

_RETYPED = 0.8


class _BrokenTreeError(Exception):
    pass


def gold_rules(examples: Sequence[Example]) -> tuple[list[GoldRule], dict[str, str]]:
    """Derive a rule from each tree. Also return the reason for each tree that gives none."""
    trees: defaultdict[str, list[Example]] = defaultdict(list)
    for example in examples:
        if not example.case.scenario and verdict_of(example.answer) is not Verdict.IRRELEVANT:
            trees[example.tree].append(example)
    rules, broken = [], {}
    for id, rows in trees.items():
        try:
            rules.append(GoldRule(id, rows[0].case.policy, rows[0].case.question, _rule(rows)))
        except _BrokenTreeError as error:
            broken[id] = str(error)
    return rules, broken


def _rule(rows: Sequence[Example]) -> Rule:
    replies = {
        tuple((wording(question), answer) for question, answer in row.case.history): row.answer
        for row in rows
    }
    function = _function(replies, (), [])
    if isinstance(function, bool):
        raise _BrokenTreeError("every path ends in the same verdict")
    spelt = {wording(reply): " ".join(reply.split()) for reply in replies.values()}
    return renumbered({asked: spelt[asked] for asked in variables(function)}, function)


def _function(replies: Mapping[Dialog, str], dialog: Dialog, known: list[str]) -> Function:
    if dialog not in replies:
        raise _BrokenTreeError("a path stops short of a verdict")
    if (verdict := verdict_of(replies[dialog])) is not Verdict.ASK:
        return verdict is Verdict.YES
    asked = wording(replies[dialog])
    if any(asked == earlier for earlier, _ in dialog):
        raise _BrokenTreeError("a path asks one question twice")
    sides = (Answer.YES, Answer.NO)
    name = _name(asked, [each for each in known if each not in dict(dialog)])
    yes, no = (_function(replies, (*dialog, (asked, answer)), known) for answer in sides)
    known.append(name)
    return _branch(Var(name), yes, no)


def _name(asked: str, elsewhere: Sequence[str]) -> str:
    """Find the earlier spelling of a question that another branch of the dialog also asks.

    Such a question was typed twice, and seldom in quite the same way.
    """
    numbers = re.findall(r"\d+", asked)
    rivals = [each for each in elsewhere if re.findall(r"\d+", each) == numbers]
    return next(iter(get_close_matches(asked, rivals, n=1, cutoff=_RETYPED)), asked)


def _branch(test: Var, yes: Function, no: Function) -> Function:
    """Build "if `test` then `yes` else `no`", factoring out what the two sides share."""
    if yes == no:
        return yes
    if isinstance(yes, bool):
        return _join(Or, [test, no]) if yes else _join(And, [Not(test), no])
    if isinstance(no, bool):
        return _join(Or, [Not(test), yes]) if no else _join(And, [test, yes])
    for kind in (Or, And):
        sides = _parts(kind, yes), _parts(kind, no)
        if shared := [part for part in sides[0] if part in sides[1]]:
            rests = (_join(kind, [part for part in side if part not in shared]) for side in sides)
            return _join(kind, [_branch(test, *rests), *shared])
    return _join(Or, [_join(And, [test, yes]), _join(And, [Not(test), no])])


def _join(kind: type[And | Or], functions: Sequence[Function]) -> Function:
    """Join functions by `and` or `or`, treating any constant as that operator's identity."""
    parts = [
        part for each in functions if not isinstance(each, bool) for part in _parts(kind, each)
    ]
    if len(parts) > 1:
        return kind(tuple(parts))
    return parts[0] if parts else kind is And


def _parts(kind: type[And | Or], formula: Formula) -> tuple[Formula, ...]:
    return formula.operands if isinstance(formula, kind) else (formula,)
