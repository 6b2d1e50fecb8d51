"""A program or a rule, with what a batch needs to know about it."""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeAlias, TypeVar

import ldpc
from ldpc.answerers.panel import Panel
from ldpc.case import Case
from ldpc.checkpoint import Checkpoint
from ldpc.decide import Plan
from ldpc.decision import Decision
from ldpc.errors import LDPCError, SetupError, UnavailableError
from ldpc.files import file_digest
from ldpc.settings import DECIDING, Settings
from ldpc.steps import step
from ldpc.storage import digest

if TYPE_CHECKING:  # A batch by a rule file doesn't wait for DSPy.
    from ldpc.baseline import Baseline
    from ldpc.program import LDPC

T = TypeVar("T")
Outcomes: TypeAlias = Generator[tuple[Case, T | LDPCError], None, None]


@dataclass(frozen=True)
class Decider:
    decide: Callable[[Case], Decision]
    fingerprint: str
    """Changes with anything that could change a decision."""
    workers: int = 1
    rows_at_once: int = 10_000

    @classmethod
    def of(cls, program: "LDPC | Baseline") -> Self:
        from ldpc.stages.stage import stages_of, workers_for

        stages = stages_of(program).values()
        return cls(
            program.decide,
            _fingerprint(program.settings, [stage.identity for stage in stages]),
            workers_for(program, program.settings),
        )

    @classmethod
    def remembering(cls, program: "LDPC") -> Self:
        """Goes through the stages once for each rule, where `of` shows them in every trace."""
        plain, plan = cls.of(program), lru_cache(maxsize=1024)(program.plan)
        return cls(
            lambda case: program.decide(case, plan(*case.topic)), plain.fingerprint, plain.workers
        )

    @classmethod
    def of_rule(cls, plan: Plan, settings: Settings) -> Self:
        panel = Panel(settings)

        def by_rule(case: Case) -> Decision:
            with step("program", "rule", **vars(case)) as outputs:
                outputs["decision"] = decision = plan.decide(case, panel)
            return decision

        return cls(
            by_rule,
            _fingerprint(
                settings, [plan.rule, plan.citations, panel.cgd and panel.cgd.classify.identity]
            ),
        )

    def decide_all(self, cases: Sequence[Case]) -> Outcomes[Decision]:
        """In the order in which they finish."""
        return each_outcome(self.decide, cases, self.workers)


def each_outcome(work: Callable[[Case], T], cases: Sequence[Case], workers: int = 1) -> Outcomes[T]:
    def attempt(case: Case) -> tuple[Case, T | LDPCError]:
        try:
            return case, work(case)
        except (SetupError, UnavailableError):
            raise
        except LDPCError as error:
            return case, error

    if workers == 1:
        # Side by side, the cases of one policy share most of their prompts.
        yield from map(attempt, sorted(cases, key=lambda case: case.topic))
        return
    pool = ThreadPoolExecutor(workers)
    try:
        futures = [pool.submit(attempt, case) for case in _rules_first(cases)]
        yield from (future.result() for future in as_completed(futures))
    finally:
        pool.shutdown(cancel_futures=True)


def _rules_first(cases: Sequence[Case]) -> list[Case]:
    """One case for each rule before any second one, so that workers don't wait on one draft."""
    seen: Counter[object] = Counter()

    def turn(case: Case) -> int:
        seen[case.topic] += 1
        return seen[case.topic]

    return sorted(cases, key=turn)


def _fingerprint(settings: Settings, logic: object) -> str:
    # A hub model stays at the revision first downloaded; a folder's can be trained again.
    nli = Checkpoint.find(settings.nli).revision if Path(settings.nli).is_dir() else settings.nli
    records = settings.records and file_digest(settings.records)
    today = settings.as_of or date.today()
    return digest(code_digest(), logic, nli, records, today, settings.model_dump(include=DECIDING))


@cache
def code_digest() -> str:
    """Names this version of the code, released or not."""
    files = sorted(Path(ldpc.__file__).parent.rglob("*.py"))
    return digest([file.read_text(encoding="utf-8") for file in files])[:12]
