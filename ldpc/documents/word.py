"""Converts a Word document to Markdown. What mammoth would drop or misread is first made plain."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import docx
import mammoth
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.text.font import Font
from docx.text.paragraph import Paragraph
from lxml import etree

from ldpc.documents.html import as_markdown
from ldpc.documents.left_out import unread, warn_of
from ldpc.documents.numbering import Numbering

_OBJECTS = (
    "//w:object | //w:altChunk"
    " | //w:drawing[.//a:graphicData[contains(@uri, '/chart') or contains(@uri, '/diagram')]]"
)
_LAYOUTS = "//m:f | //m:sSup | //m:sSubSup | //m:rad | //m:nary | //m:m | //m:d"
"""In an equation these have a meaning that its characters alone don't give."""


def read_word(path: Path) -> str:
    document: Any = docx.Document(str(path))
    _append_margins(document)
    numbering = Numbering(document)
    for element in document.element.iter(qn("w:p")):
        if label := numbering.label(paragraph := Paragraph(element, document)):
            # mammoth would drop a heading's number, and count each list from 1.
            element.get_or_add_pPr().get_or_add_numPr().get_or_add_numId().val = 0
            element.pPr.addnext(paragraph.add_run(f"{label} ").element)
    warn_of("hidden text", path, list(_take_out(document, "hidden")))
    warn_of("struck-out text", path, list(_take_out(document, "strike", "double_strike")))
    _spell_out(document.element)
    document.save(prepared := io.BytesIO())
    converted = mammoth.convert_to_html(
        prepared,
        style_map="p[style-name='Title'] => h1",
        convert_image=mammoth.images.img_element(lambda image: {}),
    )
    return as_markdown(converted.value, path)


def _append_margins(document: Any) -> None:
    """Add the words of the headers and footers at the end, under a heading of their own."""
    parts = (
        r.target_part
        for r in document.part.rels.values()
        if r.reltype.endswith(("header", "footer"))
    )
    lines = (
        "".join(p.xpath(".//w:t/text()")) for part in parts for p in part.element.iter(qn("w:p"))
    )
    if said := list(dict.fromkeys(filter(str.strip, lines))):
        for line in ["# Headers and footers", *said]:
            document.add_paragraph(line)


def _take_out(document: Any, *effects: str) -> Iterator[str]:
    """Remove each run that has one of these effects, of its own or by a style. Yield its text."""
    styles = {each.style_id: each for each in document.styles if hasattr(each, "font")}

    def fonts_of(id: str | None) -> Iterator[Font]:
        seen = set()
        while id in styles and id not in seen:
            seen.add(id)
            yield styles[id].font
            id = styles[id].element.basedOn_val

    for run in document.element.xpath("//w:p//w:r"):
        paragraph = next(run.iterancestors(qn("w:p")))
        fonts = [Font(run), *fonts_of(run.style), *fonts_of(paragraph.style)]
        settings = ([getattr(font, effect) for font in fonts] for effect in effects)
        if any(next((each for each in listed if each is not None), False) for listed in settings):
            run.getparent().remove(run)
            yield run.text


def _spell_out(root: Any) -> None:
    """Turn fields and equations into plain text, and mark what has none as unread."""
    for field in root.xpath("//w:fldSimple[not(.//w:t)]"):
        field.append(_run(unread("field")))
    etree.strip_tags(root, qn("w:fldSimple"))
    laid_out = {each for part in root.xpath(_LAYOUTS) for each in part.iterancestors(qn("m:oMath"))}
    for equation in root.xpath("//m:oMath"):
        text = "".join(each.text or "" for each in equation.iter(qn("m:t")))
        equation.getparent().replace(
            equation, _run(unread("equation") if equation in laid_out else text)
        )
    etree.strip_tags(root, qn("m:oMathPara"))
    for each in root.xpath(_OBJECTS):
        each.getparent().replace(each, _run(unread("object")))


def _run(text: str) -> Any:
    run: Any = OxmlElement("w:r")
    run.text = text
    return run
