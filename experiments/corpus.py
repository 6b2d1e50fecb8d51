"""Reads `corpus/`, the model-written and model-labelled training data."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from ldpc.core.case import wording
from ldpc.core.gold import GoldRule, Reading
from ldpc.core.logic import Truth, Var, parse
from ldpc.core.logic.formula import substituted
from ldpc.core.rule import Rule
from ldpc.documents.clauses import LONGEST_SHORT_POLICY, as_page, clauses

CORPUS = Path(__file__).parents[1] / "corpus"
_SHARE_OF_STRAYS = 0.12


def readings() -> Iterator[Reading]:
    """The readings have no policy, so the person's question stands in for one."""
    for topic in _entries("readings"):
        for case in topic["cases"]:
            values = dict.fromkeys(case.get("met") or (), Truth.TRUE)
            values |= dict.fromkeys(case.get("unmet") or (), Truth.FALSE)
            for id, condition in topic["conditions"].items():
                value, question = values.get(id, Truth.MAYBE), topic["question"]
                yield Reading(question, case["scenario"], condition, value, question)


def rules() -> Iterator[GoldRule]:
    for number, page in enumerate(_entries("rules")):
        for each in page["rules"]:
            names = {id: f"Q{place}" for place, id in enumerate(each["conditions"])}
            questions, quotes = (
                {names[id]: pair[side] for id, pair in each["conditions"].items()}
                for side in (0, 1)
            )
            named = parse(each["formula"], extended=True)
            formula = substituted(named, {id: Var(name) for id, name in names.items()})
            policy, question = page["policy"].strip(), each["question"]
            id, needed = f"{number} {question}", [*quotes.values(), *each.get("context", ())]
            excerpt = _as_selected(policy, needed, random.Random(id))
            yield GoldRule(id, excerpt, question, Rule(questions, formula, quotes))


def _as_selected(policy: str, quotes: Sequence[str], chance: random.Random) -> str:
    """Cut a page down to the clauses that its rule quotes, and a few that don't bear on it."""
    if len(policy) <= LONGEST_SHORT_POLICY:
        return policy

    def is_kept(text: str) -> bool:
        is_quoted = any(wording(quote) in wording(text) for quote in quotes)
        return is_quoted or chance.random() < _SHARE_OF_STRAYS

    return as_page([clause for clause in clauses(policy) if is_kept(clause.text)])


def _entries(folder: str) -> Iterator[Any]:
    for file in sorted((CORPUS / folder).glob("*.yaml")):
        yield from yaml.safe_load(file.read_bytes())
