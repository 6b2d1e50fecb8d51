"""Stable hashes of values, used as cache keys and to tell whether two things are the same."""

import hashlib
import json


def digest(*parts: object) -> str:
    """Hash JSON-like values, with the same result in every process."""
    text = json.dumps(parts, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()
