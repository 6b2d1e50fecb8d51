"""Opens a file of cases, and checks its columns. An invalid record then fails alone."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from ldpc.case import Answer, Case, as_answer, is_id
from ldpc.errors import InputError
from ldpc.files.lines import column_key
from ldpc.files.reading import file_digest
from ldpc.files.tables import PLAIN, Layout, Record, read_records
from ldpc.logic.forms import Comparison
from ldpc.rules.reading import RuleFile
from ldpc.rules.rule import Rule
from ldpc.runs.batch.rows import Row, RowReader
from ldpc.text.quantities.rates import is_period

_IDS_SHOWN, _ROWS_LOOKED_AT = 10, 1000
_FEWEST_WORDS = 5
_IS_YES = ("=", Answer.YES)

logger = logging.getLogger(__name__)


class CaseFile:
    """A file of cases, which is read once to check it, and then again while it is decided."""

    def __init__(
        self, path: Path, reader: RowReader, labels: Sequence[str] = (), layout: Layout = PLAIN
    ) -> None:
        """`labels` names columns that the caller reads, and that the program never sees."""
        self._labels, self._layout = [*labels, *map(column_key, layout.ignored)], layout
        reader.ignore(layout.ignored)
        self.path, self._reader, self._digest = path, reader, file_digest(path)
        # A workbook is slow to read, so its records are kept.
        self._kept = list(self._read()) if path.suffix.lower() == ".xlsx" else None
        self._count, ids = 0, set()
        names: dict[str, object] = {}
        repeated: dict[str, None] = {}
        for record in self._records():
            if not self._count:
                reader.adapt_to(record.cells)
            self._count += 1
            names |= record.cells
            reader.note_date_orders(record)
            if reader.twofold:
                self._require_one_meaning(record)
            if (id := reader.id(record, self._count)) in ids:
                repeated[id] = None
            ids.add(id)
        self.columns = list(names)
        self._check()
        self._require_periods_in_place()
        has_members = self._count > 1 and reader.lists_in(self.columns)
        self._groups = self._grouped() if has_members else None
        if repeated and not self._groups:
            shown = ", ".join(list(repeated)[:_IDS_SHOWN])
            logger.warning("%s has an id on several rows: %s.", path, shown)

    def needs_reading(self, rule: Rule) -> bool:
        """Say whether a model may have to read a scenario, or an answer in other words."""
        columns = set(map(column_key, self.columns))
        cases = (row.case for row in self if isinstance(row.case, Case))
        return "scenario" in columns or ("history" in columns and any(map(rule.must_read, cases)))

    def __len__(self) -> int:
        return len(self._groups) if self._groups else self._count

    @property
    def has_values(self) -> bool:
        """Whether any column gives a fact, or is looked up."""
        return not {*self._reader.read}.isdisjoint(map(column_key, self.columns))

    def __iter__(self) -> Iterator[Row]:
        row, name = self._reader.row, self.path.name
        cases = self._groups or (([each], n) for n, each in enumerate(self._records(), start=1))
        return (row(records, number, name) for records, number in cases)

    def _grouped(self) -> list[tuple[list[Record], int]]:
        """Put together the rows that share an id, each of which is a member of that case's list."""
        groups: dict[str, tuple[list[Record], int]] = {}
        if (ids := self._reader.ids_among(self.columns))[1:]:
            raise InputError(
                f"{self.path} has a row for each member, and both {ids[0]} and {ids[1]}. "
                "Give --ignore for the one that doesn't name the whole case."
            )
        for number, record in enumerate(self._records(), start=1):
            if not (id := self._reader.id(record, "")):
                raise InputError(
                    f"{self.path}, {record.place} is a member with no `id`. Give every member "
                    "of a case the same value, in a column headed `id`."
                )
            group, _ = groups.setdefault(id.casefold(), ([], number))
            if group and group[0].cells.get("rule_name") != record.cells.get("rule_name"):
                raise InputError(
                    f"{self.path} repeats each member for each `rule_name`. Keep one rule's rows."
                )
            group.append(record)
        if len(groups) == self._count:
            self._require_ids_of_cases(ids[0])
        return list(groups.values())

    def _require_ids_of_cases(self, heading: str) -> None:
        """No id is on two rows, so each might be a member's, and make a household of one."""
        lists = self._reader.lists_in(self.columns)
        rivals = [each for each in self._unread if any(id in column_key(each) for id in lists)]
        if rivals or column_key(heading) not in ("id", *(f"{id}_id" for id in lists)):
            raise InputError(
                f"In {self.path}, no {heading} is on two rows, so it may name a member and not a "
                "case. Head the column that names the whole case `id`, and give --ignore for "
                f"{rivals[0] if rivals else 'any other id'} if it doesn't."
            )

    def _require_periods_in_place(self) -> None:
        """Refuse a column such as `Frequency`, which would change what the sums beside it mean."""
        unread = self._unread
        for record in islice(self._records(), _ROWS_LOOKED_AT if self._layout.periods else 0):
            for column, cell in record.cells.items():
                if column in unread and is_period(str(cell)):
                    raise InputError(
                        f"{self.path}, {record.place}: {column} is {cell!r}, and nothing reads "
                        "that. Write each sum with its period, as in 300 a week, or give --ignore."
                    )

    def require_unchanged(self) -> None:
        if file_digest(self.path) != self._digest:
            raise InputError(
                f"{self.path} changed while the batch ran, so no output was written. Run the "
                "batch again, and it will keep the rows that are still the same."
            )

    def _records(self) -> Iterable[Record]:
        return self._kept or self._read()

    def _read(self) -> Iterator[Record]:
        return read_records(self.path, [*self._reader.known, *self._reader.read], self._layout)

    def _require_one_meaning(self, record: Record) -> None:
        """Refuse a yes or no that is both an answer and a lookup's input, as they may disagree."""
        lookups = self._reader.rule.rule.lookups if self._reader.rule else {}
        for column, cell in record.cells.items():
            id = self._reader.twofold.get(column_key(column), "")
            form = lookups.get(id)
            agrees = (
                isinstance(form, Comparison) and (form.operator, as_answer(form.value)) == _IS_YES
            )
            if id and not agrees and as_answer(cell) in (Answer.YES, Answer.NO):
                raise InputError(
                    f"{self.path}, {record.place}: {column} is both looked up and the name of "
                    f"{id}. Rename one of them in the rule."
                )

    def _require_no_clash(self, name: str) -> None:
        """Refuse a column such as `Policy` that would take the place of the flag of its name."""
        meaning = self._reader.known.get
        cells = (each for record in self._records() for each in record.cells.items())
        own = [str(c).strip() for n, c in cells if c and meaning(column_key(n)) == name]
        is_short = any(len(c.split()) < _FEWEST_WORDS and c[-1:] not in ".?" for c in own)
        if is_short or len(own) == self._count:
            raise InputError(
                f"{self.path} has a {name} column, and --{name} is given too. Leave the flag out "
                f"or, if the column means something else, give --ignore {name}."
            )

    def _check(self) -> None:
        path, reader, keys = self.path, self._reader, set(map(column_key, self.columns))
        if not self._count:
            raise InputError(f"{path} holds no cases.")
        for name, default in reader.defaults.items():
            if keys and default is None and name not in map(reader.known.get, keys):
                raise InputError(
                    f"{path} has no {name} column. Add one, or give --{name} or --rule."
                )
            if default and not reader.rule and name in map(reader.known.get, keys):
                self._require_no_clash(name)
        self._report_unread()
        wanted = reader.rule.rule.columns if reader.rule else ()
        absent = {name: None for id, name in wanted if keys.isdisjoint({column_key(name), id})}
        if absent and "subject" not in keys:
            logger.warning("%s lacks columns that the rule looks up: %s.", path, ", ".join(absent))

    @property
    def _unread(self) -> list[str]:
        read = {*self._reader.known, *self._reader.read, *self._labels}
        return [each for each in self.columns if column_key(each) not in read]

    def _report_unread(self) -> None:
        path, reader, unread = self.path, self._reader, self._unread
        if unread and len(unread) == len(self.columns):
            raise InputError(
                f"{path} has only {', '.join(unread)}, which nothing reads. Give a list of cases, "
                f"with names like {', '.join([*reader.known][:5])}."
            )
        if reader.rule and (stray := next(filter(is_id, unread), None)):
            raise InputError(
                f"{path} has a column {stray}, and the rule has no such condition. "
                "Check that the file was filled in for this rule."
            )
        if unread:
            hint = (
                " To answer a condition, a column needs its id or question." if reader.rule else ""
            )
            if reader.rule and reader.rule.rule.facts:
                hint += " A fact can name any other heading as its `column`."
            logger.warning(
                "%s has columns that nothing reads: %s.%s", path, ", ".join(unread), hint
            )


def read_cases(
    path: Path,
    policy: str | None = None,
    question: str | None = None,
    labels: Sequence[str] = (),
    layout: Layout = PLAIN,
) -> CaseFile:
    """Open a file of cases. `policy` and `question` are the defaults for rows without their own."""
    return CaseFile(path, RowReader(policy, question), labels, layout)


def read_rule_cases(
    path: Path, file: RuleFile, labels: Sequence[str] = (), layout: Layout = PLAIN
) -> CaseFile:
    """Open a file of cases to decide by a rule file.

    A column answers the condition or fact that it is named after, and any lookup that names it.
    """
    periods = {each.per for each in file.rule.calculation.specs.values() if each.per}
    reader = RowReader(file.policy, file.question, file)
    return CaseFile(path, reader, labels, layout._replace(periods=periods))


def headings_for(file: RuleFile) -> list[str]:
    """List the keys of all the columns that a rule could read."""
    reader = RowReader(file.policy, file.question, file)
    return [*reader.known, *reader.read]
