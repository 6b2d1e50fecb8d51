"""Converts a PDF to Markdown, a page at a time.

A PDF holds only glyphs and lines at positions. So headings, columns, tables and struck-out text
are all recognised from those.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias

import pdfplumber
from pdfplumber.utils.clustering import cluster_objects
from pdfplumber.utils.text import extract_words

from ldpc.documents.struck import warn_of_struck
from ldpc.errors import InputError

Box: TypeAlias = dict[str, Any]
"""A character, word or line of pdfplumber's, with its `x0`, `x1`, `top` and `bottom` in points."""
Row: TypeAlias = Sequence[Box]

_PAGE_NUMBER = re.compile(r"(?i)(page|of|[\W\d])*")
_SAME_LINE = 3
_GUTTER = 12
_THICKEST_STROKE = 2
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
    struck: list[str] = []
    with pdfplumber.open(path) as document:
        for page in document.pages:
            if page.images and _PAGE_NUMBER.fullmatch("".join(c["text"] for c in page.chars)):
                raise InputError(
                    f"{path}, page {page.page_number} is a picture, and may hold the answer. "
                    "Run text recognition (OCR) on it, or remove it."
                )
            lines += _lines(_without_struck(page, struck))
            page.close()  # Otherwise every page's characters stay in memory.
    if not lines:
        raise InputError(f"{path} holds no text. Run text recognition (OCR) on it, or remove it.")
    warn_of_struck(path, struck)
    return "\n".join(_as_markdown(lines))


def _without_struck(page: Any, struck: list[str]) -> Any:
    """Filter out the characters that a stroke or a reviewer's mark crosses, and collect them."""
    strokes = [each for each in page.lines + page.rects if each["height"] <= _THICKEST_STROKE]
    marks = [each for each in page.annots if "StrikeOut" in str(each["data"].get("Subtype"))]

    def is_struck(char: Box) -> bool:
        if char["object_type"] != "char":
            return False
        x, y = (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2
        return any(
            each["x0"] <= x <= each["x1"]
            and abs((each["top"] + each["bottom"]) / 2 - y) < char["height"] / 5
            for each in strokes
        ) or any(m["x0"] <= x <= m["x1"] and m["top"] <= y <= m["bottom"] for m in marks)

    runs = groupby(page.chars, is_struck)
    struck += ["".join(char["text"] for char in run) for crossed, run in runs if crossed]
    return page.filter(lambda each: not is_struck(each))


def _lines(page: Any) -> Iterator[_Line]:
    # A box around a paragraph or a page is no table.
    tables = [each for each in page.find_tables() if min(len(each.rows), len(each.columns)) > 1]
    chars = [char for char in page.chars if not any(_holds(t.bbox, char) for t in tables)]
    words = extract_words(chars, return_chars=True)
    # A table takes its place in the reading order as one wide word.
    words += [
        dict(zip(("x0", "top", "x1", "bottom"), each.bbox, strict=True))
        | {"text": _markdown_table(each.extract()), "chars": [{"size": 0}]}
        for each in tables
    ]
    for row in _in_reading_order(cluster_objects(words, "top", _SAME_LINE)):
        text = " ".join(word["text"] for word in sorted(row, key=lambda word: word["x0"]))
        size = round(min(char["size"] for word in row for char in word["chars"]))
        yield _Line(text, size, row[0]["top"], row[0]["bottom"])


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
    return (len(split), sides) if is_prose else (0, [])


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
