"""Converts a PDF to Markdown, a page at a time.

A PDF holds only glyphs and lines at positions. So headings, columns and tables are all
recognised from those.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias

import pdfplumber
from pdfplumber.utils.clustering import cluster_objects
from pdfplumber.utils.text import extract_words

from ldpc.documents.glyphs import Box, as_printed
from ldpc.documents.left_out import UNREAD, unread
from ldpc.errors import InputError

Row: TypeAlias = Sequence[Box]

_SIDES = ("x0", "top", "x1", "bottom")
_MARGIN = 0.15
_LINES_ON_A_SCAN = 2
"""A scanner may add a stamp and a page number."""
_CHARACTERS_ON_A_PICTURE = 100
_SAME_LINE = 3
_GUTTER = 12
_LINES_IN_A_COLUMN = 2
_WORDS_IN_A_COLUMNS_LINE = 3.5
"""A column of prose has this many on average, and a column of a table with no rules has fewer."""
_NEW_PARAGRAPH = 0.8


class _Line(NamedTuple):
    text: str
    size: int
    top: float
    bottom: float


def read_pdf(path: Path) -> str:
    lines: list[_Line] = []
    with pdfplumber.open(path) as document:
        for page in document.pages:
            lines += _lines(as_printed(page, path))
            page.close()  # Otherwise every page's characters stay in memory.
    if all(UNREAD.fullmatch(line.text.strip()) for line in lines):
        raise InputError(f"{path} holds no text. Run text recognition (OCR) on it, or remove it.")
    return "\n".join(_as_markdown(lines))


def _lines(page: Any) -> Iterator[_Line]:
    # A box around a paragraph or a page is no table.
    tables = [each for each in page.find_tables() if min(len(each.rows), len(each.columns)) > 1]
    chars = [char for char in page.chars if not any(_holds(t.bbox, char) for t in tables)]
    upright = [char | {"drawn": n} for n, char in enumerate(chars) if char["upright"]]
    words = extract_words(upright, return_chars=True)
    # A table or a picture takes its place in the reading order as one wide word.
    others = [
        (dict(zip(_SIDES, t.bbox, strict=True)), _markdown_table(t.extract())) for t in tables
    ]
    words += [
        box | {"text": text, "chars": [{"size": 0, "drawn": -1}]}
        for box, text in [*others, *_pictures(page)]
    ]
    for row in _in_reading_order(cluster_objects(words, "top", _SAME_LINE)):
        text = " ".join(word["text"] for word in sorted(row, key=lambda word: word["x0"]))
        size = round(min(char["size"] for word in row for char in word["chars"]))
        yield _Line(text, size, row[0]["top"], row[0]["bottom"])
    # Sideways text has no place among the rows. It follows them, in the order of its drawing.
    sideways = groupby((c for c in chars if not c["upright"]), lambda c: round(c["matrix"][4]))
    for _, line in sideways:
        yield _Line("".join(char["text"] for char in line), 0, page.height, page.height)


def _pictures(page: Any) -> Iterator[tuple[Box, str]]:
    """Mark each picture as unread, unless it is a background or stands in a margin, as logos do."""
    is_scan = len(cluster_objects(page.chars, "top", _SAME_LINE)) <= _LINES_ON_A_SCAN
    for each in page.images:
        covered = sum(_holds([each[side] for side in _SIDES], char) for char in page.chars)
        in_margin = each["bottom"] < page.height * _MARGIN or each["top"] > page.height * (
            1 - _MARGIN
        )
        if is_scan and each["width"] > page.width / 2 and each["height"] > page.height * _MARGIN:
            yield each, unread(f"page {page.page_number}")
        elif not (in_margin or covered > _CHARACTERS_ON_A_PICTURE):
            yield each, unread("picture")


def _holds(box: Sequence[float], char: Box) -> bool:
    left, top, right, bottom = box
    x, y = (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2
    return bool(left <= x <= right and top <= y <= bottom)


def _markdown_table(rows: Sequence[Sequence[str | None]]) -> str:
    header, *body = ([" ".join((cell or "").split()) for cell in row] for row in rows)
    lines = (f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body))
    return "\n{}\n".format("\n".join(lines))


def _in_reading_order(rows: Sequence[Row]) -> Iterator[Row]:
    """Yield the rows of words from the top down, but where they form columns, each column whole."""
    start = 0
    while start < len(rows):
        options = (_columns(rows[start:], x) for x in _gutters(rows[start : start + 2]))
        count, sides = max(options, key=lambda option: option[0], default=(0, []))
        for side in sides:
            yield from _in_reading_order(side)
        if not count:
            yield rows[start]
        start += count or 1


def _gutters(rows: Sequence[Row]) -> Iterator[float]:
    """Find each place where a word starts after a wide gap that no word of these rows crosses."""
    first, *others = sorted((word for row in rows for word in row), key=lambda word: word["x0"])
    reached = first["x1"]
    for word in others:
        if word["x0"] - reached >= _GUTTER:
            yield word["x0"] - _GUTTER / 2
        reached = max(reached, word["x1"])


def _columns(rows: Sequence[Row], x: float) -> tuple[int, list[list[Row]]]:
    """Split the leading rows that leave a gap at `x`. Return how many they are, and both sides."""
    crossing = (n for n, row in enumerate(rows) if any(w["x0"] < x < w["x1"] for w in row))
    split = rows[: next(crossing, len(rows))]
    sides: list[list[Row]] = [
        [part for row in split if (part := [w for w in row if (w["x0"] < x) is is_left])]
        for is_left in (True, False)
    ]
    is_prose = all(
        len(side) >= _LINES_IN_A_COLUMN and fmean(map(len, side)) >= _WORDS_IN_A_COLUMNS_LINE
        for side in sides
    )
    # Columns are drawn one after the other, and a table is drawn row by row.
    turns = sorted((w["chars"][0]["drawn"], w["x0"] < x) for row in split for w in row)
    is_by_row = sum(a != b for (_, a), (_, b) in pairwise(turns)) >= 2 * len(split) - 1
    return (len(split), sides) if is_prose and not is_by_row else (0, [])


def _as_markdown(lines: Sequence[_Line]) -> Iterator[str]:
    """Make headings of the lines in larger type, and start a paragraph after a gap."""
    sizes: Counter[int] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text) if line.size else 0
    ((body, _),) = sizes.most_common(1)
    larger = sorted((size for size in sizes if size > body), reverse=True)
    for before, line in zip([lines[0], *lines], lines, strict=False):
        if line.size > body:
            yield f"\n{'#' * min(larger.index(line.size) + 1, 6)} {line.text}\n"
        elif line.top - before.bottom > _NEW_PARAGRAPH * line.size:
            yield f"\n{line.text}"
        else:
            yield line.text
