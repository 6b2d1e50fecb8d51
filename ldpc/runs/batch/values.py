"""Gathers the cells of one case that give facts, or that a rule looks up."""

from collections.abc import Container, Sequence

from ldpc.case import MAX_VALUE, Cell
from ldpc.errors import InputError
from ldpc.rules.rule import declared_as
from ldpc.values.spec import MAX_MEMBERS


class Values:
    """A case may have several rows. Each is then one more member of a list, such as a household."""

    def __init__(self, *, has_members: bool) -> None:
        self._has_members = has_members
        self._cells: dict[object, Cell] = {}
        self._lengths: dict[str, int] = {}
        # The lists in which the current row has a cell that is filled, and one that is empty.
        self._filled: set[str] = set()
        self._empty: set[str] = set()

    def add(
        self, column: str, text: str, day_first: bool | None, name: str | None, facts: Sequence[str]
    ) -> None:
        """Take a cell that gives these facts, and that a lookup may read by `name`."""
        if len(text) > MAX_VALUE and not text.startswith("["):
            raise InputError(f"The {column} has over {MAX_VALUE} characters. Shorten it.")
        if name:
            self._put(("lookup", name), Cell(name, text, day_first))
        for id in facts:
            if "." in id:
                listed, _, field = id.partition(".")
                self._filled.add(listed)
                id = f"{listed}[{min(self._lengths.get(listed, 0), MAX_MEMBERS)}].{field}"
            self._put(id, Cell(column, text, day_first, True, id))

    def skip(self, facts: Sequence[str]) -> None:
        """Note an empty cell. Its row is a member, even if nothing is known of them."""
        if self._has_members:
            self._empty.update(id.partition(".")[0] for id in facts if "." in id)

    def end_row(self, place: str) -> None:
        if not self._filled and len(self._empty) > 1:
            raise InputError(f"Say which list {place} is a member of, by a cell.")
        for listed in self._filled or self._empty:
            self._lengths[listed] = self._lengths.get(listed, 0) + 1
        self._filled, self._empty = set(), set()

    def cells(self, used: Container[str]) -> tuple[Cell, ...]:
        """Return the cells that a rule needs, with one for the length of each list."""
        for name, length in sorted(self._lengths.items()):
            given = self._cells.setdefault(name, Cell(name, str(length), fact=name)).text
            if not (given.isdecimal() and int(given) >= length):
                raise InputError(
                    f"{name} is {given[:40]!r}, and {length} rows are its members. Correct one."
                )
        every = self._cells.values()
        return tuple(c for c in every if not c.fact or declared_as(c.fact) in used)

    def _put(self, key: object, cell: Cell) -> None:
        if self._cells.setdefault(key, cell).text != cell.text:
            raise InputError(f"Two cells differ about {cell.fact or cell.column}. Remove one.")
