"""Reads the `facts` of a rule file."""

from collections.abc import Iterator
from typing import get_args

import yaml

from ldpc.decision import Fact, FactType
from ldpc.records.names import key
from ldpc.rules.document import Document
from ldpc.rules.facts.values import is_of_type, scale_of
from ldpc.text.quantities.extraction import units_named_in

_TYPES = get_args(FactType)
_MOST_OPTIONS = 100


def read_fact(document: Document, id: str, node: yaml.Node) -> Fact | None:
    before = len(document.faults)
    optional = ("unit", "per", "of", "column", "help")
    parts = document.mapping(node, id, ("question", "type"), optional)
    listed = document.items(parts.pop("of"), f"the options of {id}") if "of" in parts else []
    options = tuple(" ".join(document.text(each, "an option").split()) for each in listed)
    texts = {n: " ".join(document.text(p, f"the {n} of {id}").split()) for n, p in parts.items()}
    if (kind := texts.get("type", "").lower()) and kind not in _TYPES:
        document.fault(node, f"{id} can't have the type {kind!r}. Use {', '.join(_TYPES)}.")
    if len(document.faults) > before:
        return None
    fact = Fact.model_validate(texts | {"id": id, "type": kind, "of": options})
    for message in _faults(fact):
        document.fault(node, message)
    return fact if len(document.faults) == before else None


def _faults(fact: Fact) -> Iterator[str]:
    id, options = fact.id, {key(each) for each in fact.of}
    if fact.type != "choice" and fact.of:
        yield f"{id} is not a choice. Remove its `of`."
    elif fact.type == "choice" and not 2 <= len(options) == len(fact.of) <= _MOST_OPTIONS:
        yield f"List 2 to {_MOST_OPTIONS} different options for {id}, as in `of: [own, rent]`."
    elif "unknown" in options:
        yield f"{id} can always be answered unknown. Take that out of its options."
    elif fact.type in ("choice", "date") and (fact.unit or fact.per):
        yield f"A {fact.type} has no `unit` or `per`. Remove it from {id}."
    elif fact.unit and not (units_named_in(fact.unit)[0] and is_of_type(fact, scale_of(fact))):
        yield (
            f"{id} can't have the unit {fact.unit!r}. Use a currency for money, a period for a "
            "duration, or one such as hours, % or km for a number. A count needs none."
        )
    elif fact.per and not scale_of(fact).per:
        yield f"{id} can't be per {fact.per!r}. Use a period such as week, month or year."
