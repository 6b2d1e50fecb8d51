"""What the API takes and gives. No request has a field for a model, a URL or a path."""

import json
import re
from datetime import date
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, JsonValue, model_validator

from ldpc.appeals.record import Record
from ldpc.decision import Condition, Fact
from ldpc.rules.notes import Notes
from ldpc.screening import Screened

Imports = Annotated[
    dict[str, str], Field(description="By name, the text of each file that the rule uses.")
]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _is_unicode(cls, body: object) -> object:
        if re.search("[\ud800-\udfff]", json.dumps(body, ensure_ascii=False, default=str)):
            raise ValueError("it holds half of a character, such as \\ud83d")
        return body


class CaseRequest(_Request):
    scenario: str | None = None
    subject: str | None = Field(None, description="The person's name in the server's records.")
    as_of: date | None = Field(None, description="The date of the decision. By default, today.")
    history: list[Any] = Field([], description="Pairs of a question and its answer, or messages.")
    answers: dict[str, JsonValue] = Field(
        {}, description='By condition or fact, as in {"Q0": "yes", "age": 40}.'
    )

    @property
    def every_answer(self) -> list[Any]:
        return [*self.history, *self.answers.items()]


class DecideRequest(CaseRequest):
    """Give `question` (and `policy`, unless a handbook is served), or `rule`, or `rule_text`."""

    id: str | None = None
    policy: str | None = None
    question: str | None = None
    rule: str | None = Field(None, description="The name of a served rule.")
    rule_text: str | None = Field(None, description="A rule file's YAML.")
    imports: Imports = {}


class ScreenRequest(CaseRequest):
    rules: list[str] | None = Field(None, description="Served rules' names. By default, all.")
    rule_text: str | None = Field(None, description="A rule file's YAML, in place of those.")
    imports: Imports = {}
    record: bool | None = Field(
        None, description="True returns the record and the letters. False marks work in progress."
    )


class ScreenReply(Screened):
    readings: list[Condition | Fact] = Field(description="What words or records gave.")
    questions: dict[str, str] = Field(description="Each rule's, by its name.")
    record: Record | None = None
    letters: dict[str, str] = Field({}, description="By the rule's name.")


class GuardRequest(_Request):
    rule: str = Field(description="The name of a served rule.")
    messages: list[Any] = Field(description="Each has a `role` and `content`.")
    as_of: date | None = None


class DraftRequest(_Request):
    policy: str | None = Field(None, description="By default, the server's handbook.")
    question: str
    facts: bool = Field(False, description="Draft facts, and what is computed from them.")
    fresh: bool = Field(False, description="Ask the model again, and not the cache.")


class CheckRequest(_Request):
    rule_text: str
    imports: Imports = {}


class WriteRequest(_Request):
    document: dict[str, JsonValue] = Field(description="A rule file's fields.")
    notes: Notes = Notes()
    imports: Imports = {}
    read_scenarios: bool = Field(False, description="Also run the tests that have a scenario.")


class ServedRule(BaseModel):
    name: str
    question: str
    reviewed: bool
