"""Reading users' text files, and writing files so that none is ever seen half-written."""

import errno
import glob
import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ldpc.errors import InputError, LDPCError


def read_text(path: Path) -> str:
    try:
        return as_text(path.read_bytes(), str(path))
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the path.") from error


def read_lines(path: Path) -> Iterator[str]:
    """Line by line, each with its ending, for files too large to hold."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            yield from file
    except (OSError, UnicodeDecodeError):
        read_text(path)  # For its message.
        raise


def file_digest(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the path.") from error


def as_text(data: bytes, place: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{place}, line {line}: this is not UTF-8 text. Save it with the encoding UTF-8 "
            "(in Excel, as CSV UTF-8)."
        ) from error


def require_folder(path: Path) -> None:
    """Checked before the work whose result would have nowhere to go."""
    if not path.parent.is_dir():
        raise InputError(f"The folder {path.parent} doesn't exist. Create it, or choose another.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `path` if the block ends well."""
    for left in path.parent.glob(f".{glob.escape(path.name)}.*.part"):  # By a killed process.
        from psutil import pid_exists

        if (owner := left.suffixes[-2][1:]).isdecimal() and not pid_exists(int(owner)):
            left.unlink(missing_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise LDPCError(
                f"There is no room for {path}. Make some, and run this again."
            ) from error
        raise
    finally:
        draft.unlink(missing_ok=True)
