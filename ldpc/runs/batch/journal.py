"""Remembers each finished row, so that a batch that is killed or run again repeats no work."""

import sqlite3
from pathlib import Path
from types import TracebackType
from typing import NamedTuple, Self

from filelock import FileLock, Timeout

from ldpc.decision import Decision
from ldpc.errors import InputError, LDPCError
from ldpc.files.reading import file_digest

_PRIVATE = 0o600
# With a write-ahead log, a row costs no wait for the disk, and still outlives a killed process.
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS decisions (key TEXT PRIMARY KEY, decision TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS outputs (digest TEXT PRIMARY KEY);
CREATE TEMPORARY TABLE wanted (key TEXT);
"""


class Journalled(NamedTuple):
    decision: Decision
    from_earlier_run: bool


class Journal:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, FileLock(f"{path}.lock", blocking=False, thread_local=False)
        try:
            self._lock.acquire()
            path.touch(mode=_PRIVATE)
            path.chmod(_PRIVATE)  # It holds personal data. SQLite gives its logs the same mode.
            self._database = sqlite3.connect(path, timeout=60, isolation_level=None)
            self._database.executescript(_SCHEMA)
            (self._last_earlier,) = self._database.execute(
                "SELECT coalesce(max(rowid), 0) FROM decisions"
            ).fetchone()
        except Timeout as error:
            raise InputError(
                "Another batch is writing this output. Wait for it, or choose another name for -o."
            ) from error
        except (OSError, sqlite3.Error) as error:
            raise InputError(
                f"Can't keep a journal at {path}: {error}. Choose a folder that exists and that "
                "you can write to, or delete the file if it is damaged."
            ) from error

    @classmethod
    def beside(cls, output: Path) -> Self:
        return cls((target := output.resolve()).with_name(f".{target.name}.journal"))

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self._database.close()
        self._lock.release()
        if isinstance(error, sqlite3.Error):
            raise LDPCError(
                f"Can't write to {self._path}: {error}. Finished rows are kept; run again to go on."
            ) from error

    def get(self, key: str) -> Journalled | None:
        self._database.execute("INSERT INTO wanted VALUES (?)", [key])
        query = "SELECT decision, rowid <= ? FROM decisions WHERE key = ?"
        found = self._database.execute(query, [self._last_earlier, key]).fetchone()
        return Journalled(Decision.model_validate_json(found[0]), found[1]) if found else None

    def put(self, key: str, decision: Decision) -> None:
        query = "REPLACE INTO decisions VALUES (?, ?)"
        self._database.execute(query, [key, decision.model_dump_json()])

    def forget_the_rest(self) -> None:
        """Delete the decisions that this run didn't ask for, with the text that they hold."""
        self._database.execute("DELETE FROM decisions WHERE key NOT IN wanted")

    def claim(self, output: Path) -> None:
        """Record that this batch wrote a file's contents, so that a later run may replace them."""
        self._database.execute("REPLACE INTO outputs VALUES (?)", [file_digest(output)])

    def require_replaceable(self, output: Path) -> None:
        if not output.exists() or (output.is_file() and not output.stat().st_size):
            return
        query = "SELECT 1 FROM outputs WHERE digest = ?"
        if (
            not output.is_file()
            or not self._database.execute(query, [file_digest(output)]).fetchone()
        ):
            raise InputError(
                f"{output} exists, and LDPC didn't write it as it is now. "
                "Choose another name for -o."
            )
