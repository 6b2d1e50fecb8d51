"""Lists the logical forms that could answer a question, so that the reader need only choose.

A form starts from one thing that the question names, and follows relations from there. On the way,
it must meet every other thing that the question names.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from ldpc.logic.forms import COMPARISONS, Comparison, Entity, Form, Join, Operation, parts
from ldpc.records.base import KnowledgeBase
from ldpc.records.topics import Topics
from ldpc.values.cells import exact

FACTS_FOLLOWED = 30
_HOPS = 3
_HOPS_TO_A_CONSTRAINT = 2
_MOST_JOINS = 4
_MOST_FORMS = 150
_MOST_WAYS = 40
_MOST_STEPS = 1000

Constraint: TypeAlias = Sequence[Form]
"""The ways in which a form can take account of one thing that the question names."""


class _Path(NamedTuple):
    form: Form
    names: Sequence[str]
    """Some of what the form gives: all of it, if that is little."""
    hops: int = 0
    unmet: tuple[Constraint, ...] = ()


def forms_for(base: KnowledgeBase, topics: Topics) -> list[Form]:
    """List forms that have answers and account for all the topics, the shortest first."""
    # The entity with the fewest facts leading to it is the likeliest to be no mere class or value.
    entities = sorted(topics.entities, key=lambda each: len(_incoming(base, each)))
    ways = [_ways_to(base, each) for each in entities[1:]]
    ways += filter(None, (_comparisons(base, each) for each in topics.limits))
    if entities:
        starts = [_Path(Entity(entities[0]), entities[:1], unmet=tuple(ways))]
    else:
        first, *rest = ways or [[]]
        starts = [_Path(each, base.execute(each), 1, tuple(rest)) for each in first]
    whole = (each for each in _walk(base, starts, _HOPS) if each.hops and not each.unmet)
    if len(entities) > 1:  # Such a question asks what lies between them, and not for one of them.
        whole = (each for each in whole if not (each.names and {*each.names} <= {*entities}))
    return list(islice(dict.fromkeys(each.form for each in whole), _MOST_FORMS))


def _ways_to(base: KnowledgeBase, entity: str) -> Constraint:
    paths = _walk(base, [_Path(Entity(entity), [entity])], _HOPS_TO_A_CONSTRAINT)
    return [each.form for each in islice(paths, 1, _MOST_WAYS)]


def _comparisons(base: KnowledgeBase, limit: str) -> Constraint:
    return [
        Comparison(sign, relation.name, limit)
        for relation in base.relations.values()
        if type(exact(relation.examples[0], relation.day_first)) is type(exact(limit))
        for sign in COMPARISONS
    ]


def _walk(base: KnowledgeBase, starts: Sequence[_Path], hops: int) -> Iterator[_Path]:
    """Yield the starts, and every path that leads on from them, breadth-first."""
    waiting = deque(starts)
    for _ in range(_MOST_STEPS):
        if not waiting:
            return
        yield (path := waiting.popleft())
        waiting.extend(_meetings(base, path))
        if path.hops < hops and _joins(path.form) < _MOST_JOINS:
            waiting.extend(_hops(base, path))


def _hops(base: KnowledgeBase, path: _Path) -> Iterator[_Path]:
    """Follow each relation one step further. Only the first two steps may go backwards."""
    reached: dict[Join, list[str]] = {}
    for name in path.names[:FACTS_FOLLOWED]:
        for fact in base.facts(name, limit=FACTS_FOLLOWED):
            reached.setdefault(Join(fact.relation, path.form, True), []).append(fact.object)
        for fact in base.facts(name, reverse=True, limit=FACTS_FOLLOWED if path.hops < 2 else 0):
            reached.setdefault(Join(fact.relation, path.form), []).append(fact.subject)
    for form, names in reached.items():
        if not _turns_back(form):
            yield _Path(form, list(dict.fromkeys(names)), path.hops + 1, path.unmet)


def _meetings(base: KnowledgeBase, path: _Path) -> Iterator[_Path]:
    """Narrow a path by each constraint that it has yet to meet, in each way that leaves answers."""
    for constraint in path.unmet:
        rest = tuple(each for each in path.unmet if each is not constraint)
        for way in constraint:
            both = Operation("AND", (path.form, way))
            if _joins(both) > _MOST_JOINS:
                continue
            names = base.execute(both)
            if path.hops and (names or _could_be_none(base, path, way)):
                yield _Path(both, names, path.hops, rest)
            if _joins(way) == 1 and {*names} >= {*path.names} != set():
                yield path._replace(unmet=rest)  # It only describes them, as "book" does a title.


def _could_be_none(base: KnowledgeBase, path: _Path, way: Form) -> bool:
    """Say whether a comparison fits the path. Without it, the reader would take the opposite."""
    return isinstance(way, Comparison) and any(
        base.facts(name, way.relation, limit=1) for name in path.names[:FACTS_FOLLOWED]
    )


def _turns_back(form: Join) -> bool:
    """Say whether a form asks for the r of what has x as its r, which is x again."""
    return form.reverse and form.target == Join(form.relation, getattr(form.target, "target", form))


def _joins(form: Form) -> int:
    return sum(isinstance(each, Join) for each in parts(form))


def _incoming(base: KnowledgeBase, name: str) -> Sequence[object]:
    return base.facts(name, reverse=True, limit=FACTS_FOLLOWED)
