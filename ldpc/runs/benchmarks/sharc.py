"""Loads ShARC (Saeidi et al. 2018), and scores verdicts and follow-up questions on it."""

import zipfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ldpc.case import Answer, Case, Turn
from ldpc.digest import digest
from ldpc.errors import InputError
from ldpc.files.atomic import replacing
from ldpc.files.tables import cells_of, read_records
from ldpc.runs.benchmarks.benchmark import Options, Split
from ldpc.runs.benchmarks.download import download
from ldpc.runs.benchmarks.evaluation import CaseBenchmark
from ldpc.runs.benchmarks.examples import Example
from ldpc.runs.benchmarks.sharc_rules import gold_rules
from ldpc.settings import Settings

URL = "https://sharc-data.github.io/data/sharc1-official.zip"


class Sharc(CaseBenchmark):
    flags = CaseBenchmark.flags | {"split"}

    def __init__(self, settings: Settings, options: Options) -> None:
        super().__init__(settings, options)
        self.examples = with_gold(load(options.data, options.split or "dev"))


def with_gold(examples: Sequence[Example]) -> list[Example]:
    """Give each row its tree's rule, and the values that its history and its evidence give."""
    rules = {gold.id: gold.rule for gold in gold_rules(examples)[0]}
    return [
        replace(
            each,
            rule=rules.get(each.tree),
            values={q: answer.truth for q, answer in (*each.evidence, *each.case.history)},
        )
        for each in examples
    ]


def load(path: Path | None, split: Split = "dev") -> list[Example]:
    """Load a split from a file in ShARC's schema or a folder with one, or else download it."""
    path = locate(path, split)
    examples = []
    for record in read_records(path, ("utterance_id", "snippet", "question", "answer")):
        with cells_of(record, path) as cells:
            if lacking := [name for name in ("utterance_id", "answer") if name not in cells]:
                raise InputError(f"ShARC's schema needs {lacking[0]!r}.")
            fields = (cells.get(name) for name in ("snippet", "question", "scenario", "history"))
            case = Case.of(*fields)
            tree = str(cells.get("tree_id") or digest(case.policy, case.question)[:12])
            id, answer = str(cells["utterance_id"]), str(cells["answer"])
            examples.append(Example(id, case, answer, tree, _evidence(cells.get("evidence"))))
    if not examples:
        raise InputError(f"{path} holds no rows.")
    return examples


def locate(path: Path | None, split: str) -> Path:
    if path is None:
        return _download(f"sharc_{split}.json")
    if not path.is_dir():
        return path
    if found := sorted(path.rglob(f"sharc_{split}*.json"), key=lambda file: len(file.name)):
        return found[0]
    raise InputError(f"{path} holds no sharc_{split}.json. Name the file itself.")


def _download(name: str) -> Path:
    archive = download(URL, "sharc1-official.zip")
    if not (path := archive.with_name(name)).exists():
        with zipfile.ZipFile(archive) as files, replacing(path) as draft:
            member = next(each for each in files.namelist() if each.endswith(f"json/{name}"))
            draft.write_bytes(files.read(member))
    return path


def _evidence(items: object) -> tuple[Turn, ...]:
    """Read a row's evidence, allowing for the misspelt keys and answers in the published files."""
    listed = items if isinstance(items, list) else []
    pairs = ([item[key] for key in sorted(item, reverse=True)] for item in listed)
    return tuple(Turn(q.strip(), Answer.YES if a.lower() == "yes" else Answer.NO) for q, a in pairs)
