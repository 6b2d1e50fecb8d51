"""Writes the record that `--record` asks for."""

from pathlib import Path
from typing import TYPE_CHECKING

from ldpc.case import Case
from ldpc.decider import Decider
from ldpc.decision import Decision
from ldpc.errors import InputError
from ldpc.files.atomic import require_folder
from ldpc.files.progress import stderr
from ldpc.rules.reading import RuleFile

if TYPE_CHECKING:
    from ldpc.appeals.record import Record
    from ldpc.program import LDPC


def require_new(path: Path | None) -> None:
    """A record may be the only trace of a decision, so none is ever written over."""
    if path:
        require_folder(path)
        if path.exists():
            raise InputError(f"{path} exists. Choose another name for --record.")


def record_of(
    source: Path,
    file: RuleFile,
    case: Case,
    decision: Decision,
    by: "Decider | LDPC",
    *,
    is_exact: bool = False,
) -> "Record":
    from ldpc.appeals.record import Entry, Record

    name = source.name.partition(".")[0]
    if not isinstance(by, Decider):
        from ldpc.drafting import record_of_draft

        return record_of_draft(by, name, file, case, decision, is_exact=is_exact)
    known = by.gather(file.rule, case)  # Any reading comes from the cache.
    return Record.of({name: Entry.of(file, known, decision)}, case, known, by)


def save(record: "Record", path: Path) -> None:
    record.save(path)
    stderr.print(f"Wrote {path}, with the reference {record.reference}.")
