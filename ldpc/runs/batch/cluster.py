"""Decides a batch on a Ray cluster, after drafting each distinct rule once in this process."""

import logging
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from importlib.util import find_spec
from typing import Any, TypeAlias

from pydantic import TypeAdapter

from ldpc.case import Case
from ldpc.decision import Decision, Verdict
from ldpc.errors import LDPCError, SetupError, UnavailableError
from ldpc.models.setup import Setup
from ldpc.rules.rule import Rule
from ldpc.runs.batch.fingerprint import code_digest
from ldpc.runs.batch.runner import Outcomes, Runner, each_outcome
from ldpc.settings import Settings

_ROWS_AT_ONCE = 200_000  # Each part starts its actors anew.
_CASES_IN_A_BLOCK = 64
_CASE = TypeAdapter(Case)

Apply: TypeAlias = Callable[[Rule, Case], Decision]


@dataclass(frozen=True, kw_only=True)
class ClusterRunner(Runner):
    draft: Callable[[Case], Rule | None]
    apply: Apply
    device: str
    rows_at_once: int = _ROWS_AT_ONCE

    def decide_all(self, cases: Sequence[Case]) -> Outcomes[Decision]:
        topics = list({case.topic: case for case in cases}.values())
        rules = {case.topic: rule for case, rule in each_outcome(self.draft, topics, self.workers)}
        places = {topic: place for place, topic in enumerate(rules)}
        items = []
        for number, case in enumerate(cases):
            if isinstance(rule := rules[case.topic], LDPCError):
                yield case, rule
            elif rule is None:
                yield case, Decision(verdict=Verdict.IRRELEVANT)
            else:  # The policy isn't sent, since the rule has it.
                sent = _CASE.dump_json(replace(case, policy="")).decode()
                items.append({"number": number, "rule": places[case.topic], "case": sent})
        for done in self._on_actors(items, list(rules.values())) if items else ():
            if done["fatal"]:
                raise UnavailableError(f"On a Ray worker: {done['error']}")
            failure = done["error"] and LDPCError(done["error"])
            yield cases[done["number"]], failure or Decision.model_validate_json(done["decision"])

    def _on_actors(self, items: list[dict[str, Any]], rules: list[Any]) -> Iterator[dict[str, Any]]:
        import ray.data

        resources, blocks = ray.cluster_resources(), -(-len(items) // _CASES_IN_A_BLOCK)
        gpus = usable_gpus(self.device, resources)
        actors = min(gpus or int(resources.get("CPU", 1)), blocks)
        decided = ray.data.from_items(
            items, override_num_blocks=min(blocks, 50 * actors)
        ).map_batches(
            _Actor,
            fn_constructor_args=(self.apply, rules, self.workers, code_digest()),
            batch_size=_CASES_IN_A_BLOCK,
            compute=ray.data.ActorPoolStrategy(min_size=1, max_size=actors, initial_size=actors),
            **({"num_gpus": 1} if gpus else {"num_cpus": 1}),
        )
        try:
            yield from decided.iter_rows()
        except ray.exceptions.RayError as error:
            raise UnavailableError(
                f"Ray failed: {str(error).strip().splitlines()[-1]} "
                "Check that every node has this LDPC installed. Finished rows are kept."
            ) from error


def usable_gpus(device: str, resources: Mapping[str, float]) -> int:
    """Count the GPUs that should each get an actor. Ray counts Apple Silicon as one, too."""
    is_wanted = device.startswith("cuda") or (device == "auto" and sys.platform != "darwin")
    return int(resources.get("GPU", 0)) if is_wanted else 0


def on_its_own_gpu(setup: Setup) -> Setup:
    """Drop the number from a device such as `cuda:1`, since an actor sees only its own card."""
    fields = setup.settings.model_dump(exclude_unset=True)
    for table in (fields, *fields.get("stages", {}).values()):
        if "device" in table:
            table["device"] = table["device"].partition(":")[0]
    return replace(setup, settings=Settings.load(fields))


class _Actor:
    """A Ray actor that loads the answerers once. If it dies, Ray gives its block to another."""

    def __init__(self, apply: Apply, rules: Sequence[Rule], workers: int, code: str) -> None:
        self._apply, self._rules, self._workers, self._code = apply, rules, workers, code

    def __call__(self, block: Mapping[str, Any]) -> dict[str, list[Any]]:
        """Decide a block, which has a column for each field, with `concurrency` cases at once."""
        items = (dict(zip(block, row, strict=True)) for row in zip(*block.values(), strict=True))
        with ThreadPoolExecutor(self._workers) as pool:
            done = list(pool.map(self._decided, items))
        return {name: [each[name] for each in done] for name in done[0]}

    def _decided(self, item: dict[str, Any]) -> dict[str, Any]:
        done = {"number": item["number"], "decision": "", "error": "", "fatal": False}
        try:
            if self._code != code_digest():
                raise SetupError("This node has another version of LDPC. Install the same one.")
            case = _CASE.validate_json(item["case"])
            decision = self._apply(self._rules[item["rule"]], case)
        except LDPCError as error:
            return done | {
                "error": str(error),
                "fatal": isinstance(error, SetupError | UnavailableError),
            }
        return done | {"decision": decision.model_dump_json()}


@contextmanager
def on_cluster(
    address: str, runner: Runner, draft: Callable[[Case], Rule | None], apply: Apply, device: str
) -> Iterator[Runner]:
    if not find_spec("ray"):
        raise SetupError("--ray needs Ray. Run: pip install 'ldpc-policy[ray]'")
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    import ray.data

    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False, include_dashboard=False)
    except (ConnectionError, ValueError) as error:
        raise UnavailableError(
            f"No Ray cluster answers at {address}. Start one: {error}"
        ) from error
    logging.getLogger("ray.data").setLevel(logging.ERROR)
    context = ray.data.DataContext.get_current()
    context.enable_progress_bars = context.print_on_execution_start = False
    try:
        yield ClusterRunner(
            runner.decide,
            runner.fingerprint,
            runner.workers,
            draft=draft,
            apply=apply,
            device=device,
        )
    finally:
        ray.shutdown()
