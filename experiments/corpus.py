"""Reads `corpus/`, the model-written and model-labelled training data."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from ldpc.core.gold import GoldRule, Reading
from ldpc.core.logic import Truth, Var, parse
from ldpc.core.logic.formula import substituted
from ldpc.core.rule import Rule

CORPUS = Path(__file__).parents[1] / "corpus"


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
            rule, context = Rule(questions, formula, quotes), tuple(each.get("context", ()))
            yield GoldRule(f"{number} {question}", policy, question, rule, context)


def _entries(folder: str) -> Iterator[Any]:
    for file in sorted((CORPUS / folder).glob("*.yaml")):
        yield from yaml.safe_load(file.read_bytes())
