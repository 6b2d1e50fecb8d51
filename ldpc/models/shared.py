"""The base class of objects that copies of a program share."""

from functools import cached_property
from typing import Any, Self


class Shared:
    """Holds weights or connections, in cached properties, so that they load on first use.

    DSPy's optimizers deep-copy programs, and the copies all use this one object. A pickle leaves
    the cached properties out.
    """

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __getstate__(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in vars(self).items()
            if not isinstance(getattr(type(self), name, None), cached_property)
        }
