"""Tells whether a model needs the aids, by a dozen questions that it must answer in one reply."""

import dspy

from ldpc.case import as_answer
from ldpc.digest import digest
from ldpc.errors import ReplyError
from ldpc.model_names import bare_name
from ldpc.settings import DEFAULT_LM, StageSettings
from ldpc.signatures.probe import PROBE, RIGHT
from ldpc.stages.answer import ScenarioReader
from ldpc.stages.stage import Stage

_MOST_MISSED = 1


class _Probe(ScenarioReader):
    """The `answer` stage as it is shipped, on another stage's model."""

    name = "probe"
    caches_failures = True  # A failure is this test's result.

    def __init__(self, stage: Stage) -> None:
        self._settings = stage.settings.model_copy(update={"temperature": None, "max_tokens": None})
        super().__init__(stage.setup)
        self.predict.lm = stage.lm

    def take_prompt(self) -> None:
        self.restore(None, self.setup.embedder)

    @property
    def settings(self) -> StageSettings:
        return self._settings


def needs_aids(stage: Stage) -> bool:
    """Say whether a stage runs with aids: by its `assist` setting, or else by its model."""
    if (assist := stage.settings.assist) is not None:
        return assist
    if bare_name(stage.lm.model).endswith(DEFAULT_LM):
        return True
    key = digest("probe", stage.model_identity)
    return stage.setup.once(key, lambda: len(RIGHT) - right_answers(stage) > _MOST_MISSED)


def right_answers(stage: Stage) -> int:
    """Count the questions that a stage's model gets right. A reply that can't be used gets none."""
    try:
        with dspy.context(trace=[]):
            readings = _Probe(stage)(**PROBE).readings
    except ReplyError:
        return 0
    said = {each.id: as_answer(each.value) for each in readings}
    return sum(said.get(id, "unknown") == answer for id, answer in RIGHT.items())
