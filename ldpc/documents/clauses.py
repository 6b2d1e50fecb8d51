"""A policy's clauses: its paragraphs, with each list beside its lead-in."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ldpc.documents.sections import Section, blocks, leads_in, sections
from ldpc.text.sentences import LIST_ITEM, folded, occurs, sentences
from ldpc.text.words import WORD

LONGEST_SHORT_POLICY = 1000
"""A policy of up to so many characters is drafted from as it is."""
_LONGEST_WHOLE = 500


class _Sentence(NamedTuple):
    words: str
    lead_in: str
    """That of its list, if it is an item."""
    passage: Section

    @property
    def heading(self) -> str:
        """The innermost heading, less any outer one that an excerpt wrote before a colon."""
        return folded("".join(self.passage.titles[-1:]).rpartition(": ")[2])

    def is_placed_like(self, other: "_Sentence") -> bool:
        """A text with no headings may be an excerpt from under any."""
        headings = {self.heading, other.heading} - {""}
        return folded(self.lead_in) == folded(other.lead_in) and len(headings) <= 1


def clauses(policy: str) -> list[Section]:
    return [clause for section in sections(policy) for clause in clauses_of(section)]


def clauses_of(section: Section) -> list[Section]:
    return [replace(section, text=text) for block in blocks(section.text) for text in _split(block)]


def as_page(parts: Sequence[Section]) -> str:
    """Write clauses out as Markdown, under their headings, and under their files' names if two
    files start with the same heading."""
    openings = [opening for _, opening in {(part.file, part.headings[:1]) for part in parts}]
    written: list[str] = []
    above: tuple[str, ...] = ()
    for part in parts:
        needs_file = openings.count(part.headings[:1]) > 1
        headings = (part.file, *part.headings) if needs_file else part.headings
        kept = sum(above[:n] == headings[:n] for n in range(1, len(headings) + 1))
        written += [f"{'#' * n} {each}" for n, each in enumerate(headings, 1) if n > kept]
        written.append(part.text)
        above = headings
    return "\n\n".join(written)


def passages_of(policy: str) -> dict[str, Section]:
    """Map each sentence to a passage that shows it alone, or after the lead-in of its list."""
    return {each.words: each.passage for each in _sentences(policy)}


def new_passages(old: str, new: str) -> dict[str, Section]:
    """Find what only the new text says. A sentence under another lead-in or heading is new too."""
    earlier = defaultdict(list)
    for each in _sentences(old):
        earlier[folded(each.words)].append(each)
    found = {}
    for each in _sentences(new):
        if places := earlier.get(folded(each.words)):
            is_new = not any(map(each.is_placed_like, places))
        else:  # The old text may be an excerpt that starts or ends inside a sentence.
            is_new = not (occurs(each.words, old) and occurs(each.lead_in or each.words, old))
        if is_new:
            found[f"{each.lead_in} {each.words}".strip()] = each.passage
    return found


def is_short(policy: str) -> bool:
    return len(policy) <= LONGEST_SHORT_POLICY


def _sentences(policy: str) -> Iterator[_Sentence]:
    for clause in clauses(policy):
        lead_in = ""
        for sentence in filter(WORD.search, sentences(clause.text)):
            if leads_in(sentence):
                lead_in = sentence
            elif item := LIST_ITEM.match(sentence):
                shown = f"{lead_in}\n\n{sentence}".strip()
                yield _Sentence(sentence[item.end() :], lead_in, replace(clause, text=shown))
            else:
                yield _Sentence(sentence, "", replace(clause, text=sentence))


def _split(block: str) -> list[str]:
    """Split a long run of bulleted paragraphs that has no lead-in, and so is not one list."""
    paragraphs = block.split("\n\n")
    # Whatever stands before a list with no blank lines in it is taken for its lead-in.
    is_one_list = len(paragraphs) == 2 or any(map(leads_in, paragraphs))
    return [block] if is_one_list or len(block) <= _LONGEST_WHOLE else paragraphs
