"""Wraps a program or a rule for a batch, and decides its cases on one thread or several."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from contextvars import copy_context
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, Self, TypeAlias, TypeVar

from ldpc.case import Case
from ldpc.decider import Decider
from ldpc.decision import Decision
from ldpc.errors import LDPCError, OutageError, SetupError, UnavailableError
from ldpc.files.reading import Stamps, stamps_of
from ldpc.models.setup import Setup
from ldpc.rules.rule import Rule
from ldpc.rules.sets import RuleSet
from ldpc.runs.batch.fingerprint import Fingerprint
from ldpc.screening import Screened, Screening
from ldpc.steps import deciding, is_watched

_RULES_KEPT = 1024
_OUTAGES_IN_A_ROW = 10
_POLICIES_IN_AN_OUTAGE = 3

T = TypeVar("T")
Outcomes: TypeAlias = Generator[tuple[Case, T | LDPCError], None, None]
Together: TypeAlias = Callable[[Any, Sequence[Case]], Iterable[Any]]


@dataclass(frozen=True)
class Runner:
    decide: Callable[[Case], Any]
    """It gives a `Decision`, or a `Screened` with one for each of several rules."""
    fingerprint: Fingerprint
    workers: int = 1
    rows_at_once: int = 10_000
    together: Together = map
    """With one worker, this decides a few cases at once, for an embedded LM to batch."""
    records: Stamps = ()
    """The records file as it was when the fingerprint was taken."""
    is_instant: bool = False
    """Whether a case takes less time to decide than to write to a journal."""
    rules: int = 1

    @classmethod
    def of(cls, program: Any) -> Self:
        """Run any of LDPC's programs. Their class isn't named, since that would import DSPy."""
        runner = cls._under(program.setup, program.decide, program.identity)
        size = program.settings.concurrency
        return replace(
            runner, workers=program.workers, together=partial(_in_groups, program.map, size)
        )

    @classmethod
    def remembering(cls, program: Any) -> Self:
        """Make a runner that drafts each rule only once.

        In contrast, `of` goes through the stages for every row, so that traces show them.
        """
        quick = deepcopy(program)
        quick.draft = lru_cache(_RULES_KEPT)(quick.draft)
        return replace(cls.of(program), decide=quick.decide)

    @classmethod
    def of_rule(cls, rule: Rule, decider: Decider) -> Self:
        """Decide cases that have no scenario, and so need no stage and no DSPy."""

        def decide(case: Case) -> Decision:
            if not is_watched():
                return decider(rule, case)
            with deciding("rule", case) as decided:
                return decided(decider(rule, case))

        runner = cls._under(decider.setup, decide, [rule, rule.citations])
        return replace(runner, is_instant=not runner.records)

    def screening(self, rules: RuleSet, decider: Decider) -> Self:
        """Turn the runner of a set's whole rule into one that decides by each of its rules."""

        def screen(case: Case) -> Screened:
            return Screening.of(rules, decider, case).result

        return replace(self, decide=screen, rules=len(rules.files))

    @classmethod
    def _under(cls, setup: Setup, decide: Callable[[Case], Decision], logic: object) -> Self:
        records = stamps_of(filter(None, [setup.settings.records]))
        return cls(decide, Fingerprint.of(setup, logic), records=records)

    def decide_all(self, cases: Sequence[Case]) -> Outcomes[Decision]:
        """Decide the cases, and yield each with its outcome as soon as it finishes."""
        decide = self._by_the_same_records if self.records else self.decide
        return each_outcome(decide, cases, self.workers, self.together)

    def _by_the_same_records(self, case: Case) -> Any:
        decision, path = self.decide(case), self.records[0][0]
        if stamps_of([path]) != self.records:
            raise SetupError(f"{path} changed while the batch ran. Run the batch again.")
        return decision


def each_outcome(
    work: Callable[[Case], T], cases: Sequence[Case], workers: int = 1, together: Together = map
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
        else _on_this_thread(attempt, cases, together)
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
    attempt: Callable[[Case], T], cases: Sequence[Case], together: Together
) -> Generator[T, None, None]:
    # Sorting puts a policy's cases together, and they share most of their prompts.
    ordered = sorted(cases, key=lambda case: case.topic)
    firsts = dict.fromkeys({case.topic[:2]: case for case in reversed(ordered)}.values())
    later = [case for case in ordered if case not in firsts]
    yield from together(attempt, [*reversed(firsts)])  # Each of these has a rule to draft.
    yield from together(attempt, later)


def _in_groups(at_once: Together, size: int, work: Any, cases: Sequence[Case]) -> Iterator[Any]:
    for start in range(0, len(cases), size):
        yield from at_once(work, cases[start : start + size])


def _on_threads(
    attempt: Callable[[Case], T], cases: Sequence[Case], workers: int
) -> Generator[T, None, None]:
    pool = ThreadPoolExecutor(workers)
    try:
        futures = [pool.submit(copy_context().run, attempt, case) for case in _rules_first(cases)]
        yield from (future.result() for future in as_completed(futures))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _rules_first(cases: Sequence[Case]) -> list[Case]:
    """Put one case of each rule first, so that the workers don't all wait for the same draft."""
    seen: Counter[object] = Counter()

    def turn(case: Case) -> int:
        seen[case.topic[:2]] += 1
        return seen[case.topic[:2]]

    return sorted(cases, key=turn)
