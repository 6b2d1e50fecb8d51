"""Decides rows a part at a time, journalling each as it finishes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import TypeAlias

from ldpc.case import Case
from ldpc.decision import Decision, Failure
from ldpc.errors import InputError, SetupError, warn_once
from ldpc.files.progress import stderr, track
from ldpc.runs.batch.cases import CaseFile
from ldpc.runs.batch.journal import Journal
from ldpc.runs.batch.rows import Row
from ldpc.runs.batch.runner import Runner
from ldpc.screening import Screened

Result: TypeAlias = Decision | Failure
Rows: TypeAlias = CaseFile | Sequence[Row]


def run(
    rows: Rows, runner: "Runner", journal: Journal | None = None
) -> Iterator[tuple[Row, Result]]:
    """Yield each row's result, in order. Only a fault that would fail every row stops the run."""
    if runner.is_instant and isinstance(rows, CaseFile) and rows.has_values:
        for row in track(rows, "Deciding"):
            yield from _at_once(row, runner)
        return
    early: dict[int, list[tuple[Row, Result]]] = {}
    due = 0
    for number, row, outcome in track(_finished(rows, runner, journal), "Deciding", len(rows)):
        early[number] = _results(row, outcome)
        while due in early:
            yield from early.pop(due)
            due += 1


def _at_once(row: Row, runner: "Runner") -> list[tuple[Row, Result]]:
    """Decide a row that is only arithmetic. Few such rows repeat, and none is worth a journal."""
    if not isinstance(row.case, Case):
        return _results(row, row.case)
    try:
        decision = runner.decide(row.case)
    except SetupError:
        raise
    except InputError as error:
        return _results(row, error)
    if not isinstance(decision, Decision):
        return _results(row, decision)
    vars(decision)["id"] = row.id  # Nothing else has this decision yet.
    return [(row, decision)]


def _results(row: Row, outcome: object) -> list[tuple[Row, Result]]:
    """A case that is screened by several rules has a result for each."""
    if not isinstance(outcome, Screened):
        return [(row, result_of(row, outcome))]
    for name, why in outcome.not_in_force.items():
        warn_once(f"{name} was skipped for cases outside its dates. {why}")
    return [
        (row, each.model_copy(update={"id": row.id, "rule_name": name}))
        for name, each in outcome.decisions.items()
    ]


def _finished(
    rows: Iterable[Row], runner: "Runner", journal: Journal | None
) -> Iterator[tuple[int, Row, object]]:
    numbered, kept, count = enumerate(rows), 0, 0
    while part := list(islice(numbered, runner.rows_at_once)):
        count += len(part)
        alike: defaultdict[object, list[tuple[int, Row]]] = defaultdict(list)
        for number, row in part:
            alike[row.case].append((number, row))
        keys = {}
        for case, members in alike.items():
            known: object = case
            if isinstance(case, Case):
                key = runner.fingerprint.key(case)
                if not (entry := journal and journal.get(key)):
                    keys[case] = key
                    continue
                known = entry.decision
                kept += len(members) if entry.from_earlier_run else 0
            yield from ((number, row, known) for number, row in members)
        with closing(runner.decide_all(list(keys))) as decided:
            for case, outcome in decided:
                if journal and isinstance(outcome, Decision):
                    journal.put(keys[case], outcome)
                yield from ((number, row, outcome) for number, row in alike[case])
    if kept:
        stderr.print(f"Kept {kept:,} of {count:,} rows from an earlier run.")


def result_of(row: Row, outcome: object) -> Result:
    if isinstance(outcome, Decision):
        return outcome.model_copy(update={"id": row.id})
    # An error from reading the row names its place already.
    place = f"{row.place}: " if row.place and outcome is not row.case else ""
    return Failure(id=row.id, error=f"{place}{outcome}".encode(errors="backslashreplace").decode())
