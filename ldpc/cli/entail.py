from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli import options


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
    import os
    import re

    from ldpc.cli.terminal import plain, stdout
    from ldpc.core.case import MAX_QUESTION, MAX_SCENARIO, checked_text
    from ldpc.files.progress import waiting

    # One word with a dot or a slash inside is a path, even if it is misspelt.
    if premises == "-" or os.path.isfile(premises) or re.fullmatch(r"\S*[./]\w+", premises):  # noqa: PTH113
        premises = options.read_policy(Path(premises))
    premises = checked_text("list of premises", premises, MAX_SCENARIO)
    hypothesis = checked_text("hypothesis", hypothesis, MAX_QUESTION)

    from ldpc.models.setup import Setup
    from ldpc.stages.cgd import CgdPd
    from ldpc.variant import Variant

    with waiting("Deciding"):
        result = CgdPd(Setup.of(options.settings_from(lm), variant=Variant()))(premises, hypothesis)
    if as_json:
        print(result.model_dump_json())
        return
    stdout.print(f"{result.value.capitalize()} ({result.branch})", style="bold")
    for call in result.calls:
        stdout.print(plain(f"  {call.name} {call.hypothesis!r}: {call.reply}"), style="dim")
