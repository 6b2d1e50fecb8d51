"""A whole batch: from rows to results and, if a file is named, to it by way of its journal."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ldpc.batch.cases import Row
from ldpc.batch.journal import Journal
from ldpc.batch.output import check_output, write_output
from ldpc.batch.run import Result, run
from ldpc.files import require_folder

if TYPE_CHECKING:
    from ldpc.batch.decider import Decider


def run_job(rows: Sequence[Row], decider: "Decider", output: Path | None) -> list[Result]:
    if output is None:
        return run(rows, decider)
    check_output(output)
    require_folder(output)
    with Journal.beside(output) as journal:
        journal.require_replaceable(output)
        results = run(rows, decider, journal)
        write_output(output, rows, results, journal)
    return results
