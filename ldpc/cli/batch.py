from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ldpc.cli import options
from ldpc.errors import InputError, LDPCError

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
    rule: Annotated[
        Path | None,
        typer.Option(
            "--rule",
            metavar="RULE",
            help="A rule file. A column such as Q0 answers that condition.",
        ),
    ] = None,
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    nli: options.NliOption = None,
    mode: options.ModeOption = None,
    track: options.TrackOption = False,
) -> None:
    """Decide many cases. Run again, it keeps the rows already done."""
    from ldpc.batch.cases import read_cases, read_rule_cases
    from ldpc.batch.decider import Decider
    from ldpc.batch.job import run_job
    from ldpc.rules.file import is_rule_file, load_rule

    if rule and (policy or question):
        raise InputError("A rule file has its own policy and question. Give --rule alone.")
    if policy and is_rule_file(policy):
        raise InputError(f"{policy} is a rule file. Give it as --rule.")
    settings = options.settings_from(lm, variant=variant, nli=nli, mode=mode)
    if rule:
        file, program = load_rule(rule), None
        rows, decider = read_rule_cases(cases, file), Decider.of_rule(file.rule, settings)
    else:
        rows = read_cases(cases, options.read_policy(policy) if policy else None, question)
        program = options.program_from(settings)
        decider = Decider.of(program)
    with options.tracking(track, "batch", program):
        results = run_job(rows, decider, output)
    tally = Counter(getattr(result, "verdict", "failed") for result in results)
    print(f"Wrote {output}: {', '.join(f'{n:,} {kind}' for kind, n in tally.most_common())}.")
    exit_if_any_failed(results)


def exit_if_any_failed(results: Sequence["Result"]) -> None:
    from ldpc.decision import Failure

    if failures := [result for result in results if isinstance(result, Failure)]:
        shown = "".join(f"\n  id {each.id}: {each.error}" for each in failures[:_FAILURES_SHOWN])
        raise LDPCError(
            f"{len(failures):,} of {len(results):,} rows failed. Running again retries them.{shown}"
        )
