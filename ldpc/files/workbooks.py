"""Reads a sheet of an Excel workbook as text, with the units that its formats show."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import BadZipFile

from ldpc.errors import InputError, warn_once

_CELLS_NAMED = 5
_ROWS_COMPARED = 20
_IN_THOUSANDS = re.compile(r"[^;]*[0#],+(?![0#,])")


def workbook_rows(path: Path, name: str | None) -> Iterator[list[str]]:
    """Read a sheet as it looks: a cell fills the rows that it spans, and a struck one is empty."""
    try:
        with path.open("rb") as file:
            sheet = _chosen(path, _sheets(file, values=True), name)
            continued, valueless, struck = _continued(sheet), set[str](), []
            shown: list[str] = []
            for number, row in enumerate(sheet.rows, start=1):
                valueless.update(cell.coordinate for cell in row if _may_be_unsaved(cell))
                struck += (out := [c for c in row if c.value is not None and c.font.strike])
                above, shown = shown, ["" if cell in out else _as_shown(cell) for cell in row]
                for place in (each for each in continued[number] if each < len(above)):
                    shown += [""] * (place + 1 - len(shown))
                    shown[place] = above[place]
                yield shown
            _warn_of_empty(path, "struck-out cells", [cell.coordinate for cell in struck])
            if valueless:
                unsaved = _formulas_among(valueless, _sheets(file, values=False)[sheet.title])
                _warn_of_empty(path, "formulas with no saved value", unsaved)
    except InputError:
        raise
    except (OSError, BadZipFile, KeyError, SyntaxError, ValueError) as error:
        raise InputError(f"Can't read {path} as an Excel workbook: {error}") from error


def _sheets(file: BinaryIO, *, values: bool) -> dict[str, Any]:
    import openpyxl

    sheets: list[Any] = openpyxl.load_workbook(file, read_only=True, data_only=values).worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # Some programs misstate them.
    return {sheet.title: sheet for sheet in sheets}


def _chosen(path: Path, sheets: Mapping[str, Any], name: str | None) -> Any:
    """Take the named sheet, or else the first visible one, unless another has its headings."""
    if name:
        if name not in sheets:
            raise InputError(f"{path} has no sheet {name!r}. It has {', '.join(sheets)}.")
        return sheets[name]
    first, *others = (each for each in sheets.values() if each.sheet_state == "visible")
    if alike := [each.title for each in others if _headings(each) & _headings(first)]:
        raise InputError(
            f"In {path}, the sheets {first.title} and {alike[0]} have the same headings. Save "
            "one alone, or name it to `batch` with --sheet."
        )
    if unread := [each.title for each in others if any(map(any, each.values))]:
        warn_once(f"Only the first sheet of {path} is read, and not {', '.join(unread)}.")
    return first


def _headings(sheet: Any) -> set[frozenset[object]]:
    rows = (frozenset(row) - {None} for row in islice(sheet.values, _ROWS_COMPARED))
    return {row for row in rows if len(row) > 1 and all(isinstance(each, str) for each in row)}


def _continued(sheet: Any) -> defaultdict[int, list[int]]:
    """By row, list the places that a merged cell above covers. Read-only openpyxl doesn't."""
    from openpyxl.utils import range_boundaries

    places = defaultdict(list)
    for merged in re.findall(rb'mergeCell ref="([\w:]+)"', sheet._get_source().read()):
        left, top, _, bottom = (each or 1 for each in range_boundaries(merged.decode()))
        for number in range(top + 1, bottom + 1):
            places[number].append(left - 1)
    return places


def _warn_of_empty(path: Path, what: str, cells: Sequence[str]) -> None:
    if cells:
        warn_once(f"{path} has {what}, which are read as empty: {', '.join(cells[:_CELLS_NAMED])}.")


def _may_be_unsaved(cell: Any) -> bool:
    """Say whether a cell is in the file and has no value. One that is absent has no coordinate."""
    return cell.value is None and cell.data_type == "n" and hasattr(cell, "coordinate")


def _formulas_among(coordinates: Collection[str], sheet: Any) -> list[str]:
    cells = (cell for row in sheet.rows for cell in row)
    return [c.coordinate for c in cells if c.data_type == "f" and c.coordinate in coordinates]


def _as_shown(cell: Any) -> str:
    """Write a value in full, with the per cent sign, currency or unit of its number format."""
    value = cell.value
    if isinstance(value, datetime) and value.time() == time():
        # An age or a year that is typed into a cell for dates shows as a day before 1906.
        return str(
            value.date()
            if value.year > 1905
            else (value - datetime(1899, 12, 30)).days - (value < datetime(1900, 3, 1))
        )
    if isinstance(value, timedelta) or (isinstance(value, time) and "AM" not in cell.number_format):
        length = (
            value
            if isinstance(value, timedelta)
            else datetime.combine(date.min, value) - datetime.min
        )
        return f"{length / timedelta(hours=1):.4f} hours"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    shown, number = cell.number_format, Decimal(f"{value:.15g}" if value % 1 else value)
    if set(shown) == {"0"} and not value % 1:  # The format 000 shows 7 as 007.
        return f"{number:f}".zfill(len(shown))
    if (unit := _unit_of(shown)) == "%":
        return f"{number.scaleb(2):f}%"
    # The format #,##0, shows thousands, and the heading then says so too. The k keeps the
    # heading's scale from being applied to the full value.
    if _IN_THOUSANDS.match(shown):
        digits = f"{abs(number).scaleb(-3):f}k"
    else:
        digits = re.sub(r"\.\d{3}$", r"\g<0>0", f"{abs(number):f}")  # The point is a decimal one.
        digits += _words_after(shown)
    return f"{'-' if value < 0 else ''}{unit}{digits}"


@lru_cache(maxsize=256)
def _unit_of(number_format: str) -> str:
    # In [$€-407] the $ marks a currency or a locale, and _ and * take the next sign for padding.
    positive = re.sub(r"\[\$|[_*].", "", number_format.partition(";")[0])
    if "%" in re.sub(r'"[^"]*"|\\.', "", positive):  # A quoted sign multiplies nothing.
        return "%"
    if currency := re.search("[£$€¥₹]", positive):
        return currency[0]
    named = re.search(r'\[\$([^\]-]+)|^"([^"\d]+)"', number_format.partition(";")[0])
    return f"{(named[1] or named[2]).strip()} " if named and (named[1] or named[2]).strip() else ""


@lru_cache(maxsize=256)
def _words_after(number_format: str) -> str:
    """Find the words that a format such as `0" a week"` writes after the number."""
    after = re.split("[0#]", number_format.partition(";")[0])[-1]
    words = "".join(quoted or escaped for quoted, escaped in re.findall(r'"([^"]*)"|\\(.)', after))
    return words.rstrip() if re.search("[A-Za-z]", words) else ""
