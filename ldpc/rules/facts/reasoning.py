"""Works out what is known of a rule's conditions from its facts, and what to ask next.

Conditions that look up one fact depend on each other: nobody is both under 16 and over 65. So each
unknown fact is encoded as a few yes/no variables, its *bits*, which pick one of its samples. Each
open condition becomes a formula over those bits, and the ordinary logic takes it from there.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TypeVar

from ldpc.errors import InputError
from ldpc.logic import And, Assessment, Formula, Not, Or, Truth, Var, exactly, variables
from ldpc.logic.forms import Comparison, Form, Operation, TableComparison
from ldpc.logic.formula import ALWAYS, NEVER, substituted
from ldpc.logic.kleene import Values
from ldpc.rules.facts.lookups import Known, comparisons, facts_in, is_comparable, rows_of, truth
from ldpc.rules.facts.samples import limits_on, samples, shared_scale
from ldpc.rules.facts.values import Value, on_scale, value_of, wanted
from ldpc.rules.rule import Rule
from ldpc.text.quantities.quantity import Quantity

_CONSTANTS: Mapping[Truth, Formula] = {Truth.TRUE: ALWAYS, Truth.FALSE: NEVER}

T = TypeVar("T")


@dataclass(frozen=True)
class RuleFacts:
    """The facts of one rule, on one day."""

    rule: Rule
    today: date

    @cached_property
    def needs(self) -> Mapping[str, Sequence[str]]:
        """By condition id, the facts that it looks up."""
        return {id: facts_in(form, self.rule.facts) for id, form in self.rule.fact_lookups.items()}

    @cached_property
    def compared(self) -> Sequence[Comparison]:
        """Every plain comparison that the rule's lookups make."""
        return [each for form in self.rule.fact_lookups.values() for each in comparisons(form)]

    def read(self, id: str, text: str, heading: str = "", day_first: bool | None = None) -> Value:
        """Read a fact's value, or raise `InputError` if the rule couldn't use it."""
        fact = self.rule.facts[id]
        value = value_of(fact, text, heading, day_first)
        if value is None:
            advice = wanted(fact)
        elif misfit := self._misfit(id, value):
            advice = "a date in the past" if misfit.years else on_scale(self.scale(id))
        else:
            return value
        raise InputError(f"The answer to {fact.question!r} is {text!r}. Give {advice}.")

    def scale(self, id: str) -> Quantity:
        """Return a quantity in the unit and period in which the rule compares a fact."""
        fact, facts = self.rule.facts[id], self.rule.facts
        return shared_scale(fact, list(limits_on(fact, self.compared, facts, {}, self.today)))

    def _misfit(self, id: str, value: Value) -> Comparison | None:
        """Find a comparison whose limit this value doesn't convert to."""
        fact = self.rule.facts[id]
        own = (each for each in self.compared if each.relation == id)
        return next((t for t in own if not is_comparable(value, t, fact, self.today)), None)

    def truth(self, id: str, known: Known) -> Truth:
        return truth(self.rule.fact_lookups[id], self.rule.facts, known, self.today)

    def settled(self, known: Known) -> dict[str, Truth]:
        """Find the conditions that these facts settle directly."""
        found = {id: self.truth(id, known) for id in self.needs}
        return {id: value for id, value in found.items() if value is not Truth.MAYBE}


