"""A knowledge base's facts, and their names however people have spelt them."""

from typing import NamedTuple


class Triple(NamedTuple):
    subject: str
    relation: str
    object: str

    @property
    def sentence(self) -> str:
        return " ".join(map(spaced, self)).rstrip(".") + "."


def spaced(name: str) -> str:
    return " ".join(name.replace("_", " ").split())


def key(name: str) -> str:
    """Normalise a name, so that `Date_of_birth` and `date of birth` are equal."""
    return spaced(name).casefold()
