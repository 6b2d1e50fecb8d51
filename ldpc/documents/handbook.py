"""A page or a folder of documents, as sections that can be searched and that refer to others."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

from ldpc.core.digest import digest
from ldpc.documents.index import Index, Passage, Query, Retriever, terms
from ldpc.documents.sections import Section, sections
from ldpc.files.atomic import built_once
from ldpc.files.caches import private_cache
from ldpc.models.embedding import Embedder

HISTORY_WEIGHT = 1.0
_DOCUMENTS_OF_THE_BEST = 5
_NUMBERS = re.compile(
    r"(?i)(?:\b(?:sections?|clauses?|chapters?|paragraphs?|appendix|annex)\s+|§\s*)"
    r"((?:\d+(?:\.\d+)*|(?-i:[A-Z]))\b(?:(?:, | and | or )\d+(?:\.\d+)*)*)"
    r"(?P<foreign> of the [^.,]*\bAct)?"
)
_NAMED = re.compile(
    r"\b[Ss]ee (?:also )?(?:the )?(?:[\"“‘'\[]([^\"”’'\]]{3,80})|([A-Z][\w -]{2,60}))"
)


class Excerpt(NamedTuple):
    """The part of a policy that a rule is drafted from."""

    text: str
    citations: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    ruled_out: tuple[str, ...] = ()
    """The sections that have text which was read, and left out."""
    omissions: tuple[str, ...] = ()
    """Warnings of text that was not read, or that didn't fit."""


class Handbook:
    def __init__(self, parts: Sequence[Section], embedder: Embedder) -> None:
        self.sections, self._embedder = parts, embedder
        listed = [Passage(str(n), "\n".join([*s.titles, s.text])) for n, s in enumerate(parts)]
        folder = private_cache("handbooks") / digest(listed)[:24]
        self._index = Index(built_once(folder, lambda new: Index.write(new, listed)))

    def ranked(self, query: Query, count: int, retriever: Retriever = "fused") -> list[Section]:
        hits = self._index.search(query, count, self._embedder, retriever) if self.sections else []
        return [self.sections[int(passage.name)] for passage, _ in hits]

    def nearest(self, query: Query, most_characters: int) -> list[Section]:
        """Pick the documents that have the best sections, and of those as much as fits."""
        ranked = self.ranked(query, len(self.sections))
        files = [each.file for each in ranked[:_DOCUMENTS_OF_THE_BEST]]
        picked = [each for each in ranked if each.file in files]
        lengths = accumulate(len(each.text) for each in picked)
        fitting = {each for each, n in zip(picked, lengths, strict=True) if n <= most_characters}
        return [each for each in self.sections if each in fitting or each in picked[:1]]

    def references(self, section: Section) -> Iterator[tuple[str, list[Section]]]:
        """Yield the words of each cross-reference in a section, and the sections that it names.

        Those must be in the same file, or else all in one other file.
        """
        for words, found in chain(self._by_number(section.text), self._by_title(section)):
            own = [each for each in found if each.file == section.file]
            yield words, own or (found if len({each.file for each in found}) == 1 else [])

    def _by_number(self, text: str) -> Iterator[tuple[str, list[Section]]]:
        for match in _NUMBERS.finditer(text):
            for number in re.split(", | and | or ", match[1]):
                words = text[match.start() : match.start(1)] + number + (match["foreign"] or "")
                headed = re.compile(rf"(?i){re.escape(words)}\b").match
                found = (
                    s for s in self.sections if number in s.numbers or any(map(headed, s.headings))
                )
                yield words, [] if match["foreign"] else list(found)

    def _by_title(self, section: Section) -> Iterator[tuple[str, list[Section]]]:
        """A name without quotation marks has no clear end, so a title may be only its start.

        The headings above the reference don't count for that: "See Grant rates" isn't "Grant".
        """
        own = list(map(terms, section.titles))
        for match in _NAMED.finditer(section.text):
            if not _NUMBERS.match(name := match[1] or match[2]):
                words = terms(name)
                starts = (words[:length] for length in range(1, len(words) + 1))
                names = [each for each in starts if each == words or each not in own]
                found = [s for s in self.sections if any(terms(t) in names for t in s.titles)]
                yield repr(name), found


@lru_cache(maxsize=8)
def opened(policy: str, embedder: Embedder) -> Handbook:
    return Handbook(list(sections(policy)), embedder)


def query_for(question: str, asked: Sequence[str]) -> Query:
    return {question: 1} | ({" ".join(asked): HISTORY_WEIGHT} if asked else {})
