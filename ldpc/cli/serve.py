from pathlib import Path
from typing import Annotated

import typer

from ldpc.cli import options
from ldpc.cli.listening import CacheOption, LogOption, impatient, listen, token_for
from ldpc.errors import InputError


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

    access = Access(token_for(host, is_needed=not public), public, cache)
    flags = {"variant": variant, "nli": nli, "answerers": answerers, "as_of": as_of, "mode": mode}
    settings = impatient(options.settings_from(lm, records=records, **flags))
    (library := Library(*paths or ())).require_something()
    if public and not library.rules(reviewed=True):
        raise InputError("The public can use only reviewed rules, and none is served. Name one.")
    if public:
        library.ruleset(None, reviewed=True)  # Two rules may give one name to different facts.
    service = Service(options.program_from(settings), library, log, template)
    listen(create_app(service, access, title), host, port)
