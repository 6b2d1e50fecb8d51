"""A rule: what a policy says about one question, as conditions and a formula over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ldpc.case import wording
from ldpc.decision import Fact
from ldpc.digest import digest
from ldpc.documents.reading import FILE_MARK
from ldpc.documents.sections import sections
from ldpc.logic import Formula, Truth, variables
from ldpc.logic.forms import Form, names_in, relations_of
from ldpc.rules.doubt import Doubt
from ldpc.text.sentences import occurs


@dataclass(frozen=True)
class Rule:
    conditions: Mapping[str, str]
    """Each condition's yes/no question, by its id."""
    formula: Formula
    quotes: Mapping[str, str] = field(default_factory=dict)
    """The policy's words for a condition, by its id."""
    agreement: float | None = None
    """In a drafted rule, the share of the sampled formulas that were equivalent to this one."""
    rivals: tuple[Formula, ...] = ()
    """The sampled formulas that lost the vote."""
    lookups: Mapping[str, Form] = field(default_factory=dict)
    """The logical form that answers a condition from facts or records, by its id."""
    policy: str = field(default="", repr=False)
    """The text that the rule was drafted from."""
    citations: tuple[str, ...] = field(default=(), repr=False)
    """The sections of a handbook that make up `policy`."""
    facts: Mapping[str, Fact] = field(default_factory=dict)
    help: Mapping[str, str] = field(default_factory=dict)
    """What explains a condition to the person who is asked it, by its id."""
    doubts: tuple[Doubt, ...] = ()
    is_reviewed: bool = False
    ruled_out: tuple[str, ...] = field(default=(), repr=False)
    """The sections that have text which was read, and judged not to bear on the question."""
    omissions: tuple[str, ...] = field(default=(), repr=False)
    """Warnings of what drafting didn't read. Unlike doubts, they are never cut short."""

    @cached_property
    def questions(self) -> Mapping[str, str]:
        """Everything that a person may be asked, by its id: the facts and the conditions."""
        return {id: fact.question for id, fact in self.facts.items()} | dict(self.conditions)

    @cached_property
    def condition_names(self) -> Mapping[str, str]:
        """Each condition's id, by the wordings that name it in a history."""
        return {wording(name): id for id, q in self.conditions.items() for name in (id, q)}

    @cached_property
    def fact_names(self) -> Mapping[str, str]:
        """Each fact's id, by the wordings that name it in a history: its id and its question."""
        return {wording(name): id for id, f in self.facts.items() for name in (id, f.question)}

    @cached_property
    def resting_names(self) -> Mapping[str, Sequence[str]]:
        """By a fact's id, the wordings that name the conditions which look it up."""
        names = self.condition_names.items()
        return {f: [name for name, id in names if id in self.resting_on(f)] for f in self.facts}

    @cached_property
    def fact_lookups(self) -> Mapping[str, Form]:
        return {id: f for id, f in self.lookups.items() if relations_of(f)[0] in self.facts}

    @cached_property
    def record_lookups(self) -> Mapping[str, Form]:
        return {id: form for id, form in self.lookups.items() if id not in self.fact_lookups}

    @cached_property
    def columns(self) -> Sequence[tuple[str, str]]:
        """The headings that records should have, each after the id of what reads it."""
        looked_up = [
            (id, n) for id, form in self.record_lookups.items() for n in relations_of(form)
        ]
        return looked_up + [(id, fact.column) for id, fact in self.facts.items() if fact.column]

    @cached_property
    def text(self) -> str:
        return str(self.formula)

    @cached_property
    def sources(self) -> tuple[str, ...]:
        """The sections that were used: those of an excerpt, or those quoted from a whole folder."""
        if self.citations or not FILE_MARK.search(self.policy):
            return self.citations
        quoted = (
            s for s in sections(self.policy) for q in self.quotes.values() if occurs(q, s.text)
        )
        return tuple(dict.fromkeys(each.citation for each in quoted))

    @property
    def unused(self) -> list[str]:
        """The ids of the conditions that the formula leaves out."""
        used = variables(self.formula)
        return [id for id in self.conditions if id not in used]

    @cached_property
    def digest(self) -> str:
        facts = [
            (f.id, f.question, f.type, f.unit, f.per, f.of, f.column) for f in self.facts.values()
        ]
        return digest(dict(self.conditions), self.text, dict(self.lookups), *facts)[:8]

    def quotes_for(self, id: str) -> list[str]:
        """List the policy's words for a condition, or for those that look up a fact."""
        ids = (id, *self.resting_on(id))
        return list(dict.fromkeys(self.quotes[each] for each in ids if each in self.quotes))

    def resting_on(self, fact: str) -> list[str]:
        """List the conditions that look a fact up."""
        return [id for id, form in self.fact_lookups.items() if fact in names_in(form)]


def numbered(questions: Sequence[str]) -> dict[str, str]:
    return {f"Q{index}": question for index, question in enumerate(questions)}


def in_words(conditions: Mapping[str, str], values: Mapping[str, Truth]) -> str:
    """Write conditions with their values, as in "Do you rent? yes; Are you 18? no"."""
    return "; ".join(f"{conditions[id]} {value.answer}" for id, value in values.items())
