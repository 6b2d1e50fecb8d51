"""The mark of an object that copies of a program share."""

from typing import Self


class Shared:
    """Holds weights or connections. Optimizers deep-copy programs, and must not copy those."""

    def __deepcopy__(self, memo: object) -> Self:
        return self
