"""What `program.save()` writes and `program.load()` reads: DSPy's own state, with two changes."""

from collections.abc import Mapping
from typing import Any

from ldpc.errors import SetupError
from ldpc.migration import new_demos, own_instructions, report_misfits, stage_saved_at
from ldpc.models.credentials import without_credentials
from ldpc.stages.stage import Stage

State = dict[str, Any]


def saveable(state: State) -> State:
    """Leave out request headers, which often hold a key."""
    for saved in state.values():
        saved["lm"] = saved.get("lm") and without_credentials(saved["lm"])
    return state


def loadable(state: State, program: Any, stages: Mapping[str, Stage]) -> State:
    """Fit a state, from this release or an earlier one, to a program.

    A stage that the state lacks keeps its prompt.
    """
    paths = {id(predictor): path for path, predictor in program.named_predictors()}
    fitted = {path: predictor.dump_state() for path, predictor in program.named_predictors()}
    moved = []
    for path, saved in state.items():
        if name := stage_saved_at(path):
            moved.append(name)
            if name not in stages and path not in fitted:
                continue
            path = paths[id(stages[name].predictor)]
            instructions = own_instructions(saved["signature"]["instructions"])
            signature = saved["signature"] if instructions else fitted[path]["signature"]
            saved = {**saved, "signature": signature, "demos": new_demos(name, saved["demos"])}
        path = path.replace("answerer_modules[", "answer[")
        if path in fitted and len(saved["signature"]["fields"]) == len(
            fitted[path]["signature"]["fields"]
        ):
            fitted[path] = saved
        elif path != "metadata":
            raise SetupError(
                f"The saved state has {path}, and this program doesn't. Construct the program "
                "with the settings, answerers and predictors that it was saved with."
            )
    report_misfits(
        [name if name in stages else f"unused.{name}" for name in moved], "The saved state"
    )
    return fitted
