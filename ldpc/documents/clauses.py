"""A policy's clauses: its paragraphs, with each list beside its lead-in."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ldpc.documents.sections import Section, blocks, leads_in, sections
from ldpc.text.sentences import LIST_ITEM, folded, occurs, sentences
from ldpc.text.words import WORD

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
    """Write sections or clauses out as Markdown, under their files' names and their headings."""
    written: list[str] = []
    last = Section("", (), "")
    for part in parts:
        above = last.headings if part.file == last.file else ()
        kept = sum(above[:n] == part.headings[:n] for n in range(1, len(part.headings) + 1))
        if part.file != last.file:
            written.append(f"<!-- file: {part.file} -->")
        written += [f"{'#' * n} {each}" for n, each in enumerate(part.headings, 1) if n > kept]
        written.append((last := part).text)
    return "\n\n".join(written)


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
