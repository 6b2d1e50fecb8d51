"""Converts a web page to Markdown, with what a browser would show of it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from pathlib import Path

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter
from soupsieve import SelectorSyntaxError

from ldpc.documents.left_out import raised, unread, warn_of
from ldpc.documents.numbering import written

_HIDING = r"display\s*:\s*none|visibility\s*:\s*hidden"
_LIST_TYPES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
_LIST_STYLE = re.compile(r"(lower|upper)-(alpha|latin|roman)")


def as_markdown(html: str, path: Path) -> str:
    page = BeautifulSoup(html, "html5lib")
    struck = list(_styled(page, "s, strike, del", "line-through"))
    hidden = [each for each in _styled(page, "[hidden]", _HIDING) if not _unfolds(each, page)]
    marks = [*_styled(page, "sup", r"vertical-align\s*:\s*super"), *_links_to_notes(page)]
    for aside in page(["head", "script", "style", "template", "nav"]):
        aside.extract()
    warn_of("struck-out text", path, [each.extract().get_text() for each in struck])
    warn_of("hidden text", path, [each.extract().get_text() for each in hidden])
    if page.img and not page.get_text(strip=True):
        raise ValueError("it holds only pictures, which need text recognition")
    for mark in (each for each in marks if each.parent):
        _set_apart(mark)
    for picture in page(["img", "svg", "canvas", "object", "embed", "iframe"]):
        picture.replace_with(_in_words(picture))
    for numbered in page("ol"):
        _label_items(numbered)
    for table in reversed(page("table")):  # Inner tables come first, since cells are copied.
        _repeat_merged_cells(table)
    converter = MarkdownConverter(
        heading_style="ATX",
        strip=["a", "b", "strong", "i", "em"],
        escape_underscores=False,
        escape_asterisks=False,
        table_infer_header=True,
    )
    return str(converter.convert_soup(page))


def _styled(page: BeautifulSoup, tags: str, style: str) -> Iterator[Tag]:
    """Find these tags, and what has this style, of its own or from the page's style sheets."""
    yield from page.find_all(style=re.compile(style, re.IGNORECASE))
    sheets = "".join(each.string or "" for each in page("style"))
    # A rule under @media holds only on some screens, or in print.
    sheets = re.sub(r"(?s)/\*.*?\*/|<!--|-->|@media[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}", "", sheets)
    for selector in (
        tags,
        *re.findall(rf"(?i)(?<![^{{}}])([^{{}}]+)\{{[^{{}}]*(?:{style})", sheets),
    ):
        with suppress(SelectorSyntaxError, NotImplementedError):  # As for `::before`.
            yield from page.select(selector)


def _unfolds(hidden: Tag, page: BeautifulSoup) -> bool:
    """Say whether a reader can open this, as they can a tab or a part of an accordion."""
    has_switch = hidden.get("id") and page.find(None, {"aria-controls": str(hidden["id"])})
    is_panel = hidden.get("hidden") == "until-found" or hidden.get("role") == "tabpanel"
    return bool(has_switch or is_panel or hidden.name in ("html", "body"))


def _links_to_notes(page: BeautifulSoup) -> Iterator[Tag]:
    for link in page.select('a[href*="#"]'):
        if link.get_text().isdecimal() and re.search(r"\S$", _text_before(link)):
            yield link


def _set_apart(mark: Tag) -> None:
    text = mark.get_text()
    is_numerator = str(mark.next_sibling).startswith(("/", "\N{FRACTION SLASH}"))
    words = f" {text}" if is_numerator else raised(text, _text_before(mark))
    mark.replace_with(f"{words} " if text.endswith(" ") else words)


def _text_before(tag: Tag) -> str:
    return tag.previous_sibling.get_text() if tag.previous_sibling else ""


def _in_words(picture: Tag) -> str:
    """Give a picture's alternative text, which is empty for a decoration, or mark it as unread."""
    words = picture.get("alt", picture.get("aria-label", picture.get_text().strip() or None))
    if picture.get("aria-hidden") == "true" or picture.find_parent(["header", "footer"]):
        words = words or ""
    kind = "picture" if picture.name in ("img", "svg", "canvas") else "object"
    return unread(kind) if words is None else f" {words} "


def _label_items(numbered: Tag) -> None:
    """Markdown only counts up in digits, so any other label is written into its item."""
    items = numbered("li", recursive=False)
    style = _LIST_TYPES.get(str(numbered.get("type")), "")
    if own := _LIST_STYLE.search(str(numbered.get("style"))):
        style = own[1] + ("Roman" if own[2] == "roman" else "Letter")
    step = -1 if numbered.has_attr("reversed") else 1
    if style or step < 0 or any(each.has_attr("value") for each in items):
        numbered.name = "ul"
        count = _number(numbered, "start", 1 if step > 0 else len(items)) - step
        for item in items:
            count = _number(item, "value", count + step)
            item.insert(0, f"({written(count, style)}) ")


def _repeat_merged_cells(table: Tag) -> None:
    """Markdown has no cell that spans, so such a cell is copied into each place that it covers."""
    rows = [row for row in table("tr") if row.find_parent("table") is table]
    grid: list[dict[int, Tag]] = [{} for _ in rows]
    for top, row in enumerate(rows):
        left = 0
        for cell in row(["td", "th"], recursive=False):
            while left in grid[top]:
                left += 1
            height, width = _number(cell, "rowspan", 1), _number(cell, "colspan", 1)
            cell.attrs.clear()
            for covered in grid[top : top + (height or len(rows))]:
                covered |= dict.fromkeys(range(left, left + (width or 1)), cell)
    for row, cells in zip(rows, grid, strict=True):
        row.clear()
        row.extend([copy(cells.get(n, Tag(name="td"))) for n in range(max(cells, default=-1) + 1)])


def _number(tag: Tag, attribute: str, otherwise: int) -> int:
    return int(text) if re.fullmatch("[0-9]{1,3}", text := str(tag.get(attribute))) else otherwise
