"""What the reader is shown for a question, and the logical forms that it may choose among."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from ldpc.logic.forms import Form
from ldpc.models.embedding import Embedder
from ldpc.records.base import KnowledgeBase, passages
from ldpc.records.names import Triple, spaced
from ldpc.records.paths import FACTS_FOLLOWED, forms_for
from ldpc.records.topics import Topics, topics_of

_RETRIEVED = 2
_HOPS = 3
_WORDS_SHOWN = 120


@dataclass(frozen=True)
class Neighbourhood:
    passages: Sequence[str]
    names: Sequence[str]
    """The entities and values that the passages mention."""
    named: Sequence[str]
    """The entities that the question names."""
    forms: Sequence[Form]

    @classmethod
    def of(cls, base: KnowledgeBase, question: str, embedder: Embedder) -> Self:
        """Start from what the question names or, failing that, from the passages most like it."""
        topics = topics_of(base, question)
        forms, starts = forms_for(base, topics), topics.entities
        if not starts:
            hits = base.index.search([spaced(question)], _RETRIEVED, embedder)
            starts = [passage.name for passage in hits]
            forms += [f for name in starts for f in forms_for(base, Topics([name], topics.limits))]
        shown = list(_within_budget(_outwards(base, starts)))
        return cls(
            [next(passages(facts)).text for facts in shown],
            list(dict.fromkeys(name for facts in shown for fact in facts for name in fact[::2])),
            topics.entities,
            forms,
        )


def _outwards(base: KnowledgeBase, starts: Sequence[str]) -> Iterator[list[Triple]]:
    """Yield each subject's facts, breadth-first, since retrieval alone stops at the first hop."""
    level, seen = list(starts), set()
    for hop in range(_HOPS):
        heads, level = [each for each in dict.fromkeys(level) if each not in seen], []
        seen.update(heads)
        for facts in filter(None, (base.facts(head, limit=FACTS_FOLLOWED) for head in heads)):
            yield facts
            level += [fact.object for fact in facts]
        for head in heads if hop < 2 else ():
            level += [each.subject for each in base.facts(head, reverse=True, limit=FACTS_FOLLOWED)]


def _within_budget(heads: Iterator[list[Triple]]) -> Iterator[list[Triple]]:
    words = 0
    for facts in heads:
        yield facts
        if (words := words + sum(len(fact.sentence.split()) for fact in facts)) > _WORDS_SHOWN:
            return
