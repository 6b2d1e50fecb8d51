"""A rule: what a policy says about one question, as conditions and a formula over them."""

import re
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field, fields
from datetime import date
from difflib import get_close_matches
from functools import cached_property, lru_cache

from ldpc.case import Case, wording
from ldpc.decision import Amount, Fact
from ldpc.digest import digest
from ldpc.documents.reading import FILE_MARK
from ldpc.documents.sections import sections
from ldpc.expressions.evaluator import Calculation
from ldpc.logic import Assessment, Formula, Truth, Var, exactly, variables
from ldpc.logic.assessment import with_failures
from ldpc.logic.forms import Form, relations_of
from ldpc.logic.formula import substituted
from ldpc.logic.kleene import Values
from ldpc.rules.doubt import Doubt
from ldpc.text.sentences import occurs, passage

ALL_TIME = date.min, date.max
_ASSESSMENTS_KEPT = 1024
MEMBER = re.compile(r"(\w+)\[(\d\d?)\]\.(\w+)")
"""Such as `household[0].age`."""
_MEMBERS_QUESTION = re.compile(r"\w[\w ]* (\d\d?): (.*)")


@dataclass(frozen=True)
class Rule:
    conditions: Mapping[str, str]
    """Each condition's yes/no question, by its id."""
    formula: Formula
    quotes: Mapping[str, str] = field(default_factory=dict)
    """The policy's words for a condition, by its id."""
    agreement: float | None = None
    """In a drafted rule, the share of the sampled formulas that were equivalent to this one."""
    rivals: tuple[Formula, ...] = ()
    """The sampled formulas that lost the vote."""
    lookups: Mapping[str, Form] = field(default_factory=dict)
    """The logical form that answers a condition from facts or records, by its id."""
    policy: str = field(default="", repr=False)
    """The text that the rule was drafted from."""
    citations: tuple[str, ...] = field(default=(), repr=False)
    """The sections of a handbook that make up `policy`."""
    facts: Mapping[str, Fact] = field(default_factory=dict)
    help: Mapping[str, str] = field(default_factory=dict)
    """What explains a condition to the person who is asked it, by its id."""
    doubts: tuple[Doubt, ...] = ()
    is_reviewed: bool = False
    ruled_out: tuple[str, ...] = field(default=(), repr=False)
    """The sections that have text which was read, and judged not to bear on the question."""
    omissions: tuple[str, ...] = field(default=(), repr=False)
    """Warnings of what drafting didn't read. Unlike doubts, they are never cut short."""
    calculation: Calculation = field(default=Calculation(), repr=False, compare=False)
    written: Mapping[str, str] = field(default_factory=dict)
    """The expression of each value, condition and amount that has one, as the file has it."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """What reasons call a value."""
    amounts: Mapping[str, Amount] = field(default_factory=dict)
    referrals: Mapping[str, str] = field(default_factory=dict)
    """By a condition's id, who decides it in place of the person."""
    next_steps: Mapping[str, str] = field(default_factory=dict)
    in_force: tuple[date, date] = ALL_TIME
    imports: Mapping[str, str] = field(default_factory=dict)
    """The text of each file that it takes anything from, by its name."""
    aliases: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Where several rules are joined, the other names that their conditions go by."""

    @cached_property
    def questions(self) -> Mapping[str, str]:
        """Everything that a person may be asked, by its id: the facts and the conditions."""
        return _Questions(self)

    @cached_property
    def condition_names(self) -> Mapping[str, str]:
        """Each condition's id, by the wordings that name it in a history."""
        own = {name: id for id, question in self.conditions.items() for name in (id, question)}
        return {wording(name): id for name, id in (own | dict(self.aliases)).items()}

    @cached_property
    def fact_names(self) -> Mapping[str, str]:
        """Each fact's id, by the wordings that name it in a history: its id and its question.

        If a shared fact that the rule doesn't need has another question's wording, the other wins.
        """
        facts = sorted(self.facts.values(), key=lambda fact: fact.id in self.used)
        names = {wording(name): fact.id for fact in facts for name in (fact.id, fact.question)}
        return {
            n: id for n, id in names.items() if id in self.used or n not in self.condition_names
        }

    def fact(self, id: str) -> Fact:
        """Find a fact, which may be one member's, as `household[0].age` is."""
        if id not in self._facts and (parts := MEMBER.fullmatch(id)):
            listed, own = self.facts[parts[1]], self._facts[f"{parts[1]}.{parts[3]}"]
            whose = f"{(listed.each or 'person').capitalize()} {int(parts[2]) + 1}"
            self._facts[id] = own.model_copy(
                update={"id": id, "question": f"{whose}: {own.question}"}
            )
        return self._facts[id]

    @cached_property
    def _facts(self) -> dict[str, Fact]:
        return {each.id: each for fact in self.facts.values() for each in (fact, *fact.members)}

    def is_field(self, id: str) -> bool:
        """Tell a member's field, such as `household.age`, from what a borrowed rule has."""
        listed, dot, _ = id.partition(".")
        return bool(dot) and listed in self.facts and self.facts[listed].type == "list"

    def qualified(self, id: str, name: str) -> str:
        """Put a rule's name into an id, as in `pension.resident` and `household.pension.young`."""
        return id.replace(".", f".{name}.", 1) if self.is_field(id) else f"{name}.{id}"

    def fact_named(self, name: str) -> str | None:
        """Find the fact that a history names, by its id or its question."""
        if id := self.fact_names.get(name := wording(name)):
            return id
        if parts := MEMBER.fullmatch(name):
            return (
                f"{parts[1]}[{int(parts[2])}].{parts[3]}"
                if f"{parts[1]}.{parts[3]}" in self._facts
                else None
            )
        if (asked := _MEMBERS_QUESTION.fullmatch(name)) and int(asked[1]):
            ids = (
                m.id.replace(".", f"[{int(asked[1]) - 1}].")
                for m in sorted(self._facts.values(), key=lambda m: m.id not in self.used)
                if self.is_field(m.id) and wording(m.question) == asked[2]
            )
            return next((id for id in ids if wording(self.fact(id).question) == name), None)
        return None

    def fault_of(self, name: str, answer: object) -> str:
        """Say what is wrong with an answer whose name or value can't be used."""
        if wording(name) in self.condition_names:
            return f"The answer to {name!r} is {answer!r}. Use yes, no or unknown."
        near = get_close_matches(
            declared_as(name),
            [*self._facts, *self.conditions, *self.aliases, *self.questions.values()],
            n=1,
        )
        if not near:
            return f"Nothing is called {name}. Use {', '.join([*self.questions][:20]) or 'none'}."
        meant = near[0].replace(".", "[0].") if near[0] in self._facts else near[0]
        return f"Nothing is called {name}. Did you mean {meant}?"

    def why_not_on(self, day: date) -> str:
        """Give the rule's dates, if it is not in force on this day."""
        if self.in_force[0] <= day <= self.in_force[1]:
            return ""
        ends = zip(("from", "until"), self.in_force, ALL_TIME, strict=True)
        dates = " ".join(f"{word} {end}" for word, end, never in ends if end != never)
        return f"The rule is in force {dates}, and so not on {day}."

    @property
    def nearest_day(self) -> date:
        """Today, or else the nearest day on which the rule is in force."""
        return min(max(date.today(), self.in_force[0]), self.in_force[1])

    def must_read(self, case: Case) -> bool:
        """Say whether a case has words that a model may have to read."""
        is_reworded = any(wording(each) not in self.condition_names for each in case.asked)
        return bool(case.scenario or case.replies or is_reworded)

    def names_resting_on(self, fact: str) -> list[str]:
        ids = self.resting_on(fact)
        return [name for name, id in self.condition_names.items() if id in ids]

    @cached_property
    def computed(self) -> Sequence[str]:
        """The conditions that have an expression."""
        return [id for id in self.conditions if id in self.calculation.definitions]

    @cached_property
    def needs(self) -> Mapping[str, Sequence[str]]:
        """By the id of a condition that is computed, the facts that it needs."""
        reached = self.calculation.reached
        return {id: [each for each in reached[id] if each in self.facts] for id in self.computed}

    @cached_property
    def used(self) -> Mapping[str, None]:
        """Every fact, member's field, value and condition that the verdict or an amount needs."""
        roots, reached = [*variables(self.formula), *self.amounts], self.calculation.reached
        return dict.fromkeys(name for root in roots for name in (root, *reached.get(root, ())))

    @cached_property
    def referred(self) -> Set[str]:
        """The conditions that the person can't answer: referrals, and those computed from one."""
        reached = self.calculation.reached
        return {id for id in self.conditions if self.referrals.keys() & {id, *reached.get(id, ())}}

    def assessed(self, values: Values, asked: Set[str]) -> Assessment:
        """Assess the formula alone. A batch meets the same few sets of values again and again."""
        known = tuple(map(values.get, self.conditions))
        return self._assessed(known, frozenset(self.conditions.keys() & asked))

    @cached_property
    def _assessed(self) -> Callable[[tuple[Truth | None, ...], frozenset[str]], Assessment]:
        def assess(known: tuple[Truth | None, ...], asked: frozenset[str]) -> Assessment:
            values = {id: each for id, each in zip(self.conditions, known, strict=True) if each}
            return with_failures(exactly(self.formula, values, asked), self.formula, values)

        return lru_cache(_ASSESSMENTS_KEPT)(assess)

    def __getstate__(self) -> dict[str, object]:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @cached_property
    def sums_in_no_currency(self) -> Sequence[str]:
        return [id for id, s in self.calculation.specs.items() if s.type == "money" and not s.unit]

    @cached_property
    def passages(self) -> Mapping[str, str]:
        return {id: passage(quote, self.policy) for id, quote in self.quotes.items()}

    @cached_property
    def fact_lookups(self) -> Mapping[str, Form]:
        return {id: f for id, f in self.lookups.items() if relations_of(f)[0] in self.facts}

    @cached_property
    def record_lookups(self) -> Mapping[str, Form]:
        return {id: form for id, form in self.lookups.items() if id not in self.fact_lookups}

    @cached_property
    def columns(self) -> Sequence[tuple[str, str]]:
        """The headings that records should have, each after the id of what reads it."""
        looked_up = [
            (id, n) for id, form in self.record_lookups.items() for n in relations_of(form)
        ]
        return looked_up + [(id, fact.column) for id, fact in self.facts.items() if fact.column]

    @cached_property
    def text(self) -> str:
        return str(self.formula)

    @cached_property
    def sources(self) -> tuple[str, ...]:
        """The sections that were used: those of an excerpt, or those quoted from a whole folder."""
        if self.citations or not FILE_MARK.search(self.policy):
            return self.citations
        quoted = (
            s for s in sections(self.policy) for q in self.quotes.values() if occurs(q, s.text)
        )
        return tuple(dict.fromkeys(each.citation for each in quoted))

    @property
    def unused(self) -> list[str]:
        """The ids of the conditions that the formula leaves out."""
        return [id for id in self.conditions if id not in self.used and "." not in id]

    @cached_property
    def digest(self) -> str:
        """Hash the logic. Format 3's fields count only if set, so older rules keep their hash."""
        facts: list[object] = []
        for f in (each for fact in self.facts.values() for each in (fact, *fact.members)):
            terms = f.id, f.question, f.type, f.unit, f.per, f.of, f.column
            facts.append((*terms, [f.min, f.max]) if f.min or f.max else terms)
        more = [self.written, self.amounts, self.referrals, self.next_steps, self.imports]
        if any(more) or self.in_force != ALL_TIME:
            facts.append([*more, self.in_force])
        return digest(dict(self.conditions), self.text, dict(self.lookups), *facts)[:8]

    def quotes_for(self, id: str) -> list[str]:
        """List the policy's words for a condition, or for those that look up a fact."""
        ids = (id, *self.resting_on(id))
        return list(dict.fromkeys(self.quotes[each] for each in ids if each in self.quotes))

    def resting_on(self, fact: str) -> list[str]:
        """List the conditions that look a fact up."""
        name, reached = declared_as(fact), self.calculation.reached
        return [id for id in self.computed if name in reached[id] and name not in self.conditions]


