"""What the reader is shown for a question, and the logical forms that it may choose among."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Self

from ldpc.core.logic.forms import Entity, Form, Join
from ldpc.models.embedding import Embedder
from ldpc.records.base import KnowledgeBase, passages
from ldpc.records.names import Triple, key, spaced
from ldpc.text.quantities.cells import exact
from ldpc.text.quantities.extraction import in_digits, quantities

_RETRIEVED = 10
_TOPICS = 2
_HOPS = 3
_WORDS_SHOWN = 120
_FACTS_FOLLOWED = 30
_PATHS = 150


@dataclass(frozen=True)
class Neighbourhood:
    passages: Sequence[str]
    names: Sequence[str]
    """The entities and values that the passages mention."""
    paths: Sequence[Form]
    """The joins from the question's entities that have at least one result."""
    measured: Sequence[str]
    """The relations whose values are numbers or dates."""
    limits: Sequence[str]
    """The question's own numbers and dates."""

    @classmethod
    def of(cls, base: KnowledgeBase, question: str, embedder: Embedder) -> Self:
        hits = base.index.search({spaced(question): 1}, _RETRIEVED, embedder)
        heads = list(dict.fromkeys(passage.name for passage, _ in hits))
        near = [name for head in heads for fact in base.facts(head) for name in fact[::2]]
        topics = _mentioned(question, near) or heads[:_TOPICS]
        shown = list(_within_budget(_outwards(base, topics)))
        limits = list(_limits(question))
        return cls(
            [next(passages(facts)).text for facts in shown],
            list(dict.fromkeys(name for facts in shown for fact in facts for name in fact[::2])),
            list(islice(_paths(base, topics), _PATHS)),
            [
                each.name
                for each in base.relations.values()
                if limits and exact(each.examples[0]) is not None
            ],
            limits,
        )


def _mentioned(question: str, names: Sequence[str]) -> list[str]:
    """Find the longest names in the question, ignoring any that occur only inside another."""
    text, found = key(question), []
    for name in sorted(dict.fromkeys(names), key=len, reverse=True):
        text, times = re.subn(rf"(?<!\w){re.escape(key(name))}(?!\w)", "\0", text)
        if times and len(name) > 1 and not name.isdigit():
            found.append(name)
    return found[:_TOPICS]


def _limits(question: str) -> Iterator[str]:
    text = in_digits(question)
    for each in quantities(text):
        words = text[each.start : each.end].split()
        spans = (" ".join(words[i:j]) for i in range(len(words)) for j in range(len(words), i, -1))
        if (value := next((v for s in spans if (v := exact(s)) is not None), None)) is not None:
            yield str(value) if isinstance(value, date) else f"{float(value):.15g}"


def _outwards(base: KnowledgeBase, topics: Sequence[str]) -> Iterator[list[Triple]]:
    """Yield each subject's facts, breadth-first, since retrieval alone stops at the first hop."""
    level, seen = list(topics), set()
    for topic in topics:
        if not base.facts(topic, limit=1):
            level += [f.subject for f in base.facts(topic, reverse=True, limit=_FACTS_FOLLOWED)]
    for _ in range(_HOPS):
        heads, level = [each for each in dict.fromkeys(level) if each not in seen], []
        seen.update(heads)
        for facts in filter(None, (base.facts(head, limit=_FACTS_FOLLOWED) for head in heads)):
            yield facts
            level += [fact.object for fact in facts]


def _within_budget(heads: Iterator[list[Triple]]) -> Iterator[list[Triple]]:
    words = 0
    for facts in heads:
        yield facts
        if (words := words + sum(len(fact.sentence.split()) for fact in facts)) > _WORDS_SHOWN:
            return


def _paths(base: KnowledgeBase, topics: Sequence[str]) -> Iterator[Form]:
    """Yield the joins that lead out from the topics, breadth-first.

    Only the first two steps may go backwards, from an object to its subject.
    """
    level: dict[Form, list[str]] = {Entity(topic): [topic] for topic in topics}
    for hop in range(_HOPS):
        earlier, level = level, {}
        for form, names in earlier.items():
            for name in list(dict.fromkeys(names))[:_FACTS_FOLLOWED]:
                for fact in base.facts(name, limit=_FACTS_FOLLOWED):
                    level.setdefault(Join(fact.relation, form, True), []).append(fact.object)
                for fact in base.facts(name, reverse=True, limit=_FACTS_FOLLOWED if hop < 2 else 0):
                    level.setdefault(Join(fact.relation, form), []).append(fact.subject)
        yield from level
