"""Judges whether a generated condition matters to the policy."""

from collections.abc import Sequence
from typing import Any

import dspy

from ldpc.core.case import wording
from ldpc.core.gold import GoldRule, Labels
from ldpc.signatures.demos import FILTER
from ldpc.signatures.filter import Filter
from ldpc.stages.conversations import Conversation, conversations
from ldpc.stages.stage import Mark, Stage


class ConditionFilter(Stage):
    signature = Filter
    demos = FILTER
    max_tokens = 100
    batched = True

    def examples(self, labels: Labels, seed: int) -> list[dspy.Example]:
        """Take a gold condition for one that matters, and a stray question for one that doesn't."""
        examples = []
        for each in conversations(labels.rules, seed):
            matters = len(each.asked) < len(each.conditions) and each.chance.random() < 2 / 3
            candidate = each.conditions[-1] if matters else _stray(each, labels.rules)
            inputs: dict[str, object] = {"already_asked": each.asked, "candidate": candidate}
            examples.append(each.example(inputs, matters=matters))
        return examples

    def metric(self, example: dspy.Example, prediction: Any) -> Mark:
        if prediction.matters == example.matters:
            return Mark(1)
        verb = "is" if example.matters else "is not"
        return Mark(0, f"The candidate {verb} one of the policy's conditions.")


def _stray(conversation: Conversation, others: Sequence[GoldRule]) -> str:
    """Pick another policy's condition, or else the person's own question asked back."""
    gold, chance = conversation.gold, conversation.chance
    other = chance.choice(list(chance.choice(others).rule.conditions.values()))
    foreign = wording(other) not in map(wording, gold.rule.conditions.values())
    return other if foreign and chance.random() < 0.5 else gold.question
