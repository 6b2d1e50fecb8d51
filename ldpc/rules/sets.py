"""Several rules, joined so that each of their questions is asked once."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from ldpc.case import Case, wording
from ldpc.decision import Fact
from ldpc.errors import InputError
from ldpc.expressions.evaluator import Calculation
from ldpc.expressions.syntax import renamed
from ldpc.logic import And, Var
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.facts.reading import merged, questions_of
from ldpc.rules.findings import Findings
from ldpc.rules.reading import RuleFile
from ldpc.rules.rule import Rule, declared_as
from ldpc.values.spec import Spec


class RuleSet:
    """A fact keeps its name. A condition gets its rule's in front, as in `pension.resident`."""

    def __init__(self, files: Mapping[str, RuleFile]) -> None:
        self.files = dict(files)
        self._shared: dict[str, str] = {}
        self.keys = {name: self._keys_for(name, file.rule) for name, file in files.items()}
        """By rule, what each of its conditions and values is called in the set."""
        self.users = defaultdict[str, list[str]](list)
        """By a condition's key, a fact or a member's field, the rules that need it."""
        for name, file in files.items():
            for key in dict.fromkeys(self.keys[name].get(id, id) for id in file.rule.used):
                self.users[key].append(name)
        policies = "\n\n".join(dict.fromkeys(file.policy for file in files.values()))
        self.whole = RuleFile(self._question, replace(self._joined(), policy=policies))
        """All the questions as one rule, which reads a case once. It never gives a verdict."""

    def users_of(self, id: str) -> list[str]:
        return self.users.get(declared_as(id), [])

    def share(self, name: str, findings: Findings, facts: RuleFacts) -> Findings:
        """Take one rule's part of what was found for the whole."""
        rule, keys = facts.rule, self.keys[name]
        own = (id for id in findings.facts if declared_as(id) in rule.used)
        return replace(
            findings,
            found={id: f for id in rule.conditions if (f := findings.found.get(keys[id]))},
            facts={id: facts.again(id, findings.facts[id]) for id in own},
            earlier=findings.earlier and self.share(name, findings.earlier, facts),
            other_matter=findings.other_matter if len(self.files) == 1 else "",
            correctable={id for id, key in keys.items() if key in findings.correctable}
            | {*findings.correctable},
        )

    def cells_for(self, name: str, case: Case) -> Case:
        used = self.files[name].rule.used
        own = (c for c in case.cells if not c.fact or declared_as(c.fact) in used)
        return case.with_cells(tuple(own)) if case.cells else case

    @cached_property
    def _question(self) -> str:
        first, *others = self.files.values()
        return "Which of these can I get?" if others else first.question

    def _keys_for(self, name: str, rule: Rule) -> dict[str, str]:
        """Conditions in the same words are one, unless something other than words decides them."""
        keys = {}
        for id in dict.fromkeys([*rule.conditions, *rule.calculation.definitions]):
            keys[id] = id if _is_borrowed(id, rule) else rule.qualified(id, name)
            if id in rule.conditions and id not in rule.computed and id not in rule.lookups:
                meaning = f"{wording(rule.conditions[id])} {rule.referrals.get(id)}"
                keys[id] = self._shared.setdefault(meaning, keys[id])
        return keys

    def _joined(self) -> Rule:
        parts: dict[str, Any] = {
            name: {} for name in ("conditions", "referrals", "lookups", "amounts", "help")
        }
        facts, specs, definitions = dict[str, Fact](), dict[str, Spec](), {}
        owners: dict[str, str] = {}
        for name, file in self.files.items():
            rule, keys = file.rule, self.keys[name]
            for id in (id for id in rule.facts if id in rule.used):
                if not (fact := merged(facts.get(id, rule.facts[id]), rule.facts[id])):
                    raise InputError(
                        f"{owners[id]} and {name} give the name {id} to different facts. Declare "
                        "it once in a file that both `use`, or rename one."
                    )
                facts[id], owners = fact, dict.fromkeys(questions_of(fact), name) | owners
            specs |= {
                n: s for n, s in rule.calculation.specs.items() if n.partition(".")[0] in rule.used
            }
            for id, node in rule.calculation.definitions.items():
                definitions[keys[id]] = renamed(node, keys)
            for part, joined in parts.items():
                theirs = rule.record_lookups if part == "lookups" else getattr(rule, part)
                for id, each in theirs.items():  # A borrower may have reworded its copy.
                    if not (_is_borrowed(id, rule) and keys[id] in joined):
                        joined[keys[id]] = each
        facts = _facts_told_apart(facts, owners)
        conditions = _conditions_told_apart(parts.pop("conditions"), facts)
        return Rule(
            conditions,
            And(tuple(map(Var, conditions))),
            facts=facts,
            calculation=Calculation(specs, definitions),
            aliases=self._aliases(facts),
            **parts,
        )

    def _aliases(self, taken: Mapping[str, object]) -> dict[str, str]:
        """A condition's bare id names it too, if it means the same wherever it is used."""
        meanings = defaultdict[str, set[str]](set)
        for name, file in self.files.items():
            for id in file.rule.conditions:
                meanings[id].add(key := self.keys[name][id])
                meanings[f"{name}.{id}"].add(key)
        return {
            id: min(keys) for id, keys in meanings.items() if len(keys) == 1 and id not in taken
        }


def _is_borrowed(id: str, rule: Rule) -> bool:
    """Say whether an id has another rule's name in it already."""
    return "." in (id.partition(".")[2] if rule.is_field(id) else id)


def _facts_told_apart(facts: Mapping[str, Fact], owners: Mapping[str, str]) -> dict[str, Fact]:
    """Say whose fact it is, where two are asked in the same words, since their units may differ."""
    asked = {id: wording(q) for fact in facts.values() for id, q in questions_of(fact).items()}
    counts = Counter(asked.values())

    def told_apart(fact: Fact) -> Fact:
        whose = f"For {owners[fact.id]}: " if counts[asked[fact.id]] > 1 else ""
        members = tuple(map(told_apart, fact.members))
        return fact.model_copy(update={"question": whose + fact.question, "members": members})

    return {id: told_apart(fact) for id, fact in facts.items()}


def _conditions_told_apart(
    conditions: Mapping[str, str], facts: Mapping[str, Fact]
) -> dict[str, str]:
    """Say whose condition it is, where another in the same words may have another limit."""
    questions = [*conditions.values(), *(fact.question for fact in facts.values())]
    counts = Counter(map(wording, questions))
    return {
        key: f"For {key.partition('.')[0]}: {question}"
        if counts[wording(question)] > 1
        else question
        for key, question in conditions.items()
    }
