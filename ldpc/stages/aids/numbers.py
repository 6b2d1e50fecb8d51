"""Spares a small model the arithmetic. It says which number is meant, and code compares that."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

import dspy

from ldpc.errors import ReplyError
from ldpc.logic import Truth
from ldpc.models.gbnf import alternatives, literal
from ldpc.signatures.quantity import NONE, QUANTITY, Quantity
from ldpc.stages.stage import Stage
from ldpc.text.quantities.comparison import keeps_to
from ldpc.text.quantities.mentions import Comparison, candidates, limits_in, total_keeps_to

_PLUS = " + "
_MOST_PARTS = 4


class NumberChooser(Stage):
    signature = Quantity
    demos = QUANTITY
    shares_model_with = "answer"

    def comparisons(
        self, scenario: str, condition: str, today: date
    ) -> Iterator[Comparison | None]:
        """Compare each limit for which the scenario has numbers. Yield None if none is chosen."""
        for limit in (limits := limits_in(condition)):
            if not (numbers := candidates(scenario, limit.quantity, today)):
                continue
            chosen = self(scenario, condition, limit.words, [*numbers])
            if parts := [numbers[words] for words in chosen]:
                value = total_keeps_to(parts, limit.quantity, today)
                outcomes = {keeps_to(n.quantity, limit.quantity, today) for n in numbers.values()}
                if limits[1:] and value is Truth.FALSE and Truth.TRUE in outcomes:
                    value = Truth.MAYBE  # Which number counts may depend on the other limit.
                yield Comparison(value, _PLUS.join(chosen), limit.words, parts[0].sentence)
            else:
                yield None

    def forward(
        self, scenario: str, condition: str, limit: str, choices: Sequence[str]
    ) -> list[str]:
        """Return the numbers to add up and compare: usually one of the choices, or else none."""
        grammar = (
            f"root ::= {literal(NONE)} | number ({literal(_PLUS)} number){{0,{_MOST_PARTS - 1}}}\n"
            f"number ::= {alternatives(choices)}"
        )
        inputs = {"scenario": scenario, "condition": condition, "limit": limit}
        read = partial(_read, choices)
        inputs["choices"] = " | ".join([*choices, NONE])
        return read(self.ask(inputs, grammar=grammar, check=read))


def _read(choices: Sequence[str], reply: dspy.Prediction) -> list[str]:
    spelt = {choice.casefold(): choice for choice in [*choices, NONE]}
    line = reply.number.partition("\n")[0]
    parts = [spelt.get(part.strip('"`*. ').casefold()) for part in line.split(_PLUS)]
    if None in parts:
        raise ReplyError(f"The number is none of the choices: {line[:200]!r}.")
    return [] if NONE in parts else list(dict.fromkeys(filter(None, parts)))
