"""Tells of what a document's text lacks: what is no longer policy, and what can't be read."""

import re
from collections.abc import Iterable
from pathlib import Path
from textwrap import shorten

from ldpc.errors import warn_once

UNREAD = re.compile(r"\[Unread (picture|equation|field|object|page \d+)\]")
"""This stands in a policy's text in place of a part that can't be read."""


def unread(part: str) -> str:
    return f" [Unread {part}] "


def warn_of(what: str, path: Path, passages: Iterable[str]) -> None:
    if found := [each.strip() for each in passages if each.strip()]:
        warn_once(f"{path}: {what} is left out: {shorten(' … '.join(found), 300)}")


def raised(mark: str, after: str) -> str:
    """Write a superscript so that a footnote's mark never joins the number before it."""
    mark = " ".join(mark.split()).strip("[]")
    if not re.search(r"\d", mark):
        return mark
    return f"^{mark}" if after[-1:].isalpha() else f" [{mark}]"
