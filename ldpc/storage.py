"""Where things are kept between runs, and the digests they are kept under."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable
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


def built_once(folder: Path, fill: Callable[[Path], object]) -> Path:
    """The folder appears only when it is whole, however many processes want it or are killed."""
    from filelock import FileLock

    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                unfinished = Path(f"{folder}.unfinished")
                shutil.rmtree(unfinished, ignore_errors=True)
                unfinished.mkdir()
                fill(unfinished)
                unfinished.rename(folder)
    return folder
