import os
import socket
from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli import options
from ldpc.errors import InputError


def serve(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Rule files or folders of them, and a handbook."),
    ] = None,
    port: Annotated[int, typer.Option(min=1, max=65535, metavar="N", help="The port.")] = 8080,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but loopback needs a token in LDPC_TOKEN.")
    ] = "127.0.0.1",
    cache: Annotated[
        bool,
        typer.Option("--cache", help="Keep the model's replies on disk. They quote the cases."),
    ] = False,
    records: options.RecordsOption = None,
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    nli: options.NliOption = None,
    answerers: options.AnswererOption = None,
    as_of: options.AsOfOption = None,
    mode: options.ModeOption = None,
) -> None:
    """Serve the HTTP API and the web page."""
    import uvicorn

    from ldpc.web.app import create_app
    from ldpc.web.guard import LOOPBACK
    from ldpc.web.library import Library

    token = os.environ.get("LDPC_TOKEN") or None
    if host not in LOOPBACK and not token:
        raise InputError(
            f"Others could reach {host}. Set LDPC_TOKEN to a secret that they must send."
        )
    program = options.program_from(
        options.settings_from(
            lm,
            variant=variant,
            nli=nli,
            answerers=answerers,
            as_of=as_of,
            records=records,
            mode=mode,
        )
    )
    library = Library(*paths or ())
    library.require_something()
    app = create_app(program, library, token, cache=cache)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise InputError(f"Can't listen on {host}, port {port}: {error}. Change --port.") from error
    print(f"Serving on http://{host}:{port}", flush=True)
    with listener:
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
