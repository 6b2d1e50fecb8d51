import os
import re
from pathlib import Path
from typing import Annotated

import typer

from ldpc.case import MAX_QUESTION, MAX_SCENARIO, checked_text
from ldpc.cli import options
from ldpc.cli.terminal import plain, stdout
from ldpc.files.progress import waiting
from ldpc.models.setup import Setup
from ldpc.variant import Variant


def entail(
    premises: Annotated[
        str,
        typer.Argument(metavar="PREMISES", help="A text file, - for standard input, or the text."),
    ],
    hypothesis: Annotated[
        str, typer.Argument(metavar="HYPOTHESIS", help="A statement. NOT: in front negates it.")
    ],
    lm: options.LmOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Say whether premises make a hypothesis true or false, or leave it open, by CGD-PD."""

    # One word with a dot or a slash inside is a path, even if it is misspelt.
    if premises == "-" or os.path.isfile(premises) or re.fullmatch(r"\S*[./]\w+", premises):  # noqa: PTH113
        premises = options.policy_from(Path(premises))
    premises = checked_text("list of premises", premises, MAX_SCENARIO)
    hypothesis = checked_text("hypothesis", hypothesis, MAX_QUESTION)

    from ldpc.stages.cgd import CgdPd

    with waiting("Deciding"):
        result = CgdPd(Setup.of(options.settings_from(lm), variant=Variant()))(premises, hypothesis)
    if as_json:
        print(result.model_dump_json())
        return
    stdout.print(f"{result.value.capitalize()} ({result.branch})", style="bold")
    for call in result.calls:
        stdout.print(plain(f"  {call.name} {call.hypothesis!r}: {call.reply}"), style="dim")
