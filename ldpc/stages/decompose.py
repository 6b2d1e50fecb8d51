"""Breaks a policy into yes/no conditions, each with the policy's words for it."""

from collections.abc import Sequence
from copy import deepcopy

import dspy

from ldpc.errors import FlawError, ReplyError
from ldpc.signatures.decompose import MAX_CONDITIONS, Decompose
from ldpc.signatures.demos import DECOMPOSE
from ldpc.stages.outputs import schema_of
from ldpc.stages.stage import Stage
from ldpc.text.sentences import occurs


class Decomposer(Stage):
    signature = Decompose
    demos = DECOMPOSE
    max_tokens = 4000

    def forward(
        self,
        policy: str,
        question: str,
        already_asked: Sequence[str] = (),
        *,
        fewest: int = 0,
        most: int = MAX_CONDITIONS,
        checks_quotes: bool = True,
    ) -> dspy.Prediction:
        """List from `fewest` to `most` of the `conditions` beyond those already asked.

        A quotation that is not checked here, and so not sent back, becomes a doubt in the rule.
        """

        def check(reply: dspy.Prediction) -> None:
            if len(reply.conditions) < fewest:
                raise ReplyError(f"The reply has too few conditions. List at least {fewest}.")
            if not all(each.question.strip() for each in reply.conditions):
                raise ReplyError("A condition has no question.")
            strays = [each.quote for each in reply.conditions if not occurs(each.quote, policy)]
            if strays and checks_quotes:
                raise FlawError(f"These quotations are not in the policy, word for word: {strays}.")

        inputs = {"policy": policy, "question": question, "already_asked": list(already_asked)}
        schema = deepcopy(schema_of(self.predictor.signature))
        schema["properties"]["conditions"] |= {"minItems": fewest, "maxItems": most}
        is_usual = (fewest, most) == (0, MAX_CONDITIONS)
        return self.ask(inputs, check=check, schema=None if is_usual else schema)
