"""A program, with what a batch needs to know about it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import ldpc
from ldpc.baseline import Baseline
from ldpc.case import Case
from ldpc.checkpoint import Checkpoint
from ldpc.decision import Decision
from ldpc.lm.routing import engine_of
from ldpc.program import LDPC
from ldpc.settings import Settings
from ldpc.stages.stage import stages_of
from ldpc.storage import digest


@dataclass(frozen=True)
class Decider:
    decide: Callable[[Case], Decision]
    fingerprint: str
    """Changes with anything that could change a decision."""
    workers: int = 1

    @classmethod
    def of(cls, program: LDPC | Baseline, settings: Settings) -> Self:
        stages = stages_of(program).values()
        engines = [engine_of(stage.current_lm) for stage in stages]
        concurrent = any(engine is None or engine.concurrent for engine in engines)
        fingerprint = digest(
            code_digest(),
            [stage.identity for stage in stages],
            Checkpoint.find(settings.nli).revision,
            settings.model_dump(include={"samples", "relevance_threshold", "nli_labels"}),
        )
        return cls(
            lambda case: program(case.policy, case.question, case.scenario, case.history),
            fingerprint,
            workers=settings.concurrency if concurrent else 1,
        )


@cache
def code_digest() -> str:
    """Names this version of the code, released or not."""
    files = sorted(Path(ldpc.__file__).parent.rglob("*.py"))
    return digest([file.read_text(encoding="utf-8") for file in files])[:12]
