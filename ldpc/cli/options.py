"""The options that commands share, and how they combine with `ldpc.toml`."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ldpc.files import as_text, read_text

if TYPE_CHECKING:
    from ldpc.settings import Settings

CONFIG = Path("ldpc.toml")

LmOption = Annotated[
    list[str] | None,
    typer.Option(
        "--lm",
        metavar="[STAGE=]MODEL",
        help="The language model of every stage, or of one. MODEL is a hub id, a folder, "
        "NAME@URL or dspy:provider/name. Repeatable.",
    ),
]
NliOption = Annotated[
    str | None,
    typer.Option(
        "--nli", metavar="MODEL", help="The NLI model that reads scenarios: a hub id or a folder."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def settings_from(lms: Sequence[str] | None, nli: str | None = None) -> "Settings":
    """Flags beat the file; among flags, one that names a stage beats one that doesn't."""
    from ldpc.settings import Settings

    fields = Settings.load(CONFIG if CONFIG.exists() else None).model_dump(exclude_unset=True)
    stages = fields.setdefault("stages", {})
    flags = [re.fullmatch(r"(?s)(?:([\w-]+)=)?(.*)", flag) for flag in lms or ()]
    chosen = {flag[1]: flag[2] for flag in flags if flag}
    if None in chosen:
        fields["lm"] = chosen.pop(None)
        for stage in stages.values():
            stage.pop("lm", None)
    for name, model in chosen.items():
        stages.setdefault(name, {})["lm"] = model
    return Settings.load(fields | ({"nli": nli} if nli is not None else {}))


def read_policy(source: Path) -> str:
    if str(source) == "-":
        return as_text(sys.stdin.buffer.read(), "Standard input")
    return read_text(source)
