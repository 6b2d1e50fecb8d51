"""Collects what the answerers find about one case, and where they disagree."""

from collections.abc import Collection, Iterator, Mapping
from datetime import date
from itertools import product

from ldpc.decision import Condition, Fact
from ldpc.errors import InputError
from ldpc.logic import Truth
from ldpc.rules.doubt import Doubt
from ldpc.rules.facts.answers import FactFinding
from ldpc.rules.facts.reasoning import Situation
from ldpc.rules.facts.working import working
from ldpc.rules.findings import Finding, Findings
from ldpc.rules.rule import Rule, declared_as
from ldpc.text.quantities.extraction import CURRENCIES
from ldpc.values.spec import Value

_MOST_DISPUTES_MIXED = 4
_GAVE = {"history": "was answered", "records": "is recorded as", "scenario": "was read as"}
_SAYS = {
    "history": "another answer says",
    "records": "the records say",
    "scenario": "the scenario seems to say",
}


class Knowledge:
    """What is known of one case: its facts' and conditions' values, with their sources."""

    def __init__(self, rule: Rule, today: date) -> None:
        self.rule, self.today = rule, today
        self.known: dict[str, Value] = {}
        self.given: dict[str, Truth] = {}
        """The conditions that an answerer gave a value directly."""
        self.values: dict[str, Truth] = {}
        """Those, and the ones that follow from them and from the facts."""
        self.sources: dict[str, str] = {}
        self.asked: set[str] = set(rule.referred)
        """The questions that the person has answered, if only with "unknown", or may not answer."""
        self.warnings: list[str] = []
        self.faults: dict[str, str] = {}
        """By a condition's or a fact's id, why its record can't be read."""
        self.conflicts: list[Doubt] = []
        self.other_matter = ""
        self._found: dict[str, Finding] = {}
        self._told: dict[str, FactFinding] = {}
        self.heard: list[tuple[str, Findings]] = []
        """What each source said, in order. With the rule and the date, it gives the decision."""
        self._situation: Situation | None = None

    @property
    def situation(self) -> Situation:
        if not self._situation:
            self._infer("")
        return self._situation  # type: ignore[return-value]

    def add(self, source: str, findings: Findings) -> None:
        """Add a source's facts, and then its conditions. An earlier value stands, as a conflict."""
        if not findings:
            return
        self.heard.append((source, findings))
        self.warnings += [*findings.warnings, *findings.faults.values()]
        self.faults |= findings.faults
        self.other_matter = self.other_matter or findings.other_matter
        if source == "history":
            self.asked.update(findings.found, findings.facts)
        if findings.facts:
            self._learn(source, findings.facts)
            self._infer(source)
        before, needs = len(self.given), self.rule.needs
        for id, each in findings.found.items():
            # Code compares a fact with its limits, unless later words may have taken it back.
            is_computed = needs.get(id) and self.sources.keys() >= {*needs[id]}
            if source != "scenario" or not is_computed or self._is_correctable(id):
                self._take(source, id, each)
        if len(self.given) > before:
            self._infer(source)

    def without(self, ids: Collection[str], source: str | None = None) -> "Knowledge":
        """Work out what would be known without these values, from one source or from all."""
        rest = Knowledge(self.rule, self.today)
        for each, findings in self.heard:
            rest.add(each, findings.without(ids) if source in (None, each) else findings)
        return rest

    def condition(self, id: str) -> Condition:
        rule, value, found = self.rule, self.values.get(id, Truth.MAYBE), self._found.get(id)
        is_derived = value is not Truth.MAYBE and id not in self.given
        return Condition(
            id=id,
            question=rule.conditions[id],
            value=value,
            source=self.sources.get(id),
            confidence=found.confidence if found and not is_derived else None,
            evidence=(self.grounds(id) or None) if is_derived else found and found.evidence,
            quote=rule.quotes.get(id),
            passage=rule.passages.get(id),
            working=(working(rule, id, self.situation.scope) or None) if is_derived else None,
            help=rule.help.get(id),
            refer=rule.referrals.get(id),
        )

    def fact(self, id: str) -> Fact:
        fact = self.rule.fact(id)
        if not (told := self._told.get(id)):
            return fact
        return fact.model_copy(
            update={"value": told.words, "source": self.sources[id], "evidence": told.evidence}
        )

    def facts(self, asking: str | None) -> Iterator[Fact]:
        """Yield the facts that the rule needs, and those of its members that have come up."""
        rule = self.rule
        yield from (self.fact(id) for id in rule.facts if id in rule.used)
        members = [id for id in dict.fromkeys([*self._told, asking or ""]) if "[" in id]
        yield from (self.fact(id) for id in members)

    def grounds(self, id: str) -> str:
        """Write out the facts that a condition needs, or else the answers that bound them."""
        rule, needs = self.rule, self.rule.needs
        said = [f"{rule.questions[f]} {self._told[f].words}" for f in needs[id] if f in self.known]
        if len(said) < len(needs[id]):
            unknown = {*needs[id]} - self.known.keys()
            bounds = (c for c in self.given if c != id and unknown & {*needs.get(c, ())})
            said += (f"{rule.conditions[c]} {self.given[c].answer}" for c in bounds)
        return "; ".join(said)

    def _take(self, source: str, id: str, finding: Finding) -> None:
        earlier = self.values.get(id, Truth.MAYBE)
        if earlier is not Truth.MAYBE and finding.value is ~earlier:
            self._conflict(id, earlier.answer, source, finding.value.answer, finding.evidence)
        # Records know what a person doesn't. But "I don't know" takes back their own words.
        elif id not in self.sources or (earlier is Truth.MAYBE and source == "records"):
            self._found[id], self.sources[id] = finding, source
            if finding.value is not Truth.MAYBE:
                self.given[id] = self.values[id] = finding.value

    def _learn(self, source: str, found: Mapping[str, FactFinding]) -> None:
        for id, each in found.items():
            if id not in self.sources or (source == "records" and id not in self.known):
                self._told[id], self.sources[id] = each, source
                if each.value is not None:
                    self.known[id] = each.value
        disputed = {
            id: each.value
            for id, each in found.items()
            if each.value is not None and each.value != self.known.get(id, each.value)
        }
        for id in disputed:
            if self._could_matter(id, disputed):
                self._conflict(
                    id, self._told[id].words, source, found[id].words, found[id].evidence
                )
        loose = [id for id in self.known if declared_as(id) in self.rule.sums_in_no_currency]
        if (
            loose[1:]
            and len({c for id in loose for c in CURRENCIES if c in str(self._told[id].words)}) > 1
        ):
            raise InputError(f"Give {' and '.join(loose)} in one currency.")

    def _could_matter(self, fact: str, disputed: Mapping[str, Value]) -> bool:
        """A dispute is harmless only if every mix of the two sources settles conditions alike."""
        if self.rule.amounts or len(disputed) > _MOST_DISPUTES_MIXED:
            return True
        sides = ([(id, self.known[id]), (id, other)] for id, other in disputed.items())
        mixes = [
            Situation(self.rule, self.today, self.known | dict(m), {}) for m in product(*sides)
        ]
        outcomes = ({each.settled.get(id) for each in mixes} for id in self.rule.resting_on(fact))
        return any(None in each or len(each) > 1 for each in outcomes)

    def _infer(self, source: str) -> None:
        """Give a value to each condition that the facts and the other conditions now settle."""
        self._situation = situation = Situation(self.rule, self.today, self.known, self.given)
        for id, value in (situation.implied | situation.settled).items():
            if (earlier := self.values.get(id)) is None:
                self.values[id] = value
                self.sources |= {id: source} if source else {}
            elif earlier is not value:
                self._conflict(id, earlier.answer, source, value.answer, self.grounds(id))
        if any(self.values[id] is not value for id, value in situation.values.items()):
            self._situation = Situation(self.rule, self.today, self.known, self.values)
        for id in situation.contradicted:
            question = self.rule.questions[id]
            text = f"No answer to {question!r} fits all of the other answers."
            asking = f"{text} Which of them is wrong?" if id in self.asked else question
            self.conflicts.append(Doubt(text, True, self._tied_to(id), asking))

    def _conflict(
        self, id: str, first: object, source: str, second: object, evidence: str | None
    ) -> None:
        """Note that two sources disagree. An answer corrects a reading or an unreviewed lookup."""
        rule, earlier = self.rule, self.sources.get(id, "history")
        question = rule.questions[id]
        quoted = f": {evidence.rstrip('.')}" if evidence else ""
        is_derived = id in rule.conditions and id not in self.given
        gave = "comes from the facts as" if is_derived else _GAVE[earlier]
        text = f"{question!r} {gave} {first}, but {_SAYS[source]} {second}{quoted}."
        is_guess = source == "scenario" or (id in rule.record_lookups and not rule.is_reviewed)
        if self._is_correctable(id):
            self.conflicts.append(Doubt(text, True, self._tied_to(id), question))
        elif earlier == "history" and is_guess:
            self.warnings.append(f"{text} The answer counts.")
        else:
            asking = f"{text} Which is right?" if earlier == "history" else question
            self.conflicts.append(Doubt(text, True, self._tied_to(id), asking))

    def _is_correctable(self, id: str) -> bool:
        """Say whether an answer, or else one to a fact behind it, came before later words."""
        for source, findings in self.heard:
            if source == "history" and (id in findings.found or id in findings.facts):
                return id in findings.correctable
        return any(map(self._is_correctable, self.rule.needs.get(id, ())))

    def _tied_to(self, id: str) -> tuple[str, ...]:
        """List a condition or a fact, with the others that could give it a value."""
        facts = [id, *self.rule.needs.get(id, ())]
        return (*dict.fromkeys([*facts, *(c for f in facts for c in self.rule.resting_on(f))]),)
