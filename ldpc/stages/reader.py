"""DecAF's reader: from the same passages, ranked logical forms and ranked direct answers."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from types import MappingProxyType

import dspy

from ldpc.errors import ReplyError
from ldpc.logic.forms import Form, FormError, parse_form
from ldpc.settings import Settings
from ldpc.signatures import reader
from ldpc.stages import grammars
from ldpc.stages.stage import Models, Stage

NONE = "none"


class Reader(Stage):
    name = "reader"
    signature = reader.Read
    default_demos = reader.READ
    sampling = MappingProxyType({"temperature": 0.5, "max_tokens": 500})

    def __init__(self, settings: Settings, models: Models = None) -> None:
        super().__init__(settings, models)
        self.samples = settings.samples

    def forward(self, passages: str, question: str, wanted: str, grammar: str) -> dspy.Prediction:
        """`replies` has the samples that could be read."""
        read: Callable[[str], str] = _form if wanted == reader.FORM else _first_line
        replies = []
        for sample in range(self.samples):
            with suppress(ReplyError):
                fields = {"passages": passages, "question": question, "wanted": wanted}
                replies.append(self.ask(read, grammar, sample=sample, unusable=[], **fields).reply)  # type: ignore[arg-type]
        return dspy.Prediction(replies=replies)

    def lookup(self, columns: str, condition: str, forms: Sequence[Form]) -> Form | None:
        """The one of `forms` that answers the condition, if any does."""
        named = {str(form): form for form in forms}
        reply = self.ask(
            partial(_one_of, list(named)),
            grammars.one_of([NONE, *named]),
            own_demos=reader.LOOK_UP,
            passages=columns,
            question=condition,
            wanted=reader.LOOKUP,
        )
        return named.get(reply.reply)


def _first_line(reply: str) -> str:
    return reply.strip().partition("\n")[0].strip("` ")


def _form(reply: str) -> str:
    try:
        return str(parse_form(_first_line(reply)))
    except FormError as error:
        raise ReplyError(f"The reply is no logical form: {reply[:200]!r}.") from error


def _one_of(forms: Sequence[str], reply: str) -> str:
    return form if (form := _form(reply)) in forms else NONE
