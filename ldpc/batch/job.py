"""A whole batch: from rows to results, by way of the journal, and to a file if one is named."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ldpc.batch.cases import Row
from ldpc.batch.journal import Journal
from ldpc.batch.output import check_output, write_output
from ldpc.batch.run import Result, run
from ldpc.storage import private_cache

if TYPE_CHECKING:
    from ldpc.batch.decider import Decider


def run_job(rows: Sequence[Row], decider: "Decider", output: Path | None) -> list[Result]:
    if output is None:
        with Journal(private_cache("evaluations.journal")) as journal:
            return run(rows, decider, journal)
    check_output(output)
    with Journal.beside(output) as journal:
        journal.require_replaceable(output)
        results = run(rows, decider, journal)
        write_output(output, rows, results, journal)
    return results
