from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ldpc.case import read_day
from ldpc.cli.terminal import plain
from ldpc.errors import InputError
from ldpc.rules.loading import load_rules
from ldpc.rules.reading import RuleFile

if TYPE_CHECKING:
    from ldpc.appeals.record import Record


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, or a server's log.")],
    rule: Annotated[
        Path | None,
        typer.Option("--rule", metavar="RULE", help="Decide by this newer rule, or folder."),
    ] = None,
    as_of: Annotated[
        str | None, typer.Option("--as-of", metavar="DATE", help="By default, the record's.")
    ] = None,
) -> None:
    """Decide recorded cases again with no model, and exit with 1 if any result differs."""
    from ldpc.appeals.replay import records_in

    newer, day = load_rules([rule]) if rule else {}, read_day(as_of)
    outcomes, faults = list[bool](), []
    for record in records_in(file):
        try:
            if isinstance(record, InputError):
                raise record
            outcomes += _replayed(record, newer, day)
        except InputError as error:
            faults.append(f"{getattr(record, 'reference', 'A line')}: {error}")
    print(f"{outcomes.count(True):,} of {len(outcomes):,} decisions are the same.")
    if faults or not outcomes:
        raise InputError("\n".join(faults) or f"No record in {file} is by a rule like {rule}.")
    if not all(outcomes):
        raise typer.Exit(1)


def _replayed(record: "Record", newer: dict[str, RuleFile], day: date | None) -> list[bool]:
    from ldpc.appeals.replay import differences, replayed, rule_of

    outcomes = []
    for name, entry in record.rules.items():
        question = rule_of(entry).question
        file = newer.get(name) or next((f for f in newer.values() if f.question == question), None)
        if newer and not file:
            continue
        decision = replayed(entry, day or record.as_of, file.rule if file else None)
        changes = list(differences(entry.decision, decision))
        if not (file or entry.is_abridged) and decision.rule != entry.decision.rule:
            changes.append("The rule's text is not the one that gave the decision.")
        if changes:
            changes += [*decision.reasons, *filter(None, [decision.follow_up])]
        print(plain("\n  ".join([f"{record.reference}, {name}: {decision.verdict}", *changes])))
        outcomes.append(not changes)
    return outcomes
