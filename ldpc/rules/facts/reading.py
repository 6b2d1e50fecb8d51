"""Reads the `facts` of a rule file."""

import re
from collections.abc import Callable, Iterator
from typing import get_args

import yaml

from ldpc.decision import Fact, FactType
from ldpc.logic.parser import NAME
from ldpc.rules.document import Document
from ldpc.rules.facts.specs import spec_of, terms_of
from ldpc.text.quantities.comparison import kind_of_unit
from ldpc.values.reading import UnreadableError, plain

_TYPES = get_args(FactType)
_OLDER_TYPES = ("number", "money", "date", "duration", "choice")
_MOST_OPTIONS, _MOST_FIELDS = 100, 200
_MEASURED = ("number", "money", "duration")
_OLDER_KEYS = ("unit", "per", "of", "column", "help")
_KEYS = (*_OLDER_KEYS, "min", "max", "each")

Derive = Callable[[str, yaml.Node], object]
"""It takes the name and the node of a member's field that is computed."""


def read_fact(document: Document, id: str, node: yaml.Node, derive: Derive | None) -> Fact | None:
    """Read a fact. `derive` is None for format 2, which has fewer types and keys."""
    before, types = len(document.faults), _TYPES if derive else _OLDER_TYPES
    parts = document.mapping(node, id, ("question", "type"), _KEYS if derive else _OLDER_KEYS)
    of = parts.pop("of", None)
    texts = {n: " ".join(document.text(p, f"the {n} of {id}").split()) for n, p in parts.items()}
    kind = texts.get("type", "").lower()
    if (kind and kind not in types) or ("." in id and kind == "list"):
        is_newer = kind in _TYPES and not derive
        allowed = ", ".join(each for each in types if each != "list" or "." not in id)
        fix = "Write `format: 3`" if is_newer else f"Use {allowed}"
        document.fault(node, f"{id} can't have the type {kind!r}. {fix}.")
    members = _members(document, id, of, derive) if of and derive and kind == "list" else ()
    listed = document.items(of, f"the options of {id}") if of and kind != "list" else []
    options = tuple(" ".join(document.text(each, "an option").split()) for each in listed)
    if len(document.faults) > before:
        return None
    fact = Fact.model_validate(texts | {"id": id, "type": kind, "of": options, "members": members})
    for message in _faults(fact, is_newer=bool(derive)):
        document.fault(node, message)
    return fact if len(document.faults) == before else None


def merged(first: Fact, second: Fact) -> Fact | None:
    """Join two declarations of one fact, if they agree. A list gets the fields of both."""
    if first.type != "list" or second.type != "list":
        return first if first == second else None
    fields = {each.id: each for each in first.members}
    agrees = all(fields.setdefault(each.id, each) == each for each in second.members)
    is_same = agrees and first.question == second.question
    return first.model_copy(update={"members": (*fields.values(),)}) if is_same else None


def questions_of(fact: Fact) -> dict[str, str]:
    """List by id all that a fact asks. A member's question is preceded by what a member is."""
    fields = {each.id: f"{fact.each or 'person'}: {each.question}" for each in fact.members}
    return {fact.id: fact.question} | fields


def _members(document: Document, id: str, node: yaml.Node, derive: Derive) -> tuple[Fact, ...]:
    fields, found = document.mapping(node, f"the fields of {id}"), []
    if len(fields) > _MOST_FIELDS:
        document.fault(node, f"{id} has over {_MOST_FIELDS} fields. Split it.")
        return ()
    for name, each in fields.items():
        if not re.fullmatch(NAME, name):
            document.fault(each, f"Rename {name}: use letters, digits and _, as in low_income.")
        elif isinstance(each, yaml.MappingNode) and any(k.value == "value" for k, _ in each.value):
            derive(f"{id}.{name}", each)
        elif fact := read_fact(document, f"{id}.{name}", each, derive):
            found.append(fact)
    return tuple(found)


def _faults(fact: Fact, *, is_newer: bool) -> Iterator[str]:
    id, options, is_choice = fact.id, set(map(plain, fact.of)), fact.type in ("choice", "choices")
    unit, per = terms_of(fact.unit, fact.per)
    kinds = {"money": kind_of_unit(unit) == "money", "duration": kind_of_unit(unit) == "time"}
    fewest = 1 if fact.type == "choices" else 2
    if fact.of and not is_choice:
        yield f"{id} is not a choice. Remove its `of`."
    elif is_choice and not fewest <= len(options) == len(fact.of) <= _MOST_OPTIONS:
        yield f"List {fewest} to {_MOST_OPTIONS} different options for {id}, as `of: [own, rent]`."
    elif "unknown" in options:
        yield f"{id} can always be answered unknown. Take that out of its options."
    elif fact.type not in _MEASURED and (
        fact.per or (unit and (fact.type, unit) != ("age", "year"))
    ):
        yield f"A {fact.type} has no `unit` or `per`. Remove it from {id}."
    elif unit and not kinds.get(fact.type, not kinds["money"]):
        yield (
            f"{id} can't have the unit {fact.unit!r}. Use a currency for money, a period for a "
            "duration, or one such as hours, % or km for a number. A count needs none."
        )
    elif fact.per and not per:
        yield f"{id} can't be per {fact.per!r}. Use a period such as week, month or year."
    elif is_newer and fact.type == "duration" and not unit:
        yield f"Give {id} a `unit`, such as weeks or months."
    elif (fact.min or fact.max) and (is_choice or fact.type == "yes/no"):
        yield f"A {fact.type} has no `min` or `max`. Remove it from {id}."
    else:
        try:
            spec_of(fact)
        except UnreadableError as error:
            yield f"The `min` or `max` of {id} can't be used. {error}"
