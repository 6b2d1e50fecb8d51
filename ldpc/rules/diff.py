"""Compares two versions of a rule: in words, and by a case on which they differ."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import reduce
from itertools import islice

from ldpc.case import wording
from ldpc.decision import Fact, Verdict
from ldpc.digest import digest
from ldpc.errors import InputError
from ldpc.logic import And, Formula, Not, Or, Var, equivalent, variables
from ldpc.logic.diagram import Diagrams, compact_order
from ldpc.logic.forms import Comparison, Form, Operation, TableComparison
from ldpc.logic.formula import substituted
from ldpc.rules.facts.lookups import limit_of, other_fact, rows_of
from ldpc.rules.facts.reasoning import RuleFacts, Situation
from ldpc.rules.facts.values import in_words
from ldpc.rules.reading import RuleFile
from ldpc.rules.rule import Rule
from ldpc.rules.tests import Test

_CASES_TRIED = 200


def changes(old: RuleFile, new: RuleFile) -> list[str]:
    """Say in sentences what differs between two rule files."""
    found = []
    if wording(old.question) != wording(new.question):
        found.append(f"The rule's question was {old.question!r} and is now {new.question!r}")
    if wording(old.policy) != wording(new.policy):
        found.append("The policy's text changed.")
    pairs = _counterparts(old.rule, new.rule)
    found += _changed_questions(old.rule, new.rule, pairs)
    before = substituted(old.rule.formula, {a: Var(b) for a, b in pairs.items()})
    if before != new.rule.formula:
        same = ", which means the same" if equivalent(before, new.rule.formula) else ""
        found.append(f"The formula was `{old.rule.text}` and is now `{new.rule.text}`{same}.")
    if [each[1:] for each in old.tests] != [each[1:] for each in new.tests]:
        found.append("The tests changed.")
    return found


def _counterparts(old: Rule, new: Rule) -> dict[str, str]:
    """Pair the old rule's ids with the new one's: by the question's wording, and then by id."""
    by_wording = {wording(question): id for id, question in new.questions.items()}
    pairs = {
        id: by_wording[w] for id, q in old.questions.items() if (w := wording(q)) in by_wording
    }
    left = (old.questions.keys() - pairs.keys()) & (new.questions.keys() - pairs.values())
    return pairs | {id: id for id in left}


def _changed_questions(old: Rule, new: Rule, pairs: Mapping[str, str]) -> Iterator[str]:
    for id, question in old.questions.items():
        if id not in pairs:
            yield f"{id} was removed: {question}"
            continue
        if pairs[id] != id:
            yield f"{id} is now called {pairs[id]}: {question}"
        before, after = _parts(old, id), _parts(new, pairs[id])
        for part in before | after:
            was, now = (repr(each[part]) if each.get(part) else "none" for each in (before, after))
            if was != now:
                yield f"The {part} of {pairs[id]} was {was} and is now {now}."
    for id, question in new.questions.items():
        if id not in pairs.values():
            yield f"{id} was added: {question}"


def _parts(rule: Rule, id: str) -> dict[str, object]:
    if fact := rule.facts.get(id):
        fields = fact.model_dump(include={"question", "type", "unit", "column", "help"})
        return fields | {"period": fact.per, "list of options": ", ".join(fact.of)}
    return {
        "question": rule.conditions[id],
        "lookup": str(rule.lookups.get(id, "")),
        "quotation": rule.quotes.get(id),
        "help": rule.help.get(id),
    }


def differing_case(
    old: Rule, new: Rule, today: date | None = None
) -> tuple[dict[str, str], Verdict, Verdict] | None:
    """Find answers, by their questions, for which the rules give different verdicts."""
    facts, renamed = _merged_facts(old, new)
    first = _by_meaning(old, facts, renamed)
    second = _by_meaning(new, facts, {id: id for id in new.facts})
    both = Rule(
        {**first.conditions, **second.conditions},
        Or((And((first.formula, Not(second.formula))), And((Not(first.formula), second.formula)))),
        lookups={**first.lookups, **second.lookups},
        facts=facts,
    )
    situation = Situation(RuleFacts(both, today or date.today()), {}, {})
    open_by_facts = [id for id in both.lookups if situation.can_encode(id)]
    formula = situation.expanded(both.formula)
    for path in _true_paths(formula, open_by_facts):
        # The rules may differ in every case, and then the path names too few answers to show it.
        rest = dict.fromkeys(
            variables(situation.expanded(And((first.formula, second.formula)))), False
        )
        for chosen in (path, rest | path):
            answers = {id: in_words(v, facts[id]) for id, v in situation.decoded(chosen).items()}
            asked = (id for id in both.conditions if id in chosen and id not in open_by_facts)
            answers |= {id: "yes" if chosen[id] else "no" for id in asked}
            try:
                before, after = (_verdict(each, answers, today) for each in (first, second))
            except InputError:  # A sample's unit doesn't convert to that of some limit.
                continue
            if before is not after and (chosen is not path or Verdict.ASK not in (before, after)):
                return _by_question(answers, both, first), before, after
    return None


