"""Writes a decision as a letter of reasons, in plain text."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path

from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import SandboxedEnvironment

from ldpc.decision import Decision
from ldpc.errors import SetupError
from ldpc.files.reading import read_text
from ldpc.values.writing import day_in_words

_TEMPLATE = Path(__file__).with_name("letter.txt")
_SOURCES = {
    "history": "you told us",
    "records": "from our records",
    "scenario": "read from your description",
}


class Letters:
    def __init__(self, template: Path | None = None) -> None:
        self._path = template or _TEMPLATE
        jinja = SandboxedEnvironment(
            undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
        )
        try:
            self._template = jinja.from_string(read_text(self._path))
        except TemplateError as error:
            raise SetupError(
                f"{self._path}, line {getattr(error, 'lineno', 1)}: {error}"
            ) from error

    def write(
        self,
        decision: Decision,
        question: str,
        day: date,
        reference: str,
        row: Mapping[str, object] = {},
    ) -> str:
        grounds = decision.failed or decision.because
        lacking = [
            c.question for c in decision.conditions if c.id in decision.missing and not c.refer
        ]
        needed = [decision.follow_up] if decision.follow_up else lacking
        try:
            return self._template.render(
                decision=decision,
                question=question,
                date=day_in_words(day),
                reference=reference,
                reasons=[each for each in decision.conditions if each.id in grounds],
                needed=[*needed, *filter(None, [decision.referral])],
                answers=[
                    e
                    for e in decision.questions.values()
                    if e.source and not getattr(e, "working", None)
                ],
                sources=_SOURCES,
                row=row,
            )
        except TemplateError as error:
            raise SetupError(f"{self._path} can't be filled in: {error}.") from error
