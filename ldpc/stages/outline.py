"""Writes a whole rule in one reply, as an outline."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

import dspy

from ldpc.core.errors import ReplyError
from ldpc.core.gold import GoldRule, Labels
from ldpc.core.logic import Truth, exactly, parse, variables
from ldpc.core.outline import as_outline, read_outline
from ldpc.core.rule import Rule, numbered
from ldpc.documents.clauses import LONGEST_SHORT_POLICY, as_page, clauses
from ldpc.matching.questions import Matcher
from ldpc.matching.rules import condition_faults, rule_faults
from ldpc.signatures.demos import WORKED
from ldpc.signatures.outline import BRIEF, Outline
from ldpc.stages.conversations import conversations
from ldpc.stages.outputs import QUESTION_RULE, OutputType
from ldpc.stages.stage import Mark, Stage

MAX_CONDITIONS = 24
_MAX_DEPTH = 3
_SHARE_OF_STRAYS = 0.12
_FIX = "Try a stronger model."


class Outliner(Stage):
    signature = Outline
    brief = BRIEF
    demos = tuple(
        dspy.Example(
            policy=each.policy,
            question=each.question,
            already_asked=each.conditions[: each.asked],
            outline=as_outline(Rule(numbered(each.conditions), parse(each.formula))),
        )
        for each in WORKED
    )
    max_tokens = 800
    batched = True

    def forward(self, policy: str, question: str, already_asked: Sequence[str]) -> dspy.Prediction:
        """Return the `outline`, and the `rule` that it spells out."""
        asked = list(already_asked)
        reply = self.ask({"policy": policy, "question": question, "already_asked": asked})
        reply.rule = read_outline(reply.outline, asked)
        if reply.outline.count("?") >= MAX_CONDITIONS:
            reply.warnings.append(
                f"The policy gave {MAX_CONDITIONS} conditions, which is the limit, so some may "
                "be missing. Ask about a shorter part of it."
            )
        return reply

    def output_type(self, inputs: dict[str, Any]) -> OutputType:
        return OutputType(GRAMMAR, partial(_read, inputs["already_asked"]))

    def examples(self, labels: Labels, seed: int) -> list[dspy.Example]:
        return [
            each.example({"already_asked": each.asked}, outline=as_outline(each.rule))
            for each in conversations([_as_selected(gold) for gold in labels.rules], seed)
        ]

    def metric(self, example: dspy.Example, prediction: Any) -> Mark:
        """Give up to a half for matching conditions, and the rest if the logic is right."""
        drafted, matcher = prediction.rule, Matcher.of(self.setup)
        ours, gold = [*drafted.conditions.values()], [*example.rule.conditions.values()]
        if faults := condition_faults(matcher, ours, gold):
            return Mark((1 - len(faults) / (len(ours) + len(gold))) / 2, " ".join(faults))
        faults = rule_faults(matcher, drafted, example.rule)
        return Mark(0.5, " ".join(faults)) if faults else Mark(1)


def _as_selected(gold: GoldRule) -> GoldRule:
    """Cut a page down to the clauses that its rule quotes, and a few that don't bear on it."""
    if len(gold.policy) <= LONGEST_SHORT_POLICY or not gold.rule.quotes:
        return gold
    chance = random.Random(gold.id)
    kept = [
        c for c in clauses(gold.policy) if gold.uses(c.text) or chance.random() < _SHARE_OF_STRAYS
    ]
    return replace(gold, policy=as_page(kept))


def _grammar() -> str:
    """The rules count the conditions written and the depth, so that an outline has to end."""
    rules = ["root ::= heading item-0-0", 'heading ::= "all of:" | "any of:"', QUESTION_RULE]
    for written, depth in product(range(MAX_CONDITIONS), range(_MAX_DEPTH + 1)):
        after = [f"item-{written + 1}-{outer}" for outer in range(depth + 1)]
        more = f" ({' | '.join(after)})?" if written + 1 < MAX_CONDITIONS else ""
        group = f" | heading item-{written}-{depth + 1}" if depth < _MAX_DEPTH else ""
        condition = f'question (" yes" | " no"){more}'
        rules.append(f'item-{written}-{depth} ::= "\\n{"  " * depth}- " ({condition}{group})')
    return "\n".join(rules)


GRAMMAR = _grammar()


def _read(asked: Sequence[str], reply: str) -> str:
    try:
        formula = read_outline(reply, asked).formula
        is_constant = exactly(formula, {}, set(variables(formula))).value is not Truth.MAYBE
    except ValueError as error:
        raise ReplyError(f"The reply is no outline, since {error}. {_FIX}") from error
    if is_constant:
        raise ReplyError(f"The outline gives one verdict whatever the answers. {_FIX}")
    return reply
