import os
import socket
from pathlib import Path
from typing import Annotated, Any

import typer

from ldpc.cli import options
from ldpc.errors import InputError
from ldpc.settings import Settings

CacheOption = Annotated[
    bool, typer.Option("--cache", help="Keep the model's replies on disk. They quote the cases.")
]
LogOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Append each finished decision's record here.")
]


def serve(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Rule files or folders of them, and a handbook."),
    ] = None,
    port: Annotated[int, typer.Option(min=1, max=65535, metavar="N", help="The port.")] = 8080,
    host: options.HostOption = "127.0.0.1",
    public: Annotated[
        bool, typer.Option("--public", help="Let anyone use the reviewed rules, with no token.")
    ] = False,
    title: Annotated[
        str, typer.Option(metavar="TEXT", help="The page's title.")
    ] = "Check what you can get",
    log: LogOption = None,
    template: options.TemplateOption = None,
    cache: CacheOption = False,
    records: options.RecordsOption = None,
    lm: options.LmOption = None,
    variant: options.VariantOption = None,
    nli: options.NliOption = None,
    answerers: options.AnswererOption = None,
    as_of: options.AsOfOption = None,
    mode: options.ModeOption = None,
) -> None:
    """Serve the HTTP API and the web page."""
    from ldpc.web.app import create_app
    from ldpc.web.gate import Access
    from ldpc.web.library import Library
    from ldpc.web.service import Service

    access = Access(_token(host, is_needed=not public), public, cache)
    flags = {"variant": variant, "nli": nli, "answerers": answerers, "as_of": as_of, "mode": mode}
    settings = _impatient(options.settings_from(lm, records=records, **flags))
    (library := Library(*paths or ())).require_something()
    if public and not library.rules(reviewed=True):
        raise InputError("The public can use only reviewed rules, and none is served. Name one.")
    if public:
        library.ruleset(None, reviewed=True)  # Two rules may give one name to different facts.
    service = Service(options.program_from(settings), library, log, template)
    _listen(create_app(service, access, title), host, port)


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

    access = Access(_token(host, is_needed=True), cache=cache)
    (library := Library(*paths)).require_whole()
    program = options.program_from(
        _impatient(options.settings_from(lm, variant=variant, as_of=as_of))
    )
    server = tools(Service(program, library, log), cache=cache)
    if port:
        _listen(over_http(server, access), host, port)
    else:
        server.run("stdio")


def _token(host: str, *, is_needed: bool) -> str | None:
    from ldpc.web.gate import LOOPBACK

    token = os.environ.get("LDPC_TOKEN") or None
    if is_needed and host not in LOOPBACK and not token:
        raise InputError(
            f"Others could reach {host}. Set LDPC_TOKEN to a secret that they must send."
        )
    return token


def _impatient(settings: Settings) -> Settings:
    """Someone is waiting, so a model that fails is not tried again unless the owner says so."""
    return Settings.load({"retries": 0} | settings.model_dump(exclude_unset=True))


def _listen(app: Any, host: str, port: int) -> None:
    import uvicorn

    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise InputError(f"Can't listen on {host}, port {port}: {error}. Change --port.") from error
    print(f"Serving on http://{host}:{port}", flush=True)
    with listener:
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