class Situation:
    """The facts and the conditions that are known in one case, and what follows from them."""

    def __init__(self, facts: RuleFacts, known: Known, values: Values) -> None:
        self._facts, self._known = facts, known
        self._given = {id: value for id, value in values.items() if value is not Truth.MAYBE}
        self.contradicted: list[str] = []
        """The unknown facts for which no value fits all of the given conditions."""
        self.samples = {id: self._samples(id) for id in facts.rule.facts if id not in known}
        self._meanings = {id: self._meaning(id) for id in facts.needs if id not in self._given}
        found = {id: exactly(f, {}, set(variables(f))) for id, f in self._meanings.items()}
        self._depends_on = {id: each.missing for id, each in found.items()}
        self.implied = {id: e.value for id, e in found.items() if e.value is not Truth.MAYBE}
        """The open conditions that have one value, whatever the unknown facts turn out to be."""
        self._values = self._given | self.implied

    def expanded(self, formula: Formula) -> Formula:
        """Rewrite a formula's open conditions over the bits of the unknown facts."""
        return substituted(formula, self._meanings)

    def decoded(self, bits: Mapping[str, bool]) -> dict[str, Value]:
        """Find the sample that the bits pick, for each fact that has one of them."""
        picked = {}
        for id in dict.fromkeys(filter(None, map(_fact_of, bits))):
            left: Sequence[Value] = self.samples[id]
            depth = 0
            while left[1:]:
                left, depth = _halves(left)[bits.get(_bit(id, depth), False)], depth + 1
            picked[id] = left[0]
        return picked

    def assess(self, asked: Set[str]) -> Assessment:
        """Assess the rule. The next question is about a fact, if one would help.

        If the person can't give a fact, they are asked the conditions that look it up.
        """
        formula = self._facts.rule.formula
        plain = exactly(formula, self._values, asked)
        if plain.value is not Truth.MAYBE:
            return plain
        still_open = {id: f for id, f in self._meanings.items() if id not in self.implied}
        encoded = substituted(formula, still_open)
        untried = {
            variable: [q for q in self._questions_for(variable, plain.missing) if q not in asked]
            for variable in variables(encoded)
        }
        state = exactly(encoded, self._values, {v for v, ways in untried.items() if not ways})
        missing = tuple(
            id for id in plain.missing if {*self._depends_on.get(id, [id])} & {*state.missing}
        )
        return state._replace(missing=missing, ask=state.ask and untried[state.ask][0])

    def _questions_for(self, variable: str, missing: Sequence[str]) -> list[str]:
        """List the questions that would tell about a bit or a condition, the best first."""
        if fact := _fact_of(variable):
            return [fact, *(id for id in missing if fact in self._open_facts(id))]
        return [*self._open_facts(variable), variable]

    def _open_facts(self, id: str) -> list[str]:
        """List the unknown facts that could settle a condition."""
        if id not in self._meanings:
            return []
        unknown = [fact for fact in self._facts.needs[id] if fact in self.samples]
        if not self.can_encode(id):
            return unknown
        return [fact for fact in unknown if fact in map(_fact_of, self._depends_on[id])]

    def _samples(self, fact: str) -> list[Value]:
        """Sample a fact, leaving out the values that the given conditions rule out."""
        facts, rule = self._facts, self._facts.rule
        every = samples(rule.facts[fact], facts.compared, rule.facts, self._known, facts.today)
        given = {id: v for id, v in self._given.items() if fact in facts.needs.get(id, ())}
        fitting = [
            each
            for each in every
            if all(
                facts.truth(id, {**self._known, fact: each}) is not ~v for id, v in given.items()
            )
        ]
        if every and not fitting:
            self.contradicted.append(fact)
        return fitting or every

    def can_encode(self, id: str) -> bool:
        """Say whether the bits of a condition's unknown facts could settle it."""
        return all(map(self._can_sample, comparisons(self._facts.rule.fact_lookups[id])))

    def _can_sample(self, test: Comparison) -> bool:
        """Samples stand for one unknown fact at a time, and not for two that are compared."""
        unknown = self._unknown_in(test)
        return len(unknown) <= 1 and all(self.samples[fact] for fact in unknown)

    def _unknown_in(self, form: Form) -> list[str]:
        return [fact for fact in facts_in(form, self._facts.rule.facts) if fact in self.samples]

    def _meaning(self, id: str) -> Formula:
        """Write a condition over bits. Where the facts leave it open, it stands for itself."""
        form = self._facts.rule.fact_lookups[id]
        if not self._unknown_in(form):
            return _CONSTANTS.get(self._facts.truth(id, self._known), Var(id))
        true, false = self._when(form)
        return Or((true, And((Not(false), Var(id)))))

    def _when(self, form: Form) -> tuple[Formula, Formula]:
        """Write, over bits, when a lookup is surely true and when it is surely false."""
        if isinstance(form, Operation):
            trues, falses = zip(*map(self._when, form.operands), strict=True)
            if form.operator == "NOT":
                return falses[0], trues[0]
            return (And(trues), Or(falses)) if form.operator == "AND" else (Or(trues), And(falses))
        if isinstance(form, TableComparison):
            rows = [(self._when(key)[0], self._when(limit)) for key, limit in rows_of(form)]
            met, missed = (Or(tuple(And((key, r[side])) for key, r in rows)) for side in (0, 1))
            return met, missed
        assert isinstance(form, Comparison), "A lookup is checked when it is read."
        if not self._can_sample(form):
            return NEVER, NEVER
        facts, today = self._facts.rule.facts, self._facts.today
        fact = next(iter(self._unknown_in(form)), "")
        cases = [{**self._known, fact: v} for v in self.samples[fact]] if fact else [self._known]
        values = [truth(form, facts, known, today) for known in cases]
        true, false = (
            _picking(fact, [ALWAYS if each is wanted else NEVER for each in values])
            for wanted in (Truth.TRUE, Truth.FALSE)
        )
        return true, false


def _picking(fact: str, options: Sequence[Formula], depth: int = 0) -> Formula:
    """Build the formula that is equal to whichever option the fact's bits pick."""
    if len(set(options)) == 1:
        return options[0]
    bit = Var(_bit(fact, depth))
    low, high = (_picking(fact, half, depth + 1) for half in _halves(options))
    return Or((And((Not(bit), low)), And((bit, high))))


def _halves(items: Sequence[T]) -> tuple[Sequence[T], Sequence[T]]:
    return items[: len(items) // 2], items[len(items) // 2 :]


def _bit(fact: str, depth: int) -> str:
    return f"{fact}#{depth}"


def _fact_of(variable: str) -> str | None:
    return variable.partition("#")[0] if "#" in variable else None
