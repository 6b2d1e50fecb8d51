"""Turns gold rules and questions into each stage's examples.

A gold rule has no history and no filter labels. Both are derived from it, so that a compiled
variant still sees conversations.
"""

import random
from collections.abc import Sequence

import dspy

from ldpc.benchmarks.gold import GoldRule
from ldpc.benchmarks.pathquestion import Question, opened
from ldpc.case import wording
from ldpc.decaf import reader_inputs
from ldpc.knowledge.neighbourhood import Neighbourhood
from ldpc.logic import Var
from ldpc.logic.formula import substituted
from ldpc.rule import Rule, numbered
from ldpc.signatures.reader import ANSWER, FORM

_SHARE_WITH_HISTORY = 0.5
_MOST_QUESTIONS = 300


def stage_examples(stage: str, golds: Sequence[GoldRule], seed: int) -> list[dspy.Example]:
    """Each has the stage's fields, and the gold `rule` for its metric."""
    examples = []
    for gold in golds:
        chance = random.Random(f"{seed} {gold.id}")
        rule, asked = _mid_conversation(gold.rule, chance)
        conditions = list(rule.conditions.values())
        inputs: dict[str, object]
        label: dict[str, object]
        if stage == "decompose":
            inputs, label = {"already_asked": asked}, {"conditions": conditions}
        elif stage == "formulate":
            inputs, label = {"conditions": conditions}, {"formula": str(rule.formula)}
        else:
            matters = len(asked) < len(conditions) and chance.random() < 2 / 3
            candidate = conditions[-1] if matters else _stray(gold, golds, chance)
            inputs, label = {"already_asked": asked, "candidate": candidate}, {"matters": matters}
        given = {"policy": gold.policy, "question": gold.question, **inputs}
        examples.append(dspy.Example(**given, **label, rule=rule).with_inputs(*given))
    return examples


def _mid_conversation(rule: Rule, chance: random.Random) -> tuple[Rule, list[str]]:
    """The rule with some of its conditions already asked, and so moved to the front."""
    ids = list(rule.conditions)
    count = chance.randint(1, len(ids)) if chance.random() < _SHARE_WITH_HISTORY else 0
    asked = sorted(chance.sample(ids, count), key=ids.index)
    order = asked + [id for id in ids if id not in asked]
    questions = [rule.conditions[id] for id in order]
    formula = substituted(rule.formula, {id: Var(f"Q{n}") for n, id in enumerate(order)})
    return Rule(numbered(questions), formula), questions[:count]


def _stray(gold: GoldRule, others: Sequence[GoldRule], chance: random.Random) -> str:
    """A question that doesn't matter: another policy's, or the person's own asked back."""
    other = chance.choice(list(chance.choice(others).rule.conditions.values()))
    foreign = wording(other) not in map(wording, gold.rule.conditions.values())
    return other if foreign and chance.random() < 0.5 else gold.question


def reader_examples(questions: Sequence[Question], seed: int) -> list[dspy.Example]:
    """Two in three want a logical form. Each path comes once, in one of its wordings."""
    chance, examples = random.Random(seed), []
    distinct = {each.path: each for each in chance.sample(questions, len(questions))}
    for each in list(distinct.values())[:_MOST_QUESTIONS]:
        near = Neighbourhood.of(opened(each.base), each.text)
        wanted = FORM if chance.random() < 2 / 3 else ANSWER
        given = reader_inputs(near, each.text, wanted)
        reply = str(each.form) if wanted == FORM else " | ".join(each.answers)
        examples.append(dspy.Example(**given, reply=reply, gold=each).with_inputs(*given))
    return examples