def _by_question(answers: Mapping[str, str], both: Rule, old: Rule) -> dict[str, str]:
    """Tell apart two conditions that have one question and different lookups."""
    counts = Counter(both.questions[id] for id in answers)
    named = {}
    for id, answer in answers.items():
        question, version = both.questions[id], "old" if id in old.conditions else "new"
        named[f"{question} (by the {version} lookup)" if counts[question] > 1 else question] = (
            answer
        )
    return named


def _merged_facts(old: Rule, new: Rule) -> tuple[dict[str, Fact], dict[str, str]]:
    """Return the facts of both rules, and the id among them of each of the old rule's."""
    facts, renamed, pairs = dict(new.facts), {}, _counterparts(old, new)
    for id, fact in old.facts.items():
        if (twin := new.facts.get(pairs.get(id, ""))) and twin.type == fact.type:
            options = tuple(dict.fromkeys([*twin.of, *fact.of]))
            facts[twin.id], renamed[id] = twin.model_copy(update={"of": options}), twin.id
        else:
            renamed[id] = f"old {id}"
            facts[renamed[id]] = fact.model_copy(update={"id": renamed[id]})
    return facts, renamed


def _by_meaning(rule: Rule, facts: Mapping[str, Fact], renamed: Mapping[str, str]) -> Rule:
    """Rename each condition for what it tests, so that two rules share just what is the same."""
    forms = {id: _spelt_out(f, rule.facts, renamed) for id, f in rule.fact_lookups.items()}
    names = {
        id: digest(forms.get(id) or [wording(question), rule.lookups.get(id)])
        for id, question in rule.conditions.items()
    }
    return Rule(
        {names[id]: question for id, question in rule.conditions.items()},
        substituted(rule.formula, {id: Var(name) for id, name in names.items()}),
        lookups={names[id]: form for id, form in forms.items()},
        facts=facts,
    )


def _spelt_out(form: Form, facts: Mapping[str, Fact], renamed: Mapping[str, str]) -> Form:
    """Rewrite a lookup with its facts renamed, and with the units that its bare numbers imply."""

    def right_side(test: Comparison) -> str:
        if other := other_fact(test, facts):
            return renamed[other]
        limit = limit_of(test, fact := facts[test.relation])
        return (limit and fact.terms and in_words(limit, fact)) or test.value

    if isinstance(form, Operation):
        return replace(form, operands=tuple(_spelt_out(f, facts, renamed) for f in form.operands))
    assert isinstance(form, Comparison), "A lookup is checked when it is read."
    if isinstance(form, TableComparison):
        rows = tuple((right_side(key), right_side(limit)) for key, limit in rows_of(form))
        return replace(form, relation=renamed[form.relation], value=renamed[form.value], rows=rows)
    return replace(form, relation=renamed[form.relation], value=right_side(form))


def _true_paths(formula: Formula, avoided: Sequence[str]) -> Iterator[dict[str, bool]]:
    """Yield some ways to make a formula true, and first those that need no avoided variable."""
    diagrams = Diagrams(order := compact_order(formula))
    node = diagrams.of(formula)
    levels = [level for level, id in enumerate(order) if id in avoided]
    for root in (reduce(diagrams.forall, levels, node), node):
        paths = (dict(path) for path, value in diagrams.paths(root) if value)
        yield from islice(paths, _CASES_TRIED)


def _verdict(rule: Rule, answers: Mapping[str, str], today: date | None) -> Verdict:
    own = {id: text for id, text in answers.items() if id in rule.questions}
    return Test(0, own, Verdict.ASK, as_of=today).verdict(rule)
