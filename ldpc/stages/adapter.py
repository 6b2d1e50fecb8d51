"""The adapter, which writes a signature as a prompt and reads the reply by its output types.

Simple outputs are plain text, held to a grammar, since markup costs a CPU seconds. Lists and
objects are JSON, held to a schema.
"""

import json
import re
from collections.abc import Mapping
from typing import Any, cast

import dspy
from dspy.adapters import Prompt
from dspy.clients.requests import build_request
from dspy.lm15 import Message, Response
from pydantic_core import to_jsonable_python

from ldpc.errors import ReplyError
from ldpc.models.engine import GRAMMAR, SCHEMA
from ldpc.models.gbnf import literal, surrounded
from ldpc.rules.rule import numbered
from ldpc.stages.outputs import grammar_of, hint_for, is_structured, schema_of, value_of

Signature = type[dspy.Signature]

_THOUGHTS = re.compile(r"\A.*</think>", re.DOTALL)
_MARKUP = r"\[\[ ## \w+ ## \]\]|<\|\w+\|>|```\w*"
# Every family's control tokens are one word in brackets: <|im_end|>, <turn|>, [INST] and so on.
_CONTROL_TOKEN = re.compile(r"<(?=[^\s<>\u200b]+>)|\[(?=/?[a-z]?[A-Z_]{3,}\])")
_JOINER = "\N{ZERO WIDTH SPACE}"
_JOINERS = re.compile(rf"{_JOINER}|\\u200[bB]")  # A quotation in JSON may spell it out.


class TypedAdapter(dspy.Adapter):
    def __init__(self, grammar: str | None = None, schema: object = None) -> None:
        """A `grammar` for the last field, or a `schema`, replaces the one that the types give."""
        super().__init__()
        self._grammar, self._schema = grammar, schema

    def __call__(
        self,
        lm: dspy.BaseLM,
        lm_kwargs: dict[str, Any],
        signature: Signature,
        demos: list[dict[str, Any]],
        inputs: dict[str, Any],
    ) -> list[dict[str, Any]]:
        options = lm_kwargs | self._constraint(signature)
        request = build_request(lm, self.format(signature, demos, inputs), options)
        return [self.parse(signature, cast(Response, lm(request)).text or "")]

    def format(
        self, signature: Signature, demos: list[dict[str, Any]], inputs: dict[str, Any]
    ) -> Prompt:
        messages = []
        for demo in demos:
            messages += [_inputs(signature, demo), Message.assistant(reply_of(signature, demo))]
        return Prompt((*messages, _inputs(signature, inputs)), _instructions(signature))

    def parse(self, signature: Signature, completion: str) -> dict[str, Any]:
        text = _JOINERS.sub("", _THOUGHTS.sub("", completion))
        found = _json_in(text) if is_structured(signature) else _lines_in(text, signature)
        fields = signature.output_fields
        if lacking := [name for name in fields if name not in found]:
            raise ReplyError(f"The reply has no {lacking[0]}: {text[:200]!r}.")
        return {name: value_of(name, field, found[name]) for name, field in fields.items()}

    def _constraint(self, signature: Signature) -> dict[str, Any]:
        if is_structured(signature):
            return {SCHEMA: self._schema or schema_of(signature)}
        *others, (name, field) = signature.output_fields.items()
        grammar = self._grammar or grammar_of(field)
        if grammar and others:
            lines = (f'{literal(f"{_label(each)}: ")} [^\\n]+ "\\n"' for each, _ in others)
            grammar = surrounded(grammar, " ".join([*lines, literal(f"{_label(name)}: ")]))
        return {GRAMMAR: grammar} if grammar else {}


def reply_of(signature: Signature, outputs: Mapping[str, Any]) -> str:
    """Write output fields as a model should reply with them."""
    given = {name: outputs[name] for name in signature.output_fields if name in outputs}
    if is_structured(signature):
        return json.dumps(to_jsonable_python(given), ensure_ascii=False)
    if len(signature.output_fields) == 1:
        return as_text(*given.values())
    return "\n".join(
        f"{_label(name)}: {as_text(each)}" for name, each in given.items() if each != ""
    )


