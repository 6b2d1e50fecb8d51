import re

from ldpc.cli import options, recording
from ldpc.cli.show_decision import asking, show_decision
from ldpc.cli.terminal import plain, stdout
from ldpc.decision import Condition, Decision, Fact, Verdict, with_answer
from ldpc.errors import InputError, IrrelevantError
from ldpc.files.progress import waiting
from ldpc.interview import Interview

_HELP = "Type an answer or don't know. Commands: why, show, {example} (change an answer), quit."


def chat(
    source: options.SourceArgument,
    question: options.QuestionArgument = None,
    scenario: options.ScenarioOption = "",
    record: options.RecordOption = None,
    records: options.RecordsOption = None,
    subject: options.SubjectOption = "",
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    nli: options.NliOption = None,
    answerers: options.AnswererOption = None,
    as_of: options.AsOfOption = None,
) -> None:
    """Be interviewed in the terminal, on one rule."""
    if str(source) == "-":
        raise InputError("The answers come from standard input, so the policy can't. Name a file.")
    settings = options.settings_from(
        lm, variant=variant, nli=nli, answerers=answerers, as_of=as_of, records=records
    )
    options.require_subject(settings, records, subject)
    recording.require_new(record)
    if file := options.rule_from(source, question):
        decider, program = options.decider_from(settings), None
        interview = Interview(file, decider, scenario, subject)
    else:
        policy, program = options.policy_from(source), options.program_from(settings)
        try:
            with waiting("Drafting the rule"):
                interview = program.interview(policy, question or "", scenario, subject)
        except IrrelevantError:
            show_decision(Decision(verdict=Verdict.IRRELEVANT))
            return
    _converse(interview)
    if record:
        parts = interview.file, interview.case, interview.decision
        recording.save(
            recording.record_of(source, *parts, program or decider, is_exact=True), record
        )


def _converse(interview: "Interview") -> None:
    stdout.print(_help(interview), style="dim")
    for each in interview.decision.questions.values():
        if each.source:
            stdout.print(plain(f"From your {each.source}: {each.id} {with_answer(each)}"))
    shown = None
    while True:
        asking = _unconfirmed(interview) or interview.next
        if not asking and shown != interview.decision:
            stdout.print()
            show_decision(shown := interview.decision)
        try:
            typed = input(plain(_prompt(asking))).strip()
        except EOFError:
            typed = "quit"
            stdout.print()  # Otherwise the verdict would look like the answer to the prompt.
        if typed.lower() in ("q", "quit", "exit") or not (typed or asking):
            if asking:
                show_decision(interview.decision)
            return
        if typed.lower() == "show":
            show_decision(interview.decision)
        else:
            typed = typed or (asking.answer if asking and asking.source == "scenario" else "")
            stdout.print(plain(_respond(interview, asking, typed)), end="")


def _help(interview: "Interview") -> str:
    return _HELP.format(example=f"{next((c.id for c in interview.decision.conditions), 'Q0')}=no")


def _unconfirmed(interview: "Interview") -> "Condition | Fact | None":
    """Find a reading of the scenario that the verdict would rest on."""
    decision = interview.decision
    return next((decision.questions[id] for id in decision.unconfirmed), None)


def _prompt(asked: "Condition | Fact | None") -> str:
    if not asked:
        return "\nChange an answer, or press Enter: "
    question = f"{asked.id}{':' if asked.id.islower() else ''} {asking(asked)} "
    if asked.source != "scenario":
        return question
    wrote = f'You wrote: "{asked.evidence}"\n' if asked.evidence else ""
    return f"{wrote}{question}(Enter for {asked.answer}) "


def _respond(interview: "Interview", asking: "Condition | Fact | None", typed: str) -> str:
    if typed.lower().startswith("why") and asking:
        return "".join(f"{line}\n" for line in _reasons_for(asking, interview))
    change = re.fullmatch(r"(?i)(q\d+(?=[ :])|[\w.\[\]]+(?= *=))[ :=]+(.+)", typed)
    id, answer = change.groups() if change else (asking.id if asking else None, typed)
    try:
        interview.answer("unknown" if answer == "?" else answer, id)
    except InputError as error:
        if change or isinstance(asking, Fact):
            return f"{error}\n"
        fault = "That is neither yes nor no." if asking else "No question is open."
        return f"{fault} {_help(interview)}\n"
    return ""


def _reasons_for(asked: "Condition | Fact", interview: "Interview") -> list[str]:
    quotes = [f'The policy says: "{quote}"' for quote in interview.quotes(asked.id)]
    return [*filter(None, [asked.help]), *quotes] or ["The rule has no quotation for this."]
