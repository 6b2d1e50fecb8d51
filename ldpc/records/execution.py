"""Runs the logical forms that a language model wrote against a knowledge base."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from pydantic import BaseModel

from ldpc.logic.forms import (
    Entity,
    Form,
    FormError,
    Join,
    Operation,
    parse_form,
    parts,
    relations_of,
)
from ldpc.records.base import KnowledgeBase
from ldpc.records.names import key
from ldpc.steps import step


class Executed(BaseModel):
    logical_form: str
    answers: list[str]


def executed(base: KnowledgeBase, forms: Sequence[str]) -> Iterator[Executed]:
    """Run each form that names only real relations and entities, and yield those with answers."""
    for form in map(parse_form, forms):
        entities = [each.name for each in parts(form) if isinstance(each, Entity)]
        exist = all(key(name) in base.relations for name in relations_of(form))
        if exist and relations_of(form) and all(name in base for name in entities):
            with suppress(FormError), step("logic", "execute", form=str(form)) as outputs:
                meant = _as_meant(base, form)
                outputs["answers"] = answers = base.execute(meant)
                if answers:
                    yield Executed(logical_form=str(meant), answers=answers)


def _as_meant(base: KnowledgeBase, form: Form) -> Form:
    """Turn round each join that makes sense only the other way, such as the author of a person.

    Models often write a join backwards. One that makes sense both ways is left as written.
    """
    match form:
        case Operation(operator, operands):
            return Operation(operator, tuple(_as_meant(base, each) for each in operands))
        case Join(relation, target, reverse):
            given = Join(relation, _as_meant(base, target), reverse)
            turned = replace(given, reverse=not reverse)
            is_right = base.execute(given) or base.links_like_things(relation)
            return given if is_right or not base.execute(turned) else turned
    return form
