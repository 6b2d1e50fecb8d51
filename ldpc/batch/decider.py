"""A program or a rule, with what a batch needs to know about it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Self

import ldpc
from ldpc.answerers.panel import Panel
from ldpc.case import Case
from ldpc.checkpoint import Checkpoint
from ldpc.decide import decide
from ldpc.decision import Decision
from ldpc.rule import Rule
from ldpc.settings import Settings
from ldpc.steps import step
from ldpc.storage import digest

if TYPE_CHECKING:  # A batch by a rule file doesn't wait for DSPy.
    from ldpc.baseline import Baseline
    from ldpc.program import LDPC


@dataclass(frozen=True)
class Decider:
    decide: Callable[[Case], Decision]
    fingerprint: str
    """Changes with anything that could change a decision."""
    workers: int = 1

    @classmethod
    def of(cls, program: "LDPC | Baseline") -> Self:
        from ldpc.stages.stage import stages_of, workers_for

        stages = stages_of(program).values()
        return cls(
            lambda case: program(**vars(case)),
            _fingerprint(program.settings, [stage.identity for stage in stages]),
            workers_for(program, program.settings),
        )

    @classmethod
    def of_rule(cls, rule: Rule, settings: Settings) -> Self:
        panel = Panel(settings)

        def by_rule(case: Case) -> Decision:
            with step("program", "rule", **vars(case)) as outputs:
                outputs["decision"] = decision = decide(rule, case, panel)
            return decision

        return cls(by_rule, _fingerprint(settings, rule))


def _fingerprint(settings: Settings, logic: object) -> str:
    # A hub model stays at the revision first downloaded; a folder's can be trained again.
    nli = Checkpoint.find(settings.nli).revision if Path(settings.nli).is_dir() else settings.nli
    chosen = settings.model_dump(include={"mode", "samples", "relevance_threshold", "nli_labels"})
    return digest(code_digest(), logic, nli, chosen)


@cache
def code_digest() -> str:
    """Names this version of the code, released or not."""
    files = sorted(Path(ldpc.__file__).parent.rglob("*.py"))
    return digest([file.read_text(encoding="utf-8") for file in files])[:12]
