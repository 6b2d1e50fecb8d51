"""Training sets, from whichever source, split by policy."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from pathlib import Path
from typing import Self

from ldpc.case import Case, case_digest, policy_digest
from ldpc.decision import VERDICTS
from ldpc.digest import digest
from ldpc.errors import InputError
from ldpc.files.lines import column_key
from ldpc.files.tables import cells_of, read_records
from ldpc.logic import exactly
from ldpc.optimizers.readings import from_file, from_sharc
from ldpc.rules.loading import load_rule, load_rules
from ldpc.rules.reading import RuleFile, is_rule_file
from ldpc.rules.rule import Rule, renumbered
from ldpc.runs.benchmarks import pathquestion, qa4pc, sharc, sharc_rules
from ldpc.runs.benchmarks.cases import by_rule
from ldpc.runs.benchmarks.examples import Example, read_verdict, sample, verdict_of
from ldpc.runs.benchmarks.gold import GoldRule, Labels, Reading, held_out

_READINGS_FOR_A_POLICY = 5
FEWEST_CASES = 10
CASE_FIELDS = ("policy", "question", "scenario", "history")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class TrainingSet(Labels):
    """Labels for the stages, and cases with their verdicts. A data set may have only one kind."""

    cases: Sequence[Example] = ()
    name: str = ""
    rule: Rule | None = None
    """The reviewed rule that decides every case, if there is one."""
    by_case: bool = False
    """Whether it has only one policy, so that its cases are split up in place of its policies."""

    @property
    def has_only_cases(self) -> bool:
        return not (self.rules or self.readings or self.questions)

    @property
    def policies(self) -> list[str]:
        """The policies' digests, in an order that is as good as random and the same everywhere."""
        if self.by_case:
            return sorted({each.case.digest for each in self.cases})
        texts = [gold.policy for gold in self.rules] + [each.case.policy for each in self.cases]
        texts = texts or [each.policy for each in self.readings]
        return sorted({*map(policy_digest, texts), *(each.path for each in self.questions)})

    @property
    def digest(self) -> str:
        return digest(
            self.rules, self.cases, self.readings, [each.text for each in self.questions]
        )[:12]

    def split(self) -> tuple[Self, Self]:
        """Split into a part to learn from and a part to hold out. No policy is in both."""
        unseen = held_out(self.policies)
        return self.on(set(self.policies) - unseen), self.on(unseen)

    def sample(self, size: int) -> Self:
        """Take `size` policies. Up to half have several conditions, as those are the hard ones."""
        if self.by_case:
            return self.on(set(self.policies[: size * _READINGS_FOR_A_POLICY]))
        rules = sorted(self.rules, key=lambda gold: policy_digest(gold.policy))
        several = [gold for gold in rules if len(gold.rule.conditions) > 1]
        single = [gold for gold in rules if len(gold.rule.conditions) <= 1]
        alternating = list(filter(None, chain(*zip_longest(several, single))))
        questions = pathquestion.sample(self.questions, -(-size // len(pathquestion.HOPS)))
        read = set(sorted({policy_digest(each.policy) for each in self.readings})[:size])
        readings = [each for each in self.readings if policy_digest(each.policy) in read]
        # This mixes the policies, so that the cut doesn't keep only the first one's readings.
        readings.sort(key=lambda each: digest(each.scenario))
        readings = readings[: size * _READINGS_FOR_A_POLICY]
        chosen = {gold.policy for gold in alternating[:size]}
        cases = [each for each in self.cases if each.case.policy in chosen]
        return type(self)(
            alternating[:size], questions, readings, cases or sample(self.cases, None, size)
        )

    def on(self, chosen: set[str]) -> Self:
        if self.by_case:
            read = [r for r in self.readings if case_digest(r.policy, r.scenario) in chosen]
            return replace(
                self, readings=read, cases=[e for e in self.cases if e.case.digest in chosen]
            )
        return type(self)(
            [gold for gold in self.rules if policy_digest(gold.policy) in chosen],
            [each for each in self.questions if each.path in chosen],
            [each for each in self.readings if policy_digest(each.policy) in chosen],
            cases=[each for each in self.cases if policy_digest(each.case.policy) in chosen],
        )


def load_trainset(source: str | Path, rule: str | Path | None = None) -> TrainingSet:
    """Load `qa4pc`, `sharc`, `pathquestion`, the file or folder at a path, or a rule's cases."""
    data = _for_rule(Path(source), load_rule(Path(rule))) if rule else _load(str(source))
    if rule or (data.has_only_cases and len(data.policies) == 1):
        data = replace(data, by_case=True)
        if len(data.policies) < FEWEST_CASES:
            raise InputError(
                f"{source} has {len(data.policies)} different cases. Some are held out, so give "
                f"{FEWEST_CASES} or more."
            )
    return replace(data, name=str(source))


def _for_rule(path: Path, file: RuleFile) -> TrainingSet:
    if not path.is_file():
        raise InputError("Give the rule's labelled cases as a file, with --trainset.")
    cases = by_rule(path, file, to_train=True)
    for each in cases:
        if fault := _why_unusable(each, file.rule):
            raise InputError(f"{path}, id {each.id}: {fault}")
    readings = [
        Reading(file.policy.strip(), each.case.scenario, question, value, file.question)
        for each in cases
        for question, value in each.values.items()
    ]
    return TrainingSet(readings=readings, cases=cases, rule=file.rule)


def _why_unusable(example: Example, rule: Rule) -> str:
    values = {id: example.values[q] for id, q in rule.conditions.items() if q in example.values}
    label = verdict_of(example.answer)
    possible = {  # The conditions that have no label may have any values.
        VERDICTS[exactly(rule.formula, values, set()).value],
        *(() if exactly(rule.formula, values, set(values)).ask is None else VERDICTS.values()),
    }
    has_more = example.case.history or example.case.cells or example.case.stated
    if label not in (VERDICTS.values() if has_more else possible):
        given = " with these values" if values else ""
        return f"The rule can't give {label}{given}. Correct the row."
    return "" if example.case.scenario else "There is no `scenario` to learn to read. Add one."


def _load(source: str) -> TrainingSet:
    path = Path(source)
    if pathquestion.is_pathquestion(path) or source == "pathquestion":
        return TrainingSet(questions=pathquestion.load(path if path.exists() else None))
    if not path.exists() and source in ("qa4pc", "sharc"):
        return _from_sharc(None) if source == "sharc" else _from_qa4pc(None)
    if not path.exists():
        raise InputError(
            f"There is no file or folder {source!r}. Name one, or qa4pc, sharc or pathquestion."
        )
    if not path.is_dir():
        return _from_file(path)
    if any(path.glob(qa4pc.TREES)):
        return _from_qa4pc(path)
    if any(map(is_rule_file, path.iterdir())):
        loaded = load_rules([path]).items()
        return TrainingSet(
            [GoldRule(n, f.policy, f.question, _as_drafted(f.rule), f) for n, f in loaded]
        )
    return _from_sharc(path)


def _from_qa4pc(folder: Path | None) -> TrainingSet:
    dev = qa4pc.load(folder, "dev")
    return TrainingSet(dev.rules, readings=dev.answers, cases=dev.cases)


def _from_sharc(path: Path | None) -> TrainingSet:
    examples = sharc.with_gold(sharc.load(path, "train"))
    rules, broken = sharc_rules.gold_rules(examples)
    if not rules:
        return TrainingSet(cases=examples)
    if broken:
        first, why = next(iter(broken.items()))
        logger.warning("Skipped %d trees that give no rule. In %.8s, %s.", len(broken), first, why)
    policies = {gold.policy for gold in rules}
    cases = [each for each in examples if each.case.policy in policies]
    return TrainingSet(rules, readings=from_sharc(examples), cases=cases)


def _from_file(path: Path) -> TrainingSet:
    records = list(read_records(path, (*CASE_FIELDS, "verdict", "snippet", "answer", "condition")))
    rows = [{column_key(name): cell for name, cell in each.cells.items()} for each in records]
    if any("logic" in row for row in rows):
        return TrainingSet(qa4pc.gold_rules(rows))
    if any("snippet" in row for row in rows):
        return _from_sharc(path)
    if any("condition" in row for row in rows):
        return TrainingSet(readings=from_file(path))
    cases = []
    for record in records:
        with cells_of(record, path) as row:
            label = read_verdict(row.get("verdict", row.get("answer")))
            case = Case.of(*(row.get(name) for name in CASE_FIELDS))
        cases.append(Example(record.place, case, label, digest(case.policy, case.question)))
    return TrainingSet(cases=cases)


def _as_drafted(rule: Rule) -> Rule:
    return renumbered(rule.conditions, rule.formula, rule.quotes)
