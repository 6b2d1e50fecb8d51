"""What follows from an output field's type: its grammar or schema, and how its value is read."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal, get_args, get_origin

import dspy
from dspy.clients.requests import close_object_schemas
from pydantic import TypeAdapter, ValidationError, create_model
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema

from ldpc.errors import ReplyError
from ldpc.models.gbnf import alternatives

QUESTION_RULE = 'question ::= [^\\n? ] [^\\n?]{2,300} "?"'
"""A grammar's rule for one line that ends in a question mark."""

_GRAMMARS: Mapping[object, str] = {
    bool: 'root ::= "yes" | "no"',
    int: 'root ::= "-"? [0-9]{1,18}',
    float: 'root ::= "-"? [0-9]{1,18} ("." [0-9]{1,18})?',
}
_HINTS: Mapping[object, str] = {bool: "yes or no", int: "a whole number", float: "a number"}
_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
_TEXTS = (str, dspy.Reasoning)


def is_structured(signature: type[dspy.Signature]) -> bool:
    """Say whether any output is more than a text, a number or a choice, and so needs JSON."""
    return not all(
        f.annotation in _TEXTS or grammar_of(f) for f in signature.output_fields.values()
    )


def grammar_of(field: FieldInfo) -> str | None:
    if choices := _choices(field):
        return f"root ::= {alternatives(choices)}"
    return _GRAMMARS.get(field.annotation)


def hint_for(field: FieldInfo) -> str:
    """Describe a field's values, for a model that no grammar holds."""
    *others, last = _choices(field) or [_HINTS.get(field.annotation, "")]
    return " or ".join(filter(None, [", ".join(others), last]))


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@lru_cache(maxsize=256)
def schema_of(signature: type[dspy.Signature]) -> dict[str, Any]:
    types: Any = {
        name: str if field.annotation in _TEXTS else field.rebuild_annotation()
        for name, field in signature.output_fields.items()
    }
    schema = create_model("Reply", **types).model_json_schema(schema_generator=_WithoutTitles)
    return dict(close_object_schemas(schema))


def value_of(name: str, field: FieldInfo, said: Any) -> Any:
    """Read what a reply has for a field as the field's type, or raise `ReplyError`."""
    words: Mapping[str, object] = _TRUTHS if field.annotation is bool else _choices(field)
    if words and isinstance(said, str):
        # The word must stand alone: "No information is given" is not a no.
        for word in sorted(words, key=len, reverse=True):
            if re.match(rf"(?im)\W*?{re.escape(word)}(?![-/]\w) *([^\w\s]|$)", said):
                return words[word]
        raise ReplyError(f"The reply is none of {hint_for(field)}: {said[:200]!r}.")
    try:
        return _reader(field).validate_python(said)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, (name, *fault["loc"])))
        raise ReplyError(f"The reply's {place} is wrong: {fault['msg']}.") from error


@lru_cache(maxsize=256)
def _reader(field: FieldInfo) -> TypeAdapter[Any]:
    return TypeAdapter(field.rebuild_annotation())


def _choices(field: FieldInfo) -> dict[str, object]:
    is_choice = get_origin(field.annotation) is Literal
    return {str(each): each for each in get_args(field.annotation) if is_choice}
