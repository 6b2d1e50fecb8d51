"""What the commands that serve have in common."""

import os
import socket
from pathlib import Path
from typing import Annotated, Any

import typer

from ldpc.errors import InputError
from ldpc.settings import Settings

CacheOption = Annotated[
    bool, typer.Option("--cache", help="Keep the model's replies on disk. They quote the cases.")
]
LogOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Append each finished decision's record here.")
]


def token_for(host: str, *, is_needed: bool) -> str | None:
    from ldpc.web.gate import LOOPBACK

    token = os.environ.get("LDPC_TOKEN") or None
    if is_needed and host not in LOOPBACK and not token:
        raise InputError(
            f"Others could reach {host}. Set LDPC_TOKEN to a secret that they must send."
        )
    return token


def impatient(settings: Settings) -> Settings:
    """Someone is waiting, so a model that fails is not tried again unless the owner says so."""
    return Settings.load({"retries": 0} | settings.model_dump(exclude_unset=True))


def listen(app: Any, host: str, port: int) -> None:
    import uvicorn

    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise InputError(f"Can't listen on {host}, port {port}: {error}. Change --port.") from error
    print(f"Serving on http://{host}:{port}", flush=True)
    with listener:
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
