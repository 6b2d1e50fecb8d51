"""What is known while expressions are evaluated, and the tests that are left open."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ldpc.expressions.unknowns import Open, Unsure, ends, needs_of, where
from ldpc.logic import And, AtLeast, Formula, Not, Or, Truth, Var
from ldpc.logic.formula import size
from ldpc.text.quantities.quantity import Range
from ldpc.values.spec import Spec, Value

_LARGEST_FORMULA = 1000


class Test(NamedTuple):
    needs: tuple[str, ...]
    passing: Range | frozenset[Any] | None = None
    """If it depends on just one fact, the values of that for which it holds."""


class Scope:
    def __init__(self, known: Mapping[str, Value], given: Mapping[str, Truth], today: int) -> None:
        self.known, self.given, self.today = known, given, today
        self.results: dict[str, Any] = {}
        self.members: dict[str, str] = {}
        """The member that each loop has reached, such as `household[2]`."""
        self.tests: dict[str, Test] = {}
        self.specs: dict[str, Spec] = {}
        """The spec of each fact that was read, and was unknown or only a range."""
        self.gaps: list[str] = []
        """Why something has no value, though its facts are known."""

    def fact(self, id: str, spec: Spec) -> Any:
        value = self.known.get(id)
        if value is not None and type(value) is not Range:
            return value
        self.specs[id] = spec
        if spec.type == "yes/no":
            return self.open((id,), frozenset([True]))
        (low, _), (high, _) = value or Range.of(spec.low, spec.high)
        return Open((id,), low, high, _itself, spec.type == "date")

    def open(self, needs: tuple[str, ...], passing: Range | frozenset[Any] | None = None) -> Unsure:
        self.tests[name := f"#{len(self.tests)}"] = Test(needs, passing)
        return Unsure(Var(name), needs)

    def undefined(self, reason: str) -> Open:
        self.gaps.append(reason)
        return Open()

    def within(self, value: Any, allowed: Range) -> bool | Unsure:
        if type(value) is Open and value.via:
            fact, passing = value.needs[0], where(value, allowed)
            spec, rough = self.specs[fact], self.known.get(fact)
            found = (rough if isinstance(rough, Range) else Range.of(spec.low, spec.high)).within(
                passing
            )
            return self.open(value.needs, passing) if found is Truth.MAYBE else found is Truth.TRUE
        found = Range.of(*ends(value)).within(allowed)
        return self.open(value.needs) if found is Truth.MAYBE else found is Truth.TRUE

    def at_least(self, count: int, values: Iterable[Any]) -> bool | Unsure:
        every = list(values)
        count -= sum(each is True for each in every)
        unsure = [each for each in every if type(each) is Unsure]
        if count <= 0 or count > len(unsure):
            return count <= 0
        if len(unsure) == 1:
            return unsure[0]
        parts = tuple(each.formula for each in unsure)
        plain: dict[int, Formula] = {1: Or(parts), len(parts): And(parts)}
        return Unsure(plain.get(count, AtLeast(count, parts)), needs_of(*unsure))

    def either(self, test: Unsure, then: Any, otherwise: Any) -> bool | Unsure:
        if then is otherwise:
            return then  # type: ignore[no-any-return]
        branches = self.at_least(2, [test, then]), self.at_least(2, [negated(test), otherwise])
        return self.bounded(self.at_least(1, branches))  # type: ignore[no-any-return]

    def bounded(self, value: Any) -> Any:
        """Replace a formula that could grow out of hand by a single open test."""
        return (
            self.open(value.needs)
            if type(value) is Unsure and size(value.formula) > _LARGEST_FORMULA
            else value
        )


def negated(value: Any) -> bool | Unsure:
    return Unsure(Not(value.formula), value.needs) if type(value) is Unsure else not value


def _itself(value: Any) -> Any:
    return value
