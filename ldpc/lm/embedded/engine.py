"""The engine for a model in this process."""

import json
import threading
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from dspy import lm15
from dspy.lm15 import Message, Request, Response, Usage

from ldpc.checkpoint import Checkpoint
from ldpc.cpu.sessions import GRAPH_VERSION
from ldpc.device import choose_device
from ldpc.errors import SetupError
from ldpc.lm.embedded import onnx_runtime
from ldpc.lm.embedded.context import shared_length
from ldpc.lm.embedded.decoding import generate
from ldpc.lm.embedded.guessing import Guesser
from ldpc.lm.embedded.prefixes import Prefixes
from ldpc.lm.embedded.runtime import Runtime
from ldpc.lm.engine import GRAMMAR, SHIPPED_PREFIX, chat, extension
from ldpc.settings import Precision
from ldpc.storage import digest

if TYPE_CHECKING:
    from ldpc.lm.embedded.tokenizer import ChatTokenizer

_DEFAULT_MAX_TOKENS = 1024


class Placement(NamedTuple):
    device: str
    precision: Precision


class EmbeddedEngine:
    concurrent = False

    def __init__(self, name: str, device: str, precision: Precision) -> None:
        self.name = name
        self._wanted = Placement(device, precision)
        self._lock = threading.Lock()
        self._guesser = Guesser()

    @cached_property
    def identity(self) -> object:
        graph = GRAPH_VERSION if self._placement.precision == "int8" else None
        return [self._checkpoint.revision, self._placement.precision, graph]

    def complete(self, request: Request) -> Response:
        config, messages = request.config, chat(request)
        with self._lock:
            _ = self._runtime  # First, so that its weights load while the tokenizer does.
            tokenizer = self._tokenizer
            prompt = tokenizer.encode(messages)
            max_tokens = self._room(len(prompt), config.max_tokens or _DEFAULT_MAX_TOKENS)
            unfilled = tokenizer.encode([*messages[:-1], {**messages[-1], "content": ""}])
            prefix = tuple(prompt[: shared_length(prompt, unfilled)])
            grammar = extension(request, GRAMMAR)
            # Mixing in the prompt keeps one seed from drawing the same luck for every policy.
            seed = None if config.seed is None else int(digest(config.seed, prompt), 16)
            reply = generate(
                self._prefixes.context(prefix, extension(request, SHIPPED_PREFIX)),
                self._guesser,
                prompt,
                tokenizer.vocabulary,
                grammar if isinstance(grammar, str) else None,
                max_tokens,
                config.temperature or 0,
                np.random.default_rng(seed),
            )
        return Response(
            id=None,
            model=request.model,
            message=Message.assistant(tokenizer.decode(reply.tokens)),
            finish_reason="stop" if reply.finished else "length",
            usage=Usage(input_tokens=len(prompt), output_tokens=len(reply.tokens)),
        )

    def _room(self, prompt: int, wanted: int) -> int:
        size = self._runtime.context_size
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
    def _config(self) -> dict[str, Any]:
        return dict(json.loads((self._checkpoint.folder / "config.json").read_bytes()))

    @cached_property
    def _placement(self) -> Placement:
        device, precision = self._wanted
        quantizable = onnx_runtime.supports(self._config)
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
            return onnx_runtime.OnnxRuntime(self._checkpoint, self._config)
        from ldpc.lm.embedded.torch_runtime import TorchRuntime

        return TorchRuntime(self._checkpoint, *self._placement)

    @cached_property
    def _tokenizer(self) -> "ChatTokenizer":
        from ldpc.lm.embedded.tokenizer import ChatTokenizer

        return ChatTokenizer(self._checkpoint)

    @cached_property
    def _prefixes(self) -> Prefixes:
        return Prefixes(self._runtime, self.identity)
