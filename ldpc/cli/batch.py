from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ldpc.cli.options import LmOption, NliOption, read_policy, settings_from

if TYPE_CHECKING:
    from ldpc.batch.run import Result

_FAILURES_SHOWN = 5


def batch(
    cases: Annotated[
        Path, typer.Argument(metavar="CASES", help="A .json, .jsonl, .csv, .tsv or .xlsx file.")
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT", help="A .jsonl, .csv or .xlsx file.")
    ],
    policy: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The policy, for rows without their own.")
    ] = None,
    question: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The question, for rows without their own.")
    ] = None,
    lm: LmOption = None,
    nli: NliOption = None,
) -> None:
    """Decide many cases. Run again, it keeps the rows already done."""
    from ldpc.batch.cases import read_cases
    from ldpc.batch.decider import Decider
    from ldpc.batch.journal import Journal
    from ldpc.batch.output import check_output, write_output
    from ldpc.batch.run import run
    from ldpc.program import LDPC

    check_output(output)
    settings = settings_from(lm, nli)
    rows = read_cases(cases, read_policy(policy) if policy else None, question)
    with Journal.beside(output) as journal:
        journal.require_replaceable(output)
        results = run(rows, Decider.of(LDPC(config=settings), settings), journal)
        write_output(output, rows, results, journal)
    tally = Counter(getattr(result, "verdict", "failed") for result in results)
    print(f"Wrote {output}: {', '.join(f'{n:,} {kind}' for kind, n in tally.most_common())}.")
    exit_if_any_failed(results)


def exit_if_any_failed(results: Sequence["Result"]) -> None:
    from ldpc.decision import Failure
    from ldpc.errors import LDPCError

    if failures := [result for result in results if isinstance(result, Failure)]:
        shown = "".join(f"\n  id {each.id}: {each.error}" for each in failures[:_FAILURES_SHOWN])
        raise LDPCError(
            f"{len(failures):,} of {len(results):,} rows failed. Running again retries them.{shown}"
        )
