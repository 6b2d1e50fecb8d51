"""A policy's clauses: its paragraphs, with each list beside its lead-in."""

from collections.abc import Iterable
from dataclasses import replace

from ldpc.documents.sections import Section, blocks, sections
from ldpc.text.sentences import LIST_ITEM, occurs, sentences
from ldpc.text.words import WORD

LONGEST_SHORT_POLICY = 1000
"""A policy of up to so many characters is drafted from as it is."""
_LONGEST_WHOLE = 500


def clauses(policy: str) -> list[Section]:
    return [clause for section in sections(policy) for clause in clauses_of(section)]


def clauses_of(section: Section) -> list[Section]:
    return [replace(section, text=text) for block in blocks(section.text) for text in _split(block)]


def as_page(parts: Iterable[Section]) -> str:
    """Write clauses out as Markdown, under their headings."""
    written: list[str] = []
    above: tuple[str, ...] = ()
    for part in parts:
        headings = part.headings
        kept = sum(above[:n] == headings[:n] for n in range(1, len(headings) + 1))
        written += [f"{'#' * n} {each}" for n, each in enumerate(headings, 1) if n > kept]
        written.append(part.text)
        above = headings
    return "\n\n".join(written)


def passages_of(policy: str) -> dict[str, Section]:
    """Map each sentence to a passage that shows it alone, or after the lead-in of its list."""
    found = {}
    for clause in clauses(policy):
        lead_in = ""
        for sentence in filter(WORD.search, sentences(clause.text)):
            if sentence.endswith(":"):
                lead_in = f"{sentence}\n\n"
            elif item := LIST_ITEM.match(sentence):
                found[sentence[item.end() :]] = replace(clause, text=lead_in + sentence)
            else:
                found[sentence] = replace(clause, text=sentence)
    return found


def new_passages(old: str, new: str) -> dict[str, Section]:
    """Find what only the new text says. A list's items are all new once its lead-in changes."""
    found = {}
    for words, passage in passages_of(new).items():
        lead_in = passage.text.rpartition("\n\n")[0]
        if lead_in and not occurs(lead_in, old):
            found[f"{lead_in} {words}"] = passage
        elif not occurs(words, old):
            found[words] = passage
    return found


def is_short(policy: str) -> bool:
    return len(policy) <= LONGEST_SHORT_POLICY


def _split(block: str) -> list[str]:
    """Split a long run of bulleted paragraphs that has no lead-in, and so is not one list."""
    paragraphs = block.split("\n\n")
    if len(block) <= _LONGEST_WHOLE or any(each.endswith(":") for each in paragraphs):
        return [block]
    return paragraphs
