"""A screening: one person, many rules, and each question asked once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from ldpc.answerers.history import from_history, revised
from ldpc.case import Case, wording
from ldpc.decider import Decider
from ldpc.decision import Condition, Decision, Fact, Verdict
from ldpc.errors import InputError
from ldpc.models.setup import AnswererChoice, Setup
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.findings import Findings
from ldpc.rules.knowledge import Knowledge
from ldpc.rules.loading import load_rules
from ldpc.rules.rule import declared_as
from ldpc.rules.sets import RuleSet
from ldpc.rules.verdicts import decision_on
from ldpc.settings import Config


class Screened(BaseModel):
    model_config = ConfigDict(frozen=True)

    decisions: dict[str, Decision]
    """By the rule's name."""
    follow_up: str | None = None
    """The question that would settle most, if any is left."""
    asking: Condition | Fact | None = None
    """That question, with the `id` to answer it by. It is None if `follow_up` is a conflict."""
    not_in_force: dict[str, str] = {}
    """By name, the rules that don't decide on this date, each with its dates."""

    def with_verdict(self, verdict: Verdict | str) -> dict[str, Decision]:
        return {name: each for name, each in self.decisions.items() if each.verdict == verdict}


class Screening:
    """Asks one person what a set of rules needs to know.

    Args:
        rules: A folder of rule files, or a list of files and folders.
        history: Answers by their names or questions, or chat messages.

    `config` and `answerers` are as for `LDPC`.
    """

    def __init__(
        self,
        rules: str | Path | Sequence[str | Path],
        scenario: str = "",
        history: object = (),
        subject: str = "",
        as_of: date | str | None = None,
        *,
        config: Config = None,
        answerers: Sequence[AnswererChoice] | None = None,
    ) -> None:
        ruleset = RuleSet(
            load_rules(map(Path, [rules] if isinstance(rules, str | Path) else rules))
        )
        case = ruleset.whole.case(scenario, history, subject, as_of)
        self._start(ruleset, Decider(Setup.of(config, answerers=answerers)), case)

    @classmethod
    def of(cls, rules: RuleSet, decider: Decider, case: Case) -> "Screening":
        """Screen a case of `rules.whole`, by rules that are already loaded."""
        (screening := object.__new__(cls))._start(rules, decider, case)
        return screening

    @property
    def today(self) -> date:
        return self._facts.today

    @property
    def decisions(self) -> dict[str, Decision]:
        return self.result.decisions

    @property
    def follow_up(self) -> str | None:
        return self.result.follow_up

    @property
    def next(self) -> Condition | Fact | None:
        return self.result.asking

    def answer(self, answer: object, name: str | None = None) -> Screened:
        """Answer the next question, or the one of that name. Only its rules are decided again."""
        if not (name := name or (self.next.id if self.next else None)):
            why = self.follow_up or "Nothing is left to ask."
            raise InputError(f"{why} Name a question to change its answer.")
        whole, old = self.rules.whole, self._answered
        so_far: dict[str, object] = {id: each.words for id, each in old.facts.items()}
        so_far |= {id: each.value.answer for id, each in old.found.items()}
        answers = revised(so_far, name, answer, whole.rule)
        new, _ = from_history(self._checked(whole.case(history=answers)), self._facts)
        new.correctable = {*old.correctable} - {[*answers][-1]}
        before, after = old.found | old.facts, new.found | new.facts
        changed = (id for id in before | after if before.get(id) != after.get(id))
        self._decide(dict.fromkeys(rule for id in changed for rule in self.rules.users_of(id)), new)
        return self.result

    @property
    def readings(self) -> list[Condition | Fact]:
        """What was read from the person's words or records, by the names to answer it by."""
        found: dict[str, Condition | Fact] = {}
        for name, known in self.known.items():
            for id in (id for id in (*known.known, *known.given) if known.sources[id] != "history"):
                each = known.condition(id) if id in known.given else known.fact(id)
                found.setdefault(self.rules.keys[name].get(id, id), self._renamed(name, each))
        return list(found.values())

    def _start(self, rules: RuleSet, decider: Decider, case: Case) -> None:
        self.rules, self.decider = rules, decider
        self._facts = decider.facts_of(rules.whole.rule, case)
        self.case = replace(self._checked(case), as_of=self._facts.today)
        self.known: dict[str, Knowledge] = {}
        self.result, self._needs = Screened(decisions={}), dict[str, set[str]]()
        answered, unread = from_history(case, self._facts)
        self._read = decider.read_by_model(unread, self._facts)
        self._lapsed = {
            n: why for n, f in rules.files.items() if (why := f.rule.why_not_on(self.today))
        }
        if len(self._lapsed) == len(rules.files):
            raise InputError(" ".join(f"{name}: {why}" for name, why in self._lapsed.items()))
        self._decide(rules.files, answered)

    def _checked(self, case: Case) -> Case:
        whole = self.rules.whole.rule
        for question, answer in case.history:
            if wording(question) not in whole.condition_names:
                raise InputError(whole.fault_of(question, answer))
        return case

    def _decide(self, names: Iterable[str], answered: Findings) -> None:
        rules, known = self.rules, {}
        for name in (each for each in names if each not in self._lapsed):
            try:
                facts = RuleFacts(rules.files[name].rule, self._facts.today)
                own = (rules.share(name, each, facts) for each in (answered, self._read))
                each = self.decider.known(facts, rules.cells_for(name, self.case), *own)
                known[name] = each, decision_on(each)
            except InputError as error:
                raise type(error)(f"{name}: {error}" if len(rules.files) > 1 else error) from error
        self._answered, decisions = answered, dict(self.decisions)
        for name, (self.known[name], decisions[name]) in known.items():
            self._needs[name] = {*self._open_questions(name, decisions[name])}
        self.result = self._with_next(decisions)

    def _open_questions(self, name: str, decision: Decision) -> Iterator[str]:
        """Name what a rule may yet ask. A member's field stands for that of every member."""
        known, keys = self.known[name], self.rules.keys[name]
        rule, reached = known.rule, known.rule.calculation.reached
        if asking := decision.asking:
            yield declared_as(keys.get(asking.id, asking.id))
            for id in (each for c in decision.missing for each in (c, *reached.get(c, ()))):
                if id not in rule.calculation.definitions and id not in known.sources:
                    yield keys.get(id, id)

    def _with_next(self, decisions: dict[str, Decision]) -> Screened:
        """Each open rule shares one vote among its open questions, and verdicts come first."""
        votes = defaultdict[str, float](float)
        for needs in self._needs.values():
            for each in needs:
                votes[each] += 1 / len(needs)

        def worth(name: str) -> tuple[bool, float]:
            id = askings[name].id
            key = declared_as(self.rules.keys[name].get(id, id))
            return decisions[name].verdict is Verdict.ASK, votes[key]

        askings = {name: q for name, each in decisions.items() if (q := each.asking)}
        asking = self._renamed(best := max(askings, key=worth), askings[best]) if askings else None
        disputes = (f"{name}: {d.follow_up}" for name, d in decisions.items() if d.follow_up)
        return Screened.model_construct(
            decisions=decisions,
            follow_up=asking.question if asking else next(disputes, None),
            asking=asking,
            not_in_force=self._lapsed,
        )

    def _renamed(self, name: str, asked: Condition | Fact) -> Condition | Fact:
        key = self.rules.keys[name].get(asked.id, asked.id)
        return asked.model_copy(
            update={"id": key, "question": self.rules.whole.rule.questions[key]}
        )
