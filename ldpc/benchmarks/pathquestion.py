"""Loads PathQuestion (Zhou, Huang and Zhu 2018), and scores DecAF's answers on it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

from ldpc.benchmarks.download import download
from ldpc.decaf import Answers, DecAF
from ldpc.errors import InputError, ReplyError
from ldpc.files import read_text
from ldpc.knowledge.base import KnowledgeBase
from ldpc.logic.forms import Entity, Form, Join
from ldpc.progress import track
from ldpc.variant import policy_digest

URL = "https://raw.githubusercontent.com/zmtkeke/IRN/master/PathQuestion"
HOPS = (2, 3)
WAYS = ("logical_forms", "direct", "both")

opened = cache(KnowledgeBase)


@dataclass(frozen=True)
class Question:
    id: str
    base: Path
    text: str
    answers: tuple[str, ...]
    form: Form
    hops: int

    @property
    def path(self) -> str:
        """A digest that the wordings of one question share, and by which the data is split."""
        return policy_digest(str(self.form))


def is_pathquestion(folder: Path) -> bool:
    return any(folder.glob("PQ-?H.txt"))


def load(folder: Path | None) -> list[Question]:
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


def _question(id: str, base: Path, line: str, hops: int) -> Question:
    text, answers, path = line.split("\t")
    start, *steps = path.partition("#<end>")[0].split("#")
    form: Form = Entity(start)
    for relation in steps[::2]:
        form = Join(relation, form, reverse=True)
    listed = answers[len(steps[-1]) + 1 :].removesuffix(")").split("/")
    return Question(id, base, text, tuple(filter(None, listed)), form, hops)


def sample(questions: Sequence[Question], limit: int | None) -> list[Question]:
    """So many of each length, the same on every run."""
    order = random.Random(0).sample(questions, len(questions))
    return [q for hops in HOPS for q in [each for each in order if each.hops == hops][:limit]]


def predict(program: DecAF, questions: Sequence[Question]) -> list[dict[str, Any]]:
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


def f1(answers: Sequence[str], gold: Sequence[str]) -> float:
    return 2 * len({*answers} & {*gold}) / (len({*answers}) + len({*gold}))
