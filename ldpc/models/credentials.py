"""Keeps the keys of users' own `dspy.LM`s out of whatever is saved or pickled."""

import re
from collections.abc import Mapping
from copy import deepcopy
from typing import Any, TypeVar, cast

T = TypeVar("T")

_CREDENTIAL = re.compile("key|secret|token(?!s)|password|credential|header|auth")


def without_credentials(options: Mapping[str, Any]) -> dict[str, Any]:
    """Drop the options of an LM, such as `api_key` or `extra_headers`, that may hold a key."""
    return {name: value for name, value in options.items() if not _CREDENTIAL.search(name)}


def without_keys(thing: T) -> T:
    """Copy an LM, or a DSPy module with its LMs, without their keys. Anything else has none."""
    import dspy

    twin: Any = thing
    if isinstance(thing, dspy.BaseLM):
        twin = thing.copy()  # type: ignore[no-untyped-call]
        twin.kwargs = without_credentials(thing.kwargs)
    elif isinstance(thing, dspy.Module):
        twin = deepcopy(thing)
        for _, predictor in twin.named_sub_modules(dspy.Predict):
            predictor.lm = without_keys(predictor.lm)
    return cast(T, twin)
