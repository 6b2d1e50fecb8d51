"""A rule: what a policy says about one question, as conditions and a formula over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ldpc.core.digest import digest
from ldpc.core.logic import Formula, Truth, variables
from ldpc.core.logic.forms import Form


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
    warnings: tuple[str, ...] = ()
    lookups: Mapping[str, Form] = field(default_factory=dict)
    """The logical form that answers a condition from records, by its id."""
    policy: str = field(default="", repr=False)
    """The text that the rule was drafted from."""
    citations: tuple[str, ...] = field(default=(), repr=False)
    """The sections of a handbook that make up `policy`."""

    @cached_property
    def text(self) -> str:
        return str(self.formula)

    @cached_property
    def cautions(self) -> tuple[str, ...]:
        """The rule's warnings, and one more for each condition that the formula leaves out."""
        used = variables(self.formula)
        unused = (f"{id}: {text}" for id, text in self.conditions.items() if id not in used)
        return (*self.warnings, *(f"The formula leaves out {each}" for each in unused))

    @cached_property
    def digest(self) -> str:
        return digest(dict(self.conditions), self.text, dict(self.lookups))[:8]


def numbered(questions: Sequence[str]) -> dict[str, str]:
    return {f"Q{index}": question for index, question in enumerate(questions)}


def in_words(conditions: Mapping[str, str], values: Mapping[str, Truth]) -> str:
    """Write conditions with their values, as in "Do you rent? yes; Are you 18? no"."""
    return "; ".join(f"{conditions[id]} {value.answer}" for id, value in values.items())
