"""A policy's lists: the items that a first draft skipped, and lists that are ambiguous."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ldpc.core.batching import side_by_side
from ldpc.models.embedding import Embedder
from ldpc.text.sentences import LIST_ITEM
from ldpc.text.words import stems

_COVERED = 0.5
_SAYS_HOW_MANY = re.compile(r"(?i)\b(all|any|both|each|either|every|neither|none|one|two|must)\b")
_JOINED = re.compile(r"(?i)(^(and|or)\b|\b(and|or)\W*$)")


class _Item(NamedTuple):
    lead_in: str
    text: str

    @property
    def policy(self) -> str:
        """A policy that consists of the list's lead-in and this item alone."""
        return f"{self.lead_in}\n\n* {self.text}".strip()

    def share_in(self, question: str) -> float:
        words = stems(self.text)
        return len(words & stems(question)) / max(len(words), 1)


def with_skipped_items(
    policy: str,
    conditions: Sequence[str],
    decompose: Callable[[str], Sequence[str]],
    most: int,
    embedder: Embedder,
) -> list[str]:
    """Add a condition for each list item that has none, up to `most` conditions in all.

    `decompose` lists a policy's conditions. It is called on each such item with its lead-in.
    """
    found = list(conditions)
    items = list(_skipped(policy, conditions, embedder))[: max(most - len(found), 0)]
    drafts = side_by_side(lambda item: decompose(item.policy), items)
    for item, drafted in zip(items, drafts, strict=True):
        if (best := max([*found, *drafted], key=item.share_in)) not in found:
            found.append(best)
    return found


def open_lists(policy: str) -> dict[str, list[str]]:
    """Find the lists with no word for whether all their items are needed, by their lead-ins."""
    return {
        items[0].lead_in: [item.text for item in items]
        for items in _lists(policy)
        if items[1:]
        and not _SAYS_HOW_MANY.search(items[0].lead_in)
        and not any(_JOINED.search(item.text) for item in items)
    }


def _skipped(policy: str, conditions: Sequence[str], embedder: Embedder) -> Iterator[_Item]:
    """Find the list items that no condition covers.

    A list that the draft didn't use at all is ignored, since it may be irrelevant.
    """
    lists = _lists(policy)
    lines = [line for items in lists for item in items for line in item]
    used = {embedder.nearest(condition, lines) for condition in conditions if lines}
    for items in lists:
        skipped = [
            item
            for item in items
            if item.text not in used and max(map(item.share_in, conditions)) < _COVERED
        ]
        yield from skipped if len(skipped) < len(items) else ()


def _lists(policy: str) -> list[list[_Item]]:
    lists: dict[str, list[_Item]] = {}
    lead_in = ""
    # The substitution rejoins lines that were wrapped.
    for line in re.sub(r"\n[ \t]+(?=[a-z]{2}|[A-Z£$€])", " ", policy).splitlines():
        mark = LIST_ITEM.match(line)
        text = line[mark.end() if mark else 0 :].strip()
        if mark and "|" not in mark[0] and not text.endswith(":"):
            lists.setdefault(lead_in, []).append(_Item(lead_in, text))
        elif text:
            lead_in = text
    return list(lists.values())
