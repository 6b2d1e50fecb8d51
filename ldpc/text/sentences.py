"""Pieces of a text: its sentences, the parts that fit an encoder, and quotations from it."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

import sentencex

LIST_ITEM = re.compile(r"\s*(?:[-*+•▪◦|]|\(?(?:\d+|[a-z]|[ivx]+)[.)])\s")
# A line that goes on in lower case was only wrapped.
_BETWEEN_LINES = re.compile(r"\n\s*\n\s*|\n(?![ \t]*[a-z])\s*")
_BETWEEN_CLAUSES = re.compile(r"[,;] (?:and |but )?| (?:and|but|so|because) ")


def sentences(text: str) -> list[str]:
    """Split a text into sentences. A heading or an item of a list always ends one."""
    found = []
    for line in filter(str.strip, _BETWEEN_LINES.split(text)):
        # The marker of a list item is set aside, or "1." would count as a sentence.
        marker = item[0] if (item := LIST_ITEM.match(line)) else ""
        first, *rest = sentencex.segment("en", line.removeprefix(marker)) or [""]
        found += [marker + first, *rest]
    return [sentence.strip() for sentence in found if sentence.strip()]


def clauses(text: str) -> list[str]:
    """List each sentence, and each part of one that might say something by itself."""
    whole = sentences(text)
    parts = (part for each in whole for part in _BETWEEN_CLAUSES.split(each) if " " in part)
    return list(dict.fromkeys([*whole, *parts]))


def occurs(quote: str, text: str) -> bool:
    """Find a quotation as whole words, ignoring line breaks, case and the style of apostrophes."""
    whole = rf"(?<!\w){re.escape(folded(quote))}(?!\w|[.,]\d)"
    return bool(quote.strip() and re.search(whole, folded(text)))


@lru_cache(maxsize=1024)
def passage(quote: str, text: str) -> str:
    """Find the sentence that holds a quotation. An item of a list comes after its lead-ins."""
    for block in (each for each in re.split(r"\n(?=#)", text) if occurs(quote, each)):
        earlier: list[tuple[int, str]] = []
        for each in sentences(block):
            line = block[: max(block.find(each), 0)].rpartition("\n")[2]
            item = LIST_ITEM.match(line + each)
            depth = len(line) - len(line.lstrip()) if item else -1
            earlier = [pair for pair in earlier if pair[0] < depth]
            earlier.append(
                (depth, each[marker.end() :] if (marker := LIST_ITEM.match(each)) else each)
            )
            if occurs(quote, each):
                return " ".join(" ".join(words for _, words in earlier).replace("**", "").split())
    return " ".join(quote.split())


@lru_cache(maxsize=64)
def folded(text: str) -> str:
    plain = str.maketrans("‘’“”", "''\"\"", "\N{ZERO WIDTH SPACE}")
    return " ".join(text.casefold().translate(plain).split())


def pieces(text: str, fits: Callable[[str], bool]) -> list[str]:
    """Keep a text whole if it fits a model. Otherwise split it into sentences that do."""
    if fits(text):
        return [text]
    parts = (part for sentence in sentences(text) for part in _halved(sentence, fits))
    return list(dict.fromkeys(parts))


def _halved(text: str, fits: Callable[[str], bool]) -> Iterator[str]:
    words = text.split()
    if len(words) < 4 or fits(text):
        yield text
        return
    half, overlap = len(words) // 2, len(words) // 8
    yield from _halved(" ".join(words[: half + overlap]), fits)
    yield from _halved(" ".join(words[half - overlap :]), fits)
