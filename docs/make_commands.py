"""Prints docs/commands.md, from the commands' own help."""

from collections.abc import Iterator
from typing import Any

import typer

from ldpc.cli import app


def pages(command: Any, name: str, parent: Any = None) -> Iterator[str]:
    context = typer.Context(command, parent, name, terminal_width=100, max_content_width=100)
    yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```"
    for child, each in getattr(command, "commands", {}).items():
        yield from pages(each, child, context)


def reference() -> str:
    opening = "# Commands\n\nWritten by `make docs` from each command's `--help`."
    return "\n\n".join([opening, *pages(typer.main.get_command(app), "ldpc")])


if __name__ == "__main__":
    print(reference())
