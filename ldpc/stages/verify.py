"""Judges a fully known case from the policy alone, to check a drafted formula against."""

import random
from collections.abc import Mapping

import dspy

from ldpc.core.gold import Labels
from ldpc.core.logic import Truth, evaluate, telling_cases
from ldpc.core.rule import Rule
from ldpc.signatures.verify import VERIFY, Verify
from ldpc.stages.stage import Stage

MOST_CASES = 6


class CaseJudge(Stage):
    signature = Verify
    demos = VERIFY
    max_tokens = 100
    choices = ("yes", "no")
    batched = True
    shares_model_with = "formulate"
    learns_from_verdicts = False

    def chance(self, policy: str, question: str, rule: Rule, case: Mapping[str, Truth]) -> float:
        """Return how likely the policy is to give this case a yes."""
        reply = self(policy, question, _written(rule, case))
        return float(reply.chances["yes"] if reply.chances else reply.verdict)

    def examples(self, labels: Labels, seed: int) -> list[dspy.Example]:
        chance, examples = random.Random(seed), []
        for gold in labels.rules:
            values = chance.choice(telling_cases(gold.rule.formula, MOST_CASES))
            inputs = {"policy": gold.policy, "question": gold.question}
            inputs["case"] = _written(gold.rule, values)
            verdict = evaluate(gold.rule.formula, values) is Truth.TRUE
            examples.append(dspy.Example(**inputs, verdict=verdict).with_inputs(*inputs))
        return examples


def _written(rule: Rule, case: Mapping[str, Truth]) -> str:
    return "\n".join(f"{q} {case[id].answer}" for id, q in rule.conditions.items() if id in case)
