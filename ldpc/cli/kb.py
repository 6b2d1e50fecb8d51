from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli import options
from ldpc.cli.terminal import plain, stdout
from ldpc.files.progress import waiting

kb = typer.Typer(name="kb", help="Work with a knowledge base.", no_args_is_help=True)


@kb.command()
def ask(
    path: Annotated[
        Path,
        typer.Argument(
            metavar="KB", help="Triples or a table (.tsv, .csv, .txt, .xlsx), or RDF (.ttl, .nt)."
        ),
    ],
    question: Annotated[
        str, typer.Argument(metavar="QUESTION", help="A question about its facts.")
    ],
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Answer a question from a knowledge base, by DecAF."""
    from ldpc.decaf import DecAF
    from ldpc.records.base import KnowledgeBase

    settings = options.settings_from(lm, variant=variant)
    with waiting("Answering"):
        base = KnowledgeBase(path)
        result = DecAF(config=settings)(base, question)
    if as_json:
        print(result.model_dump_json())
    elif result.answers:
        stdout.print(plain("\n".join(result.answers)), style="bold")
        unverified = "Not verified: no logical form gave this, so it is the language model's guess."
        stdout.print(plain(result.logical_form or unverified), style="dim")
    else:
        stdout.print("No answer was found.")
