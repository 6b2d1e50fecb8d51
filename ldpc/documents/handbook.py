"""A page or a folder of documents, as sections that can be searched and that refer to others."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ldpc.digest import digest
from ldpc.documents.clauses import as_page
from ldpc.documents.index import Index, Passage, terms
from ldpc.documents.sections import Section, sections
from ldpc.files.atomic import built_once
from ldpc.files.caches import OFF_DISK, private_cache
from ldpc.models.embedding import Embedder

_NAMED_IN_A_WARNING = 5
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
    ruled_out: tuple[str, ...] = ()
    """The sections that have text which was read, and left out."""
    omissions: tuple[str, ...] = ()
    """Warnings of text that was not read, since it is least like the question."""
    cut: tuple[str, ...] = ()
    """Warnings of text that bears on the question, and didn't fit the context."""

    def narrowed_to(self, part: "Excerpt | None") -> "Excerpt":
        return part._replace(omissions=(*self.omissions, *part.omissions)) if part else self


class Handbook:
    def __init__(self, parts: Sequence[Section], embedder: Embedder) -> None:
        self.sections, self._embedder = parts, embedder
        listed = [Passage(str(n), "\n".join([*s.titles, s.text])) for n, s in enumerate(parts)]
        if OFF_DISK.get():
            self._index = Index(listed)
        else:
            folder = private_cache("handbooks") / digest(listed)[:24]
            self._index = Index(built_once(folder, lambda new: Index.write(new, listed)))

    def ranked(self, question: str, asked: Sequence[str], count: int) -> list[Section]:
        """Find the sections that are most like a question and those already asked."""
        texts = [question, " ".join(asked)] if asked else [question]
        hits = self._index.search(texts, count, self._embedder) if self.sections else []
        return [self.sections[int(passage.name)] for passage in hits]

    def excerpt(self, question: str, asked: Sequence[str], most_characters: int) -> Excerpt:
        """Take the likeliest sections, and those that they refer to, for as long as they fit."""
        ranked = self.ranked(question, asked, len(self.sections))
        chosen: set[Section] = set()
        for each in (each for best in ranked for each in self.with_references([best])):
            most_characters -= 0 if each in chosen else len(each.written)
            if chosen and most_characters < 0:
                break
            chosen.add(each)
        kept = [each for each in self.sections if each in chosen]
        unread = [each for each in ranked if each not in chosen]
        fate = "was not read, since it is least like the question and didn't fit the context"
        return Excerpt(as_page(kept), citations_of(kept), omissions=tuple(warning_of(fate, unread)))

    def with_references(self, parts: Sequence[Section]) -> list[Section]:
        """Add the sections that these refer to, and then those that the added ones refer to."""
        found = list(parts)
        for part in found:
            found += [each for each in dict.fromkeys(self._references(part)) if each not in found]
        return found

    def _references(self, section: Section) -> Iterator[Section]:
        """Yield the sections that one names: in the same file, or else all in one other file."""
        for found in chain(self._by_number(section.text), self._by_title(section)):
            own = [each for each in found if each.file == section.file]
            yield from own or (found if len({each.file for each in found}) == 1 else [])

    def _by_number(self, text: str) -> Iterator[list[Section]]:
        for match in (each for each in _NUMBERS.finditer(text) if not each["foreign"]):
            for number in re.split(", | and | or ", match[1]):
                words = text[match.start() : match.start(1)] + number
                headed = re.compile(rf"(?i){re.escape(words)}\b").match
                yield [
                    s for s in self.sections if number in s.numbers or any(map(headed, s.headings))
                ]

    def _by_title(self, section: Section) -> Iterator[list[Section]]:
        """A name without quotation marks has no clear end, so a title may be only its start.

        The headings above the reference don't count for that: "See Grant rates" isn't "Grant".
        """
        own = list(map(terms, section.titles))
        for match in _NAMED.finditer(section.text):
            if not _NUMBERS.match(name := match[1] or match[2]):
                words = terms(name)
                starts = (words[:length] for length in range(1, len(words) + 1))
                names = [each for each in starts if each == words or each not in own]
                yield [s for s in self.sections if any(terms(t) in names for t in s.titles)]


@lru_cache(maxsize=8)
def opened(policy: str, embedder: Embedder) -> Handbook:
    return Handbook(list(sections(policy)), embedder)


def citations_of(parts: Sequence[Section]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.citation for each in parts))


def warning_of(fate: str, parts: Sequence[Section]) -> Iterator[str]:
    """Say what became of some sections, if there are any."""
    if citations := citations_of(parts):
        more = len(citations) - _NAMED_IN_A_WARNING
        names = [*citations[:_NAMED_IN_A_WARNING], *([f"and {more:,} more"] if more > 0 else [])]
        yield f"Text in these sections {fate}: {'; '.join(names)}."
