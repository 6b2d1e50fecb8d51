"""Says which of a scenario's numbers a condition's limit is about. Code then compares them."""

from collections.abc import Sequence
from functools import partial

import dspy

from ldpc.core.errors import ReplyError
from ldpc.models.lm.gbnf import alternatives, literal
from ldpc.signatures.quantity import NONE, QUANTITY, Quantity
from ldpc.stages.outputs import OutputType
from ldpc.stages.stage import Stage

_PLUS = " + "
_MOST_PARTS = 4


class NumberChooser(Stage):
    signature = Quantity
    demos = QUANTITY
    batched = True
    learns_from_verdicts = False

    def forward(
        self, scenario: str, condition: str, limit: str, choices: Sequence[str]
    ) -> dspy.Prediction:
        """Return the `parts` to add up and compare: usually one of the choices, or else none."""
        inputs = {"scenario": scenario, "condition": condition, "limit": limit}
        return choose_parts(self, inputs, choices)


def choose_parts(stage: Stage, inputs: dict[str, str], choices: Sequence[str]) -> dspy.Prediction:
    """Have a stage pick one of the choices, a sum of several, or none."""
    grammar = (
        f"root ::= {literal(NONE)} | number ({literal(_PLUS)} number){{0,{_MOST_PARTS - 1}}}\n"
        f"number ::= {alternatives(choices)}"
    )
    output = OutputType(grammar, partial(_read, choices))
    reply = stage.ask(inputs | {"choices": " | ".join([*choices, NONE])}, output)
    chosen = reply[stage.answer_field]
    parts = [] if chosen == NONE else chosen.split(_PLUS)
    return dspy.Prediction(parts=parts, warnings=reply.warnings)


def _read(choices: Sequence[str], reply: str) -> str:
    spelt = {choice.casefold(): choice for choice in [*choices, NONE]}
    line = reply.strip().partition("\n")[0]
    parts = [spelt.get(part.strip('"`*. ').casefold()) for part in line.split(_PLUS)]
    if None in parts:
        raise ReplyError(
            f"The reply is none of the choices: {reply[:200]!r}. Try a stronger model."
        )
    return NONE if NONE in parts else _PLUS.join(dict.fromkeys(filter(None, parts)))
