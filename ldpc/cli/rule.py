import logging
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from ldpc.cli import options
from ldpc.cli.batch import exit_if_any_failed
from ldpc.cli.show_decision import asking, show_formula
from ldpc.cli.terminal import plain, stdout
from ldpc.decision import Condition, Failure
from ldpc.documents.clauses import new_passages
from ldpc.errors import InputError, LDPCError
from ldpc.files.atomic import replacing, require_folder
from ldpc.files.progress import waiting
from ldpc.files.reading import read_text
from ldpc.models.setup import Setup
from ldpc.records.base import opened
from ldpc.rules import export
from ldpc.rules.check import check as faults_in
from ldpc.rules.diff import changes, differing_case
from ldpc.rules.document import Fault
from ldpc.rules.doubt import STANDING_DOUBTS
from ldpc.rules.json_logic import json_logic
from ldpc.rules.loading import load_rule
from ldpc.rules.notes import Notes
from ldpc.rules.reading import RuleFile, is_rule_file, open_rule, read_rule
from ldpc.rules.writing import as_yaml, require_unedited
from ldpc.runs.batch.comparison import decided_by_both
from ldpc.settings import Settings

rule = typer.Typer(
    name="rule", help="Draft, check, show or compare a rule file.", no_args_is_help=True
)
RuleArgument = Annotated[Path, typer.Argument(metavar="RULE", help="A rule file.")]

_UPDATE = "Bring `policy` up to date, and the conditions and the formula if this changes them."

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
    facts: Annotated[
        bool, typer.Option(help="Propose facts, such as an age, for conditions that set a limit.")
    ] = True,
    doubts: Annotated[
        int, typer.Option(min=0, metavar="N", help="Keep N doubts. Serious ones always stay.")
    ] = STANDING_DOUBTS,
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
) -> None:
    """Write a rule for a person to review, and say what to look at."""
    if not is_rule_file(output):
        raise InputError(f"A rule file is known by its name. End {output} with .yaml.")
    require_folder(output)
    if not force:
        require_unedited(output)
    policy = options.policy_from(source)
    program = options.program_from(options.settings_from(lm, variant=variant, records=records))
    with waiting("Drafting the rule"):
        file = program.draft_for_review(policy, question, facts=facts)
    file = replace(file, source=None if str(source) == "-" else source.as_posix())
    text = as_yaml(file, doubts)
    with replacing(output) as unfinished:
        unfinished.write_text(text, encoding="utf-8", newline="\n")
        if not force:
            require_unedited(output)  # It may have been edited during the draft.
    print(f"Wrote {output}.\n")
    show(output)
    notes = Notes.of(text)
    for note in (*notes.doubts, *notes.comments):
        logger.warning(note)
    print(
        f"\nReview {output} and its tests against the policy. Delete each `# Check:` comment that "
        "you have dealt with, and then the first line. `ldpc rule check` tries your edits."
    )


@rule.command()
def check(
    path: RuleArgument,
    against: Annotated[
        Path | None, typer.Option(metavar="SOURCE", help="The policy as it stands today.")
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Fail on any relevant text that the rule file lacks.")
    ] = False,
    records: Annotated[
        Path | None, typer.Option(metavar="KB", help="The records that its lookups will read.")
    ] = None,
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    answerers: options.AnswererOption = None,
) -> None:
    """Report every fault with its line, and exit with 1 if there is any.

    A model is used only for tests that have a scenario, and for text that was added to the policy.
    """

    if strict and not against:
        raise InputError("--strict compares the rule with a policy. Name one with --against.")
    relations = opened(records).relations if records else None
    text, current = read_text(path), options.policy_from(against) if against else None
    if current is not None and not current.strip():
        raise InputError(f"{against} is empty. Name the file of the current policy.")
    faults = faults_in(text, current, relations)
    file, unreadable, *_ = read_rule(text)
    if not file and not is_rule_file(path):
        logger.warning("%s isn't named as a rule file. If it is a policy, use `rule draft`.", path)
    if file and not unreadable and (told := [each for each in file.tests if each.scenario]):
        decider = options.decider_from(
            options.settings_from(lm, variant=variant, answerers=answerers)
        )
        faults += [f for test in told for f in test.fault_if_not(decider.verdict_of(test, file))]
    unsure: list[str] | None = []
    if file and current:
        settings = options.settings_from(lm, variant=variant)
        added = _added_text(file, current, settings, strict=strict)
        if added and (strict or _has_surely_changed(file, current)):
            line = min(file.lines.values(), default=1)
            faults += [Fault(line, f"The policy now says {each!r}. {_UPDATE}") for each in added]
        else:
            unsure = added
    for each in unsure or ():
        logger.warning("The rule doesn't account for %r, which may be new. %s", each, _UPDATE)
    for line, message in sorted(faults):
        print(plain(f"{path}:{line}: {message}"))
    notes = Notes.of(text) if file else Notes()
    for doubt in notes.doubts:
        logger.warning("This doubt stands until its comment is deleted. %s", doubt)
    if notes.serious_doubts:
        print(f"{path} has a serious doubt, so it gives no yes or no.")
    if faults or notes.serious_doubts:
        raise typer.Exit(1)
    print(f"{path} has no faults.{'' if unsure == [] else ' It may be out of date, though.'}")


def _has_surely_changed(file: "RuleFile", current: str) -> bool:
    """An excerpt always lacks some text. Only the loss of its own text shows a change."""
    return not file.rule.citations or bool(new_passages(current, file.policy))


def _added_text(
    file: "RuleFile", current: str, settings: "Settings", *, strict: bool
) -> list[str] | None:
    """List the new sentences that bear on the rule, or return None if no model could judge them."""
    if not new_passages(file.policy, current):
        return []
    from ldpc.stages.bearing import PassageJudge

    try:
        added = PassageJudge(Setup.of(settings)).added_text(file.question, file.policy, current)
    except LDPCError as error:  # The other checks need no model, and still hold.
        if strict:
            raise
        logger.warning("The current policy could not be searched for new text. %s", error)
        return None
    return [" ".join(each.split()) for each in added]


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
        forms = {
            "csv": export.decision_table,
            "mermaid": export.mermaid,
            "jsonlogic": json_logic,
        }
        print(plain(forms[form](load_rule(path).rule)))
        return
    file = _opened(path)
    conditions = {
        id: Condition(id=id, question=question, quote=file.rule.quotes.get(id))
        for id, question in file.rule.conditions.items()
    }
    stdout.print(plain(file.question), style="bold")
    show_formula(file.rule.formula, conditions)
    for id, fact in file.rule.facts.items():
        stdout.print(plain(f"{id} is a fact of type {fact.type}: {asking(fact)}"))
    for id, lookup in file.rule.lookups.items():
        stdout.print(plain(f"{id} is looked up as {lookup}"))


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


def _opened(path: Path) -> RuleFile:
    return open_rule(read_text(path), str(path))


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
        elif before.verdict is not after.verdict:
            changed += 1
            print(plain(f"{before.id}: {before.verdict} -> {after.verdict}"))
    print(f"The verdict changes for {changed:,} of {rows:,} cases.", file=sys.stderr)
    exit_if_any_failed(failures, len(failures), rows)
