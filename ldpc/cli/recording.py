"""Writes the record that `--record` asks for."""

from pathlib import Path
from typing import TYPE_CHECKING

from ldpc.case import Case
from ldpc.decider import Decider
from ldpc.decision import Decision
from ldpc.errors import InputError
from ldpc.files.atomic import require_folder
from ldpc.files.progress import stderr
from ldpc.model_names import bare_name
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
    decider: Decider,
    drafter: "LDPC | None" = None,
    *,
    kleene: bool = False,
) -> "Record":
    from ldpc.appeals.record import Entry, Record

    known = decider.gather(file.rule, case)  # Any reading comes from the cache.
    models = decider.reader.models if file.rule.must_read(case) else {}
    models |= {key: bare_name(s.lm.model) for key, s in drafter.models.items()} if drafter else {}
    entry = Entry.of(file, known, decision, kleene=kleene)
    name = source.name.partition(".")[0]
    return Record.of({name: entry}, case, known.today, decider.setup, models)


def save(record: "Record", path: Path) -> None:
    record.save(path)
    stderr.print(f"Wrote {path}, with the reference {record.reference}.")
