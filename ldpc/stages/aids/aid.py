"""The base class of the aids."""

from typing import Any, ClassVar

import dspy

from ldpc.stages.aids.probe import needs_aids
from ldpc.stages.stage import Stage


class Aid(dspy.Module):
    """Stands in for a stage, and has the same inputs and outputs."""

    replaces_stage: ClassVar[bool] = False
    """Whether its own stages do all of the work, so that the wrapped stage's prompt is idle."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.stage = stage

    def forward(self, *args: Any, **inputs: Any) -> Any:
        if not self.is_on:
            return self.stage(*args, **inputs)
        for helper in self.helpers:
            helper.predictor.lm = self.stage.predictor.lm or helper.predictor.lm
        return self.assisted(*args, **inputs)

    def assisted(self, *args: Any, **inputs: Any) -> Any:
        raise NotImplementedError

    @property
    def is_on(self) -> bool:
        return needs_aids(self.stage)

    @property
    def helpers(self) -> list[Stage]:
        """The stages that run only for this aid."""
        return [e for e in vars(self).values() if isinstance(e, Stage) and e is not self.stage]

    @property
    def idle_stages(self) -> list[Stage]:
        return [self.stage] * self.replaces_stage if self.is_on else self.helpers
