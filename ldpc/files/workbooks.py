"""Reads the first sheet of an Excel workbook as text, with the units that its formats show."""

import re
from collections.abc import Collection, Iterator
from datetime import datetime, time
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import BadZipFile

from ldpc.errors import InputError, warn_once

_CELLS_NAMED = 5
_IN_THOUSANDS = re.compile(r"[^;]*[0#],+(?![0#,])")


def workbook_rows(path: Path) -> Iterator[list[str]]:
    try:
        with path.open("rb") as file:
            first, *others = _sheets(file, values=True)
            if unread := [sheet.title for sheet in others if any(map(any, sheet.values))]:
                warn_once(f"Only the first sheet of {path} is read, and not {', '.join(unread)}.")
            valueless: set[str] = set()
            for row in first.rows:
                valueless.update(cell.coordinate for cell in row if _may_be_unsaved(cell))
                yield list(map(_as_shown, row))
            if unsaved := valueless and _formulas_among(valueless, file):
                warn_once(
                    f"{path} has formulas with no saved value, which are read as empty: "
                    f"{', '.join(unsaved[:_CELLS_NAMED])}. Open it in a spreadsheet, and save it."
                )
    except (OSError, BadZipFile, KeyError, SyntaxError, ValueError) as error:
        raise InputError(f"Can't read {path} as an Excel workbook: {error}") from error


def _sheets(file: BinaryIO, *, values: bool) -> list[Any]:
    import openpyxl

    sheets: list[Any] = openpyxl.load_workbook(file, read_only=True, data_only=values).worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # Some programs misstate them.
    return sheets


def _may_be_unsaved(cell: Any) -> bool:
    """Say whether a cell is in the file and has no value. One that is absent has no coordinate."""
    return cell.value is None and cell.data_type == "n" and hasattr(cell, "coordinate")


def _formulas_among(coordinates: Collection[str], file: BinaryIO) -> list[str]:
    cells = (cell for row in _sheets(file, values=False)[0].rows for cell in row)
    return [c.coordinate for c in cells if c.data_type == "f" and c.coordinate in coordinates]


def _as_shown(cell: Any) -> str:
    """Write a value in full, with the per cent sign, currency or unit of its number format."""
    if isinstance(value := cell.value, datetime) and value.time() == time():
        return str(value.date())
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
        digits = f"{abs(number):f}{_words_after(shown)}"
    return f"{'-' if value < 0 else ''}{unit}{digits}"


@lru_cache(maxsize=256)
def _unit_of(number_format: str) -> str:
    # In [$€-407] the $ marks a currency or a locale, and _ and * take the next sign for padding.
    positive = re.sub(r"\[\$|[_*].", "", number_format.partition(";")[0])
    if "%" in re.sub(r'"[^"]*"|\\.', "", positive):  # A quoted sign multiplies nothing.
        return "%"
    return currency[0] if (currency := re.search("[£$€¥₹]", positive)) else ""


@lru_cache(maxsize=256)
def _words_after(number_format: str) -> str:
    """Find the words that a format such as `0" a week"` writes after the number."""
    after = re.split("[0#]", number_format.partition(";")[0])[-1]
    words = "".join(quoted or escaped for quoted, escaped in re.findall(r'"([^"]*)"|\\(.)', after))
    return words.rstrip() if re.search("[A-Za-z]", words) else ""
