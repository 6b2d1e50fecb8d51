"""Loads PathQuestion (Zhou, Huang and Zhu 2018), and scores DecAF's answers on it."""

import random
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, ClassVar

from ldpc.decaf import Answers, DecAF
from ldpc.digest import digest
from ldpc.errors import InputError, ReplyError
from ldpc.files.progress import track
from ldpc.files.reading import read_text
from ldpc.logic.forms import Entity, Form, Join
from ldpc.records.base import opened
from ldpc.records.ranking import f1
from ldpc.runs.benchmarks.benchmark import Benchmark, Evaluation, Options
from ldpc.runs.benchmarks.download import download
from ldpc.runs.benchmarks.gold import GoldQuestion, held_out
from ldpc.settings import Settings

URL = "https://raw.githubusercontent.com/zmtkeke/IRN/master/PathQuestion"
HOPS = (2, 3)
WAYS = ("logical_forms", "direct", "both")


class PathQuestion(Benchmark):
    """Scores DecAF on the paths that `ldpc compile` holds out."""

    flags: ClassVar[set[str]] = {"limit", "variant"}
    program: DecAF

    def __init__(self, settings: Settings, options: Options) -> None:
        self.program, whole = DecAF(config=settings), load(options.data)
        unseen = held_out(each.path for each in whole)
        sampled = sample([each for each in whole if each.path in unseen], options.limit)
        seen = self.program.setup.variant.training_policies
        self.questions = [each for each in sampled if each.path not in seen]
        if not self.questions:
            raise InputError("The variant was compiled on all of these questions. Use other data.")

    def run(self) -> Evaluation:
        rows = predict(self.program, self.questions)
        data = digest([(each.text, each.answers) for each in self.questions])[:12]
        return Evaluation(figures(rows), rows, data)


def is_pathquestion(folder: Path) -> bool:
    return any(folder.glob("PQ-?H.txt"))


def load(folder: Path | None) -> list[GoldQuestion]:
    if folder and not is_pathquestion(folder):
        raise InputError(f"{folder} holds no PQ-2H.txt or PQ-3H.txt. Name PathQuestion's folder.")
    questions = []
    for hops in HOPS:
        names = f"PQ-{hops}H.txt", f"{hops}H-kb.txt"
        file, base = (folder / n if folder else download(f"{URL}/{n}", n) for n in names)
        for number, line in enumerate(
            read_text(file).splitlines() if file.exists() else (), start=1
        ):
            try:
                questions += (
                    [_question(f"{hops}H-{number}", base, line, hops)] if line.strip() else []
                )
            except ValueError as error:
                raise InputError(
                    f"{file}, line {number}: give a question, answers and a path."
                ) from error
    return questions


def _question(id: str, base: Path, line: str, hops: int) -> GoldQuestion:
    text, answers, path = line.split("\t")
    start, *steps = path.partition("#<end>")[0].split("#")
    form: Form = Entity(start)
    for relation in steps[::2]:
        form = Join(relation, form, reverse=True)
    listed = answers[len(steps[-1]) + 1 :].removesuffix(")").split("/")
    return GoldQuestion(id, base, text, tuple(filter(None, listed)), form, hops)


def sample(questions: Sequence[GoldQuestion], limit: int | None) -> list[GoldQuestion]:
    """Sample `limit` questions for each number of hops, the same ones on every run."""
    order = random.Random(0).sample(questions, len(questions))
    return [q for hops in HOPS for q in [each for each in order if each.hops == hops][:limit]]


def predict(program: DecAF, questions: Sequence[GoldQuestion]) -> list[dict[str, Any]]:
    rows = []
    for question in track(questions, "Answering"):
        try:
            found, error = program(opened(question.base), question.text), None
        except ReplyError as failure:
            found, error = Answers(), str(failure)
        by_form = found.executed[0].answers if found.executed else []
        given = dict(zip(WAYS, [by_form, next(iter(found.direct), []), found.answers], strict=True))
        rows.append(
            {"id": question.id, "policy": question.path, "hops": question.hops}
            | {"question": question.text, "gold": question.answers, **given}
            | {"logical_form": found.logical_form, "error": error}
            | {"correct": is_hit(found.answers, question.answers)}
        )
    return rows


def figures(rows: Sequence[dict[str, Any]]) -> dict[str, Any]:
    scores: dict[str, Any] = {"rows": len(rows), "failed": sum(bool(r["error"]) for r in rows)}
    for hops in HOPS:
        for way in WAYS if (own := [row for row in rows if row["hops"] == hops]) else ():
            scores[f"{hops}_hop_{way}"] = {
                "rows": len(own),
                "hits_at_1": fmean(is_hit(row[way], row["gold"]) for row in own),
                "f1": fmean(f1(row[way], row["gold"]) for row in own),
            }
    return scores


def is_hit(answers: Sequence[str], gold: Sequence[str]) -> bool:
    return bool(answers) and answers[0] in gold
