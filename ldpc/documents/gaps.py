"""Finds the parts of a policy that couldn't be read, and that could matter to a rule."""

from collections.abc import Collection, Iterator

from ldpc.documents.left_out import UNREAD
from ldpc.documents.sections import sections
from ldpc.text.sentences import occurs


def unread_near(quotes: Collection[str], policy: str) -> Iterator[str]:
    """Describe each unread page, and each unread part of a section that is quoted."""
    parts = list(sections(policy)) if UNREAD.search(policy) else []
    quoted = {each.citation for each in parts if any(occurs(q, each.text) for q in quotes)}
    for part in parts:
        for found in UNREAD.finditer(part.text):
            is_above_all = not (part.headings or part.text[: found.start()].strip())  # A logo is.
            if found[1].startswith("page") or (part.citation in quoted and not is_above_all):
                yield f"The policy has an unread {found[1]}, in {part.citation}."