class _Questions(dict[str, str]):
    def __init__(self, rule: Rule) -> None:
        super().__init__({id: fact.question for id, fact in rule.facts.items()}, **rule.conditions)
        self._rule = rule

    def __missing__(self, id: str) -> str:
        return self._rule.fact(id).question


def declared_as(id: str) -> str:
    """Turn `household[0].age` into `household.age`. Any other name stays as it is."""
    return MEMBER.sub(r"\1.\3", id) if "[" in id else id


def numbered(questions: Sequence[str]) -> dict[str, str]:
    return {f"Q{index}": question for index, question in enumerate(questions)}


def renumbered(
    conditions: Mapping[str, str], formula: Formula, quotes: Mapping[str, str] = {}
) -> Rule:
    """Make a rule whose conditions are called Q0, Q1 and so on, as the stages call them."""
    names = {id: Var(new) for new, id in numbered([*conditions]).items()}
    quoted = {names[id].id: quote for id, quote in quotes.items()}
    return Rule(numbered([*conditions.values()]), substituted(formula, names), quoted)


def answers_in_words(conditions: Mapping[str, str], values: Mapping[str, Truth]) -> str:
    """Write conditions with their values, as in "Do you rent? yes; Are you 18? no"."""
    return "; ".join(f"{conditions[id]} {value.answer}" for id, value in values.items())
