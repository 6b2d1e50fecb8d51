"""Joins conditions into a formula, by a vote among several samples."""

import re
from collections.abc import Sequence
from functools import cache, partial
from itertools import product
from typing import Any

import dspy
from dspy.lm15 import Request

from ldpc.core.batching import side_by_side
from ldpc.core.errors import ReplyError
from ldpc.core.gold import Labels
from ldpc.core.logic import Formula, Truth, exactly, parse, variables, vote
from ldpc.core.rule import numbered
from ldpc.matching.rules import formula_faults
from ldpc.signatures.demos import FORMULATE
from ldpc.signatures.formulate import Formulate
from ldpc.stages.conversations import conversations
from ldpc.stages.outputs import OutputType
from ldpc.stages.stage import Mark, Stage

_MAX_DEPTH = 3
_FIX = "Try a stronger model."


class Formulator(Stage):
    signature = Formulate
    demos = FORMULATE
    temperature = 0.3
    max_tokens = 1000
    batched = True

    def forward(self, policy: str, question: str, conditions: Sequence[str]) -> dspy.Prediction:
        """Return the winning `formula` and its `rivals`, as trees, with the `agreement` on it."""
        inputs = {"policy": policy, "question": question, "conditions": list(conditions)}
        samples, warnings = self.setup.settings.samples, []
        failures: list[ReplyError] = []
        unusable: list[Request] = []

        def sampled(sample: int) -> Formula | None:
            try:
                reply = self.ask(inputs, sample=sample, unusable=unusable)
            except ReplyError as failure:
                failures.append(failure)
                return None
            warnings.extend(reply.warnings)
            return parse(reply.formula)

        # One request for each sample: servers may ignore `n`, and one bad sample would sink all.
        formulas = [*filter(None, side_by_side(sampled, range(samples)))]
        if not formulas:
            self.forget(unusable)
            raise failures[0]
        if failures:
            warnings.append(
                f"{len(failures)} of {samples} sampled formulas had no vote. {failures[0]}"
            )
        winner, votes, rivals = vote(formulas)
        return dspy.Prediction(
            formula=winner, agreement=votes / samples, rivals=rivals, warnings=warnings
        )

    def output_type(self, inputs: dict[str, Any]) -> OutputType:
        conditions = inputs["conditions"]
        return OutputType(grammar(len(conditions)), partial(_read, conditions))

    def examples(self, labels: Labels, seed: int) -> list[dspy.Example]:
        return [
            each.example({"conditions": each.conditions}, formula=each.rule.text)
            for each in conversations(labels.rules, seed)
        ]

    def metric(self, example: dspy.Example, prediction: Any) -> Mark:
        faults = formula_faults(prediction.formula, example.rule)
        return Mark(0, " ".join(faults)) if faults else Mark(1)

    @property
    def calls_per_example(self) -> int:
        return self.setup.settings.samples


@cache
def grammar(count: int) -> str:
    """Allow a formula over Q0 to Q(count - 1).

    The rules count the names written and the parentheses open, so that a formula has to end, and
    end whole, before the token limit.
    """
    most = 2 * count
    rules = ["root ::= operand-0-0", "name ::= " + " | ".join(f'"Q{n}"' for n in range(count))]
    for written, depth in product(range(most), range(_MAX_DEPTH + 1)):
        after = f"after-{written + 1}-{depth}"
        group = f' | "(" operand-{written}-{depth + 1}' if depth < _MAX_DEPTH else ""
        rules.append(f'operand-{written}-{depth} ::= "not "? (name {after}{group})')
        close = f'")" after-{written + 1}-{depth - 1}' if depth else '""'
        more = f' | (" and " | " or ") operand-{written + 1}-{depth}' if written + 1 < most else ""
        rules.append(f"{after} ::= {close}{more}")
    return "\n".join(rules)


def _read(conditions: Sequence[str], reply: str) -> str:
    """Find the one paragraph that names conditions, and require it to be a whole formula."""
    paragraphs = [each for each in re.split(r"\n\s*\n", reply) if re.search(r"(?i)\bQ\d", each)]
    try:
        (formula,) = {parse(each.strip().strip("`*.")) for each in paragraphs}
        constant = exactly(formula, {}, set(variables(formula))).value is not Truth.MAYBE
    except ValueError as error:
        raise ReplyError(f"The reply is not one formula: {reply[:200]!r}. {_FIX}") from error
    if unknown := sorted(variables(formula) - numbered(conditions).keys()):
        raise ReplyError(f"The formula names {unknown[0]}, which is no condition. {_FIX}")
    if constant:
        raise ReplyError(f"The formula {formula} gives one verdict whatever the answers. {_FIX}")
    return str(formula)
