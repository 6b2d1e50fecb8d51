"""Finds a case on which two versions of a rule give different verdicts."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from itertools import islice
from typing import Any, TypeAlias

from ldpc.case import wording
from ldpc.decision import Verdict
from ldpc.errors import InputError
from ldpc.expressions.evaluator import Calculation
from ldpc.expressions.syntax import Node, renamed
from ldpc.expressions.terms import in_terms, kind_for, kind_of
from ldpc.logic import And, Not, Or, Var, variables
from ldpc.logic.diagram import Diagrams, compact_order
from ldpc.logic.formula import substituted
from ldpc.rules.diff import counterparts
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.facts.reasoning import Situation
from ldpc.rules.rule import Rule
from ldpc.rules.tests import Test
from ldpc.values.spec import Spec, Value
from ldpc.values.writing import as_answer_text

Found: TypeAlias = tuple[dict[str, str], Verdict, Verdict]

_CASES_TRIED, _PATHS_TRIED = 3000, 50
_LARGEST_LIST = 9
_OLD = "old."


def differing_case(old: Rule, new: Rule, today: date | None = None) -> Found | None:
    """Find answers, by their questions, for which the rules give different verdicts."""
    both, ids = _side_by_side(old, new)
    facts = RuleFacts(both, today or date.today())
    for values in islice(_candidates(facts, {}), _CASES_TRIED):
        answers = {
            id: as_answer_text(Spec("yes/no") if id in both.conditions else facts.spec(id), v)
            for id, v in values.items()
        }
        theirs = {back: text for id, text in answers.items() for back in _in_old(id, ids)}
        ours = {
            id: text for id, text in answers.items() if id in new.conditions or new.fact_named(id)
        }
        try:
            before, after = (
                Test(0, own, Verdict.ASK, as_of=today).verdict(rule)
                for rule, own in ((old, theirs), (new, ours))
            )
        except InputError:  # A sample is no answer that one of them takes.
            continue
        if {before, after} == {Verdict.YES, Verdict.NO}:
            return _by_question(answers, both), before, after
    return None


def _in_old(id: str, ids: Mapping[str, str]) -> list[str]:
    root, bracket, rest = id.partition("[")
    return [own + bracket + rest for own, shared in ids.items() if shared == root]


def _side_by_side(old: Rule, new: Rule) -> tuple[Rule, dict[str, str]]:
    """Make the rule that says yes where two differ, and give the old one's names in it."""
    pairs, specs, facts = counterparts(old, new), dict(new.calculation.specs), dict(new.facts)
    ids = {
        id: id.replace(".", f".{_OLD}", 1) if old.is_field(id) else _OLD + id
        for id in (*old.conditions, *old.calculation.definitions)
    }
    for id, fact in old.facts.items():
        twin = new.facts.get(pairs.get(id, ""))
        own = old.calculation.specs[id]
        is_same = twin and kind_for(id, own).name == kind_for(id, specs[twin.id]).name
        if twin and is_same and (twin.id == id or not fact.members):
            ids[id] = twin.id
        else:
            ids[id] = _OLD + id if id in facts else id
        facts.setdefault(ids[id], fact.model_copy(update={"id": ids[id]}))
        shared = specs.setdefault(ids[id], own)
        specs[ids[id]] = replace(
            shared, options=tuple(dict.fromkeys([*shared.options, *own.options]))
        )
        specs = {m.id: old.calculation.specs[m.id] for m in fact.members} | specs
    for id in old.conditions:  # A condition that is asked alike in both is one question.
        other = pairs.get(id, "")
        is_asked = id not in old.computed and other in new.conditions and other not in new.computed
        if is_asked and _asking(old, id) == _asking(new, other):
            ids[id] = other
    definitions = {
        ids[id]: _on_shared_facts(renamed(node, ids), ids, specs)
        for id, node in old.calculation.definitions.items()
    }
    first = substituted(old.formula, {id: Var(ids[id]) for id in old.conditions})
    both = Rule(
        {ids[id]: question for id, question in old.conditions.items()} | dict(new.conditions),
        Or((And((first, Not(new.formula))), And((Not(first), new.formula)))),
        facts=facts,
        calculation=Calculation(specs, definitions | dict(new.calculation.definitions)),
    )
    return both, {id: ids[id] for id in old.questions}


def _asking(rule: Rule, id: str) -> object:
    return wording(rule.conditions[id]), rule.lookups.get(id)


def _on_shared_facts(node: Node, ids: Mapping[str, str], specs: Mapping[str, Spec]) -> Node:
    """Have an old expression read the new rule's facts, converted to the terms that it expects."""
    if node.op == "fact":
        id = ids[node.value]
        shared = Node("fact", value=id, kind=kind_for(id, specs[id]))
        try:
            return in_terms(shared, kind_of(node)) if kind_of(node).name == "number" else shared
        except InputError:
            return shared
    return replace(node, parts=tuple(_on_shared_facts(each, ids, specs) for each in node.parts))


def _candidates(facts: RuleFacts, known: Mapping[str, Value]) -> Iterator[dict[str, Any]]:
    """Solve for the facts that are tested alone. Of those that are mixed, try one at a time."""
    situation = Situation(facts.rule, facts.today, known, {})
    formula = situation.expanded(facts.rule.formula)
    diagrams = Diagrams(order := compact_order(formula))
    node = diagrams.of(formula)
    paths = [*islice((dict(path) for path, value in diagrams.paths(node) if value), _PATHS_TRIED)]
    tests = (
        order[level]
        for level in sorted(diagrams.support(node))
        if order[level] in situation.scope.tests
    )
    mixed = [
        id for name in tests for id in situation.needs_of(name) if id not in facts.rule.conditions
    ]
    # The rules may differ in every case, and then a path names too few answers to show it.
    rest = dict.fromkeys(variables(formula), False)
    for chosen in (each for path in paths[: 1 if mixed else None] for each in (path, rest | path)):
        asked = {id: value for id, value in chosen.items() if id in facts.rule.conditions}
        yield {**known, **situation.decoded(chosen), **asked}
    if mixed:
        searches = deque(
            _candidates(facts, {**known, mixed[0]: each}) for each in _trials(situation, mixed[0])
        )
        while searches:  # They take turns, so that no one of them uses up the tries.
            if found := [*islice(search := searches.popleft(), _LARGEST_LIST)]:
                yield from found
                searches.append(search)


def _trials(situation: Situation, id: str) -> list[Any]:
    spec = situation.scope.specs[id]
    if spec.type == "choices":
        return [frozenset(), *(frozenset([each]) for each in spec.options)]
    if spec.type == "date":
        return [situation.scope.today, *situation.edges(id)[1:-1]]
    if spec.options or spec.type == "yes/no":
        return situation.edges(id)
    small = (
        range(1, _LARGEST_LIST) if spec.type in ("list", "count") or not spec.unit else (0, 1000)
    )
    every = [*small, *(() if spec.type == "list" else situation.edges(id))]
    return [each for each in dict.fromkeys(every) if spec.low <= each <= spec.high]


def _by_question(answers: Mapping[str, str], both: Rule) -> dict[str, str]:
    """Tell apart two conditions that have one question and different lookups."""
    counts = Counter(both.questions[id] for id in answers)
    named = {}
    for id, answer in answers.items():
        question, version = both.questions[id], "old" if id.startswith(_OLD) else "new"
        question += f" (by the {version} lookup)" if counts[question] > 1 else ""
        named[question] = answer
    return named
