"""Compares two versions of a rule: in words, and by a case on which they differ."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import reduce
from itertools import islice

from ldpc.core.case import wording
from ldpc.core.decision import Fact, Verdict
from ldpc.core.digest import digest
from ldpc.core.logic import And, Formula, Not, Or, Var, equivalent, variables
from ldpc.core.logic.diagram import Diagrams, compact_order
from ldpc.core.logic.forms import names_in
from ldpc.core.logic.formula import substituted
from ldpc.core.rule import Rule
from ldpc.facts.reasoning import RuleFacts, Situation
from ldpc.facts.values import in_words
from ldpc.rulefiles.reading import RuleFile
from ldpc.rulefiles.tests import Test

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


def differing_case(old: Rule, new: Rule) -> tuple[dict[str, str], Verdict, Verdict] | None:
    """Find answers, by their questions, for which the rules give different verdicts."""
    facts = {id: f for id, f in old.facts.items() if _is_alike(f, new.facts.get(id, f))} | {
        id: f for id, f in new.facts.items() if _is_alike(f, old.facts.get(id, f))
    }
    first, second = (_by_meaning(each, facts) for each in (old, new))
    both = Rule(
        {**first.conditions, **second.conditions},
        Or((And((first.formula, Not(second.formula))), And((Not(first.formula), second.formula)))),
        lookups={**first.lookups, **second.lookups},
        facts=facts,
    )
    situation = Situation(RuleFacts(both, date.today()), {}, {})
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
            before, after = (_verdict(each, answers) for each in (first, second))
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


def _is_alike(first: Fact, second: Fact) -> bool:
    return (first.type, first.terms) == (second.type, second.terms)


def _by_meaning(rule: Rule, facts: Mapping[str, Fact]) -> Rule:
    """Rename each condition for what it tests, so that two rules share just what is the same."""
    usable = {
        id: form
        for id, form in rule.fact_lookups.items()
        if names_in(form) & rule.facts.keys() <= facts.keys()
    }
    names = {
        id: digest(str(usable[id]) if id in usable else [wording(question), rule.lookups.get(id)])
        for id, question in rule.conditions.items()
    }
    return replace(
        rule,
        conditions={names[id]: question for id, question in rule.conditions.items()},
        formula=substituted(rule.formula, {id: Var(name) for id, name in names.items()}),
        lookups={names[id]: form for id, form in usable.items()},
        facts=facts,
    )


def _true_paths(formula: Formula, avoided: Sequence[str]) -> Iterator[dict[str, bool]]:
    """Yield some ways to make a formula true, and first those that need no avoided variable."""
    diagrams = Diagrams(order := compact_order(formula))
    node = diagrams.of(formula)
    levels = [level for level, id in enumerate(order) if id in avoided]
    for root in (reduce(diagrams.forall, levels, node), node):
        paths = (dict(path) for path, value in diagrams.paths(root) if value)
        yield from islice(paths, _CASES_TRIED)


def _verdict(rule: Rule, answers: Mapping[str, str]) -> Verdict:
    own = {id: text for id, text in answers.items() if id in rule.questions}
    return Test(0, own, Verdict.ASK).verdict(rule)
