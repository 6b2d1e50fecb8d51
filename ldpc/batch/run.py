"""Decides rows, journalling each as it finishes."""

from collections import Counter
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from typing import TYPE_CHECKING, TypeAlias

from ldpc.batch.cases import Row
from ldpc.batch.journal import Journal
from ldpc.case import Case
from ldpc.decision import Decision, Failure
from ldpc.errors import LDPCError, SetupError, UnavailableError
from ldpc.progress import stderr, track
from ldpc.storage import digest

if TYPE_CHECKING:
    from ldpc.batch.decider import Decider

Result: TypeAlias = Decision | Failure


def run(rows: Sequence[Row], decider: "Decider", journal: Journal | None = None) -> list[Result]:
    """A result for each row, in order. Only a fault that would fail every row stops the run."""
    distinct = dict.fromkeys(row.case for row in rows)
    keys = {c: digest(decider.fingerprint, vars(c)) for c in distinct if isinstance(c, Case)}
    outcomes: dict[Case | LDPCError, Decision | LDPCError] = {
        case: decision for case, key in keys.items() if journal and (decision := journal.get(key))
    }
    if kept := sum(row.case in outcomes for row in rows):
        stderr.print(f"Kept {kept:,} of {len(rows):,} rows from an earlier run.")

    cases = [case for case in keys if case not in outcomes]
    with closing(_decide_all(cases, decider)) as finished:
        for case, outcome in track(finished, "Deciding", total=len(cases)):
            outcomes[case] = outcome
            if journal and isinstance(outcome, Decision):
                journal.put(keys[case], outcome)
    return [_result(row.id, outcomes.get(row.case, row.case)) for row in rows]


def _decide_all(
    cases: Sequence[Case], decider: "Decider"
) -> Generator[tuple[Case, Decision | LDPCError], None, None]:
    def attempt(case: Case) -> tuple[Case, Decision | LDPCError]:
        try:
            return case, decider.decide(case)
        except (SetupError, UnavailableError):
            raise
        except LDPCError as error:
            return case, error

    if decider.workers == 1:
        # Side by side, the cases of one policy share most of their prompts.
        yield from map(attempt, sorted(cases, key=_rule_of))
        return
    pool = ThreadPoolExecutor(decider.workers)
    try:
        futures = [pool.submit(attempt, case) for case in _rules_first(cases)]
        yield from (future.result() for future in as_completed(futures))
    finally:
        pool.shutdown(cancel_futures=True)


def _rule_of(case: Case) -> tuple[str, str, tuple[str, ...]]:
    return case.policy, case.question, case.asked


def _rules_first(cases: Sequence[Case]) -> list[Case]:
    """One case for each rule before any second one, so that workers don't wait on one draft."""
    seen: Counter[object] = Counter()

    def turn(case: Case) -> int:
        seen[_rule_of(case)] += 1
        return seen[_rule_of(case)]

    return sorted(cases, key=turn)


def _result(id: str, outcome: object) -> Result:
    if isinstance(outcome, Decision):
        return outcome.model_copy(update={"id": id})
    return Failure(id=id, error=str(outcome))
