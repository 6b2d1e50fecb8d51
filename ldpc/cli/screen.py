from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli import options, recording
from ldpc.cli.show_decision import asking
from ldpc.cli.terminal import plain, stdout
from ldpc.decision import Decision, Verdict
from ldpc.screening import Screening

_GROUPS = {
    Verdict.YES: ("Yes", "bold green"),
    Verdict.NO: ("No", "bold red"),
    Verdict.ASK: ("Still open", "bold yellow"),
}


def screen(
    rules: Annotated[
        list[Path], typer.Argument(metavar="FOLDER...", help="A folder of rules, or rule files.")
    ],
    scenario: options.ScenarioOption = "",
    answers: options.AnswersOption = None,
    record: options.RecordOption = None,
    records: options.RecordsOption = None,
    subject: options.SubjectOption = "",
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    nli: options.NliOption = None,
    answerers: options.AnswererOption = None,
    as_of: options.AsOfOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Decide one person's case by many rules, and say what to ask next."""
    settings = options.settings_from(
        lm, variant=variant, nli=nli, answerers=answerers, as_of=as_of, records=records
    )
    options.require_subject(settings, records, subject)
    recording.require_new(record)
    screening = Screening(rules, scenario, answers, subject, config=settings)
    if record:
        from ldpc.appeals.record import Record

        recording.save(Record.of_screening(screening), record)
    if as_json:
        print(screening.result.model_dump_json())
        return
    for verdict, (title, style) in _GROUPS.items():
        if group := screening.result.with_verdict(verdict):
            stdout.print(f"{title}:", style=style)
        for name, decision in group.items():
            stdout.print(plain(f"  {name}: {screening.rules.files[name].question}"))
            stdout.print("".join(plain(f"    {each}\n") for each in _lines(decision)), end="")
    for name, why in screening.result.not_in_force.items():
        stdout.print(plain(f"Not checked: {name}. {why}"), style="yellow")
    if asked := screening.next:
        stdout.print(plain(f"\nAsk: {asking(asked)}"), style="bold")
        stdout.print(plain(f"Answer it with --answer '{asked.id}=…'."), style="dim")
    elif screening.follow_up:
        stdout.print(plain(f"\nAsk: {screening.follow_up}"), style="bold")


def _lines(decision: Decision) -> list[str]:
    read = [decision.questions[id].question for id in decision.unconfirmed]
    lines = [*map(str, decision.amounts), *decision.reasons, decision.referral, decision.next]
    if read:
        lines.append(f"Unconfirmed, since read from the scenario: {' '.join(read)}")
    return [*filter(None, lines), *(f"Warning: {each}" for each in decision.warnings)]
