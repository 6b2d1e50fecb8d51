"""Fetches a data set from its publisher, once."""

from pathlib import Path

from ldpc.errors import UnavailableError
from ldpc.files.atomic import replacing
from ldpc.files.caches import private_cache


def download(url: str, name: str) -> Path:
    import requests

    path = private_cache("data") / name
    if not path.exists():
        try:
            reply = requests.get(url, timeout=60)
            reply.raise_for_status()
        except requests.RequestException as error:
            raise UnavailableError(
                f"Could not get {url}. Download it yourself, and give its path."
            ) from error
        with replacing(path) as draft:
            draft.write_bytes(reply.content)
    return path
