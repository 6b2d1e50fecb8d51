"""Settles a formula once every way of filling in the unknowns agrees, in the fewest questions."""

import threading
from collections.abc import Mapping, Set
from functools import cache, lru_cache
from typing import TypeAlias

from ldpc.logic.assessment import Assessment
from ldpc.logic.diagram import FALSE, MAX_NODES, TRUE, Diagrams, Node, compact_order
from ldpc.logic.formula import Formula, variables
from ldpc.logic.kleene import Values
from ldpc.logic.truth import Truth

OPTIMAL_UP_TO = 8
"""With more questions open than this, the next is chosen greedily."""

State: TypeAlias = tuple[Node, Node]
"""Two functions of the remaining answers: one says when the formula is true, and one when false."""
Known: TypeAlias = Mapping[int, bool]


def exactly(formula: Formula, values: Values, asked: Set[str]) -> Assessment:
    reasoner = _reasoner(formula)
    # Without this limit, the diagrams in a server would grow for ever.
    if len(reasoner.diagrams.nodes) > MAX_NODES // 4:
        _reasoner.cache_clear()
        reasoner = _reasoner(formula)
    with reasoner.lock:
        return reasoner.assess(values, asked)


@lru_cache(maxsize=256)
def _reasoner(formula: Formula) -> "_Reasoner":
    return _Reasoner(formula)


class _Reasoner:
    def __init__(self, formula: Formula) -> None:
        self.written, self.ids = variables(formula), compact_order(formula)
        self.place = [self.written.index(id) for id in self.ids]
        """Each level's position in the written formula. A tie goes to the earlier question."""
        self.lock = threading.Lock()
        self.diagrams = Diagrams(self.ids)
        self.root = self.diagrams.of(formula)
        self.best = cache(self._best)
        self.in_order = cache(self._in_order)

    def assess(self, values: Values, asked: Set[str]) -> Assessment:
        diagrams, node = self.diagrams, self.root
        known = {
            level: value is Truth.TRUE
            for level, id in enumerate(self.ids)
            if (value := values.get(id, Truth.MAYBE)) is not Truth.MAYBE
        }
        for level, answer in known.items():
            node = diagrams.given(node, level, answer)
        if node == TRUE:
            return Assessment(Truth.TRUE, because=self._enough(self.root, known))
        if node == FALSE:
            because = self._enough(diagrams.negation(self.root), known)
            return Assessment(Truth.FALSE, because=because, obstacles=self._obstacles(known))
        missing = sorted(diagrams.support(node), key=self.place.__getitem__)
        yes, no = node, diagrams.negation(node)
        for level in missing:
            if self.ids[level] in asked:  # The person can't say, so a verdict must hold either way.
                yes, no = diagrams.forall(yes, level), diagrams.forall(no, level)
        ask = self._next((yes, no))
        names = tuple(self.ids[level] for level in missing)
        return Assessment(Truth.MAYBE, names, None if ask is None else self.ids[ask])

    def _open(self, state: State) -> list[int]:
        levels = self.diagrams.support(state[0]) | self.diagrams.support(state[1])
        return sorted(levels, key=self.place.__getitem__)

    def _after(self, state: State, level: int) -> list[State]:
        given = self.diagrams.given
        return [(given(state[0], level, v), given(state[1], level, v)) for v in (False, True)]

    def _next(self, state: State) -> int | None:
        if len(levels := self._open(state)) <= OPTIMAL_UP_TO:
            return self.best(state)[1]
        return min(levels, key=lambda level: sum(map(self.in_order, self._after(state, level))))

    def _in_order(self, state: State) -> float:
        """Compute the expected number of questions if they are asked in the diagram's order.

        The greedy choice improves on this by looking one question ahead.
        """
        if (level := min(self.diagrams.nodes[node][0] for node in state)) == len(self.ids):
            return 0
        return 1 + sum(map(self.in_order, self._after(state, level))) / 2

    def _best(self, state: State) -> tuple[float, int | None]:
        """Find the lowest expected number of questions, and the first question of that order.

        Yes and no are taken to be equally likely.
        """
        return min(
            (
                (1 + sum(self.best(after)[0] for after in self._after(state, level)) / 2, level)
                for level in self._open(state)
            ),
            key=lambda option: option[0],
            default=(0, None),
        )

    def _enough(self, goal: Node, known: Known) -> tuple[str, ...]:
        """Find the fewest known conditions that make `goal` true whatever the others are."""

        @cache
        def fewest(node: Node) -> tuple[str, ...] | None:
            if node <= TRUE:
                return () if node == TRUE else None
            level, no, yes = self.diagrams.nodes[node]
            kept = fewest(yes if known[level] else no) if level in known else None
            if level in known and kept is None:
                return None  # If the goal can't be reached with this answer, it can't be without.
            options = [] if kept is None else [(self.ids[level], *kept)]
            if (dropped := fewest(self.diagrams.both(no, yes))) is not None:
                options.append(dropped)
            return min(options, key=len, default=None)

        return tuple(sorted(fewest(goal) or (), key=self.written.index))

    def _obstacles(self, known: Known) -> tuple[str, ...]:
        @cache
        def fewest(node: Node) -> tuple[str, ...] | None:
            if node <= TRUE:
                return () if node == TRUE else None
            level, *branches = self.diagrams.nodes[node]
            options = [
                rest if known.get(level, answer) == answer else (self.ids[level], *rest)
                for answer, child in zip((False, True), branches, strict=True)
                if (rest := fewest(child)) is not None
            ]
            return min(options, key=len, default=None)

        return tuple(sorted(fewest(self.root) or (), key=self.written.index))
