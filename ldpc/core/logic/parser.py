"""Reads a formula such as `Q0 and not (Q1 or Q2)`, with Python's precedence, in any letter case."""

import re
from collections import deque
from collections.abc import Callable
from typing import NoReturn

from ldpc.core.errors import InputError
from ldpc.core.logic.formula import And, Formula, Not, Or, Var

MAX_NESTING = 32


class FormulaError(InputError):
    pass


def parse(text: str) -> Formula:
    parser = _Parser(text)
    formula = parser.disjunction(depth=0)
    if parser.tokens:
        parser.fail("'and', 'or' or the end")
    return formula


class _Parser:
    def __init__(self, text: str) -> None:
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
        name = self.take("Q[0-9]+") or self.fail("a condition such as Q0, 'not' or '('")
        return Var(name.upper())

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
