"""Converts between a stage's predictor and the plain JSON that a variant stores of it."""

from typing import TYPE_CHECKING

import dspy
from pydantic import TypeAdapter, ValidationError

from ldpc.core.errors import SetupError
from ldpc.stages.adapter import as_text, description
from ldpc.variant import Prompt

if TYPE_CHECKING:
    from ldpc.stages.stage import Stage


def prompt_of(stage: "Stage", optimizer: str) -> Prompt:
    signature, added = stage.predictor.signature, stage.added_fields
    demos = (
        {
            name: as_text(demo[name]) if name in added else demo[name]
            for name in signature.fields
            if name in demo
        }
        for demo in stage.shown_demos
    )
    return Prompt(
        optimizer=optimizer,
        fields=tuple(signature.fields),
        instructions=signature.instructions,
        demos=tuple(demos),
        nearest=stage.neighbours.count if stage.neighbours else None,
        added={name: description(signature, name) for name in added},
    )


def restored(
    prompt: Prompt, stage: str, declared: type[dspy.Signature]
) -> tuple[type[dspy.Signature], list[dspy.Example]]:
    """Rebuild a predictor's signature and demos, refusing a prompt that doesn't fit the stage."""
    if misfit := _misfit(prompt, declared):
        raise SetupError(
            f"The variant's {stage} stage needs the fields {', '.join(declared.fields)}, but "
            f"{misfit}. Compile it again."
        )
    signature = declared.with_instructions(prompt.instructions)
    for place, name in enumerate(n for n in prompt.fields if n not in declared.input_fields):
        if name in prompt.added:
            described = {"desc": prompt.added[name]} if prompt.added[name] else {}
            signature = signature.insert(place, name, dspy.OutputField(**described), str)
    return signature, [dspy.Example(**demo) for demo in prompt.demos]


def _misfit(prompt: Prompt, declared: type[dspy.Signature]) -> str | None:
    fields = declared.fields
    if [name for name in prompt.fields if name not in prompt.added] != list(fields):
        return f"it has {', '.join(prompt.fields)}"
    needed = {*declared.input_fields, [*fields][-1]}
    for demo in prompt.demos:
        if not needed <= demo.keys() - prompt.added.keys() <= fields.keys():
            return f"a demo has {', '.join(demo)}"
        try:
            for name in fields.keys() & demo.keys():
                kind = TypeAdapter[object](fields[name].rebuild_annotation())
                kind.validate_python(demo[name], strict=True)
        except ValidationError:
            return "a demo's value has the wrong type"
    return None
