import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli import options
from ldpc.decider import Decider
from ldpc.decision import Failure
from ldpc.errors import InputError, LDPCError
from ldpc.files.lines import column_key
from ldpc.files.tables import Layout
from ldpc.rules.loading import load_rule, load_rules
from ldpc.rules.reading import is_rule_file
from ldpc.rules.sets import RuleSet
from ldpc.runs.batch.cases import read_cases, read_rule_cases
from ldpc.runs.batch.cluster import on_cluster, on_its_own_gpu
from ldpc.runs.batch.job import run_job
from ldpc.runs.batch.run import Result
from ldpc.runs.batch.runner import Runner

_FAILURES_SHOWN = 5

logger = logging.getLogger(__name__)


def batch(
    cases: Annotated[
        Path, typer.Argument(metavar="CASES", help="A .json, .jsonl, .csv, .tsv or .xlsx file.")
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT", help="A .jsonl, .csv or .xlsx file.")
    ],
    policy: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The policy or handbook, for rows without their own."),
    ] = None,
    question: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The question, for rows without their own.")
    ] = None,
    rules: Annotated[
        list[Path] | None,
        typer.Option(
            "--rule", metavar="RULE", help="A rule file, or a folder of them. Repeatable."
        ),
    ] = None,
    letters: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write a letter of reasons for each here.")
    ] = None,
    template: options.TemplateOption = None,
    records: options.RecordsOption = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="The workbook's sheet that has the cases.")
    ] = None,
    header_row: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Pass over all that is above this row.")
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN", help="Don't read it. Repeatable.")
    ] = None,
    ray: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Decide on this Ray cluster. `local` starts one."),
    ] = None,
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    nli: options.NliOption = None,
    answerers: options.AnswererOption = None,
    as_of: options.AsOfOption = None,
    mode: options.ModeOption = None,
    track: options.TrackOption = False,
) -> None:
    """Decide many cases. Run again, it keeps the rows already done."""
    if rules and (policy or question):
        raise InputError("A rule file has its own policy and question. Give --rule alone.")
    if policy and is_rule_file(policy):
        raise InputError(f"{policy} is a rule file. Give it as --rule.")
    settings = options.settings_from(
        lm, variant=variant, nli=nli, answerers=answerers, as_of=as_of, records=records, mode=mode
    )
    # A batch that runs past midnight still has one date.
    settings = settings.model_copy(update={"as_of": (today := settings.as_of or date.today())})
    layout, reader = Layout(sheet, header_row, ignore or ()), None
    several = RuleSet(load_rules(rules)) if rules and (rules[1:] or rules[0].is_dir()) else None
    if several and ray:
        raise InputError("Ray takes one rule at a time. Give one --rule, or leave --ray out.")
    if rules:
        options.require_rule_mode(mode)
        file, program = several.whole if several else load_rule(rules[0]), None
        rows, decider = read_rule_cases(cases, file, layout=layout), options.decider_from(settings)
        if rows.needs_reading(file.rule):
            from ldpc.runs.by_rule import ByRule

            runner = Runner.of(reader := ByRule(file.rule, decider.setup))
        else:
            runner = Runner.of_rule(file.rule, decider)
        runner = runner.screening(several, decider) if several else runner
    else:
        rows = read_cases(
            cases, options.policy_from(policy) if policy else None, question, layout=layout
        )
        program = options.program_from(settings)
        runner = Runner.of(program) if track else Runner.remembering(program)
    if records and "subject" not in map(column_key, rows.columns):
        raise InputError(f"Add a `subject` column to {cases}, with each case's name in {records}.")
    inputs = {"cases": cases, "rule": rules[0] if rules and not several else None}
    with options.tracking(track, "batch", program or reader, **inputs), ExitStack() as stack:
        if ray:
            setup = on_its_own_gpu(program.setup if program else decider.setup)
            draft = program.rule_for if program else lambda _: file.rule
            apply = program.on(setup).apply if program else Decider(setup)
            workers = on_cluster(ray, runner, draft, apply, settings.device)
            runner = stack.enter_context(workers)
        post = None
        if letters:
            from ldpc.appeals.letters import Letters
            from ldpc.runs.batch.letters import letters_in

            questions = {name: f.question for name, f in several.files.items()} if several else {}
            post = stack.enter_context(letters_in(letters, Letters(template), questions, today))
        tally = _Tally(run_job(rows, runner, output, post))
    tally.report(output, len(rows))


class _Tally:
    """Counts a batch's results as they come, and keeps only the first few problems."""

    def __init__(self, results: Iterable[Result]) -> None:
        self.counts = Counter[str]()
        self.failures: list[tuple[str, str]] = []
        self.warned, self.first_warning = 0, ""
        for result in results:
            if isinstance(result, Failure):
                self.counts["failed"] += 1
                self.failures = [*self.failures, (result.id, result.error)][:_FAILURES_SHOWN]
                continue
            self.counts[result.verdict] += 1
            if result.warnings:
                self.warned += 1
                self.first_warning = self.first_warning or result.warnings[0]

    def report(self, output: Path, rows: int) -> None:
        counts = ", ".join(f"{count:,} {kind}" for kind, count in self.counts.most_common())
        print(f"Wrote {output}: {counts}.")
        if self.warned:
            share = f"{self.warned:,} of {self.counts.total():,} rows"
            logger.warning("%s have warnings. The first: %s", share, self.first_warning)
        exit_if_any_failed(self.failures, self.counts["failed"], rows)


def exit_if_any_failed(failures: Sequence[tuple[object, object]], failed: int, rows: int) -> None:
    """Raise an error if any row failed. `failures` holds the first few rows' ids and errors."""
    if failed:
        shown = "".join(f"\n  id {id}: {error}" for id, error in failures[:_FAILURES_SHOWN])
        raise LDPCError(f"{failed:,} of {rows:,} rows failed. Mend them and run again.{shown}")
