"""Brings the prompts and settings that earlier releases stored up to today's stages."""

import re
from collections.abc import Mapping
from typing import Any

from ldpc.digest import digest
from ldpc.errors import warn_once
from ldpc.settings import REMOVED
from ldpc.text.words import closest_sentence

UNUSED = "unused"
"""A variant keeps what no stage can use under names such as `unused.verify`."""

_RENAMED = {"answer": "answer.condition"}
_GONE = ("verify", "quantity.fact", "direct")
_USUAL_TEMPERATURES = {"formulate": 0.3, "reader": 0.5}
_USUAL_LIMITS = {"decompose": 1500, "formulate": 1000, "cgd": 400}
_USUAL_LIMITS |= dict.fromkeys(["relevance", "filter", "verify", "bearing"], 100)

_SHIPPED_DECOMPOSE = "cb48840e2ee2"
"""The start of a digest of those instructions' words."""

_SAVED_PATHS = {
    "relevance.judge": "relevance",
    "relevance.pages.judge": "bearing",
    "drafter.verifier.judge": "verify",
    "drafter.lookups.reader": "reader",
    "lookups.reader": "reader",
    "direct": "direct",
    **{
        f"{parent}{stage}": stage
        for parent in ("", "drafter.paper.")
        for stage in ("decompose", "filter", "formulate")
    },
    "read": "answer",
    "choose": "quantity",
    "read_facts.choose": "quantity.fact",
    "judge": "answer.opinion",
}
"""Where each stage lay in a state from `program.save()`, or among its answerers."""


def migrated(variant: Mapping[str, Any], place: object) -> dict[str, Any]:
    """Convert a variant of format 1 or 2."""
    prompts = {
        new_name(name): {
            **prompt,
            "demos": new_demos(name, prompt["demos"]),
            "instructions": own_instructions(prompt["instructions"]),
        }
        for name, prompt in variant.get("prompts", {}).items()
    }
    # An adapter learnt the form of its replies, and those of `decompose` had no quotations.
    adapters = {
        f"{UNUSED}.{name}" if name == "decompose" else new_name(name): folder
        for name, folder in variant.get("adapters", {}).items()
    }
    report_misfits([*prompts, *adapters], place, f" --variant {place}")
    old = variant.get("settings", {})
    settings = {key: value for key, value in old.items() if key not in REMOVED}
    if old:
        settings.setdefault("judge_relevance", False)  # The first release had no such stage.
    if "filter" in prompts or "filter" in adapters:
        settings["filter_conditions"] = True
    models = {
        key: _new_model(key, model, old)
        for key, model in variant.get("models", {}).items()
        if key not in _GONE
    }
    changed = {"prompts": prompts, "adapters": adapters, "settings": settings, "models": models}
    return {
        **variant,
        **changed,
        "format": 3,
        "compiled": [*map(new_name, variant.get("compiled", ()))],
    }


def new_name(stage: str) -> str:
    return f"{UNUSED}.{stage}" if stage in _GONE else _RENAMED.get(stage, stage)


def new_demos(stage: str, demos: list[Any]) -> list[Any]:
    """Give each condition of a `decompose` demo a quotation, and leave out those already asked."""

    def quoted(demo: Any) -> Any:
        if not any(isinstance(each, str) for each in demo.get("conditions", ())):
            return demo
        new = demo["conditions"][len(demo["already_asked"]) :]
        conditions = [{"quote": closest_sentence(q, demo["policy"]), "question": q} for q in new]
        return {**demo, "conditions": conditions}

    return list(map(quoted, demos)) if stage == "decompose" else demos


def own_instructions(text: str) -> str:
    """Drop the instructions that `decompose` was shipped with, which ask for another reply.

    A prompt with none takes its stage's.
    """
    return "" if digest(text.split())[:12] == _SHIPPED_DECOMPOSE else text


def stage_saved_at(path: str) -> str | None:
    """Name the stage that an earlier release saved at this path of a program's state."""
    outer = re.sub(r"^answerer_modules\[\d+\]\.", "", path.partition(".predict")[0])
    return new_name(_SAVED_PATHS[outer]) if outer in _SAVED_PATHS else None


def report_misfits(names: list[str], place: object, flags: str = "") -> None:
    """Name, in one message, the prompts and adapters that are idle now."""
    gone = sorted({name.partition(".")[2] for name in names if name.startswith(f"{UNUSED}.")})
    for_aids = sorted(old for old, new in _RENAMED.items() if new in names)
    fates = [f"what it has for {', '.join(gone)} no longer fits, and is unused"] if gone else []
    fates += [
        f"what it has for {each} now serves only a model that needs aids" for each in for_aids
    ]
    if fates:
        warn_once(
            f"{place} is from an earlier release: {'; '.join(fates)}. To compile it again, run: "
            f"ldpc compile --trainset TRAINSET{flags} -o NEW.json"
        )


def _new_model(key: str, model: Mapping[str, Any], settings: Mapping[str, Any]) -> dict[str, Any]:
    """Keep only the sampling that the user chose. Earlier variants held the defaults too."""
    limit = _USUAL_LIMITS.get(key, 300) + 4000 * model.get("reasoning", False)
    usual = {"temperature": _USUAL_TEMPERATURES.get(key, 0), "max_tokens": limit}
    chosen = {name: value for name, value in model.items() if usual.get(name, ...) != value}
    is_unaided = key == "answer" and settings.get("nli_vote") == 0
    return chosen | ({"assist": False} if is_unaided else {})
