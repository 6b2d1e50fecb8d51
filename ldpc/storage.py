"""Where things are kept between runs, and the digests they are kept under."""

import hashlib
import json
import os
from pathlib import Path

from platformdirs import user_cache_path


def digest(*parts: object) -> str:
    """A stable name for JSON-like values."""
    text = json.dumps(parts, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()


def private_cache(name: str) -> Path:
    """A folder for what depends on users' input."""
    root = Path(os.environ.get("LDPC_CACHE_DIR") or user_cache_path("ldpc")).expanduser()
    root.mkdir(mode=0o700, parents=True, exist_ok=True)
    return root / name


def model_cache(name: str) -> Path:
    """A folder for what depends on models alone. It lies beside their downloads."""
    from huggingface_hub import cached_assets_path

    return cached_assets_path("ldpc", subfolder=name)
