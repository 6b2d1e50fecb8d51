"""The three ways to write a model: `NAME@URL`, `dspy:provider/name`, or a hub id or folder."""

import re
from pathlib import Path

PROVIDED = re.compile(r"dspy:(.*)")
SERVED = re.compile(r"(.+?)@(https?://.*)")


def is_remote(model: str) -> bool:
    return bool(PROVIDED.fullmatch(model) or SERVED.fullmatch(model))


def bare_name(model: str) -> str:
    """Strip the server or the `dspy:` that says where a model runs."""
    found = SERVED.fullmatch(model) or PROVIDED.fullmatch(model)
    return found[1] if found else model


def server_of(model: str | None) -> str | None:
    """Name the server or provider on which a model runs, if it is not embedded."""
    found = re.search(r"://[^/]+|^dspy:[^/]+", model or "")
    return found[0] if found else None


def anchored(model: str) -> str:
    """Make a folder's path absolute, so that it holds from any working directory."""
    folder = Path(model).expanduser()
    return str(folder.resolve()) if folder.is_dir() else model
