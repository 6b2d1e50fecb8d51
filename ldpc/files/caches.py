"""The folders in which work is kept between runs."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def private_cache(name: str) -> Path:
    """Return a cache folder for data that depends on users' input."""
    root = Path(os.environ.get("LDPC_CACHE_DIR") or user_cache_path("ldpc")).expanduser()
    root.mkdir(mode=0o700, parents=True, exist_ok=True)
    return root / name


def model_cache(name: str) -> Path:
    """Return a cache folder, beside the downloaded models, for data that depends only on them."""
    from huggingface_hub import cached_assets_path

    return cached_assets_path("ldpc", subfolder=name)
