from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli.options import JsonOption, LmOption, NliOption, read_policy, settings_from


def ask(
    source: Annotated[
        Path,
        typer.Argument(metavar="SOURCE", help="The policy's text file, or - for standard input."),
    ],
    question: Annotated[
        str, typer.Argument(metavar="QUESTION", help="A yes/no question about the policy.")
    ],
    scenario: Annotated[
        str, typer.Option(metavar="TEXT", help="What is known of the person, in prose.")
    ] = "",
    answers: Annotated[
        list[str] | None,
        typer.Option(
            "--answer",
            metavar="QUESTION=ANSWER",
            help="An earlier follow-up and its answer: yes, no or unknown. Repeatable.",
        ),
    ] = None,
    lm: LmOption = None,
    nli: NliOption = None,
    as_json: JsonOption = False,
) -> None:
    """Decide one case."""
    from ldpc.case import Case

    case = Case.of(read_policy(source), question, scenario, answers)
    settings = settings_from(lm, nli)

    from ldpc.cli.show_decision import show_decision
    from ldpc.program import LDPC
    from ldpc.progress import waiting

    with waiting("Deciding"):
        decision = LDPC(config=settings)(case.policy, case.question, case.scenario, case.history)
    if as_json:
        print(decision.model_dump_json())
    else:
        show_decision(decision)
