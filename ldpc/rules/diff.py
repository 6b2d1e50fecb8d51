"""Compares two versions of a rule in words."""

from collections.abc import Iterator, Mapping

from ldpc.case import wording
from ldpc.logic import Var, equivalent
from ldpc.logic.formula import substituted
from ldpc.rules.reading import RuleFile
from ldpc.rules.rule import ALL_TIME, Rule


def changes(old: RuleFile, new: RuleFile) -> list[str]:
    """Say in sentences what differs between two rule files."""
    found = []
    if wording(old.question) != wording(new.question):
        found.append(f"The rule's question was {old.question!r} and is now {new.question!r}")
    if wording(old.policy) != wording(new.policy):
        found.append("The policy's text changed.")
    pairs = counterparts(old.rule, new.rule)
    found += _changed_questions(old.rule, new.rule, pairs)
    found += _changed_expressions(old.rule, new.rule, pairs)
    before = substituted(old.rule.formula, {a: Var(b) for a, b in pairs.items()})
    if before != new.rule.formula:
        same = ", which means the same" if equivalent(before, new.rule.formula) else ""
        found.append(f"The formula was `{old.rule.text}` and is now `{new.rule.text}`{same}.")
    if [each[1:] for each in old.tests] != [each[1:] for each in new.tests]:
        found.append("The tests changed.")
    return found


def counterparts(old: Rule, new: Rule) -> dict[str, str]:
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
        fields = fact.model_dump(
            include={"question", "type", "unit", "column", "help", "min", "max"}
        )
        return fields | {"period": fact.per, "list of options": ", ".join(fact.of)}
    return {
        "question": rule.conditions[id],
        "lookup": str(rule.lookups.get(id, "")),
        "quotation": rule.quotes.get(id),
        "help": rule.help.get(id),
        "referral": rule.referrals.get(id),
    }


def means_the_same(old: Rule, id: str, new: Rule, twin: str) -> bool:
    from ldpc.expressions.algebra import are_same

    before, after = old.calculation.definitions, new.calculation.definitions
    return id in before and twin in after and are_same(before[id], before, after[twin], after)


def _changed_expressions(old: Rule, new: Rule, pairs: Mapping[str, str]) -> Iterator[str]:
    names = {id: pairs.get(id, id) for id in (*old.written, *old.conditions)}
    for id, twin in (names | {id: id for id in new.written if id not in names.values()}).items():
        was, now = old.written.get(id) if id in names else None, new.written.get(twin)
        if was and now and was != now:
            same = ", which means the same" if means_the_same(old, id, new, twin) else ""
            yield f"{twin} was `{was}` and is now `{now}`{same}."
        elif was != now:
            yield f"{twin} is now `{now}`." if now else f"{id} is no longer `{was}`."
    before, after = _notes(old), _notes(new)
    for part in (part for part in before | after if before.get(part) != after.get(part)):
        yield f"The {part} was {before.get(part, 'none')!r} and is now {after.get(part, 'none')!r}."
    for name in old.imports.keys() & new.imports.keys():
        if old.imports[name] != new.imports[name]:
            yield f"{name} changed."


def _notes(rule: Rule) -> dict[str, str]:
    ends = zip(("first day in force", "last day in force"), rule.in_force, ALL_TIME, strict=True)
    terms = {id: " ".join(filter(None, [a.label, a.unit, a.per])) for id, a in rule.amounts.items()}
    return (
        {name: str(day) for name, day, never in ends if day != never}
        | {f"next step after {verdict}": step for verdict, step in rule.next_steps.items()}
        | {f"amount {id}": each for id, each in terms.items()}
        | {
            f"field {m.id}": str(m.model_dump(exclude_none=True))
            for f in rule.facts.values()
            for m in f.members
        }
    )
