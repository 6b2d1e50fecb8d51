"""Scores a user's own cases: any batch file with a `verdict` column."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from ldpc.case import Case, read_answer, wording
from ldpc.decision import VERDICTS, Verdict
from ldpc.digest import digest
from ldpc.documents.reading import read_policy
from ldpc.errors import InputError
from ldpc.files.lines import column_key
from ldpc.files.tables import Layout
from ldpc.logic import Truth, exactly
from ldpc.rules.loading import load_rule
from ldpc.rules.reading import RuleFile, is_rule_file
from ldpc.rules.rule import Rule
from ldpc.runs.batch.cases import CaseFile, read_cases, read_rule_cases
from ldpc.runs.batch.rows import Row
from ldpc.runs.benchmarks.benchmark import Options
from ldpc.runs.benchmarks.evaluation import CaseBenchmark
from ldpc.runs.benchmarks.examples import Example, read_verdict
from ldpc.settings import Settings

_LABELS = ("verdict", "follow_up", "values")


class Cases(CaseBenchmark):
    flags = CaseBenchmark.flags | {"rule", "policy", "question", "records"}

    def __init__(self, settings: Settings, options: Options) -> None:
        if not options.data:
            raise InputError("Name the file of cases, with --data.")
        if options.rule and (options.policy or options.question or options.direct):
            raise InputError("With --rule, leave out --policy, --question and --direct.")
        if options.policy and is_rule_file(options.policy):
            raise InputError(f"{options.policy} is a rule file. Give it as --rule.")
        super().__init__(settings, options)
        if options.rule:
            self.examples = by_rule(options.data, load_rule(options.rule))
        else:
            policy = read_policy(options.policy) if options.policy else None
            self.examples = _examples(read_cases(options.data, policy, options.question, _LABELS))


def by_rule(path: Path, file: RuleFile, *, to_train: bool = False) -> list[Example]:
    """Read a rule's cases. A column such as `gold Q0` labels a condition's value.

    So does a column such as `Q0` in a file to train on. In any other, that is the person's answer.
    """
    names = {column_key(name): id for name, id in file.rule.condition_names.items()}
    names |= {column_key(question): id for id, question in file.rule.conditions.items()}
    labels = {f"gold_{name}": id for name, id in names.items()} | (names if to_train else {})
    rows = read_rule_cases(path, file, _LABELS, Layout(ignored=labels))
    return _examples(rows, file.rule, labels)


def _examples(
    rows: CaseFile, rule: Rule | None = None, labels: Mapping[str, str] = {}
) -> list[Example]:
    if {"verdict", "values", *labels}.isdisjoint(map(column_key, rows.columns)):
        raise InputError(f"Add a `verdict` column to {rows.path}, with yes, no, irrelevant or ask.")
    examples = []
    for row in rows:
        if isinstance(row.case, InputError):
            raise row.case
        try:
            examples.append(_example(row, row.case, rule, labels))
        except InputError as error:
            raise InputError(f"{rows.path}, id {row.id}: {error}") from error
    if twice := [id for id, count in Counter(each.id for each in examples).items() if count > 1]:
        raise InputError(f"{rows.path} has the id {twice[0]} on several rows. Give each its own.")
    return examples


def _example(row: Row, case: Case, rule: Rule | None, labels: Mapping[str, str]) -> Example:
    """A row with conditions' values and no verdict has the verdict that those values give."""
    cells = {column_key(name): cell for name, cell in row.cells.items() if cell not in (None, "")}
    given = {labels[key]: cell for key, cell in cells.items() if key in labels}
    given |= listed if isinstance(listed := cells.get("values"), Mapping) else {}
    values = _values(given, rule) if rule else {}
    if rule and values and "verdict" not in cells:
        values = dict.fromkeys(rule.conditions, Truth.MAYBE) | values
        verdict = VERDICTS[exactly(rule.formula, values, set()).value]
    else:
        verdict = read_verdict(cells.get("verdict"))
    follow_up = str(cells.get("follow_up", "")).strip() if verdict is Verdict.ASK else ""
    example = Example(row.id, case, follow_up or verdict, digest(case.policy, case.question))
    asked = {rule.conditions[id]: value for id, value in values.items()} if rule else {}
    return replace(example, cells=row.cells, rule=rule, values=asked)


def _values(given: Mapping[str, object], rule: Rule) -> dict[str, Truth]:
    if unknown := [name for name in given if wording(name) not in rule.condition_names]:
        raise InputError(f"The rule has no condition {unknown[0]}.")
    said = {
        name: "unknown" if str(each).lower() == "maybe" else each for name, each in given.items()
    }
    return {
        rule.condition_names[wording(n)]: read_answer(n, each).truth for n, each in said.items()
    }
