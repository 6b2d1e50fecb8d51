"""Tells the user of struck-out text, which is no longer policy and is left out."""

from collections.abc import Iterable
from pathlib import Path
from textwrap import shorten

from ldpc.errors import warn_once


def warn_of_struck(path: Path, passages: Iterable[str]) -> None:
    if struck := [each.strip() for each in passages if each.strip()]:
        warn_once(f"{path}: struck-out text is left out: {shorten(' … '.join(struck), 300)}")
