"""Turns a chat into a model's tokens, and its tokens into text."""

import json
import re
from datetime import date

import llguidance.hf
from transformers import AutoTokenizer

from ldpc.checkpoint import Checkpoint
from ldpc.errors import SetupError

# Some templates write today's date into the prompt, which would expire every cache each night.
_FIXED_DATE = date(2025, 7, 1)


class ChatTokenizer:
    def __init__(self, checkpoint: Checkpoint) -> None:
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
        self._ends = {self._tokenizer.eos_token_id, *_other_ends(checkpoint)} - {None}
        self.vocabulary = llguidance.hf.from_tokenizer(
            self._tokenizer, eos_token=sorted(self._ends)
        )

    def encode(self, messages: list[dict[str, str]]) -> list[int]:
        tokens: list[int] = self._tokenizer.apply_chat_template(
            messages,
            chat_template=self._template,
            add_generation_prompt=True,
            enable_thinking=False,
            sanitize_control_tokens=True,  # So that <|im_end|> in a policy doesn't end its turn.
            return_dict=False,
        )
        return tokens

    def decode(self, tokens: list[int]) -> str:
        return self.vocabulary.decode_str([token for token in tokens if token not in self._ends])


def _other_ends(checkpoint: Checkpoint) -> list[int]:
    file = checkpoint.folder / "generation_config.json"
    ends = json.loads(file.read_bytes()).get("eos_token_id") if file.exists() else None
    return ends if isinstance(ends, list) else []
