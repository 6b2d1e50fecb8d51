from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli import options
from ldpc.cli.rule import RuleArgument
from ldpc.cli.terminal import plain
from ldpc.errors import InputError
from ldpc.files.reading import read_json, read_text
from ldpc.rules.loading import load_rule


def guard(
    rule: RuleArgument,
    messages: Annotated[
        Path, typer.Option(metavar="FILE", help="The conversation: JSON with roles and contents.")
    ],
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    as_of: options.AsOfOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Check a chatbot's last turn against a rule's verdict on what the person has said."""
    from ldpc.guarding import Guard

    file, text = load_rule(rule), read_text(messages)
    try:
        is_lines = messages.suffix.lower() == ".jsonl"
        said = (
            [*map(read_json, filter(str.strip, text.split("\n")))] if is_lines else read_json(text)
        )
    except (ValueError, RecursionError) as error:
        raise InputError(f"{messages} is not JSON: {error}.") from error
    checker = Guard(file, config=options.settings_from(lm, variant=variant, as_of=as_of))
    result = checker(said.get("messages") if isinstance(said, dict) else said)
    print(result.model_dump_json() if as_json else plain(f"{result.finding}: {result.reason}"))
