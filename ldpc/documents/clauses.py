"""A policy's clauses: its paragraphs, with each list beside its lead-in."""

from collections.abc import Iterable
from dataclasses import replace

from ldpc.documents.sections import Section, blocks, sections

LONGEST_SHORT_POLICY = 1000
"""A policy of up to so many characters is drafted from as it is."""


def clauses(policy: str) -> list[Section]:
    return [replace(each, text=block) for each in sections(policy) for block in blocks(each.text)]


def as_page(parts: Iterable[Section]) -> str:
    """Write clauses out as Markdown, under their headings."""
    written: list[str] = []
    above: list[str] = []
    for part in parts:
        kept = sum(above[:n] == part.titles[:n] for n in range(1, len(part.titles) + 1))
        written += [f"{'#' * n} {title}" for n, title in enumerate(part.titles, 1) if n > kept]
        written.append(part.text)
        above = part.titles
    return "\n\n".join(written)
