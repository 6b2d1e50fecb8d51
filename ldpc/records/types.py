"""Tells whether two values are the same type of thing, in a store that declares no types."""

from collections.abc import Sequence

from ldpc.records.base import KnowledgeBase
from ldpc.records.paths import FACTS_FOLLOWED
from ldpc.values.cells import exact


def are_of_one_type(base: KnowledgeBase, first: str, second: str, others: Sequence[str]) -> bool:
    """Numbers go with numbers, and dates with dates. Two entities must be used alike.

    They are if they have a role in common, such as being an owner. A store may know little of
    either, so it is enough that one of the `others` has a role of each.
    """
    if exact(first) is not None or exact(second) is not None:
        return type(exact(first)) is type(exact(second))
    own, theirs = _roles(base, first), _roles(base, second)
    if not (own and theirs):
        return True
    linking = (_roles(base, each) for each in (first, *others))
    return any(roles & own and roles & theirs for roles in linking)


def _roles(base: KnowledgeBase, name: str) -> set[tuple[str, bool]]:
    """List the relations that a name takes part in, each with whether it is the object."""
    return {
        (fact.relation, is_object)
        for is_object in (False, True)
        for fact in base.facts(name, reverse=is_object, limit=FACTS_FOLLOWED)
    }
