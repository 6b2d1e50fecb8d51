"""Turns a chat into a model's tokens, and its tokens into text."""

import json
import re
from datetime import date

from ldpc.errors import SetupError
from ldpc.models.checkpoint import Checkpoint

# Some templates write today's date into the prompt, which would expire every cache each night.
_FIXED_DATE = date(2025, 7, 1)
THINK_START, THINK_END = "<think>", "</think>"


class ChatTokenizer:
    def __init__(self, checkpoint: Checkpoint) -> None:
        import llguidance.hf  # These take seconds, and a cached reply needs neither.
        from transformers import AutoTokenizer

        self._name = checkpoint.name
        self._tokenizer = AutoTokenizer.from_pretrained(checkpoint.folder)
        if not self._tokenizer.chat_template:
            raise SetupError(
                f"{checkpoint.name} has no chat template. Name an instruction-tuned model."
            )
        self._template = re.sub(
            r"""strftime_now\((["'])(.*?)\1\)""",
            lambda call: repr(_FIXED_DATE.strftime(call[2])),
            self._tokenizer.get_chat_template(),
        )
        self.end: int = self._tokenizer.eos_token_id
        file = checkpoint.folder / "generation_config.json"
        advised = json.loads(file.read_bytes()) if file.exists() else {}
        self.temperature: float = advised.get("temperature", 1)
        """What the model's makers advise, for a request that sets none."""
        ends = advised.get("eos_token_id")
        self.ends = {self.end, *(ends if isinstance(ends, list) else [])} - {None}
        self.vocabulary = llguidance.hf.from_tokenizer(self._tokenizer, eos_token=sorted(self.ends))

    def encode(self, messages: list[dict[str, str]], *, thinking: bool = False) -> list[int]:
        if thinking and THINK_END not in self._template:
            raise SetupError(
                f"{self._name} has no thinking mode. Take `reasoning = true` out of ldpc.toml, or "
                "choose a model that thinks, such as HuggingFaceTB/SmolLM3-3B."
            )
        tokens: list[int] = self._tokenizer.apply_chat_template(
            messages,
            chat_template=self._template,
            add_generation_prompt=True,
            enable_thinking=thinking,
            thinking=thinking,  # This is Granite's name for the same option.
            sanitize_control_tokens=True,  # This keeps <|im_end|> in a policy from ending the turn.
            return_dict=False,
        )
        return tokens

    def encode_text(self, text: str) -> list[int]:
        tokens: list[int] = self._tokenizer.encode(text, add_special_tokens=False)
        return tokens

    def decode(self, tokens: list[int]) -> str:
        return self.vocabulary.decode_str([token for token in tokens if token not in self.ends])
