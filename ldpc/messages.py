"""Reads chat messages. What the assistant said is never evidence about the person."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import sentencex

from ldpc.errors import InputError

_ROLES = ("user", "assistant", "system", "developer", "tool", "function")
_LONGEST_AFTER = 200
_ASKED = re.compile(r"\[Asked: [^\]\n]*\] ")


class Message(NamedTuple):
    role: str
    text: str


class Reply(NamedTuple):
    asked: str
    """The questions in the assistant's message before it. Its other sentences are dropped."""
    words: str
    after: str = ""
    """What followed the questions, which may say how to answer them."""

    @property
    def messages(self) -> list[dict[str, str]]:
        said = {"assistant": f"{self.asked} {self.after}", "user": self.words}
        return [{"role": role, "content": text} for role, text in said.items()]

    def __str__(self) -> str:
        asked = f"{self.asked} {self.after}".strip().replace("]", ")")
        return f"[Asked: {asked}] {self.words}" if asked else self.words


def is_message(entry: object) -> bool:
    return isinstance(entry, Mapping) and bool({"role", "content"} & entry.keys())


def read_message(number: int, entry: object) -> Message:
    """Read a message whose content is a text, or a list of parts as in OpenAI's API."""
    if not isinstance(entry, Mapping) or entry.get("role") not in _ROLES:
        raise InputError(f"Message {number} needs a `role`: {', '.join(_ROLES[:3])} or tool.")
    role, content = entry["role"], entry.get("content")
    if role not in _ROLES[:2] or (content is None and "tool_calls" in entry):
        return Message("tool", "")
    parts = content if isinstance(content, list) else [content]
    texts = [each.get("text") if isinstance(each, Mapping) else each for each in parts]
    if not all(isinstance(each, str) for each in texts):
        raise InputError(f"Message {number} needs its `content` as text.")
    return Message(role, "\n".join(map(str, texts)).strip())


def replies_in(messages: Sequence[Message]) -> tuple[Reply, ...]:
    """Messages that the person sent in a row are one reply, since one may correct another."""
    replies, asked, after = [], "", ""
    spoken = (each for each in messages if each.text or each.role == "assistant")
    for role, run in groupby(spoken, attrgetter("role")):
        texts = [each.text for each in run]
        if role == "assistant":
            asked = " ".join(_questions_in(texts[-1].replace("**", "")))
            after = " ".join(texts[-1].rpartition("?")[2].strip("*").split())[:_LONGEST_AFTER]
        else:
            replies.append(Reply(asked, "\n".join(texts), after if asked else ""))
    return tuple(replies)


def _questions_in(text: str) -> Iterator[str]:
    """Yield each question. A lead-in stays, since "For your partner:" changes what is asked."""
    for line in text.splitlines():
        for sentence in sentencex.segment("en", line):
            question, mark, _ = sentence.rpartition("?")
            if mark:
                yield question.strip("-*• ") + mark


def own_words(scenario: str) -> str:
    """Take the assistant's questions out of a scenario that has replies in it."""
    return _ASKED.sub("", scenario)
