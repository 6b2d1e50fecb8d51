"""A rule as the owner's page shows it."""

from collections.abc import Container, Mapping, Sequence
from typing import Any, Self

from pydantic import BaseModel, Field

from ldpc.decision import Verdict
from ldpc.errors import InputError
from ldpc.rules.check import check
from ldpc.rules.document import listed
from ldpc.rules.json_logic import logic_tree
from ldpc.rules.loading import among_texts
from ldpc.rules.notes import Notes
from ldpc.rules.prose import in_sentences
from ldpc.rules.reading import read_rule
from ldpc.rules.rule import Rule
from ldpc.rules.writing import fields_of
from ldpc.web.markup import tree_of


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

    imports: dict[str, str] = Field(description="The files that it takes anything from.")
    shared: dict[str, Any] = Field(description="The facts and values in the file that it uses.")
    sentences: list[tuple[int, str]] = Field(description="The rule in words, each with its depth.")
    failures: list[str | None] = Field(description="Why each test fails, or null.")

    @classmethod
    def of(
        cls,
        text: str,
        imports: Mapping[str, str] = {},
        doubts: Sequence[str] = (),
        relations: Container[str] | None = None,
    ) -> Self:
        """A rule whose only faults are in expressions is shown, so that it can be mended."""
        file, unreadable, *_ = read_rule(text, neighbours := among_texts(imports))
        if not file or any(not each.message.startswith("In ") for each in unreadable):
            raise InputError(listed(unreadable, "The rule"))
        rule, document = file.rule, fields_of(text)
        faults = check(text, None, relations, neighbours)
        runs = [None if test.scenario or unreadable else test for test in file.tests]
        failing = [test.faults(rule) if test else [] for test in runs]
        return cls(
            policy=file.policy,
            question=file.question,
            conditions=[_condition(rule, id) for id in rule.conditions],
            formula=rule.text,
            tree=logic_tree(rule.formula),
            citations=list(rule.sources),
            rule_text=text,
            doubts=[*doubts, *(f"Line {line}: {message}" for line, message in faults)],
            digest=rule.digest,
            document=document,
            notes=Notes.of(text),
            faults=[f.message for f in faults if not any(f in each for each in failing)],
            verdicts=[test.verdict(rule) if test else None for test in runs],
            failures=[each[0].message if each else None for each in failing],
            imports=dict(rule.imports),
            shared=fields_of(imports[used]) if (used := document.get("use")) else {},
            sentences=[] if unreadable else list(in_sentences(rule)),
            policy_tree=tree_of(file.policy),
        )


def _condition(rule: Rule, id: str) -> ConditionView:
    quote, facts = rule.quotes.get(id), list(rule.needs.get(id, ()))
    sentence = quote and rule.passages[id]
    return ConditionView(
        id=id, question=rule.conditions[id], quote=quote, sentence=sentence, facts=facts
    )
