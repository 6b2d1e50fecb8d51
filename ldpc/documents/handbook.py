"""Finds the sections of a handbook that govern a question."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ldpc.core.digest import digest
from ldpc.documents.index import Index, Passage, Query, Retriever, terms
from ldpc.documents.reading import FILE_MARK
from ldpc.documents.sections import Section, blocks, sections
from ldpc.files.atomic import built_once
from ldpc.files.caches import private_cache
from ldpc.models.embedding import Embedder

_MOST_CHARACTERS = 4000
"""The most text that a rule is drafted from. A longer policy is searched like a folder."""
HISTORY_WEIGHT = 1.0
_ON_TOPIC = 0.35
_ALLOWED = "eligible|entitled|allowed|permitted|available|open|apply|qualify|get|take|claim|use"
_EXCLUDES = re.compile(
    rf"(?i)(\bnot|n['’]t) (be )?({_ALLOWED})\b|\bonly (if|to|for)\b|\bno (right|entitlement|one)\b"
    r"|\b(cannot|may not|must not|ineligible|exclu\w+|except|unless|barred|forfeit\w*|lose|none)\b"
    r"|\b(prohibited|forbidden|banned|disqualif\w+|never|withdrawn|refused|withheld)\b"
)
_REQUIRES = re.compile(r"(?i)\b(must|eligib\w+|qualif\w+|entitled|provided that|who can)\b")
_EVERYTHING = re.compile(
    r"(?i)\b(any|all|none|no|nothing)\b[^.]{0,50}\bthis (handbook|manual|guide|document)"
)
_NUMBERS = re.compile(
    r"(?i)(?:\b(?:sections?|clauses?|chapters?|paragraphs?|appendix|annex)\s+|§\s*)"
    r"((?:\d+(?:\.\d+)*|(?-i:[A-Z]))\b(?:(?:, | and | or )\d+(?:\.\d+)*)*)"
    r"(?P<foreign> of the [^.,]*\bAct)?"
)
_NAMED = re.compile(
    r"\b[Ss]ee (?:also )?(?:the )?(?:[\"“‘'\[]([^\"”’'\]]{3,80})|([A-Z][\w -]{2,60}))"
)
_NOT_A_TOPIC = set(terms("I my you your can get do"))


class Excerpt(NamedTuple):
    text: str
    citations: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def governing(policy: str, question: str, asked: Sequence[str], embedder: Embedder) -> Excerpt:
    """Find the part of a policy that governs the question. A short policy is returned whole.

    The scenario is not an argument, so it can't influence which rule applies.
    """
    if len(policy) <= _MOST_CHARACTERS and not FILE_MARK.search(policy):
        return Excerpt(policy)
    return opened(policy, embedder).excerpt(question, asked)


class Handbook:
    def __init__(self, parts: Sequence[Section], embedder: Embedder) -> None:
        self.sections, self._embedder = parts, embedder
        listed = [Passage(str(n), "\n".join([*s.titles, s.text])) for n, s in enumerate(parts)]
        folder = private_cache("handbooks") / digest(listed)[:24]
        self._index = Index(built_once(folder, lambda new: Index.write(new, listed)))

    def ranked(self, query: Query, count: int, retriever: Retriever = "fused") -> list[Section]:
        hits = self._index.search(query, count, self._embedder, retriever) if self.sections else []
        return [self.sections[int(passage.name)] for passage, _ in hits]

    def excerpt(self, question: str, asked: Sequence[str] = ()) -> Excerpt:
        """Gather the best section, the paragraphs that qualify it, and whatever those refer to."""
        if not (ranked := self.ranked(query_for(question, asked), 1)):
            return Excerpt("")
        chosen, warnings = [ranked[0], *self._qualifying(ranked[0], question)], []
        for section in chosen:  # The list grows as references lead to other sections.
            for words, targets in self._references(section):
                if not targets:
                    warnings.append(f"{section.citation} refers to {words}, which was not found.")
                chosen += [each for each in targets if each not in chosen]
        whole = [each for each in chosen if each in self.sections]
        kept: list[Section] = []
        for each in chosen:
            if each not in whole and any(each.text in other.text for other in whole):
                continue
            if kept and sum(len(s.text) for s in (*kept, each)) > _MOST_CHARACTERS:
                warnings.append(f"{each.citation} may bear on this, and was left out for length.")
            else:
                kept.append(each)
        citations = tuple(dict.fromkeys(each.citation for each in kept))
        return Excerpt(
            "\n\n".join(s.written for s in kept), citations, tuple(dict.fromkeys(warnings))
        )

    def _qualifying(self, best: Section, question: str) -> Iterator[Section]:
        """Find paragraphs that require or exclude something, under the topic or about it."""
        topic = _topic(best, question, self._embedder)
        names = _names(best, len(topic), question)

        def is_about_it(part: Section) -> bool:
            words = set(terms(part.written))
            return (
                any(name <= words for name in names)
                or bool(_EVERYTHING.search(part.text))
                or any(best in targets for _, targets in self._references(part))
            )

        for section in (each for each in self.sections if each != best):
            within = topic and (section.file, section.headings[: len(topic)]) == (best.file, topic)
            for part in (replace(section, text=block) for block in blocks(section.text)):
                qualifies = _EXCLUDES.search(part.text) or _REQUIRES.search(part.text)
                if qualifies and (within or is_about_it(part)):
                    yield part

    def _references(self, section: Section) -> Iterator[tuple[str, list[Section]]]:
        """Yield the words of each cross-reference in a section, and the sections that it names.

        Those must be in the same file, or else all in one other file.
        """
        for words, found in chain(self._by_number(section.text), self._by_title(section.text)):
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

    def _by_title(self, text: str) -> Iterator[tuple[str, list[Section]]]:
        for match in _NAMED.finditer(text):
            if not _NUMBERS.match(name := match[1] or match[2]):
                words = terms(name)
                starts = [words[:length] for length in range(1, len(words) + 1)]
                yield (
                    repr(name),
                    [s for s in self.sections if any(terms(t) in starts for t in s.titles)],
                )


def _topic(best: Section, question: str, embedder: Embedder) -> tuple[str, ...]:
    """Return a section's headings, down to the one that names what the question is about."""
    nearness = list(embedder.similarities([question], best.titles)[0]) if best.titles else [0]
    return best.headings[: nearness.index(max(nearness)) + 1] if max(nearness) > _ON_TOPIC else ()


def _names(best: Section, depth: int, question: str) -> list[set[str]]:
    """List the sets of stems that name the topic: its heading, and the question's words for it."""
    heading = set(terms(best.titles[depth - 1])) if depth else set()
    asked = set(terms(question)) & set(terms(best.written)) - _NOT_A_TOPIC
    return list(filter(None, [heading, heading & asked if len(heading & asked) > 1 else asked]))


@lru_cache(maxsize=8)
def opened(policy: str, embedder: Embedder) -> Handbook:
    return Handbook(list(sections(policy)), embedder)


def query_for(question: str, asked: Sequence[str]) -> Query:
    return {question: 1} | ({" ".join(asked): HISTORY_WEIGHT} if asked else {})
