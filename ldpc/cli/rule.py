import logging
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from ldpc.cli import options
from ldpc.core.errors import InputError
from ldpc.files.atomic import replacing, require_folder
from ldpc.files.reading import read_text

rule = typer.Typer(name="rule", help="Draft, check or show a rule file.", no_args_is_help=True)
RuleArgument = Annotated[Path, typer.Argument(metavar="RULE", help="A rule file.")]

logger = logging.getLogger(__name__)


@rule.command()
def draft(
    source: Annotated[
        Path, typer.Argument(metavar="SOURCE", help="A policy's file, a folder of them, or -.")
    ],
    question: Annotated[
        str, typer.Argument(metavar="QUESTION", help="A yes/no question about it.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="RULE", help="A .yaml file.")],
    force: Annotated[bool, typer.Option("--force", help="Overwrite an edited file.")] = False,
    records: Annotated[
        Path | None,
        typer.Option(metavar="KB", help="A table or triples, for which to propose lookups."),
    ] = None,
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
) -> None:
    """Write a rule for a person to review, and say what to look at."""
    from ldpc.drafting.doubts import doubts
    from ldpc.files.progress import waiting
    from ldpc.rulefiles.reading import is_rule_file
    from ldpc.rulefiles.writing import as_yaml, require_unedited

    if not is_rule_file(output):
        raise InputError(f"A rule file is known by its name. End {output} with .yaml.")
    require_folder(output)
    if not force:
        require_unedited(output)
    policy = options.read_policy(source)
    program = options.program_from(options.settings_from(lm, variant=variant, records=records))
    with waiting("Drafting the rule"):
        file = program.draft_file(policy, question)
    file = replace(file, source=None if str(source) == "-" else source.as_posix())
    notes = doubts(file.rule)
    with replacing(output) as unfinished:
        unfinished.write_text(as_yaml(file, notes), encoding="utf-8", newline="\n")
        if not force:
            require_unedited(output)  # It may have been edited during the draft.
    print(f"Wrote {output}.\n")
    show(output)
    for doubt in notes:
        logger.warning(doubt)


@rule.command()
def check(
    path: RuleArgument,
    against: Annotated[
        Path | None, typer.Option(metavar="SOURCE", help="The policy as it stands today.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="KB", help="The records that its lookups will read.")
    ] = None,
) -> None:
    """Report every fault with its line, and exit with 1 if there is any."""
    from ldpc.cli.terminal import plain
    from ldpc.rulefiles.check import check

    relations = None
    if records:
        from ldpc.records.base import KnowledgeBase

        relations = KnowledgeBase(records).relations
    faults = check(read_text(path), options.read_policy(against) if against else None, relations)
    for line, message in faults:
        print(plain(f"{path}:{line}: {message}"))
    if faults:
        raise typer.Exit(1)
    print(f"{path} has no faults.")


@rule.command()
def show(
    path: RuleArgument,
    form: Annotated[
        Literal["tree", "csv", "mermaid", "jsonlogic"],
        typer.Option("--format", help="csv is a decision table."),
    ] = "tree",
) -> None:
    """Print a rule as a tree, or export it."""
    from ldpc.cli.show_decision import show_formula
    from ldpc.cli.terminal import plain, stdout
    from ldpc.core.decision import Condition
    from ldpc.rulefiles import export
    from ldpc.rulefiles.reading import load_rule

    file = load_rule(path)
    if form != "tree":
        forms = {
            "csv": export.decision_table,
            "mermaid": export.mermaid,
            "jsonlogic": export.json_logic,
        }
        print(plain(forms[form](file.rule)))
        return
    conditions = {
        id: Condition(id=id, question=question, quote=file.rule.quotes.get(id))
        for id, question in file.rule.conditions.items()
    }
    stdout.print(plain(file.question), style="bold")
    show_formula(file.rule.formula, conditions)
    for id, lookup in file.rule.lookups.items():
        stdout.print(plain(f"{id} is looked up as {lookup}"))
