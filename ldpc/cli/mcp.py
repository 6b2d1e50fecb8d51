from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli import options
from ldpc.cli.listening import CacheOption, LogOption, impatient, listen, token_for


def mcp(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Rule files or folders of them.")
    ],
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, metavar="N", help="Serve HTTP at /mcp, and not stdio."),
    ] = None,
    host: options.HostOption = "127.0.0.1",
    log: LogOption = None,
    cache: CacheOption = False,
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    as_of: options.AsOfOption = None,
) -> None:
    """Give agents the rules as tools, by the Model Context Protocol."""
    from ldpc.web.gate import Access
    from ldpc.web.library import Library
    from ldpc.web.service import Service
    from ldpc.web.tools import over_http, tools

    access = Access(token_for(host, is_needed=True), cache=cache)
    (library := Library(*paths)).require_whole()
    program = options.program_from(
        impatient(options.settings_from(lm, variant=variant, as_of=as_of))
    )
    server = tools(Service(program, library, log), cache=cache)
    if port:
        listen(over_http(server, access), host, port)
    else:
        server.run("stdio")
