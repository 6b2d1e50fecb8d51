"""Loads ShARC (Saeidi et al. 2018)."""

import random
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from ldpc.batch.cases import Row
from ldpc.benchmarks.download import download
from ldpc.case import Answer, Case, Turn
from ldpc.errors import InputError
from ldpc.files import replacing
from ldpc.storage import digest
from ldpc.tables import column_key, read_records

Split: TypeAlias = Literal["train", "dev"]

URL = "https://sharc-data.github.io/data/sharc1-official.zip"


@dataclass(frozen=True)
class Example:
    """A row for the program, and the label that the program never sees."""

    id: str
    case: Case
    answer: str
    tree: str
    """Shared by the rows of one policy and question."""
    evidence: tuple[Turn, ...] = ()
    """What the scenario says. A label, like `answer`."""

    @property
    def row(self) -> Row:
        return Row(self.id, self.case)


def load(path: Path | None, split: Split = "dev") -> list[Example]:
    """From a file in ShARC's schema, or a folder that holds one; otherwise from the publisher."""
    path = locate(path, split)
    examples = []
    for record in read_records(path, ("utterance_id", "snippet", "question", "answer")):
        cells = {column_key(name): cell for name, cell in record.cells.items()}
        try:
            if record.fault:
                raise InputError(record.fault)
            if lacking := [name for name in ("utterance_id", "answer") if name not in cells]:
                raise InputError(f"ShARC's schema needs {lacking[0]!r}.")
            fields = (cells.get(name) for name in ("snippet", "question", "scenario", "history"))
            case = Case.of(*fields)
            tree = str(cells.get("tree_id") or digest(case.policy, case.question)[:12])
            id, answer = str(cells["utterance_id"]), str(cells["answer"])
            examples.append(Example(id, case, answer, tree, _evidence(cells.get("evidence"))))
        except InputError as error:
            raise InputError(f"{path}, {record.place}: {error}") from error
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


def sample(examples: Sequence[Example], rows: int | None, policies: int | None) -> list[Example]:
    """A random part, the same on every run. A larger sample holds every smaller one."""
    if policies is not None:
        texts = sorted({example.case.policy for example in examples})
        random.Random(0).shuffle(texts)
        chosen = set(texts[:policies])
        examples = [example for example in examples if example.case.policy in chosen]
    order = list(range(len(examples)))
    random.Random(0).shuffle(order)
    return [examples[index] for index in sorted(order[:rows])]


def _download(name: str) -> Path:
    archive = download(URL, "sharc1-official.zip")
    if not (path := archive.with_name(name)).exists():
        with zipfile.ZipFile(archive) as files, replacing(path) as draft:
            member = next(each for each in files.namelist() if each.endswith(f"json/{name}"))
            draft.write_bytes(files.read(member))
    return path


def _evidence(items: object) -> tuple[Turn, ...]:
    """The published files misspell a key here and an answer there."""
    listed = items if isinstance(items, list) else []
    pairs = ([item[key] for key in sorted(item, reverse=True)] for item in listed)
    return tuple(Turn(q.strip(), Answer.YES if a.lower() == "yes" else Answer.NO) for q, a in pairs)
