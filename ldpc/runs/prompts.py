"""A program's prompts as chat templates, in MLflow's prompt registry."""

from collections.abc import Mapping
from typing import Any

import mlflow

from ldpc.stages.adapter import TypedAdapter
from ldpc.stages.programs import Program
from ldpc.stages.stage import Stage

TEMPLATES = "prompts.json"
_PIPELINE = ("relevance", "decompose", "formulate", "answer")


def templates_of(program: Program) -> dict[str, Any]:
    """Write out the prompts of the pipeline's stages, and of any other that was compiled."""
    return {
        name: _template(stage)
        for name, stage in program.stages.items()
        if name in _PIPELINE or not stage.is_as_shipped
    }


def register_prompts(variant: str, templates: Mapping[str, Any]) -> list[str]:
    """Register each template as `VARIANT.STAGE`, unless that has it already. Return their URIs."""
    uris, run = [], mlflow.active_run()
    for stage, template in templates.items():
        name = f"{variant}.{stage}"
        version = mlflow.genai.load_prompt(
            f"prompts:/{name}@latest", allow_missing=True, cache_ttl_seconds=0
        )
        if not version or version.template != template:
            version = mlflow.genai.register_prompt(name, template)
        if run:
            mlflow.MlflowClient().link_prompt_version_to_run(run.info.run_id, version)
        uris.append(version.uri)
    return uris


def _template(stage: Stage) -> list[dict[str, str]]:
    signature, demos = stage.predictor.signature, list(map(dict, stage.shown_demos))
    prompt = TypedAdapter().format(
        signature, demos, {n: f"{{{{{n}}}}}" for n in signature.input_fields}
    )
    turns = [{"role": each.role, "content": each.text or ""} for each in prompt.messages]
    return [{"role": "system", "content": str(prompt.system)}, *turns]
