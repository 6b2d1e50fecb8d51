"""Reduced ordered binary decision diagrams. A node is an integer, and equal functions share one.

A SAT solver would answer one question at a time; an interview needs every subfunction at once.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, reduce
from itertools import pairwise
from typing import TypeAlias

from ldpc.logic.formula import And, AtLeast, Formula, Not, Or, Var, children, size
from ldpc.logic.parser import FormulaError

Node: TypeAlias = int
FALSE, TRUE = 0, 1
MAX_NODES = 400_000


def compact_order(formula: Formula) -> list[str]:
    """Order the conditions so that those of a subformula stay together and the diagram is small.

    The orders of the parts are interleaved, after Fujii, Ootomo and Hori (1993): a new condition
    goes beside one that it shares a part with.
    """
    if isinstance(formula, Var):
        return [formula.id]
    order: list[str] = []
    for part in map(compact_order, sorted(children(formula), key=size, reverse=True)):
        place = next((order.index(id) for id in part if id in order), len(order))
        for id in part:
            if id not in order:
                order.insert(place, id)
            place = order.index(id) + 1
    return order


class Diagrams:
    """A store of nodes. A variable is identified by its level, which is its index in `ids`."""

    def __init__(self, ids: Sequence[str]) -> None:
        self.ids = ids
        self.nodes: list[tuple[int, Node, Node]] = [
            (len(ids), FALSE, FALSE),
            (len(ids), TRUE, TRUE),
        ]
        """Each node's level, and its children for no and for yes."""
        self.node = cache(self._node)
        self.choose = cache(self._choose)
        self.given = cache(self._given)
        self.support = cache(self._support)

    def of(self, formula: Formula) -> Node:
        match formula:
            case Var(id):
                return self.node(self.ids.index(id), FALSE, TRUE)
            case Not(operand):
                return self.negation(self.of(operand))
            case And(operands):
                return reduce(self.both, map(self.of, reversed(operands)), TRUE)
            case Or(operands):
                return reduce(self.either, map(self.of, reversed(operands)), FALSE)
            case AtLeast(count, operands):
                reached = [TRUE] + [FALSE] * count  # At index n: that n operands so far are true.
                for node in map(self.of, reversed(operands)):
                    reached[1:] = [self.choose(node, *pair) for pair in pairwise(reached)]
                return reached[count]

    def negation(self, node: Node) -> Node:
        return self.choose(node, FALSE, TRUE)

    def both(self, first: Node, second: Node) -> Node:
        return self.choose(first, second, FALSE)

    def either(self, first: Node, second: Node) -> Node:
        return self.choose(first, TRUE, second)

    def forall(self, node: Node, level: int) -> Node:
        """Build the function that is true where `node` is true for both values of a variable."""
        return self.both(self.given(node, level, False), self.given(node, level, True))

    def paths(self, node: Node) -> Iterator[tuple[Mapping[str, bool], bool]]:
        """Yield each path's answers and value. Exactly one path fits any case."""
        if node <= TRUE:
            yield {}, node == TRUE
            return
        level, no, yes = self.nodes[node]
        for answer, child in ((True, yes), (False, no)):
            for rest, value in self.paths(child):
                yield {self.ids[level]: answer, **rest}, value

    def _node(self, level: int, no: Node, yes: Node) -> Node:
        if no == yes:
            return no
        if len(self.nodes) > MAX_NODES:
            raise FormulaError("The formula is too tangled to reason about. Split the rule in two.")
        self.nodes.append((level, no, yes))
        return len(self.nodes) - 1

    def _choose(self, test: Node, then: Node, otherwise: Node) -> Node:
        if test <= TRUE or then == otherwise:
            return then if test else otherwise
        if (then, otherwise) == (TRUE, FALSE):
            return test
        parts = test, then, otherwise
        level = min(self.nodes[part][0] for part in parts)
        no, yes = (self.choose(*(self.given(p, level, v) for p in parts)) for v in (False, True))
        return self.node(level, no, yes)

    def _given(self, node: Node, level: int, answer: bool) -> Node:
        own, no, yes = self.nodes[node]
        if own >= level:
            return node if own > level else yes if answer else no
        return self.node(own, self.given(no, level, answer), self.given(yes, level, answer))

    def _support(self, node: Node) -> frozenset[int]:
        """Find the variables that can change the function's value."""
        level, no, yes = self.nodes[node]
        return frozenset() if node <= TRUE else self.support(no) | self.support(yes) | {level}
