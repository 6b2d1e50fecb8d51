"""Reads what is said of a rule's facts."""

from dataclasses import dataclass
from datetime import date
from difflib import get_close_matches
from typing import NamedTuple

from ldpc.case import as_value
from ldpc.errors import InputError
from ldpc.files.lines import column_key
from ldpc.files.reading import read_json
from ldpc.rules.rule import Rule, declared_as
from ldpc.values.reading import UnreadableError, read_value
from ldpc.values.spec import Spec, Value
from ldpc.values.writing import wanted

_SHOWN = 80


class FactFinding(NamedTuple):
    value: Value | None
    """It is None if the person was asked, and can't say."""
    words: str | None
    evidence: str | None = None
    heading: str = ""
    day_first: bool | None = None
    """Whether its column's dates put the day first. With `heading`, a cell can be read again."""


@dataclass(frozen=True)
class RuleFacts:
    """The facts of one rule, on one day."""

    rule: Rule
    today: date

    @classmethod
    def on(cls, rule: Rule, day: date) -> "RuleFacts":
        """Refuse a day on which the rule is not in force."""
        if why := rule.why_not_on(day):
            raise InputError(f"{why} Check `as_of`.")
        return cls(rule, day)

    def spec(self, id: str) -> Spec:
        specs = self.rule.calculation.specs
        return specs.get(id) or specs[declared_as(id)]

    def read(
        self, id: str, text: str, heading: str = "", day_first: bool | None = None
    ) -> Value | None:
        """Read a fact's value, or raise `InputError` if the rule couldn't use it."""
        try:
            return read_value(self.spec(id), text, self.today, heading, day_first)
        except UnreadableError as error:
            question = self.rule.questions[id]
            raise InputError(f"The answer to {question!r} is {text[:_SHOWN]!r}. {error}") from error

    def findings(self, id: str, text: str, evidence: str | None = None) -> dict[str, FactFinding]:
        """Read an answer. A list in JSON gives its length, and each field that the rule needs."""
        if not (text.startswith("[") and self.spec(id).type == "list"):
            value = self.read(id, text)
            return {id: FactFinding(value, None if value is None else text, evidence)}
        found = self.findings(id, str(len(members := self._members(id, text))), evidence)
        for index, member in enumerate(members):
            for name, said in member.items():
                if f"{id}.{name}" in self.rule.used and said not in (None, ""):
                    found |= self.findings(f"{id}[{index}].{name}", as_value(name, said), evidence)
        return found

    def again(self, id: str, said: FactFinding) -> FactFinding:
        """Read in this rule's terms what was said for another."""
        value = self.read(id, said.words, said.heading, said.day_first) if said.words else None
        return said._replace(value=value)

    def values(self, id: str, text: str) -> dict[str, Value | None]:
        return {name: each.value for name, each in self.findings(id, text).items()}

    def _members(self, id: str, text: str) -> list[dict[str, object]]:
        fields = [each.id.partition(".")[2] for each in self.rule.facts[id].members]
        try:
            members = [{column_key(k): v for k, v in each.items()} for each in read_json(text)]
        except (ValueError, AttributeError, RecursionError) as error:
            example = f'[{{"{next(iter(fields), "age")}": …}}]'
            raise InputError(
                f"Give {id} as a JSON list with an object for each member: {example}."
            ) from error
        if strange := {name for each in members for name in each}.difference(fields):
            near = get_close_matches(name := min(strange), fields, n=1) or fields[:5]
            raise InputError(f"A member of {id} has no {name!r}. Did you mean {', '.join(near)}?")
        return members

    def described(self, id: str) -> str:
        """Write a fact's question with the answers that it takes, for a language model."""
        fact, spec = self.rule.facts[id], self.spec(id)
        if fact.type == "list":
            used = (each for each in fact.members if each.id in self.rule.used)
            fields = (
                f'"{m.id.partition(".")[2]}" for "{m.question}" ({wanted(self.spec(m.id))})'
                for m in used
            )
            form = "only if they tell of every member: a JSON list with an object for each"
            return (
                f"{fact.question} ({form}, which has those that are known of {'; '.join(fields)})"
            )
        only = "only if they say which of them all apply: " if fact.type == "choices" else ""
        return f"{fact.question} ({only}{wanted(spec)})"
