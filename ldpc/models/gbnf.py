"""Builds grammars in GBNF, the notation that llama.cpp, vLLM and llguidance all read."""

import json
import re
from collections.abc import Iterable


def literal(text: str) -> str:
    # A control token must not be forced, so a text that looks like one is misspelt instead.
    return json.dumps(text.replace("<|", "< |"), ensure_ascii=False)


def alternatives(texts: Iterable[str]) -> str:
    return " | ".join(map(literal, dict.fromkeys(texts)))


def surrounded(grammar: str, before: str, after: str = "") -> str:
    """Extend a grammar with expressions that come before and after whatever it matches."""
    inner = f"inner-{grammar.count('::=')}"  # The count makes the name new each time.
    renamed = re.sub("(?m)^root ::=", f"{inner} ::=", grammar)
    return f"root ::= {before} {inner} {after}".rstrip() + f"\n{renamed}"
