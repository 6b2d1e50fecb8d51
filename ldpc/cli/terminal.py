"""Writes to standard output without treating users' text as markup or escape codes."""

import re

from rich.console import Console

stdout = Console(markup=False, highlight=False, emoji=False)

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """Spell out escape codes, which could rewrite what the terminal shows."""
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], text)
