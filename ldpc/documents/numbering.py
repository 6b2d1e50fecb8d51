"""Works out the numbers that Word and browsers put before a document's clauses."""

import re
from collections import defaultdict
from typing import Any

from lxml import etree

_LEVELS = 9
_NAMESPACES = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}


class Numbering:
    """Counts paragraphs as Word does, which stores a list's definition and not its numbers."""

    def __init__(self, document: Any) -> None:
        parts = (each for each in document.part.rels.values() if each.reltype.endswith("numbering"))
        self._definitions = next((each.target_part.element for each in parts), None)
        self._counts: defaultdict[str, list[int | None]] = defaultdict(lambda: [None] * _LEVELS)
        self._begun: set[tuple[str, int]] = set()

    def label(self, paragraph: Any) -> str:
        """Count the paragraph, and return its label, such as "3.2" or "(b)". A bullet has none."""
        list_id, level = (_setting(paragraph, name) for name in ("numId", "ilvl"))
        own = f"w:num[@w:numId='{int(list_id or 0)}']"
        if self._definitions is None or not (shared := self._value(f"{own}/w:abstractNumId")):
            return ""

        def defined(depth: int, name: str) -> str:
            at = f"[@w:ilvl='{depth}']"
            return self._value(f"{own}/w:lvlOverride{at}/w:lvl/w:{name}") or self._value(
                f"w:abstractNum[@w:abstractNumId='{int(shared)}']/w:lvl{at}/w:{name}"
            )

        def shown(depth: int) -> str:
            count = counts[depth] or int(defined(depth, "start") or 1)
            return written(count, defined(depth, "numFmt"))

        depth, counts = int(level or 0), self._counts[shared]
        restart = self._value(f"{own}/w:lvlOverride[@w:ilvl='{depth}']/w:startOverride")
        if restart and (own, depth) not in self._begun:
            count = int(restart)
        else:
            count = last + 1 if (last := counts[depth]) else int(defined(depth, "start") or 1)
        self._begun.add((own, depth))
        counts[depth:] = [count, *[None] * (_LEVELS - depth - 1)]
        if defined(depth, "numFmt") in ("bullet", "none"):
            return ""
        return re.sub(r"%([1-9])", lambda part: shown(int(part[1]) - 1), defined(depth, "lvlText"))

    def _value(self, path: str) -> str:
        return _value_in(self._definitions, path)


def _setting(paragraph: Any, name: str) -> str:
    """Read one of a paragraph's numbering settings, which its style may give it."""
    element, style, seen = paragraph._p, paragraph.style, set()
    while not (value := _value_in(element, f"w:pPr/w:numPr/w:{name}")):
        if style is None or style.style_id in seen:
            break
        seen.add(style.style_id)
        element, style = style.element, style.base_style
    return value


def _value_in(element: Any, path: str) -> str:
    return str(etree.XPath(f"string({path}/@w:val)", namespaces=_NAMESPACES)(element))


def written(count: int, style: str) -> str:
    """Write a count in one of Word's styles, such as `lowerLetter` or `upperRoman`."""
    text = str(count)
    if style.endswith("Letter"):  # Word goes on from z with aa, bb and so on.
        rounds, letter = divmod(count - 1, 26)
        text = chr(ord("A") + letter) * (rounds + 1)
    elif style.endswith("Roman") and 0 < count < 4000:
        text = _roman(count)
    return text.lower() if style.startswith("lower") else text


def _roman(count: int) -> str:
    text = "I" * count
    for many, one in zip(("IIIII", "VV", "XXXXX", "LL", "CCCCC", "DD"), "VXLCDM", strict=True):
        text = text.replace(many, one)
    for long, short in zip(
        ("DCCCC", "CCCC", "LXXXX", "XXXX", "VIIII", "IIII"),
        ("CM", "CD", "XC", "XL", "IX", "IV"),
        strict=True,
    ):
        text = text.replace(long, short)
    return text
