"""Breaks a policy into yes/no conditions."""

import json
import re
from collections.abc import Sequence
from functools import partial
from typing import Any

import dspy

from ldpc.core.case import wording
from ldpc.core.errors import ReplyError
from ldpc.core.gold import Labels
from ldpc.core.rule import Rule, numbered
from ldpc.matching.questions import Matcher
from ldpc.matching.rules import condition_faults, rule_faults
from ldpc.models.setup import Setup
from ldpc.signatures.decompose import Decompose
from ldpc.signatures.demos import DECOMPOSE
from ldpc.stages.conversations import conversations
from ldpc.stages.formulate import Formulator
from ldpc.stages.outputs import QUESTION_RULE, OutputType
from ldpc.stages.stage import Mark, Stage
from ldpc.text.words import is_open_question

MAX_NEW_CONDITIONS = 20
AT_THE_LIMIT = (
    f"The policy gave {MAX_NEW_CONDITIONS} conditions, which is the limit, so some may be missing. "
    "Ask about a shorter part of it."
)
_LISTED = re.compile(r"(?:[-*•]\s+)?(\**Q\d+\**\s*[:.)]\**|\d+[.)](?=\s))?\s*(.*)")


class Decomposer(Stage):
    signature = Decompose
    demos = DECOMPOSE
    max_tokens = 1500
    batched = True

    def __init__(self, setup: Setup, formulator: Formulator) -> None:
        super().__init__(setup)
        # The metric needs it. Wrapped so, optimizers don't take it for a part of this stage.
        self._formulate = partial(formulator)

    def forward(self, policy: str, question: str, already_asked: Sequence[str]) -> dspy.Prediction:
        """List the `conditions`. Those already asked come first, whatever the LM replies."""
        asked = list(already_asked)
        reply = self.ask({"policy": policy, "question": question, "already_asked": asked})
        if len(reply.conditions) - len(asked) >= MAX_NEW_CONDITIONS:
            reply.warnings.append(AT_THE_LIMIT)
        for each in filter(is_open_question, reply.conditions[len(asked) :]):
            reply.conditions.remove(each)
            reply.warnings.append(f"This was left out, since it is not a yes/no question: {each}")
        return reply

    def output_type(self, inputs: dict[str, Any]) -> OutputType:
        asked = inputs["already_asked"]
        return OutputType(grammar(asked), partial(_read, asked))

    def examples(self, labels: Labels, seed: int) -> list[dspy.Example]:
        return [
            each.example({"already_asked": each.asked}, conditions=each.conditions)
            for each in conversations(labels.rules, seed)
        ]

    def metric(self, example: dspy.Example, prediction: Any) -> Mark:
        """Give up to a half for matching conditions, and the rest if their rule is right."""
        drafted, gold, matcher = prediction.conditions, example.conditions, Matcher.of(self.setup)
        if faults := condition_faults(matcher, drafted, gold):
            return Mark((1 - len(faults) / (len(drafted) + len(gold))) / 2, " ".join(faults))
        with dspy.context(trace=[]):  # This call is the judge's, and must not become a demo.
            formula = self._formulate(example.policy, example.question, drafted).formula
        faults = rule_faults(matcher, Rule(numbered(drafted), formula), example.rule)
        return Mark(0.5, " ".join(faults)) if faults else Mark(1)

    @property
    def calls_per_example(self) -> int:
        return 1 + self.setup.settings.samples


def grammar(asked: Sequence[str]) -> str:
    """Allow numbered questions, one on each line, starting with those already asked."""
    given = "\n".join(f"{id}: {question}" for id, question in numbered(asked).items())
    given = given.replace("<", "< ")  # llguidance would force <|im_end|> as the control token.
    first = json.dumps(given, ensure_ascii=False) if asked else '"Q0: " question'
    numbers = range(len(asked) or 1, len(asked) + MAX_NEW_CONDITIONS)
    rules = [f"root ::= {first} from-{numbers[0]}?"]
    for n in numbers:
        rest = f" from-{n + 1}?" if n + 1 in numbers else ""
        rules.append(f'from-{n} ::= "\\nQ{n}: " question{rest}')
    return "\n".join([*rules, QUESTION_RULE])


def _read(asked: list[str], reply: str) -> list[str]:
    """Keep the lines that are numbered or are questions, and ignore any chatter around them."""
    lines = filter(None, (_LISTED.match(line.strip()) for line in reply.splitlines()))
    listed = [line[2] for line in lines if line[2] and (line[1] or line[2].endswith("?"))]
    if all(is_open_question(each) and each not in asked for each in listed):
        raise ReplyError(f"The reply lists no condition: {reply[:200]!r}. Try a stronger model.")
    distinct: dict[str, str] = {}
    for question in asked + listed:
        distinct.setdefault(wording(question), question)
    return list(distinct.values())
