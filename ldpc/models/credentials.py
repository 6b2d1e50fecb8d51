"""Keeps the keys of users' own `dspy.LM`s out of whatever is saved or pickled."""

import re
from collections.abc import Mapping
from typing import Any

import dspy

_CREDENTIAL = re.compile("key|secret|token(?!s)|password|credential|header|auth")


def without_credentials(options: Mapping[str, Any]) -> dict[str, Any]:
    """Drop the options of an LM, such as `api_key` or `extra_headers`, that may hold a key."""
    return {name: value for name, value in options.items() if not _CREDENTIAL.search(name)}


def without_keys(lm: Any) -> Any:
    """Copy an LM without its keys. Anything else, such as a model's name, has none."""
    if isinstance(lm, dspy.BaseLM):
        lm, options = lm.copy(), lm.kwargs
        lm.kwargs = without_credentials(options)
    return lm
