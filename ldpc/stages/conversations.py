"""Invents a conversation for each gold rule, so that training examples have a history too."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import dspy

from ldpc.core.gold import GoldRule
from ldpc.core.logic import Var
from ldpc.core.logic.formula import substituted
from ldpc.core.rule import Rule, numbered

_SHARE_WITH_HISTORY = 0.5


class Conversation(NamedTuple):
    gold: GoldRule
    rule: Rule
    """The gold rule, with the conditions that were already asked moved to the front."""
    asked: list[str]
    chance: random.Random

    @property
    def conditions(self) -> list[str]:
        return list(self.rule.conditions.values())

    def example(self, inputs: dict[str, object], **label: object) -> dspy.Example:
        """Make an example that also carries the gold `rule`, for its stage's metric."""
        given = {"policy": self.gold.policy, "question": self.gold.question, **inputs}
        example: dspy.Example = dspy.Example(**given, **label, rule=self.rule).with_inputs(*given)
        return example


def conversations(golds: Sequence[GoldRule], seed: int) -> Iterator[Conversation]:
    for gold in golds:
        chance, ids = random.Random(f"{seed} {gold.id}"), list(gold.rule.conditions)
        count = chance.randint(1, len(ids)) if chance.random() < _SHARE_WITH_HISTORY else 0
        asked = sorted(chance.sample(ids, count), key=ids.index)
        order = asked + [id for id in ids if id not in asked]
        questions = [gold.rule.conditions[id] for id in order]
        formula = substituted(gold.rule.formula, {id: Var(f"Q{n}") for n, id in enumerate(order)})
        yield Conversation(gold, Rule(numbered(questions), formula), questions[:count], chance)
