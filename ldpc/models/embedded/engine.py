"""The engine for a model in this process."""

import threading
from functools import cached_property
from typing import NamedTuple

from dspy import lm15
from dspy.lm15 import Request, Response

from ldpc.errors import SetupError
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.device import choose_device
from ldpc.models.embedded.batching import batched, side_by_side
from ldpc.models.embedded.context import shared_length
from ldpc.models.embedded.int8 import decoder
from ldpc.models.embedded.jobs import Batch, Job
from ldpc.models.embedded.lora import LORA, OPENED
from ldpc.models.embedded.prefixes import Prefixes
from ldpc.models.embedded.runtime import Runtime
from ldpc.models.embedded.tokenizer import ChatTokenizer
from ldpc.models.engine import SHIPPED_PREFIX, THINK, chat, extension
from ldpc.settings import Precision

_DEFAULT_MAX_TOKENS = 1024


class Placement(NamedTuple):
    device: str
    precision: Precision


class EmbeddedEngine:
    is_embedded = True

    def __init__(self, name: str, device: str, precision: Precision) -> None:
        self.name = name
        self._wanted = Placement(device, precision)
        self._lock = threading.Lock()

    @cached_property
    def identity(self) -> object:
        graph = decoder.ROUNDING_VERSION if self._placement.precision == "int8" else None
        return [self._checkpoint.revision, self._placement.precision, graph]

    @property
    def context_size(self) -> int:
        return self._runtime.context_size

    def complete(self, request: Request) -> Response:
        messages, thinks = chat(request), bool(extension(request, THINK))
        lora = OPENED.get(extension(request, LORA))
        with self._lock:
            _ = self._runtime  # First, so that its weights load while the tokenizer does.
            prompt = self._tokenizer.encode(messages, thinking=thinks)
            room = self._room(len(prompt), request.config.max_tokens or _DEFAULT_MAX_TOKENS)
            unfilled = [*messages[:-1], {**messages[-1], "content": ""}]
            shared = shared_length(prompt, self._tokenizer.encode(unfilled, thinking=thinks))
            prefix = tuple(prompt[:shared])
            context = self._prefixes.context(prefix, extension(request, SHIPPED_PREFIX), lora)
        return batched(Batch(context, self._lock), Job(request, prompt, room, self._tokenizer))

    map = staticmethod(side_by_side)

    def _room(self, prompt: int, wanted: int) -> int:
        size = self.context_size
        if prompt >= size:
            raise lm15.ContextLengthError(
                f"The prompt has {prompt:,} tokens and the model's context holds {size:,}. "
                "Shorten the policy, or choose a model or server with a longer context."
            )
        return min(wanted, size - prompt)

    @cached_property
    def _checkpoint(self) -> Checkpoint:
        return Checkpoint.find(self.name)

    @cached_property
    def _placement(self) -> Placement:
        device, precision = self._wanted
        quantizable = decoder.supports(self._checkpoint.config)
        if precision == "int8":
            if not quantizable or device not in ("auto", "cpu"):
                raise SetupError(
                    f"int8 is for Llama, Mistral, Granite and SmolLM models on the CPU, so not "
                    f'for {self.name} on device "{device}". Set precision = "auto" in ldpc.toml.'
                )
            return Placement("cpu", precision)
        device = choose_device(device)
        if precision == "auto":
            precision = "bfloat16" if device != "cpu" else "int8" if quantizable else "float32"
        return Placement(device, precision)

    @cached_property
    def _runtime(self) -> Runtime:
        if self._placement.precision == "int8":
            return decoder.Int8Runtime(self._checkpoint)
        from ldpc.models.embedded.torch_runtime import TorchRuntime

        return TorchRuntime(self._checkpoint, *self._placement)

    @cached_property
    def _tokenizer(self) -> ChatTokenizer:
        return ChatTokenizer(self._checkpoint)

    @cached_property
    def _prefixes(self) -> Prefixes:
        return Prefixes(self._runtime, self.identity)
