"""Loads the yes/no rows of ConditionalQA (Sun, Cohen and Salakhutdinov 2022), with whole pages.

An answer that needs no condition is that verdict, and any other is `ask`. The published metric
differs, so these figures can't be compared with its leaderboard.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

from ldpc.benchmarks.benchmark import Evaluation, Options
from ldpc.benchmarks.download import download
from ldpc.benchmarks.evaluation import CaseBenchmark
from ldpc.benchmarks.examples import Example
from ldpc.config.settings import Settings
from ldpc.core.case import Case
from ldpc.core.errors import InputError
from ldpc.files.tables import read_records
from ldpc.program import LDPC
from ldpc.text.sentences import folded

URL = "https://raw.githubusercontent.com/haitian-sun/ConditionalQA/master/v1_0"
_ELEMENT = re.compile(r"(?s)<(\w+)>(.*)</\1>")
_MARKS = {"li": "* ", "tr": "| ", **{f"h{n}": f"\n{'#' * (n + 1)} " for n in range(1, 6)}}


class ConditionalQa(CaseBenchmark):
    """Scores verdicts, and how often the text that a rule was drafted from has all the evidence."""

    def __init__(self, settings: Settings, options: Options) -> None:
        super().__init__(settings, options)
        self.examples, self.evidence = load(options.data)

    def run(self) -> Evaluation:
        result = self.evaluate(self.examples)
        if not isinstance(program := self.program, LDPC):
            return result
        decided = zip(result.examples, result.rows, strict=True)
        read = [not row["error"] and self._read_it_all(program, each) for each, row in decided]
        return replace(result, figures=result.figures | {"evidence_read": fmean(read)})

    def _read_it_all(self, program: LDPC, example: Example) -> bool:
        excerpt = program.relevance(*example.case.topic)
        text = folded(excerpt.text if excerpt else "")
        return all(folded(each) in text for each in self.evidence[example.id])


def load(folder: Path | None) -> tuple[list[Example], dict[str, list[str]]]:
    """Load the dev rows, and each one's evidence, from a folder or else from the source."""

    def read(name: str) -> list[Mapping[str, Any]]:
        path = folder / name if folder else download(f"{URL}/{name}", f"conditionalqa-{name}")
        if not path.is_file():
            raise InputError(f"{folder} holds no {name}. Name a folder of ConditionalQA's files.")
        return [record.cells for record in read_records(path, ())]

    examples, evidence = [], {}
    try:
        pages = {page["url"]: _markdown(page) for page in read("documents.json")}
        for row in read("dev.json"):
            if verdict := _verdict(row["answers"]):
                case = Case.of(pages[row["url"]], row["question"], row["scenario"])
                examples.append(Example(row["id"], case, verdict, row["url"]))
                evidence[row["id"]] = [_ELEMENT.sub(r"\2", each) for each in row["evidences"]]
    except KeyError as error:
        raise InputError(f"{folder} lacks {error}, which ConditionalQA's files have.") from error
    return examples, evidence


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
