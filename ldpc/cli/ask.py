from typing import Annotated

import typer

from ldpc.case import Case
from ldpc.cli import options
from ldpc.cli.show_decision import show_decision
from ldpc.files.progress import waiting
from ldpc.steps import deciding


def ask(
    source: options.SourceArgument,
    question: options.QuestionArgument = None,
    scenario: options.ScenarioOption = "",
    answers: Annotated[
        list[str] | None,
        typer.Option(
            "--answer",
            metavar="QUESTION=ANSWER",
            help="A question, or the id of a rule's condition or fact, and its answer: yes, no, "
            "unknown, or the fact's value. Repeatable.",
        ),
    ] = None,
    records: options.RecordsOption = None,
    subject: options.SubjectOption = "",
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    nli: options.NliOption = None,
    answerers: options.AnswererOption = None,
    as_of: options.AsOfOption = None,
    mode: options.ModeOption = None,
    track: options.TrackOption = False,
    as_json: options.JsonOption = False,
) -> None:
    """Decide one case."""
    settings = options.settings_from(
        lm, variant=variant, nli=nli, answerers=answerers, as_of=as_of, records=records, mode=mode
    )
    options.require_subject(settings, records, subject)
    if file := options.rule_from(source, question):
        options.require_rule_mode(mode)
        case = file.case(scenario, answers, subject)
        with options.tracking(track, "ask", None, rule=source), deciding("rule", case) as decided:
            decision = decided(options.decider_from(settings)(file.rule, case))
    else:
        case = Case.of(options.policy_from(source), question, scenario, answers, subject)
        program = options.program_from(settings)
        with options.tracking(track, "ask", program), waiting("Deciding"):
            decision = program.decide(case)
    if as_json:
        print(decision.model_dump_json())
    else:
        show_decision(decision)
