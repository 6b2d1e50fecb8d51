"""What the API takes and gives. No request has a field for a model, a URL or a path."""

import json
import re
from collections.abc import Sequence
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, model_validator

from ldpc.decision import Verdict
from ldpc.logic.forms import names_in
from ldpc.rules.check import check
from ldpc.rules.json_logic import logic_tree
from ldpc.rules.notes import Notes
from ldpc.rules.reading import open_rule
from ldpc.rules.rule import Rule
from ldpc.rules.writing import fields_of
from ldpc.text.sentences import occurs, sentences
from ldpc.web.markup import plain_text, tree_of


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
    answers: dict[str, str | bool | int | float] = Field(
        {}, description='By condition or fact, as in {"Q0": "yes", "age": 40}.'
    )


class DraftRequest(_Request):
    policy: str | None = Field(None, description="By default, the server's handbook.")
    question: str
    facts: bool = Field(False, description="Propose facts for the conditions that set a limit.")


class CheckRequest(_Request):
    rule_text: str


class WriteRequest(_Request):
    document: dict[str, JsonValue] = Field(description="A rule file's fields.")
    notes: Notes = Notes()
    read_scenarios: bool = Field(False, description="Also run the tests that have a scenario.")


class ConditionView(BaseModel):
    id: str
    question: str
    quote: str | None
    sentence: str | None = Field(description="The policy's sentence that holds the quotation.")
    facts: list[str] = Field(description="The facts that it looks up.")


class RuleView(BaseModel):
    policy: str
    question: str
    conditions: list[ConditionView]
    formula: str
    tree: dict[str, Any] = Field(description="The formula in JsonLogic's notation.")
    citations: list[str]
    rule_text: str
    doubts: list[str] = Field(description="What a reviewer should look at.")
    digest: str
    document: dict[str, Any] = Field(description="The file's fields, with every scalar as text.")
    notes: Notes = Field(description="What the file's comments say.")
    faults: list[str] = Field(description="What `rule check` finds, without line numbers.")
    verdicts: list[Verdict | None] = Field(description="Each test's, or null if it was not run.")
    policy_tree: list[Any] = Field(description="The policy's Markdown, parsed.")

    @classmethod
    def of(cls, text: str, doubts: list[str] | None = None) -> Self:
        file = open_rule(text, "The rule")
        rule, faults = file.rule, check(text)
        lines, failing = sentences(file.policy), set(file.failing_tests())
        return cls(
            policy=file.policy,
            question=file.question,
            conditions=[_condition(rule, id, lines) for id in rule.conditions],
            formula=rule.text,
            tree=logic_tree(rule.formula),
            citations=list(rule.sources),
            rule_text=text,
            doubts=(doubts or []) + [f"Line {line}: {message}" for line, message in faults],
            digest=rule.digest,
            document=fields_of(text),
            notes=Notes.of(text),
            faults=[f.message for f in faults if f not in failing],
            verdicts=[None if test.scenario else test.verdict(rule) for test in file.tests],
            policy_tree=tree_of(file.policy),
        )


def _condition(rule: Rule, id: str, lines: Sequence[str]) -> ConditionView:
    quote, form = rule.quotes.get(id), rule.fact_lookups.get(id)
    sentence = quote and plain_text(next((each for each in lines if occurs(quote, each)), quote))
    facts = [name for name in rule.facts if form and name in names_in(form)]
    return ConditionView(
        id=id, question=rule.conditions[id], quote=quote, sentence=sentence, facts=facts
    )


class ServedRule(BaseModel):
    name: str
    question: str
