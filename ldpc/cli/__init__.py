"""The `ldpc` command. A command imports DSPy only when it runs, and only if it needs a model."""

import logging
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

import ldpc
from ldpc.cli.ask import ask
from ldpc.cli.batch import batch
from ldpc.cli.chat import chat
from ldpc.cli.command import Command
from ldpc.cli.compile import compile
from ldpc.cli.doctor import doctor
from ldpc.cli.entail import entail
from ldpc.cli.evaluate import evaluate
from ldpc.cli.guard import guard
from ldpc.cli.kb import kb
from ldpc.cli.mcp import mcp
from ldpc.cli.replay import replay
from ldpc.cli.rule import rule
from ldpc.cli.runs import runs
from ldpc.cli.score import score
from ldpc.cli.screen import screen
from ldpc.cli.serve import serve
from ldpc.cli.sweep import sweep
from ldpc.cli.terminal import plain
from ldpc.cli.train_answerer import train_answerer
from ldpc.errors import InputError, LDPCError
from ldpc.files.progress import stderr

app = typer.Typer(
    name="ldpc",
    help=ldpc.__doc__,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (
    *(ask, screen, batch, chat, serve, mcp, guard, replay),
    *(compile, sweep, train_answerer, evaluate, score, entail, doctor),
):
    app.command(cls=Command)(command)
for group in (rule, runs, kb):
    app.add_typer(group)
    for each in group.registered_commands:
        each.cls = Command


def _show_version(wanted: bool) -> None:
    if wanted:
        print(version("ldpc-policy"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


_CTRL_C = 130
_QUIET_LIBRARIES = {
    "TRANSFORMERS_VERBOSITY": "error",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",  # Otherwise DSPy fetches a price list.
    "PYDANTIC_DISABLE_PLUGINS": "1",  # Looking for them slows every start.
}


def main() -> None:
    for name, value in _QUIET_LIBRARIES.items():
        os.environ.setdefault(name, value)
    logging.getLogger("ldpc").handlers = [_Warnings()]
    try:
        app()
    except (LDPCError, OSError) as error:
        _say(f"Error: {error}")
        sys.exit(2 if isinstance(error, InputError) else 1)
    except SystemExit as exit:
        if exit.code == _CTRL_C:  # Python would wait for every thread that waits for a server.
            sys.stdout.flush()
            os._exit(_CTRL_C)
        raise


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _say(f"Warning: {record.getMessage()}")


def _say(message: str) -> None:
    stderr.print(plain(message))
