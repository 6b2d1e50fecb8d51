"""A stage's prompt: the predictor that holds it, and the plain JSON that a variant stores of it."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import dspy
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from ldpc.errors import SetupError, warn_once
from ldpc.models.embedding import Embedder
from ldpc.stages.adapter import Signature, as_text, description
from ldpc.stages.neighbours import Neighbours
from ldpc.variant import FINE_TUNED, Prompt

_TOKENS_FOR_AN_ADDED_FIELD = 2000


class _Predict(dspy.Predict):
    """Keeps its demos if an optimizer resets it and then finds it none, as when it never ran."""

    def reset(self) -> None:
        demos = vars(self).get("demos", [])
        super().reset()  # type: ignore[no-untyped-call]
        vars(self).update(demos=demos, _is_reset=bool(demos))

    def __setattr__(self, name: str, value: Any) -> None:
        if not (name == "demos" and vars(self).pop("_is_reset", False) and not value):
            super().__setattr__(name, value)


class Prompted(dspy.Module):
    """A predictor with instructions and demos, which a variant can replace.

    `predict` can be replaced too, for example by a `dspy.ChainOfThought` of the same signature.
    """

    name: ClassVar[str]
    signature: ClassVar[Signature]
    """The last of its output fields is the answer."""
    demos: ClassVar[Sequence[dspy.Example]] = ()

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.predict: Any = _Predict(self.signature)

    def restore(self, prompt: Prompt | None, embedder: Embedder) -> None:
        """Take a stored prompt, or else the one that the class declares."""
        predictor = self.predictor
        predictor.signature, predictor.demos = self.signature, list(self.demos)
        self.neighbours: Neighbours | None = None
        self.kept_demos: list[dspy.Example] = []
        """They are shown before the predictor's demos, out of an optimizer's reach."""
        if prompt:
            predictor.signature = self.signature_for(prompt)
            predictor.demos = [dspy.Example(**demo) for demo in prompt.demos]
            if prompt.nearest and prompt.nearest < len(prompt.demos):
                self.neighbours = Neighbours(prompt.nearest, predictor.demos, embedder)
        self._restored = self._contents

    def prompt(self, optimizer: str) -> Prompt:
        """Return the prompt as it stands, named for the optimizer that made it."""
        signature, added = self.predictor.signature, self._added_fields
        demos = (
            {n: as_text(demo[n]) if n in added else demo[n] for n in signature.fields if n in demo}
            for demo in self.shown_demos
        )
        return Prompt(
            optimizer=optimizer,
            fields=tuple(signature.fields),
            instructions=signature.instructions,
            demos=to_jsonable_python(list(demos)),
            nearest=self.neighbours.count if self.neighbours else None,
            added={name: description(signature, name) or "" for name in added},
        )

    def signature_for(self, prompt: Prompt) -> Signature:
        """Rebuild a stored prompt's signature, or refuse a prompt that doesn't fit this stage."""
        signature = self.signature.with_instructions(
            prompt.instructions or self.signature.instructions
        )
        for name in {*signature.output_fields} - {*prompt.fields, self.answer_field}:
            signature = signature.delete(name)
        if prompt.optimizer == FINE_TUNED:
            for name in signature.fields:
                signature = signature.with_updated_fields(name, desc="")  # type: ignore[arg-type]
        elif misfit := _misfit(prompt, signature):
            raise SetupError(
                f"The variant's {self.name} stage needs the fields {', '.join(signature.fields)}, "
                f"but {misfit}. Compile it again."
            )
        for place, name in enumerate(n for n in prompt.fields if n not in signature.input_fields):
            if name in prompt.added:
                described = {"desc": prompt.added[name]} if prompt.added[name] else {}
                signature = signature.insert(place, name, dspy.OutputField(**described), str)
        return signature

    def demos_for(self, inputs: Mapping[str, Any]) -> list[dspy.Example]:
        return self.neighbours(inputs) if self.neighbours else self.shown_demos

    @property
    def shown_demos(self) -> list[dspy.Example]:
        """The predictor's demos that have this stage's fields, or the shipped ones if none has."""
        given, needed = self.predictor.demos, [*self.signature.input_fields, self.answer_field]
        fitting = [demo for demo in given if all(name in demo for name in needed)]
        if fitting or not given:
            return [*self.kept_demos, *fitting]
        warn_once(
            f"None of the demos given to the {self.name} stage has its fields "
            f"({', '.join(self.signature.fields)}), so it shows its default demos. To learn from "
            "verdicts alone, use an optimizer that bootstraps, such as dspy.BootstrapFewShot."
        )
        return self.kept_demos or list(self.demos)

    @property
    def predictor(self) -> Any:
        """The `dspy.Predict` that holds the prompt: `predict` itself, or the one that it wraps."""
        return self.predict.predictors()[0]

    @property
    def answer_field(self) -> str:
        return str([*self.signature.output_fields][-1])

    @property
    def added_tokens(self) -> int:
        """The room that a reply needs for fields that a user added, such as `reasoning`."""
        return _TOKENS_FOR_AN_ADDED_FIELD * len(self._added_fields)

    @property
    def is_as_shipped(self) -> bool:
        return self._contents == _contents(self.signature, self.demos)

    @property
    def is_as_restored(self) -> bool:
        return self._contents == self._restored

    @property
    def _contents(self) -> object:
        return _contents(self.predictor.signature, self.shown_demos)

    @property
    def _added_fields(self) -> list[str]:
        return [n for n in self.predictor.signature.output_fields if n not in self.signature.fields]


def _contents(signature: Signature, demos: Sequence[dspy.Example]) -> object:
    return signature.instructions, [*signature.fields], list(map(dict, demos))


def _misfit(prompt: Prompt, declared: Signature) -> str | None:
    fields = declared.fields
    if [name for name in prompt.fields if name not in prompt.added] != list(fields):
        return f"it has {', '.join(prompt.fields)}"
    needed = {*declared.input_fields, [*fields][-1]}
    kinds = {name: TypeAdapter[object](each.rebuild_annotation()) for name, each in fields.items()}
    for demo in prompt.demos:
        if not needed <= demo.keys() - prompt.added.keys() <= fields.keys():
            return f"a demo has {', '.join(demo)}"
        try:
            for name in fields.keys() & demo.keys():
                kinds[name].validate_json(json.dumps(demo[name]), strict=True)
        except ValidationError:
            return "a demo's value has the wrong type"
    return None
