"""Keeps the KV cache of each stage's instructions and demos, in memory and on disk."""

from functools import lru_cache

import diskcache

from ldpc.core.digest import digest
from ldpc.files.caches import model_cache, private_cache
from ldpc.models.lm.embedded.context import Context
from ldpc.models.lora import Lora
from ldpc.models.runtime import Runtime

_IN_MEMORY = 10  # This fits the six stages of a default decision, and CGD-PD's four prompts.
_BYTES_ON_DISK = 6 * 10**9
_WORTH_SAVING = 64  # A prefix of fewer tokens is not saved to disk.


class Prefixes:
    def __init__(self, runtime: Runtime, identity: object) -> None:
        self._runtime, self._identity = runtime, identity
        self.context = lru_cache(_IN_MEMORY)(self._restore)

    def _restore(self, prefix: tuple[int, ...], shipped: object, lora: Lora | None) -> Context:
        cache = self._runtime.new_cache(lora)
        if shipped is None or len(prefix) < _WORTH_SAVING:
            return Context(cache)
        folder = model_cache("prefixes") if shipped else private_cache("prefixes")
        key = digest(self._identity, prefix, *([lora.digest] if lora else []))
        with diskcache.Cache(
            folder, size_limit=_BYTES_ON_DISK, eviction_policy="least-recently-used", cull_limit=1
        ) as disk:
            if (saved := disk.get(key)) is not None:
                cache.load(saved)
                return Context(cache, prefix)
            context = Context(cache)
            context.predict(prefix, description="Reading demos (once for each stage)")
            if (saved := cache.dump()) is not None:
                disk[key] = saved
            return context
