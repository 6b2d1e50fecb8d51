"""Turns a chat into a model's tokens, and its tokens into text."""

import json
import re
from datetime import date
from typing import Any

import llguidance.hf
from transformers import AutoTokenizer

from ldpc.checkpoint import Checkpoint
from ldpc.errors import SetupError

# Some templates write today's date into the prompt, which would expire every cache each night.
_FIXED_DATE = date(2025, 7, 1)


class ChatTokenizer:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._tokenizer: Any = AutoTokenizer.from_pretrained(checkpoint.folder)
        if not self._tokenizer.chat_template:
            raise SetupError(
                f"{checkpoint.name} has no chat template. Name an instruction-tuned model."
            )
        self._template = re.sub(
            r"""strftime_now\((["'])(.*?)\1\)""",
            lambda call: repr(_FIXED_DATE.strftime(call[2])),
            self._tokenizer.get_chat_template(),
        )
        self._ends = {self._tokenizer.eos_token_id, *_other_ends(checkpoint)} - {None}
        self.vocabulary = llguidance.hf.from_tokenizer(
            self._tokenizer, eos_token=sorted(self._ends)
        )
        controls = [t for t in self._tokenizer.get_added_vocab() if re.match(r"[<\[].", t)]
        self._controls = re.compile("|".join(map(re.escape, controls)) or "(?!)")

    def encode(self, messages: list[dict[str, str]]) -> list[int]:
        text = self._tokenizer.apply_chat_template(
            [{**message, "content": self._as_text(message["content"])} for message in messages],
            tokenize=False,
            add_generation_prompt=True,
            enable_thinking=False,
            chat_template=self._template,
        )
        tokens: list[int] = self._tokenizer.encode(text, add_special_tokens=False, verbose=False)
        return tokens

    def decode(self, tokens: list[int]) -> str:
        return self.vocabulary.decode_str([token for token in tokens if token not in self._ends])

    def _as_text(self, content: str) -> str:
        """Split the likes of <|im_end|>, so that a policy can't end its turn and start another."""
        return self._controls.sub(lambda token: f"{token[0][0]} {token[0][1:]}", content)


def _other_ends(checkpoint: Checkpoint) -> list[int]:
    file = checkpoint.folder / "generation_config.json"
    ends = json.loads(file.read_bytes()).get("eos_token_id") if file.exists() else None
    return ends if isinstance(ends, list) else []
