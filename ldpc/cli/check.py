import logging
from collections.abc import Container
from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli import options
from ldpc.cli.terminal import plain
from ldpc.documents.clauses import new_passages
from ldpc.errors import InputError, LDPCError
from ldpc.files.reading import read_text
from ldpc.models.setup import Setup
from ldpc.records.base import opened
from ldpc.rules.check import check as faults_in
from ldpc.rules.document import Fault
from ldpc.rules.imports import is_shared_facts, read_shared
from ldpc.rules.loading import load_rules, neighbours_of, rule_paths
from ldpc.rules.notes import Notes
from ldpc.rules.reading import RuleFile, is_rule_file, read_rule
from ldpc.rules.sets import RuleSet
from ldpc.settings import Settings

_UPDATE = "Bring `policy` up to date, and the conditions and the formula if this changes them."

logger = logging.getLogger(__name__)


def check(
    path: Annotated[Path, typer.Argument(metavar="RULE", help="A rule file, or a folder of them.")],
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
    if against and path.is_dir():
        raise InputError("--against is one rule's policy. Name that rule's file.")
    relations = opened(records).relations if records else None
    current = options.policy_from(against) if against else None
    if current is not None and not current.strip():
        raise InputError(f"{against} is empty. Name the file of the current policy.")
    if path.is_file() and is_shared_facts(text := read_text(path)):
        read_shared(text, str(path))
        print(f"{path} has no faults.")
        return
    settings = options.settings_from(lm, variant=variant, answerers=answerers)
    paths = rule_paths([path]).values() if path.is_dir() else [path]
    sound = [_is_sound(each, current, relations, settings, strict=strict) for each in paths]
    if not all(sound):
        raise typer.Exit(1)
    if path.is_dir():
        try:
            RuleSet(load_rules([path]))
        except InputError as error:
            print(plain(f"{path}: {error}"))
            raise typer.Exit(1) from error


def _is_sound(
    path: Path,
    current: str | None,
    relations: Container[str] | None,
    settings: Settings,
    *,
    strict: bool,
) -> bool:
    """Print a rule's faults, and say whether it has none."""
    text = read_text(path)
    faults = faults_in(text, current, relations, neighbours := neighbours_of(path))
    file, unreadable, *_ = read_rule(text, neighbours)
    if not file and not is_rule_file(path):
        logger.warning("%s isn't named as a rule file. If it is a policy, use `rule draft`.", path)
    if file and not unreadable and (told := [each for each in file.tests if each.scenario]):
        decider = options.decider_from(settings)
        faults += [f for test in told for f in test.fault_if_not(decider.verdict_of(test, file))]
    unsure: list[str] | None = []
    if file and current:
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
        return False
    print(f"{path} has no faults.{'' if unsure == [] else ' It may be out of date, though.'}")
    return True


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
