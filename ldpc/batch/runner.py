"""Wraps a program or a rule for a batch, and decides its cases on one thread or several."""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar

from ldpc.batch.fingerprint import Fingerprint
from ldpc.core.batching import side_by_side
from ldpc.core.case import Case
from ldpc.core.decision import Decision
from ldpc.core.errors import LDPCError, OutageError, SetupError, UnavailableError
from ldpc.core.rule import Rule
from ldpc.core.steps import deciding
from ldpc.deciding.decider import Decider
from ldpc.files.reading import Stamps, stamps_of
from ldpc.models.setup import Setup

if TYPE_CHECKING:  # A batch by a rule file doesn't wait for DSPy.
    from ldpc.benchmarks.baseline import Baseline
    from ldpc.deciding.by_rule import ByRule
    from ldpc.program import LDPC

_RULES_KEPT = 1024
_OUTAGES_IN_A_ROW = 10
_POLICIES_IN_AN_OUTAGE = 3

T = TypeVar("T")
Outcomes: TypeAlias = Generator[tuple[Case, T | LDPCError], None, None]


@dataclass(frozen=True)
class Runner:
    decide: Callable[[Case], Decision]
    fingerprint: Fingerprint
    workers: int = 1
    rows_at_once: int = 10_000
    read_together: int = 1
    """With one worker, so many cases are decided side by side, for an embedded LM to batch."""
    records: Stamps = ()
    """The records file as it was when the fingerprint was taken."""

    @classmethod
    def of(cls, program: "LDPC | Baseline | ByRule") -> Self:
        runner = cls._under(program.setup, program.decide, program.identity)
        together = program.setup.settings.concurrency
        return replace(runner, workers=program.workers, read_together=together)

    @classmethod
    def remembering(cls, program: "LDPC") -> Self:
        """Make a runner that drafts each rule only once.

        In contrast, `of` goes through the stages for every row, so that traces show them.
        """
        quick: Any = deepcopy(program)
        quick.relevance = lru_cache(_RULES_KEPT)(quick.relevance)
        quick.drafter = lru_cache(_RULES_KEPT)(quick.drafter)
        return replace(cls.of(program), decide=quick.decide)

    @classmethod
    def of_rule(cls, rule: Rule, decider: Decider) -> Self:
        """Decide cases that have no scenario, and so need no stage and no DSPy."""

        def decide(case: Case) -> Decision:
            with deciding("rule", case) as decided:
                return decided(decider(rule, case))

        return cls._under(decider.setup, decide, [rule, rule.citations])

    @classmethod
    def _under(cls, setup: Setup, decide: Callable[[Case], Decision], logic: object) -> Self:
        records = stamps_of(filter(None, [setup.settings.records]))
        return cls(decide, Fingerprint.of(setup, logic), records=records)

    def decide_all(self, cases: Sequence[Case]) -> Outcomes[Decision]:
        """Decide the cases, and yield each with its outcome as soon as it finishes."""
        decide = self._by_the_same_records if self.records else self.decide
        return each_outcome(decide, cases, self.workers, self.read_together)

    def _by_the_same_records(self, case: Case) -> Decision:
        decision, path = self.decide(case), self.records[0][0]
        if stamps_of([path]) != self.records:
            raise SetupError(f"{path} changed while the batch ran. Run the batch again.")
        return decision


def each_outcome(
    work: Callable[[Case], T], cases: Sequence[Case], workers: int = 1, read_together: int = 1
) -> Outcomes[T]:
    """Run `work` on each case, and yield the case with its result or its error.

    If a server keeps failing for one policy, that policy's cases fail. If it keeps failing across
    policies, the whole run stops.
    """
    # This counts outages by policy, since the last case that had no outage.
    outages: Counter[str] = Counter()
    given_up: dict[str, OutageError] = {}
    widespread = min(_POLICIES_IN_AN_OUTAGE, len({case.policy for case in cases}))

    def attempt(case: Case) -> tuple[Case, T | LDPCError]:
        try:
            return case, given_up.get(case.policy) or work(case)
        except (SetupError, UnavailableError):
            raise
        except LDPCError as error:
            return case, error

    attempts = (
        _on_threads(attempt, cases, workers)
        if workers > 1
        else _on_this_thread(attempt, cases, read_together)
    )
    with closing(attempts):
        for case, outcome in attempts:
            if isinstance(outcome, OutageError):
                outages[case.policy] += 1
                if (count := outages.total()) >= _OUTAGES_IN_A_ROW and len(outages) >= widespread:
                    raise UnavailableError(f"Stopped after {count} failures in a row. {outcome}")
                if outages[case.policy] >= _OUTAGES_IN_A_ROW:
                    given_up[case.policy] = outcome
            else:
                outages.clear()
            yield case, outcome


def _on_this_thread(
    attempt: Callable[[Case], T], cases: Sequence[Case], read_together: int
) -> Generator[T, None, None]:
    # Sorting puts a policy's cases together, and they share most of their prompts.
    ordered = sorted(cases, key=lambda case: case.topic)
    firsts = dict.fromkeys({case.topic: case for case in reversed(ordered)}.values())
    later = [case for case in ordered if case not in firsts]

    def together(some: Sequence[Case]) -> Generator[T, None, None]:
        for start in range(0, len(some), read_together):
            yield from side_by_side(attempt, some[start : start + read_together])

    yield from together([*reversed(firsts)])  # Each of these has a rule to draft.
    yield from (attempt(case) for case in later if not case.scenario)
    yield from together([case for case in later if case.scenario])


def _on_threads(
    attempt: Callable[[Case], T], cases: Sequence[Case], workers: int
) -> Generator[T, None, None]:
    pool = ThreadPoolExecutor(workers)
    try:
        futures = [pool.submit(attempt, case) for case in _rules_first(cases)]
        yield from (future.result() for future in as_completed(futures))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _rules_first(cases: Sequence[Case]) -> list[Case]:
    """Put one case of each rule first, so that the workers don't all wait for the same draft."""
    seen: Counter[object] = Counter()

    def turn(case: Case) -> int:
        seen[case.topic] += 1
        return seen[case.topic]

    return sorted(cases, key=turn)
