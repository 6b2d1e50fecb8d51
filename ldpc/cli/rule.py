import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from ldpc.cli import options
from ldpc.cli.batch import exit_if_any_failed
from ldpc.cli.check import check
from ldpc.cli.draft import draft
from ldpc.cli.show_rule import show_rule
from ldpc.cli.terminal import plain
from ldpc.decision import Decision, Failure
from ldpc.files.reading import read_text
from ldpc.rules import export
from ldpc.rules.diff import changes
from ldpc.rules.differing import differing_case
from ldpc.rules.json_logic import json_logic
from ldpc.rules.loading import load_rule, neighbours_of
from ldpc.rules.reading import RuleFile, open_rule
from ldpc.runs.batch.comparison import decided_by_both
from ldpc.settings import Settings

rule = typer.Typer(
    name="rule", help="Draft, check, show or compare a rule file.", no_args_is_help=True
)
RuleArgument = Annotated[Path, typer.Argument(metavar="RULE", help="A rule file.")]


for each in (draft, check):
    rule.command()(each)


@rule.command()
def show(
    path: RuleArgument,
    form: Annotated[
        Literal["tree", "csv", "mermaid", "jsonlogic"],
        typer.Option("--format", help="csv is a decision table."),
    ] = "tree",
) -> None:
    """Print a rule as a tree, or export it."""
    if form != "tree":
        forms = {"csv": export.decision_table, "mermaid": export.mermaid, "jsonlogic": json_logic}
        print(plain(forms[form](load_rule(path).rule)))
        return
    show_rule(_opened(path))


@rule.command()
def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="A rule file.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="A later version of it.")],
    cases: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A batch's input. List the rows whose verdict changes."),
    ] = None,
    records: options.RecordsOption = None,
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    answerers: options.AnswererOption = None,
    as_of: options.AsOfOption = None,
) -> None:
    """Say what changed between two rules, and give a case on which they differ."""
    before, after = _opened(old), _opened(new)
    flags = {"variant": variant, "answerers": answerers, "as_of": as_of, "records": records}
    settings = options.settings_from(lm, **flags)
    if cases:
        _show_changed_verdicts(cases, before, after, settings)
        return
    lines = changes(before, after) or ["Nothing changed."]
    if found := differing_case(before.rule, after.rule, settings.as_of):
        answers, was, now = found
        lines += ["", f"The verdict was {was} and is now {now} when:"]
        lines += [f"  {question} {answer}" for question, answer in answers.items()]
    else:
        lines += ["", "No case was found on which the verdicts differ."]
    print(*map(plain, lines), sep="\n")


def _outcome(decision: Decision) -> str:
    return ", ".join(
        [decision.verdict, *(str(each.text) for each in decision.amounts if each.text)]
    )


def _opened(path: Path) -> RuleFile:
    return open_rule(read_text(path), str(path), neighbours_of(path))


def _show_changed_verdicts(
    cases: Path, old: "RuleFile", new: "RuleFile", settings: "Settings"
) -> None:
    rows, changed, failures = 0, 0, []
    for before, after in decided_by_both(cases, old, new, options.decider_from(settings)):
        rows += 1
        if isinstance(before, Failure):
            failures.append((before.id, before.error))
        elif isinstance(after, Failure):
            failures.append((after.id, after.error))
        elif (was := _outcome(before)) != (now := _outcome(after)):
            changed += 1
            print(plain(f"{before.id}: {was} -> {now}"))
    what = "The verdict or an amount" if new.rule.amounts else "The verdict"
    print(f"{what} changes for {changed:,} of {rows:,} cases.", file=sys.stderr)
    exit_if_any_failed(failures, len(failures), rows)
