"""The comments of a rule file, which say whether it is a draft and hold its doubts."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import yaml

from ldpc.rules.doubt import SERIOUS_MARK, Doubt

DRAFTED = "# Drafted by a language model, and to be reviewed."
_DOUBT, _GOING_ON = "# Check: ", "#   "
_UNCOVERED = "No condition covers this"
"""Drafts of formats 1 and 2 may have this doubt, which is serious though it isn't marked so."""


@dataclass(frozen=True)
class Notes:
    """What the comments of a rule file say."""

    is_draft: bool = False
    doubts: Sequence[str] = ()
    comments: Sequence[str] = ()
    """Any others, without their `#`."""

    @classmethod
    def of(cls, text: str) -> Self:
        tokens = yaml.scan(text, yaml.BaseLoader)
        gaps = (
            text[one.end_mark.index : other.start_mark.index] for one, other in pairwise(tokens)
        )
        lines = "".join(f"{line}\n" for gap in gaps for line in re.findall("#.*", gap))
        found = re.findall(f"{_DOUBT}.*(?:\n{_GOING_ON}.*)*|#.*", lines)
        doubts = [each.replace(f"\n{_GOING_ON}", " ") for each in found if each.startswith(_DOUBT)]
        return cls(
            any(each.startswith(DRAFTED) for each in found),
            [each.removeprefix(_DOUBT) for each in doubts],
            [each[1:].strip() for each in found if not each.startswith((_DOUBT, DRAFTED))],
        )

    @property
    def serious_doubts(self) -> tuple[Doubt, ...]:
        """A comment doesn't say which condition it is about, so each holds back every verdict."""
        serious = (each for each in self.doubts if each.startswith((SERIOUS_MARK, _UNCOVERED)))
        return tuple(Doubt(each.removeprefix(SERIOUS_MARK), is_serious=True) for each in serious)

    @property
    def lines(self) -> list[str]:
        return [
            *([DRAFTED] if self.is_draft else []),
            *(f"# {_printable(each)}" for each in self.comments),
            *map(_wrapped, self.doubts),
        ]


def _wrapped(doubt: str) -> str:
    return textwrap.fill(
        _printable(doubt),
        100,
        initial_indent=_DOUBT,
        subsequent_indent=_GOING_ON,
        break_on_hyphens=False,
        break_long_words=False,
    )


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)
