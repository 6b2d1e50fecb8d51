"""Tells whether two expressions are the same, by SymPy's algebra."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import count
from typing import Any

import sympy

from ldpc.expressions.syntax import COMPARISONS, Node
from ldpc.expressions.terms import kind_of

_MOST_STEPS = 300


class _TooLargeError(Exception):
    pass


def are_same(first: Node, old: Mapping[str, Node], second: Node, new: Mapping[str, Node]) -> bool:
    """Each expression comes with the definitions that it names. False means not shown to be."""
    if kind_of(first).name != kind_of(second).name:
        return False
    try:
        one, other = _Translator(old).of(first), _Translator(new).of(second)
    except _TooLargeError:
        return False
    if kind_of(first).name == "yes/no":
        return not sympy.satisfiable(sympy.Xor(one, other))
    return bool(sympy.cancel(one - other) == 0)


class _Translator:
    def __init__(self, definitions: Mapping[str, Node]) -> None:
        self._definitions, self._steps = definitions, count()

    def of(self, node: Node) -> Any:
        if next(self._steps) > _MOST_STEPS:
            raise _TooLargeError
        if node.op in ("value", "condition") and node.value in self._definitions:
            return self.of(self._definitions[node.value])
        parts = [self.of(each) for each in node.parts]
        if node.op == "derived":
            parts.append(self.of(self._definitions[f"{kind_of(node.parts[0]).of}.{node.value}"]))
        match node.op, parts:
            case "constant", _ if isinstance(node.value, int | Fraction):
                return sympy.sympify(node.value)
            case "and" | "or" | "not", _:
                return {"and": sympy.And, "or": sympy.Or, "not": sympy.Not}[node.op](*parts)
            case op, [left, right] if op in COMPARISONS and kind_of(node.parts[0]).name in (
                "number",
                "date",
            ):
                return _comparison(op, left - right)
            case "+" | "-" | "*" | "/", [left, right] if node.op != "/" or right != 0:
                results = {"+": left + right, "-": left - right, "*": left * right}
                return results[node.op] if node.op in results else left / right
            case "negative" | "tag", [part]:
                return part if node.op == "tag" else -part
            case "convert", [part] if not node.value[1]:
                return part * sympy.sympify(node.value[0])
        # Anything else is the same if its parts are.
        spelt = [
            str(sympy.cancel(each) if isinstance(each, sympy.Expr) else each) for each in parts
        ]
        return sympy.Symbol(
            f"{node.op} {node.value} {sorted(spelt) if node.op in ('min', 'max') else spelt}"
        )


def _comparison(op: str, difference: Any) -> Any:
    """Name a comparison by its difference, scaled so that the first coefficient is 1."""
    difference = sympy.expand(difference)
    scale = difference.as_ordered_terms()[0].as_coeff_Mul()[0] or sympy.Integer(1)
    below, above = (sympy.Symbol(f"{sympy.expand(difference / scale)} {side} 0") for side in "<>")
    if scale < 0:
        below, above = above, below
    return {
        "<": below,
        ">": above,
        "<=": ~above,
        ">=": ~below,
        "!=": below | above,
        "==": ~(below | above),
    }[op]
