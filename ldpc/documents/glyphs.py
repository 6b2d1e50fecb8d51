"""Tidies a PDF page's characters: struck-out ones, watermarks and the marks of footnotes."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from statistics import median
from typing import Any, TypeAlias

from ldpc.documents.left_out import raised, warn_of

Box: TypeAlias = dict[str, Any]
"""A character, word or line of pdfplumber's, with its `x0`, `x1`, `top` and `bottom` in points."""

_THICKEST_STROKE = 2
_PALE = 0.6


def as_printed(page: Any, path: Path) -> Any:
    """Return the page without the characters that are no part of its text."""
    tests = {"a watermark": _watermark_test(page), "struck-out text": _strike_test(page)}
    for what, test in tests.items():
        runs = groupby(page.chars, test)
        warn_of(what, path, ["".join(c["text"] for c in run) for is_out, run in runs if is_out])
    page = page.filter(
        lambda c: c["object_type"] != "char" or not any(t(c) for t in tests.values())
    )
    _set_marks_apart([char for char in page.chars if char["upright"]])
    return page


def _strike_test(page: Any) -> Callable[[Box], bool]:
    strokes = [each for each in page.lines + page.rects if each["height"] <= _THICKEST_STROKE]
    marks = [each for each in page.annots if "StrikeOut" in str(each["data"].get("Subtype"))]

    def is_struck(char: Box) -> bool:
        x, y = (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2
        return any(
            each["x0"] <= x <= each["x1"]
            and abs((each["top"] + each["bottom"]) / 2 - y) < char["height"] / 5
            for each in strokes
        ) or any(m["x0"] <= x <= m["x1"] and m["top"] <= y <= m["bottom"] for m in marks)

    return is_struck


def _watermark_test(page: Any) -> Callable[[Box], bool]:
    """A watermark runs diagonally, or is very large and pale."""
    usual = median([char["size"] for char in page.chars] or [0])

    def is_watermark(char: Box) -> bool:
        lesser, greater = sorted(map(abs, char["matrix"][:2]))
        shades = [each for each in char["non_stroking_color"] or () if isinstance(each, float)]
        is_pale = _PALE < min(shades, default=0) < 1
        return bool(lesser > greater / 5 or (is_pale and char["size"] > 3 * usual))

    return is_watermark


def _set_marks_apart(chars: Sequence[Box]) -> None:
    """Rewrite each run of small, raised characters, and put it on the line that it follows."""
    runs = [
        list(run) for _, run in groupby(chars, lambda c: (round(c["size"]), round(c["bottom"])))
    ]
    for (*_, base), run in pairwise(runs):
        first, rise = run[0], base["bottom"] - run[0]["bottom"]
        is_beside = abs(first["x0"] - base["x1"]) < base["size"] / 2
        if is_beside and first["size"] < base["size"] and base["size"] / 5 < rise < base["size"]:
            text = "".join(char["text"] for char in run)
            for char in run:
                char.update(
                    {key: base[key] for key in ("top", "doctop", "bottom", "size")}, text=""
                )
            first.update(text=raised(text, base["text"]), x1=run[-1]["x1"])
