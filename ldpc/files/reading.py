"""Reads users' text files, with errors that name the file and the fix."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from bs4.dammit import UnicodeDammit

from ldpc.errors import InputError

Stamps: TypeAlias = tuple[tuple[Path, int, int, int], ...]
"""Each file's path, size and times of change."""


def read_text(path: Path) -> str:
    try:
        return as_text(path.read_bytes(), str(path))
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the path.") from error


def lines_in(text: str) -> Iterator[str]:
    """Yield a text's lines with their endings, and make no copy of the whole."""
    return (line[0] for line in re.finditer(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n", text))


def read_json(text: str | bytes) -> Any:
    """Parse JSON, and raise `ValueError` for a repeated key, of which the last would win."""

    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
            raise ValueError(f"{key!r} is given twice")
        return found

    return json.loads(text, object_pairs_hook=once_each)


def file_digest(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the path.") from error


def stamps_of(files: Iterable[Path]) -> Stamps:
    """Return a key that changes whenever one of the files does, without reading them."""
    stamps = []
    for file in files:
        with suppress(OSError):  # It is gone, perhaps only while it is saved.
            stat = file.stat()
            stamps.append((file, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    return tuple(stamps)


def as_text(data: bytes, place: str) -> str:
    """Decode text as Excel, Word and Notepad save it in English."""
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise InputError(f"{place} is not text. Save it with the encoding UTF-8.")
    return text
