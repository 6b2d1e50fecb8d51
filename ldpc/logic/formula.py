"""The formula tree. `str(formula)` is text that `parse` reads back as the same tree."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias


@dataclass(frozen=True)
class Var:
    id: str

    def __str__(self) -> str:
        return self.id


@dataclass(frozen=True)
class Not:
    operand: "Formula"

    def __str__(self) -> str:
        return f"not {_grouped(self.operand)}"


@dataclass(frozen=True)
class And:
    operands: tuple["Formula", ...]

    def __str__(self) -> str:
        return " and ".join(map(_grouped, self.operands)) or "true"


@dataclass(frozen=True)
class Or:
    operands: tuple["Formula", ...]

    def __str__(self) -> str:
        return " or ".join(map(_grouped, self.operands)) or "false"


@dataclass(frozen=True)
class AtLeast:
    count: int
    operands: tuple["Formula", ...]

    def __str__(self) -> str:
        return f"at_least({self.count}, {', '.join(map(str, self.operands))})"


Formula: TypeAlias = Var | Not | And | Or | AtLeast

ALWAYS, NEVER = And(()), Or(())
CONSTANTS: Mapping[str, Formula] = {"true": ALWAYS, "false": NEVER}
"""The formulas of a policy that gives everyone the same answer."""


def children(formula: Formula) -> tuple[Formula, ...]:
    match formula:
        case Var():
            return ()
        case Not(operand):
            return (operand,)
        case And(operands) | Or(operands) | AtLeast(_, operands):
            return operands


def walk(formula: Formula) -> Iterator[Formula]:
    yield formula
    for child in children(formula):
        yield from walk(child)


def variables(formula: Formula) -> tuple[str, ...]:
    """List the conditions that a formula names, from left to right."""
    return tuple(dict.fromkeys(node.id for node in walk(formula) if isinstance(node, Var)))


def size(formula: Formula) -> int:
    """Count the conditions and operators in the written formula."""
    return sum(max(len(children(node)) - 1, 1) for node in walk(formula))


def substituted(formula: Formula, meanings: Mapping[str, Formula]) -> Formula:
    """Replace each condition that `meanings` has."""
    match formula:
        case Var(id):
            return meanings.get(id, formula)
        case Not(operand):
            return Not(substituted(operand, meanings))
        case And(operands) | Or(operands) | AtLeast(_, operands):
            return replace(
                formula, operands=tuple(substituted(each, meanings) for each in operands)
            )


def _grouped(formula: Formula) -> str:
    return f"({formula})" if isinstance(formula, And | Or) else str(formula)
