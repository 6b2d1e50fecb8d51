"""Converts a web page to Markdown."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from itertools import accumulate, pairwise
from pathlib import Path

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter
from soupsieve import SelectorSyntaxError

from ldpc.documents.struck import warn_of_struck

_STRUCK = 's, strike, del, [style*="line-through" i]'
_STRIKING_RULE = re.compile(r"(?i)(?<![^{}])([^{}]+)\{[^{}]*line-through")


def as_markdown(html: str, path: Path) -> str:
    page = BeautifulSoup(html, "html.parser")
    if page.img and not page.get_text(strip=True):
        raise ValueError("it holds only pictures, which need text recognition")
    warn_of_struck(path, [each.extract().get_text() for each in list(_struck(page))])
    for aside in page(["head", "script", "style", "nav", "img"]):
        aside.decompose()
    for mark in page("sup"):
        if mark.get_text().isdecimal():  # A footnote's number must not join the number before it.
            mark.insert(0, "^")
    for table in page("table"):
        _repeat_merged_cells(table)
    converter = MarkdownConverter(
        heading_style="ATX",
        strip=["a", "b", "strong", "i", "em"],
        escape_underscores=False,
        escape_asterisks=False,
        table_infer_header=True,
    )
    return str(converter.convert_soup(page))


def _repeat_merged_cells(table: Tag) -> None:
    """Markdown has no cell that spans rows, so such a cell is copied into each of its rows."""
    rows = [row for row in table("tr") if row.find_parent("table") is table]
    for row, below in pairwise(rows):
        column = 0
        for cell in row(["td", "th"], recursive=False):
            if (left := _span(cell, "rowspan") - 1) > 0:
                (repeated := copy(cell))["rowspan"] = str(left)
                others = below(["td", "th"], recursive=False)
                starts = accumulate((_span(each, "colspan") for each in others), initial=0)
                later = (
                    each for each, start in zip(others, starts, strict=False) if start >= column
                )
                below.insert(below.index(at) if (at := next(later, None)) else len(below), repeated)
            column += _span(cell, "colspan")


def _span(cell: Tag, attribute: str) -> int:
    return int(text) if (text := str(cell.get(attribute))).isdecimal() else 1


def _struck(page: BeautifulSoup) -> Iterator[Tag]:
    """Find what is struck out by its tag, by its own style or by one of the page's style sheets."""
    sheets = re.sub(r"(?s)/\*.*?\*/|<!--|-->", "", "".join(s.string or "" for s in page("style")))
    for selector in (_STRUCK, *_STRIKING_RULE.findall(sheets)):
        with suppress(SelectorSyntaxError, NotImplementedError):  # As for `::before`.
            yield from page.select(selector)
