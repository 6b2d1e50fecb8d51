"""The default adapter, which turns a stage's signature into a prompt with no markup.

DSPy's stock adapters spend tokens on markup, which a CPU pays for in seconds, and their replies
can't be held to a stage's grammar.
"""

import re
from collections.abc import Mapping
from typing import Any, cast

import dspy
from dspy.adapters import Prompt
from dspy.clients.requests import build_request
from dspy.lm15 import Message, Response

from ldpc.core.rule import numbered
from ldpc.models.lm.gbnf import literal, surrounded

_THOUGHTS = re.compile(r"\A.*</think>", re.DOTALL)
_MARKERS = r"\[\[ ## \w+ ## \]\]|<\|\w+\|>|```\w*"
# The first letter of what a server's tokenizer would take for the end of the user's turn.
_CONTROL_TOKEN = re.compile(r"<(?=\||/s>|(start|end)_of_turn>)|\[(?=/?INST\])")
_LINE_OF_TEXT = r"[^\n]{1,600}"


class PlainAdapter(dspy.Adapter):
    """Writes each field as `Label: text`, and gives each output back as text.

    `answer` names the output field that the stage uses. If it is the only one, the reply is that
    field alone. Any other, such as a chain of thought, takes one labelled line.
    """

    def __init__(self, answer: str) -> None:
        super().__init__()
        self.answer = answer

    def __call__(
        self,
        lm: dspy.BaseLM,
        lm_kwargs: dict[str, Any],
        signature: type[dspy.Signature],
        demos: list[dict[str, Any]],
        inputs: dict[str, Any],
    ) -> list[dict[str, Any]]:
        request = build_request(lm, self.format(signature, demos, inputs), lm_kwargs)
        reply = cast(Response, lm(request, rollout_id=lm_kwargs.get("rollout_id")))
        return [self.parse(signature, reply.text or "")]

    def format(
        self, signature: type[dspy.Signature], demos: list[dict[str, Any]], inputs: dict[str, Any]
    ) -> Prompt:
        messages = []
        for demo in demos:
            messages += [_inputs(signature, demo), _outputs(signature, demo)]
        return Prompt((*messages, _inputs(signature, inputs)), _instructions(signature))

    def parse(self, signature: type[dspy.Signature], completion: str) -> dict[str, Any]:
        names = list(signature.output_fields)
        tags = f"</?(?:{'|'.join(names)})>"
        text = re.sub(f"{_MARKERS}|{tags}", "\n\n", _THOUGHTS.sub("", completion)).strip()
        labels = {_label(name).lower(): name for name in names}
        unlabelled, *parts = re.split(rf"(?im)^\W*({'|'.join(labels)})\W*:\**\s*", text)
        fields = dict.fromkeys(names, "")
        for label, part in zip(parts[::2], parts[1::2], strict=True):
            fields[labels[label.lower()]] += part
        if not fields[self.answer] or len(names) == 1:
            fields[self.answer] = unlabelled + fields[self.answer]
        return {name: text.strip() for name, text in fields.items()}

    def grammar(self, signature: type[dspy.Signature], answer: str) -> str:
        """Extend the grammar of the answer field to the whole reply."""
        names = list(signature.output_fields)
        if len(names) == 1:
            return answer
        place = names.index(self.answer)
        lines = [f"{literal(f'{_label(name)}: ')} {_LINE_OF_TEXT}" for name in names]
        before = [f'{line} "\\n"' for line in lines[:place]] + [literal(f"{_label(self.answer)}: ")]
        after = [f'"\\n" {line}' for line in lines[place + 1 :]]
        return surrounded(answer, " ".join(before), " ".join(after))


def as_text(value: object) -> str:
    """Write a field's value as a prompt shows it. A list's items are numbered Q0, Q1 and so on."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return "\n".join(f"{id}: {question}" for id, question in numbered(value).items())
    return str(value)


def escaped(value: object) -> object:
    """Break up any control token in a user's text, or in a list of texts, so that it stays text."""
    if isinstance(value, list):
        return list(map(escaped, value))
    return _CONTROL_TOKEN.sub(r"\g<0> ", value) if isinstance(value, str) else value


def description(signature: type[dspy.Signature], name: str) -> str:
    text = cast(dict[str, str], signature.fields[name].json_schema_extra)["desc"]
    return "" if text == f"${{{name}}}" else text  # That is DSPy's placeholder.


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _instructions(signature: type[dspy.Signature]) -> str:
    instructions: str = signature.instructions
    if len(signature.output_fields) == 1:
        return instructions
    lines = (f"{_label(n)}: {description(signature, n) or '…'}" for n in signature.output_fields)
    return "\n".join([instructions, "", "Lay your reply out like this:", *lines])


def _inputs(signature: type[dspy.Signature], values: Mapping[str, Any]) -> Message:
    labels = {name: _label(name) for name in signature.input_fields}
    imitation = re.compile(rf"(?i)\W*(?:{'|'.join(labels.values())})\W*:")
    fields = []
    for name, label in labels.items():
        lines = as_text(escaped(values[name])).splitlines(keepends=True)
        # A line of the user's that looks like the start of a field is shown as a quotation.
        if text := "".join(f"> {line}" if imitation.match(line) else line for line in lines):
            gap = "\n" if "\n" in text or isinstance(values[name], list) else " "
            fields.append(f"{label}:{gap}{text}")
    return Message.user("\n\n".join(fields))


def _outputs(signature: type[dspy.Signature], demo: Mapping[str, Any]) -> Message:
    texts = {name: as_text(demo[name]) for name in signature.output_fields if name in demo}
    if len(signature.output_fields) == 1:
        return Message.assistant(*texts.values())
    return Message.assistant("\n".join(f"{_label(n)}: {text}" for n, text in texts.items() if text))
