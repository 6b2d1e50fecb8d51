"""Keeps the KV cache of each stage's instructions and demos, in memory and on disk."""

from collections.abc import Sequence
from functools import lru_cache, partial
from weakref import WeakValueDictionary

import diskcache

from ldpc.digest import digest
from ldpc.files.caches import model_cache, private_cache
from ldpc.models.embedded.context import TOKENS_AT_ONCE, Context, shared_length
from ldpc.models.embedded.lora import Lora
from ldpc.models.embedded.runtime import KVCache, Runtime

_LAYOUT = 2  # Raise it when what is stored for a prefix changes.
_IN_MEMORY = 10  # This fits every stage of a decision with aids, and CGD-PD's four prompts.
_BYTES_ON_DISK = 6 * 10**9
_WORTH_SAVING = 64  # A prefix of fewer tokens is not saved to disk.


class Prefixes:
    def __init__(self, runtime: Runtime, identity: object) -> None:
        self._runtime, self._identity = runtime, identity
        self.context = lru_cache(_IN_MEMORY)(self._restore)
        self._read: WeakValueDictionary[tuple[tuple[int, ...], Lora | None], Context]
        self._read = WeakValueDictionary()

    def _restore(self, prefix: tuple[int, ...], shipped: object, lora: Lora | None) -> Context:
        cache = self._runtime.new_cache(lora)
        if shipped is None or len(prefix) < _WORTH_SAVING:
            return Context(cache)
        folder = model_cache("prefixes") if shipped else private_cache("prefixes")
        key = digest(_LAYOUT, self._identity, prefix, *([lora.digest] if lora else []))
        with diskcache.Cache(
            folder, size_limit=_BYTES_ON_DISK, eviction_policy="least-recently-used", cull_limit=1
        ) as disk:
            if (saved := disk.get(key)) is not None:
                cache.load(saved)
                context = Context(cache, prefix)
            else:
                context = Context(cache, self._borrow(prefix, lora, cache))
                context.predict(prefix, description="Reading demos (once for each stage)")
                if (saved := cache.dump()) is not None:
                    disk[key] = saved
        self._read[prefix, lora] = context
        return context

    def _borrow(self, prefix: tuple[int, ...], lora: Lora | None, cache: KVCache) -> Sequence[int]:
        """Fill the cache from the prefix in memory that shares most, and return what they share.

        A compile's candidates differ only in their last demos. Only whole chunks are taken, so
        that the rounding is the same as if the prefix had been read from its start.
        """
        others = {other: each for (other, its), each in self._read.items() if its == lora}
        nearest = max(others, key=partial(shared_length, prefix), default=())
        length = shared_length(prefix[:-1], nearest) // TOKENS_AT_ONCE * TOKENS_AT_ONCE
        if not length or (saved := others[nearest].cache.dump()) is None:
            return ()
        cache.load(saved)
        return prefix[:length]
