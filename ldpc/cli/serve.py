import os
from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli import options
from ldpc.errors import InputError


def serve(
    rules: Annotated[
        Path | None, typer.Argument(metavar="[RULES]", help="A rule file, or a folder of them.")
    ] = None,
    port: Annotated[int, typer.Option(min=1, max=65535, metavar="N", help="The port.")] = 8080,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but loopback needs a token in LDPC_TOKEN.")
    ] = "127.0.0.1",
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    nli: options.NliOption = None,
    mode: options.ModeOption = None,
) -> None:
    """Serve the HTTP API and the web page."""
    import uvicorn

    from ldpc.web.app import create_app, served_rules
    from ldpc.web.guard import LOOPBACK

    token = os.environ.get("LDPC_TOKEN") or None
    if host not in LOOPBACK and not token:
        raise InputError(
            f"Others could reach {host}. Set LDPC_TOKEN to a secret that they must send."
        )
    program = options.program_from(options.settings_from(lm, variant=variant, nli=nli, mode=mode))
    uvicorn.run(
        create_app(program, served_rules(rules), token), host=host, port=port, access_log=False
    )