def as_text(value: object) -> str:
    """Write a field's value as a prompt shows it. A list's items are numbered Q0, Q1 and so on."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        value = numbered(value)
    if isinstance(value, Mapping):
        return "\n".join(f"{id}: {each}" for id, each in value.items())
    return str(value)


def escaped(value: Any) -> Any:
    """Break up, invisibly, whatever a server's tokenizer might take for a control token."""
    if isinstance(value, list):
        return list(map(escaped, value))
    if isinstance(value, dict):
        return {key: escaped(each) for key, each in value.items()}
    return _CONTROL_TOKEN.sub(rf"\g<0>{_JOINER}", value) if isinstance(value, str) else value


def description(signature: Signature, name: str) -> str | None:
    text = cast(dict[str, str], signature.fields[name].json_schema_extra)["desc"]
    return None if text == f"${{{name}}}" else text  # That is DSPy's placeholder.


def _label(name: str) -> str:
    return name.replace("_", " ").strip().capitalize()


def _instructions(signature: Signature) -> str:
    """Follow the instructions with the fields' descriptions, and the form of the reply."""
    inputs = [
        f"{_label(n)}: {d}" for n in signature.input_fields if (d := description(signature, n))
    ]
    hints = {
        name: hint_for(field) if (own := description(signature, name)) is None else own
        for name, field in signature.output_fields.items()
    }
    if is_structured(signature):
        form = ["Reply with a JSON object of this schema:", json.dumps(schema_of(signature))]
        form += [f"{name}: {hint}" for name, hint in hints.items() if hint]
    elif len(hints) > 1:
        form = ["Lay your reply out like this:"]
        form += [f"{_label(name)}: {hint or '…'}" for name, hint in hints.items()]
    else:
        form = [f"Your reply: {hint}" for hint in hints.values() if hint]
    return "\n\n".join(filter(None, [signature.instructions, "\n".join(inputs), "\n".join(form)]))


def _inputs(signature: Signature, values: Mapping[str, Any]) -> Message:
    labels = {name: _label(name) for name in signature.input_fields}
    imitation = re.compile(rf"(?i)\W*(?:{'|'.join(labels.values())})\W*:")
    fields = []
    for name, label in labels.items():
        lines = as_text(escaped(value := values.get(name, ""))).splitlines(keepends=True)
        # A line of the user's that looks like the start of a field is shown as a quotation.
        if text := "".join(f"> {line}" if imitation.match(line) else line for line in lines):
            gap = " " if isinstance(value, str) and "\n" not in text else "\n"
            fields.append(f"{label}:{gap}{text}")
    return Message.user("\n\n".join(fields))


def _json_in(text: str) -> dict[str, Any]:
    """Read the object in a reply, whatever words or code fence stand around it."""
    try:
        return dict(json.JSONDecoder(strict=False).raw_decode(text, text.index("{"))[0])
    except (ValueError, RecursionError) as error:
        raise ReplyError(f"The reply is not a JSON object: {text[:200]!r}.") from error


def _lines_in(text: str, signature: Signature) -> dict[str, str]:
    """Split a reply at its labels. What has no label belongs to the last field."""
    names = {_label(name).lower(): name for name in signature.output_fields}
    text = re.sub(f"{_MARKUP}|</?(?:{'|'.join(names.values())})>", "\n", text).strip()
    unlabelled, *parts = re.split(rf"(?im)^\W*({'|'.join(names)})\W*:\**\s*", text)
    found = dict.fromkeys(names.values(), "") | {[*names.values()][-1]: unlabelled}
    found |= {
        names[label.lower()]: each for label, each in zip(parts[::2], parts[1::2], strict=True)
    }
    return {name: each.strip() for name, each in found.items()}
