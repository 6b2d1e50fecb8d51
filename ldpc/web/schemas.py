"""What the API takes and gives. No request has a field for a model, a URL or a path."""

import json
import re
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from ldpc.rulefiles.check import check
from ldpc.rulefiles.json_logic import logic_tree
from ldpc.rulefiles.reading import require_rule


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _is_unicode(cls, body: object) -> object:
        if re.search("[\ud800-\udfff]", json.dumps(body, ensure_ascii=False, default=str)):
            raise ValueError("it holds half of a character, such as \\ud83d")
        return body


class DecideRequest(_Request):
    """Give `question` (and `policy`, unless a handbook is served), or `rule`, or `rule_text`."""

    id: str | None = None
    policy: str | None = None
    question: str | None = None
    rule: str | None = Field(None, description="The name of a served rule.")
    rule_text: str | None = Field(None, description="A rule file's YAML.")
    scenario: str | None = None
    subject: str | None = Field(None, description="The person's name in the server's records.")
    history: list[Any] = Field([], description="Pairs of a question and yes, no or unknown.")
    answers: dict[str, str | bool] = Field({}, description='By condition, as in {"Q0": "yes"}.')


class DraftRequest(_Request):
    policy: str | None = Field(None, description="By default, the server's handbook.")
    question: str


class CheckRequest(_Request):
    rule_text: str


class ConditionView(BaseModel):
    id: str
    question: str
    quote: str | None


class RuleView(BaseModel):
    policy: str
    question: str
    conditions: list[ConditionView]
    formula: str
    tree: dict[str, Any] = Field(description="The formula in JsonLogic's notation.")
    citations: list[str]
    rule_text: str
    doubts: list[str] = Field(description="What a reviewer should look at.")

    @classmethod
    def of(cls, text: str, doubts: list[str] | None = None) -> Self:
        file = require_rule(text, "The rule")
        rule = file.rule
        return cls(
            policy=file.policy,
            question=file.question,
            conditions=[
                ConditionView(id=id, question=question, quote=rule.quotes.get(id))
                for id, question in rule.conditions.items()
            ],
            formula=rule.text,
            tree=logic_tree(rule.formula),
            citations=list(rule.citations),
            rule_text=text,
            doubts=(doubts or []) + [f"Line {line}: {message}" for line, message in check(text)],
        )


class ServedRule(BaseModel):
    name: str
    question: str
