"""Fine-tuning as a way to compile: on gold labels, or on those of a teacher's replies that pass."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import dspy

from ldpc.case import policy_digest
from ldpc.errors import InputError, ReplyError
from ldpc.files.progress import track
from ldpc.models.device import choose_device
from ldpc.models.embedded.lora import fitting_lora
from ldpc.optimizers.tasks import Effort, Outcome, Task
from ldpc.stages.aids.probe import needs_aids
from ldpc.stages.aids.reading import split
from ldpc.stages.programs import stages_of
from ldpc.stages.proposals import users_adapter
from ldpc.stages.stage import Stage


def require_trainable(stages: Sequence[Stage]) -> None:
    for stage in stages:
        if not stage.engine.is_embedded:
            raise InputError(
                f"The {stage.name} stage runs {stage.lm.model}, whose weights are "
                "elsewhere. Fine-tune a hub model or a folder, and name this one as --teacher."
            )
        settings = stage.settings
        if settings.adapter is False or settings.reasoning or stage.added_tokens or users_adapter():
            raise InputError(
                f"The {stage.name} stage wouldn't use an adapter. Take out `adapter = false`, any "
                "reasoning, and any DSPy adapter of your own."
            )


def finetune(task: Task, effort: Effort) -> Outcome:
    from ldpc.optimizers.finetuning.training import ON_A_CPU, ON_A_GPU, train

    stages, adapters = stages_of(task.student), {}
    on_gold = task.labelled and not effort.has_teacher
    taught = {task.name: task.train} if on_gold else _from_teacher(task, effort)
    taught = {name: taught[name] for name in taught.keys() & set(effort.stages)}
    if "answer" in taught and needs_aids(stages["answer"]):  # The teacher read each case whole.
        taught["answer.condition"] = [one for each in taught.pop("answer") for one in split(each)]
    for name in sorted(taught):
        stage, examples = stages[name], taught[name]
        on_cpu = choose_device(stage.settings.device) == "cpu"
        start = fitting_lora(stage.setup.variant, name, stage.lm.model, stage.settings)
        adapters[name] = train(
            stage,
            examples,
            {policy_digest(each.policy) for each in examples if "policy" in each},
            replace(ON_A_CPU if on_cpu else ON_A_GPU, seed=effort.seed),
            lambda step, loss, name=name: effort.log(f"{name}.loss", loss, step),  # type: ignore[misc]
            start=None if effort.from_scratch else start,
        ).folder
    return Outcome(task.student, adapters=adapters)


def _from_teacher(task: Task, effort: Effort) -> Mapping[str, list[dspy.Example]]:
    """Run the teacher, and keep each stage's calls wherever the result passes the metric."""
    names = {id(stage.predictor): name for name, stage in stages_of(task.teacher).items()}
    taught = defaultdict(list)
    for example in track(task.train[: effort.runs], "Asking the teacher"):
        with dspy.context(trace=[]), suppress(ReplyError):
            prediction, trace = task.teacher(**example.inputs()), list(dspy.settings.trace)
            if task.metric(example, prediction).score >= 1:
                for predictor, inputs, outputs in trace:
                    taught[names[id(predictor)]].append(dspy.Example(**inputs, **outputs))
    return taught
