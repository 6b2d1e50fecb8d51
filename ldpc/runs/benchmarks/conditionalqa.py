"""Loads the yes/no rows of ConditionalQA (Sun, Cohen and Salakhutdinov 2022), with whole pages.

An answer that needs no condition is that verdict, and any other is `ask`. The published metric
differs, so these figures can't be compared with its leaderboard.
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ldpc.case import Case
from ldpc.errors import InputError
from ldpc.files.tables import read_records
from ldpc.runs.benchmarks.benchmark import Options
from ldpc.runs.benchmarks.download import download
from ldpc.runs.benchmarks.evaluation import CaseBenchmark
from ldpc.runs.benchmarks.examples import Example
from ldpc.settings import Settings

URL = "https://raw.githubusercontent.com/haitian-sun/ConditionalQA/master/v1_0"
_ELEMENT = re.compile(r"(?s)<(\w+)>(.*)</\1>")
_MARKS = {"li": "* ", "tr": "| ", **{f"h{n}": f"\n{'#' * (n + 1)} " for n in range(1, 6)}}


class ConditionalQa(CaseBenchmark):
    def __init__(self, settings: Settings, options: Options) -> None:
        super().__init__(settings, options)
        self.examples = load(options.data)


def load(folder: Path | None) -> list[Example]:
    """Load the dev rows from a folder or else from the source."""

    def read(name: str) -> list[Mapping[str, Any]]:
        path = folder / name if folder else download(f"{URL}/{name}", f"conditionalqa-{name}")
        if not path.is_file():
            raise InputError(f"{folder} holds no {name}. Name a folder of ConditionalQA's files.")
        return [record.cells for record in read_records(path, ())]

    examples = []
    try:
        pages = {page["url"]: _markdown(page) for page in read("documents.json")}
        for row in read("dev.json"):
            if verdict := _verdict(row["answers"]):
                case = Case.of(pages[row["url"]], row["question"], row["scenario"])
                examples.append(Example(row["id"], case, verdict, row["url"]))
    except KeyError as error:
        raise InputError(f"{folder} lacks {error}, which ConditionalQA's files have.") from error
    return examples


def _verdict(answers: Sequence[tuple[str, Sequence[str]]]) -> str | None:
    said = {answer for answer, _ in answers}
    if not said or said - {"yes", "no"}:
        return None
    return "ask" if len(said) > 1 or all(conditions for _, conditions in answers) else said.pop()


def _markdown(page: Mapping[str, Any]) -> str:
    lines = [f"# {page['title']}"]
    for tag, text in (found for each in page["contents"] for found in _ELEMENT.findall(each)):
        lines.append(_MARKS.get(tag, "\n") + text)
    return "\n".join(lines)
