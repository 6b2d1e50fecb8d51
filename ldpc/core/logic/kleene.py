"""Strong Kleene evaluation. A condition that has no value is maybe."""

import operator
from collections import deque
from collections.abc import Mapping
from functools import reduce

from ldpc.core.logic.formula import And, Formula, Not, Or, Var, children
from ldpc.core.logic.truth import Truth

Values = Mapping[str, Truth]


def evaluate(formula: Formula, values: Values) -> Truth:
    match formula:
        case Var(id):
            return values.get(id, Truth.MAYBE)
        case Not(operand):
            return ~evaluate(operand, values)
        case And(operands):
            return reduce(operator.and_, (evaluate(each, values) for each in operands))
        case Or(operands):
            return reduce(operator.or_, (evaluate(each, values) for each in operands))


def undecided(formula: Formula, values: Values) -> tuple[str, ...]:
    """List the conditions that remain once decided subformulas are pruned, breadth-first."""
    found = []
    queue = deque([formula])
    while queue:
        node = queue.popleft()
        if evaluate(node, values) is Truth.MAYBE:
            queue.extend(children(node))
            if isinstance(node, Var):
                found.append(node.id)
    return tuple(dict.fromkeys(found))


def reasons(formula: Formula, values: Values) -> tuple[str, ...]:
    """List known conditions that suffice to settle the formula, or none if it is undecided."""
    value = evaluate(formula, values)
    if value is Truth.MAYBE:
        return ()
    match formula:
        case Var(id):
            return (id,)
        case Not(operand):
            return reasons(operand, values)
        case And(operands) | Or(operands):
            each = [reasons(part, values) for part in operands if evaluate(part, values) is value]
            one_is_enough = isinstance(formula, Or) == (value is Truth.TRUE)
            if one_is_enough:
                return min(each, key=len)
            return tuple(dict.fromkeys(id for ids in each for id in ids))
