"""Runs the logical forms that a language model wrote against a knowledge base."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from pydantic import BaseModel

from ldpc.core.logic.forms import Entity, FormError, parse_form, parts, relations_of
from ldpc.core.steps import step
from ldpc.records.base import KnowledgeBase
from ldpc.records.names import key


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
                outputs["answers"] = answers = base.execute(form)
                if answers:
                    yield Executed(logical_form=str(form), answers=answers)
