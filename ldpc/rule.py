"""A rule: what a policy says about one question, as conditions and a formula over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ldpc.logic import Formula
from ldpc.storage import digest


@dataclass(frozen=True)
class Rule:
    conditions: Mapping[str, str]
    """Each condition's yes/no question, by its id."""
    formula: Formula
    agreement: float = 1.0
    """The share of the sampled formulas that were equivalent to this one."""
    warnings: tuple[str, ...] = ()

    @property
    def digest(self) -> str:
        return digest(dict(self.conditions), str(self.formula))[:8]


def numbered(questions: Sequence[str]) -> dict[str, str]:
    return {f"Q{index}": question for index, question in enumerate(questions)}
