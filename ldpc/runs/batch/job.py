"""Runs a whole batch: decides the rows and, given an output file, journals and writes them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ldpc.errors import InputError
from ldpc.files.atomic import replacing, require_folder
from ldpc.runs.batch.cases import CaseFile
from ldpc.runs.batch.journal import Journal
from ldpc.runs.batch.output import Write, writer_for
from ldpc.runs.batch.run import Result, Rows, run
from ldpc.runs.batch.runner import Runner


def run_job(
    rows: Rows, runner: Runner, output: Path | None, also: Write | None = None
) -> Iterator[Result]:
    """Yield each row's result. The output file appears only after the last one is consumed."""
    if output is None:
        yield from (result for _, result in run(rows, runner))
        return
    writer = writer_for(output, len(rows) * runner.rules)
    require_folder(output)
    sources = [rows.path] if isinstance(rows, CaseFile) else []
    sources += [path for path, *_ in runner.records]
    with Journal.beside(output) as journal:
        journal.require_replaceable(output)
        with replacing(output, sources) as draft:
            with _unchanged(rows), writer(draft, _columns(rows), runner.rules > 1) as write:
                for row, result in run(rows, runner, journal):
                    write(row, result)
                    if also:
                        also(row, result)
                    yield result
            journal.claim(draft)
            journal.require_replaceable(output)  # It may have been edited while the batch ran.
        journal.forget_the_rest()


def _columns(rows: Rows) -> Sequence[str]:
    if isinstance(rows, CaseFile):
        return rows.columns
    return list(dict.fromkeys(name for row in rows for name in row.cells))


@contextmanager
def _unchanged(rows: Rows) -> Iterator[None]:
    """Raise an error if the input was saved over, in place of any that a torn row caused."""
    check = rows.require_unchanged if isinstance(rows, CaseFile) else lambda: None
    try:
        yield
    except InputError:
        check()
        raise
    check()
