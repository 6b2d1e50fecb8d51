"""Loads ShARC (Saeidi et al. 2018)."""

import io
import random
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from ldpc.batch.cases import Row
from ldpc.batch.records import column_key, read_records
from ldpc.case import Case
from ldpc.errors import InputError, UnavailableError
from ldpc.files import replacing
from ldpc.storage import digest, private_cache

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
            examples.append(Example(str(cells["utterance_id"]), case, str(cells["answer"]), tree))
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
    import requests

    path = private_cache("data") / name
    if not path.exists():
        try:
            reply = requests.get(URL, timeout=60)
            reply.raise_for_status()
            archive = zipfile.ZipFile(io.BytesIO(reply.content))
            member = next(each for each in archive.namelist() if each.endswith(f"json/{name}"))
        except (requests.RequestException, zipfile.BadZipFile, StopIteration) as error:
            raise UnavailableError(
                f"Could not get {name} from {URL}. Download it yourself, and give its path."
            ) from error
        path.parent.mkdir(exist_ok=True)
        with replacing(path) as draft:
            draft.write_bytes(archive.read(member))
    return path
