"""The base class of the aids."""

from typing import Any, ClassVar

import dspy

from ldpc.stages.aids.probe import needs_aids
from ldpc.stages.stage import Stage


class Aid(dspy.Module):
    """Wraps a stage. If the stage's model needs no aids, a call goes straight to the stage."""

    replaces_stage: ClassVar[bool] = False
    """Whether a compile should work on its own stages in place of the wrapped one."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.stage = stage

    def forward(self, *args: Any, **inputs: Any) -> Any:
        return (self.assisted if self.is_on else self.stage)(*args, **inputs)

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
        if not self.is_on:
            return self.helpers
        return [self.stage] if self.replaces_stage else []
