"""The folders in which work is kept between runs."""

import os
from contextvars import ContextVar
from pathlib import Path

from platformdirs import user_cache_path

OFF_DISK = ContextVar("off_disk", default=False)
"""While this is set, as it is for a server's requests, work is kept only in memory."""


def private_cache(name: str) -> Path:
    """Return a cache folder for data that depends on users' input. Only its owner can read it."""
    root = Path(os.environ.get("LDPC_CACHE_DIR") or user_cache_path("ldpc")).expanduser()
    (folder := root / name).mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.chmod(0o700)
    return folder


def model_cache(name: str) -> Path:
    """Return a cache folder, beside the downloaded models, for data that depends only on them."""
    from huggingface_hub import cached_assets_path

    return cached_assets_path("ldpc", subfolder=name)
