"""Reads users' text files, with errors that name the file and the fix."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from ldpc.errors import InputError

Stamps: TypeAlias = tuple[tuple[Path, int, int, int], ...]
"""Each file's path, size and times of change."""


def read_text(path: Path) -> str:
    try:
        return as_text(path.read_bytes(), str(path))
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the path.") from error


def read_lines(path: Path) -> Iterator[str]:
    """Yield a file's lines with their endings, without holding the whole file in memory."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            yield from file
    except (OSError, UnicodeDecodeError):
        read_text(path)  # This raises the same fault with a clearer message.
        raise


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
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{place}, line {line}: this is not UTF-8 text. Save it with the encoding UTF-8 "
            "(in Excel, as CSV UTF-8)."
        ) from error
