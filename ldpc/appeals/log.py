"""A file of records, one on each line, that loses none to a crash."""

import os
from pathlib import Path
from threading import Lock

from ldpc.appeals.record import Record
from ldpc.errors import LDPCError


class Log:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, Lock()
        self._write(b"")

    def append(self, record: Record) -> None:
        """Return only once the record is on the disk."""
        self._write(f"{record.model_dump_json(exclude_none=True)}\n".encode())

    def _write(self, line: bytes) -> None:
        """The file is opened each time, so that it can be rotated."""
        try:
            with self._lock, open(self._path, "a+b", opener=_privately) as file:
                file.seek(max(file.tell() - 1, 0))
                is_torn = file.read(1) not in (b"", b"\n")
                file.write(b"\n" * is_torn + line)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise LDPCError(f"The log can't be written: {error.strerror}.") from error


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
