"""Works out what is known of a rule's conditions from its facts, and what to ask next.

Tests of one fact depend on each other: nobody is both under 16 and over 65. So each unknown fact
is encoded as a few yes/no variables, its *bits*, which pick one of its samples. Each open condition
becomes a formula over those bits, and the ordinary logic takes it from there.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from datetime import date
from functools import cached_property
from typing import Any, TypeVar

from ldpc.expressions.scope import Scope
from ldpc.expressions.unknowns import Unsure
from ldpc.logic import And, Assessment, Formula, Not, Or, Truth, Var, evaluate, exactly, variables
from ldpc.logic.formula import ALWAYS, NEVER, substituted
from ldpc.logic.kleene import Values
from ldpc.rules.facts.samples import Passing, passes, samples
from ldpc.rules.rule import Rule
from ldpc.values.spec import Value

TRUTHS = {True: Truth.TRUE, False: Truth.FALSE}

T = TypeVar("T")


class Situation:
    """The facts and the conditions that are known in one case, and what follows from them."""

    def __init__(self, rule: Rule, today: date, known: Mapping[str, Value], given: Values) -> None:
        self.rule = rule
        self._given = {id: value for id, value in given.items() if value is not Truth.MAYBE}
        self.scope = Scope(known, self._given, today.toordinal())
        self.settled: dict[str, Truth] = {}
        """The conditions that the known facts settle directly."""
        self._open: dict[str, Unsure] = {}
        self.gaps: dict[str, str] = {}
        """Why a condition has no value, though its facts are known."""
        for id in rule.computed:
            if type(result := rule.calculation.result(id, self.scope)) is bool:
                self.settled[id] = TRUTHS[result]
            else:
                self._open[id] = result
                if self.scope.gaps and not result.needs:
                    self.gaps[id] = self.scope.gaps[-1]
        self.contradicted: list[str] = []
        """The unknown facts for which no value fits all of the given conditions."""
        self.implied = self._implied() if self._open else {}
        """The open conditions that have one value, whatever the unknown facts turn out to be."""
        self.values = self.implied | self.settled | self._given

    def expanded(self, formula: Formula) -> Formula:
        """Rewrite a formula's open conditions over the bits of the unknown facts."""
        fixed = {id: ALWAYS if v is Truth.TRUE else NEVER for id, v in self.values.items()}
        return substituted(formula, {**self._meanings, **fixed})

    def decoded(self, bits: Mapping[str, bool]) -> dict[str, Value]:
        """Find the sample that the bits pick, for each fact that has one of them."""
        picked = {}
        for id in dict.fromkeys(filter(None, map(_fact_of, bits))):
            left: Sequence[Value] = self._samples[id]
            depth = 0
            while left[1:]:
                left, depth = _halves(left)[bits.get(f"{id}#{depth}", False)], depth + 1
            picked[id] = left[0]
        return picked

    def edges(self, fact: str) -> list[Any]:
        """List values of an unknown fact at each of its limits, and on either side."""
        scope = self.scope
        return samples(
            scope.specs[fact], scope.known.get(fact), self._tests[fact].values(), scope.today
        )

    def needs_of(self, variable: str) -> Sequence[str]:
        """List the facts and the conditions behind a variable of an expanded formula."""
        test = self.scope.tests.get(variable)
        return test.needs if test else [_fact_of(variable) or variable]

    @cached_property
    def verdict(self) -> Truth:
        plain = self.rule.assessed(self.values, self.rule.conditions.keys()).value
        if plain is not Truth.MAYBE:
            return plain
        encoded = self.expanded(self.rule.formula)
        return exactly(encoded, {}, set(variables(encoded))).value

    def assess(self, asked: Set[str]) -> Assessment:
        """Assess the rule. The next question is about a fact, if one would help.

        If the person can't give a fact, they are asked the conditions that need it.
        """
        plain = self.rule.assessed(self.values, asked)
        if plain.value is not Truth.MAYBE or not self._open:
            return plain
        encoded, untried = self._questions(plain.missing, asked)
        state = exactly(encoded, self.values, {v for v, ways in untried.items() if not ways})
        depends = {id: variables(self._meanings.get(id, Var(id))) for id in plain.missing}
        missing = tuple(id for id in plain.missing if {*depends[id]} & {*state.missing})
        return state._replace(missing=missing, ask=state.ask and untried[state.ask][0])

    def _questions(
        self, missing: Sequence[str], asked: Set[str]
    ) -> tuple[Formula, dict[str, list[str]]]:
        """Encode the formula, and list the questions for each variable, the best first."""
        meanings = {id: each for id, each in self._meanings.items() if id not in self.values}
        holders = defaultdict(list)
        for id in (id for id in missing if id in meanings):
            for variable in variables(meanings[id]):
                holders[variable].append(id)
        encoded, done = substituted(self.rule.formula, meanings), {*asked, *self.scope.known}
        return encoded, {
            variable: [q for q in (*self.needs_of(variable), *holders[variable]) if q not in done]
            for variable in variables(encoded)
        }

    def _implied(self) -> dict[str, Truth]:
        unsure = {id: each for id, each in self._meanings.items() if not isinstance(each, Var)}
        found = {id: exactly(each, {}, set(variables(each))).value for id, each in unsure.items()}
        return {id: value for id, value in found.items() if value is not Truth.MAYBE}

    @cached_property
    def _meanings(self) -> dict[str, Formula]:
        """Each open condition, over bits and over the tests that need several facts."""
        over_bits = {
            name: _picking(fact, [ALWAYS if passes(each, test) else NEVER for each in picked])
            for fact, picked in self._samples.items()
            for name, test in self._tests[fact].items()
        }
        unanswered = (id for id in self._open if id not in self._given)
        return {id: substituted(self._open[id].formula, over_bits) for id in unanswered}

    @cached_property
    def _tests(self) -> defaultdict[str, dict[str, Passing]]:
        """The open tests that depend on one fact alone, by that fact."""
        tests = defaultdict[str, dict[str, Passing]](dict)
        for name, (needs, passing) in self.scope.tests.items():
            if passing is not None:
                tests[needs[0]][name] = passing
        return tests

    @cached_property
    def _samples(self) -> dict[str, list[Value]]:
        """Sample each fact that a condition tests, leaving out what the given ones rule out."""
        named = {name for each in self._open.values() for name in variables(each.formula)}
        given = [(self._open[id].formula, v) for id, v in self._given.items() if id in self._open]
        found = {}
        for fact, tests in [each for each in self._tests.items() if named & each[1].keys()]:
            kinds = {
                tuple(TRUTHS[passes(s, t)] for t in tests.values()): s
                for s in self.edges(fact)[::-1]
            }
            fitting = [
                sample
                for truths, sample in kinds.items()
                if all(
                    evaluate(f, dict(zip(tests, truths, strict=True))) is not ~v for f, v in given
                )
            ]
            if kinds and not fitting:
                self.contradicted.append(fact)
            if kinds:
                found[fact] = (fitting or [*kinds.values()])[::-1]
        return found


def _picking(fact: str, options: Sequence[Formula], depth: int = 0) -> Formula:
    """Build the formula that is equal to whichever option the fact's bits pick."""
    if len(set(options)) == 1:
        return options[0]
    bit = Var(f"{fact}#{depth}")
    low, high = (_picking(fact, half, depth + 1) for half in _halves(options))
    return bit if (low, high) == (NEVER, ALWAYS) else Or((And((Not(bit), low)), And((bit, high))))


def _halves(items: Sequence[T]) -> tuple[Sequence[T], Sequence[T]]:
    return items[: len(items) // 2], items[len(items) // 2 :]


def _fact_of(variable: str) -> str:
    return variable.partition("#")[0] if "#" in variable else ""
