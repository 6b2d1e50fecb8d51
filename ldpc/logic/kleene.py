"""Strong Kleene evaluation. A condition that has no value is maybe."""

import operator
from collections import deque
from collections.abc import Mapping
from functools import reduce

from ldpc.logic.formula import And, AtLeast, Formula, Not, Or, Var, children
from ldpc.logic.truth import Truth

Values = Mapping[str, Truth]


def evaluate(formula: Formula, values: Values) -> Truth:
    match formula:
        case Var(id):
            return values.get(id, Truth.MAYBE)
        case Not(operand):
            return ~evaluate(operand, values)
        case And(operands):
            return reduce(operator.and_, (evaluate(each, values) for each in operands), Truth.TRUE)
        case Or(operands):
            return reduce(operator.or_, (evaluate(each, values) for each in operands), Truth.FALSE)
        case AtLeast(count, operands):
            found = [evaluate(each, values) for each in operands]
            if found.count(Truth.TRUE) >= count:
                return Truth.TRUE
            return Truth.FALSE if len(found) - found.count(Truth.FALSE) < count else Truth.MAYBE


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
        case And(operands) | Or(operands) | AtLeast(_, operands):
            each = [reasons(part, values) for part in operands if evaluate(part, values) is value]
            for_true = _true_parts_needed(formula)
            needed = for_true if value is Truth.TRUE else len(operands) - for_true + 1
            enough = each if needed == len(each) else sorted(each, key=len)[:needed]
            return tuple(dict.fromkeys(id for ids in enough for id in ids))


def failing(formula: Formula, values: Values, wanted: Truth = Truth.TRUE) -> list[str]:
    """List every known condition that lets the formula down, in any part that has failed."""
    if evaluate(formula, values) is not ~wanted:
        return []
    if isinstance(formula, Var):
        return [formula.id]
    inner = ~wanted if isinstance(formula, Not) else wanted
    return [id for part in children(formula) for id in failing(part, values, inner)]


def _true_parts_needed(formula: And | Or | AtLeast) -> int:
    if isinstance(formula, AtLeast):
        return formula.count
    return len(formula.operands) if isinstance(formula, And) else 1
