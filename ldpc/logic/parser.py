"""Reads a formula such as `Q0 and not (Q1 or Q2)`, with Python's precedence, in any letter case."""

import re
from collections import deque
from collections.abc import Callable
from typing import NoReturn

from ldpc.errors import InputError
from ldpc.logic.formula import CONSTANTS, And, AtLeast, Formula, Not, Or, Var

MAX_NESTING = 32
NAME = r"(?!(?:and|or|not|at_least)$)[a-z][a-z0-9_]*"
"""What a condition or a fact can be called."""


class FormulaError(InputError):
    pass


def canonical(name: str) -> str:
    """Spell a name as rules do: `Q0` with a capital, and any other in lower case."""
    return name.upper() if re.fullmatch("[Qq][0-9]+", name) else name.lower()


def parse(text: str, *, extended: bool = False) -> Formula:
    """If `extended`, also read what rule format 2 adds: names, and `at_least(2, a, b, c)`."""
    if constant := CONSTANTS.get(text.strip().lower()):
        return constant
    parser = _Parser(text, extended)
    formula = parser.disjunction(depth=0)
    if parser.tokens:
        parser.fail("'and', 'or' or the end")
    return formula


class _Parser:
    def __init__(self, text: str, extended: bool) -> None:
        self.extended = extended
        self.tokens = deque(re.finditer(r"\w+|\S", text))

    def disjunction(self, depth: int) -> Formula:
        return self.chain("or", Or, lambda: self.conjunction(depth))

    def conjunction(self, depth: int) -> Formula:
        return self.chain("and", And, lambda: self.operand(depth))

    def chain(self, word: str, node: type[And | Or], operand: Callable[[], Formula]) -> Formula:
        operands = [operand()]
        while self.take(word):
            operands.append(operand())
        return node(tuple(operands)) if len(operands) > 1 else operands[0]

    def operand(self, depth: int) -> Formula:
        if depth > MAX_NESTING:
            raise FormulaError(f"The formula is nested over {MAX_NESTING} deep. Flatten it.")
        if self.take("not"):
            return Not(self.operand(depth + 1))
        if self.take(r"\("):
            inner = self.disjunction(depth + 1)
            return inner if self.take(r"\)") else self.fail("')'")
        if self.extended and self.take("at_least"):
            return self.at_least(depth + 1)
        name = self.take(NAME if self.extended else "Q[0-9]+")
        return Var(canonical(name or self.fail("a condition such as Q0, 'not' or '('")))

    def at_least(self, depth: int) -> Formula:
        count = self.take(r"\(") and self.take("[0-9]{1,4}")
        if not count:
            self.fail("a count in parentheses, as in at_least(2, Q0, Q1, Q2)")
        operands = []
        while self.take(","):
            operands.append(self.disjunction(depth))
        if not self.take(r"\)"):
            self.fail("',' or ')'")
        if not 1 <= int(count) <= len(operands):
            raise FormulaError(
                f"The formula asks for at least {count} of {len(operands)}. Correct the count."
            )
        return AtLeast(int(count), tuple(operands))

    def take(self, pattern: str) -> str | None:
        if self.tokens and re.fullmatch(pattern, self.tokens[0][0], re.IGNORECASE):
            return self.tokens.popleft()[0]
        return None

    def fail(self, expected: str) -> NoReturn:
        if not self.tokens:
            raise FormulaError(f"The formula ends where it needs {expected}.")
        token = self.tokens[0]
        raise FormulaError(
            f"The formula has {token[0]!r} at character {token.start() + 1}, "
            f"where it needs {expected}."
        )
