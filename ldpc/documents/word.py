"""Converts a Word document to Markdown, with the numbers that Word puts before its clauses."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import docx
import mammoth
from docx.oxml.ns import nsmap, qn
from docx.text.font import Font
from docx.text.paragraph import Paragraph
from lxml import etree
from roman import toRoman

from ldpc.documents.html import as_markdown

_LEVELS = 9


def read_word(path: Path) -> str:
    document: Any = docx.Document(str(path))
    numbering = _Numbering(document)
    for element in document.element.iter(qn("w:p")):
        if label := numbering.label(paragraph := Paragraph(element, document)):
            # mammoth would drop a heading's number, and count each list from 1.
            element.get_or_add_pPr().get_or_add_numPr().get_or_add_numId().val = 0
            element.pPr.addnext(paragraph.add_run(f"{label} ").element)
    _mark_struck_runs(document)
    document.save(numbered := io.BytesIO())
    converted = mammoth.convert_to_html(numbered, style_map="p[style-name='Title'] => h1")
    return as_markdown(converted.value, path)


def _mark_struck_runs(document: Any) -> None:
    """Put a single line on each struck-out run, since mammoth sees no double line and no style."""
    styles = {each.style_id: each for each in document.styles if hasattr(each, "font")}

    def fonts_of(id: str | None) -> Iterator[Font]:
        seen = set()
        while id in styles and id not in seen:
            seen.add(id)
            yield styles[id].font
            id = styles[id].element.basedOn_val

    for run in document.element.iter(qn("w:r")):
        paragraph = next(run.iterancestors(qn("w:p")))
        fonts = [own := Font(run), *fonts_of(run.style), *fonts_of(paragraph.style)]
        for line in ("strike", "double_strike"):
            if next((each for font in fonts if (each := getattr(font, line)) is not None), False):
                own.strike = True


class _Numbering:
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
            return _written(count, defined(depth, "numFmt"))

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
    return str(etree.XPath(f"string({path}/@w:val)", namespaces=nsmap)(element))


def _written(count: int, style: str) -> str:
    text = str(count)
    if style.endswith("Letter"):  # Word goes on from z with aa, bb and so on.
        rounds, letter = divmod(count - 1, 26)
        text = chr(ord("A") + letter) * (rounds + 1)
    elif style.endswith("Roman"):
        text = toRoman(count)
    return text.lower() if style.startswith("lower") else text
