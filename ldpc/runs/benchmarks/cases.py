"""Scores a user's own cases: any batch file with a `verdict` column."""

from collections import Counter
from pathlib import Path

from ldpc.decision import Verdict
from ldpc.digest import digest
from ldpc.documents.reading import read_policy
from ldpc.errors import InputError
from ldpc.files.lines import column_key
from ldpc.rules.loading import load_rule
from ldpc.rules.reading import is_rule_file
from ldpc.runs.batch.cases import CaseFile, read_cases, read_rule_cases
from ldpc.runs.batch.rows import Row
from ldpc.runs.benchmarks.benchmark import Evaluation, Options
from ldpc.runs.benchmarks.evaluation import CaseBenchmark
from ldpc.runs.benchmarks.examples import Example, read_verdict
from ldpc.settings import Settings

_LABELS = ("verdict", "follow_up")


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
            rows = read_rule_cases(options.data, load_rule(options.rule), _LABELS)
        else:
            policy = read_policy(options.policy) if options.policy else None
            rows = read_cases(options.data, policy, options.question, _LABELS)
        self.examples = _examples(rows, options.data)

    def run(self) -> Evaluation:
        return self.evaluate(self.examples)


def _examples(rows: CaseFile, path: Path) -> list[Example]:
    if "verdict" not in map(column_key, rows.columns):
        raise InputError(f"Add a `verdict` column to {path}, with yes, no, irrelevant or ask.")
    examples = [_example(row, path) for row in rows]
    if twice := [id for id, count in Counter(each.id for each in examples).items() if count > 1]:
        raise InputError(f"{path} has the id {twice[0]} on several rows. Give each its own.")
    return examples


def _example(row: Row, path: Path) -> Example:
    if isinstance(row.case, InputError):
        raise row.case
    labels = {column_key(name): cell for name, cell in row.cells.items()}
    try:
        verdict = read_verdict(labels.get("verdict"))
    except InputError as error:
        raise InputError(f"{path}, id {row.id}: {error}") from error
    follow_up = str(labels.get("follow_up") or "").strip() if verdict is Verdict.ASK else ""
    tree = digest(row.case.policy, row.case.question)
    return Example(row.id, row.case, follow_up or verdict, tree, cells=row.cells)
