import re
from typing import TYPE_CHECKING

from ldpc.cli import options
from ldpc.core.errors import InputError, IrrelevantError

if TYPE_CHECKING:
    from ldpc.core.decision import Condition
    from ldpc.deciding.interview import Interview

_HELP = "Type yes, no or don't know; why; Q0=no to change an answer; show; or quit."


def chat(
    source: options.SourceArgument,
    question: options.QuestionArgument = None,
    scenario: options.ScenarioOption = "",
    records: options.RecordsOption = None,
    subject: options.SubjectOption = "",
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    nli: options.NliOption = None,
    answerers: options.AnswererOption = None,
    as_of: options.AsOfOption = None,
) -> None:
    """Be interviewed in the terminal, on one rule."""
    from ldpc.cli.show_decision import show_decision
    from ldpc.core.decision import Decision, Verdict
    from ldpc.deciding.interview import Interview
    from ldpc.files.progress import waiting

    if str(source) == "-":
        raise InputError("The answers come from standard input, so the policy can't. Name a file.")
    settings = options.settings_from(
        lm, variant=variant, nli=nli, answerers=answerers, as_of=as_of, records=records
    )
    options.require_subject(settings, records, subject)
    if file := options.rule_from(source, question):
        _converse(Interview(file, options.decider_from(settings), scenario, subject))
        return
    policy, program = options.read_policy(source), options.program_from(settings)
    try:
        with waiting("Drafting the rule"):
            interview = program.interview(policy, question or "", scenario, subject)
    except IrrelevantError:
        show_decision(Decision(verdict=Verdict.IRRELEVANT))
    else:
        _converse(interview)


def _converse(interview: "Interview") -> None:
    from ldpc.cli.show_decision import show_decision
    from ldpc.cli.terminal import plain, stdout
    from ldpc.core.decision import fact

    stdout.print(_HELP, style="dim")
    for each in interview.decision.conditions:
        if each.source:
            stdout.print(plain(f"From your {each.source}: {each.id} {fact(each)}"))
    shown = None
    while True:
        reading = _unconfirmed(interview)
        if not (asking := reading or interview.next) and shown != interview.decision:
            stdout.print()
            show_decision(shown := interview.decision)
        try:
            typed = input(plain(_prompt(asking))).strip().lower()
        except EOFError:
            typed = "quit"
        if typed in ("q", "quit", "exit") or not (typed or asking):
            if asking:
                show_decision(interview.decision)
            return
        if typed == "show":
            show_decision(interview.decision)
        else:
            typed = typed or (reading.value.answer if reading else "")
            stdout.print(plain(_respond(interview, asking, typed)), end="")


def _unconfirmed(interview: "Interview") -> "Condition | None":
    """Find a reading of the scenario that the verdict would rest on."""
    decision = interview.decision
    return next((each for each in decision.conditions if each.id in decision.unconfirmed), None)


def _prompt(asking: "Condition | None") -> str:
    if not asking:
        return "\nChange an answer, or press Enter: "
    if asking.source != "scenario":
        return f"{asking.id} {asking.question} "
    wrote = f'You wrote: "{asking.evidence}"\n' if asking.evidence else ""
    return f"{wrote}{asking.id} {asking.question} (Enter for {asking.value.answer}) "


def _respond(interview: "Interview", asking: "Condition | None", typed: str) -> str:
    if typed.startswith("why") and asking:
        return (
            f'The policy says: "{asking.quote}"\n'
            if asking.quote
            else "The rule has no quotation for this.\n"
        )
    change = re.fullmatch(r"(q\d+)\s*[= :]\s*(.+)", typed)
    id, answer = change.groups() if change else (asking.id if asking else None, typed)
    try:
        interview.answer("unknown" if answer == "?" else answer, id)
    except InputError as error:
        return f"{error if change else _HELP}\n"
    return ""
